<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>unspool</id>
  <name>Unspool</name>
  <summary>Inspect binary packet streams</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Unspool opens a recording from a radar, a spacecraft, a navigation receiver or a bus, together with the XML schema
      that describes it, in Unspool's own language or in XTCE. The whole file is decoded on the GPU, or on the CPU where
      there is none.
    </p>
    <ul>
      <li>Browse packets, their values and their bits</li>
      <li>Edit the schema against live data</li>
      <li>Filter, sort, plot and search the whole file</li>
      <li>Export to CSV, JSON Lines, Parquet and HDF5</li>
    </ul>
  </description>
  <launchable type="desktop-id">unspool.desktop</launchable>
  <provides>
    <binary>unspool</binary>
    <binary>unspool-cli</binary>
    <mediatype>application/x-unspool-project</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
