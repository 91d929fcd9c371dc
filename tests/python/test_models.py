import io
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest
import safetensors.numpy
import safetensors.torch
import torch
import warpseal
from helpers import (
    CHUNK,
    KEY,
    MIB,
    Counting,
    assert_same,
    damage,
    need_card,
    raises_code,
    seal,
    sealed,
    unsealed,
)
from support import product
from warpseal.safetensors import _torch, load_file, safe_open, save_file

# A warning would say that the CPU stood in for the card.
pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

DTYPES = [
    *(torch.bool, torch.uint8, torch.int8, torch.int16, torch.uint16, torch.int32, torch.uint32),
    *(torch.int64, torch.uint64, torch.float16, torch.bfloat16, torch.float32, torch.float64),
    *(torch.complex64, torch.float8_e4m3fn, torch.float8_e4m3fnuz, torch.float8_e5m2),
    *(torch.float8_e5m2fnuz, torch.float8_e8m0fnu, torch.float4_e2m1fn_x2),
]


@pytest.fixture(params=["cpu", "cuda", "cuda, small tensors too"])
def device(request, monkeypatch):
    if request.param != "cpu":
        need_card()
    if "small" in request.param:
        monkeypatch.setattr(_torch, "_LEAST_CARD_BYTES", 0)
    return request.param.split(",")[0]


def noise(dtype, *shape):
    count = int(np.prod(shape)) * dtype.itemsize
    values = torch.randint(2 if dtype == torch.bool else 256, (count,), dtype=torch.uint8)
    return values.view(dtype).view(shape) if count else torch.empty(shape, dtype=dtype)


def every_kind():
    model = {f"{dtype} {n}": noise(dtype, n, 7) for dtype in DTYPES for n in (0, 1, 3001)}
    return model | {"scalar é": noise(torch.float32), "large": noise(torch.int16, 5 * MIB + 1)}


def forged(header, data=b""):
    text = header if isinstance(header, bytes) else json.dumps(header).encode()
    return sealed(len(text).to_bytes(8, "little") + text + data)


def field(dtype, shape, start, end):
    return {"dtype": dtype, "shape": shape, "data_offsets": [start, end]}


def test_it_loads_what_safetensors_saved(device):
    model = every_kind()
    path = sealed(safetensors.torch.save(model, {"step": "9"}))
    assert_same(load_file(path, device, **KEY), model, device)
    assert_same(load_file(io.BytesIO(path.read_bytes()), device, **KEY), model, device)
    with safe_open(path, framework="pt", device=device, **KEY) as opened:
        theirs = safetensors.safe_open("file", "pt")
        assert (opened.keys(), opened.metadata()) == (theirs.keys(), {"step": "9"})
        with ThreadPoolExecutor(4) as pool:
            found = dict(zip(model, pool.map(opened.get_tensor, model), strict=True))
        assert_same(found, model, device)
        with pytest.raises(KeyError, match="absent"):
            opened.get_tensor("absent")
    with pytest.raises(ValueError, match="closed"):
        opened.get_tensor("large")


@pytest.mark.parametrize("to_memory", [False, True])
def test_it_saves_the_bytes_that_safetensors_does(device, to_memory):
    model, memory = every_kind(), io.BytesIO()
    placed = {name: tensor.to(device) for name, tensor in model.items()} | {"host": torch.ones(3)}
    save_file(placed, memory if to_memory else "out.wseal", {"step": "9"}, **KEY)
    if to_memory:
        Path("out.wseal").write_bytes(memory.getvalue())
    expected = safetensors.torch.save(model | {"host": torch.ones(3)}, {"step": "9"})
    assert unsealed("out.wseal") == expected


def test_it_saves_views_and_tied_weights(device):
    weight = torch.randn(40, 30, device=device, requires_grad=True)
    waves = torch.randn(9, dtype=torch.complex64, device=device)
    model = {
        "a": weight,
        "tied": weight,
        "turned": weight.T,
        "part": weight[3:9],
        "c": waves.conj(),
    }
    save_file(model, "out.wseal", **KEY)
    expected = {name: tensor.detach().resolve_conj() for name, tensor in model.items()}
    assert_same(load_file("out.wseal", device, **KEY), expected, device)


@pytest.mark.parametrize("size", [0, CHUNK - 1, CHUNK, CHUNK + 1, 254 * CHUNK, 512 * CHUNK])
def test_content_that_ends_at_the_edge_of_a_chunk(device, size):
    header = safetensors.torch.save({"a": torch.empty(size, dtype=torch.uint8)})[: -size or None]
    model = {"a": noise(torch.uint8, size - len(header)).to(device)} if size else {}
    save_file(model, "out.wseal", **KEY)
    assert len(unsealed("out.wseal")) == (size or 16)
    assert_same(load_file("out.wseal", device, **KEY), model, device)


