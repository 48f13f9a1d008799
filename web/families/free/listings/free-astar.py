# A*: the frontier is a heap, by f = g + h.
from heapq import heappop, heappush
from itertools import count

# Up, down, left, right: no diagonal steps.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

rows = open(0).read().split()
n, m = len(rows), len(rows[0])
grid = {}
for r in range(n):
    for c, tile in enumerate(rows[r]):
        if tile != "#":
            grid[r, c] = tile
# With no A or B, the ends are the corners.
marks = {tile: cell for cell, tile in grid.items()}
start = marks.get("A", (0, 0))
goal = marks.get("B", (n - 1, m - 1))
# The cell from which the search came to each.
parent = {}


def neighbours(cell):
    r, c = cell
    around = [(r + dr, c + dc) for dr, dc in STEPS]
    return [near for near in around if near in grid]


# What it costs to enter a cell.
def price(cell):
    return int(grid[cell]) if grid[cell].isdigit() else 1


# The least that the rest of the way could cost.
def h(cell):
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


def walk_back():
    total, cell = 0, goal
    while cell != start:
        total += price(cell)
        cell = parent[cell]  # @back
    return total


def search():
    best = {start: 0}
    # f; of equals, the greater g, and then the oldest.
    order = count()
    heap = [(h(start), 0, next(order), start)]  # @start
    while heap:
        f, minus_g, _, cell = heappop(heap)  # @take
        g = -minus_g
        if g > best[cell]:
            continue  # @skip
        if cell == goal:
            return walk_back()  # @goal
        for near in neighbours(cell):
            cost = g + price(near)
            if near not in best or cost < best[near]:
                best[near] = cost
                parent[near] = cell
                rank = (cost + h(near), -cost, next(order))
                heappush(heap, (*rank, near))
    return -1


print(search() if start in grid else -1)  # @answer
