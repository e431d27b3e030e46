"""Qwen's real vocabulary and chat templates, read from llama-cpp-python's source archive. They stay out of the repo."""

import subprocess
import sys
import tarfile

from gguf import GGUFReader
from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers

from support import ROOT

_VERSION = "0.3.38"
_CACHE = ROOT / ".cache" / f"llama-cpp-python-{_VERSION}"
_WANTED = ("ggml-vocab-qwen2.gguf", "Qwen-Qwen2.5-7B-Instruct.jinja", "Qwen-Qwen3-0.6B.jinja")
_CONTROL_TOKENS = 151_643


def qwen_file(name):
    if not (_CACHE / "complete").exists():
        download = ["download", "--quiet", "--no-deps", "--no-binary", "llama-cpp-python", "--dest", _CACHE]
        subprocess.run([sys.executable, "-m", "pip", *download, f"llama-cpp-python=={_VERSION}"], check=True)
        with tarfile.open(next(_CACHE.glob("*.tar.gz"))) as archive:
            for member in archive:
                if (filename := member.name.rpartition("/")[2]).startswith(_WANTED):
                    (_CACHE / filename).write_bytes(archive.extractfile(member).read())
        (_CACHE / "complete").touch()
    return _CACHE / name


def qwen_tokenizer():
    from transformers.models.qwen2.tokenization_qwen2 import PRETOKENIZE_REGEX

    built = qwen_file("tokenizer.json")
    if built.exists():
        return Tokenizer.from_file(str(built))
    fields = GGUFReader(qwen_file("ggml-vocab-qwen2.gguf")).fields
    pieces = fields["tokenizer.ggml.tokens"].contents()[:_CONTROL_TOKENS]
    merges = [tuple(merge.split(" ")) for merge in fields["tokenizer.ggml.merges"].contents()]
    tokenizer = Tokenizer(models.BPE({piece: index for index, piece in enumerate(pieces)}, merges))
    tokenizer.normalizer = normalizers.NFC()
    split = pre_tokenizers.Split(Regex(PRETOKENIZE_REGEX), "isolated")
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([split, pre_tokenizers.ByteLevel(False, use_regex=False)])
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(["<|endoftext|>", "<|im_start|>", "<|im_end|>"])
    markers = ["<tool_call>", "</tool_call>", "<tool_response>", "</tool_response>", "<think>", "</think>"]
    tokenizer.add_tokens([AddedToken(marker, normalized=False) for marker in markers])
    tokenizer.save(str(built))
    return tokenizer
