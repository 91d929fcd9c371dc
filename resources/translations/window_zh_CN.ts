<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Checker</name>
    <message>
        <source>Both are intact.</source>
        <translation>两者均完好。</translation>
    </message>
    <message>
        <source>Type the passphrase to learn whether they are intact.</source>
        <translation>输入密码短语，即可知道它们是否完好。</translation>
    </message>
    <message>
        <source>They are not copies of one file, but may hold the same: no two encryptions are alike. To find out, check each against its original.</source>
        <translation>它们不是同一文件的副本，但内容可能相同：每次加密的结果都不一样。如需确认，请将它们分别与各自的原文件比对。</translation>
    </message>
    <message>
        <source>Both intact</source>
        <translation>两者均完好</translation>
    </message>
    <message>
        <source>Not copies</source>
        <translation>并非副本</translation>
    </message>
    <message>
        <source>Type the passphrase to learn whether one is damaged.</source>
        <translation>输入密码短语，即可知道其中是否有文件损坏。</translation>
    </message>
    <message>
        <source>the tar archive inside %1, which is not comparable with its original&apos;s</source>
        <translation>%1 内的 tar 归档（不能与其原文件的值比较）</translation>
    </message>
    <message>
        <source>the decrypted bytes of %1</source>
        <translation>%1 解密后的数据</translation>
    </message>
    <message>
        <source>Decrypt it on the Files page to salvage what survives.</source>
        <translation>请在“文件”页解密，以抢救残存的内容。</translation>
    </message>
    <message>
        <source>Intact</source>
        <translation>完好</translation>
    </message>
    <message>
        <source>All %1 are as they were encrypted. Nothing was saved on the drive.</source>
        <translation>全部 %1 数据都与加密时一致。未在磁盘上保存任何内容。</translation>
    </message>
    <message>
        <source>%1: Intact</source>
        <translation>%1：完好</translation>
    </message>
    <message>
        <source>%L1 of %L2 not checked</source>
        <translation>%L2 个中有 %L1 个未检查</translation>
    </message>
    <message>
        <source>%L1 intact, %L2 damaged, %L3 not checked.</source>
        <translation>%L1 个完好，%L2 个已损坏，%L3 个未检查。</translation>
    </message>
    <message>
        <source>%L1 of %L2 damaged</source>
        <translation>%L2 个中有 %L1 个已损坏</translation>
    </message>
    <message>
        <source>All %L1 intact</source>
        <translation>%L1 个全部完好</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>完全相同</translation>
    </message>
    <message>
        <source>Every byte of %1 matches.</source>
        <translation>全部 %1 数据逐字节一致。</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Nothing was proved.</source>
        <translation>未得出任何结论。</translation>
    </message>
    <message>
        <source>Could not check</source>
        <translation>无法检查</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>SHA-256 of %1:</source>
        <translation>%1 的 SHA-256：</translation>
    </message>
    <message>
        <source>Are they the same?</source>
        <translation>两者是否相同？</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一项</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二项</translation>
    </message>
    <message>
        <source>Drop another item, or its .wseal file.</source>
        <translation>请再拖入一项，或拖入它的 .wseal 文件。</translation>
    </message>
    <message>
        <source>Are all %L1 intact?</source>
        <translation>这 %L1 个文件是否都完好？</translation>
    </message>
    <message>
        <source>Encrypted</source>
        <translation>加密文件</translation>
    </message>
    <message>
        <source>Are they copies of one file?</source>
        <translation>它们是同一文件的副本吗？</translation>
    </message>
    <message>
        <source>With the passphrase, each is also checked for damage.</source>
        <translation>输入密码短语后，还会逐个检查是否损坏。</translation>
    </message>
    <message>
        <source>Does it match the original?</source>
        <translation>是否与原文件一致？</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文件</translation>
    </message>
    <message>
        <source>Is it intact?</source>
        <translation>是否完好？</translation>
    </message>
    <message>
        <source>Drop its original too, to prove that they match.</source>
        <translation>再拖入它的原文件，即可确认两者是否一致。</translation>
    </message>
</context>
<context>
    <name>PendingChanges</name>
    <message>
        <source> (edited %1)</source>
        <translation>（编辑于 %1）</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>And %L1 more.</source>
        <translation>另有 %L1 项。</translation>
    </message>
    <message>
        <source>Amount of repair data</source>
        <translation>修复数据量</translation>
    </message>
    <message>
        <source>%1% of the size</source>
        <translation>文件大小的 %1%</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>Ends a sentence.</extracomment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between the items of a list.</extracomment>
        <translation>，</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>添加联系人</translation>
    </message>
    <message>
        <source>Ask them for their public key: Warpseal&apos;s People page has it, and an age or SSH key works too. Make sure that it really came from them.</source>
        <translation>请向对方索取公钥：它在 Warpseal 的“联系人”页上，也可以使用 age 或 SSH 密钥。请确认公钥确实来自对方本人。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>公钥</translation>
    </message>
    <message>
        <source>Public key: age1… or ssh-…</source>
        <translation>公钥：age1… 或 ssh-…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>请输入姓名。</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>另有 %L1 项</translation>
    </message>
    <message>
        <source>Drop the .wseal file on Warpseal&apos;s Files page, or on open-wseal.html in a browser.</source>
        <translation>将 .wseal 文件拖到 Warpseal 的“文件”页，或拖到浏览器中打开的 open-wseal.html 上。</translation>
    </message>
    <message>
        <source>Type the whole key where the passphrase goes, and decrypt.</source>
        <translation>在密码短语栏中输入完整的密钥，然后解密。</translation>
    </message>
    <message>
        <source>To set a new passphrase instead, drop the file on Warpseal, and choose Keys.</source>
        <translation>如果想改设新的密码短语，请将文件拖入 Warpseal，然后选择“密钥”。</translation>
    </message>
    <message>
        <source>Warpseal recovery sheet</source>
        <translation>Warpseal 恢复单</translation>
    </message>
    <message>
        <source>This key opens encrypted .wseal files without their passphrase. Anyone who has it can read them. Keep it somewhere safe, and apart from the files.</source>
        <translation>此密钥无需密码短语即可打开加密的 .wseal 文件。任何持有它的人都能读取这些文件。请妥善保管，并与文件分开存放。</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Case, spaces and hyphens do not matter. It has no digits 0, 1, 8 or 9.</source>
        <translation>大小写、空格和连字符均无影响。密钥中没有数字 0、1、8、9。</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>It was made on %1, for:</source>
        <translation>创建于 %1，用于：</translation>
    </message>
    <message>
        <source>The files are kept at: %1</source>
        <translation>文件存放在：%1</translation>
    </message>
    <message>
        <source>How to use it</source>
        <translation>使用方法</translation>
    </message>
    <message>
        <source>Your private key</source>
        <translation>您的私钥</translation>
    </message>
    <message>
        <source>Passphrase or PIN</source>
        <translation>密码短语或 PIN</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Saved run</source>
        <translation>已存结果</translation>
    </message>
    <message>
        <source>GB encrypted a second: %1</source>
        <translation>每秒加密的 GB 数：%1</translation>
    </message>
    <message>
        <source>GB decrypted a second: %1</source>
        <translation>每秒解密的 GB 数：%1</translation>
    </message>
    <message>
        <source>GPU (%1)</source>
        <translation>GPU（%1）</translation>
    </message>
    <message>
        <source>CPU (%1)</source>
        <translation>CPU（%1）</translation>
    </message>
    <message>
        <source>How fast are my files?</source>
        <translation>处理我的文件有多快？</translation>
    </message>
    <message>
        <source>From file to file, the drive usually sets the pace, and can vary by a third between runs. The other bars show what the GPU and the CPU could do without it.</source>
        <translation>从文件到文件时，速度通常取决于磁盘，各次运行可相差三分之一。其他条形显示 GPU 和 CPU 不受磁盘限制时的速度。</translation>
    </message>
    <message>
        <source>With the GPU, files go at %1 GB/s, and a GB keeps the processor busy for %2 s.</source>
        <translation>使用 GPU 时，文件处理速度为 %1 GB/s，每 GB 占用处理器 %2 秒。</translation>
    </message>
    <message>
        <source>On the CPU alone, files go at %1 GB/s, and a GB keeps it busy for %2 s.</source>
        <translation>仅用 CPU 时，文件处理速度为 %1 GB/s，每 GB 占用处理器 %2 秒。</translation>
    </message>
    <message>
        <source>Which kernel is fastest?</source>
        <translation>哪个内核最快？</translation>
    </message>
    <message>
        <source>A kernel is a program for the GPU. These are timed alone, on data in memory.</source>
        <translation>内核是在 GPU 上运行的程序。这里使用内存中的数据，单独为内核计时。</translation>
    </message>
    <message>
        <source>On the GPU the fastest is %1, at %2 GB/s.</source>
        <translation>GPU 上最快的是 %1，速度为 %2 GB/s。</translation>
    </message>
    <message>
        <source>On the CPU the fastest is %1, at %2 GB/s.</source>
        <translation>CPU 上最快的是 %1，速度为 %2 GB/s。</translation>
    </message>
    <message>
        <source>How much did each of the papers&apos; steps gain?</source>
        <translation>论文中的每一步提速多少？</translation>
    </message>
    <message>
        <source>Times as fast as %1</source>
        <translation>相对于 %1 的速度倍数</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>论文值</translation>
    </message>
    <message>
        <source>Published by Daniswara and Astuti (cooperative, ptx) and by Meek and Pan, who owe 5.4× to larger thread blocks.</source>
        <translation>论文值来自 Daniswara 和 Astuti（cooperative、ptx）以及 Meek 和 Pan，后者有 5.4× 的提速得益于更大的线程块。</translation>
    </message>
    <message>
        <source>No gain.</source>
        <translation>没有提速。</translation>
    </message>
    <message>
        <source>published %1×</source>
        <translation>论文值 %1×</translation>
    </message>
    <message>
        <source>The step %1 gains %2, where its paper reports %3×.</source>
        <translation>%1 这一步提速 %2，论文报告的是 %3×。</translation>
    </message>
    <message>
        <source>How does it scale with the size of the data?</source>
        <translation>速度如何随数据量变化？</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>saved run</source>
        <translation>已存结果</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>从 %1 起</translation>
    </message>
    <message>
        <source>at none of the largest sizes</source>
        <translation>在最大的几档数据量下均未</translation>
    </message>
    <message>
        <source>In memory, the GPU overtakes the CPU %1. With copying to the card, it overtakes one core %2, and all cores %3.</source>
        <translation>在内存中，GPU %1超过 CPU。计入复制到显卡的时间后，GPU %2超过单个核心，%3超过全部核心。</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>数据量 %1</translation>
    </message>
    <message>
        <source>%1× the speed of the whole CPU</source>
        <translation>速度为整个 CPU 的 %1 倍</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>saved run: %1 on %2</source>
        <translation>已存结果：%1，数据量 %2</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>测试内容</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>CPU s/GB</source>
        <translation>CPU s/GB</translation>
    </message>
    <message>
        <source>J/GB</source>
        <translation>J/GB</translation>
    </message>
    <message>
        <source>Gbit/s</source>
        <translation>Gbit/s</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>波动</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>Cycles/B</source>
        <translation>周期/B</translation>
    </message>
    <message>
        <source>× baseline</source>
        <translation>× baseline</translation>
    </message>
    <message>
        <source>× OpenSSL</source>
        <translation>× OpenSSL</translation>
    </message>
    <message>
        <source>Share of limit</source>
        <translation>占上限比例</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>saved run</source>
        <translation>已存结果</translation>
    </message>
    <message>
        <source>Machine instructions of one round, on sm_%1</source>
        <translation>sm_%1 上一轮的机器指令数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>访存</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>逻辑</translation>
    </message>
    <message>
        <source>Permute</source>
        <translation>置换</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控制</translation>
    </message>
    <message>
        <source>A thread</source>
        <translation>每线程</translation>
    </message>
    <message>
        <source>A block</source>
        <translation>每分组</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共享内存</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Instructions of each step: published / PTX / machine</source>
        <translation>各步的指令数：论文 / PTX / 机器</translation>
    </message>
    <message>
        <source>decrypting</source>
        <translation>解密</translation>
    </message>
    <message>
        <source>from the drive</source>
        <translation>从磁盘读取</translation>
    </message>
    <message>
        <source>99 of 100 video frames within %1</source>
        <translation>99% 的视频帧在 %1 内完成</translation>
    </message>
    <message>
        <source>%1 threads × %2 blocks</source>
        <translation>%1 个线程 × %2 个分组</translation>
    </message>
    <message>
        <source>%1% of %2</source>
        <translation>%2上限的 %1%</translation>
    </message>
    <message>
        <source>%1 (earlier kernel)</source>
        <translation>%1（旧版内核）</translation>
    </message>
    <message>
        <source>in memory</source>
        <translation>在内存中</translation>
    </message>
    <message>
        <source>with copying to the card</source>
        <translation>含复制到显卡</translation>
    </message>
    <message>
        <source>file to file</source>
        <translation>从文件到文件</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>Not run: %1</source>
        <translation>未运行：%1</translation>
    </message>
</context>
<context>
    <name>warpseal::kernels</name>
    <message>
        <source>Plain portable AES on one CPU thread, with the same byte loops as the baseline. It uses none of the processor&apos;s AES instructions.</source>
        <translation>在单个 CPU 线程上运行的普通可移植 AES，字节循环与 baseline 相同。不使用处理器的任何 AES 指令。</translation>
    </message>
    <message>
        <source>The same portable AES on every core, in tasks of 4,096 to 16,384 blocks. It shows what threads alone are worth.</source>
        <translation>在所有核心上运行同一个可移植 AES，每个任务处理 4,096 至 16,384 个分组。它体现单靠多线程能带来多少提升。</translation>
    </message>
    <message>
        <source>OpenSSL on one thread, with the processor&apos;s AES and carry-less instructions. This is what most encryption tools run on.</source>
        <translation>单线程 OpenSSL，使用处理器的 AES 指令和无进位乘法指令。大多数加密工具都采用这种方式。</translation>
    </message>
    <message>
        <source>OpenSSL on every core. It is the figure that a GPU has to beat, and what Warpseal uses when there is none.</source>
        <translation>在所有核心上运行 OpenSSL。这是 GPU 需要超越的成绩，也是 Warpseal 在没有 GPU 时采用的方式。</translation>
    </message>
    <message>
        <source>The textbook kernel&apos;s own source, inlined, so that the state lives in registers. The S-box and the round keys are still read from global memory.</source>
        <translation>将教科书式内核的源代码原样内联，使状态保存在寄存器中。S 盒和轮密钥仍从全局内存读取。</translation>
    </message>
    <message>
        <source>A thread holds 32 blocks as 128 words, one for each bit, and computes the S-box as a circuit of three-input gates. No address depends on the key or the data, and it can be chosen for files.</source>
        <translation>每个线程用 128 个字保存 32 个分组，每一位对应一个字，并以三输入门电路计算 S 盒。所有地址都与密钥和数据无关，可选用它来处理文件。</translation>
    </message>
    <message>
        <source>Bitsliced: no table look-ups</source>
        <translation>Bitsliced：不查表</translation>
    </message>
    <message>
        <source>Like shared-keys, but a block is loaded and stored as one 16-byte word, and the steps work on a private copy between. The card interleaves the threads&apos; copies, so that a warp&apos;s 32 bytes lie in one cache line.</source>
        <translation>与 shared-keys 类似，但分组作为一个 16 字节的字来加载和存储，其间各步都在私有副本上进行。显卡将各线程的副本交错排列，使一个线程束的 32 个字节位于同一缓存行。</translation>
    </message>
    <message>
        <source>The textbook kernel with several blocks for each thread. That spreads the cost of starting a thread over more work, but leaves the work for each block as it was.</source>
        <translation>让每个线程处理多个分组的教科书式内核。启动线程的开销因此分摊到更多工作上，但每个分组的工作量不变。</translation>
    </message>
    <message>
        <source>Sixteen threads share a block, a byte each for SubBytes and four of them a column each for MixColumns, with the S-box and the state in shared memory. One block is done sooner, but a warp works on two blocks where the baseline&apos;s works on 32.</source>
        <translation>十六个线程共同处理一个分组：SubBytes 时各处理一个字节，MixColumns 时其中四个各处理一列，S 盒和状态位于共享内存。单个分组完成得更快，但一个线程束只处理两个分组，而 baseline 可处理 32 个。</translation>
    </message>
    <message>
        <source>Every step of every round is a child kernel of 16 threads, launched from the GPU, with the state in global memory. A launch costs far more than a step, so its input is capped at 16 KiB.</source>
        <translation>每一轮的每一步都是从 GPU 启动的 16 线程子内核，状态位于全局内存。启动开销远大于步骤本身，因此输入上限为 16 KiB。</translation>
    </message>
    <message>
        <source>One thread keeps a block in four registers, with the S-box and the keys in shared memory. Inline PTX works on four bytes at once: wide XORs, prmt for ShiftRows and rotations, and a packed xtime with lop3.</source>
        <translation>每个线程用四个寄存器保存一个分组，S 盒和密钥位于共享内存。内联 PTX 一次处理四个字节：宽位异或、用 prmt 实现 ShiftRows 和循环移位、用 lop3 实现打包的 xtime。</translation>
    </message>
    <message>
        <source>Like coarsened, but the threads of a block first copy the round keys into shared memory together. The S-box stays in global memory.</source>
        <translation>与 coarsened 类似，但线程块中的线程会先协作将轮密钥复制到共享内存。S 盒仍在全局内存中。</translation>
    </message>
    <message>
        <source>Each thread keeps its state in registers, with the S-box and the MixColumns matrix in shared memory. Because the matrix is data, every one of its entries costs a real multiplication.</source>
        <translation>每个线程将状态保存在寄存器中，S 盒和 MixColumns 矩阵位于共享内存。由于矩阵是数据，每个元素都需要一次真正的乘法。</translation>
    </message>
    <message>
        <source>One thread takes one block, and each step of FIPS 197 is a function that loops over its bytes where they lie in global memory, as do the S-box and the keys. It is where the write-ups start.</source>
        <translation>每个线程处理一个分组，FIPS 197 的每一步都是一个函数，直接在全局内存中逐字节循环，S 盒和密钥也位于全局内存。这是各篇论文的起点。</translation>
    </message>
    <message>
        <source>Four T-tables in constant memory, which serves one address at a time, so a warp&apos;s 32 look-ups queue up. Its GCM runs in a single thread block and multiplies bit by bit.</source>
        <translation>四张 T 表位于常量内存，而常量内存一次只响应一个地址，因此一个线程束的 32 次查表需要排队。它的 GCM 在单个线程块中运行，逐位做乘法。</translation>
    </message>
    <message>
        <source>Four T-tables turn a round into sixteen look-ups, here from one copy in shared memory. Lanes that meet in a bank must take turns, which costs time and lets it depend on the key.</source>
        <translation>四张 T 表将一轮变成十六次查表，这里只用共享内存中的一份副本。访问同一存储体的线程必须轮流进行，既耗时，又使耗时与密钥相关。</translation>
    </message>
    <message>
        <source>Every bank of shared memory has its own copy of the T-tables, so no look-up ever waits, and counter mode skips most of its first two rounds. GHASH runs in the same pass on the carry-less multiplier; this is the kernel that encrypts your files.</source>
        <translation>共享内存的每个存储体都有自己的 T 表副本，因此查表从不等待，计数器模式还可跳过前两轮的大部分计算。GHASH 在同一遍处理中由无进位乘法器完成；加密您的文件所用的正是这个内核。</translation>
    </message>
    <message>
        <source>Tuned: the fastest</source>
        <translation>Tuned：最快</translation>
    </message>
