"""The text of a lesson or a step, beside a preview with the figures filled in."""

from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from cardtable_gui.lab.lessons.figures import FORMS
from cardtable_gui.lab.lessons.model import MAX_TITLE, Lesson, Step
from cardtable_gui.lab.lessons.texts import Passage, unwrapped
from cardtable_gui.lab.ui.chips import Chip, offer
from cardtable_gui.lab.ui.lessons.prose import Prose
from cardtable_gui.lab.ui.reader import Reader
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import STRETCH, Segments, column, label, row, tile

LESSON_FIELDS = {
    "summary": ("Summary, for the list of lessons", 1),
    "takeaway": ("What to remember, shown at the end", 3),
}
STEP_FIELDS = {
    "intro": ("Set the scene", 2),
    "ask": ("Ask for a prediction", 1),
    "explain": ("Explain, once the answer is revealed", 3),
}
"""Each field's caption, and its share of the height."""


class WordsForm(QWidget):
    changed = Signal(object)
    """The fields that changed, as a dict."""
    wording_changed = Signal()

    def __init__(self, fields: Mapping[str, tuple[str, int]]) -> None:
        super().__init__()
        self._part: Lesson | Step | None = None
        self._quotable: Mapping[str, tuple[str, ...]] = {}
        self.wording = Segments({True: "Usual", False: "With betting off"}, "Wording")
        self.wording.set_value(True)
        self.title, self.name = QLineEdit(maxLength=MAX_TITLE), QLineEdit(maxLength=MAX_TITLE)
        self.title.setAccessibleName("Title")
        self.name.setAccessibleName("A name for this answer, so that later text can quote it")
        self.name.setPlaceholderText("a name, such as pair")
        self.texts = {name: QPlainTextEdit(tabChangesFocus=True) for name in fields}
        self.previews = {name: Prose(None, 15, "note" * (name == "ask")) for name in fields}
        self.inserts = {
            name: Chip("Insert a figure", caption, partial(self._offer_figures, name), quiet=True)
            for name, (caption, _) in fields.items()
        }
        self._lay_out(fields)
        self.title.textEdited.connect(partial(self._on_text, "title"))
        self.name.textEdited.connect(lambda name: self.changed.emit({"name": name.strip()}))
        self.wording.changed.connect(self.wording_changed)

    def _lay_out(self, fields: Mapping[str, tuple[str, int]]) -> None:
        form = column(row(label("Title", "body"), self.title), spacing=4)
        for name, (caption, share) in fields.items():
            text = self.texts[name]
            text.setAccessibleName(caption)
            text.setMinimumHeight(px(44))
            text.textChanged.connect(lambda n=name: self._on_text(n, self.texts[n].toPlainText()))
            form.addLayout(row(label(caption, "body"), STRETCH, self.inserts[name]))
            form.addWidget(text, share)
        if "ask" in fields:
            form.addLayout(row(label("Later steps can quote this answer as", "body"), self.name))
        if "summary" in fields:
            self.inserts["summary"].hide()
        shown = QWidget()
        shown.setAccessibleName("Preview")
        shown.setLayout(column(*self.previews.values(), STRETCH, spacing=10))
        preview = tile(column(label("As students see it", "muted"), Reader(shown), margin=10))
        halves = row(
            form, column(row(label("Wording", "body"), self.wording, STRETCH), preview), spacing=14
        )
        halves.setStretch(0, 4)
        halves.setStretch(1, 3)
        self.setLayout(halves)

    def show_words(self, part: Lesson | Step, quotable: Mapping[str, tuple[str, ...]]) -> None:
        """With betting off, a field that is left empty keeps the usual words."""
        self._part, self._quotable = None, quotable
        is_usual = self.wording.value()
        words = part if is_usual else part.no_betting
        self.title.setText(words.title)
        self.title.setPlaceholderText("" if is_usual else part.title)
        self.name.setText(getattr(part, "name", ""))
        for name, text in self.texts.items():
            text.setPlainText(unwrapped(getattr(words, name)))
            usual = "" if is_usual else unwrapped(getattr(part, name))
            text.setPlaceholderText(
                usual or (str(part.asked) if isinstance(part, Step) and name == "ask" else "")
            )
        self._part = part

    def follow(self, part: Lesson | Step, quotable: Mapping[str, tuple[str, ...]]) -> None:
        """After an edit made here, which the fields show already."""
        self._part, self._quotable = part, quotable

    def show_preview(self, worked: object | None) -> None:
        for name, prose in self.previews.items():
            prose.show_passage(getattr(worked, name, Passage()))
            prose.setHidden(not prose.passage)

    def _on_text(self, name: str, text: str) -> None:
        if self._part is None:
            return
        if self.wording.value():
            self.changed.emit({name: text})
        else:
            self.changed.emit({"no_betting": replace(self._part.no_betting, **{name: text})})

    def _offer_figures(self, field: str, chip: Chip) -> None:
        ways = {f"{{{name}}}": partial(self._offer_forms, field, name) for name in self._quotable}
        none = "To quote an answer here, first give it a name on its step's Words tab"
        offer(chip, "Which figure?" if ways else none, {**ways})

    def _offer_forms(self, field: str, name: str) -> None:
        forms = self._quotable[name]
        if len(forms) == 1:
            self.insert(field, name, forms[0])
        else:
            ways = {FORMS[form][0]: partial(self.insert, field, name, form) for form in forms}
            offer(self.inserts[field], f"How to write {{{name}}}", {**ways})

    def insert(self, field: str, name: str, form: str) -> None:
        self.texts[field].insertPlainText(f"{{{name}.{form}}}" if form else f"{{{name}}}")
        self.texts[field].setFocus()
