; Lets other players' packets in on private networks. Public ones stay closed.
!macro customInstall
  nsExec::Exec 'netsh advfirewall firewall delete rule name="Wumpus Noir"'
  Pop $0
  nsExec::Exec 'netsh advfirewall firewall add rule name="Wumpus Noir" dir=in action=allow protocol=UDP profile=private program="$INSTDIR\${APP_EXECUTABLE_FILENAME}"'
  Pop $0
!macroend

!macro customUnInstall
  nsExec::Exec 'netsh advfirewall firewall delete rule name="Wumpus Noir"'
  Pop $0
!macroend
