id: year-zero
name: Year Zero
version: "1.0"
description: Base, skill and gear d6s that need one six, and a push whose banes hurt you.
family: pool
try_first:
  - /character create name:Kara stats:strength 4, agility 3, force 2, stealth 1
  - "/check what:Force Gear +1: lever the hatch open"
  - "/roll dice:Stealth -2 floodlights"

attribute: &attribute { default: 3, min: 1, max: 20 }
harm: &harm { min: 0, track: true }
skill: &skill { min: 0, max: 5 }

mechanics:
  stats:
    - { id: strength, label: Strength, modifier: "max(0, value - strength_damage)", profile: strength_roll, <<: *attribute }
    - { id: agility, label: Agility, modifier: "max(0, value - agility_damage)", profile: agility_roll, <<: *attribute }
    - { id: wits, label: Wits, modifier: "max(0, value - wits_damage)", profile: wits_roll, <<: *attribute }
    - { id: empathy, label: Empathy, modifier: "max(0, value - empathy_damage)", profile: empathy_roll, <<: *attribute }
    - { id: strength_damage, label: Strength damage, max_stat: strength, <<: *harm }
    - { id: agility_damage, label: Agility damage, max_stat: agility, <<: *harm }
    - { id: wits_damage, label: Wits damage, max_stat: wits, <<: *harm }
    - { id: empathy_damage, label: Empathy damage, max_stat: empathy, <<: *harm }
    - { id: willpower, label: Willpower, min: 0, max: 10, track: true }
    - { id: armor, label: Armor, min: 0, max: 20, profile: armor }
  skills:
    - { id: force, label: Force, stat: strength, <<: *skill }
    - { id: melee, label: Melee, stat: strength, <<: *skill }
    - { id: stamina, label: Stamina, stat: strength, <<: *skill }
    - { id: marksmanship, label: Marksmanship, stat: agility, <<: *skill }
    - { id: mobility, label: Mobility, stat: agility, <<: *skill }
    - { id: stealth, label: Stealth, stat: agility, <<: *skill }
    - { id: crafting, label: Crafting, stat: wits, <<: *skill }
    - { id: observation, label: Observation, stat: wits, <<: *skill }
    - { id: survival, label: Survival, stat: wits, <<: *skill }
    - { id: healing, label: Healing, opposed: nobody, stat: empathy, <<: *skill }
    - { id: insight, label: Insight, stat: empathy, <<: *skill }
    - { id: persuasion, label: Persuasion, stat: empathy, <<: *skill }
  initiative: 1d10 # in place of ten cards
  initiative_order: { first: lowest, ties: false }
  wound_stats: [strength_damage, agility_damage, wits_damage, empathy_damage]
  aliases:
    Str: strength
    Agi: agility
    Agl: agility
    Emp: empathy
    WP: willpower
    Armour: armor
    Persuade: persuasion
    Obs: observation
  short_forms:
    "{dice}yz": "attribute={dice}"
    "[{dc}]YZE{base}[+{skill}]": "attribute={base} [+{skill}] [DC {dc}]"
    "[{dc}]YZE{base}+{skill}+0": "attribute={base} +{skill} [DC {dc}]"
    "[{dc}]YZE{base}+{skill}+1": "attribute={base} +{skill} gear1 [DC {dc}]"
    "[{dc}]YZE{base}+{skill}+2": "attribute={base} +{skill} gear2 [DC {dc}]"
    "[{dc}]YZE{base}+{skill}+3": "attribute={base} +{skill} gear3 [DC {dc}]"
    "[{dc}]MYZ{base}[+{skill}]": "attribute={base} [+{skill}] [DC {dc}]"
    "[{dc}]MYZ{base}+{skill}+0": "attribute={base} +{skill} [DC {dc}]"
    "[{dc}]MYZ{base}+{skill}+1": "attribute={base} +{skill} gear1 [DC {dc}]"
    "[{dc}]MYZ{base}+{skill}+2": "attribute={base} +{skill} gear2 [DC {dc}]"
    "[{dc}]MYZ{base}+{skill}+3": "attribute={base} +{skill} gear3 [DC {dc}]"
  checks:
    labels: { success: Success, fail: Failure }
    profiles:
      default: &roll
        label: Skill roll
        dc: 1
        ties: opponent
        contest: { compare: [{ higher: total, label: More successes, margin: true }] }
        inputs:
          attribute: { label: Base dice, default: 3, min: 0, max: 20 }
        stat_to: attribute
        pools:
          base: { dice: 1d6=6, label: Base, count: attribute }
          gear: { dice: 1d6=6, label: Gear, count: gear1 + 2 * gear2 + 3 * gear3, when: gear1 or gear2 or gear3 }
          minus: { dice: 1d6=6, label: Negative, count: -bonus, when: bonus < 0 }
          skill: { dice: 1d6=6, label: Skill, count: bonus, when: bonus > 0 }
          base_again: { dice: 1d6=6, label: Pushed base, count: size(base) - base - count(base == 1), when: push }
          gear_again: { dice: 1d6=6, label: Pushed gear, count: size(gear) - gear - count(gear == 1), when: push }
          minus_again: { dice: 1d6=6, label: Pushed negative, count: size(minus) - minus, when: push }
          skill_again: { dice: 1d6=6, label: Pushed skill, count: size(skill) - skill, when: push }
        values:
          banes: count(base == 1) + count(base_again == 1)
          wear: count(gear == 1) + count(gear_again == 1)
        total: "max(0, base + gear + skill - minus + base_again + gear_again + skill_again - minus_again)"
        flags:
          cancelled: { when: minus + minus_again > 0, label: Each negative six cancels a success }
          risk:
            when: not (push or defending) and banes + wear > 0
            label: "Banes if you push: {banes} base, {wear} gear"
          hurt: { when: push and banes > 0, label: "Base banes: take {banes} damage" }
          worn: { when: push and wear > 0, label: "Gear banes: lower its bonus by {wear}" }
          broken: { when: push and banes > 0 and banes >= attribute, label: You are broken }
        offers:
          gear1: { label: Gear +1 }
          gear2: { label: Gear +2 }
          gear3: { label: Gear +3 }
          push:
            label: Push
            after: true
            when: not defending and size(base) + size(gear) + size(skill) > base + gear + skill + banes + wear
        changes:
          - &will { stat: willpower, by: banes, when: push }
      # A formula cannot ask which attribute was rolled, so each has a profile that damages it.
      strength_roll:
        <<: *roll
        label: Strength roll
        changes: [*will, { stat: strength_damage, by: banes, when: push }]
      agility_roll:
        <<: *roll
        label: Agility roll
        changes: [*will, { stat: agility_damage, by: banes, when: push }]
      wits_roll:
        <<: *roll
        label: Wits roll
        changes: [*will, { stat: wits_damage, by: banes, when: push }]
      empathy_roll:
        <<: *roll
        label: Empathy roll
        changes: [*will, { stat: empathy_damage, by: banes, when: push }]
      armor:
        label: Protection
        pools:
          dice: { dice: 1d6=6, count: "max(1, bonus)" }
        values: { wear: count(dice == 1) }
        results: []
        flags:
          stopped: { when: total > 0, label: Each six stops a point of damage }
          worn: { when: wear > 0, label: "If any damage gets through, lower the armor by {wear}" }
