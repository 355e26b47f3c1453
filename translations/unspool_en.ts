<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ElementText</name>
    <message numerus="yes">
        <source>%1 items</source>
        <translation>
            <numerusform>%1 item</numerusform>
            <numerusform>%1 items</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>unspool::ChannelPanel</name>
    <message numerus="yes">
        <source>%1 channels</source>
        <translation>
            <numerusform>%1 channel</numerusform>
            <numerusform>%1 channels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>unspool::DropoutPanel</name>
    <message numerus="yes">
        <source>This covers the first %1 packets; Reload counts all.</source>
        <translation>
            <numerusform>This covers only %1 packet; Reload counts all.</numerusform>
            <numerusform>This covers the first %1 packets; Reload counts all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>unspool::ExportController</name>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 packet</numerusform>
            <numerusform>%1 packets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>unspool::ListColumns</name>
    <message numerus="yes">
        <source>%1 bits</source>
        <translation>
            <numerusform>%1 bit</numerusform>
            <numerusform>%1 bits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>unspool::MainWindow</name>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 packet</numerusform>
            <numerusform>%1 packets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>unspool::Navigator</name>
    <message numerus="yes">
        <source>The stream has only %1 bytes.</source>
        <translation>
            <numerusform>The stream has only %1 byte.</numerusform>
            <numerusform>The stream has only %1 bytes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>unspool::ParameterModel</name>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 packet</numerusform>
            <numerusform>%1 packets</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>unspool::StatusLine</name>
    <message numerus="yes">
        <source>%1 packets</source>
        <translation>
            <numerusform>%1 packet</numerusform>
            <numerusform>%1 packets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gaps</source>
        <translation>
            <numerusform>%1 gap</numerusform>
            <numerusform>%1 gaps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 marked</source>
        <translation>
            <numerusform>%1 marked</numerusform>
            <numerusform>%1 marked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 units</source>
        <translation>
            <numerusform>%1 unit</numerusform>
            <numerusform>%1 units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 losses</source>
        <translation>
            <numerusform>%1 loss</numerusform>
            <numerusform>%1 losses</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>unspool::cli::Cli</name>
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
            <numerusform>%1 byte</numerusform>
            <numerusform>%1 bytes</numerusform>
        </translation>
    </message>
</context>
</TS>
