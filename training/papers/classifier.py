"""A pretrained encoder fine-tuned to tell phrases apart, which packages/lab/src/papers/classifier.ts runs."""

from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from cut_encoder import choose_vocabulary, cut_encoder, write_tokenizer
from export import export_int8
from loop import run_batches
from loss import padding_scores
from network import Encoder
from papers.batches import Pair, padded, read_batches

# The new layer starts from nothing, so it learns this much faster than the encoder.
HEAD_RATE = 20


class Classifier(nn.Module):
    def __init__(self, encoder: Encoder, classes: int) -> None:
        super().__init__()
        self.encoder = encoder
        self.head = nn.Linear(encoder.shape.width, classes)

    def forward(self, ids: Tensor) -> Tensor:
        """The log probability of each class for one text."""
        return self.head(self.encoder(as_tokens(ids[None])).mean(1)).log_softmax(1)

    def loss(self, pairs: list[Pair]) -> Tensor:
        ids = padded([text for text, _ in pairs])
        tokens, present = as_tokens(ids), (ids > 0)[..., None]
        states = self.encoder(tokens, padding_scores(tokens))
        logits = self.head((states * present).sum(1) / present.sum(1))
        return F.cross_entropy(logits, torch.tensor([label for _, [label] in pairs]), reduction="sum")


def as_tokens(ids: Tensor) -> Tensor:
    """With no group and no feature."""
    return torch.stack([ids, ids * 0, ids * 0], 2)


def vocabulary_of(job: dict[str, Any]) -> dict[str, int]:
    return choose_vocabulary(job["encoder"], job["language"], job["words"])


def start(job: dict[str, Any], work: Path) -> None:
    write_tokenizer(list(vocabulary_of(job)), work / "tokenizer.json")


def train(job: dict[str, Any], work: Path) -> None:
    rows = [[row] for row in vocabulary_of(job).values()]
    network = Classifier(cut_encoder(job["encoder"], job["layers"], rows, 1), job["classes"])

    def rate_of(name: str) -> float:
        return job["rate"] * (HEAD_RATE if name.startswith("head") else 1)

    run_batches(network, read_batches(job, work), network.loss, rate_of, job["seed"], work / "checkpoint.pt")
    export_int8(network, {"ids": torch.ones(9, dtype=torch.int32)}, ["scores"], work / "classifier.onnx")
