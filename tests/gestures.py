"""Using the window as a person does, with mouse and keys."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from cardtable_gui.scene.gestures import Target

LEFT = Qt.MouseButton.LeftButton


def point_of(window, key, row=None):
    """A point on a piece, or on the index corner of one of its cards."""
    view = window.table_view
    if row is None:
        piece = view.table.pieces[key]
        return view.table.frame.point(piece.x, piece.y).toPoint()
    rect = view.gestures.rect(Target(key, view.table.rows[key][row]))
    return QPoint(round(rect.left() + rect.width() * 0.12), round(rect.center().y()))


def click(window, point):
    QTest.mouseClick(window.table_view.viewport(), LEFT, pos=point)


def drag(window, start, end, release=True):
    viewport = window.table_view.viewport()
    QTest.mousePress(viewport, LEFT, pos=start)
    for point in ((start + end) / 2, end):
        QTest.mouseMove(viewport, point)
    if release:
        QTest.mouseRelease(viewport, LEFT, pos=end)


def button(window, label):
    return next(widget for widget in window.action_bar.buttons if widget.text() == label)


def press(window, label):
    QTest.mouseClick(button(window, label), LEFT)


def key(window, which):
    QTest.keyClick(window.table_view, which)


def at_rest(qtbot, window, timeout=60_000):
    driver, scene = window.driver, window.table_view.table
    qtbot.waitUntil(
        lambda: window.is_open and not (driver.playback.busy or driver.thinking or scene.busy),
        timeout=timeout,
    )
