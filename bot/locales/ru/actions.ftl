# Model-made translation.

title-mode-do = { $name }
title-mode-say = { $name } говорит
title-mode-story = Рассказывает { $name }
title-mode-roll = { $name } бросает
entry-mode-do = **{ $subject }** действует
entry-mode-say = **{ $subject }** говорит
entry-mode-story = **{ $subject }** рассказывает
entry-mode-roll = **{ $subject }** бросает
entry-gm-notes = 🔒 **Заметки мастера**
outcome-success = Успех
outcome-failure = Провал
term-location = Место
button-call-for-check = Назначить проверку
button-gm-notes = Заметки мастера
card-script-has-last-word = Последнее слово об исходе — за скриптом игры.

happened-said = { $text }
happened-directed = { $text }
happened-logged = Журнал: { $text }
happened-zero = 💀 **{ $name }**: здоровье на нуле.
happened-zero-effect = 💀 **{ $name }**: здоровье на нуле — { $text }.
happened-script-failed = ⚠️ Скрипт игры дал здесь сбой и ничего не изменил.
happened-script-error = ⚠️ { $text }

mode-is-off = В игре «{ $name }» нет /{ $mode } со словами. Используйте `/check` или `/roll` с кубиками.
action-needs-character = В этой игре такое действие меняет персонажа, а у вас его нет. Создайте его: `/character create`.
action-gone = Этого больше нет в хронике. Используйте `/check`.
calling-needs-gm = Здесь проверки назначает только мастер. Свою можно запросить через `/check`.
notes-are-for-gms = Это заметки для мастера. Кто мастер, покажет `/table show`.
script-failed = Скрипт игры дал сбой, и ничего не произошло. Мастер найдёт причину в `/chronicle show`.
script-failed-for-gm = Скрипт игры дал сбой, и ничего не произошло: { $problem }

command-do = Сделать что-то от лица персонажа.
command-do--text = Что вы делаете. Для длинного поста оставьте пустым.
command-say = Сказать что-то от лица персонажа.
command-say--text = Что вы говорите. Для длинного поста оставьте пустым.
command-story = Дополнить историю.
command-story--text = Что есть или было когда-то. Для длинного поста оставьте пустым.
happened-track-rule = ❗ **{ $name }**: { $text }
happened-left-set = ⚠️ **{ $name }**: для «{ $text }» с тех пор задано новое значение, и оно остаётся.
happened-left-read = ⚠️ **{ $name }**: после этого изменения более поздний результат мог быть иным, но остаётся как выпал ({ $text }). Проверьте его.
happened-left-gone = ⚠️ **{ $name }** больше не за этим столом, поэтому «{ $text }» остаётся таким, каким его оставила эта проверка.
happened-left-estimated = ⚠️ **{ $name }**: проверка слишком давняя, чтобы пересчитать всё после неё, поэтому «{ $text }» изменено лишь на разницу. Проверьте лист.
happened-left-follow-up = ⚠️ Проверка «{ $text }» не изменилась. Отмените или исправьте её на её карточке.
happened-left-announced = ⚠️ **{ $name }**: в более позднем сообщении сказано «{ $text }», но это больше не так.
