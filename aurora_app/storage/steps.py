"""What a long job has done so far, so that it can go on after an interruption."""

from datetime import UTC, datetime, timedelta

from aurora_app.storage.database import Database

_KEPT = timedelta(days=30)  # after which a job that belongs to no entry counts as abandoned


class JobSteps:
    def __init__(self, database: Database, job: str, entry_id: int | None = None) -> None:
        self._database, self._job, self._entry_id = database, job, entry_id

    def load(self) -> list[str]:
        with self._database.transaction() as sql:
            abandoned = "SELECT job FROM job_steps WHERE entry IS NULL AND saved_at < ?"
            sql.execute(f"DELETE FROM job_steps WHERE job IN ({abandoned})", ((datetime.now(UTC) - _KEPT).isoformat(),))
            rows = sql.execute("SELECT content FROM job_steps WHERE job = ? ORDER BY rowid", (self._job,))
            return [content for (content,) in rows]

    def add(self, content: str) -> None:
        with self._database.transaction() as sql:
            row = (self._job, self._entry_id, datetime.now(UTC).isoformat(), content)
            sql.execute("INSERT INTO job_steps VALUES (?, ?, ?, ?)", row)

    def clear(self) -> None:
        with self._database.transaction() as sql:
            sql.execute("DELETE FROM job_steps WHERE job = ?", (self._job,))
