"""The pictures that a sign can show."""

PICTOGRAMS = (
    "run", "jump", "jump-high", "hop", "ledge", "checkpoint", "leap", "bonbon", "chocolate", "jump-pad", "goal", "horn",
    "wait", "pink-gum", "lob", "gum-wall", "hunter", "platform", "blue-gum", "pop", "rainbow", "coins",
    "wafer", "target", "syrup", "biscuit", "gear", "geyser", "wind", "flood", "bodyguard", "drone", "van", "tower",
    "airship", "carry", "stand-still", "timed-gate", "climb", "wind-gum", "wind-back", "raft", "run-past", "weave",
    "plates", "leapfrog", "secret", "steer", "lob-target", "fly-coins", "wafer-floor", "bounce",
    "rainbow-wafer",
)  # fmt: skip
