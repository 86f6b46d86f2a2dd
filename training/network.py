"""The encoder, and pick and combine on top of it."""

import warnings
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
    width: int
    head_size: int
    # For each layer, its attention heads and its feed-forward neurons.
    layers: list[tuple[int, int]]


class Output(NamedTuple):
    # Logits [batch, word].
    picks: Tensor
    # [batch, table, position, position]
    scores: Tensor
    # The encoder's, [batch, token, width].
    states: Tensor


class Dropout(nn.Module):
    """Cuts its masks from one pool: drawing each afresh would take a fifth of a step on a CPU."""

    pool: Tensor | None = None
    RATE = 0.1

    def forward(self, x: Tensor) -> Tensor:
        if not x.is_cpu or not self.training:
            return F.dropout(x, self.RATE, self.training)
        if Dropout.pool is None or len(Dropout.pool) < 2 * x.numel():
            kept = (
                torch.rand(max(4 * x.numel(), 1 << 23), generator=torch.Generator().manual_seed(0))
                >= self.RATE
            )
            Dropout.pool = (kept / (1 - self.RATE)).to(x.dtype)
        start = int(torch.randint(len(Dropout.pool) - x.numel(), ()))
        return x * Dropout.pool[start : start + x.numel()].view(x.shape)


class Layer(nn.Module):
    """A block that pruning has emptied only adds its bias."""

    def __init__(self, shape: Shape, heads: int, inner: int) -> None:
        super().__init__()
        self.head_size = shape.head_size
        with warnings.catch_warnings(action="ignore"):
            self.attention_in = nn.Linear(shape.width, 3 * heads * shape.head_size)
            self.attention_out = nn.Linear(heads * shape.head_size, shape.width)
            self.widen = nn.Linear(shape.width, inner)
            self.narrow = nn.Linear(inner, shape.width)
        self.attention_norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.heads, self.inner = heads, inner
        self.dropout = Dropout()

    def forward(self, x: Tensor, padding: Tensor | None) -> Tensor:
        added = self.dropout(self.attend(x, padding)) if self.heads else self.attention_out.bias.to(x.dtype)
        x = self.attention_norm(x + added)
        added = (
            self.dropout(self.narrow(F.gelu(self.widen(x)))) if self.inner else self.narrow.bias.to(x.dtype)
        )
        return self.norm(x + added)

    def attend(self, x: Tensor, padding: Tensor | None) -> Tensor:
        # A constant batch size keeps shape arithmetic out of the exported graph.
        batch, size = (1 if padding is None else len(padding)), self.head_size
        parts = self.attention_in(x).view(batch, -1, 3 * self.heads, size).transpose(1, 2)
        query, key, value = parts.split(self.heads, dim=1)
        if padding is None:
            attended = (query @ key.transpose(2, 3) * size**-0.5).softmax(-1) @ value
        else:
            attended = F.scaled_dot_product_attention(query, key, value, padding.to(query.dtype))
        return self.attention_out(attended.transpose(1, 2).reshape(-1, self.heads * size))


class Encoder(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        # Frozen without a teacher, so that words which training never sees stay comparable with the rest.
        self.words = nn.Embedding(shape.vocabulary, shape.width).requires_grad_(False)
        # How far a Chinese character is read as the word that it is part of.
        self.grouping = nn.Parameter(torch.tensor([0.5]))
        self.positions = nn.Embedding(MAX_POSITIONS, shape.width)
        self.features = nn.Embedding(shape.feature_rows, shape.width, padding_idx=0)
        self.norm = nn.LayerNorm(shape.width, eps=1e-12)
        self.layers = nn.ModuleList(Layer(shape, *sizes) for sizes in shape.layers)

    def forward(
        self, tokens: Tensor, padding: Tensor | None = None, dtype: torch.dtype = torch.float32
    ) -> Tensor:
        own, group = tokens[..., 0], tokens[..., 1]
        x = self.words(own) * (1 - self.grouping) + self.words(group.where(group > 0, own)) * self.grouping
        places = torch.arange(tokens.shape[1], device=tokens.device).clamp(max=MAX_POSITIONS - 1)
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
        self.project_edge = nn.Linear(width, 2 * TABLES * TABLE_WIDTH)
        self.project = nn.Linear(width, 2 * TABLES * TABLE_WIDTH)
        self.connectors = nn.Parameter(torch.randn(connectors, 2 * TABLES * TABLE_WIDTH) * 0.3)
        self.offsets = nn.Parameter(torch.zeros(TABLES, 2 * MAX_OFFSET + 1))

    def forward(
        self, tokens: Tensor, words: Tensor, padding: Tensor | None = None, dtype: torch.dtype = torch.float32
    ) -> Output:
        batch = 1 if padding is None else len(tokens)
        states = self.encoder(tokens, padding, dtype)
        if padding is None:
            x = states[0][words].mean(2)
        else:
            ends = states.gather(1, words.flatten(1)[..., None].expand(-1, -1, states.shape[2]))
            x = (ends[:, 0::2] + ends[:, 1::2]) / 2
        picks = self.pick(x)
        x = x + picks.sigmoid() * self.picked
        x = x if padding is None else x * (words[..., :1] > 0)
        blank = x.new_zeros(batch, 1, x.shape[2])
        around = torch.cat([torch.cat([blank, x[:, :-1]], 1), x, torch.cat([x[:, 1:], blank], 1)], 2)
        vectors = self.project(x + F.gelu(self.neighbours(around)))
        connectors = self.connectors.to(vectors.dtype).repeat(batch, 1, 1)
        vectors = torch.cat([self.project_edge(states[:, :1]), connectors, vectors], 1)
        query, key = vectors.view(batch, -1, 2 * TABLES, TABLE_WIDTH).transpose(1, 2).split(TABLES, dim=1)
        scores = query @ key.transpose(2, 3) * TABLE_WIDTH**-0.5
        size, fixed = vectors.shape[1], self.fixed_offsets
        offsets = self.offset_scores(size) if fixed is None else fixed[:, :size, :size]
        return Output(picks[..., 0], scores + offsets, states)

    def offset_scores(self, size: int) -> Tensor:
        """What the distance between two words adds to their scores."""
        places = torch.arange(size, device=self.offsets.device)
        offsets = (places[None] - places[:, None]).clamp(-MAX_OFFSET, MAX_OFFSET) + MAX_OFFSET
        is_word = places > len(self.connectors)
        return 4 * F.embedding(offsets, self.offsets.T).permute(2, 0, 1) * (is_word[None] & is_word[:, None])
