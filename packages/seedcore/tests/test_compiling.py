import errno
import importlib.util
import sys

import pytest
from llvmlite.binding import executionengine
from numba.core.caching import IndexDataCacheFile

from seedcore.verifying.compiling import compiled


def test_ctrl_c_while_llvm_emits_code_is_not_lost(monkeypatch):
    def interrupted(*_):
        monkeypatch.undo()
        raise KeyboardInterrupt

    namespace, hook = {}, sys.unraisablehook
    exec("def double(n): return 2 * n", namespace)  # With no file, it is never found in a cache.
    double = compiled(namespace["double"])
    monkeypatch.setattr(executionengine, "string_at", interrupted)
    with pytest.raises(KeyboardInterrupt):
        double(1)
    assert (double(21), sys.unraisablehook) == (42, hook)


@pytest.fixture
def fresh(tmp_path, monkeypatch):
    """Compiles a function as a new process would, with its cache in ``tmp_path``."""
    (file := tmp_path / "doubling.py").write_text("def double(n): return 2 * n")
    monkeypatch.setattr("numba.config.CACHE_DIR", str(tmp_path))
    spec = importlib.util.spec_from_file_location("doubling", file)
    monkeypatch.setitem(sys.modules, "doubling", module := importlib.util.module_from_spec(spec))
    spec.loader.exec_module(module)
    return lambda: compiled(module.double)


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
@pytest.mark.parametrize("kept", [0, 40])
def test_a_cut_cache_file_is_written_anew(fresh, tmp_path, suffix, kept):
    fresh()(1)
    (file,) = tmp_path.rglob(f"*.{suffix}")
    file.write_bytes(file.read_bytes()[:kept])
    assert fresh()(21) == 42
    assert (again := fresh())(21) == 42
    assert again.stats.cache_hits


def test_a_full_disk_only_costs_time(fresh, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    fresh()(1)
    next(tmp_path.rglob("*.nbi")).write_bytes(b"")
    monkeypatch.setattr(IndexDataCacheFile, "_open_for_write", full)
    assert fresh()(21) == 42
