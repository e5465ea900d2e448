"""The parts of an actor that are read, in all the versions of the system."""

from typing import TypeAlias

from msgspec import Struct, field

Written: TypeAlias = str | int | float
"""A number or a formula. Most numbers have been text, or blank, in some version."""
GEAR = ("weapon", "equipment", "consumable", "tool", "loot", "container", "backpack")  # types of item


class ActorPart(Struct, frozen=True, rename="camel"):
    """Any object in the file."""


class ActorValue(ActorPart, frozen=True):
    """An object that is read for its value."""

    value: Written = ""


class ActorCheck(ActorPart, frozen=True):
    """An ability or a skill."""

    value: Written = ""  # a score, or a skill's share of proficiency
    proficient: Written = 0
    ability: str = ""
    bonuses: dict[str, Written] = {}


class ActorArmourClass(ActorPart, frozen=True):
    """How armour class is worked out. The oldest files have only its `value`."""

    calc: str = ""
    flat: Written = ""
    formula: str = ""
    value: Written = ""
    bonus: Written = ""
    min: Written = ""


class ActorHitPoints(ActorPart, frozen=True):
    """Hit points. A character's maximum is blank unless it is overridden."""

    max: Written = ""
    formula: str = ""
    bonuses: dict[str, Written] = {}


class ActorInitiative(ActorPart, frozen=True):
    """Initiative. Its bonus was once its `value`."""

    ability: str = ""
    bonus: Written = ""
    value: Written = ""


class ActorAttributes(ActorPart, frozen=True):
    """Numbers for a fight."""

    ac: ActorArmourClass = ActorArmourClass()
    hp: ActorHitPoints = ActorHitPoints()
    init: ActorInitiative = ActorInitiative()
    spellcasting: str = ""
    spell: dict[str, Written] = {}


class ActorTrait(ActorPart, frozen=True):
    """A set, such as resistances, with what bypasses its physical types."""

    value: tuple[str, ...] = ()
    bypasses: tuple[str, ...] = ()
    custom: str = ""


class ActorTraits(ActorPart, frozen=True):
    """Defences, languages and weapon training."""

    dr: ActorTrait = ActorTrait()
    di: ActorTrait = ActorTrait()
    dv: ActorTrait = ActorTrait()
    ci: ActorTrait = ActorTrait()
    dm: dict[str, object] = {}
    languages: ActorTrait = ActorTrait()
    weapon_prof: ActorTrait = ActorTrait()


class ActorResource(ActorPart, frozen=True):
    """A counter on the sheet."""

    label: str = ""
    max: Written = ""
    sr: bool = False
    lr: bool = False


class ActorSlots(ActorPart, frozen=True):
    """The slots of one level."""

    override: Written = ""


class ActorSystem(ActorPart, frozen=True):
    """An actor's own data."""

    abilities: dict[str, ActorCheck]
    attributes: ActorAttributes
    skills: dict[str, ActorCheck] = {}
    traits: ActorTraits = ActorTraits()
    details: dict[str, object] = {}
    bonuses: dict[str, dict[str, Written]] = {}
    spells: dict[str, ActorSlots] = {}
    resources: dict[str, ActorResource] = {}
    currency: dict[str, object] = {}


class ItemCustom(ActorPart, frozen=True):
    """A formula that replaces some dice."""

    enabled: bool = False
    formula: Written = ""


class ItemDice(ActorPart, frozen=True):
    """One part of some damage or healing."""

    number: Written = ""
    denomination: Written = ""
    bonus: Written = ""
    types: tuple[str, ...] = ()
    custom: ItemCustom = ItemCustom()

    @property
    def formula(self) -> str:
        """All of it as one formula."""
        if self.custom.enabled:
            return str(self.custom.formula)
        dice = f"{self.number}d{self.denomination}" if self.number and self.denomination else ""
        return " + ".join(filter(None, (dice, str(self.bonus))))


class ItemDamage(ActorPart, frozen=True):
    """An item's damage: `base` since version 4, and `parts` before."""

    base: ItemDice = ItemDice()
    versatile: ItemDice | str = ""
    parts: tuple[tuple[Written, ...], ...] = ()


class ItemRecovery(ActorPart, frozen=True):
    """When uses come back."""

    period: str = ""
    type: str = "recoverAll"
    formula: Written = ""


class ItemUses(ActorPart, frozen=True):
    """Limited uses. Before version 4 they came back `per` a period."""

    max: Written = ""
    per: str = ""
    recovery: tuple[ItemRecovery, ...] | str = ()


