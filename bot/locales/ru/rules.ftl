# Model-made translation.

## Names

hint-nearest = Может быть, { $names }?
hint-choices = Варианты: { $names }.
hint-none = Здесь их нет.
unknown-profile = В этой игре нет профиля «{ $name }». { $hint }
unknown-stat = Характеристики «{ $name }» нет. { $hint }
unknown-skill = Навыка «{ $name }» нет. { $hint }
unknown-input = У этого броска нет вводной «{ $name }». { $hint }
unknown-position = Позиции «{ $name }» нет. { $hint }
unknown-effect = Эффекта «{ $name }» нет. { $hint }
unknown-face = На этом кубике нет грани «{ $name }». { $hint }
unknown-difficulty = «{ $name }» — не число и не сложность. { $hint }
unknown-system = Системы «{ $name }» нет. { $hint }
no-system-there = По пути { $path } ничего нет, и встроенной системы с таким id тоже нет. { $hint }

## Values

range-between = от { $low } до { $high }
range-from = не меньше { $low }
range-endless = без ограничений
range-up-to = не больше { $high }
value-not-a-choice = { $name }: значение «{ $value }» недопустимо. { $hint }
value-not-a-number = { $name }: нужно целое число, а не «{ $value }».
value-not-yes-or-no = { $name }: нужно «да» или «нет», а не «{ $value }».
value-out-of-range = { $name }: значение должно быть { $range }, а не { $value }.
value-too-long = { $name }: символов может быть не больше { $most }.

## Terms that a profile cannot take

difficulty-not-a-number = Сложность должна быть целым числом, а не «{ $name }».
difficulty-has-no-place = В профиле «{ $profile }» исходы заданы заранее, и сложность не нужна. Дайте вместо неё бонус или штраф.
dice-cannot-be-replaced = У профиля «{ $profile }» свои кубики, заменить их нельзя. Запросите бросок, не указывая кубики.
bonus-has-no-place = В профиле «{ $profile }» нет места бонусу или характеристике. Уберите их.
bonus-needs-inputs = В профиле «{ $profile }» нет места бонусу или характеристике. Используйте «inputs»: { $inputs }.
no-dice-for-inputs = С такими вводными в профиле «{ $profile }» нечего бросать. Укажите другие.
inputs-missing = Профилю «{ $profile }» нужны вводные: { $inputs }. Укажите их в «inputs».
opposed-needs-a-total = В профиле «{ $profile }» нет итога, поэтому встречный бросок невозможен.
opposed-has-own-dice = В профиле «{ $profile }» бросают против его собственных кубиков, и соперник не нужен. Запросите проверку у каждой стороны.
opposed-rolls-under = В профиле «{ $profile }» нужно выбросить не больше собственного значения, и соперник не нужен. Запросите проверку у каждой стороны и сравните исходы.
contest-differs = В профилях «{ $profile }» и «{ $other }» состязание решается по-разному. Оставьте один из них или запросите новую проверку.
opposed-has-no-difficulty = У встречной проверки нет сложности. Уберите сложность.
notation-is-more-than-dice = В «{ $text }» должны быть только кубики, без комментария и «vs».

## Dice typed at the table

entry-unreadable = Не могу прочитать «{ $text }» как кубики. Введите каждый отдельно («4 3») или одну сумму («9»).
entry-unreadable-faces = Не могу прочитать «{ $text }» как кубики. Введите через пробел значение каждого кубика: { $dice }.
entry-too-many-symbols = Введено граней: { $given }, а кубиков: { $dice }. Ставьте запятые только между кубиками.
entry-has-no-dice = В пуле не осталось кубиков, вводить нечего. Нажмите «Бросить».
entry-needs-faces = В этом броске важен каждый кубик, суммы мало. Нажмите «Изменить» и введите все значения { $dice } через пробел.

## Faults in a system's files

system-broken =
    { $count ->
        [one] В этой системе { $count } ошибка.
        [few] В этой системе { $count } ошибки.
       *[many] В этой системе { $count } ошибок.
    }
fault-in-file = { $file }: { $problem }
fault-at-line = { $file }, строка { $line }: { $problem }
fault-at-key = { $file }, строка { $line }, { $key }: { $problem }
fault-unreadable = Не удаётся открыть: { $problem }.
fault-not-text = Не читается как текст ({ $problem }). Сохраните в UTF-8.
fault-bad-tag = Значение не подходит к тегу «!!» перед ним. Уберите тег.
fault-syntax = Не удаётся прочитать: { $problem }. Проверьте отступы, запятые, кавычки и скобки здесь и чуть выше.
fault-cut-short = Файл обрывается ({ $problem }). Сохраните или скачайте его заново.
fault-repeated-key = ключ «{ $key }» указан дважды
fault-too-deep = Уровней вложенности больше { $most }.
fault-too-large = Размер больше { $most } МБ.
fault-too-many-files = Файлов больше { $most }.
fault-aliases-too-large = Псевдонимы разворачиваются более чем в { $most } МБ.
fault-no-main-file = В корне папки нет ни такого файла, ни .randsum.json.
fault-several-main-files = Главным файлом системы может быть и этот, и { $others }. Оставьте один.
fault-file-type = Система — это файл .yaml или .json либо её папка в .zip.
fault-bad-zip = Не удаётся открыть zip ({ $problem }). Упакуйте папку заново, без пароля.
fault-unknown-key = Неизвестный ключ. { $hint }
fault-missing-key = Этого ключа не хватает. Добавьте его.
fault-misplaced-key = Этот ключ должен быть внутри «{ $parent }». Перенесите его туда с отступом.
fault-not-one-of = Вместо «{ $value }» нужно одно из значений: { $choices }.
fault-wrong-type =
    Вместо «{ $value }» { $expected ->
        [number] нужно целое число
        [text] нужен текст
        [yes-or-no] нужно true или false
        [list] нужен список
       *[mapping] нужны ключи со значениями
    }.
