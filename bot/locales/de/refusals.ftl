# Model-made translation.

# A refusal says why, and what to do next.

## Anywhere

crashed = Bei mir ist etwas schiefgegangen. Sieh in `/chronicle show` nach, ob es gezählt hat, und versuch es dann erneut.
already-done = Das ist schon erledigt. Das Ergebnis steht in `/chronicle show`.
too-slow = Das hat zu lange gedauert, also habe ich abgebrochen. Probier etwas Kleineres.
stopping = Ich werde gerade beendet, daher habe ich das nicht ausgeführt. Versuch es noch einmal, wenn ich wieder da bin.
worker-lost = Der Prozess, der daran gearbeitet hat, wurde vorzeitig beendet. Versuch es noch einmal.
late-form = Das hat einen Moment gedauert. Das Formular ist jetzt bereit.
button-late-form = Formular öffnen
late-form-gone = Dieses Formular habe ich nicht mehr. Ruf es dort noch einmal auf, wo du es zuerst geöffnet hast.
too-busy = An diesem Tisch staut sich gerade zu viel. Versuch es gleich noch einmal.
person-storage-full = Du hast { $megabytes } MB bei diesem Bot gespeichert, mehr geht pro Person nicht. Um Platz zu schaffen, exportiere einen Kanal, in dem du spielst, und lass ihn mit `/chronicle erase` leeren, oder nutze `/system remove`.
server-storage-full = Dieser Server hat { $megabytes } MB bei diesem Bot gespeichert, mehr geht pro Server nicht. Um Platz zu schaffen, exportiere einen alten Kanal und lass ihn mit `/chronicle erase` leeren, oder nutze `/system remove`.
check-too-many-changes = Diese Probe wurde { $most }-mal geändert, mehr geht nicht. Die SL kann sie noch annullieren. Verlange eine neue.
button-unknown = Diesen Button kenne ich nicht. Führe den Befehl erneut aus.
button-used-up = Dieser Button wurde schon benutzt.
command-outdated = Dieser Befehl hat sich geändert. Starte Discord neu und versuch es noch einmal.
bot-cannot-play = { $name } ist ein Bot und kann keine Buttons drücken. Nenne ein Mitglied.
you-wrote = Du hast geschrieben:
unknown-topic = Zu „{ $name }“ gibt es keine Hilfe. { $hint }

## Discord's faults, and going too fast

too-fast = Du bist schneller, als ich es einer Person erlaube, daher habe ich das nicht ausgeführt. Warte ein paar Sekunden und versuch es noch einmal.
discord-faltered = Ich habe mittendrin die Verbindung zu Discord verloren. Alles, was gezählt hat, steht in `/chronicle show`.
channel-unknown = Discord hat mir nicht gesagt, welcher Kanal das ist. Versuche es in einem anderen.
card-out-of-reach = Mir fehlt hier „Kanal ansehen“. Daher wird { $link } erst beim nächsten Druck auf einen Knopf dort aktualisiert.
discord-late-answer = Discord hat meine Antwort an { $name } verloren, hier ist sie.
discord-refused-public = Das gilt, aber Discord hat es mich hier nicht posten lassen, daher siehst nur du es.
discord-refused-form = Discord hat das Formular nicht geöffnet. Es wurde nichts geändert.
discord-lost-answer = Discord hat meine Antwort nicht angenommen. Was du gewürfelt oder geändert hast, gilt: Sieh in `/chronicle show` nach, bevor du es wiederholst.

## Tables

table-needs-gm = Nur eine SL dieses Tisches oder ein Mitglied mit „Kanäle verwalten“ kann ihn ändern. Frag eine dieser Personen.
table-needs-manager = Der SL-Platz ist leer, daher kann nur ein Mitglied mit „Kanäle verwalten“ diesen Tisch ändern. Frag eines.
gm-already = { $name } ist hier schon SL.
gm-not-seated = { $name } ist hier keine SL. `/table show` zeigt, wer leitet.
gm-too-many = Ein Tisch hat höchstens { $most } SL-Plätze. Mach erst einen frei.
own-needs-thread = `own` ist für Threads und Forenbeiträge: Ein Kanal hat schon seinen eigenen Tisch.
own-needs-gm = Nur eine SL oder ein Mitglied mit „Kanäle verwalten“ kann einem Thread einen eigenen Tisch geben oder nehmen.

## Characters

