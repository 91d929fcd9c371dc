<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>SetupWindow</name>
    <message>
        <source>Warpseal Setup</source>
        <translation>Warpseal 安装程序</translation>
    </message>
    <message>
        <source>Installing…</source>
        <translation>正在安装…</translation>
    </message>
    <message>
        <source>Warpseal is installed for you alone, and needs no administrator. Your files, key pair and settings are kept.</source>
        <translation>Warpseal 仅为您本人安装，无需管理员权限。您的文件、密钥对和设置都会保留。</translation>
    </message>
    <message>
        <source>Install Warpseal %1</source>
        <translation>安装 Warpseal %1</translation>
    </message>
    <message>
        <source>Encrypt files and folders</source>
        <translation>加密文件和文件夹</translation>
    </message>
    <message>
        <source>A language model made this translation. No native speaker has read it.</source>
        <translation>本翻译由语言模型生成，未经母语者审阅。</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Choose a Folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Warpseal is installed. To remove it, run %1</source>
        <translation>Warpseal 已安装。如需卸载，请运行 %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Open Warpseal</source>
        <translation>打开 Warpseal(&amp;O)</translation>
    </message>
    <message>
        <source>Warpseal could not be installed.</source>
        <translation>无法安装 Warpseal。</translation>
    </message>
    <message>
        <source>Choose a folder of your own, on a drive with enough room. Details: %1</source>
        <translation>请选择您自己的文件夹，并确保所在磁盘有足够空间。详细信息：%1</translation>
    </message>
    <message>
        <source>Add Warpseal to the &amp;menus</source>
        <translation>将 Warpseal 添加到菜单(&amp;M)</translation>
    </message>
    <message>
        <source>Open .wseal files &amp;with Warpseal</source>
        <translation>用 Warpseal 打开 .wseal 文件(&amp;W)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Install</source>
        <translation>安装(&amp;I)</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
</context>
<context>
    <name>install</name>
    <message>
        <source>Choose a folder whose name has no line break and none of &quot; ` $ \ %</source>
        <translation>请选择名称中不含换行符和以下任何字符的文件夹：&quot; ` $ \ %</translation>
    </message>
    <message>
        <source>%1 exists and is not Warpseal&apos;s. Choose another folder.</source>
        <translation>%1 已存在，且不属于 Warpseal。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Left as it is, since another copy or program made it: %1</source>
        <translation>由另一份安装或其他程序创建，因此保持不变：%1</translation>
    </message>
</context>
</TS>
