"""The column beside the felt: the counter, then the present game's own panels."""

from collections.abc import Callable
from functools import cached_property, partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardtable_gui.engine import registry
from cardtable_gui.models.preferences import SHOW_COUNTER
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import STRETCH, Scroller, column

if TYPE_CHECKING:
    from cardtable_gui.panels.counter import Counter


class SidePanel(Scroller):
    """A game's panels are made for its first visit and kept, hidden, while another is played."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host
        self._pages: dict[str, QWidget] = {}
        self._column = column(STRETCH, spacing=14, margin=14)
        self.content.setLayout(self._column)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    @cached_property
    def counter(self) -> "Counter":
        """Imported and made on first use, so that the felt is painted first."""
        from cardtable_gui.panels.counter import Counter

        counter = Counter(self._host)
        self._column.insertWidget(0, counter)
        return counter

    def opening_chores(self) -> list[Callable[[], object]]:
        """The pieces of work that fill the empty panel."""
        return [self._fit_counter, *self.page_chores(self._game), self._follow_games]

    def page_chores(self, game: registry.Game) -> list[Callable[[], object]]:
        """The pieces of work that get a game's panels ready to be shown."""
        imports = [partial(resolve_name, target) for target in game.panels]
        return [*imports, partial(self._make_page, game)]

    def sizeHint(self) -> QSize:
        return QSize(px(380), px(400))

    @property
    def _game(self) -> registry.Game:
        return registry.game(self._host.driver.controller.id)

    def _follow_games(self) -> None:
        self._host.driver.jumped.connect(self._show_game)
        self._host.preferences.changed.connect(self._fit_counter)
        self._show_game()

    def _make_page(self, game: registry.Game) -> None:
        if game.panels and game.id not in self._pages:
            page = self._pages[game.id] = QWidget()
            panels = (resolve_name(target)(self._host) for target in game.panels)
            page.setLayout(column(*panels, spacing=14))
            page.hide()
            self._column.insertWidget(1, page)
            page.ensurePolished()

    def _show_game(self) -> None:
        self._make_page(self._game)
        for game_id, page in self._pages.items():
            page.setVisible(game_id == self._game.id)
        self._fit_counter()

    def _fit_counter(self) -> None:
        self.counter.set_compact(bool(self._game.panels))
        self.counter.setVisible(self._host.preferences.get(SHOW_COUNTER))
