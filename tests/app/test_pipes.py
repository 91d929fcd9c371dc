"""Encrypting what cannot be read again: pipes, the output of commands, and recordings."""

import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from support.forge import opened
from support.messages import reported
from support.product import MIB, PROGRAM, RECOVERY_KEY, json_lines, linux_only, names, warpseal
from support.trees import prose
from support.waiting import wait_for

pytestmark = linux_only("signals and commands")

KEY = ["--key-file", str(RECOVERY_KEY)]
CHUNK = 16384
FORMS = pytest.mark.parametrize("form", [[], ["--compress"]], ids=["plain", "compressed"])


def start(*arguments, **options):
    options = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0} | options
    return subprocess.Popen([PROGRAM, *arguments], start_new_session=True, **options)


def send(job, data):
    with open(job.stdin.fileno(), "wb", closefd=False) as pipe:
        pipe.write(data)


def content_of(name):
    return warpseal("decrypt", name, "-o", "-", *KEY).stdout


def salvaged(name):
    return warpseal("decrypt", name, "--salvage", "-o", "-", *KEY, expect=4).stdout


def python(script):
    return ["--run", "--", sys.executable, "-c", f"import os, signal, sys, time\n{script}"]


@FORMS
def test_whole_chunks_pass_through_both_commands_while_the_input_pauses(form, engine):
    options = [*KEY, "--engine", engine]
    bursts = [bytes(400_000), prose(50_000), os.urandom(512 * 1024), prose(4 * MIB), prose(CHUNK)]
    with (
        start("encrypt", "-", *form, *options, stdout=subprocess.PIPE) as sealer,
        start("decrypt", "-", *options, stdin=sealer.stdout, stdout=open("out", "wb")) as opener,
    ):
        sent = b""
        for burst in bursts:
            send(sealer, burst)
            sent += burst
            least = len(sent) - CHUNK
            wait_for(lambda least=least: os.path.getsize("out") > least)
        sealer.stdin.close()
        assert (sealer.wait(), opener.wait()) == (0, 0)
    assert Path("out").read_bytes() == sent


def test_a_stream_that_paused_is_plain_zstd_and_can_be_read_in_ranges():
    with start("encrypt", "-", "--compress", "--live", "-o", "log.wseal", *KEY) as job:
        for number in range(1, 4):
            send(job, prose(100_000, number))
            wait_for(
                lambda least=number * 2 * CHUNK: (
                    os.path.getsize("log.wseal") > least if names() else 0
                )
            )
    assert job.returncode == 0
    content, _ = opened(Path("log.wseal").read_bytes(), RECOVERY_KEY.read_bytes())
    whole = b"".join(prose(100_000, number) for number in range(1, 4))
    assert subprocess.run(["zstd", "-d"], input=content, capture_output=True).stdout == whole
    assert content_of("log.wseal") == whole


@FORMS
@pytest.mark.parametrize(
    ("output", "partial"),
    [
        (["-o", "log.wseal", "--force"], "log.partial.wseal"),
        (["-o", "new.wseal", "--split", "20KiB"], "new.partial.wseal.001"),
        ([], "stdout"),
    ],
)
def test_a_signal_keeps_what_had_arrived_in_a_file_that_is_not_whole(form, output, partial):
    warpseal("encrypt", "-", "-o", "log.wseal", *KEY, input=b"last night")
    data = prose(400_000)
    with (
        open("stdout", "wb") as out,
        start("encrypt", "-", *form, *output, *KEY, stdout=out) as job,
    ):
        send(job, prose(2 * MIB) + data)  # More than a pipe holds, so the job has begun.
        job.terminate()
        errors = job.stderr.read()
    assert job.returncode == 128 + signal.SIGTERM
    assert not output or reported(errors, "partial_file_kept", partial)
    warpseal("verify", partial, *KEY, expect=4)
    kept = salvaged(partial)
    assert len(kept) > 2 * MIB + len(data) - CHUNK
    assert (prose(2 * MIB) + data).startswith(kept)
    assert content_of("log.wseal") == b"last night"


