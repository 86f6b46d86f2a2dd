"""The objective on labelled rows: any of a reference's span covers counts, and so does picking its words."""

from collections.abc import Callable

import torch
import torch.nn.functional as F
from torch import Tensor

from examples import Batch
from loop import DTYPE
from network import Output, PickAndCombine

# A batch's loss, summed over its examples.
Objective = Callable[[PickAndCombine, Batch], Tensor]

NEVER = -1e4
PICK_WEIGHT = 0.5
IN_TURN = 2
# As in packages/lab/src/train/align.ts.
MOST_COVERS = 6
MASKED_SHARE = 0.03
MASK_ID = 4


def padding_scores(tokens: Tensor) -> Tensor:
    """Added to attention scores, these hide the padding."""
    return ((tokens[..., 0] == 0) * NEVER)[:, None, None]


def run(network: PickAndCombine, batch: Batch) -> Output:
    dtype = torch.bfloat16 if batch.tokens.is_cuda else DTYPE
    with torch.autocast(batch.tokens.device.type, dtype, enabled=dtype != torch.float32):
        return network(batch.tokens, batch.words[..., :2], padding_scores(batch.tokens), dtype)


class Steps:
    """Log probabilities of positions at a step of a path, as packages/core/src/model/search.ts has them."""

    def __init__(self, scores: Tensor, words: Tensor) -> None:
        self.scores, self.places = scores, torch.arange(scores.shape[-1], device=scores.device)
        fixed = self.places[: len(self.places) - words.shape[1]].expand(len(words), -1)
        self.missing = torch.cat([fixed < 0, words[..., 0] == 0], 1)
        self.reach = torch.cat([fixed, words[..., 2]], 1)

    def starts(self, example: Tensor, state: Tensor) -> Tensor:
        """`state` [step, 3] holds the last span's end, the last in the turn and the last in the history."""
        rows = self.scores[example[:, None], self.places[:3], state]
        return rows.sum(1).masked_fill(self.missing[example], NEVER).log_softmax(1)

    def ends(self, example: Tensor, state: Tensor, start: Tensor) -> Tensor:
        rows = self.scores[example[:, None], self.places[3:5], torch.stack([start, state[:, 1]], 1)]
        outside = (self.places < start[:, None]) | (self.places > self.reach[example, start][:, None])
        return rows.sum(1).masked_fill(outside, NEVER).log_softmax(1)


def pick_loss(picks: Tensor, wanted: Tensor, words: Tensor) -> Tensor:
    in_history = ((words[..., 0] > 0) & (words[..., 3] != IN_TURN)).float()
    costs = F.binary_cross_entropy_with_logits(picks.float(), wanted.float(), reduction="none")
    return PICK_WEIGHT * (costs * in_history).sum()


def label_loss(network: PickAndCombine, batch: Batch) -> Tensor:
    tokens, words, fields = batch
    if network.training:
        # Hiding a few words of the history teaches the model to copy names that it has never seen.
        hidden = (torch.rand(tokens.shape[:2], device=tokens.device) < MASKED_SHARE) & (tokens[..., -1] > 0)
        hidden &= tokens[..., 2] > tokens[:, :1, 2]
        tokens[..., 0].masked_fill_(hidden, MASK_ID)
        tokens[..., 1].masked_fill_(hidden, 0)
    picks, scores, _ = run(network, batch)

    steps, state = Steps(scores, words), fields[:, 2:5]
    example, cover, start, end = fields[:, 0], fields[:, 1], fields[:, 5], fields[:, 6]
    costs = F.nll_loss(steps.starts(example, state), start, reduction="none")
    costs = costs + F.nll_loss(steps.ends(example, state, start), end, reduction="none")
    slots = example * MOST_COVERS + cover
    covers = (
        costs.new_full([len(words) * MOST_COVERS], NEVER).index_fill(0, slots, 0).index_add(0, slots, -costs)
    )
    return pick_loss(picks, words[..., 3] == 1, words) - covers.view(-1, MOST_COVERS).logsumexp(1).sum()
