# Model-made translation.

## Glossary: check Probe, terms Bedingungen, stakes Einsatz, argue verhandeln, counter Einwand,
## ruling Entscheidung, offer Angebot, track Leiste, clock Uhr, chronicle Chronik, table Tisch,
## GM (die) SL, stat Wert, outcome Ergebnis, total Summe, move Spielzug, turn Zug, asset Ressource.

## Terms

term-stakes = Einsatz
term-approach = Vorgehen
term-opposed = Vorgehen der Gegenseite
term-opponent = Gegenseite
term-target = Ziel
term-difficulty = Schwierigkeit
term-position = Position
term-effect = Wirkung
term-bonus = Bonus
term-inputs = Eingaben
term-dice = Würfel
term-roll = Wurf
term-counters = Einwände
term-reason = Grund
term-name = Name
term-stats = Werte
term-assets = Ressourcen
term-skills = Fertigkeiten
term-system = System
term-gms = Spielleitung (SL)
term-engagement = Probenmodus
term-language = Sprache
term-characters = Charaktere
term-own-table = Dieser Thread hat einen eigenen Tisch.
term-parent-table = Dieser Thread spielt am Tisch seines Kanals.

change = { $what }: { $before } → { $after }
more-changes = …und { $count } mehr
more-outcomes = …und { $count } mit geringerer Chance
no-outcome = kein Ergebnis

## Sums

sum-under = höchstens **{ $number }**
sum-capped = = { $sum }, zählt als **{ $total }**
sum-in-pool = { $dice } (mit { $bonuses })
sum-counted = = **{ $total }** { $count ->
        [one] Erfolg
       *[other] Erfolge
    }
sum-beats = gegen { $against }: **Erfolg**, { $margin } darüber
sum-meets = gegen { $against }: **Erfolg**, genau erreicht
sum-falls-short = gegen { $against }: **Fehlschlag**, { $margin } darunter
sum-versus = gegen { $dice }
sum-manual = ✍️ manuell
sum-implausible = ✍️ manuell, ⚠️ unplausibel
sum-rolled-for = { $gm } hat für { $name } gewürfelt

## The Roll card

card-footer = Probe { $number }
card-footer-revised = Probe { $number } · Fassung { $terms }
card-versus = { $actor } gegen { $opponent }
card-range = ({ $low } bis { $high })
card-range-endless = ({ $low } oder mehr)
card-counters-left = noch { $count }
card-no-odds = Die Chancen dieses Wurfs zu berechnen würde zu lange dauern.
card-hidden-numbers = bis zum Wurf verdeckt
card-unread = Der ganze Text gilt als Einsatz, denn „{ $word }“ ist hier keine Bedingung.
card-unable = ⚠️ **{ $name }** kann womöglich nicht handeln: { $reason }.
card-unknown = ⚠️ „{ $name }“ ist hier unbekannt und würfelt ohne Bonus.
card-unknown-near = ⚠️ „{ $name }“ ist hier unbekannt und würfelt ohne Bonus. Meintest du { $near }?
card-ties-actor = Für { $actor } (gewinnt bei Gleichstand):
card-ties-opponent = Für { $actor } (verliert bei Gleichstand):
card-ties-none = Für { $actor }:
card-bot-rolls = der Bot würfelt
card-risk = scheitert zu { $chance }
card-waiting = ⏳ muss würfeln
card-waiting-sealed = ⏳ Würfel verdeckt, muss erneut „Würfeln“ drücken
card-ready = ✅ bereit
card-ready-sealed = 🔒 bereit, Würfel verdeckt
card-counter = Einwand von { $name }
card-counter-odds = Chancen jetzt → bei Annahme
card-ruling = Entscheidung
card-accepted = { $name } hat den Einwand angenommen.
card-adjusted = { $name } hat die Bedingungen angepasst.
card-held = { $name } bleibt bei den Bedingungen:
card-wins-by = { $name } gewinnt mit { $margin } Vorsprung
card-wins-tie = { $name } gewinnt bei Gleichstand
contest-decided-by = Es entscheidet: { $steps }
contest-must-succeed = Ein gelungener Wurf
contest-better-result = Besseres Ergebnis
contest-higher-total = Höhere Summe
contest-lower-total = Niedrigere Summe
contest-reason = { $step }: { $winner } gegen { $loser }
contest-loser-fails = Der Wurf von { $name } misslingt
contest-both-fail = Beide Würfe misslingen
contest-chance-both-fail = Beide scheitern: { $chance }
contest-each-their-own = Jede Seite erhält ihr eigenes Ergebnis.
card-tied = Niemand gewinnt
card-track-changed = { $name }: { $track } { $by }, jetzt { $now }
card-rolled-by = Gewürfelt von { $names }
card-rolled-at-once = Automatisch gewürfelt
card-corrected = Korrigiert von { $name }
card-voided = Annulliert von { $name }
card-taken-back = Zurückgenommen von { $name }

