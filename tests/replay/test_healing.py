import pytest

from pytest_taskv3.cassette.model import Cassette, Event
from pytest_taskv3.replay.drift import Drift
from pytest_taskv3.replay.format1.healing import Healer
from pytest_taskv3.replay.format1.templates import Bindings
from tests.replay.tapes import play, record


def page(*lines):
    refs = iter(range(1, 99))
    shown = (
        line if line.startswith(("text ", "heading ")) else f"ref={next(refs)} {line}"
        for line in lines
    )
    return "\n".join(["url=/", *shown])


BLUE, RED = ['heading "Blue mug"', 'text "$19.00"'], ['heading "Red mug"', 'text "$12.00"']
BUY = 'button "Buy"'


def heal(old, new, args, **options):
    return play(record(page(*old), args), page(*new), "heal", **options)


@pytest.mark.parametrize(
    ("old", "new", "ref"),
    [
        ([BUY], ['link "Sale"', BUY], 2),
        (['textbox "A"', 'textbox "B"'], ['textbox "B"', 'textbox "A"'], 2),
        ([*BLUE, BUY], [*RED, f'{BUY} within="Red mug"', *BLUE, f'{BUY} within="Blue mug"'], 2),
        ([f'{BUY} within="A"', f'{BUY} within="B"'], [f'{BUY} within="B"', f'{BUY} within="A"'], 2),
        (['combobox "To" options=["a"]'], ['link "x"', 'combobox "To" options=["a", "b"]'], 2),
        ([BUY, *BLUE, *RED], [BUY, *RED, *BLUE], 1),
    ],
    ids=["added", "moved", "new twin", "twins moved", "new option", "products moved"],
)
def test_a_call_follows_its_control(old, new, ref):
    assert heal(old, new, {"selector": "ref=1"}) == {"selector": f"ref={ref}"}


@pytest.mark.parametrize(
    ("old", "new", "args", "why"),
    [
        ([BUY], ['button "Pay"'], {"selector": "ref=1"}, 'button "Buy" is gone'),
        ([BUY], ['text "a"', BUY, 'text "b"', BUY, 'text "c"'], {"selector": "ref=1"}, "ambiguous"),
        (BLUE, [BLUE[0], 'text "$21.00"'], {"extracted_output": {"price": 19}}, "used '19'"),
        (['text "Code: tulip"'], ['text "Code: rose"'], {"text": "tulip"}, "used 'tulip'"),
        (BLUE + RED, [BLUE[0], RED[1], RED[0], BLUE[1]], {"text": "19.00"}, "no longer there"),
    ],
    ids=["gone", "ambiguous", "reported", "typed", "prices swapped"],
)
def test_what_consent_cannot_heal(old, new, args, why):
    with pytest.raises(Drift, match=why):
        heal(old, new, args, accept=True)


def test_text_that_is_only_pushed_out_of_a_report_has_not_vanished():
    def reported(*appeared):
        return Event("ok", "click", {"appeared": list(appeared)})

    healer = Healer(Bindings([]), Cassette())
    then, now = reported("Paid", "Total: $3"), reported("New: a banner", "Paid")
    assert not healer.is_harmless(then, now)
    healer.whole_page = ['text "New: a banner"', 'text "Paid"', 'text "Total: $3"']
    assert healer.is_harmless(then, now)


def test_a_new_alert_needs_consent():
    with pytest.raises(Drift, match=r'\+ alert "Payment failed"'):
        play(record("url=/"), 'url=/\nalert "Payment failed"', "heal")


def test_changed_text_is_listed_and_heals_only_with_consent():
    old, new = [*BLUE, BUY], [BLUE[0], 'text "$21.00"', BUY]
    with pytest.raises(Drift, match=r'(?s)- text "\$19.00".*\+ text "\$21.00".*--snapshot-update'):
        heal(old, new, {"selector": "ref=1"})
    assert heal(old, new, {"selector": "ref=1"}, accept=True) == {"selector": "ref=1"}
