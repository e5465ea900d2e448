# Model-made translation.

title-mode-do = { $name }
title-mode-say = { $name } dit
title-mode-story = L'histoire, par { $name }
title-mode-roll = { $name } lance les dés
entry-mode-do = **{ $subject }** a agi
entry-mode-say = **{ $subject }** a dit
entry-mode-story = **{ $subject }** a raconté
entry-mode-roll = **{ $subject }** a lancé les dés
entry-gm-notes = 🔒 **Notes du MJ**
outcome-success = Réussite
outcome-failure = Échec
term-location = Lieu
button-call-for-check = Demander un test
button-gm-notes = Notes du MJ
card-script-has-last-word = Le script de ce jeu a le dernier mot sur le résultat.

happened-said = { $text }
happened-directed = { $text }
happened-logged = Journal : { $text }
happened-zero = 💀 **{ $name }** tombe à zéro en santé.
happened-zero-effect = 💀 **{ $name }** tombe à zéro en santé : { $text }.
happened-script-failed = ⚠️ Le script de ce jeu a échoué ici, sans rien changer.
happened-script-error = ⚠️ { $text }

mode-is-off = { $name } n'utilise pas /{ $mode } avec du texte. Utilise `/check`, ou `/roll` avec des dés.
action-needs-character = Dans ce jeu, cela modifie ton personnage, et tu n'en as pas. Crées-en un avec `/character create`.
action-gone = Ce n'est plus dans la chronique. Utilise `/check`.
calling-needs-gm = Seul un MJ demande un test ici. Tu peux en demander un pour toi avec `/check`.
notes-are-for-gms = Ces notes sont pour le MJ. `/table show` indique qui c'est.
script-failed = Le script de ce jeu a échoué : rien ne s'est passé. Le MJ peut lire pourquoi dans `/chronicle show`.
script-failed-for-gm = Le script de ce jeu a échoué, donc rien ne s'est passé : { $problem }

command-do = Faire agir ton personnage.
command-do--text = Ce que tu fais. À omettre pour un long texte.
command-say = Faire parler ton personnage.
command-say--text = Ce que tu dis. À omettre pour un long texte.
command-story = Enrichir l'histoire.
command-story--text = Ce qui est, ou ce qui fut. À omettre pour un long texte.
happened-track-rule = ❗ **{ $name }** : { $text }
happened-left-set = ⚠️ **{ $name }** : { $text } a reçu depuis une nouvelle valeur, qui reste.
happened-left-read = ⚠️ **{ $name }** : un résultat ultérieur aurait pu être autre après ce changement, et reste tel quel ({ $text }). Vérifie-le.
happened-left-gone = ⚠️ **{ $name }** n'est plus à cette table : { $text } reste tel que ce test l'a laissé.
happened-left-estimated = ⚠️ **{ $name }** : ce test est trop ancien pour reprendre la suite, { $text } n'a donc bougé que de la différence. Regarde la fiche.
happened-left-follow-up = ⚠️ Le test de { $text } est inchangé. Annule-le ou corrige-le sur sa propre carte.
happened-left-announced = ⚠️ **{ $name }** : un message ultérieur dit « { $text } », ce qui n'est plus vrai.
