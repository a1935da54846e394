"use strict";
// Every position is already on the page: this only picks the one to show.
(function () {
  document.documentElement.classList.add("live");
  var all = function (root, selector) { return Array.prototype.slice.call(root.querySelectorAll(selector)); };

  var games = all(document, ".play").map(function (play) {
    var list = play.querySelector(".moves");
    var moves = all(list, "[data-step]");
    var states = all(play, "[data-from]");
    var disputes = all(play, "[data-before]");
    var now = 0;

    // With `disputed`, the table stays as it was before that move, and the move is told beneath it.
    function show(step, disputed) {
      now = Math.max(0, Math.min(moves.length, step));
      var move = moves[(disputed || now) - 1];
      play.classList.toggle("disputing", Boolean(disputed));
      disputes.forEach(function (dispute) { dispute.hidden = Number(dispute.dataset.before) !== disputed; });
      states.forEach(function (state) {
        state.hidden = now < Number(state.dataset.from) || now > Number(state.dataset.to);
      });
      moves.forEach(function (each) { each.classList.toggle("now", each === move); });
      all(play, ".seat").forEach(function (seat) {
        seat.classList.toggle("moved", Boolean(move) && seat.dataset.seat === move.dataset.seat);
      });
      all(play, "[data-go]").forEach(function (button) {
        button.disabled = now === (/first|back/.test(button.dataset.go) ? 0 : moves.length);
      });
      var top = move ? move.offsetTop : 0;
      var bottom = move ? top + move.offsetHeight : 0;
      if (top < list.scrollTop || bottom > list.scrollTop + list.clientHeight) {
        list.scrollTop = top - list.clientHeight / 3;
      }
    }

    function go(where) {
      show({ first: 0, back: now - 1, next: now + 1, last: moves.length }[where]);
    }

    play.addEventListener("click", function (event) {
      var target = event.target.closest("[data-go], [data-step]");
      if (!target) return;
      if (target.dataset.go) go(target.dataset.go);
      else show(Number(target.dataset.step));
    });

    show(0);
    return { go: go, show: show, play: play };
  });

  // A finding's link is an ordinary one to its move, so the browser's Back returns from it.
  function follow() {
    var move = document.getElementById(location.hash.slice(1));
    games.forEach(function (game) {
      var step = move && game.play.contains(move) && Number(move.dataset.step);
      if (!step || !game.play.querySelector('[data-before="' + step + '"]')) return;
      game.show(step - 1, step);
      game.play.scrollIntoView();
    });
  }

  // The way back leaves the history alone: in a frame that is the history of the page around the report.
  var cameFrom = null;
  window.addEventListener("load", function () { setTimeout(follow); });
  window.addEventListener("hashchange", follow);
  document.addEventListener("click", function (event) {
    var link = event.target.closest(".jump, .return");
    if (!link) return;
    if (link.classList.contains("jump")) {
      cameFrom = link;
      if (link.hash !== location.hash) return;
      event.preventDefault(); // there would be no hashchange
      follow();
    } else if (cameFrom) {
      event.preventDefault();
      cameFrom.scrollIntoView({ block: "center" });
      cameFrom.focus({ preventScroll: true });
    }
  });

  // The arrow keys work the table that is nearest the middle of the window.
  function distance(game) {
    var box = game.play.getBoundingClientRect();
    return Math.abs((box.top + box.bottom - window.innerHeight) / 2);
  }

  document.addEventListener("keydown", function (event) {
    var where = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
    if (!where || !games.length || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    games.reduce(function (a, b) { return distance(b) < distance(a) ? b : a; }).go(where);
  });
})();
