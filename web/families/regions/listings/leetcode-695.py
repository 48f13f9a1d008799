from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


class Solution:
    def maxAreaOfIsland(self, grid):
        n, m = len(grid), len(grid[0])
        # The land that no flood has reached yet.
        land = [row[:] for row in grid]

        # Sinks one island, and counts its cells.
        def flood(r, c):
            land[r][c] = 0
            queue = deque([(r, c)])  # @start
            size = 0
            while queue:
                r, c = queue.popleft()  # @take
                size += 1
                for dr, dc in STEPS:
                    y, x = r + dr, c + dc
                    if not (0 <= y < n and 0 <= x < m):
                        continue
                    if land[y][x] == 1:
                        land[y][x] = 0
                        queue.append((y, x))
            return size

        largest = 0
        for r in range(n):
            for c in range(m):
                if land[r][c] == 1:
                    largest = max(largest, flood(r, c))
        return largest  # @answer
