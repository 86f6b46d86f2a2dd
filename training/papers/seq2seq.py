"""Fits an encoder-decoder and exports the two graphs that packages/lab/src/papers/seq2seq runs."""

from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from export import export_int8
from loop import DTYPE, run_batches
from loss import NEVER
from network import Dropout
from papers.batches import Pair, padded, read_batches
from papers.lstm import Lstm
from papers.transformer import Transformer

# As in packages/lab/src/papers/seq2seq/lexicon.ts. The numbered unknown words follow UNKNOWN.
PAD, END, UNKNOWN = 0, 1, 2
TINY = 1e-12


class Seq2Seq(nn.Module):
    """One table of embeddings serves the source, the target and the output layer."""

    def __init__(self, job: dict[str, Any]) -> None:
        super().__init__()
        self.width, self.copy, self.unknowns = job["width"], job["copy"], job["unknowns"]
        self.words = nn.Embedding(job["size"], self.width)
        self.output = nn.Linear(self.width, job["size"])
        self.output.weight = self.words.weight
        nn.init.normal_(self.words.weight, std=1.5 * self.width**-0.5)
        self.body = (
            Lstm(self.width, self.embed, job["attention"])
            if job["network"] == "lstm"
            else Transformer(self.width, self.embed)
        )
        self.gate = nn.Linear(self.width, 1)
        self.dropout = Dropout()

    def embed(self, ids: Tensor) -> Tensor:
        if self.copy:
            # A pointer-generator knows an unknown word only by its place.
            ids = ids.masked_fill((ids > UNKNOWN) & (ids <= UNKNOWN + self.unknowns), UNKNOWN)
        return self.dropout(self.words(ids) * (self.width**0.5 / 2))

    def loss(self, pairs: list[Pair]) -> Tensor:
        source = padded([source for source, _ in pairs])
        target = padded([target for _, target in pairs])
        previous, padding = F.pad(target[:, :-1], (1, 0), value=END), padding_of(source)
        present = target != PAD
        with torch.autocast("cpu", DTYPE, enabled=DTYPE != torch.float32):
            memory, state = self.body.encode(source, padding)
            y, weights, _ = self.body.decode(previous, memory, padding, state)
            logits = self.output(y[present])
        costs = F.cross_entropy(logits.float(), target[present], reduction="none")
        if self.copy and weights is not None:
            copied = (weights * (source[:, None] == target[..., None])).sum(2)[present]
            generates = self.gate(y[present].float())[:, 0].sigmoid()
            costs = -(generates * (-costs).exp() + (1 - generates) * copied + TINY).log()
        return costs.sum()


def padding_of(source: Tensor) -> Tensor:
    return ((source == PAD) * NEVER)[:, None]


class Encoding(nn.Module):
    """Inputs are flat, because only their first axis may vary; `sources` has one entry for each."""

    def __init__(self, network: Seq2Seq) -> None:
        super().__init__()
        self.network = network

    def forward(self, source: Tensor, sources: Tensor) -> tuple[Tensor, Tensor]:
        source = source.view(sources.shape[0], -1)
        memory, state = self.network.body.encode(source, padding_of(source))
        return memory.flatten(0, 1), state


class Decoding(nn.Module):
    """Continues the rows `parents` of `state`, an equal number for each source, by the tokens `previous`."""

    def __init__(self, network: Seq2Seq) -> None:
        super().__init__()
        self.network = network

    def forward(
        self,
        source: Tensor,
        sources: Tensor,
        memory: Tensor,
        state: Tensor,
        parents: Tensor,
        previous: Tensor,
    ) -> tuple[Tensor, Tensor]:
        network, source = self.network, source.view(sources.shape[0], -1)
        previous = previous.view(parents.shape[0], -1)
        memory = memory.view(sources.shape[0], -1, network.width)
        y, weights, state = network.body.decode(previous, memory, padding_of(source), state[parents])
        if not network.copy or weights is None:
            return network.output(y).log_softmax(-1), state
        generates = network.gate(y).sigmoid()
        generated = generates * network.output(y).softmax(-1)
        mixed = generated.scatter_add(2, source.long()[:, None].expand_as(weights), (1 - generates) * weights)
        return (mixed + TINY).log(), state


def train(job: dict[str, Any], work: Path) -> None:
    network = Seq2Seq(job)
    batches = read_batches(job, work)
    run_batches(network, batches, network.loss, lambda _: job["rate"], job["seed"], work / "checkpoint.pt")

    def ids(count: int) -> Tensor:
        return torch.ones(count, dtype=torch.int32)

    inputs = {"source": ids(14), "sources": ids(2)}
    export_int8(Encoding(network), inputs, ["memory", "state"], work / "encoder.onnx")
    memory, state = (output.detach() for output in Encoding(network)(**inputs))
    inputs |= {"memory": memory, "state": state, "parents": ids(6), "previous": ids(30)}
    export_int8(Decoding(network), inputs, ["scores", "next"], work / "decoder.onnx")
