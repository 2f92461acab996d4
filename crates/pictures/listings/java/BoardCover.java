import java.util.ArrayList;
import java.util.List;

final class BoardCover {
    // The number of ways to cover the `true` cells of `free` with
    // L-trominoes.
    static long countTilings(boolean[][] free) {
        // Base case: no cell is left, so the pieces placed so far are one
        // tiling.
        Cell anchor = firstFreeCell(free);
        if (anchor == null) {
            return 1;
        }
        // Some piece must cover that cell, and every earlier cell is taken.
        // So it is that piece's first cell, and only the piece's
        // orientation is left to choose.
        long tilings = 0;
        for (int[][] shape : SHAPES) {
            List<Cell> cells = cellsIfItFits(free, anchor, shape);
            if (cells == null) {
                continue;
            }
            // Choose: put the piece down.
            for (Cell cell : cells) {
                free[cell.row()][cell.column()] = false;
            }
            // Recurse: count the ways to cover the rest.
            tilings += countTilings(free);
            // Undo: pick the piece up again.
            for (Cell cell : cells) {
                free[cell.row()][cell.column()] = true;
            }
        }
        return tilings;
    }

    record Cell(int row, int column) {}

    // How far down and right each cell of a piece lies from its first cell
    // in reading order.
    static final int[][][] SHAPES = {
        {{0, 0}, {0, 1}, {1, 0}},
        {{0, 0}, {0, 1}, {1, 1}},
        {{0, 0}, {1, -1}, {1, 0}},
        {{0, 0}, {1, 0}, {1, 1}},
    };

    static Cell firstFreeCell(boolean[][] free) {
        for (int row = 0; row < free.length; row++) {
            for (int column = 0; column < free[row].length; column++) {
                if (free[row][column]) {
                    return new Cell(row, column);
                }
            }
        }
        return null;
    }

    static List<Cell> cellsIfItFits(
            boolean[][] free, Cell anchor, int[][] shape) {
        List<Cell> cells = new ArrayList<>();
        for (int[] offset : shape) {
            int row = anchor.row() + offset[0];
            int column = anchor.column() + offset[1];
            boolean inside = 0 <= row && row < free.length
                    && 0 <= column && column < free[row].length;
            if (!inside || !free[row][column]) {
                return null;
            }
            cells.add(new Cell(row, column));
        }
        return cells;
    }
}
