<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>partybox</name>
    <message>
        <source>There is nothing to back up in {path}.</source>
        <translation>В {path} нет данных для резервной копии.</translation>
    </message>
    <message>
        <source>--{flag} needs --team or --players; set-up has its own card values</source>
        <translation>для --{flag} нужен --team или --players; без них цена карт задаётся в разделе «Опции и карты»</translation>
    </message>
    <message>
        <source>{problem} (see --help)</source>
        <translation>{problem} (см. --help)</translation>
    </message>
    <message>
        <source>DIR</source>
        <comment>placeholder in --help</comment>
        <translation>ПАПКА</translation>
    </message>
    <message>
        <source>keep saves and packs here</source>
        <translation>хранить игры и наборы здесь</translation>
    </message>
    <message>
        <source>Activity and Pronto on your TV.</source>
        <translation>Activity и Pronto на твоём телевизоре.</translation>
    </message>
    <message>
        <source>show program&apos;s version number and exit</source>
        <translation>показать версию и выйти</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <comment>placeholder in --help</comment>
        <translation>КОМАНДА</translation>
    </message>
    <message>
        <source>once for each team</source>
        <translation>по разу на каждую команду</translation>
    </message>
    <message>
        <source>everyone for themselves</source>
        <translation>каждый за себя</translation>
    </message>
    <message>
        <source>the pad alone, to try a pen</source>
        <translation>только блокнот, чтобы опробовать перо</translation>
    </message>
    <message>
        <source>the latest unfinished game, paused</source>
        <translation>последняя неоконченная игра, на паузе</translation>
    </message>
    <message>
        <source>print the finished games as CSV</source>
        <translation>вывести сыгранные игры в CSV</translation>
    </message>
    <message>
        <source>write games, drawings, packs and settings to one file</source>
        <translation>записать игры, рисунки, наборы и настройки в один файл</translation>
    </message>
    <message>
        <source>bring a backup back, and keep what it replaces</source>
        <translation>восстановить резервную копию, сохранив прежние данные</translation>
    </message>
    <message>
        <source>FILE</source>
        <comment>placeholder in --help</comment>
        <translation>ФАЙЛ</translation>
    </message>
    <message>
        <source>your own words</source>
        <translation>свои слова</translation>
    </message>
    <message>
        <source>fill the screen</source>
        <translation>на весь экран</translation>
    </message>
    <message>
        <source>the screen to play on, counting from 1</source>
        <translation>экран для игры, считая с 1</translation>
    </message>
    <message>
        <source>a second screen for the secret card</source>
        <translation>второй экран для секретной карты</translation>
    </message>
    <message>
        <source>sand, 5 to 600</source>
        <translation>время в секундах, от 5 до 600</translation>
    </message>
    <message>
        <source>make the shuffling repeatable</source>
        <translation>тасовать всегда одинаково</translation>
    </message>
    <message>
        <source>of the interface</source>
        <comment>what --language sets</comment>
        <translation>язык интерфейса</translation>
    </message>
    <message>
        <source>play no sound</source>
        <translation>без звука</translation>
    </message>
    <message>
        <source>ADDRESS:PORT</source>
        <comment>placeholder in --help</comment>
        <translation>АДРЕС:ПОРТ</translation>
    </message>
    <message>
        <source>let guests&apos; phones join</source>
        <translation>разрешить гостям играть с телефонов</translation>
    </message>
    <message>
        <source>{value} is not between {least} and {most}</source>
        <translation>{value} вне диапазона от {least} до {most}</translation>
    </message>
    <message>
        <source>write a team as Owls:Ann,Ben, not {value}</source>
        <translation>команда записывается как Совы:Аня,Боря, а не {value}</translation>
    </message>
    <message>
        <source>ACTION</source>
        <comment>placeholder in --help</comment>
        <translation>ДЕЙСТВИЕ</translation>
    </message>
    <message>
        <source>print every pack&apos;s name, kind and size</source>
        <translation>вывести название, вид и размер каждого набора</translation>
    </message>
    <message>
        <source>add a pack from a file</source>
        <translation>добавить набор из файла</translation>
    </message>
    <message>
        <source>the pack&apos;s name, if not the file&apos;s</source>
        <translation>название набора, если не как у файла</translation>
    </message>
    <message>
        <source>Pronto themes, not Activity terms</source>
        <translation>темы Pronto, а не слова Activity</translation>
    </message>
    <message>
        <source>such as cp1252, if not the detected one</source>
        <translation>например cp1251, если определилась неверно</translation>
    </message>
    <message>
        <source>the column to read, if the file leaves doubt; repeat it for several</source>
        <translation>какой столбец читать, если неясно; для нескольких повтори параметр</translation>
    </message>
    <message>
        <source>print a pack as CSV</source>
        <translation>вывести набор в CSV</translation>
    </message>
    <message>
        <source>delete one of your packs</source>
        <translation>удалить свой набор</translation>
    </message>
    <message>
        <source>NAME</source>
        <comment>placeholder in --help</comment>
        <translation>НАЗВАНИЕ</translation>
    </message>
    <message>
        <source>{value} is not an encoding for text</source>
        <translation>{value} — не текстовая кодировка</translation>
    </message>
    <message>
        <source>Choose with --column NAME, N or all: {columns}.</source>
        <comment>“all” is typed as it is</comment>
        <translation>Выбери через --column НАЗВАНИЕ, N или all: {columns}.</translation>
    </message>
    <message>
        <source>Left out: {parts}.</source>
        <translation>Пропущено: {parts}.</translation>
    </message>
    <message>
        <source>“{header}”</source>
        <translation>«{header}»</translation>
    </message>
    <message>
        <source>starting “{cell}”</source>
        <comment>a column</comment>
        <translation>начиная с «{cell}»</translation>
    </message>
    <message>
        <source>{column} on the sheet “{sheet}”</source>
        <translation>{column} на листе «{sheet}»</translation>
    </message>
    <message>
        <source>This list is damaged, or needs more than the limit of {limit} MB of memory.</source>
        <translation>Список повреждён или требует больше допустимых {limit} МБ памяти.</translation>
    </message>
    <message>
        <source>Reading this list took longer than the limit of {limit} seconds.</source>
        <translation>Чтение списка заняло больше допустимых {limit} с.</translation>
    </message>
    <message>
        <source>The list cannot be read: {reason}.</source>
        <translation>Не удаётся прочитать список: {reason}.</translation>
    </message>
    <message>
        <source>Classic terms</source>
        <translation>Классические слова</translation>
    </message>
    <message>
        <source>Classic themes</source>
        <translation>Классические темы</translation>
    </message>
    <message>
        <source>For children</source>
        <translation>Для детей</translation>
    </message>
    <message>
        <source>Animals and nature</source>
        <translation>Животные и природа</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Еда</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>Спорт</translation>
    </message>
    <message>
        <source>Stories and films</source>
        <translation>Книги и фильмы</translation>
    </message>
    <message>
        <source>Winter holidays</source>
        <translation>Зимние праздники</translation>
    </message>
    <message>
        <source>There is no built-in deck called “{name}”.</source>
        <translation>Встроенной колоды «{name}» нет.</translation>
    </message>
    <message>
        <source>There is no column “{name}”.</source>
        <translation>Столбца «{name}» нет.</translation>
    </message>
    <message>
        <source>No column is called “term”. Name one so, or import it as themes.</source>
        <translation>Нет столбца «слово». Назови так один из них или импортируй список как темы.</translation>
    </message>
    <message>
        <source>No column is called “theme”. Name one so, or import it as terms.</source>
        <translation>Нет столбца «тема». Назови так один из них или импортируй список как слова.</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>столбец {number}</translation>
    </message>
    <message>
        <source>column {number} “{header}”</source>
        <translation>столбец {number} «{header}»</translation>
    </message>
    <message>
        <source>Cell {cell} has the error {error}. Correct it or empty it.</source>
        <translation>В ячейке {cell} ошибка {error}. Исправь или очисти её.</translation>
    </message>
    <message>
        <source>whole lines</source>
        <translation>строки целиком</translation>
    </message>
    <message>
        <source>The chosen packs are empty.</source>
        <translation>Выбранные наборы пусты.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>language code of the built-in decks</comment>
        <translation>ru</translation>
    </message>
    <message>
        <source>A cell is far too long, or its quotation marks do not enclose it.</source>
        <translation>Ячейка слишком длинная, или кавычки в ней стоят не по краям.</translation>
    </message>
    <message>
        <source>It has more cells than the header. Put quotation marks round the text.</source>
        <translation>Ячеек больше, чем в заголовке. Возьми текст в кавычки.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Слишком глубокая вложенность.</translation>
    </message>
    <message>
        <source>This is not valid JSON.</source>
        <translation>Это некорректный JSON.</translation>
    </message>
    <message>
        <source>A key must be plain text.</source>
        <translation>Ключ должен быть простым текстом.</translation>
    </message>
    <message>
        <source>This is not valid YAML.</source>
        <translation>Это некорректный YAML.</translation>
    </message>
    <message>
        <source>This list is nested too deeply.</source>
        <translation>В списке слишком глубокая вложенность.</translation>
    </message>
    <message>
        <source>values</source>
        <translation>значения</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>ключи</translation>
    </message>
    <message>
        <source>a document ({program})</source>
        <translation>документ ({program})</translation>
    </message>
    <message>
        <source>items</source>
        <translation>пункты</translation>
    </message>
    <message>
        <source>indented items</source>
        <translation>пункты с отступом</translation>
    </message>
    <message>
        <source>This is binary data, or text in another encoding.</source>
        <translation>Это двоичные данные или текст в другой кодировке.</translation>
    </message>
    <message>
        <source>the hidden sheet “{name}”</source>
        <translation>скрытый лист «{name}»</translation>
    </message>
    <message>
        <source>This workbook spans too many cells. Copy the list into a new one.</source>
        <translation>В этой книге слишком много ячеек. Скопируй список в новую.</translation>
    </message>
    <message>
        <source>This file is damaged, or it is not an .xlsx or .ods workbook.</source>
        <translation>Файл повреждён, или это не книга .xlsx или .ods.</translation>
    </message>
    <message>
        <source>Unpacked, this workbook is larger than the limit of {limit} MB.</source>
        <translation>После распаковки книга больше допустимых {limit} МБ.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened: {reason}.</source>
        <translation>Не удаётся открыть «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>This is binary data, or text in another encoding than {encoding}.</source>
        <translation>Это двоичные данные или текст не в кодировке {encoding}.</translation>
    </message>
    <message numerus="yes">
        <source>%n term(s)</source>
        <translation>
            <numerusform>%n слово</numerusform>
            <numerusform>%n слова</numerusform>
            <numerusform>%n слов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n theme(s)</source>
        <translation>
            <numerusform>%n тема</numerusform>
            <numerusform>%n темы</numerusform>
            <numerusform>%n тем</numerusform>
        </translation>
    </message>
    <message>
        <source>This list is larger than the limit of {limit} MB.</source>
        <translation>Список больше допустимых {limit} МБ.</translation>
    </message>
    <message>
        <source>,</source>
        <comment>thousands separator</comment>
        <translation>&#xa0;</translation>
    </message>
    <message>
        <source>This list has more than the limit of {limit} entries.</source>
        <translation>В списке слишком много записей: предел — {limit}.</translation>
    </message>
    <message>
        <source>Save this file as .xlsx, .ods or .csv, without a password.</source>
        <translation>Сохрани файл как .xlsx, .ods или .csv, без пароля.</translation>
    </message>
    <message>
        <source>Either the keys or the values could be the terms.</source>
        <translation>Словами могут быть и ключи, и значения.</translation>
    </message>
    <message>
        <source>Several sheets could hold the list.</source>
        <translation>Список может быть на разных листах.</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the list.</source>
        <translation>Неясно, в каких столбцах список.</translation>
    </message>
    <message>
        <source>This list is empty: it has no terms or themes.</source>
        <translation>Список пуст: в нём нет ни слов, ни тем.</translation>
    </message>
    <message>
        <source>Line {line}: {problem}</source>
        <translation>Строка {line}: {problem}</translation>
    </message>
    <message>
        <source>a time limit, or 0 to play to the finish</source>
        <translation>лимит времени или 0, чтобы играть до финиша</translation>
    </message>
    <message>
        <source>markup or program text ({language})</source>
        <translation>разметку или текст программы ({language})</translation>
    </message>
    <message>
        <source>markup or program text</source>
        <translation>разметку или текст программы</translation>
    </message>
    <message>
        <source>This looks like {what}. Copy just the words from it, and paste them.</source>
        <translation>Это похоже на {what}. Скопируй оттуда только слова и вставь их.</translation>
    </message>
    <message>
        <source>“{value}” is not a mode. Use draw, explain or act, or leave it empty.</source>
        <translation>«{value}» — не способ. Напиши «рисовать», «объяснять», «показывать» или оставь пустым.</translation>
    </message>
    <message>
        <source>“{value}” is not a level. Use 3, 4, 5, easy, medium or hard, or none.</source>
        <translation>«{value}» — не уровень. Напиши 3, 4, 5, «легко», «средне», «сложно» или оставь пустым.</translation>
    </message>
    <message>
        <source>“{value}” is not a level. Use green or red, or leave it empty.</source>
        <translation>«{value}» — не уровень. Напиши «зелёный», «красный» или оставь пустым.</translation>
    </message>
    <message>
        <source>A double theme needs a first theme too.</source>
        <translation>Двойной теме нужна и первая тема.</translation>
    </message>
    <message>
        <source>A double theme is always red, but this one is marked green.</source>
        <translation>Двойная тема всегда красная, а эта отмечена зелёной.</translation>
    </message>
    <message>
        <source>“{text}” has {count} characters, and the limit is {limit}.</source>
        <translation>В «{text}» слишком много знаков: {count}. Предел — {limit}.</translation>
    </message>
    <message>
        <source>It has a control character, as binary data or a wrong encoding gives.</source>
        <translation>Есть управляющий символ: так бывает с двоичными данными или неверной кодировкой.</translation>
    </message>
    <message>
        <source>the sheet “{name}”</source>
        <translation>лист «{name}»</translation>
    </message>
    <message>
        <source>{column} (“{value}” is no mode or level)</source>
        <translation>{column} («{value}» — не способ и не уровень)</translation>
    </message>
    <message>
        <source>Two columns are called “{name}”. Rename or remove one.</source>
        <translation>Два столбца называются «{name}». Переименуй или удали один.</translation>
    </message>
    <message>
        <source>Line {line} of the sheet “{sheet}”: {problem}</source>
        <translation>Строка {line} листа «{sheet}»: {problem}</translation>
    </message>
    <message>
        <source>Item {number} of the list: {problem}</source>
        <translation>Пункт {number} списка: {problem}</translation>
    </message>
    <message>
        <source>the title</source>
        <translation>название</translation>
    </message>
    <message>
        <source>read as a header</source>
        <translation>заголовок таблицы</translation>
    </message>
    <message>
        <source>headings or comments</source>
        <translation>заголовки или комментарии</translation>
    </message>
    <message>
        <source>nothing in the chosen column</source>
        <translation>в выбранном столбце пусто</translation>
    </message>
    <message>
        <source>the headings {names}</source>
        <translation>заголовки {names}</translation>
    </message>
    <message>
        <source>on the sheet “{sheet}”, {parts}</source>
        <translation>на листе «{sheet}»: {parts}</translation>
    </message>
    <message numerus="yes">
        <source>{names} and %n more</source>
        <translation>
            <numerusform>{names} и ещё %n</numerusform>
            <numerusform>{names} и ещё %n</numerusform>
            <numerusform>{names} и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>line {numbers}</source>
        <translation>строка {numbers}</translation>
    </message>
    <message>
        <source>lines {numbers}</source>
        <translation>строки {numbers}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} и {last}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <comment>before the sound i</comment>
        <translation>{others} и {last}</translation>
    </message>
    <message>
        <source>.</source>
        <comment>decimal separator</comment>
        <translation>,</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n space(s) behind</source>
        <translation>
            <numerusform>Победа после отставания на %n клетку</numerusform>
            <numerusform>Победа после отставания на %n клетки</numerusform>
            <numerusform>Победа после отставания на %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Best mime</source>
        <translation>Звезда пантомимы</translation>
    </message>
    <message>
        <source>Best artist</source>
        <translation>Мастер кисти</translation>
    </message>
    <message>
        <source>Most bumped</source>
        <translation>Совсем затолкали</translation>
    </message>
    <message numerus="yes">
        <source>Bumped back %n time(s)</source>
        <translation>
            <numerusform>Столкнули %n раз</numerusform>
            <numerusform>Столкнули %n раза</numerusform>
            <numerusform>Столкнули %n раз</numerusform>
        </translation>
    </message>
    <message>
        <source>Best explainer</source>
        <translation>Мастер слова</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Сорвиголова</translation>
    </message>
    <message numerus="yes">
        <source>Got %n tricky term(s) across</source>
        <translation>
            <numerusform>На счету %n сложное слово</numerusform>
            <numerusform>На счету %n сложных слова</numerusform>
            <numerusform>На счету %n сложных слов</numerusform>
        </translation>
    </message>
    <message>
        <source>Guessed in {seconds} seconds</source>
        <translation>Угадано за {seconds} с</translation>
    </message>
    <message>
        <source>{guessed} of {tried} guessed</source>
        <translation>Угадано {guessed} из {tried}</translation>
    </message>
    <message>
        <source>This stack is used up, so its terms now repeat.</source>
        <translation>Стопка закончилась, слова пойдут по второму кругу.</translation>
    </message>
    <message>
        <source>The pack is small, so the cards are shorter.</source>
        <translation>Набор мал, поэтому слов на картах меньше.</translation>
    </message>
    <message>
        <source>One performs, the team guesses</source>
        <translation>Один выступает, команда угадывает</translation>
    </message>
    <message>
        <source>The space under your pawn says how: draw, explain or act.</source>
        <translation>Клетка под фишкой решает, что делать: рисовать, объяснять или показывать.</translation>
    </message>
    <message>
        <source>Pick a stack</source>
        <translation>Выбери стопку</translation>
    </message>
    <message>
        <source>3 is easy and 5 is tricky. A harder card moves you further.</source>
        <translation>3 — легко, 5 — сложно. Чем сложнее карта, тем дальше идёт фишка.</translation>
    </message>
    <message>
        <source>Read the term in secret</source>
        <translation>Прочитай слово тайком</translation>
    </message>
    <message>
        <source>Your team looks away. A red term is an Open Round, in which everyone guesses.</source>
        <translation>Твоя команда отворачивается. Красное слово — общий раунд: угадывают все.</translation>
    </message>
    <message>
        <source>Beat the sand</source>
        <translation>Успей, пока сыплется песок</translation>
    </message>
    <message>
        <source>Your team calls out guesses until one is right or the time is up.</source>
        <translation>Команда называет версии, пока не угадает или не выйдет время.</translation>
    </message>
    <message>
        <source>Guessed? Move on</source>
        <translation>Угадали? Вперёд!</translation>
    </message>
    <message>
        <source>Land on a rival to bump them back a space. The first to the finish wins.</source>
        <translation>Встань на клетку соперника — и он отступит на шаг. Побеждает тот, кто первым дойдёт до финиша.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Время вышло!</translation>
    </message>
    <message>
        <source>Open Round!</source>
        <translation>Общий раунд!</translation>
    </message>
    <message>
        <source>{name} is one card from winning!</source>
        <translation>{name}: одна карта до победы!</translation>
    </message>
    <message>
        <source>{name} takes the lead!</source>
        <translation>{name} теперь впереди!</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>Бум!</translation>
    </message>
    <message>
        <source>Guessed!</source>
        <translation>Угадано!</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Не угадано</translation>
    </message>
    <message>
        <source>Foul!</source>
        <translation>Фол!</translation>
    </message>
    <message>
        <source>{name} has chosen a term.</source>
        <translation>{name}: слово выбрано.</translation>
    </message>
    <message>
        <source>{name} replaced the card.</source>
        <translation>{name} меняет карту.</translation>
    </message>
    <message>
        <source>Replace card</source>
        <translation>Сменить карту</translation>
    </message>
    <message>
        <source>{name} started the sand.</source>
        <translation>{name} запускает часы.</translation>
    </message>
    <message>
        <source>Start the sand</source>
        <translation>Пустить время</translation>
    </message>
    <message>
        <source>Go now</source>
        <translation>Начать сразу</translation>
    </message>
    <message>
        <source>{name} stopped the sand.</source>
        <translation>{name} останавливает часы.</translation>
    </message>
    <message>
        <source>Stop the sand</source>
        <translation>Стоп, время</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>{name} ended the turn.</source>
        <translation>{name} завершает ход.</translation>
    </message>
    <message>
        <source>It was a foul</source>
        <translation>Это был фол</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Никто</translation>
    </message>
    <message>
        <source>{name} says: {what} got it</source>
        <translation>{name} говорит, кто угадал: {what}</translation>
    </message>
    <message>
        <source>{name} says: guessed</source>
        <translation>{name} говорит: угадано</translation>
    </message>
    <message>
        <source>{name} says: missed</source>
        <translation>{name} говорит: не угадано</translation>
    </message>
    <message>
        <source>{name} says: foul</source>
        <translation>{name} говорит: фол</translation>
    </message>
    <message>
        <source>Undo choice of stack</source>
        <translation>Отменить выбор стопки</translation>
    </message>
    <message>
        <source>Undo new card</source>
        <translation>Отменить смену карты</translation>
    </message>
    <message>
        <source>Undo choice of term</source>
        <translation>Отменить выбор слова</translation>
    </message>
    <message>
        <source>Undo start</source>
        <translation>Отменить старт</translation>
    </message>
    <message>
        <source>Undo stop</source>
        <translation>Отменить стоп</translation>
    </message>
    <message>
        <source>Undo verdict</source>
        <translation>Отменить итог</translation>
    </message>
    <message>
        <source>Undo end of turn</source>
        <translation>Отменить конец хода</translation>
    </message>
    <message>
        <source>Undo “Never again”</source>
        <translation>Вернуть в колоду</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Undo stroke</source>
        <translation>Убрать штрих</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Отменить итог</translation>
    </message>
    <message>
        <source>{name} took the verdict back.</source>
        <translation>{name} отменяет итог.</translation>
    </message>
    <message>
        <source>Start this turn again</source>
        <translation>Начать ход заново</translation>
    </message>
    <message>
        <source>Never again</source>
        <translation>Убрать навсегда</translation>
    </message>
    <message>
        <source>Open Round</source>
        <translation>Общий раунд</translation>
    </message>
    <message>
        <source>The term was</source>
        <translation>Было загадано</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>Space {number}</source>
        <translation>Клетка {number}</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Финиш</translation>
    </message>
    <message>
        <source>{name}, your card is on the other screen.</source>
        <translation>{name}, твоя карта на другом экране.</translation>
    </message>
    <message>
        <source>Opponents, read along.</source>
        <translation>Соперники, читайте тоже.</translation>
    </message>
    <message>
        <source>{name}, scan the card with a phone&apos;s camera.</source>
        <translation>{name}, наведи на карту камеру телефона.</translation>
    </message>
    <message>
        <source>Opponents, scan it and read along.</source>
        <translation>Соперники, сканируйте и читайте тоже.</translation>
    </message>
    <message>
        <source>Eyes open, everyone!</source>
        <translation>Можно смотреть!</translation>
    </message>
    <message>
        <source>{name}, read your card on the phone.</source>
        <translation>{name}, прочитай карту на телефоне.</translation>
    </message>
    <message>
        <source>{name} threw this one in the hat.</source>
        <translation>Слово из шляпы. Автор: {name}.</translation>
    </message>
    <message>
        <source>Language of this card: {language}.</source>
        <translation>Язык карты: {language}.</translation>
    </message>
    <message>
        <source>Open Round: everyone guesses!</source>
        <translation>Общий раунд: угадывают все!</translation>
    </message>
    <message>
        <source>Here is a new card, with the full time.</source>
        <translation>Вот новая карта, и время пойдёт заново.</translation>
    </message>
    <message>
        <source>Hold the card to read it, then tap your term&apos;s number.</source>
        <translation>Зажми карту, чтобы прочитать, и нажми номер своего слова.</translation>
    </message>
    <message>
        <source>Guess out loud!</source>
        <translation>Угадывай вслух!</translation>
    </message>
    <message>
        <source>Get ready to guess.</source>
        <translation>Готовься угадывать.</translation>
    </message>
    <message>
        <source>Click a stack, or press 3, 4 or 5. A harder card moves you further.</source>
        <translation>Щёлкни по стопке или нажми 3, 4 или 5. Чем сложнее карта, тем дальше идёт фишка.</translation>
    </message>
    <message>
        <source>Start the sand when you are ready.</source>
        <translation>Соберись с мыслями и пускай время.</translation>
    </message>
    <message>
        <source>The next team is up. If the verdict was wrong, undo it.</source>
        <translation>Очередь следующей команды. Если итог неверен, отмени его.</translation>
    </message>
    <message>
        <source>Best at drawing</source>
        <translation>Лучше всего рисует</translation>
    </message>
    <message>
        <source>Best at explaining</source>
        <translation>Лучше всего объясняет</translation>
    </message>
    <message>
        <source>Best at acting</source>
        <translation>Лучше всего показывает</translation>
    </message>
    <message>
        <source>Three people play without teams, each with their own pawn.</source>
        <translation>Втроём играют без команд, у каждого своя фишка.</translation>
    </message>
    <message>
        <source>Four or more people play in 2 to 4 teams of at least two.</source>
        <translation>Если вас четверо или больше, нужны 2–4 команды, в каждой хотя бы двое.</translation>
    </message>
    <message>
        <source>No letters or numbers.</source>
        <translation>Без букв и цифр.</translation>
    </message>
    <message>
        <source>No talking or gestures.</source>
        <translation>Без слов и жестов.</translation>
    </message>
    <message>
        <source>Nod when a part is right.</source>
        <translation>Угадали часть — кивни.</translation>
    </message>
    <message>
        <source>Describe it in words.</source>
        <translation>Опиши словами.</translation>
    </message>
    <message>
        <source>Never say the term or a part of it.</source>
        <translation>Не называй слово и его части.</translation>
    </message>
    <message>
        <source>No words made from it, either.</source>
        <translation>Однокоренные тоже нельзя.</translation>
    </message>
    <message>
        <source>No words or sounds.</source>
        <translation>Без слов и звуков.</translation>
    </message>
    <message>
        <source>No using or pointing at things.</source>
        <translation>Не бери вещи и не указывай на них.</translation>
    </message>
    <message>
        <source>You may point at your own body.</source>
        <translation>На себя указывать можно.</translation>
    </message>
    <message>
        <source>One part at a time: draw a line between the two.</source>
        <translation>По частям: раздели их чертой.</translation>
    </message>
    <message>
        <source>One part at a time: say which one you mean.</source>
        <translation>По частям: скажи, о какой речь.</translation>
    </message>
    <message>
        <source>One part at a time: hold up one finger or two.</source>
        <translation>По частям: покажи один палец или два.</translation>
    </message>
    <message>
        <source>{name} draws for everyone</source>
        <translation>{name} рисует для всех</translation>
    </message>
    <message>
        <source>{name} explains for everyone</source>
        <translation>{name} объясняет всем</translation>
    </message>
    <message>
        <source>{name} acts for everyone</source>
        <translation>{name} показывает всем</translation>
    </message>
    <message>
        <source>{name} performs for everyone</source>
        <translation>{name} выступает для всех</translation>
    </message>
    <message>
        <source>{name} draws for {team}</source>
        <translation>{name} рисует для команды «{team}»</translation>
    </message>
    <message>
        <source>{name} explains for {team}</source>
        <translation>{name} объясняет команде «{team}»</translation>
    </message>
    <message>
        <source>{name} acts for {team}</source>
        <translation>{name} показывает команде «{team}»</translation>
    </message>
    <message>
        <source>{name} performs for {team}</source>
        <translation>{name} играет за команду «{team}»</translation>
    </message>
    <message>
        <source>{performance}. Pick a stack.</source>
        <translation>{performance}. Выбери стопку.</translation>
    </message>
    <message>
        <source>{name}, read your term</source>
        <translation>{name}, прочитай своё слово</translation>
    </message>
    <message>
        <source>{name}, choose any term</source>
        <translation>{name}, выбери любое слово</translation>
    </message>
    <message>
        <source>Who got it?</source>
        <translation>Кто угадал?</translation>
    </message>
    <message>
        <source>Did {team} get it?</source>
        <translation>{team}, угадали?</translation>
    </message>
    <message>
        <source>Guessed! Move {teams}.</source>
        <translation>Угадано! {teams}, вперёд.</translation>
    </message>
    <message>
        <source>Foul! Nobody moves.</source>
        <translation>Фол! Все стоят на месте.</translation>
    </message>
    <message>
        <source>Missed. Nobody moves.</source>
        <translation>Не угадано. Все стоят на месте.</translation>
    </message>
    <message>
        <source>Open Round! Everyone but {name}, look away.</source>
        <translation>Общий раунд! Все отвернитесь, смотрит только {name}.</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Все отвернитесь! Смотрит только {name}.</translation>
    </message>
    <message>
        <source>The rest of {team}</source>
        <translation>Остальные в команде «{team}»</translation>
    </message>
    <message>
        <source>{names}, look away! Opponents, read along.</source>
        <translation>{names}, не смотреть! Соперники, читайте тоже.</translation>
    </message>
    <message>
        <source>wins the game!</source>
        <translation>это победа!</translation>
    </message>
    <message numerus="yes">
        <source>bumps %n team(s)</source>
        <translation>
            <numerusform>столкнёт %n команду</numerusform>
            <numerusform>столкнёт %n команды</numerusform>
            <numerusform>столкнёт %n команд</numerusform>
        </translation>
    </message>
    <message>
        <source>bumps {teams}</source>
        <translation>столкнёт: {teams}</translation>
    </message>
    <message>
        <source>to space {number}</source>
        <translation>на клетку {number}</translation>
    </message>
    <message>
        <source>You agreed that only the exact term counts.</source>
        <translation>Уговор: засчитывается только точный ответ.</translation>
    </message>
    <message>
        <source>You agreed that close enough counts.</source>
        <translation>Уговор: близкий ответ тоже засчитывается.</translation>
    </message>
    <message>
        <source>Guess first, and you and {name} both move.</source>
        <translation>Угадай раньше всех — и вперёд пойдёте вдвоём: ты и {name}.</translation>
    </message>
    <message>
        <source>Everyone guesses. Get it first, and your team moves 6 spaces.</source>
        <translation>Угадывают все. Успеете первыми — пройдёте 6 клеток.</translation>
    </message>
    <message>
        <source>You guess too! Get it first, and your team moves 4 spaces and {team} only 2.</source>
        <translation>Угадывай и ты! Успеете первыми — пройдёте 4 клетки, а команда «{team}» только 2.</translation>
    </message>
    <message>
        <source>{name} says who got it.</source>
        <translation>{name} скажет, кто угадал.</translation>
    </message>
    <message>
        <source>That reaches the finish!</source>
        <translation>А это уже финиш!</translation>
    </message>
    <message>
        <source>Nobody is in the way.</source>
        <translation>Путь свободен.</translation>
    </message>
    <message>
        <source>Both land on one space, so nobody is bumped.</source>
        <translation>Обе фишки на одной клетке: никого не сталкивают.</translation>
    </message>
    <message>
        <source>Ahead: {letters}</source>
        <translation>Вперёд: {letters}</translation>
    </message>
    <message>
        <source>Sideways: {letters}</source>
        <translation>Вбок: {letters}</translation>
    </message>
    <message>
        <source>Only {seconds} seconds to spare</source>
        <translation>В запасе всего {seconds} с</translation>
    </message>
    <message>
        <source>Closest call</source>
        <translation>На волоске</translation>
    </message>
    <message>
        <source>Great comeback</source>
        <translation>Великий рывок</translation>
    </message>
    <message>
        <source>draw, explain and act</source>
        <translation>рисуй, объясняй, показывай</translation>
    </message>
    <message>
        <source>add -2 to 2 to the card values</source>
        <translation>прибавить к цене карт от -2 до 2</translation>
    </message>
    <message>
        <source>race for words</source>
        <translation>гонка за словами</translation>
    </message>
    <message>
        <source>The turn of {name} was skipped.</source>
        <translation>{name}: ход пропущен.</translation>
    </message>
    <message>
        <source>The chosen packs are gone or empty. Choose another.</source>
        <translation>Выбранные наборы удалены или пусты. Выбери другой.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Игра окончена.</translation>
    </message>
    <message>
        <source>Owls</source>
        <translation>Совы</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Лисы</translation>
    </message>
    <message>
        <source>Bears</source>
        <translation>Медведи</translation>
    </message>
    <message>
        <source>Otters</source>
        <translation>Выдры</translation>
    </message>
    <message>
        <source>Wolves</source>
        <translation>Волки</translation>
    </message>
    <message>
        <source>Hares</source>
        <translation>Зайцы</translation>
    </message>
    <message>
        <source>The hat is closed.</source>
        <translation>Шляпа закрыта.</translation>
    </message>
    <message>
        <source>A term can have {limit} characters at most.</source>
        <translation>Слишком длинно. Предел знаков: {limit}.</translation>
    </message>
    <message>
        <source>Type a term first.</source>
        <translation>Сначала введи слово.</translation>
    </message>
    <message>
        <source>A name can have {limit} characters at most.</source>
        <translation>Имя слишком длинное. Предел знаков: {limit}.</translation>
    </message>
    <message>
        <source>Every player and team needs a name.</source>
        <translation>Каждому игроку и команде нужно имя.</translation>
    </message>
    <message>
        <source>A name must be one line of readable text.</source>
        <translation>Имя — это одна строка читаемого текста.</translation>
    </message>
    <message>
        <source>The name {name} is used twice. Add an initial to one.</source>
        <translation>Имя {name} повторяется. Добавь первую букву фамилии.</translation>
    </message>
    <message>
        <source>Every pawn needs a colour of its own.</source>
        <translation>Каждой фишке нужен свой цвет.</translation>
    </message>
    <message>
        <source>This game&apos;s packs are gone, so the built-in deck is used.</source>
        <translation>Наборов этой игры больше нет, играем встроенной колодой.</translation>
    </message>
    <message>
        <source>The pack “{name}” is gone, so this game goes on without it.</source>
        <translation>Набора «{name}» больше нет, играем без него.</translation>
    </message>
    <message>
        <source>This game is damaged and cannot be continued.</source>
        <translation>Игра повреждена, продолжить её нельзя.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>This turn has been started again.</source>
        <translation>Ход начат заново.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Сначала введи имя.</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>Ведущий</translation>
    </message>
    <message>
        <source>The shared phone</source>
        <translation>Общий телефон</translation>
    </message>
    <message>
        <source>Next turn: {changes}</source>
        <translation>Со следующего хода: {changes}</translation>
    </message>
    <message>
        <source>The teams change.</source>
        <translation>Составы меняются.</translation>
    </message>
    <message>
        <source>{names} leaves.</source>
        <translation>{names} уходит.</translation>
    </message>
    <message>
        <source>{names} leave.</source>
        <translation>{names} уходят.</translation>
    </message>
    <message>
        <source>Three play on, without teams.</source>
        <translation>Дальше втроём, без команд.</translation>
    </message>
    <message>
        <source>{names} joins in.</source>
        <translation>{names} вступает в игру.</translation>
    </message>
    <message>
        <source>{names} join in.</source>
        <translation>{names} вступают в игру.</translation>
    </message>
    <message>
        <source>{names} play as {team}.</source>
        <translation>{names} — теперь команда «{team}».</translation>
    </message>
    <message>
        <source>{names} joins {team}.</source>
        <translation>{names} идёт в команду «{team}».</translation>
    </message>
    <message>
        <source>{names} join {team}.</source>
        <translation>{names} идут в команду «{team}».</translation>
    </message>
    <message>
        <source>Last round! Still to play: {names}.</source>
        <translation>Последний круг! Кто ещё ходит: {names}.</translation>
    </message>
    <message>
        <source>Undo skipped turn</source>
        <translation>Отменить пропуск хода</translation>
    </message>
    <message>
        <source>Undo change of teams</source>
        <translation>Вернуть составы</translation>
    </message>
    <message>
        <source>Undo end of game</source>
        <translation>Отменить конец игры</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n row(s) behind</source>
        <translation>
            <numerusform>Победа после отставания на %n ряд</numerusform>
            <numerusform>Победа после отставания на %n ряда</numerusform>
            <numerusform>Победа после отставания на %n рядов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) in one go</source>
        <translation>
            <numerusform>%n ряд одним махом</numerusform>
            <numerusform>%n ряда одним махом</numerusform>
            <numerusform>%n рядов одним махом</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Дальний забег</translation>
    </message>
    <message>
        <source>Safe hands</source>
        <translation>Без осечек</translation>
    </message>
    <message numerus="yes">
        <source>In time on all %n run(s)</source>
        <translation>
            <numerusform>%n забег без опозданий</numerusform>
            <numerusform>%n забега без опозданий</numerusform>
            <numerusform>%n забегов без опозданий</numerusform>
        </translation>
    </message>
    <message>
        <source>One word too many</source>
        <translation>Лишнее слово</translation>
    </message>
    <message numerus="yes">
        <source>Lost %n row(s) to the sand</source>
        <translation>
            <numerusform>Песок унёс %n ряд</numerusform>
            <numerusform>Песок унёс %n ряда</numerusform>
            <numerusform>Песок унёс %n рядов</numerusform>
        </translation>
    </message>
    <message>
        <source>This stack is used up, so its themes now repeat.</source>
        <translation>Стопка закончилась, темы пойдут по второму кругу.</translation>
    </message>
    <message>
        <source>Turn up a theme</source>
        <translation>Открой тему</translation>
    </message>
    <message>
        <source>Your neighbour, the Keeper, starts the sand and hides it under a cover.</source>
        <translation>Твой сосед, Хранитель, переворачивает песочные часы и накрывает их.</translation>
    </message>
    <message>
        <source>Say a word, take a step</source>
        <translation>Слово — шаг</translation>
    </message>
    <message>
        <source>It must fit the theme, and begin with a letter ahead of your pawn or beside it.</source>
        <translation>Слово должно подходить к теме и начинаться с буквы перед фишкой или сбоку от неё.</translation>
    </message>
    <message>
        <source>Shout “Stop!” in time</source>
        <translation>Вовремя крикни «Стоп!»</translation>
    </message>
    <message>
        <source>If any sand is left, your base moves up and your rows are safe.</source>
        <translation>Если песок остался, база переезжает к фишке, и пройденные ряды уже не сгорят.</translation>
    </message>
    <message>
        <source>Too greedy? Back you go</source>
        <translation>Жадность подвела? Назад!</translation>
    </message>
    <message>
        <source>Nothing tells you when the sand is gone. Stop too late, and the run is lost.</source>
        <translation>Песок кончается без сигнала. Опоздаешь — забег пропал.</translation>
    </message>
    <message>
        <source>Then the round is played out, and whoever is furthest wins.</source>
        <translation>Круг доигрывается, и побеждает тот, кто ушёл дальше.</translation>
    </message>
    <message>
        <source>Stop!</source>
        <translation>Стоп!</translation>
    </message>
    <message>
        <source>Back to base!</source>
        <translation>Назад на базу!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Последний круг!</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) safe!</source>
        <translation>
            <numerusform>%n ряд в копилке!</numerusform>
            <numerusform>%n ряда в копилке!</numerusform>
            <numerusform>%n рядов в копилке!</numerusform>
        </translation>
    </message>
    <message>
        <source>Safe!</source>
        <translation>Успели!</translation>
    </message>
    <message>
        <source>{name} turned up the theme.</source>
        <translation>{name} открывает тему.</translation>
    </message>
    <message>
        <source>Turn up the theme</source>
        <translation>Открыть тему</translation>
    </message>
    <message>
        <source>{name} turned the timer.</source>
        <translation>{name} запускает часы.</translation>
    </message>
    <message>
        <source>Turn the timer</source>
        <translation>Пустить время</translation>
    </message>
    <message>
        <source>{name} called Stop.</source>
        <translation>{name}: «Стоп!»</translation>
    </message>
    <message>
        <source>sideways</source>
        <translation>вбок</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Skip a letter</source>
        <translation>Пропуск буквы</translation>
    </message>
    <message>
        <source>Cancel the skip</source>
        <translation>Без пропуска</translation>
    </message>
    <message>
        <source>Skip a card</source>
        <translation>Сменить тему</translation>
    </message>
    <message>
        <source>{name} helps</source>
        <translation>{name} поможет</translation>
    </message>
    <message>
        <source>Cancel the help</source>
        <translation>Без помощи</translation>
    </message>
    <message>
        <source>Undo step</source>
        <translation>Отменить шаг</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Ряд {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n joker(s)</source>
        <translation>
            <numerusform>%n джокер</numerusform>
            <numerusform>%n джокера</numerusform>
            <numerusform>%n джокеров</numerusform>
        </translation>
    </message>
    <message>
        <source>Name words that fit your theme. Each word takes your pawn to its first letter.</source>
        <translation>Называй слова по теме. С каждым словом фишка идёт на его первую букву.</translation>
    </message>
    <message>
        <source>The sand runs hidden. Shout “Stop!” before it is gone, or lose this turn&apos;s steps.</source>
        <translation>Часы скрыты. Крикни «Стоп!», пока есть песок, иначе шаги этого хода сгорят.</translation>
    </message>
    <message>
        <source>In time</source>
        <translation>Вовремя</translation>
    </message>
    <message>
        <source>Each Pronto team needs two or three people.</source>
        <translation>В команде Pronto два или три человека.</translation>
    </message>
    <message>
        <source>There are only 20 jokers. Give each player fewer.</source>
        <translation>Джокеров всего 20. Раздай каждому поменьше.</translation>
    </message>
    <message>
        <source>Green: easy</source>
        <translation>Лёгкие темы</translation>
    </message>
    <message>
        <source>Red: harder</source>
        <translation>Сложные темы</translation>
    </message>
    <message>
        <source>Two themes: use either</source>
        <translation>Две темы: годится любая</translation>
    </message>
    <message>
        <source>Easy theme</source>
        <translation>Лёгкая тема</translation>
    </message>
    <message>
        <source>Harder theme</source>
        <translation>Сложная тема</translation>
    </message>
    <message>
        <source>{first}
or {second}</source>
        <translation>{first}
или {second}</translation>
    </message>
    <message>
        <source>{runner}, turn up your theme</source>
        <translation>{runner}, пора открыть тему</translation>
    </message>
    <message>
        <source>{speaker}, get ready. {keeper}, turn the timer.</source>
        <translation>{speaker}, готовься. {keeper}, пускай время.</translation>
    </message>
    <message>
        <source>{speaker} answers for {due}</source>
        <translation>{due} ждёт, отвечает {speaker}</translation>
    </message>
    <message>
        <source>{speaker}, go! {keeper}, move the pawn.</source>
        <translation>{speaker}, вперёд! {keeper}, двигай фишку.</translation>
    </message>
    <message>
        <source>In time! {seconds} s to spare</source>
        <translation>Вовремя! В запасе {seconds} с</translation>
    </message>
    <message>
        <source>Oh no! {seconds} s too late</source>
        <translation>Эх! Опоздание на {seconds} с</translation>
    </message>
    <message>
        <source>{name}: the pawn goes back to its base.</source>
        <translation>{name}: фишка возвращается на базу.</translation>
    </message>
    <message>
        <source>{name}: the base stays in its row.</source>
        <translation>{name}: база остаётся в своём ряду.</translation>
    </message>
    <message numerus="yes">
        <source>{name}: the base moves up %n row(s).</source>
        <translation>
            <numerusform>{name}: база идёт на %n ряд вперёд.</numerusform>
            <numerusform>{name}: база идёт на %n ряда вперёд.</numerusform>
            <numerusform>{name}: база идёт на %n рядов вперёд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jokers: {counts}.</source>
        <translation>Джокеры: {counts}.</translation>
    </message>
    <message>
        <source>Every team is full. Add a new team instead.</source>
        <translation>Все команды заполнены. Добавь новую.</translation>
    </message>
    <message>
        <source>Everyone plays alone in this game, so there is no team to join.</source>
        <translation>В этой игре каждый за себя, команд нет.</translation>
    </message>
    <message>
        <source>That would leave only one team. Swap two people instead.</source>
        <translation>Останется одна команда. Лучше поменяй двоих местами.</translation>
    </message>
    <message>
        <source>A team needs at least two people.</source>
        <translation>В команде нужны хотя бы двое.</translation>
    </message>
    <message>
        <source>That would leave too few people in the other teams.</source>
        <translation>В других командах останется слишком мало людей.</translation>
    </message>
    <message>
        <source>Too few people would be left to go on.</source>
        <translation>Для игры останется слишком мало людей.</translation>
    </message>
    <message>
        <source>That team is not in the game.</source>
        <translation>Этой команды нет в игре.</translation>
    </message>
    <message>
        <source>All six pawns are in play.</source>
        <translation>Все шесть фишек уже в игре.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Игрок {number}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Рисуй</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Объясняй</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Показывай</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Угадано</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>Фол</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>легко</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>средне</translation>
    </message>
    <message>
        <source>tricky</source>
        <translation>сложно</translation>
    </message>
    <message>
        <source>Team {name}</source>
        <translation>Команда «{name}»</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} побеждает</translation>
    </message>
    <message>
        <source>{name} win</source>
        <translation>{name} побеждают</translation>
    </message>
    <message>
        <source>That guest is not on the list any more.</source>
        <translation>Этого гостя уже нет в списке.</translation>
    </message>
    <message>
        <source>The party is full: {limit} guests at most.</source>
        <translation>Мест нет: гостей может быть не больше {limit}.</translation>
    </message>
    <message>
        <source>That portrait has too many lines. Draw a simpler one.</source>
        <translation>В портрете слишком много линий. Нарисуй попроще.</translation>
    </message>
    <message>
        <source>The name {name} is taken. Add an initial.</source>
        <translation>Имя {name} уже занято. Добавь первую букву фамилии.</translation>
    </message>
    <message>
        <source>Someone {number}</source>
        <translation>Некто {number}</translation>
    </message>
    <message>
        <source>The hat is empty.</source>
        <translation>Шляпа пуста.</translation>
    </message>
    <message>
        <source>Play a game first.</source>
        <translation>Сначала сыграйте игру.</translation>
    </message>
    <message>
        <source>A game is on. End it first.</source>
        <translation>Идёт игра. Сначала заверши её.</translation>
    </message>
    <message>
        <source>Only {size}, and a game takes about {needed}. Mix in another pack.</source>
        <translation>Всего {size}, а на игру нужно около {needed}. Добавь ещё набор.</translation>
    </message>
    <message>
        <source>That team is full. Swap with one of them.</source>
        <translation>В этой команде нет мест. Поменяйся с кем-нибудь из неё.</translation>
    </message>
    <message>
        <source>The game is full. Swap with somebody.</source>
        <translation>В игре нет мест. Поменяйся с кем-нибудь.</translation>
    </message>
    <message>
        <source>Only {limit} can play without teams, and you are {count}.</source>
        <translation>Без команд играют не больше {limit}, а вас {count}.</translation>
    </message>
    <message>
        <source>Teams need at least four people.</source>
        <translation>Для игры командами нужны хотя бы четверо.</translation>
    </message>
    <message>
        <source>Another team is called {name}.</source>
        <translation>Команда «{name}» уже есть.</translation>
    </message>
    <message>
        <source>The vote is closed.</source>
        <translation>Голосование закрыто.</translation>
    </message>
    <message>
        <source>Choose one of the others&apos; drawings.</source>
        <translation>Выбери чужой рисунок.</translation>
    </message>
    <message>
        <source>No home network found. Connect this computer to the guests&apos; Wi-Fi.</source>
        <translation>Домашняя сеть не найдена. Подключи компьютер к тому же Wi-Fi, что и гости.</translation>
    </message>
    <message>
        <source>Phones need one address of this computer and a port, such as {example}.</source>
        <translation>Телефонам нужен один адрес этого компьютера и порт, например {example}.</translation>
    </message>
    <message>
        <source>Port {port} is in use by another program. Choose another port.</source>
        <translation>Порт {port} занят другой программой. Выбери другой.</translation>
    </message>
    <message>
        <source>{address} is not an address of this computer.</source>
        <translation>{address} — не адрес этого компьютера.</translation>
    </message>
    <message>
        <source>The system does not allow port {port} on {address}.</source>
        <translation>Система не разрешает порт {port} на {address}.</translation>
    </message>
    <message>
        <source>Put the phone on the same Wi-Fi as this computer, not on a guest network.</source>
        <translation>Подключи телефон к тому же Wi-Fi, что и компьютер, а не к гостевой сети.</translation>
    </message>
    <message>
        <source>Windows treats a new Wi-Fi as public. Under Settings › Network &amp; internet › Wi-Fi, open this network&apos;s properties and choose Private.</source>
        <translation>Windows считает новую сеть общедоступной. Открой «Параметры › Сеть и Интернет › Wi-Fi» и в свойствах сети выбери «Частная».</translation>
    </message>
    <message>
        <source>Under System Settings › Network › Firewall › Options, allow incoming connections for {program}.</source>
        <translation>Открой «Системные настройки › Сеть › Брандмауэр › Параметры» и разреши входящие подключения для {program}.</translation>
    </message>
    <message>
        <source>If this computer has a firewall, open the port in a terminal:
{command}</source>
        <translation>Если на компьютере есть брандмауэр, открой порт в терминале:
{command}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>We have a winner!</source>
        <translation>Есть победитель!</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Твой ход!</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>The game goes on from the big screen.</source>
        <translation>Продолжить игру можно на большом экране.</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Я — {name}</translation>
    </message>
    <message>
        <source>Pass the phone to {name}</source>
        <translation>Телефон берёт {name}</translation>
    </message>
    <message>
        <source>Your seat is kept for the next game.</source>
        <translation>Твоё место ждёт тебя в следующей игре.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Choose a team</source>
        <translation>Выбрать команду</translation>
    </message>
    <message>
        <source>You are in</source>
        <translation>Ты с нами</translation>
    </message>
    <message>
        <source>I am not {name}</source>
        <translation>Я не {name}</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Stop being the shared phone</source>
        <translation>Больше не общий телефон</translation>
    </message>
    <message>
        <source>Draw your portrait</source>
        <translation>Нарисуй свой портрет</translation>
    </message>
    <message>
        <source>Throw a term in the hat</source>
        <translation>Брось слово в шляпу</translation>
    </message>
    <message>
        <source>This phone goes round. It says whose turn it is to hold it.</source>
        <translation>Этот телефон идёт по кругу и сам говорит, кому его взять.</translation>
    </message>
    <message>
        <source>You join in with the next turn.</source>
        <translation>Ты в игре со следующего хода.</translation>
    </message>
    <message>
        <source>You play in the next game.</source>
        <translation>Ты играешь в следующей игре.</translation>
    </message>
    <message>
        <source>You sit out {game}.</source>
        <translation>В этот раз ты не играешь в {game}.</translation>
    </message>
    <message>
        <source>{game} starts soon.</source>
        <translation>Скоро начнём {game}.</translation>
    </message>
    <message>
        <source>{game} starts soon. You are in {team}, with {names}.</source>
        <translation>Скоро начнём {game}. Ты в команде «{team}», с тобой {names}.</translation>
    </message>
    <message>
        <source>For this phone, and for the cards that you perform.</source>
        <translation>Для этого телефона и для твоих карт.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Someone will have to draw, explain or act it. Nobody sees it before then.</source>
        <translation>Кому-то придётся его нарисовать, объяснить или показать. До тех пор его никто не увидит.</translation>
    </message>
    <message numerus="yes">
        <source>%n term(s) of yours waiting</source>
        <translation>
            <numerusform>В шляпе %n твоё слово</numerusform>
            <numerusform>В шляпе %n твоих слова</numerusform>
            <numerusform>В шляпе %n твоих слов</numerusform>
        </translation>
    </message>
    <message>
        <source>Your term</source>
        <translation>Твоё слово</translation>
    </message>
    <message>
        <source>Throw it in</source>
        <translation>В шляпу</translation>
    </message>
    <message>
        <source>The best drawing</source>
        <translation>Лучший рисунок</translation>
    </message>
    <message>
        <source>Look at the big screen</source>
        <translation>Смотри на большой экран</translation>
    </message>
    <message>
        <source>Your vote is in. You can still change it.</source>
        <translation>Голос принят. Его ещё можно изменить.</translation>
    </message>
    <message>
        <source>Tap your favourite.</source>
        <translation>Нажми на тот, что нравится больше.</translation>
    </message>
    <message>
        <source>Shared phone</source>
        <translation>Общий телефон</translation>
    </message>
    <message>
        <source>Be the shared phone</source>
        <translation>Сделать телефон общим</translation>
    </message>
    <message>
        <source>Type your name, or tap it if it is here.</source>
        <translation>Введи своё имя или выбери его в списке.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Как тебя зовут?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Твоё имя</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Войти</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Host&apos;s remote</source>
        <translation>Пульт ведущего</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Играть в {game}</translation>
    </message>
    <message>
        <source>End the evening</source>
        <translation>Завершить вечер</translation>
    </message>
    <message>
        <source>Skip this turn</source>
        <translation>Пропустить ход</translation>
    </message>
    <message>
        <source>Call off the last round</source>
        <translation>Отменить последний круг</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Завершить</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>All of {team} go home</source>
        <translation>Вся команда «{team}» уходит</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Ввести в игру</translation>
    </message>
    <message>
        <source>{name} goes home</source>
        <translation>{name} уходит</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n секунда</numerusform>
            <numerusform>%n секунды</numerusform>
            <numerusform>%n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>This link is out of date. Scan the code on the screen again.</source>
        <translation>Ссылка устарела. Отсканируй код на экране ещё раз.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>ru</translation>
    </message>
    <message>
        <source>partybox on your phone</source>
        <translation>partybox в твоём телефоне</translation>
    </message>
    <message>
        <source>Finding the game again…</source>
        <translation>Снова ищем игру…</translation>
    </message>
    <message>
        <source>Is partybox still running, and is this phone on the same Wi-Fi?</source>
        <translation>Проверь: partybox ещё работает, а телефон в той же сети Wi-Fi?</translation>
    </message>
    <message>
        <source>To play on, scan the new code on the big screen.</source>
        <translation>Чтобы играть дальше, отсканируй новый код на большом экране.</translation>
    </message>
    <message>
        <source>No connection. Keep drawing: your lines will follow.</source>
        <translation>Нет связи. Рисуй дальше: линии дойдут позже.</translation>
    </message>
    <message>
        <source>Too many phones are connected. This one joins when another leaves.</source>
        <translation>Телефонов слишком много. Этот подключится, когда освободится место.</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Осталось секунд</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Зажми и читай</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Sketch pad</source>
        <translation>Блокнот</translation>
    </message>
    <message>
        <source>Turn the phone sideways for the whole sheet.</source>
        <translation>Поверни телефон, чтобы видеть весь лист.</translation>
    </message>
    <message>
        <source>The sheet is full. Undo a stroke to go on.</source>
        <translation>Лист заполнен. Убери штрих, чтобы продолжить.</translation>
    </message>
    <message>
        <source>Pen size</source>
        <translation>Толщина линии</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Dividing line</source>
        <translation>Разделитель</translation>
    </message>
    <message>
        <source>Redo stroke</source>
        <translation>Вернуть штрих</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start partybox from a desktop.</source>
        <translation>Нет дисплея, чтобы открыть окно. Запусти partybox с рабочего стола.</translation>
    </message>
    <message>
        <source>A system library is missing. On Debian or Ubuntu, install it with: {command}</source>
        <translation>Не хватает системной библиотеки. В Debian или Ubuntu установи её так: {command}</translation>
    </message>
    <message>
        <source>That is the file in use. Choose another place for the backup.</source>
        <translation>Это рабочий файл. Выбери для копии другое место.</translation>
    </message>
    <message>
        <source>“{name}” is not an ordinary file.</source>
        <translation>«{name}» — не обычный файл.</translation>
    </message>
    <message>
        <source>“{name}” cannot be written: {reason}.</source>
        <translation>Не удаётся записать «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>“{name}” is not a partybox backup, or is damaged. Nothing was changed.</source>
        <translation>Файл «{name}» повреждён, или это не копия partybox. Ничего не изменено.</translation>
    </message>
    <message>
        <source>There is no file “{name}”.</source>
        <translation>Файла «{name}» нет.</translation>
    </message>
    <message>
        <source>“{name}” cannot be read. Nothing was changed.</source>
        <translation>Не удаётся прочитать «{name}». Ничего не изменено.</translation>
    </message>
    <message>
        <source>The saved games are open in another partybox window. Close it first.</source>
        <translation>Сохранённые игры открыты в другом окне partybox. Сначала закрой его.</translation>
    </message>
    <message>
        <source>The backup was not restored: {reason}.</source>
        <translation>Копия не восстановлена: {reason}.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Копия восстановлена.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {path}.</source>
        <translation>Копия восстановлена. Прежние данные лежат в {path}.</translation>
    </message>
    <message>
        <source>Some saved data is damaged and cannot be read.</source>
        <translation>Часть сохранённых данных повреждена и не читается.</translation>
    </message>
    <message>
        <source>{path} is damaged. Start partybox to repair it.</source>
        <translation>Файл {path} повреждён. Запусти partybox, чтобы его починить.</translation>
    </message>
    <message>
        <source>{path} cannot be used: {reason}.</source>
        <translation>Не удаётся использовать {path}: {reason}.</translation>
    </message>
    <message>
        <source>This drawing has been deleted.</source>
        <translation>Этот рисунок удалён.</translation>
    </message>
    <message>
        <source>The pack “{name}” is damaged.</source>
        <translation>Набор «{name}» повреждён.</translation>
    </message>
    <message>
        <source>A pack&apos;s name can have {limit} characters at most.</source>
        <translation>Название набора слишком длинное. Предел знаков: {limit}.</translation>
    </message>
    <message>
        <source>A pack needs a name.</source>
        <translation>Набору нужно название.</translation>
    </message>
    <message>
        <source>“{name}” is a built-in deck. Choose another name.</source>
        <translation>«{name}» — встроенная колода. Выбери другое название.</translation>
    </message>
    <message>
        <source>There is already a pack called “{name}”. Choose another name.</source>
        <translation>Набор «{name}» уже есть. Выбери другое название.</translation>
    </message>
    <message>
        <source>A built-in deck cannot be removed.</source>
        <translation>Встроенную колоду удалить нельзя.</translation>
    </message>
    <message>
        <source>There is no pack called “{name}”.</source>
        <translation>Набора «{name}» нет.</translation>
    </message>
    <message>
        <source>This game is over or has been discarded.</source>
        <translation>Эта игра окончена или удалена.</translation>
    </message>
    <message>
        <source>The saved games are from a newer partybox. Update it to play on.</source>
        <translation>Игры сохранены более новой версией partybox. Обнови программу, чтобы продолжить.</translation>
    </message>
    <message>
        <source>Time is short.</source>
        <translation>Время на исходе.</translation>
    </message>
    <message>
        <source>To the finish</source>
        <translation>До финиша</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Лимит времени</translation>
    </message>
    <message>
        <source>The app calls the last round.</source>
        <translation>Последний круг объявит программа.</translation>
    </message>
    <message>
        <source>The saved games could not be brought up to date.</source>
        <translation>Не удалось обновить сохранённые игры.</translation>
    </message>
    <message>
        <source>the saved games are damaged</source>
        <translation>сохранённые игры повреждены</translation>
    </message>
    <message>
        <source>the saved games are from a newer partybox</source>
        <translation>игры сохранены более новой версией partybox</translation>
    </message>
    <message>
        <source>the saved games could not be updated</source>
        <translation>не удалось обновить сохранённые игры</translation>
    </message>
    <message>
        <source>another program has locked the file</source>
        <translation>файл занят другой программой</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>на диске нет места</translation>
    </message>
    <message>
        <source>the folder is read-only</source>
        <translation>папка только для чтения</translation>
    </message>
    <message>
        <source>the folder is missing or read-only</source>
        <translation>папки нет или она только для чтения</translation>
    </message>
    <message>
        <source>the disk reports a fault</source>
        <translation>ошибка диска</translation>
    </message>
    <message>
        <source>The saved data was damaged beyond reading. The old file is kept in {path}.</source>
        <translation>Сохранённые данные повреждены и не читаются. Старый файл лежит в {path}.</translation>
    </message>
    <message>
        <source>The saved data was damaged. Lost: {what}. The old file is kept in {path}.</source>
        <translation>Сохранённые данные были повреждены. Потери: {what}. Старый файл лежит в {path}.</translation>
    </message>
    <message>
        <source>The saved data was damaged and is repaired. The old file is kept in {path}.</source>
        <translation>Сохранённые данные были повреждены, но исправлены. Старый файл лежит в {path}.</translation>
    </message>
    <message>
        <source>Another file has taken the place of the saved data, which is kept in {path}.</source>
        <translation>Место сохранённых данных занял другой файл. Сами они лежат в {path}.</translation>
    </message>
    <message>
        <source>Damaged and left out: {what}.</source>
        <translation>Повреждено и пропущено: {what}.</translation>
    </message>
    <message>
        <source>some packs</source>
        <translation>часть наборов</translation>
    </message>
    <message>
        <source>some saved games</source>
        <translation>часть сохранённых игр</translation>
    </message>
    <message>
        <source>some strokes</source>
        <translation>часть штрихов</translation>
    </message>
    <message>
        <source>some finished games</source>
        <translation>часть сыгранных игр</translation>
    </message>
    <message>
        <source>some statistics</source>
        <translation>часть статистики</translation>
    </message>
    <message>
        <source>some drawings</source>
        <translation>часть рисунков</translation>
    </message>
    <message>
        <source>some guests</source>
        <translation>часть гостей</translation>
    </message>
    <message>
        <source>some portraits</source>
        <translation>часть портретов</translation>
    </message>
    <message>
        <source>some settings</source>
        <translation>часть настроек</translation>
    </message>
    <message>
        <source>the record of cards seen</source>
        <translation>список показанных карт</translation>
    </message>
    <message>
        <source>some other entries</source>
        <translation>часть других записей</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>START</source>
        <translation>Старт</translation>
    </message>
    <message>
        <source>FINISH</source>
        <translation>Финиш</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Everyone guesses!</source>
        <translation>Угадывают все!</translation>
    </message>
    <message>
        <source>for {team}, if they get it</source>
        <translation>команде «{team}», если угадает</translation>
    </message>
    <message>
        <source>for any team that steals it</source>
        <translation>другой команде за перехват</translation>
    </message>
    <message>
        <source>for {team}, if it is stolen</source>
        <translation>команде «{team}» при перехвате</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>on the board</comment>
        <translation>Клетка</translation>
    </message>
    <message>
        <source>Success by mode and value</source>
        <translation>Успехи по способам и цене карт</translation>
    </message>
    <message>
        <source>{share}%</source>
        <translation>{share}%</translation>
    </message>
    <message>
        <source>Terms guessed</source>
        <translation>Угадано слов</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красные</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синие</translation>
    </message>
    <message>
        <source>sailing boat</source>
        <translation>парусная лодка</translation>
    </message>
    <message>
        <source>Look away!</source>
        <translation>Не смотреть!</translation>
    </message>
    <message>
        <source>A bowl?</source>
        <translation>Миска?</translation>
    </message>
    <message>
        <source>A hat?</source>
        <translation>Шляпа?</translation>
    </message>
    <message>
        <source>A sailing boat!</source>
        <translation>Парусная лодка!</translation>
    </message>
    <message>
        <source>1 in {count}</source>
        <translation>1 из {count}</translation>
    </message>
    <message>
        <source>The time for one term.</source>
        <translation>Время на одно слово.</translation>
    </message>
    <message>
        <source>Card values</source>
        <translation>Цена карт</translation>
    </message>
    <message>
        <source>Higher values make a shorter game.</source>
        <translation>Чем выше, тем короче игра.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Точность</translation>
    </message>
    <message>
        <source>Close enough</source>
        <translation>Примерно</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Точно</translation>
    </message>
    <message>
        <source>How near a guess has to be.</source>
        <translation>Что считать ответом.</translation>
    </message>
    <message>
        <source>Open Rounds</source>
        <translation>Общие раунды</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Red terms, which everyone guesses.</source>
        <translation>Красные слова — для всех.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Где рисовать</translation>
    </message>
    <message>
        <source>On screen</source>
        <translation>На экране</translation>
    </message>
    <message>
        <source>Use paper</source>
        <translation>На бумаге</translation>
    </message>
    <message>
        <source>With a mouse or pen, or on real paper.</source>
        <translation>Мышью, пером или на бумаге.</translation>
    </message>
    <message>
        <source>Any term</source>
        <translation>Любое слово</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Место</translation>
    </message>
    <message>
        <source>Draw it, explain it, act it</source>
        <translation>Рисуй, объясняй, показывай</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Гонка</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>Guessing: {names}</source>
        <translation>Кто угадывает: {names}</translation>
    </message>
    <message>
        <source>For the win!</source>
        <translation>На кону победа!</translation>
    </message>
    <message numerus="yes">
        <source>For %n space(s)</source>
        <translation>
            <numerusform>На кону %n клетка</numerusform>
            <numerusform>На кону %n клетки</numerusform>
            <numerusform>На кону %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving “{name}”…</source>
        <translation>Сохраняем «{name}»…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Ход работы</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Галерея</translation>
    </message>
    <message>
        <source>Play Activity, and every drawing made on the screen will hang here.</source>
        <translation>Сыграйте в Activity — и все рисунки с экрана появятся здесь.</translation>
    </message>
    <message>
        <source>The walls are still bare</source>
        <translation>Стены пока пусты</translation>
    </message>
    <message>
        <source>{day} · {first}–{last} of {total}</source>
        <translation>{day} · {first}–{last} из {total}</translation>
    </message>
    <message>
        <source>Slideshow</source>
        <translation>Слайд-шоу</translation>
    </message>
    <message>
        <source>This drawing cannot be read.</source>
        <translation>Рисунок не читается.</translation>
    </message>
    <message>
        <source>Drawn by {artist} · {outcome}</source>
        <translation>Автор: {artist} · {outcome}</translation>
    </message>
    <message>
        <source>Drawings made on the screen or on a phone are kept. Those on paper are not.</source>
        <translation>Сохраняются рисунки с экрана и с телефона, а бумажные — нет.</translation>
    </message>
    <message>
        <source>No drawings from this game</source>
        <translation>В этой игре рисунков нет</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Обратно</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Save PNG</source>
        <translation>В PNG</translation>
    </message>
    <message>
        <source>Save SVG</source>
        <translation>В SVG</translation>
    </message>
    <message>
        <source>Save the evening as PDF</source>
        <translation>Весь вечер в PDF</translation>
    </message>
    <message>
        <source>Drawn by {artist} on {day}</source>
        <translation>Автор: {artist}, {day}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} из {total}</translation>
    </message>
    <message>
        <source>Our drawings of {day}</source>
        <translation>Наши рисунки, {day}</translation>
    </message>
    <message>
        <source>Saved as “{name}” in {folder}</source>
        <translation>Сохранено как «{name}» в {folder}</translation>
    </message>
    <message>
        <source>partybox card</source>
        <translation>Карта partybox</translation>
    </message>
    <message>
        <source>The evening so far</source>
        <translation>Счёт вечера</translation>
    </message>
    <message>
        <source>A change holds from the next card on.</source>
        <translation>Изменения действуют со следующей карты.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>One pack must stay. Choose another first.</source>
        <translation>Нужен хотя бы один набор. Сначала выбери другой.</translation>
    </message>
    <message>
        <source>Leave the teams as they are</source>
        <translation>Оставить команды как есть</translation>
    </message>
    <message>
        <source>Bring the pawn back</source>
        <translation>Вернуть фишку</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>{name} is next</source>
        <translation>Следом ходит {name}</translation>
    </message>
    <message>
        <source>Join {team}</source>
        <translation>В команду «{team}»</translation>
    </message>
    <message>
        <source>Swap with {name}</source>
        <translation>Поменяться: {name}</translation>
    </message>
    <message>
        <source>{name} joins {team}</source>
        <translation>{name} идёт в команду «{team}»</translation>
    </message>
    <message>
        <source>Someone from another team joins {name}</source>
        <translation>{name} получает пару из другой команды</translation>
    </message>
    <message>
        <source>{name} leaves too</source>
        <translation>{name} тоже уходит</translation>
    </message>
    <message>
        <source>{name} would be left alone</source>
        <translation>{name} останется без пары</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Сохранить и выйти</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>В меню</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Сканируй и играй</translation>
    </message>
    <message>
        <source>Now playing: {name}</source>
        <translation>Чей ход: {name}</translation>
    </message>
    <message>
        <source>Let the phones back in</source>
        <translation>Снова впустить телефоны</translation>
    </message>
    <message>
        <source>The hat</source>
        <translation>Шляпа</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Последний круг</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Телефоны</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выкл.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Вкл.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message>
        <source>Save as {format}</source>
        <translation>Сохранить как {format}</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>key</comment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Del</source>
        <comment>key</comment>
        <translation>Del</translation>
    </message>
    <message>
        <source>Backspace</source>
        <comment>key</comment>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>key</comment>
        <translation>PgUp</translation>
    </message>
    <message>
        <source>PgDown</source>
        <comment>key</comment>
        <translation>PgDown</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>key</comment>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Карандаш</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Sand timer</source>
        <translation>Песочные часы</translation>
    </message>
    <message>
        <source>Sand timer, covered</source>
        <translation>Песочные часы, накрыты</translation>
    </message>
    <message>
        <source>Game on the TV,