unknown-character = Es gibt keinen Charakter namens „{ $name }“. { $hint }
character-gone = Dieser Charakter wurde entfernt.
no-character-in-use = Du hast hier keinen aktiven Charakter. Nenne einen oder erstelle einen mit `/character create`.
character-not-yours-to-play = { $name } ist nicht dein Charakter. Für eine Probe nenne in `player`, wer ihn spielt.
character-not-yours-to-change = Nur wer { $name } spielt oder SL ist, kann diesen Charakter ändern.
character-not-theirs = { $name } ist kein Charakter von { $player }. Nenne nur eines von beiden.
character-is-yours-already = Du hast schon einen Charakter namens { $name }. Ändere seine Werte mit `/character set` oder wähle einen anderen Namen.
character-name-taken = Hier gibt es schon einen Charakter namens { $name }. Wähle einen anderen Namen.
character-name-length = Ein Name braucht 1 bis { $most } Zeichen.
character-unchanged = Nichts geändert: { $name } war schon so.
character-changed-meanwhile = { $name } hat sich geändert, seit du das Formular geöffnet hast. Drücke erneut „Bearbeiten“.
sign-question = { $name }: setzen oder addieren? Mit `=` vor dem Vorzeichen setzt du ohne Rückfrage.
sign-doubt = **{ $stat }** steht auf { $current }, und du hast { $typed } eingegeben.
sign-cannot-add = Addieren geht nicht. { $problem }
button-sign-set = Auf { $values } setzen
button-sign-add = Addieren: ergibt { $values }
sign-answered = Erledigt.
sign-question-outdated = { $name } hat sich seit dieser Frage geändert. Nutze `/character set` noch einmal.
characters-too-many = Ein Tisch hat höchstens { $most } Charaktere. Entferne erst einen.
npc-needs-gm = Nur eine SL kann einen NSC erstellen. Lass `npc` weg für einen eigenen Charakter.
npc-sheet-is-hidden = Nur eine SL kann den Bogen eines NSC sehen oder ändern.
undo-too-late = { $name } wurde an derselben Stelle erneut geändert, daher lässt sich das nicht rückgängig machen. Nutze `/character set`.
sheet-too-long-to-edit = Dieser Bogen ist zu lang für ein Formular. Nutze `/character set`.
stats-unreadable = Ich kann „{ $text }“ nicht als Wert lesen. Schreib Werte so: `Kraft 2, Verstand=1, Beruf=Wache`.
stat-given-twice = { $name } kommt zweimal vor. Gib den Wert nur einmal an.
stat-is-an-initial = „{ $name }“ ist zu kurz für einen Wert. Schreib aus, welchen du meinst: { $stats }.
score-not-modifier = { $name } braucht den Wert, der Modifikator wird berechnet. Gib ihn ohne Vorzeichen an, etwa `{ $typed }`.
stat-name-too-long = Der Name eines Werts darf höchstens { $most } Zeichen haben.
stats-too-many = Ein Charakter kann höchstens { $most } eigene Werte haben.

## Asking for a check

checks-are-off = Proben sind an diesem Tisch ausgeschaltet. Nutze `/roll` oder bitte die SL um `/table setup engagement:ask`.
unknown-player = Ich kenne hier niemanden namens „{ $name }“. { $hint } Du kannst die Person auch in `player` oder `against` auswählen.
no-stats-yet = Es gibt keinen Wert namens „{ $name }“, denn dieser Charakter hat noch keine. Gib ihm welche mit `/character create` oder `/character set`, oder nutze `bonus`.
stat-is-not-a-number = { $name } ist keine Zahl und lässt sich nicht zu einem Wurf addieren. Wähle einen anderen Wert.
position-has-no-place = { $profile } hat keine Position. Lass sie weg.
effect-has-no-place = { $profile } hat keine Wirkungsstufe. Lass sie weg.
inputs-have-no-place = { $profile } nimmt keine Eingaben. Lass sie weg.
inputs-unreadable = Ich kann „{ $text }“ nicht als Eingabe lesen. Schreib `Name=Wert`, mit Kommas dazwischen. { $hint }
input-needs-number-or-stat = { $name } nimmt eine ganze Zahl oder einen Wert, nicht „{ $value }“. { $hint }
opposed-needs-opponent = `opposed` ist der Wert der Gegenseite. Nenne sie also auch, in `against` oder `target`.
target-needs-sheet = { $name } hat hier keinen Charakter, aus dem sich die Schwierigkeit ergibt. Gib sie an, etwa `DC 13`, oder erstelle einen mit `/character create`.
target-needs-stat = Nenne nach „{ $name }“ den Wert, der widersteht, oder gib eine Schwierigkeit an.
rolled-alone = { $profile } wird gegen niemanden gewürfelt. Um für { $name } zu würfeln, lass „vs“ weg und gib `as:{ $name }` an.
follow-up-has-no-place = Auf { $profile } folgt kein Wurf für { $other }. Lass diese Würfel weg oder wirf sie einzeln.
opposed-to-oneself = Niemand kann gegen sich selbst würfeln. Nenne eine andere Gegenseite oder jemand anderen in `player`.
bonus-unreadable = Ich kann „{ $text }“ nicht als Bonus lesen. Schreib Boni so: `+2 Flanke, -1 dunkel, +1d4 gesegnet`.
bonus-label-too-long = Der Name eines Bonus darf höchstens { $most } Zeichen haben.
bonuses-too-many = Eine Probe nimmt höchstens { $most } Boni. Fasse einige zusammen.

