<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>partybox</name>
    <message numerus="yes">
        <source>%n term(s)</source>
        <translation>
            <numerusform>%n Begriff</numerusform>
            <numerusform>%n Begriffe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n theme(s)</source>
        <translation>
            <numerusform>%n Thema</numerusform>
            <numerusform>%n Themen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n duplicate(s) merged</source>
        <translation>
            <numerusform>%n Dublette zusammengeführt</numerusform>
            <numerusform>%n Dubletten zusammengeführt</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no built-in deck called “{name}”.</source>
        <translation>Es gibt keine mitgelieferten Karten namens „{name}“.</translation>
    </message>
    <message>
        <source>The chosen packs are empty.</source>
        <translation>Die gewählten Pakete sind leer.</translation>
    </message>
    <message>
        <source>This stack is used up, so its terms now repeat.</source>
        <translation>Dieser Stapel ist aufgebraucht, deshalb wiederholen sich seine Begriffe.</translation>
    </message>
    <message>
        <source>The pack is small, so the cards are shorter.</source>
        <translation>Das Paket ist klein, deshalb sind die Karten kürzer.</translation>
    </message>
    <message>
        <source>This stack is used up, so its themes now repeat.</source>
        <translation>Dieser Stapel ist aufgebraucht, deshalb wiederholen sich seine Themen.</translation>
    </message>
    <message>
        <source>Save this file as .xlsx, .ods or .csv, without a password.</source>
        <translation>Speichere die Datei als .xlsx, .ods oder .csv, ohne Passwort.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened: {reason}.</source>
        <translation>„{name}“ lässt sich nicht öffnen: {reason}.</translation>
    </message>
    <message>
        <source>This list is larger than the limit of {limit} MB.</source>
        <translation>Diese Liste ist größer als die erlaubten {limit} MB.</translation>
    </message>
    <message>
        <source>This is binary data, or text in another encoding than {encoding}.</source>
        <translation>Das sind Binärdaten, oder der Text hat eine andere Kodierung als {encoding}.</translation>
    </message>
    <message>
        <source>,</source>
        <comment>thousands separator</comment>
        <translation>.</translation>
    </message>
    <message>
        <source>This list has more than the limit of {limit} entries.</source>
        <translation>Diese Liste hat mehr als die erlaubten {limit} Einträge.</translation>
    </message>
    <message>
        <source>This list is empty: it has no terms or themes.</source>
        <translation>Diese Liste ist leer: Sie enthält weder Begriffe noch Themen.</translation>
    </message>
    <message>
        <source>Line {line}: {problem}</source>
        <translation>Zeile {line}: {problem}</translation>
    </message>
    <message>
        <source>“{value}” is not a mode. Use draw, explain or act, or leave it empty.</source>
        <translation>„{value}“ ist keine Art. Schreibe zeichnen, erklären, Pantomime oder nichts.</translation>
    </message>
    <message>
        <source>“{value}” is not a level. Use 3, 4, 5, easy, medium or hard, or none.</source>
        <translation>„{value}“ ist keine Stufe. Schreibe 3, 4, 5, leicht, mittel, schwer oder nichts.</translation>
    </message>
    <message>
        <source>“{value}” is not a level. Use green or red, or leave it empty.</source>
        <translation>„{value}“ ist keine Stufe. Schreibe grün, rot oder nichts.</translation>
    </message>
    <message>
        <source>A double theme needs a first theme too.</source>
        <translation>Ein Doppelthema braucht auch ein erstes Thema.</translation>
    </message>
    <message>
        <source>A double theme is always red, but this one is marked green.</source>
        <translation>Ein Doppelthema ist immer rot, dieses ist aber als grün markiert.</translation>
    </message>
    <message>
        <source>“{text}” has {count} characters, and the limit is {limit}.</source>
        <translation>„{text}“ hat {count} Zeichen, erlaubt sind {limit}.</translation>
    </message>
    <message>
        <source>It has a control character, as binary data or a wrong encoding gives.</source>
        <translation>Sie enthält ein Steuerzeichen, wie bei Binärdaten oder falscher Kodierung.</translation>
    </message>
    <message>
        <source>Two columns are called “{name}”. Rename or remove one.</source>
        <translation>Zwei Spalten heißen „{name}“. Benenne eine um oder entferne sie.</translation>
    </message>
    <message>
        <source>No column is called “term”. Name one so, or import it as themes.</source>
        <translation>Keine Spalte heißt „Begriff“. Nenne eine so oder importiere die Liste als Themen.</translation>
    </message>
    <message>
        <source>No column is called “theme”. Name one so, or import it as terms.</source>
        <translation>Keine Spalte heißt „Thema“. Nenne eine so oder importiere die Liste als Begriffe.</translation>
    </message>
    <message>
        <source>It has more cells than the header. Put quotation marks round the text.</source>
        <translation>Sie hat mehr Zellen als die Kopfzeile. Setze den Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This is binary data, or text in another encoding.</source>
        <translation>Das sind Binärdaten, oder der Text hat eine andere Kodierung.</translation>
    </message>
    <message>
        <source>A cell is far too long, or its quotation marks do not enclose it.</source>
        <translation>Eine Zelle ist viel zu lang, oder ihre Anführungszeichen umschließen sie nicht.</translation>
    </message>
    <message>
        <source>This is not valid JSON.</source>
        <translation>Das ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>Item {number} of the list: {problem}</source>
        <translation>Eintrag {number} der Liste: {problem}</translation>
    </message>
    <message>
        <source>Line {line} of the sheet “{sheet}”: {problem}</source>
        <translation>Zeile {line} im Blatt „{sheet}“: {problem}</translation>
    </message>
    <message>
        <source>This file is damaged, or it is not an .xlsx or .ods workbook.</source>
        <translation>Diese Datei ist beschädigt oder keine .xlsx- oder .ods-Tabelle.</translation>
    </message>
    <message>
        <source>Unpacked, this workbook is larger than the limit of {limit} MB.</source>
        <translation>Entpackt ist diese Tabelle größer als die erlaubten {limit} MB.</translation>
    </message>
    <message>
        <source>This workbook spans too many cells. Copy the list into a new one.</source>
        <translation>Diese Tabelle umspannt zu viele Zellen. Kopiere die Liste in eine neue.</translation>
    </message>
    <message>
        <source>Three people play without teams, each with their own pawn.</source>
        <translation>Zu dritt gibt es keine Teams: Alle haben eine eigene Figur.</translation>
    </message>
    <message>
        <source>Four or more people play in 2 to 4 teams of at least two.</source>
        <translation>Ab vier Personen spielen 2 bis 4 Teams aus mindestens zwei Leuten.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Pantomime</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Erraten</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Nicht erraten</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>Foul</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>tricky</source>
        <translation>knifflig</translation>
    </message>
    <message>
        <source>No letters or numbers.</source>
        <translation>Keine Buchstaben oder Zahlen.</translation>
    </message>
    <message>
        <source>There is nothing to back up in {path}.</source>
        <translation>In {path} gibt es nichts zu sichern.</translation>
    </message>
    <message>
        <source>This list is damaged, or needs more than the limit of {limit} MB of memory.</source>
        <translation>Diese Liste ist beschädigt oder braucht mehr als die erlaubten {limit} MB Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Reading this list took longer than the limit of {limit} seconds.</source>
        <translation>Das Lesen dieser Liste hat länger als die erlaubten {limit} Sekunden gedauert.</translation>
    </message>
    <message>
        <source>The list cannot be read: {reason}.</source>
        <translation>Die Liste lässt sich nicht lesen: {reason}.</translation>
    </message>
    <message>
        <source>Classic terms</source>
        <translation>Klassische Begriffe</translation>
    </message>
    <message>
        <source>Classic themes</source>
        <translation>Klassische Themen</translation>
    </message>
    <message>
        <source>For children</source>
        <translation>Für Kinder</translation>
    </message>
    <message>
        <source>Animals and nature</source>
        <translation>Tiere und Natur</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Essen</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>Sport</translation>
    </message>
    <message>
        <source>Stories and films</source>
        <translation>Geschichten und Filme</translation>
    </message>
    <message>
        <source>Winter holidays</source>
        <translation>Winterfeste</translation>
    </message>
    <message>
        <source>There is no column “{name}”.</source>
        <translation>Es gibt keine Spalte „{name}“.</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>Spalte {number}</translation>
    </message>
    <message>
        <source>column {number} “{header}”</source>
        <translation>Spalte {number} „{header}“</translation>
    </message>
    <message>
        <source>Cell {cell} has the error {error}. Correct it or empty it.</source>
        <translation>In Zelle {cell} steht der Fehler {error}. Korrigiere oder leere sie.</translation>
    </message>
    <message>
        <source>whole lines</source>
        <translation>ganze Zeilen</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Das ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>A key must be plain text.</source>
        <translation>Ein Schlüssel muss einfacher Text sein.</translation>
    </message>
    <message>
        <source>This is not valid YAML.</source>
        <translation>Das ist kein gültiges YAML.</translation>
    </message>
    <message>
        <source>This list is nested too deeply.</source>
        <translation>Diese Liste ist zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>a document ({program})</source>
        <translation>einem Dokument ({program})</translation>
    </message>
    <message>
        <source>items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>a time limit, or 0 to play to the finish</source>
        <translation>ein Zeitlimit, oder 0 für ein Spiel bis ins Ziel</translation>
    </message>
    <message>
        <source>indented items</source>
        <translation>eingerückte Einträge</translation>
    </message>
    <message>
        <source>the hidden sheet “{name}”</source>
        <translation>das ausgeblendete Blatt „{name}“</translation>
    </message>
    <message>
        <source>Either the keys or the values could be the terms.</source>
        <translation>Sowohl die Schlüssel als auch die Werte könnten die Begriffe sein.</translation>
    </message>
    <message>
        <source>Several sheets could hold the list.</source>
        <translation>Die Liste könnte in mehreren Blättern stehen.</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the list.</source>
        <translation>Es ist unklar, in welchen Spalten die Liste steht.</translation>
    </message>
    <message>
        <source>the sheet “{name}”</source>
        <translation>das Blatt „{name}“</translation>
    </message>
    <message>
        <source>{column} (“{value}” is no mode or level)</source>
        <translation>{column} („{value}“ ist weder Art noch Stufe)</translation>
    </message>
    <message>
        <source>the title</source>
        <translation>der Titel</translation>
    </message>
    <message>
        <source>read as a header</source>
        <translation>als Kopfzeile gelesen</translation>
    </message>
    <message>
        <source>headings or comments</source>
        <translation>Überschriften oder Kommentare</translation>
    </message>
    <message>
        <source>nothing in the chosen column</source>
        <translation>nichts in der gewählten Spalte</translation>
    </message>
    <message>
        <source>the headings {names}</source>
        <translation>die Überschriften {names}</translation>
    </message>
    <message>
        <source>on the sheet “{sheet}”, {parts}</source>
        <translation>im Blatt „{sheet}“: {parts}</translation>
    </message>
    <message numerus="yes">
        <source>{names} and %n more</source>
        <translation>
            <numerusform>{names} und noch %n</numerusform>
            <numerusform>{names} und noch %n</numerusform>
        </translation>
    </message>
    <message>
        <source>line {numbers}</source>
        <translation>Zeile {numbers}</translation>
    </message>
    <message>
        <source>lines {numbers}</source>
        <translation>Zeilen {numbers}</translation>
    </message>
    <message>
        <source>One performs, the team guesses</source>
        <translation>Du stellst dar, dein Team rät</translation>
    </message>
    <message>
        <source>The space under your pawn says how: draw, explain or act.</source>
        <translation>Das Feld unter deiner Figur sagt, wie: Zeichnen, Erklären oder Pantomime.</translation>
    </message>
    <message>
        <source>Pick a stack</source>
        <translation>Wähle einen Stapel</translation>
    </message>
    <message>
        <source>3 is easy and 5 is tricky. A harder card moves you further.</source>
        <translation>3 ist leicht, 5 ist knifflig. Eine schwerere Karte bringt dich weiter.</translation>
    </message>
    <message>
        <source>Read the term in secret</source>
        <translation>Lies den Begriff heimlich</translation>
    </message>
    <message>
        <source>Your team looks away. A red term is an Open Round, in which everyone guesses.</source>
        <translation>Dein Team schaut weg. Ein roter Begriff ist eine Offene Runde: Da raten alle.</translation>
    </message>
    <message>
        <source>Beat the sand</source>
        <translation>Sei schneller als der Sand</translation>
    </message>
    <message>
        <source>Your team calls out guesses until one is right or the time is up.</source>
        <translation>Dein Team rät laut, bis es stimmt oder die Zeit um ist.</translation>
    </message>
    <message>
        <source>Guessed? Move on</source>
        <translation>Erraten? Zieh vor</translation>
    </message>
    <message>
        <source>Land on a rival to bump them back a space. The first to the finish wins.</source>
        <translation>Landest du auf einer Figur, schubst du sie ein Feld zurück. Wer zuerst im Ziel ist, gewinnt.</translation>
    </message>
    <message>
        <source>Open Round!</source>
        <translation>Offene Runde!</translation>
    </message>
    <message>
        <source>{name} is one card from winning!</source>
        <translation>{name}: noch eine Karte bis zum Sieg!</translation>
    </message>
    <message>
        <source>{name} takes the lead!</source>
        <translation>{name} geht in Führung!</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>Schubs!</translation>
    </message>
    <message>
        <source>Guessed!</source>
        <translation>Erraten!</translation>
    </message>
    <message>
        <source>Foul!</source>
        <translation>Foul!</translation>
    </message>
    <message>
        <source>{name} has chosen a term.</source>
        <translation>{name} hat einen Begriff gewählt.</translation>
    </message>
    <message>
        <source>{name} replaced the card.</source>
        <translation>{name} hat die Karte getauscht.</translation>
    </message>
    <message>
        <source>{name} started the sand.</source>
        <translation>{name} hat die Sanduhr gestartet.</translation>
    </message>
    <message>
        <source>{name} stopped the sand.</source>
        <translation>{name} hat die Sanduhr gestoppt.</translation>
    </message>
    <message>
        <source>{name} ended the turn.</source>
        <translation>{name} hat den Zug beendet.</translation>
    </message>
    <message>
        <source>{name} says: {what} got it</source>
        <translation>{name} sagt: erraten von {what}</translation>
    </message>
    <message>
        <source>{name} says: guessed</source>
        <translation>{name} sagt: erraten</translation>
    </message>
    <message>
        <source>{name} says: missed</source>
        <translation>{name} sagt: nicht erraten</translation>
    </message>
    <message>
        <source>{name} says: foul</source>
        <translation>{name} sagt: Foul</translation>
    </message>
    <message>
        <source>Undo “Never again”</source>
        <translation>„Nie wieder“ rückgängig</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>{name} took the verdict back.</source>
        <translation>{name} hat das Urteil zurückgenommen.</translation>
    </message>
    <message>
        <source>Start this turn again</source>
        <translation>Zug neu starten</translation>
    </message>
    <message>
        <source>Opponents, read along.</source>
        <translation>Die Gegner lesen mit.</translation>
    </message>
    <message>
        <source>Opponents, scan it and read along.</source>
        <translation>Die Gegner scannen auch und lesen mit.</translation>
    </message>
    <message>
        <source>Eyes open, everyone!</source>
        <translation>Alle Augen auf!</translation>
    </message>
    <message>
        <source>{name}, read your card on the phone.</source>
        <translation>{name}, lies deine Karte auf dem Handy.</translation>
    </message>
    <message>
        <source>{name} threw this one in the hat.</source>
        <translation>Den Begriff hat {name} in den Hut geworfen.</translation>
    </message>
    <message>
        <source>Language of this card: {language}.</source>
        <translation>Sprache dieser Karte: {language}.</translation>
    </message>
    <message>
        <source>Start the sand when you are ready.</source>
        <translation>Starte die Sanduhr, wenn du so weit bist.</translation>
    </message>
    <message>
        <source>No talking or gestures.</source>
        <translation>Nicht reden, keine Gesten.</translation>
    </message>
    <message>
        <source>Nod when a part is right.</source>
        <translation>Nick, wenn ein Teil stimmt.</translation>
    </message>
    <message>
        <source>Describe it in words.</source>
        <translation>Umschreibe den Begriff.</translation>
    </message>
    <message>
        <source>Never say the term or a part of it.</source>
        <translation>Sag ihn nie, auch nicht in Teilen.</translation>
    </message>
    <message>
        <source>No words made from it, either.</source>
        <translation>Auch keine verwandten Wörter.</translation>
    </message>
    <message>
        <source>No words or sounds.</source>
        <translation>Keine Worte, keine Geräusche.</translation>
    </message>
    <message>
        <source>No using or pointing at things.</source>
        <translation>Nichts benutzen, auf nichts zeigen.</translation>
    </message>
    <message>
        <source>You may point at your own body.</source>
        <translation>Auf dich selbst darfst du zeigen.</translation>
    </message>
    <message>
        <source>One part at a time: draw a line between the two.</source>
        <translation>Teil für Teil: Zieh eine Linie dazwischen.</translation>
    </message>
    <message>
        <source>One part at a time: say which one you mean.</source>
        <translation>Teil für Teil: Sag, welchen du meinst.</translation>
    </message>
    <message>
        <source>One part at a time: hold up one finger or two.</source>
        <translation>Teil für Teil: Zeig einen oder zwei Finger.</translation>
    </message>
    <message>
        <source>{name} draws for everyone</source>
        <translation>{name} zeichnet für alle</translation>
    </message>
    <message>
        <source>{name} explains for everyone</source>
        <translation>{name} erklärt für alle</translation>
    </message>
    <message>
        <source>{name} acts for everyone</source>
        <translation>{name} spielt für alle vor</translation>
    </message>
    <message>
        <source>{name} performs for everyone</source>
        <translation>{name} ist für alle dran</translation>
    </message>
    <message>
        <source>{name} draws for {team}</source>
        <translation>{name} zeichnet für {team}</translation>
    </message>
    <message>
        <source>{name} explains for {team}</source>
        <translation>{name} erklärt für {team}</translation>
    </message>
    <message>
        <source>{name} acts for {team}</source>
        <translation>{name} spielt für {team} vor</translation>
    </message>
    <message>
        <source>{name} performs for {team}</source>
        <translation>{name} ist für {team} dran</translation>
    </message>
    <message>
        <source>{performance}. Pick a stack.</source>
        <translation>{performance}. Wähle einen Stapel.</translation>
    </message>
    <message>
        <source>{name}, read your term</source>
        <translation>{name}, lies deinen Begriff</translation>
    </message>
    <message>
        <source>{name}, choose any term</source>
        <translation>{name}, such dir einen Begriff aus</translation>
    </message>
    <message>
        <source>Who got it?</source>
        <translation>Wer hat es erraten?</translation>
    </message>
    <message>
        <source>Did {team} get it?</source>
        <translation>Begriff erraten, {team}?</translation>
    </message>
    <message>
        <source>Guessed! Move {teams}.</source>
        <translation>Erraten! Vorwärts, {teams}.</translation>
    </message>
    <message>
        <source>Foul! Nobody moves.</source>
        <translation>Foul! Niemand zieht.</translation>
    </message>
    <message>
        <source>Missed. Nobody moves.</source>
        <translation>Nicht erraten. Niemand zieht.</translation>
    </message>
    <message>
        <source>Open Round! Everyone but {name}, look away.</source>
        <translation>Offene Runde! Alle außer {name}: wegschauen.</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Alle außer {name}: wegschauen!</translation>
    </message>
    <message>
        <source>The rest of {team}</source>
        <translation>{team}, alle Ratenden</translation>
    </message>
    <message>
        <source>{names}, look away! Opponents, read along.</source>
        <translation>{names}: wegschauen! Die Gegner lesen mit.</translation>
    </message>
    <message>
        <source>wins the game!</source>
        <translation>gewinnt das Spiel!</translation>
    </message>
    <message numerus="yes">
        <source>bumps %n team(s)</source>
        <translation>
            <numerusform>schubst %n Team</numerusform>
            <numerusform>schubst %n Teams</numerusform>
        </translation>
    </message>
    <message>
        <source>bumps {teams}</source>
        <translation>schubst {teams}</translation>
    </message>
    <message>
        <source>to space {number}</source>
        <translation>auf Feld {number}</translation>
    </message>
    <message>
        <source>You agreed that only the exact term counts.</source>
        <translation>Abgemacht war: Nur der genaue Begriff zählt.</translation>
    </message>
    <message>
        <source>You agreed that close enough counts.</source>
        <translation>Abgemacht war: Nah dran genügt.</translation>
    </message>
    <message>
        <source>Guess first, and you and {name} both move.</source>
        <translation>Errätst du es zuerst, ziehst du vor und {name} auch.</translation>
    </message>
    <message>
        <source>Everyone guesses. Get it first, and your team moves 6 spaces.</source>
        <translation>Alle raten. Ist dein Team am schnellsten, zieht es 6 Felder.</translation>
    </message>
    <message>
        <source>You guess too! Get it first, and your team moves 4 spaces and {team} only 2.</source>
        <translation>Rate mit! Ist dein Team am schnellsten, gibt es dafür 4 Felder und nur 2 für {team}.</translation>
    </message>
    <message>
        <source>{name} says who got it.</source>
        <translation>{name} sagt, wer es erraten hat.</translation>
    </message>
    <message>
        <source>That reaches the finish!</source>
        <translation>Das reicht bis ins Ziel!</translation>
    </message>
    <message>
        <source>Nobody is in the way.</source>
        <translation>Niemand steht im Weg.</translation>
    </message>
    <message>
        <source>Both land on one space, so nobody is bumped.</source>
        <translation>Beide landen auf einem Feld, also wird niemand geschubst.</translation>
    </message>
    <message>
        <source>The turn of {name} was skipped.</source>
        <translation>Zug übersprungen: {name}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Das Spiel ist zu Ende.</translation>
    </message>
    <message>
        <source>Ahead: {letters}</source>
        <translation>Vorwärts: {letters}</translation>
    </message>
    <message>
        <source>Sideways: {letters}</source>
        <translation>Seitwärts: {letters}</translation>
    </message>
    <message>
        <source>Press Enter after each word. To stop, press Enter with nothing typed.</source>
        <translation>Drücke nach jedem Wort Enter. Enter im leeren Feld heißt Stopp.</translation>
    </message>
    <message>
        <source>That person is in the game already.</source>
        <translation>Diese Person spielt schon mit.</translation>
    </message>
    <message>
        <source>There is no room for another team.</source>
        <translation>Für ein weiteres Team ist kein Platz.</translation>
    </message>
    <message>
        <source>That person is not in the game.</source>
        <translation>Diese Person spielt nicht mit.</translation>
    </message>
    <message>
        <source>The hat is closed.</source>
        <translation>Der Hut ist geschlossen.</translation>
    </message>
    <message>
        <source>A term can have {limit} characters at most.</source>
        <translation>Ein Begriff darf höchstens {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>Type a term first.</source>
        <translation>Gib zuerst einen Begriff ein.</translation>
    </message>
    <message>
        <source>The pack “{name}” is gone, so this game goes on without it.</source>
        <translation>Das Paket „{name}“ fehlt, deshalb geht das Spiel ohne es weiter.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>This turn has been started again.</source>
        <translation>Dieser Zug wurde neu gestartet.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Gib zuerst einen Namen ein.</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>Die Spielleitung</translation>
    </message>
    <message>
        <source>The shared phone</source>
        <translation>Das gemeinsame Handy</translation>
    </message>
    <message>
        <source>Next turn: {changes}</source>
        <translation>Nächster Zug: {changes}</translation>
    </message>
    <message>
        <source>The teams change.</source>
        <translation>Die Teams ändern sich.</translation>
    </message>
    <message>
        <source>{names} leaves.</source>
        <translation>{names} geht.</translation>
    </message>
    <message>
        <source>{names} leave.</source>
        <translation>{names} gehen.</translation>
    </message>
    <message>
        <source>Three play on, without teams.</source>
        <translation>Es geht zu dritt weiter, ohne Teams.</translation>
    </message>
    <message>
        <source>{names} joins in.</source>
        <translation>{names} kommt dazu.</translation>
    </message>
    <message>
        <source>{names} join in.</source>
        <translation>{names} kommen dazu.</translation>
    </message>
    <message>
        <source>{names} play as {team}.</source>
        <translation>{names} spielen als {team}.</translation>
    </message>
    <message>
        <source>{names} joins {team}.</source>
        <translation>{names} kommt ins Team {team}.</translation>
    </message>
    <message>
        <source>{names} join {team}.</source>
        <translation>{names} kommen ins Team {team}.</translation>
    </message>
    <message>
        <source>Last round! Still to play: {names}.</source>
        <translation>Letzte Runde! Noch dran: {names}.</translation>
    </message>
    <message>
        <source>Undo skipped turn</source>
        <translation>Überspringen rückgängig</translation>
    </message>
    <message>
        <source>Undo change of teams</source>
        <translation>Teamwechsel rückgängig</translation>
    </message>
    <message>
        <source>Undo end of game</source>
        <translation>Spielende rückgängig</translation>
    </message>
    <message>
        <source>Turn up a theme</source>
        <translation>Deck ein Thema auf</translation>
    </message>
    <message>
        <source>Your neighbour, the Keeper, starts the sand and hides it under a cover.</source>
        <translation>Die Zeitwache neben dir dreht die Sanduhr um und verdeckt sie.</translation>
    </message>
    <message>
        <source>Say a word, take a step</source>
        <translation>Ein Wort, ein Schritt</translation>
    </message>
    <message>
        <source>It must fit the theme, and begin with a letter ahead of your pawn or beside it.</source>
        <translation>Es muss zum Thema passen und mit einem Buchstaben vor oder neben deiner Figur anfangen.</translation>
    </message>
    <message>
        <source>Shout “Stop!” in time</source>
        <translation>Ruf rechtzeitig „Stopp!“</translation>
    </message>
    <message>
        <source>If any sand is left, your base moves up and your rows are safe.</source>
        <translation>Ist noch Sand übrig, rückt dein Sockel vor, und deine Reihen sind sicher.</translation>
    </message>
    <message>
        <source>Too greedy? Back you go</source>
        <translation>Zu gierig? Zurück mit dir</translation>
    </message>
    <message>
        <source>Nothing tells you when the sand is gone. Stop too late, and the run is lost.</source>
        <translation>Nichts verrät, wann der Sand durch ist. Stoppst du zu spät, ist der Lauf verloren.</translation>
    </message>
    <message>
        <source>Then the round is played out, and whoever is furthest wins.</source>
        <translation>Die Runde wird noch zu Ende gespielt. Wer am weitesten kommt, gewinnt.</translation>
    </message>
    <message>
        <source>Back to base!</source>
        <translation>Zurück zum Sockel!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Letzte Runde!</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) safe!</source>
        <translation>
            <numerusform>%n Reihe sicher!</numerusform>
            <numerusform>%n Reihen sicher!</numerusform>
        </translation>
    </message>
    <message>
        <source>Safe!</source>
        <translation>Sicher!</translation>
    </message>
    <message>
        <source>{name} turned up the theme.</source>
        <translation>{name} hat das Thema aufgedeckt.</translation>
    </message>
    <message>
        <source>{name} turned the timer.</source>
        <translation>{name} hat die Sanduhr umgedreht.</translation>
    </message>
    <message>
        <source>{name} called Stop.</source>
        <translation>{name} hat Stopp gerufen.</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Each Pronto team needs two or three people.</source>
        <translation>Jedes Pronto-Team braucht zwei oder drei Personen.</translation>
    </message>
    <message>
        <source>There are only 20 jokers. Give each player fewer.</source>
        <translation>Es gibt nur 20 Joker. Verteile weniger pro Person.</translation>
    </message>
    <message>
        <source>Green: easy</source>
        <translation>Grün: leicht</translation>
    </message>
    <message>
        <source>Red: harder</source>
        <translation>Rot: schwerer</translation>
    </message>
    <message>
        <source>Two themes: use either</source>
        <translation>Zwei Themen zur Wahl</translation>
    </message>
    <message>
        <source>Easy theme</source>
        <translation>Leichtes Thema</translation>
    </message>
    <message>
        <source>Harder theme</source>
        <translation>Schweres Thema</translation>
    </message>
    <message>
        <source>{runner}, turn up your theme</source>
        <translation>{runner}: Thema aufdecken</translation>
    </message>
    <message>
        <source>{speaker}, get ready. {keeper}, turn the timer.</source>
        <translation>{speaker}, mach dich bereit. {keeper}, dreh die Sanduhr um.</translation>
    </message>
    <message>
        <source>{speaker} answers for {due}</source>
        <translation>{speaker} antwortet für {due}</translation>
    </message>
    <message>
        <source>{speaker}, go! {keeper}, move the pawn.</source>
        <translation>{speaker}, los! {keeper}, zieh die Figur.</translation>
    </message>
    <message>
        <source>In time! {seconds} s to spare</source>
        <translation>Geschafft! Noch {seconds} s übrig</translation>
    </message>
    <message>
        <source>Oh no! {seconds} s too late</source>
        <translation>Oh nein! {seconds} s zu spät</translation>
    </message>
    <message>
        <source>{name}: the pawn goes back to its base.</source>
        <translation>{name}: Die Figur muss zurück zum Sockel.</translation>
    </message>
    <message>
        <source>{name}: the base stays in its row.</source>
        <translation>{name}: Der Sockel bleibt in seiner Reihe.</translation>
    </message>
    <message numerus="yes">
        <source>{name}: the base moves up %n row(s).</source>
        <translation>
            <numerusform>{name}: Der Sockel rückt %n Reihe vor.</numerusform>
            <numerusform>{name}: Der Sockel rückt %n Reihen vor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jokers: {counts}.</source>
        <translation>Joker: {counts}.</translation>
    </message>
    <message>
        <source>Every player and team needs a name.</source>
        <translation>Jede Person und jedes Team braucht einen Namen.</translation>
    </message>
    <message>
        <source>A name can have {limit} characters at most.</source>
        <translation>Ein Name darf höchstens {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>A name must be one line of readable text.</source>
        <translation>Ein Name muss eine Zeile lesbarer Text sein.</translation>
    </message>
    <message>
        <source>The name {name} is used twice. Add an initial to one.</source>
        <translation>Den Namen {name} gibt es zweimal. Häng an einen davon einen Buchstaben an.</translation>
    </message>
    <message>
        <source>Every pawn needs a colour of its own.</source>
        <translation>Jede Figur braucht eine eigene Farbe.</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} und {last}</translation>
    </message>
    <message>
        <source>.</source>
        <comment>decimal separator</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start partybox from a desktop.</source>
        <translation>Es gibt keinen Bildschirm für ein Fenster. Starte partybox auf einem Desktop.</translation>
    </message>
    <message>
        <source>A system library is missing. On Debian or Ubuntu, install it with: {command}</source>
        <translation>Eine Systembibliothek fehlt. Unter Debian oder Ubuntu installierst du sie mit: {command}</translation>
    </message>
    <message>
        <source>The chosen packs are gone or empty. Choose another.</source>
        <translation>Die gewählten Pakete fehlen oder sind leer. Wähle ein anderes.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>language code of the built-in decks</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>This game&apos;s packs are gone, so the built-in deck is used.</source>
        <translation>Die Pakete dieses Spiels fehlen, deshalb gelten die mitgelieferten Karten.</translation>
    </message>
    <message>
        <source>This game is damaged and cannot be continued.</source>
        <translation>Dieses Spiel ist beschädigt und lässt sich nicht fortsetzen.</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Ich bin {name}</translation>
    </message>
    <message>
        <source>Pass the phone to {name}</source>
        <translation>Gib das Handy an {name}</translation>
    </message>
    <message>
        <source>Open Round</source>
        <translation>Offene Runde</translation>
    </message>
    <message>
        <source>The term was</source>
        <translation>Der Begriff war</translation>
    </message>
    <message>
        <source>Hold the card to read it, then tap your term&apos;s number.</source>
        <translation>Halte die Karte zum Lesen gedrückt und tippe dann auf die Nummer deines Begriffs.</translation>
    </message>
    <message>
        <source>Guess out loud!</source>
        <translation>Rate laut!</translation>
    </message>
    <message>
        <source>Get ready to guess.</source>
        <translation>Gleich darfst du raten.</translation>
    </message>
    <message>
        <source>Replace card</source>
        <translation>Karte tauschen</translation>
    </message>
    <message>
        <source>Start the sand</source>
        <translation>Sanduhr starten</translation>
    </message>
    <message>
        <source>Go now</source>
        <translation>Sofort los</translation>
    </message>
    <message>
        <source>Stop the sand</source>
        <translation>Sanduhr stoppen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>It was a foul</source>
        <translation>War ein Foul</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>No home network found. Connect this computer to the guests&apos; Wi-Fi.</source>
        <translation>Kein Heimnetz gefunden. Verbinde diesen Computer mit dem WLAN der Gäste.</translation>
    </message>
    <message>
        <source>Phones need one address of this computer and a port, such as {example}.</source>
        <translation>Handys brauchen eine Adresse dieses Computers und einen Port, etwa {example}.</translation>
    </message>
    <message>
        <source>Port {port} is in use by another program. Choose another port.</source>
        <translation>Port {port} ist von einem anderen Programm belegt. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>{address} is not an address of this computer.</source>
        <translation>{address} ist keine Adresse dieses Computers.</translation>
    </message>
    <message>
        <source>The system does not allow port {port} on {address}.</source>
        <translation>Das System erlaubt Port {port} auf {address} nicht.</translation>
    </message>
    <message>
        <source>You are in</source>
        <translation>Du bist dabei</translation>
    </message>
    <message>
        <source>Shared phone</source>
        <translation>Gemeinsames Handy</translation>
    </message>
    <message>
        <source>Be the shared phone</source>
        <translation>Als gemeinsames Handy nutzen</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>partybox on your phone</source>
        <translation>partybox auf deinem Handy</translation>
    </message>
    <message>
        <source>Finding the game again…</source>
        <translation>Das Spiel wird gesucht …</translation>
    </message>
    <message>
        <source>Too many phones are connected. This one joins when another leaves.</source>
        <translation>Es sind zu viele Handys verbunden. Dieses kommt dazu, sobald eines geht.</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Restzeit in Sekunden</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Halten zum Lesen</translation>
    </message>
    <message>
        <source>Sketch pad</source>
        <translation>Zeichenblock</translation>
    </message>
    <message>
        <source>The sheet is full. Undo a stroke to go on.</source>
        <translation>Das Blatt ist voll. Nimm einen Strich zurück, um weiterzumachen.</translation>
    </message>
    <message>
        <source>Pen size</source>
        <translation>Stiftbreite</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Dividing line</source>
        <translation>Trennlinie</translation>
    </message>
    <message>
        <source>Undo stroke</source>
        <translation>Strich zurück</translation>
    </message>
    <message>
        <source>Redo stroke</source>
        <translation>Strich wiederholen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The game goes on from the big screen.</source>
        <translation>Weiter geht es am großen Bildschirm.</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>Sieg für {name}</translation>
    </message>
    <message>
        <source>{name} win</source>
        <translation>Sieg für {name}</translation>
    </message>
    <message>
        <source>Your seat is kept for the next game.</source>
        <translation>Dein Platz bleibt für das nächste Spiel reserviert.</translation>
    </message>
    <message>
        <source>{first}
