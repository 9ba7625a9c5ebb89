"""``python -m tooling.generate`` brings the generated files up to date."""

from tooling.folders import ROOT
from tooling.generate import stale

for path, text in stale():
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8", newline="\n")
    print(f"wrote {path.relative_to(ROOT)}")
