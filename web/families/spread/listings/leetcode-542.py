from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


class Solution:
    def updateMatrix(self, mat):
        n, m = len(mat), len(mat[0])
        # Steps to the nearest 0; -1 until visited.
        steps = [[-1] * m for _ in range(n)]
        # Search from the 0s, all at once.
        queue = deque()
        for r in range(n):
            for c in range(m):
                if mat[r][c] == 0:
                    steps[r][c] = 0
                    queue.append((r, c))  # @start

        while queue:
            r, c = queue.popleft()  # @take
            for dr, dc in STEPS:
                y, x = r + dr, c + dc
                if not (0 <= y < n and 0 <= x < m):
                    continue
                if steps[y][x] == -1:
                    steps[y][x] = steps[r][c] + 1
                    queue.append((y, x))
        return steps  # @answer
