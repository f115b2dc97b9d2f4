import { createRequire } from "node:module";
import { Command, InvalidArgumentError, Option } from "commander";

// Only the arguments are described here. Each command's code, and the packages that it needs, load when it runs.

const { version } = createRequire(import.meta.url)("../package.json") as { version: string };

function wholeNumber(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Write a whole number.");
}

function statePair(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, from, to] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (from && to) return { ...earlier, [from]: to };
  throw new InvalidArgumentError("Write it as Old=New.");
}

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

const jsonLike =
  (example: string) =>
  (text: string): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      throw new InvalidArgumentError(`Write JSON, like '${example}'.`);
    }
  };

/** A time ago like `30d`, or an ISO day or time as it is. */
function pastTime(text: string): string {
  const [, number, unit] = /^(\d{1,6})([dh])$/.exec(text) ?? [];
  return unit ? new Date(Date.now() - Number(number) * (unit === "d" ? 24 : 1) * 3_600_000).toISOString() : text;
}

const FILE = "a definition (.json) or a table (.xlsx, .csv, .tsv, .xml, .json); - for standard input";
const PLUGINS = [
  "--plugins <module>",
  "a module whose default export is the plugins by ProgID; they are all allowed",
] as const;
const ENCODING = ["--encoding <name>", "of files that are not UTF-8, such as windows-1252"] as const;
const REASON = ["--reason <text>", "for the history"] as const;
const JSON_OUTPUT = ["--json", "print JSON"] as const;
const OUTPUT = ["-o, --output <file>", "write to this file, in the format that its ending names"] as const;

const SINCE = ["--since <time>", "like 30d, 12h or 2030-12-31", pastTime] as const;

const database = (): Option =>
  new Option("-d, --database <file-or-url>", "a SQLite file or a postgres:// URL")
    .env("ACTIONTABLE_DATABASE")
    .makeOptionMandatory();
const tenant = (): Option => new Option("--tenant <name>", "work in this tenant").env("ACTIONTABLE_TENANT");

