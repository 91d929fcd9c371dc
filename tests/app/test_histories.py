"""Random histories of one stored file never lose its content or a key, and revive no removed key.

A history is made of backups, updates, changes of keys, rekeying, parity, damage, repairs and
clean-ups. Any command may be killed or fail at a chosen system call, or be paused there while
another runs, with or without locks. $WARPSEAL_HISTORIES sets how many are tried.
"""

import contextlib
import copy
import functools
import io
import os
import random
import shutil
import tarfile
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from support.forge import has_slot_for, spoil, write_key_file
from support.product import linux_only, warpseal
from support.tracing import CHANGES, MomentMissedError, calls_made_by, paused_at, spoiled_at
from support.trees import contents

HISTORIES = int(os.environ.get("WARPSEAL_HISTORIES", "20"))
STEPS = 10
KEYS = [f"../key{number}" for number in range(50)]
REWRITERS = ("encrypt", "passwd", "update", "rekey")
SEALED = "shelf/docs.wseal"
PARITY = Path(SEALED + ".parity")


@dataclass(frozen=True)
class State:
    """What the stored file holds, and its keys in the order of their slots."""

    contents: frozenset
    keys: tuple


@dataclass(frozen=True)
class Command:
    arguments: list
    apply: object = staticmethod(lambda state: state)  # What it makes of a state if it succeeds.
    removes: str | None = None


@contextlib.contextmanager
def in_a_copy():
    here, there = Path.cwd(), Path.cwd().with_name("copy")
    shutil.rmtree(there, ignore_errors=True)
    shutil.copytree(here, there)
    with contextlib.chdir(there):
        yield


def contents_on_disk():
    return frozenset(path.read_bytes() for path in Path("docs").glob("*"))


def contents_opened_by(key):
    return decrypt_once(key, frozenset(contents("shelf").items()))


@functools.lru_cache(maxsize=64)
def decrypt_once(key, _shelf):
    """Most steps leave the same bytes on the shelf, and need not be opened again."""
    done = warpseal("decrypt", SEALED, "-o", "-", "--key-file", key, expect=None)
    if done.returncode != 0:
        return None
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as tar:
        return frozenset(tar.extractfile(member).read() for member in tar if member.isreg())


