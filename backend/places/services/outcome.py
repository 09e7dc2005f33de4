"""What an import did, and how it is told."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from geodata.records import RejectedRow

ROWS_TOLD = 200


@dataclass
class Outcome:
    city_id: str
    city_name: str
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    retired: int = 0
    corrections_kept: int = 0
    """Facts on which the source disagrees with a curator."""
    also_changed: list[str] = field(default_factory=list)
    """Such as "street network"."""
    skipped: tuple[RejectedRow, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def changed(self) -> bool:
        return bool(self.added or self.updated or self.retired or self.also_changed)

    def sentence(self) -> str:
        if self.changed:
            counts = {"added": self.added, "updated": self.updated, "retired": self.retired}
            parts = [f"{_counted(count, 'place')} {verb}" for verb, count in counts.items() if count]
            parts += [f"{self.unchanged:,} unchanged"] if self.unchanged else []
            parts += [f"new {_listed(self.also_changed)}"] if self.also_changed else []
        else:
            parts = [f"nothing changed ({_counted(self.unchanged, 'place')} already up to date)"]
        if self.corrections_kept:
            parts.append(f"{_counted(self.corrections_kept, 'correction')} kept")
        if self.skipped:
            parts.append(f"{_counted(len(self.skipped), 'bad row')} skipped")
        return f"{self.city_name}: {', '.join(parts)}."

    def remarks(self) -> list[str]:
        return [*self.notes, *row_lines(self.skipped)]


def row_lines(rejected: Sequence[RejectedRow]) -> list[str]:
    lines = [f"Row {bad.row}: {bad.cause}" for bad in rejected[:ROWS_TOLD]]
    return lines + ([f"… and {len(rejected) - ROWS_TOLD:,} more."] if len(rejected) > ROWS_TOLD else [])


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _listed(things: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(things[:-1]), things[-1]]))
