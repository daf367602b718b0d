"""What one spoken clause does: give a task, hand it over, move it, drop it, or answer a request."""

import re
from dataclasses import dataclass
from enum import Enum, auto


class Act(Enum):
    PROMISE = auto()  # the speaker will do it
    OFFER = auto()  # the speaker would, or says so in passing
    ASSIGN = auto()  # somebody named will
    REQUEST = auto()  # the listener is asked to
    NEED = auto()  # it has to be done, by nobody yet
    NOTED = auto()  # it is called an action in so many words


@dataclass(frozen=True)
class Cue:
    act: Act
    task: str
    """Empty where the clause points back to a task: "I'll take that"."""
    name: str | None = None
    lead: str = ""
    """The words before the cue."""


@dataclass(frozen=True)
class Clause:
    text: str
    cue: Cue | None


# A task is moved to another day.
CHANGE = re.compile(
    r"\b(?:make (?:that|it)|(?:move|push|chang|postpon|bring|slip|slid|shift|delay|exten|reschedul|pull|bump)\w*"
    r"(?: [\w'-]+){0,5} (?:to|until|till|forward|back|in)|instead|actually|rather than"
    r"|(?:need|have|wait) (?:until|till)"
    r"|(?:will|would|['’]ll)(?: have to| now)? (?:be|land|come)|is now|correction|give me until|more days?"
    r"|extension)\b|, not \w+|^no\b"
    r"|[改挪推延移调拖放提]后?[到成为至]|宽限|推迟|延期|顺延|提前|换[成到]|才能|^不[，行]",
    re.I,
)
# A task is called off.
DROP = re.compile(
    r"\b(?:scratch|scrap|never mind|forget (?:that|it|about|the|I)"
    r"|(?:cancel|drop|skip|strike|kill|shelve) (?:that|it|the)"
    r"|no need|don['’]t bother|^(?:please )?don['’]t(?=[,.])|take (?:it|that) back|hold off"
    r"|(?:I['’]m|we['’]re) not \w+ing|not after all|I (?:won['’]t|withdraw)"
    r"|consider it (?:dropped|cancell?ed)|cross\w* (?:that|it)(?: one)? off|(?:don['’]t|won['’]t|no longer) need"
    r"|(?:is|are|['’]s) (?:off|cancell?ed|not needed)(?=[.,]|$)"
    r"|take (?:that|it|the [\w ]+) off the|off the (?:list|table))\b"
    r"|^不用(?!管|担心|客气|急|等)|不用(?!管|担心|客气|急|等)\w{0,8}[了啦]"
    r"|不(?:做|写|发|寄|约|搞|弄|办|需要|申请)\w{0,4}了"
    r"|(?<![刚我估计结])算了(?![一下])|取消|先不做|[划撤砍]掉|[条项]删掉|作废|当我没说|别(?![的人想做])\w{1,3}了|别做了|[就我]不\w{1,4}了|撤回",
    re.I,
)
ACCEPT = re.compile(
    r"^(?:sure|yes|yeah|yep|yup|ok(?:ay)?|will do|of course|no problem|on it|can do|got it|absolutely|certainly|fine"
    r"|happy to|works for me|not at all|understood|gladly|with pleasure|sounds good|consider it done|all right"
    r"|alright|you got it|deal|noted|please|thank|great|perfect)\b"
    r"|^(?:好|行|可以|没问题|收到|能[，。啊]|成[，。]|OK|明白|没[困问]|包在|交给我|得嘞|妥|当然)",
    re.I,
)
DECLINE = re.compile(
    r"^(?:no[,.](?! problem)|nope|sorry|not (?:this|right|really|a chance|me)|afraid not)"
    r"|\b(?:I|we)(?: really| just| honestly)? (?:can['’]t|cannot|won['’]t"
    r"|don['’]t have (?:the )?(?:time|capacity|room))"
    r"|\bI['’]d rather not|\bI(?: would|['’]d love to), but|\bI['’]ll (?:have to )?pass|\bI['’]m (?:swamped|afraid)"
    r"|^不(?!客气|过|错|好意思|用)\w{1,2}$|不行|抱歉|没空|没办法|没时间|排满|抽不[出开]|顾不[上过]|\w不了|不接|没法|顾不|[做画写]不[来完]",
    re.I,
)
RECAP = re.compile(
    r"\b(?:recap|to sum(?:mari[sz]e| up)|reading (?:\w+ )?back|in summary)\b"
    r"|(?:总结|复述|回顾|重复|念|汇总)一[下遍]|(?:^|再|最后|我)[过对捋]一[下遍]|收个尾",
    re.I,
)
ALL_OF_THEM = re.compile(r"\bboth\b|\ball (?:of (?:it|them|that)|three)\b|[两三][个件项份样]\w?都|都在|一起", re.I)
# It is for after the meeting.
AFTERWARDS = re.compile(
    r"\b(?:next (?:meeting|time|week|stage|phase|step)|after(?:wards| (?:this|the) (?:meeting|call))|offline|follow up"
    r"|in the meantime|individual)|会后|下次|回头|尽快",
    re.I,
)
FIRST_PERSON = re.compile(r"\b(?:I|me|my|myself|mine)\b|(?<![给发帮跟和告诉])我(?!们)")
# The speaker takes on a task that has been mentioned.
TAKES_IT = re.compile(
    r"\b(?:I(?:['’](?:ll|d)| can| will| could|['’]m happy to)?|let me)(?: just)? (?:take|grab|pick|cover|handle|own"
    r"|do (?:it|that))"
    r"|\b(?:hand|give|pass|leave|move|assign|swap|put) [^,.]{1,40} (?:to|with|on) me\b|\bput (?:me|my name)"
    r"|\bhand it over"
    r"|\b(?:is|are|['’]s)(?: now)? (?:mine|on me)\b|\bin your place|\b(?:I|me)\b.* instead\b"
    r"|我(?:自己|亲自)?(?:来|去|接|包|替|顶|负责|认领|揽|领)|(?:[归算换由]成?|[交转]给)我|给我(?:吧|好了|来)|包在我|我(?:头|身|名)[上下]",
    re.I,
)
NO_OWNER = re.compile(
    r"\b(?:(?:no|n['’]t have an?) (?:owner|name)|on the (?:action )?list|owner to follow|nobody['’]s been|whose job"
    r"|unassigned|owner (?:later|to be|TB[CD])|someone"
    r"|somebody|whoever)\b|人(?:还没|先不|待|未)定|不指定|没人认领|没分人|谁\w{1,2}还?没定|先空着|谁来?\w再",
    re.I,
)
# The date in such a sentence is an absence or an event, and no deadline.
AWAY = re.compile(
    r"\b(?:away|(?:['’]m|am|is|are|be|['’][sr]e?) (?:out|off|in|at|on (?!it|me))|(?:on )?leave(?! (?:it|that|the))"
    r"|holiday|vacation|booked|busy"
    r"|all day|travel\w*|expires?|starts|meets|begins|arrives|is closed)\b"
    r"|请假|出差|休假|年假|不在|没空|被.*占|全天|一直在|都[扑在]|够呛|来不及|到期(?!提醒)|过期|入职|放假|封版",
    re.I,
)
PAST = re.compile(
    r"\b(?:yesterday|last (?:week|night|month|\w+day)|ago|(?:I|we) \w+ed|was|were|did|had|went|happened)\b|昨"
    r"|上[周次个]|已经|当天|[了过]$",
    re.I,
)
# The date in such a sentence may be a deadline.
DEADLINE = re.compile(
    r"\b(?:by|due|before|deadline|latest|say|have (?:it|them|that)|done|ready|fine|works|expect|first thing"
    r"|no problem)\b"
    r"|前|[给交发出要]|完|好|结果|还是|照旧|没问题|搞定|上线",
    re.I,
)
STRICT_DEADLINE = re.compile(r"\b(?:by|due|deadline)\b|前", re.I)
# A task passes from one person to another.
HANDOVER = re.compile(
    r"\b(?:instead|(?:take|hand|pass)\w* (?:[\w-]+ ){0,4}(?:over|off)|pick up|cover|in (?:your|his|her) place"
    r"|same (?:date|deadline))\b"
    r"|[换替]|接[过手]|[交转]给|改[成由]|不变|照旧",
    re.I,
)
WHO = re.compile("，?谁[来能]?[^，]{0,3}[？?]$")
NEGATION = re.compile(r"\b(?:no|not|never)\b|n['’]t\b|[不没]", re.I)
AT_ONCE = re.compile(r"\b(?:right now|as we speak)\b|现在就", re.I)
NOW = re.compile(r"(?<!from )\bnow\b", re.I)
NEXT_MEETING = re.compile(r"\bnext meeting\b|下次开?会", re.I)
# Words that carry on an unfinished sentence.
GOES_ON = re.compile(r"(?:how|what|which|[a-z]+ing|on|with|for|about)\b")
SOMEBODY_ELSE = re.compile(r"\b(?:some|any)(?:one|body) else\b|换个?人|别人", re.I)
