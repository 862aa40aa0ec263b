"""Functions that bring a series into a range."""


def clip(values: list[float], low: float = 0.0, high: float = 1.0) -> list[float]:
    """
    Limit each value to a range.

    Args:
        values (list[float]): The series to limit.
        low (float, optional): The smallest value allowed. Default: ``0.0``.
        high (float, optional): The largest value allowed. Default: ``1.0``.

    Returns:
        list[float]: A series of the same length.

    Examples:
        >>> import ripple
        >>> ripple.clip([-2.0, 0.5, 3.0])
        [0.0, 0.5, 1.0]
    """
    return [min(max(value, low), high) for value in values]


def normalize(values: list[float], peak: float = 1.0) -> list[float]:
    """
    Scale a series so that its largest magnitude is ``peak``.
    """
    largest = max(abs(value) for value in values)
    return [value * peak / largest for value in values]
