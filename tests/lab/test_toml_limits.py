import tomllib

import pytest

from cardtable_gui.engine.toml_files import parse_toml

NOISE = "[{" * 200 + "a." * 60 + "9" * 1_100 + ",=#"


@pytest.mark.parametrize(
    "value", ['"{}\\"{}"', "'{}\\' # {}", '"""\n"{}""\n{}"""""', "'''{}''\n{}''''", "1.5 # '{}{}"]
)
def test_strings_and_comments_are_not_measured_and_hide_nothing(value):
    text = f"a = {value.format(NOISE, NOISE)}\n"
    assert parse_toml(text, most_values=2) == tomllib.loads(text)
    with pytest.raises(ValueError, match="nested more than 100 deep"):
        parse_toml(text + "b = " + "[" * 101 + "]" * 101)


def test_decimal_points_are_not_full_stops_in_keys(monkeypatch):
    monkeypatch.setattr("cardtable_gui.engine.toml_files.MAX_DOTS_IN_KEYS", 1)
    assert parse_toml("a.b = [1.5, 2.5]\nc = 0.5") == {"a": {"b": [1.5, 2.5]}, "c": 0.5}
    with pytest.raises(ValueError, match="full stops"):
        parse_toml("1.2.3 = 4")
