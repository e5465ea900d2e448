id: storyteller
name: Storyteller (20th anniversary)
version: "1.0"
description: Pools of d10s against a difficulty, where ones cancel, with botches and Willpower.
family: pool
try_first:
  - /character create name:Kara stats:dexterity 4, stealth 2, stamina 3, willpower 5
  - "/check what:Dexterity + Stealth difficulty 7: slip past the doorman"
  - /roll dice:Willpower difficulty 8

attribute: &attribute { default: 2, min: 0, max: 10 }
ability: &ability { min: 0, max: 10 }
virtue: &virtue { default: 3, min: 0, max: 5, profile: trait }

mechanics:
  stats:
    - { id: strength, label: Strength, <<: *attribute }
    - { id: dexterity, label: Dexterity, <<: *attribute }
    - { id: stamina, label: Stamina, <<: *attribute }
    - { id: charisma, label: Charisma, <<: *attribute }
    - { id: manipulation, label: Manipulation, <<: *attribute }
    - { id: appearance, label: Appearance, <<: *attribute }
    - { id: perception, label: Perception, <<: *attribute }
    - { id: intelligence, label: Intelligence, <<: *attribute }
    - { id: wits, label: Wits, <<: *attribute }
    - { id: conscience, label: Conscience, <<: *virtue }
    - { id: self_control, label: Self-Control, <<: *virtue }
    - { id: courage, label: Courage, <<: *virtue }
    - { id: humanity, label: Humanity, default: 7, min: 0, max: 10, profile: trait }
    - { id: willpower, label: Willpower, default: 3, min: 1, max: 10, profile: trait }
    - { id: points, label: Willpower points, formula: willpower, min: 0, max: 10, max_stat: willpower, track: true }
    - { id: max_health, label: Health levels, default: 7, min: 1, max: 20, hidden: true }
    - { id: health, label: Health, default: 7, min: 0, max: 20 }
    # One die is lost with 5 levels left, two with 3 left, and five with 1 left.
    - id: penalty
      label: Wound penalty
      formula: "min(1, max(0, 6 - health)) + min(1, max(0, 4 - health)) + 3 * min(1, max(0, 2 - health))"
      min: 0
      max: 5
    - { id: armor, label: Armor, min: 0, max: 10 }
    - { id: soak, label: Soak, formula: stamina + armor, min: 0, max: 20, profile: soak }
  skills:
    - { id: academics, label: Academics, stat: intelligence, <<: *ability }
    - { id: alertness, label: Alertness, stat: perception, <<: *ability }
    - { id: animal_ken, label: Animal Ken, stat: charisma, <<: *ability }
    - { id: athletics, label: Athletics, stat: dexterity, <<: *ability }
    - { id: awareness, label: Awareness, stat: perception, <<: *ability }
    - { id: brawl, label: Brawl, stat: dexterity, <<: *ability }
    - { id: computer, label: Computer, stat: intelligence, <<: *ability }
    - { id: crafts, label: Crafts, stat: dexterity, <<: *ability }
    - { id: drive, label: Drive, stat: dexterity, <<: *ability }
    - { id: empathy, label: Empathy, stat: perception, <<: *ability }
    - { id: etiquette, label: Etiquette, stat: charisma, <<: *ability }
    - { id: expression, label: Expression, stat: charisma, <<: *ability }
    - { id: finance, label: Finance, stat: intelligence, <<: *ability }
    - { id: firearms, label: Firearms, stat: dexterity, <<: *ability }
    - { id: intimidation, label: Intimidation, stat: manipulation, <<: *ability }
    - { id: investigation, label: Investigation, stat: perception, <<: *ability }
    - { id: larceny, label: Larceny, stat: dexterity, <<: *ability }
    - { id: law, label: Law, stat: intelligence, <<: *ability }
    - { id: leadership, label: Leadership, stat: charisma, <<: *ability }
    - { id: medicine, label: Medicine, opposed: nobody, stat: intelligence, <<: *ability }
    - { id: melee, label: Melee, stat: dexterity, <<: *ability }
    - { id: occult, label: Occult, stat: intelligence, <<: *ability }
    - { id: performance, label: Performance, stat: charisma, <<: *ability }
    - { id: politics, label: Politics, stat: intelligence, <<: *ability }
    - { id: science, label: Science, stat: intelligence, <<: *ability }
    - { id: stealth, label: Stealth, stat: dexterity, <<: *ability }
    - { id: streetwise, label: Streetwise, stat: wits, <<: *ability }
    - { id: subterfuge, label: Subterfuge, stat: manipulation, <<: *ability }
    - { id: survival, label: Survival, stat: wits, <<: *ability }
    - { id: technology, label: Technology, stat: intelligence, <<: *ability }
  health: { stat: health, max_stat: max_health, zero_effect: incapacitated }
  initiative: 1d10 + dexterity + wits - penalty
  aliases:
    Str: strength
    Dex: dexterity
    Sta: stamina
    Stam: stamina
    Cha: charisma
    Man: manipulation
    Manip: manipulation
    App: appearance
    Per: perception
    Perc: perception
    Int: intelligence
    Ath: athletics
    Intimidate: intimidation
    Investigate: investigation
    Dmg: damage
    Spec: specialty
    Speciality: specialty
  short_forms:
    "{dice}wod{difficulty}": "+{dice} DC {difficulty}"
    "{dice}ST{difficulty}": "+{dice} DC {difficulty}"
    "{dice}STA[{difficulty}]": "+{dice} specialty [DC {difficulty}]"
  checks:
    labels: { complete: Complete success, success: Success, fail: Failure, botch: Botch, tie: Tie }
    difficulty:
      - { id: trivial, label: Trivial, target: 3 }
      - { id: easy, label: Easy, target: 4 }
      - { id: straightforward, label: Straightforward, target: 5 }
      - { id: standard, label: Standard, target: 6 }
      - { id: challenging, label: Challenging, target: 7 }
      - { id: difficult, label: Difficult, target: 8 }
      - { id: extreme, label: Extreme, target: 9 }
    profiles:
      default:
        label: Action
        dc: 6
        ties: none
        contest: { compare: [{ higher: total, label: More successes, margin: true }] }
        inputs:
          attribute: { label: Attribute, min: 0, max: 20 }
          ability: { label: Ability, min: 0, max: 20 }
        stat_to: attribute
        skill_to: ability
        adjust: { Wounds: -penalty }
        pools:
          dice: { dice: 1d10, count: "max(1, attribute + ability + bonus)" }
        values: &read
          hits: "count(dice >= max(2, min(10, difficulty)))"
          ones: count(dice == 1)
        total: "max(0, hits + (count(dice == 10) if specialty else 0) - ones) + wp"
        results: &results
          - { outcome: complete, min: 3 }
          - { outcome: success, min: 1 }
          - { outcome: botch, when: hits == 0 and ones > 0 }
          - { outcome: fail }
        ranking: &ranking [complete, success, fail, botch]
        won_and_lost: [success, fail]
        failures: [fail]
        flags:
          counted: &counted { when: hits > 0, label: "Dice that succeed: {hits}" }
          doubled: { when: specialty and count(dice == 10) > 0, label: Each 10 counts twice }
          cancelled: &cancelled { when: hits > 0 and ones > 0, label: "Each 1 cancels a success" }
          willed: { when: wp, label: Willpower adds a success }
          # A contest is only won, tied or lost, so this is what shows a botch in one.
          botched: &botched
            when: hits == 0 and ones > 0 and total == 0
            label: "A 1 and no success: a botch"
        offers:
          specialty:
            label: Specialty
            when: attribute >= 4 or ability >= 4 or (attribute + ability == 0 and bonus + penalty >= 4)
          wp: { label: Spend Willpower, cost: { points: -1 }, when: points > 0 }
      trait:
        label: Trait roll
        dc: 6
        ties: none
        contest: { compare: [{ higher: total, label: More successes, margin: true }] }
        pools:
          dice: { dice: 1d10, count: "max(1, bonus)" }
        values: *read
        total: &net "max(0, hits - ones)"
        results: *results
        ranking: *ranking
        won_and_lost: [success, fail]
        failures: [fail]
        flags: { counted: *counted, cancelled: *cancelled, botched: *botched }
      damage:
        label: Damage
        pools: &sixes
          dice: { dice: 1d10>=6, count: "max(1, bonus)" }
        values: &at_six { hits: dice, ones: count(dice == 1) }
        total: *net
        results: []
        flags: { cancelled: *cancelled }
        offers:
          apply: { label: Apply unsoaked, when: total > 0, to_target: [{ stat: health, by: -total }] }
      soak:
        label: Resist damage
        inputs:
          damage: { label: Damage, min: 0, max: 30 }
        pools: *sixes
        values:
          <<: *at_six
          through: "max(0, damage - max(0, hits - ones))"
        total: *net
        results: []
        flags:
          cancelled: *cancelled
          hurt: { when: damage > 0, label: "Damage that gets through: {through} of {damage}" }
        changes:
          - { stat: health, by: -through }
