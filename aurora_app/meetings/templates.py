"""Templates choose the parts of the minutes and their order, and may add sections. Each is a YAML file."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from aurora_app.meetings.result import Evidence, Point, Topic
from aurora_app.meetings.statements import Statement, as_line
from aurora_app.prompts import read_yaml
from aurora_app.resources import ASSETS
from aurora_engine.errors import InputError

Part = Literal["overview", "decisions", "actions", "questions", "sections", "topics"]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    heading: str | dict[str, str] = Field(min_length=1)
    words: list[str] = Field(min_length=1)
    """A sentence that holds one of these belongs here."""
    most: int = Field(8, ge=1)
    with_speaker: bool = False


class Template(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    parts: tuple[Part, ...] = Field(get_args(Part), min_length=1)
    sections: list[Section] = []

    def fill(self, ranked: Sequence[Statement], listed: Collection[Evidence], language: str) -> tuple[Topic, ...]:
        """From the statements, the most telling first, that no other line of the minutes stands on."""
        used, topics = set(listed), []
        for section in self.sections:
            words = re.compile("|".join(rf"(?<![a-z]){re.escape(word)}" for word in section.words if word), re.I)
            own = [s for s in ranked if words.search(s.text) and used.isdisjoint(s.evidence)][: section.most]
            used.update(piece for statement in own for piece in statement.evidence)
            points = (
                Point(f"{s.speaker}: " * bool(section.with_speaker and s.speaker) + as_line(s.text), s.evidence)
                for s in sorted(own, key=lambda statement: statement.number)
            )
            names = {"en": section.heading} if isinstance(section.heading, str) else {**section.heading}
            topics.append(Topic(names.get(language) or next(iter(names.values())), tuple(points)))
        return tuple(topics)


class Templates:
    """One in the home folder replaces the shipped one of the same file name."""

    def __init__(self, home: Path) -> None:
        self._own_folder = home / "templates" / "meetings"

    def names(self) -> dict[str, str]:
        return {key: self.get(key).name for key in sorted(self._paths(), key=lambda key: (key != "general", key))}

    def get(self, key: str) -> Template:
        if (path := self._paths().get(key)) is None:
            raise InputError(f"There is no template called {key}. Choose one of: {', '.join(sorted(self._paths()))}.")
        return read_yaml(path, Template)

    def _paths(self) -> dict[str, Path]:
        folders = (ASSETS / "templates" / "meetings", self._own_folder)
        return {path.stem: path for folder in folders for path in folder.glob("*.yaml")}
