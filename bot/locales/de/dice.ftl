# Model-made translation.

# Refusals from the dice. They are read in Discord and in a terminal, so they hold no markdown.

## Text that cannot be read

dice-empty = Da ist nichts zu würfeln. Probier „1d20+5“ oder „4d6kh3“.
dice-bad-start = Ein Wurf kann nicht mit „{ $text }“ beginnen. Fang mit Würfeln oder einer Zahl an, wie in „1d20+5“.
dice-unknown-text = „{ $text }“ nach „{ $before }“ ist keine Würfelnotation. Ein Kommentar beginnt mit einem Leerzeichen und „#“.
dice-unknown-name = { $hint ->
    [nearest] Es gibt keinen Wert namens „{ $name }“. Meintest du { $names }?
    [known] Es gibt keinen Wert namens „{ $name }“. Du hast zum Beispiel { $names }.
   *[none] „{ $name }“ ist weder Würfel noch Zahl noch ein bekannter Wert. Ein Wurf sieht aus wie „1d20+5“, ein Kommentar kommt dahinter.
}
dice-missing-operand = Auf „{ $before }“ muss eine Zahl oder ein Würfel folgen.
dice-no-operator = Zwischen „{ $before }“ und „{ $text }“ fehlt ein Rechenzeichen. Mit „+“ addierst du sie, mit „;“ würfelst du sie getrennt.
dice-die-or-drop = Nach „{ $before }“ fehlt ein Rechenzeichen: „+d“ fügt einen Würfel hinzu, „dl“ streicht die niedrigsten.
dice-unclosed = Die Klammer bei „{ $place }“ wird nie geschlossen. Ergänze ein „{ $closer }“.
dice-unopened = Das letzte „{ $bracket }“ in „{ $place }“ schließt nichts.
dice-no-sides = „{ $place }“ braucht eine Seitenzahl, wie in „2d6“.
dice-needs-number = „{ $before }“ braucht direkt dahinter eine Zahl.
dice-spaced-number = In „{ $text }“ gehört die Zahl ohne Leerzeichen direkt hinter den Modifikator.
dice-misplaced-modifier = „{ $text }“ kann nicht auf „{ $before }“ folgen. Ein Modifikator steht direkt hinter seinen Würfeln, wie in „4d6kh3+2“.
dice-after-the-end = „{ $text }“ kann nicht auf „{ $before }“ folgen. Setze „adv“, „dis“ und „vs“ mit einer einfachen Zahl ans Ende, wie in „1d20+5 adv vs 15“.
dice-two-endings = „{ $term }“ erlaubt nur ein „adv“ oder „dis“ und nur ein „vs“.
dice-no-powers = Potenzen nach „{ $before }“ gehen nicht, weil Würfelprogramme sie verschieden deuten. Multipliziere stattdessen, wie in „2d6x2“.
dice-keep-or-drop = Würfelprogramme lesen „{ $text }“ gegensätzlich. Hier behalten „kh“ und „kl“ die höchsten und die niedrigsten, „dh“ und „dl“ streichen sie.
dice-one-roll-only = Hier passt nur ein Wurf, ohne Wiederholung und ohne „;“.
dice-spaced-repeat = Um einen Wurf zu wiederholen, lass das Leerzeichen vor dem „#“ weg.
dice-comment-or-roll = „{ $text }“ wäre nur ein Kommentar, sieht aber wie ein Teil des Wurfs aus.

## Habits from other rollers

dice-habit = { $habit ->
    [secret] Für einen verdeckten Wurf gib nur die Würfel ein und setze die Option „secret“.
    [command] Lass den Befehl weg und schreib nur den Wurf, etwa „1d20+5“.
    [inline] Doppelte eckige Klammern sind unnötig. Nimm runde oder keine, wie in „(1d4)d6“ oder „1d20+5“.
    [attribute] Attribute, Abfragen und Optionen aus Roll20 gehen hier nicht. Schreib eine Zahl oder den Namen eines Werts, wie in „1d20+Kraft“.
    [flag] Die Flags von Dice Maiden gehen hier nicht. Fang mit den Würfeln an, etwa „4d6“.
    [advantage] Setze „adv“, „dis“ und „vs“ mit Leerzeichen hinter den Wurf, wie in „1d20+5 adv vs 15“.
    [sides] Die Seitenzahl muss eine einfache Zahl sein, wie in „2d6“. Nur die Anzahl der Würfel lässt sich berechnen, wie in „(1d4)d6“.
    [unequal] „Ungleich“ gibt es nicht. Mit „1-((1d20)=5)“ prüfst du darauf, mit „1d20!5“ explodiert eine 5.
    [reversed] Das „=“ steht hinten. Schreib „>=“ oder „<=“.
   *[minus] Mit „4d6dl1“ streichst du den niedrigsten Würfel, mit „4d6dh1“ den höchsten.
}
dice-foreign-modifier = „{ $text }“ ist hier kein Modifikator. { $kind ->
    [respelt] Das wird anders geschrieben.
    [crit] Kritische Bereiche ändern die Summe nicht.
    [botch] Mit „f“ ziehst du Fehlschläge von den Erfolgen ab, wie in „6d10t7f1“.
   *[other] Du kannst Würfel behalten („kh3“), streichen („dl1“), neu werfen („r1“), explodieren lassen („!“) und zählen („>=8“).
}
dice-sign-or-advantage = „{ $text }“ kann Vorteil oder Nachteil bedeuten, wie bei Dice Maiden, oder einen Würfel mit Vorzeichen.
dice-compound-or-penetrate = „!!p“ ist mehrdeutig. Mit „!!“ explodieren Würfel in denselben Würfel, mit „!p“ zählt jeder neue 1 weniger. Beides zugleich geht nicht.
dice-repeat-or-multiply = „x{ $times }“ könnte den Wurf wiederholen oder multiplizieren.
dice-explode-or-compare = „{ $text }“ kann angeben, wann die Würfel explodieren, oder was als Erfolg zählt.
dice-stat-or-comment = „{ $text }“ kann ein Kommentar sein oder die Rechnung mit einem Wert fortsetzen.
dice-alias = „{ $text }“ ist Dice Maidens Kürzel für einen Wurf. Hier schreibst du die Würfel aus.

