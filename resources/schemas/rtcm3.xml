<?xml version="1.0" encoding="UTF-8"?>
<schema name="RTCM 3" version="1" endian="big"
        description="RTCM 10403 GNSS corrections: station positions, GLONASS ephemerides and MSM4 to MSM7 observations."
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="unspool.xsd">
  <structure name="StationPosition" description="Messages 1005 and 1006">
    <element name="station" type="uint" bits="12"/>
    <element name="itrf_year" type="uint" bits="6"/>
    <element name="has_gps" type="bool"/>
    <element name="has_glonass" type="bool"/>
    <element name="has_galileo" type="bool"/>
    <element name="is_virtual" type="bool"/>
    <element name="x" type="int" bits="38" scale="0.0001" unit="m"/>
    <element name="single_oscillator" type="bool"/>
    <pad bits="1"/>
    <element name="y" type="int" bits="38" scale="0.0001" unit="m"/>
    <element name="quarter_cycle" type="uint" bits="2"/>
    <element name="z" type="int" bits="38" scale="0.0001" unit="m"/>
    <element name="antenna_height" type="u16" scale="0.0001" unit="m" if="number == 1006"/>
  </structure>

  <structure name="GlonassAxis">
    <element name="velocity" type="signmag" bits="24" scale="9.5367431640625e-07" unit="km/s"/>
    <element name="position" type="signmag" bits="27" scale="0.00048828125" unit="km"/>
    <element name="acceleration" type="signmag" bits="5" scale="9.313225746154785e-10" unit="km/s2"/>
  </structure>

  <structure name="GlonassEphemeris" description="Message 1020">
    <element name="satellite" type="uint" bits="6"/>
    <element name="channel" type="uint" bits="5" offset="-7"/>
    <element name="almanac_health" type="bool"/>
    <element name="has_almanac_health" type="bool"/>
    <element name="p1" type="uint" bits="2"/>
    <element name="tk" type="uint" bits="12"/>
    <element name="unhealthy" type="bool"/>
    <element name="p2" type="bool"/>
    <element name="tb" type="uint" bits="7" scale="15" unit="min"/>
    <element name="x" type="GlonassAxis"/>
    <element name="y" type="GlonassAxis"/>
    <element name="z" type="GlonassAxis"/>
    <element name="p3" type="bool"/>
    <element name="frequency_offset" type="signmag" bits="11" scale="9.094947017729282e-13"/>
    <element name="p" type="uint" bits="2"/>
    <element name="ln" type="bool"/>
    <element name="clock_offset" type="signmag" bits="22" scale="9.313225746154785e-10" unit="s"/>
    <element name="band_delay" type="signmag" bits="5" scale="9.313225746154785e-10" unit="s"/>
    <element name="age" type="uint" bits="5" unit="d"/>
    <pad bits="97" description="GLONASS-M additions"/>
  </structure>

  <structure name="MsmHeader">
    <element name="station" type="uint" bits="12"/>
    <element name="day_of_week" type="uint" bits="3" if="number / 10 == 108" description="For GLONASS only"/>
    <element name="epoch_time" type="uint" bits="number / 10 == 108 ? 27 : 30" unit="ms"/>
    <element name="more_follow" type="bool"/>
    <element name="issue_of_data" type="uint" bits="3"/>
    <pad bits="7"/>
    <element name="clock_steering" type="uint" bits="2"/>
    <element name="external_clock" type="uint" bits="2"/>
    <element name="divergence_free" type="bool"/>
    <element name="smoothing_interval" type="uint" bits="3"/>
    <element name="satellites" type="u64" encoding="bin"/>
    <element name="signals" type="u32" encoding="bin"/>
    <element name="cells" type="uint" bits="popcount(satellites) * popcount(signals)" encoding="bin"
             if="satellites and signals" description="A bit for each signal of each satellite"/>
  </structure>

  <structure name="Msm4">
    <element name="header" type="MsmHeader"/>
    <element name="rough_range" type="u8" unit="ms" count="popcount(header.satellites)"/>
    <element name="rough_range_fraction" type="uint" bits="10" scale="0.0009765625" unit="ms"
             count="popcount(header.satellites)"/>
    <element name="fine_range" type="int" bits="15" scale="5.960464477539063e-08" unit="ms" count="popcount(header.cells)"/>
    <element name="fine_phase" type="int" bits="22" scale="1.862645149230957e-09" unit="ms" count="popcount(header.cells)"/>
    <element name="lock_time" type="uint" bits="4" count="popcount(header.cells)"/>
    <element name="half_cycle" type="bool" count="popcount(header.cells)"/>
    <element name="carrier_to_noise" type="uint" bits="6" unit="dBHz" count="popcount(header.cells)"/>
  </structure>

  <structure name="Msm5">
    <element name="header" type="MsmHeader"/>
    <element name="rough_range" type="u8" unit="ms" count="popcount(header.satellites)"/>
    <element name="satellite_info" type="uint" bits="4" count="popcount(header.satellites)"/>
    <element name="rough_range_fraction" type="uint" bits="10" scale="0.0009765625" unit="ms"
             count="popcount(header.satellites)"/>
    <element name="rough_rate" type="int" bits="14" unit="m/s" count="popcount(header.satellites)"/>
    <element name="fine_range" type="int" bits="15" scale="5.960464477539063e-08" unit="ms" count="popcount(header.cells)"/>
    <element name="fine_phase" type="int" bits="22" scale="1.862645149230957e-09" unit="ms" count="popcount(header.cells)"/>
    <element name="lock_time" type="uint" bits="4" count="popcount(header.cells)"/>
    <element name="half_cycle" type="bool" count="popcount(header.cells)"/>
    <element name="carrier_to_noise" type="uint" bits="6" unit="dBHz" count="popcount(header.cells)"/>
    <element name="fine_rate" type="int" bits="15" scale="0.0001" unit="m/s" count="popcount(header.cells)"/>
  </structure>

  <structure name="Msm6">
    <element name="header" type="MsmHeader"/>
    <element name="rough_range" type="u8" unit="ms" count="popcount(header.satellites)"/>
    <element name="rough_range_fraction" type="uint" bits="10" scale="0.0009765625" unit="ms"
             count="popcount(header.satellites)"/>
    <element name="fine_range" type="int" bits="20" scale="1.862645149230957e-09" unit="ms" count="popcount(header.cells)"/>
    <element name="fine_phase" type="int" bits="24" scale="4.656612873077393e-10" unit="ms" count="popcount(header.cells)"/>
    <element name="lock_time" type="uint" bits="10" count="popcount(header.cells)"/>
    <element name="half_cycle" type="bool" count="popcount(header.cells)"/>
    <element name="carrier_to_noise" type="uint" bits="10" scale="0.0625" unit="dBHz" count="popcount(header.cells)"/>
  </structure>

  <structure name="Msm7">
    <element name="header" type="MsmHeader"/>
    <element name="rough_range" type="u8" unit="ms" count="popcount(header.satellites)"/>
    <element name="satellite_info" type="uint" bits="4" count="popcount(header.satellites)"/>
    <element name="rough_range_fraction" type="uint" bits="10" scale="0.0009765625" unit="ms"
             count="popcount(header.satellites)"/>
    <element name="rough_rate" type="int" bits="14" unit="m/s" count="popcount(header.satellites)"/>
    <element name="fine_range" type="int" bits="20" scale="1.862645149230957e-09" unit="ms" count="popcount(header.cells)"/>
    <element name="fine_phase" type="int" bits="24" scale="4.656612873077393e-10" unit="ms" count="popcount(header.cells)"/>
    <element name="lock_time" type="uint" bits="10" count="popcount(header.cells)"/>
    <element name="half_cycle" type="bool" count="popcount(header.cells)"/>
    <element name="carrier_to_noise" type="uint" bits="10" scale="0.0625" unit="dBHz" count="popcount(header.cells)"/>
    <element name="fine_rate" type="int" bits="15" scale="0.0001" unit="m/s" count="popcount(header.cells)"/>
  </structure>

  <structure name="Message">
    <element name="number" type="uint" bits="12"/>
    <!-- 107x is GPS, 108x GLONASS, 109x Galileo, 110x SBAS, 111x QZSS and 112x BeiDou. -->
    <switch name="body" on="number">
      <case value="1005, 1006" type="StationPosition"/>
      <case value="1020" type="GlonassEphemeris"/>
      <case value="1074, 1084, 1094, 1104, 1114, 1124" type="Msm4"/>
      <case value="1075, 1085, 1095, 1105, 1115, 1125" type="Msm5"/>
      <case value="1076, 1086, 1096, 1106, 1116, 1126" type="Msm6"/>
      <case value="1077, 1087, 1097, 1107, 1117, 1127" type="Msm7"/>
      <default/>
    </switch>
  </structure>

  <!-- The time of the GPS week, which Galileo, SBAS and QZSS share. GLONASS and BeiDou have clocks of their own, and the
       division by 0 leaves their messages without a time. -->
  <packet name="Frame" max-length="1029" wrap="604800"
          time="epoch_time / (number in {1071..1077, 1091..1117} ? 1000 : 0)">
    <element name="sync" type="u8" const="0xD3" encoding="hex"/>
    <pad bits="6"/>
    <element name="length" type="uint" bits="10" unit="B"/>
    <element name="message" type="Message" size="length" if="length &gt; 0"/>
    <element name="crc" type="u24" encoding="hex" checksum="crc24q"/>
  </packet>
</schema>