class History:
    def __init__(self, seed, no_locks, counts):
        self.pick = random.Random(seed)
        self.no_locks = no_locks
        self.counts = counts
        self.unused_keys = list(KEYS)
        self.removed = set()
        self.unfinished = None  # A change of keys that failed, which its user will give again.
        self.log = []
        os.mkdir("shelf")
        self.backup = self.new_backup()
        warpseal(*self.backup.arguments)
        self.state = self.backup.apply(None)
        # With eight slots the header is full, and has to grow for the next change.
        for _ in range(self.pick.choice([0, 1, 1, 7])):
            change = self.key_change(may_remove=False)
            warpseal(*change.arguments)
            self.state = change.apply(self.state)
        self.examine({self.state})

    # The commands.

    def new_backup(self):
        """The user has new work, and wants it in the place of the old."""
        shutil.rmtree("docs", ignore_errors=True)
        for note in Path("shelf").glob(".*.keep"):
            note.unlink()
        os.mkdir("docs")
        for name in "abc":
            Path("docs", name).write_bytes(self.pick.randbytes(self.pick.choice([10, 9000])))
        self.work = contents_on_disk()
        return self.backup_of_work()

    def backup_of_work(self):
        key, work = self.unused_keys.pop(), self.work
        # A file in one piece would leave earlier volumes alone, and hide them.
        self.is_split = getattr(self, "is_split", False) or self.pick.random() < 0.35
        options = ["--split", "8K"] * self.is_split
        options += ["--protect"] * (self.pick.random() < 0.6)
        options += ["--remove-original"] * (self.pick.random() < 0.6)
        arguments = ["encrypt", "docs", "-o", SEALED, "--force", "--key-file", key, *options]
        return Command(arguments, lambda _: State(work, (key,)))

    def key_change(self, may_remove=True):
        keys = self.state.keys
        removed = self.pick.choice(keys) if may_remove and self.pick.random() < 0.7 else None
        adds = not removed or len(keys) == 1 or self.pick.random() < 0.4
        added = (self.unused_keys.pop(),) * adds
        opener = self.pick.choice(keys)
        arguments = ["passwd", SEALED, "--key-file", opener]
        arguments += ["--recovery-key", *added] * adds
        arguments += ["--remove-slot", str(keys.index(removed) + 1)] if removed else []

        def apply(state):
            if not set(state.keys) & set(keys):
                return state  # It is another file by now.
            kept = tuple(key for key in state.keys if key not in (removed, *added))
            return replace(state, keys=kept + added)

        return Command(arguments, apply, removed)

    def update(self):
        """The user adds a file, and gives one key or two."""
        added = self.pick.randbytes(self.pick.choice([10, 9000]))
        path = Path(f"../added{added[:4].hex()}")
        path.write_bytes(added)
        keys = self.pick.sample(self.state.keys, min(len(self.state.keys), 2))
        arguments = ["update", SEALED, str(path), "--into", "docs", "--key-file", keys[0]]
        arguments += ["--passphrase-file", keys[-1]]
        return Command(arguments, lambda state: replace(state, contents=state.contents | {added}))

    def rekey(self):
        key = self.unused_keys.pop()
        arguments = ["rekey", SEALED, "--key-file", self.pick.choice(self.state.keys)]
        return Command(
            [*arguments, "--recovery-key", key], lambda state: replace(state, keys=(key,))
        )

    def upkeep(self):
        secret = ["--key-file", self.pick.choice(self.state.keys)] * (self.pick.random() < 0.5)
        choices = [["repair", SEALED, *secret], ["protect", SEALED, "--force", *secret]]
        return Command(self.pick.choice([*choices, ["clean", "shelf"]]))

    def next_command(self):
        kind = self.pick.choice(
            ["backup", "again", "update", "update", "rekey", *["keys", "upkeep"] * 2, "keys"]
        )
        # Whoever finds some of the originals still there gives the command again.
        if 0 < len(contents_on_disk()) < len(self.work) and self.pick.random() < 0.5:
            kind = "again"
        if kind == "backup":
            self.backup = self.new_backup()
        if kind in ("backup", "again"):
            return self.backup
        if kind == "upkeep":
            return self.upkeep()
        return (
            self.unfinished
            or {"keys": self.key_change, "update": self.update, "rekey": self.rekey}[kind]()
        )

    # The ways to run them. Each notes the states that may follow.

    def moment_in(self, command, calls=CHANGES):
        with in_a_copy():
            moments = calls_made_by(*command.arguments, calls=calls)
        # A set can come apart between two renames, and an original between two removals.
        kind = self.pick.choice(["rename", "unlink", ""])
        of_kind = [moment for moment in moments if moment[0].startswith(kind)]
        if len(of_kind) > 2:
            moments = of_kind
        return self.pick.choice(moments) if moments else None

    def run_plainly(self, command):
        self.conclude([(command, warpseal(*command.arguments, expect=None).returncode)])

    def run_without_its_parity(self, command):
        PARITY.rename("../parity")
        code = warpseal(*command.arguments, expect=None).returncode
        Path("../parity").rename(PARITY)
        self.conclude([(command, code)])

    def run_spoiled(self, command, moment):
        fault = self.pick.choice(["signal=KILL", "signal=KILL", "error=EIO"])
        self.log.append(f"  {fault} at {moment}")
        self.conclude([(command, spoiled_at(moment, fault, *command.arguments))])

    def run_beside_another(self, command, moment, has_locks):
        others = [self.backup, self.backup_of_work()]
        if has_locks:
            others += [self.upkeep(), self.upkeep()]
        if command.arguments[0] != "passwd" and not self.unfinished:
            others += [self.key_change(), self.update(), self.rekey()]
        other = self.pick.choice(others)
        self.log.append(f"  paused at {moment}, locks {has_locks}: {' '.join(other.arguments)}")
        preload = {} if has_locks else {"LD_PRELOAD": self.no_locks}
        settings = [f"{name}={value}" for name, value in preload.items()]
        with paused_at(moment, *command.arguments, environment=settings) as first:
            second = warpseal(*other.arguments, expect=None, env=os.environ | preload)
        if has_locks and moment[0] == "pwrite64" and other.arguments[0] in REWRITERS:
            assert second.returncode != 0, "two jobs changed it at once"
        self.conclude([(other, second.returncode), (command, first.returncode)])

    def damage(self):
        """As much as the parity can mend."""
        is_sound = warpseal("repair", SEALED, "--check", expect=None).returncode == 0
        if is_sound and not self.unfinished:
            offset = self.pick.choice([1, 60, 950, 990, 3000])
            self.log.append(f"damage at {offset}")
            spoil(min(Path("shelf").glob("docs.wseal*")), offset)
            self.counts["damage"] += 1

    def step(self):
        if self.pick.random() < 0.2:
            self.damage()
        command = self.next_command()
        self.log.append(" ".join(command.arguments))
        way = self.pick.choice(
            ["plain", "spoiled", "spoiled", "spoiled", "pair", "pair", "no locks"]
        )
        # Without locks, nothing helps a job that stands still between its check and its rename.
        moment = self.moment_in(command, "pwrite64" if way == "no locks" else CHANGES)
        if way == "no locks" and command.arguments[0] in ("encrypt", "update", "rekey"):
            moment = moment and ("pwrite64", 1)
        if way == "plain" or not moment:
            is_sound = warpseal("repair", SEALED, "--check", expect=None).returncode == 0
            way = "apart" if command.arguments[0] == "passwd" and is_sound else "plain"
        try:
            self.run(command, way, moment)
            self.counts[command.arguments[0], way] += 1
        except MomentMissedError as missed:
            # The rehearsal's copy may list its folders in another order.
            self.counts["missed"] += 1
            self.conclude([(command, missed.code)])

    def run(self, command, way, moment):
        if way == "plain":
            self.run_plainly(command)
        elif way == "apart":
            self.run_without_its_parity(command)
        elif way == "spoiled":
            self.run_spoiled(command, moment)
        else:
            self.run_beside_another(command, moment, has_locks=way == "pair")

    # The judge.

    def conclude(self, outcomes):
        """A command that failed may have done its work or not. Two may come in either order."""
        self.log.append(f"  exit {[code for _, code in outcomes]}")
        starts = {self.state, self.unfinished.apply(self.state) if self.unfinished else self.state}
        possible = set()
        for order in (outcomes, outcomes[::-1]):
            states = set(starts)
            for command, code in order:
                done = {command.apply(state) for state in states}
                states = done if code == 0 else states | done
            possible |= states
        found = self.examine(possible)
        self.counts["successes"] += sum(code == 0 for _, code in outcomes)

        changes = [(each, code) for each, code in outcomes if each.arguments[0] == "passwd"]
        has_backed_up = any(each.arguments[0] == "encrypt" and code == 0 for each, code in outcomes)
        if self.unfinished and (has_backed_up or not set(found.keys) & set(self.state.keys)):
            is_its_result = found == self.unfinished.apply(self.state) and not has_backed_up
            self.unfinished = self.unfinished if is_its_result else None
        for command, code in changes:
            is_its_file = found in (self.state, command.apply(self.state))
            self.unfinished = command if code != 0 and is_its_file and not has_backed_up else None
        if not self.unfinished:
            self.removed |= set(self.state.keys) - set(found.keys)
            self.removed -= set(found.keys)
            self.state = found

    def examine(self, possible):
        """Does, in a copy, what a user would before opening the file. Returns its state."""
        keys = {key for state in possible for key in state.keys}
        removed = self.removed - keys
        with in_a_copy():
            warpseal("clean", "shelf")
            needs_secret = warpseal("repair", SEALED, expect=None).returncode == 2
            assert not any(map(contents_opened_by, sorted(removed)[:3])), "a removed key opens it"
            for key in sorted(keys) if needs_secret else []:
                warpseal("repair", SEALED, "--key-file", key, expect=None)
            opened = {key: contents_opened_by(key) for key in keys}
            stored = [path.read_bytes() for path in Path("shelf").iterdir()]
        working = {key for key in keys if opened[key] is not None}
        matches = [
            state for state in possible if all(opened[k] == state.contents for k in state.keys)
        ]
        assert matches, f"{working} open it, and it is in none of the states that it may be in"
        found = max(matches, key=lambda state: (len(state.keys), state != self.state, state.keys))
        assert self.work <= found.contents | contents_on_disk(), (
            "the only copy of some work is lost"
        )
        if len(possible) == 1:
            assert working == set(found.keys)
        lingering = [key for key in removed if any(has_slot_for(each, key) for each in stored)]
        assert not lingering, "a removed key still has a slot on the shelf"
        return found


