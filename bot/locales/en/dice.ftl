# Refusals from the dice. They are read in Discord and in a terminal, so they hold no markdown.

## Text that cannot be read

dice-empty = There is nothing to roll. Try “1d20+5” or “4d6kh3”.
dice-bad-start = A roll cannot start with “{ $text }”. Start with dice or a number, as in “1d20+5”.
dice-unknown-text = “{ $text }” after “{ $before }” is not dice notation. A comment starts with a space and “#”.
dice-unknown-name = { $hint ->
    [nearest] There is no stat called “{ $name }”. Did you mean { $names }?
    [known] There is no stat called “{ $name }”. Your stats include { $names }.
   *[none] “{ $name }” is not dice, a number or a known stat. A roll looks like “1d20+5”, and a comment goes after it.
}
dice-missing-operand = A number or dice must follow “{ $before }”.
dice-no-operator = An operator is missing between “{ $before }” and “{ $text }”. Put “+” there to add them, or “;” to roll them apart.
dice-die-or-drop = An operator is missing after “{ $before }”: “+d” adds a die, and “dl” drops the lowest.
dice-unclosed = The bracket at “{ $place }” is never closed. Add a “{ $closer }”.
dice-unopened = The last “{ $bracket }” in “{ $place }” closes nothing.
dice-no-sides = “{ $place }” needs a number of sides, as in “2d6”.
dice-needs-number = “{ $before }” needs a number straight after it.
dice-spaced-number = In “{ $text }”, the number goes straight after its modifier, with no space.
dice-misplaced-modifier = “{ $text }” cannot follow “{ $before }”. A modifier goes straight after its dice, as in “4d6kh3+2”.
dice-after-the-end = “{ $text }” cannot follow “{ $before }”. Put “adv”, “dis” and “vs” with one plain number last, as in “1d20+5 adv vs 15”.
dice-two-endings = “{ $term }” can take only one “adv” or “dis”, and only one “vs”.
dice-no-powers = Powers are not supported after “{ $before }”, because dice rollers disagree on what they mean. Multiply instead, as in “2d6x2”.
dice-keep-or-drop = Dice rollers read “{ $text }” in opposite ways. Here “kh” and “kl” keep the highest and the lowest, and “dh” and “dl” drop them.
dice-one-roll-only = Only one roll fits here, with no repeat and no “;”.
dice-spaced-repeat = To repeat a roll, leave out the space before the “#”.
dice-comment-or-roll = “{ $text }” would only be a comment, but looks like part of the roll.

## Habits from other rollers

dice-habit = { $habit ->
    [secret] For a roll that the table does not see, type only the dice and give the option “secret”.
    [command] Leave out the command, and type only the roll, as in “1d20+5”.
    [inline] Double square brackets are not needed. Use round ones or none, as in “(1d4)d6” or “1d20+5”.
    [attribute] Roll20’s attributes, queries and options do not work here. Write a number or a stat’s name, as in “1d20+might”.
    [flag] Dice Maiden’s flags do not work here. Start with the dice, as in “4d6”.
    [advantage] Put “adv”, “dis” and “vs” after the roll and a space, as in “1d20+5 adv vs 15”.
    [sides] The number of sides must be a plain number, as in “2d6”. Only the number of dice can be worked out, as in “(1d4)d6”.
    [unequal] There is no “not equal”. Write “1-((1d20)=5)” to test for it, or “1d20!5” to explode on a 5.
    [reversed] The “=” comes second. Write “>=” or “<=”.
   *[minus] To drop the lowest die write “4d6dl1”, and to drop the highest, “4d6dh1”.
}
dice-foreign-modifier = “{ $text }” is not a modifier here. { $kind ->
    [respelt] It has another spelling.
    [crit] Critical ranges do not change a total.
    [botch] To take failures from successes, write “f”, as in “6d10t7f1”.
   *[other] Dice can be kept (“kh3”), dropped (“dl1”), rerolled (“r1”), exploded (“!”) and counted (“>=8”).
}
dice-sign-or-advantage = “{ $text }” could mean advantage or disadvantage, as in Dice Maiden, or one die with a sign.
dice-compound-or-penetrate = “!!p” could mean two things. Dice explode into one die with “!!”, or with 1 off each added die with “!p”, but not both.
dice-repeat-or-multiply = “x{ $times }” could repeat the roll, or multiply it.
dice-explode-or-compare = “{ $text }” could say when the dice explode, or what counts as a success.
dice-stat-or-comment = “{ $text }” could be a comment, or more of the sum with a stat.
dice-alias = “{ $text }” is Dice Maiden’s short name for a roll. Here the dice are written out.

