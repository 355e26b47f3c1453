<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Asterix</name>
    <message>
        <source>This is only the Reserved Expansion Field of category %1. To decode data blocks, add the category&apos;s file (--with).</source>
        <translation>Ceci n’est que le champ d’extension réservé (REF) de la catégorie %1. Pour décoder des blocs de données, ajoutez le fichier de la catégorie (--with).</translation>
    </message>
    <message>
        <source>This is the JSON that asterix-specs published before July 2024. Take this edition&apos;s present definition.json.</source>
        <translation>Ceci est le JSON que publiait asterix-specs avant juillet 2024. Prenez le definition.json actuel de cette édition.</translation>
    </message>
    <message>
        <source>%1 defines category %2 already. A block does not say its edition, so give only one.</source>
        <translation>%1 définit déjà la catégorie %2. Un bloc n’indique pas son édition, n’en donnez donc qu’une.</translation>
    </message>
    <message>
        <source>A file of asterix-specs defines one category. Add the others that the stream holds, and their Reserved Expansion Fields.</source>
        <translation>Un fichier d’asterix-specs définit une catégorie. Ajoutez les autres que contient le flux, et leurs champs d’extension réservés.</translation>
    </message>
    <message>
        <source>Check that each of its categories is given, in the right edition, and that the recorder put nothing between the data blocks.</source>
        <translation>Vérifiez que chacune de ses catégories est donnée, dans la bonne édition, et que l’enregistreur n’a rien mis entre les blocs de données.</translation>
    </message>
    <message>
        <source>This number is not finite.</source>
        <translation>Ce nombre n’est pas fini.</translation>
    </message>
    <message>
        <source>This content cannot have %1 bits.</source>
        <translation>Ce contenu ne peut pas avoir %1 bits.</translation>
    </message>
    <message>
        <source>This list is limited to %1 entries.</source>
        <translation>Cette liste est limitée à %1 entrées.</translation>
    </message>
    <message>
        <source>%1 Blocks with the item %2 are marked, and end there.</source>
        <translation>%1 Les blocs qui contiennent l’item %2 sont marqués et s’arrêtent là.</translation>
    </message>
    <message>
        <source>A name is limited to %1 bytes.</source>
        <translation>Un nom est limité à %1 octets.</translation>
    </message>
    <message>
        <source>This path leads to no number that is read earlier.</source>
        <translation>Ce chemin ne mène à aucun nombre lu plus tôt.</translation>
    </message>
    <message>
        <source>An item can depend on at most 52 bits.</source>
        <translation>Un item peut dépendre de 52 bits au plus.</translation>
    </message>
    <message>
        <source>JSON is limited to %1 levels and %2 values.</source>
        <translation>Le JSON est limité à %1 niveaux et %2 valeurs.</translation>
    </message>
    <message>
        <source>The JSON is cut off.</source>
        <translation>Le JSON est tronqué.</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing or extra comma, quote or bracket.</source>
        <translation>Ce n’est pas du JSON valide. Cherchez une virgule, un guillemet, un crochet ou une accolade en trop ou en moins.</translation>
    </message>
    <message>
        <source>A text is expected here.</source>
        <translation>Un texte est attendu ici.</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is expected here.</source>
        <translation>Un entier de %1 à %2 est attendu ici.</translation>
    </message>
    <message>
        <source>A list is expected here.</source>
        <translation>Une liste est attendue ici.</translation>
    </message>
    <message>
        <source>This list is too short.</source>
        <translation>Cette liste est trop courte.</translation>
    </message>
    <message>
        <source>An object with &quot;%1&quot; is expected here.</source>
        <translation>Un objet avec &quot;%1&quot; est attendu ici.</translation>
    </message>
    <message>
        <source>The tag &apos;%1&apos; is not known here.</source>
        <translation>La balise «&#xa0;%1&#xa0;» n’est pas connue ici.</translation>
    </message>
    <message>
        <source>The profiles must be the same up to the item that picks one of them.</source>
        <translation>Les profils doivent être identiques jusqu’à l’item qui en choisit un.</translation>
    </message>
    <message>
        <source>There is no profile of this name.</source>
        <translation>Il n’y a pas de profil de ce nom.</translation>
    </message>
    <message>
        <source>The profile has this item already.</source>
        <translation>Le profil contient déjà cet item.</translation>
    </message>
    <message>
        <source>The catalogue has no item of this name.</source>
        <translation>Le catalogue n’a pas d’item de ce nom.</translation>
    </message>
</context>
<context>
    <name>BenchJson</name>
    <message>
        <source>The value of &quot;%1&quot; is missing or wrong.</source>
        <translation>La valeur de «&#xa0;%1&#xa0;» est absente ou incorrecte.</translation>
    </message>
    <message>
        <source>This is not a whole result of &quot;unspool-cli bench --json&quot;.</source>
        <translation>Ce n’est pas un résultat complet de «&#xa0;unspool-cli bench --json&#xa0;».</translation>
    </message>
    <message>
        <source>A later version of Unspool saved this. Update to open it.</source>
        <translation>Ce fichier vient d’une version plus récente d’Unspool. Mettez à jour pour l’ouvrir.</translation>
    </message>
</context>
<context>
    <name>C</name>
    <message>
        <source>&apos;%1&apos; cannot be worked out. Give the case a number.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être calculé. Donnez un nombre au cas.</translation>
    </message>
    <message>
        <source>There is no enum constant or macro &apos;%1&apos;.</source>
        <translation>Il n’y a pas de constante d’énumération ni de macro «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>C: the gcc or clang that lays a header out. The default is cc.</source>
        <translation>C&#xa0;: le gcc ou clang qui fixe la disposition d’un en-tête. Par défaut, cc.</translation>
    </message>
    <message>
        <source>Com&amp;piler:</source>
        <translation>Com&amp;pilateur&#xa0;:</translation>
    </message>
    <message>
        <source>C: one argument for the compiler, such as -m32. Repeatable.</source>
        <translation>C&#xa0;: un argument pour le compilateur, comme -m32. Répétable.</translation>
    </message>
    <message>
        <source>Compiler fla&amp;gs:</source>
        <translation>Ar&amp;guments du compilateur&#xa0;:</translation>
    </message>
    <message>
        <source>C: defines a macro, as NAME or NAME=VALUE. Repeatable.</source>
        <translation>C&#xa0;: définit une macro, sous la forme NAME ou NAME=VALUE. Répétable.</translation>
    </message>
    <message>
        <source>&amp;Macros:</source>
        <translation>&amp;Macros&#xa0;:</translation>
    </message>
    <message>
        <source>C: a folder of included headers, from the header&apos;s own folder. Repeatable.</source>
        <translation>C&#xa0;: un dossier d’en-têtes inclus, à partir du dossier de l’en-tête. Répétable.</translation>
    </message>
    <message>
        <source>&amp;Include folders:</source>
        <translation>Dossiers d’&amp;inclusion&#xa0;:</translation>
    </message>
    <message>
        <source>No temporary file can be written for the compiler: %1.</source>
        <translation>Impossible d’écrire un fichier temporaire pour le compilateur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The compiler &apos;%1&apos; failed: %2</source>
        <translation>Le compilateur «&#xa0;%1&#xa0;» a échoué&#xa0;: %2</translation>
    </message>
    <message>
        <source>The compiler &apos;%1&apos; made no ELF file. Choose a target that has them.</source>
        <translation>Le compilateur «&#xa0;%1&#xa0;» n’a produit aucun fichier ELF. Choisissez une cible qui en a.</translation>
    </message>
    <message>
        <source>There is no folder %1 to include from.</source>
        <translation>Il n’y a pas de dossier d’inclusion %1.</translation>
    </message>
    <message>
        <source>A macro is written NAME or NAME=VALUE, not &apos;%1&apos;.</source>
        <translation>Une macro s’écrit NAME ou NAME=VALUE, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A C header needs a compiler, and &apos;%1&apos; cannot be started. Install gcc or clang, name another compiler (--compiler), or open an ELF file instead.</source>
        <translation>Un en-tête C demande un compilateur, et «&#xa0;%1&#xa0;» ne peut pas être lancé. Installez gcc ou clang, indiquez un autre compilateur (--compiler), ou ouvrez plutôt un fichier ELF.</translation>
    </message>
    <message>
        <source>The compiler &apos;%1&apos; was stopped after %2 seconds.</source>
        <translation>Le compilateur «&#xa0;%1&#xa0;» a été arrêté après %2 secondes.</translation>
    </message>
    <message>
        <source>This compiler ignores scalar_storage_order, so the bytes would be read in the wrong order. Only gcc knows it, in C.</source>
        <translation>Ce compilateur ignore scalar_storage_order, les octets seraient donc lus dans le mauvais ordre. Seul gcc le connaît, en C.</translation>
    </message>
    <message>
        <source>C does not say which struct is a packet. Name one, or else the member that tells them apart and a struct for each of its values.</source>
        <translation>Le C ne dit pas quelle struct est un paquet. Nommez-en une, ou bien le membre qui les distingue et une struct pour chacune de ses valeurs.</translation>
    </message>
    <message>
        <source>Check the cases and the framing, and that the compiler lays structs out for the machine that wrote the stream.</source>
        <translation>Vérifiez les cas et la délimitation, et que le compilateur dispose les struct pour la machine qui a écrit le flux.</translation>
    </message>
    <message>
        <source>Code with 16-bit addresses cannot be read. Open a header of types alone.</source>
        <translation>Le code à adresses de 16 bits ne peut pas être lu. Ouvrez un en-tête qui ne contient que des types.</translation>
    </message>
    <message>
        <source>Types are limited to %1 members and constants.</source>
        <translation>Les types sont limités à %1 membres et constantes.</translation>
    </message>
    <message>
        <source>The debugging information is damaged or incomplete.</source>
        <translation>Les informations de débogage sont endommagées ou incomplètes.</translation>
    </message>
    <message>
        <source>The ELF file is damaged: %1.</source>
        <translation>Le fichier ELF est endommagé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Debugging information is limited to 1 GiB once expanded.</source>
        <translation>Les informations de débogage sont limitées à 1 Gio une fois décompressées.</translation>
    </message>
    <message>
        <source>This ELF file has no debugging information, or is cut off. Build it with -g and do not strip it, or open the header.</source>
        <translation>Ce fichier ELF n’a pas d’informations de débogage, ou il est tronqué. Compilez-le avec -g sans lui appliquer strip, ou ouvrez l’en-tête.</translation>
    </message>
    <message>
        <source>Packets start with one struct only (--root). For several kinds of packet, give a selector (--select PATH) and cases (--case VALUE=STRUCT).</source>
        <translation>Les paquets ne commencent que par une seule struct (--root). Pour plusieurs catégories de paquet, donnez un sélecteur (--select PATH) et des cas (--case VALUE=STRUCT).</translation>
    </message>
    <message>
        <source>A selector (--select PATH) and cases (--case VALUE=STRUCT) need each other.</source>
        <translation>Un sélecteur (--select PATH) et des cas (--case VALUE=STRUCT) vont ensemble.</translation>
    </message>
    <message>
        <source>Say which struct packets start with (--root), or give a selector (--select PATH) and cases (--case VALUE=STRUCT).</source>
        <translation>Indiquez par quelle struct commencent les paquets (--root), ou donnez un sélecteur (--select PATH) et des cas (--case VALUE=STRUCT).</translation>
    </message>
    <message>
        <source>The case %1 is left out. %2</source>
        <translation>Le cas %1 est omis. %2</translation>
    </message>
    <message>
        <source>No case is left.</source>
        <translation>Il ne reste aucun cas.</translation>
    </message>
    <message>
        <source>The file defines no struct of its own.</source>
        <translation>Le fichier ne définit aucune struct qui lui soit propre.</translation>
    </message>
    <message>
        <source>%1 There are: %2.</source>
        <translation>%1 Il y a&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no struct &apos;%1&apos;.</source>
        <translation>Il n’y a pas de struct «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Structs of different sizes are named &apos;%1&apos;. The first, of %2 bytes, is taken.</source>
        <translation>Des struct de tailles différentes s’appellent «&#xa0;%1&#xa0;». La première, de %2 octets, est retenue.</translation>
    </message>
    <message>
        <source>The flexible array of &apos;%1&apos; is left out. It needs a framing that says where a packet ends (--framing).</source>
        <translation>Le tableau flexible de «&#xa0;%1&#xa0;» est omis. Il lui faut une délimitation qui dise où finit un paquet (--framing).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no integer &apos;%2&apos;.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas d’entier «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, &apos;%2&apos; has other bits than in the first struct.</source>
        <translation>Dans «&#xa0;%1&#xa0;», «&#xa0;%2&#xa0;» occupe d’autres bits que dans la première struct.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can never be %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut jamais valoir %2.</translation>
    </message>
    <message>
        <source>%1 has a case already.</source>
        <translation>%1 a déjà un cas.</translation>
    </message>
    <message>
        <source>The byte order of &apos;%1&apos; cannot be told.</source>
        <translation>L’ordre des octets de «&#xa0;%1&#xa0;» ne peut pas être déterminé.</translation>
    </message>
    <message>
        <source>Some structs have a scalar_storage_order, but that of &apos;%1&apos; is not recorded. It is read in the target&apos;s byte order.</source>
        <translation>Certaines struct ont un scalar_storage_order, mais celui de «&#xa0;%1&#xa0;» n’est pas enregistré. Elle est lue dans l’ordre des octets de la cible.</translation>
    </message>
    <message>
        <source>No member of &apos;%1&apos; is recorded, so its bytes are skipped.</source>
        <translation>Aucun membre de «&#xa0;%1&#xa0;» n’est enregistré, ses octets sont donc sautés.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the type &apos;%2&apos;, which is left as bytes.</source>
        <translation>«&#xa0;%1&#xa0;» a le type «&#xa0;%2&#xa0;», qui reste en octets.</translation>
    </message>
    <message>
        <source>A member or a virtual base class has no fixed offset.</source>
        <translation>Un membre ou une classe de base virtuelle n’a pas d’offset fixe.</translation>
    </message>
    <message>
        <source>A typedef&apos;s scalar_storage_order does not reach the array &apos;%1&apos;. Put it on the struct itself.</source>
        <translation>Le scalar_storage_order d’un typedef n’atteint pas le tableau «&#xa0;%1&#xa0;». Placez-le sur la struct elle-même.</translation>
    </message>
    <message>
        <source>Structs are limited to %1 levels.</source>
        <translation>Les struct sont limitées à %1 niveaux.</translation>
    </message>
    <message>
        <source>The debugging information does not give the size of &apos;%1&apos;.</source>
        <translation>Les informations de débogage ne donnent pas la taille de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than 64 MiB, which is the limit for a packet.</source>
        <translation>«&#xa0;%1&#xa0;» dépasse 64 Mio, la limite d’un paquet.</translation>
    </message>
</context>
<context>
    <name>Carrier</name>
    <message>
        <source>the frame has more errors than Reed-Solomon corrects</source>
        <translation>la trame a plus d’erreurs que Reed-Solomon n’en corrige</translation>
    </message>
    <message>
        <source>With rs=%1, &quot;length&quot; must be a multiple of %1 and at most %2. It counts neither the marker nor the parity.</source>
        <translation>Avec rs=%1, &quot;length&quot; doit être un multiple de %1 et valoir au plus %2. Il ne compte ni le marqueur ni la parité.</translation>
    </message>
    <message>
        <source>The bytes of the frame inside, without marker and parity</source>
        <translation>Les octets de la trame contenue, sans marqueur ni parité</translation>
    </message>
    <message>
        <source>The CCSDS randomizer was applied</source>
        <translation>L’embrouilleur CCSDS a été appliqué</translation>
    </message>
    <message>
        <source>The interleave of Reed-Solomon (255,223), or 0 for none</source>
        <translation>L’entrelacement de Reed-Solomon (255,223), ou 0 sans ce code</translation>
    </message>
    <message>
        <source>The basis of the Reed-Solomon symbols</source>
        <translation>La base des symboles de Reed-Solomon</translation>
    </message>
    <message>
        <source>The marker, if not 1ACFFC1D</source>
        <translation>Le marqueur, si ce n’est pas 1ACFFC1D</translation>
    </message>
    <message>
        <source>How many bits of the sync word may be wrong</source>
        <translation>Combien de bits du mot de synchronisation peuvent être faux</translation>
    </message>
    <message>
        <source>CCSDS transfer frames in CADUs</source>
        <translation>Trames de transfert CCSDS dans des CADU</translation>
    </message>
    <message>
        <source>Only this bus, by its name or number in the log</source>
        <translation>Seulement ce bus, par son nom ou son numéro dans le journal</translation>
    </message>
    <message>
        <source>Only this identifier, in hex</source>
        <translation>Seulement cet identifiant, en hexadécimal</translation>
    </message>
    <message>
        <source>This is not a CAN log: it starts as neither candump&apos;s output, ASC, BLF nor a capture.</source>
        <translation>Ce n’est pas un journal CAN&#xa0;: son début n’est ni une sortie de candump, ni de l’ASC, ni du BLF, ni une capture.</translation>
    </message>
    <message>
        <source>CAN frames in a candump, ASC or BLF log, or in a capture</source>
        <translation>Trames CAN dans un journal candump, ASC ou BLF, ou dans une capture</translation>
    </message>
    <message>
        <source>remote frames</source>
        <translation>trames de requête</translation>
    </message>
    <message>
        <source>error frames</source>
        <translation>trames d’erreur</translation>
    </message>
    <message>
        <source>CAN XL frames are not read</source>
        <translation>les trames CAN XL ne sont pas lues</translation>
    </message>
    <message>
        <source>the line cannot be read as a frame</source>
        <translation>la ligne ne peut pas être lue comme une trame</translation>
    </message>
    <message>
        <source>the logger has dropped frames</source>
        <translation>l’enregistreur a perdu des trames</translation>
    </message>
    <message>
        <source>lines that are no frames</source>
        <translation>lignes qui ne sont pas des trames</translation>
    </message>
    <message>
        <source>the record is cut</source>
        <translation>l’entrée est tronquée</translation>
    </message>
    <message>
        <source>the record is damaged</source>
        <translation>l’entrée est endommagée</translation>
    </message>
    <message>
        <source>the capture&apos;s snap length cuts the frame</source>
        <translation>la longueur maximale de capture tronque la trame</translation>
    </message>
    <message>
        <source>frames of another link type</source>
        <translation>trames d’un autre type de liaison</translation>
    </message>
    <message>
        <source>This is not a capture: it starts as neither pcap nor pcapng.</source>
        <translation>Ce n’est pas une capture&#xa0;: son début n’est ni du pcap ni du pcapng.</translation>
    </message>
    <message>
        <source>the recorder lost data before this packet</source>
        <translation>l’enregistreur a perdu des données avant ce paquet</translation>
    </message>
    <message>
        <source>Only this channel</source>
        <translation>Seulement ce canal</translation>
    </message>
    <message>
        <source>The channels of an IRIG 106 Chapter 10 recording</source>
        <translation>Les canaux d’un enregistrement IRIG 106 Chapter 10</translation>
    </message>
    <message>
        <source>TMATS gives no minor frame that fits this PCM packet</source>
        <translation>TMATS ne donne aucune trame mineure qui convienne à ce paquet PCM</translation>
    </message>
    <message>
        <source>an IP fragment is missing</source>
        <translation>il manque un fragment IP</translation>
    </message>
    <message>
        <source>no frame starts here</source>
        <translation>aucune trame ne commence ici</translation>
    </message>
    <message>
        <source>the frame is cut short</source>
        <translation>la trame est tronquée</translation>
    </message>
    <message>
        <source>the frame&apos;s checksum is wrong</source>
        <translation>la somme de contrôle de la trame est fausse</translation>
    </message>
    <message>
        <source>the frame&apos;s header is damaged</source>
        <translation>l’en-tête de la trame est endommagé</translation>
    </message>
    <message>
        <source>the channel&apos;s counter jumps</source>
        <translation>le compteur du canal saute</translation>
    </message>
    <message>
        <source>the pointer disagrees with the lengths before it</source>
        <translation>le pointeur contredit les longueurs qui le précèdent</translation>
    </message>
    <message>
        <source>the start of the unit is missing</source>
        <translation>le début de l’unité manque</translation>
    </message>
    <message>
        <source>the rest of the unit is missing</source>
        <translation>la suite de l’unité manque</translation>
    </message>
    <message>
        <source>the unit is longer than the limit</source>
        <translation>l’unité dépasse la longueur limite</translation>
    </message>
    <message>
        <source>errors in the frame were corrected</source>
        <translation>des erreurs de la trame ont été corrigées</translation>
    </message>
    <message>
        <source>Each channel&apos;s units as one stream</source>
        <translation>Les unités de chaque canal en un seul flux</translation>
    </message>
    <message>
        <source>The bytes of the length, if not 4</source>
        <translation>Les octets de la longueur, si ce n’est pas 4</translation>
    </message>
    <message>
        <source>The byte order of the length</source>
        <translation>L’ordre des octets de la longueur</translation>
    </message>
    <message>
        <source>Units that each follow their length</source>
        <translation>Unités précédées chacune de sa longueur</translation>
    </message>
    <message>
        <source>a header does not fit its frame</source>
        <translation>un en-tête ne correspond pas à sa trame</translation>
    </message>
    <message>
        <source>Only this port, at either end</source>
        <translation>Seulement ce port, à l’une ou l’autre extrémité</translation>
    </message>
    <message>
        <source>Only this IP address, at either end</source>
        <translation>Seulement cette adresse IP, à l’une ou l’autre extrémité</translation>
    </message>
    <message>
        <source>The host &apos;%1&apos; is not an IP address.</source>
        <translation>L’hôte «&#xa0;%1&#xa0;» n’est pas une adresse IP.</translation>
    </message>
    <message>
        <source>the capture does not describe the record&apos;s interface</source>
        <translation>la capture ne décrit pas l’interface de l’entrée</translation>
    </message>
    <message>
        <source>A section of the capture has more than %1 interfaces.</source>
        <translation>Une section de la capture a plus de %1 interfaces.</translation>
    </message>
    <message>
        <source>PES packets in an MPEG transport stream</source>
        <translation>Paquets PES dans un flux de transport MPEG</translation>
    </message>
    <message>
        <source>Table sections in an MPEG transport stream</source>
        <translation>Sections de tables dans un flux de transport MPEG</translation>
    </message>
    <message>
        <source>the segment is shorter than its secondary header</source>
        <translation>le segment est plus court que son en-tête secondaire</translation>
    </message>
    <message>
        <source>The bytes of secondary header to drop from all segments but the first</source>
        <translation>Les octets d’en-tête secondaire à ôter de tous les segments sauf le premier</translation>
    </message>
    <message>
        <source>Segmented space packets, joined</source>
        <translation>Paquets spatiaux segmentés, réassemblés</translation>
    </message>
    <message>
        <source>the frame has a wrong escape sequence</source>
        <translation>la trame contient une séquence d’échappement fausse</translation>
    </message>
    <message>
        <source>the frame is a command to the modem</source>
        <translation>la trame est une commande pour le modem</translation>
    </message>
    <message>
        <source>KISS frames from a radio modem</source>
        <translation>Trames KISS d’un modem radio</translation>
    </message>
    <message>
        <source>SLIP frames, which end with C0</source>
        <translation>Trames SLIP, terminées par C0</translation>
    </message>
    <message>
        <source>COBS frames, which end with 00</source>
        <translation>Trames COBS, terminées par 00</translation>
    </message>
    <message>
        <source>Asynchronous HDLC frames, between flags of 7E</source>
        <translation>Trames HDLC asynchrones, entre des fanions 7E</translation>
    </message>
    <message>
        <source>Frames from DLE STX to DLE ETX</source>
        <translation>Trames de DLE STX à DLE ETX</translation>
    </message>
    <message>
        <source>A frame includes its sync word, so &quot;bits&quot; must be at least %1.</source>
        <translation>Une trame comprend son mot de synchronisation&#xa0;; &quot;bits&quot; doit donc valoir au moins %1.</translation>
    </message>
    <message>
        <source>The sync word, in hex</source>
        <translation>Le mot de synchronisation, en hexadécimal</translation>
    </message>
    <message>
        <source>The bits of a frame, with its sync word</source>
        <translation>Les bits d’une trame, mot de synchronisation compris</translation>
    </message>
    <message>
        <source>Frames that start with a sync word, at any bit</source>
        <translation>Trames commençant par un mot de synchronisation, à n’importe quel bit</translation>
    </message>
    <message>
        <source>With a sync word of %1 bits, &quot;errors&quot; can be at most %2.</source>
        <translation>Avec un mot de synchronisation de %1 bits, &quot;errors&quot; vaut au plus %2.</translation>
    </message>
    <message>
        <source>the TCP segment comes long after those that follow it</source>
        <translation>le segment TCP arrive longtemps après ceux qui le suivent</translation>
    </message>
    <message>
        <source>The capture has more than %1 directions of TCP connections. Choose some with port or host.</source>
        <translation>La capture a plus de %1 sens de connexions TCP. Choisissez-en avec port ou host.</translation>
    </message>
    <message>
        <source>TCP streams in a pcap or pcapng capture</source>
        <translation>Flux TCP dans une capture pcap ou pcapng</translation>
    </message>
    <message>
        <source>TCP segments are missing</source>
        <translation>il manque des segments TCP</translation>
    </message>
    <message>
        <source>MAVLink frames in a telemetry log</source>
        <translation>Trames MAVLink dans un journal de télémétrie</translation>
    </message>
    <message>
        <source>the frame is idle</source>
        <translation>la trame est de remplissage</translation>
    </message>
    <message>
        <source>the frame holds something other than packets</source>
        <translation>la trame contient autre chose que des paquets</translation>
    </message>
    <message>
        <source>Headers and trailer take %1 bytes, so &quot;length&quot; must be more.</source>
        <translation>Les en-têtes et la fin de trame prennent %1 octets&#xa0;; &quot;length&quot; doit donc être plus grand.</translation>
    </message>
    <message>
        <source>The bytes of a frame</source>
        <translation>Les octets d’une trame</translation>
    </message>
    <message>
        <source>Each frame ends with a CRC</source>
        <translation>Chaque trame se termine par un CRC</translation>
    </message>
    <message>
        <source>Only this virtual channel</source>
        <translation>Seulement ce canal virtuel</translation>
    </message>
    <message>
        <source>Each frame has an operational control field</source>
        <translation>Chaque trame a un champ de contrôle opérationnel (OCF)</translation>
    </message>
    <message>
        <source>The bytes of the insert zone</source>
        <translation>Les octets de la zone d’insertion</translation>
    </message>
    <message>
        <source>Each header has an error control field</source>
        <translation>Chaque en-tête a un champ de contrôle d’erreur</translation>
    </message>
    <message>
        <source>Space packets in CCSDS TM transfer frames</source>
        <translation>Paquets spatiaux dans des trames de transfert CCSDS TM</translation>
    </message>
    <message>
        <source>Space packets in CCSDS AOS transfer frames</source>
        <translation>Paquets spatiaux dans des trames de transfert CCSDS AOS</translation>
    </message>
    <message>
        <source>the receiver flagged an error in the packet</source>
        <translation>le récepteur a signalé une erreur dans le paquet</translation>
    </message>
    <message>
        <source>the packet is scrambled</source>
        <translation>le paquet est embrouillé</translation>
    </message>
    <message>
        <source>Only this PID</source>
        <translation>Seulement ce PID</translation>
    </message>
    <message>
        <source>the unit is shorter than what is cut off it</source>
        <translation>l’unité est plus courte que ce qu’on lui ôte</translation>
    </message>
    <message>
        <source>The bytes to cut off the start, such as 12 for RTP</source>
        <translation>Les octets à ôter au début, par exemple 12 pour RTP</translation>
    </message>
    <message>
        <source>The bytes to cut off the end</source>
        <translation>Les octets à ôter à la fin</translation>
    </message>
    <message>
        <source>Each unit without its first or last bytes</source>
        <translation>Chaque unité sans ses premiers ou derniers octets</translation>
    </message>
    <message>
        <source>UDP datagrams in a pcap or pcapng capture</source>
        <translation>Datagrammes UDP dans une capture pcap ou pcapng</translation>
    </message>
    <message>
        <source>no space packet starts here</source>
        <translation>aucun paquet spatial ne commence ici</translation>
    </message>
    <message>
        <source>There is no carrier &apos;%1&apos;. There are: %2.</source>
        <translation>Le transport « %1 » n&apos;existe pas. Il y a : %2.</translation>
    </message>
    <message>
        <source>The carrier %1 takes no keys.</source>
        <translation>Le transport %1 ne prend aucune clé.</translation>
    </message>
    <message>
        <source>The carrier %1 has no key &apos;%2&apos;. It has: %3.</source>
        <translation>Le transport %1 n&apos;a pas de clé « %2 ». Il a : %3.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; of the carrier %2 takes %3, not &apos;%4&apos;.</source>
        <translation>Pour la clé « %1 » du transport %2, on attend : %3, et non « %4 ».</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>aucune valeur</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un entier de %1 à %2</translation>
    </message>
    <message>
        <source>hex digits, up to %1</source>
        <translation>des chiffres hexadécimaux, jusqu&apos;à %1</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>une valeur</translation>
    </message>
    <message>
        <source>The carrier %1 takes &apos;%2&apos; only once.</source>
        <translation>Le transport %1 ne prend « %2 » qu&apos;une fois.</translation>
    </message>
    <message>
        <source>The carrier %1 needs the key &apos;%2&apos;: %3</source>
        <translation>Le transport %1 a besoin de la clé « %2 » : %3</translation>
    </message>
    <message>
        <source>&apos;none&apos; cannot stand with other carriers.</source>
        <translation>« none » ne peut pas accompagner d&apos;autres transports.</translation>
    </message>
    <message>
        <source>There are more than %1 carriers, which is the limit.</source>
        <translation>Il y a plus de %1 transports, ce qui est la limite.</translation>
    </message>
    <message>
        <source>%1 can only be the outermost carrier.</source>
        <translation>%1 ne peut être que le transport le plus externe.</translation>
    </message>
    <message>
        <source>Compressed with gzip</source>
        <translation>Compressé avec gzip</translation>
    </message>
    <message>
        <source>Compressed with zstd</source>
        <translation>Compressé avec zstd</translation>
    </message>
    <message>
        <source>Compressed with xz</source>
        <translation>Compressé avec xz</translation>
    </message>
    <message>
        <source>Compressed with bzip2</source>
        <translation>Compressé avec bzip2</translation>
    </message>
    <message>
        <source>Compressed with lz4</source>
        <translation>Compressé avec lz4</translation>
    </message>
    <message>
        <source>A carrier takes and gives at most 16 TiB.</source>
        <translation>Un transport prend et donne au plus 16 Tio.</translation>
    </message>
    <message>
        <source>%1:%2:%3: %4 A joined channel has no units that could end it.</source>
        <translation>%1:%2:%3: %4 Un canal joint n&apos;a pas d&apos;unités qui pourraient le terminer.</translation>
    </message>
    <message>
        <source>the archive is cut</source>
        <translation>l’archive est tronquée</translation>
    </message>
    <message>
        <source>the archive is damaged, and these bytes may be wrong</source>
        <translation>l’archive est endommagée, et ces octets peuvent être faux</translation>
    </message>
    <message>
        <source>bytes in the archive belong to none of its members</source>
        <translation>des octets de l’archive n’appartiennent à aucun de ses membres</translation>
    </message>
    <message>
        <source>%1 expands to more than %2 GiB and %3 times its size. If that is meant, decompress it first.</source>
        <translation>%1 se décompresse en plus de %2 Gio et plus de %3 fois sa taille. Si c’est voulu, décompressez-le d’abord.</translation>
    </message>
    <message>
        <source>%1 is damaged in more than %2 places.</source>
        <translation>%1 est endommagé à plus de %2 endroits.</translation>
    </message>
    <message>
        <source>%1 is compressed more than %2 times over.</source>
        <translation>%1 est compressé plus de %2 fois de suite.</translation>
    </message>
    <message>
        <source>This recording seems to hold: %1. To read what is inside, give %2</source>
        <translation>Cet enregistrement semble contenir&#xa0;: %1. Pour lire ce qu’il contient, indiquez %2</translation>
    </message>
    <message>
        <source>This recording seems to hold: %1 (%2). But the schema does not match what is inside.</source>
        <translation>Cet enregistrement semble contenir : %1 (%2). Mais le schéma ne correspond pas à ce contenu.</translation>
    </message>
    <message>
        <source>%1 It describes its packets as: %2</source>
        <translation>%1 Il décrit ainsi ses paquets : %2</translation>
    </message>
    <message>
        <source>The carrier &apos;%1&apos; gives nothing.</source>
        <translation>Le transport « %1 » ne donne rien.</translation>
    </message>
    <message>
        <source>Other keys lose less of this recording: %1</source>
        <translation>D’autres clés perdent moins de cet enregistrement : %1</translation>
    </message>
    <message>
        <source>%1: in via=&quot;%2&quot;: %3</source>
        <translation>%1&#xa0;: dans via=&quot;%2&quot;&#xa0;: %3</translation>
    </message>
    <message>
        <source>This is a %1 archive of files. Unpack it, and open the files in it.</source>
        <translation>Ceci est une archive %1 de fichiers. Extrayez-la, puis ouvrez ses fichiers.</translation>
    </message>
    <message>
        <source>a record is longer than the limit of 64 MiB</source>
        <translation>un enregistrement dépasse la limite de 64 Mio</translation>
    </message>
    <message>
        <source>There are more than %1 channels, which is the limit. Choose some by a key of the carrier, such as a port or an id.</source>
        <translation>Il y a plus de %1 canaux, ce qui est la limite. Choisissez-en par une clé du transport, comme un port ou un identifiant.</translation>
    </message>
    <message>
        <source>The word to split at needs two hex digits for each byte.</source>
        <translation>Le mot de découpage demande deux chiffres hexadécimaux par octet.</translation>
    </message>
    <message>
        <source>The word ends each unit, instead of starting it</source>
        <translation>Le mot termine chaque unité au lieu de la commencer</translation>
    </message>
    <message>
        <source>The bytes of the shortest unit; a word that comes sooner is data</source>
        <translation>Les octets de l’unité la plus courte ; un mot qui vient plus tôt est une donnée</translation>
    </message>
    <message>
        <source>Units that run from one sync word to the next</source>
        <translation>Unités qui vont d’un mot de synchronisation au suivant</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>No packet of this schema fits in %1. Choose a larger --size.</source>
        <translation>Aucun paquet de ce schéma ne tient dans %1. Augmentez --size.</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>A schema cannot say this. %1</source>
        <translation>Un schéma ne peut pas exprimer cela. %1</translation>
    </message>
    <message>
        <source>a comparison with bytes that are not plain text</source>
        <translation>une comparaison avec des octets qui ne sont pas du texte simple</translation>
    </message>
    <message>
        <source>an operation of this formula</source>
        <translation>une opération de cette formule</translation>
    </message>
    <message>
        <source>a condition or a size that is worked out in real numbers</source>
        <translation>une condition ou une taille calculée en nombres réels</translation>
    </message>
    <message>
        <source>A schema&apos;s names have only letters, digits and &apos;_&apos;, so names such as &apos;%1&apos; change (%2 in all).</source>
        <translation>Les noms d’un schéma n’ont que des lettres, des chiffres et «&#xa0;_&#xa0;»&#xa0;; des noms tels que «&#xa0;%1&#xa0;» changent donc (%2 en tout).</translation>
    </message>
    <message>
        <source>Booleans such as &apos;%1&apos; have true and false as their raw values too (%2 in all).</source>
        <translation>Les booléens tels que «&#xa0;%1&#xa0;» ont aussi true et false pour valeurs brutes (%2 en tout).</translation>
    </message>
    <message>
        <source>A schema frames by its own rule, without XTCE&apos;s further tests of CCSDS headers, so it may find other packets around damage. It also has no report by APID.</source>
        <translation>Un schéma délimite les paquets selon sa propre règle, sans les contrôles supplémentaires des en-têtes CCSDS propres à XTCE&#xa0;; il peut donc trouver d’autres paquets près des dommages. Il n’a pas non plus de rapport par APID.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is taken, so this one becomes &apos;%2&apos;.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est déjà pris&#xa0;; celui-ci devient donc «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A schema cannot say this: %1.</source>
        <translation>Un schéma ne peut pas exprimer ceci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>a jump after which the entries of another container go on</source>
        <translation>un saut après lequel suivent les entrées d’un autre conteneur</translation>
    </message>
    <message>
        <source>exporting a repeated entry as separate values rather than one array</source>
        <translation>l’export d’une entrée répétée en valeurs séparées plutôt qu’en un tableau</translation>
    </message>
    <message>
        <source>A schema cannot say this, so &apos;%1&apos; lacks it: %2.</source>
        <translation>Un schéma ne peut pas exprimer ceci, qui manque donc à «&#xa0;%1&#xa0;»&#xa0;: %2.</translation>
    </message>
    <message>
        <source>this kind of checksum</source>
        <translation>ce type de somme de contrôle</translation>
    </message>
    <message>
        <source>a size that is not whole bytes</source>
        <translation>une taille qui n’est pas un nombre entier d’octets</translation>
    </message>
    <message>
        <source>a reference to &apos;%1&apos; from here</source>
        <translation>une référence à «&#xa0;%1&#xa0;» depuis cet endroit</translation>
    </message>
    <message>
        <source>a calibration that depends on other parameters</source>
        <translation>un étalonnage qui dépend d’autres paramètres</translation>
    </message>
    <message>
        <source>the limits %1</source>
        <translation>les limites %1</translation>
    </message>
    <message>
        <source>this encoding of a number</source>
        <translation>ce codage d’un nombre</translation>
    </message>
    <message>
        <source>showing this number as true or false</source>
        <translation>l’affichage de ce nombre comme vrai ou faux</translation>
    </message>
    <message>
        <source>text that goes on after a zero</source>
        <translation>un texte qui continue après un zéro</translation>
    </message>
    <message>
        <source>a terminator that is not one code unit</source>
        <translation>un terminateur qui n’est pas une seule unité de code</translation>
    </message>
    <message>
        <source>a number that is spelt in a string</source>
        <translation>un nombre écrit dans une chaîne</translation>
    </message>
    <message>
        <source>this epoch</source>
        <translation>cette époque</translation>
    </message>
    <message>
        <source>the rounding of a time to microseconds</source>
        <translation>l’arrondi d’un temps à la microseconde</translation>
    </message>
