# The fewest presses that bring all `clocks` to position 0, out of
# `positions`, if any do. Each switch lists the clocks that it turns
# forward by one position.
def fewest_presses(
    switches: list[list[int]], clocks: list[int], positions: int
) -> int | None:
    # Base case: no switch is left, so the clocks are either right or
    # they stay wrong.
    if not switches:
        all_right = all(clock == 0 for clock in clocks)
        return 0 if all_right else None
    fewest = None
    for times in range(positions):
        # Choose: press this switch so many times.
        press(switches[0], times, clocks, positions)
        # Recurse: decide the later switches, and keep the best total.
        later = fewest_presses(switches[1:], clocks, positions)
        if later is not None:
            total = times + later
            if fewest is None or total < fewest:
                fewest = total
        # Undo: press on until the turn is full, which brings the clocks
        # back.
        press(switches[0], positions - times, clocks, positions)
    return fewest


def press(
    switch: list[int], times: int, clocks: list[int], positions: int
) -> None:
    for clock in switch:
        clocks[clock] = (clocks[clock] + times) % positions
