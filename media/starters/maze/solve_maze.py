"""Finds a shortest way through a maze by breadth-first search, and walks it.

Print only commands and marks. Print anything else with file=sys.stderr.
Something to try: use the spare steps to collect gold.
"""
import sys

MOVES = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


def send(command):
    """Gives a command, and returns the lines of its reply. An empty line ends each reply."""
    print(command, flush=True)
    return list(iter(input, ""))


def search(start):
    came_from = {start: None}
    queue = [(start, 0)]
    for here, steps in queue:
        x, y = here
        print(f"mark {x} {y} {steps}")  # Tints the square and labels it. It gets no reply.
        if tiles[here] == "@":
            route = []
            while came_from[here]:
                here, move = came_from[here]
                route.append(move)
            return route[::-1]
        for move, (dx, dy) in MOVES.items():
            there = (x + dx, y + dy)
            if tiles.get(there, "#") != "#" and there not in came_from:
                came_from[there] = (here, move)
                queue.append((there, steps + 1))
    return []


# The first line has the lives, steps, gold and rows. & is you, @ the destination, # a wall and a digit gold.
with open(sys.argv[1]) as file:
    header, *rows = file.read().splitlines()
tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}

route = search(next(square for square in tiles if tiles[square] == "&"))
print(f"Found a route of {len(route)} steps." if route else "There is no route.", file=sys.stderr)
for move in route:
    send(move)
