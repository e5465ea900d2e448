"""The questions of `/character set`: whether `cool +1` sets or adds, and whether `strenght` is a note."""

from bot.locales import Words
from bot.table.characters.set_stats import NameQuestion, SignQuestion
from cogs.cards.breakdown import number_text, signed_number
from cogs.cards.parts import Button, ButtonStyle, Reply, lines, route


def name_question_card(say: Words, question: NameQuestion) -> Reply:
    """Return the question whether some names are slips for stats, or are new."""
    kind = "note" if question.would_be_notes else "stat"
    rows = [say(f"{kind}-question", name=name, stat=stat) for name, stat in question.slips.items()]
    stats = Button(
        ", ".join(question.slips.values()), route("names-stats", question.memo_id), ButtonStyle.PRIMARY
    )
    new = Button(say.plain(f"button-keep-as-{kind}"), route("names-notes", question.memo_id))
    return Reply(lines(*rows), rows=[[stats, new]])


def sign_question_card(say: Words, question: SignQuestion) -> Reply:
    """Return the question, with a button for each reading that can be carried out."""
    doubts = question.doubts
    rows = [say("sign-question", name=question.name)]
    for doubt in doubts:
        current = number_text(doubt.current)
        rows.append(say("sign-doubt", stat=doubt.label, current=current, typed=signed_number(doubt.typed)))

    values = ", ".join(number_text(each.typed) for each in doubts)
    buttons = [Button(say.plain("button-sign-set", values=values), route("sign-set", question.memo_id))]
    if question.why_not_add:
        rows.append(say("sign-cannot-add", problem=question.why_not_add))
    else:
        totals = ", ".join(number_text(each.total) for each in doubts)
        buttons.append(
            Button(say.plain("button-sign-add", values=totals), route("sign-add", question.memo_id))
        )
    return Reply(lines(*rows), rows=[buttons])
