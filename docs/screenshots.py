"""Regenerates the manual's pictures by playing the real window: python docs/screenshots.py

Needs Pillow, and no display.
"""

import os
import tempfile
from pathlib import Path
from pkgutil import resolve_name
from time import monotonic

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PIL import Image
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from cardtable_gui.app.chooser import Chooser
from cardtable_gui.app.window import MainWindow
from cardtable_gui.app.worker import Worker
from cardtable_gui.engine import Action, registry
from cardtable_gui.models.preferences import ANIMATION

FOLDER = Path(__file__).parent / "pictures"
SIZE = (1440, 864)
FILM_SIZE = (1000, 600)
FRAME_MS = 60
SEED = 3
BETWEEN_PLAYS = ("deal", "shuffle", "decline")


def wait(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def picture_of(widget):
    image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
    size = image.width(), image.height()
    return Image.frombytes("RGBX", size, bytes(image.constBits())).convert("RGB")


def finish_jobs(window):
    """Jobs run in order, so a short one ends after those before it have begun to answer."""
    for _ in range(2):
        done = []
        window.worker.run("os:getpid", on_result=done.append)
        while not done:
            wait(100)
        wait(500)


def play_as_advised(window):
    finish_jobs(window)
    advised = [button.spec.action for button in window.action_bar.buttons if button.advised]
    choices = [*advised, *map(Action, BETWEEN_PLAYS), Action("stand")]
    return next(action for action in choices if window.driver.refusal(action) is None)


def film(window, rounds):
    """Slow play is filmed and shown at normal speed, so that no frame is missed."""
    window.host.preferences.set(ANIMATION, "slow")
    driver, frames, durations = window.driver, [], []
    last = driver.model.view.data.round + rounds
    while True:
        action = play_as_advised(window)
        frames.append(picture_of(window))
        durations.append(1800)
        if action.name == "deal" and driver.model.view.data.round == last:
            break
        driver.submit(action)
        while driver.playback.busy or window.table_view.table.busy:
            start = monotonic()
            frames.append(picture_of(window))
            wait(FRAME_MS)
            durations.append(round((monotonic() - start) * 1000 / driver.playback.pace))
    first, *rest = (frame.resize(FILM_SIZE, Image.Resampling.LANCZOS) for frame in frames)
    path = FOLDER / "play.webp"
    first.save(path, save_all=True, append_images=rest, duration=durations, quality=80, loop=0)


def main():
    app = QApplication([])
    app.setStyle("Fusion")
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        worker = Worker(Path(scratch) / "kernels")
        window = MainWindow(Path(scratch), worker, seed=SEED)
        window.resize(*SIZE)
        window.show()
        window.host.preferences.set(ANIMATION, "none")
        while (data := window.driver.model.view.data).round < 14 or not data.deciding:
            window.driver.submit(play_as_advised(window))
        finish_jobs(window)
        picture_of(window).save(FOLDER / "blackjack.png", optimize=True)
        film(window, 2)
        window.choose_game()
        wait(3000)
        chooser = window.findChild(Chooser)
        chooser.resize(chooser.sizeHint().expandedTo(chooser.tiles[0].parentWidget().size()))
        picture_of(chooser.tiles[0].parentWidget()).save(FOLDER / "games.png", optimize=True)
        chooser.close()
        ask = next(t for t in registry.entries(registry.Tool) if "AskWindow" in t.target)
        lab = resolve_name(ask.target)(window.host)
        lab.resize(1280, 720)
        wait(1000)
        finish_jobs(window)
        picture_of(lab).save(FOLDER / "lab.png", optimize=True)
        window.close()
        worker.close()


if __name__ == "__main__":
    main()
