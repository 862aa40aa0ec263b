"""Small tools for smoothing and scaling series of numbers."""

from .filters import LowPass, moving_average
from .scaling import clip, normalize

__all__ = ["LowPass", "clip", "moving_average", "normalize"]
