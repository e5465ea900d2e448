"""A tour of every feature. Each step leaves the table ready for the next, and the last for the first."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from random import Random

from benchmarks.scenarios import Action, Seat
from tests import almanac
from tests.loopback import File, Interaction
from tests.loopback.composer import form_inputs

_random = Random(0)
_serial = count()
_SYLLABLES = ("an", "bel", "cor", "dun", "eth", "fal", "gar", "hul", "ith", "jor", "kes", "lum", "mor", "nix")


@dataclass(frozen=True)
class Step:
    name: str
    action: Action
    proof: str  # a pattern in the answer
    target: float | None = 5  # None for a chart, an upload or an export


def words(many: int) -> str:
    return " ".join("".join(_random.choices(_SYLLABLES, k=_random.randint(1, 3))) for _ in range(many))


def package(size: int) -> bytes:
    """250 oracles and 40 moves are about what a real one has."""
    rows = [almanac.row(n, n, words(2)) for n in range(1, 21)]
    oracles = (almanac.oracle(f"Omen {n}", *rows, dice="1d20") for n in range(250 * size))
    edge = ("player_choice", almanac.stat("edge"))
    moves = (almanac.move(f"Deed {n}", "action_roll", edge) for n in range(40 * size))
    more = {"oracles": almanac.collection("Omens", *oracles), "moves": almanac.collection("Deeds", *moves)}
    return json.dumps(almanac.almanac(**more)).encode()


def bestiary(size: int) -> bytes:
    """Both fifth editions together have about 1,450 entries. A package holds no more than twice that."""
    many = 700 * min(size, 2)
    sheet = {
        "stats": {"str": 18, "dex": 12, "ac": 13, "max_hp": 59, "perception bonus": 3},
        "tracks": {"Roar": "1, recharge 5"},
        "actions": {
            "Beak": "Attack +7 damage 1d10+5 piercing",
            "Roar": "Wis save DC 13 condition Frightened cost Roar",
        },
    }
    monsters = [{"name": f"{words(2)} beast {n}", "text": words(60), **sheet} for n in range(many)]
    cast = "Dex save DC {spell_dc} damage 3d6 fire half"
    spells = [{"name": f"{words(2)} charm {n}", "text": words(60), "action": cast} for n in range(many)]
    monsters[0]["name"] = "Owl"
    return json.dumps({"package": "beasts", "games": ["5e"], "monsters": monsters, "spells": spells}).encode()


def _slash(who: str, command: str, focus: str | None = None, /, **options: object) -> Action:
    """An option that is a function gives a new value each time."""

    def act(seat: Seat) -> Interaction:
        given = {name: value(seat) if callable(value) else value for name, value in options.items()}
        return getattr(seat, who).compose(seat.channel).command(command, given, focus)

    return act


def _press(who: str, label: str) -> Action:
    """The newest button whose label starts so."""

    def act(seat: Seat) -> Interaction:
        found = ((card, each) for card in reversed(seat.channel.messages) for each in card.buttons)
        pressed = next((card, each) for card, each in found if each.startswith(label))
        return getattr(seat, who).compose(seat.channel).press(*pressed)

    return act


def _submit(who: str, first_field: str) -> Action:
    def act(seat: Seat) -> Interaction:
        label = next(iter(form_inputs(seat.last.form)))
        return getattr(seat, who).compose(seat.channel).submit(seat.last, {label: first_field})

    return act


def _party(crowd: int, stat: str, low: int, high: int) -> File:
    """All but two of a table's characters, of whom there are usually 7."""
    rows = (f"Villager {n},yes,{_random.randint(low, high)}" for n in range(7 * crowd - 2))
    return File("party.csv", "\n".join([f"name,npc,{stat}", *rows]).encode())


