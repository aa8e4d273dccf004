"""The lessons."""

import os
from functools import partial
from pathlib import Path

from pages.parts.component import mount
from whyscore.lessons.catalogue import FOLDER_VARIABLE
from whyscore.lessons.page import respond

folder = os.environ.get(FOLDER_VARIABLE)
mount("lessons", partial(respond, folder=Path(folder) if folder else None))
