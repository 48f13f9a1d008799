from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n, m = map(int, input().split())
grid = [input().split() for _ in range(n)]
seen = [[False] * m for _ in range(n)]


# Marks one picture, and counts its cells.
def flood(r, c):
    seen[r][c] = True
    queue = deque([(r, c)])  # @start
    area = 0
    while queue:
        r, c = queue.popleft()  # @take
        area += 1
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < m):
                continue
            if grid[y][x] == "1" and not seen[y][x]:
                seen[y][x] = True
                queue.append((y, x))
    return area


areas = []
for r in range(n):
    for c in range(m):
        if grid[r][c] == "1" and not seen[r][c]:
            areas.append(flood(r, c))
print(len(areas))  # @answer
# With no picture, the largest is 0.
print(max(areas, default=0))
