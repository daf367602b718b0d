date: 2026-11-05
transcript: |
  Cordelia: Thanks for coming. We have to get next year's engineering budget to flat, and right now it's six percent over.
  Hamish: I closed October yesterday, so the sheet's current. The three big lines are contractors, monitoring and travel.
  Nadia: Monitoring's silly. We pay for two tools that do the same job.
  Cordelia: Which one do people open?
  Nadia: Grafana, nine times out of ten.
  Cordelia: Then we consolidate on Grafana. That's the decision. Nadia, please send the cancellation notice to the other vendor by November 13.
  Nadia: Consider it done.
  Hamish: Storage will keep creeping up regardless. The video archive grows about four percent a month.
  Ezra: Most of it never gets watched. I can work out what cold storage would save us. I'll have a number on Monday.
  Cordelia: Good. Hamish, could I get the contractor spend broken down by team?
  Hamish: Of course. Is Tuesday okay?
  Cordelia: Tuesday's good.
  Ezra: If money were no object, I'd replace every laptop in the building.
  Nadia: Some really are dying, though. I'll count the laptops that are out of warranty by next Wednesday, and I'll ask our reseller about leasing.
  Cordelia: Ezra, get me three venue prices for the spring offsite, would you?
  Ezra: Sure.
  Hamish: Does the security audit come out of our budget or corporate's? It's sixty thousand.
  Cordelia: That's still being argued over above my head. We'll have to leave it as an open question.
  Nadia: Row twelve is in dollars, by the way, and everything else is in euros.
  Hamish: Good catch. Let me just convert it. There, that's two percent off the gap already.
  Cordelia: Hamish, can you move the training money into capital spend?
  Hamish: I can't, no. The auditors would never accept it.
  Cordelia: Then something has to give. Ezra, forget those venue prices, we haven't the money for them anyway.
  Ezra: Sad, but okay. I usually end up doing the washing-up at those things.
  Hamish: There's one loose end. All the open purchase orders have to be reconciled by the end of the month. I don't know who'll do it, but minute it as an action.
  Ezra: Nadia's closer to the archive than I am, really. Nadia, would you take the cold storage estimate?
  Nadia: All right, but you'll get it next Thursday rather than Monday.
  Ezra: Deal. Then I'll rewrite the travel policy, and I'll circulate it tomorrow.
  Cordelia: And I'm presenting the revised budget to the CFO on November 19. That one's mine.
  Cordelia: So, Hamish on contractor spend for Tuesday, Nadia on the cancellation notice and cold storage, Ezra on the travel policy. Thank you.
actions:
  - {turns: [6, 7, 30], keyword: "cancellation notice", owner: Nadia, due: 2026-11-13}
  - {turns: [9, 26, 27, 28, 30], keyword: "cold storage", owner: Nadia, due: 2026-11-12}
  - {turns: [10, 11, 12, 30], keyword: "contractor spend", owner: Hamish, due: 2026-11-10}
  - {turns: [14], keyword: "laptops", owner: Nadia, due: 2026-11-11}
  - {turns: [14], keyword: "leasing", owner: Nadia, due: null}
  - {turns: [25], keyword: "purchase orders", owner: null, due: 2026-11-30}
  - {turns: [28, 30], keyword: "travel policy", owner: Ezra, due: 2026-11-06}
  - {turns: [29], keyword: "CFO", owner: Cordelia, due: 2026-11-19}
decisions:
  - {turns: [6], keyword: "Grafana"}
questions:
  - {turns: [17, 18], keyword: "security audit"}
