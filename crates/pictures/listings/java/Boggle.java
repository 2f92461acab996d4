import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

final class Boggle {
    // The number of ways in which `path` can go on to spell `letters`.
    static long countPaths(
            char[][] board,
            String letters,
            boolean reuse,
            List<Cell> path) {
        // Base case: every letter has its cell.
        if (letters.isEmpty()) {
            return 1;
        }
        long paths = 0;
        for (Cell cell : nextCells(board, letters.charAt(0), reuse, path)) {
            // Choose: this cell stands for the next letter.
            path.add(cell);
            // Recurse: spell the rest of the word.
            paths += countPaths(board, letters.substring(1), reuse, path);
            // Undo: free the cell for other paths.
            path.remove(path.size() - 1);
        }
        return paths;
    }

    record Cell(int row, int column) {}

    static List<Cell> nextCells(
            char[][] board, char letter, boolean reuse, List<Cell> path) {
        Cell last = path.isEmpty() ? null : path.get(path.size() - 1);
        Integer lastRow = last == null ? null : last.row();
        Integer lastColumn = last == null ? null : last.column();
        List<Cell> cells = new ArrayList<>();
        for (int row : near(lastRow, board.length)) {
            for (int column : near(lastColumn, board[row].length)) {
                Cell cell = new Cell(row, column);
                // A path never stands still, and without reuse it never
                // comes back.
                boolean barred =
                        reuse ? cell.equals(last) : path.contains(cell);
                if (board[row][column] == letter && !barred) {
                    cells.add(cell);
                }
            }
        }
        return cells;
    }

    // The rows to try, out of `size`, or the columns. The first letter may
    // be anywhere, and each later one lies beside the one before.
    static int[] near(Integer last, int size) {
        int start = last == null ? 0 : Math.max(last - 1, 0);
        int end = last == null ? size : Math.min(last + 2, size);
        return IntStream.range(start, end).toArray();
    }
}
