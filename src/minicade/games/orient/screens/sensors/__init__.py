"""Real, simulated and replayed fixes and heading, behind one interface."""

from .gps import Gps
from .paced import STEERING, Paced, Replayed, Simulated
from .sensor import Sensor

__all__ = ["STEERING", "Gps", "Paced", "Replayed", "Sensor", "Simulated"]
