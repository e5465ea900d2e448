# Model-made translation.

title-mode-do = { $name }
title-mode-say = { $name } sagt
title-mode-story = { $name } erzählt
title-mode-roll = { $name } würfelt
entry-mode-do = **{ $subject }** hat gehandelt
entry-mode-say = **{ $subject }** hat gesagt
entry-mode-story = **{ $subject }** hat erzählt
entry-mode-roll = **{ $subject }** hat gewürfelt
entry-gm-notes = 🔒 **SL-Notizen**
outcome-success = Erfolg
outcome-failure = Fehlschlag
term-location = Ort
button-call-for-check = Probe verlangen
button-gm-notes = SL-Notizen
card-script-has-last-word = Beim Ergebnis hat das Skript dieses Spiels das letzte Wort.

happened-said = { $text }
happened-directed = { $text }
happened-logged = Log: { $text }
happened-zero = 💀 **{ $name }** hat keine Gesundheit mehr.
happened-zero-effect = 💀 **{ $name }** hat keine Gesundheit mehr: { $text }.
happened-script-failed = ⚠️ Das Skript dieses Spiels ist hier fehlgeschlagen und hat nichts geändert.
happened-script-error = ⚠️ { $text }

mode-is-off = { $name } kennt kein /{ $mode } mit Worten. Nutze `/check` oder `/roll` mit Würfeln.
action-needs-character = In diesem Spiel verändert das deinen Charakter, aber du hast keinen. Erstelle einen mit `/character create`.
action-gone = Das steht nicht mehr in der Chronik. Nutze `/check`.
calling-needs-gm = Nur eine SL kann hier eine Probe verlangen. Deine eigene startest du mit `/check`.
notes-are-for-gms = Diese Notizen sind für die SL. Wer das ist, zeigt `/table show`.
script-failed = Das Skript dieses Spiels ist fehlgeschlagen, also ist nichts passiert. Die SL findet den Grund in `/chronicle show`.
script-failed-for-gm = Das Skript dieses Spiels ist fehlgeschlagen, also ist nichts passiert: { $problem }

command-do = Handle als dein Charakter.
command-do--text = Was du tust. Für einen langen Beitrag weglassen.
command-say = Sprich als dein Charakter.
command-say--text = Was du sagst. Für einen langen Beitrag weglassen.
command-story = Erzähle die Geschichte weiter.
command-story--text = Was ist oder einmal war. Für einen langen Beitrag weglassen.
happened-track-rule = ❗ **{ $name }**: { $text }
happened-left-set = ⚠️ **{ $name }**: { $text } wurde seitdem neu gesetzt, und dieser Wert bleibt.
happened-left-read = ⚠️ **{ $name }**: Ein späteres Ergebnis wäre nach dieser Änderung womöglich anders, und bleibt wie gewürfelt ({ $text }). Sieh es dir an.
happened-left-gone = ⚠️ **{ $name }** ist nicht mehr an diesem Tisch, daher bleibt { $text } so, wie diese Probe es hinterließ.
happened-left-estimated = ⚠️ **{ $name }**: Diese Probe liegt zu weit zurück, um alles Spätere nachzurechnen; { $text } wurde nur um die Differenz bewegt. Sieh auf den Bogen.
happened-left-follow-up = ⚠️ Die Probe für { $text } bleibt unverändert. Annulliere oder korrigiere sie auf ihrer eigenen Karte.
happened-left-announced = ⚠️ **{ $name }**: Eine spätere Nachricht sagt „{ $text }“, was nicht mehr gilt.
