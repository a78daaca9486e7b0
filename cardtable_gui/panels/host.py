"""What the window lends to a game's panels and to tools."""

from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from cardtable_gui.engine.session import Snapshot
from cardtable_gui.models.driver import Driver
from cardtable_gui.models.jobs import Jobs
from cardtable_gui.models.preferences import Preferences
from cardtable_gui.models.table_model import TableModel


class Host(Struct, frozen=True):
    window: QWidget
    driver: Driver
    worker: Jobs
    preferences: Preferences
    data_dir: Path
    """For the user's own records."""
    notify: Callable[[str], None]
    """Show a passing message on the felt."""
    set_table: Callable[[Snapshot], None]
    """Switch to a table's game and put it there. Undo brings back what it replaced."""
    table: Callable[[str], Snapshot]
    """A game's table as it was left, shown or not. It holds hidden cards: save it or view it."""
    advise: Callable[[str], None]
    """Ring the action bar's button that has this label; "" for none."""
    felt: QWidget
    """The table's widget, as a parent for something that floats over it."""

    @property
    def model(self) -> TableModel:
        """Draw from `model.view`, on `model.landed`, so as never to run ahead of the cards."""
        return self.driver.model
