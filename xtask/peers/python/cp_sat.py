"""Reads the side of a lit square. Prints CP-SAT's time, status and fewest presses."""

from itertools import product

from ortools.sat.python import cp_model

MOST_SECONDS = 20

side = int(input())
model = cp_model.CpModel()
pressed = {cell: model.new_bool_var(str(cell)) for cell in product(range(side), repeat=2)}
for row, column in pressed:
    steps = [(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)]
    cross = [(row + down, column + right) for down, right in steps]
    model.add_bool_xor([pressed[cell] for cell in cross if cell in pressed])
model.minimize(sum(pressed.values()))

solver = cp_model.CpSolver()
solver.parameters.max_time_in_seconds = MOST_SECONDS
status = solver.status_name(solver.solve(model))
best = round(solver.objective_value) if status in ("OPTIMAL", "FEASIBLE") else "none"
print(solver.wall_time, status, best)
