## Characters in files. `name`, `npc`, `owner`, `owner_id`, `stats`, `unlocks`, `tags`, `assets`
## and `characters` are keys and column headings of the files, and stay in English.

command-character-import = Import characters from a file, or paste a stat block.
command-character-import--file = A sheet as PDF or JSON, or a party as YAML, JSON or CSV. Leave it out to paste a stat block.
command-character-export = Save characters to a file.
command-character-export--format = csv opens in a spreadsheet. yaml, if left out.
command-character-export--name = Which character. All that you may see, if left out.

party-exported =
    { $count ->
        [one] Here is { $count } character. `/character import` reads this file back.
       *[other] Here are { $count } characters. `/character import` reads this file back.
    }
party-nobody = There are no characters to export here. Make one with `/character create`.
party-imported = { $by } imported characters.
party-created = **New:** { $names }
party-updated = **Changed:** { $names }
party-unchanged = **Unchanged:** { $names }
party-nothing-new = Nothing changed: the characters were like that already.
party-refused = Nothing was imported. Mend the file, and import it again.
party-at-row = Row { $row }: { $problem }
party-at-line = Line { $line }: { $problem }
party-more-faults = … and { $count } more.
party-file-type = I found no character in this file. I read a fillable PDF sheet, the JSON of D&D Beyond, Pathbuilder, Foundry or Dhole’s House, a stat block as plain text, and files like those of `/character export`. In a spreadsheet, save as “CSV UTF-8”.
party-too-large = A file of characters can be at most { $most } MB, and a PDF { $pdf } MB. Split a party into several files, or take the pictures out of a PDF.
party-not-utf8 = This file is not UTF-8 text. Save it as UTF-8 or, in a spreadsheet, as “CSV UTF-8”.
party-empty = There are no characters in this file. `/character export` gives an example.
party-no-header = No row has a column called `name`. Put a row of headings above the characters: `name`, then the stats.
party-bad-csv = This cannot be read as CSV. Check its quotation marks.
party-no-heading = “{ $value }” is in column { $column }, which has no heading. Give it one, or empty it.
party-row-short = This row has { $count } cells, but the headings need { $wanted }. Check that the file is whole.
party-too-wide = A file can have at most { $most } columns, or stats for one character.
party-repeated-column = The column “{ $name }” is there twice. Remove one.
party-not-a-character = A character is a `name` and its `stats`. `/character export` gives an example.
party-needs-value = “{ $name }” takes one whole number, some text, or yes or no.
party-needs-list = “{ $name }” takes a list of at most { $most } names.
party-unclear-number = “{ $value }” for { $name } could be read in two ways. Write a whole number with no separators.
party-name-twice = { $name } is in the file twice. Remove or rename one.
party-npc-needs-gm = Only a GM can import a non-player character, or change whether a character is one.
party-owner-needs-gm = Only a GM can give { $name } to someone else. Remove `owner` and `owner_id` to keep the owner, or to make a new character your own.
party-unknown-owner = It is not clear who “{ $name }” is. Put their Discord user id in `owner_id`, or remove `owner`.
party-bad-owner-id = “{ $value }” is not a Discord user id. Copy it again into a cell formatted as text, so that a spreadsheet keeps every digit.
party-bad-assets = The `assets` cannot be read. Leave them as they were exported, or remove them.

entry-character-imported = { $by } updated **{ $subject }** from a file
term-owner = Owner
term-npc = Non-player character

## A system's translations.

fault-not-a-translation = A translation is a flat list of lines such as “Might: Stärke”, with text on both sides.
fault-translation-language = “{ $name }” is not a language's code. Name the file like de.yaml or pt-BR.yaml.
fault-translation-clash = “{ $name }” is already the name of something else of this kind. Choose another word.

## What an outcome is called where its system gives it no label.

outcome-id-success = success
outcome-id-fail = fail
outcome-id-pass = pass
outcome-id-tie = tie
outcome-id-won = won
outcome-id-lost = lost

party-exported-in-parts = The characters ({ $characters }) come in several files ({ $files }), so that `/character import` can read each one back.
party-not-exported = Not in the file, and so to be added by hand at another table:
party-kept-as-notes = Kept as notes on the sheet, since they are no stats of this game: { $names }
party-note-near-stat = If “{ $name }” means { $stat }, rename it in the file and import again.
party-lowered = { $name }: { $stat } lowered from { $value } to its maximum, { $most }.
party-maximum-assumed = { $name }: the file has no { $stat }, so it is taken to be { $value }.
party-owner-id-rounded = A spreadsheet may have rounded the id of { $name }, “{ $value }”. If so, put the whole id in `owner_id` and import again.
note-name-length = A note’s name needs 1 to { $most } characters.
notes-too-many = A character can have at most { $most } notes.
term-notes = Notes
command-character-import--player = For a GM: the member whose character it will be.
notes-changed = Notes changed: { $names }