</context>
<context>
    <name>Dbc</name>
    <message>
        <source>The signal &apos;%1&apos; is left out.</source>
        <translation>Le signal «&#xa0;%1&#xa0;» est omis.</translation>
    </message>
    <message>
        <source>The statement is passed over.</source>
        <translation>L’instruction est ignorée.</translation>
    </message>
    <message>
        <source>There are more than 1,000,000 messages, signals and labels, which is the limit.</source>
        <translation>Il y a plus de 1 000 000 de messages, signaux et libellés, ce qui est la limite.</translation>
    </message>
    <message>
        <source>a keyword such as BO_ or SG_</source>
        <translation>un mot-clé tel que BO_ ou SG_</translation>
    </message>
    <message>
        <source>The message is left out.</source>
        <translation>Le message est omis.</translation>
    </message>
    <message>
        <source>The id %1 has more than the 29 bits of a CAN id.</source>
        <translation>L’identifiant %1 dépasse les 29 bits d’un identifiant CAN.</translation>
    </message>
    <message>
        <source>No BO_ line comes right before this line.</source>
        <translation>Aucune ligne BO_ ne précède directement cette ligne.</translation>
    </message>
    <message>
        <source>&apos;:&apos;, or a multiplexer&apos;s mark such as M or m3</source>
        <translation>«&#xa0;:&#xa0;» ou une marque de multiplexage telle que M ou m3</translation>
    </message>
    <message>
        <source>The rest of the line is passed over.</source>
        <translation>Le reste de la ligne est ignoré.</translation>
    </message>
    <message>
        <source>a decimal number from 0 to %1</source>
        <translation>un nombre décimal de 0 à %1</translation>
    </message>
    <message>
        <source>Its multiplexer is &apos;%1&apos; already.</source>
        <translation>Son multiplexeur est déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Add the other DBC files of the bus, if it has several.</source>
        <translation>Ajoutez les autres fichiers DBC du bus, s’il en a plusieurs.</translation>
    </message>
    <message>
        <source>Check that the recording is a log of the bus that the DBC describes.</source>
        <translation>Vérifiez que l’enregistrement est un journal du bus que décrit le DBC.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; or &apos;%2&apos;</source>
        <translation>«&#xa0;%1&#xa0;» ou «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>un nom</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>un texte entre guillemets</translation>
    </message>
    <message>
        <source>The statement ends before %1.</source>
        <translation>L’instruction se termine là où il faudrait %1.</translation>
    </message>
    <message>
        <source>Expected %1, not &apos;%2&apos;.</source>
        <translation>Il faut ici %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Its multiplexer is missing or unusable.</source>
        <translation>Son multiplexeur est absent ou inutilisable.</translation>
    </message>
    <message>
        <source>The message has several multiplexers, and no SG_MUL_VAL_ line says which is meant.</source>
        <translation>Le message a plusieurs multiplexeurs, et aucune ligne SG_MUL_VAL_ n’indique lequel s’applique.</translation>
    </message>
</context>
<context>
    <name>Decoder</name>
    <message>
        <source>The cuda backend cannot run: %1</source>
        <translation>Le moteur cuda ne peut pas s’exécuter&#xa0;: %1</translation>
    </message>
    <message>
        <source>Out of memory while decoding %1. Set a lower memory limit or fewer threads.</source>
        <translation>Mémoire insuffisante pendant le décodage de %1. Baissez la limite de mémoire ou le nombre de threads.</translation>
    </message>
    <message>
        <source>%1 does not start with the schema&apos;s preamble: %2</source>
        <translation>%1 ne commence pas par le préambule du schéma&#xa0;: %2</translation>
    </message>
    <message>
        <source>The search for a packet after offset %1 would take too long: at each byte, an array runs on without an end, as far as the packet&apos;s max-length of %2. Set max-length to the longest real packet.</source>
        <translation>La recherche d’un paquet après l’offset %1 prendrait trop de temps&#xa0;: à chaque octet, un tableau se poursuit sans trouver de fin, jusqu’à la longueur max-length du paquet (%2). Réglez max-length sur le plus long paquet réel.</translation>
    </message>
    <message>
        <source>Code cannot be generated: %1</source>
        <translation>Impossible de générer le code : %1</translation>
    </message>
    <message>
        <source>the module %1 is missing. Install or unpack the unspool-generated package of this version.</source>
        <translation>le module %1 est absent. Installez ou décompressez le paquet unspool-generated de cette version.</translation>
    </message>
    <message>
        <source>this build was made without clang 19 and LLVM 19.</source>
        <translation>ce programme a été compilé sans clang 19 ni LLVM 19.</translation>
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
        <translation>Le message «&#xa0;%1&#xa0;» est omis.</translation>
    </message>
    <message>
        <source>The definition has no message that can be read.</source>
        <translation>La définition ne contient aucun message lisible.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the id %2 already.</source>
        <translation>«&#xa0;%1&#xa0;» a déjà l’identifiant %2.</translation>
    </message>
    <message>
        <source>Line %1 has the name &apos;%2&apos; already, so this one becomes &apos;%3&apos;.</source>
        <translation>La ligne %1 utilise déjà le nom «&#xa0;%2&#xa0;»&#xa0;; celui-ci devient donc «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>This file is not in the language of the first: %1 (%2).</source>
        <translation>Ce fichier n’est pas dans le langage du premier&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>A definition is limited to %1 files.</source>
        <translation>Une définition est limitée à %1 fichiers.</translation>
    </message>
    <message>
        <source>As long as its layout</source>
        <translation>De la longueur de sa structure</translation>
    </message>
    <message>
        <source>XTCE, tables, C: ccsds (default), layout (default for C), or a fixed number of bytes. Any schema: unit, which makes each unit of a carrier one packet.</source>
        <translation>XTCE, tables, C&#xa0;: ccsds (par défaut), layout (par défaut pour C) ou un nombre fixe d’octets. Tout schéma&#xa0;: unit, qui fait de chaque unité d’un transport un paquet.</translation>
    </message>
    <message>
        <source>Another file of the definition, in the same language. Repeatable.</source>
        <translation>Un autre fichier de la définition, dans le même langage. Répétable.</translation>
    </message>
    <message>
        <source>F&amp;urther files:</source>
        <translation>A&amp;utres fichiers&#xa0;:</translation>
    </message>
    <message>
        <source>XTCE: a container that packets start with; repeatable. C: the packet&apos;s struct.</source>
        <translation>XTCE&#xa0;: un conteneur par lequel commencent les paquets&#xa0;; répétable. C&#xa0;: la struct du paquet.</translation>
    </message>
    <message>
        <source>Packets sta&amp;rt with:</source>
        <translation>Début des pa&amp;quets&#xa0;:</translation>
    </message>
    <message>
        <source>C, tables: the field whose value tells the kinds of packet apart.</source>
        <translation>C, tables&#xa0;: le champ dont la valeur distingue les catégories de paquets.</translation>
    </message>
    <message>
        <source>&amp;Selector:</source>
        <translation>&amp;Sélecteur&#xa0;:</translation>
    </message>
    <message>
        <source>C, tables: the struct or table for a value of the selector, such as an APID. Repeatable.</source>
        <translation>C, tables&#xa0;: la struct ou la table pour une valeur du sélecteur, comme un APID. Répétable.</translation>
    </message>
    <message>
        <source>&amp;Cases:</source>
        <translation>&amp;Cas&#xa0;:</translation>
    </message>
    <message>
        <source>A case is written VALUE=NAME, not &apos;%1&apos;.</source>
        <translation>Un cas s’écrit VALUE=NAME, et non «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>%1 is missing, or is no plain file.</source>
        <translation>%1 est absent, ou n’est pas un fichier ordinaire.</translation>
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
        <translation>Hors de la plage valide</translation>
    </message>
    <message>
        <source>In the watch range</source>
        <translation>Dans la plage de surveillance (watch)</translation>
    </message>
    <message>
        <source>In the warning range</source>
        <translation>Dans la plage d’avertissement (warning)</translation>
    </message>
    <message>
        <source>In the distress range</source>
        <translation>Dans la plage de détresse (distress)</translation>
    </message>
    <message>
        <source>In the critical range</source>
        <translation>Dans la plage critique (critical)</translation>
    </message>
    <message>
        <source>In the severe range</source>
        <translation>Dans la plage grave (severe)</translation>
    </message>
    <message>
        <source>%1 at byte %2, bit %3; width %4</source>
        <translation>%1 à l’octet %2, bit %3&#xa0;; largeur %4</translation>
    </message>
    <message>
        <source>Raw: %1</source>
        <translation>Valeur brute&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 items</source>
        <translation>
            <numerusform>%1 entrée</numerusform>
            <numerusform>%1 entrées</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: expected %2</source>
        <translation>%1 : attendu %2</translation>
    </message>
    <message>
        <source>%1, computed</source>
        <translation>%1, calculé</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>n.d.</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>EUROCONTROL ASTERIX radar data, categories 034 and 048, in a pcap capture of UDP datagrams.</source>
        <translation>Données radar ASTERIX d’EUROCONTROL, catégories 034 et 048, dans une capture pcap de datagrammes UDP.</translation>
    </message>
    <message>
        <source>CCSDS 133.0-B space packets, one after another.</source>
        <translation>Paquets spatiaux CCSDS 133.0-B, les uns à la suite des autres.</translation>
    </message>
    <message>
        <source>MAVLink 2 frames as on a serial link, with the commonest telemetry of the common dialect.</source>
        <translation>Trames MAVLink 2 d’une liaison série, avec la télémesure la plus courante du dialecte common.</translation>
    </message>
    <message>
        <source>ISO/IEC 13818-1 packets of 188 bytes, with clock references, the program tables and the start of each PES packet.</source>
        <translation>Paquets ISO/CEI 13818-1 de 188 octets&#xa0;: références d’horloge, tables de programmes, en-têtes PES.</translation>
    </message>
    <message>
        <source>Little-endian libpcap captures (not pcapng) of Ethernet or Linux cooked frames, down to TCP and UDP.</source>
        <translation>Captures libpcap little-endian (pas pcapng) de trames Ethernet ou Linux cooked, jusqu’à TCP et UDP.</translation>
    </message>
    <message>
        <source>An invented radar recording with no sync word and no length field.</source>
        <translation>Un enregistrement radar fictif, sans mot de synchronisation ni champ de longueur.</translation>
    </message>
    <message>
        <source>RTCM 10403 GNSS corrections: station positions, GLONASS ephemerides and MSM4 to MSM7 observations.</source>
        <translation>Corrections GNSS RTCM 10403&#xa0;: stations, éphémérides GLONASS, observations MSM4 à MSM7.</translation>
    </message>
    <message>
        <source>The output of a u-blox GNSS receiver: binary UBX messages mixed with NMEA 0183 sentences.</source>
        <translation>La sortie d’un récepteur GNSS u-blox&#xa0;: messages binaires UBX mêlés de phrases NMEA 0183.</translation>
    </message>
    <message>
        <source>VLBI Data Interchange Format frames from radio telescopes.</source>
        <translation>Trames VLBI Data Interchange Format de radiotélescopes.</translation>
    </message>
    <message>
        <source>EUROCONTROL ASTERIX radar data, categories 034 and 048, as bare data blocks or over UDP.</source>
        <translation>Données radar ASTERIX d’EUROCONTROL, catégories 034 et 048, en blocs de données nus ou sur UDP.</translation>
    </message>
    <message>
        <source>The sentences of a GNSS receiver, as values.</source>
        <translation>Les phrases d’un récepteur GNSS, sous forme de valeurs.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>There is no export format &apos;%1&apos;.</source>
        <translation>Il n’y a pas de format d’export «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Parquet export needs the module %1, which is missing. Install or unpack the unspool-parquet package of this version. In a checkout, &apos;./run build&apos; gets Apache Arrow with pip and builds the module.</source>
        <translation>L’export Parquet requiert le module %1, qui est absent. Installez ou décompressez le paquet unspool-parquet de cette version. Dans les sources, «&#xa0;./run build&#xa0;» obtient Apache Arrow avec pip et compile le module.</translation>
    </message>
    <message>
        <source>HDF5 export needs the module %1, which is missing. Install Unspool again. In a checkout, &apos;./run build&apos; installs libhdf5-dev and builds the module.</source>
        <translation>L’export HDF5 requiert le module %1, qui est absent. Réinstallez Unspool. Dans les sources, «&#xa0;./run build&#xa0;» installe libhdf5-dev et compile le module.</translation>
    </message>
    <message>
        <source>The module %1 cannot be loaded: %2.</source>
        <translation>Impossible de charger le module %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The module %1 belongs to Unspool %2, but this is Unspool %3.</source>
        <translation>Le module %1 appartient à Unspool %2, mais ceci est Unspool %3.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than %2 values, and each would be a file. Split by another element, or filter the packets.</source>
        <translation>«&#xa0;%1&#xa0;» a plus de %2 valeurs, et chacune ferait un fichier. Répartissez selon un autre élément, ou filtrez les paquets.</translation>
    </message>
    <message>
        <source>The column %1 takes more than 2 GiB in packet %2.</source>
        <translation>La colonne %1 occupe plus de 2 Gio dans le paquet %2.</translation>
    </message>
    <message>
        <source>%1 cannot go to a pipe or a device. Name a file or a folder.</source>
        <translation>Impossible d’écrire du %1 dans un tube ou un périphérique. Indiquez un fichier ou un dossier.</translation>
    </message>
    <message>
        <source>A split cannot go to a pipe or a device. Name a folder.</source>
        <translation>Un export réparti ne peut pas aller dans un tube ou un périphérique. Indiquez un dossier.</translation>
    </message>
    <message>
        <source>A packet can have several values of &apos;%1&apos;. Split by an element that it has once.</source>
        <translation>Un paquet peut avoir plusieurs valeurs de «&#xa0;%1&#xa0;». Répartissez selon un élément qu’il n’a qu’une fois.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a packet&apos;s number nor a range such as 100..199.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un numéro de paquet ni une plage telle que 100..199.</translation>
    </message>
    <message>
        <source>The range %1 ends before it starts.</source>
        <translation>La plage %1 finit avant de commencer.</translation>
    </message>
    <message>
        <source>No packet can hold the structure &apos;%1&apos;.</source>
        <translation>Aucun paquet ne peut contenir la structure «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The schema has no structure &apos;%1&apos;.</source>
        <translation>Le schéma n’a pas de structure «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a structure of a packet. Choose an element as a field.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une structure d’un paquet. Un élément se choisit comme champ.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value in any packet.</source>
        <translation>«&#xa0;%1&#xa0;» n’a de valeur dans aucun paquet.</translation>
    </message>
    <message>
        <source>Spark does not read a table whose name starts with an underscore, such as %1. To use it there, rename it.</source>
        <translation>Spark ne lit pas une table dont le nom commence par un tiret bas, comme %1. Pour l’y utiliser, renommez-la.</translation>
    </message>
    <message>
        <source>These %1 columns need a memory limit of at least %2M. Raise the limit, or choose fewer structures or fields.</source>
        <translation>Ces %1 colonnes demandent une limite de mémoire d’au moins %2M. Relevez la limite, ou choisissez moins de structures ou de champs.</translation>
    </message>
    <message>
        <source>Times outside the years 1 to 9999, or for nanoseconds 1678 to 2261, were left empty: %1. An export of raw values keeps them.</source>
        <translation>Des temps hors des années 1 à 9999, ou 1678 à 2261 pour les nanosecondes, sont restés vides&#xa0;: %1. Un export des valeurs brutes les conserve.</translation>
    </message>
    <message>
        <source>The module %1 is cut short. Install it again.</source>
        <translation>Le module %1 est tronqué. Installez-le de nouveau.</translation>
    </message>
    <message>
        <source>Two terms are named &apos;%1&apos;.</source>
        <translation>Deux termes s’appellent «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A term cannot be named &apos;%1&apos;. Its name must differ from the other columns&apos;, and have no slash.</source>
        <translation>Un terme ne peut pas s’appeler «&#xa0;%1&#xa0;». Son nom doit différer de celui des autres colonnes et ne pas contenir de barre oblique.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may be one of several structures. Name one, such as %2.</source>
        <translation>«&#xa0;%1&#xa0;» peut être plusieurs structures. Nommez-en une, par exemple %2.</translation>
    </message>
    <message>
        <source>In packet %1 the term %2 is %3, which a signed column of 64 bits cannot hold. Multiply it by 1.0, or export CSV or JSON Lines.</source>
        <translation>Dans le paquet %1, le terme %2 vaut %3, ce qu’une colonne signée de 64 bits ne peut pas contenir. Multipliez-le par 1.0, ou exportez en CSV ou en JSON Lines.</translation>
    </message>
</context>
<context>
    <name>Expression</name>
    <message>
        <source>A name is missing after a dot in &apos;%1&apos;.</source>
        <translation>Il manque un nom après un point dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number. Write one as 42, 0x2A, 0b101010 or 4.2e1.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre. Un nombre s’écrit 42, 0x2A, 0b101010 ou 4.2e1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an integer. Write one as 42, 0x2A or 0b101010.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un entier. Un entier s’écrit 42, 0x2A ou 0b101010.</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 est hors limites.</translation>
    </message>
    <message>
        <source>%1 does not fit in 64 bits.</source>
        <translation>%1 ne tient pas sur 64 bits.</translation>
    </message>
    <message>
        <source>Single quotes hold one character. Put a text in double quotes.</source>
        <translation>Les apostrophes entourent un seul caractère. Mettez un texte entre guillemets droits doubles.</translation>
    </message>
    <message>
        <source>Single quotes hold exactly one character, without escapes. Write a control character as a number, such as 10 for a line feed.</source>
        <translation>Les apostrophes entourent un seul caractère, sans échappement. Écrivez un caractère de contrôle sous forme de nombre, par exemple 10 pour un saut de ligne.</translation>
    </message>
    <message>
        <source>The closing %1 is missing.</source>
        <translation>Il manque le %1 fermant.</translation>
    </message>
    <message>
        <source>After a backslash comes a backslash, a quote, n, r, t, or x and two hex digits.</source>
        <translation>Une barre oblique inverse est suivie d’une autre, d’un guillemet, de n, r, t, ou de x et deux chiffres hexadécimaux.</translation>
    </message>
    <message>
        <source>An operator is missing before &apos;%1&apos;.</source>
        <translation>Il manque un opérateur avant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Write &apos;==&apos; to compare.</source>
        <translation>Écrivez «&#xa0;==&#xa0;» pour comparer.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing at the end.</source>
        <translation>Il manque «&#xa0;%1&#xa0;» à la fin.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing before &apos;%2&apos;.</source>
        <translation>Il manque «&#xa0;%1&#xa0;» avant «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This is nested more than %1 deep, which is the limit.</source>
        <translation>L’imbrication dépasse la limite de %1 niveaux.</translation>
    </message>
    <message>
        <source>Comparisons do not chain. Write 1 &lt; x and x &lt; 9, or x in {2..8}.</source>
        <translation>Les comparaisons ne s’enchaînent pas. Écrivez 1 &lt; x and x &lt; 9, ou x in {2..8}.</translation>
    </message>
    <message>
        <source>A value is missing at the end.</source>
        <translation>Il manque une valeur à la fin.</translation>
    </message>
    <message>
        <source>&apos;not&apos; needs parentheses around it here. Or write &apos;!&apos;.</source>
        <translation>«&#xa0;not&#xa0;» doit ici être mis entre parenthèses. Sinon, écrivez «&#xa0;!&#xa0;».</translation>
    </message>
    <message>
        <source>A value is missing before &apos;%1&apos;.</source>
        <translation>Il manque une valeur avant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This chains more than %1 operations, which is the limit. Group them in parentheses.</source>
        <translation>L’enchaînement dépasse la limite de %1 opérations. Regroupez-les entre parenthèses.</translation>
    </message>
    <message>
        <source>%1() takes no values.</source>
        <translation>%1() n’attend aucune valeur.</translation>
    </message>
    <message>
        <source>%1() takes one value.</source>
        <translation>%1() attend une seule valeur.</translation>
    </message>
    <message>
        <source>%1() takes two values or more.</source>
        <translation>%1() attend au moins deux valeurs.</translation>
    </message>
    <message>
        <source>%1() takes a value, pairs of key and result, and a default.</source>
        <translation>%1() prend une valeur, des paires de clé et de résultat, et une valeur par défaut.</translation>
    </message>
    <message>
        <source>There is no function &apos;%1&apos;.</source>
        <translation>Il n’y a pas de fonction «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs an integer here, not a real number.</source>
        <translation>« %1 » requiert ici un entier, pas un nombre réel.</translation>
    </message>
    <message>
        <source>%1() takes two values.</source>
        <translation>%1() prend deux valeurs.</translation>
    </message>
    <message>
        <source>An index is an integer.</source>
        <translation>Un indice est un entier.</translation>
    </message>
    <message>
        <source>%1() gives a real number, and an integer is needed here.</source>
        <translation>%1() donne un nombre réel, et il faut ici un entier.</translation>
    </message>
    <message>
        <source>%1() takes the name of an element.</source>
        <translation>%1() prend le nom d’un élément.</translation>
    </message>
    <message>
        <source>This time is too long, too large or too fine to be kept exact.</source>
        <translation>Ce temps est trop long, trop grand ou trop fin pour rester exact.</translation>
    </message>
    <message>
        <source>In a time, only a number other than 0 can divide.</source>
        <translation>Dans un temps, seul un nombre différent de 0 peut diviser.</translation>
    </message>
</context>
<context>
    <name>Filter</name>
    <message>
        <source>There is no field &apos;%1&apos;.</source>
        <translation>Il n’y a pas de champ «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no field &apos;%2&apos;.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de champ «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is ambiguous. Write its path, such as %2 or %3.</source>
        <translation>«&#xa0;%1&#xa0;» est ambigu. Écrivez son chemin, par exemple %2 ou %3.</translation>
    </message>
    <message>
        <source>The calibration of &apos;%1&apos; depends on &apos;%2&apos; in another item of an array, which queries do not follow. Use its raw value.</source>
        <translation>L’étalonnage de «&#xa0;%1&#xa0;» dépend de «&#xa0;%2&#xa0;» dans une autre entrée d’un tableau, ce que les requêtes ne suivent pas. Utilisez sa valeur brute.</translation>
    </message>
    <message>
        <source>A text can only be compared with a field.</source>
        <translation>Un texte ne peut être comparé qu’à un champ.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no item &apos;%2&apos;.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas d’entrée «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a structure. Name one of its elements, or ask has(%1).</source>
        <translation>«&#xa0;%1&#xa0;» est une structure. Nommez l’un de ses éléments, ou demandez has(%1).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number. It can be compared with a text in double quotes.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre. On peut le comparer à un texte entre guillemets droits doubles.</translation>
    </message>
    <message>
        <source>A set holds constants, not fields.</source>
        <translation>Un ensemble contient des constantes, pas des champs.</translation>
    </message>
    <message>
        <source>This is too complicated to evaluate. Name fields by their structure, or nest less.</source>
        <translation>C’est trop compliqué à évaluer. Nommez les champs par leur structure, ou imbriquez moins.</translation>
    </message>
    <message>
        <source>Bit operations need integers. For a scaled field, use raw().</source>
        <translation>Les opérations sur les bits requièrent des entiers. Pour un champ mis à l’échelle, utilisez raw().</translation>
    </message>
    <message>
        <source>This spans more than %1 arrays.</source>
        <translation>Ceci porte sur plus de %1 tableaux.</translation>
    </message>
    <message>
        <source>This mixes the items of unrelated arrays. Reduce one with min(), max(), sum() or count().</source>
        <translation>Ceci mêle les entrées de tableaux sans rapport. Réduisez-en un avec min(), max(), sum() ou count().</translation>
    </message>
    <message>
        <source>The filter is longer than %1 bytes.</source>
        <translation>Le filtre dépasse %1 octets.</translation>
    </message>
    <message>
        <source>Write a time as &quot;2024-05-17T08:30:00.25Z&quot;, or a part of that.</source>
        <translation>Une date s’écrit &quot;2024-05-17T08:30:00.25Z&quot;, en entier ou en partie.</translation>
    </message>
    <message>
        <source>Bytes compare with pairs of hex digits, such as &quot;1acf&quot;.</source>
        <translation>Les octets se comparent à des paires de chiffres hexadécimaux, comme &quot;1acf&quot;.</translation>
    </message>
    <message>
        <source>Texts and labels compare only with ==, != and in.</source>
        <translation>Les textes et les libellés ne se comparent qu’avec ==, != et in.</translation>
    </message>
    <message>
        <source>The field has no label &apos;%1&apos;.</source>
        <translation>Le champ n’a pas de libellé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The field is neither a text nor an enum.</source>
        <translation>Le champ n’est ni un texte ni une énumération.</translation>
    </message>
    <message>
        <source>There is no kind &apos;%1&apos;.</source>
        <translation>Il n’y a pas de catégorie «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A label or a text needs double quotes: %1</source>
        <translation>Un libellé ou un texte exige des guillemets droits doubles&#xa0;: %1</translation>
    </message>
    <message>
        <source>This range is empty, as one of its ends is NaN.</source>
        <translation>Cet intervalle est vide, car l’une de ses bornes est NaN.</translation>
    </message>
    <message>
        <source>This range is empty, as %1 is above %2. Write the lower end first.</source>
        <translation>Cet intervalle est vide, car %1 est supérieur à %2. Écrivez d’abord la borne inférieure.</translation>
    </message>
    <message>
        <source>This is too complicated to evaluate: it takes more than %1 steps. A set of numbers takes only one: x in {1, 5..9}.</source>
        <translation>C’est trop complexe à évaluer&#xa0;: il faut plus de %1 étapes. Un ensemble de nombres n’en demande qu’une&#xa0;: x in {1, 5..9}.</translation>
    </message>
    <message>
        <source>date() takes a year, a month and a day.</source>
        <translation>date() prend une année, un mois et un jour.</translation>
    </message>
    <message>
        <source>In the wrap &apos;%1&apos;: %2</source>
        <translation>Dans la période «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>A wrap is a number of seconds above 0, such as 86400 or (1 &lt;&lt; 32) / 1000, not &apos;%1&apos;.</source>
        <translation>Une période de rebouclage est un nombre de secondes supérieur à 0, tel que 86400 ou (1 &lt;&lt; 32) / 1000, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The wrap &apos;%1&apos; has too many digits to be kept exact.</source>
        <translation>La période «&#xa0;%1&#xa0;» a trop de chiffres pour rester exacte.</translation>
    </message>
    <message>
        <source>These packets have no time. Declare one in the schema, with --time or with Use as Time.</source>
        <translation>Ces paquets n’ont pas de temps. Déclarez-en un dans le schéma, avec --time ou avec Utiliser comme temps.</translation>
    </message>
    <message>
        <source>This field has several epochs. Name it by its structure.</source>
        <translation>Ce champ a plusieurs époques. Désignez-le par sa structure.</translation>
    </message>
    <message>
        <source>alert() takes a field for which the schema has limits.</source>
        <translation>alert() prend un champ pour lequel le schéma a des limites.</translation>
    </message>
    <message>
        <source>There is no word &apos;%1&apos;.</source>
        <translation>Il n’y a pas de mot «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>date() needs integers. For a scaled field, use raw().</source>
        <translation>date() demande des entiers. Pour un champ mis à l’échelle, utilisez raw().</translation>
    </message>
    <message>
        <source>These packets have no channel, as no carrier gives one.</source>
        <translation>Ces paquets n’ont pas de canal, car aucun transport n’en donne.</translation>
    </message>
    <message>
        <source>%1() takes a value, and perhaps a key.</source>
        <translation>%1() prend une valeur, et éventuellement une clé.</translation>
    </message>
    <message>
        <source>%1() needs one value in a packet, and this has several. Take an item, or its min(), max(), sum() or count().</source>
        <translation>%1() demande une seule valeur par paquet, et ceci en a plusieurs. Indiquez un indice, ou prenez son min(), max(), sum() ou count().</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more indices than there are arrays for.</source>
        <translation>«&#xa0;%1&#xa0;» a plus d’indices qu’il n’y a de tableaux.</translation>
    </message>
    <message>
        <source>An index needs one value in a packet, and this has several.</source>
        <translation>Un indice demande une seule valeur par paquet, et ceci en a plusieurs.</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>No valid packet can be generated: the packet takes no bytes.</source>
        <translation>Impossible de générer un paquet valide&#xa0;: le paquet n’occupe aucun octet.</translation>
    </message>
    <message>
        <source>it cannot be given the value that it must have</source>
        <translation>il ne peut pas recevoir la valeur qu’il doit avoir</translation>
    </message>
    <message>
        <source>no values were found that pass its &apos;valid&apos;</source>
        <translation>aucune valeur trouvée ne satisfait son «&#xa0;valid&#xa0;»</translation>
    </message>
    <message>
        <source>no value was found that selects one of its cases</source>
        <translation>aucune valeur trouvée ne sélectionne l’un de ses cas</translation>
    </message>
    <message>
        <source>it does not fit in the size around it, or in &apos;max-length&apos;</source>
        <translation>il ne tient pas dans la taille qui l’englobe, ou dans «&#xa0;max-length&#xa0;»</translation>
    </message>
    <message>
        <source>it gets no usable width, or an item of it takes no bits</source>
        <translation>il n’obtient aucune largeur utilisable, ou l’une de ses entrées n’occupe aucun bit</translation>
    </message>
    <message>
        <source>its checksum covers no range of the packet, or cannot be made to hold</source>
        <translation>sa somme de contrôle ne couvre aucune plage du paquet, ou ne peut pas être satisfaite</translation>
    </message>
    <message>
        <source>No valid packet could be generated. It fails at &apos;%1&apos; (schema line %2): %3.</source>
        <translation>Aucun paquet valide n’a pu être généré. Échec à «&#xa0;%1&#xa0;» (ligne %2 du schéma)&#xa0;: %3.</translation>
    </message>
    <message>
        <source>This schema reads a carrier&apos;s units, and only plain streams can be generated.</source>
        <translation>Ce schéma lit les unités d’un transport, et seuls des flux simples peuvent être générés.</translation>
    </message>
    <message>
        <source>No valid packet could be generated. It fails at &apos;%1&apos; (line %2 of %3): %4.</source>
        <translation>Aucun paquet valide n’a pu être généré. L’échec est à « %1 » (ligne %2 de %3) : %4.</translation>
    </message>
</context>
<context>
    <name>Gpu</name>
    <message>
        <source>this schema&apos;s structures</source>
        <translation>les structures de ce schéma</translation>
    </message>
    <message>
        <source>%1 changed while it was being decoded. Open it again.</source>
        <translation>%1 a changé pendant son décodage. Rouvrez-le.</translation>
    </message>
    <message>
        <source>the columns of packet %1</source>
        <translation>les colonnes du paquet %1</translation>
    </message>
    <message>
        <source>packets of this schema&apos;s max-length</source>
        <translation>des paquets de la longueur max-length de ce schéma</translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation>aucun pilote NVIDIA n’est installé</translation>
    </message>
    <message>
        <source>the NVIDIA driver supports CUDA %1, and this build needs CUDA %2; update the driver</source>
        <translation>le pilote NVIDIA prend en charge CUDA %1, et cette version requiert CUDA %2&#xa0;; mettez le pilote à jour</translation>
    </message>
    <message>
        <source>the NVIDIA driver finds no GPU</source>
        <translation>le pilote NVIDIA ne trouve aucun GPU</translation>
    </message>
    <message>
        <source>this build has no code for this GPU</source>
        <translation>cette version ne contient pas de code pour ce GPU</translation>
    </message>
    <message>
        <source>CUDA does not start: %1</source>
        <translation>CUDA ne démarre pas&#xa0;: %1</translation>
    </message>
    <message>
        <source>this schema&apos;s expressions</source>
        <translation>les expressions de ce schéma</translation>
    </message>
    <message>
        <source>this build has no CUDA; build again where nvcc is installed</source>
        <translation>cette version est compilée sans CUDA&#xa0;; recompilez là où nvcc est installé</translation>
    </message>
    <message>
        <source>The GPU is out of memory. Close other programs that use it, set a lower GPU memory limit, or decode on the CPU.</source>
        <translation>Le GPU manque de mémoire. Fermez les autres programmes qui l’utilisent, baissez la limite de mémoire du GPU ou décodez sur le CPU.</translation>
    </message>
    <message>
        <source>The GPU failed: %1 (%2). The CPU backends do not need it.</source>
        <translation>Le GPU a échoué&#xa0;: %1 (%2). Les moteurs CPU n’en ont pas besoin.</translation>
    </message>
    <message>
        <source>There is too little GPU memory for %1, which needs a limit of about %2 MiB. Allow more, or decode on the CPU.</source>
        <translation>La mémoire du GPU ne suffit pas pour %1&#xa0;: il faut une limite d’environ %2 Mio. Accordez-en plus, ou décodez sur le CPU.</translation>
    </message>
    <message>
        <source>a search for these patterns</source>
        <translation>une recherche de ces motifs</translation>
    </message>
    <message>
        <source>the packet of %1 bytes at offset %2</source>
        <translation>le paquet de %1 octets à l’offset %2</translation>
    </message>
    <message>
        <source>GPU %1 cannot be used: %2.</source>
        <translation>Le GPU %1 est inutilisable&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The GPU is not used: %1.</source>
        <translation>Le GPU n’est pas utilisé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The system has no thread left to copy the stream to the GPU.</source>
        <translation>Le système n’a plus de thread disponible pour copier le flux vers le GPU.</translation>
    </message>
    <message>
        <source>The GPU failed: %1. It cannot be used again until you restart the program.</source>
        <translation>Le GPU a échoué&#xa0;: %1. Il restera inutilisable jusqu’au redémarrage du programme.</translation>
    </message>
    <message>
        <source>This GPU drives a display, which %1 would hold up for too long. Use the CPU or another GPU.</source>
        <translation>Ce GPU pilote un écran, que %1 bloquerait trop longtemps. Utilisez le CPU ou un autre GPU.</translation>
    </message>
    <message>
        <source>There is no GPU %1. This machine has:%2</source>
        <translation>Il n’y a pas de GPU %1. Cette machine dispose de&#xa0;:%2</translation>
    </message>
    <message>
        <source>%1 (driver %2)</source>
        <translation>%1 (pilote %2)</translation>
    </message>
    <message>
        <source>pairing the items of such long arrays</source>
        <translation>l’appariement des entrées de tableaux aussi longs</translation>
    </message>
    <message>
        <source>The schema is too large to generate a GPU&apos;s code from.</source>
        <translation>Le schéma est trop grand pour en générer du code pour un GPU.</translation>
    </message>
    <message>
        <source>A GPU&apos;s generated code lacks a mathematical function that the schema uses.</source>
        <translation>Il manque au code généré pour un GPU une fonction mathématique que le schéma utilise.</translation>
    </message>
