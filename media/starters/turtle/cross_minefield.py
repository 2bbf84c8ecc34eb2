"""Leads the turtle to the exit by breadth-first search. m moves forward, and r turns right.

Print only commands and marks. Print anything else with file=sys.stderr.
Something to try: search toward the exit first, and see how many fewer tiles are marked.
"""
import json
import sys

HEADINGS = ["North", "East", "South", "West"]
AHEAD = [(0, 1), (1, 0), (0, -1), (-1, 0)]  # (0, 0) is the bottom left.


def send(command):
    """Gives a command, and returns the lines of its reply. An empty line ends each reply."""
    print(command, flush=True)
    return list(iter(input, ""))


def point(tile):
    return tile["x"], tile["y"]


def search(start):
    seen = {start}
    queue = [(start, "")]
    for (x, y, heading), route in queue:
        print(f"mark {x} {y}")  # Tints the tile. It gets no reply.
        if (x, y) == point(settings["exitTile"]):
            return route
        dx, dy = AHEAD[heading]
        for move, pose in ("m", (x + dx, y + dy, heading)), ("r", (x, y, (heading + 1) % 4)):
            on_board = 0 <= pose[0] < board["width"] and 0 <= pose[1] < board["height"]
            if on_board and pose[:2] not in mines and pose not in seen:
                seen.add(pose)
                queue.append((pose, route + move))
    return ""


with open(sys.argv[1]) as file:
    settings = json.load(file)
board = settings["board"]
mines = {point(mine) for mine in board["mines"]}

route = search((*point(settings["startTile"]), HEADINGS.index(settings["direction"])))
print(f"Found a route of {len(route)} moves." if route else "There is no route.", file=sys.stderr)
for move in route:
    send(move)
