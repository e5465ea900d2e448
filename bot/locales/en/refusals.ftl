# A refusal says why, and what to do next.

## Anywhere

crashed = Something went wrong on my side. Look at `/chronicle show` to see whether it counted, then try again.
already-done = That has already been done. `/chronicle show` has the result.
too-slow = That took too long, so I stopped. Try something smaller.
stopping = I am stopping, so I did nothing with this one. Try again when I am back.
worker-lost = The process that was working on that stopped before it finished. Try again.
late-form = That took me a moment. The form is ready now.
button-late-form = Open the form
late-form-gone = I no longer have that form. Ask for it again where you first did.
too-busy = This table has too much waiting. Try again in a moment.
person-storage-full = You have stored { $megabytes } MB with this bot, which is the most for one person. To make room, export a channel where you play and have it cleared with `/chronicle erase`, or use `/system remove`.
server-storage-full = This server has stored { $megabytes } MB with this bot, which is the most for one server. To make room, export an old channel and have it cleared with `/chronicle erase`, or use `/system remove`.
check-too-many-changes = This check has had { $most } changes, which is the most. A GM can still void it. Ask for a new one.
button-unknown = I do not know this button. Run the command again.
button-used-up = This button has already been used.
command-outdated = This command has changed. Restart Discord, then try it again.
bot-cannot-play = { $name } is a bot, and cannot press buttons. Name a member.
you-wrote = You wrote:
unknown-topic = There is no help on “{ $name }”. { $hint }

## Discord's faults, and going too fast

too-fast = You are going faster than I allow one person, so I did nothing with this one. Wait a few seconds, then try again.
discord-faltered = I lost touch with Discord partway through. `/chronicle show` has anything that counted.
channel-unknown = Discord did not tell me which channel this is. Try another channel.
card-out-of-reach = I lack View Channel here, so { $link } catches up when one of its buttons is next pressed.
discord-late-answer = Discord lost my answer to { $name }, so here it is.
discord-refused-public = This stands, but Discord would not let me post it here, so only you see it.
discord-refused-form = Discord would not open the form. Nothing was changed.
discord-lost-answer = Discord would not take my answer. Anything that you rolled or changed stands: look at `/chronicle show` before you repeat it.

## Tables

table-needs-gm = Only a GM of this table, or a member with Manage Channels, can change it. Ask one of them.
table-needs-manager = This table's GM seat is empty, so only a member with Manage Channels can change it. Ask one of them.
gm-already = { $name } is already a GM here.
gm-not-seated = { $name } is not a GM here. `/table show` lists the GMs.
gm-too-many = A table seats at most { $most } GMs. Remove one first.
own-needs-thread = `own` is for threads and forum posts: a channel has its own table already.
own-needs-gm = Only a GM, or a member with Manage Channels, can move a thread to or from a table of its own.

## Characters

unknown-character = There is no character called “{ $name }”. { $hint }
character-gone = That character has been removed.
no-character-in-use = You are not using a character here. Name one, or make one with `/character create`.
character-not-yours-to-play = { $name } is not yours to play. To ask its player for a check, name them in `player`.
character-not-yours-to-change = Only the owner of { $name }, or a GM, can change them.
character-not-theirs = { $name } is not a character of { $player }. Name only one of the two.
character-is-yours-already = You have a character called { $name } already. `/character set` changes their stats, or choose another name.
character-name-taken = There is already a character called { $name } here. Choose another name.
character-name-length = A name needs 1 to { $most } characters.
character-unchanged = Nothing changed: { $name } was like that already.
character-changed-meanwhile = { $name } has changed since you opened this form. Press Edit again.
sign-question = { $name }: set it, or add to it? To set it without being asked, put `=` before the sign.
sign-doubt = **{ $stat }** is { $current }, and you typed { $typed }.
sign-cannot-add = Adding will not work. { $problem }
button-sign-set = Set to { $values }
button-sign-add = Add to make { $values }
sign-answered = Done.
sign-question-outdated = { $name } has changed since this was asked. Use `/character set` again.
characters-too-many = A table holds at most { $most } characters. Remove one first.
npc-needs-gm = Only a GM can make a non-player character. Leave `npc` out to make your own.
npc-sheet-is-hidden = Only a GM can see or change a non-player character's sheet.
undo-too-late = { $name } has changed again in the same place, so this cannot be undone. Use `/character set`.
sheet-too-long-to-edit = This sheet is too long for a form. Use `/character set`.
stats-unreadable = I cannot read “{ $text }” as a stat. Write them like this: `might 2, wits=1, job=guard`.
stat-given-twice = { $name } is given twice. Give it once.
stat-is-an-initial = “{ $name }” is too short to name a stat. Write out the one that you mean: { $stats }.
score-not-modifier = { $name } takes the score, and its modifier is worked out. Give it with no sign, as in `{ $typed }`.
stat-name-too-long = A stat's name can be at most { $most } characters long.
stats-too-many = A character can have at most { $most } stats of their own.

## Asking for a check

