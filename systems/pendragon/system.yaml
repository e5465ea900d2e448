id: pendragon
name: Pendragon (sixth edition)
version: "1.0"
description: A d20 under a value, where the highest success wins, with traits, passions and knights' duels.
family: under
try_first:
  - /character create name:Elad stats:siz 14, str 14, con 13, valorous 15, sword 15, armor 10, shield 6
  - "/check what:Valorous: ride at the giant"
  - /character create name:Saxon stats:siz 15, str 14, sword 12, armor 6 npc:True
  - /check what:Sword vs Saxon Sword as:Elad

characteristic: &characteristic { default: 10, min: 0 }
trait: &trait { default: 10, min: 0, profile: trait }
opposite: &opposite { min: 0, hidden: true, profile: trait }
passion: &passion { default: 15, min: 0, profile: passion }
weapon: &weapon { default: 5, min: 0, profile: attack }

mechanics:
  main_stats: [siz, dex, str, con, app, armor, shield, honor, valorous]
  allow_freeform_state: true
  stats:
    - { id: siz, label: SIZ, <<: *characteristic }
    - { id: dex, label: DEX, <<: *characteristic }
    - { id: str, label: STR, <<: *characteristic }
    - { id: con, label: CON, <<: *characteristic }
    - { id: app, label: APP, <<: *characteristic }
    - { id: armor, label: Armour, min: 0 }
    - { id: shield, label: Shield, min: 0 }
    - { id: damage_dice, label: Damage dice, formula: round((siz + str) / 6), min: 1, max: 30, dice: "{value}d6" }
    - { id: damage, label: Usual damage, type: string }
    - { id: healing_rate, label: Healing rate, formula: round(con / 5), min: 0 }
    - { id: max_hp, label: Max hit points, formula: siz + con, min: 1, hidden: true }
    - id: hp
      label: Hit points
      formula: max_hp
      min: 0
      on_change:
        - { when: change < 0 and -change >= con, stat: major_wound, by: 1 }
        - { when: change < 0 and hp + change > 0 and hp + change < round(max_hp / 4), say: Unconscious }
    - { id: major_wound, label: Major wound, min: 0, track: true }
    - { id: glory, label: Glory, min: 0 }
    - { id: honor, label: Honour, <<: *passion }
    - { id: homage, label: Homage, <<: *passion }
    - { id: love_family, label: Love of family, <<: *passion }
    - { id: hospitality, label: Hospitality, <<: *passion }
    - { id: chaste, label: Chaste, <<: *trait }
    - { id: lustful, label: Lustful, formula: 20 - chaste, <<: *opposite }
    - { id: energetic, label: Energetic, <<: *trait }
    - { id: lazy, label: Lazy, formula: 20 - energetic, <<: *opposite }
    - { id: forgiving, label: Forgiving, <<: *trait }
    - { id: vengeful, label: Vengeful, formula: 20 - forgiving, <<: *opposite }
    - { id: generous, label: Generous, <<: *trait }
    - { id: selfish, label: Selfish, formula: 20 - generous, <<: *opposite }
    - { id: honest, label: Honest, <<: *trait }
    - { id: deceitful, label: Deceitful, formula: 20 - honest, <<: *opposite }
    - { id: just, label: Just, <<: *trait }
    - { id: arbitrary, label: Arbitrary, formula: 20 - just, <<: *opposite }
    - { id: merciful, label: Merciful, <<: *trait }
    - { id: cruel, label: Cruel, formula: 20 - merciful, <<: *opposite }
    - { id: modest, label: Modest, <<: *trait }
    - { id: proud, label: Proud, formula: 20 - modest, <<: *opposite }
    - { id: prudent, label: Prudent, <<: *trait }
    - { id: reckless, label: Reckless, formula: 20 - prudent, <<: *opposite }
    - { id: spiritual, label: Spiritual, <<: *trait }
    - { id: worldly, label: Worldly, formula: 20 - spiritual, <<: *opposite }
    - { id: temperate, label: Temperate, <<: *trait }
    - { id: indulgent, label: Indulgent, formula: 20 - temperate, <<: *opposite }
    - { id: trusting, label: Trusting, <<: *trait }
    - { id: suspicious, label: Suspicious, formula: 20 - trusting, <<: *opposite }
    - { id: valorous, label: Valorous, <<: *trait }
    - { id: cowardly, label: Cowardly, formula: 20 - valorous, <<: *opposite }
  skills:
    - { id: awareness, label: Awareness, default: 5, min: 0 }
    - { id: battle, label: Battle, default: 5, min: 0 }
    - { id: chirurgery, label: Chirurgery, opposed: nobody, min: 0 }
    - { id: compose, label: Compose, default: 5, min: 0 }
    - { id: courtesy, label: Courtesy, default: 5, min: 0 }
    - { id: dancing, label: Dancing, default: 5, min: 0 }
    - { id: falconry, label: Falconry, default: 5, min: 0 }
    - { id: fashion, label: Fashion, default: 5, min: 0 }
    - { id: first_aid, label: First Aid, opposed: nobody, default: 5, min: 0 }
    - { id: flirting, label: Flirting, default: 5, min: 0 }
    - { id: folklore, label: Folklore, default: 5, min: 0 }
    - { id: gaming, label: Gaming, default: 5, min: 0 }
    - { id: horsemanship, label: Horsemanship, default: 5, min: 0 }
    - { id: hunting, label: Hunting, default: 5, min: 0 }
    - { id: intrigue, label: Intrigue, default: 5, min: 0 }
    - { id: literacy, label: Literacy, min: 0 }
    - { id: orate, label: Orate, default: 5, min: 0 }
    - { id: play_instrument, label: Play Instrument, default: 5, min: 0 }
    - { id: recognize, label: Recognize, default: 5, min: 0 }
    - { id: religion, label: Religion, default: 5, min: 0 }
    - { id: singing, label: Singing, default: 5, min: 0 }
    - { id: stewardship, label: Stewardship, default: 5, min: 0 }
    - { id: bow, label: Bow, profile: weapon_attack, <<: *weapon }
    - { id: brawling, label: Brawling, default: 5, min: 0 }
    - { id: charge, label: Charge, profile: weapon_attack, <<: *weapon }
    - { id: crossbow, label: Crossbow, profile: weapon_attack, <<: *weapon }
    - { id: hafted, label: Hafted, <<: *weapon }
    - { id: spear, label: Spear, <<: *weapon }
    - { id: sword, label: Sword, <<: *weapon }
    - { id: thrown, label: Thrown, profile: weapon_attack, <<: *weapon }
    - { id: two_handed, label: Two-handed, <<: *weapon }
  health: { stat: hp, max_stat: max_hp, zero_effect: near death }
  aliases:
    Size: siz
    Strength: str
    Dexterity: dex
    Constitution: con
    Appeal: app
    Armor: armor
    Honor: honor
    Dmg: damage
  conditions:
    - { id: prone, label: Prone, rolls: [{ to: [attack, brawling], bonus: -5 }], against: [{ to: [attack, brawling], bonus: 5 }] }
    - { id: unconscious, label: Unconscious }
    - { id: debilitated, label: Debilitated, description: Needs Chirurgery in order to heal. }
    - { id: melancholy, label: Melancholy }
    - { id: madness, label: Madness }
  rests:
    - id: week
      label: A week's rest
      changes:
        - { stat: hp, by: healing_rate, when: hp > 0 }
        - { when: hp <= 0, say: "This rest heals nobody at 0 hit points: tend to them first" }
  checks:
    labels: { critical: Critical success, success: Success, fail: Failure, fumble: Fumble }
    profiles:
      default: &roll
        label: Skill roll
        inputs: { rating: { label: Rating, default: 10, min: 0 } }
        stat_to: rating
        skill_to: rating
        under: max(0, min(20, rating + bonus))
        pools:
          die: { dice: 1d20, label: "" }
        values:
          excess: max(0, rating + bonus - 20)
        total: min(20, die + excess)
        results:
          - { outcome: critical, when: total == under }
          - { outcome: success, when: total < under }
          - { outcome: fail, when: "die < 20 + min(0, rating + bonus)" }
          - { outcome: fumble }
        failures: [fail]
        won_and_lost: [success, fail]
        contest:
          needs: total <= under
          compare:
            - { higher: outcome }
            - { higher: 0 if outcome == 'critical' else total, label: Higher roll } # two criticals tie
        ties: none
        flags: &flags
          raised: { when: excess > 0, label: "The value is over 20, which adds {excess} to the die" }
          partial: { when: outcome == 'fail' and total <= under, label: Partial success }
        offers: &passions
          inspired: { label: Inspired, bonus: 5 }
          impassioned: { label: Impassioned, bonus: 10, excludes: [inspired] }
      trait:
        <<: *roll
        label: Trait roll
        flags:
          <<: *flags
          other: { when: outcome == 'fail' and not opposed, label: Roll the opposite trait }
      passion:
        <<: *roll
        label: Passion roll
        flags:
          <<: *flags
          stirred: { when: total < under, label: "Inspired: +5 to one skill" }
          fired: { when: total == under, label: "Impassioned: +10 to one skill" }
        offers: {}
      attack: &attack
        <<: *roll
        label: Attack
        aimed: true
        offers:
          <<: *passions
          hurt: &hurt
            label: Damage
            when: total <= under and (not opposed or won or outcome == 'tie') and approach != 'dex' # a dodge strikes nobody
            roll: damage
            dice: damage_dice
            inputs: { extra_dice: 4 * (total == under and outcome != 'tie') }
            at_once: true
      weapon_attack:
        <<: *attack
        label: Missile or charge
        offers:
          <<: *passions
          hurt: { <<: *hurt, dice: damage }
      damage:
        label: Damage
        inputs:
          extra_dice: { label: Critical dice, min: 0, max: 4 }
        pools:
          blow: { dice: 1d6, label: "", count: damage_dice }
          # This waits on `blow`, so that a check can still name its own dice.
          extra: { dice: 1d6, label: Critical dice, count: extra_dice, when: extra_dice and blow > 0 }
        total: max(0, blow + extra + bonus)
        results: []
        offers:
          apply:
            label: Apply
            to_target: [{ stat: hp, by: "-max(0, total - target.armor)" }]
          parried:
            label: Apply with shield
            excludes: [apply]
            to_target: [{ stat: hp, by: "-max(0, total - target.armor - target.shield)" }]
