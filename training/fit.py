"""Fits pick and combine to its examples."""

from pathlib import Path
from typing import Any

import torch

from examples import Examples
from loop import run_batches
from loss import Objective
from network import PickAndCombine

# The parts that start from nothing learn this much faster than the pretrained ones.
NEW_PARTS_RATE = 5


def fit(
    network: PickAndCombine, objective: Objective, examples: Examples, job: dict[str, Any], checkpoint: Path
) -> None:
    taught = bool(job.get("teacher"))
    if taught:
        # A teacher restrains a network enough, and shows it every word.
        network.encoder.words.requires_grad_()
        for layer in network.encoder.layers:
            layer.dropout = torch.nn.Identity()

    def rate_of(name: str) -> float:
        is_new = not name.startswith("encoder.") or "features" in name
        return job["rate"] * (NEW_PARTS_RATE if is_new and not taught else 1)

    def loss_of(chosen: list[int]) -> torch.Tensor:
        return objective(network, examples.collate(chosen))

    run_batches(
        network, list(examples.batches(job["batch"], job["seed"])), loss_of, rate_of, job["seed"], checkpoint
    )
