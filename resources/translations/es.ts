<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>partybox</name>
    <message>
        <source>There is nothing to back up in {path}.</source>
        <translation>No hay datos en {path} para hacer una copia de seguridad.</translation>
    </message>
    <message>
        <source>--{flag} needs --team or --players; set-up has its own card values</source>
        <translation>--{flag} necesita --team o --players; sin ellos, el valor de las cartas se elige en «Opciones y cartas»</translation>
    </message>
    <message>
        <source>{problem} (see --help)</source>
        <translation>{problem} (consulta --help)</translation>
    </message>
    <message>
        <source>DIR</source>
        <comment>placeholder in --help</comment>
        <translation>CARPETA</translation>
    </message>
    <message>
        <source>keep saves and packs here</source>
        <translation>guardar aquí partidas y paquetes</translation>
    </message>
    <message>
        <source>Activity and Pronto on your TV.</source>
        <translation>Activity y Pronto en tu tele.</translation>
    </message>
    <message>
        <source>show program&apos;s version number and exit</source>
        <translation>mostrar la versión y salir</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <comment>placeholder in --help</comment>
        <translation>COMANDO</translation>
    </message>
    <message>
        <source>once for each team</source>
        <translation>una vez por equipo</translation>
    </message>
    <message>
        <source>everyone for themselves</source>
        <translation>cada cual por su cuenta</translation>
    </message>
    <message>
        <source>the pad alone, to try a pen</source>
        <translation>solo la hoja, para probar un lápiz</translation>
    </message>
    <message>
        <source>the latest unfinished game, paused</source>
        <translation>la última partida sin terminar, en pausa</translation>
    </message>
    <message>
        <source>print the finished games as CSV</source>
        <translation>mostrar las partidas terminadas como CSV</translation>
    </message>
    <message>
        <source>write games, drawings, packs and settings to one file</source>
        <translation>guardar partidas, dibujos, paquetes y ajustes en un archivo</translation>
    </message>
    <message>
        <source>bring a backup back, and keep what it replaces</source>
        <translation>restaurar una copia y conservar lo que reemplaza</translation>
    </message>
    <message>
        <source>FILE</source>
        <comment>placeholder in --help</comment>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>your own words</source>
        <translation>tus propias palabras</translation>
    </message>
    <message>
        <source>fill the screen</source>
        <translation>usar la pantalla completa</translation>
    </message>
    <message>
        <source>the screen to play on, counting from 1</source>
        <translation>la pantalla de juego, contando desde 1</translation>
    </message>
    <message>
        <source>a second screen for the secret card</source>
        <translation>una segunda pantalla para la carta secreta</translation>
    </message>
    <message>
        <source>sand, 5 to 600</source>
        <translation>segundos del reloj, de 5 a 600</translation>
    </message>
    <message>
        <source>make the shuffling repeatable</source>
        <translation>barajar siempre igual</translation>
    </message>
    <message>
        <source>of the interface</source>
        <comment>what --language sets</comment>
        <translation>el idioma de la interfaz</translation>
    </message>
    <message>
        <source>play no sound</source>
        <translation>jugar sin sonido</translation>
    </message>
    <message>
        <source>ADDRESS:PORT</source>
        <comment>placeholder in --help</comment>
        <translation>DIRECCIÓN:PUERTO</translation>
    </message>
    <message>
        <source>let guests&apos; phones join</source>
        <translation>dejar que se unan teléfonos</translation>
    </message>
    <message>
        <source>{value} is not between {least} and {most}</source>
        <translation>{value} no está entre {least} y {most}</translation>
    </message>
    <message>
        <source>write a team as Owls:Ann,Ben, not {value}</source>
        <translation>escribe un equipo como Osos:Ana,Luis, no como {value}</translation>
    </message>
    <message>
        <source>ACTION</source>
        <comment>placeholder in --help</comment>
        <translation>ACCIÓN</translation>
    </message>
    <message>
        <source>print every pack&apos;s name, kind and size</source>
        <translation>mostrar nombre, tipo y tamaño de cada paquete</translation>
    </message>
    <message>
        <source>add a pack from a file</source>
        <translation>añadir un paquete desde un archivo</translation>
    </message>
    <message>
        <source>the pack&apos;s name, if not the file&apos;s</source>
        <translation>el nombre del paquete, si no es el del archivo</translation>
    </message>
    <message>
        <source>Pronto themes, not Activity terms</source>
        <translation>temas de Pronto, no términos de Activity</translation>
    </message>
    <message>
        <source>such as cp1252, if not the detected one</source>
        <translation>por ejemplo cp1252, si no es la detectada</translation>
    </message>
    <message>
        <source>the column to read, if the file leaves doubt; repeat it for several</source>
        <translation>la columna que hay que leer, si hay dudas; se puede repetir</translation>
    </message>
    <message>
        <source>print a pack as CSV</source>
        <translation>mostrar un paquete como CSV</translation>
    </message>
    <message>
        <source>delete one of your packs</source>
        <translation>eliminar uno de tus paquetes</translation>
    </message>
    <message>
        <source>NAME</source>
        <comment>placeholder in --help</comment>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>{value} is not an encoding for text</source>
        <translation>{value} no es una codificación de texto</translation>
    </message>
    <message>
        <source>Choose with --column NAME, N or all: {columns}.</source>
        <comment>“all” is typed as it is</comment>
        <translation>Elige con --column NOMBRE, N o all: {columns}.</translation>
    </message>
    <message>
        <source>Left out: {parts}.</source>
        <translation>Se omitió: {parts}.</translation>
    </message>
    <message>
        <source>“{header}”</source>
        <translation>«{header}»</translation>
    </message>
    <message>
        <source>starting “{cell}”</source>
        <comment>a column</comment>
        <translation>que empieza por «{cell}»</translation>
    </message>
    <message>
        <source>{column} on the sheet “{sheet}”</source>
        <translation>{column} en la hoja «{sheet}»</translation>
    </message>
    <message>
        <source>This list is damaged, or needs more than the limit of {limit} MB of memory.</source>
        <translation>Esta lista está dañada o supera el límite de {limit} MB de memoria.</translation>
    </message>
    <message>
        <source>Reading this list took longer than the limit of {limit} seconds.</source>
        <translation>La lectura de esta lista superó el límite de {limit} segundos.</translation>
    </message>
    <message>
        <source>The list cannot be read: {reason}.</source>
        <translation>No se puede leer la lista: {reason}.</translation>
    </message>
    <message>
        <source>Classic terms</source>
        <translation>Términos clásicos</translation>
    </message>
    <message>
        <source>Classic themes</source>
        <translation>Temas clásicos</translation>
    </message>
    <message>
        <source>For children</source>
        <translation>Infantil</translation>
    </message>
    <message>
        <source>Animals and nature</source>
        <translation>Animales y naturaleza</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Comida</translation>
    </message>
    <message>
        <source>Sport</source>
        <translation>Deportes</translation>
    </message>
    <message>
        <source>Stories and films</source>
        <translation>Cuentos y cine</translation>
    </message>
    <message>
        <source>Winter holidays</source>
        <translation>Fiestas de invierno</translation>
    </message>
    <message>
        <source>There is no built-in deck called “{name}”.</source>
        <translation>No hay ningún mazo incluido llamado «{name}».</translation>
    </message>
    <message>
        <source>There is no column “{name}”.</source>
        <translation>No existe la columna «{name}».</translation>
    </message>
    <message>
        <source>No column is called “term”. Name one so, or import it as themes.</source>
        <translation>Ninguna columna se llama «término». Ponle ese nombre a una o importa la lista como temas.</translation>
    </message>
    <message>
        <source>No column is called “theme”. Name one so, or import it as terms.</source>
        <translation>Ninguna columna se llama «tema». Ponle ese nombre a una o importa la lista como términos.</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>columna {number}</translation>
    </message>
    <message>
        <source>column {number} “{header}”</source>
        <translation>columna {number} «{header}»</translation>
    </message>
    <message>
        <source>Cell {cell} has the error {error}. Correct it or empty it.</source>
        <translation>La celda {cell} tiene el error {error}. Corrígela o vacíala.</translation>
    </message>
    <message>
        <source>whole lines</source>
        <translation>líneas enteras</translation>
    </message>
    <message>
        <source>The chosen packs are empty.</source>
        <translation>Los paquetes elegidos están vacíos.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>language code of the built-in decks</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>A cell is far too long, or its quotation marks do not enclose it.</source>
        <translation>Una celda es demasiado larga o tiene las comillas mal puestas.</translation>
    </message>
    <message>
        <source>It has more cells than the header. Put quotation marks round the text.</source>
        <translation>Tiene más celdas que el encabezado. Pon el texto entre comillas.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Tiene demasiados niveles anidados.</translation>
    </message>
    <message>
        <source>This is not valid JSON.</source>
        <translation>Esto no es JSON válido.</translation>
    </message>
    <message>
        <source>A key must be plain text.</source>
        <translation>Una clave debe ser texto simple.</translation>
    </message>
    <message>
        <source>This is not valid YAML.</source>
        <translation>Esto no es YAML válido.</translation>
    </message>
    <message>
        <source>This list is nested too deeply.</source>
        <translation>Esta lista tiene demasiados niveles anidados.</translation>
    </message>
    <message>
        <source>values</source>
        <translation>valores</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>claves</translation>
    </message>
    <message>
        <source>a document ({program})</source>
        <translation>un documento ({program})</translation>
    </message>
    <message>
        <source>items</source>
        <translation>elementos</translation>
    </message>
    <message>
        <source>indented items</source>
        <translation>elementos con sangría</translation>
    </message>
    <message>
        <source>This is binary data, or text in another encoding.</source>
        <translation>Son datos binarios o texto en otra codificación.</translation>
    </message>
    <message>
        <source>the hidden sheet “{name}”</source>
        <translation>la hoja oculta «{name}»</translation>
    </message>
    <message>
        <source>This workbook spans too many cells. Copy the list into a new one.</source>
        <translation>Este libro abarca demasiadas celdas. Copia la lista en uno nuevo.</translation>
    </message>
    <message>
        <source>This file is damaged, or it is not an .xlsx or .ods workbook.</source>
        <translation>Este archivo está dañado o no es un libro .xlsx ni .ods.</translation>
    </message>
    <message>
        <source>Unpacked, this workbook is larger than the limit of {limit} MB.</source>
        <translation>Descomprimido, este libro supera el límite de {limit} MB.</translation>
    </message>
    <message>
        <source>“{name}” cannot be opened: {reason}.</source>
        <translation>No se puede abrir «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>This is binary data, or text in another encoding than {encoding}.</source>
        <translation>Son datos binarios o texto en una codificación distinta de {encoding}.</translation>
    </message>
    <message numerus="yes">
        <source>%n term(s)</source>
        <translation>
            <numerusform>%n término</numerusform>
            <numerusform>%n términos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n theme(s)</source>
        <translation>
            <numerusform>%n tema</numerusform>
            <numerusform>%n temas</numerusform>
        </translation>
    </message>
    <message>
        <source>This list is larger than the limit of {limit} MB.</source>
        <translation>Esta lista supera el límite de {limit} MB.</translation>
    </message>
    <message>
        <source>,</source>
        <comment>thousands separator</comment>
        <translation>&#xa0;</translation>
    </message>
    <message>
        <source>This list has more than the limit of {limit} entries.</source>
        <translation>Esta lista supera el límite de {limit} entradas.</translation>
    </message>
    <message>
        <source>Save this file as .xlsx, .ods or .csv, without a password.</source>
        <translation>Guarda este archivo como .xlsx, .ods o .csv, sin contraseña.</translation>
    </message>
    <message>
        <source>Either the keys or the values could be the terms.</source>
        <translation>Los términos podrían ser las claves o los valores.</translation>
    </message>
    <message>
        <source>Several sheets could hold the list.</source>
        <translation>La lista podría estar en varias hojas.</translation>
    </message>
    <message>
        <source>It is not clear which columns hold the list.</source>
        <translation>No está claro en qué columnas está la lista.</translation>
    </message>
    <message>
        <source>This list is empty: it has no terms or themes.</source>
        <translation>Esta lista está vacía: no tiene términos ni temas.</translation>
    </message>
    <message>
        <source>Line {line}: {problem}</source>
        <translation>Línea {line}: {problem}</translation>
    </message>
    <message>
        <source>a time limit, or 0 to play to the finish</source>
        <translation>un límite de tiempo, o 0 para jugar hasta la meta</translation>
    </message>
    <message>
        <source>markup or program text ({language})</source>
        <translation>marcado o código de programa ({language})</translation>
    </message>
    <message>
        <source>markup or program text</source>
        <translation>marcado o código de programa</translation>
    </message>
    <message>
        <source>This looks like {what}. Copy just the words from it, and paste them.</source>
        <translation>Esto parece {what}. Copia solo las palabras y pégalas.</translation>
    </message>
    <message>
        <source>“{value}” is not a mode. Use draw, explain or act, or leave it empty.</source>
        <translation>«{value}» no es un modo. Usa dibujar, explicar o mímica, o déjalo vacío.</translation>
    </message>
    <message>
        <source>“{value}” is not a level. Use 3, 4, 5, easy, medium or hard, or none.</source>
        <translation>«{value}» no es un nivel. Usa 3, 4, 5, fácil, medio o difícil, o déjalo vacío.</translation>
    </message>
    <message>
        <source>“{value}” is not a level. Use green or red, or leave it empty.</source>
        <translation>«{value}» no es un nivel. Usa verde o rojo, o déjalo vacío.</translation>
    </message>
    <message>
        <source>A double theme needs a first theme too.</source>
        <translation>A este tema doble le falta el primer tema.</translation>
    </message>
    <message>
        <source>A double theme is always red, but this one is marked green.</source>
        <translation>Un tema doble siempre es rojo, pero este figura como verde.</translation>
    </message>
    <message>
        <source>“{text}” has {count} characters, and the limit is {limit}.</source>
        <translation>«{text}» tiene {count} caracteres y el límite es {limit}.</translation>
    </message>
    <message>
        <source>It has a control character, as binary data or a wrong encoding gives.</source>
        <translation>Tiene un carácter de control, típico de datos binarios o de otra codificación.</translation>
    </message>
    <message>
        <source>the sheet “{name}”</source>
        <translation>la hoja «{name}»</translation>
    </message>
    <message>
        <source>{column} (“{value}” is no mode or level)</source>
        <translation>{column} («{value}» no es modo ni nivel)</translation>
    </message>
    <message>
        <source>Two columns are called “{name}”. Rename or remove one.</source>
        <translation>Dos columnas se llaman «{name}». Renombra o quita una.</translation>
    </message>
    <message>
        <source>Line {line} of the sheet “{sheet}”: {problem}</source>
        <translation>Línea {line} de la hoja «{sheet}»: {problem}</translation>
    </message>
    <message>
        <source>Item {number} of the list: {problem}</source>
        <translation>Elemento {number} de la lista: {problem}</translation>
    </message>
    <message>
        <source>the title</source>
        <translation>el título</translation>
    </message>
    <message>
        <source>read as a header</source>
        <translation>se leyó como encabezado</translation>
    </message>
    <message>
        <source>headings or comments</source>
        <translation>títulos o comentarios</translation>
    </message>
    <message>
        <source>nothing in the chosen column</source>
        <translation>nada en la columna elegida</translation>
    </message>
    <message>
        <source>the headings {names}</source>
        <translation>los títulos {names}</translation>
    </message>
    <message>
        <source>on the sheet “{sheet}”, {parts}</source>
        <translation>en la hoja «{sheet}», {parts}</translation>
    </message>
    <message numerus="yes">
        <source>{names} and %n more</source>
        <translation>
            <numerusform>{names} y %n más</numerusform>
            <numerusform>{names} y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>line {numbers}</source>
        <translation>línea {numbers}</translation>
    </message>
    <message>
        <source>lines {numbers}</source>
        <translation>líneas {numbers}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <translation>{others} y {last}</translation>
    </message>
    <message>
        <source>{others} and {last}</source>
        <comment>before the sound i</comment>
        <translation>{others} e {last}</translation>
    </message>
    <message>
        <source>.</source>
        <comment>decimal separator</comment>
        <translation>,</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n space(s) behind</source>
        <translation>
            <numerusform>Remontada de %n casilla</numerusform>
            <numerusform>Remontada de %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Best mime</source>
        <translation>As de la mímica</translation>
    </message>
    <message>
        <source>Best artist</source>
        <translation>As del dibujo</translation>
    </message>
    <message>
        <source>Most bumped</source>
        <translation>Imán de empujones</translation>
    </message>
    <message numerus="yes">
        <source>Bumped back %n time(s)</source>
        <translation>
            <numerusform>%n empujón recibido</numerusform>
            <numerusform>%n empujones recibidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Best explainer</source>
        <translation>As de la palabra</translation>
    </message>
    <message>
        <source>Daredevil</source>
        <translation>Sin miedo</translation>
    </message>
    <message numerus="yes">
        <source>Got %n tricky term(s) across</source>
        <translation>
            <numerusform>%n término difícil logrado</numerusform>
            <numerusform>%n términos difíciles logrados</numerusform>
        </translation>
    </message>
    <message>
        <source>Guessed in {seconds} seconds</source>
        <translation>Acierto en {seconds} segundos</translation>
    </message>
    <message>
        <source>{guessed} of {tried} guessed</source>
        <translation>Aciertos: {guessed} de {tried}</translation>
    </message>
    <message>
        <source>This stack is used up, so its terms now repeat.</source>
        <translation>Este montón se agotó: sus términos se repiten.</translation>
    </message>
    <message>
        <source>The pack is small, so the cards are shorter.</source>
        <translation>El paquete es pequeño y las cartas son más cortas.</translation>
    </message>
    <message>
        <source>One performs, the team guesses</source>
        <translation>Alguien actúa, su equipo adivina</translation>
    </message>
    <message>
        <source>The space under your pawn says how: draw, explain or act.</source>
        <translation>La casilla de tu ficha dice qué toca: dibujar, explicar o hacer mímica.</translation>
    </message>
    <message>
        <source>Pick a stack</source>
        <translation>Elige un montón</translation>
    </message>
    <message>
        <source>3 is easy and 5 is tricky. A harder card moves you further.</source>
        <translation>El 3 es fácil y el 5, difícil. Con una carta más difícil avanzas más.</translation>
    </message>
    <message>
        <source>Read the term in secret</source>
        <translation>Lee el término en secreto</translation>
    </message>
    <message>
        <source>Your team looks away. A red term is an Open Round, in which everyone guesses.</source>
        <translation>Tu equipo no mira. Un término rojo es una ronda abierta: adivina todo el mundo.</translation>
    </message>
    <message>
        <source>Beat the sand</source>
        <translation>Gánale al reloj</translation>
    </message>
    <message>
        <source>Your team calls out guesses until one is right or the time is up.</source>
        <translation>Tu equipo lanza respuestas hasta acertar o quedarse sin tiempo.</translation>
    </message>
    <message>
        <source>Guessed? Move on</source>
        <translation>¿Acierto? Avanza</translation>
    </message>
    <message>
        <source>Land on a rival to bump them back a space. The first to the finish wins.</source>
        <translation>Si caes sobre una ficha rival, la empujas una casilla atrás. Gana quien llegue primero a la meta.</translation>
    </message>
    <message>
        <source>Time is up!</source>
        <translation>¡Tiempo!</translation>
    </message>
    <message>
        <source>Open Round!</source>
        <translation>¡Ronda abierta!</translation>
    </message>
    <message>
        <source>{name} is one card from winning!</source>
        <translation>¡{name}, a una carta de ganar!</translation>
    </message>
    <message>
        <source>{name} takes the lead!</source>
        <translation>¡{name}, en cabeza!</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>¡Empujón!</translation>
    </message>
    <message>
        <source>Guessed!</source>
        <translation>¡Acierto!</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Sin acierto</translation>
    </message>
    <message>
        <source>Foul!</source>
        <translation>¡Falta!</translation>
    </message>
    <message>
        <source>{name} has chosen a term.</source>
        <translation>{name} eligió un término.</translation>
    </message>
    <message>
        <source>{name} replaced the card.</source>
        <translation>{name} cambió la carta.</translation>
    </message>
    <message>
        <source>Replace card</source>
        <translation>Cambiar carta</translation>
    </message>
    <message>
        <source>{name} started the sand.</source>
        <translation>{name} giró el reloj.</translation>
    </message>
    <message>
        <source>Start the sand</source>
        <translation>Girar el reloj</translation>
    </message>
    <message>
        <source>Go now</source>
        <translation>¡Ya!</translation>
    </message>
    <message>
        <source>{name} stopped the sand.</source>
        <translation>{name} paró el reloj.</translation>
    </message>
    <message>
        <source>Stop the sand</source>
        <translation>Parar el reloj</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Siguiente turno</translation>
    </message>
    <message>
        <source>{name} ended the turn.</source>
        <translation>{name} terminó el turno.</translation>
    </message>
    <message>
        <source>It was a foul</source>
        <translation>Fue falta</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Nadie</translation>
    </message>
    <message>
        <source>{name} says: {what} got it</source>
        <translation>{name} dice: acierto de {what}</translation>
    </message>
    <message>
        <source>{name} says: guessed</source>
        <translation>{name} dice: acierto</translation>
    </message>
    <message>
        <source>{name} says: missed</source>
        <translation>{name} dice: sin acierto</translation>
    </message>
    <message>
        <source>{name} says: foul</source>
        <translation>{name} dice: falta</translation>
    </message>
    <message>
        <source>Undo choice of stack</source>
        <translation>Deshacer elección</translation>
    </message>
    <message>
        <source>Undo new card</source>
        <translation>Deshacer carta nueva</translation>
    </message>
    <message>
        <source>Undo choice of term</source>
        <translation>Deshacer término</translation>
    </message>
    <message>
        <source>Undo start</source>
        <translation>Deshacer inicio</translation>
    </message>
    <message>
        <source>Undo stop</source>
        <translation>Deshacer parada</translation>
    </message>
    <message>
        <source>Undo verdict</source>
        <translation>Deshacer veredicto</translation>
    </message>
    <message>
        <source>Undo end of turn</source>
        <translation>Deshacer fin de turno</translation>
    </message>
    <message>
        <source>Undo “Never again”</source>
        <translation>Deshacer «Nunca más»</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Undo stroke</source>
        <translation>Deshacer trazo</translation>
    </message>
    <message>
        <source>Take it back</source>
        <translation>Rectificar</translation>
    </message>
    <message>
        <source>{name} took the verdict back.</source>
        <translation>{name} retiró el veredicto.</translation>
    </message>
    <message>
        <source>Start this turn again</source>
        <translation>Reiniciar el turno</translation>
    </message>
    <message>
        <source>Never again</source>
        <translation>Nunca más</translation>
    </message>
    <message>
        <source>Open Round</source>
        <translation>Ronda abierta</translation>
    </message>
    <message>
        <source>The term was</source>
        <translation>El término era</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Space {number}</source>
        <translation>Casilla {number}</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>{name}, your card is on the other screen.</source>
        <translation>{name}, tu carta está en la otra pantalla.</translation>
    </message>
    <message>
        <source>Opponents, read along.</source>
        <translation>Rivales, lean también.</translation>
    </message>
    <message>
        <source>{name}, scan the card with a phone&apos;s camera.</source>
        <translation>{name}, escanea la carta con un teléfono.</translation>
    </message>
    <message>
        <source>Opponents, scan it and read along.</source>
        <translation>Rivales, escaneen y lean también.</translation>
    </message>
    <message>
        <source>Eyes open, everyone!</source>
        <translation>¡Ya pueden mirar!</translation>
    </message>
    <message>
        <source>{name}, read your card on the phone.</source>
        <translation>{name}, lee tu carta en el teléfono.</translation>
    </message>
    <message>
        <source>{name} threw this one in the hat.</source>
        <translation>{name} lo echó al sombrero.</translation>
    </message>
    <message>
        <source>Language of this card: {language}.</source>
        <translation>Idioma de esta carta: {language}.</translation>
    </message>
    <message>
        <source>Open Round: everyone guesses!</source>
        <translation>Ronda abierta: ¡adivina todo el mundo!</translation>
    </message>
    <message>
        <source>Here is a new card, with the full time.</source>
        <translation>Aquí va otra carta, con todo el tiempo.</translation>
    </message>
    <message>
        <source>Hold the card to read it, then tap your term&apos;s number.</source>
        <translation>Mantén pulsada la carta para leerla y toca el número de tu término.</translation>
    </message>
    <message>
        <source>Guess out loud!</source>
        <translation>¡Adivina en voz alta!</translation>
    </message>
    <message>
        <source>Get ready to guess.</source>
        <translation>Prepárate para adivinar.</translation>
    </message>
    <message>
        <source>Click a stack, or press 3, 4 or 5. A harder card moves you further.</source>
        <translation>Haz clic en un montón o pulsa 3, 4 o 5. Cuanto más difícil, más avanzas.</translation>
    </message>
    <message>
        <source>Start the sand when you are ready.</source>
        <translation>Gira el reloj cuando quieras.</translation>
    </message>
    <message>
        <source>The next team is up. If the verdict was wrong, undo it.</source>
        <translation>Le toca al siguiente equipo. Si el veredicto estuvo mal, deshazlo.</translation>
    </message>
    <message>
        <source>Best at drawing</source>
        <translation>Lo suyo es dibujar</translation>
    </message>
    <message>
        <source>Best at explaining</source>
        <translation>Lo suyo es explicar</translation>
    </message>
    <message>
        <source>Best at acting</source>
        <translation>Lo suyo es la mímica</translation>
    </message>
    <message>
        <source>Three people play without teams, each with their own pawn.</source>
        <translation>Tres personas juegan sin equipos, cada una con su ficha.</translation>
    </message>
    <message>
        <source>Four or more people play in 2 to 4 teams of at least two.</source>
        <translation>Con cuatro o más, se forman de 2 a 4 equipos de al menos dos.</translation>
    </message>
    <message>
        <source>No letters or numbers.</source>
        <translation>Sin letras ni números.</translation>
    </message>
    <message>
        <source>No talking or gestures.</source>
        <translation>Sin hablar ni hacer gestos.</translation>
    </message>
    <message>
        <source>Nod when a part is right.</source>
        <translation>Asiente si aciertan una parte.</translation>
    </message>
    <message>
        <source>Describe it in words.</source>
        <translation>Descríbelo con palabras.</translation>
    </message>
    <message>
        <source>Never say the term or a part of it.</source>
        <translation>No digas el término ni sus partes.</translation>
    </message>
    <message>
        <source>No words made from it, either.</source>
        <translation>Tampoco palabras de su familia.</translation>
    </message>
    <message>
        <source>No words or sounds.</source>
        <translation>Sin palabras ni sonidos.</translation>
    </message>
    <message>
        <source>No using or pointing at things.</source>
        <translation>Sin usar ni señalar objetos.</translation>
    </message>
    <message>
        <source>You may point at your own body.</source>
        <translation>Puedes señalar tu cuerpo.</translation>
    </message>
    <message>
        <source>One part at a time: draw a line between the two.</source>
        <translation>Ve por partes: sepáralas con una línea.</translation>
    </message>
    <message>
        <source>One part at a time: say which one you mean.</source>
        <translation>Ve por partes: di a cuál te refieres.</translation>
    </message>
    <message>
        <source>One part at a time: hold up one finger or two.</source>
        <translation>Ve por partes: levanta uno o dos dedos.</translation>
    </message>
    <message>
        <source>{name} draws for everyone</source>
        <translation>{name} dibuja para el grupo</translation>
    </message>
    <message>
        <source>{name} explains for everyone</source>
        <translation>{name} explica para el grupo</translation>
    </message>
    <message>
        <source>{name} acts for everyone</source>
        <translation>{name} hace mímica para el grupo</translation>
    </message>
    <message>
        <source>{name} performs for everyone</source>
        <translation>{name} actúa para el grupo</translation>
    </message>
    <message>
        <source>{name} draws for {team}</source>
        <translation>{name} dibuja para {team}</translation>
    </message>
    <message>
        <source>{name} explains for {team}</source>
        <translation>{name} explica para {team}</translation>
    </message>
    <message>
        <source>{name} acts for {team}</source>
        <translation>{name} hace mímica para {team}</translation>
    </message>
    <message>
        <source>{name} performs for {team}</source>
        <translation>{name} actúa para {team}</translation>
    </message>
    <message>
        <source>{performance}. Pick a stack.</source>
        <translation>{performance}. Elige un montón.</translation>
    </message>
    <message>
        <source>{name}, read your term</source>
        <translation>{name}, lee tu término</translation>
    </message>
    <message>
        <source>{name}, choose any term</source>
        <translation>{name}, elige un término</translation>
    </message>
    <message>
        <source>Who got it?</source>
        <translation>¿Quién acertó?</translation>
    </message>
    <message>
        <source>Did {team} get it?</source>
        <translation>¿Acierto de {team}?</translation>
    </message>
    <message>
        <source>Guessed! Move {teams}.</source>
        <translation>¡Acierto! Mueve a {teams}.</translation>
    </message>
    <message>
        <source>Foul! Nobody moves.</source>
        <translation>¡Falta! Nadie avanza.</translation>
    </message>
    <message>
        <source>Missed. Nobody moves.</source>
        <translation>Sin acierto. Nadie avanza.</translation>
    </message>
    <message>
        <source>Open Round! Everyone but {name}, look away.</source>
        <translation>¡Ronda abierta! Solo puede mirar {name}.</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>¡Que nadie mire, salvo {name}!</translation>
    </message>
    <message>
        <source>The rest of {team}</source>
        <translation>Resto de {team}</translation>
    </message>
    <message>
        <source>{names}, look away! Opponents, read along.</source>
        <translation>{names}, ¡prohibido mirar! Rivales, lean también.</translation>
    </message>
    <message>
        <source>wins the game!</source>
        <translation>¡gana la partida!</translation>
    </message>
    <message numerus="yes">
        <source>bumps %n team(s)</source>
        <translation>
            <numerusform>empuja a %n equipo</numerusform>
            <numerusform>empuja a %n equipos</numerusform>
        </translation>
    </message>
    <message>
        <source>bumps {teams}</source>
        <translation>empuja a {teams}</translation>
    </message>
    <message>
        <source>to space {number}</source>
        <translation>a la casilla {number}</translation>
    </message>
    <message>
        <source>You agreed that only the exact term counts.</source>
        <translation>Acordaron que solo vale el término exacto.</translation>
    </message>
    <message>
        <source>You agreed that close enough counts.</source>
        <translation>Acordaron que basta con acercarse.</translation>
    </message>
    <message>
        <source>Guess first, and you and {name} both move.</source>
        <translation>Acierta primero y avanzas junto con {name}.</translation>
    </message>
    <message>
        <source>Everyone guesses. Get it first, and your team moves 6 spaces.</source>
        <translation>Adivina todo el mundo. Acierta primero y tu equipo avanza 6 casillas.</translation>
    </message>
    <message>
        <source>You guess too! Get it first, and your team moves 4 spaces and {team} only 2.</source>
        <translation>¡Tú también adivinas! Si aciertas primero, son 4 casillas para tu equipo y solo 2 para {team}.</translation>
    </message>
    <message>
        <source>{name} says who got it.</source>
        <translation>{name} dice quién acertó.</translation>
    </message>
    <message>
        <source>That reaches the finish!</source>
        <translation>¡Con eso se llega a la meta!</translation>
    </message>
    <message>
        <source>Nobody is in the way.</source>
        <translation>No hay nadie en el camino.</translation>
    </message>
    <message>
        <source>Both land on one space, so nobody is bumped.</source>
        <translation>Las dos fichas caen juntas: no hay empujón.</translation>
    </message>
    <message>
        <source>Ahead: {letters}</source>
        <translation>Adelante: {letters}</translation>
    </message>
    <message>
        <source>Sideways: {letters}</source>
        <translation>De lado: {letters}</translation>
    </message>
    <message>
        <source>Only {seconds} seconds to spare</source>
        <translation>Sobraron solo {seconds} segundos</translation>
    </message>
    <message>
        <source>Closest call</source>
        <translation>Por un pelo</translation>
    </message>
    <message>
        <source>Great comeback</source>
        <translation>Gran remontada</translation>
    </message>
    <message>
        <source>draw, explain and act</source>
        <translation>dibujar, explicar y hacer mímica</translation>
    </message>
    <message>
        <source>add -2 to 2 to the card values</source>
        <translation>sumar de -2 a 2 al valor de las cartas</translation>
    </message>
    <message>
        <source>race for words</source>
        <translation>carrera de palabras</translation>
    </message>
    <message>
        <source>The turn of {name} was skipped.</source>
        <translation>Se saltó el turno de {name}.</translation>
    </message>
    <message>
        <source>The chosen packs are gone or empty. Choose another.</source>
        <translation>Los paquetes elegidos ya no están o están vacíos. Elige otro.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida terminó.</translation>
    </message>
    <message>
        <source>Owls</source>
        <translation>Búhos</translation>
    </message>
    <message>
        <source>Foxes</source>
        <translation>Zorros</translation>
    </message>
    <message>
        <source>Bears</source>
        <translation>Osos</translation>
    </message>
    <message>
        <source>Otters</source>
        <translation>Nutrias</translation>
    </message>
    <message>
        <source>Wolves</source>
        <translation>Lobos</translation>
    </message>
    <message>
        <source>Hares</source>
        <translation>Liebres</translation>
    </message>
    <message>
        <source>The hat is closed.</source>
        <translation>El sombrero está cerrado.</translation>
    </message>
    <message>
        <source>A term can have {limit} characters at most.</source>
        <translation>Un término puede tener hasta {limit} caracteres.</translation>
    </message>
    <message>
        <source>Type a term first.</source>
        <translation>Primero escribe un término.</translation>
    </message>
    <message>
        <source>A name can have {limit} characters at most.</source>
        <translation>Un nombre puede tener hasta {limit} caracteres.</translation>
    </message>
    <message>
        <source>Every player and team needs a name.</source>
        <translation>Cada persona y cada equipo necesita un nombre.</translation>
    </message>
    <message>
        <source>A name must be one line of readable text.</source>
        <translation>Un nombre debe ser una línea de texto legible.</translation>
    </message>
    <message>
        <source>The name {name} is used twice. Add an initial to one.</source>
        <translation>El nombre {name} está repetido. Añade una inicial para distinguirlos.</translation>
    </message>
    <message>
        <source>Every pawn needs a colour of its own.</source>
        <translation>Cada ficha necesita su propio color.</translation>
    </message>
    <message>
        <source>This game&apos;s packs are gone, so the built-in deck is used.</source>
        <translation>Los paquetes de esta partida ya no están: se usa el mazo incluido.</translation>
    </message>
    <message>
        <source>The pack “{name}” is gone, so this game goes on without it.</source>
        <translation>El paquete «{name}» ya no está: la partida sigue sin él.</translation>
    </message>
    <message>
        <source>This game is damaged and cannot be continued.</source>
        <translation>Esta partida está dañada y no puede continuar.</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>This turn has been started again.</source>
        <translation>Este turno se reinició.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Primero escribe un nombre.</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>Quien organiza</translation>
    </message>
    <message>
        <source>The shared phone</source>
        <translation>El teléfono común</translation>
    </message>
    <message>
        <source>Next turn: {changes}</source>
        <translation>Próximo turno: {changes}</translation>
    </message>
    <message>
        <source>The teams change.</source>
        <translation>Cambian los equipos.</translation>
    </message>
    <message>
        <source>{names} leaves.</source>
        <translation>{names} se va.</translation>
    </message>
    <message>
        <source>{names} leave.</source>
        <translation>{names} se van.</translation>
    </message>
    <message>
        <source>Three play on, without teams.</source>
        <translation>Siguen tres, sin equipos.</translation>
    </message>
    <message>
        <source>{names} joins in.</source>
        <translation>{names} se une.</translation>
    </message>
    <message>
        <source>{names} join in.</source>
        <translation>{names} se unen.</translation>
    </message>
    <message>
        <source>{names} play as {team}.</source>
        <translation>{names} juegan como {team}.</translation>
    </message>
    <message>
        <source>{names} joins {team}.</source>
        <translation>{names} se une a {team}.</translation>
    </message>
    <message>
        <source>{names} join {team}.</source>
        <translation>{names} se unen a {team}.</translation>
    </message>
    <message>
        <source>Last round! Still to play: {names}.</source>
        <translation>¡Última ronda! Falta el turno de {names}.</translation>
    </message>
    <message>
        <source>Undo skipped turn</source>
        <translation>Deshacer salto de turno</translation>
    </message>
    <message>
        <source>Undo change of teams</source>
        <translation>Deshacer cambio de equipos</translation>
    </message>
    <message>
        <source>Undo end of game</source>
        <translation>Deshacer final</translation>
    </message>
    <message numerus="yes">
        <source>Won from %n row(s) behind</source>
        <translation>
            <numerusform>Remontada de %n fila</numerusform>
            <numerusform>Remontada de %n filas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) in one go</source>
        <translation>
            <numerusform>%n fila de un tirón</numerusform>
            <numerusform>%n filas de un tirón</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>La racha más larga</translation>
    </message>
    <message>
        <source>Safe hands</source>
        <translation>Pulso firme</translation>
    </message>
    <message numerus="yes">
        <source>In time on all %n run(s)</source>
        <translation>
            <numerusform>%n racha, y a tiempo</numerusform>
            <numerusform>%n rachas, todas a tiempo</numerusform>
        </translation>
    </message>
    <message>
        <source>One word too many</source>
        <translation>Una palabra de más</translation>
    </message>
    <message numerus="yes">
        <source>Lost %n row(s) to the sand</source>
        <translation>
            <numerusform>%n fila perdida por parar tarde</numerusform>
            <numerusform>%n filas perdidas por parar tarde</numerusform>
        </translation>
    </message>
    <message>
        <source>This stack is used up, so its themes now repeat.</source>
        <translation>Este montón se agotó: sus temas se repiten.</translation>
    </message>
    <message>
        <source>Turn up a theme</source>
        <translation>Descubre un tema</translation>
    </message>
    <message>
        <source>Your neighbour, the Keeper, starts the sand and hides it under a cover.</source>
        <translation>La persona de al lado hace de vigía: gira el reloj de arena y lo tapa.</translation>
    </message>
    <message>
        <source>Say a word, take a step</source>
        <translation>Di una palabra, da un paso</translation>
    </message>
    <message>
        <source>It must fit the theme, and begin with a letter ahead of your pawn or beside it.</source>
        <translation>Debe ser del tema y empezar por una letra que tengas delante o al lado.</translation>
    </message>
    <message>
        <source>Shout “Stop!” in time</source>
        <translation>Grita «¡Alto!» a tiempo</translation>
    </message>
    <message>
        <source>If any sand is left, your base moves up and your rows are safe.</source>
        <translation>Si aún queda arena, tu base avanza y tus filas quedan a salvo.</translation>
    </message>
    <message>
        <source>Too greedy? Back you go</source>
        <translation>¿Te pasaste? Vuelves atrás</translation>
    </message>
    <message>
        <source>Nothing tells you when the sand is gone. Stop too late, and the run is lost.</source>
        <translation>Nada avisa cuando se acaba la arena. Si paras tarde, pierdes la racha.</translation>
    </message>
    <message>
        <source>Then the round is played out, and whoever is furthest wins.</source>
        <translation>Después se completa la ronda y gana quien llegue más lejos.</translation>
    </message>
    <message>
        <source>Stop!</source>
        <translation>¡Alto!</translation>
    </message>
    <message>
        <source>Back to base!</source>
        <translation>¡A la base!</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>¡Última ronda!</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) safe!</source>
        <translation>
            <numerusform>¡%n fila a salvo!</numerusform>
            <numerusform>¡%n filas a salvo!</numerusform>
        </translation>
    </message>
    <message>
        <source>Safe!</source>
        <translation>¡A salvo!</translation>
    </message>
    <message>
        <source>{name} turned up the theme.</source>
        <translation>{name} descubrió el tema.</translation>
    </message>
    <message>
        <source>Turn up the theme</source>
        <translation>Descubrir tema</translation>
    </message>
    <message>
        <source>{name} turned the timer.</source>
        <translation>{name} giró el reloj.</translation>
    </message>
    <message>
        <source>Turn the timer</source>
        <translation>Girar el reloj</translation>
    </message>
    <message>
        <source>{name} called Stop.</source>
        <translation>{name} dijo «¡Alto!».</translation>
    </message>
    <message>
        <source>sideways</source>
        <translation>al lado</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Skip a letter</source>
        <translation>Saltar letra</translation>
    </message>
    <message>
        <source>Cancel the skip</source>
        <translation>Anular salto</translation>
    </message>
    <message>
        <source>Skip a card</source>
        <translation>Saltar carta</translation>
    </message>
    <message>
        <source>{name} helps</source>
        <translation>{name} ayuda</translation>
    </message>
    <message>
        <source>Cancel the help</source>
        <translation>Anular ayuda</translation>
    </message>
    <message>
        <source>Undo step</source>
        <translation>Deshacer paso</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Fila {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n joker(s)</source>
        <translation>
            <numerusform>%n comodín</numerusform>
            <numerusform>%n comodines</numerusform>
        </translation>
    </message>
    <message>
        <source>Name words that fit your theme. Each word takes your pawn to its first letter.</source>
        <translation>Di palabras de tu tema. Cada una lleva tu ficha a su letra inicial.</translation>
    </message>
    <message>
        <source>The sand runs hidden. Shout “Stop!” before it is gone, or lose this turn&apos;s steps.</source>
        <translation>El reloj está tapado. Grita «¡Alto!» antes de que se acabe la arena o pierdes los pasos del turno.</translation>
    </message>
    <message>
        <source>In time</source>
        <translation>A tiempo</translation>
    </message>
    <message>
        <source>Each Pronto team needs two or three people.</source>
        <translation>En Pronto, cada equipo tiene dos o tres personas.</translation>
    </message>
    <message>
        <source>There are only 20 jokers. Give each player fewer.</source>
        <translation>Solo hay 20 comodines. Reparte menos por persona.</translation>
    </message>
    <message>
        <source>Green: easy</source>
        <translation>Verde: fácil</translation>
    </message>
    <message>
        <source>Red: harder</source>
        <translation>Rojo: difícil</translation>
    </message>
    <message>
        <source>Two themes: use either</source>
        <translation>Dos temas: vale cualquiera</translation>
    </message>
    <message>
        <source>Easy theme</source>
        <translation>Tema fácil</translation>
    </message>
    <message>
        <source>Harder theme</source>
        <translation>Tema difícil</translation>
    </message>
    <message>
        <source>{first}
or {second}</source>
        <translation>{first}
o {second}</translation>
    </message>
    <message>
        <source>{runner}, turn up your theme</source>
        <translation>{runner}: ¡a descubrir el tema!</translation>
    </message>
    <message>
        <source>{speaker}, get ready. {keeper}, turn the timer.</source>
        <translation>{speaker}, prepárate. {keeper}, gira el reloj.</translation>
    </message>
    <message>
        <source>{speaker} answers for {due}</source>
        <translation>{speaker} responde por {due}</translation>
    </message>
    <message>
        <source>{speaker}, go! {keeper}, move the pawn.</source>
        <translation>¡Adelante, {speaker}! {keeper}, mueve la ficha.</translation>
    </message>
    <message>
        <source>In time! {seconds} s to spare</source>
        <translation>¡A tiempo! Sobraron {seconds} s</translation>
    </message>
    <message>
        <source>Oh no! {seconds} s too late</source>
        <translation>¡Ay, no! {seconds} s de más</translation>
    </message>
    <message>
        <source>{name}: the pawn goes back to its base.</source>
        <translation>{name}: la ficha vuelve a su base.</translation>
    </message>
    <message>
        <source>{name}: the base stays in its row.</source>
        <translation>{name}: la base se queda en su fila.</translation>
    </message>
    <message numerus="yes">
        <source>{name}: the base moves up %n row(s).</source>
        <translation>
            <numerusform>{name}: la base avanza %n fila.</numerusform>
            <numerusform>{name}: la base avanza %n filas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Jokers: {counts}.</source>
        <translation>Comodines: {counts}.</translation>
    </message>
    <message>
        <source>Every team is full. Add a new team instead.</source>
        <translation>Todos los equipos están llenos. Añade uno nuevo.</translation>
    </message>
    <message>
        <source>Everyone plays alone in this game, so there is no team to join.</source>
        <translation>Esta partida es individual: no hay equipos a los que unirse.</translation>
    </message>
    <message>
        <source>That would leave only one team. Swap two people instead.</source>
        <translation>Quedaría un solo equipo. Mejor intercambia a dos personas.</translation>
    </message>
    <message>
        <source>A team needs at least two people.</source>
        <translation>Un equipo necesita al menos dos personas.</translation>
    </message>
    <message>
        <source>That would leave too few people in the other teams.</source>
        <translation>Quedaría muy poca gente en los otros equipos.</translation>
    </message>
    <message>
        <source>Too few people would be left to go on.</source>
        <translation>Quedaría muy poca gente para seguir.</translation>
    </message>
    <message>
        <source>That team is not in the game.</source>
        <translation>Ese equipo no está en la partida.</translation>
    </message>
    <message>
        <source>All six pawns are in play.</source>
        <translation>Las seis fichas están en juego.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Persona {number}</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Act</source>
        <translation>Mímica</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Acierto</translation>
    </message>
    <message>
        <source>Foul</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>medio</translation>
    </message>
    <message>
        <source>tricky</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>Team {name}</source>
        <translation>Equipo {name}</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name} gana</translation>
    </message>
    <message>
        <source>{name} win</source>
        <translation>{name} ganan</translation>
    </message>
    <message>
        <source>That guest is not on the list any more.</source>
        <translation>Esa persona ya no está en la lista.</translation>
    </message>
    <message>
        <source>The party is full: {limit} guests at most.</source>
        <translation>La fiesta está llena: {limit} personas como máximo.</translation>
    </message>
    <message>
        <source>That portrait has too many lines. Draw a simpler one.</source>
        <translation>Ese retrato tiene demasiados trazos. Dibuja uno más simple.</translation>
    </message>
    <message>
        <source>The name {name} is taken. Add an initial.</source>
        <translation>Ya hay alguien que se llama {name}. Añade una inicial.</translation>
    </message>
    <message>
        <source>Someone {number}</source>
        <translation>Alguien {number}</translation>
    </message>
    <message>
        <source>The hat is empty.</source>
        <translation>El sombrero está vacío.</translation>
    </message>
    <message>
        <source>Play a game first.</source>
        <translation>Primero jueguen una partida.</translation>
    </message>
    <message>
        <source>A game is on. End it first.</source>
        <translation>Hay una partida en curso. Termínala primero.</translation>
    </message>
    <message>
        <source>Only {size}, and a game takes about {needed}. Mix in another pack.</source>
        <translation>Solo hay {size}, y una partida usa unos {needed}. Añade otro paquete.</translation>
    </message>
    <message>
        <source>That team is full. Swap with one of them.</source>
        <translation>Ese equipo está lleno. Intercambia el sitio con alguien del equipo.</translation>
    </message>
    <message>
        <source>The game is full. Swap with somebody.</source>
        <translation>La partida está llena. Intercambia el sitio con alguien.</translation>
    </message>
    <message>
        <source>Only {limit} can play without teams, and you are {count}.</source>
        <translation>Sin equipos solo pueden jugar {limit}, y ustedes son {count}.</translation>
    </message>
    <message>
        <source>Teams need at least four people.</source>
        <translation>Para formar equipos hacen falta al menos cuatro personas.</translation>
    </message>
    <message>
        <source>Another team is called {name}.</source>
        <translation>Ya hay un equipo llamado {name}.</translation>
    </message>
    <message>
        <source>The vote is closed.</source>
        <translation>La votación está cerrada.</translation>
    </message>
    <message>
        <source>Choose one of the others&apos; drawings.</source>
        <translation>Elige un dibujo de otra persona.</translation>
    </message>
    <message>
        <source>No home network found. Connect this computer to the guests&apos; Wi-Fi.</source>
        <translation>No hay red local. Conecta esta computadora al wifi de los teléfonos.</translation>
    </message>
    <message>
        <source>Phones need one address of this computer and a port, such as {example}.</source>
        <translation>Los teléfonos necesitan una dirección de esta computadora y un puerto, como {example}.</translation>
    </message>
    <message>
        <source>Port {port} is in use by another program. Choose another port.</source>
        <translation>Otro programa usa el puerto {port}. Elige otro.</translation>
    </message>
    <message>
        <source>{address} is not an address of this computer.</source>
        <translation>{address} no es una dirección de esta computadora.</translation>
    </message>
    <message>
        <source>The system does not allow port {port} on {address}.</source>
        <translation>El sistema no permite el puerto {port} en {address}.</translation>
    </message>
    <message>
        <source>Put the phone on the same Wi-Fi as this computer, not on a guest network.</source>
        <translation>Conecta el teléfono al mismo wifi que esta computadora, no a una red de invitados.</translation>
    </message>
    <message>
        <source>Windows treats a new Wi-Fi as public. Under Settings › Network &amp; internet › Wi-Fi, open this network&apos;s properties and choose Private.</source>
        <translation>Windows trata un wifi nuevo como público. En Configuración › Red e Internet › Wi-Fi, abre las propiedades de esta red y elige Privada.</translation>
    </message>
    <message>
        <source>Under System Settings › Network › Firewall › Options, allow incoming connections for {program}.</source>
        <translation>En Ajustes del Sistema › Red › Firewall › Opciones, permite las conexiones entrantes de {program}.</translation>
    </message>
    <message>
        <source>If this computer has a firewall, open the port in a terminal:
{command}</source>
        <translation>Si esta computadora tiene firewall, abre el puerto en una terminal:
{command}</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>We have a winner!</source>
        <translation>¡Victoria!</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>¡Te toca!</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>The game goes on from the big screen.</source>
        <translation>La partida se reanuda desde la pantalla grande.</translation>
    </message>
    <message>
        <source>I am {name}</source>
        <translation>Soy {name}</translation>
    </message>
    <message>
        <source>Pass the phone to {name}</source>
        <translation>Pásale el teléfono a {name}</translation>
    </message>
    <message>
        <source>Your seat is kept for the next game.</source>
        <translation>Tienes sitio en la próxima partida.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Choose a team</source>
        <translation>Elegir equipo</translation>
    </message>
    <message>
        <source>You are in</source>
        <translation>Ya estás en la fiesta</translation>
    </message>
    <message>
        <source>I am not {name}</source>
        <translation>No soy {name}</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Stop being the shared phone</source>
        <translation>Dejar de ser el teléfono común</translation>
    </message>
    <message>
        <source>Draw your portrait</source>
        <translation>Dibuja tu retrato</translation>
    </message>
    <message>
        <source>Throw a term in the hat</source>
        <translation>Echa un término al sombrero</translation>
    </message>
    <message>
        <source>This phone goes round. It says whose turn it is to hold it.</source>
        <translation>Este teléfono va de mano en mano y dice a quién le toca tenerlo.</translation>
    </message>
    <message>
        <source>You join in with the next turn.</source>
        <translation>Entras en el próximo turno.</translation>
    </message>
    <message>
        <source>You play in the next game.</source>
        <translation>Juegas en la próxima partida.</translation>
    </message>
    <message>
        <source>You sit out {game}.</source>
        <translation>Esta vez no juegas a {game}.</translation>
    </message>
    <message>
        <source>{game} starts soon.</source>
        <translation>{game} empieza enseguida.</translation>
    </message>
    <message>
        <source>{game} starts soon. You are in {team}, with {names}.</source>
        <translation>{game} empieza enseguida. Estás en {team}, con {names}.</translation>
    </message>
    <message>
        <source>For this phone, and for the cards that you perform.</source>
        <translation>Para este teléfono y para las cartas que te toquen.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Someone will have to draw, explain or act it. Nobody sees it before then.</source>
        <translation>Alguien tendrá que dibujarlo, explicarlo o hacerlo con mímica. Nadie lo verá antes.</translation>
    </message>
    <message numerus="yes">
        <source>%n term(s) of yours waiting</source>
        <translation>
            <numerusform>%n término tuyo en el sombrero</numerusform>
            <numerusform>%n términos tuyos en el sombrero</numerusform>
        </translation>
    </message>
    <message>
        <source>Your term</source>
        <translation>Tu término</translation>
    </message>
    <message>
        <source>Throw it in</source>
        <translation>Al sombrero</translation>
    </message>
    <message>
        <source>The best drawing</source>
        <translation>El mejor dibujo</translation>
    </message>
    <message>
        <source>Look at the big screen</source>
        <translation>Mira la pantalla grande</translation>
    </message>
    <message>
        <source>Your vote is in. You can still change it.</source>
        <translation>Ya votaste. Aún puedes cambiar tu voto.</translation>
    </message>
    <message>
        <source>Tap your favourite.</source>
        <translation>Toca tu favorito.</translation>
    </message>
    <message>
        <source>Shared phone</source>
        <translation>Teléfono común</translation>
    </message>
    <message>
        <source>Be the shared phone</source>
        <translation>Ser el teléfono común</translation>
    </message>
    <message>
        <source>Type your name, or tap it if it is here.</source>
        <translation>Escribe tu nombre, o tócalo si ya está aquí.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Entrar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Host&apos;s remote</source>
        <translation>Control remoto</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Play {game}</source>
        <translation>Jugar a {game}</translation>
    </message>
    <message>
        <source>End the evening</source>
        <translation>Terminar la noche</translation>
    </message>
    <message>
        <source>Skip this turn</source>
        <translation>Saltar el turno</translation>
    </message>
    <message>
        <source>Call off the last round</source>
        <translation>Anular última ronda</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>Terminar ya</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>All of {team} go home</source>
        <translation>Se va todo el equipo {team}</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Entrar en la partida</translation>
    </message>
    <message>
        <source>{name} goes home</source>
        <translation>{name} se va</translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n segundo</numerusform>
            <numerusform>%n segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>This link is out of date. Scan the code on the screen again.</source>
        <translation>Este enlace ya no sirve. Vuelve a escanear el código de la pantalla.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>partybox on your phone</source>
        <translation>partybox en tu teléfono</translation>
    </message>
    <message>
        <source>Finding the game again…</source>
        <translation>Buscando la partida…</translation>
    </message>
    <message>
        <source>Is partybox still running, and is this phone on the same Wi-Fi?</source>
        <translation>¿Sigue abierto partybox y está este teléfono en el mismo wifi?</translation>
    </message>
    <message>
        <source>To play on, scan the new code on the big screen.</source>
        <translation>Para seguir, escanea el código nuevo de la pantalla grande.</translation>
    </message>
    <message>
        <source>No connection. Keep drawing: your lines will follow.</source>
        <translation>Sin conexión. Sigue dibujando: tus trazos llegarán después.</translation>
    </message>
    <message>
        <source>Too many phones are connected. This one joins when another leaves.</source>
        <translation>Hay demasiados teléfonos conectados. Este entrará cuando salga otro.</translation>
    </message>
    <message>
        <source>Seconds left</source>
        <translation>Segundos restantes</translation>
    </message>
    <message>
        <source>Hold to peek</source>
        <translation>Mantén para ver</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Sketch pad</source>
        <translation>Hoja de dibujo</translation>
    </message>
    <message>
        <source>Turn the phone sideways for the whole sheet.</source>
        <translation>Gira el teléfono para ver la hoja entera.</translation>
    </message>
    <message>
        <source>The sheet is full. Undo a stroke to go on.</source>
        <translation>La hoja está llena. Deshaz un trazo para seguir.</translation>
    </message>
    <message>
        <source>Pen size</source>
        <translation>Grosor</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Dividing line</source>
        <translation>Línea divisoria</translation>
    </message>
    <message>
        <source>Redo stroke</source>
        <translation>Rehacer trazo</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar todo</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start partybox from a desktop.</source>
        <translation>No hay pantalla donde abrir una ventana. Inicia partybox desde un escritorio.</translation>
    </message>
    <message>
        <source>A system library is missing. On Debian or Ubuntu, install it with: {command}</source>
        <translation>Falta una biblioteca del sistema. En Debian o Ubuntu, instálala con: {command}</translation>
    </message>
    <message>
        <source>That is the file in use. Choose another place for the backup.</source>
        <translation>Ese es el archivo en uso. Elige otro lugar para la copia.</translation>
    </message>
    <message>
        <source>“{name}” is not an ordinary file.</source>
        <translation>«{name}» no es un archivo normal.</translation>
    </message>
    <message>
        <source>“{name}” cannot be written: {reason}.</source>
        <translation>No se puede escribir «{name}»: {reason}.</translation>
    </message>
    <message>
        <source>“{name}” is not a partybox backup, or is damaged. Nothing was changed.</source>
        <translation>«{name}» no es una copia de partybox o está dañada. No se cambió nada.</translation>
    </message>
    <message>
        <source>There is no file “{name}”.</source>
        <translation>No existe el archivo «{name}».</translation>
    </message>
    <message>
        <source>“{name}” cannot be read. Nothing was changed.</source>
        <translation>No se puede leer «{name}». No se cambió nada.</translation>
    </message>
    <message>
        <source>The saved games are open in another partybox window. Close it first.</source>
        <translation>Las partidas guardadas están abiertas en otra ventana de partybox. Ciérrala primero.</translation>
    </message>
    <message>
        <source>The backup was not restored: {reason}.</source>
        <translation>No se restauró la copia: {reason}.</translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation>Copia restaurada.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {path}.</source>
        <translation>Copia restaurada. Lo que había antes queda en {path}.</translation>
    </message>
    <message>
        <source>Some saved data is damaged and cannot be read.</source>
        <translation>Algunos datos guardados están dañados y no se pueden leer.</translation>
    </message>
    <message>
        <source>{path} is damaged. Start partybox to repair it.</source>
        <translation>El archivo {path} está dañado. Inicia partybox para repararlo.</translation>
    </message>
    <message>
        <source>{path} cannot be used: {reason}.</source>
        <translation>No se puede usar {path}: {reason}.</translation>
    </message>
    <message>
        <source>This drawing has been deleted.</source>
        <translation>Este dibujo se eliminó.</translation>
    </message>
    <message>
        <source>The pack “{name}” is damaged.</source>
        <translation>El paquete «{name}» está dañado.</translation>
    </message>
    <message>
        <source>A pack&apos;s name can have {limit} characters at most.</source>
        <translation>El nombre de un paquete puede tener hasta {limit} caracteres.</translation>
    </message>
    <message>
        <source>A pack needs a name.</source>
        <translation>El paquete necesita un nombre.</translation>
    </message>
    <message>
        <source>“{name}” is a built-in deck. Choose another name.</source>
        <translation>«{name}» es un mazo incluido. Elige otro nombre.</translation>
    </message>
    <message>
        <source>There is already a pack called “{name}”. Choose another name.</source>
        <translation>Ya hay un paquete llamado «{name}». Elige otro nombre.</translation>
    </message>
    <message>
        <source>A built-in deck cannot be removed.</source>
        <translation>Un mazo incluido no se puede eliminar.</translation>
    </message>
    <message>
        <source>There is no pack called “{name}”.</source>
        <translation>No hay ningún paquete llamado «{name}».</translation>
    </message>
    <message>
        <source>This game is over or has been discarded.</source>
        <translation>Esta partida terminó o se descartó.</translation>
    </message>
    <message>
        <source>The saved games are from a newer partybox. Update it to play on.</source>
        <translation>Las partidas se guardaron con una versión más nueva de partybox. Actualízalo para seguir.</translation>
    </message>
    <message>
        <source>Time is short.</source>
        <translation>Queda poco tiempo.</translation>
    </message>
    <message>
        <source>To the finish</source>
        <translation>Hasta la meta</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Límite de tiempo</translation>
    </message>
    <message>
        <source>The app calls the last round.</source>
        <translation>La app anuncia la última ronda.</translation>
    </message>
    <message>
        <source>The saved games could not be brought up to date.</source>
        <translation>No se pudieron actualizar las partidas guardadas.</translation>
    </message>
    <message>
        <source>the saved games are damaged</source>
        <translation>las partidas guardadas están dañadas</translation>
    </message>
    <message>
        <source>the saved games are from a newer partybox</source>
        <translation>las partidas se guardaron con una versión más nueva de partybox</translation>
    </message>
    <message>
        <source>the saved games could not be updated</source>
        <translation>no se pudieron actualizar las partidas guardadas</translation>
    </message>
    <message>
        <source>another program has locked the file</source>
        <translation>otro programa bloqueó el archivo</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>el disco está lleno</translation>
    </message>
    <message>
        <source>the folder is read-only</source>
        <translation>la carpeta es de solo lectura</translation>
    </message>
    <message>
        <source>the folder is missing or read-only</source>
        <translation>la carpeta no existe o es de solo lectura</translation>
    </message>
    <message>
        <source>the disk reports a fault</source>
        <translation>el disco da un error</translation>
    </message>
    <message>
        <source>The saved data was damaged beyond reading. The old file is kept in {path}.</source>
        <translation>Los datos guardados quedaron ilegibles. El archivo anterior está en {path}.</translation>
    </message>
    <message>
        <source>The saved data was damaged. Lost: {what}. The old file is kept in {path}.</source>
        <translation>Los datos guardados se dañaron. Esto se perdió: {what}. El archivo anterior está en {path}.</translation>
    </message>
    <message>
        <source>The saved data was damaged and is repaired. The old file is kept in {path}.</source>
        <translation>Los datos guardados se dañaron y ya están reparados. El archivo anterior está en {path}.</translation>
    </message>
    <message>
        <source>Another file has taken the place of the saved data, which is kept in {path}.</source>
        <translation>Otro archivo ocupó el lugar de los datos guardados, que quedan en {path}.</translation>
    </message>
    <message>
        <source>Damaged and left out: {what}.</source>
        <translation>Se omitió lo dañado: {what}.</translation>
    </message>
    <message>
        <source>some packs</source>
        <translation>algunos paquetes</translation>
    </message>
    <message>
        <source>some saved games</source>
        <translation>algunas partidas guardadas</translation>
    </message>
    <message>
        <source>some strokes</source>
        <translation>algunos trazos</translation>
    </message>
    <message>
        <source>some finished games</source>
        <translation>algunas partidas terminadas</translation>
    </message>
    <message>
        <source>some statistics</source>
        <translation>algunas estadísticas</translation>
    </message>
    <message>
        <source>some drawings</source>
        <translation>algunos dibujos</translation>
    </message>
    <message>
        <source>some guests</source>
        <translation>algunas personas</translation>
    </message>
    <message>
        <source>some portraits</source>
        <translation>algunos retratos</translation>
    </message>
    <message>
        <source>some settings</source>
        <translation>algunos ajustes</translation>
    </message>
    <message>
        <source>the record of cards seen</source>
        <translation>el registro de cartas vistas</translation>
    </message>
    <message>
        <source>some other entries</source>
        <translation>algunos otros datos</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>START</source>
        <translation>INICIO</translation>
    </message>
    <message>
        <source>FINISH</source>
        <translation>META</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Everyone guesses!</source>
        <translation>¡Todo el mundo adivina!</translation>
    </message>
    <message>
        <source>for {team}, if they get it</source>
        <translation>para {team}, si hay acierto</translation>
    </message>
    <message>
        <source>for any team that steals it</source>
        <translation>para el equipo que lo robe</translation>
    </message>
    <message>
        <source>for {team}, if it is stolen</source>
        <translation>para {team}, si hay robo</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>on the board</comment>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Success by mode and value</source>
        <translation>Aciertos por modo y valor</translation>
    </message>
    <message>
        <source>{share}%</source>
        <translation>{share}%</translation>
    </message>
    <message>
        <source>Terms guessed</source>
        <translation>Términos acertados</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>sailing boat</source>
        <translation>barco de vela</translation>
    </message>
    <message>
        <source>Look away!</source>
        <translation>¡Prohibido mirar!</translation>
    </message>
    <message>
        <source>A bowl?</source>
        <translation>¿Un tazón?</translation>
    </message>
    <message>
        <source>A hat?</source>
        <translation>¿Un gorro?</translation>
    </message>
    <message>
        <source>A sailing boat!</source>
        <translation>¡Barco de vela!</translation>
    </message>
    <message>
        <source>1 in {count}</source>
        <translation>1 de cada {count}</translation>
    </message>
    <message>
        <source>The time for one term.</source>
        <translation>El tiempo para un término.</translation>
    </message>
    <message>
        <source>Card values</source>
        <translation>Valor de las cartas</translation>
    </message>
    <message>
        <source>Higher values make a shorter game.</source>
        <translation>A más valor, partida más corta.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Close enough</source>
        <translation>Aproximada</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exacta</translation>
    </message>
    <message>
        <source>How near a guess has to be.</source>
        <translation>Cuánto hay que acercarse.</translation>
    </message>
    <message>
        <source>Open Rounds</source>
        <translation>Rondas abiertas</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Red terms, which everyone guesses.</source>
        <translation>En rojo: adivina todo el mundo.</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>On screen</source>
        <translation>En pantalla</translation>
    </message>
    <message>
        <source>Use paper</source>
        <translation>En papel</translation>
    </message>
    <message>
        <source>With a mouse or pen, or on real paper.</source>
        <translation>Con ratón o lápiz, o en papel.</translation>
    </message>
    <message>
        <source>Any term</source>
        <translation>A elegir</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Draw it, explain it, act it</source>
        <translation>Dibujo, palabras y mímica</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>La carrera</translation>
    </message>
    <message>
        <source>Success</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Guessing: {names}</source>
        <translation>Quién adivina: {names}</translation>
    </message>
    <message>
        <source>For the win!</source>
        <translation>¡Para ganar!</translation>
    </message>
    <message numerus="yes">
        <source>For %n space(s)</source>
        <translation>
            <numerusform>Por %n casilla</numerusform>
            <numerusform>Por %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving “{name}”…</source>
        <translation>Guardando «{name}»…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Play Activity, and every drawing made on the screen will hang here.</source>
        <translation>Juega a Activity y cada dibujo hecho en pantalla se colgará aquí.</translation>
    </message>
    <message>
        <source>The walls are still bare</source>
        <translation>Las paredes siguen vacías</translation>
    </message>
    <message>
        <source>{day} · {first}–{last} of {total}</source>
        <translation>{day} · {first}–{last} de {total}</translation>
    </message>
    <message>
        <source>Slideshow</source>
        <translation>Presentación</translation>
    </message>
    <message>
        <source>This drawing cannot be read.</source>
        <translation>Este dibujo no se puede leer.</translation>
    </message>
    <message>
        <source>Drawn by {artist} · {outcome}</source>
        <translation>Dibujo de {artist} · {outcome}</translation>
    </message>
    <message>
        <source>Drawings made on the screen or on a phone are kept. Those on paper are not.</source>
        <translation>Se guardan los dibujos hechos en pantalla o en un teléfono. Los de papel, no.</translation>
    </message>
    <message>
        <source>No drawings from this game</source>
        <translation>No hay dibujos de esta partida</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Save PNG</source>
        <translation>Guardar PNG</translation>
    </message>
    <message>
        <source>Save SVG</source>
        <translation>Guardar SVG</translation>
    </message>
    <message>
        <source>Save the evening as PDF</source>
        <translation>Guardar la noche en PDF</translation>
    </message>
    <message>
        <source>Drawn by {artist} on {day}</source>
        <translation>Dibujo de {artist}, {day}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} de {total}</translation>
    </message>
    <message>
        <source>Our drawings of {day}</source>
        <translation>Nuestros dibujos del {day}</translation>
    </message>
    <message>
        <source>Saved as “{name}” in {folder}</source>
        <translation>Guardado como «{name}» en {folder}</translation>
    </message>
    <message>
        <source>partybox card</source>
        <translation>Carta de partybox</translation>
    </message>
    <message>
        <source>The evening so far</source>
        <translation>Así va la noche</translation>
    </message>
    <message>
        <source>A change holds from the next card on.</source>
        <translation>Los cambios valen desde la próxima carta.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>One pack must stay. Choose another first.</source>
        <translation>Debe quedar un paquete. Elige otro primero.</translation>
    </message>
    <message>
        <source>Leave the teams as they are</source>
        <translation>Dejar los equipos como están</translation>
    </message>
    <message>
        <source>Bring the pawn back</source>
        <translation>Devolver la ficha</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Añadir persona</translation>
    </message>
    <message>
        <source>{name} is next</source>
        <translation>Luego va {name}</translation>
    </message>
    <message>
        <source>Join {team}</source>
        <translation>Unirse a {team}</translation>
    </message>
    <message>
        <source>Swap with {name}</source>
        <translation>Intercambiar con {name}</translation>
    </message>
    <message>
        <source>{name} joins {team}</source>
        <translation>{name} se une a {team}</translation>
    </message>
    <message>
        <source>Someone from another team joins {name}</source>
        <translation>Alguien de otro equipo se une a {name}</translation>
    </message>
    <message>
        <source>{name} leaves too</source>
        <translation>{name} también se va</translation>
    </message>
    <message>
        <source>{name} would be left alone</source>
        <translation>{name} se quedaría sin pareja</translation>
    </message>
    <message>
        <source>Save and leave</source>
        <translation>Guardar y salir</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Scan to join</source>
        <translation>Escanea y entra</translation>
    </message>
    <message>
        <source>Now playing: {name}</source>
        <translation>Turno de {name}</translation>
    </message>
    <message>
        <source>Let the phones back in</source>
        <translation>Readmitir los teléfonos</translation>
    </message>
    <message>
        <source>The hat</source>
        <translation>El sombrero</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Última ronda</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Teléfonos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>Save as {format}</source>
        <translation>Guardar como {format}</translation>
    </message>
    <message>
        <source>Ctrl</source>
        <comment>key</comment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>key</comment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Del</source>
        <comment>key</comment>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Backspace</source>
        <comment>key</comment>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>PgUp</source>
        <comment>key</comment>
        <translation>RePág</translation>
    </message>
    <message>
        <source>PgDown</source>
        <comment>key</comment>
        <translation>AvPág</translation>
    </message>
    <message>
        <source>Shift</source>
        <comment>key</comment>
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Sand timer</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Sand timer, covered</source>
        <translation>Reloj de arena, tapado</translation>
    </message>
    <message>
        <source>Game on the TV,
