"""Reads the examples that packages/lab/src/train/example.ts writes, and batches them by length."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

WORD_WIDTH = 4
STEP_WIDTH = 6
# Batches are sorted by length within pools of this many examples, which keeps the file's order roughly.
POOL = 2048
# oneDNN compiles a kernel for each new shape, so lengths are rounded up.
LENGTH_STEP = 8


class Example(NamedTuple):
    tokens: np.ndarray
    words: np.ndarray
    steps: np.ndarray


class Batch(NamedTuple):
    tokens: Tensor
    words: Tensor
    # One row a step: the example, then the fields of the file.
    steps: Tensor


def read_examples(path: Path, token_width: int) -> list[Example]:
    data = np.fromfile(path, dtype=np.uint16)
    examples, at = [], 0
    while at < len(data):
        counts, parts = data[at : at + 3].tolist(), []
        at += 3
        for count, width in zip(counts, (token_width, WORD_WIDTH, STEP_WIDTH), strict=True):
            parts.append(data[at : at + count * width].reshape(count, width))
            at += count * width
        examples.append(Example(*parts))
    return examples


def round_up(length: int) -> int:
    return -(-length // LENGTH_STEP) * LENGTH_STEP


def plan_batches(examples: list[Example], batch_tokens: int, seed: int) -> list[list[Example]]:
    random = np.random.default_rng(seed)
    batches: list[list[Example]] = []
    for start in range(0, len(examples), POOL):
        pool: list[list[Example]] = [[]]
        for example in sorted(examples[start : start + POOL], key=lambda e: len(e.tokens)):
            if pool[-1] and (len(pool[-1]) + 1) * round_up(len(example.tokens)) > batch_tokens:
                pool.append([])
            pool[-1].append(example)
        batches += [pool[index] for index in random.permutation(len(pool))]
    return batches


def pad(arrays: list[np.ndarray]) -> Tensor:
    padded = np.zeros((len(arrays), round_up(max(map(len, arrays))), arrays[0].shape[1]), np.int64)
    for row, array in zip(padded, arrays, strict=True):
        row[: len(array)] = array
    return torch.from_numpy(padded)


def collate(examples: list[Example]) -> Batch:
    steps = [np.insert(e.steps.astype(np.int64), 0, index, axis=1) for index, e in enumerate(examples)]
    tokens, words = pad([e.tokens for e in examples]), pad([e.words for e in examples])
    return Batch(tokens, words, torch.from_numpy(np.concatenate(steps)))
