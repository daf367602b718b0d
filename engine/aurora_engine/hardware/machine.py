"""Cores, memory, disk and temperature."""

import shutil
from pathlib import Path

import psutil

from aurora_engine.errors import StorageError

_CPU_SENSORS = ("coretemp", "k10temp", "zenpower", "cpu_thermal", "acpitz")


def default_threads() -> int:
    """Physical cores that this process may use: hyper-threads slow matrix products down."""
    physical = psutil.cpu_count(logical=False) or 1
    process = psutil.Process()
    allowed = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else physical
    return max(1, min(physical, allowed))


def free_memory_bytes() -> int:
    return psutil.virtual_memory().available


def process_memory_bytes() -> int:
    return psutil.Process().memory_info().rss


def temperature_celsius() -> float | None:
    """The processor's hottest reading, or None where psutil has no sensor (always so on Windows)."""
    sensors = psutil.sensors_temperatures() if hasattr(psutil, "sensors_temperatures") else {}
    for name in _CPU_SENSORS:
        if sensors.get(name):
            return max(reading.current for reading in sensors[name])
    return None


def format_size(size_bytes: float) -> str:
    return f"{size_bytes / 1e9:.1f} GB" if size_bytes >= 1e9 else f"{size_bytes / 1e6:.0f} MB"


def require_disk(folder: Path, needed_bytes: int) -> None:
    existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    free = shutil.disk_usage(existing).free
    if free < needed_bytes:
        raise StorageError(
            f"Not enough disk space in {folder}: {format_size(needed_bytes)} is needed and "
            f"{format_size(free)} is free. Free some space, or set AURORA_MODELS to another disk."
        )
