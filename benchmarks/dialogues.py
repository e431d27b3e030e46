"""How many dialogues end in the right calls. A line of the file is {"turns": [...], "calls": [...]}."""

import argparse
from pathlib import Path

import hammer_edge
from hammer_edge.evaluation.trial import same_calls
from hammer_edge.files import read_json_records

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--tools", type=Path, required=True)
    parser.add_argument("--dialogues", type=Path, required=True)
    arguments = parser.parse_args()
    model, tools = hammer_edge.load(arguments.bundle), hammer_edge.ToolRegistry.from_file(arguments.tools)
    dialogues, right = read_json_records(arguments.dialogues), 0
    for line, dialogue in dialogues:
        assistant = hammer_edge.Assistant(model, tools)
        replies = [assistant.ask(text) for text in dialogue["turns"]]
        made = [call for reply in replies for call in reply.calls]
        if same_calls(made, [hammer_edge.Call(**call) for call in dialogue["calls"]]):
            right += 1
        else:
            print(f"line {line}:", *(f"\n  > {a}\n  {b.text}" for a, b in zip(dialogue["turns"], replies, strict=True)))
    print(f"{right} of {len(dialogues)} dialogues ended in the right calls: {right / len(dialogues):.1%}")
