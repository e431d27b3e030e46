"""Speak a suite's requests with Piper, and score the calls that come of them. It runs benchmarks/voice/accuracy.py."""

import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    sys.exit(
        subprocess.call([sys.executable, Path(__file__).parents[2] / "benchmarks/voice/accuracy.py", *sys.argv[1:]])
    )
