# Model-made translation.

## Characters in files. `name`, `npc`, `owner`, `owner_id`, `stats`, `unlocks`, `tags`, `assets`
## and `characters` are keys and column headings of the files, and stay in English.

command-character-import = Importiere Charaktere aus einer Datei oder füge einen Werteblock ein.
command-character-import--file = Ein Bogen als PDF oder JSON, eine Gruppe als YAML, JSON oder CSV. Ohne Datei: Werteblock einfügen.
command-character-export = Speichere Charaktere in einer Datei.
command-character-export--format = csv für Tabellenprogramme. Ohne Angabe yaml.
command-character-export--name = Welcher Charakter. Ohne Angabe alle, die du sehen darfst.

party-exported =
    { $count ->
        [one] Hier ist { $count } Charakter. `/character import` liest diese Datei wieder ein.
       *[other] Hier sind { $count } Charaktere. `/character import` liest diese Datei wieder ein.
    }
party-nobody = Hier gibt es keine Charaktere zum Exportieren. Erstelle einen mit `/character create`.
party-imported = { $by } hat Charaktere importiert.
party-created = **Neu:** { $names }
party-updated = **Geändert:** { $names }
party-unchanged = **Unverändert:** { $names }
party-nothing-new = Nichts geändert: Die Charaktere waren schon so.
party-refused = Es wurde nichts importiert. Korrigiere die Datei und importiere sie erneut.
party-at-row = Zeile { $row }: { $problem }
party-at-line = Zeile { $line }: { $problem }
party-more-faults = … und { $count } mehr.
party-file-type = In dieser Datei finde ich keinen Charakter. Ich lese ausfüllbare PDF-Bögen, das JSON von D&D Beyond, Pathbuilder, Foundry oder Dhole’s House, Werteblöcke als reinen Text und Dateien wie die von `/character export`. Speichere im Tabellenprogramm als „CSV UTF-8“.
party-too-large = Eine Charakterdatei darf höchstens { $most } MB groß sein, ein PDF { $pdf } MB. Teile eine Gruppe auf mehrere Dateien auf oder entferne die Bilder aus dem PDF.
party-not-utf8 = Diese Datei ist kein UTF-8-Text. Speichere sie als UTF-8, im Tabellenprogramm als „CSV UTF-8“.
party-empty = In dieser Datei stehen keine Charaktere. `/character export` liefert ein Beispiel.
party-no-header = Keine Zeile hat eine Spalte `name`. Setze eine Kopfzeile über die Charaktere: `name`, dann die Werte.
party-bad-csv = Das lässt sich nicht als CSV lesen. Prüfe die Anführungszeichen.
party-no-heading = „{ $value }“ steht in Spalte { $column }, die keine Überschrift hat. Gib ihr eine oder leere sie.
party-row-short = Diese Zeile hat zu wenige Zellen: { $count } statt { $wanted }. Prüfe, ob die Datei vollständig ist.
party-too-wide = Eine Datei darf höchstens { $most } Spalten oder Werte pro Charakter haben.
party-repeated-column = Die Spalte „{ $name }“ gibt es zweimal. Entferne eine.
party-not-a-character = Ein Charakter besteht aus `name` und `stats`. `/character export` liefert ein Beispiel.
party-needs-value = „{ $name }“ nimmt eine ganze Zahl, Text, „yes“ oder „no“.
party-needs-list = „{ $name }“ nimmt eine Liste mit höchstens { $most } Namen.
party-unclear-number = „{ $value }“ für { $name } ist zweideutig. Schreib eine ganze Zahl ohne Trennzeichen.
party-name-twice = { $name } steht zweimal in der Datei. Entferne einen Eintrag oder benenne ihn um.
party-npc-needs-gm = Nur eine SL kann einen NSC importieren oder ändern, ob ein Charakter ein NSC ist.
party-owner-needs-gm = Nur eine SL kann { $name } jemand anderem geben. Entferne `owner` und `owner_id`, damit der Besitz bleibt oder ein neuer Charakter dir gehört.
party-unknown-owner = Es ist unklar, wer „{ $name }“ ist. Trag die Discord-Nutzer-ID in `owner_id` ein oder entferne `owner`.
party-bad-owner-id = „{ $value }“ ist keine Discord-Nutzer-ID. Kopiere sie erneut in eine als Text formatierte Zelle, damit alle Ziffern erhalten bleiben.
party-bad-assets = Die `assets` sind nicht lesbar. Lass sie wie exportiert oder entferne sie.

entry-character-imported = { $by } hat **{ $subject }** aus einer Datei aktualisiert
term-owner = Gehört
term-npc = Nichtspielercharakter

## A system's translations.

fault-not-a-translation = Eine Übersetzung ist eine flache Liste von Zeilen wie „Might: Stärke“, mit Text auf beiden Seiten.
fault-translation-language = „{ $name }“ ist kein Sprachcode. Benenne die Datei wie de.yaml oder pt-BR.yaml.
fault-translation-clash = „{ $name }“ heißt schon etwas anderes dieser Art. Wähle ein anderes Wort.

## What an outcome is called where its system gives it no label.

outcome-id-success = Erfolg
outcome-id-fail = Fehlschlag
outcome-id-pass = bestanden
outcome-id-tie = Gleichstand
outcome-id-won = gewonnen
outcome-id-lost = verloren

party-exported-in-parts = Die Charaktere ({ $characters }) kommen in mehreren Dateien ({ $files }), damit `/character import` jede wieder einlesen kann.
party-not-exported = Nicht in der Datei und daher an einem anderen Tisch von Hand nachzutragen:
party-kept-as-notes = Als Notizen auf dem Bogen behalten, da es keine Werte dieses Spiels sind: { $names }
party-note-near-stat = Falls „{ $name }“ für { $stat } steht, benenne es in der Datei um und importiere erneut.
party-lowered = { $name }: { $stat } von { $value } auf das Maximum { $most } gesenkt.
party-maximum-assumed = { $name }: In der Datei fehlt { $stat }, daher gilt { $value }.
party-owner-id-rounded = Eine Tabellenkalkulation hat die ID von { $name } vielleicht gerundet: „{ $value }“. Trage dann die ganze ID in `owner_id` ein und importiere erneut.
note-name-length = Der Name einer Notiz braucht 1 bis { $most } Zeichen.
notes-too-many = Ein Charakter kann höchstens { $most } Notizen haben.
term-notes = Notizen
command-character-import--player = Für die SL: das Mitglied, dem der Charakter gehören soll.
notes-changed = Notizen geändert: { $names }
