"""Making or entering a class code, which gives everyone the same shuffle."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit

from cardtable_gui.engine import registry
from cardtable_gui.engine.figures import counted
from cardtable_gui.engine.session import new_game
from cardtable_gui.lab.class_codes import class_code, new_class_code, seed_of
from cardtable_gui.lab.ui.classroom import CLASS_CODE, STUDENT, class_seed
from cardtable_gui.lab.ui.drawing import FELT_RADIUS, box, card_at, paint_card
from cardtable_gui.lab.wording import sentence
from cardtable_gui.models.preferences import BETTING, PROJECTOR, Preferences
from cardtable_gui.panels.cloth import Cloth, appearance
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.picture import write
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.tool_window import ToolWindow
from cardtable_gui.panels.widgets import STRETCH, announce, button, column, label, row, say, tile
from cardtable_gui.scene import style
from cardtable_gui.scene.art import CARD_ASPECT


class CodeCards(Cloth):
    """The code, a character to a card, to be read from the back of the room."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences, "Class code", FELT_RADIUS)
        self.code = ""

    def minimumSizeHint(self) -> QSize:
        return QSize(px(400), px(130))

    def show_code(self, code: str) -> None:
        self.code = code
        self.setAccessibleDescription(" ".join(code) or "None yet")
        self.update()

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        super().paint(painter, rect)
        look = appearance(self.preferences)
        step = min(rect.width() / 7, rect.height() / CARD_ASPECT * 0.95)
        width = step * 0.9
        for place, symbol in enumerate(self.code.replace("-", "").ljust(6)):
            left = rect.center().x() + step * (place - 3.1 + 0.3 * (place > 2))
            face = card_at(left, rect.center().y() - width * CARD_ASPECT / 2, width)
            if symbol == " ":
                paint_card(painter, face, None, look)
            else:
                box(painter, face, style.CHALK)
                write(painter, face, symbol, width * 85 / px(100), style.INK.name(), bold=True)


class ClassWindow(ToolWindow):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Class code", 780, 520)
        preferences = host.preferences
        self.cards = CodeCards(preferences)
        self.status, self.error = label("", "body", wrap=True), label("", "error", wrap=True)
        self.code = QLineEdit(placeholderText="The code on the board", maxLength=30)
        self.code.setAccessibleName("Class code")
        self.name = QLineEdit(preferences.get(STUDENT), maxLength=60)
        self.name.setPlaceholderText("Your full name, if results will be pooled")
        self.name.setAccessibleName("Your name")
        self.make_button = button(
            "Make a new code", lambda: self._start(new_class_code()), "primary"
        )
        self.join_button = button("Join", self._join, "primary")
        self._deal = button("Shuffle this table by the code", self._deal_table)
        self._leave = button("Leave the class", self._leave_class)
        self._modes = {
            PROJECTOR: button(
                "Projector mode", lambda: preferences.set(PROJECTOR, not preferences.get(PROJECTOR))
            ),
            BETTING: button(
                "No betting", lambda: preferences.set(BETTING, not preferences.get(BETTING))
            ),
        }
        for mode in self._modes.values():
            mode.setCheckable(True)
        self._lay_out()
        self.name.setFocus()
        for field in (self.code, self.name):
            field.returnPressed.connect(self._join)
        preferences.changed.connect(self._show)
        host.driver.jumped.connect(self._show)
        self._show()

    def _lay_out(self) -> None:
        teacher = column(
            label("Teacher", "heading"),
            label("Agree on a game and its options first. Then show the code.", "muted", wrap=True),
            STRETCH,
            row(*self._modes.values()),
            self.make_button,
            margin=12,
        )
        student = column(
            label("Student", "heading"),
            label("With a name, your experiments get deals of their own.", "muted", wrap=True),
            STRETCH,
            self.name,
            row(self.code, self.join_button),
            margin=12,
        )
        sides = row(tile(teacher), tile(student))
        sides.setStretch(0, 1)
        sides.setStretch(1, 1)
        foot = row(self._deal, self._leave, STRETCH, button("Close", self.close))
        layout = column(self.cards, self.status, sides, self.error, foot, spacing=10, margin=14)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def _join(self) -> None:
        try:
            code = class_code(seed_of(self.code.text() or self.cards.code))
        except ValueError as error:
            say(self.error, sentence(str(error)))
            self.error.show()
            return
        self.host.preferences.set(STUDENT, self.name.text())
        self._start(code)

    def _start(self, code: str) -> None:
        self.host.preferences.set(CLASS_CODE, code)
        self.code.clear()
        self._deal_table()
        announce(self, f"Class code {self.cards.accessibleDescription()}")

    def _deal_table(self) -> None:
        host, old = self.host, self.host.driver.controller
        options = old.live_options(host.driver.committed_view().data)
        host.set_table(new_game(type(old)(options, old.betting), class_seed(host.preferences)))
        host.notify(f"Shuffled by class code {self.cards.code}. Undo brings the last table back.")

    def _leave_class(self) -> None:
        self.host.preferences.set(CLASS_CODE, "")

    def _show(self) -> None:
        preferences, controller = self.host.preferences, self.host.driver.controller
        seed = class_seed(preferences)
        self.cards.show_code("" if seed is None else class_code(seed))
        table = f"{registry.game(controller.id).name}, {counted(len(controller.cards()), 'card')}"
        self.status.setText(
            f"The table: {table}. Everyone with the code and the same table gets the same "
            "shuffle. The lab's experiments and shuffles follow the code too."
        )
        self.error.hide()
        for action in (self._deal, self._leave):
            action.setVisible(seed is not None)
        self._modes[PROJECTOR].setChecked(preferences.get(PROJECTOR))
        self._modes[BETTING].setChecked(not preferences.get(BETTING))