class ActivityAttack(ActorPart, frozen=True):
    """How an attack is rolled."""

    ability: str = ""
    bonus: Written = ""
    flat: bool = False
    type: dict[str, str] = {}


class ActivitySave(ActorPart, frozen=True):
    """A save. Before version 4, `dc` was a number that `scaling` could replace."""

    ability: tuple[str, ...] | str = ()
    dc: dict[str, Written] | Written = ""
    scaling: str = ""


class ActivityDamage(ActorPart, frozen=True):
    """An activity's damage."""

    parts: tuple[ItemDice, ...] = ()
    include_base: bool = True
    on_save: str = "half"


class ActivityTarget(ActorPart, frozen=True):
    """Something that an activity spends."""

    type: str = ""
    target: str = ""
    value: Written = ""


class ActivityCost(ActorPart, frozen=True):
    """All that an activity spends."""

    targets: tuple[ActivityTarget, ...] = ()


class ItemActivity(ActorPart, frozen=True):
    """One thing that an item does."""

    type: str = ""
    name: str = ""
    attack: ActivityAttack = ActivityAttack()
    save: ActivitySave = ActivitySave()
    damage: ActivityDamage = ActivityDamage()
    healing: ItemDice = ItemDice()
    consumption: ActivityCost = ActivityCost()
    uses: ItemUses = ItemUses()


class ItemArmour(ActorPart, frozen=True):
    """What armour gives."""

    value: Written = ""
    dex: Written = ""
    type: str = ""
    magical_bonus: Written = ""


class ItemAdvancement(ActorPart, frozen=True):
    """Something that grows with level, such as hit points."""

    type: str = ""
    title: str = ""
    configuration: dict[str, object] = {}
    value: object = None


class ItemSystem(ActorPart, frozen=True):
    """An item's own data. Classes, features and spells are items too."""

    identifier: str = ""
    description: ActorValue = ActorValue()
    source: object = None
    kind: dict[str, object] | str = field(name="type", default="")
    quantity: Written = 1
    equipped: bool = True
    attunement: Written = ""
    attuned: bool = False
    proficient: bool | Written = ""
    properties: tuple[str, ...] | dict[str, object] = ()
    magical_bonus: Written = ""
    armor: ItemArmour = ItemArmour()
    damage: ItemDamage = ItemDamage()
    range: dict[str, object] = {}
    uses: ItemUses = ItemUses()
    activities: dict[str, ItemActivity] = {}
    advancement: tuple[ItemAdvancement, ...] | dict[str, ItemAdvancement] = ()
    # Of a class:
    levels: Written = 0
    hit_dice: str = ""
    hd: dict[str, Written] = {}
    class_identifier: str = ""
    spellcasting: dict[str, object] | str = ""
    # Of a spell:
    level: Written = 0
    preparation: dict[str, object] = {}
    method: str = ""
    prepared: bool | int = 1
    # Before version 4:
    action_type: str = ""
    ability: str = ""
    attack_bonus: Written = ""
    attack: ActivityAttack = ActivityAttack()
    save: ActivitySave = ActivitySave()
    formula: Written = ""
    recharge: ActorValue = ActorValue()
    weapon_type: str = ""
    base_item: str = ""


class ActorItem(ActorPart, frozen=True):
    """A class, a feature, a spell or a possession."""

    name: str = ""
    type: str = ""
    id: str = field(name="_id", default="")
    system: ItemSystem = ItemSystem()
    flags: dict[str, object] = {}
    origins: dict[str, object] = field(name="_stats", default={})

    @property
    def kind(self) -> str:
        """Such as `martialM`, `natural` or `shield`."""
        system = self.system
        given = system.kind.get("value") if isinstance(system.kind, dict) else ""
        return str(given or system.weapon_type or system.armor.type)

    @property
    def has_its_magic(self) -> bool:
        """Whether it is attuned, or need not be."""
        return self.system.attuned or self.system.attunement not in (1, "1", "required")

    def has(self, property_id: str) -> bool:
        """Return whether it has a property, such as `fin`."""
        properties = self.system.properties
        return (
            bool(properties.get(property_id)) if isinstance(properties, dict) else property_id in properties
        )


class FoundryActor(ActorPart, frozen=True):
    """The whole actor."""

    system: ActorSystem
    name: str = ""
    type: str = ""
    items: tuple[ActorItem, ...] = ()
    flags: dict[str, object] = {}
