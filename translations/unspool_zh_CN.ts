<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Asterix</name>
    <message>
        <source>This is only the Reserved Expansion Field of category %1. To decode data blocks, add the category&apos;s file (--with).</source>
        <translation>这只是类别 %1 的保留扩展字段。要解码数据块，请添加该类别的文件（--with）。</translation>
    </message>
    <message>
        <source>This is the JSON that asterix-specs published before July 2024. Take this edition&apos;s present definition.json.</source>
        <translation>这是 asterix-specs 在 2024 年 7 月之前发布的 JSON。请使用该版本当前的 definition.json。</translation>
    </message>
    <message>
        <source>%1 defines category %2 already. A block does not say its edition, so give only one.</source>
        <translation>%1 已定义类别 %2。数据块不标明其版本，因此只能给出一个。</translation>
    </message>
    <message>
        <source>A file of asterix-specs defines one category. Add the others that the stream holds, and their Reserved Expansion Fields.</source>
        <translation>asterix-specs 的一个文件定义一个类别。请添加数据流中的其他类别及其保留扩展字段。</translation>
    </message>
    <message>
        <source>Check that each of its categories is given, in the right edition, and that the recorder put nothing between the data blocks.</source>
        <translation>请检查是否给出了其中每个类别的正确版本，以及记录器是否在数据块之间插入了内容。</translation>
    </message>
    <message>
        <source>This number is not finite.</source>
        <translation>此数不是有限值。</translation>
    </message>
    <message>
        <source>This content cannot have %1 bits.</source>
        <translation>此内容不能有 %1 位。</translation>
    </message>
    <message>
        <source>This list is limited to %1 entries.</source>
        <translation>此列表最多 %1 项。</translation>
    </message>
    <message>
        <source>%1 Blocks with the item %2 are marked, and end there.</source>
        <translation>%1 含数据项 %2 的数据块会被标记，并在该处结束。</translation>
    </message>
    <message>
        <source>A name is limited to %1 bytes.</source>
        <translation>名称最多 %1 字节。</translation>
    </message>
    <message>
        <source>This path leads to no number that is read earlier.</source>
        <translation>此路径未指向任何先前读取的数。</translation>
    </message>
    <message>
        <source>An item can depend on at most 52 bits.</source>
        <translation>一个数据项最多依赖 52 位。</translation>
    </message>
    <message>
        <source>JSON is limited to %1 levels and %2 values.</source>
        <translation>JSON 最多 %1 层、%2 个值。</translation>
    </message>
    <message>
        <source>The JSON is cut off.</source>
        <translation>JSON 被截断。</translation>
    </message>
    <message>
        <source>This is not valid JSON. Look for a missing or extra comma, quote or bracket.</source>
        <translation>这不是有效的 JSON。请查找缺少或多余的逗号、引号或括号。</translation>
    </message>
    <message>
        <source>A text is expected here.</source>
        <translation>此处应为文本。</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is expected here.</source>
        <translation>此处应为 %1 到 %2 的整数。</translation>
    </message>
    <message>
        <source>A list is expected here.</source>
        <translation>此处应为列表。</translation>
    </message>
    <message>
        <source>This list is too short.</source>
        <translation>此列表太短。</translation>
    </message>
    <message>
        <source>An object with &quot;%1&quot; is expected here.</source>
        <translation>此处应为含 &quot;%1&quot; 的对象。</translation>
    </message>
    <message>
        <source>The tag &apos;%1&apos; is not known here.</source>
        <translation>此处无法识别标记“%1”。</translation>
    </message>
    <message>
        <source>The profiles must be the same up to the item that picks one of them.</source>
        <translation>各应用配置在用于选择它们的数据项之前（含该项）必须相同。</translation>
    </message>
    <message>
        <source>There is no profile of this name.</source>
        <translation>没有此名称的应用配置。</translation>
    </message>
    <message>
        <source>The profile has this item already.</source>
        <translation>该应用配置已有此数据项。</translation>
    </message>
    <message>
        <source>The catalogue has no item of this name.</source>
        <translation>目录中没有此名称的数据项。</translation>
    </message>
</context>
<context>
    <name>BenchJson</name>
    <message>
        <source>The value of &quot;%1&quot; is missing or wrong.</source>
        <translation>“%1”的值缺失或有误。</translation>
    </message>
    <message>
        <source>This is not a whole result of &quot;unspool-cli bench --json&quot;.</source>
        <translation>这不是“unspool-cli bench --json”的完整结果。</translation>
    </message>
    <message>
        <source>A later version of Unspool saved this. Update to open it.</source>
        <translation>此文件由更新版本的 Unspool 保存。请升级后再打开。</translation>
    </message>
</context>
<context>
    <name>C</name>
    <message>
        <source>&apos;%1&apos; cannot be worked out. Give the case a number.</source>
        <translation>无法计算“%1”。请为该分支给出一个数。</translation>
    </message>
    <message>
        <source>There is no enum constant or macro &apos;%1&apos;.</source>
        <translation>没有枚举常量或宏“%1”。</translation>
    </message>
    <message>
        <source>C: the gcc or clang that lays a header out. The default is cc.</source>
        <translation>C：确定头文件布局的 gcc 或 clang。默认为 cc。</translation>
    </message>
    <message>
        <source>Com&amp;piler:</source>
        <translation>编译器(&amp;P)：</translation>
    </message>
    <message>
        <source>C: one argument for the compiler, such as -m32. Repeatable.</source>
        <translation>C：传给编译器的一个参数，如 -m32。可重复。</translation>
    </message>
    <message>
        <source>Compiler fla&amp;gs:</source>
        <translation>编译器参数(&amp;G)：</translation>
    </message>
    <message>
        <source>C: defines a macro, as NAME or NAME=VALUE. Repeatable.</source>
        <translation>C：定义一个宏，写作 NAME 或 NAME=VALUE。可重复。</translation>
    </message>
    <message>
        <source>&amp;Macros:</source>
        <translation>宏(&amp;M)：</translation>
    </message>
    <message>
        <source>C: a folder of included headers, from the header&apos;s own folder. Repeatable.</source>
        <translation>C：被包含头文件所在的文件夹，相对于头文件自身的文件夹。可重复。</translation>
    </message>
    <message>
        <source>&amp;Include folders:</source>
        <translation>包含文件夹(&amp;I)：</translation>
    </message>
    <message>
        <source>No temporary file can be written for the compiler: %1.</source>
        <translation>无法为编译器写入临时文件：%1。</translation>
    </message>
    <message>
        <source>The compiler &apos;%1&apos; failed: %2</source>
        <translation>编译器“%1”失败：%2</translation>
    </message>
    <message>
        <source>The compiler &apos;%1&apos; made no ELF file. Choose a target that has them.</source>
        <translation>编译器“%1”未生成 ELF 文件。请选择使用 ELF 的目标平台。</translation>
    </message>
    <message>
        <source>There is no folder %1 to include from.</source>
        <translation>包含文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>A macro is written NAME or NAME=VALUE, not &apos;%1&apos;.</source>
        <translation>宏应写作 NAME 或 NAME=VALUE，而不是“%1”。</translation>
    </message>
    <message>
        <source>A C header needs a compiler, and &apos;%1&apos; cannot be started. Install gcc or clang, name another compiler (--compiler), or open an ELF file instead.</source>
        <translation>C 头文件需要编译器，但无法启动“%1”。请安装 gcc 或 clang，指定其他编译器（--compiler），或改为打开 ELF 文件。</translation>
    </message>
    <message>
        <source>The compiler &apos;%1&apos; was stopped after %2 seconds.</source>
        <translation>编译器“%1”在 %2 秒后被终止。</translation>
    </message>
    <message>
        <source>This compiler ignores scalar_storage_order, so the bytes would be read in the wrong order. Only gcc knows it, in C.</source>
        <translation>此编译器忽略 scalar_storage_order，字节将按错误的顺序读取。只有 gcc 在 C 语言中支持它。</translation>
    </message>
    <message>
        <source>C does not say which struct is a packet. Name one, or else the member that tells them apart and a struct for each of its values.</source>
        <translation>C 不说明哪个结构体是数据包。请指定一个，或指定用于区分它们的成员以及其每个值对应的结构体。</translation>
    </message>
    <message>
        <source>Check the cases and the framing, and that the compiler lays structs out for the machine that wrote the stream.</source>
        <translation>请检查分支和分帧方式，以及编译器是否按写入该数据流的机器布局结构体。</translation>
    </message>
    <message>
        <source>Code with 16-bit addresses cannot be read. Open a header of types alone.</source>
        <translation>无法读取使用 16 位地址的代码。请打开只含类型的头文件。</translation>
    </message>
    <message>
        <source>Types are limited to %1 members and constants.</source>
        <translation>类型最多有 %1 个成员和常量。</translation>
    </message>
    <message>
        <source>The debugging information is damaged or incomplete.</source>
        <translation>调试信息已损坏或不完整。</translation>
    </message>
    <message>
        <source>The ELF file is damaged: %1.</source>
        <translation>ELF 文件已损坏：%1。</translation>
    </message>
    <message>
        <source>Debugging information is limited to 1 GiB once expanded.</source>
        <translation>调试信息解压后最多 1 GiB。</translation>
    </message>
    <message>
        <source>This ELF file has no debugging information, or is cut off. Build it with -g and do not strip it, or open the header.</source>
        <translation>此 ELF 文件没有调试信息，或已被截断。请用 -g 构建且不要 strip，或打开头文件。</translation>
    </message>
    <message>
        <source>Packets start with one struct only (--root). For several kinds of packet, give a selector (--select PATH) and cases (--case VALUE=STRUCT).</source>
        <translation>数据包只能以一个结构体开头（--root）。若有多种数据包，请给出选择字段（--select PATH）和分支（--case VALUE=STRUCT）。</translation>
    </message>
    <message>
        <source>A selector (--select PATH) and cases (--case VALUE=STRUCT) need each other.</source>
        <translation>选择字段（--select PATH）和分支（--case VALUE=STRUCT）必须同时给出。</translation>
    </message>
    <message>
        <source>Say which struct packets start with (--root), or give a selector (--select PATH) and cases (--case VALUE=STRUCT).</source>
        <translation>请指明数据包以哪个结构体开头（--root），或给出选择字段（--select PATH）和分支（--case VALUE=STRUCT）。</translation>
    </message>
    <message>
        <source>The case %1 is left out. %2</source>
        <translation>分支 %1 被略过。%2</translation>
    </message>
    <message>
        <source>No case is left.</source>
        <translation>没有剩余的分支。</translation>
    </message>
    <message>
        <source>The file defines no struct of its own.</source>
        <translation>该文件自身未定义结构体。</translation>
    </message>
    <message>
        <source>%1 There are: %2.</source>
        <translation>%1现有：%2。</translation>
    </message>
    <message>
        <source>There is no struct &apos;%1&apos;.</source>
        <translation>没有结构体“%1”。</translation>
    </message>
    <message>
        <source>Structs of different sizes are named &apos;%1&apos;. The first, of %2 bytes, is taken.</source>
        <translation>多个大小不同的结构体都名为“%1”。将采用第一个（%2 字节）。</translation>
    </message>
    <message>
        <source>The flexible array of &apos;%1&apos; is left out. It needs a framing that says where a packet ends (--framing).</source>
        <translation>“%1”的柔性数组被略过。它需要能说明数据包在何处结束的分帧方式（--framing）。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no integer &apos;%2&apos;.</source>
        <translation>“%1”中没有整数“%2”。</translation>
    </message>
    <message>
        <source>In &apos;%1&apos;, &apos;%2&apos; has other bits than in the first struct.</source>
        <translation>在“%1”中，“%2”所占的位与第一个结构体中的不同。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can never be %2.</source>
        <translation>“%1”不可能为 %2。</translation>
    </message>
    <message>
        <source>%1 has a case already.</source>
        <translation>%1 已有分支。</translation>
    </message>
    <message>
        <source>The byte order of &apos;%1&apos; cannot be told.</source>
        <translation>无法确定“%1”的字节序。</translation>
    </message>
    <message>
        <source>Some structs have a scalar_storage_order, but that of &apos;%1&apos; is not recorded. It is read in the target&apos;s byte order.</source>
        <translation>某些结构体带有 scalar_storage_order，但“%1”的未被记录。将按目标平台的字节序读取。</translation>
    </message>
    <message>
        <source>No member of &apos;%1&apos; is recorded, so its bytes are skipped.</source>
        <translation>“%1”没有任何成员被记录，因此跳过其字节。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the type &apos;%2&apos;, which is left as bytes.</source>
        <translation>“%1”的类型为“%2”，将保留为字节。</translation>
    </message>
    <message>
        <source>A member or a virtual base class has no fixed offset.</source>
        <translation>某个成员或虚基类没有固定的偏移。</translation>
    </message>
    <message>
        <source>A typedef&apos;s scalar_storage_order does not reach the array &apos;%1&apos;. Put it on the struct itself.</source>
        <translation>typedef 上的 scalar_storage_order 不作用于数组“%1”。请将其写在结构体本身上。</translation>
    </message>
    <message>
        <source>Structs are limited to %1 levels.</source>
        <translation>结构体最多嵌套 %1 层。</translation>
    </message>
    <message>
        <source>The debugging information does not give the size of &apos;%1&apos;.</source>
        <translation>调试信息未给出“%1”的大小。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than 64 MiB, which is the limit for a packet.</source>
        <translation>“%1”超过 64 MiB，即数据包的上限。</translation>
    </message>
</context>
<context>
    <name>Carrier</name>
    <message>
        <source>the frame has more errors than Reed-Solomon corrects</source>
        <translation>帧中的错误超出 Reed-Solomon 的纠错能力</translation>
    </message>
    <message>
        <source>With rs=%1, &quot;length&quot; must be a multiple of %1 and at most %2. It counts neither the marker nor the parity.</source>
        <translation>当 rs=%1 时，&quot;length&quot; 必须是 %1 的倍数且不超过 %2。它不包含同步标记和校验位。</translation>
    </message>
    <message>
        <source>The bytes of the frame inside, without marker and parity</source>
        <translation>内部帧的字节数，不含同步标记和校验位</translation>
    </message>
    <message>
        <source>The CCSDS randomizer was applied</source>
        <translation>已应用 CCSDS 加扰</translation>
    </message>
    <message>
        <source>The interleave of Reed-Solomon (255,223), or 0 for none</source>
        <translation>Reed-Solomon (255,223) 的交织深度，0 表示不使用</translation>
    </message>
    <message>
        <source>The basis of the Reed-Solomon symbols</source>
        <translation>Reed-Solomon 符号的基</translation>
    </message>
    <message>
        <source>The marker, if not 1ACFFC1D</source>
        <translation>同步标记（若不是 1ACFFC1D）</translation>
    </message>
    <message>
        <source>How many bits of the sync word may be wrong</source>
        <translation>同步字中允许出错的位数</translation>
    </message>
    <message>
        <source>CCSDS transfer frames in CADUs</source>
        <translation>CADU 中的 CCSDS 传输帧</translation>
    </message>
    <message>
        <source>Only this bus, by its name or number in the log</source>
        <translation>仅此总线，按其在日志中的名称或编号</translation>
    </message>
    <message>
        <source>Only this identifier, in hex</source>
        <translation>仅此标识符（十六进制）</translation>
    </message>
    <message>
        <source>This is not a CAN log: it starts as neither candump&apos;s output, ASC, BLF nor a capture.</source>
        <translation>这不是 CAN 日志：其开头不是 candump 的输出、ASC、BLF 或抓包文件。</translation>
    </message>
    <message>
        <source>CAN frames in a candump, ASC or BLF log, or in a capture</source>
        <translation>candump、ASC、BLF 日志或抓包文件中的 CAN 帧</translation>
    </message>
    <message>
        <source>remote frames</source>
        <translation>远程帧</translation>
    </message>
    <message>
        <source>error frames</source>
        <translation>错误帧</translation>
    </message>
    <message>
        <source>CAN XL frames are not read</source>
        <translation>不读取 CAN XL 帧</translation>
    </message>
    <message>
        <source>the line cannot be read as a frame</source>
        <translation>该行无法读作帧</translation>
    </message>
    <message>
        <source>the logger has dropped frames</source>
        <translation>记录器丢弃了帧</translation>
    </message>
    <message>
        <source>lines that are no frames</source>
        <translation>不是帧的行</translation>
    </message>
    <message>
        <source>the record is cut</source>
        <translation>记录被截断</translation>
    </message>
    <message>
        <source>the record is damaged</source>
        <translation>记录已损坏</translation>
    </message>
    <message>
        <source>the capture&apos;s snap length cuts the frame</source>
        <translation>抓包长度上限截断了该帧</translation>
    </message>
    <message>
        <source>frames of another link type</source>
        <translation>其他链路类型的帧</translation>
    </message>
    <message>
        <source>This is not a capture: it starts as neither pcap nor pcapng.</source>
        <translation>这不是抓包文件：其开头既不是 pcap 也不是 pcapng。</translation>
    </message>
    <message>
        <source>the recorder lost data before this packet</source>
        <translation>记录器在此数据包之前丢失了数据</translation>
    </message>
    <message>
        <source>Only this channel</source>
        <translation>仅此通道</translation>
    </message>
    <message>
        <source>The channels of an IRIG 106 Chapter 10 recording</source>
        <translation>IRIG 106 Chapter 10 记录中的通道</translation>
    </message>
    <message>
        <source>TMATS gives no minor frame that fits this PCM packet</source>
        <translation>TMATS 未给出适合此 PCM 数据包的子帧</translation>
    </message>
    <message>
        <source>an IP fragment is missing</source>
        <translation>缺少一个 IP 分片</translation>
    </message>
    <message>
        <source>no frame starts here</source>
        <translation>此处没有帧开始</translation>
    </message>
    <message>
        <source>the frame is cut short</source>
        <translation>帧被截断</translation>
    </message>
    <message>
        <source>the frame&apos;s checksum is wrong</source>
        <translation>帧的校验和错误</translation>
    </message>
    <message>
        <source>the frame&apos;s header is damaged</source>
        <translation>帧头已损坏</translation>
    </message>
    <message>
        <source>the channel&apos;s counter jumps</source>
        <translation>通道的计数器跳变</translation>
    </message>
    <message>
        <source>the pointer disagrees with the lengths before it</source>
        <translation>指针与之前的长度不符</translation>
    </message>
    <message>
        <source>the start of the unit is missing</source>
        <translation>缺少单元的开头</translation>
    </message>
    <message>
        <source>the rest of the unit is missing</source>
        <translation>缺少单元的其余部分</translation>
    </message>
    <message>
        <source>the unit is longer than the limit</source>
        <translation>单元长度超出上限</translation>
    </message>
    <message>
        <source>errors in the frame were corrected</source>
        <translation>帧中的错误已纠正</translation>
    </message>
    <message>
        <source>Each channel&apos;s units as one stream</source>
        <translation>将每个通道的单元连成一个数据流</translation>
    </message>
    <message>
        <source>The bytes of the length, if not 4</source>
        <translation>长度字段的字节数（若不是 4）</translation>
    </message>
    <message>
        <source>The byte order of the length</source>
        <translation>长度字段的字节序</translation>
    </message>
    <message>
        <source>Units that each follow their length</source>
        <translation>带长度前缀的单元</translation>
    </message>
    <message>
        <source>a header does not fit its frame</source>
        <translation>报头与其所在的帧不符</translation>
    </message>
    <message>
        <source>Only this port, at either end</source>
        <translation>仅此端口（任一端）</translation>
    </message>
    <message>
        <source>Only this IP address, at either end</source>
        <translation>仅此 IP 地址（任一端）</translation>
    </message>
    <message>
        <source>The host &apos;%1&apos; is not an IP address.</source>
        <translation>主机“%1”不是 IP 地址。</translation>
    </message>
    <message>
        <source>the capture does not describe the record&apos;s interface</source>
        <translation>抓包文件未描述该记录的接口</translation>
    </message>
    <message>
        <source>A section of the capture has more than %1 interfaces.</source>
        <translation>抓包文件的某一节有超过 %1 个接口。</translation>
    </message>
    <message>
        <source>PES packets in an MPEG transport stream</source>
        <translation>MPEG 传输流中的 PES 数据包</translation>
    </message>
    <message>
        <source>Table sections in an MPEG transport stream</source>
        <translation>MPEG 传输流中的表分段</translation>
    </message>
    <message>
        <source>the segment is shorter than its secondary header</source>
        <translation>分段比其副导头还短</translation>
    </message>
    <message>
        <source>The bytes of secondary header to drop from all segments but the first</source>
        <translation>除第一个分段外，每个分段要去掉的副导头字节数</translation>
    </message>
    <message>
        <source>Segmented space packets, joined</source>
        <translation>重组后的分段空间数据包</translation>
    </message>
    <message>
        <source>the frame has a wrong escape sequence</source>
        <translation>帧中有错误的转义序列</translation>
    </message>
    <message>
        <source>the frame is a command to the modem</source>
        <translation>该帧是发给调制解调器的命令</translation>
    </message>
    <message>
        <source>KISS frames from a radio modem</source>
        <translation>来自无线调制解调器的 KISS 帧</translation>
    </message>
    <message>
        <source>SLIP frames, which end with C0</source>
        <translation>以 C0 结尾的 SLIP 帧</translation>
    </message>
    <message>
        <source>COBS frames, which end with 00</source>
        <translation>以 00 结尾的 COBS 帧</translation>
    </message>
    <message>
        <source>Asynchronous HDLC frames, between flags of 7E</source>
        <translation>位于 7E 标志之间的异步 HDLC 帧</translation>
    </message>
    <message>
        <source>Frames from DLE STX to DLE ETX</source>
        <translation>从 DLE STX 到 DLE ETX 的帧</translation>
    </message>
    <message>
        <source>A frame includes its sync word, so &quot;bits&quot; must be at least %1.</source>
        <translation>帧包含其同步字，因此 &quot;bits&quot; 至少为 %1。</translation>
    </message>
    <message>
        <source>The sync word, in hex</source>
        <translation>同步字（十六进制）</translation>
    </message>
    <message>
        <source>The bits of a frame, with its sync word</source>
        <translation>一帧的位数，含同步字</translation>
    </message>
    <message>
        <source>Frames that start with a sync word, at any bit</source>
        <translation>以同步字开头的帧，可从任意位开始</translation>
    </message>
    <message>
        <source>With a sync word of %1 bits, &quot;errors&quot; can be at most %2.</source>
        <translation>同步字为 %1 位时，&quot;errors&quot; 最多为 %2。</translation>
    </message>
    <message>
        <source>the TCP segment comes long after those that follow it</source>
        <translation>该 TCP 段比其后续各段晚到很久</translation>
    </message>
    <message>
        <source>The capture has more than %1 directions of TCP connections. Choose some with port or host.</source>
        <translation>抓包文件中 TCP 连接的方向超过 %1 个。请用 port 或 host 选择一部分。</translation>
    </message>
    <message>
        <source>TCP streams in a pcap or pcapng capture</source>
        <translation>pcap 或 pcapng 抓包文件中的 TCP 流</translation>
    </message>
    <message>
        <source>TCP segments are missing</source>
        <translation>缺少 TCP 段</translation>
    </message>
    <message>
        <source>MAVLink frames in a telemetry log</source>
        <translation>遥测日志中的 MAVLink 帧</translation>
    </message>
    <message>
        <source>the frame is idle</source>
        <translation>该帧是空闲帧</translation>
    </message>
    <message>
        <source>the frame holds something other than packets</source>
        <translation>帧中的内容不是数据包</translation>
    </message>
    <message>
        <source>Headers and trailer take %1 bytes, so &quot;length&quot; must be more.</source>
        <translation>帧头和帧尾占 %1 字节，因此 &quot;length&quot; 必须更大。</translation>
    </message>
    <message>
        <source>The bytes of a frame</source>
        <translation>一帧的字节数</translation>
    </message>
    <message>
        <source>Each frame ends with a CRC</source>
        <translation>每帧以 CRC 结尾</translation>
    </message>
    <message>
        <source>Only this virtual channel</source>
        <translation>仅此虚拟通道</translation>
    </message>
    <message>
        <source>Each frame has an operational control field</source>
        <translation>每帧带有操作控制域（OCF）</translation>
    </message>
    <message>
        <source>The bytes of the insert zone</source>
        <translation>插入域的字节数</translation>
    </message>
    <message>
        <source>Each header has an error control field</source>
        <translation>每个帧头带有差错控制域</translation>
    </message>
    <message>
        <source>Space packets in CCSDS TM transfer frames</source>
        <translation>CCSDS TM 传输帧中的空间数据包</translation>
    </message>
    <message>
        <source>Space packets in CCSDS AOS transfer frames</source>
        <translation>CCSDS AOS 传输帧中的空间数据包</translation>
    </message>
    <message>
        <source>the receiver flagged an error in the packet</source>
        <translation>接收机标示该数据包有错误</translation>
    </message>
    <message>
        <source>the packet is scrambled</source>
        <translation>数据包已加扰</translation>
    </message>
    <message>
        <source>Only this PID</source>
        <translation>仅此 PID</translation>
    </message>
    <message>
        <source>the unit is shorter than what is cut off it</source>
        <translation>单元比要切除的部分还短</translation>
    </message>
    <message>
        <source>The bytes to cut off the start, such as 12 for RTP</source>
        <translation>从开头切除的字节数，例如 RTP 为 12</translation>
    </message>
    <message>
        <source>The bytes to cut off the end</source>
        <translation>从末尾切除的字节数</translation>
    </message>
    <message>
        <source>Each unit without its first or last bytes</source>
        <translation>去掉首尾字节的各个单元</translation>
    </message>
    <message>
        <source>UDP datagrams in a pcap or pcapng capture</source>
        <translation>pcap 或 pcapng 抓包文件中的 UDP 数据报</translation>
    </message>
    <message>
        <source>no space packet starts here</source>
        <translation>此处没有空间数据包开始</translation>
    </message>
    <message>
        <source>There is no carrier &apos;%1&apos;. There are: %2.</source>
        <translation>没有载体“%1”。现有：%2。</translation>
    </message>
    <message>
        <source>The carrier %1 takes no keys.</source>
        <translation>载体 %1 不接受任何键。</translation>
    </message>
    <message>
        <source>The carrier %1 has no key &apos;%2&apos;. It has: %3.</source>
        <translation>载体 %1 没有键“%2”。它有：%3。</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; of the carrier %2 takes %3, not &apos;%4&apos;.</source>
        <translation>载体 %2 的键“%1”应为%3，而不是“%4”。</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>无值</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 的整数</translation>
    </message>
    <message>
        <source>hex digits, up to %1</source>
        <translation>十六进制数字，最大为 %1</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一个值</translation>
    </message>
    <message>
        <source>The carrier %1 takes &apos;%2&apos; only once.</source>
        <translation>载体 %1 只接受一次“%2”。</translation>
    </message>
    <message>
        <source>The carrier %1 needs the key &apos;%2&apos;: %3</source>
        <translation>载体 %1 需要键“%2”：%3</translation>
    </message>
    <message>
        <source>&apos;none&apos; cannot stand with other carriers.</source>
        <translation>“none”不能与其他载体同时使用。</translation>
    </message>
    <message>
        <source>There are more than %1 carriers, which is the limit.</source>
        <translation>载体数量超过了上限 %1。</translation>
    </message>
    <message>
        <source>%1 can only be the outermost carrier.</source>
        <translation>%1 只能是最外层的载体。</translation>
    </message>
    <message>
        <source>Compressed with gzip</source>
        <translation>以 gzip 压缩</translation>
    </message>
    <message>
        <source>Compressed with zstd</source>
        <translation>以 zstd 压缩</translation>
    </message>
    <message>
        <source>Compressed with xz</source>
        <translation>以 xz 压缩</translation>
    </message>
    <message>
        <source>Compressed with bzip2</source>
        <translation>以 bzip2 压缩</translation>
    </message>
    <message>
        <source>Compressed with lz4</source>
        <translation>以 lz4 压缩</translation>
    </message>
    <message>
        <source>A carrier takes and gives at most 16 TiB.</source>
        <translation>载体的输入和输出最多为 16 TiB。</translation>
    </message>
    <message>
        <source>%1:%2:%3: %4 A joined channel has no units that could end it.</source>
        <translation>%1:%2:%3: %4 拼接后的通道没有可作为结束的单元。</translation>
    </message>
    <message>
        <source>the archive is cut</source>
        <translation>压缩文件被截断</translation>
    </message>
    <message>
        <source>the archive is damaged, and these bytes may be wrong</source>
        <translation>压缩文件已损坏，这些字节可能有误</translation>
    </message>
    <message>
        <source>bytes in the archive belong to none of its members</source>
        <translation>压缩文件中有字节不属于其任何成员</translation>
    </message>
    <message>
        <source>%1 expands to more than %2 GiB and %3 times its size. If that is meant, decompress it first.</source>
        <translation>%1 解压后超过 %2 GiB 且超过自身大小的 %3 倍。如果确实如此，请先将其解压。</translation>
    </message>
    <message>
        <source>%1 is damaged in more than %2 places.</source>
        <translation>%1 的损坏超过 %2 处。</translation>
    </message>
    <message>
        <source>%1 is compressed more than %2 times over.</source>
        <translation>%1 被反复压缩超过 %2 次。</translation>
    </message>
    <message>
        <source>This recording seems to hold: %1. To read what is inside, give %2</source>
        <translation>此记录似乎包含：%1。要读取其中的内容，请指定 %2</translation>
    </message>
    <message>
        <source>This recording seems to hold: %1 (%2). But the schema does not match what is inside.</source>
        <translation>此记录似乎包含：%1（%2）。但格式定义与其中的内容不匹配。</translation>
    </message>
    <message>
        <source>%1 It describes its packets as: %2</source>
        <translation>%1它对数据包的描述是：%2</translation>
    </message>
    <message>
        <source>The carrier &apos;%1&apos; gives nothing.</source>
        <translation>载体“%1”没有给出任何内容。</translation>
    </message>
    <message>
        <source>Other keys lose less of this recording: %1</source>
        <translation>使用其他键时此记录的丢失更少：%1</translation>
    </message>
    <message>
        <source>%1: in via=&quot;%2&quot;: %3</source>
        <translation>%1：在 via=&quot;%2&quot; 中：%3</translation>
    </message>
    <message>
        <source>This is a %1 archive of files. Unpack it, and open the files in it.</source>
        <translation>这是一个 %1 文件归档。请先解包，再打开其中的文件。</translation>
    </message>
    <message>
        <source>a record is longer than the limit of 64 MiB</source>
        <translation>记录长度超过 64 MiB 的上限</translation>
    </message>
    <message>
        <source>There are more than %1 channels, which is the limit. Choose some by a key of the carrier, such as a port or an id.</source>
        <translation>通道数量超过了上限 %1。请用载体的键（如端口或标识符）选择其中一部分。</translation>
    </message>
    <message>
        <source>The word to split at needs two hex digits for each byte.</source>
        <translation>用于切分的字每个字节需要两位十六进制数字。</translation>
    </message>
    <message>
        <source>The word ends each unit, instead of starting it</source>
        <translation>该字位于每个单元的末尾，而不是开头</translation>
    </message>
    <message>
        <source>The bytes of the shortest unit; a word that comes sooner is data</source>
        <translation>最短单元的字节数；更早出现的字视为数据</translation>
    </message>
    <message>
        <source>Units that run from one sync word to the next</source>
        <translation>从一个同步字到下一个同步字的单元</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>No packet of this schema fits in %1. Choose a larger --size.</source>
        <translation>%1容不下此格式定义的任何数据包。请增大 --size。</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>A schema cannot say this. %1</source>
        <translation>格式定义无法表达此内容。%1</translation>
    </message>
    <message>
        <source>a comparison with bytes that are not plain text</source>
        <translation>与非纯文本字节的比较</translation>
    </message>
    <message>
        <source>an operation of this formula</source>
        <translation>此公式中的某个运算</translation>
    </message>
    <message>
        <source>a condition or a size that is worked out in real numbers</source>
        <translation>以实数计算的条件或大小</translation>
    </message>
    <message>
        <source>A schema&apos;s names have only letters, digits and &apos;_&apos;, so names such as &apos;%1&apos; change (%2 in all).</source>
        <translation>格式定义中的名称只能包含字母、数字和“_”，因此“%1”等名称会改变（共 %2 个）。</translation>
    </message>
    <message>
        <source>Booleans such as &apos;%1&apos; have true and false as their raw values too (%2 in all).</source>
        <translation>“%1”等布尔值的原始值也将是 true 和 false（共 %2 个）。</translation>
    </message>
    <message>
        <source>A schema frames by its own rule, without XTCE&apos;s further tests of CCSDS headers, so it may find other packets around damage. It also has no report by APID.</source>
        <translation>格式定义按自身规则分帧，不做 XTCE 对 CCSDS 包头的额外检查，因此在损坏处附近可能找到不同的数据包。它也没有按 APID 的报告。</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is taken, so this one becomes &apos;%2&apos;.</source>
        <translation>名称“%1”已被占用，因此改为“%2”。</translation>
    </message>
    <message>
        <source>A schema cannot say this: %1.</source>
        <translation>格式定义无法表达：%1。</translation>
    </message>
    <message>
        <source>a jump after which the entries of another container go on</source>
        <translation>其后紧接另一容器条目的跳转</translation>
    </message>
    <message>
        <source>exporting a repeated entry as separate values rather than one array</source>
        <translation>将重复条目导出为单独的值而非一个数组</translation>
    </message>
    <message>
        <source>A schema cannot say this, so &apos;%1&apos; lacks it: %2.</source>
        <translation>格式定义无法表达以下内容，因此“%1”缺少它：%2。</translation>
    </message>
    <message>
        <source>this kind of checksum</source>
        <translation>这种校验和</translation>
    </message>
    <message>
        <source>a size that is not whole bytes</source>
        <translation>不是整字节的大小</translation>
    </message>
    <message>
        <source>a reference to &apos;%1&apos; from here</source>
        <translation>从此处对“%1”的引用</translation>
    </message>
    <message>
        <source>a calibration that depends on other parameters</source>
        <translation>依赖其他参数的校准</translation>
    </message>
    <message>
        <source>the limits %1</source>
        <translation>限值 %1</translation>
    </message>
    <message>
        <source>this encoding of a number</source>
        <translation>这种数字编码</translation>
    </message>
    <message>
        <source>showing this number as true or false</source>
        <translation>将此数字显示为真或假</translation>
    </message>
    <message>
        <source>text that goes on after a zero</source>
        <translation>在零之后仍继续的文本</translation>
    </message>
    <message>
        <source>a terminator that is not one code unit</source>
        <translation>不是单个码元的终止符</translation>
    </message>
    <message>
        <source>a number that is spelt in a string</source>
        <translation>以字符串书写的数字</translation>
    </message>
    <message>
        <source>this epoch</source>
        <translation>此历元</translation>
    </message>
    <message>
        <source>the rounding of a time to microseconds</source>
        <translation>将时间舍入到微秒</translation>
    </message>
