<?xml version="1.0" encoding="UTF-8"?>
<schema name="UBX and NMEA" version="1" endian="little"
        description="The output of a u-blox GNSS receiver: binary UBX messages mixed with NMEA 0183 sentences."
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="unspool.xsd">
  <enum name="Class">
    <item value="0x01" name="NAV"/>
    <item value="0x02" name="RXM"/>
    <item value="0x04" name="INF"/>
    <item value="0x05" name="ACK"/>
    <item value="0x06" name="CFG"/>
    <item value="0x0A" name="MON"/>
    <item value="0x0D" name="TIM"/>
    <item value="0x10" name="ESF"/>
    <item value="0x13" name="MGA"/>
  </enum>
  <enum name="Fix">
    <item value="0" name="None"/>
    <item value="1" name="DeadReckoning"/>
    <item value="2" name="2D"/>
    <item value="3" name="3D"/>
    <item value="4" name="GnssAndDeadReckoning"/>
    <item value="5" name="TimeOnly"/>
  </enum>
  <enum name="Carrier">
    <item value="0" name="None"/>
    <item value="1" name="Float"/>
    <item value="2" name="Fixed"/>
  </enum>
  <enum name="Gnss">
    <item value="0" name="GPS"/>
    <item value="1" name="SBAS"/>
    <item value="2" name="Galileo"/>
    <item value="3" name="BeiDou"/>
    <item value="5" name="QZSS"/>
    <item value="6" name="GLONASS"/>
  </enum>

  <structure name="NMEA">
    <element name="talker" type="string" size="2"/>
    <element name="sentence" type="string" size="3"/>
    <element name="fields" type="string" terminator="'*'"/>
    <element name="checksum" type="string" size="2" description="Hex digits, which are not verified"/>
    <element name="line_end" type="bytes" size="2" const="0D 0A"/>
  </structure>

  <structure name="NAV_POSLLH" description="Geodetic position">
    <element name="time_of_week" type="u32" unit="ms"/>
    <element name="longitude" type="i32" scale="1e-7" unit="deg"/>
    <element name="latitude" type="i32" scale="1e-7" unit="deg"/>
    <element name="height" type="i32" scale="0.001" unit="m" description="Above the ellipsoid"/>
    <element name="altitude" type="i32" scale="0.001" unit="m" description="Above mean sea level"/>
    <element name="horizontal_accuracy" type="u32" scale="0.001" unit="m"/>
    <element name="vertical_accuracy" type="u32" scale="0.001" unit="m"/>
  </structure>

  <structure name="NAV_PVT" description="Position, velocity and time">
    <element name="time_of_week" type="u32" unit="ms"/>
    <element name="year" type="u16"/>
    <element name="month" type="u8"/>
    <element name="day" type="u8"/>
    <element name="hour" type="u8"/>
    <element name="minute" type="u8"/>
    <element name="second" type="u8"/>
    <element name="validity" type="u8" encoding="bin"/>
    <element name="time_accuracy" type="u32" unit="ns"/>
    <element name="nanoseconds" type="i32" unit="ns"/>
    <element name="fix" type="u8" enum="Fix"/>
    <element name="fix_ok" type="bool"/>
    <element name="differential" type="bool"/>
    <element name="power_save" type="uint" bits="3"/>
    <element name="heading_valid" type="bool"/>
    <element name="carrier" type="uint" bits="2" enum="Carrier"/>
    <element name="flags2" type="u8" encoding="bin"/>
    <element name="satellites" type="u8"/>
    <element name="longitude" type="i32" scale="1e-7" unit="deg"/>
    <element name="latitude" type="i32" scale="1e-7" unit="deg"/>
    <element name="height" type="i32" scale="0.001" unit="m" description="Above the ellipsoid"/>
    <element name="altitude" type="i32" scale="0.001" unit="m" description="Above mean sea level"/>
    <element name="horizontal_accuracy" type="u32" scale="0.001" unit="m"/>
    <element name="vertical_accuracy" type="u32" scale="0.001" unit="m"/>
    <element name="velocity_north" type="i32" scale="0.001" unit="m/s"/>
    <element name="velocity_east" type="i32" scale="0.001" unit="m/s"/>
    <element name="velocity_down" type="i32" scale="0.001" unit="m/s"/>
    <element name="ground_speed" type="i32" scale="0.001" unit="m/s"/>
    <element name="heading" type="i32" scale="1e-5" unit="deg" description="Of the motion"/>
    <element name="speed_accuracy" type="u32" scale="0.001" unit="m/s"/>
    <element name="heading_accuracy" type="u32" scale="1e-5" unit="deg"/>
    <element name="position_dop" type="u16" scale="0.01"/>
    <element name="rest" type="bytes" size="remaining()" description="Differs between receiver generations"/>
  </structure>

  <structure name="Satellite">
    <element name="gnss" type="u8" enum="Gnss"/>
    <element name="id" type="u8"/>
    <element name="carrier_to_noise" type="u8" unit="dBHz"/>
    <element name="elevation" type="i8" unit="deg"/>
    <element name="azimuth" type="i16" unit="deg"/>
    <element name="range_residual" type="i16" scale="0.1" unit="m"/>
    <element name="flags" type="u32" encoding="hex"/>
  </structure>

  <structure name="NAV_SAT" description="The satellites in view">
    <element name="time_of_week" type="u32" unit="ms"/>
    <element name="version" type="u8"/>
    <element name="count" type="u8"/>
    <pad bits="16"/>
    <element name="satellites" type="Satellite" count="count"/>
  </structure>

  <structure name="ACK" description="Message id 1 accepts a command, 0 rejects it">
    <element name="class" type="u8" encoding="hex" enum="Class"/>
    <element name="id" type="u8" encoding="hex"/>
  </structure>

  <structure name="INF" description="A line of the receiver's log">
    <element name="text" type="string" size="remaining()" charset="latin1"/>
  </structure>

  <structure name="Setting">
    <element name="key" type="u32" encoding="hex" description="Bits 28 to 30 give the value's width"/>
    <element name="value" type="uint" bits="pick(key &gt;&gt; 28 &amp; 7, 3, 16, 4, 32, 5, 64, 8)"/>
  </structure>

  <structure name="CFG_VALGET">
    <element name="version" type="u8" description="0 in a request, 1 in the answer"/>
    <element name="layer" type="u8"/>
    <element name="skipped" type="u16"/>
    <element name="keys" type="u32" encoding="hex" count="*" if="version == 0"/>
    <element name="settings" type="Setting" count="*" if="version == 1"/>
  </structure>

  <structure name="UBX">
    <element name="sync" type="u8" const="0x62" encoding="hex"/>
    <element name="class" type="u8" encoding="hex" enum="Class"/>
    <element name="id" type="u8" encoding="hex"/>
    <element name="length" type="u16" unit="B"/>
    <switch name="payload" on="class * 256 + id" size="length" if="length &gt; 0">
      <case value="0x0102" type="NAV_POSLLH"/>
      <case value="0x0107" type="NAV_PVT"/>
      <case value="0x0135" type="NAV_SAT"/>
      <case value="0x0400..0x0404" type="INF"/>
      <case value="0x0500, 0x0501" type="ACK"/>
      <case value="0x068B" type="CFG_VALGET"/>
      <default type="bytes"/>
    </switch>
    <element name="checksum" type="u16" encoding="hex" checksum="fletcher8" from="2"/>
  </structure>

  <packet max-length="65543">
    <element name="first" type="u8" encoding="hex"/>
    <switch name="message" on="first">
      <case value="'$'" type="NMEA"/>
      <case value="0xB5" type="UBX"/>
    </switch>
  </packet>
</schema>
