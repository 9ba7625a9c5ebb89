"""What the ending of a file's name promises, so that no command writes something else under it."""

import os
from pathlib import PurePath

from seedcore.errors import Unsupported

__all__ = ["format_of", "require"]

_BINARY = """
    pdf epub doc docx odt ppt pptx odp xls xlsx xlsm xlsb ods
    png jpg jpeg gif webp avif heic bmp tif tiff ico svgz mp4 webm
    parquet arrow feather ipc orc avro npy npz pkl pickle joblib h5 hdf5 nc mat rds dta
    pt pth safetensors tfrecord msgpack cbor bson sqlite duckdb mbf puz
    zip gz tgz bz2 xz zst lz4 7z rar tar
"""
_STRUCTURED = """
    json svg csv tsv xml html htm xhtml yaml yml toml ini sql tex rtf ps eps ipynb pbm pgm ppm
    cnf non nonpack nin cwd opensudoku ipuz
"""
_SAME_AS = {"jsonl": "json", "ndjson": "json", "sdm": "line", "dimacs": "cnf", "pq": "parquet"}
_SAME_AS |= {"db": "sqlite", "sqlite3": "sqlite"}


def format_of(path: str | os.PathLike[str]) -> str | None:
    """The format that a name promises. None if it promises none, as ``.txt`` does."""
    ending = PurePath(path).suffix.lower()[1:]
    form = _SAME_AS.get(ending, ending)
    return form if form in ("line", *_BINARY.split(), *_STRUCTURED.split()) else None


def require(path: str | os.PathLike[str], form: str, *, chosen: bool = False) -> None:
    """Refuses a name that promises another format.

    Text in a format that the user has ``chosen`` may have the ending of any other text, as a line
    a puzzle makes a good ``.csv``.
    """
    promised, binary = format_of(path), _BINARY.split()
    if promised in (None, _SAME_AS.get(form, form)):
        return
    if not chosen or promised in binary or form in binary:
        raise Unsupported(f"{path}: the name says {promised}, and this writes {form}; rename it")