card on the laptop</source>
        <translation>Игра на ТВ,
карта на ноутбуке</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Count the votes</source>
        <translation>Подсчитать голоса</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Good night</source>
        <translation>Доброй ночи</translation>
    </message>
    <message>
        <source>Tonight&apos;s best drawing?</source>
        <translation>Лучший рисунок вечера?</translation>
    </message>
    <message>
        <source>Vote on your phones, or click the winner here.</source>
        <translation>Голосуйте с телефонов или прямо здесь.</translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s) so far</source>
        <translation>
            <numerusform>Пока %n голос</numerusform>
            <numerusform>Пока %n голоса</numerusform>
            <numerusform>Пока %n голосов</numerusform>
        </translation>
    </message>
    <message>
        <source>Best drawing</source>
        <translation>Лучший рисунок</translation>
    </message>
    <message>
        <source>Best drawings</source>
        <translation>Лучшие рисунки</translation>
    </message>
    <message>
        <source>{name} wins the evening</source>
        <translation>{name} выигрывает вечер</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s) share the crown</source>
        <translation>
            <numerusform>Корону делит %n гость</numerusform>
            <numerusform>Корону делят %n гостя</numerusform>
            <numerusform>Корону делят %n гостей</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge with…</source>
        <translation>Объединить с…</translation>
    </message>
    <message>
        <source>Is here</source>
        <translation>Сегодня здесь</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Draw a portrait</source>
        <translation>Нарисовать портрет</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Вне игры</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Ребёнок</translation>
    </message>
    <message>
        <source>Makes their turns easier.</source>
        <translation>Ходы будут полегче.</translation>
    </message>
    <message>
        <source>Junior terms</source>
        <translation>Детские слова</translation>
    </message>
    <message>
        <source>Green themes</source>
        <translation>Зелёные темы</translation>
    </message>
    <message>
        <source>An adult is Keeper for them</source>
        <translation>Хранитель — взрослый</translation>
    </message>
    <message>
        <source>All guests</source>
        <translation>Все гости</translation>
    </message>
    <message>
        <source>Click whoever is here.</source>
        <translation>Отметь тех, кто здесь.</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <translation>Изменить: {name}</translation>
    </message>
    <message>
        <source>Your own terms are mixed into the game. Nobody has to guess their own.</source>
        <translation>Ваши слова попадут в игру. Своё угадывать никому не придётся.</translation>
    </message>
    <message>
        <source>Who is typing</source>
        <translation>Кто пишет</translation>
    </message>
    <message>
        <source>Empty the hat</source>
        <translation>Очистить шляпу</translation>
    </message>
    <message>
        <source>Keep as a pack</source>
        <translation>Сделать набором</translation>
    </message>
    <message numerus="yes">
        <source>%n played tonight</source>
        <comment>terms</comment>
        <translation>
            <numerusform>сегодня сыграно %n</numerusform>
            <numerusform>сегодня сыграно %n</numerusform>
            <numerusform>сегодня сыграно %n</numerusform>
        </translation>
    </message>
    <message>
        <source>in the hat</source>
        <translation>в шляпе</translation>
    </message>
    <message>
        <source>It is in. Another one?</source>
        <translation>Уже в шляпе. Ещё одно?</translation>
    </message>
    <message>
        <source>The hat of {date}</source>
        <translation>Шляпа, {date}</translation>
    </message>
    <message>
        <source>Kept as the pack “{name}”.</source>
        <translation>Сохранено как набор «{name}».</translation>
    </message>
    <message>
        <source>Who is {name} really?</source>
        <translation>{name} — это кто на самом деле?</translation>
    </message>
    <message>
        <source>Choose the guest whose name stays.</source>
        <translation>Выбери гостя, чьё имя останется.</translation>
    </message>
    <message>
        <source>Language of the deck</source>
        <translation>Язык колоды</translation>
    </message>
    <message>
        <source>Own packs</source>
        <translation>Свои наборы</translation>
    </message>
    <message>
        <source>Click packs to mix them in.</source>
        <translation>Отметь наборы, чтобы добавить их в игру.</translation>
    </message>
    <message>
        <source>Type a name, then Enter</source>
        <translation>Введи имя и нажми Enter</translation>
    </message>
    <message>
        <source>Draw {name}</source>
        <translation>Портрет: {name}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) so far</source>
        <translation>
            <numerusform>Сыграна %n игра</numerusform>
            <numerusform>Сыграны %n игры</numerusform>
            <numerusform>Сыграно %n игр</numerusform>
        </translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Гости</translation>
    </message>
    <message>
        <source>Options and cards</source>
        <translation>Опции и карты</translation>
    </message>
    <message>
        <source>The evening</source>
        <translation>Вечер</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>button</comment>
        <translation>Старт</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Около %n минуты</numerusform>
            <numerusform>Около %n минут</numerusform>
            <numerusform>Около %n минут</numerusform>
        </translation>
    </message>
    <message>
        <source>How do cards stay secret?</source>
        <translation>Как прятать карты?</translation>
    </message>
    <message>
        <source>The others look away.</source>
        <translation>Остальные не смотрят.</translation>
    </message>
    <message>
        <source>QR card</source>
        <translation>QR-карта</translation>
    </message>
    <message>
        <source>Second screen</source>
        <translation>Второй экран</translation>
    </message>
    <message>
        <source>The laptop shows the card.</source>
        <translation>Карта — на ноутбуке.</translation>
    </message>
    <message>
        <source>Plug in the TV first.</source>
        <translation>Сначала подключи ТВ.</translation>
    </message>
    <message>
        <source>No more newcomers</source>
        <translation>Новых не пускать</translation>
    </message>
    <message>
        <source>The code to scan</source>
        <translation>Код для входа</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>{name} gets the remote</source>
        <translation>{name} получает пульт</translation>
    </message>
    <message>
        <source>No phone yet? Scan the code. If nothing opens:</source>
        <translation>Сканируй код. Если ничего не открылось:</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n игрок</numerusform>
            <numerusform>%n игрока</numerusform>
            <numerusform>%n игроков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n команда</numerusform>
            <numerusform>%n команды</numerusform>
            <numerusform>%n команд</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Команды</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Смешать</translation>
    </message>
    <message>
        <source>Who else?</source>
        <translation>Кто ещё?</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>на связи</translation>
    </message>
    <message>
        <source>Only {limit} can play</source>
        <translation>Мест всего {limit}</translation>
    </message>
    <message>
        <source>Same as last time</source>
        <translation>Как в прошлый раз</translation>
    </message>
    <message>
        <source>Here again?</source>
        <translation>Снова с нами?</translation>
    </message>
    <message>
        <source>Type your names, or start right away without any.</source>
        <translation>Введите имена или начните сразу, без них.</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>Сменить цвет</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>Название команды</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Первый ход</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Место {number}</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Не получилось</translation>
    </message>
    <message>
        <source>Your games, drawings, packs and settings are in {path}.</source>
        <translation>Твои игры, рисунки, наборы и настройки лежат в {path}.</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Копия создана</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Резервные копии</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Создать копию</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>“{name}” takes the place of all your games, drawings, packs and settings. A copy of what you have now is kept.</source>
        <translation>«{name}» заменит все твои игры, рисунки, наборы и настройки. Копия нынешних данных сохранится.</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Восстановить эту копию?</translation>
    </message>
    <message>
        <source>Your latest changes are not saved: {reason}. Save everything to a file somewhere else, and bring it back later with Restore in the settings.</source>
        <translation>Последние изменения не сохранены: {reason}. Сохрани всё в файл в другом месте, а потом верни кнопкой «Восстановить» в настройках.</translation>
    </message>
    <message>
        <source>Save before you quit?</source>
        <translation>Сохранить перед выходом?</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Выйти, не сохраняя</translation>
    </message>
    <message>
        <source>Save elsewhere</source>
        <translation>Сохранить в файл</translation>
    </message>
    <message>
        <source>Fullscreen</source>
        <translation>Весь экран</translation>
    </message>
    <message>
        <source>Join by phone</source>
        <translation>Вход с телефона</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Продолжить {game}</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Сохранения</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Блокнот</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Step {number}: {title}</source>
        <translation>Шаг {number}: {title}</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Hosting</source>
        <translation>Ведущему</translation>
    </message>
    <message>
        <source>Troubleshooting</source>
        <translation>Неполадки</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Командная строка</translation>
    </message>
    <message>
        <source>All the rules</source>
        <translation>Все правила</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Ещё справка</translation>
    </message>
    <message>
        <source>Stop phones</source>
        <translation>Отключить всех</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Use another port</source>
        <translation>Другой порт</translation>
    </message>
    <message>
        <source>Join this computer&apos;s Wi-Fi, scan the code, type your name.</source>
        <translation>Войди в тот же Wi-Fi, сканируй код, введи имя.</translation>
    </message>
    <message>
        <source>Guests appear here as they join.</source>
        <translation>Вошедшие гости появятся здесь.</translation>
    </message>
    <message>
        <source>Choose a network</source>
        <translation>Выбери сеть</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Сеть</translation>
    </message>
    <message>
        <source>no phone</source>
        <translation>без телефона</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Громкость</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Голос</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>Help in the first rounds.</source>
        <translation>Помощь на первых ходах.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>Screen {number}</source>
        <translation>Экран {number}</translation>
    </message>
    <message>
        <source>TV margin</source>
        <translation>Поля для ТВ</translation>
    </message>
    <message>
        <source>For a TV that crops the edges.</source>
        <translation>Если телевизор обрезает края.</translation>
    </message>
    <message>
        <source>Scan the term with a phone.</source>
        <translation>Слово сканируют телефоном.</translation>
    </message>
    <message>
        <source>Usually the TV.</source>
        <translation>Обычно телевизор.</translation>
    </message>
    <message>
        <source>Same screen</source>
        <translation>Тот же экран</translation>
    </message>
    <message>
        <source>Out of the guessers&apos; sight.</source>
        <translation>Подальше от глаз угадывающих.</translation>
    </message>
    <message>
        <source>This system has no voice for this language.</source>
        <translation>В системе нет голоса для этого языка.</translation>
    </message>
    <message>
        <source>This system has no voice for the cards&apos; language.</source>
        <translation>В системе нет голоса для языка карт.</translation>
    </message>
    <message>
        <source>Says whose turn it is.</source>
        <translation>Объявляет, чей ход.</translation>
    </message>
    <message>
        <source>Press harder for a wider line.

