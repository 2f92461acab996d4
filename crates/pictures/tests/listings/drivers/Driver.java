import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/**
 * Answers cases with the Java listings: one case a line in, and one answer a line out. A case is a
 * problem's name and then whole numbers. `cases.rs` says what they mean.
 */
final class Driver {
    private static final Scanner INPUT = new Scanner(System.in);
    static int calls;

    public static void main(String[] arguments) {
        while (INPUT.hasNext()) {
            calls = 0;
            Object answer = answer(INPUT.next());
            System.out.println(answer + " in " + calls + " calls");
        }
    }

    private static Object answer(String problem) {
        List<List<Integer>> found = new ArrayList<>();
        switch (problem) {
            case "hanoi": {
                List<Hanoi.Move> moves = new ArrayList<>();
                Hanoi.moveTower(INPUT.nextInt(), 1, 3, moves);
                return moves.stream().map(move -> List.of(move.from(), move.to())).toList();
            }
            case "permutation": {
                List<Integer> items = readItems();
                boolean[] used = new boolean[items.size()];
                Permutation.pick(items, INPUT.nextInt(), used, new ArrayList<>(), found);
                return found;
            }
            case "combination":
                Combination.pick(readItems(), INPUT.nextInt(), new ArrayList<>(), found);
                return found;
            case "boggle": {
                char[][] board = readRows().stream()
                        .map(row -> spell(row).toCharArray())
                        .toArray(char[][]::new);
                String word = spell(readList());
                boolean reuse = INPUT.nextInt() == 1;
                return Boggle.countPaths(board, word, reuse, new ArrayList<>());
            }
            case "picnic": {
                boolean[][] friends = readFlags();
                return Picnic.countPairings(friends, new boolean[friends.length]);
            }
            case "board-cover":
                return BoardCover.countTilings(readFlags());
            case "clock-sync":
                return ClockSync.fewestPresses(readRows(), readList(), INPUT.nextInt()).orElse(-1);
            default:
                throw new IllegalArgumentException("no such problem: " + problem);
        }
    }

    private static int[] readList() {
        int[] numbers = new int[INPUT.nextInt()];
        Arrays.setAll(numbers, index -> INPUT.nextInt());
        return numbers;
    }

    private static List<Integer> readItems() {
        return Arrays.stream(readList()).boxed().toList();
    }

    private static List<int[]> readRows() {
        int[][] rows = new int[INPUT.nextInt()][];
        Arrays.setAll(rows, index -> readList());
        return List.of(rows);
    }

    private static boolean[][] readFlags() {
        return readRows().stream().map(Driver::flags).toArray(boolean[][]::new);
    }

    private static boolean[] flags(int[] numbers) {
        boolean[] flags = new boolean[numbers.length];
        for (int index = 0; index < numbers.length; index++) {
            flags[index] = numbers[index] == 1;
        }
        return flags;
    }

    private static String spell(int[] letters) {
        return new String(letters, 0, letters.length);
    }
}
