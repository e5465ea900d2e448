id: vampire
name: Vampire (fifth edition)
version: "1.0"
description: Pools of d10s with Hunger dice, messy criticals, Rouse checks and Willpower rerolls.
family: pool
try_first:
  - /character create name:Kara stats:dexterity 3, composure 3, stealth 3, hunger 2
  - "/check what:Dexterity + Stealth difficulty 3: follow him home"
  - /roll dice:Rouse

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
    - { id: blood_potency, label: Blood Potency, default: 1, min: 0, max: 10 }
    - { id: hunger, label: Hunger, default: 1, min: 0, max: 5, track: true }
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
    - { id: humanity, label: Humanity, default: 7, min: 0, max: 10, track: true, profile: tracker }
    - { id: stains, label: Stains, min: 0, max: 10, track: true }
    - { id: frenzy, label: Frenzy, formula: "willpower + floor(humanity / 3)", min: 0, hidden: true, profile: tracker }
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
    # Disciplines go with whichever attribute the power asks for.
    - { id: animalism, label: Animalism, <<: *dots }
    - { id: auspex, label: Auspex, <<: *dots }
    - { id: blood_sorcery, label: Blood Sorcery, <<: *dots }
    - { id: celerity, label: Celerity, <<: *dots }
    - { id: dominate, label: Dominate, <<: *dots }
    - { id: fortitude, label: Fortitude, <<: *dots }
    - { id: obfuscate, label: Obfuscate, <<: *dots }
    - { id: oblivion, label: Oblivion, <<: *dots }
    - { id: potence, label: Potence, <<: *dots }
    - { id: presence, label: Presence, <<: *dots }
    - { id: protean, label: Protean, <<: *dots }
    - { id: alchemy, label: Alchemy, <<: *dots }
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
    BP: blood_potency
    Ath: athletics
    Intimidate: intimidation
    Investigate: investigation
    Persuade: persuasion
    Obf: obfuscate
    Spec: specialty
    Speciality: specialty
  rests:
    - { id: session, label: New session, changes: [{ stat: willpower, by: "max(composure, resolve)" }] }
  short_forms:
    "vtm{pool}h{hunger}": "+{pool} red_dice={hunger}"
    "[{dc}]VMF{dice}[+{hunger}]": "+{dice + hunger} red_dice={hunger} [DC {dc}]"
    "[{dc}]VMI{pool}[H{hunger}]": "+{pool} red_dice={hunger} [DC {dc}]"
  checks:
    assume_dc: false
    labels:
      critical: Critical win
      messy: Messy critical
      win: Win
      fail: Failure
      total_failure: Total failure
      bestial: Bestial failure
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
          red_dice: { label: Hunger dice, default: -1, min: -1, max: 5, own: true } # -1 is the sheet's Hunger
        adjust: { Blood Surge: surge * ((blood_potency + 3) / 2) }
        pools:
          rouse: { dice: 1d10, label: Rouse, when: surge }
          red:
            dice: 1d10>=6
            label: Hunger
            count: "min(hunger if red_dice < 0 else red_dice, max(1, bonus))"
            when: (hunger if red_dice < 0 else red_dice) > 0
          dice: { dice: 1d10>=6, label: Regular, count: "max(1, bonus) - (hunger if red_dice < 0 else red_dice)" }
          again:
            dice: 1d10>=6
            label: Reroll
            count: "min(3, count(dice < 6) + calm * count(dice == 10))"
            when: reroll or calm
        values:
          dropped: calm * count(dice == 10)
          tens: count(red == 10) + count(dice == 10) - dropped + count(again == 10)
        total: red + dice - dropped + again + tens / 2 * 2
        results:
          - { outcome: critical, when: total >= difficulty and tens >= 2 and count(red == 10) == 0 }
          - { outcome: messy, when: total >= difficulty and tens >= 2 }
          - { outcome: win, min: difficulty }
          - { outcome: bestial, when: count(red == 1) > 0 }
          - { outcome: total_failure, when: total == 0 }
          - { outcome: fail }
        ranking: [critical, messy, win, fail, total_failure, bestial]
        won_and_lost: [win, fail]
        contest: { compare: [{ higher: total, label: More successes, margin: true }] }
        failures: [fail, total_failure]
        # A contest is only won or lost, so flags say what the Hunger dice add to it.
        flags:
          pair: &pair { when: tens >= 2, label: Each pair of 10s counts as four successes }
          red_ten:
            when: tens >= 2 and count(red == 10) > 0 and (outcome == 'messy' or outcome == 'win')
            label: "A Hunger die shows 10: the win is messy"
          red_one:
            when: count(red == 1) > 0 and (outcome == 'bestial' or outcome == 'fail')
            label: "A Hunger die shows 1: the failure is bestial"
          red_ten_waits:
            when: not has_difficulty and tens >= 2 and count(red == 10) > 0
            label: "A Hunger die shows 10: a win would be messy"
          red_one_waits:
            when: not has_difficulty and count(red == 1) > 0
            label: "A Hunger die shows 1: a failure would be bestial"
          tied:
            when: opposed and not defending and total == difficulty
            label: "If both sides attack, a tie deals each 1 damage, plus the weapon's"
          replaced: { when: dropped > 0, label: The rerolled 10s no longer count }
          hungrier: { when: surge and rouse < 6, label: "The Rouse check fails: Hunger rises" }
        offers:
          specialty: { label: Specialty, bonus: 1, when: bonus > 0 }
          surge: { label: Blood Surge, when: hunger < 5 }
          reroll:
            label: Reroll failures
            after: true
            cost: { willpower: -1 }
            when: count(dice < 6) > 0
          calm:
            label: Reroll 10s
            after: true
            cost: { willpower: -1 }
            when: (red_ten or red_ten_waits) and count(red == 10) == 1 and count(dice == 10) <= 3
            excludes: [reroll]
          hurt:
            label: Damage
            when: won and (approach == 'brawl' or approach == 'melee' or approach == 'firearms')
            roll: damage
            inputs: { margin: lead }
            at_once: true
        changes:
          - { stat: hunger, by: 1, when: hungrier }
      rouse:
        label: Rouse check
        stats: []
        pools:
          dice: { dice: 1d10>=6, count: "max(1, 1 + bonus)" }
        results:
          - { outcome: steady, label: No hungrier, min: 1 }
          - { outcome: hungrier, label: Hunger rises, min: 0, max: 0 }
        flags:
          starving: { when: hunger == 5, label: "Already at Hunger 5: roll Frenzy at difficulty 4" }
        changes:
          - { stat: hunger, by: 1, when: outcome == 'hungrier' }
      tracker:
        label: Tracker test
        dc: 1
        pools:
          dice: { dice: 1d10>=6, count: "max(1, bonus)" }
        values: { tens: count(dice == 10) }
        total: dice + tens / 2 * 2
        results:
          - { outcome: critical, when: total >= difficulty and tens >= 2 }
          - { outcome: win, min: difficulty }
          - { outcome: total_failure, when: total == 0 }
          - { outcome: fail }
        ranking: [critical, win, fail, total_failure]
        won_and_lost: [win, fail]
        contest: { compare: [{ higher: total, label: More successes, margin: true }] }
        failures: [fail]
        flags: { pair: *pair }
      remorse:
        label: Remorse
        stats: []
        pools:
          dice: { dice: 1d10>=6, count: "max(1, 10 - humanity - stains + bonus)" }
        results:
          - { outcome: remorse, label: You feel remorse, min: 1 }
          - { outcome: cold, label: No remorse, min: 0, max: 0 }
        flags:
          unstained: { when: stains == 0, label: "With no Stains, nothing is at stake" }
        changes:
          - { stat: humanity, by: -1, when: outcome == 'cold' and stains > 0 }
          - { stat: stains, to: 0 }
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
