id: genesys
name: Genesys
version: "1.0"
description: Symbol dice, with net successes, Advantage and Threat, Triumph and Despair.
family: pool
try_first:
  - /character create name:Kara stats:brawn 3, agility 3, athletics 1, melee 2, weapon 5, max_wounds 13
  - /character create name:Guard stats:brawn 2, soak 3, max_wounds 8 npc:True
  - "/check what:Athletics hard +1 rope: climb the wall"
  - /roll dice:Melee vs Guard as:Kara

characteristic: &characteristic { default: 2, min: 1, max: 6 }
skill: &skill { min: 0, max: 5 }

mechanics:
  main_stats: [brawn, agility, intellect, cunning, willpower, presence, max_wounds, max_strain, soak, weapon]
  allow_freeform_state: true # for the skills of a setting
  stats:
    - { id: brawn, label: Brawn, <<: *characteristic }
    - { id: agility, label: Agility, <<: *characteristic }
    - { id: intellect, label: Intellect, <<: *characteristic }
    - { id: cunning, label: Cunning, <<: *characteristic }
    - { id: willpower, label: Willpower, <<: *characteristic }
    - { id: presence, label: Presence, <<: *characteristic }
    - { id: max_wounds, label: Wound threshold, formula: 10 + brawn, min: 1 }
    - { id: max_strain, label: Strain threshold, formula: 10 + willpower, min: 1 }
    - { id: soak, label: Soak, formula: brawn, min: 0 }
    - { id: weapon, label: Weapon damage, formula: brawn, min: 0 }
    - id: wounds
      label: Wounds
      min: 0
      track: true
      on_change:
        - { when: wounds <= max_wounds < wounds + change, say: "Incapacitated, with a Critical Injury" }
    - id: strain
      label: Strain
      min: 0
      track: true
      on_change:
        - { when: strain <= max_strain < strain + change, say: Incapacitated }
    - { id: injuries, label: Critical Injuries, min: 0, track: true }
    # The dice that someone who is opposed sets against the roller.
    - { id: perception_dice, label: Perception dice, formula: "max(cunning, perception)", hidden: true }
    - { id: perception_upgrades, label: Perception upgrades, formula: "min(cunning, perception)", hidden: true }
    - { id: vigilance_dice, label: Vigilance dice, formula: "max(willpower, vigilance)", hidden: true }
    - { id: vigilance_upgrades, label: Vigilance upgrades, formula: "min(willpower, vigilance)", hidden: true }
    - { id: discipline_dice, label: Discipline dice, formula: "max(willpower, discipline)", hidden: true }
    - { id: discipline_upgrades, label: Discipline upgrades, formula: "min(willpower, discipline)", hidden: true }
    - { id: cool_dice, label: Cool dice, formula: "max(presence, cool)", hidden: true }
    - { id: cool_upgrades, label: Cool upgrades, formula: "min(presence, cool)", hidden: true }
  skills:
    - { id: athletics, label: Athletics, stat: brawn, <<: *skill }
    - { id: resilience, label: Resilience, stat: brawn, <<: *skill }
    - { id: coordination, label: Coordination, stat: agility, <<: *skill }
    - { id: driving, label: Driving, stat: agility, <<: *skill }
    - { id: piloting, label: Piloting, stat: agility, <<: *skill }
    - { id: riding, label: Riding, stat: agility, <<: *skill }
    - { id: stealth, label: Stealth, stat: agility, <<: *skill }
    - { id: computers, label: Computers, stat: intellect, <<: *skill }
    - { id: knowledge, label: Knowledge, stat: intellect, <<: *skill }
    - { id: mechanics, label: Mechanics, stat: intellect, <<: *skill }
    - { id: medicine, label: Medicine, opposed: nobody, stat: intellect, <<: *skill }
    - { id: deception, label: Deception, stat: cunning, <<: *skill }
    - { id: perception, label: Perception, stat: cunning, <<: *skill }
    - { id: skulduggery, label: Skulduggery, stat: cunning, <<: *skill }
    - { id: streetwise, label: Streetwise, stat: cunning, <<: *skill }
    - { id: survival, label: Survival, stat: cunning, <<: *skill }
    - { id: coercion, label: Coercion, stat: willpower, <<: *skill }
    - { id: discipline, label: Discipline, stat: willpower, <<: *skill }
    - { id: vigilance, label: Vigilance, stat: willpower, <<: *skill }
    - { id: charm, label: Charm, stat: presence, <<: *skill }
    - { id: cool, label: Cool, stat: presence, <<: *skill }
    - { id: leadership, label: Leadership, stat: presence, <<: *skill }
    - { id: negotiation, label: Negotiation, stat: presence, <<: *skill }
    - { id: brawl, label: Brawl, stat: brawn, profile: attack, <<: *skill }
    - { id: melee, label: Melee, stat: brawn, profile: attack, <<: *skill }
    - { id: ranged, label: Ranged, stat: agility, profile: attack, <<: *skill }
    - { id: gunnery, label: Gunnery, stat: agility, profile: attack, <<: *skill }
  wound_stats: [wounds, strain]
  # The successes of Vigilance with no upgrades, for `/turn join` with no number.
  initiative: (vigilance_dice)d{0,1,1,2,0,0,1,0}
  initiative_check: { stat: vigilance }
  short_forms: # dice by their colours, where k is black
    "[{y}y][{g}g][{b}b][{r}r][{p}p][{k}k]": "characteristic={y + g} [ranks={y}] [boost={b}] [setback={k}] [peril={r}] DC {r + p}"
  conditions:
    - id: disoriented
      label: Disoriented
      rolls:
        - { to: [default, attack, turn_order, by_perception, by_vigilance, by_discipline, by_cool], switches: [hindered] }
        - { to: [initiative], dice: "-1d{0,0,1,1,0,0}" } # the failures of a setback die
    - { id: immobilized, label: Immobilized, description: No maneuvers. }
    - { id: staggered, label: Staggered, description: No actions. }
  rests:
    - { id: night, label: A night's rest, changes: [{ stat: wounds, by: -1 }, { stat: strain, to: 0 }] }
  checks:
    labels: { success: Success, fail: Failure, tie: Tie }
    difficulty:
      - { id: simple, label: Simple, target: 0 }
      - { id: easy, label: Easy, target: 1 }
      - { id: average, label: Average, target: 2 }
      - { id: hard, label: Hard, target: 3 }
      - { id: daunting, label: Daunting, target: 4 }
      - { id: formidable, label: Formidable, target: 5 }
    profiles:
      default: &check
        label: Check
        dc: 2
        stat_to: characteristic
        skill_to: ranks
        inputs: &inputs
          characteristic: { label: Characteristic, default: 2, min: 0, max: 10 }
          ranks: { label: Ranks, default: 0, min: 0, max: 10 }
          boost: { label: Boost, default: 0, min: 0, max: 10, own: true }
          setback: { label: Setback, default: 0, min: 0, max: 10, own: true }
          upgrades: { label: Upgrades, default: 0, min: 0, max: 10, own: true }
          peril: { label: Difficulty upgrades, default: 0, min: 0, max: 10, own: true }
        # An upgrade turns a d8 into a d12 or, where there is none left, adds a d8.
        pools:
          yellow:
            label: Proficiency
            dice: 1d12
            count: min(min(characteristic, ranks) + upgrades + story, (characteristic + ranks + upgrades + story) / 2)
          green:
            label: Ability
            dice: 1d8
            count: max(abs(characteristic - ranks) - upgrades - story, (characteristic + ranks + upgrades + story) % 2)
          blue: { label: Boost, dice: 1d6, count: "boost + assisted + max(0, bonus)" }
          red: { label: Challenge, dice: 1d12, count: "min(peril, (difficulty + peril) / 2)" }
          purple: { label: Difficulty, dice: 1d8, count: "max(difficulty - peril, (difficulty + peril) % 2)" }
          black: { label: Setback, dice: 1d6, count: "setback + hindered + max(0, -bonus)" }
        symbols:
          worth:
            Success: { successes: 1 }
            Advantage: { advantages: 1, threats: -1 }
            Triumph: { successes: 1, triumphs: 1 }
            Failure: { successes: -1 }
            Threat: { advantages: -1, threats: 1 }
            Despair: { successes: -1, despairs: 1 }
          faces:
            yellow:
              ["", Success, Success, Success Success, Success Success, Advantage, Success Advantage,
               Success Advantage, Success Advantage, Advantage Advantage, Advantage Advantage, Triumph]
            green: ["", Success, Success, Success Success, Advantage, Advantage, Success Advantage, Advantage Advantage]
            blue: ["", "", Success, Success Advantage, Advantage Advantage, Advantage]
            red:
              ["", Failure, Failure, Failure Failure, Failure Failure, Threat, Threat,
               Failure Threat, Failure Threat, Threat Threat, Threat Threat, Despair]
            purple: ["", Failure, Failure Failure, Threat, Threat, Threat, Threat Threat, Failure Threat]
            black: ["", "", Failure, Failure, Threat, Threat]
        total: successes
        results:
          - { outcome: success, min: 1 }
          - { outcome: fail }
        ties: none
        contest:
          description: A competitive check. In an opposed one, only you roll.
          needs: successes > 0
          compare:
            - { higher: total, margin: true }
            - { higher: triumphs, label: Triumph }
            - { higher: advantages, label: Advantage }
        flags: &flags
          advantage: { when: advantages > 0, label: "Advantage: {advantages}" }
          threat: { when: threats > 0, label: "Threat: {threats}" }
          triumph: { when: triumphs > 0, label: "Triumph: {triumphs}" }
          despair: { when: despairs > 0, label: "Despair: {despairs}" }
        offers: &offers
          story: { label: Story Point }
          assisted: { label: Assist, by: other }
          hindered: { label: Hindrance }
      by_perception:
        <<: *check
        label: Opposed by Perception
        contest: { rolls: actor }
        dc_from: perception_dice
        from_target: { peril: perception_upgrades }
      by_vigilance:
        <<: *check
        label: Opposed by Vigilance
        contest: { rolls: actor }
        dc_from: vigilance_dice
        from_target: { peril: vigilance_upgrades }
      by_discipline:
        <<: *check
        label: Opposed by Discipline
        contest: { rolls: actor }
        dc_from: discipline_dice
        from_target: { peril: discipline_upgrades }
      by_cool:
        <<: *check
        label: Opposed by Cool
        contest: { rolls: actor }
        dc_from: cool_dice
        from_target: { peril: cool_upgrades }
      attack:
        <<: *check
        label: Attack
        contest: { rolls: actor }
        inputs:
          <<: *inputs
          pierce: { label: Armour piercing, default: 0, min: 0 }
        values: { dealt: weapon + successes if successes > 0 else 0 }
        taken: dealt
        flags:
          hurts: { when: successes > 0, label: "Damage: {dealt}" }
          <<: *flags
        offers:
          <<: *offers
          apply:
            label: Apply
            when: successes > 0
            usual: true
            to_target: [{ stat: wounds, by: "max(0, total - max(0, target.soak - pierce))" }]
          stun:
            label: Apply as strain
            when: successes > 0
            excludes: [apply]
            to_target: [{ stat: strain, by: "max(0, total - max(0, target.soak - pierce))" }]
      turn_order:
        <<: *check
        label: Initiative
        stats: [cool, vigilance]
        dc: 0
        contest: { rolls: alone }
      injury:
        label: Critical Injury
        stats: []
        notation: 1d100
        adjust: { Critical Injuries: 10 * injuries }
        results: []