</context>
<context>
    <name>Guess</name>
    <message>
        <source>Text in %1 packets, such as &quot;%2&quot;.</source>
        <translation>Du texte dans %1 paquets, par exemple « %2 ».</translation>
    </message>
    <message>
        <source>Rises through %1 packets, and fits a time since 1970.</source>
        <translation>Croît au fil de %1 paquets, et correspond à un temps depuis 1970.</translation>
    </message>
    <message>
        <source>A float of a usual size in %1 packets.</source>
        <translation>Un flottant de grandeur habituelle dans %1 paquets.</translation>
    </message>
    <message>
        <source>Steps by %1 in %2 of %3 packets.</source>
        <translation>Avance de %1 dans %2 paquets sur %3.</translation>
    </message>
    <message>
        <source>Rises through %1 packets, as a time does.</source>
        <translation>Croît au fil de %1 paquets, comme un temps.</translation>
    </message>
    <message>
        <source>Changes little in %1 packets: by %2 in the median.</source>
        <translation>Change peu dans %1 paquets : de %2 en médiane.</translation>
    </message>
    <message>
        <source>The bytes are %1 in %2 packets.</source>
        <translation>Les octets valent %1 dans %2 paquets.</translation>
    </message>
    <message>
        <source>%1 Confidence: high.</source>
        <translation>%1 Confiance : élevée.</translation>
    </message>
    <message>
        <source>%1 Confidence: medium.</source>
        <translation>%1 Confiance : moyenne.</translation>
    </message>
    <message>
        <source>%1 Confidence: low.</source>
        <translation>%1 Confiance : faible.</translation>
    </message>
    <message>
        <source>No packets were found: there are too few bytes to tell.</source>
        <translation>Aucun paquet n’a été trouvé : il y a trop peu d’octets pour en juger.</translation>
    </message>
    <message>
        <source>No packets were found. The bytes look like noise, or like compressed or encrypted data.</source>
        <translation>Aucun paquet n’a été trouvé. Les octets ressemblent à du bruit, ou à des données compressées ou chiffrées.</translation>
    </message>
    <message>
        <source>No packets were found: no sync word, length field or fixed length does better than chance.</source>
        <translation>Aucun paquet n’a été trouvé : aucun mot de synchronisation, champ de longueur ou longueur fixe ne fait mieux que le hasard.</translation>
    </message>
    <message>
        <source>It decodes %1 packets of the sample, and %2% of the bytes without a problem. Bits saved against chance: %3.</source>
        <translation>Il décode %1 paquets de l’échantillon, et %2 % des octets sans problème. Bits gagnés sur le hasard : %3.</translation>
    </message>
    <message>
        <source>It checks so little that it would take other bytes too.</source>
        <translation>Il vérifie si peu qu’il accepterait aussi d’autres octets.</translation>
    </message>
    <message>
        <source>%1 fits, but cannot be copied: %2</source>
        <translation>%1 convient, mais ne peut pas être copié : %2</translation>
    </message>
    <message>
        <source>The recording holds: %1 (%2).</source>
        <translation>L’enregistrement contient : %1 (%2).</translation>
    </message>
    <message>
        <source>The word %1 starts %2 frames of %3, which do not keep to whole bytes.</source>
        <translation>Le mot %1 commence %2 trames de %3, qui ne sont pas alignées sur les octets.</translation>
    </message>
    <message>
        <source>Guessed from a recording. The number in a name is the element&apos;s offset in the packet.</source>
        <translation>Deviné à partir d’un enregistrement. Le nombre dans un nom est l’offset de l’élément dans le paquet.</translation>
    </message>
    <message>
        <source>The first packet comes after %1.</source>
        <translation>Le premier paquet vient après %1.</translation>
    </message>
    <message>
        <source>Each of %1 packets has %2.</source>
        <translation>Chacun des %1 paquets a %2.</translation>
    </message>
    <message>
        <source>Each of %1 packets has %5 bytes. That is %4, if the %2 at byte %3 are a length.</source>
        <translation>Chacun des %1 paquets a %5 octets. Cela fait %4, si les %2 à l’octet %3 sont une longueur.</translation>
    </message>
    <message>
        <source>In %1 packets, %2 at byte %3 are a length: a packet has %4 bytes.</source>
        <translation>Dans %1 paquets, %2 à l’octet %3 sont une longueur : un paquet a %4 octets.</translation>
    </message>
    <message>
        <source>In %1 packets, the kind tells the length.</source>
        <translation>Dans %1 paquets, la catégorie donne la longueur.</translation>
    </message>
    <message>
        <source>Nothing tells the length of %1 packets, so they are split at the word %2. The same bytes inside a packet split it too.</source>
        <translation>Rien ne donne la longueur de %1 paquets ; ils sont donc découpés au mot %2. Les mêmes octets dans un paquet le coupent aussi.</translation>
    </message>
    <message>
        <source>Each of %1 units is taken as a packet.</source>
        <translation>Chacune des %1 unités est prise pour un paquet.</translation>
    </message>
    <message>
        <source>These bits never change, which helps to find packets after damage.</source>
        <translation>Ces bits ne changent jamais, ce qui aide à retrouver les paquets après un dommage.</translation>
    </message>
    <message>
        <source>Packets start with %1.</source>
        <translation>Les paquets commencent par %1.</translation>
    </message>
    <message>
        <source>Packets have %1 at byte %2.</source>
        <translation>Les paquets ont %1 à l’octet %2.</translation>
    </message>
    <message>
        <source>The %1 at byte %2 pick one of %3 kinds.</source>
        <translation>Les %1 à l’octet %2 choisissent une catégorie parmi %3.</translation>
    </message>
    <message>
        <source>The channel picks one of %1 kinds.</source>
        <translation>Le canal choisit une catégorie parmi %1.</translation>
    </message>
    <message>
        <source>The checksum %1, from byte %2 to the end, holds in %3 of %4 packets.</source>
        <translation>La somme de contrôle %1, de l’octet %2 à la fin, est juste dans %3 paquets sur %4.</translation>
    </message>
    <message>
        <source>The checksum %1, from byte %2 up to itself, holds in %3 of %4 packets.</source>
        <translation>La somme de contrôle %1, de l’octet %2 jusqu’à elle-même, est juste dans %3 paquets sur %4.</translation>
    </message>
    <message>
        <source>Packets of this kind: %1.</source>
        <translation>Paquets de cette catégorie : %1.</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>unspool: %1 See unspool --help.</source>
        <translation>unspool: %1 Voir unspool --help.</translation>
    </message>
    <message>
        <source>Inspects a binary packet stream with its XML schema.</source>
        <translation>Inspecte un flux de paquets binaires à l’aide de son schéma XML.</translation>
    </message>
    <message>
        <source>A schema and a stream in either order, or a project.</source>
        <translation>Un schéma et un flux, dans n’importe quel ordre, ou un projet.</translation>
    </message>
    <message>
        <source>auto, cuda, threads, single or dictionary.</source>
        <translation>auto, cuda, threads, single ou dictionary.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOM</translation>
    </message>
    <message>
        <source>Open a generated radar recording.</source>
        <translation>Ouvrir un enregistrement radar généré.</translation>
    </message>
    <message>
        <source>Follow the stream as it grows.</source>
        <translation>Suivre le flux à mesure qu’il grandit.</translation>
    </message>
    <message>
        <source>light or dark, for this run.</source>
        <translation>light ou dark, pour cette exécution.</translation>
    </message>
    <message>
        <source>Decode, save the window as a PNG image, print the status line and quit.</source>
        <translation>Décoder, enregistrer la fenêtre en image PNG, afficher la ligne d’état et quitter.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>FICHIER</translation>
    </message>
    <message>
        <source>Run the timing panel, save it as .png, .pdf, .csv or .json, and quit. Repeatable.</source>
        <translation>Lancer le chronométrage, l’enregistrer en .png, .pdf, .csv ou .json, et quitter. Répétable.</translation>
    </message>
    <message>
        <source>Show a saved benchmark result in the timing panel.</source>
        <translation>Afficher un résultat de benchmark enregistré dans le panneau Chronométrage.</translation>
    </message>
    <message>
        <source>There is no backend called %1.</source>
        <translation>Aucun moteur ne s’appelle %1.</translation>
    </message>
    <message>
        <source>There is no theme called %1.</source>
        <translation>Aucun thème ne s’appelle %1.</translation>
    </message>
    <message>
        <source>There are too many files.</source>
        <translation>Il y a trop de fichiers.</translation>
    </message>
    <message>
        <source>--timing-open needs a schema and a stream, --demo, or --timing.</source>
        <translation>--timing-open requiert un schéma et un flux, --demo ou --timing.</translation>
    </message>
    <message>
        <source>unspool: There is no display. Use unspool-cli, or --screenshot FILE.</source>
        <translation>unspool: Il n’y a pas d’affichage. Utilisez unspool-cli ou --screenshot FICHIER.</translation>
    </message>
    <message>
        <source>Examples:
%1</source>
        <translation>Exemples&#xa0;:
%1</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Which of several GPUs to use, by its number in nvidia-smi.</source>
        <translation>Le GPU à utiliser s’il y en a plusieurs, d’après son numéro dans nvidia-smi.</translation>
    </message>
    <message>
        <source>--gpu takes a number, not &apos;%1&apos;.</source>
        <translation>--gpu attend un nombre, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>CARRIER</source>
        <translation>TRANSPORT</translation>
    </message>
    <message>
        <source>What the packets lie in, such as udp:port=8600, or none. Repeatable, outermost first.</source>
        <translation>Ce qui contient les paquets, par exemple udp:port=8600, ou none. Répétable, de l’extérieur vers l’intérieur.</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>RÈGLE</translation>
    </message>
    <message>
        <source>unit: each unit of the carrier is one packet.</source>
        <translation>unit : chaque unité du transport est un paquet.</translation>
    </message>
    <message>
        <source>The window&apos;s --framing takes only unit. File &gt; Schema Options has the other rules.</source>
        <translation>Pour la fenêtre, --framing n’accepte que unit. Les autres règles sont dans Fichier &gt; Options du schéma.</translation>
    </message>
    <message>
        <source>--via needs a stream.</source>
        <translation>--via nécessite un flux.</translation>
    </message>
</context>
<context>
    <name>Mavlink</name>
    <message>
        <source>An entry needs a name, and a whole number as its value. This one is left out.</source>
        <translation>Une entrée doit avoir un nom, et un nombre entier pour valeur. Celle-ci est omise.</translation>
    </message>
    <message>
        <source>It is not a MAVLink dialect.</source>
        <translation>Ce n’est pas un dialecte MAVLink.</translation>
    </message>
    <message>
        <source>An id is a number from 0 to %1, not &apos;%2&apos;.</source>
        <translation>Un identifiant est un nombre de 0 à %1, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Add any dialects that this one does not include.</source>
        <translation>Ajoutez les dialectes que celui-ci n’inclut pas.</translation>
    </message>
    <message>
        <source>Check that the recording holds MAVLink frames of this dialect.</source>
        <translation>Vérifiez que l’enregistrement contient des trames MAVLink de ce dialecte.</translation>
    </message>
    <message>
        <source>MAVLink has no type &apos;%1&apos;.</source>
        <translation>MAVLink n’a pas de type «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>An array has 1 to 255 items, so the type cannot be &apos;%1&apos;.</source>
        <translation>Un tableau a de 1 à 255 entrées&#xa0;; le type ne peut donc pas être «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The multiplier &apos;%1&apos; is no number, and is not applied.</source>
        <translation>Le multiplicateur «&#xa0;%1&#xa0;» n’est pas un nombre et n’est pas appliqué.</translation>
    </message>
    <message>
        <source>There is no enum &apos;%1&apos;, so &apos;%2&apos; has no labels.</source>
        <translation>Il n’y a pas d’énumération «&#xa0;%1&#xa0;»&#xa0;; «&#xa0;%2&#xa0;» n’a donc pas de libellés.</translation>
    </message>
    <message>
        <source>The fields take %1 bytes, but a payload has at most 255.</source>
        <translation>Les champs occupent %1 octets, mais une charge utile en a au plus 255.</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>standard output</source>
        <translation>la sortie standard</translation>
    </message>
    <message>
        <source>Writing to %1 would overwrite the input %2. Choose another name for the output.</source>
        <translation>Écrire dans %1 écraserait le fichier d’entrée %2. Choisissez un autre nom pour la sortie.</translation>
    </message>
    <message>
        <source>Cannot write to %1: its folder does not exist.</source>
        <translation>Impossible d’écrire dans %1&#xa0;: son dossier n’existe pas.</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2.</source>
        <translation>Impossible d’écrire dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cannot replace the folder %1: it holds %2, which no export wrote.</source>
        <translation>Impossible de remplacer le dossier %1&#xa0;: il contient %2, qu’aucun export n’a écrit.</translation>
    </message>
    <message>
        <source>Cannot remove %1, which an earlier export wrote: %2.</source>
        <translation>Impossible de supprimer %1, écrit par un export précédent&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The folder %1 also holds files that this export did not write, perhaps from an earlier one: %2.</source>
        <translation>Le dossier %1 contient aussi des fichiers que cet export n’a pas écrits, peut-être issus d’un export précédent&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>PlotController</name>
    <message>
        <source>End the file&apos;s name with .png or .pdf.</source>
        <translation>Terminez le nom du fichier par .png ou .pdf.</translation>
    </message>
</context>
<context>
    <name>Plural</name>
    <message>
        <source>%1 byte</source>
        <translation>%1 octet</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 octets</translation>
    </message>
    <message>
        <source>%1 bit</source>
        <translation>%1 bit</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 bits</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged at line %2: %3.</source>
        <translation>%1 est endommagé à la ligne %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 is not an Unspool project.</source>
        <translation>%1 n’est pas un projet Unspool.</translation>
    </message>
    <message>
        <source>%1 is a project of version %2, and needs a newer Unspool.</source>
        <translation>%1 est un projet de version %2, et requiert un Unspool plus récent.</translation>
    </message>
    <message>
        <source>%1 has a bookmark without an offset.</source>
        <translation>%1 contient un signet sans offset.</translation>
    </message>
    <message>
        <source>The carriers in %1 cannot be read. %2</source>
        <translation>Les transports de %1 sont illisibles. %2</translation>
    </message>
</context>
<context>
    <name>Query</name>
    <message>
        <source>The stream has changed since it was decoded. Open it again.</source>
        <translation>Le flux a changé depuis son décodage. Rouvrez-le.</translation>
    </message>
    <message>
        <source>%1 has several values in a packet, so it can be the x axis only for elements of the same array.</source>
        <translation>%1 a plusieurs valeurs par paquet, et ne peut donc servir d’axe x qu’aux éléments du même tableau.</translation>
    </message>
    <message>
        <source>A plot has at most %1 cells.</source>
        <translation>Un graphique a au plus %1 cellules.</translation>
    </message>
    <message>
        <source>%1 was compiled for another schema.</source>
        <translation>%1 a été compilé pour un autre schéma.</translation>
    </message>
    <message>
        <source>%1 has several values in a packet. Take its min(), max(), sum() or count().</source>
        <translation>%1 a plusieurs valeurs par paquet. Prenez-en min(), max(), sum() ou count().</translation>
    </message>
    <message>
        <source>Out of memory while working on %1. Set a lower memory limit.</source>
        <translation>Mémoire insuffisante pendant le traitement de %1. Baissez la limite de mémoire.</translation>
    </message>
    <message>
        <source>At most %1 packets can be sorted. Filter them first.</source>
        <translation>On peut trier au plus %1 paquets. Filtrez-les d’abord.</translation>
    </message>
    <message>
        <source>%1 has more than %2 different values.</source>
        <translation>%1 a plus de %2 valeurs différentes.</translation>
    </message>
    <message>
        <source>A counter is an integer. For a scaled field, use raw().</source>
        <translation>Un compteur est un entier. Pour un champ mis à l’échelle, utilisez raw().</translation>
    </message>
    <message>
        <source>It is not plain which values of %1 go with which of %2. Name both within one structure, or reduce one with min() or max().</source>
        <translation>On ne sait pas quelles valeurs de %1 vont avec celles de %2. Nommez les deux dans une même structure, ou réduisez l’un avec min() ou max().</translation>
    </message>
    <message>
        <source>%1 has more than %2 different values, or more than %3 MiB of them. Round it, or filter first.</source>
        <translation>%1 a plus de %2 valeurs différentes, ou plus de %3 Mio de valeurs. Arrondissez-le, ou filtrez d’abord.</translation>
    </message>
    <message>
        <source>%1 has several values in a packet, so it can be the key only for elements of the same array.</source>
        <translation>%1 a plusieurs valeurs par paquet et ne peut donc servir de clé qu’aux éléments du même tableau.</translation>
    </message>
    <message>
        <source>The key of prev() or delta() has more than %1 different values.</source>
        <translation>La clé de prev() ou de delta() a plus de %1 valeurs différentes.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too many items to go with each %2. Take its min(), max(), sum() or count(), or ask by packets.</source>
        <translation>«&#xa0;%1&#xa0;» a trop d’entrées pour accompagner chaque %2. Prenez son min(), max(), sum() ou count(), ou interrogez par paquets.</translation>
    </message>
    <message>
        <source>The length of a segment must be a power of two from %1 to %2.</source>
        <translation>La longueur d’un segment doit être une puissance de deux de %1 à %2.</translation>
    </message>
    <message>
        <source>%1 names several elements of one packet. Give the path of one.</source>
        <translation>%1 désigne plusieurs éléments d’un même paquet. Indiquez le chemin de l’un d’eux.</translation>
    </message>
    <message>
        <source>%1 and %2 are in different arrays, so their values make no pairs.</source>
        <translation>%1 et %2 sont dans des tableaux différents&#xa0;: leurs valeurs ne forment pas de paires.</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>a packet frames at offset %1, but fails the test for resuming after a gap (resume)</source>
        <translation>un paquet se délimite à l’offset %1, mais échoue au test de reprise après une lacune (resume)</translation>
    </message>
    <message>
        <source>a packet frames at offset %1, but not the %2 in a row that end a gap (confirm)</source>
        <translation>un paquet se délimite à l’offset %1, mais pas les %2 consécutifs qui terminent une lacune (confirm)</translation>
    </message>
    <message>
        <source>what starts like a packet at offset %1 is cut</source>
        <translation>ce qui commence comme un paquet à l’offset %1 est tronqué</translation>
    </message>
    <message>
        <source>the stream has changed since it was decoded</source>
        <translation>le flux a changé depuis son décodage</translation>
    </message>
    <message>
        <source>%1, and no packet follows it</source>
        <translation>%1, et aucun paquet ne le suit</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1&#xa0;; %2</translation>
    </message>
    <message>
        <source>%1 (schema line %2)</source>
        <translation>%1 (ligne %2 du schéma)</translation>
    </message>
    <message>
        <source>the packet takes no bytes</source>
        <translation>le paquet n’occupe aucun octet</translation>
    </message>
    <message>
        <source>%1 is %2, but the packet&apos;s bytes give %3</source>
        <translation>%1 vaut %2, mais les octets du paquet donnent %3</translation>
    </message>
    <message>
        <source>%1 covers bytes outside the packet</source>
        <translation>%1 couvre des octets hors du paquet</translation>
    </message>
    <message>
        <source>a skip</source>
        <translation>un saut</translation>
    </message>
    <message>
        <source>“%1” with %2</source>
        <translation>«&#xa0;%1&#xa0;» avec %2</translation>
    </message>
    <message>
        <source>the packet is cut: the stream ends %1 into it, in %2</source>
        <translation>le paquet est tronqué&#xa0;: le flux s’arrête au bout de %1, dans %2</translation>
    </message>
    <message>
        <source>%1 passes the end of the stream</source>
        <translation>%1 dépasse la fin du flux</translation>
    </message>
    <message>
        <source>%1 does not fit in the sized element around it, which ends at byte %2 of the packet</source>
        <translation>%1 ne tient pas dans l’élément dimensionné qui l’englobe, lequel finit à l’octet %2 du paquet</translation>
    </message>
    <message>
        <source>%1 passes the packet&apos;s max-length of %2</source>
        <translation>%1 dépasse la longueur max-length du paquet (%2)</translation>
    </message>
    <message>
        <source>%1 would be %2 bits wide, from %3; it must be 1 to 64</source>
        <translation>%1 aurait une largeur de %2 bits, d’après %3&#xa0;; il en faut de 1 à 64</translation>
    </message>
    <message>
        <source>%1 is not valid: expected %2</source>
        <translation>%1 n’est pas valide&#xa0;: on attend %2</translation>
    </message>
    <message>
        <source>%1 is %2, but must be %3</source>
        <translation>%1 vaut %2, mais doit valoir %3</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 doit valoir %2</translation>
    </message>
    <message>
        <source>%1 has no case for %2</source>
        <translation>%1 n’a pas de cas pour %2</translation>
    </message>
    <message>
        <source>an item of %1 takes no bits</source>
        <translation>une entrée de %1 n’occupe aucun bit</translation>
    </message>
    <message>
        <source>a jump of %1 leaves the packet, or the sized element around it</source>
        <translation>un déplacement de %1 sort du paquet, ou de l’élément dimensionné qui l’englobe</translation>
    </message>
    <message>
        <source>%1 (no terminator found)</source>
        <translation>%1 (aucun terminateur trouvé)</translation>
    </message>
    <message>
        <source>%1 (a count of %2, from %3)</source>
        <translation>%1 (au nombre de %2, d’après %3)</translation>
    </message>
    <message>
        <source>%1 (a size of %2, from %3)</source>
        <translation>%1 (de taille %2, d’après %3)</translation>
    </message>
    <message>
        <source>a skip of %1</source>
        <translation>un saut de %1</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 est négatif</translation>
    </message>
    <message>
        <source>what could be a header at offset %1 is not plausible enough to end a gap</source>
        <translation>ce qui pourrait être un en-tête à l’offset %1 n’est pas assez plausible pour terminer une lacune</translation>
    </message>
    <message>
        <source>a packet frames at offset %1, but not the %2 in a row that end a gap</source>
        <translation>un paquet se délimite à l’offset %1, mais pas les %2 consécutifs qui terminent une lacune</translation>
    </message>
    <message>
        <source>the CCSDS data length is damaged: no header follows the %1 that it gives, but one follows a likelier length</source>
        <translation>la longueur de données CCSDS est endommagée&#xa0;: aucun en-tête ne suit la longueur indiquée (%1), mais il y en a un après une longueur plus probable</translation>
    </message>
    <message>
        <source>%1 exceeds the %2 that a packet may take</source>
        <translation>%1 dépasse la longueur permise pour un paquet (%2)</translation>
    </message>
    <message>
        <source>the unit has %1, which passes the packet&apos;s max-length of %2</source>
        <translation>l’unité a %1, ce qui dépasse le max-length du paquet, de %2</translation>
    </message>
    <message>
        <source>a packet of %1 frames here, but no packet follows it</source>
        <translation>un paquet de %1 se délimite ici, mais aucun paquet ne le suit</translation>
    </message>
    <message>
        <source>%1 (line %2 of %3)</source>
        <translation>%1 (ligne %2 de %3)</translation>
    </message>
    <message>
        <source>%1 passes the end of its unit, which has %2 left</source>
        <translation>%1 dépasse la fin de son unité, où il reste %2</translation>
    </message>
    <message>
        <source>%1 is %2, which is no %3</source>
        <translation>%1 vaut %2, ce qui n’est pas un %3</translation>
    </message>
    <message>
        <source>%1 is a varint of more than 64 bits</source>
        <translation>%1 est un varint de plus de 64 bits</translation>
    </message>
    <message>
        <source>%1 (at bit %2)</source>
        <translation>%1 (au bit %2)</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>remaining() needs an element with a &apos;size&apos; around it.</source>
        <translation>remaining() doit être englobé par un élément doté de «&#xa0;size&#xa0;».</translation>
    </message>
    <message>
        <source>The checksum &apos;%1&apos; may not stand inside an array.</source>
        <translation>La somme de contrôle «&#xa0;%1&#xa0;» ne peut pas se trouver dans un tableau.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a &apos;size&apos;, so it may not stand inside an element with fill=&quot;zero&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» a un attribut «&#xa0;size&#xa0;» et ne peut donc pas se trouver dans un élément avec fill=&quot;zero&quot;.</translation>
    </message>
    <message>
        <source>count=&quot;*&quot; on &apos;%1&apos; needs an element with a &apos;size&apos; around it.</source>
        <translation>count=&quot;*&quot; sur «&#xa0;%1&#xa0;» doit être englobé par un élément doté de «&#xa0;size&#xa0;».</translation>
    </message>
    <message>
        <source>A number has 1 to 64 bits, not %1.</source>
        <translation>Un nombre a de 1 à 64 bits, pas %1.</translation>
    </message>
    <message>
        <source>The checksum &apos;%1&apos; starts in the middle of a byte. Put &lt;align bits=&quot;8&quot;/&gt; before it.</source>
        <translation>La somme de contrôle «&#xa0;%1&#xa0;» commence au milieu d’un octet. Faites-la précéder de &lt;align bits=&quot;8&quot;/&gt;.</translation>
    </message>
    <message>
        <source>The bit order changes in the middle of a byte at &apos;%1&apos;, so it may share bits with the element before it.</source>
        <translation>L’ordre des bits change au milieu d’un octet à «&#xa0;%1&#xa0;», qui peut donc partager des bits avec l’élément précédent.</translation>
    </message>
    <message>
        <source>Structures are nested more than %1 deep, which is the limit.</source>
        <translation>Les structures sont imbriquées sur plus de %1 niveaux, ce qui est la limite.</translation>
    </message>
    <message>
        <source>The structure &apos;%1&apos; contains itself: %2.</source>
        <translation>La structure «&#xa0;%1&#xa0;» se contient elle-même&#xa0;: %2.</translation>
    </message>
    <message>
        <source>With every use of a structure expanded there are more than 1,000,000 elements, which is the limit.</source>
        <translation>Une fois chaque emploi d’une structure développé, la limite de 1&#xa0;000&#xa0;000 d’éléments est dépassée.</translation>
    </message>
    <message>
        <source>With every use of a structure expanded there are more than 4,000,000 members and cases, which is the limit.</source>
        <translation>Une fois chaque emploi d’une structure développé, la limite de 4&#xa0;000&#xa0;000 de membres et de cas est dépassée.</translation>
    </message>
    <message>
        <source>With every use of a structure expanded the expressions have more than 8,000,000 terms, which is the limit.</source>
        <translation>Une fois chaque emploi d’une structure développé, les expressions dépassent la limite de 8&#xa0;000&#xa0;000 de termes.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no number. Name an element inside it, after a dot.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre. Nommez l’un de ses éléments, après un point.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds text or bytes. Expressions can name only integers and bools.</source>
        <translation>«&#xa0;%1&#xa0;» contient du texte ou des octets. Les expressions ne peuvent nommer que des entiers et des booléens.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a float. Expressions can name only integers and bools.</source>
        <translation>«&#xa0;%1&#xa0;» est un flottant. Les expressions ne peuvent nommer que des entiers et des booléens.</translation>
    </message>
    <message>
        <source>There is no element &apos;%1&apos;.</source>
        <translation>Il n’y a pas d’élément «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not finished here. Inside it, name its earlier elements without &apos;%1.&apos; before them.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas terminé ici. À l’intérieur, nommez ses éléments précédents sans les préfixer de «&#xa0;%1.&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has not been read yet here. An expression can name only earlier elements.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas encore été lu ici. Une expression ne peut nommer que des éléments précédents.</translation>
    </message>
    <message>
        <source>There is no earlier element or enum &apos;%1&apos;.</source>
        <translation>Il n’y a ni élément précédent ni énumération «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The enum &apos;%1&apos; has no item &apos;%2&apos;.</source>
        <translation>L’énumération «&#xa0;%1&#xa0;» n’a pas d’entrée «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 These are known here: %2.</source>
        <translation>%1 Sont connus ici&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no attribute &apos;%2&apos;.</source>
        <translation>&lt;%1&gt; n’a pas d’attribut «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs the attribute &apos;%2&apos;.</source>
        <translation>&lt;%1&gt; requiert l’attribut «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&lt;%1&gt; may not stand inside &lt;%2&gt;.</source>
        <translation>&lt;%1&gt; ne peut pas se trouver dans &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>%1 Write it as an attribute.</source>
        <translation>%1 Écrivez-le sous forme d’attribut.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a name. Names are letters, digits and &apos;_&apos;, and only an enum item&apos;s may start with a digit.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être un nom. Un nom se compose de lettres, de chiffres et de «&#xa0;_&#xa0;», et seul celui d’une entrée d’énumération peut commencer par un chiffre.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be &apos;%2&apos;.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>In %1=&quot;%2&quot;: %3</source>
        <translation>Dans %1=&quot;%2&quot;&#xa0;: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a decimal number such as 0.25 or 1e-7, not &apos;%2&apos;.</source>
        <translation>«&#xa0;%1&#xa0;» attend un nombre décimal tel que 0.25 ou 1e-7, pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is limited to %2 to %3, so it cannot be %4.</source>
        <translation>«&#xa0;%1&#xa0;» va de %2 à %3, et ne peut donc pas valoir %4.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a plain number or Enum.Item, not the expression &apos;%2&apos;. A range of case values is written like 80..87.</source>
        <translation>«&#xa0;%1&#xa0;» attend un simple nombre ou Enum.Item, pas l’expression «&#xa0;%2&#xa0;». Une plage de valeurs de cas s’écrit 80..87.</translation>
    </message>
    <message>
        <source>Write the item with its enum: &apos;%1&apos;.</source>
        <translation>Écrivez l’entrée avec son énumération&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a number nor an Enum.Item.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un nombre ni un Enum.Item.</translation>
    </message>
    <message>
        <source>The range %1 is empty: as signed 64-bit numbers, its first value is above its last.</source>
        <translation>La plage %1 est vide&#xa0;: en nombres signés de 64 bits, sa première valeur dépasse la dernière.</translation>
    </message>
    <message>
        <source>Write a CRC as crc(width, polynomial, initial, reflected, final xor), such as crc(16, 0x1021, 0xFFFF, true, 0).</source>
        <translation>Un CRC s’écrit crc(largeur, polynôme, valeur initiale, réfléchi, xor final), par exemple crc(16, 0x1021, 0xFFFF, true, 0).</translation>
    </message>
    <message>
        <source>A CRC has 8 to 64 bits, not %1.</source>
        <translation>Un CRC a de 8 à 64 bits, pas %1.</translation>
    </message>
    <message>
        <source>A parameter of this CRC has more than its %1 bits.</source>
        <translation>Un paramètre de ce CRC dépasse ses %1 bits.</translation>
    </message>
    <message>
        <source>There is no checksum &apos;%1&apos;.</source>
        <translation>Il n’y a pas de somme de contrôle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no checksum &apos;%1&apos;. These are known: %2.</source>
        <translation>Il n’y a pas de somme de contrôle «&#xa0;%1&#xa0;». Sont connues&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A switch needs a &lt;case&gt; or a &lt;default&gt;.</source>
        <translation>Un switch requiert un &lt;case&gt; ou un &lt;default&gt;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not apply to the type &apos;%2&apos;.</source>
        <translation>«&#xa0;%1&#xa0;» ne s’applique pas au type «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs &apos;%2&apos; beside it.</source>
        <translation>«&#xa0;%1&#xa0;» doit être accompagné de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Give &apos;%1&apos; or &apos;%2&apos;, not both.</source>
        <translation>Indiquez «&#xa0;%1&#xa0;» ou «&#xa0;%2&#xa0;», pas les deux.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an enum, not a type. Give the element an integer type and enum=&quot;%1&quot;.</source>
        <translation>«&#xa0;%1&#xa0;» est une énumération, pas un type. Donnez à l’élément un type entier et enum=&quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no type or structure &apos;%1&apos;.</source>
        <translation>Il n’y a ni type ni structure «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A switch has at most one &lt;default&gt;.</source>
        <translation>Un switch a au plus un &lt;default&gt;.</translation>
    </message>
    <message>
        <source>A case cannot be a number. Wrap it in a structure, or use an element with &apos;if&apos;.</source>
        <translation>Un cas ne peut pas être un nombre. Placez-le dans une structure, ou utilisez un élément avec «&#xa0;if&#xa0;».</translation>
    </message>
    <message>
        <source>A case can be &apos;%1&apos; only in a switch with a &apos;size&apos;.</source>
        <translation>Un cas ne peut être «&#xa0;%1&#xa0;» que dans un switch doté de «&#xa0;size&#xa0;».</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; needs &apos;bits&apos;.</source>
        <translation>Le type «&#xa0;%1&#xa0;» requiert «&#xa0;bits&#xa0;».</translation>
    </message>
    <message>
        <source>A float has 16, 32 or 64 bits, not %1.</source>
        <translation>Un flottant a 16, 32 ou 64 bits, pas %1.</translation>
    </message>
    <message>
        <source>There is no enum &apos;%1&apos;.</source>
        <translation>Il n’y a pas d’énumération «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2 to %3, so it can never be %4.</source>
        <translation>«&#xa0;%1&#xa0;» va de %2 à %3, et ne peut donc jamais valoir %4.</translation>
    </message>
    <message>
        <source>The checksum has %1 bits, but &apos;%2&apos; has only %3.</source>
        <translation>La somme de contrôle a %1 bits, mais «&#xa0;%2&#xa0;» n’en a que %3.</translation>
    </message>
    <message>
        <source>A checksum cannot be an array.</source>
        <translation>Une somme de contrôle ne peut pas être un tableau.</translation>
    </message>
    <message>
        <source>A checksum takes a fixed number of whole bytes.</source>
        <translation>Une somme de contrôle occupe un nombre fixe d’octets entiers.</translation>
    </message>
    <message>
        <source>On &apos;%1&apos;, &apos;bits&apos; is a multiple of 8, not %2.</source>
        <translation>Sur «&#xa0;%1&#xa0;», «&#xa0;bits&#xa0;» est un multiple de 8, pas %2.</translation>
    </message>
    <message>
        <source>The type &apos;bytes&apos; needs &apos;size&apos; or &apos;bits&apos;.</source>
        <translation>Le type «&#xa0;bytes&#xa0;» requiert «&#xa0;size&#xa0;» ou «&#xa0;bits&#xa0;».</translation>
    </message>
    <message>
        <source>Latin-1 cannot hold the text &apos;%1&apos;.</source>
        <translation>Latin-1 ne peut pas représenter le texte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>On &apos;bytes&apos;, &apos;const&apos; is pairs of hex digits, such as B5 62.</source>
        <translation>Sur «&#xa0;bytes&#xa0;», «&#xa0;const&#xa0;» se compose de paires de chiffres hexadécimaux, comme B5 62.</translation>
    </message>
    <message>
        <source>&apos;const&apos; is empty.</source>
        <translation>«&#xa0;const&#xa0;» est vide.</translation>
    </message>
    <message>
        <source>A string ends before its terminator, so &apos;const&apos; cannot hold that.</source>
        <translation>Une chaîne s’arrête avant son terminateur&#xa0;; «&#xa0;const&#xa0;» ne peut donc pas le contenir.</translation>
    </message>
    <message>
        <source>&apos;const&apos; has %1, but &apos;%2&apos; has %3.</source>
        <translation>«&#xa0;const&#xa0;» a %1, mais «&#xa0;%2&#xa0;» en a %3.</translation>
    </message>
    <message>
        <source>The schema needs a &lt;packet&gt; with the members that repeat to the end of the stream.</source>
        <translation>Le schéma requiert un &lt;packet&gt; avec les membres qui se répètent jusqu’à la fin du flux.</translation>
    </message>
    <message>
        <source>This schema asks for version %1 of the schema language, and this Unspool reads version %2. It may need a newer Unspool.</source>
        <translation>Ce schéma demande la version %1 du langage de schéma, et cet Unspool lit la version %2. Il faut peut-être un Unspool plus récent.</translation>
    </message>
    <message>
        <source>There is a &lt;%1&gt; already, on line %2.</source>
        <translation>Il y a déjà un &lt;%1&gt;, à la ligne %2.</translation>
    </message>
    <message>
        <source>Another &lt;%1&gt; is named &apos;%2&apos; already.</source>
        <translation>Un autre &lt;%1&gt; s’appelle déjà «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The &lt;packet&gt; needs at least one member.</source>
        <translation>Le &lt;packet&gt; requiert au moins un membre.</translation>
    </message>
    <message>
        <source>The member on line %1 is named &apos;%2&apos; already.</source>
        <translation>Le membre de la ligne %1 s’appelle déjà «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is little-endian and not whole bytes, but its structure is read from the most significant bit. For C bit fields or CAN &quot;Intel&quot; signals, put endian=&quot;little&quot; on the structure. If it is meant, state bit-order=&quot;msb&quot; there.</source>
        <translation>«&#xa0;%1&#xa0;» est little-endian et n’occupe pas des octets entiers, mais sa structure est lue à partir du bit de poids fort. Pour des champs de bits C ou des signaux CAN «&#xa0;Intel&#xa0;», mettez endian=&quot;little&quot; sur la structure. Si c’est voulu, indiquez-y bit-order=&quot;msb&quot;.</translation>
    </message>
    <message>
        <source>There are more than 1,000,000 elements, which is the limit.</source>
        <translation>La limite de 1&#xa0;000&#xa0;000 d’éléments est dépassée.</translation>
    </message>
    <message>
        <source>There are more than 4,000,000 tags, which is the limit.</source>
        <translation>La limite de 4&#xa0;000&#xa0;000 de balises est dépassée.</translation>
    </message>
    <message>
        <source>Entities are not expanded. Write their text in their place.</source>
        <translation>Les entités ne sont pas développées. Écrivez leur texte à leur place.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds no text. Put a remark in a &apos;description&apos; attribute or in a comment.</source>
        <translation>&lt;%1&gt; ne contient pas de texte. Mettez une remarque dans un attribut «&#xa0;description&#xa0;» ou dans un commentaire.</translation>
    </message>
    <message>
        <source>Tags are nested more than %1 deep, which is the limit.</source>
        <translation>Les balises sont imbriquées sur plus de %1 niveaux, ce qui est la limite.</translation>
    </message>
    <message>
        <source>The file ends before this &lt;%1&gt; is closed.</source>
        <translation>Le fichier se termine avant la fermeture de ce &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1</source>
        <translation>Ce XML n’est pas bien formé&#xa0;: %1</translation>
    </message>
    <message>
        <source>This does not close the &lt;%1&gt; of line %2. If that holds no other tags, end it with &apos;/&gt;&apos;.</source>
        <translation>Ceci ne ferme pas le &lt;%1&gt; de la ligne %2. S’il ne contient pas d’autres balises, terminez-le par «&#xa0;/&gt;&#xa0;».</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Ce guillemet n’est jamais refermé.</translation>
    </message>
    <message>
        <source>XML wants &apos;%1&apos; written as &apos;%2&apos;.</source>
        <translation>En XML, «&#xa0;%1&#xa0;» s’écrit «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>More follow; only the first %1 are listed.</source>
        <translation>D’autres suivent&#xa0;; la liste s’arrête après %1.</translation>
    </message>
    <message>
        <source>%1 Did you mean &apos;%2&apos;?</source>
        <translation>%1 Vouliez-vous dire «&#xa0;%2&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The schema is empty.</source>
        <translation>Le schéma est vide.</translation>
    </message>
    <message>
        <source>Check that the two belong together, and the byte order.</source>
        <translation>Vérifiez que les deux vont ensemble, ainsi que l’ordre des octets.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The file has more than 256 MiB, which is the limit for a schema.</source>
        <translation>Le fichier dépasse 256 Mio, la limite pour un schéma.</translation>
    </message>
    <message>
        <source>This XML starts with &lt;%1&gt;, and so is not a schema.</source>
        <translation>Ce XML commence par &lt;%1&gt;, ce qui n’est le cas d’aucun schéma.</translation>
    </message>
    <message>
        <source>This file holds binary data, not a schema.</source>
        <translation>Ce fichier contient des données binaires, et non un schéma.</translation>
    </message>
    <message>
        <source>This text is not recognised as a schema.</source>
        <translation>Ce texte n’est pas reconnu comme un schéma.</translation>
    </message>
    <message>
        <source>%1 These languages can be read: %2.</source>
        <translation>%1 Les langages suivants peuvent être lus&#xa0;: %2.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a &lt;%2&gt;.</source>
        <translation>&lt;%1&gt; requiert un &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>An epoch is UNIX, GPS, TAI, J2000 or a date such as 2000-01-01T12:00:00, not &apos;%1&apos;.</source>
        <translation>Une époque est UNIX, GPS, TAI, J2000 ou une date telle que 2000-01-01T12:00:00, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 cannot be included. %2</source>
        <translation>%1 ne peut pas être inclus. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more indices than dimensions.</source>
        <translation>« %1 » a plus d’indices que de dimensions.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lacks an index, such as [0].</source>
        <translation>Il manque à « %1 » un indice, comme [0].</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be named by an index. That takes items of one fixed size, which all hold it at the same bit.</source>
        <translation>« %1 » ne peut pas être désigné par un indice. Il faut pour cela des entrées de même taille fixe, qui le contiennent toutes au même bit.</translation>
    </message>
    <message>
        <source>More than %1 dimensions are past the limit.</source>
        <translation>Plus de %1 dimensions dépassent la limite.</translation>
    </message>
    <message>
        <source>A name with an index cannot lead through the switch &apos;%1&apos;.</source>
        <translation>Un nom avec un indice ne peut pas passer par le switch « %1 ».</translation>
    </message>
    <message>
        <source>%1:%2:%3: %4 Only a carrier&apos;s unit could end it otherwise.</source>
        <translation>%1:%2:%3 : %4 Sinon, seule l’unité d’un transport pourrait y mettre fin.</translation>
    </message>
    <message>
        <source>This schema reads the units of a carrier, such as CAN frames, and the stream has none. Name its carrier (--via).</source>
        <translation>Ce schéma lit les unités d’un transport, comme des trames CAN, et le flux n’en a pas. Indiquez son transport (--via).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; always fits inside an element with fill=&quot;zero&quot;, so it cannot be optional.</source>
        <translation>« %1 » tient toujours dans un élément avec fill=&quot;zero&quot;, et ne peut donc pas être optionnel.</translation>
    </message>
    <message>
        <source>%1 on &apos;%2&apos; needs an element with a &apos;size&apos; around it.</source>
        <translation>%1 sur « %2 » requiert autour de lui un élément avec « size ».</translation>
    </message>
    <message>
        <source>A schema is limited to %1 files, included at most %2 deep.</source>
        <translation>Un schéma est limité à %1 fichiers, inclus sur %2 niveaux au plus.</translation>
    </message>
    <message>
        <source>In a switch on a text, each case&apos;s value is a text in quotes.</source>
        <translation>Dans un switch sur un texte, la valeur de chaque cas est un texte entre guillemets.</translation>
    </message>
    <message>
        <source>The last bits of %1() differ between processors, so it may not decide a &apos;value&apos;. Use it in this element&apos;s &apos;calibration&apos;.</source>
        <translation>Les derniers bits de %1() varient selon le processeur ; il ne peut donc pas décider d’une « value ». Utilisez-le dans la « calibration » de cet élément.</translation>
    </message>
    <message>
        <source>The text &apos;%1&apos; can only be compared with a string, by ==, !=, pick() or a switch.</source>
        <translation>Le texte « %1 » ne peut être comparé qu’à une chaîne, par ==, !=, pick() ou un switch.</translation>
    </message>
    <message>
        <source>To be compared with a text, &apos;%1&apos; must be a string of one charset, terminator and bit order in every case.</source>
        <translation>Pour être comparé à un texte, « %1 » doit être dans chaque cas une chaîne de mêmes jeu de caractères, terminateur et ordre des bits.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies in the preamble or in an element with fill=&quot;zero&quot;, so it can be compared only in there.</source>
        <translation>« %1 » se trouve dans le préambule ou dans un élément avec fill=&quot;zero&quot;, et ne peut être comparé que là.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; means several elements here, which may become real numbers in different ways.</source>
        <translation>« %1 » désigne ici plusieurs éléments, qui peuvent devenir des réels de façons différentes.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies in the preamble, so a packet can name it neither with an index nor in present().</source>
        <translation>« %1 » se trouve dans le préambule ; un paquet ne peut le nommer ni avec un indice ni dans present().</translation>
    </message>
    <message>
        <source>index() needs an array around it.</source>
        <translation>index() requiert un tableau autour de lui.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an array. Name one of its items, such as %1[0].</source>
        <translation>« %1 » est un tableau. Nommez l’une de ses entrées, comme %1[0].</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds text. It can only be compared with a text in quotes.</source>
        <translation>« %1 » contient du texte. Il ne peut être comparé qu’à un texte entre guillemets.</translation>
    </message>
    <message>
        <source>%1 It lies inside another: write &apos;%2&apos;.</source>
        <translation>%1 Il se trouve dans un autre : écrivez « %2 ».</translation>
    </message>
    <message>
        <source>&apos;polynomial&apos; takes 1 to %1 coefficients from the constant up, such as -40, 0.25, 1e-5.</source>
        <translation>« polynomial » prend de 1 à %1 coefficients en partant de la constante, comme -40, 0.25, 1e-5.</translation>
    </message>
    <message>
        <source>&apos;table&apos; takes 2 to %1 points with rising raw values, such as 0: -40, 512: 25, 1023: 125.</source>
        <translation>« table » prend de 2 à %1 points aux valeurs brutes croissantes, comme 0: -40, 512: 25, 1023: 125.</translation>
    </message>
    <message>
        <source>A calibration can name only its own element, &apos;%1&apos;. To combine several, add an element with a &apos;value&apos;.</source>
        <translation>Un étalonnage ne peut nommer que son propre élément, « %1 ». Pour en combiner plusieurs, ajoutez un élément avec « value ».</translation>
    </message>
    <message>
        <source>&apos;file&apos; takes the path of a local file, not &apos;%1&apos;.</source>
        <translation>« file » prend le chemin d’un fichier local, pas « %1 ».</translation>
    </message>
    <message>
        <source>It is not a &lt;schema&gt; of Unspool&apos;s.</source>
        <translation>Ce n’est pas un &lt;schema&gt; d’Unspool.</translation>
    </message>
    <message>
        <source>A file includes itself: %1.</source>
        <translation>Un fichier s’inclut lui-même : %1.</translation>
    </message>
    <message>
        <source>A CRC can be inverted with ~, but not negated.</source>
        <translation>Un CRC peut être inversé par ~, mais pas changé de signe.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a range from a lower to a higher number, such as -10..60.5 or ..60.5, not &apos;%2&apos;.</source>
        <translation>« %1 » prend une plage d’un nombre à un nombre plus grand, comme -10..60.5 ou ..60.5, pas « %2 ».</translation>
    </message>
    <message>
        <source>Only a switch between structures can be inline.</source>
        <translation>Seul un switch entre des structures peut être inline.</translation>
    </message>
    <message>
        <source>With &apos;%1&apos;, &apos;bits&apos; is a plain number.</source>
        <translation>Avec « %1 », « bits » est un simple nombre.</translation>
    </message>
    <message>
        <source>An array has its length in &apos;count&apos;. Write type=&quot;%1&quot; count=&quot;%2&quot;.</source>
        <translation>La longueur d’un tableau va dans « count ». Écrivez type=&quot;%1&quot; count=&quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The byte order %1 is for a number of %2 bits.</source>
        <translation>L’ordre des octets %1 vaut pour un nombre de %2 bits.</translation>
    </message>
    <message>
        <source>A mil1750a has 32 or 48 bits, not %1.</source>
        <translation>Un mil1750a a 32 ou 48 bits, pas %1.</translation>
    </message>
    <message>
        <source>A checksum in hex needs a &apos;size&apos; of 1 to 16.</source>
        <translation>Une somme de contrôle en hexadécimal requiert un « size » de 1 à 16.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can never hold the text &apos;%2&apos;.</source>
        <translation>« %1 » ne peut jamais contenir le texte « %2 ».</translation>
    </message>
    <message>
        <source>&apos;bare&apos; is for an array whose structure starts with an element of the array&apos;s name, always present, and hides all others.</source>
        <translation>«&#xa0;bare&#xa0;» s’applique à un tableau dont la structure commence par un élément du nom du tableau, toujours présent, et masque tous les autres.</translation>
    </message>
    <message>
        <source>Another &lt;%1&gt; is named &apos;%2&apos; already, in %3.</source>
        <translation>Un autre &lt;%1&gt; s’appelle déjà « %2 », dans %3.</translation>
    </message>
    <message>
        <source>A flag has one value.</source>
        <translation>Un drapeau a une seule valeur.</translation>
    </message>
    <message>
        <source>&apos;delimiter&apos; takes up to 4 bytes, such as &apos;,&apos;, &apos;*&apos;. None may be a letter, a digit or a real number&apos;s point.</source>
        <translation>« delimiter » prend jusqu’à 4 octets, comme &apos;,&apos;, &apos;*&apos;. Aucun ne peut être une lettre, un chiffre ou le point d’un nombre réel.</translation>
    </message>
    <message>
        <source>Text in &apos;%1&apos; needs &apos;bits&apos;, a multiple of %2, and has no terminator.</source>
        <translation>Un texte en « %1 » requiert « bits », un multiple de %2, et n’a pas de terminateur.</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; needs &apos;size&apos; or &apos;delimiter&apos;.</source>
        <translation>Le type « %1 » requiert « size » ou « delimiter ».</translation>
    </message>
    <message>
        <source>It is not a plain file.</source>
        <translation>Ce n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>Together the files have more than 256 MiB, which is the limit.</source>
        <translation>Ensemble, les fichiers dépassent la limite de 256 Mio.</translation>
    </message>
    <message>
        <source>This is a %1 schema. Write its types as the structures of an Unspool schema, which the manual describes.</source>
        <translation>Ceci est un schéma %1. Écrivez ses types comme structures d’un schéma Unspool, que décrit le manuel.</translation>
    </message>
    <message>
        <source>This file is in the format %1. Convert it to DBC, such as with canmatrix&apos;s canconvert, and open that.</source>
        <translation>Ceci est un fichier %1. Convertissez-le en DBC, par exemple avec canconvert de canmatrix, et ouvrez le résultat.</translation>
    </message>
    <message>
        <source>This is a workbook. Save each sheet as a CSV file, and open those.</source>
        <translation>Ceci est un classeur. Enregistrez chaque feuille dans un fichier CSV, et ouvrez ces fichiers.</translation>
    </message>
    <message>
        <source>This is a source file of asterix-specs. Open the definition.json that the project publishes for it.</source>
        <translation>Ceci est un fichier source d’asterix-specs. Ouvrez le definition.json que le projet publie pour lui.</translation>
    </message>
    <message>
        <source>This is a COSMOS definition. Export it as XTCE, with COSMOS&apos;s xtce_converter, and open that.</source>
        <translation>Ceci est une définition COSMOS. Exportez-la en XTCE avec xtce_converter de COSMOS, et ouvrez le résultat.</translation>
    </message>
