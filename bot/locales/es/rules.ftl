# Model-made translation.

hint-nearest = ¿Querías decir { $names }?
hint-choices = Elige entre: { $names }.
hint-none = Aquí no hay nada que elegir.
unknown-profile = Este juego no tiene ningún perfil llamado «{ $name }». { $hint }
unknown-stat = No hay ningún atributo llamado «{ $name }». { $hint }
unknown-skill = No hay ninguna habilidad llamada «{ $name }». { $hint }
unknown-input = Esta tirada no tiene ningún parámetro llamado «{ $name }». { $hint }
unknown-position = «{ $name }» no es una posición. { $hint }
unknown-effect = «{ $name }» no es un efecto. { $hint }
unknown-face = «{ $name }» no está en este dado. { $hint }
unknown-difficulty = «{ $name }» no es un número ni una dificultad. { $hint }
unknown-system = No hay ningún sistema llamado «{ $name }». { $hint }
no-system-there = No hay nada en { $path }, y ningún sistema incluido tiene ese id. { $hint }

range-between = de { $low } a { $high }
range-from = { $low } o más
range-endless = sin límites
range-up-to = { $high } o menos
value-not-a-choice = { $name } no puede ser «{ $value }». { $hint }
value-not-a-number = { $name } admite un número entero, no «{ $value }».
value-not-yes-or-no = { $name } admite «sí» o «no», no «{ $value }».
value-out-of-range = { $name } no puede ser { $value }: debe ser { $range }.
value-too-long = { $name } admite hasta { $most } caracteres.

difficulty-not-a-number = La dificultad debe ser un número entero, no «{ $name }».
difficulty-has-no-place = { $profile } tiene resultados fijos, así que no admite dificultad. Usa un bono o una penalización.
dice-cannot-be-replaced = { $profile } tira sus propios dados, que no se pueden cambiar. Pide la tirada sin indicar dados.
bonus-has-no-place = { $profile } no admite bonos ni atributos. Quítalos.
bonus-needs-inputs = { $profile } no admite bonos ni atributos. Usa «inputs»: { $inputs }.
no-dice-for-inputs = { $profile } no tiene dados que tirar con estos parámetros. Indica otros.
inputs-missing = { $profile } necesita un valor para: { $inputs }. Indícalo en «inputs».
opposed-needs-a-total = { $profile } no tiene total, así que nadie puede tirar en contra.
opposed-has-own-dice = { $profile } se tira contra sus propios dados, así que no admite oponente. Pide una prueba a cada bando.
opposed-rolls-under = { $profile } se tira por debajo de tu propio número, así que no admite oponente. Pide una prueba a cada bando y compara los resultados.
contest-differs = { $profile } y { $other } deciden un enfrentamiento de forma distinta. Quédate con uno o pide otra prueba.
opposed-has-no-difficulty = Una prueba enfrentada no tiene dificultad. Quita la dificultad.
notation-is-more-than-dice = «{ $text }» debe llevar solo dados, sin comentario ni «vs».

entry-unreadable = No entiendo «{ $text }» como dados. Escribe cada cara, como «4 3», o un total, como «9».
entry-unreadable-faces = No entiendo «{ $text }» como dados. Escribe la cara de cada dado de { $dice }, separadas por espacios.
entry-too-many-symbols = Son { $given } caras, y el número de dados es { $dice }. Pon comas solo entre los dados.
entry-has-no-dice = No quedan dados en esta reserva, así que no hay nada que anotar. Pulsa Tirar.
entry-needs-faces = Esta tirada lee cada dado, así que no basta con el total. Pulsa Cambiar y escribe todas las caras de { $dice }, separadas por espacios.

system-broken =
    { $count ->
        [one] Este sistema tiene un error.
       *[other] Este sistema tiene { $count } errores.
    }
fault-in-file = { $file }: { $problem }
fault-at-line = { $file }, línea { $line }: { $problem }
fault-at-key = { $file }, línea { $line }, { $key }: { $problem }
fault-unreadable = No se puede abrir: { $problem }.
fault-not-text = No se puede leer como texto ({ $problem }). Guárdalo como UTF-8.
fault-bad-tag = Un valor no encaja con la etiqueta «!!» que lo precede. Quita la etiqueta.
fault-syntax = Esto no se puede leer: { $problem }. Revisa la sangría, las comas, las comillas, los corchetes y las llaves aquí y justo encima.
fault-cut-short = El archivo está incompleto ({ $problem }). Vuelve a guardarlo o descargarlo.
fault-repeated-key = la clave «{ $key }» aparece dos veces
fault-too-deep = Tiene más de { $most } niveles anidados.
fault-too-large = Ocupa más de { $most } MB.
fault-too-many-files = Tiene más de { $most } archivos.
fault-aliases-too-large = Sus alias ocupan más de { $most } MB al expandirse.
fault-no-main-file = No está ese archivo, ni un .randsum.json, en la raíz de la carpeta.
fault-several-main-files = Este podría ser el archivo principal del sistema, pero también { $others }. Deja solo uno.
fault-file-type = Un sistema es un archivo .yaml o .json, o un .zip de su carpeta.
fault-bad-zip = Este zip no se puede abrir ({ $problem }). Vuelve a comprimir la carpeta, sin contraseña.
fault-unknown-key = Esta clave es desconocida. { $hint }
fault-missing-key = Falta esta clave. Añádela.
fault-misplaced-key = Esta clave va dentro de «{ $parent }». Ponla ahí, con sangría.
fault-not-one-of = «{ $value }» debe ser uno de estos: { $choices }.
fault-wrong-type =
    «{ $value }» debe ser { $expected ->
        [number] un número entero
        [text] texto
        [yes-or-no] true o false
        [list] una lista
       *[mapping] un conjunto de claves con valores
    }.
