import pytest


async def test_one_line_gives_the_skill_the_difficulty_the_player_and_the_stakes(game):
    for what in [
        f"Feat Athletics DC 15 {game.kara.mention}: clear the chasm",
        "feat athletics dc15 @kara:clear the chasm",
        "  @Kara,   ATHLETICS  check,  feat, DC=15 :   clear the chasm ",
        "@Kara roll Athletics feat vs 15: clear the chasm",
        f"Feat Athletics (DC 15){game.kara.mention}： clear the chasm",
    ]:
        card = await game.gm.check(what)

        assert "1d20 +2 Might +1 Athletics" in card.text and "15+ **Success** 45%" in card.text, what
        assert "**Stakes** clear the chasm\n" in card.text and card.pings == {game.kara}, what


async def test_names_of_several_words_and_bonuses_are_terms(game):
    for what, shown in [
        ("sleight of hand", "2d6 +1 Wits"),
        ("Feat very steep", "18+ **Success** 15%"),
        ("Might+1", "+2 Might +1 (5 to 15)"),
        ("Might − 1", "+2 Might −1 (3 to 13)"),
        ("Might +2 high ground -1 dark: leap", "+2 Might +2 high ground −1 dark (5 to 15)"),
        ("Wits Athletics", "+1 Wits +1 Athletics"),
        ("Heist desperate great", "**Position** desperate · **Effect** great"),
        ("Might: meet at 10:30", "**Stakes** meet at 10:30"),
    ]:
        assert shown in (await game.kara.check(what)).text, what


async def test_text_that_does_not_look_like_a_check_is_all_stakes(game):
    for what in ["Clear the chasm", "Warning: the bridge is out", "12", "?", "vs"]:
        card = await game.kara.check(what)

        assert f"**Stakes** {what}\n" in card.text and "2d6 (2 to 12)" in card.text, what


async def test_prose_with_a_term_in_it_can_still_be_all_stakes(game):
    question = await game.kara.slash("check", what="Might makes right")

    (card,) = (await game.kara.press(question, question.buttons[1])).followups

    assert "**Stakes** Might makes right\n" in card.text and "2d6 (2 to 12)" in card.text


async def test_the_other_options_win_over_the_words(game):
    card = await game.gm.check(
        "Heist Might DC 15 +1 @Kara: leap",
        player=game.bran,
        profile="FEAT",
        stat="wits",
        difficulty="10",
        bonus="+2",
    )

    assert "1d20 +3 Wits +2 (6 to 25)" in card.text and "10+ **Success** 80%" in card.text
    assert card.pings == {game.bran}


async def test_a_mention_that_discord_does_not_describe_still_names_the_player(game):
    game.discord.resolve_mentions = False
    assert "Kara · Might" in (await game.gm.check(f"Might {game.kara.mention}")).text

    card = await game.gm.check(f"Might {game.visitor.mention}")
    await game.visitor.press(card, "Roll")

    assert card.pings == {game.visitor} and "Visitor · Might" in card.text


async def test_what_suggests_the_tables_names_and_recent_checks(game):
    await game.gm.check("Might: lift the portcullis")

    names = await game.gm.suggest("check", "what", what="ATH")
    recent = await game.gm.suggest("check", "what", what="Might: li")

    assert any("Athletics" in each.value for each in names)
    assert "Might: lift the portcullis" in [each.value for each in recent]


async def test_the_player_is_whoever_asks(game):
    card = await game.bran.check("Wits")

    assert "Bran · Wits" in card.text and "+3 Wits" in card.text


async def test_as_names_a_character_of_ones_own(game):
    await game.kara.slash("character create", name="Old Wren", stats="might -1")

    assert "−1 Might" in (await game.kara.check("Might")).text
    assert "+2 Might" in (await game.kara.check("Might", as_="kARA")).text


@pytest.mark.usefixtures("ogre")
async def test_only_a_gm_checks_as_a_non_player_character(game):
    for name in ("Ogre", "Bran"):
        assert (await game.kara.slash("check", what="Might", as_=name)).private
    card = await game.gm.check("Might", as_="ogre")
    game.dice(4, 3)

    await game.gm.press(card, "Roll")

    assert "Ogre" in card.text and "= **10**" in card.text


async def test_dice_replaces_the_notation_and_a_bonus_takes_named_parts(game):
    card = await game.kara.check("Might", dice=" 1D12 ", bonus="+2 flanking, -1 dark, +1d4 blessed")
    assert "1d12 +2 Might +2 flanking −1 dark +1d4 blessed (5 to 19)" in card.text
    game.dice(3, 4)

    await game.kara.press(card, "Roll")

    assert "= **10**" in card.text and "### Strong" in card.text


