# yaml-language-server: $schema=../../.schemas/cards.json
- text: When your perfect sister gets called by her full name for once.
  in_kids_set: also
- Grandma, who keeps her will in pencil, asking who’d like to drive her home.
- text: When your toddler tells the guests what you said about them in the car.
  in_kids_set: also
- Dad, home early, laying one hand on the radiator.
- text: When every one of Mum’s passwords is your brother’s name.
  in_kids_set: also
- Me, winning hide-and-seek against my kids, with a pillow and a sandwich.
- When you tearfully leave home and pass the builders on their way up to your room.
- "POV: you’ve landed on my hotel and you think being my grandson will help."
- “We were going to wait until after dessert, but since your aunt has brought it up…”
- Watching the man who rationed my raisins give my kids ice cream for breakfast.
- text: When you finally get the baby down, turn to leave, and step on the singing cow.
  in_kids_set: also
- text: Me, every time the family tells the story of how the dog broke the TV.
  in_kids_set: also
- When your mother-in-law thanks you for washing it, then washes it.
- text: “Lovely photo, everyone! Now let’s get one without you.”
  in_kids_set: also
- text: When Mum finally has her coat on and someone says, “Did you hear about Janet?”
  in_kids_set: also
- Unwrapping the candle I released into this family six Christmases ago.
- text: When your dad says “not bad” and briefly touches your shoulder.
  in_kids_set: also
- text: When your brother adds his name to your present and gets the hug.
  in_kids_set: also
- text: The uncle who brought the drum kit, driving home to his quiet house.
  in_kids_set: also
- text: When the six-year-old you were letting win starts letting you win.
  in_kids_set: also
- When your four-year-old walks in and hands you a ponytail.
- Me, 38, called up from the kids’ table due to a cancellation.
- When your teenager sits down beside you, unprompted, and asks about your day.
- text: The tooth fairy, caught at 2 a.m. making change from the piggy bank.
  in_kids_set: also
- When your child draws the whole family and you’re the one lying down.
