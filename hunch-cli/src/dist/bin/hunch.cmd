@echo off
rem Runs Hunch from an unpacked archive.
setlocal
set "HUNCH_JAVA=java"
if defined JAVA_HOME set "HUNCH_JAVA=%JAVA_HOME%\bin\java"
"%HUNCH_JAVA%" --enable-native-access=ALL-UNNAMED -Dhunch.wildcards=true %JAVA_OPTS% -cp "%~dp0..\lib\*" dev.hunch.cli.Main %*
exit /b %ERRORLEVEL%
