import { Activity, Inbox, Layers, LogOut, Table2, WifiOff } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { type Address, useAddress } from "./address.ts";
import { type ApiError, type Caller, useGet } from "./api.ts";
import { useLiveUpdates } from "./live.ts";
import logo from "./logo.svg";
import { InboxPage } from "./pages/inbox.tsx";
import { InstancesPage } from "./pages/instances.tsx";
import { NewInstancePage } from "./pages/new-instance.tsx";
import { OperationsPage } from "./pages/operations.tsx";
import { SignInPage } from "./pages/sign-in.tsx";
import { BrokenPage } from "./parts/broken-page.tsx";
import { onDemand } from "./parts/on-demand.tsx";
import { Empty, Loaded } from "./parts/status.tsx";
import { currentToken, signOut } from "./sign-in.ts";

// These bring the layout library and the table's parsers.
const InstancePage = onDemand(() => import("./pages/instance/page.tsx"));
// Nearly every visit gets there.
setTimeout(() => InstancePage.preload().catch(() => {}), 500);
const DefinitionPage = onDemand(() => import("./pages/definition/page.tsx"));
const DefinitionsPage = onDemand(() => import("./pages/definitions.tsx"));

const SECTIONS = [
  { section: "", label: "Inbox", Icon: Inbox },
  { section: "instances", label: "Instances", Icon: Layers },
  { section: "definitions", label: "Definitions", Icon: Table2 },
  { section: "operations", label: "Operations", Icon: Activity, needsOperator: true },
];

function pageAt({ segments: [section, key, action], query }: Address): ReactNode {
  if (section === "") return <InboxPage query={query} />;
  if (section === "operations") return <OperationsPage />;
  if (section === "instances") return key ? <InstancePage id={key} /> : <InstancesPage query={query} />;
  if (section !== "definitions") return <Empty title="There is no such page">Check the address.</Empty>;
  if (!key) return <DefinitionsPage />;
  return action === "new" ? <NewInstancePage name={key} /> : <DefinitionPage name={key} query={query} />;
}

function Shell({ caller }: { caller: Caller }): ReactNode {
  const { user, operator } = caller;
  const address = useAddress();
  const isLive = useLiveUpdates(caller);
  const main = useRef<HTMLElement>(null);
  const page = address.segments.join("/");
  const shown = useRef(page);
  // A screen reader, and the Tab key, go on from the new page.
  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page]);
  return (
    <>
      <header className="top">
        <a className="brand" href="#/">
          <img src={logo} alt="" width={26} height={26} /> ActionTable
        </a>
        <nav aria-label="Main">
          {SECTIONS.filter(({ needsOperator }) => operator || !needsOperator).map(({ section, label, Icon }) => (
            <a key={section} href={`#/${section}`} aria-current={address.segments[0] === section ? "page" : undefined}>
              <Icon /> {label}
            </a>
          ))}
        </nav>
        <div className="who">
          <strong>{user.id}</strong>
          <span>
            {[
              ...(user.roles ?? []),
              ...(user.actingFor ?? []).map(({ id }) => `for ${id}`),
              ...(operator ? ["operator"] : []),
            ].join(", ") || "no roles"}
          </span>
        </div>
        {currentToken() && (
          <button className="quiet" aria-label="Sign out" title="Sign out" onClick={signOut}>
            <LogOut />
          </button>
        )}
      </header>
      <main ref={main} tabIndex={-1}>
        {!isLive && (
          <p className="notice warning" role="status">
            <WifiOff /> The connection to the server is lost, so this page may be out of date. Trying again…
          </p>
        )}
        <ErrorBoundary key={page} FallbackComponent={BrokenPage}>
          {pageAt(address)}
        </ErrorBoundary>
      </main>
    </>
  );
}

export function App(): ReactNode {
  const me = useGet<Caller>("/me");
  const needsSignIn = useRef(false);
  // A query without data is pending again while it is retried, which must not clear the form.
  if (!me.isPending) needsSignIn.current = (me.error as ApiError | null)?.status === 401;
  return needsSignIn.current ? <SignInPage /> : <Loaded query={me}>{(caller) => <Shell caller={caller} />}</Loaded>;
}
