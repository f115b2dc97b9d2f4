import { unescape } from "node:querystring";
import { ActionTableError } from "@actiontable/engine";

export interface Login {
  host: string;
  port: number | undefined;
  secure: boolean;
  user: string;
  pass: string;
}

/** A password may cross any other network only over TLS. */
export const isLoopback = (host: string): boolean => /^(?:localhost|127(?:\.\d+){3}|::1)$/.test(host);

/** The error never shows the URL, which may hold a password. */
export function loginOf(text: string, scheme: "smtp" | "imap"): Login {
  const url = URL.parse(text);
  if (!url?.hostname || ![`${scheme}:`, `${scheme}s:`].includes(url.protocol)) {
    const message = `The ${scheme} setting must be a URL like ${scheme}s://user@mail.example.com. Write a / or # in a password as %2F or %23.`;
    throw new ActionTableError("INVALID_SETUP", message);
  }
  return {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port) || undefined,
    secure: url.protocol.endsWith("s:"),
    user: unescape(url.username),
    pass: unescape(url.password),
  };
}
