from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


class Solution:
    def shortestPath(self, grid, k):
        n, m = len(grid), len(grid[0])
        # No shortest path breaks more than this.
        k = min(k, sum(map(sum, grid)), n + m - 1)

        # Fewest moves to [row][col] with [used]
        # walls broken; -1 until visited.
        moves = [
            [[-1] * (k + 1) for _ in range(m)]
            for _ in range(n)
        ]
        moves[0][0][0] = 0
        queue = deque([(0, 0, 0)])  # @start
        answer = -1
        while queue:
            r, c, used = queue.popleft()  # @take
            here = moves[r][c][used]
            if r == n - 1 and c == m - 1:
                answer = here  # @goal
                break
            for dr, dc in STEPS:
                y, x = r + dr, c + dc
                if not (0 <= y < n and 0 <= x < m):
                    continue
                after = used + grid[y][x]
                if after > k or moves[y][x][after] != -1:
                    continue
                moves[y][x][after] = here + 1
                queue.append((y, x, after))
        return answer  # @answer
