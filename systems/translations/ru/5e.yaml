# Model-made translation.
Fifth edition: Пятая редакция
A d20 against a DC or armour class, with advantage, damage and death saves.: 'd20 против СЛ или класса доспеха: преимущество, урон и спасброски от смерти.'
Spell save DC: СЛ заклинаний
Cantrip tier: Ступень заговоров
Better of Str and Dex: Лучшее из Сил и Лов
'Massive damage: dead': 'Огромный урон: смерть'
Temp HP: Временные хиты
Hit die: Кость хитов
Hit dice: Кости хитов
Inspiration: Вдохновение
Most death saves: Максимум спасбросков от смерти
Death saves made: Успехи против смерти
'Third success: stable': 'Третий успех: состояние стабильно'
Death saves failed: Провалы против смерти
'Third failure: dead': 'Третий провал: смерть'
lightning: электричество
necrotic: некротический
psychic: психический
radiant: излучение
thunder: звук
Vulnerabilities: Уязвимости
Strength save: Спасбросок Силы
Dexterity save: Спасбросок Ловкости
Constitution save: Спасбросок Телосложения
Intelligence save: Спасбросок Интеллекта
Wisdom save: Спасбросок Мудрости
Charisma save: Спасбросок Харизмы
Cleric: Жрец
Wizard: Волшебник
Fighter: Воин
Rogue: Плут
Ability check: Проверка характеристики
Automatic failure: Автоматический провал
Target on the ground: Цель на земле
Helpless target: Беспомощная цель
From afar: Издалека
Within 5 feet: Вплотную
No damage: Без урона
Up with 1 hit point: На ногах с 1 хитом
Two failures: Два провала
Death saves are for someone at 0 hit points.: Спасброски от смерти делают при 0 хитов.
They have failed three death saves.: Три спасброска от смерти уже провалены.
They are stable and need no death save.: Состояние стабильно, спасбросок от смерти не нужен.
Charmed: Очарован
Poisoned: Отравлен
Half cover: Укрытие наполовину
Three-quarters cover: Укрытие на три четверти
Rage: Ярость
Reckless: Безрассудство
Blur: Размытый образ
Enlarged: Увеличен
Faerie Fire: Огонь фей
Guidance: Указание
Haste: Ускорение
Mage Armor: Доспехи мага
Pass without Trace: Бесследное передвижение
Shield of Faith: Щит веры
Slow: Замедление
Stoneskin: Каменная кожа
Concentrating: Концентрация
Spend a hit die: Потратить кость хитов
Most failed death saves: Максимум проваленных спасбросков от смерти
