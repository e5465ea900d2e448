## Offers

offer-taken = ✓ { $offer }
offer-choose-stat = { $offer }: with what?
offer-not-open = { $offer } is not on offer here.
offer-excluded = { $offer } cannot be taken together with { $other }. Switch that off first.
offer-already-taken = { $name } has taken { $offer } already.
offer-not-taken = { $offer } is switched off already.
offer-is-for-others = { $offer } is for another player to take. Ask one of them to press it.
unknown-offer = This check has no offer called “{ $name }”. { $hint }
offer-is-the-rollers = { $offer } is for whoever rolls to choose, on the card. Leave it out.
offer-for-savers-needs-gm = Here { $offer } would go to the save of { $names }, which is for a GM to give. Leave it out, or ask a GM to type the same words in `/check`, with you as `player`.
offer-is-the-targets = { $offer } is for a GM to press, or for whoever plays { $name }.
offer-needs-character = This offer changes a character's tracks. Make one with `/character create`, then ask for the check again.
offer-costs-too-much = { $name } has no room on { $track } to pay for what is taken. Switch an offer off, or change the track.
offer-payer-gone = The character who was to pay for an offer has been removed. Switch that offer off, then roll.
dice-have-changed = The dice are now { $dice }, so nothing was recorded. Press **Change** and type them again.
offer-changes-nothing = { $offer } would change nothing, so it was not taken.
offer-lapsed = It is too late for { $offer }: that character has rolled again, or what it depends on has changed.

## Tracks

term-clock = Clock
term-progress = Progress
button-mark = Mark progress
button-untick = Untick
button-tick = Tick
button-unmark = Unmark
track-full = **full**
tracks-title = Tracks
tracks-none = There are no clocks or progress tracks here yet. Make one with `/track create`.
entry-track-created = { $by } started **{ $subject }**
entry-track-marked = { $by } marked **{ $subject }**
entry-track-removed = { $by } removed **{ $subject }**

unknown-track = There is no track called “{ $name }”. { $hint }
unknown-rank = “{ $name }” is not a rank. { $hint }
track-gone = That track has been removed.
track-is-full = { $name } is at its highest already.
track-is-empty = { $name } is at its lowest already.
track-is-the-gms = { $name } is the GM's clock. Ask a GM to change it.
track-of-the-table = { $name } (table)
track-name-taken = There is a track called { $name } already. Choose another name.
track-size-or-rank = A clock has a `size`, and a progress track a `rank`. Give only one.
track-cannot-be-rolled = This game has no roll against { $name }.
tracks-too-many = A table holds at most { $most } tracks. Remove one first.
system-has-no-ranks = { $name } has no ranks. Give a `size` to make a clock.

command-track = Clocks, progress tracks and meters.
command-track-create = Start a clock, or a progress track such as a vow.
command-track-create--name = What it tracks.
command-track-create--size = A clock's segments, up to 24 and four if left out. Or all that a character's supply holds.
command-track-create--rank = Makes it a progress track of this rank, in games that have them.
command-track-create--character = Whose it is. If left out, a progress track is your character's and a clock the table's.
command-track-create--shared = Make a progress track the whole table's.
command-track-mark = Mark a track, or move one of your character's meters.
command-track-mark--name = Which track or meter.
command-track-mark--amount = How many marks. One, if left out; below zero takes marks off.
command-track-show = Post a track's card, or list them all.
command-track-show--name = Which track or meter.
command-track-remove = Remove a track. It can be undone.
command-track-remove--name = Which track.
track-shared-or-own = A track is either `shared` or one `character`'s. Give only one.
roll-not-allowed = { $name } cannot make this roll. { $reason }
follow-up-outdated = That check has changed meanwhile. Look at its card, and press again if you still want to.
offer-target-rolls = { $name } rolls { $stat } against this first. Type `/roll { $words }`.
offer-target-gone = { $name } is no longer at this table.
stat-is-a-track = { $name } is not on the sheet. Move it with `/track mark`.
track-whose = Several characters have one called that. Name one: { $names }
entry-track-ranked = { $by } changed the rank of **{ $subject }**
