id: pathfinder-2e
name: Pathfinder 2e
version: "1.0"
description: A d20 with four degrees of success, Strikes, hero points and recovery checks.
family: d20
try_first:
  - /character create name:Kara stats:str 4, dex 2, athletics 1, ac 18, max_hp 20, damage=1d8+str
  - "/check what:Athletics DC 15: climb the wall"
  - /character create name:Goblin stats:dex 3, ac 16, max_hp 6, damage=1d6 npc:True
  - /roll dice:2 Melee vs Goblin as:Kara
  - /condition add name:Frightened 2 on:Goblin

attribute: &attribute { default: 0, min: -5, max: 12 }
rank: &rank { min: 0, max: 4, modifier: "min(value, 1) * level + 2 * value" } # 1 is trained, 4 legendary

mechanics:
  main_stats: [str, dex, con, int, wis, cha, level, ac, max_hp, damage]
  stats:
    - { id: str, label: Strength, <<: *attribute }
    - { id: dex, label: Dexterity, <<: *attribute }
    - { id: con, label: Constitution, <<: *attribute }
    - { id: int, label: Intelligence, <<: *attribute }
    - { id: wis, label: Wisdom, <<: *attribute }
    - { id: cha, label: Charisma, <<: *attribute }
    - { id: level, label: Level, default: 1, min: -1, max: 25 }
    - { id: ac, label: Armour class, formula: 12 + level + dex, min: 0 }
    - { id: casting, label: Spellcasting, formula: "max(int, wis, cha)" }
    - { id: max_hp, label: Max hit points, default: 15, min: 1, hidden: true }
    - id: hp
      label: Hit points
      default: 15
      min: 0
      absorbed_by: temp_hp
      on_change:
        - when: change < 0 and hp + change <= 0
          stat: dying
          by: 1 + (critical or double) + (0 if dying else wounded)
        - { when: change > 0, stat: dying, by: -dying }
    - { id: temp_hp, label: Temporary hit points, min: 0, track: true }
    - { id: hero_points, label: Hero points, default: 1, min: 0, max: 3, track: true }
    - id: dying
      label: Dying
      min: 0
      max: 4
      track: true
      on_change:
        - { when: dying + change <= 0 < dying, stat: wounded, by: 1 }
        - { when: dying < 4 - doomed <= dying + change, say: "Dead, unless hero points save you" }
    - { id: wounded, label: Wounded, min: 0, max: 4, track: true }
    - { id: doomed, label: Doomed, min: 0, max: 4, track: true, hidden: true }
    - { id: damage, label: Usual damage, type: string }
    - { id: resist, label: Resistances, type: string }
    - { id: immune, label: Immunities, type: string }
    - { id: vulnerable, label: Weaknesses, type: string }
  skills:
    - { id: perception, label: Perception, stat: wis, opposed: stealth, default: 1, <<: *rank }
    - { id: fort, label: Fortitude, stat: con, default: 1, <<: *rank }
    - { id: ref, label: Reflex, stat: dex, default: 1, <<: *rank }
    - { id: will, label: Will, stat: wis, default: 1, <<: *rank }
    - { id: acrobatics, label: Acrobatics, stat: dex, opposed: ref, <<: *rank }
    - { id: arcana, label: Arcana, stat: int, <<: *rank }
    - { id: athletics, label: Athletics, stat: str, opposed: fort, <<: *rank }
    - { id: crafting, label: Crafting, stat: int, <<: *rank }
    - { id: deception, label: Deception, stat: cha, opposed: perception, <<: *rank }
    - { id: diplomacy, label: Diplomacy, stat: cha, opposed: will, <<: *rank }
    - { id: intimidation, label: Intimidation, stat: cha, opposed: will, <<: *rank }
    - { id: lore, label: Lore, stat: int, <<: *rank }
    - { id: medicine, label: Medicine, stat: wis, <<: *rank }
    - { id: nature, label: Nature, stat: wis, <<: *rank }
    - { id: occultism, label: Occultism, stat: int, <<: *rank }
    - { id: performance, label: Performance, stat: cha, <<: *rank }
    - { id: religion, label: Religion, stat: wis, <<: *rank }
    - { id: society, label: Society, stat: int, <<: *rank }
    - { id: stealth, label: Stealth, stat: dex, opposed: perception, <<: *rank }
    - { id: survival, label: Survival, stat: wis, <<: *rank }
    - { id: thievery, label: Thievery, stat: dex, opposed: perception, <<: *rank }
    - { id: melee, label: Melee, stat: str, profile: strike, default: 1, <<: *rank }
    - { id: finesse, label: Finesse, stat: dex, profile: strike, default: 1, <<: *rank }
    - { id: ranged, label: Ranged, stat: dex, profile: strike, default: 1, <<: *rank }
    - { id: spell, label: Spell attack, stat: casting, profile: strike, <<: *rank }
  health: { stat: hp, max_stat: max_hp, zero_effect: down }
  initiative: 1d20 + wis + perception
  initiative_check: { stat: perception, better: fortune, worse: misfortune }
  wound_stats: [dying, wounded]
  aliases:
    Acro: acrobatics
    Ath: athletics
    Athl: athletics
    Intimidate: intimidation
    Intim: intimidation
    Perc: perception
    Percep: perception
    Deceive: deception
    Diplo: diplomacy
    Occult: occultism
    Fort save: fort
    Fortitude save: fort
    Fort sv: fort
    Ref save: ref
    Reflex save: ref
    Ref sv: ref
    Will save: will
    Will sv: will
    Armor class: ac
    THP: temp_hp
    Spell atk: spell
    Atk: strike
    Dmg: damage
    Flat-footed: flanking
    Flatfooted: flanking
    Offguard: flanking
    2nd attack: map5
    3rd attack: map10
  roll_groups:
    attacks: [strike]
    saves: [fort, ref, will]
    checks: [default, save, strike]
  conditions:
    - { id: blinded, label: Blinded, bonus_type: status, rolls: [{ to: [perception], bonus: -4 }], description: "Sees nothing. The penalty is for someone with no other precise sense." }
    - { id: clumsy, label: Clumsy, bonus_type: status, has_value: true, rolls: [{ to: [dex], bonus: -1 }], stats: { ac: -1 } }
    - { id: concealed, label: Concealed, description: "To target them, first pass `Flat DC 5`." }
    - { id: confused, label: Confused, against: &off_guard [{ to: [attacks], switches: [flanking] }], description: Attacks at random. }
    - { id: dazzled, label: Dazzled, description: Everyone is concealed from them. }
    - { id: deafened, label: Deafened, description: "Hears nothing, and has −2 to Perception where sound matters." }
    - { id: drained, label: Drained, bonus_type: status, has_value: true, ends_on: [long], rolls: [{ to: [con], bonus: -1 }], description: Lower hit points and their maximum by level times its value yourself. }
    - { id: encumbered, label: Encumbered, bonus_type: status, rolls: [{ to: [dex], bonus: -1 }], stats: { ac: -1 }, description: Ten feet slower. }
    - { id: enfeebled, label: Enfeebled, bonus_type: status, has_value: true, rolls: [{ to: [str], bonus: -1 }], description: Take it off damage that adds Strength yourself. }
    - { id: fascinated, label: Fascinated, bonus_type: status, description: "−2 to Perception and skills.", rolls: [{ to: [perception, acrobatics, arcana, athletics, crafting, deception, diplomacy, intimidation, lore, medicine, nature, occultism, performance, religion, society, stealth, survival, thievery], bonus: -2 }] }
    - { id: fatigued, label: Fatigued, bonus_type: status, ends_on: [long], rolls: [{ to: [saves], bonus: -1 }], stats: { ac: -1 } }
    - { id: fleeing, label: Fleeing, description: Spends every action getting away. }
    - { id: frightened, label: Frightened, bonus_type: status, fades: true, rolls: [{ to: [checks], bonus: -1 }], stats: { ac: -1 } }
    - { id: grabbed, label: Grabbed, against: *off_guard, description: Cannot move. }
    - { id: hidden, label: Hidden, rolls: *off_guard, description: "To target them, first pass `Flat DC 11`." }
    - { id: immobilized, label: Immobilized, description: Cannot move. }
    - { id: invisible, label: Invisible, rolls: *off_guard, description: Must be found before being targeted. }
    - { id: off_guard, label: Off-guard, against: *off_guard }
    - { id: paralyzed, label: Paralyzed, stops_acting: true, against: *off_guard, description: Can only think. }
    - { id: petrified, label: Petrified, stops_acting: true, description: Is a stone object. }
    - { id: prone, label: Prone, bonus_type: circumstance, rolls: [{ to: [attacks], bonus: -2 }], against: *off_guard }
    - { id: quickened, label: Quickened, description: One more action each turn. }
    - { id: restrained, label: Restrained, against: *off_guard, description: Can only try to get free. }
    - { id: sickened, label: Sickened, bonus_type: status, has_value: true, rolls: [{ to: [checks], bonus: -1 }], stats: { ac: -1 } }
    - { id: slowed, label: Slowed, has_value: true, description: That many fewer actions each turn. }
    - { id: stunned, label: Stunned, has_value: true, description: Loses that many actions in all. }
    - { id: stupefied, label: Stupefied, bonus_type: status, has_value: true, rolls: [{ to: [int, wis, cha, casting], bonus: -1 }], description: A spell needs a flat check against 5 plus its value. }
    - { id: unconscious, label: Unconscious, stops_acting: true, at_zero_health: true, bonus_type: status, rolls: [{ to: [perception, ref], bonus: -4 }], stats: { ac: -4 }, against: *off_guard }
    # Actions and spells
    - { id: raised_shield, label: Raised shield, ends_on: [unconscious], bonus_type: circumstance, rounds: 1, stats: { ac: 2 } }
    - { id: shield, label: Shield, bonus_type: circumstance, rounds: 1, stats: { ac: 1 } }
    - { id: cover, label: Cover, bonus_type: circumstance, stats: { ac: 2 }, rolls: [{ to: [ref, stealth], bonus: 2 }] }
    - { id: bless, label: Bless, bonus_type: status, rounds: 10, rolls: [{ to: [attacks], bonus: 1 }] }
    - { id: bane, label: Bane, bonus_type: status, rounds: 10, rolls: [{ to: [attacks], bonus: -1 }] }
    - { id: courageous_anthem, label: Courageous Anthem, bonus_type: status, rounds: 1, rolls: [{ to: [attacks, damage], bonus: 1 }] }
    - { id: heroism, label: Heroism, bonus_type: status, has_value: true, rounds: 100, rolls: [{ to: [checks], bonus: 1 }] }
  rests:
    - id: short
      label: Ten minutes
      changes: [{ stat: wounded, to: 0, when: hp == max_hp }]
    - id: long
      label: A night's rest
      includes: [short]
      changes:
        - { stat: hp, by: "max(1, con) * max(1, level)", when: dying == 0 }
        - { stat: wounded, to: 0, when: hp == max_hp }
        - { stat: doomed, by: -1, when: dying == 0 }
        - { stat: temp_hp, to: 0 }
    - { id: session, label: New session, changes: [{ stat: hero_points, to: 1 }] }
  short_forms:
    "attack +{bonus}": "strike +{bonus}"
    "attack -{bonus}": "strike +0 -{bonus}"
    "skill +{bonus}": "+{bonus}"
    "skill -{bonus}": "-{bonus}"
  checks:
    assume_dc: false
    labels: { critical: Critical success, success: Success, fail: Failure, fumble: Critical failure }
    difficulty:
      - { id: untrained, label: Untrained, target: 10 }
      - { id: trained, label: Trained, target: 15 }
      - { id: expert, label: Expert, target: 20 }
      - { id: master, label: Master, target: 30 }
      - { id: legendary, label: Legendary, target: 40 }
    profiles:
      default: &check
        label: Check
        dc: 15
        pools: &d20
          plain: { dice: 1d20, label: "", when: fortune == misfortune }
          better: { dice: 2d20kh1, label: "", when: fortune and not misfortune }
          worse: { dice: 2d20kl1, label: "", when: misfortune and not fortune }
          again: { dice: 1d20, label: rerolled as, when: hero }
        values:
          natural: &natural again if hero else plain + better + worse
          margin: natural + bonus - difficulty
          by_total: &by_total (margin > -10) + (margin >= 0) + (margin >= 10)
          degree: &degree by_total + (natural == 20) - (natural == 1)
        total: natural + bonus
        results: &degrees
          - { outcome: critical, when: degree >= 3 }
          - { outcome: success, when: degree == 2 }
          - { outcome: fail, when: degree == 1 }
          - { outcome: fumble }
        failures: [fail]
        won_and_lost: [success, fail]
        contest: { passive: 10 }
        flags:
          step_up:
            when: natural == 20 and (by_total < 3 or not has_difficulty)
            label: "Natural 20: one degree better"
          step_down:
            when: natural == 1 and (by_total > 0 or not has_difficulty)
            label: "Natural 1: one degree worse"
        offers: &luck
          fortune: { label: Fortune }
          misfortune: { label: Misfortune }
          hero: &hero
            label: Reroll
            players_only: true
            after: true
            when: outcome != 'critical' or not has_difficulty
            cost: { hero_points: -1 }
            excludes: [fortune, misfortune]
      save: { <<: *check, label: Saving throw, stats: [fort, ref, will] }
      strike:
        <<: *check
        label: Strike
        dc_from: ac
        inputs:
          earlier: { label: Earlier attacks, min: 0 }
          agile: { label: Agile, type: bool }
        earlier_to: earlier
        adjust: # less what the button for a later attack has already taken off
          Multiple attacks: >-
            5 * map5 + 10 * map10 + 4 * map4 + 8 * map8
            - min(2, earlier + map5 + map4 + 2 * (map10 + map8)) * (4 if agile or map4 or map8 else 5)
        labels: { critical: Critical hit, success: Hit, fail: Miss, fumble: Critical miss }
        offers:
          map5: { label: Second attack, bonus: -5, excludes: [map10, map4, map8] }
          map10: { label: Third attack, bonus: -10, excludes: [map4, map8] }
          map4: { label: Agile second, bonus: -4, excludes: [map8] }
          map8: { label: Agile third, bonus: -8 }
          flanking: { label: Off-guard, bonus: 2 } # the same as 2 off the armour class
          <<: *luck
          hurt:
            label: Damage
            when: outcome == 'success' or outcome == 'critical' or not has_difficulty
            roll: damage
            dice: damage
            inputs: { critical: outcome == 'critical' }
            at_once: true
      damage:
        label: Damage
        notation: 1d6
        types:
          [bludgeoning, piercing, slashing, bleed, acid, cold, electricity, fire, force, sonic,
           vitality, void, positive, negative, spirit, mental, poison]
        taken: >-
          0 if immune or save == 'critical'
          else max(0, vulnerable - resist + max(1, max(1, amount) * (2 if critical or save == 'fumble' else 1) / (1 + saved)))
        inputs:
          critical: { label: Critical hit, type: bool, default: false }
        values:
          dealt: max(1, dice + bonus) * (1 + critical)
        results: []
        flags:
          least: { when: total < 1, label: Damage is at least 1 }
          doubled: { when: critical, label: "Doubled for a critical hit: {dealt} damage" }
        offers:
          apply:
            label: Apply
            usual: true
            excludes: [half, double]
            to_target: [{ stat: hp, by: -total }]
          half:
            label: Apply half
            when: not critical
            excludes: [double]
            to_target: [{ stat: hp, by: "-max(min(1, total), total / 2)" }]
          double:
            label: Apply double
            when: not critical
            to_target: [{ stat: hp, by: -2 * total }]
      heal:
        label: Healing
        notation: 2d8
        results: []
        offers:
          apply:
            label: Apply
            when: total > 0
            to_target: [{ stat: hp, by: total, when: target.dying < 4 - target.doomed }]
      flat:
        label: Flat check
        stats: []
        dc: 11
        pools: *d20
        values: { natural: *natural }
        total: natural + bonus
        results:
          - { outcome: success, when: total >= difficulty }
          - { outcome: fail }
        offers:
          <<: *luck
          hero: { <<: *hero, when: outcome == 'fail' or not has_difficulty }
      recovery:
        label: Recovery check
        requires:
          - { when: dying > 0, otherwise: Recovery checks are for someone who is dying. }
          - { when: dying < 4 - doomed, otherwise: They are dead. }
        pools: *d20
        values:
          natural: *natural
          needed: 10 + dying
          margin: natural + bonus - needed
          by_total: *by_total
          degree: *degree
          shift: -2 if degree >= 3 else -1 if degree == 2 else 1 if degree == 1 else 2
        total: natural + bonus
        results: *degrees
        failures: [fail]
        flags:
          target_number: { when: dying > 0, label: "DC {needed}, for dying {dying}" }
          stable: { when: dying > 0 and dying + shift <= 0, label: "No longer dying, but still unconscious" }
        offers: *luck
        changes:
          - { stat: dying, by: shift, when: dying > 0 }
