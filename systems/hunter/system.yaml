id: hunter
name: Hunter (fifth edition)
version: "1.0"
description: Pools of d10s with Desperation dice, Overreach, Despair and Willpower rerolls.
family: pool
try_first:
  - /character create name:Kara stats:wits 3, composure 3, investigation 3, desperation 2
  - "/check what:Wits + Investigation Desperation dice difficulty 3: find the lair"
  - /roll dice:Resolve + Composure difficulty 2

attribute: &attribute { default: 2, min: 0, max: 10 }
dots: &dots { min: 0, max: 5 }

mechanics:
  stats:
    - { id: strength, label: Strength, <<: *attribute }
    - { id: dexterity, label: Dexterity, <<: *attribute }
    - { id: stamina, label: Stamina, <<: *attribute }
    - { id: charisma, label: Charisma, <<: *attribute }
    - { id: manipulation, label: Manipulation, <<: *attribute }
    - { id: composure, label: Composure, <<: *attribute }
    - { id: intelligence, label: Intelligence, <<: *attribute }
    - { id: wits, label: Wits, <<: *attribute }
    - { id: resolve, label: Resolve, <<: *attribute }
    - { id: max_health, label: Max Health, formula: stamina + 3, min: 0, hidden: true }
    - { id: health, label: Health, formula: max_health, min: 0, max_stat: max_health, track: true }
    - { id: max_willpower, label: Max Willpower, formula: composure + resolve, min: 0, hidden: true }
    - id: willpower
      label: Willpower
      formula: max_willpower
      min: 0
      max: 20
      max_stat: max_willpower
      track: true
      profile: tracker
    - { id: desperation, label: Desperation, default: 1, track: true, <<: *dots }
    - { id: despair, label: Despair, min: 0, max: 1, track: true }
    - { id: weapon, label: Weapon damage, min: 0, max: 10 }
  skills:
    - { id: academics, label: Academics, stat: intelligence, <<: *dots }
    - { id: animal_ken, label: Animal Ken, stat: charisma, <<: *dots }
    - { id: athletics, label: Athletics, stat: dexterity, <<: *dots }
    - { id: awareness, label: Awareness, stat: wits, <<: *dots }
    - { id: brawl, label: Brawl, stat: strength, <<: *dots }
    - { id: craft, label: Craft, stat: intelligence, <<: *dots }
    - { id: drive, label: Drive, stat: dexterity, <<: *dots }
    - { id: etiquette, label: Etiquette, stat: charisma, <<: *dots }
    - { id: finance, label: Finance, stat: intelligence, <<: *dots }
    - { id: firearms, label: Firearms, stat: composure, <<: *dots }
    - { id: insight, label: Insight, stat: wits, <<: *dots }
    - { id: intimidation, label: Intimidation, stat: manipulation, <<: *dots }
    - { id: investigation, label: Investigation, stat: intelligence, <<: *dots }
    - { id: larceny, label: Larceny, stat: dexterity, <<: *dots }
    - { id: leadership, label: Leadership, stat: charisma, <<: *dots }
    - { id: medicine, label: Medicine, opposed: nobody, stat: intelligence, <<: *dots }
    - { id: melee, label: Melee, stat: dexterity, <<: *dots }
    - { id: occult, label: Occult, stat: intelligence, <<: *dots }
    - { id: performance, label: Performance, stat: charisma, <<: *dots }
    - { id: persuasion, label: Persuasion, stat: charisma, <<: *dots }
    - { id: politics, label: Politics, stat: intelligence, <<: *dots }
    - { id: science, label: Science, stat: intelligence, <<: *dots }
    - { id: stealth, label: Stealth, stat: dexterity, <<: *dots }
    - { id: streetwise, label: Streetwise, stat: wits, <<: *dots }
    - { id: subterfuge, label: Subterfuge, stat: manipulation, <<: *dots }
    - { id: survival, label: Survival, stat: wits, <<: *dots }
    - { id: technology, label: Technology, stat: intelligence, <<: *dots }
  wound_stats: [health]
  aliases:
    Str: strength
    Dex: dexterity
    Sta: stamina
    Stam: stamina
    Cha: charisma
    Man: manipulation
    Manip: manipulation
    Com: composure
    Comp: composure
    Int: intelligence
    Res: resolve
    WP: willpower
    Ath: athletics
    Intimidate: intimidation
    Investigate: investigation
    Persuade: persuasion
    Desperation: desperate
    Spec: specialty
    Speciality: specialty
  rests:
    - { id: session, label: New session, changes: [{ stat: willpower, by: "max(composure, resolve)" }] }
  short_forms:
    "[{dc}]HRF{dice}[+{extra}]": "+{dice} [extra_dice={extra}] [DC {dc}]"
  checks:
    assume_dc: false
    labels:
      critical: Critical win
      win: Win
      overreach: Win with Overreach
      fail: Failure
      total_failure: Total failure
      despairing: Failure and Despair
    difficulty:
      - { id: routine, label: Routine, target: 1 }
      - { id: straightforward, label: Straightforward, target: 2 }
      - { id: moderate, label: Moderate, target: 3 }
      - { id: challenging, label: Challenging, target: 4 }
      - { id: hard, label: Hard, target: 5 }
      - { id: very_hard, label: Very hard, target: 6 }
      - { id: nearly_impossible, label: Nearly impossible, target: 7 }
    profiles:
      default:
        label: Test
        dc: 1
        inputs:
          extra_dice: { label: Dice in place of Desperation, min: 0, max: 5, own: true }
        pools:
          dice: { dice: 1d10>=6, label: Regular, count: "max(1, bonus)" }
          extra:
            dice: 1d10>=6
            label: Desperation
            count: extra_dice if extra_dice and not defending else desperation
            when: (extra_dice and not defending) or (desperate and not despair)
          again: { dice: 1d10>=6, label: Reroll, count: "min(3, count(dice < 6))", when: reroll }
        values:
          tens: count(dice == 10) + count(extra == 10) + count(again == 10)
          ones: count(extra == 1)
          undone: give_in
        total: dice + extra + again + tens / 2 * 2
        results:
          - { outcome: despairing, when: ones > 0 and (give_in or total < difficulty) }
          - { outcome: overreach, when: ones > 0 }
          - { outcome: critical, when: total >= difficulty and tens >= 2 }
          - { outcome: win, min: difficulty }
          - { outcome: total_failure, when: total == 0 }
          - { outcome: fail }
        ranking: [critical, win, overreach, fail, total_failure, despairing]
        won_and_lost: [win, fail]
        contest: &contest
          needs: not undone
          compare: [{ higher: total, label: More successes, margin: true }]
        failures: [fail, total_failure]
        # A contest is only won or lost, so flags say what the Desperation dice add to it.
        flags:
          pair: &pair { when: tens >= 2, label: Each pair of 10s counts as four successes }
          danger:
            when: ones > 0 and not give_in and (outcome == 'overreach' or outcome == 'win')
            label: "Overreach: Danger rises by {ones}"
          lost:
            when: ones > 0 and (give_in or outcome == 'despairing' or outcome == 'fail')
            label: "Despair: no Desperation dice until your Drive is redeemed"
          waits:
            when: ones > 0 and not has_difficulty
            label: "A Desperation die shows 1: Overreach or Despair"
        offers:
          specialty: { label: Specialty, bonus: 1, when: bonus > 0 }
          desperate: { label: Desperation dice, when: desperation > 0 and not (despair or extra_dice), players_only: true }
          reroll: { label: Reroll failures, after: true, cost: { willpower: -1 }, when: count(dice < 6) > 0 and not give_in }
          give_in: { label: Choose Despair, after: true, when: danger or waits }
          hurt:
            label: Damage
            when: won and (approach == 'brawl' or approach == 'melee' or approach == 'firearms')
            roll: damage
            inputs: { margin: lead }
            at_once: true
        changes:
          - { stat: despair, to: 1, when: lost }
      tracker:
        label: Tracker test
        dc: 1
        pools:
          dice: { dice: 1d10>=6, count: "max(1, bonus)" }
        values: { tens: count(dice == 10), undone: "0" }
        total: dice + tens / 2 * 2
        results:
          - { outcome: critical, when: total >= difficulty and tens >= 2 }
          - { outcome: win, min: difficulty }
          - { outcome: total_failure, when: total == 0 }
          - { outcome: fail }
        ranking: [critical, win, fail, total_failure]
        won_and_lost: [win, fail]
        contest: *contest
        failures: [fail]
        flags: { pair: *pair }
      damage:
        label: Damage
        stats: []
        inputs:
          margin: { label: Margin, default: 0, min: 0, max: 99 }
        adjust: { Weapon damage: weapon }
        pools: { dice: { dice: 1d10, count: "0" } } # none, unless a check names its own amount
        total: dice + margin + bonus
        results: []
        offers:
          half: { label: Apply half, when: total > 0, to_target: [{ stat: health, by: -ceil(total / 2) }] }
          apply: { label: Apply, when: total > 0, excludes: [half], to_target: [{ stat: health, by: -total }] }
