# Model-made translation.

button-view = Voir
button-reveal = Révéler
card-hidden = 🔒 secret
card-result-will-be-hidden = 🔒 Le résultat sera secret.
card-result-is-hidden = 🔒 Lancé en secret
secret-roll = 🔒 **{ $name }** a fait un jet secret.
secret-check-posted = 🔒 Seuls les MJ et toi voyez cette version de la carte. Ce qui en découle, comme les dégâts, attend sa révélation.
entry-secret-roll = 🔒 **{ $subject }** a fait un jet secret
entry-roll-revealed = { $by } a révélé un jet fait par **{ $subject }**
entry-check-revealed = **Test { $number }** · { $by } l'a révélé

secret-is-not-yours = C'est un secret. Son auteur, ou un MJ en place à ce moment-là, peut le révéler.
already-revealed = Cela a déjà été révélé.
secret-needs-difficulty = Ce test n'a pas de difficulté à cacher. Utilise `secret:result` pour cacher son résultat.
secret-roll-needs-others = Un jet secret ne peut pas attendre d'autres joueurs. Demande-le avec `/check` et `secret:result`.
secret-is-in-stakes = Tout le monde lirait « { $words } » dans l'enjeu. Mets la difficulté avant le deux-points, ou dans sa propre option.
secret-shows-in-dice = Les dés de { $profile } montrent sa difficulté, qui ne peut donc pas être cachée. Enlève `secret`, ou utilise `secret:result` sans difficulté.
offer-is-hidden = Les offres après les dés attendent que ce test soit révélé.
hidden-side-cannot-roll = { $name } ne peut pas lancer ce test. Demande à un MJ de le préparer.

group-everyone = Tout le monde
group-is-open = Ouvert à { $name }, jusqu'à ce que le MJ ferme le test.
group-is-open-to-all = Tout le monde peut lancer, jusqu'à ce que le MJ ferme le test.
group-unnamed = Le groupe
entry-best-counts = Le meilleur résultat compte pour tous.
group-best = Le meilleur résultat compte pour tous : { $outcome }
group-passed =
    { $passed } { $passed ->
        [one] réussite
       *[other] réussites
    } sur { $rolled }
group-did-not-roll = n'a pas lancé
group-rolled-in-secret = 🔒 a lancé
button-close = Fermer
entry-group-ended = **Test { $number }** · le test de groupe est terminé
notice-ended = { $check } est résolu.
group-too-large = Un test de groupe compte au plus { $most } joueurs. Demande-le par rôle, ou en deux fois.
group-has-no-as = Dans un test de groupe, chacun lance avec son propre personnage. Retire `as`.
group-is-closed = Ce test de groupe est terminé. Demandes-en un nouveau avec `/check`.
group-awaits-opponent = { $name } n'a pas encore lancé, donc personne n'a de résultat. Attends son jet, ou un MJ peut lancer à sa place depuis **Plus**.
group-cannot-oppose = Un groupe ne peut être ni l’adversaire ni la cible. Nomme un adversaire, ou chaque cible : `vs Kara, Bran`.
side-already-rolled = Tu as déjà lancé ce test.

pending-title = En attente
pending-none = Rien ne t'attend ici.
button-post-again = Republier le test { $number }
button-nudge = Rappel pour le test { $number }
nudge = { $name } attend une réponse ici.
nothing-is-awaited = Ce test n'attend plus personne.

term-shared-table = Ce salon partage désormais la table d'un autre salon.
term-unshared-table = Ce salon joue de nouveau à sa propre table.
like-needs-gm = Il faut être MJ des deux tables pour en partager une. Prends la place là-bas et ici avec `/table gm`.
like-or-own = Indique soit `like`, soit `own`.

command-roll--secret = Ne le montrer qu'aux MJ et à toi, jusqu'à ce qu'il soit révélé.
command-check--secret = Cacher la difficulté, voire le résultat, jusqu'à la révélation.
command-table-setup--like = Partager la table d'un autre salon. Indique celui-ci pour arrêter le partage.
