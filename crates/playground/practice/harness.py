"""Runs a learner's script as a fresh `python3` would, many times over in one interpreter."""

import atexit
import builtins
import linecache
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from types import ModuleType

SCRIPT = "solution.py"

# A browser's Python has no threads. Learners start one only for its larger stack, so it runs at once.
vars(threading).update(stack_size=lambda size=0: 0)
threading.Thread.start = lambda self: self.run()  # type: ignore[method-assign]
threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]
vars(os).update(_exit=sys.exit)
OUTPUTS = {1: os.dup(1), 2: os.dup(2)}


def report(error: BaseException) -> None:
    """Prints the traceback, with only the script's last few calls in it."""
    told = traceback.TracebackException.from_exception(error, limit=-30, lookup_lines=False)
    told.stack[:] = [frame for frame in told.stack if frame.filename == SCRIPT][-8:]
    os.write(2, "".join(told.format(chain=False)).encode(errors="replace"))


def run(arguments: list[str], stop_clock: Callable[[], None]) -> str:
    """Runs the script that `arguments` start with on `input.txt`, and tells how it ended."""
    # What a script may change in these must not reach the next run.
    kept = [(table, dict(table)) for table in (vars(sys), vars(builtins), sys.modules)]
    # The last script may have closed any of the three, and a new file takes the lowest that is free.
    for descriptor, original in OUTPUTS.items():
        os.dup2(original, descriptor)
    given = os.open("input.txt", os.O_RDONLY)
    if given != 0:
        os.dup2(given, 0)
        os.close(given)
    modes = enumerate("rww")
    streams = [open(at, mode, encoding="utf-8", closefd=False) for at, mode in modes]  # noqa: SIM115
    vars(sys).update(zip(["stdin", "stdout", "stderr", "__stdin__", "__stdout__"], streams * 2))
    sys.argv, sys.modules["__main__"] = arguments, ModuleType("__main__")
    linecache.clearcache()
    ending = "finished"
    try:
        try:
            with open(arguments[0], "rb") as source:
                code = compile(source.read(), arguments[0], "exec")
            exec(code, vars(sys.modules["__main__"]))  # noqa: S102
            atexit._run_exitfuncs()
        finally:
            sys.settrace(None)
            stop_clock()
    except BaseException as error:  # noqa: BLE001
        endings = {RecursionError: "too-deep", MemoryError: "out-of-memory"}
        if not isinstance(error, SystemExit) or error.code:
            ending = endings.get(type(error), "crashed")  # type: ignore[arg-type]
            report(error)
    for stream in [sys.stdout, *streams[1:]]:
        if not getattr(stream, "closed", True):
            stream.flush()
    for table, before in kept:
        table.update(before)
    atexit._clear()
    sys.setrecursionlimit(1000)
    return ending


def orders(used: list[bool]) -> int:
    count = 0
    for index in range(len(used)):
        if not used[index]:
            used[index] = True
            count += orders(used)
            used[index] = False
    return count or 1


def pace() -> float:
    """The seconds that a small search takes."""
    start = time.perf_counter()
    orders([False] * 7)
    return time.perf_counter() - start
