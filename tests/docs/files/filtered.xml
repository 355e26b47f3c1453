<!-- The made-up fields in the tables of docs/filters.md. -->
<schema>
  <structure name="Point"><element name="x" type="u8"/><element name="y" type="u8"/></structure>
  <structure name="Row"><element name="limit" type="u8"/><element name="cells" type="u8" count="2"/></structure>
  <packet>
    <element name="x" type="f32"/>
    <element name="points" type="Point" count="2"/>
    <element name="rows" type="Row" count="2"/>
    <element name="left" type="u8" count="2"/>
    <element name="right" type="u8" count="2"/>
  </packet>
</schema>
