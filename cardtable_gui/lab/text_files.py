"""Text in the encodings that people's editors and spreadsheets save."""

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]


def decoded(content: bytes, expected: str, kind: str) -> str:
    """The reading that holds `expected`, in any letter case. `kind` names the file in a refusal."""
    import charset_normalizer

    readings = charset_normalizer.from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=10, preemptive_behaviour=False
    )
    # Its own ranking suits prose, and can take a short UTF-8 list for Windows-1252 (é as Ã©).
    text = min(map(str, readings), key=lambda t: (expected not in t.lower(), len(t)), default="\0")
    if "\0" in text:
        raise ValueError(f"this is not {kind} in UTF-8, UTF-16 or Windows-1252")
    return text
