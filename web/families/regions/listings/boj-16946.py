from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
# Each cell's region. Label 0 means none,
# and has no cells.
label = [[0] * m for _ in range(n)]
sizes = [0]


# Labels one region, and counts its cells.
def flood(r, c, region):
    label[r][c] = region
    queue = deque([(r, c)])  # @start
    size = 0
    while queue:
        r, c = queue.popleft()  # @take
        size += 1
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < m):
                continue
            if grid[y][x] == "0" and not label[y][x]:
                label[y][x] = region
                queue.append((y, x))
    return size


# A wall, plus the regions that it touches.
def reach(r, c):
    # A set, so that none is counted twice.
    beside = set()
    for dr, dc in STEPS:
        y, x = r + dr, c + dc
        if 0 <= y < n and 0 <= x < m:
            beside.add(label[y][x])
    return 1 + sum(sizes[i] for i in beside)


for r in range(n):
    for c in range(m):
        if grid[r][c] == "0" and not label[r][c]:
            sizes.append(flood(r, c, len(sizes)))

digits = [[0] * m for _ in range(n)]
for r in range(n):
    for c in range(m):
        if grid[r][c] == "1":
            digits[r][c] = reach(r, c) % 10  # @wall

for row in digits:
    print("".join(map(str, row)))  # @answer
