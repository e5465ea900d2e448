# Model-made translation.

dice-empty = Il n'y a rien à lancer. Essaie « 1d20+5 » ou « 4d6kh3 ».
dice-bad-start = Un jet ne peut pas commencer par « { $text } ». Commence par des dés ou un nombre, comme « 1d20+5 ».
dice-unknown-text = « { $text } » après « { $before } » n'est pas une notation de dés. Un commentaire commence par une espace et « # ».
dice-unknown-name = { $hint ->
    [nearest] Aucune carac ne s'appelle « { $name } ». Voulais-tu dire { $names } ?
    [known] Aucune carac ne s'appelle « { $name } ». Parmi les tiennes : { $names }.
   *[none] « { $name } » n'est ni un dé, ni un nombre, ni une carac connue. Un jet s'écrit comme « 1d20+5 », et le commentaire vient après.
}
dice-missing-operand = Il faut un nombre ou des dés après « { $before } ».
dice-no-operator = Il manque un opérateur entre « { $before } » et « { $text } ». Mets « + » pour les additionner, ou « ; » pour les lancer séparément.
dice-die-or-drop = Il manque un opérateur après « { $before } ». « +d » ajoute un dé, et « dl » écarte les plus bas.
dice-unclosed = La parenthèse à « { $place } » n'est jamais fermée. Ajoute « { $closer } ».
dice-unopened = Le dernier « { $bracket } » de « { $place } » ne ferme rien.
dice-no-sides = « { $place } » a besoin d'un nombre de faces, comme « 2d6 ».
dice-needs-number = « { $before } » a besoin d'un nombre juste après.
dice-spaced-number = Dans « { $text } », le nombre se colle à son modificateur, sans espace.
dice-misplaced-modifier = « { $text } » ne peut pas suivre « { $before } ». Un modificateur se place juste après ses dés, comme « 4d6kh3+2 ».
dice-after-the-end = « { $text } » ne peut pas suivre « { $before } ». Mets à la fin « adv », « dis » et « vs » avec un simple nombre, comme « 1d20+5 adv vs 15 ».
dice-two-endings = « { $term } » n'accepte qu'un seul « adv » ou « dis », et qu'un seul « vs ».
dice-no-powers = Pas de puissance après « { $before } » : chaque lanceur de dés les comprend à sa façon. Multiplie plutôt, comme « 2d6x2 ».
dice-keep-or-drop = Les lanceurs de dés lisent « { $text } » de façons opposées. Ici, « kh » et « kl » gardent les plus hauts et les plus bas, et « dh » et « dl » les écartent.
dice-one-roll-only = Un seul jet est possible ici, sans répétition ni « ; ».
dice-spaced-repeat = Pour répéter un jet, retire l'espace avant le « # ».
dice-comment-or-roll = « { $text } » ne serait qu'un commentaire, mais ressemble à une partie du jet.

dice-habit = { $habit ->
    [secret] Pour un jet que la table ne voit pas, tape seulement les dés et utilise l'option « secret ».
    [command] Retire la commande, et ne tape que le jet, comme « 1d20+5 ».
    [inline] Les doubles crochets sont inutiles. Mets des parenthèses ou rien, comme « (1d4)d6 » ou « 1d20+5 ».
    [attribute] Les attributs, requêtes et options de Roll20 ne marchent pas ici. Écris un nombre ou le nom d'une carac, comme « 1d20+might ».
    [flag] Les options de Dice Maiden ne marchent pas ici. Commence par les dés, comme « 4d6 ».
    [advantage] Mets « adv », « dis » et « vs » après le jet et une espace, comme « 1d20+5 adv vs 15 ».
    [sides] Le nombre de faces doit être un simple nombre, comme « 2d6 ». Seul le nombre de dés peut se calculer, comme « (1d4)d6 ».
    [unequal] Il n'y a pas de « différent de ». Écris « 1-((1d20)=5) » pour le tester, ou « 1d20!5 » pour exploser sur un 5.
    [reversed] Le « = » vient en second. Écris « >= » ou « <= ».
   *[minus] Pour écarter le dé le plus bas, écris « 4d6dl1 », et pour le plus haut, « 4d6dh1 ».
}
dice-foreign-modifier = « { $text } » n'est pas un modificateur ici. { $kind ->
    [respelt] Cela s'écrit autrement.
    [crit] Les plages de critique ne changent pas le total.
    [botch] Pour soustraire les échecs des succès, écris « f », comme « 6d10t7f1 ».
   *[other] On peut garder des dés (« kh3 »), en écarter (« dl1 »), les relancer (« r1 »), les faire exploser (« ! ») et les compter (« >=8 »).
}
dice-sign-or-advantage = « { $text } » peut désigner l'avantage ou le désavantage, comme dans Dice Maiden, ou un dé avec un signe.
dice-compound-or-penetrate = « !!p » est ambigu. Avec « !! », les dés explosent dans le même dé, et avec « !p », chaque dé ajouté vaut 1 de moins, mais pas les deux à la fois.
dice-repeat-or-multiply = « x{ $times } » pourrait répéter le jet ou le multiplier.
dice-explode-or-compare = « { $text } » peut indiquer quand les dés explosent, ou ce qui compte comme une réussite.
dice-stat-or-comment = « { $text } » peut être un commentaire, ou la suite du calcul avec une caractéristique.
dice-alias = « { $text } » est un raccourci de Dice Maiden pour un jet. Ici, on écrit les dés.