or {second}</source>
        <translation>{first}
oder {second}</translation>
    </message>
    <message numerus="yes">
        <source>%n joker(s)</source>
        <translation>
            <numerusform>%n Joker</numerusform>
            <numerusform>%n Joker</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn up the theme</source>
        <translation>Thema aufdecken</translation>
    </message>
    <message>
        <source>Turn the timer</source>
        <translation>Sanduhr umdrehen</translation>
    </message>
    <message>
        <source>Stop!</source>
        <translation>Stopp!</translation>
    </message>
    <message>
        <source>sideways</source>
        <translation>seitwärts</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Skip a letter</source>
        <translation>Buchstabe auslassen</translation>
    </message>
    <message>
        <source>Cancel the skip</source>
        <translation>Doch nicht auslassen</translation>
    </message>
    <message>
        <source>Skip a card</source>
        <translation>Thema tauschen</translation>
    </message>
    <message>
        <source>{name} helps</source>
        <translation>{name} hilft</translation>
    </message>
    <message>
        <source>This link is out of date. Scan the code on the screen again.</source>
        <translation>Dieser Link gilt nicht mehr. Scanne den Code auf dem Bildschirm noch einmal.</translation>
    </message>
    <message numerus="yes">
        <source>Bumped back %n time(s)</source>
        <translation>
            <numerusform>Einmal zurückgeschubst</numerusform>
            <numerusform>%n-mal zurückgeschubst</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Got %n tricky term(s) across</source>
        <translation>
            <numerusform>%n kniffligen Begriff geschafft</numerusform>
            <numerusform>%n knifflige Begriffe geschafft</numerusform>
        </translation>
    </message>
    <message>
        <source>Guessed in {seconds} seconds</source>
        <translation>Erraten in {seconds} Sekunden</translation>
    </message>
    <message>
        <source>{guessed} of {tried} guessed</source>
        <translation>{guessed} von {tried} erraten</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) in one go</source>
        <translation>
            <numerusform>%n Reihe am Stück</numerusform>
            <numerusform>%n Reihen am Stück</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In time on all %n run(s)</source>
        <translation>
            <numerusform>Im einzigen Lauf rechtzeitig</numerusform>
            <numerusform>In allen %n Läufen rechtzeitig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lost %n row(s) to the sand</source>
        <translation>
            <numerusform>%n Reihe an den Sand verloren</numerusform>
            <numerusform>%n Reihen an den Sand verloren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won from %n space(s) behind</source>
        <translation>
            <numerusform>Sieg nach %n Feld Rückstand</numerusform>
            <numerusform>Sieg nach %n Feldern Rückstand</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won from %n row(s) behind</source>
        <translation>
            <numerusform>Sieg nach %n Reihe Rückstand</numerusform>
            <numerusform>Sieg nach %n Reihen Rückstand</numerusform>
        </translation>
    </message>
    <message>
        <source>Only {seconds} seconds to spare</source>
        <translation>Nur {seconds} Sekunden übrig</translation>
    </message>
    <message>
        <source>Some saved data is damaged and cannot be read.</source>
        <translation>Ein Teil der gespeicherten Daten ist beschädigt und nicht lesbar.</translation>
    </message>
    <message>
        <source>{path} cannot be used: {reason}.</source>
        <translation>{path} ist nicht benutzbar: {reason}.</translation>
    </message>
    <message>
        <source>This drawing has been deleted.</source>
        <translation>Diese Zeichnung wurde gelöscht.</translation>
    </message>
    <message>
        <source>The pack “{name}” is damaged.</source>
        <translation>Das Paket „{name}“ ist beschädigt.</translation>
    </message>
    <message>
        <source>A pack needs a name.</source>
        <translation>Ein Paket braucht einen Namen.</translation>
    </message>
    <message>
        <source>A pack&apos;s name can have {limit} characters at most.</source>
        <translation>Der Name eines Pakets darf höchstens {limit} Zeichen haben.</translation>
    </message>
    <message>
        <source>“{name}” is a built-in deck. Choose another name.</source>
        <translation>„{name}“ heißen schon mitgelieferte Karten. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is already a pack called “{name}”. Choose another name.</source>
        <translation>Es gibt schon ein Paket namens „{name}“. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>A built-in deck cannot be removed.</source>
        <translation>Mitgelieferte Karten lassen sich nicht entfernen.</translation>
    </message>
    <message>
        <source>There is no pack called “{name}”.</source>
        <translation>Es gibt kein Paket namens „{name}“.</translation>
    </message>
    <message>
        <source>This game is over or has been discarded.</source>
        <translation>Dieses Spiel ist zu Ende oder wurde verworfen.</translation>
    </message>
    <message>
        <source>The saved games are from a newer partybox. Update it to play on.</source>
        <translation>Die Spielstände stammen von einer neueren partybox. Aktualisiere sie, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielbrett</translation>
    </message>
    <message>
        <source>START</source>
        <translation>START</translation>
    </message>
    <message>
        <source>FINISH</source>
        <translation>ZIEL</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Undo choice of stack</source>
        <translation>Stapelwahl rückgängig</translation>
    </message>
    <message>
        <source>Undo new card</source>
        <translation>Tausch rückgängig</translation>
    </message>
    <message>
        <source>Undo choice of term</source>
        <translation>Begriffswahl rückgängig</translation>
    </message>
    <message>
        <source>Undo start</source>
        <translation>Start rückgängig</translation>
    </message>
    <message>
        <source>Undo stop</source>
        <translation>Stopp rückgängig</translation>
    </message>
    <message>
        <source>Undo verdict</source>
        <translation>Urteil rückgängig</translation>
    </message>
    <message>
        <source>Undo end of turn</source>
        <translation>Zugende rückgängig</translation>
    </message>
    <message>
        <source>{name}, your card is on the other screen.</source>
        <translation>{name}, deine Karte ist auf dem anderen Bildschirm.</translation>
    </message>
    <message>
        <source>{name}, scan the card with a phone&apos;s camera.</source>
        <translation>{name}, scanne die Karte mit einer Handykamera.</translation>
    </message>
    <message>
        <source>Never again</source>
        <translation>Nie wieder</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>Die Zeit ist um!</translation>
    </message>
    <message>
        <source>Open Round: everyone guesses!</source>
        <translation>Offene Runde: Alle raten!</translation>
    </message>
    <message>
        <source>Here is a new card, with the full time.</source>
        <translation>Hier ist eine neue Karte, mit der vollen Zeit.</translation>
    </message>
    <message>
        <source>Click a stack, or press 3, 4 or 5. A harder card moves you further.</source>
        <translation>Klicke auf einen Stapel oder drücke 3, 4 oder 5. Eine schwerere Karte bringt dich weiter.</translation>
    </message>
    <message>
        <source>The next team is up. If the verdict was wrong, undo it.</source>
        <translation>Das nächste Team ist dran. War das Urteil falsch, mach es rückgängig.</translation>
    </message>
    <message>
        <source>partybox card</source>
        <translation>partybox-Karte</translation>
    </message>
    <message>
        <source>Look at the big screen</source>
        <translation>Schau auf den großen Bildschirm</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>{name} is next</source>
        <translation>{name} ist als Nächstes dran</translation>
    </message>
    <message>
        <source>Space {number}</source>
        <translation>Feld {number}</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Reihe {number}</translation>
    </message>
    <message>
        <source>Lane {number}</source>
        <translation>Bahn {number}</translation>
    </message>
    <message>
        <source>That space is taken. Choose another row or lane.</source>
        <translation>Dieses Feld ist besetzt. Wähle eine andere Reihe oder Bahn.</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>partybox ran into a fault ({name}). You can carry on.
