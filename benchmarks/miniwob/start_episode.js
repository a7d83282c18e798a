// Starts the episode that the URL's `seed` names, as soon as the task page has loaded. The time
// limit, the score board and the START cover belong to MiniWoB++'s own harness, not to the task,
// so they are taken away.
document.addEventListener("DOMContentLoaded", () => {
  // Added now, so that it runs after the page's own `onload`.
  addEventListener("load", () => {
    Math.seedrandom(Number(core.QueryString.seed));
    core.startEpisodeReal();
    // The timer's id stays set, since `endEpisode` gives no reward without one.
    clearTimeout(core.EP_TIMER);
    core.clearTimer();
    core.startEpisode = () => {};
    for (const id of ["reward-display", "click-canvas"]) {
      document.getElementById(id).style.display = "none";
    }
  });
});
