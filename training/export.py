"""Writes a network as an int8 ONNX graph for one turn at a time."""

import logging
import tempfile
import warnings
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn

from network import PickAndCombine


class OneTurn(nn.Module):
    def __init__(self, network: PickAndCombine) -> None:
        super().__init__()
        self.network = network
        network.fixed_offsets = network.offset_scores(network.size).detach()

    def forward(self, tokens: Tensor, words: Tensor) -> tuple[Tensor, Tensor]:
        picks, scores, _ = self.network(tokens[None], words[None])
        return picks.sigmoid(), scores


def export_int8(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], path: Path) -> None:
    """Each input's first axis may vary in length."""
    logging.getLogger().setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        full = str(Path(folder, "full.onnx"))
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            full,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes={name: {0: name} for name in inputs},
            opset_version=17,
            dynamo=False,
        )
        # Seven bits: with eight, sums overflow on processors without VNNI.
        quantize_dynamic(
            full, path, ["MatMul", "Gather"], per_channel=True, reduce_range=True, weight_type=QuantType.QInt8
        )
    graph = onnx.load(path)
    for node in graph.graph.node:
        node.doc_string = ""
    onnx.save(graph, path)


def export_model(network: PickAndCombine, token_width: int, path: Path) -> None:
    inputs = {
        "tokens": torch.ones(9, token_width, dtype=torch.int32),
        "words": torch.ones(6, 2, dtype=torch.int32),
    }
    export_int8(OneTurn(network), inputs, ["picks", "scores"], path)
