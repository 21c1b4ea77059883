"""Which of a plan's changes may be written at the same time. It does no I/O.

Reading a write back is how a wrong assumption about the server is found, and it should cost one policy. So a change
goes alone until the server has stored each of its fields, in earlier changes, as they were sent.
"""

from collections import deque
from collections.abc import Iterator

from .plan import PlannedPolicy
from .to_wire import schedule_for

MAX_BATCH = 24


class Batches:
    """Deals out a plan's changes in their order.

    Args:
        changes: What is to be written.
    """

    def __init__(self, changes: list[PlannedPolicy]) -> None:
        self._waiting = deque(changes)
        self._proven: set[tuple[object, ...]] = set()
        self._done = 0

    def __iter__(self) -> Iterator[list[PlannedPolicy]]:
        """Yield each batch. It has at most half as many changes as are done, so a short plan goes one at a time."""
        while self._waiting:
            batch, size = [self._waiting.popleft()], min(MAX_BATCH, self._done // 2)
            if _parts(batch[0]) <= self._proven:
                while self._waiting and len(batch) < size and _parts(self._waiting[0]) <= self._proven:
                    batch.append(self._waiting.popleft())
            yield batch

    def note_done(self, change: PlannedPolicy) -> None:
        """Note that a change was made, and was read back as it was sent."""
        self._proven |= _parts(change)
        self._done += 1


def _parts(change: PlannedPolicy) -> set[tuple[object, ...]]:
    """What a change asks of the server: its action, and each field that it sets or leaves empty."""
    target = change._target
    if not (target and target.policy and target.body):
        return {(change.action, target and target.present and target.present.type)}
    body = target.body
    fields: set[tuple[object, ...]] = {("policy", name, bool(value)) for name, value in body.rule.items()}
    fields |= {(item.get("measurementType"), name, bool(value)) for item in body.items for name, value in item.items()}
    fields.add(("policy", "schedule", bool(schedule_for(target.policy, body))))
    return {(change.action, body.type, *field) for field in fields}
