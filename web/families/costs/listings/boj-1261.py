from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

m, n = map(int, input().split())  # Columns first.
grid = [input() for _ in range(n)]

# Fewest walls broken; -1 until visited.
broken = [[-1] * m for _ in range(n)]
broken[0][0] = 0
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
        if broken[y][x] != -1:
            continue
        wall = int(grid[y][x])
        broken[y][x] = broken[r][c] + wall
        # This keeps the deque in order of cost.
        if wall:
            queue.append((y, x))
        else:
            queue.appendleft((y, x))
print(broken[n - 1][m - 1])  # @answer
