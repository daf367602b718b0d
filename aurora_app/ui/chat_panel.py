"""Chat: a conversation with the local model, streamed as Markdown."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QScrollArea, QStackedWidget

from aurora_app.assistant import Assistant
from aurora_app.chat.conversation import Conversation
from aurora_app.storage.files import read_text
from aurora_app.ui.editor import Editor
from aurora_app.ui.pages import Pages
from aurora_app.ui.panel import Panel
from aurora_app.ui.tasks import Task, Tasks
from aurora_app.ui.theme import Theme
from aurora_app.ui.widgets import STRETCH, Button, EmptyState, column, holder, label, row
from aurora_engine.errors import AuroraError, CancelledError, StorageError
from aurora_engine.text.request import Message

_REDRAW_MS = 80


class ChatPanel(Panel):
    def __init__(self, assistant: Assistant, tasks: Tasks, theme: Theme) -> None:
        super().__init__(assistant, tasks, theme, assistant.conversations)
        self.conversation = Conversation()
        self._entry_id: int | None = None
        self._question = self._reply = ""
        self._answer: QLabel | None = None
        self._pages = Pages(theme)
        self._redraw = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._redraw.timeout.connect(self._draw_reply)

        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFrameShape(QScrollArea.Shape.NoFrame)
        self._scroll.setAccessibleName(self.tr("Conversation"))
        self._scroll.verticalScrollBar().rangeChanged.connect(self._follow)
        self._bottom = 0
        self._views = QStackedWidget()
        hint = self.tr(
            "Draft an email, explain a term or think a problem through.\nWhat you type stays on this computer."
        )
        self._views.addWidget(EmptyState(theme, "chat", self.tr("What are you working on?"), hint))
        self._views.addWidget(self._scroll)

        self.editor = Editor(self.tr("Message"), self.tr("Message Aurora. Shift+Enter starts a new line."), True)
        self.editor.setFixedHeight(4 * self.editor.fontMetrics().lineSpacing() + 12)
        self.editor.submitted.connect(self.send)
        self._send = Button(theme, self.tr("Send"), "send", "primary")
        self._send.clicked.connect(self.send)
        self._copy = Button(theme, self.tr("Copy reply"), "copy", key="Ctrl+Shift+C")
        self._copy.clicked.connect(lambda: self.copy(self.conversation.messages[-1].content))
        new = Button(theme, self.tr("New chat"), "add", key="Ctrl+N")
        new.clicked.connect(self._new_chat)
        composer = holder(row(self.editor, column(STRETCH, self._send)))
        self.lay_out(self.tr("Chat"), [self._copy, new], self._views, composer)
        self.setFocusProxy(self.editor)
        self.busy_changed.connect(self._send.setDisabled)
        self.history.deleted.connect(self._forget)
        theme.changed.connect(self._draw)
        self._draw()

    def send(self) -> None:
        if not self.editor.text().strip() or not self.is_free():
            return
        self._question, self._reply = self.editor.text().strip(), ""
        self.editor.clear()
        asked, entry_id = self.conversation.add(Message("user", self._question)), self._entry_id
        task = self.start(
            self.tr("Answering"),
            lambda task: self._answer_it(asked, entry_id, task),
            self._answered,
            self.send,
        )
        task.on_piece = self._add_piece
        self._draw()

    def take_file(self, path: Path) -> None:
        try:
            self.editor.insertPlainText(read_text(path))
        except AuroraError as error:
            self.banner.problem(error)

    def show_entry(self, entry_id: int | None, content: Conversation) -> None:
        self._entry_id, self.conversation = entry_id, content
        self._draw()

    def job_ended(self) -> None:
        if self._question:  # it was not answered, so it goes back to be sent again
            self.editor.setPlainText("\n".join(filter(None, (self._question, self.editor.text()))))
        self._question = self._reply = ""
        self._draw()

    def _answer_it(self, asked: Conversation, entry_id: int | None, task: Task) -> tuple[int | None, Conversation]:
        """On a worker thread. A reply that was stopped is kept as far as it came."""
        reply = ""
        try:
            for piece in self.assistant.reply(asked, task.control):
                reply += piece
                task.send(piece)
        except CancelledError:
            if not reply:
                raise
        answered = asked.add(Message("assistant", reply))
        try:
            entry_id = self.assistant.conversations.save(answered.title, answered, entry_id)
        except StorageError as error:
            task.control.notice(str(error))
        return entry_id, answered

    def _answered(self, result: tuple[int | None, Conversation]) -> None:
        self._question = ""
        self._entry_id, self.conversation = result

    def _new_chat(self) -> None:
        if self.is_free():
            self.history.clearSelection()
            self.show_entry(None, Conversation())
            self.editor.setFocus()

    def _forget(self, entry_id: int) -> None:
        if entry_id == self._entry_id and not self.task:
            self.show_entry(None, Conversation())

    def _add_piece(self, piece: str) -> None:
        if not self._reply:
            self.busy_bar.begin(self.tr("Answering"))
        self._reply += piece
        if not self._redraw.isActive():
            self._redraw.start()

    def _draw_reply(self) -> None:
        if self._answer and self._question:
            self._answer.setText(self._pages.reply(self._reply))

    def _draw(self) -> None:
        messages = list(self.conversation.messages)
        if self._question:
            messages += [Message("user", self._question), Message("assistant", self._reply or "…")]
        layout = column(spacing=12)
        self._answer = None
        for message in messages:
            if message.role == "user":
                bubble = label(message.content, "question", wrap=True)
                layout.addLayout(line := row(STRETCH, bubble))
                line.setStretch(1, 4)
            else:
                bubble = self._answer = label(name="answer", wrap=True)
                bubble.setTextFormat(Qt.TextFormat.RichText)
                bubble.setText(self._pages.reply(message.content))
                layout.addWidget(bubble)
            bubble.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        layout.addStretch(1)
        self._bottom = 0
        self._scroll.setWidget(holder(layout, "messages"))
        self._follow(0, self._scroll.verticalScrollBar().maximum())
        self._views.setCurrentIndex(1 if messages else 0)
        self._copy.setEnabled(bool(self.conversation.messages))

    def _follow(self, _: int, bottom: int) -> None:
        """Stay at the end as the reply grows, unless the user has scrolled up."""
        bar = self._scroll.verticalScrollBar()
        if bar.value() >= min(self._bottom, bottom):
            bar.setValue(bottom)
        self._bottom = bottom
