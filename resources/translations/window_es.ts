<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Checker</name>
    <message>
        <source>Both are intact.</source>
        <translation>Ambos están intactos.</translation>
    </message>
    <message>
        <source>Type the passphrase to learn whether they are intact.</source>
        <translation>Escriba la frase de contraseña para saber si están intactos.</translation>
    </message>
    <message>
        <source>They are not copies of one file, but may hold the same: no two encryptions are alike. To find out, check each against its original.</source>
        <translation>No son copias de un mismo archivo, pero pueden contener lo mismo: no hay dos cifrados iguales. Para saberlo, compare cada uno con su original.</translation>
    </message>
    <message>
        <source>Both intact</source>
        <translation>Ambos intactos</translation>
    </message>
    <message>
        <source>Not copies</source>
        <translation>No son copias</translation>
    </message>
    <message>
        <source>Type the passphrase to learn whether one is damaged.</source>
        <translation>Escriba la frase de contraseña para saber si alguno está dañado.</translation>
    </message>
    <message>
        <source>the tar archive inside %1, which is not comparable with its original&apos;s</source>
        <translation>el contenedor tar dentro de %1, que no es comparable con el de su original</translation>
    </message>
    <message>
        <source>the decrypted bytes of %1</source>
        <translation>los bytes descifrados de %1</translation>
    </message>
    <message>
        <source>Decrypt it on the Files page to salvage what survives.</source>
        <translation>Descífrelo en la página Archivos para rescatar lo que quede.</translation>
    </message>
    <message>
        <source>Intact</source>
        <translation>Intacto</translation>
    </message>
    <message>
        <source>All %1 are as they were encrypted. Nothing was saved on the drive.</source>
        <translation>Todo el contenido (%1) está tal como se cifró. No se guardó nada en la unidad.</translation>
    </message>
    <message>
        <source>%1: Intact</source>
        <translation>%1: intacto</translation>
    </message>
    <message>
        <source>%L1 of %L2 not checked</source>
        <translation>%L1 de %L2 sin comprobar</translation>
    </message>
    <message>
        <source>%L1 intact, %L2 damaged, %L3 not checked.</source>
        <translation>Intactos: %L1; dañados: %L2; sin comprobar: %L3.</translation>
    </message>
    <message>
        <source>%L1 of %L2 damaged</source>
        <translation>%L1 de %L2 con daños</translation>
    </message>
    <message>
        <source>All %L1 intact</source>
        <translation>Todos intactos (%L1)</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>Idénticos</translation>
    </message>
    <message>
        <source>Every byte of %1 matches.</source>
        <translation>Coinciden todos los bytes (%1).</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Nothing was proved.</source>
        <translation>No se comprobó nada.</translation>
    </message>
    <message>
        <source>Could not check</source>
        <translation>No se pudo comprobar</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Diferentes</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Dañado</translation>
    </message>
    <message>
        <source>SHA-256 of %1:</source>
        <translation>SHA-256 de %1:</translation>
    </message>
    <message>
        <source>Are they the same?</source>
        <translation>¿Son iguales?</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Drop another item, or its .wseal file.</source>
        <translation>Suelte otro elemento, o el archivo .wseal de este.</translation>
    </message>
    <message>
        <source>Are all %L1 intact?</source>
        <translation>¿Están intactos los %L1?</translation>
    </message>
    <message>
        <source>Encrypted</source>
        <translation>Cifrado</translation>
    </message>
    <message>
        <source>Are they copies of one file?</source>
        <translation>¿Son copias de un mismo archivo?</translation>
    </message>
    <message>
        <source>With the passphrase, each is also checked for damage.</source>
        <translation>Con la frase de contraseña, también se buscan daños en cada uno.</translation>
    </message>
    <message>
        <source>Does it match the original?</source>
        <translation>¿Coincide con el original?</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Is it intact?</source>
        <translation>¿Está intacto?</translation>
    </message>
    <message>
        <source>Drop its original too, to prove that they match.</source>
        <translation>Suelte también su original para comprobar que coinciden.</translation>
    </message>
</context>
<context>
    <name>PendingChanges</name>
    <message>
        <source> (edited %1)</source>
        <translation> (editado %1)</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>And %L1 more.</source>
        <translation>Y %L1 más.</translation>
    </message>
    <message>
        <source>Amount of repair data</source>
        <translation>Cantidad de datos de reparación</translation>
    </message>
    <message>
        <source>%1% of the size</source>
        <translation>%1 % del tamaño</translation>
    </message>
    <message>
        <source>%1.</source>
        <extracomment>Ends a sentence.</extracomment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>Stands between the items of a list.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Añadir una persona</translation>
    </message>
    <message>
        <source>Ask them for their public key: Warpseal&apos;s People page has it, and an age or SSH key works too. Make sure that it really came from them.</source>
        <translation>Pídale su clave pública: está en la página Personas de Warpseal, y también sirve una clave de age o SSH. Asegúrese de que de verdad proviene de esa persona.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>Clave pública</translation>
    </message>
    <message>
        <source>Public key: age1… or ssh-…</source>
        <translation>Clave pública: age1… o ssh-…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Escriba un nombre.</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>y %L1 más</translation>
    </message>
    <message>
        <source>Drop the .wseal file on Warpseal&apos;s Files page, or on open-wseal.html in a browser.</source>
        <translation>Suelte el archivo .wseal en la página Archivos de Warpseal, o en open-wseal.html en un navegador.</translation>
    </message>
    <message>
        <source>Type the whole key where the passphrase goes, and decrypt.</source>
        <translation>Escriba la clave completa en el campo de la frase de contraseña y descifre.</translation>
    </message>
    <message>
        <source>To set a new passphrase instead, drop the file on Warpseal, and choose Keys.</source>
        <translation>Si prefiere poner una frase de contraseña nueva, suelte el archivo en Warpseal y elija Claves.</translation>
    </message>
    <message>
        <source>Warpseal recovery sheet</source>
        <translation>Hoja de recuperación de Warpseal</translation>
    </message>
    <message>
        <source>This key opens encrypted .wseal files without their passphrase. Anyone who has it can read them. Keep it somewhere safe, and apart from the files.</source>
        <translation>Esta clave abre archivos .wseal cifrados sin su frase de contraseña. Cualquiera que la tenga puede leerlos. Guárdela en un lugar seguro y aparte de los archivos.</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>La clave</translation>
    </message>
    <message>
        <source>Case, spaces and hyphens do not matter. It has no digits 0, 1, 8 or 9.</source>
        <translation>No importan las mayúsculas, los espacios ni los guiones. No contiene los dígitos 0, 1, 8 ni 9.</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>Para qué sirve</translation>
    </message>
    <message>
        <source>It was made on %1, for:</source>
        <translation>Se creó el %1 para:</translation>
    </message>
    <message>
        <source>The files are kept at: %1</source>
        <translation>Los archivos se guardan en: %1</translation>
    </message>
    <message>
        <source>How to use it</source>
        <translation>Cómo usarla</translation>
    </message>
    <message>
        <source>Your private key</source>
        <translation>Su clave privada</translation>
    </message>
    <message>
        <source>Passphrase or PIN</source>
        <translation>Frase de contraseña o PIN</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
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
        <translation>Este equipo</translation>
    </message>
    <message>
        <source>Saved run</source>
        <translation>Prueba guardada</translation>
    </message>
    <message>
        <source>GB encrypted a second: %1</source>
        <translation>GB cifrados por segundo: %1</translation>
    </message>
    <message>
        <source>GB decrypted a second: %1</source>
        <translation>GB descifrados por segundo: %1</translation>
    </message>
    <message>
        <source>GPU (%1)</source>
        <translation>GPU (%1)</translation>
    </message>
    <message>
        <source>CPU (%1)</source>
        <translation>CPU (%1)</translation>
    </message>
    <message>
        <source>How fast are my files?</source>
        <translation>¿A qué velocidad van mis archivos?</translation>
    </message>
    <message>
        <source>From file to file, the drive usually sets the pace, and can vary by a third between runs. The other bars show what the GPU and the CPU could do without it.</source>
        <translation>De archivo a archivo, la unidad suele marcar el ritmo, que puede variar un tercio entre pruebas. Las demás barras muestran lo que lograrían la GPU y la CPU sin ella.</translation>
    </message>
    <message>
        <source>With the GPU, files go at %1 GB/s, and a GB keeps the processor busy for %2 s.</source>
        <translation>Con la GPU, los archivos van a %1 GB/s, y un GB ocupa el procesador durante %2 s.</translation>
    </message>
    <message>
        <source>On the CPU alone, files go at %1 GB/s, and a GB keeps it busy for %2 s.</source>
        <translation>Solo con la CPU, van a %1 GB/s, y un GB lo ocupa durante %2 s.</translation>
    </message>
    <message>
        <source>Which kernel is fastest?</source>
        <translation>¿Qué kernel es el más rápido?</translation>
    </message>
    <message>
        <source>A kernel is a program for the GPU. These are timed alone, on data in memory.</source>
        <translation>Un kernel es un programa para la GPU. Estos se miden por sí solos, con datos en memoria.</translation>
    </message>
    <message>
        <source>On the GPU the fastest is %1, at %2 GB/s.</source>
        <translation>En la GPU, el más rápido es %1, con %2 GB/s.</translation>
    </message>
    <message>
        <source>On the CPU the fastest is %1, at %2 GB/s.</source>
        <translation>En la CPU, el más rápido es %1, con %2 GB/s.</translation>
    </message>
    <message>
        <source>How much did each of the papers&apos; steps gain?</source>
        <translation>¿Cuánto se ganó con cada paso de los artículos?</translation>
    </message>
    <message>
        <source>Times as fast as %1</source>
        <translation>Veces la velocidad de %1</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publicado</translation>
    </message>
    <message>
        <source>Published by Daniswara and Astuti (cooperative, ptx) and by Meek and Pan, who owe 5.4× to larger thread blocks.</source>
        <translation>Publicado por Daniswara y Astuti (cooperative, ptx) y por Meek y Pan, que deben un 5,4× a bloques de hilos más grandes.</translation>
    </message>
    <message>
        <source>No gain.</source>
        <translation>Sin mejora.</translation>
    </message>
    <message>
        <source>published %1×</source>
        <translation>publicado: %1×</translation>
    </message>
    <message>
        <source>The step %1 gains %2, where its paper reports %3×.</source>
        <translation>El paso %1 gana %2, mientras que su artículo indica %3×.</translation>
    </message>
    <message>
        <source>How does it scale with the size of the data?</source>
        <translation>¿Cómo escala con el tamaño de los datos?</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>este equipo</translation>
    </message>
    <message>
        <source>saved run</source>
        <translation>prueba guardada</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>a partir de %1</translation>
    </message>
    <message>
        <source>at none of the largest sizes</source>
        <translation>en ninguno de los tamaños mayores</translation>
    </message>
    <message>
        <source>In memory, the GPU overtakes the CPU %1. With copying to the card, it overtakes one core %2, and all cores %3.</source>
        <translation>En memoria, la GPU supera a la CPU: %1. Con copia a la tarjeta gráfica, supera a un núcleo: %2; y a todos los núcleos: %3.</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>%1× the speed of the whole CPU</source>
        <translation>%1× la velocidad de toda la CPU</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>No ejecutado</translation>
    </message>
    <message>
        <source>saved run: %1 on %2</source>
        <translation>prueba guardada: %1 con %2</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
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
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latencia</translation>
    </message>
    <message>
        <source>Cycles/B</source>
        <translation>Ciclos/B</translation>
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
        <translation>Parte del límite</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>este equipo</translation>
    </message>
    <message>
        <source>saved run</source>
        <translation>prueba guardada</translation>
    </message>
    <message>
        <source>Machine instructions of one round, on sm_%1</source>
        <translation>Instrucciones de máquina de una ronda, en sm_%1</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>Permute</source>
        <translation>Permutación</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>A thread</source>
        <translation>Por hilo</translation>
    </message>
    <message>
        <source>A block</source>
        <translation>Por bloque</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Registros</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Compartida</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Ocupación</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Instructions of each step: published / PTX / machine</source>
        <translation>Instrucciones de cada paso: publicadas / PTX / máquina</translation>
    </message>
    <message>
        <source>decrypting</source>
        <translation>descifrado</translation>
    </message>
    <message>
        <source>from the drive</source>
        <translation>desde la unidad</translation>
    </message>
    <message>
        <source>99 of 100 video frames within %1</source>
        <translation>99 de cada 100 fotogramas en %1 o menos</translation>
    </message>
    <message>
        <source>%1 threads × %2 blocks</source>
        <translation>hilos: %1 × bloques: %2</translation>
    </message>
    <message>
        <source>%1% of %2</source>
        <translation>%1 % (%2)</translation>
    </message>
    <message>
        <source>%1 (earlier kernel)</source>
        <translation>%1 (kernel anterior)</translation>
    </message>
    <message>
        <source>in memory</source>
        <translation>en memoria</translation>
    </message>
    <message>
        <source>with copying to the card</source>
        <translation>con copia a la tarjeta gráfica</translation>
    </message>
    <message>
        <source>file to file</source>
        <translation>de archivo a archivo</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>Not run: %1</source>
        <translation>No ejecutado: %1</translation>
    </message>
</context>
<context>
    <name>warpseal::kernels</name>
    <message>
        <source>Plain portable AES on one CPU thread, with the same byte loops as the baseline. It uses none of the processor&apos;s AES instructions.</source>
        <translation>AES portable simple en un hilo de CPU, con los mismos bucles de bytes que baseline. No usa ninguna de las instrucciones AES del procesador.</translation>
    </message>
    <message>
        <source>The same portable AES on every core, in tasks of 4,096 to 16,384 blocks. It shows what threads alone are worth.</source>
        <translation>El mismo AES portable en todos los núcleos, en tareas de 4096 a 16 384 bloques. Muestra lo que aportan los hilos por sí solos.</translation>
    </message>
    <message>
        <source>OpenSSL on one thread, with the processor&apos;s AES and carry-less instructions. This is what most encryption tools run on.</source>
        <translation>OpenSSL en un hilo, con las instrucciones AES y sin acarreo del procesador. Es lo que usa la mayoría de las herramientas de cifrado.</translation>
    </message>
    <message>
        <source>OpenSSL on every core. It is the figure that a GPU has to beat, and what Warpseal uses when there is none.</source>
        <translation>OpenSSL en todos los núcleos. Es la cifra que debe superar una GPU, y lo que usa Warpseal cuando no hay ninguna.</translation>
    </message>
    <message>
        <source>The textbook kernel&apos;s own source, inlined, so that the state lives in registers. The S-box and the round keys are still read from global memory.</source>
        <translation>El mismo código del kernel clásico, expandido en línea para que el estado resida en registros. La caja S y las claves de ronda se siguen leyendo de la memoria global.</translation>
    </message>
    <message>
        <source>A thread holds 32 blocks as 128 words, one for each bit, and computes the S-box as a circuit of three-input gates. No address depends on the key or the data, and it can be chosen for files.</source>
        <translation>Un hilo guarda 32 bloques como 128 palabras, una por bit, y calcula la caja S como un circuito de puertas de tres entradas. Ninguna dirección depende de la clave ni de los datos, y se puede elegir para archivos.</translation>
    </message>
    <message>
        <source>Bitsliced: no table look-ups</source>
        <translation>Bitsliced: sin consultas a tablas</translation>
    </message>
    <message>
        <source>Like shared-keys, but a block is loaded and stored as one 16-byte word, and the steps work on a private copy between. The card interleaves the threads&apos; copies, so that a warp&apos;s 32 bytes lie in one cache line.</source>
        <translation>Como shared-keys, pero cada bloque se carga y se guarda como una palabra de 16 bytes, y entre tanto los pasos trabajan en una copia privada. La tarjeta gráfica intercala las copias de los hilos, de modo que los 32 bytes de un warp quedan en una línea de caché.</translation>
    </message>
    <message>
        <source>The textbook kernel with several blocks for each thread. That spreads the cost of starting a thread over more work, but leaves the work for each block as it was.</source>
        <translation>El kernel clásico con varios bloques por hilo. Así el costo de iniciar un hilo se reparte entre más trabajo, pero el trabajo por bloque no cambia.</translation>
    </message>
    <message>
        <source>Sixteen threads share a block, a byte each for SubBytes and four of them a column each for MixColumns, with the S-box and the state in shared memory. One block is done sooner, but a warp works on two blocks where the baseline&apos;s works on 32.</source>
        <translation>Dieciséis hilos comparten un bloque: un byte cada uno en SubBytes y, cuatro de ellos, una columna cada uno en MixColumns, con la caja S y el estado en memoria compartida. Un bloque termina antes, pero un warp procesa dos bloques, frente a 32 en baseline.</translation>
    </message>
    <message>
        <source>Every step of every round is a child kernel of 16 threads, launched from the GPU, with the state in global memory. A launch costs far more than a step, so its input is capped at 16 KiB.</source>
        <translation>Cada paso de cada ronda es un kernel hijo de 16 hilos, lanzado desde la GPU, con el estado en memoria global. Un lanzamiento cuesta mucho más que un paso, por lo que su entrada se limita a 16 KiB.</translation>
    </message>
    <message>
        <source>One thread keeps a block in four registers, with the S-box and the keys in shared memory. Inline PTX works on four bytes at once: wide XORs, prmt for ShiftRows and rotations, and a packed xtime with lop3.</source>
        <translation>Un hilo guarda un bloque en cuatro registros, con la caja S y las claves en memoria compartida. El PTX en línea procesa cuatro bytes a la vez: XOR anchos, prmt para ShiftRows y las rotaciones, y un xtime empaquetado con lop3.</translation>
    </message>
    <message>
        <source>Like coarsened, but the threads of a block first copy the round keys into shared memory together. The S-box stays in global memory.</source>
        <translation>Como coarsened, pero los hilos de un bloque copian primero, entre todos, las claves de ronda a la memoria compartida. La caja S sigue en la memoria global.</translation>
    </message>
    <message>
        <source>Each thread keeps its state in registers, with the S-box and the MixColumns matrix in shared memory. Because the matrix is data, every one of its entries costs a real multiplication.</source>
        <translation>Cada hilo guarda su estado en registros, con la caja S y la matriz de MixColumns en memoria compartida. Como la matriz son datos, cada una de sus entradas cuesta una multiplicación real.</translation>
    </message>
    <message>
        <source>One thread takes one block, and each step of FIPS 197 is a function that loops over its bytes where they lie in global memory, as do the S-box and the keys. It is where the write-ups start.</source>
        <translation>Un hilo toma un bloque, y cada paso de FIPS 197 es una función que recorre sus bytes en la memoria global, donde también están la caja S y las claves. Es el punto de partida de los artículos.</translation>
    </message>
    <message>
        <source>Four T-tables in constant memory, which serves one address at a time, so a warp&apos;s 32 look-ups queue up. Its GCM runs in a single thread block and multiplies bit by bit.</source>
        <translation>Cuatro tablas T en memoria constante, que atiende una dirección a la vez, por lo que las 32 consultas de un warp hacen cola. Su GCM se ejecuta en un solo bloque de hilos y multiplica bit a bit.</translation>
    </message>
    <message>
        <source>Four T-tables turn a round into sixteen look-ups, here from one copy in shared memory. Lanes that meet in a bank must take turns, which costs time and lets it depend on the key.</source>
        <translation>Cuatro tablas T convierten una ronda en dieciséis consultas, aquí a una sola copia en memoria compartida. Los hilos que coinciden en un banco deben turnarse, lo que cuesta tiempo y hace que este pueda depender de la clave.</translation>
    </message>
    <message>
        <source>Every bank of shared memory has its own copy of the T-tables, so no look-up ever waits, and counter mode skips most of its first two rounds. GHASH runs in the same pass on the carry-less multiplier; this is the kernel that encrypts your files.</source>
        <translation>Cada banco de memoria compartida tiene su propia copia de las tablas T, así que ninguna consulta espera, y el modo contador omite la mayor parte de sus dos primeras rondas. GHASH se ejecuta en la misma pasada, en el multiplicador sin acarreo; este es el kernel que cifra sus archivos.</translation>
    </message>
    <message>
        <source>Tuned: the fastest</source>
        <translation>Tuned: el más rápido</translation>
    </message>
