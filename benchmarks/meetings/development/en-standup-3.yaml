date: 2026-03-10
transcript: |
  Renata: Morning, all. Kwame's on a train, so he may cut out. Isla, you go first.
  Isla: Yesterday I merged the substitution picker and cleared the review comments. Today I'm going to fix the coupon rounding bug, the one that leaves a penny in the basket.
  Renata: Is that the one support keeps forwarding?
  Isla: Same one. Eleven tickets so far. I wish we'd stored prices as integers from day one.
  Kwame: Can you hear me? Okay. The slot service is on the new cluster. Latency will probably wobble for a day or two while the caches warm up.
  Renata: Good. Could you put together a load test for the Easter peak? Thursday, ideally.
  Kwame: Yep, can do.
  Renata: Devi, how's Android?
  Devi: A bit stuck. I can't open the crash dashboard since the single sign-on change.
  Kwame: Hang on, I'll add you right now. There, refresh.
  Devi: I'm in, thanks. Then I'll triage the barcode scanner crashes by tomorrow, and I'll have the store screenshots redone by Friday.
  Tobias: On the QA side, I run the smoke suite every morning and it's been green all week. The catch is that the test cards expire soon.
  Renata: Right, the test cards have to be renewed before the month is out. I don't have a name for that yet, but it goes on the list.
  Tobias: Isla, any chance you could look at the flaky map test as well?
  Isla: Sorry, no. I don't know that code and I'm full this sprint.
  Tobias: Fair enough, it only fails about once a fortnight.
  Renata: Tobias, please write the regression checklist for the tipping screen by Friday.
  Tobias: Sure. And I'll order a second Pixel for the device shelf.
  Devi: Don't, there are two in the cupboard behind reception. Marketing gave them back.
  Tobias: Oh, brilliant. Forget the order, then.
  Renata: On tipping, I talked it through with the courier team and we've decided to ship with preset amounts only, no free-text field.
  Isla: Do tips get refunded when an order is refunded?
  Renata: Nobody knows yet. That's an open question, and we won't settle it in a stand-up.
  Kwame: Sorry, tunnel. I've just seen that staging is booked all Thursday. Can the load test slip to Monday?
  Renata: Monday's fine.
  Devi: One more from me. The German strings came back and they're sitting in my inbox, not in the app.
  Isla: Importing the German strings is a five-minute job with my script. Leave that with me.
  Renata: Thanks. And I'll brief the support leads on the tipping launch next Wednesday.
  Kwame: If we ever get a quiet week, it'd be lovely to delete the old slot code.
  Renata: One day. So, Kwame has the load test for Monday, Tobias the regression checklist for Friday, Isla the coupon rounding today. Thanks, everyone.
actions:
  - {turns: [2, 30], keyword: "coupon rounding", owner: Isla, due: 2026-03-10}
  - {turns: [6, 7, 24, 25, 30], keyword: "load test", owner: Kwame, due: 2026-03-16}
  - {turns: [11], keyword: "barcode scanner", owner: Devi, due: 2026-03-11}
  - {turns: [11], keyword: "screenshots", owner: Devi, due: 2026-03-13}
  - {turns: [13], keyword: "test cards", owner: null, due: 2026-03-31}
  - {turns: [17, 18, 30], keyword: "regression checklist", owner: Tobias, due: 2026-03-13}
  - {turns: [27], keyword: "German strings", owner: Isla, due: null}
  - {turns: [28], keyword: "support leads", owner: Renata, due: 2026-03-18}
decisions:
  - {turns: [21], keyword: "preset amounts"}
questions:
  - {turns: [22, 23], keyword: "refunded"}
