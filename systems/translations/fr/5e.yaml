# Model-made translation.
Fifth edition: Cinquième édition
A d20 against a DC or armour class, with advantage, damage and death saves.: Un d20 contre un DD ou une classe d'armure, avec avantage, dégâts et jets contre la mort.
Spell save DC: DD des sorts
Cantrip tier: Palier des sorts mineurs
Better of Str and Dex: Meilleur de For et Dex
'Massive damage: dead': 'Dégâts massifs : mort'
Temp HP: PV temporaires
Hit die: Dé de vie
Hit dice: Dés de vie
Inspiration: Inspiration
Most death saves: Maximum de jets contre la mort
Death saves made: Réussites contre la mort
'Third success: stable': 'Troisième réussite : stabilisé'
Death saves failed: Échecs contre la mort
'Third failure: dead': 'Troisième échec : mort'
lightning: foudre
necrotic: nécrotique
psychic: psychique
radiant: radiant
thunder: tonnerre
Vulnerabilities: Vulnérabilités
Strength save: Sauvegarde de Force
Dexterity save: Sauvegarde de Dextérité
Constitution save: Sauvegarde de Constitution
Intelligence save: Sauvegarde d'Intelligence
Wisdom save: Sauvegarde de Sagesse
Charisma save: Sauvegarde de Charisme
Cleric: Clerc
Wizard: Magicien
Fighter: Guerrier
Rogue: Roublard
Ability check: Test de caractéristique
Automatic failure: Échec automatique
Target on the ground: Cible à terre
Helpless target: Cible sans défense
From afar: De loin
Within 5 feet: Au contact
No damage: Aucun dégât
Up with 1 hit point: Debout avec 1 point de vie
Two failures: Deux échecs
Death saves are for someone at 0 hit points.: Les jets contre la mort se font à 0 point de vie.
They have failed three death saves.: Trois jets contre la mort ont déjà échoué.
They are stable and need no death save.: Un personnage stabilisé ne fait pas de jet contre la mort.
Charmed: Charmé
Poisoned: Empoisonné
Half cover: Abri partiel
Three-quarters cover: Abri important
Rage: Rage
Reckless: Téméraire
Blur: Flou
Enlarged: Agrandi
Faerie Fire: Lueurs féeriques
Guidance: Assistance
Haste: Hâte
Mage Armor: Armure du mage
Pass without Trace: Passage sans trace
Shield of Faith: Bouclier de la foi
Slow: Lenteur
Stoneskin: Peau de pierre
Concentrating: Concentration
Spend a hit die: Dépenser un dé de vie
Most failed death saves: Maximum de jets contre la mort ratés
