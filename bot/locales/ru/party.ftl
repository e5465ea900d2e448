# Model-made translation.

## Characters in files. `name`, `npc`, `owner`, `owner_id`, `stats`, `unlocks`, `tags`, `assets`
## and `characters` are keys and column headings of the files, and stay in English.

command-character-import = Импортировать персонажей из файла или вставить блок характеристик.
command-character-import--file = Лист в PDF или JSON либо группа в YAML, JSON или CSV. Без файла можно вставить блок текстом.
command-character-export = Сохранить персонажей в файл.
command-character-export--format = csv открывается как таблица. По умолчанию — yaml.
command-character-export--name = Какой персонаж. По умолчанию — все, кто вам виден.

party-exported =
    { $count ->
        [one] В файле { $count } персонаж.
        [few] В файле { $count } персонажа.
       *[many] В файле { $count } персонажей.
    } Загрузить его обратно можно через `/character import`.
party-nobody = Здесь нет персонажей для экспорта. Создайте персонажа: `/character create`.
party-imported = { $by } импортирует персонажей.
party-created = **Новые:** { $names }
party-updated = **Изменены:** { $names }
party-unchanged = **Без изменений:** { $names }
party-nothing-new = Ничего не изменилось: персонажи уже были такими.
party-refused = Ничего не импортировано. Исправьте файл и повторите импорт.
party-at-row = Строка { $row }: { $problem }
party-at-line = Строка { $line }: { $problem }
party-more-faults = …и ещё { $count }.
party-file-type = В этом файле нет персонажа. Я читаю заполняемые листы PDF, JSON из D&D Beyond, Pathbuilder, Foundry и Dhole’s House, блоки характеристик обычным текстом и файлы вроде тех, что даёт `/character export`. Таблицу сохраните как «CSV UTF-8».
party-too-large = Файл с персонажами должен быть не больше { $most } МБ, а PDF — { $pdf } МБ. Разделите группу на несколько файлов или уберите из PDF картинки.
party-not-utf8 = Это не текст в UTF-8. Сохраните файл в UTF-8, а таблицу — как «CSV UTF-8».
party-empty = В этом файле нет персонажей. Пример даёт `/character export`.
party-no-header = Ни в одной строке нет столбца `name`. Добавьте над персонажами строку заголовков: `name`, затем характеристики.
party-bad-csv = Это не читается как CSV. Проверьте кавычки.
party-no-heading = «{ $value }» стоит в столбце { $column }, у которого нет заголовка. Озаглавьте или очистите его.
party-row-short = Ячеек в этой строке: { $count }, а по заголовкам нужно { $wanted }. Проверьте, цел ли файл.
party-too-wide = Столбцов в файле или характеристик у персонажа может быть не больше { $most }.
party-repeated-column = Столбец «{ $name }» встречается дважды. Уберите один.
party-not-a-character = Персонаж — это `name` и `stats`. Пример даёт `/character export`.
party-needs-value = Для «{ $name }» нужно одно целое число, текст либо yes или no.
party-needs-list = Для «{ $name }» нужен список названий, не больше { $most }.
party-unclear-number = { $name }: «{ $value }» можно прочитать двояко. Напишите целое число без разделителей.
party-name-twice = { $name } встречается в файле дважды. Удалите или переименуйте одного из персонажей.
party-npc-needs-gm = Только мастер может импортировать персонажа мастера или менять этот признак.
party-owner-needs-gm = { $name }: передать персонажа другому может только мастер. Уберите `owner` и `owner_id`, чтобы владелец остался прежним, а новый персонаж стал вашим.
party-unknown-owner = Непонятно, кто это: «{ $name }». Укажите ID пользователя Discord в `owner_id` или уберите `owner`.
party-bad-owner-id = «{ $value }» — не ID пользователя Discord. Скопируйте его заново в ячейку текстового формата, чтобы таблица сохранила все цифры.
party-bad-assets = Не удаётся прочитать `assets`. Оставьте их такими, как при экспорте, или уберите.

entry-character-imported = { $by } обновляет персонажа из файла: **{ $subject }**
term-owner = Владелец
term-npc = Персонаж мастера

## A system's translations.

fault-not-a-translation = Перевод — это плоский список строк вида «Might: Сила», с текстом по обе стороны.
fault-translation-language = «{ $name }» — не код языка. Назовите файл по образцу de.yaml или pt-BR.yaml.
fault-translation-clash = Название «{ $name }» уже занято чем-то того же вида. Выберите другое слово.

## What an outcome is called where its system gives it no label.

outcome-id-success = успех
outcome-id-fail = провал
outcome-id-pass = пройдено
outcome-id-tie = ничья
outcome-id-won = победа
outcome-id-lost = поражение

party-exported-in-parts = Персонажи ({ $characters }) разделены на несколько файлов ({ $files }), чтобы `/character import` мог прочитать каждый.
party-not-exported = Этого нет в файле, поэтому за другим столом придётся добавить вручную:
party-kept-as-notes = Сохранено в заметках на листе, потому что в этой игре нет таких параметров: { $names }
party-note-near-stat = Если «{ $name }» означает { $stat }, переименуйте это в файле и импортируйте снова.
party-lowered = { $name }: значение «{ $stat }» снижено с { $value } до максимума, { $most }.
party-maximum-assumed = { $name }: в файле нет значения «{ $stat }», поэтому взято { $value }.
party-owner-id-rounded = Возможно, таблица округлила id игрока { $name }: «{ $value }». Тогда впишите полный id в `owner_id` и импортируйте снова.
note-name-length = Длина названия заметки — от 1 до { $most } символов.
notes-too-many = Заметок у персонажа может быть не больше { $most }.
term-notes = Заметки
command-character-import--player = Для ведущего: участник, которому достанется персонаж.
notes-changed = Изменены заметки: { $names }
