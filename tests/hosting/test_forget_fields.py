"""`rollcard forget` must know about every text field that is stored.

The stored structs are found by reading the bot's source for the places that decode them. When a test here
fails for a new field, add it to one of the three lists. If the bot writes a name in it, the list is
`WITH_NAMES`, and `bot/table/forget/anonymise.py` may have to learn about it.
"""

import ast
import importlib
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
from msgspec import inspect

from bot.packages.package import Ability, Asset
from bot.rules.conditions import EachTurn, Effects, RollEffect
from bot.rules.reference import WrittenSheet
from bot.rules.resolver import StoredDice
from bot.rules.sheet import MoveStat, SetStat
from bot.table.caller import Person
from bot.table.character_files.waiting import StoredPhrase, WaitingImport
from bot.table.characters.action import AddOn, CharacterAction, Cost, Reaction, UsedOnce
from bot.table.characters.character import Character
from bot.table.characters.condition import Condition, SaveToEnd
from bot.table.characters.history import _StoredStep
from bot.table.characters.making import Draft
from bot.table.characters.rests import _RestMemo
from bot.table.characters.set_stats import _WaitingStats
from bot.table.characters.signs import Doubt
from bot.table.characters.steps import OfferOnTarget, Step
from bot.table.checks.model import events
from bot.table.checks.model.action import Action, ConditionAtStake
from bot.table.checks.model.check import Check
from bot.table.checks.model.participant import Participant
from bot.table.checks.model.request import CheckRequest, Follows, ServerRole, Who
from bot.table.checks.model.terms import Approach, Bonus, MoveText, OwnTerms, Revision, Terms
from bot.table.checks.operations.ask import _WaitingRequest
from bot.table.checks.operations.manual_roll import ManualDraft
from bot.table.chronicle.entry import Change, ChronicleEntry, OpponentDice, RollBreakdown, SideEffect
from bot.table.chronicle.search import Search
from bot.table.forget.anonymise import NOBODY, Anonymiser, is_person
from bot.table.model_gm.drafts.keeping import Basis
from bot.table.model_gm.drafts.recap import RecapDraft
from bot.table.model_gm.drafts.ruling import RulingDraft
from bot.table.reader.options import CheckOptions
from bot.table.rolls.questions import Purpose, StoredChoice, _StoredQuestion
from bot.table.systems.catalogue import Listing
from bot.table.table import PackageChoice, Table
from bot.table.tracks import Track
from bot.table.turns.condition_timing import SaveMemo
from bot.table.turns.order import Combatant, TurnOrder

REPOSITORY = Path(__file__).parents[2]
USER_ID = 80351110224678912
CHARACTER_ID = 90351110224678912
PERSON = {"id": USER_ID, "name": "Kara"}
ANONYMISER = Anonymiser(USER_ID, {"Kara"}, {CHARACTER_ID})

# The bot writes a person's or a character's name here. Each example is tried wherever its struct is stored.
WITH_NAMES = [
    (Person, PERSON),
    (Character, {"name": "Kara", "owner": PERSON}),
    (Combatant, {"name": "Kara", "player": PERSON}),
    (Participant, {"name": "Kara", "member": PERSON}),
    (Participant, {"name": "Kara", "character_id": CHARACTER_ID}),
    (Participant, {"name": "Kara", "npc": True, "unknown": True}),
    (Participant, {"nearest": "Kara"}),
    (events.TrackDelta, {"name": "Kara", "character_id": CHARACTER_ID}),
    (Check, {"typed": "Might @Kara vs Kara"}),
    (CheckRequest, {"typed": "Might @Kara vs Kara"}),
    (CheckOptions, {"what": "Might @Kara", "as": "Kara", "target": "Kara"}),
    (_StoredQuestion, {"unknown": "@Kara"}),
    (Who, {"name": "Kara"}),
    (Purpose, {"character": "Kara"}),
    (ChronicleEntry, {"subject": "Kara ⚔ Kara", "outcome": "Bran: Hit, Kara: Miss"}),
    (ChronicleEntry, {"subject": "Vow (Kara)", "notes": ["Assist (Kara)"]}),
    (ChronicleEntry, {"character": "Kara"}),
    (RollBreakdown, {"name": "Kara"}),
    (SideEffect, {"name": "Kara"}),
    (Change, {"stat": "Kara · Stress"}),
    (Change, {"term": "any new term", "before": "Kara", "after": "Bran, Kara"}),
    (Search, {"outcome": "Kara: Miss"}),
]

