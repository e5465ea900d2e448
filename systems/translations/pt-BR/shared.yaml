# Model-made translation. Words that several games have; a game's own file wins.
A day's rest: Um dia de descanso
A night's rest: Uma noite de descanso
Academics: Erudição
Accounting: Contabilidade
acid: ácido
Acrobatics: Acrobacia
Action: Ação
Action roll: Rolagem de ação
Advantage: Vantagem
Agility: Agilidade
Alchemy: Alquimia
Animal Handling: Lidar com animais
Animal Ken: Empatia com animais
Apply: Aplicar
Apply half: Aplicar metade
Arcana: Arcanismo
Archery: Arquearia
Armor: Armadura
Armour: Armadura
Armour class: Classe de armadura
Assist: Ajudar
Athletics: Atletismo
Attack: Ataque
Attribute: Atributo
Average: Média
Bane: Perdição
Better margin: Melhor margem
better: melhor
Bless: Bênção
Blinded: Cego
bludgeoning: contundente
Body: Corpo
Brawl: Briga
Brawling: Briga
Bruiser: Brutamontes
Burn momentum: Queimar ímpeto
Challenging: Desafiadora
Charisma: Carisma
Charm: Charme
Charmer: Sedutor
Check: Teste
cold: frio
Computer: Computador
Constitution: Constituição
Crafting: Manufatura
Crafts: Ofícios
Critical: Crítico
Critical failure: Falha crítica
Critical hit: Acerto crítico
Critical miss: Erro crítico
Critical success: Sucesso crítico
Cursed: Amaldiçoado
Damage: Dano
Dangerous: Perigoso
Deafened: Surdo
Death save: Salvaguarda contra a morte
Deception: Enganação
Defend: Defender
Demolitions: Demolições
DEX: DES
Dexterity: Destreza
Dice: Dados
Difficult: Difícil
Diplomacy: Diplomacia
Disadvantage: Desvantagem
Disguise: Disfarce
Dodge: Esquiva
Doomed: Condenado
down: caído
Drive: Condução
Dying: Morrendo
Easy: Fácil
Edge: Agilidade
Empathy: Empatia
Encumbered: Sobrecarregado
Endurance: Tolerância
Epic: Épico
Etiquette: Etiqueta
Evasion: Evasão
Exhaustion: Exaustão
Experience: Experiência
Expert: Especialista
Extreme: Extrema
Failure: Falha
Fatigue: Fadiga
Fight: Lutar
Finance: Finanças
Finesse: Manejar
fire: fogo
Firearms: Armas de fogo
First Aid: Primeiros socorros
Focus: Foco
force: energia
Forgery: Falsificação
Formidable: Formidável
Fortitude: Fortitude
Frightened: Amedrontado
Grappled: Agarrado
Hacking: Hackear
Hard: Difícil
Healing: Cura
Health: Saúde
Heart: Coração
Heavy Weapons: Armas pesadas
Heroic: Heroica
Hidden: Oculto
Higher action score: Maior pontuação de ação
Higher skill: Maior perícia
History: História
Hit: Acerto
Hit points: Pontos de vida
Humanity: Humanidade
Immunities: Imunidades
Incapacitated: Incapacitado
Insight: Intuição
INT: INT
Intelligence: Inteligência
Interference: Interferência
Intimidation: Intimidação
Investigation: Investigação
Invisible: Invisível
Iron: Ferro
Know: Saber
Language: Idioma
Larceny: Ladroagem
Law: Direito
Leadership: Liderança
Legendary: Lendário
Level: Nível
Locksmith: Chaveiro
Long rest: Descanso longo
Lore: Conhecimento
Luck: Sorte
Manipulation: Manipulação
'Match: a complication': 'Dados iguais: uma complicação'
'Match: an extreme result, or a twist': 'Dados iguais: um resultado extremo ou uma reviravolta'
'Match: an opportunity': 'Dados iguais: uma oportunidade'
Max hit points: Pontos de vida máximos
Max momentum: Ímpeto máximo
Medicine: Medicina
Medium: Média
Melee: Corpo a corpo
Miss: Erro
Momentum: Ímpeto
Momentum reset: Reinício do ímpeto
More successes: Mais sucessos
Move: Movimento
Nature: Natureza
Nearly impossible: Quase impossível
Negative momentum cancels the action die: O ímpeto negativo cancela o dado de ação
New session: Nova sessão
'No': Não
Notice: Percepção
Occult: Ocultismo
Occultist: Ocultista
Paralyzed: Paralisado
Parry: Aparar
Perception: Percepção
Performance: Atuação
Persuasion: Persuasão
Petrified: Petrificado
piercing: perfurante
Pilot: Pilotar
plain: normal
poison: veneno
Politics: Política
Pool: Parada
Presence: Presença
Professional: Profissional
Proficiency: Proficiência
Progress: Progresso
Progress roll: Rolagem de progresso
Prone: Caído
Push: Forçar
Ranged: À distância
Reaction: Reação
Regular: Regular
Religion: Religião
Reroll: Rolar de novo
rerolled as: rolado de novo como
Resist: Resistir
Resistances: Resistências
Resolve: Determinação
Restrained: Contido
Riding: Cavalgar
Sage: Sábio
Saving throw: Salvaguarda
Schemer: Conspirador
Science: Ciência
Shadow: Sombra
Shaken: Abalado
Shield: Escudo arcano
Short rest: Descanso curto
Simple: Simples
Skill: Perícia
Skill roll: Teste de perícia
slashing: cortante
Sleight of Hand: Prestidigitação
Sleuth: Detetive
Sneak: Gatuno
Soak: Absorver
Specialty: Especialização
Spell attack: Ataque mágico
Spellcasting: Conjuração
Spirit: Espírito
Stamina: Vigor
Stealth: Furtividade
Straightforward: Simples
Streetwise: Manha
Strength: Força
Stress: Estresse
Strong hit: Acerto forte
Stunned: Atordoado
Subterfuge: Subterfúgio
Success: Sucesso
Supply: Suprimentos
Survival: Sobrevivência
Swimming: Natação
Technology: Tecnologia
Ten minutes: Dez minutos
Test: Teste
The winner picks which of the two moves counts. If both miss, both pay the price.: Quem vence escolhe qual dos dois movimentos vale. Se ambos errarem, ambos pagam o preço.
Thievery: Ladroagem
Tie: Empate
Tormented: Atormentado
Tracking: Rastreamento
Trait roll: Rolagem de característica
Troublesome: Problemático
Unconscious: Inconsciente
Unprepared: Despreparado
Usual damage: Dano habitual
Very easy: Muito fácil
Very hard: Muito difícil
Vulnerable: Vulnerável
Warrior: Guerreiro
Weak hit: Acerto fraco
Will: Vontade
Willpower: Força de vontade
Wisdom: Sabedoria
Wits: Astúcia
worse: pior
Wound penalty: Penalidade de ferimento
Wounded: Ferido
Wounds: Ferimentos
'Yes': Sim
'Yes or no: 50/50': 'Sim ou não: 50/50'
'Yes or no: almost certain': 'Sim ou não: quase certo'
'Yes or no: likely': 'Sim ou não: provável'
'Yes or no: small chance': 'Sim ou não: chance pequena'
'Yes or no: unlikely': 'Sim ou não: improvável'
'This rest heals nobody at 0 hit points: tend to them first': 'Este descanso não cura ninguém com 0 pontos de vida: antes é preciso socorro'
This rest does not heal such a wound: Este descanso não cura um ferimento assim
