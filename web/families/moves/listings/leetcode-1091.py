from collections import deque

# Up, down, left, right, and the four diagonals.
STEPS = [
    (-1, 0), (1, 0), (0, -1), (0, 1),
    (-1, -1), (-1, 1), (1, -1), (1, 1),
]


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        # Cells on the shortest path to each cell,
        # or -1 until the search gets there.
        cells = [[-1] * n for _ in range(n)]
        queue = deque()
        # Even the start may be blocked.
        if grid[0][0] == 0:
            cells[0][0] = 1
            queue.append((0, 0))  # @start
        while queue:
            r, c = queue.popleft()  # @take
            if r == n - 1 and c == n - 1:
                break  # @goal
            for dr, dc in STEPS:
                y, x = r + dr, c + dc
                if not (0 <= y < n and 0 <= x < n):
                    continue
                if grid[y][x] or cells[y][x] != -1:
                    continue
                cells[y][x] = cells[r][c] + 1
                queue.append((y, x))
        return cells[n - 1][n - 1]  # @answer