</context>
<context>
    <name>Dbc</name>
    <message>
        <source>The signal &apos;%1&apos; is left out.</source>
        <translation>已略去信号“%1”。</translation>
    </message>
    <message>
        <source>The statement is passed over.</source>
        <translation>已跳过该语句。</translation>
    </message>
    <message>
        <source>There are more than 1,000,000 messages, signals and labels, which is the limit.</source>
        <translation>消息、信号和枚举名总数超过了 1,000,000 的上限。</translation>
    </message>
    <message>
        <source>a keyword such as BO_ or SG_</source>
        <translation>关键字（如 BO_ 或 SG_）</translation>
    </message>
    <message>
        <source>The message is left out.</source>
        <translation>已略去该消息。</translation>
    </message>
    <message>
        <source>The id %1 has more than the 29 bits of a CAN id.</source>
        <translation>ID %1 超过了 CAN ID 的 29 位。</translation>
    </message>
    <message>
        <source>No BO_ line comes right before this line.</source>
        <translation>此行之前没有紧邻的 BO_ 行。</translation>
    </message>
    <message>
        <source>&apos;:&apos;, or a multiplexer&apos;s mark such as M or m3</source>
        <translation>“:”或多路复用标记（如 M 或 m3）</translation>
    </message>
    <message>
        <source>The rest of the line is passed over.</source>
        <translation>已跳过该行的其余部分。</translation>
    </message>
    <message>
        <source>a decimal number from 0 to %1</source>
        <translation>0 到 %1 的十进制数</translation>
    </message>
    <message>
        <source>Its multiplexer is &apos;%1&apos; already.</source>
        <translation>其多路复用器已是“%1”。</translation>
    </message>
    <message>
        <source>Add the other DBC files of the bus, if it has several.</source>
        <translation>如果该总线有多个 DBC 文件，请添加其余文件。</translation>
    </message>
    <message>
        <source>Check that the recording is a log of the bus that the DBC describes.</source>
        <translation>请检查该记录是否为 DBC 所描述总线的日志。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; or &apos;%2&apos;</source>
        <translation>“%1”或“%2”</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>The statement ends before %1.</source>
        <translation>语句在应出现%1之处结束。</translation>
    </message>
    <message>
        <source>Expected %1, not &apos;%2&apos;.</source>
        <translation>此处应为%1，而不是“%2”。</translation>
    </message>
    <message>
        <source>Its multiplexer is missing or unusable.</source>
        <translation>其多路复用器缺失或不可用。</translation>
    </message>
    <message>
        <source>The message has several multiplexers, and no SG_MUL_VAL_ line says which is meant.</source>
        <translation>该消息有多个多路复用器，且没有 SG_MUL_VAL_ 行指明是哪一个。</translation>
    </message>
</context>
<context>
    <name>Decoder</name>
    <message>
        <source>The cuda backend cannot run: %1</source>
        <translation>cuda 后端无法运行：%1</translation>
    </message>
    <message>
        <source>Out of memory while decoding %1. Set a lower memory limit or fewer threads.</source>
        <translation>解码 %1 时内存不足。请降低内存上限或减少线程数。</translation>
    </message>
    <message>
        <source>%1 does not start with the schema&apos;s preamble: %2</source>
        <translation>%1 不以格式定义中的前导部分开头：%2</translation>
    </message>
    <message>
        <source>The search for a packet after offset %1 would take too long: at each byte, an array runs on without an end, as far as the packet&apos;s max-length of %2. Set max-length to the longest real packet.</source>
        <translation>在偏移 %1 之后查找数据包将耗时过长：在每个字节处，数组都找不到结尾，一直延伸到数据包的 max-length（%2）。请将 max-length 设为实际最长数据包的长度。</translation>
    </message>
    <message>
        <source>Code cannot be generated: %1</source>
        <translation>无法生成代码：%1</translation>
    </message>
    <message>
        <source>the module %1 is missing. Install or unpack the unspool-generated package of this version.</source>
        <translation>缺少模块 %1。请安装或解压此版本的 unspool-generated 软件包。</translation>
    </message>
    <message>
        <source>this build was made without clang 19 and LLVM 19.</source>
        <translation>此版本构建时未使用 clang 19 和 LLVM 19。</translation>
    </message>
</context>
<context>
    <name>Definition</name>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>The message &apos;%1&apos; is left out.</source>
        <translation>已略去消息“%1”。</translation>
    </message>
    <message>
        <source>The definition has no message that can be read.</source>
        <translation>该定义中没有可读取的消息。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has the id %2 already.</source>
        <translation>“%1”已使用 ID %2。</translation>
    </message>
    <message>
        <source>Line %1 has the name &apos;%2&apos; already, so this one becomes &apos;%3&apos;.</source>
        <translation>第 %1 行已使用名称“%2”，因此此处改为“%3”。</translation>
    </message>
    <message>
        <source>This file is not in the language of the first: %1 (%2).</source>
        <translation>此文件与第一个文件的语言不同：%1（%2）。</translation>
    </message>
    <message>
        <source>A definition is limited to %1 files.</source>
        <translation>一个定义最多 %1 个文件。</translation>
    </message>
    <message>
        <source>As long as its layout</source>
        <translation>与其布局等长</translation>
    </message>
    <message>
        <source>XTCE, tables, C: ccsds (default), layout (default for C), or a fixed number of bytes. Any schema: unit, which makes each unit of a carrier one packet.</source>
        <translation>XTCE、表格、C：ccsds（默认）、layout（C 的默认值）或固定字节数。任何格式定义：unit，使载体的每个单元成为一个数据包。</translation>
    </message>
    <message>
        <source>Another file of the definition, in the same language. Repeatable.</source>
        <translation>定义的另一个文件，语言须相同。可重复。</translation>
    </message>
    <message>
        <source>F&amp;urther files:</source>
        <translation>其他文件(&amp;U)：</translation>
    </message>
    <message>
        <source>XTCE: a container that packets start with; repeatable. C: the packet&apos;s struct.</source>
        <translation>XTCE：数据包起始的容器，可重复。C：数据包的结构体。</translation>
    </message>
    <message>
        <source>Packets sta&amp;rt with:</source>
        <translation>数据包起始于(&amp;R)：</translation>
    </message>
    <message>
        <source>C, tables: the field whose value tells the kinds of packet apart.</source>
        <translation>C、表格：以其值区分数据包种类的字段。</translation>
    </message>
    <message>
        <source>&amp;Selector:</source>
        <translation>选择字段(&amp;S)：</translation>
    </message>
    <message>
        <source>C, tables: the struct or table for a value of the selector, such as an APID. Repeatable.</source>
        <translation>C、表格：选择字段的某个值（如 APID）所对应的结构体或表格。可重复。</translation>
    </message>
    <message>
        <source>&amp;Cases:</source>
        <translation>分支(&amp;C)：</translation>
    </message>
    <message>
        <source>A case is written VALUE=NAME, not &apos;%1&apos;.</source>
        <translation>分支应写作 VALUE=NAME，而不是“%1”。</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>%1 is missing, or is no plain file.</source>
        <translation>%1 不存在，或不是普通文件。</translation>
    </message>
</context>
<context>
    <name>ElementText</name>
    <message>
        <source>little</source>
        <translation>小端</translation>
    </message>
    <message>
        <source>big</source>
        <translation>大端</translation>
    </message>
    <message>
        <source>Outside the valid range</source>
        <translation>超出有效范围</translation>
    </message>
    <message>
        <source>In the watch range</source>
        <translation>处于关注范围（watch）</translation>
    </message>
    <message>
        <source>In the warning range</source>
        <translation>处于警告范围（warning）</translation>
    </message>
    <message>
        <source>In the distress range</source>
        <translation>处于危险范围（distress）</translation>
    </message>
    <message>
        <source>In the critical range</source>
        <translation>处于危急范围（critical）</translation>
    </message>
    <message>
        <source>In the severe range</source>
        <translation>处于极严重范围（severe）</translation>
    </message>
    <message>
        <source>%1 at byte %2, bit %3; width %4</source>
        <translation>%1，位于字节 %2、位 %3；位宽 %4</translation>
    </message>
    <message>
        <source>Raw: %1</source>
        <translation>原始值：%1</translation>
    </message>
    <message numerus="yes">
        <source>%1 items</source>
        <translation>
            <numerusform>%1 项</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: expected %2</source>
        <translation>%1：应为 %2</translation>
    </message>
    <message>
        <source>%1, computed</source>
        <translation>%1，计算值</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>不可用</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>EUROCONTROL ASTERIX radar data, categories 034 and 048, in a pcap capture of UDP datagrams.</source>
        <translation>EUROCONTROL ASTERIX 雷达数据（034 类和 048 类），存于 UDP 数据报的 pcap 抓包中。</translation>
    </message>
    <message>
        <source>CCSDS 133.0-B space packets, one after another.</source>
        <translation>依次排列的 CCSDS 133.0-B 空间包。</translation>
    </message>
    <message>
        <source>MAVLink 2 frames as on a serial link, with the commonest telemetry of the common dialect.</source>
        <translation>串行链路上的 MAVLink 2 帧，含 common 方言中最常用的遥测消息。</translation>
    </message>
    <message>
        <source>ISO/IEC 13818-1 packets of 188 bytes, with clock references, the program tables and the start of each PES packet.</source>
        <translation>188 字节的 ISO/IEC 13818-1 数据包，含时钟参考、节目表和每个 PES 包的开头。</translation>
    </message>
    <message>
        <source>Little-endian libpcap captures (not pcapng) of Ethernet or Linux cooked frames, down to TCP and UDP.</source>
        <translation>以太网帧或 Linux cooked 帧的小端 libpcap 抓包（非 pcapng），解析到 TCP 和 UDP。</translation>
    </message>
    <message>
        <source>An invented radar recording with no sync word and no length field.</source>
        <translation>虚构的雷达记录，没有同步字，也没有长度字段。</translation>
    </message>
    <message>
        <source>RTCM 10403 GNSS corrections: station positions, GLONASS ephemerides and MSM4 to MSM7 observations.</source>
        <translation>RTCM 10403 GNSS 改正数据：基准站位置、GLONASS 星历以及 MSM4 至 MSM7 观测值。</translation>
    </message>
    <message>
        <source>The output of a u-blox GNSS receiver: binary UBX messages mixed with NMEA 0183 sentences.</source>
        <translation>u-blox GNSS 接收机的输出：二进制 UBX 消息与 NMEA 0183 语句混合。</translation>
    </message>
    <message>
        <source>VLBI Data Interchange Format frames from radio telescopes.</source>
        <translation>射电望远镜的 VLBI 数据交换格式（VDIF）帧。</translation>
    </message>
    <message>
        <source>EUROCONTROL ASTERIX radar data, categories 034 and 048, as bare data blocks or over UDP.</source>
        <translation>EUROCONTROL ASTERIX 雷达数据，类别 034 和 048，为裸数据块或经 UDP 传输。</translation>
    </message>
    <message>
        <source>The sentences of a GNSS receiver, as values.</source>
        <translation>GNSS 接收机的语句，解析为数值。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>There is no export format &apos;%1&apos;.</source>
        <translation>没有导出格式“%1”。</translation>
    </message>
    <message>
        <source>Parquet export needs the module %1, which is missing. Install or unpack the unspool-parquet package of this version. In a checkout, &apos;./run build&apos; gets Apache Arrow with pip and builds the module.</source>
        <translation>导出 Parquet 需要模块 %1，但未找到。请安装或解压此版本的 unspool-parquet 软件包。在源码目录中，“./run build”会用 pip 获取 Apache Arrow 并构建该模块。</translation>
    </message>
    <message>
        <source>HDF5 export needs the module %1, which is missing. Install Unspool again. In a checkout, &apos;./run build&apos; installs libhdf5-dev and builds the module.</source>
        <translation>导出 HDF5 需要模块 %1，但未找到。请重新安装 Unspool。在源码目录中，“./run build”会安装 libhdf5-dev 并构建该模块。</translation>
    </message>
    <message>
        <source>The module %1 cannot be loaded: %2.</source>
        <translation>无法加载模块 %1：%2。</translation>
    </message>
    <message>
        <source>The module %1 belongs to Unspool %2, but this is Unspool %3.</source>
        <translation>模块 %1 属于 Unspool %2，而当前是 Unspool %3。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more than %2 values, and each would be a file. Split by another element, or filter the packets.</source>
        <translation>“%1”的取值超过 %2 个，而每个取值都会生成一个文件。请按其他元素拆分，或筛选数据包。</translation>
    </message>
    <message>
        <source>The column %1 takes more than 2 GiB in packet %2.</source>
        <translation>列 %1 在数据包 %2 中超过了 2 GiB。</translation>
    </message>
    <message>
        <source>%1 cannot go to a pipe or a device. Name a file or a folder.</source>
        <translation>%1 不能写入管道或设备。请指定文件或文件夹。</translation>
    </message>
    <message>
        <source>A split cannot go to a pipe or a device. Name a folder.</source>
        <translation>拆分导出不能写入管道或设备。请指定文件夹。</translation>
    </message>
    <message>
        <source>A packet can have several values of &apos;%1&apos;. Split by an element that it has once.</source>
        <translation>一个数据包可能有多个“%1”值。请按只出现一次的元素拆分。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a packet&apos;s number nor a range such as 100..199.</source>
        <translation>“%1”既不是数据包编号，也不是 100..199 这样的范围。</translation>
    </message>
    <message>
        <source>The range %1 ends before it starts.</source>
        <translation>范围 %1 的终点在起点之前。</translation>
    </message>
    <message>
        <source>No packet can hold the structure &apos;%1&apos;.</source>
        <translation>没有数据包可能包含结构“%1”。</translation>
    </message>
    <message>
        <source>The schema has no structure &apos;%1&apos;.</source>
        <translation>格式定义中没有结构“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a structure of a packet. Choose an element as a field.</source>
        <translation>“%1”不是数据包中的结构。元素请作为字段来选择。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value in any packet.</source>
        <translation>“%1”在任何数据包中都没有值。</translation>
    </message>
    <message>
        <source>Spark does not read a table whose name starts with an underscore, such as %1. To use it there, rename it.</source>
        <translation>Spark 不读取名称以下划线开头的表，如 %1。若要在 Spark 中使用，请将其重命名。</translation>
    </message>
    <message>
        <source>These %1 columns need a memory limit of at least %2M. Raise the limit, or choose fewer structures or fields.</source>
        <translation>这 %1 列需要至少 %2M 的内存上限。请提高上限，或少选一些结构或字段。</translation>
    </message>
    <message>
        <source>Times outside the years 1 to 9999, or for nanoseconds 1678 to 2261, were left empty: %1. An export of raw values keeps them.</source>
        <translation>超出 1 至 9999 年（纳秒时间为 1678 至 2261 年）的时间已留空：%1。导出原始值可保留它们。</translation>
    </message>
    <message>
        <source>The module %1 is cut short. Install it again.</source>
        <translation>模块 %1 不完整。请重新安装。</translation>
    </message>
    <message>
        <source>Two terms are named &apos;%1&apos;.</source>
        <translation>有两个表达式名为“%1”。</translation>
    </message>
    <message>
        <source>A term cannot be named &apos;%1&apos;. Its name must differ from the other columns&apos;, and have no slash.</source>
        <translation>表达式不能命名为“%1”。其名称必须与其他列不同，且不能含斜杠。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may be one of several structures. Name one, such as %2.</source>
        <translation>“%1”可能是多个结构之一。请指定其中一个，例如 %2。</translation>
    </message>
    <message>
        <source>In packet %1 the term %2 is %3, which a signed column of 64 bits cannot hold. Multiply it by 1.0, or export CSV or JSON Lines.</source>
        <translation>在数据包 %1 中，表达式 %2 的值为 %3，64 位有符号列无法容纳。请将其乘以 1.0，或导出为 CSV 或 JSON Lines。</translation>
    </message>
</context>
<context>
    <name>Expression</name>
    <message>
        <source>A name is missing after a dot in &apos;%1&apos;.</source>
        <translation>“%1”中的点号后缺少名称。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number. Write one as 42, 0x2A, 0b101010 or 4.2e1.</source>
        <translation>“%1”不是数值。数值写作 42、0x2A、0b101010 或 4.2e1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an integer. Write one as 42, 0x2A or 0b101010.</source>
        <translation>“%1”不是整数。整数写作 42、0x2A 或 0b101010。</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1 超出范围。</translation>
    </message>
    <message>
        <source>%1 does not fit in 64 bits.</source>
        <translation>%1 超出了 64 位。</translation>
    </message>
    <message>
        <source>Single quotes hold one character. Put a text in double quotes.</source>
        <translation>单引号内只能有一个字符。文本请放在英文双引号中。</translation>
    </message>
    <message>
        <source>Single quotes hold exactly one character, without escapes. Write a control character as a number, such as 10 for a line feed.</source>
        <translation>单引号内只能有一个字符，且不支持转义。控制字符请写成数值，例如换行符写作 10。</translation>
    </message>
    <message>
        <source>The closing %1 is missing.</source>
        <translation>缺少配对的 %1。</translation>
    </message>
    <message>
        <source>After a backslash comes a backslash, a quote, n, r, t, or x and two hex digits.</source>
        <translation>反斜杠后只能是反斜杠、引号、n、r、t，或 x 加两位十六进制数字。</translation>
    </message>
    <message>
        <source>An operator is missing before &apos;%1&apos;.</source>
        <translation>“%1”前缺少运算符。</translation>
    </message>
    <message>
        <source>Write &apos;==&apos; to compare.</source>
        <translation>比较请写“==”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing at the end.</source>
        <translation>末尾缺少“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing before &apos;%2&apos;.</source>
        <translation>“%2”前缺少“%1”。</translation>
    </message>
    <message>
        <source>This is nested more than %1 deep, which is the limit.</source>
        <translation>嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>Comparisons do not chain. Write 1 &lt; x and x &lt; 9, or x in {2..8}.</source>
        <translation>比较不能连写。请写成 1 &lt; x and x &lt; 9 或 x in {2..8}。</translation>
    </message>
    <message>
        <source>A value is missing at the end.</source>
        <translation>末尾缺少一个值。</translation>
    </message>
    <message>
        <source>&apos;not&apos; needs parentheses around it here. Or write &apos;!&apos;.</source>
        <translation>此处的“not”需要用括号括起来，或改写为“!”。</translation>
    </message>
    <message>
        <source>A value is missing before &apos;%1&apos;.</source>
        <translation>“%1”前缺少一个值。</translation>
    </message>
    <message>
        <source>This chains more than %1 operations, which is the limit. Group them in parentheses.</source>
        <translation>连续运算超过了 %1 次的上限。请用括号分组。</translation>
    </message>
    <message>
        <source>%1() takes no values.</source>
        <translation>%1() 不接受任何值。</translation>
    </message>
    <message>
        <source>%1() takes one value.</source>
        <translation>%1() 需要一个值。</translation>
    </message>
    <message>
        <source>%1() takes two values or more.</source>
        <translation>%1() 需要至少两个值。</translation>
    </message>
    <message>
        <source>%1() takes a value, pairs of key and result, and a default.</source>
        <translation>%1() 需要一个值、若干对键和结果，以及一个默认值。</translation>
    </message>
    <message>
        <source>There is no function &apos;%1&apos;.</source>
        <translation>没有函数“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs an integer here, not a real number.</source>
        <translation>“%1”在此需要整数，而不是实数。</translation>
    </message>
    <message>
        <source>%1() takes two values.</source>
        <translation>%1() 需要两个值。</translation>
    </message>
    <message>
        <source>An index is an integer.</source>
        <translation>索引须为整数。</translation>
    </message>
    <message>
        <source>%1() gives a real number, and an integer is needed here.</source>
        <translation>%1() 给出实数，而此处需要整数。</translation>
    </message>
    <message>
        <source>%1() takes the name of an element.</source>
        <translation>%1() 需要元素的名称。</translation>
    </message>
    <message>
        <source>This time is too long, too large or too fine to be kept exact.</source>
        <translation>此时间的表达式过长、数值过大或精度过细，无法保持精确。</translation>
    </message>
    <message>
        <source>In a time, only a number other than 0 can divide.</source>
        <translation>在时间中，除数只能是非 0 的数字。</translation>
    </message>
</context>
<context>
    <name>Filter</name>
    <message>
        <source>There is no field &apos;%1&apos;.</source>
        <translation>没有字段“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no field &apos;%2&apos;.</source>
        <translation>“%1”没有字段“%2”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is ambiguous. Write its path, such as %2 or %3.</source>
        <translation>“%1”有歧义。请写出其路径，例如 %2 或 %3。</translation>
    </message>
    <message>
        <source>The calibration of &apos;%1&apos; depends on &apos;%2&apos; in another item of an array, which queries do not follow. Use its raw value.</source>
        <translation>“%1”的校准依赖于数组另一项中的“%2”，查询不支持这种依赖。请使用其原始值。</translation>
    </message>
    <message>
        <source>A text can only be compared with a field.</source>
        <translation>文本只能与字段比较。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no item &apos;%2&apos;.</source>
        <translation>“%1”中没有“%2”这一项。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a structure. Name one of its elements, or ask has(%1).</source>
        <translation>“%1”是结构。请写出其中的某个元素，或使用 has(%1)。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number. It can be compared with a text in double quotes.</source>
        <translation>“%1”不是数值。可将它与英文双引号中的文本比较。</translation>
    </message>
    <message>
        <source>A set holds constants, not fields.</source>
        <translation>集合中只能有常量，不能有字段。</translation>
    </message>
    <message>
        <source>This is too complicated to evaluate. Name fields by their structure, or nest less.</source>
        <translation>此式过于复杂，无法求值。请用结构名限定字段，或减少嵌套。</translation>
    </message>
    <message>
        <source>Bit operations need integers. For a scaled field, use raw().</source>
        <translation>位运算需要整数。对经过换算的字段，请使用 raw()。</translation>
    </message>
    <message>
        <source>This spans more than %1 arrays.</source>
        <translation>此式涉及的数组超过 %1 个。</translation>
    </message>
    <message>
        <source>This mixes the items of unrelated arrays. Reduce one with min(), max(), sum() or count().</source>
        <translation>此式混用了互不相关的数组的项。请用 min()、max()、sum() 或 count() 归约其中一个。</translation>
    </message>
    <message>
        <source>The filter is longer than %1 bytes.</source>
        <translation>筛选条件超过了 %1 字节。</translation>
    </message>
    <message>
        <source>Write a time as &quot;2024-05-17T08:30:00.25Z&quot;, or a part of that.</source>
        <translation>时间写作 &quot;2024-05-17T08:30:00.25Z&quot;，或其中的一部分。</translation>
    </message>
    <message>
        <source>Bytes compare with pairs of hex digits, such as &quot;1acf&quot;.</source>
        <translation>字节应与成对的十六进制数字比较，例如 &quot;1acf&quot;。</translation>
    </message>
    <message>
        <source>Texts and labels compare only with ==, != and in.</source>
        <translation>文本和枚举名只能用 ==、!= 和 in 比较。</translation>
    </message>
    <message>
        <source>The field has no label &apos;%1&apos;.</source>
        <translation>该字段没有枚举名“%1”。</translation>
    </message>
    <message>
        <source>The field is neither a text nor an enum.</source>
        <translation>该字段既不是文本，也不是枚举。</translation>
    </message>
    <message>
        <source>There is no kind &apos;%1&apos;.</source>
        <translation>没有种类“%1”。</translation>
    </message>
    <message>
        <source>A label or a text needs double quotes: %1</source>
        <translation>枚举名或文本须放在英文双引号中：%1</translation>
    </message>
    <message>
        <source>This range is empty, as one of its ends is NaN.</source>
        <translation>此范围为空，因为其一端为 NaN。</translation>
    </message>
    <message>
        <source>This range is empty, as %1 is above %2. Write the lower end first.</source>
        <translation>此范围为空，因为 %1 大于 %2。请先写下限。</translation>
    </message>
    <message>
        <source>This is too complicated to evaluate: it takes more than %1 steps. A set of numbers takes only one: x in {1, 5..9}.</source>
        <translation>过于复杂，无法求值：所需步骤超过 %1 步。数字集合只需一步：x in {1, 5..9}。</translation>
    </message>
    <message>
        <source>date() takes a year, a month and a day.</source>
        <translation>date() 需要年、月、日三个值。</translation>
    </message>
    <message>
        <source>In the wrap &apos;%1&apos;: %2</source>
        <translation>在回绕周期“%1”中：%2</translation>
    </message>
    <message>
        <source>A wrap is a number of seconds above 0, such as 86400 or (1 &lt;&lt; 32) / 1000, not &apos;%1&apos;.</source>
        <translation>回绕周期是大于 0 的秒数，如 86400 或 (1 &lt;&lt; 32) / 1000，而不是“%1”。</translation>
    </message>
    <message>
        <source>The wrap &apos;%1&apos; has too many digits to be kept exact.</source>
        <translation>回绕周期“%1”的位数过多，无法保持精确。</translation>
    </message>
    <message>
        <source>These packets have no time. Declare one in the schema, with --time or with Use as Time.</source>
        <translation>这些数据包没有时间。请在格式定义中、用 --time 或用“用作时间”来指定。</translation>
    </message>
    <message>
        <source>This field has several epochs. Name it by its structure.</source>
        <translation>此字段有多个历元。请通过其结构来指定它。</translation>
    </message>
    <message>
        <source>alert() takes a field for which the schema has limits.</source>
        <translation>alert() 需要一个在格式定义中设有限值的字段。</translation>
    </message>
    <message>
        <source>There is no word &apos;%1&apos;.</source>
        <translation>没有“%1”这个词。</translation>
    </message>
    <message>
        <source>date() needs integers. For a scaled field, use raw().</source>
        <translation>date() 需要整数。对于带比例的字段，请使用 raw()。</translation>
    </message>
    <message>
        <source>These packets have no channel, as no carrier gives one.</source>
        <translation>这些数据包没有通道，因为没有载体提供通道。</translation>
    </message>
    <message>
        <source>%1() takes a value, and perhaps a key.</source>
        <translation>%1() 需要一个值，还可以带一个键。</translation>
    </message>
    <message>
        <source>%1() needs one value in a packet, and this has several. Take an item, or its min(), max(), sum() or count().</source>
        <translation>%1() 要求每个数据包只有一个值，而此处有多个。请取其中一项，或取其 min()、max()、sum() 或 count()。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more indices than there are arrays for.</source>
        <translation>“%1”的索引多于数组的层数。</translation>
    </message>
    <message>
        <source>An index needs one value in a packet, and this has several.</source>
        <translation>索引要求每个数据包只有一个值，而此处有多个。</translation>
    </message>
</context>
<context>
    <name>Generator</name>
    <message>
        <source>No valid packet can be generated: the packet takes no bytes.</source>
        <translation>无法生成有效的数据包：数据包不占任何字节。</translation>
    </message>
    <message>
        <source>it cannot be given the value that it must have</source>
        <translation>无法赋予它必须具有的值</translation>
    </message>
    <message>
        <source>no values were found that pass its &apos;valid&apos;</source>
        <translation>找不到满足其“valid”的值</translation>
    </message>
    <message>
        <source>no value was found that selects one of its cases</source>
        <translation>找不到能选中其任一分支的值</translation>
    </message>
    <message>
        <source>it does not fit in the size around it, or in &apos;max-length&apos;</source>
        <translation>它超出了外层的大小或“max-length”</translation>
    </message>
    <message>
        <source>it gets no usable width, or an item of it takes no bits</source>
        <translation>它得不到可用的位宽，或其中某一项不占任何位</translation>
    </message>
    <message>
        <source>its checksum covers no range of the packet, or cannot be made to hold</source>
        <translation>其校验和未覆盖数据包的任何范围，或无法使之成立</translation>
    </message>
    <message>
        <source>No valid packet could be generated. It fails at &apos;%1&apos; (schema line %2): %3.</source>
        <translation>未能生成有效的数据包。在“%1”（格式定义第 %2 行）处失败：%3。</translation>
    </message>
    <message>
        <source>This schema reads a carrier&apos;s units, and only plain streams can be generated.</source>
        <translation>此格式定义读取载体的单元，而只能生成普通数据流。</translation>
    </message>
    <message>
        <source>No valid packet could be generated. It fails at &apos;%1&apos; (line %2 of %3): %4.</source>
        <translation>无法生成有效的数据包。失败于“%1”（%3 的第 %2 行）：%4。</translation>
    </message>
</context>
<context>
    <name>Gpu</name>
    <message>
        <source>this schema&apos;s structures</source>
        <translation>此格式定义的结构</translation>
    </message>
    <message>
        <source>%1 changed while it was being decoded. Open it again.</source>
        <translation>%1 在解码期间发生了变化。请重新打开。</translation>
    </message>
    <message>
        <source>the columns of packet %1</source>
        <translation>数据包 %1 的各列</translation>
    </message>
    <message>
        <source>packets of this schema&apos;s max-length</source>
        <translation>长度达到此格式定义 max-length 的数据包</translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation>未安装 NVIDIA 驱动程序</translation>
    </message>
    <message>
        <source>the NVIDIA driver supports CUDA %1, and this build needs CUDA %2; update the driver</source>
        <translation>NVIDIA 驱动程序支持 CUDA %1，而此版本需要 CUDA %2；请更新驱动程序</translation>
    </message>
    <message>
        <source>the NVIDIA driver finds no GPU</source>
        <translation>NVIDIA 驱动程序未找到 GPU</translation>
    </message>
    <message>
        <source>this build has no code for this GPU</source>
        <translation>此版本不含适用于该 GPU 的代码</translation>
    </message>
    <message>
        <source>CUDA does not start: %1</source>
        <translation>CUDA 无法启动：%1</translation>
    </message>
    <message>
        <source>this schema&apos;s expressions</source>
        <translation>此格式定义的表达式</translation>
    </message>
    <message>
        <source>this build has no CUDA; build again where nvcc is installed</source>
        <translation>此版本不含 CUDA；请在装有 nvcc 的机器上重新构建</translation>
    </message>
    <message>
        <source>The GPU is out of memory. Close other programs that use it, set a lower GPU memory limit, or decode on the CPU.</source>
        <translation>显存不足。请关闭其他使用 GPU 的程序、降低显存上限，或改用 CPU 解码。</translation>
    </message>
    <message>
        <source>The GPU failed: %1 (%2). The CPU backends do not need it.</source>
        <translation>GPU 出错：%1（%2）。CPU 后端不需要 GPU。</translation>
    </message>
    <message>
        <source>There is too little GPU memory for %1, which needs a limit of about %2 MiB. Allow more, or decode on the CPU.</source>
        <translation>显存容不下%1，上限需设为约 %2 MiB。请提高上限，或改用 CPU 解码。</translation>
    </message>
    <message>
        <source>a search for these patterns</source>
        <translation>对这些模式的搜索</translation>
    </message>
    <message>
        <source>the packet of %1 bytes at offset %2</source>
        <translation>偏移 %2 处长 %1 字节的数据包</translation>
    </message>
    <message>
        <source>GPU %1 cannot be used: %2.</source>
        <translation>无法使用 GPU %1：%2。</translation>
    </message>
    <message>
        <source>The GPU is not used: %1.</source>
        <translation>未使用 GPU：%1。</translation>
    </message>
    <message>
        <source>The system has no thread left to copy the stream to the GPU.</source>
        <translation>系统已没有可用线程来将数据流复制到 GPU。</translation>
    </message>
    <message>
        <source>The GPU failed: %1. It cannot be used again until you restart the program.</source>
        <translation>GPU 出错：%1。重新启动程序后才能再次使用。</translation>
    </message>
    <message>
        <source>This GPU drives a display, which %1 would hold up for too long. Use the CPU or another GPU.</source>
        <translation>此 GPU 正在驱动显示器，%1会使画面停顿过久。请改用 CPU 或其他 GPU。</translation>
    </message>
    <message>
        <source>There is no GPU %1. This machine has:%2</source>
        <translation>没有 GPU %1。本机有：%2</translation>
    </message>
    <message>
        <source>%1 (driver %2)</source>
        <translation>%1（驱动程序 %2）</translation>
    </message>
    <message>
        <source>pairing the items of such long arrays</source>
        <translation>对如此长的数组逐项配对</translation>
    </message>
    <message>
        <source>The schema is too large to generate a GPU&apos;s code from.</source>
        <translation>格式定义过大，无法据此生成 GPU 代码。</translation>
    </message>
    <message>
        <source>A GPU&apos;s generated code lacks a mathematical function that the schema uses.</source>
        <translation>为 GPU 生成的代码缺少格式定义所用的某个数学函数。</translation>
    </message>
</context>
<context>
    <name>Guess</name>
    <message>
        <source>Text in %1 packets, such as &quot;%2&quot;.</source>
        <translation>在 %1 个数据包中为文本，例如“%2”。</translation>
    </message>
    <message>
        <source>Rises through %1 packets, and fits a time since 1970.</source>
        <translation>在 %1 个数据包中递增，且符合自 1970 年起的时间。</translation>
    </message>
    <message>
        <source>A float of a usual size in %1 packets.</source>
        <translation>在 %1 个数据包中为常见量级的浮点数。</translation>
    </message>
    <message>
        <source>Steps by %1 in %2 of %3 packets.</source>
        <translation>在 %3 个数据包中有 %2 个步进 %1。</translation>
    </message>
    <message>
        <source>Rises through %1 packets, as a time does.</source>
        <translation>在 %1 个数据包中像时间一样递增。</translation>
    </message>
    <message>
        <source>Changes little in %1 packets: by %2 in the median.</source>
        <translation>在 %1 个数据包中变化很小：变化的中位数为 %2。</translation>
    </message>
    <message>
        <source>The bytes are %1 in %2 packets.</source>
        <translation>在 %2 个数据包中这些字节为 %1。</translation>
    </message>
    <message>
        <source>%1 Confidence: high.</source>
        <translation>%1置信度：高。</translation>
    </message>
    <message>
        <source>%1 Confidence: medium.</source>
        <translation>%1置信度：中。</translation>
    </message>
    <message>
        <source>%1 Confidence: low.</source>
        <translation>%1置信度：低。</translation>
    </message>
    <message>
        <source>No packets were found: there are too few bytes to tell.</source>
        <translation>未找到数据包：字节太少，无法判断。</translation>
    </message>
    <message>
        <source>No packets were found. The bytes look like noise, or like compressed or encrypted data.</source>
        <translation>未找到数据包。这些字节看起来像噪声，或像经过压缩或加密的数据。</translation>
    </message>
    <message>
        <source>No packets were found: no sync word, length field or fixed length does better than chance.</source>
        <translation>未找到数据包：没有任何同步字、长度字段或固定长度优于随机巧合。</translation>
    </message>
    <message>
        <source>It decodes %1 packets of the sample, and %2% of the bytes without a problem. Bits saved against chance: %3.</source>
        <translation>它解码了样本中的 %1 个数据包，%2% 的字节没有问题。相对随机巧合节省的位数：%3。</translation>
    </message>
    <message>
        <source>It checks so little that it would take other bytes too.</source>
        <translation>它的检查很少，其他字节也会被接受。</translation>
    </message>
    <message>
        <source>%1 fits, but cannot be copied: %2</source>
        <translation>%1 匹配，但无法复制：%2</translation>
    </message>
    <message>
        <source>The recording holds: %1 (%2).</source>
        <translation>该记录包含：%1（%2）。</translation>
    </message>
    <message>
        <source>The word %1 starts %2 frames of %3, which do not keep to whole bytes.</source>
        <translation>字 %1 是 %2 个帧的开头，每帧 %3，且不按字节对齐。</translation>
    </message>
    <message>
        <source>Guessed from a recording. The number in a name is the element&apos;s offset in the packet.</source>
        <translation>根据记录推测得出。名称中的数字是该元素在数据包中的偏移。</translation>
    </message>
    <message>
        <source>The first packet comes after %1.</source>
        <translation>第一个数据包之前有 %1。</translation>
    </message>
    <message>
        <source>Each of %1 packets has %2.</source>
        <translation>%1 个数据包每个都有 %2。</translation>
    </message>
    <message>
        <source>Each of %1 packets has %5 bytes. That is %4, if the %2 at byte %3 are a length.</source>
        <translation>%1 个数据包每个都有 %5 字节。若字节 %3 处的 %2是长度，则这等于 %4。</translation>
    </message>
    <message>
        <source>In %1 packets, %2 at byte %3 are a length: a packet has %4 bytes.</source>
        <translation>在 %1 个数据包中，字节 %3 处的 %2是长度：一个数据包有 %4 字节。</translation>
    </message>
    <message>
        <source>In %1 packets, the kind tells the length.</source>
        <translation>在 %1 个数据包中，长度由种类决定。</translation>
    </message>
    <message>
        <source>Nothing tells the length of %1 packets, so they are split at the word %2. The same bytes inside a packet split it too.</source>
        <translation>%1 个数据包的长度无从得知，因此在字 %2 处切分。数据包内部的相同字节也会将其切开。</translation>
    </message>
    <message>
        <source>Each of %1 units is taken as a packet.</source>
        <translation>%1 个单元各视为一个数据包。</translation>
    </message>
    <message>
        <source>These bits never change, which helps to find packets after damage.</source>
        <translation>这些位从不改变，有助于在损坏之后找到数据包。</translation>
    </message>
    <message>
        <source>Packets start with %1.</source>
        <translation>数据包以 %1 开头。</translation>
    </message>
    <message>
        <source>Packets have %1 at byte %2.</source>
        <translation>数据包在字节 %2 处为 %1。</translation>
    </message>
    <message>
        <source>The %1 at byte %2 pick one of %3 kinds.</source>
        <translation>字节 %2 处的 %1从 %3 个种类中选择一个。</translation>
    </message>
    <message>
        <source>The channel picks one of %1 kinds.</source>
        <translation>通道从 %1 个种类中选择一个。</translation>
    </message>
    <message>
        <source>The checksum %1, from byte %2 to the end, holds in %3 of %4 packets.</source>
        <translation>校验和 %1（从字节 %2 到末尾）在 %4 个数据包中有 %3 个成立。</translation>
    </message>
    <message>
        <source>The checksum %1, from byte %2 up to itself, holds in %3 of %4 packets.</source>
        <translation>校验和 %1（从字节 %2 到其自身之前）在 %4 个数据包中有 %3 个成立。</translation>
    </message>
    <message>
        <source>Packets of this kind: %1.</source>
        <translation>此种类的数据包：%1。</translation>
    </message>
