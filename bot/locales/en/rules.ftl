## Names

hint-nearest = Did you mean { $names }?
hint-choices = Choose from: { $names }.
hint-none = There are none here.
unknown-profile = This game has no profile called “{ $name }”. { $hint }
unknown-stat = There is no stat called “{ $name }”. { $hint }
unknown-skill = There is no skill called “{ $name }”. { $hint }
unknown-input = This roll has no input called “{ $name }”. { $hint }
unknown-position = “{ $name }” is not a position. { $hint }
unknown-effect = “{ $name }” is not an effect. { $hint }
unknown-face = “{ $name }” is not on this die. { $hint }
unknown-difficulty = “{ $name }” is neither a number nor a difficulty. { $hint }
unknown-system = There is no system called “{ $name }”. { $hint }
no-system-there = There is nothing at { $path }, and no shipped system has that id. { $hint }

## Values

range-between = { $low } to { $high }
range-from = { $low } or more
range-endless = no limit either way
range-up-to = { $high } or less
value-not-a-choice = { $name } cannot be “{ $value }”. { $hint }
value-not-a-number = { $name } takes a whole number, not “{ $value }”.
value-not-yes-or-no = { $name } takes yes or no, not “{ $value }”.
value-out-of-range = { $name } cannot be { $value }: it must be { $range }.
value-too-long = { $name } can be at most { $most } characters long.

## Terms that a profile cannot take

difficulty-not-a-number = The difficulty must be a whole number, not “{ $name }”.
difficulty-has-no-place = { $profile } has fixed outcomes, so it takes no difficulty. Give a bonus or a penalty instead.
dice-cannot-be-replaced = { $profile } rolls dice of its own, which cannot be replaced. Ask for it without naming any dice.
bonus-has-no-place = { $profile } has no place for a bonus or a stat. Leave it out.
bonus-needs-inputs = { $profile } has no place for a bonus or a stat. Use “inputs” instead: { $inputs }.
no-dice-for-inputs = { $profile } has no dice to roll for these inputs. Give others.
inputs-missing = { $profile } needs a value for: { $inputs }. Give it in “inputs”.
opposed-needs-a-total = { $profile } has no total, so nobody can roll against it.
opposed-has-own-dice = { $profile } is rolled against dice of its own, so it takes no opponent. Ask each side for a check.
opposed-rolls-under = { $profile } is rolled under your own number, so it takes no opponent. Ask each side for a check, and compare the outcomes.
contest-differs = { $profile } and { $other } decide a contest differently. Keep to one of them, or ask for a new check.
opposed-has-no-difficulty = An opposed check has no difficulty. Leave the difficulty out.
notation-is-more-than-dice = “{ $text }” must be dice alone, with no comment and no “vs”.

## Dice typed at the table

entry-unreadable = I cannot read “{ $text }” as dice. Type each face, like “4 3”, or one total, like “9”.
entry-unreadable-faces = I cannot read “{ $text }” as dice. Type the face of each die of { $dice }, with spaces between.
entry-too-many-symbols = That is { $given } faces, and the number of dice is { $dice }. Put a comma between dice, and none within one.
entry-has-no-dice = There are no dice left in this pool, so there is nothing to enter. Press Roll.
entry-needs-faces = This roll reads each die, so a total is not enough. Press Change and type all the faces of { $dice }, with spaces between them.

## Faults in a system's files

system-broken =
    { $count ->
        [one] This system has a fault.
       *[other] This system has { $count } faults.
    }
fault-in-file = { $file }: { $problem }
fault-at-line = { $file }, line { $line }: { $problem }
fault-at-key = { $file }, line { $line }, { $key }: { $problem }
fault-unreadable = It cannot be opened: { $problem }.
fault-not-text = It cannot be read as text ({ $problem }). Save it as UTF-8.
fault-bad-tag = A value does not suit the “!!” tag before it. Take the tag out.
fault-syntax = This cannot be read: { $problem }. Check the indentation, commas, quotes and brackets here and just above.
fault-cut-short = The file is cut short ({ $problem }). Save or download it again.
fault-repeated-key = the key “{ $key }” is given twice
fault-too-deep = It is nested more than { $most } levels deep.
fault-too-large = It is larger than { $most } MB.
fault-too-many-files = It has more than { $most } files.
fault-aliases-too-large = Its aliases expand to more than { $most } MB.
fault-no-main-file = There is no such file, nor a .randsum.json, at the top of the folder.
fault-several-main-files = This could be the system's main file, but so could { $others }. Keep one of them.
fault-file-type = A system is a .yaml or .json file, or a .zip of its folder.
fault-bad-zip = This zip cannot be opened ({ $problem }). Zip the folder again, with no password.
fault-unknown-key = This key is unknown. { $hint }
fault-missing-key = This key is missing. Add it.
fault-misplaced-key = This key belongs under “{ $parent }”. Indent it there.
fault-not-one-of = “{ $value }” must be one of: { $choices }.
fault-wrong-type =
    “{ $value }” must be { $expected ->
        [number] a whole number
        [text] text
        [yes-or-no] true or false
        [list] a list
       *[mapping] keys with values
    }.
