id: werewolf
name: Werewolf (fifth edition)
version: "1.0"
description: Pools of d10s with Rage dice, brutal outcomes, Rage checks and changing forms.
family: pool
try_first:
  - /character create name:Kara stats:strength 3, composure 3, brawl 3, rage 2
  - "/check what:Strength + Brawl To harm difficulty 3: tear the door off"
  - /roll dice:Rage check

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
    - id: rage
      label: Rage
      default: 1
      min: 0
      max: 5
      track: true
      modifier: "0"
      profile: rage_check
      on_change: [{ when: rage > 0 and rage + change <= 0, say: "No Rage is left: the wolf is lost" }]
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
    - { id: harano, label: Harano, track: true, modifier: "0", profile: harano_test, <<: *dots }
    - { id: hauglosk, label: Hauglosk, track: true, modifier: "0", profile: hauglosk_test, <<: *dots }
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
    # Renown goes with whichever attribute the Gift asks for.
    - { id: glory, label: Glory, <<: *dots }
    - { id: honor, label: Honor, <<: *dots }
    - { id: wisdom, label: Wisdom, <<: *dots }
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
    Honour: honor
    Spec: specialty
    Speciality: specialty
  rests:
    - { id: session, label: New session, changes: [{ stat: willpower, by: "max(composure, resolve)" }] }
  roll_groups:
    physical: [strength, dexterity, stamina]
  conditions:
    - { id: glabro, label: Glabro, rolls: [{ to: [physical], bonus: 2 }], description: "Two more dice on physical tests. Take two off most social tests with humans." }
    - { id: crinos, label: Crinos, rolls: [{ to: [physical], bonus: 4 }], description: "Four more dice on physical tests. Add 4 to Max Health and Health while it lasts." }
    - { id: hispo, label: Hispo, rolls: [{ to: [physical], bonus: 2 }, { to: [stealth], bonus: -4 }], description: "Two more dice on physical tests, but two fewer on Dexterity + Stealth." }
    - { id: lupus, label: Lupus, description: "Social tests work only on wolves and werewolves." }
  short_forms:
    "[{dc}]WAF{dice}[+{rage}]": "+{dice + rage} red_dice={rage} [DC {dc}]"
    "[{dc}]WAI{pool}[R{rage}]": "+{pool} red_dice={rage} [DC {dc}]"
  checks:
    assume_dc: false
    labels:
      critical: Critical win
      win: Win
      fail: Failure
      total_failure: Total failure
      brutal: Brutal failure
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
          red_dice: { label: Rage dice, default: -1, min: -1, max: 5, own: true } # -1 is the sheet's Rage
        pools:
          red:
            dice: 1d10>=6
            label: Rage
            count: "min(rage if red_dice < 0 else red_dice, max(1, bonus))"
            when: (rage if red_dice < 0 else red_dice) > 0
          dice: { dice: 1d10>=6, label: Regular, count: "max(1, bonus) - (rage if red_dice < 0 else red_dice)" }
          again: { dice: 1d10>=6, label: Reroll, count: "min(3, count(dice < 6))", when: reroll or reroll_rage }
          red_again:
            dice: 1d10>=6
            label: Rage reroll
            count: "min(3 - count(dice < 6), count(red < 6) - count(red <= 2))"
            when: reroll_rage
        values:
          tens: count(red == 10) + count(dice == 10) + count(again == 10) + count(red_again == 10)
          is_brutal: count(red <= 2) + count(red_again <= 2) >= 2
          violent: harm or harmed
          undone: is_brutal and not violent
        total: red + dice + again + red_again + tens / 2 * 2 + 4 * (is_brutal and violent)
        results:
          - { outcome: brutal, when: undone }
          - { outcome: critical, when: total >= difficulty and tens >= 2 }
          - { outcome: win, min: difficulty }
          - { outcome: total_failure, when: total == 0 }
          - { outcome: fail }
        ranking: [critical, win, fail, total_failure, brutal]
        won_and_lost: [win, fail]
        contest: &contest
          needs: not undone
          compare: [{ higher: total, label: More successes, margin: true }]
        failures: [fail, total_failure]
        flags:
          pair: &pair { when: tens >= 2, label: Each pair of 10s counts as four successes }
          savage: { when: is_brutal and violent, label: "Brutal outcome: four more successes" }
          wrecked: { when: undone, label: "Two Rage dice show 1 or 2: the test fails" }
        offers:
          specialty: { label: Specialty, bonus: 1, when: bonus > 0 }
          harm: { label: To harm, when: (rage if red_dice < 0 else red_dice) >= 2 }
          harmed: { label: It was meant to harm, after: true, when: wrecked }
          reroll:
            label: Reroll failures
            after: true
            cost: { willpower: -1 }
            when: count(dice < 6) > 0 and not wrecked
          reroll_rage:
            label: Reroll with Rage dice
            after: true
            cost: { willpower: -1 }
            when: count(dice < 6) < 3 and count(red < 6) > count(red <= 2) and not wrecked
            excludes: [reroll]
          hurt:
            label: Damage
            when: won and (approach == 'brawl' or approach == 'melee' or approach == 'firearms')
            roll: damage
            inputs: { margin: lead }
            at_once: true
      rage_check:
        label: Rage check
        stats: []
        pools:
          dice: { dice: 1d10>=6, count: "max(1, 1 + bonus)" }
        results:
          - { outcome: kept, label: Rage holds, when: dice == size(dice) }
          - { outcome: spent, label: Rage falls }
        changes:
          - { stat: rage, by: dice - size(dice) }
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
      harano_test: &burden
        label: Harano test
        stats: []
        pools:
          dice: { dice: 1d10>=6, count: "max(1, harano + hauglosk + bonus)" }
        results:
          - { outcome: win, min: 2 }
          - { outcome: fail }
        changes:
          - { stat: harano, by: 1, when: outcome == 'fail' }
      hauglosk_test:
        <<: *burden
        label: Hauglosk test
        changes:
          - { stat: hauglosk, by: 1, when: outcome == 'fail' }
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
