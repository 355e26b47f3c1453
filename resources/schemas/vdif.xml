<?xml version="1.0" encoding="UTF-8"?>
<schema name="VDIF" version="1" endian="little"
        description="VLBI Data Interchange Format frames from radio telescopes."
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="unspool.xsd">
  <enum name="RateUnit">
    <item value="0" name="kHz"/>
    <item value="1" name="MHz"/>
  </enum>
  <enum name="Sideband">
    <item value="0" name="Lower"/>
    <item value="1" name="Upper"/>
  </enum>

  <structure name="Header">
    <element name="seconds" type="uint" bits="30" unit="s" description="Since the reference epoch"/>
    <element name="is_legacy" type="bool" description="The header has no extension"/>
    <element name="is_invalid" type="bool"/>
    <element name="frame_number" type="u24" description="Within the second"/>
    <element name="reference_epoch" type="uint" bits="6" description="Half years since 2000"/>
    <pad bits="2"/>
    <element name="length" type="u24" description="Of the whole frame, in units of 8 bytes"/>
    <element name="log2_channels" type="uint" bits="5"/>
    <element name="version" type="uint" bits="3" valid="version &lt;= 1"/>
    <element name="station" type="u16" encoding="hex"/>
    <element name="thread" type="uint" bits="10"/>
    <element name="sample_bits" type="uint" bits="5" offset="1"/>
    <element name="is_complex" type="bool"/>
  </structure>

  <structure name="Extension" description="Extended data versions 1 and 3 are taken apart">
    <element name="sampling_rate" type="uint" bits="23" scale="2" if="not header.is_complex"
             description="Of real samples. The header holds the bandwidth, which is half of it."/>
    <element name="complex_sampling_rate" type="uint" bits="23" if="header.is_complex"/>
    <element name="rate_unit" type="uint" bits="1" enum="RateUnit"/>
    <element name="version" type="u8"/>
    <element name="sync" type="u32" const="0xACABFEED" encoding="hex" if="version == 1 or version == 3"/>
    <element name="system_name" type="string" size="8" charset="latin1" if="version == 1"/>
    <element name="vlba" type="Vlba" if="version == 3"/>
    <element name="words" type="u32" encoding="hex" count="3" if="version != 1 and version != 3"/>
  </structure>

  <structure name="Vlba">
    <element name="tuning" type="u32"/>
    <element name="personality" type="u8" encoding="hex"/>
    <element name="minor_revision" type="uint" bits="4"/>
    <element name="major_revision" type="uint" bits="4"/>
    <element name="sideband" type="uint" bits="1" enum="Sideband"/>
    <element name="subband" type="uint" bits="3"/>
    <element name="intermediate_frequency" type="uint" bits="4"/>
    <element name="backend_unit" type="uint" bits="4"/>
    <pad bits="4"/>
  </structure>

  <structure name="Data">
    <!-- No sample crosses a 32-bit word, so widths that do not divide 32 are left as words. -->
    <element name="samples" type="uint" bits="header.sample_bits + 1" count="*" if="32 % (header.sample_bits + 1) == 0"
             description="Offset binary; the channels, and for complex data I and Q, take turns"/>
    <element name="words" type="u32" encoding="hex" count="*" if="32 % (header.sample_bits + 1) != 0"/>
  </structure>

  <!-- In whole seconds. They include leap seconds, as GPS seconds do, so the five since 2000 are added to the 13 before. -->
  <packet name="Frame" epoch="GPS"
          time="date(2000, 1 + 6 * reference_epoch, 1) - date(1980, 1, 6) + seconds + 13 + (reference_epoch >= 12) +
                (reference_epoch >= 18) + (reference_epoch >= 25) + (reference_epoch >= 31) + (reference_epoch >= 34)">
    <element name="header" type="Header"/>
    <element name="extension" type="Extension" if="not header.is_legacy"/>
    <element name="data" type="Data" size="header.length * 8 - position()"/>
  </packet>
</schema>