</context>
<context>
    <name>warpseal::msg</name>
    <message>
        <source>only in %1: %2</source>
        <translation>solo en %1: %2</translation>
    </message>
    <message>
        <source>it was moved while its folder was being read</source>
        <translation>se movió mientras se leía su carpeta</translation>
    </message>
    <message>
        <source>Close the program that is changing the folder, and try again.</source>
        <translation>Cierre el programa que está modificando la carpeta y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>it states no true size, and holds 16 MiB or more</source>
        <translation>no indica su tamaño real y contiene 16 MiB o más</translation>
    </message>
    <message>
        <source>Encrypt it on its own, or copy it first.</source>
        <translation>Cífrelo por separado o cópielo primero.</translation>
    </message>
    <message>
        <source>the output would lie inside the folder being encrypted</source>
        <translation>la salida quedaría dentro de la carpeta que se está cifrando</translation>
    </message>
    <message>
        <source>Choose an output outside that folder.</source>
        <translation>Elija una salida fuera de esa carpeta.</translation>
    </message>
    <message>
        <source>an archive cannot hold %1</source>
        <translation>un contenedor no admite %1</translation>
    </message>
    <message>
        <source>the file is damaged: its index disagrees with its members</source>
        <translation>el archivo está dañado: su índice no concuerda con sus elementos</translation>
    </message>
    <message>
        <source>Salvage does without the index.</source>
        <translation>El rescate no necesita el índice.</translation>
    </message>
    <message>
        <source>its member %1 lies behind a link or a file</source>
        <translation>su elemento %1 está detrás de un enlace o un archivo</translation>
    </message>
    <message>
        <source>its archive is malformed at byte %1</source>
        <translation>su contenedor tiene un error de formato en el byte %1</translation>
    </message>
    <message>
        <source>its member %1 is not a file</source>
        <translation>su elemento %1 no es un archivo</translation>
    </message>
    <message>
        <source>it has no member named %1</source>
        <translation>no tiene ningún elemento llamado %1</translation>
    </message>
    <message>
        <source>several members were chosen, and only one can go to a pipe</source>
        <translation>se eligieron varios elementos y solo uno puede ir a una tubería</translation>
    </message>
    <message>
        <source>Name a folder as the output.</source>
        <translation>Indique una carpeta como salida.</translation>
    </message>
    <message>
        <source>its member %1 would land outside the destination</source>
        <translation>su elemento %1 quedaría fuera del destino</translation>
    </message>
    <message>
        <source>Warpseal never writes such a file. Be wary of where it came from.</source>
        <translation>Warpseal nunca escribe un archivo así. Desconfíe de su procedencia.</translation>
    </message>
    <message>
        <source>its archive has %1, which is past the limits</source>
        <translation>su contenedor tiene %1, lo que supera los límites</translation>
    </message>
    <message>
        <source>its member %1 has data out of place</source>
        <translation>su elemento %1 tiene datos fuera de lugar</translation>
    </message>
    <message>
        <source>its archive is malformed: %1</source>
        <translation>su contenedor tiene un error de formato: %1</translation>
    </message>
    <message>
        <source>cannot archive it: %1</source>
        <translation>no se puede guardar en un contenedor: %1</translation>
    </message>
    <message>
        <source>it is empty, and %1 is a file</source>
        <translation>no contiene nada, y %1 es un archivo</translation>
    </message>
    <message>
        <source>its archive has a member with no name</source>
        <translation>su contenedor tiene un elemento sin nombre</translation>
    </message>
    <message>
        <source>its archive has a hard link to no member</source>
        <translation>su contenedor tiene un enlace duro que no lleva a ningún elemento</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the name of a member</source>
        <translation>«%1» no puede ser el nombre de un elemento</translation>
    </message>
    <message>
        <source>its member %1 is not a folder</source>
        <translation>su elemento %1 no es una carpeta</translation>
    </message>
    <message>
        <source>it has a member named %1 already</source>
        <translation>ya tiene un elemento llamado %1</translation>
    </message>
    <message>
        <source>Choose another name, or delete that member first.</source>
        <translation>Elija otro nombre o elimine antes ese elemento.</translation>
    </message>
    <message>
        <source>%1 cannot be moved into itself</source>
        <translation>no se puede mover %1 a su propio interior</translation>
    </message>
    <message>
        <source>its member %1 is a folder, which a file does not replace</source>
        <translation>su elemento %1 es una carpeta, y un archivo no la reemplaza</translation>
    </message>
    <message>
        <source>Delete that member first.</source>
        <translation>Elimine antes ese elemento.</translation>
    </message>
    <message>
        <source>its member %1 is a file, which a folder does not replace</source>
        <translation>su elemento %1 es un archivo, y una carpeta no lo reemplaza</translation>
    </message>
    <message>
        <source>it has members with unsafe or repeated names, which a change would lose</source>
        <translation>tiene elementos con nombres inseguros o repetidos, que se perderían con un cambio</translation>
    </message>
    <message>
        <source>its member %1 is not what it should be</source>
        <translation>su elemento %1 no es lo que debería ser</translation>
    </message>
    <message>
        <source>its other hard links, which keep the plaintext</source>
        <translation>sus otros enlaces duros, que conservan el contenido sin cifrar</translation>
    </message>
    <message>
        <source>set-id bits</source>
        <translation>los bits set-id</translation>
    </message>
    <message>
        <source>the owner or group</source>
        <translation>el propietario o el grupo</translation>
    </message>
    <message>
        <source>the attribute %1</source>
        <translation>el atributo %1</translation>
    </message>
    <message>
        <source>links, which come back as text files</source>
        <translation>los enlaces, que vuelven como archivos de texto</translation>
    </message>
    <message>
        <source>more than 20 million members</source>
        <translation>más de 20 millones de elementos</translation>
    </message>
    <message>
        <source>a path longer than 32 KiB</source>
        <translation>una ruta de más de 32 KiB</translation>
    </message>
    <message>
        <source>folders nested more than 1,000 deep</source>
        <translation>carpetas anidadas a más de 1000 niveles</translation>
    </message>
    <message>
        <source>a name longer than 255 bytes</source>
        <translation>un nombre de más de 255 bytes</translation>
    </message>
    <message>
        <source>more than 256 KiB of attributes on one member</source>
        <translation>más de 256 KiB de atributos en un elemento</translation>
    </message>
    <message>
        <source>This drive did not take all of the permissions or times.</source>
        <translation>Esta unidad no aceptó todos los permisos o fechas.</translation>
    </message>
    <message>
        <source>This drive cannot hold the name of %1, so it is %2.</source>
        <translation>Esta unidad no admite el nombre de %1, así que se llama %2.</translation>
    </message>
    <message>
        <source>left out: %1 (%2)</source>
        <translation>omitido: %1 (%2)</translation>
    </message>
    <message>
        <source>This drive did not take the attribute %1 of %2.</source>
        <translation>Esta unidad no aceptó el atributo %1 de %2.</translation>
    </message>
    <message>
        <source>any members</source>
        <translation>los elementos que hubiera</translation>
    </message>
    <message>
        <source>any members after %1</source>
        <translation>los elementos que hubiera después de %1</translation>
    </message>
    <message>
        <source>any members before %1</source>
        <translation>los elementos que hubiera antes de %1</translation>
    </message>
    <message>
        <source>any members after %1 before %2</source>
        <translation>los elementos que hubiera entre %1 y %2</translation>
    </message>
    <message>
        <source>%1 (only the folder&apos;s own mode and time)</source>
        <translation>%1 (solo los permisos y la fecha de la propia carpeta)</translation>
    </message>
    <message>
        <source>%1 (what is left of it is in %2)</source>
        <translation>%1 (lo que queda está en %2)</translation>
    </message>
    <message>
        <source>%1 (another name of %2)</source>
        <translation>%1 (otro nombre de %2)</translation>
    </message>
    <message>
        <source>it holds a tar file, and members that lay between two gaps may be from inside that</source>
        <translation>contiene un archivo tar, y los elementos situados entre dos huecos pueden provenir de él</translation>
    </message>
    <message>
        <source>doubtful: %1 may be from a tar file that was stored in the archive</source>
        <translation>dudoso: %1 puede provenir de un archivo tar guardado en el contenedor</translation>
    </message>
    <message>
        <source>the encrypted file</source>
        <translation>el archivo cifrado</translation>
    </message>
    <message>
        <source>changed: %1 (%2)</source>
        <translation>modificado: %1 (%2)</translation>
    </message>
    <message>
        <source>the originals</source>
        <translation>los originales</translation>
    </message>
    <message>
        <source>since it was read</source>
        <translation>desde que se leyó</translation>
    </message>
    <message>
        <source>another kind of item</source>
        <translation>otro tipo de elemento</translation>
    </message>
    <message>
        <source>another target</source>
        <translation>otro destino</translation>
    </message>
    <message>
        <source>a link to a member that differs</source>
        <translation>un enlace a un elemento que difiere</translation>
    </message>
    <message>
        <source>from offset %1</source>
        <translation>desde la posición %1</translation>
    </message>
    <message>
        <source>Some attributes of %1 could not be read, and were dropped.</source>
        <translation>Algunos atributos de %1 no se pudieron leer y se descartaron.</translation>
    </message>
    <message>
        <source>The special member %1 was skipped.</source>
        <translation>Se omitió el elemento especial %1.</translation>
    </message>
    <message>
        <source>too large for this drive</source>
        <translation>demasiado grande para esta unidad</translation>
    </message>
    <message>
        <source>The link %1 is now a text file that names its target, %2.</source>
        <translation>El enlace %1 es ahora un archivo de texto que indica su destino, %2.</translation>
    </message>
    <message>
        <source>a pipe</source>
        <translation>una tubería</translation>
    </message>
    <message>
        <source>a link to %1</source>
        <translation>un enlace a %1</translation>
    </message>
    <message>
        <source>another name of %1</source>
        <translation>otro nombre de %1</translation>
    </message>
    <message>
        <source>This drive did not take hard links, so each name has its own copy.</source>
        <translation>Esta unidad no aceptó enlaces duros, así que cada nombre tiene su propia copia.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>lost: %1</source>
        <translation>se perdió: %1</translation>
    </message>
    <message>
        <source>Move it away or choose another name.</source>
        <translation>Muévalo a otro lugar o elija otro nombre.</translation>
    </message>
    <message>
        <source>Choose another name for the output.</source>
        <translation>Elija otro nombre para la salida.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se cambió nada.</translation>
    </message>
    <message>
        <source>Use another copy if you have one.</source>
        <translation>Use otra copia, si la tiene.</translation>
    </message>
    <message>
        <source>Copy or download it again; the last transfer may not have finished.</source>
        <translation>Vuelva a copiarlo o descargarlo; puede que la última transferencia no terminara.</translation>
    </message>
    <message>
        <source>Take the file out instead.</source>
        <translation>En su lugar, extraiga el archivo.</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>Compruebe la ruta.</translation>
    </message>
    <message>
        <source>Check the permissions of the file and its folder.</source>
        <translation>Compruebe los permisos del archivo y de su carpeta.</translation>
    </message>
    <message>
        <source>Free some space, or choose another output folder.</source>
        <translation>Libere espacio o elija otra carpeta de salida.</translation>
    </message>
    <message>
        <source>Choose an output folder that can be written to.</source>
        <translation>Elija una carpeta de salida en la que se pueda escribir.</translation>
    </message>
    <message>
        <source>Choose a drive that takes larger files; FAT32 stops at 4 GiB.</source>
        <translation>Elija una unidad que admita archivos más grandes; FAT32 solo llega a 4 GiB.</translation>
    </message>
    <message>
        <source>Choose a shorter name for the output.</source>
        <translation>Elija un nombre más corto para la salida.</translation>
    </message>
    <message>
        <source>The program reading the output stopped early.</source>
        <translation>El programa que leía la salida se detuvo antes de tiempo.</translation>
    </message>
    <message>
        <source>The drive may be failing or may have been unplugged. Check it and try again.</source>
        <translation>Puede que la unidad esté fallando o se haya desconectado. Revísela y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Close the program that is using it, and try again.</source>
        <translation>Cierre el programa que lo está usando y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Raise the limit on open files (ulimit -n).</source>
        <translation>Aumente el límite de archivos abiertos (ulimit -n).</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay suficiente memoria</translation>
    </message>
    <message>
        <source>Close other programs and try again.</source>
        <translation>Cierre otros programas y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>se canceló</translation>
    </message>
    <message>
        <source>cancelled before the end of the input</source>
        <translation>se canceló antes del final de la entrada</translation>
    </message>
    <message>
        <source>it already exists</source>
        <translation>ya existe</translation>
    </message>
    <message>
        <source>it changed while it was being read</source>
        <translation>cambió mientras se leía</translation>
    </message>
    <message>
        <source>Close the program that is writing to it, and try again.</source>
        <translation>Cierre el programa que está escribiendo ahí y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>OpenSSL refused an operation</source>
        <translation>OpenSSL rechazó una operación</translation>
    </message>
    <message>
        <source>Check that memory is free and that OpenSSL&apos;s configuration allows AES and SHA-2.</source>
        <translation>Compruebe que haya memoria libre y que la configuración de OpenSSL permita AES y SHA-2.</translation>
    </message>
    <message>
        <source>it differs from %1 at offset %2</source>
        <translation>difiere de %1 en la posición %2</translation>
    </message>
    <message>
        <source>it differs from %1 at offset %2, where that ends</source>
        <translation>difiere de %1 en la posición %2, donde aquel termina</translation>
    </message>
    <message>
        <source>it differs from %1 at offset %2, where this ends and that goes on</source>
        <translation>difiere de %1 en la posición %2, donde este termina y aquel continúa</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>%1 and %n more</comment>
        <translation>
            <numerusform>%1 y %n más</numerusform>
            <numerusform>%1 y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>No existe el archivo o la carpeta</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Permiso denegado</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Operación no permitida</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>No queda espacio en el dispositivo</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Sistema de archivos de solo lectura</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Archivo demasiado grande</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Nombre de archivo demasiado largo</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Error de entrada/salida</translation>
    </message>
    <message>
        <source>cannot use it</source>
        <translation>no se puede usar</translation>
    </message>
    <message>
        <source>cannot start a thread</source>
        <translation>no se puede iniciar un hilo</translation>
    </message>
    <message>
        <source>Close other programs, or raise the limits on memory and processes.</source>
        <translation>Cierre otros programas o aumente los límites de memoria y de procesos.</translation>
    </message>
    <message>
        <source>A thread takes a block, and each step is a function on bytes in memory.</source>
        <translation>Un hilo toma un bloque, y cada paso es una función sobre bytes en memoria.</translation>
    </message>
    <message>
        <source>Sixteen threads share a block, in shared memory.</source>
        <translation>Dieciséis hilos comparten un bloque, en memoria compartida.</translation>
    </message>
    <message>
        <source>The state is four registers, and PTX works on whole words.</source>
        <translation>El estado son cuatro registros, y PTX procesa palabras enteras.</translation>
    </message>
    <message>
        <source>1,024 threads take four blocks each.</source>
        <translation>1024 hilos toman cuatro bloques cada uno.</translation>
    </message>
    <message>
        <source>The keys move to shared memory, from a cache as near.</source>
        <translation>Las claves pasan a la memoria compartida, desde una caché igual de cercana.</translation>
    </message>
    <message>
        <source>A block moves as one word, and the state is private.</source>
        <translation>Un bloque se mueve como una palabra, y el estado es privado.</translation>
    </message>
    <message>
        <source>The same source is inlined, so the state stays in registers.</source>
        <translation>El mismo código se expande en línea, y el estado queda en registros.</translation>
    </message>
    <message>
        <source>Tables turn a round into sixteen look-ups.</source>
        <translation>Las tablas convierten una ronda en dieciséis consultas.</translation>
    </message>
    <message>
        <source>Each bank has its own tables, so no look-up waits.</source>
        <translation>Cada banco tiene sus tablas, así que ninguna consulta espera.</translation>
    </message>
    <message>
        <source>it needs %1 of free memory</source>
        <translation>necesita %1 de memoria libre</translation>
    </message>
    <message>
        <source>the test file is not of the size that was written</source>
        <translation>el archivo de prueba no tiene el tamaño que se escribió</translation>
    </message>
    <message>
        <source>it does not have this mode</source>
        <translation>no tiene este modo</translation>
    </message>
    <message>
        <source>%1 is not a well-formed vector</source>
        <translation>%1 no es un vector bien formado</translation>
    </message>
    <message>
        <source>it holds no vectors</source>
        <translation>no contiene vectores</translation>
    </message>
    <message>
        <source>Name a folder with NIST&apos;s .rsp files, such as ECBVarKey256.rsp.</source>
        <translation>Indique una carpeta con archivos .rsp del NIST, como ECBVarKey256.rsp.</translation>
    </message>
    <message>
        <source>it is not a saved benchmark: %1</source>
        <translation>no es una prueba de rendimiento guardada: %1</translation>
    </message>
    <message>
        <source>Choose a JSON file that the benchmark has saved.</source>
        <translation>Elija un archivo JSON guardado por la prueba de rendimiento.</translation>
    </message>
    <message>
        <source>it is not built for this GPU</source>
        <translation>no se compiló para esta GPU</translation>
    </message>
    <message>
        <source>there is no variant named %1</source>
        <translation>no hay ninguna variante llamada %1</translation>
    </message>
    <message>
        <source>there is no mode named %1</source>
        <translation>no hay ningún modo llamado %1</translation>
    </message>
    <message>
        <source>a key has 128, 192 or 256 bits</source>
        <translation>una clave tiene 128, 192 o 256 bits</translation>
    </message>
    <message>
        <source>a size is from 1 byte to 64 GiB</source>
        <translation>el tamaño va de 1 byte a 64 GiB</translation>
    </message>
    <message>
        <source>threads a block are a multiple of 32, up to 1,024</source>
        <translation>los hilos por bloque son un múltiplo de 32, hasta 1024</translation>
    </message>
    <message>
        <source>blocks a thread are 1 to 16, or 4096, 8192 or 16384 for cpu-threads</source>
        <translation>los bloques por hilo van de 1 a 16, o son 4096, 8192 o 16384 para cpu-threads</translation>
    </message>
    <message>
        <source>no chosen variant has that mode, key size, direction and scope. XTS has no 192-bit keys, and files are AES-256-GCM only</source>
        <translation>ninguna variante elegida tiene ese modo, tamaño de clave, sentido y alcance. XTS no tiene claves de 192 bits, y los archivos solo usan AES-256-GCM</translation>
    </message>
    <message>
        <source>%1 is not an object</source>
        <translation>%1 no es un objeto</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;</source>
        <translation>%1 no tiene «%2»</translation>
    </message>
    <message>
        <source>text</source>
        <translation>texto</translation>
    </message>
    <message>
        <source>a possible number</source>
        <translation>un número posible</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ni false</translation>
    </message>
    <message>
        <source>a known name</source>
        <translation>un nombre conocido</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of %2 is not %3</source>
        <translation>«%1» en %2 no es %3</translation>
    </message>
    <message>
        <source>a speed</source>
        <translation>una velocidad</translation>
    </message>
    <message>
        <source>a size</source>
        <translation>un tamaño</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>tiene demasiados niveles de anidación</translation>
    </message>
    <message>
        <source>its JSON goes wrong at byte %1</source>
        <translation>su JSON tiene un error en el byte %1</translation>
    </message>
    <message>
        <source>it has a number that is too large</source>
        <translation>tiene un número demasiado grande</translation>
    </message>
    <message>
        <source>it is larger than %1</source>
        <translation>ocupa más de %1</translation>
    </message>
    <message>
        <source>a list of at most 5,000</source>
        <translation>una lista de 5000 como máximo</translation>
    </message>
    <message>
        <source>result %1</source>
        <translation>el resultado %1</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>no es un archivo normal</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>el archivo</translation>
    </message>
    <message>
        <source>the drive</source>
        <translation>la unidad</translation>
    </message>
    <message>
        <source>the link</source>
        <translation>el enlace</translation>
    </message>
    <message>
        <source>memory copy</source>
        <translation>copia en memoria</translation>
    </message>
    <message>
        <source>card memory</source>
        <translation>memoria gráfica</translation>
    </message>
    <message>
        <source>look-ups</source>
        <translation>consultas</translation>
    </message>
    <message>
        <source>%1 ran as one message.</source>
        <translation>%1 se ejecutó como un solo mensaje.</translation>
    </message>
    <message>
        <source>%1 ran as independent messages of %2.</source>
        <translation>%1 se ejecutó como mensajes independientes de %2.</translation>
    </message>
    <message>
        <source>Joules are the whole card&apos;s, idle draw included, by its own counter while the work repeats.</source>
        <translation>Los julios son los de toda la tarjeta gráfica, incluido el consumo en reposo, según su propio contador mientras se repite el trabajo.</translation>
    </message>
    <message>
        <source>its output differs from OpenSSL&apos;s</source>
        <translation>su salida difiere de la de OpenSSL</translation>
    </message>
    <message>
        <source>public keys need the program %1, which is not installed</source>
        <translation>las claves públicas requieren el programa %1, que no está instalado</translation>
    </message>
    <message>
        <source>age cannot use the private key: %1</source>
        <translation>age no puede usar la clave privada: %1</translation>
    </message>
    <message>
        <source>Check that it was copied whole. Of SSH&apos;s keys, Ed25519 and RSA work.</source>
        <translation>Compruebe que se copió completa. De las claves SSH, sirven Ed25519 y RSA.</translation>
    </message>
    <message>
        <source>the public key has a character that no key has</source>
        <translation>la clave pública tiene un carácter que ninguna clave tiene</translation>
    </message>
    <message>
        <source>Copy it again, whole and with nothing around it.</source>
        <translation>Vuelva a copiarla, completa y sin nada alrededor.</translation>
    </message>
    <message>
        <source>the private key has a character that no key has</source>
        <translation>la clave privada tiene un carácter que ninguna clave tiene</translation>
    </message>
    <message>
        <source>the program age did not make an age file</source>
        <translation>el programa age no creó un archivo age</translation>
    </message>
    <message>
        <source>age-keygen failed: %1</source>
        <translation>age-keygen falló: %1</translation>
    </message>
    <message>
        <source>age cannot use the public key: %1</source>
        <translation>age no puede usar la clave pública: %1</translation>
    </message>
    <message>
        <source>Check for a typing mistake. Of SSH&apos;s keys, Ed25519 and RSA work. Other kinds need their plugin, or a newer age.</source>
        <translation>Compruebe que esté bien escrita. De las claves SSH, sirven Ed25519 y RSA. Otros tipos requieren su complemento o un age más reciente.</translation>
    </message>
    <message>
        <source>it is too large to be compressed</source>
        <translation>es demasiado grande para comprimirse</translation>
    </message>
    <message>
        <source>cannot compress it: %1</source>
        <translation>no se puede comprimir: %1</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>el archivo está dañado: %1</translation>
    </message>
    <message>
        <source>the file is truncated: it ends before its content begins</source>
        <translation>el archivo está truncado: termina antes de que empiece su contenido</translation>
    </message>
    <message>
        <source>the file is truncated: it ends after %1 bytes, without its last chunk</source>
        <translation>el archivo está truncado: termina tras %1 bytes, sin su último fragmento</translation>
    </message>
    <message>
        <source>the file is damaged: no part of its content is still authentic</source>
        <translation>el archivo está dañado: ninguna parte de su contenido sigue siendo auténtica</translation>
    </message>
    <message>
        <source>it is a stream, which can be read only in order</source>
        <translation>es un flujo, que solo se puede leer en orden</translation>
    </message>
    <message>
        <source>the file is truncated: it lacks its last chunk</source>
        <translation>el archivo está truncado: le falta el último fragmento</translation>
    </message>
    <message>
        <source>the file is damaged: a compressed frame is past the limit of 16 MiB</source>
        <translation>el archivo está dañado: una trama comprimida supera el límite de 16 MiB</translation>
    </message>
    <message>
        <source>the file is damaged: a compressed frame holds more than is stated, or than the limit of 16 MiB</source>
        <translation>el archivo está dañado: una trama comprimida contiene más de lo indicado o supera el límite de 16 MiB</translation>
    </message>
    <message>
        <source>the file is damaged: its compressed content is malformed: %1</source>
        <translation>el archivo está dañado: su contenido comprimido tiene un error de formato: %1</translation>
    </message>
    <message>
        <source>the file is damaged: its compressed content has something that is no frame</source>
        <translation>el archivo está dañado: su contenido comprimido tiene algo que no es una trama</translation>
    </message>
    <message>
        <source>the file is damaged: its seek table disagrees with its compressed frames</source>
        <translation>el archivo está dañado: su tabla de posiciones no concuerda con sus tramas comprimidas</translation>
    </message>
    <message>
        <source>it uses %1, which this release does not know</source>
        <translation>usa %1, que esta versión no conoce</translation>
    </message>
    <message>
        <source>A newer Warpseal may open it.</source>
        <translation>Puede que un Warpseal más reciente lo abra.</translation>
    </message>
    <message>
        <source>the file is truncated: it ends inside its header</source>
        <translation>el archivo está truncado: termina dentro de su encabezado</translation>
    </message>
    <message>
        <source>the file is truncated: it is empty</source>
        <translation>el archivo está truncado: está vacío</translation>
    </message>
    <message>
        <source>A transfer or the program before it may have failed, or a &gt; may have emptied it.</source>
        <translation>Puede que fallara una transferencia o el programa anterior, o que un &gt; lo vaciara.</translation>
    </message>
    <message>
        <source>the file is damaged: bytes 12 to 15 give an impossible header size</source>
        <translation>el archivo está dañado: los bytes 12 a 15 indican un tamaño de encabezado imposible</translation>
    </message>
    <message>
        <source>the file is damaged: key slot %1 runs past the end of the header</source>
        <translation>el archivo está dañado: la ranura de clave %1 rebasa el final del encabezado</translation>
    </message>
    <message>
        <source>the file is damaged: key slot %1 has the wrong length</source>
        <translation>el archivo está dañado: la ranura de clave %1 tiene una longitud incorrecta</translation>
    </message>
    <message>
        <source>a file can have at most 64 recipients, and 65,000 bytes of key slots</source>
        <translation>un archivo puede tener como máximo 64 destinatarios y 65 000 bytes de ranuras de clave</translation>
    </message>
    <message>
        <source>the file is damaged: its header asks for a key derivation cost past the limits</source>
        <translation>el archivo está dañado: su encabezado pide un costo de derivación de clave que supera los límites</translation>
    </message>
    <message>
        <source>the file is damaged: its header has more than 64 recipients</source>
        <translation>el archivo está dañado: su encabezado tiene más de 64 destinatarios</translation>
    </message>
    <message>
        <source>it has no room for another key slot of this cost</source>
        <translation>no tiene espacio para otra ranura de clave de este costo</translation>
    </message>
    <message>
        <source>Remove a slot, or choose a lower key cost.</source>
        <translation>Quite una ranura o elija un costo de clave menor.</translation>
    </message>
    <message>
        <source>wrong passphrase for this private key</source>
        <translation>frase de contraseña incorrecta para esta clave privada</translation>
    </message>
    <message>
        <source>it is too long to hold a private key</source>
        <translation>es demasiado grande para contener una clave privada</translation>
    </message>
    <message>
        <source>wrong private key</source>
        <translation>clave privada incorrecta</translation>
    </message>
    <message>
        <source>This file was encrypted for someone else&apos;s key.</source>
        <translation>Este archivo se cifró para la clave de otra persona.</translation>
    </message>
    <message>
        <source>wrong recovery key</source>
        <translation>clave de recuperación incorrecta</translation>
    </message>
    <message>
        <source>This file has a different recovery key.</source>
        <translation>Este archivo tiene otra clave de recuperación.</translation>
    </message>
    <message>
        <source>wrong passphrase</source>
        <translation>frase de contraseña incorrecta</translation>
    </message>
    <message>
        <source>it has no passphrase, and only a recipient&apos;s private key opens it</source>
        <translation>no tiene frase de contraseña y solo se abre con la clave privada de un destinatario</translation>
    </message>
    <message>
        <source>a passphrase or a recovery key is needed</source>
        <translation>se necesita una frase de contraseña o una clave de recuperación</translation>
    </message>
    <message>
        <source>this secret can only open files</source>
        <translation>este secreto solo sirve para abrir archivos</translation>
    </message>
    <message>
        <source>this .wseal file was mangled into UTF-16 text, as by PowerShell&apos;s &gt; or a text editor</source>
        <translation>este archivo .wseal se estropeó al convertirse en texto UTF-16, como hacen el &gt; de PowerShell o un editor de texto</translation>
    </message>
    <message>
        <source>Use the file that Warpseal wrote. Next time, let Warpseal write the output itself.</source>
        <translation>Use el archivo que escribió Warpseal. La próxima vez, deje que Warpseal escriba la salida directamente.</translation>
    </message>
    <message>
        <source>this .wseal file was mangled by a shell variable or $(...), which drops zero bytes</source>
        <translation>este archivo .wseal se estropeó al pasar por una variable del shell o por $(...), que descartan los bytes nulos</translation>
    </message>
    <message>
        <source>Pass it through a pipe or a file instead.</source>
        <translation>Páselo por una tubería o un archivo.</translation>
    </message>
    <message>
        <source>this .wseal file was mangled by a text-mode transfer or a text editor</source>
        <translation>este archivo .wseal se estropeó con una transferencia en modo texto o un editor de texto</translation>
    </message>
    <message>
        <source>Transfer it again in binary mode.</source>
        <translation>Vuelva a transferirlo en modo binario.</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it is a recovery key</source>
        <translation>no es un archivo .wseal: es una clave de recuperación</translation>
    </message>
    <message>
        <source>Give it as the key, not as the file to open.</source>
        <translation>Indíquela como clave, no como archivo para abrir.</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it was made by %1</source>
        <translation>no es un archivo .wseal: se creó con %1</translation>
    </message>
    <message>
        <source>Open it with %1.</source>
        <translation>Ábralo con %1.</translation>
    </message>
    <message>
        <source>it is not a .wseal file: one begins after %1 other bytes, such as a shell&apos;s greeting or an archive&apos;s header</source>
        <translation>no es un archivo .wseal: empieza uno tras otros datos (bytes: %1), como el saludo de un shell o el encabezado de un contenedor</translation>
    </message>
    <message>
        <source>Unpack it, or cut them off: tail -c +%2</source>
        <translation>Desempaquételo o recorte esos bytes: tail -c +%2</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it is one in Base64</source>
        <translation>no es un archivo .wseal: es uno en Base64</translation>
    </message>
    <message>
        <source>Decode it: base64 -d</source>
        <translation>Decodifíquelo: base64 -d</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it is compressed</source>
        <translation>no es un archivo .wseal: está comprimido</translation>
    </message>
    <message>
        <source>Unpack it with gunzip.</source>
        <translation>Descomprímalo con gunzip.</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it is a web page</source>
        <translation>no es un archivo .wseal: es una página web</translation>
    </message>
    <message>
        <source>A download may have saved a login or error page. A page that holds an encrypted file cannot be read from a pipe.</source>
        <translation>Puede que la descarga guardara una página de inicio de sesión o de error. Una página que contiene un archivo cifrado no se puede leer desde una tubería.</translation>
    </message>
    <message>
        <source>the encrypted file in this page is past the limit of 100 MB</source>
        <translation>el archivo cifrado de esta página supera el límite de 100 MB</translation>
    </message>
    <message>
        <source>it is a page for sending, which can be opened but not changed</source>
        <translation>es una página para enviar, que se puede abrir pero no modificar</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it begins with zeros</source>
        <translation>no es un archivo .wseal: empieza con ceros</translation>
    </message>
    <message>
        <source>A copy or download may not have finished.</source>
        <translation>Puede que una copia o descarga no terminara.</translation>
    </message>
    <message>
        <source>it is not a .wseal file</source>
        <translation>no es un archivo .wseal</translation>
    </message>
    <message>
        <source>deriving the key needs %1 of memory, which is more than is available</source>
        <translation>derivar la clave requiere %1 de memoria, más de la disponible</translation>
    </message>
    <message>
        <source>Close other programs, or use a computer with more memory.</source>
        <translation>Cierre otros programas o use un equipo con más memoria.</translation>
    </message>
    <message>
        <source>cannot derive the key: %1</source>
        <translation>no se puede derivar la clave: %1</translation>
    </message>
    <message>
        <source>the passphrase is empty</source>
        <translation>la frase de contraseña está vacía</translation>
    </message>
    <message>
        <source>Type a passphrase.</source>
        <translation>Escriba una frase de contraseña.</translation>
    </message>
    <message>
        <source>the passphrase is not in the UTF-8 encoding</source>
        <translation>la frase de contraseña no está codificada en UTF-8</translation>
    </message>
    <message>
        <source>Type it in a UTF-8 terminal, or save it as UTF-8.</source>
        <translation>Escríbala en un terminal UTF-8 o guárdela como UTF-8.</translation>
    </message>
    <message>
        <source>the private key in it is damaged</source>
        <translation>la clave privada que contiene está dañada</translation>
    </message>
    <message>
        <source>Check that it was copied whole.</source>
        <translation>Compruebe que se copió completa.</translation>
    </message>
    <message>
        <source>it is an age file for a public key, and not for a passphrase</source>
        <translation>es un archivo age para una clave pública, no para una frase de contraseña</translation>
    </message>
    <message>
        <source>If it holds a private key, decrypt it with age first.</source>
        <translation>Si contiene una clave privada, descífrelo antes con age.</translation>
    </message>
    <message>
        <source>it is encrypted with the cipher %1, which neither Warpseal nor age reads</source>
        <translation>usa el cifrado %1, que ni Warpseal ni age pueden leer</translation>
    </message>
    <message>
        <source>Encrypt it anew: ssh-keygen -p -Z aes256-ctr -f FILE</source>
        <translation>Vuelva a cifrar la clave: ssh-keygen -p -Z aes256-ctr -f FILE</translation>
    </message>
    <message>
        <source>the recovery key has a typo: %1</source>
        <translation>la clave de recuperación tiene un error de escritura: %1</translation>
    </message>
    <message>
        <source>Compare it with your copy. It uses the letters A to Z and the digits 2 to 7.</source>
        <translation>Compárela con su copia. Usa las letras de la A a la Z y los dígitos del 2 al 7.</translation>
    </message>
    <message>
        <source>this is not a recovery key, or its start has a typo</source>
        <translation>esto no es una clave de recuperación, o su inicio está mal escrito</translation>
    </message>
    <message>
        <source>A recovery key begins with WSEAL-KEY-.</source>
        <translation>Una clave de recuperación empieza por WSEAL-KEY-.</translation>
    </message>
    <message>
        <source>it has been replaced since you opened it</source>
        <translation>se ha reemplazado desde que lo abrió</translation>
    </message>
    <message>
        <source>Lock it, and open it again.</source>
        <translation>Bloquéelo y vuelva a abrirlo.</translation>
    </message>
    <message>
        <source>it gave no reason</source>
        <translation>no indicó el motivo</translation>
    </message>
    <message>
        <source>%1 was opened through its header backup, which an interrupted change of its keys left. Make that change again.</source>
        <translation>%1 se abrió con el respaldo del encabezado que dejó un cambio de claves interrumpido. Repita ese cambio.</translation>
    </message>
    <message>
        <source>A change of its passphrase was interrupted. Try the old one.</source>
        <translation>Se interrumpió un cambio de la frase de contraseña del archivo. Pruebe la anterior.</translation>
    </message>
    <message>
        <source>%1 asks for %2 of memory to derive its key, more than Warpseal&apos;s strongest setting. This may take long.</source>
        <translation>%1 pide %2 de memoria para derivar su clave, más que el ajuste más fuerte de Warpseal. Puede tardar mucho.</translation>
    </message>
    <message>
        <source>its header, bytes %1 to %2, fails its check</source>
        <translation>su encabezado, bytes %1 a %2, no supera la comprobación</translation>
    </message>
    <message>
        <source>its key commitment, bytes %1 to %2, fails its check</source>
        <translation>su valor de confirmación de clave, bytes %1 a %2, no supera la comprobación</translation>
    </message>
    <message>
        <source>format version %1</source>
        <translation>la versión de formato %1</translation>
    </message>
    <message>
        <source>content type %1</source>
        <translation>el tipo de contenido %1</translation>
    </message>
    <message>
        <source>a kind of key slot</source>
        <translation>un tipo de ranura de clave</translation>
    </message>
    <message>
        <source>Passphrase of %1:</source>
        <translation>Frase de contraseña de %1:</translation>
    </message>
    <message>
        <source>This file has no recipients; use its passphrase or recovery key.</source>
        <translation>Este archivo no tiene destinatarios; use su frase de contraseña o su clave de recuperación.</translation>
    </message>
    <message>
        <source>This file has none; use its passphrase. If this key file was given as one, give it that way again.</source>
        <translation>Este archivo no tiene ninguna; use su frase de contraseña. Si este archivo de clave se usó como frase de contraseña, vuelva a indicarlo así.</translation>
    </message>
    <message>
        <source>This file has no passphrase; use its recovery key.</source>
        <translation>Este archivo no tiene frase de contraseña; use su clave de recuperación.</translation>
    </message>
    <message>
        <source>The passphrase begins or ends with white space, which counts. Is that meant?</source>
        <translation>La frase de contraseña empieza o termina con un espacio en blanco, que cuenta. ¿Es intencional?</translation>
    </message>
    <message>
        <source>A text-mode transfer has mangled its line ends. Transfer it again in binary mode.</source>
        <translation>Una transferencia en modo texto estropeó sus finales de línea. Vuelva a transferirlo en modo binario.</translation>
    </message>
    <message>
        <source>group %1 has a character that no key has</source>
        <translation>el grupo %1 tiene un carácter que ninguna clave tiene</translation>
    </message>
    <message>
        <source>it has %1 characters after WSEAL-KEY-, not 56</source>
        <translation>el número de caracteres tras WSEAL-KEY- es %1, no 56</translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation>su suma de comprobación es incorrecta</translation>
    </message>
    <message>
        <source>Warning: %1 was locked by Warpseal 1.0.0 with %2. Run &apos;warpseal passwd&apos; on it, or change its passphrase in the window, to lock it with the secret that you mean.</source>
        <translation>Advertencia: Warpseal 1.0.0 protegió %1 con %2. Ejecute «warpseal passwd» en ese archivo, o cambie su frase de contraseña en la ventana, para protegerlo con el secreto que usted quiere.</translation>
    </message>
    <message>
        <source>The card may be faulty or overclocked.</source>
        <translation>Puede que la tarjeta gráfica esté defectuosa o tenga overclocking.</translation>
    </message>
    <message>
        <source>it is larger than the 4 PiB that the format allows</source>
        <translation>supera los 4 PiB que permite el formato</translation>
    </message>
    <message>
        <source>the file is truncated: all from byte %1 on is missing</source>
        <translation>el archivo está truncado: falta todo a partir del byte %1</translation>
    </message>
    <message>
        <source>the range goes on beyond the end of the content</source>
        <translation>el intervalo rebasa el final del contenido</translation>
    </message>
    <message>
        <source>this Warpseal was built without CUDA</source>
        <translation>este Warpseal se compiló sin CUDA</translation>
    </message>
    <message>
        <source>Install a release package, or build with a CUDA toolkit.</source>
        <translation>Instale un paquete oficial o compile con un kit de herramientas de CUDA.</translation>
    </message>
    <message>
        <source>there is no GPU %1</source>
        <translation>no existe la GPU %1</translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation>no hay ningún controlador de NVIDIA instalado</translation>
    </message>
    <message>
        <source>Warpseal needs %1 or later.</source>
        <translation>Warpseal necesita la versión %1 o posterior.</translation>
    </message>
    <message>
        <source>no NVIDIA GPU was found</source>
        <translation>no se encontró ninguna GPU NVIDIA</translation>
    </message>
    <message>
        <source>If there is one, check nvidia-smi and CUDA_VISIBLE_DEVICES.</source>
        <translation>Si hay una, revise nvidia-smi y CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
        <source>the GPU has no free memory</source>
        <translation>la GPU no tiene memoria libre</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU.</source>
        <translation>Cierre otros programas que usen la GPU.</translation>
    </message>
    <message>
        <source>this Warpseal has no code for this GPU</source>
        <translation>este Warpseal no tiene código para esta GPU</translation>
    </message>
    <message>
        <source>Releases support the GeForce 16 and 20 series and everything newer. If you built Warpseal before the card was there, run app/run again.</source>
        <translation>Las versiones oficiales admiten las series GeForce 16 y 20 y todas las posteriores. Si compiló Warpseal antes de instalar la tarjeta gráfica, vuelva a ejecutar app/run.</translation>
    </message>
    <message>
        <source>the NVIDIA driver does not match its kernel module</source>
        <translation>el controlador de NVIDIA no coincide con su módulo del kernel</translation>
    </message>
    <message>
        <source>Restart the computer to finish the driver&apos;s update.</source>
        <translation>Reinicie el equipo para terminar de actualizar el controlador.</translation>
    </message>
    <message>
        <source>the NVIDIA driver is too old: it is %1, and Warpseal needs %2 or later</source>
        <translation>el controlador de NVIDIA es demasiado antiguo: es %1, y Warpseal necesita %2 o posterior</translation>
    </message>
    <message>
        <source>Get one from your distribution, or from https://www.nvidia.com/drivers. If you built Warpseal, running app/run again adds the code for drivers from 525 on.</source>
        <translation>Obtenga uno de su distribución o de https://www.nvidia.com/drivers. Si compiló Warpseal, al volver a ejecutar app/run se añade el código para los controladores a partir del 525.</translation>
    </message>
    <message>
        <source>the GPU failed: %1</source>
        <translation>la GPU falló: %1</translation>
    </message>
    <message>
        <source>The next run tries the card again.</source>
        <translation>En la próxima ejecución se volverá a probar la tarjeta gráfica.</translation>
    </message>
    <message>
        <source>the GPU gave a result that failed its check</source>
        <translation>la GPU dio un resultado que no superó la comprobación</translation>
    </message>
    <message>
        <source>Warpseal must be restarted to use the GPU after its fault</source>
        <translation>hay que reiniciar Warpseal para usar la GPU tras su fallo</translation>
    </message>
    <message>
        <source>It now says: %1.</source>
        <translation>Ahora indica: %1.</translation>
    </message>
    <message>
        <source>no kernel named %1 fits this GPU</source>
        <translation>ningún kernel llamado %1 sirve para esta GPU</translation>
    </message>
    <message>
        <source>the GPU failed its known-answer test</source>
        <translation>la GPU no superó la prueba de respuesta conocida</translation>
    </message>
    <message>
        <source>OpenSSL finds other content from byte %1 on</source>
        <translation>OpenSSL encuentra otro contenido a partir del byte %1</translation>
    </message>
    <message>
        <source>the file is damaged: %1 fail their check</source>
        <translation>el archivo está dañado: %1 no superan la comprobación</translation>
    </message>
    <message>
        <source>the file is damaged: %1 fail their check; it may be truncated, or have bytes added, such as a line end</source>
        <translation>el archivo está dañado: %1 no superan la comprobación; puede estar truncado o tener bytes añadidos, como un final de línea</translation>
    </message>
    <message>
        <source>one for CUDA %1</source>
        <translation>uno para CUDA %1</translation>
    </message>
    <message>
        <source>CUDA error %1</source>
        <translation>error %1 de CUDA</translation>
    </message>
    <message>
        <source>Using the CPU: %1.</source>
        <translation>Se usa la CPU: %1.</translation>
    </message>
    <message>
        <source>The GPU gave a wrong result, so the CPU did that part again. Your data is right, but the card may be faulty or overclocked.</source>
        <translation>La GPU dio un resultado incorrecto, así que la CPU repitió esa parte. Sus datos están bien, pero puede que la tarjeta gráfica esté defectuosa o tenga overclocking.</translation>
    </message>
    <message>
        <source>it needs %1 of shared memory</source>
        <translation>necesita %1 de memoria compartida</translation>
    </message>
    <message>
        <source>it needs sm_80, driver 580 and a build with CUDA 13.3, or later ones</source>
        <translation>necesita sm_80, el controlador 580 y una compilación con CUDA 13.3, o posteriores</translation>
    </message>
    <message>
        <source>the last chunk is lost, so the file may have gone on beyond it</source>
        <translation>se perdió el último fragmento, así que el archivo quizá continuaba más allá</translation>
    </message>
    <message>
        <source>bytes %1 to %2</source>
        <translation>los bytes %1 a %2</translation>
    </message>
    <message>
        <source>bytes %1 to %2 (content bytes %3 to %4)</source>
        <translation>los bytes %1 a %2 (bytes %3 a %4 del contenido)</translation>
    </message>
    <message>
        <source>any bytes from %1 on</source>
        <translation>los bytes que hubiera a partir del %1</translation>
    </message>
    <message>
        <source>Move that file elsewhere first.</source>
        <translation>Mueva antes ese archivo a otro lugar.</translation>
    </message>
    <message>
        <source>Put all the volumes, whole, into one folder.</source>
        <translation>Ponga todos los volúmenes, completos, en una misma carpeta.</translation>
    </message>
    <message>
        <source>it is a folder, and a file is needed here</source>
        <translation>es una carpeta, y aquí se necesita un archivo</translation>
    </message>
    <message>
        <source>another user&apos;s job was killed while it was replacing it</source>
        <translation>una tarea de otro usuario se cerró a la fuerza mientras lo reemplazaba</translation>
    </message>
    <message>
        <source>That user has to finish what it left in its folder.</source>
        <translation>Ese usuario debe terminar lo que la tarea dejó en la carpeta.</translation>
    </message>
    <message>
        <source>it is parity from a later release</source>
        <translation>son datos de reparación de una versión posterior</translation>
    </message>
    <message>
        <source>A newer Warpseal may use it.</source>
        <translation>Puede que un Warpseal más reciente los pueda usar.</translation>
    </message>
    <message>
        <source>it describes an impossible shape of parity</source>
        <translation>describe una estructura imposible de datos de reparación</translation>
    </message>
    <message>
        <source>it is no parity file, or is damaged at both ends</source>
        <translation>no es un archivo de datos de reparación, o está dañado por ambos extremos</translation>
    </message>
    <message>
        <source>If the .wseal file verifies, make its parity anew.</source>
        <translation>Si el archivo .wseal supera la verificación, vuelva a crear sus datos de reparación.</translation>
    </message>
    <message>
        <source>it is the same file as an input, so it is not replaced</source>
        <translation>es también un archivo de entrada, así que no se reemplaza</translation>
    </message>
    <message>
        <source>it holds the passphrase or key, so it is not replaced</source>
        <translation>contiene la frase de contraseña o la clave, así que no se reemplaza</translation>
    </message>
    <message>
        <source>it is the result of an earlier item, so it is not replaced</source>
        <translation>es el resultado de un elemento anterior, así que no se reemplaza</translation>
    </message>
    <message>
        <source>another filesystem is mounted on it, so it cannot be replaced</source>
        <translation>tiene montado otro sistema de archivos, así que no se puede reemplazar</translation>
    </message>
    <message>
        <source>a folder of this name already exists, and is never replaced</source>
        <translation>ya existe una carpeta con este nombre, y nunca se reemplaza</translation>
    </message>
    <message>
        <source>it already exists, and is not an ordinary file</source>
        <translation>ya existe y no es un archivo normal</translation>
    </message>
    <message>
        <source>it is a link to something that is not an ordinary file</source>
        <translation>es un enlace a algo que no es un archivo normal</translation>
    </message>
    <message>
        <source>it is part of %1, so it stays</source>
        <translation>forma parte de %1, así que se conserva</translation>
    </message>
    <message>
        <source>it is the only whole copy of originals that were removed in part</source>
        <translation>es la única copia completa de unos originales que se eliminaron en parte</translation>
    </message>
    <message>
        <source>Decrypt it, or choose another name. To replace it anyway, delete %1.</source>
        <translation>Descífrelo o elija otro nombre. Para reemplazarlo de todos modos, elimine %1.</translation>
    </message>
    <message>
        <source>it is a whole .wseal file and no volume, so it is not replaced</source>
        <translation>es un archivo .wseal completo, no un volumen, así que no se reemplaza</translation>
    </message>
    <message>
        <source>this drive does not take that name</source>
        <translation>esta unidad no admite ese nombre</translation>
    </message>
    <message>
        <source>Choose one without &quot; * : &lt; &gt; ? \ | or a final dot, and no device&apos;s, such as CON.</source>
        <translation>Elija uno sin &quot; * : &lt; &gt; ? \ | ni punto final, y que no sea el de un dispositivo, como CON.</translation>
    </message>
    <message>
        <source>it holds the passphrase or key, so it is not changed</source>
        <translation>contiene la frase de contraseña o la clave, así que no se modifica</translation>
    </message>
    <message>
        <source>it was named twice, and has been changed once</source>
        <translation>se indicó dos veces y se modificó una</translation>
    </message>
    <message>
        <source>removing it would remove %1, which holds the passphrase or key</source>
        <translation>su eliminación eliminaría también %1, que contiene la frase de contraseña o la clave</translation>
    </message>
    <message>
        <source>removing it would remove %1, which is the result of an earlier item</source>
        <translation>su eliminación eliminaría también %1, que es el resultado de un elemento anterior</translation>
    </message>
    <message>
        <source>%1 changed meanwhile</source>
        <translation>%1 cambió mientras tanto</translation>
    </message>
    <message>
        <source>The encrypted file has the earlier version.</source>
        <translation>El archivo cifrado tiene la versión anterior.</translation>
    </message>
    <message>
        <source>it is a link or a device, and removing that would not remove its data</source>
        <translation>es un enlace o un dispositivo, y eliminarlo no eliminaría sus datos</translation>
    </message>
    <message>
        <source>Name the file itself, or keep the original.</source>
        <translation>Indique el archivo en sí o conserve el original.</translation>
    </message>
    <message>
        <source>another filesystem is mounted on it, and nothing is ever removed from there</source>
        <translation>tiene montado otro sistema de archivos, y de ahí nunca se elimina nada</translation>
    </message>
    <message>
        <source>Unmount it, or keep the original.</source>
        <translation>Desmóntelo o conserve el original.</translation>
    </message>
    <message>
        <source>another program had %1 open for writing</source>
        <translation>otro programa tenía %1 abierto para escritura</translation>
    </message>
    <message>
        <source>Close that program, and encrypt it again.</source>
        <translation>Cierre ese programa y vuelva a cifrar.</translation>
    </message>
    <message>
        <source>%1 is another user&apos;s, so there is no telling whether a program is writing to it</source>
        <translation>%1 es de otro usuario, así que no se puede saber si algún programa está escribiendo ahí</translation>
    </message>
    <message>
        <source>Delete the original yourself, or encrypt it as that user or as root.</source>
        <translation>Elimine usted el original, o cífrelo como ese usuario o como root.</translation>
    </message>
    <message>
        <source>its volume %1 has been renamed, so it can be read but not changed</source>
        <translation>su volumen %1 cambió de nombre, así que se puede leer pero no modificar</translation>
    </message>
    <message>
        <source>Call it %2 again, and any others likewise.</source>
        <translation>Vuelva a llamarlo %2, y haga lo mismo con los demás.</translation>
    </message>
    <message>
        <source>a filesystem is mounted on it</source>
        <translation>tiene montado un sistema de archivos</translation>
    </message>
    <message>
        <source>another program changed it meanwhile, so it was left as it is</source>
        <translation>otro programa hizo cambios mientras tanto, así que se dejó como está</translation>
    </message>
    <message>
        <source>Look at what is there now, and try again if it should still be changed.</source>
        <translation>Revise lo que hay ahora y vuelva a intentarlo si aún hay que modificarlo.</translation>
    </message>
    <message>
        <source>it would take more than 9,999 volumes</source>
        <translation>ocuparía más de 9999 volúmenes</translation>
    </message>
    <message>
        <source>Choose larger ones.</source>
        <translation>Elija volúmenes más grandes.</translation>
    </message>
    <message>
        <source>it is one volume of a file, so it is not replaced alone</source>
        <translation>es un volumen de un archivo, así que no se reemplaza por separado</translation>
    </message>
    <message>
        <source>the file is damaged: it would have more than 9,999 volumes</source>
        <translation>el archivo está dañado: tendría más de 9999 volúmenes</translation>
    </message>
    <message numerus="yes">
        <source>its volumes %1 are missing</source>
        <comment>its volume %1 is missing</comment>
        <translation>
            <numerusform>falta su volumen %1</numerusform>
            <numerusform>faltan sus volúmenes %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Put all the volumes into one folder.</source>
        <translation>Ponga todos los volúmenes en una misma carpeta.</translation>
    </message>
    <message>
        <source>its volume %1 is not of the same size as the others: a transfer has changed it, or those after it are left from an older set</source>
        <translation>su volumen %1 no tiene el mismo tamaño que los demás: una transferencia lo alteró, o los siguientes son restos de un conjunto anterior</translation>
    </message>
    <message>
        <source>its volume %1 is missing, or else the first is damaged at its end</source>
        <translation>falta su volumen %1, o bien el primero está dañado al final</translation>
    </message>
    <message numerus="yes">
        <source>%n members are there already, so nothing was restored</source>
        <comment>%n member is there already, so nothing was restored</comment>
        <translation>
            <numerusform>ya existe %n elemento, así que no se restauró nada</numerusform>
            <numerusform>ya existen %n elementos, así que no se restauró nada</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>something is in the way of %n members</source>
        <comment>something is in the way of %n member</comment>
        <translation>
            <numerusform>algo ocupa el lugar de %n elemento</numerusform>
            <numerusform>algo ocupa el lugar de %n elementos</numerusform>
        </translation>
    </message>
    <message>
        <source>Move it away, or choose another folder.</source>
        <translation>Muévalo a otro lugar o elija otra carpeta.</translation>
    </message>
    <message>
        <source>Some members may have been restored, and others were not.</source>
        <translation>Puede que algunos elementos se hayan restaurado; otros no se restauraron.</translation>
    </message>
    <message>
        <source>it is a link, where the archive has a folder</source>
        <translation>es un enlace, donde el contenedor tiene una carpeta</translation>
    </message>
    <message>
        <source>it is a file, where the archive has a folder</source>
        <translation>es un archivo, donde el contenedor tiene una carpeta</translation>
    </message>
    <message>
        <source>it is a folder, where the archive has a file</source>
        <translation>es una carpeta, donde el contenedor tiene un archivo</translation>
    </message>
    <message>
        <source>it is another user&apos;s, and lets in more people than the stored folder</source>
        <translation>es de otro usuario y da acceso a más personas que la carpeta guardada</translation>
    </message>
    <message>
        <source>another drive is mounted on it</source>
        <translation>tiene montada otra unidad</translation>
    </message>
    <message>
        <source>Name a new folder inside it, or end the output&apos;s name with a slash.</source>
        <translation>Indique una carpeta nueva en su interior, o termine el nombre de la salida con una barra.</translation>
    </message>
    <message>
        <source>A job was killed in this folder, and what it left may have them.</source>
        <translation>Una tarea se cerró a la fuerza en esta carpeta, y pueden estar entre lo que dejó.</translation>
    </message>
    <message>
        <source>One has a line that begins with AGE-SECRET-KEY-, or is SSH&apos;s file without .pub.</source>
        <translation>Una clave privada tiene una línea que empieza por AGE-SECRET-KEY-, o es el archivo de SSH sin .pub.</translation>
    </message>
    <message>
        <source>One is a line that begins with age1, ssh-ed25519 or ssh-rsa.</source>
        <translation>Una clave pública es una línea que empieza por age1, ssh-ed25519 o ssh-rsa.</translation>
    </message>
    <message>
        <source>its name leaves no room for that of the header backup</source>
        <translation>su nombre no deja espacio para el del respaldo del encabezado</translation>
    </message>
    <message>
        <source>Give it a shorter name first.</source>
        <translation>Póngale antes un nombre más corto.</translation>
    </message>
    <message>
        <source>it is no header backup, and is in the way of one</source>
        <translation>no es un respaldo de encabezado y ocupa el lugar de uno</translation>
    </message>
    <message>
        <source>Move it away.</source>
        <translation>Muévalo a otro lugar.</translation>
    </message>
    <message>
        <source>an interrupted change of its keys has removed that passphrase or key</source>
        <translation>un cambio de claves interrumpido quitó esa frase de contraseña o clave</translation>
    </message>
    <message>
        <source>Give the interrupted command again, or use a key that opens the file now.</source>
        <translation>Repita el comando interrumpido o use una clave que abra el archivo ahora.</translation>
    </message>
    <message>
        <source>its keys were changed, but its parity or its header backup still has the old ones: %1</source>
        <translation>sus claves se cambiaron, pero sus datos de reparación o el respaldo de su encabezado aún tienen las anteriores: %1</translation>
    </message>
    <message>
        <source>Give the same command again.</source>
        <translation>Repita el mismo comando.</translation>
    </message>
    <message>
        <source>it has that passphrase already</source>
        <translation>ya tiene esa frase de contraseña</translation>
    </message>
    <message>
        <source>it has several passphrases, and a key does not say which to change</source>
        <translation>tiene varias frases de contraseña, y una clave no indica cuál cambiar</translation>
    </message>
    <message>
        <source>Add the new passphrase, and remove the old one by its slot number.</source>
        <translation>Añada la nueva frase de contraseña y quite la anterior por su número de ranura.</translation>
    </message>
    <message>
        <source>its last slot cannot be removed: nothing could open it</source>
        <translation>no se puede quitar su última ranura: nada podría abrirlo</translation>
    </message>
    <message>
        <source>Add another passphrase first.</source>
        <translation>Añada antes otra frase de contraseña.</translation>
    </message>
    <message>
        <source>only people&apos;s keys would be left, and none of those has been seen to open it</source>
        <translation>solo quedarían claves de personas, y no se ha comprobado que alguna lo abra</translation>
    </message>
    <message>
        <source>slot %1 is that of the private key that you gave, so it is not removed</source>
        <translation>la ranura %1 es la de la clave privada que usted indicó, así que no se quita</translation>
    </message>
    <message>
        <source>Choose another number. To remove this key, open the file with one that stays.</source>
        <translation>Elija otro número. Para quitar esta clave, abra el archivo con una que se conserve.</translation>
    </message>
    <message>
        <source>it has no slot %1</source>
        <translation>no tiene la ranura %1</translation>
    </message>
    <message>
        <source>its encoding is neither UTF-8 nor UTF-16 with a byte-order mark</source>
        <translation>su codificación no es UTF-8 ni UTF-16 con marca de orden de bytes</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Guarde el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>it is too long to be a passphrase or a key</source>
        <translation>es demasiado largo para ser una frase de contraseña o una clave</translation>
    </message>
    <message>
        <source>Check that this is the right text or file. The limit is 64 KiB.</source>
        <translation>Compruebe que sea el texto o el archivo correcto. El límite es de 64 KiB.</translation>
    </message>
    <message>
        <source>it is longer than the limit of %1</source>
        <translation>supera el límite de %1</translation>
    </message>
    <message>
        <source>it is a PDF document, and no key file</source>
        <translation>es un documento PDF, no un archivo de clave</translation>
    </message>
    <message>
        <source>If it is a recovery sheet, open it, and type its key where the passphrase goes.</source>
        <translation>Si es una hoja de recuperación, ábrala y escriba su clave en el campo de la frase de contraseña.</translation>
    </message>
    <message>
        <source>it is a private key in PuTTY&apos;s form, which age does not read</source>
        <translation>es una clave privada en formato de PuTTY, que age no lee</translation>
    </message>
    <message>
        <source>Convert it. In PuTTYgen: Conversions, Export OpenSSH key. Or: puttygen KEY.ppk -O private-openssh-new -o KEY</source>
        <translation>Conviértala. En PuTTYgen: Conversions, Export OpenSSH key. O bien: puttygen KEY.ppk -O private-openssh-new -o KEY</translation>
    </message>
    <message>
        <source>it holds a recovery key, and no private key</source>
        <translation>contiene una clave de recuperación, no una clave privada</translation>
    </message>
    <message>
        <source>it holds a public key, where the private one is needed</source>
        <translation>contiene una clave pública, y se necesita la privada</translation>
    </message>
    <message>
        <source>there is no private key in it</source>
        <translation>no contiene ninguna clave privada</translation>
    </message>
    <message>
        <source>the key in SSH2&apos;s form is damaged</source>
        <translation>la clave en formato SSH2 está dañada</translation>
    </message>
    <message>
        <source>Copy it again, whole.</source>
        <translation>Vuelva a copiarla completa.</translation>
    </message>
    <message>
        <source>that is a private key, where a public one is needed</source>
        <translation>es una clave privada, y se necesita una pública</translation>
    </message>
    <message>
        <source>Keep it secret. Its public key begins with age1, or is in SSH&apos;s .pub file. PuTTYgen has it under Save public key.</source>
        <translation>Manténgala en secreto. Su clave pública empieza por age1 o está en el archivo .pub de SSH. En PuTTYgen se obtiene con Save public key.</translation>
    </message>
    <message>
        <source>there are two public keys in it</source>
        <translation>contiene dos claves públicas</translation>
    </message>
    <message>
        <source>Give each a line of its own.</source>
        <translation>Ponga cada una en su propia línea.</translation>
    </message>
    <message>
        <source>that is a recovery key, where a public key is needed</source>
        <translation>es una clave de recuperación, y se necesita una clave pública</translation>
    </message>
    <message>
        <source>that is not a public key</source>
        <translation>no es una clave pública</translation>
    </message>
    <message>
        <source>that is %1</source>
        <translation>es %1</translation>
    </message>
    <message>
        <source>Of SSH&apos;s keys, Ed25519 and RSA work.</source>
        <translation>De las claves SSH, sirven Ed25519 y RSA.</translation>
    </message>
    <message>
        <source>it is an encrypted file, where public keys are needed</source>
        <translation>es un archivo cifrado, y se necesitan claves públicas</translation>
    </message>
    <message>
        <source>The public key of identity.wseal is in identity.pub.</source>
        <translation>La clave pública de identity.wseal está en identity.pub.</translation>
    </message>
    <message>
        <source>there is no public key in it that can be used</source>
        <translation>no contiene ninguna clave pública utilizable</translation>
    </message>
    <message>
        <source>Those of age, and SSH&apos;s Ed25519 and RSA keys, work.</source>
        <translation>Sirven las de age y las claves Ed25519 y RSA de SSH.</translation>
    </message>
    <message>
        <source>its keys cannot be kept for this content</source>
        <translation>sus claves no se pueden conservar para este contenido</translation>
    </message>
    <message>
        <source>its first line is a comment or the heading of a key file, which is no secret</source>
        <translation>su primera línea es un comentario o el título de un archivo de clave, que no es secreto</translation>
    </message>
    <message>
        <source>Give a passphrase, or the whole of a key file.</source>
        <translation>Indique una frase de contraseña o un archivo de clave completo.</translation>
    </message>
    <message>
        <source>that is a public key, which is no secret</source>
        <translation>es una clave pública, que no es secreta</translation>
    </message>
    <message>
        <source>Give it as a recipient.</source>
        <translation>Indíquela como destinatario.</translation>
    </message>
    <message>
        <source>it has several lines, and only the first would be the passphrase</source>
        <translation>tiene varias líneas, y solo la primera sería la frase de contraseña</translation>
    </message>
    <message>
        <source>If that is the passphrase, give it alone, as &apos;head -n 1&apos; does. If the file is a key, give it as one.</source>
        <translation>Si esa es la frase de contraseña, indíquela sola, como hace «head -n 1». Si el archivo es una clave, indíquelo como tal.</translation>
    </message>
    <message>
        <source>it is an encrypted file, and no recovery key</source>
        <translation>es un archivo cifrado, no una clave de recuperación</translation>
    </message>
    <message>
        <source>It may hold a private key.</source>
        <translation>Puede que contenga una clave privada.</translation>
    </message>
    <message>
        <source>the passphrase has a line break or a control character in it</source>
        <translation>la frase de contraseña contiene un salto de línea o un carácter de control</translation>
    </message>
    <message>
        <source>An arrow key or a paste of several lines does that. Enter it again.</source>
        <translation>Ocurre al usar una tecla de flecha o pegar varias líneas. Vuelva a escribirla.</translation>
    </message>
    <message>
        <source>it holds a private key of age or SSH, and no recovery key</source>
        <translation>contiene una clave privada de age o SSH, no una clave de recuperación</translation>
    </message>
    <message>
        <source>one of its keys was removed or changed, and whoever had that one must not get new content. So this once, an update needs every passphrase and key that opens it</source>
        <translation>una de sus claves se quitó o se cambió, y quien la tenía no debe acceder al contenido nuevo. Por eso, solo esta vez, la actualización necesita todas las frases de contraseña y claves que lo abren</translation>
    </message>
    <message>
        <source>Give them all, or choose its keys anew.</source>
        <translation>Indíquelas todas o vuelva a elegir sus claves.</translation>
    </message>
    <message>
        <source>it has a recovery key, and would be left with none</source>
        <translation>tiene una clave de recuperación y se quedaría sin ninguna</translation>
    </message>
    <message>
        <source>it is replaced only once the new file has been opened, and a public key opens nothing</source>
        <translation>solo se reemplaza después de abrir el archivo nuevo, y una clave pública no abre nada</translation>
    </message>
    <message>
        <source>Also give a new passphrase, a recovery key, or a recipient&apos;s private key.</source>
        <translation>Indique también una frase de contraseña nueva, una clave de recuperación o la clave privada de un destinatario.</translation>
    </message>
    <message>
        <source>the passphrase or the recovery key that you gave is not one of its keys, and an update adds none</source>
        <translation>la frase de contraseña o la clave de recuperación que indicó no es una de sus claves, y una actualización no añade ninguna</translation>
    </message>
    <message>
        <source>Give only what opens it now, or add that key to it first.</source>
        <translation>Indique solo lo que lo abre ahora, o añádale antes esa clave.</translation>
    </message>
    <message>
        <source>the new passphrase is the one that has leaked</source>
        <translation>la nueva frase de contraseña es la que se filtró</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Elija otra.</translation>
    </message>
    <message>
        <source>Passed over %1.</source>
        <translation>Se pasó por alto: %1.</translation>
    </message>
    <message>
        <source>An unfinished run had made this change to %1 already, so it is not made twice.</source>
        <translation>Una ejecución sin terminar ya había hecho este cambio en %1, así que no se repite.</translation>
    </message>
    <message>
        <source>%1 was written anew, so its other hard links keep the old keys.</source>
        <translation>%1 se escribió de nuevo, así que sus otros enlaces duros conservan las claves anteriores.</translation>
    </message>
    <message>
        <source>%1 is damaged or another file&apos;s, and was left alone.</source>
        <translation>%1 está dañado o corresponde a otro archivo, y no se tocó.</translation>
    </message>
    <message>
        <source>Slot %1 was that of the passphrase or key that you gave, which no longer opens %2.</source>
        <translation>La ranura %1 era la de la frase de contraseña o clave que usted indicó, que ya no abre %2.</translation>
    </message>
    <message>
        <source>From now on only a recipient&apos;s private key opens %1. Verify it with such a key, to check that one does.</source>
        <translation>Desde ahora, solo la clave privada de un destinatario abre %1. Verifíquelo con una de esas claves para comprobar que lo abre.</translation>
    </message>
    <message>
        <source>%1 has a post-quantum key, but also an older kind of public key, so it is not safe from a quantum computer.</source>
        <translation>%1 tiene una clave poscuántica, pero también una clave pública de un tipo anterior, así que no está a salvo de un equipo cuántico.</translation>
    </message>
    <message>
        <source>%1 has a post-quantum key, but also a passphrase, so it is only as strong as that.</source>
        <translation>%1 tiene una clave poscuántica, pero también una frase de contraseña, así que solo es tan seguro como esa frase.</translation>
    </message>
    <message>
        <source>a key that is marked as revoked</source>
        <translation>una clave marcada como revocada</translation>
    </message>
    <message>
        <source>the key of a certificate authority</source>
        <translation>la clave de una autoridad de certificación</translation>
    </message>
    <message>
        <source>an RSA key of fewer than 2,048 bits</source>
        <translation>una clave RSA de menos de 2048 bits</translation>
    </message>
    <message>
        <source>a key of the type %1, to which nothing can be encrypted</source>
        <translation>una clave de tipo %1, para la que no se puede cifrar nada</translation>
    </message>
    <message>
        <source>line %1 of %2, %3</source>
        <translation>línea %1 de %2, %3</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>the text of a key as its passphrase</source>
        <translation>el texto de una clave como frase de contraseña</translation>
    </message>
    <message>
        <source>the first line of a key file as its passphrase, which anyone can guess</source>
        <translation>la primera línea de un archivo de clave como frase de contraseña, que cualquiera puede adivinar</translation>
    </message>
    <message>
        <source>only the start of this passphrase</source>
        <translation>solo el inicio de esta frase de contraseña</translation>
    </message>
    <message>
        <source>a line break pasted after this passphrase</source>
        <translation>un salto de línea pegado tras esta frase de contraseña</translation>
    </message>
    <message>
        <source>the line breaks that were pasted with this text</source>
        <translation>los saltos de línea que se pegaron con este texto</translation>
    </message>
    <message>
        <source>Put it on the file&apos;s first line.</source>
        <translation>Póngala en la primera línea del archivo.</translation>
    </message>
    <message>
        <source>Give the path of a file, and not the secret itself. In case it is that, it is not repeated here.</source>
        <translation>Indique la ruta de un archivo, no el secreto en sí. Por si lo fuera, no se repite aquí.</translation>
    </message>
    <message>
        <source>the passphrase file</source>
        <translation>el archivo de la frase de contraseña</translation>
    </message>
    <message>
        <source>the key file</source>
        <translation>el archivo de clave</translation>
    </message>
    <message>
        <source>the private key&apos;s file</source>
        <translation>el archivo de la clave privada</translation>
    </message>
    <message>
        <source>These no longer open %1: %2. Copies made before now still open with them.</source>
        <translation>Lo siguiente ya no abre %1: %2. Sí sigue abriendo las copias hechas hasta ahora.</translation>
    </message>
    <message numerus="yes">
        <source>%n old passphrases</source>
        <comment>its old passphrase</comment>
        <translation>
            <numerusform>%n frase de contraseña anterior</numerusform>
            <numerusform>%n frases de contraseña anteriores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old recovery keys</source>
        <comment>an old recovery key</comment>
        <translation>
            <numerusform>%n clave de recuperación anterior</numerusform>
            <numerusform>%n claves de recuperación anteriores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the keys of its %n recipients</source>
        <comment>the key of its recipient</comment>
        <translation>
            <numerusform>la clave de %n destinatario</numerusform>
            <numerusform>las claves de sus %n destinatarios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the keys of its %n recipients, except those named again</source>
        <comment>the key of its recipient, unless it was named again</comment>
        <translation>
            <numerusform>la clave de %n destinatario, salvo que se haya vuelto a indicar</numerusform>
            <numerusform>las claves de sus %n destinatarios, salvo las que se volvieron a indicar</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n keys of an unknown kind</source>
        <comment>a key of an unknown kind</comment>
        <translation>
            <numerusform>%n clave de tipo desconocido</numerusform>
            <numerusform>%n claves de tipo desconocido</numerusform>
        </translation>
    </message>
    <message>
        <source>it differs from %1: one is a folder and the other a file</source>
        <translation>difiere de %1: uno es una carpeta y el otro, un archivo</translation>
    </message>
    <message>
        <source>the input gave no bytes at all, so this file was not replaced</source>
        <translation>la entrada no dio ningún byte, así que este archivo no se reemplazó</translation>
    </message>
    <message>
        <source>The program that feeds the pipe may have failed. To store nothing here, delete the file first.</source>
        <translation>Puede que fallara el programa que alimenta la tubería. Para guardar aquí un contenido vacío, elimine antes el archivo.</translation>
    </message>
    <message>
        <source>some items in it were skipped</source>
        <translation>se omitieron algunos de sus elementos</translation>
    </message>
    <message>
        <source>some of its metadata is not stored</source>
        <translation>parte de sus metadatos no se guarda</translation>
    </message>
    <message>
        <source>it was encrypted, but could not be wholly removed: %1</source>
        <translation>se cifró, pero no se pudo eliminar del todo: %1</translation>
    </message>
    <message>
        <source>Keep %2: it may be the only whole copy.</source>
        <translation>Conserve %2: puede ser la única copia completa.</translation>
    </message>
    <message>
        <source>it was encrypted, but not removed: %1</source>
        <translation>se cifró, pero no se eliminó: %1</translation>
    </message>
    <message>
        <source>it was encrypted, but has no parity: %1</source>
        <translation>se cifró, pero no tiene datos de reparación: %1</translation>
    </message>
    <message>
        <source>it was encrypted, but has no parity, and so was not removed: %1</source>
        <translation>se cifró, pero no tiene datos de reparación, y por eso no se eliminó: %1</translation>
    </message>
    <message>
        <source>the file is truncated: it has the wrong length</source>
        <translation>el archivo está truncado: su longitud es incorrecta</translation>
    </message>
    <message>
        <source>the encrypted copy failed verification and was discarded (%1)</source>
        <translation>la copia cifrada no superó la verificación y se descartó (%1)</translation>
    </message>
    <message>
        <source>The original is untouched. Unless it was changed meanwhile, the drive, the memory or the GPU may be faulty.</source>
        <translation>El original no se tocó. Salvo que se modificara mientras tanto, puede que fallen la unidad, la memoria o la GPU.</translation>
    </message>
    <message>
        <source>a pipe cannot be read a second time, so it cannot be verified</source>
        <translation>una tubería no se puede leer dos veces, así que no se puede verificar</translation>
    </message>
    <message>
        <source>the original is removed only once the result has been opened, and a public key opens nothing</source>
        <translation>el original solo se elimina después de abrir el resultado, y una clave pública no abre nada</translation>
    </message>
    <message>
        <source>Also give a passphrase, a recovery key, or a recipient&apos;s private key.</source>
        <translation>Indique también una frase de contraseña, una clave de recuperación o la clave privada de un destinatario.</translation>
    </message>
    <message>
        <source>the original is removed only if the output is a file</source>
        <translation>el original solo se elimina si la salida es un archivo</translation>
    </message>
    <message>
        <source>a pipe cannot be split into volumes</source>
        <translation>una tubería no se puede dividir en volúmenes</translation>
    </message>
    <message>
        <source>Name a file as the output.</source>
        <translation>Indique un archivo como salida.</translation>
    </message>
    <message>
        <source>parity is made only if the output is a file</source>
        <translation>los datos de reparación solo se crean si la salida es un archivo</translation>
    </message>
    <message>
        <source>a volume must be 4 KiB or more</source>
        <translation>un volumen debe tener 4 KiB o más</translation>
    </message>
    <message>
        <source>Give its size with a unit, such as 700MiB.</source>
        <translation>Indique el tamaño con unidad de medida, como 700MiB.</translation>
    </message>
    <message>
        <source>what links lead to lies outside the original, so the two cannot be stored and removed as one</source>
        <translation>el destino de los enlaces está fuera del original, así que no se pueden guardar y eliminar ambos como uno solo</translation>
    </message>
    <message>
        <source>Follow the links without removing the original.</source>
        <translation>Siga los enlaces sin eliminar el original.</translation>
    </message>
    <message>
        <source>the level of compression can be from 1 to 19</source>
        <translation>el nivel de compresión puede ir de 1 a 19</translation>
    </message>
    <message>
        <source>only ordinary files and folders can be stored with their names</source>
        <translation>solo los archivos y carpetas normales se pueden guardar con su nombre</translation>
    </message>
    <message>
        <source>Encrypt it on its own, and name the output yourself.</source>
        <translation>Cífrelo por separado e indique usted el nombre de la salida.</translation>
    </message>
    <message>
        <source>it lies inside another item of the bundle</source>
        <translation>está dentro de otro elemento del paquete</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Exclúyalo.</translation>
    </message>
    <message>
        <source>standard input has no name to store or to remove</source>
        <translation>la entrada estándar no tiene un nombre que guardar ni que eliminar</translation>
    </message>
    <message>
        <source>another item of the bundle has the same name</source>
        <translation>otro elemento del paquete tiene el mismo nombre</translation>
    </message>
    <message>
        <source>Rename one, or bundle their folders.</source>
        <translation>Cambie el nombre de uno o empaquete sus carpetas.</translation>
    </message>
    <message>
        <source>the private key is none of the recipients&apos;, so the original could not be removed</source>
        <translation>la clave privada no es de ningún destinatario, así que no se podría eliminar el original</translation>
    </message>
    <message>
        <source>there is no permission to read it, or it is locked, so nothing is left to encrypt</source>
        <translation>no hay permiso de lectura o tiene un bloqueo, así que no queda nada que cifrar</translation>
    </message>
    <message>
        <source>it is excluded itself, so nothing is left to encrypt</source>
        <translation>está entre lo excluido, así que no queda nada que cifrar</translation>
    </message>
    <message>
        <source>it was decrypted, but this drive cannot hold all of it</source>
        <translation>se descifró, pero esta unidad no puede guardarlo todo</translation>
    </message>
    <message>
        <source>Keep the encrypted file, or decrypt it onto another drive.</source>
        <translation>Conserve el archivo cifrado o descífrelo en otra unidad.</translation>
    </message>
    <message>
        <source>its member %1 is not a file, so it cannot go to a pipe</source>
        <translation>su elemento %1 no es un archivo, así que no puede ir a una tubería</translation>
    </message>
    <message>
        <source>%1 shares its data with another member, which a pipe has already passed</source>
        <translation>%1 comparte sus datos con otro elemento, que ya pasó por la tubería</translation>
    </message>
    <message>
        <source>Decrypt from a file.</source>
        <translation>Descifre desde un archivo.</translation>
    </message>
    <message>
        <source>it already exists, and a name that the archive chose never replaces anything</source>
        <translation>ya existe, y un nombre elegido por el contenedor nunca reemplaza nada</translation>
    </message>
    <message>
        <source>Move it away, or name the output yourself.</source>
        <translation>Muévalo a otro lugar o indique usted el nombre de la salida.</translation>
    </message>
    <message>
        <source>there is no .wseal file in this folder</source>
        <translation>no hay ningún archivo .wseal en esta carpeta</translation>
    </message>
    <message>
        <source>it is neither a file nor a folder</source>
        <translation>no es un archivo ni una carpeta</translation>
    </message>
    <message>
        <source>the file is damaged: none of its members is left</source>
        <translation>el archivo está dañado: no queda ninguno de sus elementos</translation>
    </message>
    <message>
        <source>the file is damaged; %1 was salvaged into %2</source>
        <translation>el archivo está dañado; lo rescatado está en %2: %1</translation>
    </message>
    <message>
        <source>it holds the bytes of one file, and has no members</source>
        <translation>contiene los bytes de un solo archivo y no tiene elementos</translation>
    </message>
    <message>
        <source>Decrypt it whole.</source>
        <translation>Descífrelo entero.</translation>
    </message>
    <message>
        <source>it holds one file, and %1 is a folder</source>
        <translation>contiene un solo archivo, y %1 es una carpeta</translation>
    </message>
    <message>
        <source>it is too large to open in memory</source>
        <translation>es demasiado grande para abrirse en memoria</translation>
    </message>
    <message>
        <source>only an ordinary file can be opened</source>
        <translation>solo se puede abrir un archivo normal</translation>
    </message>
    <message>
        <source>it is not replaced by what this same run has just made</source>
        <translation>no se reemplaza por lo que acaba de crear esta misma ejecución</translation>
    </message>
    <message>
        <source>nothing was given to add, delete or move</source>
        <translation>no se indicó nada que añadir, eliminar o mover</translation>
    </message>
    <message>
        <source>it holds the bytes of one file, so all that can change is that one file takes their place</source>
        <translation>contiene los bytes de un solo archivo, así que el único cambio posible es reemplazarlos por otro archivo</translation>
    </message>
    <message>
        <source>To hold several, encrypt a folder or a bundle.</source>
        <translation>Para guardar varios, cifre una carpeta o un paquete.</translation>
    </message>
    <message>
        <source>it holds just the file %1, which %2 would replace</source>
        <translation>solo contiene el archivo %1, que se reemplazaría por %2</translation>
    </message>
    <message>
        <source>Only a folder or a bundle can hold both.</source>
        <translation>Solo una carpeta o un paquete pueden contener ambos.</translation>
    </message>
    <message>
        <source>it ended with exit code %1, so its output is not whole</source>
        <translation>terminó con el código de salida %1, así que su salida no está completa</translation>
    </message>
    <message>
        <source>an original that may change cannot be removed, since its copy may not be exact</source>
        <translation>un original que puede cambiar no se puede eliminar, pues su copia podría no ser exacta</translation>
    </message>
    <message>
        <source>a recording must come from a pipe or a command</source>
        <translation>una grabación debe venir de una tubería o un comando</translation>
    </message>
    <message>
        <source>a recording cannot have volumes or parity while it grows</source>
        <translation>una grabación no puede tener volúmenes ni datos de reparación mientras crece</translation>
    </message>
    <message>
        <source>Add the parity when it has ended.</source>
        <translation>Añada los datos de reparación cuando termine.</translation>
    </message>
    <message>
        <source>it already exists, and a recording never replaces a file</source>
        <translation>ya existe, y una grabación nunca reemplaza un archivo</translation>
    </message>
    <message>
        <source>Skipped %1: there is no permission to read it, or it is locked.</source>
        <translation>Se omitió %1: no hay permiso de lectura o tiene un bloqueo.</translation>
    </message>
    <message>
        <source>Skipped %1: sockets, devices and kernel files that give no content cannot be stored.</source>
        <translation>Se omitió %1: no se pueden guardar sockets, dispositivos ni archivos del kernel que no dan contenido.</translation>
    </message>
    <message>
        <source>Skipped %1: it was deleted before it could be read.</source>
        <translation>Se omitió %1: se eliminó antes de que se pudiera leer.</translation>
    </message>
    <message>
        <source>The largest attributes of %1 are left out: it has over 256 KiB.</source>
        <translation>Se omiten los atributos más grandes de %1: tiene más de 256 KiB.</translation>
    </message>
    <message>
        <source>Skipped %1: it appeared after its folder had been read.</source>
        <translation>Se omitió %1: apareció después de leerse su carpeta.</translation>
    </message>
    <message>
        <source>Another program had %1 open for writing, so the copy may not be its final state.</source>
        <translation>Otro programa tenía %1 abierto para escritura, así que la copia puede no ser su estado final.</translation>
    </message>
    <message>
        <source>The file that %1 replaced had a recovery key, and this one has none.</source>
        <translation>El archivo reemplazado por %1 tenía una clave de recuperación, y el nuevo no tiene ninguna.</translation>
    </message>
    <message>
        <source>The volumes from %1.001 on are an earlier file, and were left alone.</source>
        <translation>Los volúmenes a partir de %1.001 son de un archivo anterior y no se tocaron.</translation>
    </message>
    <message>
        <source>%1 was made for an earlier file, and does not protect this one.</source>
        <translation>%1 se creó para un archivo anterior y no protege a este.</translation>
    </message>
    <message>
        <source>The drive of %1 cannot tell whether a program had it open for writing.</source>
        <translation>La unidad de %1 no puede indicar si algún programa lo tenía abierto para escritura.</translation>
    </message>
    <message>
        <source>These links lead out of the input, and what they lead to is not stored: %1. To store it, use the option to follow links.</source>
        <translation>Estos enlaces llevan fuera de la entrada, y su destino no se guarda: %1. Para guardarlo, use la opción Seguir enlaces.</translation>
    </message>
    <message>
        <source>These links lead out of the input, and what they lead to is not stored: %1. Nothing is there, or they lead in a circle.</source>
        <translation>Estos enlaces llevan fuera de la entrada, y su destino no se guarda: %1. Allí no hay nada, o forman un bucle.</translation>
    </message>
    <message>
        <source>This drive cannot hold the name %1, so it is %2.</source>
        <translation>Esta unidad no admite el nombre %1, así que se llama %2.</translation>
    </message>
    <message>
        <source>The holes of %1 will come back as zeros that take room. In a folder or a bundle they stay holes.</source>
        <translation>Los huecos de %1 volverán como ceros que ocupan espacio. En una carpeta o un paquete siguen siendo huecos.</translation>
    </message>
    <message>
        <source>permissions for the group and others</source>
        <translation>los permisos del grupo y de otros</translation>
    </message>
    <message>
        <source>%1 is stored, but was not there to be compared.</source>
        <translation>%1 se guardó, pero ya no estaba para la comparación.</translation>
    </message>
    <message>
        <source>its tar stream is malformed</source>
        <translation>su flujo tar tiene un error de formato</translation>
    </message>
    <message>
        <source>%1 with %2 of its members whole</source>
        <translation>%1 (elementos completos: %2)</translation>
    </message>
    <message>
        <source>The header of %1 is damaged, and the spare in its parity stood in. Repair the file.</source>
        <translation>El encabezado de %1 está dañado, y se usó el de reserva de sus datos de reparación. Repare el archivo.</translation>
    </message>
    <message>
        <source>bytes %1 to about %2; what follows may be out of place</source>
        <translation>los bytes %1 a %2, aproximadamente; lo que sigue puede estar fuera de lugar</translation>
    </message>
    <message>
        <source>Lost ranges hold zeros.</source>
        <translation>Los tramos perdidos contienen ceros.</translation>
    </message>
    <message>
        <source>No member is lost.</source>
        <translation>No se perdió ningún elemento.</translation>
    </message>
    <message>
        <source>Members whose names end in .partial hold zeros where data is lost.</source>
        <translation>Los elementos cuyo nombre termina en .partial contienen ceros donde se perdieron datos.</translation>
    </message>
    <message>
        <source>It has parity, which may mend it.</source>
        <translation>Tiene datos de reparación, que quizá lo arreglen.</translation>
    </message>
    <message>
        <source>A job is replacing it, or was killed while it did. Nothing is lost.</source>
        <translation>Una tarea lo está reemplazando, o se cerró a la fuerza mientras lo hacía. No se perdió nada.</translation>
    </message>
    <message>
        <source>Other files have the numbers of its volumes, and may be the right ones: %1. Put one version&apos;s volumes into a folder of their own, under one name.</source>
        <translation>Otros archivos tienen los números de sus volúmenes y pueden ser los correctos: %1. Ponga los volúmenes de una misma versión en una carpeta aparte, con un mismo nombre.</translation>
    </message>
    <message>
        <source>FAT32 stops at 4 GiB. Split the result into volumes, or choose another drive.</source>
        <translation>FAT32 solo llega a 4 GiB. Divida el resultado en volúmenes o elija otra unidad.</translation>
    </message>
    <message>
        <source>Nothing was left out for these patterns, which matched nothing: %1</source>
        <translation>No se excluyó nada con estos patrones, que no coincidieron con nada: %1</translation>
    </message>
    <message>
        <source>missing: %1</source>
        <translation>falta: %1</translation>
    </message>
    <message>
        <source>Nothing was changed. It has no parity that repair could use, so take another copy if you have one.</source>
        <translation>No se cambió nada. No tiene datos de reparación utilizables, así que use otra copia, si la tiene.</translation>
    </message>
    <message>
        <source>It now holds something beside its folder %1, and not inside it.</source>
        <translation>Ahora contiene algo junto a su carpeta %1, no dentro de ella.</translation>
    </message>
    <message>
        <source>%1 changed while it was being stored, so its copy may not be exact.</source>
        <translation>%1 cambió mientras se guardaba, así que su copia puede no ser exacta.</translation>
    </message>
    <message>
        <source>it ended with exit code %1; the recording holds all that it gave</source>
        <translation>terminó con el código de salida %1; la grabación contiene todo lo que produjo</translation>
    </message>
    <message>
        <source>The program that was recorded had not finished, and was cut off.</source>
        <translation>El programa grabado no había terminado y se interrumpió.</translation>
    </message>
    <message>
        <source>What had arrived is in %1, which is not whole.</source>
        <translation>Lo recibido está en %1, que no está completo.</translation>
    </message>
    <message>
        <source>If it verifies, make its parity anew.</source>
        <translation>Si supera la verificación, vuelva a crear sus datos de reparación.</translation>
    </message>
    <message>
        <source>it has no parity: there is no %1</source>
        <translation>no tiene datos de reparación: no existe %1</translation>
    </message>
    <message>
        <source>Parity has to be made before the damage. Salvage keeps what is still authentic.</source>
        <translation>Los datos de reparación deben crearse antes del daño. El rescate conserva lo que sigue siendo auténtico.</translation>
    </message>
    <message>
        <source>%1 is the parity of another file</source>
        <translation>%1 contiene los datos de reparación de otro archivo</translation>
    </message>
    <message>
        <source>If this one verifies, make its parity anew.</source>
        <translation>Si este supera la verificación, vuelva a crear sus datos de reparación.</translation>
    </message>
    <message>
        <source>it is damaged beyond what its parity can mend: %1</source>
        <translation>tiene más daños de los que pueden arreglar sus datos de reparación: %1</translation>
    </message>
    <message>
        <source>Use another copy if you have one. Salvage keeps what is still authentic.</source>
        <translation>Use otra copia, si la tiene. El rescate conserva lo que sigue siendo auténtico.</translation>
    </message>
    <message>
        <source>its header has other keys than the spare in its parity, and only a passphrase or key can show which is right</source>
        <translation>su encabezado tiene claves distintas de las del encabezado de reserva de sus datos de reparación, y solo una frase de contraseña o una clave puede mostrar cuál es el correcto</translation>
    </message>
    <message>
        <source>Nothing was changed. Give one that opens the file now.</source>
        <translation>No se cambió nada. Indique una que abra el archivo ahora.</translation>
    </message>
    <message>
        <source>that passphrase or key has been removed from it</source>
        <translation>se le quitó esa frase de contraseña o clave</translation>
    </message>
    <message>
        <source>its volumes are not all of one size</source>
        <translation>no todos sus volúmenes tienen el mismo tamaño</translation>
    </message>
    <message>
        <source>Verify it, join them with cat, and make parity for that.</source>
        <translation>Verifíquelo, únalos con cat y cree datos de reparación para el resultado.</translation>
    </message>
    <message>
        <source>the temporary folder must be on an ordinary drive</source>
        <translation>la carpeta temporal debe estar en una unidad normal</translation>
    </message>
    <message>
        <source>the parity that it has finds damage, so that is kept</source>
        <translation>sus datos de reparación actuales detectan daños, así que se conservan</translation>
    </message>
    <message>
        <source>Repair it first. If it verifies all the same, delete the parity and make it anew.</source>
        <translation>Repárelo primero. Si aun así supera la verificación, elimine los datos de reparación y vuelva a crearlos.</translation>
    </message>
    <message>
        <source>its last volume is full, so %1 may be missing</source>
        <translation>su último volumen está lleno, así que puede faltar %1</translation>
    </message>
    <message>
        <source>Put all the volumes into one folder. If they are, give its passphrase or key to show that.</source>
        <translation>Ponga todos los volúmenes en una misma carpeta. Si ya lo están, indique su frase de contraseña o clave para comprobarlo.</translation>
    </message>
    <message>
        <source>parity can be from 1 to 100 percent</source>
        <translation>los datos de reparación pueden ir del 1 al 100 por ciento</translation>
    </message>
    <message>
        <source>another .wseal file follows it from byte %1 of %2 on</source>
        <translation>le sigue otro archivo .wseal a partir del byte %1 de %2</translation>
    </message>
    <message>
        <source>Cut the two apart, with head -c and tail -c.</source>
        <translation>Sepárelos con head -c y tail -c.</translation>
    </message>
    <message>
        <source>its parity was made without the volumes after %1</source>
        <translation>sus datos de reparación se crearon sin los volúmenes posteriores a %1</translation>
    </message>
    <message>
        <source>it has %1 volumes, and those after %2 are not its own</source>
        <translation>su número de volúmenes es %1, y los posteriores a %2 no le pertenecen</translation>
    </message>
    <message>
        <source>Move them away.</source>
        <translation>Muévalos a otro lugar.</translation>
    </message>
    <message>
        <source>it needs repair, and its parity can mend all of it: %1</source>
        <translation>hay que repararlo, y sus datos de reparación pueden arreglarlo todo: %1</translation>
    </message>
    <message>
        <source>it was written, but its parity was not renewed: %1</source>
        <translation>se escribió, pero sus datos de reparación no se renovaron: %1</translation>
    </message>
    <message>
        <source>most of it is missing, or the parity is another file&apos;s</source>
        <translation>falta la mayor parte, o los datos de reparación son de otro archivo</translation>
    </message>
    <message>
        <source>nothing in it is as the parity describes, which may be another file&apos;s</source>
        <translation>nada coincide con los datos de reparación, que pueden ser de otro archivo</translation>
    </message>
    <message>
        <source>neither its header nor the spare can be read</source>
        <translation>no se puede leer su encabezado ni el de reserva</translation>
    </message>
    <message>
        <source>damage within %1</source>
        <translation>daños en una extensión de %1</translation>
    </message>
    <message>
        <source>damage to the parity itself</source>
        <translation>daños en los propios datos de reparación</translation>
    </message>
    <message>
        <source>a spare header with other keys than the file&apos;s own</source>
        <translation>un encabezado de reserva con claves distintas de las del archivo</translation>
    </message>
    <message>
        <source>The header of %1 was damaged after its keys had changed. The key that you gave opens it again; try the others, and add any that does not.</source>
        <translation>El encabezado de %1 se dañó después de un cambio de claves. La clave que indicó vuelve a abrirlo; pruebe las demás y añada las que no lo abran.</translation>
    </message>
    <message>
        <source>damage to the header</source>
        <translation>daños en el encabezado</translation>
    </message>
    <message>
        <source>its header spans volumes, and has shifted</source>
        <translation>su encabezado abarca varios volúmenes y se ha desplazado</translation>
    </message>
    <message>
        <source>the damage within %1 is too dense</source>
        <translation>los daños en una extensión de %1 son demasiado densos</translation>
    </message>
    <message>
        <source>The damage within %1 was mended.</source>
        <translation>Se repararon los daños en una extensión de %1.</translation>
    </message>
    <message>
        <source>The last volume of %1 is full, so more may be missing. Only verifying it can tell.</source>
        <translation>El último volumen de %1 está lleno, así que pueden faltar más. Solo se puede saber verificándolo.</translation>
    </message>
    <message>
        <source>the loss of %1</source>
        <translation>la pérdida de %1</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>el final</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>el final de %1</translation>
    </message>
    <message>
        <source>%1 missing from %2</source>
        <translation>%1 de menos en %2</translation>
    </message>
    <message>
        <source>%1 added to %2</source>
        <translation>%1 de más en %2</translation>
    </message>
    <message>
        <source>Mended in %1: %2.</source>
        <translation>Reparado en %1: %2.</translation>
    </message>
    <message>
        <source>there is no terminal to ask for a passphrase on</source>
        <translation>no hay un terminal en el que pedir la frase de contraseña</translation>
    </message>
    <message>
        <source>the drive gave back other bytes than were written</source>
        <translation>la unidad devolvió bytes distintos de los escritos</translation>
    </message>
    <message>
        <source>%1: File too large for this process&apos;s limit of %2</source>
        <translation>%1: archivo demasiado grande para el límite de %2 de este proceso</translation>
    </message>
    <message>
        <source>Raise the file-size limit (ulimit -f).</source>
        <translation>Aumente el límite de tamaño de archivo (ulimit -f).</translation>
    </message>
    <message>
        <source>this computer has no folder that lives in memory</source>
        <translation>este equipo no tiene ninguna carpeta que resida en memoria</translation>
    </message>
    <message>
        <source>the terminal was closed</source>
        <translation>se cerró el terminal</translation>
    </message>
    <message>
        <source>this terminal does not paste on Ctrl-V</source>
        <translation>este terminal no pega con Ctrl-V</translation>
    </message>
    <message>
        <source>Paste with a right-click.</source>
        <translation>Pegue con un clic derecho.</translation>
    </message>
    <message>
        <source>the Trash did not take it (%1)</source>
        <translation>no se pudo mover a la papelera (%1)</translation>
    </message>
    <message>
        <source>the Recycle Bin did not take it (%1)</source>
        <translation>no se pudo mover a la papelera de reciclaje (%1)</translation>
    </message>
    <message>
        <source>its name is not valid Unicode</source>
        <translation>su nombre no es Unicode válido</translation>
    </message>
    <message>
        <source>Rename it.</source>
        <translation>Cámbiele el nombre.</translation>
    </message>
    <message>
        <source>no file matches it</source>
        <translation>ningún archivo coincide</translation>
    </message>
    <message>
        <source>mounting needs FUSE, which is not installed</source>
        <translation>para montar se necesita FUSE, que no está instalado</translation>
    </message>
    <message>
        <source>Install the package &apos;fuse3&apos;.</source>
        <translation>Instale el paquete «fuse3».</translation>
    </message>
    <message>
        <source>mounting needs FUSE, and /dev/fuse cannot be used: %1</source>
        <translation>para montar se necesita FUSE, y no se puede usar /dev/fuse: %1</translation>
    </message>
    <message>
        <source>Install the package &apos;fuse3&apos;, and run &apos;modprobe fuse&apos; as root. A container needs to be given that device and the right to mount.</source>
        <translation>Instale el paquete «fuse3» y ejecute «modprobe fuse» como root. Un contenedor de software necesita acceso a ese dispositivo y permiso para montar.</translation>
    </message>
    <message>
        <source>the system refused to mount there</source>
        <translation>el sistema no permitió montar ahí</translation>
    </message>
    <message>
        <source>Choose a folder in your home folder. A container needs to be given the right to mount.</source>
        <translation>Elija una carpeta dentro de su carpeta personal. Un contenedor de software necesita permiso para montar.</translation>
    </message>
    <message>
        <source>a mount needs an empty folder of its own</source>
        <translation>para montar se necesita una carpeta vacía propia</translation>
    </message>
    <message>
        <source>Choose an empty folder, or a new name.</source>
        <translation>Elija una carpeta vacía o un nombre nuevo.</translation>
    </message>
    <message>
        <source>Warpseal cannot mount on Windows</source>
        <translation>Warpseal no puede montar en Windows</translation>
    </message>
    <message>
        <source>something is mounted there already</source>
        <translation>ya hay algo montado ahí</translation>
    </message>
    <message>
        <source>cannot read it</source>
        <translation>no se puede leer</translation>
    </message>
    <message>
        <source>cannot write it</source>
        <translation>no se puede escribir</translation>
    </message>
    <message>
        <source>cannot open it</source>
        <translation>no se puede abrir</translation>
    </message>
    <message>
        <source>cannot create it</source>
        <translation>no se puede crear</translation>
    </message>
    <message>
        <source>cannot change it</source>
        <translation>no se puede modificar</translation>
    </message>
    <message>
        <source>cannot remove it</source>
        <translation>no se puede eliminar</translation>
    </message>
    <message>
        <source>cannot list it</source>
        <translation>no se puede listar</translation>
    </message>
    <message>
        <source>cannot examine it</source>
        <translation>no se puede examinar</translation>
    </message>
    <message>
        <source>cannot reach it</source>
        <translation>no se puede acceder</translation>
    </message>
    <message>
        <source>cannot replace it</source>
        <translation>no se puede reemplazar</translation>
    </message>
    <message>
        <source>cannot start it</source>
        <translation>no se puede iniciar</translation>
    </message>
    <message>
        <source>cannot wait for it</source>
        <translation>no se puede esperar a que termine</translation>
    </message>
    <message>
        <source>cannot write in it</source>
        <translation>no se puede escribir ahí</translation>
    </message>
    <message>
        <source>cannot open the folder</source>
        <translation>no se puede abrir la carpeta</translation>
    </message>
    <message>
        <source>cannot give the output its name</source>
        <translation>no se puede dar su nombre a la salida</translation>
    </message>
    <message>
        <source>cannot read the link</source>
        <translation>no se puede leer el enlace</translation>
    </message>
    <message>
        <source>cannot create the link</source>
        <translation>no se puede crear el enlace</translation>
    </message>
    <message>
        <source>cannot write it to the drive</source>
        <translation>no se puede guardar en la unidad</translation>
    </message>
    <message>
        <source>cannot write to the drive</source>
        <translation>no se puede escribir en la unidad</translation>
    </message>
    <message>
        <source>cannot finish writing it</source>
        <translation>no se puede terminar de escribir</translation>
    </message>
    <message>
        <source>cannot read its attributes</source>
        <translation>no se pueden leer sus atributos</translation>
    </message>
    <message>
        <source>cannot write its attributes</source>
        <translation>no se pueden escribir sus atributos</translation>
    </message>
    <message>
        <source>cannot make a pipe</source>
        <translation>no se puede crear una tubería</translation>
    </message>
    <message>
        <source>cannot make a terminal</source>
        <translation>no se puede crear un terminal</translation>
    </message>
    <message>
        <source>cannot ask on it</source>
        <translation>no se puede preguntar ahí</translation>
    </message>
    <message>
        <source>cannot turn off its echo</source>
        <translation>no se puede desactivar su eco</translation>
    </message>
    <message>
        <source>cannot find the user</source>
        <translation>no se encuentra el usuario</translation>
    </message>
    <message>
        <source>cannot write %1</source>
        <translation>no es posible escribir %1</translation>
    </message>
    <message>
        <source>cannot write %1 where %2 is free</source>
        <translation>no es posible escribir %1 con un espacio libre de %2</translation>
    </message>
    <message>
        <source>another program is changing it</source>
        <translation>otro programa lo está modificando</translation>
    </message>
    <message>
        <source>Warpseal (process %1) is changing it</source>
        <translation>Warpseal (proceso %1) lo está modificando</translation>
    </message>
    <message>
        <source>Try again when that has finished.</source>
        <translation>Vuelva a intentarlo cuando termine.</translation>
    </message>
    <message>
        <source>Install the package &apos;age&apos;.</source>
        <translation>Instale el paquete «age».</translation>
    </message>
    <message>
        <source>Put age.exe and age-keygen.exe beside warpseal.exe, or on the PATH.</source>
        <translation>Ponga age.exe y age-keygen.exe junto a warpseal.exe o en el PATH.</translation>
    </message>
    <message>
        <source>This drive takes only new files, from start to end. Mount it with a write cache (rclone&apos;s --vfs-cache-mode writes), or do this on another drive and copy the result.</source>
        <translation>Esta unidad solo admite archivos nuevos, escritos de principio a fin. Móntela con caché de escritura (--vfs-cache-mode writes en rclone), o haga esto en otra unidad y copie el resultado.</translation>
    </message>
    <message>
        <source>removable drives and shares have none</source>
        <translation>las unidades extraíbles y los recursos compartidos no la tienen</translation>
    </message>
    <message>
        <source>its path is too long or too odd</source>
        <translation>su ruta es demasiado larga o inusual</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>se canceló</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>otro programa lo tiene abierto</translation>
    </message>
    <message>
        <source>error %1 of Windows</source>
        <translation>error %1 de Windows</translation>
    </message>
    <message>
        <source>Windows takes \&quot; for a quote in the name. Leave out the last backslash.</source>
        <translation>Windows interpreta \&quot; como comillas en el nombre. Quite la última barra invertida.</translation>
    </message>
    <message>
        <source>cannot make private permissions</source>
        <translation>no se pueden crear permisos privados</translation>
    </message>
    <message>
        <source>it is not a small, ordinary file</source>
        <translation>no es un archivo normal y pequeño</translation>
    </message>
    <message>
        <source>it is damaged, or from a newer Warpseal</source>
        <translation>está dañado o es de un Warpseal más reciente</translation>
    </message>
    <message>
        <source>Mend %1 or move it away, and start Warpseal again.</source>
        <translation>Corrija %1 o muévalo a otro lugar, y vuelva a iniciar Warpseal.</translation>
    </message>
    <message>
        <source>you have that key already, as %1</source>
        <translation>ya tiene esa clave, como %1</translation>
    </message>
    <message>
        <source>you have a contact of that name already</source>
        <translation>ya tiene un contacto con ese nombre</translation>
    </message>
    <message>
        <source>the private key was not unlocked</source>
        <translation>la clave privada no se desbloqueó</translation>
    </message>
    <message>
        <source>Your key pair could not be read: %1.</source>
        <translation>No se pudo leer su par de claves: %1.</translation>
    </message>
    <message>
        <source>Not saved: that file may hold an older key, so it is never replaced. Choose another name.</source>
        <translation>No se guardó: ese archivo puede contener una clave anterior, así que nunca se reemplaza. Elija otro nombre.</translation>
    </message>
    <message>
        <source>it differs from %1: %2 only in %1, %3 only in %5, %4 changed</source>
        <translation>no coincide con %1. Solo en %1: %2; solo en %5: %3; con cambios: %4</translation>
    </message>
    <message>
        <source>Check Caps Lock and the keyboard layout. Damage to the start of the file looks the same.</source>
        <translation>Revise Bloq Mayús y la distribución del teclado. Un daño al principio del archivo da el mismo error.</translation>
    </message>
    <message>
        <source>Change the .wseal file that it was made from, or decrypt it and encrypt the result.</source>
        <translation>Modifique el archivo .wseal a partir del cual se creó la página, o descífrela y cifre el resultado.</translation>
    </message>
    <message>
        <source>Open it with such a key to remove this one, or add a recovery key first.</source>
        <translation>Ábralo con una de esas claves para quitar esta, o añada antes una clave de recuperación.</translation>
    </message>
    <message>
        <source>Copies made before this change still open with the old passphrase or key, and whoever kept such a copy can also open this file.</source>
        <translation>Las copias hechas antes de este cambio se siguen abriendo con la frase de contraseña o clave anterior, y quien conserve una de esas copias también puede abrir este archivo.</translation>
    </message>
    <message>
        <source>its parity is damaged itself, and can neither check nor mend %1 of it</source>
        <translation>los propios datos de reparación están dañados y no permiten comprobar ni reparar %1 del archivo</translation>
    </message>
    <message>
        <source>Verify the file. If it is intact, delete the parity and make it anew.</source>
        <translation>Verifique el archivo. Si está intacto, elimine los datos de reparación y vuelva a crearlos.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ActivityPanel</name>
    <message>
        <source>Preparing the key…</source>
        <translation>Preparando la clave…</translation>
    </message>
    <message>
        <source>Starting the GPU…</source>
        <translation>Iniciando la GPU…</translation>
    </message>
    <message>
        <source>Looking through the files…</source>
        <translation>Examinando los archivos…</translation>
    </message>
    <message>
        <source>Encrypting %1</source>
        <translation>Cifrando %1</translation>
    </message>
    <message>
        <source>Decrypting %1</source>
        <translation>Descifrando %1</translation>
    </message>
    <message>
        <source>Verifying %1</source>
        <translation>Verificando %1</translation>
    </message>
    <message>
        <source>Moving %1 to the %2…</source>
        <translation>Moviendo %1 a la %2…</translation>
    </message>
    <message>
        <source>Making repair data for %1</source>
        <translation>Creando datos de reparación para %1</translation>
    </message>
    <message>
        <source>Checking and repairing %1</source>
        <translation>Comprobando y reparando %1</translation>
    </message>
    <message>
        <source>Writing %1 to the drive…</source>
        <translation>Escribiendo %1 en la unidad…</translation>
    </message>
    <message>
        <source>limited by computing</source>
        <translation>limitado por el cálculo</translation>
    </message>
    <message>
        <source>limited by reading</source>
        <translation>limitado por la lectura</translation>
    </message>
    <message>
        <source>limited by writing</source>
        <translation>limitado por la escritura</translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation>En la GPU</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>En la CPU</translation>
    </message>
    <message>
        <source>%1% on the GPU, %2% on the CPU</source>
        <translation>%1 % en la GPU, %2 % en la CPU</translation>
    </message>
    <message>
        <source>Waiting for the key, for the card and for you is not counted.</source>
        <translation>No se cuenta el tiempo de espera por la clave, la tarjeta gráfica o usted.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 of CPU time</source>
        <translation>%1 de tiempo de CPU</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Restante: %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ArchiveEditor</name>
    <message>
        <source>a few seconds</source>
        <translation>unos segundos</translation>
    </message>
    <message>
        <source>from %1 to %2, depending on the drive</source>
        <translation>de %1 a %2, según la unidad</translation>
    </message>
    <message>
        <source>edited %1</source>
        <translation>se editó %1</translation>
    </message>
    <message>
        <source>deleted %1</source>
        <translation>se eliminó %1</translation>
    </message>
    <message>
        <source>renamed %1</source>
        <translation>se renombró %1</translation>
    </message>
    <message>
        <source>added %1</source>
        <translation>se añadió %1</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Añadir archivos…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Añadir archivos</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Añadir carpeta…</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>Añadir carpeta</translation>
    </message>
    <message>
        <source>New Folder…</source>
        <translation>Nueva carpeta…</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Nueva carpeta</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Discard All…</source>
        <translation>Descartar todo…</translation>
    </message>
    <message>
        <source>Discard the changes?</source>
        <translation>¿Descartar los cambios?</translation>
    </message>
    <message>
        <source>The archive stays as it was, and the copies that you edited are erased.</source>
        <translation>El contenedor queda como estaba y se borran las copias que usted editó.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>Conservarlos</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>This is one encrypted file, not a folder, so nothing can be added to it.</source>
        <translation>Es un solo archivo cifrado, no una carpeta, así que no se le puede añadir nada.</translation>
    </message>
    <message>
        <source>Nothing was added, since other work is going on. Try again when it is done.</source>
        <translation>No se añadió nada porque hay otra tarea en curso. Vuelva a intentarlo cuando termine.</translation>
    </message>
    <message>
        <source>Replace what has the same name?</source>
        <translation>¿Reemplazar lo que tenga el mismo nombre?</translation>
    </message>
    <message>
        <source>The archive has %1 there already. Files are replaced, and folders are merged, when you save.</source>
        <translation>El contenedor ya tiene %1 ahí. Al guardar, los archivos se reemplazan y las carpetas se combinan.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>A name with a slash in it leads into another folder.</source>
        <translation>Un nombre con una barra lleva a otra carpeta.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>The archive was changed after you began</source>
        <translation>El contenedor cambió después de que usted empezara</translation>
    </message>
    <message>
        <source>Saving may replace or delete newer versions of these: %1. To keep both, save your copy elsewhere from its program, discard the changes, and add that copy.</source>
        <translation>Al guardar se pueden reemplazar o eliminar versiones más recientes de: %1. Para conservar ambas, guarde su copia en otro lugar desde el programa en que la edita, descarte los cambios y añada esa copia.</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Guardar igualmente</translation>
    </message>
    <message>
        <source>Not saved: the file has been changed or moved since you opened it. Lock it and open it again. Your changes are kept until you quit.</source>
        <translation>No se guardó: el archivo se modificó o se movió desde que lo abrió. Bloquéelo y vuelva a abrirlo. Sus cambios se conservan hasta que salga de Warpseal.</translation>
    </message>
    <message>
        <source>Saved, read back and verified.</source>
        <translation>Guardado, releído y verificado.</translation>
    </message>
    <message>
        <source>Not saved. The archive is as it was, and your changes are still here. %1</source>
        <translation>No se guardó. El contenedor está como estaba y sus cambios siguen aquí. %1</translation>
    </message>
    <message>
        <source>Give its passphrase, and its recovery key if it has one</source>
        <translation>Indique la frase de contraseña del archivo y, si existe, su clave de recuperación</translation>
    </message>
    <message>
        <source>%1 If you cannot give them all, choose Keys on the Files page, change its passphrase, and answer that the old one has leaked.</source>
        <translation>%1 Si no puede indicarlas todas, elija Claves en la página Archivos, cambie la frase de contraseña y responda que la anterior se filtró.</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>&amp;Frase de contraseña</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>%L1 earlier</source>
        <translation>cambios anteriores (%L1)</translation>
    </message>
    <message>
        <source>Not saved yet: %1.</source>
        <translation>Aún sin guardar: %1.</translation>
    </message>
    <message>
        <source>Saving writes all %1 again, which may take %2.</source>
        <translation>Al guardar se vuelve a escribir todo (%1), lo que puede tardar %2.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ArchivesPanel</name>
    <message>
        <source>Unlocked</source>
        <translation>Desbloqueado</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>%1, with unsaved changes</source>
        <translation>%1, con cambios sin guardar</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Desbloquear</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Olvidar</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Open as Folder</source>
        <translation>Abrir como carpeta</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::BarChart</name>
    <message>
        <source>A bar chart. The Table button shows the same figures as text.</source>
        <translation>Un gráfico de barras. El botón Tabla muestra las mismas cifras como texto.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::BenchPage</name>
    <message>
        <source>Your Files</source>
        <translation>Sus archivos</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernels</translation>
    </message>
    <message>
        <source>The Papers&apos; Steps</source>
        <translation>Pasos de los artículos</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Escalado</translation>
    </message>
    <message>
        <source>%1 with %2 cores</source>
        <translation>%1 (núcleos: %2)</translation>
    </message>
    <message>
        <source>no GPU</source>
        <translation>sin GPU</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>Midiendo %1…</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Más</translation>
    </message>
    <message>
        <source>Export as PNG…</source>
        <translation>Exportar como PNG…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar como CSV…</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>Exportar como JSON…</translation>
    </message>
    <message>
        <source>Lay a Saved Run Over This…</source>
        <translation>Superponer una prueba guardada…</translation>
    </message>
    <message>
        <source>Saved Benchmark</source>
        <translation>Prueba guardada</translation>
    </message>
    <message>
        <source>Folder for File Tests…</source>
        <translation>Carpeta para las pruebas…</translation>
    </message>
    <message>
        <source>Folder for File Tests</source>
        <translation>Carpeta para pruebas con archivos</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>This computer&apos;s figures stand beside the recorded ones.</source>
        <translation>Las cifras de este equipo aparecen junto a las de referencia.</translation>
    </message>
    <message>
        <source>The benchmark was stopped.</source>
        <translation>Se detuvo la prueba de rendimiento.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Files in %1</source>
        <translation>Archivos en %1</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Me&amp;dir</translation>
    </message>
    <message>
        <source>The figures of this chart</source>
        <translation>Las cifras de este gráfico</translation>
    </message>
    <message>
        <source>Every figure of the run</source>
        <translation>Todas las cifras de la prueba</translation>
    </message>
    <message>
        <source>The recorded run has no figures for these choices.</source>
        <translation>La prueba de referencia no tiene cifras para estas opciones.</translation>
    </message>
    <message>
        <source>Press Run to measure this computer.</source>
        <translation>Pulse Medir para probar este equipo.</translation>
    </message>
    <message>
        <source>None of the chosen variants has this mode, key size and direction.</source>
        <translation>Ninguna de las variantes elegidas tiene este modo, tamaño de clave y sentido.</translation>
    </message>
    <message>
        <source>Saved run: %1</source>
        <translation>Prueba guardada: %1</translation>
    </message>
    <message>
        <source>Recorded on another computer, with an %1, on %2. Only what is marked “this computer” is yours.</source>
        <translation>Medido en otro equipo, con una %1, el %2. Solo es suyo lo marcado como «este equipo».</translation>
    </message>
    <message>
        <source>Re&amp;corded run</source>
        <translation>Prue&amp;ba de referencia</translation>
    </message>
    <message>
        <source>Figures that the project measured on another computer</source>
        <translation>Cifras que el proyecto midió en otro equipo</translation>
    </message>
    <message>
        <source>Hide the Saved Run</source>
        <translation>Ocultar la medición guardada</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::BenchRunner</name>
    <message>
        <source>the machine&apos;s limits</source>
        <translation>los límites del equipo</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ContentsDialog</name>
    <message>
        <source>&amp;Take Out…</source>
        <translation>&amp;Extraer…</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>Take &amp;Out to Open…</source>
        <translation>Extraer &amp;para abrir…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>E&amp;ditar</translation>
    </message>
    <message>
        <source>Open &amp;as Folder</source>
        <translation>Abrir &amp;como carpeta</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Bloquear</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>&amp;Modificar</translation>
    </message>
    <message>
        <source>To open a file, take it out first. That copy is not encrypted, and stays on the drive until you delete it.</source>
        <translation>Para abrir un archivo, extráigalo primero. Esa copia no está cifrada y queda en la unidad hasta que usted la elimine.</translation>
    </message>
    <message>
        <source>The archive is locked. The work that you began goes on.</source>
        <translation>El contenedor está bloqueado. La tarea que inició continúa.</translation>
    </message>
    <message>
        <source>You are editing a copy of %1 in memory. Save it in its program, and then here.</source>
        <translation>Está editando una copia de %1 en memoria. Guárdela en su programa y después aquí.</translation>
    </message>
    <message>
        <source>This computer has no program that opens %1.</source>
        <translation>Este equipo no tiene ningún programa que abra %1.</translation>
    </message>
    <message>
        <source>Saved as %1 (%2, not encrypted).</source>
        <translation>Guardado como %1 (%2, sin cifrar).</translation>
    </message>
    <message>
        <source>Saved as %1 (not encrypted).</source>
        <translation>Guardado como %1 (sin cifrar).</translation>
    </message>
    <message>
        <source>Decrypt To</source>
        <translation>Descifrar en</translation>
    </message>
    <message>
        <source>Take Out To</source>
        <translation>Extraer en</translation>
    </message>
    <message>
        <source>Show in &amp;Folder</source>
        <translation>&amp;Ver en la carpeta</translation>
    </message>
    <message>
        <source>&amp;Decrypt Everything…</source>
        <translation>Descifrar &amp;todo…</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::CredentialsPanel</name>
    <message>
        <source>With a Passphrase</source>
        <translation>Con frase</translation>
    </message>
    <message>
        <source>For People</source>
        <translation>Para personas</translation>
    </message>
    <message>
        <source>They open it with their own keys, and need no passphrase from you.</source>
        <translation>Lo abren con sus propias claves, sin que usted les dé una frase de contraseña.</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>&amp;Frase de contraseña</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::CurveChart</name>
    <message>
        <source>A line chart. The Table button shows the same figures as text.</source>
        <translation>Un gráfico de líneas. El botón Tabla muestra las mismas cifras como texto.</translation>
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
        <translation>papelera</translation>
    </message>
    <message>
        <source>The original is still in the Trash, not encrypted</source>
        <translation>El original sigue en la papelera, sin cifrar</translation>
    </message>
    <message>
        <source>Recycle Bin</source>
        <translation>papelera de reciclaje</translation>
    </message>
    <message>
        <source>The original is still in the Recycle Bin if it fitted, not encrypted</source>
        <translation>El original, si cupo, sigue en la papelera de reciclaje, sin cifrar</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::DropArea</name>
    <message>
        <source>&amp;Add Files…</source>
        <translation>Añadir arc&amp;hivos…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Añadir archivos</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>Añadir carpe&amp;ta…</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>Añadir carpeta</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::FilesPage</name>
    <message>
        <source>Encrypt %L1, Decrypt %L2</source>
        <translation>Cifrar %L1, descifrar %L2</translation>
    </message>
    <message>
        <source>Decrypt %L1 Items</source>
        <translation>Descifrar %L1 elementos</translation>
    </message>
    <message>
        <source>Encrypt %L1 Items</source>
        <translation>Cifrar %L1 elementos</translation>
    </message>
    <message>
        <source>Decrypt</source>
        <translation>Descifrar</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>Cifrar</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>Drop files or folders here</source>
        <translation>Suelte aquí archivos o carpetas</translation>
    </message>
    <message>
        <source>Encrypt them, or open or decrypt .wseal files.</source>
        <translation>Cífrelos, o abra o descifre archivos .wseal.</translation>
    </message>
    <message>
        <source>Use the files, or take out a few, without decrypting all of it to the drive.</source>
        <translation>Use los archivos, o extraiga algunos, sin descifrarlo todo en la unidad.</translation>
    </message>
    <message>
        <source>Only files and folders on this computer can be added.</source>
        <translation>Solo se pueden añadir archivos y carpetas de este equipo.</translation>
    </message>
    <message>
        <source>%1 lies inside what is being encrypted. Unless it is left out, whoever opens the result gets it.</source>
        <translation>%1 está dentro de lo que se va a cifrar. Si no se excluye, lo obtendrá quien abra el resultado.</translation>
    </message>
    <message>
        <source>%1 lies beside the file that it opens. Move it somewhere else.</source>
        <translation>%1 está junto al archivo que abre. Muévalo a otro lugar.</translation>
    </message>
    <message>
        <source>Split the result into volumes?</source>
        <translation>¿Dividir el resultado en volúmenes?</translation>
    </message>
    <message>
        <source>The result of %1 is too large for one file on that drive, as on FAT32. Volumes of 4000 MiB fit, and Warpseal opens them from any one.</source>
        <translation>El resultado de %1 es demasiado grande para un solo archivo en esa unidad, como ocurre en FAT32. Los volúmenes de 4000 MiB sí caben, y Warpseal los abre desde cualquiera de ellos.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Dividir</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Salvage what survives of %1?</source>
        <translation>¿Rescatar lo que queda de %1?</translation>
    </message>
    <message>
        <source>What is still intact is saved under a name that ends in .partial, and what is lost is named. The damaged file is not changed. If you have another copy, use that.</source>
        <translation>Lo que sigue intacto se guarda con un nombre terminado en .partial, y se indica lo que se perdió. El archivo dañado no se modifica. Si tiene otra copia, use esa.</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Rescatar</translation>
    </message>
    <message>
        <source>Remove what an interrupted job left behind?</source>
        <translation>¿Eliminar lo que dejó una tarea interrumpida?</translation>
    </message>
    <message>
        <source>%1 is unfinished work, and may hold data that is not encrypted. The file that it came from was not changed.</source>
        <translation>%1 es trabajo sin terminar y puede contener datos sin cifrar. El archivo del que proviene no se modificó.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation>Dejarlo</translation>
    </message>
    <message>
        <source>It is encrypted for a public key. Type the passphrase of your key pair.</source>
        <translation>Está cifrado para una clave pública. Escriba la frase de contraseña de su par de claves.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Decr&amp;ypt Everything</source>
        <translation>Descifrar todo</translation>
    </message>
    <message>
        <source>Decrypting saves the files on the drive, not encrypted. Open, below, does not.</source>
        <translation>Descifrar guarda los archivos en la unidad, sin cifrar. Abrir, más abajo, no lo hace.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::GeneratorDialog</name>
    <message>
        <source>A generated passphrase</source>
        <translation>Frase de contraseña generada</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Copied. The clipboard is cleared in 30 seconds, or when you continue.</source>
        <translation>Copiada. El portapapeles se borra en 30 segundos o al continuar.</translation>
    </message>
    <message>
        <source>Now type or paste it from where you saved it.
