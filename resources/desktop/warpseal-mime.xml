<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warpseal">
    <comment>Warpseal encrypted file</comment>
    <icon name="warpseal"/>
    <magic priority="80"><match type="string" offset="0" value="\x89WSEAL\r\n"/></magic>
    <glob pattern="*.wseal"/>
  </mime-type>
</mime-info>
