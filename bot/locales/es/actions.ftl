# Model-made translation.

title-mode-do = { $name }
title-mode-say = { $name } dice
title-mode-story = La historia, según { $name }
title-mode-roll = { $name } tira
entry-mode-do = **{ $subject }** actuó
entry-mode-say = **{ $subject }** dijo
entry-mode-story = **{ $subject }** narró
entry-mode-roll = **{ $subject }** tiró
entry-gm-notes = 🔒 **Notas del DJ**
outcome-success = Éxito
outcome-failure = Fallo
term-location = Lugar
button-call-for-check = Pedir prueba
button-gm-notes = Notas del DJ
card-script-has-last-word = El script de este juego tiene la última palabra sobre el resultado.

happened-said = { $text }
happened-directed = { $text }
happened-logged = Registro: { $text }
happened-zero = 💀 **{ $name }** se queda a cero de salud.
happened-zero-effect = 💀 **{ $name }** se queda a cero de salud: { $text }.
happened-script-failed = ⚠️ El script de este juego falló aquí y no cambió nada.
happened-script-error = ⚠️ { $text }

mode-is-off = { $name } no usa /{ $mode } con palabras. Usa `/check`, o `/roll` con dados.
action-needs-character = En este juego eso afecta a tu personaje, y no tienes ninguno. Crea uno con `/character create`.
action-gone = Eso ya no está en la crónica. Usa `/check`.
calling-needs-gm = Aquí solo un DJ pide pruebas. Puedes pedir la tuya con `/check`.
notes-are-for-gms = Estas notas son para el DJ. `/table show` dice quién es.
script-failed = El script de este juego falló, así que no pasó nada. El DJ puede ver por qué en `/chronicle show`.
script-failed-for-gm = El script de este juego falló, así que no pasó nada: { $problem }

command-do = Haz algo con tu personaje.
command-do--text = Lo que haces. Omítelo para un texto largo.
command-say = Habla como tu personaje.
command-say--text = Lo que dices. Omítelo para un texto largo.
command-story = Añade algo a la historia.
command-story--text = Lo que es, o lo que fue. Omítelo para un texto largo.
happened-track-rule = ❗ **{ $name }**: { $text }
happened-left-set = ⚠️ **{ $name }**: { $text } recibió después un valor nuevo, que se mantiene.
happened-left-read = ⚠️ **{ $name }**: un resultado posterior podría haber sido otro tras este cambio, y queda como se tiró ({ $text }). Revísalo.
happened-left-gone = ⚠️ **{ $name }** ya no está en esta mesa, así que { $text } queda como lo dejó esta prueba.
happened-left-estimated = ⚠️ **{ $name }**: esta prueba es demasiado antigua para repasar lo posterior, así que { $text } solo se movió la diferencia. Mira la hoja.
happened-left-follow-up = ⚠️ La prueba de { $text } no cambia. Anúlala o corrígela en su propia tarjeta.
happened-left-announced = ⚠️ **{ $name }**: un mensaje posterior dice «{ $text }», y ya no es así.
