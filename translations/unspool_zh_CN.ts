<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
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
    <name>Cli</name>
    <message>
        <source>No packet of this schema fits in %1. Choose a larger --size.</source>
        <translation>%1容不下此格式定义的任何数据包。请增大 --size。</translation>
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
</context>
<context>
    <name>Document</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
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
        <source>Times outside the years 1 to 9999 were left empty: %1. An export of raw values keeps them.</source>
        <translation>有 %1 个时间不在 1 至 9999 年之间，已留空。导出原始值可保留它们。</translation>
    </message>
    <message>
        <source>Spark does not read a table whose name starts with an underscore, such as %1. To use it there, rename it.</source>
        <translation>Spark 不读取名称以下划线开头的表，如 %1。若要在 Spark 中使用，请将其重命名。</translation>
    </message>
    <message>
        <source>These %1 columns need a memory limit of at least %2M. Raise the limit, or choose fewer structures or fields.</source>
        <translation>这 %1 列需要至少 %2M 的内存上限。请提高上限，或少选一些结构或字段。</translation>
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
        <source>Items have no index here. A comparison with an array holds if it does for any item.</source>
        <translation>此处不能用下标。与数组比较时，只要任一项成立即为成立。</translation>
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
        <source>&apos;%1&apos; is an array, which only its own &apos;valid&apos; and &apos;until&apos; can name.</source>
        <translation>“%1”是数组，只有它自己的“valid”和“until”可以引用它。</translation>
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
        <source>This is a %1 schema.</source>
        <translation>这是 %1 格式定义。</translation>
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
        <source>As long as the container&apos;s layout</source>
        <translation>与容器布局等长</translation>
    </message>
    <message>
        <source>XTCE: ccsds (default), layout, or a fixed number of bytes.</source>
        <translation>XTCE：ccsds（默认）、layout 或固定的字节数。</translation>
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
        <source>XTCE: a container that packets start with. Repeatable.</source>
        <translation>XTCE：数据包起始的容器。可重复指定。</translation>
    </message>
    <message>
        <source>&amp;Root containers:</source>
        <translation>根容器(&amp;R)：</translation>
    </message>
    <message>
        <source>XTCE: another file that the schema refers to. Repeatable.</source>
        <translation>XTCE：格式定义引用的其他文件。可重复指定。</translation>
    </message>
    <message>
        <source>Further &amp;XTCE files:</source>
        <translation>其他 XTCE 文件(&amp;X)：</translation>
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
    <name>unspool::ApidPanel</name>
    <message>
        <source>APIDs</source>
        <translation>APID</translation>
    </message>
    <message>
        <source>APID</source>
        <translation>APID</translation>
    </message>
    <message>
        <source>Packets</source>
        <translation>数据包</translation>
    </message>
    <message>
        <source>Sequence jumps</source>
        <translation>序列跳变</translation>
    </message>
    <message>
        <source>Counts skipped</source>
        <translation>跳过的计数</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>APIDs are counted where an XTCE schema is framed as CCSDS space packets.</source>
        <translation>XTCE 格式定义按 CCSDS 空间包分帧时，才会统计 APID。</translation>
    </message>
    <message>
        <source>known</source>
        <translation>已知</translation>
    </message>
    <message>
        <source>not in the schema</source>
        <translation>不在格式定义中</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Idle packets: %1. Packets of unknown APIDs: %2. Sequence jumps: %3.</source>
        <translation>空闲包：%1。APID 未知的数据包：%2。序列跳变：%3。</translation>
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
        <source>Schemas (*.xml *.xtce);;All files (*)</source>
        <translation>格式定义 (*.xml *.xtce);;所有文件 (*)</translation>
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
        <source>%1 cannot be opened together. Open one schema and one stream, or one project. A schema&apos;s further files go into File &gt; Schema Options.</source>
        <translation>无法同时打开 %1。请打开一个格式定义和一个数据流，或一个项目。格式定义的其他文件请在“文件 &gt; 格式定义选项”中添加。</translation>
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
        <source>Limited by design: one core makes a function call for every element.</source>
        <translation>受限于设计：由一个核心为每个元素调用一次函数。</translation>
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
        <source>Go to a packet or an offset</source>
        <translation>转到数据包或偏移</translation>
    </message>
    <message>
        <source>Go to packet or @offset</source>
        <translation>转到数据包或 @偏移</translation>
    </message>
    <message>
        <source>A packet such as 1234, or an offset such as @1234 or 0x4D2 (Ctrl+G)</source>
        <translation>数据包（如 1234）或偏移（如 @1234 或 0x4D2）(Ctrl+G)</translation>
    </message>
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
        <source>&amp;Go to Packet or Offset…</source>
        <translation>转到数据包或偏移(&amp;G)…</translation>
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
    <message>
        <source>Type a packet such as 1234, or an offset such as @1234 or 0x4D2.</source>
        <translation>请输入数据包（如 1234）或偏移（如 @1234 或 0x4D2）。</translation>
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
</context>
<context>
    <name>unspool::PlotChart</name>
    <message>
        <source>Item</source>
        <translation>项</translation>
    </message>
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
        <source>Choose how the array is shown</source>
        <translation>选择数组的显示方式</translation>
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
        <source>Open a recording and its XML schema, or drop them on this window.</source>
        <translation>打开记录文件及其 XML 格式定义，或将它们拖放到此窗口。</translation>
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
        <source>Suggestions</source>
        <translation>建议</translation>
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
        <source>Exit with status 3 if there are marked packets or gaps.</source>
        <translation>若有已标记的数据包或间隙，以状态 3 退出。</translation>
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
        <source>Raw: a file for each value of this element, or with &apos;kind&apos; for each kind.</source>
        <translation>raw：此元素的每个值一个文件；写“kind”则每个种类一个文件。</translation>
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
        <source>An element, or a term of the filter language such as max(samples). Required.</source>
        <translation>一个元素，或筛选语言的表达式，如 max(samples)。必需。</translation>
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
</context>
</TS>
