<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>page</name>
    <message>
        <source>Open an encrypted file – Warpseal</source>
        <translation>打开加密文件 – Warpseal</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Open this page in a web browser</source>
        <translation>请在浏览器中打开此页面</translation>
    </message>
    <message>
        <source>This page cannot work in a preview, or with JavaScript turned off. Save it to your computer, then double-click it. If you still see this, use a recent browser, or download the page again: it may have been cut short.</source>
        <translation>此页面无法在预览中运行，也无法在关闭 JavaScript 时运行。请将它保存到您的电脑，然后双击打开。如果仍看到这段文字，请使用较新的浏览器，或重新下载此页面：它可能不完整。</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Open an encrypted file</source>
        <translation>打开加密文件</translation>
    </message>
    <message>
        <source>You need the file, whose name ends in .wseal, and the passphrase from its sender.</source>
        <translation>您需要名称以 .wseal 结尾的文件，以及发件人提供的密码短语。</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>or drop it here</source>
        <translation>或将它拖放到此处</translation>
    </message>
    <message>
        <source>Open the file that came with this page</source>
        <translation>打开此页面附带的文件</translation>
    </message>
    <message>
        <source>Encrypt files to send</source>
        <translation>加密要发送的文件</translation>
    </message>
    <message>
        <source>Show what I type</source>
        <translation>显示输入的内容</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The sender should have told you this separately, by phone or text for example.</source>
        <translation>发件人应已通过电话或短信等其他方式告知您。</translation>
    </message>
    <message>
        <source>Choose another file</source>
        <translation>选择其他文件</translation>
    </message>
    <message>
        <source>You get a copy that opens only with a passphrase. Several files go into one bundle. Your own files stay as they are.</source>
        <translation>您将得到一个只能用密码短语打开的副本。多个文件会放入一个合集。您的原文件保持不变。</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>选择一个或多个文件…</translation>
    </message>
    <message>
        <source>or drop them here</source>
        <translation>或将它们拖放到此处</translation>
    </message>
    <message>
        <source>Choose a passphrase</source>
        <translation>设置密码短语</translation>
    </message>
    <message>
        <source>These files go into one bundle, which also hides their names:</source>
        <translation>以下文件会放入一个合集，它们的名称也会被隐藏：</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>密码短语</translation>
    </message>
    <message>
        <source>Five or more unrelated words make a good one. If it is lost, nobody can open the encrypted copy.</source>
        <translation>建议使用五个或更多互不相关的词。如果密码短语丢失，任何人都无法打开加密的副本。</translation>
    </message>
    <message>
        <source>The same passphrase again</source>
        <translation>再次输入密码短语</translation>
    </message>
    <message>
        <source>Encrypt and save</source>
        <translation>加密并保存</translation>
    </message>
    <message>
        <source>Add more files…</source>
        <translation>添加更多文件…</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Ready to save</source>
        <translation>可以保存了</translation>
    </message>
    <message>
        <source>It is complete, and unchanged since it was encrypted.</source>
        <translation>内容完整，且自加密以来未被更改。</translation>
    </message>
    <message>
        <source>Find a file</source>
        <translation>查找文件</translation>
    </message>
    <message>
        <source>Encrypt files to send back</source>
        <translation>加密要回传的文件</translation>
    </message>
    <message>
        <source>Open another file</source>
        <translation>打开其他文件</translation>
    </message>
    <message>
        <source>Save as .tar</source>
        <translation>保存为 .tar</translation>
    </message>
    <message>
        <source>Encrypted, and ready to send</source>
        <translation>已加密，可以发送了</translation>
    </message>
    <message>
        <source>Send the saved file, whose name ends in .wseal, by email or any other way. Anyone can see that name.</source>
        <translation>请通过电子邮件或其他方式发送已保存的文件（名称以 .wseal 结尾）。任何人都能看到该名称。</translation>
    </message>
    <message>
        <source>The receiver opens it with Warpseal, or with a copy of this page.</source>
        <translation>收件人可用 Warpseal 或此页面的副本打开它。</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>再次保存</translation>
    </message>
    <message>
        <source>Encrypt other files</source>
        <translation>加密其他文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Nothing is uploaded.</source>
        <translation>不会上传任何内容。</translation>
    </message>
    <message>
        <source>Your files and passphrase stay on this device. The page works with the internet turned off.</source>
        <translation>您的文件和密码短语只留在此设备上。断开网络后此页面仍可使用。</translation>
    </message>
    <message>
        <source>When you save, the browser may warn that this site can see your edits. That only means that the page writes the one file that you name.</source>
        <translation>保存时，浏览器可能会警告此网站能看到您所做的修改。这只表示此页面会写入您指定的那一个文件。</translation>
    </message>
    <message>
        <source>This translation was made by an AI model. No native speaker has read it.</source>
        <translation>此翻译由 AI 模型生成，未经母语人士审阅。</translation>
    </message>
    <message>
        <source>About this page</source>
        <translation>关于此页面</translation>
    </message>
    <message>
        <source>Files are encrypted with AES-256-GCM, under a key made from the passphrase with Argon2id.</source>
        <translation>文件使用 AES-256-GCM 加密，密钥由密码短语经 Argon2id 生成。</translation>
    </message>
    <message>
        <source>Anyone could make a page that looks like this one, so use it only if you trust the way it reached you. Anyone who knows the passphrase could have made the file.</source>
        <translation>任何人都能制作外观相同的页面，因此请仅在您信任其来源渠道时使用。任何知道密码短语的人都可能是该文件的制作者。</translation>
    </message>
    <message>
        <source>This file is not safe to unpack: %1. Be wary of where it came from.</source>
        <translation>解包此文件不安全：%1。请警惕它的来源。</translation>
    </message>
    <message>
        <source>“%1” would land outside its folder</source>
        <translation>“%1”会被放到其文件夹之外</translation>
    </message>
    <message>
        <source>a path in it is past the limits</source>
        <translation>其中一个路径超出限制</translation>
    </message>
    <message>
        <source>“%1” lies behind a link or a file</source>
        <translation>“%1”位于某个链接或文件之下</translation>
    </message>
    <message>
        <source>a file in it has no name</source>
        <translation>其中一个文件没有名称</translation>
    </message>
    <message>
        <source>“%1” is in it twice</source>
        <translation>“%1”出现了两次</translation>
    </message>
    <message>
        <source>a link in it leads to no file</source>
        <translation>其中一个链接未指向任何文件</translation>
    </message>
    <message>
        <source>This attachment was cut short, so the encrypted file in it is incomplete. Download it again, or ask the sender to send it again.</source>
        <translation>此附件被截断，其中的加密文件不完整。请重新下载，或请发件人重新发送。</translation>
    </message>
    <message>
        <source>the attachment’s text was changed</source>
        <translation>附件的文本已被更改</translation>
    </message>
    <message>
        <source>This is a web page with no encrypted file in it. Choose the file whose name ends in .wseal.</source>
        <translation>这是一个不含加密文件的网页。请选择名称以 .wseal 结尾的文件。</translation>
    </message>
    <message>
        <source>The name “%1” is too long. Give the file a shorter one.</source>
        <translation>名称“%1”太长。请给该文件换一个较短的名称。</translation>
    </message>
    <message>
        <source>its table of compressed pieces is wrong</source>
        <translation>压缩块的目录表有误</translation>
    </message>
    <message>
        <source>a compressed piece is past the limit of 16 MiB</source>
        <translation>某个压缩块超出 16 MiB 的限制</translation>
    </message>
    <message>
        <source>This recovery key is not the one for this file.</source>
        <translation>此恢复密钥不属于此文件。</translation>
    </message>
    <message>
        <source>This recovery key has a typo. It uses only the letters A to Z and the digits 2 to 7.</source>
        <translation>此恢复密钥有输入错误。它只包含字母 A 到 Z 和数字 2 到 7。</translation>
    </message>
    <message>
        <source>This file opens with a recovery key, which begins with WSEAL-KEY-.</source>
        <translation>此文件需用恢复密钥打开，恢复密钥以 WSEAL-KEY- 开头。</translation>
    </message>
    <message>
        <source>That passphrase does not open this file. It begins or ends with a space: try it without.</source>
        <translation>该密码短语无法打开此文件。它的开头或结尾有空格，请去掉后再试。</translation>
    </message>
    <message>
        <source>That passphrase does not open this file. Capitals, spaces and hyphens all count.</source>
        <translation>该密码短语无法打开此文件。大小写、空格和连字符都必须一致。</translation>
    </message>
    <message>
        <source>its header fails its check</source>
        <translation>文件头未通过校验</translation>
    </message>
    <message>
        <source>its content does not belong to its header</source>
        <translation>内容与文件头不匹配</translation>
    </message>
    <message>
        <source>This file was made by a newer Warpseal than this page. Ask the sender for their copy of the page.</source>
        <translation>创建此文件的 Warpseal 版本比此页面新。请向发件人索取他们的页面副本。</translation>
    </message>
    <message>
        <source>a stored key has the wrong length</source>
        <translation>存储的某个密钥长度有误</translation>
    </message>
    <message>
        <source>some program treated it as text, and changed it</source>
        <translation>某个程序把它当作文本处理并作了更改</translation>
    </message>
    <message>
        <source>This is not a Warpseal file. Choose the file whose name ends in .wseal.</source>
        <translation>这不是 Warpseal 文件。请选择名称以 .wseal 结尾的文件。</translation>
    </message>
    <message>
        <source>its header has an impossible size</source>
        <translation>文件头的大小无效</translation>
    </message>
    <message>
        <source>its keys ask for more work than the limits allow</source>
        <translation>其密钥所需的计算量超出限制</translation>
    </message>
    <message>
        <source>This file was encrypted to a public key, and this page cannot use those. Open it in the Warpseal program with your private key, or ask the sender to use a passphrase.</source>
        <translation>此文件是用公钥加密的，而此页面不支持这种方式。请在 Warpseal 程序中用您的私钥打开它，或请发件人改用密码短语。</translation>
    </message>
    <message>
        <source>some of its content fails its check</source>
        <translation>部分内容未通过校验</translation>
    </message>
    <message>
        <source>its archive is malformed</source>
        <translation>其中的归档格式有误</translation>
    </message>
    <message>
        <source>These are different files. Open them one at a time.</source>
        <translation>这些是不同的文件。请逐个打开。</translation>
    </message>
    <message>
        <source>This file comes in parts, and “%1” is missing. Add it, or choose all the parts together.</source>
        <translation>此文件由多个分卷组成，缺少“%1”。请添加该分卷，或同时选择所有分卷。</translation>
    </message>
    <message>
        <source>The part “%1” is incomplete. Download it again, and add it.</source>
        <translation>分卷“%1”不完整。请重新下载并添加它。</translation>
    </message>
    <message>
        <source>The part “%1” is incomplete or damaged, or “%2” is missing. Download the parts again, and choose them all together.</source>
        <translation>分卷“%1”不完整或已损坏，或者缺少“%2”。请重新下载各分卷，并同时选择它们。</translation>
    </message>
    <message>
        <source>Checking the passphrase needs %1 of memory, which this browser would not give. Close other tabs, or use a computer with more memory, or the Warpseal program.</source>
        <translation>校验密码短语需要 %1 内存，但此浏览器未能提供。请关闭其他标签页，或改用内存更大的电脑或 Warpseal 程序。</translation>
    </message>
    <message>
        <source>At %1, this is too large for this browser, which can safely save up to %2. Use Chrome or Edge on a computer, or the Warpseal program.</source>
        <translation>其大小为 %1，对此浏览器来说太大，它最多只能安全保存 %2。请在电脑上使用 Chrome 或 Edge，或使用 Warpseal 程序。</translation>
    </message>
    <message>
        <source>Look for “%1” in your browser’s downloads. If it is not there, save it again.</source>
        <translation>请在浏览器的下载内容中查找“%1”。如果没有，请再次保存。</translation>
    </message>
    <message>
        <source>The browser still holds what you saved before, and has no room for this as well. Try again in a minute, or reload the page.</source>
        <translation>浏览器仍保留着您之前保存的内容，没有空间再容纳这些。请一分钟后重试，或重新加载页面。</translation>
    </message>
    <message>
        <source>The browser has run out of memory. Close other tabs, and try again.</source>
        <translation>浏览器内存不足。请关闭其他标签页后重试。</translation>
    </message>
    <message>
        <source>A short passphrase can be guessed. Use at least %1 characters.</source>
        <translation>过短的密码短语可能被猜出。请至少使用 %1 个字符。</translation>
    </message>
    <message>
        <source>The passphrase begins or ends with a space, which is easily missed. Remove it.</source>
        <translation>密码短语的开头或结尾有空格，很容易被忽略。请删除该空格。</translation>
    </message>
    <message>
        <source>That is a key, and this page encrypts only with a passphrase. Make one up from several words.</source>
        <translation>这是一个密钥，而此页面只能用密码短语加密。请用几个词自拟一个密码短语。</translation>
    </message>
    <message>
        <source>The two passphrases differ. Type them again.</source>
        <translation>两次输入的密码短语不一致。请重新输入。</translation>
    </message>
    <message>
        <source>Encrypting…</source>
        <translation>正在加密…</translation>
    </message>
    <message>
        <source>Say that it has the same passphrase as “%1”. Do not write the passphrase in the message.</source>
        <translation>请告诉对方它的密码短语与“%1”的相同。不要把密码短语写在消息中。</translation>
    </message>
    <message>
        <source>Tell the receiver the passphrase another way, by phone for example. Never put it in the same message.</source>
        <translation>请通过电话等其他方式把密码短语告诉收件人。切勿把它写在同一条消息中。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Use the same passphrase that opened “%1”</source>
        <translation>使用打开“%1”时所用的密码短语</translation>
    </message>
    <message>
        <source>This takes a few seconds on purpose, so that guessing passphrases is slow.</source>
        <translation>此步骤特意需要几秒钟，以减慢猜测密码短语的速度。</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>已完成 %1%</translation>
    </message>
    <message>
        <source>That is a folder. Choose the files in it, or a ZIP file made of it.</source>
        <translation>这是一个文件夹。请选择其中的文件，或由它制成的 ZIP 文件。</translation>
    </message>
    <message>
        <source>That is a folder. Choose the .wseal file in it.</source>
        <translation>这是一个文件夹。请选择其中的 .wseal 文件。</translation>
    </message>
    <message>
        <source>A link to %1</source>
        <translation>指向 %1 的链接</translation>
    </message>
    <message>
        <source>A special file, with no content</source>
        <translation>没有内容的特殊文件</translation>
    </message>
    <message>
        <source>%1 · in the folder %2</source>
        <translation>%1 · 位于文件夹 %2</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>保存 %1</translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation>显示更多（还有 %1 个）</translation>
    </message>
    <message>
        <source>No file has that in its name.</source>
        <translation>没有文件的名称包含该内容。</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>找到 %1 个</translation>
    </message>
    <message>
        <source>%1 in %2 parts</source>
        <translation>%1，共 %2 个分卷</translation>
    </message>
    <message>
        <source>Opening and checking…</source>
        <translation>正在打开并校验…</translation>
    </message>
    <message>
        <source>Enter the recovery key</source>
        <translation>输入恢复密钥</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>恢复密钥</translation>
    </message>
    <message>
        <source>Type the recovery key first.</source>
        <translation>请先输入恢复密钥。</translation>
    </message>
    <message>
        <source>Passphrase or recovery key</source>
        <translation>密码短语或恢复密钥</translation>
    </message>
    <message>
        <source>Enter the passphrase</source>
        <translation>输入密码短语</translation>
    </message>
    <message>
        <source>Type the passphrase first.</source>
        <translation>请先输入密码短语。</translation>
    </message>
    <message>
        <source>The file could not be saved. Check that the drive has room, or try another folder. (Details: %1)</source>
        <translation>无法保存文件。请检查磁盘是否有足够空间，或尝试其他文件夹。（详情：%1）</translation>
    </message>
    <message>
        <source>Saved as “%1”, in the folder that you chose.</source>
        <translation>已保存为“%1”，位于您选择的文件夹中。</translation>
    </message>
    <message>
        <source>Nothing was saved. If an empty file “%1” is left, delete it.</source>
        <translation>未保存任何内容。如果留下了空文件“%1”，请将它删除。</translation>
    </message>
    <message>
        <source>Save the file</source>
        <translation>保存文件</translation>
    </message>
    <message>
        <source>Save all as one .tar file</source>
        <translation>全部保存为一个 .tar 文件</translation>
    </message>
    <message>
        <source>Save all as one ZIP file</source>
        <translation>全部保存为一个 ZIP 文件</translation>
    </message>
    <message>
        <source>The ZIP file leaves out links and special files. “Save as .tar”, below the list, keeps them.</source>
        <translation>ZIP 文件不包含链接和特殊文件。列表下方的“保存为 .tar”会保留它们。</translation>
    </message>
    <message>
        <source>This is too large for a ZIP file. Windows 11, macOS and Linux open .tar files.</source>
        <translation>内容太大，无法保存为 ZIP 文件。Windows 11、macOS 和 Linux 都能打开 .tar 文件。</translation>
    </message>
    <message>
        <source>This page cannot list the files in this folder. Windows 11, macOS and Linux open .tar files.</source>
        <translation>此页面无法列出该文件夹中的文件。Windows 11、macOS 和 Linux 都能打开 .tar 文件。</translation>
    </message>
    <message>
        <source>“%1” is complete and unchanged. You can save it now.</source>
        <translation>“%1”完整且未被更改。您现在可以保存它。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation>已取消。未保存任何内容。</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 个文件</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 字节</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>%1 kB</source>
        <translation>%1 kB</translation>
    </message>
    <message>
        <source>%1 MB</source>
        <translation>%1 MB</translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation>%1 GB</translation>
    </message>
    <message>
        <source>%1 TB</source>
        <translation>%1 TB</translation>
    </message>
    <message>
        <source>its content ends early</source>
        <translation>内容提前结束</translation>
    </message>
    <message>
        <source>The browser could not finish this. Try again, or use another browser. (Details: %1)</source>
        <translation>浏览器未能完成此操作。请重试，或改用其他浏览器。（详情：%1）</translation>
    </message>
    <message>
        <source>This file is damaged or was altered. Ask the sender to send it again. (Details: %1.)</source>
        <translation>此文件已损坏或被篡改。请让发件人重新发送。（详情：%1。）</translation>
    </message>
    <message>
        <source>This file is incomplete, or damaged at its end. Download it again, or ask the sender to send it again.</source>
        <translation>此文件不完整，或末尾已损坏。请重新下载，或请发件人重新发送。</translation>
    </message>
    <message>
        <source>This file is too much for this page. Open it with the Warpseal program.</source>
        <translation>此文件超出了此页面的处理能力。请用 Warpseal 程序打开它。</translation>
    </message>
    <message>
        <source>The file could not be read. If it was moved or changed, choose it again.</source>
        <translation>无法读取文件。如果它已被移动或更改，请重新选择。</translation>
    </message>
    <message>
        <source>Save under a new name. The browser empties an existing file as soon as you choose it.</source>
        <translation>请使用新名称保存。一旦选择已有文件，浏览器会立即将其清空。</translation>
    </message>
    <message>
        <source>Two of the files are called “%1”, so nothing was added. Rename one of them, or start again.</source>
        <translation>有两个文件都名为“%1”，因此未添加任何文件。请重命名其中一个，或重新开始。</translation>
    </message>
</context>
</TS>
