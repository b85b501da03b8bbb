"""The first release's networks knew four seats only. This lays them out as today's are.

Each list gives, for every input that they had, where it stands now. New inputs start at zero.
"""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from games.bots.neural.places import PLACES, USED_PLACES

SEATS, OTHERS = USED_PLACES[4], [place - 1 for place in USED_PLACES[4][1:]]
FILES = {"black_lady": "black_lady_4", "traditional": "traditional_4", "belief": "belief"}

Block = tuple[int, Iterable[int]]
"""How wide a block of inputs is now, and where in it the old ones are."""


def _kept(width: int, added: int = 0) -> Block:
    return width + added, range(width)


def _by_seat(places: list[int], of: int, width: int, part: Iterable[int]) -> Block:
    columns = list(part)
    return of * width, [place * width + column for place in places for column in columns]


def _by_feature(width: int, part: Iterable[int]) -> Block:
    return PLACES * width, [place * width + column for column in part for place in SEATS]


def _joined(*blocks: Block) -> Block:
    start, columns = 0, []
    for width, old in blocks:
        columns += [start + column for column in old]
        start += width
    return start, columns


def _inputs() -> dict[str, Block]:
    def others(width: int) -> Block:
        return _by_seat(OTHERS, PLACES - 1, width, range(width))

    clock = (10, [0, 1, 2, 3, 5, 6, 7, 8, 9])
    public = _joined(clock, _kept(4), others(1), _kept(6), _by_feature(5, range(5)), _kept(4, 1))
    own = _joined(_kept(8, 2), _kept(2), *[(PLACES, SEATS)] * 4)
    width, shapes = _by_seat(SEATS, PLACES, 46, range(8, 40))
    styles, specials = _by_seat(SEATS, PLACES, 46, range(8))[1], _by_feature(46, range(40, 46))[1]
    total, shared = _joined((width, []), public, _kept(8, 2))
    return {
        "position": _joined(_kept(64), others(16), public, own, _kept(28, 2)),
        "card": _joined(_kept(32), others(4), _kept(20, 2)),
        "critic": (total, [*shapes, *shared, *styles, *specials]),
    }


def widen(old: Path, folder: Path) -> None:
    """Write the networks that are in `old` to the folder, playing at four seats as they did."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, new_name in FILES.items():
        with np.load(old / f"{name}.npz") as saved:
            arrays = dict(saved)
        if name != "belief":
            for stack, (width, columns) in _inputs().items():
                weight = arrays[f"{stack}.0.weight"]
                arrays[f"{stack}.0.weight"] = np.zeros((width, weight.shape[1]), weight.dtype)
                arrays[f"{stack}.0.weight"][list(columns)] = weight
            # The new place is across the table, like the one before it.
            for key in ("critic.3.weight", "critic.3.bias"):
                arrays[key] = arrays[key][..., [0, 1, 2, 2, 3]]
        np.savez_compressed(folder / f"{new_name}.npz", **arrays)
