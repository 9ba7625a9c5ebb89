"""The checks of ``nox -s wheels`` can fail."""

import tarfile
import zipfile

import pytest

from tooling.wheels import consumer, contents
from tooling.wheels.packages import PACKAGES, Package

FILES = ["LICENSE", "src/game/__init__.py", "src/game/py.typed", "src/game/words/SCOWL-COPYRIGHT"]
WHEEL = [
    "game/__init__.py",
    "game/py.typed",
    "game/words/SCOWL-COPYRIGHT",
    "game-1.dist-info/licenses/LICENSE",
    "game-1.dist-info/licenses/src/game/words/SCOWL-COPYRIGHT",
    "game/_engine.abi3.so",
]


def faults(folder, in_wheel=WHEEL, in_sdist=FILES, tag="cp311-abi3-linux_x86_64"):
    for name in FILES:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()
    wheel, sdist = folder / f"game-1-{tag}.whl", folder / "game-1.tar.gz"
    with zipfile.ZipFile(wheel, "w") as zipped, tarfile.open(sdist, "w:gz") as tarred:
        for name in in_wheel:
            zipped.writestr(name, "")
        for name in in_sdist:
            tarred.addfile(tarfile.TarInfo(f"game-1/{name}"))
    package = Package(folder, {"name": "game", "entry-points": {"seedcore.games": {"a": "game"}}})
    return list(contents.faults(package, wheel, sdist))


def test_whole_archives_pass(tmp_path):
    assert faults(tmp_path) == []


def test_what_numba_has_cached_in_the_checkout_is_not_missed(tmp_path):
    cache = tmp_path / "src/game/__pycache__"
    cache.mkdir(parents=True)
    for name in ("checker.py311.nbi", "checker.py311.1.nbc"):
        (cache / name).touch()
    assert faults(tmp_path) == []


@pytest.mark.parametrize("lost", WHEEL)
def test_a_wheel_that_lacks_any_file_fails(tmp_path, lost):
    assert len(faults(tmp_path, in_wheel=[name for name in WHEEL if name != lost])) == 1


@pytest.mark.parametrize("lost", FILES)
def test_an_sdist_that_lacks_any_file_fails(tmp_path, lost):
    found = faults(tmp_path, in_sdist=[name for name in FILES if name != lost])
    assert found == [f"game-1.tar.gz lacks {lost}"]


def test_a_built_engine_in_an_sdist_and_a_wheel_for_one_python_fail(tmp_path):
    found = faults(tmp_path, in_sdist=[*FILES, "src/game/_engine.so"], tag="cp311-cp311-win_amd64")
    assert [fault.split()[1] for fault in found] == ["holds", "is"]


@pytest.mark.parametrize("name", PACKAGES)
def test_the_consumer_misuses_every_package(name):
    assert "# type: ignore[arg-type]" in consumer.program([PACKAGES[name]])


def test_an_archive_that_holds_a_benchmark_fails(tmp_path):
    (fault,) = faults(tmp_path, in_sdist=[*FILES, "measure/benchmark.py"])
    assert fault == "game-1.tar.gz holds measure/benchmark.py"
