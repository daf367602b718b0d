"""What the jobs share: sentences, words, facts, dates and Chinese text."""
