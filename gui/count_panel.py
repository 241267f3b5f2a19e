"""How the player keeps the count, and the method's own settings."""

from indexcalc.options import CountPer, Rounding
from indexcalc.words import capital

from .form import Form
from .model import Model


class CountPanel(Form):
    def __init__(self, model: Model) -> None:
        super().__init__("Your count")
        self.model = model
        self.add_choice(
            "rounding",
            "Rounding",
            {
                Rounding.FLOOR: "Floor",
                Rounding.TRUNCATE: "Truncate",
                Rounding.ROUND: "Nearest",
                Rounding.NONE: "None (decimals)",
            },
            "How <i>you</i> round the true count at the table. Flooring turns 2.7 into 2 and −1.2 into −2; "
            "truncating turns −1.2 into −1.",
        )
        self.add_choice(
            "count_per",
            "Count",
            {each: capital(each.words) for each in CountPer},
            "The true count is the running count divided by the decks, half decks or quarter decks unseen.",
        )
        self.add_flag(
            "scale_52_51",
            "Scale by 52/51",
            "Snyder's optional correction: with the upcard out, the formula's count is per 51 cards, not 52.",
        )
        self.add_flag(
            "two_card",
            "Two-card indices",
            "Adds a row for each two-card hand under its total: T,3 and 7,6 are both 13, but not alike.",
        )
        self.edited.connect(model.set_option)
        model.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.show_values(self.model.choices.options)
