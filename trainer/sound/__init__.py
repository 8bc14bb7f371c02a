"""The only code that touches the speaker. miniaudio is imported only once sound is turned on."""
