"""Finding whom a typed name or a mention stands for."""

import re
from collections.abc import Mapping

from bot.dice.lazy import lazy
from bot.locales import Phrase, Refusal
from bot.rules.names import fold, hint, nearest
from bot.table.caller import Person
from bot.table.characters.character import Character
from bot.table.characters.rights import own_character
from bot.table.characters.roster import Roster
from bot.table.characters.templates import copies_of
from bot.table.checks.model.participant import UNNAMED
from bot.table.checks.model.request import ServerRole, Who
from bot.table.context import Context
from bot.table.mentions import with_names
from bot.table.reader.doubts import Doubts
from bot.table.reader.pieces import name_key
from bot.table.reader.vocabulary import Key
from bot.table.views.characters import visible_characters

_MENTION = re.compile(r"<@!?(\d+)>")
_ROLE_MENTION = re.compile(r"<@&(\d+)>")
EVERYONE = ("everyone", "everybody", "all", "party", "group")  # these need no `@`
WHOLE_TABLE = (*EVERYONE, "here", "table")
ONESELF = ("me", "myself")

Somebody = Person | Character | ServerRole


class People:
    """Everyone whom a check could name."""

    def __init__(
        self,
        context: Context,
        roster: Roster,
        mentioned: Mapping[int, Person],
        roles: Mapping[int, ServerRole],
    ) -> None:
        self.context = context
        self.roster = roster
        self.acting_as: Character | None = None  # whom the `as` option names
        self.fight_here = 0  # this channel's turn order, where the table has copies in several
        self._mentioned = mentioned
        self._roles = roles

    @lazy
    def members(self) -> list[Person]:
        """The members that the table has met, since the bot has no list of a server's."""
        return [self.context.person, *self._mentioned.values(), *self.context.table.gms, *self.roster.owners]

    @lazy
    def characters(self) -> list[Character]:
        """The characters that the caller may know of."""
        return self.roster.known

    @lazy
    def names(self) -> list[str]:
        """The name of every member and character."""
        return [each.name for each in self.members] + [each.name for each in self.characters]

    def with_names(self, text: str) -> str:
        """Return free text with names in the place of its mentions."""
        return with_names(text, self.context.caller.mentions, self.members)

    def having_part(self, part: Key) -> list[str]:
        """Return the characters with these words in their name. Before a number, a word can be cut short."""
        is_numbered = part[-1].isdecimal() and len(part) > 1
        found = []
        for character in self.characters:
            words = name_key(character.name)
            if all(_is_among(word, words, cut_short=is_numbered) for word in part):
                found.append(character.name)
        return found

    def has_one_like(self, typed: str) -> bool:
        """Return whether some words are someone's name, a part of it, or a slip for it."""
        key = name_key(typed)
        return bool(self.having_part(key) or nearest(typed, self.names) or key in map(name_key, self.names))

    def find(self, typed: str, doubts: Doubts) -> Somebody | None:
        """Return whom a name, a part of one or a mention stands for, or None for someone unknown."""
        if mention := _MENTION.fullmatch(typed):
            user_id = int(mention[1])
            return next((each for each in self.members if each.id == user_id), Person(user_id, UNNAMED))
        if mention := _ROLE_MENTION.fullmatch(typed):
            return self._roles.get(int(mention[1]), ServerRole(int(mention[1])))
        key = name_key(typed)
        namesakes = self.roster.with_key.get(key, ())
        candidates = self._in_the_fight([each for each in namesakes if each.id not in self.roster.unknown])
        if len(candidates) > 1 and (exact := self.roster.find(typed)) in candidates:
            return exact
        if not candidates:
            if member := next((each for each in self.members if name_key(each.name) == key), None):
                return member
            if fold(typed) in WHOLE_TABLE:
                return ServerRole()
            if fold(typed) in ONESELF:
                return self._oneself(typed, doubts)
            candidates = self._named(self.having_part(key)) if key else []
        if len(candidates) > 1:
            return doubts.choose(Phrase("doubt-which", name=typed), *candidates)
        return candidates[0] if candidates else None

    def roller(self, typed: str, doubts: Doubts) -> Somebody:
        """Return who is to roll, or refuse a name that is like nobody's."""
        if found := self.find(typed, doubts):
            return found
        known = [each.name for each in visible_characters(self.context, self.roster)]
        doubt = Phrase("unknown-player", name=typed, hint=hint(typed, known))
        if near := self._named(nearest(typed, known)):
            return doubts.choose(doubt, *near)
        raise Refusal(doubt.key, **doubt.values)

    def opposite(self, typed: str, doubts: Doubts) -> Somebody | str:
        """Return whom a check is against. An unknown name is asked about, unless it is in quotes."""
        if found := self.find(typed, doubts):
            return found
        if typed.startswith('"') and name_key(typed):
            return typed.strip('"')
        known = [each.name for each in self.characters]
        options: list[Somebody | str] = [*self._named(nearest(typed, known)), typed]
        return doubts.choose(Phrase("unknown-character", name=typed, hint=hint(typed, known)), *options)

    def actor(self, player: Person | Character | None, character_name: str = "") -> Who:
        """Return a member or a character as an actor, with the character that `as` names."""
        asker = self.context.person
        if isinstance(player, Character):
            character_name = character_name or player.name
            player = asker if player.npc else player.owner
        if not character_name:
            return Who(player)
        if player is None or player.id == asker.id:
            return Who(None, own_character(self.context, self.roster, character_name).id)
        theirs = [each for each in self.roster.characters if each.owner.id == player.id and not each.npc]
        return Who(player, self.roster.pick(character_name, theirs).id)

    def _oneself(self, typed: str, doubts: Doubts) -> Somebody:
        """Return whom `me` stands for. Someone who rolls as a foe may mean their own hero."""
        own = self.context.character
        if self.acting_as and own and not own.npc and own.id != self.acting_as.id:
            return doubts.choose(Phrase("doubt-which", name=typed), own, self.acting_as)
        return self.acting_as or own or self.context.person

    def _named(self, names: list[str]) -> list[Character]:
        return self._in_the_fight([each for name in names if (each := self.roster.find(name))])

    def _in_the_fight(self, characters: list[Character]) -> list[Character]:
        """Put a character's numbered copies in its place, while it has some: this channel's, if any."""
        found: dict[int, Character] = {}
        for character in characters:
            for each in copies_of(character, self.characters) or [character]:
                found[each.id] = each
        here = [each for each in found.values() if each.extra_in in (0, self.fight_here)]
        return here if any(each.extra_in for each in here) else list(found.values())


def as_opposite(somebody: Somebody | str) -> Who:
    """Return someone as an opponent or a target."""
    if isinstance(somebody, ServerRole):
        raise Refusal("group-cannot-oppose")
    if isinstance(somebody, Character):
        return Who(character_id=somebody.id)
    return Who(name=somebody) if isinstance(somebody, str) else Who(somebody)


def _is_among(word: str, words: Key, *, cut_short: bool) -> bool:
    if cut_short and not word.isdecimal():
        return any(each.startswith(word) for each in words)
    return word in words
