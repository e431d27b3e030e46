"""The fuzzer's targets, on seeded bytes and on the inputs that once broke them."""

import random

import pytest

from hammer_edge import ToolRegistry
from hammer_edge.errors import SchemaError
from support import ROOT, tool

FOUND = {"manifest": ["919bfe5e66ffde996660", "e3fa0678"]}  # Too many layers; a wording that sets nothing.


@pytest.mark.parametrize("name", ["schema", "matcher", "calls", "manifest", "tokenizer"])
def test_a_target_takes_any_bytes(name, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "fuzz")
    import targets

    rng = random.Random(0)
    for data in [*map(bytes.fromhex, FOUND.get(name, ())), *(rng.randbytes(rng.randrange(80)) for _ in range(100))]:
        getattr(targets, name)(data)


@pytest.mark.parametrize("kind", [[[]], [["string"]], [{}], {"a": 1}, [3]])
def test_a_type_that_is_no_name_is_refused(kind):
    with pytest.raises(SchemaError, match="unknown type"):
        ToolRegistry([tool("f", v={"type": kind})])
