"""Jobs that the worker's tests run in the other process."""

import os
import signal
import time
from pathlib import Path


def echo(value):
    return value


def touch(path):
    Path(path).touch()


def wait_for(path):
    """Writes this process's id beside `path`, then blocks until `path` exists."""
    Path(f"{path}.{os.getpid()}.pid").touch()
    while not Path(path).exists():
        time.sleep(0.005)
    return os.getpid()


def count_to(limit):
    yield from range(limit)
    return "done"


def endless(closed):
    try:
        while True:
            yield os.getpid()
    finally:
        Path(closed).touch()


def fail(error):
    raise error


def unpicklable():
    return lambda: None


def die(log):
    with Path(log).open("a") as file:
        file.write("x")
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(60)


def hold_the_gil():
    yield os.getpid()
    return sum(range(10**11))
