Unicode true
Name "Widget"
OutFile "widget-${ARCH}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Widget"
RequestExecutionLevel user

; An artifact configuration can demand these of the installer and the uninstaller.
VIProductVersion 1.0.0.0
VIAddVersionKey ProductName "Widget"
VIAddVersionKey ProductVersion "1.0.0"

; Without the files' dates, each run builds the same bytes.
SetDateSave off

; Leave other projects' files out with --allow. With "= 0", makensis fails if the call does.
!system 'signstep sign "dist/**/*.{exe,dll,node}"' = 0
; This takes NSIS 3.08 or later.
!uninstfinalize 'signstep sign "%1"' = 0

Section
  SetOutPath "$INSTDIR"
  File /r "dist\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
SectionEnd

Section "Uninstall"
  RMDir /r "$LOCALAPPDATA\Programs\Widget"
SectionEnd
