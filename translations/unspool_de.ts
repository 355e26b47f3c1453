<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Asterix</name>
    <message>
        <source>This is only the Reserved Expansion Field of category %1. To decode data blocks, add the category&apos;s file (--with).</source>
        <translation>Dies ist nur das Reserved Expansion Field der Kategorie %1. Um Datenblöcke zu dekodieren, fügen Sie die Datei der Kategorie hinzu (--with).</translation>
    </message>
    <message>
        <source>This is the JSON that asterix-specs published before July 2024. Take this edition&apos;s present definition.json.</source>
        <translation>Dies ist das JSON, das asterix-specs vor Juli 2024 veröffentlichte. Nehmen Sie die aktuelle definition.json dieser Ausgabe.</translation>
    </message>
    <message>
        <source>%1 defines category %2 already. A block does not say its edition, so give only one.</source>
        <translation>%1 definiert bereits die Kategorie %2. Ein Block nennt seine Ausgabe nicht, geben Sie also nur eine an.</translation>
    </message>
    <message>
        <source>A file of asterix-specs defines one category. Add the others that the stream holds, and their Reserved Expansion Fields.</source>
        <translation>Eine Datei von asterix-specs definiert eine Kategorie. Fügen Sie die anderen hinzu, die der Datenstrom enthält, und ihre Reserved Expansion Fields.</translation>
    </message>
    <message>
        <source>Check that each of its categories is given, in the right edition, and that the recorder put nothing between the data blocks.</source>
        <translation>Prüfen Sie, ob jede seiner Kategorien in der richtigen Ausgabe angegeben ist und ob der Rekorder nichts zwischen die Datenblöcke gesetzt hat.</translation>
    </message>
    <message>
        <source>This number is not finite.</source>
        <translation>Diese Zahl ist nicht endlich.</translation>
    </message>
    <message>
        <source>This content cannot have %1 bits.</source>
        <translation>Dieser Inhalt kann nicht %1 Bits haben.</translation>
    </message>
    <message>
        <source>This list is limited to %1 entries.</source>
        <translation>Diese Liste ist auf %1 Einträge begrenzt.</translation>
    </message>
    <message>
        <source>%1 Blocks with the item %2 are marked, and end there.</source>
        <translation>%1 Blöcke mit dem Datenfeld %2 werden markiert und enden dort.</translation>
    </message>
    <message>
        <source>A name is limited to %1 bytes.</source>
        <translation>Ein Name ist auf %1 Bytes begrenzt.</translation>
    </message>
    <message>
        <source>This path leads to no number that is read earlier.</source>
        <translation>Dieser Pfad führt zu keiner Zahl, die vorher gelesen wird.</translation>
    </message>
    <message>
        <source>An item can depend on at most 52 bits.</source>
        <translation>Ein Datenfeld kann von höchstens 52 Bits abhängen.</translation>
    </message>
    <message>
        <source>JSON is limited to %1 levels and %2 values.</source>
        <translation>JSON ist auf %1 Ebenen und %2 Werte begrenzt.</translation>
    </message>
    <message>
        <source>The JSON is cut off.</source>
        <translation>Das JSON ist abgeschnitten.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing or extra comma, quote or bracket.</source>
        <translation>Dies ist kein gültiges JSON. Suchen Sie nach fehlenden oder überzähligen Kommas, Anführungszeichen oder Klammern.</translation>
    </message>
    <message>
        <source>A text is expected here.</source>
        <translation>Hier wird ein Text erwartet.</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is expected here.</source>
        <translation>Hier wird eine ganze Zahl von %1 bis %2 erwartet.</translation>
    </message>
    <message>
        <source>A list is expected here.</source>
        <translation>Hier wird eine Liste erwartet.</translation>
    </message>
    <message>
        <source>This list is too short.</source>
        <translation>Diese Liste ist zu kurz.</translation>
    </message>
    <message>
        <source>An object with &quot;%1&quot; is expected here.</source>
        <translation>Hier wird ein Objekt mit &quot;%1&quot; erwartet.</translation>
    </message>
    <message>
        <source>The tag &apos;%1&apos; is not known here.</source>
        <translation>Das Tag „%1“ ist hier nicht bekannt.</translation>
    </message>
    <message>
        <source>The profiles must be the same up to the item that picks one of them.</source>
        <translation>Die Profile müssen bis zu dem Datenfeld gleich sein, das eines von ihnen wählt.</translation>
    </message>
    <message>
        <source>There is no profile of this name.</source>
        <translation>Es gibt kein Profil dieses Namens.</translation>
    </message>
    <message>
        <source>The profile has this item already.</source>
        <translation>Das Profil enthält dieses Datenfeld bereits.</translation>
    </message>
    <message>
        <source>The catalogue has no item of this name.</source>
        <translation>Der Katalog hat kein Datenfeld dieses Namens.</translation>
    </message>
</context>
<context>
    <name>BenchJson</name>
    <message>
        <source>The value of &quot;%1&quot; is missing or wrong.</source>
        <translation>Der Wert von „%1“ fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>This is not a whole result of &quot;unspool-cli bench --json&quot;.</source>
        <translation>Dies ist kein vollständiges Ergebnis von „unspool-cli bench --json“.</translation>
    </message>
    <message>
        <source>A later version of Unspool saved this. Update to open it.</source>
        <translation>Dies wurde mit einer neueren Version von Unspool gespeichert. Aktualisieren Sie, um es zu öffnen.</translation>
    </message>
</context>
<context>
    <name>C</name>
    <message>
        <source>&apos;%1&apos; cannot be worked out. Give the case a number.</source>
        <translation>„%1“ lässt sich nicht berechnen. Geben Sie dem Fall eine Zahl.</translation>
    </message>
    <message>
        <source>There is no enum constant or macro &apos;%1&apos;.</source>
        <translation>Es gibt keine Enum-Konstante und kein Makro „%1“.</translation>
    </message>
    <message>
        <source>C: the gcc or clang that lays a header out. The default is cc.</source>
        <translation>C: der gcc oder clang, der das Layout eines Headers bestimmt. Standard ist cc.</translation>
    </message>
    <message>
        <source>Com&amp;piler:</source>
        <translation>Com&amp;piler:</translation>
    </message>
    <message>
        <source>C: one argument for the compiler, such as -m32. Repeatable.</source>
        <translation>C: ein Argument für den Compiler, etwa -m32. Wiederholbar.</translation>
    </message>
    <message>
        <source>Compiler fla&amp;gs:</source>
        <translation>Compiler-Ar&amp;gumente:</translation>
    </message>
    <message>
        <source>C: defines a macro, as NAME or NAME=VALUE. Repeatable.</source>
        <translation>C: definiert ein Makro, als NAME oder NAME=VALUE. Wiederholbar.</translation>
    </message>
    <message>
        <source>&amp;Macros:</source>
        <translation>&amp;Makros:</translation>
    </message>
    <message>
        <source>C: a folder of included headers, from the header&apos;s own folder. Repeatable.</source>
        <translation>C: ein Ordner mit eingebundenen Headern, vom Ordner des Headers aus. Wiederholbar.</translation>
    </message>
    <message>
        <source>&amp;Include folders:</source>
        <translation>&amp;Include-Ordner:</translation>
    </message>
    <message>
        <source>No temporary file can be written for the compiler: %1.</source>
        <translation>Für den Compiler lässt sich keine temporäre Datei schreiben: %1.</translation>
    </message>
    <message>
        <source>The compiler &apos;%1&apos; failed: %2</source>
        <translation>Der Compiler „%1“ ist fehlgeschlagen: %2</translation>
    </message>
    <message>
        <source>The compiler &apos;%1&apos; made no ELF file. Choose a target that has them.</source>
        <translation>Der Compiler „%1“ hat keine ELF-Datei erzeugt. Wählen Sie ein Zielsystem, das solche hat.</translation>
    </message>
    <message>
        <source>There is no folder %1 to include from.</source>
        <translation>Es gibt keinen Include-Ordner %1.</translation>
    </message>
    <message>
        <source>A macro is written NAME or NAME=VALUE, not &apos;%1&apos;.</source>
        <translation>Ein Makro wird NAME oder NAME=VALUE geschrieben, nicht „%1“.</translation>
    </message>
    <message>
        <source>A C header needs a compiler, and &apos;%1&apos; cannot be started. Install gcc or clang, name another compiler (--compiler), or open an ELF file instead.</source>
        <translation>Ein C-Header braucht einen Compiler, und „%1“ lässt sich nicht starten. Installieren Sie gcc oder clang, nennen Sie einen anderen Compiler (--compiler) oder öffnen Sie stattdessen eine ELF-Datei.</translation>
    </message>
    <message>
        <source>The compiler &apos;%1&apos; was stopped after %2 seconds.</source>
        <translation>Der Compiler „%1“ wurde nach %2 Sekunden beendet.</translation>
    </message>
    <message>
        <source>This compiler ignores scalar_storage_order, so the bytes would be read in the wrong order. Only gcc knows it, in C.</source>
        <translation>Dieser Compiler ignoriert scalar_storage_order, die Bytes würden also in falscher Reihenfolge gelesen. Nur gcc kennt es, in C.</translation>
    </message>
    <message>
        <source>C does not say which struct is a packet. Name one, or else the member that tells them apart and a struct for each of its values.</source>
        <translation>C sagt nicht, welche struct ein Paket ist. Nennen Sie eine, oder den Bestandteil, der sie unterscheidet, und eine struct für jeden seiner Werte.</translation>
    </message>
    <message>
        <source>Check the cases and the framing, and that the compiler lays structs out for the machine that wrote the stream.</source>
        <translation>Prüfen Sie die Fälle und die Paketabgrenzung, und ob der Compiler das Layout für die Maschine bestimmt, die den Datenstrom geschrieben hat.</translation>
    </message>
    <message>
        <source>Code with 16-bit addresses cannot be read. Open a header of types alone.</source>
        <translation>Code mit 16-Bit-Adressen lässt sich nicht lesen. Öffnen Sie einen Header, der nur Typen enthält.</translation>
    </message>
    <message>
        <source>Types are limited to %1 members and constants.</source>
        <translation>Typen sind auf %1 Bestandteile und Konstanten begrenzt.</translation>
    </message>
    <message>
        <source>The debugging information is damaged or incomplete.</source>
        <translation>Die Debug-Informationen sind beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The ELF file is damaged: %1.</source>
        <translation>Die ELF-Datei ist beschädigt: %1.</translation>
    </message>
    <message>
        <source>Debugging information is limited to 1 GiB once expanded.</source>
        <translation>Debug-Informationen sind entpackt auf 1 GiB begrenzt.</translation>
    </message>
    <message>
        <source>This ELF file has no debugging information, or is cut off. Build it with -g and do not strip it, or open the header.</source>
        <translation>Diese ELF-Datei hat keine Debug-Informationen oder ist abgeschnitten. Bauen Sie sie mit -g und ohne strip, oder öffnen Sie den Header.</translation>
    </message>
    <message>
        <source>Packets start with one struct only (--root). For several kinds of packet, give a selector (--select PATH) and cases (--case VALUE=STRUCT).</source>
        <translation>Pakete beginnen mit nur einer struct (--root). Für mehrere Paketarten geben Sie einen Selektor (--select PATH) und Fälle (--case VALUE=STRUCT) an.</translation>
    </message>
    <message>
        <source>A selector (--select PATH) and cases (--case VALUE=STRUCT) need each other.</source>
        <translation>Ein Selektor (--select PATH) und Fälle (--case VALUE=STRUCT) gehören zusammen.</translation>
    </message>
    <message>
        <source>Say which struct packets start with (--root), or give a selector (--select PATH) and cases (--case VALUE=STRUCT).</source>
        <translation>Nennen Sie die struct, mit der Pakete beginnen (--root), oder geben Sie einen Selektor (--select PATH) und Fälle (--case VALUE=STRUCT) an.</translation>
    </message>
    <message>
        <source>The case %1 is left out. %2</source>
        <translation>Der Fall %1 wird ausgelassen. %2</translation>
    </message>
    <message>
        <source>No case is left.</source>
        <translation>Es bleibt kein Fall übrig.</translation>
    </message>
    <message>
        <source>The file defines no struct of its own.</source>
        <translation>Die Datei definiert keine eigene struct.</translation>
    </message>
    <message>
        <source>%1 There are: %2.</source>
        <translation>%1 Es gibt: %2.</translation>
    </message>
    <message>
        <source>There is no struct &apos;%1&apos;.</source>
        <translation>Es gibt keine struct „%1“.</translation>
    </message>
    <message>
        <source>Structs of different sizes are named &apos;%1&apos;. The first, of %2 bytes, is taken.</source>
        <translation>Mehrere structs verschiedener Größe heißen „%1“. Die erste, mit %2 Bytes, wird genommen.</translation>
    </message>
    <message>
        <source>The flexible array of &apos;%1&apos; is left out. It needs a framing that says where a packet ends (--framing).</source>
        <translation>Das flexible Array von „%1“ wird ausgelassen. Es braucht eine Abgrenzung, die sagt, wo ein Paket endet (--framing).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no integer &apos;%2&apos;.</source>
        <translation>„%1“ hat keine Ganzzahl „%2“.</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, &apos;%2&apos; has other bits than in the first struct.</source>
        <translation>In „%1“ belegt „%2“ andere Bits als in der ersten struct.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can never be %2.</source>
        <translation>„%1“ kann nie %2 sein.</translation>
    </message>
    <message>
        <source>%1 has a case already.</source>
        <translation>%1 hat bereits einen Fall.</translation>
    </message>
    <message>
        <source>The byte order of &apos;%1&apos; cannot be told.</source>
        <translation>Die Bytereihenfolge von „%1“ lässt sich nicht feststellen.</translation>
    </message>
    <message>
        <source>Some structs have a scalar_storage_order, but that of &apos;%1&apos; is not recorded. It is read in the target&apos;s byte order.</source>
        <translation>Einige structs haben eine scalar_storage_order, doch die von „%1“ ist nicht verzeichnet. Sie wird in der Bytereihenfolge des Zielsystems gelesen.</translation>
    </message>
    <message>
        <source>No member of &apos;%1&apos; is recorded, so its bytes are skipped.</source>
        <translation>Kein Bestandteil von „%1“ ist verzeichnet, daher werden seine Bytes übersprungen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the type &apos;%2&apos;, which is left as bytes.</source>
        <translation>„%1“ hat den Typ „%2“, der als Bytes belassen wird.</translation>
    </message>
    <message>
        <source>A member or a virtual base class has no fixed offset.</source>
        <translation>Ein Bestandteil oder eine virtuelle Basisklasse hat keinen festen Offset.</translation>
    </message>
    <message>
        <source>A typedef&apos;s scalar_storage_order does not reach the array &apos;%1&apos;. Put it on the struct itself.</source>
        <translation>Die scalar_storage_order eines typedef erreicht das Array „%1“ nicht. Setzen Sie sie an die struct selbst.</translation>
    </message>
    <message>
        <source>Structs are limited to %1 levels.</source>
        <translation>Structs sind auf %1 Ebenen begrenzt.</translation>
    </message>
    <message>
        <source>The debugging information does not give the size of &apos;%1&apos;.</source>
        <translation>Die Debug-Informationen nennen die Größe von „%1“ nicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than 64 MiB, which is the limit for a packet.</source>
        <translation>„%1“ hat mehr als 64 MiB, die Grenze für ein Paket.</translation>
    </message>
</context>
<context>
    <name>Carrier</name>
    <message>
        <source>the frame has more errors than Reed-Solomon corrects</source>
        <translation>der Rahmen hat mehr Fehler, als Reed-Solomon korrigiert</translation>
    </message>
    <message>
        <source>With rs=%1, &quot;length&quot; must be a multiple of %1 and at most %2. It counts neither the marker nor the parity.</source>
        <translation>Mit rs=%1 muss &quot;length&quot; ein Vielfaches von %1 und höchstens %2 sein. Marker und Parität zählen nicht mit.</translation>
    </message>
    <message>
        <source>The bytes of the frame inside, without marker and parity</source>
        <translation>Die Bytes des enthaltenen Rahmens, ohne Marker und Parität</translation>
    </message>
    <message>
        <source>The CCSDS randomizer was applied</source>
        <translation>Der CCSDS-Randomizer wurde angewendet</translation>
    </message>
    <message>
        <source>The interleave of Reed-Solomon (255,223), or 0 for none</source>
        <translation>Die Verschachtelungstiefe von Reed-Solomon (255,223), oder 0 ohne diesen Code</translation>
    </message>
    <message>
        <source>The basis of the Reed-Solomon symbols</source>
        <translation>Die Basis der Reed-Solomon-Symbole</translation>
    </message>
    <message>
        <source>The marker, if not 1ACFFC1D</source>
        <translation>Der Marker, falls nicht 1ACFFC1D</translation>
    </message>
    <message>
        <source>How many bits of the sync word may be wrong</source>
        <translation>Wie viele Bits des Synchronwortes falsch sein dürfen</translation>
    </message>
    <message>
        <source>CCSDS transfer frames in CADUs</source>
        <translation>CCSDS-Transferrahmen in CADUs</translation>
    </message>
    <message>
        <source>Only this bus, by its name or number in the log</source>
        <translation>Nur dieser Bus, mit seinem Namen oder seiner Nummer im Protokoll</translation>
    </message>
    <message>
        <source>Only this identifier, in hex</source>
        <translation>Nur diese Kennung, hexadezimal</translation>
    </message>
    <message>
        <source>This is not a CAN log: it starts as neither candump&apos;s output, ASC, BLF nor a capture.</source>
        <translation>Dies ist kein CAN-Protokoll: Es beginnt weder als Ausgabe von candump noch als ASC, BLF oder Mitschnitt.</translation>
    </message>
    <message>
        <source>CAN frames in a candump, ASC or BLF log, or in a capture</source>
        <translation>CAN-Rahmen in einem candump-, ASC- oder BLF-Protokoll oder in einem Mitschnitt</translation>
    </message>
    <message>
        <source>remote frames</source>
        <translation>Remote-Rahmen</translation>
    </message>
    <message>
        <source>error frames</source>
        <translation>Fehlerrahmen</translation>
    </message>
    <message>
        <source>CAN XL frames are not read</source>
        <translation>CAN-XL-Rahmen werden nicht gelesen</translation>
    </message>
    <message>
        <source>the line cannot be read as a frame</source>
        <translation>die Zeile lässt sich nicht als Rahmen lesen</translation>
    </message>
    <message>
        <source>the logger has dropped frames</source>
        <translation>der Logger hat Rahmen verworfen</translation>
    </message>
    <message>
        <source>lines that are no frames</source>
        <translation>Zeilen, die keine Rahmen sind</translation>
    </message>
    <message>
        <source>the record is cut</source>
        <translation>der Datensatz ist abgeschnitten</translation>
    </message>
    <message>
        <source>the record is damaged</source>
        <translation>der Datensatz ist beschädigt</translation>
    </message>
    <message>
        <source>the capture&apos;s snap length cuts the frame</source>
        <translation>die Snap-Länge des Mitschnitts schneidet den Rahmen ab</translation>
    </message>
    <message>
        <source>frames of another link type</source>
        <translation>Rahmen eines anderen Verbindungstyps</translation>
    </message>
    <message>
        <source>This is not a capture: it starts as neither pcap nor pcapng.</source>
        <translation>Dies ist kein Mitschnitt: Er beginnt weder als pcap noch als pcapng.</translation>
    </message>
    <message>
        <source>the recorder lost data before this packet</source>
        <translation>der Rekorder hat vor diesem Paket Daten verloren</translation>
    </message>
    <message>
        <source>Only this channel</source>
        <translation>Nur dieser Kanal</translation>
    </message>
    <message>
        <source>The channels of an IRIG 106 Chapter 10 recording</source>
        <translation>Die Kanäle einer Aufzeichnung nach IRIG 106 Chapter 10</translation>
    </message>
    <message>
        <source>TMATS gives no minor frame that fits this PCM packet</source>
        <translation>TMATS nennt keinen Unterrahmen, der zu diesem PCM-Paket passt</translation>
    </message>
    <message>
        <source>an IP fragment is missing</source>
        <translation>ein IP-Fragment fehlt</translation>
    </message>
    <message>
        <source>no frame starts here</source>
        <translation>hier beginnt kein Rahmen</translation>
    </message>
    <message>
        <source>the frame is cut short</source>
        <translation>der Rahmen ist abgeschnitten</translation>
    </message>
    <message>
        <source>the frame&apos;s checksum is wrong</source>
        <translation>die Prüfsumme des Rahmens ist falsch</translation>
    </message>
    <message>
        <source>the frame&apos;s header is damaged</source>
        <translation>der Kopf des Rahmens ist beschädigt</translation>
    </message>
    <message>
        <source>the channel&apos;s counter jumps</source>
        <translation>der Zähler des Kanals springt</translation>
    </message>
    <message>
        <source>the pointer disagrees with the lengths before it</source>
        <translation>der Zeiger widerspricht den Längen davor</translation>
    </message>
    <message>
        <source>the start of the unit is missing</source>
        <translation>der Anfang der Einheit fehlt</translation>
    </message>
    <message>
        <source>the rest of the unit is missing</source>
        <translation>der Rest der Einheit fehlt</translation>
    </message>
    <message>
        <source>the unit is longer than the limit</source>
        <translation>die Einheit ist länger als erlaubt</translation>
    </message>
    <message>
        <source>errors in the frame were corrected</source>
        <translation>Fehler im Rahmen wurden korrigiert</translation>
    </message>
    <message>
        <source>Each channel&apos;s units as one stream</source>
        <translation>Die Einheiten jedes Kanals als ein Datenstrom</translation>
    </message>
    <message>
        <source>The bytes of the length, if not 4</source>
        <translation>Die Bytes der Länge, falls nicht 4</translation>
    </message>
    <message>
        <source>The byte order of the length</source>
        <translation>Die Bytereihenfolge der Länge</translation>
    </message>
    <message>
        <source>Units that each follow their length</source>
        <translation>Einheiten mit vorangestellter Länge</translation>
    </message>
    <message>
        <source>a header does not fit its frame</source>
        <translation>ein Header passt nicht zu seinem Rahmen</translation>
    </message>
    <message>
        <source>Only this port, at either end</source>
        <translation>Nur dieser Port, an einem der beiden Enden</translation>
    </message>
    <message>
        <source>Only this IP address, at either end</source>
        <translation>Nur diese IP-Adresse, an einem der beiden Enden</translation>
    </message>
    <message>
        <source>The host &apos;%1&apos; is not an IP address.</source>
        <translation>Der Host „%1“ ist keine IP-Adresse.</translation>
    </message>
    <message>
        <source>the capture does not describe the record&apos;s interface</source>
        <translation>der Mitschnitt beschreibt die Schnittstelle des Datensatzes nicht</translation>
    </message>
    <message>
        <source>A section of the capture has more than %1 interfaces.</source>
        <translation>Ein Abschnitt des Mitschnitts hat mehr als %1 Schnittstellen.</translation>
    </message>
    <message>
        <source>PES packets in an MPEG transport stream</source>
        <translation>PES-Pakete in einem MPEG-Transportstrom</translation>
    </message>
    <message>
        <source>Table sections in an MPEG transport stream</source>
        <translation>Tabellenabschnitte in einem MPEG-Transportstrom</translation>
    </message>
    <message>
        <source>the segment is shorter than its secondary header</source>
        <translation>das Segment ist kürzer als sein Sekundärkopf</translation>
    </message>
    <message>
        <source>The bytes of secondary header to drop from all segments but the first</source>
        <translation>Die Bytes des Sekundärkopfs, die bei allen Segmenten außer dem ersten entfallen</translation>
    </message>
    <message>
        <source>Segmented space packets, joined</source>
        <translation>Segmentierte Space Packets, zusammengefügt</translation>
    </message>
    <message>
        <source>the frame has a wrong escape sequence</source>
        <translation>der Rahmen enthält eine falsche Escape-Sequenz</translation>
    </message>
    <message>
        <source>the frame is a command to the modem</source>
        <translation>der Rahmen ist ein Befehl an das Modem</translation>
    </message>
    <message>
        <source>KISS frames from a radio modem</source>
        <translation>KISS-Rahmen von einem Funkmodem</translation>
    </message>
    <message>
        <source>SLIP frames, which end with C0</source>
        <translation>SLIP-Rahmen, die mit C0 enden</translation>
    </message>
    <message>
        <source>COBS frames, which end with 00</source>
        <translation>COBS-Rahmen, die mit 00 enden</translation>
    </message>
    <message>
        <source>Asynchronous HDLC frames, between flags of 7E</source>
        <translation>Asynchrone HDLC-Rahmen, zwischen Flags 7E</translation>
    </message>
    <message>
        <source>Frames from DLE STX to DLE ETX</source>
        <translation>Rahmen von DLE STX bis DLE ETX</translation>
    </message>
    <message>
        <source>A frame includes its sync word, so &quot;bits&quot; must be at least %1.</source>
        <translation>Ein Rahmen enthält sein Synchronwort, daher muss &quot;bits&quot; mindestens %1 sein.</translation>
    </message>
    <message>
        <source>The sync word, in hex</source>
        <translation>Das Synchronwort, hexadezimal</translation>
    </message>
    <message>
        <source>The bits of a frame, with its sync word</source>
        <translation>Die Bits eines Rahmens, mit seinem Synchronwort</translation>
    </message>
    <message>
        <source>Frames that start with a sync word, at any bit</source>
        <translation>Rahmen, die an einem beliebigen Bit mit einem Synchronwort beginnen</translation>
    </message>
    <message>
        <source>With a sync word of %1 bits, &quot;errors&quot; can be at most %2.</source>
        <translation>Bei einem Synchronwort von %1 Bits darf &quot;errors&quot; höchstens %2 sein.</translation>
    </message>
    <message>
        <source>the TCP segment comes long after those that follow it</source>
        <translation>das TCP-Segment kommt lange nach denen, die ihm folgen</translation>
    </message>
    <message>
        <source>The capture has more than %1 directions of TCP connections. Choose some with port or host.</source>
        <translation>Der Mitschnitt hat mehr als %1 Richtungen von TCP-Verbindungen. Wählen Sie einige mit port oder host aus.</translation>
    </message>
    <message>
        <source>TCP streams in a pcap or pcapng capture</source>
        <translation>TCP-Ströme in einem pcap- oder pcapng-Mitschnitt</translation>
    </message>
    <message>
        <source>TCP segments are missing</source>
        <translation>TCP-Segmente fehlen</translation>
    </message>
    <message>
        <source>MAVLink frames in a telemetry log</source>
        <translation>MAVLink-Rahmen in einem Telemetrieprotokoll</translation>
    </message>
    <message>
        <source>the frame is idle</source>
        <translation>der Rahmen ist ein Leerrahmen</translation>
    </message>
    <message>
        <source>the frame holds something other than packets</source>
        <translation>der Rahmen enthält etwas anderes als Pakete</translation>
    </message>
    <message>
        <source>Headers and trailer take %1 bytes, so &quot;length&quot; must be more.</source>
        <translation>Köpfe und Nachspann belegen %1 Bytes, daher muss &quot;length&quot; größer sein.</translation>
    </message>
    <message>
        <source>The bytes of a frame</source>
        <translation>Die Bytes eines Rahmens</translation>
    </message>
    <message>
        <source>Each frame ends with a CRC</source>
        <translation>Jeder Rahmen endet mit einer CRC</translation>
    </message>
    <message>
        <source>Only this virtual channel</source>
        <translation>Nur dieser virtuelle Kanal</translation>
    </message>
    <message>
        <source>Each frame has an operational control field</source>
        <translation>Jeder Rahmen hat ein Operational Control Field</translation>
    </message>
    <message>
        <source>The bytes of the insert zone</source>
        <translation>Die Bytes der Insert Zone</translation>
    </message>
    <message>
        <source>Each header has an error control field</source>
        <translation>Jeder Kopf hat ein Feld zur Fehlerkorrektur</translation>
    </message>
    <message>
        <source>Space packets in CCSDS TM transfer frames</source>
        <translation>Space Packets in CCSDS-TM-Transferrahmen</translation>
    </message>
    <message>
        <source>Space packets in CCSDS AOS transfer frames</source>
        <translation>Space Packets in CCSDS-AOS-Transferrahmen</translation>
    </message>
    <message>
        <source>the receiver flagged an error in the packet</source>
        <translation>der Empfänger hat im Paket einen Fehler gemeldet</translation>
    </message>
    <message>
        <source>the packet is scrambled</source>
        <translation>das Paket ist verschlüsselt</translation>
    </message>
    <message>
        <source>Only this PID</source>
        <translation>Nur diese PID</translation>
    </message>
    <message>
        <source>the unit is shorter than what is cut off it</source>
        <translation>die Einheit ist kürzer als das, was abgeschnitten wird</translation>
    </message>
    <message>
        <source>The bytes to cut off the start, such as 12 for RTP</source>
        <translation>Die Bytes, die am Anfang entfallen, etwa 12 für RTP</translation>
    </message>
    <message>
        <source>The bytes to cut off the end</source>
        <translation>Die Bytes, die am Ende entfallen</translation>
    </message>
    <message>
        <source>Each unit without its first or last bytes</source>
        <translation>Jede Einheit ohne ihre ersten oder letzten Bytes</translation>
    </message>
    <message>
        <source>UDP datagrams in a pcap or pcapng capture</source>
        <translation>UDP-Datagramme in einem pcap- oder pcapng-Mitschnitt</translation>
    </message>
    <message>
        <source>no space packet starts here</source>
        <translation>hier beginnt kein Space Packet</translation>
    </message>
    <message>
        <source>There is no carrier &apos;%1&apos;. There are: %2.</source>
        <translation>Es gibt keinen Träger „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>The carrier %1 takes no keys.</source>
        <translation>Der Träger %1 nimmt keine Schlüssel.</translation>
    </message>
    <message>
        <source>The carrier %1 has no key &apos;%2&apos;. It has: %3.</source>
        <translation>Der Träger %1 hat keinen Schlüssel „%2“. Er hat: %3.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; of the carrier %2 takes %3, not &apos;%4&apos;.</source>
        <translation>Der Schlüssel „%1“ des Trägers %2 erwartet %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>keinen Wert</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>hex digits, up to %1</source>
        <translation>Hexadezimalziffern bis %1</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>einen Wert</translation>
    </message>
    <message>
        <source>The carrier %1 takes &apos;%2&apos; only once.</source>
        <translation>Der Träger %1 nimmt „%2“ nur einmal.</translation>
    </message>
    <message>
        <source>The carrier %1 needs the key &apos;%2&apos;: %3</source>
        <translation>Der Träger %1 braucht den Schlüssel „%2“: %3</translation>
    </message>
    <message>
        <source>&apos;none&apos; cannot stand with other carriers.</source>
        <translation>„none“ kann nicht mit anderen Trägern stehen.</translation>
    </message>
    <message>
        <source>There are more than %1 carriers, which is the limit.</source>
        <translation>Es gibt mehr als %1 Träger; das ist die Grenze.</translation>
    </message>
    <message>
        <source>%1 can only be the outermost carrier.</source>
        <translation>%1 kann nur der äußerste Träger sein.</translation>
    </message>
    <message>
        <source>Compressed with gzip</source>
        <translation>Mit gzip komprimiert</translation>
    </message>
    <message>
        <source>Compressed with zstd</source>
        <translation>Mit zstd komprimiert</translation>
    </message>
    <message>
        <source>Compressed with xz</source>
        <translation>Mit xz komprimiert</translation>
    </message>
    <message>
        <source>Compressed with bzip2</source>
        <translation>Mit bzip2 komprimiert</translation>
    </message>
    <message>
        <source>Compressed with lz4</source>
        <translation>Mit lz4 komprimiert</translation>
    </message>
    <message>
        <source>A carrier takes and gives at most 16 TiB.</source>
        <translation>Ein Träger nimmt und liefert höchstens 16 TiB.</translation>
    </message>
    <message>
        <source>%1:%2:%3: %4 A joined channel has no units that could end it.</source>
        <translation>%1:%2:%3: %4 Ein verbundener Kanal hat keine Einheiten, die es beenden könnten.</translation>
    </message>
    <message>
        <source>the archive is cut</source>
        <translation>das Archiv ist abgeschnitten</translation>
    </message>
    <message>
        <source>the archive is damaged, and these bytes may be wrong</source>
        <translation>das Archiv ist beschädigt, und diese Bytes können falsch sein</translation>
    </message>
    <message>
        <source>bytes in the archive belong to none of its members</source>
        <translation>Bytes im Archiv gehören zu keinem seiner Teile</translation>
    </message>
    <message>
        <source>%1 expands to more than %2 GiB and %3 times its size. If that is meant, decompress it first.</source>
        <translation>%1 wächst beim Entpacken auf mehr als %2 GiB und das %3-Fache seiner Größe. Wenn das gewollt ist, entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>%1 is damaged in more than %2 places.</source>
        <translation>%1 ist an mehr als %2 Stellen beschädigt.</translation>
    </message>
    <message>
        <source>%1 is compressed more than %2 times over.</source>
        <translation>%1 ist mehr als %2-mal nacheinander komprimiert.</translation>
    </message>
    <message>
        <source>This recording seems to hold: %1. To read what is inside, give %2</source>
        <translation>Diese Aufzeichnung enthält anscheinend: %1. Um ihren Inhalt zu lesen, geben Sie %2 an</translation>
    </message>
    <message>
        <source>This recording seems to hold: %1 (%2). But the schema does not match what is inside.</source>
        <translation>Diese Aufzeichnung enthält anscheinend: %1 (%2). Das Schema passt aber nicht zum Inhalt.</translation>
    </message>
    <message>
        <source>%1 It describes its packets as: %2</source>
        <translation>%1 Es beschreibt seine Pakete so: %2</translation>
    </message>
    <message>
        <source>The carrier &apos;%1&apos; gives nothing.</source>
        <translation>Der Träger „%1“ liefert nichts.</translation>
    </message>
    <message>
        <source>Other keys lose less of this recording: %1</source>
        <translation>Mit anderen Schlüsseln geht weniger von dieser Aufzeichnung verloren: %1</translation>
    </message>
    <message>
        <source>%1: in via=&quot;%2&quot;: %3</source>
        <translation>%1: in via=&quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>This is a %1 archive of files. Unpack it, and open the files in it.</source>
        <translation>Dies ist ein %1-Archiv mit Dateien. Entpacken Sie es, und öffnen Sie die Dateien darin.</translation>
    </message>
    <message>
        <source>a record is longer than the limit of 64 MiB</source>
        <translation>ein Datensatz ist länger als die Grenze von 64 MiB</translation>
    </message>
    <message>
        <source>There are more than %1 channels, which is the limit. Choose some by a key of the carrier, such as a port or an id.</source>
        <translation>Es gibt mehr als %1 Kanäle; das ist die Grenze. Wählen Sie einige mit einem Schlüssel des Trägers, etwa einem Port oder einer ID.</translation>
    </message>
    <message>
        <source>The word to split at needs two hex digits for each byte.</source>
        <translation>Das Trennwort braucht zwei Hexziffern je Byte.</translation>
    </message>
    <message>
        <source>The word ends each unit, instead of starting it</source>
        <translation>Das Wort beendet jede Einheit, statt sie zu beginnen</translation>
    </message>
    <message>
        <source>The bytes of the shortest unit; a word that comes sooner is data</source>
        <translation>Die Bytes der kürzesten Einheit; ein Wort, das früher kommt, gilt als Daten</translation>
    </message>
    <message>
        <source>Units that run from one sync word to the next</source>
        <translation>Einheiten, die von einem Synchronwort zum nächsten reichen</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>No packet of this schema fits in %1. Choose a larger --size.</source>
        <translation>Kein Paket dieses Schemas passt in %1. Wählen Sie --size größer.</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>A schema cannot say this. %1</source>
        <translation>Ein Schema kann das nicht ausdrücken. %1</translation>
    </message>
    <message>
        <source>a comparison with bytes that are not plain text</source>
        <translation>ein Vergleich mit Bytes, die kein einfacher Text sind</translation>
    </message>
    <message>
        <source>an operation of this formula</source>
        <translation>eine Operation dieser Formel</translation>
    </message>
    <message>
        <source>a condition or a size that is worked out in real numbers</source>
        <translation>eine Bedingung oder Größe, die in reellen Zahlen berechnet wird</translation>
    </message>
    <message>
        <source>A schema&apos;s names have only letters, digits and &apos;_&apos;, so names such as &apos;%1&apos; change (%2 in all).</source>
        <translation>Namen in einem Schema haben nur Buchstaben, Ziffern und „_“, daher ändern sich Namen wie „%1“ (insgesamt %2).</translation>
    </message>
    <message>
        <source>Booleans such as &apos;%1&apos; have true and false as their raw values too (%2 in all).</source>
        <translation>Wahrheitswerte wie „%1“ haben auch als Rohwerte true und false (insgesamt %2).</translation>
    </message>
    <message>
        <source>A schema frames by its own rule, without XTCE&apos;s further tests of CCSDS headers, so it may find other packets around damage. It also has no report by APID.</source>
        <translation>Ein Schema grenzt Pakete nach seiner eigenen Regel ab, ohne die weiteren Prüfungen der CCSDS-Header bei XTCE, und findet an beschädigten Stellen daher vielleicht andere Pakete. Es hat auch keinen Bericht nach APID.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is taken, so this one becomes &apos;%2&apos;.</source>
        <translation>Der Name „%1“ ist vergeben, daher wird dieser zu „%2“.</translation>
    </message>
    <message>
        <source>A schema cannot say this: %1.</source>
        <translation>Ein Schema kann dies nicht ausdrücken: %1.</translation>
    </message>
    <message>
        <source>a jump after which the entries of another container go on</source>
        <translation>ein Sprung, nach dem die Einträge eines anderen Containers folgen</translation>
    </message>
    <message>
        <source>exporting a repeated entry as separate values rather than one array</source>
        <translation>der Export eines wiederholten Eintrags als einzelne Werte statt als ein Array</translation>
    </message>
    <message>
        <source>A schema cannot say this, so &apos;%1&apos; lacks it: %2.</source>
        <translation>Ein Schema kann dies nicht ausdrücken, daher fehlt es bei „%1“: %2.</translation>
    </message>
    <message>
        <source>this kind of checksum</source>
        <translation>diese Art von Prüfsumme</translation>
    </message>
    <message>
        <source>a size that is not whole bytes</source>
        <translation>eine Größe, die keine ganzen Bytes umfasst</translation>
    </message>
    <message>
        <source>a reference to &apos;%1&apos; from here</source>
        <translation>ein Verweis auf „%1“ von hier aus</translation>
    </message>
    <message>
        <source>a calibration that depends on other parameters</source>
        <translation>eine Kalibrierung, die von anderen Parametern abhängt</translation>
    </message>
    <message>
        <source>the limits %1</source>
        <translation>die Grenzen %1</translation>
    </message>
    <message>
        <source>this encoding of a number</source>
        <translation>diese Kodierung einer Zahl</translation>
    </message>
    <message>
        <source>showing this number as true or false</source>
        <translation>die Anzeige dieser Zahl als wahr oder falsch</translation>
    </message>
    <message>
        <source>text that goes on after a zero</source>
        <translation>Text, der nach einer Null weitergeht</translation>
    </message>
    <message>
        <source>a terminator that is not one code unit</source>
        <translation>ein Endezeichen, das nicht genau eine Codeeinheit ist</translation>
    </message>
    <message>
        <source>a number that is spelt in a string</source>
        <translation>eine Zahl, die in einer Zeichenkette steht</translation>
    </message>
    <message>
        <source>this epoch</source>
        <translation>diese Epoche</translation>
    </message>
    <message>
        <source>the rounding of a time to microseconds</source>
        <translation>das Runden einer Zeit auf Mikrosekunden</translation>
    </message>
