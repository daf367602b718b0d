"""The one thread that owns the language models: schedule, forward, sample."""

import threading

from aurora_engine.control import Control
from aurora_engine.errors import BusyError, CancelledError
from aurora_engine.text.model import LanguageModel
from aurora_engine.text.request import Finish, Request, Usage
from aurora_engine.text.scheduler import Scheduler, Step
from aurora_engine.text.sequence import Sequence
from aurora_engine.text.stream import Stream

MAX_REQUESTS = 64


class Engine:
    def __init__(self, scheduler: Scheduler | None = None) -> None:
        self.latest: Usage | None = None
        self._scheduler = scheduler or Scheduler()
        self._arrivals: list[Sequence] = []
        self._wake = threading.Condition()
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="aurora-engine", daemon=True)
        self._thread.start()

    def submit(self, model: LanguageModel, request: Request, control: Control | None = None) -> Stream:
        """Queue a request, from any thread. One that cannot be served is refused here."""
        sequence = Sequence(model, request, control or Control())
        with self._wake:
            if self._closed:
                raise CancelledError
            if len(self._arrivals) + len(self._scheduler.sequences) >= MAX_REQUESTS:
                raise BusyError(f"{MAX_REQUESTS} requests are waiting for the model. Try again in a moment.")
            self._arrivals.append(sequence)
            self._wake.notify()
        return sequence.stream

    def close(self) -> None:
        with self._wake:
            self._closed = True
            self._wake.notify()
        self._thread.join()

    def _run(self) -> None:
        scheduler = self._scheduler
        while self._take_arrivals():
            try:
                for model, copy in scheduler.admit():
                    model.backend.copy_prefix(copy.source, copy.target, copy.tokens)
                if step := scheduler.schedule():
                    self._forward(step)
            except (
                Exception
            ) as error:  # the callers get the failure, and the thread lives for the next request
                for sequence in [s for s in scheduler.sequences if s.slot] or list(scheduler.sequences):
                    if sequence.slot:
                        sequence.slot.tokens.clear()
                    scheduler.finish(sequence, error)
        for sequence in list(scheduler.sequences):
            scheduler.finish(sequence, Finish.CANCELLED)

    def _take_arrivals(self) -> bool:
        with self._wake:
            self._wake.wait_for(lambda: self._closed or self._arrivals or self._scheduler.sequences)
            for sequence in self._arrivals:
                self._scheduler.add(sequence)
            self._arrivals.clear()
            return not self._closed

    def _forward(self, step: Step) -> None:
        self.latest = step.items[0][0].stream.usage
        results = step.model.backend.forward(
            [work for _, work in step.items],
            lambda: self._closed or all(sequence.stream.cancelled for sequence, _ in step.items),
        )
        if results is None:
            return
        for (sequence, work), logits in zip(step.items, results, strict=True):
            assert sequence.slot
            sequence.slot.tokens += work.tokens
            try:
                finish: Finish | Exception | None = sequence.advance(logits[0]) if work.logits else None
            except Exception as error:  # one request's grammar must not end its neighbours
                finish = error
            if finish:
                self._scheduler.finish(sequence, finish)
