; The Windows installer. packaging/windows.sh builds it.
;
; It installs for one user, so it needs no administrator. Write every path with backslashes: NSIS accepts those
; on all systems, but on Windows it does not accept forward slashes.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!define ROOT "..\.."
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ninefold"

Name "Ninefold"
OutFile "${ROOT}\target\windows\ninefold-${VERSION}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Ninefold"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

!include "LogicLib.nsh"
!include "MUI2.nsh"
!include "file-types.nsh"

!define MUI_ICON "${ROOT}\assets\icon.ico"
!define MUI_UNICON "${ROOT}\assets\icon.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\ninefold.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; The installer speaks the system's language if it is one of these, and otherwise the first.
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "French"
!insertmacro MUI_LANGUAGE "German"
!insertmacro MUI_LANGUAGE "Japanese"
!insertmacro MUI_LANGUAGE "SimpChinese"
!insertmacro MUI_LANGUAGE "Spanish"

; Calls `action` with the source and the installed name of each file.
!macro EachFile action
  !insertmacro ${action} "target\windows\ninefold.exe" "ninefold.exe"
  !insertmacro ${action} "target\windows\ninefold-cli.exe" "ninefold-cli.exe"
  !insertmacro ${action} "LICENSE-APACHE" "LICENSE-APACHE.txt"
  !insertmacro ${action} "LICENSE-MIT" "LICENSE-MIT.txt"
  !insertmacro ${action} "THIRD-PARTY-NOTICES.txt" "THIRD-PARTY-NOTICES.txt"
!macroend

!macro AddFile source name
  File "/oname=${name}" "${ROOT}\${source}"
!macroend

; A program that is running cannot be deleted, so the user gets the chance to close it.
!macro RemoveFile source name
  ${Do}
    ClearErrors
    Delete "$INSTDIR\${name}"
    ${IfNot} ${Errors}
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

LangString CloseFirst ${LANG_ENGLISH} "Close Ninefold, and then try again."
LangString CloseFirst ${LANG_FRENCH} "Fermez Ninefold, puis réessayez."
LangString CloseFirst ${LANG_GERMAN} "Schließe Ninefold und versuche es dann noch einmal."
LangString CloseFirst ${LANG_JAPANESE} "Ninefoldを終了してから、もう一度お試しください。"
LangString CloseFirst ${LANG_SIMPCHINESE} "请先关闭Ninefold，然后重试。"
LangString CloseFirst ${LANG_SPANISH} "Cierra Ninefold y vuelve a intentarlo."

Section
  SetOutPath "$INSTDIR"
  !insertmacro EachFile AddFile
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Ninefold.lnk" "$INSTDIR\ninefold.exe"

  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Ninefold"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\ninefold.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Ninefold contributors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
  !insertmacro AddFileTypes
SectionEnd

; This removes only what was installed. My puzzles, the settings, and anything else in the folder all stay.
Section "Uninstall"
  !insertmacro EachFile RemoveFile
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Ninefold.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
  !insertmacro RemoveFileTypes
SectionEnd
