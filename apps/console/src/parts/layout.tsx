import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from "react-aria-components";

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

/** While it `isBusy`, it cannot be closed: what it has sent would happen unannounced. */
export function Dialog({
  title,
  isBusy = false,
  onClose,
  children,
}: {
  title: string;
  isBusy?: boolean;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <ModalOverlay className="overlay" isOpen isKeyboardDismissDisabled={isBusy} onOpenChange={onClose}>
      <Modal className="modal">
        <AriaDialog>
          <Heading slot="title" level={2}>
            {title}
          </Heading>
          {children}
          <button className="quiet close" aria-label="Close" disabled={isBusy} onClick={onClose}>
            <X />
          </button>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
