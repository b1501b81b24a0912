"""What the API's routes share: their prefix, and the bases of their request bodies."""

from pydantic import BaseModel, ConfigDict, Field

from app.web.guards import MAX_REQUEST_BYTES

PREFIX = "/api/v1/projects/{slug}"


class Body(BaseModel):
    """A request's JSON. A length limit also makes pydantic refuse half a surrogate pair, which is not text."""

    model_config = ConfigDict(str_max_length=MAX_REQUEST_BYTES)


class Posting(Body):
    """What every posted proposal may say about itself."""

    reason: str = Field("", max_length=2000, description="Shown in the queue, and put in the commit message.")
    author: str = Field("an agent", min_length=1, max_length=200, description="With a token, its holder is the author.")
