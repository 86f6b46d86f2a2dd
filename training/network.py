"""The encoder, and pick and combine on top of it."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

MAX_POSITIONS = 512
# Three tables score a span's start and two its end; packages/core/src/model/search.ts names them.
TABLES = 5
TABLE_WIDTH = 48
MAX_OFFSET = 12


class Shape(NamedTuple):
    vocabulary: int
    feature_rows: int
    layers: int
    width: int
    heads: int
    inner: int


class Dropout(nn.Module):
    """Cuts its masks from one pool: drawing each afresh would take a fifth of a step on a CPU."""

    pool: Tensor | None = None
    RATE = 0.1

    def forward(self, x: Tensor) -> Tensor:
        if not self.training:
            return x
        if Dropout.pool is None or len(Dropout.pool) < 2 * x.numel():
            kept = (
                torch.rand(max(4 * x.numel(), 1 << 23), generator=torch.Generator().manual_seed(0))
                >= self.RATE
            )
            Dropout.pool = (kept / (1 - self.RATE)).to(x.dtype)
        start = int(torch.randint(len(Dropout.pool) - x.numel(), ()))
        return x * Dropout.pool[start : start + x.numel()].view(x.shape)


class Layer(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.heads, self.width = shape.heads, shape.width
        self.attention_in = nn.Linear(shape.width, 3 * shape.width)
        self.attention_out = nn.Linear(shape.width, shape.width)
        self.attention_norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.widen = nn.Linear(shape.width, shape.inner)
        self.narrow = nn.Linear(shape.inner, shape.width)
        self.norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.dropout = Dropout()

    def forward(self, x: Tensor, padding: Tensor | None) -> Tensor:
        # A constant batch size keeps shape arithmetic out of the exported graph.
        batch, size = (1 if padding is None else len(padding)), self.width // self.heads
        parts = self.attention_in(x).view(batch, -1, 3 * self.heads, size).transpose(1, 2)
        query, key, value = parts.split(self.heads, dim=1)
        logits = query @ key.transpose(2, 3) * size**-0.5
        weights = (logits if padding is None else logits + padding).softmax(-1)
        attended = (weights @ value).transpose(1, 2).reshape(-1, self.width)
        x = self.attention_norm(x + self.dropout(self.attention_out(attended)))
        return self.norm(x + self.dropout(self.narrow(F.gelu(self.widen(x)))))


class Encoder(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        # Frozen, so that words which training never sees stay comparable with those that it does.
        self.words = nn.Embedding(shape.vocabulary, shape.width).requires_grad_(False)
        self.positions = nn.Embedding(MAX_POSITIONS, shape.width)
        self.features = nn.Embedding(shape.feature_rows, shape.width, padding_idx=0)
        self.norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.layers = nn.ModuleList(Layer(shape) for _ in range(shape.layers))

    def forward(
        self, tokens: Tensor, padding: Tensor | None = None, dtype: torch.dtype = torch.float32
    ) -> Tensor:
        own, group = tokens[..., 0], tokens[..., 1]
        # A Chinese character is read half as itself and half as the word that it is part of.
        x = self.words(torch.stack([own, torch.where(group > 0, group, own)], 2)).mean(2)
        places = torch.arange(tokens.shape[1]).clamp(max=MAX_POSITIONS - 1)
        x = self.norm(x + self.positions(places) + self.features(tokens[..., 2:]).sum(2)).to(dtype)
        # With three axes, ONNX Runtime would fuse each sum and norm into a slower operator.
        x = x.view(-1, self.shape.width)
        for layer in self.layers:
            x = layer(x, padding)
        return x.view(1 if padding is None else len(padding), -1, self.shape.width)


class PickAndCombine(nn.Module):
    """Scores, in one pass, which words are needed and every step that a sequence of spans can take."""

    def __init__(self, shape: Shape, connectors: int, window: int) -> None:
        super().__init__()
        self.encoder = Encoder(shape)
        self.size = 1 + connectors + 2 * window
        # Set for export, where the offsets' scores are constants.
        self.fixed_offsets: Tensor | None = None
        width = shape.width
        self.pick = nn.Linear(width, 1)
        self.picked = nn.Parameter(torch.randn(width) * 0.1)
        self.neighbours = nn.Linear(3 * width, width)
        self.project = nn.Linear(width, 2 * TABLES * TABLE_WIDTH)
        self.project_edge = nn.Linear(width, 2 * TABLES * TABLE_WIDTH)
        self.connectors = nn.Parameter(torch.randn(connectors, 2 * TABLES * TABLE_WIDTH) * 0.3)
        self.offsets = nn.Parameter(torch.zeros(TABLES, 2 * MAX_OFFSET + 1))

    def forward(
        self, tokens: Tensor, words: Tensor, padding: Tensor | None = None, dtype: torch.dtype = torch.float32
    ) -> tuple[Tensor, Tensor]:
        """Returns pick logits [batch, word] and scores [batch, table, position, position]."""
        batch, width = (1 if padding is None else len(tokens)), self.encoder.shape.width
        states = self.encoder(tokens, padding, dtype)
        if padding is None:
            x = states[0][words].mean(2)
        else:
            x = states[torch.arange(batch)[:, None, None], words].mean(2) * (words[..., :1] > 0)
        picks = self.pick(x)
        x = x + picks.sigmoid() * self.picked.to(dtype) * (1 if padding is None else words[..., :1] > 0)
        blank = x.new_zeros(batch, 1, width)
        around = torch.cat([torch.cat([blank, x[:, :-1]], 1), x, torch.cat([x[:, 1:], blank], 1)], 2)
        x = x + F.gelu(self.neighbours(around))

        connectors = self.connectors.to(dtype).repeat(batch, 1, 1)
        vectors = torch.cat([self.project_edge(states[:, :1]), connectors, self.project(x)], 1)
        query, key = vectors.view(batch, -1, 2 * TABLES, TABLE_WIDTH).transpose(1, 2).split(TABLES, dim=1)
        scores = (query @ key.transpose(2, 3) * TABLE_WIDTH**-0.5).float()
        size = vectors.shape[1]
        fixed = self.fixed_offsets
        return picks[..., 0], scores + (self.offset_scores(size) if fixed is None else fixed[:, :size, :size])

    def offset_scores(self, size: int) -> Tensor:
        """What the distance between two words adds to their scores."""
        places = torch.arange(size)
        offsets = (places[None] - places[:, None]).clamp(-MAX_OFFSET, MAX_OFFSET) + MAX_OFFSET
        is_word = places > len(self.connectors)
        return 4 * F.embedding(offsets, self.offsets.T).permute(2, 0, 1) * (is_word[None] & is_word[:, None])
