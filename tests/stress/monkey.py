"""Random clicks, drags, keys, resizes, undos and game switches, with checks between bursts."""

from random import Random
from time import monotonic

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QGraphicsPixmapItem

from cardtable_gui.engine import Spread, registry
from cardtable_gui.engine.board import card_centres
from cardtable_gui.engine.session import new_game
from cardtable_gui.models import playback
from cardtable_gui.models import preferences as prefer
from cardtable_gui.scene import animator
from cardtable_gui.scene.items import Layer
from tests.conformance.options import random_controller
from tests.gestures import LEFT

KEYS = [
    *"hsdpnircfoxktmu123",
    *(Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Escape, Qt.Key.Key_Space),
    *(Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down),
]


class Monkey:
    """It keeps the clock, so a run repeats exactly unless it `races_bots`."""

    def __init__(self, window, seed, monkeypatch, races_bots):
        self.window, self.random = window, Random(seed)
        self.races_bots, self.now = races_bots, monotonic()
        for module in (animator, playback):
            monkeypatch.setattr(module, "monotonic", lambda: self.now)
        self.view, self.driver = window.table_view, window.driver
        self.driver.model.modelReset.connect(self.check_reset)
        self.games = [game.id for game in registry.games()]
        self.moves = {
            self.click: 20,
            self.double_click: 4,
            self.press: 8,
            self.move: 14,
            self.release: 7,
            self.key: 16,
            self.button: 20,
            self.wait: 5,
            self.driver.undo: 3,
            self.driver.redo: 2,
            self.resize: 0.5,
            self.switch: 0.7,
            self.new_options: 0.4,
            self.prefer: 0.4,
        }

    def burst(self, length):
        for move in self.random.choices(list(self.moves), list(self.moves.values()), k=length):
            move()
            QApplication.processEvents()
            self.let_bots_answer(0 if self.races_bots else 60)
            for dialog in self.window.findChildren(QDialog):
                if dialog.isVisible():
                    dialog.reject()
        self.release()
        self.settle()
        assert_scene_model_and_view_agree(self.window)

    def check_reset(self):
        assert not self.driver.playback.busy, "the steps that wait were meant for another table"

    def settle(self):
        self.driver.playback.finish()
        self.let_bots_answer(60)
        self.driver.playback.finish()
        self.view.table.animator.finish()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def let_bots_answer(self, seconds):
        deadline = monotonic() + seconds
        while self.driver.thinking and monotonic() < deadline:
            QTest.qWait(2)

    def point(self):
        scene, random = self.view.table, self.random
        if scene.cards and random.random() < 0.5:
            return random.choice(list(scene.cards.values())).pos().toPoint()
        if random.random() < 0.6:
            piece = random.choice(list(scene.pieces.values()))
            return scene.frame.point(piece.x, piece.y).toPoint()
        return QPoint(random.randrange(self.view.width()), random.randrange(self.view.height()))

    def click(self):
        QTest.mouseClick(self.view.viewport(), LEFT, pos=self.point())

    def double_click(self):
        QTest.mouseDClick(self.view.viewport(), LEFT, pos=self.point())

    def press(self):
        QTest.mousePress(self.view.viewport(), LEFT, pos=self.point())
        self.move()

    def move(self):
        QTest.mouseMove(self.view.viewport(), self.point())

    def release(self):
        QTest.mouseRelease(self.view.viewport(), LEFT, pos=self.point())

    def key(self):
        QTest.keyClick(self.view, self.random.choice(KEYS))

    def button(self):
        bar = self.window.action_bar
        buttons = [*bar.buttons, *(bar.tray.buttons if bar.tray else ())]
        if buttons:
            self.random.choice(buttons).click()

    def wait(self):
        self.now += self.random.random() * 0.3
        if self.driver.playback.busy:
            self.driver.playback._advance()
        self.view.table.animator._tick()

    def resize(self):
        self.window.resize(self.random.randint(1024, 1700), self.random.randint(640, 1000))

    def switch(self):
        self.window.play(self.random.choice(self.games))

    def new_options(self):
        seed = self.random.randrange(10**6)
        self.window.set_table(new_game(random_controller(self.driver.controller.id, seed), seed))

    def prefer(self):
        preferences = self.window.host.preferences
        preferences.set(prefer.ANIMATION, self.random.choice(list(prefer.PACES)))
        which = self.random.choice([prefer.FOUR_COLOUR, prefer.BETTING, prefer.SHOW_COUNTER])
        preferences.set(which, not preferences.get(which))


def assert_scene_model_and_view_agree(window):
    scene, model = window.table_view.table, window.driver.model
    view = window.driver.committed_view()
    assert model.view == view
    assert scene.pieces == {piece.key: piece for piece in model.board.pieces}
    on_table = set()
    for spot in scene.spots():
        rows = scene.rows[spot.key]
        assert tuple(row.card for row in rows) == view.zones[spot.key]
        on_table.update(rows)
        assert set(rows[-1:] if spot.spread is Spread.PILE else rows) <= scene.cards.keys()
        for row, (x, y) in zip(rows, card_centres(spot, len(rows)), strict=True):
            if item := scene.cards.get(row):
                assert (item.pose.face, item.sprite) == (row.card, item.pose.sprite)
                assert (item.pos(), item.zValue()) == (item.pose.centre, item.pose.z)
                off = item.pos() - scene.frame.point(x, y)
                # Qt ignores a move of less than a rounding error.
                assert abs(off.x()) < 1e-6, (spot, off)
                assert -0.2 * scene.frame.unit * spot.scale - 1 < off.y() < 1e-6, (spot, off)
    assert scene.cards.keys() <= on_table
    pictures = [item for item in scene.items() if isinstance(item, QGraphicsPixmapItem)]
    assert all(item.zValue() < Layer.FLYING for item in pictures)
