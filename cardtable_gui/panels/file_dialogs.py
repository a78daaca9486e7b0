"""Asking for files, and saying why one failed. No dialog here blocks the event loop."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from cardtable_gui.models.preferences import Preference, Preferences
from cardtable_gui.panels.theme import px

LAST_FOLDER = Preference("files/folder", "")

Kinds = Mapping[str, Sequence[str]]
"""Suffixes by label: {"Pictures": [".png", ".svg"]}."""


def ask_to_open(
    parent: QWidget,
    preferences: Preferences,
    title: str,
    kinds: Kinds,
    read: Callable[[list[Path]], object],
    several: bool = False,
) -> None:
    """A ValueError or OSError from `read` is shown to the user."""
    dialog = _dialog(parent, preferences, title, kinds)
    modes = QFileDialog.FileMode
    dialog.setFileMode(modes.ExistingFiles if several else modes.ExistingFile)

    def chosen(names: list[str]) -> None:
        subject = Path(names[0]).name if len(names) == 1 else "The files"
        attempt(parent, f"{subject} cannot be opened", lambda: read(list(map(Path, names))))

    dialog.filesSelected.connect(chosen)
    dialog.open()


def ask_to_save(
    parent: QWidget,
    preferences: Preferences,
    title: str,
    stem: str,
    kinds: Kinds,
    write: Callable[[Path], object],
) -> None:
    """A name with no suffix gets that of the chosen kind. Errors from `write` are shown."""
    dialog = _dialog(parent, preferences, title, kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    suffixes = dict(zip(dialog.nameFilters(), (ends[0] for ends in kinds.values()), strict=True))
    dialog.setDefaultSuffix(suffixes[dialog.nameFilters()[0]])
    dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(suffixes[name]))
    dialog.selectFile(stem)
    dialog.fileSelected.connect(
        lambda name: attempt(
            parent, f"{Path(name).name} cannot be saved", lambda: write(Path(name))
        )
    )
    dialog.open()


def attempt(parent: QWidget, headline: str, work: Callable[[], object]) -> None:
    try:
        work()
    except (ValueError, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) and error.strerror else str(error)
        complain(parent, f"{headline}: {cause.rstrip('.')}.")


def complain(parent: QWidget, text: str) -> None:
    box = QMessageBox(QMessageBox.Icon.Warning, "Card Table", text, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def _dialog(parent: QWidget, preferences: Preferences, title: str, kinds: Kinds) -> QFileDialog:
    dialog = QFileDialog(parent, title, preferences.get(LAST_FOLDER) or str(Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # For Qt's own dialog, which stands in where the desktop has none.
    dialog.resize(px(820), px(500))
    dialog.setNameFilters([f"{name} (*{' *'.join(ends)})" for name, ends in kinds.items()])
    dialog.filesSelected.connect(
        lambda names: preferences.set(LAST_FOLDER, str(Path(names[0]).parent))
    )
    return dialog
