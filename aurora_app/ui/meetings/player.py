"""The player: a button, the time, and a timeline that shows who speaks when."""

from collections.abc import Iterator, Sequence
from functools import partial
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from aurora_app.meetings.export.outline import clock
from aurora_app.meetings.result import Gap, Segment
from aurora_app.storage.sound import SoundStore
from aurora_app.ui.tasks import Task, Tasks
from aurora_app.ui.theme import Theme
from aurora_app.ui.widgets import Button, label, row

if TYPE_CHECKING:
    from aurora_engine.arrays import Floats

Span = tuple[float, float]
_STEP_S = 5
_LANE, _MOST_LANES = 9, 6


def speakers_of(segments: Sequence[Segment]) -> list[str]:
    return list(dict.fromkeys(segment.speaker for segment in segments if segment.speaker))


class Timeline(QWidget):
    sought = Signal(float)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._segments: Sequence[Segment] = ()
        self._gaps: Sequence[Gap] = ()
        self.seconds, self.position = 1.0, 0.0
        self.setAccessibleName(self.tr("Timeline"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMouseTracking(True)

    def show_meeting(self, segments: Sequence[Segment], gaps: Sequence[Gap], seconds: float) -> None:
        self._segments, self._gaps, self.seconds = segments, gaps, max(seconds, 1.0)
        self.setFixedHeight(8 + _LANE * min(max(len(speakers_of(segments)), 2), _MOST_LANES))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, scale, speakers = self._theme.colours, self.width() / self.seconds, speakers_of(self._segments)
        lanes = min(max(len(speakers), 1), _MOST_LANES)
        height = (self.height() - 8) / lanes
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours.tint if self.hasFocus() else colours.side))
            for segment in self._segments:
                number, start = speakers.index(segment.speaker) if segment.speaker else 0, segment.start or 0
                width = max(1, ((segment.end or 0) - start) * scale)
                bar = QRectF(start * scale, 5 + number % lanes * height, width, height - 2)
                painter.fillRect(bar, QColor(colours.speaker(number)))
            for gap in self._gaps:
                painter.fillRect(QRectF(gap.at * scale, 0, 2, self.height()), QColor(colours.removed))
            painter.fillRect(QRectF(self.position * scale - 1, 0, 2, self.height()), QColor(colours.text))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.sought.emit(self._time_at(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        time = self._time_at(event)
        who = {s.speaker for s in self._segments if s.speaker and (s.start or 0) <= time <= (s.end or 0)}
        self.setToolTip(f"<p>{clock(time)} {escape(', '.join(sorted(who)))}</p>")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := {Qt.Key.Key_Left: -_STEP_S, Qt.Key.Key_Right: _STEP_S}.get(Qt.Key(event.key())):
            self.sought.emit(min(max(self.position + step, 0), self.seconds))
        else:
            super().keyPressEvent(event)

    def _time_at(self, event: QMouseEvent) -> float:
        return min(max(event.position().x() / self.width(), 0), 1) * self.seconds


class Player(QFrame):
    moved = Signal(float)
    failed = Signal(object)

    def __init__(self, sound: SoundStore, tasks: Tasks, theme: Theme) -> None:
        super().__init__()
        self.setObjectName("card")
        self._sound, self._tasks = sound, tasks
        self._entry_id: int | None = None
        self.task: Task | None = None
        self._heard = [0.0]  # written by the thread that plays
        self.button = Button(theme, self.tr("Play or pause"), "play", "flat", "Ctrl+P")
        self.button.clicked.connect(lambda: self.stop() if self.task else self.play_from(self.timeline.position))
        self._time = label(name="muted")
        self.timeline: Timeline = Timeline(theme)
        self.timeline.sought.connect(self.play_from)
        self._timer = QTimer(self, interval=80)
        self._timer.timeout.connect(lambda: self._show(self._heard[0]))
        layout = row(self.button, self._time, self.timeline, margin=8)
        layout.setStretch(2, 1)
        self.setLayout(layout)

    def load(self, entry_id: int | None, segments: Sequence[Segment], gaps: Sequence[Gap], seconds: int) -> None:
        """With no sound, the player hides."""
        entry_id = entry_id if seconds else None
        self.timeline.show_meeting(segments, gaps, seconds)
        if entry_id != self._entry_id:
            self.stop()
            self._entry_id = entry_id
            self._show(0)
        self.setVisible(entry_id is not None)

    def play_from(self, seconds: float) -> None:
        self.play([(seconds if seconds < self.timeline.seconds - 0.5 else 0, self.timeline.seconds)])

    def play(self, spans: Sequence[Span]) -> None:
        self.stop()
        if (entry_id := self._entry_id) is None or not spans:
            return
        heard = self._heard = [spans[0][0]]

        def work(task: Task) -> None:
            from aurora_app.desktop.playback import play

            for start, end in spans:
                play(self._mixed(entry_id, start, end), partial(_note, heard, start), task.control)

        def ended(error: Exception | None) -> None:
            if self.task is task:
                self.stop()
            if error:
                self.failed.emit(error)

        task = self.task = self._tasks.start(work)
        task.on_done = task.on_failed = ended
        self.button.change_icon("pause")
        self._timer.start()

    def stop(self) -> None:
        if self.task:
            self.task.control.cancel()
        self.task = None
        self._timer.stop()
        self.button.change_icon("play")

    def _mixed(self, entry_id: int, start: float, end: float) -> Iterator["Floats"]:
        from aurora_engine.speech.audio import SAMPLE_RATE

        first = max(0, int(start - 0.1))  # the decoder needs a moment to settle
        for second, tracks in enumerate(self._sound.reader(entry_id, first), first):
            if second >= end:
                return
            mixed = tracks[0] + tracks[1] if len(tracks) > 1 else tracks[0]
            yield mixed[max(0, round((start - second) * SAMPLE_RATE)) : round((end - second) * SAMPLE_RATE)]

    def _show(self, seconds: float) -> None:
        self.timeline.position = seconds
        self.timeline.update()
        self._time.setText(f"{clock(seconds)} / {clock(self.timeline.seconds)}")
        if self.task:
            self.moved.emit(seconds)


def _note(heard: list[float], start: float, played: float) -> None:
    heard[0] = start + played