</context>
<context>
    <name>Dbc</name>
    <message>
        <source>The signal &apos;%1&apos; is left out.</source>
        <translation>Das Signal „%1“ wird ausgelassen.</translation>
    </message>
    <message>
        <source>The statement is passed over.</source>
        <translation>Die Anweisung wird übergangen.</translation>
    </message>
    <message>
        <source>There are more than 1,000,000 messages, signals and labels, which is the limit.</source>
        <translation>Es gibt mehr als 1.000.000 Nachrichten, Signale und Bezeichnungen; das ist die Grenze.</translation>
    </message>
    <message>
        <source>a keyword such as BO_ or SG_</source>
        <translation>ein Schlüsselwort wie BO_ oder SG_</translation>
    </message>
    <message>
        <source>The message is left out.</source>
        <translation>Die Nachricht wird ausgelassen.</translation>
    </message>
    <message>
        <source>The id %1 has more than the 29 bits of a CAN id.</source>
        <translation>Die ID %1 hat mehr als die 29 Bit einer CAN-ID.</translation>
    </message>
    <message>
        <source>No BO_ line comes right before this line.</source>
        <translation>Unmittelbar vor dieser Zeile steht keine BO_-Zeile.</translation>
    </message>
    <message>
        <source>&apos;:&apos;, or a multiplexer&apos;s mark such as M or m3</source>
        <translation>„:“ oder ein Multiplexer-Kennzeichen wie M oder m3</translation>
    </message>
    <message>
        <source>The rest of the line is passed over.</source>
        <translation>Der Rest der Zeile wird übergangen.</translation>
    </message>
    <message>
        <source>a decimal number from 0 to %1</source>
        <translation>eine Dezimalzahl von 0 bis %1</translation>
    </message>
    <message>
        <source>Its multiplexer is &apos;%1&apos; already.</source>
        <translation>Sein Multiplexer ist bereits „%1“.</translation>
    </message>
    <message>
        <source>Add the other DBC files of the bus, if it has several.</source>
        <translation>Fügen Sie die übrigen DBC-Dateien des Busses hinzu, falls er mehrere hat.</translation>
    </message>
    <message>
        <source>Check that the recording is a log of the bus that the DBC describes.</source>
        <translation>Prüfen Sie, ob die Aufzeichnung von dem Bus stammt, den die DBC-Datei beschreibt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; or &apos;%2&apos;</source>
        <translation>„%1“ oder „%2“</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>ein Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>The statement ends before %1.</source>
        <translation>Die Anweisung endet, wo %1 stehen müsste.</translation>
    </message>
    <message>
        <source>Expected %1, not &apos;%2&apos;.</source>
        <translation>Erwartet wird %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>Its multiplexer is missing or unusable.</source>
        <translation>Sein Multiplexer fehlt oder ist unbrauchbar.</translation>
    </message>
    <message>
        <source>The message has several multiplexers, and no SG_MUL_VAL_ line says which is meant.</source>
        <translation>Die Nachricht hat mehrere Multiplexer, und keine SG_MUL_VAL_-Zeile sagt, welcher gemeint ist.</translation>
    </message>
</context>
<context>
    <name>Decoder</name>
    <message>
        <source>The cuda backend cannot run: %1</source>
        <translation>Das Backend cuda kann nicht laufen: %1</translation>
    </message>
    <message>
        <source>Out of memory while decoding %1. Set a lower memory limit or fewer threads.</source>
        <translation>Beim Dekodieren von %1 ging der Speicher aus. Senken Sie die Speichergrenze oder die Zahl der Threads.</translation>
    </message>
    <message>
        <source>%1 does not start with the schema&apos;s preamble: %2</source>
        <translation>%1 beginnt nicht mit der Präambel des Schemas: %2</translation>
    </message>
    <message>
        <source>The search for a packet after offset %1 would take too long: at each byte, an array runs on without an end, as far as the packet&apos;s max-length of %2. Set max-length to the longest real packet.</source>
        <translation>Die Suche nach einem Paket hinter Offset %1 würde zu lange dauern: Bei jedem Byte läuft ein Array ohne Ende weiter, bis zur max-length des Pakets von %2. Setzen Sie max-length auf das längste tatsächliche Paket.</translation>
    </message>
    <message>
        <source>Code cannot be generated: %1</source>
        <translation>Code kann nicht erzeugt werden: %1</translation>
    </message>
    <message>
        <source>the module %1 is missing. Install or unpack the unspool-generated package of this version.</source>
        <translation>Das Modul %1 fehlt. Installieren oder entpacken Sie das Paket unspool-generated dieser Version.</translation>
    </message>
    <message>
        <source>this build was made without clang 19 and LLVM 19.</source>
        <translation>Dieses Programm wurde ohne clang 19 und LLVM 19 gebaut.</translation>
    </message>
</context>
<context>
    <name>Definition</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>The message &apos;%1&apos; is left out.</source>
        <translation>Die Nachricht „%1“ wird ausgelassen.</translation>
    </message>
    <message>
        <source>The definition has no message that can be read.</source>
        <translation>Die Definition enthält keine lesbare Nachricht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the id %2 already.</source>
        <translation>„%1“ hat bereits die ID %2.</translation>
    </message>
    <message>
        <source>Line %1 has the name &apos;%2&apos; already, so this one becomes &apos;%3&apos;.</source>
        <translation>Zeile %1 hat bereits den Namen „%2“, daher wird dieser zu „%3“.</translation>
    </message>
    <message>
        <source>This file is not in the language of the first: %1 (%2).</source>
        <translation>Diese Datei ist nicht in der Sprache der ersten: %1 (%2).</translation>
    </message>
    <message>
        <source>A definition is limited to %1 files.</source>
        <translation>Eine Definition ist auf %1 Dateien begrenzt.</translation>
    </message>
    <message>
        <source>As long as its layout</source>
        <translation>So lang wie sein Aufbau</translation>
    </message>
    <message>
        <source>XTCE, tables, C: ccsds (default), layout (default for C), or a fixed number of bytes. Any schema: unit, which makes each unit of a carrier one packet.</source>
        <translation>XTCE, Tabellen, C: ccsds (Standard), layout (Standard für C) oder eine feste Zahl von Bytes. Jedes Schema: unit, das jede Einheit eines Trägers zu einem Paket macht.</translation>
    </message>
    <message>
        <source>Another file of the definition, in the same language. Repeatable.</source>
        <translation>Eine weitere Datei der Definition, in derselben Sprache. Wiederholbar.</translation>
    </message>
    <message>
        <source>F&amp;urther files:</source>
        <translation>&amp;Weitere Dateien:</translation>
    </message>
    <message>
        <source>XTCE: a container that packets start with; repeatable. C: the packet&apos;s struct.</source>
        <translation>XTCE: ein Container, mit dem Pakete beginnen; wiederholbar. C: das struct des Pakets.</translation>
    </message>
    <message>
        <source>Packets sta&amp;rt with:</source>
        <translation>Pakete begi&amp;nnen mit:</translation>
    </message>
    <message>
        <source>C, tables: the field whose value tells the kinds of packet apart.</source>
        <translation>C, Tabellen: das Feld, dessen Wert die Paketarten unterscheidet.</translation>
    </message>
    <message>
        <source>&amp;Selector:</source>
        <translation>&amp;Selektor:</translation>
    </message>
    <message>
        <source>C, tables: the struct or table for a value of the selector, such as an APID. Repeatable.</source>
        <translation>C, Tabellen: das struct oder die Tabelle für einen Wert des Selektors, etwa eine APID. Wiederholbar.</translation>
    </message>
    <message>
        <source>&amp;Cases:</source>
        <translation>&amp;Fälle:</translation>
    </message>
    <message>
        <source>A case is written VALUE=NAME, not &apos;%1&apos;.</source>
        <translation>Ein Fall wird als VALUE=NAME geschrieben, nicht als „%1“.</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>%1 is missing, or is no plain file.</source>
        <translation>%1 fehlt oder ist keine gewöhnliche Datei.</translation>
    </message>
</context>
<context>
    <name>ElementText</name>
    <message>
        <source>little</source>
        <translation>little</translation>
    </message>
    <message>
        <source>big</source>
        <translation>big</translation>
    </message>
    <message>
        <source>Outside the valid range</source>
        <translation>Außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>In the watch range</source>
        <translation>Im Beobachtungsbereich (watch)</translation>
    </message>
    <message>
        <source>In the warning range</source>
        <translation>Im Warnbereich (warning)</translation>
    </message>
    <message>
        <source>In the distress range</source>
        <translation>Im Notbereich (distress)</translation>
    </message>
    <message>
        <source>In the critical range</source>
        <translation>Im kritischen Bereich (critical)</translation>
    </message>
    <message>
        <source>In the severe range</source>
        <translation>Im schwerwiegenden Bereich (severe)</translation>
    </message>
    <message>
        <source>%1 at byte %2, bit %3; width %4</source>
        <translation>%1 bei Byte %2, Bit %3; Breite %4</translation>
    </message>
    <message>
        <source>Raw: %1</source>
        <translation>Rohwert: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 items</source>
        <translation>
            <numerusform>%1 Eintrag</numerusform>
            <numerusform>%1 Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: expected %2</source>
        <translation>%1: erwartet %2</translation>
    </message>
    <message>
        <source>%1, computed</source>
        <translation>%1, berechnet</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>k. A.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>EUROCONTROL ASTERIX radar data, categories 034 and 048, in a pcap capture of UDP datagrams.</source>
        <translation>ASTERIX-Radardaten von EUROCONTROL, Kategorien 034 und 048, in einem pcap-Mitschnitt von UDP-Datagrammen.</translation>
    </message>
    <message>
        <source>CCSDS 133.0-B space packets, one after another.</source>
        <translation>Space Packets nach CCSDS 133.0-B, eines nach dem anderen.</translation>
    </message>
    <message>
        <source>MAVLink 2 frames as on a serial link, with the commonest telemetry of the common dialect.</source>
        <translation>MAVLink-2-Frames einer seriellen Verbindung, mit der häufigsten Telemetrie des Dialekts common.</translation>
    </message>
    <message>
        <source>ISO/IEC 13818-1 packets of 188 bytes, with clock references, the program tables and the start of each PES packet.</source>
        <translation>Pakete zu 188 Byte nach ISO/IEC 13818-1, mit Taktreferenzen, Programmtabellen und dem Anfang jedes PES-Pakets.</translation>
    </message>
    <message>
        <source>Little-endian libpcap captures (not pcapng) of Ethernet or Linux cooked frames, down to TCP and UDP.</source>
        <translation>libpcap-Mitschnitte in Little-Endian (kein pcapng) von Ethernet- oder Linux-cooked-Frames, bis zu TCP und UDP.</translation>
    </message>
    <message>
        <source>An invented radar recording with no sync word and no length field.</source>
        <translation>Eine erfundene Radaraufzeichnung ohne Synchronwort und ohne Längenfeld.</translation>
    </message>
    <message>
        <source>RTCM 10403 GNSS corrections: station positions, GLONASS ephemerides and MSM4 to MSM7 observations.</source>
        <translation>GNSS-Korrekturen nach RTCM 10403: Stationen, GLONASS-Ephemeriden, MSM4 bis MSM7.</translation>
    </message>
    <message>
        <source>The output of a u-blox GNSS receiver: binary UBX messages mixed with NMEA 0183 sentences.</source>
        <translation>Die Ausgabe eines GNSS-Empfängers von u-blox: binäre UBX-Nachrichten, gemischt mit NMEA-0183-Sätzen.</translation>
    </message>
    <message>
        <source>VLBI Data Interchange Format frames from radio telescopes.</source>
        <translation>Frames von Radioteleskopen im VLBI Data Interchange Format.</translation>
    </message>
    <message>
        <source>EUROCONTROL ASTERIX radar data, categories 034 and 048, as bare data blocks or over UDP.</source>
        <translation>ASTERIX-Radardaten von EUROCONTROL, Kategorien 034 und 048, als bloße Datenblöcke oder über UDP.</translation>
    </message>
    <message>
        <source>The sentences of a GNSS receiver, as values.</source>
        <translation>Die Datensätze eines GNSS-Empfängers, als Werte.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>There is no export format &apos;%1&apos;.</source>
        <translation>Es gibt kein Exportformat „%1“.</translation>
    </message>
    <message>
        <source>Parquet export needs the module %1, which is missing. Install or unpack the unspool-parquet package of this version. In a checkout, &apos;./run build&apos; gets Apache Arrow with pip and builds the module.</source>
        <translation>Der Parquet-Export braucht das Modul %1, das fehlt. Installieren oder entpacken Sie das Paket unspool-parquet dieser Version. Im Quellverzeichnis holt „./run build“ Apache Arrow mit pip und baut das Modul.</translation>
    </message>
    <message>
        <source>HDF5 export needs the module %1, which is missing. Install Unspool again. In a checkout, &apos;./run build&apos; installs libhdf5-dev and builds the module.</source>
        <translation>Der HDF5-Export braucht das Modul %1, das fehlt. Installieren Sie Unspool erneut. Im Quellverzeichnis installiert „./run build“ libhdf5-dev und baut das Modul.</translation>
    </message>
    <message>
        <source>The module %1 cannot be loaded: %2.</source>
        <translation>Das Modul %1 lässt sich nicht laden: %2.</translation>
    </message>
    <message>
        <source>The module %1 belongs to Unspool %2, but this is Unspool %3.</source>
        <translation>Das Modul %1 gehört zu Unspool %2, dies ist aber Unspool %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than %2 values, and each would be a file. Split by another element, or filter the packets.</source>
        <translation>„%1“ hat mehr als %2 Werte, und jeder ergäbe eine Datei. Teilen Sie nach einem anderen Element auf oder filtern Sie die Pakete.</translation>
    </message>
    <message>
        <source>The column %1 takes more than 2 GiB in packet %2.</source>
        <translation>Die Spalte %1 belegt in Paket %2 mehr als 2 GiB.</translation>
    </message>
    <message>
        <source>%1 cannot go to a pipe or a device. Name a file or a folder.</source>
        <translation>%1 lässt sich nicht in eine Pipe oder auf ein Gerät schreiben. Nennen Sie eine Datei oder einen Ordner.</translation>
    </message>
    <message>
        <source>A split cannot go to a pipe or a device. Name a folder.</source>
        <translation>Ein aufgeteilter Export lässt sich nicht in eine Pipe oder auf ein Gerät schreiben. Nennen Sie einen Ordner.</translation>
    </message>
    <message>
        <source>A packet can have several values of &apos;%1&apos;. Split by an element that it has once.</source>
        <translation>Ein Paket kann mehrere Werte von „%1“ haben. Teilen Sie nach einem Element auf, das es nur einmal hat.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a packet&apos;s number nor a range such as 100..199.</source>
        <translation>„%1“ ist weder eine Paketnummer noch ein Bereich wie 100..199.</translation>
    </message>
    <message>
        <source>The range %1 ends before it starts.</source>
        <translation>Der Bereich %1 endet vor seinem Anfang.</translation>
    </message>
    <message>
        <source>No packet can hold the structure &apos;%1&apos;.</source>
        <translation>Kein Paket kann die Struktur „%1“ enthalten.</translation>
    </message>
    <message>
        <source>The schema has no structure &apos;%1&apos;.</source>
        <translation>Das Schema hat keine Struktur „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a structure of a packet. Choose an element as a field.</source>
        <translation>„%1“ ist keine Struktur eines Pakets. Wählen Sie ein Element als Feld.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value in any packet.</source>
        <translation>„%1“ hat in keinem Paket einen Wert.</translation>
    </message>
    <message>
        <source>Spark does not read a table whose name starts with an underscore, such as %1. To use it there, rename it.</source>
        <translation>Spark liest keine Tabelle, deren Name mit einem Unterstrich beginnt, wie %1. Benennen Sie sie um, um sie dort zu verwenden.</translation>
    </message>
    <message>
        <source>These %1 columns need a memory limit of at least %2M. Raise the limit, or choose fewer structures or fields.</source>
        <translation>Diese %1 Spalten brauchen eine Speichergrenze von mindestens %2M. Erhöhen Sie die Grenze oder wählen Sie weniger Strukturen oder Felder.</translation>
    </message>
    <message>
        <source>Times outside the years 1 to 9999, or for nanoseconds 1678 to 2261, were left empty: %1. An export of raw values keeps them.</source>
        <translation>Zeiten außerhalb der Jahre 1 bis 9999, bei Nanosekunden 1678 bis 2261, blieben leer: %1. Ein Export der Rohwerte behält sie.</translation>
    </message>
    <message>
        <source>The module %1 is cut short. Install it again.</source>
        <translation>Das Modul %1 ist abgeschnitten. Installieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Two terms are named &apos;%1&apos;.</source>
        <translation>Zwei Terme heißen „%1“.</translation>
    </message>
    <message>
        <source>A term cannot be named &apos;%1&apos;. Its name must differ from the other columns&apos;, and have no slash.</source>
        <translation>Ein Term kann nicht „%1“ heißen. Sein Name muss sich von denen der anderen Spalten unterscheiden und darf keinen Schrägstrich enthalten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may be one of several structures. Name one, such as %2.</source>
        <translation>„%1“ kann eine von mehreren Strukturen sein. Nennen Sie eine, etwa %2.</translation>
    </message>
    <message>
        <source>In packet %1 the term %2 is %3, which a signed column of 64 bits cannot hold. Multiply it by 1.0, or export CSV or JSON Lines.</source>
        <translation>In Paket %1 ist der Term %2 gleich %3, was in keine vorzeichenbehaftete Spalte von 64 Bit passt. Multiplizieren Sie ihn mit 1.0, oder exportieren Sie CSV oder JSON Lines.</translation>
    </message>
</context>
<context>
    <name>Expression</name>
    <message>
        <source>A name is missing after a dot in &apos;%1&apos;.</source>
        <translation>In „%1“ fehlt nach einem Punkt ein Name.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number. Write one as 42, 0x2A, 0b101010 or 4.2e1.</source>
        <translation>„%1“ ist keine Zahl. Schreiben Sie eine als 42, 0x2A, 0b101010 oder 4.2e1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an integer. Write one as 42, 0x2A or 0b101010.</source>
        <translation>„%1“ ist keine Ganzzahl. Schreiben Sie eine als 42, 0x2A oder 0b101010.</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 liegt außerhalb des Wertebereichs.</translation>
    </message>
    <message>
        <source>%1 does not fit in 64 bits.</source>
        <translation>%1 passt nicht in 64 Bit.</translation>
    </message>
    <message>
        <source>Single quotes hold one character. Put a text in double quotes.</source>
        <translation>Einfache Anführungszeichen enthalten ein Zeichen. Setzen Sie Text in doppelte.</translation>
    </message>
    <message>
        <source>Single quotes hold exactly one character, without escapes. Write a control character as a number, such as 10 for a line feed.</source>
        <translation>Einfache Anführungszeichen enthalten genau ein Zeichen, ohne Escapes. Schreiben Sie ein Steuerzeichen als Zahl, etwa 10 für einen Zeilenvorschub.</translation>
    </message>
    <message>
        <source>The closing %1 is missing.</source>
        <translation>Das schließende %1 fehlt.</translation>
    </message>
    <message>
        <source>After a backslash comes a backslash, a quote, n, r, t, or x and two hex digits.</source>
        <translation>Auf einen Backslash folgt ein Backslash, ein Anführungszeichen, n, r, t oder x mit zwei Hexziffern.</translation>
    </message>
    <message>
        <source>An operator is missing before &apos;%1&apos;.</source>
        <translation>Vor „%1“ fehlt ein Operator.</translation>
    </message>
    <message>
        <source>Write &apos;==&apos; to compare.</source>
        <translation>Schreiben Sie „==“ zum Vergleichen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing at the end.</source>
        <translation>Am Ende fehlt „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing before &apos;%2&apos;.</source>
        <translation>Vor „%2“ fehlt „%1“.</translation>
    </message>
    <message>
        <source>This is nested more than %1 deep, which is the limit.</source>
        <translation>Die Verschachtelung überschreitet die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>Comparisons do not chain. Write 1 &lt; x and x &lt; 9, or x in {2..8}.</source>
        <translation>Vergleiche lassen sich nicht verketten. Schreiben Sie 1 &lt; x and x &lt; 9 oder x in {2..8}.</translation>
    </message>
    <message>
        <source>A value is missing at the end.</source>
        <translation>Am Ende fehlt ein Wert.</translation>
    </message>
    <message>
        <source>&apos;not&apos; needs parentheses around it here. Or write &apos;!&apos;.</source>
        <translation>„not“ muss hier in Klammern stehen. Oder schreiben Sie „!“.</translation>
    </message>
    <message>
        <source>A value is missing before &apos;%1&apos;.</source>
        <translation>Vor „%1“ fehlt ein Wert.</translation>
    </message>
    <message>
        <source>This chains more than %1 operations, which is the limit. Group them in parentheses.</source>
        <translation>Die Verkettung überschreitet die Grenze von %1 Operationen. Gruppieren Sie sie mit Klammern.</translation>
    </message>
    <message>
        <source>%1() takes no values.</source>
        <translation>%1() erwartet keine Werte.</translation>
    </message>
    <message>
        <source>%1() takes one value.</source>
        <translation>%1() erwartet genau einen Wert.</translation>
    </message>
    <message>
        <source>%1() takes two values or more.</source>
        <translation>%1() erwartet mindestens zwei Werte.</translation>
    </message>
    <message>
        <source>%1() takes a value, pairs of key and result, and a default.</source>
        <translation>%1() erwartet einen Wert, Paare aus Schlüssel und Ergebnis sowie einen Standardwert.</translation>
    </message>
    <message>
        <source>There is no function &apos;%1&apos;.</source>
        <translation>Es gibt keine Funktion „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs an integer here, not a real number.</source>
        <translation>„%1“ braucht hier eine Ganzzahl, keine reelle Zahl.</translation>
    </message>
    <message>
        <source>%1() takes two values.</source>
        <translation>%1() nimmt zwei Werte.</translation>
    </message>
    <message>
        <source>An index is an integer.</source>
        <translation>Ein Index ist eine Ganzzahl.</translation>
    </message>
    <message>
        <source>%1() gives a real number, and an integer is needed here.</source>
        <translation>%1() liefert eine reelle Zahl, hier ist aber eine Ganzzahl nötig.</translation>
    </message>
    <message>
        <source>%1() takes the name of an element.</source>
        <translation>%1() nimmt den Namen eines Elements.</translation>
    </message>
    <message>
        <source>This time is too long, too large or too fine to be kept exact.</source>
        <translation>Diese Zeit ist zu lang, zu groß oder zu fein, um exakt zu bleiben.</translation>
    </message>
    <message>
        <source>In a time, only a number other than 0 can divide.</source>
        <translation>In einer Zeit kann nur durch eine Zahl ungleich 0 geteilt werden.</translation>
    </message>
</context>
<context>
    <name>Filter</name>
    <message>
        <source>There is no field &apos;%1&apos;.</source>
        <translation>Es gibt kein Feld „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no field &apos;%2&apos;.</source>
        <translation>„%1“ hat kein Feld „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is ambiguous. Write its path, such as %2 or %3.</source>
        <translation>„%1“ ist mehrdeutig. Schreiben Sie den Pfad, etwa %2 oder %3.</translation>
    </message>
    <message>
        <source>The calibration of &apos;%1&apos; depends on &apos;%2&apos; in another item of an array, which queries do not follow. Use its raw value.</source>
        <translation>Die Kalibrierung von „%1“ hängt von „%2“ in einem anderen Eintrag eines Arrays ab, was Abfragen nicht verfolgen. Verwenden Sie den Rohwert.</translation>
    </message>
    <message>
        <source>A text can only be compared with a field.</source>
        <translation>Ein Text lässt sich nur mit einem Feld vergleichen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no item &apos;%2&apos;.</source>
        <translation>„%1“ hat keinen Eintrag „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a structure. Name one of its elements, or ask has(%1).</source>
        <translation>„%1“ ist eine Struktur. Nennen Sie eines ihrer Elemente oder fragen Sie has(%1).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number. It can be compared with a text in double quotes.</source>
        <translation>„%1“ ist keine Zahl. Es lässt sich mit einem Text in doppelten Anführungszeichen vergleichen.</translation>
    </message>
    <message>
        <source>A set holds constants, not fields.</source>
        <translation>Eine Menge enthält Konstanten, keine Felder.</translation>
    </message>
    <message>
        <source>This is too complicated to evaluate. Name fields by their structure, or nest less.</source>
        <translation>Dies ist zu kompliziert zum Auswerten. Nennen Sie Felder mit ihrer Struktur oder verschachteln Sie weniger.</translation>
    </message>
    <message>
        <source>Bit operations need integers. For a scaled field, use raw().</source>
        <translation>Bitoperationen brauchen Ganzzahlen. Verwenden Sie für ein skaliertes Feld raw().</translation>
    </message>
    <message>
        <source>This spans more than %1 arrays.</source>
        <translation>Dies erstreckt sich über mehr als %1 Arrays.</translation>
    </message>
    <message>
        <source>This mixes the items of unrelated arrays. Reduce one with min(), max(), sum() or count().</source>
        <translation>Dies mischt Einträge voneinander unabhängiger Arrays. Fassen Sie eines mit min(), max(), sum() oder count() zusammen.</translation>
    </message>
    <message>
        <source>The filter is longer than %1 bytes.</source>
        <translation>Der Filter ist länger als %1 Byte.</translation>
    </message>
    <message>
        <source>Write a time as &quot;2024-05-17T08:30:00.25Z&quot;, or a part of that.</source>
        <translation>Schreiben Sie eine Zeit als &quot;2024-05-17T08:30:00.25Z&quot; oder als Teil davon.</translation>
    </message>
    <message>
        <source>Bytes compare with pairs of hex digits, such as &quot;1acf&quot;.</source>
        <translation>Bytes werden mit Paaren von Hexziffern verglichen, etwa &quot;1acf&quot;.</translation>
    </message>
    <message>
        <source>Texts and labels compare only with ==, != and in.</source>
        <translation>Texte und Bezeichnungen lassen sich nur mit ==, != und in vergleichen.</translation>
    </message>
    <message>
        <source>The field has no label &apos;%1&apos;.</source>
        <translation>Das Feld hat keine Bezeichnung „%1“.</translation>
    </message>
    <message>
        <source>The field is neither a text nor an enum.</source>
        <translation>Das Feld ist weder ein Text noch eine Aufzählung.</translation>
    </message>
    <message>
        <source>There is no kind &apos;%1&apos;.</source>
        <translation>Es gibt keine Art „%1“.</translation>
    </message>
    <message>
        <source>A label or a text needs double quotes: %1</source>
        <translation>Eine Bezeichnung oder ein Text braucht doppelte Anführungszeichen: %1</translation>
    </message>
    <message>
        <source>This range is empty, as one of its ends is NaN.</source>
        <translation>Dieser Bereich ist leer, da eine seiner Grenzen NaN ist.</translation>
    </message>
    <message>
        <source>This range is empty, as %1 is above %2. Write the lower end first.</source>
        <translation>Dieser Bereich ist leer, da %1 größer als %2 ist. Schreiben Sie die untere Grenze zuerst.</translation>
    </message>
    <message>
        <source>This is too complicated to evaluate: it takes more than %1 steps. A set of numbers takes only one: x in {1, 5..9}.</source>
        <translation>Das ist zu kompliziert zum Auswerten: Es braucht mehr als %1 Schritte. Eine Zahlenmenge braucht nur einen: x in {1, 5..9}.</translation>
    </message>
    <message>
        <source>date() takes a year, a month and a day.</source>
        <translation>date() nimmt ein Jahr, einen Monat und einen Tag.</translation>
    </message>
    <message>
        <source>In the wrap &apos;%1&apos;: %2</source>
        <translation>Im Überlauf „%1“: %2</translation>
    </message>
    <message>
        <source>A wrap is a number of seconds above 0, such as 86400 or (1 &lt;&lt; 32) / 1000, not &apos;%1&apos;.</source>
        <translation>Ein Überlauf ist eine Zahl von Sekunden über 0, etwa 86400 oder (1 &lt;&lt; 32) / 1000, nicht „%1“.</translation>
    </message>
    <message>
        <source>The wrap &apos;%1&apos; has too many digits to be kept exact.</source>
        <translation>Der Überlauf „%1“ hat zu viele Stellen, um exakt zu bleiben.</translation>
    </message>
    <message>
        <source>These packets have no time. Declare one in the schema, with --time or with Use as Time.</source>
        <translation>Diese Pakete haben keine Zeit. Geben Sie eine im Schema, mit --time oder mit „Als Zeit verwenden“ an.</translation>
    </message>
    <message>
        <source>This field has several epochs. Name it by its structure.</source>
        <translation>Dieses Feld hat mehrere Epochen. Nennen Sie es mit seiner Struktur.</translation>
    </message>
    <message>
        <source>alert() takes a field for which the schema has limits.</source>
        <translation>alert() nimmt ein Feld, für das das Schema Grenzen hat.</translation>
    </message>
    <message>
        <source>There is no word &apos;%1&apos;.</source>
        <translation>Es gibt kein Wort „%1“.</translation>
    </message>
    <message>
        <source>date() needs integers. For a scaled field, use raw().</source>
        <translation>date() braucht ganze Zahlen. Verwenden Sie für ein skaliertes Feld raw().</translation>
    </message>
    <message>
        <source>These packets have no channel, as no carrier gives one.</source>
        <translation>Diese Pakete haben keinen Kanal, da kein Träger einen liefert.</translation>
    </message>
    <message>
        <source>%1() takes a value, and perhaps a key.</source>
        <translation>%1() nimmt einen Wert und wahlweise einen Schlüssel.</translation>
    </message>
    <message>
        <source>%1() needs one value in a packet, and this has several. Take an item, or its min(), max(), sum() or count().</source>
        <translation>%1() braucht einen Wert je Paket, und dies hat mehrere. Nehmen Sie einen Eintrag oder min(), max(), sum() oder count().</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more indices than there are arrays for.</source>
        <translation>„%1“ hat mehr Indizes, als es Arrays dafür gibt.</translation>
    </message>
    <message>
        <source>An index needs one value in a packet, and this has several.</source>
        <translation>Ein Index braucht einen Wert je Paket, und dies hat mehrere.</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>No valid packet can be generated: the packet takes no bytes.</source>
        <translation>Es lässt sich kein gültiges Paket erzeugen: Das Paket belegt keine Bytes.</translation>
    </message>
    <message>
        <source>it cannot be given the value that it must have</source>
        <translation>es kann den verlangten Wert nicht annehmen</translation>
    </message>
    <message>
        <source>no values were found that pass its &apos;valid&apos;</source>
        <translation>es wurden keine Werte gefunden, die sein „valid“ erfüllen</translation>
    </message>
    <message>
        <source>no value was found that selects one of its cases</source>
        <translation>es wurde kein Wert gefunden, der einen seiner Fälle wählt</translation>
    </message>
    <message>
        <source>it does not fit in the size around it, or in &apos;max-length&apos;</source>
        <translation>es passt nicht in die umgebende Größe oder in „max-length“</translation>
    </message>
    <message>
        <source>it gets no usable width, or an item of it takes no bits</source>
        <translation>es erhält keine brauchbare Breite, oder einer seiner Einträge belegt keine Bits</translation>
    </message>
    <message>
        <source>its checksum covers no range of the packet, or cannot be made to hold</source>
        <translation>seine Prüfsumme deckt keinen Bereich des Pakets ab oder lässt sich nicht erfüllen</translation>
    </message>
    <message>
        <source>No valid packet could be generated. It fails at &apos;%1&apos; (schema line %2): %3.</source>
        <translation>Es ließ sich kein gültiges Paket erzeugen. Es scheitert an „%1“ (Schemazeile %2): %3.</translation>
    </message>
    <message>
        <source>This schema reads a carrier&apos;s units, and only plain streams can be generated.</source>
        <translation>Dieses Schema liest die Einheiten eines Trägers, erzeugen lassen sich aber nur einfache Datenströme.</translation>
    </message>
    <message>
        <source>No valid packet could be generated. It fails at &apos;%1&apos; (line %2 of %3): %4.</source>
        <translation>Es ließ sich kein gültiges Paket erzeugen. Es scheitert an „%1“ (Zeile %2 von %3): %4.</translation>
    </message>
</context>
<context>
    <name>Gpu</name>
    <message>
        <source>this schema&apos;s structures</source>
        <translation>die Strukturen dieses Schemas</translation>
    </message>
    <message>
        <source>%1 changed while it was being decoded. Open it again.</source>
        <translation>%1 hat sich während des Dekodierens geändert. Öffnen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>the columns of packet %1</source>
        <translation>die Spalten von Paket %1</translation>
    </message>
    <message>
        <source>packets of this schema&apos;s max-length</source>
        <translation>Pakete mit der max-length dieses Schemas</translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation>es ist kein NVIDIA-Treiber installiert</translation>
    </message>
    <message>
        <source>the NVIDIA driver supports CUDA %1, and this build needs CUDA %2; update the driver</source>
        <translation>der NVIDIA-Treiber unterstützt CUDA %1, dieser Build braucht CUDA %2; aktualisieren Sie den Treiber</translation>
    </message>
    <message>
        <source>the NVIDIA driver finds no GPU</source>
        <translation>der NVIDIA-Treiber findet keine GPU</translation>
    </message>
    <message>
        <source>this build has no code for this GPU</source>
        <translation>dieser Build enthält keinen Code für diese GPU</translation>
    </message>
    <message>
        <source>CUDA does not start: %1</source>
        <translation>CUDA startet nicht: %1</translation>
    </message>
    <message>
        <source>this schema&apos;s expressions</source>
        <translation>die Ausdrücke dieses Schemas</translation>
    </message>
    <message>
        <source>this build has no CUDA; build again where nvcc is installed</source>
        <translation>dieser Build enthält kein CUDA; bauen Sie neu, wo nvcc installiert ist</translation>
    </message>
    <message>
        <source>The GPU is out of memory. Close other programs that use it, set a lower GPU memory limit, or decode on the CPU.</source>
        <translation>Der GPU-Speicher ist voll. Beenden Sie andere Programme, die ihn nutzen, senken Sie die GPU-Speichergrenze oder dekodieren Sie auf der CPU.</translation>
    </message>
    <message>
        <source>The GPU failed: %1 (%2). The CPU backends do not need it.</source>
        <translation>Die GPU ist ausgefallen: %1 (%2). Die CPU-Backends brauchen sie nicht.</translation>
    </message>
    <message>
        <source>There is too little GPU memory for %1, which needs a limit of about %2 MiB. Allow more, or decode on the CPU.</source>
        <translation>Der GPU-Speicher reicht nicht für %1; nötig ist eine Grenze von etwa %2 MiB. Erlauben Sie mehr oder dekodieren Sie auf der CPU.</translation>
    </message>
    <message>
        <source>a search for these patterns</source>
        <translation>eine Suche nach diesen Mustern</translation>
    </message>
    <message>
        <source>the packet of %1 bytes at offset %2</source>
        <translation>das Paket von %1 Byte bei Offset %2</translation>
    </message>
    <message>
        <source>GPU %1 cannot be used: %2.</source>
        <translation>GPU %1 kann nicht verwendet werden: %2.</translation>
    </message>
    <message>
        <source>The GPU is not used: %1.</source>
        <translation>Die GPU wird nicht verwendet: %1.</translation>
    </message>
    <message>
        <source>The system has no thread left to copy the stream to the GPU.</source>
        <translation>Das System hat keinen Thread mehr frei, um den Datenstrom auf die GPU zu kopieren.</translation>
    </message>
    <message>
        <source>The GPU failed: %1. It cannot be used again until you restart the program.</source>
        <translation>Die GPU ist ausgefallen: %1. Sie ist erst nach einem Neustart des Programms wieder verwendbar.</translation>
    </message>
    <message>
        <source>This GPU drives a display, which %1 would hold up for too long. Use the CPU or another GPU.</source>
        <translation>Diese GPU steuert einen Bildschirm an, den %1 zu lange blockieren würde. Verwenden Sie die CPU oder eine andere GPU.</translation>
    </message>
    <message>
        <source>There is no GPU %1. This machine has:%2</source>
        <translation>Es gibt keine GPU %1. Dieser Rechner hat:%2</translation>
    </message>
    <message>
        <source>%1 (driver %2)</source>
        <translation>%1 (Treiber %2)</translation>
    </message>
    <message>
        <source>pairing the items of such long arrays</source>
        <translation>das paarweise Verknüpfen der Einträge so langer Arrays</translation>
    </message>
    <message>
        <source>The schema is too large to generate a GPU&apos;s code from.</source>
        <translation>Das Schema ist zu groß, um daraus Code für eine GPU zu erzeugen.</translation>
    </message>
    <message>
        <source>A GPU&apos;s generated code lacks a mathematical function that the schema uses.</source>
        <translation>Dem für eine GPU erzeugten Code fehlt eine mathematische Funktion, die das Schema verwendet.</translation>
    </message>
