"""Times contenders in turn, so that a busy moment slows them all, and prints medians and ratios."""

import asyncio
import gc
import inspect
import statistics
import time

#: The vendor's two SDKs, in the order of their columns.
CURRENT, EARLIER = "acceldata-sdk-python", "acceldata-sdk"


def race(contenders, *, rounds, repeat=1, runner=None):
    """Median seconds for one call of each contender. All of them must give the same answer."""

    async def repeated(work):
        for _ in range(repeat):
            answer = await work()
        return answer

    def once(work):
        gc.collect()
        started = time.perf_counter()
        if inspect.iscoroutinefunction(work):
            answer = (runner or asyncio).run(repeated(work))
        else:
            for _ in range(repeat):
                answer = work()
        return (time.perf_counter() - started) / repeat, answer

    answers = {name: once(work)[1] for name, work in contenders.items()}
    assert all(answer == next(iter(answers.values())) for answer in answers.values()), str(answers)[:2000]
    laps = [{name: once(work)[0] for name, work in contenders.items()} for _ in range(rounds)]
    return {name: statistics.median(lap[name] for lap in laps) for name in contenders}


def duration(seconds):
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{seconds * scale:.3g} {unit}"


def show(work, times, targets):
    """One line for each of our interfaces. `targets` gives the ratio wanted over each peer, or None for no target."""
    print(f"\n{work}\n    " + ", ".join(f"{peer} {duration(times[peer])}" for peer in targets))
    for name in [name for name in times if name not in targets]:
        ratios = [(times[peer] / times[name], wanted) for peer, wanted in targets.items()]
        verdicts = [
            f"{ratio:.1f}x" + (f" (MISSES {wanted}x)" if wanted and ratio < wanted else "") for ratio, wanted in ratios
        ]
        print(f"    {name:<12}{duration(times[name]):>9}   {', '.join(verdicts)}", flush=True)


def show_limit(work, value, limit, unit):
    print(
        f"\n{work}\n    {value:.3g} {unit} ({'within' if value <= limit else 'MISSES'} {limit:.3g} {unit})", flush=True
    )
