"""What this machine has: cores, memory, disk and sensors."""
