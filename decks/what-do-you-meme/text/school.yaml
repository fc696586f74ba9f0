# yaml-language-server: $schema=../../.schemas/cards.json
- text: When only one person got full marks, and the class genius starts to smile, and it’s you.
  in_kids_set: also
- text: When the teacher holds up your essay as an example and hasn’t yet said of what.
  in_kids_set: also
- text: Dad, finding out he got a C for my volcano.
  in_kids_set: also
- text: “I have to be a Viking tomorrow,” says a small voice at bedtime.
  in_kids_set: also
- text: Me, as Second Tree, giving the performance of my life.
  in_kids_set: also
- text: When the substitute believes that yes, we always have this lesson outside.
  in_kids_set: also
- text: When the friend who copied your homework is moved up a class for it.
  in_kids_set: also
- text: My parents, hearing “helpful and tidy” and showing the teacher a photo to be sure.
  in_kids_set: also
- When you’ve forged Mum’s signature for so long that the school queries the real one.
- text: The teacher, on the first day of summer, hearing her name shouted across the beach.
  in_kids_set: also
- text: When the new teacher gets to your surname, stops, and asks if you have an older brother.
  in_kids_set: also
- text: Presenting the group project and enjoying each slide for the first time.
  in_kids_set: also
- When the one page you read on the bus is the entire exam.
- text: Thirty children. Thirty recorders. “From the top!”
  in_kids_set: also
- text: When the team captains are down to you and a pile of coats, and there’s a pause.
  in_kids_set: also
- text: When snow closes every school on the list except yours.
  in_kids_set: also
- text: Me, reaching word 500 of a 500-word essay, right in the middle of a
  in_kids_set: also
- text: The class guinea pig, hearing whose turn it is this weekend.
  in_kids_set: also
- When the teacher finds a deep meaning in your poem and you agree that you put it there.
- text: Reaching into my school bag in September and meeting June’s banana.
  in_kids_set: also
- text: Three years of miming the clarinet, and they’ve given me a solo.
  in_kids_set: also
- text: When your fake stomach ache is so good that a surgeon is on his way.
  in_kids_set: also
- When your punishment for talking is being moved next to your crush.
- text: When you correct the teacher, and she looks it up, and she goes very quiet.
  in_kids_set: also
- text: Mum, changing into spikes for the parents’ fun race.
  in_kids_set: also
