"""Every screen but the menus, by name."""

from minicade.kit.routes import Screens

from . import chronicle, codex, past_ponds, play, report, rewind, sandbox, what_if

SCREENS: Screens = {
    "sandbox": sandbox.SandboxScreen,
    "codex": codex.CodexScreen,
    "past": past_ponds.PastPondsDialog,
    "kept": past_ponds.KeptPondScreen,
    "play": play.PondScreen,
    "rewind": rewind.RewindScreen,
    "what-if": what_if.WhatIfScreen,
    "chronicle": chronicle.ChronicleScreen,
    "report": report.ReportScreen,
}
