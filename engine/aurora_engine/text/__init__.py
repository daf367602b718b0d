"""Text generation: schedule, forward, sample."""
