"""Finds the most gold on a maze with OR-Tools' CP-SAT, on one thread.

Usage: cp-sat.py SECONDS < board.maze

The model is a circuit from the player through some piles to the destination. The answer is one line
of JSON. Its `ms` is the processor time of the solver alone, without Python's time to build the model.
"""

import json
import sys
import time

from ortools.sat.python import cp_model


def distances_from(source, floor, destination):
    """Breadth-first search. The destination can be entered, but not crossed."""
    distances = {source: 0}
    reached = [source]
    for square in reached:
        if square == destination and square != source:
            continue
        for step in (1, -1, 1j, -1j):
            if square + step in floor and square + step not in distances:
                distances[square + step] = distances[square] + 1
                reached.append(square + step)
    return distances


def build_model(text):
    header, *rows = text.splitlines()
    steps, held = (int(word) for word in header.split()[1:3])
    floor = {complex(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != "#"}
    square_of = {tile: square for square, tile in floor.items()}
    player, destination = square_of["&"], square_of["@"]
    out = distances_from(player, floor, destination)
    home = distances_from(destination, floor, destination)
    piles = [s for s in out if floor[s] in "123456789" and out[s] + home[s] <= steps]

    model = cp_model.CpModel()
    number = {square: index for index, square in enumerate([player, destination, *piles])}
    circuit = [(number[destination], number[player], model.NewConstant(1))]
    length = 0
    for tail in [player, *piles]:
        onward = distances_from(tail, floor, destination)
        for head in [*piles, destination]:
            if head != tail and out[tail] + onward[head] + home[head] <= steps:
                walked = model.NewBoolVar("")
                circuit.append((number[tail], number[head], walked))
                length += onward[head] * walked
    gold = held
    for pile in piles:
        skipped = model.NewBoolVar("")
        circuit.append((number[pile], number[pile], skipped))
        gold += int(floor[pile]) * (1 - skipped)
    model.AddCircuit(circuit)
    model.Add(length <= steps)
    model.Maximize(gold)
    return model


def main():
    model = build_model(sys.stdin.read())
    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    # This level adds subtour cuts to the linear relaxation.
    solver.parameters.linearization_level = 2
    solver.parameters.max_time_in_seconds = float(sys.argv[1])
    began = time.process_time()
    status = solver.Solve(model)
    ms = 1000 * (time.process_time() - began)
    found = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    answer = {
        "proved": status == cp_model.OPTIMAL,
        "gold": round(solver.ObjectiveValue()) if found else None,
        "bound": round(solver.BestObjectiveBound()) if found else None,
        "ms": ms,
    }
    print(json.dumps(answer))


main()
