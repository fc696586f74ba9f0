// Talking to the server.
const query = new URLSearchParams(location.search);
const token = query.get("token") ?? "";
const headers = { "X-Cardgen-Token": token };

/** The server would not do it, and `problems` say why. */
export class Refusal extends Error {
  constructor(problems, stale = false) {
    super(problems[0].message);
    Object.assign(this, { problems, stale });
  }
}

export const refusal = (message) => new Refusal([{ severity: "error", message }]);

/** A restarted editor answers, but to another token. */
function disconnected(wasRestarted) {
  document.dispatchEvent(new CustomEvent("disconnected", { detail: { wasRestarted } }));
  return refusal("the editor is not running at this address");
}

async function ask(url, options) {
  let response, text;
  try {
    response = await fetch(url, options);
    text = await response.text();
  } catch {
    throw options.signal?.aborted ? refusal("cancelled") : disconnected(false);
  }
  if (response.status === 403) throw disconnected(true);
  if (!response.ok) throw refusal(text);
  const reply = JSON.parse(text);
  if (reply.refused) throw new Refusal(reply.refused, reply.stale);
  return reply;
}

export const { games, largestUpload } = await ask("/api/games", { headers });
export const game = games.includes(query.get("game")) ? query.get("game") : games[0];
const route = (path, parameters) => `/api/${encodeURIComponent(game)}/${path}?${new URLSearchParams(parameters)}`;

/** For links and images, which cannot send a header. */
export const address = (path, parameters = {}) => route(path, { ...parameters, token });
export const get = (path, parameters = {}) => ask(route(path, parameters), { headers });

export function post(path, body = {}, parameters = {}) {
  const json = { ...headers, "Content-Type": "application/json" };
  return ask(route(path, parameters), { method: "POST", headers: json, body: JSON.stringify(body) });
}

export async function upload(path, file, parameters, signal) {
  if (file.size > largestUpload) throw refusal(`it is larger than ${largestUpload / 1e6} MB; use “cardgen add” for it`);
  // A file that cannot be read would look like a server that has stopped.
  await file.slice(0, 1).arrayBuffer().catch(() => Promise.reject(refusal("the browser cannot read this file")));
  return ask(route(path, parameters), { method: "POST", headers, body: file, signal });
}

export function openGame(name) {
  query.set("game", name);
  location.search = query;
}
