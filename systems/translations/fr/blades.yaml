# Model-made translation.
Blades in the Dark: Blades in the Dark
The highest of your d6s, with position and effect, pushing, help, resistance and clocks.: Le meilleur de tes d6, avec position et effet, dépassement, aide, résistance et horloges.
Hunt: Chasser
Study: Étudier
Survey: Observer
Tinker: Bricoler
Prowl: Rôder
Skirmish: Combattre
Wreck: Démolir
Attune: S'accorder
Command: Commander
Consort: Fréquenter
Sway: Influencer
Insight: Perspicacité
Prowess: Prouesse
Resolve: Volonté
'Stress is full: a trauma is marked, and stress is cleared': 'Le stress est plein : un traumatisme est coché et le stress est effacé'
Trauma: Traumatisme
Add four more dots, with no action above 2.: Répartis quatre points de plus, sans dépasser 2 par action.
Tracker: Pisteur
Saboteur: Saboteur
Partial success: Réussite partielle
Push yourself: Se dépasser
Push for effect: Se dépasser (effet)
Devil's bargain: Pacte avec le diable
dice: dés
last_hope: dernier espoir
Resistance: Résistance
'Critical: clear 1 stress': 'Critique : efface 1 stress'
No stress: Aucun stress
1 stress: 1 stress
2 stress: 2 stress
3 stress: 3 stress
4 stress: 4 stress
5 stress: 5 stress
risky: risquée
controlled: contrôlée
desperate: désespérée
standard: normal
limited: limité
great: important
zero: nul
extreme: extrême
Agree first on what each roll can do, and then abide by it.: Convenez d’abord de ce que chaque jet peut faire, puis tenez-vous-y.
Indulge vice: Céder au vice
You overindulge: Vous faites un excès
Stress is relieved: Le stress diminue
Attribute: Attribut
'Stress is full and is cleared, but there is no room for a fifth trauma: time to retire': 'Le stress est plein et il est effacé, mais pas de place pour un cinquième traumatisme : l''heure de la retraite'
'Fourth trauma: time to retire': 'Quatrième traumatisme : l''heure de la retraite'
Engagement: Engagement
Controlled position, and past the first obstacle: Position contrôlée, et premier obstacle franchi
Controlled position: Position contrôlée
Risky position: Position risquée
Desperate position: Position désespérée
