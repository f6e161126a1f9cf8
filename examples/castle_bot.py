#!/usr/bin/env python3
"""Takes the enemy throne or a stone if it can, and otherwise heads for that throne."""
import json
import sys

GOALS = ["j16", "j4"]  # Black's, for player 0, and White's


def cell(square):
    """The column and the row, from the top, of a square such as "c8"."""
    return ord(square[0]) - ord("a"), 19 - int(square[1:])


def worth(move, stones, goal):
    start, end = (cell(square) for square in move.split("-"))
    if end == goal:
        return 1000
    is_capture = stones[19 * end[1] + end[0]] is not None
    before, after = (abs(x - goal[0]) + abs(y - goal[1]) for x, y in (start, end))
    return 100 * is_capture + before - after


for line in sys.stdin:
    question = json.loads(line)
    stones = question["state"]["position"]["stones"]
    goal = cell(GOALS[question["player"]])
    best = max(question["moves"], key=lambda move: worth(move, stones, goal))
    print(json.dumps(best), flush=True)
