"""Only this package uses the speaker. It imports miniaudio only once sound is turned on."""
