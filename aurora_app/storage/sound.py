"""A meeting's sound in the encrypted store: a row for each second of each track. It goes when its entry goes."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from aurora_app.storage.database import Database

if TYPE_CHECKING:
    from aurora_engine.arrays import Floats

_READ_AT_ONCE_S = 10


class SoundStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def writer(self, entry_id: int) -> "SoundWriter":
        return SoundWriter(self._database, entry_id)

    def reader(self, entry_id: int, second: int = 0) -> "SoundReader":
        return SoundReader(self._database, entry_id, second)

    def seconds(self, entry_id: int) -> int:
        with self._database.transaction() as sql:
            (last,) = sql.execute("SELECT max(second) FROM sound WHERE entry = ?", (entry_id,)).fetchone()
        return 0 if last is None else int(last) + 1


class SoundWriter:
    def __init__(self, database: Database, entry_id: int) -> None:
        from aurora_engine.speech.opus import Encoder

        self._database, self._entry_id = database, entry_id
        self._encoders = [Encoder(), Encoder()]
        self._unsaved: list[tuple[int, int, int, bytes]] = []
        self.seconds = 0

    def add(self, tracks: Sequence["Floats"]) -> None:
        """The next second. Only the last may be shorter."""
        for track, samples in enumerate(tracks):
            self._unsaved.append((self._entry_id, self.seconds, track, self._encoders[track].encode(samples)))
        self.seconds += 1

    def save(self) -> None:
        """If this fails, the sound is kept for the next try."""
        with self._database.transaction() as sql:
            sql.executemany("INSERT INTO sound VALUES (?, ?, ?, ?)", self._unsaved)
        self._unsaved = []


class SoundReader:
    def __init__(self, database: Database, entry_id: int, second: int) -> None:
        from aurora_engine.speech.opus import Decoder

        self._database, self._entry_id = database, entry_id
        self._decoders = [Decoder(), Decoder()]
        self.second = second

    def __iter__(self) -> Iterator[list["Floats"]]:
        """Each second's tracks, as far as they are stored now. Iterating again goes on from there."""
        statement = "SELECT second, track, opus FROM sound WHERE entry = ? AND second >= ? AND second < ? ORDER BY 1, 2"
        while True:
            with self._database.transaction() as sql:
                rows = sql.execute(statement, (self._entry_id, self.second, self.second + _READ_AT_ONCE_S)).fetchall()
            if not rows:
                return
            for second in dict.fromkeys(row[0] for row in rows):
                self.second = second + 1
                yield [self._decoders[track].decode(opus) for at, track, opus in rows if at == second]
