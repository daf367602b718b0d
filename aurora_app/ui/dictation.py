"""Speaking into the text box that has the focus. F8 starts and stops it, in every window and dialog."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPlainTextEdit, QWidget
from shiboken6 import isValid

from aurora_app.assistant import Assistant
from aurora_app.language.chinese import join
from aurora_app.ui.tasks import Task, Tasks
from aurora_engine.errors import CancelledError


class Dictation(QObject):
    changed = Signal(bool)
    failed = Signal(object)

    def __init__(self, window: QWidget, assistant: Assistant, tasks: Tasks) -> None:
        super().__init__(window)
        self._assistant, self._tasks = assistant, tasks
        self.task: Task | None = None
        self._box: QLineEdit | QPlainTextEdit | None = None
        self._focused: QLineEdit | QPlainTextEdit | None = None
        self.action = QAction(self.tr("Dictate"), self, checkable=True, shortcut=QKeySequence("F8"))
        self.action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        self.action.triggered.connect(self._toggle)
        self._application = QApplication.instance()
        assert isinstance(self._application, QApplication)
        self._application.focusChanged.connect(self._follow_focus)

    def _follow_focus(self, _: QWidget | None, now: QWidget | None) -> None:
        """A modal dialog blocks the window's shortcuts, so each text box carries the action itself."""
        box = now.lineEdit() if isinstance(now, QComboBox) else now
        if self.task and now and box is not self._box:  # the user has moved on, and the microphone must not stay open
            self.task.control.cancel()
        if now and isinstance(box, QLineEdit | QPlainTextEdit) and not box.isReadOnly():
            self._focused = box
            if self.action not in now.actions():
                now.addAction(self.action)

    def _toggle(self) -> None:
        if self.task:
            self.task.control.cancel()
            return

        self._box = self._focused

        def listen(task: Task) -> None:
            for phrase in self._assistant.meetings.dictate(task.control):
                task.send(phrase)

        task = self.task = self._tasks.start(listen)
        task.on_piece, task.on_done, task.on_failed = self._insert, self._end, self._end
        self.changed.emit(True)

    def _insert(self, phrase: str) -> None:
        box = self._box
        if box is None or not isValid(box):
            return
        if isinstance(box, QLineEdit):
            before, insert = box.text()[: box.cursorPosition()], box.insert
        else:
            before, insert = box.textCursor().block().text()[: box.textCursor().positionInBlock()], box.insertPlainText
        last = before[-1:].strip()
        insert(join(last, phrase)[len(last) :])

    def _end(self, error: Exception | None) -> None:
        self.task = None
        self.action.setChecked(False)
        self.changed.emit(False)
        if error and not isinstance(error, CancelledError):
            self.failed.emit(error)
