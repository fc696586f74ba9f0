# yaml-language-server: $schema=../../.schemas/cards.json
- When the man with the tuba and the egg salad stops at your row, checks his ticket, and moves on.
- text: Watching from my window seat as my suitcase is driven to a different plane.
  in_kids_set: also
- When your one sentence of Italian is so good that they answer at full speed.
- “Of course there’s a sea view,” says the owner, fetching a stepladder.
- text: When the pilot says “Huh” and then switches the microphone off.
  in_kids_set: also
- Landing in the other Sydney.
- Lying on a Greek beach, finding the key I left for the plant-sitter in my pocket.
- Dad, at the gate five hours early, hearing there’s now terrible traffic.
- When the man who shoved past you to board first is on the same shuttle bus.
- Me, boarding in seven layers, with a bag of exactly the permitted weight.
- text: When the map says “You have arrived” and a cow looks in.
  in_kids_set: also
- When you check the weather back home from your hammock and it’s even worse than you’d hoped.
- When the stranger on your shoulder is sleeping so well that you let your stop go by.
- "POV: you moved my towel. I laid that towel at 5 a.m."
- text: When you crawl to the summit after six hours and there’s a road, and a gift shop.
  in_kids_set: also
- text: Lying in the tent, counting everyone, as something outside finds the zip.
  in_kids_set: also
- text: When the safari guide starts running.
  in_kids_set: also
- text: When the fire-eater needs a volunteer and your whole family is pointing at you.
  in_kids_set: also
- text: Reunited with my own toilet after two weeks of camping.
  in_kids_set: also
- text: When the lifeguard dives in to save you from what was your best front crawl.
  in_kids_set: also
- Returning the rental car with its good side facing the office.
- text: When your suitcase comes round the carousel some way behind your underwear.
  in_kids_set: also
- Me, a tourist since yesterday, watching a family set off the way I told them.
- Promising my family I’ll think of them, as I alone get upgraded.
- When you fly twelve hours to get away from it all and there’s your neighbour, in tiny trunks.
