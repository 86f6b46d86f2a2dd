"""The Python half of `restitch train`, which calls it with a step and a work folder holding job.json."""

import argparse
import json
from pathlib import Path
from typing import Any

import torch

from distil import Imitation
from examples import Examples
from export import export_model
from fit import fit
from loop import save
from loss import Objective, label_loss
from network import PickAndCombine, Shape
from prune import prune
from substitution import Substitution


def save_network(network: PickAndCombine, path: Path) -> None:
    save({"shape": tuple(network.encoder.shape), "weights": network.state_dict()}, path)


def load_network(job: dict[str, Any], path: Path) -> PickAndCombine:
    state = torch.load(path)
    network = PickAndCombine(Shape(*state["shape"]), len(job["connectors"]), job["window"])
    network.load_state_dict(state["weights"])
    return network


def start(job: dict[str, Any], work: Path) -> None:
    """Writes tokenizer.json and start.pt."""
    # Imported here: transformers takes seconds to load, and only this step needs it.
    from cut_encoder import choose_vocabulary, cut_encoder, spell, write_tokenizer

    vocabulary = choose_vocabulary(job["vocabulary"], job["language"], job["words"])
    write_tokenizer(list(vocabulary), work / "tokenizer.json")
    is_own = job["vocabulary"] == job["encoder"]
    rows = [[row] for row in vocabulary.values()] if is_own else spell(job["encoder"], list(vocabulary))
    encoder = cut_encoder(job["encoder"], job["layers"], rows, job["featureRows"])
    network = PickAndCombine(encoder.shape, len(job["connectors"]), job["window"])
    network.encoder = encoder
    save_network(network, work / "start.pt")


def train(job: dict[str, Any], work: Path) -> None:
    """Takes start.pt over examples.bin to fitted.pt."""
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    torch.backends.cuda.matmul.allow_tf32 = True
    # cuDNN's attention is compiled again for each shape of batch.
    torch.backends.cuda.enable_cudnn_sdp(False)
    network = load_network(job, work / "start.pt").to(device)
    examples = Examples(work / "examples.bin", job["tokenWidth"], device)
    objective: Objective = label_loss
    if job.get("teacher"):
        teacher = load_network(job, Path(job["teacher"], "fitted.pt")).to(device)
        objective = Imitation(teacher, Substitution(work / "tokenizer.json", teacher, examples))
    if job.get("prune"):
        prune(network, objective, examples, job["prune"] * 1e6)
    fit(network, objective, examples, job, work / "checkpoint.pt")
    save_network(network.cpu(), work / "fitted.pt")


def export(job: dict[str, Any], work: Path) -> None:
    """Takes fitted.pt to model.onnx."""
    export_model(load_network(job, work / "fitted.pt"), job["tokenWidth"], work / "model.onnx")


def main() -> None:
    steps = {"start": start, "train": train, "export": export}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=steps)
    parser.add_argument("work", type=Path)
    arguments = parser.parse_args()
    job = json.loads((arguments.work / "job.json").read_text(encoding="utf-8"))
    torch.manual_seed(job["seed"])
    steps[arguments.step](job, arguments.work)


if __name__ == "__main__":
    main()
