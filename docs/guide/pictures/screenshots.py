#!/usr/bin/env python3
"""Retakes the pictures in this folder: docs/guide/pictures/screenshots.py [PATH/TO/minesweeper [SCENE...]]

Each function in SCENES takes one picture or a few. Needs a release build, and the packages xvfb, xauth,
openbox, xdotool, xclip, imagemagick and gifsicle.
"""
import contextlib
import datetime
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

DOCS = Path(__file__).resolve().parent
GAME = sys.argv[1] if len(sys.argv) > 1 else DOCS.parents[2] / "target/release/minesweeper"
EXPERT = ["--level", "expert", "--mode", "no-guess", "--seed", "6"]
# The window's margin, and the top of the board in it.
MARGIN, BOARD_TOP = 12, 96

Cell = tuple[int, int]
Json = dict[str, Any]


def run(*command: object, text: str | None = None) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, input=text, capture_output=True, text=True, check=True).stdout


@contextlib.contextmanager
def running(*command: object, **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen([str(word) for word in command], **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def cells_with(rows: list[str], sign: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell == sign]


def freed_by_one_number(rows: list[str], solved: Json) -> list[Cell]:
    def around(x: int, y: int) -> list[list[int]]:
        return [[i, j] for i in range(max(x - 1, 0), min(x + 2, 30)) for j in range(max(y - 1, 0), min(y + 2, 16))]

    def is_full(x: int, y: int) -> bool:
        return rows[y][x] == str(sum(cell in solved["certain_mines"] for cell in around(x, y)))

    return [cell for cell in solved["safe"] if any(is_full(*other) for other in around(*cell))]


class Window:
    def __init__(self, process: subprocess.Popen[bytes], home: Path, columns: int) -> None:
        self.id = run("xdotool", "search", "--sync", "--onlyvisible", "--pid", process.pid).split()[-1]
        self.home = home
        self.clicks: list[tuple[Cell, int]] = []
        time.sleep(1)
        self.side = (int(run("import", "-window", self.id, "-format", "%w", "info:")) - 2 * MARGIN) // columns

    def keys(self, *keys: str) -> None:
        run("xdotool", "key", "--delay", 250, *keys)

    def click(self, cells: Iterable[Cell], button: int = 1) -> None:
        for x, y in cells:
            self.clicks.append(((x, y), button))
            place = [MARGIN + int(self.side * (x + 0.5)), BOARD_TOP + int(self.side * (y + 0.5))]
            run("xdotool", "mousemove", "--window", self.id, *place, "click", "--delay", 20, button)

    def shoot(self, name: str) -> None:
        run("xdotool", "mousemove", 1365, 767)
        time.sleep(1.5)
        run("import", "-window", self.id, "-strip", DOCS / name)

    @contextlib.contextmanager
    def recording(self, name: str) -> Iterator[None]:
        """Takes pictures as fast as it can, and shows each for as long as it lasted."""
        frames, done = [], threading.Event()

        def take() -> None:
            while not done.is_set():
                frames.append((time.monotonic(), self.home / f"{len(frames)}.ppm"))
                run("import", "-silent", "-window", self.id, "-depth", 8, frames[-1][1])

        camera = threading.Thread(target=take)
        camera.start()
        try:
            yield
        finally:
            done.set()
            camera.join()
        timed = []
        for (start, path), (end, _) in zip(frames, frames[1:]):
            if timed and timed[-1][1].read_bytes() == path.read_bytes():
                timed[-1][0] += end - start
            else:
                timed.append([end - start, path])
        # With one palette, what stands still is the same in every frame.
        palette = self.home / "palette.png"
        run("convert", *[path for _, path in timed[:1] + timed[-8:]], "-append", "+dither", "-colors", 200, palette)
        # One at a time, since ImageMagick limits its memory.
        for _, path in timed:
            run("convert", path, "+dither", "-remap", palette, path.with_suffix(".gif"))
        words = [word for time_s, path in timed for word in ("--delay", round(100 * time_s), path.with_suffix(".gif"))]
        run("gifsicle", "--optimize=3", "--colors", 255, "--loopcount", *words, "--output", DOCS / name)

    def saved_game(self) -> Json:
        """The game as a pause saves it."""
        self.keys("p", "p")
        return json.loads(next((self.home / "saves").glob("*.minesave")).read_text())

    def win(self, wait_s: float) -> None:
        self.click([(4, 4)])
        save = self.saved_game()
        time.sleep(wait_s)
        self.click(set(cells_with(save["layout"], ".")) & set(cells_with(save["position"], "H")))

    def play_until_it_is_hard(self) -> tuple[Json, Json]:
        self.click([(3, 3)])
        while True:
            save = self.saved_game()
            solved = json.loads(run(GAME, "solve", "-", "--json", text="\n".join(["30x16x99", *save["position"]])))
            unflagged = [(x, y) for x, y in solved["certain_mines"] if save["position"][y][x] == "H"]
            self.click(unflagged, button=3)
            easy = freed_by_one_number(save["position"], solved)
            if not easy and "".join(save["position"]).count("H") < 330:
                return save, solved
            self.click(easy or solved["safe"])


@contextlib.contextmanager
def game(*arguments: object, theme: str = "light", skin: str = "standard", player: str = "Player", files: Json | None = None) -> Iterator[Window]:
    """Opens the game with a new profile, which has these JSON files besides its settings."""
    with tempfile.TemporaryDirectory() as home:
        settings = dict(version=3, theme=theme, skin=skin, language="en", has_played=True, player=player, asks_before_aid=False)
        for name, content in {"settings.json": settings, **(files or {})}.items():
            Path(home, name).write_text(json.dumps(content))
        with running(GAME, *arguments, env={**os.environ, "MINESWEEPER_HOME": home}) as process:
            yield Window(process, Path(home), 30 if "expert" in arguments else 16 if "intermediate" in arguments else 9)


def hint() -> None:
    with game(*EXPERT) as window:
        window.play_until_it_is_hard()
        moves = window.clicks
        window.keys("h", "h", "h")
        window.shoot("hint.png")

    # The same game again, without the pauses that looking at it takes.
    with game(*EXPERT) as window, window.recording("game.gif"):
        for number, (cell, button) in enumerate(moves):
            time.sleep(0.6 if number < 2 else 0.01)
            window.click([cell], button)
        for wait_s in (0.8, 2, 3):
            time.sleep(wait_s)
            window.keys("h")
        time.sleep(3)


def loss() -> None:
    with game(*EXPERT, theme="dark") as window:
        save, solved = window.play_until_it_is_hard()
        odds = solved["probabilities"]
        window.click([max(cells_with(save["layout"], "*"), key=lambda at: odds[at[1]][at[0]] % 1)])
        window.shoot("loss.png")
        window.keys("e", "Prior")
        window.shoot("review.png")


def win() -> None:
    with game() as window:
        for wait_s in (9, 12, 7, 8, 10, 5, 6, 3):
            window.keys("F2")
            window.win(wait_s)
        window.shoot("win.png")
        window.keys("ctrl+j")
        challenge = run("xclip", "-out", "-selection", "clipboard")
        window.keys("t")
        window.shoot("stats.png")
    with game(challenge.split()[-1]) as window:
        window.shoot("challenge.png")


def home() -> None:
    days = [datetime.date.today() - datetime.timedelta(days) for days in (1, 2, 3)]
    boards = [dict(date=str(day), level="beginner", dealt_on_its_day=True, solved="in_time") for day in days]
    with game(files={"daily.json": dict(version=2, attempts=[], boards=boards)}) as window:
        window.keys("m")
        window.shoot("home.png")
        window.keys("l")
        window.shoot("learn.png")


def clicks() -> None:
    with game(*EXPERT) as window:
        window.keys("ctrl+u")
        window.click([(3, 3)])
        # Without a flag or a chord, so that the review has something to find.
        while not run("env", f"MINESWEEPER_HOME={window.home}", GAME, "history", "--json"):
            position = "\n".join(["30x16x99", *window.saved_game()["position"]])
            window.click(json.loads(run(GAME, "solve", "-", "--json", text=position))["safe"])
            time.sleep(1)
        window.keys("e", "j", "j", "j")
        window.shoot("clicks.png")


def solve() -> None:
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder, "other.png")
        with game("--level", "intermediate", "--seed", "4", skin="retro") as window:
            window.click([(7, 7)])
            rows = window.saved_game()["position"]
            solved = json.loads(run(GAME, "solve", "-", "--json", text="\n".join(rows)))
            window.click(solved["certain_mines"][::2], button=3)
            window.shoot(str(picture))
        with game(picture) as window:
            run("xdotool", "windowsize", window.id, 1000, 700)
            window.shoot("solve.png")


def journey() -> None:
    levels = [json.loads(line) for line in run(GAME, "variant", "--journey", "--json").splitlines()]
    solved = [dict(level=level["id"], result="solved" if index in (6, 13) else "starred") for index, level in enumerate(levels[:21])]
    free_play = dict(rules=["plain"], width=8, height=8, logic="medium")
    progress = dict(version=1, levels=solved, unfinished=[], last_level="acorn", free_play=free_play)
    parts = [DOCS / f"journey-{number}.png" for number in range(3)]
    with game(files={"journey.json": progress}) as window:
        window.keys("j", "Home")
        window.shoot(parts[0].name)
    for part, level, theme, presses in [(parts[1], "turtle", "dark", 24), (parts[2], "balloon", "light", 27)]:
        earlier = levels[: [it["id"] for it in levels].index(level)]
        up_to_it = dict(levels=[dict(level=it["id"], result="starred") for it in earlier], last_level=level)
        with game(theme=theme, files={"journey.json": progress | up_to_it}) as window:
            window.keys("j", "Return", *["h"] * presses)
            window.shoot(part.name)
    run("convert", *parts, "+append", "-strip", DOCS / "journey.png")
    for part in parts:
        part.unlink()


SCENES = [hint, loss, win, home, clicks, solve, journey]

if "ON_OWN_DESKTOP" not in os.environ:
    os.environ.update(ON_OWN_DESKTOP="1", WINIT_X11_SCALE_FACTOR="1")
    os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", "-screen 0 1366x768x24", sys.executable, *sys.argv])
with running("openbox"):
    time.sleep(1)
    for scene in SCENES:
        if scene.__name__ in sys.argv[2:] or not sys.argv[2:]:
            scene()
