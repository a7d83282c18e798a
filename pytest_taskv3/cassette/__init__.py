"""What a cassette holds, and its files."""
