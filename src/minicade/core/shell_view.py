"""The whole scene: the screen, its dialogs and the latest toast."""

from minicade.core.app import App
from minicade.core.scene import Node, group, motion, rect, text
from minicade.core.stage import CENTRE

_FADE_IN = motion(200, alpha=[0, None])
# The old screen stays beneath the new one until that has faded in.
_LINGER = motion(200)
_FADE_OUT = motion(120, alpha=[None, 0])
_TOAST = motion(2800, "linear", essential=True, alpha=[0] + [1] * 14 + [0])


def compose(app: App) -> Node:
    key = f"screen-{app.screens_shown}"
    layers = [group(app.screen.view(), key=key, enter=_FADE_IN, exit=_LINGER)]
    for depth, dialog in enumerate(app.dialogs):
        layers.append(group(dialog.view(), key=f"dialog-{depth}", modal=True, exit=_FADE_OUT))
    if app.last_toast is not None:
        pill = [
            rect(330, 52, radius=18, fill="#231c2beb"),
            text(app.last_toast, 15, width=300, lines=2, fill="#ffffff"),
        ]
        key, y = f"toast-{app.toasts_shown}", app.stage.top + 100
        toast = group(pill, x=CENTRE, y=y, scale=app.stage.zoom)
        layers.append(group([toast], key=key, alpha=0, play=[_TOAST], silent=True))
    return group(layers, x=app.stage.margin * app.stage.scale, scale=app.stage.scale)
