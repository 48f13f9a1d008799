from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


class Solution:
    def largestIsland(self, grid):
        n = len(grid)
        # Each cell's island. Label 0 means none,
        # and has no cells.
        label = [[0] * n for _ in range(n)]
        sizes = [0]

        # Labels one island, and counts its cells.
        def flood(r, c, island):
            label[r][c] = island
            queue = deque([(r, c)])  # @start
            size = 0
            while queue:
                r, c = queue.popleft()  # @take
                size += 1
                for dr, dc in STEPS:
                    y, x = r + dr, c + dc
                    if not (0 <= y < n and 0 <= x < n):
                        continue
                    if grid[y][x] and not label[y][x]:
                        label[y][x] = island
                        queue.append((y, x))
            return size

        # A water cell, plus the islands it touches.
        def reach(r, c):
            # A set, so that none is counted twice.
            beside = set()
            for dr, dc in STEPS:
                y, x = r + dr, c + dc
                if 0 <= y < n and 0 <= x < n:
                    beside.add(label[y][x])
            return 1 + sum(sizes[i] for i in beside)

        for r in range(n):
            for c in range(n):
                if grid[r][c] and not label[r][c]:
                    sizes.append(flood(r, c, len(sizes)))

        # There may be no water to fill.
        best = max(sizes)
        for r in range(n):
            for c in range(n):
                if grid[r][c] == 0:
                    best = max(best, reach(r, c))  # @wall
        return best  # @answer
