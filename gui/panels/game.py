"""The casino's rules."""

from indexcalc.game.rules import DECK_CHOICES, INFINITE, Doubling, Payout, Surrender
from indexcalc.present.words import edge_line

from ..state.model import Model
from ..widgets.controls import Label
from ..widgets.form import Form


class GamePanel(Form):
    def __init__(self, model: Model) -> None:
        super().__init__("Game")
        self.model = model
        self.add_choice(
            "decks",
            "Decks",
            {decks: "Infinite" if decks == INFINITE else str(decks) for decks in DECK_CHOICES},
            "The decks in the shoe. In an infinite deck, no one card changes the odds.",
        )
        self.add_choice(
            "h17",
            "Soft 17",
            {False: "Stands (S17)", True: "Hits (H17)"},
            "What the dealer does with a 17 that counts an ace as 11. It is printed on the table.",
        )
        self.add_choice(
            "double",
            "Double",
            {
                Doubling.ANY: "Any two cards",
                Doubling.NINE_TO_ELEVEN: "9 to 11",
                Doubling.TEN_TO_ELEVEN: "10 or 11",
            },
            "The hands on which you may double your bet and take exactly one card.",
        )
        self.add_choice(
            "split_hands",
            "Split to",
            {hands: f"{hands} hands" for hands in (2, 3, 4)},
            "The most hands that you may make by splitting a pair, and splitting again.",
        )
        self.add_choice(
            "surrender",
            "Surrender",
            {
                Surrender.NONE: "None",
                Surrender.LATE: "Late",
                Surrender.EARLY: "Early",
                Surrender.EARLY_TEN: "Early, not v ace",
            },
            "Giving up your first two cards for half the bet. Late surrender does not save you from a "
            "dealer's blackjack; early surrender does.",
        )
        self.add_choice(
            "blackjack_pays",
            "Blackjack",
            {payout: f"Pays {payout}" for payout in Payout},
            "What your blackjack pays. It changes the house edge, and no index.",
        )
        self.add_flag("das", "Double after split (DAS)", "Whether you may double a hand made by splitting.")
        self.add_flag(
            "resplit_aces", "Resplit aces", "Whether a split ace that draws an ace may be split again."
        )
        self.add_flag(
            "peek",
            "Dealer peeks for blackjack",
            "Without a peek, as in Europe, your doubles and splits are lost to a dealer's blackjack.",
        )
        self.edge = Label(bold=True)
        self.edge.setToolTip(
            "<p>Off the top of the shoe, with the best play for the cards held and no counting.</p>"
        )
        self.rows.addRow(self.edge)
        self.edited.connect(model.set_rule)
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        rules, tables = self.model.choices.rules, self.model.tables
        self.show_values(rules)
        self.edge.setText(
            edge_line(tables.game_value[rules.decks]) if tables else "House edge: not worked out yet"
        )
