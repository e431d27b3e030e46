"""Estimate the cycles of aarch64 inner loops with llvm-mca, LLVM's model of a CPU's pipelines. Nothing is run.

It reads any aarch64 library, so another engine's loops can be set beside ours. The model knows nothing of memory.
"""

import argparse
import re
import subprocess
from pathlib import Path

# In LLVM 19, cortex-a76 silently gets the A57's model. The Neoverse N1 is the A76's twin, and the N2 the A710's.
OURS = {"neon_tile": "cortex-a72", "dotprod_tile": "neoverse-n1", "i8mm_tile": "neoverse-n2"}
# How many pairs of bytes each instruction multiplies.
PRODUCTS = {"smull": 8, "smull2": 8, "smlal": 8, "smlal2": 8, "sdot": 16, "smmla": 32}
BRANCH = re.compile(r"(?:b|b\.\w+|cbn?z|tbn?z)\s.*?0x([0-9a-f]+)")
ITERATIONS = 200


def functions(library, llvm):
    """Each function's name and its instructions by address."""
    command = [f"llvm-objdump{llvm}", "-d", "--no-show-raw-insn", "--mattr=+dotprod,+i8mm,+fullfp16", library]
    listing = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    for name, body in re.findall(r"^[0-9a-f]+ <(.+)>:\n((?:.+\n)+)", listing, re.MULTILINE):
        lines = re.findall(r"^\s*([0-9a-f]+):\s+(.*?)\s*(?://.*)?$", body, re.MULTILINE)
        yield name, {int(address, 16): text for address, text in lines}


def inner_loops(instructions):
    """The loops that hold no other, without their branches."""
    branches = {address: int(found[1], 16) for address, text in instructions.items() if (found := BRANCH.match(text))}
    loops = [(start, end) for end, start in branches.items() if start <= end and start in instructions]
    for start, end in loops:
        if not any(start <= own_start and own_end < end for own_start, own_end in loops):
            yield [text for address, text in instructions.items() if start <= address < end and address not in branches]


def cycles(loop, cpu, llvm):
    command = [f"llvm-mca{llvm}", "-mtriple=aarch64", f"-mcpu={cpu}", f"-iterations={ITERATIONS}"]
    report = subprocess.run(command, input="\n".join(loop), capture_output=True, text=True, check=True).stdout
    return int(re.search(r"Total Cycles:\s+(\d+)", report)[1]) / ITERATIONS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path, help="an aarch64 library or object file that has its symbols")
    parser.add_argument(
        "loops", nargs="*", metavar="PREFIX=CPU", help="functions by how their names begin (default: ours)"
    )
    parser.add_argument("--llvm", default="-19", help="the suffix of LLVM's commands (default: -19)")
    arguments = parser.parse_args()
    wanted = dict(pair.split("=") for pair in arguments.loops) or OURS
    print(f"{'function':28}{'model':14}instructions  blocks of 4 rows  cycles  cycles a block")
    for name, instructions in functions(arguments.library, arguments.llvm):
        for cpu in (cpu for prefix, cpu in wanted.items() if name.startswith(prefix)):
            for loop in inner_loops(instructions):
                # One token's 32 activations against four rows of weights.
                if blocks := sum(PRODUCTS.get(text.split()[0], 0) for text in loop) / 128:
                    spent = cycles(loop, cpu, arguments.llvm)
                    print(f"{name:28}{cpu:14}{len(loop) + 1:12}{blocks:18g}{spent:8.1f}{spent / blocks:16.2f}")


if __name__ == "__main__":
    main()
