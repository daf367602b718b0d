"""Results as Qt rich text. Everything that a user or a model wrote is escaped on its way in."""

from collections.abc import Collection, Sequence
from functools import cache
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from aurora_app.meetings.export import clock, quoted
from aurora_app.meetings.result import Action, Minutes, Point, Segment
from aurora_app.ui.theme import Colours, Theme
from aurora_app.writing.result import Polished

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # With no HTML, images or links, a reply can neither load anything nor hide where it points.
    parser = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
    return parser.disable(["image", "link", "autolink", "reference"])


def cited_lines(minutes: Minutes) -> list[Point | Action]:
    """A link in the minutes is the line's place in this list."""
    return [
        *minutes.decisions,
        *minutes.actions,
        *(point for topic in minutes.topics for point in topic.points),
    ]


class Pages(QObject):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._theme = theme

    @property
    def _colours(self) -> Colours:
        return self._theme.colours

    def _page(self, body: str) -> str:
        colours = self._colours
        return f"""<style>
            h2 {{ margin-bottom: 2px; }} h3 {{ margin-top: 18px; margin-bottom: 6px; color: {colours.accent}; }}
            h4 {{ margin-top: 10px; margin-bottom: 4px; }} li {{ margin-bottom: 4px; }}
            ul, ol {{ margin-top: 2px; margin-bottom: 4px; -qt-list-indent: 0; margin-left: 22px; }}
            a {{ color: {colours.accent}; text-decoration: none; }} .muted {{ color: {colours.muted}; }}
            pre {{ white-space: pre-wrap; }} pre, code {{ background: {colours.hover}; }}
            table {{ border-collapse: collapse; }} th {{ color: {colours.muted}; text-align: left; }}
            th, td {{ padding: 5px 10px 5px 0; border-bottom: 1px solid {colours.line}; }}
            .added {{ color: {colours.added}; background: {colours.added_tint}; text-decoration: underline; }}
            .removed {{ color: {colours.removed}; background: {colours.removed_tint}; text-decoration: line-through; }}
            .held {{ background: {colours.held_tint}; }}
            </style>{body}"""

    def reply(self, text: str) -> str:
        return self._page(_markdown().render(text).replace("\n</code></pre>", "</code></pre>"))

    def minutes(self, minutes: Minutes) -> str:
        lines = cited_lines(minutes)

        def cited(line: Point | Action) -> str:
            start = line.evidence[0].start
            where = self.tr("source") if start is None else clock(start)
            tip = f"<p>{escape(quoted(line.evidence))}</p>"
            return f'{escape(line.text)} <a href="#{lines.index(line)}" title="{escape(tip)}">{where}</a>'

        def listed(points: Sequence[Point]) -> str:
            return "<ul>" + "".join(f"<li>{cited(point)}</li>" for point in points) + "</ul>"

        nothing = f'<p class="muted">{self.tr("None recorded.")}</p>'
        about = " · ".join([minutes.date.isoformat(), *map(escape, minutes.notes)])
        header = f"<tr><th>{self.tr('Action')}</th><th>{self.tr('Owner')}</th><th>{self.tr('Due')}</th></tr>"
        rows = "".join(
            f"<tr><td>{cited(action)}</td><td>{escape(action.owner or '—')}</td><td>{action.due or '—'}</td></tr>"
            for action in minutes.actions
        )
        parts = [
            f'<h2>{escape(minutes.title)}</h2><div class="muted">{about}</div>',
            f"<h3>{self.tr('Decisions')}</h3>{listed(minutes.decisions) if minutes.decisions else nothing}",
            f"<h3>{self.tr('Actions')}</h3>" + (f'<table width="100%">{header}{rows}</table>' if rows else nothing),
            f"<h3>{self.tr('Discussion')}</h3>" if minutes.topics else "",
            *(f"<h4>{escape(topic.title)}</h4>{listed(topic.points)}" for topic in minutes.topics),
        ]
        return self._page("".join(parts))

    def transcript(self, segments: Sequence[Segment], marked: Collection[int] = ()) -> str:
        paragraphs = []
        for index, segment in enumerate(segments):
            time = "" if segment.start is None else f'<span class="muted">{clock(segment.start)}</span>&nbsp;&nbsp; '
            speaker = f"<b>{escape(segment.speaker)}</b>&nbsp; " if segment.speaker else ""
            text = f'<span class="held">{escape(segment.text)}</span>' if index in marked else escape(segment.text)
            paragraphs.append(f'<p style="margin: 5px 0"><a name="s{index}"></a>{time}{speaker}{text}</p>')
        return self._page("".join(paragraphs))

    def polished(self, result: Polished) -> str:
        source = result.source
        marks = [
            (
                c.start,
                c.end,
                f'<span class="removed">{escape(c.before)}</span><span class="added">{escape(c.after)}</span>',
            )
            for c in result.changes
        ]
        marks += [
            (w.start, w.end, f'<span class="held">{escape(source[w.start : w.end])}</span>') for w in result.withheld
        ]
        pieces, position = [], 0
        for start, end, marked in sorted(marks):
            pieces += [escape(source[position:start]), marked]
            position = end
        text = "".join([*pieces, escape(source[position:])]).rstrip().replace("\r\n", "\n").replace("\n", "<br>")
        body = f'<div style="white-space: pre-wrap; line-height: 125%">{text}</div>'
        body += "".join(f'<p class="muted">{escape(note)}</p>' for note in result.notes)
        if result.withheld:
            items = (f"<li>“{escape(source[w.start : w.end][:60])}” {escape(w.reason)}</li>" for w in result.withheld)
            body += f"<h3>{self.tr('Left as it was')}</h3><ul>{''.join(items)}</ul>"
        rows = "".join(
            f"<tr><td>{escape(c.before.strip() or '—')}</td><td>{escape(c.after.strip() or '—')}</td>"
            f'<td class="muted">{escape(c.reason)}</td></tr>'
            for c in result.changes
        )
        table = f'<table width="100%">{rows}</table>' if rows else f'<p class="muted">{self.tr("None.")}</p>'
        return self._page(f"{body}<h3>{self.tr('Changes')}</h3>{table}")
