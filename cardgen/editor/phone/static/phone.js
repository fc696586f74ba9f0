// Send photos and captions one at a time, and show how each fares.
const $ = (selector) => document.querySelector(selector);
const limits = fetch("limits").then((response) => response.json());
const UNREACHABLE = "The host’s computer did not answer. Check your Wi-Fi, or scan the code again.";
let queue = Promise.resolve();

const element = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);

/** Resolves with the reason for a failure, or with null. */
async function transmit(address, body, bar) {
  const { photoBytes } = await limits;
  if (body.size > photoBytes) return `A photo can have at most ${photoBytes / 1e6} MB.`;
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", address);
    request.upload.onprogress = (event) => (bar.value = event.loaded / (event.total || 1));
    request.onload = () => resolve(request.status === 200 ? null : request.responseText);
    request.onerror = request.onabort = () => resolve(UNREACHABLE);
    request.send(body);
  });
}

function showTally() {
  const count = (selector) => document.querySelectorAll(selector).length;
  const failed = count("li.failed") ? `, ${count("li.failed")} failed` : "";
  $("#tally").textContent = `${count("li.sent")} of ${count("li")} sent${failed}`;
}

function send(kind, label, body) {
  const isAdult = $("#adult").checked;
  const row = element("li");
  const name = element("span", { textContent: isAdult ? `18+ · ${label}` : label });

  function attempt() {
    const bar = element("progress", { value: 0, ariaLabel: `Sending ${label}` });
    row.className = "";
    row.replaceChildren(name, bar);
    showTally();
    queue = queue.then(async () => {
      const failure = await transmit(isAdult ? `${kind}?adult` : kind, body, bar);
      row.className = failure ? "failed" : "sent";
      row.replaceChildren(name, element("output", { textContent: failure ?? "Sent" }));
      if (failure && kind === "captions" && !$("#caption").value) $("#caption").value = label;
      if (!failure && kind === "captions" && $("#caption").value === label) $("#caption").value = "";
      if (failure) row.append(element("button", { textContent: "Try again", onclick: attempt }));
      showTally();
    });
  }

  $("#sent").prepend(row);
  attempt();
}

$("#choose").onclick = () => $("#photos").click();
$("#photos").onchange = ({ target }) => {
  for (const file of target.files) send("photos", file.name, file);
  target.value = "";
};
$("form").onsubmit = (event) => {
  event.preventDefault();
  const text = $("#caption").value.trim();
  if (text) send("captions", text, text);
  $("#caption").value = "";
};

const { photoBytes, captionCharacters } = await limits;
$("#limits").textContent = `A photo can have up to ${photoBytes / 1e6} MB, and a caption ${captionCharacters} characters.`;
