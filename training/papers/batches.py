"""Batches of similar length, from the examples that packages/lab/src/papers/fit.ts writes."""

import json
import random
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

# The ids that go in, and the ids that should come out.
Pair = tuple[list[int], list[int]]

BATCHES_A_POOL = 128
# oneDNN compiles a kernel for each new shape, so lengths are rounded up.
LENGTH_STEP = 4


def read_batches(job: dict[str, Any], work: Path) -> list[list[Pair]]:
    pairs: list[Pair] = json.loads((work / "examples.json").read_text(encoding="utf-8"))
    chance, size, total = random.Random(job["seed"]), job["batch"], max(1, round(len(pairs) * job["epochs"]))
    stream: list[Pair] = []
    while len(stream) < total:
        stream += chance.sample(pairs, min(len(pairs), total - len(stream)))
    batches: list[list[Pair]] = []
    for start in range(0, total, size * BATCHES_A_POOL):
        pool = sorted(
            stream[start : start + size * BATCHES_A_POOL], key=lambda p: (len(p[0]) // 8, len(p[1]))
        )
        cut = [pool[at : at + size] for at in range(0, len(pool), size)]
        batches += chance.sample(cut, len(cut))
    return batches


def padded(rows: list[list[int]]) -> Tensor:
    length = -(-max(map(len, rows)) // LENGTH_STEP) * LENGTH_STEP
    return torch.tensor([row + [0] * (length - len(row)) for row in rows])
