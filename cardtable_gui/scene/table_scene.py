"""Keeps the scene's items equal to the table model, its only input."""

from math import pi, sin

from PySide6.QtCore import QModelIndex, QObject, QPointF, QRectF, QSizeF, Signal
from PySide6.QtWidgets import QGraphicsScene

from cardtable_gui.domain import BaseCard
from cardtable_gui.engine import Piece, Position, Spot, Spread
from cardtable_gui.engine.board import card_centres
from cardtable_gui.engine.events import Event, Paid, Peeked, Settled, Shuffled
from cardtable_gui.models.table_model import CardRow, Role, TableModel
from cardtable_gui.scene import sprites
from cardtable_gui.scene.animator import Animator
from cardtable_gui.scene.effects import Effects
from cardtable_gui.scene.furniture import Furniture
from cardtable_gui.scene.items import CardItem, Frame, Layer, Pose
from cardtable_gui.scene.press import Order, Press
from cardtable_gui.scene.style import Appearance

_LIFT = 0.16
_TIDY_MS = 160
# A pile is one item for its edges, and its top cards: the second shows while the first is dragged.
_CARDS_ON_A_PILE = 2
_MOST_IN_FLIGHT = 10


class TableScene(QGraphicsScene):
    selection_changed = Signal()

    def __init__(self, model: TableModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.model = model
        self.animator = Animator(self)
        self.furniture = Furniture(self, self.animator)
        self.animated = True
        self.pieces: dict[str, Piece] = {}
        self.rows: dict[str, tuple[CardRow, ...]] = {}
        self.cards: dict[CardRow, CardItem] = {}
        self.held: set[CardRow] = set()
        """Cards under the mouse, which layout leaves alone."""
        self.frame = Frame(1, QPointF(), 1)
        self._effects = Effects(self, self.animator)
        self._press = Press(self)
        self._selected: set[CardRow] = set()
        self._appearance = Appearance()
        self._size = QSizeF()
        self._ratio = 1.0
        self._departures: dict[CardRow, tuple[Spot, BaseCard | None]] = {}
        self._placed: dict[str, object] = {}
        self._flights = 0
        self._press.printed.connect(self._on_printed)
        model.modelReset.connect(self._on_reset)
        model.rowsAboutToBeMoved.connect(self._on_departure)
        model.began.connect(self._on_began)
        model.landed.connect(self._on_landed)

    def set_canvas(self, size: QSizeF, ratio: float, appearance: Appearance) -> None:
        self.animator.finish()
        self._size, self._ratio, self._appearance = size, ratio, appearance
        self.setSceneRect(QRectF(QPointF(), size))
        self.model.set_aspect(size.width() / size.height())

    @property
    def busy(self) -> bool:
        """Whether anything is moving, or a card has yet to get its face."""
        return self.animator.busy or self._press.busy

    def spots(self) -> list[Spot]:
        return [piece for piece in self.pieces.values() if isinstance(piece, Spot)]

    @property
    def selected(self) -> frozenset[CardRow]:
        return frozenset(self._selected)

    def select(self, rows: set[CardRow]) -> None:
        if rows != self._selected:
            self._selected = rows
            self.tidy()
            self.selection_changed.emit()

    def positions(self, rows: frozenset[CardRow] | set[CardRow]) -> tuple[Position, ...]:
        if not rows:
            return ()
        return tuple(
            Position(zone, place)
            for zone, held in self.rows.items()
            for place, row in enumerate(held)
            if row in rows
        )

    def tidy(self, slowness: float = 1) -> None:
        """Glide every card that is not held to where it belongs."""
        self._sync(round(_TIDY_MS * slowness) if self.animated else 0)

    def _on_reset(self) -> None:
        self.animator.finish()
        self.held = set()
        self._departures.clear()
        self._sync(0)

    def _on_printed(self, stand_in: sprites.Sprite, sprite: sprites.Sprite) -> None:
        for item in self.cards.values():
            item.reprint(stand_in, sprite)

    def _on_departure(self, source: QModelIndex, first: int, last: int) -> None:
        spot = self.model.data(source, Role.PIECE)
        for row in self.model.data(source, Role.ROWS)[first : last + 1]:
            self._departures.setdefault(row, (spot, row.card))

    def _on_began(self, event: Event, milliseconds: int) -> None:
        if not milliseconds and not isinstance(event, Settled):
            return
        if not milliseconds:
            self.animator.finish()
        before = self.pieces
        self._sync(milliseconds, only_changes=bool(milliseconds))
        self._show_effect(event, before | self.pieces, milliseconds)

    def _on_landed(self) -> None:
        if self.model.view is self.model.moving_view and not self.animated:
            self.animator.finish()
        self._update_furniture(_TIDY_MS if self.animated else 0)
        self._drop_buried_cards()

    def _read_model(self) -> None:
        contents = self.model.contents()
        self.pieces = {piece.key: piece for piece, _ in contents}
        self.rows = {piece.key: rows for piece, rows in contents}

    def _sync(self, milliseconds: int, only_changes: bool = False) -> None:
        if self._size.isEmpty():
            return
        self.frame = Frame.fitting(self.model.board, self._size, self._ratio)
        self._update_furniture(milliseconds)
        self._press.is_sparing = bool(milliseconds)
        if not (milliseconds or self.held):
            self._press.cancel_orders()
        present = {row for rows in self.rows.values() for row in rows}
        selectable = {row for s in self.spots() if s.selectable for row in self.rows[s.key]}
        dropped = self._selected - selectable
        self._selected -= dropped
        for row in self.cards.keys() - present:
            self._remove(row)
        placed, self._placed = self._placed if only_changes and not dropped else {}, {}
        for number, spot in enumerate(self.spots()):
            rows = self.rows[spot.key]
            facts = spot, number, self.frame, rows, [row.card for row in rows]
            self._placed[spot.key] = facts
            if facts != placed.get(spot.key) or not self._departures.keys().isdisjoint(rows):
                self._place_cards(spot, number, milliseconds)
        self._departures.clear()
        if not milliseconds:
            self._drop_buried_cards()
        if dropped:
            self.selection_changed.emit()

    def _update_furniture(self, milliseconds: int) -> None:
        if self._size.isEmpty():
            return
        self._read_model()
        pieces = []
        for key, piece in self.pieces.items():
            cards = len(self.rows[key])
            if isinstance(piece, Spot) and piece.spread is Spread.PILE:
                # A pile thins as cards leave, and thickens only once they have arrived.
                cards = min(cards, len(self.model.view.zones.get(key, ())))
            pieces.append((piece, cards))
        self.furniture.update(pieces, self.frame, self._appearance.text_scale, milliseconds)

    def _place_cards(self, spot: Spot, number: int, milliseconds: int) -> None:
        rows = self.rows[spot.key]
        centres = card_centres(spot, len(rows))
        order = spot.order or range(len(rows))
        arriving = [row for row in rows if row in self._departures] if self._departures else []
        stagger = milliseconds * 0.3 / len(arriving) if len(arriving) > 1 else 0
        turns = {row: turn for turn, row in enumerate(arriving)}
        wanted = set(rows)
        if spot.spread is Spread.PILE:
            sample = arriving[:: max(1, len(arriving) // _MOST_IN_FLIGHT)] if milliseconds else []
            wanted = {*rows[-_CARDS_ON_A_PILE:], *sample}
        for place, index in enumerate(order):
            row = rows[index]
            if (row not in wanted and row not in self.cards) or row in self.held:
                continue
            x, y = centres[index]
            chosen = row in self._selected
            lifted = spot.spread is not Spread.PILE and (chosen or index in spot.lifted)
            z = Layer.CARDS + number * 100 + place / (1 + len(rows)) * 100
            centre = self.frame.point(x, y - (_LIFT * spot.scale if lifted else 0))
            pose = self._pose(row.card, spot, centre, z, chosen, index in spot.dimmed)
            item = self.cards.get(row) or self._add(row, pose, milliseconds)
            if not milliseconds:
                self.animator.stop(item)
                item.rest(pose)
            elif row in turns:
                self._flights = (self._flights + 1) % 100_000
                delay = turns[row] * stagger
                flight = milliseconds - len(arriving) * stagger
                item.go(self.animator, pose, flight, Layer.FLYING + self._flights, delay)
            elif pose != item.pose or not (self.animator.is_running(item) or item.is_at_rest()):
                # A card that is re-aimed in flight stays aloft.
                aloft = item.zValue() >= Layer.FLYING
                item.go(self.animator, pose, milliseconds, item.zValue() if aloft else z)

    def _pose(
        self,
        card: BaseCard | None,
        spot: Spot,
        centre: QPointF,
        z: float,
        selected: bool = False,
        dimmed: bool = False,
    ) -> Pose:
        width = self.frame.card_width(spot.scale)
        order = Order(card, width, self._ratio, self._appearance, selected, dimmed)
        return Pose(centre, z, width, card, self._press.sprite(order))

    def _add(self, row: CardRow, pose: Pose, milliseconds: int) -> CardItem:
        if milliseconds and row in self._departures:
            source, face = self._departures[row]
            pose = self._pose(face, source, self.frame.point(source.x, source.y), pose.z)
        item = self.cards[row] = CardItem(pose)
        self.addItem(item)
        return item

    def _remove(self, row: CardRow) -> None:
        item = self.cards.pop(row)
        self.animator.stop(item)
        self.removeItem(item)

    def _drop_buried_cards(self) -> None:
        for spot in self.spots():
            if spot.spread is Spread.PILE:
                arrived = len(self.model.view.zones.get(spot.key, ()))
                buried = self.rows[spot.key][:arrived][:-_CARDS_ON_A_PILE]
                tops = self.rows[spot.key][-_CARDS_ON_A_PILE:]
                for row in (self.cards.keys() & buried) - self.held - set(tops):
                    self._remove(row)

    def _show_effect(self, event: Event, pieces: dict[str, Piece], milliseconds: int) -> None:
        places = {key: self.frame.point(piece.x, piece.y) for key, piece in pieces.items()}
        width = self.frame.card_width()
        match event:
            case Paid(transfers):
                for source, target, cents in transfers:
                    if source in places and target in places:
                        chips = sprites.chips(abs(cents), width, self._ratio)
                        self._effects.fly(chips, places[source], places[target], milliseconds)
            case Shuffled(zone) if zone in places:
                back = sprites.card(None, width, self._ratio, self._appearance)
                stage = self.sceneRect().center()
                self._effects.riffle(back, places[zone], stage, width, milliseconds)
            case Peeked((zone, row)) if zone in self.rows:
                item = self.cards.get(self.rows[zone][row])
                if item is not None:
                    self._tilt(item, milliseconds)

    def _tilt(self, item: CardItem, milliseconds: int) -> None:
        def show(progress: float) -> None:
            item.setRotation(0 if progress == 1 else 9 * sin(progress * pi))

        self.animator.play((item, "tilt"), milliseconds, show)
