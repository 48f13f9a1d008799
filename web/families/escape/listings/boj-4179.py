from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def escape(grid, n, m):
    # Where the fire, and the runner, have come.
    burning = [[False] * m for _ in range(n)]
    visited = [[False] * m for _ in range(n)]
    seen = {"F": burning, "J": visited}

    # The fire joins first, so it wins every tie.
    queue = deque()
    for who in "FJ":
        for r in range(n):
            for c in range(m):
                if grid[r][c] == who:
                    seen[who][r][c] = True
                    queue.append((who, r, c, 0))  # @start

    while queue:
        who, r, c, minute = queue.popleft()  # @take
        if who == "J" and (
            r in (0, n - 1) or c in (0, m - 1)
        ):
            # The step off the board takes a minute.
            return minute + 1  # @goal
        mine = seen[who]
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < m):
                continue
            if grid[y][x] == "#" or burning[y][x]:
                continue
            if not mine[y][x]:
                mine[y][x] = True
                queue.append((who, y, x, minute + 1))
    return "IMPOSSIBLE"


n, m = map(int, input().split())
grid = [input() for _ in range(n)]
print(escape(grid, n, m))  # @answer
