"""The synthesiser that makes every sound the games ship. Run it as `python -m tools.sound [NAME...]`.

`dsp` shapes signals. `instruments`, `drums` and `foley` build single sounds from them. `notation` reads
notes, `score` arranges them, `band` plays and mixes them, and `master` sets the level and writes the file.
The pieces themselves are in `tunes` and `effects`. All randomness is seeded by the file's name.
`ledger` records which score each tune's file was performed from.
"""