</context>
<context>
    <name>SchemaHelp</name>
    <message>
        <source>Says how the bits of a stream become packets.</source>
        <translation>Dit comment les bits d’un flux deviennent des paquets.</translation>
    </message>
    <message>
        <source>The format&apos;s name, which may be any text.</source>
        <translation>Le nom du format, un texte quelconque.</translation>
    </message>
    <message>
        <source>The carriers around the packets, such as &quot;udp:port=8600 trim:head=12&quot;.</source>
        <translation>Les transports autour des paquets, par exemple &quot;udp:port=8600 trim:head=12&quot;.</translation>
    </message>
    <message>
        <source>The version of the schema language.</source>
        <translation>La version du langage de schéma.</translation>
    </message>
    <message>
        <source>Takes the structures and enums of another schema file.</source>
        <translation>Reprend les structures et énumérations d’un autre fichier de schéma.</translation>
    </message>
    <message>
        <source>A local path, from this file&apos;s folder.</source>
        <translation>Un chemin local, depuis le dossier de ce fichier.</translation>
    </message>
    <message>
        <source>Labels for values.</source>
        <translation>Des libellés pour des valeurs.</translation>
    </message>
    <message>
        <source>A label for a value.</source>
        <translation>Un libellé pour une valeur.</translation>
    </message>
    <message>
        <source>A number, or a list with ranges such as 1, 80..87</source>
        <translation>Un nombre, ou une liste avec des plages comme 1, 80..87</translation>
    </message>
    <message>
        <source>Any text, which is shown in place of the name.</source>
        <translation>Un texte quelconque, affiché à la place du nom.</translation>
    </message>
    <message>
        <source>The values are masks, and all that are set are shown.</source>
        <translation>Les valeurs sont des masques, et tous ceux qui sont actifs s’affichent.</translation>
    </message>
    <message>
        <source>Members, laid one after another with no implicit padding.</source>
        <translation>Des membres, placés à la suite sans remplissage implicite.</translation>
    </message>
    <message>
        <source>Members decoded once, at the start of the stream.</source>
        <translation>Des membres décodés une fois, au début du flux.</translation>
    </message>
    <message>
        <source>The members that repeat to the end of the stream.</source>
        <translation>Les membres qui se répètent jusqu’à la fin du flux.</translation>
    </message>
    <message>
        <source>The kind of a packet in which no switch picks a structure.</source>
        <translation>La catégorie d’un paquet où aucun switch ne choisit de structure.</translation>
    </message>
    <message>
        <source>Bytes, up to 64 MiB. The default is 1048576.</source>
        <translation>Des octets, jusqu’à 64 Mio. Par défaut 1048576.</translation>
    </message>
    <message>
        <source>What ends a packet.</source>
        <translation>Ce qui termine un paquet.</translation>
    </message>
    <message>
        <source>Its last member. This is the default.</source>
        <translation>Son dernier membre. C’est le choix par défaut.</translation>
    </message>
    <message>
        <source>Each unit of the carrier is one packet.</source>
        <translation>Chaque unité du transport est un paquet.</translation>
    </message>
    <message>
        <source>Sound packets in a row that end a gap, 1 to 64.</source>
        <translation>Paquets sains consécutifs qui terminent une lacune, de 1 à 64.</translation>
    </message>
    <message>
        <source>The packet&apos;s time in seconds, such as days * 86400 + ms / 1000.</source>
        <translation>Le temps du paquet en secondes, par exemple days * 86400 + ms / 1000.</translation>
    </message>
    <message>
        <source>The seconds after which the time starts again.</source>
        <translation>Les secondes après lesquelles le temps recommence.</translation>
    </message>
    <message>
        <source>Must not be 0 for the first packet after a gap.</source>
        <translation>Ne doit pas valoir 0 pour le premier paquet après une lacune.</translation>
    </message>
    <message>
        <source>Skips bits.</source>
        <translation>Saute des bits.</translation>
    </message>
    <message>
        <source>Skips to a multiple of bits from the packet&apos;s start.</source>
        <translation>Avance jusqu’à un multiple de bits depuis le début du paquet.</translation>
    </message>
    <message>
        <source>A value of a primitive type, or a structure.</source>
        <translation>Une valeur d’un type primitif, ou une structure.</translation>
    </message>
    <message>
        <source>A number&apos;s width, 1 to 64. On bytes and string, a multiple of 8.</source>
        <translation>La largeur d’un nombre, de 1 à 64. Pour bytes et string, un multiple de 8.</translation>
    </message>
    <message>
        <source>The value that it must have; hex digits for bytes.</source>
        <translation>La valeur exigée ; des chiffres hexadécimaux pour bytes.</translation>
    </message>
    <message>
        <source>Must not be 0 after the element is read.</source>
        <translation>Ne doit pas valoir 0 une fois l’élément lu.</translation>
    </message>
    <message>
        <source>Computes the element from earlier ones. It then takes no bits.</source>
        <translation>Calcule l’élément à partir des précédents. Il n’occupe alors aucun bit.</translation>
    </message>
    <message>
        <source>Each item of this array of structures stands for its first element.</source>
        <translation>Chaque entrée de ce tableau de structures représente son premier élément.</translation>
    </message>
    <message>
        <source>The number is absent, and no problem, where it does not fit.</source>
        <translation>Le nombre est absent, sans problème, là où il ne tient pas.</translation>
    </message>
    <message>
        <source>This element&apos;s own, in place of its structure&apos;s.</source>
        <translation>Propre à cet élément, à la place de celui de sa structure.</translation>
    </message>
    <message>
        <source>Calibrates by coefficients, from the constant up: -40, 0.25, 1e-5</source>
        <translation>Étalonne par des coefficients, en partant de la constante : -40, 0.25, 1e-5</translation>
    </message>
    <message>
        <source>Calibrates by lines between points: 0: -40, 512: 25, 1023: 125</source>
        <translation>Étalonne par des droites entre des points : 0: -40, 512: 25, 1023: 125</translation>
    </message>
    <message>
        <source>Calibrates by a formula, in which the element&apos;s name is its raw value.</source>
        <translation>Étalonne par une formule, où le nom de l’élément est sa valeur brute.</translation>
    </message>
    <message>
        <source>The first byte that the checksum covers. The default is 0.</source>
        <translation>Le premier octet que couvre la somme de contrôle. Par défaut 0.</translation>
    </message>
    <message>
        <source>The byte after the last that the checksum covers, or end.</source>
        <translation>L’octet qui suit le dernier que couvre la somme de contrôle, ou end.</translation>
    </message>
    <message>
        <source>One more byte for the checksum.</source>
        <translation>Un octet de plus pour la somme de contrôle.</translation>
    </message>
    <message>
        <source>How the number is shown.</source>
        <translation>Comment le nombre s’affiche.</translation>
    </message>
    <message>
        <source>The enum whose labels show the value.</source>
        <translation>L’énumération dont les libellés affichent la valeur.</translation>
    </message>
    <message>
        <source>The engineering value is raw * scale + offset.</source>
        <translation>La valeur physique est brute * scale + offset.</translation>
    </message>
    <message>
        <source>The unit of the engineering value, such as m/s.</source>
        <translation>L’unité de la valeur physique, par exemple m/s.</translation>
    </message>
    <message>
        <source>Raw values that stand for &quot;not available&quot;, such as 0xFFFF</source>
        <translation>Les valeurs brutes qui signifient « non disponible », comme 0xFFFF</translation>
    </message>
    <message>
        <source>The valid engineering values, such as 0..100</source>
        <translation>Les valeurs physiques valides, comme 0..100</translation>
    </message>
    <message>
        <source>The engineering values that need no warning, such as -10..60</source>
        <translation>Les valeurs physiques sans avertissement, comme -10..60</translation>
    </message>
    <message>
        <source>The engineering values that need no alarm, such as ..80</source>
        <translation>Les valeurs physiques sans alarme, comme ..80</translation>
    </message>
    <message>
        <source>Bytes that end a text or a spelt number. It takes in only the first.</source>
        <translation>Les octets qui terminent un texte ou un nombre écrit. Seul le premier est consommé.</translation>
    </message>
    <message>
        <source>An element whose type is that of the first case that matches.</source>
        <translation>Un élément dont le type est celui du premier cas qui convient.</translation>
    </message>
    <message>
        <source>The type that the switch has for some values.</source>
        <translation>Le type du switch pour certaines valeurs.</translation>
    </message>
    <message>
        <source>Such as 1, 80..87, Mode.Track</source>
        <translation>Par exemple 1, 80..87, Mode.Track</translation>
    </message>
    <message>
        <source>The type that the switch has where no case matches.</source>
        <translation>Le type du switch quand aucun cas ne convient.</translation>
    </message>
    <message>
        <source>With false, the structure that it picks is not the packet&apos;s kind.</source>
        <translation>Avec false, la structure choisie n’est pas la catégorie du paquet.</translation>
    </message>
    <message>
        <source>The expression or the string that picks the case.</source>
        <translation>L’expression ou la chaîne qui choisit le cas.</translation>
    </message>
    <message>
        <source>A number of bits.</source>
        <translation>Un nombre de bits.</translation>
    </message>
    <message>
        <source>The member is absent when this is 0.</source>
        <translation>Le membre est absent quand ceci vaut 0.</translation>
    </message>
    <message>
        <source>Lies at this bit of its structure, and does not move the position.</source>
        <translation>Se trouve à ce bit de sa structure, sans déplacer la position.</translation>
    </message>
    <message>
        <source>What at counts from: the structure, here, or the sized element&apos;s start or end.</source>
        <translation>D’où compte at : la structure, ici, ou le début ou la fin de l’élément à taille.</translation>
    </message>
    <message>
        <source>Expressions can name it, but it is neither shown nor exported.</source>
        <translation>Les expressions peuvent le nommer, mais il n’est ni affiché ni exporté.</translation>
    </message>
    <message>
        <source>Its members are shown as members of the structure around it.</source>
        <translation>Ses membres s’affichent comme ceux de la structure qui l’entoure.</translation>
    </message>
    <message>
        <source>Bytes that it takes, whatever its content reads.</source>
        <translation>Les octets qu’il occupe, quoi que lise son contenu.</translation>
    </message>
    <message>
        <source>Bits read past the size are 0 instead of a failure.</source>
        <translation>Les bits lus au-delà de la taille valent 0 au lieu d’échouer.</translation>
    </message>
    <message>
        <source>Items in the array, or * to fill the size around it. Commas part dimensions.</source>
        <translation>Le nombre d’entrées du tableau, ou * pour remplir la taille qui l’entoure. Des virgules séparent les dimensions.</translation>
    </message>
    <message>
        <source>The array ends with the first item for which this is not 0.</source>
        <translation>Le tableau finit à la première entrée pour laquelle ceci ne vaut pas 0.</translation>
    </message>
    <message>
        <source>The byte that ends a string. The default is 0.</source>
        <translation>L’octet qui termine une chaîne. Par défaut 0.</translation>
    </message>
    <message>
        <source>The default is msb for big-endian and lsb for little-endian.</source>
        <translation>Par défaut msb en gros-boutiste et lsb en petit-boutiste.</translation>
    </message>
    <message>
        <source>What it means, for the window and for exports.</source>
        <translation>Sa signification, pour la fenêtre et les exports.</translation>
    </message>
    <message>
        <source>The least of its arguments.</source>
        <translation>Le plus petit de ses arguments.</translation>
    </message>
    <message>
        <source>The greatest of its arguments.</source>
        <translation>Le plus grand de ses arguments.</translation>
    </message>
    <message>
        <source>The number of bits that are 1.</source>
        <translation>Le nombre de bits à 1.</translation>
    </message>
    <message>
        <source>pick(x, key, value, ..., default) is the value after the key that equals x.</source>
        <translation>pick(x, clé, valeur, ..., défaut) est la valeur qui suit la clé égale à x.</translation>
    </message>
    <message>
        <source>Whole bytes from the packet&apos;s start.</source>
        <translation>Les octets entiers depuis le début du paquet.</translation>
    </message>
    <message>
        <source>Whole bytes left in the sized element around it.</source>
        <translation>Les octets entiers restant dans l’élément à taille qui l’entoure.</translation>
    </message>
    <message>
        <source>The number of the current item of the nearest array, from 0.</source>
        <translation>Le numéro de l’entrée courante du tableau le plus proche, à partir de 0.</translation>
    </message>
    <message>
        <source>Whether a number was read.</source>
        <translation>Si un nombre a été lu.</translation>
    </message>
    <message>
        <source>The number of the unit&apos;s channel, such as a CAN identifier.</source>
        <translation>Le numéro du canal de l’unité, par exemple un identifiant CAN.</translation>
    </message>
    <message>
        <source>Whether the unit&apos;s CAN identifier is extended.</source>
        <translation>Si l’identifiant CAN de l’unité est étendu.</translation>
    </message>
    <message>
        <source>An element&apos;s calibrated value. Only in a real expression.</source>
        <translation>La valeur étalonnée d’un élément. Seulement dans une expression réelle.</translation>
    </message>
    <message>
        <source>A function of a real number. Only in a real expression.</source>
        <translation>Une fonction d’un nombre réel. Seulement dans une expression réelle.</translation>
    </message>
    <message>
        <source>A function of real numbers, with angles in radians. Only in a calibration.</source>
        <translation>Une fonction de nombres réels, angles en radians. Seulement dans un étalonnage.</translation>
    </message>
    <message>
        <source>A name of letters, digits and _.</source>
        <translation>Un nom fait de lettres, de chiffres et de _.</translation>
    </message>
    <message>
        <source>The byte order of the numbers inside.</source>
        <translation>L’ordre des octets des nombres contenus.</translation>
    </message>
    <message>
        <source>The most significant byte comes first.</source>
        <translation>L’octet de poids fort vient en premier.</translation>
    </message>
    <message>
        <source>The least significant byte comes first.</source>
        <translation>L’octet de poids faible vient en premier.</translation>
    </message>
    <message>
        <source>The byte order: big, little, or letters with A as the most significant byte.</source>
        <translation>L’ordre des octets : big, little, ou des lettres, A étant l’octet de poids fort.</translation>
    </message>
    <message>
        <source>32 bits with the two words swapped.</source>
        <translation>32 bits, les deux mots permutés.</translation>
    </message>
    <message>
        <source>32 bits with the bytes of each word swapped.</source>
        <translation>32 bits, les octets de chaque mot permutés.</translation>
    </message>
    <message>
        <source>Each byte is read from its most significant bit.</source>
        <translation>Chaque octet se lit depuis son bit de poids fort.</translation>
    </message>
    <message>
        <source>Each byte is read from its least significant bit.</source>
        <translation>Chaque octet se lit depuis son bit de poids faible.</translation>
    </message>
    <message>
        <source>In decimal.</source>
        <translation>En décimal.</translation>
    </message>
    <message>
        <source>In hexadecimal.</source>
        <translation>En hexadécimal.</translation>
    </message>
    <message>
        <source>In binary.</source>
        <translation>En binaire.</translation>
    </message>
    <message>
        <source>From the start of its structure. This is the default.</source>
        <translation>Depuis le début de sa structure. C’est le choix par défaut.</translation>
    </message>
    <message>
        <source>From the position, to look ahead.</source>
        <translation>Depuis la position, pour lire en avance.</translation>
    </message>
    <message>
        <source>From the start of the sized element around it, or of the packet.</source>
        <translation>Depuis le début de l’élément à taille qui l’entoure, ou du paquet.</translation>
    </message>
    <message>
        <source>From the end of the sized element around it.</source>
        <translation>Depuis la fin de l’élément à taille qui l’entoure.</translation>
    </message>
    <message>
        <source>Turns it on.</source>
        <translation>L’active.</translation>
    </message>
    <message>
        <source>Turns it off.</source>
        <translation>Le désactive.</translation>
    </message>
    <message>
        <source>How a string&apos;s bits stand for characters.</source>
        <translation>Comment les bits d’une chaîne représentent des caractères.</translation>
    </message>
    <message>
        <source>UTF-8, which includes ASCII. This is the default.</source>
        <translation>UTF-8, qui inclut l’ASCII. C’est le choix par défaut.</translation>
    </message>
    <message>
        <source>ISO 8859-1.</source>
        <translation>ISO 8859-1.</translation>
    </message>
    <message>
        <source>Latin-1 as Windows extends it.</source>
        <translation>Latin-1, tel que Windows l’étend.</translation>
    </message>
    <message>
        <source>UTF-16 in the structure&apos;s byte order.</source>
        <translation>UTF-16 dans l’ordre des octets de la structure.</translation>
    </message>
    <message>
        <source>Little-endian UTF-16.</source>
        <translation>UTF-16 petit-boutiste.</translation>
    </message>
    <message>
        <source>Big-endian UTF-16.</source>
        <translation>UTF-16 gros-boutiste.</translation>
    </message>
    <message>
        <source>6 bits a character, as in aircraft call signs.</source>
        <translation>6 bits par caractère, comme dans les indicatifs d’aéronefs.</translation>
    </message>
    <message>
        <source>3 bits a digit, as in transponder codes.</source>
        <translation>3 bits par chiffre, comme dans les codes de transpondeur.</translation>
    </message>
    <message>
        <source>Where a time&apos;s seconds count from: a name, or a date such as 2000-01-01.</source>
        <translation>D’où comptent les secondes d’un temps : un nom, ou une date comme 2000-01-01.</translation>
    </message>
    <message>
        <source>From 1970-01-01, without leap seconds.</source>
        <translation>Depuis 1970-01-01, sans secondes intercalaires.</translation>
    </message>
    <message>
        <source>From 1980-01-06, with leap seconds.</source>
        <translation>Depuis 1980-01-06, avec les secondes intercalaires.</translation>
    </message>
    <message>
        <source>From 1958-01-01, with leap seconds.</source>
        <translation>Depuis 1958-01-01, avec les secondes intercalaires.</translation>
    </message>
    <message>
        <source>From noon on 2000-01-01, with leap seconds.</source>
        <translation>Depuis midi le 2000-01-01, avec les secondes intercalaires.</translation>
    </message>
    <message>
        <source>A primitive type, or the name of a structure.</source>
        <translation>Un type primitif, ou le nom d’une structure.</translation>
    </message>
    <message>
        <source>An unsigned integer. It needs bits.</source>
        <translation>Un entier non signé. Il lui faut bits.</translation>
    </message>
    <message>
        <source>A two&apos;s complement integer. It needs bits.</source>
        <translation>Un entier en complément à deux. Il lui faut bits.</translation>
    </message>
    <message>
        <source>An unsigned integer of so many bits. Any width from 1 to 64 will do.</source>
        <translation>Un entier non signé de ce nombre de bits. Toute largeur de 1 à 64 convient.</translation>
    </message>
    <message>
        <source>A two&apos;s complement integer of so many bits. Any width from 1 to 64 will do.</source>
        <translation>Un entier en complément à deux de ce nombre de bits. Toute largeur de 1 à 64 convient.</translation>
    </message>
    <message>
        <source>An IEEE 754 float of so many bits.</source>
        <translation>Un flottant IEEE 754 de ce nombre de bits.</translation>
    </message>
    <message>
        <source>True when not 0. It has 1 bit unless bits says more.</source>
        <translation>Vrai si différent de 0. Il a 1 bit, sauf si bits en indique plus.</translation>
    </message>
    <message>
        <source>A sign and a magnitude. It needs bits.</source>
        <translation>Un signe et une valeur absolue. Il lui faut bits.</translation>
    </message>
    <message>
        <source>A ones&apos; complement integer. It needs bits.</source>
        <translation>Un entier en complément à un. Il lui faut bits.</translation>
    </message>
    <message>
        <source>A decimal digit in each 4 bits. It needs bits.</source>
        <translation>Un chiffre décimal par groupe de 4 bits. Il lui faut bits.</translation>
    </message>
    <message>
        <source>A time from earlier elements. It needs value and epoch.</source>
        <translation>Un temps tiré d’éléments précédents. Il lui faut value et epoch.</translation>
    </message>
    <message>
        <source>Raw bytes. They need a size.</source>
        <translation>Des octets bruts. Il leur faut une taille.</translation>
    </message>
    <message>
        <source>A text of some size, or up to its terminator.</source>
        <translation>Un texte d’une certaine taille, ou jusqu’à son terminateur.</translation>
    </message>
    <message>
        <source>The float of MIL-STD-1750A, of 32 or 48 bits.</source>
        <translation>Le flottant de MIL-STD-1750A, sur 32 ou 48 bits.</translation>
    </message>
    <message>
        <source>Unsigned LEB128: 7 bits in each byte.</source>
        <translation>LEB128 non signé : 7 bits par octet.</translation>
    </message>
    <message>
        <source>Signed LEB128, in two&apos;s complement.</source>
        <translation>LEB128 signé, en complément à deux.</translation>
    </message>
    <message>
        <source>A signed varint that counts 0, -1, 1, -2.</source>
        <translation>Un varint signé qui compte 0, -1, 1, -2.</translation>
    </message>
    <message>
        <source>An integer spelt in decimal digits.</source>
        <translation>Un entier écrit en chiffres décimaux.</translation>
    </message>
    <message>
        <source>An integer spelt in hex digits.</source>
        <translation>Un entier écrit en chiffres hexadécimaux.</translation>
    </message>
    <message>
        <source>An integer spelt in octal digits.</source>
        <translation>Un entier écrit en chiffres octaux.</translation>
    </message>
    <message>
        <source>A real number spelt as text.</source>
        <translation>Un nombre réel écrit en texte.</translation>
    </message>
    <message>
        <source>A structure or, in a switch with a size, bytes or string.</source>
        <translation>Une structure ou, dans un switch avec une taille, bytes ou string.</translation>
    </message>
    <message>
        <source>The algorithm whose result the element holds, or crc(width, polynomial, initial, reflected, final xor).</source>
        <translation>L’algorithme dont l’élément contient le résultat, ou crc(largeur, polynôme, initial, réfléchi, xor final).</translation>
    </message>
    <message>
        <source>A CRC of the usual catalogue. The manual gives its check value.</source>
        <translation>Un CRC du catalogue habituel. Le manuel donne sa valeur de contrôle.</translation>
    </message>
    <message>
        <source>The sum of the bytes.</source>
        <translation>La somme des octets.</translation>
    </message>
    <message>
        <source>The sum of words of so many bits, in this byte order.</source>
        <translation>La somme des mots de ce nombre de bits, dans cet ordre d’octets.</translation>
    </message>
    <message>
        <source>The xor of the bytes.</source>
        <translation>Le ou exclusif des octets.</translation>
    </message>
    <message>
        <source>The checksum of IP, UDP and TCP (RFC 1071).</source>
        <translation>La somme de contrôle d’IP, UDP et TCP (RFC 1071).</translation>
    </message>
    <message>
        <source>Two running sums of the bytes, as in UBX.</source>
        <translation>Deux sommes cumulées des octets, comme dans UBX.</translation>
    </message>
    <message>
        <source>The sum of the bytes, negated.</source>
        <translation>L’opposé de la somme des octets.</translation>
    </message>
    <message>
        <source>The sum of the bytes, inverted.</source>
        <translation>La somme des octets, inversée bit à bit.</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>Cannot read the patterns in %1: %2.</source>
        <translation>Impossible de lire les motifs de %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is too large for a file of patterns. The limit is %2 MiB.</source>
        <translation>%1 est trop grand pour un fichier de motifs. La limite est de %2 Mio.</translation>
    </message>
    <message>
        <source>One search takes at most %1 patterns.</source>
        <translation>Une recherche accepte au plus %1 motifs.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; is empty.</source>
        <translation>Le motif «&#xa0;%1&#xa0;» est vide.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; is longer than %2 bytes.</source>
        <translation>Le motif «&#xa0;%1&#xa0;» dépasse %2 octets.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; has an odd number of hex digits. Put a 0 or a ? before or after it, or search at any bit.</source>
        <translation>Le motif «&#xa0;%1&#xa0;» a un nombre impair de chiffres hexadécimaux. Ajoutez un 0 ou un&#xa0;? avant ou après, ou cherchez à tout bit.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; has &apos;%2&apos; as character %3. Hex takes 0 to 9, A to F, and ? for any digit.</source>
        <translation>Le caractère %3 du motif «&#xa0;%1&#xa0;» est «&#xa0;%2&#xa0;». L’hexadécimal accepte 0 à 9, A à F, et&#xa0;? pour un chiffre quelconque.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; has &apos;%2&apos; as character %3. Binary takes 0, 1, and ? for any bit.</source>
        <translation>Le caractère %3 du motif «&#xa0;%1&#xa0;» est «&#xa0;%2&#xa0;». Le binaire accepte 0, 1, et&#xa0;? pour un bit quelconque.</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2: %3</translation>
    </message>
    <message>
        <source>%1 holds no patterns. Write one on each line.</source>
        <translation>%1 ne contient aucun motif. Écrivez-en un par ligne.</translation>
    </message>
    <message>
        <source>A stride is from 1 to %1 bytes, not %2.</source>
        <translation>Un pas va de 1 à %1 octets, et ne peut pas valoir %2.</translation>
    </message>
    <message>
        <source>%1 is not a plain file.</source>
        <translation>%1 n’est pas un fichier ordinaire.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Stream</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 was cut short while it was open. Open it again.</source>
        <translation>%1 a été tronqué alors qu’il était ouvert. Rouvrez-le.</translation>
    </message>
    <message>
        <source>The stream %1 does not exist. Check its name and folder.</source>
        <translation>Le flux %1 n’existe pas. Vérifiez son nom et son dossier.</translation>
    </message>
    <message>
        <source>You may not read %1. Check its permissions.</source>
        <translation>Vous n’avez pas le droit de lire %1. Vérifiez ses permissions.</translation>
    </message>
    <message>
        <source>%1 is a folder. Choose the recording inside it.</source>
        <translation>%1 est un dossier. Choisissez l’enregistrement qu’il contient.</translation>
    </message>
    <message>
        <source>Standard input is a terminal or device. Pipe a recording in.</source>
        <translation>L’entrée standard est un terminal ou un périphérique. Envoyez-y un enregistrement par un tube.</translation>
    </message>
    <message>
        <source>%1 is a device that has no end. Record it to a file first.</source>
        <translation>%1 est un périphérique sans fin. Enregistrez-le d’abord dans un fichier.</translation>
    </message>
    <message>
        <source>Cannot keep a copy of the piped stream in %1: %2. Set TMPDIR to a folder with room for it.</source>
        <translation>Impossible de conserver dans %1 une copie du flux reçu par tube&#xa0;: %2. Faites pointer TMPDIR vers un dossier où il y a de la place.</translation>
    </message>
    <message>
        <source>There is no address space for a stream of %1 bytes: %2.</source>
        <translation>L’espace d’adressage ne suffit pas pour un flux de %1 octets&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A read at offset %1 passes the end of %2.</source>
        <translation>Une lecture à l’offset %1 dépasse la fin de %2.</translation>
    </message>
    <message>
        <source>%1 could not be read at offset %2: it was cut while it was open, or its disk failed. Open it again.</source>
        <translation>%1 n’a pas pu être lu à l’offset %2&#xa0;: il a été tronqué alors qu’il était ouvert, ou son disque est défaillant. Rouvrez-le.</translation>
    </message>
    <message>
        <source>%1 was overwritten while it was open. Open it again.</source>
        <translation>%1 a été écrasé alors qu’il était ouvert. Rouvrez-le.</translation>
    </message>
    <message>
        <source>Cannot keep %1 MiB of temporary data in %2: %3. Set TMPDIR to a folder with room for it.</source>
        <translation>Impossible de conserver %1 Mio de données temporaires dans %2&#xa0;: %3. Faites pointer TMPDIR vers un dossier où il y a de la place.</translation>
    </message>
    <message>
        <source>the disk would be nearly full</source>
        <translation>le disque serait presque plein</translation>
    </message>
    <message>
        <source>Standard input can be only one part of a recording.</source>
        <translation>L&apos;entrée standard ne peut être qu&apos;une seule partie d&apos;un enregistrement.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>A column is given as ROLE=TITLE, not &apos;%1&apos;. The roles are %2.</source>
        <translation>Une colonne s’indique par ROLE=TITLE, et non «&#xa0;%1&#xa0;». Les rôles sont %2.</translation>
    </message>
    <message>
        <source>The columns &apos;%1&apos; and &apos;%2&apos; seem to say the same. Give one of them another role, or the role none (--column &quot;none=%2&quot;).</source>
        <translation>Les colonnes «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» semblent dire la même chose. Donnez à l’une un autre rôle, ou le rôle none (--column &quot;none=%2&quot;).</translation>
    </message>
    <message>
        <source>No column&apos;s title is known to mean &apos;%1&apos;. Say which column has that role (--column %1=TITLE).</source>
        <translation>Aucun titre de colonne n’est reconnu comme «&#xa0;%1&#xa0;». Indiquez quelle colonne a ce rôle (--column %1=TITLE).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may count bits or bytes, and the types do not tell which. Give the column the role bit_length or byte_length (--column &quot;bit_length=%1&quot;).</source>
        <translation>«&#xa0;%1&#xa0;» peut compter des bits ou des octets, et les types ne permettent pas de trancher. Donnez à la colonne le rôle bit_length ou byte_length (--column &quot;bit_length=%1&quot;).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may count bits or bytes, or be added to the value. Give the column the role bit_offset, byte_offset or offset (--column &quot;byte_offset=%1&quot;).</source>
        <translation>«&#xa0;%1&#xa0;» peut compter des bits ou des octets, ou s’ajouter à la valeur. Donnez à la colonne le rôle bit_offset, byte_offset ou offset (--column &quot;byte_offset=%1&quot;).</translation>
    </message>
    <message>
        <source>This field has no name.</source>
        <translation>Ce champ n’a pas de nom.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number such as 12 or 0x0C.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier tel que 12 ou 0x0C.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number such as 0.25 or 1e-7, without a sign between thousands.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre tel que 0.25 ou 1e-7, sans séparateur de milliers.</translation>
    </message>
    <message>
        <source>This field has no type.</source>
        <translation>Ce champ n’a pas de type.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a type such as uint, int, float, str, fill, int16 or U1234.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type tel que uint, int, float, str, fill, int16 ou U1234.</translation>
    </message>
    <message>
        <source>This field has a start bit, but no start byte.</source>
        <translation>Ce champ a un bit de début, mais pas d’octet de début.</translation>
    </message>
    <message>
        <source>An array takes numbers of items, the name of an earlier integer, or &apos;expand&apos;; not &apos;%1&apos;.</source>
        <translation>Un tableau prend des nombres d’entrées, le nom d’un entier précédent ou «&#xa0;expand&#xa0;»&#xa0;; pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A length of %1 bits does not fit the type &apos;%2&apos;.</source>
        <translation>Une longueur de %1 bits ne convient pas au type «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This field needs a length.</source>
        <translation>Ce champ a besoin d’une longueur.</translation>
    </message>
    <message>
        <source>A field is limited to 64 MiB.</source>
        <translation>Un champ est limité à 64 Mio.</translation>
    </message>
    <message>
        <source>Text, and a field of over 64 bits, must be whole bytes. This one has %1 bits.</source>
        <translation>Un texte, comme un champ de plus de 64 bits, doit faire un nombre entier d’octets. Celui-ci a %1 bits.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not give the order of the bytes in a field of %2 bits.</source>
        <translation>«&#xa0;%1&#xa0;» ne donne pas l’ordre des octets d’un champ de %2 bits.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a formula, so its scale and offset are not applied.</source>
        <translation>«&#xa0;%1&#xa0;» a une formule&#xa0;: son facteur et son décalage ne sont donc pas appliqués.</translation>
    </message>
    <message>
        <source>The formula &apos;%1&apos; is not understood, so &apos;%2&apos; stays raw.</source>
        <translation>La formule «&#xa0;%1&#xa0;» n’est pas comprise&#xa0;; «&#xa0;%2&#xa0;» reste donc brut.</translation>
    </message>
    <message>
        <source>This row has no type and no length, so it is passed over.</source>
        <translation>Cette ligne n’a ni type ni longueur&#xa0;; elle est donc ignorée.</translation>
    </message>
    <message>
        <source>A table is limited to 1,000,000 rows and 16,000,000 cells.</source>
        <translation>Une table est limitée à 1 000 000 de lignes et 16 000 000 de cellules.</translation>
    </message>
    <message>
        <source>Tables: what a column holds, such as name=Mnemonic or bit_length=Size. Repeatable.</source>
        <translation>Tables&#xa0;: ce que contient une colonne, comme name=Mnemonic ou bit_length=Size. Répétable.</translation>
    </message>
    <message>
        <source>Colum&amp;ns:</source>
        <translation>Colo&amp;nnes&#xa0;:</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Ce guillemet n’est jamais fermé.</translation>
    </message>
    <message>
        <source>No row has titles for a name, and for a type or a length.</source>
        <translation>Aucune ligne n’a de titres pour un nom, et pour un type ou une longueur.</translation>
    </message>
    <message>
        <source>This cell has no title, and is passed over. If it belongs to the cell before it, put that in quotes.</source>
        <translation>Cette cellule n’a pas de titre et est ignorée. Si elle fait partie de la cellule précédente, mettez celle-ci entre guillemets.</translation>
    </message>
    <message>
        <source>The table has no fields.</source>
        <translation>La table n’a aucun champ.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies across the CCSDS primary header: offsets count from the packet&apos;s start. For packets without that header, choose another framing (--framing layout).</source>
        <translation>«&#xa0;%1&#xa0;» chevauche l’en-tête primaire CCSDS&#xa0;: les offsets comptent depuis le début du paquet. Pour des paquets sans cet en-tête, choisissez une autre délimitation (--framing layout).</translation>
    </message>
    <message>
        <source>%1 The packets of this table stay bytes.</source>
        <translation>%1 Les paquets de cette table restent des octets.</translation>
    </message>
    <message>
        <source>No column has the title &apos;%1&apos;.</source>
        <translation>Aucune colonne n’a le titre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Say which packets each table is for, with a case for each APID (--case 100=%1).</source>
        <translation>Indiquez à quels paquets correspond chaque table, avec un cas par APID (--case 100=%1).</translation>
    </message>
    <message>
        <source>No table has an integer &apos;%1&apos; at a fixed place.</source>
        <translation>Aucune table n’a d’entier «&#xa0;%1&#xa0;» à une position fixe.</translation>
    </message>
    <message>
        <source>Name the field that has the cases&apos; values as the selector (--select).</source>
        <translation>Indiquez comme sélecteur le champ qui porte les valeurs des cas (--select).</translation>
    </message>
    <message>
        <source>There is no table &apos;%1&apos;. A table is named as its file, without the ending. Add that file if it is missing (--with).</source>
        <translation>Il n’y a pas de table «&#xa0;%1&#xa0;». Une table porte le nom de son fichier, sans l’extension. Ajoutez ce fichier s’il manque (--with).</translation>
    </message>
    <message>
        <source>No case names this table (--case).</source>
        <translation>Aucun cas ne nomme cette table (--case).</translation>
    </message>
    <message>
        <source>A table does not say how packets lie in a file, nor which packets it is for. Without a selector, a case&apos;s value is an APID.</source>
        <translation>Une table ne dit ni comment les paquets sont placés dans un fichier, ni à quels paquets elle correspond. Sans sélecteur, la valeur d’un cas est un APID.</translation>
    </message>
    <message>
        <source>Check that the two belong together, and the framing and the cases.</source>
        <translation>Vérifiez que les deux vont ensemble, ainsi que la délimitation et les cas.</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>The encoding &apos;%1&apos; is unknown.</source>
        <translation>L’encodage «&#xa0;%1&#xa0;» est inconnu.</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2.</source>
        <translation>La ligne %1 n’est pas valide en %2.</translation>
    </message>
    <message>
        <source>%1 The file is read as %2.</source>
        <translation>%1 Le fichier est lu en %2.</translation>
    </message>
