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

function letter({ to, subject, text, token }) {
  const answer = element("input", {
    name: "answer",
    placeholder: "approve, or reject",
    required: true,
    ariaLabel: "Your reply",
  });
  const result = element("small", { role: "status" });
  const form = element("form", { className: "row" }, answer, element("button", {}, "Reply"), result);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const { accepted, code, detail } = await post("/api/replies", {
      token,
      subject: `Re: ${subject}`,
      text: answer.value,
    });
    const refusal = code === "CDOWF_NO_CONDS_MATCHED" ? 'Start your reply with "approve" or "reject".' : detail;
    result.textContent =
      refusal ?? (accepted ? "Sent." : "Ignored: this was answered already, or the claim has moved on.");
  };
  return element(
    "li",
    {},
    element("strong", {}, subject),
    element("small", {}, `To ${to}`),
    element("p", {}, text),
    token ? form : "",
  );
}

async function openMailbox() {
  const letters = element("ul", { className: "letters" }, ...(await read()).mailbox.toReversed().map(letter));
  const close = element("button", { className: "quiet close", onclick: () => dialog.close() }, "Close");
  const dialog = element(
    "dialog",
    { ariaLabel: "Mailbox", onclose: () => dialog.remove() },
    element("h2", {}, "Everyone’s mail"),
    close,
    letters,
  );
  document.body.append(dialog);
  dialog.showModal();
}

const { role, roles, now } = await read();
const time = element("span", { className: "wide-only" });
const showTime = (ms) =>
  (time.textContent = new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }));
showTime(now);
const switcher = element(
  "select",
  { ariaLabel: "Act as" },
  ...roles.map((name) => element("option", { selected: name === role }, name)),
);
switcher.onchange = () => {
  document.cookie = `demo-role=${switcher.value}; path=/; samesite=strict`;
  location.reload();
};
const nextDay = element(
  "button",
  {
    onclick: () =>
      post("/demo/next-day", {})
        .then(read)
        .then((state) => showTime(state.now)),
  },
  "+1 day",
);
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
