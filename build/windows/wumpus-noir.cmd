@echo off
setlocal
set ELECTRON_RUN_AS_NODE=1
"%~dp0..\Wumpus Noir.exe" "%~dp0..\resources\app.asar\main\command.cjs" %*
