# yaml-language-server: $schema=../../decks/.schemas/words.json
box-time: 15 minutes
box-about: Send your creatures onto the rocks, and hope that they hold on. The weaker the grip, the more shells it brings home.
