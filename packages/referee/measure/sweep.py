"""The referee's state machine and schemathesis, with ten times the examples that its tests take."""

import os
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).parents[1] / "tests"

if __name__ == "__main__":
    files = [TESTS / "test_model.py", TESTS / "test_schema.py"]
    environment = {"SEEDPUZZLES_EFFORT": "10", **os.environ}
    sys.exit(subprocess.call([sys.executable, "-m", "pytest", "-q", *files], env=environment))
