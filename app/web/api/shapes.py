"""What the API's routes share: their prefix, and the bases of their request bodies."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches

from fastapi import Request
from pydantic import BaseModel, ConfigDict, Field, model_validator

from app.eligibility.filters import HELP
from app.errors import BadInputError
from app.web.guards import MAX_REQUEST_BYTES

PREFIX = "/api/v1/projects/{slug}"


def _misnamed(unknown: Iterable[str], names: Collection[str]) -> str:
    """Which of the unknown keys resembles one of the names, if any does."""
    for key in (key[:100] for key in unknown):
        if meant := get_close_matches(key.lower(), names, cutoff=0.7):
            return f"There is no key {key!r}. Did you mean `{meant[0]}`?"
    return ""


async def refuse_misnamed_filters(request: Request) -> None:
    """A filter that was ignored would let through the tasks that its sender meant to leave out."""
    if fault := _misnamed(request.query_params.keys() - HELP.keys(), HELP):
        raise BadInputError(fault)


class Body(BaseModel):
    """A request's JSON. A length limit also makes pydantic refuse half a surrogate pair, which is not text."""

    model_config = ConfigDict(str_max_length=MAX_REQUEST_BYTES)

    @model_validator(mode="before")
    @classmethod
    def _refuse_misnamed_keys(cls, given: object) -> object:
        """Refuse an unknown key that resembles one which was left out. Other unknown keys are ignored."""
        if isinstance(given, dict):
            known = [field.alias or name for name, field in cls.model_fields.items()]
            left_out = [name for name in known if name not in given]
            if fault := _misnamed((key for key in given if key not in known), left_out):
                raise ValueError(fault)
        return given


class Posting(Body):
    """What every posted proposal may say about itself."""

    reason: str = Field("", max_length=2000, description="Shown in the queue, and put in the commit message.")
    author: str = Field("an agent", min_length=1, max_length=200, description="With a token, its holder is the author.")
