"""Dice notation: text to expression, expression to roll, roll to text, and the odds of it all."""

from bot.dice.chances import Distribution, Effort, Summary, distribution, odds, summary_odds
from bot.dice.errors import DiceError, TooSlow
from bot.dice.expression import Expression, Roll, disputed_meanings, roll_lazily, roll_many
from bot.dice.faces import RANDOM, Die, Faces, FaceSource, Given, Recording
from bot.dice.reading.local_letters import DIE_LETTERS
from bot.dice.reading.parse import parse, parse_many, parse_typed, roll
from bot.dice.rolling.readings import Reading

__all__ = [
    "DIE_LETTERS",
    "RANDOM",
    "DiceError",
    "Die",
    "Distribution",
    "Effort",
    "Expression",
    "FaceSource",
    "Faces",
    "Given",
    "Reading",
    "Recording",
    "Roll",
    "Summary",
    "TooSlow",
    "disputed_meanings",
    "distribution",
    "odds",
    "parse",
    "parse_many",
    "parse_typed",
    "roll",
    "roll_lazily",
    "roll_many",
    "summary_odds",
]
