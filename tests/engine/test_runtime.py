"""Loading, unloading and swapping, with two tiny models of different sizes."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from aurora_app import Assistant
from aurora_engine.control import Control
from aurora_engine.hardware import machine
from aurora_engine.models.catalogue import Role
from aurora_engine.options import Options
from aurora_engine.runtime import Runtime
from aurora_engine.text.request import Request
from tests import tiny_models

CHOSEN = {Role.CHAT: "large", Role.CODE: "small"}


@pytest.fixture
def runtime(no_models, tiny_checkpoint, tmp_path):
    opened = Runtime(no_models, Options(context=2048, chosen=CHOSEN))
    opened.library.import_folder(tiny_checkpoint, "large", (), Control())
    small = tiny_models.write_language_model(tmp_path / "small", "qwen3", num_hidden_layers=2)
    opened.library.import_folder(small, None, (), Control())
    yield opened
    opened.close()


@pytest.mark.parametrize(("memory_gb", "both_stay"), [(2.0, True), (0.6, False)])
def test_a_role_is_unloaded_only_when_another_needs_its_room(runtime, memory_gb, both_stay):
    runtime.configure(Options(chosen=CHOSEN, memory_gb=memory_gb))
    for role in CHOSEN:
        runtime.generator(role, Control())
    assert runtime.device_of("small") and bool(runtime.device_of("large")) is both_stay


def test_memory_pressure_sheds_caches_then_context_then_the_model_and_says_so(runtime, monkeypatch):
    notices, answers = [], iter([True, False, True, True, True, True])
    control = Control(on_notice=notices.append)
    first = runtime.generator(Role.CHAT, control)
    first.submit(Request("Keep me.", 1), control).result()
    monkeypatch.setattr(machine, "memory_is_short", lambda: next(answers))
    models = [runtime.generator(Role.CHAT, control).model for _ in range(3)]
    assert models[0] is first.model and first.model.pool.slots == []
    assert [(model.id, model.context) for model in models] == [
        ("large", 2048),
        ("large", 1024),
        ("small", 1024),
    ]
    assert [word in notice for word, notice in zip(("cached", "1024", "small"), notices, strict=True)] == [True] * 3


def test_the_model_is_changed_while_serving_with_no_failed_request(runtime):
    with Assistant() as assistant, ThreadPoolExecutor(1) as worker:
        assistant.models.use("large", Role.CHAT)
        schema = {"enum": ["yes", "no"]}
        replies = [assistant.generate("?", schema, None, 20, Control())]
        swap = worker.submit(assistant.models.swap, "small", Role.CHAT, Control())
        while not swap.done():
            replies.append(assistant.generate("?", schema, None, 20, Control()))
        swap.result()
        assert set(replies) <= {"yes", "no"} and len(replies) > 1
        assert assistant.status().model == "small" and assistant.status().device
