<?xml version="1.0" encoding="UTF-8"?>
<!-- Most of version 1 of the schema language. -->
<schema name="Features" endian="big">
  <enum name="Mode"><item value="1" name="Numbers"/><item value="2" name="Texts"/><item value="3" name="Lists"/></enum>
  <preamble>
    <element name="magic" type="bytes" size="2" const="FE ED"/>
    <element name="width" type="uint" bits="8" valid="width >= 3 and width &lt;= 12"/>
  </preamble>
  <structure name="Numbers" endian="little">
    <element name="a" type="uint" bits="12" encoding="hex"/>
    <element name="b" type="int" bits="4"/>
    <element name="big" type="u64" endian="big"/>
    <element name="volts" type="i16" scale="0.01" offset="-1.5" unit="V" description="Supply"/>
    <element name="half" type="f16"/>
    <element name="single" type="f32"/>
    <element name="real" type="double"/>
    <element name="sign" type="signmag" bits="7"/>
    <element name="flag" type="bool"/>
    <element name="ones" type="ones" bits="8" if="flag"/>
    <element name="digits" type="bcd" bits="16"/>
  </structure>
  <structure name="Texts">
    <element name="name" type="string" size="6" charset="latin1"/>
    <element name="line" type="string" terminator="10"/>
    <element name="blob" type="bytes" size="min(remaining(), 3)"/>
  </structure>
  <structure name="Point">
    <element name="last" type="bool"/>
    <element name="x" type="int" bits="width"/>
    <align bits="8"/>
  </structure>
  <structure name="Lists">
    <element name="n" type="uint" bits="3"/>
    <pad bits="5"/>
    <element name="samples" type="int" bits="10" count="n &amp; 3 == 1 ? 2 : pick(n, 0, 1, popcount(n))"/>
    <align bits="8"/>
    <element name="points" type="Point" until="points.last"/>
  </structure>
  <packet name="Frame" max-length="300">
    <element name="sync" type="u16" const="0xEB90"/>
    <element name="mode" type="u8" enum="Mode"/>
    <element name="size" type="u8"/>
    <switch name="body" on="mode" size="size">
      <case value="Mode.Numbers" type="Numbers"/>
      <case value="Mode.Texts" type="Texts"/>
      <case value="3..4" type="Lists"/>
    </switch>
    <element name="crc" type="u16" checksum="crc16-ccitt" from="2"/>
  </packet>
</schema>