Details are in {path}</source>
        <translation>In partybox ist ein Fehler aufgetreten ({name}). Das Spiel kann weitergehen.
Einzelheiten stehen in {path}</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Das hat nicht geklappt</translation>
    </message>
    <message>
        <source>Save as {format}</source>
        <translation>Als {format} speichern</translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d. MMMM yyyy</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächste</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Play Activity, and every drawing made on the screen will hang here.</source>
        <translation>Hier hängt bald jede Zeichnung, die bei Activity am Bildschirm entsteht.</translation>
    </message>
    <message>
        <source>The walls are still bare</source>
        <translation>Noch sind die Wände kahl</translation>
    </message>
    <message>
        <source>{day} · {first}–{last} of {total}</source>
        <translation>{day} · {first}–{last} von {total}</translation>
    </message>
    <message>
        <source>Slideshow</source>
        <translation>Diaschau</translation>
    </message>
    <message>
        <source>This drawing cannot be read.</source>
        <translation>Diese Zeichnung ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Drawn by {artist} · {outcome}</source>
        <translation>Von {artist} · {outcome}</translation>
    </message>
    <message>
        <source>Drawings made on the screen or on a phone are kept. Those on paper are not.</source>
        <translation>Zeichnungen vom Bildschirm oder Handy werden aufbewahrt, die auf Papier nicht.</translation>
    </message>
    <message>
        <source>No drawings from this game</source>
        <translation>Keine Zeichnungen aus diesem Spiel</translation>
    </message>
    <message>
        <source>Save PNG</source>
        <translation>Als PNG</translation>
    </message>
    <message>
        <source>Save SVG</source>
        <translation>Als SVG</translation>
    </message>
    <message>
        <source>Save the evening as PDF</source>
        <translation>Den Abend als PDF</translation>
    </message>
    <message>
        <source>Drawn by {artist} on {day}</source>
        <translation>Gezeichnet von {artist} am {day}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} von {total}</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Our drawings of {day}</source>
        <translation>Unsere Zeichnungen vom {day}</translation>
    </message>
    <message>
        <source>“{name}” cannot be written: {reason}.</source>
        <translation>„{name}“ lässt sich nicht schreiben: {reason}.</translation>
    </message>
    <message>
        <source>Saved as “{name}” in {folder}</source>
        <translation>Als „{name}“ in {folder} gespeichert</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Draw it, explain it, act it</source>
        <translation>Zeichnen, erklären, vorspielen</translation>
    </message>
    <message>
        <source>Race for words against hidden sand</source>
        <translation>Wortjagd gegen die Sanduhr</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Weiter mit {game}</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Spielstände</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>key</comment>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Del</source>
        <comment>key</comment>
        <translation>Entf</translation>
    </message>
    <message>
        <source>Backspace</source>
        <comment>key</comment>
        <translation>Rück</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>key</comment>
        <translation>Bild auf</translation>
    </message>
    <message>
        <source>PgDown</source>
        <comment>key</comment>
        <translation>Bild ab</translation>
    </message>
    <message>
        <source>Hosting</source>
        <translation>Spieleabend</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Handys</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Kommandozeile</translation>
    </message>
    <message>
        <source>Troubleshooting</source>
        <translation>Probleme lösen</translation>
    </message>
    <message>
        <source>Any mode</source>
        <translation>Jede Art</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Jede Stufe</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doppelt</translation>
    </message>
    <message>
        <source>Here is what you had not saved yet.</source>
        <translation>Das hattest du noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Edit the pack</source>
        <translation>Paket bearbeiten</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Neues Paket</translation>
    </message>
    <message>
        <source>Name of the pack</source>
        <translation>Name des Pakets</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Weiter bearbeiten</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>That is too long to edit here. Paste it on the Packs screen.</source>
        <translation>Das ist zu lang für den Editor. Füge es unter „Pakete“ ein.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert …</translation>
    </message>
    <message>
        <source>Your changes are not saved yet.</source>
        <translation>Deine Änderungen sind noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>paper aeroplane</source>
        <translation>Papierflieger</translation>
    </message>
    <message>
        <source>ready, steady, go</source>
        <translation>Achtung, fertig, los</translation>
    </message>
    <message>
        <source>tree house</source>
        <translation>Baumhaus</translation>
    </message>
    <message>
        <source>jet lag</source>
        <translation>Lampenfieber</translation>
    </message>
    <message>
        <source>To choose a mode, a level or both, add them in square brackets.</source>
        <translation>Art, Stufe oder beides legst du in eckigen Klammern fest.</translation>
    </message>
    <message>
        <source>In the garden</source>
        <translation>Auf dem Spielplatz</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>Sweet things</source>
        <translation>Süßes</translation>
    </message>
    <message>
        <source>Sour things</source>
        <translation>Saures</translation>
    </message>
    <message>
        <source>One theme a line. It fits green and red, unless you add one in square brackets.</source>
        <translation>Ein Thema pro Zeile. Es passt zu Grün und Rot, außer du nennst eine Farbe in eckigen Klammern.</translation>
    </message>
    <message>
        <source>Import a pack</source>
        <translation>Paket importieren</translation>
    </message>
    <message>
        <source>Lists and tables</source>
        <translation>Listen und Tabellen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Meine Wörter</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen …</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Nichts wurde importiert</translation>
    </message>
    <message>
        <source>Hide the words</source>
        <translation>Wörter verbergen</translation>
    </message>
    <message>
        <source>Show the words</source>
        <translation>Wörter zeigen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Liste einfügen</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Datei importieren</translation>
    </message>
    <message>
        <source>Drop a list or a spreadsheet here to import it.</source>
        <translation>Zieh eine Liste oder Tabelle hierher, um sie zu importieren.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>{size}, built in</source>
        <translation>{size}, mitgeliefert</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Edit “{name}”</source>
        <translation>„{name}“ bearbeiten</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export “{name}”</source>
        <translation>„{name}“ exportieren</translation>
    </message>
    <message>
        <source>Remove “{name}”</source>
        <translation>„{name}“ entfernen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Copy a list from a message, a document or a spreadsheet first.</source>
        <translation>Kopiere zuerst eine Liste aus einer Nachricht, einem Dokument oder einer Tabelle.</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>Es gibt nichts einzufügen</translation>
    </message>
    <message>
        <source>The editor takes up to {limit} lines. Export this pack, change it in a spreadsheet, and import it again.</source>
        <translation>Der Editor fasst bis zu {limit} Zeilen. Exportiere das Paket, ändere es in einer Tabelle und importiere es wieder.</translation>
    </message>
    <message>
        <source>Too big to edit here</source>
        <translation>Zu groß für den Editor</translation>
    </message>
    <message>
        <source>Exported as “{name}”.</source>
        <translation>Als „{name}“ exportiert.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert …</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Wörter</translation>
    </message>
    <message>
        <source>Activity terms</source>
        <translation>Activity-Begriffe</translation>
    </message>
    <message>
        <source>Pronto themes</source>
        <translation>Pronto-Themen</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Baltisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebräisch</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabisch</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Thai</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Speichern und verlassen</translation>
    </message>
    <message>
        <source>Stop phones</source>
        <translation>Handys trennen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Use another port</source>
        <translation>Anderer Port</translation>
    </message>
    <message>
        <source>The code to scan</source>
        <translation>Der Code zum Scannen</translation>
    </message>
    <message>
        <source>Choose a network</source>
        <translation>Wähle ein Netzwerk</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>no phone</source>
        <translation>kein Handy</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>verbunden</translation>
    </message>
    <message>
        <source>Undo step</source>
        <translation>Schritt rückgängig</translation>
    </message>
    <message>
        <source>Cancel the help</source>
        <translation>Doch nicht helfen</translation>
    </message>
    <message>
        <source>Name words that fit your theme. Each word takes your pawn to its first letter.</source>
        <translation>Nenne Wörter, die zum Thema passen. Jedes bringt deine Figur auf seinen Anfangsbuchstaben.</translation>
    </message>
    <message>
        <source>The sand runs hidden. Shout “Stop!” before it is gone, or lose this turn&apos;s steps.</source>
        <translation>Der Sand läuft verdeckt. Ruf „Stopp!“, bevor er durch ist, sonst sind die Schritte dieses Zugs weg.</translation>
    </message>
    <message>
        <source>Theme card, face down</source>
        <translation>Themenkarte, verdeckt</translation>
    </message>
    <message>
        <source>There is no screen {number}. Screens count from 1, and there are {count}.</source>
        <translation>Es gibt keinen Bildschirm {number}. Gezählt wird ab 1, vorhanden: {count}.</translation>
    </message>
    <message>
        <source>The card needs another screen than the game. Choose with --screen.</source>
        <translation>Die Karte braucht einen anderen Bildschirm als das Spiel. Wähle ihn mit --screen.</translation>
    </message>
    <message>
        <source>There is no unfinished game.</source>
        <translation>Es gibt kein angefangenes Spiel.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Help in the first rounds.</source>
        <translation>Hilfe in den ersten Runden.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
    <message>
        <source>Screen {number}</source>
        <translation>Bildschirm {number}</translation>
    </message>
    <message>
        <source>Fullscreen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>TV margin</source>
        <translation>TV-Rand</translation>
    </message>
    <message>
        <source>For a TV that crops the edges.</source>
        <translation>Falls der Fernseher abschneidet.</translation>
    </message>
    <message>
        <source>QR card</source>
        <translation>QR-Karte</translation>
    </message>
    <message>
        <source>Scan the term with a phone.</source>
        <translation>Begriff per Handy scannen.</translation>
    </message>
    <message>
        <source>Usually the TV.</source>
        <translation>Meist der Fernseher.</translation>
    </message>
    <message>
        <source>Same screen</source>
        <translation>Wie das Spiel</translation>
    </message>
    <message>
        <source>Out of the guessers&apos; sight.</source>
        <translation>Für Ratende nicht zu sehen.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Gast {number}</translation>
    </message>
    <message>
        <source>--{flag} needs --team or --players; set-up has its own card values</source>
        <translation>--{flag} braucht --team oder --players; die Lobby hat eigene Kartenwerte</translation>
    </message>
    <message>
        <source>{problem} (see --help)</source>
        <translation>{problem} (siehe --help)</translation>
    </message>
    <message>
        <source>DIR</source>
        <comment>placeholder in --help</comment>
        <translation>ORDNER</translation>
    </message>
    <message>
        <source>keep saves and packs here</source>
        <translation>Spielstände und Pakete hier ablegen</translation>
    </message>
    <message>
        <source>Activity and Pronto on your TV.</source>
        <translation>Activity und Pronto auf deinem Fernseher.</translation>
    </message>
    <message>
        <source>show program&apos;s version number and exit</source>
        <translation>die Version anzeigen und beenden</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <comment>placeholder in --help</comment>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>once for each team</source>
        <translation>einmal für jedes Team</translation>
    </message>
    <message>
        <source>everyone for themselves</source>
        <translation>alle spielen für sich</translation>
    </message>
    <message>
        <source>the pad alone, to try a pen</source>
        <translation>nur der Zeichenblock, um einen Stift zu testen</translation>
    </message>
    <message>
        <source>the latest unfinished game, paused</source>
        <translation>das letzte offene Spiel, pausiert</translation>
    </message>
    <message>
        <source>print the finished games as CSV</source>
        <translation>die beendeten Spiele als CSV ausgeben</translation>
    </message>
    <message>
        <source>write games, drawings, packs and settings to one file</source>
        <translation>Spiele, Zeichnungen, Pakete und Einstellungen in eine Datei sichern</translation>
    </message>
    <message>
        <source>bring a backup back, and keep what it replaces</source>
        <translation>eine Sicherung wiederherstellen und das Ersetzte aufbewahren</translation>
    </message>
    <message>
        <source>FILE</source>
        <comment>placeholder in --help</comment>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>your own words</source>
        <translation>deine eigenen Wörter</translation>
    </message>
    <message>
        <source>fill the screen</source>
        <translation>den Bildschirm füllen</translation>
    </message>
    <message>
        <source>the screen to play on, counting from 1</source>
        <translation>der Bildschirm fürs Spiel, ab 1 gezählt</translation>
    </message>
    <message>
        <source>a second screen for the secret card</source>
        <translation>ein zweiter Bildschirm für die geheime Karte</translation>
    </message>
    <message>
        <source>sand, 5 to 600</source>
        <translation>Sand, 5 bis 600</translation>
    </message>
    <message>
        <source>make the shuffling repeatable</source>
        <translation>das Mischen wiederholbar machen</translation>
    </message>
    <message>
        <source>of the interface</source>
        <comment>what --language sets</comment>
        <translation>der Oberfläche</translation>
    </message>
    <message>
        <source>play no sound</source>
        <translation>keinen Ton abspielen</translation>
    </message>
    <message>
        <source>ADDRESS:PORT</source>
        <comment>placeholder in --help</comment>
        <translation>ADRESSE:PORT</translation>
    </message>
    <message>
        <source>let guests&apos; phones join</source>
        <translation>die Handys der Gäste mitspielen lassen</translation>
    </message>
    <message>
        <source>{value} is not between {least} and {most}</source>
        <translation>{value} liegt nicht zwischen {least} und {most}</translation>
    </message>
    <message>
        <source>write a team as Owls:Ann,Ben, not {value}</source>
        <translation>schreib ein Team als Eulen:Ann,Ben, nicht {value}</translation>
    </message>
    <message>
        <source>ACTION</source>
        <comment>placeholder in --help</comment>
        <translation>AKTION</translation>
    </message>
    <message>
        <source>print every pack&apos;s name, kind and size</source>
        <translation>Name, Art und Größe jedes Pakets ausgeben</translation>
    </message>
    <message>
        <source>add a pack from a file</source>
        <translation>ein Paket aus einer Datei hinzufügen</translation>
    </message>
    <message>
        <source>the pack&apos;s name, if not the file&apos;s</source>
        <translation>der Name des Pakets, wenn nicht der der Datei</translation>
    </message>
    <message>
        <source>Pronto themes, not Activity terms</source>
        <translation>Pronto-Themen statt Activity-Begriffe</translation>
    </message>
    <message>
        <source>such as cp1252, if not the detected one</source>
        <translation>etwa cp1252, wenn nicht die erkannte</translation>
    </message>
    <message>
        <source>the column to read, if the file leaves doubt; repeat it for several</source>
        <translation>die Spalte, die gelesen wird, wenn die Datei Zweifel lässt; für mehrere wiederholen</translation>
    </message>
    <message>
        <source>print a pack as CSV</source>
        <translation>ein Paket als CSV ausgeben</translation>
    </message>
    <message>
        <source>delete one of your packs</source>
        <translation>eines deiner Pakete löschen</translation>
    </message>
    <message>
        <source>NAME</source>
        <comment>placeholder in --help</comment>
        <translation>NAME</translation>
    </message>
    <message>
        <source>{value} is not an encoding for text</source>
        <translation>{value} ist keine Kodierung für Text</translation>
    </message>
    <message>
        <source>Choose with --column NAME, N or all: {columns}.</source>
        <comment>“all” is typed as it is</comment>
        <translation>Wähle mit --column NAME, N oder all: {columns}.</translation>
    </message>
    <message>
        <source>“{header}”</source>
        <translation>„{header}“</translation>
    </message>
    <message>
        <source>starting “{cell}”</source>
        <comment>a column</comment>
        <translation>beginnt mit „{cell}“</translation>
    </message>
    <message>
        <source>{column} on the sheet “{sheet}”</source>
        <translation>{column} auf dem Blatt „{sheet}“</translation>
    </message>
    <message>
        <source>markup or program text ({language})</source>
        <translation>Markup oder Programmtext ({language})</translation>
    </message>
    <message>
        <source>markup or program text</source>
        <translation>Markup oder Programmtext</translation>
    </message>
    <message>
        <source>This looks like {what}. Copy just the words from it, and paste them.</source>
        <translation>Das sieht nach {what} aus. Kopiere nur die Wörter daraus und füge sie ein.</translation>
    </message>
    <message>
        <source>draw, explain and act</source>
        <translation>zeichnen, erklären und darstellen</translation>
    </message>
    <message>
        <source>add -2 to 2 to the card values</source>
        <translation>-2 bis 2 zu den Kartenwerten addieren</translation>
    </message>
    <message>
        <source>race for words</source>
        <translation>um die Wette Wörter finden</translation>
    </message>
    <message>
        <source>Time is short.</source>
        <translation>Die Zeit wird knapp.</translation>
    </message>
    <message>
        <source>Owls</source>
        <translation>Eulen</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Füchse</translation>
    </message>
    <message>
        <source>Bears</source>
        <translation>Bären</translation>
    </message>
    <message>
        <source>Otters</source>
        <translation>Otter</translation>
    </message>
    <message>
        <source>Wolves</source>
        <translation>Wölfe</translation>
    </message>
    <message>
        <source>Hares</source>
        <translation>Hasen</translation>
    </message>
    <message>
        <source>Every team is full. Add a new team instead.</source>
        <translation>Alle Teams sind voll. Füge ein neues hinzu.</translation>
    </message>
    <message>
        <source>Everyone plays alone in this game, so there is no team to join.</source>
        <translation>In diesem Spiel spielen alle für sich, es gibt also keine Teams.</translation>
    </message>
    <message>
        <source>That would leave only one team. Swap two people instead.</source>
        <translation>Dann bliebe nur ein Team. Lass stattdessen zwei Personen tauschen.</translation>
    </message>
    <message>
        <source>A team needs at least two people.</source>
        <translation>Ein Team braucht mindestens zwei Personen.</translation>
    </message>
    <message>
        <source>That would leave too few people in the other teams.</source>
        <translation>Dann blieben zu wenige in den anderen Teams.</translation>
    </message>
    <message>
        <source>Too few people would be left to go on.</source>
        <translation>Dann blieben zu wenige zum Weiterspielen.</translation>
    </message>
    <message>
        <source>That team is not in the game.</source>
        <translation>Dieses Team spielt nicht mit.</translation>
    </message>
    <message>
        <source>All six pawns are in play.</source>
        <translation>Alle sechs Figuren sind im Spiel.</translation>
    </message>
    <message>
        <source>Team {name}</source>
        <translation>Team {name}</translation>
    </message>
    <message>
        <source>That guest is not on the list any more.</source>
        <translation>Dieser Gast steht nicht mehr auf der Liste.</translation>
    </message>
    <message>
        <source>The party is full: {limit} guests at most.</source>
        <translation>Die Party ist voll: höchstens {limit} Gäste.</translation>
    </message>
    <message>
        <source>That portrait has too many lines. Draw a simpler one.</source>
        <translation>Dieses Porträt hat zu viele Striche. Zeichne ein einfacheres.</translation>
    </message>
    <message>
        <source>The name {name} is taken. Add an initial.</source>
        <translation>{name} gibt es schon. Häng einen Buchstaben an.</translation>
    </message>
    <message>
        <source>Someone {number}</source>
        <translation>Jemand {number}</translation>
    </message>
    <message>
        <source>The hat is empty.</source>
        <translation>Der Hut ist leer.</translation>
    </message>
    <message>
        <source>Play a game first.</source>
        <translation>Es wurde noch kein Spiel gespielt.</translation>
    </message>
    <message>
        <source>A game is on. End it first.</source>
        <translation>Ein Spiel läuft noch. Beende es zuerst.</translation>
    </message>
    <message>
        <source>Only {size}, and a game takes about {needed}. Mix in another pack.</source>
        <translation>Nur {size}, ein Spiel braucht etwa {needed}. Misch ein Paket dazu.</translation>
    </message>
    <message>
        <source>That team is full. Swap with one of them.</source>
        <translation>Dieses Team ist voll. Tausch mit jemandem daraus.</translation>
    </message>
    <message>
        <source>The game is full. Swap with somebody.</source>
        <translation>Das Spiel ist voll. Tausch mit jemandem.</translation>
    </message>
    <message>
        <source>Only {limit} can play without teams, and you are {count}.</source>
        <translation>Ohne Teams können nur {limit} spielen, es sind aber {count}.</translation>
    </message>
    <message>
        <source>Teams need at least four people.</source>
        <translation>Für Teams braucht es mindestens vier Personen.</translation>
    </message>
    <message>
        <source>Another team is called {name}.</source>
        <translation>Ein anderes Team heißt schon {name}.</translation>
    </message>
    <message>
        <source>To the finish</source>
        <translation>Bis ins Ziel</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>The app calls the last round.</source>
        <translation>Die App sagt die letzte Runde an.</translation>
    </message>
    <message>
        <source>The vote is closed.</source>
        <translation>Die Abstimmung ist vorbei.</translation>
    </message>
    <message>
        <source>Choose one of the others&apos; drawings.</source>
        <translation>Wähle eine Zeichnung der anderen.</translation>
    </message>
    <message>
        <source>Put the phone on the same Wi-Fi as this computer, not on a guest network.</source>
        <translation>Verbinde das Handy mit demselben WLAN wie diesen Computer, nicht mit einem Gastnetz.</translation>
    </message>
    <message>
        <source>Windows treats a new Wi-Fi as public. Under Settings › Network &amp; internet › Wi-Fi, open this network&apos;s properties and choose Private.</source>
        <translation>Windows hält ein neues WLAN für öffentlich. Öffne unter Einstellungen › Netzwerk und Internet › WLAN die Eigenschaften dieses Netzes und wähle „Privat“.</translation>
    </message>
    <message>
        <source>Under System Settings › Network › Firewall › Options, allow incoming connections for {program}.</source>
        <translation>Erlaube unter Systemeinstellungen › Netzwerk › Firewall › Optionen eingehende Verbindungen für {program}.</translation>
    </message>
    <message>
        <source>If this computer has a firewall, open the port in a terminal:
{command}</source>
        <translation>Hat dieser Computer eine Firewall, öffne den Port im Terminal:
{command}</translation>
    </message>
    <message>
        <source>We have a winner!</source>
        <translation>Das Spiel ist entschieden!</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Du bist dran!</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>So geht es</translation>
    </message>
    <message>
        <source>Choose a team</source>
        <translation>Team wählen</translation>
    </message>
    <message>
        <source>I am not {name}</source>
        <translation>Ich bin nicht {name}</translation>
    </message>
    <message>
        <source>Stop being the shared phone</source>
        <translation>Nicht mehr gemeinsam nutzen</translation>
    </message>
    <message>
        <source>Draw your portrait</source>
        <translation>Zeichne dein Porträt</translation>
    </message>
    <message>
        <source>Throw a term in the hat</source>
        <translation>Begriff in den Hut werfen</translation>
    </message>
    <message>
        <source>This phone goes round. It says whose turn it is to hold it.</source>
        <translation>Dieses Handy geht herum. Es sagt, wer es gerade halten soll.</translation>
    </message>
    <message>
        <source>You join in with the next turn.</source>
        <translation>Ab dem nächsten Zug bist du dabei.</translation>
    </message>
    <message>
        <source>You play in the next game.</source>
        <translation>Im nächsten Spiel bist du dabei.</translation>
    </message>
    <message>
        <source>You sit out {game}.</source>
        <translation>Bei {game} setzt du aus.</translation>
    </message>
    <message>
        <source>{game} starts soon.</source>
        <translation>{game} beginnt gleich.</translation>
    </message>
    <message>
        <source>{game} starts soon. You are in {team}, with {names}.</source>
        <translation>{game} beginnt gleich. Dein Team: {team}, mit {names}.</translation>
    </message>
    <message>
        <source>For this phone, and for the cards that you perform.</source>
        <translation>Für dieses Handy und die Karten, die du darstellst.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Someone will have to draw, explain or act it. Nobody sees it before then.</source>
        <translation>Jemand muss ihn zeichnen, erklären oder vorspielen. Vorher sieht ihn niemand.</translation>
    </message>
    <message numerus="yes">
        <source>%n term(s) of yours waiting</source>
        <translation>
            <numerusform>%n Begriff von dir wartet</numerusform>
            <numerusform>%n Begriffe von dir warten</numerusform>
        </translation>
    </message>
    <message>
        <source>Your term</source>
        <translation>Dein Begriff</translation>
    </message>
    <message>
        <source>Throw it in</source>
        <translation>Einwerfen</translation>
    </message>
    <message>
        <source>The best drawing</source>
        <translation>Die beste Zeichnung</translation>
    </message>
    <message>
        <source>Your vote is in. You can still change it.</source>
        <translation>Deine Stimme ist da. Du kannst sie noch ändern.</translation>
    </message>
    <message>
        <source>Tap your favourite.</source>
        <translation>Tippe auf deinen Favoriten.</translation>
    </message>
    <message>
        <source>Type your name, or tap it if it is here.</source>
        <translation>Gib deinen Namen ein, oder tippe ihn an, wenn er hier steht.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Mitspielen</translation>
    </message>
    <message>
        <source>Host&apos;s remote</source>
        <translation>Fernbedienung</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>{game} spielen</translation>
    </message>
    <message>
        <source>End the evening</source>
        <translation>Abend beenden</translation>
    </message>
    <message>
        <source>Skip this turn</source>
        <translation>Zug überspringen</translation>
    </message>
    <message>
        <source>Call off the last round</source>
        <translation>Letzte Runde absagen</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>All of {team} go home</source>
        <translation>{team}: Alle gehen heim</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Ins Spiel holen</translation>
    </message>
    <message>
        <source>{name} goes home</source>
        <translation>{name} geht heim</translation>
    </message>
    <message>
        <source>Is partybox still running, and is this phone on the same Wi-Fi?</source>
        <translation>Läuft partybox noch, und ist dieses Handy im selben WLAN?</translation>
    </message>
    <message>
        <source>To play on, scan the new code on the big screen.</source>
        <translation>Scanne zum Weiterspielen den neuen Code auf dem großen Bildschirm.</translation>
    </message>
    <message>
        <source>No connection. Keep drawing: your lines will follow.</source>
        <translation>Keine Verbindung. Zeichne weiter: Deine Striche kommen nach.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Turn the phone sideways for the whole sheet.</source>
        <translation>Quer gehalten siehst du das ganze Blatt.</translation>
    </message>
    <message>
        <source>That is the file in use. Choose another place for the backup.</source>
        <translation>Diese Datei ist gerade in Gebrauch. Wähle einen anderen Ort für die Sicherung.</translation>
    </message>
    <message>
        <source>“{name}” is not an ordinary file.</source>
        <translation>„{name}“ ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>“{name}” is not a partybox backup, or is damaged. Nothing was changed.</source>
        <translation>„{name}“ ist keine partybox-Sicherung oder ist beschädigt. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>There is no file “{name}”.</source>
        <translation>Es gibt keine Datei „{name}“.</translation>
    </message>
    <message>
        <source>“{name}” cannot be read. Nothing was changed.</source>
        <translation>„{name}“ lässt sich nicht lesen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>The saved games are open in another partybox window. Close it first.</source>
        <translation>Die Spielstände sind in einem anderen partybox-Fenster geöffnet. Schließ es zuerst.</translation>
    </message>
    <message>
        <source>The backup was not restored: {reason}.</source>
        <translation>Die Sicherung wurde nicht wiederhergestellt: {reason}.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Die Sicherung ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {path}.</source>
        <translation>Die Sicherung ist wiederhergestellt. Der ersetzte Stand liegt in {path}.</translation>
    </message>
    <message>
        <source>{path} is damaged. Start partybox to repair it.</source>
        <translation>{path} ist beschädigt. Starte partybox, um die Datei zu reparieren.</translation>
    </message>
    <message>
        <source>The saved games could not be brought up to date.</source>
        <translation>Die Spielstände ließen sich nicht aktualisieren.</translation>
    </message>
    <message>
        <source>the saved games are damaged</source>
        <translation>Die Spielstände sind beschädigt</translation>
    </message>
    <message>
        <source>the saved games are from a newer partybox</source>
        <translation>Die Spielstände stammen von einer neueren partybox</translation>
    </message>
    <message>
        <source>the saved games could not be updated</source>
        <translation>Die Spielstände ließen sich nicht aktualisieren</translation>
    </message>
    <message>
        <source>another program has locked the file</source>
        <translation>Ein anderes Programm sperrt die Datei</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>Der Datenträger ist voll</translation>
    </message>
    <message>
        <source>the folder is read-only</source>
        <translation>Der Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the folder is missing or read-only</source>
        <translation>Der Ordner fehlt oder ist schreibgeschützt</translation>
    </message>
    <message>
        <source>the disk reports a fault</source>
        <translation>Der Datenträger meldet einen Fehler</translation>
    </message>
    <message>
        <source>The saved data was damaged beyond reading. The old file is kept in {path}.</source>
        <translation>Die Daten waren beschädigt und nicht mehr lesbar. Die alte Datei liegt in {path}.</translation>
    </message>
    <message>
        <source>The saved data was damaged. Lost: {what}. The old file is kept in {path}.</source>
        <translation>Die Daten waren beschädigt. Verloren: {what}. Die alte Datei liegt in {path}.</translation>
    </message>
    <message>
        <source>The saved data was damaged and is repaired. The old file is kept in {path}.</source>
        <translation>Die Daten waren beschädigt und sind repariert. Die alte Datei liegt in {path}.</translation>
    </message>
    <message>
        <source>Another file has taken the place of the saved data, which is kept in {path}.</source>
        <translation>Eine andere Datei hat die Daten ersetzt. Der alte Stand liegt in {path}.</translation>
    </message>
    <message>
        <source>Damaged and left out: {what}.</source>
        <translation>Beschädigt und ausgelassen: {what}.</translation>
    </message>
    <message>
        <source>some packs</source>
        <translation>einige Pakete</translation>
    </message>
    <message>
        <source>some saved games</source>
        <translation>einige Spielstände</translation>
    </message>
    <message>
        <source>some strokes</source>
        <translation>einige Striche</translation>
    </message>
    <message>
        <source>some finished games</source>
        <translation>einige beendete Spiele</translation>
    </message>
    <message>
        <source>some statistics</source>
        <translation>Teile der Statistik</translation>
    </message>
    <message>
        <source>some drawings</source>
        <translation>einige Zeichnungen</translation>
    </message>
    <message>
        <source>some guests</source>
        <translation>einige Gäste</translation>
    </message>
    <message>
        <source>some portraits</source>
        <translation>einige Porträts</translation>
    </message>
    <message>
        <source>some settings</source>
        <translation>einige Einstellungen</translation>
    </message>
    <message>
        <source>the record of cards seen</source>
        <translation>die Liste der gezeigten Karten</translation>
    </message>
    <message>
        <source>some other entries</source>
        <translation>einige andere Einträge</translation>
    </message>
    <message>
        <source>Everyone guesses!</source>
        <translation>Alle raten!</translation>
    </message>
    <message>
        <source>for {team}, if they get it</source>
        <translation>für {team} bei eigenem Treffer</translation>
    </message>
    <message>
        <source>for any team that steals it</source>
        <translation>für das Team, das es wegschnappt</translation>
    </message>
    <message>
        <source>for {team}, if it is stolen</source>
        <translation>für {team}, wenn andere schneller sind</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>sailing boat</source>
        <translation>Segelboot</translation>
    </message>
    <message>
        <source>Look away!</source>
        <translation>Wegschauen!</translation>
    </message>
    <message>
        <source>A bowl?</source>
        <translation>Eine Schüssel?</translation>
    </message>
    <message>
        <source>A hat?</source>
        <translation>Ein Hut?</translation>
    </message>
    <message>
        <source>A sailing boat!</source>
        <translation>Ein Segelboot!</translation>
    </message>
    <message>
        <source>1 in {count}</source>
        <translation>1 von {count}</translation>
    </message>
    <message>
        <source>The time for one term.</source>
        <translation>Die Zeit für einen Begriff.</translation>
    </message>
    <message>
        <source>Card values</source>
        <translation>Kartenwerte</translation>
    </message>
    <message>
        <source>Higher values make a shorter game.</source>
        <translation>Höhere Werte kürzen das Spiel.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Close enough</source>
        <translation>Nah dran</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Genau</translation>
    </message>
    <message>
        <source>How near a guess has to be.</source>
        <translation>Wie genau es stimmen muss.</translation>
    </message>
    <message>
        <source>Open Rounds</source>
        <translation>Offene Runden</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Red terms, which everyone guesses.</source>
        <translation>Rote Begriffe: Alle raten.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>On screen</source>
        <translation>Am Bildschirm</translation>
    </message>
    <message>
        <source>Use paper</source>
        <translation>Auf Papier</translation>
    </message>
    <message>
        <source>With a mouse or pen, or on real paper.</source>
        <translation>Mit Maus, Stift oder echtem Papier.</translation>
    </message>
    <message>
        <source>Any term</source>
        <translation>Freie Wahl</translation>
    </message>
    <message>
        <source>Guessing: {names}</source>
        <translation>Am Raten: {names}</translation>
    </message>
    <message>
        <source>For the win!</source>
        <translation>Es geht um den Sieg!</translation>
    </message>
    <message numerus="yes">
        <source>For %n space(s)</source>
        <translation>
            <numerusform>Es geht um %n Feld</numerusform>
            <numerusform>Es geht um %n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving “{name}”…</source>
        <translation>„{name}“ wird gespeichert …</translation>
    </message>
    <message>
        <source>The evening so far</source>
        <translation>Der Abend bisher</translation>
    </message>
    <message>
        <source>A change holds from the next card on.</source>
        <translation>Änderungen gelten ab der nächsten Karte.</translation>
    </message>
    <message>
        <source>One pack must stay. Choose another first.</source>
        <translation>Ein Paket muss bleiben. Wähle zuerst ein anderes.</translation>
    </message>
    <message>
        <source>Leave the teams as they are</source>
        <translation>Teams so lassen</translation>
    </message>
    <message>
        <source>Bring the pawn back</source>
        <translation>Figur zurückholen</translation>
    </message>
    <message>
        <source>Join {team}</source>
        <translation>Ins Team {team}</translation>
    </message>
    <message>
        <source>Swap with {name}</source>
        <translation>Mit {name} tauschen</translation>
    </message>
    <message>
        <source>{name} joins {team}</source>
        <translation>{name} kommt ins Team {team}</translation>
    </message>
    <message>
        <source>Someone from another team joins {name}</source>
        <translation>Jemand aus einem anderen Team kommt zu {name}</translation>
    </message>
    <message>
        <source>{name} leaves too</source>
        <translation>{name} geht auch</translation>
    </message>
    <message>
        <source>{name} would be left alone</source>
        <translation>{name} bliebe allein</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Scannen und mitspielen</translation>
    </message>
    <message>
        <source>Now playing: {name}</source>
        <translation>Am Zug: {name}</translation>
    </message>
    <message>
        <source>Let the phones back in</source>
        <translation>Handys wieder zulassen</translation>
    </message>
    <message>
        <source>The hat</source>
        <translation>Der Hut</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>key</comment>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Game on the TV,
