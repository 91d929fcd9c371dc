"""What scripts and front ends may rely on: the documented codes, and few of the core's headers."""

import re

from support.messages import ENTRIES
from support.product import ROOT


def test_the_page_lists_exactly_the_error_codes_and_the_remedies():
    page = (ROOT / "docs/error-codes.md").read_text(encoding="utf-8")
    rows = "\n".join(line for line in page.splitlines() if line.startswith("|"))
    listed = {
        word for word in re.findall("`([^`]+)`", rows) if not word.startswith(("-", "warpseal"))
    }

    header = (ROOT / "core/base/error.h").read_text(encoding="utf-8")
    enumeration = re.search(r"enum class Remedy \{(.*?)\};", header, re.DOTALL)[1]
    remedies = set(re.findall(r"^ *(\w+),", enumeration, re.MULTILINE)) - {"none"}
    errors = {code for code, entry in ENTRIES.items() if entry.is_error}
    assert listed == errors | remedies


def test_the_front_ends_include_few_of_the_cores_headers():
    headers = {
        header
        for folder in ("ui", "app")
        for source in (ROOT / folder).rglob("*")
        if source.suffix in (".h", ".cpp", ".cu", ".cuh")
        for header in re.findall(rb'#\s*include ["<](core/[^">]+)', source.read_bytes())
    }
    assert 0 < len(headers) <= 15, sorted(headers)
