# yaml-language-server: $schema=../../.schemas/cards.json
- Explaining to a room of injured athletes that I did mine opening a yoghurt.
- text: The dentist, letting me finish my story about flossing.
  in_kids_set: also
- When the barber holds up the mirror and introduces you to your bald spot.
- text: That moment your ear finally pops, two days after the flight.
  in_kids_set: also
- text: Being overtaken at mile twenty by a man dressed as a teapot.
  in_kids_set: also
- When you find a chin hair so long that other people must have known.
- When the doctor takes one look and asks if she can fetch the students.
- Me, in a silent yoga class, turning to frown at the next mat for what I did.
- text: When the person scratching your back goes left a bit, down a bit, and finds it.
  in_kids_set: also
- text: Stuck halfway into a dress, arms up, blind, calling out, “Fine, thanks!”
  in_kids_set: also
- When a teenager offers you their seat and, worse, you want it.
- text: When the sneeze you stopped the whole conversation for just leaves.
  in_kids_set: also
- When your watch congratulates you on your workout and you were putting on socks.
- When you get new glasses and see your bathroom for the first time.
- “Just a little pressure,” says the masseur, climbing onto a chair.
- When the doctor says no housework for six weeks, and says it in front of witnesses.
- text: When you shave off the beard and your loved ones ask how long it takes to grow back.
  in_kids_set: also
- My younger sister, being asked if she’s my mother.
- text: That moment the cold sea reaches the waistband.
  in_kids_set: also
- When the rash you waited three weeks to show someone clears up in the waiting room.
- text: My little toe, learning that we’ve moved the furniture.
  in_kids_set: also
- When the eyebrows are nearly even and nearly gone.
- Two days after the gym, looking down at my dropped keys and wishing them well.
- Grandpa, as the rain his knee predicted begins to fall on the wedding.
- When you come round from the anaesthetic and all the nurses know about Kevin.
