from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]

n = int(input())
height = [list(map(int, input().split())) for _ in range(n)]


# Marks every cell of one dry region.
def flood(water, seen, r, c):
    seen[r][c] = True
    queue = deque([(r, c)])  # @start
    while queue:
        r, c = queue.popleft()  # @take
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < n):
                continue
            if height[y][x] > water and not seen[y][x]:
                seen[y][x] = True
                queue.append((y, x))


def count_regions(water):
    seen = [[False] * n for _ in range(n)]
    regions = 0
    for r in range(n):
        for c in range(n):
            if height[r][c] > water and not seen[r][c]:
                flood(water, seen, r, c)
                regions += 1
    return regions


# From 0: the rain may flood nothing.
most = 0
for water in range(max(map(max, height))):
    most = max(most, count_regions(water))  # @drop
print(most)  # @answer
