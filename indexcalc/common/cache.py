"""Results kept on disk. Anything stale, damaged or unwritable just counts as not there."""

import hashlib
import os
from contextlib import suppress
from functools import cache
from pathlib import Path

from .errors import InputError
from .files import PACKAGE, cache_folder, write_whole

MOST_BYTES = 200_000_000
_COMPUTING = ("common", "game", "counting", "strategy", "engine", "formula", "exact")
_CHECKSUM = hashlib.sha256().digest_size


@cache
def code_fingerprint() -> str:
    """Part of every key, so that no result outlives the code that made it."""
    sources = sorted(source for folder in _COMPUTING for source in (PACKAGE / folder).rglob("*.py"))
    return hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()


def _path(key: str) -> Path:
    return cache_folder() / f"{hashlib.sha256((code_fingerprint() + key).encode()).hexdigest()[:32]}.bin"


def load(key: str) -> bytes | None:
    try:
        stored = _path(key).read_bytes()
    except OSError:
        return None
    with suppress(OSError):
        os.utime(_path(key))  # the longest unused go first
    content = stored[_CHECKSUM:]
    return content if hashlib.sha256(key.encode() + content).digest() == stored[:_CHECKSUM] else None


def store(key: str, content: bytes) -> None:
    with suppress(OSError, InputError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        write_whole(_path(key), hashlib.sha256(key.encode() + content).digest() + content)
        files = [(path.stat(), path) for path in cache_folder().glob("*.bin")]
        size = 0
        for status, path in sorted(files, key=lambda file: -file[0].st_mtime_ns):
            size += status.st_size
            if size > MOST_BYTES:
                path.unlink()
