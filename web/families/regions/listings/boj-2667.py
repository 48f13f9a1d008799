from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n = int(input())
grid = [input() for _ in range(n)]
seen = [[False] * n for _ in range(n)]


# Marks one block, and counts its houses.
def flood(r, c):
    seen[r][c] = True
    queue = deque([(r, c)])  # @start
    size = 0
    while queue:
        r, c = queue.popleft()  # @take
        size += 1
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < n):
                continue
            if grid[y][x] == "1" and not seen[y][x]:
                seen[y][x] = True
                queue.append((y, x))
    return size


sizes = []
for r in range(n):
    for c in range(n):
        if grid[r][c] == "1" and not seen[r][c]:
            sizes.append(flood(r, c))

sizes.sort()
print(len(sizes), *sizes, sep="\n")  # @answer
