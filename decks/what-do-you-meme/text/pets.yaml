# yaml-language-server: $schema=../../.schemas/cards.json
- text: When you spot your cat in a neighbour’s window, wearing a bow tie and answering to Gerald.
  in_kids_set: also
- text: When the vet asks who’s been giving him sausages and the dog looks straight at you.
  in_kids_set: also
- text: When the parrot does your phone voice, followed by what you say after you hang up.
  in_kids_set: also
- text: The cat, telling the third person up that nobody has done breakfast.
  in_kids_set: also
- text: Me, at the pet shop at closing time, with a photo of a goldfish I need matched exactly.
  in_kids_set: also
- text: When the cat who hates everyone chooses your lap, right in front of its owner.
  in_kids_set: also
- text: Shouting “Mr Wigglebottom” across a dark park for the fortieth time.
  in_kids_set: also
- text: When the present the cat left on your bed wakes up.
  in_kids_set: also
- text: “He’s friendly!” shouts a dot on the horizon.
  in_kids_set: also
- text: When the dog growls at an empty corner, then gets behind you.
  in_kids_set: also
- text: “Make yourself at home. Oh, and if you see the snake, do say.”
  in_kids_set: also
- When the limp you just paid a month’s rent to have scanned switches legs.
- text: The dog, being called a good boy by someone who hasn’t been upstairs yet.
  in_kids_set: also
- text: Sleeping on four inches of mattress so that a spaniel can be diagonal.
  in_kids_set: also
- text: When he fails every part of puppy class but they still give him the little hat.
  in_kids_set: also
- The tortoise, being introduced to his fourth “forever home”.
- text: When the ham is gone and the pill is on the floor, polished.
  in_kids_set: also
- text: The hamster, listening to his own funeral from inside the wall.
  in_kids_set: also
- text: When the pet-sitter sends a photo and he has never looked that happy with you.
  in_kids_set: also
- text: Watching my dog come out of the bushes with a whole roast chicken, to distant shouting.
  in_kids_set: also
- The cat, one paw on Great-Aunt Edna’s urn, asking about dinner again.
- text: When the groomer hands back about a third of your dog.
  in_kids_set: also
- When everyone else’s pony is called Buttercup and yours is called Lawsuit.
- Me, counting the two boy rabbits and getting nine.
- text: That moment the nervous rescue dog finally puts his chin on your foot.
  in_kids_set: also
