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
    <item value="0x09" name="UPD"/>
    <item value="0x0A" name="MON"/>
    <item value="0x0B" name="AID"/>
    <item value="0x0D" name="TIM"/>
    <item value="0x10" name="ESF"/>
    <item value="0x13" name="MGA"/>
    <item value="0x21" name="LOG"/>
    <item value="0x27" name="SEC"/>
    <item value="0x28" name="HNR"/>
    <item value="0x29" name="NAV2"/>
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
    <item value="4" name="IMES"/>
    <item value="5" name="QZSS"/>
    <item value="6" name="GLONASS"/>
    <item value="7" name="NavIC"/>
  </enum>
  <enum name="Talker">
    <item value="0x149" name="AI"/>
    <item value="0x150" name="AP"/>
    <item value="0x244" name="BD"/>
    <item value="0x543" name="EC"/>
    <item value="0x741" name="GA"/>
    <item value="0x742" name="GB"/>
    <item value="0x749" name="GI"/>
    <item value="0x74C" name="GL"/>
    <item value="0x74E" name="GN"/>
    <item value="0x750" name="GP"/>
    <item value="0x751" name="GQ"/>
    <item value="0x843" name="HC"/>
    <item value="0x845" name="HE"/>
    <item value="0x949" name="II"/>
    <item value="0x94E" name="IN"/>
    <item value="0" name="P"/>
    <item value="1" name="Q"/>
    <item value="2" name="R"/>
    <item value="3" name="S"/>
    <item value="4" name="T"/>
    <item value="5" name="U"/>
    <item value="6" name="V"/>
    <item value="7" name="W"/>
    <item value="8" name="X"/>
    <item value="9" name="Y"/>
    <item value="10" name="Z"/>
  </enum>

  <!-- A talker has two letters, but a maker's own sentence has just P. To tell them apart, the first letter is read in
       halves: its upper half is 4 for A to O, and 5 for P to Z. Talker labels the bits that follow. -->
  <structure name="NMEA" endian="big">
    <element name="upper_half" type="uint" bits="4" valid="upper_half == 4 or upper_half == 5"/>
    <element name="talker" type="uint" bits="upper_half == 4 ? 12 : 4" encoding="hex" enum="Talker"
             valid="upper_half == 4 ? talker &gt;= 0x100 : talker &lt;= Talker.Z"/>
    <element name="second_letter" type="string" size="1" if="upper_half == 5 and talker != Talker.P"/>
    <element name="sentence" type="string" size="3" description="After P, the maker"/>
    <element name="fields" type="string" terminator="'*'" valid="position() &lt;= (talker == Talker.P ? 2048 : 120)"
             description="The limit keeps a sentence that was cut off from running on over the messages after it"/>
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

  <structure name="SignedSetting">
    <element name="signed" type="int" bits="pick(key &gt;&gt; 28 &amp; 7, 3, 16, 4, 32, 5, 64, 8)"/>
  </structure>

  <structure name="FloatSetting">
    <element name="real" type="f32"/>
  </structure>

  <structure name="DoubleSetting">
    <element name="real" type="f64"/>
  </structure>

  <!-- A key does not tell its type. Each one that is not unsigned is listed twice: as a case, and to leave out value. -->
  <structure name="Setting">
    <element name="key" type="u32" encoding="hex" description="Bits 28 to 30 give the value's width"/>
    <switch name="typed" on="key">
      <case value="0x20030006..0x20030008, 0x2003000C..0x2003000E, 0x201100A4, 0x20370020, 0x20370030,
                   0x30050001, 0x30060020..0x30060022, 0x3006002E..0x3006002F, 0x30070012..0x30070014,
                   0x30080002..0x30080004, 0x40030003..0x40030005, 0x40030009..0x4003000B, 0x40050006,
                   0x40050011, 0x4005001C, 0x401100C1, 0x40240021..0x40240022, 0x40240031..0x40240032,
                   0x40240041..0x40240042, 0x40240051..0x40240052, 0x40240061..0x40240088" type="SignedSetting"/>
      <case value="0x40110064..0x4011006A" type="FloatSetting"/>
      <case value="0x5005002A..0x5005002F, 0x50110062..0x50110063" type="DoubleSetting"/>
      <default/>
    </switch>
    <element name="value" type="uint" bits="pick(key &gt;&gt; 28 &amp; 7, 3, 16, 4, 32, 5, 64, 8)"
             if="not (key &gt;= 0x20030006 and key &lt;= 0x20030008 or
                      key &gt;= 0x2003000C and key &lt;= 0x2003000E or key == 0x201100A4 or key == 0x20370020 or
                      key == 0x20370030 or key == 0x30050001 or key &gt;= 0x30060020 and key &lt;= 0x30060022 or
                      key &gt;= 0x3006002E and key &lt;= 0x3006002F or
                      key &gt;= 0x30070012 and key &lt;= 0x30070014 or
                      key &gt;= 0x30080002 and key &lt;= 0x30080004 or
                      key &gt;= 0x40030003 and key &lt;= 0x40030005 or
                      key &gt;= 0x40030009 and key &lt;= 0x4003000B or key == 0x40050006 or key == 0x40050011 or
                      key == 0x4005001C or key &gt;= 0x40110064 and key &lt;= 0x4011006A or key == 0x401100C1 or
                      key &gt;= 0x40240021 and key &lt;= 0x40240022 or
                      key &gt;= 0x40240031 and key &lt;= 0x40240032 or
                      key &gt;= 0x40240041 and key &lt;= 0x40240042 or
                      key &gt;= 0x40240051 and key &lt;= 0x40240052 or
                      key &gt;= 0x40240061 and key &lt;= 0x40240088 or
                      key &gt;= 0x5005002A and key &lt;= 0x5005002F or
                      key &gt;= 0x50110062 and key &lt;= 0x50110063)"/>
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

  <!-- Other binary data, such as RTCM, is full of $. So after a gap only the talkers of a receiver count. -->
  <packet max-length="65543"
          time="date(year, month, day) + hour * 3600 + minute * 60 + second + nanoseconds / 1e9" epoch="UNIX"
          resume="first == 0xB5 or message.talker &gt;= Talker.GA and message.talker &lt;= Talker.GQ or
                  pick(message.talker, Talker.P, 1, Talker.BD, 1, Talker.II, 1, Talker.IN, 1, 0)">
    <element name="first" type="u8" encoding="hex"/>
    <switch name="message" on="first">
      <case value="'$'" type="NMEA"/>
      <case value="0xB5" type="UBX"/>
    </switch>
  </packet>
</schema>
