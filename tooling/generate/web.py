"""The lists of games that the browser package, its site and its build scripts need.

A game is in them if its web folder has an ``adapter.ts``.
"""

import json
import os
import tomllib
from pathlib import Path
from typing import Any

from tooling.folders import ROOT, GameFolder, games
from tooling.generate import MARK

_WEB = ROOT / "web"

_REGISTRY = """\
/** Each game's adapter and engine. Bundlers find a file only if its path is written in full. */

// prettier-ignore
export const GAMES = {{
{}}} satisfies Record<string, [unknown, unknown]>;

/** An engine that has one edition of a game, or only some levels of it. */
export type Light = readonly [wasm: () => URL, edition: number, levels?: readonly string[]];

// prettier-ignore
export const LIGHT: Readonly<Partial<Record<string, readonly Light[]>>> = {{
{}}};
"""

_TYPES = """\
/** The types that the adapters export. */

{}"""

_BOARDS = """\
/** Each game's board, loaded when the game is first shown. */

import type {{ BoardKind }} from "../element/board.js";

// prettier-ignore
export const boards: Readonly<Record<string, () => Promise<{{ default: BoardKind }}>>> = {{
{}}};
"""

_LISTINGS = """\
/** What the site shows of each game before loading it. */

{}
// prettier-ignore
export const LISTINGS = {{
{}}};
"""

_FOLDERS = """\
/** What the build and the tests know of each game. Paths are from the repository's root. */

export interface Folder {{
  readonly package: string;
  readonly web: string;
  /** The name of its module in the assets, without `.wasm`. */
  readonly engine: string;
  readonly crate: string;
  readonly feature: string;
  readonly profile?: string;
  readonly rustflags?: readonly string[];
  /** Engines with a part of the game. Each is `ENGINE-NAME.wasm`, from the feature `light-NAME`. */
  readonly light?: Readonly<Record<string, {{ edition: number; levels?: readonly string[] }}>>;
  /** The licence files of others' work in the engine, by what that work is. */
  readonly licences?: Readonly<Record<string, readonly string[]>>;
}}

// prettier-ignore
export const FOLDERS: Readonly<Record<string, Folder>> = {{
{}}};
"""


def _engine(game: GameFolder) -> str:
    return game.source.name


def folder_of(game: GameFolder) -> Path:
    """A game's web folder. A package of several games has a subfolder for each."""
    web = game.package / "web"
    return web if game.package.name == _engine(game) else web / _engine(game)


def web_games() -> list[GameFolder]:
    """The games that the browser has."""
    return [game for game in games().values() if (folder_of(game) / "adapter.ts").exists()]


def _module(game: GameFolder, name: str, importer: Path) -> str:
    """One of a game's modules, as a file in the folder ``importer`` names it."""
    return json.dumps(Path(os.path.relpath(folder_of(game) / f"{name}.js", importer)).as_posix())


def _wasm(name: str) -> str:
    return f'() => new URL("./assets/{name}.wasm", import.meta.url)'


def _loaders(game: GameFolder) -> str:
    return f"[() => import({_module(game, 'adapter', _WEB / 'src')}), {_wasm(_engine(game))}]"


def _light_engines(game: GameFolder) -> list[str]:
    def row(name: str, part: dict[str, Any]) -> str:
        levels = f", {json.dumps(part['levels'])}" if "levels" in part else ""
        return f"[{_wasm(f'{_engine(game)}-{name}')}, {part['edition']}{levels}]"

    return [row(name, part) for name, part in _build(game).get("light", {}).items()]


def _listing(game: GameFolder) -> str:
    facts = json.loads((game.source / "facts.json").read_text("utf-8"))
    title, pitch = (json.dumps(facts[key], ensure_ascii=False) for key in ("title", "pitch"))
    return f"{{ ...{_engine(game)}, title: {title}, pitch: {pitch} }}"


def _build(game: GameFolder) -> dict[str, Any]:
    """What a game's Cargo.toml says of its engine."""
    cargo = tomllib.loads((game.package / "rust/Cargo.toml").read_text("utf-8"))
    own_feature = f"wasm-{_engine(game)}"
    entry: dict[str, Any] = {
        "package": game.package.relative_to(ROOT).as_posix(),
        "web": folder_of(game).relative_to(ROOT).as_posix(),
        "engine": _engine(game),
        "crate": cargo["package"]["name"],
        "feature": own_feature if own_feature in cargo["features"] else "wasm",
        **cargo["package"].get("metadata", {}).get("wasm", {}),
    }
    for paths in entry.get("licences", {}).values():
        paths[:] = [(game.package / path).relative_to(ROOT).as_posix() for path in paths]
    return entry


def _table(values: dict[GameFolder, str]) -> str:
    return "".join(f'  "{game.name}": {value},\n' for game, value in values.items())


def files() -> dict[Path, str]:
    """The text of each list."""
    found = web_games()
    source, site = _WEB / "src", _WEB / "site/src"
    types = (f"export type * from {_module(game, 'adapter', source)};\n" for game in found)
    boards = {game: f"() => import({_module(game, 'board', source / 'boards')})" for game in found}
    imports = (f"import {_engine(game)} from {_module(game, 'site', site)};\n" for game in found)
    listings = _table({game: _listing(game) for game in found})
    loaders = _table({game: _loaders(game) for game in found})
    light = {game: f"[{', '.join(rows)}]" for game in found if (rows := _light_engines(game))}
    builds = _table({game: json.dumps(_build(game)) for game in found})
    texts = {
        source / "games.ts": _REGISTRY.format(loaders, _table(light)),
        source / "game-types.ts": _TYPES.format("".join(types)),
        source / "boards/index.ts": _BOARDS.format(_table(boards)),
        site / "listings.ts": _LISTINGS.format("".join(imports), listings),
        _WEB / "scripts/folders.ts": _FOLDERS.format(builds),
    }
    heading = f"// {MARK}.\n"
    return {path: heading + text for path, text in texts.items()}
