from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n, m = map(int, input().split())
grid = [input() for _ in range(n)]

# Cells on the shortest path to each cell,
# or -1 until the search gets there.
cells = [[-1] * m for _ in range(n)]
cells[0][0] = 1
queue = deque([(0, 0)])  # @start
while queue:
    r, c = queue.popleft()  # @take
    if r == n - 1 and c == m - 1:
        break  # @goal
    for dr, dc in STEPS:
        y, x = r + dr, c + dc
        if not (0 <= y < n and 0 <= x < m):
            continue
        if grid[y][x] == "0" or cells[y][x] != -1:
            continue
        # Mark now, so that it joins only once.
        cells[y][x] = cells[r][c] + 1
        queue.append((y, x))
print(cells[n - 1][m - 1])  # @answer
