"""Fuzz one of targets.py's functions with atheris. Usage: run.py TARGET [libFuzzer's arguments]"""

import sys
from pathlib import Path

import atheris

sys.path.append(str(Path(__file__).parent.parent / "tests"))

with atheris.instrument_imports(include=["hammer_edge"], enable_loader_override=False):
    import targets

if __name__ == "__main__":
    atheris.Setup(
        [sys.argv[0], "-max_len=256", "-len_control=0", "-timeout=60", *sys.argv[2:]], getattr(targets, sys.argv[1])
    )
    atheris.Fuzz()
