"""Meetings: drop a recording or a transcript, read the minutes beside their evidence, and export them."""

import datetime
import re
from pathlib import Path

from PySide6.QtCore import QDate, QStandardPaths, QUrl
from PySide6.QtWidgets import QCheckBox, QDateEdit, QFileDialog, QStackedWidget

from aurora_app.assistant import Assistant
from aurora_app.meetings.export import MinutesFormat, export_minutes, format_of
from aurora_app.meetings.result import Minutes
from aurora_app.resources import SAMPLE_MEETING
from aurora_app.storage.files import write_text
from aurora_app.ui.pages import Pages, cited_lines
from aurora_app.ui.panel import Panel
from aurora_app.ui.tasks import Tasks
from aurora_app.ui.theme import Theme
from aurora_app.ui.widgets import STRETCH, Button, EmptyState, Reader, holder, row
from aurora_engine.errors import AuroraError


class MeetingsPanel(Panel):
    def __init__(self, assistant: Assistant, tasks: Tasks, theme: Theme) -> None:
        super().__init__(assistant, tasks, theme, assistant.meetings)
        self.minutes: Minutes | None = None
        self._entry_id: int | None = None
        self._pages = Pages(theme)
        self.minutes_view = Reader(theme, self.tr("Minutes"))
        self.minutes_view.anchorClicked.connect(self._show_evidence)
        self.transcript_view = Reader(theme, self.tr("Transcript"))
        results = row(self.minutes_view, self.transcript_view, spacing=12)
        results.setStretch(0, 3)
        results.setStretch(1, 2)
        self._views = QStackedWidget()
        self._views.addWidget(self._empty_state())
        self._views.addWidget(holder(results))

        self._new = Button(theme, self.tr("New"), "add", key="Ctrl+N")
        self._new.clicked.connect(self._start_over)
        self._copy = Button(theme, self.tr("Copy"), "copy", key="Ctrl+Shift+C")
        self._copy.clicked.connect(self._copy_minutes)
        self.export_button = Button(theme, self.tr("Export…"), "export", "primary", "Ctrl+S")
        self.export_button.clicked.connect(self._ask_where)
        self.lay_out(self.tr("Meetings"), [self._new, self._copy, self.export_button], self._views)
        self.history.deleted.connect(self._forget)
        self.show_entry(None, None)

    def _empty_state(self) -> EmptyState:
        choose = Button(self.theme, self.tr("Choose a file…"), "open", "primary")
        choose.clicked.connect(self.open_file)
        sample = Button(self.theme, self.tr("Try the synthetic sample"))
        sample.clicked.connect(lambda: self.take_file(SAMPLE_MEETING))
        self._has_date = QCheckBox(self.tr("The meeting was on"))
        self._has_date.setToolTip(self.tr("Due dates count from this day. Otherwise they count from the file's date."))
        self._date = QDateEdit(QDate.currentDate())
        self._date.setCalendarPopup(True)
        self._date.setDisplayFormat("yyyy-MM-dd")
        self._date.setAccessibleName(self.tr("Meeting date"))
        self._date.setEnabled(False)
        self._has_date.toggled.connect(self._date.setEnabled)
        empty = EmptyState(
            self.theme,
            "meetings",
            self.tr("Drop a recording or a transcript here"),
            self.tr(
                "Audio, video, VTT, SRT or text.\nYou get decisions, actions and topics, each with the words behind it."
            ),
            row(STRETCH, choose, sample, STRETCH),
            row(STRETCH, self._has_date, self._date, STRETCH, margin=8),
        )
        empty.setObjectName("dropZone")
        return empty

    def open_file(self) -> None:
        kinds = "*.wav *.mp3 *.m4a *.mp4 *.mov *.mkv *.webm *.ogg *.opus *.flac *.aac *.amr *.wma *.vtt *.srt *.txt"
        self.choose_file(self.tr("Choose a meeting"), [self.tr("Recordings and transcripts ({0})").format(kinds)])

    def take_file(self, path: Path) -> None:
        if not self.is_free():
            return
        day = (
            datetime.date.fromisoformat(self._date.date().toString("yyyy-MM-dd"))
            if self._has_date.isChecked()
            else None
        )
        self.start(
            self.tr("Opening {0}").format(path.name),
            lambda task: self.assistant.minutes(path, date=day, control=task.control),
            lambda minutes: self.show_entry(None, minutes),
            lambda: self.take_file(path),
        )

    def show_entry(self, entry_id: int | None, content: Minutes | None) -> None:
        self._entry_id, self.minutes = entry_id, content
        self._views.setCurrentIndex(1 if content else 0)
        for button in (self._new, self._copy, self.export_button):
            button.setVisible(content is not None)
        if content:
            self._has_date.setChecked(False)  # it was this meeting's date, not the next one's
            self.minutes_view.show_page(lambda: self._pages.minutes(content))
            self.transcript_view.show_page(lambda: self._pages.transcript(content.transcript))

    def _start_over(self) -> None:
        self.history.clearSelection()
        self.show_entry(None, None)

    def _forget(self, entry_id: int) -> None:
        if entry_id == self._entry_id:
            self.show_entry(None, None)

    def _show_evidence(self, link: QUrl) -> None:
        assert self.minutes
        segments, evidence = self.minutes.transcript, cited_lines(self.minutes)[int(link.fragment())].evidence
        marked = [
            next(
                n for n, segment in enumerate(segments) if segment.start == piece.start and piece.quote in segment.text
            )
            for piece in evidence
        ]
        self.transcript_view.show_page(lambda: self._pages.transcript(segments, marked))
        self.transcript_view.scrollToAnchor(f"s{max(0, marked[0] - 2)}")

    def _copy_minutes(self) -> None:
        assert self.minutes
        self.copy(export_minutes(self.minutes, MinutesFormat.MD))

    def _ask_where(self) -> None:
        assert self.minutes
        filters = {
            self.tr("Markdown (*.md)"): MinutesFormat.MD,
            self.tr("YAML (*.yaml)"): MinutesFormat.YAML,
            self.tr("JSON (*.json)"): MinutesFormat.JSON,
        }
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(self, self.tr("Export the minutes"), documents)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(filters))
        dialog.setDefaultSuffix(MinutesFormat.MD)
        dialog.selectFile(re.sub(r"[^\w ,-]", " ", f"{self.minutes.date} {self.minutes.title}")[:80].strip())
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(filters[name]))
        dialog.fileSelected.connect(self._export)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _export(self, name: str) -> None:
        assert self.minutes
        try:
            write_text(Path(name), export_minutes(self.minutes, format_of(Path(name))))
        except AuroraError as error:
            self.banner.problem(error)
        else:
            self.banner.notice(self.tr("Exported to {0}").format(Path(name)))
