// Leads the turtle to the exit by breadth-first search. m moves forward, and r turns right.
// Print only commands and marks. Print anything else to System.err.
// Something to try: search toward the exit first, and see how many fewer tiles are marked.
import java.nio.file.*;
import java.util.*;
import java.util.regex.*;

class CrossMinefield {
    static final int[] DX = {0, 1, 0, -1}, DY = {1, 0, -1, 0}; // (0, 0) is the bottom left.
    static final Scanner INPUT = new Scanner(System.in);

    record Tile(int x, int y) {}

    record Pose(Tile tile, int heading) {}

    /** Gives a command, and returns the lines of its reply. An empty line ends each reply. */
    static List<String> send(String command) {
        System.out.println(command);
        List<String> reply = new ArrayList<>();
        for (String line = INPUT.nextLine(); !line.isEmpty(); line = INPUT.nextLine()) reply.add(line);
        return reply;
    }

    static String search(Tile size, Set<Tile> mines, Pose start, Tile exit) {
        Map<Pose, String> routes = new HashMap<>(Map.of(start, ""));
        Deque<Pose> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            Pose pose = queue.poll();
            int x = pose.tile.x, y = pose.tile.y, heading = pose.heading;
            if (x < 0 || y < 0 || x >= size.x || y >= size.y || mines.contains(pose.tile)) continue;
            System.out.println("mark " + x + " " + y); // Tints the tile. It gets no reply.
            if (pose.tile.equals(exit)) return routes.get(pose);
            Pose moved = new Pose(new Tile(x + DX[heading], y + DY[heading]), heading);
            Pose turned = new Pose(pose.tile, (heading + 1) % 4);
            if (routes.putIfAbsent(moved, routes.get(pose) + "m") == null) queue.add(moved);
            if (routes.putIfAbsent(turned, routes.get(pose) + "r") == null) queue.add(turned);
        }
        return "";
    }

    public static void main(String[] args) throws Exception {
        // The JSON always has its pairs of numbers in this order: the size, each mine, the start and the exit.
        String json = Files.readString(Path.of(args[0]));
        LinkedList<Tile> pairs = new LinkedList<>();
        for (Matcher pair = Pattern.compile("(\\d+)\\D+(\\d+)").matcher(json); pair.find(); )
            pairs.add(new Tile(Integer.parseInt(pair.group(1)), Integer.parseInt(pair.group(2))));
        Tile size = pairs.removeFirst(), exit = pairs.removeLast(), start = pairs.removeLast();
        int heading = "NESW".indexOf(json.split("\"direction\": \"")[1].charAt(0));

        String route = search(size, new HashSet<>(pairs), new Pose(start, heading), exit);
        System.err.println(route.isEmpty() ? "There is no route." : "Found a route of " + route.length() + " moves.");
        for (char move : route.toCharArray()) send(String.valueOf(move));
    }
}
