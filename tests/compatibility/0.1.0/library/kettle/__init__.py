def boil(litres, quiet=False):
    """Boil some water.

    Args:
        litres (float): How much water there is.
        quiet (bool, optional): Whether to leave out the whistle. Default: ``False``.
    """


def pour():
    """Pour the water out."""
