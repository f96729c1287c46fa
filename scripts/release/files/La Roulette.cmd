@echo off
rem Paths are always quoted and never inside a block, because a folder's name may hold brackets or an ampersand.
setlocal DisableDelayedExpansion
title La Roulette
if not exist "%~dp0app\dist\cli\main.js" goto not_extracted

"%~dp0app\node.exe" --disable-warning=ExperimentalWarning "%~dp0app\dist\cli\main.js" serve %*
set status=%errorlevel%
if "%status%"=="0" exit /b 0

rem Keeps the window open, unless Node reports that there is no terminal to press a key in.
"%~dp0app\node.exe" -e "process.exit(require('tty').isatty(0) ? 0 : 77)" 2>nul
if not "%errorlevel%"=="77" pause
exit /b %status%

:not_extracted
rem Worded without accents, which the console's code page would garble.
echo.
echo Il faut extraire le zip : faites un clic droit dessus, puis choisissez Extraire tout.
echo Ouvrez ensuite La Roulette dans le dossier extrait.
echo.
echo Extract the zip first: right-click it, then choose Extract All.
echo Then open La Roulette in the extracted folder.
echo.
pause
exit /b 1