</context>
<context>
    <name>TimingController</name>
    <message>
        <source>There is no result to save yet.</source>
        <translation>Il n’y a pas encore de résultat à enregistrer.</translation>
    </message>
    <message>
        <source>End the file&apos;s name with .json, .csv, .png or .pdf.</source>
        <translation>Terminez le nom du fichier par .json, .csv, .png ou .pdf.</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%L1 GB/s</source>
        <translation>%L1 Go/s</translation>
    </message>
    <message>
        <source>%L1 MB/s</source>
        <translation>%L1 Mo/s</translation>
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
        <translation>%L1 ko/s</translation>
    </message>
    <message>
        <source>%L1 B/s</source>
        <translation>%L1 o/s</translation>
    </message>
</context>
<context>
    <name>Xtce</name>
    <message>
        <source>&lt;%1&gt; never has a value.</source>
        <translation>&lt;%1&gt; n’a jamais de valeur.</translation>
    </message>
    <message>
        <source>A spline needs two points.</source>
        <translation>Une spline requiert deux points.</translation>
    </message>
    <message>
        <source>%1 Engineering values that need it are NaN.</source>
        <translation>%1 Les valeurs physiques qui en dépendent sont NaN.</translation>
    </message>
    <message>
        <source>There is no parameter type &apos;%1&apos;.</source>
        <translation>Il n’y a pas de type de paramètre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no parameter &apos;%1&apos;.</source>
        <translation>Il n’y a pas de paramètre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no container &apos;%1&apos;.</source>
        <translation>Il n’y a pas de conteneur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 If another file defines it, add that file (--with).</source>
        <translation>%1 S’il est défini dans un autre fichier, ajoutez ce fichier (--with).</translation>
    </message>
    <message>
        <source>Texts and bytes can only be compared with == and !=.</source>
        <translation>Les textes et les octets ne se comparent qu’avec == et !=.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a &lt;%2&gt; of a fixed size.</source>
        <translation>&lt;%1&gt; requiert un &lt;%2&gt; de taille fixe.</translation>
    </message>
    <message>
        <source>A byte order on &lt;%1&gt; is not supported.</source>
        <translation>Un ordre des octets sur &lt;%1&gt; n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>The base types of &apos;%1&apos; never end.</source>
        <translation>Les types de base de «&#xa0;%1&#xa0;» s’enchaînent sans fin.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is not supported.</source>
        <translation>&lt;%1&gt; n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not supported on &lt;%3&gt;.</source>
        <translation>%1=&quot;%2&quot; n’est pas pris en charge sur &lt;%3&gt;.</translation>
    </message>
    <message>
        <source>XTCE starts with &lt;SpaceSystem&gt;, not &lt;%1&gt;.</source>
        <translation>XTCE commence par &lt;SpaceSystem&gt;, pas par &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>A container of varying size that jumps back is not supported after another jump back.</source>
        <translation>Un conteneur de taille variable qui revient en arrière n’est pas pris en charge après un autre retour en arrière.</translation>
    </message>
    <message>
        <source>Containers that inherit from &apos;%1&apos; are not read where it is included.</source>
        <translation>Les conteneurs qui héritent de «&#xa0;%1&#xa0;» ne sont pas lus là où il est inclus.</translation>
    </message>
    <message>
        <source>containerEnd needs a container whose size is known before it is read.</source>
        <translation>containerEnd requiert un conteneur dont la taille est connue avant sa lecture.</translation>
    </message>
    <message>
        <source>containerEnd needs an entry of a fixed size.</source>
        <translation>containerEnd requiert une entrée de taille fixe.</translation>
    </message>
    <message>
        <source>The base containers of &apos;%1&apos; never end.</source>
        <translation>Les conteneurs de base de «&#xa0;%1&#xa0;» s’enchaînent sans fin.</translation>
    </message>
    <message>
        <source>%1 Packets that need it are marked invalid.</source>
        <translation>%1 Les paquets qui en dépendent sont marqués invalid.</translation>
    </message>
    <message>
        <source>A packet takes 1 byte to 64 MiB, with its prefix.</source>
        <translation>Un paquet occupe de 1 octet à 64 Mio, préfixe compris.</translation>
    </message>
    <message>
        <source>%1 It is read in tags such as &lt;%2&gt;.</source>
        <translation>%1 Il est lu dans des balises telles que &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>%1 It is read in the &lt;%2&gt; of tags such as &lt;%3&gt;.</source>
        <translation>%1 Il est lu dans le &lt;%2&gt; de balises telles que &lt;%3&gt;.</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; is ignored on &lt;%2&gt;.</source>
        <translation>L’attribut «&#xa0;%1&#xa0;» est ignoré sur &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is ignored in &lt;%2&gt;.</source>
        <translation>&lt;%1&gt; est ignoré dans &lt;%2&gt;.</translation>
    </message>
    <message>
        <source>&lt;%1&gt; follows &lt;%2&gt; in &lt;%3&gt;, and only one of them is read.</source>
        <translation>&lt;%1&gt; suit &lt;%2&gt; dans &lt;%3&gt;, et un seul des deux est lu.</translation>
    </message>
    <message>
        <source>%1 This is the first of %2 places.</source>
        <translation>%1 C’est la première de %2 occurrences.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is never read: an earlier container without criteria always matches.</source>
        <translation>«&#xa0;%1&#xa0;» n’est jamais lu&#xa0;: un conteneur précédent, sans critères, correspond toujours.</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is never read.</source>
        <translation>%1 «&#xa0;%2&#xa0;» n’est jamais lu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken as the root container, but it could as well be &apos;%2&apos; (--root).</source>
        <translation>«&#xa0;%1&#xa0;» est pris comme conteneur racine, mais ce pourrait aussi être «&#xa0;%2&#xa0;» (--root).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a 64-bit integer.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un entier de 64 bits.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not pairs of hex digits.</source>
        <translation>«&#xa0;%1&#xa0;» ne se compose pas de paires de chiffres hexadécimaux.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a date.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined by itself.</source>
        <translation>«&#xa0;%1&#xa0;» est défini par lui-même.</translation>
    </message>
    <message>
        <source>Definitions are nested more than %1 deep.</source>
        <translation>Les définitions sont imbriquées sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>Naming an item of an array, &apos;%1&apos;, is not supported.</source>
        <translation>Nommer une entrée de tableau, «&#xa0;%1&#xa0;», n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>With every use of a container and a type expanded, the schema is too large.</source>
        <translation>Une fois chaque emploi d’un conteneur ou d’un type développé, le schéma est trop grand.</translation>
    </message>
    <message>
        <source>The operator &apos;%1&apos; has too few operands.</source>
        <translation>L’opérateur «&#xa0;%1&#xa0;» a trop peu d’opérandes.</translation>
    </message>
    <message>
        <source>The operator &apos;%1&apos; is not supported.</source>
        <translation>L’opérateur «&#xa0;%1&#xa0;» n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>This calculation is too long.</source>
        <translation>Ce calcul est trop long.</translation>
    </message>
    <message>
        <source>This calculation leaves %1 values, not one.</source>
        <translation>Ce calcul laisse %1 valeurs au lieu d’une seule.</translation>
    </message>
    <message>
        <source>%1 This label is left out.</source>
        <translation>%1 Ce libellé est omis.</translation>
    </message>
    <message>
        <source>An enumeration labels raw values, so &lt;%1&gt; is not applied.</source>
        <translation>Une énumération nomme des valeurs brutes&#xa0;; &lt;%1&gt; n’est donc pas appliqué.</translation>
    </message>
    <message>
        <source>%1 The time is shown in seconds.</source>
        <translation>%1 Le temps est affiché en secondes.</translation>
    </message>
    <message>
        <source>%1 Values are not checked against this range.</source>
        <translation>%1 Les valeurs ne sont pas comparées à cette plage.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of &apos;%2&apos;.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a single value.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur unique.</translation>
    </message>
    <message>
        <source>Using the number that the text of &apos;%1&apos; spells is not supported.</source>
        <translation>L’emploi du nombre écrit dans le texte de «&#xa0;%1&#xa0;» n’est pas pris en charge.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value here: it does not come earlier in the packet, and has no initial value.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur ici&#xa0;: il ne figure pas plus tôt dans le paquet et n’a pas de valeur initiale.</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; has no encoding.</source>
        <translation>Le type «&#xa0;%1&#xa0;» n’a pas d’encodage.</translation>
    </message>
    <message>
        <source>%1 Values of &apos;%2&apos; are shown as the stream holds them.</source>
        <translation>%1 Les valeurs de «&#xa0;%2&#xa0;» sont affichées telles que le flux les contient.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an array.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un tableau.</translation>
    </message>
    <message>
        <source>This file is not XML.</source>
        <translation>Ce fichier n’est pas du XML.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined again; the first definition counts.</source>
        <translation>«&#xa0;%1&#xa0;» est défini une nouvelle fois&#xa0;; c’est la première définition qui compte.</translation>
    </message>
    <message>
        <source>XInclude is not followed; add the other file (--with).</source>
        <translation>XInclude n’est pas suivi&#xa0;; ajoutez l’autre fichier (--with).</translation>
    </message>
    <message>
        <source>The root container &apos;%1&apos; could be &apos;%2&apos; or &apos;%3&apos;.</source>
        <translation>Le conteneur racine «&#xa0;%1&#xa0;» pourrait être «&#xa0;%2&#xa0;» ou «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>There is no container &apos;%1&apos; to be the root.</source>
        <translation>Il n’y a pas de conteneur «&#xa0;%1&#xa0;» pour servir de racine.</translation>
    </message>
    <message>
        <source>No container can be the root, so packets have no fields.</source>
        <translation>Aucun conteneur ne peut servir de racine&#xa0;; les paquets n’ont donc pas de champs.</translation>
    </message>
    <message>
        <source>The encoding of &apos;%1&apos; cannot hold &apos;%2&apos;, so the two are never equal.</source>
        <translation>L’encodage de «&#xa0;%1&#xa0;» ne peut pas représenter «&#xa0;%2&#xa0;»&#xa0;; les deux ne sont donc jamais égaux.</translation>
    </message>
    <message>
        <source>The entries take %1 bits, not %2.</source>
        <translation>Les entrées occupent %1 bits, et non %2.</translation>
    </message>
    <message>
        <source>%1 The container&apos;s size is ignored.</source>
        <translation>%1 La taille du conteneur est ignorée.</translation>
    </message>
    <message>
        <source>%1 This &lt;%2&gt; is not verified.</source>
        <translation>%1 Ce &lt;%2&gt; n’est pas vérifié.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a hex number of %2 bits.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre hexadécimal de %2 bits.</translation>
    </message>
    <message>
        <source>Only a polynomial in hex, as from XTCE 1.2 on, defines a CRC.</source>
        <translation>Seul un polynôme en hexadécimal, comme à partir de XTCE 1.2, définit un CRC.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no fixed place in the packet.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de position fixe dans le paquet.</translation>
    </message>
    <message>
        <source>A check&apos;s value, and what it covers, must be whole bytes.</source>
        <translation>La valeur d’un contrôle, et ce qu’il couvre, doivent occuper des octets entiers.</translation>
    </message>
    <message>
        <source>The end of &apos;%1&apos; is not known before it is read.</source>
        <translation>La fin de «&#xa0;%1&#xa0;» n’est pas connue avant sa lecture.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies in an array or a repeated entry.</source>
        <translation>«&#xa0;%1&#xa0;» se trouve dans un tableau ou dans une entrée répétée.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an integer of the check&apos;s width, which is %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un entier de la largeur du contrôle, qui est de %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a single value among the entries of &apos;%2&apos; or of a container that inherits from it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur simple parmi les entrées de «&#xa0;%2&#xa0;» ou d’un conteneur qui en hérite.</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; on &lt;%2&gt; is neither true nor false, and counts as false.</source>
        <translation>L’attribut «&#xa0;%1&#xa0;» de &lt;%2&gt; ne vaut ni true ni false, et compte comme false.</translation>
    </message>
    <message>
        <source>The indirect entries choose among too many parameters.</source>
        <translation>Les entrées indirectes choisissent parmi trop de paramètres.</translation>
    </message>
    <message>
        <source>No value of &apos;%1&apos; is the name or alias of a parameter.</source>
        <translation>Aucune valeur de «&#xa0;%1&#xa0;» n’est le nom ou l’alias d’un paramètre.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken to be the parameter, and not the member of &apos;%2&apos; that has the same name.</source>
        <translation>«&#xa0;%1&#xa0;» est compris comme le paramètre, et non comme le membre de «&#xa0;%2&#xa0;» qui porte le même nom.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is worked out in radians, as from XTCE 1.2 on. This file is XTCE 1.1, which says degrees.</source>
        <translation>«&#xa0;%1&#xa0;» est calculé en radians, comme à partir de XTCE 1.2. Ce fichier est en XTCE 1.1, qui prévoit des degrés.</translation>
    </message>
    <message>
        <source>No value lies between the limits of &lt;%1&gt;.</source>
        <translation>Aucune valeur ne se trouve entre les limites de &lt;%1&gt;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not help to choose among the root containers: it has no fixed place that every packet reaches.</source>
        <translation>«&#xa0;%1&#xa0;» n’aide pas à choisir parmi les conteneurs racines&#xa0;: il n’a pas de position fixe que tous les paquets atteignent.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is never read: no criteria tell it from the other root containers.</source>
        <translation>«&#xa0;%1&#xa0;» n’est jamais lu&#xa0;: aucun critère ne le distingue des autres conteneurs racines.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds no number, so its calibrator is not applied.</source>
        <translation>«&#xa0;%1&#xa0;» ne contient pas de nombre&#xa0;; son étalonnage n’est donc pas appliqué.</translation>
    </message>
    <message>
        <source>CCSDS space packets</source>
        <translation>Paquets spatiaux CCSDS</translation>
    </message>
    <message>
        <source>&amp;Framing:</source>
        <translation>&amp;Délimitation&#xa0;:</translation>
    </message>
    <message>
        <source>A fixed length</source>
        <translation>Longueur fixe</translation>
    </message>
    <message>
        <source>&amp;Length in bytes:</source>
        <translation>&amp;Longueur en octets&#xa0;:</translation>
    </message>
    <message>
        <source>XTCE: bytes to skip before each packet.</source>
        <translation>XTCE&#xa0;: octets à sauter avant chaque paquet.</translation>
    </message>
    <message>
        <source>&amp;Bytes before each packet:</source>
        <translation>Octets avant chaque &amp;paquet&#xa0;:</translation>
    </message>
    <message>
        <source>XTCE does not say how packets lie in a file.</source>
        <translation>XTCE n’indique pas comment les paquets sont disposés dans un fichier.</translation>
    </message>
    <message>
        <source>Check that the two belong together, and the framing and the prefix.</source>
        <translation>Vérifiez que les deux vont ensemble, ainsi que la délimitation et le préfixe.</translation>
    </message>
    <message>
        <source>This calculation is too long to keep its integers exact. Those past 2^53 are rounded at each step.</source>
        <translation>Ce calcul est trop long pour que ses entiers restent exacts. Ceux qui dépassent 2^53 sont arrondis à chaque étape.</translation>
    </message>
</context>
<context>
    <name>unspool::BitDiagram</name>
    <message>
        <source>Bit diagram of the selected structure</source>
        <translation>Diagramme de bits de la structure sélectionnée</translation>
    </message>
    <message>
        <source>Select a packet or a structure to see its bits.</source>
        <translation>Sélectionnez un paquet ou une structure pour voir ses bits.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>least significant bit first</source>
        <translation>bit de poids faible en premier</translation>
    </message>
</context>
<context>
    <name>unspool::BookmarkModel</name>
    <message>
        <source>byte %1</source>
        <translation>octet %1</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Note</translation>
    </message>
</context>
<context>
    <name>unspool::BookmarkPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>Signets</translation>
    </message>
    <message>
        <source>Ctrl+D bookmarks the selected packet.</source>
        <translation>Ctrl+D pose un signet sur le paquet sélectionné.</translation>
    </message>
    <message>
        <source>&amp;Edit Note</source>
        <translation>&amp;Modifier la note</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
</context>
<context>
    <name>unspool::BytePanel</name>
    <message>
        <source>Bytes in &amp;Binary</source>
        <translation>Octets en &amp;binaire</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binaire</translation>
    </message>
    <message>
        <source>%1 (0x%2)</source>
        <translation>%1 (0x%2)</translation>
    </message>
    <message>
        <source>offset %1, bit %2, width %3</source>
        <translation>offset %1, bit %2, largeur %3</translation>
    </message>
    <message>
        <source>offset %1, length %2</source>
        <translation>offset %1, longueur %2</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lacune</translation>
    </message>
    <message>
        <source>Packet %1</source>
        <translation>Paquet %1</translation>
    </message>
    <message>
        <source>Not described by the schema</source>
        <translation>Non décrit par le schéma</translation>
    </message>
    <message>
        <source>Preamble</source>
        <translation>Préambule</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Bytes in the &amp;File</source>
        <translation>Octets dans le &amp;fichier</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dans le fichier</translation>
    </message>
    <message>
        <source>Show the bytes where they lie in the file, among those of the carriers</source>
        <translation>Afficher les octets à leur place dans le fichier, parmi ceux des transports</translation>
    </message>
</context>
<context>
    <name>unspool::CarrierBar</name>
    <message>
        <source>Each unit is one packet</source>
        <translation>Un paquet par unité</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Carriers</source>
        <translation>Transports</translation>
    </message>
    <message>
        <source>For packets that do not say how long they are</source>
        <translation>Pour les paquets qui n’indiquent pas leur longueur</translation>
    </message>
    <message>
        <source>Recognise the carriers from the schema and the content</source>
        <translation>Reconnaître les transports d’après le schéma et le contenu</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Add a carrier inside the last one</source>
        <translation>Ajouter un transport à l’intérieur du dernier</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>These fit the data: %1</source>
        <translation>Ceux-ci conviennent aux données : %1</translation>
    </message>
</context>
<context>
    <name>unspool::CarrierController</name>
    <message>
        <source>Ca&amp;rriers</source>
        <translation>Tr&amp;ansports</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>The packets may lie in carriers. These fit the data: %1</source>
        <translation>Les paquets sont peut-être dans des transports. Ceux-ci conviennent aux données : %1</translation>
    </message>
    <message>
        <source>Unwrap</source>
        <translation>Déballer</translation>
    </message>
    <message>
        <source>The carriers give nothing. Check their keys, and what Problems lists as lost.</source>
        <translation>Les transports ne donnent rien. Vérifiez leurs clés, et les pertes listées dans Problèmes.</translation>
    </message>
</context>
<context>
    <name>unspool::CarrierForm</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Close the form (Esc)</source>
        <translation>Fermer le formulaire (Échap)</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>requis</translation>
    </message>
    <message>
        <source>any</source>
        <translation>tous</translation>
    </message>
</context>
<context>
    <name>unspool::ChannelModel</name>
    <message>
        <source>From the channel&apos;s first unit to its last</source>
        <translation>De la première unité du canal à sa dernière</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
</context>
<context>
    <name>unspool::ChannelPanel</name>
    <message>
        <source>Channels</source>
        <translation>Canaux</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Effacer le filtre</translation>
    </message>
    <message>
        <source>Carriers such as udp, can and tm sort a recording into channels.</source>
        <translation>Les transports comme udp, can et tm répartissent un enregistrement en canaux.</translation>
    </message>
    <message numerus="yes">
        <source>%1 channels</source>
        <translation>
            <numerusform>%1 canal</numerusform>
            <numerusform>%1 canaux</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. A click filters by one.</source>
        <translation>%1. Un clic filtre sur l’un d’eux.</translation>
    </message>
    <message>
        <source>%1. A click goes to one&apos;s first bytes.</source>
        <translation>%1. Un clic mène aux premiers octets de l’un d’eux.</translation>
    </message>
</context>
<context>
    <name>unspool::Charts</name>
    <message>
        <source>Time of each backend, by phase</source>
        <translation>Temps de chaque moteur, par phase</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
    <message>
        <source>Milliseconds for %1</source>
        <translation>Millisecondes pour %1</translation>
    </message>
    <message>
        <source>When each phase was at work</source>
        <translation>Périodes d’activité de chaque phase</translation>
    </message>
    <message>
        <source>Milliseconds from the start</source>
        <translation>Millisecondes depuis le début</translation>
    </message>
    <message>
        <source>Throughput against input size</source>
        <translation>Débit selon la taille de l’entrée</translation>
    </message>
    <message>
        <source>cuda with start-up</source>
        <translation>cuda avec démarrage</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>Taille de l’entrée</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>Go/s</translation>
    </message>
    <message>
        <source>Throughput against CPU threads</source>
        <translation>Débit selon le nombre de threads CPU</translation>
    </message>
    <message>
        <source>in proportion to one thread</source>
        <translation>proportionnel à un thread</translation>
    </message>
    <message>
        <source>CPU threads</source>
        <translation>Threads CPU</translation>
    </message>
</context>
<context>
    <name>unspool::Comparison</name>
    <message>
        <source>Totals</source>
        <translation>Totaux</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>Marked packets</source>
        <translation>Paquets marqués</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lacunes</translation>
    </message>
    <message>
        <source>Packets by kind</source>
        <translation>Paquets par catégorie</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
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
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>Écart type</translation>
    </message>
</context>
<context>
    <name>unspool::DecodeCommands</name>
    <message>
        <source>Re&amp;load</source>
        <translation>Re&amp;charger</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Follow the File as It Grows</source>
        <translation>Sui&amp;vre le fichier en continu</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Cancel &amp;Decoding</source>
        <translation>Annuler le &amp;décodage</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>&amp;Backend</source>
        <translation>&amp;Moteur</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatique</translation>
    </message>
    <message>
        <source>&amp;Dictionary (the Baseline)</source>
        <translation>&amp;Dictionnaire (la référence)</translation>
    </message>
    <message>
        <source>&amp;Single Thread</source>
        <translation>Un &amp;seul thread</translation>
    </message>
    <message>
        <source>All &amp;Threads</source>
        <translation>&amp;Tous les threads</translation>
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
        <translation>Distance</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>The commonest distances from one match to the next. A click leads to the first example.</source>
        <translation>Les distances les plus fréquentes d’une occurrence à la suivante. Un clic mène au premier exemple.</translation>
    </message>
</context>
<context>
    <name>unspool::DocumentNotices</name>
    <message>
        <source>Decoding…</source>
        <translation>Décodage…</translation>
    </message>
    <message>
        <source>No packets to show.</source>
        <translation>Aucun paquet à afficher.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened.</source>
        <translation>%1 a changé depuis son ouverture.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>Open a stream to decode with this schema.</source>
        <translation>Ouvrez un flux à décoder avec ce schéma.</translation>
    </message>
    <message>
        <source>These are the stream&apos;s bytes. A schema turns them into packets.</source>
        <translation>Voici les octets du flux. Un schéma en fait des paquets.</translation>
    </message>
    <message>
        <source>New Schema…</source>
        <translation>Nouveau schéma…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1, ligne %2, colonne %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>The last good result stays until this is mended.</source>
        <translation>Le dernier bon résultat reste affiché jusqu’à la correction.</translation>
    </message>
    <message>
        <source>Show the Line</source>
        <translation>Afficher la ligne</translation>
    </message>
    <message>
        <source>Another program changed %1, and you have unsaved edits.</source>
        <translation>Un autre programme a modifié %1, et vous avez des modifications non enregistrées.</translation>
    </message>
    <message>
        <source>Unsaved edits to %1 from an earlier run were restored.</source>
        <translation>Les modifications non enregistrées de %1, d’une session précédente, ont été restaurées.</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>Garder mes modifications</translation>
    </message>
    <message>
        <source>Load the File</source>
        <translation>Charger le fichier</translation>
    </message>
    <message>
        <source>Decode Again</source>
        <translation>Décoder à nouveau</translation>
    </message>
    <message>
        <source>What you see is the result of the schema as it was before.</source>
        <translation>Vous voyez le résultat du schéma dans son état précédent.</translation>
    </message>
    <message>
        <source>Decoding was cancelled after %1 of %2.</source>
        <translation>Le décodage a été annulé après %1 sur %2.</translation>
    </message>
    <message>
        <source>Use the CPU</source>
        <translation>Utiliser le CPU</translation>
    </message>
    <message>
        <source>The CPU took over from the GPU: %1</source>
        <translation>Le CPU a pris le relais du GPU&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing in this stream matches the schema.</source>
        <translation>Rien dans ce flux ne correspond au schéma.</translation>
    </message>
    <message>
        <source>Most of this stream does not match the schema.</source>
        <translation>La majeure partie de ce flux ne correspond pas au schéma.</translation>
    </message>
    <message>
        <source>%1 At offset %2: %3 %4</source>
        <translation>%1 À l’offset %2&#xa0;: %3 %4</translation>
    </message>
    <message>
        <source>Open Stream…</source>
        <translation>Ouvrir un flux…</translation>
    </message>
    <message>
        <source>Open Schema…</source>
        <translation>Ouvrir un schéma…</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Schema Options…</source>
        <translation>Options du schéma…</translation>
    </message>
    <message>
        <source>These are the bytes that the carriers give. A schema turns them into packets.</source>
        <translation>Voici les octets que donnent les transports. Un schéma en fait des paquets.</translation>
    </message>
    <message>
        <source>Unwrapping was cancelled, so the recording is not shown whole.</source>
        <translation>Le déballage a été annulé ; l’enregistrement n’est donc pas affiché en entier.</translation>
    </message>
    <message>
        <source>Guess a Schema…</source>
        <translation>Deviner un schéma…</translation>
    </message>
</context>
<context>
    <name>unspool::DropoutPanel</name>
    <message>
        <source>Dropouts</source>
        <translation>Interruptions</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Packet %1</source>
        <translation>Paquet %1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>remplissage</translation>
    </message>
    <message>
        <source>not in the schema</source>
        <translation>absent du schéma</translation>
    </message>
    <message>
        <source>usually every %1 s</source>
        <translation>d’habitude toutes les %1 s</translation>
    </message>
    <message>
        <source>not listed: %1</source>
        <translation>hors liste&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>What tells the sources apart</source>
        <translation>Ce qui distingue les sources</translation>
    </message>
    <message>
        <source>A counter that goes up by 1 in each source</source>
        <translation>Un compteur qui augmente de 1 dans chaque source</translation>
    </message>
    <message>
        <source>Set the Time…</source>
        <translation>Définir le temps…</translation>
    </message>
    <message>
        <source>By:</source>
        <translation>Par&#xa0;:</translation>
    </message>
    <message>
        <source>Counter:</source>
        <translation>Compteur&#xa0;:</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>Counter jumps</source>
        <translation>Sauts du compteur</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Manquants</translation>
    </message>
    <message>
        <source>Packets in a second, from the earliest to the latest</source>
        <translation>Paquets par seconde, du plus ancien au plus récent</translation>
    </message>
    <message>
        <source>Steps in time of more than %1 times the source&apos;s usual one</source>
        <translation>Pas de temps de plus de %1 fois le pas habituel de la source</translation>
    </message>
    <message>
        <source>The sequence count</source>
        <translation>Le compteur de séquence</translation>
    </message>
    <message>
        <source>An element or term</source>
        <translation>Un élément ou un terme</translation>
    </message>
    <message>
        <source>Click a row to go to its packet.</source>
        <translation>Cliquez sur une ligne pour aller à son paquet.</translation>
    </message>
    <message>
        <source>These packets have no time. Set it to see rates and dropouts.</source>
        <translation>Ces paquets n’ont pas de temps. Définissez-le pour voir les débits et les interruptions.</translation>
    </message>
    <message>
        <source>Idle packets: %1. Packets of unknown APIDs: %2.</source>
        <translation>Paquets de remplissage&#xa0;: %1. Paquets d’APID inconnus&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Packets that end with unused bytes: %1 (%2).</source>
        <translation>Paquets finissant par des octets inutilisés&#xa0;: %1 (%2).</translation>
    </message>
    <message numerus="yes">
        <source>This covers the first %1 packets; Reload counts all.</source>
        <translation>
            <numerusform>Ceci ne couvre que %1 paquet&#xa0;; Recharger les compte tous.</numerusform>
            <numerusform>Ceci couvre les %1 premiers paquets&#xa0;; Recharger les compte tous.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>unspool::ElementCommands</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>Copier le c&amp;hemin</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy Packet as &amp;JSON</source>
        <translation>Copier le paquet en &amp;JSON</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Copy Bytes as &amp;Hex</source>
        <translation>Copier les octets en he&amp;xa</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Show as a Co&amp;lumn</source>
        <translation>Afficher en co&amp;lonne</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Show This &amp;Element In</source>
        <translation>Afficher cet élé&amp;ment en</translation>
    </message>
    <message>
        <source>As &amp;All Elements</source>
        <translation>Comme &amp;tous les éléments</translation>
    </message>
    <message>
        <source>Show &amp;All Elements In</source>
        <translation>Afficher &amp;tous les éléments en</translation>
    </message>
    <message>
        <source>As the &amp;Schema Says</source>
        <translation>Selon le &amp;schéma</translation>
    </message>
    <message>
        <source>Show in the &amp;Schema</source>
        <translation>Afficher dans le &amp;schéma</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>&amp;Decimal</source>
        <translation>&amp;Décimal</translation>
    </message>
    <message>
        <source>&amp;Hexadecimal</source>
        <translation>&amp;Hexadécimal</translation>
    </message>
    <message>
        <source>&amp;Binary</source>
        <translation>&amp;Binaire</translation>
    </message>
    <message>
        <source>At most %1 can be copied.</source>
        <translation>On peut copier au plus %1.</translation>
    </message>
</context>
<context>
    <name>unspool::ElementDialog</name>
    <message>
        <source>Make This an Element</source>
        <translation>En faire un élément</translation>
    </message>
    <message>
        <source>%1, big-endian: %2</source>
        <translation>%1, gros-boutiste : %2</translation>
    </message>
    <message>
        <source>%1, little-endian: %2</source>
        <translation>%1, petit-boutiste : %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom :</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>&amp;Type :</translation>
    </message>
    <message>
        <source>Bytes in a &amp;packet:</source>
        <translation>Octets par &amp;paquet :</translation>
    </message>
    <message>
        <source>Bytes &amp;before the first:</source>
        <translation>Octets a&amp;vant le premier :</translation>
    </message>
    <message>
        <source>A name is made of letters, digits and _, and does not start with a digit.</source>
        <translation>Un nom se compose de lettres, de chiffres et de _, et ne commence pas par un chiffre.</translation>
    </message>
</context>
<context>
    <name>unspool::ElementMaker</name>
    <message>
        <source>Ma&amp;ke This an Element…</source>
        <translation>En faire &amp;un élément…</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>These bytes are a carrier&apos;s, and no schema describes them.</source>
        <translation>Ces octets appartiennent à un transport, et aucun schéma ne les décrit.</translation>
    </message>
    <message>
        <source>Elements can be added only to a native schema. File &gt; Convert to Schema makes one.</source>
        <translation>On ne peut ajouter des éléments qu’à un schéma natif. Fichier &gt; Convertir en schéma en crée un.</translation>
    </message>
    <message>
        <source>The selection must lie in a packet of the schema as it is now.</source>
        <translation>La sélection doit se trouver dans un paquet du schéma tel qu’il est à présent.</translation>
    </message>
    <message>
        <source>An element of this type would not lie inside one packet.</source>
        <translation>Un élément de ce type ne tiendrait pas dans un seul paquet.</translation>
    </message>
    <message>
        <source>The structure already has a member named %1.</source>
        <translation>La structure a déjà un membre nommé %1.</translation>
    </message>
</context>
<context>
    <name>unspool::ElementModel</name>
    <message>
        <source>Show or hide this element as a column of the packet list</source>
        <translation>Afficher ou masquer cet élément comme colonne de la liste des paquets</translation>
    </message>
    <message>
        <source>Bits from the start of the packet</source>
        <translation>Bits depuis le début du paquet</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>Épinglé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Épinglé</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Brut</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Bit</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>absent</translation>
    </message>
    <message>
        <source>differs inside</source>
        <translation>contenu différent</translation>
    </message>
    <message>
        <source>%1, also with %2</source>
        <translation>%1, avec en plus %2</translation>
    </message>
