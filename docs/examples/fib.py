"""The Fibonacci numbers, by a recursion that is right but repeats its work."""


def fib(n: int) -> int:
    return n if n < 2 else fib(n - 1) + fib(n - 2)


print(fib(int(input())))
