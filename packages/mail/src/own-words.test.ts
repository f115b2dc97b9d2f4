import { describe, expect, it } from "vitest";
import { parseReply } from "./index.ts";
import { mailWith } from "./servers.fixture.ts";

const sent = {
  subject: "Claim 42",
  text: "A claim for the hotel and the flight to Köln awaits you, at 840 euros in all.\n\nReply approve or reject.",
};
const US = "Flow <flow@example.com>";
const WRAPPED = sent.text.replace("awaits ", "awaits\n");
const MARKED = WRAPPED.replace(/^/gm, "> ");
const HTML = sent.text.replaceAll("\n", "<br>");
const fields = (from, date, to, subject, us = US) =>
  `${from} ${us}\n${date} 7.1.2030 09:00\n${to} Boss <boss@example.com>\n${subject} Claim 42\n`;

async function read(body, type = "text/plain; charset=utf-8", known = sent) {
  const raw = mailWith([`To: ${US}`, "Subject: Re: Claim 42", `Content-Type: ${type}`], body);
  return (await parseReply(raw, known ?? undefined)).text;
}

const HEADINGS = {
  "Gmail, English": `On Mon, Jan 7, 2030 at 9:00 AM ${US} wrote:`,
  "Gmail, wrapped": "On Mon, Jan 7, 2030 at 9:00 AM Flow <\nflow@example.com> wrote:",
  "Gmail, wrapped late": `On Mon, Jan 7, 2030 at 9:00 AM ${US}\nwrote:`,
  "Gmail, German": `Am Mo., 7. Jan. 2030 um 09:00 Uhr schrieb ${US}:`,
  "Gmail, Japanese": `2030年1月7日(月) 9:00 ${US}:`,
  "Gmail, Turkish": `${US}, 7 Oca 2030 Pzt, 09:00 tarihinde şunu yazdı:`,
  "Apple Mail, French": `Le 7 janv. 2030 à 09:00, ${US} a écrit\u00a0:`,
  "Yahoo, Spanish": `    En lunes, 7 de enero de 2030, 09:00:00 CET, ${US} escribió:`,
  "Thunderbird, Polish": "W dniu 7.01.2030 o 09:00, Flow pisze:",
  "Thunderbird, Greek": "Στις 7/1/30 09:00, ο/η Flow έγραψε:",
  "Outlook, English": `${"_".repeat(32)}\n${fields("From:", "Sent:", "To:", "Subject:")}`,
  "Outlook, names alone": fields("From:", "Sent:", "To:", "Subject:", "Flow"),
  "Outlook, French": fields("De\u00a0:", "Envoyé\u00a0:", "À\u00a0:", "Objet\u00a0:"),
  "Outlook, Chinese": fields("发件人:", "发送时间:", "收件人:", "主题:"),
  "Outlook, Russian": `-----Исходное сообщение-----\n${fields("От:", "Отправлено:", "Кому:", "Тема:")}`,
  "a phone": `-------- Original message --------From: ${US} Date: 07/01/2030 09:00 To: boss@example.com Subject: Claim 42`,
};

describe.each(Object.entries(HEADINGS))("in the layout of %s", (_name, heading) => {
  it.each([
    "No.",
    "Rejected for this reason:",
    "From: 3 May\nTo: 5 May\n----------\nOnly those days.\n\nRegards",
    "Paid on 3.1.2030 at 10:15, see the receipt",
  ])("keeps %j and none of our words", async (answer) => {
    for (const quote of [MARKED, WRAPPED, WRAPPED.replace("ö", "?")])
      expect(await read(`${answer}\n\n${heading}\n${quote}\n`)).toBe(answer);
  });

  it("keeps an answer that touches the heading, or stands below the quote", async () => {
    for (const quote of [MARKED, WRAPPED]) {
      expect(await read(`No.\n${heading}\n${quote}`)).toBe("No.");
      expect(await read(`${heading}\n${quote}\n\nApprove`)).toBe("Approve");
    }
  });
});

it.each([
  [`No.\n\n${sent.text}`, "No."],
  [`yes\n\nSent from my iPhone\n\n> On 7 Jan 2030, at 09:00, ${US} wrote:\n> \n${MARKED}`, "yes"],
  ["yes to the hotel\nbut NO to this line:\n> flight", "yes to the hotel\nbut NO to this line:"],
  ["No:\n> 5,000 needs a director", "No:\n> 5,000 needs a director"],
  ["No.\nSent from Köln, it came too late", "No.\nSent from Köln, it came too late"],
  [
    `See below\n\n${HEADINGS["Outlook, French"]}\n${sent.text.replace("\n\n", "\nNot the flight!\n")}`,
    "See below\n\nNot the flight!",
  ],
  [
    `No.\n\nFrom: Aide <aide@example.com>\nTo: Boss\n\nI would approve.\n\n${HEADINGS["Outlook, French"]}\n${sent.text}`,
    "No.",
  ],
  [`No.-------- Original message --------From: ${US} Subject: Claim 42 ${sent.text}`, "No."],
  [`👍\n-- \nThe office\n\n${MARKED}`, "👍"],
])("reads %j", async (body, expected) => {
  expect(await read(body)).toBe(expected);
});

