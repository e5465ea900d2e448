# Model-made translation.

## Names

hint-nearest = Meintest du { $names }?
hint-choices = Zur Wahl: { $names }.
hint-none = Hier gibt es keine.
unknown-profile = Dieses Spiel hat kein Profil namens „{ $name }“. { $hint }
unknown-stat = Es gibt keinen Wert namens „{ $name }“. { $hint }
unknown-skill = Es gibt keine Fertigkeit namens „{ $name }“. { $hint }
unknown-input = Dieser Wurf hat keine Eingabe namens „{ $name }“. { $hint }
unknown-position = „{ $name }“ ist keine Position. { $hint }
unknown-effect = „{ $name }“ ist keine Wirkung. { $hint }
unknown-face = „{ $name }“ steht nicht auf diesem Würfel. { $hint }
unknown-difficulty = „{ $name }“ ist weder eine Zahl noch eine Schwierigkeit. { $hint }
unknown-system = Es gibt kein System namens „{ $name }“. { $hint }
no-system-there = Unter { $path } liegt nichts, und kein mitgeliefertes System hat diese ID. { $hint }

## Values

range-between = { $low } bis { $high }
range-from = { $low } oder mehr
range-endless = in beide Richtungen offen
range-up-to = { $high } oder weniger
value-not-a-choice = { $name } kann nicht „{ $value }“ sein. { $hint }
value-not-a-number = { $name } nimmt eine ganze Zahl, nicht „{ $value }“.
value-not-yes-or-no = { $name } nimmt „ja“ oder „nein“, nicht „{ $value }“.
value-out-of-range = { $name } kann nicht { $value } sein. Erlaubt: { $range }.
value-too-long = { $name } darf höchstens { $most } Zeichen haben.

## Terms that a profile cannot take

difficulty-not-a-number = Die Schwierigkeit muss eine ganze Zahl sein, nicht „{ $name }“.
difficulty-has-no-place = { $profile } hat feste Ergebnisse und nimmt keine Schwierigkeit. Gib stattdessen einen Bonus oder Malus.
dice-cannot-be-replaced = { $profile } hat eigene Würfel, die sich nicht ersetzen lassen. Gib dafür keine Würfel an.
bonus-has-no-place = { $profile } nimmt weder Bonus noch Wert. Lass das weg.
bonus-needs-inputs = { $profile } nimmt weder Bonus noch Wert. Nutze stattdessen „inputs“: { $inputs }.
no-dice-for-inputs = { $profile } hat für diese Eingaben keine Würfel. Gib andere an.
inputs-missing = { $profile } braucht eine Angabe für: { $inputs }. Trag sie in „inputs“ ein.
opposed-needs-a-total = { $profile } hat keine Summe, also kann niemand dagegen würfeln.
opposed-has-own-dice = { $profile } wird gegen eigene Würfel geworfen und hat keine Gegenseite. Lass jede Seite eine eigene Probe machen.
opposed-rolls-under = Bei { $profile } würfelst du unter deinen eigenen Wert, daher gibt es keine Gegenseite. Lass jede Seite eine eigene Probe machen und vergleiche die Ergebnisse.
contest-differs = { $profile } und { $other } entscheiden einen Wettstreit verschieden. Bleib bei einem davon oder verlange eine neue Probe.
opposed-has-no-difficulty = Eine vergleichende Probe hat keine Schwierigkeit. Lass die Schwierigkeit weg.
notation-is-more-than-dice = „{ $text }“ darf nur Würfel enthalten, ohne Kommentar und ohne „vs“.

## Dice typed at the table

entry-unreadable = Ich kann „{ $text }“ nicht als Würfel lesen. Gib jede Augenzahl ein, etwa „4 3“, oder eine Summe, etwa „9“.
entry-unreadable-faces = Ich kann „{ $text }“ nicht als Würfel lesen. Gib jede Augenzahl von { $dice } ein, mit Leerzeichen dazwischen.
entry-too-many-symbols = Das sind { $given } Seiten, die Zahl der Würfel ist aber { $dice }. Setze Kommas nur zwischen die Würfel.
entry-has-no-dice = In diesem Pool sind keine Würfel übrig, also gibt es nichts einzutragen. Drücke „Würfeln“.
entry-needs-faces = Bei diesem Wurf zählt jeder Würfel einzeln, eine Summe reicht nicht. Drücke „Ändern“ und gib alle Augenzahlen von { $dice } ein, mit Leerzeichen dazwischen.

