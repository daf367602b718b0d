date: 2026-09-16
transcript: |
  Odette: Right, docs planning for Quillon 5. I'll start with the good news: search exits dropped by a third after we rewrote the landing page.
  Sanjay: I'll take the credit for that, even though it was mostly Fern.
  Fern: It was entirely Fern.
  Odette: The bad news is that the migration guide doesn't exist, and version 5 breaks every config file. Who wants it?
  Sanjay: I'll take it. I can have a draft by next Wednesday.
  Odette: Thank you. Kwame, he can't write it without knowing what changed.
  Kwame: Right, that's on me. I'll export the list of renamed settings by Friday.
  Fern: In a perfect world engineering would stop renaming things the week before a release.
  Kwame: In a perfect world we'd have named them properly the first time.
  Odette: Next, old versions. We're hosting nine, and people keep landing on version 1 from Google.
  Fern: I looked at the traffic yesterday. Anything older than version 3 is under two percent.
  Odette: Then let's agree that we only support the latest three versions on the site from now on. Any objections? No? Decided.
  Fern: I'll set up the redirects for the older ones, then.
  Odette: Great. Piotr, what's support hearing?
  Piotr: Webhooks, all day long. The retry example is just wrong, it uses a parameter we removed. I paste the correct one into tickets about twice a day.
  Odette: Fern, can you correct the retry example by tomorrow?
  Fern: Yes, no problem.
  Piotr: Could we also get the whole site translated into Portuguese for the launch?
  Odette: No, sorry. There's no money for it this year.
  Piotr: Thought so. I'll pull the top twenty ticket topics for you by Monday anyway, so you can see where the gaps are.
  Sanjay: Do you want me to redo the PDF manual as well? I'll regenerate it on Friday.
  Odette: Yes, please.
  Kwame: Wait, the only customer who required the PDF left in July. And the exporter is broken.
  Odette: Oh. Then cancel that, Sanjay, leave the PDF alone.
  Fern: Should the API reference sit behind a login? Sales keeps bringing it up.
  Odette: I have opinions, but it's not ours alone to call. Let's leave that open.
  Kwame: The link checker will start failing once the old pages go, just so nobody panics.
  Odette: Noted. For my part, I'll review the glossary by the end of the month, and I'll send the contract to the freelance illustrator today.
  Fern: One more to-do for the list: the code samples need to be tested against the release candidate by October 2.
  Odette: Agreed, it goes on the list with that date, unassigned for now.
  Sanjay: Thinking about it, next Wednesday is tight for the migration guide. I'm at the dentist and then in workshops. Can I have until next Friday?
  Odette: Next Friday, but no later. And Kwame, please add a docs checkbox to the pull request template.
  Kwame: Sure thing.
  Odette: Recapping: renamed settings from Kwame on Friday, ticket topics from Piotr on Monday, Fern on the retry example and redirects, Sanjay's guide next Friday. Thanks.
actions:
  - {turns: [4, 5, 31, 32], keyword: "migration guide", owner: Sanjay, due: 2026-09-25}
  - {turns: [7], keyword: "renamed settings", owner: Kwame, due: 2026-09-18}
  - {turns: [13], keyword: "redirects", owner: Fern, due: null}
  - {turns: [16, 17], keyword: "retry example", owner: Fern, due: 2026-09-17}
  - {turns: [20], keyword: "ticket topics", owner: Piotr, due: 2026-09-21}
  - {turns: [28], keyword: "glossary", owner: Odette, due: 2026-09-30}
  - {turns: [28], keyword: "illustrator", owner: Odette, due: 2026-09-16}
  - {turns: [29, 30], keyword: "code samples", owner: null, due: 2026-10-02}
  - {turns: [32, 33], keyword: "checkbox", owner: Kwame, due: null}
decisions:
  - {turns: [12], keyword: "three versions"}
questions:
  - {turns: [25, 26], keyword: "API reference"}