</context>
<context>
    <name>unspool::ElementPanel</name>
    <message>
        <source>Elements of the selected packet</source>
        <translation>Éléments du paquet sélectionné</translation>
    </message>
    <message>
        <source>Select a packet to see its elements.</source>
        <translation>Sélectionnez un paquet pour voir ses éléments.</translation>
    </message>
    <message>
        <source>No element could be read here.</source>
        <translation>Aucun élément n’a pu être lu ici.</translation>
    </message>
    <message>
        <source>Further problems: %1</source>
        <translation>Autres problèmes&#xa0;: %1</translation>
    </message>
    <message>
        <source>No packet starts here: %1</source>
        <translation>Aucun paquet ne commence ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>Only in the pinned packet: %1</source>
        <translation>Seulement dans le paquet épinglé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reading the packet…</source>
        <translation>Lecture du paquet…</translation>
    </message>
    <message>
        <source>None in this packet</source>
        <translation>Aucun dans ce paquet</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>No parameter was found.</source>
        <translation>Aucun paramètre n’a été trouvé.</translation>
    </message>
</context>
<context>
    <name>unspool::ElementSearchBar</name>
    <message>
        <source>All parameters</source>
        <translation>Tous les paramètres</translation>
    </message>
    <message>
        <source>List all that the schema has, each with its latest value at the selected packet.</source>
        <translation>Lister tous ceux du schéma, chacun avec sa dernière valeur au paquet sélectionné.</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>Fermer la recherche</translation>
    </message>
</context>
<context>
    <name>unspool::ExportController</name>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 paquet</numerusform>
            <numerusform>%1 paquets</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1 before compression</source>
        <translation>environ %1 avant compression</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>environ %1</translation>
    </message>
    <message>
        <source>into a folder</source>
        <translation>dans un dossier</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export packets or their values</source>
        <translation>Exporter des paquets ou leurs valeurs</translation>
    </message>
    <message>
        <source>There is no filter.</source>
        <translation>Il n’y a pas de filtre.</translation>
    </message>
    <message>
        <source>The filter has not seen the whole stream yet.</source>
        <translation>Le filtre n’a pas encore parcouru tout le flux.</translation>
    </message>
    <message>
        <source>No packet is selected.</source>
        <translation>Aucun paquet n’est sélectionné.</translation>
    </message>
    <message>
        <source>Enter the numbers of the packets.</source>
        <translation>Saisissez les numéros des paquets.</translation>
    </message>
    <message>
        <source>No stream is decoded.</source>
        <translation>Aucun flux n’est décodé.</translation>
    </message>
    <message>
        <source>The selected packets are too many to list in a command. Use a filter for that.</source>
        <translation>Les paquets sélectionnés sont trop nombreux pour figurer dans une commande. Utilisez plutôt un filtre.</translation>
    </message>
    <message>
        <source>The command reads the saved schema, without the edits that this export uses.</source>
        <translation>La commande lit le schéma enregistré, sans les modifications qu’utilise cet export.</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>Export vers %1…</translation>
    </message>
    <message>
        <source>The export was cancelled. Nothing was written.</source>
        <translation>L’export a été annulé. Rien n’a été écrit.</translation>
    </message>
    <message>
        <source>Exported %1 into the folder %2 (%3).</source>
        <translation>Export terminé&#xa0;: %1 dans le dossier %2 (%3).</translation>
    </message>
    <message>
        <source>Exported %1 to %2 (%3).</source>
        <translation>Export terminé&#xa0;: %1 dans %2 (%3).</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Afficher</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>An export is still running. Give it up?</source>
        <translation>Un export est encore en cours. L’abandonner&#xa0;?</translation>
    </message>
    <message>
        <source>The folder %1 is not empty. Replace any files there that have the names of the new ones?</source>
        <translation>Le dossier %1 n’est pas vide. Remplacer les fichiers qui y portent le même nom que les nouveaux&#xa0;?</translation>
    </message>
    <message>
        <source>Too many elements are ticked to list in a command. Tick whole structures instead.</source>
        <translation>Il y a trop de coches pour les énumérer dans une commande. Cochez plutôt des structures entières.</translation>
    </message>
    <message>
        <source>Only the start of the recording has been unwrapped.</source>
        <translation>Seul le début de l’enregistrement a été déballé.</translation>
    </message>
    <message>
        <source>A command cannot list the selected rows. Use a filter for that.</source>
        <translation>Une commande ne peut pas énumérer les lignes sélectionnées. Utilisez un filtre pour cela.</translation>
    </message>
</context>
<context>
    <name>unspool::ExportDialog</name>
    <message>
        <source>Structures and elements to export</source>
        <translation>Structures et éléments à exporter</translation>
    </message>
    <message>
        <source>Co&amp;py</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exporter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>A ticked structure becomes a table. Elements that are ticked on their own join every table. Without ticks, everything is exported.</source>
        <translation>Une structure cochée devient une table. Les éléments cochés isolément s’ajoutent à chaque table. Sans coche, tout est exporté.</translation>
    </message>
    <message>
        <source>C&amp;lear the Ticks</source>
        <translation>Tout &amp;décocher</translation>
    </message>
    <message>
        <source>The equal command line</source>
        <translation>La ligne de commande équivalente</translation>
    </message>
    <message>
        <source>Command line:</source>
        <translation>Ligne de commande&#xa0;:</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>Progression de l’export</translation>
    </message>
</context>
<context>
    <name>unspool::ExportForm</name>
    <message>
        <source>Ra&amp;w values</source>
        <translation>Valeurs &amp;brutes</translation>
    </message>
    <message>
        <source>&amp;One table, with a row for each packet</source>
        <translation>&amp;Une seule table, une ligne par paquet</translation>
    </message>
    <message>
        <source>&amp;Hex and binary as in the schema</source>
        <translation>&amp;Hexa et binaire comme dans le schéma</translation>
    </message>
    <message>
        <source>Raw packets</source>
        <translation>Paquets bruts</translation>
    </message>
    <message>
        <source>Packets:</source>
        <translation>Paquets&#xa0;:</translation>
    </message>
    <message>
        <source>For&amp;mat:</source>
        <translation>For&amp;mat&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Vers&#xa0;:</translation>
    </message>
    <message>
        <source>Packet numbers</source>
        <translation>Numéros de paquets</translation>
    </message>
    <message>
        <source>Packet numbers and ranges of them. Both ends are included.</source>
        <translation>Numéros de paquets et plages de numéros. Les deux bornes sont incluses.</translation>
    </message>
    <message>
        <source>The numbers in the stream, in place of calibrated values and labels</source>
        <translation>Les nombres du flux, au lieu des valeurs étalonnées et des libellés</translation>
    </message>
    <message>
        <source>Separators</source>
        <translation>Séparateurs</translation>
    </message>
    <message>
        <source>Commas, decimal point</source>
        <translation>Virgules, point décimal</translation>
    </message>
    <message>
        <source>Semicolons, decimal point</source>
        <translation>Points-virgules, point décimal</translation>
    </message>
    <message>
        <source>Semicolons, decimal comma</source>
        <translation>Points-virgules, virgule décimale</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>One file</source>
        <translation>Un seul fichier</translation>
    </message>
    <message>
        <source>A file for each kind</source>
        <translation>Un fichier par catégorie</translation>
    </message>
    <message>
        <source>A file for each value of an element</source>
        <translation>Un fichier par valeur d’un élément</translation>
    </message>
    <message>
        <source>Element to split by</source>
        <translation>Élément de répartition</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Parcourir…</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Tous</translation>
    </message>
    <message>
        <source>&amp;Filtered</source>
        <translation>&amp;Filtrés</translation>
    </message>
    <message>
        <source>&amp;Selected</source>
        <translation>&amp;Sélection</translation>
    </message>
    <message>
        <source>&amp;Range:</source>
        <translation>P&amp;lage&#xa0;:</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Export into a Folder</source>
        <translation>Exporter dans un dossier</translation>
    </message>
    <message>
        <source>Export to a File</source>
        <translation>Exporter dans un fichier</translation>
    </message>
    <message>
        <source>Each packet&apos;s t&amp;ime</source>
        <translation>T&amp;emps de chaque paquet</translation>
    </message>
    <message>
        <source>A timestamp that is exact to the nanosecond. A carrier&apos;s time, or one that you chose, is always written.</source>
        <translation>Un horodatage exact à la nanoseconde. Le temps d’un transport, ou celui que vous avez choisi, est toujours écrit.</translation>
    </message>
    <message>
        <source>A&amp;dd the List&apos;s</source>
        <translation>A&amp;jouter ceux de la liste</translation>
    </message>
    <message>
        <source>Comp&amp;uted:</source>
        <translation>C&amp;alculés&#xa0;:</translation>
    </message>
    <message>
        <source>Computed columns, each as NAME=TERM, with semicolons between them</source>
        <translation>Colonnes calculées, chacune sous la forme NOM=TERME, séparées par des points-virgules</translation>
    </message>
    <message>
        <source>Add the terms that the packet list shows as columns</source>
        <translation>Ajouter les termes que la liste des paquets affiche en colonnes</translation>
    </message>
    <message>
        <source>Each %1:</source>
        <translation>Chaque %1&#xa0;:</translation>
    </message>
</context>
<context>
    <name>unspool::FileController</name>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>No sample could be generated. %1</source>
        <translation>Aucun exemple n’a pu être généré. %1</translation>
    </message>
    <message>
        <source>Open Stream</source>
        <translation>Ouvrir un flux</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open Schema</source>
        <translation>Ouvrir un schéma</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open S&amp;tream…</source>
        <translation>Ouvrir un fl&amp;ux…</translation>
    </message>
    <message>
        <source>Open Sc&amp;hema…</source>
        <translation>Ouvrir un sc&amp;héma…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>Save &amp;Project</source>
        <translation>Enregistrer le &amp;projet</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save Pro&amp;ject As…</source>
        <translation>Enregistrer le pro&amp;jet sous…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vider la liste</translation>
    </message>
    <message>
        <source>Streams, schemas and projects (*)</source>
        <translation>Flux, schémas et projets (*)</translation>
    </message>
    <message>
        <source>Generating a sample stream for %1…</source>
        <translation>Génération d’un flux d’exemple pour %1…</translation>
    </message>
    <message>
        <source>%1 cannot be opened together. Open one schema and its streams, or one project. A schema&apos;s further files go into File &gt; Schema Options.</source>
        <translation>%1 ne peuvent pas être ouverts ensemble. Ouvrez un schéma et ses flux, ou un projet. Les autres fichiers d’un schéma vont dans Fichier &gt; Options du schéma.</translation>
    </message>
    <message>
        <source>Schemas and definitions (*.xml *.xtce *.dbc *.json *.h *.elf *.csv *.tsv);;All files (*)</source>
        <translation>Schémas et définitions (*.xml *.xtce *.dbc *.json *.h *.elf *.csv *.tsv);;Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>unspool::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Filter, such as length &gt; 100 and not marked (Ctrl+/)</source>
        <translation>Filtre, par exemple length &gt; 100 and not marked (Ctrl+/)</translation>
    </message>
    <message>
        <source>Earlier filters (Down)</source>
        <translation>Filtres précédents (Bas)</translation>
    </message>
    <message>
        <source>Clear the filter (Esc)</source>
        <translation>Effacer le filtre (Échap)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>unspool::FilterCommands</name>
    <message>
        <source>&amp;Filter…</source>
        <translation>&amp;Filtrer…</translation>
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
        <translation>&amp;Ajouter ceci au filtre</translation>
    </message>
    <message>
        <source>With &amp;And</source>
        <translation>Avec &amp;and</translation>
    </message>
    <message>
        <source>With &amp;Or</source>
        <translation>Avec &amp;or</translation>
    </message>
    <message>
        <source>With And &amp;Not</source>
        <translation>Avec and &amp;not</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>Pl&amp;ot This</source>
        <translation>T&amp;racer ceci</translation>
    </message>
    <message>
        <source>S&amp;tatistics of This</source>
        <translation>Statisti&amp;ques de ceci</translation>
    </message>
    <message>
        <source>&amp;Count of the Items</source>
        <translation>&amp;Nombre d’entrées</translation>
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
        <translation>&amp;Somme</translation>
    </message>
    <message>
        <source>Any &amp;Term…</source>
        <translation>Autre &amp;terme…</translation>
    </message>
    <message>
        <source>No filter can be made of this.</source>
        <translation>On ne peut pas en faire un filtre.</translation>
    </message>
    <message>
        <source>Filter b&amp;y This</source>
        <translation>Filtrer &amp;par ceci</translation>
    </message>
    <message>
        <source>Add a Col&amp;umn</source>
        <translation>Ajouter une c&amp;olonne</translation>
    </message>
    <message>
        <source>Use as Time…</source>
        <translation>Utiliser comme temps…</translation>
    </message>
    <message>
        <source>&amp;Group by This</source>
        <translation>&amp;Grouper par ceci</translation>
    </message>
</context>
<context>
    <name>unspool::FilterController</name>
    <message>
        <source>Stopped. Enter runs the filter again.</source>
        <translation>Arrêté. Entrée relance le filtre.</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Arrêté.</translation>
    </message>
    <message>
        <source>No further packet of this kind matches the filter.</source>
        <translation>Aucun autre paquet de cette catégorie ne correspond au filtre.</translation>
    </message>
    <message>
        <source>No further marked packet matches the filter.</source>
        <translation>Aucun autre paquet marqué ne correspond au filtre.</translation>
    </message>
    <message>
        <source>%1 Still in force: %2</source>
        <translation>%1 Toujours en vigueur&#xa0;: %2</translation>
    </message>
    <message>
        <source>Waiting for the decode to end…</source>
        <translation>En attente de la fin du décodage…</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>Tri…</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>Filtrage…</translation>
    </message>
    <message>
        <source>%1 The list cannot be sorted. %2</source>
        <translation>%1 La liste ne peut pas être triée. %2</translation>
    </message>
    <message>
        <source>A filter needs a schema and a stream.</source>
        <translation>Un filtre requiert un schéma et un flux.</translation>
    </message>
    <message>
        <source>Matching packets: %1 of %2, found in %3.</source>
        <translation>Paquets retenus&#xa0;: %1 sur %2, trouvés en %3.</translation>
    </message>
    <message>
        <source>Sorted by %1, descending.</source>
        <translation>Tri décroissant selon %1.</translation>
    </message>
    <message>
        <source>Sorted by %1, ascending.</source>
        <translation>Tri croissant selon %1.</translation>
    </message>
    <message>
        <source>The time steps back in no further listed packet.</source>
        <translation>Le temps ne recule dans aucun autre paquet de la liste.</translation>
    </message>
    <message>
        <source>Show %1 as Rows</source>
        <translation>Voir %1 comme lignes</translation>
    </message>
    <message>
        <source>Matching rows: %1 of %2, found in %3.</source>
        <translation>Lignes retenues&#xa0;: %1 sur %2, trouvées en %3.</translation>
    </message>
    <message>
        <source>Each comes whole, with every %1 in it.</source>
        <translation>Chacun vient en entier, avec tous ses %1.</translation>
    </message>
</context>
<context>
    <name>unspool::Findings</name>
    <message>
        <source>Start-up</source>
        <translation>Démarrage</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lecture</translation>
    </message>
    <message>
        <source>Copy to device</source>
        <translation>Copie vers le GPU</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Délimitation</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Regroupement</translation>
    </message>
    <message>
        <source>Extraction</source>
        <translation>Extraction</translation>
    </message>
    <message>
        <source>Copy back</source>
        <translation>Copie de retour</translation>
    </message>
    <message>
        <source>%1, only run</source>
        <translation>%1, passe unique</translation>
    </message>
    <message>
        <source>%1, first run</source>
        <translation>%1, première passe</translation>
    </message>
    <message>
        <source>%1, repeat</source>
        <translation>%1, répétition</translation>
    </message>
    <message>
        <source>%1, on the device</source>
        <translation>%1, sur le GPU</translation>
    </message>
    <message>
        <source>There was nothing to time.</source>
        <translation>Il n’y avait rien à chronométrer.</translation>
    </message>
    <message>
        <source>No GPU was timed. The fastest backend is %1, at %2.</source>
        <translation>Aucun GPU n’a été chronométré. Le moteur le plus rapide est %1, à %2.</translation>
    </message>
    <message>
        <source>The GPU decodes this stream at %1.</source>
        <translation>Le GPU décode ce flux à %1.</translation>
    </message>
    <message>
        <source>From the file, the GPU is %1 as fast as the CPU.</source>
        <translation>Depuis le fichier, le GPU atteint %1 la vitesse du CPU.</translation>
    </message>
    <message>
        <source>From the file, the CPU is %1 as fast as the GPU.</source>
        <translation>Depuis le fichier, le CPU atteint %1 la vitesse du GPU.</translation>
    </message>
    <message>
        <source>With the bytes on the device, as after a schema edit, the GPU is %1 as fast.</source>
        <translation>Avec les octets déjà sur le GPU, comme après une modification du schéma, le GPU atteint %1 la vitesse du CPU.</translation>
    </message>
    <message>
        <source>Starting it takes %1, once.</source>
        <translation>Son démarrage prend %1, une seule fois.</translation>
    </message>
    <message>
        <source>The CPU still wins at %1.</source>
        <translation>Le CPU l’emporte encore à %1.</translation>
    </message>
    <message>
        <source>The GPU wins from %1, but not if its start-up counts.</source>
        <translation>Le GPU l’emporte à partir de %1, mais pas si l’on compte son démarrage.</translation>
    </message>
    <message>
        <source>The GPU wins from %1, and from %2 if its start-up counts.</source>
        <translation>Le GPU l’emporte à partir de %1, ou de %2 si l’on compte son démarrage.</translation>
    </message>
    <message>
        <source>Limited by the stream: in %1 of it the GPU cannot guess where packets start, so the CPU finds them.</source>
        <translation>Limité par le flux&#xa0;: sur %1 de celui-ci, le GPU ne peut pas deviner où commencent les paquets, et le CPU les cherche.</translation>
    </message>
    <message>
        <source>Limited by the link to the device: it reaches %1 of %2.</source>
        <translation>Limité par la liaison vers le GPU&#xa0;: atteint %1 de %2.</translation>
    </message>
    <message>
        <source>Limited by fixed costs: the stream is too short to fill the GPU.</source>
        <translation>Limité par les coûts fixes&#xa0;: le flux est trop court pour remplir le GPU.</translation>
    </message>
    <message>
        <source>Limited by the work on the device, where the longest phase is: %1.</source>
        <translation>Limité par le travail sur le GPU, dont la phase la plus longue est&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Limited by how fast the CPU reads the file: the link is only %1 busy.</source>
        <translation>Limité par la vitesse de lecture du fichier par le CPU&#xa0;: la liaison n’est occupée qu’à %1.</translation>
    </message>
    <message>
        <source>Limited by fixed costs: the stream is too short to keep many threads busy.</source>
        <translation>Limité par les coûts fixes&#xa0;: le flux est trop court pour occuper beaucoup de threads.</translation>
    </message>
    <message>
        <source>Limited by the number of cores, which is %1.</source>
        <translation>Limité par le nombre de cœurs, qui est de %1.</translation>
    </message>
    <message>
        <source>Limited by what threads share, such as memory and busy cores: one thread is %1 as fast as %2.</source>
        <translation>Limité par ce que les threads partagent, comme la mémoire et les cœurs occupés&#xa0;: un seul thread atteint %1 la vitesse de %2.</translation>
    </message>
    <message>
        <source>Limited by the number of cores: %1 threads are %2 as fast as one.</source>
        <translation>Limité par le nombre de cœurs&#xa0;: %1 threads atteignent %2 la vitesse d’un seul.</translation>
    </message>
    <message>
        <source>Limited by what threads share, such as memory and busy cores: %1 threads are only %2 as fast as one.</source>
        <translation>Limité par ce que les threads partagent, comme la mémoire et les cœurs occupés&#xa0;: %1 threads n’atteignent que %2 la vitesse d’un seul.</translation>
    </message>
    <message>
        <source>Limited by one core, with %1 of the time in one phase: %2.</source>
        <translation>Limité par un seul cœur, avec %1 du temps dans une phase&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 (%2) under %3</source>
        <translation>%1 (%2) avec %3</translation>
    </message>
    <message>
        <source>%1, cores: %2</source>
        <translation>%1, cœurs&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>These figures are not reliable: repeats differ more than twofold (%1). Run it again on an idle machine, or on a longer stream.</source>
        <translation>Ces chiffres ne sont pas fiables&#xa0;: les répétitions varient de plus du simple au double (%1). Relancez sur une machine au repos, ou sur un flux plus long.</translation>
    </message>
    <message>
        <source>The backends&apos; results are identical.</source>
        <translation>Les résultats des moteurs sont identiques.</translation>
    </message>
    <message>
        <source>The backends&apos; results DIFFER. This is a fault in Unspool: please report it.</source>
        <translation>Les résultats des moteurs DIFFÈRENT. C’est un défaut d’Unspool&#xa0;: merci de le signaler.</translation>
    </message>
    <message>
        <source>Unavailable: %1</source>
        <translation>Indisponible&#xa0;: %1</translation>
    </message>
    <message>
        <source>one run</source>
        <translation>une passe</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>incertain</translation>
    </message>
    <message>
        <source>on the device</source>
        <translation>sur le GPU</translation>
    </message>
    <message>
        <source>The runs are too noisy to say what limits it.</source>
        <translation>Les passes varient trop pour dire ce qui le limite.</translation>
    </message>
    <message>
        <source>Timed on the first %1.</source>
        <translation>Chronométré sur le début du flux (%1).</translation>
    </message>
    <message>
        <source>First run</source>
        <translation>1re passe</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Étendue</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>The yardstick: a decoder as one is usually written by hand. On one core, it looks up each value&apos;s reader in a list, and calls it.</source>
        <translation>La référence : un décodeur tel qu’on l’écrit d’ordinaire à la main. Sur un seul cœur, il cherche dans une liste la fonction qui lit chaque valeur, puis l’appelle.</translation>
    </message>
    <message>
        <source>It ran code generated for this schema, which was ready after %1.</source>
        <translation>Il a exécuté du code généré pour ce schéma, prêt au bout de %1.</translation>
    </message>
    <message>
        <source>From tables, as just after an edit: %1. With code generated for this schema: %2, ready after %3.</source>
        <translation>À partir des tables, comme juste après une modification : %1. Avec du code généré pour ce schéma : %2, prêt au bout de %3.</translation>
    </message>
</context>
<context>
    <name>unspool::GpuChoice</name>
    <message>
        <source>“%1” applies when Unspool next starts.</source>
        <translation>«&#xa0;%1&#xa0;» s’appliquera au prochain démarrage d’Unspool.</translation>
    </message>
    <message>
        <source>The Fastest GPU</source>
        <translation>Le GPU le plus rapide</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>unspool::GroupModel</name>
    <message>
        <source>And %1 that are NaN</source>
        <translation>Et %1 qui valent NaN</translation>
    </message>
    <message>
        <source>A double click goes to this value</source>
        <translation>Un double clic mène à cette valeur</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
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
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Écart type</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Somme</translation>
    </message>
</context>
<context>
    <name>unspool::GroupTable</name>
    <message>
        <source>Groups</source>
        <translation>Groupes</translation>
    </message>
</context>
<context>
    <name>unspool::GuessController</name>
    <message>
        <source>&amp;Guess a Schema…</source>
        <translation>Deviner un schéma (&amp;G)…</translation>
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
        <translation>Schémas qui conviennent</translation>
    </message>
    <message>
        <source>Guess a Schema</source>
        <translation>Deviner un schéma</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schéma</translation>
    </message>
    <message>
        <source>Carriers</source>
        <translation>Transports</translation>
    </message>
    <message>
        <source>Packets in the sample</source>
        <translation>Paquets de l’échantillon</translation>
    </message>
    <message>
        <source>Explains</source>
        <translation>Explique</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>Choisir un &amp;dossier…</translation>
    </message>
    <message>
        <source>&amp;Use This Schema</source>
        <translation>&amp;Utiliser ce schéma</translation>
    </message>
    <message>
        <source>Folder of Your Schemas</source>
        <translation>Dossier de vos schémas</translation>
    </message>
    <message>
        <source>The examples and your recent schemas are tried too.</source>
        <translation>Les exemples et vos schémas récents sont aussi essayés.</translation>
    </message>
    <message>
        <source>The examples, your recent schemas and those in %1 are tried too.</source>
        <translation>Les exemples, vos schémas récents et ceux de %1 sont aussi essayés.</translation>
    </message>
    <message>
        <source>Looking for packets…</source>
        <translation>Recherche de paquets…</translation>
    </message>
    <message>
        <source>A new one, from the bytes</source>
        <translation>Un nouveau, tiré des octets</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>Un exemple</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Rien n’a été trouvé.</translation>
    </message>
</context>
<context>
    <name>unspool::HexView</name>
    <message>
        <source>Bytes of the stream</source>
        <translation>Octets du flux</translation>
    </message>
    <message>
        <source>The stream is empty.</source>
        <translation>Le flux est vide.</translation>
    </message>
    <message>
        <source>No stream is open.</source>
        <translation>Aucun flux n’est ouvert.</translation>
    </message>
</context>
<context>
    <name>unspool::Histogram</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramme</translation>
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
        <translation>&lt;b&gt;%1&lt;/b&gt;&lt;br&gt;Paquets&#xa0;: %2&lt;br&gt;Octets&#xa0;: %3</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
</context>
<context>
    <name>unspool::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>Translations were made by a language model</source>
        <translation>Traductions faites par un modèle de langage</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>The language changes when Unspool next starts, because a piped stream cannot be opened again.</source>
        <translation>La langue changera au prochain démarrage d’Unspool, car un flux reçu par tube ne peut pas être rouvert.</translation>
    </message>
    <message>
        <source>Reopen the window in the new language? Your files and bookmarks stay open.</source>
        <translation>Rouvrir la fenêtre dans la nouvelle langue&#xa0;? Vos fichiers et vos signets restent ouverts.</translation>
    </message>
    <message>
        <source>&amp;Reopen Now</source>
        <translation>&amp;Rouvrir maintenant</translation>
    </message>
    <message>
        <source>At the &amp;Next Start</source>
        <translation>Au &amp;prochain démarrage</translation>
    </message>
</context>
<context>
    <name>unspool::ListColumns</name>
    <message>
        <source>Packet / element</source>
        <translation>Paquet / élément</translation>
    </message>
    <message>
        <source>Kind / value</source>
        <translation>Catégorie / valeur</translation>
    </message>
    <message>
        <source>Offset / bit</source>
        <translation>Offset / bit</translation>
    </message>
    <message>
        <source>Length / width</source>
        <translation>Longueur / largeur</translation>
    </message>
    <message>
        <source>Problems / type</source>
        <translation>Problèmes / type</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>bit %1</source>
        <translation>bit %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 bits</source>
        <translation>
            <numerusform>%1 bit</numerusform>
            <numerusform>%1 bits</numerusform>
        </translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>calculé</translation>
    </message>
</context>
<context>
    <name>unspool::ListHeader</name>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Sort &amp;Ascending</source>
        <translation>Tri &amp;croissant</translation>
    </message>
    <message>
        <source>Sort &amp;Descending</source>
        <translation>Tri &amp;décroissant</translation>
    </message>
    <message>
        <source>Stream &amp;Order</source>
        <translation>&amp;Ordre du flux</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>&amp;Tracer</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>&amp;Fit to Contents</source>
        <translation>&amp;Ajuster au contenu</translation>
    </message>
    <message>
        <source>&amp;Remove Column</source>
        <translation>&amp;Retirer la colonne</translation>
    </message>
    <message>
        <source>Add a &amp;Column…</source>
        <translation>Ajouter &amp;une colonne…</translation>
    </message>
    <message>
        <source>The filter language has no name for this column.</source>
        <translation>Le langage de filtre n’a pas de nom pour cette colonne.</translation>
    </message>
    <message>
        <source>A packet has several values of %1. Add a column such as max(%1) and sort by that.</source>
        <translation>Un paquet a plusieurs valeurs de %1. Ajoutez une colonne telle que max(%1) et triez selon celle-ci.</translation>
    </message>
    <message>
        <source>This column cannot be sorted. %1</source>
        <translation>Cette colonne ne peut pas être triée. %1</translation>
    </message>
    <message>
        <source>&amp;Use as Time…</source>
        <translation>Ut&amp;iliser comme temps…</translation>
    </message>
    <message>
        <source>&amp;Group By</source>
        <translation>&amp;Grouper par</translation>
    </message>
</context>
<context>
    <name>unspool::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>A&amp;ller</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>Structures</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Signets</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Éléments</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>Bit Diagram</source>
        <translation>Diagramme de bits</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schéma</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Collapse All Packets</source>
        <translation>&amp;Replier tous les paquets</translation>
    </message>
    <message>
        <source>Ctrl+Left</source>
        <translation>Ctrl+Left</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>&amp;Réinitialiser la disposition</translation>
    </message>
    <message>
        <source>&amp;About Unspool</source>
        <translation>À propos d’&amp;Unspool</translation>
    </message>
    <message>
        <source>About Unspool</source>
        <translation>À propos d’Unspool</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Unspool %1&lt;/h3&gt;&lt;p&gt;An inspector for binary packet streams.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Unspool %1&lt;/h3&gt;&lt;p&gt;Un inspecteur de flux de paquets binaires.&lt;/p&gt;&lt;p&gt;Logiciel libre sous licence publique générale GNU, version 3 ou ultérieure.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>À propos de &amp;Qt</translation>
    </message>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 paquet</numerusform>
            <numerusform>%1 paquets</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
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
        <translation>Lectures</translation>
    </message>
</context>
<context>
    <name>unspool::ManualWindow</name>
    <message>
        <source>This belongs to Unspool&apos;s source code, and is not in the manual.</source>
        <translation>Ceci fait partie du code source d’Unspool, et ne figure pas dans le manuel.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel (en anglais)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutoriel (en anglais)</translation>
    </message>
    <message>
        <source>Unspool Manual</source>
        <translation>Manuel d’Unspool</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Search the manual; Enter finds the next place</source>
        <translation>Rechercher dans le manuel&#xa0;; Entrée passe à l’occurrence suivante</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>No page has this text.</source>
        <translation>Aucune page ne contient ce texte.</translation>
    </message>
</context>
<context>
    <name>unspool::MatchModel</name>
    <message>
        <source>%1 B</source>
        <translation>%1 o</translation>
    </message>
    <message>
        <source>%1 bit</source>
        <translation>%1 bit</translation>
    </message>
    <message>
        <source>%1, bit %2</source>
        <translation>%1, bit %2</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lacune</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Offset</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>From the start of the match before</source>
        <translation>Depuis le début de l’occurrence précédente</translation>
    </message>
</context>
<context>
    <name>unspool::Navigator</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Reculer</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>&amp;Avancer</translation>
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
        <translation>Précé&amp;dent de même catégorie</translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation>Ctrl+Up</translation>
    </message>
    <message>
        <source>Next of the Same &amp;Kind</source>
        <translation>Suivant de même &amp;catégorie</translation>
    </message>
    <message>
        <source>Ctrl+Down</source>
        <translation>Ctrl+Down</translation>
    </message>
    <message>
        <source>There is no further packet of this kind.</source>
        <translation>Il n’y a pas d’autre paquet de cette catégorie.</translation>
    </message>
    <message>
        <source>P&amp;revious Problem</source>
        <translation>Pro&amp;blème précédent</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Next &amp;Problem</source>
        <translation>&amp;Problème suivant</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>There is no further gap or marked packet.</source>
        <translation>Il n’y a pas d’autre lacune ni d’autre paquet marqué.</translation>
    </message>
    <message>
        <source>Pre&amp;vious Bookmark</source>
        <translation>Si&amp;gnet précédent</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>Signet sui&amp;vant</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>Book&amp;mark</source>
        <translation>Sig&amp;net</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>P&amp;in to Compare</source>
        <translation>Ép&amp;ingler pour comparer</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Same kind</source>
        <translation>Même catégorie</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problème</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>The stream has only %1 bytes.</source>
        <translation>
            <numerusform>Le flux ne compte que %1 octet.</numerusform>
            <numerusform>Le flux ne compte que %1 octets.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no packets. An offset is written @1234.</source>
        <translation>Il n’y a pas de paquets. Un offset s’écrit @1234.</translation>
    </message>
    <message>
        <source>The packets run from 0 to %1.</source>
        <translation>Les paquets vont de 0 à %1.</translation>
    </message>
    <message>
        <source>There is no further bookmark.</source>
        <translation>Il n’y a pas d’autre signet.</translation>
    </message>
    <message>
        <source>Go to a packet, an offset or a time</source>
        <translation>Aller à un paquet, à un offset ou à un temps</translation>
    </message>
    <message>
        <source>Go to packet, @offset or time</source>
        <translation>Paquet, @offset ou temps</translation>
    </message>
    <message>
        <source>A packet such as 1234, an offset such as @1234 or 0x4D2, or a time such as 2024-05-17 08:30, 08:30:00.25 or +12.5s (Ctrl+G)</source>
        <translation>Un paquet tel que 1234, un offset tel que @1234 ou 0x4D2, ou un temps tel que 2024-05-17 08:30, 08:30:00.25 ou +12.5s (Ctrl+G)</translation>
    </message>
    <message>
        <source>&amp;Go to Packet, Offset or Time…</source>
        <translation>A&amp;ller au paquet, à l’offset ou au temps…</translation>
    </message>
    <message>
        <source>Previous &amp;Step Back in Time</source>
        <translation>Recul du te&amp;mps précédent</translation>
    </message>
    <message>
        <source>Shift+F9</source>
        <translation>Shift+F9</translation>
    </message>
    <message>
        <source>N&amp;ext Step Back in Time</source>
        <translation>Recul du &amp;temps suivant</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Type a packet such as 1234, an offset such as @1234 or 0x4D2, or a time such as 08:30:00 or +12.5s.</source>
        <translation>Saisissez un paquet tel que 1234, un offset tel que @1234 ou 0x4D2, ou un temps tel que 08:30:00 ou +12.5s.</translation>
    </message>
</context>
<context>
    <name>unspool::NoticeBar</name>
    <message>
        <source>Notices</source>
        <translation>Avis</translation>
    </message>
    <message>
        <source>Close the notice</source>
        <translation>Fermer l’avis</translation>
    </message>
</context>
<context>
    <name>unspool::OptionsForm</name>
    <message>
        <source>%1 Options</source>
        <translation>Options %1</translation>
    </message>
    <message>
        <source>%1 Your answers are remembered for this schema.</source>
        <translation>%1 Vos réponses sont mémorisées pour ce schéma.</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>Automatique (%1)</translation>
    </message>
    <message>
        <source>Another, if any</source>
        <translation>Un autre, le cas échéant</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>A&amp;jouter…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Ajouter des fichiers</translation>
    </message>
    <message>
        <source>Kinds of packet (%1): %2</source>
        <translation>Catégories de paquets (%1)&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>unspool::PacketPanel</name>
    <message>
        <source>Show all packets</source>
        <translation>Afficher tous les paquets</translation>
    </message>
    <message>
        <source>Leave the table (Esc)</source>
        <translation>Quitter le tableau (Échap)</translation>
    </message>
    <message>
        <source>Packets of kind &lt;b&gt;%1&lt;/b&gt;: %2</source>
        <translation>Paquets de catégorie &lt;b&gt;%1&lt;/b&gt;&#xa0;: %2</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>L’afficher</translation>
    </message>
    <message>
        <source>Matching packets of kind &lt;b&gt;%1&lt;/b&gt;: %2</source>
        <translation>Paquets retenus de catégorie &lt;b&gt;%1&lt;/b&gt;&#xa0;: %2</translation>
    </message>
    <message>
        <source>A filtered or sorted list has no gaps, so the selected one is hidden.</source>
        <translation>Une liste filtrée ou triée n’a pas de lacunes&#xa0;; celle qui est sélectionnée est donc masquée.</translation>
    </message>
    <message>
        <source>The filter hides the selected packet, %1.</source>
        <translation>Le filtre masque le paquet sélectionné, %1.</translation>
    </message>
    <message>
        <source>Selected rows: %1</source>
        <translation>Lignes sélectionnées&#xa0;: %1</translation>
    </message>
    <message>
        <source>Matching rows of &lt;b&gt;%1&lt;/b&gt;: %2</source>
        <translation>Lignes retenues de &lt;b&gt;%1&lt;/b&gt;&#xa0;: %2</translation>
    </message>
    <message>
        <source>Rows of &lt;b&gt;%1&lt;/b&gt;: %2</source>
        <translation>Lignes de &lt;b&gt;%1&lt;/b&gt;&#xa0;: %2</translation>
    </message>
    <message>
        <source>The selection holds no %1.</source>
        <translation>La sélection ne contient aucun %1.</translation>
    </message>
    <message>
        <source>The filter hides the selected row.</source>
        <translation>Le filtre masque la ligne sélectionnée.</translation>
    </message>
</context>
<context>
    <name>unspool::PacketStore</name>
    <message>
        <source>Gap</source>
        <translation>Lacune</translation>
    </message>
    <message>
        <source>There is not enough memory to read this packet.</source>
        <translation>La mémoire ne suffit pas pour lire ce paquet.</translation>
    </message>
</context>
<context>
    <name>unspool::PacketView</name>
    <message>
        <source>Packets</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>The stream has no packets of this kind.</source>
        <translation>Le flux n’a aucun paquet de cette catégorie.</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>Tri…</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>Filtrage…</translation>
    </message>
    <message>
        <source>No packet matches the filter.</source>
        <translation>Aucun paquet ne correspond au filtre.</translation>
    </message>
    <message>
        <source>No packet of this kind matches the filter.</source>
        <translation>Aucun paquet de cette catégorie ne correspond au filtre.</translation>
    </message>
    <message>
        <source>Finding the rows…</source>
        <translation>Recherche des lignes…</translation>
    </message>
    <message>
        <source>No packet holds this structure.</source>
        <translation>Aucun paquet ne contient cette structure.</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>Aucune ligne ne correspond au filtre.</translation>
    </message>
</context>
<context>
    <name>unspool::ParameterController</name>
    <message>
        <source>Find a Para&amp;meter…</source>
        <translation>Rechercher u&amp;n paramètre…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>At packet %1. Drag a parameter to a plot or to the packet list.</source>
        <translation>Au paquet %1. Faites glisser un paramètre vers un graphique ou la liste des paquets.</translation>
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
            <numerusform>%1 paquet</numerusform>
            <numerusform>%1 paquets</numerusform>
        </translation>
    </message>
    <message>
        <source>From packet %1</source>
        <translation>Du paquet %1</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Latest value</source>
        <translation>Dernière valeur</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Catégories</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
