"""Saved conversations, minutes and polished texts. Each is a frozen dataclass, kept as JSON."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Generic, TypeVar

from pydantic import TypeAdapter

from aurora_app.storage.database import Database
from aurora_engine.errors import StorageError

Content = TypeVar("Content")


@dataclass(frozen=True)
class Entry:
    id: int
    title: str
    updated_at: datetime


class History(Generic[Content]):
    def __init__(self, database: Database, kind: str, content_type: type[Content]) -> None:
        self._database = database
        self._kind = kind
        self._content_type = content_type

    @cached_property
    def _adapter(self) -> TypeAdapter[Content]:
        return TypeAdapter(self._content_type)

    def save(self, title: str, content: Content, entry_id: int | None = None) -> int:
        """Add an entry, or replace the one with `entry_id`."""
        row = (
            entry_id,
            self._kind,
            title,
            datetime.now(UTC).isoformat(),
            self._adapter.dump_json(content).decode(),
        )
        with self._database.transaction() as sql:
            return int(sql.execute("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?)", row).lastrowid)

    def entries(self) -> list[Entry]:
        """Newest first."""
        query = "SELECT id, title, updated_at FROM entries WHERE kind = ? ORDER BY updated_at DESC, id DESC"
        with self._database.transaction() as sql:
            rows = sql.execute(query, (self._kind,)).fetchall()
        return [Entry(number, title, datetime.fromisoformat(time)) for number, title, time in rows]

    def get(self, entry_id: int) -> Content:
        with self._database.transaction() as sql:
            row = sql.execute(
                "SELECT content FROM entries WHERE id = ? AND kind = ?", (entry_id, self._kind)
            ).fetchone()
        if row is None:
            raise StorageError("That entry has been deleted from the history.")
        return self._adapter.validate_json(row[0])

    def delete(self, entry_id: int) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM entries WHERE id = ? AND kind = ?", (entry_id, self._kind))
