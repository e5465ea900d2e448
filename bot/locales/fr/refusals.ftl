# Model-made translation.

crashed = Quelque chose a mal tourné de mon côté. Regarde dans `/chronicle show` si cela a compté, puis réessaie.
already-done = C'est déjà fait. Le résultat est dans `/chronicle show`.
too-slow = C'était trop long, j'ai arrêté. Essaie plus petit.
stopping = Je suis en train de m'arrêter, donc je n'ai rien fait cette fois. Réessaie à mon retour.
worker-lost = Le processus qui s'en occupait s'est arrêté avant la fin. Réessaie.
late-form = Il m'a fallu un instant. Le formulaire est prêt.
button-late-form = Ouvrir le formulaire
late-form-gone = Je n'ai plus ce formulaire. Redemande-le là où tu l'avais demandé.
too-busy = Cette table a trop de choses en attente. Réessaie dans un instant.
person-storage-full = Tu as stocké { $megabytes } Mo sur ce bot, le maximum par personne. Pour faire de la place, exporte un salon où tu joues et fais-le vider avec `/chronicle erase`, ou utilise `/system remove`.
server-storage-full = Ce serveur a stocké { $megabytes } Mo sur ce bot, le maximum par serveur. Pour faire de la place, exporte un ancien salon et fais-le vider avec `/chronicle erase`, ou utilise `/system remove`.
check-too-many-changes = Ce test a connu { $most } changements, le maximum. Un MJ peut encore l'invalider. Demandes-en un nouveau.
button-unknown = Je ne connais pas ce bouton. Relance la commande.
button-used-up = Ce bouton a déjà servi.
command-outdated = Cette commande a changé. Redémarre Discord, puis réessaie.
bot-cannot-play = { $name } est un bot, et ne peut pas appuyer sur les boutons. Indique un membre.
you-wrote = Tu as écrit :
unknown-topic = Il n'y a pas d'aide sur « { $name } ». { $hint }

too-fast = Tu vas plus vite que je ne le permets à une personne, donc je n'ai rien fait cette fois. Attends quelques secondes, puis réessaie.
discord-faltered = J'ai perdu le contact avec Discord en cours de route. Tout ce qui a compté est dans `/chronicle show`.
channel-unknown = Discord ne m’a pas dit de quel salon il s’agit. Essaie dans un autre salon.
card-out-of-reach = Il me manque « Voir le salon » ici, donc { $link } se mettra à jour au prochain appui sur l’un de ses boutons.
discord-late-answer = Discord a perdu ma réponse à { $name }, alors la voici.
discord-refused-public = Cela compte, mais Discord ne m'a pas laissé le publier ici : il n'y a que toi qui le vois.
discord-refused-form = Discord n'a pas voulu ouvrir le formulaire. Rien n'a été modifié.
discord-lost-answer = Discord n'a pas accepté ma réponse. Ce que tu as lancé ou modifié compte : regarde `/chronicle show` avant de recommencer.

table-needs-gm = Seuls les MJ de cette table et les membres ayant « Gérer les salons » peuvent la modifier. Demande-leur.
table-needs-manager = La place de MJ est vide : seul un membre ayant « Gérer les salons » peut modifier cette table. Demande à l'un d'eux.
gm-already = { $name } est déjà MJ ici.
gm-not-seated = { $name } n'est pas MJ ici. `/table show` liste les MJ.
gm-too-many = Une table a au plus { $most } MJ. Retires-en un d'abord.
own-needs-thread = `own` sert aux fils et aux posts de forum : un salon a déjà sa propre table.
own-needs-gm = Seuls les MJ et les membres ayant « Gérer les salons » peuvent donner ou retirer à un fil sa propre table.

