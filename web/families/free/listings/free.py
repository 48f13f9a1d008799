#if DIJKSTRA
# Dijkstra: the frontier is a heap, by the cost so far.
#elif BFS
# Breadth first: the frontier is a queue.
#elif DFS
# Depth first: the frontier is a stack.
#elif GREEDY
# Greedy best first: the frontier is a heap, by h.
#elif ASTAR
# A*: the frontier is a heap, by f = g + h.
#endif
#if BFS
from collections import deque
#elif DIJKSTRA || GREEDY || ASTAR
from heapq import heappop, heappush
from itertools import count
#endif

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


#if GREEDY || ASTAR
# The least that the rest of the way could cost.
def h(cell):
    return abs(cell[0] - goal[0]) + abs(cell[1] - goal[1])


#endif
def walk_back():
    total, cell = 0, goal
    while cell != start:
        total += price(cell)
        cell = parent[cell]  # @back
    return total


def search():
#if BFS
    parent[start] = start
    queue = deque([start])  # @start
    while queue:
        cell = queue.popleft()  # @take
        if cell == goal:
            return walk_back()  # @goal
        for near in neighbours(cell):
            if near not in parent:
                parent[near] = cell
                queue.append(near)
#elif DFS
    # A cell, and the one from which it was seen.
    stack = [(start, start)]  # @start
    while stack:
        cell, seen_from = stack.pop()  # @take
        if cell in parent:
            continue  # @skip
        parent[cell] = seen_from
        if cell == goal:
            return walk_back()  # @goal
        for near in neighbours(cell):
            if near not in parent:
                stack.append((near, cell))
#elif DIJKSTRA
    best = {start: 0}
    # The cost g; of equals, the oldest.
    order = count()
    heap = [(0, next(order), start)]  # @start
    while heap:
        g, _, cell = heappop(heap)  # @take
        if g > best[cell]:
            continue  # @skip
        if cell == goal:
            return walk_back()  # @goal
        for near in neighbours(cell):
            cost = g + price(near)
            if near not in best or cost < best[near]:
                best[near] = cost
                parent[near] = cell
                heappush(heap, (cost, next(order), near))
#elif GREEDY
    parent[start] = start
    # h; of equals, the greater g, and then the oldest.
    order = count()
    heap = [(h(start), 0, next(order), start)]  # @start
    while heap:
        _, minus_g, _, cell = heappop(heap)  # @take
        if cell == goal:
            return walk_back()  # @goal
        for near in neighbours(cell):
            if near not in parent:
                parent[near] = cell
                cost = -minus_g + price(near)
                rank = (h(near), -cost, next(order))
                heappush(heap, (*rank, near))
#elif ASTAR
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
#endif
    return -1


print(search() if start in grid else -1)  # @answer
