date: 2026-04-16
transcript: |
  Anselm: This is the review for the appointment reminder rewrite. Yuki sent the doc round on Monday. Let me share my screen.
  Yuki: Short version: one cron job sends every reminder for every clinic, and when it dies nobody gets a text. The proposal is a queue with a worker per channel.
  Farid: Which queue? The doc lists two.
  Yuki: Kafka would give us replay, but we'd have to run it ourselves. SQS is dull and we already pay for it.
  Anselm: Dull wins. Any objections? None. We're going with SQS.
  Colette: What happens when a worker sends the text and crashes before the ack?
  Yuki: The patient gets it twice. That's a real gap. I'll add a section on idempotency keys to the doc by Monday.
  Farid: The carrier will throttle us at eight in the morning no matter how many workers we have.
  Anselm: Do we know the actual number? Farid, find out our rate limit from the carrier, please, by tomorrow.
  Farid: On it.
  Colette: From the design side, I tested the settings page with five receptionists last week. None of them found quiet hours.
  Anselm: Ouch. Would you mind doing a new mockup with it at the top?
  Colette: Not at all. You'll have it next Wednesday.
  Yuki: In a perfect world we'd let patients choose the exact minute, but that's a different product.
  Anselm: We also need a threat model, since phone numbers are going into a queue. Yuki, can you take that for the 28th of April?
  Yuki: Okay.
  Farid: I'll benchmark the old cron job so we have something to compare with.
  Colette: Isn't that in the appendix? Page nine.
  Farid: So it is, with percentiles and everything. Scratch that, no benchmark from me.
  Colette: How long do we keep the message bodies once they're delivered?
  Anselm: Thirty days is nice for support, zero is nice for privacy. I don't think we can answer it today. Let's leave that open.
  Farid: Yuki's on call that whole last week of April, by the way. I could take the threat model off her, same deadline.
  Yuki: Yes, please. It's yours. In exchange I'll prototype the retry worker by next Friday and draw up the sequence diagram.
  Anselm: Colette, could you squeeze in the email templates too?
  Colette: I'd rather not. They belong to the brand team and they're fine as they are.
  Anselm: Understood. On rollout, are we agreed that dental clinics go first?
  Farid: Agreed, lowest volume.
  Anselm: One more action item, owner to be confirmed: set up an alarm on the dead-letter queue.
  Yuki: Noted. And does Priscilla in compliance know about any of this?
  Anselm: Not yet. I'm going to walk Priscilla through the design on Tuesday.
  Anselm: To recap: idempotency from Yuki on Monday, the mockup from Colette next Wednesday, and the threat model is now with Farid. Good review.
actions:
  - {turns: [7, 31], keyword: "idempotency", owner: Yuki, due: 2026-04-20}
  - {turns: [9, 10], keyword: "rate limit", owner: Farid, due: 2026-04-17}
  - {turns: [12, 13, 31], keyword: "mockup", owner: Colette, due: 2026-04-22}
  - {turns: [15, 16, 22, 23, 31], keyword: "threat model", owner: Farid, due: 2026-04-28}
  - {turns: [23], keyword: "retry worker", owner: Yuki, due: 2026-04-24}
  - {turns: [23], keyword: "sequence diagram", owner: Yuki, due: null}
  - {turns: [28], keyword: "dead-letter", owner: null, due: null}
  - {turns: [30], keyword: "Priscilla", owner: Anselm, due: 2026-04-21}
decisions:
  - {turns: [5], keyword: "SQS"}
  - {turns: [26, 27], keyword: "dental clinics"}
questions:
  - {turns: [20, 21], keyword: "message bodies"}
