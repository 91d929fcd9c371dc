"""bench and selftest. Speeds are never asserted, only that they are there and were checked."""

import csv
import json
import re

import pytest
from support.product import json_lines, names, need_gpu, need_shared, warpseal, why_no_gpu

QUICK = ["--size", "64KiB", "--budget", "0.01"]


def catalog():
    """The variants that the help lists."""
    said = warpseal("bench", "--help").stdout.decode()
    variants = said.partition("Default: all, which are")[2].partition("--mode")[0].split()
    assert "tuned" in variants
    return variants


def test_json_has_the_promised_fields_for_every_combination():
    lists = ["--mode", "ecb,ctr,gcm", "--key-bits", "128,192,256", "--direction", "encrypt,decrypt"]
    report = json.loads(
        warpseal("bench", "--variant", "openssl-1,cpu-threads", *lists, *QUICK, "--json").stdout
    )
    assert report["machine"]["ceilings"]["host_copy_gb_per_s"] > 0
    assert len(report["results"]) == 18 + 12
    for result in report["results"]:
        assert (result["scope"], result["correct"]) == ("kernel", True)
        assert result["gb_per_s"] == pytest.approx(
            result["bytes"] / result["latency_s"] / 1e9, 1e-3
        )
        assert result["spread"] >= 0


def test_every_variant_is_measured_or_says_why_not():
    rows = list(csv.DictReader(warpseal("bench", *QUICK, "--csv").stdout.decode().splitlines()))
    assert [row["variant"] for row in rows] == catalog()
    for row in rows:
        is_skipped = row["on_gpu"] == "true" and why_no_gpu()
        assert (row["correct"], row["reason"]) == (
            ("", why_no_gpu()) if is_skipped else ("true", "")
        )


def test_the_file_scope_times_a_file_of_the_stated_size_on_tmpfs():
    options = ["--variant", "openssl-all", "--size", "8MiB", "--folder", "/dev/shm", "--json"]
    (result,) = json.loads(warpseal("bench", "--scope", "file", *options).stdout)["results"]
    assert (result["bytes"], result["correct"]) == (8 << 20, True)


def test_the_file_scope_leaves_nothing_in_its_folder():
    assert b"file" in warpseal("bench", "--scope", "file", "--folder", ".", *QUICK).stdout
    assert names() == []


@pytest.mark.parametrize(
    "arguments",
    [
        ["--variant", "nope"],
        ["--size", "1XB"],
        ["--size", "0"],
        ["--key-bits", "100"],
        ["--threads-per-block", "33"],
        ["--blocks-per-thread", "17"],
        ["--variant", "ptx", "--mode", "gcm"],
        ["--scope", "file", "--mode", "ecb"],
    ],
)
def test_impossible_choices_are_usage_errors(arguments):
    assert warpseal("bench", *arguments, expect=2).stdout == b""


def test_instruction_counts_come_from_the_build():
    said = warpseal("bench", "--instructions").stdout.decode()
    memory = {
        name: int(count) for name, count in re.findall(r"^(\S+) +(\d+) +\d+ +\d+ ", said, re.M)
    }
    assert list(memory) == [name for name in catalog() if not name.startswith(("cpu", "openssl"))]
    # Four blocks at a time, with sixteen look-ups each.
    assert 64 <= memory["tuned"] < 80
    assert len(re.findall(r"^\S+ +MixColumns +[1-9]\d* +[1-9]\d*$", said, re.M)) == 3


def test_selftest_counts_a_skip_as_no_pass():
    checks = json_lines(warpseal("selftest", "--quick", "--json").stdout)
    outcomes = {check["variant"]: check["outcome"] for check in checks}
    assert outcomes["openssl-all"] == outcomes["cpu-threads"] == "passed"
    assert outcomes["tuned-2-integer"] == ("skipped" if why_no_gpu() else "passed")


def test_on_a_card_every_variant_gives_nists_answers():
    need_gpu()
    checks = json_lines(warpseal("selftest", "--vectors", need_shared("nist"), "--json").stdout)
    ran = [check for check in checks if check["outcome"] != "skipped"]
    assert "tuned-2-integer" in [check["variant"] for check in ran]
    assert min(check["counts"]["NIST ECB"]["right"] for check in ran) >= 1069
