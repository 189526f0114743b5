[Setup]
AppName=Widget
AppVersion=1.0.0
DefaultDirName={autopf}\Widget
OutputBaseFilename=widget-setup
; The workflow defines this tool. Inno Setup runs it for the uninstaller and for the installer.
SignTool=signstep
SignedUninstaller=yes
; signstep retries what is safe to retry. Another try after a denial would be another request.
SignToolRetryCount=0

[Files]
Source: "dist\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion
