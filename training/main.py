"""The Python half of `restitch train`, which calls it with a step and a work folder holding job.json."""

import argparse
import json
from pathlib import Path
from typing import Any

import torch

from examples import read_examples
from export import export_model
from fit import fit, save
from network import PickAndCombine, Shape
from prune import prune


def save_network(network: PickAndCombine, path: Path) -> None:
    save({"shape": tuple(network.encoder.shape), "weights": network.state_dict()}, path)


def start(job: dict[str, Any], work: Path) -> None:
    """Writes tokenizer.json and start.pt."""
    # Imported here: transformers takes seconds to load, and only this step needs it.
    from cut_encoder import choose_vocabulary, cut_encoder, write_tokenizer

    vocabulary = choose_vocabulary(job["encoder"], job["language"], job["words"])
    write_tokenizer(list(vocabulary), work / "tokenizer.json")
    encoder = cut_encoder(job["encoder"], job["layers"], list(vocabulary.values()), job["featureRows"])
    network = PickAndCombine(encoder.shape, len(job["connectors"]), job["window"])
    network.encoder = encoder
    save_network(network, work / "start.pt")


def train(job: dict[str, Any], work: Path) -> None:
    """Takes start.pt over examples.bin to fitted.pt and model.onnx."""
    state = torch.load(work / "start.pt")
    network = PickAndCombine(Shape(*state["shape"]), len(job["connectors"]), job["window"])
    network.load_state_dict(state["weights"])
    examples = read_examples(work / "examples.bin", job["tokenWidth"])
    if 0 < job.get("inner", 0) < network.encoder.shape.inner:
        prune(network, examples, job["inner"])
    fit(network, examples, job["rate"], job["seed"], work / "checkpoint.pt")
    save_network(network, work / "fitted.pt")
    export_model(network, job["tokenWidth"], work / "model.onnx")


def main() -> None:
    steps = {"start": start, "train": train}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=steps)
    parser.add_argument("work", type=Path)
    arguments = parser.parse_args()
    job = json.loads((arguments.work / "job.json").read_text(encoding="utf-8"))
    torch.manual_seed(job["seed"])
    steps[arguments.step](job, arguments.work)


if __name__ == "__main__":
    main()
