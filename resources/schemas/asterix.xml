<?xml version="1.0" encoding="UTF-8"?>
<schema name="ASTERIX" version="1" endian="big"
        description="EUROCONTROL ASTERIX radar data, categories 034 and 048, in a pcap capture of UDP datagrams."
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="unspool.xsd">
  <enum name="LinkType">
    <item value="1" name="Ethernet"/>
    <item value="101" name="RawIP"/>
    <item value="113" name="LinuxCooked"/>
  </enum>
  <enum name="EtherType">
    <item value="0x0800" name="IPv4"/>
    <item value="0x0806" name="ARP"/>
    <item value="0x8100" name="VLAN"/>
    <item value="0x86DD" name="IPv6"/>
  </enum>
  <enum name="Protocol">
    <item value="1" name="ICMP"/>
    <item value="2" name="IGMP"/>
    <item value="6" name="TCP"/>
    <item value="17" name="UDP"/>
    <item value="58" name="ICMPv6"/>
  </enum>
  <enum name="Detection">
    <item value="0" name="None"/>
    <item value="1" name="Primary"/>
    <item value="2" name="Secondary"/>
    <item value="3" name="SecondaryAndPrimary"/>
    <item value="4" name="ModeS_AllCall"/>
    <item value="5" name="ModeS_RollCall"/>
    <item value="6" name="ModeS_AllCallAndPrimary"/>
    <item value="7" name="ModeS_RollCallAndPrimary"/>
  </enum>
  <enum name="ServiceMessage">
    <item value="1" name="NorthMarker"/>
    <item value="2" name="SectorCrossing"/>
    <item value="3" name="GeographicalFiltering"/>
    <item value="4" name="JammingStrobe"/>
    <item value="5" name="SolarStorm"/>
    <item value="6" name="SecondaryJammingStrobe"/>
    <item value="7" name="ModeS_JammingStrobe"/>
  </enum>
  <enum name="Climb">
    <item value="0" name="Level"/>
    <item value="1" name="Climbing"/>
    <item value="2" name="Descending"/>
    <item value="3" name="Unknown"/>
  </enum>

  <structure name="DataSource">
    <element name="sac" type="u8" description="System area code"/>
    <element name="sic" type="u8" description="System identification code"/>
  </structure>

  <structure name="Explicit" description="An item that starts with its own length">
    <element name="length" type="u8"/>
    <element name="data" type="bytes" size="length - 1"/>
  </structure>

  <structure name="TargetDescriptor">
    <element name="detection" type="uint" bits="3" enum="Detection"/>
    <element name="simulated" type="bool"/>
    <element name="second_chain" type="bool"/>
    <element name="special_position" type="bool"/>
    <element name="field_monitor" type="bool"/>
    <element name="fx" type="bool"/>
    <element name="extents" type="u8" encoding="bin" if="fx" until="not extents &amp; 1"/>
  </structure>

  <structure name="PolarPosition">
    <element name="range" type="u16" scale="0.00390625" unit="NM"/>
    <element name="azimuth" type="u16" scale="0.0054931640625" unit="deg"/>
  </structure>

  <structure name="Mode3A">
    <element name="not_validated" type="bool"/>
    <element name="garbled" type="bool"/>
    <element name="not_from_last_scan" type="bool"/>
    <pad bits="1"/>
    <element name="digits" type="uint" bits="3" count="4" description="The octal squawk code"/>
  </structure>

  <structure name="FlightLevel">
    <element name="not_validated" type="bool"/>
    <element name="garbled" type="bool"/>
    <element name="level" type="int" bits="14" scale="0.25" unit="FL"/>
  </structure>

  <structure name="PlotCharacteristics">
    <element name="present" type="u8" encoding="bin"/>
    <element name="secondary_run_length" type="u8" scale="0.0439453125" unit="deg" if="present &amp; 0x80"/>
    <element name="secondary_replies" type="u8" if="present &amp; 0x40"/>
    <element name="secondary_amplitude" type="i8" unit="dBm" if="present &amp; 0x20"/>
    <element name="primary_run_length" type="u8" scale="0.0439453125" unit="deg" if="present &amp; 0x10"/>
    <element name="primary_amplitude" type="i8" unit="dBm" if="present &amp; 0x08"/>
    <element name="range_difference" type="i8" scale="0.00390625" unit="NM" if="present &amp; 0x04"/>
    <element name="azimuth_difference" type="i8" scale="0.02197265625" unit="deg" if="present &amp; 0x02"/>
  </structure>

  <structure name="Register">
    <element name="data" type="uint" bits="56" encoding="hex"/>
    <element name="bds" type="u8" encoding="hex" description="The register's address"/>
  </structure>

  <structure name="ModeSData">
    <element name="count" type="u8"/>
    <element name="registers" type="Register" count="count"/>
  </structure>

  <structure name="CartesianPosition">
    <element name="x" type="i16" scale="0.0078125" unit="NM"/>
    <element name="y" type="i16" scale="0.0078125" unit="NM"/>
  </structure>

  <structure name="PolarVelocity">
    <element name="ground_speed" type="u16" scale="0.2197265625" unit="kt"/>
    <element name="heading" type="u16" scale="0.0054931640625" unit="deg"/>
  </structure>

  <structure name="TrackStatus">
    <element name="tentative" type="bool"/>
    <element name="sensors" type="uint" bits="2"/>
    <element name="doubtful" type="bool"/>
    <element name="manoeuvring" type="bool"/>
    <element name="climb" type="uint" bits="2" enum="Climb"/>
    <element name="fx" type="bool"/>
    <element name="extents" type="u8" encoding="bin" if="fx" until="not extents &amp; 1"/>
  </structure>

  <structure name="TrackQuality" description="Standard deviations">
    <element name="sigma_x" type="u8" scale="0.0078125" unit="NM"/>
    <element name="sigma_y" type="u8" scale="0.0078125" unit="NM"/>
    <element name="sigma_speed" type="u8" scale="0.2197265625" unit="kt"/>
    <element name="sigma_heading" type="u8" scale="0.087890625" unit="deg"/>
  </structure>

  <structure name="Warning">
    <element name="code" type="uint" bits="7"/>
    <element name="fx" type="bool"/>
  </structure>

  <structure name="Height">
    <pad bits="2"/>
    <element name="height" type="int" bits="14" scale="25" unit="ft"/>
  </structure>

  <structure name="RawDoppler">
    <element name="speed" type="u16" unit="m/s"/>
    <element name="ambiguity_range" type="u16" unit="m/s"/>
    <element name="frequency" type="u16" unit="MHz"/>
  </structure>

  <structure name="DopplerSpeed">
    <element name="present" type="u8" encoding="bin"/>
    <element name="is_doubtful" type="bool" if="present &amp; 0x80"/>
    <pad bits="5" if="present &amp; 0x80"/>
    <element name="calculated" type="int" bits="10" unit="m/s" if="present &amp; 0x80"/>
    <element name="count" type="u8" if="present &amp; 0x40"/>
    <element name="raw" type="RawDoppler" count="count" if="present &amp; 0x40"/>
  </structure>

  <structure name="TargetReport" description="Category 048. Each bit of the field specification announces an item.">
    <element name="fspec1" type="u8" encoding="bin"/>
    <element name="fspec2" type="u8" encoding="bin" if="fspec1 &amp; 1"/>
    <element name="fspec3" type="u8" encoding="bin" if="fspec2 &amp; 1"/>
    <element name="fspec4" type="u8" encoding="bin" if="fspec3 &amp; 1"/>
    <element name="source" type="DataSource" if="fspec1 &amp; 0x80" description="I048/010"/>
    <element name="time_of_day" type="u24" scale="0.0078125" unit="s" if="fspec1 &amp; 0x40" description="I048/140"/>
    <element name="descriptor" type="TargetDescriptor" if="fspec1 &amp; 0x20" description="I048/020"/>
    <element name="polar" type="PolarPosition" if="fspec1 &amp; 0x10" description="I048/040"/>
    <element name="mode_3a" type="Mode3A" if="fspec1 &amp; 0x08" description="I048/070"/>
    <element name="flight_level" type="FlightLevel" if="fspec1 &amp; 0x04" description="I048/090"/>
    <element name="plot" type="PlotCharacteristics" if="fspec1 &amp; 0x02" description="I048/130"/>
    <element name="address" type="u24" encoding="hex" if="fspec2 &amp; 0x80" description="I048/220"/>
    <element name="identification" type="uint" bits="6" count="8" if="fspec2 &amp; 0x40"
             description="I048/240: 1 to 26 are A to Z; a space and the digits are as in ASCII"/>
    <element name="mode_s" type="ModeSData" if="fspec2 &amp; 0x20" description="I048/250"/>
    <pad bits="4" if="fspec2 &amp; 0x10"/>
    <element name="track_number" type="uint" bits="12" if="fspec2 &amp; 0x10" description="I048/161"/>
    <element name="cartesian" type="CartesianPosition" if="fspec2 &amp; 0x08" description="I048/042"/>
    <element name="velocity" type="PolarVelocity" if="fspec2 &amp; 0x04" description="I048/200"/>
    <element name="track_status" type="TrackStatus" if="fspec2 &amp; 0x02" description="I048/170"/>
    <element name="track_quality" type="TrackQuality" if="fspec3 &amp; 0x80" description="I048/210"/>
    <element name="warnings" type="Warning" until="not warnings.fx" if="fspec3 &amp; 0x40" description="I048/030"/>
    <element name="mode_3a_confidence" type="u16" encoding="bin" if="fspec3 &amp; 0x20" description="I048/080"/>
    <element name="mode_c" type="u32" encoding="hex" if="fspec3 &amp; 0x10" description="I048/100"/>
    <element name="measured" type="Height" if="fspec3 &amp; 0x08" description="I048/110"/>
    <element name="doppler" type="DopplerSpeed" if="fspec3 &amp; 0x04" description="I048/120"/>
    <element name="capability" type="u16" encoding="bin" if="fspec3 &amp; 0x02" description="I048/230"/>
    <element name="resolution_advisory" type="u56" encoding="hex" if="fspec4 &amp; 0x80" description="I048/260"/>
    <element name="mode_1" type="u8" encoding="hex" if="fspec4 &amp; 0x40" description="I048/055"/>
    <element name="mode_2" type="u16" encoding="hex" if="fspec4 &amp; 0x20" description="I048/050"/>
    <element name="mode_1_confidence" type="u8" encoding="bin" if="fspec4 &amp; 0x10" description="I048/065"/>
    <element name="mode_2_confidence" type="u16" encoding="bin" if="fspec4 &amp; 0x08" description="I048/060"/>
    <element name="special_purpose" type="Explicit" if="fspec4 &amp; 0x04"/>
    <element name="expansion" type="Explicit" if="fspec4 &amp; 0x02"/>
  </structure>

  <structure name="SystemStatus">
    <element name="present" type="u8" encoding="bin"/>
    <element name="common" type="u8" encoding="bin" if="present &amp; 0x80"/>
    <element name="primary" type="u8" encoding="bin" if="present &amp; 0x10"/>
    <element name="secondary" type="u8" encoding="bin" if="present &amp; 0x08"/>
    <element name="mode_s" type="u16" encoding="bin" if="present &amp; 0x04"/>
  </structure>

  <structure name="ProcessingMode">
    <element name="present" type="u8" encoding="bin"/>
    <element name="common" type="u8" encoding="bin" if="present &amp; 0x80"/>
    <element name="primary" type="u8" encoding="bin" if="present &amp; 0x10"/>
    <element name="secondary" type="u8" encoding="bin" if="present &amp; 0x08"/>
    <element name="mode_s" type="u8" encoding="bin" if="present &amp; 0x04"/>
  </structure>

  <structure name="MessageCount">
    <element name="type" type="uint" bits="5"/>
    <element name="messages" type="uint" bits="11"/>
  </structure>

  <structure name="MessageCounts">
    <element name="count" type="u8"/>
    <element name="counts" type="MessageCount" count="count"/>
  </structure>

  <structure name="PolarWindow">
    <element name="range_start" type="u16" scale="0.00390625" unit="NM"/>
    <element name="range_end" type="u16" scale="0.00390625" unit="NM"/>
    <element name="azimuth_start" type="u16" scale="0.0054931640625" unit="deg"/>
    <element name="azimuth_end" type="u16" scale="0.0054931640625" unit="deg"/>
  </structure>

  <structure name="CollimationError">
    <element name="range_error" type="i8" scale="0.0078125" unit="NM"/>
    <element name="azimuth_error" type="i8" scale="0.02197265625" unit="deg"/>
  </structure>

  <structure name="Site">
    <element name="height" type="i16" unit="m"/>
    <element name="latitude" type="i24" scale="2.1457672119140625e-05" unit="deg"/>
    <element name="longitude" type="i24" scale="2.1457672119140625e-05" unit="deg"/>
  </structure>

  <structure name="ServiceReport" description="Category 034">
    <element name="fspec1" type="u8" encoding="bin"/>
    <element name="fspec2" type="u8" encoding="bin" if="fspec1 &amp; 1"/>
    <element name="source" type="DataSource" if="fspec1 &amp; 0x80" description="I034/010"/>
    <element name="message" type="u8" enum="ServiceMessage" if="fspec1 &amp; 0x40" description="I034/000"/>
    <element name="time_of_day" type="u24" scale="0.0078125" unit="s" if="fspec1 &amp; 0x20" description="I034/030"/>
    <element name="sector" type="u8" scale="1.40625" unit="deg" if="fspec1 &amp; 0x10" description="I034/020"/>
    <element name="rotation_period" type="u16" scale="0.0078125" unit="s" if="fspec1 &amp; 0x08" description="I034/041"/>
    <element name="status" type="SystemStatus" if="fspec1 &amp; 0x04" description="I034/050"/>
    <element name="processing" type="ProcessingMode" if="fspec1 &amp; 0x02" description="I034/060"/>
    <element name="message_counts" type="MessageCounts" if="fspec2 &amp; 0x80" description="I034/070"/>
    <element name="polar_window" type="PolarWindow" if="fspec2 &amp; 0x40" description="I034/100"/>
    <element name="filter" type="u8" if="fspec2 &amp; 0x20" description="I034/110"/>
    <element name="site" type="Site" if="fspec2 &amp; 0x10" description="I034/120"/>
    <element name="collimation_error" type="CollimationError" if="fspec2 &amp; 0x08" description="I034/090"/>
    <element name="expansion" type="Explicit" if="fspec2 &amp; 0x04"/>
    <element name="special_purpose" type="Explicit" if="fspec2 &amp; 0x02"/>
  </structure>

  <structure name="Category048">
    <element name="targets" type="TargetReport" count="*"/>
  </structure>

  <structure name="Category034">
    <element name="services" type="ServiceReport" count="*"/>
  </structure>

  <structure name="Block">
    <element name="category" type="u8"/>
    <element name="length" type="u16" unit="B"/>
    <switch name="records" on="category" size="length - 3">
      <case value="34" type="Category034"/>
      <case value="48" type="Category048"/>
      <default type="bytes"/>
    </switch>
  </structure>

  <structure name="Blocks">
    <element name="blocks" type="Block" count="*"/>
  </structure>

  <structure name="UDP">
    <element name="source_port" type="u16"/>
    <element name="destination_port" type="u16"/>
    <element name="length" type="u16" unit="B"/>
    <element name="checksum" type="u16" encoding="hex"/>
    <element name="data" type="Blocks" size="length - 8"/>
  </structure>

  <structure name="IPv4">
    <element name="version" type="uint" bits="4" const="4"/>
    <element name="header_words" type="uint" bits="4" valid="header_words &gt;= 5"/>
    <element name="dscp" type="uint" bits="6"/>
    <element name="ecn" type="uint" bits="2"/>
    <element name="total_length" type="u16" unit="B" description="0 where a network card is yet to cut the packet up"/>
    <element name="id" type="u16" encoding="hex"/>
    <pad bits="1"/>
    <element name="dont_fragment" type="bool"/>
    <element name="more_fragments" type="bool"/>
    <element name="fragment_offset" type="uint" bits="13" description="In units of 8 bytes"/>
    <element name="time_to_live" type="u8"/>
    <element name="protocol" type="u8" enum="Protocol"/>
    <element name="checksum" type="u16" encoding="hex" checksum="internet" from="position() - 12"
             to="position() - 12 + header_words * 4"
             description="A sender that leaves this to its network card captures its own packets with a wrong one"/>
    <element name="source" type="u32" encoding="hex"/>
    <element name="destination" type="u32" encoding="hex"/>
    <element name="options" type="bytes" size="(header_words - 5) * 4" if="header_words &gt; 5"/>
    <!-- Fragments are not put together again, and stay bytes. -->
    <switch name="transport" on="fragment_offset == 0 and not more_fragments ? protocol : -1"
            size="total_length == 0 ? remaining() : min(total_length - header_words * 4, remaining())">
      <case value="Protocol.UDP" type="UDP"/>
      <default type="bytes"/>
    </switch>
  </structure>

  <structure name="Vlan">
    <element name="priority" type="uint" bits="3"/>
    <element name="may_drop" type="bool"/>
    <element name="id" type="uint" bits="12"/>
    <element name="ether_type" type="u16" encoding="hex" enum="EtherType"/>
  </structure>

  <structure name="Ethernet">
    <element name="destination" type="uint" bits="48" encoding="hex"/>
    <element name="source" type="uint" bits="48" encoding="hex"/>
    <element name="ether_type" type="u16" encoding="hex" enum="EtherType"/>
    <element name="vlan" type="Vlan" if="ether_type == EtherType.VLAN"/>
    <switch name="network" on="ether_type == EtherType.VLAN ? vlan.ether_type : ether_type" size="remaining()">
      <case value="EtherType.IPv4" type="IPv4"/>
      <default type="bytes"/>
    </switch>
  </structure>

  <preamble endian="little">
    <element name="magic" type="u32" encoding="hex" valid="magic == 0xA1B2C3D4 or magic == 0xA1B23C4D"
             description="The second value means that times are in nanoseconds"/>
    <element name="major_version" type="u16" const="2"/>
    <element name="minor_version" type="u16" const="4"/>
    <pad bits="64"/>
    <element name="snapshot_length" type="u32" unit="B"/>
    <element name="link_type" type="u16" enum="LinkType" const="LinkType.Ethernet"/>
    <element name="link_flags" type="u16" encoding="hex"/>
  </preamble>

  <packet name="Record" endian="little" time="seconds + microseconds / (magic == 0xA1B2C3D4 ? 1e6 : 1e9)" epoch="UNIX"
          description="Records of a little-endian pcap. For pcapng and other captures, take asterix-blocks.xml.">
    <element name="seconds" type="u32" unit="s" description="Since 1970, UTC"/>
    <element name="microseconds" type="u32" valid="microseconds &lt; (magic == 0xA1B2C3D4 ? 1_000_000 : 1_000_000_000)"
             description="Nanoseconds if the preamble's magic says so"/>
    <element name="captured_length" type="u32" unit="B" valid="captured_length &gt; 0 and captured_length &lt;= 262144"/>
    <element name="original_length" type="u32" unit="B" valid="original_length &gt;= captured_length"/>
    <element name="frame" type="Ethernet" size="captured_length"/>
  </packet>
</schema>
