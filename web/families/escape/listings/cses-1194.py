from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
LETTERS = "UDLR"

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
# The step by which a monster, and by which you,
# first came to each cell; -1 until then.
monsters = [[-1] * m for _ in range(n)]
you = [[-1] * m for _ in range(n)]


def walk_back(r, c):
    path = []
    while grid[r][c] != "A":
        d = you[r][c]
        path.append(LETTERS[d])  # @back
        r, c = r - STEPS[d][0], c - STEPS[d][1]
    path.reverse()
    return f"YES\n{len(path)}\n" + "".join(path)


def escape():
    # Monsters join first, so they win every tie.
    queue = deque()
    for letter, who in ("M", monsters), ("A", you):
        for r in range(n):
            for c in range(m):
                if grid[r][c] == letter:
                    who[r][c] = 0
                    queue.append((who, r, c))  # @start

    while queue:
        who, r, c = queue.popleft()  # @take
        if who is you and (
            r in (0, n - 1) or c in (0, m - 1)
        ):
            return walk_back(r, c)  # @goal
        for d, (dr, dc) in enumerate(STEPS):
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < m):
                continue
            if grid[y][x] == "#" or who[y][x] != -1:
                continue
            if monsters[y][x] == -1:
                who[y][x] = d
                queue.append((who, y, x))
    return "NO"


print(escape())  # @answer
