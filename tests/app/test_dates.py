from datetime import date

import pytest

from aurora_app.language.dates import find_due

WEDNESDAY = date(2026, 12, 23)
DUE = {
    "2026-12-23": ["today", "by the end of the day", "今天下班前"],
    "2026-12-24": ["tomorrow morning", "明天"],
    "2026-12-25": [
        "by Friday",
        "this Friday",
        "the end of the week",
        "the day after tomorrow",
        "周五前",
        "后天",
        "本周内",
    ],
    "2026-12-28": ["on Monday", "next Monday", "下周一", "in five days"],
    "2026-12-30": ["by Wednesday", "in a week", "by the 30th", "一周内"],
    "2026-12-31": ["by the end of the month", "月底"],
    "2027-01-01": ["next Friday", "Friday next week", "下周五前", "下个星期五", "end of next week"],
    "2027-01-05": [
        "January 5th",
        "the fifth of January",
        "Tuesday, Jan 5",
        "1月5日",
        "一月五号",
        "2027-01-05",
        "下个月5号",
    ],
}


@pytest.mark.parametrize(("words", "day"), [(words, day) for day, forms in DUE.items() for words in forms])
def test_a_due_date_counts_from_the_meeting(words, day):
    assert find_due(words, WEDNESDAY).day == date.fromisoformat(day)


@pytest.mark.parametrize(
    "words", ["last Friday", "Friday's report", "we may 5 times", "February 31", "上周五", "每周一"]
)
def test_other_mentions_are_no_due_date(words):
    assert find_due(words, WEDNESDAY) is None


def test_a_week_names_no_day():
    assert find_due("next week", WEDNESDAY).day is None
