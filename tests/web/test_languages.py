"""Every text has its translations, and a language with longer words still fits."""

import json
import os
import re
import runpy
import tarfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from support.forge import seal, seal_members
from support.product import PASSPHRASE, ROOT, random_file

from web.page import PAGE, Page

translations = SimpleNamespace(**runpy.run_path(str(ROOT / "app/web/translations.py")))
SAME_AS_ENGLISH = {"de": {"Passphrase"}, "es": {"1 byte", "%1 bytes"}, "zh_CN": set()}


@pytest.mark.parametrize("code", translations.NAMES)
def test_every_text_is_translated_with_its_placeholders(code):
    texts = translations.finished_texts(code)
    assert set(texts) == set(translations.english_texts()), "run app/web/translations.py"
    for english, translated in texts.items():
        assert sorted(re.findall(r"%\d", english)) == sorted(re.findall(r"%\d", translated))
    copied = {text for text in texts if text == texts[text] and re.search("[a-z]{2}", text)}
    assert copied == SAME_AS_ENGLISH[code]


def test_no_script_has_words_that_cannot_be_translated():
    """This reaches the errors that the tour below does not."""
    for script in (ROOT / "app/web").rglob("*.js"):
        code = translations.TR_CALL.sub("", script.read_text())
        code = re.sub(r"/\*.*?\*/|(?<!\S)// [^\n]*", "", code, flags=re.DOTALL)
        literals = re.findall(r""""(?:[^"\\\n]|\\.)*"|`[^`]*`|'[^'\n]*'""", code)
        assert [text for text in literals if re.search("[A-Za-z]{2} [a-z]{2}", text)] == [], script


def tour(page):
    """Goes through every screen, and yields a name at each stop."""
    yield "start"
    page.choose(random_file("letter.pdf", 70000))
    yield "not sealed"
    link = {"type": tarfile.SYMTYPE, "linkname": "scan 1.jpg"}
    scans = ((f"Taxes/scan {number}.jpg", {"data": bytes(1234)}) for number in range(101))
    page.choose(seal_members("Taxes.wseal", ("Taxes/latest", link), *scans))
    yield "passphrase"
    page.enter("wrong")
    yield "wrong passphrase"
    page.enter(PASSPHRASE)
    page.save_member("Taxes/scan 0.jpg")
    yield "folder"
    page.drop(seal("Contract.pdf.wseal", os.urandom(54321)))
    page.enter(PASSPHRASE)
    yield "file"
    page.click("[data-goes-to=choose-plain]")
    yield "encrypt"
    page.choose("letter.pdf", random_file("photo.jpg", 1))
    page.click("#reuse")
    page.click("#encrypt")
    yield "short passphrase"
    page.click("#reuse")
    page.click("#encrypt")
    yield "working"
    page.download(lambda: None)
    page.click("summary")
    yield "encrypted"


def lengthened(text):
    return "⟦" + re.sub("[aeiou]", lambda vowel: vowel[0] * 3, text) + "⟧"


def test_pseudo_language_reaches_every_text_and_nothing_is_cut_off(page):
    texts = {text: lengthened(text) for text in translations.english_texts()}
    pseudo = json.dumps([{"tag": "eo", "name": "Pseudo", "texts": texts}])
    languages = '(?<=id="languages">)[^<]*'
    Path("pseudo.html").write_text(re.sub(languages, lambda _: pseudo, PAGE.read_text()))
    page = Page(page.browser, "pseudo.html")
    for stop in tour(page):
        page.ask("chooseLanguage", "eo")
        assert [text for text in page.ask("translatableTexts") if text[0] != "⟦"] == [], stop
        assert page.ask("namelessControls") == [], stop
        for width in (320, 1000):
            page.browser.resize(width, 800)
            assert page.ask("cutOff") == [], (stop, width)
        page.ask("chooseLanguage", "en")


@pytest.mark.parametrize(
    ("wanted", "tag", "title"),
    [
        (["fr", "de-AT", "en"], "de", "Verschlüsselte Datei öffnen"),
        (["es-MX"], "es", "Abrir un archivo cifrado"),
        (["zh-Hans"], "zh-CN", "打开加密文件"),
        (["fr"], "en", "Open an encrypted file"),
    ],
)
def test_it_follows_the_browser_and_says_who_translated(page, wanted, tag, title):
    # No driver can change every browser's languages, so a copy without the policy is told them.
    script = f'<script>Object.defineProperty(navigator, "languages", {{value: {wanted}}})</script>'
    Path("copy.html").write_text(re.sub("<meta http-equiv.*", script, PAGE.read_text()))
    page = Page(page.browser, "copy.html")
    assert page.browser.evaluate("document.documentElement.lang") == tag
    assert page.texts("h1") == [title]
    assert bool(page.texts("#translated")) == (tag != "en")
