## Terms

term-stakes = Stakes
term-approach = Approach
term-opposed = Opponent's approach
term-opponent = Opponent
term-target = Target
term-difficulty = Difficulty
term-position = Position
term-effect = Effect
term-bonus = Bonus
term-inputs = Inputs
term-dice = Dice
term-roll = Roll
term-counters = Counters
term-reason = Reason
term-name = Name
term-stats = Stats
term-assets = Assets
term-skills = Skills
term-system = System
term-gms = GMs
term-engagement = Engagement
term-language = Language
term-characters = Characters
term-own-table = This thread has a table of its own.
term-parent-table = This thread plays at its parent's table.

change = { $what }: { $before } → { $after }
more-changes = …and { $count } more
more-outcomes = …and { $count } less likely
no-outcome = no outcome

## Sums

sum-under = at or under **{ $number }**
sum-capped = = { $sum }, which counts as **{ $total }**
sum-in-pool = { $dice } (with { $bonuses })
sum-counted = = **{ $total }** { $count ->
        [one] success
       *[other] successes
    }
sum-beats = vs { $against }: **success** by { $margin }
sum-meets = vs { $against }: **success**, exactly
sum-falls-short = vs { $against }: **failure** by { $margin }
sum-versus = against { $dice }
sum-manual = ✍️ manual
sum-implausible = ✍️ manual, ⚠️ implausible
sum-rolled-for = { $gm } rolled for { $name }

## The Roll card

card-footer = Check { $number }
card-footer-revised = Check { $number } · terms { $terms }
card-versus = { $actor } vs { $opponent }
card-range = ({ $low } to { $high })
card-range-endless = ({ $low } or more)
card-counters-left = { $count } left
card-no-odds = The odds of this roll would take too long to work out.
card-hidden-numbers = hidden until rolled
card-unread = All of it was taken as the stakes, because “{ $word }” is not a term here.
card-unable = ⚠️ **{ $name }** may be unable to act: { $reason }.
card-unknown = ⚠️ “{ $name }” is unknown here, and rolls flat.
card-unknown-near = ⚠️ “{ $name }” is unknown here, and rolls flat. Did you mean { $near }?
card-ties-actor = For { $actor }, who wins a tie:
card-ties-opponent = For { $actor }, who loses a tie:
card-ties-none = For { $actor }:
card-bot-rolls = the bot rolls
card-risk = { $chance } to fail
card-waiting = ⏳ to roll
card-waiting-sealed = ⏳ dice sealed, to press Roll again
card-ready = ✅ ready
card-ready-sealed = 🔒 ready, dice sealed
card-counter = { $name } argues
card-counter-odds = Odds now → if accepted
card-ruling = Ruling
card-accepted = { $name } accepted the counter.
card-adjusted = { $name } adjusted the terms.
card-held = { $name } held the terms:
card-wins-by = { $name } wins by { $margin }
card-wins-tie = { $name } wins the tie
contest-decided-by = Decided by: { $steps }
contest-must-succeed = A successful roll
contest-better-result = Better result
contest-higher-total = Higher total
contest-lower-total = Lower total
contest-reason = { $step }: { $winner } against { $loser }
contest-loser-fails = { $name } fails the roll
contest-both-fail = Both fail the roll
contest-chance-both-fail = Both fail: { $chance }
contest-each-their-own = Each side gets its own result.
card-tied = Nobody wins
card-track-changed = { $name }: { $track } { $by }, now { $now }
card-rolled-by = Rolled by { $names }
card-rolled-at-once = Rolled automatically
card-corrected = Corrected by { $name }
card-voided = Voided by { $name }
card-taken-back = Taken back by { $name }

## Buttons

button-roll = Roll
button-enter = Enter a roll
button-argue = Argue
button-more = More
button-accept = Accept
button-adjust = Adjust
button-hold = Hold
button-withdraw = Withdraw and roll
button-nearest = Use { $name }
button-confirm = Confirm
button-change = Change
button-add-dice = Add dice
button-edit = Edit the terms
button-roll-for = Roll for { $name }
button-correct = Correct
button-void = Void
button-take-back = Take back
button-edit-sheet = Edit
button-sheet = Sheet
button-undo = Undo
button-newer = Newer
button-older = Older
button-previous = Previous
button-next = Next

## Forms

form-argue = Argue: fill in what you would change
form-adjust = Adjust the counter
form-hold = Hold the terms
form-edit = Edit the terms
form-correct = Correct: the dice stay
form-inputs = This roll needs a little more
form-sheet = Edit { $name }
hint-opposed = Begin with the stat or skill that the opponent rolls.
hint-stakes = What is won or lost.
hint-difficulty = A number, or one of the game's difficulties.
hint-position = How dangerous it is.
hint-effect = How much it achieves.
hint-bonus = +2 flanking, -1 dark, +1d4 blessed
hint-inputs = name = value, with commas between them.
hint-dice = Leave this empty for the usual dice.
hint-faces = Your dice before any bonus: each face (4 3), or their total (7).
hint-each-face = Every die, in this order and before any bonus, with spaces between them.
hint-symbols = Each die in order, with commas: its symbols or their initials, or 0 for a blank.
hint-words = The word that your die shows.
hint-more-faces = Roll these too, and type their faces.
hint-stats = One on each line: name = value

