"""The starter game with each of the shell's and the kit's dialogs open that no tour reaches."""

from minicade.core.share import encode_share
from minicade.kit.lessons import teach
from tests.driving import tap
from tests.starter import starter


def drafts():
    return tap(starter(), "editor", "drafts")


def lesson(game=None):
    game = game or starter(level="2")
    teach(game.app, "corners", "Corners", "A corner flips three lights.")
    game.send({"type": "sync"})
    return game


def hint_choice():
    game = starter(level="3", services={"videos": True})
    game.load_video()
    return tap(game, "hint")


def video_wait():
    return tap(hint_choice(), "video")


def received():
    code = encode_share("starter", {"version": 1, "level": {"size": 2, "lit": [0]}})
    return tap(starter(code=code), "back", "received")


def played_elsewhere():
    game = tap(starter(level="3"), "light-0")
    game.records = tap(game.reloaded(), "light-1").records
    game.send({"type": "sync", "records": game.records})
    return game


def ranking():
    return tap(starter(services={"ranking": True}), "Friends")


DIALOGS = [drafts, lesson, hint_choice, video_wait, received, played_elsewhere, ranking]
