import pytest

from aurora_app.language.facts import changed_fact, invented_fact


@pytest.mark.parametrize(
    ("source", "rewrite", "reason"),
    [
        ("We sold 120 units.", "We sold 210 units.", "loses the number 120"),
        ("We sold many units.", "We sold twelve units.", "adds the number twelve"),
        ("Wait 5 ms.", "Wait 5 s.", "5 ms"),
        ("The link does 10 Mb.", "The link does 10 MB.", "10 Mb"),
        ("It is -5 degrees.", "It is 5 degrees.", "-5"),
        ("It costs $3.5 million.", "It costs $3.5 billion.", "million"),
        ("Write 0x1F to it.", "Write 0x1E to it.", "0x1F"),
        ("Use version 1.2.3.", "Use version 1.2.4.", "1.2.3"),
        ("We have one server.", "We have two servers.", "the number one"),
        ("We have one server.", "We have several servers.", "one"),
        ("Use 3 bolts and 5 nuts.", "Use 5 bolts and 3 nuts.", "order"),
        ("Omar pays Laura.", "Laura pays Omar.", "order"),
        ("Omar wrote it.", "Oscar wrote it.", "Omar"),
        ("Mark wrote it.", "He wrote it.", "Mark"),
        ("Xiaoming wrote it.", "Xiaolin wrote it.", "Xiaoming"),
        ("Send it to the client.", "Send it to Acme.", "adds the name Acme"),
        ("ask omar about it", "Ask him about it.", "omar"),
        ("It ships on Friday.", "It ships on Monday.", "Friday"),
        ("Use the SPI bus.", "Use the SPY bus.", "SPI"),
        ("Call `open()` first.", "Call `close()` first.", "open()"),
        ("Set max_size now.", "Set max size now.", "max_size"),
        ("See https://a.example/x.", "See https://a.example/y.", "a.example/x"),
        ("Do not restart it.", "Restart it.", "loses the negation"),
        ("It can fail.", "It can't fail.", "adds the negation"),
        ("That is possible.", "That is impossible.", "impossible"),
        ("预算是三十万元。", "预算是三万元。", "三十万"),
        ("请小王负责。", "请小李负责。", "小王"),
        ("不要重启服务器。", "要重启服务器。", "negation"),
    ],
)
def test_a_changed_fact_is_named(source, rewrite, reason):
    assert reason in changed_fact(source, rewrite)


@pytest.mark.parametrize(
    ("source", "rewrite"),
    [
        ("We have three option.", "We have 3 options."),
        ("It cost twenty-five thousand dollars.", "It cost $25,000."),
        ("Up 15 percent in 2 hrs.", "Up 15% in two hours."),
        ("it dont work on friday", "It doesn't work on Friday."),
        ("Becuase of this we can not go.", "Because of this, we cannot go."),
        ("Teh report is late.", "The report is late."),
        ("That is not possible.", "That is impossible."),
        ("We were not able to go.", "We were unable to go."),
        ("Omars laptop broke and i left.", "Omar's laptop broke, and I left."),
        ("Basically, the old one is slow.", "The old version is slow."),
        ("预算是三十万元，十分紧张。", "预算为30万元，非常紧张。"),
    ],
)
def test_the_same_facts_in_other_words_pass(source, rewrite):
    assert changed_fact(source, rewrite) is None


def test_a_summary_may_leave_out_but_not_add_or_move():
    said = "So far, 40 customers have signed up, but our meeting room only holds 25 people."
    assert invented_fact(said, "40 customers have signed up.") is None
    for claim in (
        "25 customers have signed up.",
        "50 people signed up.",
        "Omar signed up.",
        "Nobody signed up.",
    ):
        assert invented_fact(said, claim)
