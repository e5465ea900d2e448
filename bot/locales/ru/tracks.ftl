# Model-made translation.

## Offers

offer-taken = ✓ { $offer }
offer-choose-stat = { $offer }: с помощью чего?
offer-not-open = Приём «{ $offer }» здесь недоступен.
offer-excluded = Приём «{ $offer }» не сочетается с приёмом «{ $other }». Сначала отключите тот.
offer-already-taken = { $name } уже использует приём «{ $offer }».
offer-not-taken = Приём «{ $offer }» уже отключён.
offer-is-for-others = Приём «{ $offer }» — для другого игрока. Попросите кого-нибудь нажать.
unknown-offer = У этой проверки нет приёма «{ $name }». { $hint }
offer-is-the-rollers = Приём «{ $offer }» выбирает на карточке тот, кто бросает. Уберите его.
offer-for-savers-needs-gm = Здесь «{ $offer }» относится к спасброску цели ({ $names }), а это решает мастер. Уберите это или попросите мастера ввести те же слова в `/check`, указав вас в `player`.
offer-is-the-targets = Приём «{ $offer }» нажимает мастер или тот, чей персонаж — { $name }.
offer-needs-character = Этот приём меняет шкалы персонажа. Создайте его через `/character create` и запросите проверку снова.
offer-costs-too-much = { $name }: шкалы «{ $track }» не хватает, чтобы оплатить выбранное. Отключите приём или измените шкалу.
offer-payer-gone = Персонаж, который должен был оплатить приём, удалён. Отключите этот приём и бросайте.
dice-have-changed = Теперь кубики — { $dice }, поэтому ничего не записано. Нажмите **Изменить** и введите их снова.
offer-changes-nothing = Приём «{ $offer }» ничего бы не изменил, поэтому не использован.
offer-lapsed = Для приёма «{ $offer }» уже поздно: персонаж сделал новый бросок или изменилось то, от чего приём зависит.

## Tracks

term-clock = Часы
term-progress = Прогресс
button-mark = Отметить прогресс
button-untick = Стереть деление
button-tick = Закрасить деление
button-unmark = Снять отметку
track-full = **заполнено**
tracks-title = Шкалы
tracks-none = Здесь пока нет часов и шкал прогресса. Создайте их через `/track create`.
entry-track-created = { $by } заводит шкалу **{ $subject }**
entry-track-marked = { $by } сдвигает шкалу **{ $subject }**
entry-track-removed = { $by } удаляет шкалу **{ $subject }**

unknown-track = Шкалы «{ $name }» нет. { $hint }
unknown-rank = Ранга «{ $name }» нет. { $hint }
track-gone = Эта шкала удалена.
track-is-full = Шкала «{ $name }» уже на максимуме.
track-is-empty = Шкала «{ $name }» уже на минимуме.
track-is-the-gms = «{ $name }» — часы мастера. Попросите мастера изменить их.
track-of-the-table = { $name } (стол)
track-name-taken = Шкала «{ $name }» уже есть. Выберите другое название.
track-size-or-rank = У часов есть `size`, а у шкалы прогресса — `rank`. Укажите что-то одно.
track-cannot-be-rolled = В этой игре нет броска по шкале «{ $name }».
tracks-too-many = Шкал за столом может быть не больше { $most }. Сначала удалите одну.
system-has-no-ranks = В игре «{ $name }» нет рангов. Укажите `size`, чтобы завести часы.

command-track = Часы, шкалы прогресса и показатели.
command-track-create = Завести часы или шкалу прогресса, например для клятвы.
command-track-create--name = Что она отслеживает.
command-track-create--size = Число делений часов, до 24, по умолчанию четыре. Или размер запаса персонажа.
command-track-create--rank = Создаёт шкалу прогресса этого ранга, если в игре есть ранги.
command-track-create--character = Чья она. По умолчанию шкала прогресса — вашего персонажа, а часы — стола.
command-track-create--shared = Сделать шкалу прогресса общей для стола.
command-track-mark = Отметить шкалу или сдвинуть показатель персонажа.
command-track-mark--name = Какая шкала или показатель.
command-track-mark--amount = Сколько отметок. По умолчанию — одна; число меньше нуля снимает их.
command-track-show = Вывести карточку шкалы или список всех шкал.
command-track-show--name = Какая шкала или показатель.
command-track-remove = Удалить шкалу. Это можно отменить.
command-track-remove--name = Какая шкала.
track-shared-or-own = Шкала либо общая (`shared`), либо одного персонажа (`character`). Укажите что-то одно.
roll-not-allowed = { $name } не может сделать этот бросок. { $reason }
follow-up-outdated = Эта проверка уже изменилась. Посмотрите на её карточку и нажмите снова, если нужно.
offer-target-rolls = { $name } сначала бросает против этого: { $stat }. Введите `/roll { $words }`.
offer-target-gone = { $name } больше не за этим столом.
stat-is-a-track = «{ $name }» нет на листе. Используйте `/track mark`.
track-whose = Такая шкала есть у нескольких персонажей. Укажите одну: { $names }
entry-track-ranked = { $by } меняет ранг: **{ $subject }**
