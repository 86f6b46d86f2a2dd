"""One seeded, resumable pass over the examples."""

import time
from pathlib import Path

import torch
from tqdm import tqdm

from examples import Example, collate, plan_batches
from loss import batch_loss
from network import PickAndCombine

BATCH_TOKENS = 2048
WARM_UP = 0.04
# The parts that start from nothing learn this much faster than the pretrained ones.
NEW_PARTS_RATE = 5
MASKED_SHARE = 0.03
MASK_ID = 4
SAVE_EVERY_SECONDS = 120


def save(state: object, path: Path) -> None:
    torch.save(state, path.with_suffix(".part"))
    path.with_suffix(".part").replace(path)


def fit(network: PickAndCombine, examples: list[Example], rate: float, seed: int, checkpoint: Path) -> None:
    batches = plan_batches(examples, BATCH_TOKENS, seed)
    dtype = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
    trained = [(name, weight) for name, weight in network.named_parameters() if weight.requires_grad]
    is_pretrained = {name: name.startswith("encoder.") and "features" not in name for name, _ in trained}
    groups = [
        {"params": [weight for name, weight in trained if is_pretrained[name] == pretrained], "peak": peak}
        for pretrained, peak in ((True, rate), (False, rate * NEW_PARTS_RATE))
    ]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.01, fused=True)

    done = 0
    if checkpoint.exists():
        state = torch.load(checkpoint)
        network.load_state_dict(state["network"])
        optimizer.load_state_dict(state["optimizer"])
        done = state["done"]

    network.train()
    saved_at, recent = time.monotonic(), 0.0
    mean_size = len(examples) / len(batches)
    steps = tqdm(
        range(done, len(batches)), "Fitting", len(batches), initial=done, mininterval=10, smoothing=0.05
    )
    for step in steps:
        torch.manual_seed(seed * 1_000_003 + step)
        progress = (step + 1) / (len(batches) + 1)
        for group in optimizer.param_groups:
            group["lr"] = group["peak"] * min(progress / WARM_UP, 1, (1 - progress) / 0.7)
        batch = collate(batches[step])
        # Hiding a few words teaches the model to copy names that it has never seen.
        hidden = (torch.rand(batch.tokens.shape[:2]) < MASKED_SHARE) & (batch.tokens[..., -1] > 0)
        hidden &= batch.tokens[..., 2] > batch.tokens[:, :1, 2]
        batch.tokens[..., :2][hidden] = torch.tensor([MASK_ID, 0])
        loss = batch_loss(network, batch, dtype)
        (loss / mean_size).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0)
        optimizer.step()
        optimizer.zero_grad()

        recent += (loss.item() / len(batches[step]) - recent) * max(0.01, 1 / (step - done + 1))
        steps.set_postfix_str(f"loss {recent:.3f}", refresh=False)
        if time.monotonic() - saved_at > SAVE_EVERY_SECONDS or step + 1 == len(batches):
            state = {"network": network.state_dict(), "optimizer": optimizer.state_dict(), "done": step + 1}
            save(state, checkpoint)
            saved_at = time.monotonic()
