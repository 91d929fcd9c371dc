<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>page</name>
    <message>
        <source>Open an encrypted file – Warpseal</source>
        <translation>Verschlüsselte Datei öffnen – Warpseal</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Open this page in a web browser</source>
        <translation>Öffnen Sie diese Seite in einem Webbrowser</translation>
    </message>
    <message>
        <source>This page cannot work in a preview, or with JavaScript turned off. Save it to your computer, then double-click it. If you still see this, use a recent browser, or download the page again: it may have been cut short.</source>
        <translation>Diese Seite funktioniert nicht in einer Vorschau und nicht ohne JavaScript. Speichern Sie sie auf Ihrem Computer und öffnen Sie sie mit einem Doppelklick. Wenn Sie dies dann immer noch sehen, verwenden Sie einen aktuellen Browser oder laden Sie die Seite erneut herunter: Sie ist vielleicht unvollständig.</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Die Datei wird gelesen …</translation>
    </message>
    <message>
        <source>Open an encrypted file</source>
        <translation>Verschlüsselte Datei öffnen</translation>
    </message>
    <message>
        <source>You need the file, whose name ends in .wseal, and the passphrase from its sender.</source>
        <translation>Sie brauchen die Datei, deren Name auf .wseal endet, und die Passphrase des Absenders.</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>Datei auswählen …</translation>
    </message>
    <message>
        <source>or drop it here</source>
        <translation>oder hierher ziehen</translation>
    </message>
    <message>
        <source>Open the file that came with this page</source>
        <translation>Die in dieser Seite enthaltene Datei öffnen</translation>
    </message>
    <message>
        <source>Encrypt files to send</source>
        <translation>Dateien zum Senden verschlüsseln</translation>
    </message>
    <message>
        <source>Show what I type</source>
        <translation>Eingabe anzeigen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The sender should have told you this separately, by phone or text for example.</source>
        <translation>Der Absender sollte Ihnen dies auf anderem Weg mitgeteilt haben, etwa per Telefon oder SMS.</translation>
    </message>
    <message>
        <source>Choose another file</source>
        <translation>Andere Datei auswählen</translation>
    </message>
    <message>
        <source>You get a copy that opens only with a passphrase. Several files go into one bundle. Your own files stay as they are.</source>
        <translation>Sie erhalten eine Kopie, die sich nur mit einer Passphrase öffnen lässt. Mehrere Dateien kommen in ein Bündel. Ihre eigenen Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien auswählen …</translation>
    </message>
    <message>
        <source>or drop them here</source>
        <translation>oder hierher ziehen</translation>
    </message>
    <message>
        <source>Choose a passphrase</source>
        <translation>Passphrase festlegen</translation>
    </message>
    <message>
        <source>These files go into one bundle, which also hides their names:</source>
        <translation>Diese Dateien kommen in ein Bündel, das auch ihre Namen verbirgt:</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>Five or more unrelated words make a good one. If it is lost, nobody can open the encrypted copy.</source>
        <translation>Gut sind fünf oder mehr Wörter ohne Zusammenhang. Geht die Passphrase verloren, kann niemand die verschlüsselte Kopie öffnen.</translation>
    </message>
    <message>
        <source>The same passphrase again</source>
        <translation>Passphrase wiederholen</translation>
    </message>
    <message>
        <source>Encrypt and save</source>
        <translation>Verschlüsseln und speichern</translation>
    </message>
    <message>
        <source>Add more files…</source>
        <translation>Weitere Dateien hinzufügen …</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Von vorn beginnen</translation>
    </message>
    <message>
        <source>Ready to save</source>
        <translation>Bereit zum Speichern</translation>
    </message>
    <message>
        <source>It is complete, and unchanged since it was encrypted.</source>
        <translation>Der Inhalt ist vollständig und seit dem Verschlüsseln unverändert.</translation>
    </message>
    <message>
        <source>Find a file</source>
        <translation>Datei suchen</translation>
    </message>
    <message>
        <source>Encrypt files to send back</source>
        <translation>Dateien zum Zurücksenden verschlüsseln</translation>
    </message>
    <message>
        <source>Open another file</source>
        <translation>Andere Datei öffnen</translation>
    </message>
    <message>
        <source>Save as .tar</source>
        <translation>Als .tar speichern</translation>
    </message>
    <message>
        <source>Encrypted, and ready to send</source>
        <translation>Verschlüsselt und bereit zum Senden</translation>
    </message>
    <message>
        <source>Send the saved file, whose name ends in .wseal, by email or any other way. Anyone can see that name.</source>
        <translation>Senden Sie die gespeicherte Datei, deren Name auf .wseal endet, per E-Mail oder auf anderem Weg. Diesen Namen kann jeder sehen.</translation>
    </message>
    <message>
        <source>The receiver opens it with Warpseal, or with a copy of this page.</source>
        <translation>Der Empfänger öffnet sie mit Warpseal oder mit einer Kopie dieser Seite.</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>Encrypt other files</source>
        <translation>Andere Dateien verschlüsseln</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Nothing is uploaded.</source>
        <translation>Es wird nichts hochgeladen.</translation>
    </message>
    <message>
        <source>Your files and passphrase stay on this device. The page works with the internet turned off.</source>
        <translation>Ihre Dateien und Ihre Passphrase bleiben auf diesem Gerät. Die Seite funktioniert auch ohne Internet.</translation>
    </message>
    <message>
        <source>When you save, the browser may warn that this site can see your edits. That only means that the page writes the one file that you name.</source>
        <translation>Beim Speichern warnt der Browser möglicherweise, dass diese Website Ihre Änderungen sehen kann. Das bedeutet nur, dass die Seite die eine Datei schreibt, die Sie angeben.</translation>
    </message>
    <message>
        <source>This translation was made by an AI model. No native speaker has read it.</source>
        <translation>Diese Übersetzung stammt von einem KI-Modell. Kein Muttersprachler hat sie gelesen.</translation>
    </message>
    <message>
        <source>About this page</source>
        <translation>Über diese Seite</translation>
    </message>
    <message>
        <source>Files are encrypted with AES-256-GCM, under a key made from the passphrase with Argon2id.</source>
        <translation>Dateien werden mit AES-256-GCM verschlüsselt, mit einem Schlüssel, der per Argon2id aus der Passphrase abgeleitet wird.</translation>
    </message>
    <message>
        <source>Anyone could make a page that looks like this one, so use it only if you trust the way it reached you. Anyone who knows the passphrase could have made the file.</source>
        <translation>Jeder könnte eine Seite erstellen, die wie diese aussieht. Verwenden Sie sie daher nur, wenn Sie dem Weg vertrauen, auf dem sie zu Ihnen kam. Jeder, der die Passphrase kennt, könnte die Datei erstellt haben.</translation>
    </message>
    <message>
        <source>This file is not safe to unpack: %1. Be wary of where it came from.</source>
        <translation>Diese Datei lässt sich nicht sicher entpacken: %1. Seien Sie misstrauisch, was ihre Herkunft angeht.</translation>
    </message>
    <message>
        <source>“%1” would land outside its folder</source>
        <translation>„%1“ würde außerhalb des zugehörigen Ordners landen</translation>
    </message>
    <message>
        <source>a path in it is past the limits</source>
        <translation>ein Pfad darin überschreitet die Grenzwerte</translation>
    </message>
    <message>
        <source>“%1” lies behind a link or a file</source>
        <translation>„%1“ liegt hinter einer Verknüpfung oder einer Datei</translation>
    </message>
    <message>
        <source>a file in it has no name</source>
        <translation>eine Datei darin hat keinen Namen</translation>
    </message>
    <message>
        <source>“%1” is in it twice</source>
        <translation>„%1“ ist doppelt enthalten</translation>
    </message>
    <message>
        <source>a link in it leads to no file</source>
        <translation>eine Verknüpfung darin führt zu keiner Datei</translation>
    </message>
    <message>
        <source>This attachment was cut short, so the encrypted file in it is incomplete. Download it again, or ask the sender to send it again.</source>
        <translation>Dieser Anhang wurde abgeschnitten, daher ist die verschlüsselte Datei darin unvollständig. Laden Sie ihn erneut herunter oder bitten Sie den Absender, ihn noch einmal zu senden.</translation>
    </message>
    <message>
        <source>the attachment’s text was changed</source>
        <translation>der Text des Anhangs wurde verändert</translation>
    </message>
    <message>
        <source>This is a web page with no encrypted file in it. Choose the file whose name ends in .wseal.</source>
        <translation>Dies ist eine Webseite, die keine verschlüsselte Datei enthält. Wählen Sie die Datei, deren Name auf .wseal endet.</translation>
    </message>
    <message>
        <source>The name “%1” is too long. Give the file a shorter one.</source>
        <translation>Der Name „%1“ ist zu lang. Geben Sie der Datei einen kürzeren.</translation>
    </message>
    <message>
        <source>its table of compressed pieces is wrong</source>
        <translation>die Tabelle der komprimierten Abschnitte ist fehlerhaft</translation>
    </message>
    <message>
        <source>a compressed piece is past the limit of 16 MiB</source>
        <translation>ein komprimierter Abschnitt überschreitet die Grenze von 16 MiB</translation>
    </message>
    <message>
        <source>This recovery key is not the one for this file.</source>
        <translation>Dieser Wiederherstellungsschlüssel gehört nicht zu dieser Datei.</translation>
    </message>
    <message>
        <source>This recovery key has a typo. It uses only the letters A to Z and the digits 2 to 7.</source>
        <translation>Dieser Wiederherstellungsschlüssel enthält einen Tippfehler. Er besteht nur aus den Buchstaben A bis Z und den Ziffern 2 bis 7.</translation>
    </message>
    <message>
        <source>This file opens with a recovery key, which begins with WSEAL-KEY-.</source>
        <translation>Diese Datei wird mit einem Wiederherstellungsschlüssel geöffnet. Er beginnt mit WSEAL-KEY-.</translation>
    </message>
    <message>
        <source>That passphrase does not open this file. It begins or ends with a space: try it without.</source>
        <translation>Diese Passphrase öffnet die Datei nicht. Sie beginnt oder endet mit einem Leerzeichen: Versuchen Sie es ohne.</translation>
    </message>
    <message>
        <source>That passphrase does not open this file. Capitals, spaces and hyphens all count.</source>
        <translation>Diese Passphrase öffnet die Datei nicht. Groß- und Kleinschreibung, Leerzeichen und Bindestriche müssen stimmen.</translation>
    </message>
    <message>
        <source>its header fails its check</source>
        <translation>der Dateikopf besteht die Prüfung nicht</translation>
    </message>
    <message>
        <source>its content does not belong to its header</source>
        <translation>der Inhalt gehört nicht zum Dateikopf</translation>
    </message>
    <message>
        <source>This file was made by a newer Warpseal than this page. Ask the sender for their copy of the page.</source>
        <translation>Diese Datei wurde mit einer Warpseal-Version erstellt, die neuer ist als diese Seite. Bitten Sie den Absender um seine Kopie der Seite.</translation>
    </message>
    <message>
        <source>a stored key has the wrong length</source>
        <translation>ein gespeicherter Schlüssel hat die falsche Länge</translation>
    </message>
    <message>
        <source>some program treated it as text, and changed it</source>
        <translation>ein Programm hat sie als Text behandelt und verändert</translation>
    </message>
    <message>
        <source>This is not a Warpseal file. Choose the file whose name ends in .wseal.</source>
        <translation>Dies ist keine Warpseal-Datei. Wählen Sie die Datei, deren Name auf .wseal endet.</translation>
    </message>
    <message>
        <source>its header has an impossible size</source>
        <translation>der Dateikopf hat eine unmögliche Größe</translation>
    </message>
    <message>
        <source>its keys ask for more work than the limits allow</source>
        <translation>ihre Schlüssel verlangen mehr Rechenaufwand als erlaubt</translation>
    </message>
    <message>
        <source>This file was encrypted to a public key, and this page cannot use those. Open it in the Warpseal program with your private key, or ask the sender to use a passphrase.</source>
        <translation>Diese Datei wurde für einen öffentlichen Schlüssel verschlüsselt, und solche kann diese Seite nicht verwenden. Öffnen Sie sie im Programm Warpseal mit Ihrem privaten Schlüssel oder bitten Sie den Absender, eine Passphrase zu verwenden.</translation>
    </message>
    <message>
        <source>some of its content fails its check</source>
        <translation>ein Abschnitt des Inhalts besteht die Prüfung nicht</translation>
    </message>
    <message>
        <source>its archive is malformed</source>
        <translation>das Archiv darin ist fehlerhaft aufgebaut</translation>
    </message>
    <message>
        <source>These are different files. Open them one at a time.</source>
        <translation>Das sind verschiedene Dateien. Öffnen Sie sie einzeln.</translation>
    </message>
    <message>
        <source>This file comes in parts, and “%1” is missing. Add it, or choose all the parts together.</source>
        <translation>Diese Datei besteht aus mehreren Teilen, und „%1“ fehlt. Fügen Sie diesen Teil hinzu oder wählen Sie alle Teile zusammen aus.</translation>
    </message>
    <message>
        <source>The part “%1” is incomplete. Download it again, and add it.</source>
        <translation>Der Teil „%1“ ist unvollständig. Laden Sie ihn erneut herunter und fügen Sie ihn hinzu.</translation>
    </message>
    <message>
        <source>The part “%1” is incomplete or damaged, or “%2” is missing. Download the parts again, and choose them all together.</source>
        <translation>Der Teil „%1“ ist unvollständig oder beschädigt, oder „%2“ fehlt. Laden Sie die Teile erneut herunter und wählen Sie alle zusammen aus.</translation>
    </message>
    <message>
        <source>Checking the passphrase needs %1 of memory, which this browser would not give. Close other tabs, or use a computer with more memory, or the Warpseal program.</source>
        <translation>Zum Prüfen der Passphrase sind %1 Arbeitsspeicher nötig, die dieser Browser nicht bereitstellt. Schließen Sie andere Tabs oder verwenden Sie einen Computer mit mehr Arbeitsspeicher oder das Programm Warpseal.</translation>
    </message>
    <message>
        <source>At %1, this is too large for this browser, which can safely save up to %2. Use Chrome or Edge on a computer, or the Warpseal program.</source>
        <translation>Mit %1 ist das zu groß für diesen Browser, der höchstens %2 sicher speichern kann. Verwenden Sie Chrome oder Edge auf einem Computer oder das Programm Warpseal.</translation>
    </message>
    <message>
        <source>Look for “%1” in your browser’s downloads. If it is not there, save it again.</source>
        <translation>Sie finden „%1“ in den Downloads Ihres Browsers. Falls nicht, speichern Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>The browser still holds what you saved before, and has no room for this as well. Try again in a minute, or reload the page.</source>
        <translation>Der Browser hält noch im Arbeitsspeicher, was Sie zuvor gespeichert haben, und hat keinen Platz für mehr. Versuchen Sie es in einer Minute erneut oder laden Sie die Seite neu.</translation>
    </message>
    <message>
        <source>The browser has run out of memory. Close other tabs, and try again.</source>
        <translation>Dem Browser ist der Arbeitsspeicher ausgegangen. Schließen Sie andere Tabs und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>A short passphrase can be guessed. Use at least %1 characters.</source>
        <translation>Eine kurze Passphrase lässt sich erraten. Verwenden Sie mindestens %1 Zeichen.</translation>
    </message>
    <message>
        <source>The passphrase begins or ends with a space, which is easily missed. Remove it.</source>
        <translation>Die Passphrase beginnt oder endet mit einem Leerzeichen, das man leicht übersieht. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>That is a key, and this page encrypts only with a passphrase. Make one up from several words.</source>
        <translation>Das ist ein Schlüssel, und diese Seite verschlüsselt nur mit einer Passphrase. Denken Sie sich eine aus mehreren Wörtern aus.</translation>
    </message>
    <message>
        <source>The two passphrases differ. Type them again.</source>
        <translation>Die beiden Passphrasen stimmen nicht überein. Geben Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>Encrypting…</source>
        <translation>Wird verschlüsselt …</translation>
    </message>
    <message>
        <source>Say that it has the same passphrase as “%1”. Do not write the passphrase in the message.</source>
        <translation>Teilen Sie mit, dass die Datei dieselbe Passphrase hat wie „%1“. Schreiben Sie die Passphrase nicht in die Nachricht.</translation>
    </message>
    <message>
        <source>Tell the receiver the passphrase another way, by phone for example. Never put it in the same message.</source>
        <translation>Teilen Sie dem Empfänger die Passphrase auf anderem Weg mit, etwa per Telefon. Schreiben Sie sie nie in dieselbe Nachricht.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Use the same passphrase that opened “%1”</source>
        <translation>Dieselbe Passphrase verwenden, mit der „%1“ geöffnet wurde</translation>
    </message>
    <message>
        <source>This takes a few seconds on purpose, so that guessing passphrases is slow.</source>
        <translation>Das dauert absichtlich einige Sekunden, damit das Erraten von Passphrasen langsam ist.</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1 % erledigt</translation>
    </message>
    <message>
        <source>That is a folder. Choose the files in it, or a ZIP file made of it.</source>
        <translation>Das ist ein Ordner. Wählen Sie die Dateien darin oder eine daraus erstellte ZIP-Datei.</translation>
    </message>
    <message>
        <source>That is a folder. Choose the .wseal file in it.</source>
        <translation>Das ist ein Ordner. Wählen Sie die .wseal-Datei darin.</translation>
    </message>
    <message>
        <source>A link to %1</source>
        <translation>Eine Verknüpfung zu %1</translation>
    </message>
    <message>
        <source>A special file, with no content</source>
        <translation>Eine Spezialdatei ohne Inhalt</translation>
    </message>
    <message>
        <source>%1 · in the folder %2</source>
        <translation>%1 · im Ordner %2</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation>Mehr anzeigen (noch %1)</translation>
    </message>
    <message>
        <source>No file has that in its name.</source>
        <translation>Kein Dateiname enthält diesen Text.</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>%1 in %2 parts</source>
        <translation>%1 in %2 Teilen</translation>
    </message>
    <message>
        <source>Opening and checking…</source>
        <translation>Wird geöffnet und geprüft …</translation>
    </message>
    <message>
        <source>Enter the recovery key</source>
        <translation>Wiederherstellungsschlüssel eingeben</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>Type the recovery key first.</source>
        <translation>Geben Sie zuerst den Wiederherstellungsschlüssel ein.</translation>
    </message>
    <message>
        <source>Passphrase or recovery key</source>
        <translation>Passphrase oder Wiederherstellungsschlüssel</translation>
    </message>
    <message>
        <source>Enter the passphrase</source>
        <translation>Passphrase eingeben</translation>
    </message>
    <message>
        <source>Type the passphrase first.</source>
        <translation>Geben Sie zuerst die Passphrase ein.</translation>
    </message>
    <message>
        <source>The file could not be saved. Check that the drive has room, or try another folder. (Details: %1)</source>
        <translation>Die Datei konnte nicht gespeichert werden. Prüfen Sie, ob auf dem Laufwerk genug Platz ist, oder versuchen Sie es mit einem anderen Ordner. (Einzelheiten: %1)</translation>
    </message>
    <message>
        <source>Saved as “%1”, in the folder that you chose.</source>
        <translation>Als „%1“ in dem von Ihnen gewählten Ordner gespeichert.</translation>
    </message>
    <message>
        <source>Nothing was saved. If an empty file “%1” is left, delete it.</source>
        <translation>Es wurde nichts gespeichert. Falls eine leere Datei „%1“ zurückgeblieben ist, löschen Sie sie.</translation>
    </message>
    <message>
        <source>Save the file</source>
        <translation>Datei speichern</translation>
    </message>
    <message>
        <source>Save all as one .tar file</source>
        <translation>Alles als eine .tar-Datei speichern</translation>
    </message>
    <message>
        <source>Save all as one ZIP file</source>
        <translation>Alles als eine ZIP-Datei speichern</translation>
    </message>
    <message>
        <source>The ZIP file leaves out links and special files. “Save as .tar”, below the list, keeps them.</source>
        <translation>Die ZIP-Datei lässt Links und Spezialdateien weg. Mit „Als .tar speichern“ unter der Liste bleiben sie erhalten.</translation>
    </message>
    <message>
        <source>This is too large for a ZIP file. Windows 11, macOS and Linux open .tar files.</source>
        <translation>Das ist zu groß für eine ZIP-Datei. Windows 11, macOS und Linux können .tar-Dateien öffnen.</translation>
    </message>
    <message>
        <source>This page cannot list the files in this folder. Windows 11, macOS and Linux open .tar files.</source>
        <translation>Diese Seite kann die Dateien in diesem Ordner nicht auflisten. Windows 11, macOS und Linux können .tar-Dateien öffnen.</translation>
    </message>
    <message>
        <source>“%1” is complete and unchanged. You can save it now.</source>
        <translation>„%1“ ist vollständig und unverändert. Sie können jetzt speichern.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert …</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation>Abgebrochen. Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 Datei</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 Byte</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Byte</translation>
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
        <translation>der Inhalt endet vorzeitig</translation>
    </message>
    <message>
        <source>The browser could not finish this. Try again, or use another browser. (Details: %1)</source>
        <translation>Der Browser konnte das nicht abschließen. Versuchen Sie es erneut oder verwenden Sie einen anderen Browser. (Einzelheiten: %1)</translation>
    </message>
    <message>
        <source>This file is damaged or was altered. Ask the sender to send it again. (Details: %1.)</source>
        <translation>Diese Datei ist beschädigt oder wurde verändert. Bitten Sie den Absender, sie noch einmal zu senden. (Einzelheiten: %1.)</translation>
    </message>
    <message>
        <source>This file is incomplete, or damaged at its end. Download it again, or ask the sender to send it again.</source>
        <translation>Diese Datei ist unvollständig oder am Ende beschädigt. Laden Sie sie erneut herunter oder bitten Sie den Absender, sie noch einmal zu senden.</translation>
    </message>
    <message>
        <source>This file is too much for this page. Open it with the Warpseal program.</source>
        <translation>Diese Datei übersteigt die Möglichkeiten dieser Seite. Öffnen Sie sie mit dem Programm Warpseal.</translation>
    </message>
    <message>
        <source>The file could not be read. If it was moved or changed, choose it again.</source>
        <translation>Die Datei konnte nicht gelesen werden. Falls sie verschoben oder geändert wurde, wählen Sie sie erneut aus.</translation>
    </message>
    <message>
        <source>Save under a new name. The browser empties an existing file as soon as you choose it.</source>
        <translation>Speichern Sie unter einem neuen Namen. Der Browser leert eine vorhandene Datei, sobald Sie sie auswählen.</translation>
    </message>
    <message>
        <source>Two of the files are called “%1”, so nothing was added. Rename one of them, or start again.</source>
        <translation>Zwei der Dateien heißen „%1“, daher wurde nichts hinzugefügt. Benennen Sie eine davon um oder beginnen Sie von vorn.</translation>
    </message>
</context>
</TS>
