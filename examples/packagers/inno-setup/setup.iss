#define Arch GetEnv("ARCH")

[Setup]
AppName=Widget
AppVersion=1.0.0
DefaultDirName={autopf}\Widget
OutputBaseFilename=widget-{#Arch}-setup
; An artifact configuration can demand these of the installer and the uninstaller.
VersionInfoProductName=Widget
VersionInfoVersion=1.0.0
; With no SignTool, the compiler writes the uninstaller to this folder, and stops until it is signed.
SignedUninstaller=yes
SignedUninstallerDir=uninstaller

[Files]
Source: "dist\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion
