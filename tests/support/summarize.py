"""Adds up JUnit reports, lists what was skipped and why, and fails if anything did."""

import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree


def main(folder: Path) -> int:
    passed = 0
    failures: list[str] = []
    skips: Counter[str] = Counter()
    for report in sorted(folder.glob("*.xml")):
        for case in ElementTree.parse(report).iter("testcase"):
            name = f"{case.get('classname')}.{case.get('name')}"
            skip = case.find("skipped")
            if case.find("failure") is not None or case.find("error") is not None:
                failures.append(name)
            elif skip is not None:
                reason = skip.get("message", "").strip().splitlines()[-1]
                skips[f"{name.partition('[')[0]}: {reason}"] += 1
            else:
                passed += 1
    failures += [f"{marker.stem} ended abnormally" for marker in folder.glob("*.crashed")]
    for skip_text, count in skips.items():
        print(f"SKIPPED {skip_text}" + (f" ({count} cases)" if count > 1 else ""))
    for failure in failures:
        print(f"FAILED {failure}")
    print(f"{passed} passed, {len(failures)} failed, {skips.total()} skipped")
    return 1 if failures or not passed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
