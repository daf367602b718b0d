"""A page of HTML as a PDF. Qt lays it out, with the system's fonts, so that Chinese is embedded too."""

import sys

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF
from PySide6.QtGui import QFont, QGuiApplication, QPageLayout, QPageSize, QPdfWriter, QTextDocument


def pdf_of(page: str, title: str) -> bytes:
    # Fonts need an application. On Linux, one in a terminal may have no display.
    headless = ["-platform", "offscreen"] if sys.platform == "linux" else []
    application = QGuiApplication.instance() or QGuiApplication(["aurora", *headless])
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator(application.applicationName())
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(), QPageLayout.Unit.Millimeter)  # printing a document adds 2 cm
    document = QTextDocument()
    document.setDefaultFont(QFont(QGuiApplication.font().family(), 10))
    document.setHtml(page)
    document.print_(writer)
    return bytes(buffer.data().data())
