#!/usr/bin/env bash
# Builds target/windows/ninefold-*-setup.exe with NSIS: packaging/windows.sh [FOLDER]
#
# On Windows, run it in Git Bash without a folder, and it builds the programs too. On Linux, give it the folder
# of programs that were built for Windows.
set -euo pipefail
programs=$(realpath -m "${1:-$(dirname "$0")/../target/release}")
cd "$(dirname "$0")/.."

[ $# -gt 0 ] || cargo build --release --locked -p ninefold
# The script takes the programs from a fixed place, because each system writes paths in its own way.
rm -rf target/windows
mkdir -p target/windows
cp "$programs/ninefold.exe" "$programs/ninefold-cli.exe" target/windows
cd packaging/windows
makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$(../version.sh)" installer.nsi
