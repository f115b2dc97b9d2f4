import type { ReactNode } from "react";

import logo from "../logo.svg";
import { ErrorNotice } from "../parts/status.tsx";

import { currentToken, signIn } from "../sign-in.ts";

export function SignInPage(): ReactNode {
  return (
    <main className="sign-in">
      <form className="card padded" action={(form) => signIn(String(form.get("token")).trim())}>
        <img src={logo} alt="" width={40} height={40} />
        <h1>Sign in to ActionTable</h1>
        <p className="muted">
          Paste the token that <code>actiontable serve</code> printed, or a JWT from your identity provider.
        </p>
        <ErrorNotice error={currentToken() ? new Error("That token is not valid, or not any more.") : null} />
        <label className="field">
          <span>Token</span>
          <input name="token" type="password" autoComplete="off" required pattern="\s*[!-~]+\s*" autoFocus />
        </label>
        <button className="primary">Sign in</button>
      </form>
    </main>
  );
}
