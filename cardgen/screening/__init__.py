"""Find the words in a caption that a host would not want printed unseen: private ones, and obscene ones."""
