"""Every text of the window and of the core's messages can be translated, and is."""

import re
import subprocess
from xml.etree import ElementTree

import pytest
from support.product import ROOT

FOLDER = ROOT / "resources/translations"
TOKEN = re.compile(
    r"""//.*|'(?:\\.|[^'\\\n])'|\#include.*|R"\(.*?\)"|(?P<before>\+\s*)?(?P<text>(?:"(?:\\.|[^"\\\n])*"\s*)+)"""
)
# Proper names, D-Bus's methods, and the names of widgets.
NOT_FOR_READING = {"Warpseal", "Deutsch", "English", "Inhibit", "Read", "Notify", "Steps"}


def messages_in(path):
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in ElementTree.parse(path).getroot()
        for message in context.iter("message")
    }


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    fresh = tmp_path_factory.mktemp("catalogue") / "window_de.ts"
    update = subprocess.run([FOLDER / "update", fresh], capture_output=True, text=True, check=True)
    assert not update.stdout
    return set(messages_in(fresh))


def placeholders(text):
    return sorted(set(re.findall(r"%L?(\d)", text)))


@pytest.mark.parametrize("language", ["de", "es", "zh_CN"])
def test_a_catalogue_has_every_text_with_its_placeholders(marked, language):
    catalogue = messages_in(FOLDER / f"window_{language}.ts")
    assert set(catalogue) == marked, "run resources/translations/update"
    for (_, source), translation in catalogue.items():
        assert translation.get("type") is None, source
        for form in translation.findall("numerusform") or [translation]:
            assert form.text, source
            assert placeholders(form.text) == placeholders(source), source
            assert "&" in source or "&" not in form.text, source


def test_no_words_of_the_window_are_left_unmarked(marked):
    sources = {source for _, source in marked} | NOT_FOR_READING
    unmarked = []
    for path in [*ROOT.glob("ui/**/*.cpp"), *ROOT.glob("ui/**/*.h")]:
        for token in TOKEN.finditer(path.read_text(encoding="utf-8")):
            text = "".join(re.findall(r'"((?:\\.|[^"\\\n])*)"', token["text"] or ""))
            text = text.replace("\\n", "\n")
            is_word = re.fullmatch("[A-Z][a-z]+…?", text) and not token["before"]
            is_phrase = re.search(r"\b[A-Za-z]{2,} [a-z]{2,}\b", text) and text[0] != "<"
            if (is_word or is_phrase) and text not in sources:
                unmarked.append(f"{path.name}: {text}")
    assert unmarked == []
