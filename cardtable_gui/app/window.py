"""The main window: the felt, the action bar and the side panel, around one driver."""

import sys
from collections.abc import Callable
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from cardtable_gui.app.autosave import Autosave
from cardtable_gui.app.dressing import Dressing
from cardtable_gui.app.latin_keys import pass_latin_letters
from cardtable_gui.app.menus import TITLES, Menus
from cardtable_gui.app.tables import Tables, opened, restarted, successor
from cardtable_gui.engine import Session, registry
from cardtable_gui.engine.session import Snapshot
from cardtable_gui.models import preferences as prefer
from cardtable_gui.models.chores import Chores
from cardtable_gui.models.driver import Driver
from cardtable_gui.models.guard import Guarded
from cardtable_gui.models.jobs import Jobs
from cardtable_gui.panels.action_bar import ActionBar
from cardtable_gui.panels.announcer import Announcer
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.side_panel import SidePanel
from cardtable_gui.panels.toast import Toast
from cardtable_gui.panels.widgets import column, finish_layout, label, row
from cardtable_gui.scene.table_view import TableView

if TYPE_CHECKING:
    from cardtable_gui.app.file_menu import Files

LAST_GAME = prefer.Preference("window/game", "")
_FIRST_HINT = "Play with the buttons below, or with the cards. Ctrl+G shows the other games."