card on the laptop</source>
        <translation>El juego en la tele,
la carta en el portátil</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Count the votes</source>
        <translation>Contar los votos</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Good night</source>
        <translation>Buenas noches</translation>
    </message>
    <message>
        <source>Tonight&apos;s best drawing?</source>
        <translation>¿El mejor dibujo de la noche?</translation>
    </message>
    <message>
        <source>Vote on your phones, or click the winner here.</source>
        <translation>Voten en sus teléfonos o elijan aquí el ganador.</translation>
    </message>
    <message numerus="yes">
        <source>%n vote(s) so far</source>
        <translation>
            <numerusform>%n voto por ahora</numerusform>
            <numerusform>%n votos por ahora</numerusform>
        </translation>
    </message>
    <message>
        <source>Best drawing</source>
        <translation>Mejor dibujo</translation>
    </message>
    <message>
        <source>Best drawings</source>
        <translation>Mejores dibujos</translation>
    </message>
    <message>
        <source>{name} wins the evening</source>
        <translation>{name} gana la noche</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s) share the crown</source>
        <translation>
            <numerusform>%n persona se lleva la corona</numerusform>
            <numerusform>%n personas comparten la corona</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge with…</source>
        <translation>Fusionar con…</translation>
    </message>
    <message>
        <source>Is here</source>
        <translation>Está aquí</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Draw a portrait</source>
        <translation>Dibujar retrato</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Peque</translation>
    </message>
    <message>
        <source>Makes their turns easier.</source>
        <translation>Sus turnos son más fáciles.</translation>
    </message>
    <message>
        <source>Junior terms</source>
        <translation>Términos infantiles</translation>
    </message>
    <message>
        <source>Green themes</source>
        <translation>Temas verdes</translation>
    </message>
    <message>
        <source>An adult is Keeper for them</source>
        <translation>Su vigía es una persona adulta</translation>
    </message>
    <message>
        <source>All guests</source>
        <translation>Toda la gente</translation>
    </message>
    <message>
        <source>Click whoever is here.</source>
        <translation>Haz clic en quienes estén aquí.</translation>
    </message>
    <message>
        <source>Edit {name}</source>
        <translation>Editar a {name}</translation>
    </message>
    <message>
        <source>Your own terms are mixed into the game. Nobody has to guess their own.</source>
        <translation>Los términos que escriban entran en el juego. Nadie tiene que adivinar los suyos.</translation>
    </message>
    <message>
        <source>Who is typing</source>
        <translation>Quién escribe</translation>
    </message>
    <message>
        <source>Empty the hat</source>
        <translation>Vaciar sombrero</translation>
    </message>
    <message>
        <source>Keep as a pack</source>
        <translation>Crear paquete</translation>
    </message>
    <message numerus="yes">
        <source>%n played tonight</source>
        <comment>terms</comment>
        <translation>
            <numerusform>%n jugado esta noche</numerusform>
            <numerusform>%n jugados esta noche</numerusform>
        </translation>
    </message>
    <message>
        <source>in the hat</source>
        <translation>en el sombrero</translation>
    </message>
    <message>
        <source>It is in. Another one?</source>
        <translation>Ya está dentro. ¿Otro más?</translation>
    </message>
    <message>
        <source>The hat of {date}</source>
        <translation>Sombrero del {date}</translation>
    </message>
    <message>
        <source>Kept as the pack “{name}”.</source>
        <translation>Guardado como el paquete «{name}».</translation>
    </message>
    <message>
        <source>Who is {name} really?</source>
        <translation>¿Quién es {name} en realidad?</translation>
    </message>
    <message>
        <source>Choose the guest whose name stays.</source>
        <translation>Elige a la persona cuyo nombre se queda.</translation>
    </message>
    <message>
        <source>Language of the deck</source>
        <translation>Idioma del mazo</translation>
    </message>
    <message>
        <source>Own packs</source>
        <translation>Mis paquetes</translation>
    </message>
    <message>
        <source>Click packs to mix them in.</source>
        <translation>Haz clic en los paquetes que quieras usar.</translation>
    </message>
    <message>
        <source>Type a name, then Enter</source>
        <translation>Escribe un nombre y pulsa Enter</translation>
    </message>
    <message>
        <source>Draw {name}</source>
        <translation>Dibuja a {name}</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) so far</source>
        <translation>
            <numerusform>%n partida hasta ahora</numerusform>
            <numerusform>%n partidas hasta ahora</numerusform>
        </translation>
    </message>
    <message>
        <source>Guests</source>
        <translation>Gente</translation>
    </message>
    <message>
        <source>Options and cards</source>
        <translation>Opciones y cartas</translation>
    </message>
    <message>
        <source>The evening</source>
        <translation>La noche</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>button</comment>
        <translation>Empezar</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s)</source>
        <translation>
            <numerusform>Cerca de %n minuto</numerusform>
            <numerusform>Unos %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>How do cards stay secret?</source>
        <translation>¿Cómo ocultar las cartas?</translation>
    </message>
    <message>
        <source>The others look away.</source>
        <translation>El resto no mira.</translation>
    </message>
    <message>
        <source>QR card</source>
        <translation>Carta QR</translation>
    </message>
    <message>
        <source>Second screen</source>
        <translation>Otra pantalla</translation>
    </message>
    <message>
        <source>The laptop shows the card.</source>
        <translation>El portátil muestra la carta.</translation>
    </message>
    <message>
        <source>Plug in the TV first.</source>
        <translation>Conecta antes la tele.</translation>
    </message>
    <message>
        <source>No more newcomers</source>
        <translation>No entra nadie más</translation>
    </message>
    <message>
        <source>The code to scan</source>
        <translation>El código para escanear</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>{name} gets the remote</source>
        <translation>Dar el control a {name}</translation>
    </message>
    <message>
        <source>No phone yet? Scan the code. If nothing opens:</source>
        <translation>¿No entra ningún teléfono? Escanea el código. Si no se abre nada:</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n persona</numerusform>
            <numerusform>%n personas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n equipo</numerusform>
            <numerusform>%n equipos</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Mezclar</translation>
    </message>
    <message>
        <source>Who else?</source>
        <translation>¿Quién más?</translation>
    </message>
    <message>
        <source>connected</source>
        <translation>en línea</translation>
    </message>
    <message>
        <source>Only {limit} can play</source>
        <translation>Solo pueden jugar {limit}</translation>
    </message>
    <message>
        <source>Same as last time</source>
        <translation>Como la última vez</translation>
    </message>
    <message>
        <source>Here again?</source>
        <translation>¿Quién repite?</translation>
    </message>
    <message>
        <source>Type your names, or start right away without any.</source>
        <translation>Escriban sus nombres o empiecen ya, sin ellos.</translation>
    </message>
    <message>
        <source>Change colour</source>
        <translation>Cambiar color</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>Nombre del equipo</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Empieza</translation>
    </message>
    <message>
        <source>Seat {number}</source>
        <translation>Puesto {number}</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Eso no funcionó</translation>
    </message>
    <message>
        <source>Your games, drawings, packs and settings are in {path}.</source>
        <translation>Tus partidas, dibujos, paquetes y ajustes están en {path}.</translation>
    </message>
    <message>
        <source>Backed up</source>
        <translation>Copia guardada</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Crear copia</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>“{name}” takes the place of all your games, drawings, packs and settings. A copy of what you have now is kept.</source>
        <translation>«{name}» reemplaza todas tus partidas, dibujos, paquetes y ajustes. Se guarda una copia de lo que tienes ahora.</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>¿Restaurar esta copia?</translation>
    </message>
    <message>
        <source>Your latest changes are not saved: {reason}. Save everything to a file somewhere else, and bring it back later with Restore in the settings.</source>
        <translation>Tus últimos cambios no se guardaron: {reason}. Guárdalo todo en un archivo en otro lugar y recupéralo luego con Restaurar, en los ajustes.</translation>
    </message>
    <message>
        <source>Save before you quit?</source>
        <translation>¿Guardar antes de salir?</translation>
    </message>
    <message>
        <source>Quit without saving</source>
        <translation>Salir sin guardar</translation>
    </message>
    <message>
        <source>Save elsewhere</source>
        <translation>Guardar en otro lugar</translation>
    </message>
    <message>
        <source>Fullscreen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Join by phone</source>
        <translation>Usar teléfonos</translation>
    </message>
    <message>
        <source>Continue {game}</source>
        <translation>Continuar {game}</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Sketch</source>
        <translation>Dibujar</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Step {number}: {title}</source>
        <translation>Paso {number}: {title}</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Hosting</source>
        <translation>Organizar</translation>
    </message>
    <message>
        <source>Troubleshooting</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>All the rules</source>
        <translation>Todas las reglas</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Más ayuda</translation>
    </message>
    <message>
        <source>Stop phones</source>
        <translation>Desconectar</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Use another port</source>
        <translation>Usar otro puerto</translation>
    </message>
    <message>
        <source>Join this computer&apos;s Wi-Fi, scan the code, type your name.</source>
        <translation>Conéctate al wifi de esta computadora, escanea el código y escribe tu nombre.</translation>
    </message>
    <message>
        <source>Guests appear here as they join.</source>
        <translation>La gente aparece aquí al entrar.</translation>
    </message>
    <message>
        <source>Choose a network</source>
        <translation>Elige una red</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>no phone</source>
        <translation>sin teléfono</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Consejos</translation>
    </message>
    <message>
        <source>Help in the first rounds.</source>
        <translation>Ayuda en las primeras rondas.</translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation>Menos animación</translation>
    </message>
    <message>
        <source>Screen {number}</source>
        <translation>Pantalla {number}</translation>
    </message>
    <message>
        <source>TV margin</source>
        <translation>Margen de TV</translation>
    </message>
    <message>
        <source>For a TV that crops the edges.</source>
        <translation>Si la tele recorta los bordes.</translation>
    </message>
    <message>
        <source>Scan the term with a phone.</source>
        <translation>Se escanea con un teléfono.</translation>
    </message>
    <message>
        <source>Usually the TV.</source>
        <translation>Por lo general, la tele.</translation>
    </message>
    <message>
        <source>Same screen</source>
        <translation>La misma</translation>
    </message>
    <message>
        <source>Out of the guessers&apos; sight.</source>
        <translation>Donde no la vean quienes adivinan.</translation>
    </message>
    <message>
        <source>This system has no voice for this language.</source>
        <translation>Este sistema no tiene voz para este idioma.</translation>
    </message>
    <message>
        <source>This system has no voice for the cards&apos; language.</source>
        <translation>Este sistema no tiene voz para el idioma de las cartas.</translation>
    </message>
    <message>
        <source>Says whose turn it is.</source>
        <translation>Dice a quién le toca.</translation>
    </message>
    <message>
        <source>Press harder for a wider line.

