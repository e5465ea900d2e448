"""The clauses of a check that no step of reading has taken yet."""

from bot.locales import Phrase
from bot.rules.system import System
from bot.table.reader.clauses import Clause
from bot.table.reader.doubts import Doubts
from bot.table.reader.prose import as_words
from bot.table.reader.vocabulary import Kind


class Unread:
    """What is left of one reading of a text. Each step takes out the clauses that it understands."""

    def __init__(self, system: System, text: str, clauses: list[Clause], doubts: Doubts) -> None:
        self.system = system
        self.text = text
        self.clauses = clauses
        self.doubts = doubts
        self.saved = range(0)  # where a macro's own words stand, which were settled when it was saved

    def of(self, *kinds: Kind) -> list[Clause]:
        """Return the clauses of these kinds."""
        return [each for each in self.clauses if each.kind in kinds]

    def replace(self, old: Clause, *new: Clause) -> None:
        """Put some clauses, or none, in the place of one."""
        at = next(at for at, each in enumerate(self.clauses) if each is old)
        self.clauses = [*self.clauses[:at], *new, *self.clauses[at + 1 :]]

    def remove(self, taken: list[Clause]) -> None:
        """Take these clauses out."""
        self.clauses = [each for each in self.clauses if each not in taken]

    def kind_before(self, clause: Clause) -> Kind | None:
        """Return the kind of the clause before this one, if there is one."""
        at = self.clauses.index(clause)
        return self.clauses[at - 1].kind if at else None

    def keep_one(self, *kinds: Kind, among: list[Clause] | None = None) -> Clause | None:
        """Return the one clause of a kind. Of several that differ, one is chosen and the rest are words."""
        found = self.of(*kinds) if among is None else among
        if len(found) <= 1:
            return found[0] if found else None
        different = list({each.value: each for each in found}.values())
        if len(different) == 1:
            return found[0]
        doubt = Phrase("doubt-two", first=different[0].text, second=different[1].text)
        chosen = self.doubts.choose(doubt, *different)
        for clause in found:
            if clause is not chosen:
                self.replace(clause, as_words(clause))
        return chosen
