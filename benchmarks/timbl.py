"""IB1 beside TiMBL, on the same features and under the same settings."""

import shutil
import time
from itertools import chain

import numpy as np

from benchmarks.fragments import part
from benchmarks.measure import Setting, header, row, run
from slotnet.fragments.ib1 import IB1
from slotnet.fragments.memory import IB1Settings
from slotnet.fragments.methods import pauses_of
from slotnet.fragments.window import FEATURES, features_in, instances

PAUSES = pauses_of("en")
VOTES = {"equal": "Z", "inverse_distance": "ID", "inverse_linear": "IL"}
WEIGHTS = {"gain_ratio": "gr", "information_gain": "ig", "chi_squared": "x2"}
# TiMBL would take hours over all the data, so a trial takes every nth sentence of train and of dev.
TRIALS = [
    (IB1Settings(), 1, 500),
    (IB1Settings(), 50, 30),
    (IB1Settings(weights="chi_squared"), 50, 30),
    (IB1Settings(k=3, vote="inverse_distance", weights="information_gain"), 100, 30),
    (IB1Settings(k=7, vote="inverse_linear", metric="mvdm", mvdm_threshold=5), 100, 30),
    (IB1Settings(k=3, metric="mvdm", groups=("words", "overlap")), 50, 10),
    # It is far quicker with no numbers to compare.
    (IB1Settings(weights="information_gain", groups=("words", "overlap")), 50, 1),
]


def timbl_options(settings: IB1Settings) -> list[str]:
    kinds = [FEATURES[feature].kind for feature in features_in(settings.groups)]
    numbers = ",".join(str(at) for at, kind in enumerate(kinds, 1) if kind == "number")
    metric = ("M" if settings.metric == "mvdm" else "O") + (f":N{numbers}" if numbers else "")
    options = [f"-m{metric}", f"-k{settings.k}", f"-w{WEIGHTS[settings.weights]}"]
    options += [f"-d{VOTES[settings.vote]}"]
    return options + [f"-L{settings.mvdm_threshold}"] * (settings.metric == "mvdm")


def timbl_tags(setting: Setting, train, test, settings: IB1Settings) -> tuple[np.ndarray, float]:
    """And its CPU time. It is handed the features ready made, where IB1 has to work them out."""
    window, codes, labels = instances(train, PAUSES)
    asked = window.codes([sentence.tokens for sentence in test])
    paths = [setting.scratch / f"timbl.{name}" for name in ("train", "test", "out")]
    features = features_in(settings.groups)
    np.savetxt(paths[0], np.vstack([codes[features], labels]).T, "%d")
    np.savetxt(paths[1], np.vstack([asked[features], np.zeros_like(asked[0])]).T, "%d")
    files = ["-f", paths[0], "-t", paths[1], "-o", paths[2], "-FColumns"]
    usage = run([shutil.which("timbl"), *files, *timbl_options(settings)])
    return np.loadtxt(paths[2], int, usecols=-1) == 1, usage.cpu


def agreement(setting: Setting) -> None:
    if not shutil.which("timbl"):
        print("timbl is not installed")
        return
    whole_train, whole_dev = part(setting, "mrda", "train"), part(setting, "mrda", "dev")
    header(
        *("Options", "Train tokens", "Dev tokens", "Same tag", "Fragments by both / by either"),
        *("TiMBL, s", "IB1, s", "Speed-up"),
    )
    for settings, train_step, dev_step in TRIALS:
        train, dev = whole_train[::train_step], whole_dev[::dev_step]
        theirs, their_time = timbl_tags(setting, train, dev, settings)
        start = time.process_time()
        tags = IB1.train(train, settings, PAUSES).tag([sentence.tokens for sentence in dev])
        our_time = time.process_time() - start
        ours = np.fromiter(chain.from_iterable(tags), bool)
        row(
            f"`{' '.join(timbl_options(settings))}`",
            f"{sum(len(sentence.tokens) for sentence in train):,}",
            f"{len(ours):,}",
            f"{(ours == theirs).mean():.3%}",
            f"{(ours & theirs).sum()} / {(ours | theirs).sum()}",
            *(f"{their_time:.1f}", f"{our_time:.2f}", f"{their_time / our_time:.0f}x"),
        )
