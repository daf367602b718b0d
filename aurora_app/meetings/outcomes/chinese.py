"""How tasks are given and taken in Chinese. A clause has a doer, a time and a verb, and perhaps a topic first."""

import re
from collections.abc import Collection

from aurora_app.language.chinese import HAN, SURNAME, TITLED_NAME
from aurora_app.meetings.outcomes.cues import AWAY, CHANGE, Act, Clause, Cue

VERB = (
    "整理|更新|提交|完成|准备|跟进|联系|安排|确认|检查|测试|输出|汇总|通知|调研|排查|评估|预订|处理|同步|对接|部署|上线|统计|收集|起草|核对"
    "|优化|提供|申请|采购|组织|落实|解决|翻译|梳理|制定|设计|升级|清理|联调|迁移|发布|配置|分析|复盘|沟通|协调|回复|反馈|验证|回收|归档|培训"
    "|压测|复现|走查|盘点|续费|充值|重构|开发|实现|调整|导出|上传|下线|扩容|面试|拜访|回访|校对|替换|添加|增加|打印|报销|对比|定位|推动|搞定"
    "|发(?![表觉现展言生挥票])|交(?![流往互])|出(?![差现来去问了发于])|做(?![法为])|给|写|修|补|改|订|约|审|拉|搭|查|加(?![上班入])|跑|测|盘|拆|找|寄"
    "|签|办(?![法公])|弄|提(?![醒到高前])|跟|排|画|录|算(?![是了法])|催|开(?![始心头])|建(?![议])|配|导|换|买|谈"
    "|问|报|填|传|要一|核|理|列|删|搞|过一|回(?=个|一)|[A-Za-z]{3,} ?(?=一下|完|掉|好)"
)
_HAS_VERB = re.compile(VERB)
_TIME = (
    r"会后|回头|稍后|尽快|马上|[今明后]天|[今明][晚早]|[下本这]+个?(?:周|星期|礼拜|月)|(?:周|星期|礼拜)[一二三四五六日]|月底"
    r"|[\d一二三四五六七八九十]+ ?月|\d+ ?[日号]|下午|下班前|[\d一两三四五]个?[天周]之?内"
)
_WHEN = rf"在?(?:{_TIME})[一二三四五六七八九十日\d号 ]*(?:[上下]午|下班)?(?:[之以]?前)?再?"
_NO_TASK = re.compile(
    "介绍|分享|发表|发言|主持|补充|回答|觉得|认为|发现|看到|知道|记得|建议|希望|担心|同意|提醒|更正|总结|复述|请假|出差|休假"
    "|[说讲聊](?:一[下说讲聊点句]|两句|几句|说|我的|好了)|参考|投\\w{0,2}屏|共享|打开|[给跟和]大家[说讲看]|问一?个|想问|^(?:也|都|还|真)?(?:不|没|是|有)"
    "|谁|熟$|换个|捋一[遍下]|看一眼|^就?该|没法|^那个|^这个|每[天周次个月年]|平时|一般|经常|通常|总是|[得不]了$"
)
_DONE = re.compile(
    "已经|昨[天晚]|上周|上个月|前天|上次|刚才?[看把发]|之前我|当时|那时|[去前]年|过了|[发写做改交看试]过|(?<![好行包])了$|了(?=[一两三几个])|的$"
)
_FILLER = re.compile(
    r"^(?:\s|这边|那边|自己|亲自|一并|这就|也|就|再|先|还|顺便|帮忙|帮我们?|来|去|会|将|要|得|需要|可以|能不能|能|争取|尽量|负责|牵头)+"
)
_NO_OBJECT = re.compile(
    rf"(?:[替帮][你他她])?(?:{VERB}|负责|接手?|管|盯着?|讲|包|推|走|搞定|转|看|review ?|组织)?(?:好|完|掉|出来|过来"
    rf"|一[下遍版份场个次轮]"
    rf"|[给到发]?(?:你们?|您|我|大家)|给?到|给|结果|这个|[吧了吗的])*"
)
_EMPTY_TOPIC = re.compile(
    "^(?:那么?|好的|对了|另外|还有|然后|所以|就|还是|要不|这样|顺便|至于|这[个块件]事?|那[个块]|\\s)+|(?:的话|这块|那块|这个|那个|的事|就|还是|\\s)+$"
)
_UNFINISHED = re.compile("还[没在欠差挂]|没有?[配写做改]|[要得]|不能省|现成|缺|没人|太[旧老慢]|过期")
_NOT_A_DOER = "(?<![发给帮跟和替找问对是诉像说比等差到])"
_NOTED = re.compile(r"待办|行动项|action(?: item)?|to-?do|改进项|记一[条个下笔项件]", re.I)
_LONGEST_TASK = 40  # characters; people give tasks briefly, and tell stories at length
_I_WILL = "(?:交给|归|算)我(?=吧|来|好了|的?$)|给我(?=吧|来|好了)|(?:换成?|改成|由)我(?!们)"
_YOU_WILL = "(?:麻烦|(?<![申邀])请|辛苦)(?:你们?|您)?(?![问假求])|能不能|可不可以|^能(?=[把帮])"
_GIVEN_TO = r"(?:(?<![申邀])请|让|由|麻烦|辛苦|交给|转给|安排|换成?|改成|归|叫)\s*(?:[我你]们\w?的?)?(?:同事)?"
_NEEDED = (
    "需要有人|得有人|找个?人|谁来|谁能|(?:我们|大家|咱们)(?:需要|必须|得|要)|必须|需要|得(?=[在把]|补|重新|赶紧)"
    "|(?<![不只主重想还])要(?![是不么求的]|.{2,4}个?(?:工作日|天|周|小时)$)"
)
_COMMITS = re.compile(
    "(?:这边|自己|亲自|也|就|再|先|还)*(?:来|去|会|负责|接|.{0,6}把|包|.{1,2}一[份版]|.{1,2}一[下遍]..)"
)
_TAKES_ON = re.compile("吧|替|来|负责|牵头|接|盯|包|[给换归由让算]")
_IN_CHARGE_OF = re.compile("(?:负责|牵头)(?!$|跟进|处理|完成|落实|推动|解决|搞定|一下|这个|吧)")
_CALLED_AN_ACTION = re.compile("(.{2,}?)(?:列为|记为|算|记成|作为)一?[条个项]?(?:待办|行动项|action)")
_LINK = re.compile("^(?:[一二三]是|完了|之后|接着|另外|然后|并且|同时|还有|还要|顺便|再)+")
_ONLY_DELIVERY = re.compile("(?!.一?[份个版])(?:给|发给|交给|[出有]).{0,4}$")
_OWN_TOPIC = re.compile(rf"(?!{_TIME}|时间|最[晚迟]|还是|照旧|争取|预计|大概)[^这那都]{{2,15}}?{_WHEN}")


