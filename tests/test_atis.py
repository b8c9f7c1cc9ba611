"""The bundled ATIS domain, beyond its suite."""


def test_twenty_thousand_words(atis):
    parse = atis.parse("flights from reno to fargo at five pm and also " * 2000)
    assert (len(parse.frames), parse.exact) == (2000, True)
    assert {len(frame.slots) for frame in parse.frames} == {3}
