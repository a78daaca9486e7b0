"""Plays any game with key presses alone, against bots that answer at once."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication

from cardtable_gui.engine import Look, Session

_MOST_PRESSES = 150


class Hasty:
    slow = False

    def choose(self, view, actions, random):
        return random.choice(actions)


def hurry_bots(monkeypatch):
    real = Session.bot_turn

    def bot_turn(session):
        turn = real(session)
        return replace(turn, bot=Hasty()) if turn and turn.bot.slow else turn

    monkeypatch.setattr(Session, "bot_turn", bot_turn)


def press(window, key):
    """Unlike QTest, this does not paint the window after every key."""
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(window.focusWidget() or window, event)


def take_turn(window, random):
    """Plays a card if one can be played, or else a button, selecting cards till there is one."""
    window.driver.playback.finish()
    before = window.driver.committed_view().actions
    _tab_to(window, window.table_view)
    for _ in range(_MOST_PRESSES):
        if _play_a_card(window) or _press_a_button(window, random):
            break
        press(window, Qt.Key.Key_Right)
        _select(window)
    assert window.driver.committed_view().actions > before, "the keys played nothing"


def _play_a_card(window):
    view = window.driver.model.view
    if not any(len(action.cards) == 1 for action in window.driver.controller.legal_actions(view)):
        return False
    felt, visited = window.table_view, set()
    while (cursor := felt.keyboard.cursor) not in visited:
        visited.add(cursor)
        action = cursor and felt.gestures.action_for(cursor)
        if action and action.cards and window.driver.refusal(action) is None:
            press(window, Qt.Key.Key_Return)
            return True
        press(window, Qt.Key.Key_Right)
    return False


def _press_a_button(window, random):
    bar = window.action_bar
    offered = [*bar.buttons, *(bar.tray.buttons if bar.tray else ())]
    usable = [b for b in offered if b.refusal is None and not b.spec.asks]
    if not usable:
        return False
    staying = [b for b in usable if b.spec.action.name != "fold"]
    chosen = random.choice([b for b in usable if b.spec.look is Look.PRIMARY] or staying)
    if chosen.spec.key:
        press(window, QKeySequence(chosen.spec.key)[0].key())
    else:
        _tab_to(window, chosen)
        press(window, Qt.Key.Key_Space)
    return True


def _select(window):
    """Where cards must be put aside, those that some legal action names."""
    felt, driver = window.table_view, window.driver
    wanted = driver.controller.legal_actions(driver.model.view)[0].cards
    if card := felt.keyboard.cursor.card:
        (position,) = felt.table.positions({card})
        if position in wanted and position not in felt.selection():
            press(window, Qt.Key.Key_Return)


def _tab_to(window, widget):
    for _ in range(_MOST_PRESSES):
        if window.focusWidget() is widget:
            return
        press(window, Qt.Key.Key_Tab)
    raise AssertionError(f"Tab does not reach {widget.accessibleName()}")