fault-invalid = { $problem }.
fault-min-above-max = The minimum is above the maximum. Swap them.
fault-repeated-id = “{ $name }” is declared twice. Rename or remove one.
fault-repeated-rung = “{ $outcome }” starts at the same total as another outcome, so it cannot happen. Change its “min”.
fault-two-kinds = A profile has either “{ $first }” or “{ $second }”. Remove one.
fault-empty = It is empty.
fault-tab = There is a tab here, and YAML takes only spaces for indentation. Replace it.
fault-no-break-space = There is a no-break space here or just above, as text copied from a web page has. Type it again as a plain space.
fault-fence = The ``` lines from a chat message are still in the file. Remove them.
fault-too-long = This is longer than its limit of { $most }. Shorten it.
fault-one-of = Give exactly one of: { $keys }.
fault-dangling-ref = Nothing is defined at “{ $ref }”. { $hint }
fault-ref-loops = This reference leads round in a circle. Point it at a definition.
fault-never-fetched = rollcard never fetches { $url }. Put that file, named “{ $file }”, in a folder or zip with this one.
fault-no-tables = { $file } must hold a list of 1 to { $most } entries, each with a “{ $field }” of up to { $most } ranges. Check “dataPath”, “find” and “tableField”.
fault-input-not-a-number = The input “{ $name }” is used as a number here. Make it an integer, or give both “ifTrue” and “ifFalse”.
fault-unknown-pool = There is no pool “{ $name }”. { $hint }
fault-pool-has-no-outcome = Nothing says what happens when “{ $name }” wins. Add it.
fault-words-need-faces = Faces are whole numbers, unless the roll has “resolve: faces”.
fault-faces-need-words = “resolve: faces” needs a pool with “faces”.
fault-mark-not-kept = Dice are marked “{ $flag }”, but no later “keepMarked” keeps them. Add one.
fault-kept-not-marked = No earlier “markDice” has the flag “{ $flag }”. Add one, or mend the name.
fault-unknown-name = There is nothing called “{ $name }” here. { $hint }
fault-name-taken = “{ $name }” already means something in this profile's formulas. Choose another name.
fault-not-a-track = “{ $name }” must be a number stat with “track: true”. { $hint }
fault-formula-syntax = “{ $text }” cannot be read as a formula. Check its brackets, and write “==” for “is equal to”.
fault-formula-part = A formula cannot hold “{ $text }”. It has numbers, names, + - * / %, comparisons, and, or, not, if … else, min, max, abs, floor, ceil, round, highest, lowest, size, count, rolled and below.
fault-formula-name = “{ $name }” is no stat, input, offer, pool or earlier value. { $hint }
fault-formula-too-early = “{ $name }” is not known yet at this point of a roll. Use it in a later step.
fault-symbols-need-plain-dice = With these faces, “{ $name }” must be plain d{ $sides } dice that wait for nothing and are not “against”.
fault-unknown-symbol = “worth” has no symbol “{ $name }”. { $hint }
fault-below-needs-plain-dice = “below” needs “{ $name }” to be up to { $most } plain dice, such as 2d10.
fault-difficulty-needs-dc = A formula here reads the difficulty, so give the usual one as “dc”.
fault-ranking = This must list each outcome once. { $hint }
fault-follow-up-is-free = An offer with a “roll” takes no cost, bonus or “to_target”. Put them in the profile that it rolls.
fault-needs-key = This key needs “{ $other }” beside it.
fault-not-a-text-stat = “{ $name }” must be a stat with “type: string”, to hold the dice.
fault-derived-is-arithmetic = A stat's formula gives a number from other stats, with no dice and no other words.
fault-oracle-rows = Each row's “max” must be above the one before, and the last must reach the highest that { $dice } can give.
fault-progress-input = The profile { $profile } needs an input called “progress”. Add it.
fault-too-many-rows = With every reference followed, the tables have more than { $most } rows in all. Use fewer.
fault-needs-quotes = A value here begins with a sign that YAML keeps for itself, such as > or %. Put it in quotes, as in ">=".
