date: 2026-02-10
transcript: |
  Odile: Okay, this is the post-mortem for Friday's payslip outage. Blameless, as usual. Bram, what happened?
  Bram: A migration took a lock on the employees table at ten past nine. Everything queued up behind it, and payslips were down for fifty-two minutes.
  Chiara: And it ran in two seconds on staging, because staging has four hundred rows.
  Odile: Would a lock timeout have saved us?
  Bram: Completely. It would have failed and we'd have gone for coffee. I'll put a lock timeout into the migration runner by Thursday.
  Odile: Good. Chiara, can I ask you to build an anonymised dataset at production size?
  Chiara: You can. It's not small, though. Give me until February 24.
  Teo: From support's side, the status page said all green for half an hour. Customers were sending us screenshots of it.
  Bram: I always update it by hand, and I had both hands in the database.
  Odile: Then from now on every incident gets a separate communications lead. That's decided.
  Teo: Thank you. I'll write some canned responses for that person, and I'll phone the three biggest accounts tomorrow.
  Chiara: The rollback script didn't work either. It pointed at the old hostname.
  Bram: I patched that on Saturday, it's fine now.
  Odile: We still haven't proved we can recover from backup. A restore drill has to happen by the end of the month. Owner's still blank on that one.
  Chiara: I'll open a ticket with the cloud provider about the slow failover.
  Teo: Do we owe anybody service credits for this?
  Odile: Depends on whether a partial outage counts, and the contracts disagree with each other. That stays open for now.
  Bram: Chiara, about your ticket. I'm looking at the graph, and the failover never triggered. It wasn't slow, it just wasn't involved.
  Chiara: Oh. Then there's nothing to ask them. I withdraw that.
  Odile: Bram, the root cause analysis is yours, due Friday.
  Bram: Okay.
  Teo: Could engineering give my whole team read access to production, so we can see for ourselves?
  Odile: No, not with salary data in there. Sorry.
  Chiara: Traffic will triple around the twenty-fifth, when everyone runs payroll. We were lucky with the timing.
  Odile: We were. Did the pager even fire?
  Chiara: After nine minutes. The latency threshold is far too generous. I'm going to lower it this afternoon.
  Bram: Actually, Odile, I'm interviewing all day Friday. Could the root cause analysis wait until next Tuesday?
  Odile: Next Tuesday, but no later. For my part, I'll update the on-call handbook by Monday.
  Odile: So that's Bram on the lock timeout for Thursday, Chiara on the dataset for the twenty-fourth, Teo ringing the biggest accounts tomorrow. Thanks for being frank, everyone.
actions:
  - {turns: [4, 5, 29], keyword: "lock timeout", owner: Bram, due: 2026-02-12}
  - {turns: [6, 7, 29], keyword: "dataset", owner: Chiara, due: 2026-02-24}
  - {turns: [11], keyword: "canned responses", owner: Teo, due: null}
  - {turns: [11, 29], keyword: "biggest accounts", owner: Teo, due: 2026-02-11}
  - {turns: [14], keyword: "restore drill", owner: null, due: 2026-02-28}
  - {turns: [20, 21, 27, 28], keyword: "root cause analysis", owner: Bram, due: 2026-02-17}
  - {turns: [26], keyword: "latency threshold", owner: Chiara, due: 2026-02-10}
  - {turns: [28], keyword: "handbook", owner: Odile, due: 2026-02-16}
decisions:
  - {turns: [10], keyword: "communications lead"}
questions:
  - {turns: [16, 17], keyword: "service credits"}
