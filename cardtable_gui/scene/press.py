"""Prints card faces a few to a frame, since a table full of new ones would stall the window."""

from time import perf_counter
from typing import NamedTuple
from weakref import WeakValueDictionary

from PySide6.QtCore import QObject, QTimer, Signal

from cardtable_gui.domain import BaseCard
from cardtable_gui.scene import sprites
from cardtable_gui.scene.sprites import Sprite
from cardtable_gui.scene.style import Appearance

_SECONDS_A_PASS = 0.008


class Order(NamedTuple):
    face: BaseCard | None
    width: int
    ratio: float
    appearance: Appearance
    selected: bool = False
    dimmed: bool = False


class Press(QObject):
    """A face that must wait has a stand-in: its last print stretched to size, or a blank card."""

    printed = Signal(object, object)
    """A stand-in, and the sprite that replaces it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_sparing = False
        """While cards move, a face gets a pass of the event loop to itself."""
        self._prints: WeakValueDictionary[Order, Sprite] = WeakValueDictionary()
        self._last_orders: dict[BaseCard | None, Order] = {}
        self._stand_ins: dict[Order, Sprite] = {}
        self._spent = 0.0
        self._timer = QTimer(self, interval=1, singleShot=True)
        self._timer.timeout.connect(self._print_more)

    @property
    def busy(self) -> bool:
        return bool(self._stand_ins)

    def sprite(self, order: Order) -> Sprite:
        ready = self._stand_ins.get(order) or self._prints.get(order)
        if ready is not None:
            return ready
        if not self._timer.isActive():
            self._timer.start()
        is_quick = order.face is None or _plain(order) in self._prints
        if is_quick or self._has_time():
            return self._print(order)
        last = self._last_orders.get(order.face, order)
        if (like := self._prints.get(last)) is None:
            last, like = order, sprites.blank(order.width, order.ratio)
        self._stand_ins[order] = sprites.stretched(like, order.width / last.width)
        return self._stand_ins[order]

    def cancel_orders(self) -> None:
        """For when every card is about to be asked for again."""
        self._stand_ins.clear()

    def _has_time(self) -> bool:
        return not self.is_sparing and self._spent < _SECONDS_A_PASS

    def _print(self, order: Order) -> Sprite:
        start = perf_counter()
        face, width, ratio, appearance, selected, dimmed = order
        sprite = self._prints[_plain(order)] = sprites.card(face, width, ratio, appearance)
        if selected or dimmed:
            sprite = self._prints[order] = sprites.marked(sprite, width, ratio, selected, dimmed)
        self._last_orders[face] = order
        self._spent += perf_counter() - start
        return sprite

    def _print_more(self) -> None:
        self._spent = 0
        while self._stand_ins:
            self._timer.start()
            order = next(iter(self._stand_ins))
            self.printed.emit(self._stand_ins.pop(order), self._print(order))
            if not self._has_time():
                break


def _plain(order: Order) -> Order:
    return order._replace(selected=False, dimmed=False)
