"""What opens a file in Warpseal opens it in the page."""

from pathlib import Path

import pytest
from support.forge import seal
from support.product import PASSPHRASE, RECOVERY_KEY, decrypt

from web.page import ENTER, slow

KEY = RECOVERY_KEY.read_text().splitlines()[-1]

# What is typed, and the passphrase that an earlier version made of it.
EARLIER_FORMS = {
    "with a line feed": (PASSPHRASE, PASSPHRASE + "\n"),
    "with a Windows line end": (PASSPHRASE, PASSPHRASE + "\r\n"),
    "cut by a terminal": ("x" + "é" * 3000, "x" + "é" * 2047),
    "cut by a field": ("x" * 33000, "x" * 32767),
    "a key's text": (KEY, KEY),
}


@pytest.mark.parametrize("name", EARLIER_FORMS)
def test_passphrase_as_an_earlier_version_took_it(page, name):
    typed, taken = EARLIER_FORMS[name]
    sealed = seal("a.wseal", b"text", passphrase=taken)
    Path("../pass").write_text(typed)
    assert decrypt(sealed, "-o", "-").stdout == b"text"
    page.open(sealed, secret=typed)
    assert page.screen == "opened"


@pytest.mark.parametrize(
    ("pasted", "taken"),
    [("\nmy words\n", "my words"), ("my\nwords", "my\nwords"), (f"# Key\n{KEY}\n", "# Key")],
)
def test_pasted_line_breaks(page, pasted, taken):
    page.choose(seal("a.wseal", b"text", passphrase=taken))
    page.ask("pasteLines", pasted)
    page.press(ENTER)
    page.finish()
    assert page.screen == "opened"


@pytest.mark.parametrize(
    "text",
    [KEY.replace("-", "_"), f"> {KEY[:36]}\n> {KEY[36:]}", f"{KEY[:36]}\n# page 2\n{KEY[36:]}"],
    ids=["underscores", "quoted in a mail", "around a comment"],
)
@pytest.mark.usefixtures("key_as_passphrase")
def test_recovery_key_as_people_write_it(page, text):
    sealed = seal("a.wseal", b"text")
    Path("../pass").write_text(text)
    assert decrypt(sealed, "-o", "-").stdout == b"text"
    page.choose(sealed)
    page.ask("pasteLines", text)
    page.press(ENTER)
    page.finish()
    assert page.screen == "opened"


@slow
def test_cost_of_2_gib(page):
    """RFC 9106's first choice of cost: 2 GiB, one pass, four lanes. Warpseal opens this file."""
    page.open(Path(__file__).with_name("cost-of-2-gib.wseal"))
    assert page.save().read_bytes() == b"text"