## Rolls that make no sense

dice-zero-dice = „{ $term }“ hat keine Würfel. Es braucht mindestens einen.
dice-zero-sides = Ein „d0“ hat keine Seiten. Ein Würfel braucht mindestens eine.
dice-needs-dice = „{ $term }“ hat keine Würfel, hier braucht es aber welche.
dice-division-by-zero = „{ $place }“ teilt durch null.
dice-divided-by-zero = Der Wurf teilt durch etwas, das null ergibt.
dice-needs-one = „{ $place }“ hat zu viele Werte: „{ $function }“ nimmt nur einen.
dice-needs-several = „{ $place }“ braucht mindestens zwei Werte, wie in „{ $function }(1d6, 3)“. Unter Würfeln wählst du mit „4d6kh1“ oder „4d6kl1“.
dice-endless = „{ $term }“ hat kein Ende: Es würde ewig weiterwürfeln.
dice-mixed-explosions = „{ $first }“ und „{ $second }“ sind verschiedene Arten von Explosion und gehen nicht zusammen. Wähle eine.
dice-not-for-groups = Eine Gruppe kann nur behalten, streichen und zählen. Setze das Ende von „{ $place }“ in die Klammern, direkt hinter seine Würfel.
dice-not-a-pool = „{ $place }“ kann nur unter Würfeln wählen, die addiert werden. Um unter Summen zu wählen, trenne sie mit Kommas.

## Counting

dice-two-counts = „{ $place }“ zählt zweimal, ein Term zählt aber nur einmal. Um die Anzahl mit einer Zahl zu vergleichen, klammere den Term ein oder nutze „vs“.
dice-failures-alone = „{ $place }“ zählt Fehlschläge, aber keine Erfolge. Schreib beides, wie in „6d10t8f1“.
dice-count-never-met = „{ $term }“ zählt einzelne Würfel, und keiner kann das erreichen. Um die Summe zu prüfen, nimm „vs“ oder Klammern.
dice-count-needs-number = „{ $before }“ zählt Würfel und braucht dafür eine einfache Zahl. Um Summen zu vergleichen, klammere die linke Seite ein, wie in „(1d20)>1d20“.
dice-target-never-met = Kein Würfel von „{ $term }“ kann „{ $condition }“ erfüllen.
dice-already-counts = „{ $term }“ zählt schon Erfolge.
dice-cannot-count-pool = Bei den Würfeln von „{ $term }“ lassen sich keine Erfolge zählen.

## Limits

dice-too-long = Das ist zu lang. Ein Wurf darf { $limit } Zeichen haben.
dice-too-deep = Das sind zu viele Klammern in Klammern. Die Grenze liegt bei { $limit } Ebenen.
dice-too-many-dice = Das sind zu viele Würfel. Die Grenze liegt bei insgesamt { $limit }, samt Neuwürfen und Explosionen.
dice-too-many-steps = Das ist zu viel Arbeit für einen Befehl. Die Grenze liegt bei { $limit } Schritten, und jeder Modifikator kostet einen pro Würfel. Nimm weniger Würfel, Modifikatoren oder Wiederholungen.
dice-number-too-large = „{ $number }“ ist zu groß. Die größte Zahl ist { $limit }.
dice-total-too-large = Das Ergebnis ist zu groß. Die Grenze liegt bei { $limit }.
dice-bad-repeat = Ein Wurf lässt sich 1- bis { $limit }-mal wiederholen, nicht { $times }-mal.

## Faces given in place of random ones

dice-too-few-faces = Der Wurf braucht nach { $given ->
    [one] der einen angegebenen Augenzahl
   *[other] den { $given } angegebenen Augenzahlen
} noch einen { $die }.
dice-too-many-faces = Das sind zu viele Augenzahlen: Der Wurf hat { $used } von { $given } gebraucht.
dice-no-such-face = Ein { $die } hat keine Seite { $face }.

## What works instead

dice-try = { $problem } Versuch „{ $meant }“.
dice-try-either = { $problem } Versuch „{ $first }“ oder „{ $second }“.
dice-try-comment = { $problem } Wenn es ein Kommentar ist, schreib „{ $meant }“.

## What a spelling means here, said under a roll that other rollers would have read differently

dice-means-above = Hier heißt „>{ $face }“ mehr als { $face }. Soll die { $face } dazugehören, schreib „>={ $face }“.
dice-means-below = Hier heißt „<{ $face }“ weniger als { $face }. Soll die { $face } dazugehören, schreib „<={ $face }“.
dice-means-not-lower = Hier heißt „{ $word }{ $face }“ genau { $face }. Für { $face } oder weniger schreib „{ $word }<={ $face }“.
dice-means-not-higher = Hier explodiert nur die { $face }. Für { $face } oder mehr schreib „!>={ $face }“.
dice-means-once = Hier wirft „r“ einen Würfel nur einmal neu. Für immer wieder schreib „rr“.
dice-means-again = Hier explodieren mit „e“ auch die neuen Würfel.
