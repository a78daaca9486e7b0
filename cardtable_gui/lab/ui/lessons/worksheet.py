"""A lesson on paper: the worksheet, and its answer key."""

from collections.abc import Callable, Iterator
from enum import Flag, auto
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLineF, QLocale, QMarginsF, QRectF
from PySide6.QtGui import QColor, QPageSize, QPainter, QPdfWriter, QPen, QTextDocument

from cardtable_gui.engine.files import write_atomically
from cardtable_gui.engine.registry import STANDARD_PACK
from cardtable_gui.lab import notation
from cardtable_gui.lab.lessons.tables import Spread
from cardtable_gui.lab.lessons.texts import Passage, plain
from cardtable_gui.lab.lessons.working import WorkedLesson, WorkedStep
from cardtable_gui.lab.ui.drawing import LEFT, RIGHT
from cardtable_gui.lab.ui.lessons.table_picture import MOST_SHOWN, paint_seen
from cardtable_gui.lab.ui.working_view import WorkingView
from cardtable_gui.lab.wording import sentence
from cardtable_gui.panels import theme
from cardtable_gui.panels.picture import write
from cardtable_gui.panels.theme import px
from cardtable_gui.scene.style import Appearance

_WIDTH, _MARGIN = 760, 64
_INK, _RULE = "#000000", "#9a9a9a"
_LETTER = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


class Parts(Flag):
    QUESTIONS = auto()
    KEY = auto()


class _Block(NamedTuple):
    height: float
    paint: Callable[[QPainter, QRectF], object] = lambda painter, rect: None


def write_worksheet(lesson: WorkedLesson, parts: Parts, path: Path) -> Iterator[bool]:
    """Yields after each question, so that the window can stay alive. The key starts a new page."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    document = QPdfWriter(buffer)
    document.setTitle(lesson.title)
    document.setCreator("Card Table")
    sizes = QPageSize.PageSizeId
    document.setPageSize(QPageSize(sizes.Letter if QLocale().territory() in _LETTER else sizes.A4))
    document.setPageMargins(QMarginsF())
    document.setResolution(96)
    with QPainter(document) as painter:
        pages = _Pages(document, painter)
        for part in parts:
            is_key = part is Parts.KEY
            pages.start(f"{lesson.title}: answer key" if is_key else lesson.title)
            pages.put(partial(_heading, lesson, is_key))
            for number, step in enumerate(lesson.steps, 1):
                pages.put(partial(_solution if is_key else _question, number, step))
                yield True
    write_atomically(path, bytes(buffer.data().data()))


class _Pages:
    def __init__(self, document: QPdfWriter, painter: QPainter) -> None:
        self._document, self._painter = document, painter
        scale = document.width() / px(_WIDTH + 2 * _MARGIN)
        painter.scale(scale, scale)
        self._floor = document.height() / scale - px(_MARGIN)
        self._footer, self._number, self._top = "", 0, 0.0

    def start(self, footer: str) -> None:
        self._footer, self._number = footer, 0
        self._turn()

    def put(self, make: Callable[[], list[_Block]]) -> None:
        """Blocks stay together on one page if they can."""
        with theme.on_paper():
            blocks = make()
            whole = sum(block.height for block in blocks)
            if self._floor - self._top < whole <= self._floor - px(_MARGIN):
                self._turn()
            for height, paint in blocks:
                if self._top + height > self._floor:
                    self._turn()
                self._painter.save()
                self._painter.translate(px(_MARGIN), self._top)
                paint(self._painter, QRectF(0, 0, px(_WIDTH), height))
                self._painter.restore()
                self._top += height

    def _turn(self) -> None:
        if self._top:
            self._document.newPage()
        self._number, self._top = self._number + 1, px(_MARGIN)
        line = QRectF(px(_MARGIN), self._floor + px(12), px(_WIDTH), px(18))
        write(self._painter, line.adjusted(0, 0, -px(80), 0), self._footer, 11, _INK, align=LEFT)
        write(self._painter, line, f"Page {self._number}", 11, _INK, align=RIGHT)


def _heading(lesson: WorkedLesson, is_key: bool) -> list[_Block]:
    if is_key:
        return [
            *_text(plain(f"Answer key: {lesson.title}"), 25, bold=True),
            *_text(lesson.takeaway),
            _gap(14),
        ]
    return [
        *_text(plain(lesson.title), 25, bold=True),
        *_text(lesson.summary),
        _blanks("Name", "Class", "Date"),
        _gap(20),
    ]


def _question(number: int, worked: WorkedStep) -> list[_Block]:
    blocks = [*_text(plain(f"{number}. {worked.title}"), 17, bold=True), *_text(worked.intro)]
    if worked.table.seen:
        seen = partial(paint_seen, seen=worked.table.seen, ink=_INK, look=Appearance())
        blocks.append(_Block(px(92), seen))
    if worked.step.question:
        blocks += _text(_about_cards(worked.table), 13)
    blocks += _text(worked.ask, bold=True)
    tried = "My shuffles gave" if worked.step.shuffle else "My deals gave"
    working = _blanks("My working"), _blanks(""), _blanks("", "Answer")
    return [*blocks, _blanks("I predict", tried), *working, _gap(22)]


def _solution(number: int, worked: WorkedStep) -> list[_Block]:
    answer = Passage((("Answer: ", False), (worked.answer.written(), True)))
    blocks = [*_text(plain(f"{number}. {worked.title}"), 17, bold=True), *_text(worked.ask)]
    blocks += [*_text(answer, 17), *_text(worked.explain)]
    return [*blocks, *map(_working, worked.working), _gap(16)]


def _about_cards(table: Spread) -> Passage:
    """On paper nobody can look through the deck, so say what is in one that is not plain."""
    is_plain = table.source.pack == STANDARD_PACK.id and all(
        len(cards) <= MOST_SHOWN for cards in table.seen.values()
    )
    return plain("\n".join([sentence(str(table)), *([] if is_plain else table.contents())]))


def _gap(height: int) -> _Block:
    return _Block(px(height))


def _text(passage: Passage, size: int = 15, bold: bool = False) -> list[_Block]:
    blocks = []
    for paragraph in passage.paragraphs(_INK) if passage else ():
        text = QTextDocument(documentMargin=0, useDesignMetrics=True, textWidth=px(_WIDTH))
        text.setDefaultFont(theme.font(size, bold))
        text.setHtml(f'<p style="color: {_INK}">{paragraph}</p>')
        blocks.append(_Block(text.size().height() + px(7), text.drawContents))
    return blocks


def _working(step: notation.Step) -> _Block:
    view, indent = WorkingView(), px(24)
    view.show_steps([step])

    def paint(painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(QRectF(px(8), 0, 2, rect.height()), QColor(_RULE))
        view.paint(painter, rect.adjusted(indent, 0, 0, 0))

    return _Block(view.heightForWidth(px(_WIDTH) - indent), paint)


def _blanks(*captions: str) -> _Block:
    """Lines to write on, side by side."""

    def paint(painter: QPainter, rect: QRectF) -> None:
        width = (rect.width() + px(20)) / len(captions)
        for place, caption in enumerate(captions):
            cell = QRectF(place * width, rect.bottom() - px(22), width - px(20), px(20))
            write(painter, cell, caption, 13, _INK, align=LEFT)
            painter.setPen(QPen(QColor(_RULE), 0.8))
            painter.drawLine(QLineF(cell.bottomLeft(), cell.bottomRight()))

    return _Block(px(32), paint)
