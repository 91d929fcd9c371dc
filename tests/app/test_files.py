"""encrypt, decrypt, verify and info on single files and pipes."""

import os
import subprocess
from pathlib import Path

import pytest
from support.messages import reported, text_of
from support.product import (
    MIB,
    PASSPHRASE,
    decrypt,
    encrypt,
    json_lines,
    keyed,
    linux_only,
    names,
    need_gpu,
    random_file,
    warpseal,
    why_no_gpu,
)


def test_a_round_trip_reports_its_work_as_json(engine):
    content = random_file("data", 5 * MIB + 1).read_bytes()
    (report,) = json_lines(encrypt("data", "--verify", "--json", "--engine", engine).stdout)
    assert report["seconds"] > 0
    assert (report["input"], report["output"], report["ok"], report["error"]) == (
        "data",
        "data.wseal",
        True,
        None,
    )
    assert report["bytes"] == report[f"{engine}_bytes"] == len(content)
    os.remove("data")
    decrypt("data.wseal", "--engine", engine)
    assert Path("data").read_bytes() == content


def test_pipes_carry_only_data_and_json_moves_to_standard_error(engine):
    content = os.urandom(9 * MIB)
    sealed = encrypt("-", "--json", "--engine", engine, input=content)
    assert json_lines(sealed.stderr)[0]["bytes"] == len(content)
    assert decrypt("-", "--engine", engine, input=sealed.stdout).stdout == content
    assert names() == []


@pytest.mark.parametrize(
    "name",
    ["-dash", "[a,b]", "verify", "x" * 249]
    + [
        pytest.param(name, marks=linux_only("names"))
        for name in ("two\nlines", "caf\udce9", "\x1b[2J")
    ],
)
@pytest.mark.usefixtures("key_as_passphrase")
def test_awkward_names_work_and_never_reach_the_terminal_raw(name):
    Path(name).write_text("content")
    said = encrypt("--", name).stderr
    assert b"\x1b" not in said
    assert said.count(b"\n") == 1
    os.remove(name)
    assert json_lines(decrypt("--json", "--", name + ".wseal").stdout)[0]["ok"]
    assert Path(name).read_text() == "content"


def test_one_failure_does_not_stop_a_batch_and_gives_its_exit_code():
    os.mkdir("out")
    encrypt(random_file("a", 100), random_file("b", 100))
    os.truncate("a.wseal", 1030)
    done = decrypt("a.wseal", "missing.wseal", "b.wseal", "-o", "out", "--json", expect=4)
    assert [report["ok"] for report in json_lines(done.stdout)] == [False, False, True]
    assert names("out") == ["b"]


def test_an_existing_output_needs_force():
    encrypt(random_file("a", 10))
    Path("a").write_text("newer")
    assert reported(decrypt("a.wseal", expect=1), "output_exists", about="a")
    assert Path("a").read_text() == "newer"
    decrypt("a.wseal", "--force")
    assert len(Path("a").read_bytes()) == 10


@linux_only("redirections")
def test_output_onto_the_input_is_refused_even_through_a_redirection():
    content = random_file("a", 10).read_bytes()
    assert reported(encrypt("a", "-o", "a", "--force", expect=1), "output_is_input")
    with open("a", "ab") as appended:
        assert reported(encrypt("a", "-o", "-", stdout=appended, expect=1), "output_is_input")
    assert Path("a").read_bytes() == content


def test_verify_writes_nothing_and_tells_the_outcomes_apart():
    encrypt(random_file("a", 40000))
    keyed("verify", "a.wseal", "--against", "a")
    Path("../wrong").write_text("wrong")
    warpseal("verify", "a.wseal", "--passphrase-file", "../wrong", expect=3)
    assert reported(
        keyed("verify", "a.wseal", "--against", "../wrong", expect=5), "differs_at_offset"
    )
    assert reported(keyed("verify", "a", expect=1), "not_wseal")
    os.truncate("a.wseal", 30000)
    assert reported(keyed("verify", "a.wseal", expect=4), "damaged_last_chunk")
    assert names() == ["a", "a.wseal"]


