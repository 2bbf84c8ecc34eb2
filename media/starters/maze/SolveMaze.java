// Finds a shortest way through a maze by breadth-first search, and walks it.
// Print only commands and marks. Print anything else to System.err.
// Something to try: use the spare steps to collect gold.
import java.nio.file.*;
import java.util.*;

class SolveMaze {
    static final String[] MOVES = {"up", "right", "down", "left"};
    static final int[] DX = {0, 1, 0, -1}, DY = {-1, 0, 1, 0};
    static final Scanner INPUT = new Scanner(System.in);

    record Square(int x, int y) {}

    record Visit(Square square, int steps, String move, Visit from) {}

    /** Gives a command, and returns the lines of its reply. An empty line ends each reply. */
    static List<String> send(String command) {
        System.out.println(command);
        List<String> reply = new ArrayList<>();
        for (String line = INPUT.nextLine(); !line.isEmpty(); line = INPUT.nextLine()) reply.add(line);
        return reply;
    }

    static Visit search(Map<Square, Character> tiles, Square start) {
        Set<Square> seen = new HashSet<>(List.of(start));
        Deque<Visit> queue = new ArrayDeque<>(List.of(new Visit(start, 0, null, null)));
        while (!queue.isEmpty()) {
            Visit visit = queue.poll();
            Square here = visit.square;
            // Tints the square and labels it. It gets no reply.
            System.out.println("mark " + here.x + " " + here.y + " " + visit.steps);
            if (tiles.get(here) == '@') return visit;
            for (int way = 0; way < 4; way++) {
                Square there = new Square(here.x + DX[way], here.y + DY[way]);
                if (tiles.getOrDefault(there, '#') != '#' && seen.add(there))
                    queue.add(new Visit(there, visit.steps + 1, MOVES[way], visit));
            }
        }
        return null;
    }

    public static void main(String[] args) throws Exception {
        // The first line has the lives, steps, gold and rows. & is you, @ the destination, # a wall and a digit gold.
        List<String> rows = Files.readAllLines(Path.of(args[0]));
        rows.remove(0);
        Map<Square, Character> tiles = new HashMap<>();
        Square start = null;
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < rows.get(y).length(); x++) tiles.put(new Square(x, y), rows.get(y).charAt(x));
            if (rows.get(y).contains("&")) start = new Square(rows.get(y).indexOf('&'), y);
        }

        Deque<String> route = new ArrayDeque<>();
        for (Visit at = search(tiles, start); at != null && at.from != null; at = at.from) route.push(at.move);
        System.err.println(route.isEmpty() ? "There is no route." : "Found a route of " + route.size() + " steps.");
        for (String move : route) send(move);
    }
}
