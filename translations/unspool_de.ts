<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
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
    <name>Cli</name>
    <message>
        <source>No packet of this schema fits in %1. Choose a larger --size.</source>
        <translation>Kein Paket dieses Schemas passt in %1. Wählen Sie --size größer.</translation>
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
</context>
<context>
    <name>Document</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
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
        <source>Times outside the years 1 to 9999 were left empty: %1. An export of raw values keeps them.</source>
        <translation>Leer gelassene Zeiten außerhalb der Jahre 1 bis 9999: %1. Ein Export der Rohwerte behält sie.</translation>
    </message>
    <message>
        <source>Spark does not read a table whose name starts with an underscore, such as %1. To use it there, rename it.</source>
        <translation>Spark liest keine Tabelle, deren Name mit einem Unterstrich beginnt, wie %1. Benennen Sie sie um, um sie dort zu verwenden.</translation>
    </message>
    <message>
        <source>These %1 columns need a memory limit of at least %2M. Raise the limit, or choose fewer structures or fields.</source>
        <translation>Diese %1 Spalten brauchen eine Speichergrenze von mindestens %2M. Erhöhen Sie die Grenze oder wählen Sie weniger Strukturen oder Felder.</translation>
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
        <source>Items have no index here. A comparison with an array holds if it does for any item.</source>
        <translation>Einträge haben hier keinen Index. Ein Vergleich mit einem Array gilt, wenn er für irgendeinen Eintrag gilt.</translation>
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
        <source>&apos;%1&apos; is an array, which only its own &apos;valid&apos; and &apos;until&apos; can name.</source>
        <translation>„%1“ ist ein Array, das nur sein eigenes „valid“ und „until“ nennen dürfen.</translation>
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
        <source>This is a %1 schema.</source>
        <translation>Dies ist ein Schema in der Sprache %1.</translation>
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
        <source>As long as the container&apos;s layout</source>
        <translation>So lang wie der Aufbau des Containers</translation>
    </message>
    <message>
        <source>XTCE: ccsds (default), layout, or a fixed number of bytes.</source>
        <translation>XTCE: ccsds (Standard), layout oder eine feste Zahl von Bytes.</translation>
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
        <source>XTCE: a container that packets start with. Repeatable.</source>
        <translation>XTCE: ein Container, mit dem Pakete beginnen. Wiederholbar.</translation>
    </message>
    <message>
        <source>&amp;Root containers:</source>
        <translation>&amp;Wurzelcontainer:</translation>
    </message>
    <message>
        <source>XTCE: another file that the schema refers to. Repeatable.</source>
        <translation>XTCE: eine weitere Datei, auf die das Schema verweist. Wiederholbar.</translation>
    </message>
    <message>
        <source>Further &amp;XTCE files:</source>
        <translation>Weitere &amp;XTCE-Dateien:</translation>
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
    <name>unspool::ApidPanel</name>
    <message>
        <source>APIDs</source>
        <translation>APIDs</translation>
    </message>
    <message>
        <source>APID</source>
        <translation>APID</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Sequence jumps</source>
        <translation>Sequenzsprünge</translation>
    </message>
    <message>
        <source>Counts skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>APIDs are counted where an XTCE schema is framed as CCSDS space packets.</source>
        <translation>APIDs werden gezählt, wenn ein XTCE-Schema als CCSDS Space Packets abgegrenzt wird.</translation>
    </message>
    <message>
        <source>known</source>
        <translation>bekannt</translation>
    </message>
    <message>
        <source>not in the schema</source>
        <translation>nicht im Schema</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>Füllpakete</translation>
    </message>
    <message>
        <source>Idle packets: %1. Packets of unknown APIDs: %2. Sequence jumps: %3.</source>
        <translation>Füllpakete: %1. Pakete unbekannter APIDs: %2. Sequenzsprünge: %3.</translation>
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
        <source>Schemas (*.xml *.xtce);;All files (*)</source>
        <translation>Schemas (*.xml *.xtce);;Alle Dateien (*)</translation>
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
        <source>%1 cannot be opened together. Open one schema and one stream, or one project. A schema&apos;s further files go into File &gt; Schema Options.</source>
        <translation>%1 können nicht zusammen geöffnet werden. Öffnen Sie ein Schema und einen Datenstrom oder ein Projekt. Weitere Dateien eines Schemas gehören unter Datei &gt; Schemaoptionen.</translation>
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
        <source>Limited by design: one core makes a function call for every element.</source>
        <translation>Begrenzt durch den Entwurf: Ein Kern ruft für jedes Element eine Funktion auf.</translation>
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
        <source>Go to a packet or an offset</source>
        <translation>Zu einem Paket oder Offset gehen</translation>
    </message>
    <message>
        <source>Go to packet or @offset</source>
        <translation>Zu Paket oder @Offset</translation>
    </message>
    <message>
        <source>A packet such as 1234, or an offset such as @1234 or 0x4D2 (Ctrl+G)</source>
        <translation>Ein Paket wie 1234 oder ein Offset wie @1234 oder 0x4D2 (Strg+G)</translation>
    </message>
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
        <source>&amp;Go to Packet or Offset…</source>
        <translation>&amp;Gehe zu Paket oder Offset…</translation>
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
    <message>
        <source>Type a packet such as 1234, or an offset such as @1234 or 0x4D2.</source>
        <translation>Geben Sie ein Paket wie 1234 oder einen Offset wie @1234 oder 0x4D2 ein.</translation>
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
</context>
<context>
    <name>unspool::PlotChart</name>
    <message>
        <source>Item</source>
        <translation>Eintrag</translation>
    </message>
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
        <source>Choose how the array is shown</source>
        <translation>Wählen, wie das Array gezeigt wird</translation>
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
        <source>Open a recording and its XML schema, or drop them on this window.</source>
        <translation>Öffnen Sie eine Aufzeichnung und ihr XML-Schema, oder ziehen Sie beide in dieses Fenster.</translation>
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
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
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
        <source>Exit with status 3 if there are marked packets or gaps.</source>
        <translation>Mit Status 3 enden, wenn es markierte Pakete oder Lücken gibt.</translation>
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
        <source>Raw: a file for each value of this element, or with &apos;kind&apos; for each kind.</source>
        <translation>raw: eine Datei je Wert dieses Elements, oder mit „kind“ je Art.</translation>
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
        <source>An element, or a term of the filter language such as max(samples). Required.</source>
        <translation>Ein Element oder ein Term der Filtersprache wie max(samples). Erforderlich.</translation>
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
</context>
</TS>
