"""What two phones' changes to a game, a tournament, a person or house rules come to. All pure."""
