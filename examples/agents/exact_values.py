"""Measures a Yahtzee policy against exact values, with one `solve --batch` for all.

python3 examples/agents/exact_values.py
"""

import json
import subprocess
from itertools import combinations_with_replacement
from typing import IO


def values(questions: IO[str], answers: IO[str], flags: str) -> dict[str, float]:
    """The expected final score after each legal move of a position."""
    print(flags, file=questions, flush=True)
    answer = json.loads(answers.readline())
    if "error" in answer:
        raise ValueError(answer["error"])
    return {move["move"]: move["value"] for move in answer["advice"]["moves"]}


def policy(dice: str) -> str:
    """Keeps the commonest face, and of those the highest."""
    face = max(dice, key=lambda face: (dice.count(face), face))
    count = dice.count(face)
    return "yahtzee" if count == 5 else f"keep {face * count}"


def main() -> None:
    command = ["ludoteca", "solve", "yahtzee", "--preset", "one-reroll", "--batch"]
    pipe = subprocess.PIPE
    losses: list[float] = []
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as solver:
        assert solver.stdin and solver.stdout
        for faces in combinations_with_replacement("123456", 5):
            dice = "".join(faces)
            worth = values(solver.stdin, solver.stdout, f"--dice {dice}")
            losses.append(max(worth.values()) - worth[policy(dice)])
    mean = sum(losses) / len(losses)
    print(f"{len(losses)} first rolls: the policy loses {mean:.2f} points a roll")


if __name__ == "__main__":
    main()
