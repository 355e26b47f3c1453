<?xml version="1.0" encoding="UTF-8"?>
<schema name="ASTERIX data blocks" version="1" endian="big"
        description="EUROCONTROL ASTERIX radar data, categories 034 and 048, as bare data blocks or over UDP."
        xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="unspool.xsd">
  <include file="asterix.xml"/>

  <packet name="DataBlock">
    <element name="category" type="u8"/>
    <element name="length" type="u16" unit="B" valid="length &gt; 3"/>
    <switch name="records" on="category" size="length - 3">
      <case value="34" type="Category034"/>
      <case value="48" type="Category048"/>
      <default type="bytes"/>
    </switch>
  </packet>
</schema>