</context>
<context>
    <name>Guess</name>
    <message>
        <source>Text in %1 packets, such as &quot;%2&quot;.</source>
        <translation>Text in %1 Paketen, etwa „%2“.</translation>
    </message>
    <message>
        <source>Rises through %1 packets, and fits a time since 1970.</source>
        <translation>Steigt über %1 Pakete und passt zu einer Zeit seit 1970.</translation>
    </message>
    <message>
        <source>A float of a usual size in %1 packets.</source>
        <translation>Eine Gleitkommazahl üblicher Größe in %1 Paketen.</translation>
    </message>
    <message>
        <source>Steps by %1 in %2 of %3 packets.</source>
        <translation>Zählt in %2 von %3 Paketen um %1 weiter.</translation>
    </message>
    <message>
        <source>Rises through %1 packets, as a time does.</source>
        <translation>Steigt über %1 Pakete, wie eine Zeit.</translation>
    </message>
    <message>
        <source>Changes little in %1 packets: by %2 in the median.</source>
        <translation>Ändert sich in %1 Paketen wenig: im Median um %2.</translation>
    </message>
    <message>
        <source>The bytes are %1 in %2 packets.</source>
        <translation>Die Bytes sind in %2 Paketen %1.</translation>
    </message>
    <message>
        <source>%1 Confidence: high.</source>
        <translation>%1 Sicherheit: hoch.</translation>
    </message>
    <message>
        <source>%1 Confidence: medium.</source>
        <translation>%1 Sicherheit: mittel.</translation>
    </message>
    <message>
        <source>%1 Confidence: low.</source>
        <translation>%1 Sicherheit: gering.</translation>
    </message>
    <message>
        <source>No packets were found: there are too few bytes to tell.</source>
        <translation>Es wurden keine Pakete gefunden: Dafür sind es zu wenige Bytes.</translation>
    </message>
    <message>
        <source>No packets were found. The bytes look like noise, or like compressed or encrypted data.</source>
        <translation>Es wurden keine Pakete gefunden. Die Bytes sehen aus wie Rauschen oder wie komprimierte oder verschlüsselte Daten.</translation>
    </message>
    <message>
        <source>No packets were found: no sync word, length field or fixed length does better than chance.</source>
        <translation>Es wurden keine Pakete gefunden: Kein Synchronwort, kein Längenfeld und keine feste Länge ist besser als der Zufall.</translation>
    </message>
    <message>
        <source>It decodes %1 packets of the sample, and %2% of the bytes without a problem. Bits saved against chance: %3.</source>
        <translation>Es dekodiert %1 Pakete der Stichprobe und %2 % der Bytes ohne Problem. Gegenüber dem Zufall gesparte Bits: %3.</translation>
    </message>
    <message>
        <source>It checks so little that it would take other bytes too.</source>
        <translation>Es prüft so wenig, dass es auch andere Bytes annehmen würde.</translation>
    </message>
    <message>
        <source>%1 fits, but cannot be copied: %2</source>
        <translation>%1 passt, kann aber nicht kopiert werden: %2</translation>
    </message>
    <message>
        <source>The recording holds: %1 (%2).</source>
        <translation>Die Aufzeichnung enthält: %1 (%2).</translation>
    </message>
    <message>
        <source>The word %1 starts %2 frames of %3, which do not keep to whole bytes.</source>
        <translation>Das Wort %1 beginnt %2 Rahmen zu je %3, die sich nicht an Bytegrenzen halten.</translation>
    </message>
    <message>
        <source>Guessed from a recording. The number in a name is the element&apos;s offset in the packet.</source>
        <translation>Aus einer Aufzeichnung erraten. Die Zahl in einem Namen ist der Offset des Elements im Paket.</translation>
    </message>
    <message>
        <source>The first packet comes after %1.</source>
        <translation>Vor dem ersten Paket: %1.</translation>
    </message>
    <message>
        <source>Each of %1 packets has %2.</source>
        <translation>Jedes von %1 Paketen hat %2.</translation>
    </message>
    <message>
        <source>Each of %1 packets has %5 bytes. That is %4, if the %2 at byte %3 are a length.</source>
        <translation>Jedes von %1 Paketen hat %5 Bytes. Das ist %4, falls die %2 bei Byte %3 eine Länge sind.</translation>
    </message>
    <message>
        <source>In %1 packets, %2 at byte %3 are a length: a packet has %4 bytes.</source>
        <translation>In %1 Paketen sind %2 bei Byte %3 eine Länge: Ein Paket hat %4 Bytes.</translation>
    </message>
    <message>
        <source>In %1 packets, the kind tells the length.</source>
        <translation>In %1 Paketen bestimmt die Art die Länge.</translation>
    </message>
    <message>
        <source>Nothing tells the length of %1 packets, so they are split at the word %2. The same bytes inside a packet split it too.</source>
        <translation>Nichts verrät die Länge von %1 Paketen, daher werden sie am Wort %2 getrennt. Dieselben Bytes in einem Paket trennen es ebenfalls.</translation>
    </message>
    <message>
        <source>Each of %1 units is taken as a packet.</source>
        <translation>Jede von %1 Einheiten gilt als ein Paket.</translation>
    </message>
    <message>
        <source>These bits never change, which helps to find packets after damage.</source>
        <translation>Diese Bits ändern sich nie, was hilft, Pakete nach einer Beschädigung wiederzufinden.</translation>
    </message>
    <message>
        <source>Packets start with %1.</source>
        <translation>Pakete beginnen mit %1.</translation>
    </message>
    <message>
        <source>Packets have %1 at byte %2.</source>
        <translation>Pakete haben %1 bei Byte %2.</translation>
    </message>
    <message>
        <source>The %1 at byte %2 pick one of %3 kinds.</source>
        <translation>Die %1 bei Byte %2 wählen eine von %3 Arten.</translation>
    </message>
    <message>
        <source>The channel picks one of %1 kinds.</source>
        <translation>Der Kanal wählt eine von %1 Arten.</translation>
    </message>
    <message>
        <source>The checksum %1, from byte %2 to the end, holds in %3 of %4 packets.</source>
        <translation>Die Prüfsumme %1, von Byte %2 bis zum Ende, stimmt in %3 von %4 Paketen.</translation>
    </message>
    <message>
        <source>The checksum %1, from byte %2 up to itself, holds in %3 of %4 packets.</source>
        <translation>Die Prüfsumme %1, von Byte %2 bis vor sich selbst, stimmt in %3 von %4 Paketen.</translation>
    </message>
    <message>
        <source>Packets of this kind: %1.</source>
        <translation>Pakete dieser Art: %1.</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>unspool: %1 See unspool --help.</source>
        <translation>unspool: %1 Siehe unspool --help.</translation>
    </message>
    <message>
        <source>Inspects a binary packet stream with its XML schema.</source>
        <translation>Untersucht einen binären Paketdatenstrom anhand seines XML-Schemas.</translation>
    </message>
    <message>
        <source>A schema and a stream in either order, or a project.</source>
        <translation>Ein Schema und ein Datenstrom in beliebiger Reihenfolge, oder ein Projekt.</translation>
    </message>
    <message>
        <source>auto, cuda, threads, single or dictionary.</source>
        <translation>auto, cuda, threads, single oder dictionary.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Open a generated radar recording.</source>
        <translation>Eine erzeugte Radaraufzeichnung öffnen.</translation>
    </message>
    <message>
        <source>Follow the stream as it grows.</source>
        <translation>Dem wachsenden Datenstrom folgen.</translation>
    </message>
    <message>
        <source>light or dark, for this run.</source>
        <translation>light oder dark, für diesen Aufruf.</translation>
    </message>
    <message>
        <source>Decode, save the window as a PNG image, print the status line and quit.</source>
        <translation>Dekodieren, das Fenster als PNG-Bild speichern, die Statuszeile ausgeben und beenden.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>Run the timing panel, save it as .png, .pdf, .csv or .json, and quit. Repeatable.</source>
        <translation>Die Zeitmessung ausführen, als .png, .pdf, .csv oder .json speichern und beenden. Wiederholbar.</translation>
    </message>
    <message>
        <source>Show a saved benchmark result in the timing panel.</source>
        <translation>Ein gespeichertes Benchmark-Ergebnis im Bereich Zeitmessung zeigen.</translation>
    </message>
    <message>
        <source>There is no backend called %1.</source>
        <translation>Es gibt kein Backend namens %1.</translation>
    </message>
    <message>
        <source>There is no theme called %1.</source>
        <translation>Es gibt kein Design namens %1.</translation>
    </message>
    <message>
        <source>There are too many files.</source>
        <translation>Es sind zu viele Dateien angegeben.</translation>
    </message>
    <message>
        <source>--timing-open needs a schema and a stream, --demo, or --timing.</source>
        <translation>--timing-open braucht ein Schema und einen Datenstrom, --demo oder --timing.</translation>
    </message>
    <message>
        <source>unspool: There is no display. Use unspool-cli, or --screenshot FILE.</source>
        <translation>unspool: Es gibt kein Display. Verwenden Sie unspool-cli oder --screenshot DATEI.</translation>
    </message>
    <message>
        <source>Examples:
%1</source>
        <translation>Beispiele:
%1</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Which of several GPUs to use, by its number in nvidia-smi.</source>
        <translation>Welche von mehreren GPUs verwendet wird, nach ihrer Nummer in nvidia-smi.</translation>
    </message>
    <message>
        <source>--gpu takes a number, not &apos;%1&apos;.</source>
        <translation>--gpu erwartet eine Zahl, nicht „%1“.</translation>
    </message>
    <message>
        <source>CARRIER</source>
        <translation>TRÄGER</translation>
    </message>
    <message>
        <source>What the packets lie in, such as udp:port=8600, or none. Repeatable, outermost first.</source>
        <translation>Worin die Pakete liegen, etwa udp:port=8600, oder none. Wiederholbar, von außen nach innen.</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGEL</translation>
    </message>
    <message>
        <source>unit: each unit of the carrier is one packet.</source>
        <translation>unit: Jede Einheit des Trägers ist ein Paket.</translation>
    </message>
    <message>
        <source>The window&apos;s --framing takes only unit. File &gt; Schema Options has the other rules.</source>
        <translation>Im Fenster nimmt --framing nur unit. Die anderen Regeln stehen unter Datei &gt; Schemaoptionen.</translation>
    </message>
    <message>
        <source>--via needs a stream.</source>
        <translation>--via braucht einen Datenstrom.</translation>
    </message>
</context>
<context>
    <name>Mavlink</name>
    <message>
        <source>An entry needs a name, and a whole number as its value. This one is left out.</source>
        <translation>Ein Eintrag braucht einen Namen und eine ganze Zahl als Wert. Dieser wird ausgelassen.</translation>
    </message>
    <message>
        <source>It is not a MAVLink dialect.</source>
        <translation>Die Datei ist kein MAVLink-Dialekt.</translation>
    </message>
    <message>
        <source>An id is a number from 0 to %1, not &apos;%2&apos;.</source>
        <translation>Eine ID ist eine Zahl von 0 bis %1, nicht „%2“.</translation>
    </message>
    <message>
        <source>Add any dialects that this one does not include.</source>
        <translation>Fügen Sie die Dialekte hinzu, die dieser nicht einbindet.</translation>
    </message>
    <message>
        <source>Check that the recording holds MAVLink frames of this dialect.</source>
        <translation>Prüfen Sie, ob die Aufzeichnung MAVLink-Rahmen dieses Dialekts enthält.</translation>
    </message>
    <message>
        <source>MAVLink has no type &apos;%1&apos;.</source>
        <translation>MAVLink hat keinen Typ „%1“.</translation>
    </message>
    <message>
        <source>An array has 1 to 255 items, so the type cannot be &apos;%1&apos;.</source>
        <translation>Ein Array hat 1 bis 255 Einträge, daher kann der Typ nicht „%1“ sein.</translation>
    </message>
    <message>
        <source>The multiplier &apos;%1&apos; is no number, and is not applied.</source>
        <translation>Der Multiplikator „%1“ ist keine Zahl und wird nicht angewendet.</translation>
    </message>
    <message>
        <source>There is no enum &apos;%1&apos;, so &apos;%2&apos; has no labels.</source>
        <translation>Es gibt keine Aufzählung „%1“, daher hat „%2“ keine Bezeichnungen.</translation>
    </message>
    <message>
        <source>The fields take %1 bytes, but a payload has at most 255.</source>
        <translation>Die Felder belegen %1 Byte, Nutzdaten haben aber höchstens 255.</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>standard output</source>
        <translation>die Standardausgabe</translation>
    </message>
    <message>
        <source>Writing to %1 would overwrite the input %2. Choose another name for the output.</source>
        <translation>Das Schreiben in %1 würde die Eingabe %2 überschreiben. Wählen Sie einen anderen Namen für die Ausgabe.</translation>
    </message>
    <message>
        <source>Cannot write to %1: its folder does not exist.</source>
        <translation>Schreiben in %1 nicht möglich: Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2.</source>
        <translation>Schreiben in %1 nicht möglich: %2.</translation>
    </message>
    <message>
        <source>Cannot replace the folder %1: it holds %2, which no export wrote.</source>
        <translation>Der Ordner %1 lässt sich nicht ersetzen: Er enthält %2, das von keinem Export stammt.</translation>
    </message>
    <message>
        <source>Cannot remove %1, which an earlier export wrote: %2.</source>
        <translation>%1 aus einem früheren Export lässt sich nicht entfernen: %2.</translation>
    </message>
    <message>
        <source>The folder %1 also holds files that this export did not write, perhaps from an earlier one: %2.</source>
        <translation>Der Ordner %1 enthält auch Dateien, die dieser Export nicht geschrieben hat, vielleicht aus einem früheren: %2.</translation>
    </message>
</context>
<context>
    <name>PlotController</name>
    <message>
        <source>End the file&apos;s name with .png or .pdf.</source>
        <translation>Der Dateiname muss auf .png oder .pdf enden.</translation>
    </message>
</context>
<context>
    <name>Plural</name>
    <message>
        <source>%1 byte</source>
        <translation>%1 Byte</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Byte</translation>
    </message>
    <message>
        <source>%1 bit</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 Bit</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged at line %2: %3.</source>
        <translation>%1 ist in Zeile %2 beschädigt: %3.</translation>
    </message>
    <message>
        <source>%1 is not an Unspool project.</source>
        <translation>%1 ist kein Unspool-Projekt.</translation>
    </message>
    <message>
        <source>%1 is a project of version %2, and needs a newer Unspool.</source>
        <translation>%1 ist ein Projekt der Version %2 und braucht ein neueres Unspool.</translation>
    </message>
    <message>
        <source>%1 has a bookmark without an offset.</source>
        <translation>%1 enthält ein Lesezeichen ohne Offset.</translation>
    </message>
    <message>
        <source>The carriers in %1 cannot be read. %2</source>
        <translation>Die Träger in %1 lassen sich nicht lesen. %2</translation>
    </message>
</context>
<context>
    <name>Query</name>
    <message>
        <source>The stream has changed since it was decoded. Open it again.</source>
        <translation>Der Datenstrom hat sich seit dem Dekodieren geändert. Öffnen Sie ihn erneut.</translation>
    </message>
    <message>
        <source>%1 has several values in a packet, so it can be the x axis only for elements of the same array.</source>
        <translation>%1 hat mehrere Werte je Paket und kann daher nur für Elemente desselben Arrays die x-Achse sein.</translation>
    </message>
    <message>
        <source>A plot has at most %1 cells.</source>
        <translation>Ein Diagramm hat höchstens %1 Zellen.</translation>
    </message>
    <message>
        <source>%1 was compiled for another schema.</source>
        <translation>%1 wurde für ein anderes Schema übersetzt.</translation>
    </message>
    <message>
        <source>%1 has several values in a packet. Take its min(), max(), sum() or count().</source>
        <translation>%1 hat mehrere Werte je Paket. Nehmen Sie davon min(), max(), sum() oder count().</translation>
    </message>
    <message>
        <source>Out of memory while working on %1. Set a lower memory limit.</source>
        <translation>Bei der Arbeit an %1 ging der Speicher aus. Senken Sie die Speichergrenze.</translation>
    </message>
    <message>
        <source>At most %1 packets can be sorted. Filter them first.</source>
        <translation>Es lassen sich höchstens %1 Pakete sortieren. Filtern Sie sie zuerst.</translation>
    </message>
    <message>
        <source>%1 has more than %2 different values.</source>
        <translation>%1 hat mehr als %2 verschiedene Werte.</translation>
    </message>
    <message>
        <source>A counter is an integer. For a scaled field, use raw().</source>
        <translation>Ein Zähler ist eine Ganzzahl. Verwenden Sie für ein skaliertes Feld raw().</translation>
    </message>
    <message>
        <source>It is not plain which values of %1 go with which of %2. Name both within one structure, or reduce one with min() or max().</source>
        <translation>Es ist nicht eindeutig, welche Werte von %1 zu welchen von %2 gehören. Nennen Sie beide in einer Struktur, oder fassen Sie einen mit min() oder max() zusammen.</translation>
    </message>
    <message>
        <source>%1 has more than %2 different values, or more than %3 MiB of them. Round it, or filter first.</source>
        <translation>%1 hat mehr als %2 verschiedene Werte oder mehr als %3 MiB davon. Runden Sie den Term, oder filtern Sie zuerst.</translation>
    </message>
    <message>
        <source>%1 has several values in a packet, so it can be the key only for elements of the same array.</source>
        <translation>%1 hat mehrere Werte je Paket und kann daher nur für Elemente desselben Arrays der Schlüssel sein.</translation>
    </message>
    <message>
        <source>The key of prev() or delta() has more than %1 different values.</source>
        <translation>Der Schlüssel von prev() oder delta() hat mehr als %1 verschiedene Werte.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too many items to go with each %2. Take its min(), max(), sum() or count(), or ask by packets.</source>
        <translation>„%1“ hat zu viele Einträge, um jedes Vorkommen von %2 zu begleiten. Nehmen Sie min(), max(), sum() oder count() davon, oder fragen Sie nach Paketen.</translation>
    </message>
    <message>
        <source>The length of a segment must be a power of two from %1 to %2.</source>
        <translation>Die Länge eines Segments muss eine Zweierpotenz von %1 bis %2 sein.</translation>
    </message>
    <message>
        <source>%1 names several elements of one packet. Give the path of one.</source>
        <translation>%1 bezeichnet mehrere Elemente eines Pakets. Geben Sie den Pfad eines davon an.</translation>
    </message>
    <message>
        <source>%1 and %2 are in different arrays, so their values make no pairs.</source>
        <translation>%1 und %2 liegen in verschiedenen Arrays, daher bilden ihre Werte keine Paare.</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>a packet frames at offset %1, but fails the test for resuming after a gap (resume)</source>
        <translation>bei Offset %1 lässt sich ein Paket abgrenzen, doch es besteht den Test zum Wiederaufsetzen nach einer Lücke nicht (resume)</translation>
    </message>
    <message>
        <source>a packet frames at offset %1, but not the %2 in a row that end a gap (confirm)</source>
        <translation>bei Offset %1 lässt sich ein Paket abgrenzen, aber nicht die %2 in Folge, die eine Lücke beenden (confirm)</translation>
    </message>
    <message>
        <source>what starts like a packet at offset %1 is cut</source>
        <translation>was bei Offset %1 wie ein Paket beginnt, ist abgeschnitten</translation>
    </message>
    <message>
        <source>the stream has changed since it was decoded</source>
        <translation>der Datenstrom hat sich seit dem Dekodieren geändert</translation>
    </message>
    <message>
        <source>%1, and no packet follows it</source>
        <translation>%1, und es folgt kein Paket</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1 (schema line %2)</source>
        <translation>%1 (Schemazeile %2)</translation>
    </message>
    <message>
        <source>the packet takes no bytes</source>
        <translation>das Paket belegt keine Bytes</translation>
    </message>
    <message>
        <source>%1 is %2, but the packet&apos;s bytes give %3</source>
        <translation>%1 ist %2, aber die Bytes des Pakets ergeben %3</translation>
    </message>
    <message>
        <source>%1 covers bytes outside the packet</source>
        <translation>%1 umfasst Bytes außerhalb des Pakets</translation>
    </message>
    <message>
        <source>a skip</source>
        <translation>ein Sprung</translation>
    </message>
    <message>
        <source>“%1” with %2</source>
        <translation>„%1“ mit %2</translation>
    </message>
    <message>
        <source>the packet is cut: the stream ends %1 into it, in %2</source>
        <translation>das Paket ist abgeschnitten: der Datenstrom endet nach %1, betroffen ist %2</translation>
    </message>
    <message>
        <source>%1 passes the end of the stream</source>
        <translation>%1 reicht über das Ende des Datenstroms hinaus</translation>
    </message>
    <message>
        <source>%1 does not fit in the sized element around it, which ends at byte %2 of the packet</source>
        <translation>%1 passt nicht in das umgebende Element mit Größenangabe, das bei Byte %2 des Pakets endet</translation>
    </message>
    <message>
        <source>%1 passes the packet&apos;s max-length of %2</source>
        <translation>%1 überschreitet die max-length des Pakets von %2</translation>
    </message>
    <message>
        <source>%1 would be %2 bits wide, from %3; it must be 1 to 64</source>
        <translation>%1 wäre %2 Bit breit, laut %3; erlaubt sind 1 bis 64</translation>
    </message>
    <message>
        <source>%1 is not valid: expected %2</source>
        <translation>%1 ist ungültig: erwartet wird %2</translation>
    </message>
    <message>
        <source>%1 is %2, but must be %3</source>
        <translation>%1 ist %2, muss aber %3 sein</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 muss %2 sein</translation>
    </message>
    <message>
        <source>%1 has no case for %2</source>
        <translation>%1 hat keinen Fall für %2</translation>
    </message>
    <message>
        <source>an item of %1 takes no bits</source>
        <translation>ein Eintrag von %1 belegt keine Bits</translation>
    </message>
    <message>
        <source>a jump of %1 leaves the packet, or the sized element around it</source>
        <translation>ein Sprung um %1 verlässt das Paket oder das umgebende Element mit Größenangabe</translation>
    </message>
    <message>
        <source>%1 (no terminator found)</source>
        <translation>%1 (kein Endezeichen gefunden)</translation>
    </message>
    <message>
        <source>%1 (a count of %2, from %3)</source>
        <translation>%1 (Anzahl %2, laut %3)</translation>
    </message>
    <message>
        <source>%1 (a size of %2, from %3)</source>
        <translation>%1 (Größe %2, laut %3)</translation>
    </message>
    <message>
        <source>a skip of %1</source>
        <translation>ein Sprung um %1</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 ist negativ</translation>
    </message>
    <message>
        <source>what could be a header at offset %1 is not plausible enough to end a gap</source>
        <translation>was bei Offset %1 ein Header sein könnte, ist nicht plausibel genug, um eine Lücke zu beenden</translation>
    </message>
    <message>
        <source>a packet frames at offset %1, but not the %2 in a row that end a gap</source>
        <translation>bei Offset %1 lässt sich ein Paket abgrenzen, aber nicht die %2 in Folge, die eine Lücke beenden</translation>
    </message>
    <message>
        <source>the CCSDS data length is damaged: no header follows the %1 that it gives, but one follows a likelier length</source>
        <translation>die CCSDS-Datenlänge ist beschädigt: auf die angegebene Länge (%1) folgt kein Header, wohl aber auf eine wahrscheinlichere</translation>
    </message>
    <message>
        <source>%1 exceeds the %2 that a packet may take</source>
        <translation>%1 überschreitet die für ein Paket erlaubte Länge von %2</translation>
    </message>
    <message>
        <source>the unit has %1, which passes the packet&apos;s max-length of %2</source>
        <translation>die Einheit hat %1, mehr als die max-length des Pakets von %2</translation>
    </message>
    <message>
        <source>a packet of %1 frames here, but no packet follows it</source>
        <translation>hier lässt sich ein Paket abgrenzen (%1), doch ihm folgt keines</translation>
    </message>
    <message>
        <source>%1 (line %2 of %3)</source>
        <translation>%1 (Zeile %2 von %3)</translation>
    </message>
    <message>
        <source>%1 passes the end of its unit, which has %2 left</source>
        <translation>%1 reicht über das Ende der Einheit hinaus (Rest: %2)</translation>
    </message>
    <message>
        <source>%1 is %2, which is no %3</source>
        <translation>%1 ist %2, und das ist kein %3</translation>
    </message>
    <message>
        <source>%1 is a varint of more than 64 bits</source>
        <translation>%1 ist ein Varint mit mehr als 64 Bits</translation>
    </message>
    <message>
        <source>%1 (at bit %2)</source>
        <translation>%1 (bei Bit %2)</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>remaining() needs an element with a &apos;size&apos; around it.</source>
        <translation>remaining() braucht ein umgebendes Element mit „size“.</translation>
    </message>
    <message>
        <source>The checksum &apos;%1&apos; may not stand inside an array.</source>
        <translation>Die Prüfsumme „%1“ darf nicht in einem Array stehen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a &apos;size&apos;, so it may not stand inside an element with fill=&quot;zero&quot;.</source>
        <translation>„%1“ hat „size“ und darf daher nicht in einem Element mit fill=&quot;zero&quot; stehen.</translation>
    </message>
    <message>
        <source>count=&quot;*&quot; on &apos;%1&apos; needs an element with a &apos;size&apos; around it.</source>
        <translation>count=&quot;*&quot; an „%1“ braucht ein umgebendes Element mit „size“.</translation>
    </message>
    <message>
        <source>A number has 1 to 64 bits, not %1.</source>
        <translation>Eine Zahl hat 1 bis 64 Bit, nicht %1.</translation>
    </message>
    <message>
        <source>The checksum &apos;%1&apos; starts in the middle of a byte. Put &lt;align bits=&quot;8&quot;/&gt; before it.</source>
        <translation>Die Prüfsumme „%1“ beginnt mitten in einem Byte. Setzen Sie &lt;align bits=&quot;8&quot;/&gt; davor.</translation>
    </message>
    <message>
        <source>The bit order changes in the middle of a byte at &apos;%1&apos;, so it may share bits with the element before it.</source>
        <translation>Die Bitreihenfolge wechselt bei „%1“ mitten in einem Byte; es kann daher Bits mit dem vorigen Element teilen.</translation>
    </message>
    <message>
        <source>Structures are nested more than %1 deep, which is the limit.</source>
        <translation>Strukturen sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>The structure &apos;%1&apos; contains itself: %2.</source>
        <translation>Die Struktur „%1“ enthält sich selbst: %2.</translation>
    </message>
    <message>
        <source>With every use of a structure expanded there are more than 1,000,000 elements, which is the limit.</source>
        <translation>Wird jede Verwendung einer Struktur ausgeschrieben, sind es mehr als die erlaubten 1.000.000 Elemente.</translation>
    </message>
    <message>
        <source>With every use of a structure expanded there are more than 4,000,000 members and cases, which is the limit.</source>
        <translation>Wird jede Verwendung einer Struktur ausgeschrieben, sind es mehr als die erlaubten 4.000.000 Bestandteile und Fälle.</translation>
    </message>
    <message>
        <source>With every use of a structure expanded the expressions have more than 8,000,000 terms, which is the limit.</source>
        <translation>Wird jede Verwendung einer Struktur ausgeschrieben, haben die Ausdrücke mehr als die erlaubten 8.000.000 Terme.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no number. Name an element inside it, after a dot.</source>
        <translation>„%1“ ist keine Zahl. Nennen Sie nach einem Punkt ein Element darin.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds text or bytes. Expressions can name only integers and bools.</source>
        <translation>„%1“ enthält Text oder Bytes. Ausdrücke können nur Ganzzahlen und Wahrheitswerte nennen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a float. Expressions can name only integers and bools.</source>
        <translation>„%1“ ist eine Gleitkommazahl. Ausdrücke können nur Ganzzahlen und Wahrheitswerte nennen.</translation>
    </message>
    <message>
        <source>There is no element &apos;%1&apos;.</source>
        <translation>Es gibt kein Element „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not finished here. Inside it, name its earlier elements without &apos;%1.&apos; before them.</source>
        <translation>„%1“ ist hier noch nicht abgeschlossen. Nennen Sie darin seine früheren Elemente ohne „%1.“ davor.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has not been read yet here. An expression can name only earlier elements.</source>
        <translation>„%1“ ist hier noch nicht gelesen. Ein Ausdruck kann nur frühere Elemente nennen.</translation>
    </message>
    <message>
        <source>There is no earlier element or enum &apos;%1&apos;.</source>
        <translation>Es gibt kein früheres Element und keine Aufzählung „%1“.</translation>
    </message>
    <message>
        <source>The enum &apos;%1&apos; has no item &apos;%2&apos;.</source>
        <translation>Die Aufzählung „%1“ hat keinen Eintrag „%2“.</translation>
    </message>
    <message>
        <source>%1 These are known here: %2.</source>
        <translation>%1 Hier bekannt sind: %2.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no attribute &apos;%2&apos;.</source>
        <translation>&lt;%1&gt; hat kein Attribut „%2“.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs the attribute &apos;%2&apos;.</source>
        <translation>&lt;%1&gt; braucht das Attribut „%2“.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; may not stand inside &lt;%2&gt;.</source>
        <translation>&lt;%1&gt; darf nicht in &lt;%2&gt; stehen.</translation>
    </message>
    <message>
        <source>%1 Write it as an attribute.</source>
        <translation>%1 Schreiben Sie es als Attribut.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a name. Names are letters, digits and &apos;_&apos;, and only an enum item&apos;s may start with a digit.</source>
        <translation>„%1“ kann kein Name sein. Namen bestehen aus Buchstaben, Ziffern und „_“; nur der eines Aufzählungseintrags darf mit einer Ziffer beginnen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be &apos;%2&apos;.</source>
        <translation>„%1“ kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>In %1=&quot;%2&quot;: %3</source>
        <translation>In %1=&quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a decimal number such as 0.25 or 1e-7, not &apos;%2&apos;.</source>
        <translation>„%1“ erwartet eine Dezimalzahl wie 0.25 oder 1e-7, nicht „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is limited to %2 to %3, so it cannot be %4.</source>
        <translation>„%1“ ist auf %2 bis %3 begrenzt und kann daher nicht %4 sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a plain number or Enum.Item, not the expression &apos;%2&apos;. A range of case values is written like 80..87.</source>
        <translation>„%1“ erwartet eine einfache Zahl oder Enum.Item, nicht den Ausdruck „%2“. Ein Bereich von Fallwerten wird wie 80..87 geschrieben.</translation>
    </message>
    <message>
        <source>Write the item with its enum: &apos;%1&apos;.</source>
        <translation>Schreiben Sie den Eintrag mit seiner Aufzählung: „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a number nor an Enum.Item.</source>
        <translation>„%1“ ist weder eine Zahl noch ein Enum.Item.</translation>
    </message>
    <message>
        <source>The range %1 is empty: as signed 64-bit numbers, its first value is above its last.</source>
        <translation>Der Bereich %1 ist leer: Als 64-Bit-Zahl mit Vorzeichen liegt sein erster Wert über dem letzten.</translation>
    </message>
    <message>
        <source>Write a CRC as crc(width, polynomial, initial, reflected, final xor), such as crc(16, 0x1021, 0xFFFF, true, 0).</source>
        <translation>Schreiben Sie eine CRC als crc(Breite, Polynom, Startwert, gespiegelt, End-XOR), etwa crc(16, 0x1021, 0xFFFF, true, 0).</translation>
    </message>
    <message>
        <source>A CRC has 8 to 64 bits, not %1.</source>
        <translation>Eine CRC hat 8 bis 64 Bit, nicht %1.</translation>
    </message>
    <message>
        <source>A parameter of this CRC has more than its %1 bits.</source>
        <translation>Ein Parameter dieser CRC hat mehr als ihre %1 Bit.</translation>
    </message>
    <message>
        <source>There is no checksum &apos;%1&apos;.</source>
        <translation>Es gibt keine Prüfsumme „%1“.</translation>
    </message>
    <message>
        <source>There is no checksum &apos;%1&apos;. These are known: %2.</source>
        <translation>Es gibt keine Prüfsumme „%1“. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>A switch needs a &lt;case&gt; or a &lt;default&gt;.</source>
        <translation>Ein switch braucht ein &lt;case&gt; oder ein &lt;default&gt;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not apply to the type &apos;%2&apos;.</source>
        <translation>„%1“ gilt nicht für den Typ „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs &apos;%2&apos; beside it.</source>
        <translation>„%1“ braucht zusätzlich „%2“.</translation>
    </message>
    <message>
        <source>Give &apos;%1&apos; or &apos;%2&apos;, not both.</source>
        <translation>Geben Sie „%1“ oder „%2“ an, nicht beides.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an enum, not a type. Give the element an integer type and enum=&quot;%1&quot;.</source>
        <translation>„%1“ ist eine Aufzählung, kein Typ. Geben Sie dem Element einen Ganzzahltyp und enum=&quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no type or structure &apos;%1&apos;.</source>
        <translation>Es gibt keinen Typ und keine Struktur „%1“.</translation>
    </message>
    <message>
        <source>A switch has at most one &lt;default&gt;.</source>
        <translation>Ein switch hat höchstens ein &lt;default&gt;.</translation>
    </message>
    <message>
        <source>A case cannot be a number. Wrap it in a structure, or use an element with &apos;if&apos;.</source>
        <translation>Ein Fall kann keine Zahl sein. Setzen Sie sie in eine Struktur oder verwenden Sie ein Element mit „if“.</translation>
    </message>
    <message>
        <source>A case can be &apos;%1&apos; only in a switch with a &apos;size&apos;.</source>
        <translation>Ein Fall kann nur in einem switch mit „size“ vom Typ „%1“ sein.</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; needs &apos;bits&apos;.</source>
        <translation>Der Typ „%1“ braucht „bits“.</translation>
    </message>
    <message>
        <source>A float has 16, 32 or 64 bits, not %1.</source>
        <translation>Eine Gleitkommazahl hat 16, 32 oder 64 Bit, nicht %1.</translation>
    </message>
    <message>
        <source>There is no enum &apos;%1&apos;.</source>
        <translation>Es gibt keine Aufzählung „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2 to %3, so it can never be %4.</source>
        <translation>„%1“ fasst %2 bis %3 und kann daher nie %4 sein.</translation>
    </message>
    <message>
        <source>The checksum has %1 bits, but &apos;%2&apos; has only %3.</source>
        <translation>Die Prüfsumme hat %1 Bit, aber „%2“ hat nur %3.</translation>
    </message>
    <message>
        <source>A checksum cannot be an array.</source>
        <translation>Eine Prüfsumme kann kein Array sein.</translation>
    </message>
    <message>
        <source>A checksum takes a fixed number of whole bytes.</source>
        <translation>Eine Prüfsumme belegt eine feste Zahl ganzer Bytes.</translation>
    </message>
    <message>
        <source>On &apos;%1&apos;, &apos;bits&apos; is a multiple of 8, not %2.</source>
        <translation>Bei „%1“ ist „bits“ ein Vielfaches von 8, nicht %2.</translation>
    </message>
    <message>
        <source>The type &apos;bytes&apos; needs &apos;size&apos; or &apos;bits&apos;.</source>
        <translation>Der Typ „bytes“ braucht „size“ oder „bits“.</translation>
    </message>
    <message>
        <source>Latin-1 cannot hold the text &apos;%1&apos;.</source>
        <translation>Latin-1 kann den Text „%1“ nicht darstellen.</translation>
    </message>
    <message>
        <source>On &apos;bytes&apos;, &apos;const&apos; is pairs of hex digits, such as B5 62.</source>
        <translation>Bei „bytes“ besteht „const“ aus Paaren von Hexziffern, etwa B5 62.</translation>
    </message>
    <message>
        <source>&apos;const&apos; is empty.</source>
        <translation>„const“ ist leer.</translation>
    </message>
    <message>
        <source>A string ends before its terminator, so &apos;const&apos; cannot hold that.</source>
        <translation>Eine Zeichenkette endet vor ihrem Endezeichen; „const“ kann es daher nicht enthalten.</translation>
    </message>
    <message>
        <source>&apos;const&apos; has %1, but &apos;%2&apos; has %3.</source>
        <translation>„const“ hat %1, aber „%2“ hat %3.</translation>
    </message>
    <message>
        <source>The schema needs a &lt;packet&gt; with the members that repeat to the end of the stream.</source>
        <translation>Das Schema braucht ein &lt;packet&gt; mit den Bestandteilen, die sich bis zum Ende des Datenstroms wiederholen.</translation>
    </message>
    <message>
        <source>This schema asks for version %1 of the schema language, and this Unspool reads version %2. It may need a newer Unspool.</source>
        <translation>Dieses Schema verlangt Version %1 der Schemasprache, dieses Unspool liest Version %2. Womöglich braucht es ein neueres Unspool.</translation>
    </message>
    <message>
        <source>There is a &lt;%1&gt; already, on line %2.</source>
        <translation>Es gibt schon ein &lt;%1&gt;, in Zeile %2.</translation>
    </message>
    <message>
        <source>Another &lt;%1&gt; is named &apos;%2&apos; already.</source>
        <translation>Ein anderes &lt;%1&gt; heißt schon „%2“.</translation>
    </message>
    <message>
        <source>The &lt;packet&gt; needs at least one member.</source>
        <translation>Das &lt;packet&gt; braucht mindestens einen Bestandteil.</translation>
    </message>
    <message>
        <source>The member on line %1 is named &apos;%2&apos; already.</source>
        <translation>Der Bestandteil in Zeile %1 heißt schon „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is little-endian and not whole bytes, but its structure is read from the most significant bit. For C bit fields or CAN &quot;Intel&quot; signals, put endian=&quot;little&quot; on the structure. If it is meant, state bit-order=&quot;msb&quot; there.</source>
        <translation>„%1“ ist Little-Endian und belegt keine ganzen Bytes, aber seine Struktur wird vom höchstwertigen Bit an gelesen. Setzen Sie für C-Bitfelder oder CAN-Signale im Format „Intel“ endian=&quot;little&quot; an die Struktur. Ist es so gemeint, geben Sie dort bit-order=&quot;msb&quot; an.</translation>
    </message>
    <message>
        <source>There are more than 1,000,000 elements, which is the limit.</source>
        <translation>Es sind mehr als die erlaubten 1.000.000 Elemente.</translation>
    </message>
    <message>
        <source>There are more than 4,000,000 tags, which is the limit.</source>
        <translation>Es sind mehr als die erlaubten 4.000.000 Tags.</translation>
    </message>
    <message>
        <source>Entities are not expanded. Write their text in their place.</source>
        <translation>Entitäten werden nicht aufgelöst. Schreiben Sie ihren Text an ihre Stelle.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds no text. Put a remark in a &apos;description&apos; attribute or in a comment.</source>
        <translation>&lt;%1&gt; darf keinen Text enthalten. Schreiben Sie Anmerkungen in ein Attribut „description“ oder in einen Kommentar.</translation>
    </message>
    <message>
        <source>Tags are nested more than %1 deep, which is the limit.</source>
        <translation>Tags sind tiefer verschachtelt als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>The file ends before this &lt;%1&gt; is closed.</source>
        <translation>Die Datei endet, bevor dieses &lt;%1&gt; geschlossen ist.</translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1</source>
        <translation>Dies ist kein wohlgeformtes XML: %1</translation>
    </message>
    <message>
        <source>This does not close the &lt;%1&gt; of line %2. If that holds no other tags, end it with &apos;/&gt;&apos;.</source>
        <translation>Dies schließt nicht das &lt;%1&gt; aus Zeile %2. Enthält jenes keine weiteren Tags, beenden Sie es mit „/&gt;“.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>XML wants &apos;%1&apos; written as &apos;%2&apos;.</source>
        <translation>In XML muss „%1“ als „%2“ geschrieben werden.</translation>
    </message>
    <message>
        <source>More follow; only the first %1 are listed.</source>
        <translation>Es folgen weitere; nur die ersten %1 sind aufgeführt.</translation>
    </message>
    <message>
        <source>%1 Did you mean &apos;%2&apos;?</source>
        <translation>%1 Meinten Sie „%2“?</translation>
    </message>
    <message>
        <source>The schema is empty.</source>
        <translation>Das Schema ist leer.</translation>
    </message>
    <message>
        <source>Check that the two belong together, and the byte order.</source>
        <translation>Prüfen Sie, ob beide zusammengehören, sowie die Bytereihenfolge.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>The file has more than 256 MiB, which is the limit for a schema.</source>
        <translation>Die Datei überschreitet 256 MiB, die Grenze für ein Schema.</translation>
    </message>
    <message>
        <source>This XML starts with &lt;%1&gt;, and so is not a schema.</source>
        <translation>Dieses XML beginnt mit &lt;%1&gt;; so beginnt kein Schema.</translation>
    </message>
    <message>
        <source>This file holds binary data, not a schema.</source>
        <translation>Diese Datei enthält Binärdaten, kein Schema.</translation>
    </message>
    <message>
        <source>This text is not recognised as a schema.</source>
        <translation>Dieser Text wird nicht als Schema erkannt.</translation>
    </message>
    <message>
        <source>%1 These languages can be read: %2.</source>
        <translation>%1 Diese Sprachen können gelesen werden: %2.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a &lt;%2&gt;.</source>
        <translation>&lt;%1&gt; braucht ein &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>An epoch is UNIX, GPS, TAI, J2000 or a date such as 2000-01-01T12:00:00, not &apos;%1&apos;.</source>
        <translation>Eine Epoche ist UNIX, GPS, TAI, J2000 oder ein Datum wie 2000-01-01T12:00:00, nicht „%1“.</translation>
    </message>
    <message>
        <source>%1 cannot be included. %2</source>
        <translation>%1 kann nicht eingebunden werden. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more indices than dimensions.</source>
        <translation>„%1“ hat mehr Indizes als Dimensionen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lacks an index, such as [0].</source>
        <translation>„%1“ fehlt ein Index, etwa [0].</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be named by an index. That takes items of one fixed size, which all hold it at the same bit.</source>
        <translation>„%1“ lässt sich nicht über einen Index nennen. Dazu braucht es Einträge einer festen Größe, die es alle am selben Bit enthalten.</translation>
    </message>
    <message>
        <source>More than %1 dimensions are past the limit.</source>
        <translation>Mehr als %1 Dimensionen überschreiten die Grenze.</translation>
    </message>
    <message>
        <source>A name with an index cannot lead through the switch &apos;%1&apos;.</source>
        <translation>Ein Name mit Index kann nicht durch den switch „%1“ führen.</translation>
    </message>
    <message>
        <source>%1:%2:%3: %4 Only a carrier&apos;s unit could end it otherwise.</source>
        <translation>%1:%2:%3: %4 Sonst könnte nur die Einheit eines Trägers es beenden.</translation>
    </message>
    <message>
        <source>This schema reads the units of a carrier, such as CAN frames, and the stream has none. Name its carrier (--via).</source>
        <translation>Dieses Schema liest die Einheiten eines Trägers, etwa CAN-Rahmen, und der Datenstrom hat keine. Nennen Sie seinen Träger (--via).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; always fits inside an element with fill=&quot;zero&quot;, so it cannot be optional.</source>
        <translation>„%1“ passt immer in ein Element mit fill=&quot;zero&quot; und kann daher nicht optional sein.</translation>
    </message>
    <message>
        <source>%1 on &apos;%2&apos; needs an element with a &apos;size&apos; around it.</source>
        <translation>%1 bei „%2“ braucht ein umgebendes Element mit „size“.</translation>
    </message>
    <message>
        <source>A schema is limited to %1 files, included at most %2 deep.</source>
        <translation>Ein Schema ist auf %1 Dateien begrenzt, höchstens %2 Ebenen tief eingebunden.</translation>
    </message>
    <message>
        <source>In a switch on a text, each case&apos;s value is a text in quotes.</source>
        <translation>In einem switch über einen Text ist der Wert jedes Falls ein Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The last bits of %1() differ between processors, so it may not decide a &apos;value&apos;. Use it in this element&apos;s &apos;calibration&apos;.</source>
        <translation>Die letzten Bits von %1() hängen vom Prozessor ab, daher darf es kein „value“ bestimmen. Verwenden Sie es in der „calibration“ dieses Elements.</translation>
    </message>
    <message>
        <source>The text &apos;%1&apos; can only be compared with a string, by ==, !=, pick() or a switch.</source>
        <translation>Der Text „%1“ lässt sich nur mit einer Zeichenkette vergleichen, durch ==, !=, pick() oder einen switch.</translation>
    </message>
    <message>
        <source>To be compared with a text, &apos;%1&apos; must be a string of one charset, terminator and bit order in every case.</source>
        <translation>Zum Vergleich mit einem Text muss „%1“ in jedem Fall eine Zeichenkette mit gleichem Zeichensatz, Endezeichen und gleicher Bitreihenfolge sein.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies in the preamble or in an element with fill=&quot;zero&quot;, so it can be compared only in there.</source>
        <translation>„%1“ liegt in der Präambel oder in einem Element mit fill=&quot;zero&quot; und lässt sich nur dort vergleichen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; means several elements here, which may become real numbers in different ways.</source>
        <translation>„%1“ meint hier mehrere Elemente, die auf verschiedene Weise zu reellen Zahlen werden können.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies in the preamble, so a packet can name it neither with an index nor in present().</source>
        <translation>„%1“ liegt in der Präambel, daher kann ein Paket es weder mit Index noch in present() nennen.</translation>
    </message>
    <message>
        <source>index() needs an array around it.</source>
        <translation>index() braucht ein umgebendes Array.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an array. Name one of its items, such as %1[0].</source>
        <translation>„%1“ ist ein Array. Nennen Sie einen seiner Einträge, etwa %1[0].</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds text. It can only be compared with a text in quotes.</source>
        <translation>„%1“ enthält Text. Es lässt sich nur mit einem Text in Anführungszeichen vergleichen.</translation>
    </message>
    <message>
        <source>%1 It lies inside another: write &apos;%2&apos;.</source>
        <translation>%1 Es liegt in einem anderen: Schreiben Sie „%2“.</translation>
    </message>
    <message>
        <source>&apos;polynomial&apos; takes 1 to %1 coefficients from the constant up, such as -40, 0.25, 1e-5.</source>
        <translation>„polynomial“ nimmt 1 bis %1 Koeffizienten von der Konstante aufwärts, etwa -40, 0.25, 1e-5.</translation>
    </message>
    <message>
        <source>&apos;table&apos; takes 2 to %1 points with rising raw values, such as 0: -40, 512: 25, 1023: 125.</source>
        <translation>„table“ nimmt 2 bis %1 Punkte mit steigenden Rohwerten, etwa 0: -40, 512: 25, 1023: 125.</translation>
    </message>
    <message>
        <source>A calibration can name only its own element, &apos;%1&apos;. To combine several, add an element with a &apos;value&apos;.</source>
        <translation>Eine Kalibrierung kann nur ihr eigenes Element nennen, „%1“. Um mehrere zu verknüpfen, fügen Sie ein Element mit „value“ hinzu.</translation>
    </message>
    <message>
        <source>&apos;file&apos; takes the path of a local file, not &apos;%1&apos;.</source>
        <translation>„file“ nimmt den Pfad einer lokalen Datei, nicht „%1“.</translation>
    </message>
    <message>
        <source>It is not a &lt;schema&gt; of Unspool&apos;s.</source>
        <translation>Es ist kein &lt;schema&gt; von Unspool.</translation>
    </message>
    <message>
        <source>A file includes itself: %1.</source>
        <translation>Eine Datei bindet sich selbst ein: %1.</translation>
    </message>
    <message>
        <source>A CRC can be inverted with ~, but not negated.</source>
        <translation>Ein CRC lässt sich mit ~ invertieren, aber nicht negieren.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a range from a lower to a higher number, such as -10..60.5 or ..60.5, not &apos;%2&apos;.</source>
        <translation>„%1“ nimmt einen Bereich von einer kleineren zu einer größeren Zahl, etwa -10..60.5 oder ..60.5, nicht „%2“.</translation>
    </message>
    <message>
        <source>Only a switch between structures can be inline.</source>
        <translation>Nur ein switch zwischen Strukturen kann inline sein.</translation>
    </message>
    <message>
        <source>With &apos;%1&apos;, &apos;bits&apos; is a plain number.</source>
        <translation>Mit „%1“ ist „bits“ eine einfache Zahl.</translation>
    </message>
    <message>
        <source>An array has its length in &apos;count&apos;. Write type=&quot;%1&quot; count=&quot;%2&quot;.</source>
        <translation>Die Länge eines Arrays steht in „count“. Schreiben Sie type=&quot;%1&quot; count=&quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The byte order %1 is for a number of %2 bits.</source>
        <translation>Die Bytereihenfolge %1 gilt für eine Zahl mit %2 Bits.</translation>
    </message>
    <message>
        <source>A mil1750a has 32 or 48 bits, not %1.</source>
        <translation>Ein mil1750a hat 32 oder 48 Bits, nicht %1.</translation>
    </message>
    <message>
        <source>A checksum in hex needs a &apos;size&apos; of 1 to 16.</source>
        <translation>Eine Prüfsumme in Hexziffern braucht ein „size“ von 1 bis 16.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can never hold the text &apos;%2&apos;.</source>
        <translation>„%1“ kann nie den Text „%2“ enthalten.</translation>
    </message>
    <message>
        <source>&apos;bare&apos; is for an array whose structure starts with an element of the array&apos;s name, always present, and hides all others.</source>
        <translation>„bare“ ist für ein Array, dessen Struktur mit einem stets vorhandenen Element mit dem Namen des Arrays beginnt und alle anderen verbirgt.</translation>
    </message>
    <message>
        <source>Another &lt;%1&gt; is named &apos;%2&apos; already, in %3.</source>
        <translation>Ein anderes &lt;%1&gt; heißt schon „%2“, in %3.</translation>
    </message>
    <message>
        <source>A flag has one value.</source>
        <translation>Ein Flag hat genau einen Wert.</translation>
    </message>
    <message>
        <source>&apos;delimiter&apos; takes up to 4 bytes, such as &apos;,&apos;, &apos;*&apos;. None may be a letter, a digit or a real number&apos;s point.</source>
        <translation>„delimiter“ nimmt bis zu 4 Bytes, etwa &apos;,&apos;, &apos;*&apos;. Keines darf ein Buchstabe, eine Ziffer oder der Punkt einer reellen Zahl sein.</translation>
    </message>
    <message>
        <source>Text in &apos;%1&apos; needs &apos;bits&apos;, a multiple of %2, and has no terminator.</source>
        <translation>Text in „%1“ braucht „bits“, ein Vielfaches von %2, und hat kein Endezeichen.</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; needs &apos;size&apos; or &apos;delimiter&apos;.</source>
        <translation>Der Typ „%1“ braucht „size“ oder „delimiter“.</translation>
    </message>
    <message>
        <source>It is not a plain file.</source>
        <translation>Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>Together the files have more than 256 MiB, which is the limit.</source>
        <translation>Zusammen überschreiten die Dateien die Grenze von 256 MiB.</translation>
    </message>
    <message>
        <source>This is a %1 schema. Write its types as the structures of an Unspool schema, which the manual describes.</source>
        <translation>Dies ist ein %1-Schema. Schreiben Sie seine Typen als Strukturen eines Unspool-Schemas, wie es das Handbuch beschreibt.</translation>
    </message>
    <message>
        <source>This file is in the format %1. Convert it to DBC, such as with canmatrix&apos;s canconvert, and open that.</source>
        <translation>Dies ist eine Datei im Format %1. Wandeln Sie sie in DBC um, etwa mit canconvert von canmatrix, und öffnen Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>This is a workbook. Save each sheet as a CSV file, and open those.</source>
        <translation>Dies ist eine Arbeitsmappe. Speichern Sie jedes Blatt als CSV-Datei und öffnen Sie diese.</translation>
    </message>
    <message>
        <source>This is a source file of asterix-specs. Open the definition.json that the project publishes for it.</source>
        <translation>Dies ist eine Quelldatei von asterix-specs. Öffnen Sie die definition.json, die das Projekt dazu veröffentlicht.</translation>
    </message>
    <message>
        <source>This is a COSMOS definition. Export it as XTCE, with COSMOS&apos;s xtce_converter, and open that.</source>
        <translation>Dies ist eine COSMOS-Definition. Exportieren Sie sie mit xtce_converter von COSMOS als XTCE, und öffnen Sie das Ergebnis.</translation>
    </message>
