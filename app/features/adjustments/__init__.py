"""What happens to a game besides its rounds: penalties, substitutes, an early finish, its date and note."""
