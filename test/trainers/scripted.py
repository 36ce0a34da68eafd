"""A tokenizer in Qwen's format that needs no download, and what a model would write with it."""

import json

from support import ROOT


def qwen_tokenizer(template):
    from tokenizers import ByteLevelBPETokenizer, Tokenizer
    from transformers import PreTrainedTokenizerFast

    vocabulary = ByteLevelBPETokenizer()
    texts = [path.read_text("utf-8") for path in sorted((ROOT / "envs/retail").rglob("*.ts"))]
    vocabulary.train_from_iterator(texts, vocab_size=3000, show_progress=False)
    trained = Tokenizer.from_str(vocabulary.to_str())
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=trained, eos_token="<|im_end|>", pad_token="<|endoftext|>")
    tokenizer.add_tokens(["<|im_start|>", "<think>", "</think>", "<tool_call>", "</tool_call>"])
    tokenizer.chat_template = template
    return tokenizer


def calls_text(calls):
    bodies = [json.dumps({"name": call["tool"], "arguments": call["arguments"]}) for call in calls]
    return "\n".join(f"<tool_call>\n{body}\n</tool_call>" for body in bodies)
