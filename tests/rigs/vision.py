"""Measures of how a terminal's color looks. Colors are linear sRGB, from 0 to 1."""

from math import atan2, degrees, hypot

from rich.color import Color

VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
}
"""The matrices of the Machado model of color blindness, at full severity."""
_TO_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300))
_TO_OKLAB = ((0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))


def _times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def _linear(channel):
    if channel <= 0.04045:
        return channel / 12.92
    return ((channel + 0.055) / 1.055) ** 2.4


def seen(color: Color, vision="typical"):
    channels = [_linear(channel) for channel in color.get_truecolor().normalized]
    return [min(max(channel, 0), 1) for channel in _times(VISIONS[vision], channels)]


def lightness(rgb):
    """CIE L*, from 0 for black to 100 for white."""
    [luminance] = _times([(0.2126, 0.7152, 0.0722)], rgb)
    if luminance <= 0.008856:
        return 903.3 * luminance
    return 116 * luminance ** (1 / 3) - 16


def oklab(rgb):
    return _times(_TO_OKLAB, [cone ** (1 / 3) for cone in _times(_TO_CONES, rgb)])


def hue(rgb):
    """The hue angle in Oklab, in degrees."""
    _, a, b = oklab(rgb)
    return degrees(atan2(b, a)) % 360


def chroma(rgb):
    """The distance from gray in Oklab. The purest colors of a screen have 0.15 to 0.32."""
    _, a, b = oklab(rgb)
    return hypot(a, b)
