"""Tables kept on disk. Whatever goes wrong, they are built again."""

import gzip
import os
import zlib
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from gridwidgets.errors import InputError
from gridwidgets.text.files import write_whole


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
    """No reader ever meets half a file. A folder that cannot be written to is no error."""
    packed = gzip.compress(f"{name}\n".encode() + data, compresslevel=1)
    with suppress(OSError, InputError):
        cache_folder().mkdir(parents=True, exist_ok=True)
        write_whole(cache_folder() / f"{name}.gz", packed)
