"""Scoring a model on texts that it has not seen."""

import random
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import numpy as np

from amphibol.classify.bags import Text, listed
from amphibol.classify.estimators import check_classes, numbers_from
from amphibol.classify.features import check_whole
from amphibol.classify.linear import labels_for
from amphibol.classify.reports import ClassificationReport, ClusterReport, RegressionReport, Report
from amphibol.classify.tagging import remembering
from amphibol.errors import SettingError, needs_extra
from amphibol.text.files import Progress

with needs_extra("learn", "Classifying text"):
    from sklearn.base import ClusterMixin, clone, is_classifier, is_regressor


def _report(model: Any, truth: list[Any], predicted: list[Any]) -> Report:
    if isinstance(model, ClusterMixin):
        return ClusterReport.of(truth, predicted)
    if hasattr(model, "get_params") and is_regressor(model):
        return RegressionReport.of(numbers_from(truth).tolist(), predicted)
    # Labels in files are strings, even if the model was trained on numbers.
    if len({isinstance(label, str) for label in (*truth, *predicted)}) > 1:
        return ClassificationReport.of(list(map(str, truth)), list(map(str, predicted)))
    return ClassificationReport.of(truth, predicted)


def evaluate(model: Any, texts: Iterable[Text], labels: Iterable[Any]) -> Report:
    """Score a fitted model, pipeline or lexicon."""
    found = listed(texts)
    return _report(model, labels_for(found, labels), np.asarray(model.predict(found)).tolist())


def deal_folds(labels: Sequence[Any], groups: Sequence[Hashable], folds: int, seed: int) -> list[int]:
    """Each text's fold. A group is never split, and each label is spread as evenly as the groups allow."""
    label_of = dict(zip(groups, labels, strict=True))
    if len(label_of) < folds:
        raise SettingError(f"{folds} folds need as many different texts or groups, and there are {len(label_of)}")
    deck = list(label_of)
    random.Random(seed).shuffle(deck)
    deck.sort(key=label_of.__getitem__)
    fold_of = {group: place % folds for place, group in enumerate(deck)}
    return [fold_of[group] for group in groups]


def cross_validate(
    model: Any,
    texts: Iterable[Text],
    labels: Iterable[Any],
    *,
    folds: int = 5,
    groups: Iterable[Hashable] | None = None,
    seed: int = 0,
    progress: Progress | None = None,
) -> Report:
    """Predict each fold by a fresh copy of the model or pipeline, whose features too come only from the other folds.

    Texts with the same group, such as an author or a document, stay in one fold. Without `groups`, copies of one
    text do.
    """
    check_whole("folds", folds, 2)
    if isinstance(model, ClusterMixin):
        raise SettingError("clusters learn nothing from labels, so they need no folds: fit them, and call evaluate")
    found = listed(texts)
    truth = labels_for(found, labels)
    (check_classes if is_classifier(model) else numbers_from)(truth)
    fold_of = deal_folds(
        truth, list(map(_wording, found)) if groups is None else labels_for(found, groups), folds, seed
    )
    if getattr(model, "tagger", None):
        model = clone(model).set_params(tagger=remembering(model.tagger))
    expected, predicted = [], []
    for fold in range(folds):
        seen, unseen = ([row for row, each in enumerate(fold_of) if (each == fold) == side] for side in (False, True))
        known = [truth[row] for row in seen]
        if is_classifier(model) and len(set(known)) == 1:
            raise SettingError(
                f"a fold would train on the class {known[0]!r} alone: the others need more texts or groups"
            )
        fitted = clone(model).fit([found[row] for row in seen], known)
        predicted += np.asarray(fitted.predict([found[row] for row in unseen])).tolist()
        expected += [truth[row] for row in unseen]
        if progress:
            progress((fold + 1) / folds)
    return _report(model, expected, predicted)


def _wording(text: Text) -> str:
    return " ".join(text.split() if isinstance(text, str) else text).lower()
