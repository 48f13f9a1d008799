from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


# Marks every cabbage of one patch.
def flood(r, c):
    seen[r][c] = True
    queue = deque([(r, c)])  # @start
    while queue:
        r, c = queue.popleft()  # @take
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < rows and 0 <= x < cols):
                continue
            if cabbage[y][x] and not seen[y][x]:
                seen[y][x] = True
                queue.append((y, x))


for _ in range(int(input())):
    cols, rows, k = map(int, input().split())
    # Each case has tables of its own.
    cabbage = [[False] * cols for _ in range(rows)]
    seen = [[False] * cols for _ in range(rows)]
    for _ in range(k):
        # The column comes first.
        x, y = map(int, input().split())
        cabbage[y][x] = True

    worms = 0
    for r in range(rows):
        for c in range(cols):
            if cabbage[r][c] and not seen[r][c]:
                flood(r, c)
                worms += 1
    print(worms)  # @answer
