<SpaceSystem name="Payload">
  <TelemetryMetaData>
    <ParameterSet><Parameter name="Mode" parameterTypeRef="/Bus/Byte"/></ParameterSet>
    <ContainerSet>
      <SequenceContainer name="Frame"><EntryList><ParameterRefEntry parameterRef="Mode"/></EntryList></SequenceContainer>
    </ContainerSet>
  </TelemetryMetaData>
</SpaceSystem>