## The Roll card

check-gone = Diese Probe gibt es nicht mehr. Starte eine neue mit `/check`.
check-is-void = Diese Probe ist annulliert. Starte eine neue mit `/check`.
check-already-rolled = Diese Probe ist schon gewürfelt, ihre Bedingungen stehen fest. Die SL kann sie unter **Mehr** korrigieren.
check-not-yours = Diese Probe ist für { $names }. Deine eigene startest du mit `/check`.
check-not-yours-gm = Diese Probe ist für { $names }. Drücke **Mehr**, um stellvertretend zu würfeln.
group-not-yours-gm = Diese Probe ist für { $name }, und alle drücken selbst auf **Würfeln**. **Schließen** beendet sie. Um für jemanden zu würfeln, der fehlt, setze mit `/check` eine Probe nur für diese Person an.
check-tools-need-gm = Diese Probe ist für { $names }, und unter **Mehr** liegen die SL-Werkzeuge. Frag die SL.
check-tools-own-check = Unter **Mehr** liegen die SL-Werkzeuge. Bitte die SL, diese Probe zu ändern oder zurückzunehmen.
check-tools-need-seat = Diese Probe ist für { $names }, und unter **Mehr** liegen die SL-Werkzeuge. Mit `/table gm` wirst du SL.
side-already-ready = Diese Seite ist schon bereit und kann weder neu würfeln noch verhandeln. Die Würfel fallen, wenn die Gegenseite bereit ist.
terms-have-changed = Die Bedingungen haben sich inzwischen geändert, also ist nichts passiert. Lies die Karte und drücke dann erneut.
terms-unchanged = Nichts geändert: Diese Bedingungen gelten schon.
entered-dice-stand = Deine eingetragenen Würfel gelten weiter. Drücke **Würfeln**, um sie mit den neuen Bedingungen zu nutzen.
too-late-to-take-back = Für diese Probe liegen schon Würfel, sie lässt sich nicht mehr zurücknehmen. Die SL kann sie annullieren.

## Arguing

counter-is-open = { $name } hat einen offenen Einwand. Es geht erst nach einer Entscheidung oder einem Verzicht weiter.
counter-is-closed = Über diesen Einwand wurde schon entschieden, oder er wurde zurückgezogen.
counter-is-empty = Trag mindestens eine Änderung ein und sende es dann erneut.
counter-changes-nothing = Diese Bedingungen gelten schon, also wurde kein Einwand verbraucht. Schlag etwas anderes vor.
counter-is-your-own = Niemand entscheidet über den eigenen Einwand. Warte auf die Entscheidung oder drücke **Verzichten & würfeln**.
counter-not-yours-to-rule = Die Entscheidung über diesen Einwand liegt bei { $names }.
counter-not-yours-to-withdraw = Nur { $name } kann auf diesen Einwand verzichten.
approach-is-another-roll = { $name } wird als „{ $its }“ gewürfelt, diese Probe ist aber „{ $this }“. Wähle ein anderes Vorgehen oder fordere mit `/check` eine neue Probe an.
stat-not-for-roll = { $profile } wird nicht mit { $name } gewürfelt. Nimm { $stats } oder gib eine Zahl wie `+2` an.
gm-edits-instead = Du bist die SL dieses Tisches, also könnte niemand über deinen Einwand entscheiden. Ändere die Bedingungen stattdessen unter **Mehr**.
no-counters-left = Du hast bei dieser Probe keine Einwände mehr: Die Grenze liegt bei { $limit }. Würfle oder bitte die SL, die Bedingungen zu ändern.
hold-needs-reason = Zum Ablehnen brauchst du einen Grund. Drücke erneut **Ablehnen** und nenne einen.

## For the host

database-cannot-open = Die Datenbank unter { $path } lässt sich nicht öffnen: { $problem }.
database-too-new = Diese Datenbank stammt von einem neueren rollcard (Schema { $found }; dieses kennt { $known }) und blieb unverändert. Aktualisiere rollcard oder bleib bei der unveröffentlichten Version, falls eine solche sie geschrieben hat.
system-left-out = Das System unter { $path } wurde ausgelassen:
system-id-taken = Das System unter { $path } wurde ausgelassen: { $first } hat dieselbe ID.
database-unavailable = Ich komme gerade nicht an meine Aufzeichnungen, daher wurde nichts gewürfelt oder geändert. Versuch es in einer Minute noch einmal.
database-unconfirmed = Beim Speichern habe ich die Verbindung zu meinen Aufzeichnungen verloren. Sieh in einer Minute in `/chronicle show` nach, ob es gezählt hat.
too-many-open-checks = Ein Tisch kann { $most } offene Proben aus den letzten { $days } Tagen haben, und { $each } von einer Person. Würfle oder annulliere einige: `/pending` listet sie.
