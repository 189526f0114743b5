#!/bin/sh
# Builds hello.exe, the same byte for byte each time. Needs Debian's binutils-mingw-w64-x86-64.
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
printf 'LIBRARY msvcrt.dll\nEXPORTS\nputs\nexit\n' >"$work/msvcrt.def"
(cd "$work" && x86_64-w64-mingw32-dlltool -d msvcrt.def -l libmsvcrt.a)
x86_64-w64-mingw32-as hello.s -o "$work/hello.o"
x86_64-w64-mingw32-ld -s --no-insert-timestamp -e start --subsystem console \
  -o hello.exe "$work/hello.o" "$work/libmsvcrt.a"
chmod 644 hello.exe
