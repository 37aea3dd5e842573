"""The reference round from a fake camera, in the offline site with its server gone."""

from statistics import median

from tools.bench.site_runs import Bench, Figures
from tools.bench.stopwatch import attach, tap_ms
from tools.drivers import reference_round as reference
from tools.drivers.fake_camera import FakeCamera
from tools.drivers.installed import Installed
from tools.drivers.phone import Phone
from tools.drivers.static_server import StaticServer

ROUNDS = 4
# Nobody points a phone at a table faster than this. The reader warms up meanwhile.
AIMING_MS = 2000


def photo_figures(bench: Bench) -> Figures:
    camera, times, inputs = FakeCamera(bench.scratch), [], []

    def timed_shot(phone: Phone) -> None:
        phone.page.wait_for_timeout(AIMING_MS)
        times.append(tap_ms(phone, phone.aim("Take the photo"), "Enlarge the photo"))

    with Installed(bench.playwright, bench.scratch / "photo", camera.arguments) as installed:
        with StaticServer(bench.site) as server:
            phone = installed.start().open(server.url)
            phone.new_game("5005")
            reference.fetch_the_reader(phone)
        phone = installed.start().open(server.url)
        attach(phone)
        for number in range(1, ROUNDS + 1):
            before = phone.gestures
            reference.with_photos(phone, camera, choosing=number == 1, shoot=timed_shot)
            reference.save(phone, number)
            phone.see(f"Us: {1065 * number}.", f"Them: {380 * number}.")
            inputs.append(phone.gestures - before)
    boards, hands = times[0::2], times[1::2]
    return {
        "inputs_photo": inputs[0],
        "inputs_photo_remembered": max(inputs[1:]),
        "photo_read_ms": median(boards),
        "photo_read_worst_ms": max(boards),
        "photo_read_hand_ms": median(hands),
    }
