"""From a recording or a transcript to minutes in which every line has its evidence."""
