"""Results as Qt rich text. Everything that a user or a model wrote is escaped on its way in."""

from functools import cache
from html import escape
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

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


class Pages(QObject):
    def __init__(self, theme: Theme) -> None:
        super().__init__(theme)
        self._theme = theme

    @property
    def _colours(self) -> Colours:
        return self._theme.colours

    def page(self, body: str) -> str:
        colours = self._colours
        return f"""<style>
            h1 {{ font-size: x-large; margin-bottom: 2px; }} h3 {{ font-size: medium; margin: 10px 0 4px 0; }}
            h2 {{ font-size: large; margin: 16px 0 6px 0; color: {colours.accent}; }} p {{ margin: 6px 0; }}
            .line {{ color: {colours.text}; }} .pencil {{ color: {colours.faint}; font-weight: normal; }}
            li {{ margin-bottom: 4px; }}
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
        return self.page(_markdown().render(text).replace("\n</code></pre>", "</code></pre>"))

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
            body += f"<h2>{self.tr('Left as it was')}</h2><ul>{''.join(items)}</ul>"
        rows = "".join(
            f"<tr><td>{escape(c.before.strip() or '—')}</td><td>{escape(c.after.strip() or '—')}</td>"
            f'<td class="muted">{escape(c.reason)}</td></tr>'
            for c in result.changes
        )
        table = f'<table width="100%">{rows}</table>' if rows else f'<p class="muted">{self.tr("None.")}</p>'
        return self.page(f"{body}<h2>{self.tr('Changes')}</h2>{table}")
