# Model-made translation.

## Secrets

button-view = Ansehen
button-reveal = Aufdecken
card-hidden = 🔒 verdeckt
card-result-will-be-hidden = 🔒 Das Ergebnis bleibt geheim.
card-result-is-hidden = 🔒 Geheim gewürfelt
secret-roll = 🔒 **{ $name }** hat geheim gewürfelt.
secret-check-posted = 🔒 Nur du und die SL sehen diese Fassung der Karte. Was daraus folgt, etwa Schaden, wartet, bis sie aufgedeckt wird.
entry-secret-roll = 🔒 **{ $subject }** hat geheim gewürfelt
entry-roll-revealed = { $by } hat einen Wurf von **{ $subject }** aufgedeckt
entry-check-revealed = **Probe { $number }** · { $by } hat sie aufgedeckt

secret-is-not-yours = Das ist geheim. Aufdecken kann es, wer es erstellt hat oder damals SL war.
already-revealed = Das ist schon aufgedeckt.
secret-needs-difficulty = Diese Probe hat keine Schwierigkeit zum Verbergen. Mit `secret:result` verbirgst du ihr Ergebnis.
secret-roll-needs-others = Ein geheimer Wurf kann nicht auf andere warten. Verlange ihn mit `/check` und `secret:result`.
secret-is-in-stakes = Alle würden „{ $words }“ im Einsatz lesen. Schreib die Schwierigkeit vor den Doppelpunkt oder in ihre eigene Option.
secret-shows-in-dice = Die Würfel von { $profile } verraten die Schwierigkeit, daher lässt sie sich nicht verbergen. Lass `secret` weg oder nutze `secret:result` ohne Schwierigkeit.
offer-is-hidden = Angebote nach dem Wurf gibt es erst, wenn diese Probe aufgedeckt ist.
hidden-side-cannot-roll = { $name } kann diese Probe nicht würfeln. Bitte die SL, sie anzusetzen.

## Group checks

group-everyone = Alle
group-is-open = Alle mit der Rolle { $name } können würfeln, bis die SL die Probe schließt.
group-is-open-to-all = Alle können würfeln, bis die SL die Probe schließt.
group-unnamed = Die Gruppe
entry-best-counts = Das beste Ergebnis zählt für alle.
group-best = Das beste Ergebnis zählt für alle: { $outcome }
group-passed = { $passed } von { $rolled } bestanden
group-did-not-roll = hat nicht gewürfelt
group-rolled-in-secret = 🔒 gewürfelt
button-close = Schließen
entry-group-ended = **Probe { $number }** · die Gruppenprobe ist beendet
notice-ended = { $check } ist entschieden.
group-too-large = Bei einer Gruppenprobe würfeln höchstens { $most } Leute. Setze sie für eine Rolle oder in zwei Teilen an.
group-has-no-as = Bei einer Gruppenprobe würfeln alle mit dem eigenen Charakter. Lass `as` weg.
group-is-closed = Diese Gruppenprobe ist beendet. Starte eine neue mit `/check`.
group-awaits-opponent = { $name } muss noch würfeln, daher hat noch niemand ein Ergebnis. Warte darauf, oder die SL würfelt unter **Mehr** stellvertretend.
group-cannot-oppose = Eine Gruppe kann weder Gegner noch Ziel sein. Nenne einen Gegner oder jedes Ziel: `vs Kara, Bran`.
side-already-rolled = Du hast diese Probe schon gewürfelt.

## What is waiting

pending-title = Offen
pending-none = Hier wartet nichts auf dich.
button-post-again = Probe { $number } neu posten
button-nudge = An Probe { $number } erinnern
nudge = { $name } wartet hierauf.
nothing-is-awaited = Diese Probe wartet auf niemanden mehr.

## Shared tables

term-shared-table = Dieser Kanal teilt jetzt den Tisch eines anderen Kanals.
term-unshared-table = Dieser Kanal spielt wieder am eigenen Tisch.
like-needs-gm = Nur wer an beiden Tischen SL ist, kann einen teilen. Übernimm den Platz dort und hier mit `/table gm`.
like-or-own = Gib entweder `like` oder `own` an.

command-roll--secret = Bis zum Aufdecken nur für dich und die SL sichtbar.
command-check--secret = Verbirgt bis zum Aufdecken die Schwierigkeit oder auch das Ergebnis.
command-table-setup--like = Teilt den Tisch jenes Kanals. Nenne diesen Kanal, um das zu beenden.
