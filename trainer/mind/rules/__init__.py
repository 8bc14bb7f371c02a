"""The Mind: its rules, what a seat may see, and simulated teammates. No IO and no clock."""
