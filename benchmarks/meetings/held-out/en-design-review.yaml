date: 2026-02-04
transcript: |
  Anneke: So this is the review of offline mode for the Tallgrass inspection app. Everyone's read Jerome's proposal, or is about to pretend they have.
  Jerome: Short version: inspectors lose signal in basements, and today the form just throws their work away. I prototyped a local queue last week and it held up.
  Soo-jin: What happens when two people edit the same inspection while they're both offline?
  Jerome: Either the last save wins, or we merge field by field. Merging is more work, but nobody loses notes.
  Anneke: Losing notes is the whole complaint. We'll use field-level merging, that's settled.
  Soo-jin: Then there has to be something to show when the same field clashes. I'll mock up a conflict dialog by Monday.
  Anneke: Lovely. Matteo, you've been frowning.
  Matteo: The local database holds addresses and door codes, and the proposal says nothing about protecting them. Jerome, can you add a section on encryption?
  Jerome: Yes, that's a fair hit. Give me until Friday.
  Matteo: And the threat model is mine. I'll have it written by February 17.
  Tamsin: How big does this get? Some inspectors take three hundred photos a day.
  Jerome: Older phones will fill up in a week or so, I expect.
  Tamsin: I'd rather have a number. I'm going to benchmark photo compression on the cheap Samsung, and I'll post the results next Tuesday.
  Soo-jin: I sometimes wish we could just buy them all new phones.
  Anneke: You and me both. Tamsin, while you're in there, could you port the signature pad to the new framework?
  Tamsin: I'd rather not. It's a month of work and it has nothing to do with offline.
  Anneke: Okay, withdrawn.
  Matteo: How long can a device stay offline before we force a logout? A day? A month?
  Anneke: Customers want completely different things there. I'm parking it as unresolved.
  Soo-jin: I'll also send a survey to the inspectors tomorrow, asking how often they lose signal.
  Jerome: We have that in telemetry already. Here, I'm pasting the chart in the chat. It's thirty-one percent of visits.
  Soo-jin: Oh, perfect. Forget the survey, then.
  Anneke: The sync endpoint needs a rate limit before any of this ships. Let's log that as a to-do, even though it's unassigned.
  Tamsin: Agreed. Everyone comes back online at five o'clock, they always do.
  Anneke: Jerome, I'd like you to break the proposal into tickets by next Thursday.
  Jerome: Okay.
  Anneke: On my side, I'll line up two pilot customers by the end of the month. I'll also brief the support leads, whenever I can catch them.
  Matteo: Isn't Jerome at the conference from next Tuesday?
  Jerome: Oh no. Yes, I am.
  Tamsin: I'll do the tickets instead, I know the proposal well enough. Next Thursday is still fine.
  Anneke: You're a star. And Soo-jin, the offline icon fails contrast, so please redraw it.
  Soo-jin: Yep, on it.
  Anneke: Reading back: encryption section Friday, conflict dialog Monday, Tamsin on compression and the tickets, Matteo on the threat model. We're done.
actions:
  - {turns: [6], keyword: "conflict dialog", owner: Soo-jin, due: 2026-02-09}
  - {turns: [8, 9], keyword: "encryption", owner: Jerome, due: 2026-02-06}
  - {turns: [10], keyword: "threat model", owner: Matteo, due: 2026-02-17}
  - {turns: [13], keyword: "compression", owner: Tamsin, due: 2026-02-10}
  - {turns: [23], keyword: "rate limit", owner: null, due: null}
  - {turns: [25, 26, 30], keyword: "tickets", owner: Tamsin, due: 2026-02-12}
  - {turns: [27], keyword: "pilot customers", owner: Anneke, due: 2026-02-28}
  - {turns: [27], keyword: "support leads", owner: Anneke, due: null}
  - {turns: [31, 32], keyword: "icon", owner: Soo-jin, due: null}
decisions:
  - {turns: [5], keyword: "field-level merging"}
questions:
  - {turns: [18, 19], keyword: "logout"}
