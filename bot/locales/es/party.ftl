# Model-made translation.

command-character-import = Importa personajes desde un archivo o pega un bloque de estadísticas.
command-character-import--file = Una hoja en PDF o JSON, o un grupo en YAML, JSON o CSV. Omítelo para pegar un bloque.
command-character-export = Guarda personajes en un archivo.
command-character-export--format = csv se abre en una hoja de cálculo. Por defecto, yaml.
command-character-export--name = Qué personaje. Por defecto, todos los que puedes ver.

party-exported =
    { $count ->
        [one] Aquí tienes { $count } personaje. `/character import` vuelve a leer este archivo.
       *[other] Aquí tienes { $count } personajes. `/character import` vuelve a leer este archivo.
    }
party-nobody = Aquí no hay personajes que exportar. Crea uno con `/character create`.
party-imported = { $by } importó personajes.
party-created = **Nuevos:** { $names }
party-updated = **Con cambios:** { $names }
party-unchanged = **Sin cambios:** { $names }
party-nothing-new = No cambió nada: los personajes ya estaban así.
party-refused = No se importó nada. Corrige el archivo y vuelve a importarlo.
party-at-row = Fila { $row }: { $problem }
party-at-line = Línea { $line }: { $problem }
party-more-faults = … y { $count } más.
party-file-type = No encuentro ningún personaje en este archivo. Leo hojas PDF rellenables, el JSON de D&D Beyond, Pathbuilder, Foundry o Dhole’s House, bloques de estadísticas en texto y archivos como los de `/character export`. En una hoja de cálculo, guarda como «CSV UTF-8».
party-too-large = Un archivo de personajes puede ocupar hasta { $most } MB, y un PDF { $pdf } MB. Divide el grupo en varios archivos o quita las imágenes del PDF.
party-not-utf8 = Este archivo no es texto UTF-8. Guárdalo como UTF-8 o, en una hoja de cálculo, como «CSV UTF-8».
party-empty = No hay personajes en este archivo. `/character export` da un ejemplo.
party-no-header = Ninguna fila tiene una columna `name`. Pon una fila de encabezados sobre los personajes: `name` y luego los atributos.
party-bad-csv = Esto no se puede leer como CSV. Revisa las comillas.
party-no-heading = «{ $value }» está en la columna { $column }, que no tiene encabezado. Ponle uno o vacíala.
party-row-short = Esta fila tiene { $count } { $count ->
        [one] celda
       *[other] celdas
    }, pero los encabezados piden { $wanted }. Comprueba que el archivo esté completo.
party-too-wide = Un archivo admite hasta { $most } columnas, o atributos por personaje.
party-repeated-column = La columna «{ $name }» aparece dos veces. Quita una.
party-not-a-character = Un personaje es un `name` y sus `stats`. `/character export` da un ejemplo.
party-needs-value = «{ $name }» admite un número entero, un texto, o «yes» o «no».
party-needs-list = «{ $name }» admite una lista de hasta { $most } nombres.
party-unclear-number = «{ $value }» en { $name } se puede leer de dos formas. Escribe un número entero sin separadores.
party-name-twice = { $name } aparece dos veces en el archivo. Quita o renombra uno.
party-npc-needs-gm = Solo un DJ puede importar un PNJ, o cambiar si un personaje lo es.
party-owner-needs-gm = Solo un DJ puede ceder a { $name } a otra persona. Quita `owner` y `owner_id` para conservar el dueño, o para quedarte con un personaje nuevo.
party-unknown-owner = No está claro quién es «{ $name }». Pon su ID de usuario de Discord en `owner_id`, o quita `owner`.
party-bad-owner-id = «{ $value }» no es un ID de usuario de Discord. Vuelve a copiarlo en una celda con formato de texto, para que la hoja de cálculo conserve todas las cifras.
party-bad-assets = No se pueden leer los `assets`. Déjalos como se exportaron, o quítalos.

entry-character-imported = { $by } actualizó a **{ $subject }** desde un archivo
term-owner = Dueño
term-npc = Personaje no jugador

fault-not-a-translation = Una traducción es una lista simple de líneas como «Might: Fuerza», con texto a ambos lados.
fault-translation-language = «{ $name }» no es un código de idioma. Ponle al archivo un nombre como es.yaml o pt-BR.yaml.
fault-translation-clash = «{ $name }» ya es el nombre de otra cosa de este tipo. Elige otra palabra.

outcome-id-success = éxito
outcome-id-fail = fallo
outcome-id-pass = superada
outcome-id-tie = empate
outcome-id-won = victoria
outcome-id-lost = derrota

party-exported-in-parts = Los personajes ({ $characters }) van en varios archivos ({ $files }), para que `/character import` pueda leer cada uno.
party-not-exported = Esto no va en el archivo, así que en otra mesa hay que añadirlo a mano:
party-kept-as-notes = Se guardan como notas en la ficha, porque no son atributos de este juego: { $names }
party-note-near-stat = Si «{ $name }» quiere decir { $stat }, cámbialo en el archivo y vuelve a importarlo.
party-lowered = { $name }: { $stat } baja de { $value } a su máximo, { $most }.
party-maximum-assumed = { $name }: el archivo no trae { $stat }, así que se toma { $value }.
party-owner-id-rounded = Puede que una hoja de cálculo haya redondeado el id de { $name }, «{ $value }». Si es así, pon el id completo en `owner_id` y vuelve a importar.
note-name-length = El nombre de una nota necesita de 1 a { $most } caracteres.
notes-too-many = Un personaje puede tener como máximo { $most } notas.
term-notes = Notas
command-character-import--player = Para un DJ: el miembro de quien será el personaje.
notes-changed = Notas cambiadas: { $names }
