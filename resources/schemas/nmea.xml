<?xml version="1.0" encoding="UTF-8"?>
<schema name="NMEA 0183" version="1" description="The sentences of a GNSS receiver, as values."
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="unspool.xsd">
  <enum name="Quality">
    <item value="0" name="None"/>
    <item value="1" name="Autonomous"/>
    <item value="2" name="Differential"/>
    <item value="4" name="RtkFixed"/>
    <item value="5" name="RtkFloat"/>
    <item value="6" name="DeadReckoning"/>
  </enum>

  <!-- A field ends with a comma, or before the star. So the last fields are empty in an older, shorter sentence. -->
  <structure name="GGA" description="The time, position and quality of a fix">
    <element name="time" type="text-float" delimiter="',', '*'" description="UTC as hhmmss.ss"/>
    <element name="position" type="Position"/>
    <element name="quality" type="text-int" delimiter="',', '*'" enum="Quality"/>
    <element name="satellites" type="text-int" delimiter="',', '*'"/>
    <element name="hdop" type="text-float" delimiter="',', '*'" missing="99.99"/>
    <element name="altitude" type="text-float" delimiter="',', '*'" unit="m" description="Above mean sea level"/>
    <element name="altitude_unit" type="string" delimiter="',', '*'"/>
    <element name="separation" type="text-float" delimiter="',', '*'" unit="m" description="Of geoid and ellipsoid"/>
    <element name="separation_unit" type="string" delimiter="',', '*'"/>
    <element name="correction_age" type="text-float" delimiter="',', '*'" unit="s"/>
    <element name="station" type="text-int" delimiter="',', '*'"/>
  </structure>

  <structure name="RMC" description="The recommended minimum">
    <element name="time" type="text-float" delimiter="',', '*'" description="UTC as hhmmss.ss"/>
    <element name="status" type="string" delimiter="',', '*'" description="A is valid, V is not"/>
    <element name="position" type="Position"/>
    <element name="speed" type="text-float" delimiter="',', '*'" unit="kn"/>
    <element name="course" type="text-float" delimiter="',', '*'" unit="°" range="0..360"/>
    <element name="date" type="text-int" delimiter="',', '*'" description="As ddmmyy"/>
    <element name="variation" type="text-float" delimiter="',', '*'" unit="°"/>
    <element name="variation_side" type="string" delimiter="',', '*'"/>
    <element name="mode" type="string" delimiter="',', '*'"/>
  </structure>

  <structure name="GLL" description="The position">
    <element name="position" type="Position"/>
    <element name="time" type="text-float" delimiter="',', '*'" description="UTC as hhmmss.ss"/>
    <element name="status" type="string" delimiter="',', '*'" description="A is valid, V is not"/>
    <element name="mode" type="string" delimiter="',', '*'"/>
  </structure>

  <structure name="GSA" description="The satellites in use">
    <element name="selection" type="string" delimiter="',', '*'"/>
    <element name="dimensions" type="text-int" delimiter="',', '*'" description="1 without a fix"/>
    <element name="used" type="text-int" delimiter="',', '*'" count="12"/>
    <element name="pdop" type="text-float" delimiter="',', '*'" missing="99.99"/>
    <element name="hdop" type="text-float" delimiter="',', '*'" missing="99.99"/>
    <element name="vdop" type="text-float" delimiter="',', '*'" missing="99.99"/>
    <element name="system" type="text-hex" delimiter="',', '*'"/>
  </structure>

  <structure name="GSV" description="Up to four of the satellites in view">
    <element name="parts" type="text-int" delimiter="',', '*'"/>
    <element name="part" type="text-int" delimiter="',', '*'"/>
    <element name="in_view" type="text-int" delimiter="',', '*'"/>
    <element name="seen" type="Sighting" count="min(max(in_view - 4 * (part - 1), 0), 4)"/>
  </structure>

  <structure name="Sighting">
    <element name="id" type="text-int" delimiter="',', '*'"/>
    <element name="elevation" type="text-float" delimiter="',', '*'" unit="°"/>
    <element name="azimuth" type="text-float" delimiter="',', '*'" unit="°"/>
    <element name="cno" type="text-float" delimiter="',', '*'" unit="dBHz"/>
  </structure>

  <structure name="Position">
    <element name="latitude_ddmm" type="text-float" delimiter="',', '*'" description="Degrees × 100, plus minutes"/>
    <element name="north_south" type="string" delimiter="',', '*'"/>
    <element name="longitude_ddmm" type="text-float" delimiter="',', '*'" description="Degrees × 100, plus minutes"/>
    <element name="east_west" type="string" delimiter="',', '*'"/>
  </structure>

  <!-- The time of day, since few sentences have the date. It goes on after midnight. The term turns hhmmss into
       3600 hh + 60 mm + ss. -->
  <packet name="Sentence" max-length="2048" wrap="86400"
          time="values.time * 0.36 + values.time % 10000 * 0.24 + values.time % 100 * 0.4">
    <element name="start" type="u8" const="'$'" encoding="hex"/>
    <element name="talker" type="string" size="2"/>
    <element name="sentence" type="string" delimiter="',', '*'"/>
    <switch name="values" on="sentence">
      <case value="'GGA'" type="GGA"/>
      <case value="'RMC'" type="RMC"/>
      <case value="'GLL'" type="GLL"/>
      <case value="'GSA'" type="GSA"/>
      <case value="'GSV'" type="GSV"/>
      <default/>
    </switch>
    <element name="rest" type="string" terminator="'*'" description="The fields that have no element"/>
    <element name="checksum" type="text-hex" size="2" encoding="hex" checksum="xor" from="1" to="position() - 3"/>
    <element name="line_end" type="bytes" size="2" const="0D 0A"/>
  </packet>
</schema>
