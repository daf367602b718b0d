"""Getting minutes out of the window: the clipboard, and files."""

import re
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QStandardPaths, Signal
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from aurora_app.meetings.export.documents import html_for_mail, plain_text
from aurora_app.meetings.export.minutes import MinutesFormat, export_minutes, format_of
from aurora_app.meetings.result import Minutes
from aurora_app.storage.files import write_file
from aurora_app.ui.tasks import Tasks


class Sharing(QObject):
    exported = Signal(str)
    failed = Signal(object)

    def __init__(self, parent: QWidget, tasks: Tasks) -> None:
        super().__init__(parent)
        self._parent, self._tasks = parent, tasks

    def copy(self, minutes: Minutes) -> None:
        """As rich text for a mail, and as plain text for programs that take nothing else."""
        data = QMimeData()
        data.setHtml(html_for_mail(minutes))
        data.setText(plain_text(minutes))
        QApplication.clipboard().setMimeData(data)

    def ask_where(self, minutes: Minutes) -> None:
        names = {
            MinutesFormat.DOCX: self.tr("Word"),
            MinutesFormat.PDF: self.tr("PDF"),
            MinutesFormat.MD: self.tr("Markdown"),
            MinutesFormat.HTML: self.tr("Web page"),
            MinutesFormat.EML: self.tr("Follow-up email"),
            MinutesFormat.CSV: self.tr("Actions for a spreadsheet"),
            MinutesFormat.ICS: self.tr("Actions for a calendar"),
            MinutesFormat.SRT: self.tr("SubRip subtitles"),
            MinutesFormat.VTT: self.tr("WebVTT subtitles"),
            MinutesFormat.YAML: self.tr("YAML"),
            MinutesFormat.JSON: self.tr("JSON"),
        }
        filters = {f"{name} (*.{form})": form for form, name in names.items()}
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        dialog = QFileDialog(self._parent, self.tr("Export the minutes"), documents)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(filters))
        dialog.setDefaultSuffix(MinutesFormat.DOCX)
        dialog.selectFile(re.sub(r"[^\w ,-]", " ", f"{minutes.date} {minutes.title}")[:80].strip())
        dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(filters[name]))
        dialog.fileSelected.connect(lambda name: self._export(minutes, Path(name)))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _export(self, minutes: Minutes, path: Path) -> None:
        done = self.tr("Exported to {0}").format(path)
        # Qt lays out a PDF, and must do so on its own thread.
        pdf = export_minutes(minutes, form) if (form := format_of(path)) is MinutesFormat.PDF else None
        self._tasks.run(
            lambda: write_file(path, pdf or export_minutes(minutes, form)),
            lambda _: self.exported.emit(done),
            self.failed.emit,
        )
