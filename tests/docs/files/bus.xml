<SpaceSystem name="Bus">
  <TelemetryMetaData>
    <ParameterTypeSet>
      <IntegerParameterType name="Byte" signed="false"><IntegerDataEncoding sizeInBits="8"/></IntegerParameterType>
    </ParameterTypeSet>
  </TelemetryMetaData>
</SpaceSystem>
