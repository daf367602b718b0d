date: 2026-06-10
transcript: |
  Harriet: Right, docs sync. Version five of the payments SDK goes out in July, and we're about half ready.
  Joaquin: The quickstart's done. I rewrote it last week and two new hires got through it unaided.
  Harriet: Lovely. And the migration guide?
  Joaquin: Outline only. I'll have a full draft by next Tuesday.
  Nnamdi: Half the Python samples won't run against five, just so you know. The client constructor changed.
  Harriet: Nnamdi, I need you to update the Python samples by June 19.
  Nnamdi: That's doable.
  Wren: I looked at the search analytics. The top query with no results is "chargeback", because we call it a dispute everywhere.
  Joaquin: Ha. Can the search tool do synonyms?
  Wren: It can. Let me take that one, I'll configure the synonyms tomorrow.
  Harriet: While we're on words, "sign in" or "log in"? We have both on the same page.
  Joaquin: The product says sign in.
  Harriet: Then the decision is "sign in", everywhere. I'm putting it in the style sheet as we speak. Done.
  Nnamdi: It'd be great if the error reference generated itself from the source someday.
  Wren: Dream on. For now it's by hand, and there are fourteen new error codes.
  Harriet: Who wants to document the error codes?
  Wren: I'll do it. Monday.
  Harriet: Thanks. Joaquin, could you export a PDF edition for the sales team?
  Joaquin: Sure, by Friday.
  Nnamdi: The link checker found thirty broken links in the archive, too. It runs every Sunday night.
  Harriet: Those broken links need fixing by the end of the month. Put it down without an owner for now.
  Wren: Are we keeping the version three pages online after the launch?
  Harriet: Support says yes, security says no. It's unresolved, so let's park it.
  Nnamdi: Wren, would you record a video walkthrough for the launch?
  Wren: No, sorry. The UI will change again in August and it'd be stale straight away.
  Harriet: Oh, a message from sales. They're happy with the web version. Joaquin, drop the PDF.
  Joaquin: Gladly. Then I'll redraw the webhook diagram by Friday instead, and also proofread the glossary.
  Wren: I just remembered I'm off on Monday. Nnamdi, could you take over the error codes?
  Nnamdi: Yes, if next Wednesday is all right.
  Harriet: It is. And I'll request a quote for the Japanese translation today.
  Harriet: Reading back the big ones: Joaquin, migration guide next Tuesday. Nnamdi, Python samples on the nineteenth and error codes next Wednesday. That's us.
actions:
  - {turns: [3, 4, 31], keyword: "migration guide", owner: Joaquin, due: 2026-06-16}
  - {turns: [6, 7, 31], keyword: "Python samples", owner: Nnamdi, due: 2026-06-19}
  - {turns: [10], keyword: "synonyms", owner: Wren, due: 2026-06-11}
  - {turns: [16, 17, 28, 29, 30, 31], keyword: "error codes", owner: Nnamdi, due: 2026-06-17}
  - {turns: [21], keyword: "broken links", owner: null, due: 2026-06-30}
  - {turns: [27], keyword: "webhook diagram", owner: Joaquin, due: 2026-06-12}
  - {turns: [27], keyword: "glossary", owner: Joaquin, due: null}
  - {turns: [30], keyword: "Japanese translation", owner: Harriet, due: 2026-06-10}
decisions:
  - {turns: [13], keyword: "sign in"}
questions:
  - {turns: [22, 23], keyword: "version three"}
