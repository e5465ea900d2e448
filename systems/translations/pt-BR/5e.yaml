# Model-made translation.
Fifth edition: Quinta edição
A d20 against a DC or armour class, with advantage, damage and death saves.: Um d20 contra uma CD ou classe de armadura, com vantagem, dano e salvaguardas contra a morte.
Spell save DC: CD de magia
Cantrip tier: Patamar de truques
Better of Str and Dex: Melhor entre For e Des
'Massive damage: dead': 'Dano maciço: morte'
Temp HP: PV temporários
Hit die: Dado de vida
Hit dice: Dados de vida
Inspiration: Inspiração
Most death saves: Máximo de salvaguardas contra a morte
Death saves made: Sucessos contra a morte
'Third success: stable': 'Terceiro sucesso: estável'
Death saves failed: Falhas contra a morte
'Third failure: dead': 'Terceira falha: morte'
lightning: elétrico
necrotic: necrótico
psychic: psíquico
radiant: radiante
thunder: trovejante
Vulnerabilities: Vulnerabilidades
Strength save: Salvaguarda de Força
Dexterity save: Salvaguarda de Destreza
Constitution save: Salvaguarda de Constituição
Intelligence save: Salvaguarda de Inteligência
Wisdom save: Salvaguarda de Sabedoria
Charisma save: Salvaguarda de Carisma
Cleric: Clérigo
Wizard: Mago
Fighter: Guerreiro
Rogue: Ladino
Ability check: Teste de atributo
Automatic failure: Falha automática
Target on the ground: Alvo no chão
Helpless target: Alvo indefeso
From afar: De longe
Within 5 feet: À queima-roupa
No damage: Sem dano
Up with 1 hit point: De pé com 1 ponto de vida
Two failures: Duas falhas
Death saves are for someone at 0 hit points.: Salvaguardas contra a morte são para quem tem 0 pontos de vida.
They have failed three death saves.: Já falhou em três salvaguardas contra a morte.
They are stable and need no death save.: Está estável e não precisa de salvaguarda contra a morte.
Charmed: Enfeitiçado
Poisoned: Envenenado
Half cover: Meia cobertura
Three-quarters cover: Três quartos de cobertura
Rage: Fúria
Reckless: Imprudente
Blur: Turvar
Enlarged: Ampliado
Faerie Fire: Fogo das fadas
Guidance: Orientação
Haste: Celeridade
Mage Armor: Armadura arcana
Pass without Trace: Passo sem rastro
Shield of Faith: Escudo da fé
Slow: Lentidão
Stoneskin: Pele de pedra
Concentrating: Concentração
Spend a hit die: Gastar um dado de vida
Most failed death saves: Máximo de falhas contra a morte
