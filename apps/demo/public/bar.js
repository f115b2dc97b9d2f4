// The demo's bar under the console: switch the role, move the clock, read and answer mail.

const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
const read = () => fetch("/demo/state").then((response) => response.json());
const post = (url, body) =>
  fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) }).then(
    (response) => response.json(),
  );

const timeOf = (ms) => new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

const REFUSALS = {
  "no-vote": 'That is no vote, so it did not count. Write only "Approve" or "Reject".',
  stale: "It did not count, since the data has changed after this mail.",
  "bad-token": "It did not count: this was answered already, or the matter has moved on.",
};

function letter({ to, subject, text, token, instanceId, at }) {
  const answer = element("input", {
    name: "answer",
    placeholder: "approve, or reject",
    required: true,
    ariaLabel: "Your reply",
  });
  const result = element("small", { role: "status" });
  const fields = element("fieldset", { className: "row" }, answer, element("button", {}, "Reply"));
  const form = element("form", {}, fields, result);
  form.onsubmit = async (event) => {
    event.preventDefault();
    fields.disabled = true;
    const reply = { token, subject: `Re: ${subject}`, text: answer.value };
    const { accepted, reason, detail } = await post("/api/replies", reply).catch(() => ({
      detail: "The demo does not answer.",
    }));
    result.textContent = accepted ? "Sent." : (REFUSALS[reason] ?? detail);
    fields.disabled = accepted === true;
  };
  const link = element(
    "a",
    { href: `#/instances/${instanceId}`, onclick: () => link.closest("dialog").close() },
    "Open it",
  );
  return element(
    "li",
    {},
    element("strong", {}, subject),
    element("small", {}, `To ${to} · ${timeOf(at)} · `, link),
    element("p", {}, text),
    token ? form : "",
  );
}

async function openMailbox() {
  const letters = element("ul", { className: "letters" }, ...(await read()).mailbox.toReversed().map(letter));
  const close = element("button", { className: "quiet close", onclick: () => dialog.close() }, "Close");
  const dialog = element(
    "dialog",
    { className: "modal mailbox", ariaLabel: "Mailbox", onclose: () => dialog.remove() },
    element("h2", {}, "Everyone’s mail"),
    close,
    letters,
  );
  document.body.append(dialog);
  dialog.showModal();
}

const { role, roles, now } = await read();
const time = element("span", { className: "wide-only" });
time.textContent = timeOf(now);
const switcher = element(
  "select",
  { ariaLabel: "Act as", autocomplete: "off" },
  ...roles.map((name) => element("option", { selected: name === role }, name)),
);
// The role is a cookie, and so the same in every tab.
const tabs = new BroadcastChannel("demo");
tabs.onmessage = () => location.reload();
switcher.onchange = () => {
  document.cookie = `demo-role=${switcher.value}; path=/; samesite=strict`;
  tabs.postMessage("role");
  location.reload();
};
async function refresh() {
  const state = await read();
  if (state.role !== role) location.reload();
  time.textContent = timeOf(state.now);
}
const tryRefreshing = () => refresh().catch(() => {});
setInterval(tryRefreshing, 10_000);
for (const type of ["focus", "pageshow"]) addEventListener(type, tryRefreshing);
const nextDay = element("button", { onclick: () => post("/demo/next-day", {}).then(refresh) }, "+1 day");
const mailbox = element("button", { onclick: openMailbox }, "Mailbox");
document.head.append(element("link", { rel: "stylesheet", href: "/demo/bar.css" }));
document.body.append(
  element(
    "aside",
    { className: "demo-bar", ariaLabel: "Demo" },
    element("strong", {}, "Demo"),
    switcher,
    time,
    nextDay,
    mailbox,
  ),
);
