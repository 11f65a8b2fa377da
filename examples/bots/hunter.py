"""A battleship bot: it fires on a chequerboard until it hits, then beside its latest hits.

ludoteca simulate battleship --seats bot --bot 'python3 examples/bots/hunter.py'
"""

import json
import sys
from typing import Any


def coordinates(cell: str) -> tuple[int, int]:
    """The column and row of a cell such as "E5"."""
    return ord(cell[0]) - ord("A"), int(cell[1:]) - 1


def are_neighbours(one: str, other: str) -> bool:
    (x1, y1), (x2, y2) = coordinates(one), coordinates(other)
    return abs(x1 - x2) + abs(y1 - y2) == 1


def choose(view: dict[str, Any], legal: list[str]) -> str:
    if view["to_place"]:
        return "random"
    hits = [shot.split(":")[0] for shot in view["shots"] if shot.endswith(":hit")]
    for hit in reversed(hits):
        for cell in legal:
            if are_neighbours(cell, hit):
                return cell
    dark_cells = [cell for cell in legal if sum(coordinates(cell)) % 2 == 0]
    return (dark_cells or legal)[0]


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "turn":
            # Without the flush the move would wait in a buffer, and the bot would be late.
            print(choose(message["view"], message["legal"]), flush=True)


if __name__ == "__main__":
    main()