# People or scripts write what they like here. It loses mentions, and docs/what-is-stored.md says what stays.
FREE_TEXT = {
    _WaitingStats: "stats",
    StoredPhrase: "values",
    WaitingImport: "name spells",
    WrittenSheet: "stats tracks actions notes",
    Action: "name",
    AddOn: "name",
    Approach: "words",
    Bonus: "label",
    Character: "stats tags notes used",
    CharacterAction: "name text",
    Check: "unread",
    CheckOptions: "stakes bonus inputs",
    ChronicleEntry: "text reason typed profile",
    Condition: "name concentrates_on",
    Cost: "track",
    Doubt: "label",
    Draft: "name boxes",
    Effects: "stats",
    events.Corrected: "reason",
    events.Ruled: "reason",
    events.ScriptRan: "outcome",
    Listing: "label description",
    ManualDraft: "text",
    Participant: "stats",
    Reaction: "name",
    RecapDraft: "recap",
    RulingDraft: "fields",
    RollBreakdown: "comment bonuses",
    Search: "text",
    ServerRole: "name",
    SideEffect: "text",
    StoredChoice: "text spelling",
    Table: "location",
    Terms: "stakes inputs",
    Track: "name",
    SetStat: "stat value",
    _StoredStep: "before",
}

# Dice, hashes, and the ids and words of the bot, a game or a package.
IMPERSONAL = {
    _RestMemo: "rest",
    StoredPhrase: "key",
    WaitingImport: "source games",
    _WaitingRequest: "missing",
    Ability: "text",
    Action: "turn amount_profile",
    AddOn: "dice",
    Approach: "stat skill",
    Asset: "id name within credit text",
    Basis: "system_hash",
    Bonus: "dice",
    Change: "term",
    Character: "unlocks",
    Check: "system_hash",
    CheckOptions: "opposed profile stat skill difficulty position effect dice",
    CheckRequest: "offers",
    ChronicleEntry: "kind own_outcomes faces manual_faces",
    Condition: "id rule held_by",
    ConditionAtStake: "condition_id",
    Draft: "game template",
    EachTurn: "profile dice",
    Effects: "bonus_type suspended_by",
    events.BlowLanded: "offer tracks",
    events.ConditionChange: "condition_id",
    events.Countered: "take drop",
    events.OfferDropped: "offer",
    events.Rolled: "tracks",
    events.FollowUpAsked: "offer dice",
    Follows: "offer dice",
    MoveStat: "stat inputs",
    OfferOnTarget: "profile offer values inputs unknown",
    Step: "system_hash part rest needs_profile",
    events.Readied: "notation",
    events.ScriptRan: "moves faces",
    events.OfferTaken: "offer tracks",
    events.StatChosen: "stat",
    events.TrackDelta: "stat",
    Listing: "id hash installed_id family",
    ManualDraft: "notation",
    MoveText: "name texts credit best_of",
    OpponentDice: "faces manual_faces",
    OwnTerms: "profile",
    PackageChoice: "id upload",
    Revision: "take drop",
    RollBreakdown: "dice versus flags",
    RollEffect: "to within not_to dice switches",
    SaveMemo: "condition_id",
    SaveToEnd: "stat skill",
    Search: "kind",
    SideEffect: "kind",
    StoredDice: "faces bonus_faces later_faces",
    Table: "system upload language",
    Terms: "profile dice position effect follow_up_dice",
    Track: "rank",
    UsedOnce: "turn",
}

NEVER_TEXT = (
    inspect.BoolType,
    inspect.EnumType,
    inspect.FloatType,
    inspect.IntType,
    inspect.LiteralType,
    inspect.NoneType,
)


def decoded_type(call):
    """Return the argument that names a type, if this call decodes JSON."""
    function = ast.unparse(call.func)
    if function.endswith(("read_memo", "keeping.read", "json.decode", "Decoder")):
        keywords = [keyword.value for keyword in call.keywords if keyword.arg in ("type", "kind")]
        if keywords:
            return keywords[0]
        if call.args and not function.endswith("json.decode"):
            return call.args[-1]
    return None


@cache
def stored_types():
    """Return every type that `bot.table` decodes JSON into. Whatever it stores, it reads back."""
    found = set()
    for path in (REPOSITORY / "bot" / "table").rglob("*.py"):
        module = importlib.import_module(".".join(path.relative_to(REPOSITORY).with_suffix("").parts))
        for function_or_statement in ast.parse(path.read_text(encoding="utf-8")).body:
            if getattr(function_or_statement, "name", "") == "Context" or path.stem == "keeping":
                continue  # their `read_memo` and `read` decode whatever type they are given
            for node in ast.walk(function_or_statement):
                if isinstance(node, ast.Call) and (argument := decoded_type(node)):
                    found.add(eval(ast.unparse(argument), vars(module)))
    return found


