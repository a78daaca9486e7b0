"""A worker process for each package that asks for one."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal

if TYPE_CHECKING:
    from cardtable_gui.app.worker import Job, Worker


class Workers(QObject):
    """A first compile cannot be interrupted, and must not hold up a lesson or a bot."""

    failed = Signal(str)
    traced = Signal(str)

    def __init__(self, cache_dir: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._cache_dir = cache_dir
        self._workers: dict[str, Worker] = {}

    def run(self, target: str, *args: object, **callbacks: Any) -> "Job":
        """As `Worker.run`. Jobs of one package keep their order."""
        # Imported with the first job, which spares the first paint.
        from cardtable_gui.app.worker import Worker

        package = _package_of(target)
        if package not in self._workers:
            worker = self._workers[package] = Worker(self._cache_dir, self)
            worker.failed.connect(self.failed)
            worker.traced.connect(self.traced)
        return self._workers[package].run(target, *args, **callbacks)

    def close(self) -> None:
        for worker in self._workers.values():
            worker.close()


def _package_of(target: str) -> str:
    """Such as "poker" for "cardtable_gui.games.poker.bots:choose", or "lab"."""
    module = target.partition(":")[0]
    return module.removeprefix("cardtable_gui.").removeprefix("games.").partition(".")[0]
