import os
import subprocess
import sys
import time

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from aurora_app import Assistant
from aurora_app.ui.application import prepare
from aurora_app.ui.window import Window


@pytest.fixture(scope="session")
def qapp(tmp_path_factory):
    """On Linux, a real X server of our own. It ends when this process lets go of it."""
    if sys.platform == "linux":
        reader, writer = os.pipe()
        command = [
            "setsid",
            "-f",
            "Xvfb",
            "-displayfd",
            str(writer),
            "-terminate",
            "-screen",
            "0",
            "1366x768x24",
        ]
        subprocess.run(command, pass_fds=[writer], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        os.close(writer)
        with os.fdopen(reader) as number:
            os.environ.update(DISPLAY=f":{int(number.readline())}", QT_QPA_PLATFORM="xcb")
        os.environ.update(XDG_RUNTIME_DIR=str(tmp_path_factory.mktemp("run")), LC_ALL="C.UTF-8")
        os.environ["XDG_CONFIG_HOME"] = str(tmp_path_factory.mktemp("config"))
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    application = QApplication(["aurora"])
    prepare(application)
    return application


@pytest.fixture
def window(qtbot, home):
    with Assistant() as assistant:
        opened = Window(assistant)
        qtbot.addWidget(opened)
        with qtbot.waitActive(opened):
            opened.show()
            opened.activateWindow()
        yield opened
        opened.tasks.close()


def wait_until(condition, seconds=300):
    """Sleeps between events, which leaves the cores to the models."""
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        QApplication.processEvents()
        time.sleep(0.02)


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    details = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for event in (QDragEnterEvent(QPointF(600, 300), *details), QDropEvent(QPointF(600, 300), *details)):
        QApplication.sendEvent(window.windowHandle(), event)
        assert event.isAccepted()