</context>
<context>
    <name>Launcher</name>
    <message>
        <source>unspool: %1 See unspool --help.</source>
        <translation>unspool: %1参见 unspool --help。</translation>
    </message>
    <message>
        <source>Inspects a binary packet stream with its XML schema.</source>
        <translation>按 XML 格式定义查看由二进制数据包组成的数据流。</translation>
    </message>
    <message>
        <source>A schema and a stream in either order, or a project.</source>
        <translation>一个格式定义和一个数据流（顺序不限），或一个项目。</translation>
    </message>
    <message>
        <source>auto, cuda, threads, single or dictionary.</source>
        <translation>auto、cuda、threads、single 或 dictionary。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Open a generated radar recording.</source>
        <translation>打开一段生成的雷达记录。</translation>
    </message>
    <message>
        <source>Follow the stream as it grows.</source>
        <translation>跟踪不断增长的数据流。</translation>
    </message>
    <message>
        <source>light or dark, for this run.</source>
        <translation>light 或 dark，仅用于本次运行。</translation>
    </message>
    <message>
        <source>Decode, save the window as a PNG image, print the status line and quit.</source>
        <translation>解码，将窗口保存为 PNG 图像，输出状态行后退出。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Run the timing panel, save it as .png, .pdf, .csv or .json, and quit. Repeatable.</source>
        <translation>运行计时面板，保存为 .png、.pdf、.csv 或 .json 后退出。可重复指定。</translation>
    </message>
    <message>
        <source>Show a saved benchmark result in the timing panel.</source>
        <translation>在计时面板中显示已保存的基准测试结果。</translation>
    </message>
    <message>
        <source>There is no backend called %1.</source>
        <translation>没有名为 %1 的后端。</translation>
    </message>
    <message>
        <source>There is no theme called %1.</source>
        <translation>没有名为 %1 的主题。</translation>
    </message>
    <message>
        <source>There are too many files.</source>
        <translation>文件过多。</translation>
    </message>
    <message>
        <source>--timing-open needs a schema and a stream, --demo, or --timing.</source>
        <translation>--timing-open 需要格式定义和数据流，或 --demo，或 --timing。</translation>
    </message>
    <message>
        <source>unspool: There is no display. Use unspool-cli, or --screenshot FILE.</source>
        <translation>unspool: 没有可用的显示器。请使用 unspool-cli 或 --screenshot 文件。</translation>
    </message>
    <message>
        <source>Examples:
%1</source>
        <translation>示例：
%1</translation>
    </message>
    <message>
        <source>N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>Which of several GPUs to use, by its number in nvidia-smi.</source>
        <translation>有多个 GPU 时使用哪一个，以其在 nvidia-smi 中的编号指定。</translation>
    </message>
    <message>
        <source>--gpu takes a number, not &apos;%1&apos;.</source>
        <translation>--gpu 需要一个数字，而不是“%1”。</translation>
    </message>
    <message>
        <source>CARRIER</source>
        <translation>载体</translation>
    </message>
    <message>
        <source>What the packets lie in, such as udp:port=8600, or none. Repeatable, outermost first.</source>
        <translation>数据包所在的载体，如 udp:port=8600，或 none。可重复，由外到内。</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>unit: each unit of the carrier is one packet.</source>
        <translation>unit：载体的每个单元是一个数据包。</translation>
    </message>
    <message>
        <source>The window&apos;s --framing takes only unit. File &gt; Schema Options has the other rules.</source>
        <translation>窗口的 --framing 只接受 unit。其他规则见“文件 &gt; 格式定义选项”。</translation>
    </message>
    <message>
        <source>--via needs a stream.</source>
        <translation>--via 需要数据流。</translation>
    </message>
</context>
<context>
    <name>Mavlink</name>
    <message>
        <source>An entry needs a name, and a whole number as its value. This one is left out.</source>
        <translation>条目需要名称，且其值须为整数。已略去此条目。</translation>
    </message>
    <message>
        <source>It is not a MAVLink dialect.</source>
        <translation>它不是 MAVLink 方言。</translation>
    </message>
    <message>
        <source>An id is a number from 0 to %1, not &apos;%2&apos;.</source>
        <translation>ID 应为 0 到 %1 的数字，而不是“%2”。</translation>
    </message>
    <message>
        <source>Add any dialects that this one does not include.</source>
        <translation>请添加此方言未包含的其他方言。</translation>
    </message>
    <message>
        <source>Check that the recording holds MAVLink frames of this dialect.</source>
        <translation>请检查该记录是否包含此方言的 MAVLink 帧。</translation>
    </message>
    <message>
        <source>MAVLink has no type &apos;%1&apos;.</source>
        <translation>MAVLink 没有类型“%1”。</translation>
    </message>
    <message>
        <source>An array has 1 to 255 items, so the type cannot be &apos;%1&apos;.</source>
        <translation>数组须有 1 到 255 项，因此类型不能是“%1”。</translation>
    </message>
    <message>
        <source>The multiplier &apos;%1&apos; is no number, and is not applied.</source>
        <translation>乘数“%1”不是数字，未予应用。</translation>
    </message>
    <message>
        <source>There is no enum &apos;%1&apos;, so &apos;%2&apos; has no labels.</source>
        <translation>不存在枚举“%1”，因此“%2”没有枚举名。</translation>
    </message>
    <message>
        <source>The fields take %1 bytes, but a payload has at most 255.</source>
        <translation>这些字段占 %1 字节，但载荷最多为 255 字节。</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>Writing to %1 would overwrite the input %2. Choose another name for the output.</source>
        <translation>写入 %1 会覆盖输入文件 %2。请为输出另选名称。</translation>
    </message>
    <message>
        <source>Cannot write to %1: its folder does not exist.</source>
        <translation>无法写入 %1：其所在文件夹不存在。</translation>
    </message>
    <message>
        <source>Cannot write to %1: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Cannot replace the folder %1: it holds %2, which no export wrote.</source>
        <translation>无法替换文件夹 %1：其中的 %2 不是由导出生成的。</translation>
    </message>
    <message>
        <source>Cannot remove %1, which an earlier export wrote: %2.</source>
        <translation>无法删除先前导出的 %1：%2。</translation>
    </message>
    <message>
        <source>The folder %1 also holds files that this export did not write, perhaps from an earlier one: %2.</source>
        <translation>文件夹 %1 中还有本次导出未写入的文件，可能来自之前的导出：%2。</translation>
    </message>
</context>
<context>
    <name>PlotController</name>
    <message>
        <source>End the file&apos;s name with .png or .pdf.</source>
        <translation>文件名须以 .png 或 .pdf 结尾。</translation>
    </message>
</context>
<context>
    <name>Plural</name>
    <message>
        <source>%1 byte</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>%1 bit</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 位</translation>
    </message>
</context>
<context>
    <name>Project</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is damaged at line %2: %3.</source>
        <translation>%1 的第 %2 行已损坏：%3。</translation>
    </message>
    <message>
        <source>%1 is not an Unspool project.</source>
        <translation>%1 不是 Unspool 项目。</translation>
    </message>
    <message>
        <source>%1 is a project of version %2, and needs a newer Unspool.</source>
        <translation>%1 是版本 %2 的项目，需要更新版本的 Unspool。</translation>
    </message>
    <message>
        <source>%1 has a bookmark without an offset.</source>
        <translation>%1 中有一个书签缺少偏移。</translation>
    </message>
    <message>
        <source>The carriers in %1 cannot be read. %2</source>
        <translation>无法读取 %1 中的载体。%2</translation>
    </message>
</context>
<context>
    <name>Query</name>
    <message>
        <source>The stream has changed since it was decoded. Open it again.</source>
        <translation>数据流在解码后已发生变化。请重新打开。</translation>
    </message>
    <message>
        <source>%1 has several values in a packet, so it can be the x axis only for elements of the same array.</source>
        <translation>%1 在一个数据包中有多个值，因此只能作为同一数组中元素的 x 轴。</translation>
    </message>
    <message>
        <source>A plot has at most %1 cells.</source>
        <translation>曲线图最多有 %1 个单元格。</translation>
    </message>
    <message>
        <source>%1 was compiled for another schema.</source>
        <translation>%1 是为另一个格式定义编译的。</translation>
    </message>
    <message>
        <source>%1 has several values in a packet. Take its min(), max(), sum() or count().</source>
        <translation>%1 在一个数据包中有多个值。请取其 min()、max()、sum() 或 count()。</translation>
    </message>
    <message>
        <source>Out of memory while working on %1. Set a lower memory limit.</source>
        <translation>处理 %1 时内存不足。请降低内存上限。</translation>
    </message>
    <message>
        <source>At most %1 packets can be sorted. Filter them first.</source>
        <translation>最多只能对 %1 个数据包排序。请先筛选。</translation>
    </message>
    <message>
        <source>%1 has more than %2 different values.</source>
        <translation>%1 的不同取值超过 %2 个。</translation>
    </message>
    <message>
        <source>A counter is an integer. For a scaled field, use raw().</source>
        <translation>计数器必须是整数。对于经过缩放的字段，请使用 raw()。</translation>
    </message>
    <message>
        <source>It is not plain which values of %1 go with which of %2. Name both within one structure, or reduce one with min() or max().</source>
        <translation>无法确定 %1 的哪些值与 %2 的哪些值对应。请在同一结构内指定两者，或用 min() 或 max() 归约其中之一。</translation>
    </message>
    <message>
        <source>%1 has more than %2 different values, or more than %3 MiB of them. Round it, or filter first.</source>
        <translation>%1 的不同取值超过 %2 个，或总计超过 %3 MiB。请先取整或筛选。</translation>
    </message>
    <message>
        <source>%1 has several values in a packet, so it can be the key only for elements of the same array.</source>
        <translation>%1 在一个数据包中有多个值，因此只能作为同一数组中元素的键。</translation>
    </message>
    <message>
        <source>The key of prev() or delta() has more than %1 different values.</source>
        <translation>prev() 或 delta() 的键的不同取值超过 %1 个。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has too many items to go with each %2. Take its min(), max(), sum() or count(), or ask by packets.</source>
        <translation>“%1”的项太多，无法附在每个 %2 上。请取其 min()、max()、sum() 或 count()，或按数据包查询。</translation>
    </message>
    <message>
        <source>The length of a segment must be a power of two from %1 to %2.</source>
        <translation>分段长度必须是 %1 到 %2 之间的 2 的幂。</translation>
    </message>
    <message>
        <source>%1 names several elements of one packet. Give the path of one.</source>
        <translation>%1 指向同一数据包中的多个元素。请给出其中一个的路径。</translation>
    </message>
    <message>
        <source>%1 and %2 are in different arrays, so their values make no pairs.</source>
        <translation>%1 和 %2 位于不同的数组中，它们的值无法配对。</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>a packet frames at offset %1, but fails the test for resuming after a gap (resume)</source>
        <translation>偏移 %1 处可分出一个数据包，但未通过间隙后的恢复检验（resume）</translation>
    </message>
    <message>
        <source>a packet frames at offset %1, but not the %2 in a row that end a gap (confirm)</source>
        <translation>偏移 %1 处可分出一个数据包，但达不到结束间隙所需的连续 %2 个（confirm）</translation>
    </message>
    <message>
        <source>what starts like a packet at offset %1 is cut</source>
        <translation>偏移 %1 处看似数据包的内容被截断</translation>
    </message>
    <message>
        <source>the stream has changed since it was decoded</source>
        <translation>数据流在解码后已发生变化</translation>
    </message>
    <message>
        <source>%1, and no packet follows it</source>
        <translation>%1，且其后没有数据包</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1 (schema line %2)</source>
        <translation>%1（格式定义第 %2 行）</translation>
    </message>
    <message>
        <source>the packet takes no bytes</source>
        <translation>数据包不占任何字节</translation>
    </message>
    <message>
        <source>%1 is %2, but the packet&apos;s bytes give %3</source>
        <translation>%1 为 %2，但按数据包的字节算得 %3</translation>
    </message>
    <message>
        <source>%1 covers bytes outside the packet</source>
        <translation>%1 覆盖了数据包之外的字节</translation>
    </message>
    <message>
        <source>a skip</source>
        <translation>一次跳过</translation>
    </message>
    <message>
        <source>“%1” with %2</source>
        <translation>“%1”，其中 %2</translation>
    </message>
    <message>
        <source>the packet is cut: the stream ends %1 into it, in %2</source>
        <translation>数据包被截断：数据流在包内 %1处结束，位于 %2</translation>
    </message>
    <message>
        <source>%1 passes the end of the stream</source>
        <translation>%1 超出了数据流末尾</translation>
    </message>
    <message>
        <source>%1 does not fit in the sized element around it, which ends at byte %2 of the packet</source>
        <translation>%1 超出了外层指定大小的元素，该元素止于数据包的字节 %2</translation>
    </message>
    <message>
        <source>%1 passes the packet&apos;s max-length of %2</source>
        <translation>%1 超出了数据包的 max-length（%2）</translation>
    </message>
    <message>
        <source>%1 would be %2 bits wide, from %3; it must be 1 to 64</source>
        <translation>%1 的位宽将为 %2（来自 %3）；必须在 1 到 64 之间</translation>
    </message>
    <message>
        <source>%1 is not valid: expected %2</source>
        <translation>%1 无效：应满足 %2</translation>
    </message>
    <message>
        <source>%1 is %2, but must be %3</source>
        <translation>%1 为 %2，但必须为 %3</translation>
    </message>
    <message>
        <source>%1 must be %2</source>
        <translation>%1 必须为 %2</translation>
    </message>
    <message>
        <source>%1 has no case for %2</source>
        <translation>%1 没有与 %2 对应的分支</translation>
    </message>
    <message>
        <source>an item of %1 takes no bits</source>
        <translation>%1 的某一项不占任何位</translation>
    </message>
    <message>
        <source>a jump of %1 leaves the packet, or the sized element around it</source>
        <translation>跳转 %1后超出了数据包或外层指定大小的元素</translation>
    </message>
    <message>
        <source>%1 (no terminator found)</source>
        <translation>%1（未找到结束符）</translation>
    </message>
    <message>
        <source>%1 (a count of %2, from %3)</source>
        <translation>%1（数量为 %2，来自 %3）</translation>
    </message>
    <message>
        <source>%1 (a size of %2, from %3)</source>
        <translation>%1（大小为 %2，来自 %3）</translation>
    </message>
    <message>
        <source>a skip of %1</source>
        <translation>跳过 %1</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 为负数</translation>
    </message>
    <message>
        <source>what could be a header at offset %1 is not plausible enough to end a gap</source>
        <translation>偏移 %1 处疑似包头的内容不够可信，不足以结束间隙</translation>
    </message>
    <message>
        <source>a packet frames at offset %1, but not the %2 in a row that end a gap</source>
        <translation>偏移 %1 处可分出一个数据包，但达不到结束间隙所需的连续 %2 个</translation>
    </message>
    <message>
        <source>the CCSDS data length is damaged: no header follows the %1 that it gives, but one follows a likelier length</source>
        <translation>CCSDS 数据长度已损坏：按其给出的长度（%1）找不到后续包头，而按另一个更可能的长度则能找到</translation>
    </message>
    <message>
        <source>%1 exceeds the %2 that a packet may take</source>
        <translation>%1 超出了数据包允许的长度（%2）</translation>
    </message>
    <message>
        <source>the unit has %1, which passes the packet&apos;s max-length of %2</source>
        <translation>单元有 %1，超过数据包的 max-length %2</translation>
    </message>
    <message>
        <source>a packet of %1 frames here, but no packet follows it</source>
        <translation>此处可分出一个 %1 的数据包，但其后没有数据包</translation>
    </message>
    <message>
        <source>%1 (line %2 of %3)</source>
        <translation>%1（%3 的第 %2 行）</translation>
    </message>
    <message>
        <source>%1 passes the end of its unit, which has %2 left</source>
        <translation>%1 超出其单元的末尾，该单元还剩 %2</translation>
    </message>
    <message>
        <source>%1 is %2, which is no %3</source>
        <translation>%1 为 %2，不是 %3</translation>
    </message>
    <message>
        <source>%1 is a varint of more than 64 bits</source>
        <translation>%1 是超过 64 位的变长整数</translation>
    </message>
    <message>
        <source>%1 (at bit %2)</source>
        <translation>%1（位于第 %2 位）</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>remaining() needs an element with a &apos;size&apos; around it.</source>
        <translation>remaining() 需要外层有带“size”的元素。</translation>
    </message>
    <message>
        <source>The checksum &apos;%1&apos; may not stand inside an array.</source>
        <translation>校验和“%1”不能位于数组内。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a &apos;size&apos;, so it may not stand inside an element with fill=&quot;zero&quot;.</source>
        <translation>“%1”带有“size”，因此不能位于带 fill=&quot;zero&quot; 的元素内。</translation>
    </message>
    <message>
        <source>count=&quot;*&quot; on &apos;%1&apos; needs an element with a &apos;size&apos; around it.</source>
        <translation>“%1”上的 count=&quot;*&quot; 需要外层有带“size”的元素。</translation>
    </message>
    <message>
        <source>A number has 1 to 64 bits, not %1.</source>
        <translation>数值的位宽为 1 到 64，不能是 %1。</translation>
    </message>
    <message>
        <source>The checksum &apos;%1&apos; starts in the middle of a byte. Put &lt;align bits=&quot;8&quot;/&gt; before it.</source>
        <translation>校验和“%1”从字节中间开始。请在其前加上 &lt;align bits=&quot;8&quot;/&gt;。</translation>
    </message>
    <message>
        <source>The bit order changes in the middle of a byte at &apos;%1&apos;, so it may share bits with the element before it.</source>
        <translation>位序在“%1”处于字节中间改变，因此它可能与前一个元素共用某些位。</translation>
    </message>
    <message>
        <source>Structures are nested more than %1 deep, which is the limit.</source>
        <translation>结构的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The structure &apos;%1&apos; contains itself: %2.</source>
        <translation>结构“%1”包含了自身：%2。</translation>
    </message>
    <message>
        <source>With every use of a structure expanded there are more than 1,000,000 elements, which is the limit.</source>
        <translation>展开对结构的所有引用后，元素数超过了 1,000,000 的上限。</translation>
    </message>
    <message>
        <source>With every use of a structure expanded there are more than 4,000,000 members and cases, which is the limit.</source>
        <translation>展开对结构的所有引用后，成员和分支数超过了 4,000,000 的上限。</translation>
    </message>
    <message>
        <source>With every use of a structure expanded the expressions have more than 8,000,000 terms, which is the limit.</source>
        <translation>展开对结构的所有引用后，表达式的项数超过了 8,000,000 的上限。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no number. Name an element inside it, after a dot.</source>
        <translation>“%1”不是数值。请在点号后写出其中的某个元素。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds text or bytes. Expressions can name only integers and bools.</source>
        <translation>“%1”是文本或字节。表达式只能引用整数和布尔值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a float. Expressions can name only integers and bools.</source>
        <translation>“%1”是浮点数。表达式只能引用整数和布尔值。</translation>
    </message>
    <message>
        <source>There is no element &apos;%1&apos;.</source>
        <translation>没有元素“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not finished here. Inside it, name its earlier elements without &apos;%1.&apos; before them.</source>
        <translation>“%1”在此处尚未结束。在其内部引用前面的元素时，不要加“%1.”前缀。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has not been read yet here. An expression can name only earlier elements.</source>
        <translation>“%1”在此处尚未读取。表达式只能引用前面的元素。</translation>
    </message>
    <message>
        <source>There is no earlier element or enum &apos;%1&apos;.</source>
        <translation>没有名为“%1”的在前元素或枚举。</translation>
    </message>
    <message>
        <source>The enum &apos;%1&apos; has no item &apos;%2&apos;.</source>
        <translation>枚举“%1”中没有“%2”这一项。</translation>
    </message>
    <message>
        <source>%1 These are known here: %2.</source>
        <translation>%1此处可用的有：%2。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; has no attribute &apos;%2&apos;.</source>
        <translation>&lt;%1&gt; 没有属性“%2”。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs the attribute &apos;%2&apos;.</source>
        <translation>&lt;%1&gt; 需要属性“%2”。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; may not stand inside &lt;%2&gt;.</source>
        <translation>&lt;%1&gt; 不能位于 &lt;%2&gt; 内。</translation>
    </message>
    <message>
        <source>%1 Write it as an attribute.</source>
        <translation>%1请将其写成属性。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a name. Names are letters, digits and &apos;_&apos;, and only an enum item&apos;s may start with a digit.</source>
        <translation>“%1”不能用作名称。名称由字母、数字和“_”组成，且只有枚举项的名称可以以数字开头。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be &apos;%2&apos;.</source>
        <translation>“%1”不能为“%2”。</translation>
    </message>
    <message>
        <source>In %1=&quot;%2&quot;: %3</source>
        <translation>在 %1=&quot;%2&quot; 中：%3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a decimal number such as 0.25 or 1e-7, not &apos;%2&apos;.</source>
        <translation>“%1”应为 0.25 或 1e-7 这样的十进制数，不能是“%2”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is limited to %2 to %3, so it cannot be %4.</source>
        <translation>“%1”限于 %2 到 %3，因此不能为 %4。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a plain number or Enum.Item, not the expression &apos;%2&apos;. A range of case values is written like 80..87.</source>
        <translation>“%1”应为普通数值或 Enum.Item，不能是表达式“%2”。分支值的范围写作 80..87。</translation>
    </message>
    <message>
        <source>Write the item with its enum: &apos;%1&apos;.</source>
        <translation>请连同枚举名一起写出该项：“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a number nor an Enum.Item.</source>
        <translation>“%1”既不是数值，也不是 Enum.Item。</translation>
    </message>
    <message>
        <source>The range %1 is empty: as signed 64-bit numbers, its first value is above its last.</source>
        <translation>范围 %1 为空：按 64 位有符号数计，其首值大于末值。</translation>
    </message>
    <message>
        <source>Write a CRC as crc(width, polynomial, initial, reflected, final xor), such as crc(16, 0x1021, 0xFFFF, true, 0).</source>
        <translation>CRC 写作 crc(位宽, 多项式, 初值, 是否反转, 结果异或值)，例如 crc(16, 0x1021, 0xFFFF, true, 0)。</translation>
    </message>
    <message>
        <source>A CRC has 8 to 64 bits, not %1.</source>
        <translation>CRC 的位宽为 8 到 64，不能是 %1。</translation>
    </message>
    <message>
        <source>A parameter of this CRC has more than its %1 bits.</source>
        <translation>此 CRC 的某个参数超出了它的 %1 位。</translation>
    </message>
    <message>
        <source>There is no checksum &apos;%1&apos;.</source>
        <translation>没有校验和“%1”。</translation>
    </message>
    <message>
        <source>There is no checksum &apos;%1&apos;. These are known: %2.</source>
        <translation>没有校验和“%1”。可用的有：%2。</translation>
    </message>
    <message>
        <source>A switch needs a &lt;case&gt; or a &lt;default&gt;.</source>
        <translation>switch 需要 &lt;case&gt; 或 &lt;default&gt;。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not apply to the type &apos;%2&apos;.</source>
        <translation>“%1”不适用于类型“%2”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs &apos;%2&apos; beside it.</source>
        <translation>“%1”需要与“%2”同时使用。</translation>
    </message>
    <message>
        <source>Give &apos;%1&apos; or &apos;%2&apos;, not both.</source>
        <translation>“%1”和“%2”只能指定其一。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an enum, not a type. Give the element an integer type and enum=&quot;%1&quot;.</source>
        <translation>“%1”是枚举，不是类型。请为该元素指定整数类型，并加上 enum=&quot;%1&quot;。</translation>
    </message>
    <message>
        <source>There is no type or structure &apos;%1&apos;.</source>
        <translation>没有名为“%1”的类型或结构。</translation>
    </message>
    <message>
        <source>A switch has at most one &lt;default&gt;.</source>
        <translation>switch 最多只能有一个 &lt;default&gt;。</translation>
    </message>
    <message>
        <source>A case cannot be a number. Wrap it in a structure, or use an element with &apos;if&apos;.</source>
        <translation>分支不能是数值。请将其放入结构中，或改用带“if”的元素。</translation>
    </message>
    <message>
        <source>A case can be &apos;%1&apos; only in a switch with a &apos;size&apos;.</source>
        <translation>只有在带“size”的 switch 中，分支才能是“%1”。</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; needs &apos;bits&apos;.</source>
        <translation>类型“%1”需要“bits”。</translation>
    </message>
    <message>
        <source>A float has 16, 32 or 64 bits, not %1.</source>
        <translation>浮点数的位宽为 16、32 或 64，不能是 %1。</translation>
    </message>
    <message>
        <source>There is no enum &apos;%1&apos;.</source>
        <translation>没有枚举“%1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2 to %3, so it can never be %4.</source>
        <translation>“%1”的取值范围是 %2 到 %3，因此不可能为 %4。</translation>
    </message>
    <message>
        <source>The checksum has %1 bits, but &apos;%2&apos; has only %3.</source>
        <translation>校验和有 %1 位，但“%2”只有 %3 位。</translation>
    </message>
    <message>
        <source>A checksum cannot be an array.</source>
        <translation>校验和不能是数组。</translation>
    </message>
    <message>
        <source>A checksum takes a fixed number of whole bytes.</source>
        <translation>校验和必须占固定数量的完整字节。</translation>
    </message>
    <message>
        <source>On &apos;%1&apos;, &apos;bits&apos; is a multiple of 8, not %2.</source>
        <translation>“%1”的“bits”必须是 8 的倍数，不能是 %2。</translation>
    </message>
    <message>
        <source>The type &apos;bytes&apos; needs &apos;size&apos; or &apos;bits&apos;.</source>
        <translation>类型“bytes”需要“size”或“bits”。</translation>
    </message>
    <message>
        <source>Latin-1 cannot hold the text &apos;%1&apos;.</source>
        <translation>Latin-1 无法表示文本“%1”。</translation>
    </message>
    <message>
        <source>On &apos;bytes&apos;, &apos;const&apos; is pairs of hex digits, such as B5 62.</source>
        <translation>“bytes”的“const”应为成对的十六进制数字，例如 B5 62。</translation>
    </message>
    <message>
        <source>&apos;const&apos; is empty.</source>
        <translation>“const”为空。</translation>
    </message>
    <message>
        <source>A string ends before its terminator, so &apos;const&apos; cannot hold that.</source>
        <translation>字符串在结束符之前结束，因此“const”不能包含结束符。</translation>
    </message>
    <message>
        <source>&apos;const&apos; has %1, but &apos;%2&apos; has %3.</source>
        <translation>“const”有 %1，但“%2”有 %3 字节。</translation>
    </message>
    <message>
        <source>The schema needs a &lt;packet&gt; with the members that repeat to the end of the stream.</source>
        <translation>格式定义需要一个 &lt;packet&gt;，其中列出一直重复到数据流末尾的成员。</translation>
    </message>
    <message>
        <source>This schema asks for version %1 of the schema language, and this Unspool reads version %2. It may need a newer Unspool.</source>
        <translation>此格式定义要求语言版本 %1，而当前的 Unspool 读取版本 %2。可能需要更新版本的 Unspool。</translation>
    </message>
    <message>
        <source>There is a &lt;%1&gt; already, on line %2.</source>
        <translation>第 %2 行已有一个 &lt;%1&gt;。</translation>
    </message>
    <message>
        <source>Another &lt;%1&gt; is named &apos;%2&apos; already.</source>
        <translation>已有另一个 &lt;%1&gt; 名为“%2”。</translation>
    </message>
    <message>
        <source>The &lt;packet&gt; needs at least one member.</source>
        <translation>&lt;packet&gt; 至少需要一个成员。</translation>
    </message>
    <message>
        <source>The member on line %1 is named &apos;%2&apos; already.</source>
        <translation>第 %1 行的成员已名为“%2”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is little-endian and not whole bytes, but its structure is read from the most significant bit. For C bit fields or CAN &quot;Intel&quot; signals, put endian=&quot;little&quot; on the structure. If it is meant, state bit-order=&quot;msb&quot; there.</source>
        <translation>“%1”为小端且不是整字节，但其所在结构从最高有效位开始读取。对于 C 位域或 CAN“Intel”信号，请在结构上加 endian=&quot;little&quot;。若确属有意，请在结构上写明 bit-order=&quot;msb&quot;。</translation>
    </message>
    <message>
        <source>There are more than 1,000,000 elements, which is the limit.</source>
        <translation>元素数超过了 1,000,000 的上限。</translation>
    </message>
    <message>
        <source>There are more than 4,000,000 tags, which is the limit.</source>
        <translation>标签数超过了 4,000,000 的上限。</translation>
    </message>
    <message>
        <source>Entities are not expanded. Write their text in their place.</source>
        <translation>实体不会被展开。请直接写出其文本。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; holds no text. Put a remark in a &apos;description&apos; attribute or in a comment.</source>
        <translation>&lt;%1&gt; 不能包含文本。备注请写在“description”属性或注释中。</translation>
    </message>
    <message>
        <source>Tags are nested more than %1 deep, which is the limit.</source>
        <translation>标签的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>The file ends before this &lt;%1&gt; is closed.</source>
        <translation>此 &lt;%1&gt; 尚未闭合，文件就结束了。</translation>
    </message>
    <message>
        <source>This is not well-formed XML: %1</source>
        <translation>这不是格式良好的 XML：%1</translation>
    </message>
    <message>
        <source>This does not close the &lt;%1&gt; of line %2. If that holds no other tags, end it with &apos;/&gt;&apos;.</source>
        <translation>此处未能闭合第 %2 行的 &lt;%1&gt;。若它不含其他标签，请以“/&gt;”结束它。</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>此引号没有闭合。</translation>
    </message>
    <message>
        <source>XML wants &apos;%1&apos; written as &apos;%2&apos;.</source>
        <translation>在 XML 中，“%1”必须写作“%2”。</translation>
    </message>
    <message>
        <source>More follow; only the first %1 are listed.</source>
        <translation>后面还有更多；仅列出前 %1 条。</translation>
    </message>
    <message>
        <source>%1 Did you mean &apos;%2&apos;?</source>
        <translation>%1是否想写“%2”？</translation>
    </message>
    <message>
        <source>The schema is empty.</source>
        <translation>格式定义为空。</translation>
    </message>
    <message>
        <source>Check that the two belong together, and the byte order.</source>
        <translation>请检查两者是否配套，以及字节序。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file has more than 256 MiB, which is the limit for a schema.</source>
        <translation>文件超过了格式定义的大小上限 256 MiB。</translation>
    </message>
    <message>
        <source>This XML starts with &lt;%1&gt;, and so is not a schema.</source>
        <translation>此 XML 以 &lt;%1&gt; 开头，而格式定义不会这样开头。</translation>
    </message>
    <message>
        <source>This file holds binary data, not a schema.</source>
        <translation>此文件包含的是二进制数据，而不是格式定义。</translation>
    </message>
    <message>
        <source>This text is not recognised as a schema.</source>
        <translation>无法将此文本识别为格式定义。</translation>
    </message>
    <message>
        <source>%1 These languages can be read: %2.</source>
        <translation>%1可读取的语言有：%2。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a &lt;%2&gt;.</source>
        <translation>&lt;%1&gt; 需要 &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>An epoch is UNIX, GPS, TAI, J2000 or a date such as 2000-01-01T12:00:00, not &apos;%1&apos;.</source>
        <translation>历元应为 UNIX、GPS、TAI、J2000 或日期（如 2000-01-01T12:00:00），而不是“%1”。</translation>
    </message>
    <message>
        <source>%1 cannot be included. %2</source>
        <translation>无法包含 %1。%2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has more indices than dimensions.</source>
        <translation>“%1”的索引多于维数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lacks an index, such as [0].</source>
        <translation>“%1”缺少索引，如 [0]。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be named by an index. That takes items of one fixed size, which all hold it at the same bit.</source>
        <translation>无法用索引引用“%1”。这要求各项大小固定且相同，并都在同一位包含它。</translation>
    </message>
    <message>
        <source>More than %1 dimensions are past the limit.</source>
        <translation>维数超过 %1，超出限制。</translation>
    </message>
    <message>
        <source>A name with an index cannot lead through the switch &apos;%1&apos;.</source>
        <translation>带索引的名称不能经过 switch“%1”。</translation>
    </message>
    <message>
        <source>%1:%2:%3: %4 Only a carrier&apos;s unit could end it otherwise.</source>
        <translation>%1:%2:%3：%4否则只有载体的单元才能使其结束。</translation>
    </message>
    <message>
        <source>This schema reads the units of a carrier, such as CAN frames, and the stream has none. Name its carrier (--via).</source>
        <translation>此格式定义读取载体的单元（如 CAN 帧），而数据流中没有单元。请指定其载体（--via）。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; always fits inside an element with fill=&quot;zero&quot;, so it cannot be optional.</source>
        <translation>“%1”在带 fill=&quot;zero&quot; 的元素中总能放下，因此不能是可选的。</translation>
    </message>
    <message>
        <source>%1 on &apos;%2&apos; needs an element with a &apos;size&apos; around it.</source>
        <translation>“%2”上的 %1 需要外层有带“size”的元素。</translation>
    </message>
    <message>
        <source>A schema is limited to %1 files, included at most %2 deep.</source>
        <translation>一个格式定义最多有 %1 个文件，包含深度最多为 %2。</translation>
    </message>
    <message>
        <source>In a switch on a text, each case&apos;s value is a text in quotes.</source>
        <translation>在按文本选择的 switch 中，每个分支的值须为带引号的文本。</translation>
    </message>
    <message>
        <source>The last bits of %1() differ between processors, so it may not decide a &apos;value&apos;. Use it in this element&apos;s &apos;calibration&apos;.</source>
        <translation>%1() 的末几位因处理器而异，因此不能用于“value”。请在此元素的“calibration”中使用。</translation>
    </message>
    <message>
        <source>The text &apos;%1&apos; can only be compared with a string, by ==, !=, pick() or a switch.</source>
        <translation>文本“%1”只能通过 ==、!=、pick() 或 switch 与字符串比较。</translation>
    </message>
    <message>
        <source>To be compared with a text, &apos;%1&apos; must be a string of one charset, terminator and bit order in every case.</source>
        <translation>要与文本比较，“%1”在每个分支中都须是字符集、终止符和位序相同的字符串。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies in the preamble or in an element with fill=&quot;zero&quot;, so it can be compared only in there.</source>
        <translation>“%1”位于前导部分或带 fill=&quot;zero&quot; 的元素中，因此只能在其中比较。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; means several elements here, which may become real numbers in different ways.</source>
        <translation>“%1”在此指多个元素，它们转为实数的方式可能不同。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies in the preamble, so a packet can name it neither with an index nor in present().</source>
        <translation>“%1”位于前导部分，因此数据包不能用索引或在 present() 中引用它。</translation>
    </message>
    <message>
        <source>index() needs an array around it.</source>
        <translation>index() 需要外层有数组。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is an array. Name one of its items, such as %1[0].</source>
        <translation>“%1”是数组。请指定其中一项，如 %1[0]。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds text. It can only be compared with a text in quotes.</source>
        <translation>“%1”是文本，只能与带引号的文本比较。</translation>
    </message>
    <message>
        <source>%1 It lies inside another: write &apos;%2&apos;.</source>
        <translation>%1它位于另一个元素内：请写 “%2”。</translation>
    </message>
    <message>
        <source>&apos;polynomial&apos; takes 1 to %1 coefficients from the constant up, such as -40, 0.25, 1e-5.</source>
        <translation>“polynomial”需要 1 到 %1 个系数，从常数项开始，如 -40, 0.25, 1e-5。</translation>
    </message>
    <message>
        <source>&apos;table&apos; takes 2 to %1 points with rising raw values, such as 0: -40, 512: 25, 1023: 125.</source>
        <translation>“table”需要 2 到 %1 个原始值递增的点，如 0: -40, 512: 25, 1023: 125。</translation>
    </message>
    <message>
        <source>A calibration can name only its own element, &apos;%1&apos;. To combine several, add an element with a &apos;value&apos;.</source>
        <translation>校准只能引用自身的元素“%1”。要组合多个元素，请添加带“value”的元素。</translation>
    </message>
    <message>
        <source>&apos;file&apos; takes the path of a local file, not &apos;%1&apos;.</source>
        <translation>“file”需要本地文件的路径，而不是“%1”。</translation>
    </message>
    <message>
        <source>It is not a &lt;schema&gt; of Unspool&apos;s.</source>
        <translation>它不是 Unspool 的 &lt;schema&gt;。</translation>
    </message>
    <message>
        <source>A file includes itself: %1.</source>
        <translation>文件包含了自身：%1。</translation>
    </message>
    <message>
        <source>A CRC can be inverted with ~, but not negated.</source>
        <translation>CRC 可以用 ~ 取反，但不能取负。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; takes a range from a lower to a higher number, such as -10..60.5 or ..60.5, not &apos;%2&apos;.</source>
        <translation>“%1”需要从小到大的范围，如 -10..60.5 或 ..60.5，而不是“%2”。</translation>
    </message>
    <message>
        <source>Only a switch between structures can be inline.</source>
        <translation>只有在结构之间选择的 switch 才能是 inline。</translation>
    </message>
    <message>
        <source>With &apos;%1&apos;, &apos;bits&apos; is a plain number.</source>
        <translation>使用“%1”时，“bits”须为普通数字。</translation>
    </message>
    <message>
        <source>An array has its length in &apos;count&apos;. Write type=&quot;%1&quot; count=&quot;%2&quot;.</source>
        <translation>数组的长度写在 “count” 中。请写 type=&quot;%1&quot; count=&quot;%2&quot;。</translation>
    </message>
    <message>
        <source>The byte order %1 is for a number of %2 bits.</source>
        <translation>字节序 %1 适用于 %2 位的数。</translation>
    </message>
    <message>
        <source>A mil1750a has 32 or 48 bits, not %1.</source>
        <translation>mil1750a 为 32 或 48 位，而不是 %1 位。</translation>
    </message>
    <message>
        <source>A checksum in hex needs a &apos;size&apos; of 1 to 16.</source>
        <translation>十六进制校验和需要 1 到 16 的“size”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; can never hold the text &apos;%2&apos;.</source>
        <translation>“%1”不可能包含文本“%2”。</translation>
    </message>
    <message>
        <source>&apos;bare&apos; is for an array whose structure starts with an element of the array&apos;s name, always present, and hides all others.</source>
        <translation>“bare”用于这样的数组：其结构以一个与数组同名且始终存在的元素开头，并隐藏其他所有元素。</translation>
    </message>
    <message>
        <source>Another &lt;%1&gt; is named &apos;%2&apos; already, in %3.</source>
        <translation>%3 中已有另一个 &lt;%1&gt; 名为“%2”。</translation>
    </message>
    <message>
        <source>A flag has one value.</source>
        <translation>一个标志只有一个值。</translation>
    </message>
    <message>
        <source>&apos;delimiter&apos; takes up to 4 bytes, such as &apos;,&apos;, &apos;*&apos;. None may be a letter, a digit or a real number&apos;s point.</source>
        <translation>“delimiter”最多接受 4 个字节，如 &apos;,&apos;, &apos;*&apos;。不能是字母、数字或实数的小数点。</translation>
    </message>
    <message>
        <source>Text in &apos;%1&apos; needs &apos;bits&apos;, a multiple of %2, and has no terminator.</source>
        <translation>“%1”文本需要“bits”（%2 的倍数），且没有终止符。</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; needs &apos;size&apos; or &apos;delimiter&apos;.</source>
        <translation>类型“%1”需要“size”或“delimiter”。</translation>
    </message>
    <message>
        <source>It is not a plain file.</source>
        <translation>它不是普通文件。</translation>
    </message>
    <message>
        <source>Together the files have more than 256 MiB, which is the limit.</source>
        <translation>这些文件合计超过 256 MiB 的上限。</translation>
    </message>
    <message>
        <source>This is a %1 schema. Write its types as the structures of an Unspool schema, which the manual describes.</source>
        <translation>这是 %1 格式定义。请按手册所述，将其类型写成 Unspool 格式定义的结构。</translation>
    </message>
    <message>
        <source>This file is in the format %1. Convert it to DBC, such as with canmatrix&apos;s canconvert, and open that.</source>
        <translation>这是 %1 文件。请将其转换为 DBC（例如用 canmatrix 的 canconvert）后再打开。</translation>
    </message>
    <message>
        <source>This is a workbook. Save each sheet as a CSV file, and open those.</source>
        <translation>这是工作簿。请将每个工作表另存为 CSV 文件后再打开。</translation>
    </message>
    <message>
        <source>This is a source file of asterix-specs. Open the definition.json that the project publishes for it.</source>
        <translation>这是 asterix-specs 的源文件。请打开该项目为其发布的 definition.json。</translation>
    </message>
    <message>
        <source>This is a COSMOS definition. Export it as XTCE, with COSMOS&apos;s xtce_converter, and open that.</source>
        <translation>这是 COSMOS 定义。请用 COSMOS 的 xtce_converter 将其导出为 XTCE 后再打开。</translation>
    </message>
