// Explores a dungeon, collects enough gold and heads for an exit.
// It gets no map, so it draws its own from LOOK. Its start is (0, 0), and so it is for marks.
// Print only commands and marks. Print anything else to System.err.
// Something to try: the bot still catches it at times. Teach it to flee.
import java.util.*;

class ExploreDungeon {
    static final Scanner INPUT = new Scanner(System.in);
    static final Map<Square, Character> tiles = new HashMap<>(Map.of(new Square(0, 0), '.'));

    record Square(int x, int y) {
        Square step(char move) {
            return new Square(x + (move == 'E' ? 1 : move == 'W' ? -1 : 0), y + (move == 'S' ? 1 : move == 'N' ? -1 : 0));
        }
    }

    /** Gives a command, and returns the lines of its reply. An empty line ends each reply. */
    static List<String> send(String command) {
        System.out.println(command);
        List<String> reply = new ArrayList<>();
        for (String line = INPUT.nextLine(); !line.isEmpty(); line = INPUT.nextLine()) reply.add(line);
        if (reply.get(reply.size() - 1).matches("(WIN|LOSE).*")) System.exit(0);
        return reply;
    }

    /** Returns the moves to the nearest such tile, keeping clear of the bot. ? is a square not seen yet. */
    static String routeTo(char wanted, Square start, Square bot) {
        Map<Square, String> routes = new HashMap<>(Map.of(start, ""));
        for (Deque<Square> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
            Square here = queue.poll();
            String route = routes.get(here);
            if (tiles.getOrDefault(here, '?') == wanted) {
                // Tints the square and labels it. It gets no reply.
                System.out.println("mark " + here.x + " " + here.y + " " + wanted);
                return wanted == '?' ? route.substring(0, route.length() - 1) : route;
            }
            for (char move : "NESW".toCharArray()) {
                Square there = here.step(move);
                boolean nearBot = bot != null && Math.abs(there.x - bot.x) + Math.abs(there.y - bot.y) < 2;
                if (!tiles.containsKey(here) || tiles.getOrDefault(there, '?') == '#' || nearBot) continue;
                if (routes.putIfAbsent(there, route + move) == null) queue.add(there);
            }
        }
        return "";
    }

    public static void main(String[] args) {
        int needed = Integer.parseInt(send("HELLO").get(0).replaceAll("\\D", ""));
        Square at = new Square(0, 0);
        while (true) {
            Square bot = null;
            String view = String.join("", send("LOOK"));
            for (int index = 0; index < 25; index++) {
                Square square = new Square(at.x + index % 5 - 2, at.y + index / 5 - 2);
                if (view.charAt(index) == 'B') bot = square;
                else if (view.charAt(index) != 'P') tiles.put(square, view.charAt(index));
            }
            String route = routeTo(needed > 0 ? 'G' : 'E', at, bot);
            if (route.isEmpty()) route = routeTo('?', at, bot);
            for (char move : route.substring(0, Math.min(4, route.length())).toCharArray()) {
                send("MOVE " + move);
                at = at.step(move);
                if (tiles.replace(at, 'G', '.') && send("PICKUP").get(0).startsWith("Success")) needed--;
                if (tiles.get(at) == 'E' && needed <= 0) send("QUIT"); // The coursework variant is won this way.
            }
        }
    }
}
