"""Runs a learner's script as a fresh `python3` would, many times over in one interpreter."""

import atexit
import builtins
import gc
import linecache
import os
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from types import ModuleType

SCRIPT = "solution.py"
OUTPUTS = {1: os.dup(1), 2: os.dup(2)}


def start_at_once(self: threading.Thread) -> None:
    """A browser's Python has no threads. Learners start one only for its larger stack."""
    with suppress(SystemExit):
        self.run()


threading.Thread.start = start_at_once  # type: ignore[method-assign]
threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]
vars(threading).update(stack_size=lambda size=0: 0)
vars(os).update(_exit=sys.exit)


def open_streams() -> None:
    # The last script may have closed any of the three, and a new file takes the lowest that is free.
    for descriptor, original in OUTPUTS.items():
        os.dup2(original, descriptor)
    given = os.open("input.txt", os.O_RDONLY)
    if given != 0:
        os.dup2(given, 0)
        os.close(given)
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(descriptor, "rww"[descriptor], encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})


def execute(names: dict[str, object]) -> None:
    """Runs a script to its end, and then what it has left to be done at the exit."""
    try:
        with open(sys.argv[0], "rb") as source:
            exec(compile(source.read(), sys.argv[0], "exec"), names)  # noqa: S102
    except SystemExit as ending:
        if ending.code:
            raise
    atexit._run_exitfuncs()


def report(error: BaseException) -> None:
    """Prints the traceback, with only the script's last three calls in it."""
    told = traceback.TracebackException.from_exception(error, limit=-30, lookup_lines=False)
    told.stack[:] = [frame for frame in told.stack if frame.filename == SCRIPT][-3:]
    os.write(OUTPUTS[2], "".join(told.format(chain=False)).encode(errors="replace"))


def run(arguments: list[str], stop_clock: Callable[[], None]) -> str:
    """Runs the script that `arguments` start with on `input.txt`, and tells how it ended."""
    # What a script may change in these must not reach the next run.
    kept = [(table, dict(table)) for table in (vars(sys), vars(builtins), sys.modules)]
    open_streams()
    sys.argv, sys.modules["__main__"] = arguments, ModuleType("__main__")
    names = vars(sys.modules["__main__"])
    names["__file__"], ending = arguments[0], "finished"
    linecache.clearcache()
    try:
        try:
            # A context of its own holds such settings as the precision of `decimal`.
            Context().run(execute, names)
        finally:
            sys.settrace(None)
            stop_clock()
    except BaseException as error:  # noqa: BLE001
        endings = {RecursionError: "too-deep", MemoryError: "out-of-memory"}
        ending = endings.get(type(error), "crashed")  # type: ignore[arg-type]
        report(error)
    for name in ["stdout", "stderr", "__stdout__", "__stderr__"]:
        # The script may have closed a stream, or put anything in its place.
        with suppress(Exception):
            vars(sys)[name].flush()
    # This frees its memory, and closes its own files, which write what they still hold.
    names.clear()
    for table, before in kept:
        table.update(before)
    gc.enable()
    gc.collect()
    atexit._clear()
    sys.setrecursionlimit(1000)
    sys.set_int_max_str_digits(sys.int_info.default_max_str_digits)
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


# What is loaded by now lives for ever, so no collection need look at it.
gc.freeze()