checks-are-off = Checks are off at this table. Use `/roll`, or ask a GM for `/table setup engagement:ask`.
unknown-player = I do not know anyone called “{ $name }” here. { $hint } You can also pick them in `player` or `against`.
no-stats-yet = There is no stat called “{ $name }”, because that character has none yet. Give them some with `/character create` or `/character set`, or use `bonus`.
stat-is-not-a-number = { $name } is not a number, so it cannot be added to a roll. Choose another stat.
position-has-no-place = { $profile } has no position. Leave it out.
effect-has-no-place = { $profile } has no effect. Leave it out.
inputs-have-no-place = { $profile } takes no inputs. Leave them out.
inputs-unreadable = I cannot read “{ $text }” as an input. Write `name=value`, with commas between them. { $hint }
input-needs-number-or-stat = { $name } takes a whole number or a stat, not “{ $value }”. { $hint }
opposed-needs-opponent = `opposed` is an opponent's stat, so name the opponent too, in `against` or `target`.
target-needs-sheet = { $name } has no character here to take the difficulty from. Give the difficulty, as in `DC 13`, or make one with `/character create`.
target-needs-stat = Name the stat that resists after “{ $name }”, or give a difficulty.
rolled-alone = { $profile } is rolled against nobody. To roll it for { $name }, leave out “vs” and give `as:{ $name }`.
follow-up-has-no-place = { $profile } does not lead to a roll of { $other }. Leave those dice out, or roll them on their own.
opposed-to-oneself = Nobody can roll against themselves. Name another opponent, or another `player`.
bonus-unreadable = I cannot read “{ $text }” as a bonus. Write them like this: `+2 flanking, -1 dark, +1d4 blessed`.
bonus-label-too-long = A bonus's name can be at most { $most } characters long.
bonuses-too-many = A check takes at most { $most } bonuses. Add some of them together.

## The Roll card

check-gone = This check no longer exists. Ask for a new one with `/check`.
check-is-void = This check is void. Ask for a new one with `/check`.
check-already-rolled = This check is already rolled, and the dice lock its terms. A GM can correct it under **More**.
check-not-yours = This check is for { $names }. You can ask for your own with `/check`.
check-not-yours-gm = This check is for { $names }. To roll for them, press **More**.
group-not-yours-gm = This check is for { $name }, and each of them presses **Roll** for themselves. **Close** ends it. To roll for someone who is away, ask them alone with `/check`.
check-tools-need-gm = This check is for { $names }, and **More** holds the GM's tools. Ask a GM.
check-tools-own-check = **More** holds the GM's tools. Ask a GM to change or undo this check.
check-tools-need-seat = This check is for { $names }, and **More** holds the GM's tools. Take the seat with `/table gm`.
side-already-ready = That side is ready already, so it can neither roll again nor argue. The dice fall when the other side is ready.
terms-have-changed = The terms have changed since you saw them, so nothing was done. Read the card, then press again.
terms-unchanged = Nothing changed: those are the terms already.
entered-dice-stand = The dice that you entered still stand. Press **Roll** to use them under the new terms.
too-late-to-take-back = There are dice on this check now, so it cannot be taken back. A GM can void it.

## Arguing

counter-is-open = { $name } has a counter open, and nothing else can happen until it is ruled on or withdrawn.
counter-is-closed = That counter has already been ruled on or withdrawn.
counter-is-empty = Fill in at least one thing that you would change, then send it again.
counter-changes-nothing = Those are the terms already, so no counter was used. Propose something different.
counter-is-your-own = Nobody rules on their own counter. Wait for the ruling, or press **Withdraw and roll**.
counter-not-yours-to-rule = This counter is for { $names } to rule on.
counter-not-yours-to-withdraw = Only { $name } can withdraw this counter.
approach-is-another-roll = { $name } is rolled as “{ $its }”, and this check is “{ $this }”. Choose another approach, or ask for a new check with `/check`.
stat-not-for-roll = { $profile } is not rolled with { $name }. Use { $stats }, or give a number such as `+2`.
gm-edits-instead = You are this table's GM, so nobody could rule on your counter. Edit the terms under **More** instead.
no-counters-left = You have no counters left on this check: the limit is { $limit }. Roll, or ask the GM to edit the terms.
hold-needs-reason = Holding the terms needs a reason. Press **Hold** again and give one.

## For the host

database-cannot-open = The database at { $path } cannot be opened: { $problem }.
database-too-new = This database is from a newer rollcard (schema { $found }; this one knows { $known }), and was left untouched. Upgrade rollcard or, if an unreleased one wrote it, go on with that one.
system-left-out = The system at { $path } was left out:
system-id-taken = The system at { $path } was left out: { $first } has the same id.
database-unavailable = I cannot reach my records just now, so nothing was rolled or changed. Try again in a minute.
database-unconfirmed = I lost touch with my records while saving this. In a minute, look at `/chronicle show` to see whether it counted.
too-many-open-checks = A table can have { $most } open checks from the last { $days } days, and { $each } from one person. Roll or void some: `/pending` lists them.
