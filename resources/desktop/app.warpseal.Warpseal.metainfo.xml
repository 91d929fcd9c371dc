<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.warpseal.Warpseal</id>
  <name>Warpseal</name>
  <summary>Encrypt files and folders on the GPU</summary>
  <summary xml:lang="de">Dateien und Ordner auf der GPU verschlüsseln</summary>
  <summary xml:lang="es">Cifrar archivos y carpetas en la GPU</summary>
  <summary xml:lang="zh_CN">使用 GPU 加密文件和文件夹</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Drop files or folders, type a passphrase, and Warpseal encrypts them with AES-256-GCM on an
      NVIDIA GPU, or with OpenSSL where there is none. It reads each result back and proves that it
      matches the original.
    </p>
    <p xml:lang="de">
      Ziehen Sie Dateien oder Ordner in das Fenster und geben Sie eine Passphrase ein: Warpseal
      verschlüsselt sie mit AES-256-GCM auf einer NVIDIA-GPU oder, wenn es keine gibt, mit OpenSSL.
      Es liest jedes Ergebnis erneut und weist nach, dass es mit dem Original übereinstimmt.
    </p>
    <p xml:lang="es">
      Arrastre archivos o carpetas, escriba una frase de contraseña y Warpseal los cifra con
      AES-256-GCM en una GPU NVIDIA, o con OpenSSL si no hay ninguna. Vuelve a leer cada resultado y
      demuestra que coincide con el original.
    </p>
    <p xml:lang="zh_CN">
      拖入文件或文件夹并输入密码短语，Warpseal 就会在 NVIDIA GPU 上用 AES-256-GCM 加密；没有 GPU 时则使用 OpenSSL。它会重新读取每个结果，证明其与原件一致。
    </p>
    <p>A language model made the translations. No native speaker has read them.</p>
    <p xml:lang="de">Die Übersetzungen stammen von einem Sprachmodell. Kein Muttersprachler hat sie gelesen.</p>
    <p xml:lang="es">Las traducciones las hizo un modelo de lenguaje. Ningún hablante nativo las ha leído.</p>
    <p xml:lang="zh_CN">翻译由语言模型生成，未经母语者审阅。</p>
  </description>
  <launchable type="desktop-id">warpseal.desktop</launchable>
  <provides>
    <binary>warpseal</binary>
    <mediatype>application/x-warpseal</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="3.0.0" date="2027-01-01"/>
  </releases>
</component>
