; Installs for one user, with no administrator. installer.py writes files.nsh, and defines VERSION, ICON and OUTPUT.
Unicode true
; The app needs 64 bits anyway, and Wine may have no others. NSIS's own download for Windows lacks this target.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinMessages.nsh
!include "${FILES}"

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Spielkiste"
!define WINDOW_CLASS "pygame"
!define STILL_RUNNING 2  ; the exit status

Name "Spielkiste"
OutFile "${OUTPUT}"
BrandingText "Spielkiste ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Spielkiste"
InstallDirRegKey HKCU "${APPS_KEY}" "InstallLocation"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE_PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\spielkistew.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ProgressStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses between them. The first is for all others.
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "German"

LangString Welcome ${LANG_ENGLISH} "Three games in one toy chest: Girders, Kniffel and Unicorn Bubblegum.$\n$\nNo ads, no account, no internet. If you have played before, your progress stays."
LangString Welcome ${LANG_GERMAN} "Drei Spiele in einer Kiste: Stahlträger, Kniffel und Unicorn Bubblegum.$\n$\nOhne Werbung, ohne Konto, ohne Internet. Vorhandene Spielstände bleiben erhalten."
LangString DesktopIcon ${LANG_ENGLISH} "Icon on the desktop"
LangString DesktopIcon ${LANG_GERMAN} "Symbol auf dem Desktop"
LangString CloseIt ${LANG_ENGLISH} "Spielkiste is still running. Close it now?"
LangString CloseIt ${LANG_GERMAN} "Die Spielkiste läuft noch. Soll sie jetzt beendet werden?"
LangString CloseItYourself ${LANG_ENGLISH} "Spielkiste is still running. Please close it, in a terminal too."
LangString CloseItYourself ${LANG_GERMAN} "Die Spielkiste läuft noch. Bitte beenden, auch in einem Terminal."
LangString ProgressStays ${LANG_ENGLISH} "Spielkiste will be removed. Progress, high scores and your own levels stay."
LangString ProgressStays ${LANG_GERMAN} "Die Spielkiste wird entfernt. Spielstände, Highscores und eigene Level bleiben erhalten."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Spielkiste"
VIAddVersionKey /LANG=0 "FileDescription" "Spielkiste Setup"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "The Spielkiste developers"

; A program that is running cannot be opened for writing. Sets $0 if this one is.
!macro NoteIfRunning program
  ${If} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $1 "$INSTDIR\${program}" a
    ${If} ${Errors}
      StrCpy $0 "running"
    ${Else}
      FileClose $1
    ${EndIf}
  ${EndIf}
!macroend

!macro CheckIfRunning
  StrCpy $0 ""
  !insertmacro NoteIfRunning spielkistew.exe
  !insertmacro NoteIfRunning spielkiste.exe
!macroend

; Asks, then closes the window as its own button would, so that the game saves. It never kills.
!macro CloseTheGame
  !insertmacro CheckIfRunning
  ${If} $0 != ""
    ${If} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION "$(CloseIt)" /SD IDYES IDNO`
      SetErrorLevel ${STILL_RUNNING}
      Quit
    ${EndIf}
  ${EndIf}
  ${DoWhile} $0 != ""
    ${For} $2 1 40
      FindWindow $1 "${WINDOW_CLASS}" "Spielkiste"
      ${If} $1 != 0
        SendMessage $1 ${WM_CLOSE} 0 0 /TIMEOUT=1000
      ${EndIf}
      Sleep 250
      !insertmacro CheckIfRunning
      ${IfThen} $0 == "" ${|} ${ExitFor} ${|}
    ${Next}
    ${If} $0 != ""
    ${AndIf} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseItYourself)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${STILL_RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend

Section "Spielkiste"
  SectionIn RO
  !insertmacro CloseTheGame
  ; Only the old version's own uninstaller knows which files it had. With _? it is waited for.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}
  !insertmacro InstallFiles
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  ; The game starts in Documents, which is where its file chooser then opens.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Spielkiste.lnk" "$INSTDIR\spielkistew.exe"
  WriteRegStr HKCU "${APPS_KEY}" "DisplayName" "Spielkiste"
  WriteRegStr HKCU "${APPS_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${APPS_KEY}" "DisplayIcon" "$INSTDIR\spielkistew.exe"
  WriteRegStr HKCU "${APPS_KEY}" "Publisher" "The Spielkiste developers"
  WriteRegStr HKCU "${APPS_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${APPS_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APPS_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${APPS_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${APPS_KEY}" "NoRepair" 1
SectionEnd

Section "$(DesktopIcon)" DesktopSection
  CreateShortcut "$DESKTOP\Spielkiste.lnk" "$INSTDIR\spielkistew.exe"
SectionEnd

; An upgrade does not bring back a desktop icon that was declined or deleted.
Function .onInit
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
  ${AndIfNot} ${FileExists} "$DESKTOP\Spielkiste.lnk"
    !insertmacro UnselectSection ${DesktopSection}
  ${EndIf}
FunctionEnd

Section "Uninstall"
  !insertmacro CloseTheGame
  !insertmacro RemoveFiles
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Spielkiste.lnk"
  Delete "$DESKTOP\Spielkiste.lnk"
  DeleteRegKey HKCU "${APPS_KEY}"
SectionEnd
