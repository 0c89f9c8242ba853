"""Word order: which part a colour plays when it is named alone, before another colour, or after one.

The features name no colour, so "red on brown" teaches how to read "cyan on orange". Their weights start at zero, as
languages differ in this.
"""

import numpy as np

from worlds.stacks.aspects import ADDED, ASPECTS, COLOUR, EXCEPT, MOVED, ONTO, REMOVED, Aspect, by_colour
from worlds.stacks.game import Floats

_NAMING = by_colour(COLOUR, MOVED, ADDED, REMOVED, ONTO)
_PARTS = by_colour(ADDED, REMOVED, ONTO, COLOUR)
_EXCEPT = ASPECTS.index(Aspect(EXCEPT))
ORDER_FEATURES = 3 * len(_PARTS)


def order_features(beliefs: Floats, aspects: Floats) -> Floats:
    """Option x (position, part), from the beliefs about the utterance's words, in the order typed."""
    named = beliefs[:, _NAMING].sum(axis=1)  # word x colour
    named -= named.min(axis=1, keepdims=True)  # A word that may as well name any colour names none.
    silent = 1 - named.sum(axis=1)
    first, last = np.append(1, silent).cumprod()[:-1], np.append(1, silent[::-1]).cumprod()[-2::-1]
    positions = np.array([first * last, first * (1 - last), (1 - first) * last])
    parts = aspects[:, _PARTS]  # option x part x colour
    parts[:, -1] *= aspects[:, [_EXCEPT]]  # the colour that is spared
    features: Floats = (parts @ (positions @ named).T).reshape(len(aspects), ORDER_FEATURES)
    return features
