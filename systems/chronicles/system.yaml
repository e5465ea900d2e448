id: chronicles
name: Chronicles of Darkness (second edition)
version: "1.0"
description: Pools of d10s that succeed on 8, with 10-again, rote actions and the chance die.
family: pool
try_first:
  - /character create name:Kara stats:wits 3, dexterity 3, investigation 2, firearms 2, weapon 1
  - "/check what:Wits + Investigation: search the flat"
  - /roll dice:Breaking point -2

attribute: &attribute { default: 2, min: 0, max: 10 }
mental: &mental { min: 0, max: 10, modifier: value if value else -3 }
other: &other { min: 0, max: 10, modifier: value if value else -1 }

mechanics:
  stats:
    - { id: intelligence, label: Intelligence, <<: *attribute }
    - { id: wits, label: Wits, <<: *attribute }
    - { id: resolve, label: Resolve, <<: *attribute }
    - { id: strength, label: Strength, <<: *attribute }
    - { id: dexterity, label: Dexterity, <<: *attribute }
    - { id: stamina, label: Stamina, <<: *attribute }
    - { id: presence, label: Presence, <<: *attribute }
    - { id: manipulation, label: Manipulation, <<: *attribute }
    - { id: composure, label: Composure, <<: *attribute }
    - { id: size, label: Size, default: 5, min: 1, max: 30 }
    - { id: max_health, label: Max Health, formula: stamina + size, min: 0, hidden: true }
    - { id: health, label: Health, formula: max_health, min: 0, max_stat: max_health, track: true }
    - { id: penalty, label: Wound penalty, formula: "max(0, min(3, max_health) - health)", min: 0, max: 3 }
    - { id: max_willpower, label: Max Willpower, formula: resolve + composure, min: 0, hidden: true }
    - { id: willpower, label: Willpower, formula: max_willpower, min: 0, max_stat: max_willpower, track: true }
    - { id: integrity, label: Integrity, default: 7, min: 0, max: 10, track: true }
    - { id: defense, label: Defense, formula: "min(wits, dexterity) + athletics", min: 0 }
    - { id: armor, label: Armor, min: 0, max: 10 }
    - { id: weapon, label: Weapon damage, min: 0, max: 10 }
    - { id: beats, label: Beats, min: 0, track: true }
  skills:
    - { id: academics, label: Academics, stat: intelligence, <<: *mental }
    - { id: computer, label: Computer, stat: intelligence, <<: *mental }
    - { id: crafts, label: Crafts, stat: intelligence, <<: *mental }
    - { id: investigation, label: Investigation, stat: wits, <<: *mental }
    - { id: medicine, label: Medicine, opposed: nobody, stat: intelligence, <<: *mental }
    - { id: occult, label: Occult, stat: intelligence, <<: *mental }
    - { id: politics, label: Politics, stat: intelligence, <<: *mental }
    - { id: science, label: Science, stat: intelligence, <<: *mental }
    - { id: athletics, label: Athletics, stat: dexterity, <<: *other }
    - { id: brawl, label: Brawl, stat: strength, profile: attack, <<: *other }
    - { id: drive, label: Drive, stat: dexterity, <<: *other }
    - { id: firearms, label: Firearms, stat: dexterity, profile: attack, <<: *other }
    - { id: larceny, label: Larceny, stat: dexterity, <<: *other }
    - { id: stealth, label: Stealth, stat: dexterity, <<: *other }
    - { id: survival, label: Survival, stat: wits, <<: *other }
    - { id: weaponry, label: Weaponry, stat: strength, profile: attack, <<: *other }
    - { id: animal_ken, label: Animal Ken, stat: presence, <<: *other }
    - { id: empathy, label: Empathy, stat: wits, <<: *other }
    - { id: expression, label: Expression, stat: presence, <<: *other }
    - { id: intimidation, label: Intimidation, stat: presence, <<: *other }
    - { id: persuasion, label: Persuasion, stat: manipulation, <<: *other }
    - { id: socialize, label: Socialize, stat: presence, <<: *other }
    - { id: streetwise, label: Streetwise, stat: manipulation, <<: *other }
    - { id: subterfuge, label: Subterfuge, stat: manipulation, <<: *other }
  wound_stats: [health]
  initiative: 1d10 + dexterity + composure
  aliases:
    Int: intelligence
    Res: resolve
    Str: strength
    Dex: dexterity
    Sta: stamina
    Pre: presence
    Man: manipulation
    Com: composure
    Defence: defense
    Armour: armor
    Spec: specialty
  rests:
    - { id: night, label: A night's rest, changes: [{ stat: willpower, by: 1 }] }
  short_forms:
    "{dice}cod": "+{dice}"
    "{dice}cod9": "+{dice} 9-again"
    "{dice}cod8": "+{dice} 8-again"
    "{dice}codr": "+{dice} rote"
    "CD{dice}[A{free}]": "+{dice} [automatic={free}]"
    "CD{dice}W{rating}[A{free}]": "attack +{dice} rating={rating} [automatic={free}]"
    "CD{dice}@10[A{free}]": "+{dice} [automatic={free}]"
    "CD{dice}@10W{rating}[A{free}]": "attack +{dice} rating={rating} [automatic={free}]"
    "CD{dice}@9[A{free}]": "+{dice} 9-again [automatic={free}]"
    "CD{dice}@9W{rating}[A{free}]": "attack +{dice} 9-again rating={rating} [automatic={free}]"
    "CD{dice}@8[A{free}]": "+{dice} 8-again [automatic={free}]"
    "CD{dice}@8W{rating}[A{free}]": "attack +{dice} 8-again rating={rating} [automatic={free}]"
  checks:
    labels: { exceptional: Exceptional success, success: Success, fail: Failure, dramatic: Dramatic failure, tie: Tie }
    profiles:
      default: &action
        label: Action
        ties: none
        inputs: &inputs
          automatic: { label: Automatic successes, min: 0, max: 10, own: true }
        adjust: { Wounds: -penalty }
        # Each way to roll again is its own notation, and only one of these pools is rolled.
        pools:
          tens: { dice: 1d10!>=10t8, label: "", count: bonus, when: bonus > 0 and not (rote or nine or eight) }
          nines: { dice: 1d10!>=9t8, label: "", count: bonus, when: bonus > 0 and nine and not rote }
          eights: { dice: 1d10!>=8t8, label: "", count: bonus, when: bonus > 0 and eight and not rote }
          rote_tens: { dice: 1d10r<8!>=10t8, label: "", count: bonus, when: bonus > 0 and rote and not (nine or eight) }
          rote_nines: { dice: 1d10r<8!>=9t8, label: "", count: bonus, when: bonus > 0 and rote and nine }
          rote_eights: { dice: 1d10r<8!>=8t8, label: "", count: bonus, when: bonus > 0 and rote and eight }
          chance: { dice: 1d10=10, label: Chance die, when: bonus <= 0 }
          second_chance: { dice: 1d10=10, label: Reroll, when: rote and count(chance > 1) > chance }
        values: &values
          botched: count(chance == 1) + count(second_chance == 1)
          hits: tens + nines + eights + rote_tens + rote_nines + rote_eights + chance + second_chance + automatic
        total: 0 if botched else hits
        results:
          - { outcome: exceptional, when: hits >= 5 and not botched }
          - { outcome: success, min: 1 }
          - { outcome: dramatic, when: botched or worsen }
          - { outcome: fail }
        ranking: [exceptional, success, fail, dramatic]
        won_and_lost: [success, fail]
        failures: [fail]
        # A contest is only won, tied or lost, so flags show the two extremes in one.
        flags:
          triumph: { when: opposed and total >= 5 and outcome == 'success', label: Exceptional success }
          disaster: { when: opposed and botched, label: Dramatic failure }
        offers: &offers
          specialty: { label: Specialty, bonus: 1 }
          wp: { label: Spend Willpower, bonus: 3, cost: { willpower: -1 } }
          nine: { label: 9-again, excludes: [eight] }
          eight: { label: 8-again }
          rote: { label: Rote }
          worsen:
            label: Fail dramatically
            after: true
            players_only: true
            when: total == 0 and not botched
            cost: { beats: 1 }
      attack:
        <<: *action
        label: Attack
        aimed: true
        inputs:
          <<: *inputs
          rating: { label: Weapon rating, default: -1, min: -1, max: 10 } # -1 is the sheet's Weapon damage
          guard: { label: Defense, min: 0, max: 30 }
        from_target: { guard: defense }
        adjust:
          Wounds: -penalty
          Defense: -guard * (not opposed) * (approach == 'brawl' or approach == 'weaponry' or approach == 'athletics')
        values:
          <<: *values
          dealt: hits + (weapon if rating < 0 else rating) * (not opposed)
        total: dealt if hits and not botched else 0
        flags:
          hurt: { when: total > hits, label: "The weapon's damage is counted in" }
        offers:
          <<: *offers
          apply:
            label: Apply
            when: total > 0
            to_target: [{ stat: health, by: "-max(total > hits, total - target.armor)" }]
      breaking_point:
        label: Breaking point
        stats: []
        adjust:
          Resolve: resolve
          Composure: composure
          Integrity: min(2, integrity / 2 - 2)
        pools:
          dice: { dice: 1d10!>=10t8, label: "", count: bonus, when: bonus > 0 }
          chance: { dice: 1d10=10, label: Chance die, when: bonus <= 0 }
        total: dice + chance
        results:
          - { outcome: exceptional, min: 5 }
          - { outcome: success, min: 1 }
          - { outcome: dramatic, when: count(chance == 1) > 0 }
          - { outcome: fail }
        ranking: [exceptional, success, fail, dramatic]
        failures: [fail]
        flags:
          marked: { when: total < 5, label: Take a Condition }
        changes:
          - { stat: integrity, by: -1, when: total == 0 }
          - { stat: willpower, by: 1, when: total >= 5 }
          - { stat: beats, by: 1, when: total >= 5 or outcome == 'dramatic' }
