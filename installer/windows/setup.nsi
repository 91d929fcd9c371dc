; The installer, for one user. installer/windows/package defines VERSION, ICON, OUTPUT and WORK,
; a folder that holds the tree to install, its listing and the picture.

Target amd64-unicode
Name Warpseal
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Warpseal ${VERSION}"
AllowSkipFiles off

!define CLASSES "Software\Classes"
!define FILE_TYPE "Warpseal.File"
!define APPS_ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Warpseal"
!define WINDOW "$INSTDIR\warpseal-gui.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\Warpseal.lnk"

InstallDir "$LOCALAPPDATA\Programs\Warpseal"
InstallDirRegKey HKCU "${APPS_ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Warpseal
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Warpseal Setup"
VIAddVersionKey LegalCopyright "The Warpseal authors, under the GNU GPL, version 3"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
; The macros EachFile and EachFolder. The second takes inner folders first.
!include "${WORK}/listing.nsh"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}/side.bmp"
!define MUI_DIRECTORYPAGE_TEXT_TOP "$(Introduction) $(WhatIsKept)$\n$\n$(ModelMade)"
!define MUI_FINISHPAGE_TITLE "$(Installed)"
!define MUI_FINISHPAGE_TEXT "$(HowToStart)"
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_FINISHPAGE_RUN_TEXT "$(OpenNow)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WhatIsRemoved)$\n$(ModelMade)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; NSIS takes the one that Windows is in, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE SpanishInternational
!insertmacro MUI_LANGUAGE SimpChinese
SetFont /LANG=${LANG_ENGLISH} "Segoe UI" 9
SetFont /LANG=${LANG_GERMAN} "Segoe UI" 9
SetFont /LANG=${LANG_SPANISHINTERNATIONAL} "Segoe UI" 9
SetFont /LANG=${LANG_SIMPCHINESE} "Microsoft YaHei UI" 9

!macro Text name english german spanish chinese
  LangString ${name} ${LANG_ENGLISH} "${english}"
  LangString ${name} ${LANG_GERMAN} "${german}"
  LangString ${name} ${LANG_SPANISHINTERNATIONAL} "${spanish}"
  LangString ${name} ${LANG_SIMPCHINESE} "${chinese}"
!macroend

!insertmacro Text Introduction \
  "Warpseal is installed for you alone, and needs no administrator. It adds itself to the Start menu, \
  opens .wseal files, and puts “$(EncryptVerb)” in Explorer's menu." \
  "Warpseal wird nur für Sie installiert und braucht keine Administratorrechte. Es erscheint im \
  Startmenü, öffnet .wseal-Dateien und ergänzt das Explorer-Menü um „$(EncryptVerb)“." \
  "Warpseal se instala solo para usted y no necesita permisos de administrador. Se añade al menú \
  Inicio, abre los archivos .wseal y pone «$(EncryptVerb)» en el menú del Explorador." \
  "Warpseal 仅为您本人安装，无需管理员权限。它会加入“开始”菜单，用于打开 .wseal 文件，并在资源管理器的菜单中添加“$(EncryptVerb)”。"
!insertmacro Text WhatIsKept \
  "Any earlier version is replaced. Your files, key pair and settings are kept." \
  "Eine frühere Version wird ersetzt. Ihre Dateien, Ihr Schlüsselpaar und Ihre Einstellungen bleiben \
  erhalten." \
  "Si hay una versión anterior, se reemplaza. Sus archivos, su par de claves y sus ajustes se conservan." \
  "如有旧版本，将被替换。您的文件、密钥对和设置都会保留。"
; English needs no such note.
!insertmacro Text ModelMade \
  " " \
  "Diese Übersetzung stammt von einem Sprachmodell. Kein Muttersprachler hat sie gelesen." \
  "Esta traducción la hizo un modelo de lenguaje. Ningún hablante nativo la ha leído." \
  "本翻译由语言模型生成，未经母语者审阅。"
!insertmacro Text Installed \
  "Warpseal is installed" \
  "Warpseal ist installiert" \
  "Warpseal está instalado" \
  "Warpseal 已安装"