</context>
<context>
    <name>SchemaHelp</name>
    <message>
        <source>Says how the bits of a stream become packets.</source>
        <translation>说明数据流的位如何构成数据包。</translation>
    </message>
    <message>
        <source>The format&apos;s name, which may be any text.</source>
        <translation>格式的名称，可为任意文本。</translation>
    </message>
    <message>
        <source>The carriers around the packets, such as &quot;udp:port=8600 trim:head=12&quot;.</source>
        <translation>数据包外层的载体，如 &quot;udp:port=8600 trim:head=12&quot;。</translation>
    </message>
    <message>
        <source>The version of the schema language.</source>
        <translation>格式定义语言的版本。</translation>
    </message>
    <message>
        <source>Takes the structures and enums of another schema file.</source>
        <translation>引入另一个格式定义文件的结构和枚举。</translation>
    </message>
    <message>
        <source>A local path, from this file&apos;s folder.</source>
        <translation>本地路径，相对于此文件所在的文件夹。</translation>
    </message>
    <message>
        <source>Labels for values.</source>
        <translation>值的枚举名。</translation>
    </message>
    <message>
        <source>A label for a value.</source>
        <translation>一个值的枚举名。</translation>
    </message>
    <message>
        <source>A number, or a list with ranges such as 1, 80..87</source>
        <translation>一个数，或含范围的列表，如 1, 80..87</translation>
    </message>
    <message>
        <source>Any text, which is shown in place of the name.</source>
        <translation>任意文本，代替名称显示。</translation>
    </message>
    <message>
        <source>The values are masks, and all that are set are shown.</source>
        <translation>各值为掩码，显示所有置位的项。</translation>
    </message>
    <message>
        <source>Members, laid one after another with no implicit padding.</source>
        <translation>依次排列的成员，没有隐式填充。</translation>
    </message>
    <message>
        <source>Members decoded once, at the start of the stream.</source>
        <translation>在数据流开头只解码一次的成员。</translation>
    </message>
    <message>
        <source>The members that repeat to the end of the stream.</source>
        <translation>重复直至数据流末尾的成员。</translation>
    </message>
    <message>
        <source>The kind of a packet in which no switch picks a structure.</source>
        <translation>没有 switch 选出结构时数据包的种类。</translation>
    </message>
    <message>
        <source>Bytes, up to 64 MiB. The default is 1048576.</source>
        <translation>字节数，最多 64 MiB。默认为 1048576。</translation>
    </message>
    <message>
        <source>What ends a packet.</source>
        <translation>数据包以何结束。</translation>
    </message>
    <message>
        <source>Its last member. This is the default.</source>
        <translation>其最后一个成员。这是默认值。</translation>
    </message>
    <message>
        <source>Each unit of the carrier is one packet.</source>
        <translation>载体的每个单元是一个数据包。</translation>
    </message>
    <message>
        <source>Sound packets in a row that end a gap, 1 to 64.</source>
        <translation>结束间隙所需的连续完好数据包数，1 到 64。</translation>
    </message>
    <message>
        <source>The packet&apos;s time in seconds, such as days * 86400 + ms / 1000.</source>
        <translation>数据包的时间（秒），如 days * 86400 + ms / 1000。</translation>
    </message>
    <message>
        <source>The seconds after which the time starts again.</source>
        <translation>时间回绕的秒数。</translation>
    </message>
    <message>
        <source>Must not be 0 for the first packet after a gap.</source>
        <translation>对间隙后的第一个数据包不得为 0。</translation>
    </message>
    <message>
        <source>Skips bits.</source>
        <translation>跳过若干位。</translation>
    </message>
    <message>
        <source>Skips to a multiple of bits from the packet&apos;s start.</source>
        <translation>跳到自数据包开头起 bits 的整数倍处。</translation>
    </message>
    <message>
        <source>A value of a primitive type, or a structure.</source>
        <translation>基本类型的值，或一个结构。</translation>
    </message>
    <message>
        <source>A number&apos;s width, 1 to 64. On bytes and string, a multiple of 8.</source>
        <translation>数的位宽，1 到 64。对 bytes 和 string 须为 8 的倍数。</translation>
    </message>
    <message>
        <source>The value that it must have; hex digits for bytes.</source>
        <translation>必须具有的值；bytes 用十六进制数字。</translation>
    </message>
    <message>
        <source>Must not be 0 after the element is read.</source>
        <translation>读取元素后不得为 0。</translation>
    </message>
    <message>
        <source>Computes the element from earlier ones. It then takes no bits.</source>
        <translation>由之前的元素算出此元素，它不占位。</translation>
    </message>
    <message>
        <source>Each item of this array of structures stands for its first element.</source>
        <translation>此结构数组的每一项代表其第一个元素。</translation>
    </message>
    <message>
        <source>The number is absent, and no problem, where it does not fit.</source>
        <translation>放不下时该数缺失，且不算问题。</translation>
    </message>
    <message>
        <source>This element&apos;s own, in place of its structure&apos;s.</source>
        <translation>此元素自己的设置，取代其结构的设置。</translation>
    </message>
    <message>
        <source>Calibrates by coefficients, from the constant up: -40, 0.25, 1e-5</source>
        <translation>按系数校准，从常数项开始：-40, 0.25, 1e-5</translation>
    </message>
    <message>
        <source>Calibrates by lines between points: 0: -40, 512: 25, 1023: 125</source>
        <translation>按点间直线校准：0: -40, 512: 25, 1023: 125</translation>
    </message>
    <message>
        <source>Calibrates by a formula, in which the element&apos;s name is its raw value.</source>
        <translation>按公式校准，其中元素的名称代表其原始值。</translation>
    </message>
    <message>
        <source>The first byte that the checksum covers. The default is 0.</source>
        <translation>校验和覆盖的第一个字节。默认为 0。</translation>
    </message>
    <message>
        <source>The byte after the last that the checksum covers, or end.</source>
        <translation>校验和覆盖的最后一个字节之后的字节，或 end。</translation>
    </message>
    <message>
        <source>One more byte for the checksum.</source>
        <translation>再计入校验和的一个字节。</translation>
    </message>
    <message>
        <source>How the number is shown.</source>
        <translation>数的显示方式。</translation>
    </message>
    <message>
        <source>The enum whose labels show the value.</source>
        <translation>用其枚举名显示该值的枚举。</translation>
    </message>
    <message>
        <source>The engineering value is raw * scale + offset.</source>
        <translation>工程值为原始值 * scale + offset。</translation>
    </message>
    <message>
        <source>The unit of the engineering value, such as m/s.</source>
        <translation>工程值的单位，如 m/s。</translation>
    </message>
    <message>
        <source>Raw values that stand for &quot;not available&quot;, such as 0xFFFF</source>
        <translation>表示“不可用”的原始值，如 0xFFFF</translation>
    </message>
    <message>
        <source>The valid engineering values, such as 0..100</source>
        <translation>有效的工程值，如 0..100</translation>
    </message>
    <message>
        <source>The engineering values that need no warning, such as -10..60</source>
        <translation>无需警告的工程值，如 -10..60</translation>
    </message>
    <message>
        <source>The engineering values that need no alarm, such as ..80</source>
        <translation>无需报警的工程值，如 ..80</translation>
    </message>
    <message>
        <source>Bytes that end a text or a spelt number. It takes in only the first.</source>
        <translation>结束文本或文本数字的字节。只有第一个会被读入。</translation>
    </message>
    <message>
        <source>An element whose type is that of the first case that matches.</source>
        <translation>类型取自第一个匹配分支的元素。</translation>
    </message>
    <message>
        <source>The type that the switch has for some values.</source>
        <translation>switch 在某些值下的类型。</translation>
    </message>
    <message>
        <source>Such as 1, 80..87, Mode.Track</source>
        <translation>如 1, 80..87, Mode.Track</translation>
    </message>
    <message>
        <source>The type that the switch has where no case matches.</source>
        <translation>没有分支匹配时 switch 的类型。</translation>
    </message>
    <message>
        <source>With false, the structure that it picks is not the packet&apos;s kind.</source>
        <translation>为 false 时，所选结构不作为数据包的种类。</translation>
    </message>
    <message>
        <source>The expression or the string that picks the case.</source>
        <translation>用于选择分支的表达式或字符串。</translation>
    </message>
    <message>
        <source>A number of bits.</source>
        <translation>位数。</translation>
    </message>
    <message>
        <source>The member is absent when this is 0.</source>
        <translation>此值为 0 时该成员缺失。</translation>
    </message>
    <message>
        <source>Lies at this bit of its structure, and does not move the position.</source>
        <translation>位于其结构的这一位，且不移动位置。</translation>
    </message>
    <message>
        <source>What at counts from: the structure, here, or the sized element&apos;s start or end.</source>
        <translation>at 的起点：结构、此处，或定长元素的开头或末尾。</translation>
    </message>
    <message>
        <source>Expressions can name it, but it is neither shown nor exported.</source>
        <translation>表达式可以引用它，但它既不显示也不导出。</translation>
    </message>
    <message>
        <source>Its members are shown as members of the structure around it.</source>
        <translation>其成员显示为外层结构的成员。</translation>
    </message>
    <message>
        <source>Bytes that it takes, whatever its content reads.</source>
        <translation>它占用的字节数，与其内容读取多少无关。</translation>
    </message>
    <message>
        <source>Bits read past the size are 0 instead of a failure.</source>
        <translation>超出大小读取的位为 0，而不是失败。</translation>
    </message>
    <message>
        <source>Items in the array, or * to fill the size around it. Commas part dimensions.</source>
        <translation>数组的项数，或用 * 填满外层大小。逗号分隔各维。</translation>
    </message>
    <message>
        <source>The array ends with the first item for which this is not 0.</source>
        <translation>数组在此值不为 0 的第一项处结束。</translation>
    </message>
    <message>
        <source>The byte that ends a string. The default is 0.</source>
        <translation>结束字符串的字节。默认为 0。</translation>
    </message>
    <message>
        <source>The default is msb for big-endian and lsb for little-endian.</source>
        <translation>大端默认为 msb，小端默认为 lsb。</translation>
    </message>
    <message>
        <source>What it means, for the window and for exports.</source>
        <translation>其含义，用于窗口和导出。</translation>
    </message>
    <message>
        <source>The least of its arguments.</source>
        <translation>参数中的最小值。</translation>
    </message>
    <message>
        <source>The greatest of its arguments.</source>
        <translation>参数中的最大值。</translation>
    </message>
    <message>
        <source>The number of bits that are 1.</source>
        <translation>值为 1 的位数。</translation>
    </message>
    <message>
        <source>pick(x, key, value, ..., default) is the value after the key that equals x.</source>
        <translation>pick(x, 键, 值, ..., 默认值) 是等于 x 的键后面的值。</translation>
    </message>
    <message>
        <source>Whole bytes from the packet&apos;s start.</source>
        <translation>自数据包开头起的整字节数。</translation>
    </message>
    <message>
        <source>Whole bytes left in the sized element around it.</source>
        <translation>外层定长元素中剩余的整字节数。</translation>
    </message>
    <message>
        <source>The number of the current item of the nearest array, from 0.</source>
        <translation>最近数组中当前项的序号，从 0 起。</translation>
    </message>
    <message>
        <source>Whether a number was read.</source>
        <translation>某个数是否已读取。</translation>
    </message>
    <message>
        <source>The number of the unit&apos;s channel, such as a CAN identifier.</source>
        <translation>单元所在通道的编号，如 CAN 标识符。</translation>
    </message>
    <message>
        <source>Whether the unit&apos;s CAN identifier is extended.</source>
        <translation>单元的 CAN 标识符是否为扩展标识符。</translation>
    </message>
    <message>
        <source>An element&apos;s calibrated value. Only in a real expression.</source>
        <translation>元素校准后的值。仅用于实数表达式。</translation>
    </message>
    <message>
        <source>A function of a real number. Only in a real expression.</source>
        <translation>实数函数。仅用于实数表达式。</translation>
    </message>
    <message>
        <source>A function of real numbers, with angles in radians. Only in a calibration.</source>
        <translation>实数函数，角度以弧度计。仅用于校准。</translation>
    </message>
    <message>
        <source>A name of letters, digits and _.</source>
        <translation>由字母、数字和 _ 组成的名称。</translation>
    </message>
    <message>
        <source>The byte order of the numbers inside.</source>
        <translation>其中各数的字节序。</translation>
    </message>
    <message>
        <source>The most significant byte comes first.</source>
        <translation>最高有效字节在前。</translation>
    </message>
    <message>
        <source>The least significant byte comes first.</source>
        <translation>最低有效字节在前。</translation>
    </message>
    <message>
        <source>The byte order: big, little, or letters with A as the most significant byte.</source>
        <translation>字节序：big、little，或以 A 为最高有效字节的字母串。</translation>
    </message>
    <message>
        <source>32 bits with the two words swapped.</source>
        <translation>32 位，两个字互换。</translation>
    </message>
    <message>
        <source>32 bits with the bytes of each word swapped.</source>
        <translation>32 位，每个字内的字节互换。</translation>
    </message>
    <message>
        <source>Each byte is read from its most significant bit.</source>
        <translation>每个字节从最高有效位读起。</translation>
    </message>
    <message>
        <source>Each byte is read from its least significant bit.</source>
        <translation>每个字节从最低有效位读起。</translation>
    </message>
    <message>
        <source>In decimal.</source>
        <translation>十进制。</translation>
    </message>
    <message>
        <source>In hexadecimal.</source>
        <translation>十六进制。</translation>
    </message>
    <message>
        <source>In binary.</source>
        <translation>二进制。</translation>
    </message>
    <message>
        <source>From the start of its structure. This is the default.</source>
        <translation>从其结构的开头算起。这是默认值。</translation>
    </message>
    <message>
        <source>From the position, to look ahead.</source>
        <translation>从当前位置算起，用于预读。</translation>
    </message>
    <message>
        <source>From the start of the sized element around it, or of the packet.</source>
        <translation>从外层定长元素或数据包的开头算起。</translation>
    </message>
    <message>
        <source>From the end of the sized element around it.</source>
        <translation>从外层定长元素的末尾算起。</translation>
    </message>
    <message>
        <source>Turns it on.</source>
        <translation>开启。</translation>
    </message>
    <message>
        <source>Turns it off.</source>
        <translation>关闭。</translation>
    </message>
    <message>
        <source>How a string&apos;s bits stand for characters.</source>
        <translation>字符串的位如何表示字符。</translation>
    </message>
    <message>
        <source>UTF-8, which includes ASCII. This is the default.</source>
        <translation>UTF-8，包含 ASCII。这是默认值。</translation>
    </message>
    <message>
        <source>ISO 8859-1.</source>
        <translation>ISO 8859-1。</translation>
    </message>
    <message>
        <source>Latin-1 as Windows extends it.</source>
        <translation>Windows 扩展的 Latin-1。</translation>
    </message>
    <message>
        <source>UTF-16 in the structure&apos;s byte order.</source>
        <translation>按结构字节序的 UTF-16。</translation>
    </message>
    <message>
        <source>Little-endian UTF-16.</source>
        <translation>小端 UTF-16。</translation>
    </message>
    <message>
        <source>Big-endian UTF-16.</source>
        <translation>大端 UTF-16。</translation>
    </message>
    <message>
        <source>6 bits a character, as in aircraft call signs.</source>
        <translation>每字符 6 位，如飞机呼号。</translation>
    </message>
    <message>
        <source>3 bits a digit, as in transponder codes.</source>
        <translation>每个数字 3 位，如应答机编码。</translation>
    </message>
    <message>
        <source>Where a time&apos;s seconds count from: a name, or a date such as 2000-01-01.</source>
        <translation>时间秒数的起点：名称，或如 2000-01-01 的日期。</translation>
    </message>
    <message>
        <source>From 1970-01-01, without leap seconds.</source>
        <translation>自 1970-01-01 起，不含闰秒。</translation>
    </message>
    <message>
        <source>From 1980-01-06, with leap seconds.</source>
        <translation>自 1980-01-06 起，含闰秒。</translation>
    </message>
    <message>
        <source>From 1958-01-01, with leap seconds.</source>
        <translation>自 1958-01-01 起，含闰秒。</translation>
    </message>
    <message>
        <source>From noon on 2000-01-01, with leap seconds.</source>
        <translation>自 2000-01-01 正午起，含闰秒。</translation>
    </message>
    <message>
        <source>A primitive type, or the name of a structure.</source>
        <translation>基本类型，或结构的名称。</translation>
    </message>
    <message>
        <source>An unsigned integer. It needs bits.</source>
        <translation>无符号整数。需要 bits。</translation>
    </message>
    <message>
        <source>A two&apos;s complement integer. It needs bits.</source>
        <translation>补码整数。需要 bits。</translation>
    </message>
    <message>
        <source>An unsigned integer of so many bits. Any width from 1 to 64 will do.</source>
        <translation>该位数的无符号整数。位宽可为 1 到 64。</translation>
    </message>
    <message>
        <source>A two&apos;s complement integer of so many bits. Any width from 1 to 64 will do.</source>
        <translation>该位数的补码整数。位宽可为 1 到 64。</translation>
    </message>
    <message>
        <source>An IEEE 754 float of so many bits.</source>
        <translation>该位数的 IEEE 754 浮点数。</translation>
    </message>
    <message>
        <source>True when not 0. It has 1 bit unless bits says more.</source>
        <translation>不为 0 时为真。除非 bits 另有指定，否则占 1 位。</translation>
    </message>
    <message>
        <source>A sign and a magnitude. It needs bits.</source>
        <translation>原码（符号和绝对值）。需要 bits。</translation>
    </message>
    <message>
        <source>A ones&apos; complement integer. It needs bits.</source>
        <translation>反码整数。需要 bits。</translation>
    </message>
    <message>
        <source>A decimal digit in each 4 bits. It needs bits.</source>
        <translation>每 4 位一个十进制数字。需要 bits。</translation>
    </message>
    <message>
        <source>A time from earlier elements. It needs value and epoch.</source>
        <translation>由之前的元素得出的时间。需要 value 和 epoch。</translation>
    </message>
    <message>
        <source>Raw bytes. They need a size.</source>
        <translation>原始字节。需要指定大小。</translation>
    </message>
    <message>
        <source>A text of some size, or up to its terminator.</source>
        <translation>指定大小的文本，或直到其终止符。</translation>
    </message>
    <message>
        <source>The float of MIL-STD-1750A, of 32 or 48 bits.</source>
        <translation>MIL-STD-1750A 浮点数，32 或 48 位。</translation>
    </message>
    <message>
        <source>Unsigned LEB128: 7 bits in each byte.</source>
        <translation>无符号 LEB128：每字节 7 位。</translation>
    </message>
    <message>
        <source>Signed LEB128, in two&apos;s complement.</source>
        <translation>有符号 LEB128，补码。</translation>
    </message>
    <message>
        <source>A signed varint that counts 0, -1, 1, -2.</source>
        <translation>按 0、-1、1、-2 计数的有符号变长整数。</translation>
    </message>
    <message>
        <source>An integer spelt in decimal digits.</source>
        <translation>以十进制数字书写的整数。</translation>
    </message>
    <message>
        <source>An integer spelt in hex digits.</source>
        <translation>以十六进制数字书写的整数。</translation>
    </message>
    <message>
        <source>An integer spelt in octal digits.</source>
        <translation>以八进制数字书写的整数。</translation>
    </message>
    <message>
        <source>A real number spelt as text.</source>
        <translation>以文本书写的实数。</translation>
    </message>
    <message>
        <source>A structure or, in a switch with a size, bytes or string.</source>
        <translation>一个结构；在有大小的 switch 中也可为 bytes 或 string。</translation>
    </message>
    <message>
        <source>The algorithm whose result the element holds, or crc(width, polynomial, initial, reflected, final xor).</source>
        <translation>元素所存结果的算法，或 crc(位宽, 多项式, 初值, 是否反射, 最终异或值)。</translation>
    </message>
    <message>
        <source>A CRC of the usual catalogue. The manual gives its check value.</source>
        <translation>常用目录中的 CRC。手册给出其校验值。</translation>
    </message>
    <message>
        <source>The sum of the bytes.</source>
        <translation>各字节之和。</translation>
    </message>
    <message>
        <source>The sum of words of so many bits, in this byte order.</source>
        <translation>按此字节序对该位数的字求和。</translation>
    </message>
    <message>
        <source>The xor of the bytes.</source>
        <translation>各字节的异或。</translation>
    </message>
    <message>
        <source>The checksum of IP, UDP and TCP (RFC 1071).</source>
        <translation>IP、UDP 和 TCP 的校验和（RFC 1071）。</translation>
    </message>
    <message>
        <source>Two running sums of the bytes, as in UBX.</source>
        <translation>字节的两个累加和，如 UBX。</translation>
    </message>
    <message>
        <source>The sum of the bytes, negated.</source>
        <translation>各字节之和取负。</translation>
    </message>
    <message>
        <source>The sum of the bytes, inverted.</source>
        <translation>各字节之和按位取反。</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>Cannot read the patterns in %1: %2.</source>
        <translation>无法读取 %1 中的模式：%2。</translation>
    </message>
    <message>
        <source>%1 is too large for a file of patterns. The limit is %2 MiB.</source>
        <translation>%1 作为模式文件过大。上限为 %2 MiB。</translation>
    </message>
    <message>
        <source>One search takes at most %1 patterns.</source>
        <translation>一次搜索最多使用 %1 个模式。</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; is empty.</source>
        <translation>模式“%1”为空。</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; is longer than %2 bytes.</source>
        <translation>模式“%1”超过了 %2 字节。</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; has an odd number of hex digits. Put a 0 or a ? before or after it, or search at any bit.</source>
        <translation>模式“%1”的十六进制数字个数为奇数。请在其前或其后加上 0 或 ?，或改为在任意位上搜索。</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; has &apos;%2&apos; as character %3. Hex takes 0 to 9, A to F, and ? for any digit.</source>
        <translation>模式“%1”的第 %3 个字符是“%2”。十六进制只接受 0 到 9、A 到 F，以及表示任意数字的 ?。</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; has &apos;%2&apos; as character %3. Binary takes 0, 1, and ? for any bit.</source>
        <translation>模式“%1”的第 %3 个字符是“%2”。二进制只接受 0、1，以及表示任意位的 ?。</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2: %3</translation>
    </message>
    <message>
        <source>%1 holds no patterns. Write one on each line.</source>
        <translation>%1 中没有模式。请每行写一个。</translation>
    </message>
    <message>
        <source>A stride is from 1 to %1 bytes, not %2.</source>
        <translation>步长为 1 到 %1 字节，不能是 %2。</translation>
    </message>
    <message>
        <source>%1 is not a plain file.</source>
        <translation>%1 不是普通文件。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Stream</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 was cut short while it was open. Open it again.</source>
        <translation>%1 在打开期间被截短。请重新打开。</translation>
    </message>
    <message>
        <source>The stream %1 does not exist. Check its name and folder.</source>
        <translation>数据流 %1 不存在。请检查其名称和文件夹。</translation>
    </message>
    <message>
        <source>You may not read %1. Check its permissions.</source>
        <translation>您无权读取 %1。请检查其权限。</translation>
    </message>
    <message>
        <source>%1 is a folder. Choose the recording inside it.</source>
        <translation>%1 是文件夹。请选择其中的记录文件。</translation>
    </message>
    <message>
        <source>Standard input is a terminal or device. Pipe a recording in.</source>
        <translation>标准输入是终端或设备。请通过管道传入记录。</translation>
    </message>
    <message>
        <source>%1 is a device that has no end. Record it to a file first.</source>
        <translation>%1 是没有结尾的设备。请先将其录制到文件。</translation>
    </message>
    <message>
        <source>Cannot keep a copy of the piped stream in %1: %2. Set TMPDIR to a folder with room for it.</source>
        <translation>无法在 %1 中保存管道数据流的副本：%2。请将 TMPDIR 设为空间足够的文件夹。</translation>
    </message>
    <message>
        <source>There is no address space for a stream of %1 bytes: %2.</source>
        <translation>地址空间容不下 %1 字节的数据流：%2。</translation>
    </message>
    <message>
        <source>A read at offset %1 passes the end of %2.</source>
        <translation>偏移 %1 处的读取超出了 %2 的末尾。</translation>
    </message>
    <message>
        <source>%1 could not be read at offset %2: it was cut while it was open, or its disk failed. Open it again.</source>
        <translation>无法在偏移 %2 处读取 %1：文件在打开期间被截短，或磁盘出现故障。请重新打开。</translation>
    </message>
    <message>
        <source>%1 was overwritten while it was open. Open it again.</source>
        <translation>%1 在打开期间被覆盖。请重新打开。</translation>
    </message>
    <message>
        <source>Cannot keep %1 MiB of temporary data in %2: %3. Set TMPDIR to a folder with room for it.</source>
        <translation>无法在 %2 中保存 %1 MiB 的临时数据：%3。请将 TMPDIR 设为空间足够的文件夹。</translation>
    </message>
    <message>
        <source>the disk would be nearly full</source>
        <translation>磁盘将几乎被占满</translation>
    </message>
    <message>
        <source>Standard input can be only one part of a recording.</source>
        <translation>标准输入只能作为记录的一个部分。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>A column is given as ROLE=TITLE, not &apos;%1&apos;. The roles are %2.</source>
        <translation>列应写作 ROLE=TITLE，而不是“%1”。角色有 %2。</translation>
    </message>
    <message>
        <source>The columns &apos;%1&apos; and &apos;%2&apos; seem to say the same. Give one of them another role, or the role none (--column &quot;none=%2&quot;).</source>
        <translation>列“%1”和“%2”似乎含义相同。请为其一指定其他角色或角色 none（--column &quot;none=%2&quot;）。</translation>
    </message>
    <message>
        <source>No column&apos;s title is known to mean &apos;%1&apos;. Say which column has that role (--column %1=TITLE).</source>
        <translation>没有已知表示“%1”的列标题。请指明哪一列是该角色（--column %1=TITLE）。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may count bits or bytes, and the types do not tell which. Give the column the role bit_length or byte_length (--column &quot;bit_length=%1&quot;).</source>
        <translation>“%1”可能以位或字节计，且无法从类型判断。请为该列指定角色 bit_length 或 byte_length（--column &quot;bit_length=%1&quot;）。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; may count bits or bytes, or be added to the value. Give the column the role bit_offset, byte_offset or offset (--column &quot;byte_offset=%1&quot;).</source>
        <translation>“%1”可能以位或字节计，也可能是加到值上的偏置。请为该列指定角色 bit_offset、byte_offset 或 offset（--column &quot;byte_offset=%1&quot;）。</translation>
    </message>
    <message>
        <source>This field has no name.</source>
        <translation>此字段没有名称。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole number such as 12 or 0x0C.</source>
        <translation>“%1”不是 12 或 0x0C 这样的整数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number such as 0.25 or 1e-7, without a sign between thousands.</source>
        <translation>“%1”不是 0.25 或 1e-7 这样不带千位分隔符的数字。</translation>
    </message>
    <message>
        <source>This field has no type.</source>
        <translation>此字段没有类型。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a type such as uint, int, float, str, fill, int16 or U1234.</source>
        <translation>“%1”不是 uint、int、float、str、fill、int16 或 U1234 这样的类型。</translation>
    </message>
    <message>
        <source>This field has a start bit, but no start byte.</source>
        <translation>此字段有起始位，但没有起始字节。</translation>
    </message>
    <message>
        <source>An array takes numbers of items, the name of an earlier integer, or &apos;expand&apos;; not &apos;%1&apos;.</source>
        <translation>数组应给出项数、前面某个整数的名称或“expand”，而不是“%1”。</translation>
    </message>
    <message>
        <source>A length of %1 bits does not fit the type &apos;%2&apos;.</source>
        <translation>%1 位的长度与类型“%2”不符。</translation>
    </message>
    <message>
        <source>This field needs a length.</source>
        <translation>此字段需要长度。</translation>
    </message>
    <message>
        <source>A field is limited to 64 MiB.</source>
        <translation>一个字段最大 64 MiB。</translation>
    </message>
    <message>
        <source>Text, and a field of over 64 bits, must be whole bytes. This one has %1 bits.</source>
        <translation>文本和超过 64 位的字段必须是整字节。此字段有 %1 位。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not give the order of the bytes in a field of %2 bits.</source>
        <translation>“%1”未能给出 %2 位字段的字节序。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has a formula, so its scale and offset are not applied.</source>
        <translation>“%1”有公式，因此不应用其比例和偏置。</translation>
    </message>
    <message>
        <source>The formula &apos;%1&apos; is not understood, so &apos;%2&apos; stays raw.</source>
        <translation>无法理解公式“%1”，因此“%2”保持原始值。</translation>
    </message>
    <message>
        <source>This row has no type and no length, so it is passed over.</source>
        <translation>此行既无类型也无长度，已略过。</translation>
    </message>
    <message>
        <source>A table is limited to 1,000,000 rows and 16,000,000 cells.</source>
        <translation>一个表格最多 1,000,000 行、16,000,000 个单元格。</translation>
    </message>
    <message>
        <source>Tables: what a column holds, such as name=Mnemonic or bit_length=Size. Repeatable.</source>
        <translation>表格：某列的内容，如 name=Mnemonic 或 bit_length=Size。可重复。</translation>
    </message>
    <message>
        <source>Colum&amp;ns:</source>
        <translation>列(&amp;N)：</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>此引号没有闭合。</translation>
    </message>
    <message>
        <source>No row has titles for a name, and for a type or a length.</source>
        <translation>没有哪一行含有名称以及类型或长度的标题。</translation>
    </message>
    <message>
        <source>This cell has no title, and is passed over. If it belongs to the cell before it, put that in quotes.</source>
        <translation>此单元格没有标题，已略过。若它属于前一个单元格，请给那个单元格加上引号。</translation>
    </message>
    <message>
        <source>The table has no fields.</source>
        <translation>表格没有字段。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies across the CCSDS primary header: offsets count from the packet&apos;s start. For packets without that header, choose another framing (--framing layout).</source>
        <translation>“%1”跨在 CCSDS 主包头上：偏移从数据包开头算起。若数据包没有该包头，请选择其他分帧方式（--framing layout）。</translation>
    </message>
    <message>
        <source>%1 The packets of this table stay bytes.</source>
        <translation>%1此表格的数据包保持为字节。</translation>
    </message>
    <message>
        <source>No column has the title &apos;%1&apos;.</source>
        <translation>没有标题为“%1”的列。</translation>
    </message>
    <message>
        <source>Say which packets each table is for, with a case for each APID (--case 100=%1).</source>
        <translation>请为每个 APID 给出一个分支，说明每个表格对应哪些数据包（--case 100=%1）。</translation>
    </message>
    <message>
        <source>No table has an integer &apos;%1&apos; at a fixed place.</source>
        <translation>没有表格在固定位置含有整数“%1”。</translation>
    </message>
    <message>
        <source>Name the field that has the cases&apos; values as the selector (--select).</source>
        <translation>请将含有各分支值的字段指定为选择字段（--select）。</translation>
    </message>
    <message>
        <source>There is no table &apos;%1&apos;. A table is named as its file, without the ending. Add that file if it is missing (--with).</source>
        <translation>没有表格“%1”。表格以其文件名（不含扩展名）命名。若缺少该文件，请添加（--with）。</translation>
    </message>
    <message>
        <source>No case names this table (--case).</source>
        <translation>没有分支指向此表格（--case）。</translation>
    </message>
    <message>
        <source>A table does not say how packets lie in a file, nor which packets it is for. Without a selector, a case&apos;s value is an APID.</source>
        <translation>表格既不说明数据包在文件中如何排列，也不说明它对应哪些数据包。没有选择字段时，分支的值就是 APID。</translation>
    </message>
    <message>
        <source>Check that the two belong together, and the framing and the cases.</source>
        <translation>请检查两者是否配套，并检查分帧和分支。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>The encoding &apos;%1&apos; is unknown.</source>
        <translation>编码“%1”未知。</translation>
    </message>
    <message>
        <source>Line %1 is not valid %2.</source>
        <translation>第 %1 行不是有效的 %2。</translation>
    </message>
    <message>
        <source>%1 The file is read as %2.</source>
        <translation>%1文件将按 %2 读取。</translation>
    </message>
