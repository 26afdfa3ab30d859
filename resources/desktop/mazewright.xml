<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazewright-level">
    <comment>Mazewright level</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.mwlevel"/>
  </mime-type>
  <mime-type type="application/x-mazewright-pack">
    <comment>Mazewright pack</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.mwpack"/>
  </mime-type>
  <mime-type type="application/x-mazewright-replay">
    <comment>Mazewright replay</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.mwreplay"/>
  </mime-type>
  <mime-type type="application/x-mazewright-work">
    <comment>Mazewright student's work</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.mwwork"/>
  </mime-type>
  <mime-type type="text/x-mazewright-program">
    <comment>Mazewright program</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.bot"/>
  </mime-type>
</mime-info>
