date: 2026-03-03
transcript: |
  Priya: Morning, everyone. I'll share my screen so we can walk the board. Omar, you're up.
  Omar: Yesterday I merged the coupon fix and cleaned up a bunch of dead feature flags. Today I'll write the release notes for 4.2.
  Priya: Nice. Is the build green again?
  Omar: Mostly. The checkout test still fails maybe one run in five. It'll pass if you hit retry, which is how it's survived this long.
  Priya: Hannah, you know that suite best. Could you fix the checkout test by Thursday?
  Hannah: Yeah, I'll do it. Smells like a race in the fixture.
  Priya: Thanks. What else is going on with you?
  Hannah: I finished the regression pass last night, nothing scary. I always run the smoke suite before I log off, and that was clean too.
  Diego: Did you see the crash on the older Samsungs, though? Support had three tickets.
  Hannah: No, we don't have one of those in the drawer. I wish we had a proper device lab.
  Diego: I've got one at home. Let me reproduce the Samsung crash tonight and see what the stack says.
  Priya: Great. Does it block the release?
  Diego: It's forty users, and it was there in 4.1 as well. I wouldn't hold for it.
  Priya: Okay, decided, we ship 4.2 with a staged rollout starting at ten percent. Mei?
  Mei: Two from me. I'll upload the store screenshots tomorrow, and I'll get the onboarding copy over to the translators by Friday.
  Omar: Mei, any chance you could also redo the empty cart illustration for this one?
  Mei: Sorry, no. There's just no room this sprint.
  Omar: Fair enough, the old one will do.
  Priya: Next card is the push certificate. It expires on the twentieth. Omar, please renew it by next Monday.
  Omar: I would, but I lost my admin role on the Apple account in the reshuffle.
  Diego: I've still got mine. Give the push certificate to me, next Monday is fine.
  Priya: Yours, then. And Hannah, put together a demo video for the sales folks, would you?
  Hannah: Sure.
  Mei: Oh, sales already recorded their own. It went out yesterday.
  Priya: Ha. Then scratch the demo video, Hannah. No need.
  Diego: Are we still supporting Android 9 after this release? It keeps coming up.
  Priya: I honestly don't know. Let's leave that open, it's not a stand-up question.
  Omar: One more action for the board: the staging database has to be reseeded by Friday, half the test accounts are broken.
  Priya: Agreed, adding it, no name on it yet. And I'll book a room for the retro.
  Hannah: Sorry, I just saw I'm in training all day Thursday. Can the checkout test slip to Friday?
  Priya: Friday works. Also, Lukas is out this morning, but he's going to update the privacy label by March 12. He confirmed it with me.
  Diego: Good, review will bounce us sooner or later without that.
  Priya: So, quick recap: Omar has release notes today, Hannah has the checkout test for Friday, Diego has the push certificate. Thanks, all.
actions:
  - {turns: [2, 33], keyword: "release notes", owner: Omar, due: 2026-03-03}
  - {turns: [5, 6, 30, 31, 33], keyword: "checkout test", owner: Hannah, due: 2026-03-06}
  - {turns: [11], keyword: "Samsung", owner: Diego, due: 2026-03-03}
  - {turns: [15], keyword: "screenshots", owner: Mei, due: 2026-03-04}
  - {turns: [15], keyword: "onboarding copy", owner: Mei, due: 2026-03-06}
  - {turns: [19, 20, 21, 33], keyword: "push certificate", owner: Diego, due: 2026-03-09}
  - {turns: [28, 29], keyword: "staging database", owner: null, due: 2026-03-06}
  - {turns: [29], keyword: "retro", owner: Priya, due: null}
  - {turns: [31], keyword: "privacy label", owner: Lukas, due: 2026-03-12}
decisions:
  - {turns: [14], keyword: "staged rollout"}
questions:
  - {turns: [26, 27], keyword: "Android 9"}