</context>
<context>
    <name>SchemaHelp</name>
    <message>
        <source>Says how the bits of a stream become packets.</source>
        <translation>Sagt, wie aus den Bits eines Datenstroms Pakete werden.</translation>
    </message>
    <message>
        <source>The format&apos;s name, which may be any text.</source>
        <translation>Der Name des Formats, ein beliebiger Text.</translation>
    </message>
    <message>
        <source>The carriers around the packets, such as &quot;udp:port=8600 trim:head=12&quot;.</source>
        <translation>Die Träger um die Pakete, etwa &quot;udp:port=8600 trim:head=12&quot;.</translation>
    </message>
    <message>
        <source>The version of the schema language.</source>
        <translation>Die Version der Schemasprache.</translation>
    </message>
    <message>
        <source>Takes the structures and enums of another schema file.</source>
        <translation>Übernimmt die Strukturen und Aufzählungen einer anderen Schemadatei.</translation>
    </message>
    <message>
        <source>A local path, from this file&apos;s folder.</source>
        <translation>Ein lokaler Pfad, vom Ordner dieser Datei aus.</translation>
    </message>
    <message>
        <source>Labels for values.</source>
        <translation>Bezeichnungen für Werte.</translation>
    </message>
    <message>
        <source>A label for a value.</source>
        <translation>Eine Bezeichnung für einen Wert.</translation>
    </message>
    <message>
        <source>A number, or a list with ranges such as 1, 80..87</source>
        <translation>Eine Zahl oder eine Liste mit Bereichen wie 1, 80..87</translation>
    </message>
    <message>
        <source>Any text, which is shown in place of the name.</source>
        <translation>Ein beliebiger Text, der statt des Namens gezeigt wird.</translation>
    </message>
    <message>
        <source>The values are masks, and all that are set are shown.</source>
        <translation>Die Werte sind Masken, und alle gesetzten werden gezeigt.</translation>
    </message>
    <message>
        <source>Members, laid one after another with no implicit padding.</source>
        <translation>Bestandteile, hintereinander und ohne implizite Füllbits.</translation>
    </message>
    <message>
        <source>Members decoded once, at the start of the stream.</source>
        <translation>Bestandteile, die einmal am Anfang des Datenstroms dekodiert werden.</translation>
    </message>
    <message>
        <source>The members that repeat to the end of the stream.</source>
        <translation>Die Bestandteile, die sich bis zum Ende des Datenstroms wiederholen.</translation>
    </message>
    <message>
        <source>The kind of a packet in which no switch picks a structure.</source>
        <translation>Die Art eines Pakets, in dem kein switch eine Struktur wählt.</translation>
    </message>
    <message>
        <source>Bytes, up to 64 MiB. The default is 1048576.</source>
        <translation>Bytes, bis 64 MiB. Vorgabe ist 1048576.</translation>
    </message>
    <message>
        <source>What ends a packet.</source>
        <translation>Was ein Paket beendet.</translation>
    </message>
    <message>
        <source>Its last member. This is the default.</source>
        <translation>Sein letzter Bestandteil. Das ist die Vorgabe.</translation>
    </message>
    <message>
        <source>Each unit of the carrier is one packet.</source>
        <translation>Jede Einheit des Trägers ist ein Paket.</translation>
    </message>
    <message>
        <source>Sound packets in a row that end a gap, 1 to 64.</source>
        <translation>Intakte Pakete in Folge, die eine Lücke beenden, 1 bis 64.</translation>
    </message>
    <message>
        <source>The packet&apos;s time in seconds, such as days * 86400 + ms / 1000.</source>
        <translation>Die Zeit des Pakets in Sekunden, etwa days * 86400 + ms / 1000.</translation>
    </message>
    <message>
        <source>The seconds after which the time starts again.</source>
        <translation>Die Sekunden, nach denen die Zeit von vorn beginnt.</translation>
    </message>
    <message>
        <source>Must not be 0 for the first packet after a gap.</source>
        <translation>Darf für das erste Paket nach einer Lücke nicht 0 sein.</translation>
    </message>
    <message>
        <source>Skips bits.</source>
        <translation>Überspringt Bits.</translation>
    </message>
    <message>
        <source>Skips to a multiple of bits from the packet&apos;s start.</source>
        <translation>Springt zu einem Vielfachen von bits ab dem Paketanfang.</translation>
    </message>
    <message>
        <source>A value of a primitive type, or a structure.</source>
        <translation>Ein Wert eines Grundtyps oder eine Struktur.</translation>
    </message>
    <message>
        <source>A number&apos;s width, 1 to 64. On bytes and string, a multiple of 8.</source>
        <translation>Die Breite einer Zahl, 1 bis 64. Bei bytes und string ein Vielfaches von 8.</translation>
    </message>
    <message>
        <source>The value that it must have; hex digits for bytes.</source>
        <translation>Der Wert, den es haben muss; Hexziffern bei bytes.</translation>
    </message>
    <message>
        <source>Must not be 0 after the element is read.</source>
        <translation>Darf nach dem Lesen des Elements nicht 0 sein.</translation>
    </message>
    <message>
        <source>Computes the element from earlier ones. It then takes no bits.</source>
        <translation>Berechnet das Element aus früheren. Es belegt dann keine Bits.</translation>
    </message>
    <message>
        <source>Each item of this array of structures stands for its first element.</source>
        <translation>Jeder Eintrag dieses Arrays von Strukturen steht für sein erstes Element.</translation>
    </message>
    <message>
        <source>The number is absent, and no problem, where it does not fit.</source>
        <translation>Wo die Zahl nicht hineinpasst, fehlt sie, ohne ein Problem zu sein.</translation>
    </message>
    <message>
        <source>This element&apos;s own, in place of its structure&apos;s.</source>
        <translation>Gilt für dieses Element, statt der seiner Struktur.</translation>
    </message>
    <message>
        <source>Calibrates by coefficients, from the constant up: -40, 0.25, 1e-5</source>
        <translation>Kalibriert mit Koeffizienten, von der Konstante aufwärts: -40, 0.25, 1e-5</translation>
    </message>
    <message>
        <source>Calibrates by lines between points: 0: -40, 512: 25, 1023: 125</source>
        <translation>Kalibriert mit Geraden zwischen Punkten: 0: -40, 512: 25, 1023: 125</translation>
    </message>
    <message>
        <source>Calibrates by a formula, in which the element&apos;s name is its raw value.</source>
        <translation>Kalibriert mit einer Formel, in der der Name des Elements sein Rohwert ist.</translation>
    </message>
    <message>
        <source>The first byte that the checksum covers. The default is 0.</source>
        <translation>Das erste Byte, das die Prüfsumme abdeckt. Vorgabe ist 0.</translation>
    </message>
    <message>
        <source>The byte after the last that the checksum covers, or end.</source>
        <translation>Das Byte nach dem letzten, das die Prüfsumme abdeckt, oder end.</translation>
    </message>
    <message>
        <source>One more byte for the checksum.</source>
        <translation>Ein weiteres Byte für die Prüfsumme.</translation>
    </message>
    <message>
        <source>How the number is shown.</source>
        <translation>Wie die Zahl gezeigt wird.</translation>
    </message>
    <message>
        <source>The enum whose labels show the value.</source>
        <translation>Die Aufzählung, deren Bezeichnungen den Wert zeigen.</translation>
    </message>
    <message>
        <source>The engineering value is raw * scale + offset.</source>
        <translation>Der physikalische Wert ist Rohwert * scale + offset.</translation>
    </message>
    <message>
        <source>The unit of the engineering value, such as m/s.</source>
        <translation>Die Einheit des physikalischen Werts, etwa m/s.</translation>
    </message>
    <message>
        <source>Raw values that stand for &quot;not available&quot;, such as 0xFFFF</source>
        <translation>Rohwerte, die für „nicht verfügbar“ stehen, etwa 0xFFFF</translation>
    </message>
    <message>
        <source>The valid engineering values, such as 0..100</source>
        <translation>Die gültigen physikalischen Werte, etwa 0..100</translation>
    </message>
    <message>
        <source>The engineering values that need no warning, such as -10..60</source>
        <translation>Die physikalischen Werte, die keine Warnung brauchen, etwa -10..60</translation>
    </message>
    <message>
        <source>The engineering values that need no alarm, such as ..80</source>
        <translation>Die physikalischen Werte, die keinen Alarm brauchen, etwa ..80</translation>
    </message>
    <message>
        <source>Bytes that end a text or a spelt number. It takes in only the first.</source>
        <translation>Bytes, die einen Text oder eine ausgeschriebene Zahl beenden. Nur das erste wird mitgelesen.</translation>
    </message>
    <message>
        <source>An element whose type is that of the first case that matches.</source>
        <translation>Ein Element mit dem Typ des ersten passenden Falls.</translation>
    </message>
    <message>
        <source>The type that the switch has for some values.</source>
        <translation>Der Typ des switch für bestimmte Werte.</translation>
    </message>
    <message>
        <source>Such as 1, 80..87, Mode.Track</source>
        <translation>Etwa 1, 80..87, Mode.Track</translation>
    </message>
    <message>
        <source>The type that the switch has where no case matches.</source>
        <translation>Der Typ des switch, wenn kein Fall passt.</translation>
    </message>
    <message>
        <source>With false, the structure that it picks is not the packet&apos;s kind.</source>
        <translation>Mit false ist die gewählte Struktur nicht die Art des Pakets.</translation>
    </message>
    <message>
        <source>The expression or the string that picks the case.</source>
        <translation>Der Ausdruck oder die Zeichenkette, die den Fall wählt.</translation>
    </message>
    <message>
        <source>A number of bits.</source>
        <translation>Eine Anzahl Bits.</translation>
    </message>
    <message>
        <source>The member is absent when this is 0.</source>
        <translation>Der Bestandteil fehlt, wenn dies 0 ist.</translation>
    </message>
    <message>
        <source>Lies at this bit of its structure, and does not move the position.</source>
        <translation>Liegt an diesem Bit seiner Struktur und verschiebt die Position nicht.</translation>
    </message>
    <message>
        <source>What at counts from: the structure, here, or the sized element&apos;s start or end.</source>
        <translation>Von wo at zählt: ab der Struktur, ab hier oder ab Anfang oder Ende des Elements mit Größe.</translation>
    </message>
    <message>
        <source>Expressions can name it, but it is neither shown nor exported.</source>
        <translation>Ausdrücke können es nennen, doch es wird weder gezeigt noch exportiert.</translation>
    </message>
    <message>
        <source>Its members are shown as members of the structure around it.</source>
        <translation>Seine Bestandteile erscheinen als Bestandteile der umgebenden Struktur.</translation>
    </message>
    <message>
        <source>Bytes that it takes, whatever its content reads.</source>
        <translation>Bytes, die es belegt, gleich was sein Inhalt liest.</translation>
    </message>
    <message>
        <source>Bits read past the size are 0 instead of a failure.</source>
        <translation>Bits hinter der Größe sind 0 statt ein Fehler.</translation>
    </message>
    <message>
        <source>Items in the array, or * to fill the size around it. Commas part dimensions.</source>
        <translation>Einträge im Array, oder * zum Füllen der umgebenden Größe. Kommas trennen Dimensionen.</translation>
    </message>
    <message>
        <source>The array ends with the first item for which this is not 0.</source>
        <translation>Das Array endet mit dem ersten Eintrag, für den dies nicht 0 ist.</translation>
    </message>
    <message>
        <source>The byte that ends a string. The default is 0.</source>
        <translation>Das Byte, das eine Zeichenkette beendet. Vorgabe ist 0.</translation>
    </message>
    <message>
        <source>The default is msb for big-endian and lsb for little-endian.</source>
        <translation>Vorgabe ist msb bei Big-Endian und lsb bei Little-Endian.</translation>
    </message>
    <message>
        <source>What it means, for the window and for exports.</source>
        <translation>Was es bedeutet, für das Fenster und für Exporte.</translation>
    </message>
    <message>
        <source>The least of its arguments.</source>
        <translation>Das kleinste seiner Argumente.</translation>
    </message>
    <message>
        <source>The greatest of its arguments.</source>
        <translation>Das größte seiner Argumente.</translation>
    </message>
    <message>
        <source>The number of bits that are 1.</source>
        <translation>Die Anzahl der Bits, die 1 sind.</translation>
    </message>
    <message>
        <source>pick(x, key, value, ..., default) is the value after the key that equals x.</source>
        <translation>pick(x, Schlüssel, Wert, ..., Vorgabe) ist der Wert nach dem Schlüssel, der x gleicht.</translation>
    </message>
    <message>
        <source>Whole bytes from the packet&apos;s start.</source>
        <translation>Ganze Bytes ab dem Paketanfang.</translation>
    </message>
    <message>
        <source>Whole bytes left in the sized element around it.</source>
        <translation>Ganze Bytes, die im umgebenden Element mit Größe übrig sind.</translation>
    </message>
    <message>
        <source>The number of the current item of the nearest array, from 0.</source>
        <translation>Die Nummer des aktuellen Eintrags im nächsten Array, ab 0.</translation>
    </message>
    <message>
        <source>Whether a number was read.</source>
        <translation>Ob eine Zahl gelesen wurde.</translation>
    </message>
    <message>
        <source>The number of the unit&apos;s channel, such as a CAN identifier.</source>
        <translation>Die Nummer des Kanals der Einheit, etwa ein CAN-Identifier.</translation>
    </message>
    <message>
        <source>Whether the unit&apos;s CAN identifier is extended.</source>
        <translation>Ob der CAN-Identifier der Einheit erweitert ist.</translation>
    </message>
    <message>
        <source>An element&apos;s calibrated value. Only in a real expression.</source>
        <translation>Der kalibrierte Wert eines Elements. Nur in einem reellen Ausdruck.</translation>
    </message>
    <message>
        <source>A function of a real number. Only in a real expression.</source>
        <translation>Eine Funktion einer reellen Zahl. Nur in einem reellen Ausdruck.</translation>
    </message>
    <message>
        <source>A function of real numbers, with angles in radians. Only in a calibration.</source>
        <translation>Eine Funktion reeller Zahlen, mit Winkeln im Bogenmaß. Nur in einer Kalibrierung.</translation>
    </message>
    <message>
        <source>A name of letters, digits and _.</source>
        <translation>Ein Name aus Buchstaben, Ziffern und _.</translation>
    </message>
    <message>
        <source>The byte order of the numbers inside.</source>
        <translation>Die Bytereihenfolge der Zahlen darin.</translation>
    </message>
    <message>
        <source>The most significant byte comes first.</source>
        <translation>Das höchstwertige Byte kommt zuerst.</translation>
    </message>
    <message>
        <source>The least significant byte comes first.</source>
        <translation>Das niedrigstwertige Byte kommt zuerst.</translation>
    </message>
    <message>
        <source>The byte order: big, little, or letters with A as the most significant byte.</source>
        <translation>Die Bytereihenfolge: big, little oder Buchstaben mit A als höchstwertigem Byte.</translation>
    </message>
    <message>
        <source>32 bits with the two words swapped.</source>
        <translation>32 Bits mit vertauschten Wörtern.</translation>
    </message>
    <message>
        <source>32 bits with the bytes of each word swapped.</source>
        <translation>32 Bits mit vertauschten Bytes in jedem Wort.</translation>
    </message>
    <message>
        <source>Each byte is read from its most significant bit.</source>
        <translation>Jedes Byte wird ab seinem höchstwertigen Bit gelesen.</translation>
    </message>
    <message>
        <source>Each byte is read from its least significant bit.</source>
        <translation>Jedes Byte wird ab seinem niedrigstwertigen Bit gelesen.</translation>
    </message>
    <message>
        <source>In decimal.</source>
        <translation>Dezimal.</translation>
    </message>
    <message>
        <source>In hexadecimal.</source>
        <translation>Hexadezimal.</translation>
    </message>
    <message>
        <source>In binary.</source>
        <translation>Binär.</translation>
    </message>
    <message>
        <source>From the start of its structure. This is the default.</source>
        <translation>Ab dem Anfang seiner Struktur. Das ist die Vorgabe.</translation>
    </message>
    <message>
        <source>From the position, to look ahead.</source>
        <translation>Ab der Position, um vorauszuschauen.</translation>
    </message>
    <message>
        <source>From the start of the sized element around it, or of the packet.</source>
        <translation>Ab dem Anfang des umgebenden Elements mit Größe oder des Pakets.</translation>
    </message>
    <message>
        <source>From the end of the sized element around it.</source>
        <translation>Ab dem Ende des umgebenden Elements mit Größe.</translation>
    </message>
    <message>
        <source>Turns it on.</source>
        <translation>Schaltet es ein.</translation>
    </message>
    <message>
        <source>Turns it off.</source>
        <translation>Schaltet es aus.</translation>
    </message>
    <message>
        <source>How a string&apos;s bits stand for characters.</source>
        <translation>Wie die Bits einer Zeichenkette für Zeichen stehen.</translation>
    </message>
    <message>
        <source>UTF-8, which includes ASCII. This is the default.</source>
        <translation>UTF-8, das ASCII einschließt. Das ist die Vorgabe.</translation>
    </message>
    <message>
        <source>ISO 8859-1.</source>
        <translation>ISO 8859-1.</translation>
    </message>
    <message>
        <source>Latin-1 as Windows extends it.</source>
        <translation>Latin-1 in der Erweiterung von Windows.</translation>
    </message>
    <message>
        <source>UTF-16 in the structure&apos;s byte order.</source>
        <translation>UTF-16 in der Bytereihenfolge der Struktur.</translation>
    </message>
    <message>
        <source>Little-endian UTF-16.</source>
        <translation>UTF-16 in Little-Endian.</translation>
    </message>
    <message>
        <source>Big-endian UTF-16.</source>
        <translation>UTF-16 in Big-Endian.</translation>
    </message>
    <message>
        <source>6 bits a character, as in aircraft call signs.</source>
        <translation>6 Bits je Zeichen, wie in Rufzeichen von Flugzeugen.</translation>
    </message>
    <message>
        <source>3 bits a digit, as in transponder codes.</source>
        <translation>3 Bits je Ziffer, wie in Transpondercodes.</translation>
    </message>
    <message>
        <source>Where a time&apos;s seconds count from: a name, or a date such as 2000-01-01.</source>
        <translation>Ab wann die Sekunden einer Zeit zählen: ein Name oder ein Datum wie 2000-01-01.</translation>
    </message>
    <message>
        <source>From 1970-01-01, without leap seconds.</source>
        <translation>Ab 1970-01-01, ohne Schaltsekunden.</translation>
    </message>
    <message>
        <source>From 1980-01-06, with leap seconds.</source>
        <translation>Ab 1980-01-06, mit Schaltsekunden.</translation>
    </message>
    <message>
        <source>From 1958-01-01, with leap seconds.</source>
        <translation>Ab 1958-01-01, mit Schaltsekunden.</translation>
    </message>
    <message>
        <source>From noon on 2000-01-01, with leap seconds.</source>
        <translation>Ab dem Mittag des 2000-01-01, mit Schaltsekunden.</translation>
    </message>
    <message>
        <source>A primitive type, or the name of a structure.</source>
        <translation>Ein Grundtyp oder der Name einer Struktur.</translation>
    </message>
    <message>
        <source>An unsigned integer. It needs bits.</source>
        <translation>Eine Ganzzahl ohne Vorzeichen. Sie braucht bits.</translation>
    </message>
    <message>
        <source>A two&apos;s complement integer. It needs bits.</source>
        <translation>Eine Ganzzahl im Zweierkomplement. Sie braucht bits.</translation>
    </message>
    <message>
        <source>An unsigned integer of so many bits. Any width from 1 to 64 will do.</source>
        <translation>Eine Ganzzahl ohne Vorzeichen mit so vielen Bits. Jede Breite von 1 bis 64 geht.</translation>
    </message>
    <message>
        <source>A two&apos;s complement integer of so many bits. Any width from 1 to 64 will do.</source>
        <translation>Eine Ganzzahl im Zweierkomplement mit so vielen Bits. Jede Breite von 1 bis 64 geht.</translation>
    </message>
    <message>
        <source>An IEEE 754 float of so many bits.</source>
        <translation>Eine Gleitkommazahl nach IEEE 754 mit so vielen Bits.</translation>
    </message>
    <message>
        <source>True when not 0. It has 1 bit unless bits says more.</source>
        <translation>Wahr, wenn nicht 0. Hat 1 Bit, sofern bits nicht mehr angibt.</translation>
    </message>
    <message>
        <source>A sign and a magnitude. It needs bits.</source>
        <translation>Vorzeichen und Betrag. Braucht bits.</translation>
    </message>
    <message>
        <source>A ones&apos; complement integer. It needs bits.</source>
        <translation>Eine Ganzzahl im Einerkomplement. Sie braucht bits.</translation>
    </message>
    <message>
        <source>A decimal digit in each 4 bits. It needs bits.</source>
        <translation>Eine Dezimalziffer in je 4 Bits. Braucht bits.</translation>
    </message>
    <message>
        <source>A time from earlier elements. It needs value and epoch.</source>
        <translation>Eine Zeit aus früheren Elementen. Sie braucht value und epoch.</translation>
    </message>
    <message>
        <source>Raw bytes. They need a size.</source>
        <translation>Rohe Bytes. Sie brauchen eine Größe.</translation>
    </message>
    <message>
        <source>A text of some size, or up to its terminator.</source>
        <translation>Ein Text bestimmter Größe oder bis zu seinem Endezeichen.</translation>
    </message>
    <message>
        <source>The float of MIL-STD-1750A, of 32 or 48 bits.</source>
        <translation>Die Gleitkommazahl nach MIL-STD-1750A, mit 32 oder 48 Bits.</translation>
    </message>
    <message>
        <source>Unsigned LEB128: 7 bits in each byte.</source>
        <translation>LEB128 ohne Vorzeichen: 7 Bits je Byte.</translation>
    </message>
    <message>
        <source>Signed LEB128, in two&apos;s complement.</source>
        <translation>LEB128 mit Vorzeichen, im Zweierkomplement.</translation>
    </message>
    <message>
        <source>A signed varint that counts 0, -1, 1, -2.</source>
        <translation>Ein Varint mit Vorzeichen, der 0, -1, 1, -2 zählt.</translation>
    </message>
    <message>
        <source>An integer spelt in decimal digits.</source>
        <translation>Eine Ganzzahl, in Dezimalziffern geschrieben.</translation>
    </message>
    <message>
        <source>An integer spelt in hex digits.</source>
        <translation>Eine Ganzzahl, in Hexziffern geschrieben.</translation>
    </message>
    <message>
        <source>An integer spelt in octal digits.</source>
        <translation>Eine Ganzzahl, in Oktalziffern geschrieben.</translation>
    </message>
    <message>
        <source>A real number spelt as text.</source>
        <translation>Eine reelle Zahl, als Text geschrieben.</translation>
    </message>
    <message>
        <source>A structure or, in a switch with a size, bytes or string.</source>
        <translation>Eine Struktur oder, in einem switch mit Größe, bytes oder string.</translation>
    </message>
    <message>
        <source>The algorithm whose result the element holds, or crc(width, polynomial, initial, reflected, final xor).</source>
        <translation>Der Algorithmus, dessen Ergebnis das Element enthält, oder crc(Breite, Polynom, Startwert, gespiegelt, End-Xor).</translation>
    </message>
    <message>
        <source>A CRC of the usual catalogue. The manual gives its check value.</source>
        <translation>Ein CRC aus dem üblichen Katalog. Das Handbuch nennt seinen Prüfwert.</translation>
    </message>
    <message>
        <source>The sum of the bytes.</source>
        <translation>Die Summe der Bytes.</translation>
    </message>
    <message>
        <source>The sum of words of so many bits, in this byte order.</source>
        <translation>Die Summe der Wörter mit so vielen Bits, in dieser Bytereihenfolge.</translation>
    </message>
    <message>
        <source>The xor of the bytes.</source>
        <translation>Das Xor der Bytes.</translation>
    </message>
    <message>
        <source>The checksum of IP, UDP and TCP (RFC 1071).</source>
        <translation>Die Prüfsumme von IP, UDP und TCP (RFC 1071).</translation>
    </message>
    <message>
        <source>Two running sums of the bytes, as in UBX.</source>
        <translation>Zwei laufende Summen der Bytes, wie in UBX.</translation>
    </message>
    <message>
        <source>The sum of the bytes, negated.</source>
        <translation>Die Summe der Bytes, negiert.</translation>
    </message>
    <message>
        <source>The sum of the bytes, inverted.</source>
        <translation>Die Summe der Bytes, invertiert.</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>Cannot read the patterns in %1: %2.</source>
        <translation>Die Muster in %1 lassen sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 is too large for a file of patterns. The limit is %2 MiB.</source>
        <translation>%1 ist zu groß für eine Musterdatei. Die Grenze liegt bei %2 MiB.</translation>
    </message>
    <message>
        <source>One search takes at most %1 patterns.</source>
        <translation>Eine Suche erlaubt höchstens %1 Muster.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; is empty.</source>
        <translation>Das Muster „%1“ ist leer.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; is longer than %2 bytes.</source>
        <translation>Das Muster „%1“ ist länger als %2 Byte.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; has an odd number of hex digits. Put a 0 or a ? before or after it, or search at any bit.</source>
        <translation>Das Muster „%1“ hat eine ungerade Zahl von Hexziffern. Setzen Sie eine 0 oder ein ? davor oder dahinter, oder suchen Sie an jedem Bit.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; has &apos;%2&apos; as character %3. Hex takes 0 to 9, A to F, and ? for any digit.</source>
        <translation>Zeichen %3 des Musters „%1“ ist „%2“. Hex erlaubt 0 bis 9, A bis F und ? für eine beliebige Ziffer.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; has &apos;%2&apos; as character %3. Binary takes 0, 1, and ? for any bit.</source>
        <translation>Zeichen %3 des Musters „%1“ ist „%2“. Binär erlaubt 0, 1 und ? für ein beliebiges Bit.</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2: %3</translation>
    </message>
    <message>
        <source>%1 holds no patterns. Write one on each line.</source>
        <translation>%1 enthält keine Muster. Schreiben Sie eines in jede Zeile.</translation>
    </message>
    <message>
        <source>A stride is from 1 to %1 bytes, not %2.</source>
        <translation>Eine Schrittweite beträgt 1 bis %1 Byte, nicht %2.</translation>
    </message>
    <message>
        <source>%1 is not a plain file.</source>
        <translation>%1 ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Stream</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1 was cut short while it was open. Open it again.</source>
        <translation>%1 wurde gekürzt, während die Datei geöffnet war. Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>The stream %1 does not exist. Check its name and folder.</source>
        <translation>Der Datenstrom %1 existiert nicht. Prüfen Sie Namen und Ordner.</translation>
    </message>
    <message>
        <source>You may not read %1. Check its permissions.</source>
        <translation>Sie dürfen %1 nicht lesen. Prüfen Sie die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>%1 is a folder. Choose the recording inside it.</source>
        <translation>%1 ist ein Ordner. Wählen Sie die Aufzeichnung darin.</translation>
    </message>
    <message>
        <source>Standard input is a terminal or device. Pipe a recording in.</source>
        <translation>Die Standardeingabe ist ein Terminal oder Gerät. Leiten Sie eine Aufzeichnung über eine Pipe hinein.</translation>
    </message>
    <message>
        <source>%1 is a device that has no end. Record it to a file first.</source>
        <translation>%1 ist ein Gerät ohne Ende. Zeichnen Sie es zuerst in eine Datei auf.</translation>
    </message>
    <message>
        <source>Cannot keep a copy of the piped stream in %1: %2. Set TMPDIR to a folder with room for it.</source>
        <translation>Der Datenstrom aus der Pipe lässt sich nicht in %1 zwischenspeichern: %2. Setzen Sie TMPDIR auf einen Ordner mit genug Platz.</translation>
    </message>
    <message>
        <source>There is no address space for a stream of %1 bytes: %2.</source>
        <translation>Der Adressraum reicht nicht für einen Datenstrom von %1 Byte: %2.</translation>
    </message>
    <message>
        <source>A read at offset %1 passes the end of %2.</source>
        <translation>Ein Lesezugriff bei Offset %1 reicht über das Ende von %2 hinaus.</translation>
    </message>
    <message>
        <source>%1 could not be read at offset %2: it was cut while it was open, or its disk failed. Open it again.</source>
        <translation>%1 ließ sich bei Offset %2 nicht lesen: Die geöffnete Datei wurde gekürzt, oder ihr Datenträger ist ausgefallen. Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 was overwritten while it was open. Open it again.</source>
        <translation>%1 wurde überschrieben, während die Datei geöffnet war. Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>Cannot keep %1 MiB of temporary data in %2: %3. Set TMPDIR to a folder with room for it.</source>
        <translation>%1 MiB temporärer Daten lassen sich nicht in %2 ablegen: %3. Setzen Sie TMPDIR auf einen Ordner mit genug Platz.</translation>
    </message>
    <message>
        <source>the disk would be nearly full</source>
        <translation>der Datenträger wäre fast voll</translation>
    </message>
    <message>
        <source>Standard input can be only one part of a recording.</source>
        <translation>Die Standardeingabe kann nur ein Teil einer Aufzeichnung sein.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>A column is given as ROLE=TITLE, not &apos;%1&apos;. The roles are %2.</source>
        <translation>Eine Spalte wird als ROLE=TITLE angegeben, nicht als „%1“. Die Rollen sind %2.</translation>
    </message>
    <message>
        <source>The columns &apos;%1&apos; and &apos;%2&apos; seem to say the same. Give one of them another role, or the role none (--column &quot;none=%2&quot;).</source>
        <translation>Die Spalten „%1“ und „%2“ scheinen dasselbe zu sagen. Geben Sie einer eine andere Rolle oder die Rolle none (--column &quot;none=%2&quot;).</translation>
    </message>
    <message>
        <source>No column&apos;s title is known to mean &apos;%1&apos;. Say which column has that role (--column %1=TITLE).</source>
        <translation>Kein Spaltentitel ist als „%1“ bekannt. Nennen Sie die Spalte mit dieser Rolle (--column %1=TITLE).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may count bits or bytes, and the types do not tell which. Give the column the role bit_length or byte_length (--column &quot;bit_length=%1&quot;).</source>
        <translation>„%1“ kann Bits oder Bytes zählen, und die Typen verraten nicht, welches. Geben Sie der Spalte die Rolle bit_length oder byte_length (--column &quot;bit_length=%1&quot;).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may count bits or bytes, or be added to the value. Give the column the role bit_offset, byte_offset or offset (--column &quot;byte_offset=%1&quot;).</source>
        <translation>„%1“ kann Bits oder Bytes zählen oder zum Wert addiert werden. Geben Sie der Spalte die Rolle bit_offset, byte_offset oder offset (--column &quot;byte_offset=%1&quot;).</translation>
    </message>
    <message>
        <source>This field has no name.</source>
        <translation>Dieses Feld hat keinen Namen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number such as 12 or 0x0C.</source>
        <translation>„%1“ ist keine ganze Zahl wie 12 oder 0x0C.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number such as 0.25 or 1e-7, without a sign between thousands.</source>
        <translation>„%1“ ist keine Zahl wie 0.25 oder 1e-7, ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>This field has no type.</source>
        <translation>Dieses Feld hat keinen Typ.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a type such as uint, int, float, str, fill, int16 or U1234.</source>
        <translation>„%1“ ist kein Typ wie uint, int, float, str, fill, int16 oder U1234.</translation>
    </message>
    <message>
        <source>This field has a start bit, but no start byte.</source>
        <translation>Dieses Feld hat ein Startbit, aber kein Startbyte.</translation>
    </message>
    <message>
        <source>An array takes numbers of items, the name of an earlier integer, or &apos;expand&apos;; not &apos;%1&apos;.</source>
        <translation>Ein Array nimmt Anzahlen, den Namen einer früheren Ganzzahl oder „expand“; nicht „%1“.</translation>
    </message>
    <message>
        <source>A length of %1 bits does not fit the type &apos;%2&apos;.</source>
        <translation>Eine Länge von %1 Bits passt nicht zum Typ „%2“.</translation>
    </message>
    <message>
        <source>This field needs a length.</source>
        <translation>Dieses Feld braucht eine Länge.</translation>
    </message>
    <message>
        <source>A field is limited to 64 MiB.</source>
        <translation>Ein Feld ist auf 64 MiB begrenzt.</translation>
    </message>
    <message>
        <source>Text, and a field of over 64 bits, must be whole bytes. This one has %1 bits.</source>
        <translation>Text und Felder über 64 Bits müssen ganze Bytes umfassen. Dieses hat %1 Bits.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not give the order of the bytes in a field of %2 bits.</source>
        <translation>„%1“ gibt die Bytereihenfolge eines Feldes von %2 Bits nicht an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a formula, so its scale and offset are not applied.</source>
        <translation>„%1“ hat eine Formel, daher werden Faktor und Offset nicht angewendet.</translation>
    </message>
    <message>
        <source>The formula &apos;%1&apos; is not understood, so &apos;%2&apos; stays raw.</source>
        <translation>Die Formel „%1“ wird nicht verstanden, daher bleibt „%2“ roh.</translation>
    </message>
    <message>
        <source>This row has no type and no length, so it is passed over.</source>
        <translation>Diese Zeile hat weder Typ noch Länge und wird übergangen.</translation>
    </message>
    <message>
        <source>A table is limited to 1,000,000 rows and 16,000,000 cells.</source>
        <translation>Eine Tabelle ist auf 1.000.000 Zeilen und 16.000.000 Zellen begrenzt.</translation>
    </message>
    <message>
        <source>Tables: what a column holds, such as name=Mnemonic or bit_length=Size. Repeatable.</source>
        <translation>Tabellen: was eine Spalte enthält, etwa name=Mnemonic oder bit_length=Size. Wiederholbar.</translation>
    </message>
    <message>
        <source>Colum&amp;ns:</source>
        <translation>Spal&amp;ten:</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>No row has titles for a name, and for a type or a length.</source>
        <translation>Keine Zeile hat Titel für einen Namen und für einen Typ oder eine Länge.</translation>
    </message>
    <message>
        <source>This cell has no title, and is passed over. If it belongs to the cell before it, put that in quotes.</source>
        <translation>Diese Zelle hat keinen Titel und wird übergangen. Gehört sie zur Zelle davor, setzen Sie diese in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The table has no fields.</source>
        <translation>Die Tabelle hat keine Felder.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies across the CCSDS primary header: offsets count from the packet&apos;s start. For packets without that header, choose another framing (--framing layout).</source>
        <translation>„%1“ liegt quer über dem CCSDS-Primärheader: Offsets zählen ab dem Paketanfang. Wählen Sie für Pakete ohne diesen Header eine andere Abgrenzung (--framing layout).</translation>
    </message>
    <message>
        <source>%1 The packets of this table stay bytes.</source>
        <translation>%1 Die Pakete dieser Tabelle bleiben Bytes.</translation>
    </message>
    <message>
        <source>No column has the title &apos;%1&apos;.</source>
        <translation>Keine Spalte hat den Titel „%1“.</translation>
    </message>
    <message>
        <source>Say which packets each table is for, with a case for each APID (--case 100=%1).</source>
        <translation>Geben Sie mit einem Fall je APID an, für welche Pakete jede Tabelle gilt (--case 100=%1).</translation>
    </message>
    <message>
        <source>No table has an integer &apos;%1&apos; at a fixed place.</source>
        <translation>Keine Tabelle hat eine Ganzzahl „%1“ an fester Stelle.</translation>
    </message>
    <message>
        <source>Name the field that has the cases&apos; values as the selector (--select).</source>
        <translation>Nennen Sie als Selektor das Feld, das die Werte der Fälle enthält (--select).</translation>
    </message>
    <message>
        <source>There is no table &apos;%1&apos;. A table is named as its file, without the ending. Add that file if it is missing (--with).</source>
        <translation>Es gibt keine Tabelle „%1“. Eine Tabelle heißt wie ihre Datei, ohne Endung. Fügen Sie die Datei hinzu, falls sie fehlt (--with).</translation>
    </message>
    <message>
        <source>No case names this table (--case).</source>
        <translation>Kein Fall nennt diese Tabelle (--case).</translation>
    </message>
    <message>
        <source>A table does not say how packets lie in a file, nor which packets it is for. Without a selector, a case&apos;s value is an APID.</source>
        <translation>Eine Tabelle sagt weder, wie Pakete in einer Datei liegen, noch für welche Pakete sie gilt. Ohne Selektor ist der Wert eines Falls eine APID.</translation>
    </message>
    <message>
        <source>Check that the two belong together, and the framing and the cases.</source>
        <translation>Prüfen Sie, ob beide zusammengehören, sowie die Abgrenzung und die Fälle.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>The encoding &apos;%1&apos; is unknown.</source>
        <translation>Die Kodierung „%1“ ist unbekannt.</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2.</source>
        <translation>Zeile %1 ist kein gültiges %2.</translation>
    </message>
    <message>
        <source>%1 The file is read as %2.</source>
        <translation>%1 Die Datei wird als %2 gelesen.</translation>
    </message>
