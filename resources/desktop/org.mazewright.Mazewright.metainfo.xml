<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mazewright.Mazewright</id>
  <name>Mazewright</name>
  <summary>Edit mazes, and program a bot to solve them</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>Draw a maze, queue commands for a bot, run them, and undo anything. A solver proves par as you draw. Teachers can print worksheets and mark a class's programs.</p>
  </description>
  <launchable type="desktop-id">org.mazewright.Mazewright.desktop</launchable>
  <provides>
    <binary>mazewright</binary>
    <binary>mazewright-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
