import sys

import pytest
from llvmlite.binding import executionengine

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
