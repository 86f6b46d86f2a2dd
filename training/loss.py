"""The training objective: any of a reference's span covers counts, and so does picking its words."""

import torch
import torch.nn.functional as F
from torch import Tensor

from examples import Batch
from network import PickAndCombine

NEVER = -1e4
PICK_WEIGHT = 0.5
IN_TURN = 2


def padding_scores(tokens: Tensor) -> Tensor:
    """Added to attention scores, these hide the padding."""
    return ((tokens[..., 0] == 0) * NEVER)[:, None, None]


def batch_loss(network: PickAndCombine, batch: Batch, dtype: torch.dtype) -> Tensor:
    """The sum over the batch's examples."""
    tokens, words, steps = batch
    padding = padding_scores(tokens).to(dtype)
    with torch.autocast("cpu", dtype, enabled=dtype != torch.float32):
        picks, scores = network(tokens, words[..., :2], padding, dtype)

    is_word = words[..., 0] > 0
    places = torch.arange(scores.shape[-1])
    fixed = places[: len(places) - words.shape[1]].expand(len(words), -1)
    exists = torch.cat([fixed >= 0, is_word], 1)
    reach = torch.cat([fixed, words[..., 2]], 1)

    example, cover, last, turn, history, start, end = steps.T
    given = torch.stack([last, turn, history, start, turn], 1)
    rows = scores[example[:, None], torch.arange(given.shape[1]), given]
    starts = rows[:, :3].sum(1).masked_fill(~exists[example], NEVER)
    within = (places >= start[:, None]) & (places <= reach[example, start][:, None])
    ends = rows[:, 3:].sum(1).masked_fill(~within, NEVER)
    costs = F.cross_entropy(starts, start, reduction="none") + F.cross_entropy(ends, end, reduction="none")

    covers = torch.full((len(words), int(cover.max()) + 1), NEVER)
    covers[example, cover] = 0
    combine = -covers.index_put((example, cover), -costs, accumulate=True).logsumexp(1).sum()

    in_history = is_word & (words[..., 3] != IN_TURN)
    labels = words[..., 3][in_history].float()
    pick = F.binary_cross_entropy_with_logits(picks[in_history].float(), labels, reduction="sum")
    return combine + PICK_WEIGHT * pick
