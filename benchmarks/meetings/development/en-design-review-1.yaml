date: 2026-04-15
transcript: |
  Marcus: Okay, this is the review for the new notification service. Ingrid, it's your doc, take it away.
  Ingrid: Thanks. I'll skip the background and go straight to the diagram. Events come in on the left, we fan out per channel, and a worker does the actual sending.
  Tunde: Where does delivery state live? The doc lists two options.
  Ingrid: Postgres or Dynamo. I benchmarked both last week, and at our volume there's basically no difference.
  Sofia: If we were ten times bigger I'd argue for Dynamo, but we already know how to run Postgres.
  Marcus: Then we're going with Postgres for delivery state.
  Ingrid: Good. I'll revise the schema with monthly partitions and send it round by Friday.
  Tunde: What happens when the SMS provider is down? Those workers will just hammer it.
  Ingrid: Yeah, that section is thin.
  Marcus: Tunde, can you write up a retry policy? Backoff, limits, when we give up.
  Tunde: Can do. You'll have it Monday.
  Sofia: My worry is the big marketing sends. Traffic will triple in November, it does every year.
  Marcus: So we need real numbers. Sofia to run a load test against the prototype, due next Wednesday.
  Sofia: Okay.
  Ben: From the security side, are phone numbers going into the logs?
  Ingrid: In the prototype, yes. That's on me, I'll add log masking tomorrow.
  Ben: Thanks. I owe you a threat model for this anyway, and I'll have that done by the end of the month.
  Tunde: It'd be lovely to rewrite the template engine someday. Every time I open it I age a year.
  Marcus: Someday. Ben, could you audit the old email service as well while you're in there?
  Ben: I'd rather not. It gets switched off when this ships, so it's wasted effort.
  Marcus: Yeah, that's fair. Forget I asked.
  Sofia: How long are we keeping message bodies? Thirty days, a year?
  Ben: Depends on the new retention rules, and those aren't published. Nobody can answer that today.
  Marcus: Right, retention of message bodies stays an open question.
  Ingrid: Last thing is the interface. I proposed gRPC only, no REST layer.
  Tunde: All the callers are internal, so fine by me.
  Marcus: Agreed, gRPC only. Somebody has to tell the billing team, though. Ingrid, will you?
  Tunde: I sit right next to them, let me take that off Ingrid. I'll brief the billing team.
  Marcus: Even better, thanks. I'll schedule the follow-up review by next Friday. Separately, I'll ask finance for a cost estimate on the extra replicas.
  Sofia: Hang on, the perf cluster is booked next Wednesday. I'll need until April 28 for the load test.
  Marcus: April 28, fine. And Ben, please file the firewall request today, those take forever.
  Ben: Will do.
  Marcus: To sum up: schema from Ingrid on Friday, retry policy from Tunde on Monday, load test from Sofia on the 28th. I'll let you all go.
actions:
  - {turns: [7, 33], keyword: "schema", owner: Ingrid, due: 2026-04-17}
  - {turns: [10, 11, 33], keyword: "retry policy", owner: Tunde, due: 2026-04-20}
  - {turns: [13, 14, 30, 31, 33], keyword: "load test", owner: Sofia, due: 2026-04-28}
  - {turns: [16], keyword: "masking", owner: Ingrid, due: 2026-04-16}
  - {turns: [17], keyword: "threat model", owner: Ben, due: 2026-04-30}
  - {turns: [27, 28], keyword: "billing team", owner: Tunde, due: null}
  - {turns: [29], keyword: "cost estimate", owner: Marcus, due: null}
  - {turns: [29], keyword: "follow-up review", owner: Marcus, due: 2026-04-24}
  - {turns: [31, 32], keyword: "firewall", owner: Ben, due: 2026-04-15}
decisions:
  - {turns: [6], keyword: "Postgres"}
  - {turns: [27], keyword: "gRPC"}
questions:
  - {turns: [22, 24], keyword: "message bodies"}