## Buttons

button-roll = Würfeln
button-enter = Wurf eintragen
button-argue = Verhandeln
button-more = Mehr
button-accept = Annehmen
button-adjust = Anpassen
button-hold = Ablehnen
button-withdraw = Verzichten & würfeln
button-nearest = { $name } nehmen
button-confirm = Bestätigen
button-change = Ändern
button-add-dice = Würfel ergänzen
button-edit = Bedingungen ändern
button-roll-for = Für { $name } würfeln
button-correct = Korrigieren
button-void = Annullieren
button-take-back = Zurücknehmen
button-edit-sheet = Bearbeiten
button-sheet = Bogen
button-undo = Rückgängig
button-newer = Neuere
button-older = Ältere
button-previous = Zurück
button-next = Weiter

## Forms

form-argue = Verhandeln: Was würdest du ändern?
form-adjust = Einwand anpassen
form-hold = Einwand ablehnen
form-edit = Bedingungen ändern
form-correct = Korrigieren: Die Würfel bleiben
form-inputs = Dieser Wurf braucht noch Angaben
form-sheet = { $name } bearbeiten
hint-opposed = Beginne mit dem Wert oder der Fertigkeit der Gegenseite.
hint-stakes = Was auf dem Spiel steht.
hint-difficulty = Eine Zahl oder eine Schwierigkeit des Spiels.
hint-position = Wie gefährlich es ist.
hint-effect = Wie viel es bewirkt.
hint-bonus = +2 Flanke, -1 dunkel, +1d4 gesegnet
hint-inputs = Name = Wert, mit Kommas dazwischen.
hint-dice = Leer lassen für die üblichen Würfel.
hint-faces = Deine Würfel ohne Boni: jede Augenzahl (4 3) oder die Summe (7).
hint-each-face = Jeder Würfel, in dieser Reihenfolge und ohne Boni, mit Leerzeichen dazwischen.
hint-symbols = Jeder Würfel der Reihe nach, mit Kommas: Symbole oder Anfangsbuchstaben, 0 für leer.
hint-words = Das Wort, das dein Würfel zeigt.
hint-more-faces = Wirf auch diese und trag die Augenzahlen ein.
hint-stats = Einer pro Zeile: Name = Wert

## Private panels

toolbox = Probe { $number }: Was möchtest du tun?
preview-needs-dice = Bisher: { $typed }. Wirf jetzt noch { $dice } und drücke **Würfel ergänzen**.
preview-bot-rolls = Die fehlenden Bonuswürfel werfe ich, sobald du bestätigst.
preview-implausible = ⚠️ Das können diese Würfel nicht ergeben. Wenn du bestätigst, wird der Wurf als unplausibel markiert.
preview-left-over = Du hast mehr Augenzahlen eingetragen, als dieser Wurf Würfel hat. Nicht gezählt: { $faces }
preview-counted-twice = Deine Boni zählen vielleicht doppelt: Trag nur die Würfel ein, die Boni addiere ich.
preview-sealed = 🔒 Deine Würfel bleiben verdeckt, bis die Gegenseite bereit ist.
done-entered = Dein Wurf steht auf der Karte.
done-sealed = 🔒 Deine Würfel sind verdeckt, bis die Gegenseite bereit ist.
done-edited = Die Bedingungen sind geändert.
done-corrected = Die Probe ist korrigiert.
done-rolled-for = Erledigt: Auf der Karte steht, dass du stellvertretend gewürfelt hast.
done-voided = Die Probe ist annulliert.
done-taken-back = Die Probe ist zurückgenommen.

## Notices, which link the card as $check

