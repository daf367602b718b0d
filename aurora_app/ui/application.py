"""Starting the window."""

import signal

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QMessageBox

from aurora_app.assistant import Assistant
from aurora_app.ui.window import Window
from aurora_engine.errors import AuroraError

_SMALLEST_POINTS = 10


def prepare(application: QApplication) -> None:
    application.setApplicationName("Aurora")
    application.setStyle("Fusion")  # the one style that honours our colours on every system
    font = QFont(application.font())
    font.setPointSize(max(font.pointSize(), _SMALLEST_POINTS))
    application.setFont(font)


def run() -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C
    application = QApplication(["aurora"])
    prepare(application)
    try:
        assistant = Assistant()
    except AuroraError as error:
        box = QMessageBox(QMessageBox.Icon.Critical, application.applicationName(), str(error))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
        raise
    with assistant:
        window = Window(assistant)
        window.show()
        return application.exec()
