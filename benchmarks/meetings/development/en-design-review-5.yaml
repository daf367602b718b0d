date: 2026-03-18
transcript: |
  Noor: Today it's the new claim form for the home insurance app. Felix has a prototype. Felix, take it away.
  Felix: So the current form is one page with thirty-one fields, and four in ten people give up. I've made two versions, an accordion and a step-by-step wizard.
  Greta: The wizard, surely. These people are standing in a flooded kitchen.
  Noor: Jun, any technical reason against it?
  Jun: None.
  Noor: Okay, the wizard it is. We'll build that one.
  Greta: The error messages are still the old ones, though. "Invalid peril type" means nothing to anybody.
  Noor: Greta, can you rewrite the error messages by next Tuesday?
  Greta: With pleasure.
  Jun: Photo upload worries me. People will attach twenty pictures on a bad connection. I want to know if resumable uploads work with our gateway, so I'll run a spike on that by Friday.
  Felix: It'd be amazing if the app could just recognise the damage from the photo.
  Jun: Maybe in five years. Is that grey text readable, on step two?
  Felix: Let me check. Three to one, so it fails. I've darkened it, have a look now.
  Noor: Better. What about people who stop halfway?
  Felix: I haven't drawn that. I'll design the saved draft screen by Monday, and I'll do the tablet layout as well.
  Noor: We ought to see real customers use it, too. I'll recruit six participants by March 27.
  Greta: Do we ask for bank details up front or after the claim's approved?
  Noor: Fraud wants one and the call centre wants the other. No verdict yet, we're leaving that open.
  Felix: Jun, could you do a custom date picker? The native one's so ugly.
  Jun: No, sorry. The native one works with screen readers and ours never would.
  Greta: I'll get the new screens translated into Welsh.
  Noor: Hold off, this product isn't sold in Welsh. That's only the motor policy.
  Greta: Oh, you're right. Strike that.
  Jun: We also have no tracking on any of this. I normally only find out when someone asks for a chart.
  Noor: Yes. The analytics events need to be defined by the end of the month. Action recorded, owner to follow.
  Greta: Noor, I've got the customer panel list anyway. Why don't I recruit the participants instead of you?
  Noor: Please do, same date. Then I'll send the declaration wording to legal tomorrow.
  Jun: And you'll get a build estimate from me next Thursday.
  Noor: Perfect. Wrapping up: Greta has error messages and participants, Jun the resumable uploads spike on Friday, Felix the saved draft screen on Monday.
actions:
  - {turns: [8, 9, 29], keyword: "error messages", owner: Greta, due: 2026-03-24}
  - {turns: [10, 29], keyword: "resumable uploads", owner: Jun, due: 2026-03-20}
  - {turns: [15, 29], keyword: "saved draft", owner: Felix, due: 2026-03-23}
  - {turns: [15], keyword: "tablet layout", owner: Felix, due: null}
  - {turns: [16, 26, 27, 29], keyword: "participants", owner: Greta, due: 2026-03-27}
  - {turns: [25], keyword: "analytics events", owner: null, due: 2026-03-31}
  - {turns: [27], keyword: "declaration wording", owner: Noor, due: 2026-03-19}
  - {turns: [28], keyword: "estimate", owner: Jun, due: 2026-03-26}
decisions:
  - {turns: [6], keyword: "wizard"}
questions:
  - {turns: [17, 18], keyword: "bank details"}