unknown-character = Aucun personnage ne s'appelle « { $name } ». { $hint }
character-gone = Ce personnage a été supprimé.
no-character-in-use = Tu ne joues aucun personnage ici. Indiques-en un, ou crées-en un avec `/character create`.
character-not-yours-to-play = Ce n'est pas à toi de jouer { $name }. Pour demander un test à son joueur, indique-le dans `player`.
character-not-yours-to-change = Seuls la personne qui joue { $name } et les MJ peuvent modifier ce personnage.
character-not-theirs = { $name } n'appartient pas à { $player }. N'indique que l'un des deux.
character-is-yours-already = Tu as déjà un personnage nommé { $name }. Modifie ses caracs avec `/character set`, ou choisis un autre nom.
character-name-taken = Un personnage s'appelle déjà { $name } ici. Choisis un autre nom.
character-name-length = Un nom doit faire de 1 à { $most } caractères.
character-unchanged = Rien n'a changé : { $name } était déjà ainsi.
character-changed-meanwhile = { $name } a changé depuis que tu as ouvert ce formulaire. Rappuie sur Modifier.
sign-question = { $name } : fixer ou ajouter ? Pour fixer sans cette question, mets `=` avant le signe.
sign-doubt = **{ $stat }** vaut { $current }, et tu as tapé { $typed }.
sign-cannot-add = Impossible d'ajouter. { $problem }
button-sign-set = Fixer à { $values }
button-sign-add = Ajouter pour faire { $values }
sign-answered = C'est fait.
sign-question-outdated = { $name } a changé depuis cette question. Relance `/character set`.
characters-too-many = Une table a au plus { $most } personnages. Supprimes-en un d'abord.
npc-needs-gm = Seul un MJ peut créer un PNJ. Retire `npc` pour créer ton personnage.
npc-sheet-is-hidden = Seul un MJ peut voir ou modifier la fiche d'un PNJ.
undo-too-late = { $name } a encore changé au même endroit : impossible d'annuler. Utilise `/character set`.
sheet-too-long-to-edit = Cette fiche est trop longue pour un formulaire. Utilise `/character set`.
stats-unreadable = Je ne peux pas lire « { $text } » comme une carac. Écris-les ainsi : `might 2, wits=1, job=garde`.
stat-given-twice = { $name } figure deux fois. Une seule suffit.
stat-is-an-initial = « { $name } » est trop court pour une caractéristique. Écris son nom en entier : { $stats }.
score-not-modifier = { $name } attend la valeur, et son modificateur est calculé. Donne-la sans signe, comme dans `{ $typed }`.
stat-name-too-long = Le nom d'une carac peut faire au plus { $most } caractères.
stats-too-many = Un personnage peut avoir au plus { $most } caracs personnelles.

checks-are-off = Les tests sont désactivés à cette table. Utilise `/roll`, ou demande à un MJ de faire `/table setup engagement:ask`.
unknown-player = Je ne connais personne du nom de « { $name } » ici. { $hint } Tu peux aussi choisir la personne dans `player` ou `against`.
no-stats-yet = Aucune carac ne s'appelle « { $name } », car ce personnage n'en a pas encore. Donne-lui-en avec `/character create` ou `/character set`, ou utilise `bonus`.
stat-is-not-a-number = { $name } n'est pas un nombre, et ne peut pas s'ajouter à un jet. Choisis une autre carac.
position-has-no-place = { $profile } n'a pas de position. Retire-la.
effect-has-no-place = { $profile } n'a pas de niveau d'effet. Retire-le.
inputs-have-no-place = { $profile } ne prend aucun paramètre. Retire-les.
inputs-unreadable = Je ne peux pas lire « { $text } » comme un paramètre. Écris `nom=valeur`, avec des virgules entre eux. { $hint }
input-needs-number-or-stat = { $name } attend un nombre entier ou une carac, pas « { $value } ». { $hint }
opposed-needs-opponent = `opposed` est la carac d'un adversaire : indique aussi cet adversaire, dans `against` ou `target`.
target-needs-sheet = { $name } n'a pas ici de personnage dont tirer la difficulté. Donne-la, comme dans `DC 13`, ou crées-en un avec `/character create`.
target-needs-stat = Nomme après « { $name } » la caractéristique qui résiste, ou donne une difficulté.
rolled-alone = { $profile } ne se lance contre personne. Pour lancer pour { $name }, retire « vs » et indique `as:{ $name }`.
follow-up-has-no-place = { $profile } ne mène pas à un jet de { $other }. Enlève ces dés, ou lance-les à part.
opposed-to-oneself = On ne lance pas contre soi-même. Indique un autre adversaire, ou un autre `player`.
bonus-unreadable = Je ne peux pas lire « { $text } » comme un bonus. Écris-les ainsi : `+2 tenaille, -1 obscurité, +1d4 béni`.
bonus-label-too-long = Le nom d'un bonus peut faire au plus { $most } caractères.
bonuses-too-many = Un test accepte au plus { $most } bonus. Regroupes-en quelques-uns.

