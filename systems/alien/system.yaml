id: alien
name: Alien (first edition)
version: "1.0"
description: Base and stress d6s that need one six, with pushing, panic and supplies.
family: pool
try_first:
  - /character create name:Kara stats:strength 4, agility 4, mobility 2, stress 1, air 5, weapon 2
  - "/check what:Mobility: crawl through the vent"
  - /roll dice:Air

attribute: &attribute { default: 3, min: 0, max: 20 }
skill: &skill { min: 0, max: 15 }
supply: &supply { min: 0, max: 20, track: true }

mechanics:
  stats:
    - { id: strength, label: Strength, <<: *attribute }
    - { id: agility, label: Agility, <<: *attribute }
    - { id: wits, label: Wits, <<: *attribute }
    - { id: empathy, label: Empathy, <<: *attribute }
    - { id: max_health, label: Max Health, formula: strength, min: 0, hidden: true }
    - id: health
      label: Health
      formula: max_health
      min: 0
      max_stat: max_health
      track: true
      on_change:
        - { when: change < 0 and not android, stat: stress, by: 1 }
        - { when: health > 0 and health + change <= 0, say: "Broken: roll a critical injury" }
    - { id: stress, label: Stress, min: 0, max: 20, track: true }
    - { id: panic_level, label: Panic level, min: 0, max: 15, track: true }
    - { id: android, label: Android, type: bool }
    - { id: armor, label: Armor, min: 0, max: 20, profile: protection }
    - { id: weapon, label: Weapon damage, default: 1, min: 0, max: 10 }
    - { id: air, label: Air, profile: air_roll, <<: *supply }
    - { id: food, label: Food, profile: food_roll, <<: *supply }
    - { id: water, label: Water, profile: water_roll, <<: *supply }
    - { id: power, label: Power, profile: power_roll, <<: *supply }
  skills:
    - { id: close_combat, label: Close Combat, stat: strength, profile: attack, <<: *skill }
    - { id: heavy_machinery, label: Heavy Machinery, stat: strength, <<: *skill }
    - { id: stamina, label: Stamina, stat: strength, <<: *skill }
    - { id: mobility, label: Mobility, stat: agility, <<: *skill }
    - { id: piloting, label: Piloting, stat: agility, <<: *skill }
    - { id: ranged_combat, label: Ranged Combat, stat: agility, profile: attack, <<: *skill }
    - { id: comtech, label: Comtech, stat: wits, <<: *skill }
    - { id: observation, label: Observation, stat: wits, <<: *skill }
    - { id: survival, label: Survival, stat: wits, <<: *skill }
    - { id: command, label: Command, stat: empathy, <<: *skill }
    - { id: manipulation, label: Manipulation, stat: empathy, <<: *skill }
    - { id: medical_aid, label: Medical Aid, opposed: nobody, stat: empathy, <<: *skill }
  wound_stats: [health, stress]
  initiative: 1d10 # in place of ten cards
  initiative_order: { first: lowest, ties: false }
  aliases:
    Str: strength
    Agi: agility
    Emp: empathy
    Obs: observation
    Armour: armor
  rests:
    - id: turn
      label: A safe break
      changes: [{ stat: stress, by: -1 }, { stat: panic_level, to: 0 }, { stat: health, by: 1 }]
  short_forms:
    "alien{dice}[s{stress}]": "+{dice} stress_dice={stress}"
    "alien{dice}s{stress}p": "+{dice} stress_dice={stress + 1}"
  checks:
    labels: { success: Success, fail: Failure }
    profiles:
      default: &roll
        label: Skill roll
        dc: 1
        ties: opponent
        contest:
          compare: [{ higher: total, label: More successes, margin: true }]
        inputs: &inputs
          stress_dice: { label: Stress dice, default: -1, min: -1, max: 20, own: true } # -1 is the sheet's Stress
        pools:
          base: { dice: 1d6=6, label: Base, count: bonus }
          # A penalty that uses up the base dice goes on to take stress dice.
          nerves:
            dice: 1d6=6
            label: Stress
            count: "(stress * (not android) if stress_dice < 0 else stress_dice) + min(0, bonus)"
            when: (stress * (not android) if stress_dice < 0 else stress_dice) > 0
          base_again: { dice: 1d6=6, label: Pushed base, count: size(base) - base, when: push }
          nerves_again: { dice: 1d6=6, label: Pushed stress, count: size(nerves) - nerves + 1, when: push }
        values: &values
          ones: count(nerves == 1) + count(nerves_again == 1)
          spare: base + nerves + base_again + nerves_again - difficulty
        total: base + nerves + base_again + nerves_again
        flags: &flags
          stunts: { when: spare > 0 and not opposed, label: "Sixes to spend on stunts: {spare}" }
          panicked: { when: ones > 0, label: "A stress die shows 1: roll for panic" }
        offers: &offers
          push:
            label: Push
            after: true
            players_only: true
            cost: { stress: 1 }
            when: not (defending or android) and count(nerves == 1) == 0
          lose_nerve:
            label: Roll for panic
            when: panicked
            roll: panic
            inputs: { stress_dice: (stress if stress_dice < 0 else stress_dice) + push }
      attack:
        <<: *roll
        label: Attack
        aimed: true
        stats: [close_combat, ranged_combat]
        values:
          <<: *values
          dealt: weapon + spare
        flags:
          <<: *flags
          hurt: { when: outcome == 'success' and not opposed, label: "Damage before armor: {dealt}" }
        taken: dealt if spare >= 0 else 0
        offers:
          <<: *offers
          apply: # armor is rolled by whoever wears it, as Protection
            label: Apply
            when: hurt and target.armor == 0
            to_target: [{ stat: health, by: -total }]
      panic:
        label: Panic
        stats: []
        inputs: *inputs
        adjust: { Stress: stress if stress_dice < 0 else stress_dice }
        pools: { dice: 1d6 }
        total: panic_level + 1 if panic_level >= 7 and dice + bonus < panic_level else dice + bonus
        results:
          - { outcome: steady, label: Steady, max: 6 }
          - { outcome: jittery, label: Jittery, min: 7, max: 7 }
          - { outcome: shaking, label: Shaking, min: 8, max: 8 }
          - { outcome: fumbling, label: Fumbling, min: 9, max: 9 }
          - { outcome: rooted, label: Rooted to the spot, min: 10, max: 10 }
          - { outcome: hiding, label: Hiding, min: 11, max: 11 }
          - { outcome: screaming, label: Screaming, min: 12, max: 12 }
          - { outcome: running, label: Running away, min: 13, max: 13 }
          - { outcome: violent, label: Lashing out, min: 14, max: 14 }
          - { outcome: collapsed, label: Collapsed, min: 15 }
        flags:
          deeper: { when: total > dice + bonus, label: "Already panicking: one step worse than before" }
          undone: { when: total >= 10, label: The roll that caused this fails }
          spreads: { when: total == 7 or total == 10 or total == 11, label: Friends nearby gain 1 stress }
          catching: { when: total >= 12 and total <= 14, label: Friends who witness it roll for panic }
        changes:
          - { stat: panic_level, to: total, when: total >= 7 }
          - { stat: stress, by: 1, when: total == 7 or total == 9 or total == 10 }
          - { stat: stress, by: -1, when: total >= 11 and total <= 13 }
      protection:
        label: Protection
        stats: [armor]
        inputs:
          damage: { label: Damage, min: 0, max: 30 }
        pools:
          dice: { dice: 1d6=6, count: bonus }
        values: { through: "max(0, damage - dice)" }
        results: []
        flags:
          hurt: { when: damage > 0, label: "Damage that gets through: {through} of {damage}" }
        changes:
          - { stat: health, by: -through }
      death:
        label: Death roll
        stats: [stamina]
        dc: 1
        inputs:
          attribute: { label: Attribute, default: 3, min: 0, max: 20 }
          skill: { label: Skill, min: 0, max: 15 }
        stat_to: attribute
        skill_to: skill
        pools:
          dice: { dice: 1d6=6, count: attribute + skill + bonus }
      # A formula cannot ask which supply was rolled, so each has a profile that lowers it.
      air_roll: &consume
        label: Air supply
        stats: [air]
        pools:
          dice: { dice: 1d6=1, count: "min(6, bonus)" }
        results: []
        changes: [{ stat: air, by: -total }]
      food_roll: { <<: *consume, label: Food supply, stats: [food], changes: [{ stat: food, by: -total }] }
      water_roll: { <<: *consume, label: Water supply, stats: [water], changes: [{ stat: water, by: -total }] }
      power_roll: { <<: *consume, label: Power supply, stats: [power], changes: [{ stat: power, by: -total }] }
