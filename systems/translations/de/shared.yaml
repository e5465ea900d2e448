# Model-made translation. Words that several games have; a game's own file wins.
A day's rest: Ein Tag Ruhe
A night's rest: Nachtruhe
Academics: Geisteswissenschaften
Accounting: Buchführung
acid: Säure
Acrobatics: Akrobatik
Action: Aktion
Action roll: Aktionswurf
Advantage: Vorteil
Agility: Geschicklichkeit
Alchemy: Alchemie
Animal Handling: Mit Tieren umgehen
Animal Ken: Tierkunde
Apply: Anwenden
Apply half: Hälfte anwenden
Arcana: Arkane Kunde
Archery: Bogenschießen
Armor: Panzerung
Armour: Rüstung
Armour class: Rüstungsklasse
Assist: Helfen
Athletics: Athletik
Attack: Angriff
Attribute: Attribut
Average: Durchschnittlich
Bane: Verderben
Better margin: Bessere Differenz
better: besser
Bless: Segnen
Blinded: Blind
bludgeoning: Wucht
Brawl: Handgemenge
Brawling: Raufen
Bruiser: Schläger
Burn momentum: Momentum verbrennen
Challenging: Fordernd
Charisma: Charisma
Charm: Charme
Charmer: Charmeur
Check: Probe
cold: Kälte
Computer: Computer
Constitution: Konstitution
Crafting: Handwerkskunst
Crafts: Handwerk
Critical: Kritischer Erfolg
Critical failure: Kritischer Fehlschlag
Critical hit: Kritischer Treffer
Critical miss: Patzer
Critical success: Kritischer Erfolg
Cursed: Verflucht
Damage: Schaden
Dangerous: Gefährlich
Deafened: Taub
Death save: Todesrettungswurf
Deception: Täuschen
Defend: Verteidigen
Demolitions: Sprengstoffe
Dexterity: Geschicklichkeit
Dice: Würfel
Difficult: Schwierig
Diplomacy: Diplomatie
Disadvantage: Nachteil
Disguise: Verkleiden
Dodge: Ausweichen
Doomed: Todgeweiht
down: am Boden
Drive: Fahren
Dying: Sterbend
Easy: Leicht
Edge: Geschick
Empathy: Empathie
Encumbered: Überladen
Endurance: Ausdauer
Epic: Episch
Etiquette: Etikette
Evasion: Ausweichen
Exhaustion: Erschöpfung
Experience: Erfahrung
Expert: Experte
Extreme: Extrem
Failure: Fehlschlag
Fatigue: Erschöpfung
Fight: Kämpfen
Finance: Finanzen
Finesse: Tricksen
fire: Feuer
Firearms: Schusswaffen
First Aid: Erste Hilfe
Focus: Fokus
force: Energie
Forgery: Fälschen
Formidable: Gewaltig
Frightened: Verängstigt
Grappled: Gepackt
Hacking: Hacken
Hard: Schwer
Healing: Heilung
Health: Gesundheit
Heart: Herz
Heavy Weapons: Schwere Waffen
Heroic: Heroisch
Hidden: Versteckt
Higher action score: Höherer Aktionswert
Higher skill: Höherer Wert
History: Geschichte
Hit: Treffer
Hit points: Trefferpunkte
Humanity: Menschlichkeit
Immunities: Immunitäten
Incapacitated: Kampfunfähig
Insight: Menschenkenntnis
Intelligence: Intelligenz
Interference: Behinderung
Intimidation: Einschüchtern
Investigation: Nachforschungen
Invisible: Unsichtbar
Iron: Eisen
Know: Wissen
Language: Sprache
Larceny: Diebstahl
Law: Rechtswesen
Leadership: Führung
Legendary: Legendär
Level: Stufe
Locksmith: Schließtechnik
Long rest: Lange Rast
Lore: Wissen
Luck: Glück
Manipulation: Manipulation
'Match: a complication': 'Pasch: eine Komplikation'
'Match: an extreme result, or a twist': 'Pasch: ein extremes Ergebnis oder eine Wendung'
'Match: an opportunity': 'Pasch: eine Gelegenheit'
Max hit points: Maximale Trefferpunkte
Max momentum: Maximales Momentum
Medicine: Heilkunde
Medium: Mittel
Melee: Nahkampf
Miss: Verfehlt
Momentum: Momentum
Momentum reset: Momentum-Grundwert
More successes: Mehr Erfolge
Move: Spielzug
Nature: Naturkunde
Nearly impossible: Fast unmöglich
Negative momentum cancels the action die: Negatives Momentum hebt den Aktionswürfel auf
New session: Neue Sitzung
'No': Nein
Notice: Wahrnehmung
Occult: Okkultismus
Occultist: Okkultist
Paralyzed: Gelähmt
Parry: Parade
Perception: Wahrnehmung
Performance: Auftreten
Persuasion: Überzeugen
Petrified: Versteinert
piercing: Stich
Pilot: Steuern
plain: einfach
poison: Gift
Politics: Politik
Pool: Pool
Presence: Präsenz
Proficiency: Übungsbonus
Progress: Fortschritt
Progress roll: Fortschrittswurf
Prone: Liegend
Push: Forcieren
Ranged: Fernkampf
Reaction: Reaktion
Regular: Regulär
Religion: Religion
Reroll: Neu würfeln
rerolled as: neu gewürfelt als
Resist: Widerstehen
Resistances: Resistenzen
Resolve: Entschlossenheit
Restrained: Festgesetzt
Riding: Reiten
Sage: Gelehrter
Saving throw: Rettungswurf
Schemer: Intrigant
Science: Wissenschaft
Shadow: Schatten
Shaken: Erschüttert
Shield: Schild
Short rest: Kurze Rast
Simple: Einfach
Skill: Fertigkeit
Skill roll: Fertigkeitswurf
slashing: Hieb
Sleight of Hand: Fingerfertigkeit
Sleuth: Spürnase
Sneak: Schleicher
Soak: Wegstecken
Specialty: Spezialisierung
Spell attack: Zauberangriff
Spellcasting: Zauberwirken
Spirit: Willenskraft
Stamina: Widerstandsfähigkeit
Stealth: Heimlichkeit
Straightforward: Unkompliziert
Streetwise: Gassenwissen
Strength: Stärke
Stress: Stress
Strong hit: Voller Erfolg
Stunned: Betäubt
Subterfuge: Ausflüchte
Success: Erfolg
Supply: Vorräte
Survival: Überlebenskunst
Swimming: Schwimmen
Technology: Technologie
Ten minutes: Zehn Minuten
Test: Probe
The winner picks which of the two moves counts. If both miss, both pay the price.: Wer gewinnt, wählt, welcher der beiden Spielzüge gilt. Scheitern beide, zahlen beide den Preis.
Thievery: Diebeskunst
Tie: Gleichstand
Tormented: Gequält
Tracking: Spurenlesen
Trait roll: Eigenschaftsprobe
Troublesome: Lästig
Unconscious: Bewusstlos
Unprepared: Unvorbereitet
Usual damage: Üblicher Schaden
Very easy: Sehr leicht
Very hard: Sehr schwer
Vulnerable: Verwundbar
Warrior: Krieger
Weak hit: Teilerfolg
Will: Wille
Willpower: Willenskraft
Wisdom: Weisheit
Wits: Verstand
worse: schlechter
Wound penalty: Verletzungsabzug
Wounded: Verwundet
Wounds: Wunden
'Yes': Ja
'Yes or no: 50/50': 'Ja oder nein: 50/50'
'Yes or no: almost certain': 'Ja oder nein: fast sicher'
'Yes or no: likely': 'Ja oder nein: wahrscheinlich'
'Yes or no: small chance': 'Ja oder nein: geringe Chance'
'Yes or no: unlikely': 'Ja oder nein: unwahrscheinlich'
'This rest heals nobody at 0 hit points: tend to them first': 'Diese Rast heilt niemanden mit 0 Trefferpunkten: Erst ist Hilfe nötig'
This rest does not heal such a wound: Diese Rast heilt keine solche Wunde
