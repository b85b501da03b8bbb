"""The rules' errors in English, for commands and programs. The site translates these sentences."""

from .message import Message


def _(sentence: str) -> str:
    """Mark a sentence for gettext extraction without translating it."""
    return sentence


SENTENCES = {
    # Moves
    "not_held": _("You do not hold the %(card)s"),
    "must_follow": _("You must follow suit: play a %(suit)s"),
    "card_on_first_trick": _("The %(card)s cannot be played on the first trick"),
    # No longer raised, but the stored result of an upload may have it.
    "queen_on_first_trick": _("The queen of spades cannot be played on the first trick"),
    "heart_on_first_trick": _("A heart cannot be played on the first trick"),
    "must_open": _("The %(card)s leads the first trick"),
    "hearts_not_broken": _("Hearts are not broken yet"),
    "pass_over": _("The pass is over"),
    "no_pass": _("There is no pass in this round"),
    "already_passed": _("You have already passed"),
    "pick_three": _("Pick three different cards to pass"),
    "still_passing": _("Cards are still being passed"),
    "round_over": _("The round is over"),
    "round_not_over": _("The round is not over"),
    "not_your_turn": _("It is not your turn"),
    "no_moon": _("There is no moon to choose a score for"),
    "not_the_shooter": _("Only the seat that shot the moon chooses"),
    "moon_choices": _("The shooter chooses others_add or shooter_subtracts"),
    # Cards, deals and rules as they are written
    "not_a_card": _("%(given)s is not a card: write the rank, then the suit, as in QS"),
    "not_cards": _('%(given)s is not a list of cards, such as "QS AS KH"'),
    "hand_count": _("a deal has %(wanted)s hands, not %(given)s"),
    "hand_size": _("seat %(number)s must be dealt %(wanted)s cards, not %(given)s"),
    "not_in_deck": _(
        "seat %(number)s is dealt %(code)s, which is left out of the deck at %(count)s seats"
    ),
    "dealt_twice": _("%(code)s is dealt twice, to seat %(first)s and seat %(second)s"),
    "dealt_twice_to_one": _("%(code)s is dealt twice, to seat %(first)s"),
    "rules_not_object": _("the rules must be an object, not %(given)s"),
    "unknown_rule": _("unknown rule %(given)s: there are %(known)s"),
    "misspelt_rule": _("unknown rule %(given)s: did you mean %(meant)s?"),
    "rule_not_word": _("the rule %(rule)s must be one of %(known)s, not %(given)s"),
    "rule_not_number": _(
        "the rule %(rule)s must be a whole number from %(least)s to %(most)s, not %(given)s"
    ),
    "rule_not_switch": _("the rule %(rule)s must be true or false, not %(given)s"),
    "first_pass_outside_cycle": _(
        "round 1 cannot pass %(given)s: with %(count)s seats and this passing, "
        "the rule first_pass must be one of %(known)s"
    ),
    "in_rule": _("the rule %(rule)s: %(cause)s"),
    "values_not_object": _(
        'the rule values must be an object, such as {"KS": 10, "AS": 7}, not %(given)s'
    ),
    "value_not_number": _(
        "the rule values must give %(code)s a whole number from %(least)s to %(most)s, "
        "not %(given)s"
    ),
    "valued_twice": _("the rule values gives %(code)s two different values"),
    "no_penalty_card": _(
        "the rule values leaves no penalty card: at least one card must cost more than 0"
    ),
    "left_out_twice": _("the rule left_out has %(code)s twice"),
    "left_out_heart": _("the rule left_out has %(code)s, but a heart cannot be left out"),
    "left_out_size": _(
        "the rule left_out has the wrong number of cards: "
        "with %(count)s seats it must have %(wanted)s, not %(given)s"
    ),
    "left_out_valued": _(
        "the rule left_out has %(code)s, but a card with a value cannot be left out "
        "(see the rule %(rule)s)"
    ),
    "valued_card_left_out": _(
        "the rule values gives %(code)s a value, but with %(count)s seats it is left out of the "
        "deck, unless the rule left_out names other cards"
    ),
    "partners_seats": _("the rule partners needs 4 or 6 seats, but the rule seats is %(count)s"),
    "partners_in_variant": _(
        "the rule partners needs the variant black_lady, but the variant is %(given)s"
    ),
    # Records
    "no_format": _('this is not a game record: it has no "format": "%(format)s"'),
    "wrong_format": _("the format must be %(format)s, not %(given)s"),
    "misspelt_key": _("unknown key %(given)s: did you mean %(meant)s?"),
    "players_not_names": _("players must be names"),
    "no_rounds": _('a record needs "rounds", a list of its rounds'),
    "record_not_object": _("a record must be a JSON object, not %(given)s"),
    "round_not_object": _("a round must be a JSON object, not %(given)s"),
    "not_by_seat": _("%(key)s must be a list of %(wanted)s, one for each seat"),
    "seat_missing": _(
        "%(key)s must be a list of %(wanted)s, one for each seat: seat %(number)s has none"
    ),
    "seat_too_many": _(
        "%(key)s must be a list of %(wanted)s, one for each seat: there is no seat %(number)s "
        "(the rule seats says how many play)"
    ),
    "game_had_ended": _("the game ended after round %(round)s"),
    "not_a_moon_choice": _("%(given)s is not others_add or shooter_subtracts"),
    "plays_before_pass": _(
        "cards are played, but the pass of seat %(number)s is missing "
        "(this round passes %(direction)s)"
    ),
    "stops_in_pass": _(
        "the pass of seat %(number)s is missing; only the last round may be unfinished"
    ),
    "stops_at_moon": _(
        "seat %(number)s shot the moon, and moon_choice is missing; "
        "only the last round may be unfinished"
    ),
    "stops_in_trick": _("the plays stop in trick %(trick)s; only the last round may be unfinished"),
    # Where in a record
    "in_round": _("round %(round)s: %(cause)s"),
    "in_hand": _("round %(round)s, hand of seat %(number)s: %(cause)s"),
    "in_pass": _("round %(round)s, pass of seat %(number)s: %(cause)s"),
    "in_passed_cards": _("round %(round)s, pass of seat %(number)s, cards %(codes)s: %(cause)s"),
    "in_moon_choice": _("round %(round)s, moon_choice: %(cause)s"),
    "in_trick": _("round %(round)s, trick %(trick)s, seat %(number)s: %(cause)s"),
    "in_play": _("round %(round)s, trick %(trick)s, seat %(number)s, card %(code)s: %(cause)s"),
    # Files of records
    "empty_file": _("the file holds no record"),
    "on_line": _("line %(line)s: %(cause)s"),
    "too_big": _("the record is over the limit of 2 MB"),
    "too_deep": _("the record is nested more than %(levels)s levels deep"),
    "number_too_long": _("a number is too long"),
    "not_unicode": _("the text is not UTF-8: save the file as UTF-8, and try again"),
    "cut_off": _("not valid JSON: the record is cut off before its end"),
    "bad_json": _("line %(line)s, column %(column)s: not valid JSON: %(cause)s at %(given)s"),
    "repeated_key": _("the key %(given)s is given twice, with different values"),
}


def english(message: Message) -> str:
    """The message's English sentence, with its parameters filled in."""
    return SENTENCES[message.code] % {name: _format_param(name, message) for name in message.params}


def _format_param(name: str, message: Message) -> object:
    value = message[name]
    if isinstance(value, Message):
        return english(value)
    return value.name if name == "card" else value.singular if name == "suit" else value
