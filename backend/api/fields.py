"""Types that the input of several routes shares."""

import datetime as dt
from typing import Annotated

from pydantic import Field

from planner.edits.operations import EARLIEST_START, LATEST_START

StartDate = Annotated[dt.date, Field(ge=EARLIEST_START, le=LATEST_START)]
