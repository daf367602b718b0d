date: 2026-05-11
transcript: |
  Maeve: Thanks for making the time, Gordon, Lucia. I've brought Sandeep from our integrations team. How was the first month at Harlow Freight?
  Gordon: Mixed, I'll be honest. Dispatchers love the live map. The drivers say the app eats their battery.
  Sandeep: On which handsets? We fixed something like that on Samsungs in March.
  Lucia: A real jumble. I can send you our device inventory by Wednesday.
  Sandeep: That'd help a lot. Meanwhile I'll go through the GPS logs from your Leeds depot, and you'll hear from me by Friday.
  Gordon: Good. Second thing, the April invoice billed us for two hundred vehicles. We have a hundred and sixty.
  Maeve: That's our mistake, and I'm sorry. I'll get a credit note out to you tomorrow.
  Gordon: Appreciated. Our finance people always close the books on the twentieth, so that's in time.
  Lucia: Could you build us a connector for our old AS/400 while you're at it?
  Sandeep: I'm afraid not. We don't take on custom connectors. The nightly CSV or the API are the two routes.
  Lucia: Then we'll go with the nightly CSV. That's settled on our side.
  Maeve: Sandeep, will you set up the SFTP account for them?
  Sandeep: Will do, by Thursday.
  Lucia: And I'll ask our network team to open a firewall port for it.
  Sandeep: No need, it's all outbound from your end, and that already works.
  Lucia: Oh, good. I'm crossing that one off.
  Gordon: The night shift never got trained, you know. They've been picking it up from each other.
  Maeve: We can fix that. I'll run a training session for them next Tuesday.
  Gordon: Tuesday's our stocktake. Could you make it next Thursday?
  Maeve: Next Thursday it is. Can you get me the attendee names by Friday, Gordon?
  Gordon: Yes, no problem.
  Lucia: Where's the status page, by the way? I can never find it.
  Sandeep: I'm pasting it in the chat now. Got it?
  Lucia: Got it, bookmarked.
  Maeve: Last time you mentioned the Rotterdam site. Is that joining this year?
  Gordon: Still up in the air. If the board bought those forty trucks we'd be at your door the next morning, but there's no answer on Rotterdam for now.
  Maeve: Understood. On paperwork, our counsel, Beatrix, will send over the data processing agreement by May 22.
  Lucia: Thanks. Our auditors also want your penetration test summary and an uptime report.
  Sandeep: I'll share the penetration test summary today, and I'll pull the uptime report together by the end of the month.
  Maeve: So from me, the credit note tomorrow and the training next Thursday, and from Lucia the device inventory on Wednesday. Thank you both.
  Gordon: Cheers. I expect the drivers will grumble either way.
actions:
  - {turns: [4, 30], keyword: "device inventory", owner: Lucia, due: 2026-05-13}
  - {turns: [5], keyword: "GPS logs", owner: Sandeep, due: 2026-05-15}
  - {turns: [7, 30], keyword: "credit note", owner: Maeve, due: 2026-05-12}
  - {turns: [12, 13], keyword: "SFTP", owner: Sandeep, due: 2026-05-14}
  - {turns: [18, 19, 20, 30], keyword: "training", owner: Maeve, due: 2026-05-21}
  - {turns: [20, 21], keyword: "attendee", owner: Gordon, due: 2026-05-15}
  - {turns: [27], keyword: "data processing agreement", owner: Beatrix, due: 2026-05-22}
  - {turns: [28, 29], keyword: "penetration test", owner: Sandeep, due: 2026-05-11}
  - {turns: [28, 29], keyword: "uptime report", owner: Sandeep, due: 2026-05-31}
decisions:
  - {turns: [11], keyword: "nightly CSV"}
questions:
  - {turns: [25, 26], keyword: "Rotterdam"}
