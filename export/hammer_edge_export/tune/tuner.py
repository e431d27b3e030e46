"""From a checkpoint, tools and cases to a tuned bundle and a report."""

import hashlib
import shutil
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers

from hammer_edge.dialects.codec import Codec
from hammer_edge.engine.cpu import usable_cores
from hammer_edge.errors import ExportError, InputError
from hammer_edge.retrieval.hints import Hints, learn_hints, save_hints
from hammer_edge.text.languages import OTHER, Language, detect_language, known_languages
from hammer_edge.tools.cases import Case
from hammer_edge.tools.tool import Tool
from hammer_edge_export.architecture import fits_fused_graph, is_dense_granite, is_gemma, read_architecture
from hammer_edge_export.checkpoint import HINTS, check_checkpoint_target, copy_papers
from hammer_edge_export.dialect_choice import TUNED_DIALECT, choose_dialect
from hammer_edge_export.exporter import Exported, check_output, export
from hammer_edge_export.general.release import NAME, general_checkpoint
from hammer_edge_export.graph_writer import PRECISION_BITS
from hammer_edge_export.source import Source, find_checkpoint
from hammer_edge_export.staging import staged
from hammer_edge_export.tokenizer_files import write_tokenizer
from hammer_edge_export.tune.case_checks import hold_back
from hammer_edge_export.tune.lessons import Curriculum
from hammer_edge_export.tune.packing import Pack, pack_lesson
from hammer_edge_export.tune.report import score, tool_rows
from hammer_edge_export.tune.settings import Settings
from hammer_edge_export.tune.student import Student
from hammer_edge_export.tune.training import train

# Of the general model's 28. The backward pass stops above them.
_GENERAL_FROZEN_LAYERS = 10
# The tokens that compete with a pack's own. A vocabulary lists its commonest first.
_RIVALS = 2048


@dataclass(frozen=True)
class Tuned:
    exported: Exported
    report: dict[str, Any]


