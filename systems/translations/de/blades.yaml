# Model-made translation.
Blades in the Dark: Blades in the Dark
The highest of your d6s, with position and effect, pushing, help, resistance and clocks.: Der höchste deiner d6, mit Position und Wirkung, Verausgaben, Hilfe, Widerstand und Uhren.
Hunt: Jagen
Study: Studieren
Survey: Auskundschaften
Tinker: Tüfteln
Prowl: Schleichen
Skirmish: Kämpfen
Wreck: Zerstören
Attune: Einstimmen
Command: Befehlen
Consort: Verkehren
Sway: Beeinflussen
Insight: Scharfsinn
Prowess: Können
'Stress is full: a trauma is marked, and stress is cleared': 'Stress ist voll: Ein Trauma wird markiert, und der Stress wird gelöscht'
Trauma: Trauma
Add four more dots, with no action above 2.: Verteile vier weitere Punkte, höchstens 2 pro Aktion.
Tracker: Fährtenleser
Saboteur: Saboteur
Partial success: Teilerfolg
Push yourself: Verausgaben
Push for effect: Für Wirkung verausgaben
Devil's bargain: Teufelspakt
dice: Würfel
last_hope: letzte Hoffnung
Resistance: Widerstand
'Critical: clear 1 stress': 'Kritisch: 1 Stress abbauen'
No stress: Kein Stress
1 stress: 1 Stress
2 stress: 2 Stress
3 stress: 3 Stress
4 stress: 4 Stress
5 stress: 5 Stress
Fortune: Schicksal
risky: riskant
controlled: kontrolliert
desperate: verzweifelt
standard: normal
limited: begrenzt
great: groß
zero: wirkungslos
extreme: extrem
Agree first on what each roll can do, and then abide by it.: Einigt euch zuerst, was jeder Wurf bewirken kann, und haltet euch daran.
Indulge vice: Laster frönen
You overindulge: Du übertreibst es
Stress is relieved: Stress wird abgebaut
Attribute: Attribut
'Stress is full and is cleared, but there is no room for a fifth trauma: time to retire': 'Stress ist voll und wird gelöscht, doch für ein fünftes Trauma ist kein Platz: Zeit für den Ruhestand'
'Fourth trauma: time to retire': 'Viertes Trauma: Zeit für den Ruhestand'
Engagement: Einstieg
Controlled position, and past the first obstacle: Kontrollierte Position, und das erste Hindernis ist überwunden
Controlled position: Kontrollierte Position
Risky position: Riskante Position
Desperate position: Verzweifelte Position
