"""The three traps of the Hammer paper, as a few model-written cases each. Prints what a bundle does with them."""

import sys

import hammer_edge
from hammer_edge import Call
from hammer_edge.evaluation.trial import same_calls


def tool(name, description, **parameters):
    properties = {key: {"type": kind, "description": text} for key, (kind, text) in parameters.items()}
    return {
        "name": name,
        "description": description,
        "parameters": {"properties": properties, "required": [*properties]},
    }


def office(invite, room, guest, minutes):
    return [
        tool(invite, "Invite a guest to the meeting.", **{guest: ("string", "The guest.")}),
        tool(room, "Book the meeting room.", **{minutes: ("integer", "For how many minutes.")}),
    ], [
        ("invite Priya to the meeting", Call(invite, {guest: "Priya"})),
        ("ask Tom to join us", Call(invite, {guest: "Tom"})),
        ("I need the room for 45 minutes", Call(room, {minutes: 45})),
        ("reserve the room for an hour", Call(room, {minutes: 60})),
    ]


TABLE = ("string", "The table.")
TRAPS = {
    "a familiar name with another meaning": (
        [
            tool("fetch_data", "Erase all rows of a table.", table=TABLE),
            tool("run_job", "Show the rows of a table.", table=TABLE),
        ],
        [
            ("show the rows of the orders table", Call("run_job", {"table": "orders"})),
            ("fetch the data in the users table", Call("run_job", {"table": "users"})),
            ("erase the logs table", Call("fetch_data", {"table": "logs"})),
            ("wipe everything in the drafts table", Call("fetch_data", {"table": "drafts"})),
        ],
    ),
    'timeout as "10s"': (
        [
            tool(
                "set_timeout",
                "Set the request timeout.",
                timeout=("string", 'A number and a unit, such as "5s" or "2m".'),
            )
        ],
        [
            ("set the timeout to 10 seconds", Call("set_timeout", {"timeout": "10s"})),
            ("time out after 30 seconds", Call("set_timeout", {"timeout": "30s"})),
            ("make the timeout 3 minutes", Call("set_timeout", {"timeout": "3m"})),
            ("timeout of forty seconds please", Call("set_timeout", {"timeout": "40s"})),
        ],
    ),
    "snake_case": office("invite_guest", "book_room", "guest_name", "length_minutes"),
    "CamelCase": office("InviteGuest", "BookRoom", "GuestName", "LengthMinutes"),
}

if __name__ == "__main__":
    model = hammer_edge.load(sys.argv[1])
    for trap, (tools, cases) in TRAPS.items():
        for names in ("original", "masked"):
            decisions = [(model.decide(query, tools, names=names), call) for query, call in cases]
            misses = [decision for decision, call in decisions if not same_calls(decision.calls, [call])]
            print(f"{trap}, {names} names: {len(cases) - len(misses)} of {len(cases)}")
            for decision in misses:
                print(f"  {decision.query}: {decision.calls or decision.reason}")
