date: 2026-03-10
transcript: |
  Marisol: Morning, everyone. Let's keep it short, the room's booked after us. Tobias, go ahead.
  Tobias: Yesterday I merged the substitution picker and fixed the rounding on weighed items. The bananas finally cost what they weigh.
  Marisol: Nice. What about the crash people are reporting when they open the basket?
  Tobias: It's a null thumbnail on discontinued products. I'll patch the basket crash today, it's maybe ten lines.
  Marisol: Good. Nkechi?
  Nkechi: I'm still stuck on the courier map. The sandbox key expired over the weekend and I don't have rights on that account.
  Marisol: Dev, you're the admin there, aren't you? Could you renew the sandbox key for her?
  Dev: Yep, I'll do it by tomorrow. They make you go through a form now.
  Nkechi: Thanks. If we had a proper mock of that service I'd never be blocked like this, but that's a fantasy for another year.
  Dev: My turn? The nightly build is green again. I clear the simulator cache every Monday, and that seems to keep it happy.
  Dev: Two things coming from me. I'll upgrade the payments SDK by Thursday, and I'm also going to delete the stale feature flags, no date on that one.
  Tobias: Heads up, the build will probably be slower after that. The new version is enormous.
  Marisol: Hanna, how's testing?
  Hanna: I got through the checkout suite. The one thing left is the screen reader pass on the tipping page, and I'll finish that on Wednesday.
  Marisol: Any chance you could also take the tablet layouts this sprint?
  Hanna: Honestly, no. I don't have a tablet and I don't have the hours.
  Marisol: Fair enough. Then it's decided, this release ships for phones only.
  Tobias: I can put together a demo video for the sales people by Friday, by the way. They asked last month.
  Marisol: Oh, don't. I should have told you, their event got called off, so nobody needs the video.
  Tobias: Even better. Dropping it.
  Nkechi: Can somebody give me edit access to the sprint board? I can only comment.
  Marisol: Hang on, I'll do it right now. There, refresh.
  Nkechi: Got it. Also, do we keep supporting Android 9 after the summer? It's about four percent of orders.
  Marisol: I don't know, and we can't settle it in a stand-up. That one stays open.
  Hanna: The store screenshots still show the old green logo. Those have to be replaced by Friday, or we can't submit.
  Marisol: Right, that's an action, due Friday. I don't have a name for it yet. Tobias, please write the changelog by next Monday.
  Tobias: Sure.
  Dev: Sorry, I just looked at my calendar and I'm on call Thursday. The payments SDK is going to be next Tuesday instead.
  Marisol: Next Tuesday's fine. And I'll ask legal about the alcohol age check, since that's been sitting with me.
  Nkechi: Oh, and I owe support a list of the delivery error codes. They'll have it from me on Thursday.
  Marisol: Okay, quick recap: Tobias has the basket crash and the changelog, Dev has the sandbox key tomorrow and the SDK next Tuesday, Hanna has the screen reader pass. Thanks, all.
actions:
  - {turns: [4], keyword: "basket crash", owner: Tobias, due: 2026-03-10}
  - {turns: [7, 8], keyword: "sandbox key", owner: Dev, due: 2026-03-11}
  - {turns: [11, 28, 29], keyword: "payments SDK", owner: Dev, due: 2026-03-17}
  - {turns: [11], keyword: "feature flags", owner: Dev, due: null}
  - {turns: [14], keyword: "screen reader", owner: Hanna, due: 2026-03-11}
  - {turns: [25, 26], keyword: "screenshots", owner: null, due: 2026-03-13}
  - {turns: [26, 27], keyword: "changelog", owner: Tobias, due: 2026-03-16}
  - {turns: [29], keyword: "age check", owner: Marisol, due: null}
  - {turns: [30], keyword: "error codes", owner: Nkechi, due: 2026-03-12}
decisions:
  - {turns: [17], keyword: "phones only"}
questions:
  - {turns: [23, 24], keyword: "Android 9"}
