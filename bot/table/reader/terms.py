"""Reading one term from the text of an option or of a form's field."""

from msgspec import structs

from bot.locales import Refusal
from bot.rules.names import fold, pick_word
from bot.rules.profile import Profile
from bot.rules.sheet import Sheet
from bot.rules.system import System
from bot.table.checks.model.terms import Terms
from bot.table.reader.amounts import read_bonuses, read_dice
from bot.table.reader.inputs import read_inputs
from bot.table.reader.named_dice import rolls_an_amount
from bot.table.reader.pieces import pieces_of
from bot.table.reader.vocabulary import Kind, game_names


def read_term(sheet: Sheet, terms: Terms, term: str, text: str) -> Terms:
    """Return the terms with one of them read from text. Stats in it are those of this sheet."""
    system = sheet.system
    profile = system.profile(terms.profile)
    match term:
        case "difficulty":
            return structs.replace(terms, difficulty=_read_difficulty(system, profile, text))
        case "position":
            return structs.replace(
                terms, position=_read_choice(system, profile, term, text, profile.positions)
            )
        case "effect":
            return structs.replace(terms, effect=_read_choice(system, profile, term, text, profile.effects))
        case "bonus":
            return structs.replace(terms, bonuses=read_bonuses(sheet, text, profile))
        case "inputs":
            return structs.replace(terms, inputs=terms.inputs | read_inputs(profile, sheet, text))
        case "dice":
            flat = rolls_an_amount(system, profile)
            return structs.replace(terms, dice=read_dice(sheet, text, flat=flat) if text else "")
        case "amount":
            return structs.replace(terms, follow_up_dice=read_dice(sheet, text, flat=True))
        case "stakes":
            return structs.replace(terms, stakes=text)
    raise ValueError(f"no term is called {term}")


def _read_difficulty(system: System, profile: Profile, text: str) -> int | None:
    if not text:
        return None
    first, *rest = pieces_of(text)
    known = game_names(system).get((first.key,)) if rest else None
    if known and known.kind is Kind.DC and fold(text) not in system.difficulty_named:
        text = text[first.end :].strip(" :=")
    return system.difficulty(profile, text)


def _read_choice(system: System, profile: Profile, term: str, text: str, choices: tuple[str, ...]) -> str:
    if not choices:
        raise Refusal(f"{term}-has-no-place", profile=profile.label)
    _, word = system.stance_named.get(fold(text), ("", text))
    return pick_word(term, word, choices) if text else choices[0]