def test_tensors_at_odd_offsets(device):
    model = {"a": noise(torch.uint8, 3), "b": noise(torch.float64, MIB), "c": noise(torch.int16, 5)}
    header = {
        "c": field("I16", [5], 3 + 8 * MIB, 13 + 8 * MIB),
        "b": field("F64", [MIB], 3, 3 + 8 * MIB),
        "a": field("U8", [3], 0, 3),
    }
    data = b"".join(tensor.numpy().tobytes() for tensor in model.values())
    for padding in (b"", b" "):
        found = load_file(forged(json.dumps(header).encode() + padding, data), device, **KEY)
        assert_same(found, model, device)
        assert all(tensor.data_ptr() % 16 == 0 for tensor in found.values())


@pytest.mark.parametrize("options", [[], ["--compress"], ["--split", "3MiB"]])
def test_a_model_that_is_compressed_split_or_in_a_folder(device, options):
    model = every_kind()
    Path("model").mkdir()
    Path("model/config.json").write_text("{}")
    safetensors.torch.save_file(model, "model/weights")
    folder = seal("model", *options)
    assert_same(load_file(seal("model/weights", *options), device, **KEY), model, device)
    with safe_open(folder, "pt", device, member="model/weights", **KEY) as opened:
        assert opened._reader.suits_card == (options != ["--compress"])
        assert_same(opened.get_tensors(), model, device)
    with pytest.raises(warpseal.Error, match="member="):
        load_file(folder, device, **KEY)


def test_the_way_through_the_host(monkeypatch):
    model = {name: tensor for name, tensor in every_kind().items() if tensor.numel()}
    save_file(model, "out.wseal", **KEY)
    monkeypatch.setattr(_torch, "_STAGE_BYTES", 100_001)
    monkeypatch.setattr(
        _torch,
        "_fill",
        lambda reader, start, tensors, _: _torch._fill_through_host(reader, start, tensors),
    )
    assert_same(load_file("out.wseal", **KEY), model)


def test_numpy():
    kinds = "?", "u1", "i1", "u2", "i2", "u4", "i4", "u8", "i8", "f2", "f4", "f8", "c8"
    model = {kind: np.arange(12).reshape(3, 4).astype(kind) for kind in kinds}
    model |= {"empty": np.ones((0, 2)), "scalar": np.array(7)}
    save_file(model, "out.wseal", **KEY)
    assert unsealed("out.wseal") == safetensors.numpy.save(model)
    model |= {"brain": np.ones(3, ml_dtypes.bfloat16), "turned": model["f4"].T}
    save_file(model | {"big end": np.arange(3, dtype=">i4")}, "out.wseal", **KEY)
    found = load_file("out.wseal", framework="np", **KEY)
    assert found.pop("big end").tolist() == [0, 1, 2]
    for name, array in model.items():
        np.testing.assert_array_equal(found[name], array, strict=True)
    with safe_open("out.wseal", "np", **KEY) as opened:
        assert opened.get_slice("i4")[::-2, 1].tolist() == [9, 1]
    assert load_file("out.wseal", **KEY)["brain"].dtype == torch.bfloat16


def test_slices(device):
    tensor = torch.randn(300, 20, 9)
    model = {"a": tensor, "scalar": torch.tensor(1.0), "empty": torch.ones(0, 3)}
    save_file(model, "out.wseal", **KEY)
    source, at = Counting(Path("out.wseal").read_bytes()), np.s_
    with safe_open(source, "pt", device, **KEY) as opened:
        part = opened.get_slice("a")
        assert (part.get_shape(), part.get_dtype()) == ([300, 20, 9], "F32")
        for index in [
            *(at[:], at[5], at[-1], at[7:200:3], at[290:999], at[9:2], at[:, 3:5], at[..., 1]),
            *(at[2, 3, 4], at[10:20, :, ::2], at[None, 4], at[[1, 7]], at[3, [1, 2]], at[()]),
        ]:
            assert_same({"": part[index]}, {"": tensor[index]}, device)
            assert part[index].untyped_storage().nbytes() == tensor[index].numel() * 4
        assert opened.get_slice("scalar")[...] == 1
        assert opened.get_slice("empty")[:, 1:].shape == (0, 2)
        with pytest.raises(IndexError):
            part[300]
        source.bytes_read = 0
        part[100:102]
        assert 0 < source.bytes_read <= 2 * (CHUNK + 16)


@pytest.mark.parametrize("place", [3, 2 * MIB, 9 * MIB - 1])
def test_a_damaged_tensor_is_never_handed_over(device, place):
    model = {"a": noise(torch.uint8, MIB), "b": noise(torch.uint8, 9 * MIB)}
    save_file(model, "out.wseal", **KEY)
    damage("out.wseal", MIB + CHUNK + place - CHUNK * (place > MIB))
    with pytest.raises(warpseal.Damaged, match=r"out\.wseal") as caught:
        load_file("out.wseal", device, **KEY)
    assert caught.value.error_code in ("damaged_chunk", "damaged_last_chunk")
    with safe_open("out.wseal", "pt", device, **KEY) as opened:
        with pytest.raises(warpseal.Damaged):
            opened.get_tensor("b")
        assert torch.equal(opened.get_tensor("a").cpu(), model["a"])


