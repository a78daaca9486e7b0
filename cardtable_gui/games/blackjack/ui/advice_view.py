"""One decision's figures: what each play is worth, why, and where the dealer ends."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from cardtable_gui.engine.figures import percent, signed
from cardtable_gui.games.blackjack.coach.advice import Advice
from cardtable_gui.games.blackjack.coach.situation import Situation
from cardtable_gui.games.blackjack.coach.words import explain, play_name
from cardtable_gui.games.blackjack.state import Phase
from cardtable_gui.games.blackjack.strategy import Values
from cardtable_gui.panels.bars import Bar, LevelBars, UprightBars
from cardtable_gui.panels.theme import px
from cardtable_gui.panels.widgets import STRETCH, column, label, row

_ENDS = {"blackjack": "BJ", "bust": "Bust"}


def value_bars(
    values: Values, best: str, chosen: str = "", phase: Phase = Phase.PLAYING
) -> list[Bar]:
    """Most valuable first, with as many decimals as it takes to tell the first two apart."""
    plays = sorted(values, key=lambda play: (-round(values[play], 12), play != best))
    top = [values[play] for play in plays[:2]]
    places = next((n for n in (3, 4, 5) if len({round(v, n) for v in top}) == len(top)), 3)
    return [
        Bar(
            play_name(play, phase) + (" ✓" if play == best else " ✗" if play == chosen else ""),
            values[play],
            signed(values[play], places),
            "accent" if play == best else "warm" if play == chosen else "neutral",
            marked=play == best,
        )
        for play in plays
    ]


class AdviceView(QWidget):
    def __init__(self, dealer_height: int = 116) -> None:
        super().__init__()
        self.heading = label("What each play is worth", "heading")
        self.unit = label("", "muted")
        self.values = LevelBars("What each play is worth")
        self.sentence = label("", "note", wrap=True)
        self.dealer = UprightBars("Where the dealer ends", dealer_height)
        self.given = label("", "muted")
        self.dealer_part = QWidget()
        ends = row(label("Where the dealer ends", "heading"), STRETCH, self.given)
        self.dealer_part.setLayout(column(ends, self.dealer, spacing=2))
        self.dealer_part.setContentsMargins(0, px(6), 0, 0)
        heading = row(self.heading, STRETCH, self.unit)
        self.setLayout(column(heading, self.values, self.sentence, self.dealer_part, spacing=6))

    def show_advice(
        self,
        situation: Situation,
        advice: Advice,
        chosen: str = "",
        judge: str = "exact",
        tells_count: bool = True,
    ) -> None:
        """`chosen` is the play that was made, if the decision is over."""
        values = {play: advice.values[play] for play in situation.allowed if play in advice.values}
        self.values.show_bars(value_bars(values, advice.best, chosen, situation.phase))
        unit = "bet" if situation.house.betting else "hand"
        self.unit.setText(f"per {unit}{', exact' * (not advice.caveat)}" if values else "")
        differs = judge == "basic" and advice.best not in ("", advice.basic)
        self.sentence.setText(
            explain(situation, advice, tells_count) + " You are judged by basic strategy." * differs
        )
        ends = [
            Bar(_ENDS.get(end, end), chance, percent(chance), "warm" if end == "bust" else "cool")
            for end, chance in advice.dealer.items()
            if chance or end != "blackjack"
        ]
        self.dealer.show_bars(ends)
        self.dealer_part.setVisible(bool(ends))
        peeked = situation.phase is Phase.PLAYING and situation.house.rules.hole_card
        self.given.setText("after the peek" if peeked and situation.upcard in (1, 10) else "")

    def show_message(self, text: str) -> None:
        """No figures, but their places are kept, so that nothing jumps between decisions."""
        for chart in (self.values, self.dealer):
            chart.show_bars([_blank(bar, chart is self.dealer) for bar in chart.bars])
        self.dealer_part.setVisible(bool(self.dealer.bars))
        self.unit.clear()
        self.given.clear()
        self.sentence.setText(text)


def _blank(bar: Bar, keep_label: bool) -> Bar:
    return replace(bar, label=bar.label * keep_label, value=0, text="", marked=False)
