"""Train the general model's adapter on the corpus. Run it again after an interruption, and it goes on.

The learning rate is steady for --epochs passes over every app, so that part can be made longer while it is under way.
The rate then falls to zero during one pass over the apps that are marked as closing.
"""

import argparse
import itertools
import json
import math
import random
import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import save_file

from hammer_edge.dialects.codec import Codec
from hammer_edge.engine.cpu import usable_cores
from hammer_edge.errors import HammerEdgeError, InputError
from hammer_edge.files import replacing
from hammer_edge_export.dialect_choice import choose_dialect
from hammer_edge_export.general.check import label_faults
from hammer_edge_export.general.corpus import CORPUS, read_apps
from hammer_edge_export.general.curriculum import Curriculum
from hammer_edge_export.general.release import BASE, REVISION
from hammer_edge_export.source import find_checkpoint
from hammer_edge_export.tokenizer_files import write_tokenizer
from hammer_edge_export.tune.packing import Pack, pack_lesson
from hammer_edge_export.tune.student import THREADS, Student
from hammer_edge_export.tune.training import keep_freed_memory

_RANK = 16
_FROZEN_LAYERS = 4
_TOKENS_PER_SHARE = 1024
_WARM_UP_STEPS = 15
_RIVALS = 2048
_SECONDS_BETWEEN_SAVES = 60


def train(arguments: argparse.Namespace) -> None:
    apps = read_apps([arguments.corpus])
    if fault := next((f"{app.name}: {fault}" for app in apps for fault in label_faults(app)), None):
        raise InputError(f"The corpus has faults, such as {fault}. List them with hammer_edge_export.general.check.")
    source = find_checkpoint(arguments.base, REVISION if arguments.base == BASE else None)
    arguments.work.mkdir(parents=True, exist_ok=True)
    codec = write_tokenizer(source, choose_dialect(source, "compact"), arguments.work).codec
    trained = [app for app in apps if not app.is_held_out]
    steady = Curriculum(trained, arguments.seed)
    closing = Curriculum([app for app in trained if app.is_closing] or trained, arguments.seed)

    transformers.logging.disable_progress_bar()
    keep_freed_memory()
    torch.set_num_threads(max(1, usable_cores() // THREADS))
    torch.manual_seed(arguments.seed)
    student, first_pass = Student(source.folder, None, "lora", _RANK, _FROZEN_LAYERS), _steps(steady, 0, codec)
    commonest = Counter(token for step in first_pass for pack in step for token in pack.ids).most_common(_RIVALS)
    student.take_shortcuts(first_pass[0][0], [token for token, _ in commonest])
    progress_file, identity = arguments.work / "progress.pt", f"{arguments.base}, seed {arguments.seed}"
    epochs_done, steps_done = _resume(student, progress_file, identity)
    if arguments.compile and student.device == "cpu":
        student.decoder.compile()
        student.loss(first_pass[0][0]).backward()  # type: ignore[no-untyped-call]  # Compile before threads start.
        student.model.zero_grad()

    next_save, closing_epoch = 0.0, math.ceil(arguments.epochs)
    for epoch in range(int(epochs_done), closing_epoch + 1):
        is_closing = epoch == closing_epoch
        steps = _steps(closing if is_closing else steady, epoch, codec) if epoch or is_closing else first_pass
        shares = (epochs_done - epoch, arguments.closing_share if is_closing else arguments.epochs - epoch)
        first, last = (round(min(1, max(0, share)) * len(steps)) for share in shares)
        for index in range(first, last):
            left, began = 1 - index / last if is_closing else 1, time.monotonic()
            steps_done, epochs_done = steps_done + 1, epoch + (index + 1) / len(steps)
            rate = arguments.learning_rate * min(1, steps_done / _WARM_UP_STEPS) * left
            loss, tokens = student.learn(steps[index], rate), sum(len(pack.ids) for pack in steps[index])
            speed = tokens / (time.monotonic() - began)
            print(f"step {steps_done}, epoch {epochs_done:.3f}, loss {loss:.4f}, {tokens} tokens, {speed:.0f} a second")
            if time.monotonic() >= next_save or index == last - 1:
                progress = {"identity": identity, "epochs": epochs_done, "steps": steps_done}
                with replacing(progress_file) as aside, aside.open("wb") as file:
                    torch.save(progress | {"student": student.state()}, file)
                _save_adapter(student, arguments.base, arguments.work)
                next_save = time.monotonic() + _SECONDS_BETWEEN_SAVES
    _save_adapter(student, arguments.base, arguments.output or arguments.work)


def _steps(curriculum: Curriculum, epoch: int, codec: Codec) -> list[list[Pack]]:
    """A step takes as long as its busiest thread, so each thread gets a share of about the same size."""

    def size(share: list[Pack]) -> int:
        return sum(len(pack.ids) for pack in share)

    shares: list[list[Pack]] = []
    packs = [pack_lesson(lesson, codec) for lesson in curriculum.lessons(epoch)]
    for pack in sorted(packs, key=lambda pack: -len(pack.ids)):
        if roomy := next((own for own in shares if size(own) + len(pack.ids) <= _TOKENS_PER_SHARE), None):
            roomy.append(pack)
        else:
            shares.append([pack])
    shares.sort(key=size)
    groups = (itertools.chain(*shares[start : start + THREADS]) for start in range(0, len(shares), THREADS))
    steps = [sorted(group, key=lambda pack: -len(pack.ids)) for group in groups]
    return random.Random(epoch).sample(steps, len(steps))


def _resume(student: Student, progress_file: Path, identity: str) -> tuple[float, int]:
    if not progress_file.exists():
        return 0.0, 0
    saved: dict[str, Any] = torch.load(progress_file, map_location="cpu", weights_only=True)
    if saved["identity"] != identity:
        raise InputError(f"{progress_file} is from another run ({saved['identity']}). Name another folder with --work.")
    student.restore(saved["student"])
    print(f"Resuming after step {saved['steps']}.")
    return saved["epochs"], saved["steps"]


def _save_adapter(student: Student, base: str, folder: Path) -> None:
    tensors = {name: tensor.half().cpu() for name, tensor in student.adapter().items()}
    config = {
        "peft_type": "LORA",
        "task_type": "CAUSAL_LM",
        "base_model_name_or_path": base,
        "r": _RANK,
        "lora_alpha": _RANK,
        "target_modules": sorted({name.split(".")[-3] for name in tensors}),
        "layers_to_transform": list(range(_FROZEN_LAYERS, len(student.layers))),
    }
    folder.mkdir(parents=True, exist_ok=True)
    with replacing(folder / "adapter_model.safetensors") as aside:
        save_file(tensors, aside)
    (folder / "adapter_config.json").write_text(json.dumps(config) + "\n", encoding="utf-8")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--work", type=Path, required=True, help="a folder for the progress and the adapter so far")
    parser.add_argument("-o", "--output", type=Path, help="a folder for the finished adapter (default: --work)")
    parser.add_argument("--corpus", type=Path, default=CORPUS)
    parser.add_argument("--base", default=BASE, help="a hub name or a folder")
    parser.add_argument("--epochs", type=float, default=1.15, help="passes over every app, at a steady rate")
    parser.add_argument("--closing-share", type=float, default=1.0, help="less than 1 shortens the closing pass")
    parser.add_argument("--learning-rate", type=float, default=8e-4)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-compile", dest="compile", action="store_false", help="slower, but needs no C++ compiler")
    try:
        train(parser.parse_args(argv))
    except HammerEdgeError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
