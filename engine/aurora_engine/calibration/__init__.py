"""Learning how to quantise a model and which layers it can spare, and judging the result."""
