"""What a user brings becomes cards. It may guess, and ask. `offer` reads and judges, and `accept` stores."""
