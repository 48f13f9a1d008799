# Depth first: the frontier is a stack.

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


def walk_back():
    total, cell = 0, goal
    while cell != start:
        total += price(cell)
        cell = parent[cell]  # @back
    return total


def search():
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
    return -1


print(search() if start in grid else -1)  # @answer
