"""The MINDJOB table game, against simulated opponents."""
