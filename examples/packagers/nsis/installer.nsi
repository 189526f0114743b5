Unicode true
Name "Widget"
OutFile "widget-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Widget"
RequestExecutionLevel user

; An artifact configuration can demand these of the installer and the uninstaller.
VIProductVersion 1.0.0.0
VIAddVersionKey ProductName "Widget"
VIAddVersionKey ProductVersion "1.0.0"

; Without the files' dates, a re-run builds the same bytes and can reuse its request.
SetDateSave off

; With "= 0", makensis fails if signing does. !uninstfinalize needs NSIS 3.08 or later.
!uninstfinalize 'signstep sign "%1"' = 0
!finalize 'signstep sign "%1"' = 0

Section
  SetOutPath "$INSTDIR"
  File /r "dist\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
SectionEnd

Section "Uninstall"
  RMDir /r "$LOCALAPPDATA\Programs\Widget"
SectionEnd
