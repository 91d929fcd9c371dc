"""Joins the page's parts into one HTML file. The .wasm files are in the working directory."""

import argparse
import base64
import hashlib
import html
import json
import os
import subprocess
from pathlib import Path
from string import Template

import translations

HERE = Path(__file__).resolve().parent

# Warpseal finds an attached file by this text, within this many bytes.
ATTACHMENT_TAG = '<script type="application/x-wseal"'
MAX_PAGE_BYTES = 1 << 20


def bundle(esbuild: str, entry: str) -> str:
    """Returns the bundled script, not minified, so that whoever gets the page can read it."""
    done = subprocess.run(
        [esbuild, entry, "--bundle", "--target=es2020", "--loader:.wasm=binary"],
        cwd=HERE,
        env=os.environ | {"NODE_PATH": str(Path.cwd())},
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    # Drop esbuild's comments that name .wasm files, as they reveal the build folder.
    return "".join(
        line for line in done.stdout.splitlines(keepends=True) if not line.endswith(".wasm\n")
    )


def policy_hash(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def without_script(languages: list[translations.Language]) -> str:
    """What shows where no script runs, and so no language can be chosen: all of them."""
    paragraphs = [
        f'<p lang="{language["tag"]}">{html.escape(text)}</p>'
        for language in languages
        if (text := language["texts"].get(translations.without_script()))
    ]
    return "\n    ".join(paragraphs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--esbuild", required=True)
    parser.add_argument("--version", required=True)
    for option in ("--icon", "--zstd-licence", "--output"):
        parser.add_argument(option, required=True, type=Path)
    arguments = parser.parse_args()

    def filled(name: str, **values: str) -> str:
        template = Template((HERE / name).read_text("utf-8"))
        return template.substitute(values, version=arguments.version)

    notices = filled("notices.txt.in", zstd_licence=arguments.zstd_licence.read_text("utf-8"))
    style = (HERE / "page/page.css").read_text("utf-8")
    script = bundle(arguments.esbuild, "page/main.js")
    languages = translations.languages()
    page = filled(
        "page/page.html",
        style=style,
        style_hash=policy_hash(style),
        script=script,
        script_hash=policy_hash(script),
        worker=bundle(arguments.esbuild, "worker/main.js"),
        languages=json.dumps(languages, ensure_ascii=False, indent=0).replace("<", "\\u003c"),
        without_script=without_script(languages),
        icon=base64.b64encode(arguments.icon.read_bytes()).decode(),
        notices=html.escape(notices),
    )
    if ATTACHMENT_TAG in page or len(page.encode()) >= MAX_PAGE_BYTES:
        raise SystemExit("The page could not carry an attached file: see docs/web-page.md.")
    Path("notices.txt").write_text(notices, "utf-8")
    arguments.output.parent.mkdir(parents=True, exist_ok=True)
    arguments.output.write_text(page, "utf-8")


if __name__ == "__main__":
    main()
