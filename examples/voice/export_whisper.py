"""`export_whisper.py openai/whisper-base FOLDER` is the same as `hammer-edge export openai/whisper-base -o FOLDER`."""

import sys

from hammer_edge.cli import main

if __name__ == "__main__":
    sys.exit(main(["export", *sys.argv[1:2], "-o", *sys.argv[2:]]))
