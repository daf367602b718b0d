date: 2026-10-14
transcript: |
  Lars: Okay, data platform stand-up. I'll keep it short, I've got a cold. Zainab?
  Zainab: The bookings backfill finished overnight, all three years. Next I'm deduplicating the guest table, and I'll have that finished by Friday.
  Lars: Nice. Any blockers?
  Zainab: Just an approval on my pull request.
  Emmett: Looking now. It's two lines. Approved.
  Lars: Emmett, you're up.
  Emmett: The occupancy dashboard is showing a hundred and four percent for Lisbon, which the hotel manager enjoyed.
  Lars: I bet. Can you track down the occupancy bug today?
  Emmett: Yeah, I'm on it.
  Pilar: Mine's the Airflow upgrade. I tried it locally and only two jobs broke. I'll roll it out on Monday.
  Lars: And the scheduler will be down for how long?
  Pilar: Ten minutes or so. The jobs will catch up on their own.
  Zainab: Finance asked again whether we could refresh revenue hourly. Lars, can you get that into this sprint?
  Lars: No, I can't. We agreed yesterday to stay on daily refreshes, and that decision stands.
  Emmett: I'll archive the old marketing schema, it's just sitting there.
  Pilar: Please don't, the loyalty report still reads from it.
  Emmett: Yikes. Okay, I take it back, not touching it.
  Lars: Zainab, the new analyst starts soon. Sort out a warehouse login for her by next Tuesday, would you?
  Zainab: No problem. I'll also write her an onboarding page.
  Pilar: Who actually owns the currency rates feed, us or finance?
  Lars: Good question, and there's no answer. It's been unresolved since the reorg.
  Emmett: It would be nice if upstream ever told us before renaming a column.
  Pilar: I check their changelog every Monday, and it's never in there.
  Lars: Security sent a reminder, too. The service account keys must be rotated by October 30. That's an action for us, unassigned for now.
  Pilar: Oh, Monday's the board pack run, isn't it? Bad day for an upgrade. I'm moving Airflow to next Thursday.
  Lars: Sensible. I'll send the cost forecast to finance tomorrow, and I'll book a room for the retro by Friday.
  Zainab: Go to bed, Lars.
  Lars: Soon. Emmett's on occupancy today, Zainab on the guest table for Friday, Pilar on Airflow next Thursday. Bye, all.
actions:
  - {turns: [2, 28], keyword: "guest table", owner: Zainab, due: 2026-10-16}
  - {turns: [8, 9, 28], keyword: "occupancy", owner: Emmett, due: 2026-10-14}
  - {turns: [10, 25, 28], keyword: "Airflow", owner: Pilar, due: 2026-10-22}
  - {turns: [18, 19], keyword: "warehouse login", owner: Zainab, due: 2026-10-20}
  - {turns: [19], keyword: "onboarding page", owner: Zainab, due: null}
  - {turns: [24], keyword: "service account keys", owner: null, due: 2026-10-30}
  - {turns: [26], keyword: "cost forecast", owner: Lars, due: 2026-10-15}
  - {turns: [26], keyword: "retro", owner: Lars, due: 2026-10-16}
decisions:
  - {turns: [14], keyword: "daily refreshes"}
questions:
  - {turns: [20, 21], keyword: "currency rates"}
