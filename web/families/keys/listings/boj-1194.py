from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
# A set of keys is a number, with a bit for each.
KEYS = {key: 1 << i for i, key in enumerate("abcdef")}
DOORS = {key.upper(): bit for key, bit in KEYS.items()}


def fewest(grid, n, m):
    # Fewest moves to [row][col] holding [keys];
    # -1 until visited.
    moves = [
        [[-1] * 64 for _ in range(m)]
        for _ in range(n)
    ]
    r, c = divmod("".join(grid).index("0"), m)
    moves[r][c][0] = 0
    queue = deque([(r, c, 0)])  # @start
    while queue:
        r, c, keys = queue.popleft()  # @take
        here = moves[r][c][keys]
        if grid[r][c] == "1":
            return here  # @goal
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < m):
                continue
            tile = grid[y][x]
            if tile == "#":
                continue
            if tile in DOORS and not keys & DOORS[tile]:
                continue
            after = keys | KEYS.get(tile, 0)
            if moves[y][x][after] != -1:
                continue
            moves[y][x][after] = here + 1
            queue.append((y, x, after))
    return -1


n, m = map(int, input().split())
grid = [input().strip() for _ in range(n)]
print(fewest(grid, n, m))  # @answer