dice-zero-dice = « { $term } » n'a aucun dé à lancer. Il en faut au moins un.
dice-zero-sides = Un « d0 » n'a pas de face. Il en faut au moins une.
dice-needs-dice = « { $term } » n'a pas de dés, et il en faut ici.
dice-division-by-zero = « { $place } » divise par zéro.
dice-divided-by-zero = Le jet divise par quelque chose qui vaut zéro.
dice-needs-one = « { $place } » a trop de valeurs : « { $function } » n'en prend qu'une.
dice-needs-several = Il faut au moins deux valeurs à « { $place } », comme « { $function }(1d6, 3) ». Pour choisir parmi des dés, écris « 4d6kh1 » ou « 4d6kl1 ».
dice-endless = « { $term } » ne peut pas finir : les dés seraient relancés à l'infini.
dice-mixed-explosions = « { $first } » et « { $second } » sont deux types d'explosion incompatibles. Choisis-en un.
dice-not-for-groups = Un groupe ne peut que garder, écarter et compter. Place la fin de « { $place } » à l'intérieur du groupe, juste après ses dés.
dice-not-a-pool = « { $place } » ne peut choisir que parmi des dés additionnés. Pour choisir parmi des totaux, sépare-les par des virgules.

dice-two-counts = « { $place } » compte deux fois, or un terme n'a qu'un décompte. Pour le comparer à un nombre, mets le terme entre parenthèses ou utilise « vs ».
dice-failures-alone = « { $place } » compte les échecs mais pas les succès. Écris les deux, comme « 6d10t8f1 ».
dice-count-never-met = « { $term } » compte les dés un par un, et aucun ne peut y arriver. Pour tester le total, utilise « vs » ou des parenthèses.
dice-count-needs-number = « { $before } » compte des dés, ce qui demande un simple nombre. Pour comparer des totaux, mets la partie gauche entre parenthèses, comme « (1d20)>1d20 ».
dice-target-never-met = Aucun dé de « { $term } » ne peut satisfaire « { $condition } ».
dice-already-counts = « { $term } » compte déjà les succès.
dice-cannot-count-pool = Impossible de compter des succès parmi les dés de « { $term } ».

dice-too-long = C'est trop long. Un jet peut faire { $limit } caractères.
dice-too-deep = Il y a trop de parenthèses imbriquées. La limite est de { $limit } niveaux.
dice-too-many-dice = Cela fait trop de dés. La limite est de { $limit } en tout, relances et explosions comprises.
dice-too-many-steps = C'est trop de travail pour une commande. La limite est de { $limit } étapes, et chaque modificateur en prend une par dé. Mets moins de dés, de modificateurs ou de répétitions.
dice-number-too-large = « { $number } » est trop grand. Le maximum est { $limit }.
dice-total-too-large = Le résultat est trop grand. La limite est { $limit }.
dice-bad-repeat = Un jet peut être répété de 1 à { $limit } fois, pas { $times }.

dice-too-few-faces = Le jet demande encore un { $die } après { $given ->
    [one] { $given } face donnée
   *[other] les { $given } faces données
}.
dice-too-many-faces = Il y a trop de faces : le jet en a utilisé { $used } sur { $given }.
dice-no-such-face = Un { $die } n'a pas de face { $face }.

dice-try = { $problem } Essaie « { $meant } ».
dice-try-either = { $problem } Essaie « { $first } » ou « { $second } ».
dice-try-comment = { $problem } Si c'est un commentaire, écris « { $meant } ».

dice-means-above = Ici, « >{ $face } » veut dire plus de { $face }. Pour inclure le { $face }, écris « >={ $face } ».
dice-means-below = Ici, « <{ $face } » veut dire moins de { $face }. Pour inclure le { $face }, écris « <={ $face } ».
dice-means-not-lower = Ici, « { $word }{ $face } » veut dire exactement { $face }. Pour { $face } ou moins, écris « { $word }<={ $face } ».
dice-means-not-higher = Ici, seul le { $face } explose. Pour { $face } ou plus, écris « !>={ $face } ».
dice-means-once = Ici, « r » ne relance un dé qu'une fois. Pour continuer à relancer, écris « rr ».
dice-means-again = Ici, avec « e », les dés ajoutés explosent aussi.
