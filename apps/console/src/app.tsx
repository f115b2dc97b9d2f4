import { CirclePause, Inbox, Layers, LogOut, Table2, WifiOff } from "lucide-react";
import { lazy, type ReactNode, Suspense, useEffect, useRef } from "react";
import { ErrorBoundary } from "react-error-boundary";
import { type Address, useAddress } from "./address.ts";
import { type ApiError, type Caller, token, useGet } from "./api.ts";
import { useLiveUpdates } from "./live.ts";
import logo from "./logo.svg";
import { InboxPage } from "./pages/inbox.tsx";
import { InstancesPage } from "./pages/instances.tsx";
import { NewInstancePage } from "./pages/new-instance.tsx";
import { ParkedPage } from "./pages/parked.tsx";
import { SignInPage } from "./pages/sign-in.tsx";
import { Empty, ErrorNotice, Loaded, Loading } from "./parts/status.tsx";

// These bring the layout library and the table's parsers.
const InstancePage = lazy(() => import("./pages/instance/page.tsx"));
const DefinitionPage = lazy(() => import("./pages/definition/page.tsx"));
const DefinitionsPage = lazy(() => import("./pages/definitions.tsx"));

const BROKEN_PAGE = new Error("This page could not be shown. The server may be away, or have been upgraded.");

const SECTIONS = [
  { section: "", label: "Inbox", Icon: Inbox },
  { section: "instances", label: "Instances", Icon: Layers },
  { section: "definitions", label: "Definitions", Icon: Table2 },
  { section: "parked", label: "Parked", Icon: CirclePause, needsOperator: true },
];

function pageAt({ segments: [section, key, action], query }: Address): ReactNode {
  if (section === "") return <InboxPage />;
  if (section === "parked") return <ParkedPage />;
  if (section === "instances") return key ? <InstancePage id={key} /> : <InstancesPage query={query} />;
  if (section !== "definitions") return <Empty title="There is no such page">Check the address.</Empty>;
  if (!key) return <DefinitionsPage />;
  return action === "new" ? <NewInstancePage name={key} /> : <DefinitionPage name={key} query={query} />;
}

function signOut(): void {
  token.clear();
  location.reload();
}

function Shell({ caller: { user, operator } }: { caller: Caller }): ReactNode {
  const address = useAddress();
  const isLive = useLiveUpdates();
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
          <span>{[...(user.roles ?? []), ...(operator ? ["operator"] : [])].join(", ") || "no roles"}</span>
        </div>
        {token.get() && (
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
        <ErrorBoundary key={page} fallback={<ErrorNotice error={BROKEN_PAGE} retry={() => location.reload()} />}>
          <Suspense fallback={<Loading />}>{pageAt(address)}</Suspense>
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
