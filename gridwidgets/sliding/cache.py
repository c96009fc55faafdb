"""Tables kept on disk. Whatever goes wrong, they are built again."""

import gzip
import os
import zlib
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("GRIDWIDGETS_CACHE") or user_cache_path("gridwidgets", False))


def load(name: str, size: int) -> bytes | None:
    """None if the file is missing, fails its checksum, or holds something else."""
    try:
        with gzip.open(cache_folder() / f"{name}.gz") as file:
            label, data, more = file.readline(200), file.read(size), file.read(1)
    except (OSError, EOFError, zlib.error):
        return None
    return data if label == f"{name}\n".encode() and len(data) == size and not more else None


def store(name: str, data: bytes) -> None:
    """Write under a name of our own and then rename, so that no reader meets half a file."""
    folder = cache_folder()
    draft = folder / f"{name}.{uuid4().hex}.part"
    try:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(gzip.compress(f"{name}\n".encode() + data, compresslevel=1))
            draft.replace(folder / f"{name}.gz")
    finally:
        with suppress(OSError):
            draft.unlink()