</context>
<context>
    <name>warpseal::msg</name>
    <message>
        <source>only in %1: %2</source>
        <translation>仅存在于 %1：%2</translation>
    </message>
    <message>
        <source>it was moved while its folder was being read</source>
        <translation>在读取所在文件夹期间被移动</translation>
    </message>
    <message>
        <source>Close the program that is changing the folder, and try again.</source>
        <translation>请关闭正在更改该文件夹的程序，然后重试。</translation>
    </message>
    <message>
        <source>it states no true size, and holds 16 MiB or more</source>
        <translation>未报告真实大小，且内容达到或超过 16 MiB</translation>
    </message>
    <message>
        <source>Encrypt it on its own, or copy it first.</source>
        <translation>请单独加密，或先复制一份。</translation>
    </message>
    <message>
        <source>the output would lie inside the folder being encrypted</source>
        <translation>输出位置在正要加密的文件夹之内</translation>
    </message>
    <message>
        <source>Choose an output outside that folder.</source>
        <translation>请选择该文件夹以外的输出位置。</translation>
    </message>
    <message>
        <source>an archive cannot hold %1</source>
        <translation>归档无法容纳%1</translation>
    </message>
    <message>
        <source>the file is damaged: its index disagrees with its members</source>
        <translation>文件已损坏：索引与条目不符</translation>
    </message>
    <message>
        <source>Salvage does without the index.</source>
        <translation>抢救不需要索引。</translation>
    </message>
    <message>
        <source>its member %1 lies behind a link or a file</source>
        <translation>条目 %1 的路径经过了链接或文件</translation>
    </message>
    <message>
        <source>its archive is malformed at byte %1</source>
        <translation>归档在字节 %1 处格式有误</translation>
    </message>
    <message>
        <source>its member %1 is not a file</source>
        <translation>条目 %1 不是文件</translation>
    </message>
    <message>
        <source>it has no member named %1</source>
        <translation>没有名为 %1 的条目</translation>
    </message>
    <message>
        <source>several members were chosen, and only one can go to a pipe</source>
        <translation>选择了多个条目，但只有一个能输出到管道</translation>
    </message>
    <message>
        <source>Name a folder as the output.</source>
        <translation>请指定一个文件夹作为输出。</translation>
    </message>
    <message>
        <source>its member %1 would land outside the destination</source>
        <translation>条目 %1 会被写到目标位置之外</translation>
    </message>
    <message>
        <source>Warpseal never writes such a file. Be wary of where it came from.</source>
        <translation>Warpseal 绝不会生成这样的文件。请警惕其来源。</translation>
    </message>
    <message>
        <source>its archive has %1, which is past the limits</source>
        <translation>归档中有%1，超出了限制</translation>
    </message>
    <message>
        <source>its member %1 has data out of place</source>
        <translation>条目 %1 的数据位置有误</translation>
    </message>
    <message>
        <source>its archive is malformed: %1</source>
        <translation>归档格式有误：%1</translation>
    </message>
    <message>
        <source>cannot archive it: %1</source>
        <translation>无法归档：%1</translation>
    </message>
    <message>
        <source>it is empty, and %1 is a file</source>
        <translation>内容为空，而 %1 是文件</translation>
    </message>
    <message>
        <source>its archive has a member with no name</source>
        <translation>归档中有一个条目没有名称</translation>
    </message>
    <message>
        <source>its archive has a hard link to no member</source>
        <translation>归档中有一个硬链接未指向任何条目</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the name of a member</source>
        <translation>“%1”不能用作条目名称</translation>
    </message>
    <message>
        <source>its member %1 is not a folder</source>
        <translation>条目 %1 不是文件夹</translation>
    </message>
    <message>
        <source>it has a member named %1 already</source>
        <translation>已有名为 %1 的条目</translation>
    </message>
    <message>
        <source>Choose another name, or delete that member first.</source>
        <translation>请换一个名称，或先删除该条目。</translation>
    </message>
    <message>
        <source>%1 cannot be moved into itself</source>
        <translation>不能将 %1 移到它自身之内</translation>
    </message>
    <message>
        <source>its member %1 is a folder, which a file does not replace</source>
        <translation>条目 %1 是文件夹，不能用文件替换</translation>
    </message>
    <message>
        <source>Delete that member first.</source>
        <translation>请先删除该条目。</translation>
    </message>
    <message>
        <source>its member %1 is a file, which a folder does not replace</source>
        <translation>条目 %1 是文件，不能用文件夹替换</translation>
    </message>
    <message>
        <source>it has members with unsafe or repeated names, which a change would lose</source>
        <translation>含有名称不安全或重复的条目，更改会使这些条目丢失</translation>
    </message>
    <message>
        <source>its member %1 is not what it should be</source>
        <translation>条目 %1 与应有的内容不符</translation>
    </message>
    <message>
        <source>its other hard links, which keep the plaintext</source>
        <translation>它的其他硬链接（其中仍留有明文）</translation>
    </message>
    <message>
        <source>set-id bits</source>
        <translation>set-id 位</translation>
    </message>
    <message>
        <source>the owner or group</source>
        <translation>所有者或组</translation>
    </message>
    <message>
        <source>the attribute %1</source>
        <translation>属性 %1</translation>
    </message>
    <message>
        <source>links, which come back as text files</source>
        <translation>链接（会还原成文本文件）</translation>
    </message>
    <message>
        <source>more than 20 million members</source>
        <translation>超过 2000 万个条目</translation>
    </message>
    <message>
        <source>a path longer than 32 KiB</source>
        <translation>长度超过 32 KiB 的路径</translation>
    </message>
    <message>
        <source>folders nested more than 1,000 deep</source>
        <translation>嵌套超过 1,000 层的文件夹</translation>
    </message>
    <message>
        <source>a name longer than 255 bytes</source>
        <translation>长度超过 255 字节的名称</translation>
    </message>
    <message>
        <source>more than 256 KiB of attributes on one member</source>
        <translation>属性超过 256 KiB 的条目</translation>
    </message>
    <message>
        <source>This drive did not take all of the permissions or times.</source>
        <translation>此磁盘未能保存全部权限或时间信息。</translation>
    </message>
    <message>
        <source>This drive cannot hold the name of %1, so it is %2.</source>
        <translation>此磁盘不支持 %1 的名称，因此已改名为 %2。</translation>
    </message>
    <message>
        <source>left out: %1 (%2)</source>
        <translation>已略过：%1（%2）</translation>
    </message>
    <message>
        <source>This drive did not take the attribute %1 of %2.</source>
        <translation>此磁盘未能保存 %2 的属性 %1。</translation>
    </message>
    <message>
        <source>any members</source>
        <translation>可能存在的条目</translation>
    </message>
    <message>
        <source>any members after %1</source>
        <translation>%1 之后可能存在的条目</translation>
    </message>
    <message>
        <source>any members before %1</source>
        <translation>%1 之前可能存在的条目</translation>
    </message>
    <message>
        <source>any members after %1 before %2</source>
        <translation>%1 与 %2 之间可能存在的条目</translation>
    </message>
    <message>
        <source>%1 (only the folder&apos;s own mode and time)</source>
        <translation>%1（仅文件夹自身的权限和时间）</translation>
    </message>
    <message>
        <source>%1 (what is left of it is in %2)</source>
        <translation>%1（残存部分在 %2 中）</translation>
    </message>
    <message>
        <source>%1 (another name of %2)</source>
        <translation>%1（%2 的另一个名称）</translation>
    </message>
    <message>
        <source>it holds a tar file, and members that lay between two gaps may be from inside that</source>
        <translation>其中含有 tar 文件，位于两处缺口之间的条目可能来自该 tar 文件内部</translation>
    </message>
    <message>
        <source>doubtful: %1 may be from a tar file that was stored in the archive</source>
        <translation>存疑：%1 可能来自归档中存储的某个 tar 文件</translation>
    </message>
    <message>
        <source>the encrypted file</source>
        <translation>加密文件</translation>
    </message>
    <message>
        <source>changed: %1 (%2)</source>
        <translation>已更改：%1（%2）</translation>
    </message>
    <message>
        <source>the originals</source>
        <translation>原文件</translation>
    </message>
    <message>
        <source>since it was read</source>
        <translation>在读取之后</translation>
    </message>
    <message>
        <source>another kind of item</source>
        <translation>项目类型不同</translation>
    </message>
    <message>
        <source>another target</source>
        <translation>指向的目标不同</translation>
    </message>
    <message>
        <source>a link to a member that differs</source>
        <translation>链接到的条目有差异</translation>
    </message>
    <message>
        <source>from offset %1</source>
        <translation>从偏移量 %1 起</translation>
    </message>
    <message>
        <source>Some attributes of %1 could not be read, and were dropped.</source>
        <translation>%1 的部分属性无法读取，已丢弃。</translation>
    </message>
    <message>
        <source>The special member %1 was skipped.</source>
        <translation>已跳过特殊条目 %1。</translation>
    </message>
    <message>
        <source>too large for this drive</source>
        <translation>太大，此磁盘无法容纳</translation>
    </message>
    <message>
        <source>The link %1 is now a text file that names its target, %2.</source>
        <translation>链接 %1 已变为文本文件，其中记有它的目标 %2。</translation>
    </message>
    <message>
        <source>a pipe</source>
        <translation>管道</translation>
    </message>
    <message>
        <source>a link to %1</source>
        <translation>指向 %1 的链接</translation>
    </message>
    <message>
        <source>another name of %1</source>
        <translation>%1 的另一个名称</translation>
    </message>
    <message>
        <source>This drive did not take hard links, so each name has its own copy.</source>
        <translation>此磁盘未能创建硬链接，因此每个名称各有一份副本。</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>lost: %1</source>
        <translation>已丢失：%1</translation>
    </message>
    <message>
        <source>Move it away or choose another name.</source>
        <translation>请将它移走，或换一个名称。</translation>
    </message>
    <message>
        <source>Choose another name for the output.</source>
        <translation>请为输出换一个名称。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message>
        <source>Use another copy if you have one.</source>
        <translation>如有其他副本，请改用副本。</translation>
    </message>
    <message>
        <source>Copy or download it again; the last transfer may not have finished.</source>
        <translation>请重新复制或下载；上次传输可能没有完成。</translation>
    </message>
    <message>
        <source>Take the file out instead.</source>
        <translation>请改为取出该文件。</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>请检查路径。</translation>
    </message>
    <message>
        <source>Check the permissions of the file and its folder.</source>
        <translation>请检查该文件及其所在文件夹的权限。</translation>
    </message>
    <message>
        <source>Free some space, or choose another output folder.</source>
        <translation>请释放一些空间，或选择其他输出文件夹。</translation>
    </message>
    <message>
        <source>Choose an output folder that can be written to.</source>
        <translation>请选择可写入的输出文件夹。</translation>
    </message>
    <message>
        <source>Choose a drive that takes larger files; FAT32 stops at 4 GiB.</source>
        <translation>请选择支持更大文件的磁盘；FAT32 的上限为 4 GiB。</translation>
    </message>
    <message>
        <source>Choose a shorter name for the output.</source>
        <translation>请为输出取一个更短的名称。</translation>
    </message>
    <message>
        <source>The program reading the output stopped early.</source>
        <translation>读取输出的程序提前停止了。</translation>
    </message>
    <message>
        <source>The drive may be failing or may have been unplugged. Check it and try again.</source>
        <translation>磁盘可能出现故障或已被拔出。请检查后重试。</translation>
    </message>
    <message>
        <source>Close the program that is using it, and try again.</source>
        <translation>请关闭正在使用它的程序，然后重试。</translation>
    </message>
    <message>
        <source>Raise the limit on open files (ulimit -n).</source>
        <translation>请提高打开文件数的上限（ulimit -n）。</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Close other programs and try again.</source>
        <translation>请关闭其他程序，然后重试。</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>cancelled before the end of the input</source>
        <translation>在输入结束前已取消</translation>
    </message>
    <message>
        <source>it already exists</source>
        <translation>已存在</translation>
    </message>
    <message>
        <source>it changed while it was being read</source>
        <translation>在读取期间发生了变化</translation>
    </message>
    <message>
        <source>Close the program that is writing to it, and try again.</source>
        <translation>请关闭正在写入它的程序，然后重试。</translation>
    </message>
    <message>
        <source>OpenSSL refused an operation</source>
        <translation>OpenSSL 拒绝了一项操作</translation>
    </message>
    <message>
        <source>Check that memory is free and that OpenSSL&apos;s configuration allows AES and SHA-2.</source>
        <translation>请检查是否有可用内存，以及 OpenSSL 的配置是否允许使用 AES 和 SHA-2。</translation>
    </message>
    <message>
        <source>it differs from %1 at offset %2</source>
        <translation>在偏移量 %2 处与 %1 不同</translation>
    </message>
    <message>
        <source>it differs from %1 at offset %2, where that ends</source>
        <translation>在偏移量 %2 处与 %1 不同：后者到此结束</translation>
    </message>
    <message>
        <source>it differs from %1 at offset %2, where this ends and that goes on</source>
        <translation>在偏移量 %2 处与 %1 不同：此文件到此结束，而后者还有内容</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>%1 and %n more</comment>
        <translation>
            <numerusform>%1 及另外 %n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有该文件或文件夹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>权限不足</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>不允许此操作</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>设备上没有剩余空间</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统为只读</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>文件过大</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>文件名过长</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>输入/输出错误</translation>
    </message>
    <message>
        <source>cannot use it</source>
        <translation>无法使用</translation>
    </message>
    <message>
        <source>cannot start a thread</source>
        <translation>无法启动线程</translation>
    </message>
    <message>
        <source>Close other programs, or raise the limits on memory and processes.</source>
        <translation>请关闭其他程序，或提高内存和进程数的上限。</translation>
    </message>
    <message>
        <source>A thread takes a block, and each step is a function on bytes in memory.</source>
        <translation>每个线程处理一个分组，每一步都是处理内存中字节的函数。</translation>
    </message>
    <message>
        <source>Sixteen threads share a block, in shared memory.</source>
        <translation>十六个线程在共享内存中共同处理一个分组。</translation>
    </message>
    <message>
        <source>The state is four registers, and PTX works on whole words.</source>
        <translation>状态存于四个寄存器，PTX 按整字处理。</translation>
    </message>
    <message>
        <source>1,024 threads take four blocks each.</source>
        <translation>1,024 个线程各处理四个分组。</translation>
    </message>
    <message>
        <source>The keys move to shared memory, from a cache as near.</source>
        <translation>密钥从同样近的缓存移到共享内存。</translation>
    </message>
    <message>
        <source>A block moves as one word, and the state is private.</source>
        <translation>分组作为一个字来传送，状态为线程私有。</translation>
    </message>
    <message>
        <source>The same source is inlined, so the state stays in registers.</source>
        <translation>将同一份源代码内联，使状态留在寄存器中。</translation>
    </message>
    <message>
        <source>Tables turn a round into sixteen look-ups.</source>
        <translation>用表将一轮变成十六次查表。</translation>
    </message>
    <message>
        <source>Each bank has its own tables, so no look-up waits.</source>
        <translation>每个存储体都有自己的表，查表无需等待。</translation>
    </message>
    <message>
        <source>it needs %1 of free memory</source>
        <translation>需要 %1 可用内存</translation>
    </message>
    <message>
        <source>the test file is not of the size that was written</source>
        <translation>测试文件的大小与写入的不符</translation>
    </message>
    <message>
        <source>it does not have this mode</source>
        <translation>不支持此模式</translation>
    </message>
    <message>
        <source>%1 is not a well-formed vector</source>
        <translation>%1 不是格式正确的测试向量</translation>
    </message>
    <message>
        <source>it holds no vectors</source>
        <translation>其中没有测试向量</translation>
    </message>
    <message>
        <source>Name a folder with NIST&apos;s .rsp files, such as ECBVarKey256.rsp.</source>
        <translation>请指定含有 NIST .rsp 文件（如 ECBVarKey256.rsp）的文件夹。</translation>
    </message>
    <message>
        <source>it is not a saved benchmark: %1</source>
        <translation>不是已保存的基准测试结果：%1</translation>
    </message>
    <message>
        <source>Choose a JSON file that the benchmark has saved.</source>
        <translation>请选择基准测试保存的 JSON 文件。</translation>
    </message>
    <message>
        <source>it is not built for this GPU</source>
        <translation>未针对此 GPU 构建</translation>
    </message>
    <message>
        <source>there is no variant named %1</source>
        <translation>没有名为 %1 的变体</translation>
    </message>
    <message>
        <source>there is no mode named %1</source>
        <translation>没有名为 %1 的模式</translation>
    </message>
    <message>
        <source>a key has 128, 192 or 256 bits</source>
        <translation>密钥长度须为 128、192 或 256 位</translation>
    </message>
    <message>
        <source>a size is from 1 byte to 64 GiB</source>
        <translation>大小须在 1 字节到 64 GiB 之间</translation>
    </message>
    <message>
        <source>threads a block are a multiple of 32, up to 1,024</source>
        <translation>每个线程块的线程数须为 32 的倍数，最多 1,024</translation>
    </message>
    <message>
        <source>blocks a thread are 1 to 16, or 4096, 8192 or 16384 for cpu-threads</source>
        <translation>每个线程的分组数须为 1 到 16，cpu-threads 则为 4096、8192 或 16384</translation>
    </message>
    <message>
        <source>no chosen variant has that mode, key size, direction and scope. XTS has no 192-bit keys, and files are AES-256-GCM only</source>
        <translation>所选变体均不支持该模式、密钥长度、方向和范围的组合。XTS 没有 192 位密钥，文件仅使用 AES-256-GCM</translation>
    </message>
    <message>
        <source>%1 is not an object</source>
        <translation>%1 不是对象</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;</source>
        <translation>%1 中没有“%2”</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a possible number</source>
        <translation>合理的数字</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a known name</source>
        <translation>已知的名称</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of %2 is not %3</source>
        <translation>%2 的“%1”不是%3</translation>
    </message>
    <message>
        <source>a speed</source>
        <translation>速度值</translation>
    </message>
    <message>
        <source>a size</source>
        <translation>大小值</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>嵌套过深</translation>
    </message>
    <message>
        <source>its JSON goes wrong at byte %1</source>
        <translation>JSON 在字节 %1 处有误</translation>
    </message>
    <message>
        <source>it has a number that is too large</source>
        <translation>含有过大的数字</translation>
    </message>
    <message>
        <source>it is larger than %1</source>
        <translation>大于 %1</translation>
    </message>
    <message>
        <source>a list of at most 5,000</source>
        <translation>不超过 5,000 项的列表</translation>
    </message>
    <message>
        <source>result %1</source>
        <translation>结果 %1</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>the drive</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>the link</source>
        <translation>总线</translation>
    </message>
    <message>
        <source>memory copy</source>
        <translation>内存复制</translation>
    </message>
    <message>
        <source>card memory</source>
        <translation>显存</translation>
    </message>
    <message>
        <source>look-ups</source>
        <translation>查表</translation>
    </message>
    <message>
        <source>%1 ran as one message.</source>
        <translation>%1 以单条消息运行。</translation>
    </message>
    <message>
        <source>%1 ran as independent messages of %2.</source>
        <translation>%1 以多条独立消息运行，每条 %2。</translation>
    </message>
    <message>
        <source>Joules are the whole card&apos;s, idle draw included, by its own counter while the work repeats.</source>
        <translation>焦耳数是整张显卡的能耗（含空闲功耗），由显卡自身的计数器在任务重复运行期间测得。</translation>
    </message>
    <message>
        <source>its output differs from OpenSSL&apos;s</source>
        <translation>输出与 OpenSSL 的不同</translation>
    </message>
    <message>
        <source>public keys need the program %1, which is not installed</source>
        <translation>使用公钥需要程序 %1，但尚未安装</translation>
    </message>
    <message>
        <source>age cannot use the private key: %1</source>
        <translation>age 无法使用该私钥：%1</translation>
    </message>
    <message>
        <source>Check that it was copied whole. Of SSH&apos;s keys, Ed25519 and RSA work.</source>
        <translation>请检查是否复制完整。SSH 密钥中，Ed25519 和 RSA 可用。</translation>
    </message>
    <message>
        <source>the public key has a character that no key has</source>
        <translation>公钥含有密钥中不应出现的字符</translation>
    </message>
    <message>
        <source>Copy it again, whole and with nothing around it.</source>
        <translation>请重新完整复制，前后不要带其他内容。</translation>
    </message>
    <message>
        <source>the private key has a character that no key has</source>
        <translation>私钥含有密钥中不应出现的字符</translation>
    </message>
    <message>
        <source>the program age did not make an age file</source>
        <translation>age 程序未生成 age 文件</translation>
    </message>
    <message>
        <source>age-keygen failed: %1</source>
        <translation>age-keygen 失败：%1</translation>
    </message>
    <message>
        <source>age cannot use the public key: %1</source>
        <translation>age 无法使用该公钥：%1</translation>
    </message>
    <message>
        <source>Check for a typing mistake. Of SSH&apos;s keys, Ed25519 and RSA work. Other kinds need their plugin, or a newer age.</source>
        <translation>请检查是否输入有误。SSH 密钥中，Ed25519 和 RSA 可用。其他类型需要相应的插件或更新版本的 age。</translation>
    </message>
    <message>
        <source>it is too large to be compressed</source>
        <translation>太大，无法压缩</translation>
    </message>
    <message>
        <source>cannot compress it: %1</source>
        <translation>无法压缩：%1</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>文件已损坏：%1</translation>
    </message>
    <message>
        <source>the file is truncated: it ends before its content begins</source>
        <translation>文件被截断：内容尚未开始就已结束</translation>
    </message>
    <message>
        <source>the file is truncated: it ends after %1 bytes, without its last chunk</source>
        <translation>文件被截断：在 %1 字节后结束，缺少最后一个数据块</translation>
    </message>
    <message>
        <source>the file is damaged: no part of its content is still authentic</source>
        <translation>文件已损坏：没有任何内容还能通过验证</translation>
    </message>
    <message>
        <source>it is a stream, which can be read only in order</source>
        <translation>这是数据流，只能按顺序读取</translation>
    </message>
    <message>
        <source>the file is truncated: it lacks its last chunk</source>
        <translation>文件被截断：缺少最后一个数据块</translation>
    </message>
    <message>
        <source>the file is damaged: a compressed frame is past the limit of 16 MiB</source>
        <translation>文件已损坏：有一个压缩帧超出 16 MiB 的上限</translation>
    </message>
    <message>
        <source>the file is damaged: a compressed frame holds more than is stated, or than the limit of 16 MiB</source>
        <translation>文件已损坏：有一个压缩帧的内容超出了声明的大小或 16 MiB 的上限</translation>
    </message>
    <message>
        <source>the file is damaged: its compressed content is malformed: %1</source>
        <translation>文件已损坏：压缩内容格式有误：%1</translation>
    </message>
    <message>
        <source>the file is damaged: its compressed content has something that is no frame</source>
        <translation>文件已损坏：压缩内容中有不属于任何帧的数据</translation>
    </message>
    <message>
        <source>the file is damaged: its seek table disagrees with its compressed frames</source>
        <translation>文件已损坏：定位表与压缩帧不符</translation>
    </message>
    <message>
        <source>it uses %1, which this release does not know</source>
        <translation>使用了此版本无法识别的%1</translation>
    </message>
    <message>
        <source>A newer Warpseal may open it.</source>
        <translation>更新版本的 Warpseal 或许能打开。</translation>
    </message>
    <message>
        <source>the file is truncated: it ends inside its header</source>
        <translation>文件被截断：文件头不完整</translation>
    </message>
    <message>
        <source>the file is truncated: it is empty</source>
        <translation>文件被截断：内容为空</translation>
    </message>
    <message>
        <source>A transfer or the program before it may have failed, or a &gt; may have emptied it.</source>
        <translation>可能是传输或前一个程序失败了，也可能是被 &gt; 清空了。</translation>
    </message>
    <message>
        <source>the file is damaged: bytes 12 to 15 give an impossible header size</source>
        <translation>文件已损坏：字节 12 至 15 给出的文件头大小无效</translation>
    </message>
    <message>
        <source>the file is damaged: key slot %1 runs past the end of the header</source>
        <translation>文件已损坏：密钥槽 %1 超出了文件头的末尾</translation>
    </message>
    <message>
        <source>the file is damaged: key slot %1 has the wrong length</source>
        <translation>文件已损坏：密钥槽 %1 的长度有误</translation>
    </message>
    <message>
        <source>a file can have at most 64 recipients, and 65,000 bytes of key slots</source>
        <translation>一个文件最多可有 64 位接收者，密钥槽最多共 65,000 字节</translation>
    </message>
    <message>
        <source>the file is damaged: its header asks for a key derivation cost past the limits</source>
        <translation>文件已损坏：文件头要求的密钥派生开销超出限制</translation>
    </message>
    <message>
        <source>the file is damaged: its header has more than 64 recipients</source>
        <translation>文件已损坏：文件头中的接收者超过 64 位</translation>
    </message>
    <message>
        <source>it has no room for another key slot of this cost</source>
        <translation>无法再容纳一个这种开销的密钥槽</translation>
    </message>
    <message>
        <source>Remove a slot, or choose a lower key cost.</source>
        <translation>请移除一个密钥槽，或选择更低的密钥开销。</translation>
    </message>
    <message>
        <source>wrong passphrase for this private key</source>
        <translation>此私钥的密码短语错误</translation>
    </message>
    <message>
        <source>it is too long to hold a private key</source>
        <translation>内容过长，不可能是私钥</translation>
    </message>
    <message>
        <source>wrong private key</source>
        <translation>私钥错误</translation>
    </message>
    <message>
        <source>This file was encrypted for someone else&apos;s key.</source>
        <translation>此文件是为他人的密钥加密的。</translation>
    </message>
    <message>
        <source>wrong recovery key</source>
        <translation>恢复密钥错误</translation>
    </message>
    <message>
        <source>This file has a different recovery key.</source>
        <translation>此文件使用的是另一个恢复密钥。</translation>
    </message>
    <message>
        <source>wrong passphrase</source>
        <translation>密码短语错误</translation>
    </message>
    <message>
        <source>it has no passphrase, and only a recipient&apos;s private key opens it</source>
        <translation>没有密码短语，只有接收者的私钥才能打开</translation>
    </message>
    <message>
        <source>a passphrase or a recovery key is needed</source>
        <translation>需要密码短语或恢复密钥</translation>
    </message>
    <message>
        <source>this secret can only open files</source>
        <translation>此凭据只能用于打开文件</translation>
    </message>
    <message>
        <source>this .wseal file was mangled into UTF-16 text, as by PowerShell&apos;s &gt; or a text editor</source>
        <translation>此 .wseal 文件被转成 UTF-16 文本而遭到破坏，可能是 PowerShell 的 &gt; 或文本编辑器所致</translation>
    </message>
    <message>
        <source>Use the file that Warpseal wrote. Next time, let Warpseal write the output itself.</source>
        <translation>请使用 Warpseal 写出的文件。下次请让 Warpseal 自己写入输出。</translation>
    </message>
    <message>
        <source>this .wseal file was mangled by a shell variable or $(...), which drops zero bytes</source>
        <translation>此 .wseal 文件被 shell 变量或 $(...) 破坏，它们会丢弃值为零的字节</translation>
    </message>
    <message>
        <source>Pass it through a pipe or a file instead.</source>
        <translation>请改用管道或文件来传递。</translation>
    </message>
    <message>
        <source>this .wseal file was mangled by a text-mode transfer or a text editor</source>
        <translation>此 .wseal 文件被文本模式传输或文本编辑器破坏</translation>
    </message>
    <message>
        <source>Transfer it again in binary mode.</source>
        <translation>请以二进制模式重新传输。</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it is a recovery key</source>
        <translation>不是 .wseal 文件，而是恢复密钥</translation>
    </message>
    <message>
        <source>Give it as the key, not as the file to open.</source>
        <translation>请将它用作密钥，而不是要打开的文件。</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it was made by %1</source>
        <translation>不是 .wseal 文件：它由 %1 生成</translation>
    </message>
    <message>
        <source>Open it with %1.</source>
        <translation>请用 %1 打开。</translation>
    </message>
    <message>
        <source>it is not a .wseal file: one begins after %1 other bytes, such as a shell&apos;s greeting or an archive&apos;s header</source>
        <translation>不是 .wseal 文件：.wseal 内容之前还有 %1 个其他字节，例如 shell 的欢迎语或归档的文件头</translation>
    </message>
    <message>
        <source>Unpack it, or cut them off: tail -c +%2</source>
        <translation>请解包，或截掉这些字节：tail -c +%2</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it is one in Base64</source>
        <translation>不是 .wseal 文件，而是其 Base64 编码</translation>
    </message>
    <message>
        <source>Decode it: base64 -d</source>
        <translation>请解码：base64 -d</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it is compressed</source>
        <translation>不是 .wseal 文件，而是压缩文件</translation>
    </message>
    <message>
        <source>Unpack it with gunzip.</source>
        <translation>请用 gunzip 解压。</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it is a web page</source>
        <translation>不是 .wseal 文件，而是网页</translation>
    </message>
    <message>
        <source>A download may have saved a login or error page. A page that holds an encrypted file cannot be read from a pipe.</source>
        <translation>下载时保存的可能是登录页或错误页。含有加密文件的网页无法从管道读取。</translation>
    </message>
    <message>
        <source>the encrypted file in this page is past the limit of 100 MB</source>
        <translation>此网页中的加密文件超出 100 MB 的上限</translation>
    </message>
    <message>
        <source>it is a page for sending, which can be opened but not changed</source>
        <translation>这是用于发送的网页，可以打开，但不能更改</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it begins with zeros</source>
        <translation>不是 .wseal 文件：开头全是零</translation>
    </message>
    <message>
        <source>A copy or download may not have finished.</source>
        <translation>复制或下载可能没有完成。</translation>
    </message>
    <message>
        <source>it is not a .wseal file</source>
        <translation>不是 .wseal 文件</translation>
    </message>
    <message>
        <source>deriving the key needs %1 of memory, which is more than is available</source>
        <translation>派生密钥需要 %1 内存，超出了可用内存</translation>
    </message>
    <message>
        <source>Close other programs, or use a computer with more memory.</source>
        <translation>请关闭其他程序，或使用内存更大的电脑。</translation>
    </message>
    <message>
        <source>cannot derive the key: %1</source>
        <translation>无法派生密钥：%1</translation>
    </message>
    <message>
        <source>the passphrase is empty</source>
        <translation>密码短语为空</translation>
    </message>
    <message>
        <source>Type a passphrase.</source>
        <translation>请输入密码短语。</translation>
    </message>
    <message>
        <source>the passphrase is not in the UTF-8 encoding</source>
        <translation>密码短语不是 UTF-8 编码</translation>
    </message>
    <message>
        <source>Type it in a UTF-8 terminal, or save it as UTF-8.</source>
        <translation>请在 UTF-8 终端中输入，或保存为 UTF-8。</translation>
    </message>
    <message>
        <source>the private key in it is damaged</source>
        <translation>其中的私钥已损坏</translation>
    </message>
    <message>
        <source>Check that it was copied whole.</source>
        <translation>请检查是否复制完整。</translation>
    </message>
    <message>
        <source>it is an age file for a public key, and not for a passphrase</source>
        <translation>这是用公钥而非密码短语加密的 age 文件</translation>
    </message>
    <message>
        <source>If it holds a private key, decrypt it with age first.</source>
        <translation>如果其中含有私钥，请先用 age 解密。</translation>
    </message>
    <message>
        <source>it is encrypted with the cipher %1, which neither Warpseal nor age reads</source>
        <translation>使用了加密算法 %1，Warpseal 和 age 都无法读取</translation>
    </message>
    <message>
        <source>Encrypt it anew: ssh-keygen -p -Z aes256-ctr -f FILE</source>
        <translation>请重新加密：ssh-keygen -p -Z aes256-ctr -f FILE</translation>
    </message>
    <message>
        <source>the recovery key has a typo: %1</source>
        <translation>恢复密钥输入有误：%1</translation>
    </message>
    <message>
        <source>Compare it with your copy. It uses the letters A to Z and the digits 2 to 7.</source>
        <translation>请与您保存的副本核对。密钥只使用字母 A 到 Z 和数字 2 到 7。</translation>
    </message>
    <message>
        <source>this is not a recovery key, or its start has a typo</source>
        <translation>这不是恢复密钥，或者开头输入有误</translation>
    </message>
    <message>
        <source>A recovery key begins with WSEAL-KEY-.</source>
        <translation>恢复密钥以 WSEAL-KEY- 开头。</translation>
    </message>
    <message>
        <source>it has been replaced since you opened it</source>
        <translation>在您打开之后已被替换</translation>
    </message>
    <message>
        <source>Lock it, and open it again.</source>
        <translation>请将它锁定，然后重新打开。</translation>
    </message>
    <message>
        <source>it gave no reason</source>
        <translation>未给出原因</translation>
    </message>
    <message>
        <source>%1 was opened through its header backup, which an interrupted change of its keys left. Make that change again.</source>
        <translation>%1 是通过文件头备份打开的，该备份由一次中断的密钥更改留下。请重新进行那次更改。</translation>
    </message>
    <message>
        <source>A change of its passphrase was interrupted. Try the old one.</source>
        <translation>有一次密码短语更改被中断。请试试旧的密码短语。</translation>
    </message>
    <message>
        <source>%1 asks for %2 of memory to derive its key, more than Warpseal&apos;s strongest setting. This may take long.</source>
        <translation>%1 派生密钥需要 %2 内存，超过了 Warpseal 的最强设置。这可能需要很长时间。</translation>
    </message>
    <message>
        <source>its header, bytes %1 to %2, fails its check</source>
        <translation>文件头（字节 %1 至 %2）未通过校验</translation>
    </message>
    <message>
        <source>its key commitment, bytes %1 to %2, fails its check</source>
        <translation>密钥承诺（字节 %1 至 %2）未通过校验</translation>
    </message>
    <message>
        <source>format version %1</source>
        <translation>格式版本 %1</translation>
    </message>
    <message>
        <source>content type %1</source>
        <translation>内容类型 %1</translation>
    </message>
    <message>
        <source>a kind of key slot</source>
        <translation>密钥槽类型</translation>
    </message>
    <message>
        <source>Passphrase of %1:</source>
        <translation>%1 的密码短语：</translation>
    </message>
    <message>
        <source>This file has no recipients; use its passphrase or recovery key.</source>
        <translation>此文件没有接收者；请使用它的密码短语或恢复密钥。</translation>
    </message>
    <message>
        <source>This file has none; use its passphrase. If this key file was given as one, give it that way again.</source>
        <translation>此文件没有恢复密钥；请使用它的密码短语。如果当初是把此密钥文件用作密码短语，请仍按那种方式提供。</translation>
    </message>
    <message>
        <source>This file has no passphrase; use its recovery key.</source>
        <translation>此文件没有密码短语；请使用它的恢复密钥。</translation>
    </message>
    <message>
        <source>The passphrase begins or ends with white space, which counts. Is that meant?</source>
        <translation>密码短语的开头或结尾有空白字符，这些字符也算在内。您是有意这样输入的吗？</translation>
    </message>
    <message>
        <source>A text-mode transfer has mangled its line ends. Transfer it again in binary mode.</source>
        <translation>文本模式传输破坏了其中的换行符。请以二进制模式重新传输。</translation>
    </message>
    <message>
        <source>group %1 has a character that no key has</source>
        <translation>第 %1 组含有密钥中不应出现的字符</translation>
    </message>
    <message>
        <source>it has %1 characters after WSEAL-KEY-, not 56</source>
        <translation>WSEAL-KEY- 之后有 %1 个字符，应为 56 个</translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation>校验和有误</translation>
    </message>
    <message>
        <source>Warning: %1 was locked by Warpseal 1.0.0 with %2. Run &apos;warpseal passwd&apos; on it, or change its passphrase in the window, to lock it with the secret that you mean.</source>
        <translation>警告：Warpseal 1.0.0 加密 %1 时，用的是%2。请对它运行“warpseal passwd”，或在窗口中更改其密码短语，以改用您真正想用的凭据来保护它。</translation>
    </message>
    <message>
        <source>The card may be faulty or overclocked.</source>
        <translation>显卡可能有故障或已超频。</translation>
    </message>
    <message>
        <source>it is larger than the 4 PiB that the format allows</source>
        <translation>超出了格式允许的 4 PiB</translation>
    </message>
    <message>
        <source>the file is truncated: all from byte %1 on is missing</source>
        <translation>文件被截断：从字节 %1 起的内容全部缺失</translation>
    </message>
    <message>
        <source>the range goes on beyond the end of the content</source>
        <translation>范围超出了内容的末尾</translation>
    </message>
    <message>
        <source>this Warpseal was built without CUDA</source>
        <translation>此 Warpseal 构建时未包含 CUDA</translation>
    </message>
    <message>
        <source>Install a release package, or build with a CUDA toolkit.</source>
        <translation>请安装正式发布的软件包，或使用 CUDA 工具包构建。</translation>
    </message>
    <message>
        <source>there is no GPU %1</source>
        <translation>不存在 GPU %1</translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation>未安装 NVIDIA 驱动程序</translation>
    </message>
    <message>
        <source>Warpseal needs %1 or later.</source>
        <translation>Warpseal 需要 %1 或更高版本。</translation>
    </message>
    <message>
        <source>no NVIDIA GPU was found</source>
        <translation>未找到 NVIDIA GPU</translation>
    </message>
    <message>
        <source>If there is one, check nvidia-smi and CUDA_VISIBLE_DEVICES.</source>
        <translation>如果确实装有，请检查 nvidia-smi 和 CUDA_VISIBLE_DEVICES。</translation>
    </message>
    <message>
        <source>the GPU has no free memory</source>
        <translation>GPU 没有可用显存</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU.</source>
        <translation>请关闭其他使用 GPU 的程序。</translation>
    </message>
    <message>
        <source>this Warpseal has no code for this GPU</source>
        <translation>此 Warpseal 没有适用于此 GPU 的代码</translation>
    </message>
    <message>
        <source>Releases support the GeForce 16 and 20 series and everything newer. If you built Warpseal before the card was there, run app/run again.</source>
        <translation>正式版支持 GeForce 16 和 20 系列及所有更新的型号。如果您在安装显卡之前就构建了 Warpseal，请重新运行 app/run。</translation>
    </message>
    <message>
        <source>the NVIDIA driver does not match its kernel module</source>
        <translation>NVIDIA 驱动程序与其内核模块不匹配</translation>
    </message>
    <message>
        <source>Restart the computer to finish the driver&apos;s update.</source>
        <translation>请重启电脑以完成驱动程序更新。</translation>
    </message>
    <message>
        <source>the NVIDIA driver is too old: it is %1, and Warpseal needs %2 or later</source>
        <translation>NVIDIA 驱动程序过旧：当前为 %1，而 Warpseal 需要 %2 或更高版本</translation>
    </message>
    <message>
        <source>Get one from your distribution, or from https://www.nvidia.com/drivers. If you built Warpseal, running app/run again adds the code for drivers from 525 on.</source>
        <translation>请从您的发行版或 https://www.nvidia.com/drivers 获取驱动程序。如果 Warpseal 是您自行构建的，重新运行 app/run 即可加入适用于 525 及以上版本驱动程序的代码。</translation>
    </message>
    <message>
        <source>the GPU failed: %1</source>
        <translation>GPU 出错：%1</translation>
    </message>
    <message>
        <source>The next run tries the card again.</source>
        <translation>下次运行时会再次尝试使用显卡。</translation>
    </message>
    <message>
        <source>the GPU gave a result that failed its check</source>
        <translation>GPU 给出的结果未通过校验</translation>
    </message>
    <message>
        <source>Warpseal must be restarted to use the GPU after its fault</source>
        <translation>GPU 发生故障后，须重启 Warpseal 才能再使用它</translation>
    </message>
    <message>
        <source>It now says: %1.</source>
        <translation>它目前报告：%1。</translation>
    </message>
    <message>
        <source>no kernel named %1 fits this GPU</source>
        <translation>没有名为 %1 且适用于此 GPU 的内核</translation>
    </message>
    <message>
        <source>the GPU failed its known-answer test</source>
        <translation>GPU 未通过已知答案测试</translation>
    </message>
    <message>
        <source>OpenSSL finds other content from byte %1 on</source>
        <translation>OpenSSL 得到的内容从字节 %1 起不同</translation>
    </message>
    <message>
        <source>the file is damaged: %1 fail their check</source>
        <translation>文件已损坏：%1 未通过校验</translation>
    </message>
    <message>
        <source>the file is damaged: %1 fail their check; it may be truncated, or have bytes added, such as a line end</source>
        <translation>文件已损坏：%1 未通过校验；文件可能被截断，或多出了换行符之类的字节</translation>
    </message>
    <message>
        <source>one for CUDA %1</source>
        <translation>适用于 CUDA %1 的版本</translation>
    </message>
    <message>
        <source>CUDA error %1</source>
        <translation>CUDA 错误 %1</translation>
    </message>
    <message>
        <source>Using the CPU: %1.</source>
        <translation>正在使用 CPU：%1。</translation>
    </message>
    <message>
        <source>The GPU gave a wrong result, so the CPU did that part again. Your data is right, but the card may be faulty or overclocked.</source>
        <translation>GPU 给出了错误的结果，因此该部分已由 CPU 重新处理。您的数据正确无误，但显卡可能有故障或已超频。</translation>
    </message>
    <message>
        <source>it needs %1 of shared memory</source>
        <translation>需要 %1 共享内存</translation>
    </message>
    <message>
        <source>it needs sm_80, driver 580 and a build with CUDA 13.3, or later ones</source>
        <translation>需要 sm_80、580 版驱动程序，并以 CUDA 13.3 构建（或各自的更高版本）</translation>
    </message>
    <message>
        <source>the last chunk is lost, so the file may have gone on beyond it</source>
        <translation>最后一个数据块已丢失，因此文件后面可能原本还有内容</translation>
    </message>
    <message>
        <source>bytes %1 to %2</source>
        <translation>字节 %1 至 %2</translation>
    </message>
    <message>
        <source>bytes %1 to %2 (content bytes %3 to %4)</source>
        <translation>字节 %1 至 %2（内容的字节 %3 至 %4）</translation>
    </message>
    <message>
        <source>any bytes from %1 on</source>
        <translation>从 %1 起可能存在的字节</translation>
    </message>
    <message>
        <source>Move that file elsewhere first.</source>
        <translation>请先将该文件移到别处。</translation>
    </message>
    <message>
        <source>Put all the volumes, whole, into one folder.</source>
        <translation>请将所有分卷完整地放入同一个文件夹。</translation>
    </message>
    <message>
        <source>it is a folder, and a file is needed here</source>
        <translation>这是文件夹，而此处需要文件</translation>
    </message>
    <message>
        <source>another user&apos;s job was killed while it was replacing it</source>
        <translation>另一位用户的任务在替换它时被强行终止</translation>
    </message>
    <message>
        <source>That user has to finish what it left in its folder.</source>
        <translation>须由该用户处理完任务在所在文件夹中留下的内容。</translation>
    </message>
    <message>
        <source>it is parity from a later release</source>
        <translation>这是更高版本生成的修复数据</translation>
    </message>
    <message>
        <source>A newer Warpseal may use it.</source>
        <translation>更新版本的 Warpseal 或许能使用它。</translation>
    </message>
    <message>
        <source>it describes an impossible shape of parity</source>
        <translation>所描述的修复数据结构无效</translation>
    </message>
    <message>
        <source>it is no parity file, or is damaged at both ends</source>
        <translation>不是修复数据文件，或者首尾均已损坏</translation>
    </message>
    <message>
        <source>If the .wseal file verifies, make its parity anew.</source>
        <translation>如果 .wseal 文件能通过验证，请重新生成它的修复数据。</translation>
    </message>
    <message>
        <source>it is the same file as an input, so it is not replaced</source>
        <translation>与某个输入是同一文件，因此不会被替换</translation>
    </message>
    <message>
        <source>it holds the passphrase or key, so it is not replaced</source>
        <translation>存有密码短语或密钥，因此不会被替换</translation>
    </message>
    <message>
        <source>it is the result of an earlier item, so it is not replaced</source>
        <translation>是先前某一项的结果，因此不会被替换</translation>
    </message>
    <message>
        <source>another filesystem is mounted on it, so it cannot be replaced</source>
        <translation>上面挂载了另一个文件系统，因此无法替换</translation>
    </message>
    <message>
        <source>a folder of this name already exists, and is never replaced</source>
        <translation>已存在同名文件夹，而文件夹绝不会被替换</translation>
    </message>
    <message>
        <source>it already exists, and is not an ordinary file</source>
        <translation>已存在，且不是普通文件</translation>
    </message>
    <message>
        <source>it is a link to something that is not an ordinary file</source>
        <translation>这是链接，指向的不是普通文件</translation>
    </message>
    <message>
        <source>it is part of %1, so it stays</source>
        <translation>是 %1 的一部分，因此予以保留</translation>
    </message>
    <message>
        <source>it is the only whole copy of originals that were removed in part</source>
        <translation>原文件已被部分删除，这是它们唯一的完整副本</translation>
    </message>
    <message>
        <source>Decrypt it, or choose another name. To replace it anyway, delete %1.</source>
        <translation>请将它解密，或换一个名称。如果仍要替换，请删除 %1。</translation>
    </message>
    <message>
        <source>it is a whole .wseal file and no volume, so it is not replaced</source>
        <translation>这是完整的 .wseal 文件而非分卷，因此不会被替换</translation>
    </message>
    <message>
        <source>this drive does not take that name</source>
        <translation>此磁盘不支持该名称</translation>
    </message>
    <message>
        <source>Choose one without &quot; * : &lt; &gt; ? \ | or a final dot, and no device&apos;s, such as CON.</source>
        <translation>名称不能含有 &quot; * : &lt; &gt; ? \ |，不能以句点结尾，也不能是 CON 之类的设备名。</translation>
    </message>
    <message>
        <source>it holds the passphrase or key, so it is not changed</source>
        <translation>存有密码短语或密钥，因此不会被更改</translation>
    </message>
    <message>
        <source>it was named twice, and has been changed once</source>
        <translation>被指定了两次，已更改一次</translation>
    </message>
    <message>
        <source>removing it would remove %1, which holds the passphrase or key</source>
        <translation>删除它会连带删除 %1，而其中存有密码短语或密钥</translation>
    </message>
    <message>
        <source>removing it would remove %1, which is the result of an earlier item</source>
        <translation>删除它会连带删除 %1，而那是先前某一项的结果</translation>
    </message>
    <message>
        <source>%1 changed meanwhile</source>
        <translation>%1 在此期间发生了变化</translation>
    </message>
    <message>
        <source>The encrypted file has the earlier version.</source>
        <translation>加密文件中保存的是变化之前的版本。</translation>
    </message>
    <message>
        <source>it is a link or a device, and removing that would not remove its data</source>
        <translation>这是链接或设备，删除它并不会删除其数据</translation>
    </message>
    <message>
        <source>Name the file itself, or keep the original.</source>
        <translation>请指定文件本身，或保留原文件。</translation>
    </message>
    <message>
        <source>another filesystem is mounted on it, and nothing is ever removed from there</source>
        <translation>上面挂载了另一个文件系统，其中的内容绝不会被删除</translation>
    </message>
    <message>
        <source>Unmount it, or keep the original.</source>
        <translation>请卸载该文件系统，或保留原文件。</translation>
    </message>
    <message>
        <source>another program had %1 open for writing</source>
        <translation>另一个程序当时正以写入方式打开 %1</translation>
    </message>
    <message>
        <source>Close that program, and encrypt it again.</source>
        <translation>请关闭该程序，然后重新加密。</translation>
    </message>
    <message>
        <source>%1 is another user&apos;s, so there is no telling whether a program is writing to it</source>
        <translation>%1 属于另一位用户，因此无法判断是否有程序正在写入</translation>
    </message>
    <message>
        <source>Delete the original yourself, or encrypt it as that user or as root.</source>
        <translation>请自行删除原文件，或以该用户或 root 身份加密。</translation>
    </message>
    <message>
        <source>its volume %1 has been renamed, so it can be read but not changed</source>
        <translation>分卷 %1 已被重命名，因此只能读取，不能更改</translation>
    </message>
    <message>
        <source>Call it %2 again, and any others likewise.</source>
        <translation>请将名称改回 %2，其他分卷也同样处理。</translation>
    </message>
    <message>
        <source>a filesystem is mounted on it</source>
        <translation>上面挂载了文件系统</translation>
    </message>
    <message>
        <source>another program changed it meanwhile, so it was left as it is</source>
        <translation>另一个程序在此期间更改了它，因此未作改动</translation>
    </message>
    <message>
        <source>Look at what is there now, and try again if it should still be changed.</source>
        <translation>请查看它现在的内容，如果仍需更改，再重试。</translation>
    </message>
    <message>
        <source>it would take more than 9,999 volumes</source>
        <translation>所需分卷将超过 9,999 个</translation>
    </message>
    <message>
        <source>Choose larger ones.</source>
        <translation>请选择更大的分卷。</translation>
    </message>
    <message>
        <source>it is one volume of a file, so it is not replaced alone</source>
        <translation>这是某个文件的分卷之一，因此不会被单独替换</translation>
    </message>
    <message>
        <source>the file is damaged: it would have more than 9,999 volumes</source>
        <translation>文件已损坏：分卷数将超过 9,999 个</translation>
    </message>
    <message numerus="yes">
        <source>its volumes %1 are missing</source>
        <comment>its volume %1 is missing</comment>
        <translation>
            <numerusform>缺少分卷 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Put all the volumes into one folder.</source>
        <translation>请将所有分卷放入同一个文件夹。</translation>
    </message>
    <message>
        <source>its volume %1 is not of the same size as the others: a transfer has changed it, or those after it are left from an older set</source>
        <translation>分卷 %1 与其他分卷大小不同：可能在传输中被改动，也可能其后的分卷是旧的一套遗留下来的</translation>
    </message>
    <message>
        <source>its volume %1 is missing, or else the first is damaged at its end</source>
        <translation>缺少分卷 %1，或者第一个分卷的末尾已损坏</translation>
    </message>
    <message numerus="yes">
        <source>%n members are there already, so nothing was restored</source>
        <comment>%n member is there already, so nothing was restored</comment>
        <translation>
            <numerusform>已有 %n 个条目存在，因此未还原任何内容</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>something is in the way of %n members</source>
        <comment>something is in the way of %n member</comment>
        <translation>
            <numerusform>%n 个条目的位置已被占用</numerusform>
        </translation>
    </message>
    <message>
        <source>Move it away, or choose another folder.</source>
        <translation>请将占用位置的项目移走，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>Some members may have been restored, and others were not.</source>
        <translation>可能有部分条目已还原，其余的没有还原。</translation>
    </message>
    <message>
        <source>it is a link, where the archive has a folder</source>
        <translation>这是链接，而归档中对应的是文件夹</translation>
    </message>
    <message>
        <source>it is a file, where the archive has a folder</source>
        <translation>这是文件，而归档中对应的是文件夹</translation>
    </message>
    <message>
        <source>it is a folder, where the archive has a file</source>
        <translation>这是文件夹，而归档中对应的是文件</translation>
    </message>
    <message>
        <source>it is another user&apos;s, and lets in more people than the stored folder</source>
        <translation>属于另一位用户，且允许访问的人比所存储的文件夹更多</translation>
    </message>
    <message>
        <source>another drive is mounted on it</source>
        <translation>上面挂载了另一个磁盘</translation>
    </message>
    <message>
        <source>Name a new folder inside it, or end the output&apos;s name with a slash.</source>
        <translation>请在其中指定一个新文件夹，或在输出名称末尾加上斜杠。</translation>
    </message>
    <message>
        <source>A job was killed in this folder, and what it left may have them.</source>
        <translation>此文件夹中曾有任务被强行终止，这些分卷可能在它留下的内容里。</translation>
    </message>
    <message>
        <source>One has a line that begins with AGE-SECRET-KEY-, or is SSH&apos;s file without .pub.</source>
        <translation>私钥含有以 AGE-SECRET-KEY- 开头的一行，或是不带 .pub 的 SSH 文件。</translation>
    </message>
    <message>
        <source>One is a line that begins with age1, ssh-ed25519 or ssh-rsa.</source>
        <translation>公钥是以 age1、ssh-ed25519 或 ssh-rsa 开头的一行文本。</translation>
    </message>
    <message>
        <source>its name leaves no room for that of the header backup</source>
        <translation>名称过长，无法为文件头备份命名</translation>
    </message>
    <message>
        <source>Give it a shorter name first.</source>
        <translation>请先改用更短的名称。</translation>
    </message>
    <message>
        <source>it is no header backup, and is in the way of one</source>
        <translation>不是文件头备份，却占用了备份的位置</translation>
    </message>
    <message>
        <source>Move it away.</source>
        <translation>请将它移走。</translation>
    </message>
    <message>
        <source>an interrupted change of its keys has removed that passphrase or key</source>
        <translation>一次中断的密钥更改已移除该密码短语或密钥</translation>
    </message>
    <message>
        <source>Give the interrupted command again, or use a key that opens the file now.</source>
        <translation>请重新执行被中断的命令，或使用目前能打开该文件的密钥。</translation>
    </message>
    <message>
        <source>its keys were changed, but its parity or its header backup still has the old ones: %1</source>
        <translation>密钥已更改，但修复数据或文件头备份中仍是旧密钥：%1</translation>
    </message>
    <message>
        <source>Give the same command again.</source>
        <translation>请再次执行同一命令。</translation>
    </message>
    <message>
        <source>it has that passphrase already</source>
        <translation>已有该密码短语</translation>
    </message>
    <message>
        <source>it has several passphrases, and a key does not say which to change</source>
        <translation>有多个密码短语，仅凭密钥无法确定要更改哪一个</translation>
    </message>
    <message>
        <source>Add the new passphrase, and remove the old one by its slot number.</source>
        <translation>请添加新的密码短语，再按密钥槽编号移除旧的。</translation>
    </message>
    <message>
        <source>its last slot cannot be removed: nothing could open it</source>
        <translation>不能移除最后一个密钥槽，否则将再也无法打开</translation>
    </message>
    <message>
        <source>Add another passphrase first.</source>
        <translation>请先添加另一个密码短语。</translation>
    </message>
    <message>
        <source>only people&apos;s keys would be left, and none of those has been seen to open it</source>
        <translation>这样将只剩下联系人的密钥，而其中尚无任何一个被证实能打开它</translation>
    </message>
    <message>
        <source>slot %1 is that of the private key that you gave, so it is not removed</source>
        <translation>密钥槽 %1 对应您提供的私钥，因此不会被移除</translation>
    </message>
    <message>
        <source>Choose another number. To remove this key, open the file with one that stays.</source>
        <translation>请选择其他编号。要移除此密钥，请用一个会保留下来的密钥打开文件。</translation>
    </message>
    <message>
        <source>it has no slot %1</source>
        <translation>没有密钥槽 %1</translation>
    </message>
    <message>
        <source>its encoding is neither UTF-8 nor UTF-16 with a byte-order mark</source>
        <translation>编码既不是 UTF-8，也不是带字节顺序标记的 UTF-16</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>it is too long to be a passphrase or a key</source>
        <translation>内容过长，不可能是密码短语或密钥</translation>
    </message>
    <message>
        <source>Check that this is the right text or file. The limit is 64 KiB.</source>
        <translation>请检查文本或文件是否正确。上限为 64 KiB。</translation>
    </message>
    <message>
        <source>it is longer than the limit of %1</source>
        <translation>长度超出 %1 的上限</translation>
    </message>
    <message>
        <source>it is a PDF document, and no key file</source>
        <translation>这是 PDF 文档，不是密钥文件</translation>
    </message>
    <message>
        <source>If it is a recovery sheet, open it, and type its key where the passphrase goes.</source>
        <translation>如果这是恢复单，请打开它，并将上面的密钥输入密码短语栏。</translation>
    </message>
    <message>
        <source>it is a private key in PuTTY&apos;s form, which age does not read</source>
        <translation>这是 PuTTY 格式的私钥，age 无法读取</translation>
    </message>
    <message>
        <source>Convert it. In PuTTYgen: Conversions, Export OpenSSH key. Or: puttygen KEY.ppk -O private-openssh-new -o KEY</source>
        <translation>请转换格式。在 PuTTYgen 中依次选择 Conversions、Export OpenSSH key。或运行：puttygen KEY.ppk -O private-openssh-new -o KEY</translation>
    </message>
    <message>
        <source>it holds a recovery key, and no private key</source>
        <translation>其中是恢复密钥，不是私钥</translation>
    </message>
    <message>
        <source>it holds a public key, where the private one is needed</source>
        <translation>其中是公钥，而此处需要私钥</translation>
    </message>
    <message>
        <source>there is no private key in it</source>
        <translation>其中没有私钥</translation>
    </message>
    <message>
        <source>the key in SSH2&apos;s form is damaged</source>
        <translation>SSH2 格式的密钥已损坏</translation>
    </message>
    <message>
        <source>Copy it again, whole.</source>
        <translation>请重新完整复制。</translation>
    </message>
    <message>
        <source>that is a private key, where a public one is needed</source>
        <translation>这是私钥，而此处需要公钥</translation>
    </message>
    <message>
        <source>Keep it secret. Its public key begins with age1, or is in SSH&apos;s .pub file. PuTTYgen has it under Save public key.</source>
        <translation>请将它保密。对应的公钥以 age1 开头，或位于 SSH 的 .pub 文件中。在 PuTTYgen 中可通过 Save public key 获取。</translation>
    </message>
    <message>
        <source>there are two public keys in it</source>
        <translation>其中有两个公钥</translation>
    </message>
    <message>
        <source>Give each a line of its own.</source>
        <translation>请每行只写一个。</translation>
    </message>
    <message>
        <source>that is a recovery key, where a public key is needed</source>
        <translation>这是恢复密钥，而此处需要公钥</translation>
    </message>
    <message>
        <source>that is not a public key</source>
        <translation>这不是公钥</translation>
    </message>
    <message>
        <source>that is %1</source>
        <translation>这是%1</translation>
    </message>
    <message>
        <source>Of SSH&apos;s keys, Ed25519 and RSA work.</source>
        <translation>SSH 密钥中，Ed25519 和 RSA 可用。</translation>
    </message>
    <message>
        <source>it is an encrypted file, where public keys are needed</source>
        <translation>这是加密文件，而此处需要公钥</translation>
    </message>
    <message>
        <source>The public key of identity.wseal is in identity.pub.</source>
        <translation>identity.wseal 的公钥在 identity.pub 中。</translation>
    </message>
    <message>
        <source>there is no public key in it that can be used</source>
        <translation>其中没有可用的公钥</translation>
    </message>
    <message>
        <source>Those of age, and SSH&apos;s Ed25519 and RSA keys, work.</source>
        <translation>age 的公钥以及 SSH 的 Ed25519 和 RSA 公钥可用。</translation>
    </message>
    <message>
        <source>its keys cannot be kept for this content</source>
        <translation>无法为此内容沿用它的密钥</translation>
    </message>
    <message>
        <source>its first line is a comment or the heading of a key file, which is no secret</source>
        <translation>第一行是注释或密钥文件的标题，并非秘密</translation>
    </message>
    <message>
        <source>Give a passphrase, or the whole of a key file.</source>
        <translation>请提供密码短语或完整的密钥文件。</translation>
    </message>
    <message>
        <source>that is a public key, which is no secret</source>
        <translation>这是公钥，并非秘密</translation>
    </message>
    <message>
        <source>Give it as a recipient.</source>
        <translation>请将它指定为接收者。</translation>
    </message>
    <message>
        <source>it has several lines, and only the first would be the passphrase</source>
        <translation>有多行内容，而只有第一行会被用作密码短语</translation>
    </message>
    <message>
        <source>If that is the passphrase, give it alone, as &apos;head -n 1&apos; does. If the file is a key, give it as one.</source>
        <translation>如果第一行就是密码短语，请只提供这一行（如使用“head -n 1”）。如果该文件是密钥，请将它作为密钥提供。</translation>
    </message>
    <message>
        <source>it is an encrypted file, and no recovery key</source>
        <translation>这是加密文件，不是恢复密钥</translation>
    </message>
    <message>
        <source>It may hold a private key.</source>
        <translation>其中可能含有私钥。</translation>
    </message>
    <message>
        <source>the passphrase has a line break or a control character in it</source>
        <translation>密码短语中含有换行符或控制字符</translation>
    </message>
    <message>
        <source>An arrow key or a paste of several lines does that. Enter it again.</source>
        <translation>按方向键或粘贴多行文本会造成这种情况。请重新输入。</translation>
    </message>
    <message>
        <source>it holds a private key of age or SSH, and no recovery key</source>
        <translation>其中是 age 或 SSH 的私钥，不是恢复密钥</translation>
    </message>
    <message>
        <source>one of its keys was removed or changed, and whoever had that one must not get new content. So this once, an update needs every passphrase and key that opens it</source>
        <translation>它有一个密钥曾被移除或更改，不能让持有该密钥的人获得新内容。因此，仅这一次更新需要提供能打开它的所有密码短语和密钥</translation>
    </message>
    <message>
        <source>Give them all, or choose its keys anew.</source>
        <translation>请全部提供，或重新为它选择密钥。</translation>
    </message>
    <message>
        <source>it has a recovery key, and would be left with none</source>
        <translation>它目前有恢复密钥，而这样做会使它不再有任何恢复密钥</translation>
    </message>
    <message>
        <source>it is replaced only once the new file has been opened, and a public key opens nothing</source>
        <translation>只有新文件成功打开后才会替换它，而公钥无法打开任何文件</translation>
    </message>
    <message>
        <source>Also give a new passphrase, a recovery key, or a recipient&apos;s private key.</source>
        <translation>请同时提供新的密码短语、恢复密钥或接收者的私钥。</translation>
    </message>
    <message>
        <source>the passphrase or the recovery key that you gave is not one of its keys, and an update adds none</source>
        <translation>您提供的密码短语或恢复密钥不是它的密钥之一，而更新不会添加密钥</translation>
    </message>
    <message>
        <source>Give only what opens it now, or add that key to it first.</source>
        <translation>请只提供目前能打开它的密码短语或密钥，或先将该密钥添加进去。</translation>
    </message>
    <message>
        <source>the new passphrase is the one that has leaked</source>
        <translation>新密码短语正是已泄露的那一个</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>请换一个。</translation>
    </message>
    <message>
        <source>Passed over %1.</source>
        <translation>已略过：%1。</translation>
    </message>
    <message>
        <source>An unfinished run had made this change to %1 already, so it is not made twice.</source>
        <translation>此前一次未完成的运行已对 %1 做过此更改，因此不再重复。</translation>
    </message>
    <message>
        <source>%1 was written anew, so its other hard links keep the old keys.</source>
        <translation>%1 已重新写入，因此它的其他硬链接仍保留旧密钥。</translation>
    </message>
    <message>
        <source>%1 is damaged or another file&apos;s, and was left alone.</source>
        <translation>%1 已损坏或属于另一个文件，未作改动。</translation>
    </message>
    <message>
        <source>Slot %1 was that of the passphrase or key that you gave, which no longer opens %2.</source>
        <translation>密钥槽 %1 原本对应您提供的密码短语或密钥，该密码短语或密钥已无法再打开 %2。</translation>
    </message>
    <message>
        <source>From now on only a recipient&apos;s private key opens %1. Verify it with such a key, to check that one does.</source>
        <translation>从现在起，只有接收者的私钥才能打开 %1。请用这样的私钥验证，确认确实能打开。</translation>
    </message>
    <message>
        <source>%1 has a post-quantum key, but also an older kind of public key, so it is not safe from a quantum computer.</source>
        <translation>%1 有后量子密钥，但也有旧式公钥，因此无法抵御量子计算机。</translation>
    </message>
    <message>
        <source>%1 has a post-quantum key, but also a passphrase, so it is only as strong as that.</source>
        <translation>%1 有后量子密钥，但也有密码短语，因此其强度仅相当于该密码短语。</translation>
    </message>
    <message>
        <source>a key that is marked as revoked</source>
        <translation>已标记为吊销的密钥</translation>
    </message>
    <message>
        <source>the key of a certificate authority</source>
        <translation>证书颁发机构的密钥</translation>
    </message>
    <message>
        <source>an RSA key of fewer than 2,048 bits</source>
        <translation>不足 2,048 位的 RSA 密钥</translation>
    </message>
    <message>
        <source>a key of the type %1, to which nothing can be encrypted</source>
        <translation>无法用于加密的 %1 类型密钥</translation>
    </message>
    <message>
        <source>line %1 of %2, %3</source>
        <translation>%2 的第 %1 行（%3）</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>the text of a key as its passphrase</source>
        <translation>被当作密码短语的密钥文本</translation>
    </message>
    <message>
        <source>the first line of a key file as its passphrase, which anyone can guess</source>
        <translation>被当作密码短语的密钥文件首行，任何人都能猜到</translation>
    </message>
    <message>
        <source>only the start of this passphrase</source>
        <translation>此密码短语的开头部分，而非全部</translation>
    </message>
    <message>
        <source>a line break pasted after this passphrase</source>
        <translation>此密码短语加上粘贴在其后的换行符</translation>
    </message>
    <message>
        <source>the line breaks that were pasted with this text</source>
        <translation>此文本加上随之粘贴的换行符</translation>
    </message>
    <message>
        <source>Put it on the file&apos;s first line.</source>
        <translation>请将它放在文件的第一行。</translation>
    </message>
    <message>
        <source>Give the path of a file, and not the secret itself. In case it is that, it is not repeated here.</source>
        <translation>请提供文件路径，而不是密码短语或密钥本身。为防您提供的正是后者，此处不予显示。</translation>
    </message>
    <message>
        <source>the passphrase file</source>
        <translation>密码短语文件</translation>
    </message>
    <message>
        <source>the key file</source>
        <translation>密钥文件</translation>
    </message>
    <message>
        <source>the private key&apos;s file</source>
        <translation>私钥文件</translation>
    </message>
    <message>
        <source>These no longer open %1: %2. Copies made before now still open with them.</source>
        <translation>以下各项已无法再打开 %1：%2。此前制作的副本仍可用它们打开。</translation>
    </message>
    <message numerus="yes">
        <source>%n old passphrases</source>
        <comment>its old passphrase</comment>
        <translation>
            <numerusform>%n 个旧密码短语</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old recovery keys</source>
        <comment>an old recovery key</comment>
        <translation>
            <numerusform>%n 个旧恢复密钥</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the keys of its %n recipients</source>
        <comment>the key of its recipient</comment>
        <translation>
            <numerusform>其 %n 位接收者的密钥</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the keys of its %n recipients, except those named again</source>
        <comment>the key of its recipient, unless it was named again</comment>
        <translation>
            <numerusform>其 %n 位接收者的密钥（再次指定的除外）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n keys of an unknown kind</source>
        <comment>a key of an unknown kind</comment>
        <translation>
            <numerusform>%n 个未知类型的密钥</numerusform>
        </translation>
    </message>
    <message>
        <source>it differs from %1: one is a folder and the other a file</source>
        <translation>与 %1 不同：一个是文件夹，另一个是文件</translation>
    </message>
    <message>
        <source>the input gave no bytes at all, so this file was not replaced</source>
        <translation>输入中没有任何数据，因此未替换此文件</translation>
    </message>
    <message>
        <source>The program that feeds the pipe may have failed. To store nothing here, delete the file first.</source>
        <translation>向管道输送数据的程序可能失败了。如果确实要在此存入空内容，请先删除该文件。</translation>
    </message>
    <message>
        <source>some items in it were skipped</source>
        <translation>其中有些项目被跳过</translation>
    </message>
    <message>
        <source>some of its metadata is not stored</source>
        <translation>部分元数据未存储</translation>
    </message>
    <message>
        <source>it was encrypted, but could not be wholly removed: %1</source>
        <translation>已加密，但未能完全删除：%1</translation>
    </message>
    <message>
        <source>Keep %2: it may be the only whole copy.</source>
        <translation>请保留 %2：它可能是唯一的完整副本。</translation>
    </message>
    <message>
        <source>it was encrypted, but not removed: %1</source>
        <translation>已加密，但未删除：%1</translation>
    </message>
    <message>
        <source>it was encrypted, but has no parity: %1</source>
        <translation>已加密，但没有修复数据：%1</translation>
    </message>
    <message>
        <source>it was encrypted, but has no parity, and so was not removed: %1</source>
        <translation>已加密，但没有修复数据，因此未删除：%1</translation>
    </message>
    <message>
        <source>the file is truncated: it has the wrong length</source>
        <translation>文件被截断：长度有误</translation>
    </message>
    <message>
        <source>the encrypted copy failed verification and was discarded (%1)</source>
        <translation>加密副本未通过验证，已丢弃（%1）</translation>
    </message>
    <message>
        <source>The original is untouched. Unless it was changed meanwhile, the drive, the memory or the GPU may be faulty.</source>
        <translation>原文件未被改动。如果它在此期间没有变化，则磁盘、内存或 GPU 可能有故障。</translation>
    </message>
    <message>
        <source>a pipe cannot be read a second time, so it cannot be verified</source>
        <translation>管道无法再次读取，因此无法验证</translation>
    </message>
    <message>
        <source>the original is removed only once the result has been opened, and a public key opens nothing</source>
        <translation>只有结果成功打开后才会删除原文件，而公钥无法打开任何文件</translation>
    </message>
    <message>
        <source>Also give a passphrase, a recovery key, or a recipient&apos;s private key.</source>
        <translation>请同时提供密码短语、恢复密钥或接收者的私钥。</translation>
    </message>
    <message>
        <source>the original is removed only if the output is a file</source>
        <translation>只有输出为文件时才会删除原文件</translation>
    </message>
    <message>
        <source>a pipe cannot be split into volumes</source>
        <translation>管道无法拆分为分卷</translation>
    </message>
    <message>
        <source>Name a file as the output.</source>
        <translation>请指定一个文件作为输出。</translation>
    </message>
    <message>
        <source>parity is made only if the output is a file</source>
        <translation>只有输出为文件时才会生成修复数据</translation>
    </message>
    <message>
        <source>a volume must be 4 KiB or more</source>
        <translation>分卷不得小于 4 KiB</translation>
    </message>
    <message>
        <source>Give its size with a unit, such as 700MiB.</source>
        <translation>请为大小加上单位，如 700MiB。</translation>
    </message>
    <message>
        <source>what links lead to lies outside the original, so the two cannot be stored and removed as one</source>
        <translation>链接指向的内容在原文件之外，因此两者不能作为一个整体存储并删除</translation>
    </message>
    <message>
        <source>Follow the links without removing the original.</source>
        <translation>如要跟随链接，请不要删除原文件。</translation>
    </message>
    <message>
        <source>the level of compression can be from 1 to 19</source>
        <translation>压缩级别须在 1 到 19 之间</translation>
    </message>
    <message>
        <source>only ordinary files and folders can be stored with their names</source>
        <translation>只有普通文件和文件夹才能连同名称一起存储</translation>
    </message>
    <message>
        <source>Encrypt it on its own, and name the output yourself.</source>
        <translation>请单独加密，并自行指定输出名称。</translation>
    </message>
    <message>
        <source>it lies inside another item of the bundle</source>
        <translation>位于合集的另一个项目之内</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>请去掉此项。</translation>
    </message>
    <message>
        <source>standard input has no name to store or to remove</source>
        <translation>标准输入没有可存储或删除的名称</translation>
    </message>
    <message>
        <source>another item of the bundle has the same name</source>
        <translation>合集中另有同名项目</translation>
    </message>
    <message>
        <source>Rename one, or bundle their folders.</source>
        <translation>请重命名其中一个，或将它们所在的文件夹打包为合集。</translation>
    </message>
    <message>
        <source>the private key is none of the recipients&apos;, so the original could not be removed</source>
        <translation>该私钥不属于任何接收者，因此无法删除原文件</translation>
    </message>
    <message>
        <source>there is no permission to read it, or it is locked, so nothing is left to encrypt</source>
        <translation>没有读取权限或已被锁定，因此没有可加密的内容</translation>
    </message>
    <message>
        <source>it is excluded itself, so nothing is left to encrypt</source>
        <translation>它本身已被排除，因此没有可加密的内容</translation>
    </message>
    <message>
        <source>it was decrypted, but this drive cannot hold all of it</source>
        <translation>已解密，但此磁盘无法保存其全部内容</translation>
    </message>
    <message>
        <source>Keep the encrypted file, or decrypt it onto another drive.</source>
        <translation>请保留加密文件，或将它解密到其他磁盘。</translation>
    </message>
    <message>
        <source>its member %1 is not a file, so it cannot go to a pipe</source>
        <translation>条目 %1 不是文件，因此无法输出到管道</translation>
    </message>
    <message>
        <source>%1 shares its data with another member, which a pipe has already passed</source>
        <translation>%1 与另一个条目共用数据，而管道已读过该条目</translation>
    </message>
    <message>
        <source>Decrypt from a file.</source>
        <translation>请从文件解密。</translation>
    </message>
    <message>
        <source>it already exists, and a name that the archive chose never replaces anything</source>
        <translation>已存在，而由归档决定的名称绝不会替换任何现有内容</translation>
    </message>
    <message>
        <source>Move it away, or name the output yourself.</source>
        <translation>请将它移走，或自行指定输出名称。</translation>
    </message>
    <message>
        <source>there is no .wseal file in this folder</source>
        <translation>此文件夹中没有 .wseal 文件</translation>
    </message>
    <message>
        <source>it is neither a file nor a folder</source>
        <translation>既不是文件，也不是文件夹</translation>
    </message>
    <message>
        <source>the file is damaged: none of its members is left</source>
        <translation>文件已损坏：所有条目均已丢失</translation>
    </message>
    <message>
        <source>the file is damaged; %1 was salvaged into %2</source>
        <translation>文件已损坏；已将 %1 抢救到 %2</translation>
    </message>
    <message>
        <source>it holds the bytes of one file, and has no members</source>
        <translation>只含单个文件的数据，没有条目</translation>
    </message>
    <message>
        <source>Decrypt it whole.</source>
        <translation>请整体解密。</translation>
    </message>
    <message>
        <source>it holds one file, and %1 is a folder</source>
        <translation>只含一个文件，而 %1 是文件夹</translation>
    </message>
    <message>
        <source>it is too large to open in memory</source>
        <translation>太大，无法在内存中打开</translation>
    </message>
    <message>
        <source>only an ordinary file can be opened</source>
        <translation>只能打开普通文件</translation>
    </message>
    <message>
        <source>it is not replaced by what this same run has just made</source>
        <translation>不会被本次运行刚生成的内容替换</translation>
    </message>
    <message>
        <source>nothing was given to add, delete or move</source>
        <translation>未指定要添加、删除或移动的内容</translation>
    </message>
    <message>
        <source>it holds the bytes of one file, so all that can change is that one file takes their place</source>
        <translation>只含单个文件的数据，因此唯一能做的更改是用另一个文件取代这些数据</translation>
    </message>
    <message>
        <source>To hold several, encrypt a folder or a bundle.</source>
        <translation>要容纳多个文件，请加密文件夹或合集。</translation>
    </message>
    <message>
        <source>it holds just the file %1, which %2 would replace</source>
        <translation>只含文件 %1，而 %2 会将它替换</translation>
    </message>
    <message>
        <source>Only a folder or a bundle can hold both.</source>
        <translation>只有文件夹或合集才能同时容纳两者。</translation>
    </message>
    <message>
        <source>it ended with exit code %1, so its output is not whole</source>
        <translation>以退出码 %1 结束，因此输出不完整</translation>
    </message>
    <message>
        <source>an original that may change cannot be removed, since its copy may not be exact</source>
        <translation>不能删除可能发生变化的原文件，因为其副本可能与它不完全一致</translation>
    </message>
    <message>
        <source>a recording must come from a pipe or a command</source>
        <translation>录制内容必须来自管道或命令</translation>
    </message>
    <message>
        <source>a recording cannot have volumes or parity while it grows</source>
        <translation>录制进行期间不能分卷，也不能生成修复数据</translation>
    </message>
    <message>
        <source>Add the parity when it has ended.</source>
        <translation>请在录制结束后添加修复数据。</translation>
    </message>
    <message>
        <source>it already exists, and a recording never replaces a file</source>
        <translation>已存在，而录制绝不会替换文件</translation>
    </message>
    <message>
        <source>Skipped %1: there is no permission to read it, or it is locked.</source>
        <translation>已跳过 %1：没有读取权限或已被锁定。</translation>
    </message>
    <message>
        <source>Skipped %1: sockets, devices and kernel files that give no content cannot be stored.</source>
        <translation>已跳过 %1：无法存储套接字、设备和读不出内容的内核文件。</translation>
    </message>
    <message>
        <source>Skipped %1: it was deleted before it could be read.</source>
        <translation>已跳过 %1：它在读取之前已被删除。</translation>
    </message>
    <message>
        <source>The largest attributes of %1 are left out: it has over 256 KiB.</source>
        <translation>%1 的属性超过 256 KiB，其中最大的几项未存储。</translation>
    </message>
    <message>
        <source>Skipped %1: it appeared after its folder had been read.</source>
        <translation>已跳过 %1：它是在所在文件夹读取完毕后才出现的。</translation>
    </message>
    <message>
        <source>Another program had %1 open for writing, so the copy may not be its final state.</source>
        <translation>另一个程序当时正以写入方式打开 %1，因此副本可能不是它的最终状态。</translation>
    </message>
    <message>
        <source>The file that %1 replaced had a recovery key, and this one has none.</source>
        <translation>被 %1 替换的文件有恢复密钥，而此文件没有。</translation>
    </message>
    <message>
        <source>The volumes from %1.001 on are an earlier file, and were left alone.</source>
        <translation>从 %1.001 起的分卷属于先前的文件，未作改动。</translation>
    </message>
    <message>
        <source>%1 was made for an earlier file, and does not protect this one.</source>
        <translation>%1 是为先前的文件生成的，不能保护此文件。</translation>
    </message>
    <message>
        <source>The drive of %1 cannot tell whether a program had it open for writing.</source>
        <translation>%1 所在的磁盘无法判断当时是否有程序以写入方式打开它。</translation>
    </message>
    <message>
        <source>These links lead out of the input, and what they lead to is not stored: %1. To store it, use the option to follow links.</source>
        <translation>以下链接指向输入之外，所指内容未存储：%1。如需存储，请使用“跟随链接”选项。</translation>
    </message>
    <message>
        <source>These links lead out of the input, and what they lead to is not stored: %1. Nothing is there, or they lead in a circle.</source>
        <translation>以下链接指向输入之外，所指内容未存储：%1。目标不存在，或链接形成了循环。</translation>
    </message>
    <message>
        <source>This drive cannot hold the name %1, so it is %2.</source>
        <translation>此磁盘不支持名称 %1，因此已改名为 %2。</translation>
    </message>
    <message>
        <source>The holes of %1 will come back as zeros that take room. In a folder or a bundle they stay holes.</source>
        <translation>%1 中的空洞将还原为占用空间的零。放在文件夹或合集中则仍保持为空洞。</translation>
    </message>
    <message>
        <source>permissions for the group and others</source>
        <translation>组和其他用户的权限</translation>
    </message>
    <message>
        <source>%1 is stored, but was not there to be compared.</source>
        <translation>%1 已存储，但比对时已不在原处。</translation>
    </message>
    <message>
        <source>its tar stream is malformed</source>
        <translation>tar 数据流格式有误</translation>
    </message>
    <message>
        <source>%1 with %2 of its members whole</source>
        <translation>%1（其中 %2 个条目完整）</translation>
    </message>
    <message>
        <source>The header of %1 is damaged, and the spare in its parity stood in. Repair the file.</source>
        <translation>%1 的文件头已损坏，已改用修复数据中的备用文件头。请修复该文件。</translation>
    </message>
    <message>
        <source>bytes %1 to about %2; what follows may be out of place</source>
        <translation>字节 %1 至约 %2；其后的内容可能错位</translation>
    </message>
    <message>
        <source>Lost ranges hold zeros.</source>
        <translation>丢失的范围已用零填充。</translation>
    </message>
    <message>
        <source>No member is lost.</source>
        <translation>没有条目丢失。</translation>
    </message>
    <message>
        <source>Members whose names end in .partial hold zeros where data is lost.</source>
        <translation>在名称以 .partial 结尾的条目中，丢失数据的位置已用零填充。</translation>
    </message>
    <message>
        <source>It has parity, which may mend it.</source>
        <translation>它有修复数据，或许可以修复。</translation>
    </message>
    <message>
        <source>A job is replacing it, or was killed while it did. Nothing is lost.</source>
        <translation>有任务正在替换它，或在替换时被强行终止。没有任何内容丢失。</translation>
    </message>
    <message>
        <source>Other files have the numbers of its volumes, and may be the right ones: %1. Put one version&apos;s volumes into a folder of their own, under one name.</source>
        <translation>另有文件带有其分卷的编号，可能才是正确的分卷：%1。请将同一版本的分卷放入单独的文件夹，并使用同一名称。</translation>
    </message>
    <message>
        <source>FAT32 stops at 4 GiB. Split the result into volumes, or choose another drive.</source>
        <translation>FAT32 的上限为 4 GiB。请将结果拆分为分卷，或选择其他磁盘。</translation>
    </message>
    <message>
        <source>Nothing was left out for these patterns, which matched nothing: %1</source>
        <translation>以下模式没有匹配项，因此未排除任何内容：%1</translation>
    </message>
    <message>
        <source>missing: %1</source>
        <translation>缺失：%1</translation>
    </message>
    <message>
        <source>Nothing was changed. It has no parity that repair could use, so take another copy if you have one.</source>
        <translation>未做任何更改。它没有可用的修复数据，如有其他副本，请改用副本。</translation>
    </message>
    <message>
        <source>It now holds something beside its folder %1, and not inside it.</source>
        <translation>现在其中有内容与文件夹 %1 并列，而不在该文件夹之内。</translation>
    </message>
    <message>
        <source>%1 changed while it was being stored, so its copy may not be exact.</source>
        <translation>%1 在存储期间发生了变化，因此其副本可能与它不完全一致。</translation>
    </message>
    <message>
        <source>it ended with exit code %1; the recording holds all that it gave</source>
        <translation>以退出码 %1 结束；它输出的全部内容均已录制</translation>
    </message>
    <message>
        <source>The program that was recorded had not finished, and was cut off.</source>
        <translation>被录制的程序尚未结束就被中断了。</translation>
    </message>
    <message>
        <source>What had arrived is in %1, which is not whole.</source>
        <translation>已收到的内容在 %1 中，但不完整。</translation>
    </message>
    <message>
        <source>If it verifies, make its parity anew.</source>
        <translation>如果它能通过验证，请重新生成修复数据。</translation>
    </message>
    <message>
        <source>it has no parity: there is no %1</source>
        <translation>没有修复数据：%1 不存在</translation>
    </message>
    <message>
        <source>Parity has to be made before the damage. Salvage keeps what is still authentic.</source>
        <translation>修复数据必须在损坏之前生成。抢救可保留仍能通过验证的内容。</translation>
    </message>
    <message>
        <source>%1 is the parity of another file</source>
        <translation>%1 是另一个文件的修复数据</translation>
    </message>
    <message>
        <source>If this one verifies, make its parity anew.</source>
        <translation>如果此文件能通过验证，请重新生成它的修复数据。</translation>
    </message>
    <message>
        <source>it is damaged beyond what its parity can mend: %1</source>
        <translation>损坏程度超出了修复数据的修复能力：%1</translation>
    </message>
    <message>
        <source>Use another copy if you have one. Salvage keeps what is still authentic.</source>
        <translation>如有其他副本，请改用副本。抢救可保留仍能通过验证的内容。</translation>
    </message>
    <message>
        <source>its header has other keys than the spare in its parity, and only a passphrase or key can show which is right</source>
        <translation>文件头与修复数据中的备用文件头所含密钥不同，只有凭密码短语或密钥才能判断哪个正确</translation>
    </message>
    <message>
        <source>Nothing was changed. Give one that opens the file now.</source>
        <translation>未做任何更改。请提供目前能打开该文件的密码短语或密钥。</translation>
    </message>
    <message>
        <source>that passphrase or key has been removed from it</source>
        <translation>该密码短语或密钥已从中移除</translation>
    </message>
    <message>
        <source>its volumes are not all of one size</source>
        <translation>各分卷大小不一</translation>
    </message>
    <message>
        <source>Verify it, join them with cat, and make parity for that.</source>
        <translation>请先验证，再用 cat 合并分卷，然后为合并后的文件生成修复数据。</translation>
    </message>
    <message>
        <source>the temporary folder must be on an ordinary drive</source>
        <translation>临时文件夹必须位于普通磁盘上</translation>
    </message>
    <message>
        <source>the parity that it has finds damage, so that is kept</source>
        <translation>现有的修复数据检测到了损坏，因此保留该修复数据</translation>
    </message>
    <message>
        <source>Repair it first. If it verifies all the same, delete the parity and make it anew.</source>
        <translation>请先修复。如果文件仍能通过验证，请删除修复数据并重新生成。</translation>
    </message>
    <message>
        <source>its last volume is full, so %1 may be missing</source>
        <translation>最后一个分卷是满的，因此可能缺少 %1</translation>
    </message>
    <message>
        <source>Put all the volumes into one folder. If they are, give its passphrase or key to show that.</source>
        <translation>请将所有分卷放入同一个文件夹。如果已经齐全，请提供密码短语或密钥来确认。</translation>
    </message>
    <message>
        <source>parity can be from 1 to 100 percent</source>
        <translation>修复数据的比例须在 1% 到 100% 之间</translation>
    </message>
    <message>
        <source>another .wseal file follows it from byte %1 of %2 on</source>
        <translation>从 %2 的字节 %1 起，后面接着另一个 .wseal 文件</translation>
    </message>
    <message>
        <source>Cut the two apart, with head -c and tail -c.</source>
        <translation>请用 head -c 和 tail -c 将两者分开。</translation>
    </message>
    <message>
        <source>its parity was made without the volumes after %1</source>
        <translation>生成修复数据时未包含 %1 之后的分卷</translation>
    </message>
    <message>
        <source>it has %1 volumes, and those after %2 are not its own</source>
        <translation>它共有 %1 个分卷，%2 之后的分卷不属于它</translation>
    </message>
    <message>
        <source>Move them away.</source>
        <translation>请将它们移走。</translation>
    </message>
    <message>
        <source>it needs repair, and its parity can mend all of it: %1</source>
        <translation>需要修复，且修复数据可将它完全修复：%1</translation>
    </message>
    <message>
        <source>it was written, but its parity was not renewed: %1</source>
        <translation>已写入，但修复数据未更新：%1</translation>
    </message>
    <message>
        <source>most of it is missing, or the parity is another file&apos;s</source>
        <translation>大部分内容缺失，或者修复数据属于另一个文件</translation>
    </message>
    <message>
        <source>nothing in it is as the parity describes, which may be another file&apos;s</source>
        <translation>没有任何内容与修复数据的描述相符，修复数据可能属于另一个文件</translation>
    </message>
    <message>
        <source>neither its header nor the spare can be read</source>
        <translation>文件头和备用文件头均无法读取</translation>
    </message>
    <message>
        <source>damage within %1</source>
        <translation>%1 内的损坏</translation>
    </message>
    <message>
        <source>damage to the parity itself</source>
        <translation>修复数据自身的损坏</translation>
    </message>
    <message>
        <source>a spare header with other keys than the file&apos;s own</source>
        <translation>备用文件头的密钥与文件自身的不同</translation>
    </message>
    <message>
        <source>The header of %1 was damaged after its keys had changed. The key that you gave opens it again; try the others, and add any that does not.</source>
        <translation>%1 的文件头在密钥更改之后损坏。您提供的密钥现在又能打开它了；请试试其他密钥，如有密钥无法打开该文件，请重新添加。</translation>
    </message>
    <message>
        <source>damage to the header</source>
        <translation>文件头的损坏</translation>
    </message>
    <message>
        <source>its header spans volumes, and has shifted</source>
        <translation>文件头跨越多个分卷，且已错位</translation>
    </message>
    <message>
        <source>the damage within %1 is too dense</source>
        <translation>%1 内的损坏过于密集</translation>
    </message>
    <message>
        <source>The damage within %1 was mended.</source>
        <translation>%1 内的损坏已修复。</translation>
    </message>
    <message>
        <source>The last volume of %1 is full, so more may be missing. Only verifying it can tell.</source>
        <translation>%1 的最后一个分卷是满的，因此可能还缺少分卷。只有验证才能确定。</translation>
    </message>
    <message>
        <source>the loss of %1</source>
        <translation>%1 丢失</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>末尾</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>%1 的末尾</translation>
    </message>
    <message>
        <source>%1 missing from %2</source>
        <translation>%2缺少 %1</translation>
    </message>
    <message>
        <source>%1 added to %2</source>
        <translation>%2多出 %1</translation>
    </message>
    <message>
        <source>Mended in %1: %2.</source>
        <translation>%1 中已修复：%2。</translation>
    </message>
    <message>
        <source>there is no terminal to ask for a passphrase on</source>
        <translation>没有可用于询问密码短语的终端</translation>
    </message>
    <message>
        <source>the drive gave back other bytes than were written</source>
        <translation>从磁盘读回的数据与写入的不同</translation>
    </message>
    <message>
        <source>%1: File too large for this process&apos;s limit of %2</source>
        <translation>%1：文件过大，超出此进程 %2 的上限</translation>
    </message>
    <message>
        <source>Raise the file-size limit (ulimit -f).</source>
        <translation>请提高文件大小上限（ulimit -f）。</translation>
    </message>
    <message>
        <source>this computer has no folder that lives in memory</source>
        <translation>此电脑没有位于内存中的文件夹</translation>
    </message>
    <message>
        <source>the terminal was closed</source>
        <translation>终端已关闭</translation>
    </message>
    <message>
        <source>this terminal does not paste on Ctrl-V</source>
        <translation>此终端不支持用 Ctrl-V 粘贴</translation>
    </message>
    <message>
        <source>Paste with a right-click.</source>
        <translation>请右键单击来粘贴。</translation>
    </message>
    <message>
        <source>the Trash did not take it (%1)</source>
        <translation>未能移到回收站（%1）</translation>
    </message>
    <message>
        <source>the Recycle Bin did not take it (%1)</source>
        <translation>未能移到回收站（%1）</translation>
    </message>
    <message>
        <source>its name is not valid Unicode</source>
        <translation>名称不是有效的 Unicode</translation>
    </message>
    <message>
        <source>Rename it.</source>
        <translation>请重命名。</translation>
    </message>
    <message>
        <source>no file matches it</source>
        <translation>没有匹配的文件</translation>
    </message>
    <message>
        <source>mounting needs FUSE, which is not installed</source>
        <translation>挂载需要 FUSE，但尚未安装</translation>
    </message>
    <message>
        <source>Install the package &apos;fuse3&apos;.</source>
        <translation>请安装软件包“fuse3”。</translation>
    </message>
    <message>
        <source>mounting needs FUSE, and /dev/fuse cannot be used: %1</source>
        <translation>挂载需要 FUSE，但 /dev/fuse 无法使用：%1</translation>
    </message>
    <message>
        <source>Install the package &apos;fuse3&apos;, and run &apos;modprobe fuse&apos; as root. A container needs to be given that device and the right to mount.</source>
        <translation>请安装软件包“fuse3”，并以 root 身份运行“modprobe fuse”。容器需要获得该设备和挂载权限。</translation>
    </message>
    <message>
        <source>the system refused to mount there</source>
        <translation>系统拒绝在该处挂载</translation>
    </message>
    <message>
        <source>Choose a folder in your home folder. A container needs to be given the right to mount.</source>
        <translation>请选择主文件夹中的某个文件夹。容器需要获得挂载权限。</translation>
    </message>
    <message>
        <source>a mount needs an empty folder of its own</source>
        <translation>挂载需要一个专用的空文件夹</translation>
    </message>
    <message>
        <source>Choose an empty folder, or a new name.</source>
        <translation>请选择空文件夹，或使用新名称。</translation>
    </message>
    <message>
        <source>Warpseal cannot mount on Windows</source>
        <translation>Warpseal 在 Windows 上无法挂载</translation>
    </message>
    <message>
        <source>something is mounted there already</source>
        <translation>该处已有挂载</translation>
    </message>
    <message>
        <source>cannot read it</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>cannot write it</source>
        <translation>无法写入</translation>
    </message>
    <message>
        <source>cannot open it</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>cannot create it</source>
        <translation>无法创建</translation>
    </message>
    <message>
        <source>cannot change it</source>
        <translation>无法更改</translation>
    </message>
    <message>
        <source>cannot remove it</source>
        <translation>无法删除</translation>
    </message>
    <message>
        <source>cannot list it</source>
        <translation>无法列出内容</translation>
    </message>
    <message>
        <source>cannot examine it</source>
        <translation>无法获取信息</translation>
    </message>
    <message>
        <source>cannot reach it</source>
        <translation>无法访问</translation>
    </message>
    <message>
        <source>cannot replace it</source>
        <translation>无法替换</translation>
    </message>
    <message>
        <source>cannot start it</source>
        <translation>无法启动</translation>
    </message>
    <message>
        <source>cannot wait for it</source>
        <translation>无法等待其结束</translation>
    </message>
    <message>
        <source>cannot write in it</source>
        <translation>无法在其中写入</translation>
    </message>
    <message>
        <source>cannot open the folder</source>
        <translation>无法打开文件夹</translation>
    </message>
    <message>
        <source>cannot give the output its name</source>
        <translation>无法为输出命名</translation>
    </message>
    <message>
        <source>cannot read the link</source>
        <translation>无法读取链接</translation>
    </message>
    <message>
        <source>cannot create the link</source>
        <translation>无法创建链接</translation>
    </message>
    <message>
        <source>cannot write it to the drive</source>
        <translation>无法将它写入磁盘</translation>
    </message>
    <message>
        <source>cannot write to the drive</source>
        <translation>无法写入磁盘</translation>
    </message>
    <message>
        <source>cannot finish writing it</source>
        <translation>无法完成写入</translation>
    </message>
    <message>
        <source>cannot read its attributes</source>
        <translation>无法读取属性</translation>
    </message>
    <message>
        <source>cannot write its attributes</source>
        <translation>无法写入属性</translation>
    </message>
    <message>
        <source>cannot make a pipe</source>
        <translation>无法创建管道</translation>
    </message>
    <message>
        <source>cannot make a terminal</source>
        <translation>无法创建终端</translation>
    </message>
    <message>
        <source>cannot ask on it</source>
        <translation>无法通过它询问</translation>
    </message>
    <message>
        <source>cannot turn off its echo</source>
        <translation>无法关闭回显</translation>
    </message>
    <message>
        <source>cannot find the user</source>
        <translation>找不到该用户</translation>
    </message>
    <message>
        <source>cannot write %1</source>
        <translation>无法写入 %1</translation>
    </message>
    <message>
        <source>cannot write %1 where %2 is free</source>
        <translation>无法写入 %1，可用空间为 %2</translation>
    </message>
    <message>
        <source>another program is changing it</source>
        <translation>另一个程序正在更改它</translation>
    </message>
    <message>
        <source>Warpseal (process %1) is changing it</source>
        <translation>Warpseal（进程 %1）正在更改它</translation>
    </message>
    <message>
        <source>Try again when that has finished.</source>
        <translation>请等其完成后重试。</translation>
    </message>
    <message>
        <source>Install the package &apos;age&apos;.</source>
        <translation>请安装软件包“age”。</translation>
    </message>
    <message>
        <source>Put age.exe and age-keygen.exe beside warpseal.exe, or on the PATH.</source>
        <translation>请将 age.exe 和 age-keygen.exe 放在 warpseal.exe 所在的文件夹或 PATH 中。</translation>
    </message>
    <message>
        <source>This drive takes only new files, from start to end. Mount it with a write cache (rclone&apos;s --vfs-cache-mode writes), or do this on another drive and copy the result.</source>
        <translation>此磁盘只接受从头到尾顺序写入的新文件。请在挂载时启用写缓存（rclone 的 --vfs-cache-mode writes），或在其他磁盘上操作后再复制结果。</translation>
    </message>
    <message>
        <source>removable drives and shares have none</source>
        <translation>可移动磁盘和网络共享没有回收站</translation>
    </message>
    <message>
        <source>its path is too long or too odd</source>
        <translation>路径过长或过于特殊</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>操作已取消</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>已被另一个程序打开</translation>
    </message>
    <message>
        <source>error %1 of Windows</source>
        <translation>Windows 错误 %1</translation>
    </message>
    <message>
        <source>Windows takes \&quot; for a quote in the name. Leave out the last backslash.</source>
        <translation>Windows 会把 \&quot; 当作名称中的引号。请去掉最后一个反斜杠。</translation>
    </message>
    <message>
        <source>cannot make private permissions</source>
        <translation>无法设置私有权限</translation>
    </message>
    <message>
        <source>it is not a small, ordinary file</source>
        <translation>不是小型普通文件</translation>
    </message>
    <message>
        <source>it is damaged, or from a newer Warpseal</source>
        <translation>已损坏，或来自更新版本的 Warpseal</translation>
    </message>
    <message>
        <source>Mend %1 or move it away, and start Warpseal again.</source>
        <translation>请修正 %1 或将它移走，然后重新启动 Warpseal。</translation>
    </message>
    <message>
        <source>you have that key already, as %1</source>
        <translation>您已有该密钥，名为 %1</translation>
    </message>
    <message>
        <source>you have a contact of that name already</source>
        <translation>您已有同名的联系人</translation>
    </message>
    <message>
        <source>the private key was not unlocked</source>
        <translation>私钥未解锁</translation>
    </message>
    <message>
        <source>Your key pair could not be read: %1.</source>
        <translation>无法读取您的密钥对：%1。</translation>
    </message>
    <message>
        <source>Not saved: that file may hold an older key, so it is never replaced. Choose another name.</source>
        <translation>未保存：该文件可能存有较早的密钥，因此绝不会被替换。请换一个名称。</translation>
    </message>
    <message>
        <source>it differs from %1: %2 only in %1, %3 only in %5, %4 changed</source>
        <translation>与 %1 不同：%2 项仅存在于 %1，%3 项仅存在于 %5，%4 项已更改</translation>
    </message>
    <message>
        <source>Check Caps Lock and the keyboard layout. Damage to the start of the file looks the same.</source>
        <translation>请检查大写锁定和键盘布局。文件开头损坏时也会出现同样的情况。</translation>
    </message>
    <message>
        <source>Change the .wseal file that it was made from, or decrypt it and encrypt the result.</source>
        <translation>请修改生成该页面所用的 .wseal 文件，或先解密该页面，再加密得到的文件。</translation>
    </message>
    <message>
        <source>Open it with such a key to remove this one, or add a recovery key first.</source>
        <translation>请用其中一个密钥打开它再移除此项，或先添加恢复密钥。</translation>
    </message>
    <message>
        <source>Copies made before this change still open with the old passphrase or key, and whoever kept such a copy can also open this file.</source>
        <translation>此次更改之前制作的副本仍可用旧密码短语或密钥打开，留有这种副本的人也能打开此文件。</translation>
    </message>
    <message>
        <source>its parity is damaged itself, and can neither check nor mend %1 of it</source>
        <translation>修复数据本身已损坏，无法用它检查或修复文件中 %1 的内容</translation>
    </message>
    <message>
        <source>Verify the file. If it is intact, delete the parity and make it anew.</source>
        <translation>请验证该文件。如果文件完好，请删除修复数据并重新生成。</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ActivityPanel</name>
    <message>
        <source>Preparing the key…</source>
        <translation>正在准备密钥…</translation>
    </message>
    <message>
        <source>Starting the GPU…</source>
        <translation>正在启动 GPU…</translation>
    </message>
    <message>
        <source>Looking through the files…</source>
        <translation>正在扫描文件…</translation>
    </message>
    <message>
        <source>Encrypting %1</source>
        <translation>正在加密 %1</translation>
    </message>
    <message>
        <source>Decrypting %1</source>
        <translation>正在解密 %1</translation>
    </message>
    <message>
        <source>Verifying %1</source>
        <translation>正在验证 %1</translation>
    </message>
    <message>
        <source>Moving %1 to the %2…</source>
        <translation>正在将 %1 移到%2…</translation>
    </message>
    <message>
        <source>Making repair data for %1</source>
        <translation>正在为 %1 生成修复数据</translation>
    </message>
    <message>
        <source>Checking and repairing %1</source>
        <translation>正在检查并修复 %1</translation>
    </message>
    <message>
        <source>Writing %1 to the drive…</source>
        <translation>正在将 %1 写入磁盘…</translation>
    </message>
    <message>
        <source>limited by computing</source>
        <translation>受计算速度限制</translation>
    </message>
    <message>
        <source>limited by reading</source>
        <translation>受读取速度限制</translation>
    </message>
    <message>
        <source>limited by writing</source>
        <translation>受写入速度限制</translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation>使用 GPU</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>使用 CPU</translation>
    </message>
    <message>
        <source>%1% on the GPU, %2% on the CPU</source>
        <translation>GPU 处理 %1%，CPU 处理 %2%</translation>
    </message>
    <message>
        <source>Waiting for the key, for the card and for you is not counted.</source>
        <translation>等待密钥、显卡和您操作的时间不计在内。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1，用时 %2</translation>
    </message>
    <message>
        <source>%1 of CPU time</source>
        <translation>CPU 时间 %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>剩余 %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在开始…</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1（第 %2 项，共 %3 项）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ArchiveEditor</name>
    <message>
        <source>a few seconds</source>
        <translation>几秒钟</translation>
    </message>
    <message>
        <source>from %1 to %2, depending on the drive</source>
        <translation>%1 至 %2，具体取决于磁盘</translation>
    </message>
    <message>
        <source>edited %1</source>
        <translation>编辑了 %1</translation>
    </message>
    <message>
        <source>deleted %1</source>
        <translation>删除了 %1</translation>
    </message>
    <message>
        <source>renamed %1</source>
        <translation>重命名了 %1</translation>
    </message>
    <message>
        <source>added %1</source>
        <translation>添加了 %1</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>New Folder…</source>
        <translation>新建文件夹…</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Discard All…</source>
        <translation>全部放弃…</translation>
    </message>
    <message>
        <source>Discard the changes?</source>
        <translation>要放弃更改吗？</translation>
    </message>
    <message>
        <source>The archive stays as it was, and the copies that you edited are erased.</source>
        <translation>归档将保持原样，您编辑过的副本将被清除。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>保留更改</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>This is one encrypted file, not a folder, so nothing can be added to it.</source>
        <translation>这是单个加密文件，不是文件夹，因此无法向其中添加内容。</translation>
    </message>
    <message>
        <source>Nothing was added, since other work is going on. Try again when it is done.</source>
        <translation>有其他任务正在进行，因此未添加任何内容。请在任务完成后重试。</translation>
    </message>
    <message>
        <source>Replace what has the same name?</source>
        <translation>要替换同名项目吗？</translation>
    </message>
    <message>
        <source>The archive has %1 there already. Files are replaced, and folders are merged, when you save.</source>
        <translation>归档的该位置已有 %1。保存时，文件将被替换，文件夹将被合并。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>A name with a slash in it leads into another folder.</source>
        <translation>名称中带有斜杠，即表示放入另一个文件夹。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>The archive was changed after you began</source>
        <translation>在您开始编辑后，归档已被更改</translation>
    </message>
    <message>
        <source>Saving may replace or delete newer versions of these: %1. To keep both, save your copy elsewhere from its program, discard the changes, and add that copy.</source>
        <translation>保存可能会替换或删除以下项目的较新版本：%1。要同时保留两者，请在编辑它的程序中将您的副本另存到别处，放弃更改，然后添加该副本。</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>仍然保存</translation>
    </message>
    <message>
        <source>Not saved: the file has been changed or moved since you opened it. Lock it and open it again. Your changes are kept until you quit.</source>
        <translation>未保存：该文件在您打开之后已被更改或移动。请将它锁定，然后重新打开。您的更改会保留到您退出为止。</translation>
    </message>
    <message>
        <source>Saved, read back and verified.</source>
        <translation>已保存，并已读回验证。</translation>
    </message>
    <message>
        <source>Not saved. The archive is as it was, and your changes are still here. %1</source>
        <translation>未保存。归档保持原样，您的更改也还在。%1</translation>
    </message>
    <message>
        <source>Give its passphrase, and its recovery key if it has one</source>
        <translation>请提供它的密码短语，如有恢复密钥也请一并提供</translation>
    </message>
    <message>
        <source>%1 If you cannot give them all, choose Keys on the Files page, change its passphrase, and answer that the old one has leaked.</source>
        <translation>%1如果无法全部提供，请在“文件”页选择“密钥”，更改它的密码短语，并回答旧密码短语已泄露。</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>密码短语(&amp;P)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>%L1 earlier</source>
        <translation>较早的 %L1 项更改</translation>
    </message>
    <message>
        <source>Not saved yet: %1.</source>
        <translation>尚未保存：%1。</translation>
    </message>
    <message>
        <source>Saving writes all %1 again, which may take %2.</source>
        <translation>保存时会重新写入全部 %1 数据，可能需要%2。</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ArchivesPanel</name>
    <message>
        <source>Unlocked</source>
        <translation>已解锁</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>%1, with unsaved changes</source>
        <translation>%1，有未保存的更改</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除记录</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Open as Folder</source>
        <translation>作为文件夹打开</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::BarChart</name>
    <message>
        <source>A bar chart. The Table button shows the same figures as text.</source>
        <translation>条形图。“表格”按钮可用文字显示同样的数据。</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::BenchPage</name>
    <message>
        <source>Your Files</source>
        <translation>您的文件</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>内核</translation>
    </message>
    <message>
        <source>The Papers&apos; Steps</source>
        <translation>论文中的步骤</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>数据量与速度</translation>
    </message>
    <message>
        <source>%1 with %2 cores</source>
        <translation>%1（%2 核）</translation>
    </message>
    <message>
        <source>no GPU</source>
        <translation>无 GPU</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>正在测量 %1…</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>更多(&amp;M)</translation>
    </message>
    <message>
        <source>Export as PNG…</source>
        <translation>导出为 PNG…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>导出为 CSV…</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>导出为 JSON…</translation>
    </message>
    <message>
        <source>Lay a Saved Run Over This…</source>
        <translation>叠加已存结果…</translation>
    </message>
    <message>
        <source>Saved Benchmark</source>
        <translation>已保存的基准测试</translation>
    </message>
    <message>
        <source>Folder for File Tests…</source>
        <translation>文件测试所用文件夹…</translation>
    </message>
    <message>
        <source>Folder for File Tests</source>
        <translation>文件测试所用文件夹</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在开始…</translation>
    </message>
    <message>
        <source>This computer&apos;s figures stand beside the recorded ones.</source>
        <translation>本机的数据与预录数据并列显示。</translation>
    </message>
    <message>
        <source>The benchmark was stopped.</source>
        <translation>基准测试已停止。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Files in %1</source>
        <translation>文件位于 %1</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>取消(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>The figures of this chart</source>
        <translation>此图表的数据</translation>
    </message>
    <message>
        <source>Every figure of the run</source>
        <translation>本次运行的全部数据</translation>
    </message>
    <message>
        <source>The recorded run has no figures for these choices.</source>
        <translation>预录结果中没有与这些选项对应的数据。</translation>
    </message>
    <message>
        <source>Press Run to measure this computer.</source>
        <translation>点击“运行”即可测试本机。</translation>
    </message>
    <message>
        <source>None of the chosen variants has this mode, key size and direction.</source>
        <translation>所选变体均不支持此模式、密钥长度和方向的组合。</translation>
    </message>
    <message>
        <source>Saved run: %1</source>
        <translation>已存结果：%1</translation>
    </message>
    <message>
        <source>Recorded on another computer, with an %1, on %2. Only what is marked “this computer” is yours.</source>
        <translation>于 %2 在另一台配备 %1 的电脑上测得。只有标有“本机”的才是您的数据。</translation>
    </message>
    <message>
        <source>Re&amp;corded run</source>
        <translation>预录结果(&amp;C)</translation>
    </message>
    <message>
        <source>Figures that the project measured on another computer</source>
        <translation>本项目在另一台电脑上测得的数据</translation>
    </message>
    <message>
        <source>Hide the Saved Run</source>
        <translation>隐藏已保存的结果</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::BenchRunner</name>
    <message>
        <source>the machine&apos;s limits</source>
        <translation>本机的性能上限</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ContentsDialog</name>
    <message>
        <source>&amp;Take Out…</source>
        <translation>取出(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>Take &amp;Out to Open…</source>
        <translation>取出并打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Open &amp;as Folder</source>
        <translation>作为文件夹打开(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>锁定(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>更改(&amp;C)</translation>
    </message>
    <message>
        <source>To open a file, take it out first. That copy is not encrypted, and stays on the drive until you delete it.</source>
        <translation>要打开文件，请先将它取出。取出的副本未加密，会一直留在磁盘上，直到您将它删除。</translation>
    </message>
    <message>
        <source>The archive is locked. The work that you began goes on.</source>
        <translation>归档已锁定。您已开始的任务会继续进行。</translation>
    </message>
    <message>
        <source>You are editing a copy of %1 in memory. Save it in its program, and then here.</source>
        <translation>您正在编辑 %1 在内存中的副本。请先在编辑它的程序中保存，再在此处保存。</translation>
    </message>
    <message>
        <source>This computer has no program that opens %1.</source>
        <translation>此电脑上没有能打开 %1 的程序。</translation>
    </message>
    <message>
        <source>Saved as %1 (%2, not encrypted).</source>
        <translation>已保存为 %1（%2，未加密）。</translation>
    </message>
    <message>
        <source>Saved as %1 (not encrypted).</source>
        <translation>已保存为 %1（未加密）。</translation>
    </message>
    <message>
        <source>Decrypt To</source>
        <translation>解密到</translation>
    </message>
    <message>
        <source>Take Out To</source>
        <translation>取出到</translation>
    </message>
    <message>
        <source>Show in &amp;Folder</source>
        <translation>在文件夹中显示(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Decrypt Everything…</source>
        <translation>全部解密(&amp;D)…</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::CredentialsPanel</name>
    <message>
        <source>With a Passphrase</source>
        <translation>使用密码短语</translation>
    </message>
    <message>
        <source>For People</source>
        <translation>发给联系人</translation>
    </message>
    <message>
        <source>They open it with their own keys, and need no passphrase from you.</source>
        <translation>对方用自己的密钥打开，无需您提供密码短语。</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>密码短语(&amp;P)</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::CurveChart</name>
    <message>
        <source>A line chart. The Table button shows the same figures as text.</source>
        <translation>折线图。“表格”按钮可用文字显示同样的数据。</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::Desktop</name>
    <message>
        <source>Trash</source>
        <translation>回收站</translation>
    </message>
    <message>
        <source>The original is still in the Trash, not encrypted</source>
        <translation>原文件仍在回收站中，且未加密</translation>
    </message>
    <message>
        <source>Recycle Bin</source>
        <translation>回收站</translation>
    </message>
    <message>
        <source>The original is still in the Recycle Bin if it fitted, not encrypted</source>
        <translation>如果回收站放得下，原文件就仍在其中，且未加密</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::DropArea</name>
    <message>
        <source>&amp;Add Files…</source>
        <translation>添加文件(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>添加文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>添加文件夹</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::FilesPage</name>
    <message>
        <source>Encrypt %L1, Decrypt %L2</source>
        <translation>加密 %L1 项，解密 %L2 项</translation>
    </message>
    <message>
        <source>Decrypt %L1 Items</source>
        <translation>解密 %L1 项</translation>
    </message>
    <message>
        <source>Encrypt %L1 Items</source>
        <translation>加密 %L1 项</translation>
    </message>
    <message>
        <source>Decrypt</source>
        <translation>解密</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>Drop files or folders here</source>
        <translation>将文件或文件夹拖到此处</translation>
    </message>
    <message>
        <source>Encrypt them, or open or decrypt .wseal files.</source>
        <translation>可将它们加密，也可打开或解密 .wseal 文件。</translation>
    </message>
    <message>
        <source>Use the files, or take out a few, without decrypting all of it to the drive.</source>
        <translation>直接使用其中的文件或取出几个，无需全部解密到磁盘。</translation>
    </message>
    <message>
        <source>Only files and folders on this computer can be added.</source>
        <translation>只能添加此电脑上的文件和文件夹。</translation>
    </message>
    <message>
        <source>%1 lies inside what is being encrypted. Unless it is left out, whoever opens the result gets it.</source>
        <translation>%1 位于要加密的内容之中。除非将它排除，否则打开加密结果的人都会得到它。</translation>
    </message>
    <message>
        <source>%1 lies beside the file that it opens. Move it somewhere else.</source>
        <translation>%1 与它能打开的文件放在一起。请将它移到别处。</translation>
    </message>
    <message>
        <source>Split the result into volumes?</source>
        <translation>要将结果拆分为分卷吗？</translation>
    </message>
    <message>
        <source>The result of %1 is too large for one file on that drive, as on FAT32. Volumes of 4000 MiB fit, and Warpseal opens them from any one.</source>
        <translation>%1 的结果超出了该磁盘（如 FAT32）的单个文件大小上限。4000 MiB 的分卷可以放下，且用 Warpseal 从任一分卷都能打开。</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Salvage what survives of %1?</source>
        <translation>要抢救 %1 中残存的内容吗？</translation>
    </message>
    <message>
        <source>What is still intact is saved under a name that ends in .partial, and what is lost is named. The damaged file is not changed. If you have another copy, use that.</source>
        <translation>仍然完好的内容会以 .partial 结尾的名称保存，丢失的内容会被列出。损坏的文件不会被更改。如有其他副本，请改用副本。</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>抢救</translation>
    </message>
    <message>
        <source>Remove what an interrupted job left behind?</source>
        <translation>要删除中断的任务留下的内容吗？</translation>
    </message>
    <message>
        <source>%1 is unfinished work, and may hold data that is not encrypted. The file that it came from was not changed.</source>
        <translation>%1 是未完成的任务留下的，可能含有未加密的数据。它的来源文件未被更改。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>It is encrypted for a public key. Type the passphrase of your key pair.</source>
        <translation>它是用公钥加密的。请输入您的密钥对的密码短语。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Decr&amp;ypt Everything</source>
        <translation>全部解密(&amp;Y)</translation>
    </message>
    <message>
        <source>Decrypting saves the files on the drive, not encrypted. Open, below, does not.</source>
        <translation>解密会将文件以未加密的形式保存到磁盘。下方的“打开”则不会。</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::GeneratorDialog</name>
    <message>
        <source>A generated passphrase</source>
        <translation>生成的密码短语</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Copied. The clipboard is cleared in 30 seconds, or when you continue.</source>
        <translation>已复制。剪贴板将在 30 秒后或您继续时清空。</translation>
    </message>
    <message>
        <source>Now type or paste it from where you saved it.
This proves that you will be able to open your files.</source>
        <translation>现在请按您保存的内容输入或粘贴一遍。
这是为了确认您以后能打开文件。</translation>
    </message>
    <message>
        <source>Write it down, or copy it into a password manager.
Warpseal does not keep it, and nobody can recover it for you.</source>
        <translation>请将它抄下来，或复制到密码管理器中。
Warpseal 不会保存它，也没有人能帮您找回。</translation>
    </message>
    <message>
        <source>The hyphens are part of it.</source>
        <translation>连字符也是密码短语的一部分。</translation>
    </message>
    <message>
        <source>The words are right, but they are joined by hyphens, with no spaces.</source>
        <translation>单词正确，但须用连字符连接，不能有空格。</translation>
    </message>
    <message>
        <source>That is not it. Show it again, and correct your copy.</source>
        <translation>输入不正确。请再次显示，并更正您保存的内容。</translation>
    </message>
    <message>
        <source>The seven words</source>
        <translation>七个单词</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Show It Again</source>
        <translation>再次显示(&amp;S)</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::GpuBadge</name>
    <message>
        <source>Using the CPU</source>
        <translation>正在使用 CPU</translation>
    </message>
    <message>
        <source>Starting the GPU…</source>
        <translation>正在启动 GPU…</translation>
    </message>
    <message>
        <source>This graphics card is ready to encrypt, by the method %1.</source>
        <translation>此显卡已就绪，将使用 %1 方法加密。</translation>
    </message>
    <message>
        <source>No GPU: %1</source>
        <translation>无 GPU：%1</translation>
    </message>
    <message>
        <source>Using the CPU: %1</source>
        <translation>正在使用 CPU：%1</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::HelpWindow</name>
    <message>
        <source>Warpseal Help</source>
        <translation>Warpseal 帮助</translation>
    </message>
    <message>
        <source>The manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>First use</source>
        <translation>初次使用</translation>
    </message>
    <message>
        <source>Work in an encrypted folder</source>
        <translation>在加密文件夹中工作</translation>
    </message>
    <message>
        <source>Send a file</source>
        <translation>发送文件</translation>
    </message>
    <message>
        <source>Keep an archive</source>
        <translation>保管归档</translation>
    </message>
    <message>
        <source>Compare speeds</source>
        <translation>比较速度</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Script it</source>
        <translation>编写脚本</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>安全性</translation>
    </message>
    <message>
        <source>On Windows</source>
        <translation>在 Windows 上使用</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>手册为英文。</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::KeyLossDialog</name>
    <message>
        <source>These open the old file, and would not open the new one:</source>
        <translation>以下各项能打开旧文件，但将无法打开新文件：</translation>
    </message>
    <message>
        <source>a passphrase other than the one that you typed</source>
        <translation>您所输入的密码短语之外的一个密码短语</translation>
    </message>
    <message>
        <source>%1 passphrases other than the one that you typed</source>
        <translation>您所输入的密码短语之外的 %1 个密码短语</translation>
    </message>
    <message>
        <source>a recovery key</source>
        <translation>一个恢复密钥</translation>
    </message>
    <message>
        <source>%1 recovery keys</source>
        <translation>%1 个恢复密钥</translation>
    </message>
    <message>
        <source>a person&apos;s key, unless you have chosen them again</source>
        <translation>一位联系人的密钥（除非您再次选择了此人）</translation>
    </message>
    <message>
        <source>the keys of %1 people, unless you have chosen them again</source>
        <translation>%1 位联系人的密钥（除非您再次选择了他们）</translation>
    </message>
    <message>
        <source>They cannot be carried over, because a key was once removed from the old file, or it holds another kind of content. You can add them again with the Keys button.</source>
        <translation>它们无法沿用，因为旧文件曾移除过密钥，或其内容属于另一种类型。您可以用“密钥”按钮重新添加。</translation>
    </message>
    <message>
        <source>To keep them all, give a passphrase or key that opens the old file. What you typed will open the new one too.</source>
        <translation>要全部保留，请提供能打开旧文件的密码短语或密钥。您先前输入的也能打开新文件。</translation>
    </message>
    <message>
        <source>If you keep them, everything that opens the old file opens the new one too.</source>
        <translation>如果保留，凡是能打开旧文件的，也都能打开新文件。</translation>
    </message>
    <message>
        <source>Some keys of “%1” would stop working</source>
        <translation>如果替换，“%1”的部分密钥将会失效</translation>
    </message>
    <message>
        <source>Do the same for the rest</source>
        <translation>对其余项目执行相同操作</translation>
    </message>
    <message>
        <source>&amp;Passphrase of the old file</source>
        <translation>旧文件的密码短语(&amp;P)</translation>
    </message>
    <message>
        <source>Replace Without Them</source>
        <translation>替换且不保留这些密钥</translation>
    </message>
    <message>
        <source>Keep Both Files</source>
        <translation>保留两个文件</translation>
    </message>
    <message>
        <source>Replace and Keep Them</source>
        <translation>替换并保留密钥</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::KeysDialog</name>
    <message>
        <source>passphrase</source>
        <translation>密码短语</translation>
    </message>
    <message>
        <source>recovery key</source>
        <translation>恢复密钥</translation>
    </message>
    <message>
        <source>a person&apos;s key (%1)</source>
        <translation>联系人的密钥（%1）</translation>
    </message>
    <message>
        <source>a key of an unknown kind</source>
        <translation>未知类型的密钥</translation>
    </message>
    <message>
        <source>Passphrases and keys</source>
        <translation>密码短语和密钥</translation>
    </message>
    <message>
        <source>The change applies to every file listed.</source>
        <translation>更改将应用于列出的所有文件。</translation>
    </message>
    <message>
        <source>Change what opens this file, or replace a forgotten passphrase.</source>
        <translation>更改此文件的密码短语和密钥，或替换忘记的密码短语。</translation>
    </message>
    <message>
        <source>Choose its number</source>
        <translation>选择编号</translation>
    </message>
    <message>
        <source>%1 To revoke a key, change the passphrase, and answer that the old one has leaked.</source>
        <translation>%1要吊销密钥，请更改密码短语，并回答旧密码短语已泄露。</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>更改密码短语</translation>
    </message>
    <message>
        <source>Add a second passphrase</source>
        <translation>添加第二个密码短语</translation>
    </message>
    <message>
        <source>Add a recovery key</source>
        <translation>添加恢复密钥</translation>
    </message>
    <message>
        <source>Add people</source>
        <translation>添加联系人</translation>
    </message>
    <message>
        <source>Remove a passphrase, key or person</source>
        <translation>移除密码短语、密钥或联系人</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Opened by</source>
        <translation>解锁方式</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>What to &amp;do</source>
        <translation>操作(&amp;D)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>编号 %1</translation>
    </message>
    <message>
        <source>Choose the number to remove. It goes from every file listed.</source>
        <translation>请选择要移除的编号。它将从列出的所有文件中移除。</translation>
    </message>
    <message>
        <source>Make or choose the recovery key first.</source>
        <translation>请先创建或选择恢复密钥。</translation>
    </message>
    <message>
        <source>Your key pair cannot be encrypted for people&apos;s keys.</source>
        <translation>您的密钥对不能用联系人的密钥加密。</translation>
    </message>
    <message>
        <source>Could someone else know the old passphrase?</source>
        <translation>旧密码短语是否可能已被他人知晓？</translation>
    </message>
    <message>
        <source>If so, the content has to be encrypted again, which takes as long as it did the first time. If not, the change is instant, and all other keys go on working.</source>
        <translation>如果是，则必须重新加密内容，耗时与首次加密相同。如果不是，更改会立即完成，其他所有密钥仍然有效。</translation>
    </message>
    <message>
        <source>Yes, It Has Leaked</source>
        <translation>是，已泄露</translation>
    </message>
    <message>
        <source>No, Just Change It</source>
        <translation>否，直接更改</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>未更改。%1</translation>
    </message>
    <message>
        <source>Encrypted again and verified.</source>
        <translation>已重新加密并验证。</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translation>已更改。</translation>
    </message>
    <message>
        <source>Changed %L1 of %L2.</source>
        <translation>已更改 %L1 个，共 %L2 个。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Back up your key pair again: an older backup needs the old passphrase.</source>
        <translation>请重新备份您的密钥对：之前的备份需要旧密码短语。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Files and what opens them</source>
        <translation>文件及其解锁方式</translation>
    </message>
    <message>
        <source>&amp;Present passphrase</source>
        <translation>当前密码短语(&amp;P)</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Ne&amp;w passphrase</source>
        <translation>新密码短语(&amp;W)</translation>
    </message>
    <message>
        <source>Number to remove</source>
        <translation>要移除的编号</translation>
    </message>
    <message>
        <source>%1 is a copy for sending, which still opens as it did before.</source>
        <translation>%1 是用于发送的副本，它仍可用原来的方式打开。</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>V&amp;erify</source>
        <translation>验证(&amp;E)</translation>
    </message>
    <message>
        <source>Peop&amp;le</source>
        <translation>联系人(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Benchmark</source>
        <translation>基准测试(&amp;B)</translation>
    </message>
    <message>
        <source>Stop the work and quit?</source>
        <translation>要停止任务并退出吗？</translation>
    </message>
    <message>
        <source>Finished items are kept. The one in progress is left as it was, with nothing half-written.</source>
        <translation>已完成的项目会保留。正在处理的项目将保持原样，不会留下写到一半的内容。</translation>
    </message>
    <message>
        <source>Stop and Quit</source>
        <translation>停止并退出</translation>
    </message>
    <message>
        <source>Keep Working</source>
        <translation>继续工作</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Warpseal has finished</source>
        <translation>Warpseal 已完成任务</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::MemberBrowser</name>
    <message>
        <source>Files in the archive</source>
        <translation>归档中的文件</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Select a picture or a text to see it here.</source>
        <translation>选择图片或文本即可在此预览。</translation>
    </message>
    <message>
        <source>%L1 selected, %2</source>
        <translation>已选择 %L1 项，%2</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>找到 %L1 项</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>按名称搜索（Ctrl+F）</translation>
    </message>
    <message>
        <source>Thumb&amp;nails</source>
        <translation>缩略图(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上一级(&amp;U)</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::MemberModel</name>
    <message>
        <source>1 file</source>
        <translation>1 个文件</translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation>%L1 个文件</translation>
    </message>
    <message>
        <source>%1 (not saved yet)</source>
        <translation>%1（尚未保存）</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>特殊</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>修改时间</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::MoreOptionsDialog</name>
    <message>
        <source>More options</source>
        <translation>更多选项</translation>
    </message>
    <message>
        <source>All but verifying apply to this job only.</source>
        <translation>除验证外，其余选项仅对本次任务有效。</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>较小</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <translation>%1（%2 级）</translation>
    </message>
    <message>
        <source>&amp;Compress</source>
        <translation>压缩(&amp;C)</translation>
    </message>
    <message>
        <source>For documents and disk images. The size then hints at the content.</source>
        <translation>适用于文档和磁盘映像。压缩后的大小会透露一些内容线索。</translation>
    </message>
    <message>
        <source>Add &amp;repair data (parity)</source>
        <translation>添加修复数据(&amp;R)</translation>
    </message>
    <message>
        <source>A .parity file beside the result, which can mend later damage.</source>
        <translation>在结果旁生成一个 .parity 文件，可用于修复日后的损坏。</translation>
    </message>
    <message>
        <source>&amp;Split into volumes</source>
        <translation>拆分为分卷(&amp;S)</translation>
    </message>
    <message>
        <source>Several smaller files; 4000 MiB fits any USB stick. Opening needs them all.</source>
        <translation>生成多个较小的文件；4000 MiB 适用于任何 U 盘。打开时需要全部分卷。</translation>
    </message>
    <message>
        <source>&amp;Hide names</source>
        <translation>隐藏名称(&amp;H)</translation>
    </message>
    <message>
        <source>The name is stored inside, and the result gets a random one.</source>
        <translation>名称存储在文件内部，结果使用随机名称。</translation>
    </message>
    <message>
        <source>&amp;Verify after encrypting</source>
        <translation>加密后验证(&amp;V)</translation>
    </message>
    <message>
        <source>Reads the result back from the drive and compares it.</source>
        <translation>从磁盘读回结果并进行比对。</translation>
    </message>
    <message>
        <source>Skip what cannot &amp;be read</source>
        <translation>跳过无法读取的内容(&amp;B)</translation>
    </message>
    <message>
        <source>Instead of stopping. What is left out is listed, and never removed.</source>
        <translation>遇到时不停止。跳过的内容会被列出，且绝不会被删除。</translation>
    </message>
    <message>
        <source>&amp;Follow links</source>
        <translation>跟随链接(&amp;F)</translation>
    </message>
    <message>
        <source>Stores what links lead to, instead of the links.</source>
        <translation>存储链接指向的内容，而不是链接本身。</translation>
    </message>
    <message>
        <source>&amp;Leave out these names, one on each line</source>
        <translation>排除以下名称，每行一个(&amp;L)</translation>
    </message>
    <message>
        <source>For example *.tmp or node_modules</source>
        <translation>例如 *.tmp 或 node_modules</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Give a size such as 20 MiB, from 4 KiB up.</source>
        <translation>请输入不小于 4 KiB 的大小，如 20 MiB。</translation>
    </message>
    <message>
        <source>compressed</source>
        <translation>压缩</translation>
    </message>
    <message>
        <source>%1% repair data</source>
        <translation>%1% 修复数据</translation>
    </message>
    <message>
        <source>volumes of %1</source>
        <translation>每个分卷 %1</translation>
    </message>
    <message>
        <source>names hidden</source>
        <translation>隐藏名称</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>不验证</translation>
    </message>
    <message>
        <source>unreadable files skipped</source>
        <translation>跳过无法读取的文件</translation>
    </message>
    <message>
        <source>links followed</source>
        <translation>跟随链接</translation>
    </message>
    <message>
        <source>Leaves out %1</source>
        <translation>排除 %1</translation>
    </message>
    <message>
        <source>Compression level</source>
        <translation>压缩级别</translation>
    </message>
    <message>
        <source>Size of a volume</source>
        <translation>分卷大小</translation>
    </message>
    <message>
        <source>Patterns to leave out</source>
        <translation>要排除的名称模式</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::OpenArchive</name>
    <message>
        <source>%1 is in use by %2, which could then read no more of it.</source>
        <translation>%2 正在使用 %1，之后将无法再读取它。</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 有未保存的更改。</translation>
    </message>
    <message>
        <source>The copies that you are editing from %1 will be erased. If a program still has unsaved work, save it there first, and then in Warpseal.</source>
        <translation>您正在编辑的来自 %1 的副本将被清除。如果某个程序中还有未保存的内容，请先在该程序中保存，再在 Warpseal 中保存。</translation>
    </message>
    <message>
        <source>Other programs may keep traces</source>
        <translation>其他程序可能留下痕迹</translation>
    </message>
    <message>
        <source>Warpseal puts nothing unencrypted on your drive. But a program that opens these files may keep thumbnails, copies or their names there, and locking does not remove those. You will not be told again.</source>
        <translation>Warpseal 不会在您的磁盘上存放任何未加密的内容。但打开这些文件的程序可能会在磁盘上留下缩略图、副本或文件名，锁定并不会删除它们。此提示不会再次显示。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>It cannot be shown as a folder</source>
        <translation>无法作为文件夹显示</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>No file manager was found. The folder is %1.</source>
        <translation>未找到文件管理器。文件夹为 %1。</translation>
    </message>
    <message>
        <source>Discard Changes and Lock</source>
        <translation>放弃更改并锁定</translation>
    </message>
    <message>
        <source>Lock, and Save Later</source>
        <translation>锁定，稍后保存</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Keep It Open</source>
        <translation>保持打开</translation>
    </message>
    <message>
        <source>Lock it now?</source>
        <translation>要立即锁定吗？</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>要不保存就退出吗？</translation>
    </message>
    <message>
        <source>Quit now?</source>
        <translation>要立即退出吗？</translation>
    </message>
    <message>
        <source>Discard Changes and Quit</source>
        <translation>放弃更改并退出</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Keep Working</source>
        <translation>继续工作</translation>
    </message>
    <message>
        <source>Warpseal ended while you were editing, so these copies may hold work that is not in its archive. They are in memory, and go when you log out.</source>
        <translation>Warpseal 在您编辑期间结束了运行，因此这些副本中可能有尚未存入归档的内容。它们位于内存中，您注销后就会消失。</translation>
    </message>
    <message>
        <source>Some edited files were not saved</source>
        <translation>部分编辑过的文件未保存</translation>
    </message>
    <message>
        <source>Show Them</source>
        <translation>显示副本</translation>
    </message>
    <message>
        <source>Erase Them</source>
        <translation>清除副本</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::OptionsPanel</name>
    <message>
        <source>Move originals &amp;to the %1</source>
        <translation>将原文件移到%1(&amp;T)</translation>
    </message>
    <message>
        <source>B&amp;undle as</source>
        <translation>打包为合集(&amp;U)</translation>
    </message>
    <message>
        <source>Everything goes into a single .wseal file.</source>
        <translation>所有内容都存入同一个 .wseal 文件。</translation>
    </message>
    <message>
        <source>&amp;More Options…</source>
        <translation>更多选项(&amp;M)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation>保存位置(&amp;V)</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>one file</source>
        <translation>单个文件</translation>
    </message>
    <message>
        <source>Only after the result has been read back from the drive and found equal.</source>
        <translation>仅在从磁盘读回结果并确认一致后才执行。</translation>
    </message>
    <message>
        <source>This needs a recovery key, to prove that the result can be opened.</source>
        <translation>此操作需要恢复密钥，以确认结果能够打开。</translation>
    </message>
    <message>
        <source>The originals stay in the %1, not encrypted, until you empty it. Even then they may be recoverable.</source>
        <extracomment>%1 is &quot;Trash&quot; or &quot;Recycle Bin&quot;.</extracomment>
        <translation>原文件会以未加密的形式留在%1中，直到您将其清空。即使清空后，也仍有可能被恢复。</translation>
    </message>
    <message>
        <source>Beside each original</source>
        <translation>各原文件旁</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1 中</translation>
    </message>
    <message>
        <source>In another folder…</source>
        <translation>其他文件夹…</translation>
    </message>
    <message>
        <source>Output Folder</source>
        <translation>输出文件夹</translation>
    </message>
    <message>
        <source>Output folder</source>
        <translation>输出文件夹</translation>
    </message>
    <message>
        <source>Name of the bundle</source>
        <translation>合集名称</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ParityDialog</name>
    <message>
        <source>Add repair data (parity)</source>
        <translation>添加修复数据</translation>
    </message>
    <message>
        <source>Check and repair</source>
        <translation>检查并修复</translation>
    </message>
    <message>
        <source>Damaged, but there is repair data</source>
        <translation>已损坏，但有修复数据</translation>
    </message>
    <message>
        <source>Warpseal can mend damage from the .parity file beside it. What it cannot mend is left as it is.</source>
        <translation>Warpseal 可以用文件旁的 .parity 文件修复损坏。无法修复的部分将保持原样。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>No damage was found.</source>
        <translation>未发现损坏。</translation>
    </message>
    <message>
        <source>It is whole now.</source>
        <translation>现已完好。</translation>
    </message>
    <message>
        <source>It has repair data already.</source>
        <translation>已有修复数据。</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>A passphrase or key is needed</source>
        <translation>需要密码短语或密钥</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>已添加</translation>
    </message>
    <message>
        <source>Not all was added</source>
        <translation>未能全部添加</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>完好</translation>
    </message>
    <message>
        <source>Not all was repaired</source>
        <translation>未能全部修复</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>密码短语(&amp;P)</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>A .parity file beside each file lets Warpseal mend later damage, up to nearly the size of that .parity file. Keep the two together. It needs no passphrase.</source>
        <translation>借助每个文件旁的 .parity 文件，Warpseal 可以修复日后的损坏，可修复的量最多接近该 .parity 文件的大小。请将两者放在一起。此操作无需密码短语。</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::PeoplePage</name>
    <message>
        <source>Key pairs and contacts need the program age, which was not found. Install it, and start Warpseal again. Passphrases and recovery keys work without it.</source>
        <translation>密钥对和联系人功能需要 age 程序，但未找到。请安装后重新启动 Warpseal。密码短语和恢复密钥没有它也能使用。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>公钥</translation>
    </message>
    <message>
        <source>&amp;Add a Person…</source>
        <translation>添加联系人(&amp;A)…</translation>
    </message>
    <message>
        <source>Copy the Key</source>
        <translation>复制公钥</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>联系人</translation>
    </message>
    <message>
        <source>With someone&apos;s public key you can encrypt for them without sharing a passphrase. Choose them on the Files page.</source>
        <translation>有了对方的公钥，无需共享密码短语即可为其加密文件。请在“文件”页选择对方。</translation>
    </message>
    <message>
        <source>Back &amp;Up…</source>
        <translation>备份(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Change Its Passphrase…</source>
        <translation>更改其密码短语(&amp;C)…</translation>
    </message>
    <message>
        <source>Backup of a Key Pair</source>
        <translation>密钥对备份</translation>
    </message>
    <message>
        <source>Your public key is copied. It is safe to send to anyone.</source>
        <translation>已复制您的公钥。可以放心发给任何人。</translation>
    </message>
    <message>
        <source>Your key pair</source>
        <translation>您的密钥对</translation>
    </message>
    <message>
        <source>Make your key pair</source>
        <translation>创建您的密钥对</translation>
    </message>
    <message>
        <source>Restore your key pair</source>
        <translation>恢复您的密钥对</translation>
    </message>
    <message>
        <source>Its private half is kept on this computer, under a passphrase. You type that passphrase to open what people send you.</source>
        <translation>私钥保存在此电脑上，由密码短语保护。打开别人发给您的文件时，需要输入该密码短语。</translation>
    </message>
    <message>
        <source>Type the passphrase that it had when the backup was made.</source>
        <translation>请输入备份时它所用的密码短语。</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>密码短语(&amp;P)</translation>
    </message>
    <message>
        <source>Make It</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>That is no passphrase.</source>
        <translation>这不是密码短语。</translation>
    </message>
    <message>
        <source>Your key pair is back.</source>
        <translation>您的密钥对已恢复。</translation>
    </message>
    <message>
        <source>Back up your key pair now?</source>
        <translation>要立即备份您的密钥对吗？</translation>
    </message>
    <message>
        <source>If this computer is lost, so is every file that was encrypted for you. The backup is one small file, encrypted with the same passphrase.</source>
        <translation>如果此电脑丢失，所有为您加密的文件也将随之丢失。备份是一个小文件，用同一个密码短语加密。</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>备份…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Back Up Your Key Pair</source>
        <translation>备份您的密钥对</translation>
    </message>
    <message>
        <source>Saved as %1. Keep a copy away from this computer.</source>
        <translation>已保存为 %1。请在此电脑以外的地方保存一份副本。</translation>
    </message>
    <message>
        <source>Remove %1 from your contacts?</source>
        <translation>要从联系人中移除 %1 吗？</translation>
    </message>
    <message>
        <source>They can still open the files that were encrypted for them.</source>
        <translation>对方仍能打开此前为其加密的文件。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Give this public half to anyone who wants to send you a file.</source>
        <translation>请将此公钥交给想给您发送文件的人。</translation>
    </message>
    <message>
        <source>With a key pair, people can encrypt files that only you can open. You give them its public half, and keep the private one.</source>
        <translation>有了密钥对，别人就能加密出只有您才能打开的文件。公钥交给对方，私钥由您自己保管。</translation>
    </message>
    <message>
        <source>The private half is damaged. Restore it from your backup.</source>
        <translation>私钥已损坏。请从备份恢复。</translation>
    </message>
    <message>
        <source>The private half has been backed up.</source>
        <translation>私钥已备份。</translation>
    </message>
    <message>
        <source>The private half has no backup as it is now. If this computer is lost, so is every file that was encrypted for you.</source>
        <translation>私钥的当前版本没有备份。如果此电脑丢失，所有为您加密的文件也将随之丢失。</translation>
    </message>
    <message>
        <source>Copy My Public Key</source>
        <translation>复制我的公钥</translation>
    </message>
    <message>
        <source>&amp;Make My Key Pair…</source>
        <translation>创建我的密钥对(&amp;M)…</translation>
    </message>
    <message>
        <source>Your public key</source>
        <translation>您的公钥</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>从备份恢复(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::PeoplePicker</name>
    <message>
        <source>People who can open it</source>
        <translation>可以打开它的联系人</translation>
    </message>
    <message>
        <source>Add a Pe&amp;rson…</source>
        <translation>添加联系人(&amp;R)…</translation>
    </message>
    <message>
        <source>Who can open it</source>
        <translation>谁可以打开</translation>
    </message>
    <message>
        <source>Tick at least one person.</source>
        <translation>请至少勾选一人。</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>我</translation>
    </message>
    <message>
        <source>%1 chosen.</source>
        <translation>已选择 %1 人。</translation>
    </message>
    <message>
        <source>Add someone&apos;s public key, or make your own on the People page.</source>
        <translation>请添加他人的公钥，或在“联系人”页创建您自己的公钥。</translation>
    </message>
    <message>
        <source>Each needs Warpseal and their own private key to open it.</source>
        <translation>每个人都需要 Warpseal 和自己的私钥才能打开。</translation>
    </message>
    <message>
        <source>Your own key is not among them.</source>
        <translation>其中不包括您自己的密钥。</translation>
    </message>
    <message>
        <source>Your key has no backup yet. Make one on the People page.</source>
        <translation>您的密钥尚未备份。请在“联系人”页备份。</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::Pickers</name>
    <message>
        <source>All Variants</source>
        <translation>所有变体</translation>
    </message>
    <message>
        <source>Only Those for Files</source>
        <translation>仅限用于文件的变体</translation>
    </message>
    <message>
        <source>%1-bit key</source>
        <translation>%1 位密钥</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>Decrypt</source>
        <translation>解密</translation>
    </message>
    <message>
        <source>1 variant</source>
        <translation>1 个变体</translation>
    </message>
    <message>
        <source>%1 variants</source>
        <translation>%1 个变体</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Key size</source>
        <translation>密钥长度</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>One messa&amp;ge</source>
        <translation>单条消息(&amp;G)</translation>
    </message>
    <message>
        <source>Instead of many independent ones. A chained mode then has only one thread to run on.</source>
        <translation>不使用多条独立消息。此时链式模式只能在一个线程上运行。</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::PreviewPane</name>
    <message>
        <source>[The preview ends here, after %1.]</source>
        <translation>[预览到此结束，已显示 %1。]</translation>
    </message>
    <message>
        <source>Preview of the picture</source>
        <translation>图片预览</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>此文件为空。</translation>
    </message>
    <message>
        <source>There is no preview of this file.</source>
        <translation>此文件无法预览。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::QueueModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>加密</translation>
    </message>
    <message>
        <source>Decrypt</source>
        <translation>解密</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Made by %1, which Warpseal cannot decrypt</source>
        <translation>由 %1 生成，Warpseal 无法解密</translation>
    </message>
    <message>
        <source>Decrypted to “%1”, and verified</source>
        <translation>已解密为“%1”，并已验证</translation>
    </message>
    <message>
        <source>Encrypted to “%1”, not verified</source>
        <translation>已加密为“%1”，未验证</translation>
    </message>
    <message>
        <source>Encrypted to “%1”, and verified</source>
        <translation>已加密为“%1”，并已验证</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>%L1 encrypted and verified</source>
        <translation>%L1 项已加密并验证</translation>
    </message>
    <message>
        <source>%L1 encrypted</source>
        <translation>%L1 项已加密</translation>
    </message>
    <message>
        <source>%L1 decrypted and verified</source>
        <translation>%L1 项已解密并验证</translation>
    </message>
    <message>
        <source>%L1 salvaged in part</source>
        <translation>%L1 项已部分抢救</translation>
    </message>
    <message>
        <source>%L1 skipped</source>
        <translation>%L1 项已跳过</translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <translation>%L1 项失败</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::QueuePanel</name>
    <message>
        <source>Browse &amp;Contents…</source>
        <translation>浏览内容(&amp;C)…</translation>
    </message>
    <message>
        <source>Sen&amp;d…</source>
        <translation>发送(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>密钥(&amp;K)…</translation>
    </message>
    <message>
        <source>Sho&amp;w in Folder</source>
        <translation>在文件夹中显示(&amp;W)</translation>
    </message>
    <message>
        <source>Full Report…</source>
        <translation>完整报告…</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>完整报告</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Add Repair Data…</source>
        <translation>添加修复数据…</translation>
    </message>
    <message>
        <source>Check and Repair…</source>
        <translation>检查并修复…</translation>
    </message>
    <message>
        <source>Salvage What Survives</source>
        <translation>抢救残存内容</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Remove from the List</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>Change the passphrase, or add or remove what opens the file.</source>
        <translation>更改密码短语，或添加、移除文件的解锁方式。</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 项</translation>
    </message>
    <message>
        <source>%L1 items</source>
        <translation>%L1 项</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Files and their results</source>
        <translation>文件及其结果</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空列表</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::QueueRunner</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>Salvaged. The full report says what was damaged.</source>
        <translation>已抢救。损坏情况见完整报告。</translation>
    </message>
    <message>
        <source>Salvaged in part. Lost: %1</source>
        <translation>已部分抢救。丢失：%1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Skipped: %1 exists</source>
        <translation>已跳过：%1 已存在</translation>
    </message>
    <message>
        <source>Either that was not the passphrase of your key pair, or the file is for someone else.</source>
        <translation>输入的不是您的密钥对的密码短语，或者此文件是给别人的。</translation>
    </message>
    <message>
        <source>Part of the file is damaged.</source>
        <translation>文件有一部分已损坏。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Encrypted and verified</source>
        <translation>已加密并验证</translation>
    </message>
    <message>
        <source>Encrypted</source>
        <translation>已加密</translation>
    </message>
    <message>
        <source>Archive updated and verified</source>
        <translation>归档已更新并验证</translation>
    </message>
    <message>
        <source>Decrypted and verified</source>
        <translation>已解密并验证</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>未包含：%1</translation>
    </message>
    <message>
        <source>the bundle</source>
        <translation>合集</translation>
    </message>
    <message>
        <source>Decrypting…</source>
        <translation>正在解密…</translation>
    </message>
    <message>
        <source>Encrypting…</source>
        <translation>正在加密…</translation>
    </message>
    <message>
        <source>Decrypted, it will be private to you.</source>
        <translation>解密后，将只有您能访问它。</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>名称“%1”已被占用。</translation>
    </message>
    <message>
        <source>The folder is %1.</source>
        <translation>所在文件夹为 %1。</translation>
    </message>
    <message>
        <source>Update It</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>保留两者</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>The file there would be replaced only once the new one is whole.</source>
        <translation>只有新文件完整写入后，才会替换现有文件。</translation>
    </message>
    <message>
        <source>Update adds these files to that archive, in the place of any with the same names, and keeps its other files, its keys and its options. Replace keeps nothing of it.</source>
        <translation>“更新”会将这些文件添加到该归档并取代其中的同名文件，同时保留归档的其他文件、密钥和选项。“替换”则不保留该归档的任何内容。</translation>
    </message>
    <message>
        <source>Move “%1” to the %2?</source>
        <translation>要将“%1”移到%2吗？</translation>
    </message>
    <message>
        <source>All of its content is encrypted and verified. But decrypting will not bring back %1.</source>
        <translation>它的全部内容都已加密并验证。但解密时无法还原以下各项：%1。</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>移到%1</translation>
    </message>
    <message>
        <source>Keep the Original</source>
        <translation>保留原文件</translation>
    </message>
    <message>
        <source>Do the same for the rest</source>
        <translation>对其余项目执行相同操作</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::RecoveryKeyDialog</name>
    <message>
        <source>A new recovery key</source>
        <translation>新的恢复密钥</translation>
    </message>
    <message>
        <source>It opens your files if you forget the passphrase, and so it does for anyone who finds it. Keep it apart from the files: on paper, or on another drive.</source>
        <translation>忘记密码短语时，您可以用它打开文件，但任何得到它的人也同样可以。请将它与文件分开保管：记在纸上，或存到另一个磁盘。</translation>
    </message>
    <message>
        <source>&amp;Print a Sheet…</source>
        <translation>打印恢复单(&amp;P)…</translation>
    </message>
    <message>
        <source>Save the Sheet as P&amp;DF…</source>
        <translation>将恢复单保存为 PDF(&amp;D)…</translation>
    </message>
    <message>
        <source>Save a Key &amp;File…</source>
        <translation>保存密钥文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Print or save it to go on. You can do more than one.</source>
        <translation>打印或保存后才能继续。可以同时采用多种方式。</translation>
    </message>
    <message>
        <source>Save the Recovery Key</source>
        <translation>保存恢复密钥</translation>
    </message>
    <message>
        <source>Not saved: there it would be encrypted inside the very file that it opens. Choose another place.</source>
        <translation>未保存：如果放在那里，它会被加密进它所要打开的那个文件中。请选择其他位置。</translation>
    </message>
    <message>
        <source>Keep the key beside the file that it opens?</source>
        <translation>要将密钥与它能打开的文件放在一起吗？</translation>
    </message>
    <message>
        <source>Whoever gets a copy of this folder could open the file, and if the folder is lost the key goes with it.</source>
        <translation>任何得到此文件夹副本的人都能打开该文件；如果文件夹丢失，密钥也会一同丢失。</translation>
    </message>
    <message>
        <source>Save It Here</source>
        <translation>保存在此处</translation>
    </message>
    <message>
        <source>Choose Another Place</source>
        <translation>选择其他位置</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>No printer was found. Save the sheet as PDF instead.</source>
        <translation>未找到打印机。请改为将恢复单保存为 PDF。</translation>
    </message>
    <message>
        <source>It could not be printed.</source>
        <translation>无法打印。</translation>
    </message>
    <message>
        <source>Sent to the printer. Go on only when you can read the key on the sheet.</source>
        <translation>已发送到打印机。请确认能看清恢复单上的密钥后再继续。</translation>
    </message>
    <message>
        <source>Use This Key</source>
        <translation>使用此密钥</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::RecoveryKeyPicker</name>
    <message>
        <source>Make a New Key…</source>
        <translation>创建新密钥…</translation>
    </message>
    <message>
        <source>The new key will open these files too.</source>
        <translation>新密钥也能打开这些文件。</translation>
    </message>
    <message>
        <source>Choose a Key&apos;s File…</source>
        <translation>选择密钥文件…</translation>
    </message>
    <message>
        <source>Recovery Key</source>
        <translation>恢复密钥</translation>
    </message>
    <message>
        <source>Type a Key from Its Sheet…</source>
        <translation>输入恢复单上的密钥…</translation>
    </message>
    <message>
        <source>Use No Key</source>
        <translation>不使用密钥</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>恢复密钥</translation>
    </message>
    <message>
        <source>A spare way in, to print or keep on a drive.</source>
        <translation>备用的解锁方式，可打印出来或保存在磁盘上。</translation>
    </message>
    <message>
        <source>It opens the file without the passphrase.</source>
        <translation>无需密码短语即可用它打开文件。</translation>
    </message>
    <message>
        <source>Type a recovery key</source>
        <translation>输入恢复密钥</translation>
    </message>
    <message>
        <source>Copy it from its sheet. Case, spaces and hyphens do not matter.</source>
        <translation>请照恢复单输入。大小写、空格和连字符均无影响。</translation>
    </message>
    <message>
        <source>Use This Key</source>
        <translation>使用此密钥</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The key that you typed will open these files too.</source>
        <translation>您输入的密钥也能打开这些文件。</translation>
    </message>
    <message>
        <source>Using the key that you typed.</source>
        <translation>正在使用您输入的密钥。</translation>
    </message>
    <message>
        <source>Add O&amp;ne</source>
        <translation>添加(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Use One</source>
        <translation>使用(&amp;U)</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Using %1.</source>
        <translation>正在使用 %1。</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::RekeyDialog</name>
    <message>
        <source>Encrypt again, with new keys</source>
        <translation>使用新密钥重新加密</translation>
    </message>
    <message>
        <source>Afterwards only the new passphrase and what you choose here will open it. Every other passphrase, recovery key and person&apos;s key stops working. Copies made before now still open with the old ones.</source>
        <translation>此后，只有新密码短语和您在此处选择的密钥能打开它。其他所有密码短语、恢复密钥和联系人的密钥都将失效。此前制作的副本仍可用旧的密码短语和密钥打开。</translation>
    </message>
    <message>
        <source>Encrypt Again</source>
        <translation>重新加密</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>It has a recovery key now. Choose that one, or make a new one.</source>
        <translation>它目前有恢复密钥。请选择该密钥，或创建一个新的。</translation>
    </message>
    <message>
        <source>Go on without a recovery key</source>
        <translation>不使用恢复密钥并继续</translation>
    </message>
    <message>
        <source>Let people&apos;s keys open it too</source>
        <translation>也允许用联系人的密钥打开</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SecretField</name>
    <message>
        <source>Ctrl+H shows or hides the text.</source>
        <translation>按 Ctrl+H 可显示或隐藏文本。</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Hide (Ctrl+H)</source>
        <translation>隐藏（Ctrl+H）</translation>
    </message>
    <message>
        <source>Show (Ctrl+H)</source>
        <translation>显示（Ctrl+H）</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SecretPanel</name>
    <message>
        <source>Repeat it</source>
        <translation>再次输入</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>生成(&amp;G)…</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>大写锁定</translation>
    </message>
    <message>
        <source>Makes a strong passphrase of seven random English words.</source>
        <translation>生成由七个随机英文单词组成的高强度密码短语。</translation>
    </message>
    <message>
        <source>The recovery key is still being read.</source>
        <translation>仍在读取恢复密钥。</translation>
    </message>
    <message>
        <source>Type a passphrase first.</source>
        <translation>请先输入密码短语。</translation>
    </message>
    <message>
        <source>The passphrases do not match.</source>
        <translation>两次输入的密码短语不一致。</translation>
    </message>
    <message>
        <source>Type the one that opens the file.</source>
        <translation>请输入能打开该文件的密码短语。</translation>
    </message>
    <message>
        <source>If you lose it, nobody can recover it for you.</source>
        <translation>一旦丢失，没有人能帮您找回。</translation>
    </message>
    <message>
        <source>This is a recovery key, and is used as one.</source>
        <translation>这是恢复密钥，将作为恢复密钥使用。</translation>
    </message>
    <message>
        <source>The passphrases match.</source>
        <translation>两次输入的密码短语一致。</translation>
    </message>
    <message>
        <source>Keep typing…</source>
        <translation>请继续输入…</translation>
    </message>
    <message>
        <source>That did not open it. Try again.</source>
        <translation>未能打开。请重试。</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SendDialog</name>
    <message>
        <source>all %1 volumes of %2</source>
        <translation>%2 的全部 %1 个分卷</translation>
    </message>
    <message>
        <source>Type the passphrase, which I will give you separately, and save the result.</source>
        <translation>输入密码短语（我会另行告知），然后保存结果。</translation>
    </message>
    <message>
        <source>Give the passphrase another way, such as by phone.</source>
        <translation>请通过电话等其他途径告知密码短语。</translation>
    </message>
    <message>
        <source>Send %1. It is encrypted for people&apos;s public keys, so they need Warpseal: a browser cannot open it.</source>
        <translation>请发送 %1。它是用联系人的公钥加密的，因此对方需要 Warpseal：浏览器无法打开。</translation>
    </message>
    <message>
        <source>Save %1.</source>
        <translation>保存 %1。</translation>
    </message>
    <message>
        <source>Drop it on Warpseal.</source>
        <translation>将它拖入 Warpseal。</translation>
    </message>
    <message>
        <source>Type the passphrase of your key pair, and press Decrypt.</source>
        <translation>输入您的密钥对的密码短语，然后点击“解密”。</translation>
    </message>
    <message>
        <source>Attach %1 to your message.</source>
        <translation>请将 %1 作为附件添加到您的消息中。</translation>
    </message>
    <message>
        <source>Save %1, and open it in a browser. Nothing is uploaded.</source>
        <translation>保存 %1，并在浏览器中打开。不会上传任何内容。</translation>
    </message>
    <message>
        <source>Save %1 and %2.</source>
        <translation>保存 %1 和 %2。</translation>
    </message>
    <message>
        <source>Open %2 in a browser, and drop %1 on it. Nothing is uploaded.</source>
        <translation>在浏览器中打开 %2，然后将 %1 拖到页面上。不会上传任何内容。</translation>
    </message>
    <message>
        <source>Send %1 together with %2, which is now beside it, as are these instructions.</source>
        <translation>请将 %1 与 %2 一起发送。后者和本说明现已放在同一文件夹中。</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>The .wseal file, and the page that opens it. Some mail filters refuse a page, but the receiver can then get it another way, or use Warpseal.</source>
        <translation>.wseal 文件，以及用来打开它的网页。有些邮件过滤器会拦截网页，此时接收者可以通过其他途径获取该网页，或使用 Warpseal。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The receiver needs only a browser and the passphrase.</source>
        <translation>接收者只需要浏览器和密码短语。</translation>
    </message>
    <message>
        <source>As &amp;one attachment</source>
        <translation>作为一个附件(&amp;O)</translation>
    </message>
    <message>
        <source>As &amp;two files</source>
        <translation>作为两个文件(&amp;T)</translation>
    </message>
    <message>
        <source>Instructions for the receiver</source>
        <translation>给接收者的说明</translation>
    </message>
    <message>
        <source>&amp;Copy the Instructions</source>
        <translation>复制说明(&amp;C)</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>在文件夹中显示</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Do not send %1, which may have older content or keys.</source>
        <translation>请勿发送 %1，它的内容或密钥可能是旧的。</translation>
    </message>
    <message>
        <source>A web page with the encrypted file inside, a third larger than that file. The receiver only opens it.</source>
        <translation>一个内含加密文件的网页，比该文件大三分之一。接收者只需打开即可。</translation>
    </message>
    <message>
        <source>It is over 100 MB, which is too large for one attachment.</source>
        <translation>它超过 100 MB，太大，无法作为单个附件发送。</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SessionWatcher</name>
    <message>
        <source>Locking open archives</source>
        <translation>正在锁定已打开的归档</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>外观(&amp;A)</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Guard against &amp;guessing</source>
        <translation>防猜测强度(&amp;G)</translation>
    </message>
    <message>
        <source>Light: takes 64 MiB of memory</source>
        <translation>低：占用 64 MiB 内存</translation>
    </message>
    <message>
        <source>Normal: takes 256 MiB</source>
        <translation>标准：占用 256 MiB</translation>
    </message>
    <message>
        <source>Strong: takes 1 GiB</source>
        <translation>高：占用 1 GiB</translation>
    </message>
    <message>
        <source>The more each try takes, the harder a passphrase is to guess. Any computer that opens the file needs that much memory.</source>
        <translation>每次尝试占用的内存越多，密码短语就越难被猜中。任何打开该文件的电脑都需要这么多内存。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Warpseal %1, free software under the GPL, version 3</source>
        <translation>Warpseal %1，依据 GPL 第 3 版发布的自由软件</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>语言(&amp;N)</translation>
    </message>
    <message>
        <source>It changes at the next start. The translations were made by a language model, and no native speaker has read them.</source>
        <translation>下次启动时生效。译文由语言模型生成，未经母语人士审阅。</translation>
    </message>
    <message>
        <source>&amp;Encrypt on</source>
        <translation>加密所用设备(&amp;E)</translation>
    </message>
    <message>
        <source>The GPU for all but small files</source>
        <translation>除小文件外均用 GPU</translation>
    </message>
    <message>
        <source>Whatever is fastest</source>
        <translation>自动选择最快的</translation>
    </message>
    <message>
        <source>Only the GPU</source>
        <translation>仅 GPU</translation>
    </message>
    <message>
        <source>Only the CPU</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>Graphics &amp;card</source>
        <translation>显卡(&amp;C)</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>&amp;Method on the GPU</source>
        <translation>GPU 加密方法(&amp;M)</translation>
    </message>
    <message>
        <source>After 5 idle minutes</source>
        <translation>闲置 5 分钟后</translation>
    </message>
    <message>
        <source>After 30 idle minutes</source>
        <translation>闲置 30 分钟后</translation>
    </message>
    <message>
        <source>After 2 idle hours</source>
        <translation>闲置 2 小时后</translation>
    </message>
    <message>
        <source>Not for being idle</source>
        <translation>闲置时不锁定</translation>
    </message>
    <message>
        <source>After %1 min idle</source>
        <translation>闲置 %1 分钟后</translation>
    </message>
    <message>
        <source>&amp;Lock open archives</source>
        <translation>锁定已打开的归档(&amp;L)</translation>
    </message>
    <message>
        <source>They also lock when you quit, when the screen locks, and when the computer goes to sleep.</source>
        <translation>退出程序、锁屏或电脑进入睡眠时，归档也会锁定。</translation>
    </message>
    <message>
        <source>&amp;Recent archives</source>
        <translation>最近使用的归档(&amp;R)</translation>
    </message>
    <message>
        <source>Remember where they are</source>
        <translation>记住其位置</translation>
    </message>
    <message>
        <source>Remember none</source>
        <translation>不记住</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1：%2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::StrengthMeter</name>
    <message>
        <source>Passphrase strength</source>
        <translation>密码短语强度</translation>
    </message>
    <message>
        <source>Easy to guess</source>
        <translation>容易猜中</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>强</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ThroughputChart</name>
    <message>
        <source>Speed over time</source>
        <translation>速度随时间的变化</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>%L1 GB/s</source>
        <translation>%L1 GB/s</translation>
    </message>
    <message>
        <source>%L1 MB/s</source>
        <translation>%L1 MB/s</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>写入</translation>
    </message>
    <message>
        <source>CPU load</source>
        <translation>CPU 负载</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::VerifyPage</name>
    <message>
        <source>Drop what you want to check</source>
        <translation>拖入要检查的内容</translation>
    </message>
    <message>
        <source>.wseal files or a folder of them, one with its original, or two items to compare.</source>
        <translation>可以是 .wseal 文件或其所在文件夹、一个 .wseal 文件及其原文件，或两个要比较的项目。</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>A fingerprint of the content, to compare with one made elsewhere. It takes extra time.</source>
        <translation>内容的指纹，可与在别处生成的指纹比对。计算需要额外的时间。</translation>
    </message>
    <message>
        <source>Nothing to check</source>
        <translation>没有可检查的内容</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Verifying writes nothing.</source>
        <translation>验证不会写入任何内容。</translation>
    </message>
    <message>
        <source>The report has the rest.</source>
        <translation>其余内容见报告。</translation>
    </message>
    <message>
        <source>Warpseal report, %1</source>
        <translation>Warpseal 报告，%1</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一项</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二项</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>检查对象</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Save &amp;Report…</source>
        <translation>保存报告(&amp;R)…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>密码短语(&amp;P)</translation>
    </message>
    <message>
        <source>Show SHA-&amp;256</source>
        <translation>显示 SHA-256(&amp;2)</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ViewCard</name>
    <message>
        <source>L&amp;og axis</source>
        <translation>对数坐标轴(&amp;O)</translation>
    </message>
    <message>
        <source>Each step along the axis is ten times the one before.</source>
        <translation>坐标轴上每一格都是前一格的十倍。</translation>
    </message>
    <message>
        <source>Click a bar to see what it stands for.</source>
        <translation>点击条形可查看其含义。</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>表格(&amp;T)</translation>
    </message>
    <message>
        <source>Which table</source>
        <translation>选择表格</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>数据</translation>
    </message>
</context>
</TS>
