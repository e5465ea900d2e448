id: wrath-and-glory
name: Wrath & Glory
version: "1.0"
description: Pools of d6s that score Icons, with a Wrath die, shifts, Determination and Shock.
family: pool
try_first:
  - /character create name:Kara stats:agility 4, toughness 3, ballistic skill 3, armour 3, weapon 7, ed 1
  - "/check what:Ballistic Skill difficulty 3: shoot out the lumen"
  - /roll dice:Resolve difficulty 3

attribute: &attribute { default: 2, min: 1, max: 20 }
skill: &skill { min: 0, max: 10 }

mechanics:
  stats:
    - { id: strength, label: Strength, <<: *attribute }
    - { id: toughness, label: Toughness, <<: *attribute }
    - { id: agility, label: Agility, <<: *attribute }
    - { id: initiative, label: Initiative, <<: *attribute }
    - { id: willpower, label: Willpower, <<: *attribute }
    - { id: intellect, label: Intellect, <<: *attribute }
    - { id: fellowship, label: Fellowship, <<: *attribute }
    - { id: tier, label: Tier, default: 1, min: 1, max: 5 }
    - { id: armour, label: Armour, min: 0, max: 20 }
    - { id: weapon, label: Weapon damage, default: 5, min: 0, max: 50 }
    - { id: ed, label: Extra damage dice, default: 1, min: 0, max: 20 }
    - { id: ap, label: Armour penetration, min: -10, max: 10 }
    - { id: defence, label: Defence, formula: "max(1, initiative - 1)", min: 0 }
    - { id: resilience, label: Resilience, formula: toughness + 1 + armour, min: 1 }
    - { id: determination, label: Determination, formula: toughness, min: 0, max: 30, profile: endure }
    - { id: resolve, label: Resolve, formula: "max(1, willpower - 1)", min: 0, max: 30 }
    - { id: conviction, label: Conviction, formula: willpower, min: 0, max: 30 }
    - { id: max_wounds, label: Max Wounds, formula: tier * 2 + toughness, min: 1 }
    # Wounds can pass their maximum, so that Determination can still bring them back under it.
    - id: wounds
      label: Wounds
      min: 0
      track: true
      on_change:
        - { stat: fresh, to: "max(0, change)" }
        - { when: change > 0 and wounds + change > max_wounds, say: Dying }
    - { id: fresh, label: Latest Wounds, min: 0, track: true, hidden: true }
    - { id: max_shock, label: Max Shock, formula: willpower + tier, min: 1, hidden: true }
    - id: shock
      label: Shock
      min: 0
      max_stat: max_shock
      track: true
      on_change: [{ when: shock + change > max_shock, say: Exhausted }]
    - { id: injuries, label: Traumatic Injuries, min: 0, max: 7, track: true }
    - { id: wrath, label: Wrath, default: 2, min: 0, track: true }
    - { id: corruption, label: Corruption, min: 0, track: true }
    - { id: hindrance, label: Added difficulty, min: 0, max: 20, hidden: true }
  skills:
    - { id: athletics, label: Athletics, stat: strength, <<: *skill }
    - { id: awareness, label: Awareness, stat: intellect, <<: *skill }
    - { id: ballistic_skill, label: Ballistic Skill, stat: agility, profile: attack, <<: *skill }
    - { id: cunning, label: Cunning, stat: fellowship, <<: *skill }
    - { id: deception, label: Deception, stat: fellowship, <<: *skill }
    - { id: insight, label: Insight, stat: fellowship, <<: *skill }
    - { id: intimidation, label: Intimidation, stat: willpower, <<: *skill }
    - { id: investigation, label: Investigation, stat: intellect, <<: *skill }
    - { id: leadership, label: Leadership, stat: willpower, <<: *skill }
    - { id: medicae, label: Medicae, opposed: nobody, stat: intellect, <<: *skill }
    - { id: persuasion, label: Persuasion, stat: fellowship, <<: *skill }
    - { id: pilot, label: Pilot, stat: agility, <<: *skill }
    - { id: psychic_mastery, label: Psychic Mastery, stat: willpower, <<: *skill }
    - { id: scholar, label: Scholar, stat: intellect, <<: *skill }
    - { id: stealth, label: Stealth, stat: agility, <<: *skill }
    - { id: survival, label: Survival, stat: willpower, <<: *skill }
    - { id: tech, label: Tech, stat: intellect, <<: *skill }
    - { id: weapon_skill, label: Weapon Skill, stat: initiative, profile: attack, <<: *skill }
  wound_stats: [wounds, shock]
  aliases:
    Str: strength
    Agi: agility
    Wil: willpower
    Int: intellect
    Fel: fellowship
    BS: ballistic_skill
    WS: weapon_skill
    Armor: armour
    Defense: defence
  conditions:
    - { id: fear, label: Fear, stats: { hindrance: 2 }, description: Tests are 2 harder. }
    - { id: poisoned, label: Poisoned, stats: { hindrance: 2 }, description: Tests are 2 harder. }
    - { id: hindered, label: Hindered, has_value: true, stats: { hindrance: 1 }, description: Tests are harder by its number. }
    - { id: vulnerable, label: Vulnerable, has_value: true, stats: { defence: -1 }, description: Defence is lower by its number. }
  rests:
    - { id: session, label: New session, changes: [{ stat: wrath, to: 2 }] }
    - { id: respite, label: Respite, changes: [{ stat: wounds, to: 0 }, { stat: shock, to: 0 }, { stat: wrath, to: 2 }] }
  short_forms:
    "wng [w{wrath}] [dn{dn}] {dice}d6": "+{dice} [wrath_dice={wrath}] [DC {dn}]"
    "wng [dn{dn}] {dice}d6 !exempt": "+{dice} wrath_dice=0 [DC {dn}]"
    "wng {dice}d6 !soak": "endure pool={dice}"
    "{base}+{extra}ED": "damage base={base} extra={extra}"
  checks:
    labels: { success: Success, fail: Failure }
    profiles:
      default: &test
        label: Test
        dc: 3
        contest:
          compare: [{ higher: total, label: More Icons, margin: true }]
        inputs:
          wrath_dice: { label: Wrath dice, default: 1, min: 0, max: 10, own: true }
        pools:
          red:
            dice: &icons 1d6>=4
            label: Wrath
            count: "min(max(1, bonus), wrath_dice + injuries * (wounds > max_wounds))"
          dice:
            dice: *icons
            label: Regular
            count: "max(1, bonus) - wrath_dice - injuries * (wounds > max_wounds)"
          red_again: { dice: *icons, label: Wrath reroll, count: count(red < 4) - count(red == 1), when: reroll }
          again: { dice: *icons, label: Reroll, count: count(dice < 4), when: reroll }
        values:
          red_sixes: count(red == 6) + count(red_again == 6)
          sixes: red_sixes + count(dice == 6) + count(again == 6)
          icons: red + dice + red_again + again + sixes
          harder: 0 if opposed else hindrance + (wounds > 0)
          shifts: "max(0, min(sixes, (icons - difficulty - harder) / 2))"
        total: icons
        results:
          - { outcome: success, when: total >= difficulty + harder }
          - { outcome: fail }
        flags:
          exalted: &exalted { when: sixes > 0, label: Each 6 counts twice }
          hindered: { when: harder > 0, label: "Wounds and conditions add {harder} to the difficulty" }
          shift: { when: shifts > 0 and not defending, label: "Sixes that can be shifted: {shifts}" }
          critical:
            when: red_sixes > 0 and (wounds <= max_wounds or red_sixes == size(red))
            label: "Wrath critical: 1 Glory, or 1 Ruin for a foe"
          complication: { when: count(red == 1) + count(red_again == 1) > 0, label: Complication }
        offers: &offers
          reroll:
            label: Reroll failures
            after: true
            players_only: true
            cost: { wrath: -1 }
            when: count(dice < 4) + count(red < 4) > count(red == 1)
        changes:
          - { stat: injuries, by: 1, when: complication and wounds > max_wounds }
      attack:
        <<: *test
        label: Attack
        stats: [ballistic_skill, weapon_skill]
        dc_from: defence
        labels: { success: Hit, fail: Miss }
        offers:
          <<: *offers
          harm: { label: Damage, when: outcome == 'success', roll: damage, inputs: { shifted: shifts }, at_once: true }
      damage:
        label: Damage
        stats: []
        inputs:
          shifted: { label: Shifted dice, min: 0, max: 30 }
          # -1 is the sheet's
          base: { label: Weapon damage, default: -1, min: -1, max: 50 }
          extra: { label: Extra damage dice, default: -1, min: -1, max: 20 }
        adjust: { Weapon damage: weapon if base < 0 else base }
        pools:
          dice: { dice: *icons, count: (ed if extra < 0 else extra) + shifted }
        values: { sixes: count(dice == 6) }
        total: dice + sixes + bonus
        results: []
        flags: { exalted: *exalted }
        offers:
          apply:
            label: Apply
            to_target:
              - { stat: wounds, by: "max(0, total - max(1, target.resilience - abs(ap)))" }
              - { stat: shock, by: 1, when: "total == max(1, target.resilience - abs(ap))" }
      endure:
        label: Determination roll
        stats: [determination]
        inputs:
          pool: { label: Pool, default: 2, min: 0, max: 30 }
        stat_to: pool
        pools:
          dice: { dice: *icons, count: "max(1, pool + bonus)" }
        values:
          sixes: count(dice == 6)
          turned: min(dice + sixes, fresh, wounds)
        total: dice + sixes
        results: []
        flags: { exalted: *exalted }
        changes:
          - { stat: wounds, by: -turned }
          - { stat: shock, by: turned }
          - { stat: fresh, to: 0 }