</context>
<context>
    <name>TimingController</name>
    <message>
        <source>There is no result to save yet.</source>
        <translation>还没有可保存的结果。</translation>
    </message>
    <message>
        <source>End the file&apos;s name with .json, .csv, .png or .pdf.</source>
        <translation>文件名须以 .json、.csv、.png 或 .pdf 结尾。</translation>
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
        <translation>&lt;%1&gt; 永远没有值。</translation>
    </message>
    <message>
        <source>A spline needs two points.</source>
        <translation>样条至少需要两个点。</translation>
    </message>
    <message>
        <source>%1 Engineering values that need it are NaN.</source>
        <translation>%1依赖于它的工程值为 NaN。</translation>
    </message>
    <message>
        <source>There is no parameter type &apos;%1&apos;.</source>
        <translation>没有参数类型“%1”。</translation>
    </message>
    <message>
        <source>There is no parameter &apos;%1&apos;.</source>
        <translation>没有参数“%1”。</translation>
    </message>
    <message>
        <source>There is no container &apos;%1&apos;.</source>
        <translation>没有容器“%1”。</translation>
    </message>
    <message>
        <source>%1 If another file defines it, add that file (--with).</source>
        <translation>%1若它定义在另一个文件中，请添加该文件（--with）。</translation>
    </message>
    <message>
        <source>Texts and bytes can only be compared with == and !=.</source>
        <translation>文本和字节只能用 == 和 != 比较。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; needs a &lt;%2&gt; of a fixed size.</source>
        <translation>&lt;%1&gt; 需要固定大小的 &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>A byte order on &lt;%1&gt; is not supported.</source>
        <translation>不支持在 &lt;%1&gt; 上指定字节序。</translation>
    </message>
    <message>
        <source>The base types of &apos;%1&apos; never end.</source>
        <translation>“%1”的基类型链没有尽头。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is not supported.</source>
        <translation>不支持 &lt;%1&gt;。</translation>
    </message>
    <message>
        <source>%1=&quot;%2&quot; is not supported on &lt;%3&gt;.</source>
        <translation>&lt;%3&gt; 上不支持 %1=&quot;%2&quot;。</translation>
    </message>
    <message>
        <source>XTCE starts with &lt;SpaceSystem&gt;, not &lt;%1&gt;.</source>
        <translation>XTCE 以 &lt;SpaceSystem&gt; 开头，而不是 &lt;%1&gt;。</translation>
    </message>
    <message>
        <source>A container of varying size that jumps back is not supported after another jump back.</source>
        <translation>不支持在一次回跳之后再出现会回跳的变长容器。</translation>
    </message>
    <message>
        <source>Containers that inherit from &apos;%1&apos; are not read where it is included.</source>
        <translation>在包含“%1”的位置，不会读取继承自它的容器。</translation>
    </message>
    <message>
        <source>containerEnd needs a container whose size is known before it is read.</source>
        <translation>containerEnd 要求容器的大小在读取前已知。</translation>
    </message>
    <message>
        <source>containerEnd needs an entry of a fixed size.</source>
        <translation>containerEnd 需要固定大小的条目。</translation>
    </message>
    <message>
        <source>The base containers of &apos;%1&apos; never end.</source>
        <translation>“%1”的基容器链没有尽头。</translation>
    </message>
    <message>
        <source>%1 Packets that need it are marked invalid.</source>
        <translation>%1依赖于它的数据包将被标记为 invalid。</translation>
    </message>
    <message>
        <source>A packet takes 1 byte to 64 MiB, with its prefix.</source>
        <translation>数据包连同前缀的大小为 1 字节到 64 MiB。</translation>
    </message>
    <message>
        <source>%1 It is read in tags such as &lt;%2&gt;.</source>
        <translation>%1在 &lt;%2&gt; 等标签中才会读取它。</translation>
    </message>
    <message>
        <source>%1 It is read in the &lt;%2&gt; of tags such as &lt;%3&gt;.</source>
        <translation>%1在 &lt;%3&gt; 等标签的 &lt;%2&gt; 中才会读取它。</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; is ignored on &lt;%2&gt;.</source>
        <translation>&lt;%2&gt; 上的属性“%1”被忽略。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; is ignored in &lt;%2&gt;.</source>
        <translation>&lt;%2&gt; 中的 &lt;%1&gt; 被忽略。</translation>
    </message>
    <message>
        <source>&lt;%1&gt; follows &lt;%2&gt; in &lt;%3&gt;, and only one of them is read.</source>
        <translation>在 &lt;%3&gt; 中，&lt;%1&gt; 跟在 &lt;%2&gt; 之后，两者只会读取其一。</translation>
    </message>
    <message>
        <source>%1 This is the first of %2 places.</source>
        <translation>%1这是 %2 处中的第一处。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is never read: an earlier container without criteria always matches.</source>
        <translation>“%1”永远不会被读取：前面有一个不带条件的容器总能匹配。</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is never read.</source>
        <translation>%1“%2”永远不会被读取。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken as the root container, but it could as well be &apos;%2&apos; (--root).</source>
        <translation>已将“%1”作为根容器，但也可能是“%2”（--root）。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>“%1”不是数值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a 64-bit integer.</source>
        <translation>“%1”不是 64 位整数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not pairs of hex digits.</source>
        <translation>“%1”不是成对的十六进制数字。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a date.</source>
        <translation>“%1”不是日期。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined by itself.</source>
        <translation>“%1”的定义引用了自身。</translation>
    </message>
    <message>
        <source>Definitions are nested more than %1 deep.</source>
        <translation>定义的嵌套超过了 %1 层。</translation>
    </message>
    <message>
        <source>Naming an item of an array, &apos;%1&apos;, is not supported.</source>
        <translation>不支持引用数组中的某一项（“%1”）。</translation>
    </message>
    <message>
        <source>With every use of a container and a type expanded, the schema is too large.</source>
        <translation>展开对容器和类型的所有引用后，格式定义过大。</translation>
    </message>
    <message>
        <source>The operator &apos;%1&apos; has too few operands.</source>
        <translation>运算符“%1”的操作数不足。</translation>
    </message>
    <message>
        <source>The operator &apos;%1&apos; is not supported.</source>
        <translation>不支持运算符“%1”。</translation>
    </message>
    <message>
        <source>This calculation is too long.</source>
        <translation>此计算过长。</translation>
    </message>
    <message>
        <source>This calculation leaves %1 values, not one.</source>
        <translation>此计算留下了 %1 个值，而不是一个。</translation>
    </message>
    <message>
        <source>%1 This label is left out.</source>
        <translation>%1已略去此枚举名。</translation>
    </message>
    <message>
        <source>An enumeration labels raw values, so &lt;%1&gt; is not applied.</source>
        <translation>枚举针对的是原始值，因此不会应用 &lt;%1&gt;。</translation>
    </message>
    <message>
        <source>%1 The time is shown in seconds.</source>
        <translation>%1时间将以秒显示。</translation>
    </message>
    <message>
        <source>%1 Values are not checked against this range.</source>
        <translation>%1不会按此范围检查数值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of &apos;%2&apos;.</source>
        <translation>“%1”不是“%2”的取值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a single value.</source>
        <translation>“%1”不是单个值。</translation>
    </message>
    <message>
        <source>Using the number that the text of &apos;%1&apos; spells is not supported.</source>
        <translation>不支持把“%1”的文本当作数值使用。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no value here: it does not come earlier in the packet, and has no initial value.</source>
        <translation>“%1”在此处没有值：它未在数据包的前面出现，也没有初始值。</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; has no encoding.</source>
        <translation>类型“%1”没有编码方式。</translation>
    </message>
    <message>
        <source>%1 Values of &apos;%2&apos; are shown as the stream holds them.</source>
        <translation>%1“%2”的值将按数据流中的原样显示。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an array.</source>
        <translation>“%1”不是数组。</translation>
    </message>
    <message>
        <source>This file is not XML.</source>
        <translation>此文件不是 XML。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is defined again; the first definition counts.</source>
        <translation>“%1”被重复定义；以第一个定义为准。</translation>
    </message>
    <message>
        <source>XInclude is not followed; add the other file (--with).</source>
        <translation>不会处理 XInclude；请添加另一个文件（--with）。</translation>
    </message>
    <message>
        <source>The root container &apos;%1&apos; could be &apos;%2&apos; or &apos;%3&apos;.</source>
        <translation>根容器“%1”可能是“%2”，也可能是“%3”。</translation>
    </message>
    <message>
        <source>There is no container &apos;%1&apos; to be the root.</source>
        <translation>没有可作为根的容器“%1”。</translation>
    </message>
    <message>
        <source>No container can be the root, so packets have no fields.</source>
        <translation>没有容器可以作为根，因此数据包没有字段。</translation>
    </message>
    <message>
        <source>The encoding of &apos;%1&apos; cannot hold &apos;%2&apos;, so the two are never equal.</source>
        <translation>“%1”的编码无法表示“%2”，因此两者永不相等。</translation>
    </message>
    <message>
        <source>The entries take %1 bits, not %2.</source>
        <translation>这些条目占 %1 位，而不是 %2 位。</translation>
    </message>
    <message>
        <source>%1 The container&apos;s size is ignored.</source>
        <translation>%1容器的大小将被忽略。</translation>
    </message>
    <message>
        <source>%1 This &lt;%2&gt; is not verified.</source>
        <translation>%1不会校验此 &lt;%2&gt;。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a hex number of %2 bits.</source>
        <translation>“%1”不是 %2 位（比特）的十六进制数。</translation>
    </message>
    <message>
        <source>Only a polynomial in hex, as from XTCE 1.2 on, defines a CRC.</source>
        <translation>只有十六进制的多项式（XTCE 1.2 起的写法）才能定义 CRC。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no fixed place in the packet.</source>
        <translation>“%1”在数据包中没有固定位置。</translation>
    </message>
    <message>
        <source>A check&apos;s value, and what it covers, must be whole bytes.</source>
        <translation>校验值及其覆盖范围都必须是整字节。</translation>
    </message>
    <message>
        <source>The end of &apos;%1&apos; is not known before it is read.</source>
        <translation>“%1”的结束位置在读取前无法得知。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; lies in an array or a repeated entry.</source>
        <translation>“%1”位于数组或重复的条目中。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an integer of the check&apos;s width, which is %2.</source>
        <translation>“%1”不是与校验位宽（%2）相符的整数。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a single value among the entries of &apos;%2&apos; or of a container that inherits from it.</source>
        <translation>“%1”不是“%2”或继承它的容器的条目中的单个值。</translation>
    </message>
    <message>
        <source>The attribute &apos;%1&apos; on &lt;%2&gt; is neither true nor false, and counts as false.</source>
        <translation>&lt;%2&gt; 的属性“%1”既不是 true 也不是 false，按 false 处理。</translation>
    </message>
    <message>
        <source>The indirect entries choose among too many parameters.</source>
        <translation>间接条目的候选参数过多。</translation>
    </message>
    <message>
        <source>No value of &apos;%1&apos; is the name or alias of a parameter.</source>
        <translation>“%1”的值都不是参数的名称或别名。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is taken to be the parameter, and not the member of &apos;%2&apos; that has the same name.</source>
        <translation>“%1”被视为参数，而不是“%2”的同名成员。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is worked out in radians, as from XTCE 1.2 on. This file is XTCE 1.1, which says degrees.</source>
        <translation>“%1”按弧度计算（XTCE 1.2 起的规定）。此文件为 XTCE 1.1，该版本规定使用角度。</translation>
    </message>
    <message>
        <source>No value lies between the limits of &lt;%1&gt;.</source>
        <translation>&lt;%1&gt; 的上下限之间没有任何值。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not help to choose among the root containers: it has no fixed place that every packet reaches.</source>
        <translation>“%1”无助于选择根容器：它没有每个数据包都能到达的固定位置。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is never read: no criteria tell it from the other root containers.</source>
        <translation>“%1”永远不会被读取：没有条件能将它与其他根容器区分开。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds no number, so its calibrator is not applied.</source>
        <translation>“%1”不含数值，因此不对其应用校准。</translation>
    </message>
    <message>
        <source>CCSDS space packets</source>
        <translation>CCSDS 空间包</translation>
    </message>
    <message>
        <source>&amp;Framing:</source>
        <translation>分帧(&amp;F)：</translation>
    </message>
    <message>
        <source>A fixed length</source>
        <translation>固定长度</translation>
    </message>
    <message>
        <source>&amp;Length in bytes:</source>
        <translation>长度（字节）(&amp;L)：</translation>
    </message>
    <message>
        <source>XTCE: bytes to skip before each packet.</source>
        <translation>XTCE：每个数据包前要跳过的字节数。</translation>
    </message>
    <message>
        <source>&amp;Bytes before each packet:</source>
        <translation>每个数据包前的字节数(&amp;B)：</translation>
    </message>
    <message>
        <source>XTCE does not say how packets lie in a file.</source>
        <translation>XTCE 未规定数据包在文件中如何排列。</translation>
    </message>
    <message>
        <source>Check that the two belong together, and the framing and the prefix.</source>
        <translation>请检查两者是否配套，以及分帧方式和前缀。</translation>
    </message>
    <message>
        <source>This calculation is too long to keep its integers exact. Those past 2^53 are rounded at each step.</source>
        <translation>此计算过长，无法保持整数精确。超过 2^53 的整数会在每一步舍入。</translation>
    </message>
</context>
<context>
    <name>unspool::BitDiagram</name>
    <message>
        <source>Bit diagram of the selected structure</source>
        <translation>所选结构的位布局图</translation>
    </message>
    <message>
        <source>Select a packet or a structure to see its bits.</source>
        <translation>选择一个数据包或结构以查看其各位。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>least significant bit first</source>
        <translation>最低有效位在前</translation>
    </message>
