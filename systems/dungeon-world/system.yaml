id: dungeon-world
name: Dungeon World
version: "1.0"
description: 2d6 plus a modifier, with the basic moves, damage dice, debilities and XP on a miss.
family: story
try_first:
  - /character create name:Kara stats:str 16, dex 13, con 15, max_hp 25, armor 2, damage=1d10
  - /character create name:Goblin stats:max_hp 3, armor 1, damage=1d6 npc:True
  - "/check what:Defy Danger Dex: leap the pit"
  - /roll dice:Hack and Slash vs Goblin as:Kara

ability: &ability
  default: 10
  min: 1
  max: 18
  modifier: (value >= 4) + (value >= 6) + (value >= 9) + (value >= 13) + (value >= 16) + (value >= 18) - 3

mechanics:
  main_stats: [str, dex, con, int, wis, cha, max_hp, armor, damage]
  stats:
    - { id: str, label: Strength, <<: *ability }
    - { id: dex, label: Dexterity, <<: *ability }
    - { id: con, label: Constitution, <<: *ability }
    - { id: int, label: Intelligence, <<: *ability }
    - { id: wis, label: Wisdom, <<: *ability }
    - { id: cha, label: Charisma, <<: *ability }
    - { id: max_hp, label: Max hit points, default: 16, min: 1, hidden: true }
    - { id: hp, label: Hit points, default: 16, min: 0 }
    - { id: armor, label: Armour, min: 0 }
    - { id: damage, label: Usual damage, type: string, default: 1d6 }
    - id: level
      label: Level
      default: 1
      min: 1
      max: 10
      track: true
      on_change:
        - { when: change == 1 and level < 10, stat: xp, by: -(level + 7) }
    - { id: xp, label: Experience, min: 0, track: true }
    - { id: hold, label: Hold, min: 0, track: true }
    - { id: forward, label: Forward, min: -9, track: true }
    - { id: ongoing, label: Ongoing, min: -9 }
  health: { stat: hp, max_stat: max_hp, zero_effect: down }
  aliases:
    Hack & Slash: hack
    Dmg: damage
  conditions:
    - { id: weak, label: Weak, rolls: [{ to: [str], bonus: -1 }] }
    - { id: shaky, label: Shaky, rolls: [{ to: [dex], bonus: -1 }] }
    - { id: sick, label: Sick, rolls: [{ to: [con], bonus: -1 }] }
    - { id: stunned, label: Stunned, rolls: [{ to: [int], bonus: -1 }] }
    - { id: confused, label: Confused, rolls: [{ to: [wis], bonus: -1 }] }
    - { id: scarred, label: Scarred, rolls: [{ to: [cha], bonus: -1 }] }
  rests:
    - { id: camp, label: Make Camp, changes: [{ stat: hp, by: ceil(max_hp / 2) }] }
    - { id: recover, label: Recover, changes: [{ stat: hp, to: max_hp }] }
    - id: level_up
      label: Level Up
      changes:
        - { stat: level, by: 1, when: xp >= level + 7 and level < 10 }
        - { when: xp < level + 7, say: The next level takes XP equal to this level plus 7 }
  checks:
    notation: 2d6
    labels: { strong: Strong hit, partial: Weak hit, miss: Miss }
    profiles:
      default: &move
        label: Move
        stats: [str, dex, con, int, wis, cha]
        adjust: { Forward: forward, Ongoing: ongoing }
        contest: { rolls: players }
        results:
          - { outcome: strong, min: 10 }
          - { outcome: partial, min: 7 }
          - &miss { outcome: miss }
        offers: &meddling # each only where it would change the outcome
          aided: { label: Aided, by: other, after: true, when: total == 6 or total == 9, bonus: 1 }
          hindered:
            label: Hindered
            by: other
            after: true
            when: total == 7 or total == 8 or total == 10 or total == 11
            bonus: -2
        changes:
          - &xp { stat: xp, by: 1, when: outcome == 'miss' }
          - &spent { stat: forward, to: 0, when: forward != 0 }
      hack:
        <<: *move
        label: Hack and Slash
        description: Trade blows with a foe.
        stats: [str]
        aimed: true
        results:
          - { outcome: strong, min: 10, description: "Your damage lands and theirs does not. For 1d6 more, let them strike back." }
          - { outcome: partial, min: 7, description: "Your damage lands, and they strike back." }
          - *miss
        offers: &striking
          <<: *meddling
          hurt: { label: Damage, when: outcome != 'miss', roll: damage, dice: damage }
      volley:
        <<: *move
        label: Volley
        description: Shoot from a distance.
        stats: [dex]
        aimed: true
        results:
          - { outcome: strong, min: 10, description: Your damage lands. }
          - { outcome: partial, min: 7, description: "Your damage lands, at one price: a dangerous spot, 1d6 less damage, or 1 ammo." }
          - *miss
        offers: *striking
      defy:
        <<: *move
        label: Defy Danger
        description: Face a threat, with the ability that fits how.
        results:
          - { outcome: strong, min: 10, description: You manage it. }
          - { outcome: partial, min: 7, description: "The GM names a price, a lesser result or a dilemma." }
          - *miss
      defend:
        <<: *move
        label: Defend
        description: "Guard someone or something. 1 hold takes a blow for them, halves it, gives an ally +1 forward, or deals your level in damage."
        stats: [con]
        changes:
          - *xp
          - *spent
          - { stat: hold, to: 3 if outcome == 'strong' else 1, when: outcome != 'miss' }
      lore:
        <<: *move
        label: Spout Lore
        description: Recall what you know.
        stats: [int]
        results:
          - { outcome: strong, min: 10, description: You get a fact that helps now. }
          - { outcome: partial, min: 7, description: "You get a fact, and must find its use yourself." }
          - *miss
      discern:
        <<: *move
        label: Discern Realities
        description: Examine a scene or a person.
        stats: [wis]
        results:
          - { outcome: strong, min: 10, description: "Three of the move's questions, and +1 forward to act on them." }
          - { outcome: partial, min: 7, description: "One of the move's questions, and +1 forward to act on it." }
          - *miss
      parley:
        <<: *move
        label: Parley
        description: Bargain with something that they want.
        stats: [cha]
        results:
          - { outcome: strong, min: 10, description: Your word is enough for them. }
          - { outcome: partial, min: 7, description: They want proof first. }
          - *miss
      aid:
        <<: *move
        label: Aid or Interfere
        description: Add your bonds with them as a bonus.
        aimed: true
        contest: { rolls: actor }
        stats: []
        results:
          - { outcome: strong, min: 10, description: "Their roll gets +1 or −2." }
          - { outcome: partial, min: 7, description: "Their roll gets +1 or −2, and you share the risk." }
          - *miss
      last_breath:
        label: Last Breath
        description: Roll at 0 hit points.
        contest: { rolls: actor }
        stats: []
        results:
          - { outcome: strong, min: 10, description: You live. }
          - { outcome: partial, min: 7, description: "You live only if you accept Death's terms." }
          - { outcome: miss, description: "You will die, when the GM says." }
        changes: [*xp]
      damage:
        label: Damage
        notation: 1d6
        inputs:
          piercing: { label: Armour piercing, default: 0, min: 0 }
        results: []
        offers:
          apply:
            label: Apply
            when: total > 0
            usual: true
            to_target: [{ stat: hp, by: "-max(0, total - max(0, target.armor - piercing))" }]
          direct:
            label: Ignore armour
            when: total > 0 and target.armor > 0
            excludes: [apply]
            to_target: [{ stat: hp, by: -total }]
