# Model-made translation.
Blades in the Dark: Blades in the Dark
The highest of your d6s, with position and effect, pushing, help, resistance and clocks.: O maior dos seus d6, com posição e efeito, esforço, ajuda, resistência e relógios.
Hunt: Caçar
Study: Estudar
Survey: Sondar
Tinker: Engenhar
Prowl: Esgueirar
Skirmish: Brigar
Wreck: Detonar
Attune: Sintonizar
Command: Comandar
Consort: Socializar
Sway: Convencer
Insight: Perspicácia
Prowess: Proeza
'Stress is full: a trauma is marked, and stress is cleared': 'O estresse está cheio: um trauma é marcado e o estresse é limpo'
Trauma: Trauma
Add four more dots, with no action above 2.: Distribua mais quatro pontos, sem passar de 2 em nenhuma ação.
Tracker: Rastreador
Saboteur: Sabotador
Partial success: Sucesso parcial
Push yourself: Esforçar-se
Push for effect: Esforço por efeito
Devil's bargain: Barganha do diabo
dice: dados
last_hope: última esperança
Resistance: Resistência
'Critical: clear 1 stress': 'Crítico: remova 1 de estresse'
No stress: Sem estresse
1 stress: 1 de estresse
2 stress: 2 de estresse
3 stress: 3 de estresse
4 stress: 4 de estresse
5 stress: 5 de estresse
Fortune: Sorte
risky: arriscada
controlled: controlada
desperate: desesperada
standard: padrão
limited: limitado
great: grande
zero: nulo
extreme: extremo
Agree first on what each roll can do, and then abide by it.: Combinem antes o que cada rolagem pode fazer, e respeitem isso.
Indulge vice: Entregar-se ao vício
You overindulge: Você exagera
Stress is relieved: O estresse diminui
Attribute: Atributo
'Stress is full and is cleared, but there is no room for a fifth trauma: time to retire': 'O estresse está cheio e é limpo, mas não cabe um quinto trauma: hora de se aposentar'
'Fourth trauma: time to retire': 'Quarto trauma: hora de se aposentar'
Engagement: Engajamento
Controlled position, and past the first obstacle: Posição controlada, e primeiro obstáculo superado
Controlled position: Posição controlada
Risky position: Posição arriscada
Desperate position: Posição desesperada
