"""The classic Stroop test."""
