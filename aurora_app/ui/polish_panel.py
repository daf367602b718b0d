"""Polish: the user's text on one side, and what would change on the other."""

from pathlib import Path

from PySide6.QtWidgets import QStackedWidget

from aurora_app.assistant import Assistant
from aurora_app.storage.files import read_text
from aurora_app.ui.editor import Editor
from aurora_app.ui.pages import Pages
from aurora_app.ui.panel import Panel
from aurora_app.ui.tasks import Tasks
from aurora_app.ui.theme import Theme
from aurora_app.ui.widgets import STRETCH, Button, Choice, EmptyState, Reader, column, holder, row
from aurora_app.writing.result import Polished, Style
from aurora_engine.errors import AuroraError


class PolishPanel(Panel):
    def __init__(self, assistant: Assistant, tasks: Tasks, theme: Theme) -> None:
        super().__init__(assistant, tasks, theme, assistant.polished)
        self.result: Polished | None = None
        self._pages = Pages(theme)
        names = {
            Style.PROOFREAD: self.tr("Proofread"),
            Style.TECHNICAL: self.tr("Technical"),
            Style.CONCISE: self.tr("Concise"),
            Style.EXPLANATORY: self.tr("Explanatory"),
        }
        style_buttons = [Button(theme, names[style]) for style in Style]
        self.styles = Choice(self, style_buttons)
        self.editor = Editor(self.tr("Text to polish"), self.tr("Paste or type your text, or drop a text file."))
        self.editor.document().setDocumentMargin(12)
        self.editor.submitted.connect(self.polish)
        self.editor.textChanged.connect(self._update_buttons)
        self.result_view = Reader(theme, self.tr("Changes"))
        hint = self.tr(
            "Choose a style and press Ctrl+Enter. A rewrite that changes a number, a name or a negation is withheld."
        )
        empty = EmptyState(theme, "polish", self.tr("The changes appear here"), hint)
        empty.setObjectName("card")
        self._views = QStackedWidget()
        self._views.addWidget(empty)
        self._views.addWidget(self.result_view)

        open_button = Button(theme, self.tr("Open…"), "open")
        open_button.clicked.connect(self.open_file)
        self.polish_button = Button(theme, self.tr("Polish"), "polish", "primary", "Ctrl+Return")
        self.polish_button.clicked.connect(self.polish)
        self.use_button = Button(theme, self.tr("Replace my text"), key="Ctrl+R")
        self.use_button.clicked.connect(lambda: self.result and self.editor.replace_text(self.result.text))
        self._copy = Button(theme, self.tr("Copy result"), "copy", key="Ctrl+Shift+C")
        self._copy.clicked.connect(lambda: self.result and self.copy(self.result.text))
        sides = row(self.editor, self._views, spacing=12)
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        body = holder(column(row(*style_buttons, STRETCH, self.polish_button, spacing=6), sides))
        self.lay_out(self.tr("Polish"), [open_button, self.use_button, self._copy], body)
        self.setFocusProxy(self.editor)
        self.busy_changed.connect(self._update_buttons)
        self._update_buttons()

    def polish(self) -> None:
        text, style = self.editor.text(), list(Style)[self.styles.checkedId()]
        if text.strip() and self.is_free():
            self.start(
                self.tr("Polishing"),
                lambda task: self.assistant.polish(text, style=style, control=task.control),
                self._show_result,
                self.polish,
            )

    def take_file(self, path: Path) -> None:
        try:
            self.editor.replace_text(read_text(path))
        except AuroraError as error:
            self.banner.problem(error)

    def show_entry(self, entry_id: int, content: Polished) -> None:
        self.editor.replace_text(content.source)
        self.styles.button(list(Style).index(content.style)).setChecked(True)
        self._show_result(content)

    def _show_result(self, result: Polished) -> None:
        self.result = result
        self.result_view.show_page(lambda: self._pages.polished(result))
        self._views.setCurrentWidget(self.result_view)
        self._update_buttons()

    def _update_buttons(self) -> None:
        self.polish_button.setEnabled(self.task is None and not self.editor.document().isEmpty())
        self._copy.setEnabled(self.result is not None)
        # Once the text is edited again, the result would undo those edits.
        self.use_button.setEnabled(
            bool(self.result and self.result.changes and self.result.source == self.editor.text())
        )
