"""What a visit to the table transfers, headers and the socket's first frame included."""

from .steps import press

FIRST_VISIT, LATER_VISIT = 200_000, 20_000


def transferred(page, url):
    sizes, network = [], page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    frames = []

    def note(frame):
        frames.append(len(frame.encode()))

    page.once("websocket", lambda socket: socket.on("framereceived", note))
    page.goto(url, wait_until="networkidle")
    page.wait_for_function("() => window.connected")
    network.detach()
    return sum(sizes) + frames[0]


def test_a_first_visit_and_a_later_one_are_light(server, new_page):
    page = new_page(360, 640)
    page.add_init_script("document.addEventListener('table:frame', () => connected = true)")
    first, later = (transferred(page, press(page, server, "/play/")) for _ in range(2))
    print(f"First visit: {first:,} bytes. Later: {later:,}.")
    assert 50_000 < first < FIRST_VISIT
    assert later < LATER_VISIT