def test_a_file_that_is_cut_while_it_is_open(device):
    save_file({"a": noise(torch.uint8, 9 * MIB)}, "out.wseal", **KEY)
    with safe_open("out.wseal", "pt", device, **KEY) as opened:
        os.truncate("out.wseal", 5 * MIB)
        with raises_code(warpseal.Error, "changed_while_reading"):
            opened.get_tensor("a")


@pytest.mark.parametrize(
    ("header", "size", "words"),
    [
        (b"[]", 0, "not a JSON object"),
        (b"{", 0, "Expecting"),
        (b"\xff", 0, "utf-8"),
        pytest.param(b"[" * 200_000, 0, "recursion|overflow", id="deep"),
        (b'{"a":1,"a":1}', 0, "twice"),
        ({"a": 1}, 0, "not a tensor"),
        ({"__metadata__": {"a": 1}}, 0, "metadata"),
        ({"a": field("F31", [1], 0, 4)}, 4, "dtype"),
        ({"a": field([], [1], 0, 4)}, 4, "dtype"),
        ({"a": field("U8", [-1, -4], 0, 4)}, 4, "shape"),
        ({"a": field("U8", [4.0], 0, 4)}, 4, "shape"),
        ({"a": field("U8", [0, 1 << 62, 1 << 62], 0, 0)}, 0, "shape"),
        ({"a": field("U8", [4], -4, 0)}, 4, "offsets"),
        ({"a": field("F32", [2], 0, 4)}, 4, "disagrees"),
        ({"a": field("U8", [1 << 50], 0, 1 << 50)}, 4, "describes"),
        ({"a": field("U8", [4], 0, 4)}, 5, "describes"),
        ({"a": field("U8", [4], 1, 5)}, 5, "does not begin"),
        ({"a": field("U8", [4], 0, 4), "b": field("U8", [4], 2, 6)}, 6, "does not begin"),
    ],
)
def test_a_false_header(header, size, words):
    with pytest.raises(warpseal.Damaged, match=f"no valid safetensors file: .*({words})"):
        load_file(forged(header, bytes(size)), **KEY)


@pytest.mark.parametrize("content", [b"", b"short", b"\xff" * 100])
def test_content_that_is_no_model(content):
    with pytest.raises(warpseal.Damaged, match="length of a header"):
        load_file(sealed(content), **KEY)


def test_what_cannot_be_saved_leaves_nothing():
    one = torch.ones(1)
    for kind, tensors, metadata in [
        (TypeError, [one], None),
        (TypeError, {"a": [1]}, None),
        (TypeError, {"a": one}, {"step": 9}),
        (TypeError, {"a": one.to(torch.complex128)}, None),
        (TypeError, {"a": np.array(["text"])}, None),
        (ValueError, {"__metadata__": one}, None),
        (ValueError, {"a": one.to_sparse()}, None),
        (ValueError, {"a": one.to("meta")}, None),
    ]:
        with pytest.raises(kind):
            save_file(tensors, "out.wseal", metadata, **KEY)
    assert product.names() == []


def test_shards_cost_one_derivation():
    def derivations():
        keys = warpseal._opening.keys_for({"passphrase": product.PASSPHRASE}, writes=False)
        return keys.derivations

    for number in range(3):
        safetensors.torch.save_file({"a": torch.tensor(number)}, f"{number}")
    product.encrypt("0", "1", "2")
    for number in range(3, 6):
        tensors = {"a": torch.tensor(number)}
        save_file(tensors, f"{number}.wseal", passphrase=product.PASSPHRASE, kdf="fast")
    for shards in (range(3), range(3, 6)):
        warpseal.forget_keys()
        assert derivations() == 0
        for number in shards:
            assert load_file(f"{number}.wseal", passphrase=product.PASSPHRASE)["a"] == number
        assert derivations() == 1
    with pytest.raises(warpseal.WrongKey):
        load_file("0.wseal", passphrase="another")


def test_taking_tensors_one_by_one_gives_each_its_own_and_blames_only_the_damaged(device):
    tensors = {f"{n:03}": torch.full((CHUNK,), n) for n in range(200)}
    save_file(tensors, "model.wseal", **KEY)
    with safe_open("model.wseal", "pt", device, **KEY) as model:
        assert_same({name: model.get_tensor(name) for name in tensors}, tensors, device)
        model.get_tensor("199").zero_()
        assert model.get_tensor("199")[0] == 199
    damage("model.wseal", 100 * 8 * CHUNK + 4 * CHUNK)
    with safe_open("model.wseal", "pt", device, **KEY) as model:
        assert all(model.get_tensor(f"{n:03}")[0] == n for n in range(100))
        with pytest.raises(warpseal.Damaged):
            model.get_tensor("100")
