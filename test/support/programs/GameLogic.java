// A correct solution of the dungeon coursework in Java. Like most students', it asks for its map, prints no
// prompt, starts at random, and makes a new Scanner for each line, which loses any input that comes early.

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;
import java.util.Random;
import java.util.Scanner;

public class GameLogic {
    static final Random random = new Random();
    static char[][] map;
    static int[] player, bot;
    static int needed, gold;

    public static void main(String[] args) throws IOException {
        System.out.println("Enter the path of a map file:");
        List<String> lines = Files.readAllLines(Paths.get(readLine()));
        needed = Integer.parseInt(lines.get(1).substring(4));
        map = lines.stream().skip(2).map(String::toCharArray).toArray(char[][]::new);
        player = freeSquare();
        do bot = freeSquare(); while (isAt(bot, player[0], player[1]));
        System.out.println("You enter " + lines.get(0).substring(5) + ".");
        while (obey(readLine().toUpperCase())) {
            if (!isAt(bot, player[0], player[1])) move(bot, "NESW".charAt(random.nextInt(4)));
            if (isAt(bot, player[0], player[1])) {
                System.out.println("LOSE. The bot caught you.");
                return;
            }
        }
    }

    static boolean obey(String command) {
        boolean isOnGold = tile(player[0], player[1]) == 'G';
        if (command.equals("HELLO")) System.out.println("Gold to win: " + needed);
        else if (command.equals("GOLD")) System.out.println("Gold owned: " + gold);
        else if (command.equals("LOOK")) look();
        else if (command.matches("MOVE [NESW]")) System.out.println(move(player, command.charAt(5)) ? "Success" : "Fail");
        else if (command.equals("PICKUP")) {
            if (isOnGold) map[player[1]][player[0]] = '.';
            System.out.println((isOnGold ? "Success" : "Fail") + ". Gold owned: " + (isOnGold ? ++gold : gold));
        } else if (command.equals("QUIT")) {
            System.out.println(tile(player[0], player[1]) == 'E' && gold >= needed ? "WIN" : "LOSE");
            return false;
        } else System.out.println("Invalid");
        return true;
    }

    static void look() {
        for (int y = player[1] - 2; y <= player[1] + 2; y++) {
            for (int x = player[0] - 2; x <= player[0] + 2; x++)
                System.out.print(isAt(player, x, y) ? 'P' : isAt(bot, x, y) ? 'B' : tile(x, y));
            System.out.println();
        }
    }

    static boolean move(int[] actor, char way) {
        int x = actor[0] + (way == 'E' ? 1 : way == 'W' ? -1 : 0);
        int y = actor[1] + (way == 'S' ? 1 : way == 'N' ? -1 : 0);
        if (tile(x, y) == '#') return false;
        actor[0] = x;
        actor[1] = y;
        return true;
    }

    static int[] freeSquare() {
        for (;;) {
            int x = random.nextInt(map[0].length), y = random.nextInt(map.length);
            if (tile(x, y) == '.' || tile(x, y) == 'E') return new int[] {x, y};
        }
    }

    static char tile(int x, int y) {
        return y < 0 || y >= map.length || x < 0 || x >= map[y].length ? '#' : map[y][x];
    }

    static boolean isAt(int[] actor, int x, int y) {
        return actor[0] == x && actor[1] == y;
    }

    static String readLine() {
        return new Scanner(System.in).nextLine();
    }
}
