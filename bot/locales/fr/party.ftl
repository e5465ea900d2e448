# Model-made translation.

command-character-import = Importer des personnages depuis un fichier, ou coller un profil de créature.
command-character-import--file = Une fiche en PDF ou JSON, ou un groupe en YAML, JSON ou CSV. Sans fichier : coller un profil.
command-character-export = Enregistrer des personnages dans un fichier.
command-character-export--format = csv s'ouvre dans un tableur. Par défaut, yaml.
command-character-export--name = Quel personnage. Par défaut, tous ceux que tu peux voir.

party-exported =
    { $count ->
        [one] Voici { $count } personnage. `/character import` sait relire ce fichier.
       *[other] Voici { $count } personnages. `/character import` sait relire ce fichier.
    }
party-nobody = Il n'y a aucun personnage à exporter ici. Crées-en un avec `/character create`.
party-imported = { $by } a importé des personnages.
party-created = **Nouveaux :** { $names }
party-updated = **Modifiés :** { $names }
party-unchanged = **Inchangés :** { $names }
party-nothing-new = Rien n'a changé : les personnages étaient déjà ainsi.
party-refused = Rien n'a été importé. Corrige le fichier, puis importe-le à nouveau.
party-at-row = Ligne { $row } : { $problem }
party-at-line = Ligne { $line } : { $problem }
party-more-faults = … et { $count } de plus.
party-file-type = Je ne trouve aucun personnage dans ce fichier. Je lis les fiches PDF à remplir, le JSON de D&D Beyond, Pathbuilder, Foundry ou Dhole’s House, les profils en texte brut et les fichiers comme ceux de `/character export`. Dans un tableur, enregistre en « CSV UTF-8 ».
party-too-large = Un fichier de personnages ne peut pas dépasser { $most } Mo, et un PDF { $pdf } Mo. Divise le groupe en plusieurs fichiers, ou retire les images du PDF.
party-not-utf8 = Ce fichier n'est pas du texte UTF-8. Enregistre-le en UTF-8 ou, dans un tableur, en « CSV UTF-8 ».
party-empty = Ce fichier ne contient aucun personnage. `/character export` donne un exemple.
party-no-header = Aucune ligne n'a de colonne `name`. Mets une ligne d'en-têtes au-dessus des personnages : `name`, puis les caracs.
party-bad-csv = Ce CSV est illisible. Vérifie ses guillemets.
party-no-heading = « { $value } » est dans la colonne { $column }, qui n'a pas d'en-tête. Donne-lui-en un, ou vide-la.
party-row-short = Les en-têtes demandent { $wanted } cellules, mais cette ligne en a { $count }. Vérifie que le fichier est complet.
party-too-wide = Un fichier peut avoir au plus { $most } colonnes, ou caracs par personnage.
party-repeated-column = La colonne « { $name } » figure deux fois. Supprimes-en une.
party-not-a-character = Un personnage, c'est un `name` et ses `stats`. `/character export` donne un exemple.
party-needs-value = « { $name } » attend un nombre entier, du texte, ou yes ou no.
party-needs-list = « { $name } » attend une liste d'au plus { $most } noms.
party-unclear-number = « { $value } » pour { $name } peut se lire de deux façons. Écris un nombre entier sans séparateur.
party-name-twice = { $name } figure deux fois dans le fichier. Supprime ou renomme l'un des deux.
party-npc-needs-gm = Seul un MJ peut importer un PNJ, ou changer ce statut pour un personnage.
party-owner-needs-gm = Seul un MJ peut donner { $name } à quelqu'un d'autre. Retire `owner` et `owner_id` pour garder le propriétaire, ou pour qu'un nouveau personnage soit à toi.
party-unknown-owner = Impossible de savoir qui est « { $name } ». Mets son identifiant Discord dans `owner_id`, ou retire `owner`.
party-bad-owner-id = « { $value } » n'est pas un identifiant d'utilisateur Discord. Recopie-le dans une cellule au format texte, pour que le tableur garde tous les chiffres.
party-bad-assets = Les `assets` sont illisibles. Laisse-les tels qu'ils ont été exportés, ou retire-les.

entry-character-imported = { $by } a mis à jour **{ $subject }** depuis un fichier
term-owner = Propriétaire
term-npc = Personnage non joueur

fault-not-a-translation = Une traduction est une simple liste de lignes comme « Might: Force », avec du texte des deux côtés.
fault-translation-language = « { $name } » n'est pas un code de langue. Nomme le fichier comme fr.yaml ou pt-BR.yaml.
fault-translation-clash = « { $name } » désigne déjà autre chose du même type. Choisis un autre mot.

outcome-id-success = réussite
outcome-id-fail = échec
outcome-id-pass = réussi
outcome-id-tie = égalité
outcome-id-won = victoire
outcome-id-lost = défaite

party-exported-in-parts = Les personnages ({ $characters }) sont répartis en plusieurs fichiers ({ $files }), pour que `/character import` puisse relire chacun.
party-not-exported = Absent du fichier, et donc à ajouter à la main à une autre table :
party-kept-as-notes = Gardé en notes sur la fiche, car ce ne sont pas des caractéristiques de ce jeu : { $names }
party-note-near-stat = Si « { $name } » désigne { $stat }, il suffit de le renommer dans le fichier et de réimporter.
party-lowered = { $name } : { $stat } passe de { $value } à son maximum, { $most }.
party-maximum-assumed = { $name } : le fichier ne donne pas { $stat }, qui vaut donc { $value }.
party-owner-id-rounded = Un tableur a peut-être arrondi l’identifiant de { $name }, « { $value } ». Dans ce cas, il faut le mettre en entier dans `owner_id` et réimporter.
note-name-length = Le nom d’une note doit avoir de 1 à { $most } caractères.
notes-too-many = Un personnage peut avoir au plus { $most } notes.
term-notes = Notes
command-character-import--player = Pour un MJ : le membre à qui sera le personnage.
notes-changed = Notes modifiées : { $names }
