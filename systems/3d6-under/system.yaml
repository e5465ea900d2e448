id: 3d6-under
name: 3d6 roll-under
version: "1.0"
description: GURPS-style 3d6 under a skill, with margins, criticals, defences and damage.
family: under
try_first:
  - /character create name:Dai stats:dx 12, stealth 13, broadsword 14, parry 10, damage=1d6+1
  - "/check what:Stealth -2: slip past the guard"
  - /character create name:Orc stats:st 12, dr 2 npc:True
  - /roll dice:Broadsword vs Orc as:Dai

attribute: &attribute { default: 10, min: 0 }

mechanics:
  main_stats: [st, dx, iq, ht, dr, damage]
  allow_freeform_state: true
  stats:
    - { id: st, label: ST, <<: *attribute }
    - { id: dx, label: DX, <<: *attribute }
    - { id: iq, label: IQ, <<: *attribute }
    - { id: ht, label: HT, <<: *attribute }
    - { id: will, label: Will, formula: iq, min: 0 }
    - { id: per, label: Perception, formula: iq, min: 0 }
    - { id: dodge, label: Dodge, formula: (dx + ht) / 4 + 3, min: 0, profile: evade }
    - { id: parry, label: Parry, formula: dx / 2 + 3, min: 0, profile: defend }
    - { id: block, label: Block, formula: (dx - 4) / 2 + 3, min: 0, profile: defend }
    - { id: dr, label: DR, min: 0 }
    - { id: max_hp, label: Max hit points, formula: st, min: 0, hidden: true }
    - { id: max_fp, label: Max fatigue points, formula: ht, min: 0, hidden: true }
    - { id: hp, label: Hit points, formula: max_hp, max_stat: max_hp, track: true }
    - { id: fp, label: Fatigue points, formula: max_fp, max_stat: max_fp, track: true }
    - { id: luck, label: Luck, type: bool }
    - { id: damage, label: Usual damage, type: string }
  skills: # a skill left at 0 rolls its default
    - { id: acrobatics, label: Acrobatics, min: 0, modifier: "value + (1 - min(value, 1)) * max(0, dx - 6)" }
    - { id: bow, label: Bow, min: 0, profile: attack, modifier: "value + (1 - min(value, 1)) * max(0, dx - 5)" }
    - { id: brawling, label: Brawling, min: 0, profile: attack, modifier: "value + (1 - min(value, 1)) * max(0, dx)" }
    - { id: broadsword, label: Broadsword, min: 0, profile: attack, modifier: "value + (1 - min(value, 1)) * max(0, dx - 5)" }
    - { id: climbing, label: Climbing, min: 0, modifier: "value + (1 - min(value, 1)) * max(0, dx - 5)" }
    - { id: diplomacy, label: Diplomacy, min: 0, modifier: "value + (1 - min(value, 1)) * max(0, iq - 6)" }
    - { id: fast_talk, label: Fast-Talk, min: 0, modifier: "value + (1 - min(value, 1)) * max(0, iq - 5)" }
    - { id: first_aid, label: First Aid, opposed: nobody, min: 0, modifier: "value + (1 - min(value, 1)) * max(0, iq - 4)" }
    - { id: guns, label: Guns, min: 0, profile: attack, modifier: "value + (1 - min(value, 1)) * max(0, dx - 4)" }
    - { id: knife, label: Knife, min: 0, profile: attack, modifier: "value + (1 - min(value, 1)) * max(0, dx - 4)" }
    - { id: lockpicking, label: Lockpicking, min: 0, modifier: "value + (1 - min(value, 1)) * max(0, iq - 5)" }
    - { id: search, label: Search, min: 0, modifier: "value + (1 - min(value, 1)) * max(0, per - 5)" }
    - { id: spear, label: Spear, min: 0, profile: attack, modifier: "value + (1 - min(value, 1)) * max(0, dx - 5)" }
    - { id: stealth, label: Stealth, min: 0, modifier: "value + (1 - min(value, 1)) * max(0, max(dx, iq) - 5)" }
    - { id: swimming, label: Swimming, min: 0, modifier: "value + (1 - min(value, 1)) * max(0, ht - 4)" }
    - { id: tracking, label: Tracking, min: 0, modifier: "value + (1 - min(value, 1)) * max(0, per - 5)" }
  initiative: dx + ht
  wound_stats: [hp, fp]
  aliases:
    Strength: st
    Str: st
    Dexterity: dx
    Dex: dx
    Intelligence: iq
    Perc: per
    Lockpick: lockpicking
    Atk: attack
    Dmg: damage
    AoA: determined
    All-out defense: guarded
    AoD: guarded
    Active defense: evade
  roll_groups:
    attacks: [attack]
    defences: [evade, defend]
  conditions:
    - { id: shock, label: Shock, has_value: true, rolls: [{ to: [attacks, dx, iq], bonus: -1 }], description: "The injury just taken, up to 4, for their next turn." }
    - { id: stunned, label: Stunned, rolls: [{ to: [defences], bonus: -4 }], description: Does nothing until they recover. }
    - { id: kneeling, label: Kneeling, rolls: [{ to: [brawling, broadsword, knife, spear, defences], bonus: -2 }] }
    - { id: prone, label: Prone, rolls: [{ to: [brawling, broadsword, knife, spear], bonus: -4 }, { to: [defences], bonus: -3 }] }
  rests:
    - { id: short, label: Ten minutes, changes: [{ stat: fp, by: 1 }] }
  checks:
    labels: { critical: Critical success, success: Success, fail: Failure, fumble: Critical failure }
    profiles:
      default:
        <<: &roll
          inputs: { skill: { label: Skill, default: 10, min: 0 } }
          stat_to: skill
          skill_to: skill
          under: skill + bonus
          pools:
            dice: { dice: 3d6, label: "" }
            second: { dice: 3d6, label: Luck, when: use_luck }
            third: { dice: 3d6, label: Luck, when: use_luck }
          values:
            best: min(dice, second, third) if use_luck else dice
            margin: abs(under - best)
          total: best
          results:
            - { outcome: critical, when: "total <= max(4, min(6, under - 10))" }
            - { outcome: success, when: "total <= min(16, under)" }
            - { outcome: fail, when: total < under + 10 and total < (17 if under <= 15 else 18) }
            - { outcome: fumble }
          failures: [fail]
        label: Success roll
        ties: none
        contest:
          own_outcomes: true
          compare:
            - { higher: &made outcome == 'critical' or outcome == 'success', label: A success beats a failure }
            - { higher: under - total, label: Better margin, margin: true }
        flags: &flags
          <<: &margins
            made: { when: total <= under and total <= 16, label: "Made by {margin}" }
            missed: { when: total > under and total > 4, label: "Missed by {margin}" }
          hopeless: { when: under < 3 and not defending, label: "Effective skill is below 3: this may not be attempted" }
        offers:
          use_luck: &luck { label: Use Luck, after: true, when: luck and outcome != 'critical' }
      attack:
        <<: *roll
        label: Attack
        aimed: true
        labels: { critical: "Critical hit: no defence", success: "Hit, unless defended", fail: Miss, fumble: Critical miss, hit: Hit }
        ties: none
        won_and_lost: [hit, fail]
        contest:
          needs: *made
          compare:
            - { higher: outcome == 'critical' and not defending, label: A critical hit allows no defence }
            - { higher: defending, label: The defence succeeds }
        flags: *flags
        offers:
          determined: { label: All-out attack, bonus: 4, when: not defending }
          steady: { label: All-out ranged, bonus: 1, when: not defending, excludes: [determined] }
          use_luck: *luck
          hurt:
            label: Damage
            when: won and not defending if opposed else outcome == 'critical' or outcome == 'success'
            roll: damage
            dice: damage
            at_once: true
      evade:
        <<: *roll
        label: Active defence
        ties: none
        contest: &attacked # the opponent is the attacker here
          own_outcomes: true
          compare:
            - { higher: defending and outcome == 'critical', label: A critical hit allows no defence }
            - { higher: not defending and (outcome == 'critical' or outcome == 'success'), label: The defence succeeds }
            - { higher: defending and outcome == 'success', label: The attack hits }
            - { higher: not defending, label: The attack misses }
        flags: *margins
        offers:
          retreat: { label: Retreat, bonus: 3, when: not defending }
          guarded: &guarded { label: All-out defence, bonus: 2, when: not defending }
          use_luck: *luck
      defend:
        <<: *roll
        label: Defend
        ties: none
        contest: *attacked
        flags: *margins
        offers:
          retreat: { label: Retreat, bonus: 1, when: not defending }
          guarded: *guarded
          use_luck: *luck
      damage:
        label: Damage
        notation: 1d6
        total: max(0, dice + bonus)
        results: []
        offers:
          crushing:
            label: Apply crushing
            to_target: [{ stat: hp, by: "-max(0, total - target.dr)" }]
          piercing:
            label: Apply piercing
            excludes: [crushing]
            to_target: [{ stat: hp, by: "-max(0, max(1, total) - target.dr)" }]
          cutting:
            label: Apply cutting
            excludes: [crushing, piercing]
            to_target: [{ stat: hp, by: "-(max(0, max(1, total) - target.dr) * 3 / 2)" }]
          impaling:
            label: Apply impaling
            excludes: [crushing, piercing, cutting]
            to_target: [{ stat: hp, by: "-2 * max(0, max(1, total) - target.dr)" }]