it.each([
  `<div>yes</div><span class="gmail_signature_prefix">-- </span><br><div class="gmail_signature">The office</div><div>${HEADINGS["Gmail, English"].replace("<", "&lt;")}</div><blockquote>${HTML}</blockquote>`,
  `<p>yes</p><hr><div><b>De&nbsp;:</b> Flow &lt;<a href="mailto:flow@example.com">flow@example.com</a>&gt;<br><b>Objet&nbsp;:</b> Claim 42</div><div>${HTML}</div>`,
  `<div>yes</div><div class="yahoo_quoted"><div>On Monday, 7 January 2030 at 09:00:00 GMT, Flow &lt;flow@example.com&gt; wrote:</div><div><br></div><div>${HTML}</div></div>`,
])("reads HTML, alone, beside a blank plain part, and above a footer (%#)", async (html) => {
  const part = (type, text) => `--b\r\nContent-Type: ${type}; charset=utf-8\r\n\r\n${text}\r\n`;
  expect([
    await read(html, "text/html; charset=utf-8"),
    await read(`${part("text/plain", " ")}${part("text/html", html)}--b--`, "multipart/alternative; boundary=b"),
    await read(`${part("text/html", html)}${part("text/plain", "A footer")}--b--`, "multipart/mixed; boundary=b"),
  ]).toEqual(["yes", "yes", "yes\n\nA footer"]);
});

it("takes an answer in our very words for the sender's", async () => {
  const asked = { subject: "Claim 42", text: "Reply with one of:\nApprove\nReject" };
  expect(await read(`Approve\n\n${HEADINGS["Outlook, English"]}\n${asked.text}`, undefined, asked)).toBe("Approve");
  expect(await read("Approve", undefined, asked)).toBe("Approve");
});

const [OUTLOOK, GMAIL] = [HEADINGS["Outlook, English"], HEADINGS["Gmail, English"]];
const CHOICE =
  "Choose one of these lines for the laptop:\nI approve this request in full\nI reject this request in full";

it.each([
  ["840 euros.\n✅ Approve\n❌ Reject", `${OUTLOOK}\n840 euros.\nApprove\nReject\n\nReject`, "Reject"],
  ["840 euros.\nBestätigen\nAblehnen", `${OUTLOOK}\n840 euros.\nBest?tigen\nAblehnen\n\nAblehnen`, "Ablehnen"],
  [
    CHOICE,
    `Hi,\nI reject this request in full\n\n${GMAIL}\n${CHOICE.replace(/^/gm, "> ")}`,
    "Hi,\nI reject this request in full",
  ],
  [
    CHOICE,
    `${OUTLOOK}\n${CHOICE}\n\nNo, I cannot approve this request in full`,
    "No, I cannot approve this request in full",
  ],
  [CHOICE, `${OUTLOOK}\n${CHOICE.replace("laptop:", "laptop: No, 800 at most")}`, "No, 800 at most"],
  ["840 euros.\n- Approve\n- Reject", `${OUTLOOK}\n840 euros.\n * Approve\n * Reject`, ""],
  [CHOICE, "Approve\nSent from my phone, so check the invoice.", "Approve\nSent from my phone, so check the invoice."],
  [CHOICE, `${GMAIL}\n> Choose one\nBy 15.01.2030 12:00 for this:\n> the laptop`, "By 15.01.2030 12:00 for this:"],
  [
    "请查看https://example.com/1然后回复同意或拒绝。",
    `不同意\n\n${OUTLOOK}\n请查看https://example.com/1然后回复同意或\n拒绝。`,
    "不同意",
  ],
  [CHOICE, `${CHOICE.split("\n")[0]}\nNo.\n\n${GMAIL}\n${CHOICE.replace(/^/gm, "> ")}`, "No."],
  [CHOICE, `${GMAIL}\n> [...]\n\nReject`, "Reject"],
  [
    CHOICE,
    `No.\n\n${fields("From:", "Sent:", "To:", "Subject: RE:", "Aide")}\nApprove\n\n${OUTLOOK}\n${CHOICE}`,
    "No.",
  ],
])("tells the answer from a message that suggests its words (%#)", async (text, body, expected) => {
  expect(await read(body, undefined, { ...sent, text })).toBe(expected);
});

it("leaves out what is struck out", async () => {
  expect(await read("<div><s>Approve</s></div><div>Reject</div>", "text/html")).toBe("Reject");
});

it.each([
  ["x\n".repeat(100_001), "text/plain", /100000 lines/],
  ["<b>".repeat(50_001), "text/html", /50000 tags/],
])("refuses a mail past a limit (%#)", async (body, type, message) => {
  await expect(read(body, type)).rejects.toThrow(message);
});
