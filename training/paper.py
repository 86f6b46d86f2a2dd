"""Runs a step of a module in papers/ on a work folder that holds job.json."""

import argparse
import importlib
import json
from pathlib import Path

import torch

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("module")
    parser.add_argument("step")
    parser.add_argument("work", type=Path)
    arguments = parser.parse_args()
    job = json.loads((arguments.work / "job.json").read_text(encoding="utf-8"))
    torch.manual_seed(job["seed"])
    getattr(importlib.import_module(f"papers.{arguments.module}"), arguments.step)(job, arguments.work)
