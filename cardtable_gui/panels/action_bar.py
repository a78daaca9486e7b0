"""The bar under the felt: the bankroll, a button for each action, undo and redo."""

from dataclasses import replace
from functools import partial
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy

from cardtable_gui.engine import Action, Button, Controls, Look, Slider, Tray
from cardtable_gui.engine.figures import money
from cardtable_gui.engine.session import NOT_YOUR_TURN
from cardtable_gui.models.driver import Driver
from cardtable_gui.models.guard import Guarded
from cardtable_gui.panels.play_button import PlayButton, Size
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.tray import TrayWidget, shape_of
from cardtable_gui.panels.widgets import STRETCH, button, column, label, row
from cardtable_gui.scene.table_view import TableView

if TYPE_CHECKING:
    from cardtable_gui.panels.amount_slider import AmountSlider

_HEIGHT = 84
_ROOM_FOR_SLIDER_AND_READOUT = 640
_MOST_IN_ONE_ROW = 9
_WIDEST_PROMPT = 280
_UNCOVER = Button("Show my cards", Action(""), "Space", Look.PRIMARY)


class _Prompt(QLabel):
    """It wraps only where it must. A plain label wraps even a short sentence."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", "body")

    def sizeHint(self) -> QSize:
        one_line = self.fontMetrics().horizontalAdvance(self.text()) + px(8)
        return QSize(min(one_line, px(_WIDEST_PROMPT)), super().sizeHint().height())


class ActionBar(Guarded, QFrame):
    """Buttons change only when the cards are at rest, or they would tell what is in flight."""

    def __init__(self, driver: Driver, felt: TableView) -> None:
        super().__init__()
        self._driver = driver
        self._felt = felt
        self._pool: list[PlayButton] = []
        self._shown = Controls()
        self._advice = ""
        self._trays: dict[tuple[int, ...], TrayWidget] = {}
        self.buttons: list[PlayButton] = []
        self.slider: AmountSlider | None = None
        self.tray: TrayWidget | None = None
        self.caption = label("", "muted")
        self.readout = label("", "readout")
        self.prompt = _Prompt()
        self._undo = button("Undo", driver.undo, "quiet")
        self._redo = button("Redo", driver.redo, "quiet")
        self._rows = [row(spacing=7), row(spacing=7)]
        for line in self._rows:
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
        readout = column(STRETCH, self.caption, self.readout, STRETCH, spacing=0)
        history = column(STRETCH, self._undo, self._redo, STRETCH, spacing=0)
        plays = column(*self._rows, spacing=4)
        plays.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self._layout = row(readout, self.prompt, plays, history, spacing=12)
        self._layout.setStretch(2, 1)
        self._layout.setContentsMargins(px(16), 0, px(10), 0)
        self.setLayout(self._layout)
        self.setProperty("role", "bar")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(px(_HEIGHT))
        driver.ready.connect(self.refresh)
        driver.jumped.connect(self.refresh)
        driver.acted.connect(self._put_tray_away)
        driver.playback.moved_on.connect(self._show_waiting)
        driver.model.landed.connect(self._show_readout)
        driver.committed.connect(self._show_history)
        felt.table.selection_changed.connect(self.refresh)
        self.refresh()
        if driver.playback.busy:
            self._show_waiting()

    def changeEvent(self, event: QEvent) -> None:
        # The felt must not resize when the buttons or the prompt change.
        self.setFixedHeight(px(_HEIGHT))
        super().changeEvent(event)

    def refresh(self) -> None:
        driver = self._driver
        if driver.playback.busy:
            return
        controls = self._shown = driver.controller.controls(
            driver.model.view, self._felt.selection()
        )
        if driver.covered_for:
            controls = self._shown = Controls(
                (_UNCOVER,), f"Pass the screen to {driver.covered_for}."
            )
        self._lay_out(len(controls.buttons))
        self._show_slider(None if driver.thinking else controls.slider)
        self._show_buttons()
        self._show_tray(None if driver.thinking else controls.tray)
        prompt = "A bot is thinking…" if driver.thinking else controls.prompt
        self.prompt.setText(prompt)
        self.prompt.setVisible(bool(prompt))
        self._show_readout()
        self._show_history()

    def advise(self, label: str) -> None:
        self._advice = label
        for widget in self.buttons:
            widget.set_advised(widget.spec.label == label)

    def press_key(self, event: QKeyEvent) -> bool:
        """Returns whether a button has this key."""
        modifiers = Qt.KeyboardModifier
        if event.modifiers() & ~(modifiers.ShiftModifier | modifiers.KeypadModifier):
            return False
        key = QKeySequence(event.key())
        for spec in (*self._shown.all_buttons, *self._committed_buttons()):
            if spec.key and QKeySequence(spec.key) == key:
                if not event.isAutoRepeat():
                    self._press(spec)
                return True
        return False

    def _show_waiting(self) -> None:
        """Once the player's own move has been seen, the bar may say that their turn is over."""
        late = [widget for widget in self.buttons if self._driver.is_late(widget.spec.action)]
        for widget in late:
            widget.show_button(widget.spec, NOT_YOUR_TURN, self._button_size())
            widget.set_advised(False)
        if late or not self.buttons:
            self.prompt.setText("One moment…")
            if self.slider is not None:
                self.slider.setEnabled(False)

    def _button_size(self) -> Size:
        return Size.COMPACT if len(self.buttons) > _MOST_IN_ONE_ROW else Size.FULL

    def _committed_buttons(self) -> tuple[Button, ...]:
        driver = self._driver
        return driver.controller.controls(
            driver.committed_view(), self._felt.selection()
        ).all_buttons

    def _press(self, shown: Button) -> None:
        """Press the button as it will be once the cards have landed, so quick clicks add up."""
        driver = self._driver
        if shown is _UNCOVER:
            driver.uncover()
            return
        if self._felt.selection() and not driver.is_late(shown.action):
            driver.playback.finish()
        spec = next((s for s in self._committed_buttons() if s.label == shown.label), shown)
        if spec.asks:
            self._ask(spec)
        elif driver.submit(self._with_amount(spec).action) and not spec.keeps_selection:
            self._felt.table.select(set())

    def _ask(self, spec: Button) -> None:
        from cardtable_gui.panels.options_dialog import OptionsDialog

        verb = spec.label.rstrip("…")
        dialog = OptionsDialog(
            self, verb, {"": spec.asks}, spec.action, verb=verb, refusal=self._driver.refusal
        )
        dialog.chosen.connect(self._driver.submit)
        dialog.open()

    def _lay_out(self, count: int) -> None:
        while len(self._pool) < count:
            widget = PlayButton()
            widget.clicked.connect(partial(self._on_click, len(self._pool)))
            self._pool.append(widget)
        if count == len(self.buttons):
            return
        for widget in self.buttons:
            if widget.hasFocus():
                self._felt.setFocus()
            widget.hide()
            for line in self._rows:
                line.removeWidget(widget)
        self.buttons = self._pool[:count]
        across = count if count <= _MOST_IN_ONE_ROW else ceil(count / 2)
        for number, widget in enumerate(self.buttons):
            self._rows[number // across].addWidget(widget)

    def _on_click(self, number: int) -> None:
        self._press(self._shown.buttons[number])

    def _show_buttons(self) -> None:
        for widget, spec in zip(
            self.buttons, map(self._with_amount, self._shown.buttons), strict=True
        ):
            refusal = None if spec is _UNCOVER else self._driver.refusal(spec.action)
            widget.show_button(spec, refusal, self._button_size())
            widget.show()
        self.advise(self._advice)

    def _with_amount(self, spec: Button) -> Button:
        if self.slider is None or self.slider.isHidden() or self.slider.spec.button != spec.label:
            return spec
        cents = self.slider.cents
        return replace(
            spec, label=f"{spec.label} {money(cents)}", action=replace(spec.action, amount=cents)
        )

    def _show_slider(self, spec: Slider | None) -> None:
        if self.slider is None and spec is not None:
            from cardtable_gui.panels.amount_slider import AmountSlider

            self.slider = AmountSlider()
            self.slider.changed.connect(self._on_slide)
            self._layout.insertWidget(3, self.slider, 1, Qt.AlignmentFlag.AlignVCenter)
        if self.slider is not None:
            if spec is None and self.slider.isAncestorOf(self.window().focusWidget() or self):
                self._felt.setFocus()
            self.slider.setVisible(spec is not None)
            self.slider.setEnabled(True)
            if spec is not None:
                self.slider.show_slider(spec)

    def _on_slide(self) -> None:
        if not self._driver.playback.busy:
            self._show_buttons()

    def _show_tray(self, tray: Tray | None) -> None:
        self._put_tray_away()
        if tray is not None:
            shape = shape_of(tray)
            if shape not in self._trays:
                self._trays[shape] = TrayWidget(self._felt, shape, self._press)
            self.tray = self._trays[shape]
            self.tray.show_tray(tray, self._driver.refusal)

    def _put_tray_away(self) -> None:
        if self.tray is not None:
            self.tray.put_away()
            self.tray = None

    def _show_readout(self) -> None:
        model = self._driver.model
        caption, figure = model.controller.controls(model.view, ()).readout or ("", "")
        if self._shown.slider and self.width() < px(_ROOM_FOR_SLIDER_AND_READOUT):
            caption = figure = ""
        self.caption.setText(caption.upper())
        self.readout.setText(figure)
        self.readout.setMinimumWidth(px(84) if figure else 0)
        self.readout.setAccessibleName(f"{caption}: {figure}")

    def _show_history(self) -> None:
        self._undo.setEnabled(self._driver.can_undo)
        self._redo.setEnabled(self._driver.can_redo)
