"""Filters that take the noise out of a series."""


def moving_average(values: list[float], window: int = 3) -> list[float]:
    r"""
    Replace each value with the mean of the last few.

    .. math::

        y_i = \frac{1}{n} \sum_{k=0}^{n-1} x_{i-k}

    Args:
        values (list[float]): The series to smooth.
        window (int, optional): How many values :math:`n` each mean covers. Default: ``3``.

    Returns:
        list[float]: One mean for each full window.

    Examples:
        >>> import ripple
        >>> ripple.moving_average([1, 2, 6, 4], window=2)
        [1.5, 4.0, 5.0]
    """
    return [sum(values[end - window:end]) / window for end in range(window, len(values) + 1)]


class LowPass:
    """
    Smooth a stream one value at a time.

    Args:
        alpha (float, optional): The weight of the newest value, from 0 to 1. Default: ``0.5``.

    Examples:
        >>> import ripple
        >>> smoother = ripple.LowPass(0.25)
        >>> [smoother.step(value) for value in (4, 8)]
        [1.0, 2.75]
    """

    def __init__(self, alpha: float = 0.5):
        self.alpha = alpha
        self.level = 0.0

    def step(self, value: float) -> float:
        """
        Take in one value.

        Args:
            value (float): The newest reading.

        Returns:
            float: The smoothed level.
        """
        self.level += self.alpha * (value - self.level)
        return self.level

    def reset(self, level: float = 0.0) -> None:
        """Forget the values seen so far."""
        self.level = level
