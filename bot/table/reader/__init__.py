"""The one reader of what people type into `/roll`, `/check`, `/odds`, a macro, a sheet's dice or a counter.

`pieces` cuts the text up, `tokens` finds the table's names in it, and `clauses` parses those with
`request.lark`. `check` and `plain_dice` then make readings of the clauses, and note each guess in `doubts`.
"""
