# yaml-language-server: $schema=../../.schemas/cards.json
- When your phone makes a slideshow of your ex and a parking ticket, set to ukulele.
- When the voice note is eleven minutes long and begins, “So, no news really.”
- Dad, answering my 400 words from the heart with a thumb.
- When you keep turning the volume up, then realise it’s been playing downstairs.
- Grandma, two hours into telling a scammer about her hip.
- When your phone only recognises your face once you stop smiling.
- That moment, ninety minutes on hold, when a human says hello and your cheek hangs up.
- Pretending my video has frozen while the ceiling fan goes round behind me.
- When you pick your phone up off the concrete, slowly turn it over, and it has forgiven you.
- text: "POV: you unplugged my 3% to charge your 64%."
  in_kids_set: also
- When Mum texts “Call me, it’s important” and then goes swimming.
- When they need a favour and have to ask right under the four messages they ignored.
- Me, logging my ex out of my account with one episode to go.
- text: Watching the little dot with my pizza pass my street and head for the coast.
  in_kids_set: also
- text: When nobody saw you fall, and then the doorbell sends the clip to the whole family.
  in_kids_set: also
- The repair guy, asking if it’s been near water, as rice falls out of it.
- When you whisper about replacing the smart speaker and it lights up.
- Handing back the phone, having filmed their entire proposal on the selfie camera.
- When your pocket has been on a call to your boss for 26 minutes.
- text: "Reading the password hint I left myself: “the obvious one”."
  in_kids_set: also
- When the player who has destroyed you all evening has to log off for bath time.
- Day 900 of the language app, and at last someone asks me whose apple the bear has.
- When the stranger whose messages you’re reading tilts the screen so you can see better.
- When the neighbourhood group posts a “suspicious figure” and it’s you, on your jog.
- When you go for the sad face and send the dancing lady.
