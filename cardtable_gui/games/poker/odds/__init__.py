"""Poker odds. Import from the module that you need, as they differ in what they load.

Light: `results`, `checks`, `spot`, `outs`.
NumPy: `finishes` (category odds and discards), `quick` (for bots).
Numba, so never in the window's process: `showdown` (equity), `bulk`.
The other modules serve these.
"""
