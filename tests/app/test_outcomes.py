from datetime import date

import pytest

from aurora_app.meetings.outcomes.actions import find_actions
from aurora_app.meetings.outcomes.decisions import find_decisions
from aurora_app.meetings.result import Segment
from aurora_app.meetings.statements import statements

WEDNESDAY = date(2026, 12, 23)


def spoken(script):
    turns = (turn.rpartition("> ") for turn in script.split(" | "))
    return statements([Segment(None, None, speaker or None, text) for speaker, _, text in turns])


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("Ann> I'll update the budget by Friday.", [("Update the budget.", "Ann", "12-25")]),
        ("I'll update the budget.", [("Update the budget.", None, None)]),
        ("Ann> Bo, could you call the supplier? | Bo Chen> Sure.", [("Call the supplier.", "Bo Chen", None)]),
        ("Ann> Can you book the hall tomorrow? | Bo> Yes, of course.", [("Book the hall.", "Bo", "12-24")]),
        ("Omar, please fix the login page. | Sure. I will do that.", [("Fix the login page.", "Omar", None)]),
        (
            "Ann> Someone needs to renew the licence. | Bo> I'll do it by Monday.",
            [("Renew the licence.", "Bo", "12-28")],
        ),
        (
            "Ann> Wen will send the plan on Friday. | Bo> That is tight. | "
            "Ann> No, let's make that Tuesday, and Omar takes it.",
            [("Send the plan.", "Omar", "12-29")],
        ),
        (
            "Ann> I'll draft the memo, and Priya will review the figures next week.",
            [("Draft the memo.", "Ann", None), ("Review the figures next week.", "Priya", None)],
        ),
        (
            "Ann> The design team will deliver the icons by January 5th.",
            [("Deliver the icons.", "Design team", "01-05")],
        ),
        ("Ann> Omar will order the cables. | Ann> Actually, scratch that.", []),
        ("Ann> Omar, can you order the cables? | Omar> Sorry, I can't.", []),
        ("Ann> We could maybe redo the logo some day. | Bo> I sent it yesterday.", []),
        ("Ann> I'll share my screen. I'll be honest, it will take ages. Friday will work well.", []),
        ("Ann> If we have time, I'll rewrite the parser. I won't touch the lexer.", []),
        ("Ann> I'll draw the layout on the whiteboard. I'll put that back in the drawer.", []),
        (
            "Ann> The Interface Designer will work on the prototype.",
            [("Work on the prototype.", "Interface Designer", None)],
        ),
        ("李明> 我们请黄总发表一下意见。 | 张伟> 平时我会用笔记软件同步资料。", []),
        ("李明> 接口文档请小王负责，下周五前完成。", [("接口文档。", "小王", "01-01")]),
        ("李明> 我来整理测试报告，明天发给大家。", [("整理测试报告。", "李明", "12-24")]),
        ("李明> 张伟，你周五前更新一下预算表。 | 张伟> 好的。", [("更新一下预算表。", "张伟", "12-25")]),
        (
            "李明> 小王负责联系供应商，周五前完成。 | 李明> 不，改到下周二，让小陈来做。",
            [("联系供应商。", "小陈", "12-29")],
        ),
        ("李明> 以后有空也许可以重新设计图标。 | 张伟> 我昨天已经发了。我来介绍一下背景。", []),
    ],
)
def test_actions(script, expected):
    found = find_actions(spoken(script), WEDNESDAY)
    assert [(a.text, a.owner, a.due and f"{a.due:%m-%d}") for a in found] == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("All right, we agreed to raise the limit to 30.", ["Raise the limit to 30."]),
        ("We decided not to renew the contract.", ["We decided not to renew the contract."]),
        (
            "The launch moves to the spring season. | Okay, that's settled.",
            ["The launch moves to the spring season."],
        ),
        ("We haven't decided on the colour. Have we agreed on a price? Maybe we'll go with blue.", []),
        ("I'll go over what we decided. More will follow once we've agreed the design.", []),
        ("我们决定采用第二个方案。价格还没有决定。", ["我们决定采用第二个方案。"]),
    ],
)
def test_decisions(script, expected):
    assert [decision.text for decision in find_decisions(spoken(script))] == expected
