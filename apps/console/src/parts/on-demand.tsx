import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { useErrorBoundary } from "react-error-boundary";
import { Loading } from "./status.tsx";

/** As `lazy`, but without Suspense, which keeps its fallback up for 300 ms however soon the code has come. */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> & { preload(): Promise<unknown> } {
  let known: { default: ComponentType<Props> } | undefined;
  const preload = async (): Promise<typeof known> => (known = await load());
  function OnDemand(props: Props): ReactNode {
    const [loaded, setLoaded] = useState(known);
    const { showBoundary } = useErrorBoundary();
    useEffect(() => void preload().then(setLoaded, showBoundary), [showBoundary]);
    return loaded ? <loaded.default {...props} /> : <Loading />;
  }
  return Object.assign(OnDemand, { preload });
}
