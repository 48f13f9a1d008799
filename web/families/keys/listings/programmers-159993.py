from collections import deque

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def solution(maps):
    n, m = len(maps), len(maps[0])
    # Fewest moves to [row][col], before [0] and
    # after [1] the lever; -1 until visited.
    moves = [
        [[-1, -1] for _ in range(m)]
        for _ in range(n)
    ]
    r, c = divmod("".join(maps).index("S"), m)
    moves[r][c][0] = 0
    queue = deque([(r, c, 0)])  # @start
    answer = -1
    while queue:
        r, c, pulled = queue.popleft()  # @take
        here = moves[r][c][pulled]
        if maps[r][c] == "E" and pulled:
            answer = here  # @goal
            break
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < m):
                continue
            if maps[y][x] == "X":
                continue
            after = 1 if maps[y][x] == "L" else pulled
            if moves[y][x][after] != -1:
                continue
            moves[y][x][after] = here + 1
            queue.append((y, x, after))
    return answer  # @answer
