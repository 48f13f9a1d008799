from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# Marks every cell of one region.
def flood(grid, seen, r, c):
    seen[r][c] = True
    queue = deque([(r, c)])  # @start
    colour = grid[r][c]
    while queue:
        r, c = queue.popleft()  # @take
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < n):
                continue
            if grid[y][x] == colour and not seen[y][x]:
                seen[y][x] = True
                queue.append((y, x))


def count_regions(grid):
    seen = [[False] * n for _ in range(n)]
    regions = 0
    for r in range(n):
        for c in range(n):
            if not seen[r][c]:
                flood(grid, seen, r, c)
                regions += 1
    return regions  # @drop


n = int(input())
three = [input() for _ in range(n)]
# Paint green as red, and count again.
two = [row.replace("G", "R") for row in three]
print(count_regions(three), count_regions(two))  # @answer
