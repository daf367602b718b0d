"""Drafts, priorities, variants and pacing, on the tiny FP32 model."""

import threading
from dataclasses import replace

import pytest

from aurora_engine.control import Control
from aurora_engine.errors import BusyError
from aurora_engine.hardware.governor import Pace
from aurora_engine.text.drafts import Draft, Drafter, DraftPolicy
from aurora_engine.text.engine import MAX_REQUESTS
from aurora_engine.text.generator import Generator
from aurora_engine.text.request import Priority, Request, Sampling
from aurora_engine.text.scheduler import Scheduler
from aurora_engine.text.sequence import Sequence
from tests import tiny_models
from tests.engine.conftest import Watched

LETTERS = "[a-z ]{40}"


class Eager(DraftPolicy):
    def lengths(self, drafts):
        return [len(draft.tokens) for draft in drafts]


@pytest.mark.parametrize("sampling", [Sampling(), Sampling(1.5, repetition_penalty=1.3, seed=7)])
@pytest.mark.parametrize("pattern", [LETTERS, "[a-z]{5} is always [a-z]{9} today"])
def test_drafted_decoding_equals_plain_decoding(model, engine, sampling, pattern):
    request = Request("Fix this:", 60, sampling, regex=pattern)
    plain = engine.submit(model, replace(request, drafts=False)).result()
    eager = replace(model, drafts=Eager())
    sources = (plain.text, plain.text[:9] + "XY" + plain.text[12:], "nothing like it", "")
    replies = [stream.result() for stream in [engine.submit(eager, replace(request, source=s)) for s in sources]]
    assert {reply.text for reply in replies} == {plain.text}
    assert plain.usage.drafted_tokens == 0 and replies[1].usage.drafted_tokens > len(plain.text) / 2


def test_a_draft_follows_the_source_past_an_edit_and_else_repeats_an_ngram():
    drafter = Drafter([1, 2, 3, 4, 5, 6])
    assert drafter.guess([0, 1, 2], 2).tokens == [3, 4, 5, 6]
    assert drafter.guess([0, 1, 2, 9], 3).tokens == [4, 5, 6]
    assert Drafter([]).guess([7, 8, 9, 1, 7, 8], 2).tokens[:2] == [9, 1]


@pytest.mark.parametrize(
    ("cost_of_each", "right", "drafts"), [(0.05, 0.9, True), (0.05, 0.0, False), (1.0, 0.9, False)]
)
def test_drafts_are_used_only_where_cost_and_acceptance_pay(cost_of_each, right, drafts):
    policy = DraftPolicy()
    for tokens in range(1, 11):
        policy.note_step(tokens, 1 + cost_of_each * (tokens - 1))
    for trial in range(200):
        policy.note_guess("kind", trial % 10 < 10 * right)
    assert (policy.lengths([Draft(range(9), "kind")])[0] > 0) is drafts


def test_urgent_work_runs_between_the_layers_of_a_background_step(model, engine):
    background = Request("b" * 100, 40, regex=LETTERS, priority=Priority.BACKGROUND)
    urgent, streams = Request("now", 40, regex=LETTERS), []

    def interrupt(work):
        if not streams:
            streams.append(engine.submit(watched, urgent))

    watched = replace(model, backend=Watched(model.backend, interrupt))
    slow = engine.submit(watched, background).result()
    quick = streams[0].result()
    assert quick.usage.finished_at < slow.usage.first_token_at  # its one prefill step gave the first token
    assert [slow.text, quick.text] == [engine.submit(model, request).result().text for request in (background, urgent)]


def test_text_that_was_read_ahead_is_not_read_again(model, engine):
    generator = Generator(engine, model)
    assert generator.read_ahead("Please summarise the", Control()).result().text == ""
    assert generator.submit(Request("Please summarise them", 1), Control()).result().usage.cached_tokens == 20


def test_an_adapter_is_chosen_by_each_request_and_shares_no_cache(model, engine, tiny_checkpoint, tmp_path):
    generator = Generator(engine, model)
    name = generator.load_adapter(tiny_models.write_adapter(tmp_path / "adapter", tiny_checkpoint))
    requests = [
        Request("The same long prompt for both.", 40, regex=LETTERS, adapter=adapter) for adapter in (None, name)
    ]
    alone = [generator.submit(request, Control()).result() for request in requests]
    assert alone[0].text != alone[1].text and alone[1].usage.cached_tokens == 0
    together = [generator.submit(request, Control()) for request in requests]
    assert [stream.result().text for stream in together] == [reply.text for reply in alone]


def test_the_queue_is_bounded(model, engine):
    release = threading.Event()
    held = replace(model, backend=Watched(model.backend, lambda work: release.wait(30)))
    with pytest.raises(BusyError, match=str(MAX_REQUESTS)):
        for _ in range(MAX_REQUESTS + 2):
            engine.submit(held, Request("a", 1))
    release.set()


@pytest.mark.parametrize(("priority", "waited_s"), [(Priority.INTERACTIVE, 100), (Priority.BACKGROUND, 500)])
def test_while_hot_requests_wait_and_then_start_as_one_batch(model, priority, waited_s):
    scheduler, pace = Scheduler(), Pace(hot=True, gather_s=100, defer_s=500)
    sequences = [Sequence(model, Request(text, 4, priority=priority), Control()) for text in "abc"]
    for sequence in sequences:
        scheduler.add(sequence)
    sequences[0].stream.usage.submitted_at -= waited_s - 50
    scheduler.admit(pace)
    assert scheduler.schedule() is None
    sequences[0].stream.usage.submitted_at -= 50
    scheduler.admit(pace)
    assert len(scheduler.schedule().items) == 3