notice-counter = { $name } hat einen Einwand zu { $check }: annehmen, anpassen oder ablehnen.
notice-counter-anyone = { $name } hat einen Einwand zu { $check }. Es gibt keine SL, also darf jedes andere Mitglied entscheiden.
notice-accepted = { $name } hat den Einwand zu { $check } angenommen. Dein Wurf.
notice-adjusted = { $name } hat die Bedingungen von { $check } angepasst. Dein Wurf.
notice-held = { $name } bleibt bei den Bedingungen von { $check }. Dein Wurf.
notice-edited = { $name } hat die Bedingungen von { $check } geändert. Dein Wurf.
notice-your-turn = { $name } ist bereit für { $check }. Dein Wurf.
notice-result = { $check } ist entschieden. { $name }: **{ $result }**
notice-results = { $check } ist entschieden. { $name }: **{ $result }** · { $other }: **{ $theirs }**

## Characters

sheet-owner = Gespielt von { $name }
sheet-npc = NSC: nur für die SL sichtbar
sheet-empty = Noch keine Werte. Drücke **Bearbeiten** oder nutze `/character set`.
character-created = { $by } spielt jetzt **{ $name }**.
npc-created = **{ $name }** ist bereit. Um als dieser NSC zu handeln, gib die Option „as“ an, nimm ihn in eine Zugfolge auf oder nutze `/character use`.
character-in-use = Du spielst jetzt **{ $name }**.
character-put-down = Du spielst jetzt als du selbst.

## The table

table-title = Dieser Tisch
table-no-gm = niemand: Mit `/table gm` wirst du SL
table-no-characters = noch keine: `/character create`
table-is-shared = Das ist der Tisch von <#{ $channel }>.
table-choose = Wähle ein Spiel mit `/table setup system:`
table-try-first = Probier das hier, in dieser Reihenfolge. Der Rest steht in `/rules`.
engagement-ask = fragen: Eine Probe postet eine Würfelkarte
engagement-auto = automatisch: Proben werden sofort gewürfelt, ohne Angebote vor dem Wurf
engagement-off = aus: keine Proben, nur `/roll`

## The chronicle

chronicle-title = Chronik
chronicle-empty = Hier ist noch nichts passiert. Probier `/roll` oder `/check`.
entry-reason = Grund: { $reason }
entry-roll = **{ $subject }** hat gewürfelt
entry-check-asked = **Probe { $number }** · { $by } hat eine Probe angesetzt: { $subject }
entry-check-rolled = **Probe { $number }** · { $subject } hat gewürfelt
entry-check-edited = **Probe { $number }** · { $by } hat die Bedingungen geändert
entry-check-corrected = **Probe { $number }** · { $by } hat sie korrigiert
entry-check-voided = **Probe { $number }** · { $by } hat sie annulliert
entry-check-taken-back = **Probe { $number }** · { $by } hat sie zurückgenommen
entry-offer-taken = **Probe { $number }** · { $by } hat ein Angebot genutzt
entry-dice-sealed = **Probe { $number }** · { $by } hat Würfel verdeckt eingetragen
entry-countered = **Probe { $number }** · { $by } hat einen Einwand erhoben
entry-counter-withdrawn = **Probe { $number }** · { $by } hat auf den Einwand verzichtet
entry-counter-accepted = **Probe { $number }** · { $by } hat den Einwand angenommen
entry-counter-adjusted = **Probe { $number }** · { $by } hat den Einwand angepasst
entry-counter-held = **Probe { $number }** · { $by } hat den Einwand abgelehnt
entry-character-created = { $by } hat **{ $subject }** erstellt
entry-character-changed = { $by } hat **{ $subject }** geändert
entry-character-undone = { $by } hat eine Änderung an **{ $subject }** rückgängig gemacht
entry-character-removed = { $by } hat **{ $subject }** entfernt
entry-character-restored = { $by } hat **{ $subject }** zurückgeholt
entry-system-uploaded = { $by } hat **{ $subject }** hochgeladen
entry-system-replaced = { $by } hat eine neue Version von **{ $subject }** hochgeladen
entry-system-removed = { $by } hat **{ $subject }** entfernt
entry-table-changed = { $by } hat den Tisch geändert
entry-table-kept = Der Tisch ist schon so eingerichtet.
entry-gm-sat = **{ $by }** ist jetzt SL.
entry-gm-left = **{ $by }** hat den SL-Platz abgegeben.
entry-gm-seated = { $by } hat **{ $subject }** zur SL gemacht.
entry-gm-unseated = { $by } hat **{ $subject }** den SL-Platz entzogen.
entry-character-made-way = **{ $subject }** wurde umbenannt, weil jemand am Tisch diesen Namen gewählt hat
