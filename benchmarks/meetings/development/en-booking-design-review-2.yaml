date: 2026-05-19
transcript: |
  Leila: So this is round two of the appointment booking flow for Fernhill Clinics. I'll drop the Figma link in the chat. Everyone in?
  Grant: I'm in. Wow, that's a lot of frames.
  Leila: Only the top row matters. Version A is a month calendar, version B is just a list of the next free slots.
  Wen: We tested both with eight patients last week. Seven were faster on the list. Older people will always go for the first thing that looks like a button.
  Grant: That's pretty conclusive. Let's lock in the slot list and drop the calendar.
  Leila: Happy with that. Expect final mockups from me on Friday.
  Pavel: The grey on those time chips looks too faint to me. Has anybody measured it?
  Leila: Not yet.
  Grant: Wen, how about you run an accessibility audit on the whole flow? Say by next Wednesday?
  Wen: Works for me.
  Pavel: On my end, the availability endpoint returns one day at a time, and this design needs two weeks. I'll extend the endpoint by June 2. And I'll stub out some fake data tomorrow so the front end isn't waiting.
  Esther: Bless you. What does the patient see if someone grabs the slot first?
  Leila: Right now, "Error 409".
  Esther: Charming. The error messages are mine, then. I'll rewrite them all by Thursday.
  Grant: Imagine if it just offered you the next best slot and a taxi. Maybe in five years.
  Esther: Pavel, can you squeeze in Apple Wallet passes?
  Pavel: Not a chance, not with the date we've got.
  Esther: Had to ask.
  Grant: Leila, we'll want a tablet layout for the reception kiosks too. Can you add that?
  Leila: Okay, I'll add it.
  Wen: Should people be able to book without an account? It came up in three of the sessions.
  Grant: There are good arguments both ways and I don't want to rush it. That one's still undecided.
  Esther: The consent wording has changed, so it has to go past legal.
  Grant: True. I'll send the consent wording to legal today.
  Esther: I'm seeing them at three anyway. Why don't I take it instead?
  Grant: Please do, it's all yours.
  Pavel: Who's recruiting participants for the next round of testing?
  Grant: Nobody yet. Log it as an action: recruit six participants by June 5.
  Wen: Sorry, going back to the kiosks, the clinics are removing them this summer. It was in their newsletter.
  Grant: Are they? Then the tablet layout is off, Leila. Don't spend any time on it.
  Leila: No complaints. I'll tidy up the component library, since that frees me up.
  Grant: And Sanjay, who couldn't make it, has agreed to define the analytics events by the end of the month.
  Wen: Could I have one more day on the accessibility audit? Next Thursday instead?
  Grant: Sure. Running through it once more: mockups Friday, Leila. Error messages Thursday, Esther. Accessibility audit next Thursday, Wen. Good session.
actions:
  - {turns: [6, 34], keyword: "mockups", owner: Leila, due: 2026-05-22}
  - {turns: [9, 10, 33, 34], keyword: "accessibility audit", owner: Wen, due: 2026-05-28}
  - {turns: [11], keyword: "endpoint", owner: Pavel, due: 2026-06-02}
  - {turns: [11], keyword: "fake data", owner: Pavel, due: 2026-05-20}
  - {turns: [14, 34], keyword: "error messages", owner: Esther, due: 2026-05-21}
  - {turns: [24, 25, 26], keyword: "consent wording", owner: Esther, due: 2026-05-19}
  - {turns: [28], keyword: "participants", owner: null, due: 2026-06-05}
  - {turns: [31], keyword: "component library", owner: Leila, due: null}
  - {turns: [32], keyword: "analytics events", owner: Sanjay, due: 2026-05-31}
decisions:
  - {turns: [5], keyword: "slot list"}
questions:
  - {turns: [21, 22], keyword: "without an account"}
