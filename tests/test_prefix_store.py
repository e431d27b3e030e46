import json
from concurrent.futures import ThreadPoolExecutor

import pytest

import hammer_edge
from hammer_edge.engine.engine import CHUNK
from hammer_edge.errors import InputError
from support import run_cli, tool, write_lines


def tools(*rooms, name="lamp"):
    return [tool(name, ["room"], room={"enum": [*rooms, *"abcdefg"]}) | {"description": f"{name} words " * 40}]


def decide(model, offered=None):
    return model.decide("go", offered or tools("den"), tool_choice="required", parallel_calls=False)


def recomputed(decision):
    return decision.stats.prompt_tokens - decision.stats.cached_tokens


@pytest.fixture
def load(tiny_bundle, tmp_path):
    return lambda **settings: hammer_edge.load(tiny_bundle("compact"), **{"cache_dir": tmp_path / "cache"} | settings)


def test_a_new_model_finds_the_prefix_on_disk(load):
    cold, warm = decide(load()), decide(load())
    assert (cold.stats.cached_tokens, recomputed(warm) < 5) == (0, True)
    assert warm == cold


def test_prepare_warms_the_first_request(load):
    model = load(cache_dir=False)
    model.prepare(tools("den"))
    assert recomputed(decide(model)) < 5


def test_another_bundle_does_not_use_it(load, tiny_checkpoint, tmp_path, capsys):
    decide(load())
    run_cli(capsys, "export", tiny_checkpoint, "-o", tmp_path / "other", "--dialect", "compact")
    assert decide(hammer_edge.load(tmp_path / "other", cache_dir=tmp_path / "cache")).stats.cached_tokens == 0


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-9], lambda data: b"\1\2\3\4" + data[4:], lambda data: data + b"x"]
)
def test_a_damaged_chunk_is_computed_again(load, tmp_path, damage):
    expected = decide(load())
    path = max((tmp_path / "cache").iterdir(), key=lambda path: path.stat().st_size)
    path.write_bytes(damage(path.read_bytes()))
    mended = decide(load())
    assert (mended, recomputed(mended) // CHUNK, recomputed(decide(load())) < 5) == (expected, 1, True)


def test_a_cache_that_cannot_be_written_is_done_without(load, tmp_path):
    (tmp_path / "cache").write_text("a file")
    assert decide(load()) == decide(load(cache_dir=False))


def test_the_folder_stays_within_its_bound_and_keeps_other_files(load, tmp_path):
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache/mine.kv").write_text("mine")
    model = load(disk_cache_mb=1)
    for number in range(12):
        decide(model, tools(name=f"lamp{number}"))
    assert 900_000 < sum(path.stat().st_size for path in (tmp_path / "cache").iterdir()) <= 1_000_004
    assert (tmp_path / "cache/mine.kv").exists()
    assert recomputed(decide(load(), tools(name="lamp11"))) < 5


def test_what_users_said_is_not_stored(load, tmp_path):
    model = load()
    model.prepare(tools("den"))
    stored = set((tmp_path / "cache").iterdir())
    model.decide("secret " * 100, tools("den"), max_tokens=2)
    assert set((tmp_path / "cache").iterdir()) == stored


@pytest.mark.parametrize(("budget", "is_warm"), [(8, True), (0, False)])
def test_tool_sets_stay_warm_within_the_memory_budget(load, budget, is_warm):
    model = load(cache_dir=False, memory_cache_mb=budget)
    first = decide(model)
    decide(model, tools(name="fan"))
    again = decide(model)
    assert (again, recomputed(again) < 5) == (first, is_warm)


def test_a_changed_enum_recomputes_only_the_end(load):
    model = load(cache_dir=False)
    decide(model)
    changed = decide(model, tools("loft"))
    assert recomputed(changed) < 2 * CHUNK < changed.stats.cached_tokens
    assert changed == decide(load(cache_dir=False), tools("loft"))


def test_models_can_share_a_folder(load):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: decide(load()), range(4))) == [decide(load(cache_dir=False))] * 4


def test_the_cache_may_not_be_in_the_bundle(load, tiny_bundle):
    with pytest.raises(InputError, match="inside the bundle"):
        load(cache_dir=tiny_bundle("compact") / "cache")


def test_bench_reports_every_measure(tiny_bundle, tmp_path, capsys):
    suite = ["--tools", write_lines(tmp_path / "t.json", tools()), "--tool-choice", "lamp", "--json"]
    cases = write_lines(tmp_path / "c.jsonl", [{"query": query, "calls": []} for query in ("-a", "b")])
    report = json.loads(run_cli(capsys, "bench", tiny_bundle("compact"), *suite, "--cases", cases)[1])
    assert (report["requests"], report["fed_tokens"]["p95"] < CHUNK, 0 < report["outside_model"] < 1) == (2, True, True)
    assert (
        min(report[name] for name in ("startup_ms", "peak_memory_mb", "prefill_tokens_per_s", "decode_tokens_per_s"))
        > 0
    )
