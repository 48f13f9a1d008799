from heapq import heappop, heappush

# Up, down, left, right.
STEPS = [(-1, 0), (1, 0), (0, -1), (0, 1)]


def cheapest(cave):
    n = len(cave)
    # Least cost to each cell; -1 until visited.
    cost = [[-1] * n for _ in range(n)]
    cost[0][0] = cave[0][0]
    heap = [(cost[0][0], 0, 0)]  # @start
    while heap:
        paid, r, c = heappop(heap)  # @take
        if r == n - 1 and c == n - 1:
            return paid  # @goal
        for dr, dc in STEPS:
            y, x = r + dr, c + dc
            if not (0 <= y < n and 0 <= x < n):
                continue
            # A cell costs the same from every side,
            # so the first way in is the cheapest.
            if cost[y][x] == -1:
                cost[y][x] = paid + cave[y][x]
                heappush(heap, (cost[y][x], y, x))


number = 0
while n := int(input()):
    number += 1
    rows = [input().split() for _ in range(n)]
    cave = [list(map(int, row)) for row in rows]
    print(f"Problem {number}: {cheapest(cave)}")  # @answer