The right button and a pen&apos;s other end erase.</source>
        <translation>Сильнее нажим — толще линия.

Правая кнопка и обратный конец пера стирают.</translation>
    </message>
    <message>
        <source>{game}: {names}, turn {turn}</source>
        <translation>{game}: {names}, ход {turn}</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>Первая строка — заголовок</translation>
    </message>
    <message>
        <source>There is no header</source>
        <translation>Заголовка нет</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>If the letters look wrong, choose another encoding.</source>
        <translation>Если буквы выглядят неправильно, выбери другую кодировку.</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Отметить все</translation>
    </message>
    <message>
        <source>That person is in the game already.</source>
        <translation>Этот человек уже в игре.</translation>
    </message>
    <message>
        <source>There is no room for another team.</source>
        <translation>Для ещё одной команды нет места.</translation>
    </message>
    <message>
        <source>That person is not in the game.</source>
        <translation>Этого человека нет в игре.</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Темы</translation>
    </message>
    <message>
        <source>For their phone, and the cards that they perform.</source>
        <translation>Для телефона и карт этого гостя.</translation>
    </message>
    <message>
        <source>50% more time</source>
        <translation>На 50% больше времени</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Этот ход</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Завершить игру</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>Pawn of {name}</source>
        <translation>Фишка: {name}</translation>
    </message>
    <message>
        <source>Add some names first.</source>
        <translation>Сначала добавь имена.</translation>
    </message>
    <message>
        <source>Someone without a name</source>
        <translation>Игрок без имени</translation>
    </message>
    <message>
        <source>Change teams</source>
        <translation>Сменить команду</translation>
    </message>
    <message>
        <source>Change places</source>
        <translation>Поменяться местами</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Пропустить игру</translation>
    </message>
    <message>
        <source>Start a new team with…</source>
        <translation>Новая команда с…</translation>
    </message>
    <message>
        <source>A team in {game} has {size} people at most, so the teams have changed.</source>
        <translation>В {game} в команде не больше {size} человек, поэтому команды изменились.</translation>
    </message>
    <message>
        <source>{game} has {count} teams at most, so the teams have changed.</source>
        <translation>В {game} не больше {count} команд, поэтому команды изменились.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>ОК</translation>
    </message>
    <message>
        <source>The card is hidden. Hold P to read it.</source>
        <translation>Карта скрыта. Держи латинскую P, чтобы прочитать её.</translation>
    </message>
    <message>
        <source>Or save it for later</source>
        <translation>Или сохранить на потом</translation>
    </message>
    <message>
        <source>Who may join</source>
        <translation>Кто может войти</translation>
    </message>
    <message>
        <source>Click a person or a team. Drag people to another team.</source>
        <translation>Нажми на игрока или команду. Игроков можно перетаскивать.</translation>
    </message>
    <message>
        <source>Fills the whole screen.</source>
        <translation>Занимает весь экран.</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Столбец {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n ячейка</numerusform>
            <numerusform>%n ячейки</numerusform>
            <numerusform>%n ячеек</numerusform>
        </translation>
    </message>
    <message>
        <source>Any mode</source>
        <translation>Любой способ</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Любой уровень</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Обычные</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Двойные</translation>
    </message>
    <message>
        <source>Here is what you had not saved yet.</source>
        <translation>Вот что осталось несохранённым.</translation>
    </message>
    <message>
        <source>Edit the pack</source>
        <translation>Правка набора</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Новый набор</translation>
    </message>
    <message>
        <source>Name of the pack</source>
        <translation>Название набора</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Править дальше</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>That is too long to edit here. Paste it on the Packs screen.</source>
        <translation>Слишком длинно для редактора. Вставь это на экране «Наборы».</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Читаем…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Сохраняем…</translation>
    </message>
    <message>
        <source>Your changes are not saved yet.</source>
        <translation>Изменения ещё не сохранены.</translation>
    </message>
    <message>
        <source>To choose among these columns, paste them on the Packs screen.</source>
        <translation>Чтобы выбрать из этих столбцов, вставь их на экране «Наборы».</translation>
    </message>
    <message>
        <source>paper aeroplane</source>
        <translation>бумажный самолётик</translation>
    </message>
    <message>
        <source>ready, steady, go</source>
        <translation>на старт, внимание, марш</translation>
    </message>
    <message>
        <source>tree house</source>
        <translation>домик на дереве</translation>
    </message>
    <message>
        <source>jet lag</source>
        <translation>часовой пояс</translation>
    </message>
    <message>
        <source>To choose a mode, a level or both, add them in square brackets.</source>
        <translation>Способ, уровень или оба сразу укажи в квадратных скобках.</translation>
    </message>
    <message>
        <source>In the garden</source>
        <translation>В саду</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Животные</translation>
    </message>
    <message>
        <source>Sweet things</source>
        <translation>Сладкое</translation>
    </message>
    <message>
        <source>Sour things</source>
        <translation>Кислое</translation>
    </message>
    <message>
        <source>One theme a line. It fits green and red, unless you add one in square brackets.</source>
        <translation>Одна строка — одна тема. Она и зелёная, и красная, если не указать цвет в квадратных скобках.</translation>
    </message>
    <message>
        <source>Lists and tables</source>
        <translation>Списки и таблицы</translation>
    </message>
    <message>
        <source>Import a pack</source>
        <translation>Импорт набора</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Мои слова</translation>
    </message>
    <message>
        <source>Where are the terms?</source>
        <translation>Где здесь слова?</translation>
    </message>
    <message>
        <source>Where are the themes?</source>
        <translation>Где здесь темы?</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Ничего не импортировано</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Hide the words</source>
        <translation>Скрыть слова</translation>
    </message>
    <message>
        <source>Show the words</source>
        <translation>Показать слова</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message numerus="yes">
        <source>%n duplicate(s) merged</source>
        <translation>
            <numerusform>Объединён %n повтор</numerusform>
            <numerusform>Объединено %n повтора</numerusform>
            <numerusform>Объединено %n повторов</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Вставить список</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Импорт файла</translation>
    </message>
    <message>
        <source>Drop a list or a spreadsheet here to import it.</source>
        <translation>Перетащи сюда список или таблицу для импорта.</translation>
    </message>
    <message>
        <source>{size}, built in</source>
        <translation>{size}, встроенный</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Править</translation>
    </message>
    <message>
        <source>Edit “{name}”</source>
        <translation>Править «{name}»</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Export “{name}”</source>
        <translation>Экспортировать «{name}»</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Remove “{name}”</source>
        <translation>Удалить «{name}»</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Copy a list from a message, a document or a spreadsheet first.</source>
        <translation>Сначала скопируй список из сообщения, документа или таблицы.</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>Нечего вставить</translation>
    </message>
    <message>
        <source>The editor takes up to {limit} lines. Export this pack, change it in a spreadsheet, and import it again.</source>
        <translation>Предел строк в редакторе: {limit}. Экспортируй набор, измени его в таблице и импортируй снова.</translation>
    </message>
    <message>
        <source>Too big to edit here</source>
        <translation>Слишком велик для редактора</translation>
    </message>
    <message>
        <source>Exported as “{name}”.</source>
        <translation>Экспортировано как «{name}».</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Экспортируем…</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Activity terms</source>
        <translation>Слова Activity</translation>
    </message>
    <message>
        <source>Pronto themes</source>
        <translation>Темы Pronto</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёные</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Западноевропейская</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Центральноевропейская</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Балтийская</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Кириллица</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Греческая</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Турецкая</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Иврит</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Арабская</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Тайская</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Японская</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Китайская</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Корейская</translation>
    </message>
    <message>
        <source>Finish!</source>
        <translation>Финиш!</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ряд</translation>
    </message>
    <message>
        <source>Seconds of sand left at Stop</source>
        <translation>Секунд в запасе при «Стоп!»</translation>
    </message>
    <message>
        <source>Rows run</source>
        <translation>Пройдено рядов</translation>
    </message>
    <message>
        <source>Too late: rows lost</source>
        <translation>Поздно: ряды сгорели</translation>
    </message>
    <message>
        <source>In time: rows gained</source>
        <translation>Вовремя: ряды засчитаны</translation>
    </message>
    <message>
        <source>Tiger!</source>
        <comment>an animal; the four should begin with different letters</comment>
        <translation>Тигр!</translation>
    </message>
    <message>
        <source>Penguin!</source>
        <comment>an animal; the four should begin with different letters</comment>
        <translation>Пингвин!</translation>
    </message>
    <message>
        <source>Camel!</source>
        <comment>an animal; the four should begin with different letters</comment>
        <translation>Верблюд!</translation>
    </message>
    <message>
        <source>Bear!</source>
        <comment>an animal; the four should begin with different letters</comment>
        <translation>Медведь!</translation>
    </message>
    <message>
        <source>In time!</source>
        <translation>Вовремя!</translation>
    </message>
    <message>
        <source>Too late!</source>
        <translation>Поздно!</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) at stake</source>
        <translation>
            <numerusform>На кону %n ряд</numerusform>
            <numerusform>На кону %n ряда</numerusform>
            <numerusform>На кону %n рядов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row(s)</source>
        <comment>under a number, in a small circle</comment>
        <translation>
            <numerusform>ряд</numerusform>
            <numerusform>ряда</numerusform>
            <numerusform>рядов</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <translation>Каждый за себя</translation>
    </message>
    <message>
        <source>The hidden time for one run.</source>
        <translation>Скрытое время на один забег.</translation>
    </message>
    <message>
        <source>Jokers each</source>
        <translation>Джокеры</translation>
    </message>
    <message>
        <source>Skip a letter, skip a card, or help a teammate.</source>
        <translation>Каждому: на пропуск буквы, смену темы или помощь.</translation>
    </message>
    <message>
        <source>+{seconds} s</source>
        <translation>+{seconds} с</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Фора</translation>
    </message>
    <message>
        <source>Click a piece to turn it over</source>
        <translation>Щёлкни деталь, чтобы перевернуть</translation>
    </message>
    <message>
        <source>Swap the ends</source>
        <translation>Поменять края</translation>
    </message>
    <message>
        <source>Fresh letters</source>
        <translation>Новые буквы</translation>
    </message>
    <message>
        <source>Practice run</source>
        <translation>Пробный забег</translation>
    </message>
    <message>
        <source>Watch the sand once. In the game it is covered.</source>
        <translation>Посмотри, как сыплется песок. В игре он скрыт.</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>Эх!</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} с</translation>
    </message>
    <message>
        <source>to spare</source>
        <translation>в запасе</translation>
    </message>
    <message>
        <source>too late</source>
        <translation>опоздания</translation>
    </message>
    <message numerus="yes">
        <source>row(s) at stake</source>
        <comment>under a number</comment>
        <translation>
            <numerusform>ряд на кону</numerusform>
            <numerusform>ряда на кону</numerusform>
            <numerusform>рядов на кону</numerusform>
        </translation>
    </message>
    <message>
        <source>{names}: beat row {row}!</source>
        <translation>{names}: нужно уйти дальше ряда {row}!</translation>
    </message>
    <message>
        <source>Row to beat: {row}</source>
        <translation>Лидер в ряду {row}</translation>
    </message>
    <message>
        <source>Lane {number}</source>
        <translation>Дорожка {number}</translation>
    </message>
    <message>
        <source>That space is taken. Choose another row or lane.</source>
        <translation>Клетка занята. Выбери другой ряд или дорожку.</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Дорожка</translation>
    </message>
    <message>
        <source>Race for words against hidden sand</source>
        <translation>Гонка слов на время</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Остановки</translation>
    </message>
    <message>
        <source>Theme card, face down</source>
        <translation>Карта темы, рубашкой вверх</translation>
    </message>
    <message>
        <source>partybox ran into a fault ({name}). You can carry on.
