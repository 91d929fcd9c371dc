"""What the product reported, by code, so that no test depends on the wording of a message.

The sentences are read from the product's own catalogues. Wherever a function takes `done`, that
is a finished command, or else some of its output as bytes or text.
"""

import json
import re
from dataclasses import dataclass

from support.product import ROOT

CATALOGUES = [
    *sorted(ROOT.glob("core/*/*messages.h")),
    ROOT / "app/cli/messages.h",
    ROOT / "app/python/native/messages.h",
]
LITERAL = r'"(?:[^"\\]|\\.)*"'
TEXT = rf"(?:{LITERAL}\s*)+"  # C++ joins literals that stand side by side.
PLACE = r"%([1-9n])"


@dataclass
class Entry:
    is_error: bool
    forms: list[str]  # A sentence with a count has its singular as a second form.
    hint: str | None = None


def _source(path):
    return path.read_text(encoding="utf-8")


def _texts_in(source):
    return [
        "".join(json.loads(literal) for literal in re.findall(LITERAL, text))
        for text in re.findall(TEXT, source)
    ]


def _read_catalogues():
    source = "".join(map(_source, CATALOGUES))
    shared = dict(re.findall(rf"constexpr Sentence (\w+) =\s*tr\(\s*({TEXT})\)", source))
    sentence = rf"tr(?:_n)?\((?:{LITERAL}|[\s,])+\)|\bk[A-Z]\w+"
    definition = rf'^WARPSEAL_(ERROR|MESSAGE)\(\s*(\w+),((?:{LITERAL}|[^";])+);'
    entries = {}
    for macro, code, rest in re.findall(definition, source, re.MULTILINE):
        forms, *hints = (_texts_in(shared.get(each, each)) for each in re.findall(sentence, rest))
        entries[code] = Entry(macro == "ERROR", forms, hints[0][0] if hints else None)
    return entries


def _read_remedies():
    """The command line's sentence for each remedy, by its name in JSON."""
    found = re.findall(rf'return \{{"(\w+)",\s*({TEXT})', _source(ROOT / "app/cli/outcome.cpp"))
    return {name: _texts_in(text)[0] for name, text in found}


ENTRIES = _read_catalogues()
REMEDIES = _read_remedies()


def entry_for(code):
    assert code in ENTRIES, f"no catalogue has the code {code!r}"
    return ENTRIES[code]


def text_of(code, *values):
    """The sentence as the product writes it, with `values` for %1, %2 and so on."""
    return re.sub(r"%(\d)", lambda place: str(values[int(place[1]) - 1]), entry_for(code).forms[0])


def _output_of(done):
    """Returns the JSON reports, and the lines for people. Standard output may be a file's data."""
    out, errors = (b"", done) if isinstance(done, bytes | str) else (done.stdout, done.stderr)
    if isinstance(errors, bytes):
        errors = errors.decode(errors="replace")
    lines = errors.splitlines()
    reports = [json.loads(line) for line in lines if line.startswith('{"')]
    lines = [line.strip().removeprefix("warpseal: ") for line in lines if not line.startswith('{"')]
    reports += [json.loads(line) for line in re.findall(rb'(?m)^\{".*"error_code":.*', out or b"")]
    for report in reports:
        lines += [report.get("error") or "", *report.get("details", []), *report.get("remarks", [])]
    return reports, list(dict.fromkeys(lines))


def _signs_of(code):
    """The sentences that give a code away in text.

    The system's failures all have the cause "%1: %2", so only their hints tell them apart. Where
    a job gives other advice in place of that hint, only --json shows the code.
    """
    entry = entry_for(code)
    if re.search(r"\w", re.sub(PLACE, "", entry.forms[0])):
        return entry.forms
    return [entry.hint] if entry.hint else []


def _pattern(sentence, patterns):
    """A regular expression for a sentence, with `patterns` in the places that it has keys for."""
    pieces = re.split(PLACE, sentence)
    pieces[::2] = map(re.escape, pieces[::2])
    keys = pieces[1::2]
    pieces[1::2] = (
        f"(?P=place{key})" if key in keys[:i] else f"(?P<place{key}>{patterns.get(key, '.+')})"
        for i, key in enumerate(keys)
    )
    return "".join(pieces)


def _matches(lines, code, values=(), about=None):
    known = {str(i): re.escape(str(value)) for i, value in enumerate(values, 1) if value is not ...}
    # One error's sentence may be the start of another's, as with not_wseal and is_gzip.
    end = r"(?=$|[.;)])" if entry_for(code).is_error else r"(?!\w)"
    start = r"(?<!\w)" + (re.escape(text_of("labelled", about, "")) if about else "")
    patterns = [start + _pattern(sentence, known) + end for sentence in _signs_of(code)]
    return [
        found for line in lines for each in patterns if (found := re.search(each, line, re.DOTALL))
    ]


def _codes_in(reports):
    named = {report.get("error_code") for report in reports} - {None}
    return named.union(*(report.get("remark_codes", []) for report in reports))


def codes(done):
    """Every code that was reported, with those of details, hints and parts of other messages.

    Codes that share a sentence come together. To ask for one code use `reported`, which refuses
    a misspelt one.
    """
    reports, lines = _output_of(done)
    return _codes_in(reports) | {code for code in ENTRIES if _matches(lines, code)}


def reported(done, code, *values, about=None):
    """Whether it gave this message, with `values` for %1, %2 and so on, about the file `about`.

    A value that is `...`, or is left out, may be anything.
    """
    reports, lines = _output_of(done)
    if code in _codes_in(reports) and not values and not about:
        return True
    assert _signs_of(code) or reports, f"{code} has no words of its own, so it needs --json"
    return bool(_matches(lines, code, values, about))


def values_of(done, code):
    """What stood for %1, %2 and so on, as one tuple for each time that it gave this message."""
    return [
        tuple(value for _, value in sorted(found.groupdict().items()))
        for found in _matches(_output_of(done)[1], code)
    ]


def offered(done, remedy):
    """Whether it named this way out."""
    assert remedy in REMEDIES, f"there is no remedy {remedy!r}"
    reports, lines = _output_of(done)
    return any(report.get("remedy") == remedy for report in reports) or any(
        REMEDIES[remedy] in line for line in lines
    )
