from datetime import date

from aurora_app.meetings.export.outline import outline
from aurora_app.meetings.result import Action, Correction, Evidence, Meeting, Minutes, Point, Segment, Topic

SEGMENTS = (
    Segment(
        0,
        4,
        "Speaker 1",
        "The SPI bus is slow. We decided to replace the flash chip.",
        (),
        (Correction(4, "spy", "SPI"),),
    ),
    Segment(4, 7, "Speaker 2", "I'll order the samples by Friday."),
    Segment(7, 9, "Speaker 3", "The supplier is in Shenzhen."),
)


def meeting():
    minutes = Minutes(
        "Flash chip",
        date(2026, 12, 23),
        "en",
        (Topic("Bus", (Point("The SPI bus is slow.", (Evidence(0, 4, "The SPI bus is slow."),)),)),),
        (Point("Replace the flash chip.", (Evidence(0, 4, "We decided to replace the flash chip."),)),),
        (Action("Order the samples.", "Speaker 2", date(2026, 12, 25), (Evidence(4, 7, SEGMENTS[1].text),)),),
        (),
        SEGMENTS,
    )
    return Meeting(minutes)


def assert_every_quote_is_in_its_segment(minutes):
    lines = [line for block in outline(minutes) for _, line in block.lines]
    assert lines and all(line.evidence for line in lines)
    for piece in (piece for line in lines for piece in line.evidence):
        assert 0 < len(piece.quote) < 300
        assert any((s.start, s.end) == (piece.start, piece.end) and piece.quote in s.text for s in minutes.transcript)
