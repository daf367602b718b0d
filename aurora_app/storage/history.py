"""Saved conversations, meetings, voices and polished texts. Each is a frozen dataclass, kept as JSON."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

from aurora_app.storage.database import Database
from aurora_engine.errors import StorageError

Content = TypeVar("Content")
_MOST_QUERY_WORDS = 20


@dataclass(frozen=True)
class Entry:
    id: int
    title: str
    updated_at: datetime


class History(Generic[Content]):
    def __init__(
        self, database: Database, kind: str, content_type: type[Content], searchable: Callable[[Content], str]
    ) -> None:
        self._database = database
        self._kind = kind
        self._content_type = content_type
        self._searchable = searchable

    @cached_property
    def _adapter(self) -> TypeAdapter[Content]:
        return TypeAdapter(self._content_type)

    def save(self, title: str, content: Content, entry_id: int | None = None) -> int:
        """Add an entry, or replace the one with `entry_id`."""
        with self._database.transaction() as sql:
            return self._write(sql, entry_id, title, datetime.now(UTC).isoformat(), content)

    def change(self, entry_id: int, edit: Callable[[Content], Content], title: Callable[[Content], str]) -> Content:
        """Read, edit and write as one step. The entry keeps its place in the list."""
        with self._database.transaction() as sql:
            sql.execute("BEGIN IMMEDIATE")
            text, updated_at = self._read(sql, entry_id)
            content = edit(self._adapter.validate_json(text))
            self._write(sql, entry_id, title(content), updated_at, content)
        return content

    def entries(self, query: str = "") -> list[Entry]:
        """Newest first. With a query, those that hold each of its words."""
        words = query.lower().split()[:_MOST_QUERY_WORDS]
        statement = (
            "SELECT id, title, updated_at FROM entries JOIN searchable ON entry = id WHERE kind = ?"
            + " AND instr(text, ?)" * len(words)
            + " ORDER BY updated_at DESC, id DESC"
        )
        with self._database.transaction() as sql:
            rows = sql.execute(statement, (self._kind, *words)).fetchall()
        return [Entry(number, title, datetime.fromisoformat(time)) for number, title, time in rows]

    def parts(self, path: str) -> list[tuple[int, str, Any]]:
        """Every entry's id, title and value at a JSON path, without building the whole of each."""
        statement = "SELECT id, title, json_quote(json_extract(content, ?)) FROM entries WHERE kind = ?"
        with self._database.transaction() as sql:
            rows = sql.execute(statement, (path, self._kind)).fetchall()
        return [(number, title, json.loads(value)) for number, title, value in rows]

    def get(self, entry_id: int) -> Content:
        with self._database.transaction() as sql:
            text, _ = self._read(sql, entry_id)
        return self._adapter.validate_json(text)

    def delete(self, entry_id: int) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM entries WHERE id = ? AND kind = ?", (entry_id, self._kind))

    def _read(self, sql: Any, entry_id: int) -> tuple[str, str]:
        statement = "SELECT content, updated_at FROM entries WHERE id = ? AND kind = ?"
        if (row := sql.execute(statement, (entry_id, self._kind)).fetchone()) is None:
            raise StorageError("That entry has been deleted from the history.")
        return row[0], row[1]

    def _write(self, sql: Any, entry_id: int | None, title: str, updated_at: str, content: Content) -> int:
        # Not INSERT OR REPLACE, which would delete the entry's sound along with the old row.
        cursor = sql.execute(
            "INSERT INTO entries VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
            "title = excluded.title, updated_at = excluded.updated_at, content = excluded.content",
            (entry_id, self._kind, title, updated_at, self._adapter.dump_json(content).decode()),
        )
        entry_id = entry_id or int(cursor.lastrowid)
        text = f"{title} {self._searchable(content)}".lower()
        sql.execute("INSERT OR REPLACE INTO searchable VALUES (?, ?)", (entry_id, text))
        return entry_id
