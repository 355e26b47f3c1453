<?xml version="1.0" encoding="UTF-8"?>
<schema name="MAVLink 2" version="1" endian="little"
        description="MAVLink 2 frames as on a serial link, with the commonest telemetry of the common dialect."
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="unspool.xsd">
  <enum name="Message">
    <item value="0" name="HEARTBEAT"/>
    <item value="1" name="SYS_STATUS"/>
    <item value="2" name="SYSTEM_TIME"/>
    <item value="4" name="PING"/>
    <item value="8" name="LINK_NODE_STATUS"/>
    <item value="24" name="GPS_RAW_INT"/>
    <item value="30" name="ATTITUDE"/>
    <item value="31" name="ATTITUDE_QUATERNION"/>
    <item value="32" name="LOCAL_POSITION_NED"/>
    <item value="33" name="GLOBAL_POSITION_INT"/>
    <item value="36" name="SERVO_OUTPUT_RAW"/>
    <item value="42" name="MISSION_CURRENT"/>
    <item value="44" name="MISSION_COUNT"/>
    <item value="47" name="MISSION_ACK"/>
    <item value="62" name="NAV_CONTROLLER_OUTPUT"/>
    <item value="73" name="MISSION_ITEM_INT"/>
    <item value="74" name="VFR_HUD"/>
    <item value="77" name="COMMAND_ACK"/>
    <item value="83" name="ATTITUDE_TARGET"/>
    <item value="141" name="ALTITUDE"/>
    <item value="147" name="BATTERY_STATUS"/>
    <item value="230" name="ESTIMATOR_STATUS"/>
    <item value="241" name="VIBRATION"/>
    <item value="242" name="HOME_POSITION"/>
    <item value="245" name="EXTENDED_SYS_STATE"/>
    <item value="253" name="STATUSTEXT"/>
    <item value="340" name="UTM_GLOBAL_POSITION"/>
    <item value="411" name="CURRENT_EVENT_SEQUENCE"/>
  </enum>
  <enum name="State">
    <item value="0" name="Uninitialised"/>
    <item value="1" name="Boot"/>
    <item value="2" name="Calibrating"/>
    <item value="3" name="Standby"/>
    <item value="4" name="Active"/>
    <item value="5" name="Critical"/>
    <item value="6" name="Emergency"/>
    <item value="7" name="PowerOff"/>
    <item value="8" name="FlightTermination"/>
  </enum>
  <enum name="Severity">
    <item value="0" name="Emergency"/>
    <item value="1" name="Alert"/>
    <item value="2" name="Critical"/>
    <item value="3" name="Error"/>
    <item value="4" name="Warning"/>
    <item value="5" name="Notice"/>
    <item value="6" name="Info"/>
    <item value="7" name="Debug"/>
  </enum>

  <!-- On the wire a message's fields are sorted by size, and its extensions follow. -->
  <structure name="HEARTBEAT">
    <element name="custom_mode" type="u32" encoding="hex"/>
    <element name="type" type="u8"/>
    <element name="autopilot" type="u8"/>
    <element name="base_mode" type="u8" encoding="bin"/>
    <element name="system_status" type="u8" enum="State"/>
    <element name="mavlink_version" type="u8"/>
  </structure>

  <structure name="GPS_RAW_INT">
    <element name="time_usec" type="u64" unit="us"/>
    <element name="lat" type="i32" scale="1e-7" unit="deg"/>
    <element name="lon" type="i32" scale="1e-7" unit="deg"/>
    <element name="alt" type="i32" scale="0.001" unit="m"/>
    <element name="eph" type="u16" scale="0.01"/>
    <element name="epv" type="u16" scale="0.01"/>
    <element name="vel" type="u16" scale="0.01" unit="m/s"/>
    <element name="cog" type="u16" scale="0.01" unit="deg"/>
    <element name="fix_type" type="u8"/>
    <element name="satellites_visible" type="u8"/>
    <element name="alt_ellipsoid" type="i32" scale="0.001" unit="m"/>
    <element name="h_acc" type="u32" scale="0.001" unit="m"/>
    <element name="v_acc" type="u32" scale="0.001" unit="m"/>
    <element name="vel_acc" type="u32" scale="0.001" unit="m/s"/>
    <element name="hdg_acc" type="u32" scale="1e-5" unit="deg"/>
    <element name="yaw" type="u16" scale="0.01" unit="deg" description="0 where the receiver has none; north is 360"/>
  </structure>

  <structure name="ATTITUDE">
    <element name="time_boot_ms" type="u32" unit="ms"/>
    <element name="roll" type="f32" unit="rad"/>
    <element name="pitch" type="f32" unit="rad"/>
    <element name="yaw" type="f32" unit="rad"/>
    <element name="rollspeed" type="f32" unit="rad/s"/>
    <element name="pitchspeed" type="f32" unit="rad/s"/>
    <element name="yawspeed" type="f32" unit="rad/s"/>
  </structure>

  <structure name="ATTITUDE_QUATERNION">
    <element name="time_boot_ms" type="u32" unit="ms"/>
    <element name="q" type="f32" count="4" description="w, x, y, z"/>
    <element name="rollspeed" type="f32" unit="rad/s"/>
    <element name="pitchspeed" type="f32" unit="rad/s"/>
    <element name="yawspeed" type="f32" unit="rad/s"/>
    <element name="repr_offset_q" type="f32" count="4"/>
  </structure>

  <structure name="LOCAL_POSITION_NED">
    <element name="time_boot_ms" type="u32" unit="ms"/>
    <element name="x" type="f32" unit="m"/>
    <element name="y" type="f32" unit="m"/>
    <element name="z" type="f32" unit="m"/>
    <element name="vx" type="f32" unit="m/s"/>
    <element name="vy" type="f32" unit="m/s"/>
    <element name="vz" type="f32" unit="m/s"/>
  </structure>

  <structure name="GLOBAL_POSITION_INT">
    <element name="time_boot_ms" type="u32" unit="ms"/>
    <element name="lat" type="i32" scale="1e-7" unit="deg"/>
    <element name="lon" type="i32" scale="1e-7" unit="deg"/>
    <element name="alt" type="i32" scale="0.001" unit="m"/>
    <element name="relative_alt" type="i32" scale="0.001" unit="m"/>
    <element name="vx" type="i16" scale="0.01" unit="m/s"/>
    <element name="vy" type="i16" scale="0.01" unit="m/s"/>
    <element name="vz" type="i16" scale="0.01" unit="m/s"/>
    <element name="hdg" type="u16" scale="0.01" unit="deg"/>
  </structure>

  <structure name="SERVO_OUTPUT_RAW">
    <element name="time_usec" type="u32" unit="us"/>
    <element name="servos_1_to_8" type="u16" unit="us" count="8"/>
    <element name="port" type="u8"/>
    <element name="servos_9_to_16" type="u16" unit="us" count="8"/>
  </structure>

  <structure name="VFR_HUD">
    <element name="airspeed" type="f32" unit="m/s"/>
    <element name="groundspeed" type="f32" unit="m/s"/>
    <element name="alt" type="f32" unit="m"/>
    <element name="climb" type="f32" unit="m/s"/>
    <element name="heading" type="i16" unit="deg"/>
    <element name="throttle" type="u16" unit="%"/>
  </structure>

  <structure name="ATTITUDE_TARGET">
    <element name="time_boot_ms" type="u32" unit="ms"/>
    <element name="q" type="f32" count="4" description="w, x, y, z"/>
    <element name="body_roll_rate" type="f32" unit="rad/s"/>
    <element name="body_pitch_rate" type="f32" unit="rad/s"/>
    <element name="body_yaw_rate" type="f32" unit="rad/s"/>
    <element name="thrust" type="f32"/>
    <element name="type_mask" type="u8" encoding="bin"/>
  </structure>

  <structure name="STATUSTEXT">
    <element name="severity" type="u8" enum="Severity"/>
    <element name="text" type="string" size="50"/>
    <element name="id" type="u16" description="The same in all chunks of a long text; 0 for a text in one"/>
    <element name="chunk_seq" type="u8"/>
  </structure>

  <packet name="Frame" max-length="280" time="payload.time_boot_ms / 1000" wrap="(1 &lt;&lt; 32) / 1000"
          description="MAVLink 2 frames. For MAVLink 1, open a dialect such as common.xml as the schema.">
    <element name="magic" type="u8" const="0xFD" encoding="hex"/>
    <element name="length" type="u8" unit="B"/>
    <element name="is_signed" type="bool"/>
    <element name="incompatibility_flags" type="uint" bits="7" const="0" encoding="bin"/>
    <element name="compatibility_flags" type="u8" encoding="bin"/>
    <element name="sequence" type="u8"/>
    <element name="system" type="u8"/>
    <element name="component" type="u8"/>
    <element name="message" type="u24" enum="Message"/>
    <!-- The sender drops a payload's last bytes if they are 0. -->
    <switch name="payload" on="message" size="length" fill="zero">
      <case value="Message.HEARTBEAT" type="HEARTBEAT"/>
      <case value="Message.GPS_RAW_INT" type="GPS_RAW_INT"/>
      <case value="Message.ATTITUDE" type="ATTITUDE"/>
      <case value="Message.ATTITUDE_QUATERNION" type="ATTITUDE_QUATERNION"/>
      <case value="Message.LOCAL_POSITION_NED" type="LOCAL_POSITION_NED"/>
      <case value="Message.GLOBAL_POSITION_INT" type="GLOBAL_POSITION_INT"/>
      <case value="Message.SERVO_OUTPUT_RAW" type="SERVO_OUTPUT_RAW"/>
      <case value="Message.VFR_HUD" type="VFR_HUD"/>
      <case value="Message.ATTITUDE_TARGET" type="ATTITUDE_TARGET"/>
      <case value="Message.STATUSTEXT" type="STATUSTEXT"/>
      <default type="bytes"/>
    </switch>
    <!-- The CRC ends with a byte that each message's definition fixes, its CRC_EXTRA. A message that is missing from
         this list is marked: add its id and its byte. -->
    <element name="crc" type="u16" encoding="hex" checksum="crc(16, 0x1021, 0xFFFF, true, 0)" from="1"
             append="pick(message, 0, 50, 1, 124, 2, 137, 4, 237, 8, 117, 24, 24, 30, 39, 31, 246, 32, 185, 33, 104,
                          36, 222, 42, 28, 44, 221, 47, 153, 62, 183, 73, 38, 74, 20, 77, 143, 83, 22, 141, 47,
                          147, 154, 230, 163, 241, 90, 242, 104, 245, 130, 253, 83, 340, 99, 411, 106, 0)"/>
    <element name="signature" type="bytes" size="13" if="is_signed"/>
  </packet>
</schema>
