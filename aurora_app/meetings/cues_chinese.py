"""How tasks are given and taken in Chinese."""

import re
from collections.abc import Collection

from aurora_app.language.chinese import HAN, SURNAME, TITLED_NAME
from aurora_app.meetings.cues import Act, Cue

_VERB = (
    "整理|更新|发(?![表觉现展言生挥])|写|提交|完成|准备|跟进|联系|安排|修|确认|检查|测试|补|出一|做|改|输出|汇总|通知|调研|排查|评估|预订|订|约"
    "|处理|同步|对接|部署|上线|统计|收集|起草|审|核对|优化|提供|给出|拉|搭|申请|采购|组织|落实|解决|翻译|交(?![流往])|查|梳理|制定|设计"
)
_HAS_VERB = re.compile(_VERB)
_TASK = r"(?P<task>.*)"
_NO_TASK = re.compile(
    "(?:先|再|简单)*(?:说|讲|介绍|分享|聊|谈|补充|回答|问|看到|觉得|认为|发现|发言|主持|给大家|[跟和]大家)|不|没"
)
_SPEAKING = re.compile("介绍|分享|发表|谈[一谈]|聊[一聊]|讲[一讲]")
_SOON = re.compile(
    "会后|回头|稍后|尽快|马上|负责|我来|[今明后]天|[下本这]个?(?:周|星期|月)|周[一二三四五六日]|月底|[日号]之?前"
)
_LONGEST_TASK = 45  # characters; people give tasks briefly, and tell stories at length
_DONE = re.compile("已经|昨天|上周|上个月|前天|刚才|之前我|过了|[发写做改交]了|[完好]了[。，]?$")
_POINTS_BACK = re.compile(
    "(?:这个|这件事|这事|这块)?(?:负责|做|跟进|处理|搞定|接手|来)?(?:这个|这件事|这事|一下)?[吧了]?(?:[，。！]|$)"
)


def chinese_cue(sentence: str, people: Collection[str]) -> Cue | None:
    known = "".join(f"{re.escape(name)}|" for name in sorted(people, key=len, reverse=True))
    name = rf"(?P<name>{known}{TITLED_NAME}|[A-Z][a-z]+|[{HAN}]{{2}}(?:团队|部门|组|部)|{SURNAME}[{HAN}]{{1,2}}?)"
    sure_name = rf"(?P<name>{known}{TITLED_NAME})"
    forms = (
        (
            Act.ASSIGN,
            rf"(?:请|让|由|麻烦|交给|安排|换|改成)\s*{name}\s*(?:来?负责|来|去|帮忙|(?=[在把，。吧]|{_VERB}|[下本这今明后周])){_TASK}",
        ),
        (
            Act.ASSIGN,
            rf"(?:^|(?<=[，。；：])){name}\s*(?:[，,]?\s*(?:麻烦你|请你|你来|你)(?:负责|能不能|能|去)?|来?负责(?!人)|来(?={_VERB})){_TASK}",
        ),
        (
            Act.ASSIGN,
            rf"(?:^|(?<=[，。；：])){sure_name}[，,]?\s*(?:会|将|要|需要|去|(?=[在把]|[下本这今明后周])){_TASK}",
        ),
        (
            Act.PROMISE,
            rf"我(?:来负责|来|负责|去|会|可以(?=[在把]|负责)|(?=把|[下本这今明后]|周[一二三四五]|会后|回头)){_TASK}",
        ),
        (Act.REQUEST, rf"(?:麻烦你?|请你|你来|你负责){_TASK}"),
        (Act.NEED, rf"(?:需要有人|谁来|谁能|(?:我们|大家)(?:需要|必须|得|要)|^(?:待办|行动项)[:：]){_TASK}"),
    )
    for act, pattern in forms:
        for found in re.finditer(pattern, sentence):
            task, lead = found["task"], sentence[: found.start()]
            owner = found.groupdict().get("name")
            if _NO_TASK.match(task) or _DONE.search(task) or _SPEAKING.search(task) or len(task) > _LONGEST_TASK:
                continue
            # 我会 and 我去 tell of habits as often as they promise.
            if act is Act.PROMISE and not _SOON.search(sentence):
                continue
            if back := _POINTS_BACK.match(task):
                # 接口文档请小王负责，下周五前完成: the subject stands before the cue.
                subject = lead.rstrip("，").rpartition("，")[2]
                if len(re.sub("[那好行的就还是这个件事]", "", subject)) < 2 or lead.endswith("，"):
                    return Cue(act, "", owner, lead)
                return Cue(act, f"{subject}，{task[back.end() :]}".rstrip("，"), owner, lead)
            if _HAS_VERB.search(task) or (act is Act.ASSIGN and "负责" in found[0]):
                return Cue(act, task, owner, lead)
    return None
