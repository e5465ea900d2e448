"""The names that someone's text is read against, with the actions of whoever is to roll it."""

from bot.table.caller import Person
from bot.table.characters.character import Character
from bot.table.characters.rights import played_by
from bot.table.context import Context
from bot.table.reader.doubts import Doubts
from bot.table.reader.options import CheckOptions
from bot.table.reader.pieces import name_key
from bot.table.reader.table_names import TableNames, table_names
from bot.table.reader.tokens import tokenize
from bot.table.reader.vocabulary import Kind
from bot.table.rolls import macros
from bot.table.views.characters import may_see


async def names_for(context: Context, options: CheckOptions, *, is_posted: bool = False) -> TableNames:
    """Return the table's names and the caller's macros. A hidden character's actions are left out."""
    posting = f"{options.what} vs {options.target}" if is_posted else ""
    saved = await macros.texts(context)
    names = await table_names(context, saved, options.mentioned, options.roles_mentioned, posting=posting)
    if options.character and not options.player:
        names.people.acting_as = names.people.roster.find(options.character)
    if not any(each.actions for each in names.people.characters):
        return names
    own = names.with_actions_of(context.character)
    doer = _doer(own, options)
    if doer is context.character:
        return own
    if _opens_with_action_only_of(own, options, doer):
        own.mention_is_target = True
        return own
    return names.with_actions_of(doer if doer and may_see(context, doer) else None)


def _doer(names: TableNames, options: CheckOptions) -> Character | None:
    """Return whom `as`, `player` or the words ask to roll, or else whom the caller acts as."""
    context = names.context
    roster = names.people.roster
    if options.character:
        return roster.find(options.character)
    named = options.player or names.people.find(_roller_in(names, options.what), Doubts())
    if isinstance(named, Person):
        return played_by(context, named, roster.in_use.get(named.id))
    return named if isinstance(named, Character) else context.character


def _opens_with_action_only_of(own: TableNames, options: CheckOptions, other: Character | None) -> bool:
    """Return whether the words are like `Healing Word @Bran`, where Bran has no such action to take."""
    tokens = tokenize(options.what, own).tokens
    if options.character or options.player or not tokens or tokens[0].kind is not Kind.MACRO:
        return False
    theirs = [name_key(each.name) for each in other.actions] if other else []
    return tokens[0].value in own.actions and name_key(tokens[0].value) not in theirs


def _roller_in(names: TableNames, text: str) -> str:
    """Return the name that a text opens with, or else the first with an `@` that is not aimed at."""
    tokens = tokenize(text, names).tokens
    if tokens and tokens[0].kind is Kind.PERSON:
        return tokens[0].value
    has_macro = any(each.kind is Kind.MACRO for each in tokens)
    for at, token in enumerate(tokens):
        before = tokens[at - 1].kind if at else None
        if token.kind is Kind.PLAYER and before is not Kind.VS and not (has_macro and before is Kind.FILLER):
            return token.value
    return ""
