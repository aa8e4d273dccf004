"""Where the app's own files are: inside an installed package, or at the root of a checkout."""

from pathlib import Path

PACKAGE = Path(__file__).parents[1]

APP = PACKAGE / "_app" if (PACKAGE / "_app").is_dir() else PACKAGE.parents[1]
ASSETS = APP / "assets"