def default_steps(cases: int, is_general: bool) -> int:
    """Enough to see each case several times. A stock model must first learn the dialect and to read masked names."""
    return min(20_000, 12 + cases // 8 if is_general else 520 + cases // 8)


def tune(
    model: str | None,
    tools: Sequence[Tool],
    cases: Sequence[Case],
    output: Path,
    checkpoint: Path | None,
    settings: Settings,
) -> Tuned:
    """`model` is a hub name or a folder, or None to start from the general model."""
    began = time.monotonic()
    check_output(output)
    if checkpoint:
        check_checkpoint_target(checkpoint, output, model)
    language = _language(settings.language, cases)
    work = output.resolve().with_name(f".{output.resolve().name}.tuning")
    source = find_checkpoint(model) if model else _general_source(work / "general")
    if is_gemma(source.json("config.json")):
        raise ExportError(
            "tune cannot train Gemma. Train a LoRA for it with PEFT and pass that to `export --adapter`, or leave "
            "SOURCE out to tune the general model."
        )
    if not fits_fused_graph(source.json("config.json")):
        raise ExportError(f"tune takes Llama, Qwen2, Qwen3 and dense Granite models, not {model}. Choose another.")
    trained_on, held_back = hold_back(cases, settings.held_back, settings.seed)
    steps = settings.steps or default_steps(len(trained_on), model is None)
    dialect = choose_dialect(source, None if settings.keep_dialect else "compact")

    work.mkdir(parents=True, exist_ok=True)
    codec = write_tokenizer(source, dialect, work).codec
    curriculum = Curriculum(tools, trained_on, language, _plain_words(codec), settings.shares, settings.seed)
    context = read_architecture(source.json("config.json")).context

    def pack_for(step: int) -> Pack:
        pack = pack_lesson(curriculum.lesson(step), codec)
        if max(pack.positions) >= context:
            raise InputError(f"The tools and a case take more than the model's {context} tokens. Shorten them.")
        return pack

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    torch.set_num_threads(usable_cores())
    torch.manual_seed(settings.seed)
    student = _student(source, settings, model is None)
    if model is None and student.method == "lora":
        student.take_shortcuts(pack_for(0), range(min(_RIVALS, len(codec.vocabulary.pieces))))
    facts = {"method": student.method, "device": student.device, "language": language.code, "steps": steps}
    print(f"Tuning on {len(trained_on)} cases; {len(held_back)} are held back. {_as_words(facts)}.", file=sys.stderr)
    progress_file = work / f"{_run_identity(source, tools, trained_on, settings, student)}.pt"
    for stale in filter(Path.is_file, {*work.glob("*.pt"), *work.glob(".*.partial")} - {progress_file}):
        stale.unlink()
    losses = train(student, pack_for, steps, settings.learning_rate or student.default_learning_rate, progress_file)
    merged = checkpoint or work / "checkpoint"
    plain = (case for case in trained_on if case.calls and case.tools is None and not case.pending)
    hints = learn_hints((case.query, case.calls) for case in plain)
    _save_checkpoint(student, source, dialect.name, hints, merged)
    del student

    before = _score_untuned(source, tools, held_back, work / "untuned", settings.precision) if held_back else None
    exported = export(Source(f"{source.name} (tuned)", merged), output, precision=settings.precision)
    shutil.rmtree(work)
    after = score(output, tools, held_back, "Scoring after") if held_back else None
    report = facts | {
        "trained_on": len(trained_on),
        "held_back": len(held_back),
        "first_loss": round(losses[0], 4),
        "last_loss": round(sum(losses[-10:]) / len(losses[-10:]), 4),
        "minutes": round((time.monotonic() - began) / 60, 1),
        "before": before,
        "after": after,
        "tools": tool_rows(tools, trained_on, before, after),
    }
    return Tuned(exported, report)


def _general_source(folder: Path) -> Source:
    """It is kept until the run ends, so that a resumed run finds the same files."""
    if not folder.exists():
        with staged(folder) as aside:
            general_checkpoint(aside)
    return Source(NAME, folder)


def _student(source: Source, settings: Settings, is_general: bool) -> Student:
    if not is_dense_granite(source.json("config.json")):
        return Student(source.folder, PRECISION_BITS[settings.precision], settings.method)
    # Plain rounding damages Granite, so it is left to the export's calibrated quantizer.
    return Student(source.folder, None, settings.method or "lora", frozen_layers=_GENERAL_FROZEN_LAYERS * is_general)


def _language(code: str | None, cases: Sequence[Case]) -> Language:
    if code is None:
        return detect_language(case.query for case in cases)
    languages = known_languages() | {OTHER.code: OTHER}
    if code not in languages:
        raise InputError(f"There is no data for the language '{code}'. Choose from: {', '.join(languages)}.")
    return languages[code]


def _plain_words(codec: Codec) -> list[str]:
    """Words from the model's own vocabulary, leaving out the commonest. Some are only the start of a word."""
    words = [piece[1:].decode() for piece in codec.vocabulary.pieces if piece[:1] == b" " and piece[1:].isalpha()]
    words = [word for word in words if word.islower() and len(word) >= 4]
    return words[len(words) // 25 : 20_000] or ["lorem", "ipsum", "dolor", "amet"]


def _as_words(facts: dict[str, Any]) -> str:
    return ", ".join(f"{name}: {value}" for name, value in facts.items()).capitalize()


def _run_identity(
    source: Source, tools: Sequence[Tool], cases: Sequence[Case], settings: Settings, student: Student
) -> str:
    files = [
        (path.stat().st_size, path.stat().st_mtime_ns) for path in map(source.folder.joinpath, source.weight_files())
    ]
    return hashlib.sha256(repr([source.name, files, tools, cases, settings, student.dtype]).encode()).hexdigest()[:16]


def _save_checkpoint(student: Student, source: Source, dialect: str, hints: Hints, target: Path) -> None:
    setattr(student.model.config, TUNED_DIALECT, dialect)
    with staged(target) as folder:
        student.model.save_pretrained(folder)
        save_hints(hints, folder / HINTS)
        copy_papers(source, f"{source.name}, tuned for one app's tools in the {dialect} dialect.", folder)


def _score_untuned(
    source: Source, tools: Sequence[Tool], cases: Sequence[Case], bundle: Path, precision: str
) -> dict[str, Any] | None:
    try:
        # At INT4, Granite would need a minute of calibration for a bundle that is thrown away.
        export(source, bundle, precision="int8" if is_dense_granite(source.json("config.json")) else precision)
        return score(bundle, tools, cases, "Scoring before")
    except (ExportError, InputError) as error:
        print(f"The model cannot be scored before tuning. {error}", file=sys.stderr)
        return None
