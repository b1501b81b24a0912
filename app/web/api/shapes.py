"""What the API's routes share: their prefix, and the bases of their request bodies."""

from difflib import get_close_matches

from pydantic import BaseModel, ConfigDict, Field, model_validator

from app.web.guards import MAX_REQUEST_BYTES

PREFIX = "/api/v1/projects/{slug}"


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
            for key in (key[:100] for key in given if key not in known):
                if meant := get_close_matches(key.lower(), left_out, cutoff=0.7):
                    raise ValueError(f"There is no key {key!r}. Did you mean `{meant[0]}`?")
        return given


class Posting(Body):
    """What every posted proposal may say about itself."""

    reason: str = Field("", max_length=2000, description="Shown in the queue, and put in the commit message.")
    author: str = Field("an agent", min_length=1, max_length=200, description="With a token, its holder is the author.")
