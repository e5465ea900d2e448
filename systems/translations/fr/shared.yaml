# Model-made translation. Words that several games have; a game's own file wins.
A day's rest: Un jour de repos
A night's rest: Une nuit de repos
Academics: Érudition
Accounting: Comptabilité
acid: acide
Acrobatics: Acrobaties
Action: Action
Action roll: Jet d'action
Advantage: Avantage
Agility: Agilité
Alchemy: Alchimie
Animal Handling: Dressage
Animal Ken: Animaux
Apply: Appliquer
Apply half: Appliquer la moitié
Arcana: Arcanes
Archery: Tir à l'arc
Armor: Armure
Armour: Armure
Armour class: Classe d'armure
Assist: Aider
Athletics: Athlétisme
Attack: Attaque
Attribute: Attribut
Average: Moyen
Bane: Imprécation
Better margin: Meilleure marge
better: meilleur
Bless: Bénédiction
Blinded: Aveuglé
bludgeoning: contondant
Brawl: Bagarre
Brawling: Bagarre
Bruiser: Cogneur
Burn momentum: Brûler l'élan
Challenging: Ardu
Charisma: Charisme
Charm: Charme
Charmer: Charmeur
Check: Test
cold: froid
Composure: Sang-froid
Computer: Informatique
Constitution: Constitution
Crafting: Artisanat
Crafts: Artisanat
Critical: Critique
Critical failure: Échec critique
Critical hit: Coup critique
Critical miss: Maladresse
Critical success: Réussite critique
Cursed: Maudit
Damage: Dégâts
Dangerous: Dangereux
Deafened: Assourdi
Death save: Jet contre la mort
Deception: Tromperie
Defend: Se défendre
Demolitions: Explosifs
DEX: DEX
Dexterity: Dextérité
Dice: Dés
Difficult: Difficile
Diplomacy: Diplomatie
Disadvantage: Désavantage
Disguise: Déguisement
Dodge: Esquive
Doomed: Condamné
down: à terre
Drive: Conduite
Dying: Mourant
Easy: Facile
Edge: Vivacité
Empathy: Empathie
Encumbered: Encombré
Endurance: Endurance
Epic: Épique
Etiquette: Étiquette
Evasion: Esquive
Exhaustion: Épuisement
Experience: Expérience
Expert: Expert
Extreme: Extrême
Failure: Échec
Fatigue: Fatigue
Fight: Combat
Finance: Finances
Finesse: Finesse
fire: feu
Firearms: Armes à feu
First Aid: Premiers soins
Focus: Spécialité
force: force
Forgery: Contrefaçon
Formidable: Redoutable
Fortune: Fortune
Frightened: Effrayé
Grappled: Agrippé
Hacking: Piratage
Hard: Difficile
Healing: Soins
Health: Santé
Heart: Cœur
Heavy Weapons: Armes lourdes
Heroic: Héroïque
Hidden: Caché
Higher action score: Score d’action le plus haut
Higher skill: Compétence la plus haute
History: Histoire
Hit: Touché
Hit points: Points de vie
Humanity: Humanité
Immunities: Immunités
Incapacitated: Neutralisé
Insight: Intuition
INT: INT
Intelligence: Intelligence
Interference: Interférence
Intimidation: Intimidation
Investigation: Investigation
Invisible: Invisible
Iron: Fer
Know: Savoir
Language: Langue
Larceny: Larcin
Law: Droit
Leadership: Commandement
Legendary: Légendaire
Level: Niveau
Locksmith: Crochetage
Long rest: Repos long
Lore: Savoir
Luck: Chance
Manipulation: Manipulation
'Match: a complication': 'Double : une complication'
'Match: an extreme result, or a twist': 'Double : un résultat extrême, ou un rebondissement'
'Match: an opportunity': 'Double : une opportunité'
Max hit points: Points de vie max
Max momentum: Élan max
Medicine: Médecine
Medium: Moyen
Melee: Mêlée
Miss: Raté
Momentum: Élan
Momentum reset: Élan de base
More successes: Plus de réussites
Move: Manœuvre
Nature: Nature
Nearly impossible: Presque impossible
Negative momentum cancels the action die: L'élan négatif annule le dé d'action
New session: Nouvelle séance
'No': Non
Notice: Perception
Occult: Occultisme
Occultist: Occultiste
Paralyzed: Paralysé
Parry: Parade
Perception: Perception
Performance: Représentation
Persuasion: Persuasion
Petrified: Pétrifié
piercing: perforant
Pilot: Pilotage
plain: simple
poison: poison
Politics: Politique
Pool: Réserve
Presence: Présence
Professional: Professionnel
Proficiency: Maîtrise
Progress: Progression
Progress roll: Jet de progression
Prone: À terre
Push: Forcer
Ranged: À distance
Reaction: Réaction
Regular: Ordinaire
Religion: Religion
Reroll: Relancer
rerolled as: relancé en
Resist: Résister
Resistances: Résistances
Restrained: Entravé
Riding: Équitation
Sage: Sage
Saving throw: Jet de sauvegarde
Schemer: Intrigant
Science: Sciences
Shadow: Ombre
Shaken: Secoué
Shield: Bouclier
Short rest: Repos court
Simple: Simple
Skill: Compétence
Skill roll: Test de compétence
slashing: tranchant
Sleight of Hand: Escamotage
Sleuth: Limier
Sneak: Furtif
Soak: Encaisser
Specialty: Spécialité
Spell attack: Attaque de sort
Spellcasting: Incantation
Spirit: Âme
Stamina: Vigueur
Stealth: Discrétion
Straightforward: Simple
Streetwise: Connaissance de la rue
Strength: Force
Stress: Stress
Strong hit: Coup fort
Stunned: Étourdi
Subterfuge: Subterfuge
Success: Réussite
Supply: Provisions
Survival: Survie
Swimming: Natation
Technology: Technologie
Ten minutes: Dix minutes
Test: Test
The winner picks which of the two moves counts. If both miss, both pay the price.: Qui l’emporte choisit laquelle des deux actions compte. Si les deux échouent, les deux en paient le prix.
Thievery: Vol
Tie: Égalité
Tormented: Tourmenté
Tracking: Pistage
Trait roll: Jet de Trait
Troublesome: Pénible
Unconscious: Inconscient
Unprepared: Démuni
Usual damage: Dégâts habituels
Very easy: Très facile
Very hard: Très difficile
Vulnerable: Vulnérable
Warrior: Guerrier
Weak hit: Coup faible
Will: Volonté
Willpower: Volonté
Wisdom: Sagesse
Wits: Astuce
worse: pire
Wound penalty: Malus de blessure
Wounded: Blessé
Wounds: Blessures
'Yes': Oui
'Yes or no: 50/50': 'Oui ou non : 50/50'
'Yes or no: almost certain': 'Oui ou non : presque certain'
'Yes or no: likely': 'Oui ou non : probable'
'Yes or no: small chance': 'Oui ou non : très peu probable'
'Yes or no: unlikely': 'Oui ou non : peu probable'
'This rest heals nobody at 0 hit points: tend to them first': 'Ce repos ne soigne personne à 0 point de vie : il faut d’abord des soins'
This rest does not heal such a wound: Ce repos ne guérit pas une telle blessure
