# Model-made translation.

hint-nearest = Voulais-tu dire { $names } ?
hint-choices = Choisis parmi : { $names }.
hint-none = Il n'y en a pas ici.
unknown-profile = Ce jeu n'a pas de profil « { $name } ». { $hint }
unknown-stat = Aucune carac ne s'appelle « { $name } ». { $hint }
unknown-skill = Aucune compétence ne s'appelle « { $name } ». { $hint }
unknown-input = Ce jet n'a pas de paramètre « { $name } ». { $hint }
unknown-position = « { $name } » n'est pas une position. { $hint }
unknown-effect = « { $name } » n'est pas un effet. { $hint }
unknown-face = « { $name } » n'est pas sur ce dé. { $hint }
unknown-difficulty = « { $name } » n'est ni un nombre ni une difficulté. { $hint }
unknown-system = Aucun système ne s'appelle « { $name } ». { $hint }
no-system-there = Il n'y a rien à { $path }, et aucun système fourni n'a cet id. { $hint }

range-between = de { $low } à { $high }
range-from = { $low } ou plus
range-endless = sans aucune limite
range-up-to = { $high } ou moins
value-not-a-choice = { $name } ne peut pas valoir « { $value } ». { $hint }
value-not-a-number = { $name } attend un nombre entier, pas « { $value } ».
value-not-yes-or-no = { $name } attend oui ou non, pas « { $value } ».
value-out-of-range = { $name } ne peut pas valoir { $value }. Valeurs permises : { $range }.
value-too-long = { $name } peut faire au plus { $most } caractères.

difficulty-not-a-number = La difficulté doit être un nombre entier, pas « { $name } ».
difficulty-has-no-place = { $profile } a des seuils fixes, donc pas de difficulté. Donne plutôt un bonus ou un malus.
dice-cannot-be-replaced = { $profile } lance ses propres dés, qu'on ne peut pas remplacer. Demande le jet sans indiquer de dés.
bonus-has-no-place = { $profile } n'accepte ni bonus ni carac. N'en mets pas.
bonus-needs-inputs = { $profile } n'accepte ni bonus ni carac. Utilise plutôt « inputs » : { $inputs }.
no-dice-for-inputs = { $profile } n'a aucun dé à lancer avec ces paramètres. Donnes-en d'autres.
inputs-missing = { $profile } attend une valeur pour : { $inputs }. Donne-la dans « inputs ».
opposed-needs-a-total = { $profile } n'a pas de total : personne ne peut s'y opposer.
opposed-has-own-dice = { $profile } se lance contre ses propres dés, donc sans adversaire. Demande un test à chaque camp.
opposed-rolls-under = { $profile } se lance sous ta propre valeur, donc sans adversaire. Demande un test à chaque camp, et compare les résultats.
contest-differs = { $profile } et { $other } ne départagent pas de la même façon. Garde l'un des deux, ou demande un nouveau test.
opposed-has-no-difficulty = Un test opposé n'a pas de difficulté. Retire la difficulté.
notation-is-more-than-dice = « { $text } » ne doit contenir que des dés, sans commentaire ni « vs ».

entry-unreadable = Je ne peux pas lire « { $text } » comme des dés. Saisis chaque face, comme « 4 3 », ou un total, comme « 9 ».
entry-unreadable-faces = Je ne peux pas lire « { $text } » comme des dés. Saisis la face de chaque dé de { $dice }, avec des espaces entre elles.
entry-too-many-symbols = Cela fait { $given } faces, et le nombre de dés est { $dice }. Ne mets de virgule qu'entre les dés.
entry-has-no-dice = Il ne reste aucun dé dans cette réserve, donc rien à saisir. Appuie sur Lancer.
entry-needs-faces = Ce jet lit chaque dé : un total ne suffit pas. Appuie sur Changer et saisis toutes les faces de { $dice }, séparées par des espaces.

system-broken =
    { $count ->
        [one] Ce système a { $count } erreur.
       *[other] Ce système a { $count } erreurs.
    }
fault-in-file = { $file } : { $problem }
fault-at-line = { $file }, ligne { $line } : { $problem }
fault-at-key = { $file }, ligne { $line }, { $key } : { $problem }
fault-unreadable = Impossible de l'ouvrir : { $problem }.
fault-not-text = Impossible de le lire comme du texte ({ $problem }). Enregistre-le en UTF-8.
fault-bad-tag = Une valeur ne convient pas à la balise « !! » qui la précède. Enlève la balise.
fault-syntax = Ceci est illisible : { $problem }. Vérifie l'indentation, les virgules, les guillemets et les crochets, ici et juste au-dessus.
fault-cut-short = Le fichier est tronqué ({ $problem }). Enregistre-le ou télécharge-le à nouveau.
fault-repeated-key = la clé « { $key } » figure deux fois
fault-too-deep = Il a plus de { $most } niveaux d'imbrication.
fault-too-large = Il dépasse { $most } Mo.
fault-too-many-files = Il contient plus de { $most } fichiers.
fault-aliases-too-large = Une fois développés, ses alias dépassent { $most } Mo.
fault-no-main-file = Il n'y a ni ce fichier ni un .randsum.json à la racine du dossier.
fault-several-main-files = Ce pourrait être le fichier principal du système, tout comme { $others }. N'en garde qu'un.
fault-file-type = Un système est un fichier .yaml ou .json, ou un .zip de son dossier.
fault-bad-zip = Impossible d'ouvrir ce zip ({ $problem }). Compresse à nouveau le dossier, sans mot de passe.
fault-unknown-key = Cette clé est inconnue. { $hint }
fault-missing-key = Cette clé manque. Ajoute-la.
fault-misplaced-key = Cette clé va sous « { $parent } ». Indente-la à cet endroit.
fault-not-one-of = « { $value } » doit être l'une de ces valeurs : { $choices }.
fault-wrong-type =
    « { $value } » doit être { $expected ->
        [number] un nombre entier
        [text] du texte
        [yes-or-no] true ou false
        [list] une liste
       *[mapping] un ensemble de clés et de valeurs
    }.
