#!/usr/bin/env python3
"""Fail unless every string in the source has a Chinese translation with the same placeholders."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

checkout = Path(__file__).resolve().parents[2]
with tempfile.TemporaryDirectory() as scratch:
    catalogue = shutil.copy(checkout / "translations/diglot_zh_CN.ts", scratch)
    command = [sys.argv[1], "-silent", "-I", "app", "-I", "ui", "app", "ui", "-ts", catalogue]
    subprocess.run(command, cwd=checkout, check=True)
    messages = ElementTree.parse(catalogue).findall(".//message")

faults = []
for message in messages:
    source, translation = message.findtext("source"), message.find("translation")
    placeholders = [sorted(set(re.findall(r"%\w", text or ""))) for text in (source, translation.text)]
    if translation.get("type") or placeholders[0] != placeholders[1]:
        faults.append(f"{translation.get('type', 'other placeholders')}: {source}")
print("\n".join(faults + [f"{len(messages) - len(faults)} of {len(messages)} strings are translated."]))
sys.exit("Run ./dev translations, and fill in what is new." if faults or not messages else 0)
