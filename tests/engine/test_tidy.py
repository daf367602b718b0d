import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from ruamel.yaml import YAML

from aurora_app.formats import to_markdown, to_yaml
from aurora_engine.text.tidy import tidied


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("• one\n  · two\n1) three\n（2）四\n3、五", "- one\n  - two\n1. three\n2. 四\n3. 五"),
        ("Host: a\nPort: 80\nDebug: no\nDone.", '```yaml\nHost: a\nPort: 80\nDebug: "no"\n```\nDone.'),
        ("```\ndef f():\n    pass\n```\n", "```python\ndef f():\n    pass\n```\n"),
        ("```\nSELECT 1;", "```sql\nSELECT 1;"),
        ("Note: only one pair.\n2026 was good.", None),
        ("Ann: Hi\nBo: Hello\nAnn: Bye", None),
        ("```c\n• a\nx: 1\ny: 2\nz: 3\n```", None),
    ],
)
def test_the_result_is_the_same_however_the_text_arrives(text, expected):
    assert "".join(tidied([text])) == "".join(tidied(text)) == (expected or text)


def test_prose_streams_without_waiting_for_the_end_of_its_line():
    assert list(tidied(["It is a fine", " day", " today"])) == ["It is a fine", " day", " today"]


@given(st.lists(st.text(st.characters(exclude_categories=["C", "Z"]), min_size=1, max_size=20), min_size=3, max_size=3))
def test_a_run_of_pairs_always_parses(values):
    result = "".join(tidied(f"key{n}: {value}\n" for n, value in enumerate(values)))
    assert list(YAML(typ="safe").load(result.removeprefix("```yaml").removesuffix("```\n"))) == [
        "key0",
        "key1",
        "key2",
    ]


texts = st.text("ab:#-*<>[]()`|1. \n\"'", max_size=12)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
)


@given(values)
def test_any_value_renders_as_yaml_that_reads_back_and_as_markdown_that_is_only_lists(value):
    assert YAML(typ="safe", pure=True).load(to_yaml(value)) == value
    assert set(re.findall(r"<(\w+)", MarkdownIt().render(to_markdown(value)))) <= {"ul", "li", "strong", "p"}
