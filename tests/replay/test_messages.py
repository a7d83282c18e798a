"""What a page says for a moment is a message or progress, by what takes it away."""

import pytest

from pytest_taskv3 import step
from tests.replay.conftest import SAVE

PAGE = """<button id=b>Save</button><p id=out></p><p id=ready hidden>Hidden so far</p>
<style>@keyframes fade { 0%% { opacity: 0 } 50%% { opacity: 1 } to { opacity: 0 } }</style><script>
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
const post = () => fetch("/save", {method: "POST"});
const say = (text, ms) => {
  const p = document.body.appendChild(document.createElement("p"));
  p.append(text);
  if (ms) setTimeout(() => p.remove(), ms);
  return p };
const render = (draw) => {
  const {port1, port2} = new MessageChannel();
  port1.onmessage = draw;
  port2.postMessage(0) };
b.onclick = async () => { %s }</script>"""


def said(deck):
    steps = deck.playback.to_save.steps
    return sorted(m.name for step in steps if step.checkpoint for m in step.checkpoint.messages)


@pytest.fixture(autouse=True)
def _routes(site):
    site.add("/save", "")
    site.add("/slow", "", delay=0.4)
    site.add("/next", "<h1>Orders</h1>")


def test_whatever_the_page_takes_away_by_itself_is_a_message(play):
    html = PAGE % (
        """await post();
    say("For an instant", 5);
    say("Wait for it...", 30);
    b.textContent = "On the button"; setTimeout(() => b.textContent = "Save", 60);
    out.textContent = "First"; setTimeout(() => out.textContent = "Second", 70);
    ready.hidden = false; setTimeout(() => ready.hidden = true, 80);
    const animated = say("Animated");
    animated.animate({opacity: [1, 0]}, {duration: 200, fill: "forwards"});
    say("Styled").style.animation = "fade .2s forwards";
    render(() => { const p = say("Rendered"); setTimeout(() => render(() => p.remove()), 90) });
    say("Beside a request", 100); fetch("/slow")"""
    )
    assert said(play(html, timeout_scale=1)) == [
        "Animated",
        "Beside a request",
        "First",
        "For an instant",
        "Hidden so far",
        "On the button",
        "Rendered",
        "Styled",
        "Wait for it...",
    ]
    assert play(html, timeout_scale=1).changes == []


def test_what_goes_with_the_work_is_progress_whatever_it_says(play):
    html = PAGE % (
        """const [plain, fading, least] = [say("Hold on"), say("Fading"), say("Least")];
    await Promise.all([post(), sleep(200)]);
    least.remove();
    const next = say("Second step");
    await fetch("/slow");
    [plain, next].forEach((p) => p.remove());
    setTimeout(() => fading.remove(), 100);
    for (let n = 0; n < 8; n++) {
      out.textContent = "Done, thank you".slice(0, n + 8); await sleep(20) }"""
    )
    quick = PAGE % "await post(); out.textContent = 'Done, thank you'"
    assert said(play(html, timeout_scale=1)) == []
    assert play(quick).changes == []
    assert play(html, timeout_scale=1).changes == []


def test_a_late_spinner_is_progress_though_a_timer_began_the_rendering_that_ends_it(play):
    """The request is synchronous so that its answer surely comes before that rendering."""
    html = PAGE % (
        """await post(); await sleep(20);
    const spinner = say("Running");
    await sleep(20);
    render(() => spinner.remove());
    const request = new XMLHttpRequest();
    request.open("GET", "/next", false); request.send()"""
    )
    assert said(play(html)) == []


@pytest.mark.parametrize("leave", ["await sleep(50);", ""], ids=["soon", "at once"])
def test_a_message_before_a_redirect_is_compared(play, leave):
    html = PAGE % f"say('Hold on'); await post(); say('WORDS'); {leave} location = '/next'"
    assert said(play(html.replace("WORDS", "Saved"))) == ["Saved"]
    assert play(html.replace("WORDS", "Payment failed")).changes == [
        ("message", 'text "Saved"', 'text "Payment failed"')
    ]


def test_a_new_message_is_a_change_however_short(play):
    play(PAGE % "await post()")
    assert play(PAGE % "await post(); say('Payment failed', 5)").changes == [
        ("message", "", 'text "Payment failed"')
    ]


def test_a_cassette_without_the_check_compares_only_toasts(play):
    html = PAGE % "await post(); say('Saved', 5); MORE"
    assert said(play(html.replace("MORE", ""), skip_checks=["messages"])) == []
    assert play(html.replace("MORE", "await sleep(20); say('Payment failed', 1100)")).changes == [
        ("message", "", 'text "Payment failed"')
    ]


