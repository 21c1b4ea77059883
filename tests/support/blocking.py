"""Lets one test body drive the asyncio client too, by running each of its calls to the end."""

import inspect
from collections.abc import AsyncIterator


class Blocking:
    def __init__(self, target, runner):
        vars(self).update(target=target, runner=runner)

    def __getattr__(self, name):
        value = getattr(self.target, name)
        if not inspect.ismethod(value):
            return self._settle(value)
        return lambda *args, **options: self._settle(value(*map(unwrapped, args), **options))

    def __repr__(self):
        return repr(self.target)

    def _settle(self, value):
        if inspect.iscoroutine(value):
            return self._settle(self.runner.run(value))
        if isinstance(value, AsyncIterator):
            return self._iterate(value)
        return Blocking(value, self.runner) if type(value).__name__.startswith("Async") else value

    def _iterate(self, rows):
        async def step():
            return await anext(rows, None)

        while (row := self.runner.run(step())) is not None:
            yield self._settle(row)


def unwrapped(value):
    return value.target if isinstance(value, Blocking) else value
