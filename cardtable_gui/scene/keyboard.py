"""A cursor on the felt, so that whatever the mouse does, the keys do too."""

from PySide6.QtCore import Qt

from cardtable_gui.engine import Drop, Sign, Spot, Spread, Stack
from cardtable_gui.scene import style
from cardtable_gui.scene.gestures import Gestures, Target
from cardtable_gui.scene.highlights import Highlight
from cardtable_gui.scene.table_scene import TableScene

_ALONG = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_ACROSS = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class Keyboard:
    """Left and Right walk the cards, Up and Down the zones. Enter clicks; M moves the selection."""

    def __init__(self, scene: TableScene, gestures: Gestures) -> None:
        self._scene = scene
        self._gestures = gestures
        self._outline = Highlight(scene, style.CHALK, 0)
        self.cursor: Target | None = None
        scene.model.landed.connect(self.refresh)
        scene.selection_changed.connect(self.refresh)

    def press(self, key: int) -> bool:
        """Returns whether the key meant something here."""
        # The card under the cursor may have taken off since the last landing.
        self.refresh()
        if key in _ALONG or key in _ACROSS:
            self._step(Qt.Key(key))
        elif self.cursor is None:
            return False
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._gestures.click(self.cursor)
        elif key == Qt.Key.Key_M and self._scene.selected:
            self._gestures.drop(set(self._scene.selected), Drop(self.cursor.key))
        else:
            return False
        self.refresh()
        return True

    def show(self) -> None:
        if self.cursor is None:
            self.press(Qt.Key.Key_Right)

    def describe(self) -> str:
        """What the cursor is on, for a screen reader."""
        if self.cursor is None:
            return ""
        model, (key, card) = self._scene.model, self.cursor
        piece = model.zone_index(key)
        if card is None:
            return str(model.data(piece))
        row, spot = self._scene.rows[key].index(card), self._scene.pieces[key]
        name = model.data(model.index(row, 0, piece))
        chosen = ", selected" if card in self._scene.selected else ""
        barred = ", not playable" if isinstance(spot, Spot) and row in spot.dimmed else ""
        return f"{name}{chosen}{barred}, in {model.data(piece)}"

    def hide(self) -> None:
        self.cursor = None
        self._outline.cover()

    def refresh(self) -> None:
        if self.cursor is None:
            return
        stops = self._stops()
        if self.cursor not in stops:
            same_piece = [stop for stop in stops if stop.key == self.cursor.key]
            self.cursor = same_piece[-1] if same_piece else stops[0]
        self._outline.cover(self._gestures.rect(self.cursor).adjusted(-4, -4, 4, 4))

    def _step(self, key: Qt.Key) -> None:
        stops = self._stops()
        if self.cursor not in stops:
            playable = (stop for stop in stops if stop.card and self._gestures.is_live(stop))
            self.cursor = next(playable, stops[0])
        elif key in _ALONG:
            self.cursor = stops[(stops.index(self.cursor) + _ALONG[key]) % len(stops)]
        else:
            keys = list(dict.fromkeys(stop.key for stop in stops))
            wanted = keys[(keys.index(self.cursor.key) + _ACROSS[key]) % len(keys)]
            self.cursor = next(stop for stop in stops if stop.key == wanted)

    def _stops(self) -> list[Target]:
        stops = []
        for piece in sorted(self._scene.pieces.values(), key=lambda p: (round(p.y), p.x)):
            if isinstance(piece, Spot):
                rows = self._scene.rows[piece.key]
                cards = [rows[n] for n in piece.order] if piece.order else rows
                if piece.selectable or not rows:
                    stops.append(Target(piece.key))
                in_view = cards[-1:] if piece.spread is Spread.PILE else cards
                stops += [Target(piece.key, card) for card in in_view]
            elif isinstance(piece, Sign | Stack) and piece.action:
                stops.append(Target(piece.key))
        return stops
