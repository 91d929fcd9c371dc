<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>SetupWindow</name>
    <message>
        <source>Warpseal Setup</source>
        <translation>Instalación de Warpseal</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>Instalando…</translation>
    </message>
    <message>
        <source>Warpseal is installed for you alone, and needs no administrator. Your files, key pair and settings are kept.</source>
        <translation>Warpseal se instala solo para usted y no necesita permisos de administrador. Sus archivos, su par de claves y sus ajustes se conservan.</translation>
    </message>
    <message>
        <source>Install Warpseal %1</source>
        <translation>Instalar Warpseal %1</translation>
    </message>
    <message>
        <source>Encrypt files and folders</source>
        <translation>Cifrar archivos y carpetas</translation>
    </message>
    <message>
        <source>A language model made this translation. No native speaker has read it.</source>
        <translation>Esta traducción la hizo un modelo de lenguaje. Ningún hablante nativo la ha leído.</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Carpeta</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Examinar…</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Elija una carpeta</translation>
    </message>
    <message>
        <source>Warpseal is installed. To remove it, run %1</source>
        <translation>Warpseal está instalado. Para desinstalarlo, ejecute %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Open Warpseal</source>
        <translation>&amp;Abrir Warpseal</translation>
    </message>
    <message>
        <source>Warpseal could not be installed.</source>
        <translation>No se pudo instalar Warpseal.</translation>
    </message>
    <message>
        <source>Choose a folder of your own, on a drive with enough room. Details: %1</source>
        <translation>Elija una carpeta propia, en una unidad con espacio suficiente. Detalles: %1</translation>
    </message>
    <message>
        <source>Add Warpseal to the &amp;menus</source>
        <translation>Añadir Warpseal a los &amp;menús</translation>
    </message>
    <message>
        <source>Open .wseal files &amp;with Warpseal</source>
        <translation>Abrir los archivos .wseal con &amp;Warpseal</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Instalar</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
</context>
<context>
    <name>install</name>
    <message>
        <source>Choose a folder whose name has no line break and none of &quot; ` $ \ %</source>
        <translation>Elija una carpeta cuyo nombre no tenga saltos de línea ni ninguno de estos caracteres: &quot; ` $ \ %</translation>
    </message>
    <message>
        <source>%1 exists and is not Warpseal&apos;s. Choose another folder.</source>
        <translation>%1 ya existe y no pertenece a Warpseal. Elija otra carpeta.</translation>
    </message>
    <message>
        <source>Left as it is, since another copy or program made it: %1</source>
        <translation>Se dejó como estaba, porque lo creó otra instalación u otro programa: %1</translation>
    </message>
</context>
</TS>
