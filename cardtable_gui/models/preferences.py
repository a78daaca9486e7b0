"""The user's preferences. Any module may declare one."""

from typing import Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import QObject, QSettings, Signal

T = TypeVar("T", bool, int, str)


class Preference(Struct, Generic[T], frozen=True):
    key: str
    default: T


class Preferences(QObject):
    changed = Signal(object)
    """The `Preference`."""

    def __init__(self, settings: QSettings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = settings

    def get(self, preference: Preference[T]) -> T:
        kind = type(preference.default)
        value = self.settings.value(preference.key, preference.default, kind)
        return value if isinstance(value, kind) else preference.default

    def set(self, preference: Preference[T], value: T) -> None:
        if value != self.get(preference):
            self.settings.setValue(preference.key, value)
            self.changed.emit(preference)


ANIMATION = Preference("view/animation", "normal")
PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "none": 0.0}
FOUR_COLOUR = Preference("view/four_colour", False)
CARD_BACK = Preference("view/card_back", "blue")
FELT = Preference("view/felt", "green")
PANELS = Preference("view/panels", "dark")
LARGE_TEXT = Preference("view/large_text", False)
SHOW_COUNTER = Preference("view/counter", True)
PROJECTOR = Preference("classroom/projector", False)
BETTING = Preference("classroom/betting", True)
