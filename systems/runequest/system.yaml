id: runequest
name: "RuneQuest: Roleplaying in Glorantha"
version: "1.0"
description: d100 rolls with specials and criticals, resistance rolls, augments and hit locations.
family: under
try_first:
  - /character create name:Yara stats:str 14, con 13, pow 15, scan 55, broadsword 75, air 80, damage=1d8+1+1d4
  - "/check what:Scan: riders on the ridge"
  - "/check what:Air Augment: call on the storm"
  - "/check what:POW Resistance DC 12: the spell takes hold"

characteristic: &characteristic { default: 11, min: 0, profile: characteristic }
armour: &armour { formula: armour, min: 0, hidden: true }

mechanics:
  main_stats: [str, con, siz, dex, int, pow, cha, max_rp, armour, damage]
  allow_freeform_state: true
  stats:
    - { id: str, label: STR, <<: *characteristic }
    - { id: con, label: CON, <<: *characteristic }
    - { id: siz, label: SIZ, <<: *characteristic }
    - { id: dex, label: DEX, <<: *characteristic }
    - { id: int, label: INT, <<: *characteristic }
    - { id: pow, label: POW, <<: *characteristic }
    - { id: cha, label: CHA, <<: *characteristic }
    - { id: dodge, label: Dodge, formula: dex * 2, min: 0 }
    - { id: jump, label: Jump, formula: dex * 3, min: 0 }
    - id: strike_rank
      label: Strike rank
      formula: (dex < 6) + (dex < 9) + (dex < 13) + (dex < 16) + (dex < 19) + (siz < 7) + (siz < 15) + (siz < 22)
    - { id: healing_rate, label: Healing rate, formula: ceil(con / 6), hidden: true }
    - { id: armour, label: Armour, min: 0 }
    - { id: head_armour, label: Head armour, <<: *armour }
    - { id: arm_armour, label: Arm armour, <<: *armour }
    - { id: chest_armour, label: Chest armour, <<: *armour }
    - { id: abdomen_armour, label: Abdomen armour, <<: *armour }
    - { id: leg_armour, label: Leg armour, <<: *armour }
    - id: max_hp
      label: Max hit points
      formula: max(3, con + ceil(siz / 4) - 3 + (-1 if pow < 5 else max(0, ceil(pow / 4) - 4)))
      min: 1
      hidden: true
    - { id: max_part, label: Max for other locations, formula: "max(2, ceil(max_hp / 3))", hidden: true }
    - { id: max_chest, label: Max for the chest, formula: max_part + 1, hidden: true }
    - { id: max_arm, label: Max for an arm, formula: max_part - 1, hidden: true }
    - id: hp
      label: Hit points
      formula: max_hp
      min: 0
      on_change:
        - { when: change < 0 and hp + change > 0 and hp + change <= 2, say: Unconscious }
    - { id: head, label: Head, formula: max_part, max_stat: max_part, min: -99, track: true }
    - { id: right_arm, label: Right arm, formula: max_arm, max_stat: max_arm, min: -99, track: true }
    - { id: left_arm, label: Left arm, formula: max_arm, max_stat: max_arm, min: -99, track: true }
    - { id: chest, label: Chest, formula: max_chest, max_stat: max_chest, min: -99, track: true }
    - { id: abdomen, label: Abdomen, formula: max_part, max_stat: max_part, min: -99, track: true }
    - { id: right_leg, label: Right leg, formula: max_part, max_stat: max_part, min: -99, track: true }
    - { id: left_leg, label: Left leg, formula: max_part, max_stat: max_part, min: -99, track: true }
    - { id: mp, label: Magic points, formula: pow, min: 0, max_stat: pow, track: true }
    - { id: max_rp, label: Max Rune points, min: 0, hidden: true }
    - { id: rp, label: Rune points, formula: max_rp, min: 0, max_stat: max_rp, track: true }
    - { id: damage, label: Usual damage, type: string }
  skills:
    - { id: bargain, label: Bargain, default: 5, min: 0 }
    - { id: battle, label: Battle, default: 10, min: 0 }
    - { id: charm, label: Charm, default: 15, min: 0 }
    - { id: climb, label: Climb, default: 40, min: 0 }
    - { id: dance, label: Dance, default: 10, min: 0 }
    - { id: fast_talk, label: Fast Talk, default: 5, min: 0 }
    - { id: first_aid, label: First Aid, opposed: nobody, default: 10, min: 0 }
    - { id: hide, label: Hide, default: 10, min: 0 }
    - { id: insight, label: Insight, default: 20, min: 0 }
    - { id: intimidate, label: Intimidate, default: 15, min: 0 }
    - { id: listen, label: Listen, default: 25, min: 0 }
    - { id: meditate, label: Meditate, default: 0, min: 0 }
    - { id: move_quietly, label: Move Quietly, default: 10, min: 0 }
    - { id: orate, label: Orate, default: 10, min: 0 }
    - { id: ride, label: Ride, default: 5, min: 0 }
    - { id: scan, label: Scan, default: 25, min: 0 }
    - { id: search, label: Search, default: 25, min: 0 }
    - { id: sing, label: Sing, default: 10, min: 0 }
    - { id: spirit_combat, label: Spirit Combat, default: 20, min: 0 }
    - { id: survival, label: Survival, default: 15, min: 0 }
    - { id: swim, label: Swim, default: 15, min: 0 }
    - { id: track, label: Track, default: 5, min: 0 }
    - { id: worship, label: Worship, default: 5, min: 0 }
    - { id: axe, label: Axe, default: 10, min: 0, profile: attack }
    - { id: bow, label: Bow, default: 5, min: 0, profile: attack }
    - { id: broadsword, label: Broadsword, default: 10, min: 0, profile: attack }
    - { id: dagger, label: Dagger, default: 15, min: 0, profile: attack }
    - { id: fist, label: Fist, default: 25, min: 0, profile: attack }
    - { id: spear, label: Spear, default: 5, min: 0, profile: attack }
    - { id: shield, label: Shield, default: 15, min: 0 }
  health: { stat: hp, max_stat: max_hp, zero_effect: dying }
  initiative: strike_rank
  initiative_order: { first: lowest }
  aliases: { Strength: str, Constitution: con, Size: siz, Dexterity: dex, Intelligence: int, Power: pow, Charisma: cha, Armor: armour }
  short_forms:
    "rqg{n}": "Ability roll skill={n}"
    "rqg<={n}": "Ability roll skill={n}"
    "res({active}-{passive})[m{boost}]": "Resistance skill={active} DC {passive} [+{boost}]"
    "res{active}-{passive}[m{boost}]": "Resistance skill={active} DC {passive} [+{boost}]"
  conditions:
    - { id: prone, label: Prone, against: [{ to: [axe, broadsword, dagger, fist, spear], bonus: 40 }], description: Attacks at half chance. }
    - { id: incapacitated, label: Incapacitated, description: Can only try to heal themselves. }
    - { id: unconscious, label: Unconscious }
  rests:
    - { id: day, label: A day's rest, changes: [{ stat: mp, to: pow }] }
    - id: week
      label: A week's rest
      includes: [day]
      changes: # every location heals, and hit points regain the sum
        - stat: hp
          by: >-
            max(healing_rate, min(healing_rate, max_part - head) + min(healing_rate, max_chest - chest)
            + min(healing_rate, max_part - abdomen) + min(healing_rate, max_arm - right_arm) + min(healing_rate, max_arm - left_arm)
            + min(healing_rate, max_part - right_leg) + min(healing_rate, max_part - left_leg))
        - { stat: head, by: healing_rate }
        - { stat: right_arm, by: healing_rate }
        - { stat: left_arm, by: healing_rate }
        - { stat: chest, by: healing_rate }
        - { stat: abdomen, by: healing_rate }
        - { stat: right_leg, by: healing_rate }
        - { stat: left_leg, by: healing_rate }
  checks:
    labels: { critical: Critical success, special: Special success, success: Success, fail: Failure, fumble: Fumble }
    profiles:
      default: &ability
        label: Ability roll
        pools: { dice: { dice: 1d100, label: "" } }
        inputs: { skill: { label: Skill, default: 50, min: 0 } }
        stat_to: skill
        skill_to: skill
        under: max(0, skill + bonus)
        values: &levels
          passed: dice <= max(5, min(95, under))
          level: 0 if not passed else 3 if dice <= max(1, round(under / 20)) else 2 if dice <= round(under / 5) else 1
        results:
          - { outcome: critical, when: level == 3 }
          - { outcome: special, when: level == 2 }
          - { outcome: success, when: level == 1 }
          - { outcome: fail, when: "dice <= 100 - max(1, round((100 - under) / 20))" }
          - { outcome: fumble }
        failures: [fail]
        contest:
          needs: passed
          compare: [{ higher: outcome }]
        won_and_lost: [success, fail]
        ties: none
      characteristic:
        <<: *ability
        label: Characteristic roll
        inputs:
          skill: &score { label: Rating, default: 11, min: 0 }
          times: { label: Multiplier, default: 5, min: 1, max: 10 }
        under: max(0, skill * times + bonus)
      resistance:
        <<: *ability
        label: Resistance
        dc: 11
        contest: { passive: 0 } # only the active side rolls
        inputs: { skill: *score }
        under: max(0, 50 + 5 * max(-10, skill - difficulty) + bonus)
      augment:
        <<: *ability
        label: Augment
        flags:
          helps: { when: passed, label: "Add {gift} to the roll that this augments" }
          hinders: { when: not passed, label: "Take 20 from that roll, or 50 after a fumble" }
        values:
          <<: *levels
          gift: 50 if level == 3 else 30 if level == 2 else 20
      attack:
        <<: *ability
        label: Attack
        aimed: true
        pools:
          dice: { dice: 1d100, label: "" }
          place: { dice: 1d20, label: Hit location }
        total: dice
        flags:
          telling: { when: level == 2, label: "Special damage, unless it is parried or dodged as well" }
          deadly: { when: level == 3, label: "Maximum special damage past armour, unless it is parried or dodged" }
          on_right_leg: { when: passed and place <= 4, label: Right leg }
          on_left_leg: { when: passed and place >= 5 and place <= 8, label: Left leg }
          on_abdomen: { when: passed and place >= 9 and place <= 11, label: Abdomen }
          on_chest: { when: passed and place == 12, label: Chest }
          on_right_arm: { when: passed and place >= 13 and place <= 15, label: Right arm }
          on_left_arm: { when: passed and place >= 16 and place <= 18, label: Left arm }
          on_head: { when: passed and place >= 19, label: Head }
        offers: # it waits for a press, since the target may yet parry or dodge
          hurt: { label: Damage, when: passed, roll: damage, dice: damage, inputs: { past_armour: level == 3, location: place } }
      damage:
        label: Damage
        notation: 1d8
        inputs:
          past_armour: { label: Ignores armour, type: bool, default: false }
          location: { label: Hit location, default: 0, min: 0, max: 20 }
        total: max(0, dice + bonus)
        results: []
        offers:
          apply:
            label: Apply
            to_target:
              - { stat: hp, when: location == 0, by: -total }
              - stat: hp # one blow to a limb costs at most twice that limb's points
                when: location > 0
                by: >-
                  -min(2 * target.max_part if location <= 8 else 2 * target.max_arm if location >= 13 and location <= 18 else total,
                  max(0, total - (1 - past_armour) * (target.leg_armour if location <= 8 else target.abdomen_armour if location <= 11
                  else target.chest_armour if location == 12 else target.arm_armour if location <= 18 else target.head_armour)))
              - stat: right_leg
                when: location >= 1 and location <= 4
                by: -max(0, total - (1 - past_armour) * target.leg_armour)
              - stat: left_leg
                when: location >= 5 and location <= 8
                by: -max(0, total - (1 - past_armour) * target.leg_armour)
              - stat: abdomen
                when: location >= 9 and location <= 11
                by: -max(0, total - (1 - past_armour) * target.abdomen_armour)
              - stat: chest
                when: location == 12
                by: -max(0, total - (1 - past_armour) * target.chest_armour)
              - stat: right_arm
                when: location >= 13 and location <= 15
                by: -max(0, total - (1 - past_armour) * target.arm_armour)
              - stat: left_arm
                when: location >= 16 and location <= 18
                by: -max(0, total - (1 - past_armour) * target.arm_armour)
              - stat: head
                when: location >= 19 and location <= 20
                by: -max(0, total - (1 - past_armour) * target.head_armour)
