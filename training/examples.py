"""Reads the examples that packages/lab/src/train/example.ts writes, and batches them by length."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

WORD_WIDTH = 4
STEP_WIDTH = 6
# oneDNN compiles a kernel for each new shape, so lengths are rounded up.
LENGTH_STEP = 8


class Batch(NamedTuple):
    tokens: Tensor
    words: Tensor
    # One row a step: the example, then the fields of the file.
    steps: Tensor


def round_up(length: int) -> int:
    return -(-length // LENGTH_STEP) * LENGTH_STEP


class Examples:
    """The whole file lies on the device, and batches are gathered there."""

    def __init__(self, path: Path, token_width: int, device: torch.device) -> None:
        data = np.fromfile(path, dtype=np.uint16)
        self.widths, self.device = np.array([token_width, WORD_WIDTH, STEP_WIDTH]), device
        places, at, view = [], 0, data.data
        while at < len(data):
            places.append(at)
            at += 3 + view[at] * token_width + view[at + 1] * WORD_WIDTH + view[at + 2] * STEP_WIDTH
        # Both are [example, part], for tokens, words and steps.
        self.counts = data[np.array(places)[:, None] + np.arange(3)].astype(np.int64)
        sizes = self.counts * self.widths
        self.starts = np.array(places)[:, None] + 3 + sizes.cumsum(1) - sizes
        self.data = torch.from_numpy(data.view(np.int16)).to(device)

    def batches(self, tokens: int, seed: int) -> Iterator[list[int]]:
        """Sorted by length within pools of some fifty batches, which keeps the file's order roughly."""
        random = np.random.default_rng(seed)
        for start in range(0, len(self.counts), tokens):
            lengths = self.counts[start : start + tokens, 0].tolist()
            pool: list[list[int]] = [[]]
            for index in sorted(range(len(lengths)), key=lengths.__getitem__):
                if pool[-1] and (len(pool[-1]) + 1) * round_up(lengths[index]) > tokens:
                    pool.append([])
                pool[-1].append(start + index)
            yield from (pool[index] for index in random.permutation(len(pool)))

    def collate(self, chosen: list[int]) -> Batch:
        counts, starts = self.counts[chosen], self.starts[chosen]
        tokens, words = (self.padded(starts[:, p], counts[:, p], int(self.widths[p])) for p in (0, 1))
        example = np.repeat(np.arange(len(chosen)), counts[:, 2])
        step = np.arange(len(example)) - (counts[:, 2].cumsum() - counts[:, 2])[example]
        fields = self.read(self.send(starts[example, 2] + step * STEP_WIDTH), STEP_WIDTH)
        return Batch(tokens, words, torch.cat([self.send(example)[:, None], fields], 1))

    def padded(self, starts: np.ndarray, counts: np.ndarray, width: int) -> Tensor:
        rows = torch.arange(round_up(int(counts.max())), device=self.device)
        exists = rows < self.send(counts)[:, None]
        return self.read(self.send(starts)[:, None] + rows * exists * width, width) * exists[..., None]

    def read(self, starts: Tensor, width: int) -> Tensor:
        return self.data[starts[..., None] + torch.arange(width, device=self.device)].long() & 0xFFFF

    def send(self, values: np.ndarray) -> Tensor:
        return torch.from_numpy(np.ascontiguousarray(values)).to(self.device, non_blocking=True)
