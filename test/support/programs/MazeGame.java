// A correct solution of the maze exercise in Java. Like many students', it reads DEFAULT from a starter file.

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Scanner;

public class MazeGame {
    static int lives, steps, gold, x, y;
    static char[][] grid;

    public static void main(String[] args) {
        if (args.length != 1) {
            String amount = args.length == 0 ? "few" : "many";
            say("Error: Too " + amount + " arguments given. Expected 1 argument, found " + args.length + ".");
            say("Usage: MazeGame [<game configuration file>|DEFAULT]");
            return;
        }
        try {
            load(args[0]);
        } catch (IOException error) {
            say("Error: Could not load the game configuration from '" + args[0] + "'.");
            return;
        }
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            perform(input.nextLine());
            if (hasEnded()) return;
        }
        say("You did not complete the game.");
    }

    static void say(String line) {
        System.out.println(line);
    }

    static void load(String name) throws IOException {
        try (Scanner file = new Scanner(new File(name))) {
            lives = file.nextInt();
            steps = file.nextInt();
            gold = file.nextInt();
            grid = new char[file.nextInt()][];
            file.nextLine();
            for (int row = 0; row < grid.length; row++) {
                String line = file.nextLine();
                grid[row] = line.toCharArray();
                if (line.contains("&")) {
                    x = line.indexOf('&');
                    y = row;
                }
            }
        }
    }

    static void perform(String line) {
        String[] words = line.trim().split("\\s+");
        if (words.length == 2 && words[0].equalsIgnoreCase("save")) {
            save(words[1]);
            return;
        }
        switch (line.trim().toLowerCase()) {
            case "": break;
            case "left": move(-1, 0); break;
            case "right": move(1, 0); break;
            case "up": move(0, -1); break;
            case "down": move(0, 1); break;
            case "status": status(); break;
            case "help": help(); break;
            case "board":
                for (char[] row : grid) say(new String(row));
                break;
            default:
                say("Error: Could not find command '" + line + "'.");
                say("To find the list of valid commands, please type 'help'.");
        }
    }

    static void move(int dx, int dy) {
        steps--;
        int column = x + dx, row = y + dy;
        if (row < 0 || row >= grid.length || column < 0 || column >= grid[row].length || grid[row][column] == '#') {
            lives--;
            say("Invalid move. One life lost.");
            return;
        }
        grid[y][x] = '.';
        x = column;
        y = row;
        say("Moved to (" + x + ", " + y + ").");
        char tile = grid[y][x];
        if (Character.isDigit(tile)) {
            gold += tile - '0';
            say("Plus " + tile + " gold.");
        }
        if (tile != '@') grid[y][x] = '&';
    }

    static boolean hasEnded() {
        if (grid[y][x] == '@') {
            say("Congratulations! You completed the maze!");
            say("Your final status is:");
            status();
            return true;
        }
        if (lives > 0 && steps > 0) return false;
        say("Oh no! You have " + (lives > 0 ? "no steps" : steps > 0 ? "no lives" : "no lives and no steps") + " left.");
        say("Better luck next time!");
        return true;
    }

    static void save(String name) {
        try (PrintWriter file = new PrintWriter(name)) {
            file.println(lives + " " + steps + " " + gold + " " + grid.length);
            for (char[] row : grid) file.println(row);
            say("Successfully saved the current game configuration to '" + name + "'.");
        } catch (IOException error) {
            say("Error: Could not save the current game configuration to '" + name + "'.");
        }
    }

    static void status() {
        say("Number of live(s): " + lives);
        say("Number of step(s) remaining: " + steps);
        say("Amount of gold: " + gold);
    }

    static void help() {
        say("Usage: You can type one of the following commands.");
        say("help         Print this help message.");
        say("board        Print the current board.");
        say("status       Print the current status.");
        say("left         Move the player 1 square to the left.");
        say("right        Move the player 1 square to the right.");
        say("up           Move the player 1 square up.");
        say("down         Move the player 1 square down.");
        say("save <file>  Save the current game configuration to the given file.");
    }
}
