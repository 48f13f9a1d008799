"""Runs the `driver.py` of each folder that it is told, in a fork, and prints the exit status."""

import json, os, resource, signal, sys

# What the programs import, which takes longer than most of their runs.
import collections, functools, heapq, itertools, site, typing

for request in sys.stdin:
    if os.fork() == 0:
        folder, seconds = json.loads(request)
        os.chdir(folder)
        for descriptor, (name, mode) in enumerate([("in", "r"), ("out", "w"), ("err", "w")]):
            with open(name, mode) as file:
                os.dup2(file.fileno(), descriptor)
        signal.setitimer(signal.ITIMER_REAL, seconds)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**20, 2**20))
        exec(open("driver.py").read(), {})
        sys.stdout.flush()
        os._exit(0)
    print(os.wait()[1], flush=True)
