from collections import deque

# Two cells one way, and one cell across.
JUMPS = [
    (-2, -1), (-2, 1), (-1, -2), (-1, 2),
    (1, -2), (1, 2), (2, -1), (2, 1),
]


def fewest(n, start, goal):
    # Fewest moves to each cell; -1 until visited.
    # Each case has a table and a queue of its own.
    moves = [[-1] * n for _ in range(n)]
    moves[start[0]][start[1]] = 0
    queue = deque([start])  # @start
    while queue:
        r, c = queue.popleft()  # @take
        if (r, c) == goal:
            return moves[r][c]  # @goal
        for dr, dc in JUMPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < n):
                continue
            if moves[y][x] != -1:
                continue
            moves[y][x] = moves[r][c] + 1
            queue.append((y, x))
    return -1


for _ in range(int(input())):
    n = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    print(fewest(n, start, goal))  # @answer