!insertmacro Text HowToStart \
  "Drop files or folders on its window, or right-click them and choose “$(EncryptVerb)”. On Windows 11 \
  that is under “Show more options”." \
  "Ziehen Sie Dateien oder Ordner in das Fenster, oder klicken Sie sie mit der rechten Maustaste an und \
  wählen Sie „$(EncryptVerb)“. Unter Windows 11 steht das unter „Weitere Optionen anzeigen“." \
  "Arrastre archivos o carpetas a su ventana, o haga clic derecho en ellos y elija «$(EncryptVerb)». En \
  Windows 11 está en «Mostrar más opciones»." \
  "将文件或文件夹拖到它的窗口中，或右键单击它们并选择“$(EncryptVerb)”。在 Windows 11 中，该项位于“显示更多选项”下。"
!insertmacro Text OpenNow \
  "&Open Warpseal" \
  "Warpseal ö&ffnen" \
  "&Abrir Warpseal" \
  "打开 Warpseal(&O)"
!insertmacro Text WhatIsRemoved \
  "Only the program is removed. Your files, key pair, contacts and settings are kept, and .wseal files \
  stay encrypted." \
  "Nur das Programm wird entfernt. Ihre Dateien, Ihr Schlüsselpaar, Ihre Kontakte und Ihre \
  Einstellungen bleiben erhalten, und .wseal-Dateien bleiben verschlüsselt." \
  "Solo se elimina el programa. Sus archivos, su par de claves, sus contactos y sus ajustes se \
  conservan, y los archivos .wseal siguen cifrados." \
  "仅移除程序本身。您的文件、密钥对、联系人和设置都会保留，.wseal 文件仍保持加密。"
!insertmacro Text StillRunning \
  "Warpseal is running. Let it finish its work, close it, and press Retry." \
  "Warpseal läuft noch. Lassen Sie es seine Arbeit beenden, schließen Sie es und klicken Sie auf \
  „Wiederholen“." \
  "Warpseal está en ejecución. Deje que termine su trabajo, ciérrelo y pulse «Reintentar»." \
  "Warpseal 正在运行。请等它完成工作后将其关闭，然后单击“重试”。"
!insertmacro Text NothingChanged \
  "Warpseal is running, so nothing was changed." \
  "Warpseal läuft noch, daher wurde nichts geändert." \
  "Warpseal está en ejecución, así que no se cambió nada." \
  "Warpseal 正在运行，因此未做任何更改。"
!insertmacro Text WouldReplace \
  "Installing here would replace $0. Move it away, or choose another folder." \
  "Eine Installation hier würde $0 ersetzen. Verschieben Sie die Datei, oder wählen Sie einen anderen \
  Ordner." \
  "Instalar aquí reemplazaría $0. Mueva ese archivo a otro lugar o elija otra carpeta." \
  "安装到此处会替换 $0。请将该文件移走，或选择其他文件夹。"
!insertmacro Text RemovingEarlier \
  "Removing the earlier version" \
  "Die frühere Version wird entfernt" \
  "Eliminando la versión anterior" \
  "正在移除旧版本"
!insertmacro Text EarlierStays \
  "The earlier version in $1 could not be removed. Close what uses it, and try again." \
  "Die frühere Version in $1 konnte nicht entfernt werden. Schließen Sie alle Programme, die sie \
  verwenden, und versuchen Sie es erneut." \
  "No se pudo eliminar la versión anterior que está en $1. Cierre lo que la esté usando e inténtelo de \
  nuevo." \
  "无法移除 $1 中的旧版本。请关闭正在使用它的程序，然后重试。"
!insertmacro Text TooOld \
  "Warpseal needs Windows 10 or later." \
  "Warpseal braucht Windows 10 oder neuer." \
  "Warpseal necesita Windows 10 o posterior." \
  "Warpseal 需要 Windows 10 或更高版本。"
!insertmacro Text CannotWrite \
  "You cannot write to $INSTDIR. Choose a folder of your own." \
  "Sie können nicht in $INSTDIR schreiben. Wählen Sie einen eigenen Ordner." \
  "No puede escribir en $INSTDIR. Elija una carpeta propia." \
  "您无法写入 $INSTDIR。请选择您自己的文件夹。"
