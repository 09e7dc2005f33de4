"""Rewards for training a planning agent, repeatable because the providers' replies are recorded.

    python examples/reward_loop.py FOLDER

Into an empty folder it first records a run with the live providers. It then replays the recording, with no network, and
prints the rewards of each run. Put your own agent in place of `propose`.
"""

import asyncio
import datetime as dt
import os
import sys
from pathlib import Path
from typing import Any

from mcp import Client, StdioServerParameters

CITY, REQUEST = "Helsinki", "One day in Helsinki, no churches"
Json = dict[str, Any]


async def call(client: Client, tool: str, **arguments: object) -> Json:
    result = await client.call_tool(tool, arguments)
    if result.is_error:
        raise RuntimeError(result.content)
    return result.structured_content


def propose(sights: list[Json], refused: set[str]) -> Json:
    """A naive agent: the best known sights that have not yet gone wrong, one every two hours."""
    chosen = [sight for sight in sights if sight["id"] not in refused][:4]
    return {"days": [{"stops": [{"place": s["id"], "start": f"{10 + 2 * n}:00"} for n, s in enumerate(chosen)]}]}


async def episode(date: str, **environment: str) -> list[float]:
    command = ["-m", "backend.cli", "mcp"]  # `tripwright mcp`
    server = StdioServerParameters(command=sys.executable, args=command, env=os.environ | environment)
    async with Client(server) as client:
        sights = (await call(client, "search_places", city=CITY, kind="sight", limit=30))["places"]
        rewards, refused = [], set()
        for _ in range(5):
            verdict = await call(client, "check_plan", plan=propose(sights, refused), start=date, request=REQUEST)
            rewards.append(round(verdict["scores"]["feasibility"] * verdict["scores"]["agreement"], 4))
            faulty = {finding["stop"] for finding in verdict["findings"] if finding["severity"] != "unverified"}
            refused |= {stop["place"] for stop in verdict["stops"] if stop["id"] in faulty}
        return rewards


def main(folder: Path) -> None:
    day = folder / "date.txt"
    if not day.exists():
        date = str(dt.date.today() + dt.timedelta(days=3))
        print("recorded", asyncio.run(episode(date, TRIPWRIGHT_RECORD=str(folder))))
        day.write_text(date)
    print("replayed", asyncio.run(episode(day.read_text(), TRIPWRIGHT_REPLAY=str(folder))))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    tape = Path(sys.argv[1]).resolve()
    tape.mkdir(parents=True, exist_ok=True)
    main(tape)
