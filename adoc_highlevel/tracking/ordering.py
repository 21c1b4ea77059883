"""The order between journals that share a folder. No lock is held meanwhile, and a frozen process is not waited for.

- A block ends after the workers inside it.
- A shared run is looked up, and ended, after the blocks that had left its continuation id by then.
- Of the blocks that start with one continuation id at once, the oldest makes the run.
- A recording with `once=True` waits for all older ones, to learn whether it is a repeat.

Each of these waits for a block inside or for an older one, so waits cannot deadlock.
"""

import time
from itertools import islice

from . import files
from .backlog import Backlog
from .export import Export
from .folder import age_order, run_group, worker_group
from .plan import Step
from .records import Action, End, RunStart

#: Seconds without a sign of life after which a journal's process counts as frozen.
FROZEN_AFTER = 3.0
#: How many of a block's workers' journals are taken over at once.
MAX_WORKERS_LOADED = 8


def must_wait(backlog: Backlog, export: Export, step: Step) -> bool:
    """Whether a step has to wait for another journal. That one is loaded, unless a live process has it."""
    assert export.plan
    journal, root = export.journal, export.plan.root
    if step.action is Action.END_SPAN:
        workers = backlog.members(worker_group(journal.token, step.key))
        if list(islice((name for name in workers if _holds_up(backlog, name, export)), MAX_WORKERS_LOADED)):
            return True
    if not needs_group(export, step):
        return False
    group = backlog.members(run_group(root.run.pipeline, root.run.continuation_id))
    others = [name for name in group if name != journal.name]
    if root.run.sharing == "once" and step.action is not Action.START_RUN:
        return False
    moment = root.run.since if step.action is Action.START_RUN else journal.ended_at or time.time()
    if any(_ended_before(backlog, name, moment, export) and _holds_up(backlog, name, export) for name in others):
        return True
    if step.action is not Action.START_RUN:
        return False
    if root.run.sharing == "shared" and any(_has_run(backlog, name, export) for name in others):
        return False
    older = (name for name in others if age_order(name) < age_order(journal.name))
    return any(_holds_up(backlog, name, export) for name in older)


def needs_group(export: Export, step: Step) -> bool:
    """Whether a step starts or ends a run that other journals may share."""
    if step.action is not Action.START_RUN and not (isinstance(step.record, End) and step.record.ends_run):
        return False
    assert export.plan
    return isinstance(export.plan.root, RunStart) and export.plan.root.run.sharing != "private"


def _holds_up(backlog: Backlog, name: str, waiting: Export) -> bool:
    """Whether a journal's end is undelivered, and can be expected."""
    folder = waiting.journal.folder
    if folder.marked_at(name, "delivered"):
        return False
    if other := backlog.load(name):
        other.needed_by = waiting
        return not other.end_delivered
    touched_at = None if name in backlog.unreadable else files.modified_at(folder.file(name))
    return touched_at is not None and time.time() - touched_at < FROZEN_AFTER


def _ended_before(backlog: Backlog, name: str, moment: float, waiting: Export) -> bool:
    if isinstance(own := backlog.own.get(name), Export):
        ended_at = own.journal.ended_at
    elif (ended_at := waiting.journal.folder.marked_at(name, "ended")) is None and (other := backlog.load(name)):
        ended_at = other.journal.ended_at  # Its process has died.
    return ended_at is not None and ended_at < moment


def _has_run(backlog: Backlog, name: str, waiting: Export) -> bool:
    if isinstance(own := backlog.own.get(name), Export) and own.plan:
        return own.plan.run.done
    return waiting.journal.folder.marked_at(name, "started") is not None
