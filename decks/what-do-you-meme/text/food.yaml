# yaml-language-server: $schema=../../.schemas/cards.json
- text: When the vending machine drops yours and the one the last person gave up on.
  in_kids_set: also
- text: The whole kitchen, coming out to watch the man who asked for it “properly spicy”.
  in_kids_set: also
- text: That moment you strain a whole day’s soup straight down the sink.
  in_kids_set: also
- Me, begged for the recipe, standing in front of the box it came in.
- text: When they ask for one bite and start turning it round to find the best bit.
  in_kids_set: also
- text: Straightening the edge of the cake until there is no cake.
  in_kids_set: also
- text: When you force down the last mouthful to be polite and they take it as a request for more.
  in_kids_set: also
- text: When the sizzling thing the whole restaurant turned to look at is yours.
  in_kids_set: also
- "POV: you reached for the ketchup before tasting it, and I’ve been cooking since Thursday."
- text: Returning to the free samples with a hat and a new accent.
  in_kids_set: also
- When the table that came in after you is being offered dessert.
- text: When one of the peppercorns gets up and leaves.
  in_kids_set: also
- “Tonight, Chef has reimagined the cheeseburger as a mist.”
- When the guests are due at seven and step four says “leave overnight”.
- text: Chewing on, having just been told that part is decoration.
  in_kids_set: also
- Table one, strolling past table nineteen on the way to the wedding buffet.
- text: When you toss the pancake and it doesn’t come back.
  in_kids_set: also
- Me, visiting the chocolate I keep in a bag marked “kale”.
- text: When the person ahead of you points at the last doughnut, then says, “No, the one behind.”
  in_kids_set: also
- text: When the jar that defeated three adults opens for you with a little sigh.
  in_kids_set: also
- Ten years of home cooking, and the kids vote for “that night we had cereal”.
- Reading “new improved recipe” on the one good thing in my life.
- Quietly eating the salsa off the baby I was asked to hold.
- When the leftovers you’ve thought about all day are a clean dish on the drying rack.
- When the café has already started on your usual and you’d come in to turn your life around.
