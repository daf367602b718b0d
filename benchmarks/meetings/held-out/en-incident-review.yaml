date: 2026-05-12
transcript: |
  Desmond: This is the review of Friday's outage during the Harbourlight Festival on-sale. Blameless, as usual. Noor, walk us through it.
  Noor: Sales opened at ten. By three minutes past, the seat-hold table was locked solid. I rolled back Thursday night's release at ten forty and we recovered.
  Desmond: What was in the release?
  Viktor: My change. It dropped an index I thought was unused. It's only used when there's a waiting room, which we never have in staging.
  Viktor: The rollback restored it on the primary but not on the standby. I'll rebuild the index there today.
  Desmond: Thanks. Why did it take over half an hour to find?
  Noor: Nothing paged. The servers were healthy, they were just all waiting. I'll add an alert on lock wait time by Thursday.
  Viktor: If staging had real traffic, I'd have seen it in about five seconds.
  Desmond: Adaeze, could your team put together a load test that includes the waiting room?
  Adaeze: We could. I'll own that, let's say next Wednesday.
  Desmond: Good. And I want a rule out of this. No deploys in the twenty-four hours before a major on-sale. Everyone okay with that?
  Adaeze: Yes. Agreed, that's the policy from now on.
  Colette: From the customer side, about nine hundred people were charged and got no tickets. We emailed all of them on Saturday.
  Desmond: Have they had their money back?
  Colette: Not yet. I'll process the refunds by tomorrow, and then on Friday I'll call the promoter to apologise properly.
  Colette: He's going to ask whether we owe him service credits, by the way. Do we?
  Desmond: The contract can be read either way. We don't have an answer, and I'm leaving it open.
  Noor: I'll open a case with the database vendor as well, in case it's a planner bug.
  Viktor: It isn't. I reproduced it on my laptop, it's purely my change.
  Noor: All right, then I won't bother with the vendor.
  Colette: Could engineering give my agents direct access to production, so they can look up orders?
  Adaeze: No, we can't do that. There's card data in there.
  Colette: Understood. The other thing is that the status page said all systems operational the entire time.
  Desmond: Yes, that was embarrassing. Action item: connect the status page to the checkout probe by May 29. No owner for now.
  Adaeze: For what it's worth, the stadium tour in July will be three times this size.
  Desmond: Don't remind me. Viktor, you're writing the postmortem, due Monday.
  Viktor: That's fair.
  Noor: I read the dashboards every morning, and I'll be honest, I'd never once looked at that graph. Actually, can the lock wait alert slip to Friday? I forgot I'm off on Thursday.
  Desmond: Friday's okay. I'll put the big on-sale dates into the engineering calendar myself.
  Adaeze: And Lorenzo isn't here, but he told me he'll review the connection pool settings by next Friday.
  Desmond: Good. So that's the index today, refunds tomorrow, the alert on Friday, the postmortem Monday and the load test next Wednesday. Thank you all.
actions:
  - {turns: [5], keyword: "index", owner: Viktor, due: 2026-05-12}
  - {turns: [7, 28, 29], keyword: "lock wait", owner: Noor, due: 2026-05-15}
  - {turns: [9, 10], keyword: "load test", owner: Adaeze, due: 2026-05-20}
  - {turns: [15], keyword: "refunds", owner: Colette, due: 2026-05-13}
  - {turns: [15], keyword: "promoter", owner: Colette, due: 2026-05-15}
  - {turns: [24], keyword: "status page", owner: null, due: 2026-05-29}
  - {turns: [26, 27], keyword: "postmortem", owner: Viktor, due: 2026-05-18}
  - {turns: [29], keyword: "calendar", owner: Desmond, due: null}
  - {turns: [30], keyword: "connection pool", owner: Lorenzo, due: 2026-05-22}
decisions:
  - {turns: [11, 12], keyword: "No deploys"}
questions:
  - {turns: [16, 17], keyword: "service credits"}