def leaves(kind):
    """Yield the structs and plain types inside a union, a collection or a mapping."""
    if isinstance(kind, inspect.UnionType):
        inner = kind.types
    elif isinstance(kind, inspect.TupleType):
        inner = kind.item_types
    elif isinstance(kind, inspect.CollectionType):
        inner = [kind.item_type]
    elif isinstance(kind, inspect.DictType):
        inner = [kind.key_type, kind.value_type]
    else:
        inner = []
        yield kind
    for each in inner:
        yield from leaves(each)


@cache
def stored_structs():
    """Return, by struct, its text fields and the paths of keys at which it is stored."""
    text_fields = defaultdict(set)
    paths = defaultdict(set)

    def visit(struct, path, enclosing):
        paths[struct.cls].add(path)
        for field in struct.fields:
            for leaf in leaves(field.type):
                if not isinstance(leaf, (inspect.StructType, *NEVER_TEXT)):
                    text_fields[struct.cls].add(field.encode_name)
                elif isinstance(leaf, inspect.StructType) and leaf.cls not in enclosing:
                    visit(leaf, (*path, field.encode_name), {*enclosing, leaf.cls})

    for kind in stored_types():
        for leaf in leaves(inspect.type_info(kind)):
            if isinstance(leaf, inspect.StructType):
                visit(leaf, (), {leaf.cls})
    return text_fields, paths


def test_the_stored_structs_are_found():
    assert {
        Asset,
        Character,
        Check,
        ChronicleEntry,
        Listing,
        Search,
        Table,
        Track,
        TurnOrder,
    } <= stored_types()


def test_every_stored_text_field_has_been_considered():
    text_fields, _ = stored_structs()
    stored = {f"{struct.__name__}.{field}" for struct, fields in text_fields.items() for field in fields}
    considered = set()
    for struct, fields in [*FREE_TEXT.items(), *IMPERSONAL.items()]:
        considered.update(f"{struct.__name__}.{field}" for field in fields.split())
    for struct, example in WITH_NAMES:
        with_a_name = {field for field, value in example.items() if "Kara" in str(value)}
        considered.update(f"{struct.__name__}.{field}" for field in with_a_name & text_fields[struct])

    assert sorted(stored - considered) == [], "add these to one of the lists in this file"
    assert sorted(considered - stored) == [], "these are listed, but not stored"


@pytest.mark.parametrize(("struct", "example"), WITH_NAMES)
def test_a_name_is_replaced_wherever_its_struct_is_stored(struct, example):
    _, paths = stored_structs()
    assert paths[struct]
    for path in paths[struct]:
        body = example
        for key in reversed(path):
            body = {key: body}

        assert "Kara" not in str(ANONYMISER.json(body)), path


@pytest.mark.parametrize("key", ["sides", "participants"])
def test_a_check_is_anonymised_under_either_key(key):
    def check(name, person):
        return {
            key: [
                {"id": 2, "name": "Everyone"},
                {"id": 3, "role": "actor", "name": name, "member": person},
                {"id": 4, "role": "opponent", "name": "Karra", "unknown": True, "nearest": name},
                {"id": 5, "role": "target", "name": name, "character_id": CHARACTER_ID},
            ],
            "events": [{"by": person, "terms": {"target": {"name": name, "character_id": CHARACTER_ID}}}],
        }

    assert ANONYMISER.json(check("Kara", PERSON)) == check("Someone", {"id": NOBODY, "name": "Someone"})
    assert not is_person({"id": 2, "name": "Everyone"})


def test_a_request_that_was_stored_as_its_options_is_anonymised():
    body = {
        "request": {"what": "Might @Kara", "options": {"player": "@Kara", "as": "Kara", "target": "Kara"}}
    }

    assert "Kara" not in str(ANONYMISER.json(body))


def test_an_id_is_replaced_in_any_field():
    body = {"new": USER_ID, "list": [USER_ID, 7], "by_id": {str(USER_ID): f"<@{USER_ID}>"}}

    assert ANONYMISER.json(body) == {"new": NOBODY, "list": [NOBODY, 7], "by_id": {"1": "<@1>"}}


def test_words_that_only_look_like_their_name_stay():
    for body in (
        {"kind": "oracle-rolled", "subject": "Kara"},
        {"subject": "Karamel", "typed": "Might vs Karamel", "text": "Kara was here"},
        {"term": "location", "before": "", "after": "Kara"},
    ):
        assert ANONYMISER.json(body) == body


def test_stats_that_are_named_like_stored_fields_do_no_harm():
    body = {"stats": {"subject": 1, "kind": 2, "term": 3, "before": 4, "unknown": 5, "name": 6}}

    assert ANONYMISER.json(body) == body