## Rolls that make no sense

dice-zero-dice = “{ $term }” has no dice to roll. It needs at least one.
dice-zero-sides = A “d0” has no sides. A die needs at least one.
dice-needs-dice = “{ $term }” has no dice, and this needs some.
dice-division-by-zero = “{ $place }” divides by zero.
dice-divided-by-zero = The roll divides by something that comes to zero.
dice-needs-one = “{ $place }” has too many values: “{ $function }” takes one.
dice-needs-several = “{ $place }” needs two or more values, as in “{ $function }(1d6, 3)”. To pick among dice, write “4d6kh1” or “4d6kl1”.
dice-endless = “{ $term }” cannot end: it would roll again for ever.
dice-mixed-explosions = “{ $first }” and “{ $second }” are different kinds of explosion, and cannot stand side by side. Choose one.
dice-not-for-groups = A group can only keep, drop and count. Move the end of “{ $place }” inside the brackets, straight after its dice.
dice-not-a-pool = “{ $place }” can only pick among dice that are added together. To pick among totals, separate them with commas.

## Counting

dice-two-counts = “{ $place }” counts twice, and a term has one count. To compare the count with a number, put the term in brackets or use “vs”.
dice-failures-alone = “{ $place }” counts failures but no successes. Write both, as in “6d10t8f1”.
dice-count-never-met = “{ $term }” counts single dice, and none can meet that. To test the total, use “vs” or brackets.
dice-count-needs-number = “{ $before }” counts dice, which takes a plain number. To compare totals, put the left side in brackets, as in “(1d20)>1d20”.
dice-target-never-met = No die of “{ $term }” can meet “{ $condition }”.
dice-already-counts = “{ $term }” already counts successes.
dice-cannot-count-pool = Successes cannot be counted among the dice of “{ $term }”.

## Limits

dice-too-long = That is too long. A roll can have { $limit } characters.
dice-too-deep = That has too many brackets inside brackets. The limit is { $limit } levels.
dice-too-many-dice = That is too many dice. The limit is { $limit } in all, counting rerolls and explosions.
dice-too-many-steps = That is too much work for one command. The limit is { $limit } steps, where each modifier takes a step for each die. Use fewer dice, modifiers or repeats.
dice-number-too-large = “{ $number }” is too large. The largest number is { $limit }.
dice-total-too-large = The result is too large. The limit is { $limit }.
dice-bad-repeat = A roll can be repeated from 1 to { $limit } times, not { $times }.

## Faces given in place of random ones

dice-too-few-faces = The roll needs another { $die } after the { $given ->
    [one] one face
   *[other] { $given } faces
} given.
dice-too-many-faces = Too many faces were given: the roll used { $used } of { $given }.
dice-no-such-face = A { $die } has no face { $face }.

## What works instead

dice-try = { $problem } Try “{ $meant }”.
dice-try-either = { $problem } Try “{ $first }” or “{ $second }”.
dice-try-comment = { $problem } If it is a comment, write “{ $meant }”.

## What a spelling means here, said under a roll that other rollers would have read differently

dice-means-above = Here “>{ $face }” means more than { $face }. To include { $face }, write “>={ $face }”.
dice-means-below = Here “<{ $face }” means less than { $face }. To include { $face }, write “<={ $face }”.
dice-means-not-lower = Here “{ $word }{ $face }” means exactly { $face }. For { $face } or less, write “{ $word }<={ $face }”.
dice-means-not-higher = Here only a { $face } explodes. For { $face } or more, write “!>={ $face }”.
dice-means-once = Here “r” rerolls a die only once. To keep rerolling, write “rr”.
dice-means-again = Here “e” lets the added dice explode too.
