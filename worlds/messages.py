"""What a client may send over a build's socket."""

import json
import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from grammar.engine.errors import Refusal

MOST_CANDIDATES = 50
MESSAGE_CHARACTERS = 1_000_000

NOT_TEXT = re.compile("[\0\ud800-\udfff]")


def _storable(text: str) -> str:
    if NOT_TEXT.search(text):
        raise ValueError("text cannot contain NUL or half of a surrogate pair")
    return text


Text = Annotated[str, AfterValidator(_storable)]
ViewKey = Annotated[str, Field(pattern="^(showing|pointing)$")]


class Request(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    type: str


class Query(Request):
    type: Literal["query"]
    utterance: Text
    count: int = Field(5, ge=1, le=MOST_CANDIDATES)
    draft: bool = False
    view: dict[ViewKey, Annotated[Text, Field(max_length=1_000)]] = {}


class Accept(Request):
    type: Literal["accept"]
    preview: Text


class Reject(Request):
    type: Literal["reject"]


class Define(Request):
    type: Literal["define"]
    utterance: Text
    steps: int = Field(0, ge=0)


class Propose(Request):
    type: Literal["propose"]


class Finish(Request):
    type: Literal["finish"]
    drop: list[Annotated[Text, Field(max_length=2_000)]] = Field([], max_length=100)


class Cancel(Request):
    type: Literal["cancel"]


class Undo(Request):
    type: Literal["undo"]


class Redo(Request):
    type: Literal["redo"]


class Complete(Request):
    type: Literal["complete"]
    text: Text


BUILD_REQUESTS: TypeAdapter[Request] = TypeAdapter(
    Annotated[
        Query | Accept | Reject | Define | Propose | Finish | Cancel | Undo | Redo | Complete,
        Field(discriminator="type"),
    ]
)


def read_message(text: str | None) -> dict[str, Any]:
    """Apart from `read_request`, so that the reply to a wrong request can still carry its id."""
    if text is None:
        raise Refusal("bad_message", "Send JSON as text, not as a binary frame.")
    if len(text) > MESSAGE_CHARACTERS:
        raise Refusal("message_too_large", f"A message can have {MESSAGE_CHARACTERS:,} characters.")
    try:
        message = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal("bad_message", f"That is not valid JSON: {error}.") from None
    if not isinstance(message, dict):
        raise Refusal("bad_message", "A message must be a JSON object.")
    request_id = message.get("id")
    if isinstance(request_id, list | dict) or NOT_TEXT.search(str(request_id)):
        raise Refusal("bad_message", "A message's id must be a number or a string.")
    return message


def read_request(message: dict[str, Any], requests: TypeAdapter[Request]) -> Request:
    try:
        return requests.validate_python(message)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "union_tag_not_found":
            raise Refusal("bad_message", "A message needs a type, such as “query”.") from None
        field = ".".join(map(str, first["loc"][1:])) or "type"
        raise Refusal("bad_message", f"{field}: {first['msg'][:300]}") from None
