<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Checker</name>
    <message>
        <source>Both are intact.</source>
        <translation>Beide sind intakt.</translation>
    </message>
    <message>
        <source>Type the passphrase to learn whether they are intact.</source>
        <translation>Geben Sie die Passphrase ein, um zu erfahren, ob sie intakt sind.</translation>
    </message>
    <message>
        <source>They are not copies of one file, but may hold the same: no two encryptions are alike. To find out, check each against its original.</source>
        <translation>Es sind keine Kopien einer Datei, der Inhalt kann aber gleich sein: Keine Verschlüsselung gleicht der anderen. Vergleichen Sie dazu jede mit ihrem Original.</translation>
    </message>
    <message>
        <source>Both intact</source>
        <translation>Beide intakt</translation>
    </message>
    <message>
        <source>Not copies</source>
        <translation>Keine Kopien</translation>
    </message>
    <message>
        <source>Type the passphrase to learn whether one is damaged.</source>
        <translation>Geben Sie die Passphrase ein, um zu erfahren, ob eine beschädigt ist.</translation>
    </message>
    <message>
        <source>the tar archive inside %1, which is not comparable with its original&apos;s</source>
        <translation>das tar-Archiv in %1 (nicht mit dem Wert des Originals vergleichbar)</translation>
    </message>
    <message>
        <source>the decrypted bytes of %1</source>
        <translation>die entschlüsselten Bytes von %1</translation>
    </message>
    <message>
        <source>Decrypt it on the Files page to salvage what survives.</source>
        <translation>Entschlüsseln Sie die Datei auf der Seite „Dateien“, um zu retten, was erhalten ist.</translation>
    </message>
    <message>
        <source>Intact</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>All %1 are as they were encrypted. Nothing was saved on the drive.</source>
        <translation>Alle Daten (%1) sind so, wie sie verschlüsselt wurden. Auf dem Laufwerk wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>%1: Intact</source>
        <translation>%1: Intakt</translation>
    </message>
    <message>
        <source>%L1 of %L2 not checked</source>
        <translation>%L1 von %L2 nicht geprüft</translation>
    </message>
    <message>
        <source>%L1 intact, %L2 damaged, %L3 not checked.</source>
        <translation>%L1 intakt, %L2 beschädigt, %L3 nicht geprüft.</translation>
    </message>
    <message>
        <source>%L1 of %L2 damaged</source>
        <translation>%L1 von %L2 beschädigt</translation>
    </message>
    <message>
        <source>All %L1 intact</source>
        <translation>Alle %L1 intakt</translation>
    </message>
    <message>
        <source>Identical</source>
        <translation>Identisch</translation>
    </message>
    <message>
        <source>Every byte of %1 matches.</source>
        <translation>Jedes Byte von %1 stimmt überein.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Nothing was proved.</source>
        <translation>Es wurde nichts nachgewiesen.</translation>
    </message>
    <message>
        <source>Could not check</source>
        <translation>Prüfung nicht möglich</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Verschieden</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>SHA-256 of %1:</source>
        <translation>SHA-256 für %1:</translation>
    </message>
    <message>
        <source>Are they the same?</source>
        <translation>Sind beide gleich?</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erstes</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweites</translation>
    </message>
    <message>
        <source>Drop another item, or its .wseal file.</source>
        <translation>Ziehen Sie ein weiteres Element oder dessen .wseal-Datei hierher.</translation>
    </message>
    <message>
        <source>Are all %L1 intact?</source>
        <translation>Sind alle %L1 intakt?</translation>
    </message>
    <message>
        <source>Encrypted</source>
        <translation>Verschlüsselt</translation>
    </message>
    <message>
        <source>Are they copies of one file?</source>
        <translation>Sind es Kopien einer Datei?</translation>
    </message>
    <message>
        <source>With the passphrase, each is also checked for damage.</source>
        <translation>Mit der Passphrase wird jede auch auf Schäden geprüft.</translation>
    </message>
    <message>
        <source>Does it match the original?</source>
        <translation>Stimmt sie mit dem Original überein?</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Is it intact?</source>
        <translation>Ist die Datei intakt?</translation>
    </message>
    <message>
        <source>Drop its original too, to prove that they match.</source>
        <translation>Ziehen Sie auch das Original hierher, um beide zu vergleichen.</translation>
    </message>
</context>
<context>
    <name>PendingChanges</name>
    <message>
        <source> (edited %1)</source>
        <translation> (bearbeitet %1)</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>And %L1 more.</source>
        <translation>Und %L1 weitere.</translation>
    </message>
    <message>
        <source>Amount of repair data</source>
        <translation>Menge der Reparaturdaten</translation>
    </message>
    <message>
        <source>%1% of the size</source>
        <translation>%1 % der Größe</translation>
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
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Ask them for their public key: Warpseal&apos;s People page has it, and an age or SSH key works too. Make sure that it really came from them.</source>
        <translation>Bitten Sie die Person um ihren öffentlichen Schlüssel. Er steht in Warpseal auf der Seite „Personen“; ein age- oder SSH-Schlüssel geht auch. Vergewissern Sie sich, dass er wirklich von ihr stammt.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>Öffentlicher Schlüssel</translation>
    </message>
    <message>
        <source>Public key: age1… or ssh-…</source>
        <translation>Öffentlicher Schlüssel: age1… oder ssh-…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Geben Sie einen Namen ein.</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>Drop the .wseal file on Warpseal&apos;s Files page, or on open-wseal.html in a browser.</source>
        <translation>Ziehen Sie die .wseal-Datei in Warpseal auf die Seite „Dateien“ oder im Browser auf open-wseal.html.</translation>
    </message>
    <message>
        <source>Type the whole key where the passphrase goes, and decrypt.</source>
        <translation>Geben Sie den ganzen Schlüssel anstelle der Passphrase ein und entschlüsseln Sie.</translation>
    </message>
    <message>
        <source>To set a new passphrase instead, drop the file on Warpseal, and choose Keys.</source>
        <translation>Um stattdessen eine neue Passphrase festzulegen, ziehen Sie die Datei auf Warpseal und wählen Sie „Schlüssel“.</translation>
    </message>
    <message>
        <source>Warpseal recovery sheet</source>
        <translation>Warpseal-Notfallblatt</translation>
    </message>
    <message>
        <source>This key opens encrypted .wseal files without their passphrase. Anyone who has it can read them. Keep it somewhere safe, and apart from the files.</source>
        <translation>Dieser Schlüssel öffnet verschlüsselte .wseal-Dateien ohne ihre Passphrase. Wer ihn hat, kann sie lesen. Bewahren Sie ihn sicher und getrennt von den Dateien auf.</translation>
    </message>
    <message>
        <source>The key</source>
        <translation>Der Schlüssel</translation>
    </message>
    <message>
        <source>Case, spaces and hyphens do not matter. It has no digits 0, 1, 8 or 9.</source>
        <translation>Groß-/Kleinschreibung, Leerzeichen und Bindestriche sind egal. Die Ziffern 0, 1, 8 und 9 kommen nicht vor.</translation>
    </message>
    <message>
        <source>What it is for</source>
        <translation>Wofür er gilt</translation>
    </message>
    <message>
        <source>It was made on %1, for:</source>
        <translation>Erstellt am %1 für:</translation>
    </message>
    <message>
        <source>The files are kept at: %1</source>
        <translation>Die Dateien liegen hier: %1</translation>
    </message>
    <message>
        <source>How to use it</source>
        <translation>So verwenden Sie ihn</translation>
    </message>
    <message>
        <source>Your private key</source>
        <translation>Ihr privater Schlüssel</translation>
    </message>
    <message>
        <source>Passphrase or PIN</source>
        <translation>Passphrase oder PIN</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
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
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Saved run</source>
        <translation>Gespeicherte Messung</translation>
    </message>
    <message>
        <source>GB encrypted a second: %1</source>
        <translation>Verschlüsselte GB pro Sekunde: %1</translation>
    </message>
    <message>
        <source>GB decrypted a second: %1</source>
        <translation>Entschlüsselte GB pro Sekunde: %1</translation>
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
        <translation>Wie schnell geht es mit meinen Dateien?</translation>
    </message>
    <message>
        <source>From file to file, the drive usually sets the pace, and can vary by a third between runs. The other bars show what the GPU and the CPU could do without it.</source>
        <translation>Von Datei zu Datei bestimmt meist das Laufwerk das Tempo, das zwischen Messungen um ein Drittel schwanken kann. Die anderen Balken zeigen, was GPU und CPU ohne das Laufwerk leisten könnten.</translation>
    </message>
    <message>
        <source>With the GPU, files go at %1 GB/s, and a GB keeps the processor busy for %2 s.</source>
        <translation>Mit der GPU erreichen Dateien %1 GB/s, und ein GB beschäftigt den Prozessor %2 s lang.</translation>
    </message>
    <message>
        <source>On the CPU alone, files go at %1 GB/s, and a GB keeps it busy for %2 s.</source>
        <translation>Mit der CPU allein erreichen Dateien %1 GB/s, und ein GB beschäftigt sie %2 s lang.</translation>
    </message>
    <message>
        <source>Which kernel is fastest?</source>
        <translation>Welcher Kernel ist am schnellsten?</translation>
    </message>
    <message>
        <source>A kernel is a program for the GPU. These are timed alone, on data in memory.</source>
        <translation>Ein Kernel ist ein Programm für die GPU. Hier wird nur er gemessen, mit Daten im Speicher.</translation>
    </message>
    <message>
        <source>On the GPU the fastest is %1, at %2 GB/s.</source>
        <translation>Auf der GPU ist %1 am schnellsten, mit %2 GB/s.</translation>
    </message>
    <message>
        <source>On the CPU the fastest is %1, at %2 GB/s.</source>
        <translation>Auf der CPU ist %1 am schnellsten, mit %2 GB/s.</translation>
    </message>
    <message>
        <source>How much did each of the papers&apos; steps gain?</source>
        <translation>Wie viel bringt jeder Schritt aus den Studien?</translation>
    </message>
    <message>
        <source>Times as fast as %1</source>
        <translation>Faktor gegenüber %1</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Veröffentlicht</translation>
    </message>
    <message>
        <source>Published by Daniswara and Astuti (cooperative, ptx) and by Meek and Pan, who owe 5.4× to larger thread blocks.</source>
        <translation>Veröffentlicht von Daniswara und Astuti (cooperative, ptx) sowie von Meek und Pan, bei denen 5,4× auf größere Thread-Blöcke zurückgeht.</translation>
    </message>
    <message>
        <source>No gain.</source>
        <translation>Kein Gewinn.</translation>
    </message>
    <message>
        <source>published %1×</source>
        <translation>veröffentlicht: %1×</translation>
    </message>
    <message>
        <source>The step %1 gains %2, where its paper reports %3×.</source>
        <translation>Der Schritt %1 bringt %2, die Studie nennt %3×.</translation>
    </message>
    <message>
        <source>How does it scale with the size of the data?</source>
        <translation>Wie hängt das Tempo von der Datenmenge ab?</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>dieser Computer</translation>
    </message>
    <message>
        <source>saved run</source>
        <translation>gespeicherte Messung</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>at none of the largest sizes</source>
        <translation>bei keiner der größten Datenmengen</translation>
    </message>
    <message>
        <source>In memory, the GPU overtakes the CPU %1. With copying to the card, it overtakes one core %2, and all cores %3.</source>
        <translation>Im Speicher überholt die GPU die CPU %1. Mit Kopieren auf die Grafikkarte überholt sie einen Kern %2 und alle Kerne %3.</translation>
    </message>
    <message>
        <source>on %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>%1× the speed of the whole CPU</source>
        <translation>%1× so schnell wie die ganze CPU</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>saved run: %1 on %2</source>
        <translation>gespeicherte Messung: %1 bei %2</translation>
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
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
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
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latenz</translation>
    </message>
    <message>
        <source>Cycles/B</source>
        <translation>Takte/B</translation>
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
        <translation>Anteil am Limit</translation>
    </message>
    <message>
        <source>this computer</source>
        <translation>dieser Computer</translation>
    </message>
    <message>
        <source>saved run</source>
        <translation>gespeicherte Messung</translation>
    </message>
    <message>
        <source>Machine instructions of one round, on sm_%1</source>
        <translation>Maschinenbefehle einer Runde auf sm_%1</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>Permute</source>
        <translation>Permutation</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>A thread</source>
        <translation>Je Thread</translation>
    </message>
    <message>
        <source>A block</source>
        <translation>Je Block</translation>
    </message>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Shared</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Instructions of each step: published / PTX / machine</source>
        <translation>Befehle je Schritt: veröffentlicht / PTX / Maschine</translation>
    </message>
    <message>
        <source>decrypting</source>
        <translation>Entschlüsseln</translation>
    </message>
    <message>
        <source>from the drive</source>
        <translation>vom Laufwerk</translation>
    </message>
    <message>
        <source>99 of 100 video frames within %1</source>
        <translation>99 von 100 Videobildern in höchstens %1</translation>
    </message>
    <message>
        <source>%1 threads × %2 blocks</source>
        <translation>Threads × Blöcke: %1 × %2</translation>
    </message>
    <message>
        <source>%1% of %2</source>
        <translation>%1 % (%2)</translation>
    </message>
    <message>
        <source>%1 (earlier kernel)</source>
        <translation>%1 (früherer Kernel)</translation>
    </message>
    <message>
        <source>in memory</source>
        <translation>im Speicher</translation>
    </message>
    <message>
        <source>with copying to the card</source>
        <translation>mit Kopieren auf die Grafikkarte</translation>
    </message>
    <message>
        <source>file to file</source>
        <translation>Datei zu Datei</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>Fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Not run: %1</source>
        <translation>Nicht gemessen: %1</translation>
    </message>
</context>
<context>
    <name>warpseal::kernels</name>
    <message>
        <source>Plain portable AES on one CPU thread, with the same byte loops as the baseline. It uses none of the processor&apos;s AES instructions.</source>
        <translation>Einfaches, portables AES auf einem CPU-Thread, mit denselben Byte-Schleifen wie baseline. Es nutzt keinen der AES-Befehle des Prozessors.</translation>
    </message>
    <message>
        <source>The same portable AES on every core, in tasks of 4,096 to 16,384 blocks. It shows what threads alone are worth.</source>
        <translation>Dasselbe portable AES auf allen Kernen, in Aufgaben von 4.096 bis 16.384 Blöcken. Es zeigt, was Threads allein bringen.</translation>
    </message>
    <message>
        <source>OpenSSL on one thread, with the processor&apos;s AES and carry-less instructions. This is what most encryption tools run on.</source>
        <translation>OpenSSL auf einem Thread, mit den AES- und Carry-less-Befehlen des Prozessors. So arbeiten die meisten Verschlüsselungsprogramme.</translation>
    </message>
    <message>
        <source>OpenSSL on every core. It is the figure that a GPU has to beat, and what Warpseal uses when there is none.</source>
        <translation>OpenSSL auf allen Kernen. Diesen Wert muss eine GPU schlagen, und so arbeitet Warpseal, wenn es keine gibt.</translation>
    </message>
    <message>
        <source>The textbook kernel&apos;s own source, inlined, so that the state lives in registers. The S-box and the round keys are still read from global memory.</source>
        <translation>Der Quelltext des Lehrbuch-Kernels mit Inlining, sodass der Zustand in Registern liegt. S-Box und Rundenschlüssel werden weiter aus dem globalen Speicher gelesen.</translation>
    </message>
    <message>
        <source>A thread holds 32 blocks as 128 words, one for each bit, and computes the S-box as a circuit of three-input gates. No address depends on the key or the data, and it can be chosen for files.</source>
        <translation>Ein Thread hält 32 Blöcke als 128 Wörter, eines je Bit, und berechnet die S-Box als Schaltung aus Gattern mit drei Eingängen. Keine Adresse hängt vom Schlüssel oder von den Daten ab. Auch für Dateien wählbar.</translation>
    </message>
    <message>
        <source>Bitsliced: no table look-ups</source>
        <translation>Bitsliced: keine Tabellenzugriffe</translation>
    </message>
    <message>
        <source>Like shared-keys, but a block is loaded and stored as one 16-byte word, and the steps work on a private copy between. The card interleaves the threads&apos; copies, so that a warp&apos;s 32 bytes lie in one cache line.</source>
        <translation>Wie shared-keys, aber ein Block wird als ein 16-Byte-Wort geladen und gespeichert, und dazwischen arbeiten die Schritte auf einer privaten Kopie. Die Grafikkarte verschränkt die Kopien der Threads, sodass die 32 Bytes eines Warps in einer Cache-Zeile liegen.</translation>
    </message>
    <message>
        <source>The textbook kernel with several blocks for each thread. That spreads the cost of starting a thread over more work, but leaves the work for each block as it was.</source>
        <translation>Der Lehrbuch-Kernel mit mehreren Blöcken je Thread. Das verteilt die Startkosten eines Threads auf mehr Arbeit, ändert aber nichts am Aufwand je Block.</translation>
    </message>
    <message>
        <source>Sixteen threads share a block, a byte each for SubBytes and four of them a column each for MixColumns, with the S-box and the state in shared memory. One block is done sooner, but a warp works on two blocks where the baseline&apos;s works on 32.</source>
        <translation>Sechzehn Threads teilen sich einen Block: bei SubBytes je ein Byte, bei MixColumns vier von ihnen je eine Spalte, mit S-Box und Zustand im Shared Memory. Ein Block ist früher fertig, doch ein Warp bearbeitet zwei Blöcke statt 32 wie bei baseline.</translation>
    </message>
    <message>
        <source>Every step of every round is a child kernel of 16 threads, launched from the GPU, with the state in global memory. A launch costs far more than a step, so its input is capped at 16 KiB.</source>
        <translation>Jeder Schritt jeder Runde ist ein Kind-Kernel aus 16 Threads, von der GPU gestartet, mit dem Zustand im globalen Speicher. Ein Start kostet weit mehr als ein Schritt, daher ist die Eingabe auf 16 KiB begrenzt.</translation>
    </message>
    <message>
        <source>One thread keeps a block in four registers, with the S-box and the keys in shared memory. Inline PTX works on four bytes at once: wide XORs, prmt for ShiftRows and rotations, and a packed xtime with lop3.</source>
        <translation>Ein Thread hält einen Block in vier Registern, S-Box und Schlüssel liegen im Shared Memory. Inline-PTX bearbeitet vier Bytes zugleich: breite XORs, prmt für ShiftRows und Rotationen sowie ein gepacktes xtime mit lop3.</translation>
    </message>
    <message>
        <source>Like coarsened, but the threads of a block first copy the round keys into shared memory together. The S-box stays in global memory.</source>
        <translation>Wie coarsened, aber die Threads eines Blocks kopieren zuerst gemeinsam die Rundenschlüssel ins Shared Memory. Die S-Box bleibt im globalen Speicher.</translation>
    </message>
    <message>
        <source>Each thread keeps its state in registers, with the S-box and the MixColumns matrix in shared memory. Because the matrix is data, every one of its entries costs a real multiplication.</source>
        <translation>Jeder Thread hält seinen Zustand in Registern, S-Box und MixColumns-Matrix liegen im Shared Memory. Da die Matrix als Daten vorliegt, kostet jedes ihrer Elemente eine echte Multiplikation.</translation>
    </message>
    <message>
        <source>One thread takes one block, and each step of FIPS 197 is a function that loops over its bytes where they lie in global memory, as do the S-box and the keys. It is where the write-ups start.</source>
        <translation>Ein Thread übernimmt einen Block, und jeder Schritt aus FIPS 197 ist eine Funktion, die dessen Bytes direkt im globalen Speicher durchläuft, wo auch S-Box und Schlüssel liegen. Hier setzen die Studien an.</translation>
    </message>
    <message>
        <source>Four T-tables in constant memory, which serves one address at a time, so a warp&apos;s 32 look-ups queue up. Its GCM runs in a single thread block and multiplies bit by bit.</source>
        <translation>Vier T-Tabellen im Konstantenspeicher, der nur eine Adresse zugleich bedient, sodass sich die 32 Zugriffe eines Warps stauen. GCM läuft in einem einzigen Thread-Block und multipliziert Bit für Bit.</translation>
    </message>
    <message>
        <source>Four T-tables turn a round into sixteen look-ups, here from one copy in shared memory. Lanes that meet in a bank must take turns, which costs time and lets it depend on the key.</source>
        <translation>Vier T-Tabellen machen aus einer Runde sechzehn Tabellenzugriffe, hier auf eine Kopie im Shared Memory. Lanes, die in einer Bank zusammentreffen, müssen sich abwechseln. Das kostet Zeit und macht die Dauer vom Schlüssel abhängig.</translation>
    </message>
    <message>
        <source>Every bank of shared memory has its own copy of the T-tables, so no look-up ever waits, and counter mode skips most of its first two rounds. GHASH runs in the same pass on the carry-less multiplier; this is the kernel that encrypts your files.</source>
        <translation>Jede Bank des Shared Memory hat ihre eigene Kopie der T-Tabellen, sodass kein Zugriff wartet, und der Zählermodus überspringt den Großteil der ersten beiden Runden. GHASH läuft im selben Durchgang auf dem Carry-less-Multiplizierer. Dieser Kernel verschlüsselt Ihre Dateien.</translation>
    </message>
    <message>
        <source>Tuned: the fastest</source>
        <translation>Tuned: am schnellsten</translation>
    </message>
