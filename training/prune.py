"""Removes the attention heads and neurons that the task needs least, refitting the rest to do their work.

Optimal Brain Surgeon on whole structures, as in ZipLM (Kurtic et al. 2023), with each output weighed by the
loss's squared gradient, so that the blocks can share one budget.
"""

from itertools import islice
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from examples import Examples
from loss import Objective
from network import Encoder, Layer, PickAndCombine

SAMPLE_BATCHES = 60
DAMPING = 1e-3
NEURONS_A_STEP = 32
# Whatever its size, a block's other operators take as long as this many weights do.
BLOCK_COST = 100_000


class Block(NamedTuple):
    """An attention or feed-forward block. Pruning removes inputs of its last projection."""

    first: nn.Linear
    last: nn.Linear
    # How many inputs must go together: a head's, or a single neuron.
    group: int


class Stage(NamedTuple):
    """A block after some removals."""

    kept: Tensor
    # Of the last projection, with its bias as a last column.
    weights: Tensor
    harm: float
    size: int


def observe(
    network: PickAndCombine, objective: Objective, blocks: list[Block], examples: Examples
) -> list[tuple[Tensor, Tensor]]:
    """For each block's last projection: second moments of its inputs and a constant 1; squared gradients."""
    calls: dict[nn.Module, tuple[Tensor, Tensor]] = {}
    hooks = [b.last.register_forward_hook(lambda m, x, y: calls.update({m: (x[0], y)})) for b in blocks]
    totals = [
        (b.last.bias.new_zeros(2 * [b.last.in_features + 1]), torch.zeros_like(b.last.bias)) for b in blocks
    ]
    for batch in map(examples.collate, islice(examples.batches(2048, 0), SAMPLE_BATCHES)):
        loss = objective(network, batch)
        real = batch.tokens[..., 0].flatten() > 0
        gradients = torch.autograd.grad(loss, [calls[block.last][1] for block in blocks])
        for block, gradient, (moments, needs) in zip(blocks, gradients, totals, strict=True):
            inputs = F.pad(calls[block.last][0].detach()[real].float(), (0, 1), value=1)
            moments += inputs.T @ inputs
            needs += gradient[real].float().square().sum(0)
    for hook in hooks:
        hook.remove()
    return totals


@torch.no_grad()
def shrink(block: Block, moments: Tensor, needs: Tensor) -> list[Stage]:
    """Every stage from the whole block to none of it."""
    weights = torch.cat([block.last.weight, block.last.bias[:, None]], 1).double()
    inverse = (
        moments.double() + DAMPING * moments.diag().mean() * torch.eye(len(moments), device=moments.device)
    ).inverse()
    scale = needs.double().sqrt()[:, None]
    each = (block.first.weight.numel() + block.last.weight.numel()) // block.last.in_features
    groups = torch.arange(block.last.in_features, device=moments.device).view(-1, block.group)

    def harms(sets: Tensor) -> Tensor:
        columns = (scale * weights).T[sets]
        return (columns * torch.linalg.solve(inverse[sets[..., None], sets[:, None]], columns)).sum((1, 2))

    stages, harm = [], 0.0
    while True:
        kept = groups.flatten().sort().values
        stages.append(Stage(kept, weights[:, F.pad(kept, (0, 1), value=-1)].float(), harm, each * len(kept)))
        if len(groups) == 0:
            return stages
        order, count = harms(groups).argsort(), NEURONS_A_STEP if block.group == 1 else 1
        gone, groups = groups[order[:count]].flatten(), groups[order[count:]]
        harm += float(harms(gone[None]))
        shift = torch.linalg.solve(inverse[gone][:, gone], inverse[gone])
        weights -= weights[:, gone] @ shift
        inverse -= inverse[:, gone] @ shift


def share_budget(choices: list[list[Stage]], budget: float) -> list[Stage]:
    """A stage for each block, at the lowest price of a weight that keeps them all within the budget."""

    def chosen(price: float) -> list[Stage]:
        return [
            min(stages, key=lambda s: s.harm + price * (s.size and s.size + BLOCK_COST)) for stages in choices
        ]

    price = 1e-14
    while sum(stage.size for stage in chosen(price)) > budget:
        price *= 1.02
    return chosen(price)


def prune(network: PickAndCombine, objective: Objective, examples: Examples, budget: float) -> None:
    """Leaves at most `budget` weights in the encoder's layers."""
    encoder = network.eval().encoder
    size = encoder.shape.head_size
    pairs = [
        (Block(layer.attention_in, layer.attention_out, size), Block(layer.widen, layer.narrow, 1))
        for layer in encoder.layers
        if isinstance(layer, Layer)
    ]
    blocks = [block for pair in pairs for block in pair if block.last.in_features > 0]
    seen = observe(network, objective, blocks, examples)
    choices = [shrink(block, *totals) for block, totals in zip(blocks, seen, strict=True)]
    for (first, last, _), (kept, weights, _, _) in zip(blocks, share_budget(choices, budget), strict=True):
        # Queries, keys and values stand one after the other.
        rows = (
            torch.arange(first.out_features, device=kept.device).view(-1, last.in_features)[:, kept].flatten()
        )
        first.weight, first.bias = nn.Parameter(first.weight[rows]), nn.Parameter(first.bias[rows])
        last.weight, last.bias = nn.Parameter(weights[:, :-1]), nn.Parameter(weights[:, -1])
    layers = [(heads.last.weight.shape[1] // size, inner.last.weight.shape[1]) for heads, inner in pairs]
    network.encoder = Encoder(encoder.shape._replace(layers=layers)).to(examples.device)
    network.encoder.load_state_dict(encoder.state_dict())
    print(f"Heads and neurons left in each layer: {layers}", flush=True)
