#include <algorithm>
#include <optional>
#include <span>
#include <vector>
using namespace std;

void press(const vector<int>&, int, vector<int>&, int);

// The fewest presses that bring all `clocks` to position 0, out of
// `positions`, if any do. Each switch lists the clocks that it turns
// forward by one position.
optional<int> fewest_presses(span<const vector<int>> switches,
                             vector<int>& clocks, int positions) {
    // Base case: no switch is left, so the clocks are either right or
    // they stay wrong.
    if (switches.empty()) {
        bool all_right = ranges::max(clocks) == 0;
        return all_right ? optional(0) : nullopt;
    }
    optional<int> fewest;
    for (int times = 0; times < positions; times++) {
        // Choose: press this switch so many times.
        press(switches[0], times, clocks, positions);
        // Recurse: decide the later switches, and keep the best total.
        span rest = switches.subspan(1);
        optional<int> later = fewest_presses(rest, clocks, positions);
        if (later && (!fewest || times + *later < *fewest)) {
            fewest = times + *later;
        }
        // Undo: press on until the turn is full, which brings the
        // clocks back.
        press(switches[0], positions - times, clocks, positions);
    }
    return fewest;
}

void press(const vector<int>& wired, int times, vector<int>& clocks,
           int positions) {
    for (int clock : wired) {
        clocks[clock] = (clocks[clock] + times) % positions;
    }
}
