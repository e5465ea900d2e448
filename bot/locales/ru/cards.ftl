# Model-made translation.

## Terms

term-stakes = Ставки
term-approach = Подход
term-opposed = Подход соперника
term-opponent = Соперник
term-target = Цель
term-difficulty = Сложность
term-position = Позиция
term-effect = Эффект
term-bonus = Бонус
term-inputs = Вводные
term-dice = Кубики
term-roll = Бросок
term-counters = Возражения
term-reason = Причина
term-name = Имя
term-stats = Характеристики
term-assets = Ресурсы
term-skills = Навыки
term-system = Система
term-gms = Мастера
term-engagement = Режим проверок
term-language = Язык
term-characters = Персонажи
term-own-table = У этой ветки свой стол.
term-parent-table = Эта ветка играет за столом своего канала.

change = { $what }: { $before } → { $after }
more-changes = …и ещё { $count }
more-outcomes = …и менее вероятные: { $count }
no-outcome = нет исхода

## Sums

sum-under = не больше **{ $number }**
sum-capped = = { $sum }, считается как **{ $total }**
sum-in-pool = { $dice } (учтено: { $bonuses })
sum-counted = = **{ $total }** { $count ->
        [one] успех
        [few] успеха
       *[other] успехов
    }
sum-beats = против { $against }: **успех** с запасом { $margin }
sum-meets = против { $against }: **успех**, впритык
sum-falls-short = против { $against }: **провал**, не хватило { $margin }
sum-versus = против { $dice }
sum-manual = ✍️ вручную
sum-implausible = ✍️ вручную, ⚠️ неправдоподобно
sum-rolled-for = { $name }: бросает мастер { $gm }

## The Roll card

card-footer = Проверка { $number }
card-footer-revised = Проверка { $number } · версия условий { $terms }
card-versus = { $actor } ⚔ { $opponent }
card-range = (от { $low } до { $high })
card-range-endless = ({ $low } и больше)
card-counters-left = осталось: { $count }
card-no-odds = Считать шансы этого броска слишком долго.
card-hidden-numbers = скрыто до броска
card-unread = Весь текст принят за ставки: условия «{ $word }» здесь нет.
card-unable = ⚠️ **{ $name }**, возможно, не может действовать: { $reason }.
card-unknown = ⚠️ Имя «{ $name }» здесь неизвестно: бросок без бонусов.
card-unknown-near = ⚠️ Имя «{ $name }» здесь неизвестно: бросок без бонусов. Может быть, { $near }?
card-ties-actor = { $actor } (при ничьей побеждает):
card-ties-opponent = { $actor } (при ничьей проигрывает):
card-ties-none = { $actor }:
card-bot-rolls = бросает бот
card-risk = риск провала { $chance }
card-waiting = ⏳ ждём броска
card-waiting-sealed = ⏳ кубики скрыты, нужно снова нажать «Бросить»
card-ready = ✅ готово
card-ready-sealed = 🔒 готово, кубики скрыты
card-counter = { $name } возражает
card-counter-odds = Шансы сейчас → если принять
card-ruling = Решение
card-accepted = { $name } принимает возражение.
card-adjusted = { $name } уточняет условия.
card-held = { $name } отклоняет возражение:
card-wins-by = { $name } побеждает с отрывом { $margin }
card-wins-tie = Ничья, побеждает { $name }
contest-decided-by = Решает: { $steps }
contest-must-succeed = Успешный бросок
contest-better-result = Лучший исход
contest-higher-total = Больший итог
contest-lower-total = Меньший итог
contest-reason = { $step }: { $winner } против { $loser }
contest-loser-fails = { $name }: бросок провален
contest-both-fail = Оба броска провалены
contest-chance-both-fail = Провал у обоих: { $chance }
contest-each-their-own = У каждой стороны свой исход.
card-tied = Победителя нет
card-track-changed = { $name }: { $track } { $by }, теперь { $now }
card-rolled-by = Бросок: { $names }
card-rolled-at-once = Брошено автоматически
card-corrected = Исправлено: { $name }
card-voided = Аннулировано: { $name }
card-taken-back = Отозвано: { $name }

## Buttons

button-roll = Бросить
button-enter = Ввести бросок
button-argue = Возразить
button-more = Ещё
button-accept = Принять
button-adjust = Уточнить
button-hold = Отклонить
button-withdraw = Уступить и бросить
button-nearest = Выбрать: { $name }
button-confirm = Подтвердить
button-change = Изменить
button-add-dice = Добавить кубики
button-edit = Изменить условия
button-roll-for = Бросить за: { $name }
button-correct = Исправить
button-void = Аннулировать
button-take-back = Отозвать
button-edit-sheet = Править
button-sheet = Лист
button-undo = Отменить
button-newer = Новее
button-older = Старее
button-previous = Назад
button-next = Далее

## Forms

form-argue = Возражение: что вы хотите изменить
form-adjust = Уточнить условия
form-hold = Отклонить возражение
form-edit = Изменить условия
form-correct = Исправление: кубики остаются
form-inputs = Для броска нужно кое-что ещё
form-sheet = Лист: { $name }
hint-opposed = Начните с характеристики или навыка соперника.
hint-stakes = Что стоит на кону.
hint-difficulty = Число или одна из сложностей игры.
hint-position = Насколько это опасно.
hint-effect = Сколько это даст.
hint-bonus = +2 фланг, -1 темнота, +1d4 благословение
hint-inputs = имя = значение, через запятую.
hint-dice = Оставьте пустым для обычных кубиков.
hint-faces = Ваши кубики без бонусов: каждый отдельно (4 3) или сумма (7).
hint-each-face = Все кубики в этом порядке, без бонусов, через пробел.
hint-symbols = Все кубики по порядку, через запятую: символы или их первые буквы, 0 для пустой грани.
hint-words = Слово, выпавшее на кубике.
hint-more-faces = Бросьте ещё эти кубики и введите, что выпало.
hint-stats = По одной в строке: имя = значение

