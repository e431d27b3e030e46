"""One peer, answering a prompt for each line of standard input. Runs in the peers' environment.

Each is driven through its lowest-level interface, greedily. It keeps in its cache whatever a prompt shares with the
one before, is handed token ids so that tokenizing costs it nothing, and stops as soon as its answer is whole.
"""

import itertools
import json
import operator
import os
import sys
import time
from pathlib import Path

import numpy as np


class LlamaCpp:
    def __init__(self, job):
        import llama_cpp

        self.api, self.grammar = llama_cpp, job["grammar"]
        threads = {"n_threads": job["threads"], "n_threads_batch": job["threads"]}
        path = str(Path(job["model"], "model.gguf"))
        self.model = llama_cpp.Llama(path, n_ctx=job["context"], flash_attn=job["flash"], verbose=False, **threads)
        if self.grammar:
            vocabulary = llama_cpp.llama_model_get_vocab(self.model.model)
            self.parsed = llama_cpp.llama_sampler_init_grammar(vocabulary, self.grammar.encode(), b"root")
            self.sampler = llama_cpp.llama_sampler_clone(self.parsed)

    def rewind(self, length):
        self.model.n_tokens = length
        if self.grammar:
            self.api.llama_sampler_free(self.sampler)
            self.sampler = self.api.llama_sampler_clone(self.parsed)

    def next_token(self, tokens):
        self.model.eval(tokens)
        logits = np.ctypeslib.as_array(self.api.llama_get_logits_ith(self.model.ctx, -1), (self.model.n_vocab(),))
        token = int(logits.argmax())
        if self.grammar:
            # As llama.cpp's own tools do: the whole vocabulary is masked only if the favourite is refused.
            if not np.isfinite(self.masked([token], logits)[0]):
                token = int(self.masked(np.arange(len(logits)), logits).argmax())
            self.api.llama_sampler_accept(self.sampler, token)
        return token

    def masked(self, tokens, logits):
        data = np.zeros(len(tokens), [("id", np.int32), ("logit", np.float32), ("p", np.float32)])
        data["id"], data["logit"] = tokens, logits[tokens]
        array = self.api.llama_token_data_array(data.ctypes.data_as(self.api.llama_token_data_p), len(data), -1, False)
        self.api.llama_sampler_apply(self.sampler, self.api.ctypes.byref(array))
        return data["logit"]


class GenAI:
    def __init__(self, job):
        import onnxruntime_genai as genai

        config = genai.Config(job["model"])
        config.overlay(
            json.dumps({"model": {"decoder": {"session_options": {"intra_op_num_threads": job["threads"]}}}})
        )
        self.model = genai.Model(config)
        settings = genai.GeneratorParams(self.model)
        settings.set_search_options(max_length=job["context"], do_sample=False)
        self.generator = genai.Generator(self.model, settings)

    def rewind(self, length):
        if length:
            self.generator.rewind_to(length)

    def next_token(self, tokens):
        self.generator.append_tokens(np.array(tokens, np.int32))
        return int(self.generator.get_logits().argmax())


class Optimum:
    def __init__(self, job):
        import onnxruntime
        import torch
        from optimum.onnxruntime import ORTModelForCausalLM

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = job["threads"]
        torch.set_num_threads(1)
        self.torch, self.past, self.length = torch, None, 0
        self.model = ORTModelForCausalLM.from_pretrained(job["model"], session_options=options)

    def rewind(self, length):
        self.length = length
        self.past = tuple(tuple(part[:, :, :length].contiguous() for part in layer) for layer in self.past or ())

    def next_token(self, tokens):
        start, self.length = self.length, self.length + len(tokens)
        output = self.model(
            input_ids=self.torch.tensor([tokens]),
            attention_mask=self.torch.ones(1, self.length, dtype=self.torch.long),
            position_ids=self.torch.arange(start, self.length)[None],
            past_key_values=self.past or None,
            use_cache=True,
        )
        self.past = output.past_key_values
        return int(output.logits[0, -1].argmax())


def serve(job):
    peer = {"llama.cpp": LlamaCpp, "genai": GenAI, "optimum": Optimum}[job["peer"]](job)
    pieces, endings, previous = job["pieces"], tuple(job["endings"]), []
    for line in sys.stdin:
        prompt = json.loads(line)
        shared = sum(1 for _ in itertools.takewhile(bool, map(operator.eq, previous, prompt[:-1])))
        began = time.perf_counter()
        peer.rewind(shared)
        tokens, text = prompt[shared:], ""
        for _ in range(job["most_tokens"]):
            tokens = [peer.next_token(tokens)]
            text += pieces[tokens[0]]
            if tokens[0] in job["stop_tokens"] or text.endswith(endings):
                break
        print(json.dumps({"text": text, "ms": (time.perf_counter() - began) * 1000}), flush=True)
        previous = prompt


if __name__ == "__main__":
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    serve(json.loads(Path(sys.argv[1]).read_text()))
