"""The command line on a real pseudo-terminal."""

import os
import pty
import select
import signal
import termios

from support.product import PROGRAM, UNDER_WINE
from support.waiting import wait_for


class Terminal:
    def __init__(self, *arguments):
        self.seen = b""
        self.process, self.master = pty.fork()
        if self.process == 0:
            for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
                signal.signal(number, signal.SIG_DFL)  # A background job ignores them.
            os.execv(PROGRAM, [PROGRAM, *arguments])

    def wait_for(self, text):
        while text not in self.seen:
            assert select.select([self.master], [], [], 60)[0], self.seen
            self.seen += os.read(self.master, 4096)

    def echoes(self):
        return bool(termios.tcgetattr(self.master)[3] & termios.ECHO)

    def await_wine(self, echo):
        """Its console is another process, which takes and leaves the terminal a little late."""
        if UNDER_WINE:
            wait_for(lambda: self.echoes() == echo)

    def answer(self, prompt, text):
        self.wait_for(prompt)
        self.await_wine(echo=False)
        os.write(self.master, text.encode())

    def exit_code(self):
        code = os.waitstatus_to_exitcode(os.waitpid(self.process, 0)[1])
        self.await_wine(echo=True)
        assert self.echoes()
        os.close(self.master)
        return code
