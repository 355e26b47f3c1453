<SpaceSystem name="Mission">
  <TelemetryMetaData>
    <ParameterTypeSet>
      <IntegerParameterType name="Word" signed="false"><IntegerDataEncoding sizeInBits="16"/></IntegerParameterType>
    </ParameterTypeSet>
    <ParameterSet>
      <Parameter name="Identity" parameterTypeRef="Word"/>
      <Parameter name="Sequence" parameterTypeRef="Word"/>
      <Parameter name="Length" parameterTypeRef="Word"/>
      <Parameter name="Current" parameterTypeRef="Word"/>
    </ParameterSet>
    <ContainerSet>
      <SequenceContainer name="CCSDSPacket">
        <EntryList>
          <ParameterRefEntry parameterRef="Identity"/>
          <ParameterRefEntry parameterRef="Sequence"/>
          <ParameterRefEntry parameterRef="Length"/>
          <ParameterRefEntry parameterRef="Current"/>
        </EntryList>
      </SequenceContainer>
    </ContainerSet>
  </TelemetryMetaData>
</SpaceSystem>
