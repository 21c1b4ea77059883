"""The names that `adoc_highlevel` exports from this folder. Only `make generate` reads this file."""

from .lazy_list import AsyncLazyList, LazyList
