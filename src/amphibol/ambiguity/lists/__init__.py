"""Words joined by "and" or "or", and the doubts about them that make up the `coordination` kind."""

from amphibol.ambiguity.lists.joined import Joined, lists_in

__all__ = ["Joined", "lists_in"]
