date: 2026-09-10
transcript: |
  Delphine: So, the autumn launch of Ledgerly for freelancers. Five weeks to go. Rohan, where's the web side?
  Rohan: We tested two headlines last week. "Get paid sooner" beat the tax one by a mile.
  Delphine: Then we're going with "Get paid sooner". Done deal.
  Rohan: Great. I'll rebuild the landing page around it by next Wednesday.
  Abby: I interviewed that illustrator in Bristol, and she was wonderful. She cut her late payments in half.
  Delphine: That's our case study. Abby, could you write it up by September 21?
  Abby: Absolutely.
  Marek: Paid search is going to get expensive in October. It always does when the big players start their campaigns.
  Delphine: What are we spending now?
  Marek: One second, I'll pull it up. Four thousand two hundred a week.
  Delphine: Okay. Marek to put together a media plan, please, for Monday.
  Marek: Got it.
  Abby: I'd love a billboard. Just one, somewhere my mum would see it.
  Delphine: If we had ten times the budget, I'd buy you two. Rohan, can you get quotes for branded tote bags for the freelancer fair?
  Rohan: Yep, by tomorrow.
  Marek: Are we offering a launch discount or not? It changes all the ad copy.
  Delphine: I know, and I don't have an answer. The founders are split. It's still an open point.
  Abby: On email, I'll draft the welcome sequence by next Friday, and I'll clean up the mailing list tomorrow.
  Marek: Abby, fancy running a TikTok account as well?
  Abby: Ha. No. Not with one writer on the team.
  Delphine: The press kit is out of date, too, it still has the old logo. That needs refreshing by the end of the month, whoever ends up with it.
  Rohan: Wait, the fair's exhibitor rules say no giveaways this year. I'm reading them now.
  Delphine: Well, that kills the tote bags. Never mind the quotes.
  Rohan: Fine by me. Who's approaching the podcast hosts about sponsorship?
  Delphine: That's me. I'll pitch them. Marek, the tracking links are yours, by Tuesday please.
  Marek: Tuesday's fine for those. Can I have a bit longer on the media plan? The new rate cards only come out on Tuesday.
  Delphine: Make it next Thursday, then.
  Rohan: And the video?
  Delphine: Our freelancer, Jonas, is going to deliver the demo video on September 25. He confirmed this morning.
  Delphine: Quick recap. Rohan, landing page, next Wednesday. Abby, case study, the twenty-first. Marek, media plan, next Thursday. Go, team.
actions:
  - {turns: [4, 30], keyword: "landing page", owner: Rohan, due: 2026-09-16}
  - {turns: [6, 7, 30], keyword: "case study", owner: Abby, due: 2026-09-21}
  - {turns: [11, 12, 26, 27, 30], keyword: "media plan", owner: Marek, due: 2026-09-17}
  - {turns: [18], keyword: "welcome sequence", owner: Abby, due: 2026-09-18}
  - {turns: [18], keyword: "mailing list", owner: Abby, due: 2026-09-11}
  - {turns: [21], keyword: "press kit", owner: null, due: 2026-09-30}
  - {turns: [24, 25], keyword: "podcast", owner: Delphine, due: null}
  - {turns: [29], keyword: "demo video", owner: Jonas, due: 2026-09-25}
  - {turns: [25, 26], keyword: "tracking links", owner: Marek, due: 2026-09-15}
decisions:
  - {turns: [3], keyword: "Get paid sooner"}
questions:
  - {turns: [16, 17], keyword: "launch discount"}
