"""The page's translations, which are Qt's .ts files. Run this to bring them up to date.

lupdate can parse neither HTML nor modern JavaScript. So this finds the texts, and lupdate merges.
"""

import json
import re
import shutil
import subprocess
import tempfile
from html.parser import HTMLParser
from pathlib import Path
from typing import TypedDict
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
FOLDER = HERE.parents[1] / "resources/translations"
NAMES = {"de": "Deutsch", "es": "Español", "zh_CN": "简体中文"}

LITERAL = r'"(?:[^"\\\n]|\\.)*"'
TR_CALL = re.compile(rf"\btr\(\s*({LITERAL}(?:\s*\+\s*{LITERAL})*)")


class Language(TypedDict):
    tag: str
    name: str
    texts: dict[str, str]


class MarkupTexts(HTMLParser):
    """Finds what page/language.js translates: all text and labels outside translate="no"."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self.by_id: dict[str | None, str] = {}
        self.attributes: dict[str, str | None] = {}
        self.skipped_tag: str | None = None
        self.feed((HERE / "page/page.html").read_text("utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.attributes = dict(attrs)
        self.texts += filter(None, map(self.attributes.get, ("aria-label", "placeholder")))
        if tag in ("script", "style") or self.attributes.get("translate") == "no":
            self.skipped_tag = self.skipped_tag or tag

    def handle_endtag(self, tag: str) -> None:
        if tag == self.skipped_tag:
            self.skipped_tag = None

    def handle_data(self, data: str) -> None:
        if not self.skipped_tag and (text := " ".join(data.split())):
            self.texts.append(text)
            self.by_id[self.attributes.get("id")] = text


def without_script() -> str:
    return MarkupTexts().by_id["without-script"]


def english_texts() -> list[str]:
    texts = MarkupTexts().texts
    for script in sorted(HERE.rglob("*.js")):
        for literals in TR_CALL.findall(script.read_text("utf-8")):
            texts.append("".join(map(json.loads, re.findall(LITERAL, literals))))
    return list(dict.fromkeys(texts))


def file_of(code: str) -> Path:
    return FOLDER / f"page_{code}.ts"


def finished_texts(code: str) -> dict[str, str]:
    return {
        message.findtext("source", ""): translation.text
        for message in ElementTree.parse(file_of(code)).iter("message")
        for translation in message.iter("translation")
        if translation.text and "type" not in translation.attrib
    }


def languages() -> list[Language]:
    return [
        Language(tag=code.replace("_", "-"), name=name, texts=finished_texts(code))
        for code, name in NAMES.items()
    ]


def update() -> None:
    found = ElementTree.Element("TS", version="2.1")
    context = ElementTree.SubElement(found, "context")
    ElementTree.SubElement(context, "name").text = "page"
    for text in english_texts():
        ElementTree.SubElement(ElementTree.SubElement(context, "message"), "source").text = text
    with tempfile.NamedTemporaryFile(suffix=".ts") as sources:
        ElementTree.ElementTree(found).write(sources.name, "utf-8")
        lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or "lupdate"
        options = ["-no-obsolete", "-locations", "none", "-source-language", "en"]
        subprocess.run([lupdate, *options, sources.name, "-ts", *map(file_of, NAMES)], check=True)


if __name__ == "__main__":
    update()
