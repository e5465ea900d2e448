id: ironsworn
name: Ironsworn
version: "1.0"
description: A d6 plus a stat against two d10s, with momentum, vows and oracles.
family: story
try_first:
  - /character create name:Kara stats:edge 2, heart 2, iron 3, shadow 1, wits 1
  - "/check what:Face Danger +iron: hold the line"
  - /track create name:Avenge my kin rank:Dangerous
  - /oracle name:50/50
mechanics:
  templates:
    - { id: scout, label: Scout, stats: { edge: 3, heart: 1, iron: 1, shadow: 2, wits: 2 } }
    - { id: leader, label: Leader, stats: { edge: 1, heart: 3, iron: 2, shadow: 1, wits: 2 } }
    - { id: warrior, label: Warrior, stats: { edge: 2, heart: 2, iron: 3, shadow: 1, wits: 1 } }
    - { id: sneak, label: Sneak, stats: { edge: 2, heart: 1, iron: 1, shadow: 3, wits: 2 } }
    - { id: sage, label: Sage, stats: { edge: 1, heart: 2, iron: 1, shadow: 2, wits: 3 } }
  stats:
    - { id: edge, label: Edge, default: 1, min: 0, max: 5 }
    - { id: heart, label: Heart, default: 1, min: 0, max: 5 }
    - { id: iron, label: Iron, default: 1, min: 0, max: 5 }
    - { id: shadow, label: Shadow, default: 1, min: 0, max: 5 }
    - { id: wits, label: Wits, default: 1, min: 0, max: 5 }
    - { id: health, label: Health, default: 5, min: 0, max: 5, track: true, on_change: [{ when: health + change < 0, stat: momentum, by: health + change }] }
    - { id: spirit, label: Spirit, default: 5, min: 0, max: 5, track: true, on_change: [{ when: spirit + change < 0, stat: momentum, by: spirit + change }] }
    - { id: supply, label: Supply, default: 5, min: 0, max: 5, track: true }
    - { id: momentum, label: Momentum, default: 2, min: -6, max: 10, max_stat: max_momentum, track: true }
    - { id: xp, label: Experience, min: 0, track: true }
    - { id: has_rarity, label: Rarity, type: bool }
    - { id: wounded, label: Wounded, type: bool, track: true }
    - { id: shaken, label: Shaken, type: bool, track: true }
    - { id: unprepared, label: Unprepared, type: bool, track: true }
    - { id: encumbered, label: Encumbered, type: bool, track: true }
    - { id: maimed, label: Maimed, type: bool, track: true }
    - { id: corrupted, label: Corrupted, type: bool, track: true }
    - { id: cursed, label: Cursed, type: bool, track: true }
    - { id: tormented, label: Tormented, type: bool, track: true }
    - id: debilities
      label: Debilities
      formula: wounded + shaken + unprepared + encumbered + maimed + corrupted + cursed + tormented
      min: 0
      max: 8
    - { id: max_momentum, label: Max momentum, formula: 10 - debilities, min: 0, hidden: true }
    - { id: momentum_reset, label: Momentum reset, formula: "max(0, 2 - debilities)", min: 0, max: 2 }
  aliases:
    Harm: stakes
    Momentum: stakes
    Progress: stakes
    Tick: stakes
    Ticks: stakes
  checks:
    labels: { strong_hit: Strong hit, weak_hit: Weak hit, miss: Miss }
    default: action
    profiles:
      action:
        label: Action roll
        ties: none
        contest:
          rolls: players
          own_outcomes: true
          needs: hits > 0
          compare: [{ higher: outcome }, { higher: total, label: Higher action score }]
          description: The winner picks which of the two moves counts. If both miss, both pay the price.
        stats: [edge, heart, iron, shadow, wits]
        pools:
          action: 1d6
          challenge: &challenge { dice: 2d10, against: true }
        values:
          cancelled: action == -momentum
          score: min(10, (0 if cancelled else action) + bonus)
          dramatic: rarity and action == 6
          beaten: 2 if dramatic else below(challenge, score)
          beaten_by_burning: below(challenge, momentum)
          hits: max(beaten, beaten_by_burning) if burn else beaten
        total: score
        results:
          - { outcome: strong_hit, when: hits == 2 }
          - { outcome: weak_hit, when: hits == 1 }
          - { outcome: miss }
        flags:
          match: &match
            when: highest(challenge) == lowest(challenge)
            label: "Match: an opportunity"
            labels: { miss: "Match: a complication" }
          die_cancelled: { when: cancelled, label: Negative momentum cancels the action die }
          burned: { when: hits > beaten, label: "Momentum burned: each die below {momentum} is beaten" }
          rarity_dramatic: { when: dramatic, label: The rarity's power is dramatic }
          rarity_subtle: { when: rarity and action == 5 and hits > 0, label: The rarity's power is subtle }
          rarity_fail: { when: rarity and action == 1 and hits == 0, label: The rarity fails you }
        offers:
          rarity: { label: Wield a rarity, when: has_rarity }
          burn: { label: Burn momentum, after: true, when: beaten_by_burning > beaten, while_unchanged: [momentum, momentum_reset] }
        changes:
          - { stat: momentum, to: momentum_reset, when: burned }
          - { stat: momentum, by: 1, when: rarity_dramatic or rarity_subtle }
      progress:
        label: Progress roll
        contest: { rolls: actor }
        inputs:
          progress: { label: Progress, min: 0, max: 10, required: true, description: The track's full boxes. }
        pools:
          challenge: *challenge
        total: min(10, progress + bonus)
        results:
          - { outcome: strong_hit, when: "below(challenge, total) == 2" }
          - { outcome: weak_hit, when: "below(challenge, total) == 1" }
          - { outcome: miss }
        flags:
          match: *match
  progress:
    boxes: 10
    ticks: 4
    profile: progress
    ranks:
      - { id: troublesome, label: Troublesome, ticks: 12 }
      - { id: dangerous, label: Dangerous, ticks: 8 }
      - { id: formidable, label: Formidable, ticks: 4 }
      - { id: extreme, label: Extreme, ticks: 2 }
      - { id: epic, label: Epic, ticks: 1 }
  oracles:
    - id: almost-certain
      label: "Yes or no: almost certain"
      rows: [{ max: 10, text: No }, { max: 100, text: Yes }]
      doubles: &twist "Match: an extreme result, or a twist"
    - { id: likely, label: "Yes or no: likely", rows: [{ max: 25, text: No }, { max: 100, text: Yes }], doubles: *twist }
    - { id: even, label: "Yes or no: 50/50", rows: [{ max: 50, text: No }, { max: 100, text: Yes }], doubles: *twist }
    - { id: unlikely, label: "Yes or no: unlikely", rows: [{ max: 75, text: No }, { max: 100, text: Yes }], doubles: *twist }
    - id: small-chance
      label: "Yes or no: small chance"
      rows: [{ max: 90, text: No }, { max: 100, text: Yes }]
      doubles: *twist
