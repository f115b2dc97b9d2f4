import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { ActionTableError, createEngine, type Tenant } from "@actiontable/engine";
import { type DefinitionSource, readText } from "@actiontable/engine/files";
import { parseJson } from "@actiontable/schema";
import {
  type Authenticate,
  createApp,
  jwtAuthenticator,
  type JwtOptions,
  listen,
  tokenAuthenticator,
} from "@actiontable/server";
import { describeFindings, withFindings } from "../findings.ts";
import { loadHostModule, parseRoles, parseUser, readSource } from "../inputs.ts";
import { plain } from "../terminal.ts";
import { type MailFlags, setUpMail } from "./mail.ts";

export interface ServeOptions
  extends
    MailFlags,
    Pick<JwtOptions, "issuer" | "audience" | "rolesClaim" | "tenantClaim" | "actingForClaim" | "operatorRole"> {
  encoding?: string;
  database: string;
  port: number;
  host: string;
  plugins?: string;
  jwks?: string;
  roles?: string;
  /** Of the files to deploy, and of the printed tokens. */
  tenant?: string;
  /** Each is an id, or `id:Role,Role`. */
  user?: string[];
  json?: boolean;
}

interface Authentication {
  authenticate: Authenticate;
  token?: string;
  /** The tokens of `--user`, by id. */
  users?: Record<string, string>;
}

function withPrintedTokens({ roles, tenant, user: users = [] }: ServeOptions): Authentication {
  const callers = [
    { user: { id: "operator", roles: parseRoles(roles) }, operator: true },
    ...users.map((text) => ({ user: parseUser(text) })),
  ].map((caller) => ({ caller: { ...caller, tenant }, token: randomBytes(32).toString("base64url") }));
  const authenticators = callers.map(({ token, caller }) => tokenAuthenticator(token, caller));
  return {
    authenticate: (request) => authenticators.map((each) => each(request)).find(Boolean),
    token: callers[0]?.token as string,
    users: Object.fromEntries(callers.slice(1).map(({ caller, token }) => [caller.user.id, token])),
  };
}

async function chooseAuthentication(options: ServeOptions): Promise<Authentication> {
  const { jwks: keys, issuer, audience, rolesClaim, tenantClaim, actingForClaim, operatorRole, tenant } = options;
  const claims = { issuer, audience, rolesClaim, tenantClaim, actingForClaim, operatorRole };
  // From the environment alone, since every user of the machine can read a command line.
  const secret = process.env.ACTIONTABLE_JWT_SECRET;
  if ([secret, keys, ...Object.values(claims)].some((setting) => setting !== undefined)) {
    if (options.roles !== undefined || options.user)
      throw new ActionTableError(
        "INVALID_SETUP",
        "--roles and --user are for printed tokens. With JWTs, each token names its user and roles.",
      );
    const jwks =
      keys === undefined || keys.includes("://")
        ? keys
        : (parseJson(await readText(keys), "INVALID_SETUP") as JwtOptions["jwks"]);
    const verify = jwtAuthenticator({ secret, jwks, ...claims });
    if (tenantClaim || tenant === undefined) return { authenticate: verify };
    return {
      async authenticate(request) {
        const caller = await verify(request);
        return caller && { ...caller, tenant };
      },
    };
  }
  return withPrintedTokens(options);
}

async function deployAll(tenant: Tenant, sources: DefinitionSource[]): Promise<void> {
  for (const source of sources)
    await withFindings(source, () => tenant.deploy(source.definition, { allowPlugins: true }));
  // Only now, since a child may come after its parent.
  for (const source of sources) {
    const warnings = await tenant.check(source.definition, { allowPlugins: true });
    if (warnings.length > 0) console.error(describeFindings(warnings, source, process.stderr));
  }
}

export async function serve(paths: string[], options: ServeOptions): Promise<boolean> {
  const { authenticate, token, users } = await chooseAuthentication(options);
  const host = await loadHostModule(options.plugins);
  using mail = await setUpMail(options, host);
  const onError = (error: unknown): void =>
    console.error(error instanceof ActionTableError ? plain(error.message) : error);
  await using engine = await createEngine({ database: options.database, ...host, deliver: mail.deliver, onError });
  const tenant = options.tenant === undefined ? engine : engine.tenant(options.tenant);
  if (options.tenantClaim && tenant === engine && paths.length > 0)
    throw new ActionTableError(
      "INVALID_SETUP",
      "With --tenant-claim, each tenant has its own definitions. Name with --tenant whose these files are.",
    );
  await deployAll(tenant, await Promise.all(paths.map((path) => readSource(path, options))));
  await using _mailbox = await mail.watch(engine);
  const shutdown = new AbortController();
  const server = await listen(
    createApp({ engine, authenticate, allowPlugins: true, signal: shutdown.signal }),
    options,
  ).catch((cause: Error) => {
    if (cause instanceof ActionTableError) throw cause;
    throw new ActionTableError("INVALID_SETUP", `${cause.message}. Choose another --port or --host.`, { cause });
  });
  // Once only, so that a second signal ends the process at once.
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => shutdown.abort());
  if (options.json) console.log(JSON.stringify({ url: server.url, token, users }));
  else {
    console.log(
      `Serving ${plain(options.database.replace(/\/\/.*@|\?.*/g, (secret) => (secret.startsWith("?") ? "" : "//")))} at ${server.url}/api`,
    );
    console.log(
      token
        ? `Operator token: ${token}\nConsole: ${server.url}/console/#token=${token}`
        : `Console: ${server.url}/console/`,
    );
    for (const [id, its] of Object.entries(users ?? {}))
      console.log(`Console as ${plain(id)}: ${server.url}/console/#token=${its}`);
    if (!mail.deliver)
      console.log(
        "Messages wait in the outbox. To send them, give --smtp, or export deliver from the module of --plugins.",
      );
  }
  await once(shutdown.signal, "abort");
  await server.close();
  return true;
}
