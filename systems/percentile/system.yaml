id: percentile
name: Percentile horror
version: "1.0"
description: Call of Cthulhu-style d100 rolls, with bonus dice, pushing, Luck and Sanity.
family: under
try_first:
  - /character create name:Ada stats:con 60, pow 65, luck 55, spot 60, brawl 45, damage=1d3
  - "/check what:Spot Hidden hard: search the study"
  - "/check what:Sanity loss 1d6: the thing in the cellar"

characteristic: &characteristic { default: 50, min: 0 }

mechanics:
  main_stats: [str, con, siz, dex, app, int, pow, edu, luck, damage]
  templates:
    - id: detective
      label: Detective
      stats: { spot: 70, psychology: 60, law: 50, listen: 50, handgun: 50, stealth: 40, str: 60, con: 60, siz: 50, dex: 70, app: 40, int: 80, pow: 50, edu: 50 }
    - id: doctor
      label: Doctor
      stats: { medicine: 70, first_aid: 60, science: 60, psychology: 50, spot: 50, credit: 50, str: 40, con: 50, siz: 50, dex: 60, app: 50, int: 70, pow: 60, edu: 80 }
    - id: reporter
      label: Reporter
      stats: { fast_talk: 70, library: 60, spot: 60, listen: 50, charm: 50, art: 40, str: 40, con: 50, siz: 50, dex: 60, app: 70, int: 80, pow: 50, edu: 60 }
    - id: scholar
      label: Scholar
      stats: { library: 70, history: 60, occult: 60, archaeology: 50, appraise: 40, spot: 40, str: 40, con: 50, siz: 60, dex: 50, app: 50, int: 70, pow: 60, edu: 80 }
    - id: veteran
      label: Veteran
      stats: { brawl: 70, rifle: 60, survival: 50, first_aid: 50, intimidate: 50, spot: 40, str: 80, con: 70, siz: 60, dex: 60, app: 40, int: 50, pow: 50, edu: 50 }
  allow_freeform_state: true
  stats:
    - { id: str, label: STR, <<: *characteristic }
    - { id: con, label: CON, <<: *characteristic }
    - { id: siz, label: SIZ, <<: *characteristic }
    - { id: dex, label: DEX, <<: *characteristic }
    - { id: app, label: APP, <<: *characteristic }
    - { id: int, label: INT, <<: *characteristic }
    - { id: pow, label: POW, <<: *characteristic }
    - { id: edu, label: EDU, <<: *characteristic }
    - { id: dodge, label: Dodge, formula: dex / 2, min: 0, profile: defend }
    - { id: armor, label: Armour, min: 0 }
    - { id: idea, label: Idea, formula: int, min: 0, hidden: true }
    - { id: know, label: Know, formula: edu, min: 0, hidden: true }
    - { id: own_language, label: Own Language, formula: edu, min: 0, hidden: true }
    - { id: max_hp, label: Max hit points, formula: (con + siz) / 10, min: 1, hidden: true }
    - { id: max_san, label: Max Sanity, formula: 99 - mythos, min: 0, hidden: true }
    - id: hp
      label: Hit points
      formula: max_hp
      min: 0
      on_change:
        - { when: -2 * change >= max_hp, stat: major_wound, to: 1 }
    - { id: san, label: Sanity, formula: "min(pow, max_san)", min: 0, max: 99, max_stat: max_san, track: true, profile: san_roll }
    - { id: luck, label: Luck, default: 50, min: 0, max: 99, track: true, profile: luck_roll }
    - { id: mp, label: Magic points, formula: pow / 5, min: 0, track: true }
    - { id: major_wound, label: Major wound, min: 0, max: 1, track: true }
    - { id: damage, label: Usual damage, type: string }
    - { id: usual_loss, label: Usual Sanity loss, type: string, hidden: true }
  skills:
    - { id: accounting, label: Accounting, default: 5, min: 0 }
    - { id: anthropology, label: Anthropology, default: 1, min: 0 }
    - { id: appraise, label: Appraise, default: 5, min: 0 }
    - { id: archaeology, label: Archaeology, default: 1, min: 0 }
    - { id: art, label: Art/Craft, default: 5, min: 0 }
    - { id: brawl, label: Fighting (Brawl), default: 25, min: 0, profile: attack }
    - { id: charm, label: Charm, default: 15, min: 0 }
    - { id: climb, label: Climb, default: 20, min: 0 }
    - { id: credit, label: Credit Rating, default: 0, min: 0 }
    - { id: disguise, label: Disguise, default: 5, min: 0 }
    - { id: drive, label: Drive Auto, default: 20, min: 0 }
    - { id: electrical, label: Electrical Repair, default: 10, min: 0 }
    - { id: fast_talk, label: Fast Talk, default: 5, min: 0 }
    - { id: first_aid, label: First Aid, opposed: nobody, default: 30, min: 0 }
    - { id: handgun, label: Firearms (Handgun), default: 20, min: 0, profile: attack }
    - { id: history, label: History, default: 5, min: 0 }
    - { id: intimidate, label: Intimidate, default: 15, min: 0 }
    - { id: jump, label: Jump, default: 20, min: 0 }
    - { id: law, label: Law, default: 5, min: 0 }
    - { id: library, label: Library Use, default: 20, min: 0 }
    - { id: listen, label: Listen, default: 20, min: 0 }
    - { id: locksmith, label: Locksmith, default: 1, min: 0 }
    - { id: mechanical, label: Mechanical Repair, default: 10, min: 0 }
    - { id: medicine, label: Medicine, opposed: nobody, default: 1, min: 0 }
    - { id: mythos, label: Cthulhu Mythos, default: 0, min: 0 }
    - { id: natural_world, label: Natural World, default: 10, min: 0 }
    - { id: navigate, label: Navigate, default: 10, min: 0 }
    - { id: occult, label: Occult, default: 5, min: 0 }
    - { id: machinery, label: Operate Heavy Machinery, default: 1, min: 0 }
    - { id: persuade, label: Persuade, default: 10, min: 0 }
    - { id: pilot, label: Pilot, default: 1, min: 0 }
    - { id: psychoanalysis, label: Psychoanalysis, default: 1, min: 0 }
    - { id: psychology, label: Psychology, default: 10, min: 0 }
    - { id: ride, label: Ride, default: 5, min: 0 }
    - { id: rifle, label: Rifle/Shotgun, default: 25, min: 0, profile: attack }
    - { id: science, label: Science, default: 1, min: 0 }
    - { id: sleight_of_hand, label: Sleight of Hand, default: 10, min: 0 }
    - { id: spot, label: Spot Hidden, default: 25, min: 0 }
    - { id: stealth, label: Stealth, default: 20, min: 0 }
    - { id: survival, label: Survival, default: 10, min: 0 }
    - { id: swim, label: Swim, default: 20, min: 0 }
    - { id: throw, label: Throw, default: 20, min: 0 }
    - { id: track, label: Track, default: 10, min: 0 }
  health: { stat: hp, max_stat: max_hp, zero_effect: "unconscious, or dying if they have a major wound" }
  initiative: dex
  wound_stats: [major_wound]
  aliases:
    Strength: str
    Constitution: con
    Dexterity: dex
    Intelligence: int
    Education: edu
    Appearance: app
    Armor: armor
    Elec Repair: electrical
    Mech Repair: mechanical
    Intimidation: intimidate
    Persuasion: persuade
    Psych: psychology
    Lockpick: locksmith
    Pistol: handgun
    Revolver: handgun
    Shotgun: rifle
    Firearms (Rifle): rifle
    Firearms (Shotgun): rifle
    Firearms (Rifle/Shotgun): rifle
    Firearms Rifle: rifle
    Firearms Shotgun: rifle
    Fighting: brawl
    Brawling: brawl
    Sneak: stealth
    Perception: spot
    Navigation: navigate
    Drive Automobile: drive
    Sleight: sleight_of_hand
    San loss: loss
    Atk: attack
    Dmg: damage
    Bonus dice: bonus1
    1 bonus die: bonus1
    One bonus die: bonus1
    1 bonus dice: bonus1
    2 bonus dice: bonus2
    2 bonus die: bonus2
    Two bonus die: bonus2
    Penalty: penalty1
    Penalty dice: penalty1
    1 penalty die: penalty1
    One penalty die: penalty1
    1 penalty dice: penalty1
    2 penalty dice: penalty2
    2 penalty die: penalty2
    Two penalty die: penalty2
    2 penalty: penalty2
    Two penalty: penalty2
    2 penalties: penalty2
    Two penalties: penalty2
  roll_groups:
    attacks: [attack]
  conditions:
    - id: prone
      label: Prone
      rolls: [{ to: [handgun, rifle], switches: [bonus1] }]
      against: [{ to: [brawl], switches: [bonus1] }, { to: [handgun, rifle], switches: [penalty1] }]
    - { id: outnumbered, label: Outnumbered, rounds: 1, against: [{ to: [brawl], switches: [bonus1] }], description: Has already dodged or fought back this round. }
    - { id: surprised, label: Surprised, rounds: 1, against: [{ to: [attacks], switches: [bonus1] }] }
    - { id: in_cover, label: In cover, against: [{ to: [handgun, rifle], switches: [penalty1] }] }
    - { id: aiming, label: Aiming, rolls: [{ to: [handgun, rifle], switches: [bonus1] }], description: "Remove it after the shot, a move or a wound." }
    - { id: dying, label: Dying, description: "Roll CON at the end of each round until First Aid succeeds. A failure is death." }
    - { id: unconscious, label: Unconscious }
    - { id: temporary_insanity, label: Temporary insanity, ends_on: [night] }
    - { id: indefinite_insanity, label: Indefinite insanity, description: Lasts until it is treated. }
  rests:
    - id: night
      label: A day's rest
      changes:
        - { stat: hp, by: 1, when: not major_wound }
        - { when: major_wound, say: This rest does not heal such a wound }
        - { stat: mp, to: "max(mp, pow / 5)" }
  short_forms:
    "CC[B]": "1d100"
    "CC<={skill}[r]": "skill={skill}"
    "CC<={skill}h": "skill={skill} hard"
    "CC<={skill}e": "skill={skill} extreme"
    "CCB<={skill}": "skill={skill}"
    "CC[(][+]1[)]<={skill}[r]": "skill={skill} bonus1"
    "CC[(][+]1[)]<={skill}h": "skill={skill} bonus1 hard"
    "CC[(][+]1[)]<={skill}e": "skill={skill} bonus1 extreme"
    "CC[(][+]2[)]<={skill}[r]": "skill={skill} bonus2"
    "CC[(][+]2[)]<={skill}h": "skill={skill} bonus2 hard"
    "CC[(][+]2[)]<={skill}e": "skill={skill} bonus2 extreme"
    "CC[(]-1[)]<={skill}[r]": "skill={skill} penalty1"
    "CC[(]-1[)]<={skill}h": "skill={skill} penalty1 hard"
    "CC[(]-1[)]<={skill}e": "skill={skill} penalty1 extreme"
    "CC[(]-2[)]<={skill}[r]": "skill={skill} penalty2"
    "CC[(]-2[)]<={skill}h": "skill={skill} penalty2 hard"
    "CC[(]-2[)]<={skill}e": "skill={skill} penalty2 extreme"
  checks:
    labels:
      { critical: Critical, extreme: Extreme success, hard: Hard success, success: Success, fail: Failure, fumble: Fumble }
    difficulty:
      - { id: regular, label: Regular, target: 1 }
      - { id: hard, label: Hard, target: 2 }
      - { id: extreme, label: Extreme, target: 3 }
    profiles:
      default:
        <<: &percentile
          dc: 1
          inputs: &skill { skill: { label: Skill, default: 50, min: 0 } }
          stat_to: skill
          skill_to: skill
          under: (skill + bonus) / (1 if difficulty < 2 else 2 if difficulty == 2 else 5)
          pools: &dice
            die: { dice: 1d100, label: "" }
            tens:
              dice: 1d10
              label: tens
              count: &extra abs(bonus1 + 2 * bonus2 - penalty1 - 2 * penalty2)
              when: *extra
          values:
            # An extra tens die shares the d100's units. Its 10 is 00, and 00 with 0 is 100.
            one: (lowest(tens) * 10 + die % 10 - 1) % 100 + 1
            other: (highest(tens) * 10 + die % 10 - 1) % 100 + 1
            net: bonus1 + 2 * bonus2 - penalty1 - 2 * penalty2
            natural: min(die, one, other) if net > 0 else max(die, one, other) if net else die
            counted: under if spend else natural
          total: natural
          results:
            - { outcome: critical, when: natural == 1 }
            - { outcome: fumble, when: natural >= (96 if under < 50 else 100) }
            - { outcome: fail, when: counted > under }
            - { outcome: extreme, when: counted * 5 <= skill + bonus }
            - { outcome: hard, when: counted * 2 <= skill + bonus }
            - { outcome: success }
          ranking: [critical, extreme, hard, success, fail, fumble]
          failures: [fail]
        label: Skill roll
        ties: none
        contest:
          own_outcomes: true
          compare: [{ higher: outcome }, &skilled { higher: under, label: Higher skill }]
        pools:
          <<: *dice
          again: { dice: 1d100, label: pushed, when: push }
          tens_again: { dice: 1d10, label: tens, count: *extra, when: push and bonus1 + 2 * bonus2 != penalty1 + 2 * penalty2 }
        values:
          last: again if push else die
          one: ((lowest(tens_again) if push else lowest(tens)) * 10 + last % 10 - 1) % 100 + 1
          other: ((highest(tens_again) if push else highest(tens)) * 10 + last % 10 - 1) % 100 + 1
          net: bonus1 + 2 * bonus2 - penalty1 - 2 * penalty2
          natural: min(last, one, other) if net > 0 else max(last, one, other) if net else last
          counted: under if spend else natural
        flags:
          dire: { when: push and (outcome == 'fail' or outcome == 'fumble'), label: "The push fails: a dire consequence follows" }
          bought: &bought { when: spend, label: "Luck makes {total} count as {counted}, which earns no tick" }
        offers:
          <<: &choices
            bonus1: { label: Bonus die }
            bonus2: { label: Two bonus dice, excludes: [bonus1] }
            penalty1: { label: Penalty die }
            penalty2: { label: Two penalty dice, excludes: [penalty1] }
            spend:
              label: Spend Luck
              after: true
              when: outcome == 'fail' and under > 0
              cost: { luck: under - natural }
          push: { label: Push, after: true, when: outcome == 'fail' and not opposed, excludes: [spend] }
      attack:
        <<: *percentile
        label: Attack
        aimed: true
        contest: &melee
          own_outcomes: true
          needs: outcome != 'fail' and outcome != 'fumble'
          compare:
            - { higher: outcome }
            - { higher: approach == 'dodge', label: A dodge wins a tie }
        flags:
          bought: *bought
          deadly:
            when: (outcome == 'critical' or (outcome == 'extreme' and difficulty < 3)) and (not opposed or (won and not defending))
            label: "Maximum damage, plus a roll of the weapon's dice if it impales"
        offers:
          <<: *choices
          hurt:
            label: Damage
            when: won and approach != 'dodge' if opposed else outcome != 'fail' and outcome != 'fumble'
            roll: damage
            dice: damage
            maximum: deadly
            at_once: true
      defend:
        <<: *percentile
        label: Defend
        contest: *melee
        ties: opponent # who is the attacker here
        flags: { bought: *bought }
        offers:
          <<: *choices
          hurt: { label: Damage, when: won and approach != 'dodge', roll: damage, dice: damage, at_once: true }
      luck_roll:
        <<: &plain
          notation: 1d100
          inputs: &rating { rating: { label: Rating, min: 0 } }
          stat_to: rating
          results:
            - { outcome: critical, when: dice == 1 }
            - { outcome: fumble, when: dice >= (96 if under < 50 else 100) }
            - { outcome: success, when: dice <= under }
            - { outcome: fail }
          ranking: [critical, success, fail, fumble]
          failures: [fail]
        label: Luck roll
        ties: none
        contest:
          own_outcomes: true
          compare:
            - higher: (dice == 1) + (dice * 5 <= under) + (dice * 2 <= under) + (dice <= under) - (outcome == 'fumble')
              label: Better level of success
            - *skilled
        under: (rating if rating else luck) + bonus
      san_roll:
        <<: *plain
        label: Sanity roll
        contest: &alone { rolls: actor }
        inputs:
          <<: *rating
          least: { label: Loss on a success, min: 0, max: 99 }
        under: (rating if rating else san) + bonus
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
        changes:
          - { stat: san, by: -least, when: outcome == 'success' or outcome == 'critical' }
      loss:
        label: Lose Sanity
        contest: { rolls: alone }
        notation: 1d6
        total: max(0, dice + bonus)
        results: []
        flags:
          shaken: { when: total >= 5, label: "5 or more at once calls for an INT roll" }
        offers:
          grasp: { label: Insanity check, when: shaken, roll: shock, stats: [int], at_once: true }
        changes:
          - { stat: san, by: -total }
      shock:
        label: Insanity check
        contest: *alone
        stats: []
        notation: 1d100
        inputs: *rating
        stat_to: rating
        under: (rating if rating else int) + bonus
        results:
          - { outcome: repressed, label: Your mind shuts it out, when: dice > 1 and (dice > under or dice == 100) }
          - { outcome: insane, label: Temporary insanity }
      damage:
        label: Damage
        notation: 1d3
        total: max(0, dice + bonus)
        results: []
        offers:
          apply:
            label: Apply
            to_target: [{ stat: hp, by: "-max(0, total - target.armor)" }]
      healing:
        label: Healing
        notation: 1d3
        total: max(0, dice + bonus)
        results: []
        offers:
          apply: { label: Apply, to_target: [{ stat: hp, by: total }] }
