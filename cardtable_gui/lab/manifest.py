"""What the lab adds to the app."""

from cardtable_gui.engine.registry import Command, Entry, FileType, Tool

_HERE = "cardtable_gui.lab"
_UI = f"{_HERE}.ui"

ENTRIES: tuple[Entry, ...] = (
    Tool("Lab", "&Ask and try…", f"{_UI}.ask_window:AskWindow.open", "Ctrl+E"),
    Tool("Lab", "&Lessons…", f"{_UI}.lessons.window:LessonsWindow.open", "Ctrl+Shift+E"),
    Tool("Lab", "Sa&ve table as a lesson…", f"{_UI}.loading:start_editor"),
    Tool("Lab", "&Shuffle lab…", f"{_UI}.shuffle_window:ShuffleWindow.open"),
    Tool("Lab", "&Class code…", f"{_UI}.class_window:ClassWindow.open"),
    Tool("Lab", "&Pool students' results…", f"{_UI}.pool_window:PoolWindow.open"),
    Tool("Lab", "Open your own &deck…", f"{_UI}.own_decks:ask_for_deck"),
    FileType(
        "Own decks and results", (".csv", ".tsv", ".txt", ".xlsx"), f"{_UI}.own_decks:open_file"
    ),
    FileType("Lessons", (".cardlesson", ".toml"), f"{_UI}.lessons.window:open_file"),
    Command("deck", "print a CSV or xlsx deck as it is read", f"{_HERE}.commands:deck"),
    Command("merge", "pool students' exported results", f"{_HERE}.commands:merge"),
)
