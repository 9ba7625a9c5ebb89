"""The fuzzer's own parts, which need no atheris."""

import signal

import pytest

from tooling.fuzz import watch
from tooling.fuzz.targets import TARGETS, seeds_of


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_starts_from_inputs_that_are_accepted(name):
    seeds = seeds_of(name)
    assert seeds
    assert [seed for seed in seeds if not TARGETS[name].run(seed)] == []


def spin(_data):
    while True:
        pass


@pytest.mark.skipif(not hasattr(signal, "SIGPROF"), reason="needs POSIX timers")
@pytest.mark.parametrize(("run", "kind"), [(int, "ValueError"), (spin, "Hang")])
def test_a_finding_is_kept_with_its_shortest_input(run, kind, tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "SECONDS", 0.05)
    one = watch.watched(run, tmp_path)
    for data in (b"long", b"x", b"longer"):
        one(data)
    assert b"x" in [path.read_bytes() for path in tmp_path.glob(f"{kind}-????????")]
    assert kind in next(tmp_path.glob("*.txt")).read_text()
