"""The objective on any rows, labelled or not: do as a teacher does."""

import torch
import torch.nn.functional as F
from torch import Tensor

from examples import Batch
from loss import IN_TURN, Steps, pick_loss, run
from network import PickAndCombine
from substitution import Substitution

# Few outputs have more spans.
MOST_STEPS = 7
STATE_WEIGHT = 0.04


class Imitation:
    """Matches the teacher's choices along a path that it draws, its picks, and its encoder's states."""

    def __init__(self, teacher: PickAndCombine, substitute: Substitution) -> None:
        self.teacher, self.substitute = teacher.eval().requires_grad_(False), substitute
        if teacher.offsets.is_cuda:
            # Autocast would convert the weights again for each batch.
            teacher.encoder.layers.bfloat16()

    def __call__(self, network: PickAndCombine, batch: Batch) -> Tensor:
        batch = batch._replace(tokens=self.substitute(batch.tokens))
        theirs, ours = run(self.teacher, batch), run(network, batch)
        state, start, wanted = draw_path(Steps(theirs.scores, batch.words), batch.words)
        example = torch.arange(len(batch.words), device=start.device).repeat(MOST_STEPS)
        steps = Steps(ours.scores, batch.words)
        given = torch.cat([steps.starts(example, state), steps.ends(example, state, start)], 1)
        combine = (torch.xlogy(wanted, wanted) - wanted * given).sum()
        states = unexplained(ours.states, theirs.states, batch.tokens[..., 0] > 0)
        return combine + pick_loss(ours.picks, theirs.picks.sigmoid(), batch.words) + STATE_WEIGHT * states


def draw_path(steps: Steps, words: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """For each step and example: the state, the start drawn, and the chances of each start and end, or zeros
    once the path has stopped."""
    example = torch.arange(len(words), device=words.device)
    parts = F.pad(1 + (words[..., 3] != IN_TURN), (len(steps.places) - words.shape[1], 0))
    state, going = example.new_zeros(len(words), 3), example >= 0
    taken = []
    for _ in range(MOST_STEPS):
        starts = steps.starts(example, state).exp()
        start = draw(starts)
        ends = steps.ends(example, state, start).exp()
        end = draw(ends)
        taken.append((state, start, torch.cat([starts, ends], 1) * going[:, None]))
        going = going & (start > 0)
        # The first of the state always moves, the second within the turn, and the third within the history.
        moves = (steps.places[:3] == 0) | (steps.places[:3] == parts[example, end][:, None])
        state = torch.where(moves, end[:, None], state)
    states, firsts, chances = (torch.cat(each) for each in zip(*taken, strict=True))
    return states, firsts, chances


def draw(chances: Tensor) -> Tensor:
    return (chances / torch.empty_like(chances).exponential_()).argmax(1)


def unexplained(ours: Tensor, theirs: Tensor, real: Tensor) -> Tensor:
    """The share of the teacher's variance that no linear map of our states explains, times the tokens."""
    weight = real.view(-1, 1).float()

    def centred(states: Tensor) -> Tensor:
        flat = states.flatten(0, 1) * weight
        return (flat - flat.sum(0) / weight.sum()) * weight

    x, y = centred(ours), centred(theirs)
    y = y * (y.square().sum(0) / weight.sum() + 1e-6).rsqrt()
    with torch.no_grad():
        moments = x.T @ x
        moments.diagonal().add_(0.01 * moments.diagonal().mean())
        mapping = torch.linalg.solve_ex(moments, x.T @ y).result
    return (x @ mapping - y).square().mean(1).sum()