@pytest.fixture
def _keys():
    for key in KEYS:
        write_key_file(key)


@linux_only("system calls")
@pytest.mark.usefixtures("_keys")
def test_the_only_copy_opens_with_its_keys_and_no_others_after_any_history(workspace, no_locks):
    counts, failures = Counter(), []
    for seed in range(HISTORIES):
        shutil.rmtree(workspace)
        workspace.mkdir()
        os.chdir(workspace)
        history = History(seed, no_locks, counts)
        try:
            for _ in range(STEPS):
                history.step()
        except AssertionError as error:
            failures.append("\n".join([f"seed {seed}: {error}", *history.log]))
    assert not failures, f"{len(failures)} histories fail:\n" + "\n\n".join(failures[:5])
    # Refusing everything would lose nothing either.
    assert counts["successes"] > HISTORIES * STEPS / 3
    for way in ("spoiled", "pair"):
        assert all(counts[command, way] > 0 for command in REWRITERS)
        assert counts["protect", way] + counts["repair", way] > 0
    assert counts["missed"] <= HISTORIES * STEPS / 50
    assert counts["damage"] > 0
    assert counts["passwd", "apart"] > 0


def fresh_history(workspace, no_locks):
    shutil.rmtree(workspace)
    workspace.mkdir()
    os.chdir(workspace)
    history = History(0, no_locks, Counter())
    history.backup = history.new_backup()
    if "--remove-original" not in history.backup.arguments:
        history.backup.arguments.append("--remove-original")
    return history


