"""Proofs that wishes cannot be met, by an exact model of a trip that is easier to satisfy than the checker.

The model knows all of a city's places and services. It leaves out local travel and every comfort, so what it cannot
satisfy no trip can. Its assumptions are in `docs/conflicts.md`.
"""

from planner.advice.proving.prover import Prover, prove

__all__ = ["Prover", "prove"]
