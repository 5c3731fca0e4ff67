// Turns over frames that the game has drawn. It knows nothing of what is in them.
"use strict";
const $ = id => document.getElementById(id);
const numbers = name => $("player").dataset[name].split(" ").map(Number);
const turns = numbers("turns"), seconds = numbers("seconds"), last = turns.length - 1;
const passages = [...$("story").querySelectorAll("a")];
const narrow = matchMedia("(max-width: 699px)"), storyBeside = matchMedia("(min-width: 1100px)");
const SPEEDS = [1, 2, 4, 8, 16], ROW = 1.17, SMALLEST = 11, LARGEST = 20;
const recordings = {};
let frame = 0, speed = 0, referee = false, timer = null, recording = null, shown = [];

// In the file numbers count from 1, and 0 is the next that has not come up yet.
function inFull(lists) {
  let next = 0;
  return lists.map(list => list.map(number => number ? number - 1 : next++));
}

async function unpack(name) {
  const bytes = Uint8Array.from(atob($(name).textContent), letter => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  const unpacked = await new Response(stream).json();
  let rows = [];
  unpacked.rows = inFull(unpacked.rows);
  unpacked.frames = inFull(unpacked.frames).map((changes, at) => {
    rows = rows.slice();
    changes.forEach((row, i) => rows[unpacked.changed[at][i]] = row);
    return rows;
  });
  return unpacked;
}

const recordingName = () => `${narrow.matches ? "narrow" : "wide"}-${referee ? "referee" : "players"}`;

async function loadRecording() {
  const name = recordingName(), loaded = await (recordings[name] ??= unpack(name));
  if (name !== recordingName()) return;
  [recording, shown] = [loaded, []];
  $("screen").replaceChildren(...Array.from({ length: recording.size[1] }, () => document.createElement("div")));
  document.body.classList.toggle("referee", referee);
  $("referee")?.setAttribute("aria-pressed", referee);
  fit();
  draw();
}

const pen = document.createElement("canvas").getContext("2d"), widths = {};
pen.font = `100px ${getComputedStyle($("screen")).fontFamily}`;
const widthOf = letter => widths[letter] ??= pen.measureText(letter).width / 100;

// As large as leaves the controls in view.
function fit() {
  if (!recording) return;
  const [columns, rows] = recording.size, style = $("screen").style;
  const room = document.querySelector("main").clientWidth + (narrow.matches ? 24 : storyBeside.matches ? -324 : 0);
  const byWidth = room / columns / widthOf("0");
  const byHeight = (innerHeight - $("player").offsetTop - 128) / rows / ROW;
  const size = Math.min(byWidth, LARGEST, narrow.matches ? Infinity : Math.max(byHeight, SMALLEST));
  style.fontSize = `${size}px`;
  style.width = `${columns}ch`;
  style.setProperty("--row", `${Math.round(size * ROW)}px`);
}

function spanOf(number) {
  const [text, width, style] = recording.spans[number], span = document.createElement("span");
  span.style.cssText = `${recording.styles[style]};width:${width}ch`;
  text.split(/([\u2190-\u25fc\u2660-\u2667])/).forEach((part, isSign) => {
    if (isSign % 2 && widthOf(part) !== widthOf("0")) span.appendChild(document.createElement("i")).textContent = part;
    else span.append(part);
  });
  span.normalize();
  return span;
}

function draw() {
  recording?.frames[frame].forEach((row, y) => {
    if (shown[y] !== row) $("screen").children[y].replaceChildren(...recording.rows[row].map(spanOf));
    shown[y] = row;
  });
  $("scrub").value = frame;
  $("turn").value = turns[frame];
  $("link").href = address();
  const current = passages.findLast(passage => passage.dataset.frame <= frame);
  if (current?.hasAttribute("aria-current")) return;
  $("story").querySelector("[aria-current]")?.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "step");
  if (current && !$("story").matches(":hover")) $("story").scrollTop = current.offsetTop - $("story").clientHeight / 3;
}

