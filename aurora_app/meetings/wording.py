"""Aurora's own words in a transcript or in minutes, which follow the meeting's language and not the window's."""

import re

_WORDS = {
    "me": ("Me", "本人"),
    "others": ("Others", "对方"),
    "speaker": ("Speaker {0}", "发言人{0}"),
    "overview": ("Overview", "概要"),
    "decisions": ("Decisions", "决定"),
    "actions": ("Actions", "行动项"),
    "questions": ("Open questions", "待定问题"),
    "topics": ("Discussion", "讨论"),
    "evidence": ("Evidence", "依据"),
    "action": ("Action", "事项"),
    "owner": ("Owner", "负责人"),
    "due": ("Due", "截止日期"),
    "done": ("Done", "已完成"),
    "meeting": ("Meeting", "会议"),
    "nothing": ("None recorded.", "无记录。"),
    "discussed": ("The team discussed {0}.", "会议讨论了{0}。"),
    "decided": ("The team decided to {0}", "会议决定{0}"),
    "also_decided": ("It also decided to {0}", "会议还决定{0}"),
    "suggested": ("Suggested: {0}", "提议：{0}"),
    "and": ("{0} and {1}", "{0}和{1}"),
    "comma": (", ", "、"),
    "subject": ("Minutes: {0}", "会议纪要：{0}"),
    "greeting": ("Hello all, here are the minutes of our meeting on {0}.", "各位好，以下是 {0} 会议的纪要。"),
    "closing": ("Please tell me if anything is wrong or missing.", "如有错漏，请告知。"),
}
_UNNAMED = re.compile(r"(?:Speaker |发言人 ?|说话人 ?)\w{1,2}|Me|Others|本人|对方")


def say(key: str, language: str) -> str:
    return _WORDS[key][language == "zh"]


def is_unnamed(speaker: str | None) -> bool:
    """A label that stands for a voice whose name is not known."""
    return speaker is None or _UNNAMED.fullmatch(speaker) is not None
