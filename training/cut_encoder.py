"""Cuts a pretrained BERT-style encoder down to its first layers and the vocabulary of one language."""

import json
import re
from pathlib import Path

import torch
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers
from transformers import AutoModel, AutoTokenizer

from network import Encoder, Shape

SPECIALS = {"[PAD]": "pad", "[UNK]": "unk", "[CLS]": "cls", "[SEP]": "sep", "[MASK]": "mask"}
HAN = re.compile("[\u3400-\u9fff]+")
# Of a SentencePiece vocabulary, which is sorted by frequency, this many pieces in other scripts stay.
COMMON_PIECES = 6000
MOST_PIECES = 40000
LAYER_PARTS = {
    "attention_out": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "widen": "intermediate.dense",
    "narrow": "output.dense",
    "norm": "output.LayerNorm",
}


def choose_vocabulary(name: str, language: str, words: list[str]) -> dict[str, int]:
    """WordPiece entries, in order, each with its row in the pretrained embeddings."""
    source = AutoTokenizer.from_pretrained(name)
    pieces = sorted(source.get_vocab().items(), key=lambda entry: entry[1])
    kept = {entry: getattr(source, f"{kind}_token_id") for entry, kind in SPECIALS.items()}
    if json.loads(source.backend_tokenizer.to_str())["model"]["type"] == "WordPiece":
        usable = [(piece, row) for piece, row in pieces if not piece.startswith("[unused")]
        return kept | {piece: row for piece, row in usable if piece not in kept}

    seen = {row for rows in source(words, add_special_tokens=False)["input_ids"] for row in rows}
    common = 0
    for piece, row in pieces:
        text = piece.removeprefix("▁")
        if not text or text != text.lower() or row in source.all_special_ids:
            continue
        if HAN.fullmatch(text):
            if language == "zh" and (text not in kept or text == piece):
                kept[text] = row
            continue
        common += text.isascii()
        needed = row in seen and len(kept) < MOST_PIECES
        if needed or (text.isascii() and (common <= COMMON_PIECES or len(text) == 1)):
            kept.setdefault(text if text != piece else f"##{text}", row)
            if len(text) == 1:
                kept.setdefault(text, row)
    return kept


def write_tokenizer(entries: list[str], path: Path) -> None:
    vocabulary = {entry: index for index, entry in enumerate(entries)}
    tokenizer = Tokenizer(models.WordPiece(vocabulary, unk_token="[UNK]"))
    accented = any("é" in entry for entry in entries)
    tokenizer.normalizer = normalizers.BertNormalizer(lowercase=True, strip_accents=not accented)
    tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    tokenizer.save(str(path), pretty=False)


def spell(name: str, entries: list[str]) -> list[list[int]]:
    """For each entry of another model's vocabulary, the rows that spell it in this one's."""
    source = AutoTokenizer.from_pretrained(name)
    known = source.get_vocab()
    pieces = source([entry.removeprefix("##") for entry in entries], add_special_tokens=False)["input_ids"]
    return [
        [known[entry]] if entry in known else rows or [source.unk_token_id]
        for entry, rows in zip(entries, pieces, strict=True)
    ]


def cut_encoder(name: str, layers: int, rows: list[list[int]], feature_rows: int) -> Encoder:
    """The first `layers` layers of a pretrained model. Each entry's embedding is the mean of its `rows`."""
    source = AutoModel.from_pretrained(name)
    config, weights = source.config, source.state_dict()
    if config.model_type != "bert":
        raise SystemExit(f"{name} is a {config.model_type} model; the encoder must be of type bert")
    if layers > config.num_hidden_layers:
        raise SystemExit(f"{name} has only {config.num_hidden_layers} layers")
    table = torch.stack([weights["embeddings.word_embeddings.weight"][each].mean(0) for each in rows])
    width, heads = config.hidden_size, config.num_attention_heads
    sizes = [(heads, config.intermediate_size)] * layers
    encoder = Encoder(Shape(len(table), feature_rows, width, width // heads, sizes))
    positions = weights["embeddings.position_embeddings.weight"]
    state = {
        "words.weight": table,
        # An encoder that spells Chinese words by the character has never read them as one.
        "grouping": torch.tensor([0.5 if all(len(each) == 1 for each in rows) else 0.0]),
        "positions.weight": positions + weights["embeddings.token_type_embeddings.weight"][0],
        "features.weight": torch.zeros(feature_rows, config.hidden_size),
    }
    for kind in ("weight", "bias"):
        state[f"norm.{kind}"] = weights[f"embeddings.LayerNorm.{kind}"]
        for layer in range(layers):
            ours, theirs = f"layers.{layer}", f"encoder.layer.{layer}"
            parts = [weights[f"{theirs}.attention.self.{p}.{kind}"] for p in ("query", "key", "value")]
            state[f"{ours}.attention_in.{kind}"] = torch.cat(parts)
            for part, original in LAYER_PARTS.items():
                state[f"{ours}.{part}.{kind}"] = weights[f"{theirs}.{original}.{kind}"]
    encoder.load_state_dict(state)
    return encoder