def test_a_signal_ends_a_job_whose_producer_never_stops_and_whose_reader_has_stalled():
    with (
        subprocess.Popen(["yes"], stdout=subprocess.PIPE) as producer,
        start("encrypt", "-", *KEY, stdin=producer.stdout, stdout=subprocess.PIPE) as job,
    ):
        job.stdout.read(1)
        job.terminate()
        assert job.wait(timeout=30) == 128 + signal.SIGTERM
        producer.kill()


def test_the_output_of_a_command_is_kept_and_its_errors_pass_through():
    script = "print('a b', sys.argv[1:]); print('dumping', file=sys.stderr)"
    done = warpseal(
        "encrypt", "-o", "dump.wseal", "--json", *KEY, *python(script), "$HOME", "--json"
    )
    assert content_of("dump.wseal") == b"a b ['$HOME', '--json']\n"
    assert done.stderr == b"dumping\n"
    assert json_lines(done.stdout)[0]["input"] == sys.executable


@pytest.mark.parametrize(
    ("ending", "code"),
    [
        ("sys.exit(7)", 7),
        ("os.kill(os.getpid(), 9)", 137),
        ("os.close(1); time.sleep(0.3); sys.exit(1)", 1),
    ],
)
def test_a_command_that_fails_replaces_nothing_and_leaves_no_whole_stream(ending, code):
    warpseal("encrypt", "-", "-o", "dump.wseal", *KEY, input=b"last night")
    command = python(f"os.write(1, bytes(50_000)); {ending}")
    done = warpseal("encrypt", "-o", "dump.wseal", "--force", *KEY, *command, expect=1)
    assert reported(done, "command_failed", code)
    assert names() == ["dump.wseal"]
    assert content_of("dump.wseal") == b"last night"
    stream = warpseal("encrypt", "-o", "-", *KEY, *command, expect=1).stdout
    warpseal("verify", "-", *KEY, input=stream, expect=4)


def test_a_signal_reaches_the_command_and_nothing_is_kept_even_if_that_exits_with_0():
    script = """signal.signal(15, lambda *_: (open('told', 'w'), sys.exit(0)))
os.write(1, bytes(50_000)); open('ready', 'w'); time.sleep(60)"""
    with start("encrypt", "-o", "dump.wseal", *KEY, *python(script)) as job:
        wait_for(Path("ready").exists)
        job.terminate()
    assert job.returncode == 128 + signal.SIGTERM
    assert names() == ["ready", "told"]


def test_a_command_gets_our_input_unless_that_held_the_secret_and_no_other_file():
    command = python("print(sorted(os.listdir('/proc/self/fd')), sys.stdin.read())")
    with open(RECOVERY_KEY) as key:
        secret = ["--key-file", f"/dev/fd/{key.fileno()}"]
        warpseal("encrypt", "-o", "a", *secret, *command, input=b"rows", pass_fds=[key.fileno()])
    assert content_of("a") == b"['0', '1', '2', '3'] rows\n"  # The last is the listing's own.
    with open(RECOVERY_KEY) as key:
        command = python("print(os.readlink('/proc/self/fd/0'))")
        warpseal("encrypt", "-o", "b", "--key-file", "-", *command, stdin=key)
    assert content_of("b") == b"/dev/null\n"


