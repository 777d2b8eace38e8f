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
        <source>The pack is small, so it lends terms to other modes and levels.</source>
        <translation>Das Paket ist klein und leiht deshalb Begriffe an andere Arten und Stufen aus.</translation>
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
        <source>The pack is small, so it lends themes to the other level.</source>
        <translation>Das Paket ist klein und leiht deshalb Themen an die andere Stufe aus.</translation>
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
        <source>Supply one list of strings, like [&quot;sun hat&quot;, &quot;ski lift&quot;].</source>
        <translation>Erwartet wird eine einzige Liste von Texten, etwa [&quot;Sonnenhut&quot;, &quot;Skilift&quot;].</translation>
    </message>
    <message>
        <source>This is not valid JSON.</source>
        <translation>Das ist kein gültiges JSON.</translation>
    </message>
    <message>
        <source>In this JSON object, either the keys or the values could be the terms.</source>
        <translation>In diesem JSON-Objekt könnten die Schlüssel oder die Werte die Begriffe sein.</translation>
    </message>
    <message>
        <source>It is not a string.</source>
        <translation>Das ist kein Text.</translation>
    </message>
    <message>
        <source>Item {number} of the list: {problem}</source>
        <translation>Eintrag {number} der Liste: {problem}</translation>
    </message>
    <message>
        <source>Several sheets could hold the list. Give it a header, or remove the others.</source>
        <translation>Mehrere Blätter kommen infrage. Gib der Liste eine Kopfzeile oder entferne die anderen.</translation>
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
        <source>Activity is for 3 to 16 players.</source>
        <translation>Activity ist für 3 bis 16 Personen.</translation>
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
        <source>No talking or gestures.</source>
        <translation>Nicht reden, keine Gesten.</translation>
    </message>
    <message>
        <source>Nod when a part is right.</source>
        <translation>Nicken, wenn ein Teil stimmt.</translation>
    </message>
    <message>
        <source>Describe it in words.</source>
        <translation>Umschreibe ihn mit Worten.</translation>
    </message>
    <message>
        <source>Never say the term or a part of it.</source>
        <translation>Sag ihn nie, auch nicht in Teilen.</translation>
    </message>
    <message>
        <source>No words made from it, either.</source>
        <translation>Auch keine Ableitungen.</translation>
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
        <translation>{team}: Habt ihr es erraten?</translation>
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
        <source>Performer and guesser both move the card&apos;s value.</source>
        <translation>Wer darstellt und wer errät, zieht um den Kartenwert.</translation>
    </message>
    <message>
        <source>Own team guesses: 6 spaces. Another team: 4 for them, 2 for the performer.</source>
        <translation>Errät es das eigene Team: 6 Felder. Ein anderes: 4 für dieses, 2 fürs eigene.</translation>
    </message>
    <message>
        <source>The landing bumps {teams} back one space.</source>
        <translation>Die Landung schubst {teams} ein Feld zurück.</translation>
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
        <source>Three players never bump.</source>
        <translation>Zu dritt wird nie geschubst.</translation>
    </message>
    <message>
        <source>Both land on one space, so nobody is bumped.</source>
        <translation>Beide landen auf einem Feld, also wird niemand geschubst.</translation>
    </message>
    <message>
        <source>Pronto is for 2 to 6 players or teams.</source>
        <translation>Pronto ist für 2 bis 6 Personen oder Teams.</translation>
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
        <source>{speaker} skips a letter: this step is free</source>
        <translation>{speaker} überspringt einen Buchstaben: Der Schritt ist frei</translation>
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
        <translation>O nein! {seconds} s zu spät</translation>
    </message>
    <message>
        <source>{name}: the pawn goes back to its base.</source>
        <translation>{name}: Die Figur muss zurück zum Sockel.</translation>
    </message>
    <message>
        <source>Take the second step, or the pawn leaves the skipped space again.</source>
        <translation>Mach den zweiten Schritt, sonst verlässt die Figur das übersprungene Feld wieder.</translation>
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
        <source>Last round! Row to beat: {row}. Still to play: {names}</source>
        <translation>Letzte Runde! Zu schlagen: Reihe {row}. Noch dran: {names}</translation>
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
        <source>Read along, and keep it to yourself.</source>
        <translation>Lies mit und behalte es für dich.</translation>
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
        <source>The next game starts on the big screen.</source>
        <translation>Das nächste Spiel beginnt auf dem großen Bildschirm.</translation>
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
        <source>The names appear here as soon as a game starts.</source>
        <translation>Die Namen erscheinen hier, sobald ein Spiel beginnt.</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translation>Willkommen!</translation>
    </message>
    <message>
        <source>Tap your name</source>
        <translation>Tippe auf deinen Namen</translation>
    </message>
    <message>
        <source>If it is taken, ask the host to free your seat.</source>
        <translation>Ist er vergeben, lass deinen Platz am Computer freigeben.</translation>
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
        <source>If this goes on, check the Wi-Fi and scan the code once more.</source>
        <translation>Dauert das länger, prüfe das WLAN und scanne den Code noch einmal.</translation>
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
        <source>Turn the phone sideways for larger paper.</source>
        <translation>Halte das Handy quer, dann wird das Blatt größer.</translation>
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
        <source>Hand over</source>
        <translation>Weitergeben</translation>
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
        <source>{path} is damaged. Start partybox to set it aside and begin afresh.</source>
        <translation>{path} ist beschädigt. Starte partybox, um die Datei beiseitezulegen und neu anzufangen.</translation>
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
        <source>This game is open in another partybox window.</source>
        <translation>Dieses Spiel ist in einem anderen partybox-Fenster geöffnet.</translation>
    </message>
    <message>
        <source>The saved games are from a newer partybox. Update it to play on.</source>
        <translation>Die Spielstände stammen von einer neueren partybox. Aktualisiere sie, um weiterzuspielen.</translation>
    </message>
    <message>
        <source>The saved games in {path} are damaged, so nothing is being saved.</source>
        <translation>Die Spielstände in {path} sind beschädigt, deshalb wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>The saved games were damaged, and have been set aside in {path}.</source>
        <translation>Die Spielstände waren beschädigt und liegen jetzt in {path}.</translation>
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
        <source>Hold P, or hold the mouse here</source>
        <translation>Halte P oder hier die Maustaste</translation>
    </message>
    <message>
        <source>Undo choice of stack</source>
        <translation>Stapelwahl zurück</translation>
    </message>
    <message>
        <source>Undo new card</source>
        <translation>Tausch zurück</translation>
    </message>
    <message>
        <source>Undo choice of term</source>
        <translation>Begriffswahl zurück</translation>
    </message>
    <message>
        <source>Undo start</source>
        <translation>Start zurück</translation>
    </message>
    <message>
        <source>Undo stop</source>
        <translation>Stopp zurück</translation>
    </message>
    <message>
        <source>Undo verdict</source>
        <translation>Urteil zurück</translation>
    </message>
    <message>
        <source>Undo end of turn</source>
        <translation>Zugende zurück</translation>
    </message>
    <message>
        <source>Take about 10 seconds. Try the parts one at a time.</source>
        <translation>Nimm dir etwa 10 Sekunden. Versuch die Teile einzeln.</translation>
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
        <source>Keep holding. Eyes shut first…</source>
        <translation>Weiter halten. Erst Augen zu …</translation>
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
        <source>Eyes open, everyone! Look away again only for another peek.</source>
        <translation>Augen auf! Wegschauen nur, wenn noch einmal gelesen wird.</translation>
    </message>
    <message>
        <source>{name} can read it on a phone, and then nobody need look away.</source>
        <translation>{name} kann sie auf dem Handy lesen, dann muss niemand wegschauen.</translation>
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
        <source>Hold P and press 1 to 6, or hold the mouse on the card and slide to a term.</source>
        <translation>Halte P und drücke 1 bis 6, oder halte die Maustaste auf der Karte und fahre zu einem Begriff.</translation>
    </message>
    <message>
        <source>A chime says when to look again. Then start the sand.</source>
        <translation>Ein Klang sagt, wann alle wieder hinsehen dürfen. Starte dann die Sanduhr.</translation>
    </message>
    <message>
        <source>Stop the sand as soon as the term is guessed.</source>
        <translation>Stoppt die Sanduhr, sobald der Begriff erraten ist.</translation>
    </message>
    <message>
        <source>The next team is up. If the verdict was wrong, undo it.</source>
        <translation>Das nächste Team ist dran. War das Urteil falsch, nehmt es zurück.</translation>
    </message>
    <message>
        <source>your record: {percent}%</source>
        <translation>deine Quote: {percent} %</translation>
    </message>
    <message>
        <source>Not saving: the disk is full or read-only. You can play on.</source>
        <translation>Speichern klappt nicht: Datenträger voll oder gesperrt. Spielt weiter.</translation>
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
        <source>Players and pawns</source>
        <translation>Mitspielende und Figuren</translation>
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
        <source>Remove {name}</source>
        <translation>{name} entfernen</translation>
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
        <source>The star marks who is next in each team.</source>
        <translation>Der Stern zeigt, wer im Team als Nächstes dran ist.</translation>
    </message>
    <message>
        <source>partybox ran into a fault ({name}). You can carry on.
