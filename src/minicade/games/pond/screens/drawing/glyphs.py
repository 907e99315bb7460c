"""Line drawings on a 24-unit square, for `icon`."""

SNOWFLAKE = "M0-9V9M-7.8-4.5 7.8 4.5M-7.8 4.5 7.8-4.5"
DROP = "M0-9C3-4 6.5-1 6.5 3a6.5 6.2 0 0 1-13 0C-6.5-1-3-4 0-9Z"
_FLAME = "M1-10C2-4 7-2 7 3a7 6.5 0 0 1-14 0C-7 0-5-2-4-4-3-2-2-2-1-2-2-5-1-8 1-10Z"

SUN = (
    "M4.5 0a4.5 4.5 0 1 0-9 0 4.5 4.5 0 1 0 9 0M0-10V-8M0 10V8M-10 0H-8M10 0H8"
    "M-7-7-5.8-5.8M7 7 5.8 5.8M-7 7-5.8 5.8M7-7 5.8-5.8"
)
MOON = "M2-9A9 9 0 1 0 9 3 7.5 7.5 0 0 1 2-9Z"
CLOUD = "M-6 3a4 4 0 0 1 0-8 6 6 0 0 1 11.5 0 4 4 0 0 1 .5 8Z"
RAIN = CLOUD + "M-4 7-5 10M1 7 0 10M6 7 5 10"
THERMOMETER = "M-2.5 2V-7a2.5 2.5 0 0 1 5 0V2a4.6 4.6 0 1 1-5 0ZM6-6H9M6-2H9"
FORK = "M0 10V3C0-1-6-1-6-9M0 3C0-1 6-1 6-9M-9-6-6-9-3-6M3-6 6-9 9-6"
CHART = "M-9-9V9H10M-5 4-1-2 3 2 9-6"
SCROLL = "M-7-9H7V9H-7ZM-3-4H3M-3 0H3M-3 4H1"
FLAG = "M-6 10V-9H7L4-4.5 7 0H-6"

TOOL_GLYPHS = {
    "spore": "M4 3a4 4 0 1 0-8 0 4 4 0 1 0 8 0M0-1V-9M-2-1-6-7M2-1 6-7",
    "move": "M-10 7C-11 1-8-3-4-3 0-3 2 2 1 7ZM2-6H10M7-9 10-6 7-3",
    "dig": "M9-9 0 0M6-11 11-6M-3-3 3 3-2 8C-4 10-8 9-9 9-9 8-10 4-8 2Z",
    "fill": "M-10 8C-7 0 7 0 10 8ZM0-10V-2M-3.5-5 0-1.5 3.5-5",
    "stone": "M-9 7C-11-1-5-7 1-7 7-7 11 1 9 7ZM-3-2C-2-3 0-3.5 1-3",
    "weather": CLOUD,
    "warm": SUN,
    "cool": SNOWFLAKE,
    "wet": RAIN,
    "dry": DROP + "M-9 9 9-8",
}

# A colour and a drawing for each trait.
BADGES = {
    "cold_hardy": ("#bfe6ff", SNOWFLAKE),
    "heat_hardy": ("#ffb48a", _FLAME),
    "nocturnal": ("#c6c0f5", MOON),
    "waxy": ("#fff0a8", DROP),
    "amphibious": ("#9fe0dc", "M-9-3Q-4.5-9 0-3T9-3M-9 5Q-4.5-1 0 5T9 5"),
    "thorny": ("#d5e59a", "M-9 7-6-6-2.5 4 0-9 2.5 4 6-6 9 7"),
    "toxic": ("#e3a9ee", "M-7-7 7 7M7-7-7 7"),
    "fertile": ("#ffbccb", "M0 8C-14-2-5-12 0-4 5-12 14-2 0 8Z"),
    "long_lived": ("#e8d5b0", "M-6-8H6L-6 8H6Z"),
    "sleeper": ("#d3dcea", "M-6-7H6L-6 7H6"),
    "drifting": ("#ffffff", "M-9-2H3a3.5 3.5 0 1 0-3-5M-9 4H8"),
    "social": ("#ffd684", "M0-6V-4M-6 4V6M6 4V6M-1-5H1M-7 5H-5M5 5H7"),
    "hunter": ("#ff9c94", "M-9-6H9M-7-6-4 7-1-6M1-6 4 7 7-6"),
    "clinging": ("#cfcfc6", "M-9 7-3-7 2 2 5-2 9 7Z"),
}
