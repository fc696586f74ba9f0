# yaml-language-server: $schema=../../.schemas/cards.json
# These print only with --kids.

# School
- {in_kids_set: only, text: "When you put your hand up so long ago that you’ve forgotten what it was for."}
- {in_kids_set: only, text: "When the teacher says “Whose is this?” and your name is sewn into it."}
- {in_kids_set: only, text: "The dog really did eat it, and I’ve already used that one twice."}
- {in_kids_set: only, text: "Me, chosen to take a note to another class, seeing a bit of the world."}
- {in_kids_set: only, text: "When a wasp comes into assembly and takes over."}
- {in_kids_set: only, text: "The teacher, counting thirty children onto the coach and thirty-one off."}
- {in_kids_set: only, text: "When the head teacher does the big telling-off and the chair makes a noise."}
- {in_kids_set: only, text: "Arriving in pyjamas for Pyjama Day, one Friday early."}
- {in_kids_set: only, text: "When the dinner lady looks left, looks right, and gives you the corner piece."}
- {in_kids_set: only, text: "Sharpening my pencil at the bin until maths blows over."}
- {in_kids_set: only, text: "When the answer is 12 and you’ve got “Tuesday”."}
- {in_kids_set: only, text: "The school photographer, choosing the one with the sneeze."}
- {in_kids_set: only, text: "When the bell is about to go and someone says, “Miss, you forgot the homework.”"}
- {in_kids_set: only, text: "Winning the egg-and-spoon race, then being asked to turn the spoon over."}
- {in_kids_set: only, text: "When the spelling test word is on a poster right behind the teacher’s head."}
- {in_kids_set: only, text: "Doing PE in lost-property shorts that come up to my armpits."}
- {in_kids_set: only, text: "When “What I Did at the Weekend” goes up on the wall and Mum reads it."}
- {in_kids_set: only, text: "The last glue stick with a lid, watching the class come in."}
- {in_kids_set: only, text: "Me, holding the triangle for the whole concert and blinking through my ting."}
- {in_kids_set: only, text: "When everyone’s bean has grown and yours has made a smell."}
- {in_kids_set: only, text: "“Would you like to share the joke with the class?” And I do. And it goes brilliantly."}
- {in_kids_set: only, text: "Finishing my packed lunch as the coach leaves the school car park."}

# Home
- {in_kids_set: only, text: "When Mum gets to “two and three quarters” and neither of you knows what happens next."}
- {in_kids_set: only, text: "Me, asleep in the car, with one eye open to check I’m being carried in."}
- {in_kids_set: only, text: "When you say “I’m bored” and a mop appears in your hand."}
- {in_kids_set: only, text: "Leaning on the cupboard door while Mum admires my tidy room."}
- {in_kids_set: only, text: "When your brother cuts, you choose, and he’s gone to fetch a ruler."}
- {in_kids_set: only, text: "Dad, explaining the biscuit tax."}
- {in_kids_set: only, text: "When you’ve had three helpings and Mum smiles and tells you what was in it."}
- {in_kids_set: only, text: "Me, at bedtime, suddenly needing to know how bridges work."}
- {in_kids_set: only, text: "When the grown-ups forget you’re still up and you stop moving completely."}
- {in_kids_set: only, text: "Grandpa, who was “watching that”, with his eyes shut and his mouth open."}
- {in_kids_set: only, text: "When your sister presses the lift button and it was your turn."}
- {in_kids_set: only, text: "When the biggest present under the tree is a coat to grow into."}
- {in_kids_set: only, text: "“Who’s there?” says Dad, bravely, for the forty-first time."}
- {in_kids_set: only, text: "When you hug Dad’s legs in the shop and Dad waves from over there."}
- {in_kids_set: only, text: "Finding my best-ever drawing in the recycling, under a yoghurt pot."}
- {in_kids_set: only, text: "When Grandma licks a tissue and starts walking towards you."}
- {in_kids_set: only, text: "The babysitter, hearing that we normally go to bed at one."}
- {in_kids_set: only, text: "When you’ve said you brushed your teeth and Dad goes to feel the toothbrush."}
- {in_kids_set: only, text: "My teddy, going past the washing machine window again."}
- {in_kids_set: only, text: "When your little brother takes the big breath before the scream and you start making offers."}
- {in_kids_set: only, text: "Me, too full for one more pea, asking what’s for pudding."}
- {in_kids_set: only, text: "When Mum and Dad spell it out so you won’t understand, and you correct the spelling."}
- {in_kids_set: only, text: "The sofa, finally giving back the remote, two spoons and a sausage."}

