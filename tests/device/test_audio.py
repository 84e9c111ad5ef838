import subprocess
import sys

# Effects that end all the time, against every call that touches the music.
STRESS = """
import itertools, time, pygame
from spielkiste.device.desktop.sound import DesktopSound
from spielkiste.girders.screens.look import THEME
from spielkiste.shell.sound.audio import SHELL_SOUNDS, Audio

audio = Audio(DesktopSound())
blip, end = pygame.mixer.Sound(buffer=bytes(64)), time.monotonic() + 2
calls = [lambda n: audio.hush(n % 2), lambda n: audio.set_volumes(n % 3, 50), lambda n: audio.play("press")]
calls += [lambda n: audio.play_tune(*[(SHELL_SOUNDS, "music-launcher"), (THEME.sounds, "music-girders")][n % 2])]
for count, call in enumerate(itertools.cycle(calls)):
    blip.play()
    until = time.monotonic() + 0.02  # longer than the mixer takes to finish the effect
    while time.monotonic() < until:
        call(count := count + 1)
    if time.monotonic() > end:
        break
print("done")
"""


def test_changing_the_music_while_effects_end_never_hangs():
    done = subprocess.run([sys.executable, "-c", STRESS], capture_output=True, text=True, timeout=60)
    assert done.stdout.strip() == "done"