def fifth_edition(size: int, crowd: int) -> tuple[list[Action], list[Step]]:
    """At size 1 a table has 6 macros, 3 tracks and 5 old rolls, and a sentence 6 words."""
    setup = [
        _slash("gm", "table gm"),
        _slash("gm", "table setup", system="5e"),
        _slash("player", "character create", name="Kara", stats="str 16, athletics 1, max_hp 900"),
        _slash("gm", "character import", file=_party(crowd, "dex", 8, 18)),
        _slash("gm", "character create", name="Ogre", stats="ac 1, max_hp 9000", npc=True),
        _slash("player", "macro save", name="sword", dice="Melee damage 1d8+str"),
        *(_slash("player", "macro save", name=f"spell{n}", dice=f"{n + 1}d6") for n in range(5 * size)),
        *(_slash("gm", "track create", name=f"Clock {n}", size=24) for n in range(3 * size)),
        *[_slash("player", "roll", dice=lambda _: f"1d20+3 {words(2)}")] * (5 * size),
    ]
    return setup, list(_at_a_table(size))


def _at_a_table(size: int) -> Iterator[Step]:
    def text(_: Seat) -> str:
        return words(6 * size)

    def dice(_: Seat) -> str:
        return f"{_random.randint(1, 4) * size}d{_random.choice((6, 8, 10, 20))}+{_random.randint(1, 99)}"

    def check(terms: str, **options: object) -> Action:
        return _slash("gm", "check", what=lambda seat: f"{terms}: {text(seat)}", **options)

    yield Step("/roll", _slash("player", "roll", dice=dice), "=", 2)
    yield Step("Roll again", _press("player", "Roll again"), "=")
    yield Step("/roll macro", _slash("player", "roll", dice="spell3 +1"), "4d6")
    yield Step("/roll stat", _slash("player", "roll", dice="1d20+str"), "str")
    yield Step("/roll secret", _slash("player", "roll", dice=dice, secret=True), "=")
    yield Step("Reveal", _press("player", "Reveal"), "=")
    yield Step("/odds", _slash("player", "odds", dice=dice), "[Aa]verage|[Mm]ean", None)

    yield Step("/check", check("Athletics DC 12 @Kara"), "%", 3)
    yield Step("/pending", _slash("player", "pending"), "your roll")
    yield Step("Argue", _press("player", "Argue"), "Approach")
    yield Step("Argue, form", _submit("player", "Acrobatics"), "→")
    yield Step("Accept", _press("gm", "Accept"), "accepted")
    yield Step("an offer", _press("player", "Advantage"), "2d20")
    yield Step("Roll", _press("player", "Roll"), "###", 3)
    yield Step("More", _press("gm", "More"), "Void")
    yield Step("Correct", _press("gm", "Correct"), "Bonus")
    yield Step("Correct, form", _submit("gm", "Stealth"), "orrected")
    yield Step("/check a group", check("Stealth @everyone"), "Kara")
    yield Step("Enter a roll", _press("player", "Enter a roll"), "1d20")
    yield Step("Enter, form", _submit("player", "14"), "Confirm")
    yield Step("Confirm", _press("player", "Confirm"), ".")
    yield Step("/check opposed", check("Athletics @Kara vs Ogre"), "hidden until rolled")
    yield Step("Roll, opposed", _press("player", "Roll"), "wins|tie", 3)

    yield Step("/turn start", _slash("gm", "turn start"), "Join")
    yield Step("Join", _press("player", "Join"), "Kara")
    yield Step("/turn join", _slash("gm", "turn join", who=f"Ogre x{2 * size}"), "Ogre 2")
    yield Step("Next", _press("gm", "Next"), "turn")
    yield Step("/roll an attack", _slash("player", "roll", dice="sword vs Ogre 1 adv"), "Miss|→ Ogre 1")
    yield Step("/roll damage", _slash("gm", "roll", dice="Damage 2d6 vs Kara"), "Take")
    yield Step("Take", _press("player", "Take"), "now")
    yield Step("/turn join a monster", _slash("gm", "turn join", who="Owl x2"), "Owl 2", None)
    yield Step("/turn end", _slash("gm", "turn end"), "ended")

    yield Step("/say", _slash("player", "say", text=text), "Kara")
    yield Step("/character show", _slash("player", "character show"), "Strength")
    yield Step("a meter", _press("player", "Hit points +1"), "Hit points")
    yield Step("/character set", _slash("player", "character set", stats="hp -2"), "→")
    yield Step("Undo", _press("player", "Undo"), "→")
    yield Step("/character create", _slash("player", "character create", name="Passer-by"), "Strength")
    yield Step("/character remove", _slash("player", "character remove"), "removed")
    yield Step("/character use", _slash("player", "character use", name="Kara"), "Kara")
    yield Step("/character export", _slash("gm", "character export", format="csv"), ".", None)
    yield Step("/track mark", _slash("gm", "track mark", name="Clock 1"), "Clock 1")
    yield Step("/track show", _slash("player", "track show"), "Clock")
    yield Step("/macro save", _slash("player", "macro save", name="latest", dice=dice), "latest")
    yield Step("/macro list", _slash("player", "macro list"), "spell")

    yield Step("/chronicle show", _slash("player", "chronicle show"), "Kara")
    yield Step("Older", _press("player", "Older"), "Kara")
    yield Step("/chronicle search", _slash("player", "chronicle search", text="kara"), "Kara")
    yield Step("/chronicle export", _slash("player", "chronicle export"), ".", None)
    yield Step("/luck", _slash("player", "luck"), "d20", None)
    yield Step("/table show", _slash("player", "table show"), "Fifth")
    yield Step("/table setup", _slash("gm", "table setup"), "Fifth")
    yield Step("/system list", _slash("player", "system list"), "5e")
    yield Step("/system show", _slash("player", "system show"), "Attack")
    yield Step("/rules", _slash("player", "rules", name="advantage"), "d20")
    yield Step("/rules, a package", _slash("gm", "rules", name="owl"), "Beak")
    for command, option in [("rules", "name"), ("turn join", "who"), ("macro add", "name")]:
        typed = {option: lambda _: words(1)[: _random.randint(1, 4)]}
        yield Step(f"typing /{command}", _slash("gm", command, option, **typed), "beast|charm|Villager", 3)
    yield Step("/help", _slash("player", "help"), "/check")

    for command, option, typed, proof in [
        ("roll", "dice", lambda seat: dice(seat)[: _random.randint(1, 6)], ""),
        ("roll", "dice", "sp", "spell"),
        ("check", "what", "Ath", "Athletics"),
        ("check", "skill", "s", "Stealth"),
        ("check", "target", "Vil", "Villager"),
        ("character set", "stats", "de", "[Dd]ex"),
        ("track mark", "name", "Cl", "Clock"),
        ("table setup", "system", "f", "Fifth"),
        ("chronicle search", "outcome", "", "."),
    ]:
        name = f"typing {option}" + (" names" if typed == "sp" else "")
        yield Step(
            name, _slash("gm" if option == "target" else "player", command, option, **{option: typed}), proof
        )


