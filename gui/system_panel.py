"""Choosing or typing a counting system."""

from dataclasses import astuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QGroupBox, QLineEdit

from indexcalc.cards import RANKS
from indexcalc.errors import InputError
from indexcalc.ratings import rate
from indexcalc.systems import CUSTOM, System, bundled_systems, number_text
from indexcalc.tag_text import read_number
from indexcalc.words import RATINGS

from .model import Model
from .widgets import Choice, Label, Notice, column


class SystemPanel(QGroupBox):
    def __init__(self, model: Model) -> None:
        super().__init__("Counting system")
        self.model = model
        self._typed: System | None = None  # what the fields hold, so that they are not rewritten mid-edit
        self.systems = Choice("Counting system", {})
        self.systems.chosen.connect(self._pick)
        self.sum, self.notice = Label(muted=True), Notice()
        self.sum.setToolTip("A balanced system's tags sum to zero over a deck, counting 16 tens.")

        tags = QGridLayout()
        tags.setSpacing(2)
        self.fields = [QLineEdit() for _ in RANKS]
        for place, (rank, field) in enumerate(zip(RANKS, self.fields, strict=True)):
            label = Label(rank, muted=True)
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.setAccessibleName(f"Tag for {rank}")
            field.setToolTip(f"What you add to the running count when you see a {rank}.")
            field.textEdited.connect(self._read_fields)
            tags.addWidget(label, place // 5 * 2, place % 5)
            tags.addWidget(field, place // 5 * 2 + 1, place % 5)

        self.ratings = Label(muted=True)
        self.ratings.setToolTip("".join(f"<p>{meaning}</p>" for meaning in RATINGS.values()))
        layout = column(self.systems, tags, self.sum, self.ratings, self.notice)
        layout.setContentsMargins(8, 6, 8, 6)
        layout.setSpacing(3)
        self.setLayout(layout)
        model.changed.connect(self._refresh)
        self._refresh()

    def _pick(self, system: System) -> None:
        self._typed = None
        self.model.choose(system=system)

    def _read_fields(self) -> None:
        tags = []
        try:
            for rank, field in zip(RANKS, self.fields, strict=True):
                if not field.text().strip():
                    raise InputError(f"The tag for {rank} is empty.")
                tags.append(read_number(field.text()))
            self._typed = System(CUSTOM, tags)
        except InputError as error:
            self.model.reject_tags(str(error))
        else:
            self.model.choose(system=self._typed)

    def _refresh(self) -> None:
        system, problem = self.model.choices.system, self.model.tag_problem
        self.systems.offer({each: each.name for each in (*bundled_systems(), system)})
        self.systems.show_value(None if problem else system)
        self.systems.setPlaceholderText(CUSTOM)
        self.notice.say(problem or system.note)
        balance = "balanced" if system.balanced else "unbalanced"
        self.sum.say(
            "" if problem else f"Sum over a deck: {number_text(system.deck_sum, sign=True)} ({balance})"
        )
        ratings = zip(RATINGS, astuple(rate(system)), strict=True)
        self.ratings.say("" if problem else "   ".join(f"{name} {value:.2f}" for name, value in ratings))
        if not problem and system != self._typed:
            self._typed = None
            for field, tag in zip(self.fields, system.tags, strict=True):
                field.setText(number_text(tag, sign=True))
