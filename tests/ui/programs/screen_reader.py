"""Uses the window through AT-SPI, and prints as JSON what a screen reader would have been told.

It needs the system's Python, a display and a session bus. Its arguments are the window's program
and a file to encrypt.
"""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

program, file = sys.argv[1:]
announced = []
seen = {}


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"announced so far: {announced}")
        while GLib.MainContext.default().iteration(may_block=False):
            pass
        time.sleep(0.05)
    return found


def on_showing(event):
    if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
        announced.append(event.source.name)


def showing(node):
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from showing(child)


def look():
    nodes = [node for app in pyatspi.Registry.getDesktop(0) if app for node in showing(app)]
    for node in nodes:
        is_control = node.getState().contains(pyatspi.STATE_FOCUSABLE)
        seen[node.getRoleName(), node.name, node.description] = is_control
    return nodes


def find(name, role):
    def is_it(node):
        is_enabled = node.getState().contains(pyatspi.STATE_ENABLED)
        return node.name == name and node.getRole() == role and is_enabled

    return wait_for(lambda: [node for node in look() if is_it(node)])[0]


def press(name, role=pyatspi.ROLE_PUSH_BUTTON):
    find(name, role).queryAction().doAction(0)


def type_into(name, text):
    field = find(name, pyatspi.ROLE_PASSWORD_TEXT).queryComponent()
    x, y, _, height = field.getExtents(pyatspi.DESKTOP_COORDS)
    click = ["mousemove", str(x + 9), str(y + height // 2), "click", "1"]
    subprocess.run(["xdotool", *click, "key", "ctrl+a", "type", text], check=True)


def hear(words):
    wait_for(lambda: any(words in text for text in announced))


pyatspi.Registry.registerEventListener(on_showing, "object:state-changed:showing")
window = subprocess.Popen([program, file])
try:
    press("Encrypt")
    hear("Type a passphrase")
    type_into("Passphrase", "correct horse")
    type_into("Repeat it", "correct horse")
    hear("passphrases match")
    press("Encrypt")
    hear("Encrypted to")
    subprocess.run([program, file + ".wseal"], check=True)
    find("Open", pyatspi.ROLE_PUSH_BUTTON)
    type_into("Passphrase", "wrong")
    press("Open")
    hear("did not open")
    for tab in ("Verify", "People", "Benchmark"):
        press(tab, pyatspi.ROLE_PAGE_TAB)
        look()
finally:
    window.terminate()
    window.wait()
nodes = [[*node, is_control] for node, is_control in seen.items()]
print(json.dumps({"announced": announced, "nodes": nodes}))
