# yaml-language-server: $schema=../.schemas/words.json
adult: 18+
