id: shadowdark
name: Shadowdark
version: "1.0"
description: A d20 against four DCs, with luck tokens, spells that can be lost and a death timer.
family: d20
try_first:
  - /character create name:Kara stats:str 16, dex 12, con 13, ac 14, max_hp 7, luck 1, damage=1d8
  - "/check what:Str Normal: force the door"
  - /character create name:Goblin stats:dex 12, ac 11, max_hp 5, damage=1d4 npc:True
  - /roll dice:Melee vs Goblin as:Kara

ability: &ability { default: 10, min: 1, max: 30, modifier: "max(-4, min(4, floor((value - 10) / 2)))" }

mechanics:
  main_stats: [str, dex, con, int, wis, cha, level, ac, max_hp, damage]
  stats:
    - { id: str, label: Strength, <<: *ability }
    - { id: dex, label: Dexterity, <<: *ability }
    - { id: con, label: Constitution, <<: *ability }
    - { id: int, label: Intelligence, <<: *ability }
    - { id: wis, label: Wisdom, <<: *ability }
    - { id: cha, label: Charisma, <<: *ability }
    - { id: level, label: Level, default: 1, min: 0, max: 30 }
    - { id: ac, label: Armour class, formula: "10 + max(-4, min(4, floor((dex - 10) / 2)))", min: 0 }
    - { id: max_hp, label: Max hit points, default: 4, min: 1, hidden: true }
    - { id: hp, label: Hit points, default: 4, min: 0 }
    - { id: luck, label: Luck, min: 0, max: 1, track: true }
    - { id: longest_timer, label: Longest death timer, formula: 12 if hp == 0 else 0, min: 0, hidden: true } # so any healing clears it
    - { id: timer, label: Rounds to live, min: 0, max_stat: longest_timer, track: true }
    - { id: xp, label: Experience, min: 0, track: true }
    - { id: damage, label: Usual damage, type: string }
  skills:
    - { id: melee, label: Melee, stat: str, profile: attack }
    - { id: ranged, label: Ranged, stat: dex, profile: attack }
    - { id: wizard, label: Wizard spell, stat: int, profile: cast }
    - { id: priest, label: Priest spell, stat: wis, profile: cast }
  health: { stat: hp, max_stat: max_hp, zero_effect: down }
  initiative: 1d20 + dex
  initiative_check: { stat: dex, better: adv, worse: dis }
  aliases:
    Armor class: ac
    Atk: attack
    Dmg: damage
    Disadv: dis
    Disad: dis
    Spell: cast
    Spellcasting: cast
  short_forms:
    stabilize: int DC 15
    stabilise: int DC 15
  conditions:
    - { id: darkness, label: In darkness, rolls: [{ to: [attack, cast], switches: [dis] }], description: Other tasks that need sight have disadvantage too. }
    - { id: surprised, label: Surprised, rounds: 1, against: [{ to: [attack], switches: [adv] }] }
    - { id: cover, label: Half cover, against: [{ to: [attack, cast], switches: [dis] }] }
    - { id: focus, label: Focus, description: "Cast again at the start of each turn, and when hurt or distracted, to keep the spell going." }
  rests:
    - { id: long, label: A night's rest, changes: [{ stat: hp, to: max_hp }] }
  checks:
    assume_dc: false
    labels: { critical: Critical success, success: Success, fail: Failure, fumble: Critical failure, tie: Tie }
    difficulty:
      - { id: easy, label: Easy, target: 9 }
      - { id: normal, label: Normal, target: 12 }
      - { id: hard, label: Hard, target: 15 }
      - { id: extreme, label: Extreme, target: 18 }
    profiles:
      default: &check
        label: Check
        stats: [str, dex, con, int, wis, cha]
        dc: 12
        ties: none
        contest: { compare: [{ higher: total }], description: Roll again on a tie. }
        pools: &d20
          plain: { dice: 1d20, when: adv == dis }
          better: { dice: 2d20kh1, when: adv and not dis }
          worse: { dice: 2d20kl1, when: dis and not adv }
          again: { dice: 1d20, label: rerolled as, when: lucky and adv == dis }
          again_better: { dice: 2d20kh1, label: rerolled as, when: lucky and adv and not dis }
          again_worse: { dice: 2d20kl1, label: rerolled as, when: lucky and dis and not adv }
        values: &natural
          natural: again + again_better + again_worse if lucky else plain + better + worse
        total: natural + bonus
        results:
          - { outcome: critical, when: natural == 20 }
          - { outcome: fumble, when: natural == 1 }
          - { outcome: success, when: total >= difficulty }
          - { outcome: fail }
        ranking: [critical, success, fail, fumble]
        failures: [fail]
        won_and_lost: [success, fail]
        offers: &edges
          adv: { label: Advantage }
          dis: { label: Disadvantage }
          lucky: { label: Luck token, after: true, cost: { luck: -1 }, when: luck > 0 }
      attack:
        <<: *check
        label: Attack
        stats: [melee, ranged]
        dc_from: ac
        labels: { critical: Critical hit, success: Hit, fail: Miss }
        offers:
          <<: *edges
          hurt:
            label: Damage
            when: outcome == 'critical' or outcome == 'success' if has_difficulty else natural > 1
            roll: damage
            dice: damage
            dice_times: 2 if outcome == 'critical' else 1
            at_once: true
      cast:
        label: Cast a spell
        stats: [wizard, priest]
        aimed: true
        inputs:
          tier: { label: Tier, default: 1, min: 1, max: 5 }
        pools: *d20
        values: *natural
        total: natural + bonus
        results:
          - { outcome: critical, when: natural == 20 }
          - { outcome: success, when: natural > 1 and total >= 10 + tier }
          - { outcome: fail, when: natural > 1 }
          - { outcome: fumble }
        failures: [fail]
        won_and_lost: [success, fail]
        flags:
          doubled: { when: natural == 20, label: Double one of the spell's numbers }
          lost: { when: outcome == 'fail', label: The spell is lost until you rest }
          mishap: { when: natural == 1, label: "The spell is lost, with a mishap or a penance" }
        offers: *edges
      damage:
        label: Damage
        notation: 1d6
        results: []
        offers:
          apply: { label: Apply, when: total > 0, to_target: [{ stat: hp, by: -total }] }
      heal:
        label: Healing
        notation: 1d6
        results: []
        offers:
          apply: { label: Apply, when: total > 0, to_target: [{ stat: hp, by: total }] }
      death_timer:
        label: Death timer
        stats: [con]
        requires: &down [{ when: hp == 0, otherwise: This is for someone at 0 hit points. }]
        notation: 1d4
        total: max(1, dice + bonus)
        results: []
        changes: [{ stat: timer, to: total }]
      dying:
        label: Dying
        stats: []
        requires: *down
        notation: 1d20
        results:
          - { outcome: revived, label: Up with 1 hit point, min: 20 }
          - { outcome: fading, label: Still dying }
        flags:
          dead: { when: outcome == 'fading' and timer == 1, label: "Time has run out: dead" }
        changes:
          - { stat: hp, by: 1, when: outcome == 'revived' }
          - { stat: timer, by: -1, when: outcome == 'fading' }
      morale:
        <<: *check
        label: Morale check
        stats: [wis]
        dc: 15
        assume_dc: true
      reaction:
        label: Reaction
        stats: []
        contest: { rolls: actor }
        notation: 2d6
        ladder:
          - { min: 12, outcome: friendly, label: Friendly }
          - { min: 10, outcome: curious, label: Curious }
          - { min: 9, outcome: neutral, label: Neutral }
          - { min: 7, outcome: suspicious, label: Suspicious }
          - { outcome: hostile, label: Hostile }
