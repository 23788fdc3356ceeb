import random
from itertools import product
from pathlib import Path

import pytest

from amphibol.logic import (
    And,
    Constant,
    Equals,
    Exists,
    ForAll,
    Iff,
    Implies,
    Lambda,
    Model,
    Not,
    Or,
    SemanticGrammar,
    Variable,
)


class Dice:
    """Seeded formulas, with redexes and few variable names so that capture is likely, and models for them."""

    def __init__(self, seed):
        self.rng = random.Random(seed)

    def individual(self, bound):
        return self.rng.choice([*bound, *bound, Constant("ann"), Constant("bob")])

    def formula(self, depth, bound=(), properties=(), redexes=True):
        rng, variable = self.rng, Variable(self.rng.choice("xyz"))

        def part(*more, extra=()):
            return self.formula(depth - 1, (*bound, *more), (*properties, *extra), redexes)

        kind = rng.randrange(1, 8 if redexes else 6) if depth else 0
        if kind == 0:
            one, other = self.individual(bound), self.individual(bound)
            atoms = [Constant("run")(one), Constant("see")(one, other), Equals(one, other)]
            return rng.choice(atoms + [each(one) for each in properties] * 2)
        if kind == 1:
            return Not(part())
        if kind <= 3:
            return rng.choice([And, Or, Implies, Iff])(part(), part())
        if kind <= 5:
            return rng.choice([Exists, ForAll])(variable, part(variable))
        if kind == 6:
            return Lambda(variable, part(variable))(self.individual(bound))
        function = Variable(rng.choice("PQ"))
        return Lambda(function, part(extra=[function]))(Lambda(variable, part(variable)))

    def valuation(self, domain="abc"):
        return {
            "ann": self.rng.choice(domain),
            "bob": self.rng.choice(domain),
            "run": {(each,) for each in domain if self.rng.random() < 0.5},
            "see": {pair for pair in product(domain, repeat=2) if self.rng.random() < 0.5},
        }

    def model(self, domain="abc"):
        return Model(self.valuation(domain), domain)


@pytest.fixture
def dice():
    return Dice(0)


@pytest.fixture(scope="session")
def courses():
    return SemanticGrammar.from_file(Path(__file__).parents[2] / "examples" / "courses.sem")
