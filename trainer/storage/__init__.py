"""What is on disk: sessions, deck files, the config file and exports."""
