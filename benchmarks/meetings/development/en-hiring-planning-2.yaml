date: 2026-10-19
transcript: |
  Bridget: Two things this morning: the firmware candidates, and what we can afford for the rest of the year. I'll start with the candidates.
  Arjun: We saw both finalists on Friday. Okafor was excellent. The other one was fine, but he'll be bored here in six months.
  Signe: Same read from me. I've already submitted my scorecards.
  Bridget: Then we're agreed, we're hiring Okafor at the senior level.
  Mateo: Great. I'll call her references tomorrow, then get the offer letter out by Thursday.
  Arjun: She asked about relocation. Do we still pay for that?
  Mateo: We do, it's a flat amount. It's in the standard package.
  Bridget: And the runner-up deserves a proper answer. Arjun, you interviewed him, so give him feedback by Wednesday, please.
  Arjun: Yeah, okay. I owe him that.
  Signe: Both of them said the take-home exercise was too long. It took her nine hours.
  Bridget: Nine? That's awful. Any volunteers to shorten it?
  Signe: Go on, then, I'll cut down the take-home. Give me until next Monday.
  Mateo: I'd love to get to a place where we don't need one at all.
  Bridget: Wouldn't we all. Money, then. Let me zoom in so you can read this. We have about ninety thousand left, and salaries will go up in January.
  Arjun: The lab's oscilloscope is dying. We usually thump it and it comes back.
  Bridget: Get me three bids for a new oscilloscope by October 30, Arjun.
  Arjun: Will do.
  Mateo: There's also the university careers fair. I'll reserve a booth this afternoon.
  Signe: How much is that?
  Mateo: Eight thousand, with the travel.
  Bridget: For no junior openings? No. Cancel that, Mateo, don't reserve anything.
  Mateo: Okay, dropped.
  Signe: Do we turn the test contractor into a permanent role next year?
  Bridget: It hinges on whether the second product gets funded, and we won't know for months. We'll have to leave it unanswered.
  Mateo: Signe, could you cover my phone screens while I'm away in November?
  Signe: I really can't, that's certification month.
  Bridget: Next, the onboarding checklist is two years old. It needs updating before she starts, so that's an action, deadline November 13. Owner to be confirmed.
  Arjun: Signe's also down to do the salary benchmarking by next Friday, right?
  Signe: I am, but Mateo has the survey data, so it makes more sense with him.
  Mateo: Fine, hand it over. I'll do the salary benchmarking, same deadline.
  Bridget: Thank you. I'll redo the spending forecast, and I'll get the visa budget approved by the CFO.
  Mateo: Oh, our signatory's out on Thursday. The offer letter will have to go on Friday.
  Bridget: Friday, no later. In short: references tomorrow and offer letter Friday with Mateo, feedback by Wednesday with Arjun, take-home with Signe. We're done.
actions:
  - {turns: [5, 33], keyword: "references", owner: Mateo, due: 2026-10-20}
  - {turns: [5, 32, 33], keyword: "offer letter", owner: Mateo, due: 2026-10-23}
  - {turns: [8, 9, 33], keyword: "feedback", owner: Arjun, due: 2026-10-21}
  - {turns: [11, 12, 33], keyword: "take-home", owner: Signe, due: 2026-10-26}
  - {turns: [16, 17], keyword: "oscilloscope", owner: Arjun, due: 2026-10-30}
  - {turns: [27], keyword: "onboarding checklist", owner: null, due: 2026-11-13}
  - {turns: [28, 29, 30], keyword: "salary benchmarking", owner: Mateo, due: 2026-10-30}
  - {turns: [31], keyword: "forecast", owner: Bridget, due: null}
  - {turns: [31], keyword: "visa budget", owner: Bridget, due: null}
decisions:
  - {turns: [4], keyword: "Okafor"}
questions:
  - {turns: [23, 24], keyword: "test contractor"}
