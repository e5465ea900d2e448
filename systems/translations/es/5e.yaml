# Model-made translation.
Fifth edition: Quinta edición
A d20 against a DC or armour class, with advantage, damage and death saves.: Un d20 contra una CD o clase de armadura, con ventaja, daño y salvaciones contra muerte.
Spell save DC: CD de conjuros
Cantrip tier: Grado de trucos
Better of Str and Dex: Mejor de Fue y Des
'Massive damage: dead': 'Daño masivo: muerte'
Temp HP: PG temporales
Hit die: Dado de golpe
Hit dice: Dados de golpe
Inspiration: Inspiración
Most death saves: Máximo de salvaciones contra muerte
Death saves made: Éxitos contra muerte
'Third success: stable': 'Tercer éxito: estable'
Death saves failed: Fallos contra muerte
'Third failure: dead': 'Tercer fallo: muerte'
lightning: relámpago
necrotic: necrótico
psychic: psíquico
radiant: radiante
thunder: trueno
Vulnerabilities: Vulnerabilidades
Strength save: Salvación de Fuerza
Dexterity save: Salvación de Destreza
Constitution save: Salvación de Constitución
Intelligence save: Salvación de Inteligencia
Wisdom save: Salvación de Sabiduría
Charisma save: Salvación de Carisma
Cleric: Clérigo
Wizard: Mago
Fighter: Guerrero
Rogue: Pícaro
Ability check: Prueba de característica
Automatic failure: Fallo automático
Target on the ground: Objetivo en el suelo
Helpless target: Objetivo indefenso
From afar: Desde lejos
Within 5 feet: A bocajarro
No damage: Sin daño
Up with 1 hit point: En pie con 1 punto de golpe
Two failures: Dos fallos
Death saves are for someone at 0 hit points.: Las salvaciones contra muerte son para quien tiene 0 puntos de golpe.
They have failed three death saves.: Ya ha fallado tres salvaciones contra muerte.
They are stable and need no death save.: Está estable y no necesita salvaciones contra muerte.
Charmed: Hechizado
Poisoned: Envenenado
Half cover: Cobertura media
Three-quarters cover: Cobertura de tres cuartos
Rage: Furia
Reckless: Temerario
Blur: Contorno borroso
Enlarged: Agrandado
Faerie Fire: Fuego feérico
Guidance: Guía
Haste: Acelerar
Mage Armor: Armadura de mago
Pass without Trace: Pasar sin rastro
Shield of Faith: Escudo de fe
Slow: Ralentizar
Stoneskin: Piel pétrea
Concentrating: Concentración
Spend a hit die: Gastar un dado de golpe
Most failed death saves: Máximo de salvaciones contra muerte fallidas
