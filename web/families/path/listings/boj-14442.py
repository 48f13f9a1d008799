# Submit as PyPy3: there can be 11 million states.
from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def shortest(grid, n, m, k):
    # Cells on the shortest path to [row][col]
    # with [used] walls broken; 0 until visited.
    cells = [
        [[0] * (k + 1) for _ in range(m)]
        for _ in range(n)
    ]
    cells[0][0][0] = 1
    queue = deque([(0, 0, 0)])  # @start
    while queue:
        r, c, used = queue.popleft()  # @take
        here = cells[r][c][used]
        if r == n - 1 and c == m - 1:
            return here  # @goal
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < m):
                continue
            after = used + grid[y][x]
            if after > k or cells[y][x][after]:
                continue
            cells[y][x][after] = here + 1
            queue.append((y, x, after))
    return -1


n, m, k = map(int, input().split())
grid = [list(map(int, input())) for _ in range(n)]
# No shortest path breaks more than this.
k = min(k, sum(map(sum, grid)), n + m - 1)
print(shortest(grid, n, m, k))  # @answer
