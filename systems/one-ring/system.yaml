id: one-ring
name: The One Ring (second edition)
version: "1.0"
description: A Feat die and Success dice against your own target number, with Hope, Shadow and weariness.
family: pool
try_first:
  - /character create name:Hild stats:strength 5, heart 4, wits 5, stealth 2, swords 3, load 9, damage=4
  - "/check what:Stealth favoured: creep past the trolls"
  - /character create name:Orc stats:adversary=true, max_endurance 12, parry 1, protection 2 npc:True
  - /roll dice:Swords vs Orc as:Hild

attribute: &attribute { default: 4, min: 1, max: 14 }
rank: &rank { min: 0, max: 6, dice: "1d12 + {value}d6" }

mechanics:
  main_stats: [strength, heart, wits, max_endurance, max_hope, parry, protection, load, damage]
  stats:
    - { id: strength, label: Strength, modifier: strength_tn, <<: *attribute }
    - { id: heart, label: Heart, modifier: heart_tn, <<: *attribute }
    - { id: wits, label: Wits, modifier: wits_tn, <<: *attribute }
    - { id: strength_tn, label: Strength TN, formula: 20 - strength, min: 0, hidden: true }
    - { id: heart_tn, label: Heart TN, formula: 20 - heart, min: 0, hidden: true }
    - { id: wits_tn, label: Wits TN, formula: 20 - wits, min: 0, hidden: true }
    - { id: adversary, label: Adversary, type: bool }
    - { id: parry, label: Parry, formula: 0 if adversary else 12 + wits, min: 0 }
    - { id: protection, label: Protection, min: 0, max: 8, profile: protection_roll }
    - { id: damage, label: Usual damage, type: string }
    - { id: load, label: Load, min: 0 }
    - { id: max_endurance, label: Max Endurance, formula: 20 + strength, min: 1, hidden: true }
    - { id: max_hope, label: Max Hope, formula: 0 if adversary else 10 + heart, min: 0, hidden: true }
    - { id: endurance, label: Endurance, formula: max_endurance, min: 0 }
    - { id: hope, label: Hope, formula: max_hope, min: 0, max_stat: max_hope, track: true }
    - { id: shadow, label: Shadow, min: 0, max_stat: max_hope, track: true }
    - { id: fatigue, label: Fatigue, min: 0, track: true }
    - { id: wounds, label: Wounds, min: 0, max: 3, track: true }
    - { id: max_hate, label: Max Hate, min: 0, hidden: true }
    - { id: hate, label: Hate, formula: max_hate, min: 0, max_stat: max_hate, track: true }
  skills:
    - { id: awe, label: Awe, stat: strength_tn, <<: *rank }
    - { id: athletics, label: Athletics, stat: strength_tn, <<: *rank }
    - { id: awareness, label: Awareness, stat: strength_tn, <<: *rank }
    - { id: hunting, label: Hunting, stat: strength_tn, <<: *rank }
    - { id: song, label: Song, stat: strength_tn, <<: *rank }
    - { id: craft, label: Craft, stat: strength_tn, <<: *rank }
    - { id: enhearten, label: Enhearten, stat: heart_tn, <<: *rank }
    - { id: travel, label: Travel, stat: heart_tn, <<: *rank }
    - { id: insight, label: Insight, stat: heart_tn, <<: *rank }
    - { id: healing, label: Healing, opposed: nobody, stat: heart_tn, <<: *rank }
    - { id: courtesy, label: Courtesy, stat: heart_tn, <<: *rank }
    - { id: battle, label: Battle, stat: heart_tn, <<: *rank }
    - { id: persuade, label: Persuade, stat: wits_tn, <<: *rank }
    - { id: stealth, label: Stealth, stat: wits_tn, <<: *rank }
    - { id: scan, label: Scan, stat: wits_tn, <<: *rank }
    - { id: explore, label: Explore, stat: wits_tn, <<: *rank }
    - { id: riddle, label: Riddle, stat: wits_tn, <<: *rank }
    - { id: lore, label: Lore, stat: wits_tn, <<: *rank }
    - { id: axes, label: Axes, stat: strength_tn, profile: attack, <<: *rank }
    - { id: bows, label: Bows, stat: strength_tn, profile: attack, <<: *rank }
    - { id: spears, label: Spears, stat: strength_tn, profile: attack, <<: *rank }
    - { id: swords, label: Swords, stat: strength_tn, profile: attack, <<: *rank }
    - { id: valour, label: Valour, stat: heart_tn, default: 1, <<: *rank }
    - { id: wisdom, label: Wisdom, stat: wits_tn, default: 1, <<: *rank }
  health: { stat: endurance, max_stat: max_endurance, zero_effect: down }
  wound_stats: [wounds]
  aliases:
    Favored: favoured
    Fav: favoured
    Ill-favored: ill_favoured
    Ill: ill_favoured
    Hope: spend_hope
    Valor: valour
    Armour: protection
    Armor: protection
    Dmg: damage
  short_forms:
    "{tn}RG[{dice}][A{plus}]": "tn={tn} [+{dice}] [flat={plus}]"
    "{tn}RG[{dice}][A{plus}]f": "tn={tn} [+{dice}] [flat={plus}] favoured"
    "{tn}RG[{dice}][A{plus}]i": "tn={tn} [+{dice}] [flat={plus}] ill_favoured"
    "{tn}RG[{dice}][A{plus}]w": "tn={tn} [+{dice}] [flat={plus}] weary"
    "{tn}RG[{dice}][A{plus}]m": "tn={tn} [+{dice}] [flat={plus}] miserable"
    "{tn}RG[{dice}][A{plus}]fw": "tn={tn} [+{dice}] [flat={plus}] favoured weary"
    "{tn}RG[{dice}][A{plus}]wf": "tn={tn} [+{dice}] [flat={plus}] weary favoured"
    "{tn}RG[{dice}][A{plus}]iw": "tn={tn} [+{dice}] [flat={plus}] ill_favoured weary"
    "{tn}RG[{dice}][A{plus}]wi": "tn={tn} [+{dice}] [flat={plus}] weary ill_favoured"
    "{tn}RG[{dice}][A{plus}]fm": "tn={tn} [+{dice}] [flat={plus}] favoured miserable"
    "{tn}RG[{dice}][A{plus}]im": "tn={tn} [+{dice}] [flat={plus}] ill_favoured miserable"
    "{tn}RG[{dice}][A{plus}]wm": "tn={tn} [+{dice}] [flat={plus}] weary miserable"
    "{tn}RG[{dice}]A-{minus}": "tn={tn} [+{dice}] flat=-{minus}"
    "{tn}RG[{dice}]@10[A{plus}]": "attack tn={tn} [+{dice}] [flat={plus}]"
    "FD[{plus}]": "feat_die [+{plus}]"
    "FD[{plus}]f": "feat_die [+{plus}] favoured"
    "FD[{plus}]i": "feat_die [+{plus}] ill_favoured"
  conditions:
    - id: forward
      label: Forward stance
      rolls: [{ to: [attack], bonus: 1 }]
      against: [{ to: [axes, spears, swords], bonus: 1 }]
    - id: defensive
      label: Defensive stance
      description: Your own attacks lose a die for each foe who engages you.
      against: [{ to: [axes, spears, swords], bonus: -1 }]
    - { id: rearward, label: Rearward stance, description: Only ranged attacks are made by you or on you. }
    - { id: spent, label: Wearied, rolls: [{ to: [default, attack, protection_roll], switches: [weary] }] }
    - { id: dying, label: Dying, description: Needs a successful Healing roll within about an hour. }
  rests:
    - id: short
      label: Short rest
      changes:
        - { stat: endurance, by: strength, when: not wounds }
        - { when: wounds, say: This rest does not heal such a wound }
    - id: long
      label: Prolonged rest
      changes:
        - { stat: endurance, by: strength if wounds else max_endurance }
        - { stat: hope, to: 1, when: hope == 0 }
    - id: fellowship
      label: Fellowship phase
      changes:
        - { stat: endurance, to: max_endurance }
        - { stat: fatigue, to: 0 }
        - { stat: hope, by: heart }
    - { id: yule, label: Yule, includes: [fellowship], changes: [{ stat: hope, to: max_hope }] }
  checks:
    labels: { extraordinary: Extraordinary success, great: Great success, success: Success, fail: Failure, tie: Tie }
    profiles:
      default:
        <<: &roll
          pools:
            feat: { dice: 1d12, label: Feat, count: 1 + (favoured != (ill_favoured or (max_hope > 0 and shadow >= max_hope))) }
            skill:
              dice: 1d6
              label: Success
              count: &dice bonus + spend_hope + 2 * inspired + spend_hate
              when: bonus + spend_hope + 2 * inspired + spend_hate > 0 and not (weary or (not adversary and endurance <= load + fatigue))
            weary_skill:
              dice: 1d6k>3
              label: Success
              count: *dice
              when: bonus + spend_hope + 2 * inspired + spend_hate > 0 and (weary or (not adversary and endurance <= load + fatigue))
          values:
            <<: &values
              <<: &feat
                # The Eye is 11 and the rune 12. Whichever is bad for the roller counts as 0, and the other as 12.
                one: highest(feat) if highest(feat) < 11 else 12 * (highest(feat) == 12 - adversary)
                other: lowest(feat) if lowest(feat) < 11 else 12 * (lowest(feat) == 12 - adversary)
                kept: max(one, other) if favoured else min(one, other)
              sixes: count(skill == 6) + count(weary_skill == 6)
              tired: weary or (not adversary and endurance <= load + fatigue)
              doomed: kept == 0 and (miserable or (not adversary and shadow >= hope))
            needed: tn
          total: max(0, kept + skill + weary_skill + flat)
          results:
            - { outcome: fail, when: doomed or (kept < 12 and total < needed) }
            - { outcome: extraordinary, when: sixes > 1 }
            - { outcome: great, when: sixes == 1 }
            - { outcome: success }
          ranking: [extraordinary, great, success, fail]
          won_and_lost: [success, fail]
          ties: none
          contest:
            needs: outcome != 'fail'
            compare: [{ higher: sixes, label: More sixes }]
          flags: &flags
            <<: &icons
              rune: { when: kept == (0 if adversary else 12), label: Gandalf's rune }
              eye: { when: kept == (12 if adversary else 0), label: The Eye of Sauron }
            heavy: { when: tired, label: "Weary: a Success die of 1 to 3 counts as 0" }
            despair: { when: doomed, label: "Miserable: the roll fails" }
          offers: &offers
            <<: &favour
              favoured: { label: Favoured }
              ill_favoured: { label: Ill-favoured }
            spend_hope: { label: Spend Hope, when: not adversary, cost: { hope: -1 } }
            inspired: { label: Inspired Hope, when: not adversary, cost: { hope: -1 }, excludes: [spend_hope] }
            spend_hate: { label: Spend Hate, when: adversary, cost: { hate: -1 } }
        label: Skill roll
        inputs: &inputs
          tn: { label: TN, default: 14, min: 0, max: 99 }
          <<: &states
            weary: { label: Weary, type: bool, own: true }
            miserable: { label: Miserable, type: bool, own: true }
            flat: { label: Flat modifier, min: -20, max: 20, own: true }
        stat_to: tn
      attack:
        <<: *roll
        label: Attack
        inputs: *inputs
        stat_to: tn
        dc: 0
        dc_from: parry
        values:
          <<: *values
          # A foe's Parry is a small modifier, and a hero's a whole target number.
          needed: difficulty if adversary or difficulty >= 10 else tn + difficulty
        flags:
          <<: *flags
          piercing: { when: outcome != 'fail' and kept >= 10, label: "Piercing blow: the target rolls Protection" }
          special: { when: outcome != 'fail' and sixes > 0, label: "Sixes to spend on special damage: {sixes}" }
        offers:
          <<: *offers
          hurt: { label: Damage, when: outcome != 'fail', roll: damage, dice: damage, at_once: true }
      protection_roll:
        <<: *roll
        label: Protection roll
        stats: [protection]
        dc: 14
        assume_dc: false
        inputs: *states
        values:
          <<: *values
          needed: difficulty
        changes:
          - { stat: wounds, by: 1, when: outcome == 'fail' }
      feat_die:
        label: Feat die
        stats: []
        pools:
          feat: { dice: 1d12, label: "", count: 1 + (favoured != ill_favoured) }
        values: *feat
        total: kept if kept == 0 or kept == 12 else max(1, min(10, kept + bonus))
        results: []
        flags: *icons
        offers: *favour
      damage:
        label: Damage
        notation: 1d10
        total: max(0, dice + bonus)
        results: []
        offers:
          apply: { label: Apply, to_target: [{ stat: endurance, by: -total }] }