</context>
<context>
    <name>unspool::ParameterView</name>
    <message>
        <source>All parameters</source>
        <translation>Tous les paramètres</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>&amp;Tracer</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>Show as a Co&amp;lumn</source>
        <translation>Afficher en co&amp;lonne</translation>
    </message>
    <message>
        <source>&amp;Go to the Packet of This Value</source>
        <translation>&amp;Aller au paquet de cette valeur</translation>
    </message>
    <message>
        <source>Copy the &amp;Name</source>
        <translation>Copier le &amp;nom</translation>
    </message>
</context>
<context>
    <name>unspool::PlotChart</name>
    <message>
        <source>There are no values here.</source>
        <translation>Il n’y a pas de valeurs ici.</translation>
    </message>
    <message>
        <source>This packet has no such values.</source>
        <translation>Ce paquet n’a pas de telles valeurs.</translation>
    </message>
    <message>
        <source>Plot of %1</source>
        <translation>Graphique de %1</translation>
    </message>
</context>
<context>
    <name>unspool::PlotController</name>
    <message>
        <source>Packet %1, item</source>
        <translation>Paquet %1, entrée</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>%1 cannot be plotted. %2</source>
        <translation>Impossible de tracer %1. %2</translation>
    </message>
    <message>
        <source>Plots need a stream that a schema has decoded.</source>
        <translation>Les graphiques requièrent un flux décodé par un schéma.</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filtre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing is decoded yet.</source>
        <translation>Rien n’est encore décodé.</translation>
    </message>
    <message>
        <source>Select a packet to see its waveform.</source>
        <translation>Sélectionnez un paquet pour voir sa forme d’onde.</translation>
    </message>
    <message>
        <source>Click to select a packet. The wheel zooms, a drag pans, Shift draws a box.</source>
        <translation>Un clic sélectionne un paquet. Molette&#xa0;: zoom&#xa0;; glisser&#xa0;: déplacer&#xa0;; Maj&#xa0;: cadre.</translation>
    </message>
    <message>
        <source>Save the Plots</source>
        <translation>Enregistrer les graphiques</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Packet %1, %2</source>
        <translation>Paquet %1, %2</translation>
    </message>
    <message>
        <source>Not plotted against %1, which has one value in a packet. Choose another style for that.</source>
        <translation>Non tracé en fonction de %1, qui n’a qu’une valeur par paquet. Choisissez pour cela un autre style.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Packets left out, as they have no time: %1. To see them, plot against packet.</source>
        <translation>Paquets omis faute de temps&#xa0;: %1. Pour les voir, tracez en fonction de packet.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Type the azimuth above.</source>
        <translation>Saisissez l’azimut ci-dessus.</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Puissance</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Cycles per sample</source>
        <translation>Cycles par échantillon</translation>
    </message>
    <message>
        <source>Time from the first sample</source>
        <translation>Temps depuis le premier échantillon</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Échantillon</translation>
    </message>
    <message>
        <source>Segments left out for a NaN or an infinity: %1.</source>
        <translation>Segments omis à cause d’un NaN ou d’un infini&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rarer keys are grey: %1.</source>
        <translation>Clés plus rares, en gris&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Rarer keys are left out: %1.</source>
        <translation>Clés plus rares, omises&#xa0;: %1.</translation>
    </message>
    <message>
        <source>the row&apos;s number</source>
        <translation>le numéro de la ligne</translation>
    </message>
    <message>
        <source>The wheel zooms, a drag pans, Shift draws a box.</source>
        <translation>Molette&#xa0;: zoom&#xa0;; glisser&#xa0;: déplacer&#xa0;; Maj&#xa0;: cadre.</translation>
    </message>
</context>
<context>
    <name>unspool::PlotFrame</name>
    <message>
        <source>Add a series to this plot</source>
        <translation>Ajouter une série à ce graphique</translation>
    </message>
    <message>
        <source>Remove the Plot</source>
        <translation>Retirer le graphique</translation>
    </message>
    <message>
        <source>Remove this plot</source>
        <translation>Retirer ce graphique</translation>
    </message>
    <message>
        <source>Another element or term</source>
        <translation>Autre élément ou terme</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>&amp;Statistiques</translation>
    </message>
    <message>
        <source>Move to the Plot &amp;Above</source>
        <translation>Déplacer vers le graphique du &amp;dessus</translation>
    </message>
    <message>
        <source>Move to the Plot &amp;Below</source>
        <translation>Déplacer vers le graphique du dess&amp;ous</translation>
    </message>
    <message>
        <source>Move to a &amp;New Plot</source>
        <translation>Déplacer vers un &amp;nouveau graphique</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Trace of All Items</source>
        <translation>Courbe de toutes les entrées</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>Forme d’onde</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cascade</translation>
    </message>
    <message>
        <source>Waterfall of Minima</source>
        <translation>Cascade des minima</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Tracé</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Nuage de points</translation>
    </message>
    <message>
        <source>Polar Plan View</source>
        <translation>Vue polaire en plan</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>Spectre</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spectrogramme</translation>
    </message>
    <message>
        <source>Choose how the values are shown</source>
        <translation>Choisir la représentation des valeurs</translation>
    </message>
    <message>
        <source>Colour by a Key…</source>
        <translation>Colorer selon une clé…</translation>
    </message>
    <message>
        <source>Split by a Key…</source>
        <translation>Séparer selon une clé…</translation>
    </message>
    <message>
        <source>Shade by a Term…</source>
        <translation>Teinter selon un terme…</translation>
    </message>
    <message>
        <source>&amp;Filter to the Range in Sight</source>
        <translation>&amp;Filtrer sur la plage visible</translation>
    </message>
    <message>
        <source>&amp;Export the Range in Sight…</source>
        <translation>&amp;Exporter la plage visible…</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>Tout &amp;afficher</translation>
    </message>
    <message>
        <source>%1 for each %2</source>
        <translation>%1 pour chaque %2</translation>
    </message>
    <message>
        <source>%1 shaded by %2</source>
        <translation>%1 teinté selon %2</translation>
    </message>
    <message>
        <source>Own Horizontal Axis…</source>
        <translation>Axe horizontal propre…</translation>
    </message>
</context>
<context>
    <name>unspool::PlotOptions</name>
    <message>
        <source>at azimuth</source>
        <translation>à l’azimut</translation>
    </message>
    <message>
        <source>in degrees</source>
        <translation>en degrés</translation>
    </message>
    <message>
        <source>the term above</source>
        <translation>le terme ci-dessus</translation>
    </message>
    <message>
        <source>shaded by</source>
        <translation>teinté selon</translation>
    </message>
    <message>
        <source>the density</source>
        <translation>la densité</translation>
    </message>
    <message>
        <source>for each</source>
        <translation>pour chaque</translation>
    </message>
    <message>
        <source>value of an element or term</source>
        <translation>valeur d’un élément ou terme</translation>
    </message>
    <message>
        <source>Equal axes</source>
        <translation>Axes égaux</translation>
    </message>
    <message>
        <source>What the values are</source>
        <translation>Nature des valeurs</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Réel</translation>
    </message>
    <message>
        <source>I, Q, I, Q</source>
        <translation>I, Q, I, Q</translation>
    </message>
    <message>
        <source>I only</source>
        <translation>I seul</translation>
    </message>
    <message>
        <source>The samples of a segment</source>
        <translation>Les échantillons d’un segment</translation>
    </message>
    <message>
        <source>The window function</source>
        <translation>La fonction de fenêtrage</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>Rectangulaire</translation>
    </message>
    <message>
        <source>Rate in Hz</source>
        <translation>Cadence en Hz</translation>
    </message>
    <message>
        <source>The sample rate, such as 32e6. Without it, that of the packets&apos; times, if they are even.</source>
        <translation>La fréquence d’échantillonnage, par exemple 32e6. À défaut, celle des temps des paquets, s’ils sont réguliers.</translation>
    </message>
    <message>
        <source>on its own axis</source>
        <translation>sur son propre axe</translation>
    </message>
</context>
<context>
    <name>unspool::PlotPanel</name>
    <message>
        <source>Plots</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Brut</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;See a value across the whole stream&lt;/b&gt;&lt;/p&gt;&lt;p&gt;Right-click any number and choose Plot This, or type its name above. Terms such as &lt;tt&gt;max(samples)&lt;/tt&gt; and &lt;tt&gt;a - b&lt;/tt&gt; work too, and an array shows as a waveform or a waterfall.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Voyez une valeur sur tout le flux&lt;/b&gt;&lt;/p&gt;&lt;p&gt;Faites un clic droit sur un nombre et choisissez «&#xa0;Tracer ceci&#xa0;», ou saisissez son nom ci-dessus. Les termes tels que &lt;tt&gt;max(samples)&lt;/tt&gt; et &lt;tt&gt;a - b&lt;/tt&gt; conviennent aussi, et un tableau s’affiche en forme d’onde ou en cascade.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Plot an element or term</source>
        <translation>Tracer un élément ou un terme</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Axe horizontal</translation>
    </message>
    <message>
        <source>The element or term along the horizontal axis, such as a time</source>
        <translation>L’élément ou le terme de l’axe horizontal, par exemple un temps</translation>
    </message>
    <message>
        <source>Plot raw values in place of engineering values</source>
        <translation>Tracer les valeurs brutes au lieu des valeurs physiques</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Tout afficher</translation>
    </message>
    <message>
        <source>Undo all zooming (Home, or a double click)</source>
        <translation>Annuler tout zoom (Début, ou double-clic)</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Save the plots as PNG or PDF</source>
        <translation>Enregistrer les graphiques en PNG ou PDF</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>&amp;Join the Values with Lines</source>
        <translation>Re&amp;lier les valeurs par des lignes</translation>
    </message>
    <message>
        <source>&amp;Remove All Plots</source>
        <translation>&amp;Retirer tous les graphiques</translation>
    </message>
    <message>
        <source>against</source>
        <translation>selon</translation>
    </message>
</context>
<context>
    <name>unspool::PreviewModel</name>
    <message>
        <source>More columns: %1</source>
        <translation>Autres colonnes&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>unspool::PreviewPane</name>
    <message>
        <source>First rows</source>
        <translation>Premières lignes</translation>
    </message>
    <message>
        <source>Table to preview</source>
        <translation>Table de l’aperçu</translation>
    </message>
    <message>
        <source>First rows:</source>
        <translation>Premières lignes&#xa0;:</translation>
    </message>
    <message>
        <source>No rows were found among the first of the chosen packets.</source>
        <translation>Aucune ligne n’a été trouvée parmi les premiers paquets choisis.</translation>
    </message>
</context>
<context>
    <name>unspool::ProblemModel</name>
    <message>
        <source>Show this line of the schema</source>
        <translation>Afficher cette ligne du schéma</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Cause</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schéma</translation>
    </message>
    <message>
        <source>Offset %1: %2</source>
        <translation>Offset %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Packet %1: %2</source>
        <translation>Paquet %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>%1 differs from its constant</source>
        <translation>%1 diffère de sa constante</translation>
    </message>
    <message>
        <source>%1 is not valid</source>
        <translation>%1 n’est pas valide</translation>
    </message>
    <message>
        <source>%1 has no matching case</source>
        <translation>%1 n’a aucun cas correspondant</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>%1 ne tient pas</translation>
    </message>
    <message>
        <source>%1 has a bad size</source>
        <translation>%1 a une taille incorrecte</translation>
    </message>
    <message>
        <source>%1 does not match the bytes</source>
        <translation>%1 ne correspond pas aux octets</translation>
    </message>
    <message>
        <source>the stream ends inside a packet</source>
        <translation>le flux s’arrête au milieu d’un paquet</translation>
    </message>
    <message>
        <source>the packet</source>
        <translation>le paquet</translation>
    </message>
    <message>
        <source>Gap: %1</source>
        <translation>Lacune&#xa0;: %1</translation>
    </message>
    <message>
        <source>Lost in %1: %2</source>
        <translation>Perdu dans %1 : %2</translation>
    </message>
    <message>
        <source>Counted in %1: %2</source>
        <translation>Compté dans %1 : %2</translation>
    </message>
    <message>
        <source>Offset %1, %2: %3</source>
        <translation>Offset %1, %2 : %3</translation>
    </message>
</context>
<context>
    <name>unspool::ProblemPanel</name>
    <message>
        <source>Problems by cause</source>
        <translation>Problèmes par cause</translation>
    </message>
    <message>
        <source>Show in &amp;Schema</source>
        <translation>Afficher dans le &amp;schéma</translation>
    </message>
    <message>
        <source>No gaps and no marked packets.</source>
        <translation>Aucune lacune et aucun paquet marqué.</translation>
    </message>
    <message>
        <source>Gaps and marked packets appear here.</source>
        <translation>Les lacunes et les paquets marqués s’affichent ici.</translation>
    </message>
    <message>
        <source>Gaps: %1 (%2). Marked packets: %3.</source>
        <translation>Lacunes&#xa0;: %1 (%2). Paquets marqués&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The causes below are those of the first %1.</source>
        <translation>Les causes ci-dessous sont celles des %1 premiers.</translation>
    </message>
    <message>
        <source>Finding the causes…</source>
        <translation>Recherche des causes…</translation>
    </message>
    <message>
        <source>Losses in the carriers: %1.</source>
        <translation>Pertes dans les transports : %1.</translation>
    </message>
    <message>
        <source>Filter b&amp;y This</source>
        <translation>Filtrer &amp;par ceci</translation>
    </message>
    <message>
        <source>The limits could not be checked. %1</source>
        <translation>Les limites n’ont pas pu être contrôlées. %1</translation>
    </message>
</context>
<context>
    <name>unspool::ProjectKeeper</name>
    <message>
        <source>The filter, columns and plots of %1 were not kept. %2</source>
        <translation>Le filtre, les colonnes et les graphiques de %1 n’ont pas été conservés. %2</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Enregistrer le projet</translation>
    </message>
    <message>
        <source>Unspool projects (*.unspool)</source>
        <translation>Projets Unspool (*.unspool)</translation>
    </message>
    <message>
        <source>Save the bookmarks in a project?</source>
        <translation>Enregistrer les signets dans un projet&#xa0;?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Unsaved Project</source>
        <translation>Projet non enregistré</translation>
    </message>
    <message>
        <source>The filter, columns and plots are as you left them with this stream.</source>
        <translation>Le filtre, les colonnes et les graphiques sont tels que vous les avez laissés pour ce flux.</translation>
    </message>
    <message>
        <source>Clear Them</source>
        <translation>Les effacer</translation>
    </message>
</context>
<context>
    <name>unspool::ProposalList</name>
    <message>
        <source>Suggestions</source>
        <translation>Suggestions</translation>
    </message>
</context>
<context>
    <name>unspool::RasterPanel</name>
    <message>
        <source>Raster</source>
        <translation>Matrice</translation>
    </message>
    <message>
        <source>By packet</source>
        <translation>Par paquet</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>What a dot stands for</source>
        <translation>Ce que représente un point</translation>
    </message>
    <message>
        <source>A row for each packet of the list, or without a schema for each unit of the carriers</source>
        <translation>Une ligne par paquet de la liste ou, sans schéma, par unité des transports</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>The length of a row. Step through it until stripes stand upright.</source>
        <translation>La longueur d’une ligne. Faites-la varier jusqu’à ce que les bandes soient verticales.</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saut</translation>
    </message>
    <message>
        <source>What comes before the first row</source>
        <translation>Ce qui précède la première ligne</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Pixels across a dot</source>
        <translation>Largeur d’un point en pixels</translation>
    </message>
</context>
<context>
    <name>unspool::RasterView</name>
    <message>
        <source>Raster of the stream</source>
        <translation>Matrice du flux</translation>
    </message>
    <message>
        <source>How often each bit differs from the one in the row above. Constants are flat, noise is half as high as the chart, and a counter rises in steps to its lowest bit.</source>
        <translation>Fréquence à laquelle chaque bit diffère de celui de la ligne au-dessus. Les constantes sont plates, le bruit atteint la moitié du graphique, et un compteur monte par paliers jusqu’à son bit de poids faible.</translation>
    </message>
    <message>
        <source>There are no rows to draw.</source>
        <translation>Il n’y a aucune ligne à dessiner.</translation>
    </message>
</context>
<context>
    <name>unspool::ReadoutPanel</name>
    <message>
        <source>Readings of the selected bytes</source>
        <translation>Lectures des octets sélectionnés</translation>
    </message>
    <message>
        <source>As</source>
        <translation>Lu comme</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>Gros-boutiste</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>Petit-boutiste</translation>
    </message>
    <message>
        <source>Select some bytes to see what they may be.</source>
        <translation>Sélectionnez des octets pour voir ce qu’ils peuvent être.</translation>
    </message>
</context>
<context>
    <name>unspool::ReferenceController</name>
    <message>
        <source>Compare &amp;with a Recording…</source>
        <translation>Comparer &amp;le flux à un enregistrement…</translation>
    </message>
    <message>
        <source>Open a Reference</source>
        <translation>Ouvrir une référence</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Plots draw the reference paler. Their terms are compared here.</source>
        <translation>Les graphiques tracent la référence en plus pâle. Leurs termes sont comparés ici.</translation>
    </message>
    <message>
        <source>Terms are under the filter: %1</source>
        <translation>Les termes sont soumis au filtre : %1</translation>
    </message>
</context>
<context>
    <name>unspool::ReferencePanel</name>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Close the reference</source>
        <translation>Fermer la référence</translation>
    </message>
    <message>
        <source>The stream beside the reference</source>
        <translation>Le flux à côté de la référence</translation>
    </message>
    <message>
        <source>This stream</source>
        <translation>Ce flux</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>Open a reference</source>
        <translation>Ouvrir une référence</translation>
    </message>
    <message>
        <source>Align by start</source>
        <translation>Aligner les débuts</translation>
    </message>
    <message>
        <source>Align by time</source>
        <translation>Aligner sur le temps</translation>
    </message>
    <message>
        <source>How plots against the time place the reference</source>
        <translation>Comment les graphiques en fonction du temps placent la référence</translation>
    </message>
    <message>
        <source>Compare a term</source>
        <translation>Comparer un terme</translation>
    </message>
    <message>
        <source>Open a second recording to compare this one with it.</source>
        <translation>Ouvrez un second enregistrement pour lui comparer celui-ci.</translation>
    </message>
</context>
<context>
    <name>unspool::ResultView</name>
    <message>
        <source>Backends</source>
        <translation>Moteurs</translation>
    </message>
    <message>
        <source>Speed-ups are over dictionary.</source>
        <translation>Les gains sont relatifs à dictionary.</translation>
    </message>
    <message>
        <source>Time by phase</source>
        <translation>Temps par phase</translation>
    </message>
    <message>
        <source>By input size</source>
        <translation>Selon la taille de l’entrée</translation>
    </message>
    <message>
        <source>By CPU threads</source>
        <translation>Selon les threads CPU</translation>
    </message>
    <message>
        <source>Where phases overlap, the bars by phase share that time out among them.</source>
        <translation>Quand des phases se chevauchent, les barres par phase répartissent ce temps entre elles.</translation>
    </message>
    <message>
        <source>Timeline of %1</source>
        <translation>Chronologie de %1</translation>
    </message>
    <message>
        <source>Run shown in the timeline</source>
        <translation>Passe affichée dans la chronologie</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Chronologie</translation>
    </message>
</context>
<context>
    <name>unspool::RowsMenu</name>
    <message>
        <source>Show as &amp;Rows</source>
        <translation>&amp;Voir comme lignes</translation>
    </message>
    <message>
        <source>&amp;Packets</source>
        <translation>&amp;Paquets</translation>
    </message>
</context>
<context>
    <name>unspool::SchemaController</name>
    <message>
        <source>&amp;Save Schema</source>
        <translation>Enregistrer le &amp;schéma</translation>
    </message>
    <message>
        <source>Save Schema &amp;As…</source>
        <translation>Enregistrer le schém&amp;a sous…</translation>
    </message>
    <message>
        <source>Edit the &amp;Schema</source>
        <translation>Modifier le &amp;schéma</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Schemas (*.xml *.xtce);;All files (*)</source>
        <translation>Schémas (*.xml *.xtce);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Unsaved Schema</source>
        <translation>Schéma non enregistré</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>That is in %1, line %2.</source>
        <translation>Cela se trouve dans %1, ligne %2.</translation>
    </message>
    <message>
        <source>Save Schema</source>
        <translation>Enregistrer le schéma</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Sche&amp;ma Options…</source>
        <translation>Op&amp;tions du schéma…</translation>
    </message>
    <message>
        <source>&amp;New Schema…</source>
        <translation>&amp;Nouveau schéma…</translation>
    </message>
    <message>
        <source>New Schema</source>
        <translation>Nouveau schéma</translation>
    </message>
    <message>
        <source>Con&amp;vert to Schema…</source>
        <translation>Convert&amp;ir en schéma…</translation>
    </message>
    <message>
        <source>Line %1: </source>
        <translation>Ligne %1&#xa0;: </translation>
    </message>
    <message>
        <source>Convert to Schema</source>
        <translation>Convertir en schéma</translation>
    </message>
    <message>
        <source>Show All %1</source>
        <translation>Tout afficher (%1)</translation>
    </message>
</context>
<context>
    <name>unspool::SchemaEditor</name>
    <message>
        <source>Text of the schema</source>
        <translation>Texte du schéma</translation>
    </message>
</context>
<context>
    <name>unspool::SchemaPanel</name>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Find in the schema</source>
        <translation>Rechercher dans le schéma</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Erreurs et avertissements</translation>
    </message>
    <message>
        <source>No schema is open.</source>
        <translation>Aucun schéma n’est ouvert.</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1 (non enregistré)</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>File of the schema</source>
        <translation>Fichier du schéma</translation>
    </message>
</context>
<context>
    <name>unspool::SearchController</name>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Find the Selected &amp;Bytes</source>
        <translation>Rechercher les oct&amp;ets sélectionnés</translation>
    </message>
    <message>
        <source>Ctrl+F3</source>
        <translation>Ctrl+F3</translation>
    </message>
    <message>
        <source>Open a stream to search in.</source>
        <translation>Ouvrez un flux dans lequel chercher.</translation>
    </message>
    <message>
        <source>Select at most %1 to search for.</source>
        <translation>Sélectionnez au plus %1 à rechercher.</translation>
    </message>
    <message>
        <source>Open a File of Patterns</source>
        <translation>Ouvrir un fichier de motifs</translation>
    </message>
    <message>
        <source>The search has not come that far yet.</source>
        <translation>La recherche n’est pas encore arrivée jusque-là.</translation>
    </message>
    <message>
        <source>There is no further match.</source>
        <translation>Il n’y a pas d’autre occurrence.</translation>
    </message>
    <message>
        <source>Fi&amp;nd in the Stream…</source>
        <translation>Rechercher &amp;dans le flux…</translation>
    </message>
</context>
<context>
    <name>unspool::SearchForm</name>
    <message>
        <source>Hex</source>
        <translation>Hexa</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>Binaire</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>How the patterns are written</source>
        <translation>Notation des motifs</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Motifs</translation>
    </message>
    <message>
        <source>Choose a file of patterns</source>
        <translation>Choisir un fichier de motifs</translation>
    </message>
    <message>
        <source>At every byte</source>
        <translation>À tout octet</translation>
    </message>
    <message>
        <source>At any bit</source>
        <translation>À tout bit</translation>
    </message>
    <message>
        <source>At a stride of</source>
        <translation>Par pas de</translation>
    </message>
    <message>
        <source>Where a match may start</source>
        <translation>Où une occurrence peut commencer</translation>
    </message>
    <message>
        <source>Stride in bytes</source>
        <translation>Pas en octets</translation>
    </message>
    <message>
        <source>Matches start at the multiples of this many bytes</source>
        <translation>Les occurrences commencent aux multiples de ce nombre d’octets</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>A file of patterns</source>
        <translation>Un fichier de motifs</translation>
    </message>
    <message>
        <source>Hex digits, where ? is any digit. Commas part several patterns.</source>
        <translation>Chiffres hexadécimaux, où&#xa0;? est un chiffre quelconque. Des virgules séparent les motifs.</translation>
    </message>
    <message>
        <source>Any number of bits, where ? is any bit. Commas part several patterns.</source>
        <translation>Autant de bits que voulu, où&#xa0;? est un bit quelconque. Des virgules séparent les motifs.</translation>
    </message>
    <message>
        <source>Text in UTF-8, where \? is any byte.</source>
        <translation>Texte en UTF-8, où \? est un octet quelconque.</translation>
    </message>
    <message>
        <source>A pattern on each line: hex, or after bin: or text:</source>
        <translation>Un motif par ligne&#xa0;: en hexadécimal, ou après bin: ou text:</translation>
    </message>
</context>
<context>
    <name>unspool::SearchLine</name>
    <message>
        <source>Search names and descriptions</source>
        <translation>Rechercher dans les noms et descriptions</translation>
    </message>
</context>
<context>
    <name>unspool::SearchPanel</name>
    <message>
        <source>Matches</source>
        <translation>Occurrences</translation>
    </message>
    <message>
        <source>The commonest distances</source>
        <translation>Les distances les plus fréquentes</translation>
    </message>
    <message>
        <source>Previous Ma&amp;tch</source>
        <translation>&amp;Occurrence précédente</translation>
    </message>
    <message>
        <source>Ne&amp;xt Match</source>
        <translation>Occurrence &amp;suivante</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Progression de la recherche</translation>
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
        <translation>Recherche… Occurrences jusqu’ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cancelled. Matches in the first %1: %2.</source>
        <translation>Annulé. Occurrences dans la partie parcourue (%1)&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Matches: %1. The stream has grown since.</source>
        <translation>Occurrences&#xa0;: %1. Le flux a grandi depuis.</translation>
    </message>
    <message>
        <source>Matches: %1.</source>
        <translation>Occurrences&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Listed: %1 to %2.</source>
        <translation>Listées&#xa0;: %1 à %2.</translation>
    </message>
    <message>
        <source>The distances are those of the first %1.</source>
        <translation>Les distances sont celles des %1 premières.</translation>
    </message>
    <message>
        <source>Searched in %1 by the %2 backend</source>
        <translation>Recherche faite en %1 par le moteur %2</translation>
    </message>
    <message>
        <source>Type a pattern and press Enter. A search needs no schema.</source>
        <translation>Saisissez un motif et appuyez sur Entrée. Une recherche se passe de schéma.</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>Aucune occurrence.</translation>
    </message>
    <message>
        <source>The commonest distance between sync words is the frame length.</source>
        <translation>La distance la plus fréquente entre mots de synchro est la longueur de trame.</translation>
    </message>
</context>
<context>
    <name>unspool::StartPage</name>
    <message>
        <source>Start page</source>
        <translation>Page d’accueil</translation>
    </message>
    <message>
        <source>Open Files…</source>
        <translation>Ouvrir des fichiers…</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>Essayer la démo</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>Example schemas</source>
        <translation>Exemples de schémas</translation>
    </message>
    <message>
        <source>Files that you open appear here.</source>
        <translation>Les fichiers que vous ouvrez s’affichent ici.</translation>
    </message>
    <message>
        <source>Open a recording and its schema, DBC, C header or other definition, or drop them on this window.</source>
        <translation>Ouvrez un enregistrement et son schéma, DBC, en-tête C ou autre définition, ou déposez-les ici.</translation>
    </message>
</context>
<context>
    <name>unspool::StatisticsController</name>
    <message>
        <source>Nothing is decoded yet.</source>
        <translation>Rien n’est encore décodé.</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>Filtre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Click a bar or a label to filter by it.</source>
        <translation>Cliquez sur une barre ou un libellé pour filtrer.</translation>
    </message>
    <message>
        <source>Click a row to filter by its key.</source>
        <translation>Cliquez sur une ligne pour filtrer par sa clé.</translation>
    </message>
</context>
<context>
    <name>unspool::StatisticsPanel</name>
    <message>
        <source>Statistics</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Brut</translation>
    </message>
    <message>
        <source>An element or term</source>
        <translation>Un élément ou un terme</translation>
    </message>
    <message>
        <source>Element or term for statistics</source>
        <translation>Élément ou terme des statistiques</translation>
    </message>
    <message>
        <source>Count raw values in place of engineering values</source>
        <translation>Compter les valeurs brutes au lieu des valeurs physiques</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Log.</translation>
    </message>
    <message>
        <source>Scale the histogram so that rare values show</source>
        <translation>Mettre l’histogramme à une échelle qui montre les valeurs rares</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Tracer</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy the figures and the histogram as text</source>
        <translation>Copier les chiffres et l’histogramme sous forme de texte</translation>
    </message>
    <message>
        <source>Copy gives the other labels too.</source>
        <translation>«&#xa0;Copier&#xa0;» donne aussi les autres libellés.</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Sum up a value over the whole stream&lt;/b&gt;&lt;/p&gt;&lt;p&gt;Right-click any number and choose Statistics of This, or type its name above. Terms such as &lt;tt&gt;max(samples)&lt;/tt&gt; work too.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;Résumez une valeur sur tout le flux&lt;/b&gt;&lt;/p&gt;&lt;p&gt;Faites un clic droit sur un nombre et choisissez «&#xa0;Statistiques de ceci&#xa0;», ou saisissez son nom ci-dessus. Les termes tels que &lt;tt&gt;max(samples)&lt;/tt&gt; conviennent aussi.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Group by…</source>
        <translation>Grouper par…</translation>
    </message>
    <message>
        <source>Element or term to group by</source>
        <translation>Élément ou terme par lequel grouper</translation>
    </message>
</context>
<context>
    <name>unspool::StatisticsReport</name>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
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
        <translation>paquet %1</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Somme</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Écart type</translation>
    </message>
    <message>
        <source>first in packet %1</source>
        <translation>dès le paquet %1</translation>
    </message>
    <message>
        <source>Counter jumps</source>
        <translation>Sauts du compteur</translation>
    </message>
    <message>
        <source>Counter repeats</source>
        <translation>Répétitions du compteur</translation>
    </message>
    <message>
        <source>Counter wraps</source>
        <translation>Rebouclages du compteur</translation>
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
        <translation>Sans libellé</translation>
    </message>
    <message>
        <source>Raw values of %1</source>
        <translation>Valeurs brutes de %1</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtre</translation>
    </message>
    <message>
        <source>Earliest</source>
        <translation>Le plus tôt</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Le plus tard</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Steps back</source>
        <translation>Reculs</translation>
    </message>
</context>
<context>
    <name>unspool::StatusLine</name>
    <message>
        <source>Progress of decoding</source>
        <translation>Progression du décodage</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 paquet</numerusform>
            <numerusform>%1 paquets</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>the last %1 in %2</source>
        <translation>dernier ajout&#xa0;: %1 en %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>following</source>
        <translation>suivi en cours</translation>
    </message>
    <message numerus="yes">
        <source>%1 gaps</source>
        <translation>
            <numerusform>%1 lacune</numerusform>
            <numerusform>%1 lacunes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 marked</source>
        <translation>
            <numerusform>%1 marqué</numerusform>
            <numerusform>%1 marqués</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Unwrapping %1…</source>
        <translation>Déballage de %1…</translation>
    </message>
    <message numerus="yes">
        <source>%1 units</source>
        <translation>
            <numerusform>%1 unité</numerusform>
            <numerusform>%1 unités</numerusform>
        </translation>
    </message>
    <message>
        <source>unwrapped in %1</source>
        <translation>déballé en %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 losses</source>
        <translation>
            <numerusform>%1 perte</numerusform>
            <numerusform>%1 pertes</numerusform>
        </translation>
    </message>
    <message>
        <source>index from the cache</source>
        <translation>index lu dans le cache</translation>
    </message>
</context>
<context>
    <name>unspool::StreamStrip</name>
    <message>
        <source>Map of the stream</source>
        <translation>Carte du flux</translation>
    </message>
    <message>
        <source>Byte %1
Kinds on the left; gaps (orange) and problems (red) on the right</source>
        <translation>Octet %1
Catégories à gauche&#xa0;; lacunes (orange) et problèmes (rouge) à droite</translation>
    </message>
    <message>
        <source>Beyond those, values out of limits: warnings (narrow) and alarms (wide)</source>
        <translation>Au-delà, les valeurs hors limites : avertissements (étroits) et alarmes (larges)</translation>
    </message>
</context>
<context>
    <name>unspool::StructurePanel</name>
    <message>
        <source>Kinds of packets</source>
        <translation>Catégories de paquets</translation>
    </message>
    <message>
        <source>The kinds of packets appear here once a stream is decoded.</source>
        <translation>Les catégories de paquets s’affichent ici une fois un flux décodé.</translation>
    </message>
</context>
<context>
    <name>unspool::TaskLine</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>unspool::TermDialog</name>
    <message>
        <source>Add a Column</source>
        <translation>Ajouter une colonne</translation>
    </message>
    <message>
        <source>A &amp;term with one number for each packet, such as max(samples) or a - b:</source>
        <translation>Un &amp;terme donnant un nombre par paquet, tel que max(samples) ou a - b&#xa0;:</translation>
    </message>
    <message>
        <source>A packet has several values of this. Put it in count(), sum(), min() or max().</source>
        <translation>Un paquet en a plusieurs valeurs. Placez ceci dans count(), sum(), min() ou max().</translation>
    </message>
</context>
<context>
    <name>unspool::TermEdit</name>
    <message>
        <source>kind</source>
        <translation>catégorie</translation>
    </message>
    <message>
        <source>the packet&apos;s number</source>
        <translation>le numéro du paquet</translation>
    </message>
    <message>
        <source>the packet&apos;s first byte</source>
        <translation>le premier octet du paquet</translation>
    </message>
    <message>
        <source>the packet&apos;s length in bytes</source>
        <translation>la longueur du paquet en octets</translation>
    </message>
    <message>
        <source>the packet&apos;s kind</source>
        <translation>la catégorie du paquet</translation>
    </message>
    <message>
        <source>whether the packet has a problem</source>
        <translation>si le paquet a un problème</translation>
    </message>
    <message>
        <source>whether an element is there</source>
        <translation>si un élément est présent</translation>
    </message>
    <message>
        <source>the value before scaling</source>
        <translation>la valeur avant mise à l’échelle</translation>
    </message>
    <message>
        <source>the number of an array&apos;s items</source>
        <translation>le nombre d’entrées d’un tableau</translation>
    </message>
    <message>
        <source>the sum of an array&apos;s items</source>
        <translation>la somme des entrées d’un tableau</translation>
    </message>
    <message>
        <source>an array&apos;s least item</source>
        <translation>la plus petite entrée d’un tableau</translation>
    </message>
    <message>
        <source>an array&apos;s greatest item</source>
        <translation>la plus grande entrée d’un tableau</translation>
    </message>
    <message>
        <source>the packet&apos;s time</source>
        <translation>le temps du paquet</translation>
    </message>
    <message>
        <source>whether the time steps back</source>
        <translation>si le temps recule</translation>
    </message>
    <message>
        <source>the packet&apos;s channel</source>
        <translation>le canal du paquet</translation>
    </message>
    <message>
        <source>the seconds from 1970 to a year, month and day</source>
        <translation>les secondes de 1970 à une année, un mois et un jour</translation>
    </message>
</context>
<context>
    <name>unspool::TermValues</name>
    <message>
        <source>A packet has several values of this.</source>
        <translation>Un paquet en a plusieurs valeurs.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
</context>
<context>
    <name>unspool::TickModel</name>
    <message>
        <source>Structure or element</source>
        <translation>Structure ou élément</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>unspool::TimeCells</name>
    <message>
        <source>Since start (s)</source>
        <translation>Depuis le début (s)</translation>
    </message>
    <message>
        <source>Since previous (s)</source>
        <translation>Depuis le précédent (s)</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>Temps (UTC)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Temps (s)</translation>
    </message>
</context>
<context>
    <name>unspool::TimeController</name>
    <message>
        <source>T&amp;ime</source>
        <translation>Te&amp;mps</translation>
    </message>
    <message>
        <source>Show the &amp;Time</source>
        <translation>Afficher le &amp;temps</translation>
    </message>
    <message>
        <source>Show It Since the &amp;Start</source>
        <translation>L’afficher depuis le &amp;début</translation>
    </message>
    <message>
        <source>Show It Since the &amp;Previous Packet</source>
        <translation>L’afficher depuis le paquet &amp;précédent</translation>
    </message>
    <message>
        <source>&amp;Hide the Column</source>
        <translation>&amp;Masquer la colonne</translation>
    </message>
    <message>
        <source>&amp;Use as Time…</source>
        <translation>Ut&amp;iliser comme temps…</translation>
    </message>
    <message>
        <source>The packets will have no time.</source>
        <translation>Les paquets n’auront pas de temps.</translation>
    </message>
    <message>
        <source>The time of packet %1 is %2.</source>
        <translation>Le temps du paquet %1 est %2.</translation>
    </message>
    <message>
        <source>Packet %1 has no time: it lacks an element, or the time is not in the years 1678 to 2261.</source>
        <translation>Le paquet %1 n’a pas de temps&#xa0;: un élément lui manque, ou le temps sort des années 1678 à 2261.</translation>
    </message>
    <message>
        <source>The time that you chose is not used. %1</source>
        <translation>Le temps que vous avez choisi n’est pas utilisé. %1</translation>
    </message>
    <message>
        <source>Change It…</source>
        <translation>Le modifier…</translation>
    </message>
    <message>
        <source>Drop It</source>
        <translation>L’abandonner</translation>
    </message>
    <message>
        <source>These times have no date. Type seconds, such as 12.5s, or +12.5s from the start.</source>
        <translation>Ces temps n’ont pas de date. Saisissez des secondes, comme 12.5s, ou +12.5s depuis le début.</translation>
    </message>
    <message>
        <source>A time can be found once the stream is decoded and filtered.</source>
        <translation>Un temps peut être cherché une fois le flux décodé et filtré.</translation>
    </message>
    <message>
        <source>No listed packet has a time.</source>
        <translation>Aucun paquet de la liste n’a de temps.</translation>
    </message>
</context>
<context>
    <name>unspool::TimeDialog</name>
    <message>
        <source>Use as Time</source>
        <translation>Utiliser comme temps</translation>
    </message>
    <message>
        <source>As the schema or the carrier says</source>
        <translation>Selon le schéma ou le transport</translation>
    </message>
    <message>
        <source>A term in seconds, such as days * 86400 + ms / 1000. Its divisions are exact.</source>
        <translation>Un terme en secondes, tel que days * 86400 + ms / 1000. Ses divisions sont exactes.</translation>
    </message>
    <message>
        <source>The element&apos;s own, or no date</source>
        <translation>Celle de l’élément, ou pas de date</translation>
    </message>
    <message>
        <source>Where the seconds count from: a name, or any date</source>
        <translation>L’origine des secondes&#xa0;: un nom, ou une date quelconque</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>The seconds after which a counter starts again, such as 86400 or (1 &lt;&lt; 32) / 1000</source>
        <translation>Les secondes après lesquelles un compteur repart, comme 86400 ou (1 &lt;&lt; 32) / 1000</translation>
    </message>
    <message>
        <source>&amp;Seconds:</source>
        <translation>&amp;Secondes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Epoch:</source>
        <translation>É&amp;poque&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Wraps after:</source>
        <translation>&amp;Reboucle après&#xa0;:</translation>
    </message>
