"""Reading text as people save it, and writing files whole or not at all."""

import os
import secrets
import shutil
import zipfile
from contextlib import suppress
from pathlib import Path

import charset_normalizer

from aurora_engine.errors import InputError, StorageError, check_readable, writing

MAX_TEXT_BYTES = 20_000_000
# What Chinese and English users' programs write. A wider field makes short files ambiguous.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "gb18030", "big5", "cp1252"]


def decode_text(data: bytes, name: str) -> str:
    if len(data) > MAX_TEXT_BYTES:
        raise InputError(f"{name} is over {MAX_TEXT_BYTES // 10**6} MB of text. Split it into smaller files.")
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):  # valid UTF-8 is no accident, yet the library may take it for GBK
            return data.decode("utf-8-sig")
    match = charset_normalizer.from_bytes(data, cp_isolation=_ENCODINGS, preemptive_behaviour=False).best()
    if match is None or "\0" in (text := str(match)):
        raise InputError(f"{name} is not plain text. Save it as a UTF-8 text file.")
    return text.removeprefix("\ufeff")


def read_text(path: Path) -> str:
    """Line ends are kept as they are."""
    check_readable(path)
    with path.open("rb") as file:
        return decode_text(file.read(MAX_TEXT_BYTES + 1), str(path))


def check_office_file(path: Path) -> None:
    """A docx or xlsx file is an archive, which may unpack to far more than its size."""
    check_readable(path)
    try:
        with zipfile.ZipFile(path) as archive:
            size = sum(part.file_size for part in archive.infolist() if part.filename.endswith(".xml"))
    except zipfile.BadZipFile as error:
        raise not_office_file(path) from error
    if size > 5 * MAX_TEXT_BYTES:
        raise InputError(f"{path} unpacks to over {5 * MAX_TEXT_BYTES // 10**6} MB. Split it into smaller files.")


def not_office_file(path: Path) -> InputError:
    return InputError(f"{path} is damaged, locked with a password, or no {path.suffix} file. Save it again.")


def check_writable(path: Path, source: Path | None = None) -> None:
    """Refuse an output path before long work is spent on it."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give a file name.")
    if not path.absolute().parent.is_dir():
        raise StorageError(f"Cannot write {path}: its folder does not exist.")
    if source and source.exists() and path.exists() and path.samefile(source):
        raise InputError(f"{path} is the input, which is never overwritten. Choose another name.")


def write_file(path: Path, content: str | bytes, private: bool = False) -> None:
    """If this fails, an older file of that name is untouched."""
    data = content.encode("utf-8") if isinstance(content, str) else content
    with writing(path):
        if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
            path.write_bytes(data)
            return
        target = path.resolve()
        partial = target.with_name(f".aurora-{secrets.token_hex(4)}.part")
        try:
            mode = 0o600 if private else 0o666
            with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists() and not private:
                shutil.copymode(target, partial)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
