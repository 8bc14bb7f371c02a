"""What is said after a level of The Mind. All of it comes from one judgment of its events."""
