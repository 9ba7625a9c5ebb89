"""The exact versions of the development environment, so that no new release can fail a check.

Lock files would do this, but they hold a registry's address. The published packages keep their own
wider bounds.
"""

import re
from pathlib import Path

PYTHON, CRATES = Path(__file__).with_name("python.txt"), Path(__file__).with_name("crates.txt")

RUST = "1.95.0"
"""The Rust whose rustfmt and clippy judge the source. Any Rust that Cargo.toml allows builds it."""


def read(file: Path) -> dict[str, str]:
    """The versions in a file of ``name==version`` lines."""
    return dict(re.findall(r"^([\w.-]+)==([^\s;]+)", file.read_text("utf-8"), re.MULTILINE))
