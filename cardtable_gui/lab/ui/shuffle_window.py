"""The shuffle lab in a window of its own."""

from collections.abc import Callable, Sequence
from functools import partial

from cardtable_gui.engine.files import csv_bytes, write_atomically
from cardtable_gui.lab.exports import CSV
from cardtable_gui.lab.ui.chips import offer
from cardtable_gui.lab.ui.classroom import LabWindow
from cardtable_gui.lab.ui.shuffle_lab import ShuffleLab
from cardtable_gui.models.preferences import PROJECTOR
from cardtable_gui.panels.file_dialogs import ask_to_save
from cardtable_gui.panels.host import Host
from cardtable_gui.panels.widgets import button, column


class ShuffleWindow(LabWindow):
    """On the projector, each distance stays hidden until its riffle is made."""

    def __init__(self, host: Host) -> None:
        super().__init__(host, "Shuffle lab")
        self.lab = ShuffleLab(host)
        self._export = button("Export", self._offer_exports)
        for action in (self._export, self.close_button):
            self.lab.choices.addWidget(action)
        self.setLayout(column(self.lab, margin=14))
        host.preferences.changed.connect(self._conceal)
        self._conceal()

    def _conceal(self) -> None:
        self.lab.set_concealed(self.host.preferences.get(PROJECTOR))

    def _offer_exports(self) -> None:
        lab, preferences = self.lab, self.host.preferences
        pictures = {
            "deck": lab.strip,
            "heat map": lab.heat,
            "rising sequences": lab.rising,
            "distances": lab.distance,
        }
        ways: dict[str, Callable[[], object]] = {
            f"The {name} (PNG, SVG or PDF)": partial(picture.ask_to_export, preferences, name)
            for name, picture in pictures.items()
        }
        tables: dict[str, list[Sequence[object]]] = {
            "heat map": [
                ("start", *range(1, len(lab.chances) + 1)),
                *((start, *chances) for start, chances in enumerate(lab.chances, 1)),
            ],
            "distances": [("riffles", "distance"), *enumerate(lab.distances)],
        }
        for name, rows in tables.items():
            ways[f"The {name} (CSV)"] = partial(
                ask_to_save, self, preferences, "Export", name, CSV,
                partial(write_atomically, content=csv_bytes(rows)),
            )  # fmt: skip
        offer(self._export, "Export", ways)
