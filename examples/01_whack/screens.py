from minicade.core.app import App
from minicade.core.labels import HOME, PLAY, PLAY_AGAIN
from minicade.core.layout import fit, grid, sized
from minicade.core.rules import Move
from minicade.core.run import Run
from minicade.core.scene import Node, circle, group, motion, rect, text
from minicade.core.text import Text, Words
from minicade.kit.controls import Control
from minicade.kit.page import Page
from minicade.kit.result import celebrate, result_sheet
from minicade.kit.title import TitlePage

from .rules import HOLES, LIVES, MOLES, Field, Hit

SCORE = Text("{hits} of {moles}", "{hits} / {moles}")
LIVES_LEFT = Text("Lives: {lives}", "还有 {lives} 条命")
BEST = Text("Best: {hits}", "最好成绩：{hits}")
HOLE = Text("Hole {number}", "第 {number} 个洞")
MOLE = Text("Mole in hole {number}", "第 {number} 个洞有地鼠")

RISE = motion(140, "back", y=[80, None], essential=True)
HIDE = motion(120, "in", y=[None, 80], essential=True)


def hole(has_mole: bool) -> Node:
    eyes = [circle(4, x=x, y=-12, fill="#2a1a10") for x in (-12, 12)]
    face = [rect(64, 96, y=10, radius=32, fill="#9a6a43"), circle(8, y=2, fill="#f29c9c")] + eyes
    mole = group(face, key="mole", enter=RISE, exit=HIDE) if has_mole else None
    pit = rect(100, 36, y=32, radius=18, fill="#4a3018")
    return sized([rect(110, 110), pit, group([mole], clip=(-55, -55, 110, 98))], 110, 110)


def new_game(app: App, seed: int) -> "Play":
    return Play(app, app.start_run({"seed": seed}))


class Title(TitlePage):
    def logo(self) -> Node:
        return fit(hole(True), 200, 200, largest=1.6)

    def main_control(self) -> Control:
        return Control("play", "", PLAY, self.play, ["Enter"], True)

    def main_note(self) -> Words:
        return BEST.format(hits=self.app.saves.get("best", 0))

    def play(self) -> None:
        app, run = self.app, self.app.run
        app.go(Play(app, run) if run and run.unfinished else new_game(app, app.now % 100_000))


class Play(Page):
    holds_run = True

    def __init__(self, app: App, run: Run[Field]) -> None:
        super().__init__(app)
        self.run = run
        self.began = app.clock - run.state.clock  # `app.clock` stops while the page is hidden

    def title(self) -> Words:
        return SCORE.format(hits=self.run.state.hits, moles=MOLES)

    def above(self, width: float) -> list[Node | None]:
        lives = LIVES_LEFT.format(lives=LIVES - self.run.state.misses)
        return [text(lives, 18, bold=True, fill=self.title_ink())]

    def body(self, width: float, height: float) -> Node:
        holes = [self.target(number) for number in range(HOLES)]
        return fit(grid(holes, columns=3), width - 24, height, largest=1.8)

    def target(self, number: int) -> Node:
        has_mole = self.run.state.hole() == number and not self.run.ended
        label = (MOLE if has_mole else HOLE).format(number=number + 1)
        node = group([hole(has_mole)], key=f"hole-{number}")
        return node.on(label, [str(number + 1)], tap=lambda: self.play(["hit", number]))

    def wake_at(self) -> int | None:
        return None if self.run.ended else self.began + self.run.state.hides_at()

    def on_wake(self) -> None:
        self.play(["wait"])

    def play(self, move: Move) -> None:
        app, run = self.app, self.run
        for event in run.play(move + [app.clock - self.began]):
            app.effects.sound("hit" if isinstance(event, Hit) else "miss")
        if run.outcome != "playing":
            run.end()
            app.saves.put("best", max(run.state.hits, app.saves.get("best", 0)))
        if run.outcome == "won":
            celebrate(app)

    def overlay(self) -> Node | None:
        app, field = self.app, self.run.state
        if not self.run.ended:
            return None
        controls = [
            Control(
                "again", "", PLAY_AGAIN, lambda: app.go(new_game(app, field.seed + 1)), [], True
            ),
            Control("home", "home", HOME, self.go_back, ["Escape"]),
        ]
        return result_sheet(app, self.title(), LIVES - field.misses, [], controls)
