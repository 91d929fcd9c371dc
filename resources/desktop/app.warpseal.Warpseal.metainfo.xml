<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.warpseal.Warpseal</id>
  <name>Warpseal</name>
  <summary>Encrypt files and folders on the GPU</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Drop files or folders, type a passphrase, and Warpseal encrypts them with AES-256-GCM on an
      NVIDIA GPU, or with OpenSSL where there is none. It reads each result back and proves that it
      matches the original.
    </p>
  </description>
  <launchable type="desktop-id">warpseal.desktop</launchable>
  <provides>
    <binary>warpseal</binary>
    <mediatype>application/x-warpseal</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