class _Names:
    def __init__(self, people: Collection[str]) -> None:
        known = "".join(f"{re.escape(name)}|" for name in sorted(people, key=len, reverse=True) if len(name) > 1)
        sure = rf"(?:{known}{TITLED_NAME})"
        likely = rf"(?:{sure}|[A-Z][a-z]+|[{HAN}]{{2}}(?:团队|部门|组|部)|{SURNAME}[{HAN}]{{1,2}}?)"
        acts = rf"(?=\s*(?:$|吧|来|去|负责|牵头|帮忙|在|把|再|{_TIME}|{VERB}))"
        self.called = re.compile(
            rf"(?:那么?|另外|还有)?\s*(?P<name>{sure}|{likely}(?=[你您]))\s*[啊呢]?(?=$|[你您]|麻烦|辛苦|能不能)"
        )
        self.doers = (
            (Act.ASSIGN, rf"{_GIVEN_TO}(?P<name>{likely}){acts}"),
            (Act.PROMISE, rf"{_I_WILL}|{_NOT_A_DOER}我(?![们的])"),
            (Act.REQUEST, rf"{_YOU_WILL}|{_NOT_A_DOER}[你您]们?(?![的好看说])"),
            (Act.ASSIGN, rf"{_NOT_A_DOER}(?P<name>{sure})(?:那边|这边)?(?:{acts}|(?=会|将|要|需要))"),
            (Act.ASSIGN, rf"(?:^|(?<=的))(?P<name>{likely})\s*(?=来?负责(?!人)|来(?:{VERB}))"),
            (Act.NEED, _NEEDED),
        )


