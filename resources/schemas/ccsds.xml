<?xml version="1.0" encoding="UTF-8"?>
<schema name="CCSDS space packets" version="1" endian="big"
        description="CCSDS 133.0-B space packets, one after another. The data field is left as bytes."
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="unspool.xsd">
  <enum name="PacketType">
    <item value="0" name="Telemetry"/>
    <item value="1" name="Telecommand"/>
  </enum>
  <enum name="Segment">
    <item value="0" name="Continuation"/>
    <item value="1" name="First"/>
    <item value="2" name="Last"/>
    <item value="3" name="Unsegmented"/>
  </enum>

  <structure name="PrimaryHeader">
    <element name="version" type="uint" bits="3" const="0"/>
    <element name="type" type="uint" bits="1" enum="PacketType"/>
    <element name="has_secondary_header" type="bool"/>
    <element name="apid" type="uint" bits="11" description="Application process identifier; 2047 is an idle packet"/>
    <element name="sequence_flags" type="uint" bits="2" enum="Segment"/>
    <element name="sequence_count" type="uint" bits="14" description="Counts the packets of each APID"/>
    <element name="data_length" type="u16" description="Bytes in the data field, less 1"/>
  </structure>

  <structure name="Idle">
    <element name="fill" type="bytes" size="remaining()"/>
  </structure>

  <!-- Three zero bits are a weak sign of a header. To find the stream again more surely after damage, name your
       mission's APIDs in resume. -->
  <packet name="SpacePacket" max-length="65542" confirm="8"
          resume="header.type == PacketType.Telemetry and header.sequence_flags &amp; 1">
    <element name="header" type="PrimaryHeader"/>
    <!-- Add a case and a structure for each APID that you know. -->
    <switch name="data" on="header.apid" size="header.data_length + 1">
      <case value="2047" type="Idle"/>
      <default type="bytes"/>
    </switch>
  </packet>
</schema>
