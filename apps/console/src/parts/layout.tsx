import { X } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";

export function PageHeader({
  title,
  subtitle,
  children,
}: {
  title: string;
  subtitle?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="page-header">
      <title>{`${title} · ActionTable`}</title>
      <div>
        <h1>{title}</h1>
        {subtitle && <p>{subtitle}</p>}
      </div>
      <div className="row">{children}</div>
    </div>
  );
}

export function Card({
  title,
  isTitleHidden,
  tools,
  children,
}: {
  title: string;
  isTitleHidden?: boolean;
  tools?: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card" aria-label={title}>
      <header className={isTitleHidden ? "unseen" : undefined}>
        <h2>{title}</h2>
        <div className="row">{tools}</div>
      </header>
      {children}
    </section>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => opener?.focus();
  }, []);
  return (
    <dialog ref={dialog} onClose={onClose} aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <button className="quiet close" aria-label="Close" onClick={onClose}>
        <X />
      </button>
    </dialog>
  );
}
