"""What a player would learn from a game's book: the names of its stats and rolls."""

from dataclasses import dataclass
from functools import cache

from tests.games import shipped_game


@dataclass(frozen=True)
class Game:
    id: str
    examples: tuple  # The commands that the game suggests trying first.
    highest: dict  # The maximum of each stat that is a number, or None.
    lowest: dict  # The minimum of each, or None.
    read_by_offers: list  # The target's stats that an offer such as Apply reads.
    aimed: list  # The rolls that have such an offer.
    health: list  # The stat that holds the most health, if one does, then health itself.
    tracks: list
    skills: list
    profiles: list
    defences: list  # The stats that set the difficulty of an attack.
    shown_by_dice: set  # A target's stats that a public card's dice show, so that they are no secret.
    takes_any_stat: bool
    text_stats: list
    damage_types: list
    conditions: list
    saves: list  # The skills that a target may have to roll.
    rests: list
    late_offers: tuple  # The labels of those that end with the roller's next check.


@cache
def read_game(game_id):
    system = shipped_game(game_id)
    capped = {stat.id for stat in system.stats if stat.ceiling}
    saves = system.roll_groups.get("saves", ())
    return Game(
        id=game_id,
        late_offers=tuple(offer.label for each in system.profiles for offer in each.offers if offer.lapses),
        examples=system.first_steps,
        highest={stat.id: stat.high for stat in system.stats if stat.type == "number"},
        lowest={stat.id: stat.low for stat in system.stats if stat.type == "number"},
        read_by_offers=sorted(
            {name for profile in system.profiles for name in profile.target_stats} - capped
        ),
        aimed=[each.label for each in system.profiles if any(offer.to_target for offer in each.offers)],
        health=_health(system),
        tracks=[stat.id for stat in system.track_stats if stat.type == "number"],
        skills=[skill.label for skill in system.skills],
        profiles=[profile.label for profile in system.profiles],
        defences=[profile.difficulty_from for profile in system.profiles if profile.difficulty_from],
        shown_by_dice={stat for profile in system.profiles for _, stat in profile.inputs_from_target},
        takes_any_stat=system.freeform,
        text_stats=[stat.id for stat in system.stats if stat.type == "string"],
        damage_types=sorted({kind for profile in system.profiles for kind in profile.damage.types}),
        conditions=[each.label for each in system.conditions],
        saves=[each.label for each in system.skills if each.id in saves or each.id.endswith("_save")],
        rests=[each.id for each in system.rests],
    )


def _health(system):
    stat = system.health and system.declares(system.health.stat)
    if not stat:
        return []
    maximum = stat.ceiling or system.health.max_stat
    return [maximum, stat.id] if maximum else [stat.id]
