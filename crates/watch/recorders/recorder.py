"""Runs a script, and prints a record of each recursive call. `../src/record.rs` has the format.

Usage: recorder.py SCRIPT [FUNCTION]
"""

import array
import ast
import dis
import sys
import threading
import tokenize
from collections import deque
from collections.abc import Iterator
from types import FrameType, ModuleType
from typing import Any

COLLECTIONS = (list, set, dict, deque, bytearray, array.array)
PLAIN = {int, bool, float, type(None)}
HAS_ARGS, HAS_KWARGS, IS_GENERATOR = 0x4, 0x8, 0x20
LONGEST, EAGER, RECORD_COST = 20_000, 20_000, 20
work, records, depth = 48_000_000, 0, 0
output = sys.stdout
too_long: dict[int, tuple[object, str]] = {}


def functions_in(tree: ast.AST) -> Iterator[tuple[str, Any]]:
    """Each function with its name. A lambda has that to which it is assigned."""
    for node in ast.walk(tree):
        if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
            yield node.name, node
        elif isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            yield getattr(node.targets[0], "id", ""), node.value


def name_of(node: ast.AST) -> str:
    return getattr(node, "id", getattr(node, "attr", ""))


def reach_of(tree: ast.AST) -> dict[str, set[str]]:
    """For each function, the names to which a chain of calls leads from it."""
    classes = [it for it in ast.walk(tree) if isinstance(it, ast.ClassDef)]
    methods = {getattr(it, "name", "") for owner in classes for it in owner.body} - {"__init__"}
    calls: dict[str, set[str]] = {}
    for name, node in functions_in(tree):
        # A function is also called by being passed on, as in `map(solve, parts)`.
        inner = [it for it in ast.walk(node) if isinstance(it, ast.Call)]
        used = [it for call in inner for it in [call.func, *call.args]]
        own = {it.id for it in ast.walk(node) if type(it) is ast.Name and type(it.ctx) is ast.Store}
        names = {name_of(it) for it in used if type(it) is ast.Name or name_of(it) in methods}
        calls.setdefault(name, set()).update(names - own)
    for _ in calls:
        for reached in calls.values():
            reached.update(*(calls[name] for name in reached & calls.keys()))
    return calls


def spelled(value: Any) -> str:
    """Like `repr`, but equal sets and dictionaries are spelled alike, and nothing has an address."""
    text = repr(value)
    if "{" not in text and "<" not in text or isinstance(value, (str, bytes)):
        return text.replace("\n", " ")
    if isinstance(value, dict):
        return (
            "{" + ", ".join(sorted(f"{spelled(k)}: {spelled(v)}" for k, v in value.items())) + "}"
        )
    if isinstance(value, (set, frozenset)):
        return "{" + ", ".join(sorted(map(spelled, value), key=lambda it: (len(it), it))) + "}"
    if isinstance(value, (list, tuple, deque)):
        return ("(%s)" if isinstance(value, tuple) else "[%s]") % ", ".join(map(spelled, value))
    return type(value).__name__ + "…"


def shown(value: object) -> str:
    if id(value) in too_long:
        return too_long[id(value)][1]
    try:
        text = repr(value) if type(value) in PLAIN else spelled(value)
    except Exception as error:
        # Unless the value is what is too deep, the script has come to its recursion limit.
        if isinstance(error, RecursionError) and type(value) in PLAIN:
            raise
        return "…"
    # Keeping the value keeps another from getting its id.
    if len(text) > LONGEST and isinstance(value, COLLECTIONS):
        too_long[id(value)] = (value, text[:100] + "…")
    return text if len(text) <= LONGEST else text[:100] + "…"


def write(record: str) -> None:
    global work, records
    work -= len(record) + RECORD_COST
    records += 1
    output.write(f"\x1e{record}\n")
    if records < EAGER:
        output.flush()


