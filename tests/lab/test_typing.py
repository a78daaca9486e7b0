"""What students type: answers and class codes."""

from fractions import Fraction
from itertools import combinations

import pytest

from cardtable_gui.lab import class_code, mark, new_class_code, seed_of
from cardtable_gui.lab.class_codes import SEEDS

ACE = Fraction(1, 13)


@pytest.mark.parametrize(
    "typed",
    ["1/13", " 4 / 52", "7.7%", "7,7 %", "7.69 percent", "8%", "0.077", "0,077", ".0769", "0.08",
     "1 in 13", "4 out of 52", "about 1 in 13", "１／１３", "1⁄13", "≈0.077"],
)  # fmt: skip
def test_right_answers(typed):
    assert mark(typed, ACE).correct


@pytest.mark.parametrize(
    "typed", ["1/12", "7.6%", "7%", "7.7", "0.0770", "1 in 14", "-1/13", "77/1000"]
)
def test_wrong_answers(typed):
    found = mark(typed, ACE)
    assert not found.correct
    assert not found.too_rough


@pytest.mark.parametrize(
    ("typed", "exact"),
    [("0", "1/52"), ("0.1", ACE), ("0.00", "1/221"), ("100%", "998/1000"), ("1 in 1", "98/100")],
)
def test_empty_roundings_need_more_digits(typed, exact):
    found = mark(typed, Fraction(exact))
    assert (found.correct, found.too_rough) == (False, True)


@pytest.mark.parametrize(
    ("typed", "exact"),
    [("1 in 649,740", "1/649740"), ("1 in 649.740", "1/649740"), ("6/1 326", "1/221"),
     ("1 in 2.93", "18472/54145"), ("2,598,960", "2598960"), ("−7.7%", "-1/13"), ("0", "0"),
     ("½", "1/2"), ("1,326", "1326"), ("0.13", "1/8"), ("100%", "1")],
)  # fmt: skip
def test_other_numbers(typed, exact):
    assert mark(typed, Fraction(exact)).correct


@pytest.mark.parametrize("typed", ["", "a third", "1/0", "1..2", "1e999999", "9" * 10_000])
def test_other_text_is_refused(typed):
    with pytest.raises(ValueError, match="such as 1/4"):
        mark(typed, ACE)


def test_class_codes_hold_a_seed():
    assert all(seed_of(class_code(seed)) == seed for seed in [*range(0, SEEDS, 9973), SEEDS - 1])
    assert class_code(31) == "000-12F"
    assert seed_of(" ooo l z f ") == 31
    assert 0 <= seed_of(new_class_code()) < SEEDS
    with pytest.raises(ValueError, match="0 to"):
        class_code(SEEDS)
    with pytest.raises(ValueError, match="this has 5"):
        seed_of("00012")


def test_a_slip_or_a_swap_in_a_code_is_caught():
    for seed in range(1, SEEDS, 1_000_003):
        code = class_code(seed).replace("-", "")
        slips = {code[:n] + symbol + code[n + 1 :] for n in range(6) for symbol in "07AKXY"}
        for a, b in combinations(range(6), 2):
            slips.add(code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :])
        for slip in slips - {code}:
            with pytest.raises(ValueError, match="not a class code"):
                seed_of(slip)
