# yaml-language-server: $schema=../../.schemas/cards.json
- When she gets back with him the day after you gave your full and honest review.
- Me, arriving to help with the move just as the last box goes in.
- text: When your best friend tells you a story about “my best friend” and you’re not in it.
  in_kids_set: also
- Learning I’m someone’s alibi while being asked how the film was.
- “Be honest,” says my friend, about a finished tattoo.
- When you said “come and stay any time” in 2019 and there’s a taxi outside.
- text: Crouched in the dark at his surprise party, hearing what he thinks of us all.
  in_kids_set: also
- text: When the quiz answer is the one you said four times and nobody wrote down.
  in_kids_set: also
- "POV: you just said “I really shouldn’t tell you this” and I’ve cancelled my afternoon."
- When your friend admires your jacket and slowly begins to recognise it.
- text: "Minute fifty of the board game rules: “Now, at night it’s all slightly different.”"
  in_kids_set: also
- text: The one person who missed the message cancelling the costumes, being a lobster.
  in_kids_set: also
- When your friend hates them for you before you’ve even said what they did.
- Me, the one-man audience of my friend’s one-man show.
- Listening to my scariest friend get my refund for me.
- “We’ve named him Tarragon. What do you think?”
- Catching my best friend’s eye during the minute’s silence.
- When you’ve yawned, tidied up and changed into pyjamas, and your guest opens a new topic.
- When the secret you told one person is told to you by your hairdresser.
- When an old friend says they’ve really missed you, then gets out a catalogue.
- Day twelve of not washing my roommate’s pan, a war he doesn’t know he’s in.
- text: When your friend buys a house with a pool and all you had to do was know them.
  in_kids_set: also
- text: When your impression of Dave is going brilliantly and everyone starts looking just past you.
  in_kids_set: also
- Me, the murderer, being passionately defended by everyone at game night.
- When you’re an hour late, but they lied about the start, so you’re the first one there.
