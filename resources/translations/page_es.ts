<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en">
<context>
    <name>page</name>
    <message>
        <source>Open an encrypted file – Warpseal</source>
        <translation>Abrir un archivo cifrado – Warpseal</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Open this page in a web browser</source>
        <translation>Abra esta página en un navegador web</translation>
    </message>
    <message>
        <source>This page cannot work in a preview, or with JavaScript turned off. Save it to your computer, then double-click it. If you still see this, use a recent browser, or download the page again: it may have been cut short.</source>
        <translation>Esta página no funciona en una vista previa ni con JavaScript desactivado. Guárdela en su equipo y haga doble clic en ella. Si sigue viendo esto, use un navegador reciente o vuelva a descargar la página: puede que esté incompleta.</translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation>Leyendo el archivo…</translation>
    </message>
    <message>
        <source>Open an encrypted file</source>
        <translation>Abrir un archivo cifrado</translation>
    </message>
    <message>
        <source>You need the file, whose name ends in .wseal, and the passphrase from its sender.</source>
        <translation>Necesita el archivo, cuyo nombre termina en .wseal, y la frase de contraseña de quien lo envió.</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>Elegir el archivo…</translation>
    </message>
    <message>
        <source>or drop it here</source>
        <translation>o suéltelo aquí</translation>
    </message>
    <message>
        <source>Open the file that came with this page</source>
        <translation>Abrir el archivo incluido en esta página</translation>
    </message>
    <message>
        <source>Encrypt files to send</source>
        <translation>Cifrar archivos para enviarlos</translation>
    </message>
    <message>
        <source>Show what I type</source>
        <translation>Mostrar lo que escribo</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>The sender should have told you this separately, by phone or text for example.</source>
        <translation>El remitente debería habérsela comunicado por separado, por ejemplo por teléfono o SMS.</translation>
    </message>
    <message>
        <source>Choose another file</source>
        <translation>Elegir otro archivo</translation>
    </message>
    <message>
        <source>You get a copy that opens only with a passphrase. Several files go into one bundle. Your own files stay as they are.</source>
        <translation>Obtendrá una copia que solo se abre con una frase de contraseña. Varios archivos se reúnen en un paquete. Sus propios archivos no cambian.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Elegir archivos…</translation>
    </message>
    <message>
        <source>or drop them here</source>
        <translation>o suéltelos aquí</translation>
    </message>
    <message>
        <source>Choose a passphrase</source>
        <translation>Elija una frase de contraseña</translation>
    </message>
    <message>
        <source>These files go into one bundle, which also hides their names:</source>
        <translation>Estos archivos se reúnen en un paquete, que también oculta sus nombres:</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Frase de contraseña</translation>
    </message>
    <message>
        <source>Five or more unrelated words make a good one. If it is lost, nobody can open the encrypted copy.</source>
        <translation>Una buena frase tiene cinco o más palabras sin relación entre sí. Si se pierde, nadie podrá abrir la copia cifrada.</translation>
    </message>
    <message>
        <source>The same passphrase again</source>
        <translation>Repita la frase de contraseña</translation>
    </message>
    <message>
        <source>Encrypt and save</source>
        <translation>Cifrar y guardar</translation>
    </message>
    <message>
        <source>Add more files…</source>
        <translation>Añadir más archivos…</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>Ready to save</source>
        <translation>Listo para guardar</translation>
    </message>
    <message>
        <source>It is complete, and unchanged since it was encrypted.</source>
        <translation>El contenido está completo y no ha cambiado desde que se cifró.</translation>
    </message>
    <message>
        <source>Find a file</source>
        <translation>Buscar un archivo</translation>
    </message>
    <message>
        <source>Encrypt files to send back</source>
        <translation>Cifrar archivos para responder</translation>
    </message>
    <message>
        <source>Open another file</source>
        <translation>Abrir otro archivo</translation>
    </message>
    <message>
        <source>Save as .tar</source>
        <translation>Guardar como .tar</translation>
    </message>
    <message>
        <source>Encrypted, and ready to send</source>
        <translation>Cifrado y listo para enviar</translation>
    </message>
    <message>
        <source>Send the saved file, whose name ends in .wseal, by email or any other way. Anyone can see that name.</source>
        <translation>Envíe el archivo guardado, cuyo nombre termina en .wseal, por correo electrónico o por cualquier otro medio. Cualquiera puede ver ese nombre.</translation>
    </message>
    <message>
        <source>The receiver opens it with Warpseal, or with a copy of this page.</source>
        <translation>El destinatario lo abre con Warpseal o con una copia de esta página.</translation>
    </message>
    <message>
        <source>Save again</source>
        <translation>Guardar de nuevo</translation>
    </message>
    <message>
        <source>Encrypt other files</source>
        <translation>Cifrar otros archivos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Nothing is uploaded.</source>
        <translation>No se sube nada.</translation>
    </message>
    <message>
        <source>Your files and passphrase stay on this device. The page works with the internet turned off.</source>
        <translation>Sus archivos y su frase de contraseña se quedan en este dispositivo. La página funciona sin conexión a internet.</translation>
    </message>
    <message>
        <source>When you save, the browser may warn that this site can see your edits. That only means that the page writes the one file that you name.</source>
        <translation>Al guardar, el navegador puede advertirle de que este sitio puede ver sus cambios. Solo significa que la página escribe el único archivo que usted indique.</translation>
    </message>
    <message>
        <source>This translation was made by an AI model. No native speaker has read it.</source>
        <translation>Esta traducción la hizo un modelo de IA. Ningún hablante nativo la ha leído.</translation>
    </message>
    <message>
        <source>About this page</source>
        <translation>Acerca de esta página</translation>
    </message>
    <message>
        <source>Files are encrypted with AES-256-GCM, under a key made from the passphrase with Argon2id.</source>
        <translation>Los archivos se cifran con AES-256-GCM, con una clave obtenida de la frase de contraseña mediante Argon2id.</translation>
    </message>
    <message>
        <source>Anyone could make a page that looks like this one, so use it only if you trust the way it reached you. Anyone who knows the passphrase could have made the file.</source>
        <translation>Cualquiera podría crear una página igual a esta, así que úsela solo si confía en el medio por el que le llegó. Cualquiera que conozca la frase de contraseña podría haber creado el archivo.</translation>
    </message>
    <message>
        <source>This file is not safe to unpack: %1. Be wary of where it came from.</source>
        <translation>No es seguro extraer este archivo: %1. Desconfíe de su procedencia.</translation>
    </message>
    <message>
        <source>“%1” would land outside its folder</source>
        <translation>«%1» quedaría fuera de su carpeta</translation>
    </message>
    <message>
        <source>a path in it is past the limits</source>
        <translation>una de sus rutas supera los límites</translation>
    </message>
    <message>
        <source>“%1” lies behind a link or a file</source>
        <translation>«%1» está detrás de un enlace o de un archivo</translation>
    </message>
    <message>
        <source>a file in it has no name</source>
        <translation>uno de sus archivos no tiene nombre</translation>
    </message>
    <message>
        <source>“%1” is in it twice</source>
        <translation>«%1» aparece dos veces</translation>
    </message>
    <message>
        <source>a link in it leads to no file</source>
        <translation>uno de sus enlaces no lleva a ningún archivo</translation>
    </message>
    <message>
        <source>This attachment was cut short, so the encrypted file in it is incomplete. Download it again, or ask the sender to send it again.</source>
        <translation>Este adjunto llegó cortado, por lo que el archivo cifrado que contiene está incompleto. Vuelva a descargarlo o pida al remitente que lo envíe de nuevo.</translation>
    </message>
    <message>
        <source>the attachment’s text was changed</source>
        <translation>el texto del adjunto fue modificado</translation>
    </message>
    <message>
        <source>This is a web page with no encrypted file in it. Choose the file whose name ends in .wseal.</source>
        <translation>Esta es una página web que no contiene ningún archivo cifrado. Elija el archivo cuyo nombre termina en .wseal.</translation>
    </message>
    <message>
        <source>The name “%1” is too long. Give the file a shorter one.</source>
        <translation>El nombre «%1» es demasiado largo. Póngale al archivo uno más corto.</translation>
    </message>
    <message>
        <source>its table of compressed pieces is wrong</source>
        <translation>su tabla de fragmentos comprimidos es incorrecta</translation>
    </message>
    <message>
        <source>a compressed piece is past the limit of 16 MiB</source>
        <translation>un fragmento comprimido supera el límite de 16 MiB</translation>
    </message>
    <message>
        <source>This recovery key is not the one for this file.</source>
        <translation>Esta clave de recuperación no es la de este archivo.</translation>
    </message>
    <message>
        <source>This recovery key has a typo. It uses only the letters A to Z and the digits 2 to 7.</source>
        <translation>Esta clave de recuperación tiene un error de escritura. Solo usa las letras de la A a la Z y los dígitos del 2 al 7.</translation>
    </message>
    <message>
        <source>This file opens with a recovery key, which begins with WSEAL-KEY-.</source>
        <translation>Este archivo se abre con una clave de recuperación, que empieza por WSEAL-KEY-.</translation>
    </message>
    <message>
        <source>That passphrase does not open this file. It begins or ends with a space: try it without.</source>
        <translation>Esa frase de contraseña no abre este archivo. Empieza o termina con un espacio: pruebe sin él.</translation>
    </message>
    <message>
        <source>That passphrase does not open this file. Capitals, spaces and hyphens all count.</source>
        <translation>Esa frase de contraseña no abre este archivo. Las mayúsculas, los espacios y los guiones cuentan.</translation>
    </message>
    <message>
        <source>its header fails its check</source>
        <translation>su cabecera no supera la comprobación</translation>
    </message>
    <message>
        <source>its content does not belong to its header</source>
        <translation>su contenido no corresponde a su cabecera</translation>
    </message>
    <message>
        <source>This file was made by a newer Warpseal than this page. Ask the sender for their copy of the page.</source>
        <translation>Este archivo se creó con una versión de Warpseal más reciente que esta página. Pida al remitente su copia de la página.</translation>
    </message>
    <message>
        <source>a stored key has the wrong length</source>
        <translation>una clave almacenada tiene una longitud incorrecta</translation>
    </message>
    <message>
        <source>some program treated it as text, and changed it</source>
        <translation>algún programa lo trató como texto y lo modificó</translation>
    </message>
    <message>
        <source>This is not a Warpseal file. Choose the file whose name ends in .wseal.</source>
        <translation>Este no es un archivo de Warpseal. Elija el archivo cuyo nombre termina en .wseal.</translation>
    </message>
    <message>
        <source>its header has an impossible size</source>
        <translation>su cabecera tiene un tamaño imposible</translation>
    </message>
    <message>
        <source>its keys ask for more work than the limits allow</source>
        <translation>sus claves exigen más cálculo del que permiten los límites</translation>
    </message>
    <message>
        <source>This file was encrypted to a public key, and this page cannot use those. Open it in the Warpseal program with your private key, or ask the sender to use a passphrase.</source>
        <translation>Este archivo se cifró para una clave pública, y esta página no puede usar ese tipo de claves. Ábralo en el programa Warpseal con su clave privada o pida al remitente que use una frase de contraseña.</translation>
    </message>
    <message>
        <source>some of its content fails its check</source>
        <translation>parte de su contenido no supera la comprobación</translation>
    </message>
    <message>
        <source>its archive is malformed</source>
        <translation>su contenedor está mal formado</translation>
    </message>
    <message>
        <source>These are different files. Open them one at a time.</source>
        <translation>Son archivos distintos. Ábralos de uno en uno.</translation>
    </message>
    <message>
        <source>This file comes in parts, and “%1” is missing. Add it, or choose all the parts together.</source>
        <translation>Este archivo viene en volúmenes y falta «%1». Añádalo o elija todos los volúmenes a la vez.</translation>
    </message>
    <message>
        <source>The part “%1” is incomplete. Download it again, and add it.</source>
        <translation>El volumen «%1» está incompleto. Vuelva a descargarlo y añádalo.</translation>
    </message>
    <message>
        <source>The part “%1” is incomplete or damaged, or “%2” is missing. Download the parts again, and choose them all together.</source>
        <translation>El volumen «%1» está incompleto o dañado, o falta «%2». Vuelva a descargar los volúmenes y elíjalos todos a la vez.</translation>
    </message>
    <message>
        <source>Checking the passphrase needs %1 of memory, which this browser would not give. Close other tabs, or use a computer with more memory, or the Warpseal program.</source>
        <translation>Comprobar la frase de contraseña requiere %1 de memoria, que este navegador no concedió. Cierre otras pestañas, o use un equipo con más memoria o el programa Warpseal.</translation>
    </message>
    <message>
        <source>At %1, this is too large for this browser, which can safely save up to %2. Use Chrome or Edge on a computer, or the Warpseal program.</source>
        <translation>Ocupa %1, demasiado para este navegador, que puede guardar con seguridad hasta %2. Use Chrome o Edge en un ordenador, o el programa Warpseal.</translation>
    </message>
    <message>
        <source>Look for “%1” in your browser’s downloads. If it is not there, save it again.</source>
        <translation>Busque «%1» en las descargas de su navegador. Si no está allí, guárdelo de nuevo.</translation>
    </message>
    <message>
        <source>The browser still holds what you saved before, and has no room for this as well. Try again in a minute, or reload the page.</source>
        <translation>El navegador aún retiene lo que usted guardó antes y no tiene espacio también para esto. Vuelva a intentarlo en un minuto o recargue la página.</translation>
    </message>
    <message>
        <source>The browser has run out of memory. Close other tabs, and try again.</source>
        <translation>El navegador se ha quedado sin memoria. Cierre otras pestañas y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>A short passphrase can be guessed. Use at least %1 characters.</source>
        <translation>Una frase de contraseña corta se puede adivinar. Use al menos %1 caracteres.</translation>
    </message>
    <message>
        <source>The passphrase begins or ends with a space, which is easily missed. Remove it.</source>
        <translation>La frase de contraseña empieza o termina con un espacio, que es fácil pasar por alto. Quítelo.</translation>
    </message>
    <message>
        <source>That is a key, and this page encrypts only with a passphrase. Make one up from several words.</source>
        <translation>Eso es una clave, y esta página solo cifra con una frase de contraseña. Invente una con varias palabras.</translation>
    </message>
    <message>
        <source>The two passphrases differ. Type them again.</source>
        <translation>Las dos frases de contraseña no coinciden. Escríbalas de nuevo.</translation>
    </message>
    <message>
        <source>Encrypting…</source>
        <translation>Cifrando…</translation>
    </message>
    <message>
        <source>Say that it has the same passphrase as “%1”. Do not write the passphrase in the message.</source>
        <translation>Indique que tiene la misma frase de contraseña que «%1». No escriba la frase de contraseña en el mensaje.</translation>
    </message>
    <message>
        <source>Tell the receiver the passphrase another way, by phone for example. Never put it in the same message.</source>
        <translation>Comunique la frase de contraseña al destinatario por otro medio, por ejemplo por teléfono. Nunca la ponga en el mismo mensaje.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Use the same passphrase that opened “%1”</source>
        <translation>Usar la misma frase de contraseña que abrió «%1»</translation>
    </message>
    <message>
        <source>This takes a few seconds on purpose, so that guessing passphrases is slow.</source>
        <translation>Esto tarda unos segundos a propósito, para que adivinar frases de contraseña sea lento.</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1 % completado</translation>
    </message>
    <message>
        <source>That is a folder. Choose the files in it, or a ZIP file made of it.</source>
        <translation>Eso es una carpeta. Elija los archivos que contiene o un archivo ZIP hecho con ella.</translation>
    </message>
    <message>
        <source>That is a folder. Choose the .wseal file in it.</source>
        <translation>Eso es una carpeta. Elija el archivo .wseal que contiene.</translation>
    </message>
    <message>
        <source>A link to %1</source>
        <translation>Un enlace a %1</translation>
    </message>
    <message>
        <source>A special file, with no content</source>
        <translation>Un archivo especial, sin contenido</translation>
    </message>
    <message>
        <source>%1 · in the folder %2</source>
        <translation>%1 · en la carpeta %2</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Guardar %1</translation>
    </message>
    <message>
        <source>Show more (%1 left)</source>
        <translation>Mostrar más (restantes: %1)</translation>
    </message>
    <message>
        <source>No file has that in its name.</source>
        <translation>Ningún archivo tiene eso en su nombre.</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Encontrados: %1</translation>
    </message>
    <message>
        <source>%1 in %2 parts</source>
        <translation>%1 en %2 volúmenes</translation>
    </message>
    <message>
        <source>Opening and checking…</source>
        <translation>Abriendo y comprobando…</translation>
    </message>
    <message>
        <source>Enter the recovery key</source>
        <translation>Introduzca la clave de recuperación</translation>
    </message>
    <message>
        <source>Recovery key</source>
        <translation>Clave de recuperación</translation>
    </message>
    <message>
        <source>Type the recovery key first.</source>
        <translation>Escriba primero la clave de recuperación.</translation>
    </message>
    <message>
        <source>Passphrase or recovery key</source>
        <translation>Frase de contraseña o clave de recuperación</translation>
    </message>
    <message>
        <source>Enter the passphrase</source>
        <translation>Introduzca la frase de contraseña</translation>
    </message>
    <message>
        <source>Type the passphrase first.</source>
        <translation>Escriba primero la frase de contraseña.</translation>
    </message>
    <message>
        <source>The file could not be saved. Check that the drive has room, or try another folder. (Details: %1)</source>
        <translation>No se pudo guardar el archivo. Compruebe que la unidad tiene espacio o pruebe con otra carpeta. (Detalles: %1)</translation>
    </message>
    <message>
        <source>Saved as “%1”, in the folder that you chose.</source>
        <translation>Guardado como «%1» en la carpeta que usted eligió.</translation>
    </message>
    <message>
        <source>Nothing was saved. If an empty file “%1” is left, delete it.</source>
        <translation>No se guardó nada. Si ha quedado un archivo vacío «%1», elimínelo.</translation>
    </message>
    <message>
        <source>Save the file</source>
        <translation>Guardar el archivo</translation>
    </message>
    <message>
        <source>Save all as one .tar file</source>
        <translation>Guardar todo en un archivo .tar</translation>
    </message>
    <message>
        <source>Save all as one ZIP file</source>
        <translation>Guardar todo en un archivo ZIP</translation>
    </message>
    <message>
        <source>The ZIP file leaves out links and special files. “Save as .tar”, below the list, keeps them.</source>
        <translation>El archivo ZIP omite los enlaces y los archivos especiales. «Guardar como .tar», debajo de la lista, los conserva.</translation>
    </message>
    <message>
        <source>This is too large for a ZIP file. Windows 11, macOS and Linux open .tar files.</source>
        <translation>Esto es demasiado grande para un archivo ZIP. Windows 11, macOS y Linux abren archivos .tar.</translation>
    </message>
    <message>
        <source>This page cannot list the files in this folder. Windows 11, macOS and Linux open .tar files.</source>
        <translation>Esta página no puede mostrar la lista de archivos de esta carpeta. Windows 11, macOS y Linux abren archivos .tar.</translation>
    </message>
    <message>
        <source>“%1” is complete and unchanged. You can save it now.</source>
        <translation>«%1» está completo y sin cambios. Ya puede guardarlo.</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was saved.</source>
        <translation>Cancelado. No se guardó nada.</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 archivo</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 archivos</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 byte</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 bytes</translation>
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
        <translation>su contenido termina antes de tiempo</translation>
    </message>
    <message>
        <source>The browser could not finish this. Try again, or use another browser. (Details: %1)</source>
        <translation>El navegador no pudo terminar esto. Vuelva a intentarlo o use otro navegador. (Detalles: %1)</translation>
    </message>
    <message>
        <source>This file is damaged or was altered. Ask the sender to send it again. (Details: %1.)</source>
        <translation>Este archivo está dañado o fue alterado. Pida al remitente que lo envíe de nuevo. (Detalles: %1).</translation>
    </message>
    <message>
        <source>This file is incomplete, or damaged at its end. Download it again, or ask the sender to send it again.</source>
        <translation>Este archivo está incompleto o dañado al final. Vuelva a descargarlo o pida al remitente que lo envíe de nuevo.</translation>
    </message>
    <message>
        <source>This file is too much for this page. Open it with the Warpseal program.</source>
        <translation>Este archivo supera los límites de esta página. Ábralo con el programa Warpseal.</translation>
    </message>
    <message>
        <source>The file could not be read. If it was moved or changed, choose it again.</source>
        <translation>No se pudo leer el archivo. Si se movió o se modificó, vuelva a elegirlo.</translation>
    </message>
    <message>
        <source>Save under a new name. The browser empties an existing file as soon as you choose it.</source>
        <translation>Guarde con un nombre nuevo. El navegador vacía un archivo existente en cuanto usted lo elige.</translation>
    </message>
    <message>
        <source>Two of the files are called “%1”, so nothing was added. Rename one of them, or start again.</source>
        <translation>Dos de los archivos se llaman «%1», así que no se añadió nada. Cambie el nombre de uno de ellos o empiece de nuevo.</translation>
    </message>
</context>
</TS>
