"""Waits, memory and switching times of the engine at work: SmolLM2-1.7B on two threads."""

import json
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
from common import MODEL, PROSE, Results, arguments, checkpoint, convert, open_runtime, run, text_of, writing
from safetensors.numpy import save_file

from aurora_app.model_manager import ModelManager
from aurora_app.storage.settings import SettingsFile
from aurora_engine.control import Control
from aurora_engine.hardware.governor import Mode
from aurora_engine.hardware.machine import process_memory_bytes
from aurora_engine.models.catalogue import Role
from aurora_engine.runtime import Runtime
from aurora_engine.text.generator import Generator
from aurora_engine.text.request import Message, Priority, Request, Sampling
from aurora_engine.text.tidy import tidied

SMALL_MODEL = "smollm2-135m-instruct"


def first_token_ms(generator: Generator, request: Request) -> float:
    return 1000 * (run(generator, request).first_token_s or 0)


def three_jobs(generator: Generator, results: Results) -> None:
    run(generator, writing(f"0 {text_of(generator, 300)}", 64))
    before = process_memory_bytes()
    for stream in [generator.submit(writing(f"{n} {text_of(generator, 300)}", 64), Control()) for n in (1, 2, 3)]:
        stream.result()
    results["three_jobs_add_gb"] = (process_memory_bytes() - before) / 1e9


def urgent_behind_background(generator: Generator, results: Results) -> None:
    urgent = Request("def total(prices):", 1)
    alone = statistics.median(first_token_ms(generator, urgent) for _ in range(9))
    summary = generator.submit(
        writing(f"Summary: {text_of(generator, 2000)}", 1, priority=Priority.BACKGROUND), Control()
    )
    waits, random = [], np.random.default_rng(0)
    while not summary.usage.finished_at:
        time.sleep(random.uniform(0.3, 1.0))
        waits.append(first_token_ms(generator, urgent) - alone)
    results["urgent_wait_median_ms"], results["urgent_wait_worst_ms"] = statistics.median(waits), max(waits)


def useless_drafts(generator: Generator, results: Results) -> None:
    """Sampled prose with a source that it never quotes."""
    prompt = [Message("user", "Write a long story about a fox.")]
    request = Request(prompt, 40, source=PROSE * 3)
    ratios = []
    for seed in range(8):
        speeds = {
            on: run(generator, replace(request, drafts=on, sampling=Sampling(0.9, seed=seed))).tokens_per_s or 0
            for on in (seed % 2 == 0, seed % 2 == 1)
        }
        ratios.append(speeds[True] / speeds[False])
    results["speed_with_useless_drafts"] = statistics.median(ratios)


def adapter_switch(generator: Generator, folder: Path, results: Results) -> None:
    shape, random = generator.model.shape, np.random.default_rng(0)
    tensors = {
        f"base_model.model.model.layers.{layer}.self_attn.{part}_proj.lora_{side}.weight": random.normal(
            0, 0.01, size
        ).astype("f")
        for layer in range(shape.layers)
        for part in "qv"
        for side, size in (("A", (8, shape.hidden)), ("B", (shape.hidden, 8)))
    }
    save_file(tensors, folder / "adapter_model.safetensors")
    (folder / "adapter_config.json").write_text(json.dumps({"peft_type": "LORA", "r": 8, "lora_alpha": 16}))
    started = time.perf_counter()
    adapted = Request("Hello", 1, adapter=generator.load_adapter(folder))
    results["adapter_load_ms"] = 1000 * (time.perf_counter() - started)
    plain = replace(adapted, adapter=None)
    steady = statistics.median(first_token_ms(generator, plain) for _ in range(10))
    switching = [first_token_ms(generator, request) for request in [adapted, plain] * 10]
    results["adapter_switch_ms"] = statistics.median(switching[::2]) - steady


def power_modes(runtime: Runtime, generator: Generator, results: Results) -> None:
    for mode in (Mode.QUIET, Mode.BALANCED, Mode.PERFORMANCE):
        runtime.configure(replace(runtime.options, mode=mode))
        started = time.process_time()
        usage = run(generator, writing("Once", 48))
        results[f"{mode}_cpu_ms_per_token"] = 1000 * (time.process_time() - started) / usage.new_tokens
        results[f"{mode}_tokens_per_s"] = usage.tokens_per_s


def swap(runtime: Runtime, folder: Path, results: Results) -> None:
    """One-token requests go on all the while, so the longest of them bounds the pause."""
    manager, seconds = ModelManager(runtime, SettingsFile(folder)), []
    with ThreadPoolExecutor(1) as worker:
        swapping = worker.submit(manager.swap, SMALL_MODEL, Role.CHAT, Control())
        while not swapping.done():
            started = time.perf_counter()
            run(runtime.generator(Role.CHAT, Control()), Request("Hello", 1))
            seconds.append(time.perf_counter() - started)
        swapping.result()
    results["swap_requests_served"], results["swap_longest_request_ms"] = len(seconds), 1000 * max(seconds)


def thousand_requests(generator: Generator, results: Results) -> None:
    random, memory = np.random.default_rng(0), []
    for batch in range(250):
        prompts = [f"{batch} {n} {PROSE[: random.integers(5, 60)]}" for n in range(4)]
        for stream in [generator.submit(Request(prompt, 4), Control()) for prompt in prompts]:
            stream.result()
        memory.append(process_memory_bytes())
    results["rss_growth_100_to_1000"] = memory[-1] / memory[24] - 1


def clean_up(results: Results) -> None:
    text = f"{PROSE}\n• one\n2) two\nHost: a\nPort: 80\nUser: b\n```\nimport os\n```\n" * 25
    started = time.perf_counter()
    "".join(tidied(text[n : n + 4] for n in range(0, len(text), 4)))
    results["clean_up_of_1000_pieces_ms"] = 1000 * (time.perf_counter() - started) * 4000 / len(text)


def main() -> None:
    options, results = arguments(__doc__).parse_args(), Results()
    convert(checkpoint(SMALL_MODEL))
    runtime = open_runtime(convert(checkpoint(MODEL)))
    generator = runtime.generator(Role.CHAT, Control())
    with tempfile.TemporaryDirectory() as folder:
        three_jobs(generator, results)
        urgent_behind_background(generator, results)
        useless_drafts(generator, results)
        adapter_switch(generator, Path(folder), results)
        power_modes(runtime, generator, results)
        del generator
        swap(runtime, Path(folder), results)
    thousand_requests(runtime.generator(Role.CHAT, Control()), results)  # on the small model, to save time
    clean_up(results)
    runtime.close()
    results.finish(options.json)


if __name__ == "__main__":
    main()
