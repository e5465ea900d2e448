id: dark-heresy
name: Dark Heresy (second edition)
version: "1.0"
description: d100 tests with degrees of success, Fate, bursts of fire, hit locations and Fatigue.
family: under
try_first:
  - /character create name:Vash stats:bs 42, perception 36, awareness 10, dodge 0, max_wounds 11, damage=1d10+3
  - "/check what:Awareness routine: search the shrine"
  - "/check what:Ranged attack: fire on the cultist"

characteristic: &characteristic { default: 30, min: 0 }
armour: &armour { formula: armour, min: 0, hidden: true }
training: &training { default: -20, min: -20, max: 30 }

mechanics:
  main_stats: [ws, bs, strength, toughness, agility, intelligence, perception, willpower, fellowship, influence, max_wounds, max_fate, armour, damage]
  allow_freeform_state: true
  stats:
    - { id: ws, label: Weapon Skill, <<: *characteristic }
    - { id: bs, label: Ballistic Skill, <<: *characteristic }
    - { id: strength, label: Strength, <<: *characteristic }
    - { id: toughness, label: Toughness, <<: *characteristic }
    - { id: agility, label: Agility, <<: *characteristic }
    - { id: intelligence, label: Intelligence, <<: *characteristic }
    - { id: perception, label: Perception, <<: *characteristic }
    - { id: willpower, label: Willpower, <<: *characteristic }
    - { id: fellowship, label: Fellowship, <<: *characteristic }
    - { id: influence, label: Influence, <<: *characteristic }
    - { id: sb, label: Strength Bonus, formula: strength / 10, hidden: true }
    - { id: tb, label: Toughness Bonus, formula: toughness / 10, hidden: true }
    - { id: ab, label: Agility Bonus, formula: agility / 10, hidden: true }
    - { id: armour, label: Armour, min: 0 }
    - { id: head_armour, label: Head armour, <<: *armour }
    - { id: arm_armour, label: Arm armour, <<: *armour }
    - { id: body_armour, label: Body armour, <<: *armour }
    - { id: leg_armour, label: Leg armour, <<: *armour }
    - { id: max_wounds, label: Max Wounds, default: 10, min: 1, hidden: true }
    - id: wounds
      label: Wounds
      formula: max_wounds
      min: 0
      on_change:
        - { when: wounds + change < 0, stat: critical_damage, by: -(wounds + change) }
    - { id: critical_damage, label: Critical damage, min: 0, track: true }
    - id: fatigue
      label: Fatigue
      min: 0
      track: true
      on_change:
        - { when: change > 0 and fatigue + change > tb + willpower / 10, say: Unconscious }
    - { id: max_fate, label: Fate threshold, min: 0, hidden: true }
    - { id: fate, label: Fate, formula: max_fate, min: 0, max_stat: max_fate, track: true }
    - { id: insanity, label: Insanity, min: 0, max: 100, track: true }
    - { id: corruption, label: Corruption, min: 0, max: 100, track: true }
    - { id: damage, label: Usual damage, type: string }
    - { id: melee_damage, label: Melee damage, type: string }
  skills: # a rating is what training adds: -20 untrained, then 0, 10, 20 or 30
    - { id: acrobatics, label: Acrobatics, stat: agility, <<: *training }
    - { id: athletics, label: Athletics, stat: strength, <<: *training }
    - { id: awareness, label: Awareness, stat: perception, <<: *training }
    - { id: charm, label: Charm, stat: fellowship, <<: *training }
    - { id: command, label: Command, stat: fellowship, <<: *training }
    - { id: commerce, label: Commerce, stat: intelligence, <<: *training }
    - { id: common_lore, label: Common Lore, stat: intelligence, <<: *training }
    - { id: deceive, label: Deceive, stat: fellowship, <<: *training }
    - { id: dodge, label: Dodge, stat: agility, <<: *training }
    - { id: forbidden_lore, label: Forbidden Lore, stat: intelligence, <<: *training }
    - { id: inquiry, label: Inquiry, stat: fellowship, <<: *training }
    - { id: interrogation, label: Interrogation, stat: willpower, <<: *training }
    - { id: intimidate, label: Intimidate, stat: strength, <<: *training }
    - { id: linguistics, label: Linguistics, stat: intelligence, <<: *training }
    - { id: logic, label: Logic, stat: intelligence, <<: *training }
    - { id: medicae, label: Medicae, opposed: nobody, stat: intelligence, <<: *training }
    - { id: navigate, label: Navigate, stat: intelligence, <<: *training }
    - { id: operate, label: Operate, stat: agility, <<: *training }
    - { id: parry, label: Parry, stat: ws, <<: *training }
    - { id: psyniscience, label: Psyniscience, stat: perception, <<: *training }
    - { id: scholastic_lore, label: Scholastic Lore, stat: intelligence, <<: *training }
    - { id: scrutiny, label: Scrutiny, stat: perception, <<: *training }
    - { id: security, label: Security, stat: intelligence, <<: *training }
    - { id: sleight_of_hand, label: Sleight of Hand, stat: agility, <<: *training }
    - { id: stealth, label: Stealth, stat: agility, <<: *training }
    - { id: survival, label: Survival, stat: perception, <<: *training }
    - { id: tech_use, label: Tech-Use, stat: intelligence, <<: *training }
    - { id: trade, label: Trade, stat: intelligence, <<: *training }
  health: { stat: wounds, max_stat: max_wounds }
  initiative: 1d10 + ab
  wound_stats: [critical_damage, fatigue]
  aliases: { Ag: agility, Int: intelligence, Per: perception, WP: willpower, Fel: fellowship, Ifl: influence, S: strength, T: toughness, Armor: armour }
  short_forms:
    "dh": "Damage 1d10"
    "dh {n}d10": "Damage {n}d10"
  conditions:
    - id: prone
      label: Prone
      rolls: [{ to: [close], bonus: -10 }, { to: [dodge, parry], bonus: -20 }]
      against: [{ to: [close], bonus: 10 }, { to: [shot], bonus: -10 }]
    - { id: stunned, label: Stunned, against: [{ to: [close, shot], bonus: 20 }] }
    - { id: surprised, label: Surprised, rounds: 1, against: [{ to: [close, shot], bonus: 30 }] }
    - { id: blinded, label: Blinded, rolls: [{ to: [close], bonus: -30 }], description: Every shot misses. }
    - { id: pinned, label: Pinned, rolls: [{ to: [shot], bonus: -20 }] }
    - { id: unconscious, label: Unconscious }
  rests:
    - id: night
      label: A night's rest
      changes: [{ stat: fatigue, to: 0 }]
    - id: day
      label: A day's rest
      includes: [night]
      changes:
        - { stat: wounds, by: tb, when: max_wounds - wounds <= 2 * tb and not critical_damage }
        - { when: max_wounds - wounds > 2 * tb or critical_damage, say: This rest does not heal such a wound }
    - { id: session, label: New session, changes: [{ stat: fate, to: max_fate }] }
  checks:
    labels: { success: Success, fail: Failure }
    difficulty: # each is added to the number to roll under
      - { id: trivial, label: Trivial, target: 60 }
      - { id: elementary, label: Elementary, target: 50 }
      - { id: simple, label: Simple, target: 40 }
      - { id: easy, label: Easy, target: 30 }
      - { id: routine, label: Routine, target: 20 }
      - { id: ordinary, label: Ordinary, target: 10 }
      - { id: challenging, label: Challenging, target: 0 }
      - { id: difficult, label: Difficult, target: -10 }
      - { id: hard, label: Hard, target: -20 }
      - { id: very_hard, label: Very hard, target: -30 }
      - { id: arduous, label: Arduous, target: -40 }
      - { id: punishing, label: Punishing, target: -50 }
      - { id: hellish, label: Hellish, target: -60 }
    profiles:
      default: &test
        label: Test
        dc: 0
        inputs:
          rating: { label: Rating, default: 30, min: 0 }
          training: { label: Skill, default: 0, min: -20, max: 100 }
        stat_to: rating
        skill_to: training
        adjust: &tired { Fatigue: -(rating / 2) if fatigue > rating / 10 else 0 }
        under: max(0, rating + training + max(-60, min(60, bonus + difficulty)))
        pools:
          die: { dice: 1d100, label: "" }
          again: { dice: 1d100, label: rerolled as, when: reroll }
        values: &degrees
          natural: again if reroll else die
          passed: natural == 1 or (natural <= under and natural < 100)
          degrees: 1 + max(0, under / 10 - natural / 10) + improve if passed else 1 + max(0, natural / 10 - under / 10)
        total: degrees if passed else -degrees
        results:
          - { outcome: success, when: passed }
          - { outcome: fail }
        contest:
          needs: passed
          compare:
            - { higher: total, label: More degrees of success }
            - { higher: rating / 10, label: Higher characteristic bonus }
            - { lower: natural, label: Lower roll }
        ties: none
        flags: &shown
          above: { when: passed, label: "Degrees of success: {degrees}" }
          below: { when: not passed, label: "Degrees of failure: {degrees}" }
        offers: &fate
          favour: { label: Spend Fate, bonus: 10, cost: { fate: -1 } }
          reroll: { label: Reroll, after: true, cost: { fate: -1 } }
          improve: { label: One more degree, after: true, when: passed, cost: { fate: -1 } }
      close: &attack
        <<: *test
        label: Melee attack
        stats: [ws]
        aimed: true
        labels: { success: Hit, fail: Miss }
        adjust:
          <<: *tired
          Standard attack: 0 if burst or flurry else 10
        values: &strike
          <<: *degrees
          hits: degrees if flurry else (degrees + 1) / 2 if burst else 1
          place: (natural % 10 * 10 + natural / 10 % 10 - 1) % 100 + 1 # the roll with its digits swapped
        flags: &places
          <<: *shown
          many: { when: passed and hits > 1, label: "Hits, if the weapon allows: {hits}" }
          head: { when: passed and place <= 10, label: Head }
          right_arm: { when: passed and place > 10 and place <= 20, label: Right arm }
          left_arm: { when: passed and place > 20 and place <= 30, label: Left arm }
          body: { when: passed and place > 30 and place <= 70, label: Body }
          right_leg: { when: passed and place > 70 and place <= 85, label: Right leg }
          left_leg: { when: passed and place > 85, label: Left leg }
        offers:
          <<: *fate
          aim: &aim { label: Aim, bonus: 10 }
          burst: { label: Swift attack }
          flurry: { label: Lightning attack, bonus: -10, excludes: [burst] }
          hurt: &hurt # it waits for a press, since the target may yet evade
            { label: Damage, when: passed, roll: damage, dice: melee_damage, inputs: { location: place }, again: true }
      shot:
        <<: *attack
        label: Ranged attack
        stats: [bs]
        values:
          <<: *strike
          passed: natural == 1 or (natural <= under and natural < (94 if burst or flurry else 96))
        flags:
          <<: *places
          jam: { when: natural >= (94 if burst or flurry else 96), label: The weapon jams }
        offers:
          <<: *fate
          aim: *aim
          burst: { label: Semi-auto }
          flurry: { label: Full auto, bonus: -10, excludes: [burst] }
          hurt: { <<: *hurt, dice: damage }
      damage:
        label: Damage
        pools:
          dice: { dice: 1d10, label: "" }
          # This waits on `dice`, so that a check can still name its own.
          spare: { dice: 1d10, label: Tearing, when: tearing and size(dice) > 0 }
        inputs:
          tearing: { label: Tearing, type: bool, default: false }
          pen: { label: Penetration, default: 0, min: 0 }
          location: { label: Hit location, default: 50, min: 1, max: 100 }
        total: max(0, dice + max(0, spare - lowest(dice)) + bonus) # the spare die replaces the lowest
        results: []
        flags:
          fury: { when: count(dice == 10) > 0 or spare == 10, label: Righteous Fury }
        offers:
          apply:
            label: Apply
            to_target:
              - stat: wounds
                by: >-
                  -max(fury, total - target.tb - max(0, (target.head_armour if location <= 10 else target.arm_armour
                  if location <= 30 else target.body_armour if location <= 70 else target.leg_armour) - pen))
