<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- AppStream wants a reversed domain name. The project has none, and nobody can own "local". -->
  <id>local.partybox.partybox</id>
  <!-- AppStream ignores a description that may not be copied. This covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>partybox</name>
  <summary>Two party games for the living-room TV</summary>
  <summary xml:lang="de">Zwei Partyspiele für den Fernseher im Wohnzimmer</summary>
  <description>
    <p>
      In Activity, teams draw, explain and act out terms before the sand runs out. In Pronto,
      everyone races to find words for a theme. partybox brings the board, the cards and the timer,
      and keeps the drawings and the results. Guests can join with their phones.
    </p>
    <p xml:lang="de">
      Bei Activity zeichnen, erklären und mimen die Teams Begriffe, bevor der Sand durchgelaufen
      ist. Bei Pronto suchen alle um die Wette Wörter zu einem Thema. partybox stellt Spielplan,
      Karten und Sanduhr und bewahrt Zeichnungen und Ergebnisse auf. Gäste können mit dem Handy
      mitspielen.
    </p>
    <p>
      partybox is unofficial. The games belong to their publishers; its words and art are its own.
    </p>
    <p xml:lang="de">
      partybox ist inoffiziell. Die Spiele gehören ihren Verlagen; Begriffe und Grafik sind eigene.
    </p>
  </description>
  <launchable type="desktop-id">partybox.desktop</launchable>
  <icon type="stock">partybox</icon>
  <categories>
    <category>Game</category>
    <category>BoardGame</category>
  </categories>
  <provides>
    <binary>partybox</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>tablet</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