async def test_a_bonus_reads_as_people_type_it(game):
    for bonus, span in [
        ("2", "(4 to 14)"),
        ("+ 2", "(4 to 14)"),
        ("−1 dark", "(1 to 11)"),
        ("flanking +2, dark -1", "(3 to 13)"),
        ("+2 flanking -1 dark,", "(3 to 13)"),
        ("1d4", "(3 to 16)"),
        ("+d4+1", "(4 to 17)"),
        ("-1d4 bane", "(−2 to 11)"),
        ("+1 level-3 spell", "(3 to 13)"),
        ("+2 (cover)", "(4 to 14)"),
    ]:
        assert span in (await game.kara.check("Leap", bonus=bonus)).text, bonus


async def test_a_wrong_name_gets_the_nearest_right_one(game):
    for options, meant in [
        ({"stat": "mihgt"}, "Might"),
        ({"skill": "athletcs"}, "Athletics"),
        ({"profile": "hiest"}, "heist"),
        ({"as_": "Karra"}, "Kara"),
        ({"profile": "feat", "difficulty": "very step"}, "steep"),
        ({"profile": "heist", "position": "riksy"}, "risky"),
    ]:
        answer = await game.kara.slash("check", what="Leap", **options)

        assert answer.private and meant.lower() in answer.text.lower(), options


async def test_an_option_that_cannot_apply_is_refused_and_changes_nothing(game, chronicle):
    before = await chronicle()

    for what, options, cause in [
        ("Might", {"difficulty": "9"}, "difficulty"),
        ("Might DC 9", {}, "difficulty"),
        ("Feat", {"difficulty": "9", "against": game.bran}, "difficulty"),
        ("Might", {"position": "risky"}, "position"),
        ("Might", {"effect": "great"}, "effect"),
        ("Might", {"opposed": "wits"}, "opponent"),
        ("Might", {"against": game.kara}, "themselves"),
        ("Might", {"bonus": "lots"}, "bonus"),
        ("Might", {"bonus": "+1.5"}, "bonus"),
        ("Might", {"dice": "2d6 vs 8"}, "dice"),
        ("Might", {"dice": "7"}, "dice"),
        ("Might", {"dice": "2d1!"}, "end"),
        ("Might vs <@&123>", {}, "A group cannot"),
        ("Might @Karra", {}, "Kara"),
    ]:
        answer = await game.kara.slash("check", what=what, **options)

        assert answer.private and cause in answer.text, (what, options)
    assert await chronicle() == before


async def test_a_penalty_needs_no_space_before_it(game):
    assert "+2 Might −1 (3 to 13)" in (await game.kara.check("Might-1")).text


@pytest.mark.usefixtures("ogre")
async def test_a_slip_in_an_opponents_name_is_pointed_out(game):
    await game.gm.slash("roll", dice="1d4", as_="Ogre")  # which brings it into play
    answer = await game.kara.slash("check", what="Might vs Orge")

    assert answer.private and "“Orge”. Did you mean Ogre?" in answer.text
    assert answer.buttons == ["1. Might, vs Ogre", '2. Might, vs "Orge"']


async def test_half_a_check_is_asked_about_by_roll_instead_of_being_added_up(game):
    for text in ("Might + Athletics quickly", "Feat quickly +5", "Feat quickly DC 14"):
        answer = await game.kara.slash("roll", dice=text)
        assert answer.private and "“quickly” is not a term" in answer.text
    assert not (await game.kara.slash("roll", dice="might * 2")).private


async def test_checks_as_each_game_writes_them(table):
    await table.gm.slash("character create", name="Guard", npc=True)
    await table.gm.slash("character use")
    for system, what, shown in [
        ("5e", "Dexterity saving throw DC 14", "Dexterity save"),
        ("5e", "Attack +5 AC 17", "**Difficulty** 17"),
        ("percentile", "Fighting (Brawl)", "at or under **25**"),
        ("storyteller", "Dex + Stealth diff 7", "**Difficulty** 7"),
        ("vampire", "Strength + Brawl vs Guard Dexterity + Athletics", "Athletics"),
    ]:
        await table.gm.slash("table setup", system=system)
        card = await table.gm.check(what)
        assert shown in card.text and "Stakes" not in card.text, what
