# Model-made translation.
Fifth edition: Fünfte Edition
A d20 against a DC or armour class, with advantage, damage and death saves.: Ein d20 gegen SG oder Rüstungsklasse, mit Vorteil, Schaden und Todesrettungswürfen.
Spell save DC: Zauberrettungs-SG
Cantrip tier: Zaubertrickstufe
Better of Str and Dex: Besseres aus Stä und Ges
'Massive damage: dead': 'Massiver Schaden: tot'
Temp HP: Temporäre TP
Hit die: Trefferwürfelart
Hit dice: Trefferwürfel
Inspiration: Inspiration
Most death saves: Maximale Todesrettungswürfe
Death saves made: Todesrettungserfolge
'Third success: stable': 'Dritter Erfolg: stabil'
Death saves failed: Todesrettungsfehlschläge
'Third failure: dead': 'Dritter Fehlschlag: tot'
lightning: Blitz
necrotic: nekrotisch
psychic: psychisch
radiant: gleißend
thunder: Schall
Vulnerabilities: Anfälligkeiten
Insight: Motiv erkennen
Strength save: Stärkerettungswurf
Dexterity save: Geschicklichkeitsrettungswurf
Constitution save: Konstitutionsrettungswurf
Intelligence save: Intelligenzrettungswurf
Wisdom save: Weisheitsrettungswurf
Charisma save: Charismarettungswurf
Cleric: Kleriker
Wizard: Magier
Fighter: Kämpfer
Rogue: Schurke
Ability check: Attributswurf
Automatic failure: Automatischer Fehlschlag
Target on the ground: Ziel am Boden
Helpless target: Hilfloses Ziel
From afar: Aus der Ferne
Within 5 feet: Aus nächster Nähe
No damage: Kein Schaden
Up with 1 hit point: Mit 1 Trefferpunkt auf den Beinen
Two failures: Zwei Fehlschläge
Death saves are for someone at 0 hit points.: Todesrettungswürfe gibt es nur bei 0 Trefferpunkten.
They have failed three death saves.: Drei Todesrettungswürfe sind schon misslungen.
They are stable and need no death save.: Wer stabil ist, braucht keinen Todesrettungswurf.
Charmed: Bezaubert
Poisoned: Vergiftet
Half cover: Teildeckung
Three-quarters cover: Dreivierteldeckung
Rage: Kampfrausch
Reckless: Rücksichtslos
Blur: Verschwimmen
Enlarged: Vergrößert
Faerie Fire: Feenfeuer
Guidance: Göttliche Führung
Haste: Hast
Mage Armor: Magierrüstung
Pass without Trace: Spurloses Gehen
Shield of Faith: Schild des Glaubens
Slow: Verlangsamen
Stoneskin: Steinhaut
Concentrating: Konzentration
Spend a hit die: Trefferwürfel ausgeben
Most failed death saves: Maximale misslungene Todesrettungswürfe
