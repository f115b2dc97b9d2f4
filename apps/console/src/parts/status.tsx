import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, Hourglass, type LucideIcon, SearchX } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import type { ApiError, Pages } from "../api.ts";
import type { EventSender } from "../sending.ts";

const SLOW_MS = 4000;

export function Loading(): ReactNode {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  if (isSlow)
    return (
      <p className="notice" role="status">
        <Hourglass /> The server is slow to answer. Still trying…
      </p>
    );
  return (
    <div className="skeleton" role="status" aria-label="Loading">
      <i /> <i /> <i />
    </div>
  );
}

export function Empty({
  title,
  icon: Icon = SearchX,
  children,
}: {
  title: string;
  icon?: LucideIcon;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

export function ErrorNotice({ error, retry }: { error: Error | null; retry?: () => unknown }): ReactNode {
  return (
    error && (
      <p className="notice error" role="alert">
        <CircleAlert /> <span>{error.message}</span>
        {retry && <button onClick={retry}>Try again</button>}
      </p>
    )
  );
}

/** `refusal` is what to say in the place of an answer that is a refusal. */
export function SendingNotice({
  sender: { error, isInDoubt, isPending },
  refusal,
}: {
  sender: EventSender;
  refusal: ReactNode;
}): ReactNode {
  const doubt = "This may have gone through. Send it again as it is: it will not happen twice.";
  if (isPending)
    return (
      <p className="notice" role="status">
        <progress aria-hidden /> Sending…
      </p>
    );
  return isInDoubt ? <ErrorNotice error={new Error(`${error?.message ?? ""} ${doubt}`.trim())} /> : error && refusal;
}

type Reading<Data> = Pick<UseQueryResult<Data>, "data" | "error"> & { refetch(): unknown };

/** What was read stays on the page while the server is away, but not once it refuses. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Reading<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  const status = (query.error as ApiError | null)?.status;
  // A query without data has no error while it is tried again, and the message must not flicker.
  const lastError = useRef<Error>(null);
  if (query.error || query.data !== undefined)
    lastError.current = (query.error as ApiError | null)?.isPassing ? query.error : null;
  if (status === 404 || status === 403)
    return <Empty title={status === 404 ? "Not found" : "Not allowed"}>{query.error?.message}</Empty>;
  if (query.data !== undefined) return children(query.data);
  const error = query.error ?? lastError.current;
  return error ? <ErrorNotice error={error} retry={() => query.refetch()} /> : <Loading />;
}

export function Paged<Item>({
  query,
  empty,
  children,
}: {
  query: Pages<Item>;
  empty: ReactNode;
  children: (items: Item[]) => ReactNode;
}): ReactNode {
  return (
    <Loaded query={query}>
      {({ pages }) => {
        const items = pages.flatMap((page) => page.items);
        return (
          <>
            {items.length > 0 || query.hasNextPage ? children(items) : empty}
            {query.isFetchNextPageError && <ErrorNotice error={query.error} />}
            {query.hasNextPage && (
              <button className="more" disabled={query.isFetchingNextPage} onClick={() => query.fetchNextPage()}>
                Show more
              </button>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
