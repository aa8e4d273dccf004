"""A link as a QR code, for a class to point their phones at."""

_LONGEST = 1200
"""Past this, the squares are too small to read from a projector."""


def qr_code(link: str) -> str:
    """SVG, or nothing if the link is too long."""
    import segno  # Only Share needs it, and a browser is slow to import it.

    if len(link.encode(errors="replace")) > _LONGEST:
        return ""
    code = segno.make_qr(link.encode(errors="replace"), error="l")
    return code.svg_inline(omitsize=True, light="#fff")
