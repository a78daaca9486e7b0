"""The rounds that people have played, kept in SQLite. No Qt. Only `jobs` loads Numba.

The trainer keeps its record with the same `schema` and `store`.
"""

JOBS = f"{__name__}.jobs"
