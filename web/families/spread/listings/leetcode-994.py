from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


class Solution:
    def orangesRotting(self, grid):
        n, m = len(grid), len(grid[0])
        # All the rotten ones join before any leaves.
        queue = deque()
        for r in range(n):
            for c in range(m):
                if grid[r][c] == 2:
                    queue.append((r, c, 0))  # @start

        minute = 0
        while queue:
            r, c, minute = queue.popleft()  # @take
            for dr, dc in STEPS:
                y, x = r + dr, c + dc
                if not (0 <= y < n and 0 <= x < m):
                    continue
                if grid[y][x] == 1:
                    grid[y][x] = 2
                    queue.append((y, x, minute + 1))

        fresh = any(1 in row for row in grid)
        return -1 if fresh else minute  # @answer
