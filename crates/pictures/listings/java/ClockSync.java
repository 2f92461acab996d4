import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

final class ClockSync {
    // The fewest presses that bring all `clocks` to position 0, out of
    // `positions`, if any do. Each switch lists the clocks that it turns
    // forward by one position.
    static OptionalInt fewestPresses(
            List<int[]> switches, int[] clocks, int positions) {
        // Base case: no switch is left, so the clocks are either right or
        // they stay wrong.
        if (switches.isEmpty()) {
            boolean allRight = Arrays.stream(clocks).allMatch(c -> c == 0);
            return allRight ? OptionalInt.of(0) : OptionalInt.empty();
        }
        OptionalInt fewest = OptionalInt.empty();
        for (int times = 0; times < positions; times++) {
            // Choose: press this switch so many times.
            press(switches.get(0), times, clocks, positions);
            // Recurse: decide the later switches, and keep the best total.
            List<int[]> rest = switches.subList(1, switches.size());
            OptionalInt later = fewestPresses(rest, clocks, positions);
            if (later.isPresent()) {
                int total = times + later.getAsInt();
                if (fewest.isEmpty() || total < fewest.getAsInt()) {
                    fewest = OptionalInt.of(total);
                }
            }
            // Undo: press on until the turn is full, which brings the
            // clocks back.
            press(switches.get(0), positions - times, clocks, positions);
        }
        return fewest;
    }

    static void press(int[] wired, int times, int[] clocks, int positions) {
        for (int clock : wired) {
            clocks[clock] = (clocks[clock] + times) % positions;
        }
    }
}
