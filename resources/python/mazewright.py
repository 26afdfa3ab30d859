"""Mazewright's commands and conditions for Python.

Mazewright writes this file beside your program and replaces it each time, so keep your own code elsewhere.
A win ends your program. What you print appears in the bot's log.
"""

import sys as _sys

if _sys.stdin.isatty():
    _sys.exit("This program drives a bot. Start it in Mazewright, with External Bots > Choose a Bot.")

# Mazewright reads requests from the standard output, so nothing else may go there.
_requests = _sys.stdout
_sys.stdout = _sys.stderr

# Calls in the bot language nest to 10,000.
_sys.setrecursionlimit(10_100)


def _ask(request: str) -> bool:
    _requests.write(request + "\n")
    _requests.flush()
    reply = _sys.stdin.readline()
    if not reply:
        _sys.exit()
    return reply.strip() == "true"


def _move(command: str) -> None:
    _ask(command)
    if _ask("hasWon"):
        _sys.exit()


def moveUp() -> None:
    """Faces up and steps."""
    _move("moveUp")


def moveRight() -> None:
    """Faces right and steps."""
    _move("moveRight")


def moveDown() -> None:
    """Faces down and steps."""
    _move("moveDown")


def moveLeft() -> None:
    """Faces left and steps."""
    _move("moveLeft")


def forward() -> None:
    """Steps ahead."""
    _move("forward")


def turnLeft() -> None:
    """Turns a quarter to the left."""
    _ask("turnLeft")


def turnRight() -> None:
    """Turns a quarter to the right."""
    _ask("turnRight")


def shoot() -> None:
    """Breaks the first breakable wall ahead."""
    _ask("shoot")


def jump() -> None:
    """Crosses the pit ahead."""
    _move("jump")


def mark() -> None:
    """Puts a chalk mark on this cell."""
    _ask("mark")


def unmark() -> None:
    """Rubs out the chalk mark on this cell."""
    _ask("unmark")


def canMoveUp() -> bool:
    return _ask("canMoveUp")


def canMoveRight() -> bool:
    return _ask("canMoveRight")


def canMoveDown() -> bool:
    return _ask("canMoveDown")


def canMoveLeft() -> bool:
    return _ask("canMoveLeft")


def pathAhead() -> bool:
    return _ask("pathAhead")


def pathLeft() -> bool:
    return _ask("pathLeft")


def pathRight() -> bool:
    return _ask("pathRight")


def breakableAhead() -> bool:
    return _ask("breakableAhead")


def pitAhead() -> bool:
    return _ask("pitAhead")


def onMark() -> bool:
    return _ask("onMark")


def markAhead() -> bool:
    return _ask("markAhead")


def markLeft() -> bool:
    return _ask("markLeft")


def markRight() -> bool:
    return _ask("markRight")


def atGoal() -> bool:
    return _ask("atGoal")