The right button and a pen&apos;s other end erase.</source>
        <translation>Aprieta más para un trazo más grueso.

El botón derecho y el otro extremo del lápiz borran.</translation>
    </message>
    <message>
        <source>{game}: {names}, turn {turn}</source>
        <translation>{game}: {names}, turno {turn}</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>The first row is a header</source>
        <translation>La primera fila es encabezado</translation>
    </message>
    <message>
        <source>There is no header</source>
        <translation>No hay encabezado</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Encabezado</translation>
    </message>
    <message>
        <source>If the letters look wrong, choose another encoding.</source>
        <translation>Si las letras se ven mal, elige otra codificación.</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todas</translation>
    </message>
    <message>
        <source>That person is in the game already.</source>
        <translation>Esa persona ya está en la partida.</translation>
    </message>
    <message>
        <source>There is no room for another team.</source>
        <translation>No cabe otro equipo.</translation>
    </message>
    <message>
        <source>That person is not in the game.</source>
        <translation>Esa persona no está en la partida.</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>For their phone, and the cards that they perform.</source>
        <translation>Para su teléfono y las cartas que le toquen.</translation>
    </message>
    <message>
        <source>50% more time</source>
        <translation>50% más de tiempo</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Este turno</translation>
    </message>
    <message>
        <source>End the game</source>
        <translation>Terminar la partida</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>Pawn of {name}</source>
        <translation>Ficha de {name}</translation>
    </message>
    <message>
        <source>Add some names first.</source>
        <translation>Primero añade nombres.</translation>
    </message>
    <message>
        <source>Someone without a name</source>
        <translation>Alguien sin nombre</translation>
    </message>
    <message>
        <source>Change teams</source>
        <translation>Cambiar de equipo</translation>
    </message>
    <message>
        <source>Change places</source>
        <translation>Cambiar de sitio</translation>
    </message>
    <message>
        <source>Sit out</source>
        <translation>No jugar esta vez</translation>
    </message>
    <message>
        <source>Start a new team with…</source>
        <translation>Nuevo equipo con…</translation>
    </message>
    <message>
        <source>A team in {game} has {size} people at most, so the teams have changed.</source>
        <translation>En {game}, un equipo tiene {size} personas como máximo, así que los equipos cambiaron.</translation>
    </message>
    <message>
        <source>{game} has {count} teams at most, so the teams have changed.</source>
        <translation>{game} admite {count} equipos como máximo, así que los equipos cambiaron.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>The card is hidden. Hold P to read it.</source>
        <translation>La carta está oculta. Mantén pulsada la P para leerla.</translation>
    </message>
    <message>
        <source>Or save it for later</source>
        <translation>O guardarla para luego</translation>
    </message>
    <message>
        <source>Who may join</source>
        <translation>Quién puede unirse</translation>
    </message>
    <message>
        <source>Click a person or a team. Drag people to another team.</source>
        <translation>Haz clic en alguien o en un equipo. Arrastra a la gente a otro equipo.</translation>
    </message>
    <message>
        <source>Fills the whole screen.</source>
        <translation>Ocupa toda la pantalla.</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Columna {number}</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n celda</numerusform>
            <numerusform>%n celdas</numerusform>
        </translation>
    </message>
    <message>
        <source>Any mode</source>
        <translation>Cualquier modo</translation>
    </message>
    <message>
        <source>Any level</source>
        <translation>Cualquier nivel</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Simple</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Doble</translation>
    </message>
    <message>
        <source>Here is what you had not saved yet.</source>
        <translation>Aquí está lo que faltaba por guardar.</translation>
    </message>
    <message>
        <source>Edit the pack</source>
        <translation>Editar el paquete</translation>
    </message>
    <message>
        <source>New pack</source>
        <translation>Nuevo paquete</translation>
    </message>
    <message>
        <source>Name of the pack</source>
        <translation>Nombre del paquete</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Keep editing</source>
        <translation>Seguir editando</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Descartar cambios</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>That is too long to edit here. Paste it on the Packs screen.</source>
        <translation>Es demasiado largo para editarlo aquí. Pégalo en la pantalla Paquetes.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Your changes are not saved yet.</source>
        <translation>Tus cambios aún no están guardados.</translation>
    </message>
    <message>
        <source>To choose among these columns, paste them on the Packs screen.</source>
        <translation>Para elegir entre estas columnas, pégalas en la pantalla Paquetes.</translation>
    </message>
    <message>
        <source>paper aeroplane</source>
        <translation>avión de papel</translation>
    </message>
    <message>
        <source>ready, steady, go</source>
        <translation>piedra, papel o tijera</translation>
    </message>
    <message>
        <source>tree house</source>
        <translation>casa del árbol</translation>
    </message>
    <message>
        <source>jet lag</source>
        <translation>cambio de hora</translation>
    </message>
    <message>
        <source>To choose a mode, a level or both, add them in square brackets.</source>
        <translation>Para fijar un modo, un nivel o ambos, añádelos entre corchetes.</translation>
    </message>
    <message>
        <source>In the garden</source>
        <translation>En el jardín</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Animales</translation>
    </message>
    <message>
        <source>Sweet things</source>
        <translation>Cosas dulces</translation>
    </message>
    <message>
        <source>Sour things</source>
        <translation>Cosas ácidas</translation>
    </message>
    <message>
        <source>One theme a line. It fits green and red, unless you add one in square brackets.</source>
        <translation>Un tema por línea. Sirve como verde y rojo, salvo que indiques uno entre corchetes.</translation>
    </message>
    <message>
        <source>Lists and tables</source>
        <translation>Listas y tablas</translation>
    </message>
    <message>
        <source>Import a pack</source>
        <translation>Importar un paquete</translation>
    </message>
    <message>
        <source>My words</source>
        <translation>Mis palabras</translation>
    </message>
    <message>
        <source>Where are the terms?</source>
        <translation>¿Dónde están los términos?</translation>
    </message>
    <message>
        <source>Where are the themes?</source>
        <translation>¿Dónde están los temas?</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>No se importó nada</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Hide the words</source>
        <translation>Ocultar palabras</translation>
    </message>
    <message>
        <source>Show the words</source>
        <translation>Ver palabras</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message numerus="yes">
        <source>%n duplicate(s) merged</source>
        <translation>
            <numerusform>%n duplicado fusionado</numerusform>
            <numerusform>%n duplicados fusionados</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Pegar lista</translation>
    </message>
    <message>
        <source>Import a file</source>
        <translation>Importar archivo</translation>
    </message>
    <message>
        <source>Drop a list or a spreadsheet here to import it.</source>
        <translation>Suelta aquí una lista o una hoja de cálculo para importarla.</translation>
    </message>
    <message>
        <source>{size}, built in</source>
        <translation>{size} · incluido</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Edit “{name}”</source>
        <translation>Editar «{name}»</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export “{name}”</source>
        <translation>Exportar «{name}»</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Remove “{name}”</source>
        <translation>Eliminar «{name}»</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>Recuperarlos</translation>
    </message>
    <message>
        <source>Copy a list from a message, a document or a spreadsheet first.</source>
        <translation>Primero copia una lista de un mensaje, un documento o una hoja de cálculo.</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>No hay nada que pegar</translation>
    </message>
    <message>
        <source>The editor takes up to {limit} lines. Export this pack, change it in a spreadsheet, and import it again.</source>
        <translation>El editor admite hasta {limit} líneas. Exporta este paquete, cámbialo en una hoja de cálculo y vuelve a importarlo.</translation>
    </message>
    <message>
        <source>Too big to edit here</source>
        <translation>Demasiado grande para editarlo aquí</translation>
    </message>
    <message>
        <source>Exported as “{name}”.</source>
        <translation>Exportado como «{name}».</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Palabras</translation>
    </message>
    <message>
        <source>Activity terms</source>
        <translation>Términos de Activity</translation>
    </message>
    <message>
        <source>Pronto themes</source>
        <translation>Temas de Pronto</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Europa occidental</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europa central</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>Báltico</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Cirílico</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griego</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turco</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>Hebreo</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Árabe</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>Tailandés</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japonés</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chino</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Coreano</translation>
    </message>
    <message>
        <source>Finish!</source>
        <translation>¡Meta!</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Seconds of sand left at Stop</source>
        <translation>Segundos de arena al parar</translation>
    </message>
    <message>
        <source>Rows run</source>
        <translation>Filas recorridas</translation>
    </message>
    <message>
        <source>Too late: rows lost</source>
        <translation>Tarde: filas perdidas</translation>
    </message>
    <message>
        <source>In time: rows gained</source>
        <translation>A tiempo: filas ganadas</translation>
    </message>
    <message>
        <source>Tiger!</source>
        <comment>an animal; the four should begin with different letters</comment>
        <translation>¡Tigre!</translation>
    </message>
    <message>
        <source>Penguin!</source>
        <comment>an animal; the four should begin with different letters</comment>
        <translation>¡Pingüino!</translation>
    </message>
    <message>
        <source>Camel!</source>
        <comment>an animal; the four should begin with different letters</comment>
        <translation>¡Camello!</translation>
    </message>
    <message>
        <source>Bear!</source>
        <comment>an animal; the four should begin with different letters</comment>
        <translation>¡Mono!</translation>
    </message>
    <message>
        <source>In time!</source>
        <translation>¡A tiempo!</translation>
    </message>
    <message>
        <source>Too late!</source>
        <translation>¡Tarde!</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) at stake</source>
        <translation>
            <numerusform>%n fila en juego</numerusform>
            <numerusform>%n filas en juego</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>row(s)</source>
        <comment>under a number, in a small circle</comment>
        <translation>
            <numerusform>fila</numerusform>
            <numerusform>filas</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <translation>Individual</translation>
    </message>
    <message>
        <source>The hidden time for one run.</source>
        <translation>El tiempo oculto de una racha.</translation>
    </message>
    <message>
        <source>Jokers each</source>
        <translation>Comodines</translation>
    </message>
    <message>
        <source>Skip a letter, skip a card, or help a teammate.</source>
        <translation>Por persona: para saltar letra o carta, o ayudar.</translation>
    </message>
    <message>
        <source>+{seconds} s</source>
        <translation>+{seconds} s</translation>
    </message>
    <message>
        <source>Extra time</source>
        <translation>Tiempo extra</translation>
    </message>
    <message>
        <source>Click a piece to turn it over</source>
        <translation>Haz clic en una pieza para voltearla</translation>
    </message>
    <message>
        <source>Swap the ends</source>
        <translation>Cambiar extremos</translation>
    </message>
    <message>
        <source>Fresh letters</source>
        <translation>Letras nuevas</translation>
    </message>
    <message>
        <source>Practice run</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Watch the sand once. In the game it is covered.</source>
        <translation>Mira caer la arena una vez. En la partida va tapada.</translation>
    </message>
    <message>
        <source>Oh no!</source>
        <translation>¡Ay, no!</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} s</translation>
    </message>
    <message>
        <source>to spare</source>
        <translation>de sobra</translation>
    </message>
    <message>
        <source>too late</source>
        <translation>tarde</translation>
    </message>
    <message numerus="yes">
        <source>row(s) at stake</source>
        <comment>under a number</comment>
        <translation>
            <numerusform>fila en juego</numerusform>
            <numerusform>filas en juego</numerusform>
        </translation>
    </message>
    <message>
        <source>{names}: beat row {row}!</source>
        <translation>{names}: ¡a superar la fila {row}!</translation>
    </message>
    <message>
        <source>Row to beat: {row}</source>
        <translation>Fila a superar: {row}</translation>
    </message>
    <message>
        <source>Lane {number}</source>
        <translation>Carril {number}</translation>
    </message>
    <message>
        <source>That space is taken. Choose another row or lane.</source>
        <translation>Esa casilla está ocupada. Elige otra fila u otro carril.</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Carril</translation>
    </message>
    <message>
        <source>Race for words against hidden sand</source>
        <translation>Palabras contra un reloj oculto</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Paradas</translation>
    </message>
    <message>
        <source>Theme card, face down</source>
        <translation>Carta de tema, boca abajo</translation>
    </message>
    <message>
        <source>partybox ran into a fault ({name}). You can carry on.
