"""What the kinds about scope share: quantified phrases, negated clauses, and rewrites that fix their order."""