!insertmacro Text FileInUse \
  "Another program is using a file in $INSTDIR. Close it, and uninstall again." \
  "Ein anderes Programm verwendet eine Datei in $INSTDIR. Schließen Sie es, und starten Sie die \
  Deinstallation erneut." \
  "Otro programa está usando un archivo de $INSTDIR. Ciérrelo y vuelva a desinstalar." \
  "其他程序正在使用 $INSTDIR 中的文件。请关闭该程序，然后重新卸载。"
!insertmacro Text Authors \
  "The Warpseal authors" \
  "Die Warpseal-Autoren" \
  "Los autores de Warpseal" \
  "Warpseal 作者"
!insertmacro Text Purpose \
  "Encrypt files and folders" \
  "Dateien und Ordner verschlüsseln" \
  "Cifrar archivos y carpetas" \
  "加密文件和文件夹"
!insertmacro Text FileKind \
  "Warpseal encrypted file" \
  "Mit Warpseal verschlüsselte Datei" \
  "Archivo cifrado con Warpseal" \
  "Warpseal 加密文件"
!insertmacro Text OpenVerb \
  "Open with Warpseal" \
  "Mit Warpseal öffnen" \
  "Abrir con Warpseal" \
  "用 Warpseal 打开"
!insertmacro Text EncryptVerb \
  "Encrypt with Warpseal" \
  "Mit Warpseal verschlüsseln" \
  "Cifrar con Warpseal" \
  "用 Warpseal 加密"

; NSIS would give Simplified Chinese to Taiwan, Hong Kong and Macao too. The window does not.
!macro AvoidWrongScript
  System::Call "kernel32::GetUserDefaultUILanguage() i .r0"
  IntOp $0 $0 & 0xffff
  ${If} $0 = 0x0404
  ${OrIf} $0 = 0x0c04
  ${OrIf} $0 = 0x1404
    StrCpy $LANGUAGE ${LANG_ENGLISH}
  ${EndIf}
!macroend

!macro Refuse reason
  MessageBox MB_OK|MB_ICONSTOP "${reason}" /SD IDOK
  SetErrorLevel 2
  Abort "${reason}"
!macroend

; Windows lets nobody write to a program that is running. It is never ended from here, since it may
; be in the middle of a job.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Abort "$(NothingChanged)"
    ${EndIf}
  ${Loop}
!macroend

!macro WaitUntilUnused folder
  !insertmacro WaitUntilClosed "${folder}\warpseal-gui.exe"
  !insertmacro WaitUntilClosed "${folder}\warpseal.exe"
!macroend

!macro TellExplorer
  !define /redef SHCNE_ASSOCCHANGED 0x08000000
  System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

!macro AddVerb key label
  WriteRegStr HKCU "${CLASSES}\${key}" "" "${label}"
  WriteRegStr HKCU "${CLASSES}\${key}" Icon '"${WINDOW}",0'
  ; Explorer then offers it for up to 100 items, and not 15.
  WriteRegStr HKCU "${CLASSES}\${key}" MultiSelectModel Player
  WriteRegStr HKCU "${CLASSES}\${key}\command" "" '"${WINDOW}" "%1"'
!macroend

!macro RemoveVerb class
  DeleteRegKey HKCU "${CLASSES}\${class}\shell\Warpseal"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${class}\shell"
  DeleteRegKey /ifempty HKCU "${CLASSES}\${class}"
!macroend

!macro NoteIfPresent name
  ${IfThen} ${FileExists} "$INSTDIR\${name}" ${|} StrCpy $0 "$INSTDIR\${name}" ${|}
!macroend

!macro RemoveFile name
  Delete "$INSTDIR\${name}"
!macroend

!macro RemoveFolderIfEmpty name
  RMDir "$INSTDIR\${name}"
!macroend

