"""An expression, and a roll of one."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from bot.dice import limits
from bot.dice.display.dice_list import MARKDOWN, PLAIN
from bot.dice.display.roll_text import fill_template, template_of
from bot.dice.disputes import meanings
from bot.dice.faces import Die, FaceSource
from bot.dice.lazy import lazy
from bot.dice.model import edits
from bot.dice.model.bounds import total_bounds
from bot.dice.model.size import RollSize, check_size, size_of
from bot.dice.model.spelling import spell
from bot.dice.model.tree import Node, first_dice
from bot.dice.reading.grammar import parse_shape
from bot.dice.reading.placeholders import Placeholders
from bot.dice.reading.shape import shape_of
from bot.dice.rolling.evaluate import RollBudget, evaluate
from bot.dice.rolling.readings import Reading, take_reading, with_counted_kept
from bot.dice.rolling.records import Record
from bot.locales import Markdown, Phrase

_MOST_MEANINGS = 2  # they share one small line


class Expression(Struct, frozen=True, dict=True, cache_hash=True):
    """One parsed roll, ready to be rolled. `against` is the number after `vs`."""

    tree: Node
    comment: str = ""
    against: int | None = None

    def __str__(self) -> str:
        return self.text

    @lazy
    def text(self) -> str:
        """The notation without the comment. A stat is written `3[might]`, so it parses without a sheet."""
        text = spell(self.tree) + self._advantage_suffix
        if self.against is not None:
            text += f" vs {self.against}"
        return text

    @lazy
    def size(self) -> RollSize:
        """The dice and steps that one roll takes, to check against the limits."""
        return size_of(self.tree)

    @property
    def dice_count(self) -> int:
        """The most dice that are drawn before any explosion or reroll."""
        return self.size.most_dice

    @lazy
    def first_dice(self) -> tuple[int, Die] | None:
        """The count and die of the first dice term."""
        dice = first_dice(self.tree)
        if dice is None:
            return None
        return dice.most, dice.die

    @lazy
    def counts(self) -> bool:
        """Whether the total is a count of successes."""
        return edits.counts_successes(self.tree)

    def note_outline(self, outline: str) -> None:
        """Remember how this was spelt. That is no field, because two spellings of one roll are equal."""
        self.__dict__["_outline"] = outline

    def roll(self, source: FaceSource) -> "Roll":
        """Roll the expression with faces from `source`."""
        return _roll(self, RollBudget(source))

    def bounds(self) -> tuple[int | None, int | None]:
        """Return the lowest and the highest total, or None where there is no limit."""
        return total_bounds(self.tree)

    def with_more_dice(self, more: int) -> "Expression":
        """Return a copy with more dice, or fewer, in the first term. It stops at zero dice, which roll 0."""
        if not more:
            return self
        changed = replace(self, tree=edits.with_more_dice(self.tree, more))
        check_size([changed.size])
        return changed

    def with_dice_multiplied(self, times: int) -> "Expression":
        """Return a copy that rolls each added die so many times, as a critical hit does."""
        if times <= 1:
            return self
        changed = replace(self, tree=edits.with_dice_multiplied(self.tree, times))
        check_size([changed.size])
        return changed

    def counting(self, condition: str) -> "Expression":
        """Return a copy in which each term counts the dice that meet a condition such as `>=8` or `6`."""
        shape = shape_of(condition.strip())
        success = Placeholders(shape, {}).condition(parse_shape(shape, "condition"))
        return replace(self, tree=edits.with_counting(self.tree, success))

    def terms(self) -> list[tuple["Expression", tuple[str, ...]]]:
        """Return each term of the sum with its labels. Rolled in turn, they draw the faces that it would."""
        return [(Expression(tree), labels) for tree, labels in edits.split_terms(self.tree)]

    def split_constant(self) -> tuple["Expression", int]:
        """Return a copy without the whole numbers that are added at its top level, and their sum."""
        tree, constant = edits.split_constant(self.tree)
        return replace(self, tree=tree), constant

    @lazy
    def _outline(self) -> str:
        return ""

    @property
    def _advantage_suffix(self) -> str:
        advantage = self.size.advantage
        return f" {advantage}" if advantage else ""

    @lazy
    def _markdown_template(self) -> str:
        return template_of(self.tree, MARKDOWN) + self._advantage_suffix

    @lazy
    def _plain_template(self) -> str:
        return template_of(self.tree, PLAIN) + self._advantage_suffix


class Roll(Struct, frozen=True):
    """The result of rolling an expression: its total, and the record of every die."""

    expression: Expression
    total: int
    records: list[Record]

    def __str__(self) -> str:
        expression = self.expression
        dice = fill_template(expression._plain_template, self.records, PLAIN)
        text = f"{dice} = {self.total}"
        if expression.against is not None:
            text += f" vs {expression.against} ({self.margin:+})"
        if expression.comment:
            text += f"  # {expression.comment}"
        return text

    def __hash__(self) -> int:
        return hash((self.expression, self.total))

    @property
    def margin(self) -> int | None:
        """How far the total is above the `vs`, if there is one. Zero or more is a success."""
        against = self.expression.against
        if against is None:
            return None
        return self.total - against

    @property
    def dice_text(self) -> Markdown:
        """The expression with every die shown, without the total, the `vs` or the comment."""
        return Markdown(fill_template(self.expression._markdown_template, self.records, MARKDOWN))

    def read(self, reading: Reading) -> int:
        """Return one number about the roll, such as its highest die."""
        return take_reading(reading, self.total, self.records)

    def showing_as_kept(self, counts: Iterable[Reading]) -> "Roll":
        """Return a copy to show, in which no die that one of these readings counts is marked as dropped."""
        return Roll(self.expression, self.total, with_counted_kept(self.records, counts))


def roll_many(expressions: Iterable[Expression], source: FaceSource) -> tuple[Roll, ...]:
    """Roll each expression in turn. The limits are for all of them together."""
    return tuple(roll_lazily(expressions, source))


def roll_lazily(expressions: Iterable[Expression], source: FaceSource) -> Iterator[Roll]:
    """Do as `roll_many` does, but make each roll only when it is asked for."""
    budget = RollBudget(source)
    for expression in expressions:
        yield _roll(expression, budget)


def disputed_meanings(rolls: Iterable[Roll]) -> list[Phrase]:
    """Return what a few spellings mean here, where another roller would have read these faces otherwise."""
    found: dict[object, Phrase] = {}
    for roll in rolls:
        for meaning in meanings(roll.records, roll.expression._outline):
            found.setdefault((meaning.key, *meaning.values.values()), meaning)
    return list(found.values())[:_MOST_MEANINGS]


def _roll(expression: Expression, budget: RollBudget) -> Roll:
    records: list[Record] = []
    total = evaluate(expression.tree, budget, records) // 1
    if abs(total) > limits.LARGEST_TOTAL:
        raise limits.total_too_large()
    return Roll(expression, total, records)
