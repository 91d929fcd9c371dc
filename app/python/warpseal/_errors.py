class Error(Exception):
    """A failure of Warpseal's own. What the system refuses is an `OSError`."""

    __module__ = "warpseal"

    def __init__(self, message: str = "", error_code: str = "") -> None:
        super().__init__(message)
        self.error_code = error_code


class WrongKey(Error):
    """None of the secrets given opens the file."""

    __module__ = "warpseal"


class Damaged(Error):
    """The file is changed, cut short, or not what its own header says."""

    __module__ = "warpseal"
