"""Sphinx settings."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

project = "Seedpuzzles"
copyright = "2026, the Seedpuzzles maintainers"
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.doctest", "pictures"]
exclude_patterns = ["_build"]
myst_heading_anchors = 3
autodoc_member_order = "bysource"
autodoc_typehints = "none"
doctest_global_setup = (
    "from datetime import *\nimport seedcore\nfrom seedcore import *\nfrom seedcore.crude import *"
)
html_theme = "furo"
html_title = project
html_static_path = ["_static"]
html_css_files = ["pictures.css"]
