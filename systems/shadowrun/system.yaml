id: shadowrun
name: Shadowrun (fifth edition)
version: "1.0"
description: Pools of d6s that hit on 5 or 6, with limits, glitches, Edge and wound modifiers.
family: pool
try_first:
  - /character create name:Kara stats:agility 5, reaction 4, edge 3, sneaking 4, pistols 5, accuracy 6
  - "/check what:Sneaking DC 2: past the drones"
  - /character create name:Ganger stats:body 4, armor 9 npc:True
  - /roll dice:Pistols vs Ganger as:Kara

attribute: &attribute { default: 3, min: 1, max: 20 }
skill: &skill { min: 0, max: 13, modifier: "value + min(value, 1) - 1" } # untrained costs a die

mechanics:
  stats:
    - { id: body, label: Body, <<: *attribute }
    - { id: agility, label: Agility, <<: *attribute }
    - { id: reaction, label: Reaction, <<: *attribute }
    - { id: strength, label: Strength, <<: *attribute }
    - { id: willpower, label: Willpower, <<: *attribute }
    - { id: logic, label: Logic, <<: *attribute }
    - { id: intuition, label: Intuition, <<: *attribute }
    - { id: charisma, label: Charisma, <<: *attribute }
    - { id: edge, label: Edge, default: 2, min: 0, max: 8 }
    - { id: essence, label: Essence, default: 6, min: 0, max: 6 }
    - { id: magic, label: Magic, min: 0, max: 20 }
    - { id: resonance, label: Resonance, min: 0, max: 20 }
    - { id: armor, label: Armor, min: 0, max: 40, profile: resist }
    - { id: accuracy, label: Accuracy, default: 5, min: 1, max: 20 }
    - { id: physical_limit, label: Physical limit, formula: "ceil((2 * strength + body + reaction) / 3)", min: 0 }
    - { id: mental_limit, label: Mental limit, formula: "ceil((2 * logic + intuition + willpower) / 3)", min: 0 }
    - { id: social_limit, label: Social limit, formula: "ceil((2 * charisma + willpower + essence) / 3)", min: 0 }
    - { id: initiative_dice, label: Initiative dice, default: 1, min: 1, max: 5 }
    - { id: edge_points, label: Edge points, formula: edge, min: 0, max: 8, max_stat: edge, track: true }
    - { id: physical_boxes, label: Physical boxes, formula: "8 + ceil(body / 2)", min: 0, hidden: true }
    - { id: stun_boxes, label: Stun boxes, formula: "8 + ceil(willpower / 2)", min: 0, hidden: true }
    - { id: physical_damage, label: Physical damage, min: 0, max_stat: physical_boxes, track: true }
    - { id: stun, label: Stun damage, min: 0, max_stat: stun_boxes, track: true }
    - { id: wounds, label: Wound penalty, formula: "floor(physical_damage / 3) + floor(stun / 3)", min: 0, max: 12 }
    - { id: defense, label: Defense, formula: reaction + intuition, min: 0, hidden: true }
    - { id: composure, label: Composure, formula: charisma + willpower, min: 0, hidden: true }
    - { id: judge_intentions, label: Judge Intentions, formula: charisma + intuition, min: 0, hidden: true }
    - { id: memory, label: Memory, formula: logic + willpower, min: 0, hidden: true }
    - { id: lift, label: Lift, formula: body + strength, min: 0, hidden: true }
    - { id: soak, label: Soak, formula: body + armor, min: 0, hidden: true, profile: resist }
  skills:
    - { id: aeronautics_mechanic, label: Aeronautics Mechanic, stat: logic, profile: mental, <<: *skill }
    - { id: alchemy, label: Alchemy, stat: magic, <<: *skill }
    - { id: animal_handling, label: Animal Handling, stat: charisma, profile: social, <<: *skill }
    - { id: arcana, label: Arcana, stat: logic, profile: mental, <<: *skill }
    - { id: archery, label: Archery, stat: agility, profile: attack, <<: *skill }
    - { id: armorer, label: Armorer, stat: logic, profile: mental, <<: *skill }
    - { id: artificing, label: Artificing, stat: magic, <<: *skill }
    - { id: artisan, label: Artisan, stat: intuition, profile: mental, <<: *skill }
    - { id: assensing, label: Assensing, stat: intuition, profile: mental, <<: *skill }
    - { id: astral_combat, label: Astral Combat, stat: willpower, <<: *skill }
    - { id: automatics, label: Automatics, stat: agility, profile: attack, <<: *skill }
    - { id: automotive_mechanic, label: Automotive Mechanic, stat: logic, profile: mental, <<: *skill }
    - { id: banishing, label: Banishing, stat: magic, <<: *skill }
    - { id: binding, label: Binding, stat: magic, <<: *skill }
    - { id: biotechnology, label: Biotechnology, stat: logic, profile: mental, <<: *skill }
    - { id: blades, label: Blades, stat: agility, profile: attack, <<: *skill }
    - { id: chemistry, label: Chemistry, stat: logic, profile: mental, <<: *skill }
    - { id: clubs, label: Clubs, stat: agility, profile: attack, <<: *skill }
    - { id: compiling, label: Compiling, stat: resonance, <<: *skill }
    - { id: computer, label: Computer, stat: logic, profile: mental, <<: *skill }
    - { id: con, label: Con, stat: charisma, profile: social, <<: *skill }
    - { id: counterspelling, label: Counterspelling, stat: magic, <<: *skill }
    - { id: cybercombat, label: Cybercombat, stat: logic, <<: *skill }
    - { id: cybertechnology, label: Cybertechnology, stat: logic, profile: mental, <<: *skill }
    - { id: decompiling, label: Decompiling, stat: resonance, <<: *skill }
    - { id: demolitions, label: Demolitions, stat: logic, profile: mental, <<: *skill }
    - { id: disenchanting, label: Disenchanting, stat: magic, <<: *skill }
    - { id: disguise, label: Disguise, stat: intuition, profile: mental, <<: *skill }
    - { id: diving, label: Diving, stat: body, profile: physical, <<: *skill }
    - { id: electronic_warfare, label: Electronic Warfare, stat: logic, <<: *skill }
    - { id: escape_artist, label: Escape Artist, stat: agility, profile: physical, <<: *skill }
    - { id: etiquette, label: Etiquette, stat: charisma, profile: social, <<: *skill }
    - { id: exotic_melee_weapon, label: Exotic Melee Weapon, stat: agility, profile: attack, <<: *skill }
    - { id: exotic_ranged_weapon, label: Exotic Ranged Weapon, stat: agility, profile: attack, <<: *skill }
    - { id: first_aid, label: First Aid, opposed: nobody, stat: logic, profile: mental, <<: *skill }
    - { id: forgery, label: Forgery, stat: logic, profile: mental, <<: *skill }
    - { id: free_fall, label: Free-Fall, stat: body, profile: physical, <<: *skill }
    - { id: gunnery, label: Gunnery, stat: agility, <<: *skill }
    - { id: gymnastics, label: Gymnastics, stat: agility, profile: physical, <<: *skill }
    - { id: hacking, label: Hacking, stat: logic, <<: *skill }
    - { id: hardware, label: Hardware, stat: logic, profile: mental, <<: *skill }
    - { id: heavy_weapons, label: Heavy Weapons, stat: agility, profile: attack, <<: *skill }
    - { id: impersonation, label: Impersonation, stat: charisma, profile: social, <<: *skill }
    - { id: industrial_mechanic, label: Industrial Mechanic, stat: logic, profile: mental, <<: *skill }
    - { id: instruction, label: Instruction, stat: charisma, profile: social, <<: *skill }
    - { id: intimidation, label: Intimidation, stat: charisma, profile: social, <<: *skill }
    - { id: leadership, label: Leadership, stat: charisma, profile: social, <<: *skill }
    - { id: locksmith, label: Locksmith, stat: agility, profile: physical, <<: *skill }
    - { id: longarms, label: Longarms, stat: agility, profile: attack, <<: *skill }
    - { id: medicine, label: Medicine, opposed: nobody, stat: logic, profile: mental, <<: *skill }
    - { id: nautical_mechanic, label: Nautical Mechanic, stat: logic, profile: mental, <<: *skill }
    - { id: navigation, label: Navigation, stat: intuition, profile: mental, <<: *skill }
    - { id: negotiation, label: Negotiation, stat: charisma, profile: social, <<: *skill }
    - { id: palming, label: Palming, stat: agility, profile: stealth, <<: *skill }
    - { id: perception, label: Perception, stat: intuition, profile: mental, <<: *skill }
    - { id: performance, label: Performance, stat: charisma, profile: social, <<: *skill }
    - { id: pilot_aerospace, label: Pilot Aerospace, stat: reaction, <<: *skill }
    - { id: pilot_aircraft, label: Pilot Aircraft, stat: reaction, <<: *skill }
    - { id: pilot_exotic_vehicle, label: Pilot Exotic Vehicle, stat: reaction, <<: *skill }
    - { id: pilot_ground_craft, label: Pilot Ground Craft, stat: reaction, <<: *skill }
    - { id: pilot_walker, label: Pilot Walker, stat: reaction, <<: *skill }
    - { id: pilot_watercraft, label: Pilot Watercraft, stat: reaction, <<: *skill }
    - { id: pistols, label: Pistols, stat: agility, profile: attack, <<: *skill }
    - { id: registering, label: Registering, stat: resonance, <<: *skill }
    - { id: ritual_spellcasting, label: Ritual Spellcasting, stat: magic, <<: *skill }
    - { id: running, label: Running, stat: strength, profile: physical, <<: *skill }
    - { id: sneaking, label: Sneaking, stat: agility, profile: stealth, <<: *skill }
    - { id: software, label: Software, stat: logic, profile: mental, <<: *skill }
    - { id: spellcasting, label: Spellcasting, stat: magic, <<: *skill }
    - { id: summoning, label: Summoning, stat: magic, <<: *skill }
    - { id: survival, label: Survival, stat: willpower, profile: mental, <<: *skill }
    - { id: swimming, label: Swimming, stat: strength, profile: physical, <<: *skill }
    - { id: throwing_weapons, label: Throwing Weapons, stat: agility, profile: attack, <<: *skill }
    - { id: tracking, label: Tracking, stat: intuition, profile: mental, <<: *skill }
    - { id: unarmed_combat, label: Unarmed Combat, stat: agility, profile: unarmed, <<: *skill }
  initiative: (initiative_dice)d6 + reaction + intuition - wounds
  wound_stats: [physical_damage, stun]
  aliases:
    Bod: body
    Agi: agility
    Rea: reaction
    Str: strength
    Wil: willpower
    Int: intuition
    Cha: charisma
    Edg: edge
    Armour: armor
    Defence: defense
    Perc: perception
    Intimidate: intimidation
    Negotiate: negotiation
    Sneak: sneaking
    Pistol: pistols
    Atk: attack
    Spec: specialization
    Specialisation: specialization
    Pre-edge: push
  rests:
    - { id: night, label: A night's rest, changes: [{ stat: edge_points, by: 1 }] }
  short_forms:
    "sr{dice}": "+{dice}"
    "{dice}B6[@{limit}][>=5]": "+{dice} [limit={limit}]"
  checks:
    assume_dc: false
    labels:
      success: Success
      success_glitch: Success with a glitch
      fail: Failure
      fail_glitch: Failure with a glitch
      critical_glitch: Critical glitch
    difficulty:
      - { id: easy, label: Easy, target: 1 }
      - { id: average, label: Average, target: 2 }
      - { id: hard, label: Hard, target: 4 }
      - { id: very_hard, label: Very hard, target: 6 }
      - { id: extreme, label: Extreme, target: 8 }
    profiles:
      default: &test
        label: Test
        dc: 1
        ties: opponent
        contest: { compare: [{ higher: total, label: More hits, margin: true }] }
        inputs:
          attribute: { label: Attribute, min: 0, max: 60 }
          skill: { label: Skill, min: -1, max: 20 }
          limit: { label: Limit, min: 0, max: 30, own: true }
        stat_to: attribute
        skill_to: skill
        adjust: { Wounds: -wounds, Edge: push * edge }
        pools:
          dice: { dice: 1d6>=5, label: Pool, count: &pool "max(1, attribute + skill + bonus)", when: not push }
          pushed: { dice: 1d6>=5!, label: Pool, count: *pool, when: push }
          extra: { dice: 1d6>=5!, label: Edge, count: edge, when: push_late }
          again: { dice: 1d6>=5, label: Reroll, count: size(dice) - dice, when: second_chance }
        values: &values
          given: limit
          limitless: attribute and not skill
          cap: given
          hits: dice + pushed + extra + again
          ones: count(dice == 1) + count(pushed == 1) + count(extra == 1)
          # A die that a six adds can be a one, so it counts among the dice too.
          glitched: 2 * ones > size(dice) + size(pushed) + size(extra)
        total: "min(hits, cap) if cap and not (push or push_late) else hits"
        results:
          - { outcome: success_glitch, when: total >= difficulty and glitched and not close_call }
          - { outcome: success, min: difficulty }
          - { outcome: critical_glitch, when: glitched and hits == 0 and not close_call }
          - { outcome: fail_glitch, when: glitched and not (close_call and hits > 0) }
          - { outcome: fail }
        ranking: [success, success_glitch, fail, fail_glitch, critical_glitch]
        won_and_lost: [success, fail]
        failures: [fail, fail_glitch]
        flags:
          # A contest is only won or lost, so these are what show a glitch in one.
          critical:
            when: glitched and hits == 0 and not close_call
            label: "Critical glitch: over half the dice are ones, and none hit"
          glitch:
            when: glitched and not critical and not (close_call and hits > 0)
            label: "Glitch: over half the dice are ones"
          limited: { when: hits > total, label: "{hits} hits, held to a limit of {cap}" }
        offers:
          specialization: { label: Specialization, bonus: 2, when: skill > 0 }
          push: { label: Push the Limit, cost: { edge_points: -1 }, when: edge_points > 0 }
          push_late:
            label: Push the Limit
            after: true
            cost: { edge_points: -1 }
            excludes: [push]
          second_chance:
            label: Second Chance
            after: true
            cost: { edge_points: -1 }
            when: dice < size(dice) and (hits < cap or not cap) and not critical
            excludes: [push, push_late]
          close_call:
            label: Close Call
            after: true
            cost: { edge_points: -1 }
            when: glitched
            excludes: [push, push_late, second_chance]
      physical:
        <<: *test
        label: Physical test
        values: { <<: *values, cap: given if given or limitless else physical_limit }
      mental:
        <<: *test
        label: Mental test
        values: { <<: *values, cap: given if given or limitless else mental_limit }
      social:
        <<: *test
        label: Social test
        values: { <<: *values, cap: given if given or limitless else social_limit }
      stealth:
        <<: *test
        label: Stealth test
        opposed: perception
        values:
          <<: *values
          cap: given if given or limitless else mental_limit if defending else physical_limit
      attack:
        <<: *test
        label: Attack
        opposed: defense
        values: { <<: *values, cap: given if given or defending else accuracy }
      unarmed:
        <<: *test
        label: Unarmed attack
        opposed: defense
        values: { <<: *values, cap: given if given or defending else physical_limit }
      resist:
        <<: *test
        label: Resist
        adjust: { Edge: push * edge }