card on the laptop</source>
        <translation>Spiel auf dem Fernseher,
Karte auf dem Laptop</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Count the votes</source>
        <translation>Stimmen zählen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Good night</source>
        <translation>Gute Nacht</translation>
    </message>
    <message>
        <source>Tonight&apos;s best drawing?</source>
        <translation>Die beste Zeichnung des Abends?</translation>
    </message>
    <message>
        <source>Vote on your phones, or click the winner here.</source>
        <translation>Stimmt am Handy ab oder klickt hier die beste an.</translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s) so far</source>
        <translation>
            <numerusform>Bisher %n Stimme</numerusform>
            <numerusform>Bisher %n Stimmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Best drawing</source>
        <translation>Beste Zeichnung</translation>
    </message>
    <message>
        <source>Best drawings</source>
        <translation>Beste Zeichnungen</translation>
    </message>
    <message>
        <source>{name} wins the evening</source>
        <translation>{name} gewinnt den Abend</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s) share the crown</source>
        <translation>
            <numerusform>%n Gast trägt die Krone</numerusform>
            <numerusform>%n Gäste teilen sich die Krone</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge with…</source>
        <translation>Zusammenführen mit …</translation>
    </message>
    <message>
        <source>Is here</source>
        <translation>Ist da</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Draw a portrait</source>
        <translation>Porträt zeichnen</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Setzt aus</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Kind</translation>
    </message>
    <message>
        <source>Makes their turns easier.</source>
        <translation>Macht die Züge leichter.</translation>
    </message>
    <message>
        <source>Junior terms</source>
        <translation>Kinderbegriffe</translation>
    </message>
    <message>
        <source>Green themes</source>
        <translation>Grüne Themen</translation>
    </message>
    <message>
        <source>An adult is Keeper for them</source>
        <translation>Erwachsene als Zeitwache</translation>
    </message>
    <message>
        <source>All guests</source>
        <translation>Alle Gäste</translation>
    </message>
    <message>
        <source>Click whoever is here.</source>
        <translation>Klicke alle an, die da sind.</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <translation>{name} bearbeiten</translation>
    </message>
    <message>
        <source>Your own terms are mixed into the game. Nobody has to guess their own.</source>
        <translation>Selbst erdachte Begriffe kommen mit ins Spiel. Niemand muss die eigenen erraten.</translation>
    </message>
    <message>
        <source>Who is typing</source>
        <translation>Wer tippt</translation>
    </message>
    <message>
        <source>Empty the hat</source>
        <translation>Hut leeren</translation>
    </message>
    <message>
        <source>Keep as a pack</source>
        <translation>Als Paket behalten</translation>
    </message>
    <message numerus="yes">
        <source>%n played tonight</source>
        <comment>terms</comment>
        <translation>
            <numerusform>heute %n gespielt</numerusform>
            <numerusform>heute %n gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>in the hat</source>
        <translation>im Hut</translation>
    </message>
    <message>
        <source>It is in. Another one?</source>
        <translation>Ist drin. Noch einer?</translation>
    </message>
    <message>
        <source>The hat of {date}</source>
        <translation>Der Hut vom {date}</translation>
    </message>
    <message>
        <source>Kept as the pack “{name}”.</source>
        <translation>Als Paket „{name}“ gespeichert.</translation>
    </message>
    <message>
        <source>Who is {name} really?</source>
        <translation>Wer ist {name} wirklich?</translation>
    </message>
    <message>
        <source>Choose the guest whose name stays.</source>
        <translation>Wähle den Gast, dessen Name bleibt.</translation>
    </message>
    <message>
        <source>Click packs to mix them in.</source>
        <translation>Klicke Pakete an, um sie zu mischen.</translation>
    </message>
    <message>
        <source>Type a name, then Enter</source>
        <translation>Name eingeben, dann Enter</translation>
    </message>
    <message>
        <source>Draw {name}</source>
        <translation>Zeichne {name}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) so far</source>
        <translation>
            <numerusform>Bisher %n Spiel</numerusform>
            <numerusform>Bisher %n Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>The evening</source>
        <translation>Der Abend</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>button</comment>
        <translation>Start</translation>
    </message>
    <message>
        <source>How do cards stay secret?</source>
        <translation>Wie bleiben Karten geheim?</translation>
    </message>
    <message>
        <source>The others look away.</source>
        <translation>Die anderen schauen weg.</translation>
    </message>
    <message>
        <source>Second screen</source>
        <translation>Zweiter Bildschirm</translation>
    </message>
    <message>
        <source>The laptop shows the card.</source>
        <translation>Der Laptop zeigt die Karte.</translation>
    </message>
    <message>
        <source>Plug in the TV first.</source>
        <translation>Erst den Fernseher anschließen.</translation>
    </message>
    <message>
        <source>No more newcomers</source>
        <translation>Keine Neuen zulassen</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>{name} gets the remote</source>
        <translation>Fernbedienung an {name}</translation>
    </message>
    <message>
        <source>No phone yet? Scan the code. If nothing opens:</source>
        <translation>Noch kein Handy verbunden? Scanne den Code. Falls sich nichts öffnet:</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n Person</numerusform>
            <numerusform>%n Personen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n Team</numerusform>
            <numerusform>%n Teams</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Who else?</source>
        <translation>Wer noch?</translation>
    </message>
    <message>
        <source>Only {limit} can play</source>
        <translation>Nur {limit} können mitspielen</translation>
    </message>
    <message>
        <source>Same as last time</source>
        <translation>Wie letztes Mal</translation>
    </message>
    <message>
        <source>Here again?</source>
        <translation>Wieder da?</translation>
    </message>
    <message>
        <source>Type your names, or start right away without any.</source>
        <translation>Gib die Namen ein oder starte gleich ohne.</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Beginnt</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Platz {number}</translation>
    </message>
    <message>
        <source>Your games, drawings, packs and settings are in {path}.</source>
        <translation>Deine Spiele, Zeichnungen, Pakete und Einstellungen liegen in {path}.</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Gesichert</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sichern</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>“{name}” takes the place of all your games, drawings, packs and settings. A copy of what you have now is kept.</source>
        <translation>„{name}“ ersetzt all deine Spiele, Zeichnungen, Pakete und Einstellungen. Vom jetzigen Stand bleibt eine Kopie.</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Diese Sicherung wiederherstellen?</translation>
    </message>
    <message>
        <source>Your latest changes are not saved: {reason}. Save everything to a file somewhere else, and bring it back later with Restore in the settings.</source>
        <translation>Deine letzten Änderungen sind nicht gespeichert: {reason}. Speichere alles woanders in einer Datei, und hol es später in den Einstellungen mit „Wiederherstellen“ zurück.</translation>
    </message>
    <message>
        <source>Save before you quit?</source>
        <translation>Vor dem Beenden speichern?</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Ohne Speichern beenden</translation>
    </message>
    <message>
        <source>Save elsewhere</source>
        <translation>Woanders speichern</translation>
    </message>
    <message>
        <source>Join by phone</source>
        <translation>Per Handy mitspielen</translation>
    </message>
    <message>
        <source>Step {number}: {title}</source>
        <translation>Schritt {number}: {title}</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>All the rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Mehr Hilfe</translation>
    </message>
    <message>
        <source>Join this computer&apos;s Wi-Fi, scan the code, type your name.</source>
        <translation>Geh ins WLAN dieses Computers, scanne den Code, gib deinen Namen ein.</translation>
    </message>
    <message>
        <source>Guests appear here as they join.</source>
        <translation>Wer dazukommt, erscheint hier.</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>This system has no voice for this language.</source>
        <translation>Dem System fehlt eine Stimme für diese Sprache.</translation>
    </message>
    <message>
        <source>This system has no voice for the cards&apos; language.</source>
        <translation>Dem System fehlt eine Stimme für die Sprache der Karten.</translation>
    </message>
    <message>
        <source>Says whose turn it is.</source>
        <translation>Sagt, wer dran ist.</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>Erste Zeile ist Kopfzeile</translation>
    </message>
    <message>
        <source>There is no header</source>
        <translation>Keine Kopfzeile</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle anhaken</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Spalte {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Zelle</numerusform>
            <numerusform>%n Zellen</numerusform>
        </translation>
    </message>
    <message>
        <source>To choose among these columns, paste them on the Packs screen.</source>
        <translation>Um unter diesen Spalten zu wählen, füge sie unter „Pakete“ ein.</translation>
    </message>
    <message>
        <source>Where are the terms?</source>
        <translation>Wo stehen die Begriffe?</translation>
    </message>
    <message>
        <source>Where are the themes?</source>
        <translation>Wo stehen die Themen?</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Left out: {parts}.</source>
        <translation>Ausgelassen: {parts}.</translation>
    </message>
    <message>
        <source>Finish!</source>
        <translation>Im Ziel!</translation>
    </message>
    <message>
        <source>Tiger!</source>
        <comment>an animal; the four should begin with different letters</comment>
        <translation>Tiger!</translation>
    </message>
    <message>
        <source>Penguin!</source>
        <comment>an animal; the four should begin with different letters</comment>
        <translation>Pinguin!</translation>
    </message>
    <message>
        <source>Camel!</source>
        <comment>an animal; the four should begin with different letters</comment>
        <translation>Kamel!</translation>
    </message>
    <message>
        <source>Bear!</source>
        <comment>an animal; the four should begin with different letters</comment>
        <translation>Bär!</translation>
    </message>
    <message>
        <source>In time!</source>
        <translation>Rechtzeitig!</translation>
    </message>
    <message>
        <source>Too late!</source>
        <translation>Zu spät!</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) at stake</source>
        <translation>
            <numerusform>Es geht um %n Reihe</numerusform>
            <numerusform>Es geht um %n Reihen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row(s)</source>
        <comment>under a number, in a small circle</comment>
        <translation>
            <numerusform>Reihe</numerusform>
            <numerusform>Reihen</numerusform>
        </translation>
    </message>
    <message>
        <source>The hidden time for one run.</source>
        <translation>Die verdeckte Zeit für einen Lauf.</translation>
    </message>
    <message>
        <source>Jokers each</source>
        <translation>Joker pro Person</translation>
    </message>
    <message>
        <source>Skip a letter, skip a card, or help a teammate.</source>
        <translation>Buchstabe auslassen, Thema tauschen oder im Team helfen.</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sanduhr</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n Sekunde</numerusform>
            <numerusform>%n Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Language of the deck</source>
        <translation>Sprache der Karten</translation>
    </message>
    <message>
        <source>Own packs</source>
        <translation>Eigene Pakete</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <translation>Alle für sich</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>Farbe wechseln</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>Teamname</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Extrazeit</translation>
    </message>
    <message>
        <source>+{seconds} s</source>
        <translation>+{seconds} s</translation>
    </message>
    <message>
        <source>Click a piece to turn it over</source>
        <translation>Klicke auf ein Teil, um es zu wenden</translation>
    </message>
    <message>
        <source>Swap the ends</source>
        <translation>Enden tauschen</translation>
    </message>
    <message>
        <source>Fresh letters</source>
        <translation>Neue Buchstaben</translation>
    </message>
    <message>
        <source>Practice run</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Watch the sand once. In the game it is covered.</source>
        <translation>Sieh dem Sand einmal zu. Im Spiel ist er verdeckt.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Mitspielende</translation>
    </message>
    <message>
        <source>Options and cards</source>
        <translation>Optionen und Karten</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Etwa %n Minute</numerusform>
            <numerusform>Etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Press harder for a wider line.

