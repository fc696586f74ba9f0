# yaml-language-server: $schema=../../.schemas/cards.json
- text: When the goose remembers you.
  in_kids_set: also
- text: The ghost, hearing a whole night’s work put down to the pipes.
  in_kids_set: also
- text: When the aliens beam you up, have a quick look, and ask if anyone else is home.
  in_kids_set: also
- text: When you pull the sword from the stone and you were only tidying.
  in_kids_set: also
- text: The third little pig, being asked if he has a spare room.
  in_kids_set: also
- text: When your evil twin takes your place and everyone says you’ve been lovely lately.
  in_kids_set: also
- Hour nine inside the Trojan horse, and the man next to me has started humming.
- text: When your future self travels back thirty years just to knock that out of your hand.
  in_kids_set: also
- text: The lion, when Noah asks if anyone has seen the unicorns.
  in_kids_set: also
- text: When you kiss the frog and it just becomes a more confident frog.
  in_kids_set: also
- text: When you’ve already slain the dragon and the wizard rechecks the name on the prophecy.
  in_kids_set: also
- text: Me, in two boxes, hearing the magician turn back a page.
  in_kids_set: also
- text: A pigeon, at the unveiling of a brand-new statue.
  in_kids_set: also
- When the monster under your bed moves out, citing the conditions.
- text: The snowman, overhearing that it’s going to be a gorgeous weekend.
  in_kids_set: also
- When Death knocks, and it’s only to ask if you’ll take a parcel for next door.
- "POV: you’re a moth and you’ve just heard about lighthouses."
- text: When the rescue ship finally comes and you’ve just got the island how you like it.
  in_kids_set: also
- text: “The bees have elected you. Please say a few words.”
  in_kids_set: also
- The henchman who brought up that air vent at every single meeting.
- text: When the glass slipper fits and you have never seen this man in your life.
  in_kids_set: also
- text: Taking one last photo on the Moon and hearing the engine start.
  in_kids_set: also
- text: Me, the morning after the full moon, wearing a rosette for Best in Show.
  in_kids_set: also
- When the crows you’ve been feeding bring you your enemy’s car keys.
- text: The vampire, still making small talk on the doorstep as the sky starts to go pink.
  in_kids_set: also