// A turn alone means its end; a step counts its commands from 1.
function address() {
  const turn = turns[frame], step = turns[frame + 1] === turn ? `&step=${frame - turns.indexOf(turn) + 1}` : "";
  return `#turn=${turn}${step}${referee ? "&view=referee" : ""}`;
}

function frameOf(turn, step) {
  const end = Math.max(turns.findLastIndex(it => it <= turn), 0);
  return step >= 1 ? Math.min(turns.indexOf(turns[end]) + Math.floor(step) - 1, end) : end;
}

function followAddress() {
  const asked = new URLSearchParams(location.hash.slice(1));
  pause();
  frame = asked.has("turn") ? frameOf(Number(asked.get("turn")), Number(asked.get("step"))) : 0;
  referee = asked.get("view") === "referee" && !!$("referee");
  loadRecording();
}

// Browsers limit how often the address may change.
let remembering;
function remember() {
  clearTimeout(remembering);
  remembering = setTimeout(() => history.replaceState(null, "", address()), 200);
}

function go(to) {
  pause();
  frame = Math.max(0, Math.min(to, last));
  draw();
  remember();
}

function pause() {
  clearTimeout(timer);
  clearTimeout(remembering);
  timer = null;
  $("play").textContent = $("play").dataset.play;
}

function advance() {
  if (frame + 1 >= last) return go(last);
  frame += 1;
  draw();
  timer = setTimeout(advance, 1000 * seconds[frame] / SPEEDS[speed]);
}

function stops() {
  const marks = [...passages, ...(referee ? $("marks").querySelectorAll(".secret") : [])];
  return marks.map(mark => Number(mark.dataset.frame));
}

const actions = {
  play() {
    if (timer) return go(frame);
    if (frame === last) frame = -1;
    $("play").textContent = $("play").dataset.pause;
    advance();
  },
  back: () => go(frame - 1),
  on: () => go(frame + 1),
  earlier: () => go(Math.max(0, ...stops().filter(stop => stop < frame))),
  later: () => go(Math.min(last, ...stops().filter(stop => stop > frame))),
  first: () => go(0),
  last: () => go(last),
  speed() {
    speed = (speed + 1) % SPEEDS.length;
    $("speed").textContent = `×${SPEEDS[speed]}`;
  },
  referee() {
    referee = !referee && !!$("referee");
    loadRecording();
    remember();
  },
  async link() {
    go(frame);
    const link = $("link"), words = link.dataset.words ??= link.textContent;
    await navigator.clipboard.writeText(link.href);
    link.textContent = link.dataset.copied;
    setTimeout(() => link.textContent = words, 1500);
  },
};
const KEYS = {
  " ": "play", ArrowLeft: "back", ArrowRight: "on", p: "earlier", n: "later", Home: "first", End: "last",
  f: "speed", d: "referee",
};

addEventListener("click", event => {
  const target = event.target.closest("[data-frame], button, #link");
  if (!target) return;
  event.preventDefault();
  if (event.detail) target.blur(); // so that Space plays, rather than pressing it again
  if (target.id) return actions[target.id]();
  go(Number(target.dataset.frame));
  if ($("screen").getBoundingClientRect().top < 0) $("player").scrollIntoView({ behavior: "smooth" });
});
addEventListener("keydown", event => {
  const taken = event.target === $("turn") || (event.key === " " && event.target.matches("button"));
  if (taken || event.ctrlKey || event.metaKey || event.altKey || !KEYS[event.key]) return;
  event.preventDefault();
  actions[KEYS[event.key]]();
});
$("scrub").oninput = event => go(Number(event.target.value));
$("turn").onfocus = pause;
const goToTypedTurn = () => go(frameOf(Number($("turn").value)));
$("turn").onchange = goToTypedTurn;
$("turn").onkeydown = event => { if (event.key === "Enter") goToTypedTurn(); };
narrow.onchange = loadRecording;
addEventListener("resize", fit);
addEventListener("hashchange", followAddress);
followAddress();
