"""The parts of room.py, soak.py and tournament.py: servers to measure, clients to load them."""
