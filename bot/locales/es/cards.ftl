# Model-made translation.

term-stakes = En juego
term-approach = Enfoque
term-opposed = Enfoque del oponente
term-opponent = Oponente
term-target = Objetivo
term-difficulty = Dificultad
term-position = Posición
term-effect = Efecto
term-bonus = Bono
term-inputs = Parámetros
term-dice = Dados
term-roll = Tirada
term-counters = Contrapropuestas
term-reason = Motivo
term-name = Nombre
term-stats = Atributos
term-assets = Recursos
term-skills = Habilidades
term-system = Sistema
term-gms = DJ
term-engagement = Modo de pruebas
term-language = Idioma
term-characters = Personajes
term-own-table = Este hilo tiene su propia mesa.
term-parent-table = Este hilo juega en la mesa de su canal.

change = { $what }: { $before } → { $after }
more-changes = …y { $count } más
more-outcomes = …y { $count } con menos probabilidad
no-outcome = sin resultado

sum-under = igual o menor que **{ $number }**
sum-capped = = { $sum }, que cuenta como **{ $total }**
sum-in-pool = { $dice } (con { $bonuses })
sum-counted = = **{ $total }** { $count ->
        [one] éxito
       *[other] éxitos
    }
sum-beats = vs { $against }: **éxito** por { $margin }
sum-meets = vs { $against }: **éxito**, por lo justo
sum-falls-short = vs { $against }: **fallo** por { $margin }
sum-versus = contra { $dice }
sum-manual = ✍️ manual
sum-implausible = ✍️ manual, ⚠️ inverosímil
sum-rolled-for = { $gm } tiró por { $name }