</context>
<context>
    <name>unspool::BookmarkModel</name>
    <message>
        <source>byte %1</source>
        <translation>字节 %1</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>unspool::BookmarkPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Ctrl+D bookmarks the selected packet.</source>
        <translation>按 Ctrl+D 为所选数据包添加书签。</translation>
    </message>
    <message>
        <source>&amp;Edit Note</source>
        <translation>编辑备注(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>unspool::BytePanel</name>
    <message>
        <source>Bytes in &amp;Binary</source>
        <translation>以二进制显示字节(&amp;B)</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>%1 (0x%2)</source>
        <translation>%1 (0x%2)</translation>
    </message>
    <message>
        <source>offset %1, bit %2, width %3</source>
        <translation>偏移 %1，位 %2，位宽 %3</translation>
    </message>
    <message>
        <source>offset %1, length %2</source>
        <translation>偏移 %1，长度 %2</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Packet %1</source>
        <translation>数据包 %1</translation>
    </message>
    <message>
        <source>Not described by the schema</source>
        <translation>格式定义未描述</translation>
    </message>
    <message>
        <source>Preamble</source>
        <translation>前导部分</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Bytes in the &amp;File</source>
        <translation>文件中的字节(&amp;F)</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>在文件中</translation>
    </message>
    <message>
        <source>Show the bytes where they lie in the file, among those of the carriers</source>
        <translation>按字节在文件中的位置显示，连同载体的字节</translation>
    </message>
</context>
<context>
    <name>unspool::CarrierBar</name>
    <message>
        <source>Each unit is one packet</source>
        <translation>每个单元是一个数据包</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Carriers</source>
        <translation>载体</translation>
    </message>
    <message>
        <source>For packets that do not say how long they are</source>
        <translation>用于不标明自身长度的数据包</translation>
    </message>
    <message>
        <source>Recognise the carriers from the schema and the content</source>
        <translation>根据格式定义和内容识别载体</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a carrier inside the last one</source>
        <translation>在最后一个载体内添加载体</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>These fit the data: %1</source>
        <translation>这些与数据相符：%1</translation>
    </message>
</context>
<context>
    <name>unspool::CarrierController</name>
    <message>
        <source>Ca&amp;rriers</source>
        <translation>载体(&amp;R)</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
    <message>
        <source>The packets may lie in carriers. These fit the data: %1</source>
        <translation>数据包可能位于载体中。这些与数据相符：%1</translation>
    </message>
    <message>
        <source>Unwrap</source>
        <translation>解封装</translation>
    </message>
    <message>
        <source>The carriers give nothing. Check their keys, and what Problems lists as lost.</source>
        <translation>载体没有给出任何内容。请检查其参数，以及“问题”中列出的丢失。</translation>
    </message>
</context>
<context>
    <name>unspool::CarrierForm</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Close the form (Esc)</source>
        <translation>关闭表单 (Esc)</translation>
    </message>
    <message>
        <source>needed</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意</translation>
    </message>
</context>
<context>
    <name>unspool::ChannelModel</name>
    <message>
        <source>From the channel&apos;s first unit to its last</source>
        <translation>从通道的第一个单元到最后一个</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>丢失</translation>
    </message>
</context>
<context>
    <name>unspool::ChannelPanel</name>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Carriers such as udp, can and tm sort a recording into channels.</source>
        <translation>udp、can、tm 等载体把记录分为多个通道。</translation>
    </message>
    <message numerus="yes">
        <source>%1 channels</source>
        <translation>
            <numerusform>%1 个通道</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. A click filters by one.</source>
        <translation>%1。单击可按其筛选。</translation>
    </message>
    <message>
        <source>%1. A click goes to one&apos;s first bytes.</source>
        <translation>%1。单击可转到其最初的字节。</translation>
    </message>
</context>
<context>
    <name>unspool::Charts</name>
    <message>
        <source>Time of each backend, by phase</source>
        <translation>各后端分阶段的耗时</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Milliseconds for %1</source>
        <translation>处理 %1 所需毫秒数</translation>
    </message>
    <message>
        <source>When each phase was at work</source>
        <translation>各阶段的工作时段</translation>
    </message>
    <message>
        <source>Milliseconds from the start</source>
        <translation>自开始起的毫秒数</translation>
    </message>
    <message>
        <source>Throughput against input size</source>
        <translation>吞吐量与输入大小的关系</translation>
    </message>
    <message>
        <source>cuda with start-up</source>
        <translation>cuda（含启动）</translation>
    </message>
    <message>
        <source>Input size</source>
        <translation>输入大小</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Throughput against CPU threads</source>
        <translation>吞吐量与 CPU 线程数的关系</translation>
    </message>
    <message>
        <source>in proportion to one thread</source>
        <translation>按单线程线性增长</translation>
    </message>
    <message>
        <source>CPU threads</source>
        <translation>CPU 线程数</translation>
    </message>
</context>
<context>
    <name>unspool::Comparison</name>
    <message>
        <source>Totals</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Marked packets</source>
        <translation>已标记的数据包</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Packets by kind</source>
        <translation>各种类的数据包</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
</context>
<context>
    <name>unspool::DecodeCommands</name>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>&amp;Follow the File as It Grows</source>
        <translation>跟踪文件增长(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Cancel &amp;Decoding</source>
        <translation>取消解码(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>&amp;Backend</source>
        <translation>后端(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>自动(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Dictionary (the Baseline)</source>
        <translation>字典（基准）(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Single Thread</source>
        <translation>单线程(&amp;S)</translation>
    </message>
    <message>
        <source>All &amp;Threads</source>
        <translation>所有线程(&amp;T)</translation>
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
        <translation>%1%</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>The commonest distances from one match to the next. A click leads to the first example.</source>
        <translation>相邻匹配之间最常见的间距。单击可转到第一个实例。</translation>
    </message>
</context>
<context>
    <name>unspool::DocumentNotices</name>
    <message>
        <source>Decoding…</source>
        <translation>正在解码…</translation>
    </message>
    <message>
        <source>No packets to show.</source>
        <translation>没有可显示的数据包。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened.</source>
        <translation>%1 在打开后已发生变化。</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 为空。</translation>
    </message>
    <message>
        <source>Open a stream to decode with this schema.</source>
        <translation>请打开要用此格式定义解码的数据流。</translation>
    </message>
    <message>
        <source>These are the stream&apos;s bytes. A schema turns them into packets.</source>
        <translation>这是数据流的字节。格式定义可将其解析为数据包。</translation>
    </message>
    <message>
        <source>New Schema…</source>
        <translation>新建格式定义…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, line %2, column %3: %4</source>
        <translation>%1，第 %2 行第 %3 列：%4</translation>
    </message>
    <message>
        <source>The last good result stays until this is mended.</source>
        <translation>修正之前，将保留上一次的正确结果。</translation>
    </message>
    <message>
        <source>Show the Line</source>
        <translation>显示该行</translation>
    </message>
    <message>
        <source>Another program changed %1, and you have unsaved edits.</source>
        <translation>另一个程序修改了 %1，而您有未保存的编辑。</translation>
    </message>
    <message>
        <source>Unsaved edits to %1 from an earlier run were restored.</source>
        <translation>已恢复此前运行时对 %1 的未保存编辑。</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>保留我的编辑</translation>
    </message>
    <message>
        <source>Load the File</source>
        <translation>加载文件</translation>
    </message>
    <message>
        <source>Decode Again</source>
        <translation>重新解码</translation>
    </message>
    <message>
        <source>What you see is the result of the schema as it was before.</source>
        <translation>当前显示的是格式定义修改前的结果。</translation>
    </message>
    <message>
        <source>Decoding was cancelled after %1 of %2.</source>
        <translation>解码已取消，完成了 %1（共 %2）。</translation>
    </message>
    <message>
        <source>Use the CPU</source>
        <translation>使用 CPU</translation>
    </message>
    <message>
        <source>The CPU took over from the GPU: %1</source>
        <translation>CPU 已接替 GPU：%1</translation>
    </message>
    <message>
        <source>Nothing in this stream matches the schema.</source>
        <translation>此数据流中没有任何内容符合格式定义。</translation>
    </message>
    <message>
        <source>Most of this stream does not match the schema.</source>
        <translation>此数据流的大部分内容不符合格式定义。</translation>
    </message>
    <message>
        <source>%1 At offset %2: %3 %4</source>
        <translation>%1偏移 %2 处：%3%4</translation>
    </message>
    <message>
        <source>Open Stream…</source>
        <translation>打开数据流…</translation>
    </message>
    <message>
        <source>Open Schema…</source>
        <translation>打开格式定义…</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Schema Options…</source>
        <translation>格式定义选项…</translation>
    </message>
    <message>
        <source>These are the bytes that the carriers give. A schema turns them into packets.</source>
        <translation>这些是载体给出的字节。格式定义可将其变为数据包。</translation>
    </message>
    <message>
        <source>Unwrapping was cancelled, so the recording is not shown whole.</source>
        <translation>解封装已取消，因此记录未完整显示。</translation>
    </message>
    <message>
        <source>Guess a Schema…</source>
        <translation>推测格式定义…</translation>
    </message>
</context>
<context>
    <name>unspool::DropoutPanel</name>
    <message>
        <source>Dropouts</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Packet %1</source>
        <translation>数据包 %1</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>not in the schema</source>
        <translation>不在格式定义中</translation>
    </message>
    <message>
        <source>usually every %1 s</source>
        <translation>通常每 %1 s 一个</translation>
    </message>
    <message>
        <source>not listed: %1</source>
        <translation>未列出：%1</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>What tells the sources apart</source>
        <translation>区分各来源的依据</translation>
    </message>
    <message>
        <source>A counter that goes up by 1 in each source</source>
        <translation>在每个来源中逐次加 1 的计数器</translation>
    </message>
    <message>
        <source>Set the Time…</source>
        <translation>设置时间…</translation>
    </message>
    <message>
        <source>By:</source>
        <translation>依据：</translation>
    </message>
    <message>
        <source>Counter:</source>
        <translation>计数器：</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Counter jumps</source>
        <translation>计数器跳变</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Packets in a second, from the earliest to the latest</source>
        <translation>从最早到最晚，每秒的数据包数</translation>
    </message>
    <message>
        <source>Steps in time of more than %1 times the source&apos;s usual one</source>
        <translation>超过该来源通常间隔 %1 倍的时间间隔</translation>
    </message>
    <message>
        <source>The sequence count</source>
        <translation>序列计数</translation>
    </message>
    <message>
        <source>An element or term</source>
        <translation>元素或表达式</translation>
    </message>
    <message>
        <source>Click a row to go to its packet.</source>
        <translation>单击一行即可转到其数据包。</translation>
    </message>
    <message>
        <source>These packets have no time. Set it to see rates and dropouts.</source>
        <translation>这些数据包没有时间。设置时间后即可查看速率和中断。</translation>
    </message>
    <message>
        <source>Idle packets: %1. Packets of unknown APIDs: %2.</source>
        <translation>空闲包：%1。APID 未知的数据包：%2。</translation>
    </message>
    <message>
        <source>Packets that end with unused bytes: %1 (%2).</source>
        <translation>末尾有未使用字节的数据包：%1（%2）。</translation>
    </message>
    <message numerus="yes">
        <source>This covers the first %1 packets; Reload counts all.</source>
        <translation>
            <numerusform>此处仅统计前 %1 个数据包；“重新加载”可统计全部。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>unspool::ElementCommands</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Path</source>
        <translation>复制路径(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy Packet as &amp;JSON</source>
        <translation>将数据包复制为 JSON(&amp;J)</translation>
    </message>
    <message>
        <source>Ctrl+J</source>
        <translation>Ctrl+J</translation>
    </message>
    <message>
        <source>Copy Bytes as &amp;Hex</source>
        <translation>将字节复制为十六进制(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Show as a Co&amp;lumn</source>
        <translation>显示为列(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>Show This &amp;Element In</source>
        <translation>此元素的显示方式(&amp;E)</translation>
    </message>
    <message>
        <source>As &amp;All Elements</source>
        <translation>与所有元素相同(&amp;A)</translation>
    </message>
    <message>
        <source>Show &amp;All Elements In</source>
        <translation>所有元素的显示方式(&amp;A)</translation>
    </message>
    <message>
        <source>As the &amp;Schema Says</source>
        <translation>按格式定义(&amp;S)</translation>
    </message>
    <message>
        <source>Show in the &amp;Schema</source>
        <translation>在格式定义中显示(&amp;S)</translation>
    </message>
    <message>
        <source>F12</source>
        <translation>F12</translation>
    </message>
    <message>
        <source>&amp;Decimal</source>
        <translation>十进制(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Hexadecimal</source>
        <translation>十六进制(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Binary</source>
        <translation>二进制(&amp;B)</translation>
    </message>
    <message>
        <source>At most %1 can be copied.</source>
        <translation>最多只能复制 %1。</translation>
    </message>
</context>
<context>
    <name>unspool::ElementDialog</name>
    <message>
        <source>Make This an Element</source>
        <translation>设为元素</translation>
    </message>
    <message>
        <source>%1, big-endian: %2</source>
        <translation>%1，大端：%2</translation>
    </message>
    <message>
        <source>%1, little-endian: %2</source>
        <translation>%1，小端：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>类型(&amp;T)：</translation>
    </message>
    <message>
        <source>Bytes in a &amp;packet:</source>
        <translation>每个数据包的字节数(&amp;P)：</translation>
    </message>
    <message>
        <source>Bytes &amp;before the first:</source>
        <translation>第一个之前的字节数(&amp;B)：</translation>
    </message>
    <message>
        <source>A name is made of letters, digits and _, and does not start with a digit.</source>
        <translation>名称由字母、数字和 _ 组成，且不能以数字开头。</translation>
    </message>
</context>
<context>
    <name>unspool::ElementMaker</name>
    <message>
        <source>Ma&amp;ke This an Element…</source>
        <translation>设为元素(&amp;K)…</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>These bytes are a carrier&apos;s, and no schema describes them.</source>
        <translation>这些字节属于载体，格式定义不描述它们。</translation>
    </message>
    <message>
        <source>Elements can be added only to a native schema. File &gt; Convert to Schema makes one.</source>
        <translation>只能向原生格式定义添加元素。可用“文件 &gt; 转换为格式定义”生成。</translation>
    </message>
    <message>
        <source>The selection must lie in a packet of the schema as it is now.</source>
        <translation>所选内容必须位于当前格式定义的某个数据包内。</translation>
    </message>
    <message>
        <source>An element of this type would not lie inside one packet.</source>
        <translation>此类型的元素无法完全位于一个数据包内。</translation>
    </message>
    <message>
        <source>The structure already has a member named %1.</source>
        <translation>该结构已有名为 %1 的成员。</translation>
    </message>
</context>
<context>
    <name>unspool::ElementModel</name>
    <message>
        <source>Show or hide this element as a column of the packet list</source>
        <translation>在数据包列表中显示或隐藏此元素的列</translation>
    </message>
    <message>
        <source>Bits from the start of the packet</source>
        <translation>距数据包开头的位数</translation>
    </message>
    <message>
        <source>Pinned: %1</source>
        <translation>已固定：%1</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始值</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>字节序</translation>
    </message>
    <message>
        <source>Bit</source>
        <translation>位</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>位宽</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>differs inside</source>
        <translation>内部有差异</translation>
    </message>
    <message>
        <source>%1, also with %2</source>
        <translation>%1，另有 %2</translation>
    </message>
</context>
<context>
    <name>unspool::ElementPanel</name>
    <message>
        <source>Elements of the selected packet</source>
        <translation>所选数据包的元素</translation>
    </message>
    <message>
        <source>Select a packet to see its elements.</source>
        <translation>选择一个数据包以查看其元素。</translation>
    </message>
    <message>
        <source>No element could be read here.</source>
        <translation>此处未能读出任何元素。</translation>
    </message>
    <message>
        <source>Further problems: %1</source>
        <translation>其他问题：%1</translation>
    </message>
    <message>
        <source>No packet starts here: %1</source>
        <translation>此处不是数据包的起点：%1</translation>
    </message>
    <message>
        <source>Only in the pinned packet: %1</source>
        <translation>仅存在于固定的数据包中：%1</translation>
    </message>
    <message>
        <source>Reading the packet…</source>
        <translation>正在读取数据包…</translation>
    </message>
    <message>
        <source>None in this packet</source>
        <translation>此数据包中没有</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>No parameter was found.</source>
        <translation>未找到参数。</translation>
    </message>
</context>
<context>
    <name>unspool::ElementSearchBar</name>
    <message>
        <source>All parameters</source>
        <translation>所有参数</translation>
    </message>
    <message>
        <source>List all that the schema has, each with its latest value at the selected packet.</source>
        <translation>列出格式定义中的所有参数，及其截至所选数据包的最新值。</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>关闭搜索</translation>
    </message>
</context>
<context>
    <name>unspool::ExportController</name>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 个数据包</numerusform>
        </translation>
    </message>
    <message>
        <source>about %1 before compression</source>
        <translation>压缩前约 %1</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>约 %1</translation>
    </message>
    <message>
        <source>into a folder</source>
        <translation>导出到文件夹</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>Export packets or their values</source>
        <translation>导出数据包或其值</translation>
    </message>
    <message>
        <source>There is no filter.</source>
        <translation>没有筛选条件。</translation>
    </message>
    <message>
        <source>The filter has not seen the whole stream yet.</source>
        <translation>筛选尚未处理完整个数据流。</translation>
    </message>
    <message>
        <source>No packet is selected.</source>
        <translation>未选择数据包。</translation>
    </message>
    <message>
        <source>Enter the numbers of the packets.</source>
        <translation>请输入数据包的编号。</translation>
    </message>
    <message>
        <source>No stream is decoded.</source>
        <translation>没有已解码的数据流。</translation>
    </message>
    <message>
        <source>The selected packets are too many to list in a command. Use a filter for that.</source>
        <translation>所选数据包太多，无法在命令中列出。请改用筛选。</translation>
    </message>
    <message>
        <source>The command reads the saved schema, without the edits that this export uses.</source>
        <translation>该命令读取已保存的格式定义，不含本次导出所用的未保存编辑。</translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。是否替换？</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting to %1…</source>
        <translation>正在导出到 %1…</translation>
    </message>
    <message>
        <source>The export was cancelled. Nothing was written.</source>
        <translation>导出已取消。未写入任何内容。</translation>
    </message>
    <message>
        <source>Exported %1 into the folder %2 (%3).</source>
        <translation>已将 %1导出到文件夹 %2（%3）。</translation>
    </message>
    <message>
        <source>Exported %1 to %2 (%3).</source>
        <translation>已将 %1导出到 %2（%3）。</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>An export is still running. Give it up?</source>
        <translation>导出仍在进行。是否放弃？</translation>
    </message>
    <message>
        <source>The folder %1 is not empty. Replace any files there that have the names of the new ones?</source>
        <translation>文件夹 %1 不为空。是否替换其中与新文件同名的文件？</translation>
    </message>
    <message>
        <source>Too many elements are ticked to list in a command. Tick whole structures instead.</source>
        <translation>勾选项过多，无法在命令中列出。如需命令，请勾选整个结构。</translation>
    </message>
    <message>
        <source>Only the start of the recording has been unwrapped.</source>
        <translation>只有记录的开头已解封装。</translation>
    </message>
    <message>
        <source>A command cannot list the selected rows. Use a filter for that.</source>
        <translation>命令无法列出所选的行。请改用筛选条件。</translation>
    </message>
</context>
<context>
    <name>unspool::ExportDialog</name>
    <message>
        <source>Structures and elements to export</source>
        <translation>要导出的结构和元素</translation>
    </message>
    <message>
        <source>Co&amp;py</source>
        <translation>复制(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>A ticked structure becomes a table. Elements that are ticked on their own join every table. Without ticks, everything is exported.</source>
        <translation>勾选的结构各成一个表。单独勾选的元素会加入每个表。不勾选则导出全部。</translation>
    </message>
    <message>
        <source>C&amp;lear the Ticks</source>
        <translation>清除勾选(&amp;L)</translation>
    </message>
    <message>
        <source>The equal command line</source>
        <translation>等效的命令行</translation>
    </message>
    <message>
        <source>Command line:</source>
        <translation>命令行：</translation>
    </message>
    <message>
        <source>Progress of the export</source>
        <translation>导出进度</translation>
    </message>
</context>
<context>
    <name>unspool::ExportForm</name>
    <message>
        <source>Ra&amp;w values</source>
        <translation>原始值(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;One table, with a row for each packet</source>
        <translation>单个表，每个数据包一行(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Hex and binary as in the schema</source>
        <translation>按格式定义使用十六进制和二进制(&amp;H)</translation>
    </message>
    <message>
        <source>Raw packets</source>
        <translation>原始数据包</translation>
    </message>
    <message>
        <source>Packets:</source>
        <translation>数据包：</translation>
    </message>
    <message>
        <source>For&amp;mat:</source>
        <translation>格式(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>导出到(&amp;T)：</translation>
    </message>
    <message>
        <source>Packet numbers</source>
        <translation>数据包编号</translation>
    </message>
    <message>
        <source>Packet numbers and ranges of them. Both ends are included.</source>
        <translation>数据包编号及编号范围。范围包含两端。</translation>
    </message>
    <message>
        <source>The numbers in the stream, in place of calibrated values and labels</source>
        <translation>数据流中的原始数值，而非校准值和枚举名</translation>
    </message>
    <message>
        <source>Separators</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Commas, decimal point</source>
        <translation>逗号分隔，小数点</translation>
    </message>
    <message>
        <source>Semicolons, decimal point</source>
        <translation>分号分隔，小数点</translation>
    </message>
    <message>
        <source>Semicolons, decimal comma</source>
        <translation>分号分隔，小数逗号</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>One file</source>
        <translation>单个文件</translation>
    </message>
    <message>
        <source>A file for each kind</source>
        <translation>每个种类一个文件</translation>
    </message>
    <message>
        <source>A file for each value of an element</source>
        <translation>元素的每个值一个文件</translation>
    </message>
    <message>
        <source>Element to split by</source>
        <translation>用于拆分的元素</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>全部(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Filtered</source>
        <translation>已筛选(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Selected</source>
        <translation>所选(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Range:</source>
        <translation>范围(&amp;R)：</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Export into a Folder</source>
        <translation>导出到文件夹</translation>
    </message>
    <message>
        <source>Export to a File</source>
        <translation>导出到文件</translation>
    </message>
    <message>
        <source>Each packet&apos;s t&amp;ime</source>
        <translation>每个数据包的时间(&amp;I)</translation>
    </message>
    <message>
        <source>A timestamp that is exact to the nanosecond. A carrier&apos;s time, or one that you chose, is always written.</source>
        <translation>精确到纳秒的时间戳。载体的时间或您选择的时间总会写出。</translation>
    </message>
    <message>
        <source>A&amp;dd the List&apos;s</source>
        <translation>添加列表中的(&amp;D)</translation>
    </message>
    <message>
        <source>Comp&amp;uted:</source>
        <translation>计算列(&amp;U)：</translation>
    </message>
    <message>
        <source>Computed columns, each as NAME=TERM, with semicolons between them</source>
        <translation>计算列，每个写作 名称=表达式，以分号分隔</translation>
    </message>
    <message>
        <source>Add the terms that the packet list shows as columns</source>
        <translation>添加数据包列表中显示为列的表达式</translation>
    </message>
    <message>
        <source>Each %1:</source>
        <translation>每个 %1：</translation>
    </message>
</context>
<context>
    <name>unspool::FileController</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>No sample could be generated. %1</source>
        <translation>未能生成示例。%1</translation>
    </message>
    <message>
        <source>Open Stream</source>
        <translation>打开数据流</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Open Schema</source>
        <translation>打开格式定义</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open S&amp;tream…</source>
        <translation>打开数据流(&amp;T)…</translation>
    </message>
    <message>
        <source>Open Sc&amp;hema…</source>
        <translation>打开格式定义(&amp;H)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Save &amp;Project</source>
        <translation>保存项目(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Save Pro&amp;ject As…</source>
        <translation>项目另存为(&amp;J)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>Streams, schemas and projects (*)</source>
        <translation>数据流、格式定义和项目 (*)</translation>
    </message>
    <message>
        <source>Generating a sample stream for %1…</source>
        <translation>正在为 %1 生成示例数据流…</translation>
    </message>
    <message>
        <source>%1 cannot be opened together. Open one schema and its streams, or one project. A schema&apos;s further files go into File &gt; Schema Options.</source>
        <translation>%1 无法一起打开。请打开一个格式定义及其数据流，或一个项目。格式定义的其他文件请在“文件 &gt; 格式定义选项”中添加。</translation>
    </message>
    <message>
        <source>Schemas and definitions (*.xml *.xtce *.dbc *.json *.h *.elf *.csv *.tsv);;All files (*)</source>
        <translation>格式定义 (*.xml *.xtce *.dbc *.json *.h *.elf *.csv *.tsv);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>unspool::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter, such as length &gt; 100 and not marked (Ctrl+/)</source>
        <translation>筛选条件，如 length &gt; 100 and not marked (Ctrl+/)</translation>
    </message>
    <message>
        <source>Earlier filters (Down)</source>
        <translation>以前的筛选条件 (↓)</translation>
    </message>
    <message>
        <source>Clear the filter (Esc)</source>
        <translation>清除筛选 (Esc)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>unspool::FilterCommands</name>
    <message>
        <source>&amp;Filter…</source>
        <translation>筛选(&amp;F)…</translation>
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
        <translation>将此加入筛选条件(&amp;D)</translation>
    </message>
    <message>
        <source>With &amp;And</source>
        <translation>用 and 连接(&amp;A)</translation>
    </message>
    <message>
        <source>With &amp;Or</source>
        <translation>用 or 连接(&amp;O)</translation>
    </message>
    <message>
        <source>With And &amp;Not</source>
        <translation>用 and not 连接(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+-</source>
        <translation>Ctrl+-</translation>
    </message>
    <message>
        <source>Pl&amp;ot This</source>
        <translation>绘制此项(&amp;O)</translation>
    </message>
    <message>
        <source>S&amp;tatistics of This</source>
        <translation>统计此项(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Count of the Items</source>
        <translation>项数(&amp;C)</translation>
    </message>
    <message>
        <source>M&amp;inimum</source>
        <translation>最小值(&amp;I)</translation>
    </message>
    <message>
        <source>M&amp;aximum</source>
        <translation>最大值(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Sum</source>
        <translation>总和(&amp;S)</translation>
    </message>
    <message>
        <source>Any &amp;Term…</source>
        <translation>任意表达式(&amp;T)…</translation>
    </message>
    <message>
        <source>No filter can be made of this.</source>
        <translation>无法据此生成筛选条件。</translation>
    </message>
    <message>
        <source>Filter b&amp;y This</source>
        <translation>按此筛选(&amp;Y)</translation>
    </message>
    <message>
        <source>Add a Col&amp;umn</source>
        <translation>添加列(&amp;U)</translation>
    </message>
    <message>
        <source>Use as Time…</source>
        <translation>用作时间…</translation>
    </message>
    <message>
        <source>&amp;Group by This</source>
        <translation>按此分组(&amp;G)</translation>
    </message>
</context>
<context>
    <name>unspool::FilterController</name>
    <message>
        <source>Stopped. Enter runs the filter again.</source>
        <translation>已停止。按 Enter 重新筛选。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>No further packet of this kind matches the filter.</source>
        <translation>此种类中没有更多符合筛选条件的数据包。</translation>
    </message>
    <message>
        <source>No further marked packet matches the filter.</source>
        <translation>没有更多符合筛选条件的已标记数据包。</translation>
    </message>
    <message>
        <source>%1 Still in force: %2</source>
        <translation>%1当前仍生效：%2</translation>
    </message>
    <message>
        <source>Waiting for the decode to end…</source>
        <translation>正在等待解码结束…</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>正在筛选…</translation>
    </message>
    <message>
        <source>%1 The list cannot be sorted. %2</source>
        <translation>%1无法对列表排序。%2</translation>
    </message>
    <message>
        <source>A filter needs a schema and a stream.</source>
        <translation>筛选需要格式定义和数据流。</translation>
    </message>
    <message>
        <source>Matching packets: %1 of %2, found in %3.</source>
        <translation>符合条件的数据包：%1 / %2，用时 %3。</translation>
    </message>
    <message>
        <source>Sorted by %1, descending.</source>
        <translation>按 %1 降序排列。</translation>
    </message>
    <message>
        <source>Sorted by %1, ascending.</source>
        <translation>按 %1 升序排列。</translation>
    </message>
    <message>
        <source>The time steps back in no further listed packet.</source>
        <translation>列表中没有其他时间回退的数据包。</translation>
    </message>
    <message>
        <source>Show %1 as Rows</source>
        <translation>将 %1 显示为行</translation>
    </message>
    <message>
        <source>Matching rows: %1 of %2, found in %3.</source>
        <translation>符合条件的行：%1 / %2，用时 %3。</translation>
    </message>
    <message>
        <source>Each comes whole, with every %1 in it.</source>
        <translation>每个数据包都完整列出，包含其中所有的 %1。</translation>
    </message>
</context>
<context>
    <name>unspool::Findings</name>
    <message>
        <source>Start-up</source>
        <translation>启动</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Copy to device</source>
        <translation>复制到 GPU</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>分帧</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Extraction</source>
        <translation>提取</translation>
    </message>
    <message>
        <source>Copy back</source>
        <translation>复制回主机</translation>
    </message>
    <message>
        <source>%1, only run</source>
        <translation>%1，唯一一次</translation>
    </message>
    <message>
        <source>%1, first run</source>
        <translation>%1，首次</translation>
    </message>
    <message>
        <source>%1, repeat</source>
        <translation>%1，重复</translation>
    </message>
    <message>
        <source>%1, on the device</source>
        <translation>%1，已在显存</translation>
    </message>
    <message>
        <source>There was nothing to time.</source>
        <translation>没有可计时的内容。</translation>
    </message>
    <message>
        <source>No GPU was timed. The fastest backend is %1, at %2.</source>
        <translation>未对 GPU 计时。最快的后端是 %1，速率为 %2。</translation>
    </message>
    <message>
        <source>The GPU decodes this stream at %1.</source>
        <translation>GPU 解码此数据流的速率为 %1。</translation>
    </message>
    <message>
        <source>From the file, the GPU is %1 as fast as the CPU.</source>
        <translation>从文件解码时，GPU 的速度是 CPU 的 %1。</translation>
    </message>
    <message>
        <source>From the file, the CPU is %1 as fast as the GPU.</source>
        <translation>从文件解码时，CPU 的速度是 GPU 的 %1。</translation>
    </message>
    <message>
        <source>With the bytes on the device, as after a schema edit, the GPU is %1 as fast.</source>
        <translation>字节已在显存中时（如修改格式定义后），GPU 的速度是 CPU 的 %1。</translation>
    </message>
    <message>
        <source>Starting it takes %1, once.</source>
        <translation>启动 GPU 需要 %1，仅一次。</translation>
    </message>
    <message>
        <source>The CPU still wins at %1.</source>
        <translation>在 %1 时仍是 CPU 更快。</translation>
    </message>
    <message>
        <source>The GPU wins from %1, but not if its start-up counts.</source>
        <translation>从 %1 起 GPU 更快，但计入启动时间则不然。</translation>
    </message>
    <message>
        <source>The GPU wins from %1, and from %2 if its start-up counts.</source>
        <translation>从 %1 起 GPU 更快；计入启动时间则从 %2 起。</translation>
    </message>
    <message>
        <source>Limited by the stream: in %1 of it the GPU cannot guess where packets start, so the CPU finds them.</source>
        <translation>受限于数据流：其中 %1 的部分 GPU 无法推测数据包的起点，只能由 CPU 查找。</translation>
    </message>
    <message>
        <source>Limited by the link to the device: it reaches %1 of %2.</source>
        <translation>受限于到 GPU 的链路：已达到 %2 的 %1。</translation>
    </message>
    <message>
        <source>Limited by fixed costs: the stream is too short to fill the GPU.</source>
        <translation>受限于固定开销：数据流太短，无法让 GPU 满载。</translation>
    </message>
    <message>
        <source>Limited by the work on the device, where the longest phase is: %1.</source>
        <translation>受限于 GPU 上的计算，其中最长的阶段是：%1。</translation>
    </message>
    <message>
        <source>Limited by how fast the CPU reads the file: the link is only %1 busy.</source>
        <translation>受限于 CPU 读取文件的速度：链路利用率仅为 %1。</translation>
    </message>
    <message>
        <source>Limited by fixed costs: the stream is too short to keep many threads busy.</source>
        <translation>受限于固定开销：数据流太短，无法让多个线程保持忙碌。</translation>
    </message>
    <message>
        <source>Limited by the number of cores, which is %1.</source>
        <translation>受限于核心数（%1 个）。</translation>
    </message>
    <message>
        <source>Limited by what threads share, such as memory and busy cores: one thread is %1 as fast as %2.</source>
        <translation>受限于线程共用的资源（如内存和繁忙的核心）：单线程的速度是 %2 个线程的 %1。</translation>
    </message>
    <message>
        <source>Limited by the number of cores: %1 threads are %2 as fast as one.</source>
        <translation>受限于核心数：%1 个线程的速度是单线程的 %2。</translation>
    </message>
    <message>
        <source>Limited by what threads share, such as memory and busy cores: %1 threads are only %2 as fast as one.</source>
        <translation>受限于线程共用的资源（如内存和繁忙的核心）：%1 个线程的速度仅为单线程的 %2。</translation>
    </message>
    <message>
        <source>Limited by one core, with %1 of the time in one phase: %2.</source>
        <translation>受限于单个核心，%1 的时间花在一个阶段：%2。</translation>
    </message>
    <message>
        <source>%1 (%2) under %3</source>
        <translation>%1（%2），使用 %3</translation>
    </message>
    <message>
        <source>%1, cores: %2</source>
        <translation>%1，核心数：%2</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1，显存 %2</translation>
    </message>
    <message>
        <source>These figures are not reliable: repeats differ more than twofold (%1). Run it again on an idle machine, or on a longer stream.</source>
        <translation>这些数字不可靠：各次重复相差超过一倍（%1）。请在空闲的机器上或用更长的数据流重新运行。</translation>
    </message>
    <message>
        <source>The backends&apos; results are identical.</source>
        <translation>各后端的结果完全一致。</translation>
    </message>
    <message>
        <source>The backends&apos; results DIFFER. This is a fault in Unspool: please report it.</source>
        <translation>各后端的结果不一致！这是 Unspool 的缺陷，请报告此问题。</translation>
    </message>
    <message>
        <source>Unavailable: %1</source>
        <translation>不可用：%1</translation>
    </message>
    <message>
        <source>one run</source>
        <translation>仅一次</translation>
    </message>
    <message>
        <source>uncertain</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>on the device</source>
        <translation>已在显存</translation>
    </message>
    <message>
        <source>The runs are too noisy to say what limits it.</source>
        <translation>各次运行波动太大，无法判断瓶颈。</translation>
    </message>
    <message>
        <source>Timed on the first %1.</source>
        <translation>仅对前 %1 计时。</translation>
    </message>
    <message>
        <source>First run</source>
        <translation>首次</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>波动范围</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>The yardstick: a decoder as one is usually written by hand. On one core, it looks up each value&apos;s reader in a list, and calls it.</source>
        <translation>比较基准：通常手写的那种解码器。它在单个核心上，为每个值从列表中查出读取函数并调用。</translation>
    </message>
    <message>
        <source>It ran code generated for this schema, which was ready after %1.</source>
        <translation>运行的是为此格式定义生成的代码，该代码在 %1 后就绪。</translation>
    </message>
    <message>
        <source>From tables, as just after an edit: %1. With code generated for this schema: %2, ready after %3.</source>
        <translation>查表解码（如刚编辑之后）：%1。使用为此格式定义生成的代码：%2，在 %3 后就绪。</translation>
    </message>
</context>
<context>
    <name>unspool::GpuChoice</name>
    <message>
        <source>“%1” applies when Unspool next starts.</source>
        <translation>“%1”将在 Unspool 下次启动时生效。</translation>
    </message>
    <message>
        <source>The Fastest GPU</source>
        <translation>最快的 GPU</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1：%2</translation>
    </message>
</context>
<context>
    <name>unspool::GroupModel</name>
    <message>
        <source>And %1 that are NaN</source>
        <translation>另有 %1 个为 NaN</translation>
    </message>
    <message>
        <source>A double click goes to this value</source>
        <translation>双击可转到此值</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
</context>
<context>
    <name>unspool::GroupTable</name>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
</context>
<context>
    <name>unspool::GuessController</name>
    <message>
        <source>&amp;Guess a Schema…</source>
        <translation>推测格式定义(&amp;G)…</translation>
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
        <translation>匹配的格式定义</translation>
    </message>
    <message>
        <source>Guess a Schema</source>
        <translation>推测格式定义</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>格式定义</translation>
    </message>
    <message>
        <source>Carriers</source>
        <translation>载体</translation>
    </message>
    <message>
        <source>Packets in the sample</source>
        <translation>样本中的数据包</translation>
    </message>
    <message>
        <source>Explains</source>
        <translation>可解释</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>选择文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Use This Schema</source>
        <translation>使用此格式定义(&amp;U)</translation>
    </message>
    <message>
        <source>Folder of Your Schemas</source>
        <translation>您的格式定义所在的文件夹</translation>
    </message>
    <message>
        <source>The examples and your recent schemas are tried too.</source>
        <translation>也会尝试示例和您最近使用的格式定义。</translation>
    </message>
    <message>
        <source>The examples, your recent schemas and those in %1 are tried too.</source>
        <translation>也会尝试示例、您最近使用的格式定义以及 %1 中的格式定义。</translation>
    </message>
    <message>
        <source>Looking for packets…</source>
        <translation>正在查找数据包…</translation>
    </message>
    <message>
        <source>A new one, from the bytes</source>
        <translation>根据字节新建</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>未找到任何结果。</translation>
    </message>
</context>
<context>
    <name>unspool::HexView</name>
    <message>
        <source>Bytes of the stream</source>
        <translation>数据流的字节</translation>
    </message>
    <message>
        <source>The stream is empty.</source>
        <translation>数据流为空。</translation>
    </message>
    <message>
        <source>No stream is open.</source>
        <translation>未打开数据流。</translation>
    </message>
</context>
<context>
    <name>unspool::Histogram</name>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
</context>
<context>
    <name>unspool::KindModel</name>
    <message>
        <source>&lt;%L1%</source>
        <translation>&lt;%L1%</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt;&lt;br&gt;Packets: %2&lt;br&gt;Bytes: %3</source>
        <translation>&lt;b&gt;%1&lt;/b&gt;&lt;br&gt;数据包：%2&lt;br&gt;字节：%3</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
</context>
<context>
    <name>unspool::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / Language(&amp;L)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>Translations were made by a language model</source>
        <translation>译文由语言模型生成</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes when Unspool next starts, because a piped stream cannot be opened again.</source>
        <translation>管道数据流无法重新打开，因此语言将在下次启动 Unspool 时更改。</translation>
    </message>
    <message>
        <source>Reopen the window in the new language? Your files and bookmarks stay open.</source>
        <translation>是否以新语言重新打开窗口？您的文件和书签将保持打开。</translation>
    </message>
    <message>
        <source>&amp;Reopen Now</source>
        <translation>立即重新打开(&amp;R)</translation>
    </message>
    <message>
        <source>At the &amp;Next Start</source>
        <translation>下次启动时(&amp;N)</translation>
    </message>
</context>
<context>
    <name>unspool::ListColumns</name>
    <message>
        <source>Packet / element</source>
        <translation>数据包 / 元素</translation>
    </message>
    <message>
        <source>Kind / value</source>
        <translation>种类 / 值</translation>
    </message>
    <message>
        <source>Offset / bit</source>
        <translation>偏移 / 位</translation>
    </message>
    <message>
        <source>Length / width</source>
        <translation>长度 / 位宽</translation>
    </message>
    <message>
        <source>Problems / type</source>
        <translation>问题 / 类型</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>bit %1</source>
        <translation>位 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 bits</source>
        <translation>
            <numerusform>%1 位</numerusform>
        </translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>computed</source>
        <translation>计算值</translation>
    </message>
</context>
<context>
    <name>unspool::ListHeader</name>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Sort &amp;Ascending</source>
        <translation>升序排列(&amp;A)</translation>
    </message>
    <message>
        <source>Sort &amp;Descending</source>
        <translation>降序排列(&amp;D)</translation>
    </message>
    <message>
        <source>Stream &amp;Order</source>
        <translation>按数据流顺序(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>绘图(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>统计(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Fit to Contents</source>
        <translation>适应内容(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Remove Column</source>
        <translation>移除列(&amp;R)</translation>
    </message>
    <message>
        <source>Add a &amp;Column…</source>
        <translation>添加列(&amp;C)…</translation>
    </message>
    <message>
        <source>The filter language has no name for this column.</source>
        <translation>筛选语言中没有此列的名称。</translation>
    </message>
    <message>
        <source>A packet has several values of %1. Add a column such as max(%1) and sort by that.</source>
        <translation>一个数据包有多个 %1 值。请添加 max(%1) 这样的列并按它排序。</translation>
    </message>
    <message>
        <source>This column cannot be sorted. %1</source>
        <translation>无法按此列排序。%1</translation>
    </message>
    <message>
        <source>&amp;Use as Time…</source>
        <translation>用作时间(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Group By</source>
        <translation>分组(&amp;G)</translation>
    </message>
</context>
<context>
    <name>unspool::MainWindow</name>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>Structures</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Bit Diagram</source>
        <translation>位布局图</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>格式定义</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Collapse All Packets</source>
        <translation>折叠所有数据包(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+Left</source>
        <translation>Ctrl+Left</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Unspool</source>
        <translation>关于 Unspool(&amp;A)</translation>
    </message>
    <message>
        <source>About Unspool</source>
        <translation>关于 Unspool</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Unspool %1&lt;/h3&gt;&lt;p&gt;An inspector for binary packet streams.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Unspool %1&lt;/h3&gt;&lt;p&gt;二进制分包数据流的查看工具。&lt;/p&gt;&lt;p&gt;自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 个数据包</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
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
        <translation>读数</translation>
    </message>
</context>
<context>
    <name>unspool::ManualWindow</name>
    <message>
        <source>This belongs to Unspool&apos;s source code, and is not in the manual.</source>
        <translation>此内容属于 Unspool 的源代码，不在手册中。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册（英文）(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>教程（英文）(&amp;T)</translation>
    </message>
    <message>
        <source>Unspool Manual</source>
        <translation>Unspool 手册</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Search the manual; Enter finds the next place</source>
        <translation>搜索手册；按 Enter 查找下一处</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>No page has this text.</source>
        <translation>没有页面包含此文本。</translation>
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
        <translation>%1 位</translation>
    </message>
    <message>
        <source>%1, bit %2</source>
        <translation>%1，位 %2</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>From the start of the match before</source>
        <translation>距上一个匹配的起点</translation>
    </message>
</context>
<context>
    <name>unspool::Navigator</name>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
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
        <translation>上一个同种数据包(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+Up</source>
        <translation>Ctrl+Up</translation>
    </message>
    <message>
        <source>Next of the Same &amp;Kind</source>
        <translation>下一个同种数据包(&amp;K)</translation>
    </message>
    <message>
        <source>Ctrl+Down</source>
        <translation>Ctrl+Down</translation>
    </message>
    <message>
        <source>There is no further packet of this kind.</source>
        <translation>没有更多此种类的数据包。</translation>
    </message>
    <message>
        <source>P&amp;revious Problem</source>
        <translation>上一个问题(&amp;R)</translation>
    </message>
    <message>
        <source>Shift+F8</source>
        <translation>Shift+F8</translation>
    </message>
    <message>
        <source>Next &amp;Problem</source>
        <translation>下一个问题(&amp;P)</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>There is no further gap or marked packet.</source>
        <translation>没有更多间隙或已标记的数据包。</translation>
    </message>
    <message>
        <source>Pre&amp;vious Bookmark</source>
        <translation>上一个书签(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+[</source>
        <translation>Ctrl+[</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>下一个书签(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+]</source>
        <translation>Ctrl+]</translation>
    </message>
    <message>
        <source>Book&amp;mark</source>
        <translation>书签(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>P&amp;in to Compare</source>
        <translation>固定以比较(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Same kind</source>
        <translation>同种类</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message numerus="yes">
        <source>The stream has only %1 bytes.</source>
        <translation>
            <numerusform>数据流只有 %1 字节。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no packets. An offset is written @1234.</source>
        <translation>没有数据包。偏移写作 @1234。</translation>
    </message>
    <message>
        <source>The packets run from 0 to %1.</source>
        <translation>数据包的编号为 0 到 %1。</translation>
    </message>
    <message>
        <source>There is no further bookmark.</source>
        <translation>没有更多书签。</translation>
    </message>
    <message>
        <source>Go to a packet, an offset or a time</source>
        <translation>转到数据包、偏移或时间</translation>
    </message>
    <message>
        <source>Go to packet, @offset or time</source>
        <translation>转到数据包、@偏移或时间</translation>
    </message>
    <message>
        <source>A packet such as 1234, an offset such as @1234 or 0x4D2, or a time such as 2024-05-17 08:30, 08:30:00.25 or +12.5s (Ctrl+G)</source>
        <translation>数据包（如 1234）、偏移（如 @1234 或 0x4D2）或时间（如 2024-05-17 08:30、08:30:00.25 或 +12.5s）(Ctrl+G)</translation>
    </message>
    <message>
        <source>&amp;Go to Packet, Offset or Time…</source>
        <translation>转到数据包、偏移或时间(&amp;G)…</translation>
    </message>
    <message>
        <source>Previous &amp;Step Back in Time</source>
        <translation>上一处时间回退(&amp;S)</translation>
    </message>
    <message>
        <source>Shift+F9</source>
        <translation>Shift+F9</translation>
    </message>
    <message>
        <source>N&amp;ext Step Back in Time</source>
        <translation>下一处时间回退(&amp;E)</translation>
    </message>
    <message>
        <source>F9</source>
        <translation>F9</translation>
    </message>
    <message>
        <source>Type a packet such as 1234, an offset such as @1234 or 0x4D2, or a time such as 08:30:00 or +12.5s.</source>
        <translation>请输入数据包（如 1234）、偏移（如 @1234 或 0x4D2）或时间（如 08:30:00 或 +12.5s）。</translation>
    </message>
</context>
<context>
    <name>unspool::NoticeBar</name>
    <message>
        <source>Notices</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Close the notice</source>
        <translation>关闭通知</translation>
    </message>
</context>
<context>
    <name>unspool::OptionsForm</name>
    <message>
        <source>%1 Options</source>
        <translation>%1 选项</translation>
    </message>
    <message>
        <source>%1 Your answers are remembered for this schema.</source>
        <translation>%1您的设置将随此格式定义一并记住。</translation>
    </message>
    <message>
        <source>Automatic (%1)</source>
        <translation>自动（%1）</translation>
    </message>
    <message>
        <source>Another, if any</source>
        <translation>另一个（如有）</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>移除(&amp;M)</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Kinds of packet (%1): %2</source>
        <translation>数据包种类（%1）：%2</translation>
    </message>
</context>
<context>
    <name>unspool::PacketPanel</name>
    <message>
        <source>Show all packets</source>
        <translation>显示所有数据包</translation>
    </message>
    <message>
        <source>Leave the table (Esc)</source>
        <translation>退出表格 (Esc)</translation>
    </message>
    <message>
        <source>Packets of kind &lt;b&gt;%1&lt;/b&gt;: %2</source>
        <translation>种类为 &lt;b&gt;%1&lt;/b&gt; 的数据包：%2</translation>
    </message>
    <message>
        <source>Show it</source>
        <translation>显示它</translation>
    </message>
    <message>
        <source>Matching packets of kind &lt;b&gt;%1&lt;/b&gt;: %2</source>
        <translation>种类为 &lt;b&gt;%1&lt;/b&gt; 且符合条件的数据包：%2</translation>
    </message>
    <message>
        <source>A filtered or sorted list has no gaps, so the selected one is hidden.</source>
        <translation>筛选或排序后的列表不含间隙，因此所选间隙已隐藏。</translation>
    </message>
    <message>
        <source>The filter hides the selected packet, %1.</source>
        <translation>筛选隐藏了所选的数据包 %1。</translation>
    </message>
    <message>
        <source>Selected rows: %1</source>
        <translation>所选行数：%1</translation>
    </message>
    <message>
        <source>Matching rows of &lt;b&gt;%1&lt;/b&gt;: %2</source>
        <translation>&lt;b&gt;%1&lt;/b&gt; 中符合条件的行：%2</translation>
    </message>
    <message>
        <source>Rows of &lt;b&gt;%1&lt;/b&gt;: %2</source>
        <translation>&lt;b&gt;%1&lt;/b&gt; 的行：%2</translation>
    </message>
    <message>
        <source>The selection holds no %1.</source>
        <translation>所选内容不含 %1。</translation>
    </message>
    <message>
        <source>The filter hides the selected row.</source>
        <translation>筛选条件隐藏了所选的行。</translation>
    </message>
</context>
<context>
    <name>unspool::PacketStore</name>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>There is not enough memory to read this packet.</source>
        <translation>内存不足，无法读取此数据包。</translation>
    </message>
</context>
<context>
    <name>unspool::PacketView</name>
    <message>
        <source>Packets</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>The stream has no packets of this kind.</source>
        <translation>数据流中没有此种类的数据包。</translation>
    </message>
    <message>
        <source>Sorting…</source>
        <translation>正在排序…</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>正在筛选…</translation>
    </message>
    <message>
        <source>No packet matches the filter.</source>
        <translation>没有符合筛选条件的数据包。</translation>
    </message>
    <message>
        <source>No packet of this kind matches the filter.</source>
        <translation>此种类中没有符合筛选条件的数据包。</translation>
    </message>
    <message>
        <source>Finding the rows…</source>
        <translation>正在查找各行…</translation>
    </message>
    <message>
        <source>No packet holds this structure.</source>
        <translation>没有数据包含有此结构。</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>没有符合筛选条件的行。</translation>
    </message>
</context>
<context>
    <name>unspool::ParameterController</name>
    <message>
        <source>Find a Para&amp;meter…</source>
        <translation>查找参数(&amp;M)…</translation>
    </message>
    <message>
        <source>Ctrl+P</source>
        <translation>Ctrl+P</translation>
    </message>
    <message>
        <source>At packet %1. Drag a parameter to a plot or to the packet list.</source>
        <translation>截至数据包 %1。可将参数拖到曲线图或数据包列表。</translation>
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
            <numerusform>%1 个数据包</numerusform>
        </translation>
    </message>
    <message>
        <source>From packet %1</source>
        <translation>来自数据包 %1</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Latest value</source>
        <translation>最新值</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>距今</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>unspool::ParameterView</name>
    <message>
        <source>All parameters</source>
        <translation>所有参数</translation>
    </message>
    <message>
        <source>&amp;Plot</source>
        <translation>绘图(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>统计(&amp;S)</translation>
    </message>
    <message>
        <source>Show as a Co&amp;lumn</source>
        <translation>显示为列(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Go to the Packet of This Value</source>
        <translation>转到此值的数据包(&amp;G)</translation>
    </message>
    <message>
        <source>Copy the &amp;Name</source>
        <translation>复制名称(&amp;N)</translation>
    </message>
</context>
<context>
    <name>unspool::PlotChart</name>
    <message>
        <source>There are no values here.</source>
        <translation>此处没有值。</translation>
    </message>
    <message>
        <source>This packet has no such values.</source>
        <translation>此数据包没有这样的值。</translation>
    </message>
    <message>
        <source>Plot of %1</source>
        <translation>%1 的曲线图</translation>
    </message>
</context>
<context>
    <name>unspool::PlotController</name>
    <message>
        <source>Packet %1, item</source>
        <translation>数据包 %1，项</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项</translation>
    </message>
    <message>
        <source>%1 cannot be plotted. %2</source>
        <translation>无法绘制 %1。%2</translation>
    </message>
    <message>
        <source>Plots need a stream that a schema has decoded.</source>
        <translation>绘图需要已按格式定义解码的数据流。</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>筛选：%1</translation>
    </message>
    <message>
        <source>Nothing is decoded yet.</source>
        <translation>尚未解码任何内容。</translation>
    </message>
    <message>
        <source>Select a packet to see its waveform.</source>
        <translation>选择一个数据包以查看其波形。</translation>
    </message>
    <message>
        <source>Click to select a packet. The wheel zooms, a drag pans, Shift draws a box.</source>
        <translation>单击选择数据包。滚轮缩放，拖动平移，按住 Shift 框选。</translation>
    </message>
    <message>
        <source>Save the Plots</source>
        <translation>保存曲线图</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Packet %1, %2</source>
        <translation>数据包 %1，%2</translation>
    </message>
    <message>
        <source>Not plotted against %1, which has one value in a packet. Choose another style for that.</source>
        <translation>未以 %1 为横轴，因为它在每个数据包中只有一个值。如有需要，请选择其他样式。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Packets left out, as they have no time: %1. To see them, plot against packet.</source>
        <translation>因没有时间而略去的数据包：%1。如需查看，请以 packet 为横轴。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>Type the azimuth above.</source>
        <translation>请在上方输入方位角。</translation>
    </message>
    <message>
        <source>East</source>
        <translation>东</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Cycles per sample</source>
        <translation>周期/采样点</translation>
    </message>
    <message>
        <source>Time from the first sample</source>
        <translation>距首个采样点的时间</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>采样点</translation>
    </message>
    <message>
        <source>Segments left out for a NaN or an infinity: %1.</source>
        <translation>因含 NaN 或无穷大而略去的分段：%1。</translation>
    </message>
    <message>
        <source>Rarer keys are grey: %1.</source>
        <translation>较少见的键显示为灰色：%1。</translation>
    </message>
    <message>
        <source>Rarer keys are left out: %1.</source>
        <translation>已略去较少见的键：%1。</translation>
    </message>
    <message>
        <source>the row&apos;s number</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>The wheel zooms, a drag pans, Shift draws a box.</source>
        <translation>滚轮缩放，拖动平移，按住 Shift 框选。</translation>
    </message>
</context>
<context>
    <name>unspool::PlotFrame</name>
    <message>
        <source>Add a series to this plot</source>
        <translation>向此图添加系列</translation>
    </message>
    <message>
        <source>Remove the Plot</source>
        <translation>移除曲线图</translation>
    </message>
    <message>
        <source>Remove this plot</source>
        <translation>移除此图</translation>
    </message>
    <message>
        <source>Another element or term</source>
        <translation>其他元素或表达式</translation>
    </message>
    <message>
        <source>&amp;Statistics</source>
        <translation>统计(&amp;S)</translation>
    </message>
    <message>
        <source>Move to the Plot &amp;Above</source>
        <translation>移到上方的图(&amp;A)</translation>
    </message>
    <message>
        <source>Move to the Plot &amp;Below</source>
        <translation>移到下方的图(&amp;B)</translation>
    </message>
    <message>
        <source>Move to a &amp;New Plot</source>
        <translation>移到新图(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Trace of All Items</source>
        <translation>所有项的曲线</translation>
    </message>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>瀑布图</translation>
    </message>
    <message>
        <source>Waterfall of Minima</source>
        <translation>最小值瀑布图</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>Polar Plan View</source>
        <translation>极坐标平面图</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>频谱</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>时频图</translation>
    </message>
    <message>
        <source>Choose how the values are shown</source>
        <translation>选择值的显示方式</translation>
    </message>
    <message>
        <source>Colour by a Key…</source>
        <translation>按键着色…</translation>
    </message>
    <message>
        <source>Split by a Key…</source>
        <translation>按键拆分…</translation>
    </message>
    <message>
        <source>Shade by a Term…</source>
        <translation>按表达式着色…</translation>
    </message>
    <message>
        <source>&amp;Filter to the Range in Sight</source>
        <translation>筛选可见范围(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Export the Range in Sight…</source>
        <translation>导出可见范围(&amp;E)…</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>显示全部(&amp;A)</translation>
    </message>
    <message>
        <source>%1 for each %2</source>
        <translation>%1，按 %2 分组</translation>
    </message>
    <message>
        <source>%1 shaded by %2</source>
        <translation>%1，按 %2 着色</translation>
    </message>
    <message>
        <source>Own Horizontal Axis…</source>
        <translation>独立横轴…</translation>
    </message>
</context>
<context>
    <name>unspool::PlotOptions</name>
    <message>
        <source>at azimuth</source>
        <translation>方位角</translation>
    </message>
    <message>
        <source>in degrees</source>
        <translation>单位为度</translation>
    </message>
    <message>
        <source>the term above</source>
        <translation>上方的表达式</translation>
    </message>
    <message>
        <source>shaded by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>the density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>for each</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>value of an element or term</source>
        <translation>元素或表达式的值</translation>
    </message>
    <message>
        <source>Equal axes</source>
        <translation>等比例坐标轴</translation>
    </message>
    <message>
        <source>What the values are</source>
        <translation>值的含义</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>实数</translation>
    </message>
    <message>
        <source>I, Q, I, Q</source>
        <translation>I、Q 交替</translation>
    </message>
    <message>
        <source>I only</source>
        <translation>仅 I</translation>
    </message>
    <message>
        <source>The samples of a segment</source>
        <translation>每个分段的采样点数</translation>
    </message>
    <message>
        <source>The window function</source>
        <translation>窗函数</translation>
    </message>
    <message>
        <source>Rectangular</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Rate in Hz</source>
        <translation>采样率 (Hz)</translation>
    </message>
    <message>
        <source>The sample rate, such as 32e6. Without it, that of the packets&apos; times, if they are even.</source>
        <translation>采样率，例如 32e6。留空时，若数据包的时间间隔均匀，则由其得出。</translation>
    </message>
    <message>
        <source>on its own axis</source>
        <translation>独立横轴</translation>
    </message>
</context>
<context>
    <name>unspool::PlotPanel</name>
    <message>
        <source>Plots</source>
        <translation>曲线图</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始值</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;See a value across the whole stream&lt;/b&gt;&lt;/p&gt;&lt;p&gt;Right-click any number and choose Plot This, or type its name above. Terms such as &lt;tt&gt;max(samples)&lt;/tt&gt; and &lt;tt&gt;a - b&lt;/tt&gt; work too, and an array shows as a waveform or a waterfall.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;查看某个值在整个数据流中的变化&lt;/b&gt;&lt;/p&gt;&lt;p&gt;右键单击任一数值并选择“绘制此项”，或在上方输入其名称。也可使用 &lt;tt&gt;max(samples)&lt;/tt&gt;、&lt;tt&gt;a - b&lt;/tt&gt; 等表达式；数组将显示为波形或瀑布图。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Plot an element or term</source>
        <translation>绘制元素或表达式</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>The element or term along the horizontal axis, such as a time</source>
        <translation>横轴上的元素或表达式，如时间</translation>
    </message>
    <message>
        <source>Plot raw values in place of engineering values</source>
        <translation>绘制原始值，而非工程值</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Undo all zooming (Home, or a double click)</source>
        <translation>撤销所有缩放（Home 或双击）</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Save the plots as PNG or PDF</source>
        <translation>将曲线图保存为 PNG 或 PDF</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>&amp;Join the Values with Lines</source>
        <translation>用线连接各值(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Remove All Plots</source>
        <translation>移除所有曲线图(&amp;R)</translation>
    </message>
    <message>
        <source>against</source>
        <translation>横轴</translation>
    </message>
</context>
<context>
    <name>unspool::PreviewModel</name>
    <message>
        <source>More columns: %1</source>
        <translation>其余列数：%1</translation>
    </message>
</context>
<context>
    <name>unspool::PreviewPane</name>
    <message>
        <source>First rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Table to preview</source>
        <translation>要预览的表</translation>
    </message>
    <message>
        <source>First rows:</source>
        <translation>前几行：</translation>
    </message>
    <message>
        <source>No rows were found among the first of the chosen packets.</source>
        <translation>在所选的前几个数据包中未找到任何行。</translation>
    </message>
</context>
<context>
    <name>unspool::ProblemModel</name>
    <message>
        <source>Show this line of the schema</source>
        <translation>显示格式定义的这一行</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>格式定义</translation>
    </message>
    <message>
        <source>Offset %1: %2</source>
        <translation>偏移 %1：%2</translation>
    </message>
    <message>
        <source>Packet %1: %2</source>
        <translation>数据包 %1：%2</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>%1 differs from its constant</source>
        <translation>%1 与其常量不符</translation>
    </message>
    <message>
        <source>%1 is not valid</source>
        <translation>%1 无效</translation>
    </message>
    <message>
        <source>%1 has no matching case</source>
        <translation>%1 没有匹配的分支</translation>
    </message>
    <message>
        <source>%1 does not fit</source>
        <translation>%1 放不下</translation>
    </message>
    <message>
        <source>%1 has a bad size</source>
        <translation>%1 的大小有误</translation>
    </message>
    <message>
        <source>%1 does not match the bytes</source>
        <translation>%1 与字节不符</translation>
    </message>
    <message>
        <source>the stream ends inside a packet</source>
        <translation>数据流在数据包中间结束</translation>
    </message>
    <message>
        <source>the packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Gap: %1</source>
        <translation>间隙：%1</translation>
    </message>
    <message>
        <source>Lost in %1: %2</source>
        <translation>在 %1 中丢失：%2</translation>
    </message>
    <message>
        <source>Counted in %1: %2</source>
        <translation>在 %1 中计数：%2</translation>
    </message>
    <message>
        <source>Offset %1, %2: %3</source>
        <translation>偏移 %1，%2：%3</translation>
    </message>
</context>
<context>
    <name>unspool::ProblemPanel</name>
    <message>
        <source>Problems by cause</source>
        <translation>按原因分类的问题</translation>
    </message>
    <message>
        <source>Show in &amp;Schema</source>
        <translation>在格式定义中显示(&amp;S)</translation>
    </message>
    <message>
        <source>No gaps and no marked packets.</source>
        <translation>没有间隙，也没有已标记的数据包。</translation>
    </message>
    <message>
        <source>Gaps and marked packets appear here.</source>
        <translation>间隙和已标记的数据包将显示在此处。</translation>
    </message>
    <message>
        <source>Gaps: %1 (%2). Marked packets: %3.</source>
        <translation>间隙：%1（%2）。已标记的数据包：%3。</translation>
    </message>
    <message>
        <source>The causes below are those of the first %1.</source>
        <translation>以下仅为前 %1 个的原因。</translation>
    </message>
    <message>
        <source>Finding the causes…</source>
        <translation>正在查找原因…</translation>
    </message>
    <message>
        <source>Losses in the carriers: %1.</source>
        <translation>载体中的丢失：%1。</translation>
    </message>
    <message>
        <source>Filter b&amp;y This</source>
        <translation>按此筛选(&amp;Y)</translation>
    </message>
    <message>
        <source>The limits could not be checked. %1</source>
        <translation>无法检查限值。%1</translation>
    </message>
</context>
<context>
    <name>unspool::ProjectKeeper</name>
    <message>
        <source>The filter, columns and plots of %1 were not kept. %2</source>
        <translation>未能保留 %1 的筛选条件、列和曲线图。%2</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存项目</translation>
    </message>
    <message>
        <source>Unspool projects (*.unspool)</source>
        <translation>Unspool 项目 (*.unspool)</translation>
    </message>
    <message>
        <source>Save the bookmarks in a project?</source>
        <translation>是否将书签保存到项目中？</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>Unsaved Project</source>
        <translation>项目未保存</translation>
    </message>
    <message>
        <source>The filter, columns and plots are as you left them with this stream.</source>
        <translation>筛选条件、列和曲线图已恢复为您上次使用此数据流时的状态。</translation>
    </message>
    <message>
        <source>Clear Them</source>
        <translation>全部清除</translation>
    </message>
</context>
<context>
    <name>unspool::ProposalList</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
</context>
<context>
    <name>unspool::RasterPanel</name>
    <message>
        <source>Raster</source>
        <translation>光栅图</translation>
    </message>
    <message>
        <source>By packet</source>
        <translation>按数据包</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>What a dot stands for</source>
        <translation>每个点代表的内容</translation>
    </message>
    <message>
        <source>A row for each packet of the list, or without a schema for each unit of the carriers</source>
        <translation>列表中的每个数据包占一行；没有格式定义时，载体的每个单元占一行</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The length of a row. Step through it until stripes stand upright.</source>
        <translation>每行的长度。逐步调整，直到条纹竖直。</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>What comes before the first row</source>
        <translation>第一行之前的部分</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Pixels across a dot</source>
        <translation>每个点的像素宽度</translation>
    </message>
</context>
<context>
    <name>unspool::RasterView</name>
    <message>
        <source>Raster of the stream</source>
        <translation>数据流的光栅图</translation>
    </message>
    <message>
        <source>How often each bit differs from the one in the row above. Constants are flat, noise is half as high as the chart, and a counter rises in steps to its lowest bit.</source>
        <translation>每一位与上一行不同的频率。常量是平的，噪声约为图高的一半，计数器则逐级升高直到最低位。</translation>
    </message>
    <message>
        <source>There are no rows to draw.</source>
        <translation>没有可绘制的行。</translation>
    </message>
</context>
<context>
    <name>unspool::ReadoutPanel</name>
    <message>
        <source>Readings of the selected bytes</source>
        <translation>所选字节的读数</translation>
    </message>
    <message>
        <source>As</source>
        <translation>解读为</translation>
    </message>
    <message>
        <source>Big-endian</source>
        <translation>大端</translation>
    </message>
    <message>
        <source>Little-endian</source>
        <translation>小端</translation>
    </message>
    <message>
        <source>Select some bytes to see what they may be.</source>
        <translation>选择一些字节，查看它们可能是什么。</translation>
    </message>
</context>
<context>
    <name>unspool::ReferenceController</name>
    <message>
        <source>Compare &amp;with a Recording…</source>
        <translation>与另一记录比较(&amp;W)…</translation>
    </message>
    <message>
        <source>Open a Reference</source>
        <translation>打开参照记录</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Plots draw the reference paler. Their terms are compared here.</source>
        <translation>曲线图以浅色绘制参照记录，其表达式在此比较。</translation>
    </message>
    <message>
        <source>Terms are under the filter: %1</source>
        <translation>表达式受此筛选条件限制：%1</translation>
    </message>
</context>
<context>
    <name>unspool::ReferencePanel</name>
    <message>
        <source>Reference</source>
        <translation>参照记录</translation>
    </message>
    <message>
        <source>Close the reference</source>
        <translation>关闭参照记录</translation>
    </message>
    <message>
        <source>The stream beside the reference</source>
        <translation>数据流与参照记录的对照</translation>
    </message>
    <message>
        <source>This stream</source>
        <translation>此数据流</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Open a reference</source>
        <translation>打开参照记录</translation>
    </message>
    <message>
        <source>Align by start</source>
        <translation>按起点对齐</translation>
    </message>
    <message>
        <source>Align by time</source>
        <translation>按时间对齐</translation>
    </message>
    <message>
        <source>How plots against the time place the reference</source>
        <translation>以时间为横轴的曲线图如何放置参照记录</translation>
    </message>
    <message>
        <source>Compare a term</source>
        <translation>比较表达式</translation>
    </message>
    <message>
        <source>Open a second recording to compare this one with it.</source>
        <translation>打开另一记录，以便与当前记录比较。</translation>
    </message>
</context>
<context>
    <name>unspool::ResultView</name>
    <message>
        <source>Backends</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Speed-ups are over dictionary.</source>
        <translation>加速比以 dictionary 为基准。</translation>
    </message>
    <message>
        <source>Time by phase</source>
        <translation>各阶段耗时</translation>
    </message>
    <message>
        <source>By input size</source>
        <translation>按输入大小</translation>
    </message>
    <message>
        <source>By CPU threads</source>
        <translation>按 CPU 线程数</translation>
    </message>
    <message>
        <source>Where phases overlap, the bars by phase share that time out among them.</source>
        <translation>阶段重叠时，分阶段条形图将该时间分摊给各阶段。</translation>
    </message>
    <message>
        <source>Timeline of %1</source>
        <translation>%1 的时间线</translation>
    </message>
    <message>
        <source>Run shown in the timeline</source>
        <translation>时间线中显示的运行</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
</context>
<context>
    <name>unspool::RowsMenu</name>
    <message>
        <source>Show as &amp;Rows</source>
        <translation>显示为行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Packets</source>
        <translation>数据包(&amp;P)</translation>
    </message>
</context>
<context>
    <name>unspool::SchemaController</name>
    <message>
        <source>&amp;Save Schema</source>
        <translation>保存格式定义(&amp;S)</translation>
    </message>
    <message>
        <source>Save Schema &amp;As…</source>
        <translation>格式定义另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Edit the &amp;Schema</source>
        <translation>编辑格式定义(&amp;S)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Schemas (*.xml *.xtce);;All files (*)</source>
        <translation>格式定义 (*.xml *.xtce);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Unsaved Schema</source>
        <translation>格式定义未保存</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>That is in %1, line %2.</source>
        <translation>它位于 %1 的第 %2 行。</translation>
    </message>
    <message>
        <source>Save Schema</source>
        <translation>保存格式定义</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Sche&amp;ma Options…</source>
        <translation>格式定义选项(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;New Schema…</source>
        <translation>新建格式定义(&amp;N)…</translation>
    </message>
    <message>
        <source>New Schema</source>
        <translation>新建格式定义</translation>
    </message>
    <message>
        <source>Con&amp;vert to Schema…</source>
        <translation>转换为格式定义(&amp;V)…</translation>
    </message>
    <message>
        <source>Line %1: </source>
        <translation>第 %1 行：</translation>
    </message>
    <message>
        <source>Convert to Schema</source>
        <translation>转换为格式定义</translation>
    </message>
    <message>
        <source>Show All %1</source>
        <translation>显示全部 %1 条</translation>
    </message>
</context>
<context>
    <name>unspool::SchemaEditor</name>
    <message>
        <source>Text of the schema</source>
        <translation>格式定义的文本</translation>
    </message>
</context>
<context>
    <name>unspool::SchemaPanel</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find in the schema</source>
        <translation>在格式定义中查找</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>错误和警告</translation>
    </message>
    <message>
        <source>No schema is open.</source>
        <translation>未打开格式定义。</translation>
    </message>
    <message>
        <source>%1 (not saved)</source>
        <translation>%1（未保存）</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>File of the schema</source>
        <translation>格式定义的文件</translation>
    </message>
</context>
<context>
    <name>unspool::SearchController</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Find the Selected &amp;Bytes</source>
        <translation>查找所选字节(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+F3</source>
        <translation>Ctrl+F3</translation>
    </message>
    <message>
        <source>Open a stream to search in.</source>
        <translation>请打开要搜索的数据流。</translation>
    </message>
    <message>
        <source>Select at most %1 to search for.</source>
        <translation>最多只能选择 %1 进行搜索。</translation>
    </message>
    <message>
        <source>Open a File of Patterns</source>
        <translation>打开模式文件</translation>
    </message>
    <message>
        <source>The search has not come that far yet.</source>
        <translation>搜索尚未进行到该处。</translation>
    </message>
    <message>
        <source>There is no further match.</source>
        <translation>没有更多匹配。</translation>
    </message>
    <message>
        <source>Fi&amp;nd in the Stream…</source>
        <translation>在数据流中查找(&amp;N)…</translation>
    </message>
</context>
<context>
    <name>unspool::SearchForm</name>
    <message>
        <source>Hex</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Binary</source>
        <translation>二进制</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>How the patterns are written</source>
        <translation>模式的写法</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Choose a file of patterns</source>
        <translation>选择模式文件</translation>
    </message>
    <message>
        <source>At every byte</source>
        <translation>在每个字节</translation>
    </message>
    <message>
        <source>At any bit</source>
        <translation>在任意位</translation>
    </message>
    <message>
        <source>At a stride of</source>
        <translation>按步长</translation>
    </message>
    <message>
        <source>Where a match may start</source>
        <translation>匹配可以开始的位置</translation>
    </message>
    <message>
        <source>Stride in bytes</source>
        <translation>步长（字节）</translation>
    </message>
    <message>
        <source>Matches start at the multiples of this many bytes</source>
        <translation>匹配从此字节数的整数倍处开始</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>A file of patterns</source>
        <translation>模式文件</translation>
    </message>
    <message>
        <source>Hex digits, where ? is any digit. Commas part several patterns.</source>
        <translation>十六进制数字，? 表示任意数字。多个模式用英文逗号分隔。</translation>
    </message>
    <message>
        <source>Any number of bits, where ? is any bit. Commas part several patterns.</source>
        <translation>任意位数，? 表示任意位。多个模式用英文逗号分隔。</translation>
    </message>
    <message>
        <source>Text in UTF-8, where \? is any byte.</source>
        <translation>UTF-8 文本，\? 表示任意字节。</translation>
    </message>
    <message>
        <source>A pattern on each line: hex, or after bin: or text:</source>
        <translation>每行一个模式：十六进制，或写在 bin: 或 text: 之后</translation>
    </message>
</context>
<context>
    <name>unspool::SearchLine</name>
    <message>
        <source>Search names and descriptions</source>
        <translation>搜索名称和描述</translation>
    </message>
</context>
<context>
    <name>unspool::SearchPanel</name>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>The commonest distances</source>
        <translation>最常见的间距</translation>
    </message>
    <message>
        <source>Previous Ma&amp;tch</source>
        <translation>上一个匹配(&amp;T)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Match</source>
        <translation>下一个匹配(&amp;X)</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>搜索进度</translation>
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
        <translation>正在搜索… 目前的匹配：%1。</translation>
    </message>
    <message>
        <source>Cancelled. Matches in the first %1: %2.</source>
        <translation>已取消。前 %1 中的匹配：%2。</translation>
    </message>
    <message>
        <source>Matches: %1. The stream has grown since.</source>
        <translation>匹配：%1。此后数据流又有增长。</translation>
    </message>
    <message>
        <source>Matches: %1.</source>
        <translation>匹配：%1。</translation>
    </message>
    <message>
        <source>Listed: %1 to %2.</source>
        <translation>已列出：第 %1 至 %2 个。</translation>
    </message>
    <message>
        <source>The distances are those of the first %1.</source>
        <translation>间距仅统计了前 %1 个。</translation>
    </message>
    <message>
        <source>Searched in %1 by the %2 backend</source>
        <translation>由 %2 后端搜索，用时 %1</translation>
    </message>
    <message>
        <source>Type a pattern and press Enter. A search needs no schema.</source>
        <translation>输入模式后按 Enter。搜索不需要格式定义。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配。</translation>
    </message>
    <message>
        <source>The commonest distance between sync words is the frame length.</source>
        <translation>同步字之间最常见的间距就是帧长。</translation>
    </message>
</context>
<context>
    <name>unspool::StartPage</name>
    <message>
        <source>Start page</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>Open Files…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Try the Demo</source>
        <translation>试用演示</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Example schemas</source>
        <translation>示例格式定义</translation>
    </message>
    <message>
        <source>Files that you open appear here.</source>
        <translation>您打开过的文件将显示在此处。</translation>
    </message>
    <message>
        <source>Open a recording and its schema, DBC, C header or other definition, or drop them on this window.</source>
        <translation>打开记录文件及其格式定义、DBC、C 头文件或其他定义，或将它们拖到此窗口。</translation>
    </message>
</context>
<context>
    <name>unspool::StatisticsController</name>
    <message>
        <source>Nothing is decoded yet.</source>
        <translation>尚未解码任何内容。</translation>
    </message>
    <message>
        <source>Filter: %1</source>
        <translation>筛选：%1</translation>
    </message>
    <message>
        <source>Click a bar or a label to filter by it.</source>
        <translation>单击条形或枚举名可据此筛选。</translation>
    </message>
    <message>
        <source>Click a row to filter by its key.</source>
        <translation>单击一行可按其键筛选。</translation>
    </message>
</context>
<context>
    <name>unspool::StatisticsPanel</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始值</translation>
    </message>
    <message>
        <source>An element or term</source>
        <translation>元素或表达式</translation>
    </message>
    <message>
        <source>Element or term for statistics</source>
        <translation>要统计的元素或表达式</translation>
    </message>
    <message>
        <source>Count raw values in place of engineering values</source>
        <translation>统计原始值，而非工程值</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Scale the histogram so that rare values show</source>
        <translation>缩放直方图，使罕见的值也能显示</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>绘图</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the figures and the histogram as text</source>
        <translation>将各项数字和直方图复制为文本</translation>
    </message>
    <message>
        <source>Copy gives the other labels too.</source>
        <translation>“复制”还会给出其余的枚举名。</translation>
    </message>
    <message>
        <source>&lt;p&gt;&lt;b&gt;Sum up a value over the whole stream&lt;/b&gt;&lt;/p&gt;&lt;p&gt;Right-click any number and choose Statistics of This, or type its name above. Terms such as &lt;tt&gt;max(samples)&lt;/tt&gt; work too.&lt;/p&gt;</source>
        <translation>&lt;p&gt;&lt;b&gt;在整个数据流上汇总某个值&lt;/b&gt;&lt;/p&gt;&lt;p&gt;右键单击任一数值并选择“统计此项”，或在上方输入其名称。也可使用 &lt;tt&gt;max(samples)&lt;/tt&gt; 等表达式。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Group by…</source>
        <translation>分组依据…</translation>
    </message>
    <message>
        <source>Element or term to group by</source>
        <translation>用于分组的元素或表达式</translation>
    </message>
</context>
<context>
    <name>unspool::StatisticsReport</name>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>in packet %1</source>
        <translation>在数据包 %1</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>first in packet %1</source>
        <translation>首次在数据包 %1</translation>
    </message>
    <message>
        <source>Counter jumps</source>
        <translation>计数器跳变</translation>
    </message>
    <message>
        <source>Counter repeats</source>
        <translation>计数器重复</translation>
    </message>
    <message>
        <source>Counter wraps</source>
        <translation>计数器回绕</translation>
    </message>
    <message>
        <source>modulo 2^%1</source>
        <translation>模 2^%1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Without a label</source>
        <translation>无枚举名</translation>
    </message>
    <message>
        <source>Raw values of %1</source>
        <translation>%1 的原始值</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Earliest</source>
        <translation>最早</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最晚</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>跨度</translation>
    </message>
    <message>
        <source>Steps back</source>
        <translation>回退次数</translation>
    </message>
</context>
<context>
    <name>unspool::StatusLine</name>
    <message>
        <source>Progress of decoding</source>
        <translation>解码进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 个数据包</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>the last %1 in %2</source>
        <translation>最后 %1 用时 %2</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，用时 %2</translation>
    </message>
    <message>
        <source>following</source>
        <translation>跟踪中</translation>
    </message>
    <message numerus="yes">
        <source>%1 gaps</source>
        <translation>
            <numerusform>%1 个间隙</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 marked</source>
        <translation>
            <numerusform>%1 个已标记</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1，运行于 %2</translation>
    </message>
    <message>
        <source>Unwrapping %1…</source>
        <translation>正在解封装 %1…</translation>
    </message>
    <message numerus="yes">
        <source>%1 units</source>
        <translation>
            <numerusform>%1 个单元</numerusform>
        </translation>
    </message>
    <message>
        <source>unwrapped in %1</source>
        <translation>解封装用时 %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 losses</source>
        <translation>
            <numerusform>%1 处丢失</numerusform>
        </translation>
    </message>
    <message>
        <source>index from the cache</source>
        <translation>索引来自缓存</translation>
    </message>
</context>
<context>
    <name>unspool::StreamStrip</name>
    <message>
        <source>Map of the stream</source>
        <translation>数据流概览图</translation>
    </message>
    <message>
        <source>Byte %1
Kinds on the left; gaps (orange) and problems (red) on the right</source>
        <translation>字节 %1
左侧为种类；右侧为间隙（橙色）和问题（红色）</translation>
    </message>
    <message>
        <source>Beyond those, values out of limits: warnings (narrow) and alarms (wide)</source>
        <translation>再往右是超限的值：警告（窄）和报警（宽）</translation>
    </message>
</context>
<context>
    <name>unspool::StructurePanel</name>
    <message>
        <source>Kinds of packets</source>
        <translation>数据包种类</translation>
    </message>
    <message>
        <source>The kinds of packets appear here once a stream is decoded.</source>
        <translation>解码数据流后，数据包种类将显示在此处。</translation>
    </message>
</context>
<context>
    <name>unspool::TaskLine</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>unspool::TermDialog</name>
    <message>
        <source>Add a Column</source>
        <translation>添加列</translation>
    </message>
    <message>
        <source>A &amp;term with one number for each packet, such as max(samples) or a - b:</source>
        <translation>对每个数据包得出一个数的表达式，如 max(samples) 或 a - b(&amp;T)：</translation>
    </message>
    <message>
        <source>A packet has several values of this. Put it in count(), sum(), min() or max().</source>
        <translation>它在一个数据包中有多个值。请将其放入 count()、sum()、min() 或 max()。</translation>
    </message>
</context>
<context>
    <name>unspool::TermEdit</name>
    <message>
        <source>kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>the packet&apos;s number</source>
        <translation>数据包的编号</translation>
    </message>
    <message>
        <source>the packet&apos;s first byte</source>
        <translation>数据包首字节的位置</translation>
    </message>
    <message>
        <source>the packet&apos;s length in bytes</source>
        <translation>数据包的字节长度</translation>
    </message>
    <message>
        <source>the packet&apos;s kind</source>
        <translation>数据包的种类</translation>
    </message>
    <message>
        <source>whether the packet has a problem</source>
        <translation>数据包是否有问题</translation>
    </message>
    <message>
        <source>whether an element is there</source>
        <translation>元素是否存在</translation>
    </message>
    <message>
        <source>the value before scaling</source>
        <translation>换算前的值</translation>
    </message>
    <message>
        <source>the number of an array&apos;s items</source>
        <translation>数组的项数</translation>
    </message>
    <message>
        <source>the sum of an array&apos;s items</source>
        <translation>数组各项之和</translation>
    </message>
    <message>
        <source>an array&apos;s least item</source>
        <translation>数组的最小项</translation>
    </message>
    <message>
        <source>an array&apos;s greatest item</source>
        <translation>数组的最大项</translation>
    </message>
    <message>
        <source>the packet&apos;s time</source>
        <translation>数据包的时间</translation>
    </message>
    <message>
        <source>whether the time steps back</source>
        <translation>时间是否回退</translation>
    </message>
    <message>
        <source>the packet&apos;s channel</source>
        <translation>数据包的通道</translation>
    </message>
    <message>
        <source>the seconds from 1970 to a year, month and day</source>
        <translation>从 1970 年到某年某月某日的秒数</translation>
    </message>
</context>
<context>
    <name>unspool::TermValues</name>
    <message>
        <source>A packet has several values of this.</source>
        <translation>它在一个数据包中有多个值。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
</context>
<context>
    <name>unspool::TickModel</name>
    <message>
        <source>Structure or element</source>
        <translation>结构或元素</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
</context>
<context>
    <name>unspool::TimeCells</name>
    <message>
        <source>Since start (s)</source>
        <translation>距开始 (s)</translation>
    </message>
    <message>
        <source>Since previous (s)</source>
        <translation>距上一个 (s)</translation>
    </message>
    <message>
        <source>Time (UTC)</source>
        <translation>时间 (UTC)</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
</context>
<context>
    <name>unspool::TimeController</name>
    <message>
        <source>T&amp;ime</source>
        <translation>时间(&amp;I)</translation>
    </message>
    <message>
        <source>Show the &amp;Time</source>
        <translation>显示时间(&amp;T)</translation>
    </message>
    <message>
        <source>Show It Since the &amp;Start</source>
        <translation>显示距开始的时间(&amp;S)</translation>
    </message>
    <message>
        <source>Show It Since the &amp;Previous Packet</source>
        <translation>显示距上一个数据包的时间(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Hide the Column</source>
        <translation>隐藏此列(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Use as Time…</source>
        <translation>用作时间(&amp;U)…</translation>
    </message>
    <message>
        <source>The packets will have no time.</source>
        <translation>数据包将没有时间。</translation>
    </message>
    <message>
        <source>The time of packet %1 is %2.</source>
        <translation>数据包 %1 的时间是 %2。</translation>
    </message>
    <message>
        <source>Packet %1 has no time: it lacks an element, or the time is not in the years 1678 to 2261.</source>
        <translation>数据包 %1 没有时间：它缺少某个元素，或时间不在 1678 至 2261 年之间。</translation>
    </message>
    <message>
        <source>The time that you chose is not used. %1</source>
        <translation>您选择的时间未被使用。%1</translation>
    </message>
    <message>
        <source>Change It…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Drop It</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>These times have no date. Type seconds, such as 12.5s, or +12.5s from the start.</source>
        <translation>这些时间没有日期。请输入秒数，如 12.5s，或从开始算起的 +12.5s。</translation>
    </message>
    <message>
        <source>A time can be found once the stream is decoded and filtered.</source>
        <translation>数据流解码并筛选完成后才能查找时间。</translation>
    </message>
    <message>
        <source>No listed packet has a time.</source>
        <translation>列表中的数据包都没有时间。</translation>
    </message>
</context>
<context>
    <name>unspool::TimeDialog</name>
    <message>
        <source>Use as Time</source>
        <translation>用作时间</translation>
    </message>
    <message>
        <source>As the schema or the carrier says</source>
        <translation>按格式定义或载体</translation>
    </message>
    <message>
        <source>A term in seconds, such as days * 86400 + ms / 1000. Its divisions are exact.</source>
        <translation>以秒为单位的表达式，如 days * 86400 + ms / 1000。其中的除法是精确的。</translation>
    </message>
    <message>
        <source>The element&apos;s own, or no date</source>
        <translation>元素自带的历元，或无日期</translation>
    </message>
    <message>
        <source>Where the seconds count from: a name, or any date</source>
        <translation>秒数的起算点：名称或任意日期</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>The seconds after which a counter starts again, such as 86400 or (1 &lt;&lt; 32) / 1000</source>
        <translation>计数器重新开始之前的秒数，如 86400 或 (1 &lt;&lt; 32) / 1000</translation>
    </message>
    <message>
        <source>&amp;Seconds:</source>
        <translation>秒数(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Epoch:</source>
        <translation>历元(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Wraps after:</source>
        <translation>回绕周期(&amp;W)：</translation>
    </message>
</context>
<context>
    <name>unspool::TimingController</name>
    <message>
        <source>The benchmark stopped, because the stream is being decoded again.</source>
        <translation>数据流正在重新解码，基准测试已停止。</translation>
    </message>
    <message>
        <source>This machine, so far</source>
        <translation>本机（进行中）</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Cannot open %1: %2</source>
        <translation>无法打开 %1：%2</translation>
    </message>
    <message>
        <source>Open a Benchmark Result</source>
        <translation>打开基准测试结果</translation>
    </message>
    <message>
        <source>Benchmark results (*.json);;All files (*)</source>
        <translation>基准测试结果 (*.json);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the Benchmark Result</source>
        <translation>保存基准测试结果</translation>
    </message>
    <message>
        <source>JSON, to open here again (*.json)</source>
        <translation>JSON，可在此重新打开 (*.json)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
</context>
<context>
    <name>unspool::TimingPanel</name>
    <message>
        <source>Timing</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Compare the CPU and the GPU on this stream</source>
        <translation>用此数据流比较 CPU 和 GPU</translation>
    </message>
    <message>
        <source>There is no decoded stream to time.</source>
        <translation>没有可计时的已解码数据流。</translation>
    </message>
    <message>
        <source>Also by size and threads</source>
        <translation>另按大小和线程数</translation>
    </message>
    <message>
        <source>Close Saved</source>
        <translation>关闭已存结果</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Show a result of &quot;unspool-cli bench --json&quot;, such as a GPU server&apos;s, beside this machine&apos;s</source>
        <translation>在本机结果旁显示“unspool-cli bench --json”的结果，例如 GPU 服务器的结果</translation>
    </message>
    <message>
        <source>Save as JSON, CSV, PNG or PDF</source>
        <translation>保存为 JSON、CSV、PNG 或 PDF</translation>
    </message>
    <message>
        <source>Also time growing parts of the stream, and growing numbers of CPU threads</source>
        <translation>另对逐渐增大的数据流片段和逐渐增多的 CPU 线程计时</translation>
    </message>
    <message>
        <source>Timing %1…</source>
        <translation>正在对 %1 计时…</translation>
    </message>
    <message>
        <source>Timing %1 by size…</source>
        <translation>正在按大小对 %1 计时…</translation>
    </message>
    <message>
        <source>Timing %1 by number…</source>
        <translation>正在按数量对 %1 计时…</translation>
    </message>
    <message>
        <source>&lt;b&gt;Does the GPU help on your data?&lt;/b&gt;&lt;br&gt;Once a stream is decoded, Run Benchmark times it on every backend and checks that their results are identical.</source>
        <translation>&lt;b&gt;GPU 对您的数据有帮助吗？&lt;/b&gt;&lt;br&gt;解码数据流后，“运行基准测试”会在每个后端上计时，并检查它们的结果是否一致。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run Benchmark</source>
        <translation>运行基准测试</translation>
    </message>
</context>
<context>
    <name>unspool::ViolationRows</name>
    <message>
        <source>%1 is out of limits: %2</source>
        <translation>%1 超限：%2</translation>
    </message>
    <message>
        <source>Alarms: %1. Warnings: %2.</source>
        <translation>报警：%1。警告：%2。</translation>
    </message>
    <message>
        <source>packet %1</source>
        <translation>数据包 %1</translation>
    </message>
    <message>
        <source>%1, packet %2</source>
        <translation>%1，数据包 %2</translation>
    </message>
    <message>
        <source>First: %1</source>
        <translation>首次：%1</translation>
    </message>
    <message>
        <source>Last: %1</source>
        <translation>末次：%1</translation>
    </message>
    <message>
        <source>Lowest: %1</source>
        <translation>最低：%1</translation>
    </message>
    <message>
        <source>Highest: %1</source>
        <translation>最高：%1</translation>
    </message>
    <message>
        <source>All values are within their limits.</source>
        <translation>所有值都在限值之内。</translation>
    </message>
    <message>
        <source>Packets in alarm: %1 of %2. With only warnings: %3.</source>
        <translation>报警的数据包：%1 个，共 %2 个。仅有警告：%3 个。</translation>
    </message>
    <message>
        <source>%1: %2, out of limits</source>
        <translation>%1：%2，超限</translation>
    </message>
</context>
<context>
    <name>unspool::cli::Cli</name>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is one argument too many.</source>
        <translation>参数“%1”是多余的。</translation>
    </message>
    <message>
        <source>--%1 is missing.</source>
        <translation>缺少 --%1。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &apos;%4&apos;.</source>
        <translation>--%1 应为 %2 到 %3 的整数，不能是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes a size such as 4096, 512K or 1.5G, not &apos;%2&apos;.</source>
        <translation>--%1 应为 4096、512K 或 1.5G 这样的大小，不能是“%2”。</translation>
    </message>
    <message>
        <source>--%1 must be at least %2.</source>
        <translation>--%1 不能小于 %2。</translation>
    </message>
    <message>
        <source>--%1 must be at most %2.</source>
        <translation>--%1 不能大于 %2。</translation>
    </message>
    <message>
        <source>--%1 takes %2, not &apos;%3&apos;.</source>
        <translation>--%1 应为 %2，不能是“%3”。</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>%1; cores: %2</source>
        <translation>%1；核心数：%2</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1, %2; start-up %3, link %4, copy on the device %5</source>
        <translation>%1，%2；启动 %3，链路 %4，显存内复制 %5</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Decoded</source>
        <translation>已解码</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首次</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Slowest</source>
        <translation>最慢</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Speed-up</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>unavailable: %1</source>
        <translation>不可用：%1</translation>
    </message>
    <message>
        <source>%1, on the device</source>
        <translation>%1，已在显存</translation>
    </message>
    <message>
        <source>%1, after an edit</source>
        <translation>%1，修改后</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程数</translation>
    </message>
    <message>
        <source>Once CUDA has started, the GPU wins from %1.</source>
        <translation>CUDA 启动后，从 %1 起 GPU 更快。</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>The results are identical.</source>
        <translation>结果完全一致。</translation>
    </message>
    <message>
        <source>The backends&apos; results differ. This is a fault in Unspool: please report it.</source>
        <translation>各后端的结果不一致。这是 Unspool 的缺陷，请报告此问题。</translation>
    </message>
    <message>
        <source>Print one JSON object, which the window&apos;s timing panel can open.</source>
        <translation>输出一个 JSON 对象，可在窗口的计时面板中打开。</translation>
    </message>
    <message>
        <source>Run only this one: cuda, threads, single or dictionary. Repeatable.</source>
        <translation>只运行此后端：cuda、threads、single 或 dictionary。可重复指定。</translation>
    </message>
    <message>
        <source>Repeat runs; fewer once they have taken a second. Default: %1.</source>
        <translation>重复次数；耗时达到一秒后会减少。默认：%1。</translation>
    </message>
    <message>
        <source>Give single and dictionary only this much of the stream.</source>
        <translation>只让 single 和 dictionary 处理这么多数据。</translation>
    </message>
    <message>
        <source>Also time growing parts of the stream, and growing numbers of threads.</source>
        <translation>另对逐渐增大的数据流片段和逐渐增多的线程计时。</translation>
    </message>
    <message>
        <source>Also time cuda on changing to this schema, with the bytes on the device.</source>
        <translation>另对 cuda 在字节已在显存时切换到此格式定义计时。</translation>
    </message>
    <message>
        <source>Times every backend of this machine, and checks that their results are equal.</source>
        <translation>对本机的每个后端计时，并检查它们的结果是否相同。</translation>
    </message>
    <message numerus="yes">
        <source>%1 bits</source>
        <translation>
            <numerusform>%1 位</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 bytes</source>
        <translation>
            <numerusform>%1 字节</numerusform>
        </translation>
    </message>
    <message>
        <source>varies</source>
        <translation>可变</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>(the preamble)</source>
        <translation>（前导部分）</translation>
    </message>
    <message>
        <source>%1 (the packet)</source>
        <translation>%1（数据包）</translation>
    </message>
    <message>
        <source>Structures:</source>
        <translation>结构：</translation>
    </message>
    <message>
        <source>Reports a schema&apos;s errors and warnings, then its structures with their sizes.</source>
        <translation>报告格式定义的错误和警告，然后列出其结构及大小。</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>%1 threads</source>
        <translation>%1 个线程</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>分帧</translation>
    </message>
    <message>
        <source>%1 on the CPU, where the GPU could not guess where packets start</source>
        <translation>%1 由 CPU 完成，GPU 无法推测其中数据包的起点</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>--list all shows %1 more.</source>
        <translation>--list all 可再显示 %1 条。</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>输出一个 JSON 对象。</translation>
    </message>
    <message>
        <source>Add a digest of all columns, which is the same on every backend.</source>
        <translation>附上所有列的摘要，它在每个后端上都相同。</translation>
    </message>
    <message>
        <source>How many gaps and marked packets to list. Default: %1.</source>
        <translation>要列出的间隙和已标记数据包的数量。默认：%1。</translation>
    </message>
    <message>
        <source>Decodes every packet, and prints packets by kind, problems, gaps and timings.</source>
        <translation>解码所有数据包，并输出各种类的数据包数、问题、间隙和耗时。</translation>
    </message>
    <message>
        <source>Packets exported: %1. Backend: %2.</source>
        <translation>已导出的数据包：%1。后端：%2。</translation>
    </message>
    <message>
        <source>Write raw values in place of labels and scaled values.</source>
        <translation>写入原始值，而非枚举名和换算后的值。</translation>
    </message>
    <message>
        <source>--damage takes a share from 0 to 1, such as 0.001 or 0.1%, not &apos;%1&apos;.</source>
        <translation>--damage 应为 0 到 1 的比例，如 0.001 或 0.1%，不能是“%1”。</translation>
    </message>
    <message>
        <source>A stream is not text. Write it to a file or a pipe, not to the terminal.</source>
        <translation>数据流不是文本。请将其写入文件或管道，不要写到终端。</translation>
    </message>
    <message>
        <source>How much to write, such as 4G; it ends with a whole packet. Required.</source>
        <translation>要写入的数据量，如 4G；以完整的数据包结束。必需。</translation>
    </message>
    <message>
        <source>The file to write, or - for standard output. Required.</source>
        <translation>要写入的文件，- 表示标准输出。必需。</translation>
    </message>
    <message>
        <source>The same seed gives the same stream.</source>
        <translation>相同的种子生成相同的数据流。</translation>
    </message>
    <message>
        <source>Uniformly random values, in place of counters and signals.</source>
        <translation>使用均匀分布的随机值，而非计数器和信号。</translation>
    </message>
    <message>
        <source>The share of packets to damage, such as 0.001.</source>
        <translation>要损坏的数据包比例，如 0.001。</translation>
    </message>
    <message>
        <source>Writes a valid stream for a schema.</source>
        <translation>为格式定义生成有效的数据流。</translation>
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
        <translation>Unspool 按 XML 格式定义解码由二进制数据包组成的数据流。

用法：unspool-cli 命令 参数 [选项]
      unspool-cli 命令 --help
      unspool-cli --version

命令：
%1
示例：
%2
退出状态：0 完成；1 输入、GPU 或输出出错；2 用法错误；
3 使用 --strict 时存在已标记的数据包或间隙。
</translation>
    </message>
    <message>
        <source>A STREAM of - is standard input. Sizes take K, M and G, for powers of 1024.</source>
        <translation>STREAM 为 - 表示标准输入。大小可带 K、M、G，按 1024 的幂计。</translation>
    </message>
    <message>
        <source>Usage: unspool-cli %1 %2 [OPTIONS]

%3

Options:
%4
Examples:
%5</source>
        <translation>用法：unspool-cli %1 %2 [选项]

%3

选项：
%4
示例：
%5</translation>
    </message>
    <message>
        <source>How many CPU threads to use. Default: one for each core.</source>
        <translation>使用的 CPU 线程数。默认：每个核心一个。</translation>
    </message>
    <message>
        <source>Host memory to work in. Default: a share of what is free.</source>
        <translation>可使用的主机内存。默认：空闲内存的一部分。</translation>
    </message>
    <message>
        <source>The same on the GPU.</source>
        <translation>可使用的显存，规则同上。</translation>
    </message>
    <message>
        <source>auto (default), cuda, threads, single or dictionary.</source>
        <translation>auto（默认）、cuda、threads、single 或 dictionary。</translation>
    </message>
    <message>
        <source>&apos;unspool-cli check&apos; shows all %1 warnings.</source>
        <translation>“unspool-cli check”可显示全部 %1 条警告。</translation>
    </message>
    <message>
        <source>The schema and the stream seem to be swapped. Name the schema, %1, first.</source>
        <translation>格式定义和数据流的顺序似乎颠倒了。请先写格式定义 %1。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation>“%1”不是命令。</translation>
    </message>
    <message>
        <source>See &apos;unspool-cli %1&apos;.</source>
        <translation>参见“unspool-cli %1”。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>There is not enough memory. Try a lower --memory, or fewer --threads.</source>
        <translation>内存不足。请尝试减小 --memory 或 --threads。</translation>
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
        <translation>%1%，共 %2，%3</translation>
    </message>
    <message>
        <source>packet %1</source>
        <translation>数据包 %1</translation>
    </message>
    <message>
        <source>cut packet</source>
        <translation>截断的数据包</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>Offset %1, %2, length %3: %4</source>
        <translation>偏移 %1，%2，长度 %3：%4</translation>
    </message>
    <message>
        <source>No packet matches the schema. Check that it is the one for this stream.</source>
        <translation>没有数据包符合格式定义。请检查它是否适用于此数据流。</translation>
    </message>
    <message>
        <source>Most of the stream does not match the schema. Check that it is the right one.</source>
        <translation>数据流的大部分内容不符合格式定义。请检查是否选对了格式定义。</translation>
    </message>
    <message>
        <source>The first failure is at offset %1: %2</source>
        <translation>第一处失败位于偏移 %1：%2</translation>
    </message>
    <message>
        <source>Marked packets: %1. Gaps: %2. Bytes in gaps: %3.</source>
        <translation>已标记的数据包：%1。间隙：%2。间隙中的字节：%3。</translation>
    </message>
    <message>
        <source>The last packet is cut.</source>
        <translation>最后一个数据包被截断。</translation>
    </message>
    <message>
        <source>The GPU failed, so the %1 backend finished on the CPU: %2</source>
        <translation>GPU 出错，已由 %1 后端在 CPU 上完成：%2</translation>
    </message>
    <message>
        <source>Unused bytes</source>
        <translation>未使用的字节</translation>
    </message>
    <message>
        <source>Packets with unused bytes</source>
        <translation>含未使用字节的数据包</translation>
    </message>
    <message>
        <source>Idle packets</source>
        <translation>空闲包</translation>
    </message>
    <message>
        <source>Packets of unknown APIDs</source>
        <translation>APID 未知的数据包</translation>
    </message>
    <message>
        <source>Sequence jumps</source>
        <translation>序列跳变</translation>
    </message>
    <message>
        <source>APID</source>
        <translation>APID</translation>
    </message>
    <message>
        <source>Jumps</source>
        <translation>跳变</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>%1 (idle)</source>
        <translation>%1（空闲）</translation>
    </message>
    <message>
        <source>%1 (unknown)</source>
        <translation>%1（未知）</translation>
    </message>
    <message>
        <source>Say what to find, with --hex, --bin, --text or --patterns.</source>
        <translation>请用 --hex、--bin、--text 或 --patterns 指定要查找的内容。</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>First at</source>
        <translation>首次位于</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>匹配：%1</translation>
    </message>
    <message>
        <source>The commonest distances between them:</source>
        <translation>它们之间最常见的间距：</translation>
    </message>
    <message>
        <source>--stride and --any-bit exclude each other.</source>
        <translation>--stride 和 --any-bit 不能同时使用。</translation>
    </message>
    <message>
        <source>Matches: %1. Backend: %2.</source>
        <translation>匹配：%1。后端：%2。</translation>
    </message>
    <message>
        <source>A pattern in hex, where ? is any digit. Repeatable.</source>
        <translation>十六进制模式，? 表示任意数字。可重复指定。</translation>
    </message>
    <message>
        <source>A pattern of any number of bits, where ? is any bit. Repeatable.</source>
        <translation>任意位数的二进制模式，? 表示任意位。可重复指定。</translation>
    </message>
    <message>
        <source>A pattern of text, where \? is any byte. Repeatable.</source>
        <translation>文本模式，\? 表示任意字节。可重复指定。</translation>
    </message>
    <message>
        <source>A pattern on each line: hex, or after bin: or text:. Repeatable.</source>
        <translation>每行一个模式：十六进制，或写在 bin: 或 text: 之后。可重复指定。</translation>
    </message>
    <message>
        <source>Look only at the multiples of this offset.</source>
        <translation>只在此偏移的整数倍处查找。</translation>
    </message>
    <message>
        <source>Look at every bit, and print each match&apos;s bit as well.</source>
        <translation>在每一位上查找，并同时输出每个匹配所在的位。</translation>
    </message>
    <message>
        <source>Print only the number of matches.</source>
        <translation>只输出匹配数。</translation>
    </message>
    <message>
        <source>Print only that number, and the commonest distances between matches.</source>
        <translation>只输出匹配数，以及匹配之间最常见的间距。</translation>
    </message>
    <message>
        <source>Print each line as a JSON object.</source>
        <translation>将每行输出为一个 JSON 对象。</translation>
    </message>
    <message>
        <source>auto (default), cuda, threads or single.</source>
        <translation>auto（默认）、cuda、threads 或 single。</translation>
    </message>
    <message>
        <source>Prints where patterns of bytes or bits occur.</source>
        <translation>输出字节模式或位模式出现的位置。</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>符合条件</translation>
    </message>
    <message>
        <source>Also count the packets for which a filter holds, such as &apos;header.id == 80&apos;.</source>
        <translation>另统计满足筛选条件的数据包，如 &apos;header.id == 80&apos;。</translation>
    </message>
    <message>
        <source>--%1 does not apply to --format %2.</source>
        <translation>--%1 不适用于 --format %2。</translation>
    </message>
    <message>
        <source>--format %1 needs -o with a path.</source>
        <translation>--format %1 需要用 -o 指定路径。</translation>
    </message>
    <message>
        <source>--split needs -o with a folder.</source>
        <translation>--split 需要用 -o 指定文件夹。</translation>
    </message>
    <message>
        <source>Files written into the folder %1: %2.</source>
        <translation>写入文件夹 %1 的文件数：%2。</translation>
    </message>
    <message>
        <source>csv, jsonl, raw (the packets&apos; own bytes), parquet or hdf5. Required.</source>
        <translation>csv、jsonl、raw（数据包本身的字节）、parquet 或 hdf5。必需。</translation>
    </message>
    <message>
        <source>The file to write, or the folder for several tables. Default: standard output.</source>
        <translation>要写入的文件；有多个表时为文件夹。默认：标准输出。</translation>
    </message>
    <message>
        <source>Only this structure, with a row for each occurrence. Repeatable.</source>
        <translation>仅此结构，每出现一次占一行。可重复指定。</translation>
    </message>
    <message>
        <source>Only this element, or this one beside each structure. Repeatable.</source>
        <translation>仅此元素，或将其附在每个结构旁。可重复指定。</translation>
    </message>
    <message>
        <source>Only these packets, counted from 0, such as 7,100..199,5000..</source>
        <translation>仅这些数据包（从 0 起编号），如 7,100..199,5000..</translation>
    </message>
    <message>
        <source>One table with a row for each packet, in place of several.</source>
        <translation>只写一个表，每个数据包一行，而非多个表。</translation>
    </message>
    <message>
        <source>CSV: write integers in the schema&apos;s hex and bin encodings.</source>
        <translation>CSV：按格式定义中的 hex 和 bin 方式写出整数。</translation>
    </message>
    <message>
        <source>CSV: put semicolons between the cells.</source>
        <translation>CSV：用分号分隔单元格。</translation>
    </message>
    <message>
        <source>CSV: write 1,5 for 1.5, with semicolons between the cells.</source>
        <translation>CSV：将 1.5 写作 1,5，并用分号分隔单元格。</translation>
    </message>
    <message>
        <source>Writes the values of packets as tables or JSON Lines, or their own bytes.</source>
        <translation>将数据包的值写成表或 JSON Lines，或写出数据包本身的字节。</translation>
    </message>
    <message>
        <source>--field is given more than once. Each run describes one field.</source>
        <translation>--field 指定了多次。每次运行只统计一个字段。</translation>
    </message>
    <message>
        <source>Computing statistics</source>
        <translation>正在统计</translation>
    </message>
    <message>
        <source>Describe raw values in place of scaled values.</source>
        <translation>统计原始值，而非换算后的值。</translation>
    </message>
    <message>
        <source>The most bins of the histogram. Default: %1.</source>
        <translation>直方图的最大区间数。默认：%1。</translation>
    </message>
    <message>
        <source>Prints the count, extremes, sum, mean, deviation and histogram of a field.</source>
        <translation>输出字段的数量、极值、总和、平均值、标准差和直方图。</translation>
    </message>
    <message>
        <source>%1, the first in packet %2</source>
        <translation>%1，首次在数据包 %2</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>%1, first in packet %2</source>
        <translation>%1，首次在数据包 %2</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Wraps</source>
        <translation>回绕</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>枚举名</translation>
    </message>
    <message>
        <source>(no label)</source>
        <translation>（无枚举名）</translation>
    </message>
    <message>
        <source>Only the packets for which a filter holds, such as &apos;header.id == 80&apos;.</source>
        <translation>仅限满足筛选条件的数据包，如 &apos;header.id == 80&apos;。</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>--where is given more than once. Join the filters with &apos;and&apos; or &apos;or&apos;.</source>
        <translation>--where 指定了多次。请用“and”或“or”连接各筛选条件。</translation>
    </message>
    <message>
        <source>Filtering</source>
        <translation>正在筛选</translation>
    </message>
    <message>
        <source>%1 is a folder, with a file for each table. Add --one-table to get a single table.</source>
        <translation>%1 是文件夹，每个表对应一个文件。加上 --one-table 可得到单个表。</translation>
    </message>
    <message>
        <source>Print the compiled steps in place of the structures.</source>
        <translation>输出编译后的步骤，而不是结构。</translation>
    </message>
    <message>
        <source>--%1 applies to %2 schemas only.</source>
        <translation>--%1 仅适用于 %2 格式定义。</translation>
    </message>
    <message>
        <source>Which of several GPUs to use, by its number in nvidia-smi.</source>
        <translation>有多个 GPU 时使用哪一个，以其在 nvidia-smi 中的编号指定。</translation>
    </message>
    <message>
        <source>Tiers</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Code ready after</source>
        <translation>代码就绪用时</translation>
    </message>
    <message>
        <source>Time only this one: tables or generated. Default: auto, for both.</source>
        <translation>只测量这一层级：tables 或 generated。默认：auto，两者都测。</translation>
    </message>
    <message>
        <source>What the packets lie in, such as udp:port=8600, or none. Repeatable, outermost first. &apos;unspool-cli units --help&apos; lists the carriers.</source>
        <translation>数据包所在的载体，例如 udp:port=8600，或 none。可重复，最外层在前。“unspool-cli units --help”列出所有载体。</translation>
    </message>
    <message>
        <source>Reading through: %1. &apos;--via none&apos; reads the file as it is.</source>
        <translation>正在通过以下载体读取：%1。“--via none”按原样读取文件。</translation>
    </message>
    <message>
        <source>Carrier</source>
        <translation>载体</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Losses in the carriers: %1.</source>
        <translation>载体中的丢失：%1。</translation>
    </message>
    <message>
        <source>ready after %1</source>
        <translation>%1 后就绪</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Unwrapping</source>
        <translation>解封装</translation>
    </message>
    <message>
        <source>Add each packet&apos;s time. --time implies this, as does a carrier with times.</source>
        <translation>添加每个数据包的时间。--time 或带时间的载体会隐含此选项。</translation>
    </message>
    <message>
        <source>Raw: a file for each value of this element or of @channel, or with &apos;kind&apos; for each kind.</source>
        <translation>原始数据包：按此元素或 @channel 的每个值各写一个文件；用“kind”则按种类。</translation>
    </message>
    <message>
        <source>The compressed bytes are searched. To search what is inside, give --via %1</source>
        <translation>搜索的是压缩后的字节。要搜索其中的内容，请指定 --via %1</translation>
    </message>
    <message>
        <source>Several streams are the parts of one recording, in their order.</source>
        <translation>多个数据流按顺序构成同一份记录的各个部分。</translation>
    </message>
    <message>
        <source>%1 is a schema of Unspool&apos;s already.</source>
        <translation>%1 已经是 Unspool 格式定义。</translation>
    </message>
    <message>
        <source>Converts a definition in another language to a schema that needs no options.</source>
        <translation>将其他语言的定义转换为无需选项的格式定义。</translation>
    </message>
    <message>
        <source>auto (default); tables; or generated, which waits for the compiler.</source>
        <translation>auto（默认）；tables；或 generated（等待编译器完成）。</translation>
    </message>
    <message>
        <source>Exit with status 3 if there are marked packets, gaps or losses.</source>
        <translation>如有已标记的数据包、间隙或丢失，则以状态 3 退出。</translation>
    </message>
    <message>
        <source>Earliest</source>
        <translation>最早</translation>
    </message>
    <message>
        <source>Latest</source>
        <translation>最晚</translation>
    </message>
    <message>
        <source>Steps back</source>
        <translation>回退次数</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Carriers, as in --via NAME:KEY=VALUE,KEY:</source>
        <translation>载体，写法如 --via NAME:KEY=VALUE,KEY：</translation>
    </message>
    <message>
        <source>No carrier gives units here. Name one with --via; &apos;unspool-cli units --help&apos; lists them.</source>
        <translation>此处没有载体给出单元。请用 --via 指定一个；“unspool-cli units --help”会列出它们。</translation>
    </message>
    <message>
        <source>Print a line of JSON for each unit, with its bytes.</source>
        <translation>为每个单元输出一行 JSON，包含其字节。</translation>
    </message>
    <message>
        <source>Unwraps a capture, frames or a log, and prints its channels and losses.</source>
        <translation>解封装抓包文件、帧或日志，并输出其通道和丢失情况。</translation>
    </message>
    <message>
        <source>Each packet&apos;s time in seconds, such as &apos;days * 86400 + ms / 1000&apos;.</source>
        <translation>每个数据包的时间（秒），如 &apos;days * 86400 + ms / 1000&apos;。</translation>
    </message>
    <message>
        <source>Where --time counts from: UNIX, GPS, TAI, J2000 or a date.</source>
        <translation>--time 的起算点：UNIX、GPS、TAI、J2000 或日期。</translation>
    </message>
    <message>
        <source>After how many seconds --time starts again.</source>
        <translation>--time 经过多少秒后重新开始。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Usual step</source>
        <translation>通常间隔</translation>
    </message>
    <message>
        <source>Dropouts</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Packet</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Not listed: %1. Raise --limit.</source>
        <translation>未列出：%1。请增大 --limit。</translation>
    </message>
    <message>
        <source>--%1 is given more than once.</source>
        <translation>--%1 被指定了多次。</translation>
    </message>
    <message>
        <source>Looking for dropouts</source>
        <translation>正在查找中断</translation>
    </message>
    <message>
        <source>These packets have no time, so rates and dropouts are not known. Declare one with --time.</source>
        <translation>这些数据包没有时间，因此无法得知速率和中断。请用 --time 指定。</translation>
    </message>
    <message>
        <source>What tells the sources apart. Default: the APID, else the kind, else the channel.</source>
        <translation>区分各来源的依据。默认：APID，其次为种类，再次为通道。</translation>
    </message>
    <message>
        <source>A counter that goes up by 1 in each source. Default: an APID&apos;s sequence count.</source>
        <translation>在每个来源中逐次加 1 的计数器。默认：APID 的序列计数。</translation>
    </message>
    <message>
        <source>How many dropouts and jumps to list, shared among the sources.</source>
        <translation>列出多少个中断和跳变，由各来源均分。</translation>
    </message>
    <message>
        <source>Lists each source&apos;s rate, its dropouts and the jumps of its counter.</source>
        <translation>列出每个来源的速率、中断及其计数器的跳变。</translation>
    </message>
    <message>
        <source>A computed column, such as &apos;step=delta(@time)&apos;. Repeatable.</source>
        <translation>计算列，例如 &apos;step=delta(@time)&apos;。可重复。</translation>
    </message>
    <message>
        <source>There is no schema or folder %1.</source>
        <translation>不存在格式定义或文件夹 %1。</translation>
    </message>
    <message>
        <source>A new schema</source>
        <translation>新格式定义</translation>
    </message>
    <message>
        <source>%1, through %2</source>
        <translation>%1，经由 %2</translation>
    </message>
    <message>
        <source>These fit too:</source>
        <translation>以下也匹配：</translation>
    </message>
    <message>
        <source>Works out a schema from a recording, and prints its evidence.</source>
        <translation>根据记录推测出格式定义，并输出其依据。</translation>
    </message>
    <message>
        <source>The schema to write, or - for standard output.</source>
        <translation>要写入的格式定义，- 表示标准输出。</translation>
    </message>
    <message>
        <source>A schema, or a folder of them, to try as well. Repeatable.</source>
        <translation>同时尝试的格式定义或格式定义文件夹。可重复。</translation>
    </message>
    <message>
        <source>Does not try the example schemas.</source>
        <translation>不尝试示例格式定义。</translation>
    </message>
    <message>
        <source>n/a</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>距今</translation>
    </message>
    <message>
        <source>At packet %1:</source>
        <translation>截至数据包 %1：</translation>
    </message>
    <message>
        <source>There is no such packet.</source>
        <translation>没有这样的数据包。</translation>
    </message>
    <message>
        <source>No parameter was found.</source>
        <translation>未找到参数。</translation>
    </message>
    <message>
        <source>There is no packet %1. Packets count from 0, and the stream has %2.</source>
        <translation>没有数据包 %1。数据包从 0 开始编号，数据流共有 %2 个。</translation>
    </message>
    <message>
        <source>Finding the latest values</source>
        <translation>正在查找最新值</translation>
    </message>
    <message>
        <source>Only the parameters that have these words in their names or descriptions.</source>
        <translation>仅限名称或描述中含有这些词的参数。</translation>
    </message>
    <message>
        <source>At this packet, counted from 0. Default: the last.</source>
        <translation>截至此数据包，从 0 开始编号。默认：最后一个。</translation>
    </message>
    <message>
        <source>At the last packet up to this time, in ISO 8601 or in seconds.</source>
        <translation>截至不晚于此时间的最后一个数据包，时间用 ISO 8601 或秒表示。</translation>
    </message>
    <message>
        <source>At the last packet for which a filter holds.</source>
        <translation>截至满足筛选条件的最后一个数据包。</translation>
    </message>
    <message>
        <source>Print raw values in place of engineering values.</source>
        <translation>输出原始值而非工程值。</translation>
    </message>
    <message>
        <source>Prints each parameter&apos;s latest value and its age, at a packet or a time.</source>
        <translation>输出每个参数截至某个数据包或时间的最新值及其距今时长。</translation>
    </message>
    <message>
        <source>In alarm</source>
        <translation>处于报警</translation>
    </message>
    <message>
        <source>With only warnings</source>
        <translation>仅有警告</translation>
    </message>
    <message>
        <source>Elements with limits</source>
        <translation>设有限值的元素</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>First packet</source>
        <translation>首个数据包</translation>
    </message>
    <message>
        <source>Last packet</source>
        <translation>最后的数据包</translation>
    </message>
    <message>
        <source>First time</source>
        <translation>首次时间</translation>
    </message>
    <message>
        <source>Last time</source>
        <translation>末次时间</translation>
    </message>
    <message>
        <source>Checking limits</source>
        <translation>正在检查限值</translation>
    </message>
    <message>
        <source>Lists the elements whose values went out of the schema&apos;s limits.</source>
        <translation>列出取值超出格式定义限值的元素。</translation>
    </message>
    <message>
        <source>--length must be a power of two, such as 256 or 1024.</source>
        <translation>--length 必须是 2 的幂，例如 256 或 1024。</translation>
    </message>
    <message>
        <source>Give either --iq or --quadrature.</source>
        <translation>--iq 和 --quadrature 只能给出一个。</translation>
    </message>
    <message>
        <source>--rate takes the samples in a second, such as 48000 or 32e6.</source>
        <translation>--rate 需要每秒的采样点数，例如 48000 或 32e6。</translation>
    </message>
    <message>
        <source>Computing the spectrum</source>
        <translation>正在计算频谱</translation>
    </message>
    <message>
        <source>Segments left out for a NaN or an infinity: %1.</source>
        <translation>因含 NaN 或无穷大而略去的分段：%1。</translation>
    </message>
    <message>
        <source>There are too few values for a spectrum.</source>
        <translation>值太少，无法计算频谱。</translation>
    </message>
    <message>
        <source>An array, an element or a term, whose values are the samples. Required.</source>
        <translation>数组、元素或表达式，其值即采样点。必填。</translation>
    </message>
    <message>
        <source>The values are I and Q in turn.</source>
        <translation>值为交替的 I 和 Q。</translation>
    </message>
    <message>
        <source>The Q that goes with each value, which is then the I.</source>
        <translation>与每个值对应的 Q，此时该值为 I。</translation>
    </message>
    <message>
        <source>The samples of a segment: a power of two. Default: %1.</source>
        <translation>每个分段的采样点数：2 的幂。默认：%1。</translation>
    </message>
    <message>
        <source>The window function: %1. Default: the first.</source>
        <translation>窗函数：%1。默认：第一个。</translation>
    </message>
    <message>
        <source>The sample rate. Default: that of the packets&apos; times, if they are even.</source>
        <translation>采样率。默认：若数据包的时间间隔均匀，则由其得出。</translation>
    </message>
    <message>
        <source>Prints the power spectrum of a field as CSV.</source>
        <translation>以 CSV 输出字段的功率谱。</translation>
    </message>
    <message>
        <source>--by is given more than once. One term can join two keys, such as &apos;a * 256 + b&apos;.</source>
        <translation>--by 给出了多次。一个表达式可以合并两个键，例如 &apos;a * 256 + b&apos;。</translation>
    </message>
    <message>
        <source>An element, or a term of the filter language such as max(samples).</source>
        <translation>一个元素，或筛选语言中的表达式，例如 max(samples)。</translation>
    </message>
    <message>
        <source>Add the figures for each value of a term or a text. Without --field, count these.</source>
        <translation>为表达式或文本的每个取值给出统计量。没有 --field 时，对这些取值计数。</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>出现次数</translation>
    </message>
    <message>
        <source>Take the occurrences of a structure one at a time, in place of packets.</source>
        <translation>逐个处理某个结构的各次出现，而不是数据包。</translation>
    </message>
    <message>
        <source>--each is given more than once. The rows are those of one structure.</source>
        <translation>--each 给出了多次。行只能来自一个结构。</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>正在计数</translation>
    </message>
    <message>
        <source>The filter takes whole packets, each with every %1 in it. To take one at a time, add --each %1.</source>
        <translation>筛选条件选取的是整个数据包，包含其中所有的 %1。若要逐个选取，请加上 --each %1。</translation>
    </message>
</context>
</TS>
