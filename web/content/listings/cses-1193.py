from collections import deque

STEPS = {
    "U": (-1, 0),
    "D": (1, 0),
    "L": (0, -1),
    "R": (0, 1),
}

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
# The step that first led to each cell.
came_by = [[None] * m for _ in range(n)]


# Follows those steps backwards, from B to A.
def walk_back(r, c):
    path = []
    while grid[r][c] != "A":
        letter = came_by[r][c]  # @back
        path.append(letter)
        dr, dc = STEPS[letter]
        r, c = r - dr, c - dc
    path.reverse()
    return f"YES\n{len(path)}\n" + "".join(path)


def search_from(r, c):
    came_by[r][c] = "start"
    queue = deque([(r, c)])  # @start
    while queue:
        r, c = queue.popleft()  # @take
        if grid[r][c] == "B":
            return walk_back(r, c)  # @goal
        for letter, (dr, dc) in STEPS.items():
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < m):
                continue
            if grid[y][x] == "#" or came_by[y][x]:
                continue
            came_by[y][x] = letter
            queue.append((y, x))
    return "NO"


for r, row in enumerate(grid):
    if "A" in row:
        print(search_from(r, row.index("A")))  # @answer
