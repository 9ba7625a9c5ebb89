"""Each game's ``__init__.py`` and ``_engine.pyi``, which type checkers need spelled out.

A game's module offers the public names of one instance of its ``Game``. The docstring and the
imports above the generated part are the game's own, and what they import is public too. The class
itself is not, unless it is imported ``as`` a name.
"""

import ast
import importlib
import inspect
from pathlib import Path

from seedcore import Game
from seedcore.grid import Engine, GridGame
from tooling.folders import GameFolder, games, manifests
from tooling.generate import END, MARK, with_part

_TYPES = ("puzzle_type", "state_type")


def _game_class(folder: GameFolder) -> type:
    module = importlib.import_module(f"{folder.module}.game")
    classes = (one for _, one in inspect.getmembers(module, inspect.isclass))
    return next(c for c in classes if issubclass(c, Game) and c.__module__ == module.__name__)


def _head(path: Path) -> str:
    """The hand-written start of a file."""
    return path.read_text("utf-8").partition(f"# {MARK}")[0]


def _module(folder: GameFolder, game: type) -> str:
    head = _head(folder.source / "__init__.py")
    imports = (node for node in ast.parse(head).body if isinstance(node, ast.ImportFrom))
    aliases = [name for node in imports for name in node.names]
    imported = {
        one.asname or one.name for one in aliases if one.asname or one.name != game.__name__
    }
    names = sorted(name for name in dir(game()) if name[0] != "_" and name not in _TYPES)
    public = {*names, *imported}
    # As ruff sorts them: constants, then classes, then the rest.
    ordered = sorted(public, key=lambda name: (not name.isupper(), not name[0].isupper(), name))
    lines = [
        f"{head.rstrip()}\n\n# {MARK}",
        f'__version__ = "{manifests()[folder.package]["project"]["version"]}"',
        "__all__ = [",
        *(f'    "{name}",' for name in ordered),
        f"]\n\n_game = {game.__name__}()\n",
        *(f"{name} = _game.{name}" for name in names),
        f"# {END}\n",
    ]
    return "\n".join(lines)


def _stub(path: Path) -> str:
    """The functions that every grid engine has, before any of the game's own."""
    names = (name for name in vars(Engine) if not name.startswith("_"))
    part = "_shared: Engine\n\n" + "".join(f"{name} = _shared.{name}\n" for name in names)
    bare = f"from seedcore.grid import Engine\n\n# {MARK}\n# {END}\n"
    return with_part(path.read_text("utf-8") if path.exists() else bare, part)


def files() -> dict[Path, str]:
    """Each file and its text."""
    found = {}
    for folder in games().values():
        game = _game_class(folder)
        found[folder.source / "__init__.py"] = _module(folder, game)
        if issubclass(game, GridGame):
            found[folder.source / "_engine.pyi"] = _stub(folder.source / "_engine.pyi")
    return found
