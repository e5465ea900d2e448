id: savage-worlds
name: Savage Worlds
version: "1.0"
description: A trait die and a Wild Die that ace, with raises, Bennies, wounds and Soak.
family: generic
try_first:
  - /character create name:Red stats:agility 8, vigor 6, fighting 8, notice 6, damage=1d6!+1d8!
  - "/check what:Notice: spot the ambush"
  - /character create name:Bandit stats:fighting 6, vigor 6, extra=yes npc:True
  - /roll dice:Fighting vs Bandit as:Red
  - /condition add name:Vulnerable on:Bandit

# A trait is its die's sides. 13 is d12+1, and a skill at 0 is unskilled.
trait_die: &die "1d{max(4, min(12, value))}! + {max(0, value - 12) - 2 * (value < 4)}"
attribute: &attribute { default: 4, min: 4, max: 24, dice: *die }
core: &core { default: 4, min: 0, max: 24, dice: *die }
skill: &skill { min: 0, max: 24, dice: *die }

mechanics:
  main_stats: [agility, smarts, spirit, strength, vigor, armor, damage]
  allow_freeform_state: true
  stats:
    - { id: agility, label: Agility, <<: *attribute }
    - { id: smarts, label: Smarts, <<: *attribute }
    - { id: spirit, label: Spirit, <<: *attribute }
    - { id: strength, label: Strength, <<: *attribute }
    - { id: vigor, label: Vigor, <<: *attribute }
    - { id: armor, label: Armor, min: 0 }
    - { id: parry, label: Parry, formula: 2 + fighting / 2, min: 0 }
    - { id: toughness, label: Toughness, formula: 2 + vigor / 2 + armor, min: 0 }
    - { id: soak, label: Soak, formula: vigor, min: 0, hidden: true, profile: soak_roll }
    - { id: unshake, label: Unshake, formula: spirit, min: 0, hidden: true, profile: unshake_roll }
    - { id: bennies, label: Bennies, default: 3, min: 0, track: true }
    - { id: shaken, label: Shaken, min: 0, max: 1, track: true }
    - id: wounds
      label: Wounds
      min: 0
      track: true
      on_change:
        - { when: change > 0 and wounds + change > (0 if extra else 3), stat: standing, to: 0 }
        - { when: wounds + change <= (0 if extra else 3) < wounds, stat: standing, to: 1 }
    - { id: fatigue, label: Fatigue, min: 0, max: 3, track: true }
    - { id: standing, label: Standing, default: 1, min: 0, max: 1, track: true }
    - { id: fresh, label: Wounds to Soak, min: 0, track: true, hidden: true }
    - { id: extra, label: Extra, type: bool }
    - { id: damage, label: Usual damage, type: string }
  skills:
    - { id: academics, label: Academics, <<: *skill }
    - { id: athletics, label: Athletics, <<: *core }
    - { id: battle, label: Battle, <<: *skill }
    - { id: boating, label: Boating, <<: *skill }
    - { id: common_knowledge, label: Common Knowledge, <<: *core }
    - { id: driving, label: Driving, <<: *skill }
    - { id: electronics, label: Electronics, <<: *skill }
    - { id: faith, label: Faith, <<: *skill }
    - { id: fighting, label: Fighting, profile: melee, <<: *skill }
    - { id: focus, label: Focus, <<: *skill }
    - { id: gambling, label: Gambling, <<: *skill }
    - { id: hacking, label: Hacking, <<: *skill }
    - { id: healing, label: Healing, opposed: nobody, <<: *skill }
    - { id: intimidation, label: Intimidation, <<: *skill }
    - { id: language, label: Language, <<: *skill }
    - { id: notice, label: Notice, <<: *core }
    - { id: occult, label: Occult, <<: *skill }
    - { id: performance, label: Performance, <<: *skill }
    - { id: persuasion, label: Persuasion, <<: *core }
    - { id: piloting, label: Piloting, <<: *skill }
    - { id: psionics, label: Psionics, <<: *skill }
    - { id: repair, label: Repair, <<: *skill }
    - { id: research, label: Research, <<: *skill }
    - { id: riding, label: Riding, <<: *skill }
    - { id: science, label: Science, <<: *skill }
    - { id: shooting, label: Shooting, profile: ranged, <<: *skill }
    - { id: spellcasting, label: Spellcasting, <<: *skill }
    - { id: stealth, label: Stealth, <<: *core }
    - { id: survival, label: Survival, <<: *skill }
    - { id: taunt, label: Taunt, <<: *skill }
    - { id: thievery, label: Thievery, <<: *skill }
    - { id: unskilled, label: Unskilled, min: 0, max: 0, dice: *die }
    - { id: weird_science, label: Weird Science, <<: *skill }
  health: { stat: standing, zero_effect: Incapacitated }
  initiative: 1d54
  initiative_order: { ties: false }
  wound_stats: [shaken, wounds, fatigue, fresh]
  aliases:
    Agi: agility
    Sma: smarts
    Spi: spirit
    Str: strength
    Vig: vigor
    Vigour: vigor
    Armour: armor
    Ath: athletics
    CK: common_knowledge
    Intimidate: intimidation
    Persuade: persuasion
    Wild atk: reckless
    Dmg: damage
  roll_groups:
    attacks: [melee, ranged]
    traits: [default, melee, ranged, soak_roll, unshake_roll]
  conditions:
    - { id: distracted, label: Distracted, rolls: [{ to: [traits], switches: [distracted] }] }
    - { id: vulnerable, label: Vulnerable, against: &open [{ to: [default, attacks], switches: [opening] }] }
    - { id: entangled, label: Entangled, against: *open, description: "Cannot move, and is Vulnerable." }
    - { id: bound, label: Bound, <<: &helpless { rolls: [{ to: [traits], switches: [distracted] }], against: *open }, description: "Can only try to break free, and is Distracted and Vulnerable." }
    - { id: stunned, label: Stunned, <<: *helpless, description: "Cannot act until a Vigor roll succeeds, and is Distracted and Vulnerable." }
    - { id: prone, label: Prone, rolls: [{ to: [melee], bonus: -2 }], against: [{ to: [ranged], bonus: -4 }], stats: { parry: -2 }, description: The penalty to shoot them needs 3″ of range. }
    - { id: defending, label: Defending, rounds: 1, stats: { parry: 4 } }
    - { id: joker, label: Joker, rounds: 1, rolls: [{ to: [traits, damage], bonus: 2 }] }
  rests:
    - { id: short, label: A breather, changes: [{ stat: shaken, to: 0 }, { stat: fresh, to: 0 }] }
    - { id: session, label: New session, changes: [{ stat: bennies, to: 3 }] }
  short_forms:
    "sw{die}": "die={die}"
  checks:
    labels: { raise: Success with a raise, success: Success, fail: Failure, fumble: Critical failure }
    profiles:
      default:
        <<: &trait
          dc: 4
          inputs: # conditions switch the last two, so that neither counts twice
            die: { label: Trait die, default: 6, min: 0, max: 24 }
            distracted: { label: Trait penalty, type: bool, own: true }
            opening: { label: Vulnerable target, type: bool, own: true }
          stat_to: die
          skill_to: die
          adjust: &adjust
            Unskilled: -2 * (die < 4)
            Above d12: max(0, die - 12)
            Wounds: -min(3, wounds)
            Fatigue: -min(2, fatigue)
            Distracted: -2 * distracted
            Vulnerable target: 2 * opening
          pools:
            trait: { dice: 1d6!, label: Trait, sides: &sides "max(4, min(12, die))" }
            wild: { dice: 1d6!, label: Wild, when: not extra }
            trait2: { dice: 1d6!, label: Benny, sides: *sides, when: benny }
            wild2: { dice: 1d6!, label: Wild, when: benny and not extra }
            trait3: { dice: 1d6!, label: Benny, sides: *sides, when: benny2 }
            wild3: { dice: 1d6!, label: Wild, when: benny2 and not extra }
          values:
            ones: &ones trait * wild == 1 or trait2 * wild2 == 1 or trait3 * wild3 == 1
            score: &score max(trait, wild, trait2, wild2, trait3, wild3) + bonus
            raises: &raises (score - difficulty) / 4
          total: score
          results:
            - { outcome: fumble, when: ones }
            - { outcome: raise, min: difficulty + 4 }
            - { outcome: success, min: difficulty }
            - { outcome: fail }
          ranking: [raise, success, fail, fumble]
          failures: [fail]
          won_and_lost: [success, fail]
          ties: opponent
          contest:
            needs: not ones and (defending or total >= 4)
            compare: [{ higher: total, margin: true }]
        label: Trait roll
        flags:
          <<: &flags
            risk: { when: extra and trait == 1, label: "If it matters, roll a d6: a 1 makes this a critical failure" }
          many: { when: raises > 1 and outcome == 'raise', label: "{raises} raises" }
          botched: { when: opposed and ones, label: "Critical failure, whatever the totals" }
          short:
            when: opposed and not defending and total < 4 and not ones
            label: "{total} is below 4, so the attempt fails"
          ahead: { when: opposed and outcome == 'success' and raises > 0, label: "Raises: {raises}" }
        offers: &bennies
          benny: { label: Benny reroll, after: true, when: not ones, cost: { bennies: -1 } }
          benny2: { label: Reroll again, after: true, when: benny and not ones, cost: { bennies: -1 } }
      melee:
        <<: *trait
        label: Melee
        dc_from: parry
        assume_dc: false
        labels: &hits { raise: Hit with a raise, success: Hit, fail: Miss }
        flags: *flags
        offers:
          <<: *bennies
          reckless: { label: Wild Attack, bonus: 2 }
          harm:
            <<: &harm
              label: Damage
              when: outcome == 'raise' or outcome == 'success' if has_difficulty else not ones
              roll: damage
              dice: damage
              at_once: true
            inputs: { raised: outcome == 'raise', wild_attack: 2 * reckless }
      ranged:
        <<: *trait
        label: Ranged
        aimed: true
        labels: *hits
        flags: *flags
        offers:
          <<: *bennies
          harm: { <<: *harm, inputs: { raised: outcome == 'raise' } }
      damage:
        label: Damage
        stats: []
        dc: 5
        dc_from: toughness
        assume_dc: false
        inputs:
          raised: { label: Raise, type: bool }
          wild_attack: { label: Wild Attack, min: 0, max: 4 }
        adjust: { Wild Attack: wild_attack }
        pools:
          dice: { dice: 2d6!, label: "" }
          # It waits on `dice`, so that a check can still name its own.
          raise_die: { dice: 1d6!, label: Raise, when: raised and dice > 0 }
        values:
          dealt: (dice + raise_die + bonus - difficulty) / 4
        total: dice + raise_die + bonus
        results:
          - { outcome: wounded, label: Shaken and wounded, min: difficulty + 4 }
          - { outcome: shaken, label: Shaken, min: difficulty }
          - { outcome: unharmed, label: No effect }
        flags:
          count: { when: dealt > 0, label: "Wounds: {dealt}" }
          twice: { when: dealt == 0, label: A Wound if they were already Shaken }
        offers:
          apply:
            label: Apply
            when: total >= difficulty
            to_target:
              - { stat: shaken, to: 1 }
              - { stat: wounds, by: &dealt "max((total - difficulty) / 4, target.shaken)" }
              - { stat: fresh, to: *dealt }
      soak_roll:
        <<: *trait
        label: Vigor roll
        stats: [vigor]
        adjust: { <<: *adjust, Wounds: "-max(0, min(3, wounds - fresh))" }
        values:
          ones: *ones
          score: *score
          raises: *raises
          soaked: min(fresh, wounds, raises + 1) if bennies else 0
        flags:
          <<: *flags
          broke: { when: not bennies, label: Nothing is Soaked without a Benny }
          eased: { when: soaked > 0 and not ones, label: "Wounds Soaked: {soaked}" }
        offers:
          benny: { label: Benny reroll, after: true, when: not ones and soaked < fresh, cost: { bennies: -1 } }
          benny2: { label: Reroll again, after: true, when: benny and not ones and soaked < fresh, cost: { bennies: -1 } }
        changes:
          - { stat: bennies, by: -1, when: fresh and bennies }
          - { stat: fresh, to: 0, when: bennies }
          - { stat: wounds, by: -soaked, when: eased }
          - { stat: shaken, to: 0, when: eased and soaked == fresh }
      unshake_roll:
        <<: *trait
        label: Spirit roll
        stats: [spirit]
        flags: *flags
        offers: *bennies
        changes:
          - { stat: shaken, to: 0, when: outcome == 'raise' or outcome == 'success' }
