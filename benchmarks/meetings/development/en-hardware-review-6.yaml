date: 2026-06-08
transcript: |
  Ingrid: Okay, this is the second prototype review for the Larkspur soil sensor. Forty units came back. Rafael, how bad is it?
  Rafael: Not bad. Thirty-six boot. The other four have a lifted pad under the radio, and I reworked two of them this morning.
  Ingrid: Do we know why they lifted?
  Rafael: My guess is the oven ran hot. I'll ask the factory for their reflow profile today.
  Ingrid: Good. Power next. Mei-Lin?
  Mei-Lin: We're drawing nineteen microamps asleep and the budget is eight. At that rate the cell will be dead in fourteen months.
  Callum: Some of that could be me leaving the pull-ups on in firmware.
  Mei-Lin: Would you mind making a build with the pull-ups disabled? Wednesday would be early enough.
  Callum: Not at all, Wednesday works.
  Mei-Lin: Then I'll re-measure the sleep current on Thursday.
  Rafael: If we'd picked the other regulator we wouldn't be having this conversation.
  Ingrid: And we'd be waiting fifty weeks for parts. Yusuf, the enclosure.
  Yusuf: Three of ten leaked in the dunk tank, all at the glued seam. The ones with the O-ring stayed dry. It costs eleven cents more.
  Ingrid: Eleven cents is nothing. We're going with the O-ring, that's final.
  Yusuf: In that case I'll revise the lid drawing by Friday and order fifty silicone samples tomorrow.
  Ingrid: Could you squeeze in a white version of the housing for the photographer too?
  Yusuf: Not with this tool, no. A colour change means purging the whole machine, and they won't do it for five parts.
  Ingrid: Okay, never mind. Certification. Rafael, book the EMC chamber by next Monday, please. The slots go fast.
  Rafael: Will do.
  Callum: Do we need a separate hardware variant for Japan, or can one antenna cover both bands?
  Mei-Lin: Nobody knows yet. It depends on a distributor deal that isn't signed, so that's an open question.
  Callum: Okay. I was also planning to build a second programming jig this week. I'll have it by Friday.
  Mei-Lin: There's a spare one in the cupboard behind you. I used it last week.
  Callum: Huh. So there is. Scratch that, I'm not building one.
  Ingrid: The bill of materials is out of date, it still lists the old connector. Somebody needs to update it before the next order. I'm recording that as an action, owner to be found.
  Yusuf: Purchasing always checks it against the drawings anyway, but yes.
  Ingrid: And the field trial. I'll write to the vineyard about getting access to their lower plot.
  Rafael: About the chamber, I just remembered I'm at the supplier from Wednesday for ten days. Can someone else make that booking?
  Mei-Lin: Give it to me, I know the lab manager. Same deadline.
  Ingrid: Thanks. Callum, the last one's yours: the bootloader signing has to be in by June 26.
  Callum: Understood, I'll have it in by then.
  Ingrid: So, reflow profile today, Callum's build Wednesday, Yusuf's drawing Friday, and Mei-Lin now has the chamber. That's it, go and eat.
actions:
  - {turns: [4], keyword: "reflow profile", owner: Rafael, due: 2026-06-08}
  - {turns: [8, 9], keyword: "pull-ups", owner: Callum, due: 2026-06-10}
  - {turns: [10], keyword: "sleep current", owner: Mei-Lin, due: 2026-06-11}
  - {turns: [15], keyword: "lid drawing", owner: Yusuf, due: 2026-06-12}
  - {turns: [15], keyword: "silicone samples", owner: Yusuf, due: 2026-06-09}
  - {turns: [18, 19, 28, 29], keyword: "chamber", owner: Mei-Lin, due: 2026-06-15}
  - {turns: [25], keyword: "bill of materials", owner: null, due: null}
  - {turns: [27], keyword: "vineyard", owner: Ingrid, due: null}
  - {turns: [30, 31], keyword: "bootloader signing", owner: Callum, due: 2026-06-26}
decisions:
  - {turns: [14], keyword: "O-ring"}
questions:
  - {turns: [20, 21], keyword: "Japan"}