check-gone = Ce test n'existe plus. Demandes-en un nouveau avec `/check`.
check-is-void = Ce test est invalidé. Demandes-en un nouveau avec `/check`.
check-already-rolled = Ce test est déjà lancé, et les dés figent ses conditions. Un MJ peut le corriger dans **Plus**.
check-not-yours = Ce test est pour { $names }. Tu peux en demander un pour toi avec `/check`.
check-not-yours-gm = Ce test est pour { $names }. Pour lancer à la place de quelqu'un, appuie sur **Plus**.
group-not-yours-gm = Ce test est pour { $name }, et chacun appuie lui-même sur **Lancer**. **Fermer** y met fin. Pour lancer à la place d'une personne absente, demande-lui un test individuel avec `/check`.
check-tools-need-gm = Ce test est pour { $names }, et **Plus** contient les outils du MJ. Demande à un MJ.
check-tools-own-check = **Plus** contient les outils du MJ. Demande à un MJ de modifier ou d'annuler ce test.
check-tools-need-seat = Ce test est pour { $names }, et **Plus** contient les outils du MJ. Prends la place avec `/table gm`.
side-already-ready = Ce camp est déjà prêt : il ne peut ni relancer ni négocier. Les dés tomberont quand l'autre camp sera prêt.
terms-have-changed = Les conditions ont changé depuis que tu les as vues : rien n'a été fait. Relis la carte, puis rappuie.
terms-unchanged = Rien n'a changé : ce sont déjà les conditions.
entered-dice-stand = Les dés que tu as saisis restent valables. Appuie sur **Lancer** pour les utiliser avec les nouvelles conditions.
too-late-to-take-back = Ce test a maintenant des dés, et ne peut plus être retiré. Un MJ peut l'invalider.

counter-is-open = { $name } a fait une contre-proposition : tout attend qu'elle soit tranchée ou abandonnée.
counter-is-closed = Cette contre-proposition a déjà été tranchée ou abandonnée.
counter-is-empty = Indique au moins une chose à changer, puis renvoie le formulaire.
counter-changes-nothing = Ce sont déjà les conditions : aucune contre-proposition n'est décomptée. Propose autre chose.
counter-is-your-own = On ne tranche pas sa propre contre-proposition. Attends la décision, ou appuie sur **Renoncer et lancer**.
counter-not-yours-to-rule = C'est à { $names } de trancher cette contre-proposition.
counter-not-yours-to-withdraw = Il n'y a que { $name } qui puisse renoncer à cette contre-proposition.
approach-is-another-roll = { $name } se lance comme « { $its } », et ce test est « { $this } ». Choisis une autre approche, ou demande un nouveau test avec `/check`.
stat-not-for-roll = { $profile } ne se lance pas avec { $name }. Utilise { $stats }, ou donne un nombre comme `+2`.
gm-edits-instead = Tu es MJ de cette table : personne ne pourrait trancher ta contre-proposition. Modifie plutôt les conditions dans **Plus**.
no-counters-left = Tu n'as plus de contre-proposition pour ce test : la limite est de { $limit }. Lance, ou demande au MJ de modifier les conditions.
hold-needs-reason = Il faut une raison pour maintenir les conditions. Rappuie sur **Maintenir** et donnes-en une.

database-cannot-open = Impossible d'ouvrir la base de données { $path } : { $problem }.
database-too-new = Cette base de données vient d'un rollcard plus récent (schéma { $found } ; celui-ci connaît { $known }), et n'a pas été touchée. Mets rollcard à jour ou, si elle vient d'une version non publiée, garde cette version.
system-left-out = Le système situé à { $path } a été ignoré :
system-id-taken = Le système situé à { $path } a été ignoré : { $first } a le même id.
database-unavailable = Je n'ai pas accès à mes données pour l'instant : rien n'a été lancé ni modifié. Réessaie dans une minute.
database-unconfirmed = J'ai perdu l'accès à mes données pendant l'enregistrement. Dans une minute, regarde `/chronicle show` pour savoir si cela a compté.
too-many-open-checks = Une table peut avoir { $most } tests ouverts sur les { $days } derniers jours, dont { $each } d'une même personne. Lances-en ou invalides-en quelques-uns : `/pending` les liste.
