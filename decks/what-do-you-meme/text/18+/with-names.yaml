# yaml-language-server: $schema=../../../.schemas/cards.json
# These print when the cover has names. {star} is cover.for, and {person} and {other} are two of cover.people.
- {template: "{person}, who came out for one, ringing to ask what currency this is."}
- {template: "When {person} says “I know a place” and you all wake up crewing a trawler."}
- {template: "“It’s for my neck,” says {person}, before anyone has asked."}
- {template: "{person}, strolling in at breakfast with one shoe and an unmistakable glow."}
- {template: "When “Never have I ever” gets oddly specific and {person} quietly asks for the bottle."}
- {template: "The firefighter, cutting through the fluffy handcuffs: “Evening again, {person}.”"}
- {template: "{person}, hungover, asking the toast to keep its fucking voice down."}
- {template: "{person}, ringing {other} for bail and hearing the ringtone in the next cell."}
- {template: "When {person} is meant to be keeping {other} sensible and is first up the statue."}
- {template: "The tequila, seeing {star} walk in and cracking its knuckles."}
- {template: "{star}, giving a full and loving pep talk to the pub’s hand dryer."}
- {template: "The devil on {star}’s shoulder, saying, “Bloody hell, I was joking.”"}
- {template: "{star}’s liver, finding out that all these people are here for {star}."}
- {template: "When the stripper stops, turns the music down and asks {star} to show that move again."}
- {template: "{star}, hearing the toast reach “and then there was Amsterdam”."}