## Faults in a system's files

system-broken =
    { $count ->
        [one] Dieses System hat einen Fehler.
       *[other] Dieses System hat { $count } Fehler.
    }
fault-in-file = { $file }: { $problem }
fault-at-line = { $file }, Zeile { $line }: { $problem }
fault-at-key = { $file }, Zeile { $line }, { $key }: { $problem }
fault-unreadable = Das lässt sich nicht öffnen: { $problem }.
fault-not-text = Die Datei lässt sich nicht als Text lesen ({ $problem }). Speichere sie als UTF-8.
fault-bad-tag = Ein Wert passt nicht zum „!!“-Tag davor. Entferne das Tag.
fault-syntax = Das ist nicht lesbar: { $problem }. Prüfe Einrückung, Kommas, Anführungszeichen und Klammern hier und direkt darüber.
fault-cut-short = Die Datei ist unvollständig ({ $problem }). Speichere sie neu oder lade sie erneut herunter.
fault-repeated-key = der Schlüssel „{ $key }“ kommt zweimal vor
fault-too-deep = Das ist mehr als { $most } Ebenen tief verschachtelt.
fault-too-large = Das ist größer als { $most } MB.
fault-too-many-files = Das sind mehr als { $most } Dateien.
fault-aliases-too-large = Die Aliase ergeben aufgelöst mehr als { $most } MB.
fault-no-main-file = Auf der obersten Ebene des Ordners liegt weder diese Datei noch eine .randsum.json.
fault-several-main-files = Das könnte die Hauptdatei des Systems sein, ebenso aber { $others }. Behalte nur eine.
fault-file-type = Ein System ist eine .yaml- oder .json-Datei oder ein .zip seines Ordners.
fault-bad-zip = Dieses Zip lässt sich nicht öffnen ({ $problem }). Packe den Ordner neu, ohne Passwort.
fault-unknown-key = Dieser Schlüssel ist unbekannt. { $hint }
fault-missing-key = Dieser Schlüssel fehlt. Ergänze ihn.
fault-misplaced-key = Dieser Schlüssel gehört unter „{ $parent }“. Rücke ihn dort ein.
fault-not-one-of = „{ $value }“ ist nicht erlaubt. Zur Wahl: { $choices }.
fault-wrong-type =
    „{ $value }“ muss { $expected ->
        [number] eine ganze Zahl
        [text] Text
        [yes-or-no] true oder false
        [list] eine Liste
       *[mapping] eine Zuordnung von Schlüsseln zu Werten
    } sein.
