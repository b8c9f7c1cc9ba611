"""Arrays of numbers, for the methods that learn weights."""

from __future__ import annotations

from base64 import b64decode, b64encode
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotnet.domains.scorer import Lesson

Array = NDArray[Any]
WEIGHT, KEY = "<f2", "<i8"


def packed(array: Array, kind: str = WEIGHT) -> str:
    return b64encode(array.astype(kind).tobytes()).decode()


def unpacked(text: str, *shape: int, kind: str = WEIGHT) -> Array:
    array = np.frombuffer(b64decode(text), kind).reshape(shape)
    if not np.isfinite(array).all():
        raise ValueError("a weight is not a number")
    return array.astype(np.float32) if kind == WEIGHT else array


def as_stored(array: Array) -> Array:
    """Rounded as a file rounds it, so that a model scores the same after it is saved."""
    return np.ascontiguousarray(array.astype(WEIGHT), np.float32)


def ridge_weights(features: Any, lesson: Lesson, penalty: float) -> Array:
    """Least squares to 1 for a sentence's domain and 0 for the others; a row for each feature.

    With no intercept, what is unlike all the sentences scores near 0 in every domain.
    """
    from sklearn.linear_model import Ridge

    targets = np.array(lesson.labels)[:, None] == np.arange(lesson.domain_count)
    ridge = Ridge(alpha=penalty, fit_intercept=False, tol=0.01).fit(features, targets.astype("f"))
    return as_stored(ridge.coef_.reshape(lesson.domain_count, -1).T)


def shares(scores: Array) -> list[float]:
    return [0.0 if score < 0 else 1.0 if score > 1 else score for score in scores.tolist()]
