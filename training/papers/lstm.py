"""A bidirectional LSTM encoder and an LSTM decoder, with or without attention (Luong et al. 2015)."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from network import Dropout


class Lstm(nn.Module):
    def __init__(self, width: int, embed: Callable[[Tensor], Tensor], attention: bool) -> None:
        super().__init__()
        self.width, self.embed, self.attention = width, embed, attention
        self.forwards = nn.LSTM(width, width // 2, batch_first=True)
        self.backwards = nn.LSTM(width, width // 2, batch_first=True)
        self.bridge = nn.Linear(width, 2 * width)
        self.decoder = nn.LSTM(width, width, batch_first=True)
        self.query = nn.Linear(width, width)
        self.mix = nn.Linear(2 * width if attention else width, width)
        if attention:
            # The output starts as the word attended to, so a short training need not first discover copying.
            self.mix.weight.data[:, width:] += torch.eye(width)
        self.dropout = Dropout()

    def encode(self, source: Tensor, padding: Tensor) -> tuple[Tensor, Tensor]:
        """Returns the memory [source, token, width] and the decoder's first state [source, any]."""
        x, lengths = self.embed(source), (padding == 0).sum(2, keepdim=True)
        # Each row is mirrored within its own length: packed sequences are several times slower on a CPU.
        mirror = (lengths - 1 - torch.arange(x.shape[1])[:, None]).abs().expand(-1, -1, self.width)
        backwards = self.backwards(x.gather(1, mirror))[0].gather(1, mirror[..., : self.width // 2])
        states = torch.cat([self.forwards(x)[0], backwards], 2)
        # With the embedding in the memory, the decoder can repeat words that training rarely repeats.
        return states + x / 2, self.bridge((states + padding.transpose(1, 2)).max(1).values).tanh()

    def decode(
        self, previous: Tensor, memory: Tensor, padding: Tensor, state: Tensor
    ) -> tuple[Tensor, Tensor | None, Tensor]:
        """Returns features and attention weights, both [source, target × token, any], and the next state."""
        hidden, cell = (part.contiguous() for part in state[None].split(self.width, dim=2))
        y, (hidden, cell) = self.decoder(self.embed(previous), (hidden, cell))
        y, weights = y.reshape(memory.shape[0], -1, self.width), None
        if self.attention:
            weights = ((self.query(y) @ memory.transpose(1, 2)).float() / 2 + padding).softmax(-1)
            y = torch.cat([y, weights @ memory], 2)
        return self.mix(self.dropout(y)).tanh(), weights, torch.cat([hidden[0], cell[0]], 1)
