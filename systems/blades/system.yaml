id: blades
name: Blades in the Dark
version: "1.0"
description: The highest of your d6s, with position and effect, pushing, help, resistance and clocks.
family: story
try_first:
  - /character create name:Kara stats:prowl 2, finesse 2, skirmish 1, survey 1, sway 1
  - "/check what:Prowl desperate great: cross the rooftops"
  - /track create name:Alarm
mechanics:
  templates:
    - id: bruiser
      label: Bruiser
      description: &to_do "Add four more dots, with no action above 2."
      stats: { skirmish: 2, command: 1 }
    - { id: tracker, label: Tracker, description: *to_do, stats: { hunt: 2, survey: 1 } }
    - { id: saboteur, label: Saboteur, description: *to_do, stats: { tinker: 2, wreck: 1 } }
    - { id: sneak, label: Sneak, description: *to_do, stats: { prowl: 2, finesse: 1 } }
    - { id: charmer, label: Charmer, description: *to_do, stats: { sway: 2, consort: 1 } }
    - { id: schemer, label: Schemer, description: *to_do, stats: { consort: 2, study: 1 } }
    - { id: occultist, label: Occultist, description: *to_do, stats: { attune: 2, study: 1 } }
  stats:
    - { id: hunt, label: Hunt, min: 0, max: 4 }
    - { id: study, label: Study, min: 0, max: 4 }
    - { id: survey, label: Survey, min: 0, max: 4 }
    - { id: tinker, label: Tinker, min: 0, max: 4 }
    - { id: finesse, label: Finesse, min: 0, max: 4 }
    - { id: prowl, label: Prowl, min: 0, max: 4 }
    - { id: skirmish, label: Skirmish, min: 0, max: 4 }
    - { id: wreck, label: Wreck, min: 0, max: 4 }
    - { id: attune, label: Attune, min: 0, max: 4 }
    - { id: command, label: Command, min: 0, max: 4 }
    - { id: consort, label: Consort, min: 0, max: 4 }
    - { id: sway, label: Sway, min: 0, max: 4 }
    - id: insight
      label: Insight
      formula: "min(hunt, 1) + min(study, 1) + min(survey, 1) + min(tinker, 1)"
      min: 0
      profile: resistance
    - id: prowess
      label: Prowess
      formula: "min(finesse, 1) + min(prowl, 1) + min(skirmish, 1) + min(wreck, 1)"
      min: 0
      profile: resistance
    - id: resolve
      label: Resolve
      formula: "min(attune, 1) + min(command, 1) + min(consort, 1) + min(sway, 1)"
      min: 0
      profile: resistance
    - id: stress
      label: Stress
      min: 0
      max: 9
      track: true
      on_change:
        - { when: change > 0 and stress + change >= 9 and trauma == 4, say: "Stress is full and is cleared, but there is no room for a fifth trauma: time to retire" }
        - { when: change > 0 and stress + change >= 9 and trauma < 4, stat: trauma, by: 1, say: "Stress is full: a trauma is marked, and stress is cleared" }
        - { when: change > 0 and stress + change >= 9, stat: stress, to: 0 }
    - id: trauma
      label: Trauma
      min: 0
      max: 4
      track: true
      on_change:
        - { when: trauma < 4 <= trauma + change, say: "Fourth trauma: time to retire" }
  aliases:
    Heat: stakes
    Coin: stakes
    Rep: stakes
    XP: stakes
    Harm: stakes
    Tick: stakes
    Ticks: stakes
    Segment: stakes
    Segments: stakes
    Push myself: push
    Push self: push
    Reduced effect: limited
    No effect: zero
    Resist: resistance
    Indulge: indulge_vice
  short_forms:
    "fitd{dice}": "+{dice}"
    "vice": "indulge_vice"
  checks:
    labels: { critical: Critical, success: Success, partial: Partial success, failure: Failure }
    default: action
    profiles:
      action:
        label: Action
        position: [risky, controlled, desperate]
        effect: [standard, limited, great, zero, extreme]
        pools: &pools
          dice: { dice: 1d6kh1, count: bonus, when: bonus > 0 }
          last_hope: { dice: 2d6kl1, when: bonus <= 0 }
        results: &results
          - { outcome: critical, when: rolled(dice == 6) >= 2 }
          - { outcome: success, min: 6, max: 6 }
          - { outcome: partial, min: 4, max: 5 }
          - { outcome: failure, min: 1, max: 3 }
        group: best
        contest: { rolls: players, description: "Agree first on what each roll can do, and then abide by it." }
        won_and_lost: [success, failure]
        offers:
          push: { label: Push yourself, cost: { stress: 2 }, bonus: 1 }
          push_effect:
            label: Push for effect
            cost: { stress: 2 }
            effect: { zero: limited, limited: standard, standard: great, great: extreme }
          assist: { label: Assist, by: other, cost: { stress: 1 }, bonus: 1 }
          bargain: { label: Devil's bargain, bonus: 1, excludes: [push] }
          resist: { label: Resist, roll: resistance, stats: [insight, prowess, resolve], again: true }
      resistance:
        label: Resistance
        stats: [insight, prowess, resolve]
        contest: { rolls: actor }
        pools: *pools
        results:
          - { outcome: critical, label: "Critical: clear 1 stress", when: rolled(dice == 6) >= 2 }
          - { outcome: stress_0, label: No stress, when: total == 6 }
          - { outcome: stress_1, label: 1 stress, when: total == 5 }
          - { outcome: stress_2, label: 2 stress, when: total == 4 }
          - { outcome: stress_3, label: 3 stress, when: total == 3 }
          - { outcome: stress_4, label: 4 stress, when: total == 2 }
          - { outcome: stress_5, label: 5 stress, when: total == 1 }
        changes:
          - { stat: stress, by: -1 if outcome == 'critical' else 6 - total }
      fortune:
        label: Fortune
        ties: none
        contest: { own_outcomes: true, compare: [{ higher: outcome }] }
        pools: *pools
        results: *results
      engagement:
        label: Engagement
        contest: { rolls: actor }
        stats: []
        pools: # one die for sheer luck
          dice: { dice: 1d6kh1, count: 1 + bonus, when: bonus >= 0 }
          last_hope: { dice: 2d6kl1, when: bonus < 0 }
        results:
          - { outcome: critical, label: "Controlled position, and past the first obstacle", when: rolled(dice == 6) >= 2 }
          - { outcome: success, label: Controlled position, min: 6, max: 6 }
          - { outcome: partial, label: Risky position, min: 4, max: 5 }
          - { outcome: failure, label: Desperate position, min: 1, max: 3 }
      indulge_vice:
        label: Indulge vice
        contest: { rolls: actor }
        stats: []
        # An attribute that is named adds no dice: it is always the lowest that is rolled.
        stat_to: attribute
        inputs:
          attribute: { label: Attribute, min: 0, max: 4, default: 4 }
        pools:
          dice:
            dice: 1d6kh1
            count: min(insight, prowess, resolve, attribute) + bonus
            when: min(insight, prowess, resolve, attribute) + bonus > 0
          last_hope: { dice: 2d6kl1, when: "min(insight, prowess, resolve, attribute) + bonus <= 0" }
        results:
          - { outcome: overindulged, label: You overindulge, when: total > stress }
          - { outcome: relieved, label: Stress is relieved }
        changes:
          - { stat: stress, by: -total }
