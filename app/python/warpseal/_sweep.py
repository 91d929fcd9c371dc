"""Takes a folder of links away. As a program, it first waits for its input to end."""

import contextlib
import os
import sys


def take_away(top: str) -> None:
    """Leaves files alone. No mode keeps root from saving one here, perhaps its only copy."""
    for folder, subfolders, files in os.walk(top, topdown=False):
        os.chmod(folder, 0o700)
        paths = (os.path.join(folder, name) for name in subfolders + files)
        for link in filter(os.path.islink, paths):
            os.unlink(link)
        with contextlib.suppress(OSError):
            os.rmdir(folder)


if __name__ == "__main__":
    sys.stdin.read()
    take_away(sys.argv[1])
