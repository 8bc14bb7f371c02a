"""Who sits at a table, and the weakness of each character."""

from trainer.mindjob.rules.company import seat_names, seat_weaknesses
from trainer.mindjob.rules.settings import TableSettings


def test_a_table_that_names_no_company_seats_the_cast_in_order():
    settings = TableSettings(players=3)
    assert seat_names(settings) == ("You", "Bolt", "Cog")
    assert seat_weaknesses(settings) == ("", "falls for swear words", "slaps too fast")
