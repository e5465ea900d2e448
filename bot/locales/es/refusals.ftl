# Model-made translation.

crashed = Algo falló por mi parte. Mira en `/chronicle show` si llegó a contar y vuelve a intentarlo.
already-done = Eso ya está hecho. El resultado está en `/chronicle show`.
too-slow = Tardaba demasiado, así que paré. Intenta algo más pequeño.
stopping = Me estoy deteniendo, así que esta vez no hice nada. Vuelve a intentarlo cuando regrese.
worker-lost = El proceso que se ocupaba de eso se detuvo antes de terminar. Vuelve a intentarlo.
late-form = Tardé un momento. El formulario ya está listo.
button-late-form = Abrir el formulario
late-form-gone = Ya no tengo ese formulario. Vuelve a pedirlo donde lo pediste antes.
too-busy = Esta mesa tiene demasiado en espera. Vuelve a intentarlo en un momento.
person-storage-full = Ya guardaste { $megabytes } MB en este bot, que es el máximo por persona. Para hacer sitio, exporta un canal donde juegues y pide que lo vacíen con `/chronicle erase`, o usa `/system remove`.
server-storage-full = Este servidor ya guardó { $megabytes } MB en este bot, que es el máximo por servidor. Para hacer sitio, exporta un canal antiguo y pide que lo vacíen con `/chronicle erase`, o usa `/system remove`.
check-too-many-changes = Esta prueba ya tuvo { $most } cambios, que es el máximo. Un DJ aún puede anularla. Pide una nueva.
button-unknown = No conozco este botón. Vuelve a usar el comando.
button-used-up = Este botón ya se usó.
command-outdated = Este comando cambió. Reinicia Discord y vuelve a intentarlo.
bot-cannot-play = { $name } es un bot y no puede pulsar botones. Indica un miembro.
you-wrote = Escribiste:
unknown-topic = No hay ayuda sobre «{ $name }». { $hint }

too-fast = Vas más rápido de lo que permito a una persona, así que esta vez no hice nada. Espera unos segundos y vuelve a intentarlo.
discord-faltered = Perdí la conexión con Discord a medio camino. Todo lo que contó está en `/chronicle show`.
channel-unknown = Discord no me dijo qué canal es este. Prueba en otro canal.
card-out-of-reach = Aquí me falta «Ver canal», así que { $link } se pondrá al día cuando se pulse uno de sus botones.
discord-late-answer = Discord perdió mi respuesta a { $name }, así que aquí está.
discord-refused-public = Esto cuenta, pero Discord no me dejó publicarlo aquí, así que solo tú lo ves.
discord-refused-form = Discord no abrió el formulario. No se cambió nada.
discord-lost-answer = Discord no aceptó mi respuesta. Lo que hayas tirado o cambiado cuenta: mira `/chronicle show` antes de repetirlo.

table-needs-gm = Solo un DJ de esta mesa, o un miembro con Gestionar canales, puede cambiarla. Pídeselo.
table-needs-manager = El puesto de DJ de esta mesa está vacío, así que solo un miembro con Gestionar canales puede cambiarla. Pídeselo.
gm-already = { $name } ya es DJ aquí.
gm-not-seated = { $name } no es DJ aquí. `/table show` muestra quién lo es.
gm-too-many = Una mesa admite hasta { $most } DJ. Quita uno antes.
own-needs-thread = `own` es para hilos y publicaciones de foro: un canal ya tiene su propia mesa.
own-needs-gm = Solo un DJ, o un miembro con Gestionar canales, puede darle o quitarle a un hilo su propia mesa.

