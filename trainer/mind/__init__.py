"""The Mind: its rules, its activities, the coach, friends, and its ladder."""