</context>
<context>
    <name>TimingController</name>
    <message>
        <source>There is no result to save yet.</source>
        <translation>Es gibt noch kein Ergebnis zum Speichern.</translation>
    </message>
    <message>
        <source>End the file&apos;s name with .json, .csv, .png or .pdf.</source>
        <translation>Der Dateiname muss auf .json, .csv, .png oder .pdf enden.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%L1 GB/s</source>
        <translation>%L1 GB/s</translation>
    </message>
    <message>
        <source>%L1 MB/s</source>
        <translation>%L1 MB/s</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>%L1 kB/s</source>
        <translation>%L1 kB/s</translation>
    </message>
    <message>
        <source>%L1 B/s</source>
        <translation>%L1 B/s</translation>
    </message>
</context>
<context>
    <name>Xtce</name>
    <message>
        <source>&lt;%1&gt; never has a value.</source>
        <translation>&lt;%1&gt; hat nie einen Wert.</translation>
    </message>
    <message>
        <source>A spline needs two points.</source>
        <translation>Ein Spline braucht zwei Punkte.</translation>
    </message>
    <message>
        <source>%1 Engineering values that need it are NaN.</source>
        <translation>%1 Physikalische Werte, die davon abhängen, sind NaN.</translation>
    </message>
    <message>
        <source>There is no parameter type &apos;%1&apos;.</source>
        <translation>Es gibt keinen Parametertyp „%1“.</translation>
    </message>
    <message>
        <source>There is no parameter &apos;%1&apos;.</source>
        <translation>Es gibt keinen Parameter „%1“.</translation>
    </message>
    <message>
        <source>There is no container &apos;%1&apos;.</source>
        <translation>Es gibt keinen Container „%1“.</translation>
    </message>
    <message>
        <source>%1 If another file defines it, add that file (--with).</source>
        <translation>%1 Steht die Definition in einer anderen Datei, fügen Sie diese hinzu (--with).</translation>
    </message>
    <message>
        <source>Texts and bytes can only be compared with == and !=.</source>
        <translation>Texte und Bytes lassen sich nur mit == und != vergleichen.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a &lt;%2&gt; of a fixed size.</source>
        <translation>&lt;%1&gt; braucht ein &lt;%2&gt; fester Größe.</translation>
    </message>
    <message>
        <source>A byte order on &lt;%1&gt; is not supported.</source>
        <translation>Eine Bytereihenfolge an &lt;%1&gt; wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The base types of &apos;%1&apos; never end.</source>
        <translation>Die Basistypen von „%1“ nehmen kein Ende.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is not supported.</source>
        <translation>&lt;%1&gt; wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not supported on &lt;%3&gt;.</source>
        <translation>%1=&quot;%2&quot; wird an &lt;%3&gt; nicht unterstützt.</translation>
    </message>
    <message>
        <source>XTCE starts with &lt;SpaceSystem&gt;, not &lt;%1&gt;.</source>
        <translation>XTCE beginnt mit &lt;SpaceSystem&gt;, nicht mit &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>A container of varying size that jumps back is not supported after another jump back.</source>
        <translation>Ein Container veränderlicher Größe, der zurückspringt, wird nach einem anderen Rücksprung nicht unterstützt.</translation>
    </message>
    <message>
        <source>Containers that inherit from &apos;%1&apos; are not read where it is included.</source>
        <translation>Container, die von „%1“ erben, werden dort nicht gelesen, wo er eingebunden ist.</translation>
    </message>
    <message>
        <source>containerEnd needs a container whose size is known before it is read.</source>
        <translation>containerEnd braucht einen Container, dessen Größe vor dem Lesen feststeht.</translation>
    </message>
    <message>
        <source>containerEnd needs an entry of a fixed size.</source>
        <translation>containerEnd braucht einen Eintrag fester Größe.</translation>
    </message>
    <message>
        <source>The base containers of &apos;%1&apos; never end.</source>
        <translation>Die Basiscontainer von „%1“ nehmen kein Ende.</translation>
    </message>
    <message>
        <source>%1 Packets that need it are marked invalid.</source>
        <translation>%1 Pakete, die davon abhängen, werden als invalid markiert.</translation>
    </message>
    <message>
        <source>A packet takes 1 byte to 64 MiB, with its prefix.</source>
        <translation>Ein Paket belegt samt Präfix 1 Byte bis 64 MiB.</translation>
    </message>
    <message>
        <source>%1 It is read in tags such as &lt;%2&gt;.</source>
        <translation>%1 Gelesen wird es in Tags wie &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>%1 It is read in the &lt;%2&gt; of tags such as &lt;%3&gt;.</source>
        <translation>%1 Gelesen wird es im &lt;%2&gt; von Tags wie &lt;%3&gt;.</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; is ignored on &lt;%2&gt;.</source>
        <translation>Das Attribut „%1“ wird an &lt;%2&gt; ignoriert.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is ignored in &lt;%2&gt;.</source>
        <translation>&lt;%1&gt; wird in &lt;%2&gt; ignoriert.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; follows &lt;%2&gt; in &lt;%3&gt;, and only one of them is read.</source>
        <translation>&lt;%1&gt; folgt in &lt;%3&gt; auf &lt;%2&gt;, und nur eines von beiden wird gelesen.</translation>
    </message>
    <message>
        <source>%1 This is the first of %2 places.</source>
        <translation>%1 Dies ist die erste von %2 Stellen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is never read: an earlier container without criteria always matches.</source>
        <translation>„%1“ wird nie gelesen: Ein früherer Container ohne Kriterien passt immer.</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is never read.</source>
        <translation>%1 „%2“ wird nie gelesen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken as the root container, but it could as well be &apos;%2&apos; (--root).</source>
        <translation>„%1“ dient als Wurzelcontainer, es könnte aber ebenso „%2“ sein (--root).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a 64-bit integer.</source>
        <translation>„%1“ ist keine 64-Bit-Ganzzahl.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not pairs of hex digits.</source>
        <translation>„%1“ besteht nicht aus Paaren von Hexziffern.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a date.</source>
        <translation>„%1“ ist kein Datum.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined by itself.</source>
        <translation>„%1“ ist durch sich selbst definiert.</translation>
    </message>
    <message>
        <source>Definitions are nested more than %1 deep.</source>
        <translation>Definitionen sind tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>Naming an item of an array, &apos;%1&apos;, is not supported.</source>
        <translation>Der Verweis auf einen Eintrag eines Arrays, „%1“, wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>With every use of a container and a type expanded, the schema is too large.</source>
        <translation>Wird jede Verwendung eines Containers und Typs ausgeschrieben, ist das Schema zu groß.</translation>
    </message>
    <message>
        <source>The operator &apos;%1&apos; has too few operands.</source>
        <translation>Der Operator „%1“ hat zu wenige Operanden.</translation>
    </message>
    <message>
        <source>The operator &apos;%1&apos; is not supported.</source>
        <translation>Der Operator „%1“ wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>This calculation is too long.</source>
        <translation>Diese Berechnung ist zu lang.</translation>
    </message>
    <message>
        <source>This calculation leaves %1 values, not one.</source>
        <translation>Diese Berechnung hinterlässt %1 Werte statt eines einzigen.</translation>
    </message>
    <message>
        <source>%1 This label is left out.</source>
        <translation>%1 Diese Bezeichnung entfällt.</translation>
    </message>
    <message>
        <source>An enumeration labels raw values, so &lt;%1&gt; is not applied.</source>
        <translation>Eine Aufzählung bezeichnet Rohwerte; &lt;%1&gt; wird daher nicht angewendet.</translation>
    </message>
    <message>
        <source>%1 The time is shown in seconds.</source>
        <translation>%1 Die Zeit wird in Sekunden angezeigt.</translation>
    </message>
    <message>
        <source>%1 Values are not checked against this range.</source>
        <translation>%1 Werte werden nicht gegen diesen Bereich geprüft.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of &apos;%2&apos;.</source>
        <translation>„%1“ ist kein Wert von „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a single value.</source>
        <translation>„%1“ ist kein einzelner Wert.</translation>
    </message>
    <message>
        <source>Using the number that the text of &apos;%1&apos; spells is not supported.</source>
        <translation>Die im Text von „%1“ geschriebene Zahl zu verwenden, wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value here: it does not come earlier in the packet, and has no initial value.</source>
        <translation>„%1“ hat hier keinen Wert: Es kommt im Paket nicht früher vor und hat keinen Anfangswert.</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; has no encoding.</source>
        <translation>Der Typ „%1“ hat keine Kodierung.</translation>
    </message>
    <message>
        <source>%1 Values of &apos;%2&apos; are shown as the stream holds them.</source>
        <translation>%1 Werte von „%2“ werden so angezeigt, wie sie im Datenstrom stehen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an array.</source>
        <translation>„%1“ ist kein Array.</translation>
    </message>
    <message>
        <source>This file is not XML.</source>
        <translation>Diese Datei ist kein XML.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined again; the first definition counts.</source>
        <translation>„%1“ ist erneut definiert; es gilt die erste Definition.</translation>
    </message>
    <message>
        <source>XInclude is not followed; add the other file (--with).</source>
        <translation>XInclude wird nicht verfolgt; fügen Sie die andere Datei hinzu (--with).</translation>
    </message>
    <message>
        <source>The root container &apos;%1&apos; could be &apos;%2&apos; or &apos;%3&apos;.</source>
        <translation>Der Wurzelcontainer „%1“ könnte „%2“ oder „%3“ sein.</translation>
    </message>
    <message>
        <source>There is no container &apos;%1&apos; to be the root.</source>
        <translation>Es gibt keinen Container „%1“, der die Wurzel sein könnte.</translation>
    </message>
    <message>
        <source>No container can be the root, so packets have no fields.</source>
        <translation>Kein Container kann die Wurzel sein; die Pakete haben daher keine Felder.</translation>
    </message>
    <message>
        <source>The encoding of &apos;%1&apos; cannot hold &apos;%2&apos;, so the two are never equal.</source>
        <translation>Die Kodierung von „%1“ kann „%2“ nicht darstellen; die beiden sind daher nie gleich.</translation>
    </message>
    <message>
        <source>The entries take %1 bits, not %2.</source>
        <translation>Die Einträge belegen %1 Bit, nicht %2.</translation>
    </message>
    <message>
        <source>%1 The container&apos;s size is ignored.</source>
        <translation>%1 Die Größe des Containers wird ignoriert.</translation>
    </message>
    <message>
        <source>%1 This &lt;%2&gt; is not verified.</source>
        <translation>%1 Dieses &lt;%2&gt; wird nicht geprüft.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a hex number of %2 bits.</source>
        <translation>„%1“ ist keine Hexadezimalzahl mit %2 Bit.</translation>
    </message>
    <message>
        <source>Only a polynomial in hex, as from XTCE 1.2 on, defines a CRC.</source>
        <translation>Nur ein hexadezimales Polynom, wie ab XTCE 1.2, definiert einen CRC.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no fixed place in the packet.</source>
        <translation>„%1“ hat keine feste Position im Paket.</translation>
    </message>
    <message>
        <source>A check&apos;s value, and what it covers, must be whole bytes.</source>
        <translation>Der Wert einer Prüfung und das, was sie umfasst, müssen ganze Bytes sein.</translation>
    </message>
    <message>
        <source>The end of &apos;%1&apos; is not known before it is read.</source>
        <translation>Das Ende von „%1“ steht vor dem Lesen nicht fest.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies in an array or a repeated entry.</source>
        <translation>„%1“ liegt in einem Array oder einem wiederholten Eintrag.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an integer of the check&apos;s width, which is %2.</source>
        <translation>„%1“ ist keine Ganzzahl mit der Breite der Prüfung, nämlich %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a single value among the entries of &apos;%2&apos; or of a container that inherits from it.</source>
        <translation>„%1“ ist kein Einzelwert unter den Einträgen von „%2“ oder eines Containers, der davon erbt.</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; on &lt;%2&gt; is neither true nor false, and counts as false.</source>
        <translation>Das Attribut „%1“ von &lt;%2&gt; ist weder true noch false und gilt als false.</translation>
    </message>
    <message>
        <source>The indirect entries choose among too many parameters.</source>
        <translation>Die indirekten Einträge wählen unter zu vielen Parametern.</translation>
    </message>
    <message>
        <source>No value of &apos;%1&apos; is the name or alias of a parameter.</source>
        <translation>Kein Wert von „%1“ ist der Name oder Alias eines Parameters.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken to be the parameter, and not the member of &apos;%2&apos; that has the same name.</source>
        <translation>„%1“ wird als der Parameter verstanden, nicht als der gleichnamige Bestandteil von „%2“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is worked out in radians, as from XTCE 1.2 on. This file is XTCE 1.1, which says degrees.</source>
        <translation>„%1“ wird im Bogenmaß berechnet, wie ab XTCE 1.2. Diese Datei ist XTCE 1.1, das Grad vorsieht.</translation>
    </message>
    <message>
        <source>No value lies between the limits of &lt;%1&gt;.</source>
        <translation>Zwischen den Grenzen von &lt;%1&gt; liegt kein Wert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not help to choose among the root containers: it has no fixed place that every packet reaches.</source>
        <translation>„%1“ hilft nicht bei der Wahl unter den Wurzelcontainern: Es hat keine feste Position, die jedes Paket erreicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is never read: no criteria tell it from the other root containers.</source>
        <translation>„%1“ wird nie gelesen: Keine Kriterien unterscheiden ihn von den anderen Wurzelcontainern.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds no number, so its calibrator is not applied.</source>
        <translation>„%1“ enthält keine Zahl; seine Kalibrierung wird daher nicht angewendet.</translation>
    </message>
    <message>
        <source>CCSDS space packets</source>
        <translation>CCSDS Space Packets</translation>
    </message>
    <message>
        <source>&amp;Framing:</source>
        <translation>Ab&amp;grenzung:</translation>
    </message>
    <message>
        <source>A fixed length</source>
        <translation>Feste Länge</translation>
    </message>
    <message>
        <source>&amp;Length in bytes:</source>
        <translation>&amp;Länge in Byte:</translation>
    </message>
    <message>
        <source>XTCE: bytes to skip before each packet.</source>
        <translation>XTCE: Bytes, die vor jedem Paket übersprungen werden.</translation>
    </message>
    <message>
        <source>&amp;Bytes before each packet:</source>
        <translation>&amp;Bytes vor jedem Paket:</translation>
    </message>
    <message>
        <source>XTCE does not say how packets lie in a file.</source>
        <translation>XTCE legt nicht fest, wie Pakete in einer Datei liegen.</translation>
    </message>
    <message>
        <source>Check that the two belong together, and the framing and the prefix.</source>
        <translation>Prüfen Sie, ob beide zusammengehören, sowie Paketabgrenzung und Präfix.</translation>
    </message>
    <message>
        <source>This calculation is too long to keep its integers exact. Those past 2^53 are rounded at each step.</source>
        <translation>Diese Berechnung ist zu lang, um ihre Ganzzahlen exakt zu halten. Solche über 2^53 werden bei jedem Schritt gerundet.</translation>
    </message>
</context>
<context>
    <name>unspool::BitDiagram</name>
    <message>
        <source>Bit diagram of the selected structure</source>
        <translation>Bitdiagramm der ausgewählten Struktur</translation>
    </message>
    <message>
        <source>Select a packet or a structure to see its bits.</source>
        <translation>Wählen Sie ein Paket oder eine Struktur, um die Bits zu sehen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>least significant bit first</source>
        <translation>niedrigstwertiges Bit zuerst</translation>
    </message>
</context>
<context>
    <name>unspool::BookmarkModel</name>
    <message>
        <source>byte %1</source>
        <translation>Byte %1</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
</context>
<context>
    <name>unspool::BookmarkPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Ctrl+D bookmarks the selected packet.</source>
        <translation>Strg+D setzt ein Lesezeichen auf das ausgewählte Paket.</translation>
    </message>
    <message>
        <source>&amp;Edit Note</source>
        <translation>Notiz &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
</context>
<context>
    <name>unspool::BytePanel</name>
    <message>
        <source>Bytes in &amp;Binary</source>
        <translation>Bytes b&amp;inär</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binär</translation>
    </message>
    <message>
        <source>%1 (0x%2)</source>
        <translation>%1 (0x%2)</translation>
    </message>
    <message>
        <source>offset %1, bit %2, width %3</source>
        <translation>Offset %1, Bit %2, Breite %3</translation>
    </message>
    <message>
        <source>offset %1, length %2</source>
        <translation>Offset %1, Länge %2</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>Packet %1</source>
        <translation>Paket %1</translation>
    </message>
    <message>
        <source>Not described by the schema</source>
        <translation>Vom Schema nicht beschrieben</translation>
    </message>
    <message>
        <source>Preamble</source>
        <translation>Präambel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Bytes in the &amp;File</source>
        <translation>Bytes in der Da&amp;tei</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>Show the bytes where they lie in the file, among those of the carriers</source>
        <translation>Die Bytes dort zeigen, wo sie in der Datei liegen, zwischen denen der Träger</translation>
    </message>
</context>
<context>
    <name>unspool::CarrierBar</name>
    <message>
        <source>Each unit is one packet</source>
        <translation>Ein Paket je Einheit</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Carriers</source>
        <translation>Träger</translation>
    </message>
    <message>
        <source>For packets that do not say how long they are</source>
        <translation>Für Pakete, die ihre Länge nicht nennen</translation>
    </message>
    <message>
        <source>Recognise the carriers from the schema and the content</source>
        <translation>Die Träger am Schema und am Inhalt erkennen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Add a carrier inside the last one</source>
        <translation>Einen Träger im letzten hinzufügen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>These fit the data: %1</source>
        <translation>Diese passen zu den Daten: %1</translation>
    </message>
</context>
<context>
    <name>unspool::CarrierController</name>
    <message>
        <source>Ca&amp;rriers</source>
        <translation>Träge&amp;r</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>The packets may lie in carriers. These fit the data: %1</source>
        <translation>Die Pakete liegen womöglich in Trägern. Diese passen zu den Daten: %1</translation>
    </message>
    <message>
        <source>Unwrap</source>
        <translation>Auspacken</translation>
    </message>
    <message>
        <source>The carriers give nothing. Check their keys, and what Problems lists as lost.</source>
        <translation>Die Träger liefern nichts. Prüfen Sie ihre Schlüssel und die Verluste unter Probleme.</translation>
    </message>
</context>
<context>
    <name>unspool::CarrierForm</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Close the form (Esc)</source>
        <translation>Das Formular schließen (Esc)</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>nötig</translation>
    </message>
    <message>
        <source>any</source>
        <translation>alle</translation>
    </message>
</context>
<context>
    <name>unspool::ChannelModel</name>
    <message>
        <source>From the channel&apos;s first unit to its last</source>
        <translation>Von der ersten Einheit des Kanals bis zur letzten</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
</context>
<context>
    <name>unspool::ChannelPanel</name>
    <message>
        <source>Channels</source>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter löschen</translation>
    </message>
    <message>
        <source>Carriers such as udp, can and tm sort a recording into channels.</source>
        <translation>Träger wie udp, can und tm teilen eine Aufzeichnung in Kanäle auf.</translation>
    </message>
    <message numerus="yes">
        <source>%1 channels</source>
        <translation>
            <numerusform>%1 Kanal</numerusform>
            <numerusform>%1 Kanäle</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. A click filters by one.</source>
        <translation>%1. Ein Klick filtert nach einem.</translation>
    </message>
    <message>
        <source>%1. A click goes to one&apos;s first bytes.</source>
        <translation>%1. Ein Klick führt zu dessen ersten Bytes.</translation>
    </message>
</context>
<context>
    <name>unspool::Charts</name>
    <message>
        <source>Time of each backend, by phase</source>
        <translation>Zeit jedes Backends, nach Phasen</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Milliseconds for %1</source>
        <translation>Millisekunden für %1</translation>
    </message>
    <message>
        <source>When each phase was at work</source>
        <translation>Wann welche Phase lief</translation>
    </message>
    <message>
        <source>Milliseconds from the start</source>
        <translation>Millisekunden seit dem Start</translation>
    </message>
    <message>
        <source>Throughput against input size</source>
        <translation>Durchsatz nach Eingabegröße</translation>
    </message>
    <message>
        <source>cuda with start-up</source>
        <translation>cuda mit Start</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>Eingabegröße</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Throughput against CPU threads</source>
        <translation>Durchsatz nach CPU-Threads</translation>
    </message>
    <message>
        <source>in proportion to one thread</source>
        <translation>proportional zu einem Thread</translation>
    </message>
    <message>
        <source>CPU threads</source>
        <translation>CPU-Threads</translation>
    </message>
</context>
<context>
    <name>unspool::Comparison</name>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Marked packets</source>
        <translation>Markierte Pakete</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Packets by kind</source>
        <translation>Pakete nach Art</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Standardabweichung</translation>
    </message>
</context>
<context>
    <name>unspool::DecodeCommands</name>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Follow the File as It Grows</source>
        <translation>Wachsender Datei f&amp;olgen</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Cancel &amp;Decoding</source>
        <translation>Dekodieren &amp;abbrechen</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>&amp;Backend</source>
        <translation>Ba&amp;ckend</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatisch</translation>
    </message>
    <message>
        <source>&amp;Dictionary (the Baseline)</source>
        <translation>&amp;Dictionary (die Vergleichsbasis)</translation>
    </message>
    <message>
        <source>&amp;Single Thread</source>
        <translation>&amp;Ein Thread</translation>
    </message>
    <message>
        <source>All &amp;Threads</source>
        <translation>Alle &amp;Threads</translation>
    </message>
    <message>
        <source>&amp;CUDA</source>
        <translation>&amp;CUDA</translation>
    </message>
</context>
<context>
    <name>unspool::DistanceModel</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>The commonest distances from one match to the next. A click leads to the first example.</source>
        <translation>Die häufigsten Abstände von einem Treffer zum nächsten. Ein Klick führt zum ersten Beispiel.</translation>
    </message>
</context>
<context>
    <name>unspool::DocumentNotices</name>
    <message>
        <source>Decoding…</source>
        <translation>Dekodieren…</translation>
    </message>
    <message>
        <source>No packets to show.</source>
        <translation>Keine Pakete anzuzeigen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened.</source>
        <translation>%1 hat sich seit dem Öffnen geändert.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ist leer.</translation>
    </message>
    <message>
        <source>Open a stream to decode with this schema.</source>
        <translation>Öffnen Sie einen Datenstrom, um ihn mit diesem Schema zu dekodieren.</translation>
    </message>
    <message>
        <source>These are the stream&apos;s bytes. A schema turns them into packets.</source>
        <translation>Dies sind die Bytes des Datenstroms. Ein Schema macht daraus Pakete.</translation>
    </message>
    <message>
        <source>New Schema…</source>
        <translation>Neues Schema…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1, Zeile %2, Spalte %3: %4</translation>
    </message>
    <message>
        <source>The last good result stays until this is mended.</source>
        <translation>Das letzte gute Ergebnis bleibt, bis dies behoben ist.</translation>
    </message>
    <message>
        <source>Show the Line</source>
        <translation>Zeile zeigen</translation>
    </message>
    <message>
        <source>Another program changed %1, and you have unsaved edits.</source>
        <translation>Ein anderes Programm hat %1 geändert, und Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Unsaved edits to %1 from an earlier run were restored.</source>
        <translation>Ungespeicherte Änderungen an %1 aus einer früheren Sitzung wurden wiederhergestellt.</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>Meine Änderungen behalten</translation>
    </message>
    <message>
        <source>Load the File</source>
        <translation>Datei laden</translation>
    </message>
    <message>
        <source>Decode Again</source>
        <translation>Erneut dekodieren</translation>
    </message>
    <message>
        <source>What you see is the result of the schema as it was before.</source>
        <translation>Sie sehen das Ergebnis des Schemas in seinem vorigen Stand.</translation>
    </message>
    <message>
        <source>Decoding was cancelled after %1 of %2.</source>
        <translation>Das Dekodieren wurde nach %1 von %2 abgebrochen.</translation>
    </message>
    <message>
        <source>Use the CPU</source>
        <translation>CPU verwenden</translation>
    </message>
    <message>
        <source>The CPU took over from the GPU: %1</source>
        <translation>Die CPU hat von der GPU übernommen: %1</translation>
    </message>
    <message>
        <source>Nothing in this stream matches the schema.</source>
        <translation>Nichts in diesem Datenstrom passt zum Schema.</translation>
    </message>
    <message>
        <source>Most of this stream does not match the schema.</source>
        <translation>Der größte Teil dieses Datenstroms passt nicht zum Schema.</translation>
    </message>
    <message>
        <source>%1 At offset %2: %3 %4</source>
        <translation>%1 Bei Offset %2: %3 %4</translation>
    </message>
    <message>
        <source>Open Stream…</source>
        <translation>Datenstrom öffnen…</translation>
    </message>
    <message>
        <source>Open Schema…</source>
        <translation>Schema öffnen…</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Schema Options…</source>
        <translation>Schemaoptionen…</translation>
    </message>
    <message>
        <source>These are the bytes that the carriers give. A schema turns them into packets.</source>
        <translation>Dies sind die Bytes, die die Träger liefern. Ein Schema macht daraus Pakete.</translation>
    </message>
    <message>
        <source>Unwrapping was cancelled, so the recording is not shown whole.</source>
        <translation>Das Auspacken wurde abgebrochen, daher ist die Aufzeichnung nicht ganz zu sehen.</translation>
    </message>
    <message>
        <source>Guess a Schema…</source>
        <translation>Schema erraten…</translation>
    </message>
</context>
<context>
    <name>unspool::DropoutPanel</name>
    <message>
        <source>Dropouts</source>
        <translation>Aussetzer</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Packet %1</source>
        <translation>Paket %1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>Füllpakete</translation>
    </message>
    <message>
        <source>not in the schema</source>
        <translation>nicht im Schema</translation>
    </message>
    <message>
        <source>usually every %1 s</source>
        <translation>meist alle %1 s</translation>
    </message>
    <message>
        <source>not listed: %1</source>
        <translation>nicht aufgeführt: %1</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>What tells the sources apart</source>
        <translation>Was die Quellen unterscheidet</translation>
    </message>
    <message>
        <source>A counter that goes up by 1 in each source</source>
        <translation>Ein Zähler, der in jeder Quelle um 1 steigt</translation>
    </message>
    <message>
        <source>Set the Time…</source>
        <translation>Zeit festlegen…</translation>
    </message>
    <message>
        <source>By:</source>
        <translation>Nach:</translation>
    </message>
    <message>
        <source>Counter:</source>
        <translation>Zähler:</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Counter jumps</source>
        <translation>Zählersprünge</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Packets in a second, from the earliest to the latest</source>
        <translation>Pakete je Sekunde, vom frühesten bis zum spätesten</translation>
    </message>
    <message>
        <source>Steps in time of more than %1 times the source&apos;s usual one</source>
        <translation>Zeitschritte von mehr als dem %1-Fachen des üblichen Schritts der Quelle</translation>
    </message>
    <message>
        <source>The sequence count</source>
        <translation>Der Sequenzzähler</translation>
    </message>
    <message>
        <source>An element or term</source>
        <translation>Ein Element oder Term</translation>
    </message>
    <message>
        <source>Click a row to go to its packet.</source>
        <translation>Ein Klick auf eine Zeile führt zu ihrem Paket.</translation>
    </message>
    <message>
        <source>These packets have no time. Set it to see rates and dropouts.</source>
        <translation>Diese Pakete haben keine Zeit. Legen Sie sie fest, um Raten und Aussetzer zu sehen.</translation>
    </message>
    <message>
        <source>Idle packets: %1. Packets of unknown APIDs: %2.</source>
        <translation>Füllpakete: %1. Pakete unbekannter APIDs: %2.</translation>
    </message>
    <message>
        <source>Packets that end with unused bytes: %1 (%2).</source>
        <translation>Pakete mit ungenutzten Bytes am Ende: %1 (%2).</translation>
    </message>
    <message numerus="yes">
        <source>This covers the first %1 packets; Reload counts all.</source>
        <translation>
            <numerusform>Dies umfasst nur %1 Paket; „Neu laden“ zählt alle.</numerusform>
            <numerusform>Dies umfasst die ersten %1 Pakete; „Neu laden“ zählt alle.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>unspool::ElementCommands</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>&amp;Pfad kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy Packet as &amp;JSON</source>
        <translation>Paket als &amp;JSON kopieren</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Copy Bytes as &amp;Hex</source>
        <translation>Bytes als &amp;Hex kopieren</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Show as a Co&amp;lumn</source>
        <translation>Als Spa&amp;lte zeigen</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Show This &amp;Element In</source>
        <translation>Dieses &amp;Element zeigen als</translation>
    </message>
    <message>
        <source>As &amp;All Elements</source>
        <translation>Wie &amp;alle Elemente</translation>
    </message>
    <message>
        <source>Show &amp;All Elements In</source>
        <translation>&amp;Alle Elemente zeigen als</translation>
    </message>
    <message>
        <source>As the &amp;Schema Says</source>
        <translation>Wie im &amp;Schema</translation>
    </message>
    <message>
        <source>Show in the &amp;Schema</source>
        <translation>Im &amp;Schema zeigen</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>&amp;Decimal</source>
        <translation>&amp;Dezimal</translation>
    </message>
    <message>
        <source>&amp;Hexadecimal</source>
        <translation>&amp;Hexadezimal</translation>
    </message>
    <message>
        <source>&amp;Binary</source>
        <translation>&amp;Binär</translation>
    </message>
    <message>
        <source>At most %1 can be copied.</source>
        <translation>Es lassen sich höchstens %1 kopieren.</translation>
    </message>
</context>
<context>
    <name>unspool::ElementDialog</name>
    <message>
        <source>Make This an Element</source>
        <translation>Zum Element machen</translation>
    </message>
    <message>
        <source>%1, big-endian: %2</source>
        <translation>%1, Big-Endian: %2</translation>
    </message>
    <message>
        <source>%1, little-endian: %2</source>
        <translation>%1, Little-Endian: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>&amp;Typ:</translation>
    </message>
    <message>
        <source>Bytes in a &amp;packet:</source>
        <translation>Bytes je &amp;Paket:</translation>
    </message>
    <message>
        <source>Bytes &amp;before the first:</source>
        <translation>Bytes &amp;vor dem ersten:</translation>
    </message>
    <message>
        <source>A name is made of letters, digits and _, and does not start with a digit.</source>
        <translation>Ein Name besteht aus Buchstaben, Ziffern und _ und beginnt nicht mit einer Ziffer.</translation>
    </message>
