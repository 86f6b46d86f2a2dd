"""A small Transformer (Vaswani et al. 2017) with the interface of lstm.py."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from loss import NEVER
from network import MAX_POSITIONS, Dropout

HEADS = 4
LAYERS = 2


class Attention(nn.Module):
    """Written out, because an export of PyTorch's own layers fixes the batch size and the length."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.size = width // HEADS
        self.query, self.key, self.value, self.out = (nn.Linear(width, width) for _ in range(4))

    def forward(self, x: Tensor, memory: Tensor, mask: Tensor) -> Tensor:
        """`x` may have several rows for each of `memory`."""
        query, key, value = (
            part.reshape(memory.shape[0], -1, HEADS, self.size).transpose(1, 2)
            for part in (self.query(x), self.key(memory), self.value(memory))
        )
        weights = (query @ key.transpose(2, 3) * self.size**-0.5 + mask[:, None]).softmax(-1)
        return self.out((weights @ value).transpose(1, 2).reshape_as(x))


class Block(nn.Module):
    def __init__(self, width: int, decodes: bool) -> None:
        super().__init__()
        self.own = Attention(width)
        self.cross = Attention(width) if decodes else None
        self.feed = nn.Sequential(nn.Linear(width, 2 * width), nn.ReLU(), nn.Linear(2 * width, width))
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(3))
        self.dropout = Dropout()

    def forward(self, x: Tensor, mask: Tensor, *source: Tensor) -> Tensor:
        normed = self.norms[0](x)
        x = x + self.dropout(self.own(normed, normed, mask))
        if self.cross:
            x = x + self.dropout(self.cross(self.norms[1](x), *source))
        return x + self.dropout(self.feed(self.norms[2](x)))


class Transformer(nn.Module):
    """Its state is the ids read so far, padded to one length; each step reads them all again."""

    def __init__(self, width: int, embed: Callable[[Tensor], Tensor]) -> None:
        super().__init__()
        self.width, self.embed = width, embed
        self.positions = nn.Embedding(MAX_POSITIONS, width)
        nn.init.normal_(self.positions.weight, std=0.3)
        self.encoder = nn.ModuleList(Block(width, False) for _ in range(LAYERS))
        self.decoder = nn.ModuleList(Block(width, True) for _ in range(LAYERS))
        self.memory_norm, self.norm = nn.LayerNorm(width), nn.LayerNorm(width)

    def read(self, ids: Tensor) -> Tensor:
        return self.embed(ids) + self.positions(torch.arange(ids.shape[1]).clamp(max=MAX_POSITIONS - 1))

    def encode(self, source: Tensor, padding: Tensor) -> tuple[Tensor, Tensor]:
        x = self.read(source)
        for block in self.encoder:
            x = block(x, padding)
        return self.memory_norm(x), source.new_zeros(source.shape[0], MAX_POSITIONS)

    def decode(
        self, previous: Tensor, memory: Tensor, padding: Tensor, state: Tensor
    ) -> tuple[Tensor, Tensor | None, Tensor]:
        done = (state[0] > 0).sum()
        ids = torch.cat([state[:, :done], previous], 1)
        x, places = self.read(ids), torch.arange(ids.shape[1])
        future = (places[None] > places[:, None])[None] * NEVER
        for block in self.decoder:
            x = block(x, future, memory, padding)
        y = self.norm(x[:, done:]).reshape(memory.shape[0], -1, self.width)
        return y, None, torch.cat([ids, torch.zeros_like(state)], 1)[:, :MAX_POSITIONS]
