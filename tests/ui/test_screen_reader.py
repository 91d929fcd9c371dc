"""The window as a screen reader meets it, through AT-SPI."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from support.product import ROOT

WINDOW = ROOT / "build/release/bin/warpseal-gui"
SYSTEM_PYTHON = "/usr/bin/python3"


def test_results_and_errors_are_announced_and_every_control_has_a_name(tmp_path):
    has_pyatspi = subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], capture_output=True)
    if has_pyatspi.returncode != 0 or not WINDOW.exists():
        pytest.skip("needs python3-pyatspi and the window")
    Path("letter.txt").write_text("hello")
    folders = ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
    desktop = dict.fromkeys(folders, str(tmp_path)) | {
        "LANGUAGE": "en",
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
    }
    session = ["xvfb-run", "-a", "-s", "-screen 0 1400x900x24 -noreset", "dbus-run-session"]
    reader = [SYSTEM_PYTHON, ROOT / "tests/ui/programs/screen_reader.py", WINDOW, "letter.txt"]
    with open(tmp_path / "heard", "w") as output:
        subprocess.run([*session, *reader], env=os.environ | desktop, stdout=output, check=True)
    lines = (tmp_path / "heard").read_text().splitlines()
    heard = json.loads(next(line for line in lines if line.startswith("{")))

    assert "Encrypted to “letter.txt.wseal”, and verified." in heard["announced"]
    assert "That did not open it. Try again." in heard["announced"]
    controls = [(role, name) for role, name, _, is_control in heard["nodes"] if is_control]
    assert len(controls) > 25
    assert [role for role, name in controls if not name and role != "table cell"] == []
    assert not re.search("</?[a-z]+[ >]|correct horse", json.dumps(heard))
