date: 2026-06-08
transcript: |
  Rachel: Hi Graham, hi Anita, thanks for making the time. I've got Kenji from our engineering team with me. Can you hear us okay?
  Graham: Loud and clear. I'll just close the door, one second. Right.
  Rachel: So, how has the first month been at the Leeds depot?
  Graham: The drivers like it. The dispatchers are less happy, because the route export times out most mornings.
  Kenji: We saw a few of those. We raised the limit last Thursday, but it sounds like that wasn't enough. Anita, could you send me the error logs from this morning?
  Anita: Sure, you'll have them this afternoon.
  Kenji: Perfect. And I'll ship a fix for the route export by Thursday.
  Graham: Good. Volume will go up a lot in July, so it's only going to hurt more.
  Anita: The other thing is logins. We reset passwords by hand every Monday, it's a bit of a ritual.
  Kenji: Single sign-on is included in your plan. I can send over the SSO guide tomorrow, if that's useful.
  Anita: Yes please.
  Graham: Could you also build us a custom fuel report before the summer?
  Rachel: I'll be honest, we can't. We don't take on custom reports, and I don't want to promise something that won't happen.
  Graham: Worth a try. In an ideal world the thing would make the tea as well.
  Rachel: On the expansion, were you thinking Bristol or Glasgow next?
  Graham: We've decided on Bristol. The board signed that off on Friday.
  Rachel: Great. Then I'll prepare a quote for the extra sixty seats by Wednesday, and I'll set up a training session for the dispatchers down there.
  Kenji: To get that depot configured we need the vehicle list. Graham, is that something you can get us by next Tuesday?
  Graham: Anita's closer to that than I am. Anita, would you take it?
  Anita: Yep, leave it with me. Next Tuesday.
  Kenji: I'll also spin up a separate sandbox for you to try the import in.
  Anita: We've still got the one from the pilot, and it works fine.
  Kenji: Oh, in that case never mind, I won't create another sandbox.
  Rachel: And would you want to move to annual billing with the new seats, or stay monthly?
  Graham: Can't say. Our finance director doesn't start until August, so that one has to stay open.
  Rachel: No problem. There's also the data processing agreement, which is still sitting with you.
  Graham: So it is, sorry. I'll sign the data processing agreement by June 19.
  Anita: And our March invoice still has the wrong VAT number on it.
  Rachel: Ugh. Noted as an action, the March invoice needs to be reissued by the end of the month.
  Kenji: One correction from me. Our deploy window is Friday this week, so the route export fix will be Friday, not Thursday.
  Graham: We can live with that. Oh, and you asked about a testimonial. I'll write you one, happy to.
  Rachel: That's kind, thank you. So, error logs from Anita today, the fix on Friday, and my quote on Wednesday. Speak soon.
actions:
  - {turns: [5, 6, 32], keyword: "error logs", owner: Anita, due: 2026-06-08}
  - {turns: [7, 30, 32], keyword: "route export", owner: Kenji, due: 2026-06-12}
  - {turns: [10, 11], keyword: "SSO guide", owner: Kenji, due: 2026-06-09}
  - {turns: [17, 32], keyword: "quote", owner: Rachel, due: 2026-06-10}
  - {turns: [17], keyword: "training", owner: Rachel, due: null}
  - {turns: [18, 19, 20], keyword: "vehicle list", owner: Anita, due: 2026-06-16}
  - {turns: [27], keyword: "data processing agreement", owner: Graham, due: 2026-06-19}
  - {turns: [29], keyword: "invoice", owner: null, due: 2026-06-30}
  - {turns: [31], keyword: "testimonial", owner: Graham, due: null}
decisions:
  - {turns: [16], keyword: "Bristol"}
questions:
  - {turns: [24, 25], keyword: "annual billing"}
