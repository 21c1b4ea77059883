"""Makes what the job passes fit for the journal: cut to size, strict JSON, and free of credentials."""

import reprlib
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from .._core.arguments import as_list
from .._core.jsonable import as_text, jsonable, safe_str
from .masking import mask_json, mask_text, names_a_secret
from .records import Json

MAX_UID = 500
MAX_TEXT = 100_000
#: Text is masked with this much more on each side of a cut, so that the cut cannot part a secret from its name.
_MARGIN = 8000


class Sanitizer:
    """Copies a job's values. None of its methods raises for what it is given.

    Args:
        redact: Removes the client's own keys from text.
        on_loss: Called with a message whenever something has to be left out.
    """

    def __init__(self, redact: Callable[[str], str], on_loss: Callable[[str], None]) -> None:
        self._redact, self._on_loss = redact, on_loss

    def mask(self, text: str) -> str:
        """Replace the credentials in text by `***`."""
        return mask_text(self._redact(text))

    def text(self, value: object) -> str:
        """Return the value's text. A long one keeps its start and its end, where a log or a traceback says most."""
        if isinstance(value, list | tuple | dict | set | frozenset) and _is_huge(value):
            value = reprlib.repr(value)
        whole = value if isinstance(value, str | bytes | bytearray) else safe_str(value)
        if len(whole) <= MAX_TEXT:
            return self.mask(as_text(whole))
        half = MAX_TEXT // 2
        start = self.mask(as_text(whole[: half + _MARGIN]))[:half]
        end = self.mask(as_text(whole[-half - _MARGIN :]))
        return f"{start}\n[{len(whole) - MAX_TEXT:,} characters left out]\n{end[max(len(end) - half, _MARGIN // 2) :]}"

    def context(self, value: object) -> Json:
        """Return a JSON object. A value past the limits becomes `{"omitted": reason}`."""
        try:
            copy = mask_json(jsonable(value, names_a_secret), self.mask)
        except Exception as error:
            reason = self.text(error)[:200]
            self._on_loss(f"left a context out: {reason}")
            return {"omitted": reason}
        return copy if isinstance(copy, dict) else {"value": copy}

    def settings(self, name: object, description: object, meta: Any, context: object = None) -> Json:
        """Return those settings of a pipeline or a job that were given."""
        found: Json = {}
        if name is not None:
            found["name"] = self.text(name)
        if description is not None:
            found["description"] = self.text(description)
        if meta is not None:
            with suppress(Exception):
                meta = meta.to_dict()
            found["meta"] = self.context(meta)
        if context is not None:
            found["context"] = self.context(context)
        return found

    def lineage(self, job_uid: str, inputs: Iterable[Any], outputs: Iterable[Any]) -> Json | None:
        """Return a job's inputs and outputs as the request has them, or None if one of them is unusable."""
        from ..pipelines.inputs import references

        try:
            return {
                side: [
                    {name: _mask_uid(as_text(text)) for name, text in end.to_dict().items()}
                    for end in references(_mask_uid(end) if isinstance(end, str) else end for end in as_list(ends))
                ]
                for side, ends in (("inputs", inputs), ("outputs", outputs))
            }
        except Exception as error:
            self._on_loss(f"left the job {job_uid!r} out of the lineage: {self.text(error)[:500]}")
            return None

    def exception(self, error: BaseException) -> Json:
        """Return the context that describes an exception: its message and its traceback, without local variables."""
        message = safe_str(error)
        context = {"error": f"{type(error).__name__}: {self.text(message)}".removesuffix(": ")}
        with suppress(Exception):
            if len(message) > MAX_TEXT:  # The usual formatting would copy the whole message.
                lines = [*traceback.format_tb(error.__traceback__), context["error"]]
            else:
                lines = traceback.format_exception(error)
            context["traceback"] = self.text("".join(lines))
        return context


def as_uid(value: object) -> str:
    """Return text that can be the uid of a span, a job or an event."""
    if type(value) is not str or len(value) > MAX_UID or not value.isascii():
        value = as_text(safe_str(value)[: MAX_UID + _MARGIN])
    return _mask_uid(value)[:MAX_UID].strip() or "unnamed"


def _is_huge(value: object) -> bool:
    """Whether a collection is past the limits of a context, at any depth. No more than that is read."""
    try:
        jsonable(value)
    except Exception:
        return True
    return False


def _mask_uid(uid: str) -> str:
    """Only a uid that looks like a URL or a command line is masked, since `token:refresh` is an ordinary name."""
    return mask_text(uid) if "@" in uid or "=" in uid or " -" in uid else uid
