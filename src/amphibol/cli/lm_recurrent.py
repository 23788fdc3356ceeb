"""`amphibol lm` with a recurrent network in place of n-grams."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from amphibol.cli.terminal import echo_json, printable, progress_bar
from amphibol.errors import SettingError
from amphibol.sequence.neural.settings import ACTIVATIONS, CELLS, LANGUAGE_MODEL_KIND, refuse_arpa

if TYPE_CHECKING:
    from amphibol.sequence.neural import RecurrentLanguageModel

_OPTIONS_OF = {"ngram": ("order", "smoothing", "k"), "recurrent": ("cell", "activation", "epochs", "seed")}


def method_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in (
        click.option("--seed", type=click.IntRange(0), help="For recurrent: fixes the model.  [default: 0]"),
        click.option("--epochs", type=click.IntRange(1), help="For recurrent.  [default: 8; more on a short text]"),
        click.option("--activation", type=click.Choice(ACTIVATIONS), help="For recurrent.  [default: tanh]"),
        click.option("--cell", type=click.Choice(CELLS), help="For recurrent.  [default: lstm]"),
        click.option(
            "--method",
            type=click.Choice(list(_OPTIONS_OF)),
            default="ngram",
            show_default=True,
            help="Count n-grams, or train a recurrent network, which needs amphibol[train].",
        ),
    ):
        command = option(command)
    return command


def refuse_other_options(method: str) -> None:
    context = click.get_current_context()
    for owner, names in _OPTIONS_OF.items():
        for name in names:
            if owner != method and context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
                raise SettingError(f"{'-k' if name == 'k' else f'--{name}'} goes with --method {owner}")


def train_recurrent(sentences: Iterable[list[str]], target: str, output: str, **settings: Any) -> None:
    refuse_arpa(target)
    from amphibol.sequence.neural import RecurrentLanguageModel  # Imports PyTorch.

    given = {name: value for name, value in settings.items() if value is not None}
    with progress_bar("Training") as (show, _):
        model = RecurrentLanguageModel.fit(sentences, progress=show, **given)
    model.save(target)
    cell, words = model.architecture.cell, len(model.vocabulary)
    if output == "json":
        echo_json({"path": target, "cell": cell, "activation": model.architecture.activation, "vocabulary": words})
    else:
        click.echo(f"Saved {printable(target)}: a recurrent model ({cell}) of {words:,} words")


def load_recurrent(path: str) -> RecurrentLanguageModel | None:
    """None if the file holds anything else: the n-gram reader takes it, or says what is wrong with it."""
    from amphibol.ngrams.model_file import is_saved_model
    from amphibol.storage import kind_of_model

    if not is_saved_model(path) or kind_of_model(path) != LANGUAGE_MODEL_KIND:
        return None
    from amphibol.sequence.neural import RecurrentLanguageModel  # Imports PyTorch.

    return RecurrentLanguageModel.load(path)
