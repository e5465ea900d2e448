# Model-made translation.
Blades in the Dark: Клинки во тьме
The highest of your d6s, with position and effect, pushing, help, resistance and clocks.: Наибольший из ваших d6, с позицией и эффектом, усилиями, помощью, сопротивлением и часами.
Hunt: Охота
Study: Изучение
Survey: Наблюдение
Tinker: Ремесло
Prowl: Скрытность
Skirmish: Схватка
Wreck: Разрушение
Attune: Настройка
Command: Приказ
Consort: Общение
Sway: Убеждение
Insight: Чутьё
Prowess: Удаль
Resolve: Решимость
'Stress is full: a trauma is marked, and stress is cleared': 'Стресс заполнен: отмечается травма, а стресс очищается'
Trauma: Травма
Add four more dots, with no action above 2.: Распределите ещё четыре очка, не больше 2 на действие.
Tracker: Следопыт
Saboteur: Диверсант
Partial success: Частичный успех
Push yourself: Поднажать
Push for effect: Поднажать ради эффекта
Devil's bargain: Сделка с дьяволом
dice: кости
last_hope: последняя надежда
Resistance: Сопротивление
'Critical: clear 1 stress': 'Критический успех: снимите 1 стресс'
No stress: Без стресса
1 stress: 1 стресс
2 stress: 2 стресса
3 stress: 3 стресса
4 stress: 4 стресса
5 stress: 5 стресса
risky: рискованная
controlled: контролируемая
desperate: отчаянная
standard: обычный
limited: ограниченный
great: большой
zero: нулевой
extreme: предельный
Agree first on what each roll can do, and then abide by it.: Сначала договоритесь, что может дать каждый бросок, и держитесь уговора.
Indulge vice: Предаться пороку
You overindulge: Вы теряете меру
Stress is relieved: Стресс снижается
Attribute: Атрибут
'Stress is full and is cleared, but there is no room for a fifth trauma: time to retire': 'Стресс заполнен и очищается, но пятой травме нет места: пора отойти от дел'
'Fourth trauma: time to retire': 'Четвёртая травма: пора отойти от дел'
Engagement: Завязка
Controlled position, and past the first obstacle: Позиция под контролем, первое препятствие позади
Controlled position: Позиция под контролем
Risky position: Рискованная позиция
Desperate position: Отчаянная позиция
