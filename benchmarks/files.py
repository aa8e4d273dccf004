"""The commands on large files, from reading to intervals. Ten times the input should cost about ten times."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

import numpy as np
import pandas as pd


def write_conll(path, mentions, seed):
    """Documents of 1,000 one-word mentions, with a word between each two."""
    rng = np.random.default_rng(seed)
    entities = np.where(
        rng.random(mentions) < 0.1, rng.integers(250, size=mentions), np.arange(mentions) % 250
    )
    with path.open("w") as file:
        for number, document in enumerate(entities.reshape(-1, 1000)):
            rows = "".join(f"d\t0\t0\tit\t({entity})\nd\t0\t1\tand\t-\n" for entity in document)
            file.write(f"#begin document (d{number}); part 000\n{rows}#end document\n")
    return path


def write_ratings(path, rows):
    rng = np.random.default_rng(0)
    gold = rng.integers(200, size=rows)
    pd.DataFrame({"gold": gold, "pred": (gold + rng.integers(-3, 4, rows)).clip(0, 199)}).to_csv(
        path, index=False
    )
    return path


def measure(name, *arguments):
    start = perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "whyscore.cli", *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    print(f"{name}: {perf_counter() - start:.1f} s, {usage.ru_maxrss / 1024:.0f} MB", flush=True)


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for mentions in (100_000, 1_000_000):
            sides = [write_conll(folder / f"{seed}.conll", mentions, seed) for seed in (0, 1)]
            measure(f"{mentions:,} mentions a side", "coref", *sides)
        for rows in (500_000, 5_000_000):
            measure(f"{rows:,} rows in 200 classes", "ordinal", write_ratings(folder / "ratings.csv", rows))


if __name__ == "__main__":
    main()
