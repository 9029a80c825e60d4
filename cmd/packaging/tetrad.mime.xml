<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tetrad-record">
    <comment>Tetrad game record</comment>
    <sub-class-of type="application/json"/>
    <icon name="tetrad"/>
    <glob pattern="*.tetrad.json"/>
    <glob pattern="*.tetrad"/>
  </mime-type>
</mime-info>