fault-invalid = { $problem }.
fault-min-above-max = Das Minimum liegt über dem Maximum. Vertausche sie.
fault-repeated-id = „{ $name }“ ist zweimal deklariert. Benenne eines um oder entferne es.
fault-repeated-rung = „{ $outcome }“ beginnt bei derselben Summe wie ein anderes Ergebnis und kann nie eintreten. Ändere sein „min“.
fault-two-kinds = Ein Profil hat entweder „{ $first }“ oder „{ $second }“. Entferne eines.
fault-empty = Das ist leer.
fault-tab = Hier steht ein Tabulator, aber YAML erlaubt zum Einrücken nur Leerzeichen. Ersetze ihn.
fault-no-break-space = Hier oder direkt darüber steht ein geschütztes Leerzeichen, wie oft in Text von Webseiten. Ersetze es durch ein normales.
fault-fence = Die ```-Zeilen aus einer Chatnachricht stehen noch in der Datei. Entferne sie.
fault-too-long = Das überschreitet die Höchstlänge von { $most }. Kürze es.
fault-one-of = Gib genau eines davon an: { $keys }.
fault-dangling-ref = Unter „{ $ref }“ ist nichts definiert. { $hint }
fault-ref-loops = Dieser Verweis führt im Kreis. Richte ihn auf eine Definition.
fault-never-fetched = rollcard ruft { $url } nie ab. Lege diese Datei als „{ $file }“ mit dieser hier in einen Ordner oder ein Zip.
fault-no-tables = { $file } muss eine Liste mit 1 bis { $most } Einträgen enthalten, jeder mit einem „{ $field }“ aus bis zu { $most } Bereichen. Prüfe „dataPath“, „find“ und „tableField“.
fault-input-not-a-number = Die Eingabe „{ $name }“ wird hier als Zahl benutzt. Mach sie zu einem „integer“ oder gib „ifTrue“ und „ifFalse“ an.
fault-unknown-pool = Es gibt keinen Pool „{ $name }“. { $hint }
fault-pool-has-no-outcome = Nirgends steht, was passiert, wenn „{ $name }“ gewinnt. Ergänze das.
fault-words-need-faces = Würfelseiten sind ganze Zahlen, außer der Wurf hat „resolve: faces“.
fault-faces-need-words = „resolve: faces“ braucht einen Pool mit „faces“.
fault-mark-not-kept = Würfel werden mit „{ $flag }“ markiert, aber kein späteres „keepMarked“ behält sie. Ergänze eines.
fault-kept-not-marked = Kein früheres „markDice“ hat das Flag „{ $flag }“. Ergänze eines oder korrigiere den Namen.
fault-unknown-name = Hier gibt es nichts namens „{ $name }“. { $hint }
fault-name-taken = „{ $name }“ hat in den Formeln dieses Profils schon eine Bedeutung. Wähle einen anderen Namen.
fault-not-a-track = „{ $name }“ muss ein Zahlenwert mit „track: true“ sein. { $hint }
fault-formula-syntax = „{ $text }“ lässt sich nicht als Formel lesen. Prüfe die Klammern und schreib „==“ für „ist gleich“.
fault-formula-part = Eine Formel kann „{ $text }“ nicht enthalten. Erlaubt sind Zahlen, Namen, + - * / %, Vergleiche, and, or, not, if … else, min, max, abs, floor, ceil, round, highest, lowest, size, count, rolled und below.
fault-formula-name = „{ $name }“ ist weder Wert noch Eingabe, Angebot, Pool oder eine zuvor berechnete Größe. { $hint }
fault-formula-too-early = „{ $name }“ ist an dieser Stelle des Wurfs noch unbekannt. Nutze es in einem späteren Schritt.
fault-symbols-need-plain-dice = Mit diesen Seiten muss „{ $name }“ aus einfachen d{ $sides } bestehen, die auf nichts warten und nicht „against“ sind.
fault-unknown-symbol = In „worth“ gibt es kein Symbol „{ $name }“. { $hint }
fault-below-needs-plain-dice = Für „below“ muss „{ $name }“ aus bis zu { $most } einfachen Würfeln bestehen, etwa 2d10.
fault-difficulty-needs-dc = Eine Formel hier liest die Schwierigkeit. Gib die übliche also als „dc“ an.
fault-ranking = Hier muss jedes Ergebnis genau einmal stehen. { $hint }
fault-follow-up-is-free = Ein Angebot mit „roll“ hat weder Kosten noch Bonus noch „to_target“. Trag sie in das Profil ein, das es würfelt.
fault-needs-key = Dieser Schlüssel braucht „{ $other }“ daneben.
fault-not-a-text-stat = „{ $name }“ muss ein Wert mit „type: string“ sein, um die Würfel aufzunehmen.
fault-derived-is-arithmetic = Die Formel eines Werts berechnet eine Zahl aus anderen Werten, ohne Würfel und ohne andere Wörter.
fault-oracle-rows = Das „max“ jeder Zeile muss über dem vorigen liegen, und das letzte muss den höchsten Wurf von { $dice } erreichen.
fault-progress-input = Das Profil { $profile } braucht eine Eingabe namens „progress“. Ergänze sie.
fault-too-many-rows = Mit allen Verweisen haben die Tabellen zusammen mehr als { $most } Zeilen. Nimm weniger.
fault-needs-quotes = Ein Wert beginnt hier mit einem Zeichen, das YAML reserviert, etwa > oder %. Setze ihn in Anführungszeichen, wie in ">=".
