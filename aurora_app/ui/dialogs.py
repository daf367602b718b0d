"""Small forms. They do not block: each calls back when it is accepted."""

import datetime
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QDateEdit, QDialog, QDialogButtonBox, QFormLayout, QLayout, QWidget

from aurora_app.ui.editor import Editor
from aurora_app.ui.widgets import STRETCH, row


def ask(
    parent: QWidget, title: str, rows: Sequence[tuple[str, QWidget | QLayout]], accepted: Callable[[], object]
) -> QDialog:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setMinimumWidth(520)
    form = QFormLayout(dialog)
    form.setContentsMargins(18, 18, 18, 18)
    form.setVerticalSpacing(10)
    for name, field in rows:
        form.addRow(name, field)
        if isinstance(field, QWidget) and name:
            field.setAccessibleName(name)
        if isinstance(field, Editor):
            field.submitted.connect(dialog.accept)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    form.addRow(buttons)
    dialog.accepted.connect(accepted)
    dialog.open()
    return dialog


def text_box(name: str, text: str, lines: int = 4) -> Editor:
    box = Editor(name, "", enter_submits=True)
    box.setPlainText(text)
    box.selectAll()
    box.setFixedHeight(box.fontMetrics().lineSpacing() * lines + 26)
    return box


def choices(names: Mapping[Any, str], current: Any = None) -> QComboBox:
    """`currentData()` is the chosen key."""
    box = QComboBox()
    for key, name in names.items():
        box.addItem(name, key)
    box.setCurrentIndex(list(names).index(current) if current in names else 0)
    return box


def name_box(names: Sequence[str], current: str | None) -> QComboBox:
    box = QComboBox(editable=True)
    box.addItems(names)
    box.setCurrentText(current or "")
    return box


class OptionalDate(QWidget):
    def __init__(self, text: str, day: datetime.date | None) -> None:
        super().__init__()
        self.is_set = QCheckBox(text)
        shown = day or datetime.date.today()
        self.field = QDateEdit(QDate(shown.year, shown.month, shown.day))
        self.field.setCalendarPopup(True)
        self.field.setDisplayFormat("yyyy-MM-dd")
        self.field.setAccessibleName(text)
        self.field.setEnabled(False)
        self.is_set.toggled.connect(self.field.setEnabled)
        self.is_set.setChecked(day is not None)
        self.setLayout(row(self.is_set, self.field, STRETCH))

    def value(self) -> datetime.date | None:
        day = self.field.date()
        return datetime.date(day.year(), day.month(), day.day()) if self.is_set.isChecked() else None
