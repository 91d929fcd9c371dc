<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>SetupWindow</name>
    <message>
        <source>Warpseal Setup</source>
        <translation>Warpseal-Installation</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>Warpseal wird installiert …</translation>
    </message>
    <message>
        <source>Warpseal is installed for you alone, and needs no administrator. Your files, key pair and settings are kept.</source>
        <translation>Warpseal wird nur für Sie installiert und braucht keine Administratorrechte. Ihre Dateien, Ihr Schlüsselpaar und Ihre Einstellungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Install Warpseal %1</source>
        <translation>Warpseal %1 installieren</translation>
    </message>
    <message>
        <source>Encrypt files and folders</source>
        <translation>Dateien und Ordner verschlüsseln</translation>
    </message>
    <message>
        <source>A language model made this translation. No native speaker has read it.</source>
        <translation>Diese Übersetzung stammt von einem Sprachmodell. Kein Muttersprachler hat sie gelesen.</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen …</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>Ordner wählen</translation>
    </message>
    <message>
        <source>Warpseal is installed. To remove it, run %1</source>
        <translation>Warpseal ist installiert. Um es zu entfernen, führen Sie %1 aus.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Open Warpseal</source>
        <translation>Warpseal ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Warpseal could not be installed.</source>
        <translation>Warpseal konnte nicht installiert werden.</translation>
    </message>
    <message>
        <source>Choose a folder of your own, on a drive with enough room. Details: %1</source>
        <translation>Wählen Sie einen eigenen Ordner auf einem Laufwerk mit genug Platz. Details: %1</translation>
    </message>
    <message>
        <source>Add Warpseal to the &amp;menus</source>
        <translation>Warpseal zu den &amp;Menüs hinzufügen</translation>
    </message>
    <message>
        <source>Open .wseal files &amp;with Warpseal</source>
        <translation>.wseal-Dateien mit &amp;Warpseal öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>&amp;Installieren</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
</context>
<context>
    <name>install</name>
    <message>
        <source>Choose a folder whose name has no line break and none of &quot; ` $ \ %</source>
        <translation>Wählen Sie einen Ordner, dessen Name keinen Zeilenumbruch und keines dieser Zeichen enthält: &quot; ` $ \ %</translation>
    </message>
    <message>
        <source>%1 exists and is not Warpseal&apos;s. Choose another folder.</source>
        <translation>%1 existiert bereits und gehört nicht zu Warpseal. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Left as it is, since another copy or program made it: %1</source>
        <translation>Unverändert gelassen, da von einer anderen Installation oder einem anderen Programm angelegt: %1</translation>
    </message>
</context>
</TS>
