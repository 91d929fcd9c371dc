"""The `warpseal` command, which the wheel carries."""

import os
import sys

from ._folders import PROGRAM


def main() -> None:
    os.execv(PROGRAM, ["warpseal", *sys.argv[1:]])


if __name__ == "__main__":
    main()
