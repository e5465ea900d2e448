"""The keys of a rest in `system.yaml`."""

from pydantic import Field

from bot.rules.formats.native.profile_schema import DescribedFile, FormulaText, LabelledFile
from bot.rules.formats.validation import Number, Text, Word


class RestChangeFile(DescribedFile):
    """What a rest does to one track. Formulas read the stats as the changes before it left them."""

    stat: Word = ""
    by: FormulaText = ""
    to: FormulaText = ""
    when: FormulaText = ""
    say: Text = Field(default="", max_length=200)
    """What the table is told, if `when` held before the rest. With this, it needs no `stat`."""


class RestOfferFile(DescribedFile):
    """A button on a rest's message, which each character who rested may press while they can pay."""

    label: Word
    when: FormulaText = ""
    cost: dict[Word, Number] = Field(default={}, max_length=5)
    """How far it moves each track, such as {hit_dice: -1}."""
    dice: FormulaText
    """How much it restores. It may name stats, and have formulas in braces: 1d{hit_die} + con"""
    heals: Word
    """The track that it raises or, if that is among `wound_stats`, lowers."""


class RestFile(LabelledFile):
    """A kind of rest, for /rest."""

    includes: list[Word] = Field(default=[], max_length=10)
    """The lesser rests that it also counts as. Their changes come first, and their offers are left out."""
    changes: list[RestChangeFile] = Field(default=[], max_length=20)
    offers: list[RestOfferFile] = Field(default=[], max_length=10)