</context>
<context>
    <name>unspool::ElementMaker</name>
    <message>
        <source>Ma&amp;ke This an Element…</source>
        <translation>Zum Element &amp;machen…</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>These bytes are a carrier&apos;s, and no schema describes them.</source>
        <translation>Diese Bytes gehören einem Träger, und kein Schema beschreibt sie.</translation>
    </message>
    <message>
        <source>Elements can be added only to a native schema. File &gt; Convert to Schema makes one.</source>
        <translation>Elemente lassen sich nur einem nativen Schema hinzufügen. Datei &gt; In Schema umwandeln erzeugt eines.</translation>
    </message>
    <message>
        <source>The selection must lie in a packet of the schema as it is now.</source>
        <translation>Die Auswahl muss in einem Paket des Schemas liegen, wie es jetzt ist.</translation>
    </message>
    <message>
        <source>An element of this type would not lie inside one packet.</source>
        <translation>Ein Element dieses Typs läge nicht innerhalb eines Pakets.</translation>
    </message>
    <message>
        <source>The structure already has a member named %1.</source>
        <translation>Die Struktur hat schon ein Mitglied namens %1.</translation>
    </message>
</context>
<context>
    <name>unspool::ElementModel</name>
    <message>
        <source>Show or hide this element as a column of the packet list</source>
        <translation>Dieses Element als Spalte der Paketliste ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Bits from the start of the packet</source>
        <translation>Bits ab dem Anfang des Pakets</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Angeheftet: %1</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Angeheftet</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Rohwert</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Endian</translation>
    </message>
    <message>
        <source>Bit</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>differs inside</source>
        <translation>Inhalt weicht ab</translation>
    </message>
    <message>
        <source>%1, also with %2</source>
        <translation>%1, zusätzlich mit %2</translation>
    </message>
</context>
<context>
    <name>unspool::ElementPanel</name>
    <message>
        <source>Elements of the selected packet</source>
        <translation>Elemente des ausgewählten Pakets</translation>
    </message>
    <message>
        <source>Select a packet to see its elements.</source>
        <translation>Wählen Sie ein Paket, um seine Elemente zu sehen.</translation>
    </message>
    <message>
        <source>No element could be read here.</source>
        <translation>Hier ließ sich kein Element lesen.</translation>
    </message>
    <message>
        <source>Further problems: %1</source>
        <translation>Weitere Probleme: %1</translation>
    </message>
    <message>
        <source>No packet starts here: %1</source>
        <translation>Hier beginnt kein Paket: %1</translation>
    </message>
    <message>
        <source>Only in the pinned packet: %1</source>
        <translation>Nur im angehefteten Paket: %1</translation>
    </message>
    <message>
        <source>Reading the packet…</source>
        <translation>Paket wird gelesen…</translation>
    </message>
    <message>
        <source>None in this packet</source>
        <translation>Keines in diesem Paket</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>No parameter was found.</source>
        <translation>Kein Parameter wurde gefunden.</translation>
    </message>
</context>
<context>
    <name>unspool::ElementSearchBar</name>
    <message>
        <source>All parameters</source>
        <translation>Alle Parameter</translation>
    </message>
    <message>
        <source>List all that the schema has, each with its latest value at the selected packet.</source>
        <translation>Alle des Schemas auflisten, jeden mit seinem letzten Wert beim ausgewählten Paket.</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Suche schließen</translation>
    </message>
</context>
<context>
    <name>unspool::ExportController</name>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 Paket</numerusform>
            <numerusform>%1 Pakete</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1 before compression</source>
        <translation>etwa %1 vor der Kompression</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>into a folder</source>
        <translation>in einen Ordner</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export packets or their values</source>
        <translation>Pakete oder ihre Werte exportieren</translation>
    </message>
    <message>
        <source>There is no filter.</source>
        <translation>Es gibt keinen Filter.</translation>
    </message>
    <message>
        <source>The filter has not seen the whole stream yet.</source>
        <translation>Der Filter hat noch nicht den ganzen Datenstrom durchlaufen.</translation>
    </message>
    <message>
        <source>No packet is selected.</source>
        <translation>Es ist kein Paket ausgewählt.</translation>
    </message>
    <message>
        <source>Enter the numbers of the packets.</source>
        <translation>Geben Sie die Nummern der Pakete ein.</translation>
    </message>
    <message>
        <source>No stream is decoded.</source>
        <translation>Es ist kein Datenstrom dekodiert.</translation>
    </message>
    <message>
        <source>The selected packets are too many to list in a command. Use a filter for that.</source>
        <translation>Es sind zu viele Pakete ausgewählt, um sie in einem Befehl aufzuführen. Verwenden Sie dafür einen Filter.</translation>
    </message>
    <message>
        <source>The command reads the saved schema, without the edits that this export uses.</source>
        <translation>Der Befehl liest das gespeicherte Schema, ohne die Änderungen, die dieser Export verwendet.</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>Export nach %1…</translation>
    </message>
    <message>
        <source>The export was cancelled. Nothing was written.</source>
        <translation>Der Export wurde abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Exported %1 into the folder %2 (%3).</source>
        <translation>%1 in den Ordner %2 exportiert (%3).</translation>
    </message>
    <message>
        <source>Exported %1 to %2 (%3).</source>
        <translation>%1 nach %2 exportiert (%3).</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>An export is still running. Give it up?</source>
        <translation>Ein Export läuft noch. Soll er abgebrochen werden?</translation>
    </message>
    <message>
        <source>The folder %1 is not empty. Replace any files there that have the names of the new ones?</source>
        <translation>Der Ordner %1 ist nicht leer. Dateien darin ersetzen, die so heißen wie die neuen?</translation>
    </message>
    <message>
        <source>Too many elements are ticked to list in a command. Tick whole structures instead.</source>
        <translation>Es sind zu viele Haken, um sie in einem Befehl aufzuzählen. Haken Sie dafür ganze Strukturen an.</translation>
    </message>
    <message>
        <source>Only the start of the recording has been unwrapped.</source>
        <translation>Nur der Anfang der Aufzeichnung ist ausgepackt.</translation>
    </message>
    <message>
        <source>A command cannot list the selected rows. Use a filter for that.</source>
        <translation>Ein Befehl kann die ausgewählten Zeilen nicht aufzählen. Verwenden Sie dafür einen Filter.</translation>
    </message>
</context>
<context>
    <name>unspool::ExportDialog</name>
    <message>
        <source>Structures and elements to export</source>
        <translation>Zu exportierende Strukturen und Elemente</translation>
    </message>
    <message>
        <source>Co&amp;py</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>A ticked structure becomes a table. Elements that are ticked on their own join every table. Without ticks, everything is exported.</source>
        <translation>Eine angehakte Struktur wird zur Tabelle. Einzeln angehakte Elemente kommen in jede Tabelle. Ohne Haken wird alles exportiert.</translation>
    </message>
    <message>
        <source>C&amp;lear the Ticks</source>
        <translation>Hake&amp;n entfernen</translation>
    </message>
    <message>
        <source>The equal command line</source>
        <translation>Die gleichwertige Befehlszeile</translation>
    </message>
    <message>
        <source>Command line:</source>
        <translation>Befehlszeile:</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>Fortschritt des Exports</translation>
    </message>
</context>
<context>
    <name>unspool::ExportForm</name>
    <message>
        <source>Ra&amp;w values</source>
        <translation>Roh&amp;werte</translation>
    </message>
    <message>
        <source>&amp;One table, with a row for each packet</source>
        <translation>Eine &amp;Tabelle, eine Zeile je Paket</translation>
    </message>
    <message>
        <source>&amp;Hex and binary as in the schema</source>
        <translation>&amp;Hex und Binär wie im Schema</translation>
    </message>
    <message>
        <source>Raw packets</source>
        <translation>Rohe Pakete</translation>
    </message>
    <message>
        <source>Packets:</source>
        <translation>Pakete:</translation>
    </message>
    <message>
        <source>For&amp;mat:</source>
        <translation>For&amp;mat:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Ziel:</translation>
    </message>
    <message>
        <source>Packet numbers</source>
        <translation>Paketnummern</translation>
    </message>
    <message>
        <source>Packet numbers and ranges of them. Both ends are included.</source>
        <translation>Paketnummern und Bereiche davon. Beide Enden zählen mit.</translation>
    </message>
    <message>
        <source>The numbers in the stream, in place of calibrated values and labels</source>
        <translation>Die Zahlen im Datenstrom statt kalibrierter Werte und Bezeichnungen</translation>
    </message>
    <message>
        <source>Separators</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>Commas, decimal point</source>
        <translation>Kommas, Dezimalpunkt</translation>
    </message>
    <message>
        <source>Semicolons, decimal point</source>
        <translation>Semikolons, Dezimalpunkt</translation>
    </message>
    <message>
        <source>Semicolons, decimal comma</source>
        <translation>Semikolons, Dezimalkomma</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>One file</source>
        <translation>Eine Datei</translation>
    </message>
    <message>
        <source>A file for each kind</source>
        <translation>Eine Datei je Art</translation>
    </message>
    <message>
        <source>A file for each value of an element</source>
        <translation>Eine Datei je Wert eines Elements</translation>
    </message>
    <message>
        <source>Element to split by</source>
        <translation>Element zum Aufteilen</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Alle</translation>
    </message>
    <message>
        <source>&amp;Filtered</source>
        <translation>Ge&amp;filterte</translation>
    </message>
    <message>
        <source>&amp;Selected</source>
        <translation>Au&amp;swahl</translation>
    </message>
    <message>
        <source>&amp;Range:</source>
        <translation>&amp;Bereich:</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export into a Folder</source>
        <translation>In einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Export to a File</source>
        <translation>In eine Datei exportieren</translation>
    </message>
    <message>
        <source>Each packet&apos;s t&amp;ime</source>
        <translation>Ze&amp;it jedes Pakets</translation>
    </message>
    <message>
        <source>A timestamp that is exact to the nanosecond. A carrier&apos;s time, or one that you chose, is always written.</source>
        <translation>Ein auf die Nanosekunde genauer Zeitstempel. Die Zeit eines Trägers oder eine von Ihnen gewählte wird immer geschrieben.</translation>
    </message>
    <message>
        <source>A&amp;dd the List&apos;s</source>
        <translation>Aus der &amp;Liste</translation>
    </message>
    <message>
        <source>Comp&amp;uted:</source>
        <translation>Be&amp;rechnet:</translation>
    </message>
    <message>
        <source>Computed columns, each as NAME=TERM, with semicolons between them</source>
        <translation>Berechnete Spalten, jeweils als NAME=TERM, durch Semikolons getrennt</translation>
    </message>
    <message>
        <source>Add the terms that the packet list shows as columns</source>
        <translation>Die Terme hinzufügen, die die Paketliste als Spalten zeigt</translation>
    </message>
    <message>
        <source>Each %1:</source>
        <translation>Je %1:</translation>
    </message>
</context>
<context>
    <name>unspool::FileController</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>No sample could be generated. %1</source>
        <translation>Es ließ sich kein Beispiel erzeugen. %1</translation>
    </message>
    <message>
        <source>Open Stream</source>
        <translation>Datenstrom öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open Schema</source>
        <translation>Schema öffnen</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open S&amp;tream…</source>
        <translation>&amp;Datenstrom öffnen…</translation>
    </message>
    <message>
        <source>Open Sc&amp;hema…</source>
        <translation>Sc&amp;hema öffnen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Save &amp;Project</source>
        <translation>&amp;Projekt speichern</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save Pro&amp;ject As…</source>
        <translation>Pro&amp;jekt speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Schl&amp;ießen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>Liste &amp;leeren</translation>
    </message>
    <message>
        <source>Streams, schemas and projects (*)</source>
        <translation>Datenströme, Schemas und Projekte (*)</translation>
    </message>
    <message>
        <source>Generating a sample stream for %1…</source>
        <translation>Beispieldatenstrom für %1 wird erzeugt…</translation>
    </message>
    <message>
        <source>%1 cannot be opened together. Open one schema and its streams, or one project. A schema&apos;s further files go into File &gt; Schema Options.</source>
        <translation>%1 lassen sich nicht zusammen öffnen. Öffnen Sie ein Schema und seine Datenströme oder ein Projekt. Weitere Dateien eines Schemas gehören unter Datei &gt; Schemaoptionen.</translation>
    </message>
    <message>
        <source>Schemas and definitions (*.xml *.xtce *.dbc *.json *.h *.elf *.csv *.tsv);;All files (*)</source>
        <translation>Schemas und Definitionen (*.xml *.xtce *.dbc *.json *.h *.elf *.csv *.tsv);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>unspool::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter, such as length &gt; 100 and not marked (Ctrl+/)</source>
        <translation>Filter, etwa length &gt; 100 and not marked (Strg+/)</translation>
    </message>
    <message>
        <source>Earlier filters (Down)</source>
        <translation>Frühere Filter (Pfeil nach unten)</translation>
    </message>
    <message>
        <source>Clear the filter (Esc)</source>
        <translation>Filter löschen (Esc)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
</context>
<context>
    <name>unspool::FilterCommands</name>
    <message>
        <source>&amp;Filter…</source>
        <translation>&amp;Filtern…</translation>
    </message>
    <message>
        <source>Ctrl+/</source>
        <translation>Ctrl+/</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>A&amp;dd This to the Filter</source>
        <translation>&amp;Zum Filter hinzufügen</translation>
    </message>
    <message>
        <source>With &amp;And</source>
        <translation>Mit &amp;and</translation>
    </message>
    <message>
        <source>With &amp;Or</source>
        <translation>Mit &amp;or</translation>
    </message>
    <message>
        <source>With And &amp;Not</source>
        <translation>Mit and &amp;not</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>Pl&amp;ot This</source>
        <translation>Als &amp;Diagramm zeigen</translation>
    </message>
    <message>
        <source>S&amp;tatistics of This</source>
        <translation>S&amp;tatistik hierzu</translation>
    </message>
    <message>
        <source>&amp;Count of the Items</source>
        <translation>An&amp;zahl der Einträge</translation>
    </message>
    <message>
        <source>M&amp;inimum</source>
        <translation>M&amp;inimum</translation>
    </message>
    <message>
        <source>M&amp;aximum</source>
        <translation>M&amp;aximum</translation>
    </message>
    <message>
        <source>&amp;Sum</source>
        <translation>&amp;Summe</translation>
    </message>
    <message>
        <source>Any &amp;Term…</source>
        <translation>Beliebiger &amp;Term…</translation>
    </message>
    <message>
        <source>No filter can be made of this.</source>
        <translation>Daraus lässt sich kein Filter bilden.</translation>
    </message>
    <message>
        <source>Filter b&amp;y This</source>
        <translation>Hier&amp;nach filtern</translation>
    </message>
    <message>
        <source>Add a Col&amp;umn</source>
        <translation>Spalte hinzufü&amp;gen</translation>
    </message>
    <message>
        <source>Use as Time…</source>
        <translation>Als Zeit verwenden…</translation>
    </message>
    <message>
        <source>&amp;Group by This</source>
        <translation>Hiernach gr&amp;uppieren</translation>
    </message>
</context>
<context>
    <name>unspool::FilterController</name>
    <message>
        <source>Stopped. Enter runs the filter again.</source>
        <translation>Angehalten. Die Eingabetaste startet den Filter erneut.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>No further packet of this kind matches the filter.</source>
        <translation>Kein weiteres Paket dieser Art passt zum Filter.</translation>
    </message>
    <message>
        <source>No further marked packet matches the filter.</source>
        <translation>Kein weiteres markiertes Paket passt zum Filter.</translation>
    </message>
    <message>
        <source>%1 Still in force: %2</source>
        <translation>%1 Weiterhin gilt: %2</translation>
    </message>
    <message>
        <source>Waiting for the decode to end…</source>
        <translation>Warten auf das Ende des Dekodierens…</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>Sortieren…</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>Filtern…</translation>
    </message>
    <message>
        <source>%1 The list cannot be sorted. %2</source>
        <translation>%1 Die Liste lässt sich nicht sortieren. %2</translation>
    </message>
    <message>
        <source>A filter needs a schema and a stream.</source>
        <translation>Ein Filter braucht ein Schema und einen Datenstrom.</translation>
    </message>
    <message>
        <source>Matching packets: %1 of %2, found in %3.</source>
        <translation>Passende Pakete: %1 von %2, gefunden in %3.</translation>
    </message>
    <message>
        <source>Sorted by %1, descending.</source>
        <translation>Absteigend nach %1 sortiert.</translation>
    </message>
    <message>
        <source>Sorted by %1, ascending.</source>
        <translation>Aufsteigend nach %1 sortiert.</translation>
    </message>
    <message>
        <source>The time steps back in no further listed packet.</source>
        <translation>Die Zeit springt in keinem weiteren Paket der Liste zurück.</translation>
    </message>
    <message>
        <source>Show %1 as Rows</source>
        <translation>%1 zeilenweise zeigen</translation>
    </message>
    <message>
        <source>Matching rows: %1 of %2, found in %3.</source>
        <translation>Passende Zeilen: %1 von %2, gefunden in %3.</translation>
    </message>
    <message>
        <source>Each comes whole, with every %1 in it.</source>
        <translation>Jedes kommt ganz, mit allen %1 darin.</translation>
    </message>
</context>
<context>
    <name>unspool::Findings</name>
    <message>
        <source>Start-up</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Copy to device</source>
        <translation>Kopie zur GPU</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Abgrenzung</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>Extraction</source>
        <translation>Extraktion</translation>
    </message>
    <message>
        <source>Copy back</source>
        <translation>Rückkopie</translation>
    </message>
    <message>
        <source>%1, only run</source>
        <translation>%1, einziger Lauf</translation>
    </message>
    <message>
        <source>%1, first run</source>
        <translation>%1, erster Lauf</translation>
    </message>
    <message>
        <source>%1, repeat</source>
        <translation>%1, Wiederholung</translation>
    </message>
    <message>
        <source>%1, on the device</source>
        <translation>%1, auf der GPU</translation>
    </message>
    <message>
        <source>There was nothing to time.</source>
        <translation>Es gab nichts zu messen.</translation>
    </message>
    <message>
        <source>No GPU was timed. The fastest backend is %1, at %2.</source>
        <translation>Es wurde keine GPU gemessen. Das schnellste Backend ist %1, mit %2.</translation>
    </message>
    <message>
        <source>The GPU decodes this stream at %1.</source>
        <translation>Die GPU dekodiert diesen Datenstrom mit %1.</translation>
    </message>
    <message>
        <source>From the file, the GPU is %1 as fast as the CPU.</source>
        <translation>Aus der Datei ist die GPU %1 so schnell wie die CPU.</translation>
    </message>
    <message>
        <source>From the file, the CPU is %1 as fast as the GPU.</source>
        <translation>Aus der Datei ist die CPU %1 so schnell wie die GPU.</translation>
    </message>
    <message>
        <source>With the bytes on the device, as after a schema edit, the GPU is %1 as fast.</source>
        <translation>Liegen die Bytes schon auf der GPU, wie nach einer Schemaänderung, ist die GPU %1 so schnell.</translation>
    </message>
    <message>
        <source>Starting it takes %1, once.</source>
        <translation>Ihr Start dauert einmalig %1.</translation>
    </message>
    <message>
        <source>The CPU still wins at %1.</source>
        <translation>Bei %1 gewinnt noch die CPU.</translation>
    </message>
    <message>
        <source>The GPU wins from %1, but not if its start-up counts.</source>
        <translation>Die GPU gewinnt ab %1, aber nicht, wenn ihr Start mitzählt.</translation>
    </message>
    <message>
        <source>The GPU wins from %1, and from %2 if its start-up counts.</source>
        <translation>Die GPU gewinnt ab %1, und ab %2, wenn ihr Start mitzählt.</translation>
    </message>
    <message>
        <source>Limited by the stream: in %1 of it the GPU cannot guess where packets start, so the CPU finds them.</source>
        <translation>Begrenzt durch den Datenstrom: In %1 davon kann die GPU die Paketanfänge nicht erraten, also sucht sie die CPU.</translation>
    </message>
    <message>
        <source>Limited by the link to the device: it reaches %1 of %2.</source>
        <translation>Begrenzt durch die Verbindung zur GPU: Erreicht werden %1 von %2.</translation>
    </message>
    <message>
        <source>Limited by fixed costs: the stream is too short to fill the GPU.</source>
        <translation>Begrenzt durch Fixkosten: Der Datenstrom ist zu kurz, um die GPU auszulasten.</translation>
    </message>
    <message>
        <source>Limited by the work on the device, where the longest phase is: %1.</source>
        <translation>Begrenzt durch die Arbeit auf der GPU; die längste Phase ist: %1.</translation>
    </message>
    <message>
        <source>Limited by how fast the CPU reads the file: the link is only %1 busy.</source>
        <translation>Begrenzt dadurch, wie schnell die CPU die Datei liest: Die Verbindung ist nur zu %1 ausgelastet.</translation>
    </message>
    <message>
        <source>Limited by fixed costs: the stream is too short to keep many threads busy.</source>
        <translation>Begrenzt durch Fixkosten: Der Datenstrom ist zu kurz, um viele Threads auszulasten.</translation>
    </message>
    <message>
        <source>Limited by the number of cores, which is %1.</source>
        <translation>Begrenzt durch die Zahl der Kerne: %1.</translation>
    </message>
    <message>
        <source>Limited by what threads share, such as memory and busy cores: one thread is %1 as fast as %2.</source>
        <translation>Begrenzt durch das, was Threads teilen, etwa Speicher und belegte Kerne: Ein Thread ist %1 so schnell wie %2.</translation>
    </message>
    <message>
        <source>Limited by the number of cores: %1 threads are %2 as fast as one.</source>
        <translation>Begrenzt durch die Zahl der Kerne: %1 Threads sind %2 so schnell wie einer.</translation>
    </message>
    <message>
        <source>Limited by what threads share, such as memory and busy cores: %1 threads are only %2 as fast as one.</source>
        <translation>Begrenzt durch das, was Threads teilen, etwa Speicher und belegte Kerne: %1 Threads sind nur %2 so schnell wie einer.</translation>
    </message>
    <message>
        <source>Limited by one core, with %1 of the time in one phase: %2.</source>
        <translation>Begrenzt durch einen Kern, mit %1 der Zeit in einer Phase: %2.</translation>
    </message>
    <message>
        <source>%1 (%2) under %3</source>
        <translation>%1 (%2) mit %3</translation>
    </message>
    <message>
        <source>%1, cores: %2</source>
        <translation>%1, Kerne: %2</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 mit %2</translation>
    </message>
    <message>
        <source>These figures are not reliable: repeats differ more than twofold (%1). Run it again on an idle machine, or on a longer stream.</source>
        <translation>Diese Zahlen sind nicht verlässlich: Wiederholungen weichen um mehr als das Doppelte ab (%1). Messen Sie erneut auf einem unbelasteten Rechner oder mit einem längeren Datenstrom.</translation>
    </message>
    <message>
        <source>The backends&apos; results are identical.</source>
        <translation>Die Ergebnisse der Backends sind identisch.</translation>
    </message>
    <message>
        <source>The backends&apos; results DIFFER. This is a fault in Unspool: please report it.</source>
        <translation>Die Ergebnisse der Backends WEICHEN AB. Das ist ein Fehler in Unspool: Bitte melden Sie ihn.</translation>
    </message>
    <message>
        <source>Unavailable: %1</source>
        <translation>Nicht verfügbar: %1</translation>
    </message>
    <message>
        <source>one run</source>
        <translation>ein Lauf</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>on the device</source>
        <translation>auf der GPU</translation>
    </message>
    <message>
        <source>The runs are too noisy to say what limits it.</source>
        <translation>Die Läufe streuen zu stark, um den Engpass zu nennen.</translation>
    </message>
    <message>
        <source>Timed on the first %1.</source>
        <translation>Gemessen an den ersten %1.</translation>
    </message>
    <message>
        <source>First run</source>
        <translation>Erster Lauf</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>The yardstick: a decoder as one is usually written by hand. On one core, it looks up each value&apos;s reader in a list, and calls it.</source>
        <translation>Der Maßstab: ein Decoder, wie man ihn üblicherweise von Hand schreibt. Auf einem Kern schlägt er für jeden Wert die Lesefunktion in einer Liste nach und ruft sie auf.</translation>
    </message>
    <message>
        <source>It ran code generated for this schema, which was ready after %1.</source>
        <translation>Es lief für dieses Schema erzeugter Code, der nach %1 bereit war.</translation>
    </message>
    <message>
        <source>From tables, as just after an edit: %1. With code generated for this schema: %2, ready after %3.</source>
        <translation>Aus Tabellen, wie direkt nach einer Änderung: %1. Mit für dieses Schema erzeugtem Code: %2, bereit nach %3.</translation>
    </message>
</context>
<context>
    <name>unspool::GpuChoice</name>
    <message>
        <source>“%1” applies when Unspool next starts.</source>
        <translation>„%1“ gilt ab dem nächsten Start von Unspool.</translation>
    </message>
    <message>
        <source>The Fastest GPU</source>
        <translation>Die schnellste GPU</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1: %2</translation>
    </message>
</context>
<context>
    <name>unspool::GroupModel</name>
    <message>
        <source>And %1 that are NaN</source>
        <translation>Dazu %1, die NaN sind</translation>
    </message>
    <message>
        <source>A double click goes to this value</source>
        <translation>Ein Doppelklick führt zu diesem Wert</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Standardabw.</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
</context>
<context>
    <name>unspool::GroupTable</name>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
</context>
<context>
    <name>unspool::GuessController</name>
    <message>
        <source>&amp;Guess a Schema…</source>
        <translation>Schema er&amp;raten…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+G</source>
        <translation>Ctrl+Shift+G</translation>
    </message>
</context>
<context>
    <name>unspool::GuessDialog</name>
    <message>
        <source>Schemas that fit</source>
        <translation>Passende Schemas</translation>
    </message>
    <message>
        <source>Guess a Schema</source>
        <translation>Schema erraten</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Carriers</source>
        <translation>Träger</translation>
    </message>
    <message>
        <source>Packets in the sample</source>
        <translation>Pakete in der Probe</translation>
    </message>
    <message>
        <source>Explains</source>
        <translation>Erklärt</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Belege</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>&amp;Use This Schema</source>
        <translation>Dieses Schema &amp;verwenden</translation>
    </message>
    <message>
        <source>Folder of Your Schemas</source>
        <translation>Ordner Ihrer Schemas</translation>
    </message>
    <message>
        <source>The examples and your recent schemas are tried too.</source>
        <translation>Auch die Beispiele und Ihre letzten Schemas werden probiert.</translation>
    </message>
    <message>
        <source>The examples, your recent schemas and those in %1 are tried too.</source>
        <translation>Auch die Beispiele, Ihre letzten Schemas und die in %1 werden probiert.</translation>
    </message>
    <message>
        <source>Looking for packets…</source>
        <translation>Pakete werden gesucht…</translation>
    </message>
    <message>
        <source>A new one, from the bytes</source>
        <translation>Ein neues, aus den Bytes</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Ein Beispiel</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Es wurde nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>unspool::HexView</name>
    <message>
        <source>Bytes of the stream</source>
        <translation>Bytes des Datenstroms</translation>
    </message>
    <message>
        <source>The stream is empty.</source>
        <translation>Der Datenstrom ist leer.</translation>
    </message>
    <message>
        <source>No stream is open.</source>
        <translation>Es ist kein Datenstrom geöffnet.</translation>
    </message>
</context>
<context>
    <name>unspool::Histogram</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
</context>
<context>
    <name>unspool::KindModel</name>
    <message>
        <source>&lt;%L1%</source>
        <translation>&lt;%L1&#xa0;%</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt;&lt;br&gt;Packets: %2&lt;br&gt;Bytes: %3</source>
        <translation>&lt;b&gt;%1&lt;/b&gt;&lt;br&gt;Pakete: %2&lt;br&gt;Bytes: %3</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
</context>
<context>
    <name>unspool::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>Translations were made by a language model</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Unspool next starts, because a piped stream cannot be opened again.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Unspool, weil sich ein Datenstrom aus einer Pipe nicht erneut öffnen lässt.</translation>
    </message>
    <message>
        <source>Reopen the window in the new language? Your files and bookmarks stay open.</source>
        <translation>Das Fenster in der neuen Sprache neu öffnen? Ihre Dateien und Lesezeichen bleiben geöffnet.</translation>
    </message>
    <message>
        <source>&amp;Reopen Now</source>
        <translation>&amp;Jetzt neu öffnen</translation>
    </message>
    <message>
        <source>At the &amp;Next Start</source>
        <translation>Beim &amp;nächsten Start</translation>
    </message>
</context>
<context>
    <name>unspool::ListColumns</name>
    <message>
        <source>Packet / element</source>
        <translation>Paket / Element</translation>
    </message>
    <message>
        <source>Kind / value</source>
        <translation>Art / Wert</translation>
    </message>
    <message>
        <source>Offset / bit</source>
        <translation>Offset / Bit</translation>
    </message>
    <message>
        <source>Length / width</source>
        <translation>Länge / Breite</translation>
    </message>
    <message>
        <source>Problems / type</source>
        <translation>Probleme / Typ</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>bit %1</source>
        <translation>Bit %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 bits</source>
        <translation>
            <numerusform>%1 Bit</numerusform>
            <numerusform>%1 Bit</numerusform>
        </translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>berechnet</translation>
    </message>
</context>
<context>
    <name>unspool::ListHeader</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Sort &amp;Ascending</source>
        <translation>A&amp;ufsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort &amp;Descending</source>
        <translation>A&amp;bsteigend sortieren</translation>
    </message>
    <message>
        <source>Stream &amp;Order</source>
        <translation>&amp;Reihenfolge des Datenstroms</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>&amp;Diagramm</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>&amp;Fit to Contents</source>
        <translation>An Inhalt &amp;anpassen</translation>
    </message>
    <message>
        <source>&amp;Remove Column</source>
        <translation>Spalte &amp;entfernen</translation>
    </message>
    <message>
        <source>Add a &amp;Column…</source>
        <translation>Spalte &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>The filter language has no name for this column.</source>
        <translation>Die Filtersprache hat keinen Namen für diese Spalte.</translation>
    </message>
    <message>
        <source>A packet has several values of %1. Add a column such as max(%1) and sort by that.</source>
        <translation>Ein Paket hat mehrere Werte von %1. Fügen Sie eine Spalte wie max(%1) hinzu und sortieren Sie danach.</translation>
    </message>
    <message>
        <source>This column cannot be sorted. %1</source>
        <translation>Diese Spalte lässt sich nicht sortieren. %1</translation>
    </message>
    <message>
        <source>&amp;Use as Time…</source>
        <translation>Als Zeit &amp;verwenden…</translation>
    </message>
    <message>
        <source>&amp;Group By</source>
        <translation>&amp;Gruppieren</translation>
    </message>
</context>
<context>
    <name>unspool::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Strukturen</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Bit Diagram</source>
        <translation>Bitdiagramm</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Collapse All Packets</source>
        <translation>Alle Pakete &amp;zuklappen</translation>
    </message>
    <message>
        <source>Ctrl+Left</source>
        <translation>Ctrl+Left</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;About Unspool</source>
        <translation>Über &amp;Unspool</translation>
    </message>
    <message>
        <source>About Unspool</source>
        <translation>Über Unspool</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Unspool %1&lt;/h3&gt;&lt;p&gt;An inspector for binary packet streams.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Unspool %1&lt;/h3&gt;&lt;p&gt;Ein Werkzeug zum Untersuchen binärer Paketdatenströme.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU General Public License, Version 3 oder später.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 Paket</numerusform>
            <numerusform>%1 Pakete</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>Ctrl+Shift+B</source>
        <translation>Ctrl+Shift+B</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lesarten</translation>
    </message>
</context>
<context>
    <name>unspool::ManualWindow</name>
    <message>
        <source>This belongs to Unspool&apos;s source code, and is not in the manual.</source>
        <translation>Dies gehört zum Quellcode von Unspool und steht nicht im Handbuch.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Einführung (englisch)</translation>
    </message>
    <message>
        <source>Unspool Manual</source>
        <translation>Unspool-Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Search the manual; Enter finds the next place</source>
        <translation>Im Handbuch suchen; die Eingabetaste findet die nächste Stelle</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>No page has this text.</source>
        <translation>Keine Seite enthält diesen Text.</translation>
    </message>
</context>
<context>
    <name>unspool::MatchModel</name>
    <message>
        <source>%1 B</source>
        <translation>%1 B</translation>
    </message>
    <message>
        <source>%1 bit</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>%1, bit %2</source>
        <translation>%1, Bit %2</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>From the start of the match before</source>
        <translation>Ab dem Anfang des vorigen Treffers</translation>
    </message>
</context>
<context>
    <name>unspool::Navigator</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Previous of the Same Kin&amp;d</source>
        <translation>Voriges &amp;derselben Art</translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation>Ctrl+Up</translation>
    </message>
    <message>
        <source>Next of the Same &amp;Kind</source>
        <translation>Nächstes derselben &amp;Art</translation>
    </message>
    <message>
        <source>Ctrl+Down</source>
        <translation>Ctrl+Down</translation>
    </message>
    <message>
        <source>There is no further packet of this kind.</source>
        <translation>Es gibt kein weiteres Paket dieser Art.</translation>
    </message>
    <message>
        <source>P&amp;revious Problem</source>
        <translation>Vo&amp;riges Problem</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Next &amp;Problem</source>
        <translation>Nächstes &amp;Problem</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>There is no further gap or marked packet.</source>
        <translation>Es gibt keine weitere Lücke und kein weiteres markiertes Paket.</translation>
    </message>
    <message>
        <source>Pre&amp;vious Bookmark</source>
        <translation>V&amp;origes Lesezeichen</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>&amp;Nächstes Lesezeichen</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>Book&amp;mark</source>
        <translation>Lesezei&amp;chen</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>P&amp;in to Compare</source>
        <translation>Zum Vergle&amp;ich anheften</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Same kind</source>
        <translation>Gleiche Art</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>The stream has only %1 bytes.</source>
        <translation>
            <numerusform>Der Datenstrom hat nur %1 Byte.</numerusform>
            <numerusform>Der Datenstrom hat nur %1 Byte.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no packets. An offset is written @1234.</source>
        <translation>Es gibt keine Pakete. Ein Offset wird als @1234 geschrieben.</translation>
    </message>
    <message>
        <source>The packets run from 0 to %1.</source>
        <translation>Die Pakete reichen von 0 bis %1.</translation>
    </message>
    <message>
        <source>There is no further bookmark.</source>
        <translation>Es gibt kein weiteres Lesezeichen.</translation>
    </message>
    <message>
        <source>Go to a packet, an offset or a time</source>
        <translation>Zu einem Paket, einem Offset oder einer Zeit gehen</translation>
    </message>
    <message>
        <source>Go to packet, @offset or time</source>
        <translation>Zu Paket, @Offset oder Zeit</translation>
    </message>
    <message>
        <source>A packet such as 1234, an offset such as @1234 or 0x4D2, or a time such as 2024-05-17 08:30, 08:30:00.25 or +12.5s (Ctrl+G)</source>
        <translation>Ein Paket wie 1234, ein Offset wie @1234 oder 0x4D2 oder eine Zeit wie 2024-05-17 08:30, 08:30:00.25 oder +12.5s (Strg+G)</translation>
    </message>
    <message>
        <source>&amp;Go to Packet, Offset or Time…</source>
        <translation>&amp;Gehe zu Paket, Offset oder Zeit…</translation>
    </message>
    <message>
        <source>Previous &amp;Step Back in Time</source>
        <translation>Voriger Zeitr&amp;ücksprung</translation>
    </message>
    <message>
        <source>Shift+F9</source>
        <translation>Shift+F9</translation>
    </message>
    <message>
        <source>N&amp;ext Step Back in Time</source>
        <translation>Nächster Zeitrückspr&amp;ung</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Type a packet such as 1234, an offset such as @1234 or 0x4D2, or a time such as 08:30:00 or +12.5s.</source>
        <translation>Geben Sie ein Paket wie 1234, einen Offset wie @1234 oder 0x4D2 oder eine Zeit wie 08:30:00 oder +12.5s ein.</translation>
    </message>
</context>
<context>
    <name>unspool::NoticeBar</name>
    <message>
        <source>Notices</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Close the notice</source>
        <translation>Hinweis schließen</translation>
    </message>
</context>
<context>
    <name>unspool::OptionsForm</name>
    <message>
        <source>%1 Options</source>
        <translation>%1-Optionen</translation>
    </message>
    <message>
        <source>%1 Your answers are remembered for this schema.</source>
        <translation>%1 Ihre Angaben werden für dieses Schema gespeichert.</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>Automatisch (%1)</translation>
    </message>
    <message>
        <source>Another, if any</source>
        <translation>Ein weiterer, falls nötig</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Kinds of packet (%1): %2</source>
        <translation>Paketarten (%1): %2</translation>
    </message>
</context>
<context>
    <name>unspool::PacketPanel</name>
    <message>
        <source>Show all packets</source>
        <translation>Alle Pakete zeigen</translation>
    </message>
    <message>
        <source>Leave the table (Esc)</source>
        <translation>Tabelle verlassen (Esc)</translation>
    </message>
    <message>
        <source>Packets of kind &lt;b&gt;%1&lt;/b&gt;: %2</source>
        <translation>Pakete der Art &lt;b&gt;%1&lt;/b&gt;: %2</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Matching packets of kind &lt;b&gt;%1&lt;/b&gt;: %2</source>
        <translation>Passende Pakete der Art &lt;b&gt;%1&lt;/b&gt;: %2</translation>
    </message>
    <message>
        <source>A filtered or sorted list has no gaps, so the selected one is hidden.</source>
        <translation>Eine gefilterte oder sortierte Liste hat keine Lücken; die ausgewählte ist daher verborgen.</translation>
    </message>
    <message>
        <source>The filter hides the selected packet, %1.</source>
        <translation>Der Filter verbirgt das ausgewählte Paket %1.</translation>
    </message>
    <message>
        <source>Selected rows: %1</source>
        <translation>Ausgewählte Zeilen: %1</translation>
    </message>
    <message>
        <source>Matching rows of &lt;b&gt;%1&lt;/b&gt;: %2</source>
        <translation>Passende Zeilen von &lt;b&gt;%1&lt;/b&gt;: %2</translation>
    </message>
    <message>
        <source>Rows of &lt;b&gt;%1&lt;/b&gt;: %2</source>
        <translation>Zeilen von &lt;b&gt;%1&lt;/b&gt;: %2</translation>
    </message>
    <message>
        <source>The selection holds no %1.</source>
        <translation>Die Auswahl enthält kein Vorkommen von %1.</translation>
    </message>
    <message>
        <source>The filter hides the selected row.</source>
        <translation>Der Filter verbirgt die ausgewählte Zeile.</translation>
    </message>
</context>
<context>
    <name>unspool::PacketStore</name>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>There is not enough memory to read this packet.</source>
        <translation>Der Speicher reicht nicht, um dieses Paket zu lesen.</translation>
    </message>
