"""One seeded, resumable pass over batches, for any network."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from tqdm import tqdm

DTYPE = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
WARM_UP = 0.04
SAVE_EVERY_SECONDS = 120


def save(state: object, path: Path) -> None:
    torch.save(state, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


def run_batches[Item](
    network: nn.Module,
    batches: Sequence[list[Item]],
    loss_of: Callable[[list[Item]], Tensor],
    rate_of: Callable[[str], float],
    seed: int,
    checkpoint: Path,
) -> None:
    """`loss_of` sums over a batch's examples; `rate_of` gives the peak learning rate of a weight by name."""
    groups: dict[float, list[Tensor]] = {}
    for name, weight in network.named_parameters():
        if weight.requires_grad:
            groups.setdefault(rate_of(name), []).append(weight)
    peaks = [{"params": weights, "peak": peak} for peak, weights in groups.items()]
    optimizer = torch.optim.AdamW(peaks, betas=(0.9, 0.98), weight_decay=0.01, fused=True)

    done = 0
    if checkpoint.exists():
        state = torch.load(checkpoint)
        network.load_state_dict(state["network"])
        optimizer.load_state_dict(state["optimizer"])
        done = state["done"]

    network.train()
    saved_at, recent = time.monotonic(), torch.zeros(())
    mean_size = sum(map(len, batches)) / len(batches)
    steps = tqdm(
        range(done, len(batches)), "Fitting", len(batches), initial=done, mininterval=10, smoothing=0.05
    )
    for step in steps:
        torch.manual_seed(seed * 1_000_003 + step)
        progress = (step + 1) / (len(batches) + 1)
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * min(progress / WARM_UP, 1, (1 - progress) / 0.7)
        loss = loss_of(batches[step])
        (loss / mean_size).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
        optimizer.step()
        optimizer.zero_grad()

        recent = recent + (loss.detach() / len(batches[step]) - recent) * max(0.01, 1 / (step - done + 1))
        # Reading a value waits for a GPU.
        if step % 20 == 0:
            steps.set_postfix_str(f"loss {float(recent):.3f}", refresh=False)
        if time.monotonic() - saved_at > SAVE_EVERY_SECONDS or step + 1 == len(batches):
            state = {"network": network.state_dict(), "optimizer": optimizer.state_dict(), "done": step + 1}
            save(state, checkpoint)
            saved_at = time.monotonic()
