"""A list of kernel calls, and the threads that run it."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np

from aurora_engine.arrays import Array
from aurora_engine.backends.avx2.kernel import Kernel
from aurora_engine.backends.avx2.machine_code import COUNTER_WORDS, KERNELS, machine_code

Argument = Array | float | None
_CACHE_LINE = 64


def aligned_bytes(size: int) -> Array:
    buffer = np.zeros(size + _CACHE_LINE, np.uint8)
    start = -buffer.ctypes.data % _CACHE_LINE
    return buffer[start : start + size]


class Program:
    """An array is passed by its address, and kept alive here until every thread is done with it."""

    def __init__(self, head_size: int, threads: int, scratch_bytes: int) -> None:
        self.threads = threads
        self._code = machine_code(head_size)
        self._scratch = [aligned_bytes(scratch_bytes) for _ in range(threads)]
        self._helpers = ThreadPoolExecutor(max(1, threads - 1), "aurora-kernels")
        self._calls: list[list[float]] = []
        self._arrays: list[Array] = []

    def add(self, kernel: Kernel, tasks: int, **arguments: Argument) -> None:
        numbers = {}
        for name, value in arguments.items():
            if isinstance(value, np.ndarray):
                self._arrays.append(value)
                value = value.ctypes.data
            numbers[name] = value or 0
        self._calls.append([KERNELS.index(kernel), tasks, *kernel.row(numbers)])

    def run(self) -> None:
        calls, arrays, counters = np.array(self._calls, np.int64), self._arrays, np.zeros(COUNTER_WORDS, np.int64)
        self.clear()

        def work(scratch: Array, alive: list[Array]) -> None:
            self._code.work(calls.ctypes.data, len(calls), counters.ctypes.data, scratch.ctypes.data)

        for scratch in self._scratch[1:]:
            self._helpers.submit(work, scratch, arrays)
        work(self._scratch[0], arrays)

    def clear(self) -> None:
        self._calls, self._arrays = [], []
