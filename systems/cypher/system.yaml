id: cypher
name: Cypher System
version: "1.0"
description: A d20 against three times the difficulty, eased by skills, assets and Effort from three Pools.
family: d20
try_first:
  - /character create name:Kara stats:max_might 14, max_speed 12, max_intellect 8, might_edge 1, weapon 4
  - "/check what:Might difficulty 4 trained: force the hatch"
  - /character create name:Hound stats:level 2, armour 1 npc:True
  - /roll dice:Might attack effort=1 vs Hound as:Kara
  - /roll dice:Speed defence vs Hound as:Kara

points: &pool { min: 0, track: true, modifier: "0" }
size: &size { default: 10, min: 1, hidden: true }

mechanics:
  main_stats: [max_might, max_speed, max_intellect, might_edge, speed_edge, intellect_edge, max_effort, tier, armor, weapon]
  stats:
    - { id: max_might, label: Max Might, <<: *size }
    - { id: max_speed, label: Max Speed, <<: *size }
    - { id: max_intellect, label: Max Intellect, <<: *size }
    - id: might
      label: Might
      <<: *pool
      formula: max_might
      max_stat: max_might
      profile: might_task
      on_change: [{ when: might + change < 0, stat: speed, by: might + change }]
    - id: speed
      label: Speed
      <<: *pool
      formula: max_speed
      max_stat: max_speed
      profile: speed_task
      on_change: [{ when: speed + change < 0, stat: intellect, by: speed + change }]
    - { id: intellect, label: Intellect, <<: *pool, formula: max_intellect, max_stat: max_intellect, profile: intellect_task }
    - { id: steps_down, label: Damage track, formula: (might == 0) + (speed == 0) + (intellect == 0), min: 0, max: 3 }
    - { id: might_edge, label: Might Edge, min: 0 }
    - { id: speed_edge, label: Speed Edge, min: 0 }
    - { id: intellect_edge, label: Intellect Edge, min: 0 }
    - { id: max_effort, label: Effort limit, default: 1, min: 0, max: 6 }
    - { id: tier, label: Tier, default: 1, min: 1, max: 6 }
    - { id: armor, label: Armour, min: 0 }
    - { id: armor_cost, label: Speed cost of armour, min: 0, max: 3 }
    - { id: weapon, label: Weapon damage, default: 4, min: 0 }
    - { id: xp, label: Experience, min: 0, track: true }
    - { id: recoveries, label: Recovery rolls, default: 3, min: 0, max: 4, track: true }
    # Only a non-player character has a level, and health of its own. Anyone else's is their Pools.
    - { id: level, label: Level, min: 0, max: 15 }
    - { id: max_hp, label: Max health, formula: 3 * level if level else max_might + max_speed + max_intellect, min: 1, hidden: true }
    - { id: hp, label: Health, formula: max_hp if level else might + speed + intellect, min: 0, track: true }
  health: { stat: hp, max_stat: max_hp, zero_effect: dead }
  initiative: 1d20
  initiative_check: { stat: speed }
  aliases:
    Might defense: might_defence
    Speed defense: speed_defence
    Intellect defense: intellect_defence
    Melee: might_attack
    Ranged: speed_attack
    Dmg: damage
    # A target number is three times the difficulty. Up to 10, a DC is the difficulty itself.
    TN 3: simple
    TN 6: standard
    TN 9: demanding
    TN 12: difficult
    TN 15: challenging
    TN 18: intimidating
    TN 21: formidable
    TN 24: heroic
    TN 27: immortal
    TN 30: impossible
    Target 3: simple
    Target 6: standard
    Target 9: demanding
    Target 12: difficult
    Target 15: challenging
    Target 18: intimidating
    Target 21: formidable
    Target 24: heroic
    Target 27: immortal
    Target 30: impossible
    Target number 3: simple
    Target number 6: standard
    Target number 9: demanding
    Target number 12: difficult
    Target number 15: challenging
    Target number 18: intimidating
    Target number 21: formidable
    Target number 24: heroic
    Target number 27: immortal
    Target number 30: impossible
    DC 12: difficult
    DC 15: challenging
    DC 18: intimidating
    DC 21: formidable
    DC 24: heroic
    DC 27: immortal
    DC 30: impossible
  short_forms:
    "cs{level}": "task DC {level}"
  conditions:
    - { id: dazed, label: Dazed, rolls: [{ to: [might, speed, intellect], bonus: -3 }], against: [{ to: [might, speed, intellect], bonus: 3 }] }
    - { id: stunned, label: Stunned, rounds: 1, description: Loses their next action. }
  rests:
    - id: short
      label: Recovery roll
      offers:
        - &mend_might { label: Might, when: might < max_might, cost: &roll { recoveries: -1 }, dice: &dice 1d6 + tier, heals: might }
        - &mend_speed { label: Speed, when: speed < max_speed, cost: *roll, dice: *dice, heals: speed }
        - &mend_intellect { label: Intellect, when: intellect < max_intellect, cost: *roll, dice: *dice, heals: intellect }
    - id: long
      label: A night's rest
      includes: [short]
      # The night's own roll, and the next day's first three.
      changes: [{ stat: recoveries, to: 4 if might + speed + intellect < max_might + max_speed + max_intellect else 3 }]
      offers:
        - { <<: *mend_might, when: might < max_might and recoveries == 4 }
        - { <<: *mend_speed, when: speed < max_speed and recoveries == 4 }
        - { <<: *mend_intellect, when: intellect < max_intellect and recoveries == 4 }
  checks:
    default: might_task
    assume_dc: false
    labels: { success: Success, fail: Failure, tie: Tie }
    difficulty:
      - { id: simple, label: Simple, target: 1 }
      - { id: standard, label: Standard, target: 2 }
      - { id: demanding, label: Demanding, target: 3 }
      - { id: difficult, label: Difficult, target: 4 }
      - { id: challenging, label: Challenging, target: 5 }
      - { id: intimidating, label: Intimidating, target: 6 }
      - { id: formidable, label: Formidable, target: 7 }
      - { id: heroic, label: Heroic, target: 8 }
      - { id: immortal, label: Immortal, target: 9 }
      - { id: impossible, label: Impossible, target: 10 }
    profiles:
      might_task: &might
        label: Might task
        stats: [might]
        dc: 3
        ties: none
        contest: { rolls: players, compare: [{ higher: total }] }
        inputs:
          effort: { label: Effort, min: 0, max: 6, own: true }
          force: { label: Effort for damage, min: 0, max: 6, own: true }
          points: { label: Points, min: 0, own: true }
          assets: { label: Assets, min: 0, max: 2, own: true }
          eased: { label: Eased, min: 0, max: 10, own: true }
          hindered: { label: Hindered, min: 0, max: 10, own: true }
        pools:
          die: { dice: 1d20, label: "" }
          again: { dice: 1d20, label: rerolled as, when: reroll }
        total: max(die, again) + bonus
        results:
          - { outcome: success, min: 3 * difficulty }
          - { outcome: fail }
        flags:
          reach: { when: not opposed, label: "Beats difficulty {beaten}" }
          unpaid: { when: not paid, label: "Too much for your Effort or your Pool, so nothing is spent" }
          intrusion: { when: natural == 1, label: GM intrusion }
          minor: { when: natural == 19 and not steps_down and (outcome == 'success' or not has_difficulty), label: Minor effect }
          major: { when: natural == 20 and not steps_down and (outcome == 'success' or not has_difficulty), label: Major effect }
        offers: &eases
          trained: { label: Trained }
          specialized: { label: Specialised, excludes: [trained] }
          inability: { label: Inability }
          asset: { label: Asset }
          push: { label: Apply Effort }
          reroll: { label: Reroll, after: true, cost: { xp: -1 }, when: xp > 0 }
        adjust:
          Skill: &skill 3 * (2 * specialized + trained - inability)
          Assets: &assets 3 * min(2, assets + asset)
          Steps: &steps 3 * (eased - hindered)
          Effort: >-
            3 * (effort + push) if effort + push + force <= max_effort
            and points + (effort + push + force > 0) + (effort + push + force) * (2 + (steps_down > 0)) - might_edge <= might else 0
        values:
          natural: &natural max(die, again)
          beaten: &beaten max(0, (natural + bonus) / 3)
          price: max(0, points + (effort + push + force > 0) + (effort + push + force) * (2 + (steps_down > 0)) - might_edge)
          paid: effort + push + force <= max_effort and price <= might
        changes:
          - { stat: might, by: -price, when: paid and price > 0 and natural < 20 }
      speed_task: &speed
        <<: *might
        label: Speed task
        stats: [speed]
        adjust:
          Skill: *skill
          Assets: *assets
          Steps: *steps
          Effort: >-
            3 * (effort + push) if effort + push + force <= max_effort
            and points + (effort + push + force > 0) + (effort + push + force) * (2 + (steps_down > 0) + armor_cost) - speed_edge <= speed else 0
        values:
          natural: *natural
          beaten: *beaten
          price: max(0, points + (effort + push + force > 0) + (effort + push + force) * (2 + (steps_down > 0) + armor_cost) - speed_edge)
          paid: effort + push + force <= max_effort and price <= speed
        changes:
          - { stat: speed, by: -price, when: paid and price > 0 and natural < 20 }
      intellect_task: &intellect
        <<: *might
        label: Intellect task
        stats: [intellect]
        adjust:
          Skill: *skill
          Assets: *assets
          Steps: *steps
          Effort: >-
            3 * (effort + push) if effort + push + force <= max_effort
            and points + (effort + push + force > 0) + (effort + push + force) * (2 + (steps_down > 0)) - intellect_edge <= intellect else 0
        values:
          natural: *natural
          beaten: *beaten
          price: max(0, points + (effort + push + force > 0) + (effort + push + force) * (2 + (steps_down > 0)) - intellect_edge)
          paid: effort + push + force <= max_effort and price <= intellect
        changes:
          - { stat: intellect, by: -price, when: paid and price > 0 and natural < 20 }
      task: # with no Pool, and so no Effort
        <<: *might
        label: Task
        stats: []
        inputs: { assets: { label: Assets, min: 0, max: 2, own: true } }
        offers: { trained: { label: Trained }, specialized: { label: Specialised, excludes: [trained] }, inability: { label: Inability }, asset: { label: Asset } }
        pools: { die: { dice: 1d20, label: "" } }
        total: die + bonus
        adjust: { Skill: *skill, Assets: *assets }
        values: { natural: die, beaten: *beaten, paid: 1 }
        changes: []
      might_defence: { <<: *might, label: Might defence, opposed: might, dc_from: level }
      speed_defence: { <<: *speed, label: Speed defence, opposed: speed, dc_from: level }
      intellect_defence: { <<: *intellect, label: Intellect defence, opposed: intellect, dc_from: level }
      might_attack:
        <<: *might
        label: Might attack
        opposed: speed
        dc_from: level
        offers: &strikes
          <<: *eases
          hurt:
            label: Damage
            when: outcome == 'success' or not has_difficulty
            roll: damage
            inputs:
              weapon_damage: weapon + 3 * force * paid
              high_roll: 0 if natural < 17 else 1 if steps_down else natural - 16
            at_once: true
      speed_attack: { <<: *speed, label: Speed attack, opposed: speed, dc_from: level, offers: *strikes }
      intellect_attack: { <<: *intellect, label: Intellect attack, opposed: intellect, dc_from: level, offers: *strikes }
      damage:
        label: Damage
        stats: []
        inputs:
          weapon_damage: { label: Weapon damage, min: 0 }
          high_roll: { label: High roll, min: 0, max: 4 }
        adjust: { Weapon damage: weapon_damage, High roll: high_roll }
        notation: "0"
        results: []
        offers:
          apply:
            label: Apply
            usual: true
            to_target:
              - { stat: hp, by: &through "-max(0, total - target.armor)", when: target.level > 0 }
              - { stat: might, by: *through, when: target.level == 0 }
          mental:
            label: Apply to Intellect
            excludes: [apply]
            to_target:
              - { stat: hp, by: -total, when: target.level > 0 }
              - { stat: might, by: target.intellect - total, when: target.level == 0 and total > target.intellect }
              - { stat: intellect, by: -total, when: target.level == 0 }
