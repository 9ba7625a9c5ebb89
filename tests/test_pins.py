"""A new release of someone else's tool must not be able to fail a check."""

import json
import re
import subprocess
import tomllib

import pytest

from tooling import pins
from tooling.folders import ROOT, manifests
from tooling.pins import crates

GROUPS = tomllib.loads((ROOT / "pyproject.toml").read_text())["dependency-groups"]
TOOLS = [
    line for name in GROUPS if name != "peers" for line in GROUPS[name] if isinstance(line, str)
]
NPM = json.loads((ROOT / "web" / "package.json").read_text())["devDependencies"]
PINNED = pins.read(pins.PYTHON)


def name_of(requirement):
    return re.sub(r"[._]", "-", re.match(r"[\w.-]+", requirement)[0].lower())


def test_each_python_tool_has_one_exact_version():
    assert {"ruff", "mypy", "pytest", "nox", "sphinx", "uv"} <= set(map(name_of, TOOLS))
    exact = {f"{name}=={version}" for name, version in PINNED.items()}
    assert [line for line in TOOLS if line.partition(";")[0] not in exact] == []


def test_each_npm_tool_has_an_exact_version():
    assert {"eslint", "prettier", "typescript", "typescript-eslint", "vitest"} <= set(NPM)
    assert {n: v for n, v in NPM.items() if not re.fullmatch(r"\d+\.\d+\.\d+", v)} == {}


def test_rustfmt_and_clippy_have_an_exact_version_that_a_newcomer_does_not_need():
    assert re.fullmatch(r"\d+\.\d+\.\d+", pins.RUST)
    assert not list(ROOT.glob("rust-toolchain*"))


def test_whatever_a_package_requires_is_pinned():
    required = set()
    for manifest in manifests().values():
        project = manifest["project"]
        extras = project.get("optional-dependencies", {}).values()
        for lines in (manifest["build-system"]["requires"], project["dependencies"], *extras):
            required.update(map(name_of, lines))
    ours = {manifest["project"]["name"] for manifest in manifests().values()}
    assert required - set(PINNED) == required & ours, "run python dev.py pins"


def test_whatever_a_crate_requires_is_pinned():
    required = set(tomllib.loads((ROOT / "Cargo.toml").read_text())["workspace"]["dependencies"])
    for file in ROOT.glob("packages/*/rust/Cargo.toml"):
        manifest = tomllib.loads(file.read_text())
        for table in ("dependencies", "dev-dependencies", "build-dependencies"):
            required.update(manifest.get(table, ()))
    outside = {name for name in required if not name.startswith("seed")}
    assert "pyo3" in outside
    assert outside <= set(pins.read(pins.CRATES)), "run python dev.py pins"


@pytest.mark.parametrize("file", [pins.PYTHON, pins.CRATES], ids=lambda path: path.name)
def test_the_lists_hold_versions_and_no_address(file):
    lines = [line for line in file.read_text().splitlines() if not line.startswith("#")]
    assert lines
    assert [line for line in lines if not re.fullmatch(r"[\w-]+==[\w.+]+( ; [^/:]+)?", line)] == []


def test_newer_crates_are_taken_back_to_their_pins(tmp_path):
    """``front`` 1.1 needs ``back`` 1.1, so ``back`` can only move once ``front`` has."""
    for name in ("back", "front"):
        entry = tmp_path / "shelf" / "index" / name[:2] / name[2:4] / name
        entry.parent.mkdir(parents=True)
        with entry.open("w") as index:
            for version in ("1.0.0", "1.1.0"):
                uses = [{"name": "back", "req": version}] if name == "front" else []
                print(
                    json.dumps({"name": name, "vers": version, "deps": uses, "cksum": "0"}),
                    file=index,
                )
    (root := tmp_path / "ours").joinpath(".cargo").mkdir(parents=True)
    (root / ".cargo" / "config.toml").write_text(
        'source.crates-io.replace-with = "shelf"\nsource.shelf.local-registry = "../shelf"'
    )
    (root / "Cargo.toml").write_text(
        'package = { name = "ours", edition = "2024" }\nlib.path = "x.rs"\ndependencies.front = "1"'
    )
    (file := tmp_path / "pins.txt").write_text("back==1.0.0\nfront==1.0.0\n")

    subprocess.run(["cargo", "generate-lockfile", "--quiet"], cwd=root, check=True)
    assert crates.locked(root) == {"front": "1.1.0", "back": "1.1.0"}
    crates.hold(root, file)
    assert crates.locked(root) == {"front": "1.0.0", "back": "1.0.0"}
