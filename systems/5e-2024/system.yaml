id: 5e-2024
name: Fifth edition (2024)
version: "1.0"
description: Fifth edition as revised in 2024, with Heroic Inspiration and the new exhaustion.
family: d20
variant_of: 5e

mechanics:
  stats:
    - { id: inspiration, label: Heroic Inspiration }
  aliases: { Inspo: inspiration }
  conditions:
    - id: exhaustion
      description: Each level takes 5 feet off speed, and the sixth kills.
      rolls: [{ to: [checks, attacks, saves], bonus: -2 }]
    - id: grappled
      description: Cannot move. A GM switches this off for an attack on the grappler.
      rolls: &hampered [{ to: [attacks], switches: [dis] }]
    - { id: incapacitated, rolls: [&late { to: [initiative], switches: [dis] }] }
    - { id: invisible, rolls: [{ to: [attacks, initiative], switches: [adv] }] }
    - { id: paralyzed, rolls: &out_of_it [{ to: [str_save, dex_save], switches: [hopeless] }, *late] }
    - { id: stunned, rolls: *out_of_it, description: No actions or reactions. }
    - { id: petrified, rolls: *out_of_it, stats: { immune: none } }
    - { id: unconscious, rolls: *out_of_it }
    - { id: rage, rounds: 100, ends_on: [short, long, incapacitated, paralyzed, petrified, stunned, unconscious] }
    - id: guidance
      description: Only for the skill that was chosen.
      rolls:
        - dice: +1d4
          to:
            [acrobatics, animal_handling, arcana, athletics, deception, history, insight, intimidation, investigation,
             medicine, nature, perception, performance, persuasion, religion, sleight_of_hand, stealth, survival]
    - { id: sapped, label: Sapped, rounds: 1, rolls: *hampered, description: Remove it after one attack. }
    - { id: blade_ward, label: Blade Ward, rounds: 10, ends_on: [short, long], against: [{ to: [attacks], dice: -1d4 }] }
  rests:
    - id: short
      offers:
        - { label: Spend a hit die, when: 0 < hp < max_hp, cost: { hit_dice: -1 }, dice: "max(1, 1d{hit_die} + con)", heals: hp }
    - id: long
      changes:
        - { stat: hit_dice, to: level, when: hp > 0 }
        - { stat: temp_hp, to: 0 }
        - { stat: hp, to: max_hp, when: hp > 0 }
        - { when: hp == 0, say: "This rest heals nobody at 0 hit points: tend to them first" }
  concentration: { save: con_save, dc: "min(30, max(10, damage / 2))", ends_on: [long] }
  checks:
    profiles:
      default: &test
        pools:
          plain: { dice: 1d20, label: "", when: adv == dis }
          better: { dice: 2d20kh1, label: "", when: adv and not dis }
          worse: { dice: 2d20, label: the lower of, when: dis and not adv }
          again: &again { dice: 1d20, label: rerolled as, when: inspired }
        values: # of two dice, the lower is the one to roll again
          natural: >-
            (min(highest(worse), again) if worse else max(better, again)) if inspired
            else plain + better + lowest(worse)
        total: natural + bonus
        offers:
          inspired: { label: Heroic Inspiration, after: true, excludes: [], players_only: true }
      saving_throw: *test
      death_saving_throw: *test
      attack:
        <<: *test
        pools:
          plain: { dice: 1d20, label: "", when: (adv or (floored and (in_reach or not afar))) == (dis or (floored and afar and not in_reach)) }
          better: { dice: 2d20kh1, label: "", when: (adv or (floored and (in_reach or not afar))) > (dis or (floored and afar and not in_reach)) }
          worse: { dice: 2d20, label: the lower of, when: (adv or (floored and (in_reach or not afar))) < (dis or (floored and afar and not in_reach)) }
          again: *again
