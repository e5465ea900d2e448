id: old-school
name: Old-School Essentials
version: "1.0"
description: B/X play, with five saves, either kind of armour class, chances in six and morale.
family: d20
try_first:
  - /character create name:Kara stats:str 16, dex 13, ac 4, max_hp 7, death 12, damage=1d8+str_mod
  - "/check what:Dex: keep your footing"
  - "/check what:Poison: the needle in the lock"
  - /character create name:Goblin stats:ac 6, max_hp 3, morale 7, damage=1d6 npc:True
  - /roll dice:Melee vs Goblin as:Kara

ability: &ability { default: 10, min: 3, max: 18, modifier: (value > 12) + (value > 15) + (value > 17) - (value < 9) - (value < 6) - (value < 4) }
save: &save { min: 2, max: 20, profile: saving_throw }
six_sided: &chance { min: 0, max: 6, profile: in_six }

mechanics:
  main_stats: [str, int, wis, dex, con, cha, level, ac, thac0, max_hp, damage, death, wands, paralysis, breath, spells]
  stats:
    - { id: str, label: Strength, <<: *ability }
    - { id: int, label: Intelligence, <<: *ability }
    - { id: wis, label: Wisdom, <<: *ability }
    - { id: dex, label: Dexterity, <<: *ability }
    - { id: con, label: Constitution, <<: *ability }
    - { id: cha, label: Charisma, <<: *ability }
    - { id: level, label: Level, default: 1, min: 0, max: 36 }
    - { id: str_mod, label: Strength modifier, hidden: true, formula: (str > 12) + (str > 15) + (str > 17) - (str < 9) - (str < 6) - (str < 4) }
    - { id: dex_mod, label: Dexterity modifier, hidden: true, formula: (dex > 12) + (dex > 15) + (dex > 17) - (dex < 9) - (dex < 6) - (dex < 4) }
    - { id: wis_mod, label: Wisdom modifier, hidden: true, formula: (wis > 12) + (wis > 15) + (wis > 17) - (wis < 9) - (wis < 6) - (wis < 4) }
    - { id: ac, label: Armour class, formula: 9 - dex_mod, min: -10, max: 12 }
    - { id: aac, label: Ascending AC, formula: 19 - ac }
    - { id: thac0, label: THAC0, default: 19, min: 1, max: 20 }
    - { id: attack_bonus, label: Attack bonus, formula: 19 - thac0, profile: attack }
    - { id: melee, label: Melee, formula: attack_bonus + str_mod, profile: attack }
    - { id: missile, label: Ranged, formula: attack_bonus + dex_mod, profile: attack }
    - { id: max_hp, label: Max hit points, default: 4, min: 1, hidden: true }
    - { id: hp, label: Hit points, default: 4, min: 0 }
    - { id: death, label: Death or poison, default: 14, <<: *save }
    - { id: wands, label: Wands, default: 15, <<: *save }
    - { id: paralysis, label: Paralysis, default: 16, <<: *save }
    - { id: breath, label: Breath, default: 17, <<: *save }
    - { id: spells, label: Spells, default: 18, <<: *save }
    - { id: open_doors, label: Open doors, formula: 1 + (str > 8) + (str > 12) + (str > 15) + (str > 17), <<: *chance }
    - { id: listen, label: Listen, default: 1, <<: *chance }
    - { id: search, label: Search, default: 1, <<: *chance }
    - { id: morale, label: Morale, default: 7, min: 2, max: 12, profile: morale_check }
    - { id: xp, label: Experience, min: 0 }
    - { id: damage, label: Usual damage, type: string, default: 1d6 }
    - { id: sleep, label: Healing rolls left, min: 0, max: 1, track: true, hidden: true }
  allow_freeform_state: true # for a class's own skills
  health: { stat: hp, max_stat: max_hp, zero_effect: dead }
  initiative: 1d6
  aliases:
    Poison: death
    Petrify: paralysis
    Death save: death
    Poison save: death
    Wands save: wands
    Paralysis save: paralysis
    Breath save: breath
    Spells save: spells
    Save vs death: death
    Save vs poison: death
    Save vs wands: wands
    Save vs paralysis: paralysis
    Save vs petrify: paralysis
    Save vs breath: breath
    Save vs spells: spells
    Hear noise: listen
    Loyalty: morale
    Armor class: ac
    Atk: attack
    Dmg: damage
  short_forms:
    "{n}in6": "in_six score={n}"
    "{n}-in-6": "in_six score={n}"
  conditions:
    - { id: bless, label: Bless, rolls: [{ to: [attack, damage, morale_check], bonus: 1 }] }
    - { id: retreating, label: Retreating, rounds: 1, against: [{ to: [attack], bonus: 2 }], description: Their shield does not count either. }
    - { id: weary, label: Weary, ends_on: [short], rolls: [{ to: [attack, damage], bonus: -1 }], description: From an hour in a dungeon with no rest. }
    - { id: paralyzed, label: Paralyzed, description: "Cannot move or act, and melee attacks hit them without a roll." }
  rests:
    - { id: short, label: Ten minutes }
    - id: long
      label: A day's rest
      includes: [short]
      changes: [{ stat: sleep, to: 1 }]
      offers: [{ label: Healing, when: 0 < hp < max_hp, cost: { sleep: -1 }, dice: 1d3, heals: hp }]
  checks:
    labels: { success: Success, fail: Failure, tie: Tie }
    difficulty: # descending armour classes, as the ascending ones that an attack must reach
      - { id: ac_9, label: AC 9, target: 10 }
      - { id: ac_8, label: AC 8, target: 11 }
      - { id: ac_7, label: AC 7, target: 12 }
      - { id: ac_6, label: AC 6, target: 13 }
      - { id: ac_5, label: AC 5, target: 14 }
      - { id: ac_4, label: AC 4, target: 15 }
      - { id: ac_3, label: AC 3, target: 16 }
      - { id: ac_2, label: AC 2, target: 17 }
      - { id: ac_1, label: AC 1, target: 18 }
      - { id: ac_0, label: AC 0, target: 19 }
    profiles:
      default:
        label: Ability check
        stats: [str, int, wis, dex, con, cha]
        inputs: { score: { label: Score, default: 10, min: 0 } }
        stat_to: score
        by_score: true
        under: score + bonus
        notation: 1d20
        results:
          - { outcome: success, max: "max(1, min(19, under))" }
          - { outcome: fail }
        ties: none
        contest:
          needs: total <= max(1, min(19, under))
          compare: [{ higher: total }]
          description: The book has no contests, so this is a house rule.
      saving_throw:
        label: Saving throw
        stats: [death, wands, paralysis, breath, spells]
        inputs: { score: { label: Score, default: 14, min: 0 } }
        stat_to: score
        contest: { rolls: actor }
        adjust: { Wisdom: wis_mod * magic }
        notation: 1d20
        results:
          - { outcome: success, min: score }
          - { outcome: fail }
        offers:
          magic: { label: Magical, when: wis_mod != 0 }
      attack:
        label: Attack
        stats: [melee, missile]
        dc: 10
        dc_from: aac
        assume_dc: false
        notation: 1d20
        values: { reach: 19 - dice - bonus }
        results:
          - { outcome: hit, label: Hit, when: dice == 20 or (dice > 1 and total >= difficulty) }
          - { outcome: miss, label: Miss }
        flags:
          descending: { when: 1 < dice < 20, label: "Hits descending AC {reach}" }
        offers:
          hurt:
            label: Damage
            when: outcome == 'hit' if has_difficulty else dice > 1
            roll: damage
            dice: damage
            at_once: true
      damage:
        label: Damage
        notation: 1d6
        total: max(1, dice + bonus)
        results: []
        offers:
          apply: { label: Apply, usual: true, to_target: [{ stat: hp, by: -total }] }
          half: { label: Apply half, when: total > 1, excludes: [apply], to_target: [{ stat: hp, by: -(total / 2) }] }
      heal:
        label: Healing
        notation: 1d6 + 1
        results: []
        offers:
          apply: { label: Apply, when: total > 0, to_target: [{ stat: hp, by: total, when: target.hp > 0 }] }
      in_six:
        label: Chance in six
        stats: [open_doors, listen, search]
        inputs: { score: { label: Score, default: 1, min: 0 } }
        stat_to: score
        under: score + bonus
        notation: 1d6
      percent:
        label: Percent
        stats: []
        inputs: { score: { label: Score, default: 10, min: 0 } }
        stat_to: score
        under: score + bonus
        notation: 1d100
      morale_check:
        label: Morale check
        stats: [morale]
        inputs: { score: { label: Score, default: 7, min: 0 } }
        stat_to: score
        under: score if score <= 2 or score >= 12 else score + bonus
        notation: 2d6
        results:
          - { outcome: holds, label: Stands firm, max: under if score > 2 else 0 }
          - { outcome: breaks, label: Flees or surrenders }
      reaction:
        label: Reaction
        stats: []
        contest: { rolls: actor }
        notation: 2d6
        ladder:
          - { min: 12, outcome: friendly, label: Friendly }
          - { min: 9, outcome: indifferent, label: Indifferent }
          - { min: 6, outcome: unsure, label: Unsure }
          - { min: 3, outcome: hostile, label: Hostile }
          - { outcome: attacks, label: Attacks at once }