def chinese_clauses(sentence: str, people: Collection[str]) -> list[Clause]:
    names, clauses = _Names(people), []
    addressed, before, is_noted, last = None, "", False, None
    for text in filter(None, (part.strip() for part in re.split("[，；：。！？,;]", sentence))):
        called = names.called.match(text)
        addressed, rest = (called["name"], text[called.end() :]) if called else (addressed, text)
        cue = _cue(rest, names, addressed, before) or _further_task(rest, last, addressed)
        is_unowned = cue is None or cue.act is Act.NEED
        if listed := _CALLED_AN_ACTION.match(rest):
            cue = Cue(Act.NOTED, _EMPTY_TOPIC.sub("", listed[1]) or before)
        elif is_unowned and _NOTED.search(text):  # "记一条待办，…": the next clause is the task
            cue = None
        elif is_unowned and is_noted and _HAS_VERB.search(rest) and "谁" not in rest:
            cue = Cue(Act.NOTED, rest)
        is_noted = bool(_NOTED.search(text)) and not cue
        last = Cue(Act.PROMISE, "") if re.match("我.{0,4}[两三几][件个]事", rest) else cue or last
        before = rest if rest and is_unowned else before
        clauses.append(Clause(text, cue))
    return clauses


def _cue(text: str, names: _Names, addressed: str | None, before: str) -> Cue | None:
    """`before` is the last clause that gave nobody a task, which may say what this one's is about."""
    is_timed = re.search(_TIME, text) is not None
    if len(text) > _LONGEST_TASK or (_DONE.search(text) and not re.search(f"(?:{_TIME}).*了$", text)):
        return None
    found = [(act, match) for act, pattern in names.doers for match in re.finditer(pattern, text)]
    for act, doer in sorted(found, key=lambda item: (item[0] is Act.NEED, item[1].start())):
        lead, rest = text[: doer.start()], text[doer.end() :].strip()
        is_away = AWAY.search(rest) and "把" not in rest
        if is_away or _NO_TASK.search(rest) or re.search("[不没别]$|每|平时", lead):
            continue
        name = doer.groupdict().get("name") or (addressed if act is Act.REQUEST else None)
        is_in_passing = act is Act.PROMISE and doer[0] == "我" and not is_timed and not _COMMITS.match(rest)
        act = Act.ASSIGN if name else Act.OFFER if is_in_passing else act
        task, topic = _FILLER.sub("", rest).rstrip("吧了吗"), _EMPTY_TOPIC.sub("", re.sub(_WHEN, "", lead))
        core = _FILLER.sub("", re.sub(_WHEN, "", task))
        has_object = not _NO_OBJECT.fullmatch(core) or _IN_CHARGE_OF.search(rest)
        leans_back = len(core) <= 5 if has_object else act is not Act.NEED and (is_timed or "去" in rest)
        if len(topic) < 2:
            topic = before if leans_back and _UNFINISHED.search(before) else ""
        if has_object:
            is_work = _HAS_VERB.search(task) or "负责" in rest or re.search("^把|一[下轮份版]", core)
            if is_work or (is_timed and act is not Act.NEED and not re.match("要?去|在", rest)):
                return Cue(act, f"{topic}，{task}" if topic else task, name, lead)
        elif _HAS_VERB.match(core) or _TAKES_ON.search(doer[0] + rest):
            if core.startswith("讲") and not is_timed and "换" not in text:  # to speak now is no task
                continue
            is_clause = topic == before
            whole = f"{topic}，{task}" if is_clause else task + topic if _HAS_VERB.fullmatch(core) else topic + task
            return Cue(act, whole.rstrip("，") if topic else "", name, f"{before}，{lead}")
    return None


def _further_task(text: str, last: Cue | None, addressed: str | None) -> Cue | None:
    """A clause with no doer of its own: "…，再把文档补全", or "小王，周五前把报告发出来"."""
    task = _LINK.sub("", text)
    core = re.sub(_WHEN, "", task)
    if any(pattern.search(task) for pattern in (_NO_TASK, _DONE, AWAY, CHANGE)):
        return None
    if not (_HAS_VERB.search(task) or "把" in task) or _NO_OBJECT.fullmatch(core) or _ONLY_DELIVERY.match(core):
        return None
    if last is None:
        is_order = addressed and re.match(rf"{_TIME}|把|帮|记得|.*一下", task)
        return Cue(Act.ASSIGN, task, addressed) if is_order else None
    goes_on = task != text or re.match(rf"(?:{_TIME}).{{0,6}}(?:再|把.{{4}})", task) or _OWN_TOPIC.match(task)
    return Cue(last.act, task, last.name) if goes_on else None