This proves that you will be able to open your files.</source>
        <translation>Ahora escríbala o péguela desde donde la guardó.
Así comprueba que podrá abrir sus archivos.</translation>
    </message>
    <message>
        <source>Write it down, or copy it into a password manager.
Warpseal does not keep it, and nobody can recover it for you.</source>
        <translation>Anótela o cópiela en un gestor de contraseñas.
Warpseal no la guarda, y nadie podrá recuperarla por usted.</translation>
    </message>
    <message>
        <source>The hyphens are part of it.</source>
        <translation>Los guiones forman parte de ella.</translation>
    </message>
    <message>
        <source>The words are right, but they are joined by hyphens, with no spaces.</source>
        <translation>Las palabras son correctas, pero van unidas con guiones, sin espacios.</translation>
    </message>
    <message>
        <source>That is not it. Show it again, and correct your copy.</source>
        <translation>No es esa. Vuelva a mostrarla y corrija su copia.</translation>
    </message>
    <message>
        <source>The seven words</source>
        <translation>Las siete palabras</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Show It Again</source>
        <translation>&amp;Volver a mostrar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::GpuBadge</name>
    <message>
        <source>Using the CPU</source>
        <translation>Usando la CPU</translation>
    </message>
    <message>
        <source>Starting the GPU…</source>
        <translation>Iniciando la GPU…</translation>
    </message>
    <message>
        <source>This graphics card is ready to encrypt, by the method %1.</source>
        <translation>Esta tarjeta gráfica está lista para cifrar con el método %1.</translation>
    </message>
    <message>
        <source>No GPU: %1</source>
        <translation>Sin GPU: %1</translation>
    </message>
    <message>
        <source>Using the CPU: %1</source>
        <translation>Usando la CPU: %1</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::HelpWindow</name>
    <message>
        <source>Warpseal Help</source>
        <translation>Ayuda de Warpseal</translation>
    </message>
    <message>
        <source>The manual</source>
        <translation>El manual</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>First use</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>Work in an encrypted folder</source>
        <translation>Trabajar en una carpeta cifrada</translation>
    </message>
    <message>
        <source>Send a file</source>
        <translation>Enviar un archivo</translation>
    </message>
    <message>
        <source>Keep an archive</source>
        <translation>Mantener un contenedor</translation>
    </message>
    <message>
        <source>Compare speeds</source>
        <translation>Comparar velocidades</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>La ventana</translation>
    </message>
    <message>
        <source>Script it</source>
        <translation>Usar scripts</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Seguridad</translation>
    </message>
    <message>
        <source>On Windows</source>
        <translation>En Windows</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>El manual está en inglés.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::KeyLossDialog</name>
    <message>
        <source>These open the old file, and would not open the new one:</source>
        <translation>Lo siguiente abre el archivo anterior, pero no abriría el nuevo:</translation>
    </message>
    <message>
        <source>a passphrase other than the one that you typed</source>
        <translation>una frase de contraseña distinta de la que escribió</translation>
    </message>
    <message>
        <source>%1 passphrases other than the one that you typed</source>
        <translation>%1 frases de contraseña distintas de la que escribió</translation>
    </message>
    <message>
        <source>a recovery key</source>
        <translation>una clave de recuperación</translation>
    </message>
    <message>
        <source>%1 recovery keys</source>
        <translation>%1 claves de recuperación</translation>
    </message>
    <message>
        <source>a person&apos;s key, unless you have chosen them again</source>
        <translation>la clave de una persona, salvo que la haya vuelto a elegir</translation>
    </message>
    <message>
        <source>the keys of %1 people, unless you have chosen them again</source>
        <translation>las claves de %1 personas, salvo que las haya vuelto a elegir</translation>
    </message>
    <message>
        <source>They cannot be carried over, because a key was once removed from the old file, or it holds another kind of content. You can add them again with the Keys button.</source>
        <translation>No se pueden traspasar, porque alguna vez se quitó una clave del archivo anterior o porque este tiene otro tipo de contenido. Puede volver a añadirlas con el botón Claves.</translation>
    </message>
    <message>
        <source>To keep them all, give a passphrase or key that opens the old file. What you typed will open the new one too.</source>
        <translation>Para conservarlas todas, indique una frase de contraseña o clave que abra el archivo anterior. Lo que escribió también abrirá el nuevo.</translation>
    </message>
    <message>
        <source>If you keep them, everything that opens the old file opens the new one too.</source>
        <translation>Si las conserva, todo lo que abre el archivo anterior abrirá también el nuevo.</translation>
    </message>
    <message>
        <source>Some keys of “%1” would stop working</source>
        <translation>Algunas claves de «%1» dejarían de funcionar</translation>
    </message>
    <message>
        <source>Do the same for the rest</source>
        <translation>Hacer lo mismo con el resto</translation>
    </message>
    <message>
        <source>&amp;Passphrase of the old file</source>
        <translation>&amp;Frase de contraseña del archivo anterior</translation>
    </message>
    <message>
        <source>Replace Without Them</source>
        <translation>Reemplazar sin ellas</translation>
    </message>
    <message>
        <source>Keep Both Files</source>
        <translation>Conservar ambos archivos</translation>
    </message>
    <message>
        <source>Replace and Keep Them</source>
        <translation>Reemplazar y conservarlas</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::KeysDialog</name>
    <message>
        <source>passphrase</source>
        <translation>frase de contraseña</translation>
    </message>
    <message>
        <source>recovery key</source>
        <translation>clave de recuperación</translation>
    </message>
    <message>
        <source>a person&apos;s key (%1)</source>
        <translation>clave de una persona (%1)</translation>
    </message>
    <message>
        <source>a key of an unknown kind</source>
        <translation>clave de tipo desconocido</translation>
    </message>
    <message>
        <source>Passphrases and keys</source>
        <translation>Frases de contraseña y claves</translation>
    </message>
    <message>
        <source>The change applies to every file listed.</source>
        <translation>El cambio se aplica a todos los archivos de la lista.</translation>
    </message>
    <message>
        <source>Change what opens this file, or replace a forgotten passphrase.</source>
        <translation>Cambie lo que abre este archivo o reemplace una frase de contraseña olvidada.</translation>
    </message>
    <message>
        <source>Choose its number</source>
        <translation>Elija su número</translation>
    </message>
    <message>
        <source>%1 To revoke a key, change the passphrase, and answer that the old one has leaked.</source>
        <translation>%1 Para revocar una clave, cambie la frase de contraseña y responda que la anterior se filtró.</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>Cambiar la frase de contraseña</translation>
    </message>
    <message>
        <source>Add a second passphrase</source>
        <translation>Añadir otra frase de contraseña</translation>
    </message>
    <message>
        <source>Add a recovery key</source>
        <translation>Añadir una clave de recuperación</translation>
    </message>
    <message>
        <source>Add people</source>
        <translation>Añadir personas</translation>
    </message>
    <message>
        <source>Remove a passphrase, key or person</source>
        <translation>Quitar una frase, clave o persona</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Opened by</source>
        <translation>Se abre con</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>What to &amp;do</source>
        <translation>Qué &amp;hacer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>Número %1</translation>
    </message>
    <message>
        <source>Choose the number to remove. It goes from every file listed.</source>
        <translation>Elija el número que desea quitar. Se quita de todos los archivos de la lista.</translation>
    </message>
    <message>
        <source>Make or choose the recovery key first.</source>
        <translation>Cree o elija antes la clave de recuperación.</translation>
    </message>
    <message>
        <source>Your key pair cannot be encrypted for people&apos;s keys.</source>
        <translation>Su par de claves no se puede cifrar para claves de personas.</translation>
    </message>
    <message>
        <source>Could someone else know the old passphrase?</source>
        <translation>¿Podría alguien más conocer la frase de contraseña anterior?</translation>
    </message>
    <message>
        <source>If so, the content has to be encrypted again, which takes as long as it did the first time. If not, the change is instant, and all other keys go on working.</source>
        <translation>Si es así, hay que volver a cifrar el contenido, lo que tarda tanto como la primera vez. Si no, el cambio es inmediato y todas las demás claves siguen funcionando.</translation>
    </message>
    <message>
        <source>Yes, It Has Leaked</source>
        <translation>Sí, se filtró</translation>
    </message>
    <message>
        <source>No, Just Change It</source>
        <translation>No, solo cambiarla</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>No se cambió. %1</translation>
    </message>
    <message>
        <source>Encrypted again and verified.</source>
        <translation>Cifrado de nuevo y verificado.</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translation>Cambiado.</translation>
    </message>
    <message>
        <source>Changed %L1 of %L2.</source>
        <translation>Cambiados: %L1 de %L2.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Cancelado.</translation>
    </message>
    <message>
        <source>Back up your key pair again: an older backup needs the old passphrase.</source>
        <translation>Vuelva a respaldar su par de claves: un respaldo previo requiere la frase de contraseña anterior.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Files and what opens them</source>
        <translation>Archivos y lo que los abre</translation>
    </message>
    <message>
        <source>&amp;Present passphrase</source>
        <translation>&amp;Frase de contraseña actual</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Qué hacer</translation>
    </message>
    <message>
        <source>Ne&amp;w passphrase</source>
        <translation>Nueva frase de &amp;contraseña</translation>
    </message>
    <message>
        <source>Number to remove</source>
        <translation>Número que quitar</translation>
    </message>
    <message>
        <source>%1 is a copy for sending, which still opens as it did before.</source>
        <translation>%1 es una copia para enviar, que se sigue abriendo igual que antes.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>A&amp;rchivos</translation>
    </message>
    <message>
        <source>V&amp;erify</source>
        <translation>&amp;Verificar</translation>
    </message>
    <message>
        <source>Peop&amp;le</source>
        <translation>&amp;Personas</translation>
    </message>
    <message>
        <source>&amp;Benchmark</source>
        <translation>R&amp;endimiento</translation>
    </message>
    <message>
        <source>Stop the work and quit?</source>
        <translation>¿Detener la tarea y salir?</translation>
    </message>
    <message>
        <source>Finished items are kept. The one in progress is left as it was, with nothing half-written.</source>
        <translation>Los elementos terminados se conservan. El que está en curso queda como estaba, sin nada a medio escribir.</translation>
    </message>
    <message>
        <source>Stop and Quit</source>
        <translation>Detener y salir</translation>
    </message>
    <message>
        <source>Keep Working</source>
        <translation>Seguir trabajando</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>Aj&amp;ustes</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ayuda</translation>
    </message>
    <message>
        <source>Warpseal has finished</source>
        <translation>Warpseal ha terminado</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::MemberBrowser</name>
    <message>
        <source>Files in the archive</source>
        <translation>Archivos del contenedor</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Borrar la búsqueda</translation>
    </message>
    <message>
        <source>Select a picture or a text to see it here.</source>
        <translation>Seleccione una imagen o un texto para verlo aquí.</translation>
    </message>
    <message>
        <source>%L1 selected, %2</source>
        <translation>Selección: %L1, %2</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>Resultados: %L1</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>Buscar por nombre (Ctrl+F)</translation>
    </message>
    <message>
        <source>Thumb&amp;nails</source>
        <translation>Mi&amp;niaturas</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Subir</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::MemberModel</name>
    <message>
        <source>1 file</source>
        <translation>1 archivo</translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation>%L1 archivos</translation>
    </message>
    <message>
        <source>%1 (not saved yet)</source>
        <translation>%1 (aún sin guardar)</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Especial</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Modificado</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::MoreOptionsDialog</name>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>All but verifying apply to this job only.</source>
        <translation>Salvo la verificación, solo se aplican a esta tarea.</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Más pequeño</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Tamaño mínimo</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <translation>%1 (nivel %2)</translation>
    </message>
    <message>
        <source>&amp;Compress</source>
        <translation>&amp;Comprimir</translation>
    </message>
    <message>
        <source>For documents and disk images. The size then hints at the content.</source>
        <translation>Para documentos e imágenes de disco. El tamaño dará pistas del contenido.</translation>
    </message>
    <message>
        <source>Add &amp;repair data (parity)</source>
        <translation>&amp;Añadir datos de reparación</translation>
    </message>
    <message>
        <source>A .parity file beside the result, which can mend later damage.</source>
        <translation>Un archivo .parity junto al resultado, que puede reparar daños futuros.</translation>
    </message>
    <message>
        <source>&amp;Split into volumes</source>
        <translation>&amp;Dividir en volúmenes</translation>
    </message>
    <message>
        <source>Several smaller files; 4000 MiB fits any USB stick. Opening needs them all.</source>
        <translation>Varios archivos menores; 4000 MiB sirve en cualquier memoria USB. Para abrir hacen falta todos.</translation>
    </message>
    <message>
        <source>&amp;Hide names</source>
        <translation>&amp;Ocultar nombres</translation>
    </message>
    <message>
        <source>The name is stored inside, and the result gets a random one.</source>
        <translation>El nombre se guarda dentro y el resultado recibe uno aleatorio.</translation>
    </message>
    <message>
        <source>&amp;Verify after encrypting</source>
        <translation>&amp;Verificar tras cifrar</translation>
    </message>
    <message>
        <source>Reads the result back from the drive and compares it.</source>
        <translation>Vuelve a leer el resultado de la unidad y lo compara.</translation>
    </message>
    <message>
        <source>Skip what cannot &amp;be read</source>
        <translation>Omitir lo que &amp;no se pueda leer</translation>
    </message>
    <message>
        <source>Instead of stopping. What is left out is listed, and never removed.</source>
        <translation>En vez de detenerse. Lo omitido se indica y nunca se elimina.</translation>
    </message>
    <message>
        <source>&amp;Follow links</source>
        <translation>&amp;Seguir enlaces</translation>
    </message>
    <message>
        <source>Stores what links lead to, instead of the links.</source>
        <translation>Guarda el destino de los enlaces en vez de los enlaces.</translation>
    </message>
    <message>
        <source>&amp;Leave out these names, one on each line</source>
        <translation>&amp;Excluir estos nombres, uno por línea</translation>
    </message>
    <message>
        <source>For example *.tmp or node_modules</source>
        <translation>Por ejemplo, *.tmp o node_modules</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Give a size such as 20 MiB, from 4 KiB up.</source>
        <translation>Indique un tamaño como 20 MiB, de 4 KiB en adelante.</translation>
    </message>
    <message>
        <source>compressed</source>
        <translation>comprimido</translation>
    </message>
    <message>
        <source>%1% repair data</source>
        <translation>%1 % de datos de reparación</translation>
    </message>
    <message>
        <source>volumes of %1</source>
        <translation>volúmenes de %1</translation>
    </message>
    <message>
        <source>names hidden</source>
        <translation>nombres ocultos</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>sin verificar</translation>
    </message>
    <message>
        <source>unreadable files skipped</source>
        <translation>se omite lo ilegible</translation>
    </message>
    <message>
        <source>links followed</source>
        <translation>se siguen los enlaces</translation>
    </message>
    <message>
        <source>Leaves out %1</source>
        <translation>Excluye %1</translation>
    </message>
    <message>
        <source>Compression level</source>
        <translation>Nivel de compresión</translation>
    </message>
    <message>
        <source>Size of a volume</source>
        <translation>Tamaño de cada volumen</translation>
    </message>
    <message>
        <source>Patterns to leave out</source>
        <translation>Patrones que excluir</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::OpenArchive</name>
    <message>
        <source>%1 is in use by %2, which could then read no more of it.</source>
        <translation>%1 está en uso por %2, que ya no podría seguir leyéndolo.</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 tiene cambios sin guardar.</translation>
    </message>
    <message>
        <source>The copies that you are editing from %1 will be erased. If a program still has unsaved work, save it there first, and then in Warpseal.</source>
        <translation>Se borrarán las copias extraídas de %1 que está editando. Si algún programa aún tiene trabajo sin guardar, guárdelo primero allí y después en Warpseal.</translation>
    </message>
    <message>
        <source>Other programs may keep traces</source>
        <translation>Otros programas pueden dejar rastros</translation>
    </message>
    <message>
        <source>Warpseal puts nothing unencrypted on your drive. But a program that opens these files may keep thumbnails, copies or their names there, and locking does not remove those. You will not be told again.</source>
        <translation>Warpseal no pone nada sin cifrar en su unidad. Pero un programa que abra estos archivos puede guardar allí miniaturas, copias o sus nombres, y el bloqueo no los elimina. Este aviso no se repetirá.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>It cannot be shown as a folder</source>
        <translation>No se puede mostrar como carpeta</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>No file manager was found. The folder is %1.</source>
        <translation>No se encontró un gestor de archivos. La carpeta es %1.</translation>
    </message>
    <message>
        <source>Discard Changes and Lock</source>
        <translation>Descartar cambios y bloquear</translation>
    </message>
    <message>
        <source>Lock, and Save Later</source>
        <translation>Bloquear y guardar luego</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Bloquear</translation>
    </message>
    <message>
        <source>Keep It Open</source>
        <translation>Dejar abierto</translation>
    </message>
    <message>
        <source>Lock it now?</source>
        <translation>¿Bloquearlo ahora?</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
        <source>Quit now?</source>
        <translation>¿Salir ahora?</translation>
    </message>
    <message>
        <source>Discard Changes and Quit</source>
        <translation>Descartar cambios y salir</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Keep Working</source>
        <translation>Seguir trabajando</translation>
    </message>
    <message>
        <source>Warpseal ended while you were editing, so these copies may hold work that is not in its archive. They are in memory, and go when you log out.</source>
        <translation>Warpseal se cerró mientras usted editaba, así que estas copias pueden contener trabajo que no está en su contenedor. Están en memoria y se perderán al cerrar la sesión.</translation>
    </message>
    <message>
        <source>Some edited files were not saved</source>
        <translation>Algunos archivos editados no se guardaron</translation>
    </message>
    <message>
        <source>Show Them</source>
        <translation>Mostrarlos</translation>
    </message>
    <message>
        <source>Erase Them</source>
        <translation>Borrarlos</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Luego</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::OptionsPanel</name>
    <message>
        <source>Move originals &amp;to the %1</source>
        <translation>Mover originales a la %1</translation>
    </message>
    <message>
        <source>B&amp;undle as</source>
        <translation>Agrupar c&amp;omo</translation>
    </message>
    <message>
        <source>Everything goes into a single .wseal file.</source>
        <translation>Todo va en un paquete: un único archivo .wseal.</translation>
    </message>
    <message>
        <source>&amp;More Options…</source>
        <translation>&amp;Más opciones…</translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>one file</source>
        <translation>un archivo</translation>
    </message>
    <message>
        <source>Only after the result has been read back from the drive and found equal.</source>
        <translation>Solo después de releer el resultado de la unidad y comprobar que es igual.</translation>
    </message>
    <message>
        <source>This needs a recovery key, to prove that the result can be opened.</source>
        <translation>Requiere una clave de recuperación, para comprobar que el resultado se puede abrir.</translation>
    </message>
    <message>
        <source>The originals stay in the %1, not encrypted, until you empty it. Even then they may be recoverable.</source>
        <extracomment>%1 is &quot;Trash&quot; or &quot;Recycle Bin&quot;.</extracomment>
        <translation>Los originales quedan en la %1, sin cifrar, hasta que la vacíe. Incluso entonces podrían recuperarse.</translation>
    </message>
    <message>
        <source>Beside each original</source>
        <translation>Junto a cada original</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>In another folder…</source>
        <translation>En otra carpeta…</translation>
    </message>
    <message>
        <source>Output Folder</source>
        <translation>Carpeta de salida</translation>
    </message>
    <message>
        <source>Output folder</source>
        <translation>Carpeta de salida</translation>
    </message>
    <message>
        <source>Name of the bundle</source>
        <translation>Nombre del paquete</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ParityDialog</name>
    <message>
        <source>Add repair data (parity)</source>
        <translation>Añadir datos de reparación</translation>
    </message>
    <message>
        <source>Check and repair</source>
        <translation>Comprobar y reparar</translation>
    </message>
    <message>
        <source>Damaged, but there is repair data</source>
        <translation>Dañado, pero hay datos de reparación</translation>
    </message>
    <message>
        <source>Warpseal can mend damage from the .parity file beside it. What it cannot mend is left as it is.</source>
        <translation>Warpseal puede reparar daños con el archivo .parity que lo acompaña. Lo que no puede reparar queda como está.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>No damage was found.</source>
        <translation>No se encontraron daños.</translation>
    </message>
    <message>
        <source>It is whole now.</source>
        <translation>Ahora está íntegro.</translation>
    </message>
    <message>
        <source>It has repair data already.</source>
        <translation>Ya tiene datos de reparación.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>A passphrase or key is needed</source>
        <translation>Se necesita una frase de contraseña o clave</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Añadidos</translation>
    </message>
    <message>
        <source>Not all was added</source>
        <translation>No se añadió todo</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Íntegro</translation>
    </message>
    <message>
        <source>Not all was repaired</source>
        <translation>No se reparó todo</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>&amp;Frase de contraseña</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>A .parity file beside each file lets Warpseal mend later damage, up to nearly the size of that .parity file. Keep the two together. It needs no passphrase.</source>
        <translation>Un archivo .parity junto a cada archivo permite a Warpseal reparar daños futuros, casi hasta el tamaño del propio .parity. Guárdelos juntos. No requiere frase de contraseña.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::PeoplePage</name>
    <message>
        <source>Key pairs and contacts need the program age, which was not found. Install it, and start Warpseal again. Passphrases and recovery keys work without it.</source>
        <translation>Los pares de claves y los contactos requieren el programa age, que no se encontró. Instálelo y vuelva a iniciar Warpseal. Las frases de contraseña y las claves de recuperación funcionan sin él.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>Clave pública</translation>
    </message>
    <message>
        <source>&amp;Add a Person…</source>
        <translation>Aña&amp;dir persona…</translation>
    </message>
    <message>
        <source>Copy the Key</source>
        <translation>Copiar la clave</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Contactos</translation>
    </message>
    <message>
        <source>With someone&apos;s public key you can encrypt for them without sharing a passphrase. Choose them on the Files page.</source>
        <translation>Con la clave pública de una persona puede cifrar para ella sin compartir una frase de contraseña. Elíjala en la página Archivos.</translation>
    </message>
    <message>
        <source>Back &amp;Up…</source>
        <translation>Re&amp;spaldar…</translation>
    </message>
    <message>
        <source>&amp;Change Its Passphrase…</source>
        <translation>&amp;Cambiar su frase…</translation>
    </message>
    <message>
        <source>Backup of a Key Pair</source>
        <translation>Respaldo de un par de claves</translation>
    </message>
    <message>
        <source>Your public key is copied. It is safe to send to anyone.</source>
        <translation>Se copió su clave pública. Puede enviarla a cualquiera sin riesgo.</translation>
    </message>
    <message>
        <source>Your key pair</source>
        <translation>Su par de claves</translation>
    </message>
    <message>
        <source>Make your key pair</source>
        <translation>Crear su par de claves</translation>
    </message>
    <message>
        <source>Restore your key pair</source>
        <translation>Restaurar su par de claves</translation>
    </message>
    <message>
        <source>Its private half is kept on this computer, under a passphrase. You type that passphrase to open what people send you.</source>
        <translation>La mitad privada se guarda en este equipo, protegida con una frase de contraseña. Escribirá esa frase para abrir lo que le envíen.</translation>
    </message>
    <message>
        <source>Type the passphrase that it had when the backup was made.</source>
        <translation>Escriba la frase de contraseña que tenía cuando se hizo el respaldo.</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>&amp;Frase de contraseña</translation>
    </message>
    <message>
        <source>Make It</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>That is no passphrase.</source>
        <translation>Eso no es una frase de contraseña.</translation>
    </message>
    <message>
        <source>Your key pair is back.</source>
        <translation>Se restauró su par de claves.</translation>
    </message>
    <message>
        <source>Back up your key pair now?</source>
        <translation>¿Respaldar ahora su par de claves?</translation>
    </message>
    <message>
        <source>If this computer is lost, so is every file that was encrypted for you. The backup is one small file, encrypted with the same passphrase.</source>
        <translation>Si se pierde este equipo, se pierden también todos los archivos cifrados para usted. El respaldo es un archivo pequeño, cifrado con la misma frase de contraseña.</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>Respaldar…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Luego</translation>
    </message>
    <message>
        <source>Back Up Your Key Pair</source>
        <translation>Respaldar su par de claves</translation>
    </message>
    <message>
        <source>Saved as %1. Keep a copy away from this computer.</source>
        <translation>Guardado como %1. Conserve una copia fuera de este equipo.</translation>
    </message>
    <message>
        <source>Remove %1 from your contacts?</source>
        <translation>¿Quitar a %1 de sus contactos?</translation>
    </message>
    <message>
        <source>They can still open the files that were encrypted for them.</source>
        <translation>Esa persona podrá seguir abriendo los archivos que se cifraron para ella.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Give this public half to anyone who wants to send you a file.</source>
        <translation>Dé esta mitad pública a quien quiera enviarle un archivo.</translation>
    </message>
    <message>
        <source>With a key pair, people can encrypt files that only you can open. You give them its public half, and keep the private one.</source>
        <translation>Con un par de claves, otras personas pueden cifrar archivos que solo usted puede abrir. Usted les da la mitad pública y se queda con la privada.</translation>
    </message>
    <message>
        <source>The private half is damaged. Restore it from your backup.</source>
        <translation>La mitad privada está dañada. Restáurela desde su respaldo.</translation>
    </message>
    <message>
        <source>The private half has been backed up.</source>
        <translation>La mitad privada está respaldada.</translation>
    </message>
    <message>
        <source>The private half has no backup as it is now. If this computer is lost, so is every file that was encrypted for you.</source>
        <translation>La mitad privada no tiene respaldo en su estado actual. Si se pierde este equipo, se pierden también todos los archivos cifrados para usted.</translation>
    </message>
    <message>
        <source>Copy My Public Key</source>
        <translation>Copiar mi clave pública</translation>
    </message>
    <message>
        <source>&amp;Make My Key Pair…</source>
        <translation>Crear &amp;mi par de claves…</translation>
    </message>
    <message>
        <source>Your public key</source>
        <translation>Su clave pública</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>Res&amp;taurar respaldo…</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::PeoplePicker</name>
    <message>
        <source>People who can open it</source>
        <translation>Personas que pueden abrirlo</translation>
    </message>
    <message>
        <source>Add a Pe&amp;rson…</source>
        <translation>Añadir persona…</translation>
    </message>
    <message>
        <source>Who can open it</source>
        <translation>Quién puede abrirlo</translation>
    </message>
    <message>
        <source>Tick at least one person.</source>
        <translation>Marque al menos una persona.</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Yo</translation>
    </message>
    <message>
        <source>%1 chosen.</source>
        <translation>Personas elegidas: %1.</translation>
    </message>
    <message>
        <source>Add someone&apos;s public key, or make your own on the People page.</source>
        <translation>Añada la clave pública de alguien o cree la suya en la página Personas.</translation>
    </message>
    <message>
        <source>Each needs Warpseal and their own private key to open it.</source>
        <translation>Cada una necesita Warpseal y su propia clave privada para abrirlo.</translation>
    </message>
    <message>
        <source>Your own key is not among them.</source>
        <translation>La clave de usted no está incluida.</translation>
    </message>
    <message>
        <source>Your key has no backup yet. Make one on the People page.</source>
        <translation>Su clave aún no tiene respaldo. Cree uno en la página Personas.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::Pickers</name>
    <message>
        <source>All Variants</source>
        <translation>Todas las variantes</translation>
    </message>
    <message>
        <source>Only Those for Files</source>
        <translation>Solo las de archivos</translation>
    </message>
    <message>
        <source>%1-bit key</source>
        <translation>Clave de %1 bits</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>Cifrar</translation>
    </message>
    <message>
        <source>Decrypt</source>
        <translation>Descifrar</translation>
    </message>
    <message>
        <source>1 variant</source>
        <translation>1 variante</translation>
    </message>
    <message>
        <source>%1 variants</source>
        <translation>%1 variantes</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Key size</source>
        <translation>Tamaño de clave</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Sentido</translation>
    </message>
    <message>
        <source>One messa&amp;ge</source>
        <translation>U&amp;n mensaje</translation>
    </message>
    <message>
        <source>Instead of many independent ones. A chained mode then has only one thread to run on.</source>
        <translation>En vez de muchos independientes. Un modo encadenado dispone entonces de un solo hilo.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::PreviewPane</name>
    <message>
        <source>[The preview ends here, after %1.]</source>
        <translation>[La vista previa termina aquí, tras %1.]</translation>
    </message>
    <message>
        <source>Preview of the picture</source>
        <translation>Vista previa de la imagen</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>Este archivo está vacío.</translation>
    </message>
    <message>
        <source>There is no preview of this file.</source>
        <translation>No hay vista previa de este archivo.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::QueueModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>Cifrar</translation>
    </message>
    <message>
        <source>Decrypt</source>
        <translation>Descifrar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Preparado</translation>
    </message>
    <message>
        <source>Made by %1, which Warpseal cannot decrypt</source>
        <translation>Creado con %1; Warpseal no puede descifrarlo</translation>
    </message>
    <message>
        <source>Decrypted to “%1”, and verified</source>
        <translation>Descifrado en «%1» y verificado</translation>
    </message>
    <message>
        <source>Encrypted to “%1”, not verified</source>
        <translation>Cifrado en «%1», sin verificar</translation>
    </message>
    <message>
        <source>Encrypted to “%1”, and verified</source>
        <translation>Cifrado en «%1» y verificado</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>%L1 encrypted and verified</source>
        <translation>Cifrados y verificados: %L1</translation>
    </message>
    <message>
        <source>%L1 encrypted</source>
        <translation>Cifrados: %L1</translation>
    </message>
    <message>
        <source>%L1 decrypted and verified</source>
        <translation>Descifrados y verificados: %L1</translation>
    </message>
    <message>
        <source>%L1 salvaged in part</source>
        <translation>Rescatados en parte: %L1</translation>
    </message>
    <message>
        <source>%L1 skipped</source>
        <translation>Omitidos: %L1</translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <translation>Con error: %L1</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::QueuePanel</name>
    <message>
        <source>Browse &amp;Contents…</source>
        <translation>Ver contenido…</translation>
    </message>
    <message>
        <source>Sen&amp;d…</source>
        <translation>Env&amp;iar…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Claves…</translation>
    </message>
    <message>
        <source>Sho&amp;w in Folder</source>
        <translation>Ver en &amp;la carpeta</translation>
    </message>
    <message>
        <source>Full Report…</source>
        <translation>Informe completo…</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>Informe completo</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Add Repair Data…</source>
        <translation>Añadir datos de reparación…</translation>
    </message>
    <message>
        <source>Check and Repair…</source>
        <translation>Comprobar y reparar…</translation>
    </message>
    <message>
        <source>Salvage What Survives</source>
        <translation>Rescatar lo que quede</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Remove from the List</source>
        <translation>Quitar de la lista</translation>
    </message>
    <message>
        <source>Change the passphrase, or add or remove what opens the file.</source>
        <translation>Cambie la frase de contraseña, o añada o quite lo que abre el archivo.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 elemento</translation>
    </message>
    <message>
        <source>%L1 items</source>
        <translation>%L1 elementos</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Files and their results</source>
        <translation>Archivos y sus resultados</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpiar</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::QueueRunner</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>Salvaged. The full report says what was damaged.</source>
        <translation>Rescatado. El informe completo indica qué estaba dañado.</translation>
    </message>
    <message>
        <source>Salvaged in part. Lost: %1</source>
        <translation>Rescatado en parte. Se perdió: %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelado</translation>
    </message>
    <message>
        <source>Skipped: %1 exists</source>
        <translation>Omitido: %1 ya existe</translation>
    </message>
    <message>
        <source>Either that was not the passphrase of your key pair, or the file is for someone else.</source>
        <translation>O esa no era la frase de contraseña de su par de claves, o el archivo es para otra persona.</translation>
    </message>
    <message>
        <source>Part of the file is damaged.</source>
        <translation>Parte del archivo está dañada.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitido</translation>
    </message>
    <message>
        <source>Encrypted and verified</source>
        <translation>Cifrado y verificado</translation>
    </message>
    <message>
        <source>Encrypted</source>
        <translation>Cifrado</translation>
    </message>
    <message>
        <source>Archive updated and verified</source>
        <translation>Contenedor actualizado y verificado</translation>
    </message>
    <message>
        <source>Decrypted and verified</source>
        <translation>Descifrado y verificado</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Omitido: %1</translation>
    </message>
    <message>
        <source>the bundle</source>
        <translation>el paquete</translation>
    </message>
    <message>
        <source>Decrypting…</source>
        <translation>Descifrando…</translation>
    </message>
    <message>
        <source>Encrypting…</source>
        <translation>Cifrando…</translation>
    </message>
    <message>
        <source>Decrypted, it will be private to you.</source>
        <translation>Una vez descifrado, solo usted tendrá acceso.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>El nombre «%1» ya está en uso.</translation>
    </message>
    <message>
        <source>The folder is %1.</source>
        <translation>La carpeta es %1.</translation>
    </message>
    <message>
        <source>Update It</source>
        <translation>Actualizar</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Conservar ambos</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>The file there would be replaced only once the new one is whole.</source>
        <translation>El archivo existente solo se reemplazaría cuando el nuevo esté completo.</translation>
    </message>
    <message>
        <source>Update adds these files to that archive, in the place of any with the same names, and keeps its other files, its keys and its options. Replace keeps nothing of it.</source>
        <translation>Actualizar añade estos archivos a ese contenedor, en lugar de los que tengan el mismo nombre, y conserva sus demás archivos, sus claves y sus opciones. Reemplazar no conserva nada de él.</translation>
    </message>
    <message>
        <source>Move “%1” to the %2?</source>
        <translation>¿Mover «%1» a la %2?</translation>
    </message>
    <message>
        <source>All of its content is encrypted and verified. But decrypting will not bring back %1.</source>
        <translation>Todo su contenido está cifrado y verificado. Pero al descifrar no se recuperará lo siguiente: %1.</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Mover a la %1</translation>
    </message>
    <message>
        <source>Keep the Original</source>
        <translation>Conservar el original</translation>
    </message>
    <message>
        <source>Do the same for the rest</source>
        <translation>Hacer lo mismo con el resto</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::RecoveryKeyDialog</name>
    <message>
        <source>A new recovery key</source>
        <translation>Nueva clave de recuperación</translation>
    </message>
    <message>
        <source>It opens your files if you forget the passphrase, and so it does for anyone who finds it. Keep it apart from the files: on paper, or on another drive.</source>
        <translation>Abre sus archivos si olvida la frase de contraseña, pero también se los abre a cualquiera que la encuentre. Guárdela aparte de los archivos: en papel o en otra unidad.</translation>
    </message>
    <message>
        <source>&amp;Print a Sheet…</source>
        <translation>Imprimir &amp;una hoja…</translation>
    </message>
    <message>
        <source>Save the Sheet as P&amp;DF…</source>
        <translation>Guardar la &amp;hoja en PDF…</translation>
    </message>
    <message>
        <source>Save a Key &amp;File…</source>
        <translation>Guardar &amp;archivo de clave…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Print or save it to go on. You can do more than one.</source>
        <translation>Imprímala o guárdela para continuar. Puede usar varias opciones.</translation>
    </message>
    <message>
        <source>Save the Recovery Key</source>
        <translation>Guardar la clave de recuperación</translation>
    </message>
    <message>
        <source>Not saved: there it would be encrypted inside the very file that it opens. Choose another place.</source>
        <translation>No se guardó: ahí quedaría cifrada dentro del mismo archivo que abre. Elija otro lugar.</translation>
    </message>
    <message>
        <source>Keep the key beside the file that it opens?</source>
        <translation>¿Guardar la clave junto al archivo que abre?</translation>
    </message>
    <message>
        <source>Whoever gets a copy of this folder could open the file, and if the folder is lost the key goes with it.</source>
        <translation>Quien obtenga una copia de esta carpeta podría abrir el archivo, y si la carpeta se pierde, la clave se pierde con ella.</translation>
    </message>
    <message>
        <source>Save It Here</source>
        <translation>Guardarla aquí</translation>
    </message>
    <message>
        <source>Choose Another Place</source>
        <translation>Elegir otro lugar</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardada como %1</translation>
    </message>
    <message>
        <source>No printer was found. Save the sheet as PDF instead.</source>
        <translation>No se encontró ninguna impresora. Guarde la hoja en PDF.</translation>
    </message>
    <message>
        <source>It could not be printed.</source>
        <translation>No se pudo imprimir.</translation>
    </message>
    <message>
        <source>Sent to the printer. Go on only when you can read the key on the sheet.</source>
        <translation>Se envió a la impresora. Continúe solo cuando pueda leer la clave en la hoja.</translation>
    </message>
    <message>
        <source>Use This Key</source>
        <translation>Usar esta clave</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::RecoveryKeyPicker</name>
    <message>
        <source>Make a New Key…</source>
        <translation>Crear una clave…</translation>
    </message>
    <message>
        <source>The new key will open these files too.</source>
        <translation>La nueva clave también abrirá estos archivos.</translation>
    </message>
    <message>
        <source>Choose a Key&apos;s File…</source>
        <translation>Elegir archivo de clave…</translation>
    </message>
    <message>
        <source>Recovery Key</source>
        <translation>Clave de recuperación</translation>
    </message>
    <message>
        <source>Type a Key from Its Sheet…</source>
        <translation>Escribir la clave de una hoja…</translation>
    </message>
    <message>
        <source>Use No Key</source>
        <translation>No usar clave</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Clave de recuperación</translation>
    </message>
    <message>
        <source>A spare way in, to print or keep on a drive.</source>
        <translation>Un acceso de reserva, para imprimir o guardar en una unidad.</translation>
    </message>
    <message>
        <source>It opens the file without the passphrase.</source>
        <translation>Abre el archivo sin la frase de contraseña.</translation>
    </message>
    <message>
        <source>Type a recovery key</source>
        <translation>Escriba una clave de recuperación</translation>
    </message>
    <message>
        <source>Copy it from its sheet. Case, spaces and hyphens do not matter.</source>
        <translation>Cópiela de su hoja. No importan las mayúsculas, los espacios ni los guiones.</translation>
    </message>
    <message>
        <source>Use This Key</source>
        <translation>Usar esta clave</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The key that you typed will open these files too.</source>
        <translation>La clave que escribió también abrirá estos archivos.</translation>
    </message>
    <message>
        <source>Using the key that you typed.</source>
        <translation>Se usa la clave que escribió.</translation>
    </message>
    <message>
        <source>Add O&amp;ne</source>
        <translation>Aña&amp;dir una</translation>
    </message>
    <message>
        <source>&amp;Use One</source>
        <translation>U&amp;sar una</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>Using %1.</source>
        <translation>Se usa %1.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::RekeyDialog</name>
    <message>
        <source>Encrypt again, with new keys</source>
        <translation>Volver a cifrar con claves nuevas</translation>
    </message>
    <message>
        <source>Afterwards only the new passphrase and what you choose here will open it. Every other passphrase, recovery key and person&apos;s key stops working. Copies made before now still open with the old ones.</source>
        <translation>Después solo lo abrirán la nueva frase de contraseña y lo que elija aquí. Todas las demás frases de contraseña, claves de recuperación y claves de personas dejarán de funcionar. Las copias hechas hasta ahora se seguirán abriendo con las anteriores.</translation>
    </message>
    <message>
        <source>Encrypt Again</source>
        <translation>Volver a cifrar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>It has a recovery key now. Choose that one, or make a new one.</source>
        <translation>El archivo tiene actualmente una clave de recuperación. Elija esa o cree una nueva.</translation>
    </message>
    <message>
        <source>Go on without a recovery key</source>
        <translation>Continuar sin clave de recuperación</translation>
    </message>
    <message>
        <source>Let people&apos;s keys open it too</source>
        <translation>Permitir abrirlo también con claves de personas</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SecretField</name>
    <message>
        <source>Ctrl+H shows or hides the text.</source>
        <translation>Ctrl+H muestra u oculta el texto.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Hide (Ctrl+H)</source>
        <translation>Ocultar (Ctrl+H)</translation>
    </message>
    <message>
        <source>Show (Ctrl+H)</source>
        <translation>Mostrar (Ctrl+H)</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SecretPanel</name>
    <message>
        <source>Repeat it</source>
        <translation>Repítala</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>Ge&amp;nerar…</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Bloq Mayús</translation>
    </message>
    <message>
        <source>Makes a strong passphrase of seven random English words.</source>
        <translation>Crea una frase de contraseña fuerte con siete palabras al azar en inglés.</translation>
    </message>
    <message>
        <source>The recovery key is still being read.</source>
        <translation>Aún se está leyendo la clave de recuperación.</translation>
    </message>
    <message>
        <source>Type a passphrase first.</source>
        <translation>Escriba antes una frase de contraseña.</translation>
    </message>
    <message>
        <source>The passphrases do not match.</source>
        <translation>Las frases no coinciden.</translation>
    </message>
    <message>
        <source>Type the one that opens the file.</source>
        <translation>Escriba la que abre el archivo.</translation>
    </message>
    <message>
        <source>If you lose it, nobody can recover it for you.</source>
        <translation>Si la pierde, nadie podrá recuperarla por usted.</translation>
    </message>
    <message>
        <source>This is a recovery key, and is used as one.</source>
        <translation>Es una clave de recuperación y se usa como tal.</translation>
    </message>
    <message>
        <source>The passphrases match.</source>
        <translation>Las frases coinciden.</translation>
    </message>
    <message>
        <source>Keep typing…</source>
        <translation>Siga escribiendo…</translation>
    </message>
    <message>
        <source>That did not open it. Try again.</source>
        <translation>No se abrió con esa. Vuelva a intentarlo.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SendDialog</name>
    <message>
        <source>all %1 volumes of %2</source>
        <translation>los %1 volúmenes de %2</translation>
    </message>
    <message>
        <source>Type the passphrase, which I will give you separately, and save the result.</source>
        <translation>Escriba la frase de contraseña, que le daré por separado, y guarde el resultado.</translation>
    </message>
    <message>
        <source>Give the passphrase another way, such as by phone.</source>
        <translation>Comunique la frase de contraseña por otro medio, como el teléfono.</translation>
    </message>
    <message>
        <source>Send %1. It is encrypted for people&apos;s public keys, so they need Warpseal: a browser cannot open it.</source>
        <translation>Envíe %1. Está cifrado para claves públicas de personas, así que necesitarán Warpseal: un navegador no puede abrirlo.</translation>
    </message>
    <message>
        <source>Save %1.</source>
        <translation>Guarde %1.</translation>
    </message>
    <message>
        <source>Drop it on Warpseal.</source>
        <translation>Suéltelo en Warpseal.</translation>
    </message>
    <message>
        <source>Type the passphrase of your key pair, and press Decrypt.</source>
        <translation>Escriba la frase de contraseña de su par de claves y pulse Descifrar.</translation>
    </message>
    <message>
        <source>Attach %1 to your message.</source>
        <translation>Adjunte %1 a su mensaje.</translation>
    </message>
    <message>
        <source>Save %1, and open it in a browser. Nothing is uploaded.</source>
        <translation>Guarde %1 y ábralo en un navegador. No se sube nada a internet.</translation>
    </message>
    <message>
        <source>Save %1 and %2.</source>
        <translation>Guarde %1 y %2.</translation>
    </message>
    <message>
        <source>Open %2 in a browser, and drop %1 on it. Nothing is uploaded.</source>
        <translation>Abra %2 en un navegador y suelte ahí %1. No se sube nada a internet.</translation>
    </message>
    <message>
        <source>Send %1 together with %2, which is now beside it, as are these instructions.</source>
        <translation>Envíe %1 junto con %2, que ahora está en la misma carpeta, igual que estas instrucciones.</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Enviar</translation>
    </message>
    <message>
        <source>The .wseal file, and the page that opens it. Some mail filters refuse a page, but the receiver can then get it another way, or use Warpseal.</source>
        <translation>El archivo .wseal y la página que lo abre. Algunos filtros de correo rechazan las páginas, pero el destinatario puede obtenerla por otro medio o usar Warpseal.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The receiver needs only a browser and the passphrase.</source>
        <translation>El destinatario solo necesita un navegador y la frase de contraseña.</translation>
    </message>
    <message>
        <source>As &amp;one attachment</source>
        <translation>Como &amp;un solo adjunto</translation>
    </message>
    <message>
        <source>As &amp;two files</source>
        <translation>&amp;Como dos archivos</translation>
    </message>
    <message>
        <source>Instructions for the receiver</source>
        <translation>Instrucciones para el destinatario</translation>
    </message>
    <message>
        <source>&amp;Copy the Instructions</source>
        <translation>Copiar &amp;las instrucciones</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Ver en la carpeta</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Do not send %1, which may have older content or keys.</source>
        <translation>No envíe %1, ya que puede tener contenido o claves antiguos.</translation>
    </message>
    <message>
        <source>A web page with the encrypted file inside, a third larger than that file. The receiver only opens it.</source>
        <translation>Una página web con el archivo cifrado dentro, un tercio más grande que este. El destinatario solo tiene que abrirla.</translation>
    </message>
    <message>
        <source>It is over 100 MB, which is too large for one attachment.</source>
        <translation>Supera los 100 MB, demasiado para un solo adjunto.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SessionWatcher</name>
    <message>
        <source>Locking open archives</source>
        <translation>Bloqueando los contenedores abiertos</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apariencia</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscura</translation>
    </message>
    <message>
        <source>Guard against &amp;guessing</source>
        <translation>&amp;Protección contra intentos</translation>
    </message>
    <message>
        <source>Light: takes 64 MiB of memory</source>
        <translation>Ligera: usa 64 MiB de memoria</translation>
    </message>
    <message>
        <source>Normal: takes 256 MiB</source>
        <translation>Normal: usa 256 MiB</translation>
    </message>
    <message>
        <source>Strong: takes 1 GiB</source>
        <translation>Fuerte: usa 1 GiB</translation>
    </message>
    <message>
        <source>The more each try takes, the harder a passphrase is to guess. Any computer that opens the file needs that much memory.</source>
        <translation>Cuanto más exige cada intento, más difícil es adivinar una frase de contraseña. Todo equipo que abra el archivo necesitará esa memoria.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Warpseal %1, free software under the GPL, version 3</source>
        <translation>Warpseal %1, software libre bajo la GPL, versión 3</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>It changes at the next start. The translations were made by a language model, and no native speaker has read them.</source>
        <translation>Cambia en el próximo inicio. Las traducciones las hizo un modelo de lenguaje y ningún hablante nativo las ha leído.</translation>
    </message>
    <message>
        <source>&amp;Encrypt on</source>
        <translation>&amp;Cifrar con</translation>
    </message>
    <message>
        <source>The GPU for all but small files</source>
        <translation>La GPU, salvo archivos pequeños</translation>
    </message>
    <message>
        <source>Whatever is fastest</source>
        <translation>Lo más rápido</translation>
    </message>
    <message>
        <source>Only the GPU</source>
        <translation>Solo la GPU</translation>
    </message>
    <message>
        <source>Only the CPU</source>
        <translation>Solo la CPU</translation>
    </message>
    <message>
        <source>Graphics &amp;card</source>
        <translation>&amp;Tarjeta gráfica</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>&amp;Method on the GPU</source>
        <translation>&amp;Método en la GPU</translation>
    </message>
    <message>
        <source>After 5 idle minutes</source>
        <translation>Tras 5 minutos sin uso</translation>
    </message>
    <message>
        <source>After 30 idle minutes</source>
        <translation>Tras 30 minutos sin uso</translation>
    </message>
    <message>
        <source>After 2 idle hours</source>
        <translation>Tras 2 horas sin uso</translation>
    </message>
    <message>
        <source>Not for being idle</source>
        <translation>No por inactividad</translation>
    </message>
    <message>
        <source>After %1 min idle</source>
        <translation>Tras %1 min sin uso</translation>
    </message>
    <message>
        <source>&amp;Lock open archives</source>
        <translation>&amp;Bloquear contenedores</translation>
    </message>
    <message>
        <source>They also lock when you quit, when the screen locks, and when the computer goes to sleep.</source>
        <translation>También se bloquean al salir, al bloquearse la pantalla y al suspenderse el equipo.</translation>
    </message>
    <message>
        <source>&amp;Recent archives</source>
        <translation>Contenedores &amp;recientes</translation>
    </message>
    <message>
        <source>Remember where they are</source>
        <translation>Recordar dónde están</translation>
    </message>
    <message>
        <source>Remember none</source>
        <translation>No recordar ninguno</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1: %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::StrengthMeter</name>
    <message>
        <source>Passphrase strength</source>
        <translation>Fortaleza de la frase de contraseña</translation>
    </message>
    <message>
        <source>Easy to guess</source>
        <translation>Fácil de adivinar</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Regular</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Fuerte</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fortaleza</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ThroughputChart</name>
    <message>
        <source>Speed over time</source>
        <translation>Velocidad en el tiempo</translation>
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
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Cálculo</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escritura</translation>
    </message>
    <message>
        <source>CPU load</source>
        <translation>Carga de CPU</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::VerifyPage</name>
    <message>
        <source>Drop what you want to check</source>
        <translation>Suelte lo que quiera comprobar</translation>
    </message>
    <message>
        <source>.wseal files or a folder of them, one with its original, or two items to compare.</source>
        <translation>Archivos .wseal o una carpeta con ellos, uno con su original, o dos elementos para comparar.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>A fingerprint of the content, to compare with one made elsewhere. It takes extra time.</source>
        <translation>Una huella del contenido, para compararla con otra obtenida en otro lugar. Lleva más tiempo.</translation>
    </message>
    <message>
        <source>Nothing to check</source>
        <translation>Nada que comprobar</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Verifying writes nothing.</source>
        <translation>Verificar no escribe nada.</translation>
    </message>
    <message>
        <source>The report has the rest.</source>
        <translation>El resto está en el informe.</translation>
    </message>
    <message>
        <source>Warpseal report, %1</source>
        <translation>Informe de Warpseal, %1</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Primero</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Comprobado</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verificar</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Guardar informe</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Save &amp;Report…</source>
        <translation>&amp;Guardar informe…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Limpiar</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>&amp;Frase de contraseña</translation>
    </message>
    <message>
        <source>Show SHA-&amp;256</source>
        <translation>&amp;Mostrar SHA-256</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ViewCard</name>
    <message>
        <source>L&amp;og axis</source>
        <translation>Eje &amp;log.</translation>
    </message>
    <message>
        <source>Each step along the axis is ten times the one before.</source>
        <translation>Cada paso del eje vale diez veces el anterior.</translation>
    </message>
    <message>
        <source>Click a bar to see what it stands for.</source>
        <translation>Haga clic en una barra para ver qué representa.</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabla</translation>
    </message>
    <message>
        <source>Which table</source>
        <translation>Qué tabla</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Cifras</translation>
    </message>
</context>
</TS>
