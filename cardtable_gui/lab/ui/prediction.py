"""Where a student commits to a guess before the cards are dealt."""

from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from cardtable_gui.engine.figures import percent
from cardtable_gui.lab.typed import mark
from cardtable_gui.lab.wording import decimal
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import label, row

_LARGEST = 10**12


class PredictionBox(QWidget):
    """Reads 1/13, 4/52, 7.7%, 0.077, 0,077 or 1 in 13, and says how it read it."""

    changed = Signal()
    entered = Signal()
    """Return was pressed."""

    def __init__(self, title: str = "Predict first") -> None:
        super().__init__()
        self.value: Fraction | None = None
        self._is_chance = True
        self._exact: Fraction | None = None
        self.field = QLineEdit(maxLength=40)
        self.field.setAccessibleName("Your prediction")
        self.field.setFixedWidth(px(140))
        self.field.textChanged.connect(self._read)
        self.field.returnPressed.connect(self.entered)
        self.remark = label("", "body", wrap=True)
        layout = row(label(title, "body"), self.field, self.remark)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.field)
        self.reset()

    def reset(self, is_chance: bool = True) -> None:
        self._is_chance, self._exact = is_chance, None
        self.field.setPlaceholderText("1/4, 0.25 or 25%" if is_chance else "the mean")
        self.field.clear()

    def judge(self, exact: Fraction | None) -> None:
        """Compare the guess with the answer from now on; with None, stop."""
        self._exact = exact
        self._read()

    def _read(self) -> None:
        before, (self.value, remark) = self.value, self._reading(self.field.text())
        self.remark.setText(remark)
        if self.value != before:
            self.changed.emit()

    def _reading(self, text: str) -> tuple[Fraction | None, str]:
        if not text.strip():
            return None, ""
        try:
            marked = mark(text, self._exact or 0)
        except ValueError:
            return None, "Write a fraction, decimal or percentage."
        value = marked.value
        if self._is_chance and not 0 <= value <= 1:
            return None, "A chance is 0 to 1. For a percentage, add %."
        if abs(value) > _LARGEST:
            return None, "That is too large."
        said = percent(value) if self._is_chance else decimal(value)
        if self._exact is None:
            return value, f"= {said}"
        if marked.correct:
            return value, f"{said} is right."
        if marked.too_rough:
            return value, f"{said} is close. Give more digits."
        return value, f"{said} is too {'high' if value > self._exact else 'low'}."
