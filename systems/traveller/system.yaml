id: traveller
name: Traveller (Mongoose's second edition)
version: "1.0"
description: 2d6 plus a skill and a characteristic's DM against 8, with Effect, boons and banes.
family: generic
try_first:
  - /character create name:Kara stats:dex 9, edu 10, pilot 2, gun_combat 1, armor 5, damage=3d6-3
  - "/check what:Pilot difficult boon: land in the storm"
  - /character create name:Pirate stats:armor 3, recon 1 npc:True
  - /roll dice:Gun Combat vs Pirate as:Kara

characteristic: &characteristic { default: 7, min: 0, modifier: value / 3 - 2 - (value == 0) }
skill: &skill { default: -3, min: -3, modifier: "value if value >= 0 else min(0, jack - 3)" }

mechanics:
  main_stats: [str, dex, end, int, edu, soc, armor, damage]
  allow_freeform_state: true
  stats:
    - { id: str, label: STR, <<: *characteristic, modifier: str_dm }
    - { id: dex, label: DEX, <<: *characteristic, modifier: dex_dm }
    - { id: end, label: END, <<: *characteristic, modifier: end_dm }
    - { id: int, label: INT, <<: *characteristic }
    - { id: edu, label: EDU, <<: *characteristic }
    - { id: soc, label: SOC, <<: *characteristic }
    - { id: jack, label: Jack-of-all-Trades, min: 0, max: 3 }
    - { id: armor, label: Armour, min: 0 }
    - { id: damage, label: Usual damage, type: string }
    - { id: dex_first, label: DEX before STR, type: bool }
    - { id: max_hits, label: Max hits, formula: str + dex + end, min: 1, hidden: true }
    - id: hits
      label: Hits
      formula: max_hits
      min: 0
      on_change:
        - when: change < 0 and max_hits == str + dex + end and hits + change > 0 and hits + change <= (str if dex_first else dex)
          say: Unconscious
    # Lost hits come off END, and then the other two in turn. An animal has hits of its own, and loses no DM.
    - { id: hits_lost, label: Hits lost, formula: max_hits - hits if max_hits == str + dex + end else 0, hidden: true }
    - { id: end_left, label: END left, formula: "max(0, end - hits_lost)", hidden: true }
    - { id: str_left, label: STR left, formula: "max(0, str - max(0, hits_lost - end - dex * dex_first))", hidden: true }
    - { id: dex_left, label: DEX left, formula: "max(0, dex - max(0, hits_lost - end - str * (not dex_first)))", hidden: true }
    - { id: end_dm, label: END DM, formula: end_left / 3 - 2 - (end_left == 0), hidden: true }
    - { id: str_dm, label: STR DM, formula: str_left / 3 - 2 - (str_left == 0), hidden: true }
    - { id: dex_dm, label: DEX DM, formula: dex_left / 3 - 2 - (dex_left == 0), hidden: true }
  skills:
    - { id: admin, label: Admin, stat: edu, <<: *skill }
    - { id: advocate, label: Advocate, stat: edu, <<: *skill }
    - { id: animals, label: Animals, stat: int, <<: *skill }
    - { id: art, label: Art, stat: int, <<: *skill }
    - { id: astrogation, label: Astrogation, stat: edu, <<: *skill }
    - { id: athletics, label: Athletics, stat: dex, <<: *skill }
    - { id: broker, label: Broker, stat: int, <<: *skill }
    - { id: carouse, label: Carouse, stat: soc, <<: *skill }
    - { id: deception, label: Deception, stat: int, <<: *skill }
    - { id: diplomat, label: Diplomat, stat: soc, <<: *skill }
    - { id: drive, label: Drive, stat: dex, <<: *skill }
    - { id: electronics, label: Electronics, stat: edu, <<: *skill }
    - { id: engineer, label: Engineer, stat: edu, <<: *skill }
    - { id: explosives, label: Explosives, stat: edu, <<: *skill }
    - { id: flyer, label: Flyer, stat: dex, <<: *skill }
    - { id: gambler, label: Gambler, stat: int, <<: *skill }
    - { id: gun_combat, label: Gun Combat, stat: dex, profile: attack, <<: *skill }
    - { id: gunner, label: Gunner, stat: dex, <<: *skill }
    - { id: heavy_weapons, label: Heavy Weapons, stat: dex, profile: attack, <<: *skill }
    - { id: investigate, label: Investigate, stat: int, <<: *skill }
    - { id: language, label: Language, stat: edu, <<: *skill }
    - { id: leadership, label: Leadership, stat: soc, <<: *skill }
    - { id: mechanic, label: Mechanic, stat: edu, <<: *skill }
    - { id: medic, label: Medic, opposed: nobody, stat: edu, <<: *skill }
    - { id: melee, label: Melee, stat: str, profile: melee_attack, <<: *skill }
    - { id: navigation, label: Navigation, stat: int, <<: *skill }
    - { id: persuade, label: Persuade, stat: int, <<: *skill }
    - { id: pilot, label: Pilot, stat: dex, <<: *skill }
    - { id: profession, label: Profession, stat: edu, <<: *skill }
    - { id: recon, label: Recon, stat: int, <<: *skill }
    - { id: science, label: Science, stat: edu, <<: *skill }
    - { id: seafarer, label: Seafarer, stat: dex, <<: *skill }
    - { id: stealth, label: Stealth, stat: dex, <<: *skill }
    - { id: steward, label: Steward, stat: soc, <<: *skill }
    - { id: streetwise, label: Streetwise, stat: int, <<: *skill }
    - { id: survival, label: Survival, stat: edu, <<: *skill }
    - { id: tactics, label: Tactics, stat: int, <<: *skill }
    - { id: vacc_suit, label: Vacc Suit, stat: dex, <<: *skill }
  health: { stat: hits, max_stat: max_hits, zero_effect: dead }
  initiative: 2d6 + max(dex, int) - 8
  initiative_check: { stat: dex }
  aliases:
    Strength: str
    Dexterity: dex
    Endurance: end
    Intellect: int
    Education: edu
    Social: soc
    JoaT: jack
    Armor: armor
    Guns: gun_combat
    Dmg: damage
  short_forms:
    "{n}d": "{n}d6"
  conditions:
    - { id: fatigued, label: Fatigued, ends_on: [day], rolls: [{ to: [default, attack, melee_attack], bonus: -2 }] }
    - { id: in_cover, label: In cover, against: [{ to: [attack], bonus: -2 }] }
    - { id: prone, label: Prone, against: [{ to: [attack], bonus: -1 }] }
    - { id: aiming, label: Aiming, has_value: true, rolls: [{ to: [attack], bonus: 1 }], description: Its number is the minor actions spent on it. }
    - { id: unconscious, label: Unconscious, description: Roll END each minute to wake. }
  rests:
    - id: day
      label: A day's rest
      offers:
        - { label: Heal, when: hits > 0 and hits < max_hits, dice: "max(0, 1d6 + end)", heals: hits }
  checks:
    labels:
      triumph: Exceptional success
      success: Success
      narrow: Marginal success
      near: Marginal failure
      fail: Failure
      disaster: Exceptional failure
      tie: Tie
    difficulty:
      - { id: simple, label: Simple, target: 2 }
      - { id: easy, label: Easy, target: 4 }
      - { id: routine, label: Routine, target: 6 }
      - { id: average, label: Average, target: 8 }
      - { id: difficult, label: Difficult, target: 10 }
      - { id: very_difficult, label: Very difficult, target: 12 }
      - { id: formidable, label: Formidable, target: 14 }
      - { id: impossible, label: Impossible, target: 16 }
    profiles:
      default: &check
        label: Check
        dc: 8
        pools:
          plain: { dice: 2d6, when: boon == bane }
          better: { dice: 3d6kh2, when: boon and not bane }
          worse: { dice: 3d6kl2, when: bane and not boon }
        values:
          margin: plain + better + worse + bonus - difficulty
        results:
          - { outcome: triumph, when: margin >= 6 }
          - { outcome: success, when: margin > 0 }
          - { outcome: narrow, when: margin == 0 }
          - { outcome: near, when: margin == -1 }
          - { outcome: fail, when: margin > -6 }
          - { outcome: disaster }
        failures: [near, fail]
        won_and_lost: [success, fail]
        ties: none
        contest:
          compare: [{ higher: total, margin: true }]
        flags:
          shown: { when: not opposed, label: "Effect {margin}" }
        offers: &boons
          boon: { label: Boon }
          bane: { label: Bane }
      attack:
        <<: *check
        label: Attack
        aimed: true
        offers:
          <<: *boons
          hurt: &hurt
            label: Damage
            when: margin >= 0 and outcome != 'fail'
            roll: damage
            dice: damage
            inputs: { margin: margin }
            at_once: true
      melee_attack:
        <<: *check
        label: Melee attack
        aimed: true
        offers:
          <<: *boons
          hurt: { <<: *hurt, inputs: { margin: margin, muscle: str_dm } }
      damage:
        label: Damage
        notation: 2d6
        inputs:
          margin: { label: Effect, min: 0, max: 99 }
          muscle: { label: Strength bonus, min: -3, max: 99 }
        total: max(0, dice + bonus + margin + muscle)
        results: []
        offers:
          apply:
            label: Apply
            to_target: [{ stat: hits, by: "-max(margin >= 6, total - target.armor)" }]
      healing:
        label: Healing
        notation: 1d6
        total: max(0, dice + bonus)
        results: []
        offers:
          apply: { label: Apply, to_target: [{ stat: hits, by: total }] }
