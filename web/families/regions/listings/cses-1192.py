from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
seen = [[False] * m for _ in range(n)]


# Marks every cell of one room.
def flood(r, c):
    seen[r][c] = True
    queue = deque([(r, c)])  # @start
    while queue:
        r, c = queue.popleft()  # @take
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < m):
                continue
            if grid[y][x] == "." and not seen[y][x]:
                seen[y][x] = True
                queue.append((y, x))


rooms = 0
for r in range(n):
    for c in range(m):
        if grid[r][c] == "." and not seen[r][c]:
            flood(r, c)
            rooms += 1
print(rooms)  # @answer
