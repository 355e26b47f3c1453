<?xml version="1.0" encoding="UTF-8"?>
<schema name="pcap" version="1" endian="big"
        description="Little-endian libpcap captures (not pcapng) of Ethernet or Linux cooked frames, down to TCP and UDP. Raw IP is read too."
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="unspool.xsd">
  <enum name="LinkType">
    <item value="1" name="Ethernet"/>
    <item value="101" name="RawIP"/>
    <item value="113" name="LinuxCooked"/>
    <item value="228" name="RawIPv4"/>
    <item value="229" name="RawIPv6"/>
    <item value="276" name="LinuxCooked2"/>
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

  <!-- To decode your own protocol, describe it in a structure and make that the type of data. -->
  <structure name="UDP">
    <element name="source_port" type="u16"/>
    <element name="destination_port" type="u16"/>
    <element name="length" type="u16" unit="B"/>
    <element name="checksum" type="u16" encoding="hex"/>
    <element name="data" type="bytes" size="length == 0 ? remaining() : min(length - 8, remaining())"/>
  </structure>

  <structure name="TCP">
    <element name="source_port" type="u16"/>
    <element name="destination_port" type="u16"/>
    <element name="sequence_number" type="u32"/>
    <element name="acknowledgement_number" type="u32"/>
    <element name="header_words" type="uint" bits="4"/>
    <pad bits="4"/>
    <element name="cwr" type="bool"/>
    <element name="ece" type="bool"/>
    <element name="urg" type="bool"/>
    <element name="ack" type="bool"/>
    <element name="psh" type="bool"/>
    <element name="rst" type="bool"/>
    <element name="syn" type="bool"/>
    <element name="fin" type="bool"/>
    <element name="window" type="u16"/>
    <element name="checksum" type="u16" encoding="hex"/>
    <element name="urgent_pointer" type="u16"/>
    <element name="options" type="bytes" size="header_words * 4 - 20"/>
    <element name="data" type="bytes" size="remaining()"/>
  </structure>

  <structure name="IPv4">
    <element name="version" type="uint" bits="4" const="4"
             if="link_type != LinkType.RawIP and link_type != LinkType.RawIPv4 and link_type != LinkType.RawIPv6"/>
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
    <switch name="transport" on="fragment_offset == 0 ? protocol : -1"
            size="total_length == 0 ? remaining() : min(total_length - header_words * 4, remaining())">
      <case value="Protocol.TCP" type="TCP"/>
      <case value="Protocol.UDP" type="UDP"/>
      <default type="bytes"/>
    </switch>
  </structure>

  <structure name="IPv6">
    <element name="version" type="uint" bits="4" const="6"
             if="link_type != LinkType.RawIP and link_type != LinkType.RawIPv4 and link_type != LinkType.RawIPv6"/>
    <element name="traffic_class" type="u8" encoding="hex"/>
    <element name="flow_label" type="uint" bits="20" encoding="hex"/>
    <element name="payload_length" type="u16" unit="B"/>
    <element name="next_header" type="u8" enum="Protocol"/>
    <element name="hop_limit" type="u8"/>
    <element name="source" type="bytes" size="16"/>
    <element name="destination" type="bytes" size="16"/>
    <switch name="transport" on="next_header"
            size="payload_length == 0 and next_header == Protocol.TCP ? remaining() : min(payload_length, remaining())">
      <case value="Protocol.TCP" type="TCP"/>
      <case value="Protocol.UDP" type="UDP"/>
      <default type="bytes"/>
    </switch>
  </structure>

  <structure name="ARP">
    <element name="hardware_type" type="u16"/>
    <element name="protocol_type" type="u16" encoding="hex" enum="EtherType"/>
    <element name="hardware_length" type="u8"/>
    <element name="protocol_length" type="u8"/>
    <element name="operation" type="u16" description="1 is a request, 2 a reply"/>
    <element name="sender_hardware" type="bytes" size="hardware_length"/>
    <element name="sender_protocol" type="bytes" size="protocol_length"/>
    <element name="target_hardware" type="bytes" size="hardware_length"/>
    <element name="target_protocol" type="bytes" size="protocol_length"/>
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
      <case value="EtherType.IPv6" type="IPv6"/>
      <case value="EtherType.ARP" type="ARP"/>
      <default type="bytes"/>
    </switch>
  </structure>

  <structure name="LinuxCooked">
    <element name="direction" type="u16"/>
    <element name="hardware_type" type="u16"/>
    <element name="address_length" type="u16"/>
    <element name="address" type="bytes" size="8"/>
    <element name="ether_type" type="u16" encoding="hex" enum="EtherType"/>
    <switch name="network" on="ether_type" size="remaining()">
      <case value="EtherType.IPv4" type="IPv4"/>
      <case value="EtherType.IPv6" type="IPv6"/>
      <case value="EtherType.ARP" type="ARP"/>
      <default type="bytes"/>
    </switch>
  </structure>

  <structure name="LinuxCooked2">
    <element name="ether_type" type="u16" encoding="hex" enum="EtherType"/>
    <pad bits="16"/>
    <element name="interface" type="u32"/>
    <element name="hardware_type" type="u16"/>
    <element name="direction" type="u8"/>
    <element name="address_length" type="u8"/>
    <element name="address" type="bytes" size="8"/>
    <switch name="network" on="ether_type" size="remaining()">
      <case value="EtherType.IPv4" type="IPv4"/>
      <case value="EtherType.IPv6" type="IPv6"/>
      <case value="EtherType.ARP" type="ARP"/>
      <default type="bytes"/>
    </switch>
  </structure>

  <structure name="RawIP" description="With no header before it, only an IP packet's own version tells which it is.">
    <element name="ip_version" type="uint" bits="4"/>
    <switch name="network" on="ip_version">
      <case value="4" type="IPv4"/>
      <case value="6" type="IPv6"/>
    </switch>
  </structure>

  <preamble endian="little">
    <element name="magic" type="u32" encoding="hex" valid="magic == 0xA1B2C3D4 or magic == 0xA1B23C4D"
             description="The second value means that times are in nanoseconds"/>
    <element name="major_version" type="u16" const="2"/>
    <element name="minor_version" type="u16" const="4"/>
    <pad bits="64"/>
    <element name="snapshot_length" type="u32" unit="B"/>
    <element name="link_type" type="u16" enum="LinkType"/>
    <element name="link_flags" type="u16" encoding="hex"/>
  </preamble>

  <packet name="Record" endian="little" time="seconds + microseconds / (magic == 0xA1B2C3D4 ? 1e6 : 1e9)" epoch="UNIX"
          description="Records of a little-endian pcap. Wireshark's 'editcap -F pcap' converts other captures.">
    <element name="seconds" type="u32" unit="s" description="Since 1970, UTC"/>
    <element name="microseconds" type="u32" valid="microseconds &lt; (magic == 0xA1B2C3D4 ? 1_000_000 : 1_000_000_000)"
             description="Nanoseconds if the preamble's magic says so"/>
    <element name="captured_length" type="u32" unit="B" valid="captured_length &gt; 0 and captured_length &lt;= 262144"/>
    <element name="original_length" type="u32" unit="B" valid="original_length &gt;= captured_length"/>
    <switch name="frame" on="link_type" size="captured_length">
      <case value="LinkType.Ethernet" type="Ethernet"/>
      <case value="LinkType.LinuxCooked" type="LinuxCooked"/>
      <case value="LinkType.LinuxCooked2" type="LinuxCooked2"/>
      <case value="LinkType.RawIP, LinkType.RawIPv4, LinkType.RawIPv6" type="RawIP"/>
      <default type="bytes"/>
    </switch>
  </packet>
</schema>
