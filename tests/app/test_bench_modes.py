"""The chained modes, XTS and the studies, from the command line."""

import json
from pathlib import Path

import pytest
from support.messages import reported
from support.product import UNDER_WINE, json_lines, need_gpu, need_shared, warpseal

QUICK = ["--size", "64KiB", "--budget", "0.01"]
NIST_MODES = {"CBC": 1418, "CFB": 1418, "OFB": 1418, "CCM": 1920, "XTS": 1400}


def results(*arguments):
    return json.loads(warpseal("bench", *arguments, "--json").stdout)["results"]


def counts_of(variant, folder):
    checks = warpseal("selftest", "--quick", "--variant", variant, "--vectors", folder, "--json")
    return [check["counts"] for check in json_lines(checks.stdout) if check["outcome"] != "skipped"]


@pytest.mark.parametrize("mode", ["cbc", "cfb", "ofb", "ccm", "xts"])
@pytest.mark.parametrize("size", ["1", "4097", "300000"])
def test_a_mode_runs_both_ways_at_any_size(mode, size):
    lists = ["--mode", mode, "--direction", "encrypt,decrypt", "--size", size]
    found = results("--variant", "openssl-all", *lists, "--budget", "0.01")
    assert [(r["mode"], r["direction"], r["correct"]) for r in found] == [
        (mode, "encrypt", True),
        (mode, "decrypt", True),
    ]
    assert all(r["requested_bytes"] >= int(size) and r["joules_per_gb"] is None for r in found)


def test_the_table_says_how_the_data_was_cut():
    command = ["bench", "--variant", "openssl-1", "--mode", "cbc", *QUICK]
    assert b"CBC ran as independent messages of 16 KiB" in warpseal(*command).stdout
    assert b"CBC ran as one message" in warpseal(*command, "--one-message").stdout


@pytest.mark.parametrize(
    "arguments",
    [["--mode", "xts", "--key-bits", "192"], ["--variant", "bitsliced", "--mode", "cbc"]],
)
def test_a_mode_that_does_not_exist_there_is_a_usage_error(arguments):
    assert reported(warpseal("bench", *arguments, expect=2), "no_variant_does_that")


def test_the_cost_study_gives_cpu_seconds_beside_a_plain_copy():
    # Windows counts CPU time in coarse ticks.
    size, budget = ("128MiB", "3") if UNDER_WINE else ("4MiB", "0.05")
    report = json.loads(
        warpseal("bench", "--study", "cost", "--size", size, "--budget", budget, "--json").stdout
    )
    assert report["machine"]["ceilings"]["file_copy_cpu_seconds_per_gb"] > 0
    assert report["results"]
    assert all(r["scope"] == "file" and r["cpu_seconds_per_gb"] > 0 for r in report["results"])


def test_the_steps_stand_beside_the_published_table():
    said = warpseal("bench", "--instructions").stdout.decode()
    cells = next(line for line in said.splitlines() if line.startswith("MixColumns"))
    numbers = [int(word) for word in cells.split() if word.isdigit()]
    assert numbers[0::3] == [438, 192, 88]
    assert all(numbers)


def test_openssl_gives_nists_answers_in_every_mode():
    (counts,) = counts_of("openssl-1", need_shared("nist-modes"))
    assert {mode: counts[f"NIST {mode}"]["right"] for mode in NIST_MODES} == NIST_MODES
    assert counts["NIST XTS"]["skipped"] == 600


def test_files_for_192_bit_keys_are_read():
    Path("CBCGFSbox192.rsp").write_text(
        "[DECRYPT]\n\nCOUNT = 0\nKEY = 8e73b0f7da0e6452c810f32b809079e562f8ead2522c6b7b\n"
        "IV = 000102030405060708090a0b0c0d0e0f\nCIPHERTEXT = 4f021db243bc633d7178183a9fa071e8\n"
        "PLAINTEXT = 6bc1bee22e409f96e93d7e117393172a\n"
    )
    (counts,) = counts_of("openssl-1", ".")
    assert counts["NIST CBC"] == {"right": 1, "asked": 1, "skipped": 0}


def test_on_a_card_tuned_gives_nists_answers_in_every_mode():
    need_gpu()
    paths = counts_of("tuned", need_shared("nist-modes"))
    assert paths
    for counts in paths:
        assert {mode: counts[f"NIST {mode}"]["right"] for mode in NIST_MODES} == NIST_MODES


def test_the_lists_narrow_a_study():
    lists = ["--variant", "openssl-1", "--mode", "gcm", "--scope", "file", "--size", "16KiB,64KiB"]
    said = warpseal("bench", "--study", "variants", *lists, "--budget", "0.01", "--json").stdout
    found = [(result["scope"], result["bytes"]) for result in json.loads(said)["results"]]
    assert found == [("file", 16384), ("file", 65536)]


def test_the_frames_study_times_raw_4k_and_8k_frames():
    arguments = ["--study", "frames", "--variant", "openssl-all", "--budget", "0.05", "--json"]
    results = json.loads(warpseal("bench", *arguments).stdout)["results"]
    assert [result["bytes"] for result in results] == [3840 * 2160 * 3, 7680 * 4320 * 3]
    for result in results:
        assert result["correct"]
        assert result["p99_latency_s"] >= result["latency_s"]
        assert result["streams_at_60_fps"] == int(1 / 60 / result["p99_latency_s"])
