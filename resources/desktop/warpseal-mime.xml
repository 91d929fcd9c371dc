<?xml version="1.0" encoding="UTF-8"?>
<!-- A language model made the translations. No native speaker has read them. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-warpseal">
    <comment>Warpseal encrypted file</comment>
    <comment xml:lang="de">Mit Warpseal verschlüsselte Datei</comment>
    <comment xml:lang="es">Archivo cifrado con Warpseal</comment>
    <comment xml:lang="zh_CN">Warpseal 加密文件</comment>
    <icon name="warpseal"/>
    <magic priority="80"><match type="string" offset="0" value="\x89WSEAL\r\n"/></magic>
    <glob pattern="*.wseal"/>
  </mime-type>
</mime-info>
