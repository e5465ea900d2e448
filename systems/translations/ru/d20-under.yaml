# Model-made translation.
d20 roll-under: d20 не выше значения
Cairn-style saves on a d20, and attacks that always hit and spill into Strength.: Спасброски d20 в духе Cairn и атаки, которые всегда попадают и задевают Силу.
Weapon die: Кость оружия
Max hit protection: Максимум защиты
Hit protection: Очки защиты
Deprived: Лишения
Save: Спасбросок
Score: Значение
Impaired: Ослаблено
Enhanced: Усилено
replaced by impaired: заменено ослабленной
replaced by enhanced: заменено усиленной
Helpful: Готовность помочь
Kind: Дружелюбие
Curious: Любопытство
Wary: Настороженность
Hostile: Враждебность
Die of fate: Кость судьбы
In your favour: В вашу пользу
Against you: Против вас
dead: мёртв
Only whoever is most at risk rolls.: Бросает только тот, кто рискует больше.
No rest helps the deprived: При лишениях отдых не помогает
