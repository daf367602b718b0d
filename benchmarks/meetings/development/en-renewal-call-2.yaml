date: 2026-08-06
transcript: |
  Monique: Hello, Douglas. Is Farah joining from your side?
  Farah: I'm here, sorry, I was on mute. I'll turn my camera on.
  Monique: There you are. I've brought Teo, our solutions engineer. Your contract with us runs out in September, so I wanted to hear how Harbor College is feeling.
  Douglas: Mixed. Faculty love the grading tools. But term starts in a month, enrolment will be up again, and last year the first morning was a disaster.
  Teo: It was, and we've doubled capacity since then. Let me put together an uptime report so you don't have to take my word for it. I'll get it to you by Monday.
  Douglas: I'd appreciate that.
  Farah: My headache is the roster sync. Students with two surnames get duplicated. I merge them by hand most mornings.
  Teo: That's new to me. Would you be able to forward a few sample records? Anonymised is fine.
  Farah: Of course. First thing tomorrow.
  Teo: Thanks. I'll open a bug for the duplicates today, and I'm also going to turn on the bulk merge tool for your account by Tuesday.
  Douglas: Now, money. Can you knock twenty percent off?
  Monique: I'm afraid not, Douglas. What we do have is a price freeze on the two-year term.
  Douglas: If it were my own money I'd sign for five. But all right. We'll go with the two-year term, that's decided.
  Monique: Wonderful. The order form will be in your inbox by Wednesday, I'll draw it up myself.
  Farah: Our IT office won't let us sign without their security questionnaire. It's the long one I emailed last week.
  Monique: Teo, that one's for you. August 21 at the latest, please.
  Teo: Understood, I'll fill in the security questionnaire by then.
  Monique: And are you adding the proctoring module?
  Douglas: The faculty senate is split down the middle. I can't give you an answer, so treat it as an open item.
  Monique: I'll line up a reference call with another college, in case it helps.
  Douglas: Please don't, we've spoken to two already. It's politics, not information.
  Monique: Fair, no reference call. What about the new instructors?
  Farah: There are about thirty, and they've never seen the product.
  Teo: I could host a webinar for them on August 26. Shall I?
  Farah: Yes, do.
  Monique: Teo, you're at the conference that week. I'll host the webinar in your place, same date.
  Teo: Good catch, thank you.
  Douglas: From our side, I need to raise the purchase order. I'll do that by the end of the month.
  Farah: And I'll remove the dormant accounts, so we aren't paying for people who've left.
  Douglas: Actually, Monique, our committee meets on Wednesday morning. Could the order form come a day earlier?
  Monique: Tuesday it is. So you're getting the uptime report Monday and the order form Tuesday, and Farah's sending sample records tomorrow. Thank you both.
actions:
  - {turns: [5, 31], keyword: "uptime report", owner: Teo, due: 2026-08-10}
  - {turns: [8, 9, 31], keyword: "sample records", owner: Farah, due: 2026-08-07}
  - {turns: [10], keyword: "bug", owner: Teo, due: 2026-08-06}
  - {turns: [10], keyword: "bulk merge", owner: Teo, due: 2026-08-11}
  - {turns: [14, 30, 31], keyword: "order form", owner: Monique, due: 2026-08-11}
  - {turns: [16, 17], keyword: "security questionnaire", owner: Teo, due: 2026-08-21}
  - {turns: [24, 25, 26], keyword: "webinar", owner: Monique, due: 2026-08-26}
  - {turns: [28], keyword: "purchase order", owner: Douglas, due: 2026-08-31}
  - {turns: [29], keyword: "dormant accounts", owner: Farah, due: null}
decisions:
  - {turns: [13], keyword: "two-year term"}
questions:
  - {turns: [18, 19], keyword: "proctoring module"}
