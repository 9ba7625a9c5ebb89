import re
import subprocess
import sys

import pytest

# With an ace under 33 cards, there is endless shuffling and little progress.
ENDLESS = (
    "AC 2C 6C AS 6D JS 6H 2D 3C QC KS 3H QS 9C QH 2H TS 7C TH 7S 8S 8C 8D 5S 4C 5C AH 4H 2S JC 9H "
    "5D 3D JH / 7D KC QD / 5H 8H JD / TD 6S KH / 7H KD TC / 9S 4D / AD 4S / 9D 3S"
)
PROGRAM = f"""
from seedpuzzles.cards import freecell
verdict = freecell.winnability({ENDLESS!r})
print(verdict.status, verdict.nodes == freecell.default_budget)
print(open("/proc/self/status").read())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory from /proc")
def test_a_search_that_uses_the_default_budget_stays_under_512_mb():
    output = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True)
    assert output.startswith("unknown True\n")
    assert int(re.search(r"VmHWM:\s*(\d+) kB", output)[1]) * 1024 < 512e6
