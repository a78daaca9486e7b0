"""Changing the present game's rules and options."""

from pkgutil import resolve_name
from typing import Any

from PySide6.QtCore import QTimer

from cardtable_gui.app.tables import restarted
from cardtable_gui.engine import Session, registry
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.options_dialog import OptionsDialog


def edit_options(host: Host) -> None:
    controller = host.driver.controller
    game = registry.game(controller.id)
    if not controller.settings:
        host.notify(f"{game.name} has no options.")
        return
    options = controller.live_options(host.driver.committed_view().data)
    footer = resolve_name(game.options_footer)(host) if game.options_footer else None
    dialog = OptionsDialog(
        host.window,
        f"{game.name}: rules and options",
        controller.settings,
        options,
        verb="Apply",
        presets=controller.presets,
        note="A change starts a fresh shuffle. Undo brings this table back.",
        footer=footer,
    )

    def apply(chosen: Any) -> None:
        if chosen != options:
            host.set_table(restarted(Session(host.table(game.id)), chosen))

    if footer is not None:
        footer.show_options(options)
        dialog.edited.connect(footer.show_options)
    dialog.chosen.connect(apply)
    # Making the dialog has taken this pass of the event loop.
    QTimer.singleShot(0, dialog, dialog.open)
