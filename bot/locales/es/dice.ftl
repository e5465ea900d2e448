# Model-made translation.

dice-empty = No hay nada que tirar. Prueba con «1d20+5» o «4d6kh3».
dice-bad-start = Una tirada no puede empezar por «{ $text }». Empieza con dados o un número, como en «1d20+5».
dice-unknown-text = «{ $text }» tras «{ $before }» no es notación de dados. Un comentario empieza con un espacio y «#».
dice-unknown-name = { $hint ->
    [nearest] No hay ningún atributo llamado «{ $name }». ¿Querías decir { $names }?
    [known] No hay ningún atributo llamado «{ $name }». Entre los tuyos están: { $names }.
   *[none] «{ $name }» no es un dado, un número ni un atributo conocido. Una tirada se escribe como «1d20+5», y el comentario va después.
}
dice-missing-operand = Tras «{ $before }» debe ir un número o unos dados.
dice-no-operator = Falta un operador entre «{ $before }» y «{ $text }». Pon «+» para sumarlos o «;» para tirarlos por separado.
dice-die-or-drop = Falta un operador tras «{ $before }»: «+d» suma un dado y «dl» descarta los más bajos.
dice-unclosed = Lo que se abre en «{ $place }» no se cierra. Añade «{ $closer }».
dice-unopened = El último «{ $bracket }» de «{ $place }» no cierra nada.
dice-no-sides = «{ $place }» necesita un número de caras, como en «2d6».
dice-needs-number = «{ $before }» necesita un número justo después.
dice-spaced-number = En «{ $text }», el número va pegado a su modificador, sin espacio.
dice-misplaced-modifier = «{ $text }» no puede ir tras «{ $before }». Un modificador va justo después de sus dados, como en «4d6kh3+2».
dice-after-the-end = «{ $text }» no puede ir tras «{ $before }». Pon al final «adv», «dis» y «vs» con un solo número, como en «1d20+5 adv vs 15».
dice-two-endings = «{ $term }» solo admite un «adv» o «dis», y un solo «vs».
dice-no-powers = No se admiten potencias tras «{ $before }», porque cada bot de dados las entiende a su manera. Multiplica, como en «2d6x2».
dice-keep-or-drop = Los bots de dados leen «{ $text }» de formas opuestas. Aquí «kh» y «kl» conservan los más altos y los más bajos, y «dh» y «dl» los descartan.
dice-one-roll-only = Aquí solo cabe una tirada, sin repeticiones ni «;».
dice-spaced-repeat = Para repetir una tirada, quita el espacio antes de «#».
dice-comment-or-roll = «{ $text }» sería solo un comentario, pero parece parte de la tirada.

dice-habit = { $habit ->
    [secret] Para una tirada que la mesa no vea, escribe solo los dados y usa la opción «secret».
    [command] Quita el comando y escribe solo la tirada, como en «1d20+5».
    [inline] No hacen falta dobles corchetes. Usa paréntesis o nada, como en «(1d4)d6» o «1d20+5».
    [attribute] Los atributos, consultas y opciones de Roll20 no funcionan aquí. Escribe un número o el nombre de un atributo, como en «1d20+fuerza».
    [flag] Las opciones de Dice Maiden no funcionan aquí. Empieza con los dados, como en «4d6».
    [advantage] Pon «adv», «dis» y «vs» después de la tirada y de un espacio, como en «1d20+5 adv vs 15».
    [sides] Las caras deben ser un número simple, como en «2d6». Solo se puede calcular la cantidad de dados, como en «(1d4)d6».
    [unequal] No existe «distinto de». Escribe «1-((1d20)=5)» para comprobarlo, o «1d20!5» para explotar con un 5.
    [reversed] El «=» va en segundo lugar. Escribe «>=» o «<=».
   *[minus] Para descartar el dado más bajo escribe «4d6dl1», y para el más alto, «4d6dh1».
}
dice-foreign-modifier = «{ $text }» no es un modificador aquí. { $kind ->
    [respelt] Se escribe de otra forma.
    [crit] Los rangos de crítico no cambian el total.
    [botch] Para restar los fallos de los éxitos, escribe «f», como en «6d10t7f1».
   *[other] Los dados se pueden conservar («kh3»), descartar («dl1»), repetir («r1»), explotar («!») y contar («>=8»).
}
dice-sign-or-advantage = «{ $text }» puede ser ventaja o desventaja, como en Dice Maiden, o un dado con signo.
dice-compound-or-penetrate = «!!p» es ambiguo. Con «!!» los dados explotan en el mismo dado, y con «!p» cada dado añadido vale 1 menos, pero no ambas cosas.
dice-repeat-or-multiply = «x{ $times }» podría repetir la tirada o multiplicarla.
dice-explode-or-compare = «{ $text }» puede indicar cuándo explotan los dados, o qué cuenta como éxito.
dice-stat-or-comment = «{ $text }» puede ser un comentario, o seguir la cuenta con una característica.
dice-alias = «{ $text }» es una abreviatura de Dice Maiden para una tirada. Aquí se escriben los dados.

