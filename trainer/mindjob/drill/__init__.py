"""The MINDJOB drill: timed cards, one after another."""
