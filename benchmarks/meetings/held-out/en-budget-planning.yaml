date: 2026-10-22
transcript: |
  Leopold: Thanks for coming. Finance wants next year's number for the platform group, and they want it six percent below this year's. Chiara, where are we?
  Chiara: I closed September yesterday. We're on track for salaries and about forty thousand over on software.
  Leopold: Forty? On what?
  Chiara: Largely seats nobody uses. We pay for two design tools and three different whiteboards.
  Amadou: I'll run a licence audit. You can have it next Tuesday.
  Leopold: Thanks. Then there's the rack we still rent in Slough.
  Ruth: There's nothing left on it but the old build machine, which has been switched off since May. The rent will go up in January as well.
  Leopold: Okay, decision made, we're not renewing the Slough lease.
  Chiara: They need written notice by the end of the month, or it rolls over. Ruth, would you send that?
  Ruth: Yes, leave the notice with me.
  Amadou: If we had a spare hundred thousand, I'd put all of it into a proper test lab.
  Leopold: If we had a spare hundred thousand, this meeting would be shorter. Hiring. Gwen?
  Gwen: The reliability role has two finalists. I'll check their references by Monday. And the salary bands are two years old, so I'm going to refresh those by November 6.
  Ruth: Could you open a second reliability role while you're at it?
  Gwen: I can't, not without approved headcount. Sorry.
  Ruth: Had to try.
  Gwen: Are we taking interns next summer? The universities have started asking.
  Leopold: I truly don't know. It depends on the final number, so let's keep that undecided.
  Amadou: I'll get prices for an offsite venue by next Wednesday, so it's in the plan.
  Chiara: Offsites moved to the central budget this year. The people team books them for everyone.
  Amadou: Oh, good. Then I'm taking that off my list.
  Leopold: Chiara, I need a forecast with two scenarios, flat and minus six. Is tomorrow possible?
  Chiara: It's possible. I'll do it.
  Ruth: We normally replace laptops every four years, and a big batch is coming due. Nobody's counted how many.
  Leopold: Then the laptops need counting, that's a definite action. I won't pick on anyone just now.
  Gwen: Sorry, which tab are we on?
  Chiara: I'll drop the link in the chat. There, second tab.
  Leopold: I'll write the cover memo for the CFO by next Friday. And Amadou, please talk to the monitoring vendor about a cheaper tier.
  Amadou: Sure, I'll talk to them.
  Chiara: Hang on, the forecast is pointless without Amadou's numbers. Let's move it from tomorrow to next Wednesday.
  Leopold: Makes sense, next Wednesday. So to wrap up: references Monday, licence audit next Tuesday, forecast next Wednesday, Ruth sends the notice, and I do the memo.
actions:
  - {turns: [5], keyword: "licence audit", owner: Amadou, due: 2026-10-27}
  - {turns: [9, 10], keyword: "notice", owner: Ruth, due: 2026-10-31}
  - {turns: [13], keyword: "references", owner: Gwen, due: 2026-10-26}
  - {turns: [13], keyword: "salary bands", owner: Gwen, due: 2026-11-06}
  - {turns: [22, 23, 30, 31], keyword: "forecast", owner: Chiara, due: 2026-10-28}
  - {turns: [25], keyword: "laptops", owner: null, due: null}
  - {turns: [28], keyword: "memo", owner: Leopold, due: 2026-10-30}
  - {turns: [28, 29], keyword: "monitoring vendor", owner: Amadou, due: null}
decisions:
  - {turns: [8], keyword: "Slough"}
questions:
  - {turns: [17, 18], keyword: "interns"}
