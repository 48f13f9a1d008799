from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


class Solution:
    def minimumObstacles(self, grid):
        n, m = len(grid), len(grid[0])
        # Fewest obstacles removed; -1 until visited.
        cost = [[-1] * m for _ in range(n)]
        cost[0][0] = 0
        queue = deque([(0, 0)])  # @start
        while queue:
            r, c = queue.popleft()  # @take
            if r == n - 1 and c == m - 1:
                break  # @goal
            for dr, dc in STEPS:
                y, x = r + dr, c + dc
                if not (0 <= y < n and 0 <= x < m):
                    continue
                # A cell costs the same from every side,
                # so the first way in is the cheapest.
                if cost[y][x] != -1:
                    continue
                cost[y][x] = cost[r][c] + grid[y][x]
                # This keeps the deque in order of cost.
                if grid[y][x]:
                    queue.append((y, x))
                else:
                    queue.appendleft((y, x))
        return cost[n - 1][m - 1]  # @answer
