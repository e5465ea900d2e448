id: 5e
name: Fifth edition
version: "1.0"
description: A d20 against a DC or armour class, with advantage, damage and death saves.
family: d20
try_first:
  - /character create name:Kara stats:str 16, dex 14, athletics 1, ac 16, max_hp 12, damage=1d8+str
  - "/check what:Athletics DC 15: clear the chasm"
  - /character create name:Goblin stats:dex 14, ac 15, max_hp 7, damage=1d6+dex npc:True
  - /roll dice:Melee vs Goblin as:Kara
  - /roll dice:Dex save DC 12 damage 2d6 fire half vs Goblin, Kara
  - /condition add name:Prone on:Goblin

ability: &ability { default: 10, min: 1, max: 30, modifier: "floor((value - 10) / 2)" }
trained: &trained { min: 0, max: 2, modifier: value * proficiency } # 1 is proficient, 2 is expert

mechanics:
  main_stats: [str, dex, con, int, wis, cha, level, ac, max_hp, hit_die, damage]
  templates:
    - id: cleric
      label: Cleric
      stats: { level: 5, str: 14, dex: 10, con: 14, wis: 18, cha: 12, wis_save: 1, cha_save: 1, insight: 1, medicine: 1, ac: 18, max_hp: 38 }
      tracks: { Slots 1: "4, long", Slots 2: "3, long", Slots 3: "2, long" }
      actions:
        Bless: condition Bless concentration cost Slots 1
        Mace: Melee damage 1d6+str bludgeoning
        Sacred Flame: Dex save DC 15 damage 2d8 radiant
        Cure Wounds: Healing 1d8+wis cost Slots 1 upcast 1d8
    - id: wizard
      label: Wizard
      stats: { level: 5, str: 8, dex: 14, con: 14, int: 18, wis: 12, int_save: 1, wis_save: 1, arcana: 1, ac: 12, max_hp: 32, hit_die: 6 }
      tracks: { Slots 1: "4, long", Slots 2: "3, long", Slots 3: "2, long" }
      actions:
        Fireball: Dex save DC 15 damage 8d6 fire half cost Slots 3 upcast 1d6
        Fire Bolt: Spell attack damage 2d10 fire
        Hold Person: Wis save DC 15 condition Paralyzed 10 rounds save ends concentration cost Slots 2
        Shield: reaction condition Shield cost Slots 1
    - id: fighter
      label: Fighter
      stats: { level: 5, str: 18, dex: 12, con: 16, str_save: 1, con_save: 1, athletics: 1, ac: 17, max_hp: 49, hit_die: 10, resist: fire }
      tracks: { Second Wind: "1, short" }
      actions:
        Greatsword: Melee damage 2d6+str slashing
        Two Swings: 2 Melee damage 2d6+str slashing
        Second Wind: Healing 1d10+5 cost Second Wind
    - id: rogue
      label: Rogue
      stats: { level: 5, dex: 18, con: 14, int: 12, cha: 14, dex_save: 1, int_save: 1, stealth: 2, ac: 16, max_hp: 38 }
      actions:
        Rapier: Finesse damage 1d8+dex piercing
        Shortbow: Ranged damage 1d6+dex piercing
        Sneak Attack: add-on damage 3d6 once
  stats:
    - { id: str, label: Strength, <<: *ability }
    - { id: dex, label: Dexterity, <<: *ability }
    - { id: con, label: Constitution, <<: *ability }
    - { id: int, label: Intelligence, <<: *ability }
    - { id: wis, label: Wisdom, <<: *ability }
    - { id: cha, label: Charisma, <<: *ability }
    - { id: level, label: Level, default: 1, min: 1, max: 30 }
    - { id: proficiency, label: Proficiency, formula: "2 + floor((level - 1) / 4)", min: 0 }
    - { id: ac, label: Armour class, formula: "10 + floor((dex - 10) / 2)", min: 0 }
    - { id: casting, label: Spellcasting, formula: "max(int, wis, cha)", <<: *ability }
    - { id: spell_dc, label: Spell save DC, formula: "8 + proficiency + floor((casting - 10) / 2)", min: 0 }
    - { id: cantrip_tier, label: Cantrip tier, formula: "min(4, 1 + floor((level + 1) / 6))", min: 1, max: 4, hidden: true } # rises at levels 5, 11 and 17
    - { id: better_ability, label: Better of Str and Dex, formula: "max(str, dex)", <<: *ability, hidden: true }
    - { id: max_hp, label: Max hit points, default: 10, min: 1, hidden: true }
    - id: hp
      label: Hit points
      default: 10
      min: 0
      absorbed_by: temp_hp
      on_change:
        - { when: change < 0 and saves_made == 3, stat: saves_made, to: 0 }
        - { when: change < 0 and hp == 0, stat: saves_failed, by: 1 + critical }
        - { when: hp + change <= -max_hp, stat: saves_failed, to: 3, say: "Massive damage: dead" }
    - { id: temp_hp, label: Temp HP, min: 0, track: true }
    - { id: hit_die, label: Hit die, default: 8, min: 4, max: 20 }
    - { id: hit_dice, label: Hit dice, formula: level, min: 0, max_stat: level, track: true }
    - { id: inspiration, label: Inspiration, min: 0, max: 1, track: true }
    - { id: most_saves, label: Most death saves, formula: 3 if hp == 0 else 0, min: 0, hidden: true } # so any healing clears them
    - { id: most_failures, label: Most failed death saves, formula: 0 if saves_made == 3 else most_saves, min: 0, hidden: true } # and so does being stable
    - id: saves_made
      label: Death saves made
      <<: &death_saves { min: 0, max: 3, max_stat: most_saves, track: true }
      on_change:
        # The three successes stay, to mark someone as stable.
        - { when: saves_made < 3 <= saves_made + change, say: "Third success: stable" }
    - id: saves_failed
      label: Death saves failed
      <<: *death_saves
      max_stat: most_failures
      on_change:
        - { when: saves_failed < 3 <= saves_failed + change, say: "Third failure: dead" }
    - { id: damage, label: Usual damage, type: string }
    - { id: resist, label: Resistances, type: string }
    - { id: immune, label: Immunities, type: string }
    - { id: vulnerable, label: Vulnerabilities, type: string }
  skills:
    - { id: acrobatics, label: Acrobatics, stat: dex, <<: *trained }
    - { id: animal_handling, label: Animal Handling, stat: wis, <<: *trained }
    - { id: arcana, label: Arcana, stat: int, <<: *trained }
    - { id: athletics, label: Athletics, stat: str, <<: *trained }
    - { id: deception, label: Deception, stat: cha, opposed: insight, <<: *trained }
    - { id: history, label: History, stat: int, <<: *trained }
    - { id: insight, label: Insight, stat: wis, opposed: deception, <<: *trained }
    - { id: intimidation, label: Intimidation, stat: cha, <<: *trained }
    - { id: investigation, label: Investigation, stat: int, <<: *trained }
    - { id: medicine, label: Medicine, opposed: nobody, stat: wis, <<: *trained }
    - { id: nature, label: Nature, stat: int, <<: *trained }
    - { id: perception, label: Perception, stat: wis, opposed: stealth, <<: *trained }
    - { id: performance, label: Performance, stat: cha, <<: *trained }
    - { id: persuasion, label: Persuasion, stat: cha, <<: *trained }
    - { id: religion, label: Religion, stat: int, <<: *trained }
    - { id: sleight_of_hand, label: Sleight of Hand, stat: dex, opposed: perception, <<: *trained }
    - { id: stealth, label: Stealth, stat: dex, opposed: perception, <<: *trained }
    - { id: survival, label: Survival, stat: wis, <<: *trained }
    - { id: str_save, label: Strength save, stat: str, profile: saving_throw, <<: *trained }
    - { id: dex_save, label: Dexterity save, stat: dex, profile: saving_throw, <<: *trained }
    - { id: con_save, label: Constitution save, stat: con, profile: saving_throw, <<: *trained }
    - { id: int_save, label: Intelligence save, stat: int, profile: saving_throw, <<: *trained }
    - { id: wis_save, label: Wisdom save, stat: wis, profile: saving_throw, <<: *trained }
    - { id: cha_save, label: Charisma save, stat: cha, profile: saving_throw, <<: *trained }
    - { id: melee, label: Melee, stat: str, profile: attack, default: 1, <<: *trained }
    - { id: finesse, label: Finesse, stat: dex, profile: attack, default: 1, <<: *trained }
    - { id: ranged, label: Ranged, stat: dex, profile: attack, default: 1, <<: *trained }
    - { id: spell, label: Spell attack, stat: casting, profile: attack, default: 1, <<: *trained }
  health: { stat: hp, max_stat: max_hp, zero_effect: down }
  initiative: 1d20 + dex
  initiative_check: { stat: dex, better: adv, worse: dis }
  wound_stats: [saves_made, saves_failed]
  aliases:
    Strength saving throw: str_save
    Str saving throw: str_save
    Str sv: str_save
    Dexterity saving throw: dex_save
    Dex saving throw: dex_save
    Dex sv: dex_save
    Constitution saving throw: con_save
    Con saving throw: con_save
    Con sv: con_save
    Intelligence saving throw: int_save
    Int saving throw: int_save
    Int sv: int_save
    Wisdom saving throw: wis_save
    Wis saving throw: wis_save
    Wis sv: wis_save
    Charisma saving throw: cha_save
    Cha saving throw: cha_save
    Cha sv: cha_save
    Acro: acrobatics
    Ath: athletics
    Athl: athletics
    Intimidate: intimidation
    Intim: intimidation
    Perc: perception
    Percep: perception
    Investigate: investigation
    Persuade: persuasion
    Deceive: deception
    Sleight: sleight_of_hand
    SoH: sleight_of_hand
    Armor class: ac
    Prof: proficiency
    THP: temp_hp
    Spell atk: spell
    Atk: attack
    Dmg: damage
    Disadv: dis
    Disad: dis
    Inspo: inspired
    Death sv: death_saving_throw
  roll_groups:
    attacks: [attack]
    melee_attacks: [melee, finesse]
    checks: [default]
    saves: [saving_throw, death_saving_throw]
  conditions:
    - { id: blinded, label: Blinded, rolls: [&hampered { to: [attacks], switches: [dis] }], against: [&exposed { to: [attacks], switches: [adv] }], description: Fails any check that needs sight. }
    - { id: charmed, label: Charmed, description: "Cannot harm the charmer, who has advantage in talking to them." }
    - { id: deafened, label: Deafened, description: Fails any check that needs hearing. }
    - id: exhaustion
      label: Exhaustion
      description: "Level 2 halves speed, 4 halves maximum hit points, 5 stops all movement, and 6 kills."
      has_value: true
      ends_on: [long]
      rolls: [{ to: [checks], switches: [dis] }, { to: [attacks, saves], switches: [dis], from_value: 3 }]
    - { id: frightened, label: Frightened, rolls: [&shaky { to: [attacks, checks], switches: [dis] }], description: "Counts while what they fear is in sight, and they cannot go nearer." }
    - { id: grappled, label: Grappled, description: Cannot move. }
    - { id: incapacitated, label: Incapacitated, stops_acting: true, breaks_concentration: true, description: No actions or reactions. }
    - { id: invisible, label: Invisible, rolls: [*exposed], against: [*hampered] }
    - id: paralyzed
      label: Paralyzed
      <<: &out_of_it
        description: Cannot act or move.
        stops_acting: true
        breaks_concentration: true
        rolls: [{ to: [str_save, dex_save], switches: [hopeless] }]
      against: [{ to: [attacks], switches: [adv, helpless] }, &far { to: [ranged, spell], switches: [afar] }]
    - { id: petrified, label: Petrified, <<: *out_of_it, against: [*exposed], stats: { resist: all, immune: poison } }
    - { id: poisoned, label: Poisoned, rolls: [*shaky] }
    - { id: prone, label: Prone, rolls: [*hampered], against: [{ to: [attacks], switches: [floored] }, *far] }
    - { id: restrained, label: Restrained, rolls: [{ to: [attacks, dex_save], switches: [dis] }], against: [*exposed], description: Cannot move. }
    - { id: stunned, label: Stunned, <<: *out_of_it, against: [*exposed] }
    - { id: unconscious, label: Unconscious, at_zero_health: true, <<: *out_of_it, against: [{ to: [attacks], switches: [adv, helpless, floored] }, *far] }
    # Actions, cover and features
    - id: dodge
      label: Dodge
      rounds: 1
      rolls: [&nimble { to: [dex_save], switches: [adv] }]
      against: [*hampered]
      suspended_by: [incapacitated, paralyzed, petrified, stunned, unconscious, grappled, restrained]
    - { id: half_cover, label: Half cover, bonus_type: cover, stats: { ac: 2 }, rolls: [{ to: [dex_save], bonus: 2 }] }
    - { id: three_quarters_cover, label: Three-quarters cover, bonus_type: cover, stats: { ac: 5 }, rolls: [{ to: [dex_save], bonus: 5 }] }
    - id: rage
      label: Rage
      description: "The extra damage joins all damage, so a GM switches it off on the card of an attack that is not with Strength."
      rounds: 10
      ends_on: [short, long, unconscious]
      breaks_concentration: true
      rolls: [&mighty { to: [athletics, str_save], switches: [adv] }, { to: [damage], bonus: 2 }]
      stats: { resist: bludgeoning piercing slashing }
    - { id: reckless, label: Reckless, rounds: 1, rolls: [{ to: [attacks], not_to: [finesse, ranged, spell], switches: [adv] }], against: [*exposed], description: "An attack with a flat bonus counts as one with Strength, unless a GM switches this off on its card." }
    # Spells
    - { id: bane, label: Bane, <<: &minute { rounds: 10, ends_on: &rests [short, long] }, rolls: [{ to: [attacks, saves], dice: -1d4 }] }
    - { id: bless, label: Bless, <<: *minute, rolls: [{ to: [attacks, saves], dice: +1d4 }] }
    - { id: blur, label: Blur, <<: *minute, against: [*hampered] }
    - { id: enlarged, label: Enlarged, <<: *minute, rolls: [*mighty, { to: [damage], dice: +1d4 }] }
    - { id: faerie_fire, label: Faerie Fire, <<: *minute, against: [*exposed] }
    - { id: guidance, label: Guidance, <<: *minute, rolls: [{ to: [checks], dice: +1d4 }], description: Remove it after one check. }
    - { id: haste, label: Haste, <<: *minute, stats: { ac: 2 }, rolls: [*nimble], description: "Twice the speed, and one more action." }
    - { id: mage_armor, label: Mage Armor, ends_on: [long], stats: { ac: 3 }, description: For someone who wears no armour. }
    - { id: pass_without_trace, label: Pass without Trace, rounds: 600, ends_on: *rests, rolls: [{ to: [stealth], bonus: 10 }] }
    - { id: shield, label: Shield, rounds: 1, ends_on: *rests, stats: { ac: 5 } }
    - { id: shield_of_faith, label: Shield of Faith, rounds: 100, ends_on: *rests, stats: { ac: 2 } }
    - { id: slow, label: Slow, <<: *minute, stats: { ac: -2 }, rolls: [{ to: [dex_save], bonus: -2 }], description: "Half speed, no reactions, and one attack a turn." }
    - { id: stoneskin, label: Stoneskin, rounds: 600, ends_on: *rests, stats: { resist: bludgeoning piercing slashing } }
  rests:
    - id: short
      label: Short rest
      offers:
        - { label: Spend a hit die, when: hp < max_hp and (hp > 0 or saves_made == 3) and saves_failed < 3, cost: { hit_dice: -1 }, dice: "1d{hit_die} + con", heals: hp }
    - id: long
      label: Long rest
      includes: [short]
      changes:
        - { stat: hit_dice, by: "max(1, level / 2)", when: hp > 0 }
        - { stat: temp_hp, to: 0 }
        - { stat: hp, to: max_hp, when: hp > 0 }
        - { when: hp == 0, say: "This rest heals nobody at 0 hit points: tend to them first" }
  concentration: { save: con_save, dc: "max(10, damage / 2)", ends_on: [long] }
  short_forms:
    "dndstats": "6x 4d6kh3"
    "skill +{bonus}": "+{bonus}"
    "skill -{bonus}": "-{bonus}"
    "save +{bonus}": "saving_throw +{bonus}"
    "save -{bonus}": "saving_throw +0 -{bonus}"
    "AR+{bonus}[>={dc}]": "+{bonus} [DC {dc}]"
    "AR+{bonus}[>={dc}]A": "+{bonus} [DC {dc}] adv"
    "AR+{bonus}[>={dc}]D": "+{bonus} [DC {dc}] dis"
    "AR-{bonus}[>={dc}]": "-{bonus} [DC {dc}]"
    "AR-{bonus}[>={dc}]A": "-{bonus} [DC {dc}] adv"
    "AR-{bonus}[>={dc}]D": "-{bonus} [DC {dc}] dis"
    "AT+{bonus}[>={dc}]": "attack +{bonus} [DC {dc}]"
    "AT+{bonus}[>={dc}]A": "attack +{bonus} [DC {dc}] adv"
    "AT+{bonus}[>={dc}]D": "attack +{bonus} [DC {dc}] dis"
    "AT-{bonus}[>={dc}]": "attack +0 -{bonus} [DC {dc}]"
    "AT-{bonus}[>={dc}]A": "attack +0 -{bonus} [DC {dc}] adv"
    "AT-{bonus}[>={dc}]D": "attack +0 -{bonus} [DC {dc}] dis"
  checks:
    assume_dc: false
    labels: { success: Success, fail: Failure, tie: Tie }
    difficulty:
      - { id: very_easy, label: Very easy, target: 5 }
      - { id: easy, label: Easy, target: 10 }
      - { id: medium, label: Medium, target: 15 }
      - { id: hard, label: Hard, target: 20 }
      - { id: very_hard, label: Very hard, target: 25 }
      - { id: nearly_impossible, label: Nearly impossible, target: 30 }
    profiles:
      default:
        label: Ability check
        stats: [str, dex, con, int, wis, cha]
        dc: 10
        ties: none
        pools: &d20
          plain: { dice: 1d20, when: (adv or inspired) == dis }
          better: { dice: 2d20kh1, when: (adv or inspired) and not dis }
          worse: { dice: 2d20kl1, when: dis and not (adv or inspired) }
        offers: &edges
          adv: { label: Advantage }
          dis: { label: Disadvantage }
          inspired: { label: Inspiration, cost: { inspiration: -1 }, when: inspiration > 0, excludes: [adv] }
      saving_throw:
        label: Saving throw
        dc: 10
        ties: none
        inputs:
          hopeless: { label: Automatic failure, type: bool, own: true }
        pools: *d20
        results:
          - { outcome: success, when: total >= difficulty and not hopeless }
          - { outcome: fail }
        offers: *edges
      attack:
        label: Attack
        dc: 10
        dc_from: ac
        inputs:
          floored: { label: Target on the ground, type: bool }
          helpless: { label: Helpless target, type: bool }
          afar: { label: From afar, type: bool }
          in_reach: { label: Within 5 feet, type: bool }
        pools:
          plain: { dice: 1d20, when: (adv or inspired or (floored and (in_reach or not afar))) == (dis or (floored and afar and not in_reach)) }
          better: { dice: 2d20kh1, when: (adv or inspired or (floored and (in_reach or not afar))) > (dis or (floored and afar and not in_reach)) }
          worse: { dice: 2d20kl1, when: (adv or inspired or (floored and (in_reach or not afar))) < (dis or (floored and afar and not in_reach)) }
        values: &natural { natural: plain + better + worse }
        results:
          - { outcome: critical, label: Critical hit, when: natural == 20 or (helpless and (in_reach or not afar) and natural > 1 and total >= difficulty) }
          - { outcome: hit, label: Hit, when: natural > 1 and total >= difficulty }
          - { outcome: miss, label: Miss }
        won_and_lost: [hit, miss]
        offers:
          <<: *edges
          hurt:
            label: Damage
            when: outcome != 'miss' if has_difficulty else natural > 1
            roll: damage
            dice: damage
            dice_times: 2 if outcome == 'critical' else 1
            inputs: { critical: outcome == 'critical' }
            at_once: true
      damage:
        label: Damage
        notation: 1d6
        types: [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, psychic, radiant, slashing, thunder]
        taken: 0 if immune else floor(floor(amount / (1 + saved)) / (2 if resist else 1)) * (2 if vulnerable else 1)
        inputs:
          critical: { label: Critical hit, type: bool, default: false }
        results: []
        flags:
          harmless: { when: total < 1, label: No damage }
        offers:
          apply:
            label: Apply
            when: total > 0
            usual: true
            to_target: [{ stat: hp, by: -total }]
          half:
            label: Apply half
            when: total > 1
            excludes: [apply]
            to_target: [{ stat: hp, by: -(total / 2) }]
      heal:
        label: Healing
        notation: 2d4 + 2
        results: []
        offers:
          apply:
            label: Apply
            when: total > 0
            to_target: [{ stat: hp, by: total, when: target.saves_failed < 3 }]
      death_saving_throw:
        label: Death save
        requires:
          - { when: hp == 0, otherwise: Death saves are for someone at 0 hit points. }
          - { when: saves_failed < 3, otherwise: They have failed three death saves. }
          - { when: saves_made < 3, otherwise: They are stable and need no death save. }
        pools: *d20
        values: *natural
        results:
          - { outcome: revived, label: Up with 1 hit point, when: natural == 20 }
          - { outcome: success, when: natural > 1 and total >= 10 }
          - { outcome: fail, when: natural > 1 }
          - { outcome: fumble, label: Two failures }
        won_and_lost: [success, fail]
        offers: *edges
        changes:
          - { stat: saves_made, by: 1, when: outcome == 'success' }
          - { stat: saves_failed, by: 1, when: outcome == 'fail' }
          - { stat: saves_failed, by: 2, when: outcome == 'fumble' }
          - { stat: hp, by: 1, when: outcome == 'revived' }