unknown-character = No hay ningún personaje llamado «{ $name }». { $hint }
character-gone = Ese personaje fue eliminado.
no-character-in-use = Aquí no estás usando ningún personaje. Indica uno, o créalo con `/character create`.
character-not-yours-to-play = { $name } no es tu personaje. Para pedirle una prueba a su jugador, indícalo en `player`.
character-not-yours-to-change = Solo quien lleva a { $name }, o un DJ, puede cambiar su ficha.
character-not-theirs = { $name } no es un personaje de { $player }. Indica solo uno de los dos.
character-is-yours-already = Ya tienes un personaje llamado { $name }. Cambia sus atributos con `/character set`, o elige otro nombre.
character-name-taken = Aquí ya hay un personaje llamado { $name }. Elige otro nombre.
character-name-length = Un nombre debe tener de 1 a { $most } caracteres.
character-unchanged = No cambió nada: { $name } ya estaba así.
character-changed-meanwhile = { $name } cambió desde que abriste este formulario. Vuelve a pulsar Editar.
sign-question = { $name }: ¿fijar o sumar? Para fijar sin que te pregunte, pon `=` antes del signo.
sign-doubt = **{ $stat }** vale { $current } y escribiste { $typed }.
sign-cannot-add = No se puede sumar. { $problem }
button-sign-set = Fijar en { $values }
button-sign-add = Sumar: queda en { $values }
sign-answered = Hecho.
sign-question-outdated = { $name } cambió desde esta pregunta. Vuelve a usar `/character set`.
characters-too-many = Una mesa admite hasta { $most } personajes. Elimina uno antes.
npc-needs-gm = Solo un DJ puede crear un PNJ. Quita `npc` para crear tu propio personaje.
npc-sheet-is-hidden = Solo un DJ puede ver o cambiar la ficha de un PNJ.
undo-too-late = Eso mismo volvió a cambiar en { $name }, así que no se puede deshacer. Usa `/character set`.
sheet-too-long-to-edit = Esta ficha no cabe en un formulario. Usa `/character set`.
stats-unreadable = No entiendo «{ $text }» como atributo. Escríbelos así: `fuerza 2, ingenio=1, oficio=guardia`.
stat-given-twice = { $name } aparece dos veces. Ponlo solo una.
stat-is-an-initial = «{ $name }» es demasiado corto para una característica. Escribe el nombre completo: { $stats }.
score-not-modifier = { $name } lleva la puntuación, y su modificador se calcula. Escríbela sin signo, como en `{ $typed }`.
stat-name-too-long = El nombre de un atributo admite hasta { $most } caracteres.
stats-too-many = Un personaje puede tener hasta { $most } atributos propios.

checks-are-off = Las pruebas están desactivadas en esta mesa. Usa `/roll`, o pide a un DJ `/table setup engagement:ask`.
unknown-player = Aquí no conozco a nadie que se llame «{ $name }». { $hint } También puedes elegir a esa persona en `player` o `against`.
no-stats-yet = No hay ningún atributo llamado «{ $name }», porque ese personaje aún no tiene ninguno. Dáselos con `/character create` o `/character set`, o usa `bonus`.
stat-is-not-a-number = { $name } no es un número, así que no se puede sumar a una tirada. Elige otro atributo.
position-has-no-place = { $profile } no tiene posición. Quítala.
effect-has-no-place = { $profile } no admite efecto. Quítalo.
inputs-have-no-place = { $profile } no admite parámetros. Quítalos.
inputs-unreadable = No entiendo «{ $text }» como parámetro. Escribe `nombre=valor`, separados por comas. { $hint }
input-needs-number-or-stat = { $name } admite un número entero o un atributo, no «{ $value }». { $hint }
opposed-needs-opponent = `opposed` es un atributo del oponente, así que indica también quién es, en `against` o `target`.
target-needs-sheet = { $name } no tiene aquí un personaje del que tomar la dificultad. Indícala, como en `DC 13`, o crea uno con `/character create`.
target-needs-stat = Escribe tras «{ $name }» la característica que resiste, o indica una dificultad.
rolled-alone = { $profile } no se tira contra nadie. Para tirar por { $name }, quita «vs» y usa `as:{ $name }`.
follow-up-has-no-place = { $profile } no da paso a una tirada de { $other }. Quita esos dados, o tíralos por separado.
opposed-to-oneself = Nadie puede tirar contra sí mismo. Indica otro oponente u otro `player`.
bonus-unreadable = No entiendo «{ $text }» como bono. Escríbelos así: `+2 flanqueo, -1 oscuridad, +1d4 bendición`.
bonus-label-too-long = El nombre de un bono admite hasta { $most } caracteres.
bonuses-too-many = Una prueba admite hasta { $most } bonos. Junta algunos en uno.