The right button and a pen&apos;s other end erase.</source>
        <translation>Mehr Druck, breitere Linie.

Rechte Maustaste und Stiftende radieren.</translation>
    </message>
    <message>
        <source>Closest call</source>
        <translation>Haarscharf</translation>
    </message>
    <message>
        <source>Best artist</source>
        <translation>Zeichentalent</translation>
    </message>
    <message>
        <source>Best explainer</source>
        <translation>Erklärtalent</translation>
    </message>
    <message>
        <source>Best mime</source>
        <translation>Pantomimetalent</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Wagemut</translation>
    </message>
    <message>
        <source>Most bumped</source>
        <translation>Oft geschubst</translation>
    </message>
    <message>
        <source>Great comeback</source>
        <translation>Aufholjagd</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Längster Lauf</translation>
    </message>
    <message>
        <source>Safe hands</source>
        <translation>Nummer sicher</translation>
    </message>
    <message>
        <source>One word too many</source>
        <translation>Ein Wort zu viel</translation>
    </message>
    <message>
        <source>“{term}”</source>
        <translation>„{term}“</translation>
    </message>
    <message>
        <source>{game}: won {wins} of {games}</source>
        <translation>{game}: {wins}/{games} Siege</translation>
    </message>
    <message>
        <source>In time</source>
        <translation>Rechtzeitig</translation>
    </message>
    <message>
        <source>Best at drawing</source>
        <translation>Stark im Zeichnen</translation>
    </message>
    <message>
        <source>Best at explaining</source>
        <translation>Stark im Erklären</translation>
    </message>
    <message>
        <source>Best at acting</source>
        <translation>Stark in Pantomime</translation>
    </message>
    <message>
        <source>The race, turn by turn</source>
        <translation>Das Rennen, Zug um Zug</translation>
    </message>
    <message numerus="yes">
        <source>%n bump(s)</source>
        <translation>
            <numerusform>%n Schubser</numerusform>
            <numerusform>%n Schubser</numerusform>
        </translation>
    </message>
    <message>
        <source>Success by mode and value</source>
        <translation>Erfolg nach Art und Wert</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>on the board</comment>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>{share}%</source>
        <translation>{share} %</translation>
    </message>
    <message>
        <source>Terms guessed</source>
        <translation>Erratene Begriffe</translation>
    </message>
    <message>
        <source>Seconds of sand left at Stop</source>
        <translation>Restsand beim Stopp in Sekunden</translation>
    </message>
    <message>
        <source>Rows run</source>
        <translation>Gelaufene Reihen</translation>
    </message>
    <message>
        <source>Too late: rows lost</source>
        <translation>Zu spät: verloren</translation>
    </message>
    <message>
        <source>In time: rows gained</source>
        <translation>Rechtzeitig: gewonnen</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Preise</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Erfolg</translation>
    </message>
    <message>
        <source>If the letters look wrong, choose another encoding.</source>
        <translation>Sehen die Buchstaben falsch aus, wähle eine andere Kodierung.</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>Oh nein!</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>to spare</source>
        <translation>übrig</translation>
    </message>
    <message>
        <source>too late</source>
        <translation>zu spät</translation>
    </message>
    <message numerus="yes">
        <source>row(s) at stake</source>
        <comment>under a number</comment>
        <translation>
            <numerusform>Reihe im Spiel</numerusform>
            <numerusform>Reihen im Spiel</numerusform>
        </translation>
    </message>
    <message>
        <source>{names}: beat row {row}!</source>
        <translation>{names}: Reihe {row} ist zu schlagen!</translation>
    </message>
    <message>
        <source>Row to beat: {row}</source>
        <translation>Zu schlagen: Reihe {row}</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stopps</translation>
    </message>
    <message>
        <source>Not saving: {reason}. You can play on.</source>
        <translation>Es wird nicht gespeichert: {reason}. Das Spiel kann weitergehen.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>{name} (left)</source>
        <comment>went home</comment>
        <translation>{name} (gegangen)</translation>
    </message>
    <message>
        <source>All evenings</source>
        <translation>Alle Abende</translation>
    </message>
    <message>
        <source>Finish a game, and its awards, charts and records will be here.</source>
        <translation>Nach dem ersten beendeten Spiel stehen hier Preise, Diagramme und Rekorde.</translation>
    </message>
    <message>
        <source>No winners yet</source>
        <translation>Noch keine Siege</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s), across all evenings</source>
        <translation>
            <numerusform>%n Person, über alle Abende</numerusform>
            <numerusform>%n Personen, über alle Abende</numerusform>
        </translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Verlauf löschen</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n Minute</numerusform>
            <numerusform>%n Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won by {names} in %n turn(s)</source>
        <translation>
            <numerusform>Sieg für {names} nach %n Zug</numerusform>
            <numerusform>Sieg für {names} nach %n Zügen</numerusform>
        </translation>
    </message>
    <message>
        <source>{game}: {names}, turn {turn}</source>
        <translation>{game}: {names}, Zug {turn}</translation>
    </message>
    <message>
        <source>That game cannot be opened</source>
        <translation>Dieses Spiel lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Stift</translation>
    </message>
    <message>
        <source>Sand timer</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Sand timer, covered</source>
        <translation>Sanduhr, verdeckt</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Under Windows Security › Firewall &amp; network protection › Allow an app through firewall, tick Private for {program}. This needs an administrator.</source>
        <translation>Hake unter Windows-Sicherheit › Firewall- &amp; Netzwerkschutz › Zugriff von App durch Firewall zulassen für {program} „Privat“ an. Das darf nur ein Administrator.</translation>
    </message>
    <message>
        <source>On Android, give the browser the permission Nearby devices. If Safari warns that the page is not secure, continue.</source>
        <translation>Gib dem Browser unter Android die Berechtigung „Geräte in der Nähe“. Warnt Safari, die Seite sei nicht sicher, fahre fort.</translation>
    </message>
    <message>
        <source>Earlier portrait</source>
        <translation>Früheres Porträt</translation>
    </message>
    <message>
        <source>bring back a pack that was recently deleted</source>
        <translation>ein kürzlich gelöschtes Paket zurückholen</translation>
    </message>
    <message>
        <source>Its name is taken, so it is back as “{name}”.</source>
        <translation>Der Name ist vergeben. Jetzt lautet er „{name}“.</translation>
    </message>
    <message>
        <source>For their phone, and the cards that they perform.</source>
        <translation>Für das eigene Handy und die eigenen Karten.</translation>
    </message>
    <message>
        <source>50% more time</source>
        <translation>50 % mehr Zeit</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Dieser Zug</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Spiel beenden</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts zurückzunehmen.</translation>
    </message>
    <message>
        <source>Pawn of {name}</source>
        <translation>Figur von {name}</translation>
    </message>
    <message>
        <source>Add some names first.</source>
        <translation>Gib zuerst Namen ein.</translation>
    </message>
    <message>
        <source>Someone without a name</source>
        <translation>Jemand ohne Namen</translation>
    </message>
    <message>
        <source>Change teams</source>
        <translation>Team wechseln</translation>
    </message>
    <message>
        <source>Change places</source>
        <translation>Platz tauschen</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>Aussetzen</translation>
    </message>
    <message>
        <source>Start a new team with…</source>
        <translation>Neues Team mit …</translation>
    </message>
    <message>
        <source>A team in {game} has {size} people at most, so the teams have changed.</source>
        <translation>Bei {game} hat ein Team höchstens {size} Personen, daher die neuen Teams.</translation>
    </message>
    <message>
        <source>{game} has {count} teams at most, so the teams have changed.</source>
        <translation>{game} hat höchstens {count} Teams, daher die neuen Teams.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>“{name}” exists and is not a partybox backup. Choose another name.</source>
        <translation>„{name}“ gibt es schon, und es ist keine partybox-Sicherung. Wähl einen anderen Namen.</translation>
    </message>
    <message>
        <source>That is no longer under Recently deleted.</source>
        <translation>Das liegt nicht mehr unter „Zuletzt gelöscht“.</translation>
    </message>
    <message>
        <source>Nothing was erased: {reason}.</source>
        <translation>Nichts wurde endgültig gelöscht: {reason}.</translation>
    </message>
    <message>
        <source>{name} is not on the guest list. Bring them back first.</source>
        <translation>{name} steht nicht auf der Gästeliste. Hol zuerst den Gast zurück.</translation>
    </message>
    <message>
        <source>No pack called “{name}” was deleted in the last {days} days.</source>
        <translation>In den letzten {days} Tagen wurde kein Paket namens „{name}“ gelöscht.</translation>
    </message>
    <message>
        <source>The saved data was damaged, and is back as it was on {date}. Later changes are lost. The old file is kept in {path}.</source>
        <translation>Die Daten waren beschädigt und sind wieder auf dem Stand vom {date}. Spätere Änderungen sind verloren. Die alte Datei liegt in {path}.</translation>
    </message>
    <message>
        <source>The saved data was damaged. Lost: changes after {date} to these: {what}. The old file is kept in {path}.</source>
        <translation>Die Daten waren beschädigt. Verloren sind Änderungen nach dem {date}, und zwar für: {what}. Die alte Datei liegt in {path}.</translation>
    </message>
    <message>
        <source>Damaged, and back as on {date}: {what}.</source>
        <translation>Beschädigt und wieder auf dem Stand vom {date}: {what}.</translation>
    </message>
    <message>
        <source>some recently deleted things</source>
        <translation>einiges zuletzt Gelöschte</translation>
    </message>
    <message>
        <source>The card is hidden. Hold P to read it.</source>
        <translation>Die Karte ist verdeckt. Halte P, um sie zu lesen.</translation>
    </message>
    <message>
        <source>No drawings left</source>
        <translation>Keine Zeichnungen mehr</translation>
    </message>
    <message>
        <source>Or save it for later</source>
        <translation>Oder für später speichern</translation>
    </message>
    <message>
        <source>Who may join</source>
        <translation>Wer dazukommen darf</translation>
    </message>
    <message>
        <source>Click a person or a team. Drag people to another team.</source>
        <translation>Klicke Personen oder Teams an. Zieh Leute in ein anderes Team.</translation>
    </message>
    <message>
        <source>The file with your games, drawings, packs and guests is missing. There is a backup of {date}.</source>
        <translation>Die Datei mit deinen Spielen, Zeichnungen, Paketen und Gästen fehlt. Es gibt eine Sicherung vom {date}.</translation>
    </message>
    <message>
        <source>Bring your data back?</source>
        <translation>Deine Daten zurückholen?</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Neu anfangen</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Drawing</source>
        <comment>in the gallery</comment>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Gast</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n beendetes Spiel</numerusform>
            <numerusform>%n beendete Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>List of cards shown</source>
        <translation>Liste gezeigter Karten</translation>
    </message>
    <message>
        <source>Recently deleted</source>
        <translation>Zuletzt gelöscht</translation>
    </message>
    <message>
        <source>Whatever you delete stays here for {days} days.</source>
        <translation>Was du löschst, bleibt {days} Tage lang hier.</translation>
    </message>
    <message>
        <source>Nothing has been deleted</source>
        <translation>Nichts wurde gelöscht</translation>
    </message>
    <message>
        <source>Will be erased when you leave this page</source>
        <translation>Wird endgültig gelöscht, wenn du die Seite verlässt</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>noch %n Tag</numerusform>
            <numerusform>noch %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Zurückgeholt</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Neuigkeiten</translation>
    </message>
    <message>
        <source>Fills the whole screen.</source>
        <translation>Füllt den ganzen Bildschirm.</translation>
    </message>
    <message>
        <source>Deleted: {kind} · {name}</source>
        <translation>Gelöscht: {kind} · {name}</translation>
    </message>
    <message>
        <source>partybox is already open. This is its window.</source>
        <translation>partybox ist schon offen. Dies ist sein Fenster.</translation>
    </message>
    <message>
        <source>Its window is already open, and has been called to the front.</source>
        <translation>Das Fenster ist schon offen und wurde nach vorn geholt.</translation>
    </message>
    <message>
        <source>Go on there, or give another folder with --data-dir.</source>
        <translation>Mach dort weiter, oder nenn mit --data-dir einen anderen Ordner.</translation>
    </message>
    <message>
        <source>partybox is already open with this data folder. Close it first.</source>
        <translation>partybox ist mit diesem Datenordner schon offen. Schließ es zuerst.</translation>
    </message>
    <message>
        <source>This turn has been played, so it cannot be skipped.</source>
        <translation>Dieser Zug ist schon gespielt und lässt sich nicht mehr überspringen.</translation>
    </message>
    <message>
        <source>Back to the last game</source>
        <translation>Zurück zum letzten Spiel</translation>
    </message>
    <message>
        <source>Nobody wins</source>
        <translation>Niemand gewinnt</translation>
    </message>
    <message>
        <source>{name} has the shared phone.</source>
        <translation>{name} hat das gemeinsame Handy.</translation>
    </message>
    <message>
        <source>A phone has joined as {name}.</source>
        <translation>Ein Handy ist als {name} beigetreten.</translation>
    </message>
    <message>
        <source>The shared phone has joined.</source>
        <translation>Das gemeinsame Handy ist beigetreten.</translation>
    </message>
    <message>
        <source>No connection. You can still tap Stop.</source>
        <translation>Keine Verbindung. Stopp geht trotzdem.</translation>
    </message>
    <message>
        <source>No shared phone</source>
        <translation>Kein gemeinsames Handy</translation>
    </message>
    <message>
        <source>Allow a shared phone</source>
        <translation>Gemeinsames Handy erlauben</translation>
    </message>
    <message>
        <source>Also counts: {names}</source>
        <translation>Gilt auch: {names}</translation>
    </message>
    <message>
        <source>Past turns stay with {name}.</source>
        <translation>Frühere Züge bleiben bei {name}.</translation>
    </message>
    <message>
        <source>{old} is now {new}</source>
        <translation>{old} ist jetzt {new}</translation>
    </message>
    <message>
        <source>Merged guest</source>
        <translation>Zusammengeführter Gast</translation>
    </message>
    <message>
        <source>Your own terms have all come up. On with the built-in ones!</source>
        <translation>Die eigenen Begriffe waren alle dran. Weiter mit den mitgelieferten!</translation>
    </message>
    <message>
        <source>Own terms</source>
        <translation>Eigene Begriffe</translation>
    </message>
    <message>
        <source>From the pack “{name}”.</source>
        <translation>Aus dem Paket „{name}“.</translation>
    </message>
    <message>
        <source>Your own themes have all come up. On with the built-in ones!</source>
        <translation>Die eigenen Themen waren alle dran. Weiter mit den mitgelieferten!</translation>
    </message>
    <message>
        <source>Own themes</source>
        <translation>Eigene Themen</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>Ab und zu</translation>
    </message>
    <message>
        <source>Every other turn</source>
        <translation>Jeden zweiten Zug</translation>
    </message>
    <message>
        <source>First</source>
        <comment>own cards come before the others</comment>
        <translation>Zuerst</translation>
    </message>
    <message>
        <source>Play this pack</source>
        <translation>Dieses Paket spielen</translation>
    </message>
    <message>
        <source>“{name}” is saved.</source>
        <translation>„{name}“ ist gespeichert.</translation>
    </message>
    <message>
        <source>Start my run</source>
        <translation>Meinen Lauf starten</translation>
    </message>
    <message>
        <source>No camera? Open {address} and type {code}</source>
        <translation>Keine Kamera? Öffne {address} und gib {code} ein</translation>
    </message>
    <message>
        <source>Give the remote to…</source>
        <translation>Fernbedienung geben an …</translation>
    </message>
    <message>
        <source>Send a phone away</source>
        <translation>Ein Handy wegschicken</translation>
    </message>
    <message>
        <source>Let sent-away phones join</source>
        <translation>Weggeschickte Handys zulassen</translation>
    </message>
    <message>
        <source>Trust this phone</source>
        <translation>Diesem Handy vertrauen</translation>
    </message>
    <message>
        <source>{name} has a portrait. Ask the host to trust this phone.</source>
        <translation>{name} hat schon ein Porträt. Bitte die Spielleitung, diesem Handy zu vertrauen.</translation>
    </message>
    <message>
        <source>{name} is back on their first phone.</source>
        <translation>{name} ist wieder am ersten Handy.</translation>
    </message>
    <message>
        <source>Shared: {name}</source>
        <translation>Gemeinsam: {name}</translation>
    </message>
    <message>
        <source>That is not the code. Look again.</source>
        <translation>Das ist nicht der Code. Schau noch mal hin.</translation>
    </message>
    <message>
        <source>Too many tries. Wait a minute, or scan the code.</source>
        <translation>Zu viele Versuche. Warte eine Minute, oder scanne den Code.</translation>
    </message>
    <message>
        <source>Type the letters from the big screen</source>
        <translation>Tippe die Buchstaben vom großen Bildschirm ein</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>Deinen Namen ändern</translation>
    </message>
    <message>
        <source>{old} is now called {new}.</source>
        <translation>{old} heißt jetzt {new}.</translation>
    </message>
    <message>
        <source>You keep your team, your points and your terms.</source>
        <translation>Dein Team, deine Punkte und deine Begriffe bleiben.</translation>
    </message>
    <message>
        <source>To read the terms from your other phone, ask the host to trust this one.</source>
        <translation>Um die Begriffe von deinem anderen Handy zu lesen, bitte die Spielleitung, diesem zu vertrauen.</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Take it out of the hat</source>
        <translation>Aus dem Hut nehmen</translation>
    </message>
    <message>
        <source>The name {name} is taken. Tap it if it is you, or add an initial.</source>
        <translation>{name} gibt es schon. Tippe auf den Namen, wenn du das bist, oder häng einen Buchstaben an.</translation>
    </message>
    <message>
        <source>If that was a mistake, the host can let it join again.</source>
        <translation>War das ein Versehen, kann die Spielleitung es wieder zulassen.</translation>
    </message>
    <message>
        <source>The host has sent this phone away</source>
        <translation>Die Spielleitung hat dieses Handy weggeschickt</translation>
    </message>
    <message>
        <source>Use this computer&apos;s Wi-Fi.</source>
        <translation>Geh ins WLAN dieses Computers.</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Kinder</translation>
    </message>
    <message>
        <source>Who is a child? They get easier cards and more time.</source>
        <translation>Wer ist ein Kind? Kinder bekommen leichtere Karten und mehr Zeit.</translation>
    </message>
    <message>
        <source>Go to a day</source>
        <translation>Tag wählen</translation>
    </message>
    <message>
        <source>Ready, {name}? Start the sand.</source>
        <translation>Bereit, {name}? Starte die Sanduhr.</translation>
    </message>
    <message>
        <source>{name}, pick your term</source>
        <translation>{name}, wähle deinen Begriff</translation>
    </message>
    <message>
        <source>Opponents who have not seen the term may hold the card to read it.</source>
        <translation>Gegner, die den Begriff noch nicht kennen, dürfen die Karte halten und ihn lesen.</translation>
    </message>
    <message>
        <source>Give the verdict as soon as the term is guessed. The timer stops at a click.</source>
        <translation>Gib das Urteil ab, sobald der Begriff erraten ist. Ein Klick auf die Sanduhr hält sie an.</translation>
    </message>
    <message>
        <source>{name} took the last move back.</source>
        <translation>{name} hat die letzte Aktion rückgängig gemacht.</translation>
    </message>
    <message>
        <source>{name} made the move again.</source>
        <translation>{name} hat die Aktion wiederholt.</translation>
    </message>
    <message>
        <source>Step to {letter} ({how_far})</source>
        <translation>Schritt auf {letter} ({how_far})</translation>
    </message>
    <message>
        <source>{name} played a joker to skip a letter.</source>
        <translation>{name} lässt mit einem Joker einen Buchstaben aus.</translation>
    </message>
    <message>
        <source>{name} took the joker back.</source>
        <translation>{name} hat den Joker zurückgenommen.</translation>
    </message>
    <message>
        <source>{name} played a joker for another theme.</source>
        <translation>{name} tauscht mit einem Joker das Thema.</translation>
    </message>
    <message>
        <source>{name} played a joker to help.</source>
        <translation>{name} hilft mit einem Joker aus.</translation>
    </message>
    <message>
        <source>For each word, click or type its first letter. The small letters lead sideways.</source>
        <translation>Klicke oder tippe bei jedem Wort den Anfangsbuchstaben. Die kleinen führen seitwärts.</translation>
    </message>
    <message>
        <source>A relay: {names} take turns, one word each.</source>
        <translation>Eine Staffel: {names} sagen abwechselnd je ein Wort.</translation>
    </message>
    <message>
        <source>Last round! Row to beat: {row}. Still to play: {names}.</source>
        <translation>Letzte Runde! Zu schlagen: Reihe {row}. Noch dran: {names}.</translation>
    </message>
    <message>
        <source>Six terms. Choose one, and remember its number.</source>
        <translation>Sechs Begriffe. Such dir einen aus und merk dir die Nummer.</translation>
    </message>
    <message>
        <source>Term {number}</source>
        <translation>Begriff {number}</translation>
    </message>
    <message>
        <source>Hold Enter, or OK on a remote</source>
        <translation>Halte Enter oder OK auf der Fernbedienung</translation>
    </message>
    <message>
        <source>2nd place</source>
        <translation>2. Platz</translation>
    </message>
    <message>
        <source>3rd place</source>
        <translation>3. Platz</translation>
    </message>
    <message>
        <source>4th place</source>
        <translation>4. Platz</translation>
    </message>
    <message>
        <source>5th place</source>
        <translation>5. Platz</translation>
    </message>
    <message>
        <source>6th place</source>
        <translation>6. Platz</translation>
    </message>
    <message>
        <source>OK</source>
        <comment>key</comment>
        <translation>OK</translation>
    </message>
    <message>
        <source>--hare needs --team or --players</source>
        <translation>--hare braucht --team oder --players</translation>
    </message>
    <message>
        <source>race the Hare, at this pace</source>
        <translation>gegen den Hasen spielen, in diesem Tempo</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <comment>before the sound i</comment>
        <translation>{others} und {last}</translation>
    </message>
    <message numerus="yes">
        <source>%n term(s) in a row</source>
        <translation>
            <numerusform>%n Begriff in Folge</numerusform>
            <numerusform>%n Begriffe in Folge</numerusform>
        </translation>
    </message>
    <message>
        <source>Only two? Race the Hare</source>
        <translation>Nur zu zweit? Gegen den Hasen!</translation>
    </message>
    <message>
        <source>Share one pawn and perform in turn. The Hare moves by itself, or naps.</source>
        <translation>Beide teilen sich eine Figur und wechseln sich ab. Der Hase zieht von selbst oder döst.</translation>
    </message>
    <message>
        <source>The Hare is up next. If the verdict was wrong, undo it.</source>
        <translation>Jetzt kommt der Hase. War das Urteil falsch, mach es rückgängig.</translation>
    </message>
    <message>
        <source>Activity is for 2 to 16 players.</source>
        <translation>Activity ist für 2 bis 16 Personen.</translation>
    </message>
    <message>
        <source>Against the Hare, everyone shares one pawn.</source>
        <translation>Gegen den Hasen teilen sich alle eine Figur.</translation>
    </message>
    <message>
        <source>The Hare will not hear of it.</source>
        <translation>Davon will der Hase nichts wissen.</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>the Hare&apos;s pace</comment>
        <translation>Gemütlich</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>the Hare&apos;s pace</comment>
        <translation>Munter</translation>
    </message>
    <message>
        <source>Swift</source>
        <comment>the Hare&apos;s pace</comment>
        <translation>Flink</translation>
    </message>
    <message>
        <source>Slow Hare</source>
        <translation>Gemütlicher Hase</translation>
    </message>
    <message>
        <source>Steady Hare</source>
        <translation>Munterer Hase</translation>
    </message>
    <message>
        <source>Swift Hare</source>
        <translation>Flinker Hase</translation>
    </message>
    <message>
        <source>The Hare limbers up…</source>
        <translation>Der Hase lockert die Läufe …</translation>
    </message>
    <message numerus="yes">
        <source>The Hare hops %n ahead.</source>
        <translation>
            <numerusform>Der Hase hoppelt %n vor.</numerusform>
            <numerusform>Der Hase hoppelt %n vor.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Hare hops %n ahead and bumps you back.</source>
        <translation>
            <numerusform>Der Hase hoppelt %n vor und schubst die Figur dort zurück.</numerusform>
            <numerusform>Der Hase hoppelt %n vor und schubst die Figur dort zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Hare takes a nap.</source>
        <translation>Der Hase macht ein Nickerchen.</translation>
    </message>
    <message>
        <source>The Hare stops too late and falls back.</source>
        <translation>Der Hase stoppt zu spät und muss zurück.</translation>
    </message>
    <message>
        <source>Zzz… five more minutes…</source>
        <translation>Chrr … noch fünf Minuten …</translation>
    </message>
    <message>
        <source>Wake me when it gets difficult.</source>
        <translation>Bitte wecken, wenn es spannend wird.</translation>
    </message>
    <message>
        <source>I am only resting my ears.</source>
        <translation>Ich ruhe nur die Löffel aus.</translation>
    </message>
    <message>
        <source>Zzz… carrot cake… zzz…</source>
        <translation>Chrr … Möhrenkuchen … chrr …</translation>
    </message>
    <message>
        <source>That sand is rigged!</source>
        <translation>Die Sanduhr ist gezinkt!</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Mein Name ist Hase, ich weiß von nichts.</translation>
    </message>
    <message>
        <source>I tripped over my own ears.</source>
        <translation>Über die eigenen Löffel gestolpert.</translation>
    </message>
    <message>
        <source>Oh, were you standing there?</source>
        <translation>Ach, da stand schon wer?</translation>
    </message>
    <message>
        <source>Mind the tail!</source>
        <translation>Vorsicht, Puschel!</translation>
    </message>
    <message>
        <source>My space now.</source>
        <translation>Weggegangen, Platz vergangen.</translation>
    </message>
    <message>
        <source>Lovely view from up here!</source>
        <translation>Herrliche Aussicht hier vorn!</translation>
    </message>
    <message>
        <source>Are you part tortoise?</source>
        <translation>Schnecken in der Verwandtschaft?</translation>
    </message>
    <message>
        <source>I will send you a postcard.</source>
        <translation>Ich schicke eine Postkarte.</translation>
    </message>
    <message>
        <source>Take your time. I did.</source>
        <translation>So läuft der Hase!</translation>
    </message>
    <message>
        <source>And that was on one leg.</source>
        <translation>Und das auf einem Bein.</translation>
    </message>
    <message>
        <source>Shall I wait? No? Good.</source>
        <translation>Soll ich warten? Nein? Gut.</translation>
    </message>
    <message>
        <source>I am letting you lead.</source>
        <translation>Den Vorsprung schenke ich her.</translation>
    </message>
    <message>
        <source>Just warming up!</source>
        <translation>Ich laufe mich nur warm!</translation>
    </message>
    <message>
        <source>Do not look behind you.</source>
        <translation>Bloß nicht umdrehen.</translation>
    </message>
    <message>
        <source>Enjoy it while it lasts.</source>
        <translation>Wer zuletzt hoppelt …</translation>
    </message>
    <message>
        <source>All part of my plan.</source>
        <translation>Alles Teil meines Plans.</translation>
    </message>
    <message>
        <source>The Hare joins in.</source>
        <translation>Der Hase spielt mit.</translation>
    </message>
    <message>
        <source>The Hare goes home.</source>
        <translation>Der Hase geht heim.</translation>
    </message>
    <message>
        <source>No more teams.</source>
        <translation>Keine Teams mehr.</translation>
    </message>
    <message>
        <source>On your own? Race the Hare</source>
        <translation>Allein? Spiel gegen den Hasen</translation>
    </message>
    <message>
        <source>You are your own Keeper. The Hare runs by itself, or naps.</source>
        <translation>Die Sanduhr hütest du selbst. Der Hase läuft von allein oder döst.</translation>
    </message>
    <message>
        <source>No lit space has the first letter of “{word}”.</source>
        <translation>Kein leuchtendes Feld hat den Anfangsbuchstaben von „{word}“.</translation>
    </message>
    <message>
        <source>You have used “{word}” in this run.</source>
        <translation>„{word}“ gab es in diesem Lauf schon.</translation>
    </message>
    <message>
        <source>{name} struck out “{what}”.</source>
        <translation>{name} hat „{what}“ gestrichen.</translation>
    </message>
    <message>
        <source>Say them and press their letters, or type them in full.</source>
        <translation>Sagen und den Buchstaben drücken, oder ganz eintippen.</translation>
    </message>
    <message>
        <source>Spoken</source>
        <translation>Gesprochen</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Getippt</translation>
    </message>
    <message>
        <source>Undo striking out</source>
        <translation>Streichen rückgängig</translation>
    </message>
    <message>
        <source>Click a lit letter or type it. Press Space before the hidden sand runs out.</source>
        <translation>Klicke oder tippe einen leuchtenden Buchstaben. Drücke die Leertaste, bevor der Sand durch ist.</translation>
    </message>
    <message>
        <source>Pronto is for 2 to 6 players or teams, of which one may be the Hare.</source>
        <translation>Pronto ist für 2 bis 6 Personen oder Teams, den Hasen mitgezählt.</translation>
    </message>
    <message>
        <source>{speaker}, turn the timer when you are ready</source>
        <translation>{speaker}, dreh die Sanduhr um, wenn du so weit bist</translation>
    </message>
    <message>
        <source>{speaker}, go! Type a word for a lit letter.</source>
        <translation>{speaker}, los! Tipp ein Wort zu einem Buchstaben.</translation>
    </message>
    <message>
        <source>{speaker}, go! Say a word and press its letter.</source>
        <translation>{speaker}, los! Sag ein Wort und drück den Buchstaben.</translation>
    </message>
    <message>
        <source>Strike out a word, and the pawn goes back to before it.</source>
        <translation>Wird ein Wort gestrichen, geht die Figur auf das Feld davor zurück.</translation>
    </message>
    <message>
        <source>“I did not even hurry.”</source>
        <translation>„Ich habe mich nicht mal beeilt.“</translation>
    </message>
    <message>
        <source>“Same time tomorrow?”</source>
        <translation>„Morgen um dieselbe Zeit?“</translation>
    </message>
    <message>
        <source>Most modest</source>
        <translation>Am bescheidensten</translation>
    </message>
    <message numerus="yes">
        <source>Beat the Hare in %n turn(s)</source>
        <translation>
            <numerusform>Den Hasen in %n Zug geschlagen</numerusform>
            <numerusform>Den Hasen in %n Zügen geschlagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Personal best</source>
        <translation>Bestleistung</translation>
    </message>
    <message>
        <source>The Hare does not play this game.</source>
        <translation>Bei diesem Spiel macht der Hase nicht mit.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Race the Hare</source>
        <translation>Gegen den Hasen</translation>
    </message>
    <message>
        <source>Go on against the Hare</source>
        <translation>Gegen den Hasen weiterspielen</translation>
    </message>
    <message>
        <source>It starts level with the last pawn.</source>
        <translation>Er startet auf Höhe der letzten Figur.</translation>
    </message>
    <message>
        <source>Next: {hare}</source>
        <translation>Weiter: {hare}</translation>
    </message>
    <message>
        <source>You are too few to play without it.</source>
        <translation>Ohne ihn wären es zu wenige.</translation>
    </message>
    <message>
        <source>Send the Hare home</source>
        <translation>Den Hasen heimschicken</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>{names} win the evening</source>
        <translation>{names} gewinnen den Abend</translation>
    </message>
    <message>
        <source>The Hare</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Click the winner.</source>
        <translation>Klickt die beste an.</translation>
    </message>
    <message>
        <source>1 to 18 players</source>
        <translation>1 bis 18 Personen</translation>
    </message>
    <message>
        <source>Your word, then Enter</source>
        <translation>Dein Wort, dann Enter</translation>
    </message>
    <message>
        <source>Fewest turns to win</source>
        <translation>Wenigste Züge zum Sieg</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Your races against the Hare</source>
        <translation>Deine Rennen gegen den Hasen</translation>
    </message>
    <message>
        <source>Race</source>
        <comment>against the Hare</comment>
        <translation>Rennen</translation>
    </message>
    <message>
        <source>Turns taken</source>
        <translation>Benötigte Züge</translation>
    </message>
    <message>
        <source>2 to 16 players</source>
        <translation>2 bis 16 Personen</translation>
    </message>
    <message>
        <source>Catch me if you can!</source>
        <translation>Mich fängt keiner!</translation>
    </message>
    <message>
        <source>Goes last</source>
        <translation>Zieht zuletzt</translation>
    </message>
    <message>
        <source>Left and Right change it. Enter keeps it.</source>
        <translation>Links und Rechts ändern den Wert. Enter behält ihn.</translation>
    </message>
    <message>
        <source>At the start, any of the six terms will do. Read them, and pick one by its number.</source>
        <translation>Am Start ist jeder der sechs Begriffe erlaubt. Lies sie und wähle einen mit seiner Nummer.</translation>
    </message>
    <message>
        <source>The pack is small, so some terms come up in another mode or level.</source>
        <translation>Das Paket ist klein, deshalb kommen manche Begriffe in einer anderen Art oder Stufe dran.</translation>
    </message>
    <message>
        <source>{name} picked stack {what}.</source>
        <translation>{name} hat Stapel {what} gewählt.</translation>
    </message>
    <message>
        <source>Undo restart</source>
        <translation>Neustart rückgängig</translation>
    </message>
    <message>
        <source>This card was dealt before you joined. You get the next one.</source>
        <translation>Diese Karte war schon ausgeteilt, als du dazukamst. Die nächste bekommst du.</translation>
    </message>
    <message>
        <source>{name} took this term out for good.</source>
        <translation>{name} hat den Begriff aussortiert.</translation>
    </message>
    <message>
        <source>The timer stops while {name} looks at the card.</source>
        <translation>Die Sanduhr steht, solange {name} auf die Karte schaut.</translation>
    </message>
    <message>
        <source>Read along, but don&apos;t tell. You decide if they got it.</source>
        <translation>Lies mit, aber verrate nichts. Du entscheidest, ob es erraten ist.</translation>
    </message>
    <message>
        <source>A chime tells the others when to look again. Then start the sand.</source>
        <translation>Ein Ton sagt den anderen, wann sie wieder hinsehen dürfen. Starte dann die Sanduhr.</translation>
    </message>
    <message>
        <source>The performer and the first to guess it both move.</source>
        <translation>Wer darstellt und wer es zuerst errät: Beide ziehen vor.</translation>
    </message>
    <message>
        <source>Own team gets it: 6 spaces. A rival gets it: 4 for them, 2 for the performer.</source>
        <translation>Errät es das eigene Team: 6 Felder. Sind Gegner schneller: 4 für sie, 2 fürs eigene Team.</translation>
    </message>
    <message>
        <source>Waiting for {teams} to say if it counts.</source>
        <translation>Warte auf das Urteil von: {teams}.</translation>
    </message>
    <message>
        <source>That bumps {teams} back one space.</source>
        <translation>Geschubst! Ein Feld zurück für {teams}.</translation>
    </message>
    <message>
        <source>With three players, nobody is bumped.</source>
        <translation>Zu dritt wird nie geschubst.</translation>
    </message>
    <message>
        <source>You have {limit} terms in the hat. That is the limit.</source>
        <translation>Du hast schon {limit} Begriffe im Hut. Mehr geht nicht.</translation>
    </message>
    <message>
        <source>The pack is small, so green and red themes are mixed.</source>
        <translation>Das Paket ist klein, deshalb werden grüne und rote Themen gemischt.</translation>
    </message>
    <message>
        <source>Let the youngest go first.</source>
        <translation>Wer am jüngsten ist, beginnt.</translation>
    </message>
    <message>
        <source>Cross the finish line</source>
        <translation>Lauf über die Ziellinie</translation>
    </message>
    <message>
        <source>{name} took this theme out for good.</source>
        <translation>{name} hat das Thema aussortiert.</translation>
    </message>
    <message>
        <source>{rows} rows per run</source>
        <translation>{rows} Reihen pro Lauf</translation>
    </message>
    <message>
        <source>{speaker} skips a letter: no word needed</source>
        <translation>{speaker} lässt einen Buchstaben aus: kein Wort nötig</translation>
    </message>
    <message>
        <source>A turn cannot end on a skipped letter. Step on, or the pawn steps back.</source>
        <translation>Auf dem ausgelassenen Buchstaben darf die Figur nicht bleiben. Zieh weiter, sonst geht sie zurück.</translation>
    </message>
    <message>
        <source>{name} has no jokers left.</source>
        <translation>{name} hat keinen Joker mehr.</translation>
    </message>
    <message>
        <source>Only {name} can skip now. With your joker, you can answer for them.</source>
        <translation>Auslassen und tauschen kann jetzt nur {name}. Mit deinem Joker kannst du einspringen.</translation>
    </message>
    <message>
        <source>How fast the Hare is.</source>
        <translation>Wie schnell der Hase ist.</translation>
    </message>
    <message>
        <source>How often. None comes twice.</source>
        <translation>Wie oft. Nichts kommt doppelt.</translation>
    </message>
    <message>
        <source>Choose the help</source>
        <translation>Hilfen wählen</translation>
    </message>
    <message>
        <source>Lets their phone run the game.</source>
        <translation>Dieses Handy steuert das Spiel.</translation>
    </message>
    <message>
        <source>Everyone gets the same number of turns. Then whoever is ahead wins.</source>
        <translation>Alle sind gleich oft dran. Dann gewinnt, wer vorn steht.</translation>
    </message>
    <message>
        <source>Whoever is ahead wins.</source>
        <translation>Wer vorn steht, gewinnt.</translation>
    </message>
    <message>
        <source>{name} is playing right now.</source>
        <translation>{name} spielt gerade mit.</translation>
    </message>
    <message>
        <source>Play earlier</source>
        <translation>Früher drankommen</translation>
    </message>
    <message>
        <source>Replace with…</source>
        <translation>Ersetzen durch …</translation>
    </message>
    <message>
        <source>The new team starts level with the last pawn, and plays last.</source>
        <translation>Es startet bei der letzten Figur und ist zuletzt dran.</translation>
    </message>
    <message>
        <source>Let newcomers join</source>
        <translation>Neue zulassen</translation>
    </message>
    <message>
        <source>The names, portraits and terms that it added are removed too.</source>
        <translation>Namen, Porträts und Begriffe von diesem Handy werden auch entfernt.</translation>
    </message>
    <message>
        <source>This phone can then change their portrait and read their terms.</source>
        <translation>Dieses Handy darf dann das Porträt ändern und die Begriffe lesen.</translation>
    </message>
    <message>
        <source>The earlier phone of {name}</source>
        <translation>Das frühere Handy von {name}</translation>
    </message>
    <message>
        <source>Also removes: {names}</source>
        <translation>Entfernt auch: {names}</translation>
    </message>
    <message>
        <source>Nobody new can join just now. Ask the host to let you in.</source>
        <translation>Gerade kann niemand dazukommen. Bitte die Spielleitung, dich hereinzulassen.</translation>
    </message>
    <message>
        <source>The list is full: {limit} guests at most. The host can delete some.</source>
        <translation>Die Liste ist voll: höchstens {limit} Gäste. Die Spielleitung kann welche löschen.</translation>
    </message>
    <message>
        <source>These two are both in an unfinished game. End it first.</source>
        <translation>Die beiden spielen im selben angefangenen Spiel mit. Beende es zuerst.</translation>
    </message>
    <message>
        <source>It takes two, so a second player is added for you.</source>
        <translation>Es geht erst ab zwei, deshalb kommt eine zweite Person dazu.</translation>
    </message>
    <message>
        <source>Another phone is now playing as {name}.</source>
        <translation>Ein anderes Handy spielt jetzt als {name}.</translation>
    </message>
    <message>
        <source>{name} has a phone already. Add an initial, or ask the host to disconnect it.</source>
        <translation>{name} hat schon ein Handy. Häng einen Buchstaben an oder bitte die Spielleitung, es zu trennen.</translation>
    </message>
    <message>
        <source>Play on this phone again</source>
        <translation>Wieder hier mitspielen</translation>
    </message>
    <message>
        <source>Pass it round to those who have no phone</source>
        <translation>Zum Herumreichen, für alle ohne Handy</translation>
    </message>
    <message>
        <source>This link no longer works</source>
        <translation>Dieser Link gilt nicht mehr</translation>
    </message>
    <message>
        <source>To peek, hold P or click and hold here</source>
        <translation>Zum Lesen: P oder Maustaste halten</translation>
    </message>
    <message>
        <source>Move people by dragging, or with {key}+arrows.</source>
        <translation>Verschiebe Namen mit der Maus oder {key}+Pfeil.</translation>
    </message>
    <message>
        <source>Delete guest</source>
        <translation>Gast löschen</translation>
    </message>
    <message>
        <source>Use the hat</source>
        <translation>Mit Hut spielen</translation>
    </message>
    <message>
        <source>Leave it blank to use the ready-made face.</source>
        <translation>Bleibt das Blatt leer, gibt es das Standardgesicht.</translation>
    </message>
    <message>
        <source>Points: {win} for a win, {second} for second place unless that is last.</source>
        <translation>Punkte: {win} für den Sieg, {second} für Platz zwei, außer er ist der letzte.</translation>
    </message>
    <message>
        <source>Scan it. No Wi-Fi needed.</source>
        <translation>Scannen, ganz ohne WLAN.</translation>
    </message>
    <message>
        <source>List of “Never again” cards</source>
        <translation>Liste aussortierter Karten</translation>
    </message>
    <message>
        <source>Disconnect the phone of {name}</source>
        <translation>Handy von {name} trennen</translation>
    </message>
    <message>
        <source>You can always play without phones. Press {key} for more help.</source>
        <translation>Es geht immer auch ohne Handys. Mehr Hilfe bekommst du mit {key}.</translation>
    </message>
    <message>
        <source>offline for now</source>
        <translation>gerade offline</translation>
    </message>
    <message>
        <source>For the menus, not the cards.</source>
        <translation>Für die Menüs, nicht die Karten.</translation>
    </message>
    <message>
        <source>You miss nothing without it.</source>
        <translation>Auch ohne Ton verpasst du nichts.</translation>
    </message>
    <message>
        <source>How loud the sounds are.</source>
        <translation>Wie laut die Töne sind.</translation>
    </message>
    <message>
        <source>Turns animations off.</source>
        <translation>Schaltet Animationen aus.</translation>
    </message>
    <message>
        <source>Game screen</source>
        <translation>Spiel zeigen auf</translation>
    </message>
    <message>
        <source>Card screen</source>
        <translation>Karte zeigen auf</translation>
    </message>
    <message>
        <source>Tick one or more. Modes and levels are picked up automatically.</source>
        <translation>Hake eine oder mehrere an. Arten und Stufen werden automatisch erkannt.</translation>
    </message>
    <message>
        <source>One term per line. Commas are fine. It can come up in any mode and level.</source>
        <translation>Ein Begriff pro Zeile, Kommas sind erlaubt. Er kann in jeder Art und Stufe drankommen.</translation>
    </message>
    <message>
        <source>A bar between two themes makes a double theme, which is always red.</source>
        <translation>Ein senkrechter Strich zwischen zwei Themen ergibt ein Doppelthema. Es ist immer rot.</translation>
    </message>
    <message>
        <source>Kind of list</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Already seen. New terms and themes are dealt first.</source>
        <translation>Schon gesehen. Neue Begriffe und Themen kommen zuerst dran.</translation>
    </message>
    <message>
        <source>Mark as new</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Taken out with “Never again”, and no longer dealt.</source>
        <translation>Mit „Nie wieder“ aussortiert und nicht mehr im Spiel.</translation>
    </message>
    <message>
        <source>How far each run went, and how close it was</source>
        <translation>Wie weit jeder Lauf ging und wie knapp es war</translation>
    </message>
    <message>
        <source>Keep holding while the others look away…</source>
        <translation>Weiter halten, bis die anderen wegschauen …</translation>
    </message>
    <message>
        <source>so far: {percent}% guessed</source>
        <translation>bisher {percent} % erraten</translation>
    </message>
    <message>
        <source>{own} spaces, or {other} for a rival!</source>
        <translation>{own} Felder, für Gegner {other}!</translation>
    </message>
    <message>
        <source>Also rules, phones and settings</source>
        <translation>Auch Regeln, Handys und Einstellungen</translation>
    </message>
    <message>
        <source>Your row: {row}.</source>
        <translation>Deine Reihe: {row}.</translation>
    </message>
    <message>
        <source>No evenings yet</source>
        <translation>Noch keine Abende</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n Gast</numerusform>
            <numerusform>%n Gäste</numerusform>
        </translation>
    </message>
    <message>
        <source>Our drawings</source>
        <translation>Unsere Zeichnungen</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s) in the lead</source>
        <translation>
            <numerusform>%n Gast liegt vorn</numerusform>
            <numerusform>%n Gäste liegen vorn</numerusform>
        </translation>
    </message>
    <message>
        <source>In the lead: {names}</source>
        <translation>In Führung: {names}</translation>
    </message>
    <message>
        <source>Tonight&apos;s poster</source>
        <translation>Das Poster des Abends</translation>
    </message>
    <message>
        <source>Drawn by {artist}</source>
        <translation>Gezeichnet von {artist}</translation>
    </message>
    <message>
        <source>“{term}” by {artist}</source>
        <translation>„{term}“ von {artist}</translation>
    </message>
    <message numerus="yes">
        <source>%n drawing(s) share the prize.</source>
        <translation>
            <numerusform>%n Zeichnung gewinnt den Preis.</numerusform>
            <numerusform>%n Zeichnungen teilen sich den Preis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best drawing: {drawings}</source>
        <translation>Beste Zeichnung: {drawings}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>Am Zug</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Zwischenstand</translation>
    </message>
    <message>
        <source>Take it home</source>
        <translation>Zum Mitnehmen</translation>
    </message>
    <message>
        <source>Tap Save, or hold a picture to add it to your photos.</source>
        <translation>Tippe auf „Speichern“ oder halte ein Bild gedrückt, um es in deinen Fotos zu sichern.</translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Abende</translation>
    </message>
    <message>
        <source>Save the poster</source>
        <translation>Poster speichern</translation>
    </message>
    <message>
        <source>The evening&apos;s points</source>
        <translation>Die Punkte des Abends</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weitere</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Send it away</source>
        <translation>Wegschicken</translation>
    </message>
    <message>
        <source>Fastest turn</source>
        <translation>Schnellster Zug</translation>
    </message>
    <message>
        <source>No pawn has scored yet, so this game does not count.</source>
        <translation>Noch hat keine Figur gepunktet, also zählt dieses Spiel nicht.</translation>
    </message>
    <message>
        <source>Nothing was replaced, since this would be a backup of next to nothing.</source>
        <translation>Es wurde nichts ersetzt, denn diese Sicherung wäre so gut wie leer.</translation>
    </message>
    <message>
        <source>Your data file is missing. Start partybox to restore its automatic backup.</source>
        <translation>Deine Datendatei fehlt. Starte partybox, um die automatische Sicherung wiederherzustellen.</translation>
    </message>
    <message>
        <source>Enter presses the ringed button. Up leads back to the letters.</source>
        <translation>Enter drückt den umrandeten Knopf. Hoch führt zurück zu den Buchstaben.</translation>
    </message>
    <message>
        <source>Up steps ahead, Left and Right sideways.</source>
        <translation>Hoch geht vor, Links und Rechts seitwärts.</translation>
    </message>
    <message>
        <source>Up takes the ringed letter, Left and Right move the ring.</source>
        <translation>Hoch nimmt den umrandeten Buchstaben, Links und Rechts wählen.</translation>
    </message>
    <message>
        <source>Down steps back. Enter is Stop.</source>
        <translation>Runter geht zurück. Enter ist Stopp.</translation>
    </message>
    <message>
        <source>Down leads to Stop and the jokers.</source>
        <translation>Runter führt zu Stopp und Jokern.</translation>
    </message>
    <message>
        <source>Rather type your words? Choose “Typed” under “Options and cards”.</source>
        <translation>Lieber tippen? Wähle „Getippt“ unter „Optionen und Karten“.</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s) left</source>
        <translation>
            <numerusform>Noch etwa %n Minute</numerusform>
            <numerusform>Noch etwa %n Minuten</numerusform>
        </translation>
    </message>
    <message>
        <source>Two names are enough to race the Hare.</source>
        <translation>Gegen den Hasen reichen zwei Namen.</translation>
    </message>
    <message>
        <source>Alone? One name is enough to race the Hare.</source>
        <translation>Allein? Gegen den Hasen reicht ein Name.</translation>
    </message>
    <message>
        <source>The pack “{name}” comes first.</source>
        <translation>Das Paket „{name}“ kommt zuerst.</translation>
    </message>
    <message>
        <source>This card was dealt before you joined. Read it at the computer.</source>
        <translation>Diese Karte war schon ausgeteilt, als du dazukamst. Lies sie am Computer.</translation>
    </message>
    <message>
        <source>All the drawings are yours, and you cannot vote for your own.</source>
        <translation>Alle Zeichnungen sind von dir, und für deine eigenen kannst du nicht stimmen.</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>Danke fürs Mitspielen!</translation>
    </message>
    <message>
        <source>Save your pictures before you close this page.</source>
        <translation>Speichere deine Bilder, bevor du diese Seite schließt.</translation>
    </message>
    <message>
        <source>Tap “Take it home” on your phone for tonight&apos;s pictures.</source>
        <translation>Die Bilder des Abends gibt es auf dem Handy unter „Zum Mitnehmen“.</translation>
    </message>
</context>
</TS>
