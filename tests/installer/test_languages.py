"""Every text of the installers and of the desktop's files is there in every language."""

import configparser
import re
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).resolve().parents[2]
DESKTOP = ROOT / "resources/desktop"
LANGUAGES = ("de", "es", "zh_CN")  # In the order of setup.nsi's macro Text.
LUPDATE = shutil.which("lupdate", path="/usr/lib/qt6/bin:/usr/lib64/qt6/bin")

# English texts, each with its translation, which is empty if there is none.
Pairs = list[tuple[str, str]]


def catalogue(path: Path) -> Pairs:
    return [
        (message.findtext("source", ""), message.findtext("translation", ""))
        if message.find("translation[@type]") is None
        else (message.findtext("source", ""), "")  # It is unfinished, or no longer used.
        for message in ElementTree.parse(path).iter("message")
    ]


def window_texts(language: str) -> Pairs:
    return catalogue(ROOT / f"resources/translations/installer_{language}.ts")


def nsis_lines() -> list[str]:
    script = (ROOT / "installer/windows/setup.nsi").read_text(encoding="utf-8")
    return [line.strip() for line in re.sub(r"\\\n *", "", script).splitlines()]


def windows_texts(language: str) -> Pairs:
    rows = [re.findall(r'"(.*?)"', x) for x in nsis_lines() if x.startswith("!insertmacro Text ")]
    return [(row[0], dict(zip(LANGUAGES, row[1:], strict=True))[language]) for row in rows]


def entry_texts(language: str) -> Pairs:
    pairs: Pairs = []
    for path in (*DESKTOP.glob("*.desktop"), *DESKTOP.glob("*.nemo_action")):
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(path, encoding="utf-8")
        pairs += [
            (group[key], group.get(f"{key}[{language}]", ""))
            for group in entry.values()
            for key in ("Name", "GenericName", "Comment", "Keywords")
            if group.get(key, "Warpseal") != "Warpseal"
        ]
    return pairs


def xml_texts(language: str) -> Pairs:
    """A translation follows its English element."""
    pairs: Pairs = []
    for path in DESKTOP.glob("*.xml"):
        for element in ElementTree.parse(path).iter():
            if element.tag.rpartition("}")[2] not in ("comment", "summary", "p"):
                continue
            written_in = element.get("{http://www.w3.org/XML/1998/namespace}lang")
            text = " ".join((element.text or "").split())
            if written_in is None:
                pairs.append((text, ""))
            elif written_in == language:
                pairs[-1] = (pairs[-1][0], text)
    return pairs


READERS = {"run": window_texts, "windows": windows_texts, "menus": entry_texts, "xml": xml_texts}


def placeholders(text: str) -> list[str]:
    """Qt's, NSIS's, and the mark of a key that goes with Alt."""
    return sorted(re.findall(r"%\d|\$\(\w+\)|\$\d|\$[A-Z]+|&", text))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("part", READERS)
def test_each_text_is_translated_with_its_placeholders(part: str, language: str) -> None:
    pairs = READERS[part](language)
    assert pairs
    assert [english for english, translation in pairs if not translation.strip()] == []
    assert [pair for pair in pairs if placeholders(pair[0]) != placeholders(pair[1])] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_text_has_one_translation_everywhere(language: str) -> None:
    pairs = {pair for read in READERS.values() for pair in read(language)}
    assert pairs == set(dict(pairs).items())


@pytest.mark.skipif(LUPDATE is None, reason="needs qt6-l10n-tools")
def test_the_catalogues_hold_just_what_the_window_says(tmp_path: Path) -> None:
    found = tmp_path / "found.ts"
    subprocess.run([str(LUPDATE), "-silent", ROOT / "installer/portable", "-ts", found], check=True)
    for language in LANGUAGES:
        assert dict(window_texts(language)).keys() == dict(catalogue(found)).keys()


def test_the_window_knows_each_message_of_the_script() -> None:
    script = (ROOT / "installer/portable/install").read_text(encoding="utf-8")
    quoted = re.findall(r'fail "(.*)"$|echo "(.*)" >&2$', script, re.MULTILINE)
    messages = {
        re.sub(r"\\(.)", r"\1", re.sub(r"\$\w[\w/$]*", "%1", "".join(groups))) for groups in quoted
    } - {"$*"}
    assert messages
    assert messages <= dict(window_texts("de")).keys()


def test_the_windows_installer_shows_no_text_but_the_translated() -> None:
    shows = r"MessageBox|Abort|DetailPrint|insertmacro (Refuse|AddVerb)|define MUI_\w*(TEXT|TITLE)"
    texts = [
        re.findall(r'"(.*?)"', line)[-1]
        for line in nsis_lines()
        if re.search(shows, line) and '"' in line
    ]
    assert texts
    assert [text for text in texts if re.sub(r"\$\(\w+\)|\$\{\w+\}|\$\\n| ", "", text)] == []
