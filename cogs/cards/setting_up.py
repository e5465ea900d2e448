"""The private panel of `/table setup`."""

from collections.abc import Sequence

from msgspec import Struct, structs

from bot.locales import LANGUAGES, Words, escape, own_name
from bot.packages.sources import PackageSource
from bot.table.caller import Person
from bot.table.setting_up import SetupOffer
from bot.table.systems.catalogue import Listing
from cogs.cards.families import families_of
from cogs.cards.getting import add_buttons, holdings
from cogs.cards.parts import (
    Button,
    ButtonStyle,
    Colour,
    Embed,
    MemberMenu,
    Menu,
    MenuOption,
    Reply,
    key_of,
    lines,
    route,
)
from cogs.cards.table import sharing_note

TAKE_SEAT = 1
LEAVE_SEAT = 2
GIVE_SEAT = 3


class Picks(Struct, frozen=True):
    """What has been picked on a panel, which its ids carry. A 0 leaves that setting as it is at the save."""

    family: int = 0  # each of these three is a `key_of`
    game: int = 0
    language: int = 0
    seat: int = 0
    gm: int = 0  # the id of the memo that holds who is given the seat

    def id_for(self, name: str) -> str:
        """Return the id of one of the panel's controls."""
        return route(name, *structs.astuple(self))

    def game_among(self, games: Sequence[Listing]) -> Listing | None:
        """Return the picked game, if it is still on offer."""
        return next((each for each in games if key_of(each.id) == self.game), None)

    @property
    def language_code(self) -> str | None:
        """The picked language."""
        return next((each for each in LANGUAGES if key_of(each) == self.language), None)


def first_picks(say: Words, offer: SetupOffer) -> Picks:
    """Return what a panel starts with: at a new table, whoever opens it as the GM, and their language."""
    if not offer.is_new:
        return Picks()
    return Picks(language=key_of(say.language), seat=0 if offer.is_seated is None else TAKE_SEAT)


def setup_panel(
    say: Words, offer: SetupOffer, picks: Picks, packages: Sequence[PackageSource], gm: Person | None = None
) -> Reply:
    """Return the panel, with what has been picked so far."""
    overview = offer.overview
    game = picks.game_among(offer.games) or offer.in_play
    summary = game.summary if game else overview.system.name
    rows = [f"**{say('term-system')}** {escape(summary)}"]
    if overview.table.gms:
        rows.append(f"**{say('term-gms')}** {escape(', '.join(gm.name for gm in overview.table.gms))}")
    rows += [holdings(say, packages), sharing_note(say, overview.shared_from)]
    save = Button(say.plain("button-setup-save"), picks.id_for("setup-save"), ButtonStyle.GOOD)
    menus: list[Menu | MemberMenu] = [
        *_game_menus(say, offer, picks, game),
        _seat_menu(say, offer, picks, gm),
    ]
    menus.append(_language_menu(say, picks, picks.language_code or overview.table.language))
    embed = Embed(say("setup-title"), lines(*rows), footer=say.plain("setup-hint"), colour=Colour.OPEN)
    return Reply(embed=embed, rows=[menus, [save, *add_buttons(say, packages)]])


def _game_menus(say: Words, offer: SetupOffer, picks: Picks, game: Listing | None) -> list[Menu]:
    """Return the menu of families and, once there is one to show, the menu of its games."""
    families = families_of(say, offer.games)
    shown = next((each for each in families if each.key == picks.family), None)
    if not (shown or offer.is_new):
        shown = next((each for each in families if game in each.games), None)
    family_options = [
        MenuOption(each.label, str(each.key), ", ".join(one.label for one in each.games), each is shown)
        for each in families
    ]
    game_options = [
        MenuOption(each.label, str(key_of(each.id)), each.description, each is game)
        for each in (shown.games if shown else ())
    ]
    return [
        Menu(say.plain("setup-family"), picks.id_for("setup-family"), family_options),
        Menu(say.plain("setup-game"), picks.id_for("setup-game"), game_options),
    ]


def _seat_menu(say: Words, offer: SetupOffer, picks: Picks, gm: Person | None) -> Menu | MemberMenu:
    """Return the menu of seats or, while someone else is to be chosen, the menu of members."""
    if picks.seat == GIVE_SEAT and not gm:
        return MemberMenu(say.plain("setup-seat-who"), picks.id_for("setup-gm"))
    seat = picks.seat or (TAKE_SEAT if offer.is_seated else LEAVE_SEAT)
    given = say.plain("setup-seat-given", name=gm.name) if gm else say.plain("setup-seat-give")
    options = [
        MenuOption(
            say.plain("setup-seat-take"), str(TAKE_SEAT), say.plain("setup-seat-take-hint"), seat == TAKE_SEAT
        ),
        MenuOption(given, str(GIVE_SEAT), picked=seat == GIVE_SEAT),
        MenuOption(
            say.plain("setup-seat-leave"),
            str(LEAVE_SEAT),
            say.plain("setup-seat-leave-hint"),
            seat == LEAVE_SEAT,
        ),
    ]
    return Menu(say.plain("term-gms"), picks.id_for("setup-seat"), [] if offer.is_seated is None else options)


def _language_menu(say: Words, picks: Picks, language: str) -> Menu:
    options = [MenuOption(own_name(each), str(key_of(each)), picked=each == language) for each in LANGUAGES]
    return Menu(say.plain("term-language"), picks.id_for("setup-language"), options)
