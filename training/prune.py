"""Narrows each layer's feed-forward block, refitting what is left to do the work of what went.

Optimal Brain Surgeon on whole neurons, as in ZipLM (Kurtic et al. 2023).
"""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from examples import Example, collate, plan_batches
from loss import padding_scores
from network import Layer, PickAndCombine

SAMPLE = 1000
DAMPING = 1e-3
NEURONS_A_STEP = 8


def narrow_layer(layer: Layer, moments: Tensor, inner: int) -> None:
    """`moments` are the second moments of the neurons' outputs, with a constant 1 last for the bias."""
    weights = torch.cat([layer.narrow.weight, layer.narrow.bias[:, None]], 1).double()
    inverse = (moments + DAMPING * moments.diag().mean() * torch.eye(len(moments))).inverse()
    kept = torch.ones(len(moments), dtype=torch.bool)
    while (surplus := int(kept.sum()) - 1 - inner) > 0:
        harm = (weights.square().sum(0) / inverse.diag()).masked_fill(~kept, torch.inf)
        gone = harm[:-1].topk(min(surplus, NEURONS_A_STEP), largest=False).indices
        shift = torch.linalg.solve(inverse[gone][:, gone], inverse[gone])
        weights -= weights[:, gone] @ shift
        inverse -= inverse[:, gone] @ shift
        kept[gone] = False
    layer.widen.weight = nn.Parameter(layer.widen.weight[kept[:-1]])
    layer.widen.bias = nn.Parameter(layer.widen.bias[kept[:-1]])
    layer.narrow.weight = nn.Parameter(weights[:, kept][:, :-1].float().contiguous())
    layer.narrow.bias = nn.Parameter(weights[:, -1].float())


@torch.no_grad()
def prune(network: PickAndCombine, examples: list[Example], inner: int) -> None:
    encoder = network.eval().encoder
    layers = [module for module in encoder.layers if isinstance(module, Layer)]
    outputs: list[Tensor] = []
    hooks = [
        layer.widen.register_forward_hook(lambda _, __, output: outputs.append(output)) for layer in layers
    ]
    moments = torch.zeros(len(layers), encoder.shape.inner + 1, encoder.shape.inner + 1, dtype=torch.float64)
    for batch in plan_batches(examples[:SAMPLE], 2048, 0):
        tokens = collate(batch).tokens
        encoder(tokens, padding_scores(tokens))
        for total, output in zip(moments, outputs, strict=True):
            neurons = F.pad(F.gelu(output[tokens[..., 0].flatten() > 0]), (0, 1), value=1)
            total += neurons.T @ neurons
        outputs.clear()
    for layer, total, hook in zip(layers, moments, hooks, strict=True):
        hook.remove()
        narrow_layer(layer, total, inner)
    encoder.shape = encoder.shape._replace(inner=inner)
