from collections import deque

# The four sides, and then the four corners.
STEPS = [
    (-1, 0), (1, 0), (0, -1), (0, 1),
    (-1, -1), (-1, 1), (1, -1), (1, 1),
]


# Marks every cell of one island.
def flood(r, c):
    seen[r][c] = True
    queue = deque([(r, c)])  # @start
    while queue:
        r, c = queue.popleft()  # @take
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < rows and 0 <= x < cols):
                continue
            if grid[y][x] == "1" and not seen[y][x]:
                seen[y][x] = True
                queue.append((y, x))


while True:
    # The width comes first, and "0 0" ends it all.
    cols, rows = map(int, input().split())
    if cols == 0:
        break
    grid = [input().split() for _ in range(rows)]
    seen = [[False] * cols for _ in range(rows)]

    islands = 0
    for r in range(rows):
        for c in range(cols):
            if grid[r][c] == "1" and not seen[r][c]:
                flood(r, c)
                islands += 1
    print(islands)  # @answer
