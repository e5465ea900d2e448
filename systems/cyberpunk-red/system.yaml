id: cyberpunk-red
name: Cyberpunk RED
version: "1.0"
description: Stat, skill and an exploding d10 to beat a DV, with Luck, armour and death saves.
family: generic
try_first:
  - /character create name:Kara stats:ref 8, dex 7, luck 6, handgun 6, stealth 4, sp 11, damage=3d6
  - "/check what:Stealth DV 15: slip past the cameras"
  - /character create name:Ganger stats:max_hp 20, sp 4, evasion 2, damage=2d6 npc:True
  - /roll dice:Handgun DV 13 vs Ganger as:Kara

stat: &stat { default: 5, min: 0, max: 20 }

mechanics:
  main_stats: [int, ref, dex, tech, cool, will, luck, move, body, emp, sp, head_sp, damage]
  allow_freeform_state: true # for role abilities, languages and the other skills that need a subject
  stats:
    - { id: int, label: INT, <<: *stat }
    - { id: ref, label: REF, <<: *stat }
    - { id: dex, label: DEX, <<: *stat }
    - { id: tech, label: TECH, <<: *stat }
    - { id: cool, label: COOL, <<: *stat }
    - { id: will, label: WILL, <<: *stat }
    - { id: luck, label: LUCK, <<: *stat }
    - { id: move, label: MOVE, <<: *stat }
    - { id: body, label: BODY, <<: *stat }
    - { id: emp, label: EMP, <<: *stat }
    - { id: max_hp, label: Max hit points, formula: "10 + 5 * ceil((body + will) / 2)", min: 1, hidden: true }
    - id: hp
      label: Hit points
      formula: max_hp
      min: 0
      on_change:
        - { when: change < 0 and hp < 1, stat: death_penalty, by: 1 }
    - { id: luck_left, label: Luck left, formula: luck, min: 0, max_stat: luck, track: true }
    - { id: sp, label: Body SP, min: 0, track: true }
    - { id: head_sp, label: Head SP, min: 0, track: true }
    - { id: death_penalty, label: Death save penalty, min: 0, track: true }
    - { id: damage, label: Usual damage, type: string }
  skills:
    - { id: accounting, label: Accounting, stat: int, min: 0 }
    - { id: acting, label: Acting, stat: cool, min: 0 }
    - { id: air_vehicle_tech, label: Air Vehicle Tech, stat: tech, min: 0 }
    - { id: animal_handling, label: Animal Handling, stat: int, min: 0 }
    - { id: archery, label: Archery, stat: ref, min: 0, profile: ranged }
    - { id: athletics, label: Athletics, stat: dex, min: 0 }
    - { id: autofire, label: Autofire, stat: ref, min: 0, profile: burst }
    - { id: basic_tech, label: Basic Tech, stat: tech, min: 0 }
    - { id: brawling, label: Brawling, stat: dex, min: 0, profile: brawl }
    - { id: bribery, label: Bribery, stat: cool, min: 0 }
    - { id: bureaucracy, label: Bureaucracy, stat: int, min: 0 }
    - { id: business, label: Business, stat: int, min: 0 }
    - { id: composition, label: Composition, stat: int, min: 0 }
    - { id: conceal, label: Conceal/Reveal Object, stat: int, min: 0 }
    - { id: concentration, label: Concentration, stat: will, min: 0 }
    - { id: contortionist, label: Contortionist, stat: dex, min: 0 }
    - { id: conversation, label: Conversation, stat: emp, min: 0 }
    - { id: criminology, label: Criminology, stat: int, min: 0 }
    - { id: cryptography, label: Cryptography, stat: int, min: 0 }
    - { id: cybertech, label: Cybertech, stat: tech, min: 0 }
    - { id: dance, label: Dance, stat: dex, min: 0 }
    - { id: deduction, label: Deduction, stat: int, min: 0 }
    - { id: demolitions, label: Demolitions, stat: tech, min: 0 }
    - { id: drive, label: Drive Land Vehicle, stat: ref, min: 0 }
    - { id: education, label: Education, stat: int, min: 0 }
    - { id: electronics, label: Electronics/Security Tech, stat: tech, min: 0 }
    - { id: endurance, label: Endurance, stat: will, min: 0 }
    - { id: evasion, label: Evasion, stat: dex, min: 0 }
    - { id: first_aid, label: First Aid, opposed: nobody, stat: tech, min: 0 }
    - { id: forgery, label: Forgery, stat: tech, min: 0 }
    - { id: gamble, label: Gamble, stat: int, min: 0 }
    - { id: handgun, label: Handgun, stat: ref, min: 0, profile: ranged }
    - { id: heavy_weapons, label: Heavy Weapons, stat: ref, min: 0, profile: ranged }
    - { id: human_perception, label: Human Perception, stat: emp, min: 0 }
    - { id: interrogation, label: Interrogation, stat: cool, min: 0 }
    - { id: land_vehicle_tech, label: Land Vehicle Tech, stat: tech, min: 0 }
    - { id: language, label: Language, stat: int, min: 0 }
    - { id: library_search, label: Library Search, stat: int, min: 0 }
    - { id: lip_reading, label: Lip Reading, stat: int, min: 0 }
    - { id: local_expert, label: Local Expert, stat: int, min: 0 }
    - { id: martial_arts, label: Martial Arts, stat: dex, min: 0, profile: martial }
    - { id: melee, label: Melee Weapon, stat: dex, min: 0, profile: close }
    - { id: art, label: Paint/Draw/Sculpt, stat: tech, min: 0 }
    - { id: paramedic, label: Paramedic, opposed: nobody, stat: tech, min: 0 }
    - { id: perception, label: Perception, stat: int, min: 0 }
    - { id: grooming, label: Personal Grooming, stat: cool, min: 0 }
    - { id: persuasion, label: Persuasion, stat: cool, min: 0 }
    - { id: photography, label: Photography/Film, stat: tech, min: 0 }
    - { id: pick_lock, label: Pick Lock, stat: tech, min: 0 }
    - { id: pick_pocket, label: Pick Pocket, stat: tech, min: 0 }
    - { id: pilot_air, label: Pilot Air Vehicle, stat: ref, min: 0 }
    - { id: pilot_sea, label: Pilot Sea Vehicle, stat: ref, min: 0 }
    - { id: play_instrument, label: Play Instrument, stat: tech, min: 0 }
    - { id: resist, label: Resist Torture/Drugs, stat: will, min: 0 }
    - { id: riding, label: Riding, stat: ref, min: 0 }
    - { id: science, label: Science, stat: int, min: 0 }
    - { id: sea_vehicle_tech, label: Sea Vehicle Tech, stat: tech, min: 0 }
    - { id: shoulder_arms, label: Shoulder Arms, stat: ref, min: 0, profile: ranged }
    - { id: stealth, label: Stealth, stat: dex, min: 0 }
    - { id: streetwise, label: Streetwise, stat: cool, min: 0 }
    - { id: tactics, label: Tactics, stat: int, min: 0 }
    - { id: tracking, label: Tracking, stat: int, min: 0 }
    - { id: trading, label: Trading, stat: cool, min: 0 }
    - { id: style, label: Wardrobe & Style, stat: cool, min: 0 }
    - { id: weaponstech, label: Weaponstech, stat: tech, min: 0 }
    - { id: survival, label: Wilderness Survival, stat: int, min: 0 }
  health: { stat: hp, max_stat: max_hp, zero_effect: mortally wounded }
  initiative: 1d10 + ref
  wound_stats: [death_penalty]
  aliases:
    Intelligence: int
    Reflexes: ref
    Dexterity: dex
    Technique: tech
    Willpower: will
    Empathy: emp
    Perc: perception
    Persuade: persuasion
    Interrogate: interrogation
    Lockpick: pick_lock
    Lockpicking: pick_lock
    Pickpocket: pick_pocket
    Evade: evasion
    Handguns: handgun
    Dmg: damage
    1 Luck: luck_1
    2 Luck: luck_2
    3 Luck: luck_3
    4 Luck: luck_4
  roll_groups:
    attacks: [ranged, burst, close, brawl, martial]
    actions: [default, ranged, burst, close, brawl, martial]
  conditions:
    - { id: grappled, label: Grappled, rolls: [{ to: [actions], bonus: -2 }], description: For both who holds and who is held. }
    - { id: prone, label: Prone, description: Cannot move until they get up. }
    - { id: unconscious, label: Unconscious }
  rests:
    - id: day
      label: A day's rest
      changes:
        - { stat: hp, by: body, when: hp > 0 }
        - { when: hp <= 0, say: "This rest heals nobody at 0 hit points: tend to them first" }
    - { id: session, label: New session, changes: [{ stat: luck_left, to: luck }] }
  short_forms:
    "cpr": "+0"
    "cpr +{base}": "+{base}"
    "cpr -{base}": "-{base}"
    "cpd{dice}[*{times}]": "damage number={dice} [times={times}]"
    "CP{base}[+{more}][-{less}][>{dv}]": "+{base + more - less} [DC {dv}]"
    "CP>{dv}": "DC {dv}"
  checks:
    assume_dc: false
    labels: { success: Success, fail: Failure }
    difficulty:
      - { id: simple, label: Simple, target: 9 }
      - { id: everyday, label: Everyday, target: 13 }
      - { id: difficult, label: Difficult, target: 15 }
      - { id: professional, label: Professional, target: 17 }
      - { id: heroic, label: Heroic, target: 21 }
      - { id: incredible, label: Incredible, target: 24 }
      - { id: legendary, label: Legendary, target: 29 }
    profiles:
      default: &check
        label: Skill check
        dc: 13
        ties: opponent
        adjust:
          Seriously wounded: -2 if hp > 0 and hp * 2 < max_hp else 0
          Mortally wounded: -4 if hp < 1 else 0
        pools:
          die: { dice: 1d10, label: "" }
          up: { dice: 1d10, label: plus, when: die == 10 }
          down: { dice: 1d10, label: less, when: die == 1 }
        total: die + up - down + bonus
        results:
          - { outcome: success, min: difficulty + 1 }
          - { outcome: fail }
        offers: &luck # together they make any amount up to 10
          luck_1: { label: One Luck, bonus: 1, cost: { luck_left: -1 } }
          luck_2: { label: Two Luck, bonus: 2, cost: { luck_left: -2 } }
          luck_3: { label: Three Luck, bonus: 3, cost: { luck_left: -3 } }
          luck_4: { label: Four Luck, bonus: 4, cost: { luck_left: -4 } }
      ranged:
        <<: *check
        label: Ranged attack
        aimed: true
        labels: &hits { success: Hit, fail: Miss }
        offers:
          <<: *luck
          headshot: &headshot { label: Aim for the head, bonus: -8 }
          hurt: &hurt
            label: Damage
            when: outcome == 'success' or not has_difficulty
            roll: damage
            dice: damage
            inputs: { head: headshot }
            at_once: true
      burst:
        <<: *check
        label: Autofire attack
        dc: 17
        aimed: true
        labels: *hits
        offers:
          <<: *luck
          rifle: { label: Assault rifle }
          hurt:
            label: Damage
            when: outcome == 'success'
            roll: damage
            inputs: { times: "min(total - difficulty, 3 + rifle)" }
            at_once: true
      close: &close
        <<: *check
        label: Melee attack
        opposed: evasion
        labels: *hits
        offers:
          <<: *luck
          headshot: *headshot
          hurt: { <<: *hurt, inputs: { head: headshot, halved: 1 } }
      brawl:
        <<: *close
        label: Brawling attack
        offers:
          <<: *luck
          headshot: *headshot
          hurt: &unarmed
            label: Damage
            when: outcome == 'success' or not has_difficulty
            roll: damage
            inputs: &by_body { head: headshot, number: 1 + (body >= 5) + (body >= 7) + (body >= 11) }
            at_once: true
      martial:
        <<: *close
        label: Martial Arts attack
        offers:
          <<: *luck
          headshot: *headshot
          hurt: { <<: *unarmed, inputs: { <<: *by_body, halved: 1 } }
      damage:
        label: Damage
        inputs:
          number: { label: Dice, default: 2, min: 1, max: 20 }
          head: { label: To the head, type: bool, default: false }
          halved: { label: Half SP, type: bool, default: false }
          times: { label: Autofire multiplier, default: 1, min: 1, max: 5 }
        pools:
          dice: { dice: 1d6, count: number }
        total: dice * times + bonus
        results: []
        flags:
          injury: { when: count(dice == 6) >= 2, label: "Critical injury: 5 more damage, whatever the armour" }
          multiplied: { when: times > 1, label: "Autofire counts the dice {times} times" }
          to_head: { when: head, label: "To the head: what gets through is doubled" }
        offers:
          apply: # (SP + halved) / (1 + halved) is the SP, or half of it rounded up
            label: Apply
            when: not head
            to_target:
              - { stat: hp, by: "-max(0, total - (target.sp + halved) / (1 + halved)) - 5 * injury" }
              - { stat: sp, by: -1, when: total > (target.sp + halved) / (1 + halved) }
          apply_head:
            label: Apply to the head
            when: head
            to_target:
              - { stat: hp, by: "-2 * max(0, total - (target.head_sp + halved) / (1 + halved)) - 5 * injury" }
              - { stat: head_sp, by: -1, when: total > (target.head_sp + halved) / (1 + halved) }
      death:
        label: Death save
        stats: []
        notation: 1d10
        under: min(9, body - 1 - death_penalty + bonus)
        labels: { success: Still alive, fail: Dead }
        changes:
          - { stat: death_penalty, by: 1, when: hp < 1 }