def test_a_command_is_not_started_for_a_job_that_is_refused_and_is_ended_if_the_drive_fills(
    small_disk,
):
    Path("taken").touch()
    warpseal("encrypt", "-o", "taken", *KEY, "--run", "--", "touch", "ran", expect=1)
    assert names() == ["taken"]
    script = "open('pid', 'w').write(str(os.getpid())); os.write(1, bytes(3 << 20)); time.sleep(60)"
    warpseal("encrypt", "-o", small_disk / "dump", *KEY, *python(script), expect=1)
    assert not Path("/proc", Path("pid").read_text()).exists()


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["-o", "a", "--run"], "command_needed"),
        (["--run", "--", "true"], "run_needs_output"),
        (["-o", "a", "file", "--run", "--", "true"], "run_with_paths"),
        (["-o", "a", "--verify", "--run", "--", "true"], "pipe_cannot_be_verified"),
        (["file", "--live"], "live_needs_pipe"),
        (["-", "-o", "a", "--live", "--protect"], "live_in_one_piece"),
        (["-", "-o", "file", "--live", "--force"], "live_never_replaces"),
    ],
)
def test_what_cannot_work_is_refused(arguments, code):
    Path("file").write_text("kept")
    assert reported(warpseal("encrypt", *KEY, *arguments, input=b"", expect=None), code)
    assert names() == ["file"]
    assert Path("file").read_text() == "kept"


@pytest.mark.parametrize("live", [[], ["--live"]])
def test_a_command_that_is_missing_is_named_and_leaves_nothing(live):
    done = warpseal("encrypt", "-o", "a", *live, *KEY, "--run", "--", "no-such-dump", expect=1)
    assert reported(done, "cannot_start", about="no-such-dump")
    assert names() == []


@FORMS
@pytest.mark.parametrize("closes", [True, False])
def test_a_recording_grows_under_its_name_and_a_signal_ends_it_whole(form, closes):
    data = os.urandom(100_000)
    with start("encrypt", "-", "--live", "-o", "take.wseal", *form, *KEY) as job:
        send(job, data)
        wait_for(lambda: names() and os.path.getsize("take.wseal") > len(data) - CHUNK)
        second = warpseal("encrypt", "-", "-o", "take.wseal", "--force", *KEY, expect=1)
        assert reported(second, "warpseal_is_changing_it")
        job.send_signal(signal.SIGINT)
        send(job, b"the trailer")
        if closes:
            job.stdin.close()
        assert job.wait(timeout=30) == 0
        done = subprocess.CompletedProcess([], 0, b"", job.stderr.read())
    assert reported(done, "recorder_cut_off") != closes
    assert content_of("take.wseal") == data + b"the trailer"


def test_a_recorder_that_we_run_is_told_to_stop_and_its_last_words_are_kept():
    script = """signal.signal(2, lambda *_: (os.write(1, b' end'), sys.exit(255)))
os.write(1, b'start'); print(file=sys.stderr); time.sleep(60)"""
    with start("encrypt", "--live", "-o", "take.wseal", *KEY, *python(script)) as job:
        select.select([job.stderr], [], [], 60)
        job.send_signal(signal.SIGINT)
    assert job.returncode == 0
    assert content_of("take.wseal") == b"start end"


def test_a_recorder_that_got_the_signal_too_is_left_to_finish():
    script = """def finish(*_):
    signal.signal(15, signal.SIG_DFL); time.sleep(0.3); os.write(1, b' end'); sys.exit()
signal.signal(15, finish); os.write(1, b'start'); print(file=sys.stderr); time.sleep(60)"""
    with start("encrypt", "--live", "-o", "take.wseal", *KEY, *python(script)) as job:
        select.select([job.stderr], [], [], 60)
        os.killpg(job.pid, signal.SIGTERM)
        wait_for(lambda: job.send_signal(signal.SIGTERM) or job.poll() is not None)
    assert job.returncode == 0
    assert content_of("take.wseal") == b"start end"


def test_a_recording_whose_recorder_fails_holds_its_last_bytes():
    command = python("os.write(1, bytes(50_000)); sys.exit(1)")
    done = warpseal("encrypt", "--live", "-o", "take.wseal", *KEY, *command, expect=1)
    assert reported(done, "recorder_failed")
    assert content_of("take.wseal") == bytes(50_000)
