"""Explores a dungeon, collects enough gold and heads for an exit.

It gets no map, so it draws its own from LOOK. Its start is (0, 0), and so it is for marks.
Print only commands and marks. Print anything else with file=sys.stderr.
Something to try: the bot still catches it at times. Teach it to flee.
"""
import sys

MOVES = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
tiles = {(0, 0): "."}


def send(command):
    """Gives a command, and returns the lines of its reply. An empty line ends each reply."""
    print(command, flush=True)
    reply = list(iter(input, ""))
    if reply[-1].startswith(("WIN", "LOSE")):
        sys.exit()
    return reply


def route_to(wanted, start, bot):
    """Returns the moves to the nearest such tile, keeping clear of the bot. ? is a square not seen yet."""
    seen = {start}
    queue = [(start, [])]
    for here, route in queue:
        if tiles.get(here, "?") == wanted:
            print(f"mark {here[0]} {here[1]} {wanted}")  # Tints the square and labels it. It gets no reply.
            return route
        for move, (dx, dy) in MOVES.items():
            x, y = there = (here[0] + dx, here[1] + dy)
            near_bot = bot and abs(x - bot[0]) + abs(y - bot[1]) < 2
            if here in tiles and tiles.get(there) != "#" and not near_bot and there not in seen:
                seen.add(there)
                queue.append((there, route + [move]))
    return []


needed = int(send("HELLO")[0].split()[-1])
x = y = 0
while True:
    bot = None
    for row, line in enumerate(send("LOOK")):
        for column, tile in enumerate(line):
            square = (x + column - 2, y + row - 2)
            if tile == "B":
                bot = square
            elif tile != "P":
                tiles[square] = tile
    route = route_to("G" if needed > 0 else "E", (x, y), bot) or route_to("?", (x, y), bot)[:-1]
    for move in route[:4]:
        send(f"MOVE {move}")
        x, y = x + MOVES[move][0], y + MOVES[move][1]
        if tiles[x, y] == "G":
            tiles[x, y] = "."
            if send("PICKUP")[0].startswith("Success"):
                needed -= 1
        if tiles[x, y] == "E" and needed <= 0:
            send("QUIT")  # The coursework variant is won this way.
