"""Which backend runs a model on this machine."""

from collections.abc import Callable
from importlib.util import find_spec

from aurora_engine.backends.protocol import Backend
from aurora_engine.models.architecture import Architecture
from aurora_engine.models.weights import Weights


def has_kernels() -> bool:
    if not find_spec("llvmlite"):  # installed on x86-64 only
        return False
    from aurora_engine.backends.avx2.machine_code import processor_has_features

    return processor_has_features()


def open_backend(
    weights: Weights,
    shape: Architecture,
    pool_tokens: int,
    threads: int,
    report: Callable[[int, int], None] = lambda done, total: None,
    portable: bool = False,
) -> Backend:
    """Our AVX2 kernels where they can run, unless `portable`; else ONNX Runtime, which runs everywhere."""
    if not portable and has_kernels():
        from aurora_engine.backends.avx2.backend import Avx2Backend, can_run

        if can_run(weights, shape):
            return Avx2Backend(weights, shape, pool_tokens, threads, report)

    from aurora_engine.backends.onnx_runtime import OnnxBackend

    return OnnxBackend(weights, shape, pool_tokens, threads, report=report)