# Friends
- {in_kids_set: only, text: "When you’re sworn into the secret club and the secret is that there’s a fee."}
- {in_kids_set: only, text: "Me, sending my friend to ask my mum, because she can’t say no to a guest."}
- {in_kids_set: only, text: "Telling a ghost story so good that I have to ring home and be collected."}
- {in_kids_set: only, text: "When the teacher says “Get into pairs” and the three of you look at each other."}
- {in_kids_set: only, text: "“We’re staying up all night!” I announce, four minutes before it’s suddenly morning."}
- {in_kids_set: only, text: "When your imaginary friend has other plans."}
- {in_kids_set: only, text: "Swapping my whole lunch for a really good stick, and regretting nothing."}
- {in_kids_set: only, text: "When the secret handshake takes the whole of break."}
- {in_kids_set: only, text: "Finding out that at my friend’s house you can just take a biscuit."}
- {in_kids_set: only, text: "When the music stops, you’re holding the parcel, and the DJ is your dad."}
- {in_kids_set: only, text: "Me, never speaking to my best friend again, until after lunch."}
- {in_kids_set: only, text: "When you finally tag them and it turns out that bit of grass is “base”."}
- {in_kids_set: only, text: "The goalkeeper, looking up from a really nice daisy chain."}
- {in_kids_set: only, text: "When your friend offers you a crisp and holds the bag shut halfway down."}
- {in_kids_set: only, text: "Being voted the one who asks next door for the ball back. Again."}
- {in_kids_set: only, text: "When you all agree to jump on three and you hear only one splash."}
- {in_kids_set: only, text: "Hiding with my friend because her mum’s come to take her home, and we live here now."}
- {in_kids_set: only, text: "When the note gets all the way across the classroom and it says “hi”."}
- {in_kids_set: only, text: "Watching the birthday boy blow out the candles, wetly, over my slice."}

# Animals
- {in_kids_set: only, text: "The duck who got the whole sandwich, noticing how quiet the pond has gone."}
- {in_kids_set: only, text: "A hedgehog, being asked to leave the bouncy castle."}
- {in_kids_set: only, text: "The caterpillar, who only went for a nap, looking in the mirror."}
- {in_kids_set: only, text: "When the goat at the farm eats the food, the bag and the start of your sleeve."}
- {in_kids_set: only, text: "A snail, reaching the top of the wall after two days and being helped back down."}
- {in_kids_set: only, text: "A penguin, at the top of the cliff, who has been reading about birds."}
- {in_kids_set: only, text: "The cat, who has fallen in the bath and would like you to know it was planned."}
- {in_kids_set: only, text: "When the gorilla at the zoo calls his family over to look at you."}
- {in_kids_set: only, text: "The dog, finding out the ball was in your hand the whole time."}
- {in_kids_set: only, text: "A squirrel, in January, standing in a forest where all the trees look the same."}
- {in_kids_set: only, text: "The sheep, on haircut day, trying to work out which one is Mum."}
- {in_kids_set: only, text: "When the dog finally catches his tail and has no further plans."}
- {in_kids_set: only, text: "A sloth, being told there are five minutes left in the test."}
- {in_kids_set: only, text: "The hen who sat on it for a month, saying hello to a crocodile."}
- {in_kids_set: only, text: "When the horse in front lifts its tail and you’re in the marching band."}
- {in_kids_set: only, text: "A bear, awake in December because somebody had to try out a trumpet."}
- {in_kids_set: only, text: "The fly, who has been shown the open window eleven times."}

# Silly
- {in_kids_set: only, text: "When the wind changes and your face really does stay like that."}
- {in_kids_set: only, text: "When you sneeze in your space helmet and it’s six hours till you can take it off."}
- {in_kids_set: only, text: "The witch, coming home to find someone has eaten the stairs."}
- {in_kids_set: only, text: "When your invisibility wears off halfway across the stage."}
- {in_kids_set: only, text: "Rapunzel, hearing that the prince is bringing his horse up too."}
- {in_kids_set: only, text: "When you finally get a superpower and it’s knowing where the nearest cheese is."}
- {in_kids_set: only, text: "The last sprout on the plate, still believing."}
- {in_kids_set: only, text: "A ninja, on the first day of some very squeaky shoes."}
- {in_kids_set: only, text: "When you dig for treasure all day and find a note saying “Other beach”."}
- {in_kids_set: only, text: "The mummy, noticing a loose end caught in the bus door."}
- {in_kids_set: only, text: "When you wish everything was made of chocolate and then the sun comes out."}
- {in_kids_set: only, text: "A dragon, trying to blow on his soup."}
- {in_kids_set: only, text: "When you build a robot to do your chores and it builds a smaller robot."}
- {in_kids_set: only, text: "Baby Bear, asking if anyone is going to do anything about his chair."}
- {in_kids_set: only, text: "When the floor is lava and Grandma just walks across it with the tea."}
- {in_kids_set: only, text: "The sock that got away, sending a postcard to the other one."}
- {in_kids_set: only, text: "When you say “Hello!” into the cave and the echo says “Not now.”"}
- {in_kids_set: only, text: "A knight, finally done up in all his armour, needing a wee."}
- {in_kids_set: only, text: "The scarecrow, being named Friend of the Year by the crows."}
- {in_kids_set: only, text: "When the apple pip you swallowed last year puts a leaf out of your ear."}
