from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

m, n = map(int, input().split())  # Columns first.
box = [list(map(int, input().split())) for _ in range(n)]

# All the ripe ones join before any leaves.
queue = deque()
for r in range(n):
    for c in range(m):
        if box[r][c] == 1:
            queue.append((r, c, 0))  # @start

day = 0
while queue:
    r, c, day = queue.popleft()  # @take
    for dr, dc in STEPS:
        y, x = r + dr, c + dc
        if 0 <= y < n and 0 <= x < m and box[y][x] == 0:
            box[y][x] = 1
            queue.append((y, x, day + 1))

unripe = any(0 in row for row in box)
print(-1 if unripe else day)  # @answer
