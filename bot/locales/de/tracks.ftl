# Model-made translation.

## Offers

offer-taken = ✓ { $offer }
offer-choose-stat = { $offer }: womit?
offer-not-open = „{ $offer }“ wird hier nicht angeboten.
offer-excluded = „{ $offer }“ geht nicht zusammen mit „{ $other }“. Wähle das erst ab.
offer-already-taken = { $name } hat „{ $offer }“ schon genutzt.
offer-not-taken = „{ $offer }“ ist schon abgewählt.
offer-is-for-others = „{ $offer }“ ist ein Angebot für die anderen. Bitte jemanden, darauf zu drücken.
unknown-offer = Diese Probe hat kein Angebot namens „{ $name }“. { $hint }
offer-is-the-rollers = Über „{ $offer }“ entscheidet auf der Karte, wer würfelt. Lass es weg.
offer-for-savers-needs-gm = „{ $offer }“ ginge hier an den Rettungswurf von { $names }, und das vergibt die SL. Lass es weg, oder bitte die SL, dieselben Wörter in `/check` einzugeben, mit dir als `player`.
offer-is-the-targets = Auf „{ $offer }“ drückt die SL oder wer { $name } spielt.
offer-needs-character = Dieses Angebot ändert die Leisten eines Charakters. Erstelle einen mit `/character create` und starte die Probe neu.
offer-costs-too-much = { $name } hat bei { $track } nicht genug Spielraum für die gewählten Angebote. Wähle eines ab oder ändere die Leiste.
offer-payer-gone = Der Charakter, der ein Angebot bezahlen sollte, wurde entfernt. Wähle es ab und würfle dann.
dice-have-changed = Gewürfelt wird jetzt { $dice }, daher wurde nichts eingetragen. Drücke **Ändern** und gib die Würfel neu ein.
offer-changes-nothing = „{ $offer }“ würde nichts ändern und wurde daher nicht genutzt.
offer-lapsed = Für „{ $offer }“ ist es zu spät: Der Charakter hat erneut gewürfelt, oder ein Wert dafür hat sich geändert.

## Tracks

term-clock = Uhr
term-progress = Fortschritt
button-mark = Fortschritt markieren
button-untick = Zurückstellen
button-tick = Vorrücken
button-unmark = Ausradieren
track-full = **voll**
tracks-title = Leisten
tracks-none = Hier gibt es noch keine Uhren oder Fortschrittsleisten. Erstelle eine mit `/track create`.
entry-track-created = { $by } hat **{ $subject }** angelegt
entry-track-marked = { $by } hat **{ $subject }** markiert
entry-track-removed = { $by } hat **{ $subject }** entfernt

unknown-track = Es gibt keine Leiste namens „{ $name }“. { $hint }
unknown-rank = „{ $name }“ ist kein Rang. { $hint }
track-gone = Diese Leiste wurde entfernt.
track-is-full = { $name } steht schon auf dem Maximum.
track-is-empty = { $name } steht schon auf dem Minimum.
track-is-the-gms = { $name } ist eine Uhr der SL. Bitte die SL, sie zu ändern.
track-of-the-table = { $name } (Tisch)
track-name-taken = Es gibt schon eine Leiste namens { $name }. Wähle einen anderen Namen.
track-size-or-rank = Eine Uhr hat `size`, eine Fortschrittsleiste `rank`. Gib nur eines an.
track-cannot-be-rolled = Dieses Spiel hat keinen Wurf gegen { $name }.
tracks-too-many = Ein Tisch hat höchstens { $most } Leisten. Entferne erst eine.
system-has-no-ranks = { $name } hat keine Ränge. Gib `size` an, um eine Uhr zu erstellen.

command-track = Uhren, Fortschrittsleisten und Anzeigen.
command-track-create = Starte eine Uhr oder eine Fortschrittsleiste, etwa einen Schwur.
command-track-create--name = Was sie festhält.
command-track-create--size = Die Segmente einer Uhr, bis 24 und ohne Angabe vier. Oder die Größe eines Vorrats.
command-track-create--rank = Macht daraus eine Fortschrittsleiste dieses Rangs, falls das Spiel Ränge hat.
command-track-create--character = Wem sie gehört. Ohne Angabe: Fortschrittsleisten deinem Charakter, Uhren dem Tisch.
command-track-create--shared = Die Fortschrittsleiste gehört dem ganzen Tisch.
command-track-mark = Markiere eine Leiste oder bewege eine Anzeige deines Charakters.
command-track-mark--name = Welche Leiste oder Anzeige.
command-track-mark--amount = Wie viele Markierungen. Ohne Angabe eine; negative Zahlen entfernen welche.
command-track-show = Poste die Karte einer Leiste oder liste alle auf.
command-track-show--name = Welche Leiste oder Anzeige.
command-track-remove = Entferne eine Leiste. Lässt sich rückgängig machen.
command-track-remove--name = Welche Leiste.
track-shared-or-own = Eine Leiste ist entweder `shared` oder gehört einem `character`. Gib nur eines an.
roll-not-allowed = { $name } kann diesen Wurf nicht machen. { $reason }
follow-up-outdated = Diese Probe hat sich inzwischen geändert. Sieh auf ihre Karte und drücke erneut, wenn du noch willst.
offer-target-rolls = { $name } würfelt zuerst { $stat } dagegen. Tippe `/roll { $words }`.
offer-target-gone = { $name } ist nicht mehr an diesem Tisch.
stat-is-a-track = { $name } steht nicht auf dem Bogen. Bewege es mit `/track mark`.
track-whose = Mehrere Charaktere haben eine Leiste dieses Namens. Nenne eine: { $names }
entry-track-ranked = { $by } hat den Rang von **{ $subject }** geändert
