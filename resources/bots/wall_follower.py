"""Keeps its left hand on the wall. That wins any maze whose goal touches the outer wall."""


def ask(request: str) -> str:
    print(request, flush=True)
    return input()


def main() -> None:
    while ask("getStat best-run-distance") == "-1":
        ask("turnLeft")
        while ask("wallFront") == "true":
            ask("turnRight")
        ask("moveForward")


if __name__ == "__main__":
    main()