check-gone = Esta prueba ya no existe. Pide otra con `/check`.
check-is-void = Esta prueba está anulada. Pide otra con `/check`.
check-already-rolled = Esta prueba ya se tiró, y los dados fijan sus condiciones. Un DJ puede corregirla en **Más**.
check-not-yours = Esta prueba es para { $names }. Puedes pedir la tuya con `/check`.
check-not-yours-gm = Esta prueba es para { $names }. Para tirar en su lugar, pulsa **Más**.
group-not-yours-gm = Esta prueba es para { $name }, y cada cual pulsa **Tirar** por su cuenta. **Cerrar** la termina. Para tirar por alguien ausente, pídele una prueba individual con `/check`.
check-tools-need-gm = Esta prueba es para { $names }, y **Más** tiene las herramientas del DJ. Pídeselo a un DJ.
check-tools-own-check = **Más** tiene las herramientas del DJ. Pide a un DJ que cambie o deshaga esta prueba.
check-tools-need-seat = Esta prueba es para { $names }, y **Más** tiene las herramientas del DJ. Ocupa el puesto con `/table gm`.
side-already-ready = Ese bando ya está listo, así que no puede volver a tirar ni negociar. Los dados caerán cuando el otro esté listo.
terms-have-changed = Las condiciones cambiaron desde que las viste, así que no se hizo nada. Lee la tarjeta y vuelve a pulsar.
terms-unchanged = No cambió nada: esas ya son las condiciones.
entered-dice-stand = Los dados que anotaste siguen valiendo. Pulsa **Tirar** para usarlos con las nuevas condiciones.
too-late-to-take-back = Esta prueba ya tiene dados, así que no se puede cancelar. Un DJ puede anularla.

counter-is-open = { $name } tiene una contrapropuesta abierta, y no puede pasar nada más hasta que se decida o se retire.
counter-is-closed = Esa contrapropuesta ya se decidió o se retiró.
counter-is-empty = Escribe al menos una cosa que cambiarías y vuelve a enviarlo.
counter-changes-nothing = Esas ya son las condiciones, así que no gastaste ninguna contrapropuesta. Propón algo distinto.
counter-is-your-own = Nadie decide sobre su propia contrapropuesta. Espera la decisión o pulsa **Retirar y tirar**.
counter-not-yours-to-rule = Decidir sobre esta contrapropuesta es cosa de { $names }.
counter-not-yours-to-withdraw = Solo { $name } puede retirar esta contrapropuesta.
approach-is-another-roll = { $name } se tira como «{ $its }», y esta prueba es «{ $this }». Elige otro enfoque o pide una prueba nueva con `/check`.
stat-not-for-roll = { $profile } no se tira con { $name }. Usa { $stats }, o da un número como `+2`.
gm-edits-instead = Eres DJ de esta mesa, así que nadie podría decidir sobre tu contrapropuesta. Edita las condiciones en **Más**.
no-counters-left = No te quedan contrapropuestas en esta prueba: el límite es { $limit }. Tira, o pide al DJ que edite las condiciones.
hold-needs-reason = Para mantener las condiciones hace falta un motivo. Vuelve a pulsar **Mantener** y da uno.

database-cannot-open = No se puede abrir la base de datos de { $path }: { $problem }.
database-too-new = Esta base de datos es de un rollcard más reciente (esquema { $found }; este conoce el { $known }) y no se tocó. Actualiza rollcard o, si la escribió una versión no publicada, sigue con esa.
system-left-out = Se omitió el sistema de { $path }:
system-id-taken = Se omitió el sistema de { $path }: { $first } tiene el mismo id.
database-unavailable = Ahora mismo no puedo acceder a mis registros, así que no se tiró ni se cambió nada. Vuelve a intentarlo en un minuto.
database-unconfirmed = Perdí la conexión con mis registros mientras guardaba esto. Dentro de un minuto, mira en `/chronicle show` si contó.
too-many-open-checks = Una mesa puede tener { $most } pruebas abiertas de los últimos { $days } días, y { $each } de una misma persona. Tira o anula algunas: `/pending` las muestra.
