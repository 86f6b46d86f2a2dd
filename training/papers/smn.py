"""The sequential matching network (Wu et al. 2017), which packages/lab/src/papers/replies/smn.ts runs."""

from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from export import export_int8
from loop import run_batches
from network import Dropout
from papers.batches import Pair, padded, read_batches
from papers.seq2seq import END, PAD, UNKNOWN

WIDTH, STATE, FILTERS, MATCH = 128, 64, 12, 32
# Each conversation meets its own reply and those of its neighbours in the batch.
CANDIDATES = 5
PRETRAINED_RATE = 0.1


class Smn(nn.Module):
    def __init__(self, size: int, turns: int) -> None:
        super().__init__()
        self.turns = turns
        self.words = nn.Embedding(size, WIDTH, padding_idx=PAD)
        self.reader = nn.GRU(WIDTH, STATE, batch_first=True)
        self.bilinear = nn.Linear(STATE, STATE, bias=False)
        nn.init.eye_(self.bilinear.weight)
        self.convolution = nn.Conv2d(2, FILTERS, 3, padding=1)
        self.distil = nn.Linear(3 * FILTERS, MATCH)
        self.accumulator = nn.GRU(MATCH, MATCH, batch_first=True)
        self.output = nn.Linear(turns * MATCH, 1)
        self.dropout = Dropout()

    def read(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """A word's embedding, and the state of the segment that ends in it; both zero for padding."""
        words = self.words(ids)
        return words, self.reader(self.dropout(words) * 4)[0] * (ids != PAD)[..., None]

    def match(self, turns: Tensor, replies: Tensor, candidates: Tensor) -> Tensor:
        """Scores the `replies` listed in `candidates` [conversation, any]; `turns` has a row a turn."""
        count, length, reply_length = candidates.shape[0], turns.shape[1], replies.shape[1]
        turn_words, turn_states = self.read(turns)
        reply_words, reply_states = self.read(replies)

        def image(of_turns: Tensor, of_replies: Tensor) -> Tensor:
            rows = of_turns.view(count, 1, self.turns * length, -1)
            return (rows @ of_replies[candidates].transpose(2, 3)).view(-1, length, reply_length)

        segments = image(self.bilinear(turn_states) / STATE**0.5, reply_states)
        images = torch.stack([image(turn_words, reply_words), segments], 3).permute(0, 3, 1, 2)
        # Pooled over the whole turn, then over the reply: with little data, a match must count anywhere.
        found = self.convolution(images).permute(0, 2, 3, 1).max(1).values.relu()
        present = (replies != PAD)[candidates].view(-1, 1, reply_length, 1)
        found = found.view(-1, self.turns, reply_length, FILTERS) * present
        total = found.sum(2)
        matches = self.distil(torch.cat([found.max(2).values, total / present.sum(2), total / 8], 2)).tanh()
        return self.output(self.accumulator(matches)[0].flatten(1)).view(count, -1)

    def forward(self, turns: Tensor, replies: Tensor) -> Tensor:
        """One conversation. Inputs are flat, because only their first axis may vary."""
        # Left a tensor, so that the graph counts the replies of each run.
        ends: Any = (replies == END).sum()
        rows = replies.view(ends, -1)
        return self.match(turns.view(self.turns, -1), rows, torch.arange(rows.shape[0])[None])[0]

    def loss(self, pairs: list[Pair]) -> Tensor:
        turns = padded([turn for conversation, _ in pairs for turn in split_turns(conversation[1:])])
        candidates = (torch.arange(len(pairs))[:, None] + torch.arange(CANDIDATES)) % len(pairs)
        scores = self.match(turns, padded([reply for _, reply in pairs]), candidates)
        return -scores.log_softmax(1)[:, 0].sum()


def split_turns(ids: list[int]) -> list[list[int]]:
    ends = [at + 1 for at, token in enumerate(ids) if token == END]
    return [ids[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def batches_by_corpus(pairs: list[Pair], size: int) -> list[list[Pair]]:
    """An input starts with its corpus's number. Style would give away a reply from another corpus."""
    batches: list[list[Pair]] = []
    filling: dict[int, list[Pair]] = defaultdict(list)
    for pair in pairs:
        filling[pair[0][0]].append(pair)
        if len(filling[pair[0][0]]) == size:
            batches.append(filling.pop(pair[0][0]))
    return batches + list(filling.values())


def pretrained_words(encoder: str, words: list[str], replies: list[list[int]]) -> Tensor:
    """The main components of an encoder's embeddings, each as long as its word is rare."""
    # Imported here: transformers takes seconds to load.
    from transformers import AutoModel, AutoTokenizer

    table = AutoModel.from_pretrained(encoder).get_input_embeddings().weight.detach()
    tokenizer = AutoTokenizer.from_pretrained(encoder)
    # Tokenised alone, a character would gain a piece that marks the start of a word.
    known = tokenizer.get_vocab()
    pieces = [[known[w]] if w in known else tokenizer.encode(w, add_special_tokens=False) for w in words]
    vectors = torch.stack([table[rows].sum(0) for rows in pieces])
    vectors = F.normalize(vectors) - F.normalize(vectors).mean(0)
    vectors = F.normalize(vectors @ torch.linalg.eigh(vectors.T @ vectors).eigenvectors[:, -WIDTH:])
    vectors = F.pad(vectors, (0, 0, UNKNOWN + 1, 0))
    counts = Counter(token for reply in replies for token in set(reply))
    rarity = torch.tensor([(len(replies) + 1) / (counts[token] + 1) for token in range(len(vectors))]).log()
    return vectors * (rarity / 3).sqrt()[:, None]


def train(job: dict[str, Any], work: Path) -> None:
    pairs = [pair for [pair] in read_batches(job | {"batch": 1}, work)]
    words = pretrained_words(job["encoder"], job["words"], [reply for _, reply in pairs])
    network = Smn(len(words), job["turns"])
    network.words.weight.data.copy_(words)

    def rate_of(name: str) -> float:
        return job["rate"] * (PRETRAINED_RATE if name.startswith("words") else 1)

    batches = batches_by_corpus(pairs, job["batch"])
    run_batches(network, batches, network.loss, rate_of, job["seed"], work / "checkpoint.pt")
    text = torch.tensor([UNKNOWN, UNKNOWN, END, PAD], dtype=torch.int32)
    inputs = {"turns": text.repeat(job["turns"]), "replies": text.repeat(3)}
    export_int8(network, inputs, ["scores"], work / "smn.onnx")