def test_a_loading_screen_says_nothing_but_a_new_page_may(play):
    html = """<p id=splash>Loading</p><p id=slot>One moment</p><p id=flash>Signed in</p><script>
    setTimeout(() => slot.outerHTML = "<button>Start</button>", 1200);
    setTimeout(() => flash.remove(), 1150);
    fetch("/save").then(() => {
      splash.textContent = "Drawing"; setTimeout(() => splash.remove(), 1100) })</script>"""
    assert said(play(html, [], timeout_scale=1)) == ["Signed in"]


def test_a_toast_that_a_script_slides_shut_is_waited_out(play):
    html = PAGE % (
        """const p = say("Deployed");
    await sleep(1100);
    let height = 20;
    const slide = () => { p.style.height = `${--height}px`;
      height ? requestAnimationFrame(slide) : p.remove() };
    slide()"""
    )
    assert said(play(html, timeout_scale=1)) == ["Deployed"]


def test_a_toast_whose_time_is_counted_in_frames_is_a_message(play):
    html = PAGE % (
        """const [p, end] = [say("Job saved"), Date.now() + 1300];
    p.role = "status";
    const count = () => Date.now() < end ? requestAnimationFrame(count) : render(() => p.remove());
    count()"""
    )
    assert said(play(html, timeout_scale=1)) == ["Job saved"]
    assert play(html).changes == []


def test_replay_waits_for_a_worker_that_had_warmed_up_and_for_no_other(play):
    html = """<button onclick="start()">Save</button>
    <button onclick="out.append(state)">Close</button><p id=out></p><script>
    const worker = (source) => new Worker(URL.createObjectURL(new Blob([source])));
    let state = "cold";
    worker("");
    const start = () => worker("setTimeout(postMessage, 1200, 0)").onmessage = () => state = "warm";
    </script>"""
    turns = [*SAVE, step.click("button", "Close")]
    assert play(html, turns, timeout_scale=1).saved.count("ready_workers: 1") == 1
    # At this scale, a wait for the idle worker would take a quarter of an hour.
    replay = play(html, turns, timeout_scale=100)
    assert (replay.changes, replay.text.endswith("warm")) == ([], True)


def test_a_toast_that_a_shared_animator_slides_away_is_waited_out(play):
    html = PAGE % (
        """let jobs = [];
    const tick = () => {
      jobs = jobs.filter((job) => job());
      if (jobs.length) requestAnimationFrame(tick) };
    const slide = (el, done) => {
      const end = performance.now() + 400;
      jobs.push(() => { el.style.marginTop = `${(end - performance.now()) / 40}px`;
        return performance.now() < end || void done() });
      requestAnimationFrame(tick) };
    await post();
    const toast = say("Deployed");
    slide(toast, () => setTimeout(() => slide(toast, () => toast.remove()), 3200))"""
    )
    assert said(play(html, timeout_scale=1)) == ["Deployed"]


def test_a_toast_is_waited_out_beside_a_watchdog_of_the_same_length(play):
    watchdog = """<script>let dog; setInterval(() => {
      clearTimeout(dog); dog = setTimeout(() => console.error("The server is gone"), 1500) }, 400)
    </script>"""
    assert said(play(PAGE % 'await post(); say("Saved", 1500)' + watchdog)) == ["Saved"]


def test_a_text_that_was_there_before_the_action_and_fades_out_is_no_message(play):
    html = "<p id=tip>Tooltip</p>" + PAGE % (
        """tip.animate({opacity: [0, 0]}, {duration: 300, fill: "forwards"})
      .onfinish = () => tip.remove();
    tip.className = "leaving";
    out.append("Done"); setTimeout(() => {}, 50)"""
    )
    assert said(play(html)) == []


def test_a_spinner_that_shows_only_once_the_work_is_slow_is_no_message(play):
    html = PAGE % (
        """await post();
    await sleep(30);
    const spinner = say("Running");
    let isDone = false;
    post().then(() => isDone = true);
    do await sleep(400); while (!isDone);
    spinner.remove()"""
    )
    assert said(play(html, timeout_scale=1)) == []


def test_a_toast_that_goes_piece_by_piece_says_nothing_new_meanwhile(play):
    """Without its button it reads as one control, and without its words as a nameless one."""
    html = PAGE % (
        """const toast = say("");
    toast.innerHTML = "<span>Sent</span><button>Undo</button>";
    toast.className = "toast-success"; toast.style.height = "30px"; toast.onclick = () => {};
    await sleep(1100);
    toast.dataset.leaving = '';
    for (const part of [toast.lastChild, toast.firstChild, toast]) {
      await part.animate({opacity: [1, 0]}, {duration: 60, fill: "forwards"}).finished }
    toast.remove()"""
    )
    assert said(play(html, timeout_scale=1)) == ["Sent", "Undo"]
    assert play(html).changes == []
