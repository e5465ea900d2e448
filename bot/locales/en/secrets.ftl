## Secrets

button-view = View
button-reveal = Reveal
card-hidden = 🔒 hidden
card-result-will-be-hidden = 🔒 The result will be secret.
card-result-is-hidden = 🔒 Rolled in secret
secret-roll = 🔒 **{ $name }** rolled in secret.
secret-check-posted = 🔒 Only you and the GMs see this version of the card. What follows from it, such as damage, waits for **Reveal**.
entry-secret-roll = 🔒 **{ $subject }** rolled in secret
entry-roll-revealed = { $by } revealed a roll of **{ $subject }**
entry-check-revealed = **Check { $number }** · { $by } revealed it

secret-is-not-yours = This is a secret. Whoever made it, or a GM who was seated then, can reveal it.
already-revealed = This has been revealed already.
secret-needs-difficulty = This check has no difficulty to hide. Use `secret:result` to hide its result.
secret-roll-needs-others = A secret roll cannot wait for other players. Ask for it with `/check` and `secret:result`.
secret-is-in-stakes = Everyone would read “{ $words }” in the stakes. Put the difficulty before the colon, or in its own option.
secret-shows-in-dice = The dice of { $profile } show its difficulty, so that cannot be hidden. Leave `secret` out, or use `secret:result` with no difficulty.
offer-is-hidden = Offers after the dice wait until this check is revealed.
hidden-side-cannot-roll = { $name } cannot roll this check. Ask a GM to set it.

## Group checks

group-everyone = Everyone
group-is-open = Anyone in { $name } can roll, until the GM closes this.
group-is-open-to-all = Anyone can roll, until the GM closes this.
group-unnamed = The group
entry-best-counts = The best result counts for all.
group-best = The best result counts for all: { $outcome }
group-passed = { $passed } of { $rolled } passed
group-did-not-roll = did not roll
group-rolled-in-secret = 🔒 rolled
button-close = Close
entry-group-ended = **Check { $number }** · the group check ended
notice-ended = { $check } is settled.
group-too-large = A group check has at most { $most } players. Ask for it by role, or in two parts.
group-has-no-as = A group check is rolled by each player's own character. Leave `as` out.
group-is-closed = This group check has ended. Ask for a new one with `/check`.
group-awaits-opponent = { $name } has yet to roll, so nobody has an outcome. Wait for them, or a GM can roll for them under **More**.
group-cannot-oppose = A group cannot be the opponent or the target. Name one opponent, or each target: `vs Kara, Bran`.
side-already-rolled = You have rolled this check already.

## What is waiting

pending-title = Waiting
pending-none = Nothing is waiting for you here.
button-post-again = Post check { $number } again
button-nudge = Nudge for check { $number }
nudge = { $name } is waiting for this.
nothing-is-awaited = That check is no longer waiting for anyone.

## Shared tables

term-shared-table = This channel now shares another channel's table.
term-unshared-table = This channel plays at its own table again.
like-needs-gm = Only a GM of both tables can share one. Take the seat there and here with `/table gm`.
like-or-own = Give either `like` or `own`.

command-roll--secret = Show it only to you and the GMs, until it is revealed.
command-check--secret = Hide the difficulty, or the result too, until it is revealed.
command-table-setup--like = Share that channel's table. Name this channel to stop sharing.