fault-invalid = { $problem }.
fault-min-above-max = Минимум больше максимума. Поменяйте их местами.
fault-repeated-id = «{ $name }» объявляется дважды. Переименуйте или удалите одно из объявлений.
fault-repeated-rung = Исход «{ $outcome }» начинается с того же итога, что и другой, и потому невозможен. Измените его «min».
fault-two-kinds = В профиле может быть либо «{ $first }», либо «{ $second }». Уберите одно.
fault-empty = Здесь пусто.
fault-tab = Здесь табуляция, а отступы в YAML делаются только пробелами. Замените её.
fault-no-break-space = Здесь или чуть выше стоит неразрывный пробел, как бывает в тексте с веб-страниц. Замените его обычным.
fault-fence = В файле остались строки ``` из сообщения в чате. Удалите их.
fault-too-long = Длина больше предела ({ $most }). Сократите.
fault-one-of = Укажите ровно одно из: { $keys }.
fault-dangling-ref = По ссылке «{ $ref }» ничего не определено. { $hint }
fault-ref-loops = Эта ссылка ведёт по кругу. Направьте её на определение.
fault-never-fetched = rollcard никогда не скачивает { $url }. Положите тот файл под именем «{ $file }» в одну папку или zip с этим.
fault-no-tables = В { $file } нужен список записей (от 1 до { $most }), и в каждой — поле «{ $field }» с диапазонами (не больше { $most }). Проверьте «dataPath», «find» и «tableField».
fault-input-not-a-number = Вводная «{ $name }» используется здесь как число. Сделайте её целым числом или укажите и «ifTrue», и «ifFalse».
fault-unknown-pool = Пула «{ $name }» нет. { $hint }
fault-pool-has-no-outcome = Не указано, что происходит, когда побеждает «{ $name }». Добавьте это.
fault-words-need-faces = Грани должны быть целыми числами, если у броска нет «resolve: faces».
fault-faces-need-words = Для «resolve: faces» нужен пул с «faces».
fault-mark-not-kept = Кубики помечены «{ $flag }», но дальше нет «keepMarked», который бы их оставил. Добавьте его.
fault-kept-not-marked = Выше нет «markDice» с флагом «{ $flag }». Добавьте его или исправьте имя.
fault-unknown-name = Здесь нет ничего с именем «{ $name }». { $hint }
fault-name-taken = Имя «{ $name }» уже занято в формулах этого профиля. Выберите другое.
fault-not-a-track = На месте «{ $name }» нужна числовая характеристика с «track: true». { $hint }
fault-formula-syntax = «{ $text }» не читается как формула. Проверьте скобки, а «равно» пишите как «==».
fault-formula-part = В формуле не может быть «{ $text }». Допустимы числа, имена, + - * / %, сравнения, and, or, not, if … else, min, max, abs, floor, ceil, round, highest, lowest, size, count, rolled и below.
fault-formula-name = «{ $name }» — не характеристика, не вводная, не приём, не пул и не значение, заданное выше. { $hint }
fault-formula-too-early = На этом этапе броска значение «{ $name }» ещё неизвестно. Используйте его на более позднем шаге.
fault-symbols-need-plain-dice = С такими гранями в «{ $name }» нужны простые d{ $sides }, которые ничего не ждут и не отмечены «against».
fault-unknown-symbol = В «worth» нет символа «{ $name }». { $hint }
fault-below-needs-plain-dice = Для «below» в «{ $name }» нужны простые кубики (не больше { $most }), например 2d10.
fault-difficulty-needs-dc = Формула здесь использует сложность, так что укажите обычную в «dc».
fault-ranking = Здесь каждый исход должен быть указан ровно один раз. { $hint }
fault-follow-up-is-free = У приёма с «roll» не бывает цены, бонуса и «to_target». Перенесите их в профиль, который он бросает.
fault-needs-key = Рядом с этим ключом нужен «{ $other }».
fault-not-a-text-stat = Чтобы хранить кубики, «{ $name }» должна быть характеристикой с «type: string».
fault-derived-is-arithmetic = Формула характеристики вычисляет число из других характеристик, без кубиков и других слов.
fault-oracle-rows = «max» каждой строки должен быть больше предыдущего, а последний — достигать максимума { $dice }.
fault-progress-input = Профилю «{ $profile }» нужна вводная «progress». Добавьте её.
fault-too-many-rows = С учётом всех ссылок строк в таблицах больше { $most }. Сократите их число.
fault-needs-quotes = Значение начинается со служебного знака YAML, например > или %. Возьмите его в кавычки: ">=".
