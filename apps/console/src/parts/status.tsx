import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, type LucideIcon, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import type { ApiError, Pages } from "../api.ts";
import type { EventSender } from "../sending.ts";

export function Loading(): ReactNode {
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

export function SendingNotice({ sender: { error, isInDoubt } }: { sender: EventSender }): ReactNode {
  const doubt = "This may have gone through. Send it again as it is: it will not happen twice.";
  return <ErrorNotice error={isInDoubt ? new Error(`${error?.message} ${doubt}`) : error} />;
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
  if (status === 404 || status === 403)
    return <Empty title={status === 404 ? "Not found" : "Not allowed"}>{query.error?.message}</Empty>;
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorNotice error={query.error} retry={() => query.refetch()} /> : <Loading />;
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