Details are in {path}</source>
        <translation>В partybox произошёл сбой ({name}). Можно играть дальше.
Подробности в {path}</translation>
    </message>
    <message>
        <source>Not saving: {reason}. You can play on.</source>
        <translation>Не сохраняется: {reason}. Играть можно.</translation>
    </message>
    <message>
        <source>That game cannot be opened</source>
        <translation>Эта игра не открывается</translation>
    </message>
    <message>
        <source>There is no screen {number}. Screens count from 1, and there are {count}.</source>
        <translation>Экрана {number} нет. Экраны нумеруются с 1, всего их {count}.</translation>
    </message>
    <message>
        <source>The card needs another screen than the game. Choose with --screen.</source>
        <translation>Карта и игра должны быть на разных экранах. Выбери экран через --screen.</translation>
    </message>
    <message>
        <source>There is no unfinished game.</source>
        <translation>Неоконченных игр нет.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Восстановлено</translation>
    </message>
    <message>
        <source>“{term}”</source>
        <translation>«{term}»</translation>
    </message>
    <message>
        <source>{game}: won {wins} of {games}</source>
        <translation>{game}: побед {wins}/{games}</translation>
    </message>
    <message>
        <source>The race, turn by turn</source>
        <translation>Гонка, ход за ходом</translation>
    </message>
    <message numerus="yes">
        <source>%n bump(s)</source>
        <translation>
            <numerusform>%n толчок</numerusform>
            <numerusform>%n толчка</numerusform>
            <numerusform>%n толчков</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} (left)</source>
        <comment>went home</comment>
        <translation>{name} (вне игры)</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Ход</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Награды</translation>
    </message>
    <message>
        <source>All evenings</source>
        <translation>Все вечера</translation>
    </message>
    <message>
        <source>Finish a game, and its awards, charts and records will be here.</source>
        <translation>Доиграйте игру — и здесь появятся награды, графики и рекорды.</translation>
    </message>
    <message>
        <source>No winners yet</source>
        <translation>Победителей пока нет</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s), across all evenings</source>
        <translation>
            <numerusform>%n игрок за все вечера</numerusform>
            <numerusform>%n игрока за все вечера</numerusform>
            <numerusform>%n игроков за все вечера</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Стереть историю</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n минута</numerusform>
            <numerusform>%n минуты</numerusform>
            <numerusform>%n минут</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won by {names} in %n turn(s)</source>
        <translation>
            <numerusform>{names}: победа за %n ход</numerusform>
            <numerusform>{names}: победа за %n хода</numerusform>
            <numerusform>{names}: победа за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>On Android, give the browser the permission Nearby devices. If Safari warns that the page is not secure, continue.</source>
        <translation>На Android дай браузеру разрешение «Устройства поблизости». Если Safari предупредит, что страница не защищена, продолжи.</translation>
    </message>
    <message>
        <source>Under Windows Security › Firewall &amp; network protection › Allow an app through firewall, tick Private for {program}. This needs an administrator.</source>
        <translation>Открой «Безопасность Windows › Брандмауэр и защита сети › Разрешить работу с приложением через брандмауэр» и отметь «Частная» для {program}. Нужны права администратора.</translation>
    </message>
    <message>
        <source>bring back a pack that was recently deleted</source>
        <translation>вернуть недавно удалённый набор</translation>
    </message>
    <message>
        <source>Its name is taken, so it is back as “{name}”.</source>
        <translation>Это название занято, поэтому набор вернулся как «{name}».</translation>
    </message>
    <message>
        <source>“{name}” exists and is not a partybox backup. Choose another name.</source>
        <translation>Файл «{name}» уже есть, и это не резервная копия partybox. Выбери другое имя.</translation>
    </message>
    <message>
        <source>That is no longer under Recently deleted.</source>
        <translation>В «Недавно удалённом» этого больше нет.</translation>
    </message>
    <message>
        <source>Nothing was erased: {reason}.</source>
        <translation>Ничего не стёрто: {reason}.</translation>
    </message>
    <message>
        <source>{name} is not on the guest list. Bring them back first.</source>
        <translation>Сначала верни в список гостя по имени {name}.</translation>
    </message>
    <message>
        <source>No pack called “{name}” was deleted in the last {days} days.</source>
        <translation>За последние {days} дней набор «{name}» не удаляли.</translation>
    </message>
    <message>
        <source>The saved data was damaged, and is back as it was on {date}. Later changes are lost. The old file is kept in {path}.</source>
        <translation>Данные были повреждены и восстановлены по состоянию на {date}. Более поздние изменения потеряны. Старый файл лежит в {path}.</translation>
    </message>
    <message>
        <source>The saved data was damaged. Lost: changes after {date} to these: {what}. The old file is kept in {path}.</source>
        <translation>Данные были повреждены. Потеряны изменения после {date}: {what}. Старый файл лежит в {path}.</translation>
    </message>
    <message>
        <source>Damaged, and back as on {date}: {what}.</source>
        <translation>Повреждено и восстановлено по состоянию на {date}: {what}.</translation>
    </message>
    <message>
        <source>some recently deleted things</source>
        <translation>часть недавно удалённого</translation>
    </message>
    <message>
        <source>No drawings left</source>
        <translation>Рисунков не осталось</translation>
    </message>
    <message>
        <source>The file with your games, drawings, packs and guests is missing. There is a backup of {date}.</source>
        <translation>Файл с твоими играми, рисунками, наборами и гостями пропал. Есть резервная копия: {date}.</translation>
    </message>
    <message>
        <source>Bring your data back?</source>
        <translation>Вернуть твои данные?</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Начать заново</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n карта</numerusform>
            <numerusform>%n карты</numerusform>
            <numerusform>%n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>Drawing</source>
        <comment>in the gallery</comment>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>Earlier portrait</source>
        <translation>Прежний портрет</translation>
    </message>
    <message>
        <source>Deleted: {kind} · {name}</source>
        <translation>Удалено: {kind} · {name}</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>Сохранённая игра</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>History</source>
        <translation>История</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n сыгранная игра</numerusform>
            <numerusform>%n сыгранные игры</numerusform>
            <numerusform>%n сыгранных игр</numerusform>
        </translation>
    </message>
    <message>
        <source>List of cards shown</source>
        <translation>Список показанных карт</translation>
    </message>
    <message>
        <source>Recently deleted</source>
        <translation>Недавно удалённое</translation>
    </message>
    <message>
        <source>Whatever you delete stays here for {days} days.</source>
        <translation>Всё удалённое хранится здесь {days} дней.</translation>
    </message>
    <message>
        <source>Nothing has been deleted</source>
        <translation>Ничего не удалено</translation>
    </message>
    <message>
        <source>Will be erased when you leave this page</source>
        <translation>Будет стёрто, когда ты уйдёшь с этой страницы</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>остался %n день</numerusform>
            <numerusform>осталось %n дня</numerusform>
            <numerusform>осталось %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Возвращено</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Стереть навсегда</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Что нового</translation>
    </message>
    <message>
        <source>partybox is already open. This is its window.</source>
        <translation>partybox уже открыт. Вот его окно.</translation>
    </message>
    <message>
        <source>Its window is already open, and has been called to the front.</source>
        <translation>Окно уже открыто и выведено на передний план.</translation>
    </message>
    <message>
        <source>Go on there, or give another folder with --data-dir.</source>
        <translation>Продолжай в нём или укажи другую папку через --data-dir.</translation>
    </message>
    <message>
        <source>partybox is already open with this data folder. Close it first.</source>
        <translation>partybox уже открыт с этой папкой данных. Сначала закрой его.</translation>
    </message>
    <message>
        <source>This turn has been played, so it cannot be skipped.</source>
        <translation>Этот ход уже сыгран, его нельзя пропустить.</translation>
    </message>
    <message>
        <source>Back to the last game</source>
        <translation>Вернуться к прошлой игре</translation>
    </message>
    <message>
        <source>Nobody wins</source>
        <translation>Никто не победил</translation>
    </message>
    <message>
        <source>{name} has the shared phone.</source>
        <translation>{name} берёт общий телефон.</translation>
    </message>
    <message>
        <source>A phone has joined as {name}.</source>
        <translation>Подключился телефон: {name}.</translation>
    </message>
    <message>
        <source>The shared phone has joined.</source>
        <translation>Подключился общий телефон.</translation>
    </message>
    <message>
        <source>No connection. You can still tap Stop.</source>
        <translation>Нет связи. Кнопка «Стоп» всё равно работает.</translation>
    </message>
    <message>
        <source>No shared phone</source>
        <translation>Без общего телефона</translation>
    </message>
    <message>
        <source>Allow a shared phone</source>
        <translation>Разрешить общий телефон</translation>
    </message>
    <message>
        <source>Also counts: {names}</source>
        <translation>Тоже верно: {names}</translation>
    </message>
    <message>
        <source>Past turns stay with {name}.</source>
        <translation>{name} сохранит прошлые ходы.</translation>
    </message>
    <message>
        <source>{old} is now {new}</source>
        <translation>{old} — теперь {new}</translation>
    </message>
    <message>
        <source>Merged guest</source>
        <translation>Объединённый гость</translation>
    </message>
    <message>
        <source>Your own terms have all come up. On with the built-in ones!</source>
        <translation>Свои слова закончились. Дальше идут встроенные!</translation>
    </message>
    <message>
        <source>Own terms</source>
        <translation>Свои слова</translation>
    </message>
    <message>
        <source>From the pack “{name}”.</source>
        <translation>Из набора «{name}».</translation>
    </message>
    <message>
        <source>Your own themes have all come up. On with the built-in ones!</source>
        <translation>Свои темы закончились. Дальше идут встроенные!</translation>
    </message>
    <message>
        <source>Own themes</source>
        <translation>Свои темы</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>Иногда</translation>
    </message>
    <message>
        <source>Every other turn</source>
        <translation>Через ход</translation>
    </message>
    <message>
        <source>First</source>
        <comment>own cards come before the others</comment>
        <translation>Сначала</translation>
    </message>
    <message>
        <source>Play this pack</source>
        <translation>Играть с набором</translation>
    </message>
    <message>
        <source>“{name}” is saved.</source>
        <translation>Набор «{name}» сохранён.</translation>
    </message>
    <message>
        <source>Start my run</source>
        <translation>Начать мой забег</translation>
    </message>
    <message>
        <source>Give the remote to…</source>
        <translation>Передать пульт…</translation>
    </message>
    <message>
        <source>Send a phone away</source>
        <translation>Отключить телефон</translation>
    </message>
    <message>
        <source>Let sent-away phones join</source>
        <translation>Впустить отключённые телефоны</translation>
    </message>
    <message>
        <source>Trust this phone</source>
        <translation>Доверять этому телефону</translation>
    </message>
    <message>
        <source>{name} has a portrait. Ask the host to trust this phone.</source>
        <translation>{name} уже с портретом. Попроси ведущего нажать «Доверять этому телефону».</translation>
    </message>
    <message>
        <source>{name} is back on their first phone.</source>
        <translation>{name} снова на прежнем телефоне.</translation>
    </message>
    <message>
        <source>Shared: {name}</source>
        <translation>Общий: {name}</translation>
    </message>
    <message>
        <source>That is not the code. Look again.</source>
        <translation>Код не тот. Посмотри ещё раз.</translation>
    </message>
    <message>
        <source>Too many tries. Wait a minute, or scan the code.</source>
        <translation>Слишком много попыток. Подожди минуту или сканируй код.</translation>
    </message>
    <message>
        <source>Type the letters from the big screen</source>
        <translation>Введи буквы с большого экрана</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>Изменить имя</translation>
    </message>
    <message>
        <source>{old} is now called {new}.</source>
        <translation>{old} — теперь {new}.</translation>
    </message>
    <message>
        <source>You keep your team, your points and your terms.</source>
        <translation>Команда, очки и слова останутся с тобой.</translation>
    </message>
    <message>
        <source>To read the terms from your other phone, ask the host to trust this one.</source>
        <translation>Чтобы прочитать слова с другого своего телефона, попроси ведущего нажать «Доверять этому телефону».</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Take it out of the hat</source>
        <translation>Вынуть из шляпы</translation>
    </message>
    <message>
        <source>The name {name} is taken. Tap it if it is you, or add an initial.</source>
        <translation>{name} уже здесь. Если это ты, нажми на имя, а если нет, добавь первую букву фамилии.</translation>
    </message>
    <message>
        <source>If that was a mistake, the host can let it join again.</source>
        <translation>Если это ошибка, ведущий может впустить его снова.</translation>
    </message>
    <message>
        <source>The host has sent this phone away</source>
        <translation>Ведущий отключил этот телефон</translation>
    </message>
    <message>
        <source>Use this computer&apos;s Wi-Fi.</source>
        <translation>Войди в тот же Wi-Fi.</translation>
    </message>
    <message>
        <source>No camera? Open {address} and type {code}</source>
        <translation>Нет камеры? Открой {address} и введи {code}</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Дети</translation>
    </message>
    <message>
        <source>Who is a child? They get easier cards and more time.</source>
        <translation>Кто здесь ребёнок? Детям — карты полегче и больше времени.</translation>
    </message>
    <message>
        <source>Go to a day</source>
        <translation>Перейти к дате</translation>
    </message>
    <message>
        <source>Ready, {name}? Start the sand.</source>
        <translation>{name}, начинаем? Пускай время.</translation>
    </message>
    <message>
        <source>{name}, pick your term</source>
        <translation>{name}, отметь своё слово</translation>
    </message>
    <message>
        <source>{name} took the last move back.</source>
        <translation>{name} отменяет последнее действие.</translation>
    </message>
    <message>
        <source>{name} made the move again.</source>
        <translation>{name} возвращает отменённое действие.</translation>
    </message>
    <message>
        <source>Step to {letter} ({how_far})</source>
        <translation>Шаг на {letter} ({how_far})</translation>
    </message>
    <message>
        <source>{name} played a joker to skip a letter.</source>
        <translation>{name} тратит джокер на пропуск буквы.</translation>
    </message>
    <message>
        <source>{name} took the joker back.</source>
        <translation>{name} забирает джокер обратно.</translation>
    </message>
    <message>
        <source>{name} played a joker for another theme.</source>
        <translation>{name} тратит джокер на смену темы.</translation>
    </message>
    <message>
        <source>{name} played a joker to help.</source>
        <translation>{name} тратит джокер на помощь.</translation>
    </message>
    <message>
        <source>For each word, click or type its first letter. The small letters lead sideways.</source>
        <translation>Щёлкни или набери первую букву каждого слова. Маленькие буквы ведут вбок.</translation>
    </message>
    <message>
        <source>A relay: {names} take turns, one word each.</source>
        <translation>Это эстафета: {names} по очереди называют по одному слову.</translation>
    </message>
    <message>
        <source>Last round! Row to beat: {row}. Still to play: {names}.</source>
        <translation>Последний круг! Лидер в ряду {row}. Кто ещё ходит: {names}.</translation>
    </message>
    <message>
        <source>Opponents who have not seen the term may hold the card to read it.</source>
        <translation>Соперники, которые не видели слово, могут зажать карту и прочитать его.</translation>
    </message>
    <message>
        <source>Give the verdict as soon as the term is guessed. The timer stops at a click.</source>
        <translation>Как только слово угадают, отметь итог. Щелчок по часам остановит их.</translation>
    </message>
    <message>
        <source>Six terms. Choose one, and remember its number.</source>
        <translation>Шесть слов. Выбери одно и запомни его номер.</translation>
    </message>
    <message>
        <source>Term {number}</source>
        <translation>Слово {number}</translation>
    </message>
    <message>
        <source>Hold Enter, or OK on a remote</source>
        <translation>Держи Enter или OK на пульте</translation>
    </message>
    <message>
        <source>2nd place</source>
        <translation>2-е место</translation>
    </message>
    <message>
        <source>3rd place</source>
        <translation>3-е место</translation>
    </message>
    <message>
        <source>4th place</source>
        <translation>4-е место</translation>
    </message>
    <message>
        <source>5th place</source>
        <translation>5-е место</translation>
    </message>
    <message>
        <source>6th place</source>
        <translation>6-е место</translation>
    </message>
    <message>
        <source>OK</source>
        <comment>key</comment>
        <translation>ОК</translation>
    </message>
    <message>
        <source>--hare needs --team or --players</source>
        <translation>для --hare нужен --team или --players</translation>
    </message>
    <message>
        <source>race the Hare, at this pace</source>
        <translation>играть против Зайца в этом темпе</translation>
    </message>
    <message numerus="yes">
        <source>%n term(s) in a row</source>
        <translation>
            <numerusform>%n слово подряд</numerusform>
            <numerusform>%n слова подряд</numerusform>
            <numerusform>%n слов подряд</numerusform>
        </translation>
    </message>
    <message>
        <source>Only two? Race the Hare</source>
        <translation>Вас двое? Обгоните Зайца</translation>
    </message>
    <message>
        <source>Share one pawn and perform in turn. The Hare moves by itself, or naps.</source>
        <translation>Фишка одна на всех, выступайте по очереди. Заяц ходит сам или дремлет.</translation>
    </message>
    <message>
        <source>The Hare is up next. If the verdict was wrong, undo it.</source>
        <translation>Дальше ходит Заяц. Если итог неверен, отмени его.</translation>
    </message>
    <message>
        <source>Activity is for 2 to 16 players.</source>
        <translation>В Activity играют от 2 до 16 человек.</translation>
    </message>
    <message>
        <source>Against the Hare, everyone shares one pawn.</source>
        <translation>Против Зайца у всех одна общая фишка.</translation>
    </message>
    <message>
        <source>The Hare will not hear of it.</source>
        <translation>Заяц и слышать об этом не хочет.</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>the Hare&apos;s pace</comment>
        <translation>Ленивый</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>the Hare&apos;s pace</comment>
        <translation>Бодрый</translation>
    </message>
    <message>
        <source>Swift</source>
        <comment>the Hare&apos;s pace</comment>
        <translation>Шустрый</translation>
    </message>
    <message>
        <source>Slow Hare</source>
        <translation>Ленивый Заяц</translation>
    </message>
    <message>
        <source>Steady Hare</source>
        <translation>Бодрый Заяц</translation>
    </message>
    <message>
        <source>Swift Hare</source>
        <translation>Шустрый Заяц</translation>
    </message>
    <message>
        <source>The Hare limbers up…</source>
        <translation>Заяц разминается…</translation>
    </message>
    <message numerus="yes">
        <source>The Hare hops %n ahead.</source>
        <translation>
            <numerusform>Заяц скачет на %n вперёд.</numerusform>
            <numerusform>Заяц скачет на %n вперёд.</numerusform>
            <numerusform>Заяц скачет на %n вперёд.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Hare hops %n ahead and bumps you back.</source>
        <translation>
            <numerusform>Заяц скачет на %n вперёд и сталкивает вас назад.</numerusform>
            <numerusform>Заяц скачет на %n вперёд и сталкивает вас назад.</numerusform>
            <numerusform>Заяц скачет на %n вперёд и сталкивает вас назад.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Hare takes a nap.</source>
        <translation>Заяц прилёг вздремнуть.</translation>
    </message>
    <message>
        <source>The Hare stops too late and falls back.</source>
        <translation>Заяц опоздал и возвращается на базу.</translation>
    </message>
    <message>
        <source>Zzz… five more minutes…</source>
        <translation>Хр-р… ещё пять минуточек…</translation>
    </message>
    <message>
        <source>Wake me when it gets difficult.</source>
        <translation>Разбудите, когда станет трудно.</translation>
    </message>
    <message>
        <source>I am only resting my ears.</source>
        <translation>Я не сплю, у меня уши отдыхают.</translation>
    </message>
    <message>
        <source>Zzz… carrot cake… zzz…</source>
        <translation>Хр-р… морковный пирог… хр-р…</translation>
    </message>
    <message>
        <source>That sand is rigged!</source>
        <translation>Песок подменили!</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Так и было задумано.</translation>
    </message>
    <message>
        <source>I tripped over my own ears.</source>
        <translation>Я споткнулся о собственные уши.</translation>
    </message>
    <message>
        <source>Oh, were you standing there?</source>
        <translation>Ой, тут кто-то стоял?</translation>
    </message>
    <message>
        <source>Mind the tail!</source>
        <translation>Осторожно, хвост!</translation>
    </message>
    <message>
        <source>My space now.</source>
        <translation>Было ваше, стало наше.</translation>
    </message>
    <message>
        <source>Lovely view from up here!</source>
        <translation>Какой отсюда вид!</translation>
    </message>
    <message>
        <source>Are you part tortoise?</source>
        <translation>Черепах в роду не было?</translation>
    </message>
    <message>
        <source>I will send you a postcard.</source>
        <translation>Пришлю открытку с финиша.</translation>
    </message>
    <message>
        <source>Take your time. I did.</source>
        <translation>Не спешите. Я вот не спешу.</translation>
    </message>
    <message>
        <source>And that was on one leg.</source>
        <translation>И это на одной лапе.</translation>
    </message>
    <message>
        <source>Shall I wait? No? Good.</source>
        <translation>Подождать? Нет? Ну и славно.</translation>
    </message>
    <message>
        <source>I am letting you lead.</source>
        <translation>Это я вам фору даю.</translation>
    </message>
    <message>
        <source>Just warming up!</source>
        <translation>Это только разминка!</translation>
    </message>
    <message>
        <source>Do not look behind you.</source>
        <translation>Только не оглядывайтесь.</translation>
    </message>
    <message>
        <source>Enjoy it while it lasts.</source>
        <translation>Ну, погодите!</translation>
    </message>
    <message>
        <source>All part of my plan.</source>
        <translation>Всё идёт по плану.</translation>
    </message>
    <message>
        <source>The Hare joins in.</source>
        <translation>В игру вступает Заяц.</translation>
    </message>
    <message>
        <source>The Hare goes home.</source>
        <translation>Заяц уходит домой.</translation>
    </message>
    <message>
        <source>No more teams.</source>
        <translation>Команд больше нет.</translation>
    </message>
    <message>
        <source>On your own? Race the Hare</source>
        <translation>Никого рядом? Обгони Зайца</translation>
    </message>
    <message>
        <source>You are your own Keeper. The Hare runs by itself, or naps.</source>
        <translation>За временем следишь ты. Заяц бежит сам или дремлет.</translation>
    </message>
    <message>
        <source>No lit space has the first letter of “{word}”.</source>
        <translation>Среди подсвеченных нет первой буквы слова «{word}».</translation>
    </message>
    <message>
        <source>You have used “{word}” in this run.</source>
        <translation>Слово «{word}» в этом забеге уже было.</translation>
    </message>
    <message>
        <source>{name} struck out “{what}”.</source>
        <translation>{name} вычёркивает «{what}».</translation>
    </message>
    <message>
        <source>Say them and press their letters, or type them in full.</source>
        <translation>Называть и нажимать букву или печатать целиком.</translation>
    </message>
    <message>
        <source>Spoken</source>
        <translation>Вслух</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Печатать</translation>
    </message>
    <message>
        <source>Undo striking out</source>
        <translation>Вернуть слово</translation>
    </message>
    <message>
        <source>Click a lit letter or type it. Press Space before the hidden sand runs out.</source>
        <translation>Щёлкни подсвеченную букву или набери её. Нажми пробел, пока не кончился песок.</translation>
    </message>
    <message>
        <source>Pronto is for 2 to 6 players or teams, of which one may be the Hare.</source>
        <translation>В Pronto играют от 2 до 6 игроков или команд, считая Зайца.</translation>
    </message>
    <message>
        <source>{speaker}, turn the timer when you are ready</source>
        <translation>{speaker}, соберись с мыслями и пускай время</translation>
    </message>
    <message>
        <source>{speaker}, go! Type a word for a lit letter.</source>
        <translation>{speaker}, вперёд! Печатай слово на подсвеченную букву.</translation>
    </message>
    <message>
        <source>{speaker}, go! Say a word and press its letter.</source>
        <translation>{speaker}, вперёд! Назови слово и нажми его букву.</translation>
    </message>
    <message>
        <source>Strike out a word, and the pawn goes back to before it.</source>
        <translation>Вычеркни слово, и фишка вернётся туда, где стояла до него.</translation>
    </message>
    <message>
        <source>“I did not even hurry.”</source>
        <translation>«А я даже не торопился».</translation>
    </message>
    <message>
        <source>“Same time tomorrow?”</source>
        <translation>«Завтра в то же время?»</translation>
    </message>
    <message>
        <source>Most modest</source>
        <translation>Сама скромность</translation>
    </message>
    <message numerus="yes">
        <source>Beat the Hare in %n turn(s)</source>
        <translation>
            <numerusform>Победа над Зайцем за %n ход</numerusform>
            <numerusform>Победа над Зайцем за %n хода</numerusform>
            <numerusform>Победа над Зайцем за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Personal best</source>
        <translation>Личный рекорд</translation>
    </message>
    <message>
        <source>The Hare does not play this game.</source>
        <translation>В эту игру Заяц не играет.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Race the Hare</source>
        <translation>Играть с Зайцем</translation>
    </message>
    <message>
        <source>Go on against the Hare</source>
        <translation>Продолжить против Зайца</translation>
    </message>
    <message>
        <source>It starts level with the last pawn.</source>
        <translation>Он начнёт вровень с последней фишкой.</translation>
    </message>
    <message>
        <source>Next: {hare}</source>
        <translation>Дальше: {hare}</translation>
    </message>
    <message>
        <source>You are too few to play without it.</source>
        <translation>Без него вас слишком мало.</translation>
    </message>
    <message>
        <source>Send the Hare home</source>
        <translation>Отправить Зайца домой</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Все вместе</translation>
    </message>
    <message>
        <source>{names} win the evening</source>
        <translation>{names} выигрывают вечер</translation>
    </message>
    <message>
        <source>The Hare</source>
        <translation>Заяц</translation>
    </message>
    <message>
        <source>2 to 16 players</source>
        <translation>2–16 игроков</translation>
    </message>
    <message>
        <source>Catch me if you can!</source>
        <translation>А ну-ка, догоните!</translation>
    </message>
    <message>
        <source>Goes last</source>
        <translation>Ходит последним</translation>
    </message>
    <message>
        <source>Click the winner.</source>
        <translation>Выберите лучший.</translation>
    </message>
    <message>
        <source>Fewest turns to win</source>
        <translation>Самая быстрая победа, в ходах</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Your races against the Hare</source>
        <translation>Твои гонки с Зайцем</translation>
    </message>
    <message>
        <source>Race</source>
        <comment>against the Hare</comment>
        <translation>Гонка</translation>
    </message>
    <message>
        <source>Turns taken</source>
        <translation>Сделано ходов</translation>
    </message>
    <message>
        <source>1 to 18 players</source>
        <translation>1–18 игроков</translation>
    </message>
    <message>
        <source>Your word, then Enter</source>
        <translation>Введи слово и нажми Enter</translation>
    </message>
    <message>
        <source>Left and Right change it. Enter keeps it.</source>
        <translation>Стрелки влево и вправо меняют значение, Enter сохраняет.</translation>
    </message>
    <message>
        <source>The pack is small, so some terms come up in another mode or level.</source>
        <translation>Набор мал, поэтому слова берутся из других способов и уровней.</translation>
    </message>
    <message>
        <source>{name} picked stack {what}.</source>
        <translation>{name} берёт карту на {what}.</translation>
    </message>
    <message>
        <source>Undo restart</source>
        <translation>Отменить перезапуск</translation>
    </message>
    <message>
        <source>This card was dealt before you joined. You get the next one.</source>
        <translation>Эту карту выдали ещё без тебя. Следующую ты увидишь.</translation>
    </message>
    <message>
        <source>{name} took this term out for good.</source>
        <translation>{name} убирает слово из колоды.</translation>
    </message>
    <message>
        <source>The timer stops while {name} looks at the card.</source>
        <translation>Часы стоят, пока {name} смотрит на карту.</translation>
    </message>
    <message>
        <source>Read along, but don&apos;t tell. You decide if they got it.</source>
        <translation>Читай, но не выдавай. Итог подводишь ты.</translation>
    </message>
    <message>
        <source>At the start, any of the six terms will do. Read them, and pick one by its number.</source>
        <translation>На старте подойдёт любое из шести слов. Прочитай их и выбери одно по номеру.</translation>
    </message>
    <message>
        <source>A chime tells the others when to look again. Then start the sand.</source>
        <translation>По сигналу можно снова смотреть. Потом пускай время.</translation>
    </message>
    <message>
        <source>The performer and the first to guess it both move.</source>
        <translation>Вперёд идут оба: исполнитель и тот, кто угадал первым.</translation>
    </message>
    <message>
        <source>Own team gets it: 6 spaces. A rival gets it: 4 for them, 2 for the performer.</source>
        <translation>Угадала своя команда: 6 клеток. Чужая: ей 4, команде исполнителя 2.</translation>
    </message>
    <message>
        <source>Waiting for {teams} to say if it counts.</source>
        <translation>Кто подводит итог: {teams}.</translation>
    </message>
    <message>
        <source>That bumps {teams} back one space.</source>
        <translation>Столкновение! {teams} — на клетку назад.</translation>
    </message>
    <message>
        <source>With three players, nobody is bumped.</source>
        <translation>Втроём не толкаются.</translation>
    </message>
    <message>
        <source>You have {limit} terms in the hat. That is the limit.</source>
        <translation>Твоих слов в шляпе уже {limit}, больше нельзя.</translation>
    </message>
    <message>
        <source>The pack is small, so green and red themes are mixed.</source>
        <translation>Набор мал, поэтому темы берутся и из другого уровня.</translation>
    </message>
    <message>
        <source>Let the youngest go first.</source>
        <translation>Младший ходит первым.</translation>
    </message>
    <message>
        <source>Cross the finish line</source>
        <translation>Пересеки финишную черту</translation>
    </message>
    <message>
        <source>{name} took this theme out for good.</source>
        <translation>{name} убирает тему из колоды.</translation>
    </message>
    <message>
        <source>Press Enter after each word. To stop, press Enter with nothing typed.</source>
        <translation>После каждого слова жми Enter. Enter в пустом поле — это «Стоп».</translation>
    </message>
    <message>
        <source>{rows} rows per run</source>
        <translation>{rows} ряда за забег</translation>
    </message>
    <message>
        <source>{speaker} skips a letter: no word needed</source>
        <translation>{speaker} пропускает букву: шаг без слова</translation>
    </message>
    <message>
        <source>A turn cannot end on a skipped letter. Step on, or the pawn steps back.</source>
        <translation>На пропущенной букве стоять нельзя. Шагни дальше, иначе фишка вернётся.</translation>
    </message>
    <message>
        <source>{name} has no jokers left.</source>
        <translation>{name}: джокеров больше нет.</translation>
    </message>
    <message>
        <source>Only {name} can skip now. With your joker, you can answer for them.</source>
        <translation>Пропускать сейчас может только {name}. За свой джокер ты можешь ответить вне очереди.</translation>
    </message>
    <message>
        <source>How fast the Hare is.</source>
        <translation>Насколько быстр Заяц.</translation>
    </message>
    <message>
        <source>How often. None comes twice.</source>
        <translation>Как часто. Без повторов.</translation>
    </message>
    <message>
        <source>Choose the help</source>
        <translation>Выбрать помощь</translation>
    </message>
    <message>
        <source>Lets their phone run the game.</source>
        <translation>С этого телефона управляют играми.</translation>
    </message>
    <message>
        <source>Everyone gets the same number of turns. Then whoever is ahead wins.</source>
        <translation>Круг доигрывается, и побеждает тот, кто впереди.</translation>
    </message>
    <message>
        <source>Whoever is ahead wins.</source>
        <translation>Побеждает тот, кто впереди.</translation>
    </message>
    <message>
        <source>{name} is playing right now.</source>
        <translation>{name} сейчас в игре.</translation>
    </message>
    <message>
        <source>Play earlier</source>
        <translation>Ходить раньше</translation>
    </message>
    <message>
        <source>Replace with…</source>
        <translation>Заменить на…</translation>
    </message>
    <message>
        <source>The new team starts level with the last pawn, and plays last.</source>
        <translation>Встаёт рядом с последней фишкой и ходит после всех.</translation>
    </message>
    <message>
        <source>Let newcomers join</source>
        <translation>Пускать новых</translation>
    </message>
    <message>
        <source>The names, portraits and terms that it added are removed too.</source>
        <translation>Вместе с ним пропадут добавленные с него имена, портреты и слова.</translation>
    </message>
    <message>
        <source>This phone can then change their portrait and read their terms.</source>
        <translation>С него можно будет менять портрет и читать слова этого гостя.</translation>
    </message>
    <message>
        <source>The earlier phone of {name}</source>
        <translation>Прежний телефон: {name}</translation>
    </message>
    <message>
        <source>Also removes: {names}</source>
        <translation>Также пропадут из списка: {names}</translation>
    </message>
    <message>
        <source>Nobody new can join just now. Ask the host to let you in.</source>
        <translation>Вход для новых гостей закрыт. Попроси ведущего открыть.</translation>
    </message>
    <message>
        <source>The list is full: {limit} guests at most. The host can delete some.</source>
        <translation>Список полон: гостей не больше {limit}. Ведущий может кого-нибудь удалить.</translation>
    </message>
    <message>
        <source>These two are both in an unfinished game. End it first.</source>
        <translation>Эти двое участвуют в одной неоконченной игре. Сначала заверши её.</translation>
    </message>
    <message>
        <source>It takes two, so a second player is added for you.</source>
        <translation>Нужны двое: к тебе добавится игрок без имени.</translation>
    </message>
    <message>
        <source>Another phone is now playing as {name}.</source>
        <translation>{name}: место занял другой телефон.</translation>
    </message>
    <message>
        <source>{name} has a phone already. Add an initial, or ask the host to disconnect it.</source>
        <translation>{name} уже с телефоном. Добавь первую букву фамилии или попроси ведущего отключить тот телефон.</translation>
    </message>
    <message>
        <source>Play on this phone again</source>
        <translation>Снова играть здесь</translation>
    </message>
    <message>
        <source>Pass it round to those who have no phone</source>
        <translation>Идёт по кругу среди тех, у кого нет своего</translation>
    </message>
    <message>
        <source>This link no longer works</source>
        <translation>Эта ссылка больше не работает</translation>
    </message>
    <message>
        <source>To peek, hold P or click and hold here</source>
        <translation>Зажми карту мышью или держи латинскую P</translation>
    </message>
    <message>
        <source>Keep holding while the others look away…</source>
        <translation>Не отпускай. Пусть отвернутся…</translation>
    </message>
    <message>
        <source>so far: {percent}% guessed</source>
        <translation>твои успехи: {percent}%</translation>
    </message>
    <message>
        <source>{own} spaces, or {other} for a rival!</source>
        <translation>Своим +{own}, за перехват +{other}!</translation>
    </message>
    <message>
        <source>Also rules, phones and settings</source>
        <translation>А также правила, телефоны и настройки</translation>
    </message>
    <message>
        <source>Move people by dragging, or with {key}+arrows.</source>
        <translation>Перетаскивай игроков или жми {key}+стрелки.</translation>
    </message>
    <message>
        <source>Delete guest</source>
        <translation>Удалить гостя</translation>
    </message>
    <message>
        <source>Use the hat</source>
        <translation>Играть со шляпой</translation>
    </message>
    <message>
        <source>Leave it blank to use the ready-made face.</source>
        <translation>Оставь лист пустым, и вернётся готовая рожица.</translation>
    </message>
    <message>
        <source>Points: {win} for a win, {second} for second place unless that is last.</source>
        <translation>Очки: {win} за победу, {second} за второе место, если оно не последнее.</translation>
    </message>
    <message>
        <source>Scan it. No Wi-Fi needed.</source>
        <translation>Сканируй. Wi-Fi не нужен.</translation>
    </message>
    <message>
        <source>List of “Never again” cards</source>
        <translation>Список убранных карт</translation>
    </message>
    <message>
        <source>Disconnect the phone of {name}</source>
        <translation>Отключить телефон: {name}</translation>
    </message>
    <message>
        <source>You can always play without phones. Press {key} for more help.</source>
        <translation>Играть можно и без телефонов. Справка — {key}.</translation>
    </message>
    <message>
        <source>offline for now</source>
        <translation>пока не в сети</translation>
    </message>
    <message>
        <source>For the menus, not the cards.</source>
        <translation>Для меню, а не для карт.</translation>
    </message>
    <message>
        <source>You miss nothing without it.</source>
        <translation>Всё видно и на экране.</translation>
    </message>
    <message>
        <source>How loud the sounds are.</source>
        <translation>Для сигналов и тиканья.</translation>
    </message>
    <message>
        <source>Turns animations off.</source>
        <translation>Отключает анимацию.</translation>
    </message>
    <message>
        <source>Game screen</source>
        <translation>Экран игры</translation>
    </message>
    <message>
        <source>Card screen</source>
        <translation>Экран карты</translation>
    </message>
    <message>
        <source>Tick one or more. Modes and levels are picked up automatically.</source>
        <translation>Отметь один или несколько. Способы и уровни подхватятся сами.</translation>
    </message>
    <message>
        <source>One term per line. Commas are fine. It can come up in any mode and level.</source>
        <translation>Одна строка — одно слово или фраза, можно с запятыми. Для любого способа и уровня.</translation>
    </message>
    <message>
        <source>A bar between two themes makes a double theme, which is always red.</source>
        <translation>Вертикальная черта делает тему двойной. Такая тема всегда красная.</translation>
    </message>
    <message>
        <source>Kind of list</source>
        <translation>Вид списка</translation>
    </message>
    <message>
        <source>Already seen. New terms and themes are dealt first.</source>
        <translation>Уже выпадали. Новые слова и темы идут первыми.</translation>
    </message>
    <message>
        <source>Mark as new</source>
        <translation>Считать новыми</translation>
    </message>
    <message>
        <source>Taken out with “Never again”, and no longer dealt.</source>
        <translation>Убраны навсегда и больше не выпадают.</translation>
    </message>
    <message>
        <source>How far each run went, and how close it was</source>
        <translation>Пройденные ряды и остаток времени</translation>
    </message>
    <message>
        <source>Your row: {row}.</source>
        <translation>Твой ряд: {row}.</translation>
    </message>
    <message>
        <source>Our drawings</source>
        <translation>Наши рисунки</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s) in the lead</source>
        <translation>
            <numerusform>Впереди %n гость</numerusform>
            <numerusform>Впереди %n гостя</numerusform>
            <numerusform>Впереди %n гостей</numerusform>
        </translation>
    </message>
    <message>
        <source>In the lead: {names}</source>
        <translation>Впереди: {names}</translation>
    </message>
    <message>
        <source>Tonight&apos;s poster</source>
        <translation>Постер вечера</translation>
    </message>
    <message>
        <source>Drawn by {artist}</source>
        <translation>Автор: {artist}</translation>
    </message>
    <message>
        <source>“{term}” by {artist}</source>
        <translation>«{term}» ({artist})</translation>
    </message>
    <message numerus="yes">
        <source>%n drawing(s) share the prize.</source>
        <translation>
            <numerusform>Приз делит %n рисунок.</numerusform>
            <numerusform>Приз делят %n рисунка.</numerusform>
            <numerusform>Приз делят %n рисунков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best drawing: {drawings}</source>
        <translation>Лучший рисунок: {drawings}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ты</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>Сейчас ходит</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Take it home</source>
        <translation>Забрать на память</translation>
    </message>
    <message>
        <source>Tap Save, or hold a picture to add it to your photos.</source>
        <translation>Нажми «Сохранить» или зажми картинку, чтобы добавить её в свои фото.</translation>
    </message>
    <message>
        <source>Save the poster</source>
        <translation>Сохранить постер</translation>
    </message>
    <message>
        <source>The evening&apos;s points</source>
        <translation>Очки за вечер</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Вечера</translation>
    </message>
    <message>
        <source>No evenings yet</source>
        <translation>Вечеров пока не было</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n гость</numerusform>
            <numerusform>%n гостя</numerusform>
            <numerusform>%n гостей</numerusform>
        </translation>
    </message>
    <message>
        <source>Send it away</source>
        <translation>Отключить</translation>
    </message>
    <message>
        <source>Fastest turn</source>
        <translation>Самый быстрый ход</translation>
    </message>
    <message>
        <source>No pawn has scored yet, so this game does not count.</source>
        <translation>Ни одна фишка ещё не продвинулась, поэтому игра не засчитывается.</translation>
    </message>
    <message>
        <source>Nothing was replaced, since this would be a backup of next to nothing.</source>
        <translation>Ничего не заменено: эта копия была бы почти пустой.</translation>
    </message>
    <message>
        <source>Your data file is missing. Start partybox to restore its automatic backup.</source>
        <translation>Файл с данными пропал. Запусти partybox, чтобы восстановить его из автоматической копии.</translation>
    </message>
    <message>
        <source>Enter presses the ringed button. Up leads back to the letters.</source>
        <translation>Enter нажимает обведённую кнопку. Вверх — назад к буквам.</translation>
    </message>
    <message>
        <source>Up steps ahead, Left and Right sideways.</source>
        <translation>Вверх — вперёд, влево и вправо — вбок.</translation>
    </message>
    <message>
        <source>Up takes the ringed letter, Left and Right move the ring.</source>
        <translation>Вверх — на обведённую букву, влево и вправо — выбор.</translation>
    </message>
    <message>
        <source>Down steps back. Enter is Stop.</source>
        <translation>Вниз — шаг назад. Enter — стоп.</translation>
    </message>
    <message>
        <source>Down leads to Stop and the jokers.</source>
        <translation>Вниз — к «Стоп» и джокерам.</translation>
    </message>
    <message>
        <source>Rather type your words? Choose “Typed” under “Options and cards”.</source>
        <translation>Хотите печатать слова? Выберите «Печатать» в разделе «Опции и карты».</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s) left</source>
        <translation>
            <numerusform>Осталось около %n минуты</numerusform>
            <numerusform>Осталось около %n минут</numerusform>
            <numerusform>Осталось около %n минут</numerusform>
        </translation>
    </message>
    <message>
        <source>Two names are enough to race the Hare.</source>
        <translation>Для игры с Зайцем хватит двух имён.</translation>
    </message>
    <message>
        <source>Alone? One name is enough to race the Hare.</source>
        <translation>Нет компании? Для игры с Зайцем хватит одного имени.</translation>
    </message>
    <message>
        <source>The pack “{name}” comes first.</source>
        <translation>Сначала набор «{name}».</translation>
    </message>
    <message>
        <source>This card was dealt before you joined. Read it at the computer.</source>
        <translation>Эту карту выдали ещё без тебя. Прочитай её на компьютере.</translation>
    </message>
    <message>
        <source>All the drawings are yours, and you cannot vote for your own.</source>
        <translation>Все рисунки твои, а за свои голосовать нельзя.</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Спасибо за игру!</translation>
    </message>
    <message>
        <source>Save your pictures before you close this page.</source>
        <translation>Сохрани картинки, прежде чем закрыть эту страницу.</translation>
    </message>
    <message>
        <source>Tap “Take it home” on your phone for tonight&apos;s pictures.</source>
        <translation>Картинки вечера ждут в телефоне: нажми «Забрать на память».</translation>
    </message>
</context>
</TS>
