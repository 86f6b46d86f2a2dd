"""Trades words for others of like meaning, so that a teacher shows more words than the rows hold."""

import json
import re
from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor

from examples import Examples
from network import PickAndCombine

WORD = re.compile("[a-z]{3,}")
# The commonest words carry the grammar, and stay.
COMMON = 300
NEIGHBOURS = 24
# Each example draws the share of its words to trade from zero to this; a draw below zero trades none.
SHARES = (-0.3, 0.6)
PRIME = 1_000_003


class Substitution:
    """A word is traded everywhere in its example or nowhere, so the features that say "repeats" stay true."""

    def __init__(self, tokenizer: Path, teacher: PickAndCombine, examples: Examples) -> None:
        entries = json.loads(tokenizer.read_text(encoding="utf-8"))["model"]["vocab"]
        sample = examples.collate(list(range(min(5000, len(examples.counts))))).tokens[..., 0]
        common = set(sample.flatten().bincount(minlength=len(entries)).topk(COMMON).indices.tolist())
        free = [row for entry, row in entries.items() if WORD.fullmatch(entry) and row not in common]
        rows = torch.tensor(free, device=examples.device)
        vectors = teacher.encoder.words.weight.detach()[rows]
        vectors = F.normalize(vectors - vectors.mean(0))
        nearest = [(part @ vectors.T).topk(NEIGHBOURS + 1).indices[:, 1:] for part in vectors.split(2048)]
        self.choices = torch.arange(len(entries), device=examples.device)[:, None].repeat(1, NEIGHBOURS)
        self.choices[rows] = rows[torch.cat(nearest)]

    def __call__(self, tokens: Tensor) -> Tensor:
        own = tokens[..., 0]
        lots = own * torch.randint(1, PRIME, (len(own), 1), device=own.device) % PRIME
        shares = torch.empty(len(own), 1, device=own.device).uniform_(*SHARES)
        traded = torch.where(lots < shares * PRIME, self.choices[own, lots % NEIGHBOURS], own)
        return torch.cat([traded[..., None], tokens[..., 1:]], 2)
