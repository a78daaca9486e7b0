"""The answer, large enough for the back of the room."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from cardtable_gui.engine.figures import one_in
from cardtable_gui.lab.answers import Answer
from cardtable_gui.lab.exact import Distribution
from cardtable_gui.lab.notation import number
from cardtable_gui.lab.ui.drawing import box, paragraph, paragraph_height
from cardtable_gui.lab.ui.typeset import Box, beside, fitted, typeset, words
from cardtable_gui.lab.wording import decimal
from cardtable_gui.panels import theme
from cardtable_gui.panels.picture import Picture
from cardtable_gui.panels.theme import px

_LONGEST_FRACTION = 10**13
_LONGEST_ONE_IN = 10**15


class AnswerTile(Picture):
    def __init__(self) -> None:
        super().__init__()
        self._result: Answer | Distribution | None = None
        self.headline = self.detail = ""
        self.setAccessibleName("Answer")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(88))

    def show_result(self, result: Answer | Distribution) -> None:
        if isinstance(result, Answer):
            self._show(result, result.percent, _about_chance(result))
        else:
            mean = "Mean " + "about " * bool(result.trials) + decimal(result.mean)
            self._show(result, mean, _about_spread(result))

    def show_words(self, headline: str, detail: str) -> None:
        """In place of an answer: "?" while it is hidden, or why there is none."""
        self._show(None, headline, detail)

    def _show(self, result: Answer | Distribution | None, headline: str, detail: str) -> None:
        self._result, self.headline, self.detail = result, headline, detail
        self.setAccessibleDescription(f"{headline} {detail}")
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        colours = theme.colours()
        box(painter, rect, colours.tile, None, 9)
        inner = rect.adjusted(px(16), px(4), -px(16), -px(4))
        if not self.headline:
            inner.setTop(inner.center().y() - paragraph_height(self.detail, inner.width(), 15) / 2)
            paragraph(painter, inner, self.detail, 15, colours.warm)
            return
        fraction = self._fraction(inner.width() * 0.42)
        room = inner.width() - fraction.width
        headline = fitted(words(self.headline, 42, bold=True), room)
        y = inner.top() + px(29)
        painter.setPen(QColor(colours.warm))
        headline.paint(painter, inner.left(), y)
        painter.setPen(QColor(colours.text))
        fitted(words(self.detail, 15), room).paint(painter, inner.left(), inner.bottom() - px(14))
        fraction.paint(painter, inner.right() - fraction.width, inner.center().y())

    def _fraction(self, width: float) -> Box:
        result = self._result
        if result is None or result.trials:
            return words("", 1)
        value = result.chance if isinstance(result, Answer) else result.mean
        if value.denominator == 1:
            return words("", 1)
        size = 24 if value.denominator < _LONGEST_FRACTION else 15
        return fitted(beside([words(" exactly  ", 13), typeset(number(value), size, True)]), width)


def _about_chance(answer: Answer) -> str:
    if not answer.is_exact or answer.chance in (0, 1):
        return answer.detail
    if (odds := round(1 / answer.chance)) < _LONGEST_ONE_IN:
        return one_in(answer.chance)
    return f"about 1 in a number of {len(str(odds))} digits"


def _about_spread(spread: Distribution) -> str:
    variance = f"variance {decimal(spread.variance)}"
    if not spread.trials:
        return f"{variance}, standard deviation {decimal(spread.deviation)}"
    error = decimal(spread.mean_error)
    return f"estimate from {spread.trials:,} trials, ± {error} with 95% confidence; {variance}"