dice-zero-dice = «{ $term }» no tiene dados que tirar. Necesita al menos uno.
dice-zero-sides = Un «d0» no tiene caras. Un dado necesita al menos una.
dice-needs-dice = «{ $term }» no tiene dados, y aquí hacen falta.
dice-division-by-zero = «{ $place }» divide por cero.
dice-divided-by-zero = La tirada divide por algo que da cero.
dice-needs-one = «{ $place }» tiene demasiados valores: «{ $function }» admite uno.
dice-needs-several = «{ $place }» necesita dos o más valores, como en «{ $function }(1d6, 3)». Para elegir entre dados, escribe «4d6kh1» o «4d6kl1».
dice-endless = «{ $term }» no puede terminar: se seguiría tirando para siempre.
dice-mixed-explosions = «{ $first }» y «{ $second }» son explosiones distintas y no pueden ir juntas. Elige una.
dice-not-for-groups = Un grupo solo puede conservar, descartar y contar. Mueve el final de «{ $place }» dentro del grupo, justo después de sus dados.
dice-not-a-pool = «{ $place }» solo puede elegir entre dados que se suman. Para elegir entre totales, sepáralos con comas.

dice-two-counts = «{ $place }» cuenta dos veces, y un término solo tiene un recuento. Para compararlo con un número, pon el término entre paréntesis o usa «vs».
dice-failures-alone = «{ $place }» cuenta fallos, pero no éxitos. Escribe ambos, como en «6d10t8f1».
dice-count-never-met = «{ $term }» cuenta dados sueltos, y ninguno puede cumplirlo. Para comprobar el total, usa «vs» o paréntesis.
dice-count-needs-number = «{ $before }» cuenta dados, y eso requiere un número simple. Para comparar totales, pon la parte izquierda entre paréntesis, como en «(1d20)>1d20».
dice-target-never-met = Ningún dado de «{ $term }» puede cumplir «{ $condition }».
dice-already-counts = «{ $term }» ya cuenta éxitos.
dice-cannot-count-pool = No se pueden contar éxitos entre los dados de «{ $term }».

dice-too-long = Es demasiado largo. Una tirada admite { $limit } caracteres.
dice-too-deep = Hay demasiados paréntesis anidados. El límite es de { $limit } niveles.
dice-too-many-dice = Son demasiados dados. El límite es de { $limit } en total, contando repeticiones y explosiones.
dice-too-many-steps = Es demasiado trabajo para un comando. El límite es de { $limit } pasos, y cada modificador gasta uno por dado. Usa menos dados, modificadores o repeticiones.
dice-number-too-large = «{ $number }» es demasiado grande. El número máximo es { $limit }.
dice-total-too-large = El resultado es demasiado grande. El límite es { $limit }.
dice-bad-repeat = Una tirada se puede repetir de 1 a { $limit } veces, no { $times }.

dice-too-few-faces = La tirada necesita otro { $die } después de { $given ->
    [one] la cara indicada
   *[other] las { $given } caras indicadas
}.
dice-too-many-faces = Sobran caras: la tirada usó { $used } de { $given }.
dice-no-such-face = Un { $die } no tiene la cara { $face }.

dice-try = { $problem } Prueba «{ $meant }».
dice-try-either = { $problem } Prueba «{ $first }» o «{ $second }».
dice-try-comment = { $problem } Si es un comentario, escribe «{ $meant }».

dice-means-above = Aquí «>{ $face }» significa más de { $face }. Para incluir el { $face }, escribe «>={ $face }».
dice-means-below = Aquí «<{ $face }» significa menos de { $face }. Para incluir el { $face }, escribe «<={ $face }».
dice-means-not-lower = Aquí «{ $word }{ $face }» significa exactamente { $face }. Para { $face } o menos, escribe «{ $word }<={ $face }».
dice-means-not-higher = Aquí solo explota el { $face }. Para { $face } o más, escribe «!>={ $face }».
dice-means-once = Aquí «r» repite un dado una sola vez. Para seguir repitiendo, escribe «rr».
dice-means-again = Aquí, con «e», los dados añadidos también explotan.
