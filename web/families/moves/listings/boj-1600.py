# Submit as PyPy3: there can be 1.2 million states.
from collections import deque

# Up, down, left, right; then a knight's jumps.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
JUMPS = [
    (-2, -1), (-2, 1), (-1, -2), (-1, 2),
    (1, -2), (1, 2), (2, -1), (2, 1),
]
# Each move, and the jumps that it uses up.
MOVES = [(dr, dc, 0) for dr, dc in STEPS]
MOVES += [(dr, dc, 1) for dr, dc in JUMPS]


def fewest(grid, n, m, k):
    # Fewest moves to [row][col] with [used]
    # jumps made; -1 until visited.
    moves = [
        [[-1] * (k + 1) for _ in range(m)]
        for _ in range(n)
    ]
    moves[0][0][0] = 0
    queue = deque([(0, 0, 0)])  # @start
    while queue:
        r, c, used = queue.popleft()  # @take
        here = moves[r][c][used]
        if r == n - 1 and c == m - 1:
            return here  # @goal
        for dr, dc, jump in MOVES:
            y, x, after = r + dr, c + dc, used + jump
            if after > k:
                continue
            if not (0 <= y < n and 0 <= x < m):
                continue
            if grid[y][x] or moves[y][x][after] != -1:
                continue
            moves[y][x][after] = here + 1
            queue.append((y, x, after))
    return -1


k = int(input())
# The width comes first.
m, n = map(int, input().split())
grid = [list(map(int, input().split())) for _ in range(n)]
print(fewest(grid, n, m, k))  # @answer