/** `finish` gets each command's work, which tells whether it succeeded. */
export function createProgram(finish: (work: Promise<boolean>) => Promise<void>): Command {
  const program = new Command("actiontable")
    .description("Check, convert, draw, simulate and operate action tables.")
    .version(version)
    .exitOverride()
    .showHelpAfterError("Add --help for usage.")
    .addHelpText(
      "after",
      "\nExit status: 0 for success; 1 for an error, a finding or a failed expectation; 2 for wrong usage.",
    );

  function command(
    usage: string,
    description: string,
    examples: string[],
    run: (...parameters: never[]) => Promise<boolean>,
  ): Command {
    return program
      .command(usage)
      .description(description)
      .addHelpText("after", `\nExamples:\n${examples.map((example) => `  actiontable ${example}`).join("\n")}`)
      .action((...parameters) => finish(run(...(parameters as never[]))));
  }

  function lazily<Module>(
    load: () => Promise<Module>,
    name: keyof Module,
  ): (...parameters: never[]) => Promise<boolean> {
    return async (...parameters) => ((await load())[name] as (...all: never[]) => Promise<boolean>)(...parameters);
  }

  program.commandsGroup("Writing a workflow:");
  command(
    "init",
    "write a small working project",
    ["init leave"],
    lazily(() => import("./commands/init.ts"), "init"),
  )
    .argument("[folder]", "where to write it", ".")
    .option(...JSON_OUTPUT);
  command(
    "check",
    "find the mistakes in a definition or a table",
    ["check workflow.json --plugins plugins.js", "check actions.csv --json"],
    lazily(() => import("./commands/check.ts"), "check"),
  )
    .argument("<file>", FILE)
    .option(...ENCODING)
    .addOption(
      new Option("--script-language <language>", "of a bare table's cells").choices(["javascript", "vbscript"]),
    )
    .option("--common-script <file>", "of a bare table; a .vbs file is VBScript")
    .option("--strict", "fail on warnings too")
    .option(...PLUGINS)
    .option(...JSON_OUTPUT);
  command(
    "simulate",
    "run scenarios on a throw-away store and a virtual clock",
    ["simulate scenario.json", "simulate scenarios/*.json --plugins plugins.js"],
    lazily(() => import("./commands/simulate.ts"), "simulate"),
  )
    .argument("<scenarios...>", "scenario files; - for standard input")
    .option(...PLUGINS)
    .option(...JSON_OUTPUT);
  command(
    "convert",
    "write a table in another format",
    ["convert exchange.xml --to csv", "convert actions.csv -o actions.xlsx"],
    lazily(() => import("./commands/convert.ts"), "convert"),
  )
    .argument("<file>", FILE)
    .option(...ENCODING)
    .addOption(new Option("--to <format>", "the format to write").choices(["json", "csv", "tsv", "xml", "xlsx"]))
    .option(...OUTPUT)
    .option("--json", "the same as --to json");
  command(
    "diagram",
    "draw the states and transitions",
    ["diagram workflow.json", "diagram actions.csv -o workflow.svg"],
    lazily(() => import("./commands/diagram.ts"), "diagram"),
  )
    .argument("<file>", FILE)
    .option(...ENCODING)
    .addOption(new Option("--to <format>", "the format to write (default: mermaid)").choices(["mermaid", "dot", "svg"]))
    .option(...OUTPUT);

  command(
    "diff",
    "show what differs between two files or versions",
    ["diff old.xlsx new.xlsx", "diff expense@2 expense -d workflow.db", "diff expense workflow.json -d workflow.db"],
    lazily(() => import("./commands/changes.ts"), "diff"),
  )
    .argument("<before>", "a file, a deployed definition's name, or name@version")
    .argument("<after>", "the same")
    .option(...ENCODING)
    .addOption(database().makeOptionMandatory(false))
    .addOption(tenant())
    .option(...JSON_OUTPUT);

  program.commandsGroup("Operating a database:");
  const onDatabase =
    <Module>(load: () => Promise<Module>) =>
    (name: keyof Module & string, description: string, example: string): Command =>
      command(name, description, [`${name} ${example} -d workflow.db`.replace("  ", " ")], lazily(load, name))
        .addOption(database())
        .option(...JSON_OUTPUT);
  const inTenant =
    <Module>(load: () => Promise<Module>) =>
    (name: keyof Module & string, description: string, example: string): Command =>
      onDatabase(load)(name, description, example).addOption(tenant());
  const operate = inTenant(() => import("./commands/operate.ts"));
  const inspect = inTenant(() => import("./commands/inspect.ts"));
  const upkeep = onDatabase(() => import("./commands/upkeep.ts"));
  const paged = (paging: Command): Command =>
    paging
      .option("--limit <number>", "how many to show (default: 100)", wholeNumber)
      .option("--cursor <cursor>", "go on where a page ended");

  command(
    "serve",
    "run the engine with its HTTP API and web console",
    [
      "serve workflow.json --roles Manager",
      "serve -d postgres://db/flows --jwks keys.json --issuer https://login.example.com --audience flows",
    ],
    lazily(() => import("./commands/serve.ts"), "serve"),
  )
    .argument("[definitions...]", "files to deploy first")
    .option(...ENCODING)
    .addOption(database().default("actiontable.db"))
    .option("--port <number>", "0 takes any that is free", wholeNumber, 3900)
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option(...PLUGINS)
    .option("--roles <names>", "the roles of the printed operator token, separated by commas")
    .option("--user <id[:roles]>", "print a token for this user too; may be repeated", repeated)
    .option("--jwks <url-or-file>", "verify JWTs with these keys; for a secret, set ACTIONTABLE_JWT_SECRET")
    .option("--issuer <name>", "the iss that a JWT must have")
    .option("--audience <name>", "the aud that a JWT must have")
    .option("--roles-claim <name>", "the claim that lists the roles (default: roles)")
    .option("--tenant-claim <name>", "the claim that names the caller's tenant")
    .option("--acting-for-claim <name>", "the claim that lists whom the caller is a deputy of")
    .addOption(tenant())
    .option("--operator-role <name>", "the role that makes an operator (default: actiontable:operator)")
    .option("--smtp <url>", "send mail through smtps://user@host; the password is ACTIONTABLE_SMTP_PASSWORD")
    .option("--mail-from <address>", "the sender of that mail")
    .option("--imap <url>", "read replies from imaps://user@host; the password is ACTIONTABLE_IMAP_PASSWORD")
    .option("--public-url <url>", "where users reach this server, for a link in each mail")
    .option("--json", "print the address and the token as JSON");
  operate("deploy", "store a definition as a new version", "workflow.json")
    .argument("<file>", FILE)
    .option(...ENCODING)
    .option("--based-on <version>", "refuse unless this version is still the latest; 0 for a new name", wholeNumber)
    .option(...PLUGINS);
  inTenant(() => import("./commands/changes.ts"))(
    "replay",
    "show which stored instances would have gone another way",
    "workflow.json --since 30d",
  )
    .argument("<file>", FILE)
    .option(...ENCODING)
    .option(...SINCE)
    .option("--name <definition>", "whose instances to replay; a bare table gets its script and declarations")
    .option("--limit <number>", "how many differences --json lists (default: 10000)", wholeNumber);
  inspect("versions", "list the deployed versions", "expense").argument("[definition]");
  operate("retire", "stop new instances of a definition", "expense").argument("<definition>");
  paged(inspect("list", "list instances, newest first", "expense --state Submitted"))
    .argument("[definition]")
    .option("--state <state>", "only in this state; may be repeated", repeated)
    .option("--where <json>", "by indexed attributes", jsonLike('{"Order.total":{"gt":5000}}'))
    .option("--order-by <attribute>", "an indexed attribute, with - before it for the highest first")
    .option("--search <words>", "in the title and the reference")
    .option("--asked <id[:roles]>", "only what awaits this user's vote")
    .option("--parent <id>", "only the children of this instance");
  inspect("show", "show an instance and its data", "ID").argument("<id>");
  inspect("find", "show the instance that has a reference", "order PO-1042")
    .argument("<definition>")
    .argument("<reference>");
  paged(inspect("history", "show what has happened to an instance", "ID"))
    .argument("<id>")
    .option("--scenario", "write it as a scenario, for simulate");
  inspect(
    "statistics",
    "show how long instances stay in each state, and how often each row is taken",
    "expense --since 30d",
  )
    .argument("<definition>")
    .option(...SINCE);
  operate("move", "put an instance into a state, without the rows", 'ID Draft --reason "Sent by mistake"')
    .argument("<id>")
    .argument("<state>")
    .option(...REASON)
    .option(...PLUGINS);
  operate("cancel", "complete an instance where it is", 'ID --reason "Ordered twice"')
    .argument("<id>")
    .option(...REASON);
  operate("migrate", "move running instances to another version", "expense --state Waiting=Submitted --dry-run")
    .argument("<definition>")
    .option("--to <version>", "default: the latest", wholeNumber)
    .option("--from <version>", "default: every earlier one", wholeNumber)
    .option("--state <Old=New>", "rename a state; may be repeated", statePair)
    .option("--defaults <json>", "values for unset attributes", jsonLike('{"Claim":{"currency":"EUR"}}'))
    .option("--dry-run", "report, and change nothing")
    .option("--drop-data", "drop the values that the new version has no place for")
    .option("--skip-stranded", "leave the instances whose state the new version lacks")
    .option("--include-completed", "move completed instances too");
  paged(operate("parked", "list the background work that has given up", ""));
  operate("retry", "make an instance's parked work due again", "ID").argument("<id>");
  operate("purge", "remove instances with their history", "--days 90")
    .option("--days <number>", "the completed and deleted ones that are untouched for this long", wholeNumber)
    .option("--id <id>", "this one, open or not")
    .option("--owner <user>", "all that this user created, open or not")
    .option("--definition <name>", "only of this definition")
    .hook("preAction", (purge) => {
      if (["days", "id", "owner"].filter((name) => purge.getOptionValue(name) !== undefined).length !== 1)
        purge.error("error: give one of --days, --id and --owner");
    });
  upkeep("upgrade", "create or migrate the tables, for an engine whose own role may not", "");
  upkeep("backup", "copy a SQLite database into one file, while engines run", "copy.db").argument("<file>");
  upkeep("restore", "put a backup in a SQLite database's place, and keep what was there", "copy.db").argument("<file>");
  return program;
}
