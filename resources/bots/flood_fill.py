"""Takes the shortest way to a goal that the walls seen so far allow, and plans again when one is in the way."""

import sys
from collections import deque

Cell = tuple[int, int]
SIDES = "nesw"
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def ask(request: str) -> str:
    print(request, flush=True)
    return input()


def cells(request: str) -> list[Cell]:
    numbers = [int(word) for word in ask(request).split()]
    return list(zip(numbers[::2], numbers[1::2]))


def beside(cell: Cell, side: int) -> Cell:
    return cell[0] + STEPS[side][0], cell[1] + STEPS[side][1]


def flood(goals: list[Cell], walls: set[tuple[Cell, int]], width: int, height: int) -> dict[Cell, int]:
    distance = dict.fromkeys(goals, 0)
    queue = deque(goals)
    while queue:
        cell = queue.popleft()
        print("setText", *cell, distance[cell])
        for side in range(4):
            x, y = other = beside(cell, side)
            if 0 <= x < width and 0 <= y < height and other not in distance and (cell, side) not in walls:
                distance[other] = distance[cell] + 1
                queue.append(other)
    return distance


def main() -> None:
    width, height = int(ask("mazeWidth")), int(ask("mazeHeight"))
    here, heading = cells("position")[0], SIDES.index(ask("heading"))
    walls: set[tuple[Cell, int]] = set()
    distance: dict[Cell, int] = {}
    while ask("getStat best-run-distance") == "-1":
        print("setColor", *here, "c")
        for turn, sensor in enumerate(["wallFront", "wallRight", "wallBack", "wallLeft"]):
            side = (heading + turn) % 4
            if (here, side) not in walls and ask(sensor) == "true":
                walls |= {(here, side), (beside(here, side), (side + 2) % 4)}
                print("setWall", *here, SIDES[side])

        def turns_downhill() -> list[int]:
            return [turn for turn in (0, 1, 3, 2) if (here, (heading + turn) % 4) not in walls
                    and distance.get(beside(here, (heading + turn) % 4)) == distance.get(here, 0) - 1]

        if not turns_downhill():
            distance = flood(cells("goals"), walls, width, height)
        if not turns_downhill():
            print("No goal can be reached.", file=sys.stderr)
            return
        turn = turns_downhill()[0]
        for request in ["turnLeft"] if turn == 3 else ["turnRight"] * turn:
            ask(request)
        ask("moveForward")
        heading = (heading + turn) % 4
        here = beside(here, heading)


if __name__ == "__main__":
    main()