## Private panels

toolbox = Check { $number }: what would you like to do?
preview-needs-dice = So far: { $typed }. Now roll { $dice } more, and press **Add dice**.
preview-bot-rolls = I will roll the bonus dice that you left out when you confirm.
preview-implausible = ⚠️ These dice cannot give that. You can confirm it, and it will be marked implausible.
preview-left-over = More faces were typed than this roll has dice. Not counted: { $faces }
preview-counted-twice = Your bonuses may be counted twice: enter the dice alone, and I add them.
preview-sealed = 🔒 Your dice stay sealed until the other side is ready.
done-entered = Your roll is on the card.
done-sealed = 🔒 Your dice are sealed until the other side is ready.
done-edited = The terms are edited.
done-corrected = The check is corrected.
done-rolled-for = Done: the card says that you rolled for them.
done-voided = The check is void.
done-taken-back = The check is taken back.

## Notices, which link the card as $check

notice-counter = { $name } argues { $check }: accept, adjust or hold.
notice-counter-anyone = { $name } argues { $check }. No GM is seated, so any other member may rule.
notice-accepted = { $name } accepted the counter on { $check }. Your roll.
notice-adjusted = { $name } adjusted the terms of { $check }. Your roll.
notice-held = { $name } held the terms of { $check }. Your roll.
notice-edited = { $name } changed the terms of { $check }. Your roll.
notice-your-turn = { $name } is ready on { $check }. Your roll.
notice-result = { $check } is settled. { $name }: **{ $result }**
notice-results = { $check } is settled. { $name }: **{ $result }** · { $other }: **{ $theirs }**

## Characters

sheet-owner = Played by { $name }
sheet-npc = Non-player character: only GMs see this
sheet-empty = No stats yet. Press **Edit**, or use `/character set`.
character-created = { $by } now plays **{ $name }**.
npc-created = **{ $name }** is ready. To act as them, give the option “as”, add them to a turn order, or use `/character use`.
character-in-use = You now play **{ $name }**.
character-put-down = You now play as yourself.

## The table

table-title = This table
table-no-gm = none: `/table gm` takes the seat
table-no-characters = none yet: `/character create`
table-is-shared = This is the table of <#{ $channel }>.
table-choose = Choose a game with `/table setup system:`
table-try-first = Try these, in this order. `/rules` has the rest.
engagement-ask = ask: a check posts a Roll card
engagement-auto = auto: a check is rolled at once, with no offers before the dice
engagement-off = off: no checks, only `/roll`

## The chronicle

chronicle-title = Chronicle
chronicle-empty = Nothing has happened here yet. Try `/roll` or `/check`.
entry-reason = Reason: { $reason }
entry-roll = **{ $subject }** rolled
entry-check-asked = **Check { $number }** · { $by } asked for a check: { $subject }
entry-check-rolled = **Check { $number }** · { $subject } rolled
entry-check-edited = **Check { $number }** · { $by } edited the terms
entry-check-corrected = **Check { $number }** · { $by } corrected it
entry-check-voided = **Check { $number }** · { $by } voided it
entry-check-taken-back = **Check { $number }** · { $by } took it back
entry-offer-taken = **Check { $number }** · { $by } took an offer
entry-dice-sealed = **Check { $number }** · { $by } entered dice, sealed
entry-countered = **Check { $number }** · { $by } argued with a counter
entry-counter-withdrawn = **Check { $number }** · { $by } withdrew the counter
entry-counter-accepted = **Check { $number }** · { $by } accepted the counter
entry-counter-adjusted = **Check { $number }** · { $by } adjusted the counter
entry-counter-held = **Check { $number }** · { $by } held the terms
entry-character-created = { $by } created **{ $subject }**
entry-character-changed = { $by } changed **{ $subject }**
entry-character-undone = { $by } undid a change to **{ $subject }**
entry-character-removed = { $by } removed **{ $subject }**
entry-character-restored = { $by } brought back **{ $subject }**
entry-system-uploaded = { $by } uploaded **{ $subject }**
entry-system-replaced = { $by } uploaded a new version of **{ $subject }**
entry-system-removed = { $by } removed **{ $subject }**
entry-table-changed = { $by } changed the table
entry-table-kept = The table is set up that way already.
entry-gm-sat = **{ $by }** took a GM's seat.
entry-gm-left = **{ $by }** gave up their GM's seat.
entry-gm-seated = { $by } gave **{ $subject }** a GM's seat.
entry-gm-unseated = { $by } took away the GM's seat of **{ $subject }**.
entry-character-made-way = **{ $subject }** was renamed, because a player took that name
