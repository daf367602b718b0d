"""The catalogue, and getting models from it onto the disk in a form that the engine runs."""
