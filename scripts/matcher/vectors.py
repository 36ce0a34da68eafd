# /// script
# dependencies = ["huggingface-hub", "nltk", "numpy", "onnxruntime", "tokenizers<0.23"]
# ///
"""Writes the scripted user's word vectors: all-MiniLM-L6-v2 (Apache 2.0) on single words, reduced and rounded."""

import re
from collections import defaultdict
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from nltk.stem import PorterStemmer
from onnxruntime import InferenceSession
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 128
HERE = Path(__file__).parent

tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
tokenizer.no_padding()
model = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))


def embed(word: str) -> np.ndarray:
    ids = np.array([tokenizer.encode(word).ids])
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    vector = model.run(None, inputs)[0][0].mean(axis=0)
    return np.asarray(vector / np.linalg.norm(vector))


# The model's own words, the commonest first, and then those of the trade that it only knows in pieces.
vocabulary = tokenizer.get_vocab()
words = [word for word in sorted(vocabulary, key=vocabulary.get) if re.fullmatch("[a-z]{2,}", word)]
words += sorted(set(re.findall(r"\b[a-z]{3,}\b", (HERE / "examples.yaml").read_text("utf-8"))) - set(words))

stemmer = PorterStemmer(PorterStemmer.MARTIN_EXTENSIONS)
ranks: dict[str, list[int]] = defaultdict(list)
for rank, word in enumerate(words):
    ranks[stemmer.stem(word)].append(rank)

# A stem means mostly what its commonest word does.
table = np.array(
    [np.average([embed(words[r]) for r in own], axis=0, weights=[1 / (r + 200) for r in own]) for own in ranks.values()]
)
table -= table.mean(axis=0)
table = table @ np.linalg.svd(table, full_matrices=False)[2][:DIMENSIONS].T
table /= np.linalg.norm(table, axis=1, keepdims=True)
digits = np.clip(np.round(table / table.std() * 2.8 + 7.5), 0, 15).astype(int)

lines = (f"{stem} {''.join(f'{digit:x}' for digit in row)}\n" for stem, row in zip(ranks, digits, strict=True))
(HERE / "../../src/episode/users/word-vectors.txt").write_text("".join(lines), "ascii")
