"""The bursts of dust, sparks and crumbs with which the game answers what happens."""

from spielkiste.shell.drawing.particles import Spray

SPRINKLES = [f"sprinkle-{index}" for index in range(6)]
DUST = Spray(["dust"], 5, 2, 20, gravity=-0.03, drag=0.9)
HOOF_DUST = Spray(["dust"], 1, 0.6, 16, gravity=-0.05)
SPARKLE = Spray(["sparkle"], 4, 2.6, 22, drag=0.92)
GLITTER = Spray(["sparkle"], 14, 5, 36, drag=0.92)
TRAIL = Spray([*SPRINKLES, "sparkle"], 1, 1.2, 30, gravity=0.05)
SPLATTER = Spray(SPRINKLES, 44, 10, 55, gravity=0.3, lift=3, spin=18, drag=0.97)
DROPS = Spray(["pink-gum"], 4, 4, 14, gravity=0.3, lift=2)
SPLASH = Spray(["splash"], 16, 4, 40, gravity=0.35, lift=6)
STARS = Spray(["dizzy"], 6, 4, 30, drag=0.94, spin=10)
LOCK = Spray(["attack-lock-open"], 1, 2, 50, gravity=0.3, lift=8, spin=8)
CONFETTI = Spray([*SPRINKLES, "dizzy", "sparkle"], 26, 6, 70, gravity=0.08, spin=14, drag=0.95)
WAFER_BITS = Spray([f"toy-wafer-bit-{index}" for index in range(4)], 6, 7, 45, gravity=0.35, lift=3, spin=14)
CRUMBS = Spray([f"toy-crumb-{index}" for index in range(3)], 6, 2, 36, gravity=0.3, spin=10)
