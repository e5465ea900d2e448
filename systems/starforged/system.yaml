id: starforged
name: "Ironsworn: Starforged"
version: "1.0"
description: A d6 plus a stat against two d10s, with momentum, impacts, vows and legacies.
family: story
try_first:
  - /character create name:Kara stats:edge 3, heart 2, iron 1, shadow 1, wits 2
  - "/check what:Edge: thread the asteroid field"
  - /track create name:Find the lost colony rank:Dangerous
  - /oracle name:50/50

stat: &stat { default: 1, min: 0, max: 5 }
meter: &meter { default: 5, min: 0, max: 5, track: true }
mark: &mark { type: bool, track: true }

mechanics:
  templates:
    - { id: pilot, label: Pilot, stats: { edge: 3, heart: 2, iron: 1, shadow: 1, wits: 2 } }
    - { id: envoy, label: Envoy, stats: { edge: 1, heart: 3, iron: 1, shadow: 2, wits: 2 } }
    - { id: soldier, label: Soldier, stats: { edge: 2, heart: 2, iron: 3, shadow: 1, wits: 1 } }
    - { id: smuggler, label: Smuggler, stats: { edge: 2, heart: 2, iron: 1, shadow: 3, wits: 1 } }
    - { id: engineer, label: Engineer, stats: { edge: 2, heart: 1, iron: 2, shadow: 1, wits: 3 } }
  stats:
    - { id: edge, label: Edge, <<: *stat }
    - { id: heart, label: Heart, <<: *stat }
    - { id: iron, label: Iron, <<: *stat }
    - { id: shadow, label: Shadow, <<: *stat }
    - { id: wits, label: Wits, <<: *stat }
    - { id: health, label: Health, <<: *meter, on_change: [{ when: health + change < 0, stat: momentum, by: health + change }] }
    - { id: spirit, label: Spirit, <<: *meter, on_change: [{ when: spirit + change < 0, stat: momentum, by: spirit + change }] }
    - { id: supply, label: Supply, <<: *meter }
    - { id: momentum, label: Momentum, default: 2, min: -6, max: 10, max_stat: max_momentum, track: true }
    - { id: xp, label: Experience, min: 0, track: true }
    - { id: wounded, label: Wounded, <<: *mark }
    - { id: shaken, label: Shaken, <<: *mark }
    - { id: unprepared, label: Unprepared, <<: *mark }
    - { id: permanently_harmed, label: Permanently harmed, <<: *mark }
    - { id: traumatized, label: Traumatized, <<: *mark }
    - { id: doomed, label: Doomed, <<: *mark }
    - { id: tormented, label: Tormented, <<: *mark }
    - { id: indebted, label: Indebted, <<: *mark }
    - { id: battered, label: Battered, <<: *mark }
    - { id: cursed, label: Cursed, <<: *mark }
    - { id: other_impacts, label: Other impacts, min: 0, max: 10, hidden: true }
    - { id: bad_spot, label: In a bad spot, <<: *mark }
    - id: impacts
      label: Impacts
      formula: >-
        wounded + shaken + unprepared + permanently_harmed + traumatized
        + doomed + tormented + indebted + battered + cursed + other_impacts
      min: 0
      max: 10
    - { id: max_momentum, label: Max momentum, formula: 10 - impacts, min: 0, hidden: true }
    - { id: momentum_reset, label: Momentum reset, formula: "max(0, 2 - impacts)", min: 0, max: 10 }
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
          worth_burning: below(challenge, momentum) > below(challenge, score)
          hits: below(challenge, momentum if burn and worth_burning else score)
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
          capped: { when: (0 if cancelled else action) + bonus > 10, label: An action score stops at 10 }
          die_cancelled: { when: cancelled, label: Negative momentum cancels the action die }
          burned: { when: burn and worth_burning, label: "Momentum burned: your score becomes {momentum}" }
        offers:
          burn: { label: Burn momentum, after: true, when: worth_burning, while_unchanged: [momentum, momentum_reset] }
        changes:
          - { stat: momentum, to: momentum_reset, when: burned }
      progress:
        label: Progress roll
        contest: { rolls: actor }
        inputs:
          progress: { label: Progress, min: 0, max: 10, required: true, description: The track's full boxes. }
        pools:
          challenge: *challenge
        values:
          score: min(10, progress + bonus)
          beaten: below(challenge, score)
          worsened: desperate and (beaten == 1 or (beaten == 2 and highest(challenge) != lowest(challenge)))
        total: min(10, progress + bonus)
        results:
          - { outcome: strong_hit, when: beaten - worsened == 2 }
          - { outcome: weak_hit, when: beaten - worsened == 1 }
          - { outcome: miss }
        flags:
          match: *match
          one_worse: { when: worsened, label: "In a bad spot: one step worse" }
        offers:
          desperate: { label: End a fight from a bad spot, when: bad_spot }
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
      - { id: legacy, label: Legacy, ticks: 1 }
  oracles: # Low rolls are yes, where Ironsworn's are no.
    - id: almost-certain
      label: "Yes or no: almost certain"
      rows: [{ max: 90, text: Yes }, { max: 100, text: No }]
      doubles: &twist "Match: an extreme result, or a twist"
    - { id: likely, label: "Yes or no: likely", rows: [{ max: 75, text: Yes }, { max: 100, text: No }], doubles: *twist }
    - { id: even, label: "Yes or no: 50/50", rows: [{ max: 50, text: Yes }, { max: 100, text: No }], doubles: *twist }
    - { id: unlikely, label: "Yes or no: unlikely", rows: [{ max: 25, text: Yes }, { max: 100, text: No }], doubles: *twist }
    - id: small-chance
      label: "Yes or no: small chance"
      rows: [{ max: 10, text: Yes }, { max: 100, text: No }]
      doubles: *twist