</context>
<context>
    <name>unspool::PacketView</name>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>The stream has no packets of this kind.</source>
        <translation>Der Datenstrom hat keine Pakete dieser Art.</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>Sortieren…</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>Filtern…</translation>
    </message>
    <message>
        <source>No packet matches the filter.</source>
        <translation>Kein Paket passt zum Filter.</translation>
    </message>
    <message>
        <source>No packet of this kind matches the filter.</source>
        <translation>Kein Paket dieser Art passt zum Filter.</translation>
    </message>
    <message>
        <source>Finding the rows…</source>
        <translation>Zeilen werden gesucht…</translation>
    </message>
    <message>
        <source>No packet holds this structure.</source>
        <translation>Kein Paket enthält diese Struktur.</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>Keine Zeile passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>unspool::ParameterController</name>
    <message>
        <source>Find a Para&amp;meter…</source>
        <translation>Pa&amp;rameter suchen…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>At packet %1. Drag a parameter to a plot or to the packet list.</source>
        <translation>Bei Paket %1. Ziehen Sie einen Parameter in ein Diagramm oder in die Paketliste.</translation>
    </message>
</context>
<context>
    <name>unspool::ParameterModel</name>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 Paket</numerusform>
            <numerusform>%1 Pakete</numerusform>
        </translation>
    </message>
    <message>
        <source>From packet %1</source>
        <translation>Aus Paket %1</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Latest value</source>
        <translation>Letzter Wert</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
</context>
<context>
    <name>unspool::ParameterView</name>
    <message>
        <source>All parameters</source>
        <translation>Alle Parameter</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>&amp;Diagramm</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>Show as a Co&amp;lumn</source>
        <translation>Als Spa&amp;lte zeigen</translation>
    </message>
    <message>
        <source>&amp;Go to the Packet of This Value</source>
        <translation>&amp;Zum Paket dieses Werts gehen</translation>
    </message>
    <message>
        <source>Copy the &amp;Name</source>
        <translation>&amp;Namen kopieren</translation>
    </message>
</context>
<context>
    <name>unspool::PlotChart</name>
    <message>
        <source>There are no values here.</source>
        <translation>Hier gibt es keine Werte.</translation>
    </message>
    <message>
        <source>This packet has no such values.</source>
        <translation>Dieses Paket hat keine solchen Werte.</translation>
    </message>
    <message>
        <source>Plot of %1</source>
        <translation>Diagramm von %1</translation>
    </message>
</context>
<context>
    <name>unspool::PlotController</name>
    <message>
        <source>Packet %1, item</source>
        <translation>Paket %1, Eintrag</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>%1 cannot be plotted. %2</source>
        <translation>%1 lässt sich nicht darstellen. %2</translation>
    </message>
    <message>
        <source>Plots need a stream that a schema has decoded.</source>
        <translation>Diagramme brauchen einen Datenstrom, der mit einem Schema dekodiert ist.</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filter: %1</translation>
    </message>
    <message>
        <source>Nothing is decoded yet.</source>
        <translation>Es ist noch nichts dekodiert.</translation>
    </message>
    <message>
        <source>Select a packet to see its waveform.</source>
        <translation>Wählen Sie ein Paket, um seine Wellenform zu sehen.</translation>
    </message>
    <message>
        <source>Click to select a packet. The wheel zooms, a drag pans, Shift draws a box.</source>
        <translation>Ein Klick wählt ein Paket. Rad: zoomen; Ziehen: verschieben; Umschalt: Rahmen.</translation>
    </message>
    <message>
        <source>Save the Plots</source>
        <translation>Diagramme speichern</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Packet %1, %2</source>
        <translation>Paket %1, %2</translation>
    </message>
    <message>
        <source>Not plotted against %1, which has one value in a packet. Choose another style for that.</source>
        <translation>Nicht über %1 aufgetragen, das nur einen Wert je Paket hat. Wählen Sie dafür einen anderen Stil.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Packets left out, as they have no time: %1. To see them, plot against packet.</source>
        <translation>Ausgelassene Pakete ohne Zeit: %1. Um sie zu sehen, tragen Sie über packet auf.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Type the azimuth above.</source>
        <translation>Geben Sie oben den Azimut ein.</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Cycles per sample</source>
        <translation>Perioden je Abtastwert</translation>
    </message>
    <message>
        <source>Time from the first sample</source>
        <translation>Zeit seit dem ersten Abtastwert</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Abtastwert</translation>
    </message>
    <message>
        <source>Segments left out for a NaN or an infinity: %1.</source>
        <translation>Wegen NaN oder Unendlich ausgelassene Segmente: %1.</translation>
    </message>
    <message>
        <source>Rarer keys are grey: %1.</source>
        <translation>Seltenere Schlüssel sind grau: %1.</translation>
    </message>
    <message>
        <source>Rarer keys are left out: %1.</source>
        <translation>Seltenere Schlüssel sind ausgelassen: %1.</translation>
    </message>
    <message>
        <source>the row&apos;s number</source>
        <translation>die Nummer der Zeile</translation>
    </message>
    <message>
        <source>The wheel zooms, a drag pans, Shift draws a box.</source>
        <translation>Rad: zoomen; Ziehen: verschieben; Umschalt: Rahmen.</translation>
    </message>
</context>
<context>
    <name>unspool::PlotFrame</name>
    <message>
        <source>Add a series to this plot</source>
        <translation>Diesem Diagramm eine Reihe hinzufügen</translation>
    </message>
    <message>
        <source>Remove the Plot</source>
        <translation>Diagramm entfernen</translation>
    </message>
    <message>
        <source>Remove this plot</source>
        <translation>Dieses Diagramm entfernen</translation>
    </message>
    <message>
        <source>Another element or term</source>
        <translation>Weiteres Element oder Term</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistik</translation>
    </message>
    <message>
        <source>Move to the Plot &amp;Above</source>
        <translation>Ins Diagramm dar&amp;über verschieben</translation>
    </message>
    <message>
        <source>Move to the Plot &amp;Below</source>
        <translation>Ins Diagramm &amp;darunter verschieben</translation>
    </message>
    <message>
        <source>Move to a &amp;New Plot</source>
        <translation>In ein &amp;neues Diagramm verschieben</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Trace of All Items</source>
        <translation>Verlauf aller Einträge</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>Waterfall of Minima</source>
        <translation>Wasserfall der Minima</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streudiagramm</translation>
    </message>
    <message>
        <source>Polar Plan View</source>
        <translation>Polare Draufsicht</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Choose how the values are shown</source>
        <translation>Darstellung der Werte wählen</translation>
    </message>
    <message>
        <source>Colour by a Key…</source>
        <translation>Nach einem Schlüssel färben…</translation>
    </message>
    <message>
        <source>Split by a Key…</source>
        <translation>Nach einem Schlüssel aufteilen…</translation>
    </message>
    <message>
        <source>Shade by a Term…</source>
        <translation>Nach einem Term tönen…</translation>
    </message>
    <message>
        <source>&amp;Filter to the Range in Sight</source>
        <translation>Auf den sichtbaren Bereich &amp;filtern</translation>
    </message>
    <message>
        <source>&amp;Export the Range in Sight…</source>
        <translation>Sichtbaren Bereich &amp;exportieren…</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>%1 for each %2</source>
        <translation>%1 je %2</translation>
    </message>
    <message>
        <source>%1 shaded by %2</source>
        <translation>%1 getönt nach %2</translation>
    </message>
    <message>
        <source>Own Horizontal Axis…</source>
        <translation>Eigene waagerechte Achse…</translation>
    </message>
</context>
<context>
    <name>unspool::PlotOptions</name>
    <message>
        <source>at azimuth</source>
        <translation>bei Azimut</translation>
    </message>
    <message>
        <source>in degrees</source>
        <translation>in Grad</translation>
    </message>
    <message>
        <source>the term above</source>
        <translation>der Term oben</translation>
    </message>
    <message>
        <source>shaded by</source>
        <translation>getönt nach</translation>
    </message>
    <message>
        <source>the density</source>
        <translation>der Dichte</translation>
    </message>
    <message>
        <source>for each</source>
        <translation>je</translation>
    </message>
    <message>
        <source>value of an element or term</source>
        <translation>Wert eines Elements oder Terms</translation>
    </message>
    <message>
        <source>Equal axes</source>
        <translation>Gleiche Achsen</translation>
    </message>
    <message>
        <source>What the values are</source>
        <translation>Was die Werte sind</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Reell</translation>
    </message>
    <message>
        <source>I, Q, I, Q</source>
        <translation>I, Q, I, Q</translation>
    </message>
    <message>
        <source>I only</source>
        <translation>Nur I</translation>
    </message>
    <message>
        <source>The samples of a segment</source>
        <translation>Die Abtastwerte eines Segments</translation>
    </message>
    <message>
        <source>The window function</source>
        <translation>Die Fensterfunktion</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Rate in Hz</source>
        <translation>Rate in Hz</translation>
    </message>
    <message>
        <source>The sample rate, such as 32e6. Without it, that of the packets&apos; times, if they are even.</source>
        <translation>Die Abtastrate, etwa 32e6. Ohne sie gilt die der Paketzeiten, wenn diese gleichmäßig sind.</translation>
    </message>
    <message>
        <source>on its own axis</source>
        <translation>auf eigener Achse</translation>
    </message>
</context>
<context>
    <name>unspool::PlotPanel</name>
    <message>
        <source>Plots</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;See a value across the whole stream&lt;/b&gt;&lt;/p&gt;&lt;p&gt;Right-click any number and choose Plot This, or type its name above. Terms such as &lt;tt&gt;max(samples)&lt;/tt&gt; and &lt;tt&gt;a - b&lt;/tt&gt; work too, and an array shows as a waveform or a waterfall.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Einen Wert über den ganzen Datenstrom sehen&lt;/b&gt;&lt;/p&gt;&lt;p&gt;Klicken Sie mit rechts auf eine Zahl und wählen Sie „Als Diagramm zeigen“, oder geben Sie oben ihren Namen ein. Auch Terme wie &lt;tt&gt;max(samples)&lt;/tt&gt; und &lt;tt&gt;a - b&lt;/tt&gt; gehen, und ein Array erscheint als Wellenform oder Wasserfall.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Plot an element or term</source>
        <translation>Element oder Term darstellen</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Waagerechte Achse</translation>
    </message>
    <message>
        <source>The element or term along the horizontal axis, such as a time</source>
        <translation>Das Element oder der Term auf der waagerechten Achse, etwa eine Zeit</translation>
    </message>
    <message>
        <source>Plot raw values in place of engineering values</source>
        <translation>Rohwerte statt physikalischer Werte darstellen</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Undo all zooming (Home, or a double click)</source>
        <translation>Zoom zurücksetzen (Pos1 oder Doppelklick)</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save the plots as PNG or PDF</source>
        <translation>Diagramme als PNG oder PDF speichern</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>&amp;Join the Values with Lines</source>
        <translation>Werte mit &amp;Linien verbinden</translation>
    </message>
    <message>
        <source>&amp;Remove All Plots</source>
        <translation>Alle Diagramme &amp;entfernen</translation>
    </message>
    <message>
        <source>against</source>
        <translation>über</translation>
    </message>
</context>
<context>
    <name>unspool::PreviewModel</name>
    <message>
        <source>More columns: %1</source>
        <translation>Weitere Spalten: %1</translation>
    </message>
</context>
<context>
    <name>unspool::PreviewPane</name>
    <message>
        <source>First rows</source>
        <translation>Erste Zeilen</translation>
    </message>
    <message>
        <source>Table to preview</source>
        <translation>Tabelle für die Vorschau</translation>
    </message>
    <message>
        <source>First rows:</source>
        <translation>Erste Zeilen:</translation>
    </message>
    <message>
        <source>No rows were found among the first of the chosen packets.</source>
        <translation>Unter den ersten der gewählten Pakete wurden keine Zeilen gefunden.</translation>
    </message>
</context>
<context>
    <name>unspool::ProblemModel</name>
    <message>
        <source>Show this line of the schema</source>
        <translation>Diese Zeile des Schemas zeigen</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Offset %1: %2</source>
        <translation>Offset %1: %2</translation>
    </message>
    <message>
        <source>Packet %1: %2</source>
        <translation>Paket %1: %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>%1 differs from its constant</source>
        <translation>%1 weicht von seiner Konstante ab</translation>
    </message>
    <message>
        <source>%1 is not valid</source>
        <translation>%1 ist ungültig</translation>
    </message>
    <message>
        <source>%1 has no matching case</source>
        <translation>%1 hat keinen passenden Fall</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>%1 passt nicht hinein</translation>
    </message>
    <message>
        <source>%1 has a bad size</source>
        <translation>%1 hat eine ungültige Größe</translation>
    </message>
    <message>
        <source>%1 does not match the bytes</source>
        <translation>%1 passt nicht zu den Bytes</translation>
    </message>
    <message>
        <source>the stream ends inside a packet</source>
        <translation>der Datenstrom endet mitten in einem Paket</translation>
    </message>
    <message>
        <source>the packet</source>
        <translation>das Paket</translation>
    </message>
    <message>
        <source>Gap: %1</source>
        <translation>Lücke: %1</translation>
    </message>
    <message>
        <source>Lost in %1: %2</source>
        <translation>Verloren in %1: %2</translation>
    </message>
    <message>
        <source>Counted in %1: %2</source>
        <translation>Gezählt in %1: %2</translation>
    </message>
    <message>
        <source>Offset %1, %2: %3</source>
        <translation>Offset %1, %2: %3</translation>
    </message>
</context>
<context>
    <name>unspool::ProblemPanel</name>
    <message>
        <source>Problems by cause</source>
        <translation>Probleme nach Ursache</translation>
    </message>
    <message>
        <source>Show in &amp;Schema</source>
        <translation>Im &amp;Schema zeigen</translation>
    </message>
    <message>
        <source>No gaps and no marked packets.</source>
        <translation>Keine Lücken und keine markierten Pakete.</translation>
    </message>
    <message>
        <source>Gaps and marked packets appear here.</source>
        <translation>Hier erscheinen Lücken und markierte Pakete.</translation>
    </message>
    <message>
        <source>Gaps: %1 (%2). Marked packets: %3.</source>
        <translation>Lücken: %1 (%2). Markierte Pakete: %3.</translation>
    </message>
    <message>
        <source>The causes below are those of the first %1.</source>
        <translation>Die Ursachen unten sind die der ersten %1.</translation>
    </message>
    <message>
        <source>Finding the causes…</source>
        <translation>Ursachen werden gesucht…</translation>
    </message>
    <message>
        <source>Losses in the carriers: %1.</source>
        <translation>Verluste in den Trägern: %1.</translation>
    </message>
    <message>
        <source>Filter b&amp;y This</source>
        <translation>Hier&amp;nach filtern</translation>
    </message>
    <message>
        <source>The limits could not be checked. %1</source>
        <translation>Die Grenzen konnten nicht geprüft werden. %1</translation>
    </message>
</context>
<context>
    <name>unspool::ProjectKeeper</name>
    <message>
        <source>The filter, columns and plots of %1 were not kept. %2</source>
        <translation>Filter, Spalten und Diagramme von %1 wurden nicht gespeichert. %2</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Unspool projects (*.unspool)</source>
        <translation>Unspool-Projekte (*.unspool)</translation>
    </message>
    <message>
        <source>Save the bookmarks in a project?</source>
        <translation>Die Lesezeichen in einem Projekt speichern?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Unsaved Project</source>
        <translation>Ungespeichertes Projekt</translation>
    </message>
    <message>
        <source>The filter, columns and plots are as you left them with this stream.</source>
        <translation>Filter, Spalten und Diagramme sind so, wie Sie sie bei diesem Datenstrom hinterlassen haben.</translation>
    </message>
    <message>
        <source>Clear Them</source>
        <translation>Zurücksetzen</translation>
    </message>
</context>
<context>
    <name>unspool::ProposalList</name>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>unspool::RasterPanel</name>
    <message>
        <source>Raster</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>By packet</source>
        <translation>Je Paket</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>What a dot stands for</source>
        <translation>Wofür ein Punkt steht</translation>
    </message>
    <message>
        <source>A row for each packet of the list, or without a schema for each unit of the carriers</source>
        <translation>Eine Zeile je Paket der Liste oder, ohne Schema, je Einheit der Träger</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>The length of a row. Step through it until stripes stand upright.</source>
        <translation>Die Länge einer Zeile. Ändern Sie sie schrittweise, bis die Streifen senkrecht stehen.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>What comes before the first row</source>
        <translation>Was vor der ersten Zeile liegt</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Pixels across a dot</source>
        <translation>Breite eines Punkts in Pixeln</translation>
    </message>
</context>
<context>
    <name>unspool::RasterView</name>
    <message>
        <source>Raster of the stream</source>
        <translation>Raster des Datenstroms</translation>
    </message>
    <message>
        <source>How often each bit differs from the one in the row above. Constants are flat, noise is half as high as the chart, and a counter rises in steps to its lowest bit.</source>
        <translation>Wie oft jedes Bit von dem in der Zeile darüber abweicht. Konstanten sind flach, Rauschen ist halb so hoch wie das Diagramm, und ein Zähler steigt in Stufen bis zu seinem niedrigsten Bit.</translation>
    </message>
    <message>
        <source>There are no rows to draw.</source>
        <translation>Es gibt keine Zeilen zu zeichnen.</translation>
    </message>
</context>
<context>
    <name>unspool::ReadoutPanel</name>
    <message>
        <source>Readings of the selected bytes</source>
        <translation>Lesarten der ausgewählten Bytes</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Als</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>Big-Endian</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Little-Endian</translation>
    </message>
    <message>
        <source>Select some bytes to see what they may be.</source>
        <translation>Wählen Sie Bytes aus, um zu sehen, was sie sein könnten.</translation>
    </message>
</context>
<context>
    <name>unspool::ReferenceController</name>
    <message>
        <source>Compare &amp;with a Recording…</source>
        <translation>Mit einer Aufzeichnung &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Open a Reference</source>
        <translation>Referenz öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Plots draw the reference paler. Their terms are compared here.</source>
        <translation>Diagramme zeigen die Referenz blasser. Ihre Terme werden hier verglichen.</translation>
    </message>
    <message>
        <source>Terms are under the filter: %1</source>
        <translation>Für die Terme gilt der Filter: %1</translation>
    </message>
</context>
<context>
    <name>unspool::ReferencePanel</name>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Close the reference</source>
        <translation>Referenz schließen</translation>
    </message>
    <message>
        <source>The stream beside the reference</source>
        <translation>Der Datenstrom neben der Referenz</translation>
    </message>
    <message>
        <source>This stream</source>
        <translation>Dieser Datenstrom</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Open a reference</source>
        <translation>Referenz öffnen</translation>
    </message>
    <message>
        <source>Align by start</source>
        <translation>Am Anfang ausrichten</translation>
    </message>
    <message>
        <source>Align by time</source>
        <translation>Nach Zeit ausrichten</translation>
    </message>
    <message>
        <source>How plots against the time place the reference</source>
        <translation>Wie Diagramme über der Zeit die Referenz anordnen</translation>
    </message>
    <message>
        <source>Compare a term</source>
        <translation>Term vergleichen</translation>
    </message>
    <message>
        <source>Open a second recording to compare this one with it.</source>
        <translation>Öffnen Sie eine zweite Aufzeichnung, um diese damit zu vergleichen.</translation>
    </message>
</context>
<context>
    <name>unspool::ResultView</name>
    <message>
        <source>Backends</source>
        <translation>Backends</translation>
    </message>
    <message>
        <source>Speed-ups are over dictionary.</source>
        <translation>Die Faktoren beziehen sich auf dictionary.</translation>
    </message>
    <message>
        <source>Time by phase</source>
        <translation>Zeit nach Phasen</translation>
    </message>
    <message>
        <source>By input size</source>
        <translation>Nach Eingabegröße</translation>
    </message>
    <message>
        <source>By CPU threads</source>
        <translation>Nach CPU-Threads</translation>
    </message>
    <message>
        <source>Where phases overlap, the bars by phase share that time out among them.</source>
        <translation>Wo sich Phasen überlappen, teilen die Balken diese Zeit unter ihnen auf.</translation>
    </message>
    <message>
        <source>Timeline of %1</source>
        <translation>Zeitverlauf von %1</translation>
    </message>
    <message>
        <source>Run shown in the timeline</source>
        <translation>Im Zeitverlauf gezeigter Lauf</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitverlauf</translation>
    </message>
</context>
<context>
    <name>unspool::RowsMenu</name>
    <message>
        <source>Show as &amp;Rows</source>
        <translation>Zeilen&amp;weise zeigen</translation>
    </message>
    <message>
        <source>&amp;Packets</source>
        <translation>&amp;Pakete</translation>
    </message>
</context>
<context>
    <name>unspool::SchemaController</name>
    <message>
        <source>&amp;Save Schema</source>
        <translation>Schema &amp;speichern</translation>
    </message>
    <message>
        <source>Save Schema &amp;As…</source>
        <translation>Schema speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Edit the &amp;Schema</source>
        <translation>Sche&amp;ma bearbeiten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Schemas (*.xml *.xtce);;All files (*)</source>
        <translation>Schemas (*.xml *.xtce);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Unsaved Schema</source>
        <translation>Ungespeichertes Schema</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>That is in %1, line %2.</source>
        <translation>Das steht in %1, Zeile %2.</translation>
    </message>
    <message>
        <source>Save Schema</source>
        <translation>Schema speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Sche&amp;ma Options…</source>
        <translation>Sche&amp;maoptionen…</translation>
    </message>
    <message>
        <source>&amp;New Schema…</source>
        <translation>&amp;Neues Schema…</translation>
    </message>
    <message>
        <source>New Schema</source>
        <translation>Neues Schema</translation>
    </message>
    <message>
        <source>Con&amp;vert to Schema…</source>
        <translation>In Schema um&amp;wandeln…</translation>
    </message>
    <message>
        <source>Line %1: </source>
        <translation>Zeile %1: </translation>
    </message>
    <message>
        <source>Convert to Schema</source>
        <translation>In Schema umwandeln</translation>
    </message>
    <message>
        <source>Show All %1</source>
        <translation>Alle %1 anzeigen</translation>
    </message>
</context>
<context>
    <name>unspool::SchemaEditor</name>
    <message>
        <source>Text of the schema</source>
        <translation>Text des Schemas</translation>
    </message>
</context>
<context>
    <name>unspool::SchemaPanel</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find in the schema</source>
        <translation>Im Schema suchen</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Fehler und Warnungen</translation>
    </message>
    <message>
        <source>No schema is open.</source>
        <translation>Es ist kein Schema geöffnet.</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (nicht gespeichert)</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>File of the schema</source>
        <translation>Datei des Schemas</translation>
    </message>
</context>
<context>
    <name>unspool::SearchController</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Find the Selected &amp;Bytes</source>
        <translation>Ausgewählte &amp;Bytes suchen</translation>
    </message>
    <message>
        <source>Ctrl+F3</source>
        <translation>Ctrl+F3</translation>
    </message>
    <message>
        <source>Open a stream to search in.</source>
        <translation>Öffnen Sie einen Datenstrom, um darin zu suchen.</translation>
    </message>
    <message>
        <source>Select at most %1 to search for.</source>
        <translation>Wählen Sie höchstens %1 zum Suchen aus.</translation>
    </message>
    <message>
        <source>Open a File of Patterns</source>
        <translation>Musterdatei öffnen</translation>
    </message>
    <message>
        <source>The search has not come that far yet.</source>
        <translation>So weit ist die Suche noch nicht gekommen.</translation>
    </message>
    <message>
        <source>There is no further match.</source>
        <translation>Es gibt keinen weiteren Treffer.</translation>
    </message>
    <message>
        <source>Fi&amp;nd in the Stream…</source>
        <translation>Im Datenstr&amp;om suchen…</translation>
    </message>
</context>
<context>
    <name>unspool::SearchForm</name>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binär</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>How the patterns are written</source>
        <translation>Wie die Muster geschrieben sind</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Choose a file of patterns</source>
        <translation>Musterdatei wählen</translation>
    </message>
    <message>
        <source>At every byte</source>
        <translation>Je Byte</translation>
    </message>
    <message>
        <source>At any bit</source>
        <translation>Je Bit</translation>
    </message>
    <message>
        <source>At a stride of</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Where a match may start</source>
        <translation>Wo ein Treffer beginnen darf</translation>
    </message>
    <message>
        <source>Stride in bytes</source>
        <translation>Schrittweite in Byte</translation>
    </message>
    <message>
        <source>Matches start at the multiples of this many bytes</source>
        <translation>Treffer beginnen an den Vielfachen dieser Bytezahl</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>A file of patterns</source>
        <translation>Eine Musterdatei</translation>
    </message>
    <message>
        <source>Hex digits, where ? is any digit. Commas part several patterns.</source>
        <translation>Hexziffern; ? ist eine beliebige Ziffer. Kommas trennen mehrere Muster.</translation>
    </message>
    <message>
        <source>Any number of bits, where ? is any bit. Commas part several patterns.</source>
        <translation>Beliebig viele Bits; ? ist ein beliebiges Bit. Kommas trennen mehrere Muster.</translation>
    </message>
    <message>
        <source>Text in UTF-8, where \? is any byte.</source>
        <translation>Text in UTF-8; \? ist ein beliebiges Byte.</translation>
    </message>
    <message>
        <source>A pattern on each line: hex, or after bin: or text:</source>
        <translation>Ein Muster je Zeile: Hex, oder nach bin: oder text:</translation>
    </message>
</context>
<context>
    <name>unspool::SearchLine</name>
    <message>
        <source>Search names and descriptions</source>
        <translation>Namen und Beschreibungen durchsuchen</translation>
    </message>
</context>
<context>
    <name>unspool::SearchPanel</name>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>The commonest distances</source>
        <translation>Die häufigsten Abstände</translation>
    </message>
    <message>
        <source>Previous Ma&amp;tch</source>
        <translation>Voriger &amp;Treffer</translation>
    </message>
    <message>
        <source>Ne&amp;xt Match</source>
        <translation>Näch&amp;ster Treffer</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Fortschritt der Suche</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Searching… Matches so far: %1.</source>
        <translation>Suche läuft… Bisherige Treffer: %1.</translation>
    </message>
    <message>
        <source>Cancelled. Matches in the first %1: %2.</source>
        <translation>Abgebrochen. Treffer in den ersten %1: %2.</translation>
    </message>
    <message>
        <source>Matches: %1. The stream has grown since.</source>
        <translation>Treffer: %1. Der Datenstrom ist seither gewachsen.</translation>
    </message>
    <message>
        <source>Matches: %1.</source>
        <translation>Treffer: %1.</translation>
    </message>
    <message>
        <source>Listed: %1 to %2.</source>
        <translation>Aufgeführt: %1 bis %2.</translation>
    </message>
    <message>
        <source>The distances are those of the first %1.</source>
        <translation>Die Abstände sind die der ersten %1.</translation>
    </message>
    <message>
        <source>Searched in %1 by the %2 backend</source>
        <translation>In %1 vom Backend %2 durchsucht</translation>
    </message>
    <message>
        <source>Type a pattern and press Enter. A search needs no schema.</source>
        <translation>Geben Sie ein Muster ein und drücken Sie die Eingabetaste. Eine Suche braucht kein Schema.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
    <message>
        <source>The commonest distance between sync words is the frame length.</source>
        <translation>Der häufigste Abstand zwischen Synchronwörtern ist die Rahmenlänge.</translation>
    </message>
</context>
<context>
    <name>unspool::StartPage</name>
    <message>
        <source>Start page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Open Files…</source>
        <translation>Dateien öffnen…</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Demo ausprobieren</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Example schemas</source>
        <translation>Beispielschemas</translation>
    </message>
    <message>
        <source>Files that you open appear here.</source>
        <translation>Hier erscheinen die Dateien, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Open a recording and its schema, DBC, C header or other definition, or drop them on this window.</source>
        <translation>Öffnen Sie eine Aufzeichnung samt Schema, DBC, C-Header oder anderer Definition, oder ziehen Sie beide hierher.</translation>
    </message>
</context>
<context>
    <name>unspool::StatisticsController</name>
    <message>
        <source>Nothing is decoded yet.</source>
        <translation>Es ist noch nichts dekodiert.</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filter: %1</translation>
    </message>
    <message>
        <source>Click a bar or a label to filter by it.</source>
        <translation>Ein Klick auf einen Balken oder eine Bezeichnung filtert danach.</translation>
    </message>
    <message>
        <source>Click a row to filter by its key.</source>
        <translation>Ein Klick auf eine Zeile filtert nach ihrem Schlüssel.</translation>
    </message>
</context>
<context>
    <name>unspool::StatisticsPanel</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>An element or term</source>
        <translation>Ein Element oder Term</translation>
    </message>
    <message>
        <source>Element or term for statistics</source>
        <translation>Element oder Term für die Statistik</translation>
    </message>
    <message>
        <source>Count raw values in place of engineering values</source>
        <translation>Rohwerte statt physikalischer Werte zählen</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Log.</translation>
    </message>
    <message>
        <source>Scale the histogram so that rare values show</source>
        <translation>Das Histogramm so skalieren, dass seltene Werte sichtbar sind</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy the figures and the histogram as text</source>
        <translation>Die Zahlen und das Histogramm als Text kopieren</translation>
    </message>
    <message>
        <source>Copy gives the other labels too.</source>
        <translation>„Kopieren“ liefert auch die übrigen Bezeichnungen.</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Sum up a value over the whole stream&lt;/b&gt;&lt;/p&gt;&lt;p&gt;Right-click any number and choose Statistics of This, or type its name above. Terms such as &lt;tt&gt;max(samples)&lt;/tt&gt; work too.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Einen Wert über den ganzen Datenstrom auswerten&lt;/b&gt;&lt;/p&gt;&lt;p&gt;Klicken Sie mit rechts auf eine Zahl und wählen Sie „Statistik hierzu“, oder geben Sie oben ihren Namen ein. Auch Terme wie &lt;tt&gt;max(samples)&lt;/tt&gt; gehen.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Group by…</source>
        <translation>Gruppieren nach…</translation>
    </message>
    <message>
        <source>Element or term to group by</source>
        <translation>Element oder Term zum Gruppieren</translation>
    </message>
</context>
<context>
    <name>unspool::StatisticsReport</name>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>in packet %1</source>
        <translation>in Paket %1</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Standardabw.</translation>
    </message>
    <message>
        <source>first in packet %1</source>
        <translation>zuerst in Paket %1</translation>
    </message>
    <message>
        <source>Counter jumps</source>
        <translation>Zählersprünge</translation>
    </message>
    <message>
        <source>Counter repeats</source>
        <translation>Zählerwiederholungen</translation>
    </message>
    <message>
        <source>Counter wraps</source>
        <translation>Zählerüberläufe</translation>
    </message>
    <message>
        <source>modulo 2^%1</source>
        <translation>modulo 2^%1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Without a label</source>
        <translation>Ohne Bezeichnung</translation>
    </message>
    <message>
        <source>Raw values of %1</source>
        <translation>Rohwerte von %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Earliest</source>
        <translation>Früheste</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Späteste</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Steps back</source>
        <translation>Rücksprünge</translation>
    </message>
</context>
<context>
    <name>unspool::StatusLine</name>
    <message>
        <source>Progress of decoding</source>
        <translation>Fortschritt des Dekodierens</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 Paket</numerusform>
            <numerusform>%1 Pakete</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>the last %1 in %2</source>
        <translation>die letzten %1 in %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>following</source>
        <translation>folgt der Datei</translation>
    </message>
    <message numerus="yes">
        <source>%1 gaps</source>
        <translation>
            <numerusform>%1 Lücke</numerusform>
            <numerusform>%1 Lücken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 marked</source>
        <translation>
            <numerusform>%1 markiert</numerusform>
            <numerusform>%1 markiert</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Unwrapping %1…</source>
        <translation>%1 wird ausgepackt…</translation>
    </message>
    <message numerus="yes">
        <source>%1 units</source>
        <translation>
            <numerusform>%1 Einheit</numerusform>
            <numerusform>%1 Einheiten</numerusform>
        </translation>
    </message>
    <message>
        <source>unwrapped in %1</source>
        <translation>ausgepackt in %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 losses</source>
        <translation>
            <numerusform>%1 Verlust</numerusform>
            <numerusform>%1 Verluste</numerusform>
        </translation>
    </message>
    <message>
        <source>index from the cache</source>
        <translation>Index aus dem Cache</translation>
    </message>
</context>
<context>
    <name>unspool::StreamStrip</name>
    <message>
        <source>Map of the stream</source>
        <translation>Karte des Datenstroms</translation>
    </message>
    <message>
        <source>Byte %1
Kinds on the left; gaps (orange) and problems (red) on the right</source>
        <translation>Byte %1
Links die Arten; rechts Lücken (orange) und Probleme (rot)</translation>
    </message>
    <message>
        <source>Beyond those, values out of limits: warnings (narrow) and alarms (wide)</source>
        <translation>Daneben Werte außerhalb der Grenzen: Warnungen (schmal) und Alarme (breit)</translation>
    </message>
</context>
<context>
    <name>unspool::StructurePanel</name>
    <message>
        <source>Kinds of packets</source>
        <translation>Paketarten</translation>
    </message>
    <message>
        <source>The kinds of packets appear here once a stream is decoded.</source>
        <translation>Hier erscheinen die Paketarten, sobald ein Datenstrom dekodiert ist.</translation>
    </message>
</context>
<context>
    <name>unspool::TaskLine</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
</context>
<context>
    <name>unspool::TermDialog</name>
    <message>
        <source>Add a Column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>A &amp;term with one number for each packet, such as max(samples) or a - b:</source>
        <translation>Ein &amp;Term mit einer Zahl je Paket, etwa max(samples) oder a - b:</translation>
    </message>
    <message>
        <source>A packet has several values of this. Put it in count(), sum(), min() or max().</source>
        <translation>Ein Paket hat davon mehrere Werte. Setzen Sie es in count(), sum(), min() oder max().</translation>
    </message>
</context>
<context>
    <name>unspool::TermEdit</name>
    <message>
        <source>kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>the packet&apos;s number</source>
        <translation>die Nummer des Pakets</translation>
    </message>
    <message>
        <source>the packet&apos;s first byte</source>
        <translation>das erste Byte des Pakets</translation>
    </message>
    <message>
        <source>the packet&apos;s length in bytes</source>
        <translation>die Länge des Pakets in Byte</translation>
    </message>
    <message>
        <source>the packet&apos;s kind</source>
        <translation>die Art des Pakets</translation>
    </message>
    <message>
        <source>whether the packet has a problem</source>
        <translation>ob das Paket ein Problem hat</translation>
    </message>
    <message>
        <source>whether an element is there</source>
        <translation>ob ein Element vorhanden ist</translation>
    </message>
    <message>
        <source>the value before scaling</source>
        <translation>der Wert vor der Skalierung</translation>
    </message>
    <message>
        <source>the number of an array&apos;s items</source>
        <translation>die Zahl der Einträge eines Arrays</translation>
    </message>
    <message>
        <source>the sum of an array&apos;s items</source>
        <translation>die Summe der Einträge eines Arrays</translation>
    </message>
    <message>
        <source>an array&apos;s least item</source>
        <translation>der kleinste Eintrag eines Arrays</translation>
    </message>
    <message>
        <source>an array&apos;s greatest item</source>
        <translation>der größte Eintrag eines Arrays</translation>
    </message>
    <message>
        <source>the packet&apos;s time</source>
        <translation>die Zeit des Pakets</translation>
    </message>
    <message>
        <source>whether the time steps back</source>
        <translation>ob die Zeit zurückspringt</translation>
    </message>
    <message>
        <source>the packet&apos;s channel</source>
        <translation>der Kanal des Pakets</translation>
    </message>
    <message>
        <source>the seconds from 1970 to a year, month and day</source>
        <translation>die Sekunden von 1970 bis zu Jahr, Monat und Tag</translation>
    </message>
</context>
<context>
    <name>unspool::TermValues</name>
    <message>
        <source>A packet has several values of this.</source>
        <translation>Ein Paket hat davon mehrere Werte.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
</context>
<context>
    <name>unspool::TickModel</name>
    <message>
        <source>Structure or element</source>
        <translation>Struktur oder Element</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
</context>
<context>
    <name>unspool::TimeCells</name>
    <message>
        <source>Since start (s)</source>
        <translation>Seit Beginn (s)</translation>
    </message>
    <message>
        <source>Since previous (s)</source>
        <translation>Seit vorigem (s)</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Zeit (UTC)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
</context>
<context>
    <name>unspool::TimeController</name>
    <message>
        <source>T&amp;ime</source>
        <translation>Zeita&amp;ngabe</translation>
    </message>
    <message>
        <source>Show the &amp;Time</source>
        <translation>&amp;Zeit zeigen</translation>
    </message>
    <message>
        <source>Show It Since the &amp;Start</source>
        <translation>Seit dem &amp;Beginn zeigen</translation>
    </message>
    <message>
        <source>Show It Since the &amp;Previous Packet</source>
        <translation>Seit dem vorigen &amp;Paket zeigen</translation>
    </message>
    <message>
        <source>&amp;Hide the Column</source>
        <translation>Spalte &amp;ausblenden</translation>
    </message>
    <message>
        <source>&amp;Use as Time…</source>
        <translation>Als Zeit &amp;verwenden…</translation>
    </message>
    <message>
        <source>The packets will have no time.</source>
        <translation>Die Pakete werden keine Zeit haben.</translation>
    </message>
    <message>
        <source>The time of packet %1 is %2.</source>
        <translation>Die Zeit von Paket %1 ist %2.</translation>
    </message>
    <message>
        <source>Packet %1 has no time: it lacks an element, or the time is not in the years 1678 to 2261.</source>
        <translation>Paket %1 hat keine Zeit: Ihm fehlt ein Element, oder die Zeit liegt nicht in den Jahren 1678 bis 2261.</translation>
    </message>
    <message>
        <source>The time that you chose is not used. %1</source>
        <translation>Die von Ihnen gewählte Zeit wird nicht verwendet. %1</translation>
    </message>
    <message>
        <source>Change It…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Drop It</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>These times have no date. Type seconds, such as 12.5s, or +12.5s from the start.</source>
        <translation>Diese Zeiten haben kein Datum. Geben Sie Sekunden ein, etwa 12.5s, oder +12.5s ab dem Beginn.</translation>
    </message>
    <message>
        <source>A time can be found once the stream is decoded and filtered.</source>
        <translation>Eine Zeit lässt sich finden, sobald der Datenstrom dekodiert und gefiltert ist.</translation>
    </message>
    <message>
        <source>No listed packet has a time.</source>
        <translation>Kein Paket der Liste hat eine Zeit.</translation>
    </message>
