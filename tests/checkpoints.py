"""Tiny random checkpoints, made by transformers itself."""

import torch
import transformers
from tokenizers import AddedToken, Tokenizer, decoders, models, normalizers, pre_tokenizers, trainers

from hammer_edge.dialects.dialect import own_template

SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"

_CORPUS = ['{"name": "set_lamp", "arguments": {"room": "den", "on": true}}, turn on the lamp in the den ("])'] * 4


def byte_tokenizer(size=300):
    tokenizer = Tokenizer(models.BPE())
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    trainer = trainers.BpeTrainer(
        vocab_size=size,
        special_tokens=["<|endoftext|>", "<|im_start|>", "<|im_end|>"],
        initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        show_progress=False,
    )
    tokenizer.train_from_iterator(_CORPUS, trainer)
    return tokenizer


def sentencepiece_tokenizer():
    pieces = ["<unk>", "<s>", "<|im_end|>", *(f"<0x{byte:02X}>" for byte in range(256)), "▁", *"abchkopr"]
    merges = [("b", "a"), ("ba", "c"), ("bac", "k"), ("▁", "p"), ("▁p", "o"), ("▁po", "r"), ("c", "h"), ("▁por", "ch")]
    pieces += ["".join(pair) for pair in merges]
    tokenizer = Tokenizer(models.BPE({piece: i for i, piece in enumerate(pieces)}, merges, byte_fallback=True))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace(prepend_scheme="first", split=False)
    tokenizer.add_special_tokens(pieces[:3])
    return tokenizer


def gemma_tokenizer():
    """Built as Gemma's is: no split into words, bytes to fall back on, and white space among the added tokens."""
    added = ["\n", "\n\n", "▁▁", "<unused0>", "<escape>"]
    parts = ("declaration", "call", "response")
    added += [f"<{edge}_function_{part}>" for part in parts for edge in ("start", "end")]
    special = ["<pad>", "<eos>", "<bos>", "<start_of_turn>", "<end_of_turn>"]
    pieces = [*special, *added, *(f"<0x{byte:02X}>" for byte in range(256) if not 32 <= byte < 127)]
    merges = [("▁", "▁"), ("\n", "\n"), ("▁", "t"), ("h", "e"), ("▁t", "he"), ("l", "l"), ("a", "ll"), ("c", "all")]
    pieces = dict.fromkeys([*pieces, "▁", *map(chr, range(33, 127)), *map("".join, merges)])
    tokenizer = Tokenizer(models.BPE({piece: i for i, piece in enumerate(pieces)}, merges, byte_fallback=True))
    tokenizer.normalizer = normalizers.Replace(" ", "▁")
    tokenizer.pre_tokenizer = pre_tokenizers.Split(" ", "merged_with_previous")
    tokenizer.add_special_tokens(special)
    tokenizer.add_tokens([AddedToken(text, normalized=False) for text in added])
    return tokenizer


def make_checkpoint(folder, kind="llama", tokenizer=None, template=None, dtype=torch.float32, shard="1GB", **settings):
    """Returns the model as transformers reads it back, in FP32."""
    shape = {
        "vocab_size": 320,
        "hidden_size": 64,
        "intermediate_size": 96,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "max_position_embeddings": 4096,
        "initializer_range": 0.1,
        "bos_token_id": None,
        "eos_token_id": 2,
    }
    torch.manual_seed(0)
    model = transformers.AutoModelForCausalLM.from_config(transformers.AutoConfig.for_model(kind, **shape | settings))
    for parameter in model.parameters():
        if parameter.dim() == 1:  # Norms of one and biases of zero would hide mistakes.
            parameter.data += torch.randn_like(parameter) * 0.2
    model.to(dtype).save_pretrained(folder, max_shard_size=shard)
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer or byte_tokenizer(),
        eos_token="<|im_end|>",
        chat_template=template or own_template("chatml"),
    ).save_pretrained(folder)
    return transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)


def source_logits(model, tokens):
    with torch.no_grad():
        return model(torch.tensor([list(tokens)])).logits[0].numpy()
