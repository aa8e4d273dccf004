from statistics import median
from time import perf_counter


def interleaved(calls, rounds):
    """The median seconds of each call, taking turns so that a busy machine slows them alike."""
    times = {name: [] for name in calls}
    for _ in range(rounds):
        for name, call in calls.items():
            start = perf_counter()
            call()
            times[name].append(perf_counter() - start)
    return {name: median(values) for name, values in times.items()}