</context>
<context>
    <name>unspool::TimeDialog</name>
    <message>
        <source>Use as Time</source>
        <translation>Als Zeit verwenden</translation>
    </message>
    <message>
        <source>As the schema or the carrier says</source>
        <translation>Wie im Schema oder im Träger</translation>
    </message>
    <message>
        <source>A term in seconds, such as days * 86400 + ms / 1000. Its divisions are exact.</source>
        <translation>Ein Term in Sekunden, etwa days * 86400 + ms / 1000. Seine Divisionen sind exakt.</translation>
    </message>
    <message>
        <source>The element&apos;s own, or no date</source>
        <translation>Die des Elements, oder kein Datum</translation>
    </message>
    <message>
        <source>Where the seconds count from: a name, or any date</source>
        <translation>Ab wann die Sekunden zählen: ein Name oder ein beliebiges Datum</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>The seconds after which a counter starts again, such as 86400 or (1 &lt;&lt; 32) / 1000</source>
        <translation>Die Sekunden, nach denen ein Zähler neu beginnt, etwa 86400 oder (1 &lt;&lt; 32) / 1000</translation>
    </message>
    <message>
        <source>&amp;Seconds:</source>
        <translation>&amp;Sekunden:</translation>
    </message>
    <message>
        <source>&amp;Epoch:</source>
        <translation>&amp;Epoche:</translation>
    </message>
    <message>
        <source>&amp;Wraps after:</source>
        <translation>Überlauf &amp;nach:</translation>
    </message>
</context>
<context>
    <name>unspool::TimingController</name>
    <message>
        <source>The benchmark stopped, because the stream is being decoded again.</source>
        <translation>Der Benchmark wurde beendet, weil der Datenstrom erneut dekodiert wird.</translation>
    </message>
    <message>
        <source>This machine, so far</source>
        <translation>Dieser Rechner, bisher</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>%1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>Open a Benchmark Result</source>
        <translation>Benchmark-Ergebnis öffnen</translation>
    </message>
    <message>
        <source>Benchmark results (*.json);;All files (*)</source>
        <translation>Benchmark-Ergebnisse (*.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the Benchmark Result</source>
        <translation>Benchmark-Ergebnis speichern</translation>
    </message>
    <message>
        <source>JSON, to open here again (*.json)</source>
        <translation>JSON, hier wieder zu öffnen (*.json)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
</context>
<context>
    <name>unspool::TimingPanel</name>
    <message>
        <source>Timing</source>
        <translation>Zeitmessung</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Compare the CPU and the GPU on this stream</source>
        <translation>CPU und GPU an diesem Datenstrom vergleichen</translation>
    </message>
    <message>
        <source>There is no decoded stream to time.</source>
        <translation>Es gibt keinen dekodierten Datenstrom zum Messen.</translation>
    </message>
    <message>
        <source>Also by size and threads</source>
        <translation>Nach Größe und Threads</translation>
    </message>
    <message>
        <source>Close Saved</source>
        <translation>Ergebnis schließen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Show a result of &quot;unspool-cli bench --json&quot;, such as a GPU server&apos;s, beside this machine&apos;s</source>
        <translation>Ein Ergebnis von „unspool-cli bench --json“, etwa das eines GPU-Servers, neben dem dieses Rechners zeigen</translation>
    </message>
    <message>
        <source>Save as JSON, CSV, PNG or PDF</source>
        <translation>Als JSON, CSV, PNG oder PDF speichern</translation>
    </message>
    <message>
        <source>Also time growing parts of the stream, and growing numbers of CPU threads</source>
        <translation>Auch wachsende Teile des Datenstroms und wachsende Zahlen von CPU-Threads messen</translation>
    </message>
    <message>
        <source>Timing %1…</source>
        <translation>%1 wird gemessen…</translation>
    </message>
    <message>
        <source>Timing %1 by size…</source>
        <translation>%1 wird nach Größe gemessen…</translation>
    </message>
    <message>
        <source>Timing %1 by number…</source>
        <translation>%1 wird nach Anzahl gemessen…</translation>
    </message>
    <message>
        <source>&lt;b&gt;Does the GPU help on your data?&lt;/b&gt;&lt;br&gt;Once a stream is decoded, Run Benchmark times it on every backend and checks that their results are identical.</source>
        <translation>&lt;b&gt;Hilft die GPU bei Ihren Daten?&lt;/b&gt;&lt;br&gt;Sobald ein Datenstrom dekodiert ist, stoppt „Messen“ die Zeit jedes Backends und prüft, ob ihre Ergebnisse identisch sind.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Run Benchmark</source>
        <translation>Messen</translation>
    </message>
</context>
<context>
    <name>unspool::ViolationRows</name>
    <message>
        <source>%1 is out of limits: %2</source>
        <translation>%1 außerhalb der Grenzen: %2</translation>
    </message>
    <message>
        <source>Alarms: %1. Warnings: %2.</source>
        <translation>Alarme: %1. Warnungen: %2.</translation>
    </message>
    <message>
        <source>packet %1</source>
        <translation>Paket %1</translation>
    </message>
    <message>
        <source>%1, packet %2</source>
        <translation>%1, Paket %2</translation>
    </message>
    <message>
        <source>First: %1</source>
        <translation>Zuerst: %1</translation>
    </message>
    <message>
        <source>Last: %1</source>
        <translation>Zuletzt: %1</translation>
    </message>
    <message>
        <source>Lowest: %1</source>
        <translation>Niedrigster Wert: %1</translation>
    </message>
    <message>
        <source>Highest: %1</source>
        <translation>Höchster Wert: %1</translation>
    </message>
    <message>
        <source>All values are within their limits.</source>
        <translation>Alle Werte liegen innerhalb ihrer Grenzen.</translation>
    </message>
    <message>
        <source>Packets in alarm: %1 of %2. With only warnings: %3.</source>
        <translation>Pakete im Alarm: %1 von %2. Nur mit Warnungen: %3.</translation>
    </message>
    <message>
        <source>%1: %2, out of limits</source>
        <translation>%1: %2, außerhalb der Grenzen</translation>
    </message>
</context>
<context>
    <name>unspool::cli::Cli</name>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>--%1 fehlt.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--%1 takes a size such as 4096, 512K or 1.5G, not &apos;%2&apos;.</source>
        <translation>--%1 erwartet eine Größe wie 4096, 512K oder 1.5G, nicht „%2“.</translation>
    </message>
    <message>
        <source>--%1 must be at least %2.</source>
        <translation>--%1 muss mindestens %2 sein.</translation>
    </message>
    <message>
        <source>--%1 must be at most %2.</source>
        <translation>--%1 darf höchstens %2 sein.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &apos;%3&apos;.</source>
        <translation>--%1 erwartet %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Datenstrom</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1; cores: %2</source>
        <translation>%1; Kerne: %2</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1, %2; start-up %3, link %4, copy on the device %5</source>
        <translation>%1, %2; Start %3, Verbindung %4, Kopie auf der GPU %5</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>Dekodiert</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erster</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Schnellster</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Langsamster</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Durchsatz</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>unavailable: %1</source>
        <translation>nicht verfügbar: %1</translation>
    </message>
    <message>
        <source>%1, on the device</source>
        <translation>%1, auf der GPU</translation>
    </message>
    <message>
        <source>%1, after an edit</source>
        <translation>%1, nach einer Änderung</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Once CUDA has started, the GPU wins from %1.</source>
        <translation>Sobald CUDA gestartet ist, gewinnt die GPU ab %1.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>The results are identical.</source>
        <translation>Die Ergebnisse sind identisch.</translation>
    </message>
    <message>
        <source>The backends&apos; results differ. This is a fault in Unspool: please report it.</source>
        <translation>Die Ergebnisse der Backends weichen ab. Das ist ein Fehler in Unspool: Bitte melden Sie ihn.</translation>
    </message>
    <message>
        <source>Print one JSON object, which the window&apos;s timing panel can open.</source>
        <translation>Ein JSON-Objekt ausgeben, das der Bereich Zeitmessung öffnen kann.</translation>
    </message>
    <message>
        <source>Run only this one: cuda, threads, single or dictionary. Repeatable.</source>
        <translation>Nur dieses ausführen: cuda, threads, single oder dictionary. Wiederholbar.</translation>
    </message>
    <message>
        <source>Repeat runs; fewer once they have taken a second. Default: %1.</source>
        <translation>Wiederholungen; weniger, sobald sie eine Sekunde gedauert haben. Standard: %1.</translation>
    </message>
    <message>
        <source>Give single and dictionary only this much of the stream.</source>
        <translation>single und dictionary nur so viel vom Datenstrom geben.</translation>
    </message>
    <message>
        <source>Also time growing parts of the stream, and growing numbers of threads.</source>
        <translation>Auch wachsende Teile des Datenstroms und wachsende Zahlen von Threads messen.</translation>
    </message>
    <message>
        <source>Also time cuda on changing to this schema, with the bytes on the device.</source>
        <translation>Auch cuda beim Wechsel zu diesem Schema messen, mit den Bytes auf der GPU.</translation>
    </message>
    <message>
        <source>Times every backend of this machine, and checks that their results are equal.</source>
        <translation>Misst jedes Backend dieses Rechners und prüft, ob ihre Ergebnisse gleich sind.</translation>
    </message>
    <message numerus="yes">
        <source>%1 bits</source>
        <translation>
            <numerusform>%1 Bit</numerusform>
            <numerusform>%1 Bit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes</source>
        <translation>
            <numerusform>%1 Byte</numerusform>
            <numerusform>%1 Byte</numerusform>
        </translation>
    </message>
    <message>
        <source>varies</source>
        <translation>variabel</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>(the preamble)</source>
        <translation>(die Präambel)</translation>
    </message>
    <message>
        <source>%1 (the packet)</source>
        <translation>%1 (das Paket)</translation>
    </message>
    <message>
        <source>Structures:</source>
        <translation>Strukturen:</translation>
    </message>
    <message>
        <source>Reports a schema&apos;s errors and warnings, then its structures with their sizes.</source>
        <translation>Meldet Fehler und Warnungen eines Schemas, dann seine Strukturen mit ihren Größen.</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Markiert</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 Threads</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Abgrenzung</translation>
    </message>
    <message>
        <source>%1 on the CPU, where the GPU could not guess where packets start</source>
        <translation>%1 auf der CPU, wo die GPU die Paketanfänge nicht erraten konnte</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Hashwert</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>--list all shows %1 more.</source>
        <translation>--list all zeigt %1 mehr.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>Add a digest of all columns, which is the same on every backend.</source>
        <translation>Einen Hashwert aller Spalten hinzufügen, der auf jedem Backend gleich ist.</translation>
    </message>
    <message>
        <source>How many gaps and marked packets to list. Default: %1.</source>
        <translation>Wie viele Lücken und markierte Pakete aufgeführt werden. Standard: %1.</translation>
    </message>
    <message>
        <source>Decodes every packet, and prints packets by kind, problems, gaps and timings.</source>
        <translation>Dekodiert jedes Paket und gibt Pakete nach Art, Probleme, Lücken und Zeiten aus.</translation>
    </message>
    <message>
        <source>Packets exported: %1. Backend: %2.</source>
        <translation>Exportierte Pakete: %1. Backend: %2.</translation>
    </message>
    <message>
        <source>Write raw values in place of labels and scaled values.</source>
        <translation>Rohwerte statt Bezeichnungen und skalierter Werte schreiben.</translation>
    </message>
    <message>
        <source>--damage takes a share from 0 to 1, such as 0.001 or 0.1%, not &apos;%1&apos;.</source>
        <translation>--damage erwartet einen Anteil von 0 bis 1, etwa 0.001 oder 0.1%, nicht „%1“.</translation>
    </message>
    <message>
        <source>A stream is not text. Write it to a file or a pipe, not to the terminal.</source>
        <translation>Ein Datenstrom ist kein Text. Schreiben Sie ihn in eine Datei oder Pipe, nicht ins Terminal.</translation>
    </message>
    <message>
        <source>How much to write, such as 4G; it ends with a whole packet. Required.</source>
        <translation>Wie viel geschrieben wird, etwa 4G; am Ende steht ein ganzes Paket. Erforderlich.</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output. Required.</source>
        <translation>Die zu schreibende Datei, oder - für die Standardausgabe. Erforderlich.</translation>
    </message>
    <message>
        <source>The same seed gives the same stream.</source>
        <translation>Derselbe Startwert ergibt denselben Datenstrom.</translation>
    </message>
    <message>
        <source>Uniformly random values, in place of counters and signals.</source>
        <translation>Gleichverteilte Zufallswerte statt Zählern und Signalen.</translation>
    </message>
    <message>
        <source>The share of packets to damage, such as 0.001.</source>
        <translation>Der Anteil der zu beschädigenden Pakete, etwa 0.001.</translation>
    </message>
    <message>
        <source>Writes a valid stream for a schema.</source>
        <translation>Schreibt einen gültigen Datenstrom für ein Schema.</translation>
    </message>
    <message>
        <source>Unspool decodes binary packet streams by an XML schema.

Usage: unspool-cli COMMAND ARGUMENTS [OPTIONS]
       unspool-cli COMMAND --help
       unspool-cli --version

Commands:
%1
Examples:
%2
Exit status: 0 done; 1 an input, the GPU or the output failed; 2 wrong usage;
3 with --strict, there were marked packets or gaps.
</source>
        <translation>Unspool dekodiert binäre Paketdatenströme anhand eines XML-Schemas.

Aufruf: unspool-cli BEFEHL ARGUMENTE [OPTIONEN]
        unspool-cli BEFEHL --help
        unspool-cli --version

Befehle:
%1
Beispiele:
%2
Exit-Status: 0 fertig; 1 Fehler bei einer Eingabe, der GPU oder der Ausgabe; 2 falscher Aufruf;
3 mit --strict, wenn es markierte Pakete oder Lücken gab.
</translation>
    </message>
    <message>
        <source>A STREAM of - is standard input. Sizes take K, M and G, for powers of 1024.</source>
        <translation>Als STREAM steht - für die Standardeingabe. Größen erlauben K, M und G, als Potenzen von 1024.</translation>
    </message>
    <message>
        <source>Usage: unspool-cli %1 %2 [OPTIONS]

%3

Options:
%4
Examples:
%5</source>
        <translation>Aufruf: unspool-cli %1 %2 [OPTIONEN]

%3

Optionen:
%4
Beispiele:
%5</translation>
    </message>
    <message>
        <source>How many CPU threads to use. Default: one for each core.</source>
        <translation>Wie viele CPU-Threads verwendet werden. Standard: einer je Kern.</translation>
    </message>
    <message>
        <source>Host memory to work in. Default: a share of what is free.</source>
        <translation>Zu nutzender Hauptspeicher. Standard: ein Teil des freien Speichers.</translation>
    </message>
    <message>
        <source>The same on the GPU.</source>
        <translation>Dasselbe auf der GPU.</translation>
    </message>
    <message>
        <source>auto (default), cuda, threads, single or dictionary.</source>
        <translation>auto (Standard), cuda, threads, single oder dictionary.</translation>
    </message>
    <message>
        <source>&apos;unspool-cli check&apos; shows all %1 warnings.</source>
        <translation>„unspool-cli check“ zeigt alle %1 Warnungen.</translation>
    </message>
    <message>
        <source>The schema and the stream seem to be swapped. Name the schema, %1, first.</source>
        <translation>Schema und Datenstrom scheinen vertauscht. Nennen Sie zuerst das Schema, %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>See &apos;unspool-cli %1&apos;.</source>
        <translation>Siehe „unspool-cli %1“.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a lower --memory, or fewer --threads.</source>
        <translation>Der Speicher reicht nicht aus. Versuchen Sie weniger --memory oder weniger --threads.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>%1 MB/s</source>
        <translation>%1 MB/s</translation>
    </message>
    <message>
        <source>%1% of %2, %3</source>
        <translation>%1&#xa0;% von %2, %3</translation>
    </message>
    <message>
        <source>packet %1</source>
        <translation>Paket %1</translation>
    </message>
    <message>
        <source>cut packet</source>
        <translation>abgeschnittenes Paket</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>Offset %1, %2, length %3: %4</source>
        <translation>Offset %1, %2, Länge %3: %4</translation>
    </message>
    <message>
        <source>No packet matches the schema. Check that it is the one for this stream.</source>
        <translation>Kein Paket passt zum Schema. Prüfen Sie, ob es zu diesem Datenstrom gehört.</translation>
    </message>
    <message>
        <source>Most of the stream does not match the schema. Check that it is the right one.</source>
        <translation>Der größte Teil des Datenstroms passt nicht zum Schema. Prüfen Sie, ob es das richtige ist.</translation>
    </message>
    <message>
        <source>The first failure is at offset %1: %2</source>
        <translation>Der erste Fehler liegt bei Offset %1: %2</translation>
    </message>
    <message>
        <source>Marked packets: %1. Gaps: %2. Bytes in gaps: %3.</source>
        <translation>Markierte Pakete: %1. Lücken: %2. Bytes in Lücken: %3.</translation>
    </message>
    <message>
        <source>The last packet is cut.</source>
        <translation>Das letzte Paket ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The GPU failed, so the %1 backend finished on the CPU: %2</source>
        <translation>Die GPU ist ausgefallen, daher hat das Backend %1 die Arbeit auf der CPU beendet: %2</translation>
    </message>
    <message>
        <source>Unused bytes</source>
        <translation>Ungenutzte Bytes</translation>
    </message>
    <message>
        <source>Packets with unused bytes</source>
        <translation>Pakete mit ungenutzten Bytes</translation>
    </message>
    <message>
        <source>Idle packets</source>
        <translation>Füllpakete</translation>
    </message>
    <message>
        <source>Packets of unknown APIDs</source>
        <translation>Pakete unbekannter APIDs</translation>
    </message>
    <message>
        <source>Sequence jumps</source>
        <translation>Sequenzsprünge</translation>
    </message>
    <message>
        <source>APID</source>
        <translation>APID</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>%1 (idle)</source>
        <translation>%1 (Füllpakete)</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (unbekannt)</translation>
    </message>
    <message>
        <source>Say what to find, with --hex, --bin, --text or --patterns.</source>
        <translation>Geben Sie mit --hex, --bin, --text oder --patterns an, was gesucht wird.</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>First at</source>
        <translation>Zuerst bei</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
    <message>
        <source>The commonest distances between them:</source>
        <translation>Die häufigsten Abstände dazwischen:</translation>
    </message>
    <message>
        <source>--stride and --any-bit exclude each other.</source>
        <translation>--stride und --any-bit schließen einander aus.</translation>
    </message>
    <message>
        <source>Matches: %1. Backend: %2.</source>
        <translation>Treffer: %1. Backend: %2.</translation>
    </message>
    <message>
        <source>A pattern in hex, where ? is any digit. Repeatable.</source>
        <translation>Ein Muster in Hex; ? ist eine beliebige Ziffer. Wiederholbar.</translation>
    </message>
    <message>
        <source>A pattern of any number of bits, where ? is any bit. Repeatable.</source>
        <translation>Ein Muster aus beliebig vielen Bits; ? ist ein beliebiges Bit. Wiederholbar.</translation>
    </message>
    <message>
        <source>A pattern of text, where \? is any byte. Repeatable.</source>
        <translation>Ein Textmuster; \? ist ein beliebiges Byte. Wiederholbar.</translation>
    </message>
    <message>
        <source>A pattern on each line: hex, or after bin: or text:. Repeatable.</source>
        <translation>Ein Muster je Zeile: Hex, oder nach bin: oder text:. Wiederholbar.</translation>
    </message>
    <message>
        <source>Look only at the multiples of this offset.</source>
        <translation>Nur an den Vielfachen dieses Offsets suchen.</translation>
    </message>
    <message>
        <source>Look at every bit, and print each match&apos;s bit as well.</source>
        <translation>An jedem Bit suchen und auch das Bit jedes Treffers ausgeben.</translation>
    </message>
    <message>
        <source>Print only the number of matches.</source>
        <translation>Nur die Zahl der Treffer ausgeben.</translation>
    </message>
    <message>
        <source>Print only that number, and the commonest distances between matches.</source>
        <translation>Nur diese Zahl und die häufigsten Abstände zwischen Treffern ausgeben.</translation>
    </message>
    <message>
        <source>Print each line as a JSON object.</source>
        <translation>Jede Zeile als JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>auto (default), cuda, threads or single.</source>
        <translation>auto (Standard), cuda, threads oder single.</translation>
    </message>
    <message>
        <source>Prints where patterns of bytes or bits occur.</source>
        <translation>Gibt aus, wo Byte- oder Bitmuster vorkommen.</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Passend</translation>
    </message>
    <message>
        <source>Also count the packets for which a filter holds, such as &apos;header.id == 80&apos;.</source>
        <translation>Auch die Pakete zählen, für die ein Filter gilt, etwa &apos;header.id == 80&apos;.</translation>
    </message>
    <message>
        <source>--%1 does not apply to --format %2.</source>
        <translation>--%1 gilt nicht für --format %2.</translation>
    </message>
    <message>
        <source>--format %1 needs -o with a path.</source>
        <translation>--format %1 braucht -o mit einem Pfad.</translation>
    </message>
    <message>
        <source>--split needs -o with a folder.</source>
        <translation>--split braucht -o mit einem Ordner.</translation>
    </message>
    <message>
        <source>Files written into the folder %1: %2.</source>
        <translation>In den Ordner %1 geschriebene Dateien: %2.</translation>
    </message>
    <message>
        <source>csv, jsonl, raw (the packets&apos; own bytes), parquet or hdf5. Required.</source>
        <translation>csv, jsonl, raw (die Bytes der Pakete selbst), parquet oder hdf5. Erforderlich.</translation>
    </message>
    <message>
        <source>The file to write, or the folder for several tables. Default: standard output.</source>
        <translation>Die zu schreibende Datei, oder der Ordner für mehrere Tabellen. Standard: die Standardausgabe.</translation>
    </message>
    <message>
        <source>Only this structure, with a row for each occurrence. Repeatable.</source>
        <translation>Nur diese Struktur, mit einer Zeile je Vorkommen. Wiederholbar.</translation>
    </message>
    <message>
        <source>Only this element, or this one beside each structure. Repeatable.</source>
        <translation>Nur dieses Element, oder dieses neben jeder Struktur. Wiederholbar.</translation>
    </message>
    <message>
        <source>Only these packets, counted from 0, such as 7,100..199,5000..</source>
        <translation>Nur diese Pakete, ab 0 gezählt, etwa 7,100..199,5000..</translation>
    </message>
    <message>
        <source>One table with a row for each packet, in place of several.</source>
        <translation>Eine Tabelle mit einer Zeile je Paket, statt mehrerer.</translation>
    </message>
    <message>
        <source>CSV: write integers in the schema&apos;s hex and bin encodings.</source>
        <translation>CSV: Ganzzahlen in den Darstellungen hex und bin des Schemas schreiben.</translation>
    </message>
    <message>
        <source>CSV: put semicolons between the cells.</source>
        <translation>CSV: Semikolons zwischen die Zellen setzen.</translation>
    </message>
    <message>
        <source>CSV: write 1,5 for 1.5, with semicolons between the cells.</source>
        <translation>CSV: 1,5 statt 1.5 schreiben, mit Semikolons zwischen den Zellen.</translation>
    </message>
    <message>
        <source>Writes the values of packets as tables or JSON Lines, or their own bytes.</source>
        <translation>Schreibt die Werte von Paketen als Tabellen oder JSON Lines, oder ihre Bytes selbst.</translation>
    </message>
    <message>
        <source>--field is given more than once. Each run describes one field.</source>
        <translation>--field ist mehrfach angegeben. Jeder Aufruf beschreibt ein Feld.</translation>
    </message>
    <message>
        <source>Computing statistics</source>
        <translation>Statistik wird berechnet</translation>
    </message>
    <message>
        <source>Describe raw values in place of scaled values.</source>
        <translation>Rohwerte statt skalierter Werte beschreiben.</translation>
    </message>
    <message>
        <source>The most bins of the histogram. Default: %1.</source>
        <translation>Höchstzahl der Klassen des Histogramms. Standard: %1.</translation>
    </message>
    <message>
        <source>Prints the count, extremes, sum, mean, deviation and histogram of a field.</source>
        <translation>Gibt Anzahl, Extreme, Summe, Mittelwert, Standardabweichung und Histogramm eines Felds aus.</translation>
    </message>
    <message>
        <source>%1, the first in packet %2</source>
        <translation>%1, zuerst in Paket %2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>%1, first in packet %2</source>
        <translation>%1, zuerst in Paket %2</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Standardabw.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Wraps</source>
        <translation>Überläufe</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>(no label)</source>
        <translation>(ohne Bezeichnung)</translation>
    </message>
    <message>
        <source>Only the packets for which a filter holds, such as &apos;header.id == 80&apos;.</source>
        <translation>Nur die Pakete, für die ein Filter gilt, etwa &apos;header.id == 80&apos;.</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1: %2&#xa0;%</translation>
    </message>
    <message>
        <source>--where is given more than once. Join the filters with &apos;and&apos; or &apos;or&apos;.</source>
        <translation>--where ist mehrfach angegeben. Verbinden Sie die Filter mit „and“ oder „or“.</translation>
    </message>
    <message>
        <source>Filtering</source>
        <translation>Filtern</translation>
    </message>
    <message>
        <source>%1 is a folder, with a file for each table. Add --one-table to get a single table.</source>
        <translation>%1 ist ein Ordner mit einer Datei je Tabelle. Mit --one-table entsteht eine einzige Tabelle.</translation>
    </message>
    <message>
        <source>Print the compiled steps in place of the structures.</source>
        <translation>Die kompilierten Schritte statt der Strukturen ausgeben.</translation>
    </message>
    <message>
        <source>--%1 applies to %2 schemas only.</source>
        <translation>--%1 gilt nur für %2-Schemas.</translation>
    </message>
    <message>
        <source>Which of several GPUs to use, by its number in nvidia-smi.</source>
        <translation>Welche von mehreren GPUs verwendet wird, nach ihrer Nummer in nvidia-smi.</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Code ready after</source>
        <translation>Code bereit nach</translation>
    </message>
    <message>
        <source>Time only this one: tables or generated. Default: auto, for both.</source>
        <translation>Nur diese messen: tables oder generated. Standard: auto, für beide.</translation>
    </message>
    <message>
        <source>What the packets lie in, such as udp:port=8600, or none. Repeatable, outermost first. &apos;unspool-cli units --help&apos; lists the carriers.</source>
        <translation>Worin die Pakete liegen, etwa udp:port=8600, oder none. Wiederholbar, der äußerste zuerst. „unspool-cli units --help“ listet die Träger.</translation>
    </message>
    <message>
        <source>Reading through: %1. &apos;--via none&apos; reads the file as it is.</source>
        <translation>Gelesen wird durch: %1. „--via none“ liest die Datei, wie sie ist.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Träger</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Losses in the carriers: %1.</source>
        <translation>Verluste in den Trägern: %1.</translation>
    </message>
    <message>
        <source>ready after %1</source>
        <translation>bereit nach %1</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Unwrapping</source>
        <translation>Auspacken</translation>
    </message>
    <message>
        <source>Add each packet&apos;s time. --time implies this, as does a carrier with times.</source>
        <translation>Die Zeit jedes Pakets hinzufügen. --time schließt das ein, ebenso ein Träger mit Zeiten.</translation>
    </message>
    <message>
        <source>Raw: a file for each value of this element or of @channel, or with &apos;kind&apos; for each kind.</source>
        <translation>Roh: eine Datei je Wert dieses Elements oder von @channel, oder mit „kind“ je Art.</translation>
    </message>
    <message>
        <source>The compressed bytes are searched. To search what is inside, give --via %1</source>
        <translation>Durchsucht werden die komprimierten Bytes. Um den Inhalt zu durchsuchen, geben Sie --via %1 an</translation>
    </message>
    <message>
        <source>Several streams are the parts of one recording, in their order.</source>
        <translation>Mehrere Datenströme sind die Teile einer Aufzeichnung, in ihrer Reihenfolge.</translation>
    </message>
    <message>
        <source>%1 is a schema of Unspool&apos;s already.</source>
        <translation>%1 ist bereits ein Unspool-Schema.</translation>
    </message>
    <message>
        <source>Converts a definition in another language to a schema that needs no options.</source>
        <translation>Wandelt eine Definition in einer anderen Sprache in ein Schema um, das keine Optionen braucht.</translation>
    </message>
    <message>
        <source>auto (default); tables; or generated, which waits for the compiler.</source>
        <translation>auto (Standard); tables; oder generated, das auf den Compiler wartet.</translation>
    </message>
    <message>
        <source>Exit with status 3 if there are marked packets, gaps or losses.</source>
        <translation>Mit Status 3 beenden, wenn es markierte Pakete, Lücken oder Verluste gibt.</translation>
    </message>
    <message>
        <source>Earliest</source>
        <translation>Früheste</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Späteste</translation>
    </message>
    <message>
        <source>Steps back</source>
        <translation>Rücksprünge</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Carriers, as in --via NAME:KEY=VALUE,KEY:</source>
        <translation>Träger, wie in --via NAME:KEY=VALUE,KEY:</translation>
    </message>
    <message>
        <source>No carrier gives units here. Name one with --via; &apos;unspool-cli units --help&apos; lists them.</source>
        <translation>Kein Träger liefert hier Einheiten. Nennen Sie einen mit --via; „unspool-cli units --help“ listet sie.</translation>
    </message>
    <message>
        <source>Print a line of JSON for each unit, with its bytes.</source>
        <translation>Für jede Einheit eine Zeile JSON mit ihren Bytes ausgeben.</translation>
    </message>
    <message>
        <source>Unwraps a capture, frames or a log, and prints its channels and losses.</source>
        <translation>Packt einen Mitschnitt, Rahmen oder ein Protokoll aus und zeigt die Kanäle und Verluste.</translation>
    </message>
    <message>
        <source>Each packet&apos;s time in seconds, such as &apos;days * 86400 + ms / 1000&apos;.</source>
        <translation>Die Zeit jedes Pakets in Sekunden, etwa &apos;days * 86400 + ms / 1000&apos;.</translation>
    </message>
    <message>
        <source>Where --time counts from: UNIX, GPS, TAI, J2000 or a date.</source>
        <translation>Ab wann --time zählt: UNIX, GPS, TAI, J2000 oder ein Datum.</translation>
    </message>
    <message>
        <source>After how many seconds --time starts again.</source>
        <translation>Nach wie vielen Sekunden --time neu beginnt.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Usual step</source>
        <translation>Üblicher Schritt</translation>
    </message>
    <message>
        <source>Dropouts</source>
        <translation>Aussetzer</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Aussetzer</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Not listed: %1. Raise --limit.</source>
        <translation>Nicht aufgeführt: %1. Erhöhen Sie --limit.</translation>
    </message>
    <message>
        <source>--%1 is given more than once.</source>
        <translation>--%1 ist mehr als einmal angegeben.</translation>
    </message>
    <message>
        <source>Looking for dropouts</source>
        <translation>Suche nach Aussetzern</translation>
    </message>
    <message>
        <source>These packets have no time, so rates and dropouts are not known. Declare one with --time.</source>
        <translation>Diese Pakete haben keine Zeit, daher sind Raten und Aussetzer unbekannt. Geben Sie eine mit --time an.</translation>
    </message>
    <message>
        <source>What tells the sources apart. Default: the APID, else the kind, else the channel.</source>
        <translation>Was die Quellen unterscheidet. Standard: die APID, sonst die Art, sonst der Kanal.</translation>
    </message>
    <message>
        <source>A counter that goes up by 1 in each source. Default: an APID&apos;s sequence count.</source>
        <translation>Ein Zähler, der in jeder Quelle um 1 steigt. Standard: der Sequenzzähler einer APID.</translation>
    </message>
    <message>
        <source>How many dropouts and jumps to list, shared among the sources.</source>
        <translation>Wie viele Aussetzer und Sprünge aufgeführt werden, auf die Quellen verteilt.</translation>
    </message>
    <message>
        <source>Lists each source&apos;s rate, its dropouts and the jumps of its counter.</source>
        <translation>Listet für jede Quelle die Rate, die Aussetzer und die Sprünge ihres Zählers auf.</translation>
    </message>
    <message>
        <source>A computed column, such as &apos;step=delta(@time)&apos;. Repeatable.</source>
        <translation>Eine berechnete Spalte, etwa &apos;step=delta(@time)&apos;. Wiederholbar.</translation>
    </message>
    <message>
        <source>There is no schema or folder %1.</source>
        <translation>Es gibt kein Schema und keinen Ordner %1.</translation>
    </message>
    <message>
        <source>A new schema</source>
        <translation>Ein neues Schema</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1, über %2</translation>
    </message>
    <message>
        <source>These fit too:</source>
        <translation>Diese passen auch:</translation>
    </message>
    <message>
        <source>Works out a schema from a recording, and prints its evidence.</source>
        <translation>Ermittelt ein Schema aus einer Aufzeichnung und gibt die Belege aus.</translation>
    </message>
    <message>
        <source>The schema to write, or - for standard output.</source>
        <translation>Das zu schreibende Schema oder - für die Standardausgabe.</translation>
    </message>
    <message>
        <source>A schema, or a folder of them, to try as well. Repeatable.</source>
        <translation>Ein Schema oder ein Ordner mit Schemas, die ebenfalls probiert werden. Wiederholbar.</translation>
    </message>
    <message>
        <source>Does not try the example schemas.</source>
        <translation>Probiert die Beispielschemas nicht.</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>k. A.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Arten</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>At packet %1:</source>
        <translation>Bei Paket %1:</translation>
    </message>
    <message>
        <source>There is no such packet.</source>
        <translation>Ein solches Paket gibt es nicht.</translation>
    </message>
    <message>
        <source>No parameter was found.</source>
        <translation>Kein Parameter wurde gefunden.</translation>
    </message>
    <message>
        <source>There is no packet %1. Packets count from 0, and the stream has %2.</source>
        <translation>Es gibt kein Paket %1. Pakete zählen ab 0, und der Datenstrom hat %2.</translation>
    </message>
    <message>
        <source>Finding the latest values</source>
        <translation>Letzte Werte werden gesucht</translation>
    </message>
    <message>
        <source>Only the parameters that have these words in their names or descriptions.</source>
        <translation>Nur die Parameter, die diese Wörter im Namen oder in der Beschreibung haben.</translation>
    </message>
    <message>
        <source>At this packet, counted from 0. Default: the last.</source>
        <translation>Bei diesem Paket, gezählt ab 0. Standard: das letzte.</translation>
    </message>
    <message>
        <source>At the last packet up to this time, in ISO 8601 or in seconds.</source>
        <translation>Beim letzten Paket bis zu dieser Zeit, in ISO 8601 oder in Sekunden.</translation>
    </message>
    <message>
        <source>At the last packet for which a filter holds.</source>
        <translation>Beim letzten Paket, für das ein Filter gilt.</translation>
    </message>
    <message>
        <source>Print raw values in place of engineering values.</source>
        <translation>Rohwerte statt physikalischer Werte ausgeben.</translation>
    </message>
    <message>
        <source>Prints each parameter&apos;s latest value and its age, at a packet or a time.</source>
        <translation>Gibt den letzten Wert jedes Parameters und sein Alter aus, bei einem Paket oder zu einer Zeit.</translation>
    </message>
    <message>
        <source>In alarm</source>
        <translation>Im Alarm</translation>
    </message>
    <message>
        <source>With only warnings</source>
        <translation>Nur mit Warnungen</translation>
    </message>
    <message>
        <source>Elements with limits</source>
        <translation>Elemente mit Grenzen</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>First packet</source>
        <translation>Erstes Paket</translation>
    </message>
    <message>
        <source>Last packet</source>
        <translation>Letztes Paket</translation>
    </message>
    <message>
        <source>First time</source>
        <translation>Zuerst</translation>
    </message>
    <message>
        <source>Last time</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Checking limits</source>
        <translation>Grenzen werden geprüft</translation>
    </message>
    <message>
        <source>Lists the elements whose values went out of the schema&apos;s limits.</source>
        <translation>Listet die Elemente auf, deren Werte die Grenzen des Schemas verlassen haben.</translation>
    </message>
    <message>
        <source>--length must be a power of two, such as 256 or 1024.</source>
        <translation>--length muss eine Zweierpotenz sein, etwa 256 oder 1024.</translation>
    </message>
    <message>
        <source>Give either --iq or --quadrature.</source>
        <translation>Geben Sie entweder --iq oder --quadrature an.</translation>
    </message>
    <message>
        <source>--rate takes the samples in a second, such as 48000 or 32e6.</source>
        <translation>--rate erwartet die Abtastwerte je Sekunde, etwa 48000 oder 32e6.</translation>
    </message>
    <message>
        <source>Computing the spectrum</source>
        <translation>Spektrum wird berechnet</translation>
    </message>
    <message>
        <source>Segments left out for a NaN or an infinity: %1.</source>
        <translation>Wegen NaN oder Unendlich ausgelassene Segmente: %1.</translation>
    </message>
    <message>
        <source>There are too few values for a spectrum.</source>
        <translation>Es gibt zu wenige Werte für ein Spektrum.</translation>
    </message>
    <message>
        <source>An array, an element or a term, whose values are the samples. Required.</source>
        <translation>Ein Array, ein Element oder ein Term, dessen Werte die Abtastwerte sind. Erforderlich.</translation>
    </message>
    <message>
        <source>The values are I and Q in turn.</source>
        <translation>Die Werte sind abwechselnd I und Q.</translation>
    </message>
    <message>
        <source>The Q that goes with each value, which is then the I.</source>
        <translation>Das Q zu jedem Wert, der dann das I ist.</translation>
    </message>
    <message>
        <source>The samples of a segment: a power of two. Default: %1.</source>
        <translation>Die Abtastwerte eines Segments: eine Zweierpotenz. Standard: %1.</translation>
    </message>
    <message>
        <source>The window function: %1. Default: the first.</source>
        <translation>Die Fensterfunktion: %1. Standard: die erste.</translation>
    </message>
    <message>
        <source>The sample rate. Default: that of the packets&apos; times, if they are even.</source>
        <translation>Die Abtastrate. Standard: die der Paketzeiten, wenn diese gleichmäßig sind.</translation>
    </message>
    <message>
        <source>Prints the power spectrum of a field as CSV.</source>
        <translation>Gibt das Leistungsspektrum eines Felds als CSV aus.</translation>
    </message>
    <message>
        <source>--by is given more than once. One term can join two keys, such as &apos;a * 256 + b&apos;.</source>
        <translation>--by ist mehrfach angegeben. Ein Term kann zwei Schlüssel verbinden, etwa &apos;a * 256 + b&apos;.</translation>
    </message>
    <message>
        <source>An element, or a term of the filter language such as max(samples).</source>
        <translation>Ein Element oder ein Term der Filtersprache wie max(samples).</translation>
    </message>
    <message>
        <source>Add the figures for each value of a term or a text. Without --field, count these.</source>
        <translation>Die Kennzahlen für jeden Wert eines Terms oder Textes ergänzen. Ohne --field diese Werte zählen.</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>Vorkommen</translation>
    </message>
    <message>
        <source>Take the occurrences of a structure one at a time, in place of packets.</source>
        <translation>Die Vorkommen einer Struktur einzeln nehmen, anstelle von Paketen.</translation>
    </message>
    <message>
        <source>--each is given more than once. The rows are those of one structure.</source>
        <translation>--each ist mehrfach angegeben. Die Zeilen sind die einer einzigen Struktur.</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>The filter takes whole packets, each with every %1 in it. To take one at a time, add --each %1.</source>
        <translation>Der Filter nimmt ganze Pakete, jedes mit allen %1 darin. Um sie einzeln zu nehmen, fügen Sie --each %1 hinzu.</translation>
    </message>
</context>
</TS>
