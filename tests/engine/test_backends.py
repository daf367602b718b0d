"""What every backend must do."""

import re

import numpy as np
import pytest

from aurora_engine.backends.onnx_runtime import OnnxBackend
from aurora_engine.backends.protocol import Extent, Work
from aurora_engine.models.quantise import Blocks
from aurora_engine.models.weights import Matrix
from tests import tiny_models
from tests.engine.conftest import avx2_backend, converted

TOKENS = tiny_models.TOKENS


@pytest.fixture(scope="module")
def parts(tiny_checkpoint, tmp_path_factory):
    return converted(tiny_checkpoint, tmp_path_factory.mktemp("rounded"))


def assert_close(found, expected):
    assert np.linalg.norm(found - expected) < 0.03 * np.linalg.norm(expected)


def test_chunks_neighbours_copies_and_going_back_do_not_change_the_logits(parts, open_backend):
    backend = open_backend(*parts, 448, 3)
    first, second, third = Extent(0, 128), Extent(128, 64), Extent(192, 256)
    (whole,) = backend.forward([Work(first, TOKENS, 0, 96)])
    backend.forward([Work(second, TOKENS[:7], 0, 0), Work(third, TOKENS[::-1], 0, 0)])
    backend.copy_prefix(first, third, 37)
    results = backend.forward(
        [
            Work(third, TOKENS[37:50], 37, 2),
            Work(second, TOKENS[7:8], 7, 1),
            Work(first, TOKENS[20:23], 20, 3),
        ]
    )
    for found, expected in zip(results, (whole[48:50], whole[7:8], whole[20:23]), strict=True):
        assert_close(found, expected)
    backend.copy_prefix(third, overlapping := Extent(128, 192), 50)
    assert_close(backend.forward([Work(overlapping, TOKENS[50:], 50, 1)])[0], whole[-1:])


def test_a_step_can_run_inside_another_and_one_can_be_abandoned(parts, open_backend):
    backend, inner = open_backend(*parts, 256, 2), []
    outer_work, inner_work = [Work(Extent(0, 128), TOKENS, 0, 1)], [Work(Extent(128, 64), TOKENS[5:9], 0, 1)]
    expected = backend.forward(outer_work), backend.forward(inner_work)
    assert backend.forward(outer_work, lambda: True) is None
    outer = backend.forward(outer_work, lambda: inner.append(backend.forward(inner_work)))
    assert len(inner) > 1
    np.testing.assert_array_equal((outer, inner[-1]), expected)


def test_a_context_of_16k(tmp_path):
    parts = converted(tiny_models.write_language_model(tmp_path / "m", "qwen2", num_hidden_layers=2), tmp_path / "out")
    tokens, last = [int(token) for token in np.random.RandomState(0).randint(0, 256, 16384)], []
    for backend in (OnnxBackend(*parts, 16384, 2), avx2_backend(*parts, 16384, 2)):
        for first in range(0, 16384, 512):
            logits = backend.forward([Work(Extent(0, 16384), tokens[first : first + 512], first, 1)])
        last += logits
    assert_close(*last)


@pytest.mark.parametrize("nibbles", [0x00, 0xFF])
@pytest.mark.parametrize("value", [1.0, -1.0])
def test_the_16_bit_sums_do_not_overflow_on_the_worst_input(parts, nibbles, value):
    avx2_backend(*parts, 64, 1)
    from aurora_engine.backends.avx2 import packing, program

    blocks = Blocks(4, np.full((16, 1, 64), nibbles, np.uint8), np.ones((16, 1), np.float32))
    matrix = packing.PackedMatrix(Matrix(16, 128, 4, 128), lambda rows: blocks)
    x, rounded, y = np.full(128, value, np.float32), np.zeros(144, np.uint8), np.zeros(16, np.float32)
    calls = program.Program(64, 1, 4096)
    matrix.multiply(calls, x[None], y[None], rounded, accumulate=False)
    calls.run()
    np.testing.assert_allclose(y, 128 * value * ((nibbles & 15) - 8), rtol=0.01)


@pytest.mark.parametrize("triple", ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc"])
def test_the_kernels_compile_for_each_system_and_need_no_library(parts, triple):
    avx2_backend(*parts, 64, 1)
    from aurora_engine.backends.avx2.machine_code import optimised_module

    module, machine = optimised_module(128, triple)
    assembly = machine.emit_assembly(module)
    assert "vpmaddubsw" in assembly and not re.search("chkstk|memset|memcpy|memmove|__truncsfhf|__extendhfsf", assembly)
