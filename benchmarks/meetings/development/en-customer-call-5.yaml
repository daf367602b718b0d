date: 2026-07-13
transcript: |
  Theo: Hi, Marguerite, hi, Owen. Anjali from engineering is with me. We wanted to check in before the new catalogue goes live at Eastbrook Libraries.
  Marguerite: Good timing. The branch staff have been playing with it for a fortnight, and I have a list.
  Theo: Fire away.
  Marguerite: Searching for an author with an accent in the name finds nothing. Brontë has vanished.
  Anjali: That's our indexer. I reproduced it this morning from Owen's email. I'll ship a fix for the accent search by Thursday.
  Owen: Thanks. The self-service kiosks are also printing blank receipts, but only at two branches.
  Anjali: Could you send me the kiosk logs from one of them?
  Owen: Sure, I'm over there tomorrow, I'll do it then.
  Marguerite: And could you make it recommend books, the way the streaming services do?
  Theo: That's not something we can commit to, I'm sorry. It isn't on the roadmap.
  Marguerite: Oh well. It would have been fun. Now, the trustees met on Friday, and we've decided not to migrate the old fines. Everyone starts clean.
  Anjali: That makes life easier. I'll do a trial import of the patron records on Friday, and I'll write up the cutover plan by next Tuesday.
  Owen: I'll set up a spare server for your trial.
  Anjali: That's kind, but it all runs on our side. You don't need one.
  Owen: Right, scrap the server, then.
  Marguerite: The council insists on an accessibility statement before launch. They ask every supplier.
  Theo: I'll take care of that. You'll have it by July 24.
  Owen: Will the mobile library van be able to lend books with no signal?
  Anjali: We don't know yet. It's never been tried, so I'd call that an open question.
  Marguerite: It'll be heaving in September, when the schools go back. Owen, please order the new barcode labels by the end of the month.
  Owen: Yes, will do. I'm also going to draw up a staff rota for launch week, by next Monday.
  Marguerite: Also, I've locked myself out of the admin screen again.
  Theo: Let me unlock you while we're talking. Try now.
  Marguerite: That's it, I'm in.
  Owen: One snag with Friday, Anjali. Our old system's down for maintenance all day, so there'd be nothing to import from.
  Anjali: Then let's push the trial import to next Wednesday.
  Marguerite: And a notice for the public needs to be written. I'm not sure yet whose job that is, but do put it on the action list.
  Theo: It's on there. I'll send round an invite for the go-live rehearsal today.
  Theo: To sum up, Anjali has the accent fix on Thursday and the trial import next Wednesday, Owen sends the kiosk logs tomorrow, and I owe you the accessibility statement.
  Marguerite: Splendid. Goodbye, both.
actions:
  - {turns: [5, 29], keyword: "accent", owner: Anjali, due: 2026-07-16}
  - {turns: [7, 8, 29], keyword: "kiosk logs", owner: Owen, due: 2026-07-14}
  - {turns: [12, 25, 26, 29], keyword: "trial import", owner: Anjali, due: 2026-07-22}
  - {turns: [12], keyword: "cutover plan", owner: Anjali, due: 2026-07-21}
  - {turns: [17, 29], keyword: "accessibility statement", owner: Theo, due: 2026-07-24}
  - {turns: [20, 21], keyword: "barcode labels", owner: Owen, due: 2026-07-31}
  - {turns: [27], keyword: "notice", owner: null, due: null}
  - {turns: [28], keyword: "rehearsal", owner: Theo, due: 2026-07-13}
  - {turns: [21], keyword: "staff rota", owner: Owen, due: 2026-07-20}
decisions:
  - {turns: [11], keyword: "old fines"}
questions:
  - {turns: [18, 19], keyword: "mobile library"}
