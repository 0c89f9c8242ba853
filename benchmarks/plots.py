from collections.abc import Iterator
from contextlib import contextmanager

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from benchmarks.rows import IMAGES


@contextmanager
def plot(name: str, **labels: str) -> Iterator[Axes]:
    """Saves what is drawn as docs/images/NAME.png."""
    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.add_subplot(**labels)
    axes.spines[["top", "right"]].set_visible(False)
    axes.grid(alpha=0.25)
    yield axes
    figure.savefig(IMAGES / f"{name}.png", dpi=110)
