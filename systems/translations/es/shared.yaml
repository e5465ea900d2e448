# Model-made translation. Words that several games have; a game's own file wins.
A day's rest: Un día de descanso
A night's rest: Una noche de descanso
Academics: Academicismo
Accounting: Contabilidad
acid: ácido
Acrobatics: Acrobacias
Action: Acción
Action roll: Tirada de acción
Advantage: Ventaja
Agility: Agilidad
Alchemy: Alquimia
Animal Handling: Trato con animales
Animal Ken: Trato con animales
Apply: Aplicar
Apply half: Aplicar la mitad
Arcana: Conocimiento arcano
Archery: Tiro con arco
Armor: Armadura
Armour: Armadura
Armour class: Clase de armadura
Assist: Ayudar
Athletics: Atletismo
Attack: Ataque
Attribute: Atributo
Average: Media
Awareness: Consciencia
Bane: Perdición
Better margin: Mejor margen
better: mejor
Bless: Bendición
Blinded: Cegado
bludgeoning: contundente
Body: Cuerpo
Brawl: Pelea
Brawling: Pelea
Bruiser: Matón
Burn momentum: Quemar impulso
Challenging: Desafiante
Charisma: Carisma
Charm: Encanto
Charmer: Seductor
Check: Prueba
cold: frío
Composure: Compostura
Computer: Informática
Constitution: Constitución
Crafting: Artesanía
Crafts: Artesanía
Critical: Crítico
Critical failure: Fallo crítico
Critical hit: Golpe crítico
Critical miss: Pifia
Critical success: Éxito crítico
Cursed: Maldito
Damage: Daño
Dangerous: Peligroso
Deafened: Ensordecido
Death save: Salvación contra muerte
Deception: Engaño
Defend: Defender
Demolitions: Demoliciones
DEX: DES
Dexterity: Destreza
Dice: Dados
Difficult: Difícil
Diplomacy: Diplomacia
Disadvantage: Desventaja
Disguise: Disfrazarse
Dodge: Esquivar
Doomed: Condenado
down: caído
Drive: Conducir
Dying: Moribundo
Easy: Fácil
Edge: Filo
Empathy: Empatía
Encumbered: Sobrecargado
Endurance: Aguante
Epic: Épico
Etiquette: Etiqueta
Evasion: Evasión
Exhaustion: Cansancio
Experience: Experiencia
Expert: Experto
Extreme: Extrema
Failure: Fallo
Fatigue: Fatiga
Fight: Pelear
Finance: Finanzas
Finesse: Afinar
fire: fuego
Firearms: Armas de fuego
First Aid: Primeros auxilios
Focus: Especialidad
force: fuerza
Forgery: Falsificación
Formidable: Formidable
Fortitude: Fortaleza
Fortune: Fortuna
Frightened: Asustado
Grappled: Agarrado
Hacking: Hackeo
Hard: Difícil
Healing: Curación
Health: Salud
Heart: Corazón
Heavy Weapons: Armas pesadas
Heroic: Heroica
Higher action score: Mayor puntuación de acción
Higher skill: Habilidad más alta
History: Historia
Hit: Impacto
Hit points: Puntos de golpe
Humanity: Humanidad
Immunities: Inmunidades
Incapacitated: Incapacitado
Insight: Perspicacia
INT: INT
Intelligence: Inteligencia
Interference: Interferencia
Intimidation: Intimidación
Investigation: Investigación
Invisible: Invisible
Iron: Hierro
Know: Saber
Language: Idioma
Larceny: Latrocinio
Law: Derecho
Leadership: Liderazgo
Legendary: Legendario
Level: Nivel
Locksmith: Cerrajería
Long rest: Descanso largo
Lore: Saber
Luck: Suerte
Manipulation: Manipulación
'Match: a complication': 'Dobles: una complicación'
'Match: an extreme result, or a twist': 'Dobles: un resultado extremo o un giro'
'Match: an opportunity': 'Dobles: una oportunidad'
Max hit points: Puntos de golpe máximos
Max momentum: Impulso máximo
Medicine: Medicina
Medium: Media
Melee: Cuerpo a cuerpo
Miss: Fallo
Momentum: Impulso
Momentum reset: Reinicio de impulso
More successes: Más éxitos
Move: Movimiento
Nature: Naturaleza
Nearly impossible: Casi imposible
Negative momentum cancels the action die: El impulso negativo anula el dado de acción
New session: Nueva sesión
'No': 'No'
Notice: Percepción
Occult: Ocultismo
Occultist: Ocultista
Paralyzed: Paralizado
Parry: Parada
Perception: Percepción
Performance: Interpretación
Persuasion: Persuasión
Petrified: Petrificado
piercing: perforante
Pilot: Pilotar
plain: normal
poison: veneno
Politics: Política
Pool: Reserva
Presence: Presencia
Professional: Profesional
Proficiency: Competencia
Progress: Progreso
Progress roll: Tirada de progreso
Prone: Derribado
Push: Forzar
Ranged: A distancia
Reaction: Reacción
Regular: Normal
Religion: Religión
Reroll: Repetir
rerolled as: repetido como
Resist: Resistir
Resistances: Resistencias
Restrained: Apresado
Riding: Montar
Sage: Sabio
Saving throw: Tirada de salvación
Schemer: Intrigante
Science: Ciencia
Shadow: Sombra
Shaken: Conmocionado
Shield: Escudo
Short rest: Descanso corto
Simple: Sencilla
Skill: Habilidad
Skill roll: Tirada de habilidad
slashing: cortante
Sleight of Hand: Juego de manos
Sleuth: Sabueso
Sneak: Merodeador
Soak: Absorber
Specialty: Especialidad
Spell attack: Ataque de conjuro
Spellcasting: Lanzamiento de conjuros
Spirit: Espíritu
Stamina: Resistencia
Stealth: Sigilo
Straightforward: Sencilla
Streetwise: Callejeo
Strength: Fuerza
Stress: Estrés
Strong hit: Éxito total
Stunned: Aturdido
Subterfuge: Subterfugio
Success: Éxito
Supply: Suministros
Survival: Supervivencia
Swimming: Nadar
Technology: Tecnología
Ten minutes: Diez minutos
Test: Prueba
The winner picks which of the two moves counts. If both miss, both pay the price.: Quien gana elige cuál de los dos movimientos cuenta. Si ambos fallan, ambos pagan el precio.
Thievery: Latrocinio
Tie: Empate
Tormented: Atormentado
Tracking: Rastrear
Trait roll: Tirada de rasgo
Troublesome: Problemático
Unconscious: Inconsciente
Unprepared: Desprovisto
Usual damage: Daño habitual
Very easy: Muy fácil
Very hard: Muy difícil
Vulnerable: Vulnerable
Warrior: Guerrero
Weak hit: Éxito parcial
Will: Voluntad
Willpower: Fuerza de voluntad
Wisdom: Sabiduría
Wits: Ingenio
worse: peor
Wound penalty: Penalización por heridas
Wounded: Herido
Wounds: Heridas
'Yes': Sí
'Yes or no: 50/50': 'Sí o no: 50/50'
'Yes or no: almost certain': 'Sí o no: casi seguro'
'Yes or no: likely': 'Sí o no: probable'
'Yes or no: small chance': 'Sí o no: muy improbable'
'Yes or no: unlikely': 'Sí o no: improbable'
'This rest heals nobody at 0 hit points: tend to them first': 'Este descanso no cura a nadie con 0 puntos de golpe: antes necesita atención'
This rest does not heal such a wound: Este descanso no cura una herida así
