"""The actions of all meetings in one list, to filter and tick off."""

import datetime

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox, QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from aurora_app.meetings.manager import ListedAction, MeetingManager
from aurora_app.ui.tasks import Tasks
from aurora_app.ui.theme import Theme
from aurora_app.ui.widgets import column, label, row

_NUMBER = Qt.ItemDataRole.UserRole


class ActionsView(QWidget):
    opened = Signal(int)
    failed = Signal(object)

    def __init__(self, meetings: MeetingManager, tasks: Tasks, theme: Theme) -> None:
        super().__init__()
        self._meetings, self._tasks, self._theme = meetings, tasks, theme
        self._actions: list[ListedAction] = []
        self.filter = QLineEdit(placeholderText=self.tr("Filter by words, owner or meeting"), clearButtonEnabled=True)
        self.filter.setAccessibleName(self.tr("Filter"))
        self.filter.textChanged.connect(self._apply_filter)
        self.with_done = QCheckBox(self.tr("Show those that are done"))
        self.with_done.toggled.connect(self._apply_filter)
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setAccessibleName(self.tr("Actions"))
        self.list.setHeaderLabels([self.tr("Action"), self.tr("Owner"), self.tr("Due"), self.tr("Meeting")])
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for index, width in enumerate((130, 110, 240), 1):
            self.list.setColumnWidth(index, width)
        self.list.itemChanged.connect(self._tick)
        self.list.itemActivated.connect(lambda item: self.opened.emit(self._actions[item.data(0, _NUMBER)].entry_id))
        self._count = label(name="muted")
        self.setLayout(column(row(self.filter, self.with_done, spacing=16), self.list, self._count))

    def refresh(self) -> None:
        self._tasks.run(self._meetings.actions, self._show, self.failed.emit)

    def _show(self, actions: list[ListedAction]) -> None:
        self._actions = actions
        self.list.clear()
        for number, listed in enumerate(actions):
            action = listed.action
            item = QTreeWidgetItem([action.text, action.owner or "—", str(action.due or "—"), listed.meeting_title])
            item.setData(0, _NUMBER, number)
            item.setCheckState(0, Qt.CheckState.Checked if action.done else Qt.CheckState.Unchecked)
            if action.due and action.due < datetime.date.today() and not action.done:
                item.setForeground(2, QColor(self._theme.colours.removed))
            self.list.addTopLevelItem(item)
        self._apply_filter()

    def _apply_filter(self) -> None:
        words, shown = self.filter.text().lower().split(), 0
        for item in filter(None, map(self.list.topLevelItem, range(self.list.topLevelItemCount()))):
            text = " ".join(map(item.text, range(self.list.columnCount()))).lower()
            is_open = item.checkState(0) is Qt.CheckState.Unchecked
            item.setHidden(not ((is_open or self.with_done.isChecked()) and all(word in text for word in words)))
            shown += not item.isHidden()
        self._count.setText(self.tr("{0} shown. Double-click one to open its meeting.").format(shown))

    def _tick(self, item: QTreeWidgetItem) -> None:
        """It stays in view until the list is next filtered, so that a slip can be undone."""
        listed, done = self._actions[item.data(0, _NUMBER)], item.checkState(0) is Qt.CheckState.Checked
        self._tasks.start(lambda _: self._meetings.tick(listed, done)).on_failed = self.failed.emit
