id: warhammer-fantasy
name: Warhammer Fantasy (fourth edition)
version: "1.0"
description: d100 tests with Success Levels, opposed melee, Advantage, hit locations and Fortune.
family: under
try_first:
  - /character create name:Else stats:ws 41, strength 35, toughness 38, melee 10, cool 5, fate 3, damage=sb+4
  - "/check what:Cool average: stand your ground"
  - "/check what:Melee: cut at the beastman"

characteristic: &characteristic { default: 30, min: 0 }
armour: &armour { formula: armour, min: 0, hidden: true }

mechanics:
  main_stats: [ws, bs, strength, toughness, init, agility, dexterity, intelligence, willpower, fellowship, fate, armour, damage]
  allow_freeform_state: true
  stats:
    - { id: ws, label: Weapon Skill, <<: *characteristic }
    - { id: bs, label: Ballistic Skill, <<: *characteristic }
    - { id: strength, label: Strength, <<: *characteristic }
    - { id: toughness, label: Toughness, <<: *characteristic }
    - { id: init, label: Initiative, <<: *characteristic }
    - { id: agility, label: Agility, <<: *characteristic }
    - { id: dexterity, label: Dexterity, <<: *characteristic }
    - { id: intelligence, label: Intelligence, <<: *characteristic }
    - { id: willpower, label: Willpower, <<: *characteristic }
    - { id: fellowship, label: Fellowship, <<: *characteristic }
    - { id: sb, label: Strength Bonus, formula: strength / 10, hidden: true }
    - { id: tb, label: Toughness Bonus, formula: toughness / 10, hidden: true }
    - { id: armour, label: Armour, min: 0 }
    - { id: head_armour, label: Head armour, <<: *armour }
    - { id: arm_armour, label: Arm armour, <<: *armour }
    - { id: body_armour, label: Body armour, <<: *armour }
    - { id: leg_armour, label: Leg armour, <<: *armour }
    - { id: max_wounds, label: Max Wounds, formula: sb + 2 * tb + willpower / 10, min: 1, hidden: true }
    - id: wounds
      label: Wounds
      formula: max_wounds
      min: 0
      on_change:
        - { when: change < 0, stat: advantage, to: 0 }
        - { when: wounds + change < 0, stat: critical_wounds, by: 1 }
    - { id: critical_wounds, label: Critical Wounds, min: 0, track: true }
    - { id: advantage, label: Advantage, min: 0, track: true }
    - { id: fate, label: Fate, min: 0 }
    - { id: fortune, label: Fortune, formula: fate, min: 0, track: true }
    - { id: resilience, label: Resilience, min: 0 }
    - { id: resolve, label: Resolve, formula: resilience, min: 0, track: true }
    - { id: corruption, label: Corruption, min: 0, track: true }
    - { id: damage, label: Usual damage, type: string }
    - { id: ranged_damage, label: Ranged damage, type: string }
  skills: # a rating is the skill's advances
    - { id: art, label: Art, stat: dexterity, min: 0 }
    - { id: athletics, label: Athletics, stat: agility, min: 0 }
    - { id: bribery, label: Bribery, stat: fellowship, min: 0 }
    - { id: charm, label: Charm, stat: fellowship, min: 0 }
    - { id: charm_animal, label: Charm Animal, stat: willpower, min: 0 }
    - { id: climb, label: Climb, stat: strength, min: 0 }
    - { id: consume_alcohol, label: Consume Alcohol, stat: toughness, min: 0 }
    - { id: cool, label: Cool, stat: willpower, min: 0 }
    - { id: dodge, label: Dodge, stat: agility, min: 0 }
    - { id: drive, label: Drive, stat: agility, min: 0 }
    - { id: endurance, label: Endurance, stat: toughness, min: 0 }
    - { id: entertain, label: Entertain, stat: fellowship, min: 0 }
    - { id: gamble, label: Gamble, stat: intelligence, min: 0 }
    - { id: gossip, label: Gossip, stat: fellowship, min: 0 }
    - { id: haggle, label: Haggle, stat: fellowship, min: 0 }
    - { id: heal, label: Heal, opposed: nobody, stat: intelligence, min: 0 }
    - { id: intimidate, label: Intimidate, stat: strength, min: 0 }
    - { id: intuition, label: Intuition, stat: init, min: 0 }
    - { id: leadership, label: Leadership, stat: fellowship, min: 0 }
    - { id: lore, label: Lore, stat: intelligence, min: 0 }
    - { id: melee, label: Melee, stat: ws, min: 0, profile: close }
    - { id: navigation, label: Navigation, stat: init, min: 0 }
    - { id: outdoor_survival, label: Outdoor Survival, stat: intelligence, min: 0 }
    - { id: perception, label: Perception, stat: init, min: 0 }
    - { id: pray, label: Pray, stat: fellowship, min: 0 }
    - { id: ranged, label: Ranged, stat: bs, min: 0, profile: shot }
    - { id: ride, label: Ride, stat: agility, min: 0 }
    - { id: row, label: Row, stat: strength, min: 0 }
    - { id: stealth, label: Stealth, stat: agility, min: 0 }
    - { id: channelling, label: Channelling, stat: willpower, min: 0 }
    - { id: language, label: Language, stat: intelligence, min: 0 }
  health: { stat: wounds, max_stat: max_wounds, zero_effect: down }
  initiative: init
  wound_stats: [critical_wounds]
  aliases: { S: strength, T: toughness, Melee Basic: melee, Ag: agility, Agi: agility, Dex: dexterity, Int: intelligence, WP: willpower, Fel: fellowship, Armor: armour }
  roll_groups:
    tests: [default, close, shot, recover]
  short_forms:
    "wfrp{n}": "Test skill={n}"
    "wh{n}": "Melee attack skill={n}"
  conditions: # of different conditions, only the worst penalty counts
    - { id: ablaze, label: Ablaze, has_value: true, description: "Each round: 1d10 damage, and 1 more for each further level." }
    - { id: bleeding, label: Bleeding, has_value: true, each_turn: { profile: loss, dice: "1", at: end } }
    - { id: blinded, label: Blinded, has_value: true, description: "−10 a level to tests that need sight, and +10 to strike them." }
    - { id: broken, label: Broken, <<: &hindering { has_value: true, bonus_type: condition, rolls: [{ to: [tests], bonus: -10 }] } }
    - { id: deafened, label: Deafened, has_value: true, description: −10 a level to tests that need hearing. }
    - { id: entangled, label: Entangled, <<: *hindering, rolls: [{ to: [close, athletics, climb, dodge], bonus: -10 }] }
    - { id: fatigued, label: Fatigued, <<: *hindering }
    - { id: poisoned, label: Poisoned, <<: *hindering, each_turn: { profile: loss, dice: "1", at: end } }
    - { id: prone, label: Prone, bonus_type: condition, rolls: [{ to: [close, athletics, climb, dodge], bonus: -20 }], against: [{ to: [melee], bonus: 20 }] }
    - { id: stunned, label: Stunned, <<: *hindering }
    - { id: surprised, label: Surprised, rounds: 1, against: [{ to: [melee], bonus: 20 }] }
    - { id: unconscious, label: Unconscious }
  rests:
    - { id: breather, label: After the fight, changes: [{ stat: advantage, to: 0 }] }
    - { id: day, label: A day's rest, includes: [breather], changes: [{ stat: wounds, by: tb }] }
    - { id: session, label: New session, changes: [{ stat: fortune, to: fate }] }
  checks:
    labels: { success: Success, fail: Failure }
    difficulty: # each is added to the number to roll under
      - { id: very_easy, label: Very easy, target: 60 }
      - { id: easy, label: Easy, target: 40 }
      - { id: average, label: Average, target: 20 }
      - { id: challenging, label: Challenging, target: 0 }
      - { id: difficult, label: Difficult, target: -10 }
      - { id: hard, label: Hard, target: -20 }
      - { id: very_hard, label: Very hard, target: -30 }
    profiles:
      default: &test
        label: Test
        dc: 0
        inputs:
          skill: { label: Skill, default: 30, min: 0 }
          sl: { label: Extra Success Levels, default: 0, min: -10, max: 10 }
        stat_to: skill
        skill_to: skill
        under: max(0, skill + bonus + difficulty)
        pools:
          die: { dice: 1d100, label: "" }
          again: { dice: 1d100, label: rerolled as, when: reroll }
        values: &levels
          natural: again if reroll else die
          passed: natural <= 5 or (natural <= under and natural < 96)
          gap: under / 10 - natural / 10
          levels: (max(1, gap) if natural <= 5 else min(-1, gap) if natural >= 96 else gap) + improve + sl
        total: levels
        results:
          - { outcome: success, when: passed }
          - { outcome: fail }
        contest:
          compare:
            - { higher: total, label: More Success Levels, margin: true }
            - { higher: skill, label: Higher skill }
        ties: none
        flags: &shown
          level: { when: not opposed, label: "Success Levels: {levels}" }
        offers: &fortune
          reroll: { label: Reroll, after: true, when: not passed, cost: { fortune: -1 } }
          improve: { label: One more Success Level, after: true, cost: { fortune: -1 } }
      shot: &attack
        <<: *test
        label: Ranged attack
        aimed: true
        labels: { success: Hit, fail: Miss }
        adjust: { Advantage: 10 * advantage }
        values:
          <<: *levels
          double: natural % 11 == 0 or natural == 100
          place: (natural % 10 * 10 + natural / 10 % 10 - 1) % 100 + 1 # the roll with its digits swapped
        flags:
          <<: *shown
          critical: { when: double and passed, label: Critical hit }
          fumble: { when: double and not passed, label: Fumble }
          head: { when: outcome == 'success' and not defending and place < 10, label: Head }
          left_arm: { when: outcome == 'success' and not defending and place >= 10 and place < 25, label: Left arm }
          right_arm: { when: outcome == 'success' and not defending and place >= 25 and place < 45, label: Right arm }
          body: { when: outcome == 'success' and not defending and place >= 45 and place < 80, label: Body }
          left_leg: { when: outcome == 'success' and not defending and place >= 80 and place < 90, label: Left leg }
          right_leg: { when: outcome == 'success' and not defending and place >= 90, label: Right leg }
        offers:
          <<: *fortune
          hurt: &hurt
            label: Damage
            when: outcome == 'success' and not defending
            roll: damage
            dice: ranged_damage
            inputs: { margin: lead if opposed else total, location: place }
            at_once: true
        changes: [{ stat: advantage, by: 1, when: outcome == 'success' }]
      close:
        <<: *attack
        label: Melee attack
        aimed: false
        opposed: melee
        offers:
          <<: *fortune
          hurt: { <<: *hurt, dice: damage }
        changes:
          - { stat: advantage, by: 1, when: outcome == 'success' }
          - { stat: advantage, to: 0, when: opposed and outcome == 'fail' }
      recover:
        <<: *test
        label: Recover Wounds
        stats: [endurance]
        dc: 20
        changes: [{ stat: wounds, by: levels + tb, when: passed }]
      damage:
        label: Damage
        notation: 1d10
        inputs:
          margin: { label: Success Levels, default: 0, min: 0 }
          location: { label: Hit location, default: 50, min: 1, max: 100 }
        total: max(0, dice + margin + bonus)
        results: []
        offers:
          apply:
            label: Apply
            to_target:
              - stat: wounds
                by: >-
                  -max(1, total - target.tb - (target.head_armour if location < 10 else target.arm_armour if location < 45
                  else target.body_armour if location < 80 else target.leg_armour))
      loss:
        label: Lose Wounds
        notation: 1d10
        total: max(0, dice + bonus)
        results: []
        offers: # bleeding and poison cause no Critical Wound
          apply: { label: Apply, to_target: [{ stat: wounds, by: "-min(total, target.wounds)" }] }
