"""Results as JSON and YAML."""

import io
import json
from typing import Any

from pydantic import TypeAdapter
from ruamel.yaml import YAML


def plain(result: object, leave_out: tuple[str, ...] = ()) -> dict[str, Any]:
    fields = TypeAdapter(type(result)).dump_python(result, mode="json")
    return {key: value for key, value in fields.items() if key not in leave_out}


def to_json(data: object) -> str:
    """One line, even for readers that also break lines at Unicode's separators."""
    text = json.dumps(data, ensure_ascii=False)
    return text.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}) + "\n"


def to_yaml(data: object) -> str:
    yaml = YAML(typ="safe", pure=True)
    yaml.default_flow_style = False
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.width = 10_000
    # Under the older rules, "No" and "10:30" get quotes too, so that every reader takes them for text.
    yaml.version = (1, 1)
    text = io.StringIO()
    yaml.dump(data, text)
    return text.getvalue().partition("---\n")[2]
