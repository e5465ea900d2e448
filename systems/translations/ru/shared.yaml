# Model-made translation. Words that several games have; a game's own file wins.
A day's rest: День отдыха
A night's rest: Ночной отдых
Academics: Гуманитарные науки
Accounting: Бухгалтерия
acid: кислота
Acrobatics: Акробатика
Action: Действие
Action roll: Бросок действия
Advantage: Преимущество
Agility: Ловкость
Alchemy: Алхимия
Animal Handling: Уход за животными
Animal Ken: Обращение с животными
Apply: Применить
Apply half: Применить половину
Arcana: Магия
Archery: Стрельба из лука
Armor: Броня
Armour: Броня
Armour class: Класс доспеха
Assist: Помочь
Athletics: Атлетика
Attack: Атака
Attribute: Атрибут
Average: Средняя
Bane: Порча
Better margin: Лучшая разница
better: лучший
Bless: Благословение
Blinded: Ослеплён
bludgeoning: дробящий
Body: Тело
Brawl: Драка
Brawling: Драка
Bruiser: Громила
Burn momentum: Сжечь импульс
Challenging: Непростая
Charisma: Харизма
Charm: Обаяние
Charmer: Обольститель
Check: Проверка
cold: холод
Composure: Самообладание
Computer: Компьютеры
Constitution: Телосложение
Crafting: Ремесло
Crafts: Ремесло
Critical: Критический успех
Critical failure: Критический провал
Critical hit: Критическое попадание
Critical miss: Критический промах
Critical success: Критический успех
Cursed: Проклятие
Damage: Урон
Dangerous: Опасный
Deafened: Оглох
Death save: Спасбросок от смерти
Deception: Обман
Defend: Защититься
Demolitions: Взрывотехника
DEX: ЛВК
Dexterity: Ловкость
Dice: Кости
Difficult: Сложно
Diplomacy: Дипломатия
Disadvantage: Помеха
Disguise: Маскировка
Dodge: Уклонение
Doomed: Обречён
down: повержен
Drive: Вождение
Dying: При смерти
Easy: Легко
Edge: Остриё
Empathy: Эмпатия
Encumbered: Перегрузка
Endurance: Выносливость
Epic: Эпический
Etiquette: Этикет
Evasion: Уклонение
Exhaustion: Истощение
Experience: Опыт
Expert: Эксперт
Extreme: Запредельно
Failure: Провал
Fatigue: Усталость
Fight: Драка
Finance: Финансы
Finesse: Сноровка
fire: огонь
Firearms: Стрельба
First Aid: Первая помощь
Focus: Фокус
force: силовой
Forgery: Подделка
Formidable: Грозный
Fortitude: Стойкость
Fortune: Удача
Frightened: Испуган
Grappled: Схвачен
Hacking: Хакерство
Hard: Сложно
Healing: Лечение
Health: Здоровье
Heart: Сердце
Heavy Weapons: Тяжёлое оружие
Heroic: Героически
Higher action score: Больший счёт действия
Higher skill: Более высокий навык
History: История
Hit: Попадание
Hit points: Хиты
Humanity: Человечность
Immunities: Иммунитеты
Incapacitated: Недееспособен
Insight: Проницательность
INT: ИНТ
Intelligence: Интеллект
Interference: Помеха
Intimidation: Запугивание
Investigation: Расследование
Invisible: Невидим
Iron: Железо
Know: Знание
Language: Язык
Larceny: Воровство
Law: Юриспруденция
Leadership: Лидерство
Legendary: Легендарный
Level: Уровень
Locksmith: Взлом замков
Long rest: Продолжительный отдых
Lore: Знания
Luck: Удача
Manipulation: Манипуляция
'Match: a complication': 'Дубль: осложнение'
'Match: an extreme result, or a twist': 'Дубль: крайний результат или неожиданный поворот'
'Match: an opportunity': 'Дубль: возможность'
Max hit points: Максимум хитов
Max momentum: Максимум импульса
Medicine: Медицина
Medium: Средне
Melee: Ближний бой
Miss: Промах
Momentum: Импульс
Momentum reset: Сброс импульса
More successes: Больше успехов
Move: Ход
Nature: Природа
Nearly impossible: Почти невозможно
Negative momentum cancels the action die: Отрицательный импульс отменяет кубик действия
New session: Новая сессия
'No': Нет
Notice: Внимательность
Occult: Оккультизм
Occultist: Оккультист
Paralyzed: Парализован
Parry: Парирование
Perception: Восприятие
Performance: Выступление
Persuasion: Убеждение
Petrified: Окаменел
piercing: колющий
Pilot: Пилотирование
plain: обычный
poison: яд
Politics: Политика
Pool: Пул
Presence: Присутствие
Proficiency: Мастерство
Progress: Прогресс
Progress roll: Бросок прогресса
Prone: Сбит с ног
Push: Повторить
Ranged: Дальний бой
Reaction: Реакция
Regular: Обычная
Religion: Религия
Reroll: Переброс
rerolled as: переброшено на
Resist: Сопротивляться
Resistances: Сопротивления
Restrained: Опутан
Riding: Верховая езда
Sage: Мудрец
Saving throw: Спасбросок
Schemer: Интриган
Science: Наука
Shadow: Тень
Shaken: Потрясение
Shield: Щит
Short rest: Короткий отдых
Simple: Простая
Skill: Навык
Skill roll: Проверка навыка
slashing: рубящий
Sleight of Hand: Ловкость рук
Sleuth: Сыщик
Sneak: Лазутчик
Soak: Поглощение
Specialty: Специализация
Spell attack: Атака заклинанием
Spellcasting: Колдовство
Spirit: Дух
Stamina: Выносливость
Stealth: Скрытность
Straightforward: Просто
Streetwise: Знание улиц
Strength: Сила
Stress: Стресс
Strong hit: Полный успех
Stunned: Ошеломлён
Subterfuge: Хитрость
Success: Успех
Supply: Припасы
Survival: Выживание
Swimming: Плавание
Technology: Техника
Ten minutes: Десять минут
Test: Проверка
The winner picks which of the two moves counts. If both miss, both pay the price.: Победитель выбирает, какой из двух ходов сработает. Если промахнулись оба, оба платят цену.
Thievery: Воровство
Tie: Ничья
Tormented: Терзания
Tracking: Выслеживание
Trait roll: Проверка параметра
Troublesome: Хлопотный
Unconscious: Без сознания
Unprepared: Неготовность
Usual damage: Обычный урон
Very easy: Очень легко
Very hard: Очень трудно
Vulnerable: Уязвим
Warrior: Воин
Weak hit: Частичный успех
Will: Воля
Willpower: Сила воли
Wisdom: Мудрость
Wits: Ум
worse: худший
Wound penalty: Штраф за раны
Wounded: Ранение
Wounds: Ранения
'Yes': Да
'Yes or no: 50/50': 'Да или нет: 50/50'
'Yes or no: almost certain': 'Да или нет: почти наверняка'
'Yes or no: likely': 'Да или нет: вероятно'
'Yes or no: small chance': 'Да или нет: почти без шансов'
'Yes or no: unlikely': 'Да или нет: маловероятно'
'This rest heals nobody at 0 hit points: tend to them first': 'Этот отдых не лечит при 0 хитов: сначала нужна помощь'
This rest does not heal such a wound: Такую рану этот отдых не лечит