Details are in {path}</source>
        <translation>partybox tuvo un error ({name}). Puedes seguir.
Los detalles están en {path}</translation>
    </message>
    <message>
        <source>Not saving: {reason}. You can play on.</source>
        <translation>No se está guardando: {reason}. Puedes seguir jugando.</translation>
    </message>
    <message>
        <source>That game cannot be opened</source>
        <translation>Esa partida no se puede abrir</translation>
    </message>
    <message>
        <source>There is no screen {number}. Screens count from 1, and there are {count}.</source>
        <translation>No existe la pantalla {number}. Se cuentan desde 1 y hay {count}.</translation>
    </message>
    <message>
        <source>The card needs another screen than the game. Choose with --screen.</source>
        <translation>La carta necesita una pantalla distinta de la del juego. Elige con --screen.</translation>
    </message>
    <message>
        <source>There is no unfinished game.</source>
        <translation>No hay ninguna partida sin terminar.</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Copia restaurada</translation>
    </message>
    <message>
        <source>“{term}”</source>
        <translation>«{term}»</translation>
    </message>
    <message>
        <source>{game}: won {wins} of {games}</source>
        <translation>{game}: ganó {wins} de {games}</translation>
    </message>
    <message>
        <source>The race, turn by turn</source>
        <translation>La carrera, turno a turno</translation>
    </message>
    <message numerus="yes">
        <source>%n bump(s)</source>
        <translation>
            <numerusform>%n empujón</numerusform>
            <numerusform>%n empujones</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} (left)</source>
        <comment>went home</comment>
        <translation>{name} (ya no juega)</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Awards</source>
        <translation>Premios</translation>
    </message>
    <message>
        <source>All evenings</source>
        <translation>Todas las noches</translation>
    </message>
    <message>
        <source>Finish a game, and its awards, charts and records will be here.</source>
        <translation>Termina una partida y verás aquí sus premios, gráficos y récords.</translation>
    </message>
    <message>
        <source>No winners yet</source>
        <translation>Aún no ha ganado nadie</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s), across all evenings</source>
        <translation>
            <numerusform>%n persona, en todas las noches</numerusform>
            <numerusform>%n personas, en todas las noches</numerusform>
        </translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Personas</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Clear history</source>
        <translation>Borrar historial</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won by {names} in %n turn(s)</source>
        <translation>
            <numerusform>Victoria de {names} en %n turno</numerusform>
            <numerusform>Victoria de {names} en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <comment>date format</comment>
        <translation>d &apos;de&apos; MMMM &apos;de&apos; yyyy</translation>
    </message>
    <message>
        <source>On Android, give the browser the permission Nearby devices. If Safari warns that the page is not secure, continue.</source>
        <translation>En Android, da al navegador el permiso «Dispositivos cercanos». Si Safari avisa de que la página no es segura, continúa.</translation>
    </message>
    <message>
        <source>Under Windows Security › Firewall &amp; network protection › Allow an app through firewall, tick Private for {program}. This needs an administrator.</source>
        <translation>En Seguridad de Windows › Firewall y protección de red › Permitir una aplicación a través del firewall, marca Privada para {program}. Hace falta un administrador.</translation>
    </message>
    <message>
        <source>bring back a pack that was recently deleted</source>
        <translation>recuperar un paquete eliminado hace poco</translation>
    </message>
    <message>
        <source>Its name is taken, so it is back as “{name}”.</source>
        <translation>Ese nombre ya está en uso, así que vuelve como «{name}».</translation>
    </message>
    <message>
        <source>“{name}” exists and is not a partybox backup. Choose another name.</source>
        <translation>«{name}» ya existe y no es una copia de seguridad de partybox. Elige otro nombre.</translation>
    </message>
    <message>
        <source>That is no longer under Recently deleted.</source>
        <translation>Eso ya no está en «Eliminado hace poco».</translation>
    </message>
    <message>
        <source>Nothing was erased: {reason}.</source>
        <translation>No se borró nada: {reason}.</translation>
    </message>
    <message>
        <source>{name} is not on the guest list. Bring them back first.</source>
        <translation>{name} no está en la lista de gente. Recupera antes a esa persona.</translation>
    </message>
    <message>
        <source>No pack called “{name}” was deleted in the last {days} days.</source>
        <translation>No se eliminó ningún paquete llamado «{name}» en los últimos {days} días.</translation>
    </message>
    <message>
        <source>The saved data was damaged, and is back as it was on {date}. Later changes are lost. The old file is kept in {path}.</source>
        <translation>Los datos guardados se dañaron y vuelven a estar como el {date}. Los cambios posteriores se perdieron. El archivo anterior está en {path}.</translation>
    </message>
    <message>
        <source>The saved data was damaged. Lost: changes after {date} to these: {what}. The old file is kept in {path}.</source>
        <translation>Los datos guardados se dañaron. Se perdieron los cambios posteriores al {date} en: {what}. El archivo anterior está en {path}.</translation>
    </message>
    <message>
        <source>Damaged, and back as on {date}: {what}.</source>
        <translation>Se recuperó lo dañado, tal como estaba el {date}: {what}.</translation>
    </message>
    <message>
        <source>some recently deleted things</source>
        <translation>algunas cosas eliminadas hace poco</translation>
    </message>
    <message>
        <source>No drawings left</source>
        <translation>No quedan dibujos</translation>
    </message>
    <message>
        <source>The file with your games, drawings, packs and guests is missing. There is a backup of {date}.</source>
        <translation>Falta el archivo con tus partidas, dibujos, paquetes y lista de gente. Hay una copia de seguridad del {date}.</translation>
    </message>
    <message>
        <source>Bring your data back?</source>
        <translation>¿Recuperar tus datos?</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Más tarde</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>Empezar de cero</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Drawing</source>
        <comment>in the gallery</comment>
        <translation>Dibujo</translation>
    </message>
    <message>
        <source>Earlier portrait</source>
        <translation>Retrato anterior</translation>
    </message>
    <message>
        <source>Deleted: {kind} · {name}</source>
        <translation>Eliminado: {kind} · {name}</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>Partida guardada</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message numerus="yes">
        <source>%n finished game(s)</source>
        <translation>
            <numerusform>%n partida terminada</numerusform>
            <numerusform>%n partidas terminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>List of cards shown</source>
        <translation>Lista de cartas mostradas</translation>
    </message>
    <message>
        <source>Recently deleted</source>
        <translation>Eliminado hace poco</translation>
    </message>
    <message>
        <source>Whatever you delete stays here for {days} days.</source>
        <translation>Lo que elimines se queda aquí {days} días.</translation>
    </message>
    <message>
        <source>Nothing has been deleted</source>
        <translation>No se ha eliminado nada</translation>
    </message>
    <message>
        <source>Will be erased when you leave this page</source>
        <translation>Se borrará cuando salgas de esta página</translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>queda %n día</numerusform>
            <numerusform>quedan %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Brought back</source>
        <translation>Recuperado</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Borrar del todo</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Novedades</translation>
    </message>
    <message>
        <source>partybox is already open. This is its window.</source>
        <translation>partybox ya está abierto. Esta es su ventana.</translation>
    </message>
    <message>
        <source>Its window is already open, and has been called to the front.</source>
        <translation>La ventana ya estaba abierta y ahora está en primer plano.</translation>
    </message>
    <message>
        <source>Go on there, or give another folder with --data-dir.</source>
        <translation>Sigue allí o indica otra carpeta con --data-dir.</translation>
    </message>
    <message>
        <source>partybox is already open with this data folder. Close it first.</source>
        <translation>partybox ya está abierto con esta carpeta de datos. Ciérralo primero.</translation>
    </message>
    <message>
        <source>This turn has been played, so it cannot be skipped.</source>
        <translation>Este turno ya se jugó y no se puede saltar.</translation>
    </message>
    <message>
        <source>Back to the last game</source>
        <translation>Volver a la última partida</translation>
    </message>
    <message>
        <source>Nobody wins</source>
        <translation>No gana nadie</translation>
    </message>
    <message>
        <source>{name} has the shared phone.</source>
        <translation>{name} tiene el teléfono común.</translation>
    </message>
    <message>
        <source>A phone has joined as {name}.</source>
        <translation>Un teléfono se unió como {name}.</translation>
    </message>
    <message>
        <source>The shared phone has joined.</source>
        <translation>Se unió el teléfono común.</translation>
    </message>
    <message>
        <source>No connection. You can still tap Stop.</source>
        <translation>Sin conexión. Aún puedes tocar el botón de parar.</translation>
    </message>
    <message>
        <source>No shared phone</source>
        <translation>Sin teléfono común</translation>
    </message>
    <message>
        <source>Allow a shared phone</source>
        <translation>Permitir teléfono común</translation>
    </message>
    <message>
        <source>Also counts: {names}</source>
        <translation>También vale: {names}</translation>
    </message>
    <message>
        <source>Past turns stay with {name}.</source>
        <translation>Lo ya jugado sigue siendo de {name}.</translation>
    </message>
    <message>
        <source>{old} is now {new}</source>
        <translation>{old} ahora es {new}</translation>
    </message>
    <message>
        <source>Merged guest</source>
        <translation>Persona fusionada</translation>
    </message>
    <message>
        <source>Your own terms have all come up. On with the built-in ones!</source>
        <translation>Ya salieron todos los términos propios. ¡Seguimos con los incluidos!</translation>
    </message>
    <message>
        <source>Own terms</source>
        <translation>Mis términos</translation>
    </message>
    <message>
        <source>From the pack “{name}”.</source>
        <translation>Del paquete «{name}».</translation>
    </message>
    <message>
        <source>Your own themes have all come up. On with the built-in ones!</source>
        <translation>Ya salieron todos los temas propios. ¡Seguimos con los incluidos!</translation>
    </message>
    <message>
        <source>Own themes</source>
        <translation>Mis temas</translation>
    </message>
    <message>
        <source>Now and then</source>
        <translation>De vez en cuando</translation>
    </message>
    <message>
        <source>Every other turn</source>
        <translation>Cada dos turnos</translation>
    </message>
    <message>
        <source>First</source>
        <comment>own cards come before the others</comment>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Play this pack</source>
        <translation>Jugar con este paquete</translation>
    </message>
    <message>
        <source>“{name}” is saved.</source>
        <translation>Se guardó «{name}».</translation>
    </message>
    <message>
        <source>Start my run</source>
        <translation>Empezar mi racha</translation>
    </message>
    <message>
        <source>Give the remote to…</source>
        <translation>Dar el control a…</translation>
    </message>
    <message>
        <source>Send a phone away</source>
        <translation>Expulsar un teléfono</translation>
    </message>
    <message>
        <source>Let sent-away phones join</source>
        <translation>Readmitir teléfonos expulsados</translation>
    </message>
    <message>
        <source>Trust this phone</source>
        <translation>Confiar en este teléfono</translation>
    </message>
    <message>
        <source>{name} has a portrait. Ask the host to trust this phone.</source>
        <translation>{name} ya tiene retrato. Pide a quien organiza que confíe en este teléfono.</translation>
    </message>
    <message>
        <source>{name} is back on their first phone.</source>
        <translation>{name} vuelve a su primer teléfono.</translation>
    </message>
    <message>
        <source>Shared: {name}</source>
        <translation>Común: {name}</translation>
    </message>
    <message>
        <source>That is not the code. Look again.</source>
        <translation>Ese no es el código. Mira otra vez.</translation>
    </message>
    <message>
        <source>Too many tries. Wait a minute, or scan the code.</source>
        <translation>Demasiados intentos. Espera un minuto o escanea el código.</translation>
    </message>
    <message>
        <source>Type the letters from the big screen</source>
        <translation>Escribe las letras de la pantalla grande</translation>
    </message>
    <message>
        <source>Change your name</source>
        <translation>Cambiar tu nombre</translation>
    </message>
    <message>
        <source>{old} is now called {new}.</source>
        <translation>{old} ahora se llama {new}.</translation>
    </message>
    <message>
        <source>You keep your team, your points and your terms.</source>
        <translation>Conservas tu equipo, tus puntos y tus términos.</translation>
    </message>
    <message>
        <source>To read the terms from your other phone, ask the host to trust this one.</source>
        <translation>Para leer los términos de tu otro teléfono, pide a quien organiza que confíe en este.</translation>
    </message>
    <message>
        <source>Change it</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Take it out of the hat</source>
        <translation>Sacarlo del sombrero</translation>
    </message>
    <message>
        <source>The name {name} is taken. Tap it if it is you, or add an initial.</source>
        <translation>Ya hay alguien que se llama {name}. Toca el nombre si eres tú, o añade una inicial.</translation>
    </message>
    <message>
        <source>If that was a mistake, the host can let it join again.</source>
        <translation>Si fue un error, quien organiza puede readmitirlo.</translation>
    </message>
    <message>
        <source>The host has sent this phone away</source>
        <translation>Quien organiza expulsó este teléfono</translation>
    </message>
    <message>
        <source>Use this computer&apos;s Wi-Fi.</source>
        <translation>Usa el wifi de esta computadora.</translation>
    </message>
    <message>
        <source>No camera? Open {address} and type {code}</source>
        <translation>¿Sin cámara? Abre {address} y escribe {code}</translation>
    </message>
    <message>
        <source>Children</source>
        <translation>Peques</translation>
    </message>
    <message>
        <source>Who is a child? They get easier cards and more time.</source>
        <translation>¿Hay peques? Reciben cartas más fáciles y más tiempo.</translation>
    </message>
    <message>
        <source>Go to a day</source>
        <translation>Ir a un día</translation>
    </message>
    <message>
        <source>Ready, {name}? Start the sand.</source>
        <translation>¿Empezamos, {name}? Gira el reloj.</translation>
    </message>
    <message>
        <source>{name}, pick your term</source>
        <translation>{name}, marca tu término</translation>
    </message>
    <message>
        <source>{name} took the last move back.</source>
        <translation>{name} deshizo la última jugada.</translation>
    </message>
    <message>
        <source>{name} made the move again.</source>
        <translation>{name} rehízo la jugada.</translation>
    </message>
    <message>
        <source>Step to {letter} ({how_far})</source>
        <translation>Paso a {letter} ({how_far})</translation>
    </message>
    <message>
        <source>{name} played a joker to skip a letter.</source>
        <translation>{name} usó un comodín para saltar una letra.</translation>
    </message>
    <message>
        <source>{name} took the joker back.</source>
        <translation>{name} recuperó el comodín.</translation>
    </message>
    <message>
        <source>{name} played a joker for another theme.</source>
        <translation>{name} usó un comodín para cambiar de tema.</translation>
    </message>
    <message>
        <source>{name} played a joker to help.</source>
        <translation>{name} usó un comodín para ayudar.</translation>
    </message>
    <message>
        <source>For each word, click or type its first letter. The small letters lead sideways.</source>
        <translation>Pulsa o escribe la inicial de cada palabra. Las letras pequeñas son pasos de lado.</translation>
    </message>
    <message>
        <source>A relay: {names} take turns, one word each.</source>
        <translation>Por relevos: {names} se turnan para decir una palabra.</translation>
    </message>
    <message>
        <source>Last round! Row to beat: {row}. Still to play: {names}.</source>
        <translation>¡Última ronda! Fila a superar: {row}. Falta el turno de {names}.</translation>
    </message>
    <message>
        <source>Opponents who have not seen the term may hold the card to read it.</source>
        <translation>Los rivales que no hayan visto el término pueden mantener pulsada la carta para leerlo.</translation>
    </message>
    <message>
        <source>Give the verdict as soon as the term is guessed. The timer stops at a click.</source>
        <translation>Da el veredicto en cuanto alguien acierte. Un clic en el reloj lo detiene.</translation>
    </message>
    <message>
        <source>Six terms. Choose one, and remember its number.</source>
        <translation>Seis términos. Elige uno y recuerda su número.</translation>
    </message>
    <message>
        <source>Term {number}</source>
        <translation>Término {number}</translation>
    </message>
    <message>
        <source>Hold Enter, or OK on a remote</source>
        <translation>Mantén pulsado Enter (OK en el control remoto)</translation>
    </message>
    <message>
        <source>2nd place</source>
        <translation>2.º puesto</translation>
    </message>
    <message>
        <source>3rd place</source>
        <translation>3.er puesto</translation>
    </message>
    <message>
        <source>4th place</source>
        <translation>4.º puesto</translation>
    </message>
    <message>
        <source>5th place</source>
        <translation>5.º puesto</translation>
    </message>
    <message>
        <source>6th place</source>
        <translation>6.º puesto</translation>
    </message>
    <message>
        <source>OK</source>
        <comment>key</comment>
        <translation>OK</translation>
    </message>
    <message>
        <source>--hare needs --team or --players</source>
        <translation>--hare necesita --team o --players</translation>
    </message>
    <message>
        <source>race the Hare, at this pace</source>
        <translation>jugar contra la Liebre, a este ritmo</translation>
    </message>
    <message numerus="yes">
        <source>%n term(s) in a row</source>
        <translation>
            <numerusform>%n término seguido</numerusform>
            <numerusform>%n términos seguidos</numerusform>
        </translation>
    </message>
    <message>
        <source>Only two? Race the Hare</source>
        <translation>¿Solo dos? Reten a la Liebre</translation>
    </message>
    <message>
        <source>Share one pawn and perform in turn. The Hare moves by itself, or naps.</source>
        <translation>Comparten ficha y actúan por turnos. La Liebre avanza sola o duerme la siesta.</translation>
    </message>
    <message>
        <source>The Hare is up next. If the verdict was wrong, undo it.</source>
        <translation>Le toca a la Liebre. Si el veredicto estuvo mal, deshazlo.</translation>
    </message>
    <message>
        <source>Activity is for 2 to 16 players.</source>
        <translation>En Activity juegan de 2 a 16 personas.</translation>
    </message>
    <message>
        <source>Against the Hare, everyone shares one pawn.</source>
        <translation>Contra la Liebre, todo el grupo comparte una ficha.</translation>
    </message>
    <message>
        <source>The Hare will not hear of it.</source>
        <translation>La Liebre no quiere ni oír hablar de eso.</translation>
    </message>
    <message>
        <source>Slow</source>
        <comment>the Hare&apos;s pace</comment>
        <translation>Lenta</translation>
    </message>
    <message>
        <source>Steady</source>
        <comment>the Hare&apos;s pace</comment>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Swift</source>
        <comment>the Hare&apos;s pace</comment>
        <translation>Veloz</translation>
    </message>
    <message>
        <source>Slow Hare</source>
        <translation>Liebre lenta</translation>
    </message>
    <message>
        <source>Steady Hare</source>
        <translation>Liebre constante</translation>
    </message>
    <message>
        <source>Swift Hare</source>
        <translation>Liebre veloz</translation>
    </message>
    <message>
        <source>The Hare limbers up…</source>
        <translation>La Liebre calienta…</translation>
    </message>
    <message numerus="yes">
        <source>The Hare hops %n ahead.</source>
        <translation>
            <numerusform>La Liebre avanza %n.</numerusform>
            <numerusform>La Liebre avanza %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Hare hops %n ahead and bumps you back.</source>
        <translation>
            <numerusform>La Liebre avanza %n y empuja al equipo hacia atrás.</numerusform>
            <numerusform>La Liebre avanza %n y empuja al equipo hacia atrás.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Hare takes a nap.</source>
        <translation>La Liebre duerme la siesta.</translation>
    </message>
    <message>
        <source>The Hare stops too late and falls back.</source>
        <translation>La Liebre para tarde y vuelve atrás.</translation>
    </message>
    <message>
        <source>Zzz… five more minutes…</source>
        <translation>Zzz… cinco minutitos más…</translation>
    </message>
    <message>
        <source>Wake me when it gets difficult.</source>
        <translation>Ya me despertaré si se pone difícil.</translation>
    </message>
    <message>
        <source>I am only resting my ears.</source>
        <translation>Solo descanso las orejas.</translation>
    </message>
    <message>
        <source>Zzz… carrot cake… zzz…</source>
        <translation>Zzz… pastel de zanahoria… zzz…</translation>
    </message>
    <message>
        <source>That sand is rigged!</source>
        <translation>¡Ese reloj está trucado!</translation>
    </message>
    <message>
        <source>I meant to do that.</source>
        <translation>Lo hice a propósito.</translation>
    </message>
    <message>
        <source>I tripped over my own ears.</source>
        <translation>Me pisé las orejas.</translation>
    </message>
    <message>
        <source>Oh, were you standing there?</source>
        <translation>Uy, ¿había alguien ahí?</translation>
    </message>
    <message>
        <source>Mind the tail!</source>
        <translation>¡Cuidado con la cola!</translation>
    </message>
    <message>
        <source>My space now.</source>
        <translation>Esta casilla ya es mía.</translation>
    </message>
    <message>
        <source>Lovely view from up here!</source>
        <translation>¡Qué buena vista desde aquí!</translation>
    </message>
    <message>
        <source>Are you part tortoise?</source>
        <translation>¿Hay tortugas en la familia?</translation>
    </message>
    <message>
        <source>I will send you a postcard.</source>
        <translation>Ya mandaré una postal.</translation>
    </message>
    <message>
        <source>Take your time. I did.</source>
        <translation>Sin prisa. Yo tampoco la tengo.</translation>
    </message>
    <message>
        <source>And that was on one leg.</source>
        <translation>Y eso, con una sola pata.</translation>
    </message>
    <message>
        <source>Shall I wait? No? Good.</source>
        <translation>¿Espero? ¿No? Mejor.</translation>
    </message>
    <message>
        <source>I am letting you lead.</source>
        <translation>Estoy dando ventaja.</translation>
    </message>
    <message>
        <source>Just warming up!</source>
        <translation>¡Solo estoy calentando!</translation>
    </message>
    <message>
        <source>Do not look behind you.</source>
        <translation>Mejor no mirar atrás.</translation>
    </message>
    <message>
        <source>Enjoy it while it lasts.</source>
        <translation>Quien salta último, salta mejor.</translation>
    </message>
    <message>
        <source>All part of my plan.</source>
        <translation>Todo es parte de mi plan.</translation>
    </message>
    <message>
        <source>The Hare joins in.</source>
        <translation>Se une la Liebre.</translation>
    </message>
    <message>
        <source>The Hare goes home.</source>
        <translation>La Liebre se va a casa.</translation>
    </message>
    <message>
        <source>No more teams.</source>
        <translation>Ya no hay equipos.</translation>
    </message>
    <message>
        <source>On your own? Race the Hare</source>
        <translation>¿A solas? Reta a la Liebre</translation>
    </message>
    <message>
        <source>You are your own Keeper. The Hare runs by itself, or naps.</source>
        <translation>Del reloj te encargas tú. La Liebre corre sola o duerme la siesta.</translation>
    </message>
    <message>
        <source>No lit space has the first letter of “{word}”.</source>
        <translation>Ninguna casilla iluminada tiene la inicial de «{word}».</translation>
    </message>
    <message>
        <source>You have used “{word}” in this run.</source>
        <translation>«{word}» ya salió en esta racha.</translation>
    </message>
    <message>
        <source>{name} struck out “{what}”.</source>
        <translation>{name} tachó «{what}».</translation>
    </message>
    <message>
        <source>Say them and press their letters, or type them in full.</source>
        <translation>Se dicen y se pulsa su letra, o se escriben enteras.</translation>
    </message>
    <message>
        <source>Spoken</source>
        <translation>Habladas</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>Escritas</translation>
    </message>
    <message>
        <source>Undo striking out</source>
        <translation>Deshacer tachado</translation>
    </message>
    <message>
        <source>Click a lit letter or type it. Press Space before the hidden sand runs out.</source>
        <translation>Haz clic en una letra iluminada o tecléala. Pulsa Espacio antes de que se acabe la arena.</translation>
    </message>
    <message>
        <source>Pronto is for 2 to 6 players or teams, of which one may be the Hare.</source>
        <translation>En Pronto juegan de 2 a 6 personas o equipos, contando a la Liebre.</translation>
    </message>
    <message>
        <source>{speaker}, turn the timer when you are ready</source>
        <translation>{speaker}, gira el reloj cuando quieras</translation>
    </message>
    <message>
        <source>{speaker}, go! Type a word for a lit letter.</source>
        <translation>¡Adelante, {speaker}! Escribe una palabra con inicial iluminada.</translation>
    </message>
    <message>
        <source>{speaker}, go! Say a word and press its letter.</source>
        <translation>¡Adelante, {speaker}! Di una palabra y pulsa su inicial.</translation>
    </message>
    <message>
        <source>Strike out a word, and the pawn goes back to before it.</source>
        <translation>Si tachas una palabra, la ficha vuelve a donde estaba antes de ella.</translation>
    </message>
    <message>
        <source>“I did not even hurry.”</source>
        <translation>«Y eso que ni corrí».</translation>
    </message>
    <message>
        <source>“Same time tomorrow?”</source>
        <translation>«¿Mañana a la misma hora?»</translation>
    </message>
    <message>
        <source>Most modest</source>
        <translation>Premio a la modestia</translation>
    </message>
    <message numerus="yes">
        <source>Beat the Hare in %n turn(s)</source>
        <translation>
            <numerusform>Liebre vencida en %n turno</numerusform>
            <numerusform>Liebre vencida en %n turnos</numerusform>
        </translation>
    </message>
    <message>
        <source>Personal best</source>
        <translation>Mejor marca</translation>
    </message>
    <message>
        <source>The Hare does not play this game.</source>
        <translation>La Liebre no juega a este juego.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Race the Hare</source>
        <translation>Contra la Liebre</translation>
    </message>
    <message>
        <source>Go on against the Hare</source>
        <translation>Seguir contra la Liebre</translation>
    </message>
    <message>
        <source>It starts level with the last pawn.</source>
        <translation>Empieza a la altura de la última ficha.</translation>
    </message>
    <message>
        <source>Next: {hare}</source>
        <translation>Siguiente: {hare}</translation>
    </message>
    <message>
        <source>You are too few to play without it.</source>
        <translation>Sin ella falta gente para jugar.</translation>
    </message>
    <message>
        <source>Send the Hare home</source>
        <translation>Mandar a la Liebre a casa</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Un solo equipo</translation>
    </message>
    <message>
        <source>{names} win the evening</source>
        <translation>{names} ganan la noche</translation>
    </message>
    <message>
        <source>The Hare</source>
        <translation>La Liebre</translation>
    </message>
    <message>
        <source>2 to 16 players</source>
        <translation>De 2 a 16 personas</translation>
    </message>
    <message>
        <source>Catch me if you can!</source>
        <translation>¡A que no me alcanzas!</translation>
    </message>
    <message>
        <source>Goes last</source>
        <translation>Juega al final</translation>
    </message>
    <message>
        <source>Click the winner.</source>
        <translation>Elijan el ganador.</translation>
    </message>
    <message>
        <source>Fewest turns to win</source>
        <translation>Victoria en menos turnos</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Aún no</translation>
    </message>
    <message>
        <source>Your races against the Hare</source>
        <translation>Tus carreras contra la Liebre</translation>
    </message>
    <message>
        <source>Race</source>
        <comment>against the Hare</comment>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Turns taken</source>
        <translation>Turnos jugados</translation>
    </message>
    <message>
        <source>1 to 18 players</source>
        <translation>De 1 a 18 personas</translation>
    </message>
    <message>
        <source>Your word, then Enter</source>
        <translation>Escribe y pulsa Enter</translation>
    </message>
    <message>
        <source>Left and Right change it. Enter keeps it.</source>
        <translation>Cámbialo con las flechas izquierda y derecha. Confirma con Enter.</translation>
    </message>
    <message>
        <source>The pack is small, so some terms come up in another mode or level.</source>
        <translation>El paquete es pequeño: se usan términos de otros modos y niveles.</translation>
    </message>
    <message>
        <source>{name} picked stack {what}.</source>
        <translation>{name} eligió una carta de {what}.</translation>
    </message>
    <message>
        <source>Undo restart</source>
        <translation>Deshacer reinicio</translation>
    </message>
    <message>
        <source>This card was dealt before you joined. You get the next one.</source>
        <translation>Esta carta se repartió antes de que te unieras. La próxima sí la verás.</translation>
    </message>
    <message>
        <source>{name} took this term out for good.</source>
        <translation>{name} retiró el término.</translation>
    </message>
    <message>
        <source>The timer stops while {name} looks at the card.</source>
        <translation>El reloj espera mientras {name} mira la carta.</translation>
    </message>
    <message>
        <source>Read along, but don&apos;t tell. You decide if they got it.</source>
        <translation>Lee también y guarda el secreto. Tú das el veredicto.</translation>
    </message>
    <message>
        <source>At the start, any of the six terms will do. Read them, and pick one by its number.</source>
        <translation>En la casilla de inicio vale cualquiera de los seis términos. Léelos y elige uno por su número.</translation>
    </message>
    <message>
        <source>A chime tells the others when to look again. Then start the sand.</source>
        <translation>Una campana avisa cuando ya se puede mirar. Luego, gira el reloj.</translation>
    </message>
    <message>
        <source>The performer and the first to guess it both move.</source>
        <translation>Avanzan quien actúa y quien acierta primero.</translation>
    </message>
    <message>
        <source>Own team gets it: 6 spaces. A rival gets it: 4 for them, 2 for the performer.</source>
        <translation>Acierta su equipo: 6 casillas. Acierta otro: 4 para ese y 2 para quien actúa.</translation>
    </message>
    <message>
        <source>Waiting for {teams} to say if it counts.</source>
        <translation>El veredicto es cosa de {teams}.</translation>
    </message>
    <message>
        <source>That bumps {teams} back one space.</source>
        <translation>Al llegar, empuja a {teams} una casilla atrás.</translation>
    </message>
    <message>
        <source>With three players, nobody is bumped.</source>
        <translation>Con tres personas no hay empujones.</translation>
    </message>
    <message>
        <source>You have {limit} terms in the hat. That is the limit.</source>
        <translation>Ya tienes {limit} términos en el sombrero, el máximo.</translation>
    </message>
    <message>
        <source>The pack is small, so green and red themes are mixed.</source>
        <translation>El paquete es pequeño: se usan también temas del otro nivel.</translation>
    </message>
    <message>
        <source>Let the youngest go first.</source>
        <translation>Empieza la persona más joven.</translation>
    </message>
    <message>
        <source>Cross the finish line</source>
        <translation>Cruza la meta</translation>
    </message>
    <message>
        <source>{name} took this theme out for good.</source>
        <translation>{name} retiró el tema.</translation>
    </message>
    <message>
        <source>Press Enter after each word. To stop, press Enter with nothing typed.</source>
        <translation>Pulsa Enter tras cada palabra. Para parar, pulsa Enter sin escribir nada.</translation>
    </message>
    <message>
        <source>{rows} rows per run</source>
        <translation>{rows} filas por racha</translation>
    </message>
    <message>
        <source>{speaker} skips a letter: no word needed</source>
        <translation>{speaker} salta una letra: no hace falta palabra</translation>
    </message>
    <message>
        <source>A turn cannot end on a skipped letter. Step on, or the pawn steps back.</source>
        <translation>No puedes parar en una letra saltada. Da otro paso o la ficha retrocede.</translation>
    </message>
    <message>
        <source>{name} has no jokers left.</source>
        <translation>{name}: no quedan comodines.</translation>
    </message>
    <message>
        <source>Only {name} can skip now. With your joker, you can answer for them.</source>
        <translation>Ahora solo {name} puede saltar. Con tu comodín puedes responder en su lugar.</translation>
    </message>
    <message>
        <source>How fast the Hare is.</source>
        <translation>La velocidad de la Liebre.</translation>
    </message>
    <message>
        <source>How often. None comes twice.</source>
        <translation>Con qué frecuencia. No se repiten.</translation>
    </message>
    <message>
        <source>Choose the help</source>
        <translation>Elegir ayudas</translation>
    </message>
    <message>
        <source>Lets their phone run the game.</source>
        <translation>Su teléfono puede empezar y cambiar partidas.</translation>
    </message>
    <message>
        <source>Everyone gets the same number of turns. Then whoever is ahead wins.</source>
        <translation>Se igualan los turnos y gana quien llegue más lejos.</translation>
    </message>
    <message>
        <source>Whoever is ahead wins.</source>
        <translation>Gana quien haya llegado más lejos.</translation>
    </message>
    <message>
        <source>{name} is playing right now.</source>
        <translation>{name} está en la partida en curso.</translation>
    </message>
    <message>
        <source>Play earlier</source>
        <translation>Jugar un puesto antes</translation>
    </message>
    <message>
        <source>Replace with…</source>
        <translation>Sustituir por…</translation>
    </message>
    <message>
        <source>The new team starts level with the last pawn, and plays last.</source>
        <translation>Empieza junto a la última ficha y juega al final.</translation>
    </message>
    <message>
        <source>Let newcomers join</source>
        <translation>Dejar entrar a más gente</translation>
    </message>
    <message>
        <source>The names, portraits and terms that it added are removed too.</source>
        <translation>También se quitan los nombres, retratos y términos que añadió.</translation>
    </message>
    <message>
        <source>This phone can then change their portrait and read their terms.</source>
        <translation>Podrá cambiar el retrato de esa persona y leer sus términos.</translation>
    </message>
    <message>
        <source>The earlier phone of {name}</source>
        <translation>El teléfono que usaba {name}</translation>
    </message>
    <message>
        <source>Also removes: {names}</source>
        <translation>También se quita a {names}</translation>
    </message>
    <message>
        <source>Nobody new can join just now. Ask the host to let you in.</source>
        <translation>Ahora no puede entrar nadie más. Pide a quien organiza que te deje entrar.</translation>
    </message>
    <message>
        <source>The list is full: {limit} guests at most. The host can delete some.</source>
        <translation>La lista está llena: {limit} personas como máximo. Quien organiza puede eliminar a alguien.</translation>
    </message>
    <message>
        <source>These two are both in an unfinished game. End it first.</source>
        <translation>Estas dos personas comparten una partida pendiente. Termínala primero.</translation>
    </message>
    <message>
        <source>It takes two, so a second player is added for you.</source>
        <translation>Hacen falta dos: se unirá alguien sin nombre.</translation>
    </message>
    <message>
        <source>Another phone is now playing as {name}.</source>
        <translation>Otro teléfono ocupó el sitio de {name}.</translation>
    </message>
    <message>
        <source>{name} has a phone already. Add an initial, or ask the host to disconnect it.</source>
        <translation>{name} ya tiene teléfono. Añade una inicial o pide a quien organiza que lo desconecte.</translation>
    </message>
    <message>
        <source>Play on this phone again</source>
        <translation>Volver a jugar aquí</translation>
    </message>
    <message>
        <source>Pass it round to those who have no phone</source>
        <translation>Va de mano en mano entre quienes no tienen teléfono</translation>
    </message>
    <message>
        <source>This link no longer works</source>
        <translation>Este enlace ya no sirve</translation>
    </message>
    <message>
        <source>To peek, hold P or click and hold here</source>
        <translation>Mantén pulsada la carta o la tecla P</translation>
    </message>
    <message>
        <source>Keep holding while the others look away…</source>
        <translation>No sueltes. Que nadie mire…</translation>
    </message>
    <message>
        <source>so far: {percent}% guessed</source>
        <translation>tus aciertos: {percent}%</translation>
    </message>
    <message>
        <source>{own} spaces, or {other} for a rival!</source>
        <translation>¡{own} casillas, o {other} si lo roban!</translation>
    </message>
    <message>
        <source>Also rules, phones and settings</source>
        <translation>También reglas, teléfonos y ajustes</translation>
    </message>
    <message>
        <source>Move people by dragging, or with {key}+arrows.</source>
        <translation>Arrastra a la gente o usa {key}+flechas.</translation>
    </message>
    <message>
        <source>Delete guest</source>
        <translation>Eliminar persona</translation>
    </message>
    <message>
        <source>Use the hat</source>
        <translation>Usar el sombrero</translation>
    </message>
    <message>
        <source>Leave it blank to use the ready-made face.</source>
        <translation>Si dejas la hoja en blanco, vuelve la cara original.</translation>
    </message>
    <message>
        <source>Points: {win} for a win, {second} for second place unless that is last.</source>
        <translation>Puntos: {win} por ganar y {second} por el segundo puesto, si no es el último.</translation>
    </message>
    <message>
        <source>Scan it. No Wi-Fi needed.</source>
        <translation>Se escanea, sin wifi.</translation>
    </message>
    <message>
        <source>List of “Never again” cards</source>
        <translation>Lista de cartas retiradas</translation>
    </message>
    <message>
        <source>Disconnect the phone of {name}</source>
        <translation>Desconectar el teléfono de {name}</translation>
    </message>
    <message>
        <source>You can always play without phones. Press {key} for more help.</source>
        <translation>Siempre se puede jugar sin teléfonos. Más ayuda con {key}.</translation>
    </message>
    <message>
        <source>offline for now</source>
        <translation>sin conexión</translation>
    </message>
    <message>
        <source>For the menus, not the cards.</source>
        <translation>De los menús, no de las cartas.</translation>
    </message>
    <message>
        <source>You miss nothing without it.</source>
        <translation>Todo se ve también en pantalla.</translation>
    </message>
    <message>
        <source>How loud the sounds are.</source>
        <translation>De los avisos y el tictac.</translation>
    </message>
    <message>
        <source>Turns animations off.</source>
        <translation>Quita las animaciones.</translation>
    </message>
    <message>
        <source>Game screen</source>
        <translation>Pantalla de juego</translation>
    </message>
    <message>
        <source>Card screen</source>
        <translation>Pantalla de la carta</translation>
    </message>
    <message>
        <source>Tick one or more. Modes and levels are picked up automatically.</source>
        <translation>Marca una o varias. Los modos y niveles se añaden solos.</translation>
    </message>
    <message>
        <source>One term per line. Commas are fine. It can come up in any mode and level.</source>
        <translation>Un término por línea, con comas y todo. Sirve para cualquier modo y nivel.</translation>
    </message>
    <message>
        <source>A bar between two themes makes a double theme, which is always red.</source>
        <translation>Una barra crea un tema doble, que siempre es rojo.</translation>
    </message>
    <message>
        <source>Kind of list</source>
        <translation>Tipo de lista</translation>
    </message>
    <message>
        <source>Already seen. New terms and themes are dealt first.</source>
        <translation>Ya vistos. Primero salen los términos y temas nuevos.</translation>
    </message>
    <message>
        <source>Mark as new</source>
        <translation>Marcar como nuevos</translation>
    </message>
    <message>
        <source>Taken out with “Never again”, and no longer dealt.</source>
        <translation>Retirados con «Nunca más»: ya no salen.</translation>
    </message>
    <message>
        <source>How far each run went, and how close it was</source>
        <translation>Filas recorridas y arena restante al parar</translation>
    </message>
    <message>
        <source>Your row: {row}.</source>
        <translation>Tu fila: {row}.</translation>
    </message>
    <message>
        <source>Our drawings</source>
        <translation>Nuestros dibujos</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s) in the lead</source>
        <translation>
            <numerusform>%n persona va en cabeza</numerusform>
            <numerusform>%n personas van en cabeza</numerusform>
        </translation>
    </message>
    <message>
        <source>In the lead: {names}</source>
        <translation>En cabeza: {names}</translation>
    </message>
    <message>
        <source>Tonight&apos;s poster</source>
        <translation>El póster de la noche</translation>
    </message>
    <message>
        <source>Drawn by {artist}</source>
        <translation>Dibujo de {artist}</translation>
    </message>
    <message>
        <source>“{term}” by {artist}</source>
        <translation>«{term}», de {artist}</translation>
    </message>
    <message numerus="yes">
        <source>%n drawing(s) share the prize.</source>
        <translation>
            <numerusform>%n dibujo gana el premio.</numerusform>
            <numerusform>%n dibujos comparten el premio.</numerusform>
        </translation>
    </message>
    <message>
        <source>Best drawing: {drawings}</source>
        <translation>Mejor dibujo: {drawings}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Playing now</source>
        <translation>Juega ahora</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Take it home</source>
        <translation>Llévate un recuerdo</translation>
    </message>
    <message>
        <source>Tap Save, or hold a picture to add it to your photos.</source>
        <translation>Toca Guardar o mantén pulsada una imagen para añadirla a tus fotos.</translation>
    </message>
    <message>
        <source>Save the poster</source>
        <translation>Guardar el póster</translation>
    </message>
    <message>
        <source>The evening&apos;s points</source>
        <translation>Los puntos de la noche</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Noches</translation>
    </message>
    <message>
        <source>No evenings yet</source>
        <translation>Aún no hay noches de juego</translation>
    </message>
    <message numerus="yes">
        <source>%n guest(s)</source>
        <translation>
            <numerusform>%n persona</numerusform>
            <numerusform>%n personas</numerusform>
        </translation>
    </message>
    <message>
        <source>Send it away</source>
        <translation>Expulsarlo</translation>
    </message>
    <message>
        <source>Fastest turn</source>
        <translation>El turno más rápido</translation>
    </message>
    <message>
        <source>No pawn has scored yet, so this game does not count.</source>
        <translation>Ninguna ficha avanzó todavía, así que esta partida no cuenta.</translation>
    </message>
    <message>
        <source>Nothing was replaced, since this would be a backup of next to nothing.</source>
        <translation>No se reemplazó nada, porque esta copia estaría casi vacía.</translation>
    </message>
    <message>
        <source>Your data file is missing. Start partybox to restore its automatic backup.</source>
        <translation>Falta tu archivo de datos. Abre partybox para restaurar su copia automática.</translation>
    </message>
    <message>
        <source>Enter presses the ringed button. Up leads back to the letters.</source>
        <translation>Enter pulsa el botón marcado. Arriba vuelve a las letras.</translation>
    </message>
    <message>
        <source>Up steps ahead, Left and Right sideways.</source>
        <translation>Arriba avanza; Izquierda y Derecha van de lado.</translation>
    </message>
    <message>
        <source>Up takes the ringed letter, Left and Right move the ring.</source>
        <translation>Arriba toma la letra marcada; Izquierda y Derecha eligen.</translation>
    </message>
    <message>
        <source>Down steps back. Enter is Stop.</source>
        <translation>Abajo retrocede. Enter para.</translation>
    </message>
    <message>
        <source>Down leads to Stop and the jokers.</source>
        <translation>Abajo lleva a los botones.</translation>
    </message>
    <message>
        <source>Rather type your words? Choose “Typed” under “Options and cards”.</source>
        <translation>¿Prefieres escribir las palabras? Elige «Escritas» en «Opciones y cartas».</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s) left</source>
        <translation>
            <numerusform>Queda cerca de %n minuto</numerusform>
            <numerusform>Quedan unos %n minutos</numerusform>
        </translation>
    </message>
    <message>
        <source>Two names are enough to race the Hare.</source>
        <translation>Bastan dos nombres para jugar contra la Liebre.</translation>
    </message>
    <message>
        <source>Alone? One name is enough to race the Hare.</source>
        <translation>¿A solas? Basta un nombre para jugar contra la Liebre.</translation>
    </message>
    <message>
        <source>The pack “{name}” comes first.</source>
        <translation>El paquete «{name}» va primero.</translation>
    </message>
    <message>
        <source>This card was dealt before you joined. Read it at the computer.</source>
        <translation>Esta carta se repartió antes de que te unieras. Léela en la computadora.</translation>
    </message>
    <message>
        <source>All the drawings are yours, and you cannot vote for your own.</source>
        <translation>Todos los dibujos son tuyos, y no puedes votar por los tuyos.</translation>
    </message>
    <message>
        <source>Thanks for playing!</source>
        <translation>¡Gracias por jugar!</translation>
    </message>
    <message>
        <source>Save your pictures before you close this page.</source>
        <translation>Guarda tus imágenes antes de cerrar esta página.</translation>
    </message>
    <message>
        <source>Tap “Take it home” on your phone for tonight&apos;s pictures.</source>
        <translation>Toca «Llévate un recuerdo» en tu teléfono para ver las imágenes de hoy.</translation>
    </message>
</context>
</TS>
