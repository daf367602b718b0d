date: 2026-09-17
transcript: |
  Noor: This is the review for Tuesday's payments outage. Blameless as usual. Felix, walk us through it?
  Felix: Sure, let me pull up the graph. At 2:10 the primary ran out of disk, writes started failing, and we didn't fail over until 2:57.
  Noor: Why did it take forty-seven minutes?
  Carla: The page went to a rotation that's been empty since the reorg. I only noticed because I check the dashboards after lunch every day.
  Felix: If I'd seen it at 2:10 I would have had it fixed in five minutes.
  Noor: Okay. Is the rotation fixed?
  Carla: Yes, I repointed it that same evening. But we still only get warned at ninety-eight percent. I'll lower the disk alert to eighty today.
  Noor: Good. What filled it up?
  Yusuf: An abandoned replication slot from the analytics trial. Postgres will keep the log forever if nobody reads it.
  Noor: Are there more of those lying around?
  Yusuf: No idea. I'm going to audit the replication slots on every cluster, should be done by Monday.
  Felix: The runbook didn't help either. It still has the old hostnames.
  Noor: Felix, please rewrite the runbook by next Wednesday.
  Felix: On it.
  Carla: Should we make the failover automatic?
  Yusuf: With two nodes I'm scared of split brain. That would be a much worse afternoon.
  Noor: I agree. The decision is we keep manual failover, but we get good at it. Who wants to organise a drill?
  Carla: I'll take that. Let's say October 6.
  Dana: From support, we had about two hundred tickets, and the status page said everything was fine the entire time.
  Noor: Yeah, that's embarrassing. Action item: give the support leads edit rights on the status page. We can sort out the owner later.
  Dana: Thanks. I'll draft the apology email tomorrow, and I'll calculate the SLA credits by next Friday.
  Felix: Want me to pull a list of affected merchants for that?
  Dana: No need, I exported it yesterday.
  Yusuf: Do we actually need a second region? This one wouldn't have been helped, but the next might.
  Noor: Big question, and we won't settle it here. Leaving it open. Yusuf, can you get a price for bigger volumes from the vendor?
  Yusuf: Okay.
  Carla: We already doubled the volumes on Tuesday night, they're at thirty percent.
  Noor: Oh, right. Drop that one, Yusuf. I'll publish the postmortem by the end of the month.
  Felix: Just realised I'm on leave all next week. Could someone else pick up the runbook?
  Yusuf: I'll take it over. Make it next Thursday, though.
  Noor: Done. Felix, before you vanish, revoke the analytics credentials by tomorrow.
  Felix: Yep, will do.
  Noor: Reading back the big ones: Carla, disk alert today. Yusuf, replication slots Monday and the runbook next Thursday. Dana, apology email tomorrow. Thanks, everybody.
actions:
  - {turns: [7, 33], keyword: "disk alert", owner: Carla, due: 2026-09-17}
  - {turns: [11, 33], keyword: "replication slots", owner: Yusuf, due: 2026-09-21}
  - {turns: [13, 14, 29, 30, 33], keyword: "runbook", owner: Yusuf, due: 2026-09-24}
  - {turns: [17, 18], keyword: "drill", owner: Carla, due: 2026-10-06}
  - {turns: [20], keyword: "status page", owner: null, due: null}
  - {turns: [21, 33], keyword: "apology email", owner: Dana, due: 2026-09-18}
  - {turns: [21], keyword: "SLA credits", owner: Dana, due: 2026-09-25}
  - {turns: [28], keyword: "postmortem", owner: Noor, due: 2026-09-30}
  - {turns: [31, 32], keyword: "credentials", owner: Felix, due: 2026-09-18}
decisions:
  - {turns: [17], keyword: "manual failover"}
questions:
  - {turns: [24, 25], keyword: "second region"}
