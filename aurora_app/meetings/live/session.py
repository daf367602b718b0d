"""A meeting that is being held: the recorder, and behind it captions, the final text and the topics."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, replace

from aurora_app.meetings.live.captions import Captions
from aurora_app.meetings.live.recorder import Recorder
from aurora_app.meetings.minutes import MinutesWriter
from aurora_app.meetings.result import Segment, Topic
from aurora_app.meetings.transcribe import Transcriber
from aurora_app.storage.sound import SoundReader
from aurora_engine.control import Control
from aurora_engine.errors import StorageError
from aurora_engine.speech.audio import SAMPLE_RATE

_POLL_S, _RETRY_S = 0.2, 2.0


@dataclass(frozen=True)
class LiveText:
    final: tuple[Segment, ...] = ()
    provisional: tuple[tuple[int, Segment], ...] = ()
    """Captions, with their tracks, for speech that has no final text yet."""
    topics: tuple[Topic, ...] = ()


class LiveMeeting:
    """`text` is replaced whole whenever it changes, so any thread may read it."""

    def __init__(
        self, entry_id: int, recorder: Recorder, captions: Captions, reader: SoundReader, release: Callable[[], None]
    ) -> None:
        self.entry_id, self.recorder, self.captions, self.reader = entry_id, recorder, captions, reader
        self._release = release
        self.text = LiveText()
        self.language: str | None = None
        self.listening = Control()
        """Cancelled at Stop, which ends the captions."""
        self.is_stored = threading.Event()
        self._written = [0.0, 0.0]
        self._changing = threading.Lock()

    @property
    def backlog_s(self) -> float:
        """How far the final text is behind the recording."""
        return max(0.0, self.recorder.state().seconds - self.reader.second)

    def stop(self, control: Control | None = None) -> None:
        """If the sound cannot be saved, and there is a `control`, it says so and tries until that is cancelled."""
        self.listening.cancel()
        try:
            while True:
                try:
                    return self.recorder.stop()
                except StorageError as error:
                    if control is None or control.cancelled:
                        raise
                    control.notice(str(error))
                    time.sleep(_RETRY_S)
        finally:
            self._release()
            self.is_stored.set()

    def add_caption(self, track: int, caption: Segment) -> None:
        self._change(lambda text: replace(text, provisional=(*text.provisional, (track, caption))))

    def follow(self, transcriber: Transcriber, writer: MinutesWriter, control: Control) -> None:
        """Until Stop. It reads the stored sound, so it may fall behind by any amount and lose nothing."""
        while not self.is_stored.wait(_POLL_S):
            control.check()
            has_more = False
            for tracks in self.reader:
                if transcriber.feed(tracks):
                    has_more = True
                    self._show_final(transcriber)
                if self.is_stored.is_set():
                    return
            if has_more and (topic := writer.keep_up(self.text.final)):
                self._show_topic(topic)

    def _show_final(self, transcriber: Transcriber) -> None:
        self.language = transcriber.language
        final, self._written = tuple(transcriber.draft()), [done / SAMPLE_RATE for done in transcriber.done]
        self._change(lambda text: replace(text, final=final))

    def _show_topic(self, topic: Topic) -> None:
        self._change(lambda text: replace(text, topics=(*text.topics, topic)))

    def _change(self, change: Callable[[LiveText], LiveText]) -> None:
        with self._changing:
            text = change(self.text)
            waiting = ((n, c) for n, c in text.provisional if ((c.start or 0) + (c.end or 0)) / 2 > self._written[n])
            self.text = replace(text, provisional=tuple(waiting))
