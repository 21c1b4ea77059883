"""Imports httpx without moving a seeded program's random numbers.

Where click and rich are installed, httpx imports them for its command line, and rich draws one number as it loads.
"""

import random
import sys

_had_rich, _before = "rich.style" in sys.modules, random.getstate()

import httpx  # noqa: E402

_after_one_draw = random.Random()
_after_one_draw.setstate(_before)
_after_one_draw.getrandbits(32)
# Any other change means that a thread of the program drew too, and going back would repeat its numbers.
if not _had_rich and "rich.style" in sys.modules and random.getstate() == _after_one_draw.getstate():
    random.setstate(_before)

__all__ = ["httpx"]
