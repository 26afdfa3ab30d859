; Installs for one user, and so needs no administrator. package.sh defines VERSION, FILES, REMOVALS and OUTPUT.
Target amd64-unicode
Name "Mazewright"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Mazewright"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Mazewright"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!include LogicLib.nsh
!include MUI2.nsh
!define MUI_ICON "mazewright.ico"
!define MUI_UNICON "mazewright.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\mazewright.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SpanishInternational
!insertmacro MUI_LANGUAGE SimpChinese

!macro ForEachFileType ACTION
    !insertmacro ${ACTION} mwlevel "Mazewright level"
    !insertmacro ${ACTION} mwpack "Mazewright pack"
    !insertmacro ${ACTION} mwreplay "Mazewright replay"
    !insertmacro ${ACTION} mwwork "Mazewright student's work"
    !insertmacro ${ACTION} bot "Mazewright program"
    ; SHCNE_ASSOCCHANGED has Explorer show the change at once.
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; An ending that another program has taken stays with it, and Mazewright is only offered under Open With.
!macro Associate ENDING DESCRIPTION
    WriteRegStr HKCU "Software\Classes\Mazewright.${ENDING}" "" "${DESCRIPTION}"
    WriteRegStr HKCU "Software\Classes\Mazewright.${ENDING}\DefaultIcon" "" "$INSTDIR\mazewright.exe,0"
    WriteRegStr HKCU "Software\Classes\Mazewright.${ENDING}\shell\open\command" "" '"$INSTDIR\mazewright.exe" "%1"'
    WriteRegStr HKCU "Software\Classes\.${ENDING}\OpenWithProgids" "Mazewright.${ENDING}" ""
    ReadRegStr $0 HKCR ".${ENDING}" ""
    ${If} $0 == ""
        WriteRegStr HKCU "Software\Classes\.${ENDING}" "" "Mazewright.${ENDING}"
    ${EndIf}
!macroend

!macro Dissociate ENDING DESCRIPTION
    DeleteRegKey HKCU "Software\Classes\Mazewright.${ENDING}"
    DeleteRegValue HKCU "Software\Classes\.${ENDING}\OpenWithProgids" "Mazewright.${ENDING}"
    DeleteRegKey /ifempty HKCU "Software\Classes\.${ENDING}\OpenWithProgids"
    ReadRegStr $0 HKCU "Software\Classes\.${ENDING}" ""
    ${If} $0 == "Mazewright.${ENDING}"
        DeleteRegValue HKCU "Software\Classes\.${ENDING}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "Software\Classes\.${ENDING}"
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; The shortcut starts in this folder, so that people's files are not saved among the program's.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Mazewright.lnk" "$INSTDIR\mazewright.exe"
    !insertmacro ForEachFileType Associate

    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Mazewright"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\mazewright.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

; Only what was installed is removed, by name. Settings, progress and any other file in the folder stay.
Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Mazewright.lnk"
    !insertmacro ForEachFileType Dissociate
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
