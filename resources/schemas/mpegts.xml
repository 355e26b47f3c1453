<?xml version="1.0" encoding="UTF-8"?>
<schema name="MPEG transport stream" version="1" endian="big"
        description="ISO/IEC 13818-1 packets of 188 bytes, with clock references, the program tables and the start of each PES packet."
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="unspool.xsd">
  <enum name="Pid">
    <item value="0x0000" name="PAT"/>
    <item value="0x0001" name="CAT"/>
    <item value="0x0010" name="NIT"/>
    <item value="0x0011" name="SDT"/>
    <item value="0x0012" name="EIT"/>
    <item value="0x0014" name="TDT"/>
    <item value="0x1FFF" name="Null"/>
  </enum>
  <enum name="Content">
    <item value="1" name="Payload"/>
    <item value="2" name="Adaptation"/>
    <item value="3" name="AdaptationAndPayload"/>
  </enum>
  <enum name="Table">
    <item value="0x00" name="ProgramAssociation"/>
    <item value="0x02" name="ProgramMap"/>
  </enum>
  <enum name="StreamType">
    <item value="0x01" name="MPEG1_Video"/>
    <item value="0x02" name="MPEG2_Video"/>
    <item value="0x03" name="MPEG1_Audio"/>
    <item value="0x04" name="MPEG2_Audio"/>
    <item value="0x06" name="PrivateData"/>
    <item value="0x0F" name="AAC"/>
    <item value="0x15" name="Metadata"/>
    <item value="0x1B" name="H264"/>
    <item value="0x24" name="H265"/>
  </enum>

  <structure name="Header">
    <element name="transport_error" type="bool"/>
    <element name="unit_start" type="bool" description="A PES packet or a section starts in this payload"/>
    <element name="priority" type="bool"/>
    <element name="pid" type="uint" bits="13" encoding="hex" enum="Pid"/>
    <element name="scrambling" type="uint" bits="2"/>
    <element name="content" type="uint" bits="2" enum="Content"/>
    <element name="continuity_counter" type="uint" bits="4" description="Counts the packets of each PID that have a payload"/>
  </structure>

  <structure name="ClockReference">
    <element name="base" type="uint" bits="33" scale="1.1111111111111112e-05" unit="s" description="Ticks of 90 kHz"/>
    <pad bits="6"/>
    <element name="extension" type="uint" bits="9" description="Ticks of 27 MHz"/>
  </structure>

  <structure name="AdaptationField">
    <element name="discontinuity" type="bool"/>
    <element name="random_access" type="bool"/>
    <element name="stream_priority" type="bool"/>
    <element name="has_pcr" type="bool"/>
    <element name="has_original_pcr" type="bool"/>
    <element name="has_splice_countdown" type="bool"/>
    <element name="has_private_data" type="bool"/>
    <element name="has_extension" type="bool"/>
    <element name="pcr" type="ClockReference" if="has_pcr"/>
    <element name="original_pcr" type="ClockReference" if="has_original_pcr"/>
    <element name="splice_countdown" type="i8" if="has_splice_countdown"/>
  </structure>

  <structure name="SectionVersion">
    <pad bits="2"/>
    <element name="number" type="uint" bits="5"/>
    <element name="is_current" type="bool"/>
    <element name="section" type="u8"/>
    <element name="last_section" type="u8"/>
  </structure>

  <structure name="Program">
    <element name="program" type="u16"/>
    <pad bits="3"/>
    <element name="map_pid" type="uint" bits="13" encoding="hex"/>
  </structure>

  <structure name="ProgramAssociation">
    <element name="transport_stream" type="u16"/>
    <element name="version" type="SectionVersion"/>
    <element name="programs" type="Program" count="*"/>
  </structure>

  <structure name="ElementaryStream">
    <element name="type" type="u8" encoding="hex" enum="StreamType"/>
    <pad bits="3"/>
    <element name="pid" type="uint" bits="13" encoding="hex"/>
    <pad bits="4"/>
    <element name="descriptors_length" type="uint" bits="12"/>
    <element name="descriptors" type="bytes" size="descriptors_length"/>
  </structure>

  <structure name="ProgramMap">
    <element name="program" type="u16"/>
    <element name="version" type="SectionVersion"/>
    <pad bits="3"/>
    <element name="pcr_pid" type="uint" bits="13" encoding="hex"/>
    <pad bits="4"/>
    <element name="descriptors_length" type="uint" bits="12"/>
    <element name="descriptors" type="bytes" size="descriptors_length"/>
    <element name="streams" type="ElementaryStream" count="*"/>
  </structure>

  <structure name="Timestamp" description="Ticks of 90 kHz: high * 2^30 + middle * 2^15 + low">
    <pad bits="4"/>
    <element name="high" type="uint" bits="3"/>
    <pad bits="1"/>
    <element name="middle" type="uint" bits="15"/>
    <pad bits="1"/>
    <element name="low" type="uint" bits="15"/>
    <pad bits="1"/>
  </structure>

  <structure name="PesOptions">
    <pad bits="2"/>
    <element name="scrambling" type="uint" bits="2"/>
    <element name="priority" type="bool"/>
    <element name="is_aligned" type="bool"/>
    <element name="has_copyright" type="bool"/>
    <element name="is_original" type="bool"/>
    <element name="has_pts" type="bool"/>
    <element name="has_dts" type="bool"/>
    <element name="other_flags" type="uint" bits="6" encoding="bin"/>
    <element name="header_length" type="u8"/>
    <element name="pts" type="Timestamp" if="has_pts and remaining() &gt;= 5"/>
    <element name="dts" type="Timestamp" if="has_dts and remaining() &gt;= 5"/>
  </structure>

  <structure name="PesStart" description="As much of the header as this packet holds">
    <element name="stream_id" type="u8" encoding="hex" if="remaining() &gt;= 1"/>
    <element name="length" type="u16" if="remaining() &gt;= 2"/>
    <element name="options" type="PesOptions"
             if="remaining() &gt;= 3 and (stream_id == 0xBD or stream_id &gt;= 0xC0 and stream_id &lt;= 0xEF)"/>
    <element name="rest" type="bytes" size="remaining()"/>
  </structure>

  <structure name="WholeSection">
    <switch name="table" on="table_id" size="remaining() - 4">
      <case value="Table.ProgramAssociation" type="ProgramAssociation"/>
      <case value="Table.ProgramMap" type="ProgramMap"/>
      <default type="bytes"/>
    </switch>
    <element name="crc" type="u32" encoding="hex" checksum="crc32-mpeg2" from="position() - length_low - 3"/>
  </structure>

  <structure name="Section" description="A table's first packet. A table that goes on in later packets is left as bytes.">
    <element name="length_low" type="u8" if="remaining() &gt; 0"/>
    <element name="whole" type="WholeSection" size="length_low"
             if="remaining() &gt; 0 and length_high == 0 and length_low &lt;= remaining()"/>
    <element name="rest" type="bytes" size="remaining()"/>
  </structure>

  <structure name="UnitStart" description="A PES packet starts with 00 00 01, which no table does.">
    <element name="pointer" type="u8" description="Bytes left over from the table before"/>
    <element name="left_over" type="bytes" size="pointer" if="pointer"/>
    <!-- A table or a PES packet may start in the packet's last byte. A pointer must leave at least that one. -->
    <element name="table_id" type="u8" encoding="hex" if="pointer or position() &lt; 188" description="0 before a PES packet"/>
    <element name="flags" type="uint" bits="4" encoding="bin" if="position() &lt; 188"
             description="Its top bit is set in a table with a CRC"/>
    <element name="length_high" type="uint" bits="4" if="position() &lt; 188"/>
    <switch name="unit" size="remaining()"
            on="flags &amp; 8 ? 1 : pointer == 0 and table_id == 0 and flags == 0 and length_high == 1 ? 2 : 0">
      <case value="1" type="Section"/>
      <case value="2" type="PesStart"/>
      <default type="bytes"/>
    </switch>
  </structure>

  <structure name="Body">
    <element name="adaptation_length" type="u8" if="header.content &amp; 2"/>
    <element name="adaptation" type="AdaptationField" size="adaptation_length" if="adaptation_length &gt; 0"/>
    <switch name="payload" size="remaining()" if="header.content &amp; 1"
            on="header.unit_start and header.scrambling == 0 and header.pid != Pid.Null">
      <case value="1" type="UnitStart"/>
      <default type="bytes"/>
    </switch>
  </structure>

  <packet name="TransportPacket" max-length="188" time="pcr.base + pcr.extension / 27e6"
          wrap="(1 &lt;&lt; 33) / 90000">
    <element name="sync" type="u8" const="0x47" encoding="hex"/>
    <element name="header" type="Header"/>
    <element name="body" type="Body" size="184"/>
  </packet>
</schema>
