"""One prompt to the chat model, with nothing checked but the form of its answer."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from aurora_engine.control import Control
from aurora_engine.errors import InputError
from aurora_engine.text.request import Finish, Message, Request
from aurora_engine.text.tidy import tidied

if TYPE_CHECKING:
    from aurora_engine.text.generator import Generator


def generate(
    generator: "Generator",
    prompt: str,
    schema: Mapping[str, Any] | None,
    adapter: Path | None,
    max_tokens: int,
    control: Control,
) -> Any:
    """Tidied Markdown; or with a schema, the value that the model wrote."""
    name = generator.load_adapter(adapter) if adapter else None
    request = Request([Message("user", prompt)], max_tokens, json_schema=schema, adapter=name)
    reply = generator.submit(request, control).result()
    if reply.finish is Finish.LENGTH:
        if schema is not None:
            raise InputError(f"The result was not complete after {max_tokens} tokens. Raise --max-tokens.")
        control.notice("The reply reached its length limit.")
    return "".join(tidied([reply.text])) if schema is None else json.loads(reply.text)
