# Model-made translation.
Blades in the Dark: Blades in the Dark
The highest of your d6s, with position and effect, pushing, help, resistance and clocks.: El mayor de tus d6, con posición y efecto, esfuerzo, ayuda, resistencia y relojes.
Hunt: Cazar
Study: Estudiar
Survey: Inspeccionar
Tinker: Trastear
Prowl: Acechar
Skirmish: Pelear
Wreck: Destrozar
Attune: Sintonizar
Command: Mandar
Consort: Socializar
Sway: Persuadir
Prowess: Destreza
Resolve: Voluntad
'Stress is full: a trauma is marked, and stress is cleared': 'El estrés está lleno: se marca un trauma y se borra el estrés'
Trauma: Trauma
Add four more dots, with no action above 2.: Reparte cuatro puntos más, sin pasar de 2 en ninguna acción.
Tracker: Rastreador
Saboteur: Saboteador
Partial success: Éxito parcial
Push yourself: Esforzarse
Push for effect: Esforzarse por efecto
Devil's bargain: Pacto con el diablo
dice: dados
last_hope: última esperanza
Resistance: Resistencia
'Critical: clear 1 stress': 'Crítico: borra 1 de estrés'
No stress: Sin estrés
1 stress: 1 de estrés
2 stress: 2 de estrés
3 stress: 3 de estrés
4 stress: 4 de estrés
5 stress: 5 de estrés
risky: arriesgada
controlled: controlada
desperate: desesperada
standard: normal
limited: limitado
great: grande
zero: nulo
extreme: extremo
Agree first on what each roll can do, and then abide by it.: Acordad primero qué puede lograr cada tirada, y respetadlo.
Indulge vice: Entregarse al vicio
You overindulge: Te excedes
Stress is relieved: El estrés se alivia
Attribute: Atributo
'Stress is full and is cleared, but there is no room for a fifth trauma: time to retire': 'El estrés está lleno y se borra, pero no cabe un quinto trauma: es hora de retirarse'
'Fourth trauma: time to retire': 'Cuarto trauma: es hora de retirarse'
Engagement: Entrada en acción
Controlled position, and past the first obstacle: Posición controlada, y superado el primer obstáculo
Controlled position: Posición controlada
Risky position: Posición arriesgada
Desperate position: Posición desesperada