## Private panels

toolbox = Проверка { $number }: что сделать?
preview-needs-dice = Пока введено: { $typed }. Бросьте ещё { $dice } и нажмите **Добавить кубики**.
preview-bot-rolls = Пропущенные бонусные кубики я брошу после подтверждения.
preview-implausible = ⚠️ На этих кубиках такое не выпадает. Подтвердить можно, но с пометкой «неправдоподобно».
preview-left-over = Введено больше значений, чем кубиков в этом броске. Не учтены: { $faces }
preview-counted-twice = Возможно, бонусы учтены дважды: введите только кубики, бонусы я прибавлю.
preview-sealed = 🔒 Ваши кубики будут скрыты, пока другая сторона не готова.
done-entered = Ваш бросок на карточке.
done-sealed = 🔒 Ваши кубики скрыты, пока другая сторона не готова.
done-edited = Условия изменены.
done-corrected = Проверка исправлена.
done-rolled-for = Готово: на карточке указано, что бросали вы.
done-voided = Проверка аннулирована.
done-taken-back = Проверка отозвана.

## Notices, which link the card as $check

notice-counter = { $check }: { $name } возражает. Примите, уточните или отклоните.
notice-counter-anyone = { $check }: { $name } возражает. Мастера нет, так что решить может любой другой участник.
notice-accepted = { $check }: { $name } принимает возражение. Ваш бросок.
notice-adjusted = { $check }: { $name } уточняет условия. Ваш бросок.
notice-held = { $check }: { $name } отклоняет возражение. Ваш бросок.
notice-edited = { $check }: { $name } меняет условия. Ваш бросок.
notice-your-turn = { $check }: { $name } ждёт вас. Ваш бросок.
notice-result = { $check }: исход известен. { $name }: **{ $result }**
notice-results = { $check }: исход известен. { $name }: **{ $result }** · { $other }: **{ $theirs }**

## Characters

sheet-owner = Играет { $name }
sheet-npc = Персонаж мастера: лист видят только мастера
sheet-empty = Характеристик пока нет. Нажмите **Править** или используйте `/character set`.
character-created = { $by } берёт нового персонажа: **{ $name }**.
npc-created = Персонаж **{ $name }** создан. Чтобы действовать за него, укажите параметр «as», добавьте его в очередь ходов или используйте `/character use`.
character-in-use = Теперь ваш персонаж — **{ $name }**.
character-put-down = Теперь вы играете от своего имени.

## The table

table-title = Этот стол
table-no-gm = нет: занять место — `/table gm`
table-no-characters = пока нет: `/character create`
table-is-shared = Это стол канала <#{ $channel }>.
table-choose = Выберите игру: `/table setup system:`
table-try-first = Попробуйте это по порядку. Остальное — в `/rules`.
engagement-ask = спрашивать: проверка выводит карточку броска
engagement-auto = автоматически: бросок сразу, без приёмов перед ним
engagement-off = выключено: без проверок, только `/roll`

## The chronicle

chronicle-title = Хроника
chronicle-empty = Здесь пока ничего не произошло. Попробуйте `/roll` или `/check`.
entry-reason = Причина: { $reason }
entry-roll = **{ $subject }** бросает
entry-check-asked = **Проверка { $number }** · { $by } запрашивает проверку: { $subject }
entry-check-rolled = **Проверка { $number }** · бросок: { $subject }
entry-check-edited = **Проверка { $number }** · { $by } меняет условия
entry-check-corrected = **Проверка { $number }** · { $by } исправляет её
entry-check-voided = **Проверка { $number }** · { $by } аннулирует её
entry-check-taken-back = **Проверка { $number }** · { $by } отзывает её
entry-offer-taken = **Проверка { $number }** · { $by } использует приём
entry-dice-sealed = **Проверка { $number }** · { $by } вводит кубики, пока скрытые
entry-countered = **Проверка { $number }** · { $by } возражает
entry-counter-withdrawn = **Проверка { $number }** · { $by } снимает возражение
entry-counter-accepted = **Проверка { $number }** · { $by } принимает возражение
entry-counter-adjusted = **Проверка { $number }** · { $by } принимает возражение с уточнениями
entry-counter-held = **Проверка { $number }** · { $by } отклоняет возражение
entry-character-created = { $by } создаёт персонажа: **{ $subject }**
entry-character-changed = { $by } меняет персонажа: **{ $subject }**
entry-character-undone = { $by } отменяет изменение: **{ $subject }**
entry-character-removed = { $by } удаляет персонажа: **{ $subject }**
entry-character-restored = { $by } возвращает персонажа: **{ $subject }**
entry-system-uploaded = { $by } загружает: **{ $subject }**
entry-system-replaced = { $by } загружает новую версию: **{ $subject }**
entry-system-removed = { $by } удаляет: **{ $subject }**
entry-table-changed = { $by } меняет настройки стола
entry-table-kept = Стол уже настроен именно так.
entry-gm-sat = **{ $by }** занимает место мастера.
entry-gm-left = **{ $by }** освобождает место мастера.
entry-gm-seated = **{ $subject }** теперь мастер: так решает { $by }.
entry-gm-unseated = **{ $subject }** больше не мастер: так решает { $by }.
entry-character-made-way = **{ $subject }** переименован(а): это имя взял игрок
