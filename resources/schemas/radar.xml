<?xml version="1.0" encoding="UTF-8"?>
<schema name="radar" version="1" endian="big"
        description="An invented radar recording with no sync word and no length field. The header's id picks the technical header."
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="unspool.xsd">
  <enum name="Mode">
    <item value="80" name="Search"/>
    <item value="81" name="Track"/>
    <item value="82" name="Calibration"/>
    <item value="83" name="Doppler"/>
    <item value="84" name="Imaging"/>
    <item value="85" name="Weather"/>
    <item value="86" name="Jamming"/>
    <item value="87" name="SelfTest"/>
  </enum>
  <enum name="Fault">
    <item value="0" name="None"/>
    <item value="1" name="Overflow"/>
    <item value="2" name="Saturation"/>
    <item value="3" name="Timeout"/>
  </enum>

  <structure name="DebugInfo">
    <element name="tick" type="uint" bits="32" endian="little"/>
    <element name="source" type="uint" bits="8" encoding="hex"/>
    <element name="level" type="uint" bits="3"/>
    <element name="flags" type="uint" bits="5" encoding="bin"/>
    <element name="line" type="uint" bits="16" endian="little"/>
  </structure>

  <structure name="Header">
    <element name="version" type="uint" bits="4"/>
    <element name="channel" type="uint" bits="3"/>
    <element name="simulated" type="bool"/>
    <element name="id" type="uint" bits="8" enum="Mode"/>
    <element name="counter" type="uint" bits="14"/>
    <element name="priority" type="uint" bits="2"/>
    <element name="seconds" type="uint" bits="32" unit="s"/>
    <element name="microseconds" type="uint" bits="32" unit="us"/>
  </structure>

  <structure name="SearchHeader">
    <element name="beam" type="uint" bits="15"/>
    <element name="azimuth" type="uint" bits="13" scale="0.0439453125" unit="deg"/>
    <element name="elevation" type="int" bits="17"/>
    <element name="range_start" type="uint" bits="11"/>
    <element name="range_gates" type="uint" bits="19"/>
    <element name="frequency" type="uint" bits="9" unit="kHz"/>
    <element name="pulse_width" type="uint" bits="16"/>
    <element name="pulse_interval" type="uint" bits="12"/>
    <element name="gain" type="uint" bits="18" scale="0.25" unit="dB"/>
    <element name="phase" type="uint" bits="10" encoding="hex"/>
    <element name="temperature" type="int" bits="14" scale="0.01" unit="degC"/>
    <element name="noise_floor" type="int" bits="12"/>
    <element name="power" type="uint" bits="16"/>
    <element name="sequence" type="uint" bits="10"/>
  </structure>

  <structure name="TrackHeader">
    <element name="track" type="uint" bits="17"/>
    <element name="azimuth" type="uint" bits="15" scale="0.010986328125" unit="deg"/>
    <element name="elevation" type="int" bits="19"/>
    <element name="range_start" type="uint" bits="13"/>
    <element name="range_gates" type="uint" bits="21"/>
    <element name="frequency" type="uint" bits="11" unit="kHz"/>
    <element name="pulse_width" type="uint" bits="18"/>
    <element name="pulse_interval" type="uint" bits="14"/>
    <element name="gain" type="uint" bits="20" scale="0.25" unit="dB"/>
    <element name="phase" type="uint" bits="12" encoding="hex"/>
    <element name="temperature" type="int" bits="17" scale="0.01" unit="degC"/>
    <element name="noise_floor" type="int" bits="15"/>
    <element name="power" type="uint" bits="19"/>
    <element name="sequence" type="uint" bits="13"/>
  </structure>

  <structure name="CalibrationHeader">
    <element name="tone" type="uint" bits="20"/>
    <element name="azimuth" type="uint" bits="18" scale="0.001373291015625" unit="deg"/>
    <element name="elevation" type="int" bits="22"/>
    <element name="range_start" type="uint" bits="16"/>
    <element name="range_gates" type="uint" bits="23"/>
    <element name="frequency" type="uint" bits="13" unit="kHz"/>
    <element name="pulse_width" type="uint" bits="20"/>
    <element name="pulse_interval" type="uint" bits="16"/>
    <element name="gain" type="uint" bits="22" scale="0.25" unit="dB"/>
    <element name="phase" type="uint" bits="14" encoding="hex"/>
    <element name="temperature" type="int" bits="19" scale="0.01" unit="degC"/>
    <element name="noise_floor" type="int" bits="17"/>
    <element name="power" type="uint" bits="21"/>
    <element name="sequence" type="uint" bits="15"/>
  </structure>

  <structure name="DopplerHeader">
    <element name="filter" type="uint" bits="22"/>
    <element name="azimuth" type="uint" bits="20" scale="0.00034332275390625" unit="deg"/>
    <element name="elevation" type="int" bits="24"/>
    <element name="range_start" type="uint" bits="18"/>
    <element name="range_gates" type="uint" bits="26"/>
    <element name="frequency" type="uint" bits="16" unit="kHz"/>
    <element name="pulse_width" type="uint" bits="23"/>
    <element name="pulse_interval" type="uint" bits="19"/>
    <element name="gain" type="uint" bits="24" scale="0.25" unit="dB"/>
    <element name="phase" type="uint" bits="16" encoding="hex"/>
    <element name="temperature" type="int" bits="21" scale="0.01" unit="degC"/>
    <element name="noise_floor" type="int" bits="19"/>
    <element name="power" type="uint" bits="23"/>
    <element name="sequence" type="uint" bits="17"/>
  </structure>

  <structure name="ImagingHeader">
    <element name="swath" type="uint" bits="24"/>
    <element name="azimuth" type="uint" bits="22" scale="8.58306884765625e-05" unit="deg"/>
    <element name="elevation" type="int" bits="26"/>
    <element name="range_start" type="uint" bits="20"/>
    <element name="range_gates" type="uint" bits="28"/>
    <element name="frequency" type="uint" bits="18" unit="kHz"/>
    <element name="pulse_width" type="uint" bits="25"/>
    <element name="pulse_interval" type="uint" bits="21"/>
    <element name="gain" type="uint" bits="27" scale="0.25" unit="dB"/>
    <element name="phase" type="uint" bits="19" encoding="hex"/>
    <element name="temperature" type="int" bits="24" scale="0.01" unit="degC"/>
    <element name="noise_floor" type="int" bits="22"/>
    <element name="power" type="uint" bits="25"/>
    <element name="sequence" type="uint" bits="19"/>
  </structure>

  <structure name="WeatherHeader">
    <element name="cell" type="uint" bits="27"/>
    <element name="azimuth" type="uint" bits="25" scale="1.0728836059570312e-05" unit="deg"/>
    <element name="elevation" type="int" bits="28"/>
    <element name="range_start" type="uint" bits="22"/>
    <element name="range_gates" type="uint" bits="30"/>
    <element name="frequency" type="uint" bits="20" unit="kHz"/>
    <element name="pulse_width" type="uint" bits="27"/>
    <element name="pulse_interval" type="uint" bits="23"/>
    <element name="gain" type="uint" bits="29" scale="0.25" unit="dB"/>
    <element name="phase" type="uint" bits="21" encoding="hex"/>
    <element name="temperature" type="int" bits="26" scale="0.01" unit="degC"/>
    <element name="noise_floor" type="int" bits="24"/>
    <element name="power" type="uint" bits="28"/>
    <element name="sequence" type="uint" bits="22"/>
  </structure>

  <structure name="JammingHeader">
    <element name="source" type="uint" bits="29"/>
    <element name="azimuth" type="uint" bits="27" scale="2.682209014892578e-06" unit="deg"/>
    <element name="elevation" type="int" bits="31"/>
    <element name="range_start" type="uint" bits="25"/>
    <element name="range_gates" type="uint" bits="32"/>
    <element name="frequency" type="uint" bits="24" unit="kHz"/>
    <element name="pulse_width" type="uint" bits="29"/>
    <element name="pulse_interval" type="uint" bits="25"/>
    <element name="gain" type="uint" bits="31" scale="0.25" unit="dB"/>
    <element name="phase" type="uint" bits="23" encoding="hex"/>
    <element name="temperature" type="int" bits="28" scale="0.01" unit="degC"/>
    <element name="noise_floor" type="int" bits="26"/>
    <element name="power" type="uint" bits="30"/>
    <element name="sequence" type="uint" bits="24"/>
  </structure>

  <structure name="SelfTestHeader">
    <element name="unit" type="uint" bits="31"/>
    <element name="azimuth" type="uint" bits="29" scale="6.705522537231445e-07" unit="deg"/>
    <element name="elevation" type="int" bits="32"/>
    <element name="range_start" type="uint" bits="28"/>
    <element name="range_gates" type="uint" bits="32"/>
    <element name="frequency" type="uint" bits="28" unit="kHz"/>
    <element name="pulse_width" type="uint" bits="32"/>
    <element name="pulse_interval" type="uint" bits="28"/>
    <element name="gain" type="uint" bits="32" scale="0.25" unit="dB"/>
    <element name="phase" type="uint" bits="28" encoding="hex"/>
    <element name="temperature" type="int" bits="30" scale="0.01" unit="degC"/>
    <element name="noise_floor" type="int" bits="28"/>
    <element name="power" type="uint" bits="32"/>
    <element name="sequence" type="uint" bits="26"/>
  </structure>

  <structure name="TechnicalData">
    <element name="count" type="uint" bits="8" valid="count &lt; 64"/>
    <element name="samples" type="int" bits="12" count="count"/>
    <align bits="8"/>
  </structure>

  <structure name="TechnicalDataError">
    <element name="fault" type="uint" bits="2" enum="Fault"/>
    <element name="detail" type="uint" bits="14" encoding="hex"/>
  </structure>

  <packet time="header.seconds + header.microseconds / 1e6" epoch="UNIX">
    <element name="debug" type="DebugInfo"/>
    <element name="header" type="Header"/>
    <switch name="technical_header" on="header.id">
      <case value="Mode.Search" type="SearchHeader"/>
      <case value="Mode.Track" type="TrackHeader"/>
      <case value="Mode.Calibration" type="CalibrationHeader"/>
      <case value="Mode.Doppler" type="DopplerHeader"/>
      <case value="Mode.Imaging" type="ImagingHeader"/>
      <case value="Mode.Weather" type="WeatherHeader"/>
      <case value="Mode.Jamming" type="JammingHeader"/>
      <case value="Mode.SelfTest" type="SelfTestHeader"/>
    </switch>
    <element name="data" type="TechnicalData"/>
    <element name="error" type="TechnicalDataError"/>
  </packet>
</schema>