@pytest.mark.parametrize(
    ("kdf", "cost"), [("fast", (65536, 3, 4)), (None, (262144, 3, 4)), ("strong", (1048576, 4, 4))]
)
def test_info_shows_the_cost_without_a_secret(kdf, cost):
    keyed("encrypt", random_file("a", 123), *(["--kdf", kdf] if kdf else []))
    (info,) = json_lines(warpseal("info", "a.wseal", "--json").stdout)
    (slot,) = info["slots"]
    assert (info["bytes"], slot["memory_kib"], slot["passes"], slot["lanes"]) == (123, *cost)
    assert b"Argon2id" in warpseal("info", "a.wseal").stdout


@linux_only("/dev/fd")
def test_a_passphrase_file_may_be_a_pipe_that_stays_open():
    encrypt(random_file("a", 10))
    reader, writer = os.pipe()
    os.write(writer, PASSPHRASE.encode() + b"\n")
    warpseal("verify", "a.wseal", "--passphrase-file", f"/dev/fd/{reader}", pass_fds=[reader])
    os.close(reader)
    os.close(writer)


def test_a_renamed_file_and_a_capital_extension_still_open():
    content = random_file("a", 10).read_bytes()
    encrypt("a", "-o", "B.WSEAL")
    encrypt("a", "-o", "c.bin")
    decrypt("B.WSEAL", "c.bin")
    assert Path("B").read_bytes() == Path("c.bin.decrypted").read_bytes() == content


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["frobnicate"],
        ["encrypt"],
        ["encrypt", "a"],
        ["encrypt", "a", "--passphrase", "x"],
        ["encrypt", "a", "--passphrase-file", "../pass", "--engine", "tpu"],
        ["encrypt", "a", "--passphrase-file", "../pass", "-o", ""],
        ["encrypt", "a", "a", "--passphrase-file", "../pass", "-o", "nowhere"],
        ["encrypt", "a", "--passphrase-file", "../pass", "-o", "-", "--verify"],
        ["encrypt", "-", "--passphrase-file", "-"],
        ["encrypt", "a", "--passphrase-file", "/dev/null"],
    ],
)
def test_usage_errors_exit_2_and_write_nothing(arguments):
    random_file("a", 1)
    done = warpseal(*arguments, expect=2)
    assert done.stderr.startswith(b"warpseal: ")
    assert (done.stdout, names()) == (b"", ["a"])


def test_without_a_gpu_only_engine_gpu_fails_and_both_give_the_reason():
    hidden = {**os.environ, "CUDA_VISIBLE_DEVICES": ""}
    reason = (why_no_gpu() or text_of("no_gpu")).encode()
    assert reason in warpseal("devices", env=hidden).stdout
    assert reason in encrypt(random_file("a", 1), "--engine", "gpu", env=hidden, expect=1).stderr
    assert names() == ["a"]
    os.truncate("a", min(len(os.sched_getaffinity(0)), 16) << 30)
    assert reason in encrypt("a", "-o", "-", env=hidden, stdout=subprocess.DEVNULL).stderr


def test_an_unknown_kernel_is_named_and_the_cpu_does_the_job():
    random_file("a", 10)
    for name in ("nonsense", "baseline"):
        assert reported(encrypt("a", "--kernel", name, "--force"), "no_file_kernel", name)
    assert not reported(encrypt("a", "--kernel", "tuned-2", "--force"), "no_file_kernel")
    assert encrypt("a", "--kernel", "tuned-2", "--force", "--quiet").stderr == b""


def test_on_a_card_an_unknown_kernel_stops_a_job_that_needs_the_gpu():
    need_gpu()  # Without one, every such job fails whatever its kernel.
    random_file("a", 10)
    for name in ("nonsense", "baseline"):
        encrypt("a", "--kernel", name, "--engine", "gpu", expect=1)
    assert names() == ["a"]
    encrypt("a", "--kernel", "tuned-2", "--engine", "gpu")
