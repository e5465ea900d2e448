id: d20-under
name: d20 roll-under
version: "1.0"
description: Cairn-style saves on a d20, and attacks that always hit and spill into Strength.
family: under
try_first:
  - /character create name:Wren stats:str 12, dex 14, wil 9, max_hp 4, armour 1, weapon 8
  - "/check what:DEX: leap the pit"
  - /character create name:Wolf stats:str 12, max_hp 6, weapon 8 npc:True
  - /roll dice:Attack vs Wolf as:Wren

attribute: &attribute { default: 10, min: 0, track: true }

mechanics:
  main_stats: [str, dex, wil, max_hp, armor, weapon]
  stats:
    - { id: armor, label: Armour, min: 0, max: 3 }
    - { id: weapon, label: Weapon die, default: 6, min: 4, max: 12, dice: "1d{value}" }
    - { id: max_hp, label: Max hit protection, default: 3, min: 0, hidden: true }
    - id: hp
      label: Hit protection
      formula: max_hp
      min: 0
      max_stat: max_hp
      track: true
      on_change:
        - { when: hp + change < 0, stat: str, by: hp + change }
    - { id: str, label: Strength, <<: *attribute }
    - { id: dex, label: Dexterity, <<: *attribute }
    - { id: wil, label: Willpower, <<: *attribute }
    - { id: fatigue, label: Fatigue, min: 0, max: 10, track: true }
    - { id: deprived, label: Deprived, type: bool }
  health: { stat: str, zero_effect: dead }
  wound_stats: [hp]
  aliases:
    Str save: str
    Strength save: str
    Dex save: dex
    Dexterity save: dex
    Wil save: wil
    Will save: wil
    Willpower save: wil
    Disadv: dis
    Disad: dis
    Atk: attack
  rests:
    - { id: short, label: Short rest, changes: [{ stat: hp, to: max_hp, when: not deprived }, &no_help { when: deprived, say: No rest helps the deprived }] }
    - { id: long, label: A night's rest, includes: [short], changes: [{ stat: fatigue, to: 0, when: not deprived }, *no_help] }
  checks:
    profiles:
      default:
        label: Save
        stats: [str, dex, wil]
        inputs: { score: { label: Score, default: 10, min: 0 } }
        stat_to: score
        contest: { rolls: actor, description: Only whoever is most at risk rolls. }
        under: score + bonus
        pools:
          plain: { dice: 1d20, when: adv == dis }
          better: { dice: 2d20kl1, when: adv and not dis }
          worse: { dice: 2d20kh1, when: dis and not adv }
        results:
          - { outcome: success, label: Success, max: "max(1, min(19, under))" }
          - { outcome: fail, label: Failure }
        offers:
          adv: { label: Advantage }
          dis: { label: Disadvantage }
      attack:
        label: Attack
        pools:
          die: { dice: 1d6, label: "", sides: weapon }
          # These wait on `die`, so that a check can still name its own dice: `Attack 2d8kh1`.
          weak: { dice: 1d4, label: replaced by impaired, when: impaired and die > 0 }
          strong: { dice: 1d12, label: replaced by enhanced, when: enhanced and die > 0 }
        total: (weak if impaired else strong if enhanced else die) + bonus
        results: []
        offers:
          impaired: { label: Impaired }
          enhanced: { label: Enhanced, excludes: [impaired] }
          apply:
            label: Apply
            to_target: [{ stat: hp, by: "-max(0, total - target.armor)" }]
      reaction:
        label: Reaction
        stats: []
        notation: 2d6
        ladder:
          - { min: 12, outcome: helpful, label: Helpful }
          - { min: 9, outcome: kind, label: Kind }
          - { min: 6, outcome: curious, label: Curious }
          - { min: 3, outcome: wary, label: Wary }
          - { outcome: hostile, label: Hostile }
      fate:
        label: Die of fate
        stats: []
        notation: 1d6
        ladder:
          - { min: 4, outcome: good, label: In your favour }
          - { outcome: bad, label: Against you }