card-footer = Prueba { $number }
card-footer-revised = Prueba { $number } · versión { $terms }
card-versus = { $actor } vs { $opponent }
card-range = (de { $low } a { $high })
card-range-endless = ({ $low } o más)
card-counters-left =
    { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
card-no-odds = Calcular las probabilidades de esta tirada tardaría demasiado.
card-hidden-numbers = en secreto hasta tirar
card-unread = Todo el texto se tomó como lo que está en juego, porque «{ $word }» no es una condición aquí.
card-unable = ⚠️ **{ $name }** quizá no pueda actuar: { $reason }.
card-unknown = ⚠️ Aquí no se conoce a «{ $name }», y tira sin bonos.
card-unknown-near = ⚠️ Aquí no se conoce a «{ $name }», y tira sin bonos. ¿Querías decir { $near }?
card-ties-actor = Para { $actor }, que gana si hay empate:
card-ties-opponent = Para { $actor }, que pierde si hay empate:
card-ties-none = Para { $actor }:
card-bot-rolls = tira el bot
card-risk = { $chance } de fallar
card-waiting = ⏳ por tirar
card-waiting-sealed = ⏳ dados sellados, debe volver a pulsar Tirar
card-ready = ✅ a punto
card-ready-sealed = 🔒 a punto, dados sellados
card-counter = { $name } negocia
card-counter-odds = Probabilidades ahora → si se acepta
card-ruling = Decisión
card-accepted = { $name } aceptó la contrapropuesta.
card-adjusted = { $name } ajustó las condiciones.
card-held = { $name } mantuvo las condiciones:
card-wins-by = { $name } gana por { $margin }
card-wins-tie = { $name } gana el empate
contest-decided-by = Se decide por: { $steps }
contest-must-succeed = Una tirada con éxito
contest-better-result = Mejor resultado
contest-higher-total = Total más alto
contest-lower-total = Total más bajo
contest-reason = { $step }: { $winner } contra { $loser }
contest-loser-fails = { $name } falla la tirada
contest-both-fail = Ambos fallan la tirada
contest-chance-both-fail = Ambos fallan: { $chance }
contest-each-their-own = Cada bando obtiene su propio resultado.
card-tied = Nadie gana
card-track-changed = { $name }: { $track } { $by }, ahora { $now }
card-rolled-by = Tirada de { $names }
card-rolled-at-once = Tirada automática
card-corrected = Corregida por { $name }
card-voided = Anulada por { $name }
card-taken-back = Cancelada por { $name }

button-roll = Tirar
button-enter = Anotar tirada
button-argue = Negociar
button-more = Más
button-accept = Aceptar
button-adjust = Ajustar
button-hold = Mantener
button-withdraw = Retirar y tirar
button-nearest = Usar { $name }
button-confirm = Confirmar
button-change = Cambiar
button-add-dice = Añadir dados
button-edit = Editar condiciones
button-roll-for = Tirar por { $name }
button-correct = Corregir
button-void = Anular
button-take-back = Cancelar prueba
button-edit-sheet = Editar
button-sheet = Ficha
button-undo = Deshacer
button-newer = Más recientes
button-older = Más antiguas
button-previous = Anterior
button-next = Siguiente

form-argue = Negociar: escribe lo que cambiarías
form-adjust = Ajustar la contrapropuesta
form-hold = Mantener las condiciones
form-edit = Editar las condiciones
form-correct = Corregir: los dados no cambian
form-inputs = Esta tirada necesita algo más
form-sheet = Editar a { $name }
hint-opposed = Empieza con el atributo o la habilidad que tira el oponente.
hint-stakes = Qué se gana o se pierde.
hint-difficulty = Un número o una de las dificultades del juego.
hint-position = Cuánto peligro hay.
hint-effect = Cuánto se consigue.
hint-bonus = +2 flanqueo, -1 oscuridad, +1d4 bendición
hint-inputs = nombre = valor, separados por comas.
hint-dice = Déjalo vacío para usar los dados de siempre.
hint-faces = Tus dados, sin bonos: cada cara (4 3) o su total (7).
hint-each-face = Todos los dados, en este orden y sin bonos, separados por espacios.
hint-symbols = Cada dado en orden, con comas: sus símbolos o sus iniciales, o 0 si está en blanco.
hint-words = La palabra que muestra tu dado.
hint-more-faces = Tira también estos y escribe sus caras.
hint-stats = Uno por línea: nombre = valor

toolbox = Prueba { $number }: ¿qué quieres hacer?
preview-needs-dice = Por ahora: { $typed }. Tira { $dice } más y pulsa **Añadir dados**.
preview-bot-rolls = Cuando confirmes, tiraré los dados de bono que no anotaste.
preview-implausible = ⚠️ Estos dados no pueden dar eso. Puedes confirmarlo, y se marcará como inverosímil.
preview-left-over = Has anotado más resultados que dados tiene esta tirada. No cuentan: { $faces }
preview-counted-twice = Puede que tus bonos cuenten dos veces: anota solo los dados, que yo sumo los bonos.
preview-sealed = 🔒 Tus dados seguirán sellados hasta que el otro bando esté listo.
done-entered = Tu tirada está en la tarjeta.
done-sealed = 🔒 Tus dados quedan sellados hasta que el otro bando esté listo.
done-edited = Condiciones editadas.
done-corrected = Prueba corregida.
done-rolled-for = Hecho: la tarjeta dice que tiraste en su lugar.
done-voided = Prueba anulada.
done-taken-back = Prueba cancelada.

notice-counter = { $name } negocia en { $check }: acepta, ajusta o mantén.
notice-counter-anyone = { $name } negocia en { $check }. No hay DJ, así que puede decidir cualquier otro miembro.
notice-accepted = { $name } aceptó la contrapropuesta en { $check }. Te toca tirar.
notice-adjusted = { $name } ajustó las condiciones de { $check }. Te toca tirar.
notice-held = { $name } mantuvo las condiciones de { $check }. Te toca tirar.
notice-edited = { $name } cambió las condiciones de { $check }. Te toca tirar.
notice-your-turn = { $name } ya te espera en { $check }. Te toca tirar.
notice-result = Se resolvió { $check }. { $name }: **{ $result }**
notice-results = Se resolvió { $check }. { $name }: **{ $result }** · { $other }: **{ $theirs }**

sheet-owner = Personaje de { $name }
sheet-npc = Personaje no jugador: solo los DJ ven esto
sheet-empty = Aún no tiene atributos. Pulsa **Editar** o usa `/character set`.
character-created = { $by } juega ahora como **{ $name }**.
npc-created = Creaste a **{ $name }**. Para actuar en su nombre, usa la opción «as», un orden de turnos o `/character use`.
character-in-use = Ahora juegas como **{ $name }**.
character-put-down = Ahora juegas sin personaje.

table-title = Esta mesa
table-no-gm = nadie: ocupa el puesto con `/table gm`
table-no-characters = aún ninguno: `/character create`
table-is-shared = Esta es la mesa de <#{ $channel }>.
table-choose = Elige un juego con `/table setup system:`
table-try-first = Prueba esto, en este orden. El resto está en `/rules`.
engagement-ask = preguntar: cada prueba publica una tarjeta de tirada
engagement-auto = automático: las pruebas se tiran al instante, sin ofertas antes de los dados
engagement-off = desactivado: sin pruebas, solo `/roll`

chronicle-title = Crónica
chronicle-empty = Aquí aún no ha pasado nada. Empieza con `/roll` o `/check`.
entry-reason = Motivo: { $reason }
entry-roll = **{ $subject }** tiró
entry-check-asked = **Prueba { $number }** · { $by } pidió una prueba: { $subject }
entry-check-rolled = **Prueba { $number }** · { $subject } tiró
entry-check-edited = **Prueba { $number }** · { $by } editó las condiciones
entry-check-corrected = **Prueba { $number }** · { $by } la corrigió
entry-check-voided = **Prueba { $number }** · { $by } la anuló
entry-check-taken-back = **Prueba { $number }** · { $by } la canceló
entry-offer-taken = **Prueba { $number }** · { $by } eligió una oferta
entry-dice-sealed = **Prueba { $number }** · { $by } anotó sus dados, sellados
entry-countered = **Prueba { $number }** · { $by } hizo una contrapropuesta
entry-counter-withdrawn = **Prueba { $number }** · { $by } retiró la contrapropuesta
entry-counter-accepted = **Prueba { $number }** · { $by } aceptó la contrapropuesta
entry-counter-adjusted = **Prueba { $number }** · { $by } ajustó la contrapropuesta
entry-counter-held = **Prueba { $number }** · { $by } mantuvo las condiciones
entry-character-created = { $by } creó a **{ $subject }**
entry-character-changed = { $by } modificó a **{ $subject }**
entry-character-undone = { $by } deshizo un cambio en **{ $subject }**
entry-character-removed = { $by } eliminó a **{ $subject }**
entry-character-restored = { $by } recuperó a **{ $subject }**
entry-system-uploaded = { $by } subió **{ $subject }**
entry-system-replaced = { $by } subió una versión nueva de **{ $subject }**
entry-system-removed = { $by } eliminó **{ $subject }**
entry-table-changed = { $by } modificó la mesa
entry-table-kept = La mesa ya está configurada así.
entry-gm-sat = **{ $by }** ocupó un puesto de DJ.
entry-gm-left = **{ $by }** dejó su puesto de DJ.
entry-gm-seated = { $by } dio un puesto de DJ a **{ $subject }**.
entry-gm-unseated = { $by } le quitó el puesto de DJ a **{ $subject }**.
entry-character-made-way = **{ $subject }** cambió de nombre porque un jugador tomó el suyo
