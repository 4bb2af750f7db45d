; Lets in other players' packets (UDP) and guests' browsers (TCP). Windows 11 calls every new network Public, so there the local subnet gets in too.
!macro allowThroughFirewall PROGRAM PROTOCOL
  nsExec::Exec 'netsh advfirewall firewall add rule name="Wumpus Noir" dir=in action=allow protocol=${PROTOCOL} profile=private,domain program="${PROGRAM}"'
  Pop $0
  nsExec::Exec 'netsh advfirewall firewall add rule name="Wumpus Noir" dir=in action=allow protocol=${PROTOCOL} profile=public remoteip=localsubnet program="${PROGRAM}"'
  Pop $0
!macroend

!macro customUnInstall
  nsExec::Exec 'netsh advfirewall firewall delete rule name="Wumpus Noir"'
  Pop $0
!macroend

!macro customInstall
  !insertmacro customUnInstall
  !insertmacro allowThroughFirewall "$INSTDIR\${APP_EXECUTABLE_FILENAME}" UDP
  !insertmacro allowThroughFirewall "$INSTDIR\${APP_EXECUTABLE_FILENAME}" TCP
  !insertmacro allowThroughFirewall "$INSTDIR\resources\command\node.exe" UDP
  !insertmacro allowThroughFirewall "$INSTDIR\resources\command\node.exe" TCP
!macroend