</context>
<context>
    <name>warpseal::msg</name>
    <message>
        <source>only in %1: %2</source>
        <translation>nur in %1: %2</translation>
    </message>
    <message>
        <source>it was moved while its folder was being read</source>
        <translation>wurde verschoben, während der Ordner gelesen wurde</translation>
    </message>
    <message>
        <source>Close the program that is changing the folder, and try again.</source>
        <translation>Schließen Sie das Programm, das den Ordner ändert, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>it states no true size, and holds 16 MiB or more</source>
        <translation>gibt keine echte Größe an und enthält 16 MiB oder mehr</translation>
    </message>
    <message>
        <source>Encrypt it on its own, or copy it first.</source>
        <translation>Verschlüsseln Sie die Datei einzeln oder kopieren Sie sie zuerst.</translation>
    </message>
    <message>
        <source>the output would lie inside the folder being encrypted</source>
        <translation>die Ausgabe läge in dem Ordner, der verschlüsselt wird</translation>
    </message>
    <message>
        <source>Choose an output outside that folder.</source>
        <translation>Wählen Sie ein Ziel außerhalb dieses Ordners.</translation>
    </message>
    <message>
        <source>an archive cannot hold %1</source>
        <translation>zu viel für ein Archiv: %1</translation>
    </message>
    <message>
        <source>the file is damaged: its index disagrees with its members</source>
        <translation>die Datei ist beschädigt: Ihr Index passt nicht zu den Einträgen</translation>
    </message>
    <message>
        <source>Salvage does without the index.</source>
        <translation>Zum Retten ist der Index nicht nötig.</translation>
    </message>
    <message>
        <source>its member %1 lies behind a link or a file</source>
        <translation>der Eintrag %1 liegt hinter einem Link oder einer Datei</translation>
    </message>
    <message>
        <source>its archive is malformed at byte %1</source>
        <translation>das Archiv ist bei Byte %1 fehlerhaft</translation>
    </message>
    <message>
        <source>its member %1 is not a file</source>
        <translation>der Eintrag %1 ist keine Datei</translation>
    </message>
    <message>
        <source>it has no member named %1</source>
        <translation>es gibt keinen Eintrag namens %1</translation>
    </message>
    <message>
        <source>several members were chosen, and only one can go to a pipe</source>
        <translation>mehrere Einträge wurden gewählt, aber nur einer kann in eine Pipe gehen</translation>
    </message>
    <message>
        <source>Name a folder as the output.</source>
        <translation>Geben Sie einen Ordner als Ziel an.</translation>
    </message>
    <message>
        <source>its member %1 would land outside the destination</source>
        <translation>der Eintrag %1 würde außerhalb des Ziels landen</translation>
    </message>
    <message>
        <source>Warpseal never writes such a file. Be wary of where it came from.</source>
        <translation>Warpseal schreibt nie eine solche Datei. Misstrauen Sie ihrer Quelle.</translation>
    </message>
    <message>
        <source>its archive has %1, which is past the limits</source>
        <translation>das Archiv überschreitet die Grenzen: %1</translation>
    </message>
    <message>
        <source>its member %1 has data out of place</source>
        <translation>der Eintrag %1 hat Daten an falscher Stelle</translation>
    </message>
    <message>
        <source>its archive is malformed: %1</source>
        <translation>das Archiv ist fehlerhaft: %1</translation>
    </message>
    <message>
        <source>cannot archive it: %1</source>
        <translation>Archivieren nicht möglich: %1</translation>
    </message>
    <message>
        <source>it is empty, and %1 is a file</source>
        <translation>ist leer, und %1 ist eine Datei</translation>
    </message>
    <message>
        <source>its archive has a member with no name</source>
        <translation>das Archiv enthält einen Eintrag ohne Namen</translation>
    </message>
    <message>
        <source>its archive has a hard link to no member</source>
        <translation>das Archiv enthält einen Hardlink, der auf keinen Eintrag zeigt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be the name of a member</source>
        <translation>„%1“ ist als Name eines Eintrags nicht möglich</translation>
    </message>
    <message>
        <source>its member %1 is not a folder</source>
        <translation>der Eintrag %1 ist kein Ordner</translation>
    </message>
    <message>
        <source>it has a member named %1 already</source>
        <translation>es gibt bereits einen Eintrag namens %1</translation>
    </message>
    <message>
        <source>Choose another name, or delete that member first.</source>
        <translation>Wählen Sie einen anderen Namen oder löschen Sie zuerst diesen Eintrag.</translation>
    </message>
    <message>
        <source>%1 cannot be moved into itself</source>
        <translation>%1 kann nicht in sich selbst verschoben werden</translation>
    </message>
    <message>
        <source>its member %1 is a folder, which a file does not replace</source>
        <translation>der Eintrag %1 ist ein Ordner und wird nicht durch eine Datei ersetzt</translation>
    </message>
    <message>
        <source>Delete that member first.</source>
        <translation>Löschen Sie zuerst diesen Eintrag.</translation>
    </message>
    <message>
        <source>its member %1 is a file, which a folder does not replace</source>
        <translation>der Eintrag %1 ist eine Datei und wird nicht durch einen Ordner ersetzt</translation>
    </message>
    <message>
        <source>it has members with unsafe or repeated names, which a change would lose</source>
        <translation>enthält Einträge mit unsicheren oder doppelten Namen, die bei einer Änderung verloren gingen</translation>
    </message>
    <message>
        <source>its member %1 is not what it should be</source>
        <translation>der Eintrag %1 ist nicht so, wie er sein sollte</translation>
    </message>
    <message>
        <source>its other hard links, which keep the plaintext</source>
        <translation>die weiteren Hardlinks, die den Klartext behalten</translation>
    </message>
    <message>
        <source>set-id bits</source>
        <translation>Set-ID-Bits</translation>
    </message>
    <message>
        <source>the owner or group</source>
        <translation>Besitzer oder Gruppe</translation>
    </message>
    <message>
        <source>the attribute %1</source>
        <translation>das Attribut %1</translation>
    </message>
    <message>
        <source>links, which come back as text files</source>
        <translation>Links (sie werden zu Textdateien)</translation>
    </message>
    <message>
        <source>more than 20 million members</source>
        <translation>mehr als 20 Millionen Einträge</translation>
    </message>
    <message>
        <source>a path longer than 32 KiB</source>
        <translation>ein Pfad von mehr als 32 KiB Länge</translation>
    </message>
    <message>
        <source>folders nested more than 1,000 deep</source>
        <translation>mehr als 1.000 Ordnerebenen</translation>
    </message>
    <message>
        <source>a name longer than 255 bytes</source>
        <translation>ein Name von mehr als 255 Bytes Länge</translation>
    </message>
    <message>
        <source>more than 256 KiB of attributes on one member</source>
        <translation>mehr als 256 KiB Attribute an einem Eintrag</translation>
    </message>
    <message>
        <source>This drive did not take all of the permissions or times.</source>
        <translation>Dieses Laufwerk hat nicht alle Berechtigungen oder Zeitangaben übernommen.</translation>
    </message>
    <message>
        <source>This drive cannot hold the name of %1, so it is %2.</source>
        <translation>Der Name von %1 ist auf diesem Laufwerk nicht möglich und lautet daher %2.</translation>
    </message>
    <message>
        <source>left out: %1 (%2)</source>
        <translation>ausgelassen: %1 (%2)</translation>
    </message>
    <message>
        <source>This drive did not take the attribute %1 of %2.</source>
        <translation>Dieses Laufwerk hat das Attribut %1 nicht übernommen für: %2.</translation>
    </message>
    <message>
        <source>any members</source>
        <translation>etwaige Einträge</translation>
    </message>
    <message>
        <source>any members after %1</source>
        <translation>etwaige Einträge nach %1</translation>
    </message>
    <message>
        <source>any members before %1</source>
        <translation>etwaige Einträge vor %1</translation>
    </message>
    <message>
        <source>any members after %1 before %2</source>
        <translation>etwaige Einträge zwischen %1 und %2</translation>
    </message>
    <message>
        <source>%1 (only the folder&apos;s own mode and time)</source>
        <translation>%1 (nur Rechte und Zeit des Ordners selbst)</translation>
    </message>
    <message>
        <source>%1 (what is left of it is in %2)</source>
        <translation>%1 (was davon übrig ist, liegt in %2)</translation>
    </message>
    <message>
        <source>%1 (another name of %2)</source>
        <translation>%1 (weiterer Name von %2)</translation>
    </message>
    <message>
        <source>it holds a tar file, and members that lay between two gaps may be from inside that</source>
        <translation>enthält eine tar-Datei, aus der die Einträge zwischen zwei Lücken stammen könnten</translation>
    </message>
    <message>
        <source>doubtful: %1 may be from a tar file that was stored in the archive</source>
        <translation>zweifelhaft: %1 stammt eventuell aus einer im Archiv gespeicherten tar-Datei</translation>
    </message>
    <message>
        <source>the encrypted file</source>
        <translation>der verschlüsselten Datei</translation>
    </message>
    <message>
        <source>changed: %1 (%2)</source>
        <translation>geändert: %1 (%2)</translation>
    </message>
    <message>
        <source>the originals</source>
        <translation>den Originalen</translation>
    </message>
    <message>
        <source>since it was read</source>
        <translation>seit dem Lesen</translation>
    </message>
    <message>
        <source>another kind of item</source>
        <translation>andere Art von Element</translation>
    </message>
    <message>
        <source>another target</source>
        <translation>anderes Ziel</translation>
    </message>
    <message>
        <source>a link to a member that differs</source>
        <translation>Link auf einen abweichenden Eintrag</translation>
    </message>
    <message>
        <source>from offset %1</source>
        <translation>ab Position %1</translation>
    </message>
    <message>
        <source>Some attributes of %1 could not be read, and were dropped.</source>
        <translation>Einige Attribute von %1 waren nicht lesbar und wurden verworfen.</translation>
    </message>
    <message>
        <source>The special member %1 was skipped.</source>
        <translation>Der Spezialeintrag %1 wurde übersprungen.</translation>
    </message>
    <message>
        <source>too large for this drive</source>
        <translation>zu groß für dieses Laufwerk</translation>
    </message>
    <message>
        <source>The link %1 is now a text file that names its target, %2.</source>
        <translation>Der Link %1 ist jetzt eine Textdatei, die sein Ziel nennt: %2.</translation>
    </message>
    <message>
        <source>a pipe</source>
        <translation>eine Pipe</translation>
    </message>
    <message>
        <source>a link to %1</source>
        <translation>ein Link auf %1</translation>
    </message>
    <message>
        <source>another name of %1</source>
        <translation>weiterer Name von %1</translation>
    </message>
    <message>
        <source>This drive did not take hard links, so each name has its own copy.</source>
        <translation>Dieses Laufwerk hat keine Hardlinks übernommen, daher hat jeder Name eine eigene Kopie.</translation>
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
        <translation>verloren: %1</translation>
    </message>
    <message>
        <source>Move it away or choose another name.</source>
        <translation>Verschieben Sie das Element oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Choose another name for the output.</source>
        <translation>Wählen Sie einen anderen Namen für die Ausgabe.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Use another copy if you have one.</source>
        <translation>Verwenden Sie eine andere Kopie, falls vorhanden.</translation>
    </message>
    <message>
        <source>Copy or download it again; the last transfer may not have finished.</source>
        <translation>Kopieren Sie die Datei erneut oder laden Sie sie neu herunter; die letzte Übertragung war eventuell unvollständig.</translation>
    </message>
    <message>
        <source>Take the file out instead.</source>
        <translation>Extrahieren Sie die Datei stattdessen.</translation>
    </message>
    <message>
        <source>Check the path.</source>
        <translation>Prüfen Sie den Pfad.</translation>
    </message>
    <message>
        <source>Check the permissions of the file and its folder.</source>
        <translation>Prüfen Sie die Berechtigungen der Datei und ihres Ordners.</translation>
    </message>
    <message>
        <source>Free some space, or choose another output folder.</source>
        <translation>Geben Sie Speicherplatz frei oder wählen Sie einen anderen Zielordner.</translation>
    </message>
    <message>
        <source>Choose an output folder that can be written to.</source>
        <translation>Wählen Sie einen beschreibbaren Zielordner.</translation>
    </message>
    <message>
        <source>Choose a drive that takes larger files; FAT32 stops at 4 GiB.</source>
        <translation>Wählen Sie ein Laufwerk, das größere Dateien erlaubt; FAT32 endet bei 4 GiB.</translation>
    </message>
    <message>
        <source>Choose a shorter name for the output.</source>
        <translation>Wählen Sie einen kürzeren Namen für die Ausgabe.</translation>
    </message>
    <message>
        <source>The program reading the output stopped early.</source>
        <translation>Das Programm, das die Ausgabe liest, hat vorzeitig aufgehört.</translation>
    </message>
    <message>
        <source>The drive may be failing or may have been unplugged. Check it and try again.</source>
        <translation>Das Laufwerk ist eventuell defekt oder wurde getrennt. Prüfen Sie es und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Close the program that is using it, and try again.</source>
        <translation>Schließen Sie das Programm, das darauf zugreift, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Raise the limit on open files (ulimit -n).</source>
        <translation>Erhöhen Sie das Limit für offene Dateien (ulimit -n).</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>nicht genug Arbeitsspeicher</translation>
    </message>
    <message>
        <source>Close other programs and try again.</source>
        <translation>Schließen Sie andere Programme und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>cancelled before the end of the input</source>
        <translation>vor dem Ende der Eingabe abgebrochen</translation>
    </message>
    <message>
        <source>it already exists</source>
        <translation>existiert bereits</translation>
    </message>
    <message>
        <source>it changed while it was being read</source>
        <translation>wurde während des Lesens geändert</translation>
    </message>
    <message>
        <source>Close the program that is writing to it, and try again.</source>
        <translation>Schließen Sie das Programm, das hineinschreibt, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>OpenSSL refused an operation</source>
        <translation>OpenSSL hat eine Operation abgelehnt</translation>
    </message>
    <message>
        <source>Check that memory is free and that OpenSSL&apos;s configuration allows AES and SHA-2.</source>
        <translation>Prüfen Sie, ob Arbeitsspeicher frei ist und die OpenSSL-Konfiguration AES und SHA-2 erlaubt.</translation>
    </message>
    <message>
        <source>it differs from %1 at offset %2</source>
        <translation>weicht an Position %2 von %1 ab</translation>
    </message>
    <message>
        <source>it differs from %1 at offset %2, where that ends</source>
        <translation>weicht an Position %2 von %1 ab, denn %1 endet dort</translation>
    </message>
    <message>
        <source>it differs from %1 at offset %2, where this ends and that goes on</source>
        <translation>endet an Position %2, während %1 weitergeht</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <comment>%1 and %n more</comment>
        <translation>
            <numerusform>%1 und %n weiteres Element</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Zugriff verweigert</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Vorgang nicht erlaubt</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Kein Platz mehr auf dem Laufwerk</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Datei zu groß</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Dateiname zu lang</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ein-/Ausgabefehler</translation>
    </message>
    <message>
        <source>cannot use it</source>
        <translation>Verwenden nicht möglich</translation>
    </message>
    <message>
        <source>cannot start a thread</source>
        <translation>Thread kann nicht gestartet werden</translation>
    </message>
    <message>
        <source>Close other programs, or raise the limits on memory and processes.</source>
        <translation>Schließen Sie andere Programme oder erhöhen Sie die Limits für Speicher und Prozesse.</translation>
    </message>
    <message>
        <source>A thread takes a block, and each step is a function on bytes in memory.</source>
        <translation>Ein Thread je Block; jeder Schritt ist eine Funktion auf Bytes im Speicher.</translation>
    </message>
    <message>
        <source>Sixteen threads share a block, in shared memory.</source>
        <translation>Sechzehn Threads teilen sich einen Block im Shared Memory.</translation>
    </message>
    <message>
        <source>The state is four registers, and PTX works on whole words.</source>
        <translation>Der Zustand liegt in vier Registern, PTX bearbeitet ganze Wörter.</translation>
    </message>
    <message>
        <source>1,024 threads take four blocks each.</source>
        <translation>1.024 Threads übernehmen je vier Blöcke.</translation>
    </message>
    <message>
        <source>The keys move to shared memory, from a cache as near.</source>
        <translation>Die Schlüssel wandern aus einem ebenso nahen Cache ins Shared Memory.</translation>
    </message>
    <message>
        <source>A block moves as one word, and the state is private.</source>
        <translation>Ein Block wird als ein Wort bewegt, der Zustand ist privat.</translation>
    </message>
    <message>
        <source>The same source is inlined, so the state stays in registers.</source>
        <translation>Derselbe Quelltext mit Inlining: Der Zustand bleibt in Registern.</translation>
    </message>
    <message>
        <source>Tables turn a round into sixteen look-ups.</source>
        <translation>Tabellen machen aus einer Runde sechzehn Zugriffe.</translation>
    </message>
    <message>
        <source>Each bank has its own tables, so no look-up waits.</source>
        <translation>Jede Bank hat eigene Tabellen, sodass kein Zugriff wartet.</translation>
    </message>
    <message>
        <source>it needs %1 of free memory</source>
        <translation>benötigt %1 freien Speicher</translation>
    </message>
    <message>
        <source>the test file is not of the size that was written</source>
        <translation>die Testdatei hat nicht die geschriebene Größe</translation>
    </message>
    <message>
        <source>it does not have this mode</source>
        <translation>unterstützt diesen Modus nicht</translation>
    </message>
    <message>
        <source>%1 is not a well-formed vector</source>
        <translation>%1 ist kein gültiger Testvektor</translation>
    </message>
    <message>
        <source>it holds no vectors</source>
        <translation>enthält keine Testvektoren</translation>
    </message>
    <message>
        <source>Name a folder with NIST&apos;s .rsp files, such as ECBVarKey256.rsp.</source>
        <translation>Geben Sie einen Ordner mit .rsp-Dateien des NIST an, etwa ECBVarKey256.rsp.</translation>
    </message>
    <message>
        <source>it is not a saved benchmark: %1</source>
        <translation>kein gespeicherter Benchmark: %1</translation>
    </message>
    <message>
        <source>Choose a JSON file that the benchmark has saved.</source>
        <translation>Wählen Sie eine JSON-Datei, die der Benchmark gespeichert hat.</translation>
    </message>
    <message>
        <source>it is not built for this GPU</source>
        <translation>nicht für diese GPU kompiliert</translation>
    </message>
    <message>
        <source>there is no variant named %1</source>
        <translation>es gibt keine Variante namens %1</translation>
    </message>
    <message>
        <source>there is no mode named %1</source>
        <translation>es gibt keinen Modus namens %1</translation>
    </message>
    <message>
        <source>a key has 128, 192 or 256 bits</source>
        <translation>ein Schlüssel hat 128, 192 oder 256 Bit</translation>
    </message>
    <message>
        <source>a size is from 1 byte to 64 GiB</source>
        <translation>die Größe muss zwischen 1 Byte und 64 GiB liegen</translation>
    </message>
    <message>
        <source>threads a block are a multiple of 32, up to 1,024</source>
        <translation>Threads je Block: ein Vielfaches von 32, bis 1.024</translation>
    </message>
    <message>
        <source>blocks a thread are 1 to 16, or 4096, 8192 or 16384 for cpu-threads</source>
        <translation>Blöcke je Thread: 1 bis 16, bei cpu-threads 4096, 8192 oder 16384</translation>
    </message>
    <message>
        <source>no chosen variant has that mode, key size, direction and scope. XTS has no 192-bit keys, and files are AES-256-GCM only</source>
        <translation>keine gewählte Variante bietet diese Kombination aus Modus, Schlüssellänge, Richtung und Umfang. XTS hat keine 192-Bit-Schlüssel, und für Dateien gibt es nur AES-256-GCM</translation>
    </message>
    <message>
        <source>%1 is not an object</source>
        <translation>%1 ist kein Objekt</translation>
    </message>
    <message>
        <source>%1 has no &quot;%2&quot;</source>
        <translation>in %1 fehlt „%2“</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>a possible number</source>
        <translation>eine mögliche Zahl</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a known name</source>
        <translation>ein bekannter Name</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of %2 is not %3</source>
        <translation>„%1“ in %2 muss %3 sein</translation>
    </message>
    <message>
        <source>a speed</source>
        <translation>eine Geschwindigkeit</translation>
    </message>
    <message>
        <source>a size</source>
        <translation>eine Größe</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>zu tief verschachtelt</translation>
    </message>
    <message>
        <source>its JSON goes wrong at byte %1</source>
        <translation>das JSON ist bei Byte %1 fehlerhaft</translation>
    </message>
    <message>
        <source>it has a number that is too large</source>
        <translation>enthält eine zu große Zahl</translation>
    </message>
    <message>
        <source>it is larger than %1</source>
        <translation>ist größer als %1</translation>
    </message>
    <message>
        <source>a list of at most 5,000</source>
        <translation>eine Liste mit höchstens 5.000 Elementen</translation>
    </message>
    <message>
        <source>result %1</source>
        <translation>Ergebnis %1</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>ist keine normale Datei</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>the drive</source>
        <translation>Laufwerk</translation>
    </message>
    <message>
        <source>the link</source>
        <translation>Anbindung</translation>
    </message>
    <message>
        <source>memory copy</source>
        <translation>Speicherkopie</translation>
    </message>
    <message>
        <source>card memory</source>
        <translation>Grafikspeicher</translation>
    </message>
    <message>
        <source>look-ups</source>
        <translation>Tabellenzugriffe</translation>
    </message>
    <message>
        <source>%1 ran as one message.</source>
        <translation>%1 lief als eine Nachricht.</translation>
    </message>
    <message>
        <source>%1 ran as independent messages of %2.</source>
        <translation>%1 lief als unabhängige Nachrichten zu je %2.</translation>
    </message>
    <message>
        <source>Joules are the whole card&apos;s, idle draw included, by its own counter while the work repeats.</source>
        <translation>Die Joule-Werte gelten für die ganze Grafikkarte samt Leerlaufverbrauch, laut ihrem eigenen Zähler bei wiederholter Arbeit.</translation>
    </message>
    <message>
        <source>its output differs from OpenSSL&apos;s</source>
        <translation>die Ausgabe weicht von der von OpenSSL ab</translation>
    </message>
    <message>
        <source>public keys need the program %1, which is not installed</source>
        <translation>öffentliche Schlüssel erfordern das Programm %1, das nicht installiert ist</translation>
    </message>
    <message>
        <source>age cannot use the private key: %1</source>
        <translation>age kann den privaten Schlüssel nicht verwenden: %1</translation>
    </message>
    <message>
        <source>Check that it was copied whole. Of SSH&apos;s keys, Ed25519 and RSA work.</source>
        <translation>Prüfen Sie, ob er vollständig kopiert wurde. Von den SSH-Schlüsseln funktionieren Ed25519 und RSA.</translation>
    </message>
    <message>
        <source>the public key has a character that no key has</source>
        <translation>der öffentliche Schlüssel enthält ein Zeichen, das in keinem Schlüssel vorkommt</translation>
    </message>
    <message>
        <source>Copy it again, whole and with nothing around it.</source>
        <translation>Kopieren Sie ihn erneut, vollständig und ohne Text davor oder danach.</translation>
    </message>
    <message>
        <source>the private key has a character that no key has</source>
        <translation>der private Schlüssel enthält ein Zeichen, das in keinem Schlüssel vorkommt</translation>
    </message>
    <message>
        <source>the program age did not make an age file</source>
        <translation>das Programm age hat keine age-Datei erzeugt</translation>
    </message>
    <message>
        <source>age-keygen failed: %1</source>
        <translation>age-keygen ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>age cannot use the public key: %1</source>
        <translation>age kann den öffentlichen Schlüssel nicht verwenden: %1</translation>
    </message>
    <message>
        <source>Check for a typing mistake. Of SSH&apos;s keys, Ed25519 and RSA work. Other kinds need their plugin, or a newer age.</source>
        <translation>Prüfen Sie ihn auf Tippfehler. Von den SSH-Schlüsseln funktionieren Ed25519 und RSA. Andere Arten brauchen ihr Plugin oder ein neueres age.</translation>
    </message>
    <message>
        <source>it is too large to be compressed</source>
        <translation>zu groß zum Komprimieren</translation>
    </message>
    <message>
        <source>cannot compress it: %1</source>
        <translation>Komprimieren nicht möglich: %1</translation>
    </message>
    <message>
        <source>the file is damaged: %1</source>
        <translation>die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>the file is truncated: it ends before its content begins</source>
        <translation>die Datei ist unvollständig: Sie endet, bevor ihr Inhalt beginnt</translation>
    </message>
    <message>
        <source>the file is truncated: it ends after %1 bytes, without its last chunk</source>
        <translation>die Datei ist unvollständig: Sie endet nach %1 Bytes, ohne ihren letzten Abschnitt</translation>
    </message>
    <message>
        <source>the file is damaged: no part of its content is still authentic</source>
        <translation>die Datei ist beschädigt: Nichts von ihrem Inhalt ist noch unverfälscht</translation>
    </message>
    <message>
        <source>it is a stream, which can be read only in order</source>
        <translation>ist ein Datenstrom, der nur der Reihe nach gelesen werden kann</translation>
    </message>
    <message>
        <source>the file is truncated: it lacks its last chunk</source>
        <translation>die Datei ist unvollständig: Ihr letzter Abschnitt fehlt</translation>
    </message>
    <message>
        <source>the file is damaged: a compressed frame is past the limit of 16 MiB</source>
        <translation>die Datei ist beschädigt: Ein komprimierter Frame überschreitet die Grenze von 16 MiB</translation>
    </message>
    <message>
        <source>the file is damaged: a compressed frame holds more than is stated, or than the limit of 16 MiB</source>
        <translation>die Datei ist beschädigt: Ein komprimierter Frame enthält mehr als angegeben oder mehr als die erlaubten 16 MiB</translation>
    </message>
    <message>
        <source>the file is damaged: its compressed content is malformed: %1</source>
        <translation>die Datei ist beschädigt: Ihr komprimierter Inhalt ist fehlerhaft: %1</translation>
    </message>
    <message>
        <source>the file is damaged: its compressed content has something that is no frame</source>
        <translation>die Datei ist beschädigt: Ihr komprimierter Inhalt enthält etwas, das kein Frame ist</translation>
    </message>
    <message>
        <source>the file is damaged: its seek table disagrees with its compressed frames</source>
        <translation>die Datei ist beschädigt: Ihre Sprungtabelle passt nicht zu den komprimierten Frames</translation>
    </message>
    <message>
        <source>it uses %1, which this release does not know</source>
        <translation>verwendet etwas, das diese Version nicht kennt: %1</translation>
    </message>
    <message>
        <source>A newer Warpseal may open it.</source>
        <translation>Ein neueres Warpseal kann die Datei eventuell öffnen.</translation>
    </message>
    <message>
        <source>the file is truncated: it ends inside its header</source>
        <translation>die Datei ist unvollständig: Sie endet mitten im Header</translation>
    </message>
    <message>
        <source>the file is truncated: it is empty</source>
        <translation>die Datei ist unvollständig: Sie ist leer</translation>
    </message>
    <message>
        <source>A transfer or the program before it may have failed, or a &gt; may have emptied it.</source>
        <translation>Eventuell ist eine Übertragung oder das vorangehende Programm fehlgeschlagen, oder ein &gt; hat sie geleert.</translation>
    </message>
    <message>
        <source>the file is damaged: bytes 12 to 15 give an impossible header size</source>
        <translation>die Datei ist beschädigt: Die Bytes 12 bis 15 nennen eine unmögliche Header-Größe</translation>
    </message>
    <message>
        <source>the file is damaged: key slot %1 runs past the end of the header</source>
        <translation>die Datei ist beschädigt: Schlüsselplatz %1 reicht über das Ende des Headers hinaus</translation>
    </message>
    <message>
        <source>the file is damaged: key slot %1 has the wrong length</source>
        <translation>die Datei ist beschädigt: Schlüsselplatz %1 hat die falsche Länge</translation>
    </message>
    <message>
        <source>a file can have at most 64 recipients, and 65,000 bytes of key slots</source>
        <translation>eine Datei kann höchstens 64 Empfänger und 65.000 Bytes an Schlüsselplätzen haben</translation>
    </message>
    <message>
        <source>the file is damaged: its header asks for a key derivation cost past the limits</source>
        <translation>die Datei ist beschädigt: Ihr Header verlangt einen unzulässig hohen Aufwand für die Schlüsselableitung</translation>
    </message>
    <message>
        <source>the file is damaged: its header has more than 64 recipients</source>
        <translation>die Datei ist beschädigt: Ihr Header enthält mehr als 64 Empfänger</translation>
    </message>
    <message>
        <source>it has no room for another key slot of this cost</source>
        <translation>kein Raum für einen weiteren Schlüsselplatz mit diesem Aufwand</translation>
    </message>
    <message>
        <source>Remove a slot, or choose a lower key cost.</source>
        <translation>Entfernen Sie einen Schlüsselplatz oder wählen Sie einen geringeren Aufwand.</translation>
    </message>
    <message>
        <source>wrong passphrase for this private key</source>
        <translation>falsche Passphrase für diesen privaten Schlüssel</translation>
    </message>
    <message>
        <source>it is too long to hold a private key</source>
        <translation>zu lang für einen privaten Schlüssel</translation>
    </message>
    <message>
        <source>wrong private key</source>
        <translation>falscher privater Schlüssel</translation>
    </message>
    <message>
        <source>This file was encrypted for someone else&apos;s key.</source>
        <translation>Diese Datei wurde für den Schlüssel einer anderen Person verschlüsselt.</translation>
    </message>
    <message>
        <source>wrong recovery key</source>
        <translation>falscher Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>This file has a different recovery key.</source>
        <translation>Diese Datei hat einen anderen Wiederherstellungsschlüssel.</translation>
    </message>
    <message>
        <source>wrong passphrase</source>
        <translation>falsche Passphrase</translation>
    </message>
    <message>
        <source>it has no passphrase, and only a recipient&apos;s private key opens it</source>
        <translation>hat keine Passphrase und lässt sich nur mit dem privaten Schlüssel eines Empfängers öffnen</translation>
    </message>
    <message>
        <source>a passphrase or a recovery key is needed</source>
        <translation>eine Passphrase oder ein Wiederherstellungsschlüssel ist nötig</translation>
    </message>
    <message>
        <source>this secret can only open files</source>
        <translation>mit diesem Geheimnis lassen sich Dateien nur öffnen</translation>
    </message>
    <message>
        <source>this .wseal file was mangled into UTF-16 text, as by PowerShell&apos;s &gt; or a text editor</source>
        <translation>diese .wseal-Datei wurde zu UTF-16-Text verfälscht, etwa durch &gt; in PowerShell oder einen Texteditor</translation>
    </message>
    <message>
        <source>Use the file that Warpseal wrote. Next time, let Warpseal write the output itself.</source>
        <translation>Verwenden Sie die Datei, die Warpseal geschrieben hat. Lassen Sie Warpseal die Ausgabe künftig selbst schreiben.</translation>
    </message>
    <message>
        <source>this .wseal file was mangled by a shell variable or $(...), which drops zero bytes</source>
        <translation>diese .wseal-Datei wurde durch eine Shell-Variable oder $(...) verfälscht, wobei Nullbytes verloren gehen</translation>
    </message>
    <message>
        <source>Pass it through a pipe or a file instead.</source>
        <translation>Übergeben Sie sie stattdessen per Pipe oder Datei.</translation>
    </message>
    <message>
        <source>this .wseal file was mangled by a text-mode transfer or a text editor</source>
        <translation>diese .wseal-Datei wurde durch eine Übertragung im Textmodus oder einen Texteditor verfälscht</translation>
    </message>
    <message>
        <source>Transfer it again in binary mode.</source>
        <translation>Übertragen Sie sie erneut im Binärmodus.</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it is a recovery key</source>
        <translation>ist keine .wseal-Datei, sondern ein Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>Give it as the key, not as the file to open.</source>
        <translation>Geben Sie ihn als Schlüssel an, nicht als zu öffnende Datei.</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it was made by %1</source>
        <translation>ist keine .wseal-Datei, sondern wurde mit %1 erstellt</translation>
    </message>
    <message>
        <source>Open it with %1.</source>
        <translation>Öffnen Sie die Datei mit %1.</translation>
    </message>
    <message>
        <source>it is not a .wseal file: one begins after %1 other bytes, such as a shell&apos;s greeting or an archive&apos;s header</source>
        <translation>ist keine .wseal-Datei: Eine solche beginnt erst nach %1 anderen Bytes, etwa einer Shell-Begrüßung oder einem Archiv-Header</translation>
    </message>
    <message>
        <source>Unpack it, or cut them off: tail -c +%2</source>
        <translation>Entpacken Sie die Datei oder schneiden Sie diese Bytes ab: tail -c +%2</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it is one in Base64</source>
        <translation>ist keine .wseal-Datei, sondern deren Base64-Form</translation>
    </message>
    <message>
        <source>Decode it: base64 -d</source>
        <translation>Dekodieren Sie sie: base64 -d</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it is compressed</source>
        <translation>ist keine .wseal-Datei, sondern eine komprimierte Datei</translation>
    </message>
    <message>
        <source>Unpack it with gunzip.</source>
        <translation>Entpacken Sie sie mit gunzip.</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it is a web page</source>
        <translation>ist keine .wseal-Datei, sondern eine Webseite</translation>
    </message>
    <message>
        <source>A download may have saved a login or error page. A page that holds an encrypted file cannot be read from a pipe.</source>
        <translation>Eventuell hat ein Download eine Anmelde- oder Fehlerseite gespeichert. Eine Seite mit verschlüsselter Datei kann nicht aus einer Pipe gelesen werden.</translation>
    </message>
    <message>
        <source>the encrypted file in this page is past the limit of 100 MB</source>
        <translation>die verschlüsselte Datei in dieser Seite überschreitet die Grenze von 100 MB</translation>
    </message>
    <message>
        <source>it is a page for sending, which can be opened but not changed</source>
        <translation>ist eine Seite zum Versenden, die sich öffnen, aber nicht ändern lässt</translation>
    </message>
    <message>
        <source>it is not a .wseal file: it begins with zeros</source>
        <translation>ist keine .wseal-Datei: Am Anfang stehen Nullen</translation>
    </message>
    <message>
        <source>A copy or download may not have finished.</source>
        <translation>Eventuell wurde das Kopieren oder Herunterladen nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>it is not a .wseal file</source>
        <translation>ist keine .wseal-Datei</translation>
    </message>
    <message>
        <source>deriving the key needs %1 of memory, which is more than is available</source>
        <translation>die Schlüsselableitung braucht %1 Arbeitsspeicher, mehr als verfügbar ist</translation>
    </message>
    <message>
        <source>Close other programs, or use a computer with more memory.</source>
        <translation>Schließen Sie andere Programme oder verwenden Sie einen Computer mit mehr Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>cannot derive the key: %1</source>
        <translation>der Schlüssel kann nicht abgeleitet werden: %1</translation>
    </message>
    <message>
        <source>the passphrase is empty</source>
        <translation>die Passphrase ist leer</translation>
    </message>
    <message>
        <source>Type a passphrase.</source>
        <translation>Geben Sie eine Passphrase ein.</translation>
    </message>
    <message>
        <source>the passphrase is not in the UTF-8 encoding</source>
        <translation>die Passphrase ist nicht in UTF-8 kodiert</translation>
    </message>
    <message>
        <source>Type it in a UTF-8 terminal, or save it as UTF-8.</source>
        <translation>Geben Sie sie in einem UTF-8-Terminal ein oder speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>the private key in it is damaged</source>
        <translation>der enthaltene private Schlüssel ist beschädigt</translation>
    </message>
    <message>
        <source>Check that it was copied whole.</source>
        <translation>Prüfen Sie, ob er vollständig kopiert wurde.</translation>
    </message>
    <message>
        <source>it is an age file for a public key, and not for a passphrase</source>
        <translation>ist eine age-Datei für einen öffentlichen Schlüssel, nicht für eine Passphrase</translation>
    </message>
    <message>
        <source>If it holds a private key, decrypt it with age first.</source>
        <translation>Falls sie einen privaten Schlüssel enthält, entschlüsseln Sie sie zuerst mit age.</translation>
    </message>
    <message>
        <source>it is encrypted with the cipher %1, which neither Warpseal nor age reads</source>
        <translation>ist mit dem Verfahren %1 verschlüsselt, das weder Warpseal noch age lesen kann</translation>
    </message>
    <message>
        <source>Encrypt it anew: ssh-keygen -p -Z aes256-ctr -f FILE</source>
        <translation>Verschlüsseln Sie die Datei neu: ssh-keygen -p -Z aes256-ctr -f FILE</translation>
    </message>
    <message>
        <source>the recovery key has a typo: %1</source>
        <translation>der Wiederherstellungsschlüssel enthält einen Tippfehler: %1</translation>
    </message>
    <message>
        <source>Compare it with your copy. It uses the letters A to Z and the digits 2 to 7.</source>
        <translation>Vergleichen Sie ihn mit Ihrer Kopie. Er besteht aus den Buchstaben A bis Z und den Ziffern 2 bis 7.</translation>
    </message>
    <message>
        <source>this is not a recovery key, or its start has a typo</source>
        <translation>das ist kein Wiederherstellungsschlüssel, oder sein Anfang enthält einen Tippfehler</translation>
    </message>
    <message>
        <source>A recovery key begins with WSEAL-KEY-.</source>
        <translation>Ein Wiederherstellungsschlüssel beginnt mit WSEAL-KEY-.</translation>
    </message>
    <message>
        <source>it has been replaced since you opened it</source>
        <translation>wurde seit dem Öffnen ersetzt</translation>
    </message>
    <message>
        <source>Lock it, and open it again.</source>
        <translation>Sperren Sie das Archiv und öffnen Sie es erneut.</translation>
    </message>
    <message>
        <source>it gave no reason</source>
        <translation>kein Grund angegeben</translation>
    </message>
    <message>
        <source>%1 was opened through its header backup, which an interrupted change of its keys left. Make that change again.</source>
        <translation>%1 wurde über die Header-Sicherung geöffnet, die von einer unterbrochenen Schlüsseländerung übrig ist. Wiederholen Sie diese Änderung.</translation>
    </message>
    <message>
        <source>A change of its passphrase was interrupted. Try the old one.</source>
        <translation>Eine Änderung der Passphrase wurde unterbrochen. Versuchen Sie die alte.</translation>
    </message>
    <message>
        <source>%1 asks for %2 of memory to derive its key, more than Warpseal&apos;s strongest setting. This may take long.</source>
        <translation>%1 verlangt für die Schlüsselableitung %2 Arbeitsspeicher, mehr als die stärkste Einstellung von Warpseal. Das kann lange dauern.</translation>
    </message>
    <message>
        <source>its header, bytes %1 to %2, fails its check</source>
        <translation>der Header (Bytes %1 bis %2) besteht die Prüfung nicht</translation>
    </message>
    <message>
        <source>its key commitment, bytes %1 to %2, fails its check</source>
        <translation>die Schlüsselbindung (Bytes %1 bis %2) besteht die Prüfung nicht</translation>
    </message>
    <message>
        <source>format version %1</source>
        <translation>Formatversion %1</translation>
    </message>
    <message>
        <source>content type %1</source>
        <translation>Inhaltstyp %1</translation>
    </message>
    <message>
        <source>a kind of key slot</source>
        <translation>eine Art von Schlüsselplatz</translation>
    </message>
    <message>
        <source>Passphrase of %1:</source>
        <translation>Passphrase für %1:</translation>
    </message>
    <message>
        <source>This file has no recipients; use its passphrase or recovery key.</source>
        <translation>Diese Datei hat keine Empfänger; verwenden Sie ihre Passphrase oder ihren Wiederherstellungsschlüssel.</translation>
    </message>
    <message>
        <source>This file has none; use its passphrase. If this key file was given as one, give it that way again.</source>
        <translation>Diese Datei hat keinen; verwenden Sie ihre Passphrase. Wurde diese Schlüsseldatei als Passphrase angegeben, geben Sie sie wieder so an.</translation>
    </message>
    <message>
        <source>This file has no passphrase; use its recovery key.</source>
        <translation>Diese Datei hat keine Passphrase; verwenden Sie ihren Wiederherstellungsschlüssel.</translation>
    </message>
    <message>
        <source>The passphrase begins or ends with white space, which counts. Is that meant?</source>
        <translation>Die Passphrase beginnt oder endet mit Leerraum, der mitzählt. Ist das gewollt?</translation>
    </message>
    <message>
        <source>A text-mode transfer has mangled its line ends. Transfer it again in binary mode.</source>
        <translation>Eine Übertragung im Textmodus hat die Zeilenenden verfälscht. Übertragen Sie die Datei erneut im Binärmodus.</translation>
    </message>
    <message>
        <source>group %1 has a character that no key has</source>
        <translation>Gruppe %1 enthält ein Zeichen, das in keinem Schlüssel vorkommt</translation>
    </message>
    <message>
        <source>it has %1 characters after WSEAL-KEY-, not 56</source>
        <translation>er hat nach WSEAL-KEY- %1 statt 56 Zeichen</translation>
    </message>
    <message>
        <source>its checksum is wrong</source>
        <translation>seine Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>Warning: %1 was locked by Warpseal 1.0.0 with %2. Run &apos;warpseal passwd&apos; on it, or change its passphrase in the window, to lock it with the secret that you mean.</source>
        <translation>Warnung: %1 wurde von Warpseal 1.0.0 verschlüsselt mit %2. Führen Sie dafür „warpseal passwd“ aus oder ändern Sie die Passphrase im Fenster, um die Datei mit dem beabsichtigten Geheimnis zu schützen.</translation>
    </message>
    <message>
        <source>The card may be faulty or overclocked.</source>
        <translation>Die Grafikkarte ist eventuell defekt oder übertaktet.</translation>
    </message>
    <message>
        <source>it is larger than the 4 PiB that the format allows</source>
        <translation>ist größer als die 4 PiB, die das Format erlaubt</translation>
    </message>
    <message>
        <source>the file is truncated: all from byte %1 on is missing</source>
        <translation>die Datei ist unvollständig: Ab Byte %1 fehlt alles</translation>
    </message>
    <message>
        <source>the range goes on beyond the end of the content</source>
        <translation>der Bereich reicht über das Ende des Inhalts hinaus</translation>
    </message>
    <message>
        <source>this Warpseal was built without CUDA</source>
        <translation>dieses Warpseal wurde ohne CUDA kompiliert</translation>
    </message>
    <message>
        <source>Install a release package, or build with a CUDA toolkit.</source>
        <translation>Installieren Sie ein offizielles Paket oder kompilieren Sie mit einem CUDA-Toolkit.</translation>
    </message>
    <message>
        <source>there is no GPU %1</source>
        <translation>es gibt keine GPU %1</translation>
    </message>
    <message>
        <source>no NVIDIA driver is installed</source>
        <translation>es ist kein NVIDIA-Treiber installiert</translation>
    </message>
    <message>
        <source>Warpseal needs %1 or later.</source>
        <translation>Warpseal benötigt mindestens die Version %1.</translation>
    </message>
    <message>
        <source>no NVIDIA GPU was found</source>
        <translation>keine NVIDIA-GPU gefunden</translation>
    </message>
    <message>
        <source>If there is one, check nvidia-smi and CUDA_VISIBLE_DEVICES.</source>
        <translation>Falls eine vorhanden ist, prüfen Sie nvidia-smi und CUDA_VISIBLE_DEVICES.</translation>
    </message>
    <message>
        <source>the GPU has no free memory</source>
        <translation>die GPU hat keinen freien Speicher</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU.</source>
        <translation>Schließen Sie andere Programme, die die GPU nutzen.</translation>
    </message>
    <message>
        <source>this Warpseal has no code for this GPU</source>
        <translation>dieses Warpseal enthält keinen Code für diese GPU</translation>
    </message>
    <message>
        <source>Releases support the GeForce 16 and 20 series and everything newer. If you built Warpseal before the card was there, run app/run again.</source>
        <translation>Offizielle Versionen unterstützen die GeForce-Serien 16 und 20 und alles Neuere. Falls Sie Warpseal vor dem Einbau der Grafikkarte kompiliert haben, führen Sie app/run erneut aus.</translation>
    </message>
    <message>
        <source>the NVIDIA driver does not match its kernel module</source>
        <translation>der NVIDIA-Treiber passt nicht zu seinem Kernelmodul</translation>
    </message>
    <message>
        <source>Restart the computer to finish the driver&apos;s update.</source>
        <translation>Starten Sie den Computer neu, um das Treiber-Update abzuschließen.</translation>
    </message>
    <message>
        <source>the NVIDIA driver is too old: it is %1, and Warpseal needs %2 or later</source>
        <translation>der NVIDIA-Treiber ist zu alt: Installiert ist die Version %1, Warpseal benötigt mindestens die Version %2</translation>
    </message>
    <message>
        <source>Get one from your distribution, or from https://www.nvidia.com/drivers. If you built Warpseal, running app/run again adds the code for drivers from 525 on.</source>
        <translation>Sie erhalten ihn von Ihrer Distribution oder unter https://www.nvidia.com/drivers. Falls Sie Warpseal selbst kompiliert haben, ergänzt ein erneutes app/run den Code für Treiber ab 525.</translation>
    </message>
    <message>
        <source>the GPU failed: %1</source>
        <translation>die GPU ist ausgefallen: %1</translation>
    </message>
    <message>
        <source>The next run tries the card again.</source>
        <translation>Beim nächsten Mal wird die Grafikkarte wieder versucht.</translation>
    </message>
    <message>
        <source>the GPU gave a result that failed its check</source>
        <translation>ein Ergebnis der GPU hat die Prüfung nicht bestanden</translation>
    </message>
    <message>
        <source>Warpseal must be restarted to use the GPU after its fault</source>
        <translation>Warpseal muss neu gestartet werden, um die GPU nach ihrem Fehler zu nutzen</translation>
    </message>
    <message>
        <source>It now says: %1.</source>
        <translation>Sie meldet jetzt: %1.</translation>
    </message>
    <message>
        <source>no kernel named %1 fits this GPU</source>
        <translation>kein Kernel namens %1 passt zu dieser GPU</translation>
    </message>
    <message>
        <source>the GPU failed its known-answer test</source>
        <translation>die GPU hat den Test mit bekannten Ergebnissen nicht bestanden</translation>
    </message>
    <message>
        <source>OpenSSL finds other content from byte %1 on</source>
        <translation>OpenSSL findet ab Byte %1 einen anderen Inhalt</translation>
    </message>
    <message>
        <source>the file is damaged: %1 fail their check</source>
        <translation>die Datei ist beschädigt: %1 bestehen die Prüfung nicht</translation>
    </message>
    <message>
        <source>the file is damaged: %1 fail their check; it may be truncated, or have bytes added, such as a line end</source>
        <translation>die Datei ist beschädigt: %1 bestehen die Prüfung nicht; eventuell ist sie unvollständig oder um Bytes verlängert, etwa um ein Zeilenende</translation>
    </message>
    <message>
        <source>one for CUDA %1</source>
        <translation>für CUDA %1</translation>
    </message>
    <message>
        <source>CUDA error %1</source>
        <translation>CUDA-Fehler %1</translation>
    </message>
    <message>
        <source>Using the CPU: %1.</source>
        <translation>Die CPU wird verwendet: %1.</translation>
    </message>
    <message>
        <source>The GPU gave a wrong result, so the CPU did that part again. Your data is right, but the card may be faulty or overclocked.</source>
        <translation>Die GPU lieferte ein falsches Ergebnis, daher hat die CPU diesen Abschnitt neu berechnet. Ihre Daten sind korrekt, aber die Grafikkarte ist eventuell defekt oder übertaktet.</translation>
    </message>
    <message>
        <source>it needs %1 of shared memory</source>
        <translation>benötigt %1 Shared Memory</translation>
    </message>
    <message>
        <source>it needs sm_80, driver 580 and a build with CUDA 13.3, or later ones</source>
        <translation>benötigt mindestens sm_80, Treiber 580 und einen Build mit CUDA 13.3</translation>
    </message>
    <message>
        <source>the last chunk is lost, so the file may have gone on beyond it</source>
        <translation>der letzte Abschnitt ist verloren, die Datei kann also noch länger gewesen sein</translation>
    </message>
    <message>
        <source>bytes %1 to %2</source>
        <translation>Bytes %1 bis %2</translation>
    </message>
    <message>
        <source>bytes %1 to %2 (content bytes %3 to %4)</source>
        <translation>Bytes %1 bis %2 (Inhaltsbytes %3 bis %4)</translation>
    </message>
    <message>
        <source>any bytes from %1 on</source>
        <translation>etwaige Bytes ab %1</translation>
    </message>
    <message>
        <source>Move that file elsewhere first.</source>
        <translation>Verschieben Sie diese Datei zuerst an einen anderen Ort.</translation>
    </message>
    <message>
        <source>Put all the volumes, whole, into one folder.</source>
        <translation>Legen Sie alle Teile vollständig in einen Ordner.</translation>
    </message>
    <message>
        <source>it is a folder, and a file is needed here</source>
        <translation>ist ein Ordner, hier wird aber eine Datei benötigt</translation>
    </message>
    <message>
        <source>another user&apos;s job was killed while it was replacing it</source>
        <translation>der Vorgang eines anderen Benutzers wurde beim Ersetzen zwangsweise beendet</translation>
    </message>
    <message>
        <source>That user has to finish what it left in its folder.</source>
        <translation>Dieser Benutzer muss abschließen, was davon im Ordner zurückblieb.</translation>
    </message>
    <message>
        <source>it is parity from a later release</source>
        <translation>enthält Reparaturdaten einer neueren Version</translation>
    </message>
    <message>
        <source>A newer Warpseal may use it.</source>
        <translation>Ein neueres Warpseal kann sie eventuell verwenden.</translation>
    </message>
    <message>
        <source>it describes an impossible shape of parity</source>
        <translation>beschreibt einen unmöglichen Aufbau der Reparaturdaten</translation>
    </message>
    <message>
        <source>it is no parity file, or is damaged at both ends</source>
        <translation>enthält keine Reparaturdaten oder ist an beiden Enden beschädigt</translation>
    </message>
    <message>
        <source>If the .wseal file verifies, make its parity anew.</source>
        <translation>Besteht die .wseal-Datei die Prüfung, erstellen Sie ihre Reparaturdaten neu.</translation>
    </message>
    <message>
        <source>it is the same file as an input, so it is not replaced</source>
        <translation>ist zugleich eine Eingabedatei und wird daher nicht ersetzt</translation>
    </message>
    <message>
        <source>it holds the passphrase or key, so it is not replaced</source>
        <translation>enthält die Passphrase oder den Schlüssel und wird daher nicht ersetzt</translation>
    </message>
    <message>
        <source>it is the result of an earlier item, so it is not replaced</source>
        <translation>ist das Ergebnis eines früheren Elements und wird daher nicht ersetzt</translation>
    </message>
    <message>
        <source>another filesystem is mounted on it, so it cannot be replaced</source>
        <translation>kann nicht ersetzt werden, da dort ein anderes Dateisystem eingehängt ist</translation>
    </message>
    <message>
        <source>a folder of this name already exists, and is never replaced</source>
        <translation>ein Ordner dieses Namens existiert bereits und wird nie ersetzt</translation>
    </message>
    <message>
        <source>it already exists, and is not an ordinary file</source>
        <translation>existiert bereits und ist keine normale Datei</translation>
    </message>
    <message>
        <source>it is a link to something that is not an ordinary file</source>
        <translation>ist ein Link auf etwas, das keine normale Datei ist</translation>
    </message>
    <message>
        <source>it is part of %1, so it stays</source>
        <translation>gehört zu %1 und bleibt daher erhalten</translation>
    </message>
    <message>
        <source>it is the only whole copy of originals that were removed in part</source>
        <translation>ist die einzige vollständige Kopie von Originalen, die teilweise entfernt wurden</translation>
    </message>
    <message>
        <source>Decrypt it, or choose another name. To replace it anyway, delete %1.</source>
        <translation>Entschlüsseln Sie die Datei oder wählen Sie einen anderen Namen. Um sie trotzdem zu ersetzen, löschen Sie %1.</translation>
    </message>
    <message>
        <source>it is a whole .wseal file and no volume, so it is not replaced</source>
        <translation>ist eine ganze .wseal-Datei, kein Teil, und wird daher nicht ersetzt</translation>
    </message>
    <message>
        <source>this drive does not take that name</source>
        <translation>dieses Laufwerk erlaubt diesen Namen nicht</translation>
    </message>
    <message>
        <source>Choose one without &quot; * : &lt; &gt; ? \ | or a final dot, and no device&apos;s, such as CON.</source>
        <translation>Wählen Sie einen ohne &quot; * : &lt; &gt; ? \ | und ohne Punkt am Ende, und keinen Gerätenamen wie CON.</translation>
    </message>
    <message>
        <source>it holds the passphrase or key, so it is not changed</source>
        <translation>enthält die Passphrase oder den Schlüssel und wird daher nicht geändert</translation>
    </message>
    <message>
        <source>it was named twice, and has been changed once</source>
        <translation>wurde zweimal angegeben und einmal geändert</translation>
    </message>
    <message>
        <source>removing it would remove %1, which holds the passphrase or key</source>
        <translation>beim Entfernen würde auch %1 entfernt, worin die Passphrase oder der Schlüssel steht</translation>
    </message>
    <message>
        <source>removing it would remove %1, which is the result of an earlier item</source>
        <translation>beim Entfernen würde auch %1 entfernt, das Ergebnis eines früheren Elements</translation>
    </message>
    <message>
        <source>%1 changed meanwhile</source>
        <translation>%1 wurde inzwischen geändert</translation>
    </message>
    <message>
        <source>The encrypted file has the earlier version.</source>
        <translation>Die verschlüsselte Datei enthält die frühere Fassung.</translation>
    </message>
    <message>
        <source>it is a link or a device, and removing that would not remove its data</source>
        <translation>ist ein Link oder ein Gerät, dessen Entfernen die Daten nicht entfernen würde</translation>
    </message>
    <message>
        <source>Name the file itself, or keep the original.</source>
        <translation>Geben Sie die Datei selbst an oder behalten Sie das Original.</translation>
    </message>
    <message>
        <source>another filesystem is mounted on it, and nothing is ever removed from there</source>
        <translation>dort ist ein anderes Dateisystem eingehängt, von dem nie etwas entfernt wird</translation>
    </message>
    <message>
        <source>Unmount it, or keep the original.</source>
        <translation>Hängen Sie es aus oder behalten Sie das Original.</translation>
    </message>
    <message>
        <source>another program had %1 open for writing</source>
        <translation>ein anderes Programm hatte %1 zum Schreiben geöffnet</translation>
    </message>
    <message>
        <source>Close that program, and encrypt it again.</source>
        <translation>Schließen Sie dieses Programm und verschlüsseln Sie erneut.</translation>
    </message>
    <message>
        <source>%1 is another user&apos;s, so there is no telling whether a program is writing to it</source>
        <translation>%1 gehört einem anderen Benutzer, daher ist nicht feststellbar, ob ein Programm hineinschreibt</translation>
    </message>
    <message>
        <source>Delete the original yourself, or encrypt it as that user or as root.</source>
        <translation>Löschen Sie das Original selbst oder verschlüsseln Sie es als dieser Benutzer oder als root.</translation>
    </message>
    <message>
        <source>its volume %1 has been renamed, so it can be read but not changed</source>
        <translation>der Teil %1 wurde umbenannt, daher lässt sich die Datei lesen, aber nicht ändern</translation>
    </message>
    <message>
        <source>Call it %2 again, and any others likewise.</source>
        <translation>Nennen Sie ihn wieder %2 und etwaige andere entsprechend.</translation>
    </message>
    <message>
        <source>a filesystem is mounted on it</source>
        <translation>dort ist ein Dateisystem eingehängt</translation>
    </message>
    <message>
        <source>another program changed it meanwhile, so it was left as it is</source>
        <translation>wurde inzwischen von einem anderen Programm geändert und daher so belassen</translation>
    </message>
    <message>
        <source>Look at what is there now, and try again if it should still be changed.</source>
        <translation>Sehen Sie sich den jetzigen Stand an und versuchen Sie es erneut, falls die Änderung noch nötig ist.</translation>
    </message>
    <message>
        <source>it would take more than 9,999 volumes</source>
        <translation>es wären mehr als 9.999 Teile nötig</translation>
    </message>
    <message>
        <source>Choose larger ones.</source>
        <translation>Wählen Sie größere Teile.</translation>
    </message>
    <message>
        <source>it is one volume of a file, so it is not replaced alone</source>
        <translation>ist ein Teil einer Datei und wird daher nicht einzeln ersetzt</translation>
    </message>
    <message>
        <source>the file is damaged: it would have more than 9,999 volumes</source>
        <translation>die Datei ist beschädigt: Sie hätte mehr als 9.999 Teile</translation>
    </message>
    <message numerus="yes">
        <source>its volumes %1 are missing</source>
        <comment>its volume %1 is missing</comment>
        <translation>
            <numerusform>der Teil %1 fehlt</numerusform>
            <numerusform>die Teile %1 fehlen</numerusform>
        </translation>
    </message>
    <message>
        <source>Put all the volumes into one folder.</source>
        <translation>Legen Sie alle Teile in einen Ordner.</translation>
    </message>
    <message>
        <source>its volume %1 is not of the same size as the others: a transfer has changed it, or those after it are left from an older set</source>
        <translation>der Teil %1 hat eine andere Größe als die übrigen: Eine Übertragung hat ihn verändert, oder die folgenden stammen aus einem älteren Satz</translation>
    </message>
    <message>
        <source>its volume %1 is missing, or else the first is damaged at its end</source>
        <translation>der Teil %1 fehlt, oder der erste ist am Ende beschädigt</translation>
    </message>
    <message numerus="yes">
        <source>%n members are there already, so nothing was restored</source>
        <comment>%n member is there already, so nothing was restored</comment>
        <translation>
            <numerusform>%n Eintrag ist schon vorhanden, daher wurde nichts wiederhergestellt</numerusform>
            <numerusform>%n Einträge sind schon vorhanden, daher wurde nichts wiederhergestellt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>something is in the way of %n members</source>
        <comment>something is in the way of %n member</comment>
        <translation>
            <numerusform>etwas steht %n Eintrag im Weg</numerusform>
            <numerusform>etwas steht %n Einträgen im Weg</numerusform>
        </translation>
    </message>
    <message>
        <source>Move it away, or choose another folder.</source>
        <translation>Verschieben Sie es oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Some members may have been restored, and others were not.</source>
        <translation>Einige Einträge wurden eventuell wiederhergestellt, andere nicht.</translation>
    </message>
    <message>
        <source>it is a link, where the archive has a folder</source>
        <translation>ist ein Link, im Archiv aber ein Ordner</translation>
    </message>
    <message>
        <source>it is a file, where the archive has a folder</source>
        <translation>ist eine Datei, im Archiv aber ein Ordner</translation>
    </message>
    <message>
        <source>it is a folder, where the archive has a file</source>
        <translation>ist ein Ordner, im Archiv aber eine Datei</translation>
    </message>
    <message>
        <source>it is another user&apos;s, and lets in more people than the stored folder</source>
        <translation>gehört einem anderen Benutzer und gewährt mehr Personen Zugriff als der gespeicherte Ordner</translation>
    </message>
    <message>
        <source>another drive is mounted on it</source>
        <translation>dort ist ein anderes Laufwerk eingehängt</translation>
    </message>
    <message>
        <source>Name a new folder inside it, or end the output&apos;s name with a slash.</source>
        <translation>Geben Sie einen neuen Ordner darin an oder beenden Sie den Zielnamen mit einem Schrägstrich.</translation>
    </message>
    <message>
        <source>A job was killed in this folder, and what it left may have them.</source>
        <translation>In diesem Ordner wurde ein Vorgang zwangsweise beendet; sie liegen eventuell in seinen Resten.</translation>
    </message>
    <message>
        <source>One has a line that begins with AGE-SECRET-KEY-, or is SSH&apos;s file without .pub.</source>
        <translation>Ein solcher hat eine Zeile, die mit AGE-SECRET-KEY- beginnt, oder ist die SSH-Datei ohne .pub.</translation>
    </message>
    <message>
        <source>One is a line that begins with age1, ssh-ed25519 or ssh-rsa.</source>
        <translation>Ein solcher ist eine Zeile, die mit age1, ssh-ed25519 oder ssh-rsa beginnt.</translation>
    </message>
    <message>
        <source>its name leaves no room for that of the header backup</source>
        <translation>der Name ist zu lang, um daraus den der Header-Sicherung zu bilden</translation>
    </message>
    <message>
        <source>Give it a shorter name first.</source>
        <translation>Geben Sie der Datei zuerst einen kürzeren Namen.</translation>
    </message>
    <message>
        <source>it is no header backup, and is in the way of one</source>
        <translation>ist keine Header-Sicherung und steht einer solchen im Weg</translation>
    </message>
    <message>
        <source>Move it away.</source>
        <translation>Verschieben Sie das Element.</translation>
    </message>
    <message>
        <source>an interrupted change of its keys has removed that passphrase or key</source>
        <translation>eine unterbrochene Schlüsseländerung hat diese Passphrase oder diesen Schlüssel entfernt</translation>
    </message>
    <message>
        <source>Give the interrupted command again, or use a key that opens the file now.</source>
        <translation>Wiederholen Sie den unterbrochenen Befehl oder verwenden Sie einen Schlüssel, der die Datei jetzt öffnet.</translation>
    </message>
    <message>
        <source>its keys were changed, but its parity or its header backup still has the old ones: %1</source>
        <translation>die Schlüssel wurden geändert, aber die Reparaturdaten oder die Header-Sicherung enthalten noch die alten: %1</translation>
    </message>
    <message>
        <source>Give the same command again.</source>
        <translation>Wiederholen Sie denselben Befehl.</translation>
    </message>
    <message>
        <source>it has that passphrase already</source>
        <translation>hat diese Passphrase bereits</translation>
    </message>
    <message>
        <source>it has several passphrases, and a key does not say which to change</source>
        <translation>hat mehrere Passphrasen, und ein Schlüssel verrät nicht, welche zu ändern ist</translation>
    </message>
    <message>
        <source>Add the new passphrase, and remove the old one by its slot number.</source>
        <translation>Fügen Sie die neue Passphrase hinzu und entfernen Sie die alte über die Nummer ihres Schlüsselplatzes.</translation>
    </message>
    <message>
        <source>its last slot cannot be removed: nothing could open it</source>
        <translation>der letzte Schlüsselplatz kann nicht entfernt werden: Nichts könnte die Datei mehr öffnen</translation>
    </message>
    <message>
        <source>Add another passphrase first.</source>
        <translation>Fügen Sie zuerst eine weitere Passphrase hinzu.</translation>
    </message>
    <message>
        <source>only people&apos;s keys would be left, and none of those has been seen to open it</source>
        <translation>es blieben nur Schlüssel von Personen übrig, und von keinem ist erwiesen, dass er die Datei öffnet</translation>
    </message>
    <message>
        <source>slot %1 is that of the private key that you gave, so it is not removed</source>
        <translation>Schlüsselplatz %1 gehört zum angegebenen privaten Schlüssel und wird daher nicht entfernt</translation>
    </message>
    <message>
        <source>Choose another number. To remove this key, open the file with one that stays.</source>
        <translation>Wählen Sie eine andere Nummer. Um diesen Schlüssel zu entfernen, öffnen Sie die Datei mit einem, der bleibt.</translation>
    </message>
    <message>
        <source>it has no slot %1</source>
        <translation>hat keinen Schlüsselplatz %1</translation>
    </message>
    <message>
        <source>its encoding is neither UTF-8 nor UTF-16 with a byte-order mark</source>
        <translation>die Kodierung ist weder UTF-8 noch UTF-16 mit Byte-Order-Mark</translation>
    </message>
    <message>
        <source>Save the file as UTF-8.</source>
        <translation>Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>it is too long to be a passphrase or a key</source>
        <translation>zu lang für eine Passphrase oder einen Schlüssel</translation>
    </message>
    <message>
        <source>Check that this is the right text or file. The limit is 64 KiB.</source>
        <translation>Prüfen Sie, ob es der richtige Text oder die richtige Datei ist. Die Grenze liegt bei 64 KiB.</translation>
    </message>
    <message>
        <source>it is longer than the limit of %1</source>
        <translation>ist länger als die Grenze von %1</translation>
    </message>
    <message>
        <source>it is a PDF document, and no key file</source>
        <translation>ist ein PDF-Dokument, keine Schlüsseldatei</translation>
    </message>
    <message>
        <source>If it is a recovery sheet, open it, and type its key where the passphrase goes.</source>
        <translation>Falls es ein Notfallblatt ist, öffnen Sie es und geben Sie den Schlüssel anstelle der Passphrase ein.</translation>
    </message>
    <message>
        <source>it is a private key in PuTTY&apos;s form, which age does not read</source>
        <translation>ist ein privater Schlüssel im PuTTY-Format, das age nicht liest</translation>
    </message>
    <message>
        <source>Convert it. In PuTTYgen: Conversions, Export OpenSSH key. Or: puttygen KEY.ppk -O private-openssh-new -o KEY</source>
        <translation>Wandeln Sie ihn um. In PuTTYgen: „Conversions“, „Export OpenSSH key“. Oder: puttygen KEY.ppk -O private-openssh-new -o KEY</translation>
    </message>
    <message>
        <source>it holds a recovery key, and no private key</source>
        <translation>enthält einen Wiederherstellungsschlüssel, keinen privaten Schlüssel</translation>
    </message>
    <message>
        <source>it holds a public key, where the private one is needed</source>
        <translation>enthält einen öffentlichen Schlüssel, benötigt wird aber der private</translation>
    </message>
    <message>
        <source>there is no private key in it</source>
        <translation>enthält keinen privaten Schlüssel</translation>
    </message>
    <message>
        <source>the key in SSH2&apos;s form is damaged</source>
        <translation>der Schlüssel im SSH2-Format ist beschädigt</translation>
    </message>
    <message>
        <source>Copy it again, whole.</source>
        <translation>Kopieren Sie ihn erneut und vollständig.</translation>
    </message>
    <message>
        <source>that is a private key, where a public one is needed</source>
        <translation>das ist ein privater Schlüssel, benötigt wird aber ein öffentlicher</translation>
    </message>
    <message>
        <source>Keep it secret. Its public key begins with age1, or is in SSH&apos;s .pub file. PuTTYgen has it under Save public key.</source>
        <translation>Halten Sie ihn geheim. Sein öffentlicher Schlüssel beginnt mit age1 oder steht in der .pub-Datei von SSH. In PuTTYgen finden Sie ihn unter „Save public key“.</translation>
    </message>
    <message>
        <source>there are two public keys in it</source>
        <translation>enthält zwei öffentliche Schlüssel</translation>
    </message>
    <message>
        <source>Give each a line of its own.</source>
        <translation>Schreiben Sie jeden in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>that is a recovery key, where a public key is needed</source>
        <translation>das ist ein Wiederherstellungsschlüssel, benötigt wird aber ein öffentlicher Schlüssel</translation>
    </message>
    <message>
        <source>that is not a public key</source>
        <translation>das ist kein öffentlicher Schlüssel</translation>
    </message>
    <message>
        <source>that is %1</source>
        <translation>das ist %1</translation>
    </message>
    <message>
        <source>Of SSH&apos;s keys, Ed25519 and RSA work.</source>
        <translation>Von den SSH-Schlüsseln funktionieren Ed25519 und RSA.</translation>
    </message>
    <message>
        <source>it is an encrypted file, where public keys are needed</source>
        <translation>ist eine verschlüsselte Datei, benötigt werden aber öffentliche Schlüssel</translation>
    </message>
    <message>
        <source>The public key of identity.wseal is in identity.pub.</source>
        <translation>Der öffentliche Schlüssel zu identity.wseal steht in identity.pub.</translation>
    </message>
    <message>
        <source>there is no public key in it that can be used</source>
        <translation>enthält keinen verwendbaren öffentlichen Schlüssel</translation>
    </message>
    <message>
        <source>Those of age, and SSH&apos;s Ed25519 and RSA keys, work.</source>
        <translation>Es funktionieren age-Schlüssel sowie Ed25519- und RSA-Schlüssel von SSH.</translation>
    </message>
    <message>
        <source>its keys cannot be kept for this content</source>
        <translation>die Schlüssel lassen sich für diesen Inhalt nicht beibehalten</translation>
    </message>
    <message>
        <source>its first line is a comment or the heading of a key file, which is no secret</source>
        <translation>die erste Zeile ist ein Kommentar oder die Kopfzeile einer Schlüsseldatei, also kein Geheimnis</translation>
    </message>
    <message>
        <source>Give a passphrase, or the whole of a key file.</source>
        <translation>Geben Sie eine Passphrase oder eine ganze Schlüsseldatei an.</translation>
    </message>
    <message>
        <source>that is a public key, which is no secret</source>
        <translation>das ist ein öffentlicher Schlüssel, also kein Geheimnis</translation>
    </message>
    <message>
        <source>Give it as a recipient.</source>
        <translation>Geben Sie ihn als Empfänger an.</translation>
    </message>
    <message>
        <source>it has several lines, and only the first would be the passphrase</source>
        <translation>hat mehrere Zeilen, und nur die erste wäre die Passphrase</translation>
    </message>
    <message>
        <source>If that is the passphrase, give it alone, as &apos;head -n 1&apos; does. If the file is a key, give it as one.</source>
        <translation>Ist das die Passphrase, geben Sie sie allein an, wie mit „head -n 1“. Ist die Datei ein Schlüssel, geben Sie sie als solchen an.</translation>
    </message>
    <message>
        <source>it is an encrypted file, and no recovery key</source>
        <translation>ist eine verschlüsselte Datei, kein Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>It may hold a private key.</source>
        <translation>Sie enthält eventuell einen privaten Schlüssel.</translation>
    </message>
    <message>
        <source>the passphrase has a line break or a control character in it</source>
        <translation>die Passphrase enthält einen Zeilenumbruch oder ein Steuerzeichen</translation>
    </message>
    <message>
        <source>An arrow key or a paste of several lines does that. Enter it again.</source>
        <translation>Das passiert durch eine Pfeiltaste oder das Einfügen mehrerer Zeilen. Geben Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>it holds a private key of age or SSH, and no recovery key</source>
        <translation>enthält einen privaten age- oder SSH-Schlüssel, keinen Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>one of its keys was removed or changed, and whoever had that one must not get new content. So this once, an update needs every passphrase and key that opens it</source>
        <translation>einer der Schlüssel wurde entfernt oder geändert, und wer ihn hatte, darf keine neuen Inhalte erhalten. Daher sind zum Aktualisieren dieses eine Mal alle Passphrasen und Schlüssel nötig, die die Datei öffnen</translation>
    </message>
    <message>
        <source>Give them all, or choose its keys anew.</source>
        <translation>Geben Sie alle an oder legen Sie die Schlüssel neu fest.</translation>
    </message>
    <message>
        <source>it has a recovery key, and would be left with none</source>
        <translation>hat einen Wiederherstellungsschlüssel und hätte danach keinen mehr</translation>
    </message>
    <message>
        <source>it is replaced only once the new file has been opened, and a public key opens nothing</source>
        <translation>wird erst ersetzt, wenn die neue Datei geöffnet wurde, und ein öffentlicher Schlüssel öffnet nichts</translation>
    </message>
    <message>
        <source>Also give a new passphrase, a recovery key, or a recipient&apos;s private key.</source>
        <translation>Geben Sie zusätzlich eine neue Passphrase, einen Wiederherstellungsschlüssel oder den privaten Schlüssel eines Empfängers an.</translation>
    </message>
    <message>
        <source>the passphrase or the recovery key that you gave is not one of its keys, and an update adds none</source>
        <translation>die angegebene Passphrase oder der Wiederherstellungsschlüssel gehört nicht zu den Schlüsseln der Datei, und beim Aktualisieren kommt keiner hinzu</translation>
    </message>
    <message>
        <source>Give only what opens it now, or add that key to it first.</source>
        <translation>Geben Sie nur an, was sie jetzt öffnet, oder fügen Sie diesen Schlüssel zuerst hinzu.</translation>
    </message>
    <message>
        <source>the new passphrase is the one that has leaked</source>
        <translation>die neue Passphrase ist dieselbe wie die kompromittierte</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>Passed over %1.</source>
        <translation>Übergangen: %1.</translation>
    </message>
    <message>
        <source>An unfinished run had made this change to %1 already, so it is not made twice.</source>
        <translation>Ein nicht abgeschlossener Vorgang hatte diese Änderung an %1 schon vorgenommen; sie wird nicht wiederholt.</translation>
    </message>
    <message>
        <source>%1 was written anew, so its other hard links keep the old keys.</source>
        <translation>%1 wurde neu geschrieben, daher behalten die weiteren Hardlinks die alten Schlüssel.</translation>
    </message>
    <message>
        <source>%1 is damaged or another file&apos;s, and was left alone.</source>
        <translation>%1 ist beschädigt oder gehört zu einer anderen Datei und blieb unverändert.</translation>
    </message>
    <message>
        <source>Slot %1 was that of the passphrase or key that you gave, which no longer opens %2.</source>
        <translation>Schlüsselplatz %1 gehörte zur angegebenen Passphrase oder zum angegebenen Schlüssel. Damit lässt sich %2 nicht mehr öffnen.</translation>
    </message>
    <message>
        <source>From now on only a recipient&apos;s private key opens %1. Verify it with such a key, to check that one does.</source>
        <translation>Ab jetzt lässt sich %1 nur noch mit dem privaten Schlüssel eines Empfängers öffnen. Prüfen Sie die Datei mit einem solchen Schlüssel, um sicherzugehen.</translation>
    </message>
    <message>
        <source>%1 has a post-quantum key, but also an older kind of public key, so it is not safe from a quantum computer.</source>
        <translation>%1 hat einen Post-Quanten-Schlüssel, aber auch einen öffentlichen Schlüssel älterer Art und ist daher vor Quantencomputern nicht sicher.</translation>
    </message>
    <message>
        <source>%1 has a post-quantum key, but also a passphrase, so it is only as strong as that.</source>
        <translation>%1 hat einen Post-Quanten-Schlüssel, aber auch eine Passphrase und ist daher nur so sicher wie diese.</translation>
    </message>
    <message>
        <source>a key that is marked as revoked</source>
        <translation>ein als widerrufen markierter Schlüssel</translation>
    </message>
    <message>
        <source>the key of a certificate authority</source>
        <translation>der Schlüssel einer Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>an RSA key of fewer than 2,048 bits</source>
        <translation>ein RSA-Schlüssel mit weniger als 2.048 Bit</translation>
    </message>
    <message>
        <source>a key of the type %1, to which nothing can be encrypted</source>
        <translation>ein Schlüssel vom Typ %1, für den sich nichts verschlüsseln lässt</translation>
    </message>
    <message>
        <source>line %1 of %2, %3</source>
        <translation>Zeile %1 von %2, %3</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>the text of a key as its passphrase</source>
        <translation>dem Text eines Schlüssels als Passphrase</translation>
    </message>
    <message>
        <source>the first line of a key file as its passphrase, which anyone can guess</source>
        <translation>der ersten Zeile einer Schlüsseldatei als Passphrase, die jeder erraten kann</translation>
    </message>
    <message>
        <source>only the start of this passphrase</source>
        <translation>nur dem Anfang dieser Passphrase</translation>
    </message>
    <message>
        <source>a line break pasted after this passphrase</source>
        <translation>einem nach dieser Passphrase eingefügten Zeilenumbruch</translation>
    </message>
    <message>
        <source>the line breaks that were pasted with this text</source>
        <translation>den Zeilenumbrüchen, die mit diesem Text eingefügt wurden</translation>
    </message>
    <message>
        <source>Put it on the file&apos;s first line.</source>
        <translation>Schreiben Sie sie in die erste Zeile der Datei.</translation>
    </message>
    <message>
        <source>Give the path of a file, and not the secret itself. In case it is that, it is not repeated here.</source>
        <translation>Geben Sie den Pfad einer Datei an, nicht das Geheimnis selbst. Für den Fall, dass es das ist, wird die Angabe hier nicht wiederholt.</translation>
    </message>
    <message>
        <source>the passphrase file</source>
        <translation>die Passphrase-Datei</translation>
    </message>
    <message>
        <source>the key file</source>
        <translation>die Schlüsseldatei</translation>
    </message>
    <message>
        <source>the private key&apos;s file</source>
        <translation>die Datei des privaten Schlüssels</translation>
    </message>
    <message>
        <source>These no longer open %1: %2. Copies made before now still open with them.</source>
        <translation>Hiermit lässt sich %1 nicht mehr öffnen: %2. Bereits erstellte Kopien lassen sich damit weiterhin öffnen.</translation>
    </message>
    <message numerus="yes">
        <source>%n old passphrases</source>
        <comment>its old passphrase</comment>
        <translation>
            <numerusform>%n alte Passphrase</numerusform>
            <numerusform>%n alte Passphrasen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n old recovery keys</source>
        <comment>an old recovery key</comment>
        <translation>
            <numerusform>%n alter Wiederherstellungsschlüssel</numerusform>
            <numerusform>%n alte Wiederherstellungsschlüssel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the keys of its %n recipients</source>
        <comment>the key of its recipient</comment>
        <translation>
            <numerusform>der Schlüssel von %n Empfänger</numerusform>
            <numerusform>die Schlüssel der %n Empfänger</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the keys of its %n recipients, except those named again</source>
        <comment>the key of its recipient, unless it was named again</comment>
        <translation>
            <numerusform>der Schlüssel von %n Empfänger, sofern nicht erneut angegeben</numerusform>
            <numerusform>die Schlüssel der %n Empfänger, außer den erneut angegebenen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n keys of an unknown kind</source>
        <comment>a key of an unknown kind</comment>
        <translation>
            <numerusform>%n Schlüssel unbekannter Art</numerusform>
            <numerusform>%n Schlüssel unbekannter Art</numerusform>
        </translation>
    </message>
    <message>
        <source>it differs from %1: one is a folder and the other a file</source>
        <translation>weicht von %1 ab: Das eine ist ein Ordner, das andere eine Datei</translation>
    </message>
    <message>
        <source>the input gave no bytes at all, so this file was not replaced</source>
        <translation>die Eingabe lieferte kein einziges Byte, daher wurde diese Datei nicht ersetzt</translation>
    </message>
    <message>
        <source>The program that feeds the pipe may have failed. To store nothing here, delete the file first.</source>
        <translation>Eventuell ist das Programm fehlgeschlagen, das die Pipe speist. Um hier einen leeren Inhalt zu speichern, löschen Sie zuerst die Datei.</translation>
    </message>
    <message>
        <source>some items in it were skipped</source>
        <translation>einige Elemente darin wurden übersprungen</translation>
    </message>
    <message>
        <source>some of its metadata is not stored</source>
        <translation>einige Metadaten werden nicht gespeichert</translation>
    </message>
    <message>
        <source>it was encrypted, but could not be wholly removed: %1</source>
        <translation>wurde verschlüsselt, konnte aber nicht vollständig entfernt werden: %1</translation>
    </message>
    <message>
        <source>Keep %2: it may be the only whole copy.</source>
        <translation>Behalten Sie %2: Es ist eventuell die einzige vollständige Kopie.</translation>
    </message>
    <message>
        <source>it was encrypted, but not removed: %1</source>
        <translation>wurde verschlüsselt, aber nicht entfernt: %1</translation>
    </message>
    <message>
        <source>it was encrypted, but has no parity: %1</source>
        <translation>wurde verschlüsselt, hat aber keine Reparaturdaten: %1</translation>
    </message>
    <message>
        <source>it was encrypted, but has no parity, and so was not removed: %1</source>
        <translation>wurde verschlüsselt, hat aber keine Reparaturdaten und wurde daher nicht entfernt: %1</translation>
    </message>
    <message>
        <source>the file is truncated: it has the wrong length</source>
        <translation>die Datei ist unvollständig: Sie hat die falsche Länge</translation>
    </message>
    <message>
        <source>the encrypted copy failed verification and was discarded (%1)</source>
        <translation>die verschlüsselte Kopie hat die Prüfung nicht bestanden und wurde verworfen (%1)</translation>
    </message>
    <message>
        <source>The original is untouched. Unless it was changed meanwhile, the drive, the memory or the GPU may be faulty.</source>
        <translation>Das Original blieb unangetastet. Sofern es nicht inzwischen geändert wurde, ist eventuell das Laufwerk, der Arbeitsspeicher oder die GPU defekt.</translation>
    </message>
    <message>
        <source>a pipe cannot be read a second time, so it cannot be verified</source>
        <translation>eine Pipe lässt sich kein zweites Mal lesen und daher nicht prüfen</translation>
    </message>
    <message>
        <source>the original is removed only once the result has been opened, and a public key opens nothing</source>
        <translation>das Original wird erst entfernt, wenn das Ergebnis geöffnet wurde, und ein öffentlicher Schlüssel öffnet nichts</translation>
    </message>
    <message>
        <source>Also give a passphrase, a recovery key, or a recipient&apos;s private key.</source>
        <translation>Geben Sie zusätzlich eine Passphrase, einen Wiederherstellungsschlüssel oder den privaten Schlüssel eines Empfängers an.</translation>
    </message>
    <message>
        <source>the original is removed only if the output is a file</source>
        <translation>das Original wird nur entfernt, wenn die Ausgabe eine Datei ist</translation>
    </message>
    <message>
        <source>a pipe cannot be split into volumes</source>
        <translation>eine Pipe lässt sich nicht in Teile zerlegen</translation>
    </message>
    <message>
        <source>Name a file as the output.</source>
        <translation>Geben Sie eine Datei als Ziel an.</translation>
    </message>
    <message>
        <source>parity is made only if the output is a file</source>
        <translation>Reparaturdaten werden nur erstellt, wenn die Ausgabe eine Datei ist</translation>
    </message>
    <message>
        <source>a volume must be 4 KiB or more</source>
        <translation>ein Teil muss mindestens 4 KiB groß sein</translation>
    </message>
    <message>
        <source>Give its size with a unit, such as 700MiB.</source>
        <translation>Geben Sie die Größe mit Einheit an, etwa 700MiB.</translation>
    </message>
    <message>
        <source>what links lead to lies outside the original, so the two cannot be stored and removed as one</source>
        <translation>die Ziele von Links liegen außerhalb des Originals, daher lässt sich beides nicht als Einheit speichern und entfernen</translation>
    </message>
    <message>
        <source>Follow the links without removing the original.</source>
        <translation>Folgen Sie den Links, ohne das Original zu entfernen.</translation>
    </message>
    <message>
        <source>the level of compression can be from 1 to 19</source>
        <translation>die Komprimierungsstufe muss zwischen 1 und 19 liegen</translation>
    </message>
    <message>
        <source>only ordinary files and folders can be stored with their names</source>
        <translation>nur normale Dateien und Ordner lassen sich mit ihren Namen speichern</translation>
    </message>
    <message>
        <source>Encrypt it on its own, and name the output yourself.</source>
        <translation>Verschlüsseln Sie das Element einzeln und benennen Sie die Ausgabe selbst.</translation>
    </message>
    <message>
        <source>it lies inside another item of the bundle</source>
        <translation>liegt in einem anderen Element des Bündels</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Lassen Sie das Element weg.</translation>
    </message>
    <message>
        <source>standard input has no name to store or to remove</source>
        <translation>die Standardeingabe hat keinen Namen, der sich speichern oder entfernen ließe</translation>
    </message>
    <message>
        <source>another item of the bundle has the same name</source>
        <translation>ein anderes Element des Bündels hat denselben Namen</translation>
    </message>
    <message>
        <source>Rename one, or bundle their folders.</source>
        <translation>Benennen Sie eines um oder bündeln Sie deren Ordner.</translation>
    </message>
    <message>
        <source>the private key is none of the recipients&apos;, so the original could not be removed</source>
        <translation>der private Schlüssel gehört keinem der Empfänger, daher ließe sich das Original nicht entfernen</translation>
    </message>
    <message>
        <source>there is no permission to read it, or it is locked, so nothing is left to encrypt</source>
        <translation>keine Leseberechtigung oder gesperrt, daher bleibt nichts zu verschlüsseln</translation>
    </message>
    <message>
        <source>it is excluded itself, so nothing is left to encrypt</source>
        <translation>ist selbst ausgeschlossen, daher bleibt nichts zu verschlüsseln</translation>
    </message>
    <message>
        <source>it was decrypted, but this drive cannot hold all of it</source>
        <translation>wurde entschlüsselt, aber dieses Laufwerk kann nicht alles davon aufnehmen</translation>
    </message>
    <message>
        <source>Keep the encrypted file, or decrypt it onto another drive.</source>
        <translation>Behalten Sie die verschlüsselte Datei oder entschlüsseln Sie sie auf ein anderes Laufwerk.</translation>
    </message>
    <message>
        <source>its member %1 is not a file, so it cannot go to a pipe</source>
        <translation>der Eintrag %1 ist keine Datei und kann daher nicht in eine Pipe gehen</translation>
    </message>
    <message>
        <source>%1 shares its data with another member, which a pipe has already passed</source>
        <translation>%1 teilt die Daten mit einem anderen Eintrag, an dem die Pipe schon vorbei ist</translation>
    </message>
    <message>
        <source>Decrypt from a file.</source>
        <translation>Entschlüsseln Sie aus einer Datei.</translation>
    </message>
    <message>
        <source>it already exists, and a name that the archive chose never replaces anything</source>
        <translation>existiert bereits, und ein vom Archiv vorgegebener Name ersetzt nie etwas</translation>
    </message>
    <message>
        <source>Move it away, or name the output yourself.</source>
        <translation>Verschieben Sie das Element oder benennen Sie die Ausgabe selbst.</translation>
    </message>
    <message>
        <source>there is no .wseal file in this folder</source>
        <translation>dieser Ordner enthält keine .wseal-Datei</translation>
    </message>
    <message>
        <source>it is neither a file nor a folder</source>
        <translation>ist weder eine Datei noch ein Ordner</translation>
    </message>
    <message>
        <source>the file is damaged: none of its members is left</source>
        <translation>die Datei ist beschädigt: Keiner ihrer Einträge ist erhalten</translation>
    </message>
    <message>
        <source>the file is damaged; %1 was salvaged into %2</source>
        <translation>die Datei ist beschädigt; in %2 wurde gerettet: %1</translation>
    </message>
    <message>
        <source>it holds the bytes of one file, and has no members</source>
        <translation>enthält die Bytes einer einzelnen Datei und hat keine Einträge</translation>
    </message>
    <message>
        <source>Decrypt it whole.</source>
        <translation>Entschlüsseln Sie sie als Ganzes.</translation>
    </message>
    <message>
        <source>it holds one file, and %1 is a folder</source>
        <translation>enthält eine einzelne Datei, und %1 ist ein Ordner</translation>
    </message>
    <message>
        <source>it is too large to open in memory</source>
        <translation>zu groß, um im Arbeitsspeicher geöffnet zu werden</translation>
    </message>
    <message>
        <source>only an ordinary file can be opened</source>
        <translation>nur eine normale Datei kann geöffnet werden</translation>
    </message>
    <message>
        <source>it is not replaced by what this same run has just made</source>
        <translation>wird nicht durch etwas ersetzt, das derselbe Vorgang gerade erstellt hat</translation>
    </message>
    <message>
        <source>nothing was given to add, delete or move</source>
        <translation>es wurde nichts zum Hinzufügen, Löschen oder Verschieben angegeben</translation>
    </message>
    <message>
        <source>it holds the bytes of one file, so all that can change is that one file takes their place</source>
        <translation>enthält die Bytes einer einzelnen Datei; diese lassen sich nur durch eine einzelne Datei ersetzen</translation>
    </message>
    <message>
        <source>To hold several, encrypt a folder or a bundle.</source>
        <translation>Für mehrere Dateien verschlüsseln Sie einen Ordner oder ein Bündel.</translation>
    </message>
    <message>
        <source>it holds just the file %1, which %2 would replace</source>
        <translation>enthält nur die Datei %1, die durch %2 ersetzt würde</translation>
    </message>
    <message>
        <source>Only a folder or a bundle can hold both.</source>
        <translation>Nur ein Ordner oder ein Bündel kann beide enthalten.</translation>
    </message>
    <message>
        <source>it ended with exit code %1, so its output is not whole</source>
        <translation>endete mit Exit-Code %1, daher ist die Ausgabe unvollständig</translation>
    </message>
    <message>
        <source>an original that may change cannot be removed, since its copy may not be exact</source>
        <translation>ein Original, das sich ändern kann, lässt sich nicht entfernen, da seine Kopie abweichen könnte</translation>
    </message>
    <message>
        <source>a recording must come from a pipe or a command</source>
        <translation>eine Aufzeichnung muss aus einer Pipe oder von einem Befehl kommen</translation>
    </message>
    <message>
        <source>a recording cannot have volumes or parity while it grows</source>
        <translation>eine Aufzeichnung kann keine Teile oder Reparaturdaten haben, solange sie wächst</translation>
    </message>
    <message>
        <source>Add the parity when it has ended.</source>
        <translation>Fügen Sie die Reparaturdaten hinzu, wenn sie beendet ist.</translation>
    </message>
    <message>
        <source>it already exists, and a recording never replaces a file</source>
        <translation>existiert bereits, und eine Aufzeichnung ersetzt nie eine Datei</translation>
    </message>
    <message>
        <source>Skipped %1: there is no permission to read it, or it is locked.</source>
        <translation>%1 übersprungen: keine Leseberechtigung oder gesperrt.</translation>
    </message>
    <message>
        <source>Skipped %1: sockets, devices and kernel files that give no content cannot be stored.</source>
        <translation>%1 übersprungen: Sockets, Geräte und Kernel-Dateien, die keinen Inhalt liefern, lassen sich nicht speichern.</translation>
    </message>
    <message>
        <source>Skipped %1: it was deleted before it could be read.</source>
        <translation>%1 übersprungen: wurde gelöscht, bevor das Lesen möglich war.</translation>
    </message>
    <message>
        <source>The largest attributes of %1 are left out: it has over 256 KiB.</source>
        <translation>Die größten Attribute von %1 werden ausgelassen: Insgesamt sind es über 256 KiB.</translation>
    </message>
    <message>
        <source>Skipped %1: it appeared after its folder had been read.</source>
        <translation>%1 übersprungen: kam erst nach dem Lesen des Ordners hinzu.</translation>
    </message>
    <message>
        <source>Another program had %1 open for writing, so the copy may not be its final state.</source>
        <translation>Ein anderes Programm hatte %1 zum Schreiben geöffnet, daher zeigt die Kopie eventuell nicht den Endstand.</translation>
    </message>
    <message>
        <source>The file that %1 replaced had a recovery key, and this one has none.</source>
        <translation>Die durch %1 ersetzte Datei hatte einen Wiederherstellungsschlüssel, die neue hat keinen.</translation>
    </message>
    <message>
        <source>The volumes from %1.001 on are an earlier file, and were left alone.</source>
        <translation>Die Teile ab %1.001 gehören zu einer früheren Datei und blieben unverändert.</translation>
    </message>
    <message>
        <source>%1 was made for an earlier file, and does not protect this one.</source>
        <translation>%1 wurde für eine frühere Datei erstellt und schützt diese nicht.</translation>
    </message>
    <message>
        <source>The drive of %1 cannot tell whether a program had it open for writing.</source>
        <translation>Auf dem Laufwerk von %1 ist nicht feststellbar, ob ein Programm die Datei zum Schreiben geöffnet hatte.</translation>
    </message>
    <message>
        <source>These links lead out of the input, and what they lead to is not stored: %1. To store it, use the option to follow links.</source>
        <translation>Diese Links führen aus der Eingabe hinaus, und ihre Ziele werden nicht gespeichert: %1. Um sie zu speichern, verwenden Sie die Option „Links folgen“.</translation>
    </message>
    <message>
        <source>These links lead out of the input, and what they lead to is not stored: %1. Nothing is there, or they lead in a circle.</source>
        <translation>Diese Links führen aus der Eingabe hinaus, und ihre Ziele werden nicht gespeichert: %1. Sie führen ins Leere oder im Kreis.</translation>
    </message>
    <message>
        <source>This drive cannot hold the name %1, so it is %2.</source>
        <translation>Der Name %1 ist auf diesem Laufwerk nicht möglich und lautet daher %2.</translation>
    </message>
    <message>
        <source>The holes of %1 will come back as zeros that take room. In a folder or a bundle they stay holes.</source>
        <translation>Die Lücken in %1 kommen als Nullen zurück, die Platz belegen. In einem Ordner oder Bündel bleiben sie Lücken.</translation>
    </message>
    <message>
        <source>permissions for the group and others</source>
        <translation>Berechtigungen für die Gruppe und andere</translation>
    </message>
    <message>
        <source>%1 is stored, but was not there to be compared.</source>
        <translation>%1 ist gespeichert, war aber beim Vergleich nicht vorhanden.</translation>
    </message>
    <message>
        <source>its tar stream is malformed</source>
        <translation>der tar-Datenstrom ist fehlerhaft</translation>
    </message>
    <message>
        <source>%1 with %2 of its members whole</source>
        <translation>%1 (vollständige Einträge: %2)</translation>
    </message>
    <message>
        <source>The header of %1 is damaged, and the spare in its parity stood in. Repair the file.</source>
        <translation>Der Header von %1 ist beschädigt; der Ersatz-Header aus den Reparaturdaten wurde verwendet. Reparieren Sie die Datei.</translation>
    </message>
    <message>
        <source>bytes %1 to about %2; what follows may be out of place</source>
        <translation>Bytes %1 bis etwa %2; was folgt, ist eventuell verschoben</translation>
    </message>
    <message>
        <source>Lost ranges hold zeros.</source>
        <translation>Verlorene Bereiche enthalten Nullen.</translation>
    </message>
    <message>
        <source>No member is lost.</source>
        <translation>Kein Eintrag ist verloren.</translation>
    </message>
    <message>
        <source>Members whose names end in .partial hold zeros where data is lost.</source>
        <translation>Einträge, deren Name auf .partial endet, enthalten Nullen, wo Daten verloren sind.</translation>
    </message>
    <message>
        <source>It has parity, which may mend it.</source>
        <translation>Es gibt Reparaturdaten, die den Schaden eventuell beheben.</translation>
    </message>
    <message>
        <source>A job is replacing it, or was killed while it did. Nothing is lost.</source>
        <translation>Ein Vorgang ersetzt die Datei gerade oder wurde dabei zwangsweise beendet. Nichts ist verloren.</translation>
    </message>
    <message>
        <source>Other files have the numbers of its volumes, and may be the right ones: %1. Put one version&apos;s volumes into a folder of their own, under one name.</source>
        <translation>Andere Dateien tragen die Nummern der Teile und sind eventuell die richtigen: %1. Legen Sie die Teile einer Fassung unter einem Namen in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>FAT32 stops at 4 GiB. Split the result into volumes, or choose another drive.</source>
        <translation>FAT32 endet bei 4 GiB. Zerlegen Sie das Ergebnis in Teile oder wählen Sie ein anderes Laufwerk.</translation>
    </message>
    <message>
        <source>Nothing was left out for these patterns, which matched nothing: %1</source>
        <translation>Diese Muster trafen auf nichts zu, für sie wurde nichts ausgelassen: %1</translation>
    </message>
    <message>
        <source>missing: %1</source>
        <translation>fehlt: %1</translation>
    </message>
    <message>
        <source>Nothing was changed. It has no parity that repair could use, so take another copy if you have one.</source>
        <translation>Es wurde nichts geändert. Es gibt keine brauchbaren Reparaturdaten; nehmen Sie eine andere Kopie, falls vorhanden.</translation>
    </message>
    <message>
        <source>It now holds something beside its folder %1, and not inside it.</source>
        <translation>Das Archiv enthält jetzt etwas neben seinem Ordner %1, nicht darin.</translation>
    </message>
    <message>
        <source>%1 changed while it was being stored, so its copy may not be exact.</source>
        <translation>%1 wurde während des Speicherns geändert, daher weicht die Kopie eventuell ab.</translation>
    </message>
    <message>
        <source>it ended with exit code %1; the recording holds all that it gave</source>
        <translation>endete mit Exit-Code %1; die Aufzeichnung enthält alles, was ausgegeben wurde</translation>
    </message>
    <message>
        <source>The program that was recorded had not finished, and was cut off.</source>
        <translation>Das aufgezeichnete Programm war noch nicht fertig und wurde abgebrochen.</translation>
    </message>
    <message>
        <source>What had arrived is in %1, which is not whole.</source>
        <translation>Was angekommen war, liegt in %1 und ist unvollständig.</translation>
    </message>
    <message>
        <source>If it verifies, make its parity anew.</source>
        <translation>Besteht die Datei die Prüfung, erstellen Sie ihre Reparaturdaten neu.</translation>
    </message>
    <message>
        <source>it has no parity: there is no %1</source>
        <translation>hat keine Reparaturdaten: %1 existiert nicht</translation>
    </message>
    <message>
        <source>Parity has to be made before the damage. Salvage keeps what is still authentic.</source>
        <translation>Reparaturdaten müssen vor dem Schaden erstellt werden. Beim Retten bleibt erhalten, was noch unverfälscht ist.</translation>
    </message>
    <message>
        <source>%1 is the parity of another file</source>
        <translation>%1 enthält die Reparaturdaten einer anderen Datei</translation>
    </message>
    <message>
        <source>If this one verifies, make its parity anew.</source>
        <translation>Besteht diese Datei die Prüfung, erstellen Sie ihre Reparaturdaten neu.</translation>
    </message>
    <message>
        <source>it is damaged beyond what its parity can mend: %1</source>
        <translation>ist stärker beschädigt, als die Reparaturdaten beheben können: %1</translation>
    </message>
    <message>
        <source>Use another copy if you have one. Salvage keeps what is still authentic.</source>
        <translation>Verwenden Sie eine andere Kopie, falls vorhanden. Beim Retten bleibt erhalten, was noch unverfälscht ist.</translation>
    </message>
    <message>
        <source>its header has other keys than the spare in its parity, and only a passphrase or key can show which is right</source>
        <translation>der Header hat andere Schlüssel als der Ersatz-Header in den Reparaturdaten, und nur eine Passphrase oder ein Schlüssel kann zeigen, welcher stimmt</translation>
    </message>
    <message>
        <source>Nothing was changed. Give one that opens the file now.</source>
        <translation>Es wurde nichts geändert. Geben Sie an, womit sich die Datei jetzt öffnen lässt.</translation>
    </message>
    <message>
        <source>that passphrase or key has been removed from it</source>
        <translation>diese Passphrase oder dieser Schlüssel wurde aus der Datei entfernt</translation>
    </message>
    <message>
        <source>its volumes are not all of one size</source>
        <translation>die Teile sind nicht alle gleich groß</translation>
    </message>
    <message>
        <source>Verify it, join them with cat, and make parity for that.</source>
        <translation>Prüfen Sie die Datei, fügen Sie die Teile mit cat zusammen und erstellen Sie dafür Reparaturdaten.</translation>
    </message>
    <message>
        <source>the temporary folder must be on an ordinary drive</source>
        <translation>der temporäre Ordner muss auf einem normalen Laufwerk liegen</translation>
    </message>
    <message>
        <source>the parity that it has finds damage, so that is kept</source>
        <translation>die vorhandenen Reparaturdaten zeigen einen Schaden und werden daher behalten</translation>
    </message>
    <message>
        <source>Repair it first. If it verifies all the same, delete the parity and make it anew.</source>
        <translation>Reparieren Sie die Datei zuerst. Besteht sie die Prüfung trotzdem, löschen Sie die Reparaturdaten und erstellen Sie sie neu.</translation>
    </message>
    <message>
        <source>its last volume is full, so %1 may be missing</source>
        <translation>der letzte Teil ist voll, daher fehlt eventuell %1</translation>
    </message>
    <message>
        <source>Put all the volumes into one folder. If they are, give its passphrase or key to show that.</source>
        <translation>Legen Sie alle Teile in einen Ordner. Ist das schon so, geben Sie zum Nachweis die Passphrase oder den Schlüssel an.</translation>
    </message>
    <message>
        <source>parity can be from 1 to 100 percent</source>
        <translation>Reparaturdaten können 1 bis 100 Prozent betragen</translation>
    </message>
    <message>
        <source>another .wseal file follows it from byte %1 of %2 on</source>
        <translation>ab Byte %1 von %2 folgt eine weitere .wseal-Datei</translation>
    </message>
    <message>
        <source>Cut the two apart, with head -c and tail -c.</source>
        <translation>Trennen Sie die beiden mit head -c und tail -c.</translation>
    </message>
    <message>
        <source>its parity was made without the volumes after %1</source>
        <translation>die Reparaturdaten wurden ohne die Teile nach %1 erstellt</translation>
    </message>
    <message>
        <source>it has %1 volumes, and those after %2 are not its own</source>
        <translation>die Zahl der Teile ist %1, und die nach %2 gehören nicht dazu</translation>
    </message>
    <message>
        <source>Move them away.</source>
        <translation>Verschieben Sie diese.</translation>
    </message>
    <message>
        <source>it needs repair, and its parity can mend all of it: %1</source>
        <translation>muss repariert werden, und die Reparaturdaten können alles beheben: %1</translation>
    </message>
    <message>
        <source>it was written, but its parity was not renewed: %1</source>
        <translation>wurde geschrieben, aber die Reparaturdaten wurden nicht erneuert: %1</translation>
    </message>
    <message>
        <source>most of it is missing, or the parity is another file&apos;s</source>
        <translation>das meiste fehlt, oder die Reparaturdaten gehören zu einer anderen Datei</translation>
    </message>
    <message>
        <source>nothing in it is as the parity describes, which may be another file&apos;s</source>
        <translation>nichts darin entspricht den Reparaturdaten, die eventuell zu einer anderen Datei gehören</translation>
    </message>
    <message>
        <source>neither its header nor the spare can be read</source>
        <translation>weder der Header noch der Ersatz-Header ist lesbar</translation>
    </message>
    <message>
        <source>damage within %1</source>
        <translation>Schäden innerhalb von %1</translation>
    </message>
    <message>
        <source>damage to the parity itself</source>
        <translation>Schäden an den Reparaturdaten selbst</translation>
    </message>
    <message>
        <source>a spare header with other keys than the file&apos;s own</source>
        <translation>ein Ersatz-Header mit anderen Schlüsseln als denen der Datei</translation>
    </message>
    <message>
        <source>The header of %1 was damaged after its keys had changed. The key that you gave opens it again; try the others, and add any that does not.</source>
        <translation>Der Header von %1 wurde nach einer Schlüsseländerung beschädigt. Der angegebene Schlüssel öffnet die Datei wieder; probieren Sie die anderen aus und fügen Sie jeden hinzu, der sie nicht öffnet.</translation>
    </message>
    <message>
        <source>damage to the header</source>
        <translation>Schäden am Header</translation>
    </message>
    <message>
        <source>its header spans volumes, and has shifted</source>
        <translation>der Header reicht über mehrere Teile und ist verschoben</translation>
    </message>
    <message>
        <source>the damage within %1 is too dense</source>
        <translation>die Schäden innerhalb von %1 liegen zu dicht</translation>
    </message>
    <message>
        <source>The damage within %1 was mended.</source>
        <translation>Die Schäden innerhalb von %1 wurden behoben.</translation>
    </message>
    <message>
        <source>The last volume of %1 is full, so more may be missing. Only verifying it can tell.</source>
        <translation>Der letzte Teil von %1 ist voll, daher fehlen eventuell weitere. Das zeigt nur eine Prüfung.</translation>
    </message>
    <message>
        <source>the loss of %1</source>
        <translation>der Verlust von %1</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>am Ende</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>am Ende von %1</translation>
    </message>
    <message>
        <source>%1 missing from %2</source>
        <translation>%1 zu wenig %2</translation>
    </message>
    <message>
        <source>%1 added to %2</source>
        <translation>%1 zu viel %2</translation>
    </message>
    <message>
        <source>Mended in %1: %2.</source>
        <translation>In %1 behoben: %2.</translation>
    </message>
    <message>
        <source>there is no terminal to ask for a passphrase on</source>
        <translation>es gibt kein Terminal, um nach einer Passphrase zu fragen</translation>
    </message>
    <message>
        <source>the drive gave back other bytes than were written</source>
        <translation>das Laufwerk lieferte andere Bytes zurück, als geschrieben wurden</translation>
    </message>
    <message>
        <source>%1: File too large for this process&apos;s limit of %2</source>
        <translation>%1: Datei zu groß für das Limit dieses Prozesses von %2</translation>
    </message>
    <message>
        <source>Raise the file-size limit (ulimit -f).</source>
        <translation>Erhöhen Sie das Limit für die Dateigröße (ulimit -f).</translation>
    </message>
    <message>
        <source>this computer has no folder that lives in memory</source>
        <translation>dieser Computer hat keinen Ordner, der im Arbeitsspeicher liegt</translation>
    </message>
    <message>
        <source>the terminal was closed</source>
        <translation>das Terminal wurde geschlossen</translation>
    </message>
    <message>
        <source>this terminal does not paste on Ctrl-V</source>
        <translation>dieses Terminal fügt mit Strg+V nicht ein</translation>
    </message>
    <message>
        <source>Paste with a right-click.</source>
        <translation>Fügen Sie per Rechtsklick ein.</translation>
    </message>
    <message>
        <source>the Trash did not take it (%1)</source>
        <translation>ließ sich nicht in den Papierkorb legen (%1)</translation>
    </message>
    <message>
        <source>the Recycle Bin did not take it (%1)</source>
        <translation>ließ sich nicht in den Papierkorb legen (%1)</translation>
    </message>
    <message>
        <source>its name is not valid Unicode</source>
        <translation>der Name ist kein gültiges Unicode</translation>
    </message>
    <message>
        <source>Rename it.</source>
        <translation>Ändern Sie den Namen.</translation>
    </message>
    <message>
        <source>no file matches it</source>
        <translation>keine Datei passt dazu</translation>
    </message>
    <message>
        <source>mounting needs FUSE, which is not installed</source>
        <translation>zum Einhängen ist FUSE nötig, das nicht installiert ist</translation>
    </message>
    <message>
        <source>Install the package &apos;fuse3&apos;.</source>
        <translation>Installieren Sie das Paket „fuse3“.</translation>
    </message>
    <message>
        <source>mounting needs FUSE, and /dev/fuse cannot be used: %1</source>
        <translation>zum Einhängen ist FUSE nötig, und /dev/fuse ist nicht nutzbar: %1</translation>
    </message>
    <message>
        <source>Install the package &apos;fuse3&apos;, and run &apos;modprobe fuse&apos; as root. A container needs to be given that device and the right to mount.</source>
        <translation>Installieren Sie das Paket „fuse3“ und führen Sie als root „modprobe fuse“ aus. Ein Container braucht dieses Gerät und das Recht zum Einhängen.</translation>
    </message>
    <message>
        <source>the system refused to mount there</source>
        <translation>das System hat das Einhängen dort abgelehnt</translation>
    </message>
    <message>
        <source>Choose a folder in your home folder. A container needs to be given the right to mount.</source>
        <translation>Wählen Sie einen Ordner in Ihrem persönlichen Ordner. Ein Container braucht das Recht zum Einhängen.</translation>
    </message>
    <message>
        <source>a mount needs an empty folder of its own</source>
        <translation>zum Einhängen ist ein eigener, leerer Ordner nötig</translation>
    </message>
    <message>
        <source>Choose an empty folder, or a new name.</source>
        <translation>Wählen Sie einen leeren Ordner oder einen neuen Namen.</translation>
    </message>
    <message>
        <source>Warpseal cannot mount on Windows</source>
        <translation>Warpseal kann unter Windows nichts einhängen</translation>
    </message>
    <message>
        <source>something is mounted there already</source>
        <translation>dort ist bereits etwas eingehängt</translation>
    </message>
    <message>
        <source>cannot read it</source>
        <translation>Lesen nicht möglich</translation>
    </message>
    <message>
        <source>cannot write it</source>
        <translation>Schreiben nicht möglich</translation>
    </message>
    <message>
        <source>cannot open it</source>
        <translation>Öffnen nicht möglich</translation>
    </message>
    <message>
        <source>cannot create it</source>
        <translation>Erstellen nicht möglich</translation>
    </message>
    <message>
        <source>cannot change it</source>
        <translation>Ändern nicht möglich</translation>
    </message>
    <message>
        <source>cannot remove it</source>
        <translation>Entfernen nicht möglich</translation>
    </message>
    <message>
        <source>cannot list it</source>
        <translation>Auflisten nicht möglich</translation>
    </message>
    <message>
        <source>cannot examine it</source>
        <translation>Untersuchen nicht möglich</translation>
    </message>
    <message>
        <source>cannot reach it</source>
        <translation>nicht erreichbar</translation>
    </message>
    <message>
        <source>cannot replace it</source>
        <translation>Ersetzen nicht möglich</translation>
    </message>
    <message>
        <source>cannot start it</source>
        <translation>Starten nicht möglich</translation>
    </message>
    <message>
        <source>cannot wait for it</source>
        <translation>Warten darauf nicht möglich</translation>
    </message>
    <message>
        <source>cannot write in it</source>
        <translation>Schreiben darin nicht möglich</translation>
    </message>
    <message>
        <source>cannot open the folder</source>
        <translation>der Ordner lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>cannot give the output its name</source>
        <translation>die Ausgabe lässt sich nicht benennen</translation>
    </message>
    <message>
        <source>cannot read the link</source>
        <translation>der Link lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>cannot create the link</source>
        <translation>der Link lässt sich nicht erstellen</translation>
    </message>
    <message>
        <source>cannot write it to the drive</source>
        <translation>lässt sich nicht auf das Laufwerk schreiben</translation>
    </message>
    <message>
        <source>cannot write to the drive</source>
        <translation>Schreiben auf das Laufwerk nicht möglich</translation>
    </message>
    <message>
        <source>cannot finish writing it</source>
        <translation>das Schreiben lässt sich nicht abschließen</translation>
    </message>
    <message>
        <source>cannot read its attributes</source>
        <translation>die Attribute lassen sich nicht lesen</translation>
    </message>
    <message>
        <source>cannot write its attributes</source>
        <translation>die Attribute lassen sich nicht schreiben</translation>
    </message>
    <message>
        <source>cannot make a pipe</source>
        <translation>eine Pipe lässt sich nicht erstellen</translation>
    </message>
    <message>
        <source>cannot make a terminal</source>
        <translation>ein Terminal lässt sich nicht erstellen</translation>
    </message>
    <message>
        <source>cannot ask on it</source>
        <translation>Abfrage dort nicht möglich</translation>
    </message>
    <message>
        <source>cannot turn off its echo</source>
        <translation>das Echo lässt sich nicht abschalten</translation>
    </message>
    <message>
        <source>cannot find the user</source>
        <translation>Benutzer nicht gefunden</translation>
    </message>
    <message>
        <source>cannot write %1</source>
        <translation>Schreiben von %1 nicht möglich</translation>
    </message>
    <message>
        <source>cannot write %1 where %2 is free</source>
        <translation>Schreiben von %1 nicht möglich, nur %2 frei</translation>
    </message>
    <message>
        <source>another program is changing it</source>
        <translation>wird gerade von einem anderen Programm geändert</translation>
    </message>
    <message>
        <source>Warpseal (process %1) is changing it</source>
        <translation>wird gerade von Warpseal (Prozess %1) geändert</translation>
    </message>
    <message>
        <source>Try again when that has finished.</source>
        <translation>Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>Install the package &apos;age&apos;.</source>
        <translation>Installieren Sie das Paket „age“.</translation>
    </message>
    <message>
        <source>Put age.exe and age-keygen.exe beside warpseal.exe, or on the PATH.</source>
        <translation>Legen Sie age.exe und age-keygen.exe neben warpseal.exe oder in den PATH.</translation>
    </message>
    <message>
        <source>This drive takes only new files, from start to end. Mount it with a write cache (rclone&apos;s --vfs-cache-mode writes), or do this on another drive and copy the result.</source>
        <translation>Dieses Laufwerk nimmt nur neue Dateien an, die am Stück geschrieben werden. Hängen Sie es mit Schreibcache ein (bei rclone: --vfs-cache-mode writes) oder arbeiten Sie auf einem anderen Laufwerk und kopieren Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>removable drives and shares have none</source>
        <translation>Wechsellaufwerke und Freigaben haben keinen</translation>
    </message>
    <message>
        <source>its path is too long or too odd</source>
        <translation>der Pfad ist zu lang oder zu ungewöhnlich</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>wurde abgebrochen</translation>
    </message>
    <message>
        <source>another program has it open</source>
        <translation>ist in einem anderen Programm geöffnet</translation>
    </message>
    <message>
        <source>error %1 of Windows</source>
        <translation>Windows-Fehler %1</translation>
    </message>
    <message>
        <source>Windows takes \&quot; for a quote in the name. Leave out the last backslash.</source>
        <translation>Windows deutet \&quot; als Anführungszeichen im Namen. Lassen Sie den letzten Backslash weg.</translation>
    </message>
    <message>
        <source>cannot make private permissions</source>
        <translation>private Berechtigungen lassen sich nicht erstellen</translation>
    </message>
    <message>
        <source>it is not a small, ordinary file</source>
        <translation>ist keine kleine, normale Datei</translation>
    </message>
    <message>
        <source>it is damaged, or from a newer Warpseal</source>
        <translation>ist beschädigt oder stammt von einem neueren Warpseal</translation>
    </message>
    <message>
        <source>Mend %1 or move it away, and start Warpseal again.</source>
        <translation>Reparieren oder verschieben Sie %1 und starten Sie Warpseal neu.</translation>
    </message>
    <message>
        <source>you have that key already, as %1</source>
        <translation>Sie haben diesen Schlüssel bereits, als %1</translation>
    </message>
    <message>
        <source>you have a contact of that name already</source>
        <translation>Sie haben bereits einen Kontakt dieses Namens</translation>
    </message>
    <message>
        <source>the private key was not unlocked</source>
        <translation>der private Schlüssel wurde nicht entsperrt</translation>
    </message>
    <message>
        <source>Your key pair could not be read: %1.</source>
        <translation>Ihr Schlüsselpaar konnte nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>Not saved: that file may hold an older key, so it is never replaced. Choose another name.</source>
        <translation>Nicht gespeichert: Diese Datei enthält eventuell einen älteren Schlüssel und wird daher nie ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>it differs from %1: %2 only in %1, %3 only in %5, %4 changed</source>
        <translation>weicht von %1 ab: %2 nur in %1, %3 nur in %5, %4 geändert</translation>
    </message>
    <message>
        <source>Check Caps Lock and the keyboard layout. Damage to the start of the file looks the same.</source>
        <translation>Prüfen Sie Feststelltaste und Tastaturlayout. Ein Schaden am Dateianfang äußert sich genauso.</translation>
    </message>
    <message>
        <source>Change the .wseal file that it was made from, or decrypt it and encrypt the result.</source>
        <translation>Ändern Sie die .wseal-Datei, aus der die Seite erstellt wurde, oder entschlüsseln Sie die Seite und verschlüsseln Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>Open it with such a key to remove this one, or add a recovery key first.</source>
        <translation>Um diesen Schlüsselplatz zu entfernen, öffnen Sie die Datei mit einem solchen Schlüssel oder fügen Sie zuerst einen Wiederherstellungsschlüssel hinzu.</translation>
    </message>
    <message>
        <source>Copies made before this change still open with the old passphrase or key, and whoever kept such a copy can also open this file.</source>
        <translation>Kopien von vor dieser Änderung lassen sich weiter mit der alten Passphrase oder dem alten Schlüssel öffnen, und wer eine solche Kopie behalten hat, kann auch diese Datei öffnen.</translation>
    </message>
    <message>
        <source>its parity is damaged itself, and can neither check nor mend %1 of it</source>
        <translation>die Reparaturdaten sind selbst beschädigt und können %1 der Datei weder prüfen noch reparieren</translation>
    </message>
    <message>
        <source>Verify the file. If it is intact, delete the parity and make it anew.</source>
        <translation>Prüfen Sie die Datei. Ist sie intakt, löschen Sie die Reparaturdaten und erstellen Sie diese neu.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ActivityPanel</name>
    <message>
        <source>Preparing the key…</source>
        <translation>Schlüssel wird vorbereitet…</translation>
    </message>
    <message>
        <source>Starting the GPU…</source>
        <translation>GPU wird gestartet…</translation>
    </message>
    <message>
        <source>Looking through the files…</source>
        <translation>Dateien werden durchgesehen…</translation>
    </message>
    <message>
        <source>Encrypting %1</source>
        <translation>%1 wird verschlüsselt</translation>
    </message>
    <message>
        <source>Decrypting %1</source>
        <translation>%1 wird entschlüsselt</translation>
    </message>
    <message>
        <source>Verifying %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>Moving %1 to the %2…</source>
        <translation>%1 wird in den %2 gelegt…</translation>
    </message>
    <message>
        <source>Making repair data for %1</source>
        <translation>Reparaturdaten für %1 werden erstellt</translation>
    </message>
    <message>
        <source>Checking and repairing %1</source>
        <translation>%1 wird geprüft und repariert</translation>
    </message>
    <message>
        <source>Writing %1 to the drive…</source>
        <translation>%1 wird aufs Laufwerk geschrieben…</translation>
    </message>
    <message>
        <source>limited by computing</source>
        <translation>Engpass: Rechnen</translation>
    </message>
    <message>
        <source>limited by reading</source>
        <translation>Engpass: Lesen</translation>
    </message>
    <message>
        <source>limited by writing</source>
        <translation>Engpass: Schreiben</translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation>Auf der GPU</translation>
    </message>
    <message>
        <source>On the CPU</source>
        <translation>Auf der CPU</translation>
    </message>
    <message>
        <source>%1% on the GPU, %2% on the CPU</source>
        <translation>%1 % auf der GPU, %2 % auf der CPU</translation>
    </message>
    <message>
        <source>Waiting for the key, for the card and for you is not counted.</source>
        <translation>Das Warten auf den Schlüssel, die Grafikkarte und Sie zählt nicht mit.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>%1 of CPU time</source>
        <translation>%1 CPU-Zeit</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ArchiveEditor</name>
    <message>
        <source>a few seconds</source>
        <translation>einige Sekunden</translation>
    </message>
    <message>
        <source>from %1 to %2, depending on the drive</source>
        <translation>je nach Laufwerk %1 bis %2</translation>
    </message>
    <message>
        <source>edited %1</source>
        <translation>%1 bearbeitet</translation>
    </message>
    <message>
        <source>deleted %1</source>
        <translation>%1 gelöscht</translation>
    </message>
    <message>
        <source>renamed %1</source>
        <translation>%1 umbenannt</translation>
    </message>
    <message>
        <source>added %1</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
    <message>
        <source>New Folder…</source>
        <translation>Neuer Ordner…</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Discard All…</source>
        <translation>Alle verwerfen…</translation>
    </message>
    <message>
        <source>Discard the changes?</source>
        <translation>Änderungen verwerfen?</translation>
    </message>
    <message>
        <source>The archive stays as it was, and the copies that you edited are erased.</source>
        <translation>Das Archiv bleibt, wie es war, und die von Ihnen bearbeiteten Kopien werden gelöscht.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>Sp&amp;eichern</translation>
    </message>
    <message>
        <source>This is one encrypted file, not a folder, so nothing can be added to it.</source>
        <translation>Dies ist eine einzelne verschlüsselte Datei, kein Ordner. Daher lässt sich nichts hinzufügen.</translation>
    </message>
    <message>
        <source>Nothing was added, since other work is going on. Try again when it is done.</source>
        <translation>Es wurde nichts hinzugefügt, da noch ein anderer Vorgang läuft. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>Replace what has the same name?</source>
        <translation>Gleichnamige Einträge ersetzen?</translation>
    </message>
    <message>
        <source>The archive has %1 there already. Files are replaced, and folders are merged, when you save.</source>
        <translation>Das Archiv enthält dort bereits %1. Beim Speichern werden Dateien ersetzt und Ordner zusammengeführt.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>A name with a slash in it leads into another folder.</source>
        <translation>Ein Name mit Schrägstrich führt in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The archive was changed after you began</source>
        <translation>Das Archiv wurde inzwischen geändert</translation>
    </message>
    <message>
        <source>Saving may replace or delete newer versions of these: %1. To keep both, save your copy elsewhere from its program, discard the changes, and add that copy.</source>
        <translation>Das Speichern kann neuere Fassungen dieser Einträge ersetzen oder löschen: %1. Um beide zu behalten, speichern Sie Ihre Kopie in dem Programm, in dem Sie sie bearbeiten, an einem anderen Ort, verwerfen Sie die Änderungen und fügen Sie diese Kopie hinzu.</translation>
    </message>
    <message>
        <source>Save Anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
    <message>
        <source>Not saved: the file has been changed or moved since you opened it. Lock it and open it again. Your changes are kept until you quit.</source>
        <translation>Nicht gespeichert: Die Datei wurde seit dem Öffnen geändert oder verschoben. Sperren Sie sie und öffnen Sie sie erneut. Ihre Änderungen bleiben erhalten, bis Sie Warpseal beenden.</translation>
    </message>
    <message>
        <source>Saved, read back and verified.</source>
        <translation>Gespeichert, zurückgelesen und geprüft.</translation>
    </message>
    <message>
        <source>Not saved. The archive is as it was, and your changes are still here. %1</source>
        <translation>Nicht gespeichert. Das Archiv ist unverändert, und Ihre Änderungen sind noch da. %1</translation>
    </message>
    <message>
        <source>Give its passphrase, and its recovery key if it has one</source>
        <translation>Passphrase und, falls vorhanden, Wiederherstellungsschlüssel angeben</translation>
    </message>
    <message>
        <source>%1 If you cannot give them all, choose Keys on the Files page, change its passphrase, and answer that the old one has leaked.</source>
        <translation>%1 Wenn Sie nicht alle angeben können, wählen Sie „Schlüssel“ auf der Seite „Dateien“, ändern Sie die Passphrase und antworten Sie, dass die alte kompromittiert ist.</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>&amp;Passphrase</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>%L1 earlier</source>
        <translation>%L1 frühere</translation>
    </message>
    <message>
        <source>Not saved yet: %1.</source>
        <translation>Noch nicht gespeichert: %1.</translation>
    </message>
    <message>
        <source>Saving writes all %1 again, which may take %2.</source>
        <translation>Beim Speichern wird alles (%1) neu geschrieben. Das kann %2 dauern.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ArchivesPanel</name>
    <message>
        <source>Unlocked</source>
        <translation>Entsperrt</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>%1, with unsaved changes</source>
        <translation>%1, mit ungespeicherten Änderungen</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Open as Folder</source>
        <translation>Als Ordner öffnen</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::BarChart</name>
    <message>
        <source>A bar chart. The Table button shows the same figures as text.</source>
        <translation>Ein Balkendiagramm. Die Schaltfläche „Tabelle“ zeigt dieselben Werte als Text.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::BenchPage</name>
    <message>
        <source>Your Files</source>
        <translation>Ihre Dateien</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>The Papers&apos; Steps</source>
        <translation>Schritte der Studien</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>%1 with %2 cores</source>
        <translation>%1, Kerne: %2</translation>
    </message>
    <message>
        <source>no GPU</source>
        <translation>keine GPU</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>Messung läuft: %1…</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Mehr</translation>
    </message>
    <message>
        <source>Export as PNG…</source>
        <translation>Als PNG exportieren…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>Als JSON exportieren…</translation>
    </message>
    <message>
        <source>Lay a Saved Run Over This…</source>
        <translation>Gespeicherte Messung einblenden…</translation>
    </message>
    <message>
        <source>Saved Benchmark</source>
        <translation>Gespeicherter Benchmark</translation>
    </message>
    <message>
        <source>Folder for File Tests…</source>
        <translation>Ordner für Dateitests…</translation>
    </message>
    <message>
        <source>Folder for File Tests</source>
        <translation>Ordner für Dateitests</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>This computer&apos;s figures stand beside the recorded ones.</source>
        <translation>Die Werte dieses Computers stehen neben den Referenzwerten.</translation>
    </message>
    <message>
        <source>The benchmark was stopped.</source>
        <translation>Der Benchmark wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Files in %1</source>
        <translation>Dateien in %1</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Me&amp;ssen</translation>
    </message>
    <message>
        <source>The figures of this chart</source>
        <translation>Die Werte dieses Diagramms</translation>
    </message>
    <message>
        <source>Every figure of the run</source>
        <translation>Alle Werte der Messung</translation>
    </message>
    <message>
        <source>The recorded run has no figures for these choices.</source>
        <translation>Die Referenzmessung hat für diese Auswahl keine Werte.</translation>
    </message>
    <message>
        <source>Press Run to measure this computer.</source>
        <translation>Klicken Sie auf „Messen“, um diesen Computer zu messen.</translation>
    </message>
    <message>
        <source>None of the chosen variants has this mode, key size and direction.</source>
        <translation>Keine gewählte Variante bietet diesen Modus mit dieser Schlüssellänge und Richtung.</translation>
    </message>
    <message>
        <source>Saved run: %1</source>
        <translation>Gespeicherte Messung: %1</translation>
    </message>
    <message>
        <source>Recorded on another computer, with an %1, on %2. Only what is marked “this computer” is yours.</source>
        <translation>Am %2 auf einem anderen Computer mit einer %1 gemessen. Nur was mit „dieser Computer“ markiert ist, stammt von Ihrem.</translation>
    </message>
    <message>
        <source>Re&amp;corded run</source>
        <translation>&amp;Referenzmessung</translation>
    </message>
    <message>
        <source>Figures that the project measured on another computer</source>
        <translation>Werte, die das Projekt auf einem anderen Computer gemessen hat</translation>
    </message>
    <message>
        <source>Hide the Saved Run</source>
        <translation>Gespeicherte Messung ausblenden</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::BenchRunner</name>
    <message>
        <source>the machine&apos;s limits</source>
        <translation>Grenzen des Computers</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ContentsDialog</name>
    <message>
        <source>&amp;Take Out…</source>
        <translation>E&amp;xtrahieren…</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Take &amp;Out to Open…</source>
        <translation>Z&amp;um Öffnen extrahieren…</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Open &amp;as Folder</source>
        <translation>&amp;Als Ordner öffnen</translation>
    </message>
    <message>
        <source>&amp;Lock</source>
        <translation>&amp;Sperren</translation>
    </message>
    <message>
        <source>&amp;Change</source>
        <translation>Ä&amp;ndern</translation>
    </message>
    <message>
        <source>To open a file, take it out first. That copy is not encrypted, and stays on the drive until you delete it.</source>
        <translation>Um eine Datei zu öffnen, extrahieren Sie sie zuerst. Diese Kopie ist unverschlüsselt und bleibt auf dem Laufwerk, bis Sie sie löschen.</translation>
    </message>
    <message>
        <source>The archive is locked. The work that you began goes on.</source>
        <translation>Das Archiv ist gesperrt. Der begonnene Vorgang läuft weiter.</translation>
    </message>
    <message>
        <source>You are editing a copy of %1 in memory. Save it in its program, and then here.</source>
        <translation>Sie bearbeiten eine Kopie von %1 im Arbeitsspeicher. Speichern Sie sie erst in ihrem Programm, dann hier.</translation>
    </message>
    <message>
        <source>This computer has no program that opens %1.</source>
        <translation>Auf diesem Computer gibt es kein Programm, das %1 öffnet.</translation>
    </message>
    <message>
        <source>Saved as %1 (%2, not encrypted).</source>
        <translation>Gespeichert als %1 (%2, unverschlüsselt).</translation>
    </message>
    <message>
        <source>Saved as %1 (not encrypted).</source>
        <translation>Gespeichert als %1 (unverschlüsselt).</translation>
    </message>
    <message>
        <source>Decrypt To</source>
        <translation>Entschlüsseln nach</translation>
    </message>
    <message>
        <source>Take Out To</source>
        <translation>Extrahieren nach</translation>
    </message>
    <message>
        <source>Show in &amp;Folder</source>
        <translation>Im Ordner &amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Decrypt Everything…</source>
        <translation>Alles en&amp;tschlüsseln…</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::CredentialsPanel</name>
    <message>
        <source>With a Passphrase</source>
        <translation>Mit Passphrase</translation>
    </message>
    <message>
        <source>For People</source>
        <translation>Für Personen</translation>
    </message>
    <message>
        <source>They open it with their own keys, and need no passphrase from you.</source>
        <translation>Die Personen öffnen die Datei mit eigenen Schlüsseln und brauchen keine Passphrase von Ihnen.</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>P&amp;assphrase</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::CurveChart</name>
    <message>
        <source>A line chart. The Table button shows the same figures as text.</source>
        <translation>Ein Liniendiagramm. Die Schaltfläche „Tabelle“ zeigt dieselben Werte als Text.</translation>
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
        <translation>Papierkorb</translation>
    </message>
    <message>
        <source>The original is still in the Trash, not encrypted</source>
        <translation>Das Original liegt noch unverschlüsselt im Papierkorb</translation>
    </message>
    <message>
        <source>Recycle Bin</source>
        <translation>Papierkorb</translation>
    </message>
    <message>
        <source>The original is still in the Recycle Bin if it fitted, not encrypted</source>
        <translation>Das Original liegt noch unverschlüsselt im Papierkorb, sofern es hineinpasste</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::DropArea</name>
    <message>
        <source>&amp;Add Files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Add Folder</source>
        <translation>Ordner hinzufügen</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::FilesPage</name>
    <message>
        <source>Encrypt %L1, Decrypt %L2</source>
        <translation>%L1 ver-, %L2 entschlüsseln</translation>
    </message>
    <message>
        <source>Decrypt %L1 Items</source>
        <translation>%L1 Elemente entschlüsseln</translation>
    </message>
    <message>
        <source>Encrypt %L1 Items</source>
        <translation>%L1 Elemente verschlüsseln</translation>
    </message>
    <message>
        <source>Decrypt</source>
        <translation>Entschlüsseln</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>Verschlüsseln</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Drop files or folders here</source>
        <translation>Dateien oder Ordner hierher ziehen</translation>
    </message>
    <message>
        <source>Encrypt them, or open or decrypt .wseal files.</source>
        <translation>Zum Verschlüsseln, oder um .wseal-Dateien zu öffnen oder zu entschlüsseln.</translation>
    </message>
    <message>
        <source>Use the files, or take out a few, without decrypting all of it to the drive.</source>
        <translation>Dateien nutzen oder einzelne extrahieren, ohne alles auf das Laufwerk zu entschlüsseln.</translation>
    </message>
    <message>
        <source>Only files and folders on this computer can be added.</source>
        <translation>Nur Dateien und Ordner auf diesem Computer lassen sich hinzufügen.</translation>
    </message>
    <message>
        <source>%1 lies inside what is being encrypted. Unless it is left out, whoever opens the result gets it.</source>
        <translation>%1 liegt in dem, was verschlüsselt wird. Wird die Datei nicht ausgelassen, erhält sie jeder, der das Ergebnis öffnet.</translation>
    </message>
    <message>
        <source>%1 lies beside the file that it opens. Move it somewhere else.</source>
        <translation>%1 liegt neben der Datei, die sich damit öffnen lässt. Verschieben Sie den Schlüssel an einen anderen Ort.</translation>
    </message>
    <message>
        <source>Split the result into volumes?</source>
        <translation>Ergebnis in Teile zerlegen?</translation>
    </message>
    <message>
        <source>The result of %1 is too large for one file on that drive, as on FAT32. Volumes of 4000 MiB fit, and Warpseal opens them from any one.</source>
        <translation>Das Ergebnis von %1 ist für eine einzelne Datei auf diesem Laufwerk zu groß, wie etwa bei FAT32. Teile von 4000 MiB passen, und Warpseal öffnet sie von jedem Teil aus.</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Zerlegen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>Salvage what survives of %1?</source>
        <translation>Retten, was von %1 erhalten ist?</translation>
    </message>
    <message>
        <source>What is still intact is saved under a name that ends in .partial, and what is lost is named. The damaged file is not changed. If you have another copy, use that.</source>
        <translation>Was noch intakt ist, wird unter einem Namen mit der Endung .partial gespeichert; was verloren ist, wird genannt. Die beschädigte Datei bleibt unverändert. Wenn Sie eine andere Kopie haben, verwenden Sie diese.</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Retten</translation>
    </message>
    <message>
        <source>Remove what an interrupted job left behind?</source>
        <translation>Reste eines unterbrochenen Vorgangs entfernen?</translation>
    </message>
    <message>
        <source>%1 is unfinished work, and may hold data that is not encrypted. The file that it came from was not changed.</source>
        <translation>%1 ist unfertig und enthält eventuell unverschlüsselte Daten. Die Ausgangsdatei wurde nicht geändert.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Leave It</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>It is encrypted for a public key. Type the passphrase of your key pair.</source>
        <translation>Die Datei ist für einen öffentlichen Schlüssel verschlüsselt. Geben Sie die Passphrase Ihres Schlüsselpaars ein.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Decr&amp;ypt Everything</source>
        <translation>Alles en&amp;tschlüsseln</translation>
    </message>
    <message>
        <source>Decrypting saves the files on the drive, not encrypted. Open, below, does not.</source>
        <translation>Beim Entschlüsseln werden die Dateien unverschlüsselt auf dem Laufwerk gespeichert, bei „Öffnen“ (unten) nicht.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::GeneratorDialog</name>
    <message>
        <source>A generated passphrase</source>
        <translation>Eine erzeugte Passphrase</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Copied. The clipboard is cleared in 30 seconds, or when you continue.</source>
        <translation>Kopiert. Die Zwischenablage wird in 30 Sekunden geleert oder sobald Sie fortfahren.</translation>
    </message>
    <message>
        <source>Now type or paste it from where you saved it.