Details are in {path}</source>
        <translation>In partybox ist ein Fehler aufgetreten ({name}). Ihr könnt weitermachen.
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
        <translation>Spielt Activity, dann hängt hier jede Zeichnung vom Bildschirm.</translation>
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
        <source>Really delete</source>
        <translation>Wirklich löschen</translation>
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
        <source>3 to 16 players</source>
        <translation>3 bis 16 Personen</translation>
    </message>
    <message>
        <source>Race for words against hidden sand</source>
        <translation>Wortjagd gegen verdeckten Sand</translation>
    </message>
    <message>
        <source>2 to 18 players</source>
        <translation>2 bis 18 Personen</translation>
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
        <source>One term a line, commas and all. It fits any mode and level.</source>
        <translation>Ein Begriff pro Zeile, samt Kommas. Er passt zu jeder Art und Stufe.</translation>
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
        <source>A bar makes a double theme, which is always red.</source>
        <translation>Ein senkrechter Strich macht ein Doppelthema. Es ist immer rot.</translation>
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
        <source>It holds</source>
        <translation>Inhalt</translation>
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
        <source>If these letters look wrong, choose another encoding.</source>
        <translation>Sehen diese Buchstaben falsch aus, wähle eine andere Kodierung.</translation>
    </message>
    <message>
        <source>The words stay hidden, so that you can play too.</source>
        <translation>Die Wörter bleiben verborgen, damit du mitspielen kannst.</translation>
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
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Edit “{name}”</source>
        <translation>„{name}“ ändern</translation>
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
        <source>Really remove</source>
        <translation>Wirklich entfernen</translation>
    </message>
    <message>
        <source>Shown so far. Unseen terms and themes are dealt first.</source>
        <translation>Bisher gezeigt. Neue Begriffe und Themen kommen zuerst dran.</translation>
    </message>
    <message>
        <source>Forget them</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Retired with “Never again”, and no longer dealt.</source>
        <translation>Mit „Nie wieder“ aussortiert und nicht mehr im Spiel.</translation>
    </message>
    <message>
        <source>Bring them back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Really reset</source>
        <translation>Wirklich zurücksetzen</translation>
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
        <source>“{name}” is saved. Choose it in set-up, under Options and cards.</source>
        <translation>„{name}“ ist gespeichert. Wähle es unter „Optionen und Karten“.</translation>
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
        <source>“{name}” is removed.</source>
        <translation>„{name}“ ist entfernt.</translation>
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
        <source>Join this computer&apos;s Wi-Fi, scan the code, tap your name.</source>
        <translation>Ins WLAN dieses Computers gehen, Code scannen, Namen antippen.</translation>
    </message>
    <message>
        <source>Free the seat of {name}</source>
        <translation>Platz von {name} freigeben</translation>
    </message>
    <message>
        <source>The game needs no phones: hold to peek always works. F1 has more help.</source>
        <translation>Es geht auch ohne Handys: Halten zum Lesen klappt immer. Mehr Hilfe unter F1.</translation>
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
        <source>away, seat kept</source>
        <translation>weg, Platz bleibt</translation>
    </message>
    <message>
        <source>Undo hand-over</source>
        <translation>Übergabe zurück</translation>
    </message>
    <message>
        <source>Undo step</source>
        <translation>Schritt zurücknehmen</translation>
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
        <source>For each word, click its lit letter or type it. Press Space when the runner shouts “Stop!”</source>
        <translation>Klicke oder tippe zu jedem Wort den leuchtenden Buchstaben. Drücke bei „Stopp!“ die Leertaste.</translation>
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
        <source>For the cards, see set-up.</source>
        <translation>Für die Karten: vor dem Spiel.</translation>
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
        <source>The screen shows it all too.</source>
        <translation>Alles ist auch zu sehen.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
    <message>
        <source>Of the chimes and ticks.</source>
        <translation>Für Klänge und Ticken.</translation>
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
        <source>Pawns and cards move at once.</source>
        <translation>Figuren und Karten springen.</translation>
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
        <source>F11 does the same.</source>
        <translation>Geht auch mit F11.</translation>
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
        <source>Game on</source>
        <translation>Spiel auf</translation>
    </message>
    <message>
        <source>Usually the TV.</source>
        <translation>Meist der Fernseher.</translation>
    </message>
    <message>
        <source>Card on</source>
        <translation>Karte auf</translation>
    </message>
    <message>
        <source>Same screen</source>
        <translation>Spielbildschirm</translation>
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
        <translation>Wie gut ein Tipp treffen muss.</translation>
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
        <source>Built-in deck</source>
        <translation>Mitgelieferte Karten</translation>
    </message>
    <message>
        <source>Mix your own packs with the built-in deck, or play them alone.</source>
        <translation>Mische eigene Pakete unter die mitgelieferten Karten oder spiele sie allein.</translation>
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
        <source>Three players</source>
        <translation>Zu dritt</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Seat the youngest first.</source>
        <translation>Wer am jüngsten ist, sitzt vorn.</translation>
    </message>
    <message>
        <source>Turns go from left to right.</source>
        <translation>Gespielt wird von links nach rechts.</translation>
    </message>
    <message>
        <source>Shuffle teams</source>
        <translation>Teams mischen</translation>
    </message>
    <message>
        <source>Both others guess every term. Performer and guesser move, and nobody bumps.</source>
        <translation>Beide anderen raten immer. Wer darstellt und wer errät, zieht. Geschubst wird nicht.</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Team hinzufügen</translation>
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
        <source>Seat earlier</source>
        <translation>Weiter nach vorn</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Themen</translation>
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
        <translation>Neu mischen</translation>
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
        <source>Fastest guess</source>
        <translation>Blitzschnell</translation>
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
        <source>{rows} rows a run</source>
        <translation>{rows} Reihen pro Lauf</translation>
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
        <source>Rows run against sand left at Stop</source>
        <translation>Gelaufene Reihen und Restsand beim Stopp</translation>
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
        <source>Stops</source>
        <translation>Stopps</translation>
    </message>
    <message>
        <source>All evenings</source>
        <translation>Alle Abende</translation>
    </message>
    <message>
        <source>Finish a game, and its awards, charts and records will be here.</source>
        <translation>Spielt ein Spiel zu Ende, dann stehen hier Preise, Diagramme und Rekorde.</translation>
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
        <source>Really clear every record</source>
        <translation>Wirklich alles löschen</translation>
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
        <source>Really discard</source>
        <translation>Wirklich verwerfen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>That game cannot be discarded</source>
        <translation>Dieses Spiel lässt sich nicht verwerfen</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Dünn</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Thick</source>
        <translation>Dick</translation>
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
        <source>Undo the last move</source>
        <translation>Letzten Zug zurück</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
</context>
</TS>
