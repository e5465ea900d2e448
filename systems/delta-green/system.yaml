id: delta-green
name: Delta Green
version: "1.0"
description: d100 tests where matching dice are critical, with Sanity, Willpower and Lethality.
family: under
try_first:
  - /character create name:Reyes stats:con 12, pow 13, alertness 60, firearms 50, damage=1d10
  - "/check what:Alertness +20: notice the tail"
  - "/check what:Sanity loss 1d6: the thing in the tank"

statistic: &statistic { default: 10, min: 0, modifier: value * 5 }

mechanics:
  main_stats: [str, con, dex, int, pow, cha, armor, damage]
  allow_freeform_state: true
  stats:
    - { id: str, label: STR, <<: *statistic }
    - { id: con, label: CON, <<: *statistic }
    - { id: dex, label: DEX, <<: *statistic }
    - { id: int, label: INT, <<: *statistic }
    - { id: pow, label: POW, <<: *statistic }
    - { id: cha, label: CHA, <<: *statistic }
    - { id: armor, label: Armour, min: 0 }
    - { id: max_hp, label: Max hit points, formula: ceil((str + con) / 2), min: 1, hidden: true }
    - { id: max_san, label: Max Sanity, formula: 99 - unnatural, min: 0, hidden: true }
    - id: hp
      label: Hit points
      formula: max_hp
      min: 0
      on_change:
        - { when: change < 0 and hp + change > 0 and hp + change <= 2, say: Unconscious }
    - { id: wp, label: Willpower, formula: pow, min: 0, max_stat: pow, track: true }
    - { id: breaking_point, label: Breaking Point, formula: pow * 4, min: 0 }
    - id: san
      label: Sanity
      formula: min(pow * 5, max_san)
      min: 0
      max: 99
      max_stat: max_san
      track: true
      profile: san_roll
      on_change:
        - { when: san > breaking_point and san + change <= breaking_point, say: "Breaking Point: take a disorder, and set a new one" }
    - { id: damage, label: Usual damage, type: string }
    - { id: melee_damage, label: Melee damage, type: string, default: 1d4-1 }
    - { id: usual_loss, label: Usual Sanity loss, type: string, hidden: true }
  skills:
    - { id: accounting, label: Accounting, default: 10, min: 0 }
    - { id: alertness, label: Alertness, default: 20, min: 0 }
    - { id: anthropology, label: Anthropology, default: 0, min: 0 }
    - { id: archaeology, label: Archaeology, default: 0, min: 0 }
    - { id: art, label: Art, default: 0, min: 0 }
    - { id: artillery, label: Artillery, default: 0, min: 0 }
    - { id: athletics, label: Athletics, default: 30, min: 0 }
    - { id: bureaucracy, label: Bureaucracy, default: 10, min: 0 }
    - { id: computer_science, label: Computer Science, default: 0, min: 0 }
    - { id: craft, label: Craft, default: 0, min: 0 }
    - { id: criminology, label: Criminology, default: 10, min: 0 }
    - { id: demolitions, label: Demolitions, default: 0, min: 0 }
    - { id: disguise, label: Disguise, default: 10, min: 0 }
    - { id: dodge, label: Dodge, default: 30, min: 0 }
    - { id: drive, label: Drive, default: 20, min: 0 }
    - { id: firearms, label: Firearms, default: 20, min: 0, profile: shot }
    - { id: first_aid, label: First Aid, opposed: nobody, default: 10, min: 0 }
    - { id: forensics, label: Forensics, default: 0, min: 0 }
    - { id: heavy_machinery, label: Heavy Machinery, default: 10, min: 0 }
    - { id: heavy_weapons, label: Heavy Weapons, default: 0, min: 0, profile: shot }
    - { id: history, label: History, default: 10, min: 0 }
    - { id: humint, label: HUMINT, default: 10, min: 0 }
    - { id: law, label: Law, default: 0, min: 0 }
    - { id: medicine, label: Medicine, opposed: nobody, default: 0, min: 0 }
    - { id: melee_weapons, label: Melee Weapons, default: 30, min: 0, profile: close }
    - { id: military_science, label: Military Science, default: 0, min: 0 }
    - { id: navigate, label: Navigate, default: 10, min: 0 }
    - { id: occult, label: Occult, default: 10, min: 0 }
    - { id: persuade, label: Persuade, default: 20, min: 0 }
    - { id: pharmacy, label: Pharmacy, default: 0, min: 0 }
    - { id: pilot, label: Pilot, default: 0, min: 0 }
    - { id: psychotherapy, label: Psychotherapy, default: 10, min: 0 }
    - { id: ride, label: Ride, default: 10, min: 0 }
    - { id: science, label: Science, default: 0, min: 0 }
    - { id: search, label: Search, default: 20, min: 0 }
    - { id: sigint, label: SIGINT, default: 0, min: 0 }
    - { id: stealth, label: Stealth, default: 10, min: 0 }
    - { id: surgery, label: Surgery, opposed: nobody, default: 0, min: 0 }
    - { id: survival, label: Survival, default: 10, min: 0 }
    - { id: swim, label: Swim, default: 20, min: 0 }
    - { id: unarmed_combat, label: Unarmed Combat, default: 40, min: 0, profile: close }
    - { id: unnatural, label: Unnatural, default: 0, min: 0 }
  health: { stat: hp, max_stat: max_hp, zero_effect: dead }
  initiative: dex
  aliases: { Strength: str, Constitution: con, Dexterity: dex, Intelligence: int, Power: pow, Charisma: cha, Armor: armor, BP: breaking_point, Archeology: archaeology, San loss: loss }
  conditions:
    - { id: exhausted, label: Exhausted, ends_on: [night], rolls: [{ to: [default, shot, close, san_roll], bonus: -20 }] }
    - { id: aiming, label: Aiming, rolls: [{ to: [shot], bonus: 20 }], description: Ends with the next attack or a wound. }
    - { id: stunned, label: Stunned, description: Each turn goes on a CON test to recover. }
    - { id: pinned, label: Pinned, against: [{ to: [unarmed_combat, melee_weapons], bonus: 20 }] }
    - { id: unconscious, label: Unconscious }
    - { id: temporary_insanity, label: Temporary insanity, ends_on: [night] }
  rests:
    - id: night
      label: A night's rest
      offers: [{ label: Regain Willpower, when: wp < pow, dice: 1d6, heals: wp }]
  checks:
    labels: { critical: Critical success, success: Success, fail: Failure, fumble: Fumble }
    profiles:
      default: &test
        label: Test
        notation: 1d100
        inputs: { skill: { label: Skill, default: 50, min: 0 } }
        stat_to: skill
        skill_to: skill
        adjust: { Low Willpower: -20 if wp <= 2 and pow > 2 else 0 }
        under: max(1, min(99, skill + bonus))
        values:
          passed: dice <= under
          marked: dice == 1 or dice == 100 or dice % 11 == 0 or (skill >= 100 and passed and dice * 5 <= skill)
        results: &levels
          - { outcome: critical, when: passed and marked }
          - { outcome: success, when: passed }
          - { outcome: fail, when: not marked }
          - { outcome: fumble }
        failures: [fail]
        contest:
          needs: passed
          compare: [{ higher: outcome }, { higher: total }]
        won_and_lost: [success, fail]
        ties: none
      close:
        <<: *test
        label: Melee attack
        opposed: dodge
        offers:
          hurt: &hurt
            label: Damage
            when: (outcome == 'success' or outcome == 'critical') and not defending
            roll: damage
            dice: melee_damage
            inputs: { doubled: marked }
            at_once: true
      shot:
        <<: *test
        label: Ranged attack
        aimed: true
        offers:
          hurt: { <<: *hurt, dice: damage }
      luck:
        label: Luck roll
        stats: []
        notation: 1d100
        under: max(1, min(99, 50 + bonus))
        values: &plain
          passed: dice <= under
          marked: dice == 1 or dice == 100 or dice % 11 == 0
        results: *levels
        failures: [fail]
      san_roll:
        label: Sanity roll
        notation: 1d100
        inputs:
          rating: { label: Rating, min: 0 }
          least: { label: Loss on a success, min: 0, max: 99 }
        stat_to: rating
        under: max(1, min(99, (rating if rating else san) + bonus))
        values: *plain
        results: *levels
        failures: [fail]
        flags:
          worst: { when: outcome == 'fumble', label: Lose the most Sanity that the dice could take }
        offers:
          lose:
            label: Lose Sanity
            when: outcome == 'fail' or outcome == 'fumble'
            roll: loss
            dice: usual_loss
            maximum: outcome == 'fumble'
            at_once: true
        changes: [{ stat: san, by: -least, when: passed }]
      loss:
        label: Lose Sanity
        pools:
          dice: { dice: 1d6, label: "" }
          bond: { dice: 1d4, label: less, when: project }
        values: { shielded: bond if bond < wp else 0 }
        total: max(0, dice + bonus - shielded)
        results: []
        flags:
          insane: { when: total >= 5, label: Temporary insanity }
          strained: { when: shielded > 0, label: "Lower a Bond by {shielded}" }
        offers:
          project: { label: Project onto a Bond, after: true, when: wp > 1 and dice + bonus > 0 }
        changes:
          - { stat: san, by: -total }
          - { stat: wp, by: -bond }
      damage:
        label: Damage
        notation: 1d10
        inputs:
          doubled: &doubled { label: Critical hit, type: bool, default: false }
          piercing: &piercing { label: Armour piercing, default: 0, min: 0 }
        total: max(0, dice + bonus) * (1 + doubled)
        results: []
        offers:
          apply:
            label: Apply
            to_target: [{ stat: hp, by: "-max(0, total - max(0, target.armor - piercing))" }]
      lethality:
        label: Lethality
        stats: []
        aimed: true
        notation: 1d100
        inputs:
          rating: { label: Rating, default: 10, min: 0 }
          doubled: *doubled
          piercing: *piercing
        stat_to: rating
        under: (rating + bonus) * (1 + doubled)
        values: # the two digits are read as d10s, on which 0 is 10
          harm: ((dice / 10 + 9) % 10 + (dice + 9) % 10 + 2) * (1 + doubled)
        total: harm
        results:
          - { outcome: lethal, label: Lethal, when: dice <= under }
          - { outcome: wounding, label: Not lethal }
        flags:
          hurt: { when: outcome == 'wounding', label: "Damage: {harm}" }
        offers:
          apply:
            label: Apply
            to_target:
              - { stat: hp, by: "-target.hp if dice <= under else -max(0, harm - max(0, target.armor - piercing))" }
      healing:
        label: Healing
        notation: 1d4
        total: max(0, dice + bonus)
        results: []
        offers:
          apply: { label: Apply, to_target: [{ stat: hp, by: total }] }