class MainWindow(Guarded, QMainWindow):
    def __init__(
        self,
        data_dir: Path,
        worker: Jobs,
        game: str | None = None,
        seed: int | None = None,
    ) -> None:
        super().__init__()
        settings = QSettings(str(data_dir / "settings.ini"), QSettings.Format.IniFormat, self)
        self._preferences = prefer.Preferences(settings, self)
        self._dressing = Dressing(self, self._preferences)
        self._is_first_launch = not self._preferences.get(LAST_GAME)
        self.worker = worker
        self.autosave = Autosave(data_dir, self)
        self.autosave.trouble.connect(self.notify, Qt.ConnectionType.QueuedConnection)
        self._tables = Tables(self.autosave)
        self.driver = Driver(self._first_session(game, seed), self.worker, self)
        self.table_view = TableView(self.driver)
        self.toast = Toast(self.table_view)
        self.action_bar = ActionBar(self.driver, self.table_view)
        self.host = Host(
            window=self,
            driver=self.driver,
            worker=worker,
            preferences=self._preferences,
            data_dir=data_dir,
            notify=self.notify,
            set_table=self.set_table,
            table=lambda game_id: self._session_of(game_id).snapshot,
            advise=self.action_bar.advise,
            felt=self.table_view,
        )
        self.side_panel = SidePanel(self.host)
        self.announcer = Announcer(self.driver, self.table_view)
        self.hint = label(_FIRST_HINT, "hint")
        self._list: QWidget | None = None
        self._row = row(
            column(self.table_view, self.action_bar, spacing=0), self.side_panel, spacing=0
        )
        central = QWidget()
        central.setLayout(self._row)
        self.setCentralWidget(central)
        self._chores = Chores(self)
        self.menus = Menus(self.menuBar(), TITLES, self._chores)
        self._connect()
        self._apply_preferences()
        self._on_jumped()
        self.setAcceptDrops(True)
        self.table_view.setFocus()
        # What the first paint can do without waits for it.
        self._chores.add(*self.side_panel.opening_chores())
        self._chores.add(partial(import_module, "cardtable_gui.engine.plugins"), registry.games)
        self._chores.add(self._fill_menus, partial(pass_latin_letters, central), self._greet)
        self.table_view.first_painted.connect(self._chores.start)

    @cached_property
    def files(self) -> "Files":
        from cardtable_gui.app.file_menu import Files

        return Files(self.host, self._tables)

    def when_open(self, chore: Callable[[], None]) -> None:
        """Run this once the window has been painted and is complete."""
        if self.is_open:
            chore()
        else:
            self._chores.add(chore)

    @property
    def is_open(self) -> bool:
        return not self._chores.busy

    def notify(self, text: str) -> None:
        self.toast.say(text)

    def play(self, game_id: str) -> None:
        self.driver.attach(self._session_of(game_id))

    def visit(self, game_id: str) -> None:
        """As `play`, but what a first visit must load and make is done a piece at a time."""
        if not self._tables.is_visited(game_id, self._preferences.get(prefer.BETTING)):
            game = registry.game(game_id)
            self._chores.add(game.load, partial(self._session_of, game_id))
            self._chores.add(*self.side_panel.page_chores(game))
        self.when_open(partial(self.play, game_id))

    def set_table(self, snapshot: Snapshot) -> None:
        controller = snapshot.controller
        self.driver.attach(self._tables.session(controller.id, controller.betting), snapshot)

    def new_game(self) -> None:
        self.set_table(restarted(self._session))
        self.notify("New game. Undo brings the last one back.")

    def choose_game(self) -> None:
        from cardtable_gui.app.chooser import Chooser

        controller = self.driver.controller
        Chooser(self, controller.id, controller.betting, self.visit).open()

    def use_tool(self, target: str) -> None:
        """Call `target(host)`. Importing it and making its window are pieces of work apart."""
        self._chores.add(partial(resolve_name, target))
        if target.endswith(".open"):
            prepare = target.removesuffix("open") + "prepare"
            self._chores.add(lambda: resolve_name(prepare)(self.host))
        self._chores.add(lambda: resolve_name(target)(self.host))

    def shows_list(self) -> bool:
        return self._list is not None

    def toggle_list(self) -> None:
        from cardtable_gui.panels.table_list import TableList

        if self._list is None:
            self._list = TableList(self.driver.model)
            self._row.insertWidget(0, self._list)
            self._list.setFocus()
        else:
            self._list.hide()
            self._list.deleteLater()
            self._list = None

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest:
            finish_layout()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._preferences.set(prefer.PROJECTOR, False)
        elif not self.action_bar.press_key(event):
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        url = next(url for url in event.mimeData().urls() if url.isLocalFile())
        self.files.open_path(Path(url.toLocalFile()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if not self.is_open:
            self._restyle()
        elif self._dressing.is_outgrown():
            # The felt has just been laid out, and restyling in the same pass would be a stall.
            self._chores.add(self._restyle)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._dressing.remember_geometry()
        self._preferences.settings.sync()
        self._chores.clear()
        self.driver.playback.clear()
        self.autosave.close()
        super().closeEvent(event)

    @property
    def _session(self) -> Session:
        return self._tables.session(self.driver.controller.id, self.driver.controller.betting)

    def _session_of(self, game_id: str) -> Session:
        return self._tables.session(game_id, self._preferences.get(prefer.BETTING))

    def _first_session(self, game: str | None, seed: int | None) -> Session:
        first = registry.built_in_games()[0].id
        try:
            game = registry.game(game or self._preferences.get(LAST_GAME) or first).id
        except ValueError:
            # The last game was a plug-in that has since gone.
            game = first
        session = self._session_of(game)
        if seed is not None:
            session.replace_game(opened(successor(session), seed).snapshot)
        return session

    def _restyle(self) -> None:
        self._dressing.apply_theme()
        if self.hint.isVisible():
            # The menu bar measured its corner before the hint was restyled.
            self.menuBar().setCornerWidget(self.hint)

    def _fill_menus(self) -> None:
        from cardtable_gui.app.menu_bar import menu_entries

        self.menus.fill(menu_entries(self))

    def _greet(self) -> None:
        self.announcer.tell_news()
        self.autosave.store(self._session.snapshot)
        if problems := registry.plugin_problems():
            self.notify("\n".join(problems))
        if self._is_first_launch and self.menuBar().isNativeMenuBar():
            # On macOS the menus are not in the window, and have no corner.
            self.notify(_FIRST_HINT.replace("Ctrl+", "⌘" if sys.platform == "darwin" else "Ctrl+"))
        elif self._is_first_launch:
            # Beside the menus it covers no card, and can stay until the first move.
            self.menuBar().setCornerWidget(self.hint)
            self.hint.show()

    def _connect(self) -> None:
        driver = self.driver
        driver.committed.connect(self.autosave.store)
        driver.committed.connect(self._refresh_menus)
        driver.acted.connect(self._dismiss_messages)
        driver.jumped.connect(self._on_jumped)
        driver.refused.connect(self.notify)
        driver.playback.said.connect(self.notify)
        self._preferences.changed.connect(self._on_preference)

    def _refresh_menus(self) -> None:
        self.menus.refresh()

    def _dismiss_messages(self) -> None:
        self.hint.hide()
        self.toast.hide()

    def _on_jumped(self) -> None:
        game = registry.game(self.driver.controller.id)
        self.setWindowTitle(f"{game.name} – Card Table")
        self._preferences.set(LAST_GAME, game.id)
        self._preferences.set(prefer.BETTING, self.driver.controller.betting)
        self.toast.hide()

    def _on_preference(self, changed: object) -> None:
        get = self._preferences.get
        if changed == prefer.BETTING and get(prefer.BETTING) != self.driver.controller.betting:
            self.play(self.driver.controller.id)
        elif changed == prefer.PROJECTOR:
            self._dressing.follow_projector()
        if changed in (prefer.PROJECTOR, prefer.LARGE_TEXT):
            # It would not fit beside the larger menus, which the user has found by now.
            self.hint.hide()
        self._apply_preferences()

    def _apply_preferences(self) -> None:
        self.driver.playback.pace = prefer.PACES.get(self._preferences.get(prefer.ANIMATION), 1.0)
        self.table_view.table.animated = bool(self.driver.playback.pace)
        self.table_view.set_appearance(self._dressing.appearance())
        self._restyle()
