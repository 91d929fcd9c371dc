"""What only a real card can show. tests/core/engine covers the scheduling without one."""

import pytest
import torch
import warpseal
from helpers import KEY, MIB, assert_same, damage, in_new_python, need_card
from warpseal.safetensors import _torch, load_file, save_file

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.fixture
def model():
    """Of 600 MiB, in sizes that PyTorch's allocator would round up."""
    need_card()
    tensors = {f"{n}": torch.randn(7 * MIB // 4 + n, device="cuda") for n in range(86)}
    save_file(tensors, "model.wseal", **KEY)
    assert_same(load_file("model.wseal", "cuda", **KEY), tensors, "cuda")
    torch.cuda.empty_cache()
    return tensors


def test_a_failed_load_gives_its_memory_back(model):
    before = torch.cuda.memory_reserved()
    torch.cuda.set_per_process_memory_fraction((before + 300 * MIB) / torch.cuda.mem_get_info()[1])
    try:
        with pytest.raises(torch.OutOfMemoryError) as full:
            load_file("model.wseal", "cuda", **KEY)
    finally:
        torch.cuda.set_per_process_memory_fraction(1.0)
    damage("model.wseal", 500 * MIB)
    with pytest.raises(warpseal.Damaged) as damaged:
        load_file("model.wseal", "cuda", **KEY)
    assert full.traceback
    assert damaged.traceback
    assert torch.cuda.memory_reserved() <= before


def test_it_waits_for_the_callers_stream(model):
    stream = torch.cuda.Stream()
    with torch.cuda.stream(stream):
        old = torch.empty(700 * MIB, dtype=torch.uint8, device="cuda")
        torch.cuda._sleep(1 << 30)
        old.zero_()
        del old  # The load gets this memory while the zeros are still to come.
        found = load_file("model.wseal", torch.device("cuda", 0), **KEY)
        assert torch.cuda.current_stream() == stream
        assert_same(found, model, "cuda")
        torch.cuda._sleep(1 << 30)
        found["0"].fill_(7)
        save_file({"0": found["0"]}, "late.wseal", **KEY)
    assert (load_file("late.wseal", **KEY)["0"] == 7).all()


def test_memory_stays_within_its_limits(model):
    code = """
import torch, warpseal.safetensors
def host(field):
    return int(open("/proc/self/status").read().split(field)[1].split()[0]) << 10
torch.zeros(1, device=0).item()
before, free = host("VmRSS:"), torch.cuda.mem_get_info()[0]
model = warpseal.safetensors.load_file("model.wseal", 0, **KEY)
size = sum(tensor.nbytes for tensor in model.values())
print(host("VmHWM:") - before, free - torch.cuda.mem_get_info()[0] - size)
"""
    host, card = map(int, in_new_python(code).split())
    assert host < 500 * MIB
    assert card < 300 * MIB


def test_a_card_that_warpseal_cannot_use_gets_the_model_through_the_host(model, monkeypatch):
    def refuse(card):
        raise warpseal.Error("the NVIDIA driver is too old")

    monkeypatch.setattr(_torch, "_start_card", refuse)
    with pytest.warns(RuntimeWarning, match="using the CPU: the NVIDIA driver"):
        save_file(model, "model.wseal", **KEY)
    with pytest.warns(RuntimeWarning, match="using the CPU: the NVIDIA driver"):
        assert_same(load_file("model.wseal", "cuda", **KEY), model, "cuda")


def test_ctrl_c_stops_a_load(model):
    """The timer is the input: loads follow one another until it interrupts one."""
    code = """
import signal, torch, warpseal.safetensors
signal.signal(signal.SIGALRM, signal.default_int_handler)
warpseal.safetensors.load_file("model.wseal", 0, **KEY)
try:
    signal.setitimer(signal.ITIMER_REAL, 0.015)
    while True:
        warpseal.safetensors.load_file("model.wseal", 0, **KEY)
except KeyboardInterrupt:
    print(torch.cuda.memory_allocated(), end=" ")
print(len(warpseal.safetensors.load_file("model.wseal", 0, **KEY)))
"""
    assert in_new_python(code) == "0 86\n"
