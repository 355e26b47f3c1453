<?xml version="1.0" encoding="UTF-8"?>
<SpaceSystem name="Mission" xmlns="http://www.omg.org/spec/XTCE/20180204">
  <TelemetryMetaData>
    <ParameterTypeSet>
      <IntegerParameterType name="Flags"><IntegerDataEncoding sizeInBits="5"/></IntegerParameterType>
      <IntegerParameterType name="Apid"><IntegerDataEncoding sizeInBits="11"/></IntegerParameterType>
      <IntegerParameterType name="Word"><IntegerDataEncoding sizeInBits="16"/></IntegerParameterType>
      <FloatParameterType name="Heat">
        <UnitSet><Unit>K</Unit></UnitSet>
        <IntegerDataEncoding sizeInBits="8">
          <DefaultCalibrator>
            <PolynomialCalibrator><Term exponent="0" coefficient="200"/><Term exponent="1" coefficient="0.25"/></PolynomialCalibrator>
          </DefaultCalibrator>
        </IntegerDataEncoding>
      </FloatParameterType>
      <EnumeratedParameterType name="State">
        <IntegerDataEncoding sizeInBits="8"/>
        <EnumerationList><Enumeration value="0" label="OFF"/><Enumeration value="1" label="ON"/></EnumerationList>
      </EnumeratedParameterType>
      <AbsoluteTimeParameterType name="Clock">
        <Encoding scale="0.5"><IntegerDataEncoding sizeInBits="32"/></Encoding>
        <ReferenceTime><Epoch>GPS</Epoch></ReferenceTime>
      </AbsoluteTimeParameterType>
    </ParameterTypeSet>
    <ParameterSet>
      <Parameter name="Flags" parameterTypeRef="Flags"/>
      <Parameter name="Apid" parameterTypeRef="Apid"/>
      <Parameter name="Sequence" parameterTypeRef="Word"/>
      <Parameter name="Length" parameterTypeRef="Word"/>
      <Parameter name="Heat" parameterTypeRef="Heat"/>
      <Parameter name="State" parameterTypeRef="State"/>
      <Parameter name="Clock" parameterTypeRef="Clock"/>
    </ParameterSet>
    <ContainerSet>
      <SequenceContainer name="Header" abstract="true">
        <EntryList>
          <ParameterRefEntry parameterRef="Flags"/>
          <ParameterRefEntry parameterRef="Apid"/>
          <ParameterRefEntry parameterRef="Sequence"/>
          <ParameterRefEntry parameterRef="Length"/>
        </EntryList>
      </SequenceContainer>
      <SequenceContainer name="Health">
        <EntryList>
          <ParameterRefEntry parameterRef="Clock"/>
          <ParameterRefEntry parameterRef="Heat"/>
          <ParameterRefEntry parameterRef="State"/>
        </EntryList>
        <BaseContainer containerRef="Header">
          <RestrictionCriteria><Comparison parameterRef="Apid" value="100"/></RestrictionCriteria>
        </BaseContainer>
      </SequenceContainer>
    </ContainerSet>
  </TelemetryMetaData>
</SpaceSystem>