fault-invalid = { $problem }.
fault-min-above-max = Le minimum dépasse le maximum. Inverse-les.
fault-repeated-id = « { $name } » est déclaré deux fois. Renomme ou supprime l'un des deux.
fault-repeated-rung = « { $outcome } » commence au même total qu'un autre résultat, et ne peut donc pas arriver. Change son « min ».
fault-two-kinds = Un profil a soit « { $first } », soit « { $second } ». Retire l'un des deux.
fault-empty = C'est vide.
fault-tab = Il y a une tabulation ici, or YAML ne s'indente qu'avec des espaces. Remplace-la.
fault-no-break-space = Il y a une espace insécable ici ou juste au-dessus, comme dans un texte copié d'une page web. Remplace-la par une espace normale.
fault-fence = Les lignes ``` d'un message sont restées dans le fichier. Retire-les.
fault-too-long = Ceci dépasse la limite de { $most }. Raccourcis-le.
fault-one-of = Donne une seule de ces clés : { $keys }.
fault-dangling-ref = Rien n'est défini à « { $ref } ». { $hint }
fault-ref-loops = Cette référence tourne en rond. Fais-la pointer vers une définition.
fault-never-fetched = rollcard ne télécharge jamais { $url }. Mets ce fichier, nommé « { $file } », dans un dossier ou un zip avec celui-ci.
fault-no-tables = { $file } doit contenir une liste de 1 à { $most } entrées, chacune avec un « { $field } » d'au plus { $most } plages. Vérifie « dataPath », « find » et « tableField ».
fault-input-not-a-number = Le paramètre « { $name } » sert ici de nombre. Fais-en un entier, ou donne à la fois « ifTrue » et « ifFalse ».
fault-unknown-pool = Il n'y a pas de réserve « { $name } ». { $hint }
fault-pool-has-no-outcome = Rien ne dit ce qui arrive quand « { $name } » l'emporte. Ajoute-le.
fault-words-need-faces = Les faces sont des nombres entiers, sauf si le jet a « resolve: faces ».
fault-faces-need-words = « resolve: faces » demande une réserve avec « faces ».
fault-mark-not-kept = Des dés sont marqués « { $flag } », mais aucun « keepMarked » ne les garde ensuite. Ajoutes-en un.
fault-kept-not-marked = Aucun « markDice » précédent n'a la marque « { $flag } ». Ajoutes-en un, ou corrige le nom.
fault-unknown-name = Rien ne s'appelle « { $name } » ici. { $hint }
fault-name-taken = « { $name } » a déjà un sens dans les formules de ce profil. Choisis un autre nom.
fault-not-a-track = « { $name } » doit être une carac numérique avec « track: true ». { $hint }
fault-formula-syntax = « { $text } » n'est pas une formule lisible. Vérifie ses parenthèses, et écris « == » pour « est égal à ».
fault-formula-part = Une formule ne peut pas contenir « { $text } ». Elle accepte des nombres, des noms, + - * / %, des comparaisons, and, or, not, if … else, min, max, abs, floor, ceil, round, highest, lowest, size, count, rolled et below.
fault-formula-name = « { $name } » n'est ni une carac, ni un paramètre, ni une offre, ni une réserve, ni une valeur précédente. { $hint }
fault-formula-too-early = « { $name } » n'est pas encore connu à ce stade du jet. Utilise-le à une étape ultérieure.
fault-symbols-need-plain-dice = Avec ces faces, « { $name } » doit être de simples d{ $sides } qui n'attendent rien et ne sont pas « against ».
fault-unknown-symbol = Il n'y a pas de symbole « { $name } » dans « worth ». { $hint }
fault-below-needs-plain-dice = Pour « below », « { $name } » doit être au plus { $most } dés simples, comme 2d10.
fault-difficulty-needs-dc = Une formule lit ici la difficulté : donne sa valeur habituelle dans « dc ».
fault-ranking = Il faut lister ici chaque résultat une fois. { $hint }
fault-follow-up-is-free = Une offre avec un « roll » n'a ni coût, ni bonus, ni « to_target ». Mets-les dans le profil qu'elle lance.
fault-needs-key = Cette clé doit être accompagnée de « { $other } ».
fault-not-a-text-stat = « { $name } » doit être une carac avec « type: string », pour contenir les dés.
fault-derived-is-arithmetic = La formule d'une carac tire un nombre d'autres caracs, sans dés ni autres mots.
fault-oracle-rows = Le « max » de chaque ligne doit dépasser le précédent, et le dernier doit atteindre le maximum de { $dice }.
fault-progress-input = Le profil { $profile } a besoin d'un paramètre « progress ». Ajoute-le.
fault-too-many-rows = En suivant toutes les références, les tables dépassent { $most } lignes en tout. Mets-en moins.
fault-needs-quotes = Une valeur commence ici par un signe réservé de YAML, comme > ou %. Mets-la entre guillemets droits, comme ">=".
