from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# The moves from a building to the land it reaches.
def wave(grid, building):
    n, m = len(grid), len(grid[0])
    moves = {building: 0}
    queue = deque([building])  # @start
    while queue:
        r, c = queue.popleft()  # @take
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < m):
                continue
            if grid[y][x] == 0 and (y, x) not in moves:
                moves[y, x] = moves[r, c] + 1
                queue.append((y, x))
    return moves


class Solution:
    def shortestDistance(self, grid):
        buildings = []
        # For land that can still be the spot, its
        # moves to the buildings so far.
        total = {}
        for r, row in enumerate(grid):
            for c, cell in enumerate(row):
                if cell == 0:
                    total[r, c] = 0
                elif cell == 1:
                    buildings.append((r, c))

        for building in buildings:
            moves = wave(grid, building)
            for spot in list(total):
                if spot in moves:
                    total[spot] += moves[spot]
                else:
                    del total[spot]  # @drop
        return min(total.values(), default=-1)  # @answer
