date: 2026-02-11
transcript: |
  Colm: Right, we're two minutes over already, so let's crack on. Aisha?
  Aisha: The overnight ingest fell over again at four. I restarted it and it caught up, but Sunday's meter readings are still missing.
  Colm: Do you mind backfilling the meter readings before you leave today? The forecasting people keep asking.
  Aisha: Not at all, consider it done.
  Viktor: It'll fall over again, you know. That connector leaks memory.
  Colm: Is there a newer version?
  Viktor: Since January. I can take the connector upgrade, I'll have it in by Friday.
  Colm: Lovely. Jo?
  Jo: I spent yesterday on the churn dashboard. It's ready apart from the filters, which I'm going to finish tomorrow.
  Colm: And the board numbers?
  Jo: Went out Monday. I send those at the start of every week, it's nearly automatic now.
  Tomasz: Jo, would you be up for presenting at the all-hands?
  Jo: I'll pass, thanks. I did the last two.
  Tomasz: Can't blame you. For me, I'm reviewing Viktor's pull request this afternoon, and I'll document the tariff tables by next Tuesday.
  Aisha: Oh, good. If those had been documented I'd have saved about a week of my life.
  Colm: The intern starts on the 23rd and has nothing to work on. Literally nothing, no machine. Viktor, I need you to order a laptop by Monday.
  Viktor: Me? I don't have a purchasing login.
  Tomasz: I do. Put my name on the laptop instead, Monday's no problem.
  Colm: Grand. Now, the hourly refresh. It's costing a fortune and nobody looks at it before nine.
  Aisha: Twice a day would be plenty.
  Colm: Any objections? No? That's settled, we're switching to a twice-daily refresh.
  Aisha: It's one setting. Hang on, I'll flip it now. There, done.
  Jo: Also, I'll chase the vendor about the late weather feed.
  Viktor: It arrived ten minutes ago, and they've sent a note saying it's fixed.
  Jo: Oh. Then I won't bother chasing them.
  Tomasz: Who's meant to own the customer dimension long term, us or the CRM team?
  Colm: That's above my pay grade, and it's unresolved. We'll park it.
  Aisha: One for the to-do list: the warehouse service keys must be rotated by February 27. That's from the audit.
  Colm: It's on the list. And I'll write up the on-call rota for March.
  Viktor: Thinking about it, I don't want to touch that connector right before a weekend. Push my upgrade to Monday.
  Colm: Monday, sensible. So that's Aisha on the meter readings, Viktor on the connector, Tomasz on the laptop. Off you go.
actions:
  - {turns: [3, 4, 31], keyword: "meter readings", owner: Aisha, due: 2026-02-11}
  - {turns: [7, 30, 31], keyword: "connector", owner: Viktor, due: 2026-02-16}
  - {turns: [9], keyword: "filters", owner: Jo, due: 2026-02-12}
  - {turns: [14], keyword: "pull request", owner: Tomasz, due: 2026-02-11}
  - {turns: [14], keyword: "tariff tables", owner: Tomasz, due: 2026-02-17}
  - {turns: [16, 17, 18, 31], keyword: "laptop", owner: Tomasz, due: 2026-02-16}
  - {turns: [28, 29], keyword: "service keys", owner: null, due: 2026-02-27}
  - {turns: [29], keyword: "on-call rota", owner: Colm, due: null}
decisions:
  - {turns: [21], keyword: "twice-daily refresh"}
questions:
  - {turns: [26, 27], keyword: "customer dimension"}