def ironsworn(size: int, crowd: int) -> tuple[list[Action], list[Step]]:
    def named(kind: str, many: int) -> object:
        return lambda _: f"{kind} {_random.randrange(many * size)}"

    setup = [
        _slash("gm", "table setup", system="ironsworn"),
        _slash("player", "character create", name="Kara"),
        _slash("gm", "character import", file=_party(crowd, "edge", 1, 3)),
    ]
    steps = [
        Step("typing an oracle", _slash("player", "oracle", "name", name=named("Omen", 250)), "Omen"),
        Step("/oracle", _slash("player", "oracle", name=named("Omen", 250)), "Omen"),
        Step("/move", _slash("player", "move", name=named("Deed", 40), stat="edge"), "%"),
        Step("Roll, a move", _press("player", "Roll"), "###", 3),
        Step("/asset add", _slash("player", "asset add", name="Gull"), "Gull"),
        Step("/asset remove", _slash("player", "asset remove", name="Gull"), "Gull"),
        Step("/track create", _slash("player", "track create", name="Vow", rank="dangerous"), "Vow"),
        Step("/track remove", _slash("player", "track remove", name="Vow"), "Vow"),
    ]
    return setup, steps


def authoring(size: int, crowd: int) -> tuple[list[Action], list[Step]]:
    def game(seat: Seat) -> File:
        profiles = {f"p{n}": {"notation": "2d6", "dc": _random.randint(4, 10)} for n in range(3 * size)}
        system = {
            "id": seat.channel.name,
            "version": next(_serial),
            "mechanics": {"checks": {"profiles": profiles}},
        }
        return File("system.json", json.dumps(system).encode())

    return [], [Step("/system upload", _slash("gm", "system upload", file=game), "%", None)]


TOURS = (fifth_edition, ironsworn, authoring)
