"""The offer to download models. Nothing is asked of the network until the user presses its button."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from aurora_app.assistant import Assistant
from aurora_app.ui.tasks import Task, Tasks
from aurora_app.ui.theme import Theme
from aurora_app.ui.widgets import Banner, BusyBar, Button, column
from aurora_engine.errors import CancelledError
from aurora_engine.hardware.machine import format_size
from aurora_engine.models.library import Download


class ModelOffer(QWidget):
    installed = Signal()

    def __init__(self, assistant: Assistant, tasks: Tasks, theme: Theme) -> None:
        super().__init__()
        self._models, self._tasks = assistant.models, tasks
        self._roles: list[str] = []
        self._plan: list[Download] = []
        self._notices: list[str] = []
        self._again: list[Callable[[], None]] = []
        self._task: Task | None = None
        self.banner = Banner(theme)
        self.button = Button(theme, self.tr("Get the models"), look="primary")
        self.button.clicked.connect(self._go_on)
        self.banner.items.insertWidget(1, self.button)
        self.banner.closed.connect(self.hide)
        self.busy_bar = BusyBar(theme)
        self.busy_bar.cancelled.connect(lambda: self._task and self._task.control.cancel())
        layout = column(self.banner, self.busy_bar)
        layout.setContentsMargins(24, 16, 24, 0)
        self.setLayout(layout)
        self.hide()

    def offer(self, roles: Sequence[str], again: Callable[[], None] | None = None) -> None:
        self._again += [again] if again else []
        if self._task or (self._plan and self.isVisible()):
            return
        self._roles = list(dict.fromkeys([*self._roles, *roles]))
        self._reset()
        self.banner.notice(
            self.tr("Aurora needs its models: one download, and then it works offline. You will see the sizes first.")
        )
        self.show()

    def _reset(self) -> None:
        self._plan = []
        self.button.setText(self.tr("Get the models"))

    def _go_on(self) -> None:
        plan, roles = self._plan, self._roles
        self._notices = []
        if plan:
            self._start(lambda task: self._models.fetch(plan, task.control), self._finish)
        else:
            self._start(lambda task: self._models.plan(roles, task.control), self._show_plan)

    def _start(self, work: Callable[[Task], Any], done: Callable[[Any], None]) -> None:
        self.banner.hide()
        self.busy_bar.begin(self.tr("Contacting the model hub"))
        task = self._task = self._tasks.start(work)
        task.on_progress, task.on_notice = self.busy_bar.advance, self._notices.append
        task.on_done, task.on_failed = done, self._fail

    def _idle(self) -> None:
        self._task = None
        self.busy_bar.hide()

    def _show_plan(self, plan: list[Download]) -> None:
        if not plan:
            self._finish(None)
            return
        self._idle()
        self._plan = plan
        lines = [f"{item.entry.id} · {format_size(item.size_bytes)} · {item.entry.licence}" for item in plan]
        self.banner.notice("\n".join([*self._notices, *lines]))
        self.button.setText(self.tr("Download {0}").format(format_size(sum(item.size_bytes for item in plan))))

    def _fail(self, error: Exception) -> None:
        self._idle()
        self._reset()
        if isinstance(error, CancelledError):
            self.banner.notice(self.tr("The download is paused. It will go on from where it stopped."))
        else:
            self.banner.problem(error)

    def _finish(self, _: None) -> None:
        self._idle()
        self._reset()
        again, self._again, self._roles = self._again, [], []
        self.hide()
        self.installed.emit()
        for repeat in dict.fromkeys(again):
            repeat()