</context>
<context>
    <name>unspool::TimingController</name>
    <message>
        <source>The benchmark stopped, because the stream is being decoded again.</source>
        <translation>Le benchmark s’est arrêté, car le flux est de nouveau en cours de décodage.</translation>
    </message>
    <message>
        <source>This machine, so far</source>
        <translation>Cette machine, jusqu’ici</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Cette machine</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>Impossible d’ouvrir %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Open a Benchmark Result</source>
        <translation>Ouvrir un résultat de benchmark</translation>
    </message>
    <message>
        <source>Benchmark results (*.json);;All files (*)</source>
        <translation>Résultats de benchmark (*.json);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Save the Benchmark Result</source>
        <translation>Enregistrer le résultat du benchmark</translation>
    </message>
    <message>
        <source>JSON, to open here again (*.json)</source>
        <translation>JSON, à rouvrir ici (*.json)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>Tableau CSV (*.csv)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>Image PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>Document PDF (*.pdf)</translation>
    </message>
</context>
<context>
    <name>unspool::TimingPanel</name>
    <message>
        <source>Timing</source>
        <translation>Chronométrage</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Compare the CPU and the GPU on this stream</source>
        <translation>Comparer le CPU et le GPU sur ce flux</translation>
    </message>
    <message>
        <source>There is no decoded stream to time.</source>
        <translation>Il n’y a pas de flux décodé à chronométrer.</translation>
    </message>
    <message>
        <source>Also by size and threads</source>
        <translation>Par taille et threads</translation>
    </message>
    <message>
        <source>Close Saved</source>
        <translation>Fermer le résultat</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Enregistrer…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Show a result of &quot;unspool-cli bench --json&quot;, such as a GPU server&apos;s, beside this machine&apos;s</source>
        <translation>Afficher un résultat de «&#xa0;unspool-cli bench --json&#xa0;», par exemple celui d’un serveur GPU, à côté de celui de cette machine</translation>
    </message>
    <message>
        <source>Save as JSON, CSV, PNG or PDF</source>
        <translation>Enregistrer en JSON, CSV, PNG ou PDF</translation>
    </message>
    <message>
        <source>Also time growing parts of the stream, and growing numbers of CPU threads</source>
        <translation>Chronométrer aussi des parties croissantes du flux, et des nombres croissants de threads CPU</translation>
    </message>
    <message>
        <source>Timing %1…</source>
        <translation>Mesure de %1…</translation>
    </message>
    <message>
        <source>Timing %1 by size…</source>
        <translation>Mesure de %1 par taille…</translation>
    </message>
    <message>
        <source>Timing %1 by number…</source>
        <translation>Mesure de %1 par nombre…</translation>
    </message>
    <message>
        <source>&lt;b&gt;Does the GPU help on your data?&lt;/b&gt;&lt;br&gt;Once a stream is decoded, Run Benchmark times it on every backend and checks that their results are identical.</source>
        <translation>&lt;b&gt;Le GPU est-il utile pour vos données&#xa0;?&lt;/b&gt;&lt;br&gt;Une fois un flux décodé, «&#xa0;Mesurer&#xa0;» le chronomètre sur chaque moteur et vérifie que leurs résultats sont identiques.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Run Benchmark</source>
        <translation>Mesurer</translation>
    </message>
</context>
<context>
    <name>unspool::ViolationRows</name>
    <message>
        <source>%1 is out of limits: %2</source>
        <translation>%1 est hors limites : %2</translation>
    </message>
    <message>
        <source>Alarms: %1. Warnings: %2.</source>
        <translation>Alarmes : %1. Avertissements : %2.</translation>
    </message>
    <message>
        <source>packet %1</source>
        <translation>paquet %1</translation>
    </message>
    <message>
        <source>%1, packet %2</source>
        <translation>%1, paquet %2</translation>
    </message>
    <message>
        <source>First: %1</source>
        <translation>Première : %1</translation>
    </message>
    <message>
        <source>Last: %1</source>
        <translation>Dernière : %1</translation>
    </message>
    <message>
        <source>Lowest: %1</source>
        <translation>La plus basse : %1</translation>
    </message>
    <message>
        <source>Highest: %1</source>
        <translation>La plus haute : %1</translation>
    </message>
    <message>
        <source>All values are within their limits.</source>
        <translation>Toutes les valeurs sont dans leurs limites.</translation>
    </message>
    <message>
        <source>Packets in alarm: %1 of %2. With only warnings: %3.</source>
        <translation>Paquets en alarme : %1 sur %2. Avec seulement des avertissements : %3.</translation>
    </message>
    <message>
        <source>%1: %2, out of limits</source>
        <translation>%1&#xa0;: %2, hors limites</translation>
    </message>
</context>
<context>
    <name>unspool::cli::Cli</name>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is one argument too many.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop.</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>Il manque --%1.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 attend un nombre entier de %2 à %3, pas «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 takes a size such as 4096, 512K or 1.5G, not &apos;%2&apos;.</source>
        <translation>--%1 attend une taille telle que 4096, 512K ou 1.5G, pas «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>--%1 must be at least %2.</source>
        <translation>--%1 doit valoir au moins %2.</translation>
    </message>
    <message>
        <source>--%1 must be at most %2.</source>
        <translation>--%1 doit valoir au plus %2.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &apos;%3&apos;.</source>
        <translation>--%1 attend %2, pas «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Flux</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1; cores: %2</source>
        <translation>%1&#xa0;; cœurs&#xa0;: %2</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1, %2; start-up %3, link %4, copy on the device %5</source>
        <translation>%1, %2&#xa0;; démarrage %3, liaison %4, copie sur le GPU %5</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>Décodé</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Première</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Médiane</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Meilleure</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>Pire</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Passes</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Débit</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phases</translation>
    </message>
    <message>
        <source>unavailable: %1</source>
        <translation>indisponible&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, on the device</source>
        <translation>%1, sur le GPU</translation>
    </message>
    <message>
        <source>%1, after an edit</source>
        <translation>%1, après modification</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>Threads</translation>
    </message>
    <message>
        <source>Once CUDA has started, the GPU wins from %1.</source>
        <translation>Une fois CUDA démarré, le GPU l’emporte à partir de %1.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Étape %1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The results are identical.</source>
        <translation>Les résultats sont identiques.</translation>
    </message>
    <message>
        <source>The backends&apos; results differ. This is a fault in Unspool: please report it.</source>
        <translation>Les résultats des moteurs diffèrent. C’est un défaut d’Unspool&#xa0;: merci de le signaler.</translation>
    </message>
    <message>
        <source>Print one JSON object, which the window&apos;s timing panel can open.</source>
        <translation>Afficher un objet JSON, que le panneau Chronométrage peut ouvrir.</translation>
    </message>
    <message>
        <source>Run only this one: cuda, threads, single or dictionary. Repeatable.</source>
        <translation>N’exécuter que celui-ci&#xa0;: cuda, threads, single ou dictionary. Répétable.</translation>
    </message>
    <message>
        <source>Repeat runs; fewer once they have taken a second. Default: %1.</source>
        <translation>Nombre de répétitions&#xa0;; moins dès qu’elles ont pris une seconde. Par défaut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Give single and dictionary only this much of the stream.</source>
        <translation>Ne donner à single et dictionary que cette quantité du flux.</translation>
    </message>
    <message>
        <source>Also time growing parts of the stream, and growing numbers of threads.</source>
        <translation>Chronométrer aussi des parties croissantes du flux, et des nombres croissants de threads.</translation>
    </message>
    <message>
        <source>Also time cuda on changing to this schema, with the bytes on the device.</source>
        <translation>Chronométrer aussi cuda au passage à ce schéma, les octets étant sur le GPU.</translation>
    </message>
    <message>
        <source>Times every backend of this machine, and checks that their results are equal.</source>
        <translation>Chronomètre chaque moteur de cette machine, et vérifie que leurs résultats sont égaux.</translation>
    </message>
    <message numerus="yes">
        <source>%1 bits</source>
        <translation>
            <numerusform>%1 bit</numerusform>
            <numerusform>%1 bits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes</source>
        <translation>
            <numerusform>%1 octet</numerusform>
            <numerusform>%1 octets</numerusform>
        </translation>
    </message>
    <message>
        <source>varies</source>
        <translation>variable</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>(the preamble)</source>
        <translation>(le préambule)</translation>
    </message>
    <message>
        <source>%1 (the packet)</source>
        <translation>%1 (le paquet)</translation>
    </message>
    <message>
        <source>Structures:</source>
        <translation>Structures&#xa0;:</translation>
    </message>
    <message>
        <source>Reports a schema&apos;s errors and warnings, then its structures with their sizes.</source>
        <translation>Signale les erreurs et avertissements d’un schéma, puis ses structures et leurs tailles.</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>Paquets</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Marqués</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lacunes</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 threads</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Délimitation</translation>
    </message>
    <message>
        <source>%1 on the CPU, where the GPU could not guess where packets start</source>
        <translation>%1 sur le CPU, là où le GPU n’a pas pu deviner le début des paquets</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Empreinte</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Octets</translation>
    </message>
    <message>
        <source>--list all shows %1 more.</source>
        <translation>--list all en affiche %1 de plus.</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Afficher un objet JSON.</translation>
    </message>
    <message>
        <source>Add a digest of all columns, which is the same on every backend.</source>
        <translation>Ajouter une empreinte de toutes les colonnes, identique sur chaque moteur.</translation>
    </message>
    <message>
        <source>How many gaps and marked packets to list. Default: %1.</source>
        <translation>Nombre de lacunes et de paquets marqués à lister. Par défaut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Decodes every packet, and prints packets by kind, problems, gaps and timings.</source>
        <translation>Décode chaque paquet, et affiche les paquets par catégorie, les problèmes, les lacunes et les temps.</translation>
    </message>
    <message>
        <source>Packets exported: %1. Backend: %2.</source>
        <translation>Paquets exportés&#xa0;: %1. Moteur&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Write raw values in place of labels and scaled values.</source>
        <translation>Écrire les valeurs brutes au lieu des libellés et des valeurs mises à l’échelle.</translation>
    </message>
    <message>
        <source>--damage takes a share from 0 to 1, such as 0.001 or 0.1%, not &apos;%1&apos;.</source>
        <translation>--damage attend une proportion de 0 à 1, telle que 0.001 ou 0.1%, pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A stream is not text. Write it to a file or a pipe, not to the terminal.</source>
        <translation>Un flux n’est pas du texte. Écrivez-le dans un fichier ou un tube, pas dans le terminal.</translation>
    </message>
    <message>
        <source>How much to write, such as 4G; it ends with a whole packet. Required.</source>
        <translation>La quantité à écrire, par exemple 4G&#xa0;; le flux finit par un paquet entier. Obligatoire.</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output. Required.</source>
        <translation>Le fichier à écrire, ou - pour la sortie standard. Obligatoire.</translation>
    </message>
    <message>
        <source>The same seed gives the same stream.</source>
        <translation>La même graine donne le même flux.</translation>
    </message>
    <message>
        <source>Uniformly random values, in place of counters and signals.</source>
        <translation>Des valeurs aléatoires uniformes, au lieu de compteurs et de signaux.</translation>
    </message>
    <message>
        <source>The share of packets to damage, such as 0.001.</source>
        <translation>La proportion de paquets à endommager, par exemple 0.001.</translation>
    </message>
    <message>
        <source>Writes a valid stream for a schema.</source>
        <translation>Écrit un flux valide pour un schéma.</translation>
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
        <translation>Unspool décode des flux de paquets binaires d’après un schéma XML.

Usage&#xa0;: unspool-cli COMMANDE ARGUMENTS [OPTIONS]
        unspool-cli COMMANDE --help
        unspool-cli --version

Commandes&#xa0;:
%1
Exemples&#xa0;:
%2
Code de sortie&#xa0;: 0 terminé&#xa0;; 1 échec d’une entrée, du GPU ou de la sortie&#xa0;; 2 usage incorrect&#xa0;;
3 avec --strict, il y avait des paquets marqués ou des lacunes.
</translation>
    </message>
    <message>
        <source>A STREAM of - is standard input. Sizes take K, M and G, for powers of 1024.</source>
        <translation>Un STREAM égal à - désigne l’entrée standard. Les tailles acceptent K, M et G, en puissances de 1024.</translation>
    </message>
    <message>
        <source>Usage: unspool-cli %1 %2 [OPTIONS]

%3

Options:
%4
Examples:
%5</source>
        <translation>Usage&#xa0;: unspool-cli %1 %2 [OPTIONS]

%3

Options&#xa0;:
%4
Exemples&#xa0;:
%5</translation>
    </message>
    <message>
        <source>How many CPU threads to use. Default: one for each core.</source>
        <translation>Nombre de threads CPU à utiliser. Par défaut&#xa0;: un par cœur.</translation>
    </message>
    <message>
        <source>Host memory to work in. Default: a share of what is free.</source>
        <translation>Mémoire de travail de l’hôte. Par défaut&#xa0;: une part de la mémoire libre.</translation>
    </message>
    <message>
        <source>The same on the GPU.</source>
        <translation>De même sur le GPU.</translation>
    </message>
    <message>
        <source>auto (default), cuda, threads, single or dictionary.</source>
        <translation>auto (par défaut), cuda, threads, single ou dictionary.</translation>
    </message>
    <message>
        <source>&apos;unspool-cli check&apos; shows all %1 warnings.</source>
        <translation>«&#xa0;unspool-cli check&#xa0;» affiche les %1 avertissements.</translation>
    </message>
    <message>
        <source>The schema and the stream seem to be swapped. Name the schema, %1, first.</source>
        <translation>Le schéma et le flux semblent inversés. Indiquez d’abord le schéma, %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une commande.</translation>
    </message>
    <message>
        <source>See &apos;unspool-cli %1&apos;.</source>
        <translation>Voir «&#xa0;unspool-cli %1&#xa0;».</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a lower --memory, or fewer --threads.</source>
        <translation>La mémoire est insuffisante. Essayez de réduire --memory ou --threads.</translation>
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
        <translation>%1 Go/s</translation>
    </message>
    <message>
        <source>%1 MB/s</source>
        <translation>%1 Mo/s</translation>
    </message>
    <message>
        <source>%1% of %2, %3</source>
        <translation>%1&#xa0;% de %2, %3</translation>
    </message>
    <message>
        <source>packet %1</source>
        <translation>paquet %1</translation>
    </message>
    <message>
        <source>cut packet</source>
        <translation>paquet tronqué</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>lacune</translation>
    </message>
    <message>
        <source>Offset %1, %2, length %3: %4</source>
        <translation>Offset %1, %2, longueur %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>No packet matches the schema. Check that it is the one for this stream.</source>
        <translation>Aucun paquet ne correspond au schéma. Vérifiez que c’est bien celui de ce flux.</translation>
    </message>
    <message>
        <source>Most of the stream does not match the schema. Check that it is the right one.</source>
        <translation>La majeure partie du flux ne correspond pas au schéma. Vérifiez que c’est le bon.</translation>
    </message>
    <message>
        <source>The first failure is at offset %1: %2</source>
        <translation>Le premier échec est à l’offset %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Marked packets: %1. Gaps: %2. Bytes in gaps: %3.</source>
        <translation>Paquets marqués&#xa0;: %1. Lacunes&#xa0;: %2. Octets dans les lacunes&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The last packet is cut.</source>
        <translation>Le dernier paquet est tronqué.</translation>
    </message>
    <message>
        <source>The GPU failed, so the %1 backend finished on the CPU: %2</source>
        <translation>Le GPU a échoué&#xa0;; le moteur %1 a donc terminé sur le CPU&#xa0;: %2</translation>
    </message>
    <message>
        <source>Unused bytes</source>
        <translation>Octets inutilisés</translation>
    </message>
    <message>
        <source>Packets with unused bytes</source>
        <translation>Paquets avec octets inutilisés</translation>
    </message>
    <message>
        <source>Idle packets</source>
        <translation>Paquets de remplissage</translation>
    </message>
    <message>
        <source>Packets of unknown APIDs</source>
        <translation>Paquets d’APID inconnus</translation>
    </message>
    <message>
        <source>Sequence jumps</source>
        <translation>Sauts de séquence</translation>
    </message>
    <message>
        <source>APID</source>
        <translation>APID</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>Sauts</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Manquants</translation>
    </message>
    <message>
        <source>%1 (idle)</source>
        <translation>%1 (remplissage)</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1 (inconnu)</translation>
    </message>
    <message>
        <source>Say what to find, with --hex, --bin, --text or --patterns.</source>
        <translation>Indiquez quoi chercher, avec --hex, --bin, --text ou --patterns.</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>First at</source>
        <translation>D’abord à</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Occurrences&#xa0;: %1</translation>
    </message>
    <message>
        <source>The commonest distances between them:</source>
        <translation>Les distances les plus fréquentes entre elles&#xa0;:</translation>
    </message>
    <message>
        <source>--stride and --any-bit exclude each other.</source>
        <translation>--stride et --any-bit s’excluent mutuellement.</translation>
    </message>
    <message>
        <source>Matches: %1. Backend: %2.</source>
        <translation>Occurrences&#xa0;: %1. Moteur&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A pattern in hex, where ? is any digit. Repeatable.</source>
        <translation>Un motif hexadécimal, où&#xa0;? est un chiffre quelconque. Répétable.</translation>
    </message>
    <message>
        <source>A pattern of any number of bits, where ? is any bit. Repeatable.</source>
        <translation>Un motif d’autant de bits que voulu, où&#xa0;? est un bit quelconque. Répétable.</translation>
    </message>
    <message>
        <source>A pattern of text, where \? is any byte. Repeatable.</source>
        <translation>Un motif de texte, où \? est un octet quelconque. Répétable.</translation>
    </message>
    <message>
        <source>A pattern on each line: hex, or after bin: or text:. Repeatable.</source>
        <translation>Un motif par ligne&#xa0;: en hexadécimal, ou après bin: ou text:. Répétable.</translation>
    </message>
    <message>
        <source>Look only at the multiples of this offset.</source>
        <translation>Ne chercher qu’aux multiples de cet offset.</translation>
    </message>
    <message>
        <source>Look at every bit, and print each match&apos;s bit as well.</source>
        <translation>Chercher à chaque bit, et afficher aussi le bit de chaque occurrence.</translation>
    </message>
    <message>
        <source>Print only the number of matches.</source>
        <translation>N’afficher que le nombre d’occurrences.</translation>
    </message>
    <message>
        <source>Print only that number, and the commonest distances between matches.</source>
        <translation>N’afficher que ce nombre, et les distances les plus fréquentes entre occurrences.</translation>
    </message>
    <message>
        <source>Print each line as a JSON object.</source>
        <translation>Afficher chaque ligne sous forme d’objet JSON.</translation>
    </message>
    <message>
        <source>auto (default), cuda, threads or single.</source>
        <translation>auto (par défaut), cuda, threads ou single.</translation>
    </message>
    <message>
        <source>Prints where patterns of bytes or bits occur.</source>
        <translation>Affiche où se trouvent des motifs d’octets ou de bits.</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Retenus</translation>
    </message>
    <message>
        <source>Also count the packets for which a filter holds, such as &apos;header.id == 80&apos;.</source>
        <translation>Compter aussi les paquets qui satisfont un filtre, tel que &apos;header.id == 80&apos;.</translation>
    </message>
    <message>
        <source>--%1 does not apply to --format %2.</source>
        <translation>--%1 ne s’applique pas à --format %2.</translation>
    </message>
    <message>
        <source>--format %1 needs -o with a path.</source>
        <translation>--format %1 requiert -o avec un chemin.</translation>
    </message>
    <message>
        <source>--split needs -o with a folder.</source>
        <translation>--split requiert -o avec un dossier.</translation>
    </message>
    <message>
        <source>Files written into the folder %1: %2.</source>
        <translation>Fichiers écrits dans le dossier %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>csv, jsonl, raw (the packets&apos; own bytes), parquet or hdf5. Required.</source>
        <translation>csv, jsonl, raw (les octets mêmes des paquets), parquet ou hdf5. Obligatoire.</translation>
    </message>
    <message>
        <source>The file to write, or the folder for several tables. Default: standard output.</source>
        <translation>Le fichier à écrire, ou le dossier pour plusieurs tables. Par défaut&#xa0;: la sortie standard.</translation>
    </message>
    <message>
        <source>Only this structure, with a row for each occurrence. Repeatable.</source>
        <translation>Seulement cette structure, avec une ligne par occurrence. Répétable.</translation>
    </message>
    <message>
        <source>Only this element, or this one beside each structure. Repeatable.</source>
        <translation>Seulement cet élément, ou celui-ci à côté de chaque structure. Répétable.</translation>
    </message>
    <message>
        <source>Only these packets, counted from 0, such as 7,100..199,5000..</source>
        <translation>Seulement ces paquets, comptés à partir de 0, par exemple 7,100..199,5000..</translation>
    </message>
    <message>
        <source>One table with a row for each packet, in place of several.</source>
        <translation>Une seule table avec une ligne par paquet, au lieu de plusieurs.</translation>
    </message>
    <message>
        <source>CSV: write integers in the schema&apos;s hex and bin encodings.</source>
        <translation>CSV&#xa0;: écrire les entiers dans les encodages hex et bin du schéma.</translation>
    </message>
    <message>
        <source>CSV: put semicolons between the cells.</source>
        <translation>CSV&#xa0;: séparer les cellules par des points-virgules.</translation>
    </message>
    <message>
        <source>CSV: write 1,5 for 1.5, with semicolons between the cells.</source>
        <translation>CSV&#xa0;: écrire 1,5 pour 1.5, avec des points-virgules entre les cellules.</translation>
    </message>
    <message>
        <source>Writes the values of packets as tables or JSON Lines, or their own bytes.</source>
        <translation>Écrit les valeurs des paquets en tables ou en JSON Lines, ou leurs octets mêmes.</translation>
    </message>
    <message>
        <source>--field is given more than once. Each run describes one field.</source>
        <translation>--field est donné plusieurs fois. Chaque exécution décrit un seul champ.</translation>
    </message>
    <message>
        <source>Computing statistics</source>
        <translation>Calcul des statistiques</translation>
    </message>
    <message>
        <source>Describe raw values in place of scaled values.</source>
        <translation>Décrire les valeurs brutes au lieu des valeurs mises à l’échelle.</translation>
    </message>
    <message>
        <source>The most bins of the histogram. Default: %1.</source>
        <translation>Nombre maximal de classes de l’histogramme. Par défaut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Prints the count, extremes, sum, mean, deviation and histogram of a field.</source>
        <translation>Affiche le nombre, les extrêmes, la somme, la moyenne, l’écart type et l’histogramme d’un champ.</translation>
    </message>
    <message>
        <source>%1, the first in packet %2</source>
        <translation>%1, la première fois dans le paquet %2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>%1, first in packet %2</source>
        <translation>%1, la première fois dans le paquet %2</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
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
        <translation>Somme</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Écart type</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Répétitions</translation>
    </message>
    <message>
        <source>Wraps</source>
        <translation>Rebouclages</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>(no label)</source>
        <translation>(sans libellé)</translation>
    </message>
    <message>
        <source>Only the packets for which a filter holds, such as &apos;header.id == 80&apos;.</source>
        <translation>Seulement les paquets qui satisfont un filtre, tel que &apos;header.id == 80&apos;.</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1&#xa0;: %2&#xa0;%</translation>
    </message>
    <message>
        <source>--where is given more than once. Join the filters with &apos;and&apos; or &apos;or&apos;.</source>
        <translation>--where est donné plusieurs fois. Reliez les filtres par «&#xa0;and&#xa0;» ou «&#xa0;or&#xa0;».</translation>
    </message>
    <message>
        <source>Filtering</source>
        <translation>Filtrage</translation>
    </message>
    <message>
        <source>%1 is a folder, with a file for each table. Add --one-table to get a single table.</source>
        <translation>%1 est un dossier, avec un fichier par table. Ajoutez --one-table pour obtenir une seule table.</translation>
    </message>
    <message>
        <source>Print the compiled steps in place of the structures.</source>
        <translation>Afficher les étapes compilées à la place des structures.</translation>
    </message>
    <message>
        <source>--%1 applies to %2 schemas only.</source>
        <translation>--%1 ne s’applique qu’aux schémas %2.</translation>
    </message>
    <message>
        <source>Which of several GPUs to use, by its number in nvidia-smi.</source>
        <translation>Le GPU à utiliser s’il y en a plusieurs, d’après son numéro dans nvidia-smi.</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Code ready after</source>
        <translation>Code prêt après</translation>
    </message>
    <message>
        <source>Time only this one: tables or generated. Default: auto, for both.</source>
        <translation>Ne chronométrer que celui-ci : tables ou generated. Par défaut : auto, pour les deux.</translation>
    </message>
    <message>
        <source>What the packets lie in, such as udp:port=8600, or none. Repeatable, outermost first. &apos;unspool-cli units --help&apos; lists the carriers.</source>
        <translation>Ce qui contient les paquets, par exemple udp:port=8600, ou none. Répétable, le plus externe d&apos;abord. « unspool-cli units --help » liste les transports.</translation>
    </message>
    <message>
        <source>Reading through: %1. &apos;--via none&apos; reads the file as it is.</source>
        <translation>Lecture à travers : %1. « --via none » lit le fichier tel quel.</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>Transport</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Losses in the carriers: %1.</source>
        <translation>Pertes dans les transports : %1.</translation>
    </message>
    <message>
        <source>ready after %1</source>
        <translation>prêt après %1</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Unwrapping</source>
        <translation>Déballage</translation>
    </message>
    <message>
        <source>Add each packet&apos;s time. --time implies this, as does a carrier with times.</source>
        <translation>Ajouter le temps de chaque paquet. --time l’implique, tout comme un transport qui donne des temps.</translation>
    </message>
    <message>
        <source>Raw: a file for each value of this element or of @channel, or with &apos;kind&apos; for each kind.</source>
        <translation>Brut&#xa0;: un fichier par valeur de cet élément ou de @channel, ou avec «&#xa0;kind&#xa0;» par catégorie.</translation>
    </message>
    <message>
        <source>The compressed bytes are searched. To search what is inside, give --via %1</source>
        <translation>La recherche porte sur les octets compressés. Pour chercher dans le contenu, indiquez --via %1</translation>
    </message>
    <message>
        <source>Several streams are the parts of one recording, in their order.</source>
        <translation>Plusieurs flux sont les parties d&apos;un même enregistrement, dans leur ordre.</translation>
    </message>
    <message>
        <source>%1 is a schema of Unspool&apos;s already.</source>
        <translation>%1 est déjà un schéma Unspool.</translation>
    </message>
    <message>
        <source>Converts a definition in another language to a schema that needs no options.</source>
        <translation>Convertit une définition d’un autre langage en un schéma qui se passe d’options.</translation>
    </message>
    <message>
        <source>auto (default); tables; or generated, which waits for the compiler.</source>
        <translation>auto (par défaut) ; tables ; ou generated, qui attend le compilateur.</translation>
    </message>
    <message>
        <source>Exit with status 3 if there are marked packets, gaps or losses.</source>
        <translation>Quitter avec le code 3 s&apos;il y a des paquets marqués, des lacunes ou des pertes.</translation>
    </message>
    <message>
        <source>Earliest</source>
        <translation>Le plus tôt</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>Le plus tard</translation>
    </message>
    <message>
        <source>Steps back</source>
        <translation>Reculs</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>Canal</translation>
    </message>
    <message>
        <source>Carriers, as in --via NAME:KEY=VALUE,KEY:</source>
        <translation>Transports, comme dans --via NAME:KEY=VALUE,KEY :</translation>
    </message>
    <message>
        <source>No carrier gives units here. Name one with --via; &apos;unspool-cli units --help&apos; lists them.</source>
        <translation>Aucun transport ne donne d&apos;unités ici. Nommez-en un avec --via ; « unspool-cli units --help » les liste.</translation>
    </message>
    <message>
        <source>Print a line of JSON for each unit, with its bytes.</source>
        <translation>Afficher une ligne de JSON par unité, avec ses octets.</translation>
    </message>
    <message>
        <source>Unwraps a capture, frames or a log, and prints its channels and losses.</source>
        <translation>Déballe une capture, des trames ou un journal, et affiche ses canaux et ses pertes.</translation>
    </message>
    <message>
        <source>Each packet&apos;s time in seconds, such as &apos;days * 86400 + ms / 1000&apos;.</source>
        <translation>Le temps de chaque paquet en secondes, tel que &apos;days * 86400 + ms / 1000&apos;.</translation>
    </message>
    <message>
        <source>Where --time counts from: UNIX, GPS, TAI, J2000 or a date.</source>
        <translation>L’origine de --time&#xa0;: UNIX, GPS, TAI, J2000 ou une date.</translation>
    </message>
    <message>
        <source>After how many seconds --time starts again.</source>
        <translation>Après combien de secondes --time repart.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Usual step</source>
        <translation>Pas habituel</translation>
    </message>
    <message>
        <source>Dropouts</source>
        <translation>Interruptions</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>Paquet</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Interruption</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Compteur</translation>
    </message>
    <message>
        <source>Not listed: %1. Raise --limit.</source>
        <translation>Hors liste&#xa0;: %1. Augmentez --limit.</translation>
    </message>
    <message>
        <source>--%1 is given more than once.</source>
        <translation>--%1 est donné plus d’une fois.</translation>
    </message>
    <message>
        <source>Looking for dropouts</source>
        <translation>Recherche des interruptions</translation>
    </message>
    <message>
        <source>These packets have no time, so rates and dropouts are not known. Declare one with --time.</source>
        <translation>Ces paquets n’ont pas de temps&#xa0;; les débits et les interruptions sont donc inconnus. Déclarez-en un avec --time.</translation>
    </message>
    <message>
        <source>What tells the sources apart. Default: the APID, else the kind, else the channel.</source>
        <translation>Ce qui distingue les sources. Par défaut&#xa0;: l’APID, sinon la catégorie, sinon le canal.</translation>
    </message>
    <message>
        <source>A counter that goes up by 1 in each source. Default: an APID&apos;s sequence count.</source>
        <translation>Un compteur qui augmente de 1 dans chaque source. Par défaut&#xa0;: le compteur de séquence de l’APID.</translation>
    </message>
    <message>
        <source>How many dropouts and jumps to list, shared among the sources.</source>
        <translation>Combien d’interruptions et de sauts lister, à répartir entre les sources.</translation>
    </message>
    <message>
        <source>Lists each source&apos;s rate, its dropouts and the jumps of its counter.</source>
        <translation>Liste le débit de chaque source, ses interruptions et les sauts de son compteur.</translation>
    </message>
    <message>
        <source>A computed column, such as &apos;step=delta(@time)&apos;. Repeatable.</source>
        <translation>Une colonne calculée, telle que &apos;step=delta(@time)&apos;. Répétable.</translation>
    </message>
    <message>
        <source>There is no schema or folder %1.</source>
        <translation>Il n’y a pas de schéma ni de dossier %1.</translation>
    </message>
    <message>
        <source>A new schema</source>
        <translation>Un nouveau schéma</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1, à travers %2</translation>
    </message>
    <message>
        <source>These fit too:</source>
        <translation>Ceux-ci conviennent aussi :</translation>
    </message>
    <message>
        <source>Works out a schema from a recording, and prints its evidence.</source>
        <translation>Déduit un schéma d’un enregistrement, et affiche ses indices.</translation>
    </message>
    <message>
        <source>The schema to write, or - for standard output.</source>
        <translation>Le schéma à écrire, ou - pour la sortie standard.</translation>
    </message>
    <message>
        <source>A schema, or a folder of them, to try as well. Repeatable.</source>
        <translation>Un schéma, ou un dossier de schémas, à essayer aussi. Répétable.</translation>
    </message>
    <message>
        <source>Does not try the example schemas.</source>
        <translation>N’essaie pas les schémas d’exemple.</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>n.d.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Paramètre</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>Catégories</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Âge</translation>
    </message>
    <message>
        <source>At packet %1:</source>
        <translation>Au paquet %1 :</translation>
    </message>
    <message>
        <source>There is no such packet.</source>
        <translation>Il n’y a pas de tel paquet.</translation>
    </message>
    <message>
        <source>No parameter was found.</source>
        <translation>Aucun paramètre n’a été trouvé.</translation>
    </message>
    <message>
        <source>There is no packet %1. Packets count from 0, and the stream has %2.</source>
        <translation>Il n’y a pas de paquet %1. Les paquets sont comptés à partir de 0, et le flux en a %2.</translation>
    </message>
    <message>
        <source>Finding the latest values</source>
        <translation>Recherche des dernières valeurs</translation>
    </message>
    <message>
        <source>Only the parameters that have these words in their names or descriptions.</source>
        <translation>Seulement les paramètres qui ont ces mots dans leur nom ou leur description.</translation>
    </message>
    <message>
        <source>At this packet, counted from 0. Default: the last.</source>
        <translation>À ce paquet, compté à partir de 0. Par défaut : le dernier.</translation>
    </message>
    <message>
        <source>At the last packet up to this time, in ISO 8601 or in seconds.</source>
        <translation>Au dernier paquet jusqu’à cet instant, en ISO 8601 ou en secondes.</translation>
    </message>
    <message>
        <source>At the last packet for which a filter holds.</source>
        <translation>Au dernier paquet qui satisfait un filtre.</translation>
    </message>
    <message>
        <source>Print raw values in place of engineering values.</source>
        <translation>Afficher les valeurs brutes au lieu des valeurs physiques.</translation>
    </message>
    <message>
        <source>Prints each parameter&apos;s latest value and its age, at a packet or a time.</source>
        <translation>Affiche la dernière valeur de chaque paramètre et son âge, à un paquet ou à un instant.</translation>
    </message>
    <message>
        <source>In alarm</source>
        <translation>En alarme</translation>
    </message>
    <message>
        <source>With only warnings</source>
        <translation>Avec seulement des avertissements</translation>
    </message>
    <message>
        <source>Elements with limits</source>
        <translation>Éléments avec limites</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Élément</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarmes</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>First packet</source>
        <translation>Premier paquet</translation>
    </message>
    <message>
        <source>Last packet</source>
        <translation>Dernier paquet</translation>
    </message>
    <message>
        <source>First time</source>
        <translation>Premier instant</translation>
    </message>
    <message>
        <source>Last time</source>
        <translation>Dernier instant</translation>
    </message>
    <message>
        <source>Checking limits</source>
        <translation>Contrôle des limites</translation>
    </message>
    <message>
        <source>Lists the elements whose values went out of the schema&apos;s limits.</source>
        <translation>Liste les éléments dont les valeurs sont sorties des limites du schéma.</translation>
    </message>
    <message>
        <source>--length must be a power of two, such as 256 or 1024.</source>
        <translation>--length doit être une puissance de deux, comme 256 ou 1024.</translation>
    </message>
    <message>
        <source>Give either --iq or --quadrature.</source>
        <translation>Indiquez soit --iq, soit --quadrature.</translation>
    </message>
    <message>
        <source>--rate takes the samples in a second, such as 48000 or 32e6.</source>
        <translation>--rate attend le nombre d’échantillons par seconde, comme 48000 ou 32e6.</translation>
    </message>
    <message>
        <source>Computing the spectrum</source>
        <translation>Calcul du spectre</translation>
    </message>
    <message>
        <source>Segments left out for a NaN or an infinity: %1.</source>
        <translation>Segments omis à cause d’un NaN ou d’un infini&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There are too few values for a spectrum.</source>
        <translation>Il y a trop peu de valeurs pour un spectre.</translation>
    </message>
    <message>
        <source>An array, an element or a term, whose values are the samples. Required.</source>
        <translation>Un tableau, un élément ou un terme, dont les valeurs sont les échantillons. Obligatoire.</translation>
    </message>
    <message>
        <source>The values are I and Q in turn.</source>
        <translation>Les valeurs sont tour à tour I et Q.</translation>
    </message>
    <message>
        <source>The Q that goes with each value, which is then the I.</source>
        <translation>Le Q associé à chaque valeur, qui est alors le I.</translation>
    </message>
    <message>
        <source>The samples of a segment: a power of two. Default: %1.</source>
        <translation>Les échantillons d’un segment&#xa0;: une puissance de deux. Par défaut&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The window function: %1. Default: the first.</source>
        <translation>La fonction de fenêtrage&#xa0;: %1. Par défaut&#xa0;: la première.</translation>
    </message>
    <message>
        <source>The sample rate. Default: that of the packets&apos; times, if they are even.</source>
        <translation>La fréquence d’échantillonnage. Par défaut&#xa0;: celle des temps des paquets, s’ils sont réguliers.</translation>
    </message>
    <message>
        <source>Prints the power spectrum of a field as CSV.</source>
        <translation>Affiche le spectre de puissance d’un champ en CSV.</translation>
    </message>
    <message>
        <source>--by is given more than once. One term can join two keys, such as &apos;a * 256 + b&apos;.</source>
        <translation>--by est donné plusieurs fois. Un seul terme peut réunir deux clés, comme &apos;a * 256 + b&apos;.</translation>
    </message>
    <message>
        <source>An element, or a term of the filter language such as max(samples).</source>
        <translation>Un élément, ou un terme du langage des filtres comme max(samples).</translation>
    </message>
    <message>
        <source>Add the figures for each value of a term or a text. Without --field, count these.</source>
        <translation>Ajouter les chiffres pour chaque valeur d’un terme ou d’un texte. Sans --field, compter ces valeurs.</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>Occurrences</translation>
    </message>
    <message>
        <source>Take the occurrences of a structure one at a time, in place of packets.</source>
        <translation>Prendre les occurrences d’une structure une par une, au lieu des paquets.</translation>
    </message>
    <message>
        <source>--each is given more than once. The rows are those of one structure.</source>
        <translation>--each est donné plusieurs fois. Les lignes sont celles d’une seule structure.</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Comptage</translation>
    </message>
    <message>
        <source>The filter takes whole packets, each with every %1 in it. To take one at a time, add --each %1.</source>
        <translation>Le filtre retient des paquets entiers, chacun avec tous ses %1. Pour les prendre un par un, ajoutez --each %1.</translation>
    </message>
</context>
</TS>
