# Model-made translation.
Dungeon World: Dungeon World
2d6 plus a modifier, with the basic moves, damage dice, debilities and XP on a miss.: '2d6 плюс модификатор: базовые ходы, кости урона, травмы и опыт за провал.'
Hold: Запас
Forward: Следующий ход
Ongoing: Постоянно
Miss: Провал
Aided: С помощью
Hindered: С помехой
Hack and Slash: Руби и кромсай
Trade blows with a foe.: Обменяйтесь ударами с врагом.
Your damage lands and theirs does not. For 1d6 more, let them strike back.: Вы наносите урон, а враг нет. Ради ещё 1d6 дайте ему ответить.
Your damage lands, and they strike back.: Вы наносите урон, и враг отвечает.
Volley: Залп
Shoot from a distance.: Стреляйте издалека.
Your damage lands.: Вы наносите урон.
'Your damage lands, at one price: a dangerous spot, 1d6 less damage, or 1 ammo.': 'Вы наносите урон, но с одной ценой: опасная позиция, на 1d6 меньше урона или 1 боезапас.'
Defy Danger: Спастись от угрозы
Face a threat, with the ability that fits how.: Встретьте угрозу подходящей характеристикой.
You manage it.: У вас получается.
The GM names a price, a lesser result or a dilemma.: Ведущий называет цену, худший итог или дилемму.
? Guard someone or something. 1 hold takes a blow for them, halves it, gives an ally +1 forward, or deals your level in damage.
: 'Защищайте кого-то или что-то. За 1 запаса: принять удар, ослабить его вдвое, дать союзнику +1 на следующий ход или нанести урон, равный уровню.'
Spout Lore: Покопаться в памяти
Recall what you know.: Вспомните, что знаете.
You get a fact that helps now.: Вы узнаёте то, что поможет сейчас.
You get a fact, and must find its use yourself.: Вы узнаёте факт, но применение ищете сами.
Discern Realities: Изучить обстановку
Examine a scene or a person.: Присмотритесь к месту или человеку.
Three of the move's questions, and +1 forward to act on them.: Три вопроса из хода и +1 на следующий ход по ответам.
One of the move's questions, and +1 forward to act on it.: Один вопрос из хода и +1 на следующий ход по ответу.
Parley: Договориться
Bargain with something that they want.: Торгуйтесь тем, что им нужно.
Your word is enough for them.: Им хватает вашего слова.
They want proof first.: Сначала им нужно подтверждение.
Aid or Interfere: Помочь или помешать
Add your bonds with them as a bonus.: Добавьте ваши узы как бонус.
Their roll gets +1 or −2.: Их бросок получает +1 или −2.
Their roll gets +1 or −2, and you share the risk.: Их бросок получает +1 или −2, и вы делите риск.
Last Breath: Последний вздох
Roll at 0 hit points.: Бросайте при 0 хитов.
You live.: Вы выживаете.
You live only if you accept Death's terms.: Вы выживете лишь на условиях Смерти.
You will die, when the GM says.: Вы умрёте, когда скажет ведущий.
Armour piercing: Пробивание
Ignore armour: Без учёта брони
Weak: Слабость
Shaky: Дрожь
Sick: Болезнь
Confused: Смятение
Scarred: Шрамы
Make Camp: Разбить лагерь
Recover: Восстановиться
Level Up: Повысить уровень
The next level takes XP equal to this level plus 7: Для нового уровня нужен опыт, равный текущему уровню плюс 7