Function RefuseToReplaceFiles
  StrCpy $0 ""
  !insertmacro NoteIfPresent uninstall.exe
  !insertmacro EachFile NoteIfPresent
  ${If} $0 != ""
    !insertmacro Refuse "$(WouldReplace)"
  ${EndIf}
FunctionEnd

; Only its own uninstaller knows which files the earlier version brought.
Function RemoveEarlierVersion
  ReadRegStr $1 HKCU "${APPS_ENTRY}" InstallLocation
  ${If} $1 == ""
  ${OrIfNot} ${FileExists} "$1\uninstall.exe"
    Return
  ${EndIf}
  ${IfThen} $1 != $INSTDIR ${|} Call RefuseToReplaceFiles ${|}
  !insertmacro WaitUntilUnused $1
  DetailPrint "$(RemovingEarlier)"
  ; With _?= it runs in place and can be waited for, but cannot delete itself.
  ClearErrors
  ExecWait '"$1\uninstall.exe" /S _?=$1' $0
  ${If} ${Errors}
  ${OrIf} $0 <> 0
    !insertmacro Refuse "$(EarlierStays)"
  ${EndIf}
  Delete "$1\uninstall.exe"
  RMDir $1
FunctionEnd

Function un.onInit
  !insertmacro AvoidWrongScript
FunctionEnd

Function .onInit
  !insertmacro AvoidWrongScript
  ${IfNot} ${AtLeastWin10}
    !insertmacro Refuse "$(TooOld)"
  ${EndIf}
FunctionEnd

Section
  Call RemoveEarlierVersion
  Call RefuseToReplaceFiles

  ; These come first, so that an installation that breaks off can be removed or repeated.
  ClearErrors
  SetOutPath $INSTDIR
  WriteUninstaller "${UNINSTALLER}"
  ${If} ${Errors}
    !insertmacro Refuse "$(CannotWrite)"
  ${EndIf}
  WriteRegStr HKCU "${APPS_ENTRY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayName Warpseal
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${APPS_ENTRY}" DisplayIcon "${WINDOW},0"
  WriteRegStr HKCU "${APPS_ENTRY}" Publisher "$(Authors)"
  WriteRegStr HKCU "${APPS_ENTRY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${APPS_ENTRY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APPS_ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${APPS_ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${APPS_ENTRY}" EstimatedSize $0

  File /r "${WORK}/tree/*"
  CreateShortcut "${SHORTCUT}" "${WINDOW}" "" "" "" "" "" "$(Purpose)"

  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" "$(FileKind)"
  WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" '"${WINDOW}",0'
  WriteRegStr HKCU "${CLASSES}\.wseal" "" "${FILE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\.wseal\OpenWithProgids" "${FILE_TYPE}" ""
  !insertmacro AddVerb "${FILE_TYPE}\shell\open" "$(OpenVerb)"
  !insertmacro AddVerb "*\shell\Warpseal" "$(EncryptVerb)"
  !insertmacro AddVerb "Directory\shell\Warpseal" "$(EncryptVerb)"
  !insertmacro TellExplorer
SectionEnd

Section Uninstall
  !insertmacro WaitUntilUnused $INSTDIR
  ClearErrors
  !insertmacro EachFile RemoveFile
  ${If} ${Errors}
    !insertmacro Refuse "$(FileInUse)"
  ${EndIf}
  Delete "${SHORTCUT}"
  Delete "${UNINSTALLER}"
  !insertmacro EachFolder RemoveFolderIfEmpty
  RMDir $INSTDIR

  !insertmacro RemoveVerb "*"
  !insertmacro RemoveVerb Directory
  DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
  ReadRegStr $0 HKCU "${CLASSES}\.wseal" ""
  ${IfThen} $0 == "${FILE_TYPE}" ${|} DeleteRegValue HKCU "${CLASSES}\.wseal" "" ${|}
  DeleteRegValue HKCU "${CLASSES}\.wseal\OpenWithProgids" "${FILE_TYPE}"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.wseal\OpenWithProgids"
  DeleteRegKey /ifempty HKCU "${CLASSES}\.wseal"
  DeleteRegKey HKCU "${APPS_ENTRY}"
  !insertmacro TellExplorer
SectionEnd