# Two histories that chance seldom makes.


@linux_only("system calls")
@pytest.mark.usefixtures("_keys")
def test_a_backup_is_given_again_after_a_kill_in_its_removal(workspace, no_locks):
    start = fresh_history(workspace, no_locks)
    command = start.backup
    shutil.copytree(workspace, "../start")
    moments = calls_made_by(*command.arguments, calls="unlinkat")
    assert len(moments) > 3
    for moment in moments:
        shutil.rmtree(workspace)
        shutil.copytree(workspace.with_name("start"), workspace)
        os.chdir(workspace)
        history = copy.deepcopy(start)
        history.conclude([(command, spoiled_at(moment, "signal=KILL", *command.arguments))])
        history.run_plainly(command)


@linux_only("system calls")
@pytest.mark.usefixtures("_keys")
def test_without_locks_a_backup_overtakes_new_parity(workspace, no_locks):
    history = fresh_history(workspace, no_locks)
    protect = Command(["protect", SEALED, "--force", "--key-file", history.state.keys[0]])
    preload = [f"LD_PRELOAD={no_locks}"]
    with paused_at(("pwrite64", 1), *protect.arguments, environment=preload) as first:
        warpseal(*history.backup.arguments, env=os.environ | {"LD_PRELOAD": no_locks})
    history.conclude([(history.backup, 0), (protect, first.returncode)])
    history.run_plainly(Command(["clean", "shelf"]))
