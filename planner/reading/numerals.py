"""Numbers as people write them: 1,200, 8k, twenty-five, 两千五, 1.5万, 1万2."""

import re
from collections.abc import Sequence
from decimal import Decimal

from planner.reading.atoms import Atom
from planner.tables import table

# A number this long is no length, party or budget; the cap keeps it from growing without bound.
_HUGE = Decimal(10**15)


def number_at(atoms: Sequence[Atom], at: int) -> tuple[Decimal, int] | None:
    """The number that starts at an atom, and the index after it."""
    numerals = table("words/numerals")
    total, units = Decimal(0), list[int]()
    digit: Decimal | None = None
    end, after_zero = at, False
    while end < len(atoms):
        atom = atoms[end]
        value, unit = _digit(atom), numerals["units"].get(atom.text)
        apart = end > at and atom.start > atoms[end - 1].end
        if value is not None:
            if digit is not None and _ends_tens(digit, value, atoms[end - 1], atom):
                digit += value
            elif digit is not None or (units and not _continues(value, units[-1], atom, atoms[end - 1], apart)):
                break
            elif units and value == 0:
                after_zero = True
            else:
                digit = value
        elif unit is not None and (digit is not None or units or atom.text in numerals["alone"]):
            if units and unit > max(units):
                total = (total + (digit or 0)) * unit
            elif not units or unit < units[-1]:
                total += (1 if digit is None else digit) * unit
            else:
                return (total, end - 1) if digit is not None else (total, end)
            digit, after_zero = None, False
            units.append(unit)
        elif not (atom.text == "and" and units and _is_small_word(atoms[end + 1 : end + 2])):
            break
        end += 1
    if end == at:
        return None
    if digit is not None and units and units[-1] >= 100 and not after_zero:
        # In 两千五天 the 五 counts the days, and in 两千五 it stands for 五百.
        if counts_something(atoms, end):
            return min(total, _HUGE), end - 1 - (atoms[end - 2].text == "and")
        if atoms[end - 1].kind != "word" and digit < 10:
            digit *= units[-1] // 10
    return min(total + (digit or 0), _HUGE), end


def counts_something(atoms: Sequence[Atom], at: int) -> bool:
    """Whether the atoms from here on are a unit, such as 天 or "days", that claims the numeral before it."""
    numerals = table("words/numerals")
    ahead = [atom.text for atom in atoms[at : at + 2]]
    if not ahead or "".join(ahead) in numerals["not_counters"]:
        return False
    return ahead[0] in numerals["counters"] or "".join(ahead) in numerals["counters"]


def _digit(atom: Atom) -> Decimal | None:
    if atom.kind != "digits":
        value = table("words/numerals")["digits"].get(atom.text)
        return None if value is None else Decimal(value)
    text = atom.text
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+(,\d\d)?|\d+,\d\d", text):
        return Decimal(text.replace(".", "").replace(",", "."))
    text = re.sub("[,，']", "", text)
    return min(Decimal(text), _HUGE) if text.count(".") < 2 else Decimal(0)


def _ends_tens(tens: Decimal, value: Decimal, before: Atom, atom: Atom) -> bool:
    return before.kind == atom.kind == "word" and tens >= 20 and tens % 10 == 0 and 0 < value < 10


def _continues(value: Decimal, unit: int, atom: Atom, before: Atom, apart: bool) -> bool:
    if atom.kind == "word":
        return before.kind == "word" and len(before.text) > 1
    return before.kind == "han" and not apart and value < unit


def _is_small_word(atoms: Sequence[Atom]) -> bool:
    return any(atom.kind == "word" and _digit(atom) for atom in atoms)
