## Reading what is typed, and asking what was meant

doubt-words = “{ $words }” is not a term here.
doubt-slip = “{ $word }” looks like { $near }.
doubt-meaning = “{ $word }” could mean more than one thing here.
doubt-two = A check takes only one of “{ $first }” and “{ $second }”.
doubt-which = Which “{ $name }”?
doubt-sum = That could be plain dice, or a check.
doubt-comment = As a comment, “{ $text }” would not be rolled.
doubt-stakes = After the colon, “{ $word }” would only be part of the stakes.
doubt-no-dice = “{ $word }” has no dice with it. They are rolled after a hit.
doubt-no-stat = { $name } names no stat to roll.
doubt-no-skill = { $name } names no skill to roll.
doubt-no-move = Every roll in this game is a move.
doubt-choose = { $count ->
    [one] Nothing is posted yet. Press this if it is what you meant, or else type it again.
   *[other] Nothing is posted yet. Press the one that you meant, or else type it again.
}
menu-who = Who is @{ $name }?
doubt-settled = Posted.
button-only-story = Only the story
button-argue-this = Argue for this
card-only-story = Only the story changes: the roll stays as it is.
card-counter-odds-of = { $name }: odds now → if accepted
card-counter-own-side = The approach changes for { $name } alone.
card-counter-everyone = For everyone: { $terms }.
approach-is-unclear = { $doubt } Put the stat, the skill and any bonus first, and set the rest apart with a comma.
difficulty-is-secret = The difficulty is secret, so it cannot be argued. Leave it out.
offers-come-before-dice = That is chosen before the dice, so a correction cannot change it. Void the check and ask again.
too-many-terms = That has more terms than a check can take. Put the story after a colon.
checks-not-made = Discord allows no more messages for one command where the bot is not in the server. Checks not made: { $count }. Ask for those again.
too-many-checks = One command makes from 1 to { $most } checks.
group-is-one-role = A group check is for one role, or for players named one by one. Name one or the other.
number-is-no-roll = “{ $text }” is neither dice nor a name here, and { $number } alone is no roll. Write dice, such as `1d20`, a stat or a macro.
initiative-of-another = “initiative” rolls your own. For { $name }, use `/turn join who:{ $name }`, or give the option “as”.
bonuses-with-slashes = That would only divide numbers. Give each bonus its own dice, as in “1d20+9; 1d20+4”.
macro-is-unclear = { $doubt } A macro must read in one way only, so nothing was saved. Save it as one of these: { $spellings }
sheet-dice-unreadable = { $name } could never be rolled. { $problem }
odds-are-hidden = The odds follow from hidden numbers, so they are hidden too.
hint-call = A stat or skill, and any difficulty or bonus, as in /check.
check-already-called = A check has already been called for on this. Ask for another with `/check`.
call-needs-inputs = That roll also needs: { $inputs }. Add it to the words, as in { $example }.
hint-approach = In your own words. Name a stat, a skill, a bonus such as +2 rope, or advantage.
verdict-dice = ✅ { $text }
verdict-read-as = ✅ { $typed } ⟶ { $text }
verdict-unclear = ❓ { $typed } ⟶ { $doubt }
verdict-invalid = ❌ { $typed } ⟶ { $problem }
verdict-check = ✅ { $typed } ⟶ Check: { $text }
doubt-listed-target = “{ $name }” has no character here, and each of several targets needs one. A GM adds one with `/turn join` or `/character create`.
doubt-guess = “{ $word }” is not quite clear here.
term-takes-a-name = “{ $text }” would change the dice. Name the one that you mean: { $names }.
dice-are-two-amounts = “{ $text }” would be divided. Type only the amount that applies.
