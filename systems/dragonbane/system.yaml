id: dragonbane
name: Dragonbane
version: "1.0"
description: A d20 under a skill, with Dragons and Demons, boons and banes, pushing and death rolls.
family: under
try_first:
  - /character create name:Kara stats:str 14, con 13, agl 12, swords 12, sneaking 10, damage=2d6
  - "/check what:Sneaking boon: slip past the goblins"
  - /character create name:Goblin stats:max_hp 9, armor 1, awareness 10 npc:True
  - /roll dice:Swords vs Goblin as:Kara

attribute: &attribute { default: 10, min: 1 }

mechanics:
  main_stats: [str, con, agl, int, wil, cha, armor, damage]
  allow_freeform_state: true
  stats:
    - { id: str, label: Strength, <<: *attribute }
    - { id: con, label: Constitution, <<: *attribute }
    - { id: agl, label: Agility, <<: *attribute }
    - { id: int, label: Intelligence, <<: *attribute }
    - { id: wil, label: Willpower, <<: *attribute }
    - { id: cha, label: Charisma, <<: *attribute }
    - { id: armor, label: Armour, min: 0 }
    - { id: damage, label: Usual damage, type: string }
    - { id: max_hp, label: Max hit points, formula: con, min: 1, hidden: true }
    - { id: max_wp, label: Max willpower points, formula: wil, min: 0, hidden: true }
    - id: hp
      label: Hit points
      formula: max_hp
      min: 0
      on_change:
        - { when: change < 0 and hp == 0, stat: deaths_failed, by: 1 }
        - { when: hp + change <= -max_hp, stat: deaths_failed, to: 3 }
    - { id: wp, label: Willpower points, formula: max_wp, min: 0, max_stat: max_wp, track: true }
    - { id: most_deaths, label: Most death rolls, formula: 3 if hp == 0 else 0, min: 0, hidden: true } # so any healing clears the death rolls
    - id: deaths_made
      label: Death rolls made
      <<: &death_rolls { min: 0, max: 3, max_stat: most_deaths, track: true }
      on_change:
        - { when: deaths_made + change >= 3, say: "Three successes: regain a d6 of hit points" }
    - id: deaths_failed
      label: Death rolls failed
      <<: *death_rolls
      on_change:
        - { when: deaths_failed + change >= 3, say: "Three failures: dead" }
    # The base chance of an untrained skill, and the sides of a damage bonus.
    - { id: str_chance, label: STR base chance, formula: 3 + (str > 5) + (str > 8) + (str > 12) + (str > 15), hidden: true }
    - { id: agl_chance, label: AGL base chance, formula: 3 + (agl > 5) + (agl > 8) + (agl > 12) + (agl > 15), hidden: true }
    - { id: int_chance, label: INT base chance, formula: 3 + (int > 5) + (int > 8) + (int > 12) + (int > 15), hidden: true }
    - { id: cha_chance, label: CHA base chance, formula: 3 + (cha > 5) + (cha > 8) + (cha > 12) + (cha > 15), hidden: true }
    - { id: str_die, label: STR damage die, formula: 6 if str > 16 else 4 if str > 12 else 0, min: 0, max: 20, hidden: true }
    - { id: agl_die, label: AGL damage die, formula: 6 if agl > 16 else 4 if agl > 12 else 0, min: 0, max: 20, hidden: true }
  skills:
    - { id: acrobatics, label: Acrobatics, <<: &by_agl { min: 0, modifier: value if value else agl_chance } }
    - { id: awareness, label: Awareness, <<: &by_int { min: 0, modifier: value if value else int_chance } }
    - { id: bartering, label: Bartering, <<: &by_cha { min: 0, modifier: value if value else cha_chance } }
    - { id: beast_lore, label: Beast Lore, <<: *by_int }
    - { id: bluffing, label: Bluffing, <<: *by_cha }
    - { id: bushcraft, label: Bushcraft, <<: *by_int }
    - { id: crafting, label: Crafting, <<: &by_str { min: 0, modifier: value if value else str_chance } }
    - { id: evade, label: Evade, <<: *by_agl }
    - { id: healing, label: Healing, opposed: nobody, <<: *by_int }
    - { id: hunting, label: Hunting & Fishing, <<: *by_agl }
    - { id: languages, label: Languages, <<: *by_int }
    - { id: myths, label: Myths & Legends, <<: *by_int }
    - { id: performance, label: Performance, <<: *by_cha }
    - { id: persuasion, label: Persuasion, <<: *by_cha }
    - { id: riding, label: Riding, <<: *by_agl }
    - { id: seamanship, label: Seamanship, <<: *by_int }
    - { id: sleight_of_hand, label: Sleight of Hand, <<: *by_agl }
    - { id: sneaking, label: Sneaking, <<: *by_agl }
    - { id: spot_hidden, label: Spot Hidden, <<: *by_int }
    - { id: swimming, label: Swimming, <<: *by_agl }
    - { id: axes, label: Axes, profile: attack, <<: *by_str }
    - { id: bows, label: Bows, profile: agile_attack, <<: *by_agl }
    - { id: brawling, label: Brawling, profile: attack, <<: *by_str }
    - { id: crossbows, label: Crossbows, profile: crossbow_attack, <<: *by_agl }
    - { id: hammers, label: Hammers, profile: attack, <<: *by_str }
    - { id: knives, label: Knives, profile: agile_attack, <<: *by_agl }
    - { id: slings, label: Slings, profile: agile_attack, <<: *by_agl }
    - { id: spears, label: Spears, profile: attack, <<: *by_str }
    - { id: staves, label: Staves, profile: agile_attack, <<: *by_agl }
    - { id: swords, label: Swords, profile: attack, <<: *by_str }
    - { id: animism, label: Animism, min: 0, profile: spell }
    - { id: elementalism, label: Elementalism, min: 0, profile: spell }
    - { id: mentalism, label: Mentalism, min: 0, profile: spell }
  health: { stat: hp, max_stat: max_hp, zero_effect: down }
  initiative: 1d10 # in place of ten cards
  initiative_order: { first: lowest, ties: false }
  aliases:
    Armor: armor
    Agi: agl
    Dodge: evade
    Sneak: sneaking
    Stealth: sneaking
    Adv: boon
    Dis: bane
    2 boons: boons
    2 banes: banes
    Boon boon: boons
    Bane bane: banes
    Dmg: damage
  conditions:
    - id: exhausted
      label: Exhausted
      ends_on: [shift]
      rolls: [{ to: [str, crafting, axes, brawling, hammers, spears, swords], switches: [hindered] }]
    - id: sickly
      label: Sickly
      ends_on: [shift]
      rolls: [{ to: [con, death_roll], switches: [hindered] }]
    - id: dazed
      label: Dazed
      ends_on: [shift]
      rolls: [{ to: [agl, acrobatics, evade, hunting, riding, sleight_of_hand, sneaking, swimming, bows, crossbows, knives, slings, staves], switches: [hindered] }]
    - id: angry
      label: Angry
      ends_on: [shift]
      rolls: [{ to: [int, awareness, beast_lore, bushcraft, healing, languages, myths, seamanship, spot_hidden, animism, elementalism, mentalism], switches: [hindered] }]
    - id: scared
      label: Scared
      ends_on: [shift]
      rolls: [{ to: [wil], switches: [hindered] }]
    - id: disheartened
      label: Disheartened
      ends_on: [shift]
      rolls: [{ to: [cha, bartering, bluffing, performance, persuasion], switches: [hindered] }]
  rests:
    - id: round
      label: Round rest
      offers:
        - &focus { label: Regain willpower, when: wp < max_wp, dice: 1d6, heals: wp }
    - id: stretch
      label: Stretch rest
      offers:
        - { label: Heal, when: hp < max_hp and deaths_failed < 3, dice: 1d6, heals: hp }
        - { label: Heal with care, when: hp < max_hp and deaths_failed < 3, dice: 2d6, heals: hp }
        - *focus
    - id: shift
      label: Shift rest
      changes:
        - { stat: hp, to: max_hp, when: deaths_failed < 3 }
        - { stat: wp, to: max_wp }
  checks:
    labels: { dragon: Dragon, success: Success, fail: Failure, demon: Demon }
    profiles:
      default: &roll
        label: Skill roll
        inputs: &inputs
          level: { label: Skill, default: 10, min: 0 }
          hindered: &hindered { label: Hindered, type: bool, own: true }
        stat_to: level
        skill_to: level
        under: level + bonus
        pools:
          <<: &d20
            plain: { dice: 1d20, when: boon + 2 * boons == bane + 2 * banes + hindered }
            better:
              dice: 2d20kl1
              count: &many 1 + abs(boon + 2 * boons - bane - 2 * banes - hindered)
              when: boon + 2 * boons > bane + 2 * banes + hindered
            worse: { dice: 2d20kh1, count: *many, when: boon + 2 * boons < bane + 2 * banes + hindered }
          plain_again: { dice: 1d20, label: pushed, when: push and plain }
          better_again: { dice: 2d20kl1, label: pushed, count: *many, when: push and better }
          worse_again: { dice: 2d20kh1, label: pushed, count: *many, when: push and worse }
        total: plain_again + better_again + worse_again if push else plain + better + worse
        results: &results
          - { outcome: dragon, when: total == 1 }
          - { outcome: demon, when: total == 20 }
          - { outcome: success, when: total <= under }
          - { outcome: fail }
        ranking: &ranking [dragon, success, fail, demon]
        failures: [fail]
        won_and_lost: [success, fail]
        contest:
          needs: total == 1 or (total <= under and total < 20)
          compare: [{ lower: total }]
        ties: actor
        flags: &flags
          strained: { when: push, label: "Pushed: take a condition that you do not have" }
          mark: { when: total == 1 or total == 20, label: "If this was a skill, mark it for advancement" }
        offers: &offers
          <<: &boons
            boon: { label: Boon }
            boons: { label: Two boons }
            bane: { label: Bane }
            banes: { label: Two banes }
          push: { label: Push, after: true, players_only: true, when: outcome == 'fail' and total < 20 and not defending }
      attack:
        <<: &attack
          <<: *roll
          aimed: true
          flags:
            <<: *flags
            critical: { when: total == 1 and not double, label: "Choose: double the weapon's dice, attack a second foe, or pierce armour" }
        label: Attack
        offers:
          <<: *offers
          hurt: &hurt
            label: Damage
            when: outcome == 'success' or outcome == 'dragon'
            roll: damage
            dice: damage
            dice_times: 2 if double else 1
            inputs: { extra_die: str_die }
            at_once: true
          double: &double { label: Double damage, after: true, when: total == 1 }
      agile_attack:
        <<: *attack
        label: Agile attack
        offers:
          <<: *offers
          hurt: { <<: *hurt, inputs: { extra_die: agl_die } }
          double: *double
      crossbow_attack:
        <<: *attack
        label: Crossbow attack
        offers:
          <<: *offers
          hurt: { <<: *hurt, inputs: {} }
          double: *double
      spell:
        <<: *roll
        label: Spell
        inputs:
          <<: *inputs
          power: { label: Power level, default: 1, min: 1, max: 3 }
        flags:
          <<: *flags
          drained: { when: wp < 2 * power, label: Too few willpower points for this power level }
          mishap: { when: total == 20, label: A magical mishap follows }
        changes:
          - { stat: wp, by: -2 * power }
      death_roll:
        label: Death roll
        stats: []
        requires:
          - { when: hp == 0, otherwise: Death rolls are for someone at 0 hit points. }
          - { when: deaths_failed < 3 and deaths_made < 3, otherwise: Their death rolls are over. }
        inputs: { hindered: *hindered }
        under: con + bonus
        pools: *d20
        total: plain + better + worse
        results: *results
        ranking: *ranking
        failures: [fail]
        offers: *boons
        changes:
          - { stat: deaths_made, by: 1 + (total == 1), when: outcome == 'dragon' or outcome == 'success' }
          - { stat: deaths_failed, by: 1 + (total == 20), when: outcome == 'demon' or outcome == 'fail' }
      damage:
        label: Damage
        inputs:
          extra_die: { label: Damage bonus, min: 0, max: 20 }
        pools:
          weapon: { dice: 1d6, label: "" }
          # This waits on `weapon`, so that a check can still name its own dice.
          extra: { dice: 1d4, label: Damage bonus, sides: "max(1, extra_die)", when: extra_die and weapon > 0 }
        total: max(0, weapon + extra + bonus)
        results: []
        offers:
          apply:
            label: Apply
            usual: true
            to_target: [{ stat: hp, by: "-max(0, total - target.armor)" }]
          pierce: { label: Ignore armour, excludes: [apply], to_target: [{ stat: hp, by: -total }] }
      recovery:
        label: Recovery
        notation: 1d6
        total: max(0, dice + bonus)
        results: []
        offers:
          apply: { label: Apply, to_target: [{ stat: hp, by: total }] }
