date: 2026-04-16
transcript: |
  Graham: Thanks for making time, Dr. Okafor, Lucy. I've got Ishaan from engineering and Beatriz from onboarding with me. How was the first month?
  Okafor: Mostly good. No-shows at the Fernhill clinics are down by about a fifth. The front desk has a few grumbles, though.
  Lucy: The big one is that some patients get the same reminder twice. One gentleman phoned to ask if he had two appointments.
  Ishaan: That sounds like the reschedule path. Could you send me three or four example bookings, with the names removed?
  Lucy: Of course. You'll have them tomorrow.
  Ishaan: Great. And I'll get a fix for the duplicate reminders out by next Wednesday.
  Okafor: Good. It would be lovely if the thing could also tell me who's going to cancel, but I suppose that's science fiction.
  Graham: For now it is. Can you see my screen? Let me just pull up your usage. There we go.
  Graham: So you're at forty-six seats out of fifty. At this rate you'll probably hit the cap around midsummer.
  Okafor: We're opening the Eastgate branch, so sooner than that. What would another twenty seats cost?
  Graham: I'll send you a quote on Monday.
  Okafor: And could you waive the setup fee for the new branch?
  Graham: I'm afraid I can't. That goes straight to the installer, and we don't have room on it.
  Okafor: Worth asking. Fine. We've talked it over on our side, and we're going with annual billing from the renewal.
  Graham: Annual billing it is. Beatriz, you had something on training.
  Beatriz: Yes. I ran the session for the day staff two weeks ago, but the weekend receptionists missed it. I'll record a walkthrough for them by next Friday.
  Lucy: That helps. They usually just ring me at home.
  Beatriz: I could also mail you some laminated desk cards. I'll order those today.
  Lucy: Please don't, actually. Infection control makes us bin anything that sits on the counter.
  Beatriz: Ah, okay, no cards then.
  Okafor: Our insurer wants to see your penetration test report before Eastgate opens.
  Graham: Ishaan, can you get the penetration test report over to Dr. Okafor by Tuesday?
  Ishaan: It has to go out under an NDA, and I don't have access to the signing tool. Better if it comes from you.
  Graham: True. I'll take that one, still Tuesday.
  Lucy: What happens to the old paper records? Do they get imported, or do we start clean at Eastgate?
  Okafor: The partners are split on that. We'll have to leave it unanswered for today.
  Beatriz: Either way, I can't configure the new site without the room list.
  Okafor: Lucy will send you the room list by the end of the month. And I'll sign the data processing addendum, it's been on my desk long enough.
  Lucy: Yes, that's fine.
  Ishaan: One more from me. Your texts still go out under our name rather than yours. Let me register a sender ID for Fernhill with the carriers.
  Okafor: Please do. Patients think it's spam.
  Graham: Our colleague Wendell handles invoicing, and he's agreed to refund the March overcharge by April 24.
  Okafor: I hadn't even noticed it, so thank you.
  Graham: To sum up, example bookings from Lucy tomorrow, the quote from me on Monday, and Ishaan's fix next Wednesday. Thanks, everyone.
actions:
  - {turns: [4, 5], keyword: "example bookings", owner: Lucy, due: 2026-04-17}
  - {turns: [6], keyword: "duplicate reminders", owner: Ishaan, due: 2026-04-22}
  - {turns: [11], keyword: "quote", owner: Graham, due: 2026-04-20}
  - {turns: [16], keyword: "walkthrough", owner: Beatriz, due: 2026-04-24}
  - {turns: [22, 23, 24], keyword: "penetration test", owner: Graham, due: 2026-04-21}
  - {turns: [27, 28, 29], keyword: "room list", owner: Lucy, due: 2026-04-30}
  - {turns: [28], keyword: "addendum", owner: Okafor, due: null}
  - {turns: [30, 31], keyword: "sender ID", owner: Ishaan, due: null}
  - {turns: [32], keyword: "overcharge", owner: Wendell, due: 2026-04-24}
decisions:
  - {turns: [14, 15], keyword: "annual billing"}
questions:
  - {turns: [25, 26], keyword: "paper records"}
