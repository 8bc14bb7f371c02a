"""The picture that the table game and the drills share: the felt, the seats and the card."""
