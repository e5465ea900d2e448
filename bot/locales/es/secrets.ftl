# Model-made translation.

button-view = Ver
button-reveal = Revelar
card-hidden = 🔒 en secreto
card-result-will-be-hidden = 🔒 El resultado será secreto.
card-result-is-hidden = 🔒 Tirada secreta
secret-roll = 🔒 **{ $name }** tiró en secreto.
secret-check-posted = 🔒 Esta versión de la tarjeta es solo para ti y para los DJ. Lo que se deriva de ella, como el daño, espera a que se revele.
entry-secret-roll = 🔒 **{ $subject }** tiró en secreto
entry-roll-revealed = { $by } reveló una tirada de **{ $subject }**
entry-check-revealed = **Prueba { $number }** · { $by } la reveló

secret-is-not-yours = Esto es secreto. Puede revelarlo quien lo creó, o quien era DJ en ese momento.
already-revealed = Esto ya se reveló.
secret-needs-difficulty = Esta prueba no tiene dificultad que ocultar. Usa `secret:result` para ocultar su resultado.
secret-roll-needs-others = Una tirada secreta no puede esperar a otros jugadores. Pídela con `/check` y `secret:result`.
secret-is-in-stakes = Todos leerían «{ $words }» en lo que está en juego. Pon la dificultad antes de los dos puntos, o en su propia opción.
secret-shows-in-dice = Los dados de { $profile } muestran su dificultad, así que no se puede ocultar. Quita `secret`, o usa `secret:result` sin dificultad.
offer-is-hidden = Las ofertas posteriores a los dados esperan a que se revele esta prueba.
hidden-side-cannot-roll = { $name } no puede tirar esta prueba. Pide a un DJ que la prepare.

group-everyone = Todos
group-is-open = Puede tirar cualquiera de { $name } hasta que el DJ cierre la prueba.
group-is-open-to-all = Puede tirar cualquiera hasta que el DJ cierre la prueba.
group-unnamed = El grupo
entry-best-counts = El mejor resultado cuenta para todos.
group-best = El mejor resultado cuenta para todos: { $outcome }
group-passed = Éxitos: { $passed } de { $rolled }
group-did-not-roll = no tiró
group-rolled-in-secret = 🔒 tiró
button-close = Cerrar
entry-group-ended = **Prueba { $number }** · terminó la prueba de grupo
notice-ended = Se resolvió { $check }.
group-too-large = Una prueba de grupo admite hasta { $most } jugadores. Pídela por rol, o en dos partes.
group-has-no-as = En una prueba de grupo, cada jugador tira con su personaje. Quita `as`.
group-is-closed = Esta prueba de grupo ya terminó. Pide otra con `/check`.
group-awaits-opponent = { $name } aún no ha tirado, así que nadie tiene resultado. Espera a que tire, o un DJ puede tirar en su lugar desde **Más**.
group-cannot-oppose = Un grupo no puede ser el oponente ni el objetivo. Indica un oponente, o cada objetivo: `vs Kara, Bran`.
side-already-rolled = Ya tiraste esta prueba.

pending-title = Pendiente
pending-none = Aquí no tienes nada pendiente.
button-post-again = Reenviar prueba { $number }
button-nudge = Recordar prueba { $number }
nudge = { $name } está esperando esto.
nothing-is-awaited = Esa prueba ya no espera a nadie.

term-shared-table = Este canal comparte ahora la mesa de otro canal.
term-unshared-table = Este canal vuelve a jugar en su propia mesa.
like-needs-gm = Solo un DJ de ambas mesas puede compartir una. Ocupa el puesto allí y aquí con `/table gm`.
like-or-own = Indica `like` u `own`, no ambos.

command-roll--secret = Solo para ti y para los DJ, hasta que se revele.
command-check--secret = Oculta la dificultad, o también el resultado, hasta que se revele.
command-table-setup--like = Comparte la mesa de ese canal. Indica este canal para dejar de compartirla.