def variables_of(frame: FrameType) -> list[tuple[str, object]]:
    """The arguments, the collections in reach and the other values that are read, each with its sign and name."""
    code, own = frame.f_code, frame.f_locals
    starred = bool(code.co_flags & HAS_ARGS) + bool(code.co_flags & HAS_KWARGS)
    count = code.co_argcount + code.co_kwonlyargcount + starred
    found = [
        (("A" if isinstance(own.get(name), COLLECTIONS) else "a") + name, own.get(name))
        for name in code.co_varnames[:count]
        if name != "self"
    ]
    state = [(name, script_globals.get(name)) for name in global_names if name not in own]
    state += [(name, own.get(name)) for name in code.co_freevars]
    if "self" in own:
        state += [("self." + k, v) for k, v in getattr(own["self"], "__dict__", {}).items()]
    for name, value in state:
        if isinstance(value, COLLECTIONS):
            found.append(("G" + name, value))
        elif isinstance(value, (int, float, str, tuple)) and name.split(".")[-1] in read_names:
            found.append(("i" + name, value))
    return found


def on_call(frame: FrameType, event: str, _: object) -> Any:
    global depth
    code = frame.f_code
    called = lambdas.get(code.co_firstlineno) if code.co_name == "<lambda>" else code.co_name
    if called not in watched or code.co_filename != path:
        return None
    # A generator that goes on still has its own tracer.
    kind = "g" if frame.f_trace else "c"
    depth += 1
    frame.f_trace_lines = False
    variables = variables_of(frame) if work > 0 else None
    if variables is None:
        write(f"{kind}{depth}")
    else:
        fields = "".join([f"\x1f{name}={shown(value)}" for name, value in variables])
        write(f"{kind}{depth}\x1f{frame.f_lineno}\x1f{called}{fields}")
    has_raised = False

    def on_return(frame: FrameType, event: str, value: object) -> Any:
        global depth
        nonlocal has_raised
        has_raised |= event == "exception"
        if event == "return":
            depth -= 1
            # After an exception, only the last instruction tells a `return` from an unwinding.
            last = dis.opname[code.co_code[frame.f_lasti]] if has_raised else "RETURN"
            is_thrown = value is None and "RETURN" not in last
            if variables is not None and not is_thrown:
                # A generator is meant to leave things changed while it waits.
                kept = [] if code.co_flags & IS_GENERATOR else variables
                fields = "".join([f"\x1f{k}={shown(v)}" for k, v in kept if k[0] in "AG"])
                result = "" if value is None else shown(value)
                write(f"r{depth + 1}\x1f{frame.f_lineno}\x1f{result}{fields}")
        return on_return

    return on_return


_, path, *chosen = sys.argv
with tokenize.open(path) as file:
    tree = ast.parse(file.read(), path)
reach, functions = reach_of(tree), list(functions_in(tree))
lambdas = {node.lineno: name for name, node in functions if isinstance(node, ast.Lambda)}
watched = {name for name in reach if name in (chosen or reach[name])}
involved = watched.union(*(reach[name] for name in watched))
nodes = [it for name, node in functions if name in involved for it in ast.walk(node)]
global_names = sorted({it.id for it in nodes if isinstance(it, ast.Name)})
# A counter is only stored to, as in `calls += 1`, and so tells no calls apart.
read_names = {name_of(it) for it in nodes if isinstance(getattr(it, "ctx", None), ast.Load)}
write("\x1f".join(["f0", *sorted(watched)]))
if watched:
    # The recorder's own functions still need their module, so it is kept.
    recorder, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    script_globals = vars(sys.modules["__main__"])
    script_globals["__file__"], sys.argv = path, [path]
    # The recorder's own calls must not count towards the script's limit.
    set_limit = sys.setrecursionlimit
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(limit + 10, 2**31 - 1))
    sys.setrecursionlimit(sys.getrecursionlimit())
    threading.settrace(on_call)
    sys.settrace(on_call)
    exec(compile(tree, path, "exec"), script_globals)  # noqa: S102
