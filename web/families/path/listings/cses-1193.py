from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]
# The move that undoes each of those steps.
UNDO = "DURL"

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
# Moves from A to each cell; -1 until visited.
moves = [[-1] * m for _ in range(n)]


# From B, keeps stepping one move nearer to A.
def walk_back(r, c):
    path = []
    while moves[r][c] > 0:
        for (dr, dc), letter in zip(STEPS, UNDO):
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < m):
                continue
            if moves[y][x] == moves[r][c] - 1:
                path.append(letter)  # @back
                r, c = y, x
                break
    path.reverse()
    return f"YES\n{len(path)}\n" + "".join(path)


def search_from(r, c):
    moves[r][c] = 0
    queue = deque([(r, c)])  # @start
    while queue:
        r, c = queue.popleft()  # @take
        if grid[r][c] == "B":
            return walk_back(r, c)  # @goal
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < m):
                continue
            if grid[y][x] == "#" or moves[y][x] != -1:
                continue
            moves[y][x] = moves[r][c] + 1
            queue.append((y, x))
    return "NO"


for r, row in enumerate(grid):
    if "A" in row:
        print(search_from(r, row.index("A")))  # @answer
