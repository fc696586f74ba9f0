"""The playtest: Memefection's rules in executable form, and bots that follow them."""
