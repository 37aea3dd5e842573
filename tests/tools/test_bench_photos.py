from app.reader.reading import Found, Reading
from scoring import parse_cards
from tools.bench_photos.tally import count_melds, matches


def reading(*melds):
    return Reading(tuple(Found((), (parse_cards(text),), doubt) for text, doubt in melds))


def test_a_card_matches_once_and_a_hidden_suit_matches_any():
    assert matches(parse_cards("KS KS 7 7 JK"), parse_cards("KS KH 7D JK JK")) == 3


def test_a_joker_is_lost_only_if_no_question_is_asked():
    true = [parse_cards("3-9H JK"), parse_cards("4-6C")]
    silent = count_melds(true, reading(("3-9H", None), ("4-6C", None)))
    asked = count_melds(true, reading(("3-9H", "unread"), ("4-6C", None)))
    assert [silent[key] for key in ("exact", "wrong_and_sure", "jokers_lost", "doubted")] == [1, 1, 1, 0]
    assert [asked[key] for key in ("exact", "wrong_and_sure", "jokers_lost", "doubted")] == [1, 0, 0, 1]
