"""Measuring in a fresh process. Imports nothing of Aurora's, which would count in the peer's memory."""

import multiprocessing
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil


@contextmanager
def own_process() -> Iterator[Callable[..., Any]]:
    """Calls functions in one fresh process, which keeps its state and has a peak memory of its own."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        pool.submit(_watch_memory).result()
        yield lambda function, *given: pool.submit(function, *given).result()


_peak_bytes = 0


def _watch_memory() -> None:
    def watch() -> None:
        while not threading.Event().wait(0.02):
            peak_gb()

    if sys.platform != "linux":
        threading.Thread(target=watch, daemon=True).start()


def peak_gb() -> float:
    """Linux keeps the true peak; elsewhere it is sampled."""
    global _peak_bytes
    _peak_bytes = max(_peak_bytes, psutil.Process().memory_info().rss)
    if sys.platform == "linux":
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e9
    return _peak_bytes / 1e9
