"""What poker adds to the app."""

from cardtable_gui.engine.registry import Entry, FileType, Game, Tool

_HERE = "cardtable_gui.games.poker"

ENTRIES: tuple[Entry, ...] = (
    Game(
        "holdem",
        "Texas Hold'em",
        f"{_HERE}.holdem:Holdem",
        order=20,
        summary="Two cards each and five shared, with outs, equity and pot odds.",
        panels=(
            f"{_HERE}.ui.holdem_panel:HoldemPanel",
            f"{_HERE}.ui.streets:StreetsPanel",
            f"{_HERE}.ui.holdem_log:HoldemLogPanel",
        ),
    ),
    Game(
        "five-card-draw",
        "Five-card draw",
        f"{_HERE}.draw:FiveCardDraw",
        order=30,
        summary="Five cards and one draw, with the odds of every discard.",
        panels=(f"{_HERE}.ui.draw_panel:DrawPanel", f"{_HERE}.ui.log_panel:DrawLogPanel"),
    ),
    Tool("Lab", "&Poker calculator…", f"{_HERE}.ui.calculator:Calculator.open"),
    Tool("File", "Export &hold'em hands…", f"{_HERE}.ui.histories:export_hands"),
    FileType("Poker hand histories", (".phh", ".phhs"), f"{_HERE}.ui.histories:open_history"),
)