This proves that you will be able to open your files.</source>
        <translation>Tippen Sie sie nun von dort ab, wo Sie sie aufbewahren, oder fügen Sie sie ein.
Das zeigt, dass Sie Ihre Dateien öffnen können.</translation>
    </message>
    <message>
        <source>Write it down, or copy it into a password manager.
Warpseal does not keep it, and nobody can recover it for you.</source>
        <translation>Notieren Sie sie oder kopieren Sie sie in einen Passwortmanager.
Warpseal speichert sie nicht, und niemand kann sie für Sie wiederherstellen.</translation>
    </message>
    <message>
        <source>The hyphens are part of it.</source>
        <translation>Die Bindestriche gehören dazu.</translation>
    </message>
    <message>
        <source>The words are right, but they are joined by hyphens, with no spaces.</source>
        <translation>Die Wörter stimmen, werden aber mit Bindestrichen verbunden, ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>That is not it. Show it again, and correct your copy.</source>
        <translation>Das stimmt nicht. Zeigen Sie sie erneut an und korrigieren Sie Ihre Kopie.</translation>
    </message>
    <message>
        <source>The seven words</source>
        <translation>Die sieben Wörter</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Show It Again</source>
        <translation>&amp;Erneut anzeigen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::GpuBadge</name>
    <message>
        <source>Using the CPU</source>
        <translation>CPU wird genutzt</translation>
    </message>
    <message>
        <source>Starting the GPU…</source>
        <translation>GPU startet…</translation>
    </message>
    <message>
        <source>This graphics card is ready to encrypt, by the method %1.</source>
        <translation>Diese Grafikkarte ist bereit zum Verschlüsseln, mit der Methode %1.</translation>
    </message>
    <message>
        <source>No GPU: %1</source>
        <translation>Keine GPU: %1</translation>
    </message>
    <message>
        <source>Using the CPU: %1</source>
        <translation>CPU wird genutzt: %1</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::HelpWindow</name>
    <message>
        <source>Warpseal Help</source>
        <translation>Warpseal-Hilfe</translation>
    </message>
    <message>
        <source>The manual</source>
        <translation>Das Handbuch</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>First use</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>Work in an encrypted folder</source>
        <translation>Im verschlüsselten Ordner arbeiten</translation>
    </message>
    <message>
        <source>Send a file</source>
        <translation>Datei senden</translation>
    </message>
    <message>
        <source>Keep an archive</source>
        <translation>Archiv aufbewahren</translation>
    </message>
    <message>
        <source>Compare speeds</source>
        <translation>Tempo vergleichen</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>Das Fenster</translation>
    </message>
    <message>
        <source>Script it</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Security</source>
        <translation>Sicherheit</translation>
    </message>
    <message>
        <source>On Windows</source>
        <translation>Unter Windows</translation>
    </message>
    <message>
        <source>The manual is in English.</source>
        <translation>Das Handbuch ist auf Englisch.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::KeyLossDialog</name>
    <message>
        <source>These open the old file, and would not open the new one:</source>
        <translation>Hiermit lässt sich die alte Datei öffnen, die neue aber nicht:</translation>
    </message>
    <message>
        <source>a passphrase other than the one that you typed</source>
        <translation>eine andere Passphrase als die eingegebene</translation>
    </message>
    <message>
        <source>%1 passphrases other than the one that you typed</source>
        <translation>%1 andere Passphrasen als die eingegebene</translation>
    </message>
    <message>
        <source>a recovery key</source>
        <translation>ein Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>%1 recovery keys</source>
        <translation>%1 Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>a person&apos;s key, unless you have chosen them again</source>
        <translation>der Schlüssel einer Person, sofern Sie sie nicht erneut gewählt haben</translation>
    </message>
    <message>
        <source>the keys of %1 people, unless you have chosen them again</source>
        <translation>die Schlüssel von %1 Personen, sofern Sie sie nicht erneut gewählt haben</translation>
    </message>
    <message>
        <source>They cannot be carried over, because a key was once removed from the old file, or it holds another kind of content. You can add them again with the Keys button.</source>
        <translation>Diese lassen sich nicht übernehmen, weil aus der alten Datei einmal ein Schlüssel entfernt wurde oder sie eine andere Art von Inhalt hat. Mit der Schaltfläche „Schlüssel“ können Sie sie wieder hinzufügen.</translation>
    </message>
    <message>
        <source>To keep them all, give a passphrase or key that opens the old file. What you typed will open the new one too.</source>
        <translation>Um alle zu behalten, geben Sie eine Passphrase oder einen Schlüssel der alten Datei an. Was Sie eingegeben haben, öffnet auch die neue.</translation>
    </message>
    <message>
        <source>If you keep them, everything that opens the old file opens the new one too.</source>
        <translation>Wenn Sie sie behalten, öffnet alles, was die alte Datei öffnet, auch die neue.</translation>
    </message>
    <message>
        <source>Some keys of “%1” would stop working</source>
        <translation>Einige Schlüssel von „%1“ würden ungültig</translation>
    </message>
    <message>
        <source>Do the same for the rest</source>
        <translation>Für alle weiteren übernehmen</translation>
    </message>
    <message>
        <source>&amp;Passphrase of the old file</source>
        <translation>Passphrase &amp;der alten Datei</translation>
    </message>
    <message>
        <source>Replace Without Them</source>
        <translation>Ohne diese Schlüssel ersetzen</translation>
    </message>
    <message>
        <source>Keep Both Files</source>
        <translation>Beide Dateien behalten</translation>
    </message>
    <message>
        <source>Replace and Keep Them</source>
        <translation>Ersetzen, Schlüssel behalten</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::KeysDialog</name>
    <message>
        <source>passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>recovery key</source>
        <translation>Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>a person&apos;s key (%1)</source>
        <translation>Schlüssel einer Person (%1)</translation>
    </message>
    <message>
        <source>a key of an unknown kind</source>
        <translation>Schlüssel unbekannter Art</translation>
    </message>
    <message>
        <source>Passphrases and keys</source>
        <translation>Passphrasen und Schlüssel</translation>
    </message>
    <message>
        <source>The change applies to every file listed.</source>
        <translation>Die Änderung gilt für alle aufgeführten Dateien.</translation>
    </message>
    <message>
        <source>Change what opens this file, or replace a forgotten passphrase.</source>
        <translation>Ändern Sie, was diese Datei öffnet, oder ersetzen Sie eine vergessene Passphrase.</translation>
    </message>
    <message>
        <source>Choose its number</source>
        <translation>Nummer wählen</translation>
    </message>
    <message>
        <source>%1 To revoke a key, change the passphrase, and answer that the old one has leaked.</source>
        <translation>%1 Um einen Schlüssel zu widerrufen, ändern Sie die Passphrase und antworten Sie, dass die alte kompromittiert ist.</translation>
    </message>
    <message>
        <source>Change the passphrase</source>
        <translation>Passphrase ändern</translation>
    </message>
    <message>
        <source>Add a second passphrase</source>
        <translation>Zweite Passphrase hinzufügen</translation>
    </message>
    <message>
        <source>Add a recovery key</source>
        <translation>Wiederherstellungsschlüssel hinzufügen</translation>
    </message>
    <message>
        <source>Add people</source>
        <translation>Personen hinzufügen</translation>
    </message>
    <message>
        <source>Remove a passphrase, key or person</source>
        <translation>Passphrase, Schlüssel oder Person entfernen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Opened by</source>
        <translation>Zu öffnen mit</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>What to &amp;do</source>
        <translation>&amp;Aktion</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Number %1</source>
        <translation>Nummer %1</translation>
    </message>
    <message>
        <source>Choose the number to remove. It goes from every file listed.</source>
        <translation>Wählen Sie die zu entfernende Nummer. Sie wird aus allen aufgeführten Dateien entfernt.</translation>
    </message>
    <message>
        <source>Make or choose the recovery key first.</source>
        <translation>Erstellen oder wählen Sie zuerst den Wiederherstellungsschlüssel.</translation>
    </message>
    <message>
        <source>Your key pair cannot be encrypted for people&apos;s keys.</source>
        <translation>Ihr Schlüsselpaar lässt sich nicht für Schlüssel von Personen verschlüsseln.</translation>
    </message>
    <message>
        <source>Could someone else know the old passphrase?</source>
        <translation>Könnte jemand anderes die alte Passphrase kennen?</translation>
    </message>
    <message>
        <source>If so, the content has to be encrypted again, which takes as long as it did the first time. If not, the change is instant, and all other keys go on working.</source>
        <translation>Wenn ja, muss der Inhalt neu verschlüsselt werden, was so lange dauert wie beim ersten Mal. Wenn nicht, ist die Änderung sofort erledigt, und alle anderen Schlüssel bleiben gültig.</translation>
    </message>
    <message>
        <source>Yes, It Has Leaked</source>
        <translation>Ja, kompromittiert</translation>
    </message>
    <message>
        <source>No, Just Change It</source>
        <translation>Nein, nur ändern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Not changed. %1</source>
        <translation>Nicht geändert. %1</translation>
    </message>
    <message>
        <source>Encrypted again and verified.</source>
        <translation>Neu verschlüsselt und geprüft.</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translation>Geändert.</translation>
    </message>
    <message>
        <source>Changed %L1 of %L2.</source>
        <translation>%L1 von %L2 geändert.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Back up your key pair again: an older backup needs the old passphrase.</source>
        <translation>Sichern Sie Ihr Schlüsselpaar erneut: Für eine ältere Sicherung ist die alte Passphrase nötig.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Files and what opens them</source>
        <translation>Dateien und was sie öffnet</translation>
    </message>
    <message>
        <source>&amp;Present passphrase</source>
        <translation>Aktuelle &amp;Passphrase</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Ne&amp;w passphrase</source>
        <translation>&amp;Neue Passphrase</translation>
    </message>
    <message>
        <source>Number to remove</source>
        <translation>Zu entfernende Nummer</translation>
    </message>
    <message>
        <source>%1 is a copy for sending, which still opens as it did before.</source>
        <translation>%1 ist eine Kopie zum Senden, die sich weiterhin wie bisher öffnen lässt.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Dateien</translation>
    </message>
    <message>
        <source>V&amp;erify</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Peop&amp;le</source>
        <translation>P&amp;ersonen</translation>
    </message>
    <message>
        <source>&amp;Benchmark</source>
        <translation>&amp;Benchmark</translation>
    </message>
    <message>
        <source>Stop the work and quit?</source>
        <translation>Vorgang stoppen und beenden?</translation>
    </message>
    <message>
        <source>Finished items are kept. The one in progress is left as it was, with nothing half-written.</source>
        <translation>Fertige Elemente bleiben erhalten. Das gerade bearbeitete bleibt, wie es war; nichts wird halb geschrieben.</translation>
    </message>
    <message>
        <source>Stop and Quit</source>
        <translation>Stoppen und beenden</translation>
    </message>
    <message>
        <source>Keep Working</source>
        <translation>Weiterarbeiten</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>Ei&amp;nstellungen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Warpseal has finished</source>
        <translation>Warpseal ist fertig</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::MemberBrowser</name>
    <message>
        <source>Files in the archive</source>
        <translation>Dateien im Archiv</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Suche leeren</translation>
    </message>
    <message>
        <source>Select a picture or a text to see it here.</source>
        <translation>Wählen Sie ein Bild oder einen Text für die Vorschau.</translation>
    </message>
    <message>
        <source>%L1 selected, %2</source>
        <translation>%L1 ausgewählt, %2</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 gefunden</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search by name (Ctrl+F)</source>
        <translation>Namen suchen (Strg+F)</translation>
    </message>
    <message>
        <source>Thumb&amp;nails</source>
        <translation>&amp;Miniaturen</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::MemberModel</name>
    <message>
        <source>1 file</source>
        <translation>1 Datei</translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation>%L1 Dateien</translation>
    </message>
    <message>
        <source>%1 (not saved yet)</source>
        <translation>%1 (noch nicht gespeichert)</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Spezial</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Geändert</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::MoreOptionsDialog</name>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>All but verifying apply to this job only.</source>
        <translation>Alles außer dem Prüfen gilt nur für diesen Vorgang.</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Am schnellsten</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Smallest</source>
        <translation>Am kleinsten</translation>
    </message>
    <message>
        <source>%1 (level %2)</source>
        <translation>%1 (Stufe %2)</translation>
    </message>
    <message>
        <source>&amp;Compress</source>
        <translation>&amp;Komprimieren</translation>
    </message>
    <message>
        <source>For documents and disk images. The size then hints at the content.</source>
        <translation>Für Dokumente und Datenträgerabbilder. Die Größe lässt dann auf den Inhalt schließen.</translation>
    </message>
    <message>
        <source>Add &amp;repair data (parity)</source>
        <translation>&amp;Reparaturdaten hinzufügen</translation>
    </message>
    <message>
        <source>A .parity file beside the result, which can mend later damage.</source>
        <translation>Eine .parity-Datei neben dem Ergebnis, die spätere Schäden beheben kann.</translation>
    </message>
    <message>
        <source>&amp;Split into volumes</source>
        <translation>In &amp;Teile zerlegen</translation>
    </message>
    <message>
        <source>Several smaller files; 4000 MiB fits any USB stick. Opening needs them all.</source>
        <translation>Mehrere kleinere Dateien; 4000 MiB erlaubt jeder USB-Stick. Zum Öffnen sind alle nötig.</translation>
    </message>
    <message>
        <source>&amp;Hide names</source>
        <translation>&amp;Namen verbergen</translation>
    </message>
    <message>
        <source>The name is stored inside, and the result gets a random one.</source>
        <translation>Der Name wird in der Datei gespeichert, das Ergebnis erhält einen zufälligen.</translation>
    </message>
    <message>
        <source>&amp;Verify after encrypting</source>
        <translation>Nach &amp;dem Verschlüsseln prüfen</translation>
    </message>
    <message>
        <source>Reads the result back from the drive and compares it.</source>
        <translation>Liest das Ergebnis vom Laufwerk zurück und vergleicht es.</translation>
    </message>
    <message>
        <source>Skip what cannot &amp;be read</source>
        <translation>&amp;Unlesbares überspringen</translation>
    </message>
    <message>
        <source>Instead of stopping. What is left out is listed, and never removed.</source>
        <translation>Statt abzubrechen. Ausgelassenes wird aufgelistet und nie entfernt.</translation>
    </message>
    <message>
        <source>&amp;Follow links</source>
        <translation>Links &amp;folgen</translation>
    </message>
    <message>
        <source>Stores what links lead to, instead of the links.</source>
        <translation>Speichert die Ziele von Links statt der Links.</translation>
    </message>
    <message>
        <source>&amp;Leave out these names, one on each line</source>
        <translation>Diese Namen &amp;auslassen, einer pro Zeile</translation>
    </message>
    <message>
        <source>For example *.tmp or node_modules</source>
        <translation>Zum Beispiel *.tmp oder node_modules</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Give a size such as 20 MiB, from 4 KiB up.</source>
        <translation>Geben Sie eine Größe wie 20 MiB an, mindestens 4 KiB.</translation>
    </message>
    <message>
        <source>compressed</source>
        <translation>komprimiert</translation>
    </message>
    <message>
        <source>%1% repair data</source>
        <translation>%1 % Reparaturdaten</translation>
    </message>
    <message>
        <source>volumes of %1</source>
        <translation>Teile zu je %1</translation>
    </message>
    <message>
        <source>names hidden</source>
        <translation>Namen verborgen</translation>
    </message>
    <message>
        <source>not verified</source>
        <translation>ohne Prüfung</translation>
    </message>
    <message>
        <source>unreadable files skipped</source>
        <translation>Unlesbares wird übersprungen</translation>
    </message>
    <message>
        <source>links followed</source>
        <translation>Links werden verfolgt</translation>
    </message>
    <message>
        <source>Leaves out %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Compression level</source>
        <translation>Komprimierungsstufe</translation>
    </message>
    <message>
        <source>Size of a volume</source>
        <translation>Größe eines Teils</translation>
    </message>
    <message>
        <source>Patterns to leave out</source>
        <translation>Auszulassende Muster</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::OpenArchive</name>
    <message>
        <source>%1 is in use by %2, which could then read no more of it.</source>
        <translation>%1 wird verwendet von: %2. Weiteres Lesen wäre dann nicht mehr möglich.</translation>
    </message>
    <message>
        <source>%1 has changes that are not saved.</source>
        <translation>%1 hat ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>The copies that you are editing from %1 will be erased. If a program still has unsaved work, save it there first, and then in Warpseal.</source>
        <translation>Die Kopien aus %1, die Sie bearbeiten, werden gelöscht. Hat ein Programm noch ungespeicherte Änderungen, speichern Sie sie erst dort und dann in Warpseal.</translation>
    </message>
    <message>
        <source>Other programs may keep traces</source>
        <translation>Andere Programme können Spuren hinterlassen</translation>
    </message>
    <message>
        <source>Warpseal puts nothing unencrypted on your drive. But a program that opens these files may keep thumbnails, copies or their names there, and locking does not remove those. You will not be told again.</source>
        <translation>Warpseal legt nichts Unverschlüsseltes auf Ihrem Laufwerk ab. Ein Programm, das diese Dateien öffnet, kann dort aber Miniaturen, Kopien oder ihre Namen speichern, und das Sperren entfernt diese nicht. Dieser Hinweis erscheint nur einmal.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>It cannot be shown as a folder</source>
        <translation>Anzeige als Ordner nicht möglich</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>No file manager was found. The folder is %1.</source>
        <translation>Kein Dateimanager gefunden. Der Ordner ist %1.</translation>
    </message>
    <message>
        <source>Discard Changes and Lock</source>
        <translation>Änderungen verwerfen und sperren</translation>
    </message>
    <message>
        <source>Lock, and Save Later</source>
        <translation>Sperren, später speichern</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Keep It Open</source>
        <translation>Offen lassen</translation>
    </message>
    <message>
        <source>Lock it now?</source>
        <translation>Jetzt sperren?</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Ohne Speichern beenden?</translation>
    </message>
    <message>
        <source>Quit now?</source>
        <translation>Jetzt beenden?</translation>
    </message>
    <message>
        <source>Discard Changes and Quit</source>
        <translation>Änderungen verwerfen und beenden</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Keep Working</source>
        <translation>Weiterarbeiten</translation>
    </message>
    <message>
        <source>Warpseal ended while you were editing, so these copies may hold work that is not in its archive. They are in memory, and go when you log out.</source>
        <translation>Warpseal wurde während der Bearbeitung beendet. Diese Kopien enthalten daher eventuell Änderungen, die im Archiv fehlen. Sie liegen im Arbeitsspeicher und gehen beim Abmelden verloren.</translation>
    </message>
    <message>
        <source>Some edited files were not saved</source>
        <translation>Einige bearbeitete Dateien wurden nicht gespeichert</translation>
    </message>
    <message>
        <source>Show Them</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Erase Them</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::OptionsPanel</name>
    <message>
        <source>Move originals &amp;to the %1</source>
        <translation>Ori&amp;ginale in den %1 legen</translation>
    </message>
    <message>
        <source>B&amp;undle as</source>
        <translation>Bünde&amp;ln als</translation>
    </message>
    <message>
        <source>Everything goes into a single .wseal file.</source>
        <translation>Alles kommt in eine einzige .wseal-Datei.</translation>
    </message>
    <message>
        <source>&amp;More Options…</source>
        <translation>&amp;Weitere Optionen…</translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation>Speicher&amp;ort</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>one file</source>
        <translation>eine Datei</translation>
    </message>
    <message>
        <source>Only after the result has been read back from the drive and found equal.</source>
        <translation>Erst nachdem das Ergebnis vom Laufwerk zurückgelesen wurde und übereinstimmt.</translation>
    </message>
    <message>
        <source>This needs a recovery key, to prove that the result can be opened.</source>
        <translation>Dazu ist ein Wiederherstellungsschlüssel nötig, um nachzuweisen, dass sich das Ergebnis öffnen lässt.</translation>
    </message>
    <message>
        <source>The originals stay in the %1, not encrypted, until you empty it. Even then they may be recoverable.</source>
        <extracomment>%1 is &quot;Trash&quot; or &quot;Recycle Bin&quot;.</extracomment>
        <translation>Die Originale bleiben unverschlüsselt im %1, bis Sie ihn leeren. Selbst dann sind sie eventuell wiederherstellbar.</translation>
    </message>
    <message>
        <source>Beside each original</source>
        <translation>Neben jedem Original</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>In another folder…</source>
        <translation>In anderem Ordner…</translation>
    </message>
    <message>
        <source>Output Folder</source>
        <translation>Zielordner</translation>
    </message>
    <message>
        <source>Output folder</source>
        <translation>Zielordner</translation>
    </message>
    <message>
        <source>Name of the bundle</source>
        <translation>Name des Bündels</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ParityDialog</name>
    <message>
        <source>Add repair data (parity)</source>
        <translation>Reparaturdaten hinzufügen</translation>
    </message>
    <message>
        <source>Check and repair</source>
        <translation>Prüfen und reparieren</translation>
    </message>
    <message>
        <source>Damaged, but there is repair data</source>
        <translation>Beschädigt, aber es gibt Reparaturdaten</translation>
    </message>
    <message>
        <source>Warpseal can mend damage from the .parity file beside it. What it cannot mend is left as it is.</source>
        <translation>Warpseal kann Schäden mit der .parity-Datei daneben beheben. Was sich nicht beheben lässt, bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>No damage was found.</source>
        <translation>Keine Schäden gefunden.</translation>
    </message>
    <message>
        <source>It is whole now.</source>
        <translation>Die Datei ist jetzt intakt.</translation>
    </message>
    <message>
        <source>It has repair data already.</source>
        <translation>Es gibt bereits Reparaturdaten.</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>A passphrase or key is needed</source>
        <translation>Passphrase oder Schlüssel erforderlich</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Not all was added</source>
        <translation>Nicht alles hinzugefügt</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>Intakt</translation>
    </message>
    <message>
        <source>Not all was repaired</source>
        <translation>Nicht alles repariert</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>&amp;Passphrase</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Jetzt nicht</translation>
    </message>
    <message>
        <source>A .parity file beside each file lets Warpseal mend later damage, up to nearly the size of that .parity file. Keep the two together. It needs no passphrase.</source>
        <translation>Mit einer .parity-Datei neben jeder Datei kann Warpseal spätere Schäden beheben, bis fast zur Größe der .parity-Datei. Bewahren Sie beide zusammen auf. Eine Passphrase ist nicht nötig.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::PeoplePage</name>
    <message>
        <source>Key pairs and contacts need the program age, which was not found. Install it, and start Warpseal again. Passphrases and recovery keys work without it.</source>
        <translation>Schlüsselpaare und Kontakte erfordern das Programm age, das nicht gefunden wurde. Installieren Sie es und starten Sie Warpseal neu. Passphrasen und Wiederherstellungsschlüssel funktionieren auch ohne.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Public key</source>
        <translation>Öffentlicher Schlüssel</translation>
    </message>
    <message>
        <source>&amp;Add a Person…</source>
        <translation>Pers&amp;on hinzufügen…</translation>
    </message>
    <message>
        <source>Copy the Key</source>
        <translation>Schlüssel kopieren</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Contacts</source>
        <translation>Kontakte</translation>
    </message>
    <message>
        <source>With someone&apos;s public key you can encrypt for them without sharing a passphrase. Choose them on the Files page.</source>
        <translation>Mit dem öffentlichen Schlüssel einer Person können Sie für sie verschlüsseln, ohne eine Passphrase zu teilen. Wählen Sie sie auf der Seite „Dateien“ aus.</translation>
    </message>
    <message>
        <source>Back &amp;Up…</source>
        <translation>&amp;Sichern…</translation>
    </message>
    <message>
        <source>&amp;Change Its Passphrase…</source>
        <translation>Passphrase ändern…</translation>
    </message>
    <message>
        <source>Backup of a Key Pair</source>
        <translation>Sicherung eines Schlüsselpaars</translation>
    </message>
    <message>
        <source>Your public key is copied. It is safe to send to anyone.</source>
        <translation>Ihr öffentlicher Schlüssel ist kopiert. Sie können ihn bedenkenlos weitergeben.</translation>
    </message>
    <message>
        <source>Your key pair</source>
        <translation>Ihr Schlüsselpaar</translation>
    </message>
    <message>
        <source>Make your key pair</source>
        <translation>Ihr Schlüsselpaar erstellen</translation>
    </message>
    <message>
        <source>Restore your key pair</source>
        <translation>Ihr Schlüsselpaar wiederherstellen</translation>
    </message>
    <message>
        <source>Its private half is kept on this computer, under a passphrase. You type that passphrase to open what people send you.</source>
        <translation>Die private Hälfte bleibt auf diesem Computer, geschützt durch eine Passphrase. Diese geben Sie ein, um zu öffnen, was andere Ihnen senden.</translation>
    </message>
    <message>
        <source>Type the passphrase that it had when the backup was made.</source>
        <translation>Geben Sie die Passphrase ein, die beim Erstellen der Sicherung galt.</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>P&amp;assphrase</translation>
    </message>
    <message>
        <source>Make It</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>That is no passphrase.</source>
        <translation>Das ist keine Passphrase.</translation>
    </message>
    <message>
        <source>Your key pair is back.</source>
        <translation>Ihr Schlüsselpaar ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>Back up your key pair now?</source>
        <translation>Schlüsselpaar jetzt sichern?</translation>
    </message>
    <message>
        <source>If this computer is lost, so is every file that was encrypted for you. The backup is one small file, encrypted with the same passphrase.</source>
        <translation>Geht dieser Computer verloren, sind auch alle Dateien verloren, die für Sie verschlüsselt wurden. Die Sicherung ist eine kleine Datei, verschlüsselt mit derselben Passphrase.</translation>
    </message>
    <message>
        <source>Back Up…</source>
        <translation>Sichern…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Back Up Your Key Pair</source>
        <translation>Ihr Schlüsselpaar sichern</translation>
    </message>
    <message>
        <source>Saved as %1. Keep a copy away from this computer.</source>
        <translation>Gespeichert als %1. Bewahren Sie eine Kopie getrennt von diesem Computer auf.</translation>
    </message>
    <message>
        <source>Remove %1 from your contacts?</source>
        <translation>%1 aus Ihren Kontakten entfernen?</translation>
    </message>
    <message>
        <source>They can still open the files that were encrypted for them.</source>
        <translation>Die Person kann die für sie verschlüsselten Dateien weiterhin öffnen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Give this public half to anyone who wants to send you a file.</source>
        <translation>Geben Sie diese öffentliche Hälfte allen, die Ihnen eine Datei senden möchten.</translation>
    </message>
    <message>
        <source>With a key pair, people can encrypt files that only you can open. You give them its public half, and keep the private one.</source>
        <translation>Mit einem Schlüsselpaar können andere Personen Dateien so verschlüsseln, dass nur Sie sie öffnen können. Sie geben ihnen die öffentliche Hälfte und behalten die private.</translation>
    </message>
    <message>
        <source>The private half is damaged. Restore it from your backup.</source>
        <translation>Die private Hälfte ist beschädigt. Stellen Sie sie aus Ihrer Sicherung wieder her.</translation>
    </message>
    <message>
        <source>The private half has been backed up.</source>
        <translation>Die private Hälfte wurde gesichert.</translation>
    </message>
    <message>
        <source>The private half has no backup as it is now. If this computer is lost, so is every file that was encrypted for you.</source>
        <translation>Die private Hälfte ist in ihrem jetzigen Stand nicht gesichert. Geht dieser Computer verloren, sind auch alle Dateien verloren, die für Sie verschlüsselt wurden.</translation>
    </message>
    <message>
        <source>Copy My Public Key</source>
        <translation>Öffentl. Schlüssel kopieren</translation>
    </message>
    <message>
        <source>&amp;Make My Key Pair…</source>
        <translation>S&amp;chlüsselpaar erstellen…</translation>
    </message>
    <message>
        <source>Your public key</source>
        <translation>Ihr öffentlicher Schlüssel</translation>
    </message>
    <message>
        <source>&amp;Restore a Backup…</source>
        <translation>Sicher&amp;ung einspielen…</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::PeoplePicker</name>
    <message>
        <source>People who can open it</source>
        <translation>Personen, die die Datei öffnen können</translation>
    </message>
    <message>
        <source>Add a Pe&amp;rson…</source>
        <translation>Person hinzu&amp;fügen…</translation>
    </message>
    <message>
        <source>Who can open it</source>
        <translation>Wer öffnen kann</translation>
    </message>
    <message>
        <source>Tick at least one person.</source>
        <translation>Wählen Sie mindestens eine Person.</translation>
    </message>
    <message>
        <source>Me</source>
        <translation>Ich</translation>
    </message>
    <message>
        <source>%1 chosen.</source>
        <translation>%1 ausgewählt.</translation>
    </message>
    <message>
        <source>Add someone&apos;s public key, or make your own on the People page.</source>
        <translation>Fügen Sie den öffentlichen Schlüssel einer Person hinzu oder erstellen Sie Ihren eigenen auf der Seite „Personen“.</translation>
    </message>
    <message>
        <source>Each needs Warpseal and their own private key to open it.</source>
        <translation>Jede Person braucht zum Öffnen Warpseal und ihren privaten Schlüssel.</translation>
    </message>
    <message>
        <source>Your own key is not among them.</source>
        <translation>Ihr eigener Schlüssel ist nicht dabei.</translation>
    </message>
    <message>
        <source>Your key has no backup yet. Make one on the People page.</source>
        <translation>Ihr Schlüssel ist noch nicht gesichert. Sichern Sie ihn auf der Seite „Personen“.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::Pickers</name>
    <message>
        <source>All Variants</source>
        <translation>Alle Varianten</translation>
    </message>
    <message>
        <source>Only Those for Files</source>
        <translation>Nur die für Dateien</translation>
    </message>
    <message>
        <source>%1-bit key</source>
        <translation>%1-Bit-Schlüssel</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>Verschlüsseln</translation>
    </message>
    <message>
        <source>Decrypt</source>
        <translation>Entschlüsseln</translation>
    </message>
    <message>
        <source>1 variant</source>
        <translation>1 Variante</translation>
    </message>
    <message>
        <source>%1 variants</source>
        <translation>%1 Varianten</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Key size</source>
        <translation>Schlüssellänge</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>One messa&amp;ge</source>
        <translation>Eine Na&amp;chricht</translation>
    </message>
    <message>
        <source>Instead of many independent ones. A chained mode then has only one thread to run on.</source>
        <translation>Statt vieler unabhängiger. Ein verketteter Modus läuft dann auf nur einem Thread.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::PreviewPane</name>
    <message>
        <source>[The preview ends here, after %1.]</source>
        <translation>[Die Vorschau endet hier, nach %1.]</translation>
    </message>
    <message>
        <source>Preview of the picture</source>
        <translation>Vorschau des Bildes</translation>
    </message>
    <message>
        <source>This file is empty.</source>
        <translation>Diese Datei ist leer.</translation>
    </message>
    <message>
        <source>There is no preview of this file.</source>
        <translation>Für diese Datei gibt es keine Vorschau.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::QueueModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>Verschlüsseln</translation>
    </message>
    <message>
        <source>Decrypt</source>
        <translation>Entschlüsseln</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Made by %1, which Warpseal cannot decrypt</source>
        <translation>Mit %1 erstellt; das kann Warpseal nicht entschlüsseln</translation>
    </message>
    <message>
        <source>Decrypted to “%1”, and verified</source>
        <translation>Entschlüsselt als „%1“ und geprüft</translation>
    </message>
    <message>
        <source>Encrypted to “%1”, not verified</source>
        <translation>Verschlüsselt als „%1“, nicht geprüft</translation>
    </message>
    <message>
        <source>Encrypted to “%1”, and verified</source>
        <translation>Verschlüsselt als „%1“ und geprüft</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>%L1 encrypted and verified</source>
        <translation>%L1 verschlüsselt und geprüft</translation>
    </message>
    <message>
        <source>%L1 encrypted</source>
        <translation>%L1 verschlüsselt</translation>
    </message>
    <message>
        <source>%L1 decrypted and verified</source>
        <translation>%L1 entschlüsselt und geprüft</translation>
    </message>
    <message>
        <source>%L1 salvaged in part</source>
        <translation>%L1 teilweise gerettet</translation>
    </message>
    <message>
        <source>%L1 skipped</source>
        <translation>%L1 übersprungen</translation>
    </message>
    <message>
        <source>%L1 failed</source>
        <translation>%L1 fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::QueuePanel</name>
    <message>
        <source>Browse &amp;Contents…</source>
        <translation>&amp;Inhalt ansehen…</translation>
    </message>
    <message>
        <source>Sen&amp;d…</source>
        <translation>&amp;Senden…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>S&amp;chlüssel…</translation>
    </message>
    <message>
        <source>Sho&amp;w in Folder</source>
        <translation>I&amp;m Ordner zeigen</translation>
    </message>
    <message>
        <source>Full Report…</source>
        <translation>Ganzer Bericht…</translation>
    </message>
    <message>
        <source>Full report</source>
        <translation>Ganzer Bericht</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Add Repair Data…</source>
        <translation>Reparaturdaten hinzufügen…</translation>
    </message>
    <message>
        <source>Check and Repair…</source>
        <translation>Prüfen und reparieren…</translation>
    </message>
    <message>
        <source>Salvage What Survives</source>
        <translation>Erhaltenes retten</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Remove from the List</source>
        <translation>Aus der Liste entfernen</translation>
    </message>
    <message>
        <source>Change the passphrase, or add or remove what opens the file.</source>
        <translation>Ändern Sie die Passphrase, fügen Sie Schlüssel hinzu oder entfernen Sie welche.</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 Element</translation>
    </message>
    <message>
        <source>%L1 items</source>
        <translation>%L1 Elemente</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Files and their results</source>
        <translation>Dateien und ihre Ergebnisse</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::QueueRunner</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Salvaged. The full report says what was damaged.</source>
        <translation>Gerettet. Der ganze Bericht nennt, was beschädigt war.</translation>
    </message>
    <message>
        <source>Salvaged in part. Lost: %1</source>
        <translation>Teilweise gerettet. Verloren: %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Skipped: %1 exists</source>
        <translation>Übersprungen: %1 existiert bereits</translation>
    </message>
    <message>
        <source>Either that was not the passphrase of your key pair, or the file is for someone else.</source>
        <translation>Entweder war das nicht die Passphrase Ihres Schlüsselpaars, oder die Datei ist für jemand anderen bestimmt.</translation>
    </message>
    <message>
        <source>Part of the file is damaged.</source>
        <translation>Die Datei ist teilweise beschädigt.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Encrypted and verified</source>
        <translation>Verschlüsselt und geprüft</translation>
    </message>
    <message>
        <source>Encrypted</source>
        <translation>Verschlüsselt</translation>
    </message>
    <message>
        <source>Archive updated and verified</source>
        <translation>Archiv aktualisiert und geprüft</translation>
    </message>
    <message>
        <source>Decrypted and verified</source>
        <translation>Entschlüsselt und geprüft</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>the bundle</source>
        <translation>Bündel</translation>
    </message>
    <message>
        <source>Decrypting…</source>
        <translation>Wird entschlüsselt…</translation>
    </message>
    <message>
        <source>Encrypting…</source>
        <translation>Wird verschlüsselt…</translation>
    </message>
    <message>
        <source>Decrypted, it will be private to you.</source>
        <translation>Nach dem Entschlüsseln haben nur Sie Zugriff darauf.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist schon vergeben.</translation>
    </message>
    <message>
        <source>The folder is %1.</source>
        <translation>Der Ordner ist %1.</translation>
    </message>
    <message>
        <source>Update It</source>
        <translation>Aktualisieren</translation>
    </message>
    <message>
        <source>Keep Both</source>
        <translation>Beide behalten</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>The file there would be replaced only once the new one is whole.</source>
        <translation>Die vorhandene Datei würde erst ersetzt, wenn die neue vollständig ist.</translation>
    </message>
    <message>
        <source>Update adds these files to that archive, in the place of any with the same names, and keeps its other files, its keys and its options. Replace keeps nothing of it.</source>
        <translation>„Aktualisieren“ fügt diese Dateien dem Archiv hinzu, ersetzt dabei gleichnamige und behält seine übrigen Dateien, Schlüssel und Optionen. „Ersetzen“ behält nichts davon.</translation>
    </message>
    <message>
        <source>Move “%1” to the %2?</source>
        <translation>„%1“ in den %2 legen?</translation>
    </message>
    <message>
        <source>All of its content is encrypted and verified. But decrypting will not bring back %1.</source>
        <translation>Der gesamte Inhalt ist verschlüsselt und geprüft. Beim Entschlüsseln wird aber Folgendes nicht wiederhergestellt: %1.</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>In den %1</translation>
    </message>
    <message>
        <source>Keep the Original</source>
        <translation>Original behalten</translation>
    </message>
    <message>
        <source>Do the same for the rest</source>
        <translation>Für alle weiteren übernehmen</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::RecoveryKeyDialog</name>
    <message>
        <source>A new recovery key</source>
        <translation>Ein neuer Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>It opens your files if you forget the passphrase, and so it does for anyone who finds it. Keep it apart from the files: on paper, or on another drive.</source>
        <translation>Er öffnet Ihre Dateien, wenn Sie die Passphrase vergessen – aber auch für jeden, der ihn findet. Bewahren Sie ihn getrennt von den Dateien auf: auf Papier oder einem anderen Laufwerk.</translation>
    </message>
    <message>
        <source>&amp;Print a Sheet…</source>
        <translation>&amp;Blatt drucken…</translation>
    </message>
    <message>
        <source>Save the Sheet as P&amp;DF…</source>
        <translation>Blatt &amp;als PDF speichern…</translation>
    </message>
    <message>
        <source>Save a Key &amp;File…</source>
        <translation>&amp;Schlüsseldatei speichern…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Print or save it to go on. You can do more than one.</source>
        <translation>Drucken oder speichern Sie ihn, um fortzufahren. Auch mehreres ist möglich.</translation>
    </message>
    <message>
        <source>Save the Recovery Key</source>
        <translation>Wiederherstellungsschlüssel speichern</translation>
    </message>
    <message>
        <source>Not saved: there it would be encrypted inside the very file that it opens. Choose another place.</source>
        <translation>Nicht gespeichert: Dort würde er in genau der Datei mitverschlüsselt, die er öffnet. Wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>Keep the key beside the file that it opens?</source>
        <translation>Schlüssel neben der Datei ablegen, die er öffnet?</translation>
    </message>
    <message>
        <source>Whoever gets a copy of this folder could open the file, and if the folder is lost the key goes with it.</source>
        <translation>Wer eine Kopie dieses Ordners erhält, könnte die Datei öffnen. Und geht der Ordner verloren, ist auch der Schlüssel weg.</translation>
    </message>
    <message>
        <source>Save It Here</source>
        <translation>Hier speichern</translation>
    </message>
    <message>
        <source>Choose Another Place</source>
        <translation>Anderen Ort wählen</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>No printer was found. Save the sheet as PDF instead.</source>
        <translation>Kein Drucker gefunden. Speichern Sie das Blatt stattdessen als PDF.</translation>
    </message>
    <message>
        <source>It could not be printed.</source>
        <translation>Das Drucken ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Sent to the printer. Go on only when you can read the key on the sheet.</source>
        <translation>An den Drucker gesendet. Fahren Sie erst fort, wenn Sie den Schlüssel auf dem Blatt lesen können.</translation>
    </message>
    <message>
        <source>Use This Key</source>
        <translation>Schlüssel nutzen</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::RecoveryKeyPicker</name>
    <message>
        <source>Make a New Key…</source>
        <translation>Neuen Schlüssel erstellen…</translation>
    </message>
    <message>
        <source>The new key will open these files too.</source>
        <translation>Auch der neue Schlüssel wird diese Dateien öffnen.</translation>
    </message>
    <message>
        <source>Choose a Key&apos;s File…</source>
        <translation>Schlüsseldatei wählen…</translation>
    </message>
    <message>
        <source>Recovery Key</source>
        <translation>Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>Type a Key from Its Sheet…</source>
        <translation>Schlüssel vom Blatt eingeben…</translation>
    </message>
    <message>
        <source>Use No Key</source>
        <translation>Keinen Schlüssel nutzen</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>A spare way in, to print or keep on a drive.</source>
        <translation>Ein Ersatzzugang, zum Drucken oder Speichern.</translation>
    </message>
    <message>
        <source>It opens the file without the passphrase.</source>
        <translation>Er öffnet die Datei ohne Passphrase.</translation>
    </message>
    <message>
        <source>Type a recovery key</source>
        <translation>Wiederherstellungsschlüssel eingeben</translation>
    </message>
    <message>
        <source>Copy it from its sheet. Case, spaces and hyphens do not matter.</source>
        <translation>Tippen Sie ihn vom Notfallblatt ab. Groß-/Kleinschreibung, Leerzeichen und Bindestriche sind egal.</translation>
    </message>
    <message>
        <source>Use This Key</source>
        <translation>Schlüssel nutzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The key that you typed will open these files too.</source>
        <translation>Auch der eingegebene Schlüssel wird diese Dateien öffnen.</translation>
    </message>
    <message>
        <source>Using the key that you typed.</source>
        <translation>Der eingegebene Schlüssel wird verwendet.</translation>
    </message>
    <message>
        <source>Add O&amp;ne</source>
        <translation>Hin&amp;zufügen</translation>
    </message>
    <message>
        <source>&amp;Use One</source>
        <translation>N&amp;utzen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Using %1.</source>
        <translation>%1 wird verwendet.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::RekeyDialog</name>
    <message>
        <source>Encrypt again, with new keys</source>
        <translation>Mit neuen Schlüsseln neu verschlüsseln</translation>
    </message>
    <message>
        <source>Afterwards only the new passphrase and what you choose here will open it. Every other passphrase, recovery key and person&apos;s key stops working. Copies made before now still open with the old ones.</source>
        <translation>Danach lässt sich die Datei nur noch mit der neuen Passphrase und dem öffnen, was Sie hier wählen. Alle anderen Passphrasen, Wiederherstellungsschlüssel und Schlüssel von Personen werden ungültig. Bereits erstellte Kopien lassen sich weiter mit den alten öffnen.</translation>
    </message>
    <message>
        <source>Encrypt Again</source>
        <translation>Neu verschlüsseln</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>It has a recovery key now. Choose that one, or make a new one.</source>
        <translation>Die Datei hat derzeit einen Wiederherstellungsschlüssel. Wählen Sie diesen oder erstellen Sie einen neuen.</translation>
    </message>
    <message>
        <source>Go on without a recovery key</source>
        <translation>Ohne Wiederherstellungsschlüssel fortfahren</translation>
    </message>
    <message>
        <source>Let people&apos;s keys open it too</source>
        <translation>Auch mit Schlüsseln von Personen zu öffnen</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SecretField</name>
    <message>
        <source>Ctrl+H shows or hides the text.</source>
        <translation>Strg+H zeigt oder verbirgt den Text.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Hide (Ctrl+H)</source>
        <translation>Verbergen (Strg+H)</translation>
    </message>
    <message>
        <source>Show (Ctrl+H)</source>
        <translation>Anzeigen (Strg+H)</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SecretPanel</name>
    <message>
        <source>Repeat it</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Generate…</source>
        <translation>E&amp;rzeugen…</translation>
    </message>
    <message>
        <source>Caps Lock</source>
        <translation>Feststelltaste</translation>
    </message>
    <message>
        <source>Makes a strong passphrase of seven random English words.</source>
        <translation>Erzeugt eine starke Passphrase aus sieben zufälligen englischen Wörtern.</translation>
    </message>
    <message>
        <source>The recovery key is still being read.</source>
        <translation>Der Wiederherstellungsschlüssel wird noch gelesen.</translation>
    </message>
    <message>
        <source>Type a passphrase first.</source>
        <translation>Geben Sie zuerst eine Passphrase ein.</translation>
    </message>
    <message>
        <source>The passphrases do not match.</source>
        <translation>Die Passphrasen stimmen nicht überein.</translation>
    </message>
    <message>
        <source>Type the one that opens the file.</source>
        <translation>Geben Sie die Passphrase der Datei ein.</translation>
    </message>
    <message>
        <source>If you lose it, nobody can recover it for you.</source>
        <translation>Bei Verlust kann niemand sie für Sie wiederherstellen.</translation>
    </message>
    <message>
        <source>This is a recovery key, and is used as one.</source>
        <translation>Wird als Wiederherstellungsschlüssel erkannt und verwendet.</translation>
    </message>
    <message>
        <source>The passphrases match.</source>
        <translation>Die Passphrasen stimmen überein.</translation>
    </message>
    <message>
        <source>Keep typing…</source>
        <translation>Tippen Sie weiter…</translation>
    </message>
    <message>
        <source>That did not open it. Try again.</source>
        <translation>Das passt nicht. Versuchen Sie es erneut.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SendDialog</name>
    <message>
        <source>all %1 volumes of %2</source>
        <translation>alle %1 Teile von %2</translation>
    </message>
    <message>
        <source>Type the passphrase, which I will give you separately, and save the result.</source>
        <translation>Geben Sie die Passphrase ein, die ich Ihnen separat mitteile, und speichern Sie das Ergebnis.</translation>
    </message>
    <message>
        <source>Give the passphrase another way, such as by phone.</source>
        <translation>Teilen Sie die Passphrase auf anderem Weg mit, etwa per Telefon.</translation>
    </message>
    <message>
        <source>Send %1. It is encrypted for people&apos;s public keys, so they need Warpseal: a browser cannot open it.</source>
        <translation>Senden Sie %1. Die Datei ist für öffentliche Schlüssel verschlüsselt, daher brauchen die Empfänger Warpseal: Ein Browser kann sie nicht öffnen.</translation>
    </message>
    <message>
        <source>Save %1.</source>
        <translation>Speichern Sie %1.</translation>
    </message>
    <message>
        <source>Drop it on Warpseal.</source>
        <translation>Ziehen Sie die Datei auf Warpseal.</translation>
    </message>
    <message>
        <source>Type the passphrase of your key pair, and press Decrypt.</source>
        <translation>Geben Sie die Passphrase Ihres Schlüsselpaars ein und klicken Sie auf „Entschlüsseln“.</translation>
    </message>
    <message>
        <source>Attach %1 to your message.</source>
        <translation>Hängen Sie %1 an Ihre Nachricht an.</translation>
    </message>
    <message>
        <source>Save %1, and open it in a browser. Nothing is uploaded.</source>
        <translation>Speichern Sie %1 und öffnen Sie die Datei im Browser. Es wird nichts hochgeladen.</translation>
    </message>
    <message>
        <source>Save %1 and %2.</source>
        <translation>Speichern Sie %1 und %2.</translation>
    </message>
    <message>
        <source>Open %2 in a browser, and drop %1 on it. Nothing is uploaded.</source>
        <translation>Öffnen Sie %2 im Browser und ziehen Sie %1 darauf. Es wird nichts hochgeladen.</translation>
    </message>
    <message>
        <source>Send %1 together with %2, which is now beside it, as are these instructions.</source>
        <translation>Senden Sie %1 zusammen mit %2. Diese Datei und diese Anleitung liegen jetzt im selben Ordner.</translation>
    </message>
    <message>
        <source>Send it</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>The .wseal file, and the page that opens it. Some mail filters refuse a page, but the receiver can then get it another way, or use Warpseal.</source>
        <translation>Die .wseal-Datei und die Seite, die sie öffnet. Manche Mailfilter lehnen Webseiten ab; der Empfänger kann sie dann anders beziehen oder Warpseal verwenden.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The receiver needs only a browser and the passphrase.</source>
        <translation>Der Empfänger braucht nur einen Browser und die Passphrase.</translation>
    </message>
    <message>
        <source>As &amp;one attachment</source>
        <translation>&amp;Als ein Anhang</translation>
    </message>
    <message>
        <source>As &amp;two files</source>
        <translation>Als &amp;zwei Dateien</translation>
    </message>
    <message>
        <source>Instructions for the receiver</source>
        <translation>Anleitung für den Empfänger</translation>
    </message>
    <message>
        <source>&amp;Copy the Instructions</source>
        <translation>Anleitung &amp;kopieren</translation>
    </message>
    <message>
        <source>Show in Folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Do not send %1, which may have older content or keys.</source>
        <translation>Senden Sie nicht %1; diese Datei kann ältere Inhalte oder Schlüssel haben.</translation>
    </message>
    <message>
        <source>A web page with the encrypted file inside, a third larger than that file. The receiver only opens it.</source>
        <translation>Eine Webseite, die die verschlüsselte Datei enthält und ein Drittel größer ist als diese. Der Empfänger muss sie nur öffnen.</translation>
    </message>
    <message>
        <source>It is over 100 MB, which is too large for one attachment.</source>
        <translation>Die Datei ist größer als 100 MB und damit zu groß für einen einzelnen Anhang.</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SessionWatcher</name>
    <message>
        <source>Locking open archives</source>
        <translation>Offene Archive werden gesperrt</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Darstellung</translation>
    </message>
    <message>
        <source>Like the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Guard against &amp;guessing</source>
        <translation>Schutz &amp;vor Erraten</translation>
    </message>
    <message>
        <source>Light: takes 64 MiB of memory</source>
        <translation>Leicht: braucht 64 MiB Speicher</translation>
    </message>
    <message>
        <source>Normal: takes 256 MiB</source>
        <translation>Normal: braucht 256 MiB</translation>
    </message>
    <message>
        <source>Strong: takes 1 GiB</source>
        <translation>Stark: braucht 1 GiB</translation>
    </message>
    <message>
        <source>The more each try takes, the harder a passphrase is to guess. Any computer that opens the file needs that much memory.</source>
        <translation>Je aufwendiger jeder Versuch, desto schwerer ist eine Passphrase zu erraten. Jeder Computer, der die Datei öffnet, braucht so viel Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Warpseal %1, free software under the GPL, version 3</source>
        <translation>Warpseal %1, freie Software unter der GPL, Version 3</translation>
    </message>
    <message>
        <source>La&amp;nguage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>It changes at the next start. The translations were made by a language model, and no native speaker has read them.</source>
        <translation>Gilt ab dem nächsten Start. Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern gelesen.</translation>
    </message>
    <message>
        <source>&amp;Encrypt on</source>
        <translation>Verschlüsseln &amp;mit</translation>
    </message>
    <message>
        <source>The GPU for all but small files</source>
        <translation>GPU, außer bei kleinen Dateien</translation>
    </message>
    <message>
        <source>Whatever is fastest</source>
        <translation>Was am schnellsten ist</translation>
    </message>
    <message>
        <source>Only the GPU</source>
        <translation>Nur GPU</translation>
    </message>
    <message>
        <source>Only the CPU</source>
        <translation>Nur CPU</translation>
    </message>
    <message>
        <source>Graphics &amp;card</source>
        <translation>&amp;Grafikkarte</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>&amp;Method on the GPU</source>
        <translation>M&amp;ethode auf der GPU</translation>
    </message>
    <message>
        <source>After 5 idle minutes</source>
        <translation>Nach 5 Min. Inaktivität</translation>
    </message>
    <message>
        <source>After 30 idle minutes</source>
        <translation>Nach 30 Min. Inaktivität</translation>
    </message>
    <message>
        <source>After 2 idle hours</source>
        <translation>Nach 2 Std. Inaktivität</translation>
    </message>
    <message>
        <source>Not for being idle</source>
        <translation>Nicht bei Inaktivität</translation>
    </message>
    <message>
        <source>After %1 min idle</source>
        <translation>Nach %1 Min. Inaktivität</translation>
    </message>
    <message>
        <source>&amp;Lock open archives</source>
        <translation>&amp;Offene Archive sperren</translation>
    </message>
    <message>
        <source>They also lock when you quit, when the screen locks, and when the computer goes to sleep.</source>
        <translation>Sie werden auch beim Beenden, bei Bildschirmsperre und beim Wechsel in den Energiesparmodus gesperrt.</translation>
    </message>
    <message>
        <source>&amp;Recent archives</source>
        <translation>Letzte &amp;Archive</translation>
    </message>
    <message>
        <source>Remember where they are</source>
        <translation>Speicherorte merken</translation>
    </message>
    <message>
        <source>Remember none</source>
        <translation>Nicht merken</translation>
    </message>
    <message>
        <source>GPU %1: %2</source>
        <translation>GPU %1: %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::StrengthMeter</name>
    <message>
        <source>Passphrase strength</source>
        <translation>Stärke der Passphrase</translation>
    </message>
    <message>
        <source>Easy to guess</source>
        <translation>Leicht zu erraten</translation>
    </message>
    <message>
        <source>Fair</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stark</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ThroughputChart</name>
    <message>
        <source>Speed over time</source>
        <translation>Tempo im Zeitverlauf</translation>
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
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>CPU load</source>
        <translation>CPU-Last</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::VerifyPage</name>
    <message>
        <source>Drop what you want to check</source>
        <translation>Zum Prüfen hierher ziehen</translation>
    </message>
    <message>
        <source>.wseal files or a folder of them, one with its original, or two items to compare.</source>
        <translation>.wseal-Dateien oder einen Ordner damit, eine Datei samt Original oder zwei Elemente zum Vergleichen.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>A fingerprint of the content, to compare with one made elsewhere. It takes extra time.</source>
        <translation>Ein Fingerabdruck des Inhalts, zum Vergleich mit einem anderswo erstellten. Das dauert länger.</translation>
    </message>
    <message>
        <source>Nothing to check</source>
        <translation>Nichts zu prüfen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Verifying writes nothing.</source>
        <translation>Beim Prüfen wird nichts geschrieben.</translation>
    </message>
    <message>
        <source>The report has the rest.</source>
        <translation>Der Rest steht im Bericht.</translation>
    </message>
    <message>
        <source>Warpseal report, %1</source>
        <translation>Warpseal-Bericht, %1</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erstes</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweites</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Save &amp;Report…</source>
        <translation>Bericht &amp;speichern…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>&amp;Passphrase</source>
        <translation>P&amp;assphrase</translation>
    </message>
    <message>
        <source>Show SHA-&amp;256</source>
        <translation>SHA-&amp;256 zeigen</translation>
    </message>
</context>
<context>
    <name>warpseal::ui::ViewCard</name>
    <message>
        <source>L&amp;og axis</source>
        <translation>&amp;Log. Achse</translation>
    </message>
    <message>
        <source>Each step along the axis is ten times the one before.</source>
        <translation>Jeder Schritt auf der Achse ist das Zehnfache des vorigen.</translation>
    </message>
    <message>
        <source>Click a bar to see what it stands for.</source>
        <translation>Klicken Sie auf einen Balken, um zu sehen, wofür er steht.</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tabelle</translation>
    </message>
    <message>
        <source>Which table</source>
        <translation>Tabellenauswahl</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Werte</translation>
    </message>
</context>
</TS>
