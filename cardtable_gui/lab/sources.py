"""What a question draws from: fresh decks, a deck of one's own, or the table's unseen cards."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from cardtable_gui.domain import BaseCard, DeckList, standard_cards
from cardtable_gui.engine import View, registry
from cardtable_gui.engine.controller import AnyController
from cardtable_gui.engine.figures import counted
from cardtable_gui.lab.card_sets import a_noun
from cardtable_gui.lab.drafts import described, with_leaves
from cardtable_gui.lab.questions import MAX_DRAWS, At, Leaf, Not, Question, Until, both, ordinal

MAX_DECKS = 100
MAX_JOKERS = 200


@dataclass(frozen=True)
class Fresh:
    """`decks` copies of a registered pack, or of a deck of one's own, and some jokers."""

    pack: str | DeckList = registry.STANDARD_PACK.id
    decks: int = 1
    jokers: int = 0

    def cards(self) -> dict[BaseCard, int]:
        pack = registry.pack(self.pack) if isinstance(self.pack, str) else self.pack
        copies: Counter[BaseCard] = Counter(pack.cards())
        cards = Counter({card: count * self.decks for card, count in copies.items()})
        cards.update(standard_cards(jokers=self.jokers)[52:])
        return dict(cards)

    def __str__(self) -> str:
        name = registry.pack(self.pack).name if isinstance(self.pack, str) else self.pack.title
        jokers = f" and {counted(self.jokers, 'joker')}" if self.jokers else ""
        name = name.lower() if self.pack == registry.STANDARD_PACK.id else name
        return counted(self.decks, f"{name} deck") + jokers


def at_the_table(
    question: Question, controller: AnyController, view: View[Any]
) -> tuple[Question, str]:
    """The question to put to `view.unseen`, and a note on how that relates to the next cards."""
    unseen = f"the {counted(sum(view.unseen.values()), 'card')} that you have not seen"
    zone, ruled_out = controller.draw_zone, controller.ruled_out(view)
    if not zone:
        return question, f"Drawn from {unseen}, shuffled together."
    pile, waits = view.remembered[zone], isinstance(question.variable, Until)
    lie_elsewhere = sum(view.unseen.values()) > pile.count(None)
    if any(card is not None for card in (pile if waits else pile[-question.draws :])):
        cause = "you have seen some of those"
    elif view.batches is not None:
        cause = "cards you saw were shuffled in while others lay hidden"
    elif question.replace and question.draws > 1:
        cause = "the table does not put cards back"
    elif len(pile) < question.draws:
        cause = f"it holds only {len(pile)}"
    elif waits and lie_elsewhere:
        cause = "the card you wait for may lie hidden elsewhere"
    elif ruled_out is None:
        return question, f"The next cards of the {zone}: any of {unseen}."
    elif question.draws == MAX_DRAWS:
        cause = ruled_out.note
    else:
        # Unseen cards are exchangeable, so the hidden one can be dealt last.
        hidden = question.draws + 1
        excluded = described(ruled_out.cards, view.full)
        return _given_last(question, Not(At(hidden, excluded))), (
            f"The next cards of the {zone}, given that {ruled_out.note}. The hidden card, which "
            f"is not {a_noun(excluded)}, is dealt here as the {ordinal(hidden)} card."
        )
    return question, (
        f"Drawn from {unseen}, shuffled together. These are not the next cards of the {zone}: "
        f"{cause}."
    )


def _given_last(question: Question, fact: Not) -> Question:
    own = tuple(range(1, question.draws + 1))

    def pinned(leaf: Leaf) -> Leaf:
        return (
            leaf if isinstance(leaf, At | Until) else replace(leaf, positions=leaf.positions or own)
        )

    asked = with_leaves(question, pinned)
    return Question(len(own) + 1, asked.event, asked.variable, both(fact, asked.given))
