"""An X server, for browsers that need one, and a person's hands for Chromium's save dialog."""

import os
import subprocess

from support.waiting import wait_for


class Desktop:
    def __init__(self, cleanup):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1200x24", "-nolisten", "tcp"]
        server = cleanup.enter_context(
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        )
        cleanup.callback(server.terminate)
        self.display = f":{server.stdout.readline().strip()}"

    def xdotool(self, *arguments):
        environment = os.environ | {"DISPLAY": self.display}
        done = subprocess.run(["xdotool", *arguments], env=environment, capture_output=True)
        return done.stdout.decode().split()

    def save_dialogs(self):
        return self.xdotool("search", "--onlyvisible", "--name", "^Save File|can see edits")

    def focus_save_dialog(self):
        self.xdotool("windowfocus", "--sync", wait_for(self.save_dialogs, 30)[0])

    def close_save_dialog(self, key):
        """GTK ignores the key while it is still looking at the folder."""

        def is_closed():
            self.xdotool("key", key, "sleep", "0.1")
            return not self.save_dialogs()

        wait_for(is_closed, 30)

    def save_into(self, folder):
        """Keeps the name that the dialog suggests."""
        self.focus_save_dialog()
        self.xdotool("key", "Home", "type", "--delay", "2", f"{folder}/")
        self.close_save_dialog("alt+s")

    def refuse_saving(self):
        self.focus_save_dialog()
        self.close_save_dialog("Escape")