fault-invalid = { $problem }.
fault-min-above-max = El mínimo es mayor que el máximo. Intercámbialos.
fault-repeated-id = «{ $name }» se declara dos veces. Renombra o quita uno.
fault-repeated-rung = «{ $outcome }» empieza en el mismo total que otro resultado, así que no puede darse. Cambia su «min».
fault-two-kinds = Un perfil tiene «{ $first }» o «{ $second }», no ambos. Quita uno.
fault-empty = Está vacío.
fault-tab = Aquí hay una tabulación, y YAML solo admite espacios en la sangría. Reemplázala.
fault-no-break-space = Aquí o justo encima hay un espacio de no separación, típico del texto copiado de una web. Cámbialo por un espacio normal.
fault-fence = Las líneas ``` de un mensaje de chat siguen en el archivo. Quítalas.
fault-too-long = Esto supera su límite de { $most }. Acórtalo.
fault-one-of = Indica exactamente una de estas claves: { $keys }.
fault-dangling-ref = No hay nada definido en «{ $ref }». { $hint }
fault-ref-loops = Esta referencia es circular. Haz que apunte a una definición.
fault-never-fetched = rollcard nunca descarga { $url }. Pon ese archivo, con el nombre «{ $file }», en una carpeta o un zip junto a este.
fault-no-tables = { $file } debe contener una lista de 1 a { $most } entradas, cada una con un «{ $field }» de hasta { $most } intervalos. Revisa «dataPath», «find» y «tableField».
fault-input-not-a-number = El parámetro «{ $name }» se usa aquí como número. Hazlo entero, o indica «ifTrue» e «ifFalse».
fault-unknown-pool = No hay ninguna reserva «{ $name }». { $hint }
fault-pool-has-no-outcome = Nada dice qué pasa cuando gana «{ $name }». Añádelo.
fault-words-need-faces = Las caras son números enteros, salvo que la tirada tenga «resolve: faces».
fault-faces-need-words = «resolve: faces» necesita una reserva con «faces».
fault-mark-not-kept = Hay dados marcados con «{ $flag }», pero ningún «keepMarked» posterior los conserva. Añade uno.
fault-kept-not-marked = Ningún «markDice» anterior tiene la marca «{ $flag }». Añade uno o corrige el nombre.
fault-unknown-name = Aquí no hay nada llamado «{ $name }». { $hint }
fault-name-taken = «{ $name }» ya significa algo en las fórmulas de este perfil. Elige otro nombre.
fault-not-a-track = «{ $name }» debe ser un atributo numérico con «track: true». { $hint }
fault-formula-syntax = «{ $text }» no se puede leer como fórmula. Revisa los paréntesis y escribe «==» para «es igual a».
fault-formula-part = Una fórmula no puede contener «{ $text }». Admite números, nombres, + - * / %, comparaciones, and, or, not, if … else, min, max, abs, floor, ceil, round, highest, lowest, size, count, rolled y below.
fault-formula-name = «{ $name }» no es un atributo, un parámetro, una oferta, una reserva ni un valor anterior. { $hint }
fault-formula-too-early = «{ $name }» aún no se conoce en este punto de la tirada. Úsalo en un paso posterior.
fault-symbols-need-plain-dice = Con estas caras, «{ $name }» debe tener d{ $sides } simples que no esperen a nada ni sean «against».
fault-unknown-symbol = En «worth» no hay ningún símbolo «{ $name }». { $hint }
fault-below-needs-plain-dice = «below» necesita que «{ $name }» tenga hasta { $most } dados simples, como 2d10.
fault-difficulty-needs-dc = Aquí una fórmula lee la dificultad, así que indica la habitual en «dc».
fault-ranking = Aquí debe figurar cada resultado una vez. { $hint }
fault-follow-up-is-free = Una oferta con «roll» no admite costo, bono ni «to_target». Ponlos en el perfil que tira.
fault-needs-key = Esta clave necesita «{ $other }» a su lado.
fault-not-a-text-stat = «{ $name }» debe ser un atributo con «type: string», para guardar los dados.
fault-derived-is-arithmetic = La fórmula de un atributo da un número a partir de otros atributos, sin dados ni otras palabras.
fault-oracle-rows = El «max» de cada fila debe superar al anterior, y el último debe llegar al máximo de { $dice }.
fault-progress-input = El perfil { $profile } necesita un parámetro llamado «progress». Añádelo.
fault-too-many-rows = Siguiendo todas las referencias, las tablas suman más de { $most } filas. Usa menos.
fault-needs-quotes = Aquí un valor empieza por un signo reservado de YAML, como > o %. Ponlo entre comillas, como en ">=".
