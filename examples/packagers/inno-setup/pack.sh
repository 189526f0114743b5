#!/usr/bin/env bash
# Run this through signstep record, replay or package, which set SIGNSTEP_PASS.
set -euo pipefail
rm -rf uninstaller
# This run writes the uninstaller, and then fails because that is not signed.
iscc setup.iss || ls uninstaller/uninst-*

# Leave other projects' files out with --allow.
signstep sign "dist/**/*.{exe,dll,node}" "uninstaller/uninst-*"
if [ "$SIGNSTEP_PASS" != record ]; then iscc setup.iss; fi
