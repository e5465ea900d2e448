# Model-made translation.

## Secrets

button-view = Посмотреть
button-reveal = Раскрыть
card-hidden = 🔒 скрыто
card-result-will-be-hidden = 🔒 Результат будет тайным.
card-result-is-hidden = 🔒 Тайный бросок
secret-roll = 🔒 **{ $name }** бросает втайне.
secret-check-posted = 🔒 Эту версию карточки видите только вы и мастера. Её последствия, например урон, ждут раскрытия.
entry-secret-roll = 🔒 **{ $subject }** бросает втайне
entry-roll-revealed = { $by } раскрывает бросок: **{ $subject }**
entry-check-revealed = **Проверка { $number }** · { $by } раскрывает её

secret-is-not-yours = Это тайна. Раскрыть её может автор или тот, кто тогда был мастером.
already-revealed = Это уже раскрыто.
secret-needs-difficulty = У этой проверки нет сложности, скрывать нечего. Чтобы скрыть результат, укажите `secret:result`.
secret-roll-needs-others = Тайный бросок не может ждать других игроков. Запросите его через `/check` с `secret:result`.
secret-is-in-stakes = Все прочли бы «{ $words }» в ставках. Укажите сложность до двоеточия или отдельным параметром.
secret-shows-in-dice = В профиле «{ $profile }» сложность видна по кубикам, и скрыть её нельзя. Уберите `secret` или укажите `secret:result` без сложности.
offer-is-hidden = Приёмы после броска станут доступны, когда проверку раскроют.
hidden-side-cannot-roll = { $name } не может бросать в этой проверке. Попросите мастера назначить её.

## Group checks

group-everyone = Все
group-is-open = { $name }: бросить может каждый, пока мастер не закроет проверку.
group-is-open-to-all = Бросить может каждый, пока мастер не закроет проверку.
group-unnamed = Группа
entry-best-counts = Лучший результат засчитывается всем.
group-best = Лучший результат засчитывается всем: { $outcome }
group-passed = Успехов: { $passed } из { $rolled }
group-did-not-roll = без броска
group-rolled-in-secret = 🔒 брошено
button-close = Закрыть
entry-group-ended = **Проверка { $number }** · групповая проверка завершена
notice-ended = { $check }: исход известен.
group-too-large = Игроков в групповой проверке может быть не больше { $most }. Запросите её для роли или в два захода.
group-has-no-as = В групповой проверке каждый бросает за своего персонажа. Уберите `as`.
group-is-closed = Эта групповая проверка завершена. Запросите новую через `/check`.
group-awaits-opponent = { $name }: броска ещё не было, поэтому исхода нет ни у кого. Подождите, или мастер может бросить за соперника через **Ещё**.
group-cannot-oppose = Группа не может быть ни соперником, ни целью. Укажите одного соперника или каждую цель: `vs Kara, Bran`.
side-already-rolled = Вы уже бросали в этой проверке.

## What is waiting

pending-title = В ожидании
pending-none = Здесь вас ничего не ждёт.
button-post-again = Показать проверку { $number }
button-nudge = Напомнить о проверке { $number }
nudge = { $name } ждёт ответа.
nothing-is-awaited = Эта проверка больше никого не ждёт.

## Shared tables

term-shared-table = Теперь канал играет за столом другого канала.
term-unshared-table = Канал снова играет за своим столом.
like-needs-gm = Сделать стол общим может только мастер обоих столов. Займите место и там, и здесь через `/table gm`.
like-or-own = Укажите либо `like`, либо `own`.

command-roll--secret = Показать только вам и мастерам, пока бросок не раскроют.
command-check--secret = Скрыть сложность или ещё и результат, пока их не раскроют.
command-table-setup--like = Играть за столом того канала. Чтобы перестать, укажите этот канал.
