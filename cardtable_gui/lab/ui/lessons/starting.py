"""The ways into the lesson editor. Reach them through `loading.start_editor`."""

from pathlib import Path

from cardtable_gui.lab.lessons import editing
from cardtable_gui.lab.lessons.model import Lesson
from cardtable_gui.lab.lessons.tables import table_in_view, table_of
from cardtable_gui.lab.questions import Question
from cardtable_gui.lab.sources import Fresh, at_the_table
from cardtable_gui.lab.ui.ask_window import AskWindow
from cardtable_gui.lab.ui.lessons.editor import LessonEditor
from cardtable_gui.panels.file_dialogs import complain
from cardtable_gui.panels.host import Host


def edit(host: Host, lesson: Lesson, path: Path | None) -> LessonEditor:
    """With no `path`, a copy is kept from the first change on."""
    editor = LessonEditor.open(host)
    editor.load(lesson, path)
    return editor


def write_new(host: Host) -> None:
    edit(host, editing.new_lesson(*table_of(Fresh())), None)


def save_present(host: Host) -> None:
    """The question in the lab if it is open, and otherwise the table with one to change."""
    lab = next((w for w in host.window.findChildren(AskWindow) if w.isVisible()), None)
    save_as_lesson(host, *((lab.builder.question, lab.source.fresh) if lab else (None, None)))


def save_as_lesson(host: Host, question: Question | None, source: Fresh | None) -> None:
    """A `source` of None is the table, as far as the player has seen it."""
    view = host.model.view
    try:
        table, deck = table_of(source) if source else table_in_view(view)
        lesson = editing.new_lesson(table, deck, question)
    except ValueError as error:
        complain(host.window, f"This table cannot be a lesson: {error}.")
        return
    if source is None and (asked := lesson.steps[0].question):
        asked, note = at_the_table(asked, host.model.controller, view)
        intro = note.replace(f"{sum(view.unseen.values()):,} card", "{cards} card")
        lesson = editing.with_step(lesson, 0, question=asked, intro=intro)
    edit(host, lesson, None).save()
