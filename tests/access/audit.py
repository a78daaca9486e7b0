"""Checks that walk a window's widgets. Each yields a line for every fault that it finds."""

from contextlib import contextmanager
from unittest.mock import patch

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QFontMetricsF, QPainter
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QProgressBar,
    QScrollArea,
    QScrollBar,
    QTabBar,
    QWidget,
)

from cardtable_gui.panels.picture import Picture
from tests.access.keyboard_player import press

CONTROLS = (QAbstractButton, QAbstractSlider, QAbstractSpinBox, QComboBox, QLineEdit, QTabBar)
COMPOUNDS = (QAbstractSpinBox, QComboBox, QAbstractItemView, QTabBar)


def faults(window):
    for check in (unnamed, markup, clipped, elided, unreachable):
        yield from check(window)


def shown(window):
    """Without the inner parts of stock widgets, which Qt looks after."""
    return [
        widget
        for widget in window.findChildren(QWidget)
        if widget.isVisible()
        and widget.window() is window
        and not isinstance(widget, QScrollBar | QHeaderView)
        and not isinstance(widget.parent(), COMPOUNDS)
    ]


def is_control(widget):
    is_view = isinstance(widget, QAbstractScrollArea) and not isinstance(widget, QScrollArea)
    return is_view or isinstance(widget, CONTROLS) or _overrides(widget, "keyPressEvent", leaf=True)


def unnamed(window):
    for widget in shown(window):
        is_drawn = isinstance(widget, Picture | QProgressBar) or _overrides(widget, "paintEvent")
        if (is_drawn or is_control(widget)) and not widget.layout() and not _name(widget):
            yield f"no accessible name: {describe(widget)}"


def markup(window):
    for label in window.findChildren(QLabel):
        if label.textFormat() != Qt.TextFormat.PlainText and label.window() is window:
            yield f"takes text as markup: {describe(label)}"


def clipped(window):
    if window.size().expandedTo(window.minimumSizeHint()) != window.size():
        yield f"needs {window.minimumSizeHint().toTuple()} and has {window.size().toTuple()}"
    for widget in shown(window):
        parent = widget.parentWidget()
        area = parent.parentWidget()
        if isinstance(area, QScrollArea) and parent is area.viewport():
            if widget.width() > parent.width():
                yield f"{widget.width() - parent.width()} px too wide: {describe(area)}"
        elif not widget.size().isEmpty() and not parent.rect().contains(widget.geometry()):
            yield f"sticks out of its parent: {describe(widget)}"
        elif isinstance(widget, QLabel | QAbstractButton) and widget.text() and _is_cut(widget):
            yield f"too small for its text: {describe(widget)}"
        elif not widget.layout() and widget.heightForWidth(widget.width()) > widget.height():
            yield f"too low for its width: {describe(widget)}"


def elided(window):
    """Words that a widget paints itself."""
    with _watching_text() as cut:
        window.grab()
        for area in window.findChildren(QScrollArea):
            if area.isVisible() and area.verticalScrollBar().maximum():
                area.widget().grab()
    yield from (f"elided or cut off: {text!r}" for text in dict.fromkeys(cut))


def unreachable(window):
    """Tab must come to every control, and the control must then look different."""
    window.activateWindow()
    QApplication.processEvents()
    reached, repeats = {}, 0
    # The order may follow the focus, so one stop that comes twice does not close the round.
    while repeats < 4:
        press(window, Qt.Key.Key_Tab)
        widget = window.focusWidget()
        repeats = repeats + 1 if widget is None or widget in reached else 0
        if repeats:
            continue
        focused = widget.grab().toImage()
        widget.clearFocus()
        reached[widget] = focused != widget.grab().toImage()
        widget.setFocus(Qt.FocusReason.TabFocusReason)
    for widget, shows in reached.items():
        if not shows:
            yield f"does not show its focus: {describe(widget)}"
    for widget in shown(window):
        if is_control(widget) and widget.isEnabled() and not _stands_in(widget) & reached.keys():
            yield f"Tab does not reach: {describe(widget)}"


def describe(widget):
    owners = [type(each).__name__ for each in _lineage(widget) if _is_ours(type(each))]
    return f"{type(widget).__name__} {_name(widget)[:50]!r} in {' in '.join(owners[:3])}"


def _stands_in(widget):
    """The widgets whose focus gives the keys this one's function."""
    group = widget.group() if isinstance(widget, QAbstractButton) else None
    proxies = {widget.focusProxy(), widget.parentWidget().focusProxy()}
    if isinstance(widget, QAbstractButton) and widget.autoRepeat():
        # It steps a number, as the arrow keys do in the box beside it.
        proxies |= set(widget.parentWidget().findChildren(QAbstractSpinBox))
    return {widget, *proxies, *(group.buttons() if group and group.exclusive() else ())}


def _is_cut(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height()
    needed = widget.minimumSizeHint()
    if isinstance(widget, QAbstractButton) and not _overrides(widget, "paintEvent"):
        # A stock button can lose its padding before it loses a letter.
        needed = widget.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, widget.text())
        needed.setWidth(needed.width() + 4)
    return needed.width() > widget.width() or needed.height() > widget.height()


@contextmanager
def _watching_text():
    cut = []

    def eliding(real):
        def elide(metrics, text, *arguments):
            fitted = real(metrics, text, *arguments)
            cut.extend([text] * (fitted != text))
            return fitted

        return elide

    def draw(painter, *arguments, real=QPainter.drawText):
        if len(arguments) == 3 and isinstance(arguments[0], QRect | QRectF):
            box, flags, text = QRectF(arguments[0]), *arguments[1:]
            flags = getattr(flags, "value", flags)
            needed = painter.boundingRect(box, flags, text)
            # A line's box has room above and below its letters.
            spare = painter.fontMetrics().height() * 0.4
            is_over = needed.width() > box.width() + 1 or needed.height() > box.height() + spare
            cut.extend([text] * (is_over and not flags & Qt.TextFlag.TextDontClip.value))
        return real(painter, *arguments)

    with (
        patch.object(QFontMetrics, "elidedText", eliding(QFontMetrics.elidedText)),
        patch.object(QFontMetricsF, "elidedText", eliding(QFontMetricsF.elidedText)),
        patch.object(QPainter, "drawText", draw),
    ):
        yield cut


def _name(widget):
    if isinstance(widget, QTabBar):
        return widget.accessibleName() or widget.parentWidget().accessibleName()
    if isinstance(widget, QAbstractButton | QLabel):
        return widget.accessibleName() or widget.text()
    return widget.accessibleName()


def _lineage(widget):
    while widget is not None:
        yield widget
        widget = widget.parentWidget()


def _is_ours(kind):
    return not kind.__module__.startswith(("PySide6", "Shiboken", "builtins"))


def _overrides(widget, method, leaf=False):
    """With `leaf`, not a page that only gathers the keys that its children leave."""
    is_own = any(method in vars(kind) for kind in type(widget).__mro__ if _is_ours(kind))
    return is_own and not (leaf and widget.layout())
